set: asphodel
music: asphodel.ogg
cast:
  - {who: romeo, at: [-42, 0], facing: [-42, -100]}
  - {who: juliet, at: [42, 0], facing: [42, -100]}
script:
  - {perform: lie, who: romeo, repeat: true}
  - {perform: lie, who: juliet, repeat: true}
  - shot: camera vista
  - title: Act One
    subtitle: The River
  - shot: camera sleepers
    glide: 7
  - narrate: There is a meadow under the world where it is always *almost* morning.
  - narrate: Everyone wakes here, sooner or later. It is rare for two to wake together.
  - fade: out
  - {perform: idle, who: romeo}
  - {perform: idle, who: juliet}
  - {enter: romeo, facing: juliet}
  - {enter: juliet, facing: romeo}
  - shot: auto
  - wait: 0.6
  - fade: in
  - juliet: I was asleep. Someone told me that I would only be asleep.
    feeling: fearful
  - romeo: Who's there? Forgive me. I would give you my name, but I seem to have put it down somewhere.
  - walk: near romeo
    who: romeo
    meanwhile: true
  - walk: near juliet
    who: juliet
  - face: juliet
    who: romeo
  - face: romeo
    who: juliet
  - ask: juliet
    prompt: The stranger is staring at you.
    choices:
      know:
        words:
          - Do I know you?
          - Have we met?
          - Have we met before?
          - Who are you?
          - You look familiar
        do:
          - juliet: Do I know you? My hand seems to think so.
            feeling: tender
            perform: offer
          - feel: tender
            who: romeo
          - romeo: I hope so. I should hate to have missed it.
      wary:
        words:
          - Keep your distance
          - Stay back
          - Go away
          - Leave me alone
          - Do not come any closer
        do:
          - juliet: That is near enough, sir.
            perform: refuse
          - feel: sad
            who: romeo
          - romeo: Strange. I feel that I have been told so before, and climbed the wall anyway.
    timeout: {seconds: 30, choose: know}
  - enter: shade
    at: afar
  - shot: wide
  - walk: shade
    who: shade
    speed: 150
  - shot: auto
  - shade: New ones! And still warm at the edges. No, don't try to remember. It all comes off on the way down.
    perform: wave
  - romeo: On the way down to where?
  - shade: Oh, my dears. Look at the flowers. Not one of them has a shadow.
    perform: point
  - narrate: The dead have little to do but listen. At any time, **pick a feeling**, and they will answer it.
  - shade: Come. There is a boat, and it does not like to wait.
  - shot: wide
  - walk: path
    who: shade
    meanwhile: true
  - fade: out
    seconds: 2
  - go: riverbank
cues:
  knell:
    gains:
      - after: 9
    do:
      - sound: bell.ogg
        volume: 0.5
