# What a puppy can judge when the prose does not say: MATTER_TRAIT if there is such a line, else MATTER. replies.yaml lists the matters.
size:
  - You measure {it} in puppies, and lose count.
  - Most things are big from down here, and {it} {it|is|are} no exception.
size_small: "{It} would fit in your mouth, more or less."
size_medium: "{It} {it|is|are} bigger than you, but not by so much that you could not shove {it|it|them}."
size_large: "{It} {it|is|are} several puppies high, and more than that across."
size_vast: "{It} {it|goes|go} on further than your nose does."
size_person: "{It} {it|goes|go} up and up. You come to about the shin."
size_dog: "{It} {it|is|are} dog-sized, which is the right size."
distance:
  - "{It} {it|is|are} a short scamper away, if nothing stops you."
  - A few good bounds would bring you to {it}.
distance_vast: "{It} {it|is|are} further off than {it|it|they} {it|smells|smell}."
distance_person: "{It} {it|is|are} nearer than you would like."
weight: "{It} will not be shifted by anything your size."
weight_small: "{It} {it|is|are} light enough to carry with your head up."
weight_medium: You could not lift {it}, but you might drag {it|it|them}.
weight_obstacle: If {it} shifted easily, you would be past by now.
strength: "{It} {it|looks|look} likely to outlast your patience."
strength_paper: "{It} would tear if you so much as sneezed."
strength_cardboard: "{It} {it|is|are} only cardboard. Teeth would do it."
strength_cloth: "{It} {it|is|are} cloth, and cloth gives in the end."
strength_rope: "{It} would part, one strand at a time."
strength_wood: "{It} {it|is|are} wood. Teeth would get somewhere, slowly."
strength_glass: "{It} {it|is|are} hard right up until {it|it|they} {it|is|are} in pieces."
strength_china: "{It} would not survive a fall."
strength_steel: "{It} {it|is|are} metal. Your teeth would give up first."
strength_stone: "{It} {it|is|are} as solid as the world."
strength_person: "{It} could pick you up with one hand."
strength_dog: "{It} would be a fair match at tug."
open: You cannot tell from here. You would have to try {it}.
open_obstacle: As things stand, {it} will not let you by.
awake_person: You cannot be sure how much {it} {it|notices|notice}. It would be wise to act as if it were everything.
awake_dog: "{It} {it|has|have} one ear on you, whatever the rest is doing."
awake_animal: "{It} {it|knows|know} that you are here. Animals do."
awake_bird: Birds are always watching.
mood_person: You sniff for kindness on {it}. It is hard to tell; with devils it can go either way.
mood_dog: "{It} {it|smells|smell} wary. A wag would be the way to find out more."
mood_animal: You cannot read {it}. The tail is all wrong.
mood_bird: You cannot read {it}. The tail is all wrong.
count: You count as far as you can, which is "some".
colour: Colours are not your strong point. {It} {it|is|are} a sort of yellowish grey, like most things.
danger: "{It} {it|has|have} done nothing to you yet. You keep an ear on {it|it|them}."
danger_person: Any devil can be. You keep track of where the hands are.
danger_dog: "{It} {it|has|have} teeth, and reasons. Manners would be wise."
danger_obstacle: Getting it wrong with {it} could bring trouble. Say what you would try, and you will hear the odds first.
fit: There is one way to find out. Say how you would go about it, and you will hear the odds.
waiting_in: "You left {it} in {room}."
no_friends: You have nobody with you, so far.
friends_can: With help, you could {ways}.
friend_cures: "{It} could get you out of {burdens}."
no_trail: Nothing here tells you which way that is.
room_size: It is a good many puppies from one side to the other.
room_time: It is some time after the last meal, and too long before the next.
room_light: There is light enough for you. Your nose does most of the seeing.
room_danger: Nothing is coming for you this moment. You keep one ear up all the same.
room_why: Nobody explains things to a puppy. You know that you want to be somewhere better, and that is enough to go on.
holding_person: If there is anything else, it is too high up to see.
beyond:
  - Only smells get through from there, and they are not telling. You will have to go and see.
  - You will know when you get there.
made_of: "{It} {it|is|are} made of {material}."
leads: "Past {it} is the way {word}: {to}."
cannot_tell:
  - That is more than a puppy can tell from here.
  - Nothing that you can see, hear or smell from here answers that.
in_the_way: "In your way: {it}."
nothing_in_the_way: Nothing is in your way just now.
learned: This is what you have heard.
was_told: "From {it}: {text}"
not_asked: "{It} {it|has|have} told you nothing about that yet. You could ask."
nothing_learned: Nobody has told you anything yet. Talk to whoever you meet, and ask about things.
nothing_happened: Nothing yet. It is your move.
nothing_left: You have left nothing behind.
counter_word: "All that you can tell of {it} is this: {value}."
counter_number: "{It}: {value} out of {most}."
counter_unseen: You have no way to count that. You can only watch for signs of it.
cannot_tell_where: You do not know where, and nothing here tells you.
cannot_tell_whether:
  - Not as far as you can tell.
  - There is no sign of it, either way.
cannot_tell_who: You cannot tell who, from here.
cannot_tell_why: Nobody explains things to a puppy.
unmet_devil: You have not met {it}, who {it|is|are} one of the devils.
unmet_puppy: You have not met {it}, who {it|is|are} a dog, and somewhere else.
why: Nobody has ever told you why.
room_warmth: It is nothing that your coat cannot manage.
room_warmth_snowfield: It is cold enough to make your nose ache and your paws take turns.
room_warmth_cellar: It is the still, damp cold that comes up through your paws.
room_warmth_beach: There is salt on the wind, and it blows your ears about.
next_door: "{It} {it|is|are} very close. The sounds come from the next place along ({word})."
far_off: You listen hard. {It} {it|is|are} moving about somewhere, but not near.
round: "So far you have followed {it}, by eye or ear, to {rooms}."
unheard: You listen hard, but there is no sound of {it} just now.
known_as: That is {it}.
for_you: How is for you to think of. Try whatever comes to mind, or ask for a `hint`.
no_telling:
  - You cannot tell. All you know is this.
  - That is hard to say. This much is plain.
size_obstacle: You have no numbers for it. It is enough to be a nuisance.
speed: "{It} could keep up with you, if it came to that."
speed_obstacle: Fast enough that you would want to pick your moment.
age: Older than you. Nearly everything is.
warmth: "{It} {it|is|are} no warmer or colder than you would expect."
warmth_water: One paw would tell you. It is cold enough to make you gasp.
warmth_heat: Your whiskers say to keep a little way off, and enjoy it from there.
warmth_steel: "{It} {it|is|are} cold on the nose."
warmth_dog: "{It} {it|is|are} as warm as a dog can keep."
danger_animal: "{It} could do you harm, given the chance. You keep your distance."
began: You remember how it began.
goal: So you go on, with as much of yourself as you can keep. Ask for a `hint` if you cannot see how.
just_one: There is just the one.
