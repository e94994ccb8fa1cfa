# Ten rooms with a clock, rising noise, trust, a patrol, a chase, a random encounter and a conversation. It is sound.
format: 1
game: puppy
title: The Pedigree Job
intro: Your papers are in the safe. Without them, nobody can sell you.
start: alley

counters:
  clock: {max: 60, name: the night, show: true}
  noise: {max: 4, name: the building, show: [asleep, creaking, stirring, listening, awake]}
  trust: {max: 3}
  sausages: {max: 2}

harder:
  - {by: noise, skills: sleight, text: "The building is {noise}."}

events:
  tick:
    when: turn
    do: {add: {clock: 1}}
  dawn:
    when: turn
    needs: clock >= 60
    do: {goto: morning}
  racket:
    when: failure
    do: {add: {noise: 1}}
  mice:
    when: enter
    in: [corridor, cellar]
    do:
      roll:
        1: {obstacle: cat}
        6: {text: A mouse has dropped a sausage., add: {sausages: 1}}
  bell:
    when: turn
    once: true
    needs: papers
    do:
      text: A bell rings, and something is let off its chain.
      set: alarm
      move: {mastiff: yard}

devils:
  watchman:
    name: the watchman
    text: A torch with a cough behind it.
    route: [lobby, corridor, gallery, stairs, gallery, corridor]
    hunts: noise >= 4
    meeting:
      - {needs: hiding, text: The torch passes over you., add: {noise: -2}}
      - obstacle: torch
  mastiff:
    name: the mastiff
    text: Mostly neck.
    needs: alarm
    route: [yard]
    hunts: alarm
    meeting: {obstacle: jaws}

puppies:
  mop:
    name: Mop
    text: The caretaker's dog, who sees everything through a fringe.
    talk: [confidences, small_talk]

things:
  key: {name: the brass key, text: It tastes of pocket., portable: true}
  rope: {name: the bell rope, text: Long enough., portable: true}
  papers: {name: your papers, text: They have your name wrong.}
  sink: {name: the sink, text: It drips., removes: smelly}
  hook: {name: a coat hook, text: Low and sharp., removes: [collar, harness, muzzle, pants]}

conversations:
  small_talk:
    text: '"I am not supposed to talk to stock," says Mop.'
    choices:
      share:
        say: [give Mop a sausage]
        needs: sausages >= 1
        success: {add: {sausages: -1, trust: 2}}
      flatter:
        say: [admire her fringe]
        check: {tail: 6}
        success: {add: {trust: 1}}
      leave: {say: [say goodnight]}
  confidences:
    needs: [trust >= 2, not combination]
    text: '"What is it that you want?"'
    choices:
      ask:
        say: [ask about the safe]
        success: {set: combination, talk: offer}
  offer:
    text: '"Left, left, right. Is there room outside for two?"'
    choices:
      invite:
        say: [tell her to come along]
        success: {give: mop}
      refuse:
        say: [say that you work alone]
        success: {add: {trust: -3}}

actions:
  hide:
    say: [hide]
    in: [kitchen, gallery, cellar]
    needs: not hiding
    success: {set: hiding}
  lie_still:
    say: [lie still]
    needs: noise > 0
    success: {add: {noise: -1}}
  raid:
    say: [raid the larder]
    in: kitchen
    once: true
    check: {speed: 6}
    success: {add: {sausages: 2}}

rooms:
  alley:
    name: The alley
    text: {first: Bins and a cat flap., later: The bins again.}
    obstacles: [flap]
    exits:
      in: {to: kitchen, needs: flap}
      north: yard
      home: {to: free, needs: papers}
  yard:
    name: The yard
    text: A kennel as big as a shed.
    exits: {south: alley, down: cellar}
  cellar:
    name: The cellar
    text: Coal.
    here: [rope]
    exits:
      up: {to: yard, do: &seen {unset: hiding}}
  kitchen:
    name: The kitchen
    text: Cold pans.
    here: [mop, sink]
    exits:
      out: {to: alley, do: *seen}
      east: {to: corridor, do: *seen}
  corridor:
    name: The corridor
    text: Linoleum.
    exits: {west: kitchen, south: lobby, east: gallery}
  lobby:
    name: The lobby
    text: A desk and a row of coats.
    here: [key, hook]
    exits: {north: corridor}
  gallery:
    name: The gallery
    text: Champions in oils.
    exits:
      west: {to: corridor, do: *seen}
      up: {to: stairs, do: *seen}
  stairs:
    name: The stairs
    text: Every third one creaks.
    obstacles: [office_door]
    exits:
      down: gallery
      north: {to: office, needs: office_door}
  office:
    name: The office
    text: A safe, and a skylight.
    obstacles: [safe]
    exits: {south: stairs, up: roof}
  roof:
    name: The roof
    text: Slates and stars.
    exits:
      down: office
      over: {to: alley, needs: rope}

obstacles:
  flap:
    name: the cat flap
    text: It is taped shut.
    approaches:
      shove: {say: [shove the flap], check: {strength: 6}}
      peel: {say: [peel off the tape], check: {sleight: 6}}
  office_door:
    name: the office door
    text: Frosted glass.
    approaches:
      unlock: {say: [unlock the door], needs: key}
  safe:
    name: the safe
    text: A dial, at the height of a nose.
    success: {give: papers}
    approaches:
      dial: {say: [dial the numbers], needs: combination}
      listen: {say: [listen to the tumblers], check: {eyes: 9}}
  torch:
    name: the torch
    text: It has found your tail.
    success: {add: {noise: -2}}
    approaches:
      bolt: {say: [bolt], check: {speed: 7}}
      vouch: {say: [let Mop vouch for you], needs: mop}
    failure:
      bad: {goto: cellar, add: {clock: 5}}
  jaws:
    name: the jaws
    text: They are open.
    approaches:
      dodge: {say: [dodge], check: {speed: 8}}
      bribe:
        say: [throw a sausage]
        needs: sausages >= 1
        success: {add: {sausages: -1}, move: {mastiff: none}}
    failure:
      disaster: {goto: caught}
  cat:
    name: the cat
    text: She was here first.
    approaches:
      growl: {say: [growl at her], check: {bark: 6}}

endings:
  free: {result: won, text: You eat the papers on the way.}
  morning: {result: lost, text: A key turns in the front door.}
  caught: {result: lost, text: You are carried back like a slipper.}
