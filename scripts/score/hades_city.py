"""The music of the city of Hades, from its square to its throne, and of the way out."""

from dance_band import bass, cymbal, guitar, kick, overdriven, shaker, snare, trumpets
from hades_music import ANSWER, BESIDE_THEME, THEME
from instruments import aulos, bell, bowed, choir, drum, lyre
from notation import AEOLIAN, HARMONIC_MINOR, IONIAN, PHRYGIAN, Piece
from synthesis import Chance, Samples

# The lovers' theme in four, for dancing.
MEASURE = "1:2 5:1.5 4:.5 | 6:1.5 7:.5 8:2 | 7:1.5 6:.5 5:2 | 4 3 2:2"
CLIMB = "1:2 5:1.5 4:.5 | 6 8 10:2 | 9:1.5 8:.5 7:2 | 8:3 -"


def vigil(chance: Chance) -> Samples:
    """The square. One sigh passes from voice to voice, as a round."""
    piece = Piece(chance, tonic=64, mode=AEOLIAN, tempo=66, metre=3, bars=12, looseness=0.012)
    sigh = "1 5:2 | 4:1.5 3:.5 2 | 3:2.5 -:.5"
    for bar, octave, pan in ((1, 0, -0.7), (3, -1, 0.1), (5, 0, 0.7), (7, -1, -0.3), (9, 0, 0.4)):
        piece.play(choir, sigh, 0.2, bar=bar, octave=octave, pan=pan)
    roots = [1, 0, -1, 0] * 3
    piece.accompany(lyre, "1 5:.5 8:.5 10", roots, 0.36, octave=-1, pan=-0.3)
    piece.accompany(bowed, "1:3", roots, 0.14, octave=-2)
    piece.play(bell, "-:2 12 | -:9 | " * 3, 0.08, pan=0.6)
    return piece.loop(echo=4.5, wet=0.65)


def masque(chance: Chance) -> Samples:
    """The ball, at first: the theme as a funeral march, over a bass that creeps by semitones."""
    piece = Piece(chance, tonic=62, mode=PHRYGIAN, tempo=92, metre=4, bars=8, looseness=0.004)
    creep = "1 1 2 1 | 1 1 2 0 | 1 1 2 1 | 3 2 1 2 | " * 2
    piece.play(bass, creep, 0.4, octave=-2)
    piece.play(overdriven, creep, 0.12, octave=-2, pan=-0.3)
    piece.play(guitar, "8:.25 9:.25 8:.25 8:.25 " * 32, 0.07, pan=0.5)
    piece.play(aulos, f"{MEASURE} | 1:2 5:1.5 4:.5 | 6:2 5:2 | 3:2 2:2 | 2:3 -", 0.15, pan=0.3)
    piece.play(bowed, "1:8 | 1+2:8 | " * 2, 0.14, octave=-1, pan=-0.2)
    piece.play(choir, "5+6:8 | 2+5:8 | 1+2:8 | 2+5+6:8", 0.13, pan=0.2)
    piece.play(drum, "1 1 1 1 | 1 1 1 1:.5 1:.5 | " * 4, 0.55, octave=-2)
    piece.play(kick, "1:2 1:2 | " * 8, 0.4)
    piece.play(snare, "- 1 - 1 | " * 8, 0.08, pan=0.2)
    piece.play(shaker, "1:.25 " * 128, 0.04, pan=-0.4)
    piece.play(bell, "1:8 | 2:8 | " * 2, 0.24, pan=-0.5)
    return piece.loop(echo=3.2, wet=0.45)


def blaze(chance: Chance) -> Samples:
    """The ball, remembered: the same tune on trumpets, and then in thirds."""
    piece = Piece(
        chance, tonic=62, mode=HARMONIC_MINOR, tempo=116, metre=4, bars=16, looseness=0.003
    )
    roots = [1, -1, -2, -2, 1, -1, -2, 1] * 2
    drive = "1 1:.5 1:.5 1 1:.5 1:.5"
    piece.play(trumpets, f"{MEASURE} | {CLIMB} | " * 2, 0.5, pan=0.15)
    piece.play(trumpets, f"{MEASURE} | {CLIMB}", 0.3, bar=9, over=3, pan=-0.2)
    piece.accompany(guitar, "1+3+5+8:.5 3+5:.25 5+8:.25 " * 4, roots, 0.06, pan=0.2)
    piece.accompany(overdriven, "1:2 1:2", roots, 0.3, pan=0.6)
    piece.accompany(overdriven, drive, roots, 0.42, octave=-1, pan=-0.45)
    piece.accompany(bass, drive, [-2] * 16, 0.7, octave=-1)
    piece.accompany(choir, "8+12:4", roots, 0.2, pan=-0.2)
    piece.play(kick, "1 1 1 1 | " * 16, 0.9)
    fill = "- 1 1:.25 1:.25 1:.25 1:.25 1:.5 1:.25 1:.25 | "
    piece.play(snare, ("- 1 - 1 | " * 7 + fill) * 2, 0.7)
    piece.play(cymbal, "1:2 " * 32, 0.3, pan=0.3)
    piece.play(cymbal, "1:4 | -:12 | " * 4, 0.4, pan=-0.3)
    return piece.loop(echo=1.6, wet=0.3, level=-17)


