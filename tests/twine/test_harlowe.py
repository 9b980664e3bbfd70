import pytest

SHOWN = [
    (
        "(rotated: -1, 1, 2, 3); (rotated: 1, ...(a: 1, 2, 3)); (reversed: 1, 2)",
        "2, 3, 1; 3, 1, 2; 2, 1",
    ),
    ("(set: $s to '| ', $k to false)$s[[Start]] $s[x]$k[[Start]]", "| Start | x"),
    ("(set: $m to '')(for: each _r, 1, 2)[(set: $m to it + '&num;' + '<br>')]$m.", "#\n#\n."),
    (
        "(set: $n to 0)[(display: 'B')]<b|\n:: B\n(set: $n to it + 1)$n(if: $n < 3)[(display: 'B')]",
        "123",
    ),
    ("(set: $a to 1)(set: $a to it + 2, $b to $a * 2)$a $b", "3 6"),
    ("(put: 4 into $a)(put: it + 1 into $a)(set: $a += 1)$a", "6"),
    ("(set: _t to 'x')_t and $unset and _plain_", "x and 0 and _plain_"),
    ("(set: $a = 2)A (if: $a is 2)[two](else:)[other] B.", "A two B."),
    ("(if: false)[a] (else-if: 1 is not 1)[b]\n(elseif: 2 >= 2)[c](else:)[d]", "c"),
    ("(if: false)[a] between (else:)[b]", "between b"),
    ("(if: true)[a] between (else:)[b]", "a between"),
    ("(unless: $a)[no](unless: true)[yes]", "no"),
    ("(if: $a is 0)[unset](if: $b is false)[false](set: $b to true)", "unset"),
    ("(set: $a to 3)(if: $a > 1 and < 5)[a](if: $a is > 2 and it is 3)[b]", "ab"),
    ("(set: $a to 3)(if: $a is 1 or 2)[a](if: $a is 1 or 3)[b]", "b"),
    ("(set: $k to true, $j to false)$k[a]$j[b](else:)[c]", "ac"),
    ("(if: false)+(text-style: 'bold')[a](else:)[b]", "b"),
    ("(set: $l to (a: 'x', 'y', 'z'))(print: $l's 1st + $l's last + 2ndlast of $l)", "xzy"),
    ("(set: $l to (a: 5, 6), $n to 2)(print: $l's ($n) + $l's length + ($n - 1) of $l)", "13"),
    ("(set: $l to (a: 1, 2, 3))(set: $l's 2nd to 9, $l's last to 7)$l", "1, 9, 7"),
    ("(set: $l to it + (a: 'x'))(if: $l contains 'x' and 'y' is not in $l)[ok]", "ok"),
    ("(set: $l to (a: 1, 2) - (a: 1))(if: $l does not contain 1)[$l]", "2"),
    ("(set: $l to (a: 1, 2))(if: $l contains 1 and 3)[a](if: any of $l > 1)[b]", "b"),
    ("(set: $l to (a: 1, 2))(if: $l contains all of (a: 2, 1))[a](if: all of $l > 1)[b]", "a"),
    ("(set: $l to (a: 4, 5, 6))(move: $l's 1st into $x)$x; $l", "4; 5, 6"),
    (
        "(set: $l to (a: 4, 5, 6))(print: $l's 2ndto3rd) (print: $l[0]) (print: $l.length)",
        "5, 6 4 3",
    ),
    ("(print: (find: _n where _n > 1, 1, 2, 3)) (print: (altered: via it * 2, 1, 2))", "2, 3 2, 4"),
    ("(print: (count: (a: 1, 1), 1)) (max: ...(a: 3, 8)) (min: 4, 2) (ceil: 1.2)", "2 8 2 2"),
    ("(upperfirst: 'ann') (lowercase: 'B') (str: 1, 'x') (joined: '-', 1, 2)", "Ann b 1x 1-2"),
    ("(print: 'lamp''s 1st) (cond: false, 'a', true, 'b', 'c') (nth: 3, 'x', 'y')", "l b x"),
    ("(set: $p to (dm: 'hp', 5, 'name', 'Al'))(set: $p's hp to it - 1)(print: $p's hp)", "4"),
    ("(set: $p to (dm: 'a b', 1), $q to $p)(set: $q's 'a b' to 2)(print: 'a b' of $p)", "1"),
    ("(set: $p to (dm: 'a', 1, 'b', 2), $k to 'b')(set: $p's ($k) to 7)(print: $p's b)", "7"),
    ("(set: $p to (dm:))(if: $p contains 'k')[a](set: $p's k to 0)(if: $p contains 'k')[b]", "b"),
    ("(set: $p to (dm: 'b', 2, 'a', 1))(for: each _k, ...(datanames: $p))[_k]", "ab"),
    ("(set: $m to (a: (a: 1, 2), (a: 3, 4)), $y to 2)(print: $m's ($y)'s 1st)", "3"),
    (
        "(set: $l to (a: (dm: 'n', 'x'), (dm: 'n', 'y')))(for: each _i, ...$l)[(print: _i's n)]",
        "xy",
    ),
    ("Count (for: each _n, ...(range: 1, 3))[_n, ]done.", "Count 1, 2, 3, done."),
    ("(for: _n where _n > 1, 1, 2, 3)[(for: each _m, 'a', 'b')[_n(print: _m)]]", "2a2b3a3b"),
    ("(set: $s to '//hi// $n', $n to 2)$s!", "hi 2!"),
    ("(set: $n to 2)(print: '**' + (str: $n) + '** left')", "2 left"),
    ('(set: $s to "Ann\'s \\"{x}\\"")(print: $s\'s length)', "11"),
    ("(set: $if to 1, $A to 2, $a to 3)$if$A$a", "123"),
    ("[old]<h| word(replace: ?h)[new](append: ?H)[er](prepend: 'word')[a ]", "newer a word"),
    ("A |h)[secret ]B(show: ?h)|g>[ gone](hide: ?g)", "A secret B"),
    ("{\n(set: $a to 1)\n(if: $a is 1)[\none\n]\n}\ntwo", "one\ntwo"),
    ("* (if: true)[a] b\n* c\n#(if: true)[Title]\ntext", "a b\n\nc\n\nTitle\n\ntext"),
    ("(if: visits is 1 and (history:)'s length is 0)[(print: (passage:)'s name)]", "Start"),
]


