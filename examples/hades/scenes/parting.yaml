set: styx
music: lament.ogg
hush: true
cast:
  - {who: charon, at: [150, 620], facing: [0, 0]}
  - {who: romeo, at: [-20, 150], facing: [90, 170]}
  - {who: juliet, at: [90, 170], facing: [-20, 150]}
script:
  - {feel: sad, who: romeo}
  - {feel: sad, who: juliet}
  - shot: camera vista
  - narrate: The boat is waiting. For once, the ferryman does not seem to be in a hurry.
  - shot: auto
  - if: leaver == "juliet"
    then:
      - romeo: Be old. Be very old, and notice everything, and then come and tell me.
        feeling: tender
      - juliet: It may be sixty years.
      - romeo: I shall wait. I have been meaning to learn how.
    else:
      - juliet: Be old. Get fat, and plant something slow, and then come and tell me.
        feeling: tender
      - romeo: I don't know how to do it without you.
      - juliet: Badly, at first. I shall be by the gate. It takes two to open.
  - shot: medium on romeo and juliet
  - {perform: bow, who: romeo}
  - {perform: bow, who: juliet, finish: true}
  - shot: camera farewell
  - {walk: [150, 540], who: juliet, speed: 60, meanwhile: true, if: leaver == "juliet"}
  - {walk: [150, 540], who: romeo, speed: 60, meanwhile: true, if: leaver == "romeo"}
  - sound: oar.ogg
  - charon: Sit in the middle, and don't look back. It makes no difference, but it rocks the boat.
    feeling: tender
  - narrate: In Verona, one of the two is found to be breathing. On the bank of the river, somebody has begun to count the boats.
  - {fade: out, seconds: 3}
  - end: one fare
    text: One went back, and one learnt to wait.
