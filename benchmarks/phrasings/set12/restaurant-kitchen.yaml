format: 1
game: puppy
title: Table for None
intro: You are {name}. You followed a smell through a door, and the door closed.
start: larder

devils:
  chef:
    name: the Chef
    aka: [cook, man, devil]
    text: Tall, white and always shouting.
    arrives: The shouting stops, which is worse.
  waiter:
    name: the Head Waiter
    aka: [waiter, maitre d]
    text: Black shoes, so shiny that there is a puppy in each.

puppies:
  truffle:
    name: Truffle
    aka: [chihuahua, handbag dog]
    text: A chihuahua who comes every night in a handbag, and has never touched the floor.
    says: '"I can make a scene," says Truffle. "It is all that I can make."'
    removes: [pants, harness]

things:
  ladle:
    name: a long ladle
    aka: [spoon, scoop]
    text: Its handle ends in a hook.
    portable: true
  opener:
    name: a tin opener
    aka: [can opener]
    text: Bolted to the bottom shelf.
    removes: [muzzle, collar]

rooms:
  larder:
    name: The larder
    kind: pantry
    text: Hams overhead, jars all round and a sack of flour. The door has a lever handle.
    here: [ladle, opener]
    obstacles: [larder_door]
    exits:
      north:
        to: galley
        needs: larder_door
        text: The door is shut.
    answers:
      - about: [ham, hams, food]
        text: Hung by somebody who had thought about dogs.
  galley:
    name: The kitchen
    kind: kitchen
    text: Flames, steam and a steel counter. A trolley in a long cloth waits by the wall. The Chef paces the only gangway.
    here: [chef]
    obstacles: [service]
    exits:
      south: larder
      north:
        to: dining
        needs: service
        text: The Chef is in the way.
    answers:
      - about: [stove, oven, pans]
        text: Six pans, and one of them is about to catch.
  dining:
    name: The dining room
    kind: restaurant
    text: Candles and a forest of legs. The Head Waiter keeps the revolving door.
    here: [waiter, truffle]
    obstacles: [front]
    exits:
      south: galley
      out:
        to: night
        needs: front
        text: Not while the Head Waiter is looking.

obstacles:
  larder_door:
    name: the larder door
    aka: [door, handle]
    text: Painted wood. The handle is two puppies high.
    material: wood
    failure:
      near:
        text: A bottle of oil tips over.
        obstacle: slick
      bad:
        text: A shelf of jars comes down, and the door flies open.
        obstacle: pan
    approaches:
      leap:
        say: [jump for the handle]
        check: {speed: 8}
        success: You hang there until it dips.
      hook:
        say: [hook the handle with the ladle]
        needs: ladle
        check: {sleight: 6}
        success: The door clicks ajar.
      step:
        say: [drag the flour sack over as a step]
        check: {strength: 7}
        success: You arrive at the handle as a white dog.
  service:
    name: the pacing Chef
    aka: [gangway, clogs]
    text: Four steps up, taste, shout, four steps back.
    failure:
      near:
        text: He jumps, and drops the butter.
        obstacle: slick
      bad:
        text: He sees a hair, and then where it came from.
        obstacle: pan
    approaches:
      crawl:
        say: [sneak along under the counter]
        check: {sleight: 8}
        success: You even find a chip.
      scurry:
        say: [dash by while his back is turned]
        check: {speed: 6, sleight: 5}
        success: Four steps is plenty.
      ride:
        say: [ride out under the trolley cloth]
        hidden: true
        check: {sleight: 5}
        success: You are wheeled out with the cheeses.
  front:
    name: the Head Waiter's door
    aka: [revolving door, entrance]
    text: It turns only when somebody important leaves.
    failure:
      near:
        text: A startled diner upsets the salad dressing.
        obstacle: slick
      bad:
        text: He snaps his fingers, and the Chef comes out.
        obstacle: pan
    approaches:
      spin:
        say: [push the revolving door round]
        check: {strength: 9}
        success: You go round twice, for pleasure.
      diner:
        say: [win over one of the diners]
        check: {eyes: 7}
        success: A gentleman says that you are with him, and sees you out.
      scene:
        say: [ask Truffle to make a scene]
        check: {tail: 6}
        success: It is magnificent. Nobody is watching the door.
  slick:
    name: a greasy floor
    aka: [oil, spill, puddle, butter]
    text: Your four feet have four different plans. A rubber mat lies just out of reach.
    failure:
      near:
        text: You sit down and revolve.
        obstacle: none
      bad:
        text: You slide into the Chef.
        obstacle: pan
    approaches:
      skate:
        say: [slide across at speed]
        check: {speed: 5}
        success: It looks almost deliberate.
      mince:
        say: [take tiny careful steps]
        check: {sleight: 5}
        success: You reach the mat.
  pan:
    name: the frying pan
    aka: [skillet, pan]
    text: The Chef has his biggest pan, and is not thinking of eggs.
    failure:
      near:
        text: It rings on the tiles beside you.
        obstacle: none
      bad:
        text: He has you cornered.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the pan, run away]
        check: {speed: 8}
        success: Something boils over, and he has to go.
      answer_back:
        say: [bark back at him]
        check: {bark: 9}
        success: Nobody has ever answered back. He needs a moment.
      apron:
        say: [pull him over by the apron]
        bite: true
        check: {strength: 9}
        success: He sits down in the trifle.

endings:
  night:
    result: won
    text: The street is cool and smells of nothing much. You do not leave a tip.
