format: 1
title: Maze
about: First to six hits wins. The arrows move you, space fires, and S slows time, for you alone.
credits: Made by the Footlights authors, after MaxMazeDemonstrator.
start: maze
players: [Red, Blue, Gold, Green, Pink, Aqua, Orange, Violet]
buttons: {space: Fire, s: Slow time}
variables:
  winner: ""
