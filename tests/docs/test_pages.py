"""The manual's links lead somewhere, and its generated page is up to date."""

import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from tools.build_command_reference import PAGE, reference

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    found = tokens(page)
    headings = [found[at + 1].content for at, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def relative_links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    links = [token.attrGet("href") or token.attrGet("src") for token in inline]
    return [link for link in links if link and not re.match(r"\w+:", link)]


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_anchors_resolve(page):
    assert [link for link in relative_links(page) if not resolves(page, link)] == []


def test_a_missing_page_or_heading_is_noticed(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("## Today's `[key]`\n\n[1](#todays-key) [2](a.md#gone) ![3](gone.png) [4](https://example.org)\n")
    assert [link for link in relative_links(page) if not resolves(page, link)] == ["a.md#gone", "gone.png"]


def test_the_command_reference_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference(), "Run `python -m tools.build_command_reference`."


def test_the_command_reference_gives_the_choices_and_says_what_may_be_left_out():
    page = reference()
    assert "One of `whole`, `interview`, `text`. Default: `whole`." in page
    assert "`dxpilot diagnose [FILE]`" in page and "`dxpilot records import PATHS...`" in page
