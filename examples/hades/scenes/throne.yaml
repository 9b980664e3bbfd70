# Hades takes their legs, their arms and their heads. A tracked player sees each part stop obeying.
set: throne
music: dominion.ogg
cast:
  - hades
  - {who: persephone, facing: romeo}
  - {who: romeo, facing: hades}
  - {who: juliet, facing: hades}
script:
  - shot: camera vista
  - sound: bell.ogg
  - wait: 4
  - shot: medium on hades
  - hades: You have opened my gate, upset my crowd, and left footprints in my ballroom. You must be very tired.
  - shot: auto
  - juliet: We have come to ask for our lives, sir. We had hardly used them.
  - hades: Everyone asks. I never refuse. I only wait a little, and they find that they would rather stay. Come closer.
    perform: offer
  - shot: camera aisle
  - sound: heartbeat.ogg
  - {blend: 0, who: romeo, parts: legs, seconds: 3}
  - {blend: 0, who: juliet, parts: legs, seconds: 3}
  - {walk: his place, who: romeo, speed: 45, meanwhile: true}
  - {walk: her place, who: juliet, speed: 45, meanwhile: true}
  - romeo: I am not doing this. Juliet, these are not my steps.
    feeling: fearful
  - hades: They were only lent. Now the arms. So heavy, aren't they, with all that holding on?
  - {blend: 0, who: romeo, parts: [arms, trunk], seconds: 8}
  - {blend: 0, who: juliet, parts: [arms, trunk], seconds: 8}
  - form:
      figure: {robe: "#4d587c", trim: ash, cloak: "#22223a", mask: youth, skin: "#c4b0a4", height: 1.8, ghostly: 0.15}
    who: romeo
  - form:
      figure: {robe: "#7c5668", trim: ash, mask: maiden, skin: "#d0bcb0", hair: "#4a3c3c", wears: wreath, height: 1.66, build: 0.9, ghostly: 0.15}
    who: juliet
  - {face: house, who: romeo}
  - {face: house, who: juliet}
  - shot: camera captives
  - juliet: I can't feel my hands. It is rather restful.
    feeling: bored
  - hades: And last, the little voice that says "I". There.
  - sound: heartbeat.ogg
  - {blend: 0, who: romeo, parts: head, seconds: 4}
  - {blend: 0, who: juliet, parts: head, seconds: 4}
  - form:
      figure: {robe: "#39345c", trim: "#9a86e8", cloak: "#33206a", mask: youth, skin: "#b4b8cc", hair: "#8c8ca4", height: 1.8, ghostly: 0.45}
    who: romeo
  - form:
      figure: {robe: "#39345c", trim: "#9a86e8", mask: maiden, skin: "#b4b8cc", hair: "#8c8ca4", wears: veil, height: 1.66, build: 0.9, ghostly: 0.45}
    who: juliet
  - wait: 1.5
  - romeo: Everyone asks. I never refuse.
    feeling: bored
    perform: offer
  - persephone: That is my husband speaking. If there is anybody else in there, now would be the time.
    feeling: fearful
  - go: struggle
