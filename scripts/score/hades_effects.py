"""The sound effects of Hades."""

import instruments
import numpy as np
from mixing import Tape
from synthesis import (
    Chance,
    Samples,
    band,
    clock,
    noise,
    oscillate,
    ring,
    swell,
    unit,
    wander,
)


def _creak(chance: Chance, seconds: float, slips: float, wood: float) -> Samples:
    """A joint that sticks and slips, `slips` times a second, in a body that rings at `wood` Hz."""
    t = clock(seconds)
    rate = slips * (1 + 0.4 * np.sin(np.pi * t / seconds) + 0.25 * wander(chance, t, 5))
    jolts = oscillate(rate, np.ones(round(6 * wood / slips)))
    body = sum(band(jolts, wood * mode * 0.94, wood * mode * 1.06) for mode in (1, 1.7, 2.9, 4.3))
    return unit(body) * (0.7 + 0.3 * wander(chance, t, 9)) * swell(t, seconds / 4, seconds / 3)


def thunder(chance: Chance) -> Samples:
    """A crack, then rolls that grow duller as they come from further off."""
    tape, t = Tape(chance, 6), clock(3.5)
    tearing = np.abs(wander(chance, t, 70)) * np.exp(-t / 0.22)
    tape.add(noise(chance, t, 200, 4000) * tearing * swell(t, 0.006, 1), gain=1.1)
    for at in (0.03, 0.3, 0.75, 1.2, 1.9, 2.4):
        roll = noise(chance, t, 45, 520 / (1 + at)) * (1 + 0.6 * wander(chance, t, 12))
        shape = np.exp(-t / 0.8) * swell(t, 0.03 + at / 8, 1.5)
        tape.add(roll * shape, at, 1 / (1 + at / 2), chance.uniform(-0.7, 0.7))
    return tape.once(echo=3, wet=0.6)


def growl(chance: Chance) -> Samples:
    """Three throats, one after another."""
    tape, t = Tape(chance, 3.2), clock(1.9)
    for at, pitch, pan in ((0, 52, 0), (0.25, 67, -0.6), (0.5, 43, 0.6)):
        jaw = np.sin(np.pi * t / t[-1])
        rough = pitch * (0.85 + 0.3 * jaw + 0.14 * wander(chance, t, 60))
        folds = unit(oscillate(rough, np.arange(1, 60) ** -0.7))
        source = folds * (1 + 0.5 * noise(chance, t, 100, 2500))
        mouth = band(source, 70, 380) + jaw * (band(source, 480, 700) + band(source, 1100, 1500))
        flutter = 1 + 0.6 * oscillate(24 + 5 * wander(chance, t, 6))
        tape.add(np.tanh(1.5 * unit(mouth)) * flutter * swell(t, 0.2, 0.6), at, pan=pan)
    return tape.once(echo=1.8, wet=0.35)


def coin(chance: Chance) -> Samples:
    """A coin lands, and bounces ever sooner."""
    tape, t, at = Tape(chance, 1.6), clock(0.9), 0.005
    modes = 2350 * np.array([1, 1.004, 1.73, 2.33, 3.91, 4.11])
    for bounce in range(9):
        disc = ring(t, modes, chance.uniform(0.3, 1, 6) * 2350 / modes, 450 / modes)
        tick = noise(chance, t, 700, 6000) * np.exp(-t / 0.004)
        tape.add((disc + 0.4 * tick) * swell(t, 0.0005, 0.3), at, 0.7**bounce, bounce / 20)
        at += 0.19 * 0.7**bounce
    return tape.once(echo=1.2, wet=0.25, level=-21)


def oar(chance: Chance) -> Samples:
    """The rowlock creaks, the blade pulls, and water drips from it."""
    tape, t = Tape(chance, 2.8), clock(1.5)
    tape.add(_creak(chance, 0.6, 55, 420), gain=0.8, pan=-0.3)
    splash = noise(chance, t, 700, 4500) * np.exp(-t / 0.16) * swell(t, 0.04, 0.5)
    pull = noise(chance, t, 140, 750) * swell(t, 0.4, 1)
    tape.add((splash + pull) * (1 + 0.5 * wander(chance, t, 22)), 0.3, 0.14, 0.2)
    t = clock(0.12)
    for at in (*chance.uniform(0.33, 1.2, 45), 1.55, 1.72, 1.8, 2.05):
        # A bubble's note rises as it nears the surface.
        size = chance.uniform(350, 1100) * (0.6 + at / 2)
        bubble = oscillate(size * (1 + 7 * t)) * np.exp(-t * size / 16) * swell(t, 0.002, 0.03)
        tape.add(bubble, at, chance.uniform(0.08, 0.3), chance.uniform(-0.2, 0.7))
    return tape.once(echo=1.8, wet=0.3, level=-21)


def bell(chance: Chance) -> Samples:
    """One toll, on the D that most of the music is in."""
    tape = Tape(chance, 6.2)
    tape.add(instruments.bell(chance, 69, 0), gain=0.2, pan=0.3)
    tape.add(instruments.bell(chance, 62, 0)[: len(tape.samples)])
    return tape.once(echo=4, wet=0.45)


