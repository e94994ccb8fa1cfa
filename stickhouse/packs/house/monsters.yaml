# yaml-language-server: $schema=../../../schemas/stick-pack-part.schema.json
monsters:
  goblin_temp: {name: Goblin Temp, attack: 5, defence: 5, copies: 3, text: It is his first day and he was told there would be filing.}
  goblin_with_a_name: {name: Goblin with a Backstory, attack: 7, defence: 6, copies: 3, abilities: [support], text: He would like you to know about his children.}
  middle_manager: {name: Hobgoblin Middle Manager, attack: 6, defence: 6, copies: 3, abilities: [leader], text: He takes the credit for the stack beneath him.}
  kobold_avenger: {name: Yet Another Vengeful Kobold, attack: 7, defence: 5, copies: 3, abilities: [duel], text: Belkar killed his cousin. Statistically.}
  tutorial_rat: {name: Tutorial Rat, attack: 4, defence: 4, copies: 2, loot: 0, text: Somebody wants ten of its tails.}
  closet_skeleton: {name: Skeleton from the Closet, attack: 6, defence: 7, copies: 2, abilities: [mindless], text: It knows what you did and has no way to say.}
  punctual_zombie: {name: Punctual Zombie, attack: 7, defence: 6, copies: 3, abilities: [mindless], text: It set off on Tuesday to be here now.}
  sheet_ghost: {name: Low-Budget Ghost, attack: 6, defence: 6, copies: 3, abilities: [impervious], text: You can see its shoes.}
  bat_swarm: {name: Several Bats, attack: 5, defence: 6, copies: 3, abilities: [flying], loot: 0, text: Too few for the swarm rules and everyone is grateful.}
  ninja_in_plain_sight: {name: Ninja in Plain Sight, attack: 10, defence: 6, copies: 3, text: He has been waving for some time.}
  orc_grammarian: {name: Orc Grammarian, attack: 9, defence: 7, copies: 3, abilities: [bloodlust], text: It is whom he smashes.}
  ogre_on_break: {name: Ogre on His Break, attack: 10, defence: 9, copies: 3, loot: 2, text: He gets fifteen minutes and you are in them.}
  cube: {name: Gelatinous Rhombus, attack: 7, defence: 9, copies: 2, abilities: [mindless, paralyse], loot: 2, text: A cube that has let itself go.}
  ghoul_gourmet: {name: Ghoul Gourmet, attack: 7, defence: 7, copies: 2, abilities: [paralyse], text: He likes his food to keep still.}
  rules_lawyer: {name: Rules Lawyer, attack: 9, defence: 9, copies: 2, range: 1, abilities: [enchanted], text: Your spell has a component you did not declare.}
  goblin_archer: {name: Goblin Who Counts His Arrows, attack: 7, defence: 5, copies: 3, range: 3, text: Nineteen. Eighteen.}
  cultist: {name: Weekend Cultist, attack: 6, defence: 6, copies: 3, range: 1, abilities: [support], text: Mostly in it for the robes.}
  animated_armor: {name: Armor with Nobody in It, attack: 7, defence: 11, copies: 2, abilities: [mindless], text: Still more personality than the last paladin.}
  gargoyle: {name: Indoor Gargoyle, attack: 9, defence: 10, copies: 2, abilities: [flying], text: It has never seen a gutter.}
  imp_auditor: {name: Imp Auditor, attack: 6, defence: 7, copies: 2, range: 1, abilities: [flying, enchanted], loot: 2, text: It wants receipts for all that gold.}
  trademark_horror: {name: Legally Distinct Eye Monster, attack: 11, defence: 10, copies: 2, range: 2, xp: 2, text: Count the stalks. It is a different number.}
  owl_thing: {name: Badgerswan, attack: 10, defence: 7, copies: 3, abilities: [bloodlust], text: A wizard had two animals and an afternoon.}
  troll: {name: Comments Troll, attack: 9, defence: 10, copies: 2, xp: 2, text: It regenerates whenever anyone replies.}
  mimic_door: {name: Mimic Disguised as a Mimic, attack: 10, defence: 7, copies: 2, loot: 2, abilities: [duel], text: Nobody suspects a thing that suspicious.}
  poltergeist: {name: Passive-Aggressive Poltergeist, attack: 7, defence: 7, copies: 2, range: 2, abilities: [impervious], text: It throws notes.}
  vampire_teen: {name: Brooding Vampire, attack: 11, defence: 10, copies: 2, xp: 2, abilities: [enchanted], text: You would not understand.}
  werewolf: {name: Part-Time Werewolf, attack: 11, defence: 9, copies: 2, abilities: [bloodlust], xp: 2, text: Three nights a month and no benefits.}
  mummy: {name: Mummy in Gift Wrap, attack: 9, defence: 9, copies: 2, loot: 2, text: The embalmers ran short in December.}
  spider: {name: Spider of Regulation Size, attack: 7, defence: 6, copies: 3, text: The regulation says nine feet.}
  obsolete_monster: {name: Monster from an Older Edition, attack: 6, defence: 10, copies: 2, text: Its armor class runs the wrong way.}
  palette_swap: {name: Same Goblin but Blue, attack: 9, defence: 9, copies: 3, text: The colour means he is harder.}
  late_butler: {name: The Late Butler, attack: 12, defence: 9, copies: 3, loot: 2, text: He will see you out.}
  jump_scare: {name: Unearned Jump Scare, attack: 13, defence: 6, copies: 3, abilities: [duel], text: It is nothing once you have had a look at it.}
  thing_under_stairs: {name: Thing Under the Stairs, attack: 12, defence: 11, copies: 3, xp: 2, abilities: [bloodlust], text: It has been stepped on for ninety years.}
  wrong_table: {name: Dragon from the Wrong Table, attack: 13, defence: 12, range: 2, xp: 3, loot: 3, abilities: [flying], text: Somebody rolled double zero.}

  # Xykon's deck.
  elite_guard: {deck: lair, name: Elite Guard (Taller Hat), attack: 14, defence: 14, copies: 3, text: He has been trained to look behind him.}
  recycled_minion: {deck: lair, name: Recycled Minion, attack: 13, defence: 13, copies: 3, abilities: [mindless], text: You killed him upstairs. Xykon hates waste.}
  goblin_deacon: {deck: lair, name: Goblin Deacon, attack: 13, defence: 13, copies: 2, range: 2, abilities: [leader], text: He does all the actual work around here.}
  decoy_lich: {deck: lair, name: Decoy Lich, attack: 14, defence: 15, copies: 2, abilities: [enchanted], text: The crown is cardboard.}
  titanium_elemental: {deck: lair, name: Bismuth Elemental, attack: 15, defence: 16, copies: 2, abilities: [mindless], xp: 2, text: There are a lot more than four elements.}
  roach_chorus: {deck: lair, name: Heckling Vermin, attack: 12, defence: 12, copies: 2, abilities: [support], text: They have money on the lich.}
  wight_collar: {deck: lair, name: Wight-Collar Worker, attack: 14, defence: 13, copies: 2, abilities: [paralyse], text: It drains your will with a slide deck.}
  bone_dragon: {deck: lair, name: Flat-Pack Bone Dragon, attack: 16, defence: 15, range: 1, abilities: [flying, mindless], xp: 2, loot: 2, text: There were three ribs left over.}
  unrevealed_thing: {deck: lair, name: Thing Saved for a Later Book, attack: 17, defence: 16, abilities: [duel], xp: 3, loot: 2, text: It would rather have had a snack.}
  xykon:
    deck: lair
    name: Xykon
    attack: 25
    defence: 25
    range: 3
    abilities: [overlord]
    xp: 3
    loot: 3
    text: An undead sorcerer with all the time in the world and no attention span.
