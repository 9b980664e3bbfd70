set: throne
music: gate.ogg
cast:
  - hades
  - {who: persephone, facing: hades}
  - {who: romeo, at: his place, facing: hades}
  - {who: juliet, at: her place, facing: hades}
script:
  - shot: close on hades
  - hades: That has not happened before.
    feeling: fearful
  - shot: medium on persephone
  - persephone: It happens every spring, my dear. You just don't come to the door to see it.
    feeling: happy
  - shot: auto
  - hades: Very well. But the ferry does not run on credit. One coin, one soul. Open your hands.
    perform: offer
  - if: coins >= 2
    then:
      - sound: coin.ogg
      - hades: Two. People have been kind to you. I shall have to look into it.
      - ask: everyone
        prompt: The way is open. Decide together.
        choices:
          live:
            words:
              - We will go back
              - We want to live
              - Take us home
            go: dawn
          stay:
            words:
              - We will stay here
              - Let us stay
              - We are happy here
            go: spring
        timeout: {seconds: 45, choose: live}
  - if: coins == 1
    then:
      - sound: coin.ogg
      - hades: One. How awkward. I shall look away while you discuss it.
      - ask: everyone
        prompt: One coin, and two of you. Decide together.
        choices:
          her:
            words:
              - Juliet shall go
              - Send her back
              - She should go
            do: {set: {leaver: '"juliet"'}}
            go: parting
          him:
            words:
              - Romeo shall go
              - Send him back
              - He should go
            do: {set: {leaver: '"romeo"'}}
            go: parting
          neither:
            words:
              - Both or neither
              - We will stay together
              - We will not be parted
            go: spring
        timeout: {seconds: 45, choose: neither}
  - hades: Nothing. All this way, and nothing. I can offer you a drink from the river, and it will not hurt.
  - ask: everyone
    prompt: You cannot go back. Decide together.
    choices:
      remember:
        words:
          - We will remember
          - Let it hurt
        go: spring
      forget:
        words:
          - Let us forget
          - Give us the water
        go: shades
    timeout: {seconds: 45, choose: remember}
