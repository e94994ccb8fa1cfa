- kind: harmless
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "I flop down in front of the fan", harmless: true}
- kind: harmless
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "give Skittle a reassuring lick", harmless: true}
- kind: harmless
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "\"You're all right, Skittle. It's only noise.\"", harmless: true}
- kind: harmless
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "skittle, how old are you", harmless: true}
- kind: harmless
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "bat a pin around", harmless: true}
- kind: harmless
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "wear glove on head", harmless: true}
- kind: harmless
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "I roll the tyre back and forth", harmless: true}
- kind: consequence
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "drop spanner in crate", harmless: true, commit: true}
    - {say: "where spanner", answer: true, says: ["crate"]}
- kind: consequence
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "I turn the fan on to cool off", harmless: true, commit: true}
    - {say: "is the fan running?", answer: true, says: ["is on"]}
- kind: consequence
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "tuck the rag inside the tyre", harmless: true, commit: true}
    - {say: "what's in the tyre?", answer: true, says: ["rag"]}
- kind: setup
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "try grille.catch", label: bare}
    - {say: "no"}
    - {say: "roll tyre under grille", harmless: true, commit: true}
    - {say: "jump up and knock the catch", plan: [grille.catch, grille.improvised], easier_than: bare}
- kind: setup
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "try grille.catch", label: bare}
    - {say: "no"}
    - {say: "I push the crate up against the grille so I've got a step", harmless: true, commit: true}
    - {say: "jump up and knock the catch", plan: [grille.catch, grille.improvised], easier_than: bare}
- kind: setup
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "try grille.catch", label: bare}
    - {say: "no"}
    - {say: "set up stepladder by grille", harmless: true, commit: true}
    - {say: "jump up and knock the catch", plan: [grille.catch, grille.improvised], easier_than: bare}
- kind: setup
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "try grille.squeeze", label: bare}
    - {say: "no"}
    - {say: "rub the oily rag all over myself", harmless: true, commit: true}
    - {say: "squeeze between the bars", plan: [grille.squeeze, grille.improvised], easier_than: bare}
- kind: setup
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "try grille.squeeze", label: bare}
    - {say: "no"}
    - {say: "oil the bars", harmless: true, commit: true}
    - {say: "squeeze between the bars", plan: [grille.squeeze, grille.improvised], easier_than: bare}
- kind: idea
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "ram the grille with the toolbox", plan: [grille.improvised]}
- kind: negation
  at: pinsetter
  with: [rag, glove, spanner]
  turns:
    - {say: "don't touch the fan", no_plan: true, room: pinsetter}
- kind: harmless
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "blow bubbles in the suds", harmless: true}
- kind: harmless
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "I nose a bowling ball along the rack", harmless: true}
- kind: harmless
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "gaze up at the mirror ball", harmless: true}
- kind: harmless
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "wipe paws on mat", harmless: true}
- kind: harmless
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "try on the shirt", harmless: true}
- kind: consequence
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "kick the bucket over", harmless: true, commit: true}
    - {say: "is the bucket full?", answer: true, says: ["empty", "knocked"]}
- kind: consequence
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "stick the cone on the mat", harmless: true, commit: true}
    - {say: "where is the cone", answer: true, says: ["mat"]}
- kind: setup
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "try wax.slide", label: bare}
    - {say: "no"}
    - {say: "soap my tummy with the suds so I'll go further", harmless: true, commit: true}
    - {say: "slide down the lane on my belly", plan: [wax.slide, wax.improvised], easier_than: bare}
- kind: setup
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "try wax.slide", label: bare}
    - {say: "no"}
    - {say: "take a run up", harmless: true, commit: true}
    - {say: "slide down the lane on my belly", plan: [wax.slide, wax.improvised], easier_than: bare}
- kind: setup
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "try wax.claw", label: bare}
    - {say: "no"}
    - {say: "pull the glove onto my paw for grip", harmless: true, commit: true}
    - {say: "dig in my claws and crawl", plan: [wax.claw, wax.improvised], easier_than: bare}
