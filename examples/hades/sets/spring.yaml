# The meadow of asphodel.yaml, when morning comes at last.
sky:
  top: "#4a86d8"
  horizon: "#ffdca8"
  moon: {colour: "#fffbe8", halo: "#ffc878", bearing: 9, height: 8, size: 9}
  clouds: {colour: "#ffc4b4", cover: 0.35}
  hills: {colour: "#8a98b8", height: 6, jagged: 0.15}
fog: {distance: 120, height: 6}
ground: {colour: "#4a7a38", patches: "#86a044", relief: 2.6}
lights:
  - {kind: ambient, colour: "#c4ccf0", strength: 0.7}
  - {kind: sun, colour: "#ffd8a0", strength: 1.6, at: [3, 14, 5]}
props:
  - {shape: flowers, glow: 0.25, scatter: {count: 700, area: [28, 26], clear: 2.4, clump: 0.6, vary: 0.4}}
  - {shape: flowers, colour: "#ff4a3a", glow: 0.3, size: [0.5, 0.5, 0.5], scatter: {count: 500, area: [30, 28], clear: 2.6, clump: 0.8}}
  - {shape: flowers, colour: "#ffd860", glow: 0.3, at: [0, 14], size: [1.1, 1.1, 0.8], scatter: {count: 1000, area: [70, 52], clear: 12, clump: 0.8}}
  - {shape: grass, colour: "#7aa848", scatter: {count: 900, area: [26, 24], clear: 1.2, clump: 0.4, vary: 0.5}}
  - {shape: orchard, at: [-6, 5], size: [7, 7, 7], colour: "#ffb4c4"}
  - {shape: orchard, at: [10, 8], size: [7, 7, 7], colour: "#6a9a3c"}
  - {shape: cypress, at: [-9.6, 8.5], size: [1.5, 1.5, 8], colour: "#2c5238"}
  - {shape: cypress, at: [32, 18], colour: "#2c5238", mirror: true, scatter: {count: 24, area: [34, 70], clear: 15, clump: 0.7, vary: 0.45}}
  - {shape: arch, at: [5.4, 24, -1.2], size: [5, 1, 7.8], turn: -10, colour: "#e8d8c0"}
  - {shape: ruin, at: [1, 25], colour: "#e8d8c0", lean: 5}
particles:
  - {kind: snow, colour: "#ffd4dc", count: 220, size: [24, 22, 7]}
marks:
  romeo: [-0.45, 0]
  juliet: [0.45, 0]
  shade: [-2.5, 1.8]
  persephone: [2.4, 1.8]
cameras:
  vista: {at: [-1.2, -11.5, 1.3], look: [0.6, 6, 1.9], angle: 38}
