"""Retake the screenshots, in a temporary home folder: `.venv/bin/python docs/images/retake.py`."""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image

from eval.speed.serving import chromium, served


def open_example(browser, address, title, width, height, **options):
    page = browser.new_page(viewport={"width": width, "height": height}, **options)
    page.set_default_timeout(180_000)
    page.goto(address)
    page.get_by_role("button", name=title).click()
    page.wait_for_selector("#differential")
    return page


def shoot(page, name):
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(Path(__file__).with_name(name), optimize=True)
    page.close()


with (
    tempfile.TemporaryDirectory() as home,
    chromium() as browser,
    served(os.environ | {"DXPILOT_HOME": home}) as (address, _),
):
    page = open_example(browser, address, "Sudden breathlessness", 1366, 768)
    page.wait_for_selector("#explanation[aria-busy=false], #no-explanation")
    shoot(page, "consult.png")

    page = open_example(browser, address, "Sudden breathlessness", 1366, 768, color_scheme="dark")
    page.get_by_test_id("stChatInputTextArea").fill("HR 118, BP 124/78, RR 24, sats 93% on air, T 37.1. Alert.")
    page.keyboard.press("Enter")
    page.locator(".turn").nth(1).wait_for()
    page.locator("#score-lead [data-score=wells_pe]").click()
    page.wait_for_selector(".score .details")
    shoot(page, "score.png")
