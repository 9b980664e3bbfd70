# The road over the river of fire. The stage's length lies along it.
sky:
  top: "#12040a"
  horizon: "#b42a10"
  moon: {colour: "#ffd8a0", halo: "#ff6420", bearing: 0, height: 9, size: 15, eclipse: 1}
  clouds: {colour: "#3c0a0c", cover: 0.6}
  hills: {colour: "#28060a", height: 9, jagged: 1}
fog: {distance: 120, height: 6}
ground: {colour: "#1c0a0a"}
water: {colour: "#5c0c02", at: [0, 0, -1.3], size: [1200, 1200], flow: 0.5, glow: "#ff9a20"}
lights:
  - {kind: ambient, colour: "#c88c98", strength: 0.5}
  - {kind: sun, colour: "#ff9450", strength: 1.3, at: [1, 14, 5]}
  - {kind: lamp, colour: "#ffc8a0", strength: 1.4, at: [0, -2, 3.5], reach: 11}
props:
  - {shape: box, at: [0, 10, -1.6], size: [6.6, 24, 1.6], colour: "#3c3038"}
  - {shape: box, at: [0, -11, -1.6], size: [6.6, 18, 1.6], colour: "#3c3038"}
  - {shape: box, at: [0, 52, -1.6], size: [6.6, 60, 1.6], colour: "#3c3038"}
  - {shape: wall, at: [3.3, 1, -1.5], size: [26, 0.6, 2], turn: 90, colour: "#54444a", mirror: true}
  - {shape: torch, at: [3.3, -2, 0.3], mirror: true}
  - {shape: brazier, at: [2.7, 6.4], size: [1.1, 1.1, 1.5], mirror: true}
  - {shape: arch, at: [0, 11], size: [8.4, 1.4, 9.4], colour: "#3a2a30"}
  - {shape: arch, at: [0, 26], size: [8.4, 1.4, 9.4], colour: "#3a2a30"}
  - {shape: arch, at: [0, 44], size: [8.4, 1.4, 9.4], colour: "#3a2a30"}
  - {shape: crag, at: [30, 20, -2], size: [7, 7, 15], colour: "#1e0c10", mirror: true, scatter: {count: 11, area: [40, 90], on: water, vary: 0.7}}
  - {shape: rock, at: [13, 4, -1.5], size: [2.4, 2, 1.2], colour: "#1e0c10", mirror: true, scatter: {count: 16, area: [16, 40], on: water, vary: 0.7}}
particles:
  - {kind: embers, count: 420, at: [0, 3, -1], size: [26, 30, 10]}
  - {kind: mist, colour: "#e0501c", count: 14, at: [0, 24, -1], size: [70, 20, 1.5]}
marks:
  romeo: [-0.9, -3.2]
  juliet: [-1.9, -2.8]
  mercutio: [1.1, -2.6]
  tybalt: [0, 4.4]
cameras:
  vista: {at: [-9, -13, 2.2], look: [0, 2, 2.2], angle: 42}
  duel: {at: [0, -10.4, 3.1], look: [0, 0, 0.75], angle: 42}
