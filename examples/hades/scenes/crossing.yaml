set: river
music: crossing.ogg
cast:
  - charon
  - {who: romeo, facing: juliet}
  - {who: juliet, facing: romeo}
script:
  - shot: camera vista
  - wait: 3
  - narrate: The water shines with everything that has been forgotten in it.
  - shot: auto
  - shuffle:
      - - juliet: There goes a whole wedding. Look, you can see the candles.
          perform: point
        - charon: Keep your fingers in the boat.
      - - romeo: I can hear a bird down there. A nightingale.
        - juliet: It is a lark. Oh! Why did I say that?
        - sound: memory.ogg
  - charon: Midstream. It is the custom to drink. One mouthful, and whatever aches in you will stop.
    perform: offer
  - ask: everyone
    prompt: Will you drink? Decide together.
    choices:
      drink:
        words:
          - We will drink
          - Give us the water
          - Yes, I want to forget
        do:
          - set: {drank: true}
          - add: {will: -1}
          - sound: memory.ogg
          - form:
              figure: {robe: "#8fa0bd", trim: ash, mask: youth, hair: ash, height: 1.8, ghostly: 0.5}
            who: romeo
          - form:
              figure: {robe: "#c9a7ae", trim: ash, mask: maiden, hair: ash, wears: wreath, height: 1.66, build: 0.9, ghostly: 0.5}
            who: juliet
          - juliet: How light it is. I beg your pardon, sir. Was I holding your hand?
          - charon: They always thank me. I wish they would not.
            feeling: sad
      refuse:
        words:
          - We will not drink
          - No, thank you
          - Keep the ache
          - I want to remember
        do:
          - juliet: No. The ache is the only thing that I brought with me. I think it may be his.
            perform: refuse
          - feel: tender
            who: romeo
          - romeo: Then I'll keep mine, in case it is hers.
          - charon: Keep it dry, then. The king will want it.
    timeout: {seconds: 40, choose: refuse}
  - charon: I go no further than the reeds. Stay together in there. Nobody does.
  - shot: wide
    glide: 3
  - fade: out
    seconds: 3
  - go: reeds
cues:
  stroke:
    gains:
      - every: 7
    do:
      - wait: [0, 2]
      - sound: oar.ogg
        volume: 0.5
