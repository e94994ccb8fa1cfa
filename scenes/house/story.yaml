# Three acts, each entered by a way that cannot be taken back: the cellar, the house and the grounds.
#
#   cellar, house, grounds   the rooms of each act, with its map
#   *-obstacles              what stands in those rooms
#   complications            what a failure raises
#   night                    the clock
#   hunt                     noise, hiding, decoys, and what happens when a devil catches up
#   devils, puppies, things  the cast; the rounds are in devils
#   props                    things to do that are in nobody's way
#   conversations            what each friend wants
#   remarks                  what friends say unasked
#   farewells, endings       what it all came to

format: 1
game: puppy
title: The House of Tortured Puppies

about:
  summary: Follow your mother's smell out of a breeder's house before morning, and choose whom to bring.
  length: 60 to 90 minutes
  difficulty: fair
  content_note: Cruelty to dogs, implied and never shown. Your puppy can be lastingly harmed and, after a warning, die.
  order: 10
start: crate

intro: >-
  Every dog in this house is called whatever the devils say to it most. You are the exception. Before the hand came down
  and lifted you out of the warm, somebody licked your ear and said {name}.


  You have kept that, and a corner of her blanket. The blanket has been losing her a little every day.


  Tonight the wind has changed. Down some pipe, through some crack, from a long way off, comes the same smell, new. And
  tonight a label has been tied to your box. Boxes with labels are empty by breakfast.

defeat:
  - needs: spare
    text: >-
      Lilac walks all the way round you and can find nothing left to put right. You are given a cushion.


      Some nights a very small dog gets in, nobody knows how, and lies against your ribs. "You're {name}," he says. "I'm
      keeping it for you. We'll go when you're rested."
  - text: >-
      Lilac walks all the way round you and can find nothing left to put right. You are given a cushion.


      The devils call you Perfect, and in time you look up when they say it. But when the wind is in the north your nose
      moves by itself. They never thought to do anything about the nose.

conditions:
  collar: >-
    A strap goes round your neck, with a hard lump at the throat. You start to say what you think of it, and the lump
    stings. It is listening all the time.
  smelly: >-
    You are put somewhere that has never been cleaned, and left until it soaks in. Now devils turn their faces away
    before your eyes can get to work.
  muzzle: >-
    A small cage is buckled over your face. The whole world is still there to smell, and you cannot pick up any of it.
  harness: >-
    Your legs are fed through straps made for some other shape of dog. Every step is cut off before you have finished
    with it.
  pants: >-
    Your back half is stuffed into something with frills. You can feel your tail in there, talking, and nobody can hear
    it.
  debarking: There is a shaved patch on your throat. You say hello to somebody, and only the breath comes out.
  cropping: >-
    Your head has been wrapped, and unwrapped. What is left of your ears stands straight up, and you look fierce
    whatever you feel.
  teeth_and_nails: >-
    You remember a great deal of soft food. Your tongue keeps visiting the gaps, and when you are put down your nails
    reach the floor before you do.
  obesity: >-
    There was a box just your size, a bowl that was never empty, and nothing else to do. Now you have to stop and
    breathe on the way across the floor.
  muscle_loss: >-
    Wherever you were kept, there was no room to stand. Your legs have gone thin, and have to be told everything twice.
  docking: You think of something nice, and go to wag. Then you look round to see why nothing happened.

vocabulary:
  synonyms:
    - [rag, blanket]
    - [page, leaf]
    - [van, swallower]
  prose:
    conditions.lost_time:
      - There is a gap. It might be an hour, or a month of nights just like this one. When it closes you are where you were, and the clock goes on as if it had been waiting.
      - You are somewhere white, for what feels like weeks. Then it is dark again, and raining again. In this house it is always the same night.
      - Bowls come and go, and you lose count of them. When you can stand, the same night is waiting for you, at the place where you left it.

targets:
  - {bot: careful, figure: won, at_least: 65, at_most: 95}
  - {bot: careful, figure: died, at_most: 3}
  - {bot: careful, figure: unfinished, at_most: 0}
  - {bot: newcomer, figure: won, at_least: 35, at_most: 65}
  - {bot: stubborn, figure: won, at_most: 55}
  - {bot: random, figure: won, at_most: 25}

harder:
  - needs: noise >= 2
    text: The house is listening for you.
    by: 1
    skills: sleight
  - needs: [hush, not hush_rests]
    text: Hush is too loud, and somebody should talk to him about it.
    by: 1
    skills: sleight
  - needs: [spare, spare_cold]
    text: Spare is too cold to keep up.
    by: 2
    skills: speed
  - needs: stuffed
    text: You are full of stew.
    by: 2
    skills: speed
  - needs: [night = 6, not passing]
    text: It is daylight, and every devil is up.
    by: 1
