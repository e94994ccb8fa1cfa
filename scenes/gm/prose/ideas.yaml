# What the GM understood. `thing` is the usual form, `someone` is for what is alive, `way` for a lifeless obstacle.
using: with the help of {it}
to_get_past: to get past {it}
to_deal_with: to deal with {it}
get_help: talk {it} into helping you with {obstacle}
send: get {it} to {deed}
to_get_by: so as to get by
to_get: to get {it}
somebody: somebody
do_threaten_alone: growl and look dangerous
do_threaten_someone: frighten {it}
do_call_alone: make a noise that will be noticed
do_call_someone: make a noise at {it}
do_tell_alone: bark a message
do_tell_someone: bark a message to {it}
do_beg_alone: beg with your saddest eyes
do_beg_someone: turn your saddest eyes on {it}
do_charm_alone: be as sweet as you can
do_charm_someone: charm {it}
do_hide_alone: hide
do_hide_someone: hide from {it}
do_hide_thing: hide by {it}
do_hide_way: hide from {it}
do_sneak_alone: move without being noticed
do_sneak_thing: sneak past {it}
do_fiddle_alone: work something loose
do_fiddle_thing: work at {it}
do_squeeze_alone: squeeze through
do_squeeze_thing: squeeze past {it}
do_climb_alone: climb
do_climb_thing: climb {it}
do_climb_way: climb over {it}
do_steal_alone: make off with something unseen
do_steal_thing: make off with {it}
do_steal_someone: steal from {it}
do_carry_alone: carry something with care
do_carry_thing: carry {it} with care
do_trick_alone: play a trick
do_trick_someone: trick {it}
do_trick_thing: play a trick with {it}
do_run_alone: make a run for it
do_run_thing: run past {it}
do_run_unseen_alone: run without being noticed
do_run_unseen_thing: run past {it} without being noticed
do_jump_alone: jump
do_jump_thing: jump onto {it}
do_jump_someone: jump past {it}
do_jump_way: jump over {it}
do_dodge_alone: dodge
do_dodge_thing: dodge {it}
do_chase_alone: give chase
do_chase_thing: chase {it}
do_swim_alone: swim for it
do_swim_thing: swim past {it}
do_swim_way: swim across {it}
do_bite_alone: use your teeth
do_bite_thing: bite {it}
do_bite_way: bite through {it}
do_push_alone: shove with all your weight
do_push_thing: push {it}
do_pull_alone: pull with all your weight
do_pull_thing: drag {it}
do_pull_way: pull at {it}
do_pull_someone: pull at {it}
do_dig_alone: dig
do_dig_thing: dig under {it}
do_smash_alone: use brute force
do_smash_thing: break {it}
do_smash_someone: charge at {it}
do_befriend_alone: wag and make friends
do_befriend_someone: wag at {it} and ask nicely
do_play_alone: start a game
do_play_someone: start a game with {it}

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
aid: You can make use of {it} for that, so it is one easier.
aid_friend: With {it} on your side, it is one easier.
aid_favour: "{It} {it|likes|like} you now, which makes it one easier."
aid_fear: "{It} {it|is|are} wary of you now, which makes it one easier."
aid_cover: "{It} {it|has|have} lost track of you, which makes it one easier."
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
idle_bark:
  - You {label}. It goes out, and comes back, and changes nothing.
  - You {label}, and feel the better for it. That is all.
idle_eyes:
  - You {label}, but there is nobody here for it to work on. It is good practice.
  - You {label}. It is a fine performance, with no one to see it.
idle_sleight:
  - You {label}. It goes beautifully, since nothing hangs on it.
  - You {label}, and nothing comes of it. Save that for when something is in your way.
idle_speed:
  - You {label}. Your ears enjoy it, and you end up where you began.
  - You {label}, for the joy of having legs. Nothing else changes.
idle_strength:
  - You {label} for a while. It is satisfying, and gets you nowhere.
  - You {label}, and are a little out of breath. Nothing that matters has changed.
idle_tail:
  - You {label}. There is no dog here to answer, but it cheers you up.
  - You {label}, in case anyone is watching. Nobody is.
idle_own:
  - You try to {label}, but nothing comes of it here.
  - You set out to {label}, and it gets you nowhere just now.
learn_first: There is more to find out here first. Look closely, or ask.
had_thing: You have already seen to {it}.
had_perch: You know the way up {it} now. You hop up, and down again.
had_favour: "{It} {it|likes|like} you already."
had_fear: "{It} {it|is|are} wary of you already."
had_cover: "{It} {it|has|have} already lost track of you."

# What a success wins.
cleared:
  - So much for {it}.
  - That takes care of {it}.
  - You need not worry about {it} now.
  - Nobody thought of that, and it works.
cleared_again:
  - That does it.
  - Nobody thought of that, and it works.
  - That is that.
won_carried: You have {it} now, for whatever idea comes next.
won_thing: Now you can make use of {it}, for whatever idea comes next.
won_perch: There is no way out from up here, but you know the way up {it} now, and that may help.
won_favour: "{It} {it|thinks|think} well of you now, which will help a friendly idea here."
won_fear: "{It} {it|is|are} wary of you now, which will help a fierce idea here."
won_cover: "{It} {it|has|have} lost track of you, which will help a quick or a quiet idea here."

