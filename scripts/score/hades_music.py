"""The music of Hades, as far as its gate. The lovers' theme is in every piece, changed."""

from instruments import aulos, bell, bowed, choir, drum, lyre
from notation import AEOLIAN, DORIAN, MIXOLYDIAN, PHRYGIAN, Piece
from synthesis import Chance, Samples

# One lover calls with a rising fifth, and the other answers from above.
CALL = "1 5:1.5 4:.5 | 6:1.5 7:.5 8 | 7:1.5 6:.5 5 | 4:.5 3:.5 2:2"
REACH = "1 5:1.5 4:.5 | 6 8 10 | 9:1.5 8:.5 7 | 8:2.5 -:.5"
THEME = f"{CALL} | {REACH}"
ANSWER = "10:2 9 | 8 6:2 | 7 9 7 | 5:2.5 -:.5 | 6:2 5 | 4 3 4 | 2:2 0 | 1:2.5 -:.5"
BESIDE_THEME = "- 3:2 | 4:2 6 | 5:2 2 | 0:3 | - 3:2 | 4 6 8 | 7:1.5 6:.5 4 | 5:2.5 -:.5"


def asphodel(chance: Chance) -> Samples:
    """Waking. A lyre gropes for the theme and loses it, then a far-off pipe remembers."""
    piece = Piece(chance, tonic=62, mode=DORIAN, tempo=64, metre=3, bars=16, looseness=0.014)
    groping = "1 5:2 | -:3 | 1 5:1.5 4:.5 | 6:3 | - 7:1.5 5:.5 | 4:.5 3:.5 2:2 | -:2 0 | 2:3"
    roots = [1, 4, 3, 0, 1, 4, 0, 1]
    piece.play(lyre, groping, 0.75, pan=-0.15)
    piece.accompany(lyre, "1:1.5 5:1.5", [1, 1, 1, 4, 3, 0, 4, 0], 0.36, octave=-1, pan=-0.4)
    piece.accompany(lyre, "1:.5 5:.5 8 10", roots, 0.32, bar=9, octave=-1, pan=-0.4)
    piece.play(aulos, THEME, 0.2, bar=9, pan=0.3)
    piece.play(choir, "1+5:9 | 1+4:3 | 0+5:3 | 0+4:3 | 1+4:3 | 0+4:3", 0.07, octave=-1)
    piece.accompany(choir, "1+5:3", roots, 0.07, bar=9, octave=-1)
    piece.play(bell, "-:3 | 8 12:2 | -:3 | -:2 11 | -:6 | 8 6:2", 0.11, octave=1, pan=0.6)
    piece.play(bell, "- 12 8", 0.08, bar=16, octave=1, pan=0.6)
    return piece.loop(echo=4.5, wet=0.7)


def lament(chance: Chance) -> Samples:
    """The riverbank. Sighs over a bass that falls by step, then the theme in the minor."""
    piece = Piece(chance, tonic=62, mode=AEOLIAN, tempo=60, metre=3, bars=16)
    sighs = "- 6 5 | 5:1.5 4:1.5 | 4 3:.5 2:.5 3 | 2:2.5 -:.5"
    sobs = "- 9 8 | 8:1.5 7:1.5 | 6 5:.5 4:.5 3 | 4:.25 5:2.25 -:.5"
    roots = [1, 0, -1, -2] * 2 + [1, -1, -2, 0, 1, -1, 0, 1]
    piece.play(aulos, f"{sighs} | {sobs} | {THEME}", 0.25, pan=0.2)
    piece.accompany(bowed, "1:3", roots, 0.26, octave=-1, pan=-0.1)
    piece.accompany(choir, "3:3", roots, 0.13, octave=-1, pan=-0.5)
    piece.accompany(choir, "5:3", roots, 0.13, octave=-1, pan=0.5)
    piece.accompany(lyre, "1 5 8", roots[:8], 0.34, octave=-1, pan=-0.4)
    piece.accompany(lyre, "1:.5 5:.5 8:.5 10:.5 8", roots[8:], 0.32, bar=9, octave=-1, pan=-0.4)
    piece.play(drum, "1:5.5 1:.5 | " * 8, 0.36, octave=-2)
    piece.play(bell, "1:24 | 1:24", 0.15, pan=0.5)
    return piece.loop(echo=4, wet=0.55)


