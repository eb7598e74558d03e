import io
import json

import docx
import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from copilot_app.model.installation.catalog import known_models

EMBOLISM = (
    "65-year-old man, sudden shortness of breath, chest pain worse on breathing in, swollen left calf, "
    "surgery last week, no fever"
)


def test_a_case_gets_an_assessment_and_the_real_models_explanation(site, user):
    if not known_models()["small"].fetched:
        pytest.skip("the small model is not installed")
    site.use_model("small")
    try:
        user.say(EMBOLISM)
        expect(user.at("#differential .name").first).to_have_text("Pulmonary embolism")
        expect(user.at("#urgency")).to_contain_text("Emergency")
        expect(user.at("#cannot-miss")).to_contain_text("Pulmonary embolism")
        expect(user.at(".message mark.absent")).to_contain_text("fever")
        expect(user.at("#comparison")).to_contain_text("present")
        expect(user.at("footer")).to_contain_text("Not clinically validated")
        expect(user.at(".question")).to_have_count(3)
        user.at(".row").first.click()  # answered while the model writes
        expect(user.at(".details")).to_contain_text("recent surgery")
        expect(user.at(".reasoning")).to_contain_text(".", timeout=180_000)
        user.tab("Similar records")
        expect(user.at(".record").first).to_contain_text("Matches")
        user.tab("Graph")
        expect(user.at(".diagram")).to_contain_text("Subcategory")
        user.click("New patient")
        expect(user.at(".welcome")).to_be_visible()
    finally:
        site.use_model("none")


def test_answers_and_corrections_move_the_ranking_and_can_be_undone(user):
    user.say("40-year-old man with a cough")
    expect(user.at("#no-explanation")).to_contain_text("turned off")
    before = user.at("#differential .name").all_inner_texts()
    user.at(".question button[value=yes]:visible").first.dblclick(delay=150)
    expect(user.at(".click")).to_contain_text("Yes:")
    user.say("no")
    expect(user.at(".click")).to_have_count(2)  # the double click answered one question
    expect(user.at(".click").last).to_contain_text("No:")

    user.fill("Add a finding", "coughing blood")
    user.at("#matches [data-status=present]").first.click()
    expect(user.at("#group-Symptoms [data-findings=hemoptysis]")).to_be_visible()
    expect(user.at("#differential")).to_contain_text("▲")
    user.at("li[data-findings=hemoptysis] [data-do=pause]").click()
    expect(user.at("#group-Paused li")).to_have_count(1)
    user.at(".row").first.click()
    leader = user.at("#differential .name").first.inner_text()
    user.at("[data-do=rule_out]").click()
    expect(user.at("#differential .name").first).not_to_have_text(leader)
    user.say("Why not pneumonia?")
    expect(user.at(".reply")).to_contain_text("Pneumonia")

    for _ in range(6):  # without waiting: no click may be lost
        user.click("Undo")
    expect(user.at(".turn")).to_have_count(1)
    expect(user.at("#differential .name")).to_have_text(before)


def test_a_case_survives_a_refresh_and_stays_in_its_own_browser(site, arrive):
    first, second = arrive(), arrive(820, 1180, has_touch=True, color_scheme="dark")
    first.say("Mrs Quillfeather, 70, has a headache")
    second.say("Boy of 6 with earache")
    first.page.reload()
    second.page.reload()
    expect(first.at(".message")).to_contain_text("Quillfeather")
    expect(second.at(".message")).to_contain_text("earache")
    assert "Quillfeather" not in second.page.content()
    assert first.page.url == f"{site.address}/"
    for part in ("#urgency", "#differential", "#questions", "#finding-list", "footer"):
        expect(second.at(part)).to_be_in_viewport()

    first.page.get_by_test_id("stChatInputTextArea").fill("Quillfeather is also")
    first.fill("Add a finding", "Quillfeather")
    first.click("New patient")
    expect(first.at(".welcome")).to_be_visible()
    expect(first.page.get_by_test_id("stChatInputTextArea")).to_have_value("")
    expect(first.page.get_by_label("Add a finding")).to_have_value("")
    assert "Quillfeather" not in first.page.content()
    first.page.reload()
    expect(first.at(".welcome")).to_be_visible()
    assert not [path for path in site.home.rglob("*") if path.is_file() and b"Quillfeather" in path.read_bytes()]