done_sent:
  - "{It} {it|understands|understand} at once, and {it|does|do} it better than you could have explained it."
  - "{It} {it|looks|look} at you, to be sure that you mean it, and then {it|does|do} exactly that."
  - "{It} {it|has|have} been waiting to be useful, and {it|is|are} very useful indeed."
done_own:
  - You {label}, and it goes just as you pictured it.
  - You {label}. For a breath nothing happens, and then everything does.
  - You take a breath, and {label}. It is enough.
done_threaten:
  - The growl starts in your toes. {It} {it|thinks|think} again.
  - You show every tooth that you have, and {it} {it|gives|give} ground.
  - For one moment you are a wolf, and {it} {it|believes|believe} it.
done_call:
  - You keep it up until {it} cannot stand any more.
  - Your voice goes round every corner, and finds {it}.
  - It is a noise that has to be seen to, and {it} {it|sees|see} to it.
done_tell:
  - Two short, one long. {It} {it|understands|understand} at once.
  - You say it twice, to be sure, and {it} {it|has|have} it.
done_beg:
  - You let your chin sink and your eyes rise. {It} {it|lasts|last} about three breaths.
  - One small whimper does it. {It} {it|gives|give} in.
  - You look at {it} as if there were no one else in the world, and it works.
done_charm:
  - You tip your head to one side, and {it} {it|is|are} lost.
  - You are the best puppy that {it} ever saw.
  - One paw, lifted. {It} {it|makes|make} a silly noise.
done_hide:
  - You fold yourself up small, and become part of the place.
  - Even your smell keeps still.
  - You shut your eyes, which helps, and tuck in your tail, which helps more.
done_sneak:
  - You go one paw at a time, and put each down as if it were asleep.
  - Belly low, ears flat, you pour yourself by.
  - Nothing hears you. You hardly hear yourself.
done_fiddle:
  - Nose, paw, nose again, and something in {it} lets go.
  - You worry at {it} until you find the part that moves.
  - You do not know what you did to {it}, but it was the right thing.
done_squeeze:
  - Where the whiskers go, the rest can follow, and it does.
  - You breathe out and become a longer, thinner dog.
  - Your hips argue, and lose.
done_climb:
  - Elbows, chin and a great deal of kicking get you up.
  - Dogs do not climb, but nobody has told you.
  - You find one foothold, and then, just in time, another.
done_steal:
  - You look the other way while your mouth does it.
  - It is there, and you stroll by, and it is not.
done_carry:
  - You hold it as your mother held you, and nothing breaks.
  - Soft mouth, level head, small steps. Not a crack.
done_trick:
  - "{It} {it|looks|look} just where you meant, and you are somewhere else."
  - It would not fool a dog, but it fools {it}.
  - You almost believe it yourself. {It} certainly {it|does|do}.
done_run:
  - You put your ears back and go.
  - The ground barely gets a touch of you.
  - You are across before your tail has started.
done_jump:
  - You wind up your back legs and let go. For a moment you are a bird.
  - Up, and a scrabble, and there.
  - It is higher than you have ever jumped, by exactly enough.
done_dodge:
  - You are never quite where you were.
  - Left, says your head, and you go right.
  - You feel the wind of it, and nothing else.
done_chase:
  - You have been waiting all your life to chase something, and {it} cannot keep ahead.
  - Round and round, and you cut the corner.
done_swim:
  - It turns out that your legs know how.
  - Nose up, paws going, you make a small determined wave.
done_bite:
  - You get your back teeth into {it}, and hang on until you win.
  - Needle teeth, and all of them in the same place. That is too much for {it}.
  - You bite, and shake your head, and that settles it.
done_push:
  - Head down, legs wide, you shove until {it} {it|moves|move}.
  - You walk on the spot for a while, and then {it} {it|gives|give}.
  - Your shoulder turns out to be stronger than {it}.
done_pull:
  - You sit back on your haunches and tug, and {it} {it|comes|come}.
  - Backwards, in jerks, growling a little, you get the better of {it}.
  - One last tug, and you land on your tail, the winner.
done_dig:
  - Your front paws blur, and it all flies out between your back legs.
  - You dig as if you had been made for it, and you were.
done_smash:
  - You take a run at {it} and shut your eyes. It is {it} that {it|comes|come} off worse.
  - There is a tremendous noise, and you are the one still standing.
done_befriend:
  - Nose to nose, then nose to tail. {It} {it|is|are} on your side.
  - You wag low and wide until {it} cannot help joining in.
  - You make yourself small and glad, and {it} {it|agrees|agree}.
done_play:
  - Elbows down, rump up. {It} cannot resist.
  - You bounce sideways, and {it} {it|forgets|forget} everything else.

# Winning a prop that has a catch.
win_devil: make off with {it} unseen
win_puppy: talk the angry puppy out of {it}
win_high: jump for {it}
win_stuck: tug {it} free
win_noisy: ease {it} out without a sound

# How an idea went. `past_` follows a success.
past_someone: That takes care of {it}.
past_thing:
  - So much for {it}.
  - That takes care of {it}.
past_bark_someone: "{It} {it|wants|want} no more to do with you."
past_eyes_someone: "{It} {it|has|have} not the heart to stop you now."
past_tail_someone: "{It} {it|is|are} won over."
past_sleight_someone: "{It} {it|is|are} in no position to stop you now."
past_speed_someone: "{It} {it|is|are} far too late."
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
