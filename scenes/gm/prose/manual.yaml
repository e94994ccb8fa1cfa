# Here a list is paragraphs, told in order.
bark: alarms, threats, getting attention, telling other puppies things
eyes: sad puppy eyes, for dealing with devils
sleight: hiding, working things loose, carrying what is fragile
speed: fleeing, chasing, catching
strength: pulling, pushing, biting hard, breaking
tail: wagging, for dealing with other puppies
help:
  - >-
    Say what you do, as you would at a table ("squeeze under the fence"), or ask a question ("is there a chair?"), or
    type a number from the list. You are always told the odds and the cost before you roll. Nothing happens until you
    type yes.
  - "Some useful words:"
commands:
  - look, examine THING (x), smell, listen, search, talk to SOMEONE, ask about SOMETHING
  - go WAY (n, s, e, w), back, exits, map, take THING, drop THING, inventory (i), wait
  - "hint: a nudge, and a plainer one each time you ask"
  - "options: all that is on offer, with the odds; menu off and menu on: hide and show the short list"
  - "sheet: your skills, marks and conditions"
  - "rules: how the dice work"
  - "recap: the story so far"
  - undo, again (g), oops WORD
  - save NAME, restore NAME, saves, restart, quit
  - Tab completes a line, and the up arrow brings back an earlier one.
rules_tie_succeeds: Throw two dice and add your skill. Meet or beat the difficulty, and you succeed. Some deeds need two skills, each with its own throw.
rules_tie_fails: Throw two dice and add your skill. In this story you must beat the difficulty, and a tie fails. Some deeds need two skills, each with its own throw.
rules_marks: >-
  Each failed throw is a mark, and brings trouble that you must get out of before you can go on: easy trouble if you
  missed by 1 or 2, or failed only one throw of two, and otherwise hard trouble.
rules_conditions_by_skill: >-
  On the third mark a devil comes instead, and gives you a condition on the skill that failed. Your marks start again.
  The condition is removable if you are wearing none, and permanent if you are.
rules_conditions_random: >-
  On the third mark a devil comes instead, and gives you a condition, which in this story a die chooses. Your marks
  start again. The condition is removable if you are wearing none, and permanent if you are.
rules_rounding_toward_zero: A condition drops its skill to -3, -4 or -5, by the throw of a die. A muzzle also stops you biting.
rules_rounding_down: A condition drops its skill to between -3 and -6, by the throw of a die. A muzzle also stops you biting.
rules_rest:
  - >-
    To get rid of a removable condition, find a tool or a friend, and pass a throw of the lowered skill against 4. If
    you fail, it is a mark, and you must find other help.
  - You lose if you die, or collect all six permanent conditions. The game is House of Tortured Puppies, by Nanzku.
