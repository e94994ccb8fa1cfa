format: 1
game: puppy
title: Dead End
intro: You are {name}. A white van has been following you since the market.
start: bins

devils:
  warden:
    name: the Warden
    aka: [dogcatcher, man, catcher]
    text: Thick gloves and a clipboard. There is room for one more in the van.
    arrives: A van door slides open.

puppies:
  scrap:
    name: Scrap
    aka: [mongrel, little stray]
    text: One ear up and one down. She knows every hole in the city.
    says: '"Knuckles is all right," says Scrap. "He is only hungry."'
    removes: [harness, pants]
  knuckles:
    name: Knuckles
    aka: [bulldog, big dog, boss]
    text: A square young dog who owns the courtyard.
    says: '"Toll," says Knuckles.'

things:
  bone:
    name: a chop bone
    aka: [chop]
    text: There is still some meat on it.
    portable: true
  spoke:
    name: a bicycle spoke
    aka: [wire]
    text: It sticks out of a wheel that somebody left chained up.
    removes: [muzzle, collar]

rooms:
  bins:
    name: Behind the bins
    kind: street
    text: Wet brick, cardboard and a wheelie bin. A fence closes the alley. A radio plays in a flat above.
    here: [scrap, bone, spoke]
    obstacles: [fence]
    exits:
      north:
        to: court
        needs: fence
        text: The fence is in the way.
    answers:
      - about: [boards, hole, gap]
        text: The third board hangs by a single nail.
        set: [loose_board]
  court:
    name: The courtyard
    kind: yard
    text: Washing lines, a drainpipe and an old mattress. Knuckles lies across the archway.
    here: [knuckles]
    obstacles: [toll]
    exits:
      south: bins
      north:
        to: kerb
        needs: toll
        text: Knuckles has not been paid.
  kerb:
    name: The main road
    kind: street
    text: Four lanes, and the park beyond. An old woman waits at the crossing with her shopping.
    obstacles: [traffic]
    exits:
      south: court
      across:
        to: park
        needs: traffic
        text: The cars do not stop.
    answers:
      - about: [lights, signal]
        text: The little red man has been there a long time.

obstacles:
  fence:
    name: the fence
    aka: [boards, planks]
    text: Tall boards, black with rain.
    material: wood
    failure:
      near:
        text: You land on somebody's tail.
        obstacle: tomcat
      bad:
        text: The bin goes over like thunder.
        obstacle: gloves
    approaches:
      vault:
        say: [jump over from the bin]
        check: {speed: 8}
        success: Bin, fence, air, ground.
      swing:
        say: [swing the loose board aside]
        needs: loose_board
        check: {sleight: 5}
        success: It drops back behind you.
      guide:
        say: [ask Scrap to show you a way through]
        check: {tail: 6}
        success: It is behind the cardboard. It always is.
  toll:
    name: Knuckles in the archway
    aka: [arch, archway]
    text: He fills it from side to side.
    failure:
      near:
        text: He whistles up his associate.
        obstacle: tomcat
      bad:
        text: The row can be heard from the van.
        obstacle: gloves
    approaches:
      pay:
        say: [give Knuckles the bone]
        needs: bone
        check: {tail: 4}
        success:
          text: He says something polite with his mouth full.
          lose: bone
      grovel:
        say: [roll over and show respect]
        check: {tail: 8}
        success: He lets you off, this once.
      face:
        say: [growl him down]
        check: {bark: 10}
        success: Nobody has tried that before.
      alarm:
        say: [warn him that the Warden is coming]
        hidden: true
        check: {bark: 5}
        success: For a square dog, he moves well.
  traffic:
    name: the traffic
    aka: [road, cars, street]
    text: It comes in gusts, with short gaps between.
    failure:
      near:
        text: A horn sends you back into an occupied doorway.
        obstacle: tomcat
      bad:
        text: One vehicle does stop. It is white.
        obstacle: gloves
    approaches:
      gap:
        say: [run across between the cars]
        check: {speed: 10}
        hint: They are faster than they look.
        success: A bus ruffles your tail.
      escort:
        say: [get the old woman to take you across]
        check: {eyes: 6}
        success: She holds up her stick, and the city stops.
  tomcat:
    name: a ragged tomcat
    aka: [cat, tom]
    text: He has swollen to twice his size, and every claw is out.
    failure:
      near:
        text: He spits.
        obstacle: none
      bad:
        text: His yowl fetches the Warden.
        obstacle: gloves
    approaches:
      woof:
        say: [bark at the cat]
        check: {bark: 6}
        success: He goes straight up a wall.
      edge:
        say: [edge slowly round the cat]
        check: {sleight: 5}
        success: You both pretend that it never happened.
  gloves:
    name: the Warden's gloves
    aka: [hands, glove]
    text: The Warden crouches with his arms spread wide.
    failure:
      near:
        text: He shuffles closer.
        obstacle: none
      bad:
        text: He gets a pinch of fur.
        obstacle: none
    approaches:
      nutmeg:
        say: [dash between his legs, run away]
        check: {speed: 8}
        success: He embraces a puddle.
      tug:
        say: [bite his glove]
        bite: true
        check: {strength: 8}
        success: It comes off. He is not allowed to work without it.

endings:
  park:
    result: won
    text: Railings, and then acres. No van can follow you in here.
