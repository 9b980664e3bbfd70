name: The crowd
about: The dead of the city, who have nothing of their own left to feel.
colour: "#b4c8f0"
figure: {robe: "#7d90bc", trim: ash, mask: shade, skin: "#dfe4ee", wears: hood, height: 1.78, ghostly: 0.3}
voice: {speaker: cori, pitch: -1, pace: 0.9}
temper:
  # They hardly hear the living. A neighbour stirs them ten times as strongly.
  calms: 0.04
  rests: 0
  hears:
    sad: {level: 0.1}
    happy: {level: 0.1}
    fearful: {level: 0.1}
  shows:
    sad: {do: {perform: weep, repeat: true}, spreads: {within: 175, level: 10, seconds: 0.7}}
    happy: {do: {perform: laugh, repeat: true}, spreads: {within: 175, level: 10, seconds: 0.7}}
    fearful: {perform: recoil, spreads: {within: 175, level: 10, seconds: 0.4}}
