# yaml-language-server: $schema=schemas/story.schema.json
# The line above lets an editor such as VS Code, with its YAML extension, suggest keys and explain them.
#
# Indent with spaces, never tabs. A line that starts with # is a note to yourself.
# Text that is long, or has a colon, a # or quotation marks in it, goes indented under >-, as the intro does.

format: 1
game: puppy
title: A New Story
intro: >-
  You are {name}. Somebody shut the shed door with you on the wrong side of it.
start: shed                       # the room where the puppy begins

# A counter is a number that the story keeps: a clock, trust, biscuits. This one stands in the status bar.
counters:
  noise:
    max: 2
    name: the house
    show: [quiet, curious, coming]  # a word for each of 0, 1 and 2

events:
  racket:
    when: failure                 # or turn, enter, condition
    do:
      add: {noise: 1}

harder:
  - by: noise                     # added to the difficulty
    skills: sleight
    text: It is hard to be delicate when the house is {noise}.

# Everything has an id, such as `shed`, by which the rest of the story refers to it.
rooms:
  shed:
    name: The shed
    kind: shed                    # tells the GM what else might be lying about
    text: Flowerpots, cobwebs and one stripe of daylight.
    here: [trowel, peg, nettle]   # things, puppies and devils (people)
    obstacles: [door]
    exits:
      out:                        # the player types: go out
        to: free                  # a room or an ending
        needs: door               # shut until the door is dealt with
        text: The door is in the way.

things:
  trowel:
    name: a trowel
    text: Thin at one end, and tasting of worms.
    portable: true
  peg:
    name: a wooden peg
    text: It sticks out of the wall, just right for rubbing against.
    removes: [collar, harness, muzzle, pants, smelly]   # helps to get these conditions off

puppies:
  nettle:
    name: Nettle
    aka: [terrier]
    text: A terrier, who has been shut in here before.
    talk: hello                   # the player types: talk to Nettle

conversations:
  hello:
    text:
      first: >-
        "You too?" says Nettle.
      later: Nettle has one ear up.
    choices:
      ask:
        say: [ask how she got out last time]
        needs: not knows_plank
        success:
          text: >-
            "The bottom plank is only pretending."
          set: knows_plank        # a flag: a fact that `needs` can ask for
          talk: hello             # without this, a choice ends the conversation
      invite:
        say: [ask her to come along]
        needs: not nettle
        success:
          text: Nettle was coming anyway.
          give: nettle            # she follows from now on
      leave:
        say: [say that you are busy]

obstacles:
  door:
    name: the door
    aka: [planks, latch]          # other words that a player may use for it
    text: Old planks, with a latch above your nose.
    material: wood                # guides the GM when the player tries an idea that you did not list
    approaches:
      # Skills: bark, eyes, sleight, speed, strength, tail.
      # Difficulties: 4 is very easy, 7 about even, 10 hard.
      latch:
        say: [nose the latch open, lift the latch]      # the first is shown in the menu
        check: {sleight: 8}
        success: The latch lifts with a click.
      barge:
        say: [barge it open, push the door]
        check: {strength: 9}
        success: The door gives up all at once.
      lever:
        say: [lever it with the trowel]
        needs: trowel             # only while the puppy carries it
        check: {strength: 6}
        success: A plank bends just far enough.
      plank:
        say: [nose the bottom plank aside]
        needs: knows_plank
        check: {sleight: 5}
        success: It swings on its one nail.
    failure:
      near:                       # missed by 1 or 2. With no obstacle named, the GM makes up some trouble
        text: The door rattles, and stays shut.
      bad:                        # missed by more
        text: The whole shed shakes.
        obstacle: pots            # a complication, to be dealt with first
  pots:                           # in no room, so it comes only when a failure raises it
    name: the falling pots
    text: A tower of flowerpots leans out over your head.
    approaches:
      dodge:
        say: [jump clear, dodge the pots]
        check: {speed: 7}
        success: They smash where you were standing.
      hide:
        say: [duck under the bench, hide]
        check: {sleight: 8}
        success: You listen to it all from underneath.

endings:
  free:
    result: won                   # won, lost or died
    text:                         # the first whose needs hold is told
      - needs: nettle
        text: Sun, wind, and a whole garden to argue over.
      - text: Sun, wind, and a whole garden that nobody has sniffed today.
