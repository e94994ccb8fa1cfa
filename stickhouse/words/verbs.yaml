# Other ways to say each command.
look: l, x, examine, where am, inspect
where: where is, where are, wheres, locate
back: cancel, never mind, nevermind
map: m
sheet: inventory, inv, stats, status, character, me, cards, shticks
party: who, players, everyone, team
goal: goals, objective, brief, mission, haunt, quest, clock
rule: rules, explain, what is, whats, what are, what does, read
help: h, commands
more: choices, menu, list
hint: advice, suggest, what now, what should
options: settings
go: walk, move, run, head, enter, climb, return, goto
explore: open
fight: f, battle, kill, hit, shoot, stab
attack: atk
defend: def, block, parry
hire: get help, bribe, ask help
take: t, get, grab, pick up, pick, loot
give: trade, hand, offer
ask: request, borrow
buy: learn, level up, cash in
spend: spend loot
pay: discard
use: cast, drink, throw, play, send, reroll
search: stairs, find stairs, look stairs
rest: r, sleep, camp
ride: elevator, press button
cross: go across
work: task, try, do task, roll
end: done, pass, wait, z, end turn, stay, next, finish
high: high stat
without: swap, leave out
heal: cure, mend
lose: take damage
accept: ok, okay, keep
choose: option
spare: ignore, leave, let live
wound: hurt
damage: deal damage
steal: rob
strike: charge
floor: level
"yes": "y"
"no": refuse
ready: continue
