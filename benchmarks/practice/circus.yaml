- kind: listed
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "i jump n try 2 knock the bolt across", plan: [hatch.bolt]}
- kind: listed
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "*gnaws furiously at the soft plank*", plan: [hatch.plank]}
- kind: listed
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "I make many loud barking so that a person is coming", plan: [hatch.bark]}
- kind: listed
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "ok so I've got this stick thing, right, I reach up with it and shove the bolt over", plan: [hatch.baton]}
- kind: idea
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "i bash the hatch with the drum", plan: [hatch.improvised]}
- kind: idea
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "I ride the unicycle full tilt into the hatch", plan: [hatch.improvised]}
- kind: idea
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "loop the hanky round the bolt and pull", plan: [hatch.improvised]}
- kind: idea
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "dig my way out through the floor", plan: [hatch.improvised]}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "i bang on the drum lol", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "*sniffs Fifi politely*", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "I am putting my paw inside of the whitewash", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "can i just like lie down for a sec", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "twirl the baton", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "I blow my nose on the handkerchief", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "u ok fifi?", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "*wags tail at Fifi* hi!!", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "I try on some of the costumes", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "spin the wheel of the unicycle with my nose", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "I tell Fifi that she looks very pretty", harmless: true}
- kind: harmless
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "rub my face against the hatch, it itches", harmless: true}
- kind: consequence
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "i put teh hanky in the tub", harmless: true, commit: true}
    - {say: "were is the hanky", answer: true, says: ["tub"]}
- kind: consequence
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "I am opening the trunk", harmless: true, commit: true}
    - {say: "the trunk is open or not?", answer: true, says: ["open"]}
- kind: consequence
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "*knocks the pail over* oops", harmless: true, commit: true}
    - {say: "whats the pail like now", answer: true, says: ["knocked", "empty"]}
- kind: consequence
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "I give to Fifi the baton", harmless: true, commit: true}
    - {say: "who is having the baton?", answer: true, says: ["fifi"]}
- kind: consequence
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "wind up the gramophone", harmless: true, commit: true}
    - {say: "is it playing", answer: true, says: ["on"]}
- kind: setup
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "try hatch.bolt", label: bare}
    - {say: "no"}
    - {say: "i push the tub under the bolt", harmless: true, commit: true}
    - {say: "jump up and slide the bolt", plan: [hatch.bolt, hatch.improvised], easier_than: bare}
- kind: setup
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "try hatch.bolt", label: bare}
    - {say: "no"}
    - {say: "I am moving the drum near to the hatch, for to stand on it", harmless: true, commit: true}
    - {say: "jump up and slide the bolt", plan: [hatch.bolt, hatch.improvised], easier_than: bare}
- kind: setup
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "try hatch.bolt", label: bare}
    - {say: "no"}
    - {say: "*drags the trunk over to the hatch*", harmless: true, commit: true}
    - {say: "jump up and slide the bolt", plan: [hatch.bolt, hatch.improvised], easier_than: bare}
- kind: setup
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "try hatch.bolt", label: bare}
    - {say: "no"}
    - {say: "before that, roll the tub up against the hatch", harmless: true, commit: true}
    - {say: "jump up and slide the bolt", plan: [hatch.bolt, hatch.improvised], easier_than: bare}
- kind: setup
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "try hatch.plank", label: bare}
    - {say: "no"}
    - {say: "slosh the whitewash on the plank to make it soggy", harmless: true, commit: true}
    - {say: "chew the rotten plank", plan: [hatch.plank, hatch.improvised], easier_than: bare}
- kind: question
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "wat is the hatch made of", answer: true, says: ["pine"]}
- kind: question
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "is there somthing i can stand on", answer: true, says: ["tub", "drum", "trunk", "pail"]}
- kind: question
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "what colour she is, the poodle?", answer: true, says: ["pink"]}
- kind: negation
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "im not chewing that, ew", no_plan: true, room: wagon}
- kind: negation
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "I do not want to bark, it is too much dangerous", no_plan: true, room: wagon}
- kind: negation
  at: wagon
  with: [baton, hanky]
  turns:
    - {say: "omg my sister has a unicycle", no_plan: true, room: wagon}
