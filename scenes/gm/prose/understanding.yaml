# What the GM says about a line itself: questions back, kind refusals, and a word in reply to table talk.
too_long: That is more than I can take in at once. Say it in a sentence or two.
silence:
  - Take your time. What do you do?
  - I'm listening.
someone: whoever is listening
which: Which do you mean?
which_way: Which way?
no_way: No way leads {way} from here. The ways are {ways}.
no_way_at_all: No way leads {way} from here, or anywhere else just now.
not_here: Your nose finds no {who} here.
close_call:
  - That could go more than one way. Which do you mean?
  - Which of these do you have in mind?
this_one: Do you mean this? Say yes, or put it another way.
own_idea: "your own idea: {deed}"
own_way: my own way, {line}
how:
  - How will you deal with {obstacle}? Pick one of these, or tell me your own idea.
  - Tell me how. For {obstacle} you could try one of these, or something of your own.
use_how: What will you do with {thing}?
no_helper: You cannot manage that alone. It will take the right tool, or a friend who knows how, and there is none here.
what: What do you want to {verb}?
errand: get {who} to {deed}
speech: say “{words}”
unknown_word: I don't know the word “{word}”. `oops WORD` puts another in its place.
unknown_word_hint: I don't know the word “{word}”. You could try “{way}”, or put your idea another way.
unknown_line:
  - I can't tell what you want to do. Say what your paws, nose or voice would do.
  - I didn't follow that. Try putting it another way.
unknown_line_hint:
  - I can't tell what you want to do. Say what your paws, nose or voice would do, or try “{way}”.
  - I didn't follow that. You could try “{way}”, or put your idea another way.
unwanted:
  - Then you don't. What do you do instead?
  - All right, not that. What will you do?
  - Nobody will make you. What would you rather do?
chatter:
  - I hear you. What do you do?
  - That may well be. Tell me what you do about it, or whom you say it to.
  - I caught no deed or question in that. What do you do?
pause:
  - Take your time. Nothing moves until you do.
  - No hurry. It will all be here.
offstage:
  - Of course. {name} will be right here.
  - Fair enough. Whenever you are ready, tell me what you do.
greeting:
  - Hello. You are {name}, and it is your move.
  - Hello there. What do you do?
thanks:
  - You're welcome. What now?
  - Any time. What do you do next?
laughter:
  - Your tail agrees. What now?
  - I'm glad. What do you do next?
dismay:
  - It is hard, I know. There is always another way to try, and `hint` gives a nudge.
  - I'm on your side. If you are stuck, `hint` gives a nudge.
impossible:
  - You give it serious thought, but you are a puppy. You have paws, teeth, a voice, a tail and very large eyes.
  - If only. It will have to be something that a puppy can do.
  - Not in this world, small dog. Try your nose, your legs or your charm.
human:
  - That takes thumbs, and you have looked everywhere for yours.
  - That is devils' business. You will have to do it the dog way.
cruel:
  - That is not in you. There is enough hurt here already.
  - You would not. Think of another way.
