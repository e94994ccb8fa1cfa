format: 1
game: puppy
title: The Shed
start: shed
vocabulary:
  props: {shed: [samovar]}
devils:
  bucket:
    name: Bucket
    text: He leans on a rake, chewing a sandwich.
puppies:
  twins:
    name: the twins
    text: Two brown puppies in one heap.
    says: '"Mind the cellar," they say.'
    removes: [muzzle]
    answers:
      - about: [cellar]
        text: '"It is where the badger lives."'
      - about: [badger]
        text: '"He has a secret door."'
      - about: [treasure]
        text: '"Have this."'
        give: [coin]
things:
  coin:
    name: a coin
    text: It tastes of thumb.
  crowbar:
    name: a crowbar
    text: Cold and bent.
    portable: true
rooms:
  shed:
    name: The shed
    kind: shed
    text: >-
      There are no windows, and no handle on the door. A zither hangs beside a glass cabinet.
      It smells of creosote. Rain drums like a hammer.
    here: [twins, crowbar]
    exits: {out: yard}
  yard:
    name: The yard
    text: A sock lies in a puddle.
    here: [bucket]
    obstacles: [fence]
    exits:
      in: shed
      over: {to: lounge, needs: fence}
  lounge:
    name: The lounge
    text: Carpet from wall to wall.
    obstacles: [hatch]
    exits:
      back: yard
      down: drowned
      up: {to: free, needs: hatch}
obstacles:
  fence:
    name: the fence
    text: Tall planks.
    approaches:
      dig:
        say: [dig under the fence]
        check: {strength: 9}
      vault:
        say: [vault off the wheelbarrow]
        hidden: true
        check: {speed: 4}
  hatch:
    name: the hatch
    text: Nailed shut.
    improvise: false
    approaches:
      prise:
        say: [prise it open]
        needs: crowbar
        check: {strength: 5}
endings:
  free: {result: won, text: Out.}
  drowned: {result: died, text: Down.}
