# Taking and dropping what the story does not list: take_SORT if there is such a line, else by size.
taken:
  - You get your mouth round {it}. Yours now.
  - You pick up {it}, and carry your head a little higher.
  - "{It} {it|comes|come} with you, somewhat damper than before."
dropped:
  - You put {it} down, and give {it|it|them} a last sniff.
  - You let go of {it}. Your jaw is glad of the rest.
alive: "{It} would have something to say about being carried off."
alive_handled: "{It} would never stand for that."
take_medium: "{It} {it|is|are} too much for one mouth. You could try to drag {it|it|them}."
take_large: "{It} {it|is|are} much bigger than you. If anyone is carried off, it will not be that way round."
take_fixed:
  - "{It} {it|is|are} staying put."
  - You give {it} a tug, to be sure. No.
take_vast: You would need a much bigger mouth.
take_chemical: Your nose will not let {it} anywhere near your mouth.
take_water: You can only carry {it} on the inside.
take_dirt: Some of {it} will be coming with you anyway.
take_sky: There is nothing there to get hold of.
take_body: Somebody is still using {it}.

# Deeds that change the world. {it} is the thing, {place} is where or who it goes to, and {where} is as in world.yaml.
what: "{Verb} what?"
had: You have {it} already.
taken_back: You fetch {it} back from {who}.
taken_from_friend: "{Who} {who|lets|let} you have {it} back."
theirs: "{Who} {who|has|have} {it}, and will not just hand {it|it|them} over."
burden: You twist and scrape, but {it} will not come off by your own efforts. You need a tool or a friend.
in_the_way: "It is not as simple as that with {it}. Say how you would go about it, and you will hear the odds."
cleared: You have no more need to bother with {it}, and leave {it|it|them} be.
left_open: After the trouble that it took, you leave {it} as {it|it is|they are}. You may want to come back this way.
put_to:
  - You put {it} {where}.
  - You set {it} {where}, and give {it|it|them} a last nudge with your nose.
put_away: You put {it} down.
hide_to:
  - You tuck {it} away {where}, and look innocent.
  - You hide {it} {where}. Nobody would ever guess.
hide_away: You push {it} out of sight, and look innocent.
throw_to:
  - You swing your head and let go. {It} {it|lands|land} {where}.
  - One good toss, and {it} {it|ends|end} up {where}.
throw_away: You swing your head and let go. {It} {it|lands|land} a little way off.
move_to:
  - You put your whole self into it, and a bit at a time you get {it} {where}.
  - It takes some shoving and some tugging, but now {it} {it|is|are} {where}.
move_away: You shift {it} a little way across the ground.
into_itself: You go round and round, but {it} cannot be put there.
too_big: "{It} will not go in {place}, whichever end you start with."
too_small: You get your nose into {place}. The rest of you will have to stay outside.
solid: There is no getting into {place}.
not_tied: "{It} {it|is|are} not tied to anything."
too_hot: Your whiskers tell you that {it} would burn. You think better of it.
locked: "{It} {it|is|are} shut fast, and {it|stays|stay} that way."
nobody_to_give: There is nobody here to give {it} to.
given_puppy:
  - "{Place} {place|takes|take} {it} very carefully, and will look after {it|it|them}."
  - You give {it} to {place}, who {place|holds|hold} on to {it|it|them} as if {it|it|they} might be asked for back.
given_devil: You lay {it} at the feet of {place}, and back away. There {it|it stays|they stay}.
given_animal: You leave {it} in front of {place}, who {place|looks|look} {it|it|them} over.
dressed: You get {it} on to {place}, who {place|wears|wear} {it|it|them} with some pride.
worn:
  - After some wriggling, you are wearing {it}.
  - You work your way into {it}. It is not a good fit, but you are wearing {it|it|them}.
worn_oddly: You get {it} balanced on your head, and walk with great care.
unwearable: There is no way for a puppy to wear {it}.
not_worn: You are not wearing {it}.
doffed: You shake yourself out of {it}, and keep {it|it|them} with you.
nothing_to_tie: You have nothing to tie {it} with.
tied_to: You go round and round until {it} {it|is|are} tied to {place}. It is more of a tangle than a knot, but it holds.
already: "{It} {it|is|are} {state} already."
broken: "{It} {it|is|are} broken, and will do nothing more."
cannot_be_opens: "{It} {it|has|have} nothing to open or shut."
cannot_be_switches: You go all over {it}, and find nothing to turn on or off.
now_open:
  - You get your nose in at the edge, and {it} {it|comes|come} open.
  - A paw, a nose, and {it} {it|is|are} open.
