# Is there a chair? {some} is "a chair", {noun} is "chair", and {it} is "the chair".
yes_named:
  - Yes, {it}.
  - "Yes: {it} {it|is|are} right here."
added:
  - Yes, there {some|is|are} {some}.
  - Yes. Your nose finds {some} before your eyes do.
  - "Yes, now that you look: {some}."
  - Yes, {some}, off to one side.
near:
  - "{It} {it|is|are} here, a few steps from your nose."
  - "{It} {it|is|are} right here."
with_you:
  - "{It} {it|is|are} with you."
  - You have {it} right here with you.
no:
  - No. You sniff all round, and find no {noun}.
  - No {noun} here. You check twice.
  - No, there {noun|is|are} no {noun} here.
  - No {noun}, not even the smell.
no_key: No. If it were that easy, every dog would be out.
no_weapon: No. You have teeth, a voice and a tail, and they will have to do.
no_fancy:
  - No. You have had dreams like that, with your paws going.
  - No. There are devils, and that is strange enough.
no_person: No {noun} that you can see or smell just now.
no_dog: No other dog that you can see. You would like there to be.
no_body: You see no {noun} worth watching just now.
no_sound: You hold still and listen. No {noun} just now.
no_sky: You lift your nose, but can make out no {noun} from here.
denied: "No."
figure:
  - That is as near as you will get to it here.
  - There is no more of it here than that.
nothing_for_that:
  - No. You go all round, and nothing here would do for that.
  - Nothing here looks right for that.
noticed:
  - You go over the place nose down, and come back to {things}.
  - Corner by corner, your nose picks out {things}.
nothing_loose:
  - You go over the place nose down. Nothing leaps out.
  - You quarter the ground and get a noseful of dust.
ask_by_name:
  - If you hope for something in particular, ask whether there is one.
  - There may be more, for a puppy who asks for it by name.
nobody:
  - Nobody. Just you, and the smells that others have left.
  - You listen for breathing and hear only your own.
some_devil: a devil

# The catches, by sort of thing where that has a line.
devil:
  - "{It} {it|is|are} within easy reach of {devil}."
  - You could not get to {it} without going right under the nose of {devil}.
puppy:
  - An angry puppy has claimed {it}, and shows you a tooth.
  - An angry puppy is curled round {it}, and does not share.
puppy_seat:
  - An angry puppy is sitting on {it}.
  - There is an angry puppy on {it}, with no plans to get down.
high:
  - "{It} {it|is|are} up high, well out of a puppy's reach."
  - "{It} {it|is|are} a good jump above your nose."
stuck:
  - "{It} {it|is|are} wedged tight, and would take some shifting."
  - "{It} {it|is|are} jammed in a corner, and will not come without a struggle."
noisy:
  - Things are piled on {it}, all ready to come down with a crash.
  - One careless nudge at {it}, and a heap of clutter would tell everybody.
shut: "{It} will not get you out of here. Your nose is sure of it."
shut_window:
  - "{It} {it|is|are} high up, and shut as far as you can tell from the floor."
  - "{It} {it|is|are} well above your head, and no air comes through."
shut_opening:
  - "{It} would take your nose and none of the rest of you."
  - "{It} {it|is|are} too tight even for you, and {it|goes|go} nowhere."
shut_steps: "{It} will take you nowhere but by the ways that you know of already."
shut_door: "{It} {it|is|are} shut fast, and no air comes round the edges."

# The same catches, as first told.
yes_but:
  - Yes, there {some|is|are} {some}, but {catch}.
  - Yes, your nose finds {some}, but {catch}.
but_devil:
  - "{it|it|they} {it|is|are} within easy reach of {devil}"
  - "{devil} would see you go for {it|it|them}"
but_puppy:
  - an angry puppy has claimed {it|it|them}
  - an angry puppy is curled round {it|it|them}, and does not share
but_puppy_seat: an angry puppy is sitting on {it|it|them}
but_high:
  - "{it|it|they} {it|is|are} up high, well out of your reach"
  - "{it|it|they} {it|is|are} a good jump above your nose"
but_stuck:
  - "{it|it|they} {it|is|are} wedged tight, and would take some shifting"
  - "{it|it|they} {it|is|are} jammed in a corner"
but_noisy: things are piled on {it|it|them}, all ready to come down with a crash
but_shut: "{it|it|they} will not get you out of here"
but_shut_window:
  - "{it|it|they} {it|is|are} high up, and shut as far as you can tell from the floor"
  - "{it|it|they} {it|is|are} well above your head, and no air comes through"
but_shut_opening:
  - "{it|it|they} would take your nose and none of the rest of you"
  - "{it|it|they} {it|is|are} too tight even for you"
but_shut_door: "{it|it|they} {it|is|are} shut fast, and no air comes round the edges"
but_shut_steps: "{it|it|they} will take you nowhere new"

# Who is here, and what is not.
company:
  - "{Who} {who|is|are} here."
  - "Your nose finds {who} here."
unheard_of:
  - Not that you can see or smell from here.
  - You cast about, but find nothing of the kind.
  - Your nose finds nothing like that here.
nobody_else: There is nobody else that you can see.
no_other:
  - No, that is all there is.
  - You look, but there {it|is|are} only {it}.
none:
  - You cast about, but find no {noun} here.
  - There {noun|is|are} no {noun} here that you can see or smell.
not_present: "{It} {it|is|are} not here."
none_here: You can see no sign of {it} here.
would_do:
  - "{Things} might do."
  - You could try {things}.
the_like: There {it|is|are} {it}, if that will do.
plain_yes: "Yes."
unseen: Nobody that you can see, though {who} cannot be far off.
nothing_edible: Your nose has been over that already, twice. There is not a crumb.
nothing_liquid: Not a drop that you can find.
nothing_shelters: Nowhere that would cover all of you.
out_of_place:
  - You can see no {noun} from here.
  - There {noun|is|are} no {noun} in sight, nor any smell of {noun|one|them}.
creatures: There {who|is|are} {who}, and nobody else that you can see.
