# What cards do. First the effects, by their keys in a pack.
nothing: nothing
damage: take {amount} of {kind} damage
dice: "{count} dice"
dice_one: a die
points: "{count} points"
points_one: a point
wound: take {count} Wounds
wound_one: take a Wound
heal: heal up to {count} Wounds
heal_one: heal a Wound
mend: heal {count} Wounds or one point fewer of a stat
mend_one: heal a Wound
restore: restore {stats}
paralyse: miss a turn
cure: cure paralysis
xp: gain {count} XP
draw_item: draw an item
draw_loot: draw a loot card
draw_shtick: gain a shtick
lose_loot: lose {count} loot at random
drop_loot: find {count} loot in the room
move_to: go straight to {room}
moves: gain {count} moves
unflip: get back all that is flipped
boost: boost the next shtick used
stay: this card stays in the room
keep_roll_trait: roll four dice to keep for a later trait roll
keep_roll_d12: roll d12+2 to keep for a later d12
stairs: find any stairs that a search here could
monsters: "{count} more monsters join the battle"
monsters_one: one more monster joins the battle
stun: stun it
banish: discard it, unless it is Xykon
fetch: fetch a loot card from up to {count} rooms away, in place of picking one up
attack: it attacks at strength {strength}{abilities}
blast: attack all there at strength {strength}{abilities}
roll: "roll {using}, needing {needs} (pass: {passed}; fail: {failed})"
roll_or_else: "roll {using}, needing {needs} (fail: {failed})"
roll_to_gain: "roll {using}, needing {needs} (pass: {passed})"
chance: one time in {one_in}, {hit} (otherwise {miss})
chance_only: one time in {one_in}, {hit}
choose: choose {branches}
jump: go straight there
jump_enemy: come straight to your room
swap: change places
swap_enemy: change places with you
charge: it moves up to {count} rooms and may attack
charge_one: it moves a room and may attack
barricade: add {count} layers to this room's barricade (each stops a haunt monster once)
barricade_one: add a layer to this room's barricade (it stops a haunt monster once)
summon: bring in one more {monster}
rouse: get every stunned haunt monster up
empower: give the haunt's monsters +{count} strength
empower_down: give the haunt's monsters -{count} strength
clock: add {count} rounds to the clock
clock_one: add a round to the clock
clock_down: take {count} rounds off the clock
clock_down_one: take a round off the clock
swap_rooms: set {count} pairs of rooms moving
swap_rooms_one: set two rooms moving

more_dice: "{dice} dice"
more_dice_one: "{dice} die"
on_every_roll: "{trait} on trait rolls, {d12} on every d12 and {stairs} on the roll for stairs"
on_trait_rolls: "{trait} on trait rolls, and {d12} on any d12 but attack, defence and stairs"
on_events: "{trait} on an event's trait rolls, or {d12} on its d12"
on_traps: "{d12} on a d12 against traps, or {trait} on a trait roll"
on_attack: "{d12} to attack"
on_defence: "{d12} to defence"
on_stairs: "{stairs} on the roll for stairs, where low is good"

range: range {count}
flips: flips when used
at_once: "when drawn: {effects}"
while_held: "{changes} while held"
boosts: boosts {shtick} ({owner})
boosts_at_a_price: boosts {shtick} ({owner}), for {price}
boosts_type: boosts its holder's {type} shtick
pierces: your shticks ignore {abilities}
weapon_dice: +{bonus} to a close attack with a Weapon shtick or none
attacks_with: you may attack with Sanity whatever has that stat
opens_locks: opens locks
rerolls: flip it to reroll one die of a failed roll, never in battle
rescues: use it up to add {bonus} to a failed trait roll
each_turn: "each turn: {effects}"
use_discard: "use once{target}{when}: {effects}"
use_flip: "flip to use{target}{when}: {effects}"
use_free: "use once a turn{target}{when}: {effects}"
in_battle: ", even in battle"
target_self: ""
target_character: "on anyone in the room"
target_monster: "on a monster in the room"
target_next_room: "on an adjacent room"
target_loot: ""
target_enemy: "on an enemy"
target_haunt_monster: "on a monster"
target_own_monster: "on one of your monsters"
target_goal: "on a room of your goal"
within: within {count} rooms
within_one: within a room
same_room: in your room
power: "{often}{target}: {effects}"
recharge: every {count} rounds
recharge_one: every round
once_a_game: once a game
enemy_must: they must {effects}
lives: has {count} lives, and loses one when its holder loses a fight to the other side
lives_one: has one life, and loses it if its holder loses a fight to the other side
max_moves: its holder has at most {count} moves
untradeable: It cannot be traded.
faces: "Drooled over by {faces}."
nobody: nobody
worth_item: It can be traded, and is one face for anyone.
worth_omen: It can be traded, and is one face for anyone.
worth_quest: It can be handed over, but buys no help or shtick.
trap: "Trapped, for its finder: {effects}."
room_trap: "Trapped, for all in the room: {effects}."
ranged_trap: "Trapped, for all in sight within {count} rooms: {effects}."

icon: Its finder draws an {icon} card, and stops.
finder: "Its finder must {effects}."
here: "In this room: {bonus}."
crossing: Crossing it takes a {using} roll of {needs}.
elevator: Once a turn, it can be ridden to another floor.
safe: No battle starts here.
monster: attack {attack}, defence {defence}
foe: strength {strength}, Speed {speed}
foe_stat: ", attacks with {stat}"
