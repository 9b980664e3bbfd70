import httpx
import pytest
from tabs import Tab, contents
from tiny import SQUARE
from websockets.exceptions import ConnectionClosed, InvalidStatus

from footlights.studio.protocol import MAX_UPLOAD_BYTES

MOVIE = "# scenes/a.yaml\nscript: [end]\n"


def test_nothing_opens_without_the_token(studio):
    served = studio(MOVIE)
    wrong = served.link.replace("token", "tökem")
    assert httpx.get(served.link).status_code == 200
    for address in (wrong, f"{wrong}assets/box.svg", served.link.removesuffix("s/token/")):
        assert httpx.get(address).status_code == 403
    assert httpx.post(f"{wrong}assets/new.svg", content=SQUARE).status_code == 403
    with pytest.raises(InvalidStatus), Tab(wrong):
        pass


def test_another_site_is_refused_even_with_the_token(studio):
    served = studio(MOVIE)
    assert httpx.get(served.link, headers={"Host": "example.test"}).status_code == 400
    foreign = {"Origin": "http://example.test"}
    assert (
        httpx.post(f"{served.link}assets/a.svg", content=SQUARE, headers=foreign).status_code == 403
    )
    with pytest.raises(InvalidStatus), Tab(served.link, origin="http://example.test"):
        pass


@pytest.mark.full
def test_the_command_listens_on_loopback_with_a_new_token_each_time(launch, tmp_path):
    links = [httpx.URL(launch("studio", tmp_path / "new").link) for _ in range(2)]
    assert {link.host for link in links} == {"127.0.0.1"}
    assert links[0].path != links[1].path


def test_an_example_is_copied_before_it_is_edited(launch, tmp_path):
    with Tab(launch("studio", "invaders", cwd=tmp_path).link) as tab:
        tab.retype("movie.yaml", "title: Invaders", "title: Mine")
    assert "title: Mine" in (tmp_path / "invaders/movie.yaml").read_text("utf-8")


def test_nothing_is_written_outside_the_folder_or_as_anything_but_a_movie_file(studio, tmp_path):
    served = studio(MOVIE)
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/secret.svg").write_text(SQUARE, "utf-8")
    (served.folder / "sets").symlink_to(tmp_path / "elsewhere")
    (served.folder / "linked.svg").symlink_to(tmp_path / "elsewhere/secret.svg")
    tab, before = served.tab(), contents(tmp_path)
    for name in (
        *("scenes/../../x.yaml", str(tmp_path / "x.yaml"), "scenes\\..\\..\\x.yaml", "sets/x.yaml"),
        *(".git/hooks/x.yaml", "run.py", "scenes/.hidden.yaml", "scenes/con.yaml", "scenes/A.yaml"),
    ):
        assert tab.save(name, {"a": 1})["cause"] == "refused", name
    for name in ("%2e%2e/x.svg", "sets/x.svg", "linked.svg", "a%00.svg"):
        assert httpx.post(f"{served.link}assets/{name}", content=SQUARE + " ").status_code == 400, (
            name
        )
    for name in ("linked.svg", "sets/secret.svg", "%2e%2e/elsewhere/secret.svg", "movie.yaml"):
        assert httpx.get(f"{served.link}assets/{name}").status_code == 404, name
    assert contents(tmp_path) == before


def test_the_history_is_not_kept_through_a_link(studio, tmp_path):
    served = studio(MOVIE)
    (tmp_path / "elsewhere").mkdir()
    (served.folder / ".footlights").symlink_to(tmp_path / "elsewhere")
    assert "is a link" in served.tab().save("scenes/b.yaml", {})["reason"]
    assert not any((tmp_path / "elsewhere").iterdir())


@pytest.mark.parametrize(
    ("name", "content", "status", "reason"),
    [
        ("page.html", b"<p>", 400, "cannot use"),
        ("a.png", b"not a picture", 400, "cannot be read as a picture"),
        ("a.ogg", b"not a sound", 400, "cannot be read as a sound"),
        ("a.glb", b"not a model", 400, "is not a .glb file"),
        ("a.png", [bytes(10**6)] * (MAX_UPLOAD_BYTES // 10**6 + 1), 413, "over 50 MB"),
    ],
    ids=["page", "picture", "sound", "model", "size"],
)
def test_an_upload_of_the_wrong_kind_or_size_is_refused(studio, name, content, status, reason):
    served = studio(MOVIE)
    before = contents(served.folder)
    body = iter(content) if isinstance(content, list) else content
    answer = httpx.post(f"{served.link}assets/{name}", content=body, timeout=60)
    assert (answer.status_code, reason in answer.text) == (status, True)
    assert contents(served.folder) == before


def test_an_upload_never_takes_another_files_name_and_can_be_undone(studio):
    served = studio(MOVIE)
    tab, before, address = (
        served.tab(),
        contents(served.folder),
        f"{served.link}assets/pictures/Box.svg",
    )
    assert httpx.post(address, content=SQUARE).json()["file"] == "box.svg"
    added = httpx.post(address, content=SQUARE + "\n").json()
    assert added["file"] == "pictures/Box-2.svg"
    assert (
        httpx.put(f"{served.link}assets/box.svg?v=stale", content=SQUARE + " ").status_code == 409
    )
    tab.do("revert", changes=[added["change"]], label="Undo")
    assert contents(served.folder) == before


def test_a_malformed_message_closes_only_that_tab(studio):
    served = studio(MOVIE)
    good, bad = served.tab(), served.tab()
    bad.socket.send('{"type": "save"}')
    with pytest.raises(ConnectionClosed):
        bad.until("never")
    assert good.save("scenes/b.yaml", {})["change"]
