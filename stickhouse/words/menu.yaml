go: go to {what} ({count} rooms)
go_one: go to {what}
errand: "{walk}: {why}"
errand_part: head for {place}, {count} rooms away ({why})
why_heading: where you were going
why_sought: "{whom} is there"
why_escape: the way out
why_item: what you need is there
why_goal: your goal
why_enemy: the enemy is there
why_monster: the haunt's monster is there
why_calm: stopping in {stop}, where no battle starts
why_heal: ending a turn there heals your Wounds
why_way_down: the stairs down
why_search: search there next turn for the Basement Stairs
why_deeper: the deepest level found
why_doors: the nearest unexplored door
why_floor: little of that floor is explored
why_away: the safest place within reach
why_guide: a friend needs an escort
explore: explore {what}
explore_there: explore {what} from {whom}
on_floor: "({floor})"
explore_down: go down the stairs
explore_down_there: go down the stairs in {whom}
fight: fight {what} ({win})
shoot: fight {what} from here, in {place} ({win})
attack: "attack with {what} ({note}): {win} to win, {loss} to lose"
defend: "defend with {what} ({note}): {win} to win, {loss} to lose"
snipe: "attack with {what} ({note}): {win} to win, and it cannot hit back"
to_win: "{win} to win"
with_help: ", or {win} with all the help you can hire"
hits_back: "; it has range {count}, and can hit back"
by_stat: opposed {stat} rolls
flips: ", flips"
reaches: ", can hit back"
hire: "hire {whom} with {what}: +{bonus}"
helped: ", for {win} to win"
use: "use {what}: {effects}"
use_on: "use {what} on {whom}: {effects}"
kept: use the roll that you kept ({total})
take: take {what}
take_loot: take a loot card ({count} here)
take_loot_one: take the loot card
one_pick_up: "; then you cannot pick up what your side needs this turn"
fatal: "; without it {stat} falls below its minimum"
favour: "ask {whom} to use {what} on you: {effects}"
offer_yes: take it, and help
offer_ask: ask for {what} as well
offer_no: refuse
counteroffer_yes: pay both
counteroffer_no: do without
favour_yes: use it
favour_no: keep it
play: "play {what}: {figures}"
foe_toward: move it to {what}, toward {whom}
give: give {what} to {whom}
ask: ask {whom} for {what}
buy: buy a shtick with {cards}
spend: spend loot of your choosing on a shtick
pay: pay {what} ({count} of your faces)
search: search for stairs ({chance}; takes the turn)
rest: rest (takes the turn)
ride: ride the elevator
cross: cross to the other side ({using} roll of {needs}, {chance})
work: "{task} ({using} roll of {needs}, {chance})"
end: end the turn
end_here: end the turn here
turn_ends: "; you end the turn in {place}"
meet: ", and meet {count} monsters"
meet_one: ", and meet a monster"
gather: ", and {count} monsters gather for next turn"
gather_one: ", and a monster arrives for next turn"
search_later: (next turn you can search for stairs here)
high: make {what} your high stat
without: start without {what}, and with your fourth basic shtick
lose: lose {count} {stat} (leaving {left})
heal: heal {what} (now {now})
accept: accept the failure
stakes: ", and {effects}"
missed: ", and not {effects}"
reroll: flip {what} to reroll the worst die
rescue: use up {what} to succeed
floor: go to {what}
"yes": hand it over
"no": keep it
truce_fight: fight them all, from the top
truce_spare: live and let live
wound: deal a Wound
damage: deal {count} {harm} damage
steal: take {what}
strike: attack {what}, in {place}
strike_odds: "({win} to win, if they get no help)"
foe_go: move it to {what}
foe_end: leave it where it is
