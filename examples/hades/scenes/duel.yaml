set: causeway
music: quarrel.ogg
cast:
  - tybalt
  - {who: romeo at bay, at: [-110, -420], owner: romeo}
  - {who: juliet at bay, at: [110, -420], owner: juliet}
  - {who: tally, at: [0, 360]}
script:
  - exit: romeo
  - exit: juliet
  - {exit: romeo at bay, if: not playing("romeo")}
  - {exit: juliet at bay, if: not playing("juliet")}
  - shot: camera duel
  - tybalt: Come on, then!
    feeling: angry
  - send: begin
  - wait: 1
  - cue: volley
  - wait: 60
  - go: beaten
cues:
  volley:
    do:
      - if: feeling("tybalt") == "sad"
        then:
          - wait: 6
          - {feel: angry, who: tybalt, level: 0.5}
      - if: count("romeo at bay") > 0
        then:
          - {face: romeo at bay, who: tybalt}
          - cue: throw
          - wait: [1.3, 1.8]
      - if: count("juliet at bay") > 0
        then:
          - {face: juliet at bay, who: tybalt}
          - cue: throw
          - wait: [1.3, 1.8]
      - wait: 0.2
    sends: {volley: 1}
  throw:
    do:
      - {perform: point, who: tybalt}
      - wait: 0.4
      - {spawn: blade, who: tybalt}
      - sound: blade.ogg
  taunt:
    gains: {message: wounded}
    do:
      - {tybalt: One!, feeling: angry, if: wounds == 1}
      - {tybalt: Two! You were quicker in Verona., feeling: angry, if: wounds == 2}
  lost:
    gains: {if: wounds >= 3}
    do: [wait: 1, go: beaten]
  won:
    gains: {message: reached}
    do: [sound: clash.ogg, go: mercy]
  # There is a way past him for those who cannot dodge: to be sorry, three times.
  pity:
    threshold: 3
    gains: {any: [tone: sad, tone: tender]}
    do: [wait: 3, go: mercy]
  apology:
    gains:
      words:
        - I am sorry
        - Sorry
        - Forgive me
    do: {feel: sad, who: tybalt}
    sends: {pity: 1}
