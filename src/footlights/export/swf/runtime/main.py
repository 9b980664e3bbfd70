"""Starts the movie and plays its frames. A page may ask for a trace or a replay, by FlashVars."""

from footlights.export.swf.runtime.controls import (
    key_down,
    key_up,
    showing,
    stage_clicked,
    start_showing,
)
from footlights.export.swf.runtime.flash import Key, _root
from footlights.export.swf.runtime.model import MOVIE
from footlights.export.swf.runtime.panels import draw_opening, draw_panels
from footlights.export.swf.runtime.screen import NIGHT, SCREEN, afresh, slab
from footlights.export.swf.runtime.speakers import (
    mix_music,
    play_effects,
    play_voice,
    wire_speakers,
)
from footlights.export.swf.runtime.stage import (
    build_stage,
    draw_bubbles,
    draw_cast,
    draw_cloth,
    draw_fade,
)
from footlights.export.swf.runtime.state import Input, W
from footlights.export.swf.runtime.ticks import begin_showing, play_tick
from footlights.export.swf.runtime.tracing import read_inputs, trace_tick

REPLAYED_IN_A_FRAME = 200


def main() -> None:
    build_stage()
    wire_speakers(afresh(_root, 5))
    whole_stage = -MOVIE.width / 2, -MOVIE.height / 2, MOVIE.width, MOVIE.height
    slab(SCREEN.cloth, whole_stage, NIGHT, 100, 0)
    SCREEN.cloth.onPress = stage_clicked
    SCREEN.cloth.useHandCursor = False
    SCREEN.cloth.tabEnabled = False
    SCREEN.down = {}
    Key.addListener({"onKeyDown": key_down, "onKeyUp": key_up})
    if _root.replay_ticks is None:
        _root.onEnterFrame = live_frame
        begin_showing(1)
        MOVIE.scenes[MOVIE.start].dress(MOVIE.everyone)
        draw_cloth()
        draw_opening()
    else:
        _root.recording = read_inputs(_root.replay_inputs or "")
        _root.onEnterFrame = replayed_frame
        start_showing(int(_root.replay_players or 1))


def traced_tick(inputs: list[Input]) -> None:
    play_tick(inputs)
    every = int(_root.trace_every or 0)
    if every and (W.tick % every == 0 or W.ending is not None):
        trace_tick(inputs)


def present() -> None:
    draw_cloth()
    draw_cast()
    draw_bubbles()
    draw_fade()
    draw_panels()
    play_effects()
    play_voice()
    mix_music()


def live_frame() -> None:
    if showing():
        SCREEN.owed += W.slow_speed if W.slow_frames > 0 else 1
        W.slow_frames = max(0, W.slow_frames - 1)
        W.rest_frames = max(0, W.rest_frames - 1)
        if SCREEN.owed >= 1:
            SCREEN.owed = SCREEN.owed - 1 if W.slow_frames > 0 else 0
            inputs = SCREEN.inputs
            SCREEN.inputs = []
            traced_tick(inputs)
    if SCREEN.players > 0:
        present()


def replayed_frame() -> None:
    last = min(W.tick + REPLAYED_IN_A_FRAME, int(_root.replay_ticks) - 1)
    while showing() and W.tick < last:
        traced_tick(_root.recording.get(W.tick + 1) or [])
    present()
    if not showing() or W.tick == int(_root.replay_ticks) - 1:
        print("replayed")
        _root.onEnterFrame = present
