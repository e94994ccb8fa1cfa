# For `rule WORD`. Each key lists the words that find it, its title first.
modes, mode, start, S1: >-
  There are two ways to play, and everyone starts in the Entrance Hall. In the Haunt, omens bring on a haunt with
  its own ways to win. In the Dungeon, you go down under the basement to beat Xykon.
turn, turns, moves, movement, move, go, end, use, S29: >-
  Move up to your Speed in rooms, use cards and fight, in any order. Leaving a room costs one more move for each haunt
  monster that is not stunned and each enemy character in it, but one room can always be moved. Other monsters never slow you. The turn ends
  when you type end, or when nothing is left that is worth doing.
exploring, explore, doors, icons, tiles, cross, S17: >-
  An unexplored door leads to the next tile allowed on that floor. If it has an icon, you draw that card and stop
  moving. Then a battle starts, wherever the card has left you. Type cross to try for the far side of the Catacombs.
battle size, empty rooms, S15, S16: >-
  Exploring a room starts a battle, and so does ending a turn in one with no monster or other character, unless you
  rested or fought what was in it. Its size is the floor's, +1 for an item or event icon and +2 for an omen. It is 0 in the
  Entrance Hall, both Landings and the Mystic Elevator. In the Haunt the floor's size is 1, and 2 after the reveal.
  In the Dungeon it is 1 on the ground floor, 2 upstairs, 3 in the basement, and a dungeon level's number, the lair counting as the next.
battle, battles, fight, fighting, combat, attack, defend, defence, stack, monsters, draw: >-
  Monsters are fought from the top of their stack. One just met attacks you; against one already there you choose.
  Roll d12 + shtick + modifiers, against its attack if you defend and its defence if you attack. Above wins, and
  goes on to the next monster. Equal draws. Below loses and is a Wound. A draw or a loss ends your fighting for the turn.
range, ranged, sight, line of sight, S27: >-
  A shtick with a range can attack that many rooms along a straight run of doors. A ranged attack that loses costs
  nothing, unless the target has the range too. Ranged traps need the same line of sight.
shticks, shtick, boost, boosts, flip, flips, flipped, xp, experience, buy, spend, level: >-
  Every 3 XP buy the top card of your deck of shticks, and so does loot that shows your face 4 times. A second copy is
  a boost, which adds 2, or 1 Wound to Healing. A shtick that flips comes back when you rest. Type buy to pay with
  your least useful cards, or spend to pick them.
stats, stat, might, speed, knowledge, sanity, high, without, modifier, S5, S6: >-
  Stats start at 3 and run from 1 to 6, but your high stat starts at 4 and runs from 2 to 8. A stat gives -1 at 1 or
  2, +1 at 5 or 6 and +2 at 7 or 8 to its shticks: Might to Weapon, Speed to Armor and Hide, Knowledge to Magic and
  Sanity to Verbal. Before you first act, high STAT changes your high stat and without SHTICK your basic shticks.
trait rolls, trait, dice, roll, rolls, conversion, bonus, bonuses, S11, S12, S18: >-
  A trait roll throws as many dice as the stat, 8 at most, each showing 0, 1 or 2. Bonuses double going to a d12 and
  halve, toward zero, going to a trait roll. What affects all trait rolls affects every d12 but attack, defence,
  stairs and pure chance. An attack of Might N is a monster of strength 2N.
damage, physical, mental, S7: >-
  Damage is apart from Wounds. You split physical damage between Might and Speed, and mental damage between
  Knowledge and Sanity.
wounds, wound, death, dying, fleeing, flee, S21: >-
  5 Wounds, or a stat below its minimum, kills you once the haunt has begun. Before that, and in the Dungeon, you flee
  to the Entrance Hall at Speed 3 or better, meeting nothing on the way.
recovery, heal, healing, hall, entrance hall, S8, S10, S13: >-
  Ending a turn in the Entrance Hall heals all your Wounds; with none, and no living Durkon among the players, it heals
  one stat point. Durkon's Healing heals one point fewer of a stat than it would Wounds. No healing lifts a stat over
  its start plus the bonuses of cards that you hold.
resting, rest, S9: >-
  Resting takes the turn, in a room without monsters. It heals one Wound or one stat point, returns all that is
  flipped, lets you pick up two loot cards, and starts no battle. Nothing but picking up loot goes before or after it.
