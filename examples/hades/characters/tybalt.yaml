name: Tybalt
about: Juliet's cousin. He has forgotten everything but the quarrel.
colour: "#ff8a70"
figure: {robe: "#1c1418", trim: "#e0401c", cloak: "#a81c18", mask: youth, skin: "#c8b4a8", hair: "#120e10", holds: sword, height: 1.98, build: 1.15, ghostly: 0.15}
voice: {speaker: john, pitch: -1.5, pace: 1.02}
temper:
  calms: 0.01
  hears:
    angry: angry
    happy: angry
    fearful: disgusted
    sad: sad
  shows:
    angry:
      say:
        - Yes! That is the voice that I remember!
        - Louder. It is the only thing that warms me.
    disgusted:
      say:
        - Stand up straight. I will not be seen to fight that.
    sad:
      say:
        - Do not be sorry. Sorry is no use to me.
        - Stop it. I said, stop it.
        - It was such a hot day. I only went out for the air.
