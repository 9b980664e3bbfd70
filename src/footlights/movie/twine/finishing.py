"""Gives each scene its way on: a question, a wait for clicks, or an ending."""

from dataclasses import replace

from footlights.movie.checks.survey import spread
from footlights.movie.twine.choices import Offer, as_question, without_menu
from footlights.movie.twine.formats.framing import Framing
from footlights.movie.twine.gaps import APART, settle_gaps
from footlights.movie.twine.knowledge import Knowledge
from footlights.movie.twine.logic.terms import constant, source_of
from footlights.movie.twine.page import Piece
from footlights.movie.twine.scenes import Scene
from footlights.movie.twine.script import Step, having, leaves, within, writes
from footlights.movie.twine.story import Note

_MAX_CALLS = 3
"""How deep to look for a way on, in scenes that are called."""


def _offers(steps: list[Step]) -> list[Offer]:
    return [step for step in within(steps) if isinstance(step, Offer)]


class Finisher:
    """It knows which scenes call which, and so what each page has on offer."""

    def __init__(self, scenes: dict[str, Scene], known: Knowledge, framing: Framing) -> None:
        self.scenes, self.known = scenes, known
        self.calls = {name: having("call", s.own + s.timed) for name, s in scenes.items()}
        self.inner = {name for names in self.calls.values() for name in names}
        """Called by passages, and not only as headers or footers."""
        self.whole = framing.passages
        self.called = {name for s in scenes.values() for name in having("call", s.steps + s.timed)}
        self.first = {name: _first_jump(scene.steps) for name, scene in scenes.items()}

    def script(self, name: str) -> list[Step]:
        scene, known, is_called = self.scenes[name], self.known, name in self.called
        steps = self._paused(name) + scene.steps
        if self._is_question(scene) and not is_called:
            steps = self._with_question(steps, scene)
        elif name in known.entered or not is_called:
            steps += self._closing(name, scene)
        for cue in scene.cues.values():
            settle_gaps(cue, 0, known.seen, self.whole)
        settle_gaps(steps, 0 if is_called else APART, known.seen, self.whole)
        return steps

    def _closing(self, name: str, scene: Scene) -> list[Step]:
        steps = scene.steps
        if _always_leaves(steps) and not _offers(self._shown(steps)):
            return []
        elsewhere = f"scene() != {source_of(constant(name), str)}"
        back: list[Step] = [{"if": elsewhere, "then": ["return"]}] if name in self.called else []
        if not (scene.timed or self._is_live(scene.own) or self._leads_on(scene)):
            return [*back, "end"]
        goes_on = self._goes_on(steps, scene) or self._can_be_retried(scene)
        return [*back, "browse"] if goes_on else [*back, "browse", "end"]

    def _can_be_retried(self, scene: Scene) -> bool:
        """Whether it always has a link that may lead on, and a margin's links to come round by.

        Such a page is a puzzle, and to use up its links is no ending.
        """

        def may_leave(offer: Offer) -> bool:
            inside = within(self._shown(offer.do))
            return offer.leaves or any(
                it.leaves if isinstance(it, Offer) else leaves(it) for it in inside
            )

        def always(steps: list[Step]) -> bool:
            branches = (step for step in steps if isinstance(step, dict) and "else" in step)
            both = (always(step["then"]) and always(step["else"]) for step in branches)
            return any(may_leave(step) for step in steps if isinstance(step, Offer)) or any(both)

        return always(scene.own) and self._is_live(scene.before + scene.after)

    def _goes_on(self, steps: list[Step], scene: Scene, calls: int = _MAX_CALLS) -> bool:
        """Whether they are sure to leave the scene, or to offer a link that never runs out."""

        def sure(step: Step) -> bool:
            if isinstance(step, Offer):
                lasts = step.leaves or "again" in step.options
                return lasts and step.label is not None and step.do != ["end"]
            if not isinstance(step, dict):
                return False
            if "then" in step:
                return all(self._goes_on(step.get(k, []), scene, calls) for k in ("then", "else"))
            if "call" in step and calls:
                called = self.scenes[step["call"]]
                return self._goes_on(called.own, called, calls - 1)
            return leaves(step) or any(map(leaves, scene.cues.get(step.get("cue", ""), [])))

        return any(map(sure, steps))

    def _paused(self, name: str) -> list[Step]:
        """A ring of passages that go to or show each other at once must let time pass."""
        onward = spread([self.first[name]], lambda at: [self.first[at]] if at else [])
        if name not in onward or name != min(filter(None, onward)):
            return []
        conversion = self.scenes[name].conversion
        reason = "it leads back to itself without a pause, so it waits for a second"
        note = Note(conversion.passage.where, name, "passage", name, reason)
        conversion.notes[note] = None
        return [note, {"wait": 1}]

    def _shown(self, steps: list[Step]) -> list[Step]:
        """The steps, and those of the scenes that they call."""
        called = spread(having("call", steps), self.calls.__getitem__)
        return steps + [step for name in called for step in self.scenes[name].own]

    def _is_live(self, steps: list[Step]) -> bool:
        return any(offer.do != ["end"] for offer in _offers(self._shown(steps)))

    def _leads_on(self, scene: Scene) -> bool:
        """Whether its headers and footers offer more than pages that only lead back."""
        for offer in _offers(self._shown(scene.before + scene.after)):
            if "undo" in within(offer.do) or having("goto", offer.do):
                return True
            for name in filter(None, [offer.go, *having("go", offer.do)]):
                there = self._shown(self.scenes[name].own + self.scenes[name].timed)
                if having("go", there) or any(offer.go for offer in _offers(there)):
                    return True
        return False

    def _is_question(self, scene: Scene) -> bool:
        """A page that never changes, and whose links all leave it, needs only an `ask`."""
        direct = [step for step in scene.own if isinstance(step, Offer)]
        plain = all(it.leaves and it.label is not None and not it.options for it in direct)
        alone = len(_offers(self._shown(scene.steps))) == len(direct)
        return plain and alone and not scene.timed and self._is_live(scene.own)

    def _with_question(self, steps: list[Step], scene: Scene) -> list[Step]:
        offers = {step.name: step for step in steps if isinstance(step, Offer)}
        kept: list[Step] = [step for step in steps if not isinstance(step, Offer)]
        last = next((s for s in reversed(scene.own) if isinstance(s, Piece) and s.blocks), None)
        for n, step in enumerate(kept):
            if step is last and isinstance(step, Piece):
                blocks, earlier = without_menu(step.blocks), kept[len(scene.before) : n]
                # Links that go on from other prose are part of its sentence.
                if blocks or "\n" in step.lead or not writes(earlier, self.known.seen):
                    kept[n] = replace(step, blocks=blocks)
        return [*kept, as_question(list(offers.values()))]


def _always_leaves(steps: list[Step]) -> bool:
    branches = (step for step in steps if isinstance(step, dict) and "else" in step)
    both = (_always_leaves(step["then"]) and _always_leaves(step["else"]) for step in branches)
    return any(map(leaves, steps)) or any(both)


def _first_jump(steps: list[Step]) -> str | None:
    """The scene that these are sure to go to or call, before they do anything that may not."""
    for step in steps:
        if isinstance(step, dict) and (jump := step.get("go") or step.get("call")):
            return str(jump)
        if isinstance(step, Offer) or any(map(leaves, within([step]))) or having("ask", [step]):
            return None
    return None
