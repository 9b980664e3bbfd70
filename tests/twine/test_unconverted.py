import pytest

from footlights.movie.problems import MovieError, Where
from footlights.movie.twine.formats import chapbook, harlowe, sugarcube
from footlights.movie.twine.story import Passage
from footlights.movie.twine.tree import Macro, Text

CASES = {
    "Harlowe": (
        "(set: $a to 2, $b to (current-time:))\n(if: $a is 2)+(font: 'y')[You have $a.]\n"
        "(if: $a is a number)[No ~~more~~.](else:)[Some.]\n"
        "=><=\n|door)[A door.]\n<script>go()</script>(if: (confirm: 'Quit?'))[(goto: 'Yard')]Hey",
        "You have 2.\nNo more.\n\nHey",
        [
            (2, "macro", "(set: $a to 2, $b to (current-time:))"),
            (3, "macro", "(font: 'y')"),
            (4, "macro", "(if: $a is a number)"),
            (4, "style", "~~...~~"),
            (5, "style", "=><="),
            (6, "text", "A door."),
            (7, "script", "<script>go()</script>"),
            (7, "macro", "(if: (confirm: 'Quit?'))"),
        ],
    ),
    "SugarCube": (
        "<<if setup.mine()>>He<<else>>She<</if>> has <<= new Date()>>.\n"
        "<<mine>>@@.red;Red@@<</mine>> <<goto 'Nowhere'>>\n"
        "Ann <<for true>>once<</for>>\n<<script>>var a<</script>><u>End</u>",
        "He has .\nRed\nAnn once\nEnd",
        [
            (2, "macro", "<<if setup.mine()>>"),
            (2, "macro", "<<= new Date()>>"),
            (3, "macro", "<<mine>>"),
            (3, "style", "@@.red;...@@"),
            (3, "macro", "<<goto 'Nowhere'>>"),
            (4, "macro", "<<for true>>"),
            (5, "script", "<<script>>var a<</script>>"),
            (5, "html", "<u>"),
        ],
    ),
    "Chapbook": (
        "hour: now.hour\nconfig.style.page.color: 'red'\n--\n[align center]\n"
        "You wait. {sound effect: 'tick'}\n[CSS]\np {top: 0}",
        "You wait.",
        [
            (2, "macro", "hour: now.hour"),
            (3, "style", "config.style.page.color: 'red'"),
            (5, "macro", "[align center]"),
            (6, "macro", "{sound effect: 'tick'}"),
            (7, "stylesheet", "[CSS]\np {top: 0}"),
        ],
    ),
    "Snowman": (
        '<% if (s.a) { %>Hi\n<div class="b">there</div><% } %>\n\n~~Gone~~ ![map](map.png)',
        "Hi\n\nthere\n\nGone map",
        [
            (2, "script", "<% if (s.a) { %>"),
            (3, "html", '<div class="b">'),
            (3, "script", "<% } %>"),
            (5, "html", "~~"),
            (5, "picture", "map.png"),
        ],
    ),
}


@pytest.mark.parametrize("story_format", CASES)
def test_what_is_left_out_is_listed_and_kept_as_comments_while_its_text_stays(
    passage, story_format
):
    source, prose, listed = CASES[story_format]
    story = passage(story_format, source)
    assert story.play().page == prose
    assert [(n.where.line, n.kind, n.source) for n in story.report.notes] == listed
    lines = (story.folder / "scenes/start.yaml").read_text("utf-8").splitlines()
    comments = "\n".join(line.lstrip()[2:] for line in lines if line.lstrip().startswith("#"))
    for line, kind, written in listed:
        assert f"Unconverted {kind}, story.twee:{line}" in comments
        assert written in comments


def test_passages_that_go_to_each_other_at_once_are_given_a_pause(story):
    imported = story("Harlowe", "(goto: 'B')\n:: B\n(goto: 'Start')", whole=False)
    assert imported.unconverted == [("passage", "B")]
    assert imported.play().wait(2).scene == "B"


@pytest.mark.parametrize(
    "source",
    [
        "(set: $a to " + "(a: " * 95 + ")" * 96,
        "(set: $a to " + "1 + $a + " * 2000 + "1)",
        "(print: " + "(upperfirst: " * 40 + "'a'" + ")" * 41,
        "(for: each _n, " + "1, " * 3000 + ")[a]",
        "(set: $a's b's c's d's e's f's g to 1)",
    ],
    ids=["deep", "long", "doubling", "many", "fields"],
)
def test_an_expression_past_the_limits_is_listed(passage, source):
    assert [kind for kind, _ in passage("Harlowe", source).unconverted] == ["macro"]


def test_logic_that_is_nested_too_deeply_is_refused(passage):
    with pytest.raises(MovieError, match="nested over 25 levels"):
        passage("SugarCube", "<<if $a>>a" * 26 + "<</if>>" * 26)


def test_too_many_conditions_are_refused_before_any_is_converted(passage, monkeypatch):
    monkeypatch.delattr("footlights.movie.twine.importing.convert_all")
    with pytest.raises(MovieError, match="over 3,000 conditions"):
        passage("Harlowe", "(if: $a)[x]" * 9000)


def test_hooks_that_show_each_other_many_times_over_are_refused(passage):
    hooks = "".join(f"|h{n})[{f'(show: ?h{n + 1})' * 6}]" for n in range(12))
    with pytest.raises(MovieError, match="copies in too much"):
        passage("Harlowe", f"{hooks}(show: ?h0)")


def test_an_authors_comment_stays_a_comment(passage):
    story = passage("Harlowe", "<!-- Mend this -->")
    assert "<!-- Mend this -->" in (story.folder / "scenes/start.yaml").read_text("utf-8")


def test_tags_special_passages_scripts_and_stylesheets_are_listed(import_files):
    twee = ":: Start [dark]\n:: StoryBanner\n<<mine>>\n:: Looks [stylesheet]\np {}\n"
    story = import_files({"a.js": "go()", "b.twee": twee})
    assert story.unconverted == [
        ("script", "go()"),
        ("tag", "dark"),
        ("passage", "StoryBanner"),
        ("macro", "<<mine>>"),
        ("stylesheet", "p {}"),
    ]
    assert sorted(story.scenes) == ["Start", "StoryBanner"]
    assert "b.twee:4: p {}" in (story.folder / "movie.yaml").read_text("utf-8")


def test_long_source_goes_in_a_file_that_the_comment_names(import_files):
    code = "go();\n" * 2000
    story = import_files({"s.twee": f":: Start\n:: Code [script]\n{code}"})
    (file,) = story.folder.glob("unconverted/*")
    assert file.read_text("utf-8") == code
    assert f"see unconverted/{file.name}" in (story.folder / "movie.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("story_format", "source"),
    [
        (harlowe, "(if: $a)[(unless: $b)[deep]]"),
        (sugarcube, "<<if $a>><<unless $b>>deep<</unless>><</if>>"),
        (chapbook, "[if $a; unless $b]\ndeep"),
    ],
)
def test_a_macro_holds_its_arguments_and_its_body(story_format, source):
    (outer,) = story_format.parse(Passage("Start", (), source, Where("s.twee", 1), 2))
    (inner,) = outer.body
    assert isinstance(outer, Macro)
    assert (outer.name, outer.arguments) == ("if", ["$a"])
    assert (inner.name, inner.arguments) == ("unless", ["$b"])
    assert Text("deep") in inner.body
