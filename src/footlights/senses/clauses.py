"""Reads a sentence as clauses, each of which affirms or denies its words."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, zip_longest
from typing import Literal

from footlights.senses.commitment import Commitment, commitment
from footlights.senses.languages import ENGLISH, Language, whole_words

MAX_CHARACTERS = 600
"""The rest of a longer text is not read."""

Stance = Literal["yes", "no", "unsure"]

_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
SPELLED = {str(number): word for number, word in enumerate(_NUMBERS.split())}
SPELLED |= {"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth"}
SPELLED |= {"wont": "will not", "cant": "can not", "cannot": "can not", "shant": "shall not"}
SPELLED |= {"aint": "is not"}
_NUMBER = re.compile(
    rf"\d+\w*|{_NUMBERS.replace(' ', '|')}|(thir|for|fif|six|seven|eigh|nine)ty"
    r"|first|second|third|(four|fif|six|seven|eigh|nin|ten|eleven|twelf|\w+teen|\w+tie)th"
    "|hundred|thousand|january|february|april|june|july|august|september|october|november|december"
)
_VERBS = "do does did is are was were would should could have has had must need"
SPELLED |= {f"{verb}nt": f"{verb} not" for verb in _VERBS.split()}
_BEFORE_NOT = f"{_VERBS.replace(' ', '|')}|may|might|why|rather|better|not|hes|shes|theyre|theres"
ASIDE = "oh|um|uh|er|well|please|thanks|thank you|then|yet|sorry|i think|politely|bitte|danke|merci"
_PAUSE = re.compile(r"[,.;:!?…—–()、。，！？]+|\s-\s")


@dataclass(frozen=True)
class Clause:
    text: str
    """Plain, and without its negation."""
    words: tuple[str, ...]
    """Those that are not filler."""
    denied: bool


@dataclass(frozen=True)
class Reading:
    plain: str
    clauses: tuple[Clause, ...]
    stance: Stance | None
    """Set when one of its parts is an answer in itself, such as "of course" or "no way"."""
    bare: bool
    """Whether it has nothing but that answer."""
    wish: bool
    unwilling: bool
    remark: bool
    commitment: Commitment
    inquires: bool
    """Whether it seeks an answer, as a question or as "ask the way" does."""

    def words(self, denied: bool) -> tuple[str, ...]:
        return tuple(w for clause in self.clauses if clause.denied == denied for w in clause.words)

    def text(self, denied: bool) -> str:
        return ", ".join(clause.text for clause in self.clauses if clause.denied == denied)

    @property
    def numbers(self) -> float:
        """The share of its words that are numbers or months."""
        words = self.words(False) + self.words(True)
        numbers = [word for word in words if _NUMBER.fullmatch(word)]
        return 0 if numbers == ["one"] else len(numbers) / max(1, len(words))

    @property
    def negative(self) -> bool:
        """Whether all that it does is deny."""
        return bool(self.clauses) and all(clause.denied for clause in self.clauses)


def plain(text: str, language: Language) -> str:
    """Lower case, without accents or punctuation, and with "won't" and "2" spelled out."""
    letters = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text.casefold()))
    letters = re.sub(
        r"[\u3040-\u30ff\u4e00-\u9fff]", r" \g<0> ", unicodedata.normalize("NFC", letters)
    )
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    return " ".join(SPELLED.get(word, word) if language is ENGLISH else word for word in words)


def _stance(part: str, language: Language) -> Stance | None:
    once = " ".join(word for word, _ in groupby(part.split()))  # "no no no"
    kinds: dict[Stance, str] = {"unsure": language.unsure, "yes": language.yes, "no": language.no}
    for stance, answer in kinds.items():
        if whole_words(
            f"(?:(?:{ASIDE}) )*(?:{answer})(?: (?:{answer}))?(?: (?:{ASIDE}))*"
        ).fullmatch(once):
            return stance
    return None


def weak_words(language: Language) -> str:
    """Those after which "not" begins no new clause."""
    return f"{language.filler}|{_BEFORE_NOT}|\\w+ly|course|maybe"


def _split(part: str, language: Language) -> list[str]:
    part = whole_words(language.without).sub("|without", whole_words(language.idiom).sub("", part))
    if language is ENGLISH:
        # Typed text has few commas: "left not right", "don't shoot just run".
        weak = whole_words(weak_words(language))
        turn = r"\b(\w+) (?=(?:not|just|lets) \w)"
        part = re.sub(turn, lambda m: m[0] if weak.fullmatch(m[1]) else f"{m[1]}|", part)
    return [piece for piece in whole_words(language.but).sub("|", part).split("|") if piece.strip()]


def _telling(piece: str, language: Language) -> tuple[str, ...]:
    words = whole_words(language.pronoun).sub(lambda m: m[0].rpartition(" ")[0], piece).split()
    return tuple(word for word in words if not whole_words(language.filler).fullmatch(word))


def _clause(piece: str, language: Language) -> Clause:
    verdict = f"(?:{language.copula})(?: (?!not|no|never)\\w+){{0,2}} (?:{language.scorn})"
    subject, *scorned = whole_words(verdict).split(piece, 1)
    if scorned and _telling(subject, language) and not whole_words(language.negation).search(piece):
        return Clause(subject.strip(), _telling(subject, language), denied=True)
    # The two cancel in "I can't refuse to go", and not in "I hate it, I won't go".
    double = f"(?:{language.negation})(?: (?:want|going|to))* (?:{language.refusing})"
    denial = f"{language.negation}|without|{language.refusing}"
    piece, denials = whole_words(denial).subn("", whole_words(double).sub("", piece))
    return Clause(" ".join(piece.split()), _telling(piece, language), bool(denials))


def _sentences(text: str, language: Language) -> list[list[str]]:
    parts = (_PAUSE.split(sentence) for sentence in re.split(r"[.!?]", text))
    sentences = ([p for part in row if (p := plain(part, language))] for row in parts)
    return [sentence for sentence in sentences if sentence]


@lru_cache(maxsize=4096)
def read(text: str, language: Language) -> Reading:
    text = text[:MAX_CHARACTERS]
    whole = plain(text, language)
    parts = "|".join(plain(part, language) for part in _PAUSE.split(text))
    corrected = whole_words(language.correction.replace(" ", r"[ |]")).split(parts)[-1]
    kept = [part for part in (corrected if corrected.strip("| ") else parts).split("|") if part]
    clauses: list[Clause] = []
    stances, bare = [], True
    for part, following in zip_longest(kept, kept[1:], fillvalue=""):
        if part == "no" and following and not _stance(f"no {following}", language):
            clauses = [replace(clause, denied=True) for clause in clauses]  # "Blue, no, red!"
        if stance := _stance(part.strip(), language):
            stances.append(stance)
        found = [_clause(piece, language) for piece in _split(part, language)]
        aside = whole_words(ASIDE).fullmatch(part) or not any(clause.words for clause in found)
        bare &= bool(stance or aside)
        # "No" before a comma denies nothing that follows, and "why not" denies nothing at all.
        clauses += [c for c in found if c.text and not (stance == "yes" and c.denied)]
    echo, _, reply = text.partition("?")
    if echo.strip() and _stance(plain(reply, language), language) == "no":  # "Drink? Never!"
        clauses = [replace(clause, denied=True) for clause in clauses]
    last = stances[-1] if stances else None
    wish = bool(whole_words(language.wish).search(whole))
    unwilling = bool(whole_words(language.unwilling).search(whole))
    remark = not wish and bool(whole_words(language.remark).match(whole))
    asked = text.rstrip().endswith("?")
    committed = commitment(_sentences(text, language), asked, language)
    inquires = asked or bool(whole_words(language.inquiring).search(whole))
    bare &= last is not None
    return Reading(whole, tuple(clauses), last, bare, wish, unwilling, remark, committed, inquires)
