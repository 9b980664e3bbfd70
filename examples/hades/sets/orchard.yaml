# What Juliet sees in the mist: her father's orchard.
sky:
  top: "#0a1440"
  horizon: "#4a62b0"
  stars: 0.9
  moon: {colour: "#fff6e0", halo: "#9ab8ff", bearing: -17, height: 17, size: 9}
  clouds: {colour: "#33408a", cover: 0.3}
  hills: {colour: "#1c2860", height: 4, jagged: 0.1}
fog: {distance: 80, height: 5}
ground: {colour: "#1c3440", patches: "#2a4a44"}
lights:
  - {kind: ambient, colour: "#8098e8", strength: 0.6}
  - {kind: sun, colour: "#c8d8ff", strength: 0.9, at: [-8, 8, 7]}
  - {kind: lamp, colour: "#ffbc70", strength: 1.7, at: [2.2, 2.6, 4.6], reach: 7, flicker: 0.15}
props:
  - {shape: box, at: [6.6, 7.2], size: [11, 5, 8.5], colour: "#8c7468"}
  - {shape: box, at: [6.6, 7.2, 8.5], size: [11.6, 5.6, 0.35], colour: "#6e3428"}
  - {shape: balcony, at: [3, 3.95, 2.7]}
  - {shape: arch, at: [3, 4.65, 2.7], size: [2.2, 0.4, 3.1], colour: "#d8c8b0"}
  - {shape: box, at: [3, 4.7, 2.7], size: [1.6, 0.1, 2.65], colour: "#8a4a24", glow: 0.3}
  - {shape: curtain, at: [2.45, 4.6, 2.7], size: [0.5, 0.12, 2.5], colour: "#4a2438"}
  - {shape: curtain, at: [3.55, 4.6, 2.7], size: [0.5, 0.12, 2.5], colour: "#4a2438"}
  - {shape: arch, at: [7.4, 4.65], size: [2.2, 0.4, 3.1], colour: "#d8c8b0"}
  - {shape: cypress, at: [5.5, 4], size: [1.1, 1.1, 6], colour: "#1c3a3c"}
  - {shape: wall, at: [-9, 11], size: [20, 0.6, 2.2], colour: "#6a6c94"}
  - {shape: orchard, at: [-4.4, 4.4], size: [5.4, 5.4, 5.4], colour: "#2f6a52"}
  - {shape: orchard, at: [-12, 2], size: [5, 5, 5], colour: "#27584a", scatter: {count: 6, area: [12, 16], clear: 7}}
  - {shape: cypress, at: [-10, 22], scatter: {count: 12, area: [40, 14]}}
  - {shape: house, at: [-16, 34], colour: "#6a6c94", scatter: {count: 5, area: [44, 12]}}
  - {shape: flowers, colour: "#ff7a9a", glow: 0.4, at: [4, 3.6], size: [0.7, 0.7, 0.9], scatter: {count: 110, area: [8, 1.8], clear: 0}}
  - {shape: flowers, colour: "#f4f0ff", glow: 0.3, size: [0.4, 0.4, 0.4], scatter: {count: 240, area: [20, 16], clear: 2, clump: 0.8}}
  - {shape: grass, colour: "#3a6a58", scatter: {count: 700, area: [20, 16], clear: 0.5, vary: 0.5}}
particles:
  - {kind: motes, colour: "#ffe890", count: 120, size: [18, 14, 4]}
marks:
  juliet: [0.3, -0.6]
  his echo: [-0.6, 2.6]
  her echo: [2.6, 4.1, 2.7]
cameras:
  vista: {at: [-2.4, -8, 1.3], look: [1, 3, 2.2], angle: 40}
  balcony: {at: [-1.6, 0.4, 3.3], look: [2.6, 4.1, 3.8], angle: 26}
  garden: {at: [2.6, 0.9, 1.7], look: [-0.6, 2.6, 1.35], angle: 26}
