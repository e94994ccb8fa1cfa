format: 1
game: puppy
title: The Back Door
intro: You are {name}. You remember grass, though not where it was.
start: scullery

devils:
  keeper:
    name: the Keeper
    aka: [man, human, devil]
    text: Two boots and a long way up. He dozes in a chair, a stick across his knees.
    arrives: The boots cross the floor. A hand closes on your scruff.

puppies:
  biscuit:
    name: Biscuit
    aka: [old dog, terrier]
    text: A wiry terrier who has been here longer than the smell.
    says: '"The flap in the back door," says Biscuit. "He never mended the catch."'
    removes: [harness, pants]

things:
  nail:
    name: a bent nail
    aka: [hook]
    text: It sticks out of the skirting board at the height of your chin.
    removes: [muzzle, collar]
  spoon:
    name: a wooden spoon
    text: Long, thin and tasting of gravy.
    portable: true

rooms:
  scullery:
    name: The scullery
    kind: kitchen
    text: Cold tiles and a dripping tap. A gate closes off the kitchen to the north.
    here: [biscuit, nail, spoon]
    obstacles: [gate]
    exits:
      north:
        to: kitchen
        needs: gate
        text: The gate is in the way.
    answers:
      - about: [window, windowsill]
        text: One, high over the sink, and painted shut.
  kitchen:
    name: The kitchen
    kind: kitchen
    text:
      - needs: not watch
        text: The Keeper sits between you and the back door.
      - text: The back door is right there. Its flap stirs in the wind.
    here: [keeper]
    obstacles: [watch]
    exits:
      south: scullery
      out:
        to: free
        needs: watch
        text: You would have to get past the Keeper first.

obstacles:
  gate:
    name: the gate
    aka: [bars, latch]
    text: Steel bars, with a latch just above your nose.
    material: steel
    failure:
      near:
        text: The gate rattles. In the kitchen a chair creaks.
        obstacle: playful
      bad:
        text: The gate booms like a dropped pan.
        obstacle: angry
    approaches:
      latch:
        say: [nose the latch open, lift the latch]
        check: {sleight: 7}
        success: The latch lifts with the smallest click.
      lever:
        say: [lever the latch with the spoon]
        needs: spoon
        check: {sleight: 5}
        success:
          text: The latch gives. So does the spoon.
          lose: spoon
      boost:
        say: [ask Biscuit for a boost, climb on Biscuit]
        check: {tail: 8}
        success: Biscuit sighs, and stands very still.
      chew:
        say: [bite through the bars]
        check: {strength: 14}
        bite: true
        hint: You sniff for wood and smell only steel.
        success: One bar was rust all the way through.
  watch:
    name: the dozing Keeper
    text: One eye is not quite shut.
    failure:
      near:
        text: The eye opens.
        obstacle: playful
      bad:
        text: Both eyes open.
        obstacle: angry
    approaches:
      sneak:
        say: [sneak past the Keeper]
        check: {sleight: 7}
        success: You cross the floor one claw at a time.
      dash:
        say: [run past without being noticed]
        check: {speed: 4, sleight: 6}
        success: You are a draught along the floor.
      beg:
        say: [beg to be let out]
        check: {eyes: 9}
        success: He grunts and looks the other way on purpose.
  playful:
    name: a game of fetch
    text: The Keeper waves his stick. He wants to play, and he will not stop watching you.
    failure:
      near:
        text: He thinks that this is part of the game.
        obstacle: none
      bad:
        text: He stops smiling.
        obstacle: angry
    approaches:
      fetch:
        say: [fetch the stick, play along]
        check: {speed: 4}
        success: Three throws, and he is bored.
      yawn:
        say: [look sleepy]
        check: {eyes: 5}
        success: He catches the yawn and sits down again.
  angry:
    name: the raised stick
    text: The Keeper is on his feet, and the stick is over his head.
    failure:
      near:
        text: He is still coming.
        obstacle: none
      bad:
        text: There is no corner left.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the stick, run away]
        check: {speed: 8}
        success: He tires before you do.
      growl:
        say: [growl at him]
        check: {bark: 9}
        success: He was not expecting that voice from that dog.
      attack:
        say: [bite his ankle]
        check: {strength: 8}
        bite: true
        hint: If this goes very wrong, there will be no second try.
        success: He hops back to his chair.
        failure:
          disaster: {goto: dark}

endings:
  free:
    result: won
    text: The flap slaps shut behind you. Grass. So that is where it was.
  dark:
    result: died
    text: The kitchen goes quiet and far away.

about:
  summary: The smallest example. Two rooms, one Keeper, and a flap that he never mended.
  length: a few minutes
  difficulty: easy
  content_note: A man threatens a puppy with a stick. Your puppy can be lastingly harmed and, after a warning, die.
  order: 20

targets:
  - {bot: careful, figure: won, at_least: 95}
  - {bot: careful, figure: unfinished, at_most: 0}
