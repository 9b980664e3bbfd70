import pytest

FORMATS = ["Harlowe", "SugarCube", "Chapbook", "Snowman"]


@pytest.mark.parametrize("story_format", FORMATS)
def test_every_format_has_the_four_bracket_forms(passage, story_format):
    story = passage(story_format, "Go [[Hall]], [[in|Hall]], [[out->Yard]] or [[Yard<-away]].")
    assert story.prose() == "Go [Hall](#hall), [in](#in), [out](#out) or [away](#away)."
    assert story.ways() == [("Hall", "Hall"), ("in", "Hall"), ("out", "Yard"), ("away", "Yard")]
    assert story.unconverted == []


@pytest.mark.parametrize(
    ("story_format", "source", "label"),
    [
        ("Harlowe", "[[a->b->Hall]]", "a->b"),
        ("Harlowe", "[[Hall<-a<-b]]", "a<-b"),
        ("Harlowe", "[[[Hall]]]", "Hall"),
        ("Harlowe", "[[//Hall//]]", "Hall"),
        ("Harlowe", "[[''in'' now->Hall]]", "in now"),
        ("Harlowe", "[[in [really]->Hall]]", "in [really]"),
        ("Harlowe", "[[sad :[ face->Hall]]", "sad :[ face"),
        ("Harlowe", '(link-goto: "in, now", "Hall")', "in, now"),
        ("Harlowe", "(Link_GoTo: 'Hall')", "Hall"),
        ("Harlowe", '(link: "in")[\n  (go-to: "Hall")\n]', "in"),
        ("SugarCube", "[[ in -> Hall ]]", "in"),
        ("SugarCube", '[[in|"Hall"]]', "in"),
        ("SugarCube", '<<link "in >> now" "Hall">><</link>>', "in >> now"),
        ("SugarCube", "<<button [[Ann's way|Hall]]>><</button>>", "Ann's way"),
        ("SugarCube", "<<link 'in'>><<goto 'Hall'>><</link>>", "in"),
        ("SugarCube", '<a data-passage="Hall">in <b>now</b></a>', "in now"),
        ("SugarCube", "<button data-passage='Hall'>in</button>", "in"),
        ("Chapbook", "{link to: 'Hall', label: 'in, now'}", "in, now"),
        ("Chapbook", '{link to: "Hall"}', "Hall"),
        ("Chapbook", "> [[*in*->Hall]]", "in"),
        ("Snowman", '<a href="javascript:void(0)" data-passage="Hall">in</a>', "in"),
    ],
)
def test_a_link_in_any_form_becomes_a_choice(passage, story_format, source, label):
    story = passage(story_format, source)
    assert story.ways() == [(label, "Hall")]
    assert story.unconverted == []


@pytest.mark.parametrize(
    ("story_format", "source", "listed"),
    [
        ("SugarCube", "[[in|Hall][ring()]]", ("macro", "ring()")),
        ("SugarCube", '<<link "in" "Hall">><<ring>><</link>>', ("macro", "<<ring>>")),
        ("SugarCube", "<<choice [[in|Hall]]>>", ("macro", "<<choice [[in|Hall]]>>")),
        ("SugarCube", "<<mine [[in|Hall]]>>", ("macro", "<<mine [[in|Hall]]>>")),
        ("Snowman", "<b onclick=story.show('Hall')>in", ("html", "<b onclick=story.show('Hall')>")),
        ("Harlowe", '(link: "in")+(t8n: "a")[(goto: "Hall")]', ("macro", '(t8n: "a")')),
        ("Harlowe", '(t8n: "fade")[[in->Hall]]', ("macro", '(t8n: "fade")')),
        ("Harlowe", '(mine: "[[in->Hall]]", "")', ("macro", '(mine: "[[in->Hall]]", "")')),
    ],
)
def test_a_link_still_leads_on_when_what_goes_with_it_is_listed(
    passage, story_format, source, listed
):
    story = passage(story_format, source)
    assert story.ways() == [("in", "Hall")]
    assert story.unconverted == [listed]


def test_links_that_close_a_passage_become_buttons(passage):
    story = passage(
        "Harlowe", "[[Hall]]\nWhere to?\n[[left->Hall]] | [[right->Yard]]\n\n* [[Yard]]"
    )
    assert story.prose() == "[Hall](#hall)\nWhere to?"
    assert [label for label, _ in story.ways()] == ["Hall", "left", "right", "Yard"]


def test_a_label_can_be_said_only_if_it_is_a_few_words_that_no_other_choice_has(passage):
    story = passage("Harlowe", "[[Go in->Hall]] [[→->Hall]] [[door->Hall]] [[Door->Yard]]")
    choices = story.scenes["Start"]["script"][-1]["choices"].values()
    assert [choice.get("words") for choice in choices] == ["Go in", None, None, None]


@pytest.mark.parametrize("story_format", FORMATS)
def test_web_addresses_become_web_links(passage, story_format):
    source = '[[a->https://a.example/x_(y)]] <a href="http://b.example/?p&copy=1">b</a> http://c.example.'
    story = passage(story_format, source)
    assert story.prose() == (
        "[a](https://a.example/x_%28y%29) [b](http://b.example/?p&copy=1) "
        "[http://c.example](http://c.example)."
    )
    assert (story.ways(), story.unconverted) == ([], [])


def test_a_link_to_a_missing_passage_is_reported_and_kept_as_text(passage):
    story = passage("Harlowe", "Go\n[[inside->Hal]].")
    (note,) = story.report.notes
    assert (story.prose(), story.ways()) == ("Go\ninside.", [])
    assert (note.where.line, note.passage, story.report.missing_targets) == (3, "Start", {"Hal"})
    assert 'Did you mean "Hall"?' in note.reason


@pytest.mark.parametrize("target", ["mine()", "mailto:ann@a.example"])
def test_a_target_that_is_no_passage_name_is_listed_but_not_called_missing(passage, target):
    story = passage("SugarCube", f"[[on|{target}]]")
    assert (story.prose(), story.unconverted) == (
        "on",
        [("macro" if "(" in target else "link", target)],
    )
    assert story.report.missing_targets == set()


def test_links_in_comments_and_verbatim_text_lead_nowhere(passage):
    story = passage("Harlowe", "<!-- [[Hall]] -->`[[Yard]]`")
    assert (story.prose(), story.ways()) == (r"\[\[Yard\]\]", [])


def test_a_text_box_that_leads_on_is_offered_as_a_button(passage):
    assert passage("SugarCube", '<<textbox "$name" "" "Hall">>').ways() == [("Hall", "Hall")]


def test_links_beyond_what_a_question_holds_are_listed(passage):
    story = passage("Harlowe", " ".join(f"[[door {n}->Hall]]" for n in range(201)))
    assert len(story.ways()) == 200
    assert story.unconverted == [("link", "Hall")]
    assert story.prose().endswith(") door 200")
