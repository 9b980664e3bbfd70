# It keeps the hall as the dance left it: a ruin, or the feast at which they met.
music: verona.ogg
hush: true
cast:
  - {who: persephone, at: dais}
  - {who: romeo, at: [-45, 0], facing: [45, 0]}
  - {who: juliet, at: [45, 0], facing: [-45, 0]}
script:
  - if: remembered
    then:
      - add: {will: 1}
      - {form: {}, who: romeo}
      - {form: {}, who: juliet}
      - {feel: tender, who: romeo}
      - {feel: tender, who: juliet}
      - shot: camera vista
      - juliet: This is my father's house. It was July, and too many candles. And there was a boy who had not been invited.
      - shot: auto
      - romeo: I came to look at somebody else. I have never been able to remember her.
        feeling: happy
      - juliet: You didn't say a word. You only held out your hand, as if you were giving it to me to keep.
      - shot: medium on romeo and juliet
      - {perform: offer, who: romeo, finish: true}
      - sound: memory.ogg
      - shot: close on juliet
      - juliet: Romeo. You are Romeo. Oh, of all the things to be called.
        feeling: happy
      - shot: medium on romeo and juliet
      - {perform: embrace, who: romeo}
      - {perform: embrace, who: juliet, finish: true}
    else:
      - shot: auto
      - persephone: Nothing? Not a toe? Then I must simply tell you, and a told thing is never as warm.
        feeling: sad
      - persephone: He is Romeo. You met at a dance, you were married in a day, and you were dead by Thursday.
      - juliet: Romeo. I believe it. I only wish that I had been there.
        feeling: sad
  - shot: auto
  - ask: anyone
    prompt: The queen will answer one question.
    choices:
      return:
        words:
          - Can we go back?
          - Is there a way home?
          - How do we get out of here?
          - Can we live again?
        do:
          - persephone: I go back every spring. I shall not tell you that it is easy, or that it is allowed.
      why:
        words:
          - Why do you help us?
          - Why are you so kind?
          - What is in it for you?
        do:
          - persephone: I was picking flowers, once, and nobody asked me anything either.
            feeling: sad
    timeout: {seconds: 30, choose: return}
  - persephone: You must ask my husband, and bring a fare for each of you. The road is over the fire. I am afraid that there is family on it.
    perform: point
  - {fade: out, seconds: 2}
  - go: causeway
