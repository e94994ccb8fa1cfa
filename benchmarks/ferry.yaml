# Three rooms, three helpers and random conditions: small to play, and large to solve.
format: 1
game: puppy
title: The Night Ferry
about:
  summary: Get off the boat.
  length: 5 minutes
intro: >-
  You are {name}, and the floor is moving.
start: hold
defeat: The sea keeps {name}.
conditions:
  muzzle: A sailor knots twine round the jaws of {name}.
rules: {tie: fails, rounding: down, conditions: random}
devils:
  purser:
    name: the Purser
    text: Brass buttons.
    needs: not lulled
    arrives: Buttons glint.
    says: Shoo.
    unsure: He shrugs.
    answers:
      - about: [ticket, fare]
        text: He drops a ticket.
        give: ticket
  cook:
    name: the Cook
    text: Floury.
    removes: [smelly, pants]
puppies:
  pip:
    name: Pip
    text: A small spaniel.
    says: Hello.
    removes: harness
    answers:
      - about: [shore]
        text: Pip comes along.
        give: pip
things:
  ticket:
    name: a pink ticket
    text: Damp.
    portable: true
  cleat:
    name: an iron cleat
    text: Sharp.
    removes: [muzzle, collar]
  sausage:
    name: a sausage
    text: Greasy.
    portable: true
    needs: smelt
rooms:
  hold:
    name: The hold
    text: Crates and bilge.
    here: [pip, cleat]
    devil: cook
    obstacles: [net, hatch]
    exits:
      up: {to: galley, needs: hatch, text: The hatch is shut.}
  galley:
    name: The galley
    kind: kitchen
    text:
      - needs: sausage
        text: Pans, and an empty plate.
      - text: Pans swing.
    here: [cook, sausage]
    answers:
      - about: [food, plate]
        text: There is a sausage.
        set: smelt
    exits:
      down: hold
      swing door: deck
  deck:
    name: The deck
    text: Wind.
    here: purser
    obstacles: plank
    exits:
      aft: galley
      ashore:
        to: harbour
        needs: [plank, {any: [ticket, pip]}]
obstacles:
  net:
    name: the cargo net
    text: Rope all round you.
    material: rope
    approaches:
      gnaw:
        say: [gnaw the rope]
        check: {strength: 6}
        bite: true
      wriggle:
        say: [wriggle out]
        check: {sleight: 7}
  hatch:
    name: the hatch
    text: Heavy.
    needs: net
    improvise: false
    failure:
      partial: {text: It lifts and drops., obstacle: none}
      bad: {text: Slam., obstacle: rat}
      third: {text: You are netted again., unset: net}
    approaches:
      heave:
        say: [leap and heave]
        check: {speed: 5, strength: 5}
      howl:
        say: [howl for help]
        check: {bark: 8}
  rat:
    name: the rat
    text: Teeth.
    failure:
      near: {obstacle: none}
      bad: {obstacle: none}
    approaches:
      snarl: {say: snarl at it, check: {bark: 7}}
      flee: {say: flee, check: {speed: 8}}
  plank:
    name: the gangplank
    text: Guarded.
    success: {set: lulled}
    failure:
      near: A shout.
      bad: {text: You are carried below., goto: hold, unset: hatch}
      disaster: {goto: sea}
    approaches:
      plead: {say: plead with him, check: {eyes: 9}}
      bribe:
        say: offer the sausage
        needs: sausage
        check: {eyes: 6}
        success: {lose: sausage}
      dance:
        say: dance a hornpipe
        hidden: true
        check: {tail: 7}
endings:
  harbour:
    result: won
    name: Dry land
    text:
      - needs: pip
        text: Two of you.
      - text: Alone, but free.
  sea:
    result: died
    text: Cold.
