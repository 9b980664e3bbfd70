# The nurse catches the players' feeling, and it crosses the crowd from neighbour to neighbour.
set: square
music: vigil.ogg
cast:
  - {who: romeo, facing: nurse}
  - {who: juliet, facing: nurse}
  - {who: nurse, facing: juliet}
  - {who: mourner, at: [150, 170], grid: [3, 1], gap: [125, 0], facing: juliet}
  - {who: mourner, at: [-30, 300], grid: [4, 1], gap: [135, 0], facing: juliet}
  - {who: mourner, at: [-370, 400], grid: [3, 1], gap: [130, 0], facing: juliet}
  - {who: mourner, at: [-420, 250], grid: [2, 1], gap: [120, 0], facing: juliet}
script:
  - shot: camera vista
  - narrate: The city is made of places that its people have forgotten. This was somebody's market day.
  - shot: auto
  - romeo: Why do they stare like that?
  - nurse: They're hoping that you'll feel something, young sir. We've none of our own. We catch whatever is going, like a cold.
  - juliet: I know your voice. You used to call me in from the garden.
    feeling: tender
  - nurse: Did I, lamb? I had a name on my tongue when I came. So had they all. It wants a good strong feeling to shake it loose.
  - shot: camera crowd
  - ask: anyone
    prompt: Give them a feeling. Say anything, but mean it.
    choices:
      grief:
        label: Tell them what you have lost
        any: [tone: sad, tone: tender]
        do:
          - juliet: I had a whole life, and I can't find one afternoon of it.
            feeling: sad
          - {feel: sad, who: nurse, if: feeling("nurse") != "sad"}
      joy:
        label: Make them laugh
        tone: happy
        do:
          - romeo: I have been dead for an hour, and I have already met someone.
            feeling: happy
            perform: bow
          - {feel: happy, who: nurse, if: feeling("nurse") != "happy"}
      rage:
        label: Shout at them
        any: [tone: angry, tone: fearful]
        do:
          - romeo: Don't just stand there! One of you must know who we are!
            feeling: angry
            perform: point
          - {feel: fearful, who: nurse, if: feeling("nurse") != "fearful"}
    timeout: {seconds: 40, choose: grief}
  - wait: 8
  - if: feeling("nurse") == "fearful"
    then:
      - {walk: away, who: mourner, speed: 190, meanwhile: true}
      - wait: 3
      - shot: medium on juliet and nurse
      - exit: mourner
      - nurse: There, you've scattered them, and they were getting up a collection. You always did attract the shouting sort, Juliet.
        feeling: neutral
    else:
      - if: feeling("nurse") == "happy"
        then:
          - mourner: There was a wedding! A secret one, in Verona. So of course we all knew.
        else:
          - mourner: There was a funeral, in Verona. Two coffins, and only one grief. We all wore grey.
      - shot: medium on juliet and nurse
      - nurse: Verona! And I combed her hair for it. Hold still, I said. Hold still, Juliet.
  - {perform: idle, who: mourner}
  - sound: memory.ogg
  - shot: close on juliet
  - juliet: Juliet. Oh, it still fits.
    feeling: happy
  - shot: auto
  - if: count("mourner") > 0
    then:
      - mourner: Take this. It is a crumb from each of us. We have not felt so much in years.
        perform: offer
      - sound: coin.ogg
      - add: {coins: 1}
  - romeo: And I? Does nobody know me?
  - nurse: Only she can do that for you, sir. Take her to the ball. It's where the trouble started.
    perform: point
  - {fade: out, seconds: 2}
  - go: ball
cues:
  chorus:
    threshold: 5
    once: true
    gains: {reacts: mourner}
    do:
      - sound: sigh.ogg
