welcome: The Order of the Stick has taken a wrong turning between dungeons, and found a house on a hill. An unofficial fan work.
which_mode: How will you play? Enter takes the first.
mode_haunt: "The Haunt: explore until the house turns on you, and perhaps one of you does too."
mode_dungeon: "The Dungeon: find the way down under the basement, and beat Xykon before his ritual is done."
which_character: Who are you?
character: "{number}. {name} (high {high}). {text}"
company: Three bots will join you. For another table, type roy alone, or a list such as roy, elan, haley:bot.
party: The door slams behind {party}.
first_steps: Type a number or a command. help lists the commands, and rule WORD explains anything.
help: Type the number of a choice, or a command. The start of a word or a name is enough, and Tab completes.
hint: "A bot in your place would choose this, by its number in the full list:"
which: Which?
walk_warning: "That would use your last move in an empty room, which starts a battle. Type it again to go anyway, or choose:"
already_done: That was the only sensible move, so it has been made for you. Type fight carefully to be asked everything.
pace_all: >-
  From now on you fight stacks with your best shtick that does not flip. You are still asked at long odds, against
  Xykon, and with one Wound to go. Type fight normally to stop.
pace_normal: You will be asked whenever there is a choice worth making.
pace_careful: You will be asked about every roll in battle, every pick-up and every end of a turn. Type fight normally to stop.
more: "Type more for other choices: {verbs}."

goal_haunt: >-
  Explore the house, upstairs and down, and grow strong on what lives in it. Each omen that you find may start the haunt, and only then
  will you learn how to win.
goal_dungeon: >-
  Xykon is under the house, and his ritual has begun. Search the Foyer for the Basement Stairs, and each level below
  for the next way down: the more rooms found on a level, the easier that is. Gather shticks as you go, and keep loot to hire help with: nobody beats him alone, and he must be beaten twice.
goal_escape: Xykon is dead, and the heroes have won. Now reach the Entrance Hall before the ceiling reaches you.
goal_secret: Each side's goal is shown only when it has the keyboard.
brief_heroes: For the heroes only
brief_evil: For the traitor only
how_task: a {using} roll of {needs} (type work) in {places}
how_bring: carry each {what} to {places}
how_bring_one: take {what} to {places}
how_escort: move {what} to {places}
how_gather: every survivor in {places} at once
contested: ", each won by the first side to pass there"
no_room_left: no room that is left
how_hold: outnumber the other side in {places} at the end of {count} rounds
how_hold_one: outnumber the other side in {places} at the end of a round
how_destroy: take every life of {what}, by beating whoever holds it
powers: "Powers, one a turn (type use and its name):"
ready_in: Ready again in round {round}.
spent: It is spent.
signs: "Signs of the other side:"
how_kill: kill {count} heroes
how_kill_one: kill a hero
how_slay: kill {what}
reminder: "Your goal: {label}."
so_far: "{done} of {needed} so far."
stage_done: "Done."
mortal: It dies when beaten {count} times.
mortal_one: It dies when beaten.
immortal: Beating it stuns it for a turn.
clock_ours: Your side wins if the clock runs out, at the end of round {round}.
clock_theirs: Your side loses if the clock runs out, at the end of round {round}.
pass_to_heroes: Pass the keyboard to {who}. The traitor must look away.
pass_to_evil: Pass the keyboard to {who}, the traitor. The heroes must look away.
clear_first: It is the other side's move. Press Enter, or type ready, to clear the screen.
bots_go_on: The bots are still at it.
type_ready: Press Enter, or type ready.

turn: "{who}'s turn, round {round}"
clock: "{count} rounds left"
clock_one: last round
omens: "{count} omens"
omens_one: 1 omen
collapse: "{floor} falls in {count} rounds"
collapse_one: "{floor} falls after this round"
where: "{who} is in {place}, with {moves}{wounds}."
moves: "{count} moves"
moves_one: 1 move
no_moves: no moves left
wounds: "and {count} Wounds of {most}"
wounds_one: "and 1 Wound of {most}"
room: "{room} ({floor})"
here: "Here: {things}."
exits: "Ways out: {ways}."
exit: "{direction} to {place}"
unexplored: unexplored {directions}
stack: "{top} and {under} more"
stack_one: "{top}"
loot: "{count} loot"
barricade: a barricade of {count} layers
barricade_one: a barricade
loose: the room will change places with {other} when the round ends
stunned: "(stunned)"
is_stunned: ", stunned"
traitor: "(the traitor)"
your_goal: your goal
npcs: "NPCs on this floor: {npcs}."
map_key: "? unexplored door, ! monsters, $ loot, < stairs up, > stairs down"
map_key_haunt: ", & haunt monsters, * your goal"
no_floor: The floors found so far are {floors}. Type map all to see every one.

