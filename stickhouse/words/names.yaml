might: Might
speed: Speed
knowledge: Knowledge
sanity: Sanity
d12: d12
trait: trait roll
wounds: Wounds
none: no shtick
weapon: Weapon
magic: Magic
verbal: Verbal
armor: Armor
hide: Hide
enchanted: Enchanted
mindless: Mindless
impervious: Impervious
flying: Flying
duel: Duel
bloodlust: Bloodlust
support: Support
leader: Leader
paralyse: Paralyse
overlord: Xykon's powers
ground: the ground floor
upper: the upstairs floor
basement: the basement
level_4: dungeon level 4
level_5: dungeon level 5
level_6: dungeon level 6
lair: Xykon's lair
quest: haunt item
far_side: "{room} (far side)"
power: power
defence: defence
nth_2: the second {name}
nth_3: the third {name}
nth_later: yet another {name}
