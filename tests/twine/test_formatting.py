import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

CONVERTED = {
    "Harlowe": [
        ("''a'' //b// **c** *d* ***e***", "**a** _b_ **c** _d_ **_e_**"),
        ('(text-style: "bold")[a]', "**a**"),
        (
            "##Title\ntext\n---\n* a\n** b\n0. c\n0. d",
            "# Title\n\ntext\n\n---\n\n- a\n- b\n\n1. c\n2. d",
        ),
        ("a\nb\n\n\n\nc", "a\nb\n\nc"),
        ("a \\\nb\n\\ c", "a b c"),
        ("{a\n   b<br>c}\n{=d\ne", "a b\nc\nd e"),
        ("``(set: `$a`) {b}``", r"(set: \`$a\`) {{b}}"),
        (
            "2 * 3 * 4, $5, a_b, ____, [sic], :] and //open",
            r"2 \* 3 \* 4, $5, a\_b, \_\_\_\_, \[sic\], :\] and //open",
        ),
        ("1. not a list\n> nor a quote (see: this", "1\\. not a list\n\\> nor a quote (see: this"),
        ("&lt;b&gt; &amp;amp; &eacute; a<!-- note -->b", r"\<b> \&amp; é ab"),
        ("<h2>A</h2><ol start=3><li>b</li>\n<li><i>c</i></li></ol>d", "# A\n\n3. b\n4. _c_\n\nd"),
        ('(print: "a //b//")', "a _b_"),
    ],
    "SugarCube": [
        ("''a'' //b// a*b*", r"**a** _b_ a\*b\*"),
        ("!!Title\n*a\n#b\n>c\n----\nd--e", "# Title\n\n- a\n\n1. b\n\n> c\n\n---\n\nd—e"),
        ("a \\  \nb\n  \\ c", "a b c"),
        ("<<nobr>>a\n\n!b<</nobr>>\nc", "a !b\nc"),
        ('"""$a //b//""" <nowiki><<c>></nowiki> {{{$d}}} $$e', r"$a //b// \<\<c>> $d $e"),
        ("a/* <<b>> */c/% d %/", "ac"),
        ("{a} [b] (c: d) << e ====", r"{{a}} \[b\] (c: d) \<< e ===="),
        ("<blockquote>a<p>b</p></blockquote>c<hr>", "> a\n\n> b\n\nc\n\n---"),
    ],
    "Chapbook": [
        ("# A\n_b_ __c__\n\n***\n\n2. d\n3. e", "# A\n\n_b_ **c**\n\n---\n\n2. d\n3. e"),
        ("a\n[note]\n[[Hall]]\n[continue]\nb", "a\n\nb"),
        (
            "{two words} \\{a} `*b*`\n\\[not a modifier]",
            "{{two words}} {{a}} \\*b\\*\n\\[not a modifier\\]",
        ),
    ],
    "Snowman": [
        (
            "Title\n===\n> a *b*\n\n<p><strong>c</strong> &copy;</p>",
            "# Title\n\n> a _b_\n\n**c** ©",
        ),
        ("[Ann]: Hello", r"\[Ann\]: Hello"),
        ("$a ''b'' {c} /* d */ (e: f)", "$a ''b'' {{c}} (e: f)"),
        ("[a](https://a.example)\n\n```\n*b*\n```", "[a](https://a.example)\n\n> \\*b\\*"),
    ],
}


@pytest.mark.parametrize(
    ("story_format", "source", "prose"),
    [(name, *case) for name, cases in CONVERTED.items() for case in cases],
)
def test_formatting_is_converted_and_the_rest_is_escaped(passage, story_format, source, prose):
    story = passage(story_format, source)
    assert story.prose() == prose
    assert story.unconverted == []


@pytest.mark.parametrize(
    ("source", "story_format"),
    [
        ("(set: $a to 1)", "Harlowe"),
        ("<<set $a to 1>>", "SugarCube"),
        ("a: 1\n--\nText", "Chapbook"),
        ("<% s.a = 1 %>", "Snowman"),
        ("Only words (and: these).", "Snowman"),
    ],
)
def test_a_story_that_names_no_format_is_known_by_its_markup(import_files, source, story_format):
    report = import_files({"story.twee": f":: Start\n{source}"}).report
    assert (report.story_format, report.guessed) == (story_format, True)


def test_the_nobr_tag_joins_a_sugarcube_passage(import_files):
    story = import_files({"s.twee": ':: StoryData\n{"format":"SugarCube"}\n:: Start [nobr]\na\nb'})
    assert (story.prose(), story.unconverted) == ("a b", [])


SCRAPS = [
    *"[]{}()<>|*_`\\\"'\n #!=$&;:,",
    *["[[", "]]", "[[Hall]]", "->", "][", "(if:", "(link:'a')[", "(goto:'Hall')", "|a>", "<a|"],
    *[
        "<<if>>",
        "<</if>>",
        "<<link ",
        "<<print ",
        ">>",
        "[img[",
        "@@",
        "''",
        "//",
        "/*",
        "<%",
        "%>",
    ],
    *[
        "<b>",
        "<li>",
        "<h1>",
        "<a data-passage=Hall>",
        "</a>",
        "<img src=a>",
        "http://a",
        "&#xe000;",
    ],
    *["\n--\n", "\n[if a]\n", "{link to:", "'Hall'", "{a}", "word", "\ue000", "\x07"],
]


@pytest.mark.parametrize("story_format", CONVERTED)
@settings(max_examples=40)
@given(st.lists(st.sampled_from(SCRAPS), min_size=5, max_size=25))
def test_any_jumble_of_markup_gives_a_movie_that_plays(passage, story_format, scraps):
    story = passage(story_format, "".join(scraps).replace("::", ":-"))
    reader = story.play()
    assert reader.links or reader.ending
