about: How near the lovers are to losing the duel.
text: 'Wounds: {wounds} of 3'
colour: "#ffe2b8"
tinted: true
size: [300, 34]
