# The marsh, where those who cannot pay lose their way.
sky:
  top: "#06201f"
  horizon: "#5c8a6c"
  moon: {colour: "#f6f7cf", halo: "#dcd878", bearing: -10, height: 11, size: 6}
  clouds: {colour: "#1d453e", cover: 0.45}
fog: {distance: 56, height: 9}
ground: {colour: "#1a2a26", patches: "#33422c"}
water: {colour: "#0a1c1a", at: [0, 0, -0.12], size: [400, 400], islands: 0.3}
lights:
  - {kind: ambient, colour: "#8fbfa6", strength: 0.45}
  - {kind: sun, colour: "#eef2b4", strength: 0.9, at: [-3, 14, 6]}
  - {kind: lamp, colour: "#8dffd8", strength: 1.5, at: [2.8, 2.6, 1.1], reach: 6, flicker: 0.4}
  - {kind: beam, colour: "#e9f0b0", strength: 0.5, at: [-7, 18, 17], to: [0, 7, 0], reach: 4}
  - {kind: beam, colour: "#e9f0b0", strength: 0.4, at: [-8, 18, 17], to: [-4.5, 9, 0], reach: 2.4}
props:
  - {shape: willow, at: [6.8, 6.5, -0.2], size: [9, 9, 8.5], colour: "#14221c", turn: 40}
  - {shape: tree, at: [-7.5, 7, -0.2], size: [7, 7, 8], colour: "#14221c", lean: -9}
  - {shape: willow, at: [0, 4, -0.2], size: [9, 9, 9], colour: "#14221c", lean: 8, scatter: {count: 15, area: [80, 76], clear: 18, on: both}}
  - {shape: tree, at: [0, 4, -0.2], colour: "#14221c", lean: 12, scatter: {count: 22, area: [70, 70], clear: 15, on: both}}
  - {shape: reeds, at: [0, 6], colour: "#4a6238", scatter: {count: 260, area: [44, 22], clear: 5.6, on: both, clump: 0.95, vary: 0.4}}
  - {shape: reeds, at: [12, -9], colour: "#3a5030", mirror: true, scatter: {count: 50, area: [15, 14], clear: 6, on: both, clump: 0.6}}
  - {shape: grass, colour: "#5a7240", scatter: {count: 520, area: [20, 18], clear: 1.5, clump: 0.6, vary: 0.6}}
  - {shape: lily, colour: "#f1f5d8", glow: 0.5, size: [0.45, 0.45, 0.15], scatter: {count: 130, area: [28, 26], on: water, clump: 0.7}}
  - {shape: ruin, at: [-3.6, 11, -0.6], size: [1, 1, 3.4], lean: 16, colour: "#51634f"}
  - {shape: boat, at: [-6.5, 3, -0.25], size: [4.4, 1.3, 1.5], turn: 35, lean: 9, colour: "#2a3528"}
particles:
  - {kind: wisps, colour: "#8dffd8", count: 26, at: [0, 5, 0.5], size: [24, 16, 2]}
  - {kind: motes, colour: "#f0ffb0", count: 140, size: [22, 20, 3]}
  - {kind: mist, colour: "#7fae8c", count: 18, at: [0, 9, 0], size: [44, 18, 1]}
marks:
  romeo: [-1.1, -0.3]
  juliet: [0.3, -0.6]
  friar: [0.9, 0.9]
cameras:
  vista: {at: [0.4, -11.5, 1.4], look: [0, 6, 1.4], angle: 38}
