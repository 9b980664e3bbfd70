"""The small words of a movie's language, for the matcher in web/src/rules/wording."""

from dataclasses import asdict

from footlights.senses.clauses import ASIDE, SPELLED, weak_words
from footlights.senses.languages import ENGLISH, language_of

_UNUSED = ("choosing", "unwilling", "remark", "either", "elsewhen")
"""They serve only the matcher that has models."""


def small_words(code: str) -> dict[str, object]:
    language = language_of(code)
    english = language is ENGLISH
    return {name: words for name, words in asdict(language).items() if name not in _UNUSED} | {
        "aside": ASIDE,
        "spelled": SPELLED if english else {},
        "weak": weak_words(language) if english else None,
    }
