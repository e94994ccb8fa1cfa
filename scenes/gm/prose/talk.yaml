# Talk with those who have no words of the author's. {it} is who is spoken to, and {thing} what is offered.
devil:
  - You say your piece to {it} in small noises. Devils never learned Dog.
  - You explain everything to {it}, with your eyebrows. None of it gets through.
  - You try a polite murmur on {it}. It goes by at ankle height.
puppy:
  - You and {it} trade sniffs. There is not much news, and none of it good.
  - "{It} {it|has|have} nothing to tell you, but it helps to have asked."
  - You say hello. An ear moves on {it}, which is something.
thing:
  - You address a few words to {it}. A good listener.
  - "{It} {it|has|have} nothing to say. You have had worse conversations."
obliges:
  - "{It} {it|does|do} as you say, and {it|looks|look} round to see if that was right."
  - "{It} {it|is|are} glad to be asked, and {it|has|have} a try. Nothing hangs on it just now."
conferring: You and {it} put your heads together.
knows_of: "{It} {it|knows|know} a little about {who}."
self: You tell yourself that you are a good dog. It is nice to hear.
devil_shrugs:
  - You put the question to {it} as clearly as you can. It comes out as a squeak, and gets no answer.
  - If {it} {it|knows|know}, it is not for telling to dogs.
puppy_shrugs:
  - "{It} {it|knows|know} nothing about that."
  - "{It} {it|gives|give} it some thought, and then a scratch. No idea."
  - That means nothing to {it}.
puppy_shrugs_whether:
  - "{It} {it|thinks|think} about it, head on one side, and cannot say."
  - "{It} {it|is|are} not sure, and {it|looks|look} sorry not to be more use."
puppy_shrugs_why: Nobody has ever told {it} why, either.
puppy_shrugs_where: "{It} {it|lifts|lift} a nose, and {it|tries|try} the air, but cannot tell you where."
puppy_opinion: "{It} {it|looks|look} you up and down, and {it|wags|wag}. You will do."
puppy_liking: "{It} {it|likes|like} dinner, and being warm, and being asked."
puppy_readiness: "{It} {it|is|are} as ready as {it|a dog|dogs} can be."
see_for_yourself: "{It} {it|knows|know} no more than you, so you see for yourself."
topics: You could ask {it} about {topics}.
knows_more: "{It} may know more, if you ask about the right thing."
not_held: You do not have {it}.
yourself: yourself
fed: You put {thing} down in front of {it}. There is a short, wet noise, and you are thought better of.
show_person: You show {thing} to {it}. Devils never look at the right thing.
show_dog: "{It} {it|looks|look} at {thing}, and then at you, and {it|waits|wait} for the point."
offer_animal: "{It} {it|has|have} no use for {thing}."
offer_thing: You present {thing} to {it}, and wait. No.
speaks_up:
  - "{It} {it|has|have} something to say about that."
  - "{It} {it|speaks|speak} up."
puppy_name: "The name is {it}, and there is no more story to it than that."
puppy_thanks: "{It} {it|looks|look} away, and {it|is|are} given away by the tail."
puppy_feelings:
  - "{It} {it|has|have} been better, and {it|has|have} been a great deal worse. Being with you helps."
  - "{It} {it|gives|give} a small wag. It will do for now."
puppy_love: "{It} {it|leans|lean} on you for a moment, which says it back."
puppy_food: At the word, {it} {it|looks|look} round hopefully, and then at you.
on_puppy: "{It} {it|looks|look} {thing} over, and {it|has|have} no complaints so far."
on_obstacle:
  - "{It} {it|has|have} spent a long time looking at {thing} too, and {it|has|have} no more to tell than you can see."
  - "{It} {it|looks|look} at {thing}, then at you. You are the one with ideas."
on_devil: At the thought of {thing}, {it} {it|gets|get} a little smaller. That is all the answer there is.
on_thing: "{It} {it|has|have} sniffed {thing} before, and did not think much of {thing|it|them}."

# What is said that asks nothing, by the keys of `speech` in replies.yaml.
no_denying:
  - "{It} {it|is|are} not one for telling, but it is plain enough."
  - "{It} only {it|looks|look} at you, and {it|lets|let} you work it out."
puppy_hungry: "{It} {it|knows|know} the feeling. Two stomachs rumble."
puppy_tired: "{It} {it|moves|move} up close, so that you have something to lean on."
puppy_afraid: "{It} {it|leans|lean} against you. It is a little smaller with two."
puppy_glad: "{It} {it|catches|catch} it from you, and {it|wags|wag} all over."
alone_hungry: Your stomach agrees, out loud.
alone_tired: You give yourself a shake. A little further, and then you can rest.
alone_afraid: It is a lot, for someone your size. You have come this far, though.
alone_love: It aches, just under the ribs. You keep it there, to go on with.
alone_glad: Your tail thinks so too.
alone_greeting: You call softly, and listen. Nobody answers.
alone_goodbye: You take one last sniff, to remember the place by.
alone_sorry: You put your ears down and mean it, though nobody is there to see.
alone_promise: You say it to yourself, and that makes it a promise.
devil_greeting: You say hello with your whole body. To {it} it is only a puppy squeaking, but a polite one.
devil_sorry: You put your ears down and look as sorry as you can. That much, even {it} can understand.
devil_love: It comes out as small noises, but {it} may get the idea from your tail.
devil_thanks: It comes out as small noises, but {it} may get the idea from your tail.
nobody:
  - You say it, and listen. No answer comes.
  - If anyone hears, they do not answer.
out_of_earshot: "{It} {it|is|are} not here to hear it, but you say it all the same."
preoccupied:
  - "{It} {it|lets|let} that pass for now."
  - "{It} {it|has|have} something else in mind."
not_enough: It will take more than that to get you by, though.
waits: "{It} {it|takes|take} that in, and {it|is|are} still waiting for an answer."
waits_asked: "{It} cannot say, and {it|is|are} still waiting to hear from you."
choices: You could {ways}.
puppy_listens:
  - "{It} {it|listens|listen} with both ears, and {it|seems|seem} to take it to heart."
  - "{It} {it|hears|hear} you out, head on one side."
puppy_told: "{It} {it|listens|listen} to all that you have to say about {thing}, and {it|thinks|think} it over."
puppy_promise: "{It} {it|looks|look} at you for a long moment, and {it|decides|decide} to believe it."
puppy_goodbye: "{It} {it|touches|touch} noses with you. Dogs have no better word for it."
puppy_sorry: "{It} had forgiven you before you started."
puppy_kindness: "{It} {it|breathes|breathe} out, and {it|stands|stand} a little straighter."
puppy_insult: "{It} {it|has|have} been called worse, but not by a dog. The ears go down."
puppy_joke: "{It} {it|does|do} not get it, and {it|wags|wag} to be polite."
devil_listens:
  - "{It} may not follow every word, but {it|hears|hear} that you mean it."
  - You say it well. How much of it {it} {it|takes|take} in, you cannot tell.
devil_kindness: "{It} may not follow every word, but the tone gets through."
animal:
  - "{It} {it|looks|look} at you, and {it|says|say} nothing that you can follow."
  - "{It} {it|does|do} not speak Dog, or will not."
bird: "{It} {it|puts|put} a head on one side, and {it|says|say} something in Bird."
bug: "{It} {it|is|are} too busy to talk."
devil_insult: It is just as well that {it} never learned Dog.

# What the prompt offers to complete.
line_examine: examine {it}
line_smell: smell {it}
line_drop: drop {it}
line_talk: talk to {it}
line_ask: ask {it} about {topic}
lines_bare: search smell listen wait
