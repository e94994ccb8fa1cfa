format: 1
game: puppy
title: The Other Bank
intro: You are {name}. Somebody tied you to a post and said that they would be back.
start: mooring

devils:
  ferryman:
    name: the Ferryman
    aka: [man, boatman, devil]
    text: Green waders and a wet pipe. He sells what he finds on the bank.
    arrives: Waders squelch up behind you.

puppies:
  reed:
    name: Reed
    aka: [stray, lurcher]
    text: A thin lurcher who lives under an upturned canoe.
    says: '"Mind the swan," says Reed. "Everybody minds the swan."'
    removes: [harness, pants]

things:
  shell:
    name: a mussel shell
    aka: [mussel]
    text: Broken, with an edge like a knife.
    portable: true
    removes: [collar, muzzle]
  crust:
    name: a crust of bread
    aka: [bread]
    text: Left over from somebody's picnic.
    portable: true

rooms:
  mooring:
    name: The mooring post
    kind: riverbank
    text: Mud, nettles and brown water. Walkers pass on the bridge above. The towpath runs east.
    here: [reed, shell]
    obstacles: [rope]
    exits:
      east:
        to: towpath
        needs: rope
        text: The rope brings you up short.
    answers:
      - about: [bridge, walkers]
        text: They are looking at the view, and you are not in it.
  towpath:
    name: The towpath
    kind: riverbank
    text: A narrow path between tall rushes and a rotten fence. A swan is using all of it.
    here: [crust]
    obstacles: [swan]
    exits:
      west: mooring
      east:
        to: jetty
        needs: swan
        text: The swan says no.
    answers:
      - about: [nest, eggs]
        text: A heap of sticks at the water's edge, with three eggs in it.
  jetty:
    name: The jetty
    kind: riverbank
    text: The ferry is loading baskets. On the far bank a collie lies in a meadow.
    here: [ferryman]
    obstacles: [river]
    exits:
      west: towpath
      across:
        to: meadow
        needs: river
        text: There is a river in the way.

obstacles:
  rope:
    name: the rope
    aka: [knot, tether, post]
    text: Wet hemp, tied in a hurry to a leaning post.
    material: rope
    failure:
      near:
        text: You slither off the edge of the bank.
        obstacle: mud
      bad:
        text: Somebody has noticed a dog going spare.
        obstacle: sack
    approaches:
      chew:
        say: [chew through the rope]
        bite: true
        check: {strength: 7}
        success: Strand by strand, it parts.
      untie:
        say: [pick the knot loose]
        check: {sleight: 8}
        success: It was never a very good knot.
      saw:
        say: [cut the rope with the shell]
        needs: shell
        check: {sleight: 5}
        success: The shell goes through it like a tooth.
      friend:
        say: [ask Reed to untie you]
        check: {tail: 6}
        success: Reed has done this before.
  swan:
    name: the swan
    aka: [bird]
    text: Taller than you, and hissing like a kettle.
    failure:
      near:
        text: A wing knocks you off the path.
        obstacle: mud
      bad:
        text: The din carries to the ferry.
        obstacle: sack
    approaches:
      shout:
        say: [bark the swan off the path]
        check: {bark: 9}
        success: It leaves as though it had meant to.
      rush:
        say: [run past the swan]
        check: {speed: 8}
        success: The beak closes on air.
      feed:
        say: [lure the swan away with the bread]
        needs: crust
        check: {sleight: 4}
        success:
          text: Even a swan has a price.
          lose: crust
  river:
    name: the river
    aka: [water, current]
    text: Wide and quick. Upstream, a line of slippery stones breaks the surface.
    failure:
      near:
        text: You end up in the shallows.
        obstacle: mud
      bad:
        text: You end up at the Ferryman's feet.
        obstacle: sack
    approaches:
      swim:
        say: [swim across]
        check: {strength: 10}
        hint: The current is stronger than it looks.
        success: You land a long way down, on the right side.
      stones:
        say: [hop over the stepping stones]
        check: {speed: 6, sleight: 6}
        success: Seven stones, and one wet paw.
      stow:
        say: [stow away on the ferry, hide in a basket]
        hidden: true
        check: {sleight: 6}
        success: You cross among the cabbages.
  mud:
    name: the sucking mud
    aka: [muck, bog]
    text: You are in it to the elbows. A willow root hangs just overhead.
    failure:
      near:
        text: You sink another inch.
        obstacle: none
      bad:
        text: You are pulled out by the wrong person.
        obstacle: sack
    approaches:
      haul:
        say: [pull yourself out by the root]
        bite: true
        check: {strength: 5}
        success: The mud lets go with a rude noise.
      ease:
        say: [ease your paws out one at a time]
        check: {sleight: 5}
        success: That is four. You count again to be sure.
  sack:
    name: the open sack
    aka: [bag]
    text: The Ferryman is making kissing noises and holding a sack behind his back.
    failure:
      near:
        text: He takes another step.
        obstacle: none
      bad:
        text: He has stopped pretending.
        obstacle: none
    approaches:
      evade:
        say: [keep out of his reach, run away]
        check: {speed: 8}
        success: Nobody can run in waders.
      pity:
        say: [look too sickly to sell]
        check: {eyes: 8}
        success: He shakes his head and folds the sack.

endings:
  meadow:
    result: won
    text: You shake yourself from nose to tail. Let them come back now.
