"""Converts hooks and elements that change after they are written."""

from typing import Any

from footlights.movie.twine.converting import MAX_COPIES, Conversion, convert
from footlights.movie.twine.effects import Part, Rewrite, Target
from footlights.movie.twine.escaping import double_braces
from footlights.movie.twine.logic.harlowe import plain_name
from footlights.movie.twine.tree import Hook, Macro, words_of


@convert.register
def _hook(hook: Hook, conversion: Conversion) -> None:
    origin, name = Macro("", [], hook.source, hook.at), plain_name(hook.name or "")
    if hook.hidden and name not in conversion.known.parts and hook.body:
        conversion.note("text", words_of(hook.body), hook.at, "nothing shows this hidden hook")
    convert(Part(origin, name, [] if hook.hidden else hook.body), conversion)


@convert.register
def _part(part: Part, conversion: Conversion) -> None:
    if conversion.now.silent or not (part.sure or part.name in conversion.known.parts):
        conversion.walk(part.body)
        return
    steps = conversion.block(part.body)
    conversion.script.add({"part": part.name} | ({"do": steps} if steps else {}))


def named(conversion: Conversion, target: Target, origin: Macro) -> dict[str, Any] | None:
    """The `name` that an action gives for a target, and its other keys."""
    if target.words is None:
        conversion.known.parts.update([] if target.added else [target.part or ""])
        return {"name": double_braces(target.part or "")}
    with conversion.lowering(origin) as lowering:
        words = lowering.scalar(target.words)
        name = f"{{{lowering.source(words)}}}" if words.text is None else double_braces(words.text)
        return {"name": name, "words": True}
    return None


def comes_later(conversion: Conversion, target: Target, origin: Macro) -> bool:
    """Whether a hook or some words are first written after a macro."""
    passage = conversion.now.passage
    contents = conversion.sources.contents_of(passage.name)
    if target.words is None:
        hook = contents.hooks.get(target.part or "")
        return hook is not None and hook.at > origin.at
    words = target.words.text or "\0"
    return words in contents.words and passage.text.find(words) > origin.at


@convert.register
def _rewrite(rewrite: Rewrite, conversion: Conversion) -> None:
    origin, body, now = rewrite.origin, rewrite.body, conversion.now
    found, copying = named(conversion, rewrite.target, origin), now.copying
    if body is None:
        name = rewrite.target.part or ""
        hook = conversion.sources.contents_of(now.passage.name).hooks.get(name)
        if hook is None or f"?{name}" in copying or len(copying) >= MAX_COPIES:
            reason = "its hook is in another passage, or holds this macro"
            conversion.note("macro", origin.source, origin.at, reason)
            return
        body, copying = hook.body, (*copying, f"?{name}")
    if found is None:
        conversion.walk(rewrite.body or [])
        return
    steps = conversion.block(body, apart=True, copying=copying, clicked=True)
    step = {"rewrite": found.pop("name"), **found}
    step |= {"writes": rewrite.writes} if rewrite.writes != "instead" else {}
    conversion.script.add(step | ({"do": steps} if steps else {}))
