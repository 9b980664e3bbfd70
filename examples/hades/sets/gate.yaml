# The gate of the city of Hades.
sky:
  top: "#5a0f26"
  horizon: "#ffa03c"
  moon: {colour: "#fff0b8", halo: "#ffc25a", bearing: 25, height: 15, size: 10}
  clouds: {colour: "#8c1c2c", cover: 0.5}
  hills: {colour: "#7c2426", height: 8, jagged: 1}
fog: {colour: "#f2683c", distance: 190, height: 12}
ground: {colour: "#463240", patches: "#2c2236", surface: paving}
lights:
  - {kind: ambient, colour: "#a47cb8", strength: 0.5}
  - {kind: sun, colour: "#ffb868", strength: 1.5, at: [9, 12, 5]}
  - {kind: lamp, colour: "#ffc060", strength: 4, at: [0, 22, 8], reach: 17}
  - {kind: lamp, colour: "#ffc878", strength: 2.6, at: [0, 0, 3], reach: 9}
  - {kind: beam, colour: "#ffc870", strength: 0.8, at: [0, 25, 21], to: [0, 13, 0], reach: 9}
props:
  - {shape: steps, at: [0, 7.5], size: [13, 5, 1.2], colour: "#4e3840"}
  - {shape: box, at: [0, 25], size: [13, 30, 1.2], colour: "#4e3840"}
  - {shape: steps, at: [0, 20, 1.2], size: [13, 6, 1.8], colour: "#4e3840"}
  - {shape: box, at: [0, 28], size: [26, 10, 3], colour: "#3a2636"}
  - {shape: gate, at: [0, 28, 3], size: [25, 5, 25], colour: "#3a2636"}
  - {shape: wall, at: [24, 30], size: [30, 3, 9], colour: "#2e1e34", mirror: true}
  - {shape: wall, at: [52, 14], size: [44, 3, 9], turn: -50, colour: "#2e1e34", mirror: true}
  - {shape: tower, at: [39, 30], size: [6, 6, 17], colour: "#2e1e34", mirror: true}
  - {shape: tower, at: [-34, 75], size: [7, 7, 30], colour: "#4a1c2c", scatter: {count: 9, area: [60, 40], vary: 0.5}}
  - {shape: tower, at: [74, 70], size: [7, 7, 28], colour: "#4a1c2c", scatter: {count: 5, area: [36, 40], vary: 0.5}}
  - {shape: temple, at: [-24, 48, 8], size: [16, 14, 10], colour: "#4a1c2c"}
  - {shape: brazier, at: [4.9, 3.8], size: [1.2, 1.2, 1.6], mirror: true}
  - {shape: brazier, at: [5.6, 15, 1.2], size: [1.6, 1.6, 2.2], mirror: true}
  - {shape: column, at: [12.5, 7], size: [1.5, 1.5, 9], colour: "#43303e", mirror: true}
  - {shape: column, at: [13, -1], size: [1.5, 1.5, 9], colour: "#43303e", mirror: true}
  - {shape: column, at: [13.5, -9], size: [1.5, 1.5, 9], colour: "#43303e", mirror: true}
  - {shape: column, at: [14, -17], size: [1.5, 1.5, 9], colour: "#43303e", mirror: true}
  - {shape: cypress, at: [25, 6], colour: "#2c1220", mirror: true, scatter: {count: 7, area: [14, 34]}}
  - {shape: flowers, colour: "#ff4a3a", glow: 0.5, size: [0.5, 0.5, 0.5], at: [7.5, -2], mirror: true, scatter: {count: 60, area: [9, 12], clear: 4.6, clump: 0.9}}
particles:
  - {kind: embers, count: 320, at: [0, 6, 0], size: [30, 30, 12]}
  - {kind: mist, colour: "#f08a48", count: 12, at: [0, 22, 1], size: [60, 8, 2]}
marks:
  romeo: [-1.3, -0.4]
  juliet: [0.2, -0.7]
  cerberus: [2.4, 1.1]
  left door: [-4.45, 28.2, 3]
  right door: [4.45, 28.2, 3]
  threshold: [0, 10.4, 1.2]
cameras:
  vista: {at: [-1.6, -11.5, 1.3], look: [0, 20, 9.4], angle: 58}
  steps: {at: [-0.6, -6.6, 0.9], look: [0, 6, 2.7], angle: 44}
