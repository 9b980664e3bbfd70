"""Turns keys and clicks into inputs for the next tick."""

from footlights.export.swf.runtime.arithmetic import FINE
from footlights.export.swf.runtime.flash import Key
from footlights.export.swf.runtime.functions import roles_in
from footlights.export.swf.runtime.model import MOVIE
from footlights.export.swf.runtime.screen import SCREEN, Button
from footlights.export.swf.runtime.state import Input, W
from footlights.export.swf.runtime.ticks import begin_showing
from footlights.export.swf.runtime.values import fine

ENTER_KEY = 13
SHIFT_KEY = 16
SPACE_KEY = 32
DOWN_KEY = 40
DIGIT_ONE = 49


def start_showing(players: int) -> None:
    begin_showing(players)
    SCREEN.players = players
    SCREEN.keyboard = MOVIE.keyboards[players - 1]
    SCREEN.inputs = []
    SCREEN.buttons = []
    SCREEN.owed = 0


def press(button: Button) -> None:
    if button.kind == "start":
        start_showing(button.what)
    elif button.kind == "choose":
        for role in roles_in(W.present):
            SCREEN.inputs.append(Input("choose", role, str(button.what), button.question, 0))
    elif SCREEN.page is not None:
        page = SCREEN.page
        page.scroll = 1 if page.scroll >= page.maxscroll else page.bottomScroll


def advance_lines() -> None:
    SCREEN.inputs.append(Input("advance", 0, "", 0, 0))


def showing() -> bool:
    return SCREEN.players > 0 and W.ending is None


def pass_on(kind: str, code: int) -> bool:
    """Whether the movie wanted the key."""
    for binding in SCREEN.keyboard if showing() else []:
        if binding.code == code:
            SCREEN.inputs.append(Input(kind, binding.role, binding.key, 0, 0))
            return binding.wanted
    return False


def key_down() -> None:
    code = Key.getCode()
    repeated = SCREEN.down.get(code)
    SCREEN.down[code] = True
    if repeated or pass_on("key", code):
        return
    if code >= DIGIT_ONE and code < DIGIT_ONE + min(9, len(SCREEN.buttons)):
        press(SCREEN.buttons[code - DIGIT_ONE])
    elif code == DOWN_KEY:
        press(Button("more", 0, 0))
    elif showing() and code in [ENTER_KEY, SPACE_KEY]:
        advance_lines()
    # One who is still firing with space should get to read the closing card.
    elif code == ENTER_KEY or (code == SPACE_KEY and SCREEN.players == 0):
        press(SCREEN.buttons[0])


def key_up() -> None:
    SCREEN.down[Key.getCode()] = False
    pass_on("release", Key.getCode())


def stage_clicked() -> None:
    if showing():
        x = SCREEN.cast._xmouse
        y = -SCREEN.cast._ymouse
        role = int(SCREEN.players > 1 and Key.isDown(SHIFT_KEY))
        SCREEN.inputs.append(Input("click", role, str(actor_at(x, y)), fine(x), fine(y)))


def actor_at(x: float, y: float) -> int:
    """The number of the foremost actor whose box holds a spot, given in steps, or else -1."""
    found = -1
    for n in range(len(W.roll)):
        actor = W.roll[n]
        across = actor.look.width or (0 if actor.text is None else 200)
        up = actor.look.height or (0 if actor.text is None else 24)
        turn = actor.heading if actor.character.rotates else 0
        cos = MOVIE.sines[(turn + 90) % 360] / MOVIE.sines[90]
        sin = MOVIE.sines[turn] / MOVIE.sines[90]
        dx = x - actor.x / FINE
        dy = y - actor.y / FINE
        if (
            abs(dx * cos + dy * sin) < across / 2
            and abs(dy * cos - dx * sin) < up / 2
            and actor.audience & W.present
            and (found < 0 or actor.character.layer >= W.roll[found].character.layer)
        ):
            found = n
    return found