def test_a_consultation_is_charted_saved_reported_and_reopened(arrive):
    user = arrive(permissions=["clipboard-read", "clipboard-write"])
    user.say(f"Mr Okafor. {EMBOLISM}")
    user.tab("Write up")
    user.click("SBAR handover")
    expect(user.at("#text-sbar")).to_contain_text("ulmonary embolism")
    assert user.download("Download text").decode() == user.at("#text-sbar").text_content()
    user.click("Chart note")
    expect(user.at("#chart-note")).to_be_visible()
    user.click("Copy")
    expect(user.at("[data-copy]")).to_have_text("Copied")
    assert "Pulmonary embolism" in user.page.evaluate("navigator.clipboard.readText()")
    assert "Knowledge pack: general" in user.download("Download text").decode()
    assert "Pulmonary embolism" in PdfReader(io.BytesIO(user.download("Download PDF"))).pages[0].extract_text()

    user.tab("Save or close")
    user.fill("What was wrong", "It was a pneumothorax.")
    user.click("File for review")
    expect(user.at("#done")).to_contain_text("Filed")
    user.fill("Title", "Bed 4")
    user.click("Save consultation")
    expect(user.at("#done")).to_contain_text("Saved until")
    user.click("New patient")
    expect(user.at(".welcome")).to_be_visible()

    user.go("Error reports")
    expect(user.at(".card")).to_contain_text("It was a pneumothorax.")
    assert "Okafor" not in user.page.content()
    user.click("Close report")
    expect(user.at(".card")).to_have_count(0)
    user.go("Saved")
    user.click("Reopen", ".card:has-text('Bed 4')")
    expect(user.at("#thread")).to_contain_text("Mr Okafor")
    expect(user.at("#differential .name").first).to_have_text("Pulmonary embolism")


def test_transcripts_uploads_and_bad_input(user):
    user.say("hello")
    expect(user.at("#waiting")).to_contain_text("No finding was recognised")
    user.send("cough " * 17_000)
    expect(user.at("#problem")).to_contain_text("the limit is 100,000")
    expect(user.page.get_by_test_id("stChatInputTextArea")).to_have_value("cough " * 17_000)
    user.attach("scan.png", b"\x89PNG\r\n\x1a\n" + bytes(200))
    expect(user.at("#problem")).to_contain_text("scan.png")

    user.say("Doctor: What is wrong?\nPatient: I have a headache.\nDoctor: Any fever?\nPatient: No.")
    expect(user.at("#group-To-confirm")).to_contain_text("Headache")
    expect(user.at("#differential")).to_have_count(0)
    user.click("Confirm these findings")
    expect(user.at("#differential")).to_be_visible()

    letter, saved = docx.Document(), io.BytesIO()
    letter.add_paragraph("She has been vomiting.")
    letter.save(saved)
    user.attach("letter.docx", saved.getvalue())
    expect(user.at("#group-Symptoms")).to_contain_text("Vomiting")
    resources = [
        {"resourceType": "Patient", "id": "1", "gender": "female", "name": [{"family": "Brightwater"}]},
        {"resourceType": "Encounter", "id": "2", "status": "finished", "reasonCode": [{"text": "Neck stiffness"}]},
    ]
    bundle = {"resourceType": "Bundle", "type": "collection", "entry": [{"resource": each} for each in resources]}
    user.attach("visit.json", json.dumps(bundle).encode())
    expect(user.at("#finding-list")).to_contain_text("Neck stiffness")
    assert "Brightwater" not in user.page.content()


def test_a_duplicated_tab_gets_its_own_copy_and_typed_text_is_kept(user):
    user.say("Girl of 9 with a sore throat")
    (lock,) = user.page.evaluate("navigator.locks.query()")["held"]
    assert lock["name"].startswith("dxpilot.")  # whatever the random token begins with
    box = user.page.get_by_test_id("stChatInputTextArea")
    box.fill("and a rash")
    user.attach("scan.png", b"\x89PNG\r\n\x1a\n" + bytes(200))
    expect(user.at("#problem")).to_contain_text("scan.png")
    expect(box).to_have_value("and a rash")
    with user.page.expect_response(lambda response: "since Monday" in (response.request.post_data or "")):
        box.fill("and a rash since Monday")
    with user.page.expect_popup() as opened:
        user.page.evaluate("void open(location.href)")  # this copies the session storage, as Duplicate does
    duplicate = opened.value
    expect(duplicate.get_by_test_id("stChatInputTextArea")).to_have_value("and a rash since Monday")
    duplicate.on("dialog", lambda dialog: dialog.accept())
    duplicate.get_by_role("button", name="New patient").click()
    expect(duplicate.locator(".welcome")).to_be_visible()
    user.page.reload()
    expect(user.at(".message")).to_contain_text("sore throat")
    expect(box).to_have_value("and a rash since Monday")


def test_text_comes_back_from_a_refused_attachment_whatever_reaches_the_server_late(user):
    box = user.page.get_by_test_id("stChatInputTextArea")
    with user.page.expect_request("**/dxpilot/typed") as told:
        box.fill("Man of 50, dizzy")
    user.page.route("**/dxpilot/typed", lambda route: route.fulfill(status=204))  # no later report mends it
    user.attach("film.png", b"\x89PNG\r\n\x1a\n" + bytes(200))
    expect(user.at("#problem")).to_contain_text("film.png")
    expect(box).to_have_value("Man of 50, dizzy")
    emptied = told.value.post_data.replace("Man of 50, dizzy", "")
    assert user.page.request.post(told.value.url, data=emptied).status == 204
    user.page.reload()
    expect(box).to_have_value("Man of 50, dizzy")
    box.press("Enter")
    expect(user.at(".message")).to_contain_text("dizzy")
    expect(box).to_have_value("")
