"""The places where what Flash lacks would leave a movie with no way to its end."""

from dataclasses import dataclass

from footlights.export.swf import keyboard
from footlights.export.swf.outlook import Outlook, Wants
from footlights.movie.compiled import Movie
from footlights.movie.expressions.parsing import Tree
from footlights.movie.expressions.values import Value
from footlights.movie.format.actions.page import Clickable
from footlights.movie.format.triggers import Trigger
from footlights.movie.problems import Problem, Where, error

_NEEDS = {
    "words": "a player's words",
    "tone": "a player's tone of voice",
    "gesture": "a gesture",
    "reacts": "a character's temper",
}
_UNDANCED: dict[object, Value] = {"feeling": "neutral", "moves": []}
_MOST_TRIED = 20
_ADVICE = "Add a key, a click, a button or a timer beside it, or export to .html."


@dataclass
class _InFlash(Wants):
    unplayed: list[str]
    spared: Where | None = None
    """A place that is supposed to work all the same."""

    def takes_words(self, where: Where) -> bool:
        return where == self.spared

    def lacks(self, trigger: Trigger) -> str | None:
        if trigger.where == self.spared:
            return None
        if trigger.by in self.unplayed:
            return f"someone to play {trigger.by}"
        return _NEEDS.get(trigger.happening or "")

    def answers(self, call: Tree, where: Where) -> Value | None:
        named = call.args[0].value if call.args and call.args[0].op == "value" else None
        answers: dict[object, Value | None] = {
            "mood": 0.0,
            "feeling": "neutral",
            "danced": None if named is None else _UNDANCED.get(named, 0.0),
            "playing": False if named in self.unplayed else None,
        }
        return None if where == self.spared else answers.get(call.value)


def _links(movie: Movie) -> list[Problem]:
    actions = (action for scene in movie.scenes.values() for action in scene.actions())
    places = sorted(action.where for action in actions if isinstance(action, Clickable))
    message = 'Flash cannot offer a link that has steps of its own. Use "ask", or export to .html.'
    return [error(where, message) for where in places[:1]]


def _culprits(flash: Outlook, stuck: list[str], unplayed: list[str]) -> dict[Where, str]:
    """The places that would each open a way on, or failing that the first that might."""

    def ways(outlook: Outlook) -> list[set[str]]:
        return [set(outlook.scenes[name].exits) for name in stuck if name in outlook.scenes]

    suspects: dict[Where, str] = {}
    for name in (*stuck, *flash.scenes):
        suspects |= flash.scenes[name].wanting
    tried = list(suspects)[:_MOST_TRIED]
    found = [w for w in tried if ways(Outlook(flash.movie, _InFlash(unplayed, w))) != ways(flash)]
    return {where: suspects[where] for where in found or tried[:1]}


def dead_ends(movie: Movie) -> list[Problem]:
    unplayed = movie.roles[len(keyboard.layouts(movie)) :]
    flash, faults = Outlook(movie, _InFlash(unplayed)), _links(movie)
    if not any(scene.wanting for scene in flash.scenes.values()):
        return faults
    lost = Outlook(movie, Wants()).hopeful - flash.hopeful
    stuck = [
        name
        for name, scene in flash.scenes.items()
        if name in lost and not (scene.undoes and movie.start in flash.hopeful)
    ]
    culprits = _culprits(flash, stuck, unplayed) if stuck else {}
    for name, scene in flash.scenes.items():
        for where, cue in scene.unanswerable.items():
            rescued = any(takers - {cue} for takers in scene.exits.values())
            if not (name in stuck or rescued) and scene.wanting:
                culprits[where] = scene.wanting.get(where, next(iter(scene.wanting.values())))
    for where, need in culprits.items():
        message = f"the only way on from here needs {need}, which Flash cannot have. {_ADVICE}"
        faults.append(error(where, message))
    return faults
