# They win themselves back from the head down. Most of the answers on offer are his.
set: throne
cast:
  - hades
  - {who: persephone, facing: romeo}
  - {who: romeo, at: his place}
  - {who: juliet, at: her place}
script:
  - shot: camera captives
  - ask: anyone
    prompt: Your mouth is his. But one word in it is yours.
    choices:
      master:
        words: "Yes, my lord"
      name:
        label: Say the other's name
        words:
          - Juliet
          - Romeo
        do:
          - add: {freed: 1}
          - sound: memory.ogg
          - {blend: 1, who: romeo, parts: head}
          - {blend: 1, who: juliet, parts: head}
          - shot: close on romeo
          - romeo: Juliet.
            feeling: tender
          - shot: close on juliet
          - juliet: Romeo. I am still here.
            feeling: fearful
      rest:
        words:
          - I would rather stay
    timeout: {seconds: 15, choose: master}
  - shot: medium on hades
  - hades: A name is only a noise. The hands will not remember anything.
  - shot: camera captives
  - ask: anyone
    prompt: Your arms are stone. What did they do, on the night that you met?
    choices:
      fold:
        label: Fold them
        gesture: cross arms
        do:
          - hades: Yes. Just so, across the breast. That is how we wear them here.
      clap:
        label: Clap
        gesture: clap
        do:
          - hades: Thank you. One does one's best.
      reach:
        label: Hold out a hand
        gesture: offer
        do:
          - add: {freed: 1}
          - sound: memory.ogg
          - {blend: 1, who: romeo, parts: [arms, trunk], seconds: 2}
          - {blend: 1, who: juliet, parts: [arms, trunk], seconds: 2}
          - {face: juliet, who: romeo}
          - {face: romeo, who: juliet}
          - {perform: offer, who: romeo}
          - juliet: You gave me that to keep. I am keeping it.
            feeling: tender
            perform: offer
    timeout: {seconds: 15, choose: fold}
  - shot: medium on hades
  - hades: Why go back? You will grow old. You will quarrel about money. And at the end of it, one of you will go first.
    perform: shrug
  - shot: camera captives
  - sound: heartbeat.ogg
  - ask: anyone
    prompt: Your heart has nearly stopped. Answer him, with any feeling that you have left.
    choices:
      sleep:
        label: He is right
        tone: bored
      defy:
        label: I want all of that
        any: [tone: angry, tone: happy, tone: tender, tone: sad, words: We want to live]
        do:
          - add: {freed: 1}
          - shot: close on juliet
          - juliet: Then I want to quarrel about money! I want to be sick of him! I was promised fifty years, and I had four days!
            feeling: angry
    timeout: {seconds: 15, choose: sleep}
  - if: freed < 3 and freed + will < 2
    then:
      - shot: medium on hades
      - hades: There. That was not so bad. It never is.
        feeling: happy
      - {fade: out, seconds: 3}
      - go: shades
  - sound: thunder.ogg
  - {blend: 1, who: romeo}
  - {blend: 1, who: juliet}
  - {form: {}, who: romeo}
  - {form: {}, who: juliet}
  - {perform: recoil, who: hades}
  - shot: camera aisle
  - wait: 3
  - go: judgement
