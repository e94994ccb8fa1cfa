# For the tests of reading lines in a whole game.
format: 1
game: puppy
title: The mill
start: loft
devils:
  miller: {name: the Miller, aka: [woman], text: She is white with flour.}
puppies:
  bran:
    name: Bran
    aka: [mastiff]
    text: He is as wide as a sack.
    says: '"Still here," says Bran.'
    answers:
      - {about: [name], text: '"After what I ate."'}
  wisp:
    name: Wisp
    text: She is mostly legs.
    answers:
      - {about: [wheel], set: knows_wheel, text: '"It stops for one breath at the top."'}
things:
  peg: {name: a peg, text: Oak., portable: true}
  cork: {name: a cork, text: Damp., portable: true}
rooms:
  loft:
    name: The loft
    text: Dust. Something muddy lies to the east.
    here: [peg, cork, bran]
    obstacles: [hatch]
    exits: {down: {to: floor, needs: hatch}, east: pond, to sleep: asleep}
  pond: {name: The pond, text: Mud., exits: {west: loft}}
  floor:
    name: The grinding floor
    text: Noise.
    here: [miller]
    obstacles: [watch]
    exits: {out: {to: race, needs: watch}}
  race:
    name: The race
    text: Spray.
    obstacles: [wheel]
    exits: {across: {to: free, needs: wheel}}
  nook: {name: The nook, text: Warm., exits: {to sleep: asleep}}
obstacles:
  hatch:
    name: the hatch
    text: It is stiff.
    failure: {near: {text: It creaks., obstacle: none}, bad: {text: It groans., obstacle: none}}
    approaches:
      gnaw: {say: [gnaw the hinge], check: {strength: 8}, bite: true}
      lever: {say: [lever it up with the peg], check: {sleight: 5}, needs: peg}
      stamp: {say: [have Bran jump on it], check: {tail: 6}, needs: bran}
  watch:
    name: the Miller at her sacks
    text: The Miller is counting.
    approaches:
      creep: {say: [creep behind the sacks], check: {sleight: 8}}
  wheel:
    name: the wheel
    text: It goes round.
    approaches:
      swim: {say: [swim under it], check: {strength: 8}}
      time: {say: [run across when it stops], check: {speed: 3}, needs: knows_wheel}
endings:
  free: {result: won, text: Out.}
  asleep: {result: lost, text: Morning comes.}
