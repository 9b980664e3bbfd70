"""Interaction at any time: feelings raise moods, and a mood past its threshold is acted on.

Each actor reacts at most once in a chain, so every chain ends.
"""

from footlights.engine import lines, performing
from footlights.engine.arithmetic import (
    MILLI,
    TICKS_PER_SECOND,
    divide,
    fine,
    length_of,
    milli,
    ticks,
)
from footlights.engine.doing import Doing, does
from footlights.engine.events import LineEvent, ReactionEvent, overlap, sees
from footlights.engine.feelings import feeling_now, level_now, mood_event, temper_of
from footlights.engine.inputs import ToneInput
from footlights.engine.state import Actor, Line, Mood, Stir
from footlights.engine.world import World
from footlights.movie.compiled import line_id
from footlights.movie.dialogue import Speech
from footlights.movie.format.actions.speech import Feel
from footlights.movie.format.characters import Hearing, Reaction, Retort

MAX_MOOD = 10
"""A level rises to at most this many times the threshold."""

_AS_IT_IS = Hearing()


def hear_player(world: World, tone: ToneInput) -> None:
    """sp(i) → sp(i, j): the player's avatar feels it, and everyone else in sight hears it."""
    ticket, level = world.number(), milli(tone.level)
    for actor in world.state.actors.values():
        own = actor.character == tone.player
        if own or (
            world.movie.characters[actor.character].temper and sees(tone.player, actor.audience)
        ):
            world.state.stirs.append(
                Stir(actor.id, tone.feeling, level, tone.player, ticket, not own)
            )


def stir_moods(world: World) -> None:
    """so(j, T + 1) = Σ s(i, j, T), and whoever is then past their threshold reacts."""
    state = world.state
    if not state.stirs:
        return
    stirs = [stir for stir in state.stirs if stir.due <= state.tick]
    state.stirs = [stir for stir in state.stirs if stir.due > state.tick]
    changed: dict[str, Stir | None] = {}
    for stir in stirs:
        actor = state.actors.get(stir.actor)
        if actor and (felt := _felt(world, actor, stir)):
            _raise(world, actor.id, actor.character, *felt)
            changed[actor.id] = stir if felt[1] > 0 else changed.get(actor.id)
    for actor_id, cause in changed.items():
        if actor := state.actors.get(actor_id):
            state.busy = True
            world.emit(mood_event(world, actor), actor.audience)
            if cause is not None:
                _consider_reacting(world, actor, cause)


def _felt(world: World, actor: Actor, stir: Stir) -> tuple[str, int] | None:
    """Ep → Eo: the feeling and level that a stir becomes, through the actor's temper."""
    if not stir.heard:
        return stir.feeling, stir.level
    hears = temper_of(world, actor.character).hears
    if hears is None:
        hearing = None if stir.feeling == "neutral" else _AS_IT_IS
    else:
        hearing = hears.get(stir.feeling)
    if hearing is None:
        return None
    return hearing.feels or stir.feeling, divide(stir.level * milli(hearing.level), MILLI)


