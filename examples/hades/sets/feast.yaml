# The ballroom as it was on the night that they met. It has the same marks as ruin.yaml.
sky:
  top: "#3a1030"
  horizon: "#ff9a54"
  stars: 0.3
  moon: {colour: "#fff4d8", halo: "#ffc070", bearing: 0, height: 13, size: 10}
  clouds: {colour: "#a03a48", cover: 0.35}
fog: {colour: "#d8703c", distance: 110, height: 8}
ground: {colour: "#8a5238", patches: "#5c2c28", surface: paving}
lights:
  - {kind: ambient, colour: "#e8a490", strength: 0.5}
  - {kind: sun, colour: "#ffc884", strength: 1.2, at: [0, 14, 6]}
  - {kind: lamp, colour: "#ffcc88", strength: 2.2, at: [0, 2, 4], reach: 13, flicker: 0.1}
props:
  - {shape: arch, at: [0, 12], size: [7.4, 1.2, 10], colour: "#dcb894"}
  - {shape: arch, at: [6.4, 12], size: [5.4, 1.2, 7.4], colour: "#dcb894", mirror: true}
  - {shape: steps, at: [0, 9.6], size: [17, 3, 0.8], colour: "#a02c30"}
  - {shape: column, at: [6.4, 6], size: [1.1, 1.1, 8], colour: "#e4c8a4", mirror: true}
  - {shape: column, at: [7.4, 1], size: [1.1, 1.1, 8], colour: "#e4c8a4", mirror: true}
  - {shape: column, at: [8.4, -4], size: [1.1, 1.1, 8], colour: "#e4c8a4", mirror: true}
  - {shape: curtain, at: [10.4, 2], size: [22, 0.6, 11], turn: -84, colour: "#9c1c2c", mirror: true}
  - {shape: chandelier, at: [3.6, 4.4, 3.7], size: [2.4, 2.4, 7], mirror: true}
  - {shape: chandelier, at: [0, 7.5, 5.2], size: [3, 3, 8]}
  - {shape: candles, at: [4.4, 3], size: [1.1, 1.1, 1.1], mirror: true}
  - {shape: candles, at: [2.6, 10.4, 0.8], size: [1.3, 1.3, 1.3], mirror: true}
  - {shape: orchard, at: [7, 17], colour: "#5a6a2c", mirror: true}
  - {shape: cypress, at: [0, 34], colour: "#5c2430", scatter: {count: 12, area: [60, 14]}}
  - {shape: flowers, colour: "#ff5a5a", glow: 0.35, at: [6.6, 3], size: [0.6, 0.6, 0.7], mirror: true, scatter: {count: 70, area: [1.6, 11], clear: 0}}
particles:
  - {kind: snow, colour: "#ffb0a0", count: 240, size: [18, 18, 8]}
  - {kind: motes, colour: "#ffe0a0", count: 220, size: [18, 18, 7]}
marks:
  romeo: [-1.5, -0.4]
  juliet: [-0.5, -0.8]
  persephone: [1.2, 0.9]
  left: [-2.5, 0]
  her echo: [-0.85, 0]
  his echo: [0.85, 0]
  right: [2.5, 0]
  dais: [1.7, 4.4]
  house: [0, -40]
cameras:
  vista: {at: [-1, -11, 1.3], look: [0, 8, 3.3], angle: 46}
  floor: {at: [0, -7.6, 1.4], look: [0, 2, 1.45], angle: 38}
