import numpy as np
import pytest

from copilot_app.reasoning.affirmed import emphasis, stems
from copilot_app.reasoning.word_index import WordIndex

TEXTS = [["shoulder pain", "stiff shoulder"], ["knee pain"], []]


def test_a_rare_word_counts_for_more_than_a_common_one():
    index = WordIndex.for_bm25(TEXTS)
    knee, pain = (index.sum(dict.fromkeys(stems(word), 1.0)) for word in ("knee", "pain"))
    assert knee[1] > pain[1] > 0 == knee[0] == pain[2]


def test_a_description_has_a_cosine_of_one_with_itself_and_none_with_unknown_words():
    index = WordIndex.for_cosine(TEXTS)
    assert index.cosine(dict.fromkeys(stems("knee pain"), 1.0))[1] == pytest.approx(1)
    assert not np.any(index.cosine({"zzz": 1.0}))


def test_a_note_dwells_on_what_it_repeats_and_not_on_what_it_denies(toy):
    case = toy.assess_text("Cough for a week. Cough is worse. Headache. No fever.").case
    weights = emphasis(case, toy.vocabulary)
    (cough,), (headache,), (fever,) = map(stems, ("cough", "headache", "fever"))
    assert weights[cough] > weights[headache] and fever not in weights
