format: 1
game: puppy
title: No Pets
intro: You are {name}. You were smuggled into room 412 in a hatbox, and she has checked out without you.
start: suite
devils:
  maid:
    name: the chambermaid
    aka:
      - housekeeper
    text: An armful of pillows and no time at all.
  chef:
    name: the chef
    aka:
      - cook
    text: Tall hat, short temper.
  manager:
    name: the manager
    text: A carnation and a very thin smile.
puppies:
  truffle:
    name: Truffle
    aka:
      - pup
    text: A round brown pup who lives behind the flour bins.
    says: '"Chef cannot bear a pan to boil over," says Truffle.'
    removes:
      - harness
      - muzzle
things:
  slipper:
    name: a hotel slipper
    text: White, flat and free.
    portable: true
  napkin:
    name: a linen napkin
    text: Folded like a swan.
    portable: true
    removes:
      - smelly
rooms:
  suite:
    name: Room 412
    kind: bedroom
    text: A vast bed, a telephone and a door that shuts itself. The maid is going in and out with her laundry cart.
    here:
      - maid
      - slipper
    obstacles:
      - room_door
    exits:
      out:
        to: landing
        needs: room_door
    answers:
      - about:
          - minibar
          - fridge
        text: Nuts, at a price.
  landing:
    name: The fourth-floor landing
    kind: corridor
    text: Deep carpet, a lift, and a hatch marked Linen. A guest is waiting with a poodle-shaped handbag.
    here:
      - napkin
    obstacles:
      - descent
    exits:
      back: suite
      down:
        to: kitchen
        needs: descent
    answers:
      - about:
          - stairs
        text: Behind a fire door, and being painted.
  kitchen:
    name: The kitchens
    kind: kitchen
    text: Steam and shouting. The chef stands between you and the delivery door, beside a tower of plates.
    here:
      - chef
      - truffle
    obstacles:
      - pass
    exits:
      up: landing
      out:
        to: free
        needs: pass
obstacles:
  room_door:
    name: the self-closing door
    text: It swings to with an expensive hush.
    material: wood
    failure:
      near:
        obstacle: vacuum
      bad:
        obstacle: eviction
    approaches:
      cart:
        say:
          - hide in the laundry cart
        check:
          sleight: 6
        success: You leave with the sheets.
      nip:
        say:
          - nip out before it shuts
        check:
          speed: 6
        success: Hush, it says, behind you.
      prop:
        say:
          - jam it with the slipper
        check:
          sleight: 4
        needs: slipper
        success: It stays ajar.
      phone:
        say:
          - bark into the telephone
        check:
          bark: 7
        hidden: true
        success: Room service comes to ask what you meant.
  descent:
    name: the way down
    aka:
      - lift
      - elevator
    text: The button is far above your head.
    material: steel
    failure:
      near:
        obstacle: vacuum
      bad:
        obstacle: eviction
    approaches:
      button:
        say:
          - jump for the button
        check:
          speed: 8
        success: Ping.
      guest:
        say:
          - charm the guest into taking you down
        check:
          eyes: 6
        success: Which floor, she asks.
      chute:
        say:
          - force the linen hatch and slide down
        check:
          strength: 5
          sleight: 5
        success: Four floors, then towels.
  pass:
    name: the chef
    text: Nothing leaves his kitchen unless he has tasted it.
    failure:
      near:
        obstacle: vacuum
      bad:
        obstacle: eviction
    approaches:
      plates:
        say:
          - topple the plates
        check:
          strength: 6
        success: He turns to mourn.
      decoy:
        say:
          - get Truffle to make a diversion
        check:
          tail: 6
        success: Truffle walks through the flour and then through everything else.
      counter:
        say:
          - creep along under the counters
        check:
          sleight: 8
        success: It is greasy but private.
  vacuum:
    name: the vacuum cleaner
    aka:
      - hoover
    text: Your oldest enemy has been switched on, and it is coming.
    material: plastic
    failure:
      near:
        obstacle: none
      bad:
        obstacle: eviction
    approaches:
      plug:
        say:
          - pull the plug out
        check:
          strength: 5
        bite: true
        success: It dies with a moan.
      defy:
        say:
          - bark at it
        check:
          bark: 5
        success: Whoever is pushing it takes it elsewhere.
      leap:
        say:
          - leap clear
        check:
          speed: 4
        success: It eats only carpet.
  eviction:
    name: the manager with a box
    text: The manager is advancing with a box and a pair of white gloves.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      manners:
        say:
          - offer a paw
        check:
          eyes: 8
        success: He cannot be rude to anyone so well bred.
      scene:
        say:
          - make a scene
        check:
          bark: 7
        success: He backs off before the guests can hear.
      legs:
        say:
          - bolt between his legs
        check:
          speed: 8
        success: He boxes his own shoe.
endings:
  free:
    result: won
    text: The doorman hails you a taxi out of habit. You walk.
