# Preparation, by the aids of rulings.yaml. AID_ready is told when it is made, and AID when it helps.
easier: That takes {by} off the difficulty.
granted:
  - Good point.
  - True.
counted: That is in the odds already.
capped: It all helps, but there is only so much that getting ready can do. The odds stand.
no_help:
  - That makes no difference to this, so the odds stand.
  - It is hard to see how that helps here. The odds stand.
favour_ready: That will not be forgotten.
favour: "{It} {it|is|are} better disposed to you now."
quiet_paws_ready: Your steps hardly make a sound.
quiet_paws: Your steps are muffled.
slick_ready: You are now a very slippery dog.
slick: You are good and slippery.
pitiful_ready: It would take a hard heart to refuse you now.
pitiful: You look the part.
disguise_ready: You might be taken for something other than a puppy.
disguise: You hardly seem like a puppy just now.
noise_ready: That should cover any small sounds of yours.
noise: The noise of {it} covers you.
dark_ready: The shadows are on your side now.
dark: It is darker now, and you are harder to see.
light_ready: Now you can see what you are doing.
light: You can see what you are doing, by {it}.
padding_ready: That should make things softer and quieter.
padding: It is softer and quieter for what you did with {it}.
softened_ready: That should make it give more easily.
softened: You have softened it up already.
decoy_ready: For a moment, the attention is elsewhere. It will not last.
decoy: Your decoy has drawn the attention away.
crash_ready: For a moment, the attention is on the mess. It will not last.
crash: The attention is still on {it}.
bridge_ready: That gives you something to go along.
bridge: You have {it} in place.
step_ready: From the top of {it}, you could reach a good deal higher.
step: You have {it} to stand on.
line_ready: That gives you something to hold on to.
line: You have {it} to hold on to.
cover_ready: Nobody is quite sure where you are.
cover: You start from cover.
study_ready: You have a better idea now of how it will go.
study: You have worked out how it goes.
voice_ready: You feel twice your size.
voice: You have your biggest voice ready.
run_up_ready: Your legs are ready for something big.
run_up: You have given yourself a good start.
groundwork_ready: That may make things easier.
groundwork: You have got things ready.
friend_ready: That should help with whatever you try next.
friend: "{It} {it|is|are} helping."
tool: "{It} will help with that."
clue: You remember what {it} told you.
insight: You remember what you found out about it.
fear_ready: "{It} will be warier of you now."
fear: "{It} {it|is|are} wary of you now."
readiness_ready: That should help with what comes next.
readiness: You have got ready for this.
grip_ready: That should give you a surer hold.
grip: You have a better grip.
