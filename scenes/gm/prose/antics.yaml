# What a puppy does for its own sake. DEED_CONDITION replaces DEED, and puppy_DEED and devil_DEED are how {it} takes it.
bark:
  - You bark. It lifts your front feet off the ground.
  - One bark, a small one, to see whether it still works. It does.
  - You say what you think. It takes one syllable.
bark_collar: You open your mouth, feel the collar waiting, and close it again.
bark_debarking: You bark. A puff of air comes out.
bark_muzzle: It comes out through the muzzle as "mff".
growl:
  - You growl. It sounds like a very small fridge.
  - You try out your growl. One day it will be terrible.
growl_collar: The growl gets as far as the collar, and turns back.
growl_debarking: You feel the growl in your chest. That is where it stays.
howl:
  - You point your nose up and let a thin one go. It wobbles in the middle.
  - You howl for everybody that you have ever missed. It does not take long; you are young.
howl_collar: You lift your nose, and the collar shifts. You keep the howl for later.
howl_debarking: You make the shape of a howl, and hold it for the proper time.
whine:
  - A small high sound leaks out of you.
  - You whimper. It helps about as much as it ever does, which is a little.
whine_collar: You keep it so small that the collar does not hear.
whine_debarking: Your breath catches where the whine used to be.
sing: You sing. There is one note, and you go all round it.
sing_collar: Not with the collar listening.
sing_debarking: You sing it on the inside.
sit:
  - You sit. It is a very good sit, and somebody should have seen it.
  - You sit, and one back leg slides slowly out to the side.
  - Down goes your bottom. No biscuit appears.
sit_pants: You sit. The pants bunch.
sit_harness: You sit, and the harness rides up under your chin.
lie:
  - You turn round twice and fold up. The ground is no softer for it.
  - You lie down with your chin on your paws, and let your eyebrows do the watching.
sleep:
  - You shut your eyes, but your ears will not go to bed.
  - You doze for three breaths, and your paws run a little. Then you are here again.
dream:
  - You think of somewhere warm, with somebody in it who is glad that you came.
  - For a moment there is grass, and it goes on for ever.
roll:
  - You roll over. The world goes round and comes back dustier.
  - Over you go, all four paws in the air. Getting back is the hard part.
roll_harness: You get halfway over, and a buckle digs in.
roll_obesity: You roll over. It takes two goes.
roll_smelly: You roll hard, to get the stink off. Now the ground has it too.
wag:
  - You wag. It starts at the tail and gets as far as your shoulders.
  - Your tail has a go at hoping.
  - Thump, thump, thump.
wag_pants: Somewhere inside the pants, there is a wag. They rustle.
wag_docking: You wag what you have. Your hips do the rest.
scratch:
  - You get a back foot behind your ear. Oh, that is the place.
  - You scratch until your leg forgets whose it is.
scratch_harness: The itch is under the harness. Of course it is.
scratch_collar: You scratch at the collar. It goes round, and stays on.
scratch_teeth_and_nails: Your nails are too long to find the place.
shake:
  - You shake, from the nose back. Your ears applaud.
  - One good shake, and everything is back where it goes.
shake_harness: You shake. The harness jingles and stays.
shake_smelly: You shake, and the stink goes out in all directions and comes home.
shake_cropping: You shake. It is quieter than it used to be.
stretch:
  - Front end down, back end up, and then the other way. You are briefly much longer.
  - You stretch until your toes spread.
stretch_harness: The harness stops the stretch just before the good part.
yawn:
  - You yawn so wide that it squeaks.
  - Your tongue curls up at the end like a leaf.
yawn_muzzle: The yawn meets the muzzle and comes out of your ears.
pant:
  - You let your tongue out for some air.
  - You pant. It looks like smiling, and is not always.
pant_muzzle: There is no room in the muzzle for a proper pant.
sneeze:
  - You sneeze, and bump your nose on the ground.
  - You sneeze, and look round to see who did it.
sigh: You let out a sigh much older than you are.
pee:
  - You leave a short message. It says that {name} was here.
  - That is yours now.
pee_pants: In these pants? You hold on.
spin:
  - You go after your tail. It is very quick today.
  - Round, round, round. You nearly had it.
spin_docking: You turn once, looking for it, and stop.
spin_pants: You chase the back of the pants. It is not the same.
jump:
  - You bounce. For a moment you can see what it is like to be a taller dog.
  - Up, and down, with your ears arriving later.
jump_obesity: You jump. Most of you leaves the ground.
jump_muscle_loss: You gather yourself to jump, and your legs ask for a moment.
run:
  - You do a quick lap, and end where you began, but readier.
  - You scamper there and back. Your back legs nearly overtake.
run_harness: You manage a few steps before the harness rubs.
run_obesity: You trot a little way, and stand there puffing.
zoom: It comes over you all at once. Round, round, off the side, round, stop. You do not know what that was.
zoom_harness: You set off, and the harness takes the joy out of it.
dig:
  - You dig a bit, on principle.
  - Your front paws go like mad. The world stays about as deep as it was.
