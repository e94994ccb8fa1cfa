format: 1
game: puppy
title: Reduced to Clear
intro: You are {name}. The number on your card has been crossed out twice.
start: display

devils:
  shopkeeper:
    name: the Shopkeeper
    aka: [man, owner, devil]
    text: A brown overall with a pencil in the pocket. He counts things.
    arrives: The overall leans over you, and the pencil makes a note.

puppies:
  pudding:
    name: Pudding
    aka: [big puppy, mastiff]
    text: A mastiff puppy, already the size of a sofa cushion and growing.
    says: '"I only move for friends," says Pudding.'
    removes: [harness, smelly]

things:
  peg:
    name: a display peg
    aka: [hook]
    text: A steel prong that once held leads.
    removes: [collar, muzzle]
  squeaker:
    name: a squeaky hedgehog
    aka: [toy, hedgehog]
    text: Rubber, and very loud.
    portable: true

rooms:
  display:
    name: The window display
    kind: shop
    text: Shredded paper, a water bowl and the street behind glass. A plastic pen keeps you from the shop.
    here: [pudding, squeaker]
    obstacles: [pen]
    exits:
      in:
        to: aisle
        needs: pen
        text: The pen is in the way.
    answers:
      - about: [street, people, customers]
        text: Legs go by. Some of them slow down.
  aisle:
    name: The aisle
    kind: shop
    text: Fish tanks, towers of tins and sacks of kibble. A parrot guards the way to the till.
    here: [peg]
    obstacles: [parrot]
    exits:
      back: display
      east:
        to: till
        needs: parrot
        text: The parrot would tell.
    answers:
      - about: [fish, tanks]
        text: They say the same thing over and over, and you cannot hear it.
  till:
    name: The till
    kind: shop
    text: The Shopkeeper stands at his counter, beside the street door. Customers come and go with bags.
    here: [shopkeeper]
    obstacles: [door]
    exits:
      west: aisle
      out:
        to: pavement
        needs: door
        text: The door has swung shut.

obstacles:
  pen:
    name: the pen
    aka: [panel, fence, clips]
    text: Knee-high plastic panels, held together by two clips.
    material: plastic
    failure:
      near:
        text: The pen wobbles, and a sticky face looks over it.
        obstacle: toddler
      bad:
        text: The whole window rattles.
        obstacle: net
    approaches:
      unclip:
        say: [undo the clips]
        check: {sleight: 7}
        success: One panel swings like a gate.
      gnaw:
        say: [chew through the plastic]
        bite: true
        check: {strength: 8}
        success: It tastes of nothing, and then it is a hole.
      lean:
        say: [ask Pudding to lean on the pen]
        check: {tail: 6}
        success: Pudding leans. The pen reconsiders.
  parrot:
    name: the parrot
    aka: [bird, macaw, cage]
    text: It shouts whenever anything moves. Its night cloth is folded on top of the cage, one corner dangling.
    failure:
      near:
        text: It shouts PUPPY, and a small customer agrees.
        obstacle: toddler
      bad:
        text: It shouts THIEF.
        obstacle: net
    approaches:
      slink:
        say: [sneak along under the shelves]
        check: {sleight: 8}
        success: You come out with a beard of fluff.
      cow:
        say: [growl the parrot into silence]
        check: {bark: 8}
        success: It studies its feet.
      cover:
        say: [draw the cloth over the cage]
        hidden: true
        check: {sleight: 5}
        success: Night falls, for one.
      bribe:
        say: [give the parrot the squeaky hedgehog]
        needs: squeaker
        check: {tail: 5}
        success:
          text: It has found somebody to argue with.
          lose: squeaker
  door:
    name: the street door
    aka: [shop door, entrance]
    text: Heavy glass on a slow spring, with a bell above it.
    material: glass
    failure:
      near:
        text: The bell jingles, and a pushchair empties.
        obstacle: toddler
      bad:
        text: The Shopkeeper counts one puppy too many.
        obstacle: net
    approaches:
      bolt:
        say: [dash out when a customer opens the door]
        check: {speed: 8}
        success: It closes one hair behind your tail.
      push:
        say: [push the door open]
        check: {strength: 10}
        success: The spring gives you four inches.
      charm:
        say: [charm a customer into holding the door]
        check: {eyes: 7}
        success: She thinks that you must be with somebody.
  toddler:
    name: a sticky toddler
    aka: [child, kid, girl]
    text: A very small devil wants to hug you. Her mother is reading a label.
    failure:
      near:
        text: She has you by the ear now.
        obstacle: none
      bad:
        text: She wails.
        obstacle: net
    approaches:
      lick:
        say: [lick her face, put up with the hug]
        check: {eyes: 4}
        success: She giggles and is led away.
      scamper:
        say: [scamper out of her reach]
        check: {speed: 5}
        success: She sits down suddenly and forgets you.
  net:
    name: the catching net
    aka: [mesh, pole]
    text: The Shopkeeper advances with a net on a pole.
    failure:
      near:
        text: He tries again.
        obstacle: none
      bad:
        text: The hoop clips your heels.
        obstacle: none
    approaches:
      rip:
        say: [tear the net with your teeth]
        bite: true
        check: {strength: 8}
        success: He goes to look for another.
      freeze:
        say: [hide among the stuffed toys]
        check: {sleight: 8}
        success: He counts you as stock and moves on.

endings:
  pavement:
    result: won
    text: The bell rings behind you. Nobody out here knows your price.