def crossing(chance: Chance) -> Samples:
    """The ferry: a barcarolle in 6/8, with a drum for the oar. Pipe calls and lyre answers."""
    piece = Piece(chance, tonic=64, mode=DORIAN, tempo=138, metre=6, bars=16)
    call = "1:2 5 5:2 4 | 6:2 7 8:3 | 7:2 6 5:3 | 4:2 3 2:2.5 -:.5"
    reach = "1:2 5 5:2 4 | 6:2 8 10:3 | 9:2 8 7:3 | 8:5 -"
    answer = "10:3 10:2 9 | 8:2 6 6:3 | 7:2 9 9:2 7 | 5:6 | 6:3 6:2 5 | 4:2 3 4:3 | 2:3 0:3 | 1:6"
    roots = [1, 4, 3, 0, 1, 4, 0, 1, 3, 4, 0, 1, 4, 4, 0, 1]
    piece.play(aulos, f"{call} | {reach}", 0.24, pan=0.3)
    piece.play(lyre, answer, 0.75, bar=9, pan=0.1)
    piece.play(aulos, "5:6 | 4:5 - | 2:6 | 3:5 - | 1:6 | 1:5 - | 0:6", 0.13, bar=9, pan=0.4)
    piece.accompany(lyre, "1 5 8 10:2 5", roots, 0.36, octave=-1, pan=-0.45)
    piece.accompany(bowed, "1:6", roots, 0.15, octave=-2)
    piece.accompany(choir, "3+5:6", roots[8:], 0.07, bar=9, octave=-1)
    piece.play(drum, "1:6 | " * 16, 0.34, octave=-2)
    piece.play(drum, "-:3 5:2 5 | -:3 5:3 | " * 8, 0.1, octave=-1, pan=0.35)
    piece.play(bell, "-:3 12:3 | -:42 | -:3 8:3", 0.1, bar=8, octave=1, pan=-0.6)
    return piece.loop(echo=3, wet=0.45)


def reeds(chance: Chance) -> Samples:
    """Lost in the marsh: a limping 7/8 that rubs on the flat second. The theme breaks off."""
    piece = Piece(chance, tonic=64, mode=PHRYGIAN, tempo=168, metre=7, bars=16)
    first = "1:2 5:4 4 | 6:5 -:2 | -:7 | -:4 3 2 1 | 2:6 - | -:7"
    second = "1:2 5:4 4 | 6:2 8:2 9:3 | 9:4 8 6 5 | 6:4 5:2 - | -:4 3 2 0 | 2:6 -"
    piece.play(aulos, first, 0.27, bar=3, pan=0.45)
    piece.play(aulos, second, 0.27, bar=10, pan=0.45)
    piece.play(aulos, "-:2 1:2 2:3 | 1:3 -:4", 0.12, bar=5, octave=1, pan=-0.7)
    piece.play(aulos, "8:7 | 5:6 -", 0.12, bar=12, pan=-0.7)
    piece.play(lyre, "1:2 5:2 6 5 2 | 1:2 5:2 2:3 | " * 8, 0.45, octave=-1, pan=-0.35)
    piece.play(bowed, "1:14 | " * 8, 0.2, octave=-2)
    piece.play(choir, "-:14 | 5:14 | 5+6:14 | 5:14 | 1+2:14 | 5+6:14 | 2+6:21", 0.1, octave=-1)
    piece.play(drum, "1 1:6 | 1 1:3 1:3 | " * 8, 0.33, octave=-2)
    piece.play(drum, "-:14 | -:7 | -:4 5:.5 5:.5 5 6 | " * 4, 0.11, octave=-1, pan=0.5)
    piece.play(bell, "-:4 9:52 | -:4 5+9:52", 0.07, octave=1, pan=-0.6)
    return piece.loop(echo=3.5, wet=0.55)


def gate(chance: Chance) -> Samples:
    """The gate. The theme at last in a major mode, on two pipes together, and its answer."""
    piece = Piece(chance, tonic=62, mode=MIXOLYDIAN, tempo=78, metre=3, bars=20)
    opening, under_theme = [1, 0, 4, 1], [1, 4, 5, 0, 1, 4, 0, 1]
    roots = [*opening, *under_theme, 1, 4, 0, 1, 4, 4, 0, 1]
    piece.play(bell, "8 12 15 | 14:2 11 | 13 11 8 | 12:3", 0.26, pan=0.35)
    piece.play(aulos, f"{THEME} | {ANSWER}", 0.32, bar=5, pan=0.25)
    piece.play(aulos, BESIDE_THEME, 0.17, bar=5, pan=-0.35)
    piece.play(choir, ANSWER, 0.24, bar=13, octave=-1, pan=-0.2)
    piece.play(bell, ANSWER, 0.11, bar=13, octave=1, pan=0.5)
    piece.accompany(choir, "1+5:3", roots, 0.15, octave=-1, pan=-0.5)
    piece.accompany(choir, "8+10:3", roots, 0.11, octave=-1, pan=0.5)
    piece.accompany(bowed, "1:3", roots, 0.32, octave=-2)
    strum = "1:.125 5:.125 8:.125 10:.625 5:.5 8:.5 10:.5 12:.5"
    piece.accompany(lyre, strum, roots, 0.27, octave=-1, pan=-0.4)
    piece.play(drum, "1:3 | 1:2.5 1:.5 | 1:3 | 1 1 1:.5 1:.5 | " * 5, 0.55, octave=-2)
    piece.play(drum, "- 5:.5 5:.5 5 | " * 16, 0.14, bar=5, octave=-1, pan=0.3)
    piece.play(bell, "1:12 | " * 5, 0.25, pan=-0.2)
    return piece.loop(echo=4.5, wet=0.55)


MUSIC = (asphodel, lament, crossing, reeds, gate)
