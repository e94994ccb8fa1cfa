format: 1
game: puppy
title: Nil by Mouth
intro: You are {name}, and your name is on tomorrow's list.
start: ward
devils:
  nurse:
    name: the night nurse
    aka:
      - woman
    text: Green sleeves, cold hands, a mug that never empties.
  receptionist:
    name: the receptionist
    aka:
      - man
    text: He types with two fingers and does not look down.
puppies:
  mabel:
    name: Mabel
    aka:
      - spaniel
    text: A spaniel in a plastic cone, loose on the ward because she howls otherwise.
    says: '"They keep the liver treats at the front desk," says Mabel.'
    removes:
      - pants
      - harness
things:
  towel:
    name: a thin towel
    text: Boiled grey, with one frayed corner.
    portable: true
  forceps:
    name: a pair of forceps
    text: They hang from a hook, low down.
    removes:
      - muzzle
      - collar
rooms:
  ward:
    name: The recovery ward
    kind: surgery
    text: You are in a wire cage on the bottom row. A spaniel peers in. A corridor runs east.
    here:
      - mabel
      - towel
    obstacles:
      - cage
    exits:
      east:
        to: prep
        needs: cage
    answers:
      - about:
          - chart
          - clipboard
        text: Your name, your weight and a red circle.
  prep:
    name: The prep room
    kind: surgery
    text: A steel table, a trolley of bottles, and the nurse, counting pills. A heavy swing door leads on.
    here:
      - nurse
      - forceps
    obstacles:
      - rounds
      - swing_door
    exits:
      west: ward
      east:
        to: waiting
        needs: swing_door
    answers:
      - about:
          - cupboard
          - shelves
        text: Bandages below, everything sharp above.
  waiting:
    name: The waiting room
    kind: office
    text: Plastic chairs and a rack of leaflets. The glass doors open only for tall things.
    here:
      - receptionist
    obstacles:
      - sensor
    exits:
      west: prep
      out:
        to: free
        needs: sensor
obstacles:
  cage:
    name: the cage
    aka:
      - bolt
    text: Thin wire, and a sliding bolt on the outside.
    material: wire
    approaches:
      bolt:
        say:
          - slide the bolt back
        check:
          sleight: 7
        success: It slides as if buttered.
      wire:
        say:
          - bite the wire apart
        check:
          strength: 10
        bite: true
        success: A weld pops.
      friend:
        say:
          - ask Mabel to open it
        check:
          tail: 6
        success: She manages it with the rim of her cone.
  rounds:
    name: the watchful nurse
    text: She looks up after every tenth pill.
    failure:
      near:
        obstacle: cuddle
      bad:
        obstacle: needle
    approaches:
      creep:
        say:
          - sneak under the table
        check:
          sleight: 7
        success: She goes on counting.
      limp:
        say:
          - fake a sore paw
        check:
          eyes: 7
        success: She hurries away for a dressing.
      ghost:
        say:
          - hide under the towel and shuffle past
        check:
          sleight: 5
        needs: towel
        success: Laundry is never looked at.
      crash:
        say:
          - knock over the trolley
        check:
          strength: 6
        hidden: true
        success: She has a lot of sweeping to do.
  swing_door:
    name: the swing door
    text: It flaps slowly whenever the fan comes on, leaving a brief gap.
    material: wood
    failure:
      near:
        obstacle: cuddle
      bad:
        obstacle: needle
    approaches:
      push:
        say:
          - push the door open
        check:
          strength: 8
        success: It gives way with a sigh.
      time:
        say:
          - dart through the gap
        check:
          speed: 7
        success: It just misses your tail.
      wedge:
        say:
          - wedge it with the towel
        check:
          sleight: 5
        needs: towel
        success: The gap stays a gap.
  sensor:
    name: the automatic doors
    aka:
      - sensor
    text: A little red eye above them looks straight over your head.
    material: glass
    failure:
      near:
        obstacle: cuddle
      bad:
        obstacle: needle
    approaches:
      leap:
        say:
          - jump up at the sensor
        check:
          speed: 8
        success: The doors think that you are a customer.
      chair:
        say:
          - push a chair under the sensor
          - climb on a chair
        check:
          strength: 6
          sleight: 4
        success: For a moment you are tall.
      ask:
        say:
          - beg the receptionist for a walk
        check:
          eyes: 8
        success: He presses the button without thinking.
  cuddle:
    name: a firm cuddle
    aka:
      - arms
    text: The nurse has scooped you up and is calling you a sausage.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: needle
    approaches:
      wriggle:
        say:
          - wriggle free
        check:
          strength: 5
        success: You pour out of her arms.
      lick:
        say:
          - lick her face
        check:
          eyes: 4
        success: She puts you down to find a tissue.
      yelp:
        say:
          - yelp loudly
        check:
          bark: 5
        success: She lets go in alarm.
  needle:
    name: the syringe
    aka:
      - needle
    text: The nurse comes at you with something to make you sleep.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      run:
        say:
          - run away
        check:
          speed: 8
        success: She cannot corner on this floor.
      snarl:
        say:
          - growl at her
        check:
          bark: 9
        success: She goes to look for gloves.
      nip:
        say:
          - bite her hand
        check:
          strength: 8
        bite: true
        success: The syringe rolls under a cupboard.
endings:
  free:
    result: won
    text: The car park smells of rain. Tomorrow's list is one short.
