"""Writes the format's reference page from the same schemas that editors use."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from footlights.motion.styles import FEELINGS
from footlights.movie.expressions.functions import FUNCTIONS
from footlights.movie.format.actions import ACTIONS, GROUPS
from footlights.movie.format.actions.action import Action
from footlights.movie.format.colours import DYES
from footlights.movie.format.triggers import Trigger
from footlights.movie.schema import definitions

Schema = dict[str, Any]

PARTS = {
    "The movie": ["Manifest"],
    "Scenes": ["Scene", "Placement", "Cue", "Gain", "Choice", "Timeout", "Framing"],
    "Characters": [
        *("Character", "State", "Transition", "Temper", "Hearing", "Reaction", "Retort"),
        *("Spread", "Look", "Figure", "PropLook", "Voice"),
    ],
    "Triggers": ["Trigger"],
}
PLAIN = {"string": "text", "integer": "whole number", "boolean": "true or false"}
FILES = ("picture", "backdrop", "sound", "model")


def kind_of(schema: Schema) -> str:
    """What a field holds, in a few words."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return "[step](#actions)" if name == "Step" else f"[{name}](#{name.lower()})"
    if "x-names" in schema:
        noun = schema["x-names"] + (" file" if schema["x-names"] in FILES else "")
        return ", ".join([noun, *(f"`{word}`" for word in schema.get("x-also", []))])
    if "x-expression" in schema:
        return "condition" if schema["x-expression"] == "condition" else "expression"
    if "x-text" in schema:
        return "prose" if schema["x-text"] == "prose" else "text with `{}`"
    for hint, words in {"x-colour": "colour", "x-place": "place", "x-value": "value"}.items():
        if hint in schema:
            return words
    if "enum" in schema:
        words = [f"`{word}`" for word in schema["enum"] if isinstance(word, str)]
        letters = [word for word in words if len(word) == 3]
        return ", ".join(w for w in words if w not in letters) + ", a letter or digit" * bool(
            letters
        )
    if "anyOf" in schema:
        forms = [form for form in schema["anyOf"] if form.get("type") != "null"]
        if "$ref" in forms[0] or (len(forms) == 2 and forms[0].get("items") == forms[1]):
            return kind_of(forms[0])
        return " or ".join(dict.fromkeys(map(kind_of, forms)))
    return _by_type(schema)


def _by_type(schema: Schema) -> str:
    if "const" in schema:
        return "nothing"
    if "prefixItems" in schema:
        parts = schema["prefixItems"]
        return f"{len(parts)} {'expressions' if 'x-expression' in parts[0] else 'numbers'}"
    if schema["type"] == "array":
        return f"list of {kind_of(schema['items'])}"
    if schema["type"] == "object":
        key = schema.get("propertyNames", {}).get("x-names", "name")
        return f"{key}: {kind_of(schema['additionalProperties'])}"
    if isinstance(schema["type"], list):
        return "text"
    words = PLAIN.get(schema["type"], schema["type"])
    least = schema.get("minimum", schema.get("exclusiveMinimum"))
    if least is None or schema.get("maximum", 1000) >= 1000:
        return words
    return f"{words}, {least:g} to {schema['maximum']:g}"


def sentence(schema: Schema) -> str:
    return " ".join(schema.get("description", "").split())


def table(model: Schema, without: Iterable[str] = ()) -> Iterator[str]:
    yield "| Key | Holds | Default | Meaning |\n| --- | --- | --- | --- |"
    for key, field in model["properties"].items():
        if key not in without:
            default = field.get("default")
            shown = f"`{json.dumps(default)}`" if default not in (None, [], {}) else ""
            shown = "" if isinstance(default, dict) else shown
            shown = "required" if key in model.get("required", ()) and not shown else shown
            yield f"| `{key}` | {kind_of(field)} | {shown} | {sentence(field)} |"
    yield ""


def models(every: dict[str, Schema], names: list[str]) -> Iterator[str]:
    for name in names:
        triggered = name != "Trigger" and "click" in every[name]["properties"]
        also = " It also takes the keys of a [trigger](#trigger)." if triggered else ""
        yield f"### {name}\n\n{sentence(every[name])}{also}\n"
        yield from table(every[name], Trigger.written_keys() if triggered else ())


def actions(every: dict[str, Schema]) -> Iterator[str]:
    yield "## Actions\n\nA step is one action. Every action also takes these keys:\n"
    yield from table({"properties": {k: every["Go"]["properties"][k] for k in ("if", "for")}})
    for group, module in GROUPS.items():
        yield f"### {group} actions\n"
        for key, action in ACTIONS.items():
            if action.__module__ == module.__name__:
                only = " Only in scripts and cues." if action.scripted else ""
                yield f"#### `{key}`\n\n{sentence(every[action.__name__])}{only}\n"
                yield from table(every[action.__name__], Action.written_keys())


def page() -> str:
    every = definitions()
    listed = {"Step", "Where", *(a.__name__ for a in ACTIONS.values())}.union(*PARTS.values())
    scenery = ["Set", *(name for name in every if name not in {*listed, "Set"})]
    lines = [
        "<!-- Generated from the Python models by `make generate`. Do not edit. -->\n",
        "# Format reference\n",
        "Every key that a movie's files can hold. [Writing a movie](writing.md) explains how they",
        "work together. A list of one item may be written as that item alone, except in sets, and",
        "under `any`, `all`, `either` and `shuffle`.\n",
    ]
    for title, names in PARTS.items():
        lines += [f"## {title}\n", *models(every, names)]
    lines += [*actions(every), "## Sets\n", *models(every, scenery)]
    lines += ["## Functions\n", "| Function | Gives |\n| --- | --- |"]
    lines += [f"| `{function.example}` | {function.meaning} |" for function in FUNCTIONS.values()]
    lines += ["\n## Feelings\n", "| Feeling | Style of moving |\n| --- | --- |"]
    lines += [f"| `{feeling}` | {style} |" for feeling, style in FEELINGS.items()]
    dyes = ", ".join(f"`{dye}`" for dye in DYES)
    lines += ["\n## Colours\n", f'Hex in quotes, as `"#a0522d"`; any CSS name; or one of {dyes}.\n']
    return "\n".join(lines)
