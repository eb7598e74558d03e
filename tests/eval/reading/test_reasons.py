from eval.reading.reasons import Reason, read_reasons, score_reasons
from kg_builder.reading.reader import default_reader

LABELS = """rfv,label
19000,Tail symptoms
19003,"Drooping, stiffness of ..."
19009,Moulting
25050,Mange
50050,Fracture of hind l...
"""
CLASSIFICATION = """1900.0 Tail symptoms
    Includes:
    Odd tail (code 1900.3 too)
    Excludes:
    Docked tail
5005.0 Hind leg
    Includes:
PAGE 2   MICRO-DATA FILE DOCUMENTATION
    Hock
"""


def test_names_are_completed_and_only_included_wordings_are_kept(tmp_path):
    (tmp_path / "reasons.csv").write_text(LABELS)
    (tmp_path / "reasons_classification.txt").write_text(CLASSIFICATION)
    assert read_reasons(tmp_path) == [
        Reason(19000, "Tail symptoms", ("Odd tail",)),
        Reason(19003, "Drooping, stiffness of tail", ()),
        Reason(19009, "Moulting", ()),
        Reason(50050, "Fracture of hind leg", ("Fracture of hock",)),
    ]


def test_nearly_every_reason_for_visit_is_read(shared_data):
    names, wordings = score_reasons(default_reader(), shared_data / "visits").values()
    assert names.n > 550
    assert names.value >= 0.98
    assert wordings.value >= 0.87
