"""The story map, after real showings."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect
from visitors import Visitor
from websockets.sync.client import connect

FERRY = """
    # scenes/a.yaml
    script:
      - ask: anyone
        choices:
          pay: {label: Pay the fare, go: boat}
          beg:
            label: Beg
            do:
              - ask: anyone
                choices: {kneel: {}, weep: {}}
              - go: boat
          swim: {label: Swim, go: river}
          leave: {label: Leave, do: [end: home]}
    # scenes/boat.yaml
    script: [end: across]
    # scenes/river.yaml
    script: [end: wet]
"""


@contextmanager
def showing(page, server):
    address = server.link.partition("/r/")[0]
    room = page.request.post(f"{address}/rooms").json()["room"]
    with connect(f"{address.replace('http', 'ws')}/r/{room}/socket", proxy=None) as socket:
        yield Visitor(socket, None).take("player")


@pytest.mark.full
def test_the_map_shows_how_often_players_took_each_way_as_they_play(studio, launch):
    studio = studio(FERRY)
    page, server = studio.page, launch("play", studio.folder, "--no-speech")
    expect(page.locator(".board-label").first).to_be_visible()
    expect(page.locator(".story-count")).to_have_count(0)

    for choices in (["pay"], ["pay"], ["beg", "weep"], ["leave"]):
        with showing(page, server) as player:
            player.send(type="start")
            for choice in choices:
                player.event("ask")
                player.act("choose", choice=choice)
            player.event("end")

    toggle = page.get_by_role("button", name="4 showings", exact=True)
    expect(toggle).to_be_visible()
    for words, count in {"Pay the fare": 2, "Beg": 1, "Swim": 0, "Leave": 1}.items():
        expect(page.locator(".board-label", has_text=words).locator(".story-count")).to_have_text(
            str(count)
        )
    for ending, count in {"across": 3, "wet": 0, "home": 1}.items():
        expect(page.locator(".story-stop", has_text=ending).locator(".story-count")).to_have_text(
            str(count)
        )
    expect(page.get_by_label("boat ends as across. Taken 3 times in 4 showings")).to_have_text("3")
    toggle.click()
    expect(page.locator(".story-count")).to_have_count(0)
