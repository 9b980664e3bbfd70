"""Inventories, shops and fights, as authors write them."""

import pytest

IDIOMS = [
    ("SugarCube", "<<set $e to {hp: 5}>><<set _t to $e>><<set _t.hp -= 2>>$e.hp _t.hp", [], "3 3"),
    (
        "SugarCube",
        "<<set $a to {hp: 5}, $b to {hp: 1}>><<set _t to $a, $a to $b, $b to _t>>$a.hp $b.hp",
        [],
        "1 5",
    ),
    (
        "SugarCube",
        '<<set $party to [{name:"A",hp:5},{name:"A",hp:3}]>><<for _m range $party>>'
        "<<set _m.hp++>><</for>>$party[0].hp $party[1].hp",
        [],
        "6 4",
    ),
    (
        "SugarCube",
        "<<set $p to {a:{hp:5},b:{hp:3}}>><<for _k, _m range $p>><<if _m.hp gt 3>>"
        "<<set _m.hp to 0>><</if>><</for>>$p.a.hp $p.b.hp",
        [],
        "0 3",
    ),
    (
        "SugarCube",
        '<<set $l to [{n:"A",q:5},{n:"B",q:3}]>><<for _m range $l>><<capture _m>>'
        '<<link _m.n "B">><<set _m.q -= 1>><</link>><</capture>><</for>>\n:: B\n$l[0].q $l[1].q',
        ["A"],
        "4 3",
    ),
    (
        "SugarCube",
        '<<set $l to [{n:"A",q:5},{n:"B",q:3}]>><<for _i to 0; _i lt $l.length; _i++>>'
        "<<set _m to $l[_i]>><<set _m.q *= 2>><</for>>$l[0].q $l[1].q",
        [],
        "10 6",
    ),
    (
        "SugarCube",
        "<<set $e to {hp: 5}, $f to {hp: 9}>><<hurt $e 2>><<hurt $f 1>>$e.hp $f.hp\n"
        ':: W [widget]\n<<widget "hurt">><<set _args[0].hp -= _args[1]>><</widget>>',
        [],
        "3 8",
    ),
    (
        "SugarCube",
        '<<set $e to {hp: 5}, $bag to []>><<hurt $e>><<give $bag "x">>$e.hp $bag\n'
        ':: W [widget]\n<<widget "hurt">><<set _w to _args[0]>><<set _w.hp -= 1>><</widget>>\n'
        '<<widget "give">><<run _args[0].push(_args[1])>><</widget>>',
        [],
        "4 x",
    ),
    (
        "SugarCube",
        '<<set $inv to [{name:"a",q:0},{name:"a",q:1}]>><<set _f to $inv.find(i => i.q > 0)>>'
        "<<if _f>><<set _f.q++>><</if>>$inv[0].q $inv[1].q",
        [],
        "0 2",
    ),
    (
        "SugarCube",
        '<<set $inv to [{name:"a",q:1}]>><<set _f to $inv.find(i => i.name is "z")>><<if _f>>'
        "<<set _f.q++>><<else>>none<</if>>",
        [],
        "none",
    ),
    (
        "SugarCube",
        '<<set $inv to []>><<set _f to $inv.find(i => i.name is "z")>><<if _f>><<set _f.q++>>'
        '<<else>><<run $inv.push({name: "z", q: 1})>><</if>>$inv[0].q',
        [],
        "1",
    ),
    (
        "SugarCube",
        "<<set $l to [{hp:1}]>><<set _f to $l.random()>><<set _f.hp to 7>>$l[0].hp",
        [],
        "7",
    ),
    (
        "SugarCube",
        "<<set $a to [1]>><<set _b to $a>><<run _b.push(2)>><<run _b.push(3)>>$a; _b",
        [],
        "1, 2, 3; 1, 2, 3",
    ),
    ("SugarCube", "<<set $a to [1]>><<set _b to clone($a)>><<run _b.push(2)>>$a", [], "1"),
    (
        "SugarCube",
        "<<set $l to [3,1,2]>><<run $l.sort((a, b) => a - b)>>"
        "$l; <<= $l.reduce((a,b) => a+b, 10)>> <<= $l.reduce((a,b) => a*b)>>"
        " <<= $l.findIndex(x => x > 1)>> <<= $l.findIndex(x => x > 7)>>",
        [],
        "1, 2, 3; 16 6 1 -1",
    ),
    (
        "SugarCube",
        '<<set $l to [{n:"a",s:1},{n:"b",s:3},{n:"c",s:1}]>>'
        "<<run $l.sort((a, b) => b.s - a.s)>><<for _x range $l>>_x.n<</for>>"
        " <<= $l.reduce((t, i) => t + i.s, 0)>>",
        [],
        "bac 5",
    ),
    ("SugarCube", '<<set $n to "Al">>Say [["Hi " + $n|End]].\n:: End\nEnd.', [], "Say Hi Al."),
    (
        "Harlowe",
        '(set: $s to (ds: "a"))(set: $s to it + (ds: "a", "b"))(set: $s += (ds: "b"))'
        "(print: $s's length)",
        [],
        "2",
    ),
    ("Harlowe", "(print: (folded: _i making _t via _t + _i, 1, ...(a: 2, 3)))", [], "6"),
    (
        "Harlowe",
        "(set: $l to (a:), $n to 3)(if: $l is an empty)[a](if: $n is an even)["
        "b](if: $n is not an even)[c](if: $n is an odd)[d]",
        [],
        "acd",
    ),
    (
        "Harlowe",
        '(set: $inv to (dm: "b", 2, "a", 1))(for: each _e, ...(dm-entries: $inv))['
        "(print: _e's name)(print: _e's value)]",
        [],
        "a1b2",
    ),
    (
        "Harlowe",
        'Hm.(dialog: bind $c, "Which?", "Left", "Right")You go $c. [[End]]\n:: End\nEnd.',
        ["Right"],
        "Hm. Which? You go Right. End",
    ),
    (
        "Harlowe",
        '(dialog: bind $c, "Which?", "Left", "Right")(if: $c is "Left")[(goto: "End")]Stay.\n'
        ":: End\nEnd.",
        ["Left"],
        "End.",
    ),
    ("Harlowe", "(set: $a to (dm: \"h\", 1), _b to $a)(set: _b's h to 2)(print: $a's h)", [], "1"),
    (
        "SugarCube",
        '<<set $g to 9, $l to [{n:"a",c:2}]>><<set _f to $l.find(i => i.n is "a")>>'
        "<<set $g -= _f.c>><<set $g += _f.c + 1>>$g <<= $l.find(i => i.c is 2).n>>"
        " <<if [1].find(x => x > 1) is undefined>>no<</if>>",
        [],
        "10 a no",
    ),
    (
        "SugarCube",
        "<<set $p to {s:{hp:1}, inv: []}>><<set _s to $p.s, _i to $p.inv>><<set _s.hp to 4>>"
        '<<run _i.push("k")>>$p.s.hp $p.inv',
        [],
        "4 k",
    ),
    (
        "SugarCube",
        "<<set $p to {hp:1}>><<set _s to $p>><<set $p.hp to 3>><<set _s.hp += 1>>$p.hp",
        [],
        "4",
    ),
    (
        "SugarCube",
        "<<set setup.g to {hp:5}>><<set $e to setup.g>>[[B]]\n:: B\n<<set $e.hp -= 1>>"
        "<<= setup.g.hp>>",
        ["B"],
        "5",
    ),
    (
        "SugarCube",
        "<<set _r to [1,2]>><<set _r to _r.slice(1)>><<run _r.push(3)>>"
        "_r <<set $m to [[1,2],[3,4]]>><<for _row range $m>><<set _row[0] to 9>><</for>>"
        "$m[1][0]",
        [],
        "2, 3 9",
    ),
    (
        "SugarCube",
        '<<set $l to ["a"]>><<set $l[0] to "b">><<set $i to {a:1}>><<set _k to "a">>'
        '<<set $i[_k]++>>$l $i.a <<up "a">>$i.a\n:: W [widget]\n<<widget "up">>'
        "<<set $i[_args[0]] += 1>><</widget>>",
        [],
        "b 2 3",
    ),
    (
        "Harlowe",
        '(set: $g to 10, $inv to (a:))(set: $shop to (dm: "Sword", 6, "Potion", 3))[[Shop]]\n'
        ":: Shop\nGold $g\n(for: each _n, ...(dm-names: $shop))[(if: $g >= $shop's (_n))["
        '(link: "Buy " + _n)[(set: $g to it - $shop\'s (_n), $inv to it + (a: _n))'
        '(goto: "Shop")]] ](print: $inv)',
        ["Shop", "Buy Sword", "Buy Potion"],
        "Gold 1 Sword, Potion",
    ),
    (
        "Harlowe",
        "(set: $f to (dm:))(set: $f's met to true)(if: $f contains \"met\" and $f's met)["
        "m] (set: $f's n to 0)(print: $f's length)",
        [],
        "m 2",
    ),
    (
        "Harlowe",
        '(set: $inv to (dm:))(set: $item to "key")(set: $inv\'s ($item) to 1)'
        '(if: $inv contains "key")[has]',
        [],
        "has",
    ),
    (
        "Harlowe",
        '(set: $inv to (dm: "a", 1, "b", 2))(move: $inv\'s a into $x)'
        "(for: each _k, ...(dm-names: $inv))[_k] (print: $inv's length)",
        [],
        "b 1",
    ),
    (
        "Harlowe",
        "(set: $q to (dm:))(for: each _k, ...(dm-names: $q))[_k]end [[B]]\n:: B\n"
        "(set: $q's sword to 1)",
        [],
        "end B",
    ),
    (
        "SugarCube",
        "<<set $inv to {}>><<for _k, _v range $inv>>_k <</for>>"
        "end <<= Object.keys($inv).length>> [[B]]\n:: B\n<<set $inv.sword to 1>>",
        [],
        "end 0 B",
    ),
    (
        "SugarCube",
        "<<set $inv to {a: 1, b: 2}>><<run delete $inv.a>><<for _k, _v range $inv>>_k<</for>>",
        [],
        "b",
    ),
    (
        "SugarCube",
        '<<set $hp to 0>><<if $hp lte 0>><<goto "D">><</if>>\n<<set $deaths to 1>>\n:: D\n$deaths',
        [],
        "1",
    ),
    (
        "SugarCube",
        '<<link "Go">><<if true>><<goto "D">><</if>><<set $x to 2>><</link>>\n:: D\n$x',
        ["Go"],
        "2",
    ),
    (
        "SugarCube",
        '<<set $inv to {}>><<if $inv.sword gt 0>>s<</if>><<add "rope">><<add "rope">>'
        '<<add "axe">><<for _k, _v range $inv>>_k _v; <</for>><<= Object.keys($inv).length>>'
        ' [[B]]\n:: B\n<<set $inv.sword to 1>><<add "gem">>\n:: W [widget]\n<<widget "add">>'
        "<<set $inv[_args[0]] to ($inv[_args[0]] || 0) + 1>><</widget>>",
        [],
        "rope 2; axe 1; 2 B",
    ),
    (
        "SugarCube",
        '<<set $q to {}>><<set $q.a to {done: false, t: "A"}>><<for _k, _v range $q>>'
        "_v.t<<set _v.done to true>><</for>> $q.a.done [[B]]\n:: B\n"
        '<<set $q.b to {done: false, t: "B"}>>',
        [],
        "A true B",
    ),
    (
        "SugarCube",
        '<<set $inv to {a: 0}>><<set _k to "b">><<set $inv[_k] to 0>><<= Object.keys($inv)>>',
        [],
        "a, b",
    ),
    (
        "SugarCube",
        '<<set $n to 1>><<if $n is 2>><<goto "End">><</if>><<set $n += 1>>$n\n:: End\nEnd.',
        [],
        "2",
    ),
    (
        "SugarCube",
        '<<set $n to 1>><<if $n is 1>><<goto "B">><</if>><<set $n += 1>>\n:: B\n$n',
        [],
        "2",
    ),
    (
        "SugarCube",
        '<<set $s to true ? "ab" : "">>$s[0] $s.length <<set $b to "//x//">><<= true ? $b : "">>',
        [],
        "a 2 x",
    ),
    ("SugarCube", "<<set $l to [1, 2, 3]>><<run $l.deleteWith(x => x > 1)>>$l", [], "1"),
    ("SugarCube", '<<set $i to {a: 1}, _k to "b">><<if $i[_k] gt 0>>b<<else>>no<</if>>', [], "no"),
]


