set: causeway
music: quarrel.ogg
cast:
  - tybalt
  - {who: romeo at bay, at: [-110, -420], owner: romeo}
  - {who: juliet at bay, at: [110, -420], owner: juliet}
script:
  - exit: romeo
  - exit: juliet
  - {exit: romeo at bay, if: not playing("romeo")}
  - {exit: juliet at bay, if: not playing("juliet")}
  - {feel: angry, who: tybalt, level: 0.9}
  - shot: camera duel
  - tybalt: Come on, then!
  - cue: volley
  - wait: 50
  - go: beaten
cues:
  volley:
    do:
      - if: count("romeo at bay") > 0
        then:
          - {face: romeo at bay, who: tybalt}
          - cue: throw
          - wait: [0.9, 1.4]
      - if: count("juliet at bay") > 0
        then:
          - {face: juliet at bay, who: tybalt}
          - cue: throw
          - wait: [0.9, 1.4]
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
    gains: {reacts: tybalt, if: feeling("tybalt") == "sad"}
    do: [wait: 3, go: mercy]
