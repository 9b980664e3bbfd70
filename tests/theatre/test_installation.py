"""Kiosks and OSC."""

import socket

import httpx
import pytest
from counting import COUNTING, answer, begun
from pythonosc.osc_message import OscMessage
from servers import free_port
from tiny import write_movie

from footlights.movie.loading import problems_in


@pytest.mark.full
def test_an_idle_kiosk_asks_and_then_goes_back_to_its_title_under_the_same_link(
    launch, visit, tmp_path
):
    def start():
        return launch(
            "play",
            write_movie(tmp_path, COUNTING),
            "--no-speech",
            "--kiosk",
            "--idle",
            2,
            port=port,
        )

    port = free_port()
    server = start()
    screen, ann = visit(server), begun(visit(server))
    assert ann.welcome["kiosk"] and ann.messages[-2].get("showings", []) == []
    assert ann.next("idle")["seconds"] < 0.4
    ann.send(type="stay")
    ann.next("idle", seconds=None)
    assert answer(ann, "x") == "x"
    screen.next("lobby", phase="playing")
    assert {chair["state"] for chair in screen.next("lobby", phase="waiting")["chairs"]} == {"free"}
    assert httpx.post(f"http://127.0.0.1:{port}/rooms", trust_env=False).status_code == 403
    server.kill()
    server.wait()
    assert start().link == server.link


def test_osc_goes_from_the_first_room_to_where_the_operator_says(launch, visit, tmp_path):
    movie = """
        # movie.yaml
        variables: {level: 0.5}
        # scenes/a.yaml
        script:
          - {osc: /lights/1, values: [level, '"warm"', true]}
          - {osc: /door, values: level * 5, whole: true}
          - end
    """
    with socket.socket(type=socket.SOCK_DGRAM) as desk:
        desk.bind(("127.0.0.1", 0))
        server = launch(
            "play", write_movie(tmp_path, movie), "--no-speech", "--osc", desk.getsockname()[1]
        )
        other = httpx.post(server.link.split("/r/")[0] + "/rooms", trust_env=False).json()["room"]
        for link in (server.link[:-24] + other, server.link):
            player = visit(server, link=link).take("player")
            player.send(type="start")
            player.event("end")
            assert "lights" not in str(player.messages)
        desk.settimeout(0.5)
        heard = [OscMessage(desk.recv(999)) for _ in range(2)]
        assert [(m.address, m.params) for m in heard] == [
            ("/lights/1", [0.5, "warm", True]),
            ("/door", [3]),
        ]
        assert type(heard[1].params[0]) is int
        with pytest.raises(TimeoutError):
            desk.recv(999)


def test_a_movie_cannot_name_a_host(tmp_path):
    [problem] = problems_in(
        write_movie(tmp_path, "# scenes/a.yaml\nscript: [osc: 'udp://10.0.0.1/x', end]")
    )
    assert 'starts with "/"' in problem.message