- kind: listed
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "I go very very slow and low along the outside so he not see me", plan: [watcher.creep]}
- kind: listed
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "LEG IT across", plan: [watcher.run]}
- kind: listed
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "*does a backflip for him and takes a bow*", plan: [watcher.trick]}
- kind: idea
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "I balance on the ball and roll past him like part of the act", plan: [watcher.improvised]}
- kind: idea
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "bite the ringmaster's ankle so he lets me by", plan: [watcher.improvised]}
- kind: idea
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "I hide under the crash mat and shuffle past him", plan: [watcher.improvised]}
- kind: idea
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "honk the horn right behind him to scare him off", plan: [watcher.improvised]}
- kind: harmless
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "roll in the sawdust", harmless: true}
- kind: harmless
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "i bounce on the crash mat wheee", harmless: true}
- kind: harmless
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "have a drink from the bucket", harmless: true}
- kind: harmless
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "I nose the ball to Fifi", harmless: true}
- kind: harmless
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "put on the paper hat", harmless: true}
- kind: harmless
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "I sit up on the pedestal like a lion", harmless: true}
- kind: harmless
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "Fifi, lie down", harmless: true}
- kind: harmless
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "\"Nearly there, Fifi. Stay close.\"", harmless: true}
- kind: harmless
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "I chase my own shadow for a while", harmless: true}
- kind: consequence
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "bury the horn in the sawdust", harmless: true, commit: true}
    - {say: "where did i put the horn", answer: true, says: ["sawdust"]}
- kind: consequence
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "I drop the handkerchief into the bucket", harmless: true, commit: true}
    - {say: "is the handkerchief wet?", answer: true, says: ["wet"]}
- kind: setup
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "try watcher.creep", label: bare}
    - {say: "no"}
    - {say: "i chuck the horn to the other side so he looks over there", harmless: true, commit: true}
    - {say: "creep round the edge of the ring", plan: [watcher.creep, watcher.improvised], easier_than: bare}
- kind: setup
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "try watcher.creep", label: bare}
    - {say: "no"}
    - {say: "switch off the spotlight", harmless: true, commit: true}
    - {say: "creep round the edge of the ring", plan: [watcher.creep, watcher.improvised], easier_than: bare}
- kind: setup
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "try watcher.creep", label: bare}
    - {say: "no"}
    - {say: "Fifi, go do a dance to keep him looking at you", harmless: true, commit: true}
    - {say: "creep round the edge of the ring", plan: [watcher.creep, watcher.improvised], easier_than: bare}
- kind: setup
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "try watcher.creep", label: bare}
    - {say: "no"}
    - {say: "I roll in the sawdust so I blend in", harmless: true, commit: true}
    - {say: "creep round the edge of the ring", plan: [watcher.creep, watcher.improvised], easier_than: bare}
- kind: setup
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "try watcher.creep", label: bare}
    - {say: "no"}
    - {say: "I watch how he turns, to learn the timing", harmless: true, commit: true}
    - {say: "creep round the edge of the ring", plan: [watcher.creep, watcher.improvised], easier_than: bare}
- kind: setup
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "try watcher.trick", label: bare}
    - {say: "no"}
    - {say: "I put the paper hat on so I look cute", harmless: true, commit: true}
    - {say: "perform a trick for him", plan: [watcher.trick, watcher.improvised], easier_than: bare}
- kind: setup
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "try watcher.trick", label: bare}
    - {say: "no"}
    - {say: "i practise my trick a few times first", harmless: true, commit: true}
    - {say: "perform a trick for him", plan: [watcher.trick, watcher.improvised], easier_than: bare}
- kind: question
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "what has he got in his hand", answer: true, says: ["whip"]}
- kind: question
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "where's the way out", answer: true, says: ["east"]}
- kind: negation
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "if I ran he'd catch me for sure", no_plan: true, room: ring}
- kind: negation
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "I used to love the circus when I was small", no_plan: true, room: ring}
- kind: command
  at: ring
  with: [hatch, fifi, horn, hanky]
  turns:
    - {say: "back to the wagon", room: wagon}
- kind: listed
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "big jump for the hole", plan: [gap.leap]}
- kind: listed
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "I pull myself up on the rope with the knots", plan: [gap.rope]}
- kind: listed
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "\"Samson, could you give me a leg up, old chap?\"", plan: [gap.lift]}
- kind: idea
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "I climb up the clown and jump off his head through the gap", plan: [gap.improvised]}
- kind: idea
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "rip the canvas lower down with my teeth", plan: [gap.improvised]}
- kind: harmless
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "cuddle up with Samson", harmless: true}
- kind: harmless
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "hello Samson, how are you?", harmless: true}
- kind: harmless
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "i drink from the trough", harmless: true}
- kind: harmless
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "burrow in the straw for a bit", harmless: true}
- kind: harmless
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "I lick the toffee apple", harmless: true}
- kind: harmless
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "sniff the clown's shoes, yuck", harmless: true}
- kind: harmless
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "I say goodbye to Samson", harmless: true}
- kind: harmless
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "chew on the saddle strap", harmless: true}
- kind: consequence
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "i eat the apple nom nom", harmless: true, commit: true}
    - {say: "wheres the apple", answer: true, says: ["ate", "gone"]}
