format: 1
game: puppy
title: The Light on Gannet Rock
intro: The supply boat calls once a month, {name}. Today is the day.
start: lamp_room
devils:
  wickie:
    name: the lighthouse keeper
    text: A wet jersey with a beard on top. He is eating his porridge.
puppies:
  limpet:
    name: Limpet
    text: A round Newfoundland pup, always damp.
    says: The boatman is soft on dogs. The sea is not.
    removes: [harness]
things:
  herring:
    name: a herring
    text: Smoked, and stiff as a plank.
    portable: true
  boathook:
    name: a boathook
    text: Its brass tip is at chin height.
    removes: [muzzle, collar]
rooms:
  lamp_room:
    name: Lamp room
    kind: lighthouse
    text: The great lens turns overhead. Glass on every side, a trapdoor in the floor.
    obstacles: [trapdoor]
    exits:
      down:
        to: galley
        needs: [trapdoor]
        text: The trapdoor is shut.
    answers:
      - about: [lens, lamp]
        text: Taller than a man, and warm.
  galley:
    name: Galley
    kind: kitchen
    text: A round room with a stove and a table. The keeper has his chair against the outside door. An oilskin coat lies where it fell.
    here: [wickie, herring]
    obstacles: [breakfast]
    exits:
      up: lamp_room
      out:
        to: rocks
        needs: [breakfast]
        text: Not with him sitting there.
    answers:
      - about: [stove]
        text: Iron, and too hot to go near.
  rocks:
    name: The rocks
    kind: shore
    text: Weed and spray. A huge gull holds the top of the steps, and below it waves sweep the causeway to the jetty.
    here: [limpet, boathook]
    obstacles: [gull, causeway]
    exits:
      in: galley
      jetty:
        to: aboard
        needs: [gull, causeway]
        text: First the gull, and the causeway too.
    answers:
      - about: [boat]
        text: Red, with its engine running.
obstacles:
  trapdoor:
    name: the trapdoor
    text: Oak, with an iron ring and a small sliding bolt.
    material: oak
    approaches:
      ring:
        say: [pull the ring]
        check: {strength: 8}
        bite: true
        success: The bolt tears out and up it comes.
      bolt:
        say: [slide the bolt]
        check: {sleight: 7}
        success: It swings open on its counterweight.
      alarm:
        say: [raise a false alarm]
        check: {bark: 6}
        success: He runs up, sees no wreck, and goes down leaving it open.
  breakfast:
    name: the keeper at breakfast
    text: He chews slowly and misses little.
    failure:
      near:
        text: He puts down his spoon.
        obstacle: net
      bad:
        text: The chair goes over.
        obstacle: net
    approaches:
      beg:
        say: [beg to go out]
        check: {eyes: 7}
        success: He supposes that you must.
      coat:
        say: [crawl out under the coat]
        check: {sleight: 8}
        success: The coat leaves by itself when he airs the room.
      bowl:
        say: [upset the porridge and run]
        check: {strength: 4, speed: 6}
        success: He opens the door to shake out the cloth. Too slow.
  gull:
    name: the gull
    text: Yellow eye, hooked beak, no manners.
    approaches:
      scare:
        say: [scare it off]
        check: {bark: 7}
        success: It leaves, swearing.
      chase:
        say: [chase it]
        check: {speed: 7}
        success: It remembers an appointment.
      feed:
        say: [give it the herring]
        needs: [herring]
        check: {sleight: 3}
        success: It is busy for some time.
  causeway:
    name: the flooded causeway
    text: Twenty yards of stone. Every seventh wave goes right over.
    material: stone
    failure:
      bad:
        text: The sea takes your feet away.
        obstacle: undertow
    approaches:
      time:
        say: [run between waves]
        check: {speed: 8}
        success: Only your tail gets wet.
      swim:
        say: [swim across]
        check: {strength: 10}
        hint: The current is fierce.
        success: You haul out on the far side.
      ride:
        say: [ride on Limpet]
        check: {tail: 6}
        success: He was made for this.
      hail:
        say: [call the boatman]
        check: {bark: 8}
        hidden: true
        success: He wades over in long boots.
  net:
    name: the landing net
    text: He has it by the long handle and is scooping at you.
    failure:
      near:
        text: He scoops again.
        obstacle: none
    approaches:
      dodge:
        say: [dodge]
        check: {speed: 7}
        success: He nets the kettle.
      tear:
        say: [tear the mesh]
        check: {strength: 7}
        bite: true
        success: Now it is only a hoop.
      table:
        say: [hide under the table]
        check: {sleight: 6}
        success: He gives up and sits down.
  undertow:
    name: the undertow
    text: Cold green water is pulling you off the rocks. Kelp streams past.
    approaches:
      paddle:
        say: [paddle hard]
        check: {strength: 8}
        success: Stone under your claws.
      kelp:
        say: [grab the kelp]
        check: {speed: 6}
        bite: true
        success: It holds.
      yelp:
        say: [yelp for help]
        check: {bark: 6}
        success: Limpet fishes you out.
endings:
  aboard:
    result: won
    text: The boatman finds you among the empty gas bottles, and says nothing until the mainland.
