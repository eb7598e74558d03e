"""Every person and place here is invented."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ehr_store.deidentify.scrub import MAX_CHARACTERS, deidentify, find_identifiers, identifiers_in
from kg_builder.runtime.errors import InputError

CASES = [json.loads(line) for line in Path(__file__).with_name("identifiers.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("MARA VELLINO reports cough.", "[NAME] reports cough."),
        ("Patient: SMITH, JOHN A", "Patient: [NAME]"),
        ("PATIENT: YOUNG, GRACE  MRN: 00482913", "PATIENT: [NAME]  MRN: [ID]"),
        ("Her son Mark rang. Wife Anil is unwell.", "Her son [NAME] rang. Wife [NAME] is unwell."),
        ("Contact: Joy (niece)", "Contact: [NAME] (niece)"),
        ("Mr Peter\nWood attended.", "Mr [NAME] attended."),
        ("Mrs Trần Văn An has a rash.", "Mrs [NAME] has a rash."),
        ("Address: 2 Mill Cottage, Great Barton, chest pain today", "Address: [PLACE], chest pain today"),
        ("NINO QQ123456C, QQ 12 34 56 C, 2AB3-CD4-EF56", "NINO [ID], [ID], [ID]"),
        ("Home visit. 98F who fell. M/93", "Home visit. 90+F who fell. M/90+"),
        ("Messaged @jo_bloggs, instagram @quellin", "Messaged [ID], instagram [ID]"),
        ("Mr Okafor Chest pain since noon.", "Mr [NAME] Chest pain since noon."),
        ("Mr Pain came. Pain is worse.", "Mr [NAME] came. Pain is worse."),
        ("Dr Wilson's was the first opinion.", "Dr [NAME]'s was the first opinion."),
        ("王小明 has a cough", "[NAME] has a cough"),
        ("Bill reports chest pain.", "[NAME] reports chest pain."),
        ("wife maria at bedside", "wife [NAME] at bedside"),
        ("Dr Murphy found a positive Murphy's sign.", "Dr [NAME] found a positive Murphy's sign."),
        (
            "pt john whitlock, dob 3/4/61, lives at 12 elm road, has fever",
            "pt [NAME], dob [DATE], lives at [PLACE], has fever",
        ),
        ("Attended St Mary's on 3rd Feb.", "Attended [PLACE] on [DATE]."),
        ("seen at smoky bay on 2021-03-04", "seen at [PLACE] on [DATE]"),
        ("Moved from North Quellburg, OH 45001.", "Moved from [PLACE]."),
        ("A 94-year-old with cough for 3 days.", "A 90+-year-old with cough for 3 days."),
        ("Fell at home (92M).", "Fell at home (90+M)."),
        ("Tel 07700 900123, fax (555) 201-3344", "Tel [PHONE], fax [PHONE]"),
        ("jo@example.org https://example.org/a?b=1 192.0.2.7", "[EMAIL] [URL] [ID]"),
        ("SSN 123-45-6789, MRN# 00482913, policy XK-99213", "SSN [ID], MRN# [ID], policy [ID]"),
        ("Pt no 31877 has gout. UR 902114, hosp. num 5521", "Pt no [ID] has gout. UR [ID], hosp. num [ID]"),
        ("Folder number 71904, NHI QRT4410, CRN 66120", "Folder number [ID], NHI [ID], CRN [ID]"),
        ("Acct 99-2231-A, licence D1234567", "Acct [ID], licence [ID]"),
        ("Pacemaker serial PJN123456S, plate AB12 CDE", "Pacemaker serial [ID], plate [ID]"),
    ],
)
def test_identifiers_go(text, expected):
    assert deidentify(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Troponin 0.04, ALKPHOS 90, BP 120/80, pain 7/10, Plt 150000, viral load 1234567 copies.",
        "3/7 of cough, headache for 2/52, power 4/5, Temp 101 F, an 89-year-old.",
        "C. difficile negative. E. coli, H. pylori. Mild LA dilation. Vitamin D. Hepatitis B.",
        "Guillain-Barré, Boerhaave and Chagas were considered. Wells score 4. Austin Flint murmur.",
        "Rocky Mountain spotted fever. New York Heart Association class II. St John's wort.",
        "Takes Eliquis and metoprolol 25 mg. Mark on left arm. Rose spots. Frank hematuria.",
        "Bell's or Ludwig's is possible. Thompson negative. Castleman is unlikely.",
        "Father Gout, Stroke (mother). Mother: Diabetes. To address: Pain, Sleep.",
        "Pt no T2DM, Ur 12.5, ur 1200 overnight, fluid chart 1500 in. Post op no 500ml bolus. PAS positive.",
        "Protein Qual: trace. Troponin Quant 80. Calcium Lvl (Specimen lipemic) 3.1",
        "Temp. 96F with rigors. Worse @night, sats 94% @2L.",
        "Diagnosed at birth, seen at rest, admitted to ICU, lives in sheltered housing. Back from Sri Lanka.",
    ],
)
def test_clinical_words_stay(text):
    assert deidentify(text) == text


def test_a_records_own_names_and_numbers_go_in_any_spelling():
    text = "long has a cough, said RENEE. ref 48 213"
    assert deidentify(text, ["Renée Long", "48-213"]) == "[NAME] has a cough, said [NAME]. ref [ID]"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Rob Pain", "rob pain has chest pain and toe pain.", "[NAME] has chest pain and toe pain."),
        ("Ann Short", "Short of breath. Short says it is new.", "Short of breath. [NAME] says it is new."),
        ("Ian Black", "mr black has black stools", "mr [NAME] has black stools"),
        ("Una Murphy", "Murphy has a positive Murphy's sign.", "[NAME] has a positive Murphy's sign."),
    ],
)
def test_a_records_own_name_takes_no_symptom_or_eponym_with_it(name, text, expected):
    assert deidentify(text, [name]) == expected


def test_what_one_text_names_goes_from_another():
    known = identifiers_in("Mrs Adaeze Thornquist, MRN 55190, has chest pain.")
    assert deidentify("Thornquist (55190) had no chest pain", known) == "[NAME] ([ID]) had no chest pain"


@given(st.text() | st.text("Dr. at St of,@'-/0129 \nMay"))
def test_any_text_gives_ordered_spans_within_it(text):
    ends = [end for item in find_identifiers(text) for end in (item.start, item.end)]
    assert [0, *ends, len(text)] == sorted([0, *ends, len(text)])


def test_a_huge_text_is_refused():
    with pytest.raises(InputError, match="over the limit"):
        deidentify("a" * (MAX_CHARACTERS + 1))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["kind"])
def test_identifiers_that_once_leaked_go_and_their_neighbours_stay(case):
    scrubbed = deidentify(case["text"])
    assert [text for text in case["remove"] + case["keep"] if text in scrubbed] == case["keep"]


@pytest.mark.parametrize("text", ["Pt no SOB 130/85", "patient no CK 14000", "NHS 111 advised 999"])
def test_values_after_a_denial_are_no_patient_number(text):
    assert deidentify(text) == text


@pytest.mark.parametrize(
    ("text", "scrubbed"),
    [
        ("Resides at 27 Tanners Yard with her son", "Resides at [PLACE] with her son"),
        ("lives alone at 8 kestrel rise and has chest pain", "lives alone at [PLACE] and has chest pain"),
        ("LIVES WITH HIS WIFE AT 3 FOX CHASE HAS COUGH", "LIVES WITH HIS WIFE AT [PLACE] HAS COUGH"),
        ("Living at Flat 4, 90 Long Acre. Fever today", "Living at [PLACE]. Fever today"),
        ("Lives at 11 Priory View Chest pain since noon", "Lives at [PLACE] Chest pain since noon"),
        ("Post to 16 The Maltings, ZZ9 4AB", "Post to [PLACE]"),
        ("collapsed outside 52 Coopers Mews", "collapsed outside [PLACE]"),
    ],
)
def test_an_address_goes_whatever_its_street_is_called(text, scrubbed):
    assert deidentify(text) == scrubbed


@pytest.mark.parametrize(
    "text",
    [
        "lives at 9000 feet and has headaches",
        "lives at 2 different addresses",
        "Fell at home at 0300 Tuesday.",
        "A 2 view chest film shows a 3 fold rise",
    ],
)
def test_a_number_after_a_word_for_living_somewhere_is_not_always_a_house(text):
    assert deidentify(text) == text
