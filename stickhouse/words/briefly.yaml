# What a bot did, to follow its name. An event with no line here is left out.
moved: walks to {place}
transported: ends up in {place}
explored: finds {place}
elevator_moved: rides to {floor}
drew: draws {card}
drew_loot: loots {card}
took: picks up {card}
used: uses {card}
gave: gives {card} to {whom}
stole: takes {card} from {whom}
hired: pays {whom} {card} for help
learned: boosts {card}
learned_plain: learns {card}
searched: searches for stairs
worked: works at the task
schemed: is up to something
spared: lets the monsters be
slew: kills {whom}
slew_many: kills {count} monsters
explored_many: finds {places}
learned_many: gains {count} shticks
win: beats {whom}
draw: ties with {whom}
loss: loses to {whom}
staggered: staggers {whom}
stunned: stuns {whom}
recovered: gets up
banished: gets rid of {whom}
wounded: is wounded ({wounds}/5)
healed: heals
stat_changed_down: loses {count} {stat}
paralysed: is paralysed
missed_turn: misses the turn
rested: rests
fled: flees
delivered: delivers {card}
escaped: gets out
