format: 1
game: puppy
title: The Perseverance
intro: Seven feet wide and sixty long, {name}, and you have not been off it since you were weaned.
start: cabin
devils:
  skipper:
    name: the Skipper
    aka: [captain, boatman, man]
    text: A cap, a pipe, and a hand like a mooring knot.
  lockie:
    name: the lock-keeper
    aka: [keeper, woman]
    text: She has a flask, and a pocket that rustles.
puppies:
  tiller:
    name: Rosie
    aka: [jack russell, terrier]
    text: A Jack Russell who walks the towpath as if she had dug it.
    says: Boats go down in locks. Get off before yours does.
    removes: [harness, smelly]
things:
  windlass:
    name: a windlass
    aka: [handle, crank]
    text: A bent iron handle for working locks.
    portable: true
    removes: [muzzle]
  crust:
    name: a crust of bread
    aka: [bread, toast]
    text: Saved from breakfast.
    portable: true
rooms:
  cabin:
    name: The cabin
    kind: boat
    text: A bunk, a stove, and plates with lace edges. Three steps lead up to a pair of little doors.
    here: [crust]
    obstacles: [doors]
    exits:
      up:
        to: deck
        needs: [doors]
        text: The doors are hooked shut.
    answers:
      - about: [porthole, window]
        text: Reeds, going by at walking pace.
  deck:
    name: The stern deck
    kind: boat
    text: The Skipper steers with one elbow. The boat is nosing towards a lock, and a strip of brown water lies between you and the bank. Rosie trots alongside.
    here: [skipper, tiller, windlass]
    obstacles: [helm, gap]
    exits:
      down: cabin
      ashore:
        to: lockside
        needs: [helm, gap]
        text: There is the Skipper, and there is the water.
    answers:
      - about: [roof]
        text: Coal, geraniums and a long plank.
  lockside:
    name: The lock
    kind: towpath
    text: Black beams and roaring water. A swan is nesting on the path. Past it, the top of the lock gate is the only way over to the fields.
    here: [lockie]
    obstacles: [swan, lock_gate]
    exits:
      back: deck
      across:
        to: meadow
        needs: [swan, lock_gate]
        text: First the swan, and then the gate.
obstacles:
  doors:
    name: the cabin doors
    aka: [door, hook, hatch]
    text: Painted with roses, and held by a brass hook.
    material: wood
    failure:
      bad:
        text: The plates come down, and so does the Skipper's temper.
        obstacle: mop
    approaches:
      hook:
        say: [knock the hook up, unhook the doors]
        check: {sleight: 6}
        success: They fall open.
      charge:
        say: [charge the doors, burst out]
        check: {strength: 8}
        success: The screws were mostly paint.
      fire:
        say: [bark as if the stove were on fire, raise the alarm]
        check: {bark: 7}
        success: He flings them open and sniffs.
  helm:
    name: the Skipper at the helm
    aka: [tiller, rudder]
    text: He can reach the whole deck without moving his feet.
    failure:
      near:
        text: He feels about for the mop.
        obstacle: mop
      bad:
        text: He has the mop.
        obstacle: mop
    approaches:
      tunnel:
        say: [slip by in the dark under a bridge, wait for the bridge]
        check: {sleight: 6}
        success: When the light comes back, you are behind him.
      swerve:
        say: [push the tiller over, steer into the bank]
        check: {strength: 8}
        success: He has sixty feet of problem.
      queasy:
        say: [look seasick, act ill]
        check: {eyes: 7}
        hidden: true
        success: He stands well back.
  gap:
    name: the gap to the bank
    aka: [water, canal, bank]
    text: Five feet, and widening. A mooring rope is coiled at your paws.
    material: water
    approaches:
      jump:
        say: [jump for the bank, leap ashore]
        check: {speed: 8}
        success: Nettles, but dry ones.
      swim:
        say: [swim for it, paddle ashore]
        check: {strength: 6}
        success: It is mostly shopping trolley.
      rope:
        say: [toss the rope to Rosie, have Rosie pull you in]
        check: {tail: 5, sleight: 5}
        success: She takes a turn round a bollard.
  swan:
    name: the swan
    aka: [bird]
    text: It stands up, and goes on standing up.
    approaches:
      bread:
        say: [throw it the crust, feed the swan]
        needs: [crust]
        check: {sleight: 3}
        success: Dignity has a price.
      bark:
        say: [bark it down, threaten the swan]
        check: {bark: 10}
        success: It sails off, furious.
      hedge:
        say: [creep round by the hedge, give it a wide berth]
        check: {sleight: 7}
        success: It hisses at where you were.
      run:
        say: [run past it, make a dash]
        check: {speed: 8}
        success: The beak claps behind you.
  lock_gate:
    name: the lock gate
    aka: [gate, walkway, beam]
    text: A wet plank along the top, one paw wider than you are.
    material: oak
    approaches:
      balance:
        say: [balance across, walk the plank]
        check: {sleight: 7}
        success: You do not look down.
      carry:
        say: [get the lock-keeper to carry you, beg a lift]
        check: {eyes: 6}
        success: And a biscuit, too.
      crank:
        say: [wind the footbridge across, use the windlass]
        needs: [windlass]
        check: {strength: 6}
        success: Clank by clank it swings over.
  mop:
    name: the wet mop
    text: He is swabbing you into a corner with it.
    failure:
      near:
        text: Splat.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the mop, jump clear]
        check: {speed: 6}
        success: He mops the chimney.
      worry:
        say: [grab the mop, shake it to death]
        check: {strength: 7}
        bite: true
        success: It goes overboard.
      growl:
        say: [growl at the Skipper, show your teeth]
        check: {bark: 8}
        success: He mutters about mutiny.
endings:
  meadow:
    result: won
    text: The field is wider than seven feet. You run across it sideways, just because you can.
