set: asphodel
music: asphodel.ogg
hush: true
cast:
  - {who: romeo, at: [-330, 60], facing: [400, 60]}
  - {who: juliet, at: [330, 0], facing: [-400, 0]}
script:
  - form:
      figure: {robe: "#7f92b8", trim: ash, mask: youth, skin: "#d8dce8", hair: ash, holds: lantern, height: 1.8, ghostly: 0.6}
    who: romeo
  - form:
      figure: {robe: "#b094a8", trim: ash, mask: maiden, skin: "#e0dce8", hair: ash, wears: veil, holds: lantern, height: 1.66, build: 0.9, ghostly: 0.6}
    who: juliet
  - shot: camera vista
  - {walk: near romeo, who: romeo, speed: 50, meanwhile: true}
  - {walk: near juliet, who: juliet, speed: 50, meanwhile: true}
  - narrate: There is a meadow under the world where it is always *almost* morning. Two of the lamp carriers cross it every night, from opposite sides.
  - shot: auto
  - romeo: I beg your pardon. I seem always to be in your way.
  - juliet: Not at all. Do I know you?
  - romeo: I shouldn't think so. I am sure that I would remember.
    feeling: sad
  - shot: medium on romeo and juliet
  - {perform: bow, who: romeo}
  - {perform: bow, who: juliet, finish: true}
  - shot: camera vista
    glide: 6
  - {walk: [500, 60], who: romeo, speed: 50, meanwhile: true}
  - {walk: [-500, -40], who: juliet, speed: 50, meanwhile: true}
  - sound: doors.ogg
    volume: 0.25
  - narrate: And every night, a long way off, a great gate swings open by itself. The dog has never found out why.
  - {fade: out, seconds: 3}
  - end: strangers
    text: They forgot everything but how to bow.
