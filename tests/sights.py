"""Looks at what a page has drawn."""

import io

import numpy as np
from PIL import Image


def expect_seen(page, *channels):
    """Waits for a patch of each of these primary colours."""
    for _ in range(100):
        pixels = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"), dtype=int)
        counts = [
            ((pixels[..., n] > 70) & (pixels.sum(axis=-1) < 1.3 * pixels[..., n])).sum()
            for n in channels
        ]
        if min(counts) > 60:
            return
        page.wait_for_timeout(200)
    raise AssertionError(f"channels {channels} have {counts} pixels")
