"""Thirty pupils at one server. Each movie holds a secret, which nobody else may come to see."""

import base64
import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from PIL import Image
from tabs import Tab, contents
from websockets.exceptions import InvalidStatus
from zips import unzipped, zip_of

from footlights.studio.classroom.room import Classroom
from footlights.studio.classroom.roster import read_roster
from footlights.studio.classroom.server import create_app

SCENE, EDITS = "scenes/opening.yaml", 5


def picture(secret):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><desc>{secret}</desc></svg>'
    )


def secrets_in(text):
    return set(
        re.findall(r"secret-(\d\d)", text.decode("latin-1") if isinstance(text, bytes) else text)
    )


class Listening(Tab):
    heard = ""

    def until(self, kind, test=lambda news: True):
        receive = type(self.socket).recv

        def noting(timeout):
            text = receive(self.socket, timeout)
            self.heard += text
            return text

        self.socket.recv = noting
        return super().until(kind, test)


@pytest.fixture(scope="module")
def heard(thirty):
    """All edit at once, in files of the same names. Gives all that each was sent."""

    def work(name, tab):
        secret, link = f"secret-{name[-2:]}", links[name]
        with tab:
            tab.do("begin", template="blank", title=secret)
            thirty.web.post(f"{link}assets/me.svg", content=picture(secret)).raise_for_status()
            style = thirty.web.post(
                f"{link}assets/me.style", content=f'{{"format": 1, "speed": 1.{name[-2:]}}}'
            )
            assert style.status_code == 200, style.text
            for n in range(EDITS):
                script = [{"narrate": f"{secret} edit {n}"}, "end"]
                assert tab.save(SCENE, {"backdrop": "me.svg", "script": script})["change"]
            tab.until("views", lambda news: f"edit {EDITS - 1}" in json.dumps(news))
            for version in tab.do("history")["result"]:
                tab.do("compare", change=version["change"])
            return tab.heard

    links = thirty.links()
    tabs = [Listening(link) for link in links.values()]
    with ThreadPoolExecutor(30) as pool:
        return dict(zip(links, pool.map(work, links, tabs), strict=True))


def test_thirty_edit_at_once_and_each_hears_and_changes_only_their_own(thirty, heard):
    gallery = thirty.gallery()
    for name, text in heard.items():
        own, seat = name[-2:], gallery[name]
        files = contents(thirty.folder / "movies" / seat["folder"])
        assert secrets_in(text) == secrets_in(b"".join(files.values())) == {own}
        assert f"secret-{own} edit {EDITS - 1}".encode() in files[SCENE]
        assert str(thirty.folder) not in text and "/s/" not in text and "/t/" not in text
        assert (seat["movie"]["title"], seat["movie"]["picture"]) == (f"secret-{own}", "me.svg")


def test_files_of_one_name_come_from_the_askers_own_folder(thirty, heard):
    clips = set()
    for name, link in list(thirty.links().items())[::5]:
        source = unzipped(thirty.web.post(f"{link}export/source").content)
        assert secrets_in(b"".join(source.values())) == {name[-2:]}
        assert secrets_in(thirty.web.get(f"{link}assets/me.svg").text) == {name[-2:]}
        clips.add(thirty.web.get(f"{link}assets/.clips/me.style|wave").raise_for_status().content)
    assert len(clips) == 6