dig_teeth_and_nails: Your long nails catch, and you stop.
hide:
  - You put your head behind something. If you cannot see them, it is working.
  - You make yourself small. You had a head start.
beg:
  - You sit up and do the eyes. It is good to keep in practice.
  - You look as if you had never once been fed.
beg_smelly: You do the eyes. The stink rather spoils it.
beg_cropping: You do the eyes. It was the ears that used to sell it.
play:
  - You pounce on a bit of nothing and give it a good shake.
  - You bounce sideways at your own shadow. It started it.
bow: Elbows down, bottom up. It means that nothing after this counts.
cuddle: You tuck your nose into your own side. It is not the same.
lick:
  - You lick your nose, then a paw, then the air.
  - You give the nearest bit of the world a lick.
lick_muzzle: You lick the inside of the muzzle. You know it well by now.
groom: You wash one paw with great care, and then stand on it.
groom_muzzle: You cannot get at yourself through the muzzle.
groom_smelly: You start on the stink, and wish that you had not.
chew: You chew your own foot for a bit. It is always there when you need it.
chew_muzzle: The muzzle will not let your jaws apart.
chew_teeth_and_nails: You mumble at it with your gums.
eat:
  - You look about for something to eat. It is a thing that you do most minutes.
  - Your stomach is ready. It only wants the food.
eat_muzzle: Not in the muzzle. You can only smell, which is worse.
eaten:
  - There is a blur, and {it} {it|is|are} gone. You look round for whoever took {it|it|them}.
  - You eat {it} without troubling your teeth.
eat_a_little: You get what a puppy can of {it}, which is a crumb or two off the floor. It only wakes your stomach up.
eat_later: You drool at {it}, but something tells you that there may be a better use for {it|it|them}.
drink: You lick your dry nose and think about puddles.
drink_muzzle: The muzzle makes drinking a slow, wet business.
drool: A long string sets off from your lip. You watch it go.
dead: You flop on your side with your tongue out. Your tail gives you away.
dead_docking: You flop on your side, and lie very still.
paw: You hold up a paw. It hangs there, being good.
tilt: You put your head on one side. Things make no more sense, but you look lovely.
dance: You get up on your back legs and totter about. Devils do this all day.
shiver: A shiver goes through you from end to end. You let it. Then you stand up straighter.
burp: A small noise escapes. You look behind you with suspicion.
smile: You let your mouth hang open at the corners.
smile_muzzle: You do it with your eyes.
stare: You stare at nothing until it gets uncomfortable.
scoot: You sit down and walk with your front legs only. There is no dignity in it, and great relief.
other:
  - You give it a go, in a puppyish way. Nothing comes of it, but you feel more like yourself.
  - You do, and then shake your ears straight.

# Those who are there.
puppy_seen:
  - "{It} {it|watches|watch} with one eyebrow up."
  - "{It} {it|has|have} seen it done better, and {it|is|are} too kind to say."
  - "{It} {it|thumps|thump} the ground, just once."
  - "{It} {it|pretends|pretend} not to know you."
  - "{It} {it|looks|look} on, and {it|seems|seem} a little the better for it."
puppy_loud:
  - "{It} {it|flicks|flick} an ear: not so loud."
  - "{It} {it|looks|look} quickly round to see who heard."
  - "{It} {it|winces|wince}, and {it|waits|wait} for footsteps. None come."
puppy_yawn: "{It} {it|catches|catch} it, and {it|yawns|yawn} too."
puppy_wag: "{It} very nearly {it|wags|wag} back."
puppy_play: For a moment {it} {it|looks|look} much younger.
puppy_pee: "{It} {it|makes|make} a note to read it later."
puppy_cuddle: "{It} {it|lets|let} you."
devil_seen:
  - It is wasted on {it}.
  - You glance at {it}. Nothing has changed there.
  - If {it} noticed, nothing comes of it.
  - You look round to see how {it} took it. Hard to say.
devil_loud:
  - You freeze, and check on {it}. You have got away with it.
  - Nothing comes of it from {it}, this time.
in_trouble:
  - It does nothing about {it}.
  - You still have {it} to deal with.
  - Meanwhile, there {it|is|are} still {it}.

# Waiting.
wait:
  - You wait. You are not good at it.
  - You count your paws. Time passes.
  - You wait for a year or so, by your reckoning.
  - A speck of dust goes by. You see it out.
wait_obstacle:
  - "{It} can wait longer than you can."
  - Nothing changes about {it}.
wait_in_trouble:
  - You hold still and hope, but {it} will not go away by being waited at.
  - Waiting will not get you clear of {it}.
drink_basin: You catch a drop from {it} on your tongue. It only reminds you.

