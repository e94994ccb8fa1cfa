a number: makes that choice; more lists every choice, and hint says what a bot would do
explore, or n s e w: goes through an unexplored door
go ROOM: walks to a known room, a floor or a character, as far as this turn's moves allow
fight: picks a fight; in one, it uses your best shtick that does not flip, or you can name a shtick
fight all: fights this stack and later ones in that way, until fight normally; fight carefully asks about every roll
back: takes back the choice of a target
hire CARD: offers a card to a character or NPC on this floor for help with this roll; a player may refuse, or ask for more
take, use CARD, buy: picks up loot, uses a card or a haunt's power, turns loot into a shtick
give CARD WHO, ask CARD WHO: trades with a friend in the room
rest, search: takes the whole turn, to recover or to look for stairs
work: tries the task of your goal, in its room
end: ends the turn
look, map, sheet, party, goal: show where things stand
where NAME: finds a character, monster, card or room
rule WORD: explains a rule, card, monster or room; options lists the house rules in force
undo, save, restore, recap, restart, quit: work as in any story
