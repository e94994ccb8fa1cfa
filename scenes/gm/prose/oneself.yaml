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
