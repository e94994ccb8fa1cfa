format: 1
game: puppy
title: Four in the Morning
intro: Everything here smells wonderful, {name}, and none of it has ever been for you.
start: store
devils:
  baker:
    name: the Baker
    aka: [woman, cook]
    text: Floury to the elbows, with forearms like hams.
  lad:
    name: the Saturday boy
    aka: [boy, assistant, kid]
    text: Fifteen, half asleep, in charge of a mop.
puppies:
  crumb:
    name: Crumb
    aka: [dachshund, sausage dog]
    text: A dachshund dusted white from nose to tail.
    says: The boy is all right. It is her you must watch.
    removes: [pants, smelly]
things:
  baguette:
    name: a stale baguette
    aka: [bread, loaf]
    text: Yesterday's. You could row a boat with it.
    portable: true
  butter:
    name: a pat of butter
    text: Soft, in gold paper.
    portable: true
    removes: [collar]
rooms:
  store:
    name: The flour store
    kind: pantry
    text: Shelves of jars and a mousetrap. A sack of flour has slumped across the doorway.
    here: [crumb, butter]
    obstacles: [sack]
    exits:
      north:
        to: bakehouse
        needs: [sack]
        text: The sack fills the doorway.
    answers:
      - about: [mousetrap, mice]
        text: Sprung long ago, and empty.
  bakehouse:
    name: The bakehouse
    kind: kitchen
    text: Ovens roar. The Baker kneads at the long table beside a wheeled rack. Trays of buns, straight from the oven, cover the floor by the shop door.
    here: [baker, baguette]
    obstacles: [kneading, trays]
    exits:
      south: store
      north:
        to: shop
        needs: [kneading, trays]
        text: You must get by both the Baker and the hot trays.
    answers:
      - about: [oven, ovens]
        text: Three black mouths. Keep away.
  shop:
    name: The shop
    kind: shop
    text: A glass counter full of cakes. The Saturday boy mops in front of the street door.
    here: [lad]
    obstacles: [front_door]
    exits:
      south: bakehouse
      out:
        to: dawn
        needs: [front_door]
        text: It is shut.
    answers:
      - about: [cakes, counter]
        text: Eclairs, mostly.
obstacles:
  sack:
    name: the flour sack
    aka: [bag]
    text: Twenty-five kilos in brown paper, with a narrow gap along one side.
    material: paper
    approaches:
      rip:
        say: [rip the sack open, let the flour out]
        check: {strength: 5}
        bite: true
        success: It empties with a long sigh.
      scramble:
        say: [scramble over the top, run up the sack]
        check: {speed: 6}
        success: You slide down the far side.
      grease:
        say: [butter yourself and slip through the gap]
        needs: [butter]
        check: {sleight: 4}
        success: You pop out like a pip.
      together:
        say: [get Crumb to help you shift it]
        check: {tail: 5, strength: 5}
        success: Eight short legs do it.
  kneading:
    name: the watchful Baker
    text: She looks up every time she turns the dough.
    failure:
      near:
        text: She reaches for the rolling pin.
        obstacle: pin
      bad:
        text: She already has the rolling pin.
        obstacle: pin
    approaches:
      rack:
        say: [stow away on the rack, ride the trolley]
        check: {sleight: 6}
        success: She wheels you across the room herself.
      charm:
        say: [melt her heart, look hungry]
        check: {eyes: 10}
        hint: She has refused better beggars than you.
        success: She decides that she has not seen you.
      decoy:
        say: [have Crumb distract her]
        check: {tail: 7}
        success: Crumb sneezes magnificently in the store.
  trays:
    name: the hot trays
    aka: [buns, baking sheets]
    text: The air wobbles above them.
    material: steel
    failure:
      near:
        text: You land in spilled flour.
        obstacle: sneeze
    approaches:
      jump:
        say: [jump the trays]
        check: {speed: 7}
        success: Warm belly, cool paws.
      thread:
        say: [pick a way between the trays]
        check: {sleight: 7}
        success: Not a bun disturbed.
      poke:
        say: [push the trays aside with the baguette]
        needs: [baguette]
        check: {strength: 4}
        success: They skate away.
  front_door:
    name: the street door
    aka: [door, entrance]
    text: It has a lever handle and a brass bell on a spring.
    material: glass
    approaches:
      ask:
        say: [ask the boy to open it, whine at the door]
        check: {eyes: 6}
        success: He holds it for you like a doorman.
      handle:
        say: [pull the handle down]
        check: {sleight: 8}
        success: The bell barely stirs.
      customer:
        say: [dart out when a customer comes in]
        check: {speed: 7}
        success: The postman never sees you.
  pin:
    name: the rolling pin
    text: She advances, smacking it into her palm.
    failure:
      near:
        text: She keeps coming.
        obstacle: none
    approaches:
      flee:
        say: [run round the table]
        check: {speed: 7}
        success: She is out of breath first.
      growl:
        say: [stand your ground and growl]
        check: {bark: 9}
        success: She remembers that something is burning.
      cloud:
        say: [kick up a cloud of flour]
        check: {sleight: 6}
        hidden: true
        success: When it settles you are elsewhere.
  sneeze:
    name: a coming sneeze
    aka: [tickle, nose]
    text: It is building, and it is going to be a big one.
    approaches:
      stifle:
        say: [hold it in]
        check: {strength: 5}
        success: Your eyes water. It passes.
      muffle:
        say: [bury your nose in a tea towel]
        check: {sleight: 5}
        success: A very small noise.
      blame:
        say: [get Crumb to take the blame]
        check: {tail: 6}
        success: Crumb sneezes louder.
endings:
  dawn:
    result: won
    text: The street is pink and empty, and you are leaving small white footprints all the way down it.
