import unicodedata

import pytest

from footlights.movie.problems import MovieError
from footlights.movie.twine import sources
from footlights.movie.twine.importing import import_twine
from footlights.movie.twine.output import write_folder

TWEE = ":: StoryTitle\nCafé\n\n:: Start\nOne\n(font: 1)[[Café]]\n\n:: Café\nTwo\n"
STORYDATA = """<tw-storydata name="Tom &amp; Ann" startnode="2" format="Harlowe" hidden>
<style type="text/twine-css">p {}</style><script type="text/twine-javascript">a < b</script>
<tw-passagedata pid="1" name="Start" tags="">&amp;lt;3</tw-passagedata><tw-passagedata
pid="2" name="Ann&#39;s " tags="">&lt;b&gt;Hi&lt;/b&gt;
(font: 1) [[Start]]</tw-passagedata></tw-storydata>"""


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.rglob("*.yaml")}


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TWEE,
        TWEE.replace("\n", "\r\n"),
        TWEE.replace("\n", "\r"),
        TWEE.replace(":: ", "::").rstrip(),
        unicodedata.normalize("NFD", TWEE),
    ],
    ids=["bom", "crlf", "cr", "tight", "decomposed"],
)
def test_however_it_was_saved_a_story_gives_the_same_movie(import_files, saved):
    clean, other = import_files({"s.twee": TWEE}), import_files({"s.twee": saved})
    assert (clean.report.title, clean.ways()) == ("Café", [("Café", "Café")])
    assert contents(other.folder) == contents(clean.folder)


def test_headers_have_escapes_tags_and_metadata(import_files):
    twee = ':: Start\n\\:: text [[a [1] {b} \\]]\n:: a \\[1\\] \\{b\\} \\\\ [x y] {"size":"1,1"}\n'
    story = import_files({"s.twee": twee})
    assert story.prose().startswith(":: text")
    assert sorted(story.scenes) == ["Start", "a [1] {b} \\"]
    assert {("tag", "x"), ("tag", "y")} <= set(story.unconverted)


def test_a_story_can_be_several_files_or_their_folder(import_files):
    files = {"a.twee": ":: Start\n[[End]]", "more/b.tw": ":: End\n", "built.html": STORYDATA}
    by_folder, by_name = import_files(files), import_files(files, "a.twee", "more/b.tw", "a.twee")
    assert by_folder.ways() == by_name.ways() == [("End", "End")]
    assert by_folder.unconverted == by_name.unconverted == []


@pytest.mark.parametrize(
    "page",
    ["{}", "<!DOCTYPE html><script>a = '<tw-storydata>'</script><body>{}<script>b()</script>"],
)
def test_html_is_read_bare_or_published(import_files, page):
    story = import_files({"s.html": page.format(STORYDATA)}, "s.html")
    assert (story.report.title, story.report.start) == ("Tom & Ann", "Ann's ")
    assert (story.prose("Ann's "), story.prose("Start")) == ("**Hi**", r"\<3")
    assert [(note.where.line, note.source) for note in story.report.notes] == [
        (2, "p {}"),
        (2, "a < b"),
        (5, "(font: 1)"),
    ]


def test_file_names_are_safe_and_distinct_on_windows_and_macos(import_files):
    names = [
        "Start",
        "start",
        "START.",
        "CON",
        "../a/b",
        "a:b?",
        "?",
        "!",
        "é" * 300,
        "扉",
        "a-b-2",
    ]
    story = import_files({"s.twee": "".join(f":: {name}\n" for name in names)})
    assert sorted(story.scenes) == sorted(names)
    assert {file.stem for file in story.folder.glob("scenes/*")} == {
        *("start", "start-2", "start-3", "con-2", "a-b", "a-b-2", "a-b-2-2"),
        *("scene", "scene-2", "e" * 40, "扉"),
    }


def test_faults_that_lose_no_passage_are_listed(import_files):
    twee = "Stray\n:: Start {oops}\nA\n:: Start\nA\n:: StoryData\n{\nstart}"
    notes = import_files({"s.twee": twee}).report.notes
    assert [(note.where.line, note.kind) for note in notes] == [
        (1, "text"),
        (2, "text"),
        (4, "passage"),
        (8, "passage"),
    ]


def test_the_start_can_be_given(import_files):
    assert import_files({"s.twee": ":: A\n:: Start"}, start="A").report.start == "A"