def test_every_route_needs_its_own_kind_of_link(thirty, heard):
    """The routes are the server's own list, so one that is added is tried too."""
    app = create_app(Classroom(thirty.folder, read_roster(thirty.folder)), thirty.address)
    seat = thirty.gallery()["Pupil 00"]
    pupil, play, teacher = (
        it.split("/")[-2] for it in (seat["link"], f"{seat['play']}/", thirty.link)
    )
    keys, before, tried = {"s": pupil, "p": play, "t": teacher}, contents(thirty.folder), 0
    for route in (route for route in app.routes if "{token}" in route.path):
        right = keys[route.path[1]]
        path = re.sub(
            r"\{(?!token)(\w+)(:path)?\}",
            lambda it: {"folder": "pupil-01", "ending": "html"}.get(it[1], "me.svg"),
            route.path,
        )
        wrong = {*keys.values(), right[:-1], right.upper(), "pupil-01", "%00"} - {right}
        for token, origin in [
            *((it, None) for it in wrong),
            (right, "null"),
            (right, "http://example.test"),
        ]:
            address = thirty.address + path.replace("{token}", token)
            if origin and right is play:
                continue
            if not hasattr(route, "methods"):
                with (
                    pytest.raises(InvalidStatus),
                    Tab(address.removesuffix("socket"), origin=origin),
                ):
                    pass
                continue
            for method in route.methods:
                headers = {"Origin": origin} if origin else {}
                assert thirty.web.request(method, address, headers=headers).status_code == 403, (
                    method,
                    address,
                )
                tried += 1
    assert tried > 200 and contents(thirty.folder) == before


def test_no_path_or_link_leads_to_a_neighbour_or_the_roster(thirty, heard):
    mine, theirs = (thirty.folder / "movies" / name for name in ("pupil-02", "pupil-03"))
    link, before, said = thirty.links()["Pupil 02"], contents(theirs), []
    (mine / "linked.svg").symlink_to(theirs / "me.svg")
    (mine / "linked.style").symlink_to(theirs / "me.style")
    (mine / "scenes/linked.yaml").symlink_to(theirs / SCENE)
    (mine / "roster.txt").symlink_to(thirty.folder / "roster.json")
    (mine / "sets").symlink_to(theirs / "scenes")
    ways = ("../pupil-03/", "scenes/../../pupil-03/", "..\\pupil-03\\", f"{theirs}/", "sets/../")
    pictures, scenes = ([way + file for way in ways] for file in ("me.svg", SCENE))
    styles = [*(f"{way}me.style" for way in ways), "linked.style"]
    with Listening(link) as tab:
        for name in (*pictures, *styles, "linked.svg", "../../roster.json", "roster.txt"):
            for path in (quote(name, safe=""), quote(quote(name, safe=""), safe="")):
                for address in (
                    f"{link}assets/{path}",
                    f"{link}assets/.clips/{path}|wave",
                    f"{link}assets/.rigs/{path}",
                    f"{thirty.address}/static/{path}",
                ):
                    assert thirty.web.get(address).status_code == 404, address
        for name in (*pictures, "linked.svg"):
            for method in ("POST", "PUT"):
                answer = thirty.web.request(
                    method, f"{link}assets/{quote(name, safe='')}", content=picture("x")
                )
                assert answer.status_code in (400, 409), name
                said.append(answer.text)
            assert tab.ask("rename", kind="asset", old=name, new="taken.svg")["type"] == "failed"
        for name in styles:
            order = {
                "source": "wave",
                "recipe": {"weights": {name: 1}, "intensity": 1, "changes": {}, "raw": False},
            }
            assert "There is no .style" in thirty.web.post(f"{link}motion/clip", json=order).text
        for name in (*scenes, "scenes/linked.yaml", "sets/opening.yaml"):
            assert tab.save(name, {"script": ["end"]})["type"] == "failed", name
            assert tab.ask("save", label="Delete", files={name: {"base": None}})["type"] == "failed"
            assert (
                thirty.web.post(
                    f"{link}zip", content=zip_of({"movie.yaml": "", name: ""})
                ).status_code
                == 400
            )
        for kind, old, new in (
            ("asset", "me.svg", "../pupil-03/new.svg"),
            ("scene", "opening", "../../pupil-03/scenes/new"),
        ):
            tab.ask("rename", kind=kind, old=old, new=new)
        scene = next(file for file in tab.documents if file.startswith("scenes/"))
        tab.save(
            scene,
            {
                "script": [
                    *({"backdrop": name} for name in pictures),
                    {"backdrop": "linked.svg"},
                    "end",
                ]
            },
        )
        tab.until("faults", lambda news: "pupil-03" in json.dumps(news))
        said += [thirty.web.post(f"{link}export/{kind}").text for kind in ("html", "zip", "swf")]
        said += map(
            bytes.decode, unzipped(thirty.web.post(f"{link}export/source").content).values()
        )
        story = ":: Start\n" + "".join(f'<img src="{name}">' for name in pictures)
        drop = {"files": {"a.twee": base64.b64encode(story.encode()).decode()}}
        said.append(thirty.web.post(f"{link}twine", json=drop).raise_for_status().text)
        said += [
            tab.heard,
            *(it.decode() for name, it in contents(mine).items() if not (mine / name).is_symlink()),
        ]
    assert secrets_in("".join(said)) == {"02"}
    assert read_roster(thirty.folder).teacher not in "".join(said)
    assert contents(theirs) == before


