"""The server is killed under an open page."""

from playwright.sync_api import expect

from tests.deploy.rig import consult, dxpilot, free_port
from tests.toy import write_pack


def test_the_case_and_the_typed_text_outlast_the_server(home, new_browser):
    write_pack(home / "packs" / "toy")
    page, port = new_browser(), free_port()
    box = page.get_by_test_id("stChatInputTextArea")
    with dxpilot(home, port, knowledge_pack="toy", model_name="none") as server:
        page.goto(f"http://127.0.0.1:{port}")
        consult(page)
        with page.expect_response(lambda response: "He has a cough" in (response.request.post_data or "")):
            box.fill("He has a cough")
        page.get_by_role("link", name="Saved").click()
        page.get_by_text("Nothing is saved").wait_for()
        page.get_by_role("link", name="Consult").click()  # so the last run was of the whole page
        expect(box).to_have_value("He has a cough", timeout=60_000)
        server.kill()
    expect(box).to_be_disabled(timeout=60_000)
    box.evaluate("box => box.id = 'before'")
    with dxpilot(home, port, knowledge_pack="toy", model_name="none"):
        page.locator("#before").wait_for(state="detached")
        expect(box).to_have_value("He has a cough", timeout=60_000)
        box.press("Enter")
        page.locator("#thread").get_by_text("He has a cough").wait_for()
        expect(page.locator("#thread")).to_contain_text("Quillfeather")
