format: 1
game: puppy
title: Oil and Sawdust
intro: You are {name}. They put you in the garage for one night, eleven nights ago.
start: corner
devils:
  mechanic:
    name: the Tinkerer
    aka: [man, owner, devil]
    text: Blue overalls, black fingernails. Mostly he is a pair of legs sticking out from under the car.
puppies:
  sprocket:
    name: Sprocket
    aka: [greyhound, lurcher]
    text: A leggy greyhound pup folded up on a heap of dust sheets.
    says: The big door obeys a red button. I have watched him do it.
    removes: [harness, pants]
things:
  file:
    name: a metal file
    aka: [rasp]
    text: Rough as a cat's tongue, with a wooden handle.
    portable: true
    removes: [collar, muzzle]
  ball:
    name: a tennis ball
    text: Bald, grey and still bouncy.
    portable: true
rooms:
  corner:
    name: The back corner
    kind: garage
    text: Paint tins, a workbench and a chest freezer. A rope runs from your neck to the leg of the bench, and a stack of cardboard boxes walls you off from the rest of the garage.
    here: [sprocket, file]
    obstacles: [rope, boxes]
    exits:
      forward:
        to: bay
        needs: [rope, boxes]
        text: There is the rope to think of, and the boxes.
    answers:
      - about: [freezer]
        text: It hums. There are lamb chops in there, for ever out of reach.
  bay:
    name: Beside the car
    kind: garage
    text: An old estate car is up on ramps. The Tinkerer lies under it with the radio on, his legs across the only path.
    here: [mechanic, ball]
    obstacles: [legs]
    exits:
      back: corner
      front:
        to: apron
        needs: [legs]
        text: His legs are in the way.
    answers:
      - about: [radio, music]
        text: Football. His side is losing.
  apron:
    name: The big door
    kind: garage
    text: A roller door fills the wall. A line of daylight shows beneath it, and a red button glows at one side.
    obstacles: [shutter]
    exits:
      back: bay
      out:
        to: street
        needs: [shutter]
        text: The door is down.
obstacles:
  rope:
    name: the tow rope
    aka: [tether, knot]
    text: Orange nylon, tied to the bench with a lazy knot. The loop at your neck is on the loose side.
    material: nylon
    approaches:
      chew:
        say: [chew through the rope, gnaw the tether]
        check: {strength: 7}
        bite: true
        success: The last strand parts.
      untie:
        say: [pick the knot apart, untie the rope]
        check: {sleight: 8}
        success: The knot sighs and falls open.
      saw:
        say: [saw the rope with the file]
        needs: [file]
        check: {sleight: 5}
        success: Orange fluff everywhere, and you are loose.
      friend:
        say: [ask Sprocket to free you]
        check: {tail: 6}
        success: Her long nose makes short work of it.
  boxes:
    name: the stack of boxes
    aka: [cartons, cardboard]
    text: Four high, marked XMAS and MISC. There is a slot between two at the bottom.
    material: cardboard
    failure:
      bad:
        text: Baubles go everywhere. A torch clicks on.
        obstacle: torch
    approaches:
      topple:
        say: [push the boxes over, topple the stack]
        check: {strength: 6}
        success: They go down with a soft thump.
      squeeze:
        say: [squeeze between the boxes]
        check: {sleight: 6}
        success: You come out wearing tinsel.
      leap:
        say: [take a running jump over the boxes]
        check: {speed: 9}
        success: You clear XMAS by a whisker.
  legs:
    name: the Tinkerer's legs
    aka: [feet, boots]
    text: They twitch whenever the crowd roars.
    failure:
      near:
        text: He stops humming. A torch clicks on.
        obstacle: torch
      bad:
        text: He rolls out from under the car, fast.
        obstacle: grab
    approaches:
      creep:
        say: [creep past his legs, step quietly over him]
        check: {sleight: 7}
        success: He never knows.
      dash:
        say: [dash past him]
        check: {speed: 7}
        success: You are gone before the next kick.
      decoy:
        say: [roll the ball away as a distraction]
        needs: [ball]
        check: {sleight: 4}
        success: He goes off to see what fell.
      nuzzle:
        say: [nuzzle him until he makes room]
        check: {eyes: 8}
        hidden: true
        success: He pulls up his knees without thinking.
  shutter:
    name: the roller door
    aka: [garage door, shutter]
    text: Ribbed aluminium. The button is at the height of a man's hip.
    material: aluminium
    failure:
      bad:
        text: The door thunders, and he comes running.
        obstacle: grab
    approaches:
      button:
        say: [jump up and press the button, hit the switch]
        check: {speed: 5, sleight: 6}
        success: The motor grinds, and daylight climbs your legs.
      lift:
        say: [heave the door up from below]
        check: {strength: 11}
        hint: It weighs more than you do.
        success: It rises just enough.
      call:
        say: [bark for the neighbours]
        check: {bark: 8}
        success: Next door has a spare remote, and opinions.
  torch:
    name: the searching torch
    aka: [beam, light, flashlight]
    text: A white circle slides over the floor towards you.
    failure:
      bad:
        text: The light stops on you.
        obstacle: grab
    approaches:
      hide:
        say: [hide under a dust sheet]
        check: {sleight: 5}
        success: One more lump among lumps.
      outrun:
        say: [keep ahead of the beam]
        check: {speed: 6}
        success: It lights up only where you were.
      blink:
        say: [sit and look innocent]
        check: {eyes: 5}
        success: He mutters about mice.
  grab:
    name: the oily hand
    aka: [hand, glove, fingers]
    text: It is coming down for your scruff.
    failure:
      near:
        text: The hand comes again.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the hand]
        check: {speed: 7}
        success: It closes on air.
      nip:
        say: [bite his fingers]
        check: {strength: 8}
        bite: true
        success: He goes to look for a plaster.
      snarl:
        say: [snarl at him]
        check: {bark: 8}
        success: The hand thinks better of it.
endings:
  street:
    result: won
    text: Rain on warm tarmac. Nothing has ever smelled so good.
