format: 1
game: puppy
title: This Way Up
intro: You are {name}. Somebody ordered you on the internet, and the lorry comes at six.
start: packing

devils:
  watchman:
    name: the Watchman
    aka: [guard, man, security]
    text: A torch, a flask and a great many keys.
    arrives: The jingle of keys stops right behind you.

puppies:
  parcel:
    name: Parcel
    aka: [labrador, other puppy]
    text: A labrador who was returned, and has lived among the shelves ever since.
    says: '"Wrong colour," says Parcel. "Apparently."'
    removes: [harness, pants]

things:
  staple:
    name: a big copper staple
    text: Half out of the cardboard, and sharp.
    portable: true
    removes: [collar, muzzle]
  bubblewrap:
    name: a sheet of bubble wrap
    aka: [wrap, bubbles]
    text: Not one has been popped.
    portable: true

rooms:
  packing:
    name: The packing table
    kind: warehouse
    text: You are in a carton with air holes. Outside, a labrador is sniffing and far-off keys jingle.
    here: [parcel, staple]
    obstacles: [carton]
    exits:
      out:
        to: racks
        needs: carton
        text: The carton is taped shut.
    answers:
      - about: [holes, air holes]
        text: Six, each the size of a nostril.
  racks:
    name: The racks
    kind: warehouse
    text: Shelves go up into the dark. A camera on a thin tripod watches the only aisle.
    here: [bubblewrap]
    obstacles: [camera]
    exits:
      back: packing
      north:
        to: bay
        needs: camera
        text: The camera would see.
    answers:
      - about: [cable, wire, power]
        text: A grey cable runs from the camera along the floor.
        set: [saw_cable]
  bay:
    name: The loading bay
    kind: warehouse
    text: Pallets and cold air. The Watchman sits in his booth, beside the shutter.
    here: [watchman]
    obstacles: [shutter]
    exits:
      south: racks
      out:
        to: dawn
        needs: shutter
        text: The shutter is down.

obstacles:
  carton:
    name: the carton
    aka: [box, cardboard, lid, tape]
    text: Double-walled, with one strip of tape across the top.
    material: cardboard
    failure:
      near:
        text: You tumble out into a roll of something sticky.
        obstacle: tangle
      bad:
        text: A box that moves is worth a look.
        obstacle: torch
    approaches:
      shred:
        say: [chew through the cardboard]
        bite: true
        check: {strength: 6}
        success: You were born for this.
      slit:
        say: [slit the tape with the staple]
        needs: staple
        check: {sleight: 5}
        success: The flaps spring up.
      unpack:
        say: [ask Parcel to open the box]
        check: {tail: 7}
        success: Parcel loves opening things.
  camera:
    name: the camera
    aka: [cctv, lens, tripod]
    text: It swings slowly left, and then slowly right.
    failure:
      near:
        text: You back away into the packing supplies.
        obstacle: tangle
      bad:
        text: The red light blinks, and keys begin to jingle.
        obstacle: torch
    approaches:
      timing:
        say: [run while it points the other way]
        check: {speed: 8}
        success: It films an empty aisle.
      cut:
        say: [bite through the cable]
        needs: saw_cable
        bite: true
        check: {strength: 6}
        success: The camera hangs its head.
      disguise:
        say: [shuffle past under an empty box]
        hidden: true
        check: {sleight: 5}
        success: Nobody looks twice at a box.
  shutter:
    name: the roller shutter
    aka: [door, roller, chain]
    text: Ribbed steel, a little short of the floor. A chain hangs beside it.
    material: steel
    failure:
      near:
        text: You skid into a heap of used tape.
        obstacle: tangle
      bad:
        text: The shutter thunders.
        obstacle: torch
    approaches:
      hoist:
        say: [haul on the chain]
        bite: true
        check: {strength: 9}
        success: It rises, one rib at a time.
      flatten:
        say: [squeeze under the shutter]
        check: {sleight: 9}
        success: You leave some fur as a receipt.
      appeal:
        say: [beg the Watchman to open up]
        check: {eyes: 8}
        success: He writes down that you were damaged in transit.
  tangle:
    name: a tangle of sticky tape
    aka: [tape, sellotape]
    text: It is round three of your legs, and interested in the fourth.
    failure:
      near:
        text: That makes four.
        obstacle: none
      bad:
        text: The roll shrieks as it unwinds.
        obstacle: torch
    approaches:
      peel:
        say: [peel the tape off carefully]
        check: {sleight: 5}
        success: It takes only a little of you with it.
      burst:
        say: [break the tape by force]
        check: {strength: 6}
        success: It twangs apart.
  torch:
    name: the Watchman's torch
    aka: [flashlight, beam, light]
    text: The Watchman is coming for you, with the beam swinging ahead of him.
    failure:
      near:
        text: The beam finds your tail.
        obstacle: none
      bad:
        text: The beam finds the rest.
        obstacle: none
    approaches:
      lurk:
        say: [hide behind the pallets]
        check: {sleight: 8}
        success: He blames the rats.
      bigdog:
        say: [bark like a much bigger dog]
        check: {bark: 8}
        success: The echo helps. He goes back to his booth.

endings:
  dawn:
    result: won
    text: The lorry turns in at the gate as you trot out of it. Your delivery has been delayed.
