format: 1
game: puppy
title: Ninth Floor
intro: You chewed one slipper, {name}, and you have lived on the balcony ever since.
start: home
devils:
  tenant:
    name: the Gamer
    aka: [man, owner, guy]
    text: A back of a head, wearing headphones.
  granny:
    name: Mrs Okafor
    aka: [neighbour, old lady, woman]
    text: She talks to her geraniums. She might be the other kind of devil, the kind with biscuits.
puppies:
  pixel:
    name: Pixel
    aka: [chihuahua]
    text: Mrs Okafor's chihuahua. Mostly eyes.
    says: The lift goes down to where the trees are.
    removes: [pants, collar]
things:
  hanger:
    name: a coat hanger
    aka: [wire]
    text: Blown off the drying rack.
    portable: true
    removes: [muzzle]
  sock:
    name: a sock
    text: His. Ripe.
    portable: true
rooms:
  home:
    name: Your balcony
    kind: balcony
    text: Concrete, a bicycle and a dead fern. Behind glass the Gamer plays on. A drying rack has fallen across the far end, and behind it is a bamboo screen.
    here: [tenant, hanger, sock]
    obstacles: [airer, screen]
    exits:
      east:
        to: next_door
        needs: [airer, screen]
        text: The rack and the screen are in the way.
    answers:
      - about: [railing, street, view]
        text: The cars are the size of kibble. Not that way.
  next_door:
    name: Next door's balcony
    kind: balcony
    text: Geraniums everywhere. Mrs Okafor is ironing just inside a sliding door. Pixel watches through the flap in it.
    here: [granny, pixel]
    obstacles: [slider]
    exits:
      west: home
      in:
        to: lobby
        needs: [slider]
        text: The sliding door is shut.
  lobby:
    name: The landing
    kind: corridor
    text: Through the flat and out by a door on the latch. Here are six doormats and a lift.
    obstacles: [lift]
    exits:
      back: next_door
      down:
        to: park
        needs: [lift]
        text: The lift is not here.
obstacles:
  airer:
    name: the drying rack
    aka: [clothes horse, airer, laundry]
    text: A cat's cradle of rods and damp shirts.
    material: aluminium
    failure:
      near:
        text: It clatters, and the pigeons come off the ledge.
        obstacle: pigeons
    approaches:
      drag:
        say: [drag the rack aside]
        check: {strength: 6}
        success: It scrapes out of the way.
      weave:
        say: [weave through the rods]
        check: {sleight: 6}
        success: You come out wearing a vest.
      hop:
        say: [hop over it]
        check: {speed: 6}
        success: Easy.
  screen:
    name: the bamboo screen
    aka: [partition, divider]
    text: Dry canes, fixed to the wall with two cable ties.
    material: bamboo
    failure:
      bad:
        text: The whole screen bangs, and the headphones come off.
        obstacle: spray
    approaches:
      crunch:
        say: [chew through the canes]
        check: {strength: 7}
        bite: true
        success: Like breadsticks.
      ties:
        say: [snap the cable ties with the hanger]
        needs: [hanger]
        check: {sleight: 5}
        success: Tick, tick.
      corner:
        say: [squeeze under the corner]
        check: {sleight: 8}
        success: You leave some fur behind.
      pixel:
        say: [call Pixel to pull from the other side]
        check: {tail: 7}
        hidden: true
        success: A very small growl, and a gap appears.
  slider:
    name: the sliding door
    aka: [patio door, glass, flap]
    text: Its dog flap is chihuahua-sized and locked from inside.
    material: glass
    approaches:
      sad:
        say: [look sad through the glass]
        check: {eyes: 5}
        success: She puts down the iron at once.
      flap:
        say: [ask Pixel to unlock the flap]
        check: {tail: 6}
        success: It is a tight fit.
      slide:
        say: [slide the door open]
        check: {strength: 9}
        success: It rumbles along its track.
  lift:
    name: the lift
    aka: [elevator]
    text: Steel doors, and a call button far above you.
    material: steel
    approaches:
      button:
        say: [jump for the button]
        check: {speed: 8}
        success: Ding.
      pram:
        say: [slip in under a pram]
        check: {sleight: 6}
        success: The baby keeps your secret.
      courier:
        say: [beg a ride from the delivery man]
        check: {eyes: 6}
        success: He asks which floor.
  pigeons:
    name: the pigeons
    aka: [birds, flock]
    text: Wings in your face, everywhere.
    approaches:
      bark:
        say: [bark them away]
        check: {bark: 5}
        success: They pour off the edge.
      chase:
        say: [chase them]
        check: {speed: 5}
        success: Glorious.
      sock:
        say: [swing the sock at them]
        needs: [sock]
        check: {strength: 4}
        success: Even pigeons have limits.
  spray:
    name: the spray bottle
    aka: [squirter]
    text: The Gamer leans out and takes aim.
    failure:
      near:
        text: He pumps the trigger.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the spray]
        check: {speed: 6}
        success: He waters the fern, too late.
      hide:
        say: [hide behind the bicycle]
        check: {sleight: 6}
        success: His game calls him back.
      wilt:
        say: [look miserable]
        check: {eyes: 8}
        success: He feels something, and goes in to avoid it.
endings:
  park:
    result: won
    text: Ground floor. It is well named. There is ground all over it.
