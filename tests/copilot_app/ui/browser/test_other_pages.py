import httpx
from playwright.sync_api import expect

from tests.loopback import file_server

VISITS = """\
MRN,Patient name,Age,Sex,Zed,Diagnosis
100231,Ada Okafor,67,F,"Mrs Okafor has cough, fever and green sputum. Call 555-201-3344.",Pneumonia
100232,Ben Carter,58,M,Sudden breathlessness and a swollen calf.,Pulmonary embolism
"""


def delete_all_records(user):
    user.at("[data-origin=site]").click()
    expect(user.at("#none")).to_be_visible()


def test_records_are_previewed_imported_confirmed_and_deleted(user):
    user.go("Records")
    user.upload("visits.csv", VISITS.encode())
    expect(user.at("#unreadable")).to_contain_text("no column for a note")
    expect(user.at("#unreadable")).not_to_contain_text("--map")
    user.fill("Column", "Zed")
    user.page.get_by_label("Read as", exact=True).select_option("note")
    user.click("Try again")
    stored = user.at("#examples tbody td:nth-child(2)").first
    expect(stored).to_contain_text("[NAME]")
    expect(stored).not_to_contain_text("3344")
    expect(user.at("#none")).to_be_visible()
    user.click("Import 2 visits")
    expect(user.at("#done")).to_contain_text("Added 2")

    user.go("Consult")
    user.say("70-year-old woman with cough, fever and green sputum")
    user.tab("Similar records")
    expect(user.at(".record").first).to_contain_text("Record 1: Pneumonia")
    user.tab("Save or close")
    user.fill("Final diagnosis", "Pneumonia")
    user.click("Add to the records")
    expect(user.at("#done")).to_contain_text("Added to the records as Pneumonia")
    user.click("Withdraw")
    expect(user.at("#done")).to_contain_text("Withdrawn")
    user.click("Add to the records")
    expect(user.at("#done")).to_contain_text("Added to the records as Pneumonia")

    user.go("Records")
    expect(user.at("#counts dd").first).to_have_text("3")
    user.fill("Patient or visit to delete", "100232")
    user.click("Show what would go")
    expect(user.at("#deletion")).to_contain_text("Records to delete: 1")
    user.click("Delete for good")
    expect(user.at("#counts dd").first).to_have_text("2")
    delete_all_records(user)


def test_knowledge_is_searched_compared_and_corrected(site, user):
    user.go("Knowledge")
    user.fill("Search the knowledge", "I26.99")
    user.click("Pulmonary embolism", "#found")
    expect(user.at("#edges")).to_contain_text("model-written")
    user.fill("Compare with", "pneumonia")
    user.click("Compare")
    expect(user.at("#comparison thead")).to_contain_text("Pneumonia")
    user.click("Stop comparing")
    user.click("Correct or review")
    user.fill("Refer", "Bleep 1234.")
    user.fill("Reviewer's name", "A. Reviewer")
    user.click("Save")
    expect(user.at("#done")).to_contain_text("Corrections saved: 1.")
    expect(user.at("#facts")).to_contain_text("Bleep 1234. (reviewed by A. Reviewer")

    (site.home / "reports").mkdir(exist_ok=True)
    (site.home / "reports" / "trial.html").write_text("<h1>A trial</h1><script>document.write('ran')</script>")
    user.go("Evaluation")
    expect(user.page.frame_locator("iframe.report").locator("body")).to_have_text("A trial", use_inner_text=True)
    user.go("Status")
    expect(user.at(".roomy")).to_contain_text("general, version")


def test_a_half_written_correction_outlasts_the_idle_lock(user):
    user.page.clock.install()
    user.page.reload()
    user.go("Knowledge")
    user.fill("Search the knowledge", "gout")
    user.click("Gout", "#found")
    user.click("Correct or review")
    user.fill("Treatment", "Ask the ward pharmacist.")
    user.page.get_by_label("Fever", exact=True).select_option("against")
    user.page.get_by_label("I have reviewed").check()
    user.page.clock.run_for(2000)
    user.page.wait_for_timeout(500)
    user.page.clock.fast_forward("15:01")
    user.click("Continue")
    user.go("Knowledge")
    expect(user.page.get_by_label("Treatment", exact=True)).to_have_value("Ask the ward pharmacist.")
    expect(user.page.get_by_label("Fever", exact=True)).to_have_value("against")
    expect(user.page.get_by_label("I have reviewed")).to_be_checked()
    user.click("Cancel")
    expect(user.at("#facts")).not_to_contain_text("pharmacist")


def test_markup_in_a_note_a_record_and_a_document_is_only_text(user):
    with file_server({}) as (trap, requests):
        markup = f'![a]({trap}/a.png) <img src="{trap}/b.png" onerror="document.title=1"> <b>bold</b> **stars**'

        def shown_as_text(selector, text=markup):
            expect(user.at(selector).first).to_contain_text(text)
            expect(user.at(".dx img, .dx a, .dx b:text('bold')")).to_have_count(0)

        user.go("Library")
        user.upload("<b>bold.txt", f"Pneumonia treatment\n\nTreat pneumonia with antibiotics. {markup}".encode())
        expect(user.at("#documents")).to_contain_text("<b>bold.txt")
        user.fill("Search the library", "How is pneumonia treated?")
        user.click("Search")
        shown_as_text(".quote")

        user.go("Records")
        quoted = markup.replace('"', '""')
        user.upload("v.csv", f'id,diagnosis,note\n1,<b>bold</b> fever,"Cough and fever. {quoted}"\n'.encode())
        shown_as_text("#examples", f"![a]({trap}/a.png)")  # the importer takes HTML tags out of a note
        user.click("Import 1 visit")
        expect(user.at("#done")).to_contain_text("Added 1")

        user.go("Consult")
        user.say(f"Cough and fever. {markup}")
        shown_as_text(".message")
        user.say("What do our guidelines say about treating pneumonia?")
        shown_as_text(".quote")
        user.tab("Similar records")
        shown_as_text(".record", "<b>bold</b> fever")
        shown_as_text(".record .message", "**stars**")

        user.go("Library")
        user.click("Remove")
        expect(user.at("#documents")).to_contain_text("The library is empty")
        user.go("Records")
        delete_all_records(user)
        assert user.page.title() != "1"
        assert requests == []


def test_the_browser_is_told_to_fetch_nothing_from_elsewhere(site):
    assert httpx.get(site.address, trust_env=False).headers["content-security-policy"].startswith("default-src 'self'")
