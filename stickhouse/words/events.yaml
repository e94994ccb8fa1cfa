# Each event in full. A key with _one is for a count of one; other endings are chosen in table/event_text.py.
moved: "{who} walks to {place}."
moved_monster: "{who} moves to {place}."
transported: "{who} ends up in {place}."
explored: "{who} opens the {direction} door and finds {place}."
explored_down: "{who} goes down the stairs and finds {place}."
door_opened: The {direction} wall of {place} remembers that it has a door.
elevator_moved: "{who} presses the button (dice {faces}). The doors open on {floor}."
stairs_found: "{who} finds stairs from {place} down to {floor}."
stairs_found_plain: The Basement Stairs burst open in {place}.
drew: "{who} draws {card} ({deck})."
took: "{who} picks up {card}."
nothing_left: There is no {deck} card left for {who}.
said: "{text}"
used: "{who} uses {card} on {target}."
used_plain: "{who} uses {card}."
gave: "{who} gives {card} to {whom}."
declined: "{who} would rather keep {card}."
stole: "{who} takes {card} from {whom}."
hired: "{whom} accepts {card}, and helps {who} for +{amount}."
help_refused: "{who} looks at {card}, and is busy. There will be no help from there this turn."
more_asked: "{who} will help {whom}, but wants {card} as well."
deal_dropped: "{who} will not pay that, and does without {whom}."
lost_card: "{who} loses {card}."
paid: "{who} cashes in {cards}."
learned: "{who} boosts {card}."
learned_plain: "{who} learns a new shtick: {card}."
gained: "{who} gains {xp} XP."
unflipped: "{who} can use {cards} again."
retrained: "{who} now has {high} as the high stat, and starts with {cards}."
trap_sprung: "{card} is trapped! It goes off in {place}, at {caught}."
trap_sprung_plain: "{card} is trapped! It goes off in {place}, at nobody."
unlocked: "{who} opens the lock with {card}."
kept_roll: "{who} keeps a roll of {total} for a later {using}."
rolled: "{who} rolls {using}, needing {needs}: {parts}. Total {total}, {verdict}."
rolled_stairs: "{who} searches for stairs, needing {needs} or less: {parts}. Total {total}, {verdict}."
passed: a success
failed: a failure
monsters_appeared: "A battle in {place}: {monsters}."
monster_played: "{who} plays {monster} against {whom}."
dodged: "{whom} defends against {source}: {parts} = {total}, against {needs}. {verdict}"
unhurt: It is unhurt.
caught: It is caught.
fought: "{who} {verb} {whom}: {ours} = {total}, against {against}. {verdict}"
attack: attacks
defend: defends against
win: A win.
draw: A draw.
loss: A loss.
duel_won: "{who} wins."
because_bloodlust: A draw, which Bloodlust makes a loss.
because_stunned: A draw, since a stunned monster cannot win.
because_out_of_range: A miss, but from too far away to be hit back.
d12: "{sum} on the d12"
dice: "{sum} on the dice ({faces}{extra})"
source_plain: "{source}"
source_boost: "for {count} boosts ({source})"
source_boost_one: boost ({source})
source_help: help ({source})
source_kept: kept from earlier
held_off: A draw or a loss has ended {who}'s fighting for this turn, so they can only glare.
one_way_to_fight: "{who} faces {whom}{traits}.{flavour} Only {shtick} can be used: {win} to win."
one_way_to_fight_best: "{who} faces {whom}{traits}.{flavour} The best shtick is {shtick}: {win} to win."
one_way_to_fight_bare: "{who} faces {whom}{traits}.{flavour} No shtick will help: {win} to win."
from_afar: ", with a shot into {place}"
spared: "{who} and the monsters exchange a professional nod."
slew: "{who} kills {whom}, for {xp} XP. It drops {loot} loot."
slew_plain: "{who} kills {whom}, for {xp} XP."
staggered: "{whom} reels, and must be beaten {left} more times."
staggered_one: "{whom} reels, and must be beaten once more."
stunned: "{whom} is stunned."
stunned_monster: "{whom} is stunned until it has missed a turn."
recovered: "{whom} spends its turn getting up."
banished: "{whom} is written out."
loot_dropped: There is {amount} more loot in {place}.
wounded: "{who} takes {amount} Wounds{cause}, and has {wounds} of 5."
wounded_one: "{who} takes a Wound{cause}, and has {wounds} of 5."
healed: "{who} heals {amount} Wounds, and has {wounds}."
healed_one: "{who} heals a Wound, and has {wounds}."
stat_changed: "{who} gains {count} {stat}{cause}, and has {value}."
stat_changed_down: "{who} loses {count} {stat}{cause}, and has {value}."
paralysed: "{who} is paralysed{cause}, and will miss a turn."
cause_from: from {cause}
cause_to: to {cause}
cause_by: by {cause}
cause_without: without {cause}
a_trap: the trap on {card}
the_haunt: the haunt
cured: "{who} can move again."
missed_turn: "{who} misses the turn."
rested: "{who} rests."
fled: "The damage would take {stat} below its minimum of {minimum}. {who} has had enough, and flees for the Entrance Hall."
fled_wounds: "{who} has had enough, and flees for the Entrance Hall."
died: "The damage takes {stat} below its minimum of {minimum}, and {who} dies in {place}, with two small crosses for eyes."
died_wounds: "{who} dies of them in {place}, with two small crosses for eyes."
haunt_rolled: "{who}'s haunt roll: {total} ({faces}), below the omens drawn ({omens})."
haunt_rolled_plain: "{who}'s haunt roll: {total} ({faces}), not below the omens drawn ({omens}). Nothing yet."
haunt_rolled_last: "{who}'s haunt roll: {total} ({faces}). That was the last omen room, and the house is done waiting."
haunt_heading: "The haunt: {haunt}"
haunt_began: "{traitor} is the traitor. From now on, 5 Wounds or a stat below its minimum is death."
haunt_began_plain: There is no traitor. From now on, 5 Wounds or a stat below its minimum is death.
foe_appeared: "{whom} appears in {place}."
foes_appeared: "{whom} appears {count} times over, in {places}."
item_appeared: "{card} lies in {place}."
items_appeared: "{whom} (x{count}) lies in {places}."
delivered: "{who} brings {card} to {place}."
advanced: "{label}: {done} of {needed}."
advanced_fully: "{label}: done."
sign_of_heroes: The house creaks, and sounds worried. The heroes are getting somewhere.
sign_of_evil: The house settles, and sounds pleased. The other side is getting somewhere.
twist_came: "{text}"
climax_heading: The climax
climax: The house holds its breath. One way or the other, the end is near.
clock_moved: The clock gains {count} rounds, and has {left} left.
clock_moved_one: The clock gains a round, and has {left} left.
clock_moved_down: The clock loses {count} rounds, and has {left} left.
clock_moved_down_one: The clock loses a round, and has {left} left.
empowered: The haunt's monsters gain {count} strength.
empowered_down: The haunt's monsters lose {count} strength.
roused: "{whom} springs up."
rooms_loosened: "{place} and {other} come loose, and will change places when the round ends."
rooms_swapped: "{place} and {other} change places."
barricaded: "{who} barricades {place}, {left} layers deep."
barricaded_one: "{who} barricades {place}."
barricade_hit: "{who} tears at the barricade of {place}, leaving {left}."
barricade_hit_gone: "{who} tears down the barricade of {place}."
item_hurt: "{card} is shaken, and has {left} lives left."
item_hurt_one: "{card} is badly shaken, and has one life left."
item_hurt_gone: "{card} is lost for good."
collapse_began: >-
  Xykon's skull bounces away, complaining. The ceiling, having nothing left to live for, starts to come down, a level
  every other round. Run for the Entrance Hall!
floor_fell: With a sound effect three panels wide, {floor} caves in.
escaped: "{who} reaches the Entrance Hall, number {position} out."
carried_out: "{who} is dug out and carried home, without the loot."
