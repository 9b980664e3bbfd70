"""Which of a movie's scenes, choices and endings some rehearsals reached."""

from collections import Counter
from collections.abc import Iterable

from footlights.engine.events import ChosenEvent, EndEvent, Event, ProblemEvent, SceneEvent
from footlights.movie.compiled import Movie
from footlights.movie.format.actions.flow import Ask, End
from footlights.movie.problems import Problem, Where, error
from footlights.movie.reach import activities, reach


class Coverage:
    """Each counter holds everything that the movie has, with the number of runs that reached it."""

    def __init__(self, movie: Movie) -> None:
        self.scenes = Counter(dict.fromkeys(movie.scenes, 0))
        self.choices: Counter[str] = Counter()
        self.endings: Counter[str] = Counter()
        self.problems: set[Problem] = set()
        self._titles: dict[tuple[str, str, str | None], str] = {}
        for name, scene in movie.scenes.items():
            for link_name, link in scene.links.items():
                for choice in link.action.choices if isinstance(link.action, Ask) else ():
                    title = f"{name}: {choice}"
                    title += f" (line {link.action.where.line})" if title in self.choices else ""
                    self._titles[name, link_name, choice] = title
                    self.choices[title] = 0
            cast = [movie.characters[who] for who in reach(movie, name).characters]
            for action in (*scene.actions(), *(a for who in cast for a in activities(who))):
                if isinstance(action, End):
                    self.endings[action.end or name] = 0

    def add(self, run: Iterable[Event]) -> None:
        scenes, choices, stopped = set(), set(), False
        for event in run:
            if isinstance(event, SceneEvent):
                scenes.add(event.scene)
            elif isinstance(event, ChosenEvent) and event.choice is not None:
                # The links that `browse` offers are not known beforehand, and are not counted.
                if title := self._titles.get((event.scene, event.cue, event.choice)):
                    choices.add(title)
            elif isinstance(event, ProblemEvent):
                self.problems.add(error(Where(event.file, event.line), event.message))
                stopped |= event.fatal
            elif isinstance(event, EndEvent) and not stopped:
                self.endings[event.ending] += 1
        self.scenes.update(scenes)
        self.choices.update(choices)