@pytest.mark.parametrize(("story_format", "source", "clicks", "page"), IDIOMS)
def test_a_story_shows_what_twine_would(story, story_format, source, clicks, page):
    assert story(story_format, source).play().click(*clicks).page.split() == page.split()


def test_a_change_whose_original_cannot_be_told_is_listed(story):
    source = "<<set $a to {h: 1}>><<if $b>><<set _t to $a>><</if>><<set _t.h to 0>>"
    assert story("SugarCube", source, whole=False).unconverted == [("macro", "<<set _t.h to 0>>")]


def test_a_loop_can_delete_the_objects_that_it_has_changed(story):
    source = (
        "<<set $l to [{n: 'a', h: 1}, {n: 'b', h: 5}, {n: 'c', h: 1}]>><<for _e range $l>>"
        "<<set _e.h -= 1>><<if _e.h lte 0>><<run $l.delete(_e)>><</if>><</for>>$l.length $l[0].h"
    )
    assert story("SugarCube", source, whole=False).play().page == "1 4"


def test_an_alert_stands_apart_and_no_saved_game_is_offered(story):
    source = "(alert: 'Look!')Hello(if: (saved-games:) contains 'A')[Load]"
    assert story("Harlowe", source, whole=False).play().page == "Look!\n\nHello"


def test_harlowe_picks_several_items_or_letters_by_their_positions(story):
    source = """(set: $l to (a: "x", "y", "z"), $at to (range: 2, 3))"""
    source += """(print: $l's (a: 1)) (joined: "+", ...$l's $at) (print: "cat"'s (a: -1, 2))"""
    assert story("Harlowe", source).play().page == "x y+z ta"
