# The Capulets' vault, with the sun coming up through its door.
sky:
  top: "#6a8cd0"
  horizon: "#ffd8a0"
  moon: {colour: "#fffbe8", halo: "#ffd080", bearing: 0, height: 7, size: 6}
  clouds: {colour: "#ffb8a0", cover: 0.35}
  hills: {colour: "#b08a90", height: 3, jagged: 0.1}
fog: {distance: 130, height: 4}
ground: {colour: "#5a4a50", patches: "#3c3240", surface: paving}
lights:
  - {kind: ambient, colour: "#a898c8", strength: 0.42}
  - {kind: sun, colour: "#ffcf90", strength: 1.7, at: [0, 14, 4]}
  - {kind: beam, colour: "#ffd8a0", strength: 1, at: [0, 9, 5], to: [0, 0, 0], reach: 4}
props:
  - {shape: arch, at: [0, 7], size: [5.4, 1.4, 6.8], colour: "#8c7c7c"}
  - {shape: wall, at: [7.4, 7], size: [10, 1.2, 11], colour: "#6c5e68", mirror: true}
  - {shape: box, at: [0, 7.2, 6.1], size: [5.2, 0.8, 5], colour: "#584c56"}
  - {shape: box, at: [2.05, 7.2, 5], size: [1, 0.8, 1.2], colour: "#584c56", mirror: true}
  - {shape: wall, at: [8.5, -2], size: [20, 1.2, 11], turn: 90, colour: "#6c5e68", mirror: true}
  - {shape: column, at: [4.8, 4], size: [1, 1, 9], colour: "#988888", mirror: true}
  - {shape: column, at: [5.6, -1], size: [1, 1, 9], colour: "#988888", mirror: true}
  - {shape: box, at: [0.5, 0.8], size: [2.5, 1.2, 0.16], colour: "#a89890"}
  - {shape: box, at: [0.5, 0.8], size: [2.1, 0.85, 0.7], colour: "#c4b4a8"}
  - {shape: box, at: [0.5, 0.8, 0.68], size: [2.3, 1, 0.1], colour: "#e0d4c4"}
  - {shape: box, at: [6.6, 2], size: [1, 2.3, 0.8], colour: "#887878", mirror: true}
  - {shape: candles, at: [2.3, 0.4]}
  - {shape: candles, at: [-2.6, 2]}
  - {shape: candles, at: [3.4, 5.4], size: [1.2, 1.2, 1.2], mirror: true}
  - {shape: flowers, colour: "#fff0f0", glow: 0.2, at: [1, 1.5], size: [0.4, 0.4, 0.5], scatter: {count: 50, area: [3.4, 1.2], clear: 0}}
  - {shape: grass, at: [0, 16], colour: "#8a9a48", scatter: {count: 300, area: [12, 14]}}
  - {shape: cypress, at: [4.2, 24], colour: "#4a5040", mirror: true}
  - {shape: tower, at: [-7, 90], colour: "#b08a80"}
  - {shape: house, at: [0, 90], size: [6, 5, 6], scatter: {count: 9, area: [44, 14]}}
particles:
  - {kind: motes, colour: "#ffe8b8", count: 200, at: [0, 2, 0], size: [7, 10, 5]}
marks:
  romeo: [-1.3, -0.2]
  juliet: [0.1, -0.5]
  bier: [0.5, 0.8, 0.78]
  foot: [-3, 0.8]
cameras:
  vista: {at: [-0.5, -8, 1.3], look: [0, 6, 2.5], angle: 42}
  bier: {at: [0.2, -4.2, 2.1], look: [-0.2, 0.8, 0.9], angle: 36}
