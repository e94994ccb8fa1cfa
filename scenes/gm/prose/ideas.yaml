# What the GM understood.
unsaid: try it your own way
to_get_past: to get past {it}
to_deal_with: to deal with {it}

# Why it is as hard as it is.
unyielding:
  - You sniff {it}, hoping for wood, and smell {material}.
  - You try {it} with the tip of your tongue. It is cold, and tastes of {material} all the way through.
  - Your nose tells you before your teeth do that this is {material}.
tough:
  - You sniff {it}. That is {material}, and plenty of it.
  - One nudge at {it} tells you that this is {material}, and will take some doing.
hard_floor:
  - You scrape once. There is no earth under this, only more floor.
  - You sniff for earth, and smell none.
much_bigger: "{It} {it|is|are} a great deal bigger than you."
far_off: You cannot see {it} from here, which makes it harder.
nobody_near: There is nobody near to do anything about {it}, so you would have to be heard a long way off.
ill_suited: It is hard to see how that gets you past {it}. You would need some luck.
old_trick:
  - That sort of thing has worked before, and a trick is never as good twice.
  - You have got past something in much that way before, so this is harder.
leaning:
  - You have leaned on your {skill} a lot lately, and it is wearing thin, so this is harder.
  - You keep using your {skill}, and are getting easy to guess, so this is harder.
joins_in:
  - "{It} will not do it alone, but {it|does|do} it with you, so the dice are yours."
  - "{It} {it|is|are} willing if you lead, so you do it together, on your dice."
caught: "{It} will be no help until you have won {it|it|them}."

# Why there is no roll.
needs_more: You go all over {it}, and no trick of your own will do it. You need to find something, or learn something, first.
not_a_friend: You could not do that to {it}. You are on the same side.
stays_put: You try {it} every way that you can think of. Nothing is going to come of that.
unmoved_bark:
  - You tell {it} just what you think. There is nobody in there to hear it.
  - "{It} {it|has|have} been barked at before, and {it|does|do} not care."
unmoved_eyes:
  - You give {it} your saddest look. It is wasted on something with no heart. Sad eyes are for devils.
  - "{It} {it|does|do} not look back. Sad eyes work only on someone who can see them."
unmoved_tail:
  - You wag at {it}. There is no answering wag. Tails are for other dogs.
  - "{It} {it|is|are} not going to be your friend."
idle_own:
  - You try to {label}, but nothing comes of it here.
  - You set out to {label}, and it gets you nowhere just now.
had_thing: You have already seen to {it}.

# What a success wins.
won_carried: You have {it} now, for whatever idea comes next.
won_thing: Now you can make use of {it}, for whatever idea comes next.

# Winning a prop that has a catch.
win_devil: make off with {it} unseen
win_puppy: talk the angry puppy out of {it}
win_high: jump for {it}
win_stuck: tug {it} free
win_noisy: ease {it} out without a sound

# How an idea went. `done_` goes by the keys of `attempts` in replies.yaml, and `past_` by its manner or skill.
done:
  - It goes just as you pictured it.
  - For one breath it could go either way, and then it goes yours.
  - Nobody thought of that, and it works.
done_upward:
  - Elbows, chin and a great deal of kicking get you there.
  - It is more than you have ever managed, by exactly enough.
done_gnawing:
  - It is slow work, and you keep at it until it is done.
  - You were made for this, and it shows.
done_forcing:
  - You walk on the spot for a while, and then something gives.
  - You turn out to be stronger than you look.
done_fiddling:
  - Nose, paw, nose again, and you find the part that moves.
  - You are not sure what you did, but it was the right thing.
done_squeezing:
  - Where the whiskers go, the rest can follow, and it does.
  - You breathe out and become a longer, thinner dog.
done_sneaking:
  - Nothing hears you. You hardly hear yourself.
  - Even your smell keeps quiet.
done_luring:
  - It would not fool a dog, but it does the trick.
  - Your timing could not be better.
done_running:
  - The ground barely gets a touch of you.
  - It is over before your tail has started.
done_swimming: It turns out that your legs know how.
done_pleading:
  - You let your chin sink and your eyes rise.
  - You have never been so small, or so good at it.
done_scaring:
  - It starts in your toes, and comes out twice your size.
  - You did not know that you had so much noise in you.
done_friendly: You make yourself small and glad.
past_trouble:
  - That is the end of {it}.
  - You are clear of {it}.
past_thing:
  - So much for {it}.
  - That takes care of {it}.
past_door: "{It} will not keep you any longer."
past_bark_door: Somebody comes to see about the noise, opens {it}, looks over your head, and goes away without shutting {it|it|them}.
past_eyes_door: Somebody hears, and has a heart after all. {It} {it|is|are} left a little open, as if by accident.
past_tail_door: It takes two, but between you, you get the better of {it}.
past_asked: "{Who} {who|understands|understand}, and {who|sees|see} to {it} for you."
past_bark_thing: The noise brings somebody, who sees to {it} and never thinks to look down.
past_eyes_thing: Somebody takes pity, and helps you past {it}.
past_someone: That takes care of {it}.
past_threaten_someone: "{It} {it|wants|want} no more to do with you."
past_bark_someone: "{It} {it|has|have} heard enough, and {it|leaves|leave} you to it."
past_eyes_someone:
  - "{It} {it|has|have} not the heart to stop you now."
  - "{It} {it|gives|give} in."
  - That is more than {it} can stand, and the way is yours.
past_tail_someone: "{It} {it|is|are} won over."
past_trick_someone: "{It} {it|looks|look} just where you meant, and you are somewhere else."
past_sleight_someone: "{It} {it|is|are} none the wiser."
past_speed_someone: "{It} {it|is|are} far too late to stop you."
past_strength_someone: "{It} {it|gives|give} way."
tried:
  - You try to {label}.
  - You set out to {label}.
near_bark: It comes out a size too small.
bad_bark: It comes out all wrong, and far too loud in the wrong direction.
near_eyes: It very nearly works, and then the moment passes.
bad_eyes: It does not go down well at all.
near_sleight: You almost have it, and then something slips.
bad_sleight: It goes wrong from the start, and not quietly.
near_speed: You are a whisker too slow.
bad_speed: Your legs get in each other's way, and you end in a heap.
near_strength: Something starts to give, but you give first.
bad_strength: You are simply not big enough, and you find it out the hard way.
near_tail: It is nearly taken the way that you meant it.
bad_tail: It is taken quite the wrong way.
no_gain: For all that, {it} {it|is|are} not coming with you.
