# A close look at something with no text of its own, by its sort in things.yaml. No line may add a fact that an author's prose could contradict.
seat:
  - "{It} {it|smells|smell} of the backs of devils' legs. Good for getting under, or up on."
  - You know {it} mostly from below. From on top you would be twice the dog.
  - Devils fold themselves in the middle to use {it}. You have never seen the need.
bed:
  - "{It} {it|smells|smell} of long sleeps, none of them yours."
  - There is a whole night's warmth in the smell of {it}. You could lose a puppy in there.
table:
  - The smell of everything ever put on {it} comes down over the edge. The top is a rumour.
  - From down here {it} {it|is|are} mostly underside.
  - Things get put on {it} so that you cannot have them.
  - There are crumbs on {it}. You cannot see them, but you have faith.
cupboard:
  - "{It} {it|smells|smell} of things kept in the dark. Devils love to shut things in."
  - You run your nose along the bottom of {it}. Dust, and secrets of the duller kind.
container:
  - "{It} {it|smells|smell} of whatever was in {it|it|them} last, and the thing before that."
  - "You measure {it} against yourself. In, on or behind: there are possibilities."
  - You go once round {it}. Corners, mostly.
  - "{It} might hold a puppy, or hold one up."
bin:
  - "{It} {it|smells|smell} of eleven dinners at once. You will never understand what devils throw away."
  - Your nose could read {it} all day.
bag:
  - "{It} {it|smells|smell} of other places."
  - "{It} {it|has|have} been somewhere, and brought a little of the smell back."
appliance:
  - "{It} {it|smells|smell} of warm dust and wires. You do not trust a thing that makes noises without breathing."
  - Devils feed {it} and talk to {it|it|them}. You keep one ear on {it|it|them}.
machine:
  - Oil and hot dust. {It} {it|has|have} no face, so you cannot tell what {it|it|they} {it|wants|want}.
  - "{It} {it|smells|smell} of hands and electricity. You keep your tail well clear."
gadget:
  - "{It} {it|smells|smell} strongly of fingers. Devils stroke such things more than they stroke dogs."
  - You cannot eat {it} and {it|it|they} {it|does|do} not run. A devil thing.
control:
  - "{It} {it|smells|smell} of thumbs. So much of the world was made for thumbs."
  - Many hands have been at {it}. A nose would have to be clever.
basin:
  - "{It} {it|smells|smell} of wet metal and old soap. Baths begin this way."
  - You give {it} the look that you keep for anything to do with washing.
pipe:
  - "{It} {it|smells|smell} of damp and of far away."
  - You follow {it} with your nose until you run out of neck.
door:
  - The edges of {it} smell of the other side.
  - You put your nose to the bottom of {it}, where the news comes through.
  - Hands have been at {it}, high up. Down here it is all nose prints.
  - You sit and look at {it}, in case that works. It has been known to.
window:
  - Outside is kept behind {it}, with the smell taken off.
  - "{It} {it|smells|smell} of cold and dead flies."
  - "{It} {it|is|are} full of a place that you cannot smell."
opening:
  - Air moves in {it}, and it has been somewhere that you have not.
  - You put your whiskers to {it} and let them think about it.
steps:
  - "{It} {it|smells|smell} of feet, all going somewhere."
  - "{It} {it|was|were} made for longer legs than yours."
barrier:
  - The smells go through {it} as they please. It is only you who is meant to stop.
  - You study {it} from the bottom, which is where such things are weakest.
wall:
  - You look {it} over, as far as a short neck allows. Old dust, old damp.
  - "{It} {it|has|have} been here a long time and {it|has|have} nothing to say about it."
  - You consider {it} from the bottom up. The bottom has all the smells.
  - Whatever devils see in {it}, it is not at your height.
ground:
  - You know {it} better than any devil does. Feet have been this way, and that way.
  - Every foot that crossed {it} has signed {it|it|them}. You read a few.
  - You go nose down across {it}. It is all old news, but you read it anyway.
  - "{It} and you are old acquaintances."
cage:
  - "{It} {it|smells|smell} of waiting."
  - Somebody has turned round and round in {it}. The smell goes in circles.
building:
  - "{It} {it|is|are} too big to smell all at once. You make a start on one corner."
  - You tip your head back to take in {it} and nearly sit down.
landscape:
  - There is more of {it} than you have nose for.
  - "{It} {it|sends|send} you a hundred smells, and you know about six."
tool:
  - "{It} {it|smells|smell} of palms and work. Held in the teeth, {it|it|they} might do something."
  - Devils use {it} because their mouths are no good.
  - "{It} would be a kind of extra tooth."
blade:
  - "{It} {it|smells|smell} thin and bright. You keep your nose a polite way off."
  - One end of {it} is not for licking.
stick:
  - Long, and just right for a mouth. {It} could poke things that you cannot.
  - You look at {it}, and your jaw gets ideas.
