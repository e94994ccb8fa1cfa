# Nudges. Each lead has a gentle step first, and a plain one last.
more: Ask for another `hint` to hear it more plainly.
none: Your nose can find nothing left undone within reach. Look closely at things, ask about them, or `undo` to where there was a choice.
obstacle:
  - Your nose keeps coming back to {it}. Have a good look, and think what you are best at.
  - It all comes down to {it}. What would a dog with your gifts do?
trouble:
  - Nothing else matters until you have dealt with {it}. Think what you are best at.
  - First, {it}. There is a way out of this that suits you.
skill:
  - With {it}, your best hope lies in {skills}.
  - For a puppy like you, {it} {it|calls|call} for {skills}.
no_skill: There is a way past {it} that takes no luck at all.
approach:
  - "Try this: “{deed}”."
  - "In plain words: “{deed}”."
think: The way past {it} is not an obvious one. Examine what is here, and say whatever comes to mind.
hidden: "There is a way that nobody has mentioned. Try this: “{secret}”."
lacking: "{It} will not yield to you as you are. You need something that you have not found yet, or an idea of your own."
thing:
  - Something here would be better off in your mouth.
  - Not everything here is nailed down.
thing_plain: "Bring {it} along: `{line}`."
question:
  - There is more to this place than you have been told. Ask about what might be here.
  - A good question would get you further here than a good jump.
talk:
  - "{It} {it|knows|know} something that would help."
  - It would be worth asking {it} a thing or two.
question_plain: "Ask about “{topic}”: `{line}`."
cure: You do not have to put up with {burden}. Help is closer than you think.
cure_plain: "{It} could rid you of {burden}: `{line}`."
exit:
  - There is a way from here that you have not tried.
  - Fresh air is coming from somewhere that you have not been.
exit_plain: "The way is open: `go {word}`."
elsewhere:
  - You have left something undone in a place that you have been.
  - Your nose tugs you back the way that you came.
elsewhere_obstacle: Think back to {room}. You never got past {it}.
elsewhere_thing: Think back to {room}. You left {it} there.
elsewhere_question: Think back to {room}. There is a question that you did not ask there.
elsewhere_cure: Think back to {room}. Help with {burden} is waiting there.
elsewhere_exit: Think back to {room}. There is a way on from there that you have not tried.
elsewhere_route: Head for {room}, by going {route}. Ask for a `hint` again there.
skill_bark: your voice
skill_eyes: your sad eyes
skill_sleight: soft, clever paws
skill_speed: your speed
skill_strength: plain strength
skill_tail: a friendly tail
burden_collar: the collar
burden_harness: the harness
burden_pants: the pants
burden_muzzle: the muzzle
burden_smelly: the stink
deed: There is something that you could do here and now, though nothing is making you.
deed_plain: You could “{deed}”.
elsewhere_deed: There is something that you could still do in {room}.
wait: Things are moving, here. You could `wait`, and see what changes.
talk_plain: "Have a word with {it}: `{line}`."
