name: An old nurse
about: She once knew somebody very well, and has been trying to think who.
colour: "#f0d9a8"
figure: {robe: "#8a6a48", trim: bone, mask: maiden, skin: "#d9b08c", hair: "#cfcac0", wears: veil, height: 1.56, build: 1.55}
voice: {speaker: linda, pitch: 1, pace: 1.06}
temper:
  rests: 0
  hears:
    sad: sad
    tender: sad
    happy: happy
    angry: fearful
    fearful: fearful
  shows:
    sad:
      say:
        - Oh, don't. Oh, now I've started, and they'll all have it.
        - That goes right through me. And through me, it goes to everybody.
      perform: weep
      spreads: {within: 230, level: 10, seconds: 0.7}
    happy:
      say:
        - Ha! Oh, my sides. I had forgotten that I had sides.
        - Stop it, you wicked things. It's catching!
      perform: laugh
      spreads: {within: 230, level: 10, seconds: 0.7}
    fearful:
      say:
        - Mercy on us! Somebody's cross!
        - It wasn't me! Whatever it was!
      perform: recoil
      spreads: {within: 230, level: 10, seconds: 0.4}
