"""The page of prose, as plain text."""

from footlights.export.swf.runtime.state import W

MAX_PAGE = 20_000
"""Letters. Past this, the oldest are dropped."""


def write(before: str, text: str, after: str, audience: int) -> None:
    """White space adds up to a space, or by its line breaks to a new line or a new paragraph."""
    if audience & W.present == 0:
        return
    W.gap += before
    if text:
        breaks = len(W.gap.split("\n")) - 1
        if W.page and W.gap:
            W.page += [" ", "\n", "\n\n"][min(2, breaks)]
        W.page += text
        W.page = W.page[max(0, len(W.page) - MAX_PAGE) : len(W.page)]
        W.pages += 1
        W.gap = ""
    W.gap += after


def clear_page(audience: int) -> None:
    if audience & W.present:
        W.pages += 1
        W.page = ""
        W.gap = ""
