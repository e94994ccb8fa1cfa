format: 1
game: puppy
title: Do Not Touch
intro: You are {name}. You followed a bone in here, and now they have locked up.
start: dinosaurs
devils:
  watchman:
    name: the night watchman
    aka:
      - guard
    text: A torch, a flask and squeaky shoes.
  cleaner:
    name: the cleaner
    aka:
      - woman
    text: She hums along to her earphones.
puppies:
  fossil:
    name: Fossil
    aka:
      - dachshund
    text: The curator's dachshund pup, left in the office again.
    says: '"The red lines scream if you touch them," says Fossil.'
    removes:
      - harness
      - collar
things:
  rib:
    name: a small rib
    aka:
      - bone
    text: Seventy million years past its best.
    portable: true
  shield:
    name: a polished shield
    text: Child size, from the dressing-up box. You can see your face in it.
    portable: true
rooms:
  dinosaurs:
    name: The dinosaur hall
    kind: museum
    text: A skeleton arches up to the balcony. A metal shutter has come down almost to the floor.
    here:
      - fossil
      - rib
    obstacles:
      - shutter
    exits:
      east:
        to: gallery
        needs: shutter
    answers:
      - about:
          - skeleton
          - dinosaur
        text: More bone than you have ever dreamed of.
  gallery:
    name: The treasure gallery
    kind: museum
    text: Glass cases, a mummy, and red beams criss-crossing the floor. A cable runs along the wall.
    here:
      - shield
    obstacles:
      - beams
    exits:
      west: dinosaurs
      east:
        to: foyer
        needs: beams
    answers:
      - about:
          - mummy
        text: It is a cat. Good.
  foyer:
    name: The foyer
    kind: hall
    text: A gift shop full of toy animals. The cleaner is polishing the floor by the revolving door.
    here:
      - cleaner
      - watchman
    obstacles:
      - revolving
    exits:
      west: gallery
      out:
        to: free
        needs: revolving
obstacles:
  shutter:
    name: the shutter
    aka:
      - grille
    text: There is a gap of a few inches at the bottom.
    material: steel
    failure:
      near:
        obstacle: vase
      bad:
        obstacle: torch
    approaches:
      flatten:
        say:
          - flatten yourself and slide under
        check:
          sleight: 7
        success: You are briefly a rug.
      spine:
        say:
          - run up the skeleton to the balcony
        check:
          speed: 8
        success: It makes a fine staircase.
      jack:
        say:
          - lever it up with the rib
        check:
          strength: 6
        needs: rib
        success: Science loses a rib.
      button:
        say:
          - ask Fossil to work the switch
        check:
          tail: 6
        success: He has seen it done.
  beams:
    name: the alarm beams
    aka:
      - lasers
    text: Thin, red and slowly sweeping.
    failure:
      near:
        obstacle: vase
      bad:
        obstacle: torch
    approaches:
      step:
        say:
          - step carefully between the beams
        check:
          sleight: 8
        success: Even your tail behaves.
      mirror:
        say:
          - reflect them with the shield
        check:
          sleight: 5
        needs: shield
        success: The beams look at themselves.
      cable:
        say:
          - bite through the cable
        check:
          strength: 7
        bite: true
        hidden: true
        success: The red goes out.
      race:
        say:
          - time it and run
        check:
          speed: 9
        success: You cross between two sweeps.
  revolving:
    name: the revolving door
    text: Brass and glass, and very stiff.
    material: brass
    failure:
      near:
        obstacle: vase
      bad:
        obstacle: torch
    approaches:
      push:
        say:
          - push it round
        check:
          strength: 9
        success: A quarter turn is all that you need.
      skid:
        say:
          - skid into it across the wet floor
        check:
          speed: 5
          strength: 5
        success: It spins you out like a seed.
      plead:
        say:
          - plead with the cleaner
        check:
          eyes: 6
        success: She never saw you.
  vase:
    name: the wobbling vase
    aka:
      - urn
    text: A very old vase is rocking on its stand. A cushioned bench is close by.
    material: china
    failure:
      near:
        obstacle: none
      bad:
        obstacle: torch
    approaches:
      catch:
        say:
          - catch it as it falls
        check:
          speed: 6
        success: It lands on your back.
      steady:
        say:
          - steady it with your nose
        check:
          sleight: 5
        success: It settles.
      bench:
        say:
          - shove the bench under it
        check:
          strength: 6
        success: It lands with a flump.
  torch:
    name: the watchman's torch
    aka:
      - light
    text: The beam of a torch is sweeping toward you.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      statue:
        say:
          - pose as an exhibit
        check:
          sleight: 7
        success: He admires the workmanship.
      ghost:
        say:
          - howl like a ghost
        check:
          bark: 7
        success: The shoes squeak away very fast.
      flee:
        say:
          - run into the dark
        check:
          speed: 8
        success: He lights up where you were.
endings:
  free:
    result: won
    text: You trot down the great steps, an exhibit no longer.
