"""The action selection network. A cue is its number in its scene."""

from footlights.export.swf.runtime.arithmetic import between
from footlights.export.swf.runtime.contacts import forget_parted
from footlights.export.swf.runtime.model import Gain, Range
from footlights.export.swf.runtime.state import Frame, Listener, Thread, W


def raise_cue(frame: Frame, cue: int, level: Range, times: int) -> None:
    frame.levels[cue] += times * between(level[0], level[1])


def gained(gain: Gain, listener: Listener) -> int:
    forget_parted(listener)
    times = gain.test(listener)
    if not gain.lasting:
        return times
    was = listener.notes.get("true")
    listener.notes["true"] = times
    return int(times > 0 and not was)


def gather() -> None:
    for frame in W.frames:
        for cue in range(len(frame.scene.cues)):
            gains = frame.scene.cues[cue].gains
            for n in range(len(gains)):
                times = gained(gains[n], frame.listeners[cue][n])
                if times:
                    raise_cue(frame, cue, gains[n].level, times)


def free_to_fire(frame: Frame, cue: int) -> bool:
    if frame.scene.cues[cue].once and cue in frame.fired:
        return False
    return len([thread for thread in W.threads if thread.frame is frame and thread.cue == cue]) == 0


def charged() -> list[tuple[int, Frame, int]]:
    """How far each is past its threshold, furthest first, with its frame and number."""
    ready: list[tuple[int, Frame, int]] = []
    for frame in W.frames:
        for cue in range(len(frame.levels)):
            past = frame.levels[cue] - frame.scene.cues[cue].threshold
            if past >= 0 and free_to_fire(frame, cue):
                ready.insert(len([each for each in ready if each[0] >= past]), (past, frame, cue))
    return ready


def fire_next() -> bool:
    for each in charged():
        frame = each[1]
        cue = frame.scene.cues[each[2]]
        if cue.condition is None or cue.condition(None, frame):
            frame.levels[each[2]] = 0
            if each[2] not in frame.fired:
                frame.fired.append(each[2])
            send_on(frame, each[2], True)
            W.threads.append(Thread(frame, each[2], cue.first, frame.audience, {}))
            return True
    return False


def send_on(frame: Frame, cue: int, negative: bool) -> None:
    for send in frame.scene.cues[cue].sends:
        if (max(send[1][0], send[1][1]) < 0) == negative:
            raise_cue(frame, send[0], send[1], 1)
