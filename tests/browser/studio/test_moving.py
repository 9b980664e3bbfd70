"""The preview's figures follow edits to styles and captures."""

import pytest
from bones import WATCH_BONES
from tiny import write_movie

from footlights.motion.bvh import write_bvh
from footlights.motion.moves import MOVES

POSING = """
    # movie.yaml
    feelings: {tipsy: tipsy.style}
    # characters/ann.yaml
    {figure: {mask: maiden}, temper: {calms: 0.001}}
    # scenes/a.yaml
    cast: [ann]
    script:
      - {feel: tipsy, who: ann}
      - {perform: pose.bvh, who: ann, repeat: true}
      - wait: 900
      - end
"""


@pytest.mark.full
def test_a_paused_preview_shows_a_changed_style_or_capture(studio, tmp_path):
    folder, wave = tmp_path / "movie", MOVES["wave"].motion()
    write_movie(folder, POSING)
    (folder / "tipsy.style").write_text("head: 35")
    write_bvh(wave[:1], folder / "pose.bvh")
    page = studio(POSING, webgl=True, script=WATCH_BONES).page
    page.wait_for_function("() => pose().stoop > 0.4")

    (folder / "tipsy.style").write_text("head: -20")
    page.wait_for_function("() => pose().stoop < -0.2 && pose().reach < -0.5")

    weep = MOVES["weep"].motion()
    write_bvh(weep[weep.frames // 2 :][:1], folder / "pose.bvh")
    page.wait_for_function("() => pose().reach > -0.3")
