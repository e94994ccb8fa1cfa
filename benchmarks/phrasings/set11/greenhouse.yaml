format: 1
game: puppy
title: Under Glass
intro: You are {name}. You dug up one tulip, and have been shut in here to think about it. The sun is climbing.
start: potting

devils:
  gardener:
    name: the Gardener
    aka: [man, old man, devil]
    text: Earthy knees and a straw hat. He is kind to plants.
    arrives: A straw hat comes between you and the sun.

puppies:
  radish:
    name: Radish
    aka: [dachshund, sausage dog]
    text: A dachshund, in for the same offence.
    says: '"It was a very good tulip," says Radish.'
    removes: [harness, pants]

things:
  cane:
    name: a bamboo cane
    aka: [stick, pole, bamboo]
    text: Three times as long as you are.
    portable: true
  butt:
    name: a water butt
    aka: [barrel]
    text: It leaks cool rainwater.
    removes: [smelly]

rooms:
  potting:
    name: The potting end
    kind: greenhouse
    text: Sacks of compost and a long bench. Stacks of clay pots block the path.
    here: [radish, cane, butt]
    obstacles: [pots]
    exits:
      east:
        to: hothouse
        needs: pots
        text: The pots are in the way.
    answers:
      - about: [tools, trowel]
        text: All on hooks, each inside its own painted outline.
  hothouse:
    name: The hothouse
    kind: greenhouse
    text: Tomatoes, steam and a sliding door. Outside, the Gardener is hoeing.
    here: [gardener]
    obstacles: [slider]
    exits:
      west: potting
      out:
        to: shade
        needs: slider
        text: The door is shut.
    answers:
      - about: [vent, window, louvre]
        text: There is a vent at floor level, behind the tomatoes, with a stiff little arm.
        set: [found_vent]

obstacles:
  pots:
    name: the stacks of pots
    aka: [flowerpots, stack, pile]
    text: They teeter. The earth beneath them is soft.
    material: clay
    failure:
      near:
        text: One pot rolls over, and something was living in it.
        obstacle: wasp
      bad:
        text: The crash goes on for a long time.
        obstacle: hose
    approaches:
      thread:
        say: [pick your way between the stacks]
        check: {sleight: 7}
        success: Not one clink.
      hurdle:
        say: [take a running jump over the pots]
        check: {speed: 8}
        success: The top one spins, and settles.
      burrow:
        say: [ask Radish to dig a tunnel]
        check: {tail: 6}
        success: She thought that you would never ask.
  slider:
    name: the sliding door
    aka: [door, glass, catch]
    text: Glass in a gritty runner, with a catch high up.
    material: glass
    failure:
      near:
        text: You shake a vine, and it buzzes.
        obstacle: wasp
      bad:
        text: The Gardener sees what you have trodden on.
        obstacle: hose
    approaches:
      force:
        say: [force the door along its runner]
        check: {strength: 10}
        success: It screeches open by the width of a dog.
      poke:
        say: [knock the catch up with the cane]
        needs: cane
        check: {sleight: 6}
        success: On the fifth try it flips.
      vent:
        say: [open the vent and squeeze out]
        needs: found_vent
        check: {sleight: 5, strength: 4}
        success: Cool air pours over your nose.
      wilt:
        say: [look faint with the heat, beg the Gardener]
        check: {eyes: 8}
        success: He knows wilting when he sees it.
  wasp:
    name: a cross wasp
    aka: [insect, bee, bug]
    text: It hangs in front of your nose, choosing a spot.
    failure:
      near:
        text: It comes round again.
        obstacle: none
      bad:
        text: You yelp, and the Gardener hears.
        obstacle: hose
    approaches:
      snap:
        say: [snap it out of the air]
        bite: true
        check: {speed: 6}
        success: You miss by so little that it leaves.
      statue:
        say: [keep perfectly still]
        check: {sleight: 5}
        success: It decides that you are an ornament.
  hose:
    name: the garden hose
    aka: [hosepipe, water, jet]
    text: The Gardener has pushed the nozzle through a broken pane, and the jet is hunting you. The pipe loops in after it.
    failure:
      near:
        text: It gets you in the ear.
        obstacle: none
      bad:
        text: You are washed across the floor.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the jet]
        check: {speed: 8}
        success: He stops for fear of the seedlings.
      puncture:
        say: [bite a hole in the hose]
        bite: true
        check: {strength: 7}
        success: The jet droops to a dribble.
      shelter:
        say: [hide behind the plants]
        check: {sleight: 8}
        success: He will not fire on a tomato.

endings:
  shade:
    result: won
    text: Under the hedge the earth is cool. On the way there, you pass the other tulips.
