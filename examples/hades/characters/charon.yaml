name: Charon
about: The ferryman. He has heard every excuse, and now hears only the tune.
colour: "#e0c48a"
figure: {robe: slate, trim: bronze, cloak: charcoal, mask: elder, hair: "#c9c6bd", holds: oar, height: 2.1, build: 1.1}
voice: {speaker: norman, pitch: -0.5, pace: 0.92}
temper:
  calms: 0.03
  hears:
    angry: {feels: angry, level: 1}
    disgusted: {feels: angry, level: 1}
    sad: {feels: tender, level: 1}
    fearful: {feels: tender, level: 1}
    tender: {feels: tender, level: 1}
    happy: {feels: bored, level: 1}
    bored: {feels: bored, level: 1}
  shows:
    angry:
      say:
        - Lower your voice. The dead do not shout.
        - I have rowed kings who took that tone. I rowed them slowly.
        - Once more, and you may swim.
      perform: point
      stirs: {cerberus: 10}
    tender:
      say:
        - Enough of that. The river is high enough.
        - So young. They send them down so young.
      perform: nod
    bored:
      say:
        - Enjoy it. It wears off.
        - I have all the time there is.
      perform: shrug
