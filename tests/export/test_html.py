import gzip
import json
import re
import shutil
from base64 import a85decode, b64decode

import numpy as np
import pytest
from tiny import write_movie

from footlights.export.html.clips import BONE_UNIT, HIPS_UNIT, pack
from footlights.export.html.lacking import ACTION_LOSSES, TRIGGER_LOSSES
from footlights.export.targets import Export
from footlights.motion import clips
from footlights.motion.bvh import write_bvh
from footlights.motion.moves.dances import DANCES
from footlights.motion.styles import STYLES
from footlights.movie.format.actions import ACTIONS
from footlights.movie.format.triggers import HAPPENINGS
from footlights.movie.starters import EXAMPLES


def page_of(folder):
    return Export.plan(folder, "html").content().decode()


def player_in(page):
    letters = re.search(r'id="player">(.*?)<', page)[1].replace("~", "<")
    return json.loads(gzip.decompress(a85decode(letters)))


@pytest.mark.parametrize(
    ("example", "most"),
    [
        ("invaders", 100_000),
        ("maze", 100_000),
        pytest.param("hades", 900_000, marks=pytest.mark.full),
    ],
)
def test_an_export_is_small_without_its_media(example, most):
    page = re.sub(r"<script [^>]*data-file=.*?</script>", "", page_of(EXAMPLES / example))
    assert len(page.encode()) < most


def test_each_character_is_a_class_and_each_state_a_method():
    page = page_of(EXAMPLES / "pong")
    ball = re.search(r"(?s)\nclass Ball \{.*?\n\}", page)[0]
    assert re.findall(r"\n  (\w+)\(my, phase\)", ball) == ["serve", "fly"]
    assert '.bump("bat")' in ball


def test_only_what_a_movie_uses_is_packed(tmp_path):
    movie = "# characters/ann.yaml\nfigure: {}\n# scenes/a.yaml\nscript: [{perform: bow, who: ann}, {feel: sad, who: ann}, end]"
    page = page_of(write_movie(tmp_path, movie))
    player = player_in(page)
    styles, moves = zip(*(name.split("|") for name in player["pack"]["clips"]), strict=True)
    assert set(styles) == {".clips/neutral", ".clips/dark"}
    assert {"bow", "walk", "idle sad"} <= set(moves) and not {"wave", "idle angry"} & set(moves)
    assert "box.svg" not in page and "KHR_materials" not in player["script"]
    assert "three.js authors" in player["script"]


def test_a_movies_own_captures_and_dance_moves_are_restyled_and_packed(tmp_path):
    movie = "# characters/ann.yaml\nfigure: {}\n# scenes/a.yaml\nscript: [{perform: jig.bvh, who: ann}, {dance: ann, moves: steps}, end]"
    (write_movie(tmp_path, movie) / "steps").mkdir()
    write_bvh(DANCES["march"].motion(), tmp_path / "steps/stamp.bvh")
    shutil.copy(tmp_path / "steps/stamp.bvh", tmp_path / "jig.bvh")
    page = page_of(tmp_path)
    assert {".clips/neutral|jig.bvh", ".clips/neutral|steps/stamp/"} <= set(
        player_in(page)["pack"]["clips"]
    )
    assert 'moves: ["stamp"]' in page and "data-file" not in page


def test_a_packed_clip_is_within_half_a_unit_of_the_whole_one(rules):
    whole = clips.built_in("kneel", STYLES["dark"])
    unpacked = rules("unpack", pack(whole))
    hips = np.frombuffer(b64decode(unpacked["hips"]), "<f4") - np.frombuffer(whole.hips, "<f4")
    assert abs(hips).max() < HIPS_UNIT * 0.51
    for bone, track in whole.bones.items():
        turns = np.frombuffer(b64decode(unpacked["bones"][bone]), "<i2").astype(int)
        assert abs(turns - np.frombuffer(track, "<i2")).max() < BONE_UNIT


def test_losses_name_real_actions_and_triggers():
    assert set(ACTION_LOSSES) < set(ACTIONS) and set(TRIGGER_LOSSES) < set(HAPPENINGS)
