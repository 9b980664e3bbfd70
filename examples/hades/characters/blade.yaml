name: A blade
prop: {shape: sword, size: [1.25, 0.4, 0.2], colour: "#ffd2a0", glow: 1, lift: 1.1}
size: [14, 30]
states:
  flying:
    do: {forward: 15}
    when:
      - any: [bump: romeo at bay, bump: juliet at bay, edge: any]
        do: vanish