loot, drool, drool factor, faces, take, traps, trap, items, S23: >-
  Dead monsters drop loot face down. You can pick up one card a turn, not from under monsters, and a trapped one goes
  off then. The faces on a card say who drools over it. Items and tradeable omens are one face for anyone.
help, hire, assist, deal, fee, offer: >-
  Before a battle roll, offer a card to a friend or NPC on your floor who drools over it, for +2 a face on that roll.
  An NPC always takes it. A player may refuse, or ask for one more card, which adds nothing to the roll. A friend keeps
  the fee, and can never hand it back. Nobody can help against Duel.
trading, trade, give, ask, S24: >-
  Friends in one room can give each other cards, and ask for them. No card can be traded, or spent, in a turn in which
  it was used, picked up, taken or received, though another copy of it can. A haunt's own item cannot buy help.
npcs, npc, S25, S26: >-
  Characters that nobody plays are NPCs, who help for loot on their floor. In the Dungeon they are on the lowest level
  with a player, in the order ground, upstairs, basement, dungeon. In the Haunt each takes its favourite floor that
  has a player. Type party to see where they are.
stairs, search, searching, S14, S28: >-
  A search takes the whole turn, and finds stairs on a d12 at or under the number of rooms on that level. From the Foyer or
  the basement it finds the Basement Stairs. After that, in the Dungeon, it finds the way down from the basement and
  from each level. It cannot be made beyond the Catacombs.
elevator, ride, mystic elevator: >-
  Once a turn, two dice move the Mystic Elevator: 0 is the basement and a die of physical damage, 1 the basement,
  2 the ground floor, 3 upstairs, and 4 any floor that you choose.
haunt, haunts, omen, omens, haunt roll, work, task, S3, S4: >-
  After each omen, six dice are thrown, and a total below the number of omens drawn reveals the haunt. The last omen
  room always does. The omen and its room choose the haunt, and each side is told only its own half. Heroes move, then
  the traitor, then the monsters. Type work to try a task of your goal, once a turn.
haunt monsters, stun, stunned, S19, S22: >-
  A haunt monster rolls its Speed to move, and attacks once a turn. Losing to one costs physical damage of half the
  margin, rounded up. Beating one stuns it, so that it misses a turn, unless the haunt lets it be killed, for 1 XP.
  A stunned monster cannot win: its win is a draw.
powers, power, recharge: >-
  A haunt may give a side powers, which goal lists. Each character can use one a turn, with use and its name, and must
  then wait some rounds for that one. The other side learns of a power when it is used.
signs, sign, twist, twists, climax: >-
  Each side's goal is secret, but its progress leaves signs that everyone notices; goal repeats the latest. The climax
  comes once, when a side is one step from winning or the clock is nearly out.
barricade, barricades, siege, hold: >-
  A haunt monster that would enter a barricaded room stops outside, and tears down one layer. A side holds a room when
  a round ends with more of its characters and awake monsters there than the other side has.
traitor, S20: >-
  The traitor fights a room's whole stack from the top, or none of it. If none, it may take one loot card from under
  them, as its only one that turn. It moves the haunt's monsters, even when dead.
pvp, player against player, steal: >-
  Characters fight by opposed rolls of d12 + shtick, once a turn for each target. The winner deals a Wound or, in the
  same room, takes a card.
dungeon, lair, ritual, clock, S2: >-
  The dungeon starts at level four, under the basement, with six rooms to a level. Under the last is a lair of four
  rooms, the last of them Xykon's. Kill him before the clock runs out and his ritual is complete.
collapse, escape, ranking, score: >-
  Xykon's death wins the game and starts the collapse, which takes a level every other round from the bottom. Those
  caught lose their loot. The ranking gives a point for each shtick and each of your faces on your loot, 3 for the
  killing blow, and 3, 2 and 1 for the first out.
named cards, S30: >-
  The house rules change twenty cards, such as Armor, Dog, Dynamite, Ring and Spear. Type rule and a card's name.
enchanted: Enchanted is immune to Magic shticks.
mindless: Mindless is immune to Verbal shticks.
impervious: Impervious is immune to Weapon shticks.
flying: Flying is immune to shticks of range 0.
duel: Duel allows no help.
bloodlust: Bloodlust wins draws.
support: Support is +2 if any monster is under it.
leader: Leader is +1 for each monster under it.
paralyse, paralysis, paralyze, paralysed: Paralyse makes the loser miss a turn.
xykon's powers, overlord: With Xykon's powers, it strikes every character in its room, and must be beaten twice.
