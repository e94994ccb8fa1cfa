# yaml-language-server: $schema=../../../schemas/stick-pack-part.schema.json
characters:
  roy:
    name: Roy
    text: A fighter with a degree, a plan, and five colleagues who have not read it.
    high: might
    basics: [family_heirloom, sensible_plate, withering_sarcasm, thrown_furniture]
  haley:
    name: Haley
    text: A rogue who fights from the next room and is first at the treasure all the same.
    high: speed
    basics: [arrow_from_nowhere, convenient_shadow, barefaced_lie, boot_knife]
  durkon:
    name: Durkon
    text: A dwarf cleric. Somebody has to keep the others alive, and he does his duty.
    high: might
    basics: [thors_hammer, healing, ancestral_mail, small_thunder]
  elan:
    name: Elan
    text: A bard who knows exactly what kind of story this is, and nothing else.
    high: sanity
    basics: [x_treme_diplomacy, fashionable_chain_shirt, pointy_end, running_commentary]
  belkar:
    name: Belkar
    text: A halfling ranger, in the sense that he will stab things at any range he can walk to.
    high: might
    basics: [twin_daggers_of_doom, below_eye_level, airborne_cutlery, unprintable_taunt]
  vaarsuvius:
    name: Vaarsuvius
    text: An elf wizard who can end any fight in one word and prefers to use four hundred.
    high: knowledge
    basics: [modest_explosion, seldom_used_quarterstaff, prepared_contingency, exhaustive_preamble]

