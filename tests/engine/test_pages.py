from tiny import write_movie

from footlights.engine.inputs import ChooseInput, WordsInput
from footlights.movie.checks import check
from footlights.movie.prose import plain_text

VARIABLES = """
# movie.yaml
variables: {n: 0, bag: [a, b, a]}
"""


def page(show, viewer="player"):
    told = [event for event in show.engine.view(viewer) if event.kind == "prose"]
    return [plain_text([block]) for event in told for block in event.blocks]


def offered(show):
    asks = [event for event in show.engine.view("player") if event.kind == "ask"]
    return {choice.name: choice.label for ask in asks for choice in ask.choices}


def script(*steps, more=""):
    return VARIABLES + "# scenes/a.yaml\nscript:\n" + "".join(f"  - {s}\n" for s in steps) + more


def inline(text):
    return f'{{prose: "{text}", inline: true}}'


def test_inline_prose_is_told_as_one_paragraph(play):
    show = play(script(inline("One "), inline("**two**"), inline(", three."), "prose: Four"))
    assert [event.text for event in show.of("prose")] == ["One two, three.\nFour"]


def test_the_white_space_between_inline_prose_adds_up(play):
    show = play(script(*map(inline, ["a\\n", " b\\n", "\\n", "# c", " d\\n", "e"])))
    assert page(show) == ["a\nb", "c d", "e"]


def test_a_rewrite_tells_the_whole_page_and_which_words_are_new(play):
    part, rewrite = "{part: p, do: {prose: Old}}", "{rewrite: p, do: {prose: New}}"
    show = play(script("prose: Top", part, "prose: Foot", "wait: 1", rewrite, "wait: 1")).wait(31)
    assert (show.of("prose")[-1].text, show.of("prose")[-1].whole) == ("New", True)
    assert page(show) == ["Top", "New", "Foot"]


def test_words_are_rewritten_wherever_they_are_and_a_missing_part_skips_the_steps(play):
    words = f"{{rewrite: cat, words: true, writes: before, do: {inline('fat ')}}}"
    show = play(script("prose: A cat, a cat.", words, "{rewrite: cat, do: {add: {n: 1}}}"))
    assert (page(show), show.variables["n"]) == (["A fat cat, a fat cat."], 0)


def test_a_link_writes_in_its_sentence_and_the_script_goes_on_when_none_is_left(play):
    link = f"{{clickable: box, writes: instead, do: {inline('hat')}}}"
    show = play(script("prose: A [box](#box) sits here.", link, "browse", "end"))
    assert (offered(show), show.ending) == ({"box": "box"}, None)
    show.do(WordsInput("box"))
    assert (page(show), show.ending) == (["A hat sits here."], "a")


def test_a_link_that_can_be_clicked_again_writes_after_what_it_wrote(play):
    link = f"{{clickable: knock, again: true, do: [add: {{n: 1}}, {inline(' {n}')}]}}"
    show = play(script('prose: "[Knock](#knock)."', link, "browse", "end"))
    assert page(show.do(ChooseInput("knock")).do(ChooseInput("knock"))) == ["Knock 1 2."]


def test_links_made_in_a_loop_each_keep_their_own_value(play):
    link = f"{{clickable: it, keep: n, do: {inline('={n}')}}}"
    loop = f"{{while: n < 3, do: [add: {{n: 1}}, {inline('[{bag[n]}](#it) ')}, {link}]}}"
    show = play(script(loop, "browse", "end"))
    assert list(offered(show).values()) == ["a", "b", "a"]
    assert page(show.do(ChooseInput(list(offered(show))[1]))) == ["a b=2 a"]


def test_a_called_scene_writes_in_the_callers_part_and_its_links_outlive_it(play):
    called = """
# scenes/b.yaml
script:
  - {prose: "[out](#out)", inline: true}
  - {clickable: out, do: {end: left}}
"""
    steps = inline("Go "), "part: p", inline("!"), "{rewrite: p, do: {call: b}}", "browse", "end"
    show = play(script(*steps, more=called))
    assert page(show) == ["Go out!"]
    assert show.do(ChooseInput("out")).ending == "left"


def test_a_cue_keeps_browsing_open_and_a_link_that_it_removes_is_no_longer_offered(play):
    cue = "cues:\n  late: {level: 1, do: [wait: 1, rewrite: p, wait: 1]}\n"
    show = play(script("{part: p, do: {prose: Quick}}", "clickable: p", "browse", "end", more=cue))
    assert offered(show) == {"p": "Quick"}
    assert (offered(show.wait(31)), show.ending) == ({}, None)
    assert show.wait(31).ending == "a"


def test_each_player_is_told_only_their_own_page(play):
    show = play("""
        # movie.yaml
        players: [ann, bob]
        # characters/ann.yaml
        picture: box.svg
        # characters/bob.yaml
        picture: box.svg
        # scenes/a.yaml
        script:
          - prose: Both
          - {prose: Secret, for: ann}
        """)
    assert (page(show, "ann"), page(show, "bob")) == (["Both", "Secret"], ["Both"])


BACK = """
# scenes/b.yaml
script:
  - add: {n: 10}
  - prose: "{history()} {scene()}"
  - ask: anyone
    choices:
      undo: {do: undo}
      goto: {do: {goto: "history()[-1]"}}
      lost: {do: [goto: n, wait: 9, end]}
"""
THERE = "add: {n: 1}", "{ask: anyone, choices: {on: {go: b}}}"


def test_undo_begins_the_last_scene_with_the_variables_and_visits_that_it_had(play):
    show = play(script(*THERE, more=BACK)).do(ChooseInput("on")).do(ChooseInput("undo"))
    assert (show.variables["n"], show.engine.snapshot()["visits"]) == (1, {"a": 1, "b": 0})
    assert page(show.do(ChooseInput("on"))) == ["a b"]


def test_goto_goes_on_to_a_worked_out_scene_and_reports_a_name_that_is_none(play):
    show = play(script(*THERE, more=BACK)).do(ChooseInput("on")).do(ChooseInput("goto"))
    assert page(show.do(ChooseInput("on"))) == ["a, b, a b"]
    assert show.do(ChooseInput("lost")).of("problem")[0].message == 'no scene "22".'


def test_the_functions_of_lists_and_text(play):
    holes = [
        "slice(bag, 2, 9)",
        'slice("lamp", 0, 2)',
        'position(bag, "b")',
        'position("lamp", "x")',
        'tally(bag, "a")',
        'tally("banana", "an")',
        "range(3, 1)",
        'upper("é")',
        'lower("Ab")',
    ]
    show = play(script(*(f"prose: '{{{hole}}}'" for hole in holes)))
    assert page(show) == ["b, a", "la", "2", "0", "2", "2", "1, 2, 3", "É", "ab"]


def test_shuffled_gives_every_order(play):
    shows = (play(script("prose: '{shuffled([1, 2, 3])}'"), seed=seed) for seed in range(40))
    assert len({page(show)[0] for show in shows}) == 6


def test_a_script_may_end_on_browse_only_if_it_has_links(tmp_path):
    def problems(*steps):
        return [p.message[:8] for p in check(write_movie(tmp_path, script(*steps))).problems]

    assert problems('prose: "[a](#a)"', "{clickable: a, do: end}", "browse") == []
    assert problems("prose: a", "browse") == ["dead end"]
