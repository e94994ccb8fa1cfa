format: 1
game: puppy
title: Excess Baggage
intro: You are {name}. There is a label on your crate, and the place on it is very far away.
start: cargo

devils:
  handler:
    name: the Handler
    aka: [man, worker, loader]
    text: An orange waistcoat and ear defenders. He throws things for a living.
    arrives: An orange waistcoat fills the world.
  officer:
    name: the Officer
    aka: [woman, guard, customs]
    text: Blue gloves and a radio. She has heard every excuse.

puppies:
  radar:
    name: Radar
    aka: [beagle, sniffer dog]
    text: A trainee beagle in a jacket too big for him.
    says: '"Anything to declare?" says Radar. "Cheese, for instance?"'
    removes: [harness, smelly]

things:
  label:
    name: a luggage tag
    aka: [tag, card]
    text: Stiff, thin plastic, hanging through the mesh.
    portable: true
  buckle:
    name: a trolley hook
    aka: [hook]
    text: Bent steel, at the height of your neck.
    removes: [collar, muzzle]

rooms:
  cargo:
    name: The cargo shed
    kind: warehouse
    text: Your crate is on the very edge of a trolley. The Handler is loading the one next to it.
    here: [handler, label, buckle]
    obstacles: [crate]
    exits:
      north:
        to: sorting
        needs: crate
        text: You are in a crate.
    answers:
      - about: [plane, aircraft]
        text: Outside, with its belly open.
  sorting:
    name: The sorting hall
    kind: factory
    text: Suitcases ride a belt out of a hole in the wall. Daylight and voices come from the other side.
    obstacles: [belt]
    exits:
      south: cargo
      north:
        to: arrivals
        needs: belt
        text: The belt is running the wrong way.
    answers:
      - about: [lever, controls, switch]
        text: A red lever, low on the side of the motor.
  arrivals:
    name: Arrivals
    kind: hall
    text: Benches, trolleys and tired families. The Officer and her beagle stand before the sliding doors.
    here: [officer, radar]
    obstacles: [checkpoint]
    exits:
      south: sorting
      out:
        to: landed
        needs: checkpoint
        text: Nothing leaves unchecked.

obstacles:
  crate:
    name: the travel crate
    aka: [carrier, cage, box]
    text: A plastic shell with a mesh door, shut by a spring catch and a cable tie.
    material: plastic
    failure:
      near:
        text: The trolley jolts, and the luggage comes down.
        obstacle: avalanche
      bad:
        text: The door flies open just as the Handler turns round.
        obstacle: pole
    approaches:
      snip:
        say: [bite through the cable tie]
        bite: true
        check: {strength: 7}
        success: It snaps, and the catch was never much good.
      shim:
        say: [slide the tag into the catch]
        needs: label
        check: {sleight: 6}
        success: Something goes tick.
      topple:
        say: [rock the crate off the trolley]
        hidden: true
        check: {strength: 6}
        success: It lands on a corner and comes apart in two neat halves.
      whimper:
        say: [whimper at the Handler]
        check: {eyes: 9}
        success: He opens it to check your water, and is called away.
  belt:
    name: the conveyor belt
    aka: [conveyor, carousel]
    text: Black rubber, coming toward you at a steady trot.
    material: rubber
    failure:
      near:
        text: You are swept off with the bags.
        obstacle: avalanche
      bad:
        text: A buzzer sounds.
        obstacle: pole
    approaches:
      outrun:
        say: [run up the belt]
        check: {speed: 8}
        success: You burst through the rubber flaps.
      stop:
        say: [pull the red lever, stop the belt]
        check: {strength: 6}
        success: Everything stops, and you stroll through.
  checkpoint:
    name: the customs check
    aka: [barrier, doors, security]
    text: Everyone goes past the Officer, and everything goes past Radar.
    failure:
      near:
        text: A passenger swerves, and his trolley tips over.
        obstacle: avalanche
      bad:
        text: She says something short into the radio.
        obstacle: pole
    approaches:
      blend:
        say: [blend in with a family]
        check: {sleight: 7}
        success: They have so many children that nobody counts.
      colleague:
        say: [ask Radar to cause a diversion]
        check: {tail: 7}
        success: Radar sits down firmly beside a bishop.
      sprint:
        say: [sprint for the sliding doors]
        check: {speed: 9}
        success: They open just in time.
  avalanche:
    name: a heap of luggage
    aka: [bags, suitcases, pile]
    text: You are underneath it. There is a chink of light by your nose.
    failure:
      near:
        text: The heap settles.
        obstacle: none
      bad:
        text: The wrong person digs you out.
        obstacle: pole
    approaches:
      heave:
        say: [push the bags off]
        check: {strength: 5}
        success: Somebody's holiday slides to the floor.
      worm:
        say: [squeeze through the gap]
        check: {sleight: 5}
        success: You come out wearing a sock.
  pole:
    name: the catch pole
    aka: [noose, loop]
    text: The Handler is reaching for you with a loop on a stick.
    failure:
      near:
        text: The loop brushes your ears.
        obstacle: none
      bad:
        text: You are running out of floor.
        obstacle: none
    approaches:
      duck:
        say: [duck the loop, run away]
        check: {speed: 8}
        success: He catches a golf bag.
      menace:
        say: [growl at the Handler]
        check: {bark: 9}
        success: He is not paid enough for this.

endings:
  landed:
    result: won
    text: Rain, taxis and a strip of grass. You have arrived, without going anywhere.