def story_in(story_format, text):
    return f':: StoryData\n{{"format": "{story_format}"}}\n:: Start\n{text}'


REFUSED = {
    "empty": (" \n", 1, "is empty"),
    "binary": (b"\x89PNG\0\0", 1, "binary or UTF-16"),
    "utf-16": (TWEE.encode("utf-16"), 1, "save it as UTF-8"),
    "latin-1": (TWEE.encode("latin-1"), 2, "not UTF-8"),
    "prose": ("Once upon a time", 1, "holds no passages"),
    "title only": (":: StoryTitle\nA", 1, "has no passages"),
    "no name": (":: Start\n:: [tag]", 2, "has no name"),
    "bad header": (":: Start\n\n:: Room [1] east", 3, "cannot read this passage's header"),
    "twins": (":: Start\nA\n:: Start\nB", 3, 'another passage called "Start", at .*story:1'),
    "no start": (":: A\n", 1, '--start "A"'),
    "wrong start": (':: Hall\n:: StoryData\n{"start": "Hal"}', 2, 'Did you mean "Hall"'),
    "start in bad data": (':: A\n:: StoryData\n{\n"start": A}', 4, "not a JSON object"),
    "other page": ("<html><p>Hello", 1, "no Twine 2 story"),
    "twine 1": ('<html><div tiddler="Start">', 1, "Twine 1"),
    "archive": (f"{STORYDATA}\n{STORYDATA}", 6, "archive of several stories"),
    "cut short": (STORYDATA[:-50], 4, "stops before"),
    "long passage": (":: Start\n" + "a" * 200_001, 1, "over 200,000 characters"),
    "deep hooks": (story_in("Harlowe", "(if: $a)[" * 5000), 4, "over 100 levels"),
    "deep calls": (story_in("Harlowe", "(a:" * 5000), 4, "over 100 levels"),
    "deep macros": (story_in("SugarCube", "<<if>>" * 5000 + "<</if>>"), 4, "over 100 levels"),
    "deep quotes": (story_in("Snowman", ">" * 5000 + " lost"), 4, "nested too deeply"),
    "deep brackets": (story_in("Chapbook", "![" * 5000), 4, "over 100 levels"),
    "many passages": ("".join(f"::{n}\n" for n in range(10_001)), 10_001, "over 10,000 passages"),
    "never closed": (story_in("SugarCube", "<!--" * 40_000), 4, "never closed"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_bad_input_is_refused_with_its_place_and_writes_nothing(import_files, tmp_path, case):
    content, line, message = REFUSED[case]
    with pytest.raises(MovieError, match=f"story:{line}: .*{message}"):
        import_files({"story": content}, "story")
    assert list(tmp_path.glob("movie*")) == []


def test_a_missing_file_and_a_folder_with_no_story_are_refused(import_files):
    with pytest.raises(MovieError, match=r"gone\.twee:1: cannot read this file"):
        import_files({}, "gone.twee")
    with pytest.raises(MovieError, match="folder holds no story"):
        import_files({"notes.txt": "a"})


def test_two_published_stories_are_not_mixed(import_files):
    with pytest.raises(MovieError, match=r"b\.html:3: this is a second story"):
        import_files({"a.html": STORYDATA, "b.html": STORYDATA})


def test_the_size_limit_counts_all_the_files(import_files, monkeypatch):
    monkeypatch.setattr(sources, "MAX_MEGABYTES", 1)
    with pytest.raises(MovieError, match=r"b\.twee:1: the story is over the limit of 1 MB"):
        import_files({"a.twee": "\n" * 600_000, "b.twee": "\n" * 600_000})


def test_only_an_empty_folder_is_written_into(tmp_path):
    story, folder = tmp_path / "s.twee", tmp_path / "movie"
    story.write_text(TWEE, "utf-8")
    folder.mkdir()
    import_twine([story], folder)
    before = contents(folder)
    for taken in (folder, story):
        with pytest.raises(MovieError, match="new or empty folder"):
            import_twine([story], taken)
    assert contents(folder) == before != {}


def test_a_failure_while_writing_leaves_nothing_behind(tmp_path):
    files = {"scenes/a.yaml": "a", "pictures/b.png": tmp_path / "gone.png"}
    with pytest.raises(MovieError, match=r"gone\.png:1: cannot write the movie"):
        write_folder(tmp_path / "new" / "movie", files)
    assert list(tmp_path.iterdir()) == []
