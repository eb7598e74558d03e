"""The wording of the questions that the safety rules ask."""

import re


def test_no_question_is_made_from_a_name_that_is_a_clause(vocabulary):
    verbs = "cannot|unable|not|no|on|too|will|needs|avoids|feels|hears|lives|works|drinks|uses|sits|stops|recently"
    clumsy = re.compile(rf"\bany (?:{verbs}) |show no |not specified|not given", re.IGNORECASE)
    assert [f.question for f in vocabulary.findings.values() if clumsy.search(f.question)] == []
