format: 1
game: puppy
title: The Late Harvest
intro: You are {name}. You were bought to frighten starlings, and the starlings know it.
start: press_house

devils:
  vintner:
    name: the Vintner
    aka: [farmer, man, devil]
    text: A straw hat and purple hands. He works along the vines, snipping and humming.
    arrives: The humming stops. Sticky fingers close round your middle.

puppies:
  merlot:
    name: Merlot
    aka: [mastiff, big dog]
    text: A mastiff pup, already the size of a wheelbarrow and about as quick.
    says: '"The lane is at the bottom of the last row," says Merlot. "I have always meant to go."'
    removes: [harness, smelly]

things:
  spigot:
    name: an iron spigot
    aka: [tap]
    text: It juts from the wine press, just right for catching a strap on.
    removes: [muzzle, collar]
  stake:
    name: a vine stake
    aka: [stick, pole]
    text: A length of chestnut, pointed at one end.
    portable: true

rooms:
  press_house:
    name: The press house
    kind: barn
    text: An earth floor and a sour, sweet smell. A barrel lies on its side across the south doorway.
    here: [merlot, spigot, stake]
    obstacles: [barrel]
    exits:
      south:
        to: terrace
        needs: barrel
        text: The barrel fills the doorway.
    answers:
      - about: [cellar, stairs]
        text: Steps go down into the cold. No fresh air comes up them.
  terrace:
    name: The terrace
    kind: garden
    text:
      - needs: not picking
        text: Vines run downhill to the lane. The Vintner is picking in the only open row, his baskets behind him.
      - text: The row is clear all the way down to the lane.
    here: [vintner]
    obstacles: [picking]
    exits:
      north: press_house
      down:
        to: lane
        needs: picking
        text: The Vintner is in the way.

obstacles:
  barrel:
    name: the barrel
    aka: [cask, wedge]
    text: Oak, and half full. A small wooden wedge keeps it from rolling.
    material: wood
    failure:
      near:
        text: Wine slops out of the bung, and something comes buzzing to see.
        obstacle: wasps
      bad:
        text: The barrel booms. Boots come up the hill.
        obstacle: rake
    approaches:
      push:
        say: [push the barrel aside, roll the barrel]
        check: {strength: 11}
        hint: It gurgles heavily.
        success: It bumps over the wedge and trundles off.
      wedge:
        say: [work the wedge loose]
        check: {sleight: 7}
        success: The barrel thinks about it, and leaves by itself.
      lever:
        say: [lever the barrel with the stake]
        needs: stake
        check: {strength: 6}
        success:
          text: The barrel shifts as the stake cracks.
          lose: stake
      friend:
        say: [ask Merlot to move it]
        check: {tail: 7}
        success: Merlot sits down against it, and that is enough.
  picking:
    name: the busy Vintner
    aka: [row]
    text: He turns round each time his hands are full.
    failure:
      near:
        text: You tread on a rotten bunch. It was occupied.
        obstacle: wasps
      bad:
        text: A morning's picking goes into the dust.
        obstacle: rake
    approaches:
      creep:
        say: [creep past under the leaves]
        check: {sleight: 7}
        success: You are one more patch of shade.
      race:
        say: [race down the row]
        check: {speed: 8}
        success: The hill does half the work.
      limp:
        say: [pretend to have a sore paw]
        check: {eyes: 8}
        success: He goes up to the house for a bandage.
  wasps:
    name: the wasps
    aka: [wasp, swarm]
    text: A dozen tipsy wasps circle your nose. There is a water trough close by.
    failure:
      near:
        text: They go round once more.
        obstacle: none
      bad:
        text: One stings. Your yelp brings the Vintner.
        obstacle: rake
    approaches:
      freeze:
        say: [keep perfectly still]
        check: {sleight: 5}
        success: They decide that you are not a fruit.
      dunk:
        say: [jump into the trough]
        check: {speed: 5}
        success: When you come up for air they are gone.
  rake:
    name: the swinging rake
    text: The Vintner comes at you with a rake, purple in the face as well.
    failure:
      near:
        text: He draws it back for another sweep.
        obstacle: none
      bad:
        text: The tines comb your tail.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the rake, run away]
        check: {speed: 8}
        success: He has to stop and hold his back.
      sorry:
        say: [look sorry, beg for mercy]
        check: {eyes: 9}
        success: He lowers the rake and blames the weather.
      snap:
        say: [bite the rake handle]
        check: {strength: 8}
        bite: true
        hint: You will have to get very near the iron end.
        success: It was mostly woodworm.
        failure:
          disaster: {goto: buried}

endings:
  lane:
    result: won
    text: White dust, warm under your paws, and going on for ever.
  buried:
    result: died
    text: Next year one vine does better than the others.