now_closed: You lean on {it} until {it|it is|they are} shut.
now_on: You paw at {it} until something clicks. Now {it|it is|they are} on.
now_on_light: You paw at {it} until something clicks. {it|It is|They are} on, and the shadows jump back.
now_on_basin: You lean on {it} until {it|it turns|they turn}. Now {it|it is|they are} on, and water comes.
now_off: You paw at {it} until something clicks. Now {it|it is|they are} off.
now_off_light: You paw at {it} until something clicks. {it|It is|They are} off, and the dark comes closer.
now_tied: You go round and round until {it} {it|is|are} well tangled.
now_untied: You worry at {it} until {it|it comes|they come} loose.
now_toppled:
  - You put your shoulder to {it}, and over {it|it goes|they go}.
  - "{It} {it|rocks|rock}, {it|thinks|think} about it, and {it|goes|go} over."
now_chewed:
  - You give {it} a good chew. {it|It looks|They look} the worse for it, and you feel the better.
  - You settle down with {it} for a while. Your gums are grateful.
now_broken: That is the end of {it}. You stand among the pieces, a little impressed.
now_greased: You work at it until {it} {it|is|are} good and slippery.
now_dug: Earth flies, and up {it|comes|come} {it}, roots and all.
unearthed: You dig, and there {it|is|are} {it}, just where you left {it|it|them}. You take {it|it|them} back.
fallen: It takes two tries, and then down {it|comes|come} {it}.
turned_up: You paw at {it} until {it|it is|they are} going as hard as {it|it|they} will go.
nothing_inside: Nothing in there leaps to your nose, though you may ask after anything in particular.
holds_nothing: "{It} would not hold anything."
nothing_to_fill: You can find nothing here to fill {it} with.
filled_from: It takes a while, and a good deal goes on you, but you fill {it} from {place}.
filled_with: It takes a while, and a good deal goes on you, but you fill {it} with {place}.
tipped: You get your nose under {it}, and heave.
spilt_on: Out {things|comes|come} {things}, all over {place}.
inside: Inside you find {things}.
spilt: Out {things|comes|come} {things}, on to the ground.
poured: You tip {it} out, all over the ground.
poured_on: You slop {it} over {place}, and it gets everywhere that it can.
poured_self: You get {it} all over yourself.
wetted: You slobber on {it} until {it|it is|they are} good and wet.
wetted_with: You get {it} good and wet, with the help of {place}.
wetted_self: You get yourself wet through. You are half the size that you were.
toxic: One sniff at {it}, and your nose forbids it. That is not for dogs.
inedible: You mouth {it} hopefully, but {it|it is|they are} not food.
inedible_bin: You find something in {it} that was food once, and make sure of it.
nothing_to_drink_sky: You put out your tongue, and catch what you can.
nothing_to_drink_heap: You get a mouthful of {it}, which is hardly a drink.
on_devil: You hold your breath, but {place} {place|does|do} not seem to notice.
eaten_by_friend: "{It} {it|is|are} gone in two bites."
nothing_to_drink: You find nothing to drink in {it}.
drunk: You lap at {it} until your chin drips.
drained: You drink until {it} {it|is|are} empty, and you slosh when you walk.
drunk_from: You drink from {it} until your chin drips.
too_hard: You do your worst to {it}, and leave hardly a mark.
too_useful: You start on {it}, and think better of it. You may need {it|it|them} yet.
use_how: You turn {it} over in your mind. Say what you would do with {it|it|them}.
got_to: You get yourself {where}.
got_down: You leave {place}, and are on your own four feet again.
on_the_floor: You are on the ground already, with nothing over you.
being_in:
  - It is snug in there, and smells of itself.
  - It is a good fit. You could stay a while.
being_on:
  - Things look different from there.
  - It is a good place to be a dog.
being_under: It is good to have a roof your own size.
being_behind: From there you can see without much being seen.
being_near: It is as good a spot as any.
