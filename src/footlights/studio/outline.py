"""What the page is told of a compiled movie: its names, its faults, and the ways between scenes."""

from collections.abc import Iterable, Iterator

from footlights.movie.compiled import SCRIPT, CompiledScene
from footlights.movie.drafting import Draft
from footlights.movie.format.actions import Action
from footlights.movie.format.actions.flow import Ask, Branch, Call, End, Go, While
from footlights.movie.format.actions.page import Clickable
from footlights.movie.format.triggers import Trigger
from footlights.movie.problems import Problem, Where
from footlights.movie.reach import reach
from footlights.studio import protocol
from footlights.studio.sheets import Sheet

Sheets = dict[str, Sheet]
_Exit = tuple[Action, str | None, tuple[str, ...], str | None]
"""An action, the words for what does it, the conditions on the way, and its choice's name."""


def path_to(sheets: Sheets, where: Where | Problem, *further: str) -> protocol.Path:
    return sheets[where.file].path_to(where, *further) if where.file in sheets else []


def outline(draft: Draft, sheets: Sheets) -> protocol.Outline:
    return protocol.Outline(
        manifest=draft.folder.manifest,
        start=draft.movie.start or None,
        names={kind: list(index.names) for kind, index in draft.known.items()},
        ways=_ways(draft, sheets),
        **draft.files,
    )


def faults(problems: Iterable[Problem], sheets: Sheets) -> list[protocol.Fault]:
    return [
        protocol.Fault(p.file, p.line, path_to(sheets, p), p.severity, p.message) for p in problems
    ]


def _ways(draft: Draft, sheets: Sheets) -> list[protocol.Way]:
    movie, found = draft.movie, []
    for name, scene in movie.scenes.items():
        exits = list(_of_scene(scene))
        for who in reach(movie, name).characters:
            character = movie.characters[who]
            states = character.states.values()
            blocks = [(state.enter + state.do, ()) for state in states]
            blocks += (
                [(r.do, ()) for r in character.temper.shows.values()] if character.temper else []
            )
            arrows = [*character.when, *(arrow for state in states for arrow in state.when)]
            for steps, given in [*blocks, *((arrow.do, _condition(arrow)) for arrow in arrows)]:
                exits += _of_steps(steps, who, given)
        for action, label, given, choice in exits:
            if isinstance(action, Go | Call | End):
                to = getattr(action, action.key) or name
                place = action.where.file, path_to(sheets, action.where)
                condition = " and ".join(given) or None
                found.append(protocol.Way(name, action.key, to, label, condition, *place, choice))  # type: ignore[arg-type]
    return found


def _condition(guarded: Action | Trigger) -> tuple[str, ...]:
    return (guarded.condition.source,) if guarded.condition else ()


def _inside(action: Action, block: str) -> tuple[str, ...]:
    """The conditions on one of an action's blocks."""
    if isinstance(action, Branch) and block == "else":
        return tuple(f"not ({source})" for source in _condition(action))
    if isinstance(action, Ask):
        return _condition(action) + _condition(action.choices[block])
    return _condition(action) + ((action.while_.source,) if isinstance(action, While) else ())


def _of_steps(steps: list[Action], label: str, given: tuple[str, ...]) -> Iterator[_Exit]:
    for step in steps:
        yield step, label, given + _condition(step), None
        for name, block in step.blocks().items():
            yield from _of_steps(block, label, given + _inside(step, name))


def _of_scene(scene: CompiledScene) -> Iterator[_Exit]:
    """A link's name starts with that of the block that holds it."""
    blocks: dict[str, tuple[str | None, tuple[str, ...]]] = {
        name: (None if name == SCRIPT else name, (cue.condition.source,) if cue.condition else ())
        for name, cue in scene.cues.items()
    }
    choices: dict[str, str | None] = {}
    for name, link in scene.links.items():
        holder = name
        while holder and holder not in blocks:
            holder = holder.rpartition("/")[0]
        label, given = blocks[holder]
        yield link.action, label, given + _condition(link.action), choices.get(holder)
        for block in link.branches:
            inner = wording(link.action, block) if isinstance(link.action, Ask) else label
            inner = link.action.clickable.source if isinstance(link.action, Clickable) else inner
            blocks[f"{name}/{block}"] = inner, given + _inside(link.action, block)
            choice = block if isinstance(link.action, Ask) else choices.get(holder)
            choices[f"{name}/{block}"] = inner if isinstance(link.action, Clickable) else choice


def wording(ask: Ask, name: str) -> str:
    choice = ask.choices[name]
    phrases = (part.words[0] for part in choice.walk() if part.words)
    return choice.label.source if choice.label else next(phrases, name)
