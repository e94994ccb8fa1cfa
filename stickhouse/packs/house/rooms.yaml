# yaml-language-server: $schema=../../../schemas/stick-pack-part.schema.json
rooms:
  # In play from the start.
  entrance_hall: {name: Entrance Hall, safe: true, text: "The front door has locked itself, as front doors must. The carpet is oddly good for wounds."}
  foyer: {name: Foyer, text: A second room for arriving in. One stretch of panelling sounds hollow.}
  grand_staircase: {name: Grand Staircase, text: Built for sweeping down in a gown or tumbling down in armor.}
  upstairs_landing: {name: Upstairs Landing, safe: true, text: Four doors and a portrait that is pretending not to look.}
  basement_landing: {name: Basement Landing, safe: true, text: It is called a landing because of how most people arrive.}

  # Rooms with rules of their own.
  basement_stairs: {name: Basement Stairs, floors: [basement], doors: corner, text: They lead up to the Foyer and deny having been hidden.}
  collapsed_room:
    name: Collapsed Room
    floors: [ground, upper]
    text: The floor is more of a suggestion.
    effects:
      - roll:
          using: speed
          needs: 5
          trap: true
          fail: [{move_to: basement_landing}, {damage: {kind: physical, dice: 1}}]
  catacombs:
    name: Catacombs
    floors: [basement]
    icon: omen
    crossing: {using: sanity, needs: 6}
    text: The far door is ten feet away, past four hundred previous adventurers filed by class.
  mystic_elevator:
    {name: Mystic Elevator, floors: [ground, upper, basement], elevator: true, safe: true,
     text: It has one button. The music is a bard's fault.}

  # Omens.
  foreshadowing_gallery: {name: Foreshadowing Gallery, floors: [upper], doors: straight, icon: omen, text: Every painting is of you. You do not look well in the later ones.}
  seance_parlour: {name: Seance Parlour, floors: [ground], doors: tee, icon: omen, text: The spirits are busy. Your call is important to them.}
  taxidermy_den: {name: Taxidermy Den, floors: [ground, upper], doors: corner, icon: omen, text: Each plaque gives a name and a challenge rating.}
  wilting_orangery: {name: Wilting Orangery, floors: [ground], doors: corner, icon: omen, text: The trees are dead. Any dwarf present checks twice.}
  organ_loft: {name: Organ Loft, floors: [upper], doors: corner, icon: omen, text: Both kinds.}
  dolls_parliament: {name: Dolls' Parliament, floors: [upper], doors: tee, icon: omen, text: A motion has just been carried. It was about you.}
  stopped_clock_room: {name: Stopped Clock Room, floors: [upper, basement], doors: tee, icon: omen, text: Sixty clocks agree that it is six seconds per round.}
  widows_walk: {name: Widow's Walk, floors: [upper], doors: straight, icon: omen, text: Lightning flashes whenever anyone finishes a sentence.}
  banquet_of_dust: {name: Banquet of Dust, floors: [ground], doors: tee, icon: omen, text: The place cards have your names on them. So does the menu.}
  summoning_closet: {name: Summoning Closet, floors: [basement], doors: dead_end, icon: omen, text: The circle had to be drawn as an oval to fit.}
  family_ossuary: {name: Family Ossuary, floors: [basement], doors: corner, icon: omen, text: A close family. Stacked.}
  boiler_shrine: {name: Boiler Shrine, floors: [basement], doors: tee, icon: omen, text: Someone has been leaving it offerings and it has been taking them.}

  # Items.
  lost_property: {name: Lost Property, floors: [ground, basement], doors: corner, icon: item, text: Left by earlier parties. Some of it still has a hand in it.}
  chekhovs_study: {name: Chekhov's Study, floors: [ground, upper], doors: corner, icon: item, text: Something hangs over the mantelpiece and will be needed by act three.}
  box_room: {name: Box Room, floors: [upper, basement], doors: straight, icon: item, text: Forty crates. By long custom one of them has something in it.}
  gift_shop: {name: Gift Shop, floors: [ground], doors: straight, icon: item, text: You were meant to exit through here.}
  butlers_armory: {name: Butler's Armory, floors: [ground, upper, basement], doors: tee, icon: item, text: He was always going to have done it.}
  heirloom_overflow: {name: Heirloom Overflow, floors: [upper], doors: tee, icon: item, text: Eleven swords of destiny and an umbrella.}
  cursed_wine_cellar: {name: Cursed Wine Cellar, floors: [basement], doors: tee, icon: item, text: An amusing little red. It has been laughing for years.}
  strongroom:
    name: Strongroom
    floors: [upper, basement]
    doors: dead_end
    icon: item
    text: The safe is rated for characters two levels above you.
    effects:
      - roll: {using: knowledge, needs: 5, lock: true, pass: [{drop_loot: 2}]}

  # Events.
  exposition_library: {name: Exposition Library, floors: [ground, upper], doors: tee, icon: event, text: Every book falls open at the relevant page., bonuses: [{to: events, trait: 1}]}
  spare_spare_bedroom: {name: Spare Spare Bedroom, floors: [upper], doors: corner, icon: event, text: The monster under the bed has sublet to another monster.}
  scullery_of_woe: {name: Scullery of Woe, floors: [ground, basement], doors: tee, icon: event, text: Nobody has washed up since the curse.}
  unbalanced_ballroom: {name: Unbalanced Ballroom, floors: [ground], icon: event, text: The floor favours whoever moves first., bonuses: [{to: attack, d12: 1}]}
  mirror_maze: {name: Very Small Mirror Maze, floors: [upper, basement], doors: straight, icon: event, text: One mirror. People still manage.}
  root_cellar: {name: Square Root Cellar, floors: [basement], doors: tee, icon: event, text: It is smaller on the inside.}
  flooded_laundry: {name: Flooded Laundry, floors: [basement], icon: event, text: This is where the ghosts get their sheets.}
  bathroom: {name: The Only Bathroom, floors: [ground, upper], doors: dead_end, icon: event, text: The first ever found on an adventure map.}
  attic_of_cut_scenes: {name: Attic of Cut Scenes, floors: [upper], doors: tee, icon: event, text: Your best line is up here under a sheet.}
  ominous_nursery: {name: Ominous Nursery, floors: [upper], doors: tee, icon: event, text: The rocking horse stops when you look and sighs when you leave.}
  billiard_alibi: {name: Billiard Room with Alibi, floors: [ground], doors: tee, icon: event, text: Everyone was in here at the time.}
  spare_oubliette: {name: Guest Oubliette, floors: [basement], doors: tee, icon: event, text: There is a mint on the shackles.}

  # Hazards.
  express_dumbwaiter:
    name: Express Dumbwaiter
    floors: [ground]
    doors: tee
    text: It is going down, and it does not take no for an answer.
    effects: [{move_to: basement_landing}, {wound: 1}]
  pendulum_passage:
    name: Pendulum Passage
    floors: [upper, basement]
    text: The blades keep excellent time.
    effects:
      - roll: {using: d12, needs: 7, trap: true, fail: [{wound: 2}]}
  whispering_wainscot:
    name: Whispering Wainscot
    floors: [ground, upper]
    text: It has been going through your backstory and has found some holes.
    effects:
      - roll: {using: sanity, needs: 3, fail: [{damage: {kind: mental, dice: 2}}]}

  # Plain.
  second_best_landing: {name: Second-Best Corridor, floors: [upper], text: It is the same drawing as the best one but flipped.}
  pipe_labyrinth: {name: Unexplained Pipes, floors: [basement], text: One of them is labelled FORESHADOWING and is warm.}
  filler_corridor: {name: Filler Corridor, floors: [ground, upper, basement], text: The artist had a deadline.}
  ten_foot_room: {name: Ten-by-Ten Room, floors: [ground, upper, basement], text: A classic. You feel there should be a chest.}
  coal_hole: {name: Coal Hole, floors: [basement], doors: tee, text: Drawn entirely in black. Very economical., bonuses: [{to: defence, d12: 1}]}

  # The dungeon: six rooms to a level.
  goblin_break_room: {name: Goblin Break Room, floors: [dungeon], doors: tee, text: It has been 0 days since the last adventurer.}
  wandering_monster_depot: {name: Wandering Monster Depot, floors: [dungeon], text: Departures every ten minutes on a roll of one.}
  trap_showroom: {name: Trap Showroom, floors: [dungeon], doors: straight, icon: event, text: Please do touch the exhibits.}
  obligatory_lava: {name: Obligatory Lava, floors: [dungeon], doors: straight, text: Perfectly cool until you touch it. No handrail.}
  riddle_door: {name: Retired Riddle Door, floors: [dungeon], doors: tee, text: The answer is on a note stuck to the frame.}
  graph_paper_gallery: {name: Graph Paper Gallery, floors: [dungeon], text: The faint blue lines go right across the floor., bonuses: [{to: stairs, d12: 2}]}
  ecology_exhibit: {name: Dungeon Ecology Exhibit, floors: [dungeon], doors: corner, text: It explains what everything down here eats. It is you.}
  quartermasters_cave: {name: Quartermaster's Cave, floors: [dungeon], doors: corner, icon: item, text: Magic gear is kept here so that the guards cannot use it.}
  pointless_chasm: {name: Pointless Chasm, floors: [dungeon], doors: straight, text: The rope bridge is fraying at the agreed rate.}
  minion_creche: {name: Minion Orientation, floors: [dungeon], doors: tee, text: Today's topic is attacking one at a time.}
  rune_storage: {name: Surplus Rune Storage, floors: [dungeon], doors: tee, text: Do not read the labels aloud. Do not read them quietly either.}
  mushroom_level: {name: The Mushroom Bit, floors: [dungeon], text: Every dungeon has one and nobody knows who orders it.}
  empty_prison: {name: Unguarded Cells, floors: [dungeon], doors: corner, text: The keys hang just within reach of a determined belt.}
  fountain_of_maybe:
    name: Fountain of Maybe
    floors: [dungeon]
    doors: tee
    text: Somebody always drinks from it. Today it is you.
    effects:
      - chance: {one_in: 2, then: [{heal: 2}], otherwise: [{damage: {kind: mental, points: 1}}]}
  statue_hall: {name: Hall of Obvious Statues, floors: [dungeon], text: One of them is holding its breath.}
  torch_office: {name: Torch Lighting Office, floors: [dungeon], doors: tee, text: So that is who does it.}
  previous_party: {name: The Previous Party's Camp, floors: [dungeon], doors: corner, text: Their diary ends in a long scribble., effects: [{drop_loot: 1}]}
  load_bearing_pillar: {name: Load-Bearing Plot Point, floors: [dungeon], text: A sign says that the ceiling is tied to the villain's hit points.}

  # The lair: three of these, and then the last.
  evil_reception: {name: Evil Reception, floors: [lair], doors: tee, text: Do you have an appointment or a blood oath?}
  monologue_studio: {name: Monologue Studio, floors: [lair], doors: straight, text: Excellent acoustics. A skull-shaped dent in the lectern.}
  zombie_workshop: {name: Zombie Workshop, floors: [lair], doors: tee, text: Staff are reminded that death is not grounds for leave.}
  suspicious_supplies: {name: Suspiciously Generous Alcove, floors: [lair], doors: corner, text: Free bandages. There must be a boss next., effects: [{heal: 1}]}
  throne_room: {name: Xykon's Throne Room, floors: [lair], doors: dead_end, text: A skeleton in a crown looks up and tries to remember who you are.}
