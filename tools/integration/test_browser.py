"""The page that the server shows. test_browser_viewer.py has what it shares with a saved one."""

import contextlib
import json
import re
import subprocess

import pytest
from browsing import button, scrolls_sideways, too_small_to_tap
from playwright.sync_api import expect

pytest_plugins = ["browsing"]

TEXT = "Ines Varga met Tomas. She thanked him."
REWRITTEN = "Ines Varga met Tomas. Ines Varga thanked Tomas."
CHINESE = "林小梅到了。她笑了。"
ROUTE = "**/page/result"


@contextlib.contextmanager
def serving(installed, *flags):
    command = [installed / "bin/referent", "serve", "--port", "0", "--engine", "pairwise", *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield next(line for line in process.stderr if "listening on" in line).split()[-1]
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def address(installed):
    with serving(installed, "--threads", "1") as url:
        yield url


@pytest.fixture
def page(visit, address):
    return visit(address, permissions=["clipboard-read", "clipboard-write"])


def text_box(page):
    return page.get_by_label("English or Chinese text")


def submit(page, text):
    text_box(page).fill(text)
    button(page, "Resolve").click()


def open_file(page, name, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def rewritten(page):
    return page.locator(".block .rewritten")


def download(page, what):
    with page.expect_download() as started:
        button(page, f"Download {what}").click()
    return started.value


def test_one_request_gives_the_rewrite_beside_the_text_and_every_download(page, visit, tmp_path):
    requests = []
    page.on("request", lambda request: requests.append(request.method))
    submit(page, TEXT)

    expect(rewritten(page)).to_have_text(REWRITTEN)
    expect(page.locator("ins")).to_have_text(["Ines Varga", "Tomas"])
    left, right = (each.bounding_box() for each in page.locator(".block p").all())
    assert left["y"] == right["y"] and left["x"] + left["width"] <= right["x"]
    expect(page).to_have_title("Ines Varga, Tomas – Referent")
    page.locator("ins").last.click()
    expect(page.locator("mark.current")).to_have_text("him")
    expect(page.locator("output")).to_contain_text("was “him”")

    button(page, "Copy the rewrite").click()
    expect(page.locator("#status")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == REWRITTEN
    assert download(page, "the rewrite").path().read_text() == REWRITTEN
    assert json.loads(download(page, "JSON").path().read_text())["rewritten"] == REWRITTEN
    assert len(download(page, "CSV").path().read_text().splitlines()) == 5
    download(page, "the page").save_as(tmp_path / "saved.html")
    assert requests == ["POST"]
    saved = visit((tmp_path / "saved.html").as_uri())
    saved.locator("mark", has_text="She").hover()
    expect(saved.locator("mark.lit")).to_have_text(["Ines Varga", "She"])
    expect(saved.locator("output")).to_contain_text("linked with probability")


def test_a_pronoun_in_doubt_is_marked_and_lone_mentions_come_only_on_request(page):
    submit(page, "Ines met Clara near a mill. Rosa met Anna. She left.")

    page.locator("u", has_text="She").hover()
    expect(page.locator("output")).to_contain_text(re.compile(r"for doubt · perhaps \w+ \d+%"))
    expect(page.get_by_role("navigation")).not_to_contain_text(re.compile(r"\b1 mention"))
    page.get_by_text("More settings").click()
    page.get_by_label("mentioned only once").check()
    expect(page.get_by_role("navigation")).to_contain_text("a mill")


def test_markup_in_a_text_or_its_name_stays_text(page):
    open_file(page, "<i>山路.txt", "林小梅写了<i>山路</i>。她笑了。".encode())

    expect(rewritten(page)).to_have_text("林小梅写了<i>山路</i>。林小梅笑了。")
    expect(page.locator("article h1")).to_have_text("<i>山路.txt")
    expect(page.locator("i")).to_have_count(0)


def test_only_the_pages_own_script_runs(page):
    assert page.evaluate(
        """() => {
            const script = document.createElement("script");
            script.textContent = "window.ran = true";
            document.body.append(script);
            return !window.ran;
        }"""
    )


def test_a_changed_setting_reruns_at_once_and_is_explained(page):
    submit(page, "Ines is a welder. She left.")
    expect(page.locator("mark")).to_have_text(["Ines", "a welder", "She"])

    scheme = page.get_by_label("Scheme", exact=True)
    scheme.select_option("ontonotes")
    expect(scheme).to_have_accessible_description(re.compile("Only what is mentioned twice"))
    expect(page.locator("mark")).to_have_text(["Ines", "She"])
    page.get_by_text("More settings").click()
    page.get_by_label("Keep pronouns").check()
    expect(rewritten(page)).to_contain_text("She [Ines] left.")

    text_box(page).fill(CHINESE)
    expect(page.locator("#status")).to_contain_text("has changed")
    with page.expect_request(ROUTE) as sent:
        page.get_by_label("Engine").select_option("clustering")
    assert sent.value.post_data_json["options"] == {"engine": "clustering", "style": "annotate"}
    expect(page.locator("mark")).to_have_text(["林小梅", "她"])


def test_a_file_is_read_by_its_kind_and_keeps_its_extension(page):
    open_file(page, "notes.md", "# Notes\n\nInes sang. `She` left. She slept.".encode("utf-16"))

    expect(rewritten(page).last).to_have_text("Ines sang. `She` left. Ines slept.")
    expect(page).to_have_title("notes.md – Referent")
    assert download(page, "the rewrite").suggested_filename == "notes.rewritten.md"


def test_a_file_in_another_encoding_is_offered_in_each_that_fits(page):
    open_file(page, "old.txt", CHINESE.encode("gbk"))

    expect(page.get_by_role("alert")).to_contain_text("older encoding")
    page.get_by_role("button", name=CHINESE).click()
    expect(rewritten(page)).to_have_text("林小梅到了。林小梅笑了。")


def test_bad_input_is_told_in_a_visitors_words(page):
    for name, content, words in [
        ("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0", "is not a text file"),
        ("blank.txt", b" \n", "is empty"),
        ("huge.txt", b"a" * 2_000_001, "this server takes 2,000,000 bytes"),
        ("broken.jsonl", b'{"text": "Ines"}\n{"text": ', "could not be read. Line 2"),
    ]:
        open_file(page, name, content)
        expect(page.get_by_role("alert")).to_contain_text(words)
    submit(page, " ")
    expect(page.get_by_role("alert")).to_contain_text("no text yet")
    submit(page, TEXT)
    expect(rewritten(page)).to_have_text(REWRITTEN)
    expect(page.locator("#problem")).to_be_empty()


def test_a_guarded_server_and_a_stopped_one_are_told_in_a_visitors_words(visit, installed):
    with serving(installed, "--token", "sesame", "--max-chars", "50", "--lang", "en") as url:
        page = visit(url)
        expect(page.locator("option[value=clustering]")).to_be_disabled()
        problem = page.get_by_role("alert")
        submit(page, TEXT * 2)
        expect(problem).to_contain_text("needs its access token")
        expect(problem).not_to_contain_text("Authorization")
        page.keyboard.type("barley\n")
        expect(problem).to_contain_text("not this server's access token")
        page.get_by_label("Access token").fill("sesame")
        page.keyboard.press("Enter")
        expect(problem).to_contain_text(re.compile("too long for this server.* 50"))
        expect(problem).not_to_contain_text("--")
        assert "sesame" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")

    submit(page, TEXT)
    expect(problem).to_contain_text("The server does not answer")
    expect(text_box(page)).to_have_value(TEXT)


def test_work_takes_the_place_of_the_old_result(page):
    submit(page, TEXT)
    expect(rewritten(page)).to_have_text(REWRITTEN)
    page.route(ROUTE, lambda route: None)
    submit(page, CHINESE)

    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator("article")).to_have_count(0)
    expect(button(page, "Copy the rewrite")).to_be_hidden()


def test_a_long_text_shows_its_progress_and_cancel_closes_the_connection(page):
    open_file(page, "novel.txt", f"{TEXT} ".encode() * 12_000)

    expect(page.locator("#share")).to_have_text(re.compile(r"\d+% done"))
    with page.expect_event("requestfailed"):
        button(page, "Cancel").click()
    expect(page.locator("#status")).to_have_text("Cancelled.")
    expect(page.get_by_role("progressbar")).to_be_hidden()
    expect(button(page, "Resolve")).to_be_focused()
    button(page, "Chinese").click()
    expect(page.locator("article")).to_have_attribute("lang", "zh")


def test_a_reload_keeps_the_text_for_this_tab_alone_until_it_is_cleared(page, address):
    page.get_by_label("Scheme", exact=True).select_option("ontonotes")
    submit(page, TEXT)
    expect(rewritten(page)).to_have_text(REWRITTEN)

    page.reload()
    expect(text_box(page)).to_have_value(TEXT)
    expect(page.get_by_label("Scheme", exact=True)).to_have_value("ontonotes")
    expect(rewritten(page)).to_have_text(REWRITTEN)
    other = page.context.new_page()
    other.goto(address)
    expect(text_box(other)).to_have_value(re.compile("^Ada"))
    assert page.url == f"{address}/"

    button(page, "Clear").click()
    assert "Ines" not in page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    page.reload()
    expect(text_box(page)).to_have_value("")


def test_a_chat_on_a_phone(visit, address):
    page = visit(address, phone=True)
    turns = [("user", "Tell me about Ada Lovelace."), ("user", "When was she born?")]
    submit(page, json.dumps([{"role": role, "content": words} for role, words in turns], indent=2))

    expect(rewritten(page).last).to_have_text("When was Ada Lovelace born?")
    expect(rewritten(page).last).to_be_in_viewport()
    expect(page.locator("[data-speaker=user]")).to_have_count(2)
    assert not too_small_to_tap(page)
    assert not scrolls_sideways(page)


def test_a_mention_that_was_found_but_not_linked_is_a_missed_link(page):
    submit(page, json.dumps({"text": "Ines sang. Tomas left.", "clusters": [[[0, 4], [11, 16]]]}))

    expect(page.locator("mark[data-fault='missed link']")).to_have_text("Tomas")
    expect(button(page, "missed mention 0")).to_be_disabled()


def test_a_story_shows_speakers_presence_and_the_network(page):
    submit(page, 'Ines met Tomas.\n\n"Where is it?" asked Ines.\n\n"Under the pot," said Tomas.')

    page.locator("cite").last.hover()
    expect(page.locator("output")).to_contain_text("Tomas to")
    expect(page.locator("tr.about th")).to_have_text("Tomas")
    expect(page.locator("line.about")).to_have_count(1)
    page.locator("tr.about rect").last.click()
    expect(page.locator("output")).to_contain_text("Tomas 2 of 2")
    expect(page.locator("mark:focus")).to_have_text("Tomas")
