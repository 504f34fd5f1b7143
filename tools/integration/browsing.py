"""Fixtures for the tests of the pages. They import it before pytest does: PYTEST_DONT_REWRITE."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser):
    """Opens an address in a new tab. An error in the page's script fails the test."""
    pages, errors = [], []

    def open_tab(address, phone=False, **settings):
        if phone:
            settings |= {"viewport": {"width": 360, "height": 700}, "is_mobile": True}
        page = browser.new_context(has_touch=phone, **settings).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        pages.append(page)
        page.goto(address)
        return page

    yield open_tab
    for page in pages:
        page.context.close()
    assert not errors, errors


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def too_small_to_tap(page):
    return page.locator("button, select, summary, [type=search], label:has(input)").evaluate_all(
        """controls => controls.filter(each => {
            const { width, height } = each.getBoundingClientRect();
            return each.checkVisibility() && Math.min(width, height) < 44;
        }).map(each => each.outerHTML)"""
    )


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
