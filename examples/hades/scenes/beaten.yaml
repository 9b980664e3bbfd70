set: causeway
music: lament.ogg
cast:
  - {who: tybalt, at: [110, 40], facing: [-100, -30]}
  - {who: romeo, at: [-100, -30], facing: tybalt}
  - {who: juliet, at: [-190, 50], facing: tybalt}
script:
  - shot: auto
  - {perform: kneel, who: romeo}
  - tybalt: Down! Down, at last. Now say that I have won.
    feeling: angry
    perform: point
  - romeo: You have won, cousin.
    feeling: sad
  - {walk: [0, 60], who: juliet}
  - juliet: There. You have waited all this time for it. What is it like?
    feeling: angry
  - {feel: sad, who: tybalt, level: 0.9}
  - tybalt: I thought that it would be warmer.
  - tybalt: Go on, both of you. I should like to be by myself for a century or two.
    perform: refuse
  - {fade: out, seconds: 2}
  - go: throne
