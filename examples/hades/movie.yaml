format: 1
title: Romeo and Juliet in Hades
about: >-
  Two strangers wake among the dead, with no memory of their names or of each other.
  A film of about fifteen minutes, for one player or two.
credits: Written, built and scored by the Footlights authors, after Shakespeare. The voices are synthesised.
language: en
start: waking
players: [romeo, juliet]
narrator: {speaker: linda, pitch: -1.5, pace: 0.94}
buttons: {space: Slow time}
# The duel is fought up the length of the stage.
stage: [560, 1000]
variables:
  # The way back costs one each. Charon, the crowd and Tybalt can each be moved to leave them one.
  coins: 1
  drank: false
  # How well they will stand up to Hades: the dance adds to it, and the river and revenge take away.
  will: 0
  remembered: false
  asked: 0
  ready: false
  opened: false
  wounds: 0
  freed: 0
  leaver: ""
