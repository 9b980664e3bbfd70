format: 1
title: Pong
about: First to five. Up and down move your bat, and space slows time, for you alone.
credits: Made by the Footlights authors.
start: court
players: [Aqua, Amber]
buttons: {space: Slow time}
variables:
  # How high each bat is, so that the ball can leave it at an angle.
  west: 0
  east: 0
  aqua: 0
  amber: 0