@pytest.mark.parametrize(("source", "page"), SHOWN)
def test_what_a_passage_shows(story, source, page):
    assert story("Harlowe", source).play().page == page


CLICKED = [
    ("A (link: 'b')[c] d.", ["b"], "A c d.", []),
    ("A (link-reveal: 'b')[ c] d.", ["b"], "A b c d.", []),
    ("(link-repeat: 'b')[(set: $n to it + 1)$n]", ["b", "b"], "b12", ["b"]),
    ("(link-rerun: 'b')[(set: $n to it + 1)$n]", ["b", "b"], "b2", ["b"]),
    ("(link: 'a')[(link: 'b')[c]]", ["a"], "b", ["b"]),
    ("A cat. (click: 'cat')[Purr.] End.", ["cat"], "A cat. Purr. End.", []),
    ("(if: true)[(click: ?c)[Purr. ]]A [cat]<c|.", ["cat"], "Purr. A cat.", []),
    ("(if: false)[(click: ?c)[Purr. ]]A [cat]<c|.", [], "A cat.", []),
    ("A |c>[cat].(click-replace: ?c)[dog]", ["cat"], "A dog.", []),
    ("A cat.(click-append: 'cat')[fish](click-prepend: 'A')[Oh. ]", [0, 0], "Oh. A catfish.", []),
    ("(link-show: 'more', ?m)|m)[ text]", ["more"], "more text", []),
    ("(for: each _x, 'a', 'b')[(link: _x)[got _x] ]", ["a"], "got a b", ["b"]),
    ("Old (link: 'turn')[(replace: ?passage)[New]]", ["turn"], "New", []),
    ("(cycling-link: bind $c, 'red', 'blue') (link: 'x')[$c]", ["red", "x"], "blue blue", ["blue"]),
]


@pytest.mark.parametrize(("source", "clicks", "page", "links"), CLICKED)
def test_what_clicks_make_of_a_page(story, source, clicks, page, links):
    reader = story("Harlowe", source).play().click(*clicks)
    assert (reader.page, reader.links, reader.ending) == (page, links, None if links else "Start")


