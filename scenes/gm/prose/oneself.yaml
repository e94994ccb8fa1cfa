# Questions about the puppy, by the keys of `own` in replies.yaml, and about its chances.
name: You are {name}. Nobody can take that off you.
age: Old enough to walk, and not old enough to be sensible. You still have your first teeth.
size: You come up to about a devil's shin, and your paws are a size ahead of the rest of you.
hunger: You are a puppy. You could always eat.
thirst: You would not say no to a drink.
tiredness: A little. There will be time to sleep when this is over.
warmth: You have your own coat, and it is doing its best.
fear: That is for you to say. Your tail has not made up its mind.
goodness: You are a good dog. That was never in doubt.
ability: You are a puppy, so you will not know until you try. Say what you would do, and you will hear the odds.
best: "Your best is {skill}, at {modifier}: {covers}."
worst: "Your weakest is {skill}, at {modifier}: {covers}."
skill: "{Skill} is for {covers}. Yours is {modifier}, which you add to two dice."
unharmed: You are in one piece, with nothing on you that should not be.
marks: "Marks so far: {count}. At {most}, a devil comes."
cures: You could try {who} for {it}.
no_cure: Nothing here will help with {it}. Look out for a tool or a friend.
safest: Of the ways that you can see, your best chance is to {way}, at {chance}. Getting ready first could better it.
none_safer: None that you can see. Getting ready first, or a friend's help, could better the odds.

# Doubts about the rules, by the keys of `rules` in replies.yaml. `_none` is for a story in which time stands still.
about_wearing_off: Marks are counted all together, and do not wear off. They start again from none only when the third has brought a condition.
about_permanent: A permanent condition is for good. Only a removable one can be got off, with a tool or a friend.
about_losing: You lose if you die, come to a bad ending, or collect all six permanent conditions. A plan always tells you first when it could end that way.
about_time: A turn passes when you roll, go somewhere or wait. Looking, asking, taking and talking cost no time.
about_time_none: Nothing here is against the clock. Take as long as you like.
about_bonus: Getting ready pays. A fitting tool, a decoy, something to stand on or a friend's help takes up to 2 off the difficulty.
about_typing: There are no special words. Say what you do as you would at a table, or type a number from the list.
about_friends: Friends open ways that you could not take alone, get some conditions off, and know things. Tell one to help, and your next try is easier.
about_saving: Type `save` to keep a copy of the game, and `undo` to take back a move.
about_carrying: You can carry all that you can pick up. Nobody asks how.
about_doubles: Doubles are nothing special. Only the total counts, and how far short a failure falls.
about_devils: Devils are the tall ones with hands. They call themselves people.
