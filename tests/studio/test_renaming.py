import pytest
from tabs import contents

from footlights import load, problems_in
from footlights.movie.checks import check
from footlights.movie.dialogue import recording_name
from footlights.theatre.recordings import Recording
from footlights.theatre.rehearsal import Rehearsal
from footlights.voicing.rendering import Voicing

MOVIE = """
    # movie.yaml
    players: [ada]
    variables: {coins: 1, bag: []}
    feelings: {smug: cheerful}
    # characters/ada.yaml
    picture: box.svg
    # characters/ogre.yaml
    name: Ogre
    variables: {hunger: 0}
    temper:
      hears: {smug: angry}
      shows: {angry: {stirs: {ada: 1}}}
    states:
      idle: {next: roam, picture: box.svg}
      roam: {do: {add: {hunger: 1}}, when: {bump: Ada, go: idle}}
    # sets/cave.yaml
    marks: {ogre: [1, 0], door: [2, 0]}
    cameras: {high: {at: [0, 0, 9]}}
    # layout.yaml
    format: 1
    story: {a: [1, 2]}
    diagrams: {ogre: {idle: [3, 4]}}
    cues: {a: {storm: [5, 6]}}
    # scenes/a.yaml
    set: cave
    cast: [ogre: door]
    script:
      - ogre: The ogre wants coins, and you have {coins}.  # coins
      - shot: over ada on ogre
      - shot: camera high
      - set: {coins: coins + count("ogre") + visits("a"), bag: [1, coins, '"coins"']}
      - narrate: "![a box](box.svg) {'a' if feeling('ogre') == 'smug' else 'ogre'}"
      - walk: ogre
        who: ada
      - cue: storm
      - ask: ada
        choices: {again: {go: a}, stop: {do: end}}
    cues:
      storm: {sends: {storm: -1}}
"""


@pytest.mark.parametrize(
    ("kind", "old", "new", "file", "expected"),
    [
        ("scene", "a", "The Cave", None, ["start: The Cave", 'visits("The Cave")', "{go: The Cave}", "story: {The Cave:", "cues: {The Cave:", "{'a' if"]),
        ("scene", "a", "Why? Not", None, ["name: Why? Not", "start: Why? Not"]),
        ("character", "ogre", "troll", None, ["- troll: The ogre wants", "[troll: door]", "over ada on troll", 'count("troll")', "walk: troll", "marks: {troll:", "name: Troll", "diagrams: {troll:", "else 'ogre'"]),
        ("character", "ada", "Éowyn Grey", None, ["players: [Éowyn Grey]", "stirs: {Éowyn Grey: 1}", "bump: Éowyn Grey", "over Éowyn Grey on ogre", "ask: Éowyn Grey"]),
        ("variable", "coins", "gold", None, ["wants coins, and you have {gold}.  # coins", "{gold: gold + count", """[1, gold, '"coins"']""", "{gold: 1,"]),
        ("variable", "hunger", "greed", None, ["variables: {greed: 0}", "add: {greed: 1}"]),
        ("state", "idle", "rest", "characters/ogre.yaml", ["  rest: {next", "go: rest", "{rest: [3, 4]}"]),
        ("cue", "storm", "gale", "scenes/a.yaml", ["cue: gale", "gale: {sends: {gale: -1}}", "{gale: [5, 6]}"]),
        ("set", "cave", "grotto", None, ["set: grotto"]),
        ("mark", "door", "gate", "sets/cave.yaml", ["[ogre: gate]", "gate: [2, 0]"]),
        ("camera", "high", "crane", "sets/cave.yaml", ["camera crane", "{crane: {at"]),
        ("feeling", "smug", "proud", None, ["{proud: cheerful}", "{proud: angry}", '== \\"proud\\"']),
        ("asset", "box.svg", "art/my crate.svg", None, ["picture: my crate.svg", "(my%20crate.svg)"]),
    ],
)  # fmt: skip
def test_renaming_updates_every_reference_and_nothing_else(studio, kind, old, new, file, expected):
    served = studio(MOVIE)
    assert problems_in(served.folder) == []
    served.tab().do("rename", kind=kind, old=old, new=new, file=file)
    everything = b"".join(contents(served.folder).values()).decode()
    assert [text for text in expected if text not in everything] == []
    assert problems_in(served.folder) == []


@pytest.mark.parametrize("example", ["hades", "invaders"])
@pytest.mark.full
def test_an_example_plays_the_same_with_everything_renamed_and_comes_back_byte_for_byte(
    studio, example
):
    def showing():
        events = Rehearsal(load(served.folder), Recording(3), replay=False).play(3000)
        return [(event.tick, event.kind, getattr(event, "x", 0)) for event in events]

    served = studio(example)
    tab, before, shown = served.tab(), contents(served.folder), showing()
    names = tab.last["outline"]["names"]
    # Bots draw their luck from their role's name.
    things = [
        (kind, name) for kind in ("scene", "set", "variable", "character") for name in names[kind]
    ]
    things = [(kind, name) for kind, name in things if name not in names["player"]]
    for kind, name in things:
        tab.do("rename", kind=kind, old=name, new=f"{name}_2")
    assert (problems_in(served.folder), showing()) == ([], shown)
    for kind, name in things:
        tab.do("rename", kind=kind, old=f"{name}_2", new=name)
    assert contents(served.folder) == before


@pytest.mark.parametrize(
    ("kind", "old", "new", "reason"),
    [
        ("character", "ogre", "ADA", "is taken"),
        ("character", "ogre", "wait", "words of a script"),
        ("character", "ogre", "../out", "cannot be called"),
        ("character", "ogre", " ", "needs some letters"),
        ("variable", "coins", "my coins", "letters, digits"),
        ("asset", "box.svg", "box.png", "must end in .svg"),
        ("asset", "box.svg", "../box2.svg", "cannot be called"),
        ("scene", "missing", "b", "no scene"),
        ("set", "cave", "grotto", "does not parse"),
    ],
)
def test_a_rename_that_would_break_the_movie_is_refused(studio, kind, old, new, reason):
    served = studio(MOVIE + "    # scenes/b.yaml\n    set: cave\n    script: [\n")
    before = contents(served.folder)
    assert reason in served.tab().ask("rename", kind=kind, old=old, new=new)["reason"]
    assert contents(served.folder) == before


def test_a_renamed_characters_recordings_and_voices_follow_them(studio):
    served = studio("hades")
    take = (
        served.folder
        / f"recordings/{recording_name('charon', 'Once more, and you may swim.', None)}.ogg"
    )
    take.parent.mkdir()
    take.write_bytes((served.folder / "sounds/coin.ogg").read_bytes())
    before = load(served.folder).recordings
    served.tab().do("rename", kind="character", old="charon", new="Old Man")
    after = load(served.folder).recordings
    assert set(after.values()) == {file.replace("charon", "Old Man") for file in before.values()}
    assert Voicing(check(served.folder)).due == []
