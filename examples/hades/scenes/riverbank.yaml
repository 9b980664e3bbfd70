# Charon's mood decides the crossing, and either player's tone can change it at any time.
set: styx
music: lament.ogg
cast:
  - charon: charon
  - {who: cerberus, facing: romeo}
  - shade
  - {who: romeo, facing: charon}
  - {who: juliet, facing: charon}
script:
  - shot: camera vista
  - sound: oar.ogg
  - wait: 3
  - shot: close on charon
  - charon: Two more. Have you the fare?
  - shot: auto
  - romeo: There is a coin in my hand. Just the one.
  - charon: One coin, one soul. I do not make the rules. I only enjoy them.
  - shade: It's no use reasoning, dears. He has heard all the words. He only listens to the tune.
  - while: asked == 0 or asked == 1 and feeling("charon") == "angry"
    do:
      - charon: I am old, and I may have misheard. Try that again.
        if: asked == 1
      - add: {asked: 1}
      - ask: anyone
        prompt: Ask him to take you both. Any words will do.
        choices:
          sadly:
            label: Ask him sadly
            any: [tone: sad, tone: tender, tone: fearful]
            do:
              - juliet: Please. I don't know who he is, but I have a feeling that we tried going one at a time.
                feeling: sad
                perform: kneel
              - {feel: tender, who: charon, if: feeling("charon") != "tender"}
          angrily:
            label: Ask him angrily
            any: [tone: angry, tone: disgusted]
            do:
              - romeo: Take us both across, old man, or give me that oar.
                feeling: angry
                perform: point
              - {feel: angry, who: charon, if: feeling("charon") != "angry"}
          brightly:
            label: Ask him brightly
            tone: happy
            do:
              - romeo: What a handsome boat! And how very roomy it looks.
                feeling: happy
              - {feel: bored, who: charon, if: feeling("charon") != "bored"}
          plainly:
            label: Just hold out the coin
            any:
              - gesture: offer
              - words:
                  - Here is my coin
                  - Take us both across
            do:
              - romeo: Then take it for her. I'll wait.
                perform: offer
              - {feel: bored, who: charon, level: 0.5}
        timeout: {seconds: 45, choose: plainly}
      - wait: 0.5
  - if: feeling("charon") == "angry"
    then:
      - charon: The coin goes to the dog, for his nerves.
      - sound: coin.ogg
      - add: {coins: -1}
      - charon: There is a ford, through the reeds. Nobody has ever found it. Good day.
        feeling: angry
        perform: refuse
      - fade: out
      - go: reeds
  - if: feeling("charon") == "tender"
    then:
      - charon: Ten thousand years, and it is always that one that works.
      - charon: Keep your coin. You did not hear it from me, but the boat goes both ways.
        perform: refuse
    else:
      - sound: coin.ogg
      - add: {coins: -1}
      - charon: Hm. Between you, you hardly weigh one soul. Get in.
        perform: shrug
      - shade: I should have kept that, if I could. There is a fare for the way back, too.
  - fade: out
  - go: crossing
cues:
  # Each time that the ferryman is stirred to speak, the weather gets worse.
  storm:
    threshold: 3
    if: feeling("charon") == "angry"
    gains:
      - reacts: charon
      - reacts: cerberus
    do:
      - sound: thunder.ogg
    sends: {wail: 1}
  wail:
    once: true
    do:
      - shade: Now you have done it. It hasn't thundered here since Orpheus.
        feeling: fearful
