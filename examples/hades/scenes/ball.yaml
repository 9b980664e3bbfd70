# The music turns by itself. The hall turns too, but only for those who dance.
set: ruin
music: masque.ogg
cast:
  - {who: persephone, facing: juliet}
  - {who: romeo, facing: persephone}
  - {who: juliet, facing: persephone}
script:
  - shot: camera vista
  - wait: 4
  - shot: auto
  - persephone: My husband gives a ball every night, to please me. Nobody has ever danced.
  - persephone: So you are the two who opened my gate. The head forgets everything here. But nobody thinks to search the feet.
    perform: offer
  - juliet: I don't know the steps, madam.
  - persephone: No. But they know you.
    feeling: happy
  - shot: camera floor
    glide: 2
  - {walk: dais, who: persephone, meanwhile: true}
  - if: playing("romeo") and playing("juliet")
    then:
      - {walk: left, who: romeo, meanwhile: true}
      - {walk: right, who: juliet}
      - {enter: her echo, facing: house}
      - {enter: his echo, facing: house}
    else:
      - {walk: her echo, who: romeo, meanwhile: true}
      - {walk: his echo, who: juliet}
  - narrate: "**Dance**, with your body or with the buttons, and keep on dancing. Your partner will follow."
  - {face: house, who: romeo}
  - {face: house, who: juliet}
  - cue: turn
  - if: playing("romeo") and playing("juliet")
    then:
      - cue: second couple
      - {dance: her echo, with: romeo, seconds: 42}
      - while: not ready
        do: {wait: 0.5}
    else:
      - {dance: juliet, with: romeo, seconds: 42, if: playing("romeo")}
      - {dance: romeo, with: juliet, seconds: 42, if: not playing("romeo")}
  - go: names
cues:
  second couple:
    do:
      - set: {ready: false}
      - {dance: his echo, with: juliet, seconds: 42}
      - set: {ready: true}
  turn:
    do:
      - wait: 16
      - {music: blaze.ogg, seconds: 3}
    sends: {memory: 1}
  memory:
    if: max(danced("seconds", "romeo"), danced("seconds", "juliet")) >= 3
    do:
      - set: {remembered: true}
      - sound: memory.ogg
      - {fade: out, seconds: 0.7, colour: "#ffe2a8"}
      - scenery: feast
      - shot: camera floor
      - {fade: in, seconds: 1.5}
