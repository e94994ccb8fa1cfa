# What a bot did, to follow its name. An event with no line here is left out.
moved: walks to {place}
moved_monster: moves to {place}
moved_together: "{who} move to {place}."
recovered_together: "{who} get up."
transported: ends up in {place}
explored: finds {place}
elevator_moved: rides to {floor}
drew: draws {card}
drew_loot: loots {card}
took: picks up {card}
used: uses {card}
gave: gives {card} to {whom}
stole: takes {card} from {whom}
hired: hires {helpers}
gets: "{who} gets {cards}"
help_refused: refuses to help {whom}
more_asked: holds out for {card}
haunt_rolled: makes the haunt roll ({total} against {omens}, not yet)
barricaded: barricades {place}
barricade_hit: tears at the barricade of {place}
barricade_hit_gone: tears down the barricade of {place}
then: "{who} then {phrases}."
learned: boosts {card}
learned_plain: learns {card}
searched: searches for stairs
stairs_found: finds the Basement Stairs
worked: works at the task
schemed: is up to something
spared: lets the monsters be
slew: kills {count} monsters
slew_one: kills {whom}
where: in {place}
some_there: "({count} of them in {place})"
win: fights off {whom}
draw: ties with {whom}
loss: loses to {whom}
miss: misses a shot at {whom}
staggered: lands a blow on {whom}
stunned: stuns {whom}
recovered: gets up
banished: gets rid of {whom}
wounded: takes {count} Wounds{cause} ({wounds}/5)
wounded_one: takes a Wound{cause} ({wounds}/5)
healed: heals
stat_changed: gains {stats}{cause}
stat_changed_down: loses {stats}{cause}
paralysed: is paralysed{cause}
missed_turn: misses the turn
rested: rests
fled: flees with {stat} spent
fled_wounds: flees
delivered: delivers {card}
escaped: gets out
