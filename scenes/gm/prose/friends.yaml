# Orders to {it}, who is another puppy, and what a friend makes of things. {deed} is what was asked.
does:
  - You ask {it} to {deed}, and in a moment it is done.
  - You ask {it} to {deed}. {It} {it|looks|look} at you to be sure, and {it|does|do} it.
obliges:
  - You ask {it} to {deed}. {It} {it|obliges|oblige}, and {it|looks|look} round to see if that was right.
  - You ask {it} to {deed}. It is done with more heart than style.
tries: You ask {it} to {deed}. {It} {it|has|have} a try, but nothing comes of it.
gets_ready:
  - "{It} {it|understands|understand}, and {it|is|are} all set to {deed}."
  - "{It} {it|takes|take} a breath, and {it|gets|get} ready to {deed}."
quiet: "{It} {it|tries|try} very hard to make no sound at all."
fetches: "{It} {it|goes|go} and {it|gets|get} {thing}, and now you have {thing|it|them}."
looks: "{It} {it|has|have} a good sniff, and you look too."
scouts: "{It} {it|goes|go} a few steps {word}, and {it|comes|come} back. Not without you."
cannot_go: "{It} {it|looks|look} that way, and then at you."
refrains: "{It} {it|stops|stop}, and {it|looks|look} as if the idea had never come up."
stays: "{It} {it|is|are} not going anywhere."
following: "{It} {it|is|are} right behind you already."
comes_back: "{It} {it|comes|come} straight back to your side."
will_not_come: "{It} {it|thumps|thump} the ground once, but will not come with you."
dares_not: "{It} {it|does|do} not dare. That one is for you to try."
invitation: come with me
unbiddable_devil: "{It} {it|does|do} not take orders from dogs. You would have to beg, or frighten, or trick."
unbiddable_animal: "{It} {it|does|do} not take orders from you."
unbiddable_puppy: "{It} {it|is|are} in no mood to take orders."
unbiddable_thing: "{It} {it|does|do} not take orders."
on_success:
  - "{It} {it|looks|look} at you as if you had invented it."
  - Behind you, {it} {it|lets|let} out a long breath.
  - "{It} {it|wags|wag}, and {it|remembers|remember} to do it quietly."
  - "{It} {it|bumps|bump} your shoulder. That means well done."
  - "{It} {it|has|have} been watching through one eye, and {it|opens|open} the other."
on_failure:
  - "{It} {it|winces|wince} for you."
  - "{It} {it|pretends|pretend} not to have seen that."
  - "{It} {it|presses|press} close. Next time."
  - "{It} {it|goes|go} very flat and quiet."
on_condition:
  - "{It} {it|creeps|creep} up afterwards, and {it|licks|lick} your ear."
  - "{It} {it|sniffs|sniff} you all over, and {it|stays|stay} very near."
on_cure: "{It} {it|checks|check} you over, and {it|finds|find} you much improved."
on_arrival:
  - "{It} {it|comes|come} in behind you, nose going."
  - "{It} {it|keeps|keep} close behind you."
  - "{It} {it|treads|tread} on your heel, looking at everything."
