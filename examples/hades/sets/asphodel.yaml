# The meadow where the dead wake.
sky:
  top: "#0b1238"
  horizon: "#8a76b4"
  stars: 0.8
  moon: {colour: "#fff1e2", halo: "#ffb8ac", bearing: 9, height: 10, size: 13}
  clouds: {colour: "#5d4f96", cover: 0.35}
  hills: {colour: "#3b3878", height: 6, jagged: 0.15}
fog: {distance: 85, height: 7}
ground: {colour: "#1d2f56", patches: "#3a4c7c", relief: 2.6}
lights:
  - {kind: ambient, colour: "#8f96e6", strength: 0.55}
  - {kind: sun, colour: "#ffd9de", strength: 1.1, at: [3, 14, 5]}
  - {kind: lamp, colour: "#ffd8c4", strength: 2, at: [0, 0, 2.8], reach: 7.5}
props:
  - {shape: flowers, glow: 0.55, scatter: {count: 1100, area: [28, 26], clear: 2.4, clump: 0.6, vary: 0.4}}
  - {shape: flowers, glow: 0.5, at: [0, 14], size: [1.1, 1.1, 0.8], scatter: {count: 1100, area: [70, 52], clear: 12, clump: 0.8}}
  - {shape: flowers, glow: 0.45, size: [0.3, 0.3, 0.3], scatter: {count: 330, area: [7, 5], clear: 0.9, clump: 0.5, vary: 0.4}}
  - {shape: grass, colour: "#40628c", size: [0.3, 0.3, 0.16], scatter: {count: 500, area: [7, 5], clear: 0, vary: 0.5}}
  - {shape: grass, colour: "#40628c", scatter: {count: 900, area: [26, 24], clear: 1.2, clump: 0.4, vary: 0.5}}
  - {shape: cypress, at: [-7.6, 6], size: [1.7, 1.7, 10]}
  - {shape: cypress, at: [-9.6, 8.5], size: [1.5, 1.5, 8]}
  - {shape: cypress, at: [-6.4, 12], size: [1.3, 1.3, 6.5]}
  - {shape: cypress, at: [11.5, 9], size: [1.8, 1.8, 11]}
  - {shape: cypress, at: [13.5, 13], size: [1.4, 1.4, 7.5]}
  - {shape: cypress, at: [-30, 18], scatter: {count: 26, area: [34, 70], clear: 15, clump: 0.7, vary: 0.45}}
  - {shape: cypress, at: [36, 18], scatter: {count: 24, area: [34, 70], clear: 15, clump: 0.7, vary: 0.45}}
  - {shape: cypress, at: [0, -32], scatter: {count: 16, area: [50, 20], clump: 0.6, vary: 0.45}}
  - {shape: arch, at: [5.4, 24, -1.2], size: [5, 1, 7.8], turn: -10, colour: "#8a86bd"}
  - {shape: ruin, at: [1, 25], colour: "#8a86bd", lean: 5}
  - {shape: ruin, at: [-5.4, 3.4], size: [0.8, 0.8, 1.5], colour: "#a9a4d0", lean: -7}
  - {shape: rock, colour: "#59598f", size: [1.1, 0.8, 0.5], scatter: {count: 22, area: [36, 30], clear: 5.5, vary: 0.6}}
particles:
  - {kind: motes, colour: "#ffe9e0", count: 260, size: [28, 26, 5]}
  - {kind: mist, colour: "#b39ad0", count: 16, at: [0, 16, 0], size: [60, 20, 1.5]}
marks:
  romeo: [-2, 0]
  juliet: [2, 0.3]
  near romeo: [-0.6, 0]
  near juliet: [0.6, 0.1]
  shade: [-2.5, 2.5]
  afar: [-3.6, 9]
  path: [3, 7]
cameras:
  vista: {at: [-1.2, -11.5, 1.3], look: [0.6, 6, 1.55], angle: 38}
  sleepers: {at: [0.2, -2.6, 3.3], look: [0, -0.15, 0], angle: 38}
