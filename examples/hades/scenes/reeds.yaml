# Each learns half of the gate's secret: she what to do, and he when.
set: reeds
music: reeds.ogg
cast:
  - romeo
  - juliet
script:
  - shot: camera vista
  - narrate: In the reeds the mist comes up to the heart, and then over it.
  - shot: auto
  - juliet: Stay close. I have only just met you, and I should hate to start again.
  - fade: out
    colour: "#b9c7c4"
  - apart:
      romeo:
        - exit: juliet
        - shot: full on romeo
        - fade: in
        - romeo: Lady? Lady! She was here. She was just here.
          feeling: fearful
        - {enter: friar, facing: romeo}
        - {face: friar, who: romeo}
        - shot: auto
        - friar: Young man, are you from Mantua? I have a letter for you. I was to bring it on Thursday, but there was a delay.
          perform: offer
        - ask: romeo
          prompt: The seal has never been broken.
          choices:
            read:
              words:
                - Give me the letter
                - I will read it
                - Open it
                - What does it say?
              do:
                - sound: memory.ogg
                - {feel: sad, who: romeo}
                - romeo: It says that she is only sleeping. It says to wait. Oh, I don't think I waited.
                  perform: weep
            leave:
              words:
                - It is too late now
                - Keep your letter
                - I do not want it
              do:
                - romeo: Whatever it says, it is late.
                  perform: refuse
                - friar: By about a minute, I believe. I think of it often.
                  feeling: sad
          timeout: {seconds: 25, choose: read}
        - friar: Let me be in time with one thing. At the gate, neither of you may go first. Whatever you do, do it in the same breath.
          perform: point
        - fade: out
          colour: "#b9c7c4"
        - exit: friar
      juliet:
        - exit: romeo
        - scenery: orchard
        - music: verona.ogg
        - {enter: her echo, facing: [-200, 100]}
        - {enter: his echo, facing: her echo}
        - {face: her echo, who: juliet}
        - shot: camera vista
        - fade: in
        - narrate: The mist is an orchard, on a warm night. Nobody in it can see you.
        - shot: camera balcony
        - her echo: You must go. If they find you, they will kill you. Say good night, and go.
          feeling: tender
        - shot: camera garden
        - his echo: I have said it eleven times. It doesn't seem to be working.
          feeling: happy
        - ask: juliet
          prompt: The girl has your face.
          choices:
            watch:
              words:
                - Keep still and watch
                - Stay quiet
                - Just listen
              do:
                - shot: close on juliet
                - {feel: tender, who: juliet}
                - juliet: Oh, say it a twelfth time. There is no hurry. There was never any hurry.
            warn:
              words:
                - Warn her
                - Go in and shut the window
                - Stop, it ends badly
              do:
                - shot: close on juliet
                - {feel: sad, who: juliet}
                - juliet: Go in, you silly child. Go in and shut the window.
          timeout: {seconds: 25, choose: watch}
        - shot: camera vista
        - her echo: Then don't say it. Only bow, and I will bow, and that shall be our key to every door.
          feeling: tender
        - sound: memory.ogg
        - {perform: bow, who: his echo}
        - {perform: bow, who: her echo, finish: true}
        - fade: out
          colour: "#b9c7c4"
        - exit: his echo
        - exit: her echo
        - scenery: reeds
        - music: reeds.ogg
  - {enter: romeo, facing: juliet}
  - {enter: juliet, facing: romeo}
  - {face: juliet, who: romeo}
  - shot: medium on romeo and juliet
  - fade: in
  - romeo: There you are. Did you see anything?
  - juliet: Nothing. Did you?
  - romeo: Nothing. Look, there is a light beyond the trees.
    perform: point
  - if: playing("romeo") and playing("juliet")
    narrate: Neither is telling the truth. Each has *half* of something, and you may wish to compare notes.
  - fade: out
    seconds: 2
  - go: gate
