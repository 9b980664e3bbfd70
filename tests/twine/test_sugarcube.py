import pytest

SHOWN = [
    ("<<set $l to new Array(2)>><<set $l[0] to 'a', $l[1] to 'b'>><<run $l.reverse()>>$l", "b, a"),
    ("<<print '#'>><<= '*'>> <<set $l to []>><<if $l[0] is 'a' or def $l[1]>>x<</if>>", "#*"),
    ("<<set $a to 1, $b = 2; $a++>><<set $b += $a>><<run $a *= 3>>$a $b", "6 4"),
    (
        "<<set _t to 'x'>>_t, $never, _plain and <<= _t + 1>> <<- 7 % 4>>",
        "x, $never, _plain and x1 3",
    ),
    ("<<set $a to 2>>A <<if $a eq 1>>one<<elseif $a gte 2>>two<<else>>none<</if>> B.", "A two B."),
    ("<<if $a is 1 or not $b>>a<<endif>><<if 1 isnot 2 && !(1 === 2)>>b<</if>>", "ab"),
    (
        "<<if ndef $a>>a<<set $a to 0>><</if>><<if def $a>>b<</if>><<unset $a>><<= def $a>>",
        "abfalse",
    ),
    ("<<if typeof $a === 'undefined'>>a<</if>><<set $n to ($n || 0) + 1>>$n", "a1"),
    ("<<if $k is false>>a<</if>><<if $k>>b<</if>><<set $k to true>>c", "c"),
    ("<<set $a to 3>><<switch $a>>\n<<case 1 2>>a<<case 3 'x'>>b<<default>>c<</switch>>", "b"),
    ("<<switch 2 * 4>>" + "".join(f"<<case {n}>>{n}!" for n in range(99)) + "<</switch>>", "8!"),
    ("<<set $a to 5>><<= $a > 1 ? 'many' : 'one'>> <<= `n=${$a}`>> <<= $a++>> $a", "many n=5 5 6"),
    (
        "<<set $l to ['a']>><<run $l.push('b', 'c')>><<= $l.length>> $l[1] <<= $l.join('-')>>",
        "3 b a-b-c",
    ),
    (
        "<<set $l to [1, 2, 3, 4]>><<= $l.pop()>><<= $l.shift()>><<run $l.unshift(9)>> $l",
        "41 9, 2, 3",
    ),
    ("<<set $l to [1, 2, 1, 3]>><<run $l.delete(1); $l.pushUnique(2, 4)>>$l", "2, 3, 4"),
    ("<<set $l to [5, 6, 7, 8]>><<run $l.deleteAt(0); $l.splice($l.indexOf(7), 1)>>$l", "6, 8"),
    ("<<set $l to [5, 6]>><<set $l[0] += 1>><<= $l.includes(5)>> <<= $l.count(6)>>", "false 2"),
    ("<<set $l to [5, 6]>><<= $l.includesAll(5, 7)>> <<= $l.includesAny([5, 7])>>", "false true"),
    ("<<set $l to [7]>><<= $l.pluck()>> <<= $l.length>> <<= [1, 2, 3].slice(1, -1)>>", "7 0 2"),
    ("<<= [1, 2, 3].filter(n => n > 1).map(n => n * 2)>>", "4, 6"),
    ("<<= Math.clamp(9, 0, 5)>> <<= Math.floor(7 / 2)>> <<= 'ann'.toUpperFirst()>>", "5 3 Ann"),
    ("<<set $p to {hp: 5, bag: {gold: 1}}>><<set $p.bag.gold += 2>>$p.hp $p.bag.gold", "5 3"),
    ("<<set $p to {items: []}>><<run $p.items.push('x')>><<= $p['items'][0]>>", "x"),
    ("<<set $f to {}>><<if not $f.met>>a<</if>><<set $f.met to true>><<if $f.met>>b<</if>>", "ab"),
    ("<<set setup.max to 3>><<= setup.max + State.variables.n>><<set $n to 1>>", "3"),
    (
        "<<set $a to {n: 'axe', w: 2}, $l to []>><<run $l.push($a, {n: 'pin', w: 1})>>"
        "<<set $l[1].w to 5>><<run $l.delete($a)>><<for _i range $l>>_i.n _i.w<</for>>",
        "pin 5",
    ),
    (
        "<<set $m to [[1, 2], [3, 4]], _y to 1>><<set $m[_y][0] to 9>><<= $m[1][0] + $m[0][1]>>",
        "11",
    ),
    ("A <<for _i to 0; _i lt 3; _i++>>_i, <</for>>B.", "A 0, 1, 2, B."),
    ("<<for _i, _v range ['a', 'b']>>_i=_v <</for>>", "0=a 1=b"),
    ("<<for _k, _v range {x: 1, y: 2}>>_k=_v <</for>>", "x=1 y=2"),
    ("<<set _n to 0>><<for _n lt 2>><<set _n++>>_n<</for>>", "12"),
    (
        "<<for _i to 0; ; _i++>><<if _i is 1>><<continue>><</if>><<if _i gt 2>><<break>><</if>>"
        "_i<</for>> _i",
        "02 3",
    ),
    ("a<<silently>>hidden<<set $a to 1>><<include 'B'>><</silently>>$a\n:: B\nunseen", "a1"),
    ("A <<include 'B'>> <<include [[B]]>>.\n:: B\n''b''", "A b b."),
    ("<<set _n to 2>><<include `'Room' + _n`>>\n:: Room1\none\n:: Room2\ntwo", "two"),
    ("<span id='a'>old <span>x</span></span> b<<replace '#a'>>new<</replace>>", "new b"),
    ("@@.c;a@@ <i id='c'>b</i><<append '.c'>>!<</append>>", "a! b!"),
    ("<<script>>State.variables.n = 2;<</script>>$n", "2"),
    ("A\n<<if true>>\nB\n<</if>>\nC\n<<if false>>\n<<set $a to 1>>\n<</if>>", "A\n\nB\n\nC"),
    ("<ul><<for _v range [1, 2]>><li>_v</li><</for>></ul>end", "1\n\n2\n\nend"),
    (
        "<<hail 'Ann' 2>>, <<hail 'Bo'>>.\n:: W [widget]\n<<widget 'mark'>>!<</widget>>\n\n"
        "<<widget 'hail'>>Hi <<mark>>_args[0]<<if $args.length gt 1>> _args[1]<</if>><</widget>>",
        "Hi !Ann 2, Hi !Bo.",
    ),
]


