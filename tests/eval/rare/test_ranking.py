import math

import pytest

from copilot_app.copilot import Copilot
from eval.rare import ranking
from eval.written.cases import WrittenCase
from kg_builder.runtime.errors import InputError

INVENTED = "Telecanthus; Toe syndactyly; Anal atresia; Bicornuate uterus. No seizure."
CODES = ["HP:0000506", "HP:0001770", "HP:0002023", "HP:0000813"]


def test_each_way_finds_a_plain_case_and_none_finds_an_unknown_disease():
    cases = [WrittenCase("1", INVENTED, "", {"orpha": orpha, "hpo": CODES}) for orpha in ("ORPHA:140952", "ORPHA:0")]
    found = ranking.ranks(Copilot("general"), cases, None)
    assert len(found) == 4
    assert all(plain <= 10 and unknown == math.inf for plain, unknown in found.values())


def test_a_disease_with_many_patients_counts_once_in_the_mean_by_disease():
    figures = ranking.figures({"way": [1, 2, 10, 11]}, ["a", "a", "a", "b"])
    assert [figure.value for figure in figures.values()] == [0.25, 0.75, 0.5]


def test_a_folder_without_hpo3_is_refused(tmp_path):
    with pytest.raises(InputError, match="pip install --target"):
        ranking.ranks(Copilot("general"), [], tmp_path)
