set: tomb
music: dawn.ogg
hush: true
cast:
  - {who: juliet, at: bier, facing: foot}
  - {who: romeo, facing: juliet}
script:
  - {perform: lie, who: juliet, repeat: true}
  - {feel: sad, who: romeo}
  - shot: camera vista
  - narrate: Charon rows them back a little further than he should. About a minute further.
  - shot: camera bier
    glide: 5
  - narrate: In a tomb in Verona, a young man has a small bottle at his lips. For no reason that he can think of, he waits.
  - wait: 1
  - sound: lark.ogg
  - wait: 2
  - shot: close on romeo
  - romeo: That is a nightingale.
  - {perform: idle, who: juliet}
  - {enter: juliet, facing: romeo}
  - wait: 0.7
  - shot: close on juliet
  - juliet: It is a lark. Put that down, my love. I have had the most extraordinary dream.
    feeling: tender
  - {feel: happy, who: romeo}
  - {feel: happy, who: juliet}
  - {face: juliet, who: romeo}
  - shot: medium on romeo and juliet
  - romeo: Was there a dog in it?
    feeling: happy
  - {perform: bow, who: romeo}
  - {perform: bow, who: juliet, finish: true}
  - shot: camera vista
    glide: 6
  - narrate: They lived for fifty-one years, and quarrelled about money. When they came to the gate again, they knew what to do.
  - {fade: out, seconds: 3, colour: "#fff0d0"}
  - end: the lark
    text: They woke in time.