shticks:
  family_heirloom:
    {owner: roy, name: Family Heirloom, type: weapon, attack: 4, defence: 3, copies: 4,
     text: Five feet of steel and three generations of guilt.}
  sensible_plate:
    {owner: roy, name: Sensible Plate, type: armor, defence: 4, copies: 3, text: It covers the vital organs. Radical.}
  withering_sarcasm:
    {owner: roy, name: Withering Sarcasm, type: verbal, attack: 2, defence: 1, range: 1, copies: 3,
     text: "Oh, good. An ambush. How fresh."}
  thrown_furniture:
    {owner: roy, name: Thrown Furniture, type: weapon, attack: 2, defence: 1, range: 1, copies: 2,
     text: The house is fully stocked with ammunition.}
  feat_he_forgot:
    {owner: roy, name: The Feat He Forgot He Had, type: weapon, attack: 7, defence: 5, flips: true, copies: 2,
     text: It was on the back of the character sheet.}
  actual_tactics:
    {owner: roy, name: Actual Tactics, bonuses: [{to: attack, d12: 1}], text: Nobody expects the fighter to have done the reading.}
  fatherly_heckling:
    {owner: roy, name: Fatherly Heckling, type: magic, attack: 2, defence: 2, range: 1, copies: 2,
     text: A dead wizard turns up to say how he would have done it.}
  gritted_teeth:
    {owner: roy, name: Gritted Teeth, use: {effects: [{heal: 1}]}, text: He has had worse. He has had staff meetings.}

  arrow_from_nowhere:
    {owner: haley, name: Arrow from Nowhere, type: weapon, attack: 3, defence: 3, range: 2, copies: 4,
     text: "Strictly speaking, from just outside the panel."}
  convenient_shadow:
    {owner: haley, name: Convenient Shadow, type: hide, defence: 3, copies: 4, text: In an art style with no shading.}
  barefaced_lie:
    {owner: haley, name: Barefaced Lie, type: verbal, attack: 2, defence: 2, range: 1, copies: 2,
     text: You already lost this fight. You were there. Remember?}
  boot_knife:
    {owner: haley, name: Boot Knife, type: weapon, attack: 4, defence: 3, copies: 3, text: The boots were chosen to match.}
  fistful_of_dice:
    {owner: haley, name: Fistful of Extra Dice, type: weapon, attack: 8, range: 1, flips: true, copies: 2,
     text: You looked away. That was the whole requirement.}
  professional_suspicion:
    {owner: haley, name: Professional Suspicion, opens_locks: true, bonuses: [{to: traps, d12: 4}],
     text: She checks her own pockets for traps.}
  borrowed_wand:
    {owner: haley, name: Borrowed Wand, type: magic, attack: 3, defence: 3, range: 2, copies: 2, text: Shake well and bluff.}
  finders_fee:
    {owner: haley, name: Finder's Fee, use: {effects: [{drop_loot: 1}]}, text: It was in the contract. It is now.}

  thors_hammer:
    {owner: durkon, name: Thor's Hammer, type: weapon, attack: 4, defence: 3, copies: 4, text: A sermon with one point.}
  healing:
    {owner: durkon, name: Healing, copies: 3, use: {target: character, effects: [{mend: 1}]}, text: Thanks are optional and rare.}
  ancestral_mail:
    {owner: durkon, name: Ancestral Mail, type: armor, defence: 5, copies: 3, text: It can be heard from two floors away.}
  small_thunder:
    {owner: durkon, name: Small Thunder, type: magic, attack: 3, defence: 2, range: 2, copies: 3,
     text: Scattered smiting with a chance of hail.}
  impenetrable_accent:
    {owner: durkon, name: Impenetrable Accent, type: verbal, attack: 2, defence: 2, range: 1, copies: 2,
     text: They stop to sound it out.}
  suddenly_enormous:
    {owner: durkon, name: Suddenly Enormous, type: magic, attack: 7, defence: 6, flips: true, copies: 2,
     text: The ceiling files a complaint.}
  nose_for_stonework:
    {owner: durkon, name: Nose for Stonework, bonuses: [{to: stairs, d12: 3}], text: That wall is lying.}
  dour_endurance:
    {owner: durkon, name: Dour Endurance, bonuses: [{to: defence, d12: 1}], text: Being miserable is a kind of armor.}

  x_treme_diplomacy:
    {owner: elan, name: X-Treme Diplomacy, type: verbal, attack: 4, defence: 3, range: 1, copies: 4,
     text: He is going to be your friend until you give in.}
  fashionable_chain_shirt:
    {owner: elan, name: Fashionable Chain Shirt, type: armor, defence: 3, copies: 3, text: Worn on most days.}
  pointy_end:
    {owner: elan, name: The Pointy End, type: weapon, attack: 4, defence: 3, copies: 3, text: Roy has put a label on it.}
  running_commentary:
    {owner: elan, name: Running Commentary, use: {target: character, in_battle: true, effects: [{boost: true}]},
     text: "He sings what you are doing while you do it. Somehow, it helps."}
  nick_of_time:
    {owner: elan, name: The Nick of Time, type: hide, defence: 8, flips: true, copies: 2, text: He waited outside until it was close.}
  unconvincing_illusion:
    {owner: elan, name: Unconvincing Illusion, type: magic, attack: 3, defence: 3, range: 2, copies: 2,
     text: They cannot look away from how wrong the legs are.}
  genre_sense:
    {owner: elan, name: Genre Sense, bonuses: [{to: events, dice: 1}, {to: stairs, d12: 1}], text: It is always the bookcase.}
  dramatic_entrance:
    {owner: elan, name: Dramatic Entrance, type: weapon, attack: 7, flips: true, copies: 2, text: He brought his own chandelier.}

  twin_daggers_of_doom:
    {owner: belkar, name: Twin Daggers of Doom, type: weapon, attack: 4, defence: 4, copies: 4, text: One for each kidney.}
  below_eye_level:
    {owner: belkar, name: Below Eye Level, type: hide, defence: 3, copies: 3, text: Mention it and find out.}
  unprintable_taunt:
    {owner: belkar, name: Unprintable Taunt, type: verbal, attack: 2, defence: 2, range: 1, copies: 3,
     text: It is mostly punctuation.}
  airborne_cutlery:
    {owner: belkar, name: Airborne Cutlery, type: weapon, attack: 3, defence: 1, range: 2, copies: 2, text: He will want those back.}
  unprovoked_violence:
    {owner: belkar, name: Unprovoked Violence, type: weapon, attack: 8, flips: true, copies: 2, text: You were standing there.}
  counts_as_xp:
    {owner: belkar, name: Everything Is XP, bonuses: [{to: attack, d12: 1}], text: A complete moral philosophy.}
  alarming_cookery:
    {owner: belkar, name: Alarming Cookery, use: {target: character, effects: [{heal: 1}]}, text: Delicious. Do not count the kobolds.}
  thrown_cat:
    {owner: belkar, name: Animal Companion (Thrown), type: hide, attack: 3, defence: 3, range: 1, copies: 2,
     text: The cat was consulted and is in favour.}

  modest_explosion:
    {owner: vaarsuvius, name: Modest Explosion, type: magic, attack: 4, defence: 3, range: 2, copies: 4,
     text: A proportionate reply to being interrupted.}
  seldom_used_quarterstaff:
    {owner: vaarsuvius, name: Seldom-Used Quarterstaff, type: weapon, attack: 1, defence: 1, copies: 2,
     text: The price tag is still on it.}
  prepared_contingency:
    {owner: vaarsuvius, name: Prepared Contingency, type: magic, attack: 5, defence: 6, range: 1, flips: true, copies: 2,
     text: This exact idiocy was foreseen at breakfast.}
  exhaustive_preamble:
    {owner: vaarsuvius, name: Exhaustive Preamble, type: verbal, attack: 2, defence: 2, range: 1, copies: 3,
     text: The speech balloon alone does crushing damage.}
  immodest_explosion:
    {owner: vaarsuvius, name: Immodest Explosion, type: magic, attack: 8, range: 3, flips: true, copies: 2,
     text: The laws of physics are asked to wait outside.}
  dignified_absence:
    {owner: vaarsuvius, name: Dignified Absence, type: hide, defence: 3, copies: 2, text: Invisible and still audible.}
  remembered_familiar:
    {owner: vaarsuvius, name: Remembered Familiar, use: {target: loot, cost: free, effects: [{fetch: 3}]},
     text: The bird has been there all along and would like that noted.}
  read_the_errata:
    {owner: vaarsuvius, name: Has Read the Errata, pierces: [enchanted], text: Your immunity was withdrawn in the second printing.}
