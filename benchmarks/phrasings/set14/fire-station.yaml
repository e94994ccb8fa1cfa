format: 1
game: puppy
title: Night Watch
intro: You are {name}. They got you out of a drain, and then they decided that you were the mascot.
start: kit_room

devils:
  captain:
    name: the Captain
    aka: [firefighter, woman, devil]
    text: Red braces and a voice like a bell. She writes in the logbook, a mug at her elbow.
    arrives: A smell of smoke bends over you. A thick glove lifts you off the floor.

puppies:
  ember:
    name: Ember
    aka: [dalmatian, spotted dog]
    text: A leggy dalmatian who has been on three calendars and enjoyed none of them.
    says: '"They never bring the shutter all the way down," says Ember. "It sticks."'
    removes: [harness, pants]

things:
  peg:
    name: a brass peg
    aka: [coat hook]
    text: The lowest of the row, and the only one without a jacket.
    removes: [muzzle, collar]
  helmet:
    name: a yellow helmet
    aka: [hard hat]
    text: Scorched on one side, with a chin strap that fits your mouth.
    portable: true

rooms:
  kit_room:
    name: The kit room
    kind: locker room
    text: Jackets hang over rows of boots. A heap of hoses fills the doorway to the east.
    here: [ember, peg, helmet]
    obstacles: [hoses]
    exits:
      east:
        to: bay
        needs: hoses
        text: The hoses are in the way.
    answers:
      - about: [pole, ceiling]
        text: A steel pole comes down through a hole in the ceiling. Nothing ever goes up it.
  bay:
    name: The engine bay
    kind: garage
    text:
      - needs: not duty
        text: Beyond the fire engine the Captain sits at her desk, right by the half-open shutter.
      - text: Street light spills in under the shutter.
    here: [captain]
    obstacles: [duty]
    exits:
      west: kit_room
      out:
        to: street
        needs: duty
        text: The Captain would see you.

obstacles:
  hoses:
    name: the heap of hoses
    aka: [hose, coils, pile]
    text: Wet canvas coils, three times your height. One brass nozzle sticks out at the bottom.
    material: canvas
    failure:
      near:
        text: A coupling clinks on the floor. Somebody has noticed how dirty you are.
        obstacle: wash
      bad:
        text: A nozzle swings out and strikes the bell.
        obstacle: blanket
    approaches:
      squeeze:
        say: [wriggle between the coils, crawl through a gap]
        check: {sleight: 7}
        success: You come out at the far side, damp and longer.
      haul:
        say: [pull the bottom hose out, drag the hoses aside]
        check: {strength: 9}
        bite: true
        hint: They are still full of water.
        success: The heap slumps sideways with a sigh.
      step:
        say: [use the helmet as a step]
        needs: helmet
        check: {speed: 5}
        success:
          text: Up and over. The helmet spins away under the lockers.
          lose: helmet
      friend:
        say: [ask Ember to clear a way]
        check: {tail: 7}
        success: Ember knows just which coil to lean on.
  duty:
    name: the Captain on duty
    aka: [desk, shutter]
    text: She looks up at the end of every line.
    failure:
      near:
        text: She looks at your paws, and then at her clean floor.
        obstacle: wash
      bad:
        text: The mug goes over. She reaches for the wall.
        obstacle: blanket
    approaches:
      under:
        say: [sneak under the fire engine]
        check: {sleight: 7}
        success: Oil drips on your ear, and nobody sees you.
      alarm:
        say: [howl like a siren, raise a false alarm]
        check: {bark: 8}
        success: She is in the cab before she has thought about it.
      beg:
        say: [beg for a walk]
        check: {eyes: 9}
        success: Five minutes, she says, and goes back to her writing.
  wash:
    name: bath time
    aka: [bucket, sponge]
    text: The Captain advances with a soapy bucket and a sponge, making kind noises.
    failure:
      near:
        text: She wrings out the sponge and tries again.
        obstacle: none
      bad:
        text: Now she is wet, and the kind noises stop.
        obstacle: blanket
    approaches:
      tip:
        say: [knock the bucket over]
        check: {strength: 5}
        success: She goes off to look for a mop.
      shiver:
        say: [shiver and look cold]
        check: {eyes: 5}
        success: Perhaps tomorrow, she says.
  blanket:
    name: the fire blanket
    text: The Captain holds a fire blanket out wide. She means to bundle you up in it.
    failure:
      near:
        text: She shakes it out for another throw.
        obstacle: none
      bad:
        text: She has you backed against the wall.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the blanket, run away]
        check: {speed: 8}
        success: She bundles up a very surprised boot.
      growl:
        say: [growl at her]
        check: {bark: 9}
        success: She remembers her training, and retreats.
      rip:
        say: [tear the blanket out of her hands]
        check: {strength: 8}
        bite: true
        hint: If this goes very wrong, she will land on top of you.
        success: It is your blanket now.
        failure:
          disaster: {goto: smothered}

endings:
  street:
    result: won
    text: The night air smells of rain, and of nothing burning at all.
  smothered:
    result: died
    text: It is heavy and dark, and made to keep the air out.