def verona(chance: Chance) -> Samples:
    """What they were: the theme and its answer, whole and in the major, on a lyre."""
    piece = Piece(chance, tonic=65, mode=IONIAN, tempo=76, metre=3, bars=16, looseness=0.012)
    roots = [1, 4, 5, 5, 1, 4, 5, 1, 1, 4, 5, 1, 4, 2, 5, 1]
    piece.play(lyre, f"{THEME} | {ANSWER}", 0.8, pan=0.1)
    piece.play(aulos, ANSWER, 0.13, bar=9, pan=0.4)
    piece.accompany(lyre, "1:.5 5:.5 8:.5 10:.5 8", roots, 0.28, octave=-2, pan=-0.4)
    piece.accompany(choir, "3+5:3", roots, 0.06, octave=-1)
    piece.play(bell, "-:2 15 | -:21 | " * 2, 0.06, pan=0.6)
    return piece.loop(echo=3.5, wet=0.5)


def quarrel(chance: Chance) -> Samples:
    """The causeway: a galloping 6/8, in which the rising fifth is a challenge."""
    piece = Piece(chance, tonic=64, mode=PHRYGIAN, tempo=330, metre=6, bars=24, looseness=0.004)
    dare = "1:2 5:4 | -:3 4 5 6 | 5:2 2:4 | 1:3 -:3 | "
    roots = [1, 1, 2, 1, 1, 1, 0, 2] * 3
    piece.accompany(guitar, "1 1 5 1 1 8", roots, 0.3, octave=-1, pan=-0.4)
    piece.accompany(bowed, "1:6", roots, 0.22, octave=-2)
    piece.play(trumpets, dare + "-:24 | " + dare * 2, 0.2, bar=5, pan=0.3)
    piece.play(aulos, dare, 0.22, bar=9, octave=1, pan=-0.5)
    piece.play(choir, "5+6:12 | 8+9:12 | " * 2, 0.13, bar=17)
    piece.play(drum, "1:2 1 1:3 | 1:2 1 1 1 1 | " * 12, 0.55, octave=-2)
    piece.play(drum, "- 5 5 - 5 6 | " * 24, 0.14, octave=-1, pan=0.45)
    return piece.loop(echo=2, wet=0.35)


def dominion(chance: Chance) -> Samples:
    """The throne. The theme is turned upside down, and sinks, over a slowing heart."""
    piece = Piece(chance, tonic=62, mode=PHRYGIAN, tempo=54, metre=3, bars=12)
    sinking = "8 4:1.5 5:.5 | 3:1.5 2:.5 1 | 2:1.5 3:.5 4 | 5:.5 6:.5 7:2"
    piece.play(bowed, "1+5:9 | 1+2:9 | 0+4:9 | 1+2:9", 0.26, octave=-2)
    piece.play(choir, f"{sinking} | -:12 | {sinking}", 0.24, octave=-1, pan=-0.2)
    piece.play(aulos, "1 5:2 | -:3 | 1 5:1.5 4:.5 | 6:2 -", 0.1, bar=5, pan=0.55)
    piece.play(choir, "8+9:6 | 5+6:6", 0.07, bar=9, pan=0.5)
    piece.play(drum, "1:.3125 1:2.6875 | " * 12, 0.45, octave=-2)
    piece.play(bell, "1:12 | 2:12 | 1:12", 0.22, octave=-1, pan=0.3)
    return piece.loop(echo=5, wet=0.6)


def dawn(chance: Chance) -> Samples:
    """The way out. The lyre's first groping phrase, and then everyone has the theme."""
    piece = Piece(chance, tonic=62, mode=IONIAN, tempo=72, metre=3, bars=20)
    roots = [1, 4, 5, 5, 1, 4, 5, 1, 1, 4, 5, 1, 4, 2, 5, 1]
    piece.play(lyre, "1 5:2 | -:3 | 1 5:1.5 4:.5 | 6:2 7", 0.75, pan=-0.15)
    piece.play(choir, "1+5:6 | 1+4:6", 0.08, octave=-1)
    piece.play(aulos, f"{THEME} | {ANSWER}", 0.3, bar=5, pan=0.25)
    piece.play(aulos, BESIDE_THEME, 0.15, bar=5, pan=-0.35)
    piece.play(bell, ANSWER, 0.1, bar=13, octave=1, pan=0.5)
    piece.accompany(choir, "1+5+10:3", roots, 0.1, bar=5, octave=-1)
    piece.accompany(bowed, "1:3", roots, 0.24, bar=5, octave=-2)
    figure = "1:.5 5:.5 8:.5 10:.5 12:.5 10:.5"
    piece.accompany(lyre, figure, roots, 0.28, bar=5, octave=-1, pan=-0.4)
    return piece.loop(echo=4, wet=0.55)


MUSIC = (vigil, masque, blaze, verona, quarrel, dominion, dawn)
