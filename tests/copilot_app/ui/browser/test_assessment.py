"""The parts of the assessment, and the page on small screens and by keyboard."""

import json

from playwright.sync_api import expect

CLOT = "65-year-old man, sudden shortness of breath, pleuritic chest pain, surgery last week. HR 118, sats 90%."


def overflow_px(part):
    return part.evaluate("node => node.scrollWidth - node.clientWidth")


def test_the_plan_follows_the_setting_and_a_result_excludes(user):
    user.click("Primary care")
    user.say(CLOT)
    expect(user.at("#send-to")).to_contain_text("ambulance")
    user.click("All first actions")
    expect(user.at("#first-actions")).to_contain_text("ECG")
    user.click("Emergency")
    expect(user.at("#disposition")).not_to_contain_text("ambulance")
    user.say("CTPA: no PE")
    expect(user.at("#excluded")).to_contain_text("pulmonary embolism")
    expect(user.at("#cannot-miss")).not_to_contain_text("Pulmonary embolism")
    user.click("New patient")
    expect(user.at(".welcome")).to_be_visible()
    expect(user.at("#setting [aria-pressed=true]")).to_have_text("Emergency")


def test_a_score_is_completed_by_a_click_and_a_typed_value(user):
    user.say("70-year-old woman with a cough and fever. BP 95/60, HR 100.")
    user.click("qSOFA", "#score-lead")
    score = user.at("#score-qsofa")
    expect(score).to_contain_text("qSOFA: 1 so far, up to 3")
    user.fill("Respiratory rate", "2400")
    user.click("Add: Respiratory rate")
    expect(user.at(".assessment #problem")).to_contain_text("not a believable value")
    user.fill("Respiratory rate", "24")
    user.click("Add: Respiratory rate")
    expect(score).to_contain_text("qSOFA: 2 so far, up to 3")
    user.click("Present: Confusion", "#score-qsofa")
    expect(score.locator("strong")).to_have_text("qSOFA: 3")


def test_drugs_and_rare_diseases_are_one_click_away(user):
    user.say("19-year-old man on metformin, with diarrhoea. Arachnodactyly, pectus excavatum and ectopia lentis.")
    expect(user.at("#drugs summary")).to_contain_text("Metformin can cause diarrh")
    user.at("#drugs summary").click()
    expect(user.page.get_by_text("not an interaction checker")).to_be_visible()
    user.at("#tab-differential [data-tab=rare]").click()
    expect(user.at("#tab-rare")).to_contain_text("Marfan syndrome")
    expect(user.at("#tab-rare")).not_to_contain_text("%")
    assert json.loads(user.download("Download phenopacket"))["subject"]["sex"] == "MALE"


def test_the_keyboard_starts_in_the_box_and_keeps_its_place(user):
    box = user.page.get_by_test_id("stChatInputTextArea")
    expect(box).to_be_focused()
    user.say("40-year-old man with a cough")
    user.at(".question button[value=no]").first.press("Enter")
    expect(user.at(".click")).to_have_count(1)
    user.at("#to-plan").evaluate("tab => tab.click()")  # a further redraw, which moves no focus
    expect(user.at("#tab-plan")).to_be_visible()
    expect(user.at(".question").first).to_be_focused()
    user.page.keyboard.type("fever")
    expect(box).to_have_value("fever")


def test_nothing_is_clipped_at_1280(arrive):
    user = arrive(1280, 720)
    user.say(CLOT)
    assert overflow_px(user.at("#tab-differential")) == 0
    user.tab("Graph")
    assert overflow_px(user.at("#tab-graph .wide")) == 0


def test_a_phone_shows_the_urgency_and_each_reply(site, arrive):
    user = arrive(390, 844, has_touch=True)
    user.say(CLOT)
    user.click("Assessment")
    expect(user.at("#differential")).to_be_in_viewport()
    assert overflow_px(user.at("#tab-differential")) == 0
    user.say("Why not pneumonia?")
    expect(user.at(".reply > :first-child")).to_be_in_viewport(ratio=0.9)
    expect(user.at("#urgency")).to_be_in_viewport()

    user.page.goto(f"{site.address}/knowledge")
    user.fill("Search the knowledge", "pneumonia")
    user.click("Pneumonia", "#found")
    assert user.at("#facts dd").first.bounding_box()["width"] > 300


def test_a_note_pasted_into_the_wrong_consultation_starts_its_own(user):
    user.say("70-year-old woman with a cough")
    user.page.keyboard.press("Shift+Tab")
    expect(user.at(".question").first).to_be_focused()
    user.say("18-year-old man with earache")
    user.click("Start a new patient with it")
    expect(user.at(".turn")).to_have_count(1)
    expect(user.at("#finding-list")).to_contain_text("18 years, male")
    expect(user.at("#finding-list")).not_to_contain_text("Cough")
