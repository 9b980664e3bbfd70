from footlights.engine.inputs import ChooseInput, ToneInput

ANGRY = ToneInput("angry")

FERRY = """
    # movie.yaml
    players: [ann]
    feelings: {smug: cheerful}
    # characters/ann.yaml
    # characters/charon.yaml
    temper:
      calms: 0.1
      rests: 0
      hears:
        angry: angry
        sad: {feels: tender, level: 0.6}
        happy: smug
        tender: {level: -1}
      shows:
        angry: {say: ["Hush", "Quiet", "Enough"], perform: point, stirs: {dog: 2}}
        tender: {say: There there}
    # characters/dog.yaml
    temper:
      threshold: 2
      hears: {angry: fearful}
      shows:
        fearful: {say: Yelp, stirs: {charon: 5}}
    # scenes/a.yaml
    cast: [charon, dog]
"""


def reactions(show):
    return [(event.actor, event.feeling, event.cause) for event in show.of("reaction")]


def mood(show, actor):
    return [(e.feeling, e.level) for e in show.of("mood") if e.actor == actor][-1]


def test_each_character_hears_a_feeling_through_their_own_temper(play):
    show = play(FERRY).do(ToneInput("sad"))
    assert mood(show, "ann") == ("sad", 1)
    assert mood(show, "charon") == ("tender", 0.6)
    assert "dog" not in [event.actor for event in show.of("mood")]
    assert mood(show.do(ToneInput("happy")), "charon") == ("smug", 1)


def test_levels_add_up_to_the_threshold(play):
    show = play(FERRY).do(ToneInput("sad")).wait(30)
    assert reactions(show) == []
    assert show.do(ToneInput("sad")).said() == ["There there"]


def test_levels_decay(play):
    show = play(FERRY).do(ToneInput("sad")).wait(180).do(ToneInput("sad"))
    assert mood(show, "charon") == ("tender", 0.6) and reactions(show) == []


def test_a_negative_level_calms(play):
    show = play(FERRY).do(ToneInput("sad")).do(ToneInput("tender"))
    assert mood(show, "charon") == ("neutral", 0)


def test_a_reaction_fits_between_scripted_lines_and_stirs_another(play):
    show = play(FERRY + "    script: [charon: One, charon: Two, end]").wait(5).do(ANGRY).wait(400)
    first, retort, *rest = show.said()
    assert (first, rest) == ("One", ["Yelp", "Two"]) and retort in ("Hush", "Quiet", "Enough")
    assert reactions(show) == [("charon", "angry", "ann"), ("dog", "fearful", "charon")]
    assert [event.move for event in show.of("perform")] == ["point"]
    assert show.ending


def test_in_a_hushed_scene_moods_rise_and_nobody_reacts_until_the_next(play):
    scenes = "    hush: true\n    script: [wait: 2, go: b]\n    # scenes/b.yaml\n    cast: [charon]"
    show = play(FERRY + scenes).do(ANGRY).wait(30)
    assert mood(show, "charon") == ("angry", 1) and reactions(show) == []
    assert reactions(show.wait(60).do(ANGRY).wait(5)) == [("charon", "angry", "ann")]


def test_a_chain_ends_even_when_two_characters_stir_each_other(play):
    show = play("""
        # characters/cat.yaml
        temper: {rests: 0, shows: {angry: {stirs: {dog: 5}}}}
        # characters/dog.yaml
        temper: {rests: 0, shows: {angry: {stirs: {cat: 5}, do: {feel: angry, level: 5}}}}
        # scenes/a.yaml
        cast: [cat, dog]
    """)
    assert len(reactions(show.do(ANGRY).wait(100))) == 2
    assert show.engine.wake is None


def test_every_line_is_used_before_any_comes_again(play):
    show = play(FERRY)
    for _ in range(9):
        show.do(ANGRY).wait(150)
    retorts = [line.text for line in show.of("line") if line.who == "charon"]
    assert [len(set(retorts[n : n + 3])) for n in (0, 3, 6)] == [3, 3, 3]
    assert all(retorts[n] != retorts[n + 1] for n in range(8))


def test_a_player_who_never_stops_shouting_cannot_stall_the_story(play):
    show = play(FERRY + "    script: [charon: One, charon: Two, charon: Three, end]")
    for _ in range(60):
        show.do(ANGRY).wait(9)
    assert show.ending


def test_the_outburst_that_makes_a_choice_is_answered_before_the_scene_changes(play):
    script = "    script: [{ask: ann, choices: {shout: {tone: angry}}}, end]"
    show = play(FERRY + script).do(ANGRY).wait(200)
    assert len(show.said()) == 2 and show.ending


def test_story_conditions_read_moods_which_last_into_the_next_scene(play):
    script = """\
    script: [{ask: ann, choices: {on: {go: b}}}]
    # scenes/b.yaml
    script:
      - narrate: '{feeling("charon")} {mood("charon")} {mood("charon", "angry")} {feeling("ann")}'
    """
    show = play(FERRY + script).do(ToneInput("sad")).wait(29).do(ChooseInput("on"))
    assert show.said() == ["tender 0.5 0 sad"]


def test_a_feeling_spreads_through_a_crowd_by_distance(play):
    show = play("""
        # characters/shade.yaml
        temper: {shows: {fearful: {spreads: {within: 110}}}}
        # characters/ghost.yaml
        temper: {shows: {fearful: {spreads: {within: 110}}}}
        # scenes/a.yaml
        cast:
          - ghost: [-100, 0]
          - {who: shade, at: [0, 0], grid: [4, 1], gap: [100, 0]}
          - shade: [900, 0]
        script: {feel: fearful, who: ghost}
    """).wait(20)
    assert [event.tick for event in show.of("reaction")] == [0, 1, 2, 3, 4]


def test_a_slow_spread_crosses_a_crowd_as_a_wave_and_holds_up_no_script(play):
    show = play("""
        # characters/shade.yaml
        temper: {shows: {fearful: {spreads: {within: 110, seconds: 0.5}}}}
        # characters/ghost.yaml
        temper: {shows: {fearful: {spreads: {within: 110, seconds: 0.5}}}}
        # scenes/a.yaml
        cast:
          - ghost: [-100, 0]
          - {who: shade, at: [0, 0], grid: [3, 1], gap: [100, 0]}
        script: [{feel: fearful, who: ghost}, {narrate: Hush.}]
    """).wait(60)
    assert [event.tick for event in show.of("reaction")] == [0, 15, 30, 45]
    assert show.of("line")[0].tick < 15


def test_a_reaction_raises_a_cue(play):
    show = play(FERRY + "    cues: {storm: {gains: {reacts: dog}}}").do(ANGRY).wait(100)
    assert show.of("cue")[0].tick == show.of("reaction")[1].tick + 1


def test_a_character_rests_between_reactions(play):
    show = play("""
        # characters/cat.yaml
        temper: {rests: 2, shows: {angry: {perform: recoil}}}
        # scenes/a.yaml
        cast: [cat]
    """)
    assert len(reactions(show.do(ANGRY).wait(50).do(ANGRY))) == 1
    assert len(reactions(show.wait(10).do(ANGRY))) == 2
