name: The right door
prop: {shape: door, size: [4.36, 0.5, 18.4], colour: "#2c1822"}
states:
  shut:
    when: {message: open, go: swinging}
  swinging:
    do: {turn: 1}
    when: {after: 2.6, go: open}
  open: {}
