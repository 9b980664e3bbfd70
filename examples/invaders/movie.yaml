format: 1
title: Invaders
about: Three waves of aliens are coming for your town. Left and right to fly, space to fire.
start: title
buttons: {space: Fire}
variables:
  score: 0
  lives: 3
  wave: 0
  # Every alien moves this far on each tick. The captain sets them, so all keep in step.
  across: 0
  down: 0
