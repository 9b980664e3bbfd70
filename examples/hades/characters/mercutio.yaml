name: Mercutio
about: Romeo's friend. Death has not got a word in yet.
colour: "#f5c860"
figure: {robe: "#c8902c", trim: "#2c6a6a", cloak: "#1f5c60", mask: youth, skin: "#e4b890", hair: "#b0562a", wears: wreath, height: 1.76, build: 0.9}
voice: {speaker: norman, pitch: 2.5, pace: 0.98}
temper:
  hears:
    happy: happy
    angry: happy
    sad: bored
    tender: bored
    fearful: tender
  shows:
    happy:
      say:
        - There! A pulse! Somebody write down the time.
        - Oh, I have missed that noise.
      perform: laugh
    bored:
      say:
        - Not the sighing. I died to get away from the sighing.
        - If this becomes a sonnet, I shall jump.
      perform: shrug
    tender:
      say:
        - I was frightened too. I made a joke, and it passed. So did I.
      perform: offer
