"""Where a sound is heard from."""

import pytest
from tones import tone

MOVIE = """
    # sets/yard.yaml
    marks: {gate: [-3, 1.5], owl: [2, 2]}
    # characters/dog.yaml
    picture: box.svg
    # characters/owl.yaml
    picture: box.svg
    # characters/bat.yaml
    picture: box.svg
    # scenes/a.yaml
    set: yard
    cast: [dog]
    script: [{sound: beep.wav%s}, {wait: 9}, {enter: owl}, {enter: bat}, end]
"""


@pytest.mark.parametrize(
    ("place", "from_dog", "at"),
    [
        ("dog", True, None),
        ("gate", False, (-300, 150)),
        ("[40, -2.5]", False, (40, -2.5)),
        ("owl", False, (200, 200)),
        ("bat", False, None),
        (None, False, None),
    ],
)
def test_a_sound_comes_from_a_character_a_mark_or_a_spot(play, tmp_path, place, from_dog, at):
    (tmp_path / "beep.wav").write_bytes(tone(400, 1))
    played = play(MOVIE % (f", at: {place}" if place else "")).wait(2)
    (dog,), (sound,) = played.of("enter"), played.of("sound")
    assert (sound.actor, sound.at) == (dog.actor if from_dog else None, at)
