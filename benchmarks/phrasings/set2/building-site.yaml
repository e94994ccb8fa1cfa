format: 1
game: puppy
title: Hard Hats Only
intro: You are {name}. They bought you to guard the cement, and forgot to buy food.
start: compound
devils:
  foreman:
    name: the foreman
    aka:
      - boss
    text: A white helmet and a voice like a drill.
  driver:
    name: the lorry driver
    text: She is eating a sausage roll with the cab door open.
puppies:
  rubble:
    name: Rubble
    aka:
      - mastiff
    text: An enormous dusty pup, gentler than he looks.
    says: '"Never tread on the shiny grey," says Rubble.'
    removes:
      - harness
      - collar
things:
  glove:
    name: a work glove
    text: Stiff with plaster.
    portable: true
  trowel:
    name: a trowel
    text: Flat, pointed and just liftable.
    portable: true
    removes:
      - muzzle
rooms:
  compound:
    name: The store compound
    kind: yard
    text: Cement bags and a cold brazier. A chain runs from your neck to a stake in the sand.
    here:
      - rubble
      - trowel
    obstacles:
      - chain
    exits:
      north:
        to: footings
        needs: chain
    answers:
      - about:
          - cement
          - bags
        text: Stacked ten high and going hard.
  footings:
    name: The footings
    kind: building site
    text: A trench full of wet concrete cuts the site in two. A plank lies beside it, and a drainpipe spans it.
    here:
      - foreman
      - glove
    obstacles:
      - trench
    exits:
      south: compound
      north:
        to: entrance
        needs: trench
    answers:
      - about:
          - crane
        text: It swings overhead with a pallet of bricks.
  entrance:
    name: The site entrance
    kind: yard
    text: A plywood hoarding, a padlocked gate, and a lorry about to leave.
    here:
      - driver
    obstacles:
      - hoarding
    exits:
      south: footings
      out:
        to: free
        needs: hoarding
obstacles:
  chain:
    name: the chain
    aka:
      - stake
    text: Heavy links, a spring clip and a wobbly stake.
    material: steel
    failure:
      near:
        obstacle: bricks
      bad:
        obstacle: shovel
    approaches:
      uproot:
        say:
          - pull the stake out
        check:
          strength: 8
        success: It comes up like a carrot.
      clip:
        say:
          - open the clip
        check:
          sleight: 8
        success: Snick.
      big:
        say:
          - get Rubble to pull it
        check:
          tail: 5
        success: He hardly notices doing it.
      pry:
        say:
          - pry a link open with the trowel
        check:
          sleight: 6
        needs: trowel
        success: One link yawns.
  trench:
    name: the trench
    aka:
      - concrete
    text: Four feet of shiny grey.
    material: concrete
    failure:
      near:
        obstacle: bricks
      bad:
        obstacle: shovel
    approaches:
      jump:
        say:
          - jump across
        check:
          speed: 8
        success: You leave one pawprint for posterity.
      bridge:
        say:
          - push the plank over the trench
        check:
          strength: 7
        success: A bridge, on time and under budget.
      pipe:
        say:
          - crawl through the drainpipe
        check:
          sleight: 6
        success: You come out wearing a cobweb.
  hoarding:
    name: the hoarding
    aka:
      - fence
      - gate
    text: Eight feet of plywood, peeling at one corner.
    material: wood
    failure:
      near:
        obstacle: bricks
      bad:
        obstacle: shovel
    approaches:
      peel:
        say:
          - rip the loose corner off
        check:
          strength: 8
        bite: true
        success: It tears like crust.
      lift:
        say:
          - beg the driver for a lift
        check:
          eyes: 7
        success: She moves her flask off the seat.
      truck:
        say:
          - hop on the back of the lorry unseen
        check:
          speed: 5
          sleight: 5
        success: You leave with the empty pallets.
      fetch:
        say:
          - bring the driver the glove
        check:
          eyes: 4
        needs: glove
        hidden: true
        success: She has been looking for it all day, and opens the gate.
  bricks:
    name: the sliding bricks
    text: A stack of bricks is leaning over you, further and further. A wheelbarrow stands near.
    material: brick
    failure:
      near:
        obstacle: none
      bad:
        obstacle: shovel
    approaches:
      dodge:
        say:
          - get out of the way
        check:
          speed: 5
        success: They land where you were.
      shelter:
        say:
          - shelter under the wheelbarrow
        check:
          sleight: 5
        success: It rings like a bell.
      brace:
        say:
          - hold the stack up
        check:
          strength: 7
        success: It settles back.
  shovel:
    name: the furious foreman
    aka:
      - shovel
    text: The foreman is striding over with a shovel.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      guard:
        say:
          - bark like a guard dog
        check:
          bark: 8
        success: That is what he paid for. He goes to look for burglars.
      scram:
        say:
          - run away
        check:
          speed: 8
        success: He trips on a hose.
      cower:
        say:
          - cower
        check:
          eyes: 9
        success: He remembers that people are watching.
endings:
  free:
    result: won
    text: Pavement, a lamp post, and somebody dropping chips.