@pytest.mark.parametrize(("source", "page"), SHOWN)
def test_what_a_passage_shows(story, source, page):
    assert story("SugarCube", source).play().page == page


CLICKED = [
    ("A <<linkreplace 'b'>>c<</linkreplace>> d.", ["b"], "A c d."),
    ("<<linkappend 'b'>>c<</linkappend>> <<linkprepend 'e'>>d<</linkprepend>>", [0, 0], "bc de"),
    (
        "<b id='n'>0</b> <<button 'up'>>x<<set $n++>><<replace '#n'>>$n<</replace>><</button>>",
        ["up", "up"],
        "2 up",
    ),
    (
        "<<for _i to 0; _i lt 2; _i++>><<capture _i>><<linkreplace `'n' + _i`>>=_i<</linkreplace>>"
        " <</capture>><</for>>",
        ["n0"],
        "=0 n1",
    ),
    (
        "<<for _v range ['a', 'b']>><<print '[[' + _v + '|End][$got to \"' + _v + '\"]]'>> <</for>>"
        "\n:: End\n$got",
        ["a"],
        "a",
    ),
    ("[[in|End][$a to 1; $b to 2]]\n:: End\n$a $b", ["in"], "1 2"),
    ("<a data-passage='End' data-setter='$a to 1'>in</a>\n:: End\n$a", ["in"], "1"),
    ("<<link 'in' 'End'>><<set $a to 1>><</link>>\n:: End\n$a", ["in"], "1"),
    ("<<link [[in|End]]>><<set $a to 1>><</link>>\n:: End\n$a", ["in"], "1"),
    ("<<link 'in'>><<goto 'End'>><<set $a to 1>><</link>>\n:: End\n$a", ["in"], "1"),
    ("<<link 'in'>><<run Engine.play('End')>><</link>>\n:: End\nend", ["in"], "end"),
    ("<<set $to to 'End'>>[[$to]] <<link 'in' $to>><</link>>\n:: End\nend", ["End"], "end"),
    ("<<checkbox '$c' 'no' 'yes'>> [[End]]\n:: End\n$c", ["☐", "☑", "☐", "End"], "yes"),
    ("<<radiobutton '$r' 1 checked>> <<radiobutton '$r' 2>>", ["○"], "○ ◉"),
    (
        "<<listbox '$c'>><<option 'Red' 1>><<option 'Blue' 2 selected>><</listbox>> [[End]]\n"
        ":: End\n$c",
        ["Blue", "End"],
        "1",
    ),
    ("Pick: <<actions 'A' 'B'>>\n:: A\n[[Start]]\n:: B", ["A", "Start"], "Pick:\n\nB"),
    ("<<set _t to 1>>[[End]]\n:: End\n<<if _t>>stale<<else>>fresh<</if>>", ["End"], "fresh"),
]


