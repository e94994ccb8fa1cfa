# yaml-language-server: $schema=../../../schemas/stick-pack-part.schema.json
# A list of numbers gives one for each size of party, from one hero up. The traitor is not counted.
haunts:
  # A hunt: the quarry hides among doubles, and hunts back.
  evil_twin:
    name: The Evil Twin Clause
    text: >-
      Thunder. When the lights come back, one of you has a goatee, and has apparently had it since birth.
      Cheap copies of the rest of you are climbing out of the wallpaper.
    omens: [ominous_goatee, blank_character_sheet]
    rooms: [foreshadowing_gallery, banquet_of_dust]
    traitor: next_player
    fewest: 3
    clock: {rounds: [12, 8, 7, 6, 6], winner: evil}
    sites:
      wallpaper: {name: the wallpaper, where: omen_room}
    monsters:
      opposite:
        name: Thematic Opposite
        text: It is like you but with a different hat.
        strength: [10, 11, 14, 13, 13]
        speed: 3
        at: wallpaper
        count: [1, 1, 4, 6, 7]
        mortal: true
        sanity: 3
    heroes:
      brief: >-
        Your friend has been replaced by a relative nobody mentioned. If the twin is still standing when the book
        goes to print, the change is canon. Run the twin down. Each Opposite that you leave alive is somewhere for
        the twin to have been all along, and the Entrance Hall heals villains too.
      goal:
        - {label: Kill the twin, slay: traitor}
      powers:
        tug_the_goatee:
          name: Tug the Goatee
          text: It is real. It is very firmly real.
          target: enemy
          range: 0
          recharge: 3
          effects:
            - roll: {using: speed, needs: 3, fail: [{wound: 1}]}
      won: The twin falls off something, leaving no body. Your friend is found in a cupboard, and had not noticed.
    evil:
      brief: >-
        You are the more interesting sibling, and it is time the readers knew. Stay alive until the book goes to
        print, or thin out the cast so that there is nobody left to object.
      goal:
        - label: Thin out the cast
          kill: [1, 2, 2, 3, 3]
          signs: [On the cover a face is painted out. The goatee has moved nearer the middle.]
      start: [{say: The cape is magnificent and keeps catching on things.}, {change: {speed: -1}}]
      powers:
        the_other_twin:
          name: That Was My Double
          text: The hat comes off. It was never the twin under there, and those were not the twin's Wounds.
          target: own_monster
          recharge: 2
          effects: [{swap: true}, {heal: 2}]
        casting_call:
          name: Casting Call
          text: The wallpaper bulges, and asks what its motivation is.
          recharge: 3
          effects: [{summon: opposite}]
      won: The cover is redrawn. You look wonderful on it.
    twists:
      - {round: 3, text: A proof copy slides under the door. The twin is on page one.}
    climax:
      text: >-
        Rain, a high place and a swirl of cape. Everyone present knows a final confrontation when they see one,
        and the Opposites put on their best hats.
      house: [{empower: 2}]
      heroes: [{unflip: true}]

  # A race: both sides want the same rooms, and each can be won only once.
  new_edition:
    name: The New Edition
    text: >-
      A shrink-wrapped book thuds onto the floor. One of you opens it, reads a page, and says in a terrible voice,
      "Actually, this is much more streamlined." All over the house, the pillars of the old rules begin to hum.
    omens: [next_weeks_strip, cracked_screen]
    rooms: [stopped_clock_room, summoning_closet]
    traitor: highest_knowledge
    clock: {rounds: 14, winner: evil}
    sites:
      press: {name: the press, where: omen_room}
      pillars: {name: the pillars of the old rules, where: far, count: [6, 7, 8, 8, 8]}
    monsters:
      erratum:
        {name: Erratum, text: It corrects you., strength: [11, 11, 14, 16, 14], speed: 3, at: press,
         count: [0, 1, 2, 3, 4], abilities: [enchanted]}
    heroes:
      brief: >-
        Your classes are not in the new book. The traitor is running from pillar to pillar, revising them, and one
        that you have shored up can never be revised. Split up, and get there first.
      goal:
        - label: Shore up the pillars
          task: {at: pillars, using: might, needs: 4, times: [2, 4, 5, 5, 6], contested: true}
          signs:
            - "The pillar in {room} is wedged tight with a ring binder of house rules."
            - "The pillar in {room} is declared to have always worked that way."
            - "Somebody has laminated the pillar in {room}."
      won: The new edition is remaindered. You celebrate by failing to understand grappling, as your ancestors did.
    evil:
      brief: >-
        Revise the pillars before those grognards shore them up. They have more legs than you, but you have the
        index, and the Errata can stand in their way.
      goal:
        - label: Revise the pillars
          task: {at: pillars, using: knowledge, needs: 3, times: [5, 4, 4, 4, 3], contested: true}
          signs:
            - "The pillar in {room} turns a cheerful beige. Nobody can remember what a saving throw was."
            - "The pillar in {room} now comes with an app."
            - "The pillar in {room} is replaced by a short paragraph about having fun."
      start: [{say: You have a new class feature.}, {change: {knowledge: 1}}]
      powers:
        see_page_reference:
          name: See Page 212
          text: It is quicker than walking, and nearly always the right page.
          target: goal
          recharge: 3
          effects: [{jump: true}]
        balance_patch:
          name: Balance Patch
          text: That was never working as intended.
          target: enemy
          recharge: 3
          effects:
            - roll: {using: sanity, needs: 3, fail: [{damage: {kind: physical, points: 1}}]}
      won: The world is rebalanced. Everyone has the same four powers, and your old friends are a sidebar.
    climax:
      text: The press starts up, and the whole house shakes in time. The next pillar may decide it. Everybody runs.
      house: [{summon: erratum}, {rouse: true}]

  # A heist: take things from their guards, and get them past a thief.
  plot_coupons:
    name: Collect the Whole Set
    text: >-
      The front door grows a row of oddly shaped sockets. One of you gazes at them, and then at the others,
      with the eyes of a collector who does not share.
    omens: [ring, prophecy]
    rooms: [taxidermy_den, dolls_parliament]
    traitor: most_loot
    clock: {rounds: [12, 11, 10, 9, 9], winner: evil}
    sites:
      plinths: {name: the plinths, where: far, count: [1, 2, 3, 4, 4]}
      door: {name: the front door, where: entrance_hall}
    items:
      plot_coupon: {name: Plot Coupon, at: plinths, text: No cash value. Not valid with any other quest.}
    monsters:
      curator:
        {name: Curator, text: Please do not touch., strength: [12, 12, 11, 11, 11], speed: 3, at: plinths, count: [1, 2, 3, 4, 4],
         abilities: [support], sanity: 3}
    heroes:
      brief: >-
        It is a fetch quest. Bring every Plot Coupon to the Entrance Hall before the offer expires. A Curator has
        to be knocked down before you can take what it guards, and the collector will pocket any that you leave.
      goal:
        - label: Redeem the coupons
          bring: {what: plot_coupon, to: door}
          signs:
            - The front door swallows a coupon, and plays four notes of a fanfare.
            - The front door plays all but the last note of the fanfare. It is unbearable.
      won: The door opens. Your reward is a map showing seven more coupons.
    evil:
      brief: >-
        Those coupons are in mint condition, and these people mean to use them. Keep even one out of their hands
        until the offer expires. You can carry one yourself, or take it off whoever you beat.
      powers:
        private_viewing:
          name: Private Viewing
          text: A velvet rope whips round a pair of ankles.
          target: enemy
          range: 3
          recharge: 4
          effects: [{jump: true}]
        call_security:
          name: Call Security
          text: Somebody is standing too close to the exhibits.
          target: own_monster
          recharge: 2
          effects: [{charge: 4}]
      won: The offer expires. You seal your friends in plastic sleeves, where they will hold their value.
    twists:
      - {left: 5, text: 'Small print crawls across the walls: HURRY, WHILE STOCKS LAST.'}
    climax:
      text: A bell rings. The museum is closing, and the Curators have stopped saying please.
      house: [{rouse: true}, {empower: 2}]

  # A chase: the heroes are the quarry, and need only live.
  killer_gm:
    name: Total Party Kill
    text: >-
      The ceiling lifts off. One of you has been passed a note, and is smiling. Something twenty feet tall with
      far too many sides rolls in, and comes to rest on a 20.
    omens: [red_shirt, bite]
    rooms: [family_ossuary, organ_loft]
    traitor: revealer
    clock: {rounds: [8, 5, 6, 7, 6], winner: heroes}
    sites:
      behind_screen: {name: behind the screen, where: omen_room}
    monsters:
      great_die:
        name: The Great Die
        text: It was rolled in secret and you will have to take its word.
        strength: [14, 15, 19, 20, 20]
        speed: 4
        at: behind_screen
        main: true
        abilities: [mindless, bloodlust]
    heroes:
      brief: >-
        This encounter is not level-appropriate. The Great Die cannot be killed, only knocked over for a while. But
        it is nearly midnight, and the game master has work tomorrow. Run, hide, waste time, and stay alive.
      powers:
        look_up_a_rule:
          name: Look Up a Rule
          text: It is in here somewhere. No, the other book.
          target: monster
          range: 2
          recharge: 99
          effects: [{stun: true}]
      won: A vast voice yawns and says that we will pick this up next week. The group never meets again. You are safe.
    evil:
      brief: >-
        The note says that you get double XP. The game master wants blood before midnight, and you and the Great
        Die are to fetch it.
      goal:
        - label: Make them roll new characters
          kill: [1, 1, 2, 3, 3]
          signs: [Overhead a blank character sheet is slid across the table. There is another under it.]
      powers:
        are_you_sure:
          name: Are You Sure?
          text: Nobody said they were checking the ceiling.
          target: enemy
          recharge: 2
          effects:
            - roll: {using: speed, needs: 4, trap: true, fail: [{damage: {kind: physical, points: 1}}]}
        cocked_die:
          name: That One Was Cocked
          text: It is picked up and thrown again.
          target: own_monster
          recharge: 3
          effects: [{charge: 4}]
      won: There is a sound of tearing paper. The survivors meet some suspiciously similar strangers in a tavern.
    twists:
      - {left: 4, text: A clock strikes eleven. The game master says that there is time for one more fight.}
      - {left: 3, text: Half past. Somebody overhead is looking for their coat.}
    climax:
      text: The game master puts down the notes, cracks ten enormous knuckles, and stops pretending to roll.
      house: [{rouse: true}, {empower: 2}]

  # A runaway train: stall it with one hand, and take up the track with the other.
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
      halt: {name: the scheduled stop, where: upstairs_landing}
      shed: {name: the engine shed, where: far}
      points: {name: the points, where: far, count: [1, 2, 3, 4, 5]}
      terminus: {name: the terminus, where: entrance_hall}
    monsters:
      plot_engine:
        {name: The Plot Engine, text: It stops for nobody's character development., strength: [9, 16], speed: 1, at: shed,
         main: true, abilities: [mindless]}
    heroes:
      brief: >-
        If that engine gets where it is going, you will never make a real decision again. Throw the points, all of
        them, then get into the engine shed and cancel the timetable. Beating the engine stalls it for a turn.
      goal:
        - label: Throw the points
          task: {at: points, using: might, needs: 3}
          signs:
            - "Iron shrieks in {room}, and a length of track now leads to a side quest."
            - "The last points clang over in {room}. Footsteps are heading for the engine shed."
        - label: Cancel the timetable
          task: {at: shed, using: knowledge, needs: 3, times: [1, 2, 4, 6, 8]}
          signs:
            - Every departure board in the house flips to DELAYED.
            - An announcement blames leaves on the storyline.
            - Somewhere outside, a replacement bus is being reversed into the plot.
      won: The plot leaves the rails and ploughs into a field. You spend the next nine sessions opening a bakery.
    evil:
      brief: >-
        There are four hundred pages of prepared story, and they are going to enjoy it. Drive the Plot Engine to
        its scheduled stop, and then to the terminus.
      goal:
        - label: Call at the scheduled stop
          escort: {what: plot_engine, to: halt}
          signs: ['A voice like a wet sock announces that this is {room}, and that the next stop is the end.']
        - {label: Arrive on time, escort: {what: plot_engine, to: terminus}}
      powers:
        full_steam_ahead:
          name: Full Steam
          text: Forty pages of backstory go into the firebox.
          target: own_monster
          recharge: 3
          effects: [{charge: 1}]
        tickets_please:
          name: Tickets, Please
          text: You are in the wrong carriage for this subplot.
          target: enemy
          range: 2
          recharge: 4
          effects:
            - roll: {using: sanity, needs: 4, fail: [{move_to: terminus}]}
      won: The plot arrives. Everyone is given a choice of three replies, all of which are yes.
    climax:
      text: The whistle screams, and the boiler glows like a third act. It will be settled in the next few yards.
      house: [{empower: 2}]

  # An escort: one hero is slowed by a passenger, and the others keep the monsters off.
  hiatus:
    name: The Hiatus
    text: >-
      The colour drains from the far rooms, and then the ink. Somewhere the Artist has lain down on the floor. One
      of you sits down too, and says that it might be nice if nothing happened for a while.
    omens: [retirement_papers, talking_skull]
    rooms: [seance_parlour, wilting_orangery]
    traitor: lowest_sanity
    clock: {rounds: [14, 13, 7], winner: evil}
    sites:
      sofa: {name: the sofa, where: far}
      margin: {name: the margin, where: far, count: 2}
      desk: {name: the drawing desk, where: entrance_hall}
    items:
      weary_artist:
        {name: The Artist, at: sofa, text: Has to be led by the sleeve and keeps apologising., lives: [4, 4, 3], max_moves: 2}
    monsters:
      doubt:
        {name: Creeping Doubt, text: 'Were the early ones funnier?', strength: [6, 8, 8, 8, 8], speed: 3, at: margin,
         count: [1, 2, 4, 5, 7], attacks_with: sanity, mortal: true, lives: 2}
    heroes:
      brief: >-
        Find the Artist, and walk them to the drawing desk in the Entrance Hall before the house fades to white.
        Every fight that their guide loses costs the Artist some nerve. The Doubts cannot get at a guide who has
        a friend in the room, so stay together.
      goal:
        - {label: Walk the Artist to the desk, bring: {what: weary_artist, to: desk}}
      won: You tumble out into a fresh page. It is a filler strip, and you have never been so glad.
    evil:
      brief: >-
        No more fights, no more puns, no more dying for a punchline. Break the Artist's nerve by beating whoever
        leads them, or keep everyone busy until the last line fades. Then you can all have a rest.
      goal:
        - label: Break the Artist's nerve
          destroy: weary_artist
          signs:
            - The Artist wonders aloud about retraining as a plumber. The backgrounds go.
            - The Artist has begun a post that starts "Some news". Your feet are only pencilled in.
            - The Artist is looking up the price of a cottage. You can see through your own hands.
      powers:
        read_the_comments:
          name: Read Out the Comments
          text: This one is from somebody who has been a fan for years, but.
          recharge: 4
          effects: [{summon: doubt}]
        take_five:
          name: Take Five
          text: Wouldn't it be nice to sit down?
          target: enemy
          range: 2
          recharge: 4
          effects:
            - roll: {using: sanity, needs: 3, fail: [{paralyse: true}]}
      won: This comic will return shortly. That notice is nine years old.
    twists:
      - {round: 4, text: The shading has gone from the whole upper floor.}
    climax:
      text: The white closes in until there is nothing left but you, the Doubts and one unfinished panel.
      house: [{summon: doubt}, {rouse: true}]

  # A house that moves: rooms change places every round, with whoever is in them.
  first_draft:
    name: The First Draft
    text: >-
      Something is pulling itself out of the wastepaper basket. It has Roy's sword, Elan's hair and three of
      Belkar's feet. It is what you all were before the rewrite, and it is putting the house back as it was.
    omens: [giant_pencil, blank_character_sheet, bite, spear, ominous_goatee, red_shirt]
    traitor: none
    clock: {rounds: [12, 11, 10, 9, 9, 9], winner: evil}
    sites:
      basket: {name: the wastepaper basket, where: omen_room}
      drawer: {name: the drawer, where: far}
    items:
      red_pen:
        {name: Editor's Red Pen, at: drawer, text: Mightier than the sword and much less kind.,
         bonuses: [{to: defence, d12: 1}]}
    monsters:
      draft:
        name: The First Draft
        text: Its dialogue is all placeholder.
        strength: [19, 18, 18, 18, 18, 18]
        speed: 3
        at: basket
        main: true
        lives: [5, 7, 8, 8, 8, 8]
        abilities: [leader]
        sanity: 4
    heroes:
      brief: >-
        It cannot die while it is still a work in progress. Fetch the Editor's Red Pen, take it to the wastepaper
        basket to mark the thing as cut, and then cut it. The rooms will not keep still: one that has come loose
        moves when the round ends, and takes you with it, which can be quicker than walking.
      goal:
        - label: Mark it as cut
          bring: {what: red_pen, to: basket}
          signs: [A red line strikes through the Draft from top to bottom. For the first time it looks finished.]
        - {label: Cut it, slay: draft}
      won: It crumples with a cry of "insert last words here". You agree never to speak of the hair.
    evil:
      won: The First Draft is published, and you become a curiosity in the bonus material.
    twists:
      - {every: 1, house: [{swap_rooms: 2}]}
      - {left: 7, text: The Draft has found some stamps.}
      - {left: 4, text: A publisher has written back. They love the feet.}
    climax:
      text: The Draft tears out its own ending and writes a bigger one, all in capitals.
      house: [{rouse: true}, {empower: 1}]

  # A siege: one room to keep, and more of them every round.
  fourth_wall:
    name: The Fourth Wall
    text: >-
      One aside too many. With a long splintering noise, the side of the house that nobody ever looks at gives
      way, and enormous faces peer in. They have opinions, and they are making for the Grand Staircase.
    omens: [cracked_screen, next_weeks_strip, ring, prophecy, talking_skull, retirement_papers, brass_ticket]
    traitor: none
    clock: {rounds: 12, winner: evil}
    sites:
      last_panel: {name: the last panel, where: grand_staircase}
      cracks: {name: the cracks, where: far, count: 4}
    monsters:
      reader:
        name: Devoted Reader
        text: It has a theory about you.
        strength: [14, 14, 14, 13, 13, 14]
        speed: 4
        at: cracks
        count: [2, 3, 5, 8, 8, 9]
        every: [2, 1]
        mortal: true
        lives: 2
        abilities: [support]
        sanity: 2
    heroes:
      brief: >-
        The story can still be finished, on the Grand Staircase, if you can keep it to yourselves for long enough.
        Get there, pile up the furniture, and see that every round ends with more of you in the room than Readers.
      goal:
        - label: Keep the story going
          hold: {at: last_panel, rounds: [8, 8, 7, 8]}
          signs:
            - You get a whole scene out without anyone looking at the audience.
            - A subplot is tied off. The wall knits a little.
            - Somebody has a moment of real feeling. There is booing from the landing.
            - The wall is nearly whole, and the Readers know it.
      powers:
        pile_up_scenery:
          name: Pile Up the Scenery
          text: It is only painted on, but they do not know that.
          recharge: 2
          effects: [{barricade: 1}]
        drop_a_spoiler:
          name: Drop a Spoiler
          text: It claps its hands over its ears and sings.
          target: monster
          range: 1
          recharge: 3
          effects: [{stun: true}]
      won: The wall holds. "Well, that wraps up this game," says Elan, and everyone dives on him.
    evil:
      goal:
        - label: Take over the story
          hold: {at: last_panel, rounds: 3}
          signs:
            - The Readers have the staircase, and are rewriting your dialogue. They will not need long.
            - Two of you are suddenly in love, for no reason. One more round of this and it is canon.
      won: The wall comes down. You spend eternity on a panel at a convention, taking more of a comment than a question.
    climax:
      text: Word has got round that this is the finale. They all come at once.
      house: [{summon: reader}, {summon: reader}, {rouse: true}]
