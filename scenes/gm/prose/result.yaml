roll: "{Skill} roll: {sum} = {total} against {difficulty}. {verdict}"
passed: Success.
short: Failed by {by}.
tied: A tie, which fails.
mark: Mark {counts} of 3.
marks: Marks {counts} of 3.
marks_over: Mark 3 of 3, and the first of the next three.
still_facing:
  - You still have {obstacle} to deal with.
  - There is still {obstacle} to get away from.
back_to:
  - That leaves {obstacles}.
  - Now, back to {obstacles}.
  - You shake yourself, and turn back to {obstacles}.
taken_thing:
  - You pick up {it}.
  - You get your mouth round {it}.
  - You take {it}, and hold your head high so as not to trip.
taken_puppy: "{It} {it|gets|get} up and {it|comes|come} with you."
gained_thing: You have {it} now.
gained_puppy: "{It} {it|is|are} with you now."
lost_thing: You no longer have {it}.
lost_puppy: "{It} {it|is|are} no longer with you."
left_thing: You put down {it}.
left_puppy: "{It} {it|lies|lie} down to wait for you."
defeat: >-
  There is nothing left for them to take. You find a corner and turn round in it once. Somewhere there is grass, and
  you hope that another puppy finds it.
brought: You brought {who} with you.
won: You have won.
lost: You have lost.
died: You have died.

# Where the author has no words for how a try went. `{obstacle}` may be a thing, a creature or a predicament.
success:
  - It is as simple as that.
  - Done, and no fuss.
  - So much for {obstacle}.
success_bark:
  - It comes out bigger than you are, and it does the job.
  - You mean every note of it. So much for {obstacle}.
  - Your front paws leave the ground with the force of it. It works.
  - One voice, well aimed, is all that it takes.
success_eyes:
  - You look up, and keep looking, until it works.
  - One eyebrow, then the other. So much for {obstacle}.
  - You put all that you have ever wanted into one look. It is enough.
  - Nothing with a heart could hold out, and nothing does.
success_sleight:
  - Slowly, and then more slowly. It works.
  - You hardly notice yourself doing it. So much for {obstacle}.
  - You do it with the tip of your tongue sticking out, and it comes right.
  - Not a sound, not a hair out of place.
success_speed:
  - Your ears arrive a moment after you do.
  - It is over before {obstacle} {obstacle|has|have} quite begun.
  - All four legs agree for once, and you are clear.
  - You are there, and then you are not. So much for {obstacle}.
success_strength:
  - You lean into it from the back paws up, and something gives.
  - One more heave than you thought you had. So much for {obstacle}.
  - You set your legs wide, and win.
  - It takes a grunt, but it is done.
success_tail:
  - Your whole back half says it, and is believed.
  - Low and wide and honest. So much for {obstacle}.
  - The wag goes right through you, and puts things right.
  - A tail cannot lie, and everyone knows it.
near_bark:
  - It starts well, and cracks in the middle.
  - A good bark, a moment too late.
  - You nearly sound as if you mean it.
  - It comes out as a question.
near_eyes:
  - It is working, it is working, and then you sneeze.
  - You blink too soon.
  - Sad, but not quite sad enough.
  - For a moment something softens. Then it does not.
near_sleight:
  - You have nearly done it when one claw clicks.
  - So close that you start to wag, and the wag spoils it.
  - It slips at the very last.
  - You miss it by a whisker.
near_speed:
  - You are half a step late.
  - Three of your legs were fast enough.
  - You take the turn a little wide.
  - The front of you makes it.
near_strength:
  - Something shifts a little, and shifts back.
  - Your paws slide just as it starts to give.
  - One more dinner inside you, and you would have done it.
  - You get the better of {obstacle} for about one breath.
near_tail:
  - The wag is a little too much, a little too soon.
  - Your tail says friend, but your ears are not sure.
  - It is almost understood.
  - You wag so hard that you fall over, and the moment passes.
bad_bark:
  - What comes out is a squeak, and it is heard by all the wrong ears.
  - It is loud, and long, and a terrible mistake.
  - You bark, and the quiet afterwards is much worse than the quiet before.
  - Your voice goes everywhere but where you sent it.
bad_eyes:
  - You look up with all your heart, and it makes things worse.
  - It comes out as a stare, and stares are rude.
  - You have picked the worst possible moment to be noticed.
  - The look falls on the floor and lies there.
bad_sleight:
  - You tread on your own foot, and everything happens at once.
  - It goes wrong early, and keeps going wrong, loudly.
  - You could not have made more noise if that had been the plan.
  - One paw, then the rest of you, goes just where it should not.
bad_speed:
  - Your legs set off in four directions.
  - You go very fast, the wrong way, and stop very suddenly.
  - You trip, roll twice, and end up looking at {obstacle} upside down.
  - The ground is not where you left it.
bad_strength:
  - You give it everything, and it gives it all back.
  - You lose your grip and go over backwards with a crash.
  - Against {obstacle} you are a very small dog, and now a winded one.
  - Something gives, and it is you.
bad_tail:
  - Your tail says something that you did not mean at all.
  - Your tail swings one way, and takes the rest of you with it.
  - You bounce in far too close, and know it at once.
  - The wag sweeps wide, and hits what it should not.
partial:
  - Half of it goes well.
  - You get one part right.
  - It begins just as you meant it to.
disaster:
  - It could hardly have gone worse.
  - Your tail goes right under you and stays there.
  - You will dream about this, with your paws twitching.
  - For a moment you cannot even think which way is up.

# An action or a choice for which the author has no words.
deed_plain: You {label}.
deed_done: You {label}, and it works.
deed_failed:
  - You try to {label}, but it does not come off.
  - You set out to {label}, and it goes wrong.
waited:
  - You wait.
  - You keep still, and listen.
  - You sit on your tail so that it cannot give you away.
  - You let a little time go by.
counter: "{Counter}: {value}."

# Someone on their rounds, seen or heard from the puppy's room. `{way}` is the exit that leads to `{room}`.
nosed_thing: With a muzzle on it takes some doing, but you get {it} hooked on a strap.
waited_beside: You keep very still, with {it} right beside you.
step_comes: "{It} {it|comes|come} in from {room}."
step_appears: "{It} {it|comes|come} in."
step_follows: "{It} {it|has|have} come after you, and {it|is|are} here."
step_goes: "{It} {it|goes|go} off to {room} ({way})."
step_vanishes: "{It} {it|goes|go} away."
step_near: You can hear {it} close by, toward {room} ({way}).
step_closes_in: "{It} {it|is|are} coming after you, and {it|has|have} reached {room} ({way})."
step_recedes: You hear {it} leave {room} ({way}).
