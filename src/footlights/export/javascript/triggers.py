"""Translates a trigger into a call that says how many times it happened."""

from footlights.export.javascript.formulas import formula
from footlights.export.javascript.syntax import Code, call, function, given
from footlights.movie.format.triggers import Trigger


def test(trigger: Trigger, key: str, by: str | None = None) -> Code:
    """`key` tells this trigger's notes from those of others that share its listener."""
    if trigger.condition is None:
        return happening(trigger, key, by)
    happens = [function(happening(trigger, key, by))] if trigger.happening else []
    return call(f"my.at({trigger.where.line}).only", formula(trigger.condition), *happens)


def happening(trigger: Trigger, key: str, by: str | None = None) -> Code:
    """Whatever its own condition says."""
    kind, by = str(trigger.happening), trigger.by or by
    wanted = getattr(trigger, kind)
    match kind:
        case "any" | "all":
            parts = [test(part, f"{key}.{n}", by) for n, part in enumerate(wanted)]
            standing = [n for n, part in enumerate(wanted) if part.happening is None]
            window = given({"key": key, "within": trigger.within, "standing": standing})
            return call("my.all", parts, window) if trigger.all else call("my.any", parts)
        case "after" | "every":
            return call(f"my.{kind}", wanted, key)
        case "message":
            return call("my.message", wanted.casefold())
        case "chance" | "reacts":
            return call(f"my.{kind}", wanted)
        case "bump" | "edge":
            return call(f"my.at({trigger.where.line}).{kind}", wanted, *filter(None, [trigger.who]))
    return call(f"my.{kind}", wanted, *filter(None, [by]))
