set: causeway
music: lament.ogg
hush: true
cast:
  - {who: tybalt, at: [70, 330], facing: [-70, 250]}
  - {who: romeo, at: [-70, 250], facing: tybalt}
  - {who: juliet, at: [-160, 300], facing: tybalt}
script:
  - shot: auto
  - tybalt: Well? You know how it goes. You have done it before.
    perform: kneel
  - ask: everyone
    prompt: His guard is down.
    choices:
      spare:
        any:
          - words:
              - Give him your hand
              - I forgive you
              - Let him live
              - Spare him
              - Let us make peace
          - gesture: offer
        do:
          - romeo: I had been your cousin for an hour, that day. I never had the chance to tell you.
            feeling: tender
            perform: offer
          - {feel: sad, who: tybalt, level: 0.9}
          - tybalt: If I put this down, I shall have nothing left at all.
          - juliet: You taught me to whistle. You had a grey cat, and you were afraid of geese. There. Now you have three things.
            feeling: tender
          - sound: memory.ogg
          - form:
              figure: {robe: "#6a4a48", trim: saffron, cloak: "#a81c18", mask: youth, skin: "#dba57c", hair: "#120e10", height: 1.98, build: 1.15}
            who: tybalt
          - tybalt: It was one goose. Here. They put this on my tongue, and I was too proud to spend it.
            feeling: happy
            perform: offer
          - sound: coin.ogg
          - add: {coins: 1}
      strike:
        words:
          - Strike him down
          - This is for Mercutio
          - Kill him
          - Finish him
        do:
          - romeo: For Mercutio.
            feeling: angry
            perform: point
          - sound: clash.ogg
          - {perform: recoil, who: tybalt, finish: true}
          - exit: tybalt
          - add: {will: -1}
          - juliet: That is twice. He will be back by morning, and so, I suppose, will you.
            feeling: sad
          - romeo: My hand did it before I asked. It hardly felt like mine.
            feeling: fearful
    timeout: {seconds: 30, choose: spare}
  - {fade: out, seconds: 2}
  - go: throne
