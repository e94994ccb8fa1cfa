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

# Everything has an id, such as `shed`, by which the rest of the story refers to it.
rooms:
  shed:
    name: The shed
    kind: shed                    # tells the GM what else might be lying about
    text: Flowerpots, cobwebs and one stripe of daylight.
    here: [trowel, peg]           # things, puppies and devils (people)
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
    text: Sun, wind, and a whole garden that nobody has sniffed today.
