import base64
import io

import pytest
from PIL import Image


def png(colour):
    stream = io.BytesIO()
    Image.new("RGB", (2, 2), colour).save(stream, "PNG")
    return stream.getvalue()


@pytest.mark.parametrize(
    ("story_format", "source"),
    [
        ("Harlowe", '<img src="art/Old%20Map.PNG?v=2" alt="A map">'),
        ("SugarCube", "[img[A map|art/Old Map.PNG]]"),
        ("Chapbook", "{embed image: 'art/Old Map.PNG', alt: 'A map'}"),
        ("Snowman", "![A map](./art/Old%20Map.PNG)"),
    ],
)
def test_a_picture_beside_the_story_is_copied_in(passage, story_format, source):
    story = passage(story_format, source, {"art/Old Map.PNG": png("red")})
    assert (story.prose(), story.unconverted) == ("![A map](pictures/old-map.png)", [])
    assert (story.folder / "pictures/old-map.png").read_bytes() == png("red")


def test_pictures_with_one_name_stay_apart_and_each_is_copied_once(passage):
    files = {"a/map.png": png("red"), "b/map.png": png("blue")}
    story = passage("SugarCube", "[img[a/map.png]] [img[b/map.png]] [img[a/map.png]]", files)
    assert story.prose() == "![](pictures/map.png) ![](pictures/map-2.png) ![](pictures/map.png)"
    assert (story.folder / "pictures/map-2.png").read_bytes() == png("blue")


@pytest.mark.parametrize(
    "source",
    [
        "[img[In|map.png][Hall]]",
        '[[<img src="map.png" alt="In">->Hall]]',
        "<<link [img[In|map.png][Hall]]>><</link>>",
    ],
)
def test_a_picture_can_be_a_link(passage, source):
    story = passage("SugarCube", source, {"map.png": png("red")})
    assert (story.prose(), story.ways()) == ("[![In](pictures/map.png)](#in)", [("In", "Hall")])


@pytest.mark.parametrize(
    ("story_format", "source"),
    [
        ("SugarCube", "<<set $p to 'b.png'>>[img[$p]]<<set $p to 'a.png'>>"),
        ("SugarCube", """<<set $p to 'b'>><img @src="$p + '.png'">"""),
        ("Harlowe", """(set: $p to 'b')(print: '<img src="' + $p + '.png">')"""),
    ],
)
def test_a_picture_that_a_variable_names_comes_along(passage, story_format, source):
    story = passage(story_format, source, {"a.png": png("red"), "b.png": png("blue")})
    (prose,) = story.play().seen("prose")
    assert [span.picture for span in prose.blocks[0].spans] == ["pictures/b.png"]
    assert story.unconverted == []


def test_an_embedded_picture_becomes_a_file(import_files):
    address = f"data:image/png;base64,{base64.b64encode(png('red')).decode()}"
    twee = f':: Start\n[img[map]] <img src="{address}">\n:: map [Twine.image]\n{address}'
    story = import_files({"story.twee": twee})
    assert story.prose() == "![](pictures/picture.png) ![](pictures/picture.png)"
    assert (story.folder / "pictures/picture.png").read_bytes() == png("red")


def test_a_picture_on_the_web_becomes_a_link(passage):
    story = passage("Harlowe", '<img src="https://a.example/map.png" alt="A map">')
    assert story.prose() == "[Picture: A map](https://a.example/map.png)"
    assert story.unconverted == [("picture", "https://a.example/map.png")]


@pytest.mark.parametrize("address", ["../private.png", "gone.png", "story.twee", "broken.png"])
def test_a_picture_that_cannot_be_used_is_listed_and_described(passage, tmp_path, address):
    (tmp_path / "private.png").write_bytes(png("red"))
    story = passage("Harlowe", f'<img src="{address}" alt="A map">', {"broken.png": "words"})
    assert (story.prose(), story.unconverted) == ("A map", [("picture", address)])
    assert not (story.folder / "pictures").exists()
