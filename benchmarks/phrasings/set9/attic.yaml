format: 1
game: puppy
title: Under the Roof
intro: You are {name}. You were a birthday present, and now you are kept where the other presents went.
start: loft

devils:
  aunt:
    name: the Aunt
    aka: [woman, old lady, devil]
    text: Felt slippers and a smell of peppermint. She knits in a rocking chair.
    arrives: The slippers come closer. Cold fingers find you.

puppies:
  moth:
    name: Moth
    aka: [spaniel, grey dog]
    text: A spaniel, grey with dust. He was last year's present.
    says: '"The trunk is full of books," says Moth. "The hatch is underneath."'
    removes: [pants, harness]

things:
  umbrella:
    name: a black umbrella
    aka: [brolly]
    text: Tightly furled, with an iron tip.
    portable: true
  hanger:
    name: a wire hanger
    text: It is jammed between two boards with its hook in the air.
    removes: [muzzle, collar]
  bauble:
    name: a glass bauble
    aka: [ornament, decoration]
    text: Red, round and thin as an eggshell.
    portable: true

rooms:
  loft:
    name: The attic
    kind: attic
    text: Rafters, cobwebs and a heap of dust sheets. A trunk stands on the hatch that leads down.
    here: [moth, umbrella, hanger, bauble]
    obstacles: [trunk]
    exits:
      down:
        to: landing
        needs: trunk
        text: The trunk is on top of the hatch.
    answers:
      - about: [skylight, window]
        text: A small square of cloud, far out of reach.
      - about: [boxes, cartons]
        text: Tinsel, mostly, and somebody's school reports.
  landing:
    name: The top landing
    kind: hallway
    text: A long curtain, a laundry basket and a ticking clock. The Aunt rocks at the head of the stairs.
    here: [aunt]
    obstacles: [vigil]
    exits:
      up: loft
      down:
        to: lane
        needs: vigil
        text: The Aunt is between you and the stairs.
    answers:
      - about: [stairs, front door]
        text: Fourteen steps, and the front door propped open at the bottom.

obstacles:
  trunk:
    name: the trunk
    aka: [chest, lid, hatch]
    text: Old wicker on little wheels, one of them stopped with a wooden wedge.
    material: wicker
    failure:
      near:
        text: The thump wakes something among the rafters.
        obstacle: pigeon
      bad:
        text: The ceiling shakes. Somebody opens the little side door.
        obstacle: broom
    approaches:
      shove:
        say: [push the trunk aside]
        check: {strength: 9}
        success: It groans across the boards.
      wedge:
        say: [tease the wedge out from the wheel, free the wheel]
        check: {sleight: 7}
        success: The floor slopes, and the trunk leaves by itself.
      lever:
        say: [lever the trunk with the umbrella]
        needs: umbrella
        check: {strength: 5, sleight: 5}
        success:
          text: The trunk hops aside. The umbrella will never open again.
          lose: umbrella
      team:
        say: [ask Moth to help move it]
        check: {tail: 7}
        success: Moth sneezes, and leans.
  vigil:
    name: the knitting Aunt
    aka: [rocking chair, knitting]
    text: She counts stitches under her breath. A ball of wool lies by her foot.
    failure:
      near:
        text: The needles stop. She reaches behind the chair.
        obstacle: broom
      bad:
        text: She drops a stitch, and it is your fault.
        obstacle: broom
    approaches:
      creep:
        say: [creep behind the rocking chair, sneak to the stairs]
        check: {sleight: 8}
        success: You move only when the chair creaks.
      plead:
        say: [give her sad eyes]
        check: {eyes: 9}
        success: She sighs and moves her feet.
      wool:
        say: [run off with the ball of wool]
        hidden: true
        check: {speed: 6}
        success: Half a sleeve unravels. She has other things to think about.
  pigeon:
    name: a furious pigeon
    aka: [bird]
    text: It struts between you and everything, and it pecks.
    failure:
      near:
        text: It pecks your nose again.
        obstacle: none
      bad:
        text: The clatter brings the Aunt.
        obstacle: broom
    approaches:
      scare:
        say: [bark at the pigeon]
        check: {bark: 5}
        success: It leaves through a gap in the slates.
      chase:
        say: [chase the pigeon off]
        check: {speed: 6}
        success: Twice round the chimney, and it gives up.
  broom:
    name: the swinging broom
    aka: [brush, bristles]
    text: The Aunt has a broom, and means to sweep you into a corner.
    failure:
      near:
        text: The bristles herd you backwards.
        obstacle: none
      bad:
        text: You are bowled over in the dust.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the broom, run away]
        check: {speed: 8}
        success: She has to go and sit down.
      wrest:
        say: [bite the broom and pull it away]
        bite: true
        check: {strength: 8}
        success: It is your broom now. She retreats.
      snarl:
        say: [growl at the Aunt]
        check: {bark: 9}
        success: She remembers that she left the kettle on.

endings:
  lane:
    result: won
    text: Fourteen steps and a doormat. The wind takes the dust out of your coat.
