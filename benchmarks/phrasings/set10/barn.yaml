format: 1
game: puppy
title: Not Worth Feeding
intro: You are {name}, the smallest of the litter. The Farmer has been doing sums.
start: stall

devils:
  farmer:
    name: the Farmer
    aka: [man, human, devil]
    text: A flat cap, and a coat tied with string.
    arrives: A lantern swings in at the door.

puppies:
  fly:
    name: Fly
    aka: [sister, collie]
    text: Your sister. She is being kept, and feels bad about it.
    says: '"The goat will do anything for a turnip," says Fly.'
    removes: [harness, pants]
  major:
    name: Major
    aka: [guard dog, alsatian]
    text: A huge young dog on a short chain. Nobody has ever played with him.
    says: '"Halt," says Major, hopefully.'

things:
  scythe:
    name: a rusty scythe
    aka: [blade]
    text: It leans in the corner, edge outward.
    removes: [collar, muzzle]
  turnip:
    name: a turnip
    aka: [vegetable]
    text: Purple on top and only slightly nibbled.
    portable: true

rooms:
  stall:
    name: The calf stall
    kind: barn
    text: Deep straw on an earth floor, and a tin bucket. The stall door is shut.
    here: [fly, turnip]
    obstacles: [stall_door]
    exits:
      east:
        to: threshing
        needs: stall_door
        text: The stall door is shut.
    answers:
      - about: [bucket]
        text: Empty, since yesterday.
  threshing:
    name: The threshing floor
    kind: barn
    text: Bales, a wheelbarrow and a tractor under a sheet. A goat stands in the only doorway.
    here: [scythe]
    obstacles: [goat]
    exits:
      west: stall
      east:
        to: yard
        needs: goat
        text: The doorway is full of goat.
    answers:
      - about: [loft, ladder]
        text: There is a hayloft, but the ladder has been taken away.
  yard:
    name: The farmyard
    kind: yard
    text: Moonlight, a trough and a lit kitchen window. Major is chained beside the open gate.
    here: [major]
    obstacles: [sentry]
    exits:
      west: threshing
      out:
        to: hills
        needs: sentry
        text: Major is on duty.

obstacles:
  stall_door:
    name: the stall door
    aka: [door, planks, twine]
    text: Heavy planks, held by a loop of twine over a peg.
    material: wood
    failure:
      near:
        text: You have woken the hens.
        obstacle: hens
      bad:
        text: Across the yard a door bangs.
        obstacle: lantern
    approaches:
      dig:
        say: [dig under the door]
        check: {strength: 7}
        success: You come up on the other side, brown.
      unloop:
        say: [lift the twine off the peg]
        check: {sleight: 8}
        success: The door swings out under its own weight.
      pyramid:
        say: [ask Fly to let you climb on her back]
        check: {tail: 6}
        success: She holds still, for once in her life.
  goat:
    name: the goat
    aka: [billy, horns]
    text: Long legs, yellow eyes and no sense of humour.
    failure:
      near:
        text: You are tossed into the nesting boxes.
        obstacle: hens
      bad:
        text: The goat bleats like a siren.
        obstacle: lantern
    approaches:
      herd:
        say: [bark the goat out of the way]
        check: {bark: 8}
        success: It is in your blood after all.
      under:
        say: [dart between its legs]
        check: {speed: 8}
        success: It is still looking for you in front.
      tempt:
        say: [roll the turnip to the goat]
        needs: turnip
        check: {sleight: 4}
        success:
          text: The goat follows it into a corner.
          lose: turnip
  sentry:
    name: Major on guard
    aka: [chain, gate]
    text: His chain just reaches the far gatepost. It is fixed to a stake.
    failure:
      near:
        text: One woof, and the henhouse erupts.
        obstacle: hens
      bad:
        text: Major does his job.
        obstacle: lantern
    approaches:
      befriend:
        say: [make friends with Major, invite him to play]
        check: {tail: 7}
        success: His tail moves, rustily. He has seen nothing.
      shadows:
        say: [sneak through the shadows]
        check: {sleight: 9}
        success: He goes on guarding the moon.
      tangle:
        say: [run in circles to wind up his chain]
        hidden: true
        check: {speed: 6}
        success: He has had a lovely time, and has a foot of chain left.
  hens:
    name: a flurry of hens
    aka: [chickens, birds]
    text: They are all round you, and working up to a real noise.
    failure:
      near:
        text: More hens arrive.
        obstacle: none
      bad:
        text: The Farmer thinks of foxes.
        obstacle: lantern
    approaches:
      scatter:
        say: [chase the hens back to their roost]
        check: {speed: 5}
        success: Up they go, one by one.
      still:
        say: [hide in the straw until they settle]
        check: {sleight: 5}
        success: They forget what it was about.
  lantern:
    name: the Farmer's lantern
    aka: [lamp, light]
    text: The Farmer has you in the light, and is bending to pick you up.
    failure:
      near:
        text: The light follows you.
        obstacle: none
      bad:
        text: He has you against the wall.
        obstacle: none
    approaches:
      flee:
        say: [run off into the dark]
        check: {speed: 8}
        success: He decides that it can wait until morning.
      soften:
        say: [look up at him sadly]
        check: {eyes: 9}
        success: He had a dog like you once. He goes in.
      boot:
        say: [bite his leg]
        bite: true
        check: {strength: 9}
        success: He limps off to find the iodine.

endings:
  hills:
    result: won
    text: The lane climbs toward the hills. You are exactly the right size.
