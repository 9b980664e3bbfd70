"""Avatars in a room, under the page's own security policy."""

import pytest
from mannequins import Mannequin
from playwright.sync_api import expect
from sights import expect_seen


@pytest.mark.full
def test_actors_share_a_model_and_the_costume_stands_in_for_a_damaged_one(movie, serve, visit):
    damaged = Mannequin()
    damaged.gltf["bufferViews"][0]["byteLength"] = 8
    files = {
        "hero.gltf": Mannequin(arms_down=0.8, targets=["aa"], colour=(0, 1, 0)).embedded(),
        "damaged.glb": damaged.glb(),
        "characters/hero.yaml": "figure: {model: hero.gltf, holds: staff}",
        "characters/twin.yaml": "figure: {model: hero.gltf, ghostly: 0.5, height: 1}",
        "characters/extra.yaml": 'figure: {model: damaged.glb, robe: "#0000ff"}',
        "scenes/one.yaml": """
            cast: [hero, twin, extra]
            script:
              - shot: wide
              - wait: 999
              - end
        """,
    }
    page = visit(serve(movie(files)), viewport={"width": 640, "height": 400})
    # The movie has no set, and its models are sent for before it starts.
    listed = "performance.getEntriesByType('resource').map(({ name }) => name)"
    page.wait_for_function(f"() => {listed}.some((url) => url.endsWith('assets/hero.gltf'))")
    page.locator(".foyer .primary").click()
    expect(page.locator(".notice", has_text="damaged.glb could not be shown")).to_be_visible()
    expect_seen(page, 1, 2)
    fetched = page.evaluate(listed)
    assert len([url for url in fetched if url.endswith("assets/hero.gltf")]) == 1
    assert not [url for url in fetched if "meshopt_decoder" in url or "draco" in url.lower()]