def memory(chance: Chance) -> Samples:
    """A shimmer that opens with the lovers' rising fifth, on notes that suit every piece."""
    tape, t = Tape(chance, 4.6), clock(3)
    for n, pitch in enumerate((74, 81, 79, 86, 88, 91, 93, 98, 93, 100)):
        chime = instruments.bell(chance, pitch, 0)
        tape.add(chime, 0.28 * n**0.7, 0.86**n, 0.6 * (-1) ** n)
    glitter = noise(chance, t, 5000, 9000) * (1 + 0.5 * wander(chance, t, 25))
    tape.add(glitter * swell(t, 1, 2), gain=0.015)
    tape.add(instruments.choir(chance, 74, 1.8), gain=0.2)
    return tape.once(echo=4, wet=0.9, level=-20)


def doors(chance: Chance) -> Samples:
    """A bolt is drawn, two bronze leaves grind open, and they strike the walls."""
    tape, t = Tape(chance, 6), clock(1.5)
    bolt = ring(t, (173, 311, 467, 829, 1370), (1, 0.8, 0.7, 0.5, 0.3), 0.12)
    bolt = unit(bolt + 0.6 * noise(chance, t, 200, 3000) * np.exp(-t / 0.015))
    tape.add(bolt * swell(t, 0.001, 0.5), 0.005, 0.9)
    t = clock(3.2)
    for at, slips, wood, pan in ((0.35, 31, 210, -0.6), (0.55, 46, 290, 0.6)):
        grinding = noise(chance, t, 45, 260) * (1 + 0.5 * wander(chance, t, 18))
        tape.add(0.6 * _creak(chance, 3.2, slips, wood), at, pan=pan)
        tape.add(0.11 * grinding * swell(t, 0.7, 0.5), at, pan=pan)
        tape.add(instruments.drum(chance, 33, 0), at + 2.95, 1.1, pan)
        tape.add(bolt * swell(clock(1.5), 0.002, 0.5), at + 2.95, 0.35, pan)
    return tape.once(echo=3.5, wet=0.6)


def blade(chance: Chance) -> Samples:
    """Steel leaves the hand, singing."""
    tape, t = Tape(chance, 1), clock(0.55)
    air = noise(chance, t, 900, 5000) * swell(t, 0.12, 0.4)
    song = oscillate(2600 - 1500 * t, (1, 0.3)) * swell(t, 0.02, 0.5)
    tape.add(air + 0.5 * song)
    return tape.once(echo=1.2, wet=0.25, level=-24)


def clash(chance: Chance) -> Samples:
    """Steel strikes, and a body takes the blow."""
    tape, t = Tape(chance, 1.8), clock(1.3)
    steel = ring(t, 1180 * np.array([1, 1.01, 2.76, 5.4]), (1, 0.8, 0.6, 0.3), 0.22)
    tape.add(unit(steel + noise(chance, t, 1500, 8000) * np.exp(-t / 0.01)) * swell(t, 0.001, 0.5))
    tape.add(instruments.drum(chance, 38, 0), 0.01, 0.9)
    return tape.once(echo=1.8, wet=0.35)


def heartbeat(chance: Chance) -> Samples:
    """Two beats, heard from inside."""
    tape, t = Tape(chance, 2.4), clock(0.3)
    thud = oscillate(52 + 60 * np.exp(-t / 0.03), (1, 0.5, 0.2)) * np.exp(-t / 0.07)
    for at, gain in ((0.01, 1), (0.27, 0.7), (1, 0.9), (1.26, 0.6)):
        tape.add(thud * swell(t, 0.004, 0.1), at, gain)
    return tape.once(echo=0.8, wet=0.2)


def sigh(chance: Chance) -> Samples:
    """A crowd finds its voice, from one side to the other."""
    tape = Tape(chance, 5.5)
    for n, pitch in enumerate((64, 67, 59, 71, 62, 64, 55, 67, 74)):
        tape.add(instruments.choir(chance, pitch, 1.4), 0.25 * n, 1, n / 4.5 - 0.9)
    return tape.once(echo=3, wet=0.7, level=-22)


def lark(chance: Chance) -> Samples:
    """Runs of quick notes, each one a slide."""
    tape, at = Tape(chance, 5), 0.05
    while at < 3.8:
        t, pitch, slide = (
            clock(chance.uniform(0.04, 0.1)),
            *chance.uniform((2800, -0.3), (5200, 0.3)),
        )
        note = oscillate(pitch * (1 + slide * t / t[-1])) * swell(t, 0.008, 0.02)
        for _ in range(chance.integers(1, 5)):
            tape.add(note, at, chance.uniform(0.5, 1), 0.3)
            at += t[-1] + 0.025
        at += chance.uniform(0, 0.12)
    return tape.once(echo=1.5, wet=0.3, level=-26)


EFFECTS = (
    *(thunder, growl, coin, oar, bell, memory, doors),
    *(blade, clash, heartbeat, sigh, lark),
)
