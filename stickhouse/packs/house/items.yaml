# yaml-language-server: $schema=../../../schemas/stick-pack-part.schema.json
items:
  adrenaline_shot:
    name: Adrenaline Shot
    text: The needle is longer than the halfling.
    rescues: 4
    use: {target: character, in_battle: true, effects: [{boost: true}]}
  armor: {name: Armor, text: It goes on over your other armor. Nobody checks., boosts_type: armor}
  axe: {name: Axe, text: Tied to a hammer it makes a more persuasive hammer., boosts: thors_hammer}
  blood_dagger:
    name: Blood Dagger
    text: It is thirsty, clingy and cruel. Belkar has never felt so understood.
    boosts: twin_daggers_of_doom
    price: {speed: 1}
  candle: {name: Candle, text: Now you can see what is about to happen to you., bonuses: [{to: events, dice: 1}]}
  dog:
    name: Dog
    text: The only member of the party who comes when called.
    tradeable: false
    stats: {might: 1, sanity: 1}
    use: {target: loot, cost: free, effects: [{fetch: 6}]}
  druidic_charm:
    name: Druidic Charm
    text: Makes a monster stop and think about its footprint.
    use: {target: monster, cost: flip, in_battle: true, effects: [{stun: true}]}
  dynamite:
    name: Dynamite
    text: An anachronism with a short fuse.
    use:
      target: next_room
      effects:
        - blast: {strength: 10, abilities: [enchanted, mindless, impervious], dodge: true}
  healing_salve:
    name: Healing Salve
    text: Apply to the affected adventurer.
    use: {target: character, effects: [{restore: [might, speed]}, {heal: 5}]}
  medical_kit: {name: Medical Kit, text: Prayer works better with stitches., boosts: healing}
  rabbits_foot: {name: Rabbit's Foot, text: The rabbit rolled badly., rerolls: true}
  revolver: {name: Revolver, text: Elan thinks it is a pointing device. People do listen., boosts: x_treme_diplomacy}
  skeleton_key:
    {name: Skeleton Key, text: The skeleton will want it back., opens_locks: true, bonuses: [{to: stairs, d12: 2}]}
  smelling_salts:
    name: Smelling Salts
    text: Essence of the inside of a dwarf's boot.
    use: {target: character, effects: [{restore: [knowledge]}, {cure: true}]}
  toy_monkey:
    name: Toy Monkey
    text: It gives good advice and it is keeping score.
    stats: {knowledge: 1, speed: 1}
    each_turn:
      - chance:
          one_in: 6
          then: [{attack: {strength: 6, abilities: [mindless]}}]
  eleven_foot_pole:
    {name: Eleven-Foot Pole, text: For things you would not touch with the usual one., bonuses: [{to: traps, d12: 4}]}
  dog_eared_rulebook:
    {name: Dog-Eared Rulebook, text: The grappling chapter is stained with tears., stats: {knowledge: 1}}
  loaded_dice: {name: Loaded Dice, text: Found behind the game master's screen., bonuses: [{to: trait_rolls, trait: 1}]}
  scroll_of_recap:
    name: Scroll of Recap
    text: Takes you back to where it all began.
    use: {effects: [{move_to: entrance_hall}]}
  very_strong_coffee:
    name: Very Strong Coffee
    text: Eight hours of rest in a cup.
    use: {effects: [{unflip: true}, {moves: 2}]}
  whetstone: {name: Sentimental Whetstone, text: Roy's grandfather never went anywhere without complaining about it., boosts: family_heirloom}
  bottomless_quiver: {name: Uncounted Quiver, text: It stays full as long as nobody tracks ammunition., boosts: arrow_from_nowhere}
  bat_guano: {name: Vintage Bat Guano, text: Ultimate arcane power has its ingredients., boosts: modest_explosion}

omens:
  bite:
    name: Bite
    text: Something has skipped initiative and gone straight to your leg.
    tradeable: false
    effects: [{attack: {might: 4, abilities: [duel]}}]
  ring:
    {name: Ring, text: While you wear it even the furniture takes things personally., pierces: [mindless], attacks_with: sanity}
  spear:
    {name: Spear, text: A quarterstaff that has come to the point., boosts: seldom_used_quarterstaff, weapon_dice: 2}
  blank_character_sheet:
    {name: Blank Character Sheet, text: Someone has been rolling up your replacement., stats: {speed: 1}}
  ominous_goatee: {name: Ominous Goatee, text: It is not attached to anyone yet., stats: {might: 1}}
  next_weeks_strip:
    {name: Next Week's Strip, text: You are not in the last panel., stats: {knowledge: 1}, bonuses: [{to: traps, d12: 2}]}
  brass_ticket: {name: Brass Ticket, text: One way. The destination is given as the plot., bonuses: [{to: stairs, d12: 2}]}
  talking_skull:
    name: Talking Skull
    text: It has notes on your technique.
    stats: {sanity: -1}
    bonuses: [{to: attack, d12: 1}, {to: defence, d12: 1}]
  cracked_screen: {name: Cracked Cardboard Screen, text: There are tables on the other side and you are in them., stats: {sanity: 1}}
  red_shirt: {name: Red Shirt, text: It is your size. It is everyone's size., stats: {speed: 1, might: 1}, bonuses: [{to: defence, d12: -1}]}
  retirement_papers:
    name: Retirement Papers
    text: Only two days to go. You show everyone a picture of your boat.
    use: {cost: flip, effects: [{heal: 1}]}
  giant_pencil:
    name: Stub of a Giant Pencil
    text: The eraser end has been used. You used to have a sister.
    use: {target: monster, in_battle: true, effects: [{banish: true}]}
  prophecy:
    name: Technically True Prophecy
    text: It will make sense one round too late.
    tradeable: false
    effects: [{xp: 2}]
