"""Getting into a room, and back into it."""

import re

import pytest
from playwright.sync_api import expect

KEEP_SOCKET = """
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); window.socket = this; }
};
"""


@pytest.fixture
def link(movie, serve):
    files = {
        "characters/romeo.yaml": "{name: Romeo, about: A hasty youth.}",
        "characters/juliet.yaml": "{name: Juliet}",
        "scenes/one.yaml": """
            script:
              - prose: The river is wide.
              - ask: romeo
                choices:
                  pay: {label: Pay the fare}
              - apart:
                  romeo:
                    - prose: You hide a coin.
                  juliet:
                    - prose: You hide a key.
              - ask: everyone
                choices:
                  cross: {label: Cross}
                  stay: {label: Stay}
              - end: over
                text: The far bank.
        """,
    }
    return serve(movie(files, "players: [romeo, juliet]\ncredits: By the ferryman"))


def button(page, name):
    return page.get_by_role("button", name=name)


def test_two_players_pick_roles_vote_and_play_again(link, visit):
    romeo = visit(link.partition("/r/")[0])
    expect(romeo).to_have_url(re.compile(r"/r/.+"))
    expect(romeo.get_by_role("heading", level=1)).to_have_text("The Ferry")
    expect(button(romeo, "Start")).to_be_disabled()
    button(romeo, "A hasty youth").click()
    expect(button(romeo, "Play alone")).to_be_enabled()
    expect(romeo.get_by_role("img", name="QR code")).not_to_have_js_property("naturalWidth", 0)

    romeo.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(romeo, "Copy").click()
    expect(button(romeo, "Copied")).to_be_visible()
    juliet = visit(romeo.evaluate("navigator.clipboard.readText()"))
    expect(button(juliet, "Romeo")).to_be_disabled()
    button(juliet, "Juliet").click()
    expect(romeo.locator(".foyer .company")).to_have_text("Juliet is here")
    button(romeo, "Start").click()

    expect(juliet.locator(".deciding")).to_have_text("Romeo is deciding")
    expect(button(juliet, "Pay the fare")).to_be_disabled()
    button(romeo, "Pay the fare").click()
    button(romeo, "Cross").click()
    expect(juliet.locator(".deciding")).to_contain_text("1 of 2 votes in")
    button(juliet, "Cross").click()
    expect(romeo.locator(".closing")).to_contain_text("By the ferryman")
    button(juliet, "Play again").click()
    expect(button(romeo, "Pay the fare")).to_be_enabled()
    expect(romeo.locator(".closing")).to_be_hidden()


def test_private_words_reach_one_player_and_no_spectator(link, play_together, visit):
    romeo, juliet = play_together(link, "romeo", "juliet")
    watcher = visit(link)
    button(romeo, "Pay the fare").click()
    expect(romeo.locator(".page")).to_contain_text("a coin")
    expect(juliet.locator(".page")).to_contain_text("a key")
    expect(button(watcher, "Cross")).to_be_disabled()
    assert "a key" not in romeo.content()
    assert "a coin" not in juliet.content()
    assert "You hide" not in watcher.content()


@pytest.mark.full
def test_a_late_visitor_watches_a_solo_player_then_takes_the_free_role(link, play_alone, visit):
    romeo = play_alone(link, "romeo")
    late = visit(link, beside=romeo)
    expect(late.locator(".page")).to_have_text("The river is wide.")
    expect(late.locator(".gallery")).to_contain_text("Watching")
    button(late, "Play Juliet").click()
    expect(romeo.locator(".notices")).to_have_text("Juliet has joined.")
    button(romeo, "Pay the fare").click()
    expect(late.locator(".page")).to_contain_text("a key")


@pytest.mark.full
def test_a_player_rejoins_in_place_after_a_reload_a_drop_and_a_closed_tab(link, play_alone, visit):
    romeo = play_alone(link, "romeo", script=KEEP_SOCKET)
    button(romeo, "Pay the fare").click()
    expect(button(romeo, "Cross")).to_be_enabled()
    romeo.reload()
    expect(romeo.locator(".page")).to_contain_text("a coin")
    expect(button(romeo, "Cross")).to_be_enabled()

    romeo.context.set_offline(True)
    romeo.evaluate("socket.close()")
    expect(romeo.locator(".notices")).to_contain_text("Reconnecting")
    romeo.context.set_offline(False)
    expect(romeo.locator(".notices")).to_be_empty()
    expect(romeo.locator(".transcript li", has_text="a coin")).to_have_count(1)

    watcher = visit(link)
    expect(watcher.locator(".gallery")).to_be_visible()
    romeo.close()
    expect(watcher.locator(".notices")).to_contain_text("Romeo has lost the connection")
    reopened = visit(link, beside=romeo)
    button(reopened, "Cross").click()
    expect(watcher.locator(".closing")).to_contain_text("The far bank.")


@pytest.mark.full
def test_a_closed_connection_is_explained(link, play_alone, visit):
    first = play_alone(link, "romeo")
    ticket = first.evaluate("JSON.stringify(sessionStorage)")
    second = visit(link, script=f"Object.assign(sessionStorage, {ticket});{KEEP_SOCKET}")
    expect(first.get_by_role("alertdialog")).to_contain_text("another window")
    expect(button(second, "Pay the fare")).to_be_enabled()

    second.evaluate("socket.send('nonsense')")
    expect(second.get_by_role("alertdialog")).to_contain_text("did not understand")

    first.goto(link + "x")
    button(first, "Open a new room").click()
    expect(button(first, "Romeo")).to_be_enabled()