@pytest.mark.parametrize(
    "source",
    [
        "(set: $to to 'Far')[[on->$to]]",
        "(set: $to to 'F')(link-goto: 'on', $to + 'ar')",
        "(link: 'on')[(set: $a to 1)(go-to: (either: 'Far', 'Far'))]",
        "(link-reveal-goto: 'on', 'Far')[(set: $a to 1)]",
        "Go on. (click-goto: 'on', 'Far')",
        "(if: true)[[on->Far]](if: false)[[off->Start]]",
        "(set: $l to '[[on->Far]]')$l",
        "(set: $p to 'Far')(print: '[[on->' + $p + ']]')",
        "(display: 'Ways')\n:: Ways\n[[on->Far]]",
        "(set: $p to 'Ways')(display: $p)\n:: Ways\n[[on->Far]]",
        "[[on->Hop]]\n:: Hop\n(if: true)[(goto: 'Far')]Never",
    ],
)
def test_ways_to_another_passage(story, source):
    reader = story("Harlowe", f"{source}\n:: Far\nThere.").play()
    assert reader.links == ["on"]
    assert (reader.click("on").page, reader.ending) == ("There.", "Far")


def test_random_picks_give_each_value(story):
    imported = story("Harlowe", "(either: 'a', '//b//')(random: 1, 2)(print: (a: 3, 4)'s random)")
    pages = {imported.play(seed).page for seed in range(60)}
    assert pages == {a + b + c for a in "ab" for b in "12" for c in "34"}


def test_startup_runs_once_and_headers_and_footers_frame_each_page(story):
    reader = story(
        "Harlowe",
        """[[Bag]] [[Start]]
:: Bag [menu]
Empty. (link-goto: "back", (history:)'s last)
:: Setup [startup]
(set: $n to 5)
:: Top [header]
(set: $n to it + 1)Turn $n
:: Foot [footer]
(unless: (passage:)'s tags contains "menu")[(if: (history:) contains "Bag")[Seen.]]""",
    ).play()
    assert reader.page == "Turn 6"
    assert reader.click("Bag").page == "Turn 7\n\nEmpty. back"
    assert reader.click("back").page == "Turn 8\n\nSeen."


def test_undo_takes_back_what_a_passage_set(story):
    reader = story("Harlowe", "$n [[Shop]]\n:: Shop\n(set: $n to 9)(link-undo: 'back')").play()
    assert reader.click("Shop", "back").page == "0 Shop"


def test_a_passage_that_is_both_shown_and_visited_has_the_footer_once(story):
    twee = "A (display: 'B') C\n:: B\n(print: visits) [[B]]\n:: Foot [footer]\nfoot"
    reader = story("Harlowe", twee).play()
    assert reader.page == "A 1 B C\n\nfoot"
    assert reader.click("B").page == "1 B\n\nfoot"


@pytest.mark.parametrize(
    "timer",
    [
        "(after: 2s)[(goto: 'Late')]",
        "(live: 2000ms)[(stop:)(goto: 'Late')]",
        "(live: 0.5s)[(set: $n to it + 1)(if: $n is 4)[(goto: 'Late')]]",
        "(event: when time > 2s)[(goto: 'Late')]",
        "(display: 'Clock')\n:: Clock\n(after: 2s)[(goto: 'Late')]",
    ],
)
def test_a_timed_jump_leaves_the_links_open_until_it_comes(story, timer):
    reader = story("Harlowe", f"[[Soon]]{timer}\n:: Soon\n:: Late").play()
    assert reader.wait(1.8).links == ["Soon"]
    assert reader.wait(0.5).ending == "Late"


def test_a_live_hook_changes_in_its_sentence_until_it_stops(story):
    source = "In (live: 1s)[(set: $n to it + 1)$n(if: $n is 2)[(stop:)]] s."
    reader = story("Harlowe", source).play()
    assert [reader.wait(1).page for _ in range(3)] == ["In 1 s.", "In 2 s.", "In 2 s."]
    assert reader.ending == "Start"


def test_macros_in_a_hook_whose_style_is_not_converted_still_are(story):
    source = "(set: $s to (font: 'x'))(font: 'x')[(set: $a to 1)$s[(if: $a is 1)[$a]]]"
    imported = story("Harlowe", source, whole=False)
    assert imported.play().page == "1"
    assert [text for _, text in imported.unconverted] == [
        "(set: $s to (font: 'x'))",
        "(font: 'x')",
        "$s",
    ]
