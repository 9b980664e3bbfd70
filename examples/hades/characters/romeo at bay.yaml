# Romeo, steered by the arrow keys in the duel.
name: Romeo
colour: "#9db8f0"
figure: {robe: "#2d4a86", trim: saffron, cloak: midnight, mask: youth, skin: "#dba57c", height: 1.8}
size: [40, 30]
states:
  waiting:
    enter: {head: 90}
    when: {message: begin, go: advancing}
  advancing:
    do: {steer: [5, 2]}
    when:
      - bump: blade
        do: [sound: clash.ogg, perform: recoil, add: {wounds: 1}, send: wounded]
        go: reeling
      - if: distance("tybalt") < 150
        do: {send: reached}
  reeling:
    do: {move: [0, -5 if y > -420 else 0]}
    when: {after: 1, go: advancing}
when:
  - key: space
    do: {slow: 0.25, seconds: 1.8, recharge: 2}