def test_an_exported_picture_cannot_draw_in_a_neighbours(thirty, heard):
    mine, theirs = (thirty.folder / "movies" / name for name in ("pupil-04", "pupil-05"))
    link, exports = thirty.links()["Pupil 04"], []
    inner = f'<image href="{theirs / "photo.png"}" width="9" height="9"/>'
    nested = base64.b64encode(picture("").replace("<desc></desc>", inner).encode()).decode()
    both = f'{inner}<image href="data:image/svg+xml;base64,{nested}" width="9" height="9"/>'
    (mine / "me.svg").write_text(picture("").replace("<desc></desc>", both), "utf-8")
    for colour in ("red", "blue"):
        Image.new("RGB", (9, 9), colour).save(theirs / "photo.png")
        exports.append(thirty.web.post(f"{link}export/swf").raise_for_status().content)
    assert exports[0] == exports[1]


def test_a_folder_that_becomes_a_link_opens_nothing_even_in_an_open_tab(thirty, heard):
    mine, theirs = (thirty.folder / "movies" / name for name in ("pupil-06", "pupil-07"))
    seat, before = thirty.gallery()["Pupil 06"], contents(theirs)
    with Listening(thirty.address + seat["link"]) as tab:
        shutil.rmtree(mine)
        mine.symlink_to(theirs)
        assert tab.save("scenes/new.yaml", {})["type"] == "failed"
        assert secrets_in(tab.heard) == {"06"}
    for path in (f"{seat['link']}assets/me.svg", seat["play"]):
        answer = thirty.web.get(thirty.address + path)
        assert (answer.status_code, str(mine) in answer.text) == (400, False)
    assert "is a link" in thirty.gallery()["Pupil 06"]["trouble"] and contents(theirs) == before
    mine.unlink()


def test_a_movie_and_its_history_stay_within_the_disk_allowed(thirty, heard):
    link, folder = thirty.links()["Pupil 08"], thirty.folder / "movies/pupil-08"

    def upload(name):
        return thirty.web.post(f"{link}assets/{name}", content=b"glTF" + os.urandom(700_000))

    with Tab(link) as tab:
        assert [upload(f"{n}.glb").status_code for n in range(3)] == [200, 200, 400]
        assert "may hold 2 MB" in upload("more.glb").text
        assert (
            "500 kB"
            in tab.ask("save", label="Edit", files=tab.edit("scenes/b.yaml", text="#" * 500_000))[
                "reason"
            ]
        )
        for _ in range(6):
            tab.do(
                "save", label="Delete", files={"1.glb": {"base": tab.assets["1.glb"]["version"]}}
            )
            change = upload("1.glb").json()["change"]
            tab.do("history")
        tab.do("revert", changes=[change], label="Undo")
    assert 700_000 < (folder / ".footlights/history.sqlite").stat().st_size < 2_100_000


def test_the_teacher_downloads_every_movie_and_no_link(thirty, heard):
    files = unzipped(thirty.web.get(f"{thirty.link}class.zip").content)
    assert secrets_in(files["pupil-29/movie.yaml"]) == {"29"}
    assert len({name.split("/")[0] for name in files}) >= 29
    assert [name for name in files if "roster" in name or ".footlights" in name] == []
