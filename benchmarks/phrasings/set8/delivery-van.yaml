format: 1
game: puppy
title: This Way Up
intro: Somebody ordered you on the internet, {name}. You have been out for delivery since six.
start: box
devils:
  driver:
    name: the driver
    text: A hundred and twelve stops behind, and eating a pasty.
puppies:
  parcel:
    name: Fragile
    text: A whippet pup. That is what it says on her box, so that is her name.
    says: He opens the back at every stop. He never looks down.
    removes: [pants, harness]
things:
  tube:
    name: a poster tube
    text: Long, light and stiff.
    portable: true
  cutter:
    name: a tape dispenser
    text: It has a row of little teeth.
    removes: [muzzle, collar]
rooms:
  box:
    name: In the box
    kind: box
    text: Darkness, foam chips and three air holes.
    obstacles: [carton]
    exits:
      out:
        to: hold
        needs: [carton]
        text: The box is taped shut.
    answers:
      - about: [holes]
        text: Through one of them you can see another box.
  hold:
    name: The back of the van
    kind: van
    text: Parcels slide at every corner. A cargo net is stretched across the front, and a hatch behind it leads to the cab.
    here: [parcel, tube, cutter]
    obstacles: [net, hatch]
    exits:
      in: box
      forward:
        to: cab
        needs: [net, hatch]
        text: The net and the hatch are in the way.
    answers:
      - about: [parcels, labels]
        text: One ticks, one sloshes, and one smells of cheese.
  cab:
    name: The cab
    kind: van
    text: Receipts, cups and a talking map. The van is stopped at a red light. The passenger window is a little way down.
    here: [driver]
    obstacles: [cab_door]
    exits:
      back: hold
      out:
        to: common
        needs: [cab_door]
        text: The door is shut.
obstacles:
  carton:
    name: the box
    text: Double cardboard, with one strip of tape along the lid.
    material: cardboard
    failure:
      near:
        text: The box falls over, and others fall on it.
        obstacle: buried
    approaches:
      chew:
        say: [chew out]
        check: {strength: 6}
        bite: true
        success: It tastes of warehouse.
      tape:
        say: [peel the tape]
        check: {sleight: 7}
        success: The flaps lift.
      rock:
        say: [rock it off the shelf]
        check: {speed: 5, strength: 5}
        success: It bursts on the floor.
  net:
    name: the cargo net
    text: Black webbing on four hooks.
    material: nylon
    failure:
      bad:
        text: The net twangs, and a whole shelf lets go.
        obstacle: buried
    approaches:
      hook:
        say: [unhook a corner]
        check: {sleight: 6}
        success: It sags.
      gnaw:
        say: [gnaw the webbing]
        check: {strength: 8}
        bite: true
        success: One square becomes two.
      lift:
        say: [have Fragile hold it up]
        check: {tail: 5}
        success: She is all legs, and it helps.
  hatch:
    name: the hatch
    text: A plastic panel that slides, with a knob near the top.
    material: plastic
    needs: [net]
    approaches:
      poke:
        say: [slide it with the tube]
        needs: [tube]
        check: {sleight: 5}
        success: It runs back.
      brake:
        say: [leap at it when he brakes]
        check: {speed: 8}
        success: You and the panel arrive together.
      bark:
        say: [bark until he opens it]
        check: {bark: 6}
        success: He slides it back, sees nothing, and drives on.
  cab_door:
    name: the passenger door
    text: A handle, a window switch, and a park just across the road.
    material: steel
    failure:
      near:
        text: He sees you in the mirror.
        obstacle: scruff
      bad:
        text: He drops the pasty.
        obstacle: scruff
    approaches:
      switch:
        say: [step on the window switch]
        check: {sleight: 6}
        success: Down it hums.
      beg:
        say: [beg the driver]
        check: {eyes: 7}
        success: He marks you as left in a safe place.
      bolt:
        say: [bolt at the next stop]
        check: {speed: 7}
        success: Over his knees and away.
      pasty:
        say: [steal the pasty and drop it outside]
        check: {speed: 5, sleight: 5}
        hidden: true
        success: He opens the door to mourn it.
  buried:
    name: a heap of parcels
    text: You are at the bottom of it.
    failure:
      near:
        text: It settles.
        obstacle: none
    approaches:
      heave:
        say: [heave them off]
        check: {strength: 6}
        success: Something tinkles.
      worm:
        say: [worm out]
        check: {sleight: 6}
        success: Air.
      yip:
        say: [yip for help]
        check: {bark: 5}
        success: A thin nose digs down to you.
  scruff:
    name: the driver's grab
    text: He is lunging across the gearstick.
    failure:
      near:
        text: He undoes his seat belt.
        obstacle: none
    approaches:
      footwell:
        say: [dive into the footwell]
        check: {speed: 6}
        success: He cannot reach, and the light is green.
      nip:
        say: [nip him]
        check: {strength: 7}
        bite: true
        success: He has had that before, and it still works.
      horn:
        say: [lean on the horn]
        check: {strength: 5}
        success: He has to wave sorry to everyone.
endings:
  common:
    result: won
    text: We are sorry, says the message, your item could not be delivered. Your item is chasing a squirrel.