attacked: "{whom} ({figures}) attacks {who}."
attacking: "{who} takes on {whom} ({figures})."
their_attack: defence {count}
their_defend: attack {count}
under: "{count} more wait behind it (fight all takes them as they come)."
under_one: One more waits behind it.
duel: "{who} attacks {whom}, who will defend as well as they can."
challenged: "{whom} attacks {who} with {shtick} ({bonus})."
move_foe: "{who} moves {foe}, which is in {place} and has rolled {count} to move."
one_room: One room can always be moved.
ask_truce: "{who} is on their side now. Fight them anyway?"
ask_spoils: "{who} has beaten {loser}. What now?"
ask_splitdamage: "{who} must take {points} {harm} damage."
ask_recover: What does {who} heal?
ask_secondchance: "{who} can still turn that roll round."
ask_choose: "{who} must choose."
ask_choosefloor: "{who} may send the elevator to any floor."
ask_request: "{asker} asks {who} for {card}."
ask_favour: "{asker} is in a battle, and asks {who} for the use of {card}."
ask_offer: "{asker} offers {helper} {card} for help against {whom}: +{bonus}, from {alone} to {helped} to win."
ask_counteroffer: "{helper}'s +{bonus} would cost {asker} both {card} and {extra}: from {alone} to {helped} to win."
ask_playmonster: "{who} plays monster {number} of {size} in {whom}'s battle in {place}."
ask_pay: "{who} has {owed} more faces to pay."

sheet: "{condition}. {xp} XP; every {price} buy a shtick."
stat: "{stat} {value}: {shift} to {types} shticks. It runs from {low} to {high}, and heals up to {heals}."
shticks: "Shticks:"
boosted: "Boosted {count} times, for +{bonus}."
boosted_one: "Boosted once, for +{bonus}."
flipped: "(flipped)"
cards: "Cards, with {faces} of your faces ({price} buy a shtick):"
no_cards: No cards.
kept_trait: A roll of {value} is kept for a trait roll.
kept_d12: A roll of {value} is kept for a d12.
surge: "{value} will boost the next shtick used."
status_active: in {place} ({floor})
status_fleeing: fleeing through {place}
status_dead: dead
status_escaped: safely out
status_carried_out: carried out
wound_count: "{count} Wounds of {most}"
wound_count_one: 1 Wound of {most}
is_paralysed: paralysed
is_traitor: the traitor
bot: "(bot)"
member: "{who}: {condition}. {stats}. Shticks {shticks}, boosts {boosts}, cards {cards}."
npc: "{who} (NPC): {floor}."
foe: "{who}: in {place}; {figures}."
hits: ", beaten {count} times"
hits_one: ", beaten once"
bar_wounds: Wounds {count}/{most}
bar_xp: XP {xp}/{price}

rule_index: "Type rule and the name of any card, monster, room, character, haunt or option, or one of these: {topics}."
a_haunt: One of the haunts. Its story and each side's goal stay secret until it begins.
this_haunt: Type goal for your side's half of it.
is_at: "{what}: {places}."
in_room: in {place} ({floor}{how_far})
on_floor: "{floor}{how_far}"
with_you: ", where you are"
rooms_away: ", {count} rooms away"
rooms_away_one: ", 1 room away"
held: with {who}
the_stairs: the stairs down
no_stairs: No stairs down have been found yet. Search for them in the Foyer or the basement.
not_found: "{what}: nowhere that has been seen."
xykon_below: Xykon is in the last room of his lair, under the dungeon, and nobody has got that far. Type goal for the way.
xykon_dead: Xykon is dead, for now.
no_rule: Nothing goes by that name.
which_rule: That could be {topics}. Say more of the name.
decks: "High {high}. Basic shticks: {basics}. Also in the deck: {others}."

heroes_win: The heroes win
heroes_lose: The heroes lose
traitor_wins: The traitor wins
ended_by_goal: "Their goal is met: {label}."
tie_break: A tie goes to the killing blow, and then to the first out.
ended_by_clock: The clock has run out.
ended_by_no_heroes: No hero is left alive.
ended_by_xykon: Xykon is destroyed, for at least a book. The house folds up like a game board, and the Order stands on the hill arguing about shares.
ended_by_ritual: Far below, Xykon finishes his ritual, and is briefly not bored. It goes badly for everyone.
told_evil: "The traitor was told: {brief}"
told_heroes: "The heroes were told: {brief}"
ranked: "{place}. {who}, {total} points: {shticks} for shticks and boosts, {loot} for loot, {blow} for the killing blow, {escape} for the escape."