def _raise(world: World, key: str, character: str, feeling: str, by: int) -> None:
    """A new feeling starts from nothing. A negative level calms whatever is felt."""
    tick, temper = world.state.tick, temper_of(world, character)
    mood = world.state.moods.setdefault(key, Mood())
    level = level_now(mood, tick)
    if by > 0 and feeling != feeling_now(mood, tick):
        mood.feeling, level = feeling, 0
    level = 0 if mood.feeling == "neutral" else level + by
    mood.level = max(0, min(level, MAX_MOOD * milli(temper.threshold)))
    mood.since = tick
    mood.until = tick - (-mood.level * TICKS_PER_SECOND // milli(temper.calms))


def _consider_reacting(world: World, actor: Actor, cause: Stir) -> None:
    """If so ≥ TH then Eo → Ao. A reaction with words waits for the floor."""
    state, temper = world.state, temper_of(world, actor.character)
    mood = state.moods[actor.id]
    reaction = temper.shows.get(mood.feeling)
    speaking = [line.event for line in state.lines if line.stir is not None]
    if reaction is None or mood.level < milli(temper.threshold) or state.tick < mood.rested:
        return
    if cause.ticket <= mood.chain or any(line.actor == actor.id for line in speaking):
        return
    if any(world.movie.scenes[frame.scene].hush for frame in state.frames):
        return
    mood.chain = cause.ticket
    stir = Stir(actor.id, mood.feeling, mood.level, cause.cause, cause.ticket)
    if not reaction.say or any(line.who == actor.character for line in speaking):
        react(world, stir, 0)  # in a crowd, one speaks for all
        return
    retort = _fresh_retort(world, f"{actor.character}/{mood.feeling}", reaction)
    text = Doing(world, actor).text(retort.text, retort.where)
    voice = lines.voice_of(world, Speech(actor.character, retort.text, retort), mood.feeling)
    event = LineEvent(
        line=0,
        id=line_id(actor.character, retort.text.source, retort.id),
        manner="reaction",
        text=text,
        ticks=lines.duration(world, text, voice),
        who=actor.character,
        actor=actor.id,
        feeling=mood.feeling,
        voice=voice,
        audience=actor.audience,
    )
    lines.queue(world, Line(event, cause.ticket, stir=stir))


def _fresh_retort(world: World, key: str, reaction: Reaction) -> Retort:
    """Every line is used before any comes again, and none comes twice running."""
    used = world.state.retorts.get(key, [])
    every = range(len(reaction.say))
    if len(used) >= len(every):
        options, used = [n for n in every if n != used[-1]] or [0], []
    else:
        options = [n for n in every if n not in used]
    chosen = world.state.dice.pick(options)
    world.state.retorts[key] = [*used, chosen]
    return reaction.say[chosen]


def react(world: World, stir: Stir, speaking_ticks: int) -> None:
    """Ao, and Eo → so(i, j): the actor acts, and stirs others on the next tick."""
    state = world.state
    actor = state.actors.get(stir.actor)
    if actor is None:
        return
    temper = temper_of(world, actor.character)
    reaction = temper.shows[stir.feeling]
    state.moods[actor.id].rested = state.tick + speaking_ticks + ticks(temper.rests)
    state.reactions.append(actor.character)
    world.emit(ReactionEvent(actor.id, actor.character, stir.feeling, stir.cause), actor.audience)
    if reaction.perform:
        performing.begin(world, actor, reaction.perform, None)
    for other, level, delay in _stirred_by(world, actor, reaction):
        if other is not actor and overlap(other.audience, actor.audience):
            due = delay and state.tick + delay
            state.stirs.append(
                Stir(other.id, stir.feeling, milli(level), actor.id, stir.ticket, due=due)
            )
    Doing(world, actor, actor.audience, ticket=stir.ticket).perform(reaction.do)


def _stirred_by(world: World, actor: Actor, reaction: Reaction) -> list[tuple[Actor, float, int]]:
    """Each with a level, and the ticks that it takes to reach them."""
    named = reaction.stirs.items()
    stirred = [(other, level, 0) for who, level in named for other in world.troupes[who].values()]
    if spread := reaction.spreads:
        world.count_pairs(len(world.state.actors), reaction.where, actor.character)
        reach, characters = fine(spread.within), world.movie.characters
        stirred += [
            (other, spread.level, ticks(spread.seconds))
            for other in world.state.actors.values()
            if characters[other.character].temper
            and length_of(other.x - actor.x, other.y - actor.y) <= reach
        ]
    world.count_pairs(len(stirred), reaction.where, actor.character)
    return stirred


@does(Feel)
def _feel(action: Feel, doing: Doing) -> None:
    """The mood changes at once, so the next step can read it."""
    world, level = doing.world, milli(action.level)
    if action.who and not world.troupes[action.who]:
        _raise(world, action.who, action.who, action.feel, level)
    ticket = doing.ticket or world.number()
    for actor in doing.subjects(action.who, action.where):
        _raise(world, actor.id, actor.character, action.feel, level)
        world.emit(mood_event(world, actor), actor.audience)
        if level > 0:
            cause = doing.actor.id if doing.actor else None
            world.felt.append(Stir(actor.id, action.feel, level, cause, ticket))


def answer_felt(world: World) -> None:
    """Lets those whom `feel` has moved react, one after another."""
    while world.felt:
        stir = world.felt.pop(0)
        if actor := world.state.actors.get(stir.actor):
            _consider_reacting(world, actor, stir)
