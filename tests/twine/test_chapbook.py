import pytest

SHOWN = [
    ("a: 1\na: a + 1\n_t: 'x'\n--\n{a} **{_t}** {never}", "2 x {never}"),
    ("a: 1\nb (a === 1): 'yes'\nb (a > 1): 'no'\n--\n{b}", "yes"),
    ("p.hp: 3\nq: {hp: 4}\nl: ['a', 'b']\nn: l.length\n--\n{p.hp}{q.hp} {l[1]} {n}", "34 b 2"),
    ("[if a]\none\n[else]\ntwo\n[continue]\nthree\n[unless a]\nfour", "two\n\nthree\n\nfour"),
    (
        "a: true\n--\nIt is\n[if a; append]\nlit\n[if !a; append]\ndark\n[append]\nnow.",
        "It is lit now.",
    ),
    ("[ifnever true]\na\n[else]\nb\n[ifalways false]\nc", "b\n\nc"),
    ("A {embed passage: 'B'} {n}.\n:: B\nn: 2\n--\n*b*", "A b 2."),
    ("p: 'B'\n--\n{embed passage named: p}\n:: B\nb", "b"),
    ("s: '*hi*'\n--\n{s} {passage.name} {passage.visits}", "hi Start 1"),
    ("[if trail.includes('Start') && trail.length === 1]\nfirst", "first"),
    ("room: 'Hall'\nconfig.header.center: '{room}'\n--\nText", "Hall\n\nText"),
]


@pytest.mark.parametrize(("source", "page"), SHOWN)
def test_what_a_passage_shows(story, source, page):
    assert story("Chapbook", source).play().page == page


CLICKED = [
    ("A {reveal link: 'b', text: '*c*'} d.", ["b"], "A c d."),
    ("A {reveal link: 'b', passage: 'C'} d.\n:: C\n[[c->Start]]", ["b"], "A c d."),
    ("to: 'B'\n--\n{link to: to, label: 'on'}\n:: B\n{passage.from}", ["on"], "Start"),
    ("{passage.visits} [[B]]\n:: B\n{back link, label: 'out'}", ["B", "out"], "2 B"),
    ("{cycling link for: 'c', choices: ['x', 'y']} [[B]]\n:: B\n{c}", ["x", "B"], "y"),
]


@pytest.mark.parametrize(("source", "clicks", "page"), CLICKED)
def test_what_clicks_lead_to(story, source, clicks, page):
    assert story("Chapbook", source).play().click(*clicks).page == page


def test_delayed_text_and_its_link_come_later(story):
    reader = story("Chapbook", "Wait.\n[after 1s 500ms]\nNow [[B]].\n:: B").play()
    assert (reader.wait(1.4).page, reader.links, reader.ending) == ("Wait.", [], None)
    assert (reader.wait(0.2).page, reader.links) == ("Wait.\n\nNow B.", ["B"])


def test_a_page_with_only_a_restart_link_is_an_ending(story):
    assert story("Chapbook", "Over. {restart link}").play().ending == "Start"


def test_random_lookups_give_each_value(story):
    imported = story("Chapbook", "heads: random.coinFlip\n--\n{heads} {random.d4}")
    assert len({imported.play(seed).page for seed in range(80)}) == 8
