"""An export matches typed words as a room without models does."""

import pytest
from utterances import answers

from footlights.export.wording import small_words
from footlights.senses.words import match

ELSEWHERE = {
    "fr": (
        [["Ouvrir la fenêtre"], ["Fermer la porte"]],
        ["OUVRIR FENETRE", "n'ouvre pas la fenêtre", "fermez la porte", "peut-être"],
    ),
    "ru": ([["Открыть дверь"], ["Убежать"]], ["открыть", "не открыть дверь", "да, убежать!"]),
    "ja": ([["扉を開ける"], ["逃げる"]], ["扉を開ける。", "逃げない", "開ける"]),
    "xx": ([["+"], ["-"], ["Straße"]], ["+", "*", "STRASSE", ""]),
}


def cases(language):
    if language in ELSEWHERE:
        meanings, texts = ELSEWHERE[language]
        return [(text, meanings) for text in texts]
    return [(answer.text, answer.meanings) for answer in answers(language)]


@pytest.mark.parametrize("language", ["en", "de", *ELSEWHERE])
def test_every_answer_gets_the_same_verdict(rules, language):
    given = cases(language)
    for (text, meanings), theirs in zip(
        given, rules("match", small_words(language), given), strict=True
    ):
        ours = match(text, meanings, language)
        verdict = {"phrases": ours.phrases, "sure": ours.meaning is not None}
        assert theirs == (verdict if ours.phrases else None), text
