format: 1
game: puppy
title: Rust
intro: They bought you to be fierce, {name}. It has not taken, and they have noticed.
start: wreck
devils:
  boss:
    name: Big Len
    aka: [len, boss, man]
    text: Gold tooth. Steel toecaps.
puppies:
  diesel:
    name: Diesel
    aka: [rottweiler, guard dog]
    text: The older pup. With him, it took.
    says: I do not like it here either. Do not tell anyone.
    removes: [harness, collar]
things:
  hubcap:
    name: a hubcap
    aka: [disc, wheel trim]
    text: Shiny on one side.
    portable: true
  jack:
    name: a tyre iron
    aka: [crowbar, bar]
    text: Heavy, with a flat end.
    portable: true
    removes: [muzzle]
rooms:
  wreck:
    name: Inside the wreck
    kind: car
    text: A hatchback with no wheels. The crane is working its way along the row towards you.
    here: [jack]
    obstacles: [car]
    exits:
      out:
        to: stacks
        needs: [car]
        text: The doors are shut.
    answers:
      - about: [glovebox]
        text: A map of somewhere nicer.
  stacks:
    name: Between the stacks
    kind: scrapyard
    text: Dead cars, five high. Broken glass covers the lane, Diesel stands at the end of it, and the crane's magnet swings overhead.
    here: [diesel, hubcap]
    obstacles: [glass, guard, magnet]
    exits:
      back: wreck
      north:
        to: gateway
        needs: [glass, guard, magnet]
        text: Glass, dog and magnet say no.
    answers:
      - about: [tyres]
        text: A black mountain with rain inside.
  gateway:
    name: The gate
    kind: scrapyard
    text: A cabin with Big Len in it, a weighbridge, and a chain-link gate.
    here: [boss]
    obstacles: [gate]
    exits:
      south: stacks
      out:
        to: road
        needs: [gate]
        text: It is padlocked.
obstacles:
  car:
    name: the wrecked car
    aka: [hatchback, windscreen]
    text: Cracked windscreen, one window with a winder, and a horn that may still work.
    material: steel
    approaches:
      screen:
        say: [smash the windscreen, push the glass out]
        check: {strength: 8}
        success: It flops out in one piece.
      winder:
        say: [wind the window down, turn the handle]
        check: {sleight: 7}
        success: Squeak by squeak.
      horn:
        say: [sound the horn, stand on the steering wheel]
        check: {strength: 4}
        hidden: true
        success: The crane driver climbs down and opens the door to look.
  glass:
    name: the broken glass
    aka: [shards]
    text: Ten feet of glitter. A rubber floor mat lies to one side.
    material: glass
    failure:
      bad:
        text: You flinch into a stack, and it shifts.
        obstacle: slide
    approaches:
      step:
        say: [step between the shards, tread carefully]
        check: {sleight: 7}
        success: Not a scratch.
      jump:
        say: [jump the glass, clear it in one leap]
        check: {speed: 9}
        success: Just.
      mat:
        say: [drag the mat over it, lay a path]
        check: {strength: 5}
        success: Crunch, crunch, safe.
      sled:
        say: [slide across on the hubcap, use it as a sledge]
        needs: [hubcap]
        check: {speed: 5}
        success: Sparks!
  guard:
    name: Diesel on duty
    text: He is rumbling like a lorry.
    failure:
      bad:
        text: His barking fetches Big Len.
        obstacle: boots
    approaches:
      friend:
        say: [befriend Diesel, wag at him]
        check: {tail: 7}
        success: His stump moves, in spite of him.
      snarl:
        say: [out-growl him, threaten him]
        check: {bark: 11}
        success: He sits down in surprise.
      tether:
        say: [run round until his chain is wound up, tangle his chain]
        check: {speed: 7}
        success: He has six inches left, and a thoughtful look.
  magnet:
    name: the crane's magnet
    aka: [crane]
    text: It tugs at the buckle on your neck at every pass.
    failure:
      near:
        text: It drops a door on the nearest stack.
        obstacle: slide
    approaches:
      dash:
        say: [dash under between swings, time your run]
        check: {speed: 6}
        success: Your fur lifts, and settles.
      low:
        say: [crawl along the ditch, keep low]
        check: {sleight: 6}
        success: Oily, but out of range.
      driver:
        say: [bark at the driver, get him to stop]
        check: {bark: 8}
        success: He stops for a look, then for a sandwich.
  gate:
    name: the gate
    aka: [fence, padlock]
    text: Chain-link, loose at one corner. Lorries come through now and then.
    material: steel
    failure:
      bad:
        text: The cabin door opens.
        obstacle: boots
    approaches:
      corner:
        say: [pull up the loose corner, bend the mesh]
        check: {strength: 8}
        bite: true
        success: It curls like a sardine lid.
      lorry:
        say: [run out beside a lorry, follow a truck]
        check: {speed: 7}
        success: You leave in a cloud of blue smoke.
      lever:
        say: [break the padlock with the tyre iron, lever the lock]
        needs: [jack]
        check: {strength: 5}
        success: Len bought a cheap one.
  slide:
    name: the sliding scrap
    aka: [avalanche, junk]
    text: Bumpers and doors are coming down.
    approaches:
      run:
        say: [outrun it, sprint clear]
        check: {speed: 6}
        success: It lands where you were.
      shelter:
        say: [shelter in an oil drum, take cover]
        check: {sleight: 6}
        success: It is like being inside a bell.
      brace:
        say: [hold up a bonnet, brace yourself under it]
        check: {strength: 8}
        success: It all slides off.
  boots:
    name: Big Len's boots
    aka: [boot, kick]
    text: One of them is drawing back.
    failure:
      near:
        text: He has another.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the kick, jump aside]
        check: {speed: 7}
        success: He kicks an engine block.
      laces:
        say: [pull his laces, trip him up]
        check: {sleight: 7}
        bite: true
        success: Timber.
      fierce:
        say: [be fierce at last, snarl at Len]
        check: {bark: 8}
        success: He backs into the cabin, almost proud.
endings:
  road:
    result: won
    text: Beyond the gate there is a verge, and nothing on it is sharp.
