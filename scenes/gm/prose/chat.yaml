# A word back to what is not a move, by the keys of `chat` in replies.yaml.
away: Take your time. Nothing moves until you do.
leaving: Type `quit` whenever you like. {name} will be right here.
back: Welcome back. Everything is where you left it.
thanks: You are welcome.
real: "{name} would like the sound of that."
laughter:
  - "{name} does not see the joke, and wags anyway."
  - It is less funny from down here.
praise: "{name} takes that personally, and wags."
sorrow: It is a hard place to be a puppy. That is why {name} is leaving.
annoyance: "{name} feels the same. There is always `hint`, or `undo`."
regret: No use chewing on that now, though `undo` takes back a move.
thinking:
  - Think as long as you like.
  - No hurry. Ask whatever you want to know.
greeting: Hello. What does {name} do?
declined:
  - All right.
  - Understood.
other:
  - Fair enough.
  - That may well be.
meanwhile:
  - What do you do?
  - What next?
