"""Writes the files that derive from the models. `make generate` runs it; a test checks them."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

import msgspec
import reference
from pydantic.json_schema import models_json_schema

from footlights.motion import clips, moves, parts, rigs
from footlights.movie import names
from footlights.movie.format import figures, keys, sets
from footlights.studio import protocol as studio
from footlights.studio.protocol import motion
from footlights.theatre import protocol

ROOT = Path(__file__).parent.parent
BANNER = "// Generated from the Python models by `make generate`. Do not edit.\n"

# The protocol carries these as plain data, in the form that the format's models dump.
MODEL_FIELDS = {
    ("Appearance", "figure"): {"anyOf": [{"$ref": "#/$defs/Figure"}, {"type": "null"}]},
    ("Appearance", "prop"): {"anyOf": [{"$ref": "#/$defs/PropLook"}, {"type": "null"}]},
    ("CastMember", "prop"): {"anyOf": [{"$ref": "#/$defs/PropLook"}, {"type": "null"}]},
    ("CastMember", "figure"): {"anyOf": [{"$ref": "#/$defs/Figure"}, {"type": "null"}]},
    ("Done", "result"): {"tsType": "unknown"},
    ("Programme", "sets"): {"type": "object", "additionalProperties": {"$ref": "#/$defs/StageSet"}},
}


def for_typescript(schema: Any) -> Any:
    """The generator reads tuples in their older spelling, and names a type for every title."""
    if isinstance(schema, list):
        return [for_typescript(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if isinstance(schema.get("$ref"), str):
        return {"$ref": schema["$ref"].replace("/Set", "/StageSet")}
    if "x-names" in schema or "x-colour" in schema:
        schema = schema | {"type": "string"}
    if schema.get("type") == "object" and not schema.keys() & {
        "properties",
        "additionalProperties",
    }:
        schema = schema | {"additionalProperties": True}
    kept = {key: for_typescript(part) for key, part in schema.items()}
    if isinstance(kept.get("title"), str):
        del kept["title"]
    if "prefixItems" in kept:
        kept["items"] = kept.pop("prefixItems")
    elif kept.get("type") == "array":
        kept.pop("maxItems", None)
    return kept


def typescript() -> str:
    roots = {
        "ServerMessage": protocol.ServerMessage,
        "ClientMessage": protocol.ClientMessage,
        "StageEvent": protocol.Event,
        "Input": protocol.Input,
        "StudioRequest": studio.Request,
        "StudioNews": studio.News,
    }
    results: tuple[type, ...] = (
        studio.Version,
        studio.Uploaded,
        studio.TwineDrop,
        studio.TwineImported,
        studio.ZipOpened,
        studio.Gallery,
        studio.Tried,
        studio.Lesson,
        clips.Clip,
        rigs.Rig,
    )
    results += (motion.MotionControls, motion.MotionOrder, motion.Capture)
    wanted = (*roots.values(), *results)
    unions, found = msgspec.json.schema_components(wanted, ref_template="#/$defs/{name}")
    found |= {name: {"anyOf": union["anyOf"]} for name, union in zip(roots, unions, strict=False)}
    models = sets.Set, sets.PropLook, figures.Figure
    _, dumped = models_json_schema([(model, "serialization") for model in models])
    del dumped["$defs"]["Where"]
    for name, model in dumped["$defs"].items():
        found["StageSet" if name == "Set" else name] = model | {"required": [*model["properties"]]}
    for (name, field), schema in MODEL_FIELDS.items():
        found[name]["properties"][field] = schema
    for name, schema in found.items():
        if name.endswith("Event") and "required" in schema:
            schema["required"].append("tick")
    named = [*roots, *(result.__name__ for result in results)]
    whole = {"anyOf": [{"$ref": f"#/$defs/{name}"} for name in named], "$defs": found}
    command = [shutil.which("npx") or "npx", "--no", "--", "json2ts", "--bannerComment", ""]
    types = subprocess.run(
        [*command, "--no-additionalProperties"],
        input=json.dumps(for_typescript(whole) | {"title": "Wire"}),
        cwd=ROOT / "web",
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout
    constants = {"KEYS": keys.KEYS, "MOVES": moves.PERFORMED, "ASSETS": names.ASSETS}
    constants["GESTURES"] = keys.GESTURES
    constants["PARTS"] = parts.PARTS
    constants["MAX_UPLOAD_BYTES"] = studio.MAX_UPLOAD_BYTES
    constants |= {"SHUT_OUT": studio.SHUT_OUT, "CROWDED": studio.CROWDED}
    constants |= {name: v for name, v in vars(protocol).items() if name.startswith("CLOSE_")}
    lines = [f"export const {name} = {json.dumps(v)} as const;\n" for name, v in constants.items()]
    return f"{BANNER}\n{types.lstrip()}\n{''.join(lines)}"


def generated() -> dict[Path, str]:
    return {
        ROOT / "web/src/generated/protocol.ts": typescript(),
        ROOT / "docs/reference.md": reference.page(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
