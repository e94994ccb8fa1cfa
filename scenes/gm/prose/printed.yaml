# The GM's sheet that `print` makes. Here a list is paragraphs.
reading: >-
  Read aloud what is set off or in italics; the rest is for you. Tell the player the difficulty before they commit.
  Each chance is given for a skill of -2, 0 and +3. For an idea that is not listed, pick the skill that fits and a
  difficulty near those of the listed ways.
failing: >-
  A failure is near when it falls short by 1 or 2, bad by 3 to 5, and a disaster by 6 or more. With two skills, one
  failed throw is partial, and two are bad or a disaster. Where the sheet has no partial, use near; where it has no
  disaster, use bad. An approach's own entry comes before its obstacle's.
stock: >-
  Where a failure has no entry, make up a complication: an easy one (difficulty 4 or 5) for partial and near, and a
  hard one (7 or 8) otherwise. There is one at a time. While it stands, the puppy cannot leave, take things or try
  another obstacle.
third: >-
  On the third mark, skip the failure's entry unless it ends the story. Give the condition, then use the entry for the
  third mark if there is one. A permanent condition comes with lost time, and ends any complication.
complications: These stand in no room. They come only when an entry raises them.
flags: Tick each when an entry sets it, and rub it out when one unsets it.
making: Pick a breed, or place +3, +2, +1, 0, -1 and -2 on the six skills as you like.
modifiers: >-
  Before a check, add up every “harder” and “easier” that holds, and keep the difficulty within 2 to 15. They count for
  unlisted ideas too, but never for a removal. The odds in the tables are without them.
counters: >-
  Keep a coin on each counter's value, starting at the filled box. None goes below 0 or past its last box. Where a text
  has a counter's name in brackets, say its word or number.
turn: >-
  A turn is an attempt, an action, a removal, a choice with a check, a move through an exit, or waiting. Looking, asking
  and taking are free. Nothing below happens twice in one turn, and an ending stops everything. If the last step takes
  the puppy to another room, look again at what entering it brings.
routes: >-
  Keep a coin on each route, starting at its first room. A step goes to the next. One who hunts keeps its place on the
  route, and instead goes through one exit, even a shut one, on the shortest way to the puppy.
conversations: >-
  None can be opened by talking while a complication stands. A choice ends the conversation unless it says to turn to
  one, and so does any turn.
