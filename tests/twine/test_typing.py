"""Text boxes and prompts."""

import pytest


@pytest.mark.parametrize(
    ("story_format", "box", "default"),
    [
        ("Harlowe", '(input: bind $name, "=XX=", "Ann")', "Ann"),
        ("Harlowe", '(input-box: 2bind $name, "XX=", 3)', ""),
        ("Harlowe", '(set: $name to (prompt: "Who {else}?", "Ann"))$name', "Ann"),
        ("SugarCube", '<<textbox "$name" "Ann">>', "Ann"),
        ("SugarCube", '<<textarea "$name" "Ann">>', "Ann"),
        ("SugarCube", '<<set $name to prompt("Who?")>>$name', ""),
        ("Chapbook", "{text input for: 'name'}", ""),
    ],
)
def test_what_a_reader_types_is_kept_as_text(story, story_format, box, default):
    shown = "{name}" if story_format == "Chapbook" else "$name"
    imported = story(story_format, f"Name: {box}\n\n[[B]]\n:: B\nHi {shown}!")
    reader = imported.play()
    assert (reader.page, reader.seen("ask")[0].blank.default) == ("Name:", default)
    assert reader.type("''[[Bo]]''").page == "Name: ''[[Bo]]''"
    assert reader.click("B").page == "Hi ''[[Bo]]''!"
    assert imported.play().type("").click("B").page == f"Hi {default}!"


def test_an_answer_that_the_page_checks_can_be_typed_again(story):
    source = '<<textbox "$lock.code" "">> <<button "Try">><<if $lock.code == 42>><<goto "B">><</if>><</button>>\n:: B\nOpen'
    reader = story("SugarCube", source).play().type("7").click("Try")
    assert reader.page == "7 ✎ Try"
    assert reader.click("✎").type("42").click("Try").ending == "B"


def test_a_box_in_a_margin_asks_only_when_clicked(story):
    source = '[[B]]\n:: B\n[[Start]]\n:: StoryCaption\n<<textbox "$note" "none">>'
    assert "milk" in story("SugarCube", source).play().click("✎").type("milk").page


@pytest.mark.parametrize(
    ("story_format", "source", "page"),
    [
        ("SugarCube", '<<numberbox "$n" 3>> <<= $n + 1>>', "20 21"),
        ("SugarCube", '<<textbox "$n" "">> <<= $n * 2>><<if $n > 17>> adult<</if>>', "20 40 adult"),
        ("SugarCube", '<<= parseInt(prompt("How many?"), 10) + parseInt("4.7 m")>>', "24"),
        ("Harlowe", '(print: (num: (prompt: "How many?", "1")) + 1)', "21"),
    ],
)
def test_typed_text_is_read_as_a_number(story, story_format, source, page):
    assert story(story_format, source).play().type("20").page == page


def test_a_prompt_that_might_be_skipped_is_listed(story):
    imported = story("SugarCube", '<<set $a to $a || prompt("Who?")>>', whole=False)
    assert imported.unconverted == [("macro", '<<set $a to $a || prompt("Who?")>>')]
