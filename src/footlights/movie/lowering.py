"""Lowers a scene as written to cues and links, each with a name that outlives edits around it."""

from collections import Counter

from footlights.movie.compiled import SCRIPT, CompiledCue, CompiledScene, Link, digest, line_id
from footlights.movie.format.actions import Action
from footlights.movie.format.actions.dancing import Dance
from footlights.movie.format.actions.flow import Apart, Ask, Shuffle, While
from footlights.movie.format.actions.page import Writing
from footlights.movie.format.actions.speech import Narrate, Say
from footlights.movie.format.actions.staging import Enter, Placement, Shot
from footlights.movie.format.characters import Character
from footlights.movie.format.scenes import Cue, Scene


def lower(scene: Scene, players: list[str], characters: dict[str, Character]) -> CompiledScene:
    script = Cue(level=1, once=True, do=scene.script, where=scene.where)
    links: dict[str, Link] = {}
    cues = {}
    for name, cue in {SCRIPT: script, **scene.cues}.items():
        first = _chain(cue.do, name, None, cue.audience, links)
        cues[name] = CompiledCue.model_construct(**{**dict(cue), "do": [], "first": first})
    return CompiledScene.model_construct(
        where=scene.where,
        set=scene.set,
        backdrop=scene.backdrop,
        music=scene.music,
        hush=scene.hush,
        cast=_cast(scene, links, players, characters),
        cues=cues,
        links=links,
    )


def _chain(
    steps: list[Action],
    path: str,
    after: str | None,
    audience: list[str] | None,
    links: dict[str, Link],
) -> str | None:
    """Adds the links of some steps, the last of which leads to `after`. Returns the first."""
    seen: Counter[str] = Counter()
    names: list[str] = []
    for label in map(_label, steps):
        seen[label] += 1
        names.append(f"{path}/{label}" + (f"~{seen[label]}" if seen[label] > 1 else ""))
    for step, name, following in zip(steps, names, [*names[1:], after], strict=False):
        heard_by = audience
        if step.audience is not None:
            heard_by = [role for role in step.audience if audience is None or role in audience]
        link = Link.model_construct(
            action=step.hollow(), audience=heard_by, next=following, branches={}
        )
        links[name] = link
        rejoin = name if isinstance(step, (While, Shuffle, Apart, Writing)) else following
        for label, block in step.blocks().items():
            link.branches[label] = _chain(block, f"{name}/{label}", rejoin, heard_by, links)
    return names[0] if names else after


def _label(step: Action) -> str:
    if isinstance(step, Say):
        return line_id(step.who, step.say.source, step.id)
    if isinstance(step, Narrate):
        return line_id(None, step.narrate.source, step.id)
    if isinstance(step, Ask):
        return f"ask-{digest(step.into or repr(sorted(step.choices)))}"
    return f"{step.key}-{digest(step.hollow().model_dump_json(exclude={'where'}))}"


def _cast(
    scene: Scene, links: dict[str, Link], players: list[str], characters: dict[str, Character]
) -> list[Placement]:
    """The players, and the written cast or else those whom a step needs before they enter.

    A player who owns one of the written cast plays that in place of their own character.
    """
    needed: dict[str, bool] = {}
    for action in (link.action for link in links.values()):
        if isinstance(action, Enter):
            needed.setdefault(action.enter, False)
        elif isinstance(action, Dance):
            needed.setdefault(action.dance, True)
        for who in action.shot.on if isinstance(action, Shot) else [getattr(action, "who", None)]:
            if who is not None:
                needed.setdefault(who, True)
    written = scene.cast or []
    extra = [role for role in players if role in characters and needed.get(role, True)]
    if scene.cast is None:
        extra += [who for who, now in needed.items() if now and who not in players]
    else:
        extra = [role for role in extra if not characters[role].states]
    listed = {name for placement in written for name in (placement.who, placement.owner)}
    return [
        *written,
        *(Placement(who=who, where=scene.where) for who in extra if who not in listed),
    ]
