"""Reading a result, in saved pages. They are made from written-out results, so no model decides."""

import itertools
import json
import re
import subprocess

import pytest
from browsing import button, scrolls_sideways, too_small_to_tap
from playwright.sync_api import expect

pytest_plugins = ["browsing"]

FILLER = "The rain went on, and nobody came up the road all day. " * 12 + "\n\n"
GUESTS = [f"Guest {letter}" for letter in "ABCDEF"]
# Ines and Tomas are seven entities apart, which is the length of a usual palette.
STORY = (
    "[Ines|0] said [I|0] [I|0] [[my|0] own self|0] will go. "
    + " ".join(f"[{name}|{i}] sat, and [she|{i}] ate." for i, name in enumerate(GUESTS, 1))
    + " [Tomás|7] came.\n\n"
    + (FILLER + "Then [she|0] thanked [him|7].\n\n") * 13
)


def result(marked, **fields):
    """A saved result, from a text whose mentions are written as [words|entity]."""
    text, starts, chains = "", [], {}
    for piece in re.split(r"(\[|\|\d+])", marked):
        if piece == "[":
            starts.append(len(text))
        elif piece.startswith("|"):
            chains.setdefault(int(piece[1:-1]), []).append([starts.pop(), len(text)])
        else:
            text += piece
    clusters = [sorted(chains[number]) for number in sorted(chains)]
    return saved(text, clusters, **fields)


def saved(text, clusters, /, **fields):
    def mention(span, before):
        link = {"antecedent": before, "probability": 1.0 if before else None}
        return {"start": span[0], "end": span[1], "head": span, "kind": "name"} | link

    entities = [
        {"id": i, "name": text[slice(*spans[0])], "type": "person", "number": "singular"}
        | {"gender": "unknown", "mentions": list(map(mention, spans, [None, *spans]))}
        for i, spans in enumerate(clusters)
    ]
    answer = {"predicted_clusters": clusters, "entities": entities, "offset_unit": "code_point"}
    return {"text": text, "lang": "en"} | answer | fields


@pytest.fixture(scope="module")
def save(installed, tmp_path_factory):
    def page_of(*results):
        path = tmp_path_factory.mktemp("page") / "page.html"
        command = [installed / "bin/referent", "convert", "--from", "jsonl", "-o", path]
        subprocess.run(command, input="\n".join(map(json.dumps, results)).encode(), check=True)
        return path.as_uri()

    return page_of


@pytest.fixture(scope="module")
def story(save):
    return save(result(STORY, doc_key="rain.txt"))


@pytest.fixture(scope="module")
def judged(save):
    marked = "[Ines|0] met [Tomas|1]. [She|1] saw [[his|1] old van go|2]. [It|2] passed "
    marked += "[the welder|3] and her."
    gold = "[Ines|0] met [Tomas|1]. [She|0] saw [[his|1] old van|2] go. [It|2] passed "
    gold += "[the welder|0] and [her|0]."
    return save(result(marked, clusters=result(gold)["predicted_clusters"]))


def entry(page, name):
    return page.get_by_role("navigation").get_by_role("button", name=name)


def expect_place(page, words):
    """The bar says so, and the mention is in the clear above it."""
    expect(page.locator("output")).to_contain_text(words)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    mention = page.locator("mark.current").bounding_box()
    assert 0 <= mention["y"] <= page.locator("#bar").bounding_box()["y"] - mention["height"]


def test_the_mouse_steps_through_a_chosen_entity_until_escape(visit, story):
    page = visit(story)

    entry(page, "Ines").click()
    expect_place(page, "Ines 1 of 18")
    entry(page, "Ines").click()
    expect_place(page, "Ines 2 of 18")
    button(page, "Next").click()
    entry(page, "Tomás").hover()
    expect_place(page, "Ines 3 of 18")
    expect(page.locator("mark.lit")).to_have_count(18)
    for _ in range(3):
        button(page, "Previous").click()
    expect_place(page, "Ines 18 of 18")
    page.locator("mark", has_text="him").last.click()
    expect_place(page, "Tomás 14 of 14")

    page.keyboard.press("Escape")
    expect(page.locator(".lit, .current")).to_have_count(0)
    expect(button(page, "Next")).to_be_disabled()
    entry(page, "Guest B").hover()
    expect(page.locator("mark.lit")).to_have_text(["Guest B", "she"])


def test_the_keyboard_reaches_everything_and_the_bar_hides_no_mention(visit, story):
    page = visit(story, viewport={"width": 1000, "height": 500})

    page.keyboard.press("/")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    for number in range(1, 8):
        expect_place(page, f"Tomás {number} of 14")
        expect(page.locator("mark.current")).to_be_focused()
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Escape")
    for _ in range(6):
        page.keyboard.press("Tab")
        mention = page.locator("mark.lit:focus").bounding_box()
        assert mention["y"] + mention["height"] <= page.locator("#bar").bounding_box()["y"]
    expect(page.locator("nav [tabindex='0']")).to_have_count(1)


