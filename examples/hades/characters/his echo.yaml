name: A young man
about: Romeo, as he was.
colour: "#c8dcff"
figure: {robe: "#7c9ce0", trim: "#ffe2a0", cloak: "#4a5ca8", mask: youth, skin: "#f0d8c0", height: 1.8, ghostly: 0.5}
voice: {speaker: john, pitch: 3.5, pace: 0.94}
