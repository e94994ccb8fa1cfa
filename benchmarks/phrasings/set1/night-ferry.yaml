format: 1
game: puppy
title: The Night Crossing
intro: You are {name}, and you are cargo. The engines have just slowed.
start: car_deck
devils:
  deckhand:
    name: the deckhand
    aka:
      - sailor
    text: Orange oilskins and a mop.
  purser:
    name: the purser
    aka:
      - officer
    text: Gold braid, a clicker, and a weakness for anything small.
puppies:
  bosun:
    name: Bosun
    aka:
      - ship's dog
    text: A broad black pup who was born aboard.
    says: '"Everybody leaves by the gangway," says Bosun. "Nobody counts the luggage."'
    removes:
      - harness
      - smelly
things:
  kipper:
    name: a kipper
    aka:
      - fish
    text: Somebody's breakfast, flat and golden.
    portable: true
  cleat:
    name: an iron cleat
    text: Two blunt horns, bolted down.
    removes:
      - collar
      - muzzle
rooms:
  car_deck:
    name: The car deck
    kind: garage
    text: Lorries creak on their chains. A rope ties you to a rail. Stairs go up.
    here:
      - bosun
      - kipper
      - cleat
    obstacles:
      - tether
    exits:
      up:
        to: promenade
        needs: tether
    answers:
      - about:
          - lorries
          - cars
        text: Locked, dark, and smelling of cabbages.
  promenade:
    name: The promenade deck
    kind: deck
    text: Wind, benches and lifebelts. A huge gull holds the narrow way forward, and the deckhand mops behind you.
    here:
      - deckhand
    obstacles:
      - gull
    exits:
      down: car_deck
      forward:
        to: lobby
        needs: gull
    answers:
      - about:
          - sea
          - water
        text: Black, and a long way down.
  lobby:
    name: The disembarking lobby
    kind: hall
    text: Passengers queue with their suitcases. The purser counts them on to the gangway.
    here:
      - purser
    obstacles:
      - gangway
    exits:
      aft: promenade
      ashore:
        to: free
        needs: gangway
obstacles:
  tether:
    name: the rope
    aka:
      - knot
    text: Tarry rope, tied in a hurry.
    material: rope
    failure:
      near:
        obstacle: toddler
      bad:
        obstacle: mop
    approaches:
      chew:
        say:
          - chew through the rope
        check:
          strength: 6
        bite: true
        success: It parts strand by strand.
      untie:
        say:
          - pick the knot loose
        check:
          sleight: 8
        success: It was only a granny knot.
      help:
        say:
          - get Bosun to untie you
        check:
          tail: 6
        success: He knows his knots.
  gull:
    name: the gull
    aka:
      - bird
    text: It is bigger than you are, and knows it.
    failure:
      near:
        obstacle: toddler
      bad:
        obstacle: mop
    approaches:
      scare:
        say:
          - bark at the gull
        check:
          bark: 7
        success: It leaves as if it meant to.
      rush:
        say:
          - run past it
        check:
          speed: 8
        success: The beak shuts on air.
      bribe:
        say:
          - toss it the kipper
        check:
          sleight: 4
        needs: kipper
        success: Gull and breakfast go over the side.
      bench:
        say:
          - crawl under the benches
        check:
          sleight: 6
        hidden: true
        success: You come out behind it.
  gangway:
    name: the guarded gangway
    text: One passenger at a time, and no unaccompanied animals.
    failure:
      near:
        obstacle: toddler
      bad:
        obstacle: mop
    approaches:
      bag:
        say:
          - stow away in a bag
        check:
          sleight: 7
        success: You go ashore among the socks.
      family:
        say:
          - pretend to belong to a family
        check:
          eyes: 6
        success: A child takes your side at once.
      legs:
        say:
          - weave through the legs unseen
        check:
          speed: 5
          sleight: 6
        success: Click, click, click, and none of them is you.
      alarm:
        say:
          - raise a false alarm
        check:
          bark: 9
        success: Everyone runs to the wrong rail.
  mop:
    name: the swinging mop
    text: The deckhand is herding you toward a locker with his mop. A full bucket stands behind him.
    material: wood
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      dodge:
        say:
          - dodge the mop
        check:
          speed: 7
        success: He mops where you were.
      tug:
        say:
          - pull the mop out of his hands
        check:
          strength: 8
        bite: true
        success: It skids off down the deck.
      sorry:
        say:
          - look sorry
        check:
          eyes: 8
        success: He had a dog once.
      bucket:
        say:
          - tip over the bucket
        check:
          strength: 5
        hidden: true
        success: He sits down suddenly.
  toddler:
    name: the delighted toddler
    aka:
      - child
    text: A small sticky devil has hold of your tail and is shouting for its mother.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: mop
    approaches:
      pull:
        say:
          - pull free
        check:
          strength: 4
        success: It sits down with a bump.
      kiss:
        say:
          - lick its hand
        check:
          eyes: 4
        success: It giggles and lets go.
      woof:
        say:
          - startle it with a bark
        check:
          bark: 5
        success: Both hands fly to its ears.
endings:
  free:
    result: won
    text: The quay is wet and does not move. You could get used to that.