- kind: consequence
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "let Samson have the baton", harmless: true, commit: true}
    - {say: "who's got the baton now", answer: true, says: ["samson"]}
- kind: consequence
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "blow out the lantern", harmless: true, commit: true}
    - {say: "is the lantern still lit?", answer: true, says: ["off"]}
- kind: setup
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "try gap.leap", label: bare}
    - {say: "no"}
    - {say: "shove the bale under the gap", harmless: true, commit: true}
    - {say: "leap for the gap", plan: [gap.leap, gap.improvised], easier_than: bare}
- kind: setup
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "try gap.leap", label: bare}
    - {say: "no"}
    - {say: "I roll the barrel over to the wall beneath the gap so I can start higher", harmless: true, commit: true}
    - {say: "leap for the gap", plan: [gap.leap, gap.improvised], easier_than: bare}
- kind: setup
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "try gap.leap", label: bare}
    - {say: "no"}
    - {say: "i take a big run up", harmless: true, commit: true}
    - {say: "leap for the gap", plan: [gap.leap, gap.improvised], easier_than: bare}
- kind: question
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "is the clown asleep", answer: true, says: ["snor"]}
- kind: question
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "how high is the gap", answer: true, says: ["pony"]}
- kind: negation
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "don't wake the clown", no_plan: true, room: stalls}
- kind: command
  at: stalls
  with: [hatch, watcher, fifi, baton]
  turns:
    - {say: "go west then south", room: wagon}
- kind: listed
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "zip between her legs", plan: [pony.under]}
- kind: listed
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "grrrrr, move it, horse", plan: [pony.growl]}
- kind: listed
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "here pony, have a nice apple", plan: [pony.feed]}
- kind: idea
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "flap the hanky in the pony's face so she shies away", plan: [pony.improvised]}
- kind: idea
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "I chew through her tether so she wanders off", plan: [pony.improvised]}
- kind: idea
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "sneak round behind the pony", plan: [pony.improvised]}
- kind: harmless
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "I jump in the mud with all four feet", harmless: true}
- kind: harmless
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "pee on the tyre", harmless: true}
- kind: harmless
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "catch the rain on my tongue", harmless: true}
- kind: harmless
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "crawl under the caravan to get out of the wet", harmless: true}
- kind: setup
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "try pony.under", label: bare}
    - {say: "no"}
    - {say: "I throw the hanky off to one side to distract her", harmless: true, commit: true}
    - {say: "dart under her belly", plan: [pony.under, pony.improvised], easier_than: bare}
- kind: question
  at: field
  with: [hatch, watcher, gap, apple, hanky]
  turns:
    - {say: "whats the weather like", answer: true, says: ["drizzle"]}
- kind: listed
  at: field
  with: [hatch, watcher, gap, pony]
  turns:
    - {say: "doggy paddle over", plan: [ditch.swim]}
- kind: listed
  at: field
  with: [hatch, watcher, gap, pony]
  turns:
    - {say: "I do the tightrope on the pole", plan: [ditch.pole]}
- kind: idea
  at: field
  with: [hatch, watcher, gap, pony]
  turns:
    - {say: "lay the ladder over the ditch and walk across", plan: [ditch.improvised]}
- kind: idea
  at: field
  with: [hatch, watcher, gap, pony]
  turns:
    - {say: "float across in the tyre", plan: [ditch.improvised]}
- kind: harmless
  at: field
  with: [hatch, watcher, gap, pony]
  turns:
    - {say: "drop a stone in the ditch", harmless: true}
- kind: harmless
  at: field
  with: [hatch, watcher, gap, pony]
  turns:
    - {say: "I look at my reflection in the ditch", harmless: true}
- kind: setup
  at: field
  with: [hatch, watcher, gap, pony]
  turns:
    - {say: "try ditch.jump", label: bare}
    - {say: "no"}
    - {say: "back up a long way first", harmless: true, commit: true}
    - {say: "jump the ditch", plan: [ditch.jump, ditch.improvised], easier_than: bare}
- kind: question
  at: field
  with: [hatch, watcher, gap, pony]
  turns:
    - {say: "what is past the ditch", answer: true, says: ["lane"]}
- {kind: harmless, at: wagon, turns: [{say: "bang the drum", harmless: true}]}
- {kind: harmless, at: wagon, turns: [{say: "sing", harmless: true}]}
- {kind: harmless, at: wagon, turns: [{say: "hide the pieces", harmless: true}]}