- kind: idea
  at: lanes
  with: [grille, rag, glove]
  turns:
    - {say: "ride the mat down the lane like a sledge", plan: [wax.improvised]}
- kind: harmless
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "I hop on the sofa and bounce", harmless: true}
- kind: harmless
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "scratch myself against the palm", harmless: true}
- kind: harmless
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "sniff in the litter bin", harmless: true}
- kind: harmless
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "thank Skittle for coming", harmless: true}
- kind: consequence
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "hang the medal round Skittle's neck", harmless: true, commit: true}
    - {say: "who has the medal", answer: true, says: ["skittle"]}
- kind: consequence
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "I paw open the locker and leave the pencil in it", harmless: true, commit: true}
    - {say: "what's in the locker", answer: true, says: ["pencil"]}
- kind: setup
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "try desk.sneak", label: bare}
    - {say: "no"}
    - {say: "start jukebox", harmless: true, commit: true}
    - {say: "sneak past the desk", plan: [desk.sneak, desk.improvised], easier_than: bare}
- kind: setup
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "try desk.sneak", label: bare}
    - {say: "no"}
    - {say: "throw pencil across room", harmless: true, commit: true}
    - {say: "sneak past the desk", plan: [desk.sneak, desk.improvised], easier_than: bare}
- kind: setup
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "try desk.sneak", label: bare}
    - {say: "no"}
    - {say: "Skittle, keep him busy for a moment", harmless: true, commit: true}
    - {say: "sneak past the desk", plan: [desk.sneak, desk.improvised], easier_than: bare}
- kind: setup
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "try turnstile.push", label: bare}
    - {say: "no"}
    - {say: "wipe the oily rag over the turnstile to loosen it up", harmless: true, commit: true}
    - {say: "push the turnstile round", plan: [turnstile.push, turnstile.improvised], easier_than: bare}
- kind: setup
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "try turnstile.push", label: bare}
    - {say: "no"}
    - {say: "lubricate turnstile with rag", harmless: true, commit: true}
    - {say: "push the turnstile round", plan: [turnstile.push, turnstile.improvised], easier_than: bare}
- kind: idea
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "jump over the turnstile", plan: [turnstile.improvised]}
- kind: idea
  at: lobby
  with: [grille, wax, skittle, rag, pencil]
  turns:
    - {say: "growl at Mr Gutter till he backs off", plan: [desk.improvised]}
- kind: harmless
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "lick the tray clean", harmless: true}
- kind: harmless
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "pat Turkey on the head", harmless: true}
- kind: harmless
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "I scatter the straws everywhere", harmless: true}
- kind: harmless
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "Turkey, were you really the mascot?", harmless: true}
- kind: harmless
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "have a nibble of popcorn", harmless: true}
- kind: consequence
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "feed turkey the hot dog", harmless: true, commit: true}
    - {say: "where is the hot dog", answer: true, says: ["turkey"]}
- kind: consequence
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "I bestow the medal on Turkey", harmless: true, commit: true}
    - {say: "Who has my medal now?", answer: true, says: ["turkey"]}
- kind: consequence
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "open fridge", harmless: true, commit: true}
    - {say: "fridge open?", answer: true, says: ["open"]}
- kind: setup
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "try hatch.leap", label: bare}
    - {say: "no"}
    - {say: "I scoot the bar stool over to the wall below the hatch", harmless: true, commit: true}
    - {say: "jump up to the hatch", plan: [hatch.leap, hatch.improvised], easier_than: bare}
- kind: setup
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "try hatch.leap", label: bare}
    - {say: "no"}
    - {say: "drag flour sack under hatch", harmless: true, commit: true}
    - {say: "jump up to the hatch", plan: [hatch.leap, hatch.improvised], easier_than: bare}
- kind: negation
  at: snackbar
  with: [grille, wax, desk, turnstile, medal]
  turns:
    - {say: "I won't climb those onions, they make me cry", no_plan: true, room: snackbar}