# An antic that is told in the player's own words, and what comes of it. {it} is what or whom it is done to.
own: You {deed}.
after_puppy:
  - "{It} {it|puts|put} up with it, and then {it|leans|lean} in for more."
  - "{It} {it|thumps|thump} the ground, just once."
  - "{It} {it|looks|look} surprised, and then pleased."
after_devil: If {it} noticed, nothing comes of it this time.
after_animal: "{It} {it|gives|give} you a long look, and {it|goes|go} on as before."
after_cuddle_puppy: "{It} {it|leans|lean} back. You are both warmer for it."
after_wag_puppy: "{It} {it|wags|wag} back."
after_play_puppy: For a moment {it} {it|forgets|forget} to be afraid of anything.
after_pee: That is yours now.
after_dig: It is satisfying, and the world stays about as deep as it was.
after_sleep: Your ears stay up, just in case.
after_roll: You come up smelling more interesting.
after_bark_puppy: "{It} {it|flicks|flick} an ear: not so loud."
after_growl_puppy: "{It} {it|looks|look} hurt, and you are sorry at once."
after_pee_puppy: "{It} {it|moves|move} a little way off."
after_alone:
  - Nothing comes of it.
  - No harm done.
after_thing:
  - "{It} {it|is|are} none the worse."
  - Nothing much comes of it.
after_obstacle:
  - "{It} {it|is|are} still in your way, but you feel better for it."
  - It makes no difference to {it}.
after_lick: Now you know how {it|it tastes|they taste}.
after_dig_stone: Your claws only skate.
after_dig_wood: Your claws leave a few pale lines.
after_dig_earth: It flies out between your back legs. Soon you have a fine hole, with nothing in it.
after_dig_snow: It flies out between your back legs. Soon you have a fine hole, with nothing in it.
after_scratch: Your claws leave a few pale lines.
after_roll_liquid: You come up dripping.
after_jump_liquid: It goes everywhere, and a good deal of it on you.
after_play_liquid: It goes everywhere, and a good deal of it on you.
after_bark: "{It} {it|does|do} not answer back. You count that as a win."
after_growl: "{It} {it|stays|stay} very still. Quite right."
after_stare: You blink first.
after_cuddle: It is not another dog, but it is something.
after_sing: You stop, and listen for an answer. Not yet.
after_ride: It lasts about a puppy's length, and you step off as if you had meant to.
after_juggle: For one whole breath it stays up. You decide to stop while you are ahead.
after_flip: Most of you goes over. You get up as if it had all gone to plan.
after_draw: It comes out mostly as paw prints, but you know what it is.
after_build: It leans a little, but anyone could tell what it is meant to be.
after_wave: It is hard to do on three legs, but you mean it.
after_pretend: You are very convincing, to yourself at least.
after_pray: If anyone is listening, they keep very quiet about it.
after_tidy: It is no cleaner, but the dirt is better arranged.
after_knock: It makes a small, dull noise.
after_knock_noisy: It is a good deal louder than you expected. Your ears go flat, and then you want to do it again.
after_knock_steel: It rings, and goes on ringing in your teeth.
after_knock_tin: It clatters like a dropped bowl.
after_knock_glass: It gives one thin, clear note.
after_knock_wood: It makes a good hollow knock. Nobody answers.
after_knock_cloth: It makes hardly a sound.
after_knock_liquid: It splashes back.
after_knock_puppy: "{It} {it|yelps|yelp}, and {it|looks|look} at you. You are sorry at once."
after_prod:
  - "{It} {it|does|do} not prod back."
  - You jump back, in case. {It} {it|does|do} nothing.
after_prod_liquid: Rings spread, and you shake the paw for some time.
after_prod_cloth: It is soft, and gives.
after_prod_control: Something clicks, and that is all.
after_fiddle: Paws are not made for it, and you leave {it} much as you found {it|it|them}.
after_fiddle_noisy: It makes a different noise for a moment, and no better.
after_bark_devil: It is a small bark, and {it} {it|lets|let} it go, this time.
after_lick_devil: Salt and soap. {It} {it|does|do} not seem to mind.
after_lick_puppy: "{It} {it|screws|screw} up both eyes, and {it|lets|let} you."
after_play_devil: "{It} {it|is|are} too busy to play just now."

# An antic that cannot be told as done, by the keys of `efforts` in replies.yaml.
tried:
  - You try to {deed}, but it is more than a puppy can manage here.
  - You do your best to {deed}, and nothing comes of it.
tried_wish: You {deed}, with your whole tail. What do you do about it?
tried_freeing: You would dearly like to {deed}, but wanting will not do it. Look for what holds them, or ask.
tried_use: How, and on what? Say what you would do.
tried_swim: You would have to get to some deep water first.
tried_craft: You try to {deed}, but that takes thumbs.
which_way: Which way would that be? From here you can go {ways}.
unclear: I am not sure what you mean to do. Can you put it another way?
