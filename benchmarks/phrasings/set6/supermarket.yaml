format: 1
game: puppy
title: Unexpected Item
intro: You came in with the cabbages, {name}, and the shop is about to close.
start: stockroom
devils:
  manager:
    name: the Manager
    aka: [boss, supervisor]
    text: A short-sleeved shirt and a great many keys.
  cashier:
    name: the cashier
    aka: [checkout girl, woman, clerk]
    text: Nine hours into an eight-hour shift.
puppies:
  barcode:
    name: Barcode
    aka: [dalmatian, stray]
    text: A Dalmatian pup who has lived behind the pallets since spring.
    says: The front doors only open for tall things.
    removes: [harness, muzzle]
things:
  balloon:
    name: a helium balloon
    text: It says HALF PRICE and tugs at its ribbon.
    portable: true
  tin:
    name: a tin of beans
    aka: [can]
    text: Dented, but it rolls.
    portable: true
rooms:
  stockroom:
    name: The stockroom
    kind: warehouse
    text: Pallets to the roof. You are inside a crate wrapped in plastic film. A heavy swing door leads to the shop.
    here: [barcode, tin]
    obstacles: [wrap, swing_door]
    exits:
      north:
        to: aisle
        needs: [wrap, swing_door]
        text: First the wrapping, then the door.
    answers:
      - about: [pallets]
        text: Loo roll, as far as the eye can see.
  aisle:
    name: Aisle seven
    kind: supermarket
    text: Cereal on the left, pet food on the right. A floor polisher drives itself up and down, filling the aisle. The Manager counts something in the distance.
    here: [manager, balloon]
    obstacles: [polisher]
    exits:
      south: stockroom
      north:
        to: tills
        needs: [polisher]
        text: The machine is in the way.
    answers:
      - about: [pet food, dog food]
        text: The dog on the packet looks very pleased with himself.
  tills:
    name: The checkouts
    kind: supermarket
    text: One till is open, and an old lady is packing her tartan trolley. Past the cashier are the automatic doors.
    here: [cashier]
    obstacles: [checkout, auto_doors]
    exits:
      south: aisle
      out:
        to: car_park
        needs: [checkout, auto_doors]
        text: Not yet.
obstacles:
  wrap:
    name: the plastic wrap
    aka: [film, cling film, crate]
    text: Many layers, tight as a drum, with a loose end flapping.
    material: plastic
    approaches:
      tear:
        say: [tear the plastic, bite a hole in it]
        check: {strength: 5}
        bite: true
        success: It squeals and splits.
      peel:
        say: [peel back the loose end, unwind the film]
        check: {sleight: 6}
        success: Round and round and off.
      call:
        say: [call Barcode over, ask for help]
        check: {tail: 5}
        success: He has unwrapped a lot of things.
  swing_door:
    name: the swing door
    text: Rubber-edged and strongly sprung. Staff bang through now and then.
    material: rubber
    failure:
      bad:
        text: It swings back with a boom.
        obstacle: basket
    approaches:
      push:
        say: [push the door, shoulder it open]
        check: {strength: 8}
        success: It gives grudgingly.
      follow:
        say: [run through after a worker, catch it on the swing]
        check: {speed: 7}
        success: Just.
      wedge:
        say: [wedge it with the tin, jam it open]
        needs: [tin]
        check: {sleight: 5}
        success: Next time it cannot quite close.
  polisher:
    name: the floor polisher
    aka: [machine, robot, cleaner]
    text: It hums and spins. There is a red stop button on top.
    failure:
      near:
        text: It beeps for assistance.
        obstacle: basket
      bad:
        text: It sounds an alarm.
        obstacle: basket
    approaches:
      race:
        say: [race past it, beat it to the end]
        check: {speed: 7}
        success: You corner like a dropped tray.
      stop:
        say: [press the stop button, switch it off]
        check: {sleight: 7}
        success: It sighs.
      shelf:
        say: [crawl along the bottom shelf, go behind the cereal]
        check: {sleight: 6}
        success: One box of flakes falls over.
      ride:
        say: [ride on top of it, hop aboard]
        check: {speed: 5, sleight: 5}
        hidden: true
        success: It delivers you to the tills.
  checkout:
    name: the checkout
    aka: [till, lane]
    text: A narrow lane, right under the cashier's elbow.
    failure:
      bad:
        text: She rings her bell.
        obstacle: basket
    approaches:
      eyes:
        say: [charm the cashier, give her sad eyes]
        check: {eyes: 6}
        success: She is not paid enough to have seen you.
      trolley:
        say: [hide in the old lady's trolley, get in with the shopping]
        check: {sleight: 7}
        success: You share it with a leek.
      belt:
        say: [run along the conveyor, dash over the belt]
        check: {speed: 8}
        success: Beep.
  auto_doors:
    name: the automatic doors
    aka: [sensor, exit]
    text: The sensor looks straight over your head.
    material: glass
    approaches:
      jump:
        say: [jump at the sensor, bounce up and down]
        check: {speed: 8}
        success: Swish.
      float:
        say: [wave the balloon at the sensor, fly the balloon]
        needs: [balloon]
        check: {sleight: 4}
        success: The doors take you for a tall thin man.
      force:
        say: [force the doors apart, push through the middle]
        check: {strength: 11}
        success: They judder open.
  basket:
    name: the Manager's basket
    text: He means to drop it over you like a glass over a spider.
    failure:
      near:
        text: He stalks you again.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the basket, skip aside]
        check: {speed: 7}
        success: He has caught some floor.
      bark:
        say: [bark at him, stand up to him]
        check: {bark: 8}
        success: He goes to consult the handbook.
      topple:
        say: [knock over a display, bring the tins down]
        check: {strength: 6}
        success: He has other problems now.
endings:
  car_park:
    result: won
    text: A child in the car park says, can we keep it? There is a long and promising pause.
