# The ballroom. It is feast.yaml after the end of the world, and has the same marks.
sky:
  top: "#050818"
  horizon: "#2c4c7c"
  stars: 0.9
  moon: {colour: "#dceeff", halo: "#6c9ce0", bearing: 0, height: 13, size: 10}
  clouds: {colour: "#16244c", cover: 0.4}
fog: {distance: 70, height: 5}
ground: {colour: "#2c3854", patches: "#161c30", surface: paving}
lights:
  - {kind: ambient, colour: "#6c88d0", strength: 0.45}
  - {kind: sun, colour: "#b4d4ff", strength: 1.1, at: [0, 14, 6]}
  - {kind: beam, colour: "#b4d4ff", strength: 0.6, at: [0, 15, 12], to: [0, 2, 0], reach: 5}
props:
  - {shape: arch, at: [0, 12], size: [7.4, 1.2, 10], colour: "#5c6884"}
  - {shape: arch, at: [6.4, 12], size: [5.4, 1.2, 7.4], lean: -3, colour: "#5c6884"}
  - {shape: ruin, at: [-5, 12], size: [1.2, 1.2, 4.4], colour: "#5c6884"}
  - {shape: ruin, at: [-8.6, 12], size: [1.2, 1.2, 2.6], colour: "#5c6884"}
  - {shape: steps, at: [0, 9.6], size: [17, 3, 0.8], colour: "#46506c"}
  - {shape: column, at: [-6.4, 6], size: [1.1, 1.1, 8], lean: -4, colour: "#66728c"}
  - {shape: ruin, at: [6.4, 6], size: [1.1, 1.1, 4.6], colour: "#66728c"}
  - {shape: column, at: [7.4, 1], size: [1.1, 1.1, 8], lean: 3, colour: "#66728c"}
  - {shape: ruin, at: [-7.4, 1], size: [1.1, 1.1, 3], colour: "#66728c"}
  - {shape: column, at: [8.4, -4], size: [1.1, 1.1, 8], colour: "#66728c", mirror: true}
  - {shape: curtain, at: [9.6, 5], size: [5, 0.5, 7], turn: -70, lean: 4, colour: "#2a2444", mirror: true}
  - {shape: chandelier, at: [-4.2, 4, 0.1], size: [2.4, 2.4, 3.4], lean: 28, colour: "#7cb4ff"}
  - {shape: candles, at: [4.4, 3], colour: "#7cb4ff"}
  - {shape: tree, at: [0, 22], size: [8, 8, 9], colour: "#10182c", scatter: {count: 9, area: [56, 14]}}
  - {shape: tree, at: [15, 0], size: [8, 8, 9], colour: "#10182c", mirror: true, scatter: {count: 3, area: [8, 20]}}
  - {shape: rock, at: [0, 3], size: [0.8, 0.6, 0.4], colour: "#46506c", scatter: {count: 44, area: [22, 14], clear: 4.8, vary: 0.7, clump: 0.6}}
particles:
  - {kind: motes, colour: "#c4dcff", count: 160, size: [18, 18, 7]}
  - {kind: mist, colour: "#4c6cac", count: 14, at: [0, 9, 0], size: [34, 12, 1]}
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
