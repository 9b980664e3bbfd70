# The city's square, put together from towns that its people have forgotten.
sky:
  top: "#141a44"
  horizon: "#e88a78"
  stars: 0.3
  moon: {colour: "#ffe8d0", halo: "#ff9c80", bearing: -4, height: 13, size: 8, eclipse: 0.85}
  clouds: {colour: "#5a3a78", cover: 0.45}
fog: {colour: "#9a6a94", distance: 95, height: 9}
ground: {colour: "#46466a", patches: "#33345a", surface: paving}
lights:
  - {kind: ambient, colour: "#8c90e0", strength: 0.55}
  - {kind: sun, colour: "#ffb49c", strength: 1.1, at: [-2, 14, 5]}
  - {kind: lamp, colour: "#9fdcf0", strength: 1.6, at: [0, 6, 2], reach: 8}
props:
  - {shape: fountain, at: [0, 8], size: [5, 5, 4.6], colour: "#a8a4c8"}
  - {shape: house, at: [10.5, 9], turn: -62, colour: "#b08078", mirror: true}
  - {shape: house, at: [13, 1.6], turn: -84, size: [7, 6, 11], colour: "#80789c", mirror: true}
  - {shape: house, at: [13.5, -6], turn: -92, colour: "#a08868", mirror: true}
  - {shape: house, at: [8.6, 17], turn: -28, lean: 2, size: [7, 6, 12], colour: "#8c7ca0"}
  - {shape: house, at: [-9.4, 18], turn: 24, lean: -3, colour: "#a08868"}
  - {shape: arch, at: [0, 24], size: [8, 1.6, 9], colour: "#8c7ca0"}
  - {shape: tower, at: [9, 34], size: [5, 5, 24], lean: 3, colour: "#6a587c"}
  - {shape: tower, at: [-15, 40], size: [5, 5, 22], lean: -4, colour: "#6a587c"}
  - {shape: house, at: [0, 56], colour: "#6a587c", lean: 5, scatter: {count: 14, area: [90, 24]}}
  - {shape: lantern, at: [5.8, 4.6], size: [0.8, 0.4, 3.4], mirror: true}
  - {shape: lantern, at: [6.4, -1.5], size: [0.8, 0.4, 3.4], mirror: true}
particles:
  - {kind: snow, colour: "#e8d8e8", count: 260, size: [24, 24, 9]}
  - {kind: mist, colour: "#a87ca8", count: 12, at: [0, 16, 0], size: [30, 14, 1.2]}
marks:
  romeo: [-1.8, -0.5]
  juliet: [-0.8, -0.8]
  nurse: [0.6, 0]
  away: [-7, 13]
cameras:
  vista: {at: [0.6, -11.5, 1.6], look: [0, 8, 1.9], angle: 42}
  crowd: {at: [-0.4, -7.2, 2.5], look: [0, 2, 0.75], angle: 38}
