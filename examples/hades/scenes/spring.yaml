set: spring
music: dawn.ogg
hush: true
cast:
  - {who: romeo, facing: juliet}
  - {who: juliet, facing: romeo}
  - {who: persephone, facing: juliet}
  - {who: shade, facing: romeo}
script:
  - {feel: happy, who: romeo}
  - {feel: happy, who: juliet}
  - shot: camera vista
  - narrate: So they stay, and they remember. Nobody has ever done both, and the meadow does not know what to make of it.
  - sound: lark.ogg
  - shot: auto
  - shade: My dears, look at the flowers! They have all got shadows. What is that dreadful bright thing?
    feeling: happy
    perform: point
  - persephone: That is morning. It has been on its way for so long that I had stopped asking.
    feeling: happy
  - romeo: No fathers. No Thursdays. What shall we do with it all?
  - juliet: Say good night, I think. Properly, this time. I expect it will take for ever.
    feeling: tender
  - shot: medium on romeo and juliet
  - {perform: embrace, who: romeo}
  - {perform: embrace, who: juliet, finish: true}
  - shot: camera vista
    glide: 5
  - wait: 3
  - {fade: out, seconds: 3, colour: "#fff0d0"}
  - end: morning below
    text: They stayed, and the sun came down to them.
