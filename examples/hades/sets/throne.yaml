# The king's hall: still water, and nothing that was ever alive.
sky:
  top: "#04020e"
  horizon: "#3c2484"
  stars: 0.5
  moon: {colour: "#e4dcff", halo: "#8a64ff", bearing: 0, height: 15, size: 22, eclipse: 1}
fog: {distance: 100, height: 8}
ground: {colour: "#262240", patches: "#14122a", surface: paving}
water: {colour: "#06041a", at: [0, 68, -0.2], size: [600, 116], glow: "#6a4ae0"}
lights:
  - {kind: ambient, colour: "#8478d8", strength: 0.48}
  - {kind: sun, colour: "#c0acff", strength: 1.1, at: [1, 14, 6]}
  - {kind: lamp, colour: "#b0c8ff", strength: 1.5, at: [0, 1, 4], reach: 10}
props:
  - {shape: steps, at: [0, 3.2], size: [7, 1.8, 0.6], colour: "#3a3458"}
  - {shape: box, at: [0, 6.6], size: [7, 5, 0.6], colour: "#3a3458"}
  - {shape: throne, at: [0, 6.6, 0.6], size: [3.6, 2, 7], colour: "#2a2444"}
  - {shape: brazier, at: [4.4, 4], size: [1.2, 1.2, 1.9], colour: "#8a70ff", mirror: true}
  - {shape: column, at: [7.4, 7], size: [1.7, 1.7, 17], colour: "#302a50", mirror: true}
  - {shape: column, at: [8.6, 0], size: [1.7, 1.7, 17], colour: "#302a50", mirror: true}
  - {shape: column, at: [9.8, -7], size: [1.7, 1.7, 17], colour: "#302a50", mirror: true}
  - {shape: column, at: [13, 20, -1], size: [1.9, 1.9, 19], colour: "#302a50", mirror: true}
  - {shape: column, at: [15, 38, -1], size: [2, 2, 21], colour: "#302a50", mirror: true}
  - {shape: crag, at: [7, 3], size: [1.3, 1.3, 2], colour: "#8a70ff", glow: 0.3, mirror: true, scatter: {count: 9, area: [5, 12], clear: 5.6, vary: 0.6}}
  - {shape: crag, at: [50, 50, -1], size: [9, 9, 26], colour: "#16122e", mirror: true, scatter: {count: 7, area: [44, 60], on: water, vary: 0.6}}
  - {shape: flowers, colour: "#ffd070", glow: 0.5, at: [2.6, 2], size: [0.35, 0.35, 0.35], scatter: {count: 26, area: [1.8, 1.6], clear: 0}}
particles:
  - {kind: wisps, colour: "#a890ff", count: 30, at: [0, 8, 1], size: [26, 16, 7]}
  - {kind: mist, colour: "#5a40b8", count: 14, at: [0, 14, 0], size: [50, 12, 1]}
marks:
  romeo: [-0.9, -3]
  juliet: [0.6, -3.2]
  his place: [-0.65, -0.2]
  her place: [0.65, -0.2]
  hades: [0, 4.6, 0.6]
  persephone: [2.5, 1.6]
  house: [0, -40]
cameras:
  vista: {at: [0, -13, 1.1], look: [0, 8, 3.7], angle: 46}
  aisle: {at: [-5.4, -6.4, 1.3], look: [0, 1, 1.7], angle: 40}
  captives: {at: [0, -5, 1.2], look: [0, 2, 1.65], angle: 38}