key:
  - "{It} {it|smells|smell} of pockets. Doors do as {it|it|they} {it|says|say}."
  - Devils get very upset without {it}.
rope:
  - "{It} would be good to pull. You can feel it in your back teeth."
  - You follow {it} along with your nose. Hands, knots, more hands.
cloth:
  - "{It} {it|has|have} kept every smell {it|it|they} ever met."
  - A small dog could go under {it} and be only a lump.
  - You could make a nest of {it}, on a better day.
clothing:
  - "{It} {it|is|are} a devil's loose skin, and {it|smells|smell} of everywhere that devil went."
  - Devils shed things like {it} and put them back on. You try not to judge.
shoe:
  - "{It} {it|smells|smell} of every street at once, and of foot. Magnificent."
  - "You know {it} for what {it|it|they} {it|is|are}: the part of a devil that you meet first."
dish:
  - You check {it} for dinner. There is the ghost of one.
  - "{It} {it|has|have} known food. You pay your respects."
pan:
  - "{It} {it|remembers|remember} gravy. Knocked over, {it|it|they} would be heard a long way off."
  - Old dinners, burnt on. {It} would make a wonderful noise.
food:
  - You smell {it} with your whole body. A string of drool sets off for the floor.
  - It is hard to look at {it} and think of anything else.
  - "{It}! Your stomach says it out loud."
water:
  - "{It} {it|smells|smell} of everywhere {it|it|they} {it|has|have} been."
  - You lean towards {it} until your whiskers know all about it.
toy:
  - "{It} {it|smells|smell} of old spit and good days."
  - You look at {it}. Your tail starts without you.
paper:
  - "{It} {it|smells|smell} of ink and thumbs. Devils stare at such things for hours and never once chew them."
  - "{It} would tear beautifully."
sign:
  - Devils leave messages like {it} much too high, and with no smell in them.
  - Marks, in rows. {It} probably {it|says|say} no.
ornament:
  - "{It} {it|does|do} nothing, and {it|is|are} loved for it."
  - Dust and polish. {It} {it|is|are} the kind of thing that you get shouted at near.
instrument:
  - "{It} {it|has|have} a noise asleep inside."
  - Devils use {it} when they want to howl and are too shy.
light:
  - You look at {it} until there are green spots on everything else.
  - "{It} {it|smells|smell} of singed dust. Where the light stops, you could be nobody."
heat:
  - "{It} {it|smells|smell} of old burning. Your whiskers advise against."
  - You know about {it}. Near is lovely, and nearer is not.
chemical:
  - "{It} {it|is|are} not for dogs. Your nose says so, and then says it again."
  - One sniff of {it}, and you back away sneezing.
plant:
  - "{It} {it|smells|smell} green and busy. Small things with legs live in there."
  - You push your face towards {it}. Sap, earth, and somebody else's visit.
  - "{It} {it|is|are} doing whatever plants do, very slowly."
tree:
  - Everyone who ever passed has left word at the foot of {it}.
  - "{It} {it|smells|smell} of bark, the other kind."
rock:
  - "{It} {it|smells|smell} of rain from long ago."
  - You look at {it}. {it|It|They} {it|is|are} better at keeping still than you are.
heap:
  - "{It} {it|has|have} layers, and each has its own smell."
  - A puppy could get into {it}, or on to {it|it|them}, and come out a different colour.
dirt:
  - You get your nose right down to {it}. Somebody has been by, a while ago.
  - You study {it} until some goes up your nose.
vehicle:
  - "{It} {it|smells|smell} of roads. Dogs who go in such things come out somewhere else."
  - You check the low parts of {it}, where the other dogs have signed.
boat:
  - "{It} {it|smells|smell} of weed and wet rope. A floor that will not keep still."
  - Fish have been involved with {it}.
animal:
  - "{It} {it|smells|smell} alive, and not at all of dog."
  - You look at {it} sideways, which is manners.
  - "{It} {it|has|have} business of {it|its|their} own, and you are not it."
bird:
  - "{It} {it|smells|smell} of dust and sky. It is not fair, the flying."
  - You watch {it} until one front paw lifts by itself.
bug:
  - You go cross-eyed looking at {it}. Too many legs, or too few.
  - "{It} {it|is|are} very small and very busy."
dog:
  - "{It} {it|smells|smell} of dog, which is a relief, and of worry, which is not."
  - You read {it} from nose to tail. It has been a long week there too.
person:
  - "{It} {it|goes|go} up a long way and {it|smells|smell} of soap over sweat."
  - You know {it} from the knees down. The rest is weather.
body:
  - You keep a close watch on {it}. Bodies say what is coming before voices do.
  - "{It} {it|smells|smell} warm and alive. You do not stare for long."
