"""Random whole movies and inputs, which use every trigger and action.

A maker is a function of a seeded `random.Random`.
"""

import json
import tempfile
import wave
from pathlib import Path

from tiny import SQUARE

from footlights.engine import inputs
from footlights.movie.drafting import read_draft
from footlights.movie.folder import Folder
from footlights.movie.memo import Memo


def compiled(files):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in files.items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_text(
                json.dumps(data, ensure_ascii=False, indent=1), encoding="utf-8"
            )
        (folder / "box.svg").write_text(SQUARE, encoding="utf-8")
        with wave.open(str(folder / "beep.wav"), "wb") as sound:
            sound.setparams((1, 2, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(1600))
        draft = read_draft(Folder(folder), Memo())
    assert draft.errors == []
    return draft.movie


def one(options):
    return lambda dice: dice.choice(options)


def one_of(makers):
    return lambda dice: dice.choice(makers)(dice)


def few(maker, most=3, least=0):
    return lambda dice: [maker(dice) for _ in range(dice.randint(least, most))]


def entry(required, **optional):
    def make(dice):
        fields = required | {key: maker for key, maker in optional.items() if dice.random() < 0.6}
        return {key: maker(dice) for key, maker in fields.items()}

    return make


def build(function, *makers, **named):
    return lambda dice: function(*(m(dice) for m in makers), **entry(named)(dice))


NOTHING = one([None])
YES_OR_NO = one([True, False])
MANIFEST = {
    "format": 1,
    "start": "a",
    "players": ["ann", "bob"],
    "variables": {"n": 0, "bag": [1, 2], "name": "Al"},
    "stage": [200, 200],
}
WHO = one(["ann", "bob", "cat", "dog"])
ROLE = one(["ann", "bob"])
SCENE = one(["a", "b", "c"])
CUE = one(["x", "y"])
STATE = one(["s", "t", "u"])
FEELING = one(["angry", "sad"])
SECONDS = one([0, 0.1, 0.5, 2])
AMOUNT = one(
    [
        *(0, 3, -7.5, "n % 5", "random(-9, 9)", "pick(bag)", "1 / n", 'count("cat")'),
        *("round(n / 2) - floor(n * 0.3)", "min(abs(n), 4) * max(-n, -2)", "bag[n]"),
        "number(name)",
        "length(bag + n - 1) if n in bag or not n else -n",
    ]
)
POINT = few(AMOUNT, 2, 2)
PLACE = one(["ann", "cat", "pointer", [10, 20], [-30, "n"], "rock"])
CONDITION = one(
    [
        "n % 2 == 0",
        "n > 3",
        "random(1, 3) == 1",
        'mood("cat") > 0.5',
        'feeling("dog") == "neutral"',
        "seconds() > 1",
        "visits() < 3",
        'held("left")',
        'distance("ann", "cat") < 50',
        'playing("bob")',
        'danced("timing") > 0.5',
        'n != 3 and n <= 7 and "a" not in owner()',
        'mood("dog", "sad") >= 0.2',
        "bag - [n, 1]",
    ]
)
TEXT = one(["Hi", "{name} has {n}", "{pick(bag)}", '{join(bag, "+")} {1 / n} {n > 1} {{😀'])
PROSE = one(
    [
        "Hi",
        "n is {n} {name} ",
        " a [link](#p), **Hi** and [two *words*](#q)\n",
        "# {upper(scene())}\n\n- {shuffled(range(n % 4, 2))}\n\n---",
        '\n{slice(history(), 2, 3)} {tally(history(), "a")} {position(bag, 2)}',
        '{lower(slice("É😀Hi", n, 3))} {position("😀Hi", "i")} {tally("aaa", "aa")}',
        "\n",
    ]
)
PART = one(["p", "q", "Hi"])
LITTER = {"who": "cat", "grid": [7, 3], "gap": [12, 19], "owner": "bob", "facing": "dog"}
WORD = one(["ping", "pong"])
OWN_WORDS = one([" -2.5009 m", "*😀{n}* \u202e\n b", "\t", "Hi there"])


def triggers(in_scene):
    subject = {"who": WHO} if in_scene else {}
    simple = {
        "click": one(["cat", "anywhere"] if in_scene else ["self", "anywhere"]),
        "key": one(["left", "space"]),
        "release": one(["left"]),
        "words": WORD,
        "tone": FEELING,
        "gesture": one(["wave"]),
        "message": WORD,
        "reacts": WHO,
        "after": SECONDS,
        "every": one([0.2, 1]),
        "chance": one([0.05, 0.5]),
        "if": CONDITION,
    }
    leaves = [entry({key: value}) for key, value in simple.items()]
    leaves += [entry({"key": one(["left"]), "by": ROLE}), entry({"words": WORD, "by": ROLE})]
    leaves += [entry({"bump": one_of([WHO, one(["anything"])]), **subject}, **{"if": CONDITION})]
    leaves += [entry({"edge": one(["any", "left", "right", "top", "bottom"]), **subject})]
    leaf = one_of(leaves)
    groups = [entry({key: few(leaf, least=1)}, **{"if": CONDITION}) for key in ("any", "all")]
    groups += [entry({"all": few(leaf, least=2), "within": SECONDS})]
    return one_of(leaves + groups)


ACTIVITIES = {
    "move": {"move": POINT},
    "forward": {"forward": AMOUNT},
    "jump": {"jump": PLACE},
    "turn": {"turn": AMOUNT},
    "head": {"head": AMOUNT},
    "face": {"face": PLACE},
    "towards": {"towards": PLACE, "steps": AMOUNT},
    "steer": {"steer": POINT},
    "bounce": {"bounce": one(["left", "right", "up", "down"])},
    "walk": {"walk": PLACE},
    "vanish": {"vanish": NOTHING},
    "spawn": {"spawn": one(["cat", "dog"]), "if": one(['count("cat") + count("dog") < 9'])},
    "say": {"say": TEXT, "seconds": SECONDS},
    "feel": {"feel": FEELING},
    "perform": {"perform": one(["bow", "walk"])},
    "blend": {"blend": one([0, 0.5, 1]), "parts": one(["arms", "legs", []]), "seconds": SECONDS},
    "form": {
        "form": one(
            [{}, {"figure": {"mask": "hound"}}, {"size": [60, 8]}, {"prop": {"shape": "box"}}]
        )
    },
}
STAGING = {
    "set": {"set": entry({"n": AMOUNT})},
    "add": {"add": entry({"n": AMOUNT})},
    "send": {"send": one(["ping", "PONG"])},
    "slow": {"slow": one([0.25, 0.9]), "recharge": SECONDS},
    "enter": {"enter": WHO},
    "exit": {"exit": WHO},
    "prose": {"prose": PROSE, "inline": YES_OR_NO},
    "clear": {"clear": NOTHING},
    "title": {"title": TEXT, "seconds": SECONDS},
    "scenery": {"scenery": one(["cave", "none"])},
    "backdrop": {"backdrop": one(["box.svg", "none"])},
    "music": {"music": one(["beep.wav", "none"])},
    "sound": {"sound": one(["beep.wav"])},
    "osc": {"osc": one(["/lamp"]), "values": one([["n / 3", "bag"], []]), "whole": YES_OR_NO},
    "shot": {"shot": one(["wide", "close on cat", "first person", "over ann on dog"])},
    "fade": {"fade": one(["in", "out"]), "seconds": SECONDS},
    "go": {"go": SCENE, "if": one(["seconds() > 2"])},
    "goto": {"goto": one(["history()[-1]", '"b"', "n"]), "if": one(["seconds() > 1"])},
    "undo": {"undo": NOTHING, "if": one(["seconds() > 1"])},
    "end": {"end": WORD, "if": one(["seconds() > 6"])},
}
SCRIPTED = {
    "wait": {"wait": one([0.2, [0, 1]])},
    "narrate": {"narrate": TEXT, "seconds": SECONDS},
    "cue": {"cue": CUE},
    "browse": {"browse": NOTHING},
    "dance": {"dance": one(["cat", "dog"]), "with": one(["ann", "bob"]), "seconds": SECONDS},
    "call": {"call": one(["c"]), "if": one(['visits("c") < 3'])},
}
OPTIONAL = {
    "steer": {"turns": YES_OR_NO},
    "walk": {"speed": one([40, 900]), "meanwhile": YES_OR_NO},
    "spawn": {"at": PLACE, "offset": POINT, "heading": AMOUNT},
    "say": {"feeling": FEELING, "perform": one(["nod"]), "voice": one(["beep.wav"]), "id": WORD},
    "narrate": {"voice": one(["beep.wav"]), "id": WORD},
    "feel": {"level": one([0.4, 3, -1])},
    "perform": {"repeat": YES_OR_NO, "finish": YES_OR_NO},
    "set": {"who": WHO},
    "add": {"who": WHO},
    "send": {"to": one(["cat", "owner"])},
    "slow": {"seconds": one([0.1, 1]), "player": ROLE},
    "enter": {"at": PLACE, "facing": PLACE},
    "title": {"subtitle": TEXT},
    "music": {"volume": one([0.5]), "seconds": SECONDS},
    "sound": {"volume": one([0.5]), "at": PLACE},
    "shot": {"glide": SECONDS},
    "fade": {"colour": one(["#ffffff"])},
    "end": {"text": TEXT},
    "cue": {"level": one([0.5, [-1, 2]])},
    "dance": {"follows": one(["both"]), "requests": YES_OR_NO},
}
NESTING = (
    "then",
    "either",
    "while",
    "shuffle",
    "apart",
    "ask",
    "return",
    "part",
    "rewrite",
    "clickable",
)


def page_steps(inner):
    """A page with links and parts, and then a wait for clicks."""
    prose = entry({"prose": PROSE}, inline=YES_OR_NO)
    body = build(lambda *parts: [step for part in parts for step in part], few(prose), inner)
    sides = ["instead", "before", "after"]
    part = entry({"part": PART, "do": few(prose)})
    rewrite = entry({"rewrite": PART, "do": body}, words=YES_OR_NO, writes=one(sides))
    link = entry(
        {"clickable": PART, "do": one_of([body, few(rewrite, least=1)])},
        words=one([False, False, True]),
        writes=one([*sides, "here"]),
        again=YES_OR_NO,
        keep=one(["n"]),
    )
    page = few(one_of([prose, part]), 4, 2), few(one_of([link, link, rewrite]), 4, 2)
    return build(lambda *lists: {"then": [*lists[0], *lists[1], "browse"]}, *page)


def steps(in_scene, depth=1):
    def shaped(fields):
        seen = {} if "if" in fields else {"for": one([["ann"], ["ann", "bob"]])}
        return entry(fields, **seen, **OPTIONAL.get(next(iter(fields)), {}))

    subject = {"who": WHO} if in_scene else {}
    kinds = [shaped(fields | subject) for fields in ACTIVITIES.values()]
    kinds += map(shaped, STAGING.values())
    kinds += map(shaped, SCRIPTED.values()) if in_scene else ()
    plain = one_of(kinds)
    if not depth:
        return few(plain)
    inner = steps(in_scene, depth - 1)
    nested = [
        entry({"if": CONDITION, "then": inner, "else": inner}),
        entry({"either": few(inner)}),
    ]
    if in_scene:
        rest = entry({"do": inner}, label=TEXT, hidden=one([False, False, True]))
        choice = build(lambda trigger, rest: trigger | rest, triggers(True), rest)
        timeout = one_of([SECONDS, entry({"seconds": SECONDS, "choose": one(["q"])})])
        choices = entry({"p": choice, "q": choice})
        whom = one(["ann", "anyone", "everyone"])
        nested += [
            entry({"while": one(["n < 3"]), "do": build(lambda do: [*do, {"wait": 0.3}], inner)}),
            entry({"part": PART, "do": inner}),
            page_steps(inner),
            page_steps(inner),
            entry({"shuffle": few(inner)}),
            entry({"apart": entry({"ann": inner, "bob": inner})}),
            entry({"ask": whom, "choices": choices}, timeout=timeout, prompt=TEXT),
            entry(
                {"ask": one(["ann", "anyone"]), "into": one(["name"])},
                longest=one([3, 9]),
                timeout=SECONDS,
                prompt=TEXT,
            ),
        ]
    return few(one_of([plain, plain, one_of(nested)]), 4)


def movies():
    """Each file's data, by path."""
    activities, script = steps(False), steps(True)
    arrow = build(
        lambda trigger, rest: trigger | rest, triggers(False), entry({}, go=STATE, do=activities)
    )
    drift = one([[{"move": [4, 1]}], [{"forward": 6}], [{"move": ["n", "2 / n"]}]])
    state = entry(
        {"when": few(arrow)},
        enter=activities,
        do=one_of([drift, activities]),
        next=STATE,
        text=TEXT,
    )
    reaction = entry(
        {"stirs": entry({"cat": one([1]), "dog": one([2])})},
        say=one([["A", "B"], ["{n}"]]),
        perform=one(["point"]),
        spreads=one([{"within": 40}, {"within": 90, "seconds": 0.2}]),
        do=activities,
    )
    temper = entry(
        {"calms": one([0.5]), "rests": SECONDS, "shows": entry({"angry": reaction})},
        hears=one([{}, {"sad": "angry", "angry": {"level": 0.6}}]),
    )
    diagram = entry({"s": state, "t": state, "u": state})
    character = entry(
        {"picture": one(["box.svg"])},
        states=diagram,
        temper=temper,
        variables=one([{"n": 2}]),
        solid=YES_OR_NO,
    )
    cat = build(
        lambda c, when: c | ({"when": when} if "states" in c else {}), character, few(arrow, 1)
    )
    sends = entry({}, x=one([-1, [0, 0.9]]), y=one([0.5]))
    cue = entry(
        {"gains": few(triggers(True), 2), "do": script, "sends": sends},
        once=YES_OR_NO,
        **{"for": ROLE, "if": CONDITION},
    )
    cast = one(
        [
            ["ann", "bob", "cat", "dog"],
            ["ann", "bob", {"cat": [15, 0]}, {"dog": [-60, 30]}],
            ["ann", "bob", "dog", LITTER],
        ]
    )
    scene = entry(
        {"cast": cast, "script": script, "cues": entry({"x": cue, "y": cue})},
        set=one(["cave"]),
        music=one(["beep.wav"]),
        hush=one([False, False, True]),
    )
    returns = one([[], ["return"]])
    called = build(lambda s, r: s | {"script": s["script"] + r}, scene, returns)
    files = {f"characters/{name}.yaml": character for name in ("ann", "dog")} | {
        "characters/cat.yaml": cat
    }
    files |= {
        "characters/bob.yaml": one([{"figure": {}}]),
        "sets/cave.yaml": one([{"marks": {"rock": [0.3, 0.1], "dog": [-0.2, 0]}}]),
    }
    files |= {"scenes/a.yaml": scene, "scenes/b.yaml": scene, "scenes/c.yaml": called}
    return entry({"movie.yaml": one([MANIFEST]), **files})


def timed_inputs(last_tick):
    sender = {"player": one(["ann", "bob"]), "time": one_of([NOTHING, one(range(last_tick))])}
    kinds = (
        build(inputs.KeyInput, one(["left", "space"]), YES_OR_NO, **sender),
        build(inputs.ToneInput, FEELING, **sender),
        build(lambda w, **s: inputs.WordsInput(w, [w], **s), WORD, **sender),
        build(lambda w, **s: inputs.WordsInput(w, [], **s), OWN_WORDS, **sender),
        build(inputs.GestureInput, one(["wave"]), **sender),
        build(inputs.DanceInput, timing=one([0, 0.9]), over=YES_OR_NO, **sender),
        build(inputs.ClickInput, WHO, one([(5.0, 5.0)]), **sender),
        build(inputs.ChooseInput, one(["p", "q", "p", "q", "Hi", ""]), **sender),
        build(inputs.AdvanceInput, one(range(40)), **sender),
        build(inputs.ClockInput, **sender),
        build(inputs.PaceInput, YES_OR_NO, **sender),
        *(
            build(kind, **sender)
            for kind in (inputs.JoinInput, inputs.JoinInput, inputs.LeaveInput)
        ),
    )
    return build(
        dict, few(build(lambda *pair: pair, one(range(last_tick)), few(one_of(kinds))), 40, 10)
    )
