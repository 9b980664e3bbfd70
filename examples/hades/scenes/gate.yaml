set: gate
music: gate.ogg
cast:
  - {who: left door, facing: right door}
  - {who: right door, facing: left door}
  - {who: cerberus, facing: juliet}
  - {who: romeo, facing: cerberus}
  - {who: juliet, facing: cerberus}
script:
  - shot: camera vista
  - sound: bell.ogg
  - title: Act Two
    subtitle: The City
  - shot: auto
  - if: visits("crossing") == 0
    then:
      - cerberus: You found the ford. There is no ford. I shall have to fill in a form.
    else:
      - cerberus: Yes, me again. I have three heads, and each has a different job.
  - cerberus: Those who come alone go round by the back. The great gate is for those who come together.
  - juliet: How does it open?
  - cerberus: No idea. Nobody has ever come together.
    perform: shrug
  - romeo: I was told that we must do it in the same breath. I wasn't told what.
    if: not playing("romeo")
  - juliet: I saw two people bow. They said that it was the key to every door.
    if: not playing("juliet")
  - {face: juliet, who: romeo}
  - {face: romeo, who: juliet}
  - shot: camera steps
  - cue: patience
  - while: not opened
    do: {wait: 0.5}
  - {feel: happy, who: romeo}
  - {feel: happy, who: juliet}
  - shot: camera vista
    glide: 2
  - sound: doors.ogg
  - wait: 0.8
  - send: open
  - wait: 5
  - shot: auto
  - cerberus: Well, I'll be buried. So that is what the hinges are for.
    feeling: happy
  - juliet: We have done that before.
    feeling: tender
  - romeo: I think we were rather good at it.
    feeling: happy
  - shot: camera vista
  - {walk: [-50, 1000], who: romeo, meanwhile: true}
  - {walk: [50, 1000], who: juliet, meanwhile: true}
  - wait: 3
  - {fade: out, seconds: 2.5, colour: "#ffe2a8"}
  - go: square
cues:
  # Both must bow within three seconds. Whoever has no player bows when the other does.
  key:
    once: true
    if: ready
    gains:
      - all: [{gesture: bow, by: romeo}, {gesture: bow, by: juliet}]
        within: 3
      - gesture: bow
        if: not (playing("romeo") and playing("juliet"))
    do:
      - {perform: bow, who: romeo}
      - {perform: bow, who: juliet, finish: true}
      - set: {opened: true}
  alone:
    gains: {gesture: bow, if: playing("romeo") and playing("juliet") and not opened}
    do:
      - wait: 3.2
      - cerberus: It creaked. It has never creaked before. But that was only one of you.
        if: not opened
  wrong:
    once: true
    gains:
      - any: [gesture: wave, gesture: clap, gesture: raise a hand]
        if: not opened
    do:
      - either:
          - cerberus: Very nice. It is a gate, though.
          - cerberus: Hercules tried that. Then he tried it harder.
  patience:
    do:
      - set: {ready: true}
      - narrate: The gate waits for a **gesture**, made with your body or with its button.
      - wait: 20
      - if: not opened
        cerberus: Did neither of you learn anything in the reeds? Try talking to each other. I'm told that it helps.
      - wait: 20
      - if: not opened
        then:
          - juliet: We bow! In the orchard, they bowed.
          - romeo: And in the same breath. On three, then.
      - wait: 15
    sends: {key: 1}
