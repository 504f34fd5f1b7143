import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


def submit(browser, server, text):
    page = browser.new_page()
    page.goto(server)
    page.get_by_label("English or Chinese text").fill(text)
    page.get_by_role("button", name="Resolve").click()
    return page


def test_pasted_text_is_resolved_and_a_chain_lights_up(browser, server):
    page = submit(browser, server, "Ines Varga met Tomas. She thanked him.")
    result = page.frame_locator("iframe")

    expect(page.locator("#rewritten")).to_have_text(
        "Ines Varga met Tomas. Ines Varga thanked Tomas."
    )
    result.locator("mark", has_text="She").hover()
    expect(result.locator("mark.lit")).to_have_text(["Ines Varga", "She"])
    expect(result.locator("output")).to_contain_text("linked with probability")
    result.locator("mark", has_text="Tomas").focus()
    expect(result.locator("mark.lit")).to_have_text(["Tomas", "him"])
    page.keyboard.press("ArrowRight")
    expect(result.locator("mark:focus")).to_have_text("him")


def test_markup_in_the_text_stays_text(browser, server):
    page = submit(browser, server, "林小梅写了<i>山路</i>。她笑了。")
    result = page.frame_locator("iframe")

    expect(result.locator("section")).to_contain_text("<i>山路</i>")
    expect(result.locator("i")).to_have_count(0)
    expect(page.locator("#rewritten")).to_have_text("林小梅写了<i>山路</i>。林小梅笑了。")


def test_a_refusal_is_shown(browser, server):
    page = submit(browser, server, "word " * 500)

    expect(page.get_by_role("alert")).to_contain_text("2000")


def test_a_saved_page_follows_dark_mode_and_fetches_nothing(browser, shell, tmp_path):
    shell("referent resolve --engine pairwise -o story.html", "Ines sang. She left.")
    page = browser.new_page(color_scheme="dark")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "story.html").as_uri())

    expect(page.locator("mark").first).to_have_css("color", "rgb(255, 255, 255)")
    assert requests == [page.url]


def test_a_story_shows_speakers_presence_and_the_network(browser, server):
    story = 'Ines met Tomas.\n\n"Where is it?" asked Ines.\n\n"Under the pot," said Tomas.'
    result = submit(browser, server, story).frame_locator("iframe")

    result.locator("cite").last.hover()
    expect(result.locator("output")).to_contain_text("Tomas to")
    expect(result.locator("tr.about th")).to_have_text("Tomas")
    expect(result.locator("line.about")).to_have_count(1)
    result.locator("tr.about rect").last.click()
    expect(result.locator("mark:focus")).to_have_text("Tomas")
