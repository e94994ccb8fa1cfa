# The bundled haunts of the first release. No new game deals them: a save made during one plays on with these.
# Never edit them.
format: 1
game: stickhouse
title: Betrayal of the Stick

haunts:
  evil_twin:
    name: The Evil Twin Clause
    text: >-
      Thunder. When the lights come back, one of you has a goatee, and has apparently had it since birth.
      Cheap copies of the rest of you are climbing out of the wallpaper.
    omens: [ominous_goatee, blank_character_sheet]
    rooms: [foreshadowing_gallery, banquet_of_dust]
    traitor: next_player
    fewest: 3
    clock: {rounds: [12, 10, 7, 6, 6], winner: evil}
    sites:
      wallpaper: {name: the wallpaper, where: omen_room}
    monsters:
      opposite: {name: Thematic Opposite, strength: [8, 9, 11, 12, 12], speed: 3, at: wallpaper, count: [0, 1, 4, 6, 8], mortal: true, sanity: 3, text: It is like you but with a different hat.}
    heroes:
      brief: >-
        Your friend has been replaced by a relative nobody mentioned. If the twin is still standing when the book
        goes to print, the change is canon. Kill the twin. The original is sure to be tied up somewhere.
      goal:
        - {label: Kill the twin, slay: traitor}
      won: The twin falls off something, leaving no body. Your friend is found in a cupboard, and had not noticed.
    evil:
      brief: >-
        You are the more interesting sibling, and it is time the readers knew. Stay alive until the book goes to
        print, or thin out the cast so that there is nobody left to object.
      goal:
        - {label: Thin out the cast, kill: [1, 2, 2, 3, 3]}
      start: [{say: The cape is magnificent and keeps catching on things.}, {change: {speed: -1}}]
      won: The cover is redrawn. You look wonderful on it.

  new_edition:
    name: The New Edition
    text: >-
      A shrink-wrapped book thuds onto the floor. One of you opens it, reads a page, and says in a terrible voice,
      "Actually, this is much more streamlined."
    omens: [next_weeks_strip, cracked_screen]
    rooms: [stopped_clock_room, summoning_closet]
    traitor: highest_knowledge
    clock: {rounds: [5, 9, 11, 12, 12], winner: heroes}
    sites:
      pillars: {name: the pillars of the old rules, where: far, count: 3}
      press: {name: the press, where: omen_room}
    monsters:
      erratum: {name: Erratum, strength: 11, speed: 3, at: press, count: [0, 1, 4, 6, 8], abilities: [enchanted], text: It corrects you.}
    heroes:
      brief: >-
        Your classes are not in the new book. The traitor is going about the house revising something. Strike the
        traitor down, or just get in the way until the publisher runs out of money.
      goal:
        - {label: Stop the reviser, slay: traitor}
      won: The new edition is remaindered. You celebrate by failing to understand grappling, as your ancestors did.
    evil:
      brief: >-
        Three pillars hold up the old rules, and only you know which rooms they are in. Revise each before the
        publisher runs out of money.
      goal:
        - {label: Revise the three pillars, task: {at: pillars, using: knowledge, needs: 4}}
      start: [{say: You have a new class feature.}, {change: {knowledge: 1, speed: 1}}, {draw: shtick}]
      won: The world is rebalanced. Everyone has the same four powers, and your old friends are a sidebar.

  plot_coupons:
    name: Collect the Whole Set
    text: >-
      The front door grows a row of oddly shaped sockets. One of you gazes at them, and then at the others,
      with the eyes of a collector who does not share.
    omens: [ring, prophecy]
    rooms: [taxidermy_den, dolls_parliament]
    traitor: most_loot
    clock: {rounds: [9, 7, 7, 6, 6], winner: evil}
    sites:
      plinths: {name: the plinths, where: far, count: [1, 2, 3, 4, 4]}
      door: {name: the front door, where: entrance_hall}
    items:
      plot_coupon: {name: Plot Coupon, at: plinths, text: No cash value. Not valid with any other quest.}
    monsters:
      curator: {name: Curator, strength: 11, speed: 2, at: plinths, count: [1, 2, 3, 4, 4], abilities: [support], sanity: 3, text: Please do not touch.}
    heroes:
      brief: >-
        It is a fetch quest. Bring every Plot Coupon to the Entrance Hall before the offer expires. A Curator has
        to be knocked down before you can take what it guards.
      goal:
        - {label: Redeem the coupons, bring: {what: plot_coupon, to: door}}
      won: The door opens. Your reward is a map showing seven more coupons.
    evil:
      brief: >-
        Those coupons are in mint condition, and these people mean to use them. Keep even one out of their hands
        until the offer expires. You can carry one yourself, or take it off whoever you beat.
      won: The offer expires. You seal your friends in plastic sleeves, where they will hold their value.

  killer_gm:
    name: Total Party Kill
    text: >-
      The ceiling lifts off. One of you has been passed a note, and is smiling. Something twenty feet tall with
      far too many sides rolls in, and comes to rest on a 20.
    omens: [red_shirt, bite]
    rooms: [family_ossuary, organ_loft]
    traitor: revealer
    clock: {rounds: [5, 6, 6, 6, 6], winner: heroes}
    sites:
      behind_screen: {name: behind the screen, where: omen_room}
    monsters:
      great_die: {name: The Great Die, strength: [15, 13, 13, 16, 17], speed: 4, at: behind_screen, main: true, abilities: [mindless, bloodlust], text: It was rolled in secret and you will have to take its word.}
    heroes:
      brief: >-
        This encounter is not level-appropriate. The Great Die cannot be killed, only knocked over for a while. But
        it is nearly midnight, and the game master has work tomorrow. Everybody stay alive.
      won: A vast voice yawns and says that we will pick this up next week. The group never meets again. You are safe.
    evil:
      brief: >-
        The note says that you get double XP. The game master wants blood before midnight, and you and the Great
        Die are to fetch it.
      goal:
        - {label: Make them roll new characters, kill: [1, 1, 1, 2, 2]}
      won: There is a sound of tearing paper. The survivors meet some suspiciously similar strangers in a tavern.

  railroad:
    name: The Railroad
    text: >-
      Rails burst up through the floorboards. Far off in the house a whistle blows, and one of you puts on a
      peaked cap and asks to see everybody's motivation.
    omens: [brass_ticket, spear]
    rooms: [boiler_shrine, widows_walk]
    traitor: highest_speed
    clock: {rounds: 14, winner: heroes}
    sites:
      shed: {name: the engine shed, where: far}
      points: {name: the points, where: far, count: [1, 2, 3, 4, 5]}
      halt: {name: the scheduled stop, where: upstairs_landing}
      terminus: {name: the terminus, where: entrance_hall}
    monsters:
      plot_engine: {name: The Plot Engine, strength: 15, speed: 1, at: shed, main: true, abilities: [mindless], text: It stops for nobody's character development.}
    heroes:
      brief: >-
        If that engine gets where it is going, you will never make a real decision again. Throw the points, all of
        them, then get into the engine shed and cancel the timetable. Beating the engine stalls it for a turn.
      goal:
        - {label: Throw the points, task: {at: points, using: might, needs: 4}}
        - {label: Cancel the timetable, task: {at: shed, using: knowledge, needs: 3, times: [2, 3, 5, 6, 7]}}
      won: The plot leaves the rails and ploughs into a field. You spend the next nine sessions opening a bakery.
    evil:
      brief: >-
        There are four hundred pages of prepared story, and they are going to enjoy it. Drive the Plot Engine to
        its scheduled stop, and then to the terminus.
      goal:
        - {label: Call at the scheduled stop, escort: {what: plot_engine, to: halt}}
        - {label: Arrive on time, escort: {what: plot_engine, to: terminus}}
      won: The plot arrives. Everyone is given a choice of three replies, all of which are yes.

  hiatus:
    name: The Hiatus
    text: >-
      The colour drains from the far rooms, and then the ink. One of you sits down, and says that it might be
      nice if nothing happened for a while.
    omens: [retirement_papers, talking_skull]
    rooms: [seance_parlour, wilting_orangery]
    traitor: lowest_sanity
    clock: {rounds: [9, 8, 9, 8, 8], winner: evil}
    sites:
      margin: {name: the margin, where: far, count: 2}
      desk: {name: the drawing desk, where: omen_room}
      way_out: {name: the way out, where: entrance_hall}
    monsters:
      doubt: {name: Creeping Doubt, strength: 6, speed: 3, at: margin, count: [1, 2, 3, 4, 5], attacks_with: sanity, abilities: [impervious], text: Were the early ones funnier?}
    heroes:
      brief: >-
        The artist has stopped drawing. Shout encouragement up from the drawing desk until there is one more page,
        then get every survivor to the Entrance Hall together, before the house fades to white.
      goal:
        - {label: Encourage the artist, task: {at: desk, using: sanity, needs: 4, times: [2, 3, 5, 6, 7]}}
        - {label: Leave together, gather: way_out}
      won: You tumble out into a fresh page. It is a filler strip, and you have never been so glad.
    evil:
      brief: >-
        No more fights, no more puns, no more dying for a punchline. Keep them busy until the last line fades,
        and everyone can finally have a rest.
      won: This comic will return shortly. That notice is nine years old.

  first_draft:
    name: The First Draft
    text: >-
      Something is pulling itself out of the wastepaper basket. It has Roy's sword, Elan's hair and three of
      Belkar's feet. It is what you all were before the rewrite, and it wants its comic back.
    omens: [giant_pencil, blank_character_sheet, bite, spear, ominous_goatee, red_shirt]
    traitor: none
    clock: {rounds: [10, 9, 8, 8, 7, 7], winner: evil}
    sites:
      basket: {name: the wastepaper basket, where: omen_room}
      drawer: {name: the drawer, where: far}
    items:
      red_pen: {name: Editor's Red Pen, at: drawer, text: Mightier than the sword and much less kind., bonuses: [{to: defence, d12: 1}]}
    monsters:
      draft: {name: The First Draft, strength: [19, 17, 18, 17, 17, 17], speed: 3, at: basket, main: true, lives: [3, 4, 5, 7, 7, 8], abilities: [leader], sanity: 4, text: Its dialogue is all placeholder.}
    heroes:
      brief: >-
        It cannot die while it is still a work in progress. Fetch the Editor's Red Pen, take it to the wastepaper
        basket to mark the thing as cut, and then cut it. Be quick: it is sending itself to publishers.
      goal:
        - {label: Mark it as cut, bring: {what: red_pen, to: basket}}
        - {label: Cut it, slay: draft}
      won: It crumples with a cry of "insert last words here". You agree never to speak of the hair.
    evil:
      won: The First Draft is published, and you become a curiosity in the bonus material.

  fourth_wall:
    name: The Fourth Wall
    text: >-
      One aside too many. With a long splintering noise, the side of the house that nobody ever looks at gives
      way, and enormous faces peer in. They have opinions.
    omens: [cracked_screen, next_weeks_strip, ring, prophecy, talking_skull, retirement_papers, brass_ticket]
    traitor: none
    clock: {rounds: [10, 9, 8, 8, 7, 7], winner: evil}
    sites:
      cracks: {name: the cracks, where: far, count: [3, 5, 6, 8, 8, 8]}
    monsters:
      reader: {name: Devoted Reader, strength: [15, 14, 15, 14, 14, 14], speed: 2, at: cracks, count: [2, 4, 5, 7, 8, 9], every: 3, mortal: true, abilities: [support], sanity: 2, text: It has a theory about you.}
    heroes:
      brief: >-
        Patch every crack, by standing in front of it and sincerely believing that you are a real person in a real
        house. Readers will keep climbing in until you do, and you cannot concentrate with one in the room.
      goal:
        - {label: Patch the cracks, task: {at: cracks, using: sanity, needs: 4}}
      won: The wall holds. "Well, that wraps up this game," says Elan, and everyone dives on him.
    evil:
      won: The wall comes down. You spend eternity on a panel at a convention, taking more of a comment than a question.
