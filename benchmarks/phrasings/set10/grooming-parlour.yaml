format: 1
game: puppy
title: Wash and Go
intro: You are {name}. You are booked in at three to be dyed pink.
start: washroom

devils:
  groomer:
    name: the Groomer
    aka: [woman, lady, devil]
    text: A rubber apron and a voice like syrup.
    arrives: Somebody says that this will not take a moment.
  receptionist:
    name: the Receptionist
    aka: [boy, young man, lad]
    text: He is on the telephone, and has been since morning.

puppies:
  duchess:
    name: Duchess
    aka: [poodle]
    text: A poodle clipped into spheres, waiting on the draining board.
    says: '"It grows back," says Duchess. "The dignity, I mean. Eventually."'
    removes: [pants, harness]

things:
  towel:
    name: a damp towel
    aka: [cloth]
    text: It hangs into the tub, and smells of six other dogs.
    portable: true
    removes: [smelly]
  comb:
    name: a steel comb
    text: Long in the handle and fine in the tooth.
    portable: true
    removes: [muzzle, collar]

rooms:
  washroom:
    name: The washroom
    kind: bathroom
    text: You stand in a deep steel tub, in an inch of foam. Bottles line the shelf. Somebody hums next door.
    here: [duchess, towel, comb]
    obstacles: [tub]
    exits:
      north:
        to: reception
        needs: tub
        text: You are still in the tub.
    answers:
      - about: [bottles, shampoo]
        text: Strawberry, coconut and one called Show White.
  reception:
    name: Reception
    kind: shop
    text: A desk, a pot plant and a rack of little coats. A half-door shuts off the street. Behind the desk is an office.
    here: [receptionist]
    devil: groomer
    obstacles: [halfdoor]
    exits:
      south: washroom
      out:
        to: puddle
        needs: halfdoor
        text: The half-door is locked.
    answers:
      - about: [desk, button]
        text: There is a green button under the desk. He presses it when people leave.
        set: [knows_button]

obstacles:
  tub:
    name: the tub
    aka: [bath, sink, rim]
    text: Slippery sides, a tall tap and a plug on a chain.
    material: steel
    failure:
      near:
        text: You kick a switch, and something starts to howl.
        obstacle: dryer
      bad:
        text: The splash brings the Groomer.
        obstacle: clippers
    approaches:
      spring:
        say: [jump out of the tub]
        check: {speed: 8}
        success: You land in a slide of bubbles.
      grip:
        say: [spread the towel for a foothold]
        needs: towel
        check: {sleight: 5}
        success: You walk up it like a stair carpet.
      lift:
        say: [ask Duchess to pull you out]
        check: {tail: 7}
        success: She takes your scruff as if it were a teacup.
      flood:
        say: [turn on the tap and float out]
        hidden: true
        check: {sleight: 6}
        success: You go over the rim with the tide.
  halfdoor:
    name: the half-door
    aka: [door, gate, lock]
    text: Thin plywood, with a lock that buzzes.
    material: wood
    failure:
      near:
        text: You back into a machine, which wakes up.
        obstacle: dryer
      bad:
        text: He calls over his shoulder that the three o'clock is loose.
        obstacle: clippers
    approaches:
      batter:
        say: [break the door down]
        check: {strength: 10}
        success: It was mostly paint.
      wheedle:
        say: [beg the Receptionist to let you out]
        check: {eyes: 8}
        success: He is leaving on Friday anyway.
      press:
        say: [press the green button]
        needs: knows_button
        check: {sleight: 5}
        success: The lock buzzes, and the door drifts open.
      tailgate:
        say: [run out unnoticed behind a customer]
        check: {speed: 5, sleight: 6}
        success: For three steps she has two dogs.
  dryer:
    name: the roaring dryer
    aka: [blower, hose, machine]
    text: Its hose thrashes about, blowing hot wind. A cord runs to the wall.
    failure:
      near:
        text: Your ears blow inside out.
        obstacle: none
      bad:
        text: The Groomer comes to see.
        obstacle: clippers
    approaches:
      unplug:
        say: [pull out the cord]
        bite: true
        check: {strength: 5}
        success: It dies with a sigh.
      switch:
        say: [switch the dryer off]
        check: {sleight: 6}
        success: The quiet rings.
  clippers:
    name: the buzzing clippers
    aka: [razor, shaver]
    text: The Groomer has you by the scruff, and the clippers in her other hand.
    failure:
      near:
        text: A tuft drifts down.
        obstacle: none
      bad:
        text: Her grip tightens.
        obstacle: none
    approaches:
      squirm:
        say: [wriggle out of her grip]
        check: {speed: 8}
        success: There is something to be said for soap.
      nip:
        say: [bite her hand]
        bite: true
        check: {strength: 8}
        success: She goes to fill in a form.
      tremble:
        say: [tremble pitifully]
        check: {eyes: 9}
        success: She says that you can have five minutes.

endings:
  puddle:
    result: won
    text: The first puddle is deep and brown. You roll until the strawberry is gone.
