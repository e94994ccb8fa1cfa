# A haunt written from docs/stickhouse-packs.md, with the keys that the bundled haunts use least.
format: 1
game: stickhouse
title: A Wedding

haunts:
  wedding:
    name: The Season Finale Wedding
    text: An organ starts up. One of you is engaged to the house, and would like everyone to be happy for them.
    traitor: lowest_might
    clock: {rounds: 9, winner: evil}
    sites:
      altar: {name: the altar, where: upstairs_landing}
      archives: {name: the archives, where: far, count: [1, 2, 3]}
      cloakroom: {name: the cloakroom, where: basement_landing}
      vestry: {name: the vestry, where: far}
    items:
      something_borrowed: {name: Something Borrowed, at: vestry, stats: {sanity: 1}}
    monsters:
      usher: {name: Usher, text: Bride or building?, strength: [11, 13, 14], speed: 3, at: altar, count: [1, 2], mortal: yes}
    heroes:
      brief: Find a just impediment in the archives, then all get to the altar and object.
      goal:
        - label: Find an impediment
          task: {at: archives, using: knowledge, needs: 4}
          signs:
            - "Papers rustle in {room}."
            - Somebody shouts that it is already married to a lighthouse.
          then: [{summon: usher}, {clock: -1}]
        - {label: Object, gather: altar}
      powers:
        pep_talk: {name: Pep Talk, target: character, recharge: 3, effects: {heal: 1}}
        dash: {name: Last-Minute Dash, recharge: 99, effects: {moves: 3}}
      won: The house runs out in tears, which takes some time.
    evil:
      brief: Fetch something borrowed to the altar, and stand there through the vows.
      goal:
        - label: Borrow something
          bring: {what: something_borrowed, to: altar}
          signs: The organ moves on to the one that everybody knows.
        - label: Say the vows
          hold: {at: altar, rounds: 4}
          signs: [The house says that it does., Somebody is hunting for the rings.]
      powers:
        seating_plan:
          name: Seating Plan
          text: You are at table nineteen.
          target: enemy
          range: 1
          recharge: 3
          effects:
            - roll: {using: sanity, needs: 4, fail: {move_to: cloakroom}}
        hurry_the_vicar: {name: Hurry the Vicar, recharge: 99, effects: {clock: -1}}
      won: You may now kiss the wainscot.
    twists:
      - {every: 4, text: There is a reading., heroes: {damage: {kind: mental, points: 1}}}
    climax:
      text: If anyone here present knows of any reason.
      left: 3
      heroes: {unflip: yes}
      house: {empower: 1}
