name: Hades
about: The king. He is not cruel. He only likes things to stay where he put them.
colour: "#b9a0ff"
figure: {robe: "#17142a", trim: "#9a86e8", cloak: "#33206a", mask: elder, skin: "#b4b8cc", hair: "#14121c", wears: crown, holds: staff, height: 2.75, build: 1.2}
voice: {speaker: john, pitch: -3.5, pace: 0.8}
temper:
  hears:
    angry: happy
    fearful: happy
    sad: bored
    happy: disgusted
    tender: sad
  shows:
    happy:
      say:
        - Do go on. It tires you, and I can wait.
        - How lively. They are often lively, just before.
    bored:
      say:
        - I have four rivers of that already.
      perform: shrug
    disgusted:
      say:
        - Not indoors, if you please.
      perform: refuse
    sad:
      say:
        - She spoke to me so, once. It was September.
      stirs: {persephone: 1}
