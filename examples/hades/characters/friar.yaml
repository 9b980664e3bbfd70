name: A friar
about: He has a letter to deliver, and is very late.
colour: "#d8d09a"
figure: {robe: "#5c4a34", trim: "#8a7a58", mask: elder, skin: "#cdb898", hair: "#9a968c", wears: hood, holds: lantern, height: 1.7, build: 1.25, ghostly: 0.3}
voice: {speaker: norman, pitch: 1.5, pace: 1}