sky:
  - You lift your nose to {it}. There is nothing there to get your teeth into.
  - "{It} {it|is|are} everybody's, even yours."
dark:
  - "{It} would fit you nicely."
  - You look into {it}. Your nose sees perfectly well.
sound:
  - You tilt your head at {it}, one way and then the other.
  - Your ears swing round to {it} and stay there.
smell:
  - You take {it} in small sips, then one long pull.
  - You sort through {it} a thread at a time.
weapon:
  - "{It} {it|smells|smell} of nothing good. Your tail goes down."
  - You do not like the way that {it} {it|points|point}.
fancy:
  - You look at {it} for a good while. Nothing in your short life is any help.
  - Your nose has no word for {it}.
cleared:
  - You have dealt with {it} already. You allow yourself a small swagger.
  - "{It} {it|is|are} no trouble to you now."
cure:
  - "{It} might rid you of {burden}."
  - With help from {it}, you might be done with {burden}.

# Searching.
search:
  - You nose all round {it} and turn up only dust.
  - You go over {it} inch by inch. Nothing is hidden there.
  - "Behind, beneath and back again: {it} {it|is|are} keeping nothing from you."
search_alive: You sniff towards {it} from as near as you dare. Getting any more would take a plan.
search_seat: "Under {it}: fluff, and the place where a crumb once was."
search_bed: Under {it} the dust has grown fur. Nothing else lives there.
search_table: You patrol beneath {it}, where things fall. Nothing has.
search_basin: Under {it} it is damp, dark and smells of drains. There is nothing worth having.
search_bin: You go through the smells of {it} from top to bottom. All the best ones are only smells.
search_cupboard: You work your nose round the edges of {it}. Nothing in there is for you.
search_container: You get your head as far into {it} as it will go. Only smells.
search_plant: You shove through {it} and come out wearing some. Nothing else was in there.
search_heap: You rummage in {it} until you sneeze. It is the same all the way down.
search_water: You peer into {it}. A puppy peers back, and has not found anything either.
search_clothing: You nose through {it} for pockets. Fluff.

# Reading.
read:
  - "You cannot read. You smell {it} instead: ink, and a thumb."
  - The marks on {it} hold still and mean nothing. Devils miss so much by not using their noses.
read_described:
  - That is as much as a puppy can make of it.
  - The rest is devil marks.
read_blank:
  - You find nothing written on {it}, except in smell.
  - "{It} {it|has|have} nothing to read, which suits you."
read_nothing: You read the floor, which is the only paper that you take. Feet, mostly.

# The puppy.
self:
  - "You are {name}: four paws, two ears and a tail, all present."
  - You turn round to look at yourself, and keep turning. All there, as far as you can catch.
  - Small, somewhat dusty, and a good dog, whatever anyone says.
self_harmed:
  - You are still {name}.
  - You take stock.
own_tail: There it is. There it goes. There it is again.
own_paw: Too big for you, and smelling faintly of biscuits. You are meant to grow into them.
own_ear: You have never seen them, but you hear good things.
own_nose: A dark blur at the bottom of everything. It is the best thing that you own.
own_tooth: Small, new and sharp as pins.
self_collar: The collar sits against your throat, waiting for you to speak.
self_harness: The harness pinches behind your legs at every step.
self_pants: You are wearing pants. Your tail is in there somewhere.
self_muzzle: The muzzle holds your mouth shut, and smells of other dogs.
self_smelly: You stink. Even you think so.
self_cropping: Your ears are not the shape that they were.
self_docking: You keep starting to wag, and remembering.
self_muscle_loss: Your legs tire sooner than they did.
self_obesity: There is more of you to carry than there used to be.
self_debarking: Where your voice was, there is a breath.
self_teeth_and_nails: Your mouth feels like somebody else's, and your nails click on everything.
search_described:
  - Your nose can get no more out of it than that.
  - A second, slower sniff adds nothing.
search_obstacle: To learn any more, you would have to get past.
search_dish: Whatever is in {it}, your nose says that it is not going to be yours.
search_bag: You get your whole head into {it}. It is dark, and there is nothing for you.
search_vehicle: You look under {it}. Drips, and the smell of roads.
other:
  - You go over it twice with your nose, and learn no more than that.
  - You give it your whole attention, head on one side. That seems to be all.
  - A closer sniff adds only dust.
  - You file it away under things that are not dinner.
  - You think about that until your ear itches.
object: "{It} {it|is|are} just what {it|it looks|they look} like, and {it|smells|smell} of dust."
structure: "{It} {it|is|are} part of the place, and not going anywhere."
search_on: There is nothing on {it} worth a second sniff.
search_under: You put your nose under {it}. There is only dust.
search_behind: You squeeze a look behind {it}. There is only dust.
playing: Devils, mostly, talking and singing to nobody.
not_playing: Nothing, while {it} {it|is|are} off.
