set: causeway
music: reeds.ogg
cast:
  - {who: mercutio, facing: romeo}
  - {who: romeo, facing: mercutio}
  - {who: juliet, facing: mercutio}
  - tybalt
script:
  - shot: camera vista
  - title: Act Three
    subtitle: The King
  - shot: auto
  - mercutio: Three days! I gave my life for you, and you made it last three days.
    feeling: happy
    perform: wave
  - romeo: Mercutio. I stepped between you. He struck you under my arm.
    feeling: sad
  - mercutio: Yes, it was the worst help that I have ever had. And this is the reason? Madam, I'd have done the same.
    perform: bow
  - shot: close on tybalt
  - {feel: angry, who: tybalt, level: 0.9}
  - tybalt: Montague! I have forgotten my mother's face. I have forgotten my own street. I have not forgotten you.
    perform: point
  - shot: medium on juliet
  - juliet: Tybalt. Cousin, it is over. We are all dead.
    feeling: fearful
  - shot: medium on tybalt
  - tybalt: Then there is nothing to interrupt us.
  - shot: auto
  - mercutio: He has had nothing to do but practise. You will never be quick enough. So I have brought you a present.
  - mercutio: My last second. It was much the longest that I ever had. I could count the hairs on his wrist. Take it, and use it as often as you like.
    perform: offer
  - sound: heartbeat.ogg
  - narrate: Reach Tybalt with the **arrow keys**, and step aside from his blades. **Space** slows time, for you alone.
  - ask: everyone
    prompt: Three wounds, and he has won.
    choices:
      fight:
        words:
          - We are ready
          - Let him come
          - We will fight
      refuse:
        words:
          - We will not fight
          - I refuse to fight him
          - We surrender
        do:
          - romeo: I will not lift a hand to you.
            perform: refuse
          - tybalt: Then this will not take long.
            feeling: angry
            perform: point
          - sound: blade.ogg
          - wait: 0.6
          - sound: clash.ogg
          - {perform: recoil, who: romeo, finish: true}
        go: beaten
    timeout: {seconds: 20, choose: fight}
  - go: duel
