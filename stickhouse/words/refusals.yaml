unknown: That is no command of this game. Type a number from the list, more for every choice, or help.
no_such_number: Choose a number from 1 to {most}.
no_mode: Type haunt or dungeon, or 1 or 2.
over: The game is over. You can undo, restart or quit.
answer_first: That must wait until this question is answered. Press Enter to see it again.
not_now: That is not possible just now. Type more to see what is.
not_that: "That names none of the ways to {verb} that are open now:"
back: There is no choice of a target to take back. Type undo to take back your last move.
not_held: "{who} does not have {card}."
not_lying_here: Nothing of that name lies face up here. Loot that is face down is taken unseen.
unwanted: Nobody who can help on this floor drools over {card}.
no_drool: "{whom} does not drool over {card}."
wants_nothing: "{whom} drools over no card that you can trade this turn."
other_floor: "{whom} is on another floor, and cannot help."
cannot_help: "{whom} is in no position to help."
will_not_help: "{whom} will not help your side."
npc_trade: "{whom} is an NPC, who takes cards only for help in a battle."
no_partner: "{whom} is not a friend in this room, so you cannot trade."
buried: "{whom} is under other monsters, and a stack is fought from the top."
attacked: You have already attacked {whom} this turn.
own_monster: "{whom} is on your side."
spared: You have let these monsters live for this turn.
out_of_sight: "{whom} is in {place}, and no straight run of doors leads there."
out_of_range: "{whom} is in {place}, and no shtick that works on it reaches that far."
no_door: There is no way {direction} from here.
no_room: No room of that name has been found. Type map to see those that have.
which_room: "That could be any of these: {rooms}. Say more of the name."
already_there: You are in {place} already.
no_way: No way leads to {place} yet. The Basement Stairs can be searched for in the Foyer or the basement.
must_cross: The way lies across this room. Type cross to try it.
no_moves: You have no moves left this turn. Type end.
go: Leaving this room costs more moves than you have left, one more for each enemy in it.
explore: No unexplored door is within this turn's moves. Type map to look for one.
turn_spent: This turn is spent. Type end.
whole_turn: That takes a whole turn, and you have already done something else. Do it first thing next turn.
rest: You cannot rest in a room with monsters.
search: No stairs can be found from here. Type rule stairs for where they can.
fight: There is nothing more in this room, or in range and in sight, to fight this turn.
done_fighting: A draw or a loss ends your fighting for the turn.
cannot_attack: It is attacking you, so you must defend.
cannot_defend: You are the attacker here.
take: There is no loot here.
not_yours: Only the side that must bring it somewhere can pick that up.
guarded: The loot is under monsters. Beat them first.
taken: You can pick up one loot card a turn, or two when resting.
once_a_turn: That can be tried once a turn.
ride: You are not in the Mystic Elevator.
cross: This room needs no crossing.
work: There is no task for you here, or a haunt monster is awake in the room. Type goal.
give: No friend is in this room to trade with.
ask: No friend is in this room to trade with.
nothing_to_trade: There is nothing to trade. A card cannot be traded in a turn in which it was used or gained.
buy: A shtick costs cards with 4 of your faces, none of them used or gained this turn, and your deck must have one left.
spend: A shtick costs cards with 4 of your faces, none of them used or gained this turn, and your deck must have one left.
use: You have nothing that would do any good just now. Type sheet to see what you hold.
heal: You have no healing that would do any good just now. You can rest, or end a turn in the Entrance Hall.
hire: Help is hired in a battle, just before the roll.
high: The high stat can be changed only before a character first acts.
without: Basic shticks can be changed only before a character first acts.
duel: It has Duel, so nobody can help.
no_helper: Nobody on this floor drools over a card that you can trade this turn.
refused: "{whom} could not be agreed with, and will not be asked again this turn."
fee: "{whom} paid for help with {card}, and it never goes back."
fatal_gift: "{card} would take a stat of {whom}'s below its minimum."
needed: Without {card}, a stat would fall below its minimum.
recharging: "{card} is not ready again yet. Type goal to see when it will be."
power_in_battle: "{card} is a power, used on your own turn and not in the middle of a battle."
one_power: You can use one power a turn.
no_target: "{card} has nothing to work on within its range."
untradeable: "{card} cannot be traded."
handled: "{card} was used or gained this turn, so it cannot be traded until the next."
traded: "{card} was traded this turn, so it cannot be used until the next."
quest: "{card} belongs to the haunt, and buys nothing."
flipped: "{card} is flipped. Rest to get it back."
immune: "It is {ability}, so {card} does not work on it."
wrong_shtick: "{card} cannot be used that way here: see its attack, defence and range on your sheet."
no_use_now: "{card} would do no good there just now, or has been used this turn."
in_battle_only: "{card} is for battle. Pick a fight first."
passive: "{card} works by itself, or is offered when it can help."
