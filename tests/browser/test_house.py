"""Restarts, saves, going back, replays, the host, a kiosk, and two servers behind nginx."""

import re
import signal
import subprocess
from pathlib import Path

import pytest
import trustme
from axe import AXE, FAULTS
from counting import COUNTING
from playwright.sync_api import expect
from servers import RedisServer, eventually, free_port, listening, program
from tiny import write_movie

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def play(launch, tmp_path):
    def start(*options, text=COUNTING, port=free_port()):  # noqa: B008
        return launch("play", write_movie(tmp_path / "m", text), "--no-speech", *options, port=port)

    return start


def answer(page, letter, then):
    page.locator(f'.option[data-choice="{letter}"]').click()
    expect(page.locator(".prompt")).to_have_text(f"So far:{then}")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.full
def test_a_page_comes_back_by_itself_after_a_crash_and_reloads_after_an_edit(play, play_alone):
    server = play()
    page = play_alone(server.link, "ann")
    answer(page, "x", "x")
    server.kill()
    expect(page.locator(".notices")).to_contain_text("Reconnecting")
    expect(page.locator(".options")).to_have_attribute("inert", "")
    server = play()
    expect(page.locator(".notices")).to_be_empty()
    answer(page, "y", "xy")
    server.kill()
    server.wait()
    play(text=COUNTING.replace("stop:", "halt:"))
    expect(page.locator(".notices")).to_contain_text("The movie has changed")
    answer(page, "x", "xyx")


def test_players_pause_save_go_back_and_watch_the_replay(play, play_together, visit):
    ann, bob = play_together(play().link, "ann", "bob")
    answer(ann, "x", "x")
    answer(bob, "y", "xy")
    press(ann, "Pause")
    expect(bob.get_by_role("heading", name="Paused")).to_be_visible()
    bob.evaluate(AXE.read_text("utf-8"))
    assert bob.evaluate(FAULTS) == []
    press(ann, "Save")
    link = ann.get_by_label("Link to the save").input_value()
    ann.keyboard.press("Escape")

    press(ann, "Go back to a choice")
    ann.get_by_role("dialog").get_by_role("button", name="y", exact=True).click()
    expect(bob.locator(".interval")).to_contain_text("Ann would like to go back to before “y”.")
    press(bob, "Go back")
    answer(ann, "x", "xx")
    ann.locator('[data-choice="stop"]').click()

    with ann.expect_popup() as opened:
        ann.get_by_role("link", name="Watch the replay").click()
    film = opened.value
    film.get_by_label("Time").press("End")
    expect(film.locator(".closing")).to_be_visible()
    film.get_by_label("Time").press("Home")
    expect(film.locator(".prompt")).to_have_text("So far:")
    press(film, "Play")
    expect(film.locator(".prompt")).to_have_text("So far:xx")

    later = visit(link)
    later.locator('[data-role="bob"]').click()
    expect(later.locator(".foyer .primary")).to_have_text("Continue the saved showing")
    press(later, "Continue the saved showing")
    expect(later.locator(".prompt")).to_have_text("So far:xy")


@pytest.mark.full
def test_the_host_finds_a_room_and_mutes_and_removes_its_player(play, play_alone, visit):
    server = play()
    host = visit(re.search(r"http\S+", server.stdout.readline())[0])
    ann = play_alone(server.link, "ann")
    host.reload()
    host.locator("td a").first.click()
    press(host, "Settings")
    assert "host" not in host.url
    press(host, "Mute Ann")
    expect(ann.locator(".notices")).to_contain_text("The host has muted you.")
    press(host, "Remove Ann")
    expect(ann.get_by_role("alertdialog")).to_contain_text("closed to you")


@pytest.mark.full
def test_a_kiosks_phone_is_a_controller_until_its_player_is_apart(play, visit):
    movie = """
        # characters/cat.yaml
        picture: box.svg
        # scenes/a.yaml
        cast: [cat]
        script:
          - {ask: anyone, choices: {hello: {}}}
          - {ask: anyone, for: player, prompt: Whisper, choices: {done: {}}}
          - end
    """
    link = play("--kiosk", "--idle", 6, text=movie).link
    screen, phone = visit(f"{link}#screen"), visit(link, **PHONE)
    expect(screen.get_by_role("img", name="QR code of the join link")).to_be_visible()
    press(phone, "Start")
    expect(screen.locator(".stage")).to_have_attribute("data-view", "flat")
    expect(phone.locator(".stage")).to_have_attribute("data-view", "none")
    phone.locator(".option").click()
    expect(phone.locator(".stage")).to_have_attribute("data-view", "flat")
    expect(screen.locator(".choices")).to_be_hidden()
    phone.locator(".option", has_text="done").click()
    expect(screen.locator(".closing")).to_be_visible()
    expect(screen.locator(".foyer")).to_be_visible()
    expect(phone.locator(".transcript li")).to_have_count(0)


@pytest.mark.full
def test_behind_nginx_a_page_leaves_a_frozen_server_by_itself(play, play_alone, tmp_path):
    """The configuration is the one in the manual, with only its ports and files changed."""
    manual = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
    site, (front, *ports) = (
        re.search(r"(?s)```nginx\n(.*?)```", manual)[1],
        [free_port() for _ in "abc"],
    )
    trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(
        tmp_path / "tls.pem"
    )
    site = re.sub(r"/etc/ssl/\S+;", f"{tmp_path}/tls.pem;", site).replace(
        "443", f"127.0.0.1:{front}"
    )
    site = site.replace(":8001", f":{ports[0]}").replace(":8002", f":{ports[1]}")
    scratch = "".join(
        f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    whole = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {site} }}"
    (tmp_path / "nginx.conf").write_text(whole, "utf-8")
    command = [program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "errors"]
    with RedisServer() as redis, subprocess.Popen(command) as nginx:
        try:
            options = "--redis", redis.url, "--url", f"https://127.0.0.1:{front}"
            servers = [play(*options, port=port) for port in ports]
            eventually(lambda: listening(front))
            page = play_alone(servers[0].link, "ann", ignore_https_errors=True)
            said = ""
            for server in servers:  # one of them has its socket, and the first its room
                answer(page, "x", said := f"{said}x")
                server.send_signal(signal.SIGSTOP)
                page.wait_for_timeout(3500)
                expect(page.locator(".notices")).to_be_empty()
                answer(page, "y", said := f"{said}y")
                server.send_signal(signal.SIGCONT)
        finally:
            nginx.kill()
