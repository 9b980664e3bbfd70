"""Random movies that hold only what Flash carries, and random play for them."""

import json
import random
import wave

import movies
from movies import AMOUNT, build, entry, few, one, one_of
from tiny import SQUARE

from footlights.movie.drafting import read_draft
from footlights.movie.folder import Folder
from footlights.movie.memo import Memo

UNLIKE = {"feel", "perform", "dance", "slow", "rewrite", "clickable", "browse"}
"""The actions whose stand-ins differ from the engine's rules."""
NEVER = {"words", "tone", "gesture", "reacts"}

TEXTS = ['""', '" -12.0507x"', '"aa"', '"É😀a"', "word", "scene()", "owner()"]
LISTS = ["[]", "bag", '[1, "1", true]', "range(3, n)", "history()", "shuffled(bag + 7)"]
NUMBERS = ["0", "2", "-2.5", "0.0004", "n", "999999999999", "seconds()", "random(1, n)"]
CALLS = {
    1: [
        "round",
        "floor",
        "abs",
        "number",
        "length",
        "upper",
        "lower",
        "pick",
        "visits",
        "count",
        "held",
    ],
    2: ["min", "max", "join", "position", "tally", "random"],
    3: ["slice", "min"],
}
OPERATORS = ["+", "-", "*", "/", "%", "==", "!=", "<", "<=", ">", ">=", "in", "not in", "and", "or"]


def formula(dice, depth=2):
    """Of any types at all, so that most fail. A name is not written plainly, or `check` would object."""
    if depth == 0:
        return dice.choice(dice.choice([TEXTS, LISTS, NUMBERS, NUMBERS, ["true", "false"]]))
    a, b, c = (formula(dice, dice.randrange(depth)) for _ in range(3))
    count = dice.choice([1, 1, 2, 2, 3])
    called = f"{dice.choice(CALLS[count])}({', '.join([f'word if false else {a}', b, c][:count])})"
    operated = f"({a} {dice.choice(OPERATORS)} {b})"
    rare = [f"(not {a})", f"(-{a})", f"({a} if {b} else {c})", f"{a}[{b}]", f"[{a}, {b}]"]
    return dice.choice([called, called, operated, operated, dice.choice(rare)])


def _keeps_words(step):
    return isinstance(step, dict) and "into" in step


def _carried(data):
    """Without what has a stand-in. A trigger that Flash lacks gives way to a timer."""
    if isinstance(data, list):
        kept = [item for item in data if item != "browse" and not _keeps_words(item)]
        return [_carried(i) for i in kept if not (isinstance(i, dict) and UNLIKE & {*list(i)[:1]})]
    if not isinstance(data, dict):
        return data
    kept = {k: _carried(v) for k, v in data.items() if k not in {"temper", "perform", *NEVER}}
    return kept | ({"every": 0.3} if NEVER & data.keys() else {})


def _arcade():
    """A crowd in a small room, so that there are many bumps."""
    kind = one(["ann", "cat", "dog"])
    happening = one_of(
        [
            entry({"bump": one_of([kind, one(["anything"])])}, **{"if": one(["own % 3 < 2"])}),
            entry({"edge": one(["any", "left", "right", "top", "bottom"])}),
            entry({"message": movies.WORD}),
            movies.triggers(False),
        ]
    )
    action = one_of(
        [
            entry({"turn": one([180, 37, "random(0, 359)"])}),
            entry({"bounce": one(["left", "right", "up", "down"])}),
            entry({"add": one([{"own": 1}, {"n": 1}])}),
            entry({"send": movies.WORD}, to=one(["owner", "cat"])),
            entry({"spawn": kind, "if": one(['count("cat") + count("dog") + count("ann") < 20'])}),
            entry({"vanish": movies.NOTHING, "if": one(["own > 3"])}),
            entry({"towards": kind, "steps": AMOUNT}),
        ]
    )
    arrow = build(dict.__or__, happening, entry({"do": few(action, least=1)}, go=one(["s", "t"])))
    moving = one([{"forward": 5}, {"forward": "own + 2"}, {"move": [-3, 2]}, {"steer": [6, 4]}])
    state = entry({"do": few(moving, 2, 1), "when": few(arrow, 4, 2)}, size=one([[70, 9], [8, 8]]))
    fixed = {"picture": one(["box.svg"]), "variables": one([{"own": 0}])}
    character = entry({**fixed, "states": entry({"s": state, "t": state})}, solid=movies.YES_OR_NO)
    place = {"at": few(one(range(-90, 60, 7)), 2, 2), "grid": one([[1, 1], [4, 2]])}
    cast = few(
        entry({"who": kind, **place, "gap": one([[23, 31]])}, owner=one(["ann", "bob"])), 4, 3
    )
    gain = entry({"bump": kind, "who": kind})
    cues = entry(
        {
            "x": entry(
                {
                    "gains": gain,
                    "do": one(
                        [[{"add": {"n": 10}}, {"if": "n > 150", "end": "full", "text": "{n}"}]]
                    ),
                }
            )
        }
    )
    files = {f"characters/{name}.yaml": character for name in ("ann", "bob", "cat", "dog")}
    scene = entry({"cast": cast, "cues": cues})
    return entry({"movie.yaml": one([movies.MANIFEST]), "scenes/a.yaml": scene, **files})


def written(files, root):
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(json.dumps(data, ensure_ascii=False, indent=1), encoding="utf-8")
    (root / "box.svg").write_text(SQUARE, encoding="utf-8")
    with wave.open(str(root / "beep.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    draft = read_draft(Folder(root), Memo())
    assert draft.errors == []
    return draft.movie


def game(seed, root, ticks):
    """A movie, how many play it, and their inputs by tick."""
    dice = random.Random(seed)
    movie = written(_carried((movies.movies() if seed % 4 else _arcade())(dice)), root)
    players = dice.choice([1, 2])
    role, spot = one(range(players)), one([-5120, 0, 2600])
    kinds = [
        (one(["key", "key", "release"]), role, one(["left", "space", "up"]), one([0]), one([0])),
        (one(["click"]), role, one(["-1", "0", "1", "2", "3"]), spot, spot),
        (one(["choose"]), role, one(["0", "1"]), one([0, 0, 1]), one([0])),
        (one(["advance"]), one([0]), one([""]), one([0]), one([0])),
    ]
    some = few(one_of([build(lambda *fields: fields, *makers) for makers in kinds]), 3, 1)
    return movie, players, {dice.randrange(1, ticks): some(dice) for _ in range(ticks // 4)}