@pytest.mark.parametrize(("source", "clicks", "page"), CLICKED)
def test_what_clicks_lead_to(story, source, clicks, page):
    assert story("SugarCube", source).play().click(*clicks).page == page


def test_back_undoes_and_return_goes_on_to_the_last_other_passage(story):
    twee = """<<set $n++>>$n [[A]]<<back>>
:: A
[[A]] [[B]] <<return>> [[before|previous()]] <<back "undo">>
:: B
<<back>>"""
    imported = story("SugarCube", twee)
    assert imported.play().links == ["A"]
    assert imported.play().click("A", "B", "Back", "undo").page == "1 A"
    assert imported.play().click("A", "A", "Return").page == "2 ABack"
    assert imported.play().click("A", "before").scene == "Start"


def test_a_story_can_ask_where_it_has_been(story):
    twee = """[[A]]
:: A [cave]
<<= visited()>> <<= visited("Start")>> <<= hasVisited("Start", "B")>> <<= turns()>> \\
<<= passage()>> <<= previous()>> <<= tags().includes("cave")>> <<= visitedTags("cave")>> [[A]]
:: B"""
    assert story("SugarCube", twee).play().click("A", "A").page == "2 1 false 3 A Start true 2 A"


def test_special_passages_run_in_order_and_a_menu_does_not_hold_up_an_ending(story):
    twee = """body [[End]]
:: End
Done.
:: StoryInit
unseen <<set $n to 1>>
:: PassageReady
<<set $n *= 2>>
:: PassageHeader
head $n
:: PassageFooter
foot
:: StoryMenu
[[Bag]]
:: Bag
<<return>>"""
    reader = story("SugarCube", twee).play()
    assert reader.page == "head 2\n\nbody End\n\nfoot\n\n\n\nBag"
    assert reader.click("Bag", "Return", "End").ending == "End"
    assert reader.page.startswith("head 16")


def test_timed_text_comes_in_its_place_and_then_the_jump(story):
    source = "A<<timed 1s>> b<<next>> c<<next 500ms>><<goto 'End'>><</timed>>.\n:: End"
    reader = story("SugarCube", source).play()
    assert [reader.wait(1).page for _ in range(2)] == ["A b.", "A b c."]
    assert reader.wait(0.5).ending == "End"


def test_random_picks_give_each_value_and_are_drawn_once(story):
    source = "<<set $l to ['b']>><<= either('a', $l).toUpperFirst()>><<= random(1)>>"
    imported = story("SugarCube", source)
    assert {imported.play(seed).page for seed in range(40)} == {"A0", "A1", "B0", "B1"}


def test_a_countdown_that_each_passage_includes_runs_on_across_them(story):
    twee = """<<include "Clock">> [[Start]]
:: StoryInit
<<set $left to 3>>
:: Clock
<b id="left">$left</b><<silently>><<repeat 1s>>unseen<<set $left-->>
<<replace "#left">>$left<</replace>><<if not $left>><<goto "End">><</if>><</repeat>><</silently>>
:: End"""
    imported = story("SugarCube", twee)
    assert "left: 3" in (imported.folder / "movie.yaml").read_text("utf-8")
    reader = imported.play()
    assert reader.wait(1).page == "2 Start"
    assert reader.click("Start").wait(2).ending == "End"
