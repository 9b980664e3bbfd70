"""The engine and the page's own filter, joined by a simulated network."""

import random

import network
import pytest
from effort import rounds


@pytest.fixture(scope="module")
def pages():
    with network.viewers() as viewers:
        yield viewers


@pytest.mark.parametrize("name", network.FLIGHTS)
@pytest.mark.parametrize("contour", ["linear", "smooth"])
def test_flights_take_as_long_as_the_formulas_say(pages, name, contour):
    seen = [network.flight(pages, name, delay, contour) for delay in (100, 300)]
    assert seen == pytest.approx(network.FLIGHTS[name][2], abs=1 / 30)


def total(report, key):
    return sum(view[key] for view in report.values())


@pytest.mark.parametrize("seed", range(rounds(1, 40)))
def test_time_runs_forward_effects_follow_causes_and_all_agree_on_the_score(pages, seed):
    dice, ticks = random.Random(seed), 360
    spots = [(x, y) for x in range(-420, 421, 140) for y in (-200, 0, 200)]
    dice.shuffle(spots)
    players = dice.randint(2, 8)
    movie = network.arena(spots[:players], walls=spots[players : players + dice.randint(0, 3)])
    seats = [
        network.seat(role, dice.uniform(0, 400), dice.choice([0, 30, 80])) for role in movie.roles
    ]
    for seat in seats:
        seat["delays"] += [[dice.randrange(ticks), dice.uniform(0, 14)]] * dice.randint(0, 1)
    starts = {role: dice.choice([0, dice.randrange(ticks)]) for role in movie.roles[1:]}
    away = {
        role: range(at, min(ticks, at + dice.choice([0, 0, 20, 150])))
        for role, at in starts.items()
    }
    contour = dice.choice(["smooth", "smooth", "linear", "plane"])

    report, scores = pages.play(movie, seats, ticks, contour, seed, absences=away)
    assert report["p0"]["shots"]
    assert (total(report, "backwards"), total(report, "early")) == (0, 0)
    assert [view["scores"] for view in report.values()] == [scores] * players


@pytest.fixture(scope="module")
def compared(pages):
    movie = network.arena(network.ring(4))
    seats = [network.seat(role, 200, 30) for role in movie.roles]
    return {
        way: pages.play(movie, seats, 600, way, 50, slows=False)[0]
        for way in ("none", "reckoning", "smooth")
    }


def test_a_filter_hides_the_miss_at_impact(compared):
    misses = {
        way: [m for view in compared[way].values() for m in view["misses"]] for way in compared
    }
    assert len(misses["smooth"]) > 20
    assert (
        sum(misses["smooth"]) / len(misses["smooth"])
        < sum(misses["none"]) / len(misses["none"]) / 5
    )


def test_a_filter_jumps_less_than_dead_reckoning(compared):
    jumps = {way: max(view["jump"] for view in compared[way].values()) for way in compared}
    assert jumps["smooth"] < jumps["reckoning"] / 5


def test_a_slow_bystander_does_not_hold_up_a_shot_between_others(pages):
    def flight(delay):
        movie = network.arena([(-300, 0), (300, 0), (0, 120)])
        scripts = [[90, ["space"]]], [], [[80, ["s"]]] if delay else []
        delays = 100, 100, delay
        seats = [network.seat(f"p{n}", delays[n], script=scripts[n]) for n in range(3)]
        view = pages.play(movie, seats, 0)[0]["p1"]
        return view["hits"][0] - view["shots"][0]

    assert flight(400) == pytest.approx(flight(0), abs=1)


def test_a_players_own_moves_and_shots_need_no_correction(pages):
    """So the page's copy of the rules of movement agrees with the engine's, walls and all."""
    movie = network.arena([(0, 0), (400, 220)], walls=[(-60, 0), (80, 40), (0, -150)])
    seats = [network.seat("p0", 300, 30), network.seat("p1", 0, script=[])]
    view = pages.play(movie, seats, 900, slows=True)[0]["p0"]
    assert view["travelled"] > 1500 and view["corrected"] < 1e-6


def test_each_shot_sounds_once_as_it_is_seen_to_leave_the_gun(pages):
    movie = network.arena([(-400, 0), (400, 220)])
    script = [[90, ["space"]], [92, []], [120, ["space"]], [122, []]]
    seats = [network.seat("p0", 300, 30, script=script), network.seat("p1", 100, script=[])]
    for view in pages.play(movie, seats, 0)[0].values():
        assert len(view["shots"]) == 2
        assert view["sounds"] == pytest.approx(view["shots"], abs=1)
