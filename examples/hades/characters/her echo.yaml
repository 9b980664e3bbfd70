name: A young woman
about: Juliet, as she was.
colour: "#ffd4dc"
figure: {robe: "#f0a0b0", trim: "#fff0d0", mask: maiden, skin: "#f6dcc8", hair: "#7a4a30", wears: wreath, height: 1.66, build: 0.9, ghostly: 0.5}
voice: {speaker: cori, pitch: 2.5, pace: 0.94}