def test_a_phone_has_the_entities_at_hand_with_a_filter(visit, story):
    page = visit(story, phone=True)
    page.locator("mark").last.tap()
    expect_place(page, "Tomás 14 of 14")
    assert not too_small_to_tap(page)
    assert not scrolls_sideways(page)

    button(page, "Entities").tap()
    expect(entry(page, "Ines")).to_be_in_viewport()
    assert not too_small_to_tap(page)
    page.get_by_label("Filter entities").fill("tomas")
    expect(page.get_by_role("navigation").get_by_role("button")).to_have_text([re.compile("Tomás")])
    expect(page.get_by_role("navigation")).to_contain_text("1 of 8 entities")
    page.get_by_label("Filter entities").fill("INES")
    entry(page, "Ines").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect_place(page, "Ines 1 of 18")
    button(page, "Previous").tap()
    expect_place(page, "Ines 18 of 18")
    button(page, "Let go").tap()
    expect(page.locator(".lit")).to_have_count(0)


def label_boxes(page):
    """Scripts cannot measure what a style sheet writes, but the browser's own tools can."""
    tools = page.context.new_cdp_session(page)
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    marks = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": "mark.lit[data-p]"})
    for mark in marks["nodeIds"][:4]:
        (label,) = tools.send("DOM.describeNode", {"nodeId": mark})["node"]["pseudoElements"]
        box = tools.send("DOM.getBoxModel", {"backendNodeId": label["backendNodeId"]})
        left, top, _, _, right, bottom, _, _ = box["model"]["border"]
        yield left, top, right, bottom


@pytest.mark.parametrize("phone", [False, True])
def test_probabilities_are_neither_clipped_nor_covered(visit, story, phone):
    page = visit(story, phone=phone)
    before = page.locator("mark").nth(4).bounding_box()
    page.locator("mark").first.click()
    assert page.locator("mark").nth(4).bounding_box() == before
    block = page.locator(".block").first.bounding_box()
    boxes = list(label_boxes(page))

    assert len(boxes) == 4
    for left, top, right, _ in boxes:
        assert top >= block["y"]
        assert block["x"] <= left < right <= block["x"] + block["width"]
    for one, other in itertools.combinations(boxes, 2):
        assert any(one[i + 2] <= other[i] or other[i + 2] <= one[i] for i in (0, 1))
    style = "mark => getComputedStyle(mark, '::after').content"
    assert "100%" in page.locator("mark").nth(1).evaluate(style)


def test_the_main_characters_have_colours_of_their_own(visit, story):
    colours = (
        visit(story)
        .locator("nav button")
        .evaluate_all("all => all.map(each => getComputedStyle(each).borderLeftColor)")
    )

    assert [colours.count(colour) for colour in colours[:2]] == [1, 1]


def test_a_tab_is_named_for_its_document(visit, story, judged):
    expect(visit(story)).to_have_title("rain.txt – Referent")
    expect(visit(judged)).to_have_title("1. Tomas, his old van go – Referent")


def test_a_saved_page_follows_dark_mode_and_fetches_nothing(visit, story):
    page = visit("about:blank", color_scheme="dark")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(story)

    expect(page.locator("mark").first).to_have_css("color", "rgb(255, 255, 255)")
    assert requests == [story]


def test_each_error_shows_the_right_answer(visit, judged):
    page = visit(judged)
    faults = page.locator("mark[data-fault]").evaluate_all(
        "all => all.map(each => [each.textContent, each.nextSibling.dataset.correction])"
    )

    assert dict(faults) == {
        "She": "wrong link → “Ines”",
        "his old van go": "not a mention → the span “his old van”",
        "his old van": "missed mention → a new entity",
        "his": "wrong link → “Tomas”",
        "It": "wrong link → “his old van”",
        "the welder": "missed link → “Ines”",
        "her": "missed mention → “Ines”",
    }
    button(page, "missed mention 2").click()
    button(page, "Next").click()
    expect_place(page, "missed mention 2 of 2")
    expect(page.locator("output")).to_contain_text("right answer: “Ines”")
    expect(page.locator("mark.answer")).to_have_text(["Ines", "She", "the welder", "her"])


def test_a_right_mention_inside_a_wrong_one_is_not_struck_out(visit, save):
    gold = result("[Ines|0] saw [her|0] van go. It left.")["predicted_clusters"]
    page = visit(save(result("[Ines|0] saw [[her|0] van go|1]. [It|1] left.", clusters=gold)))
    inner = page.locator("[data-fault='not a mention'] mark:not([data-fault])")

    expect(inner).to_have_text("her")
    for mark in (inner, inner.locator("..")):
        expect(mark).to_have_css("text-decoration-line", "none")


def test_documents_keep_their_own_entities_and_crossing_mentions_count_once(visit, save):
    crossing = saved("one two three four five", [[[0, 7], [14, 18]], [[4, 13], [19, 23]]])
    page = visit(save(crossing, result("[Ines|0] sang. [She|0] left.")))

    page.locator("mark", has_text="three").click()
    expect_place(page, "two three 1 of 2")
    page.locator("mark", has_text="She").click()
    expect(page.locator("mark.lit")).to_have_text(["Ines", "She"])


def test_hard_wrapped_prose_flows_and_a_transcript_keeps_its_lines(visit, save):
    prose = "The rain went on through the whole of that day, and nobody\ncame."
    talk = "Mike: the rain went on through the whole of that day\nJulia: yes"
    page = visit(save(saved(f"{prose}\n\n{talk}", [])))

    assert page.locator(".original").all_inner_texts() == [
        prose.replace("\n", " "),
        *talk.split("\n"),
    ]
