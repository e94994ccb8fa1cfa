shut: The way {way} is shut to you for now.
complication: Not now. First you must deal with {obstacle}.
cleared: You have already dealt with {obstacle}.
listed_only: Nothing like that will work on {obstacle}. Look again at what you could do, or type hint.
muzzle: Not in a muzzle. You cannot bite until it is off.
nothing_to_remove: You have nothing on you that could be got off.
no_cure: "{It} {it|is|are} no use against what you have on you. It takes the right tool, or a friend who knows how."
other_cure: "{It} could help with some troubles, but not with {conditions}."
spent: You have tried with {it}, and failed. You need other help.
fixed_thing: "{It} will not come with you. {it|It|They} can be of use only where {it|it is|they are}."
fixed_puppy: "{It} {it|is|are} not coming, or not yet. You could try talking."
fixed_devil: "{It} {it|is|are} far too big, and you would not want to."
carried_thing: You have {it} already.
carried_puppy: "{It} {it|is|are} with you already."
not_carried: You do not have that.
absent_approach: That is not something that you can try here and now. Type look to see what you could do.
absent: There is nothing like that within reach.
hampered: You cannot do that with {condition}.
take_first: You would need to take {it} first.
needs_known: For that you would need {it} with you.
needs_something: That might work, but you lack something for it.
deal_first: That might work, once you have dealt with {obstacle}.
study_first: That might work, if you knew more. Ask me about “{topic}”.
ask_first: That might work, if you knew more. {It} could tell you.
only_with: That would work only for a puppy with {condition}.
not_now: That might work another time. There is something that you have not yet done, or found out.
used: You have done that already, and it will not work twice.
silent: "{It} {it|has|have} nothing to talk over just now."
needed: You think better of it. You may need {it} yet.
done: If you mean to {deed}, you have done that already.
