"""Choosing an avatar in the Look tab."""

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect


@pytest.mark.full
def test_a_compressed_avatar_is_uploaded_and_has_its_picture_taken(studio, data):
    movie = "# characters/ada.yaml\nfigure: {height: 1.7}\n"
    it = studio(movie, webgl=True, viewport={"width": 560, "height": 560})
    page = it.page
    page.get_by_label("Show the contents").click()
    it.open("ada", "Look")
    page.get_by_role("button", name="Avatar: Choose").click()
    upload = page.get_by_role("dialog").locator("input[type=file]")
    upload.set_input_files(data / "avatars/valid_woman.glb")
    expect(page.get_by_role("group", name="Robe")).to_be_hidden()
    page.get_by_role("button", name="Take a picture").click()
    expect(page.get_by_role("button", name="Picture: ada.png")).to_be_visible()

    written = it.read("characters/ada.yaml")
    assert "model: valid_woman.glb" in written
    assert "picture: ada.png" in written
    opaque = np.asarray(Image.open(next(it.folder.rglob("ada.png"))))[..., 3] > 0
    assert 0.2 < opaque.mean() < 0.7
    assert opaque[-1].any()
    assert not opaque[0].any()
