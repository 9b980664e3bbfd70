# The bank of the black river, where the ferry waits.
sky:
  top: "#03101a"
  horizon: "#2b6e72"
  stars: 0.35
  moon: {colour: "#d6fff0", halo: "#6fd0b8", bearing: -7, height: 11.5, size: 9, eclipse: 0.72}
  clouds: {colour: "#0d333f", cover: 0.5}
  hills: {colour: "#0b2b36", height: 10, jagged: 0.9}
fog: {distance: 90, height: 7}
ground: {colour: "#3c4247", patches: "#263238", surface: paving, relief: 0.8}
water: {colour: "#02090d", at: [0, 64, -0.25], size: [600, 120], flow: 0.15}
lights:
  - {kind: ambient, colour: "#4f9aa8", strength: 0.42}
  - {kind: sun, colour: "#9cf0dc", strength: 0.8, at: [-3, 14, 6]}
props:
  - {shape: brazier, at: [-4.3, 2.2]}
  - {shape: brazier, at: [4.9, 1.6]}
  - {shape: jetty, at: [1.5, 6, -0.02], size: [1.8, 5.6, 1]}
  - {shape: boat, at: [6, 7.4, -0.05], size: [6.6, 1.9, 2.4], turn: 12}
  - {shape: lantern, at: [0.5, 8.4], colour: "#ffc069"}
  - {shape: column, at: [-6.6, 3], size: [1.2, 1.2, 7], colour: "#8c9694"}
  - {shape: column, at: [-9.6, 2.2], size: [1.2, 1.2, 7], colour: "#8c9694"}
  - {shape: box, at: [-8.3, 2.55, 7], size: [5, 1.2, 0.8], turn: 15, colour: "#8c9694"}
  - {shape: ruin, at: [-12.6, 1.2], size: [1.2, 1.2, 4], colour: "#8c9694"}
  - {shape: ruin, at: [8.2, 2.2], size: [1.2, 1.2, 3.2], colour: "#8c9694"}
  - {shape: column, at: [11.2, 1.4], size: [1.2, 1.2, 7], colour: "#8c9694", lean: 3}
  - {shape: ruin, at: [-7.5, 14, -1], size: [1.3, 1.3, 4.6], lean: -9, colour: "#5c7274"}
  - {shape: arch, at: [15, 32, -1], size: [9, 1.8, 12], turn: -22, lean: 3, colour: "#3e5658"}
  - {shape: column, at: [-24, 34, -1], size: [1.7, 1.7, 9], lean: 9, colour: "#3e5658", scatter: {count: 7, area: [24, 30], on: water}}
  - {shape: ruin, at: [28, 24, -1], size: [1.6, 1.6, 5], lean: 14, colour: "#3e5658", scatter: {count: 7, area: [26, 26], on: water}}
  - {shape: column, at: [0, -14], size: [1.2, 1.2, 7], lean: 4, colour: "#74807f", scatter: {count: 12, area: [60, 22], clear: 17}}
  - {shape: crag, at: [62, 52, -1], size: [14, 14, 28], colour: "#14282e", mirror: true, scatter: {count: 5, area: [30, 40], on: both, vary: 0.5}}
  - {shape: tree, at: [-17, -1], size: [7, 7, 8], colour: "#141c20"}
  - {shape: tree, at: [17, -3], size: [6, 6, 7], colour: "#141c20"}
  - {shape: rock, at: [0, 3.6, -0.15], size: [0.9, 0.7, 0.5], colour: "#333f44", scatter: {count: 46, area: [44, 2], clear: 4.4, on: both, vary: 0.7}}
  - {shape: rock, at: [0, -0.5], size: [0.4, 0.3, 0.2], colour: "#465054", scatter: {count: 40, area: [26, 8], vary: 0.8, clump: 0.6}}
  - {shape: reeds, at: [0, 4], colour: "#27423f", size: [0.9, 0.9, 1.3], scatter: {count: 46, area: [44, 2.5], clear: 6.5, on: both, clump: 0.8}}
particles:
  - {kind: embers, count: 40, at: [-4.3, 2.2, 1.3], size: [0.9, 0.9, 3.5]}
  - {kind: embers, count: 40, at: [4.9, 1.6, 1.3], size: [0.9, 0.9, 3.5]}
  - {kind: mist, colour: "#5aa6a0", count: 18, at: [0, 22, 0], size: [70, 22, 1]}
marks:
  romeo: [-1.7, -0.5]
  juliet: [-0.7, -1]
  charon: [1.4, 1.3]
  cerberus: [3.4, 0.2]
  shade: [-3, 1.2]
  jetty: [1.5, 4.6]
cameras:
  vista: {at: [-0.8, -10.5, 2.6], look: [0.4, 8, 2.7], angle: 40}
  farewell: {at: [-2.6, -3.6, 1.4], look: [1.2, 6, 1.3], angle: 34}
