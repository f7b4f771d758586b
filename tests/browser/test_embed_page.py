import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from freecell import deal
from tests.browser.visits import PATIENCE, wait_for_rest

LAST_CARDS = "Foundations: H-K C-K D-K S-J\n: QS KS" + "\n:" * 7


@pytest.fixture
def embed(page, url):
    """The Embed page with its options open. It must raise no error and break no security policy."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
    page.goto(url + "help/embed.html")
    page.get_by_text("Size, look and controls").click()
    yield page
    assert faults == []


def field(page, name):
    return page.locator(f"#options [name={name}]")


def code(page):
    return page.get_by_label("Paste this into your page").input_value()


def link(page):
    return re.search(r'src="(.*?)"', code(page))[1]


def preview(page):
    return page.frame_locator("#preview iframe")


def test_the_form_sets_every_option(embed, url):
    assert code(embed) == (
        f'<iframe src="{url}?deal=617&slot=deal-617&start=tap" title="FreeCell" width="720" height="560" '
        'loading="lazy" allow="web-share; clipboard-write" style="max-width: 100%; border: 0"></iframe>'
    )
    choices = {"cells": "2", "theme": "dark", "tap": "select", "autoplay": "0", "coach": "0", "start": ""}
    for name, value in choices.items():
        field(embed, name).select_option(value)
    for name, value in {"deal": "11982", "slot": '"><b>&', "width": "400", "height": "640"}.items():
        field(embed, name).fill(value)
    options = "?deal=11982&cells=2&theme=dark&tap=select&autoplay=0&coach=0"
    assert link(embed) == f"{url}{options}&slot=%22%3E%3Cb%3E%26"
    assert 'width="400" height="640"' in code(embed)
    frame = embed.locator("#preview iframe")
    expect(frame).to_have_attribute("src", f"{url}{options}&slot=preview-deal-11982-cells-2&start=tap")
    expect(frame).to_have_attribute("width", "400")


def test_each_kind_of_game_has_its_own_link_and_slot(embed, url):
    field(embed, "cells").select_option("3")
    field(embed, "game").select_option("today")
    expect(field(embed, "cells")).to_be_hidden()
    assert link(embed) == f"{url}?daily&slot=daily&start=tap"
    field(embed, "game").select_option("daily")
    field(embed, "daily").fill("2027-01-04")
    assert link(embed) == f"{url}?daily=2027-01-04&slot=daily-2027-01-04&start=tap"
    field(embed, "game").select_option("challenge")
    field(embed, "challenge").fill("Beat this! https://example.org/?x#challenge=1.a-b_c now")
    assert re.fullmatch(r"\?slot=challenge-\w+&start=tap#challenge=1\.a-b_c", link(embed).removeprefix(url))
    field(embed, "game").select_option("board")
    slots = set()
    for board in (str(deal(1)), str(deal(2))):
        field(embed, "board").fill(board)
        assert link(embed).endswith("&start=tap#board=" + quote(board))
        slots.add(re.search(r"\?cells=3&slot=([^&]+)", link(embed))[1])
    assert len(slots) == 2


@pytest.mark.parametrize(
    ("name", "value", "label"),
    [("deal", "0", "Deal number"), ("deal", "", "Deal number"), ("width", "99", "Width")],
)
def test_a_bad_field_is_named_and_gives_no_code(embed, name, value, label):
    field(embed, name).fill(value)
    expect(embed.locator("#problem")).to_contain_text(f"{label}: ")
    expect(embed.get_by_role("button", name="Copy the code")).to_be_hidden()
    field(embed, name).fill("500")
    expect(embed.locator("#problem")).to_be_empty()
    assert "500" in code(embed)


def test_the_code_is_copied(embed):
    embed.context.grant_permissions(["clipboard-read", "clipboard-write"])
    embed.get_by_role("button", name="Copy the code").click()
    expect(embed.locator("#copied")).to_have_text("Copied.")
    assert embed.evaluate("navigator.clipboard.readText()") == code(embed)


def test_without_a_clipboard_the_code_is_selected(embed):
    embed.evaluate("delete Navigator.prototype.clipboard")
    embed.get_by_role("button", name="Copy the code").click()
    expect(embed.locator("#copied")).to_contain_text("selected")
    assert embed.evaluate("String(getSelection())") == code(embed)


def test_a_small_phone_shows_the_whole_frame_without_scrolling_sideways(embed):
    embed.set_viewport_size({"width": 320, "height": 640})
    assert embed.evaluate("document.documentElement.scrollWidth") == 320
    assert embed.locator("#preview iframe").bounding_box()["width"] == 320


def test_the_preview_follows_the_form_without_loading_python(page, server):
    page.goto(server.url + "help/embed.html")
    for number in (617, 1):
        field(page, "deal").fill(str(number))
        for name, column in enumerate(deal(number).columns, 1):
            expect(preview(page).locator(f"[data-card='{column[-1]}']")).to_have_attribute(
                "data-at", str(name)
            )
    assert not [path for path, _size in server.sent if path.endswith(".wasm")]


def test_the_preview_can_be_won_and_its_messages_are_shown(embed):
    field(embed, "game").select_option("board")
    field(embed, "board").fill(LAST_CARDS)
    expect(embed.locator("#preview iframe")).to_have_attribute("src", re.compile("#board="))
    embed.locator("#preview iframe").click(position={"x": 360, "y": 400})
    expect(embed.locator("#heard")).to_contain_text('"type": "ready"', timeout=PATIENCE)
    wait_for_rest(embed.frames[1])
    preview(embed).locator("[data-card=KS]").click(force=True)
    expect(preview(embed).locator("html")).to_have_attribute("data-status", "won")
    expect(embed.locator("#heard")).to_contain_text(re.compile('"type": "(won|ended)"'))
