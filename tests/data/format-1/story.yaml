# A story in format 1, kept as it was released.
format: 1
game: puppy
title: The Cellar
start: cellar
defeat: Nothing is left of {name}.
conditions:
  pants: They have ducks on.
devils:
  twins:
    name: the twins
    text: Two of everything. One holds a stick.
puppies:
  moss:
    name: Moss
    text: Grey and patient.
    removes: [harness, pants]
    answers:
      - about: [leaving]
        text: Moss will come.
        give: moss
things:
  hook:
    name: a hook
    text: Rusty.
    removes: [collar, muzzle, smelly]
  key:
    name: a brass key
    text: Cold.
    portable: true
  bone:
    name: a bone
    text: Old.
    portable: true
rooms:
  cellar:
    name: The cellar
    kind: cellar
    text: Coal and damp. A windowsill is under the grating.
    here: [moss, hook, bone]
    obstacles: [door, crate]
    exits:
      up: {to: hall, needs: door}
    answers:
      - about: [draught]
        text: It comes from behind the coal.
        set: knows_chute
  hall:
    name: The hall
    kind: hall
    text: Polish and coats.
    here: [twins]
    exits:
      down: cellar
      out: {to: free, needs: key, text: It is locked.}
obstacles:
  door:
    name: the door
    text: It smells of nothing.
    material: steel
    failure:
      third: {text: You are put upstairs., goto: hall}
    approaches:
      bark: {say: bark for it to be opened, check: {bark: 7}}
      eyes: {say: look through the keyhole sadly, check: {eyes: 7}}
      sleight: {say: jiggle the handle, check: {sleight: 7}}
      speed: {say: dash through when it opens, check: {speed: 7}}
      strength: {say: rattle it off its hinges, check: {strength: 7}}
      tail: {say: wag for help, check: {tail: 7}}
      both: {say: slip through behind someone, check: {speed: 7, tail: 7}}
      chute:
        say: go up the coal chute
        hidden: true
        needs: knows_chute
        success: {goto: hall}
      wire:
        say: chew the wire
        check: {strength: 9}
        bite: true
        failure:
          bad: {goto: dead}
  crate:
    name: the crate
    text: Something brass is under it.
    material: wood
    approaches:
      tip:
        say: tip the crate over
        check: {strength: 6}
        success: {text: A key., give: key}
endings:
  free: {result: won, text: Out.}
  dead: {result: died, text: Dark.}
