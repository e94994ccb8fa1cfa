- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "I bury my nose in the wet sheets and breathe in", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "shake the sock like it's a rat", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "balance the peg on my nose", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "I give Bobbin a big sloppy kiss", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "hiya Bobbin, what's a nice dog like you doing in a place like this?", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "\"It's going to be all right, Bobbin.\"", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "tell Bobbin a joke", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "I paddle my front paws in the bucket", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "stand the broom in the corner", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "clip the peg onto one of the sheets", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "warm my bum on the radiator", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "I sneeze at all the soap", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "sit and stare at the door for a bit", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "I dig around in the hamper to make a nest", harmless: true}
- kind: harmless
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "pull one of the sheets down to lie on", harmless: true}
- kind: consequence
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "I plonk the peg in the mop bucket", harmless: true, commit: true}
    - {say: "where's the peg now?", answer: true, says: ["bucket"]}
- kind: consequence
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "Carefully, I arrange the sock upon the radiator to dry.", harmless: true, commit: true}
    - {say: "Where did I leave my sock?", answer: true, says: ["radiator"]}
- kind: consequence
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "tip over the hamper", harmless: true, commit: true}
    - {say: "is the hamper still standing?", answer: true, says: ["knocked"]}
- kind: consequence
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "Bobbin can have the sock, I don't need it", harmless: true, commit: true}
    - {say: "who has the sock", answer: true, says: ["bobbin"]}
- kind: consequence
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "dunk sock in bucket", harmless: true, commit: true}
    - {say: "is the sock wet", answer: true, says: ["wet"]}
- kind: setup
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "try door.handle", label: bare}
    - {say: "no"}
    - {say: "nudge the stool along until it is right below the handle", harmless: true, commit: true}
    - {say: "jump up and pull the handle", plan: [door.handle, door.improvised], easier_than: bare}
- kind: setup
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "try door.handle", label: bare}
    - {say: "no"}
    - {say: "first, drag the hamper over to the door for something to stand on", harmless: true, commit: true}
    - {say: "jump up and pull the handle", plan: [door.handle, door.improvised], easier_than: bare}
- kind: setup
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "try door.handle", label: bare}
    - {say: "no"}
    - {say: "I shove the stool under the handle. That should help", harmless: true, commit: true}
    - {say: "jump up and pull the handle", plan: [door.handle, door.improvised], easier_than: bare}
- kind: setup
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "try door.handle", label: bare}
    - {say: "no"}
    - {say: "move bucket to door", harmless: true, commit: true}
    - {say: "jump up and pull the handle", plan: [door.handle, door.improvised], easier_than: bare}
- kind: setup
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "try door.chew", label: bare}
    - {say: "no"}
    - {say: "I drool all over the soft corner to get it really soggy", harmless: true, commit: true}
    - {say: "chew through the corner", plan: [door.chew, door.improvised], easier_than: bare}
- kind: setup
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "try door.chew", label: bare}
    - {say: "no"}
    - {say: "wet the corner with the sheet", harmless: true, commit: true}
    - {say: "chew through the corner", plan: [door.chew, door.improvised], easier_than: bare}
- kind: setup
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "try door.chew", label: bare}
    - {say: "no"}
    - {say: "Before biting, I tip the bucket against the bottom of the door so the wood goes soft.", harmless: true, commit: true}
    - {say: "chew through the corner", plan: [door.chew, door.improvised], easier_than: bare}
- kind: setup
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "try door.whine", label: bare}
    - {say: "no"}
    - {say: "I dunk my head in the bucket so that I look extra pathetic", harmless: true, commit: true}
    - {say: "whine until somebody opens the door", plan: [door.whine, door.improvised], easier_than: bare}
- kind: idea
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "I batter the door down with the stool", plan: [door.improvised]}
- kind: idea
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "wedge the broom in the gap and lever the door open", plan: [door.improvised]}
- kind: idea
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "scratch at the hinges until the door comes off", plan: [door.improvised]}
- kind: negation
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "I'd rather not jump for that handle just yet", no_plan: true, room: drying_room}
- kind: negation
  at: drying_room
  with: [sock, peg, broom]
  turns:
    - {say: "not going to whine, it's undignified", no_plan: true, room: drying_room}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "I crawl under the bench for a lie down", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "look at my reflection in a washing machine door and pull faces", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "push the trolley back and forth a bit, for fun", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "dig in the plant pot", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "Bobbin, sit!", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "Bobbin, hop in the trolley", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "\"What do you make of this place, Bobbin?\"", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "I nibble a leaf off the rubber plant", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "I count the washing machines", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "lick the token", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "play tug with Bobbin using the sock", harmless: true}
- kind: harmless
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "I have a good shake", harmless: true}
- kind: consequence
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "post the token into one of the washing machines", harmless: true, commit: true}
    - {say: "where is the token?", answer: true, says: ["machine"]}
- kind: consequence
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "I knock the radio off its shelf", harmless: true, commit: true}
    - {say: "what happened to the radio?", answer: true, says: ["knocked", "ground", "broken"]}
- kind: consequence
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "stow sock in trolley", harmless: true, commit: true}
    - {say: "what's in the trolley", answer: true, says: ["sock"]}
- kind: setup
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "try watch.sneak", label: bare}
    - {say: "no"}
    - {say: "Bobbin, go and make a fuss at the counter so she looks the other way", harmless: true, commit: true}
    - {say: "sneak past Mrs Starch", plan: [watch.sneak, watch.improvised], easier_than: bare}
- kind: setup
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "try watch.sneak", label: bare}
    - {say: "no"}
    - {say: "I chuck the token to the far end of the shop as a distraction", harmless: true, commit: true}
    - {say: "sneak past Mrs Starch", plan: [watch.sneak, watch.improvised], easier_than: bare}
- kind: setup
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "try watch.sneak", label: bare}
    - {say: "no"}
    - {say: "turn radio on", harmless: true, commit: true}
    - {say: "sneak past Mrs Starch", plan: [watch.sneak, watch.improvised], easier_than: bare}
- kind: setup
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "try watch.sneak", label: bare}
    - {say: "no"}
    - {say: "I watch her for a while to learn how often she looks up", harmless: true, commit: true}
    - {say: "sneak past Mrs Starch", plan: [watch.sneak, watch.improvised], easier_than: bare}
- kind: setup
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "try watch.sneak", label: bare}
    - {say: "no"}
    - {say: "put the sock over my head as a disguise", harmless: true, commit: true}
    - {say: "sneak past Mrs Starch", plan: [watch.sneak, watch.improvised], easier_than: bare}
- kind: setup
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "try watch.beg", label: bare}
    - {say: "no"}
    - {say: "I mess up my fur and practise a limp so I look really pitiful", harmless: true, commit: true}
    - {say: "give her the sad eyes", plan: [watch.beg, watch.improvised], easier_than: bare}
- kind: setup
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "try spinner.stop", label: bare}
    - {say: "no"}
    - {say: "wheel the trolley up against the dryer", harmless: true, commit: true}
    - {say: "press the stop button", plan: [spinner.stop, spinner.improvised], easier_than: bare}
- kind: setup
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "try spinner.stop", label: bare}
    - {say: "no"}
    - {say: "I drag the bench over to the spin dryer first, so I can reach", harmless: true, commit: true}
    - {say: "press the stop button", plan: [spinner.stop, spinner.improvised], easier_than: bare}
- kind: setup
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "try spinner.dart", label: bare}
    - {say: "no"}
    - {say: "I spend a minute counting its lurches to get the rhythm", harmless: true, commit: true}
    - {say: "dart past the dryer when it lurches", plan: [spinner.dart, spinner.improvised], easier_than: bare}
- kind: idea
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "I hide in the trolley and roll myself past Mrs Starch", plan: [watch.improvised]}
- kind: idea
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "tip the dryer over", plan: [spinner.improvised]}
- kind: negation
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "there's no way I'm running across that floor", no_plan: true, room: shop}
- kind: negation
  at: shop
  with: [door, bobbin, sock, token]
  turns:
    - {say: "my mum used to have a spin dryer like that, it walked all over the kitchen", no_plan: true, room: shop}
- kind: harmless
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "bark at my reflection, very quietly", harmless: true}
- kind: harmless
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "I curl up in the box with Bobbin", harmless: true}
- kind: harmless
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "chew the slipper", harmless: true}
- kind: harmless
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "hang the towel on the coat stand", harmless: true}
- kind: harmless
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "poke my head through the banister and look down", harmless: true}
- kind: harmless
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "scratch my back on the rug", harmless: true}
- kind: consequence
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "I shove the slipper into the cardboard box", harmless: true, commit: true}
    - {say: "what's in the box?", answer: true, says: ["slipper"]}
- kind: consequence
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "would you mind if I switched the lamp on? I do so.", harmless: true, commit: true}
    - {say: "is the lamp lit?", answer: true, says: ["on"]}
- kind: consequence
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "hide the sock behind the mirror", harmless: true, commit: true}
    - {say: "where did the sock go", answer: true, says: ["mirror"]}
- kind: setup
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "try boards.tiptoe", label: bare}
    - {say: "no"}
    - {say: "wrap my paws in the towel to keep them quiet", harmless: true, commit: true}
    - {say: "tiptoe across the boards", plan: [boards.tiptoe, boards.improvised], easier_than: bare}
- kind: setup
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "try boards.tiptoe", label: bare}
    - {say: "no"}
    - {say: "I switch the lamp on so I can see where the loose boards are", harmless: true, commit: true}
    - {say: "tiptoe across the boards", plan: [boards.tiptoe, boards.improvised], easier_than: bare}
- kind: setup
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "try boards.tiptoe", label: bare}
    - {say: "no"}
    - {say: "lay the towel on the first few boards to muffle them", harmless: true, commit: true}
    - {say: "tiptoe across the boards", plan: [boards.tiptoe, boards.improvised], easier_than: bare}
- kind: setup
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "try boards.sprint", label: bare}
    - {say: "no"}
    - {say: "I back up to the top of the stairs for a run-up", harmless: true, commit: true}
    - {say: "race across before he can wake", plan: [boards.sprint, boards.improvised], easier_than: bare}
- kind: setup
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "try boards.sprint", label: bare}
    - {say: "no"}
    - {say: "limber up first", harmless: true, commit: true}
    - {say: "race across before he can wake", plan: [boards.sprint, boards.improvised], easier_than: bare}
- kind: idea
  at: landing
  with: [door, watch, spinner, bobbin, towel, sock]
  turns:
    - {say: "I shuffle across the boards inside the cardboard box", plan: [boards.improvised]}
- kind: harmless
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "snuggle up to Pudding", harmless: true}
- kind: harmless
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "hello Pudding, I'm Pip", harmless: true}
- kind: harmless
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "Pudding, how long have you been here?", harmless: true}
- kind: harmless
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "I promise Pudding I'll send help", harmless: true}
- kind: harmless
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "introduce Bobbin to Pudding", harmless: true}
- kind: harmless
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "rummage in the pedal bin", harmless: true}
- kind: harmless
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "I sit under the table", harmless: true}
- kind: harmless
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "bat at the curtain with one paw", harmless: true}
- kind: harmless
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "watch telly", harmless: true}
- kind: harmless
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "wag at Pudding", harmless: true}
- kind: consequence
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "I make Pudding a present of the towel", harmless: true, commit: true}
    - {say: "who's got the towel?", answer: true, says: ["pudding"]}
- kind: consequence
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "split the sausage with Bobbin", harmless: true, commit: true}
    - {say: "where is the sausage", answer: true, says: ["bobbin", "ate", "gone"]}
- kind: consequence
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "wolf down the sausage", harmless: true, commit: true}
    - {say: "do I still have the sausage?", answer: true, says: ["ate", "gone"]}
- kind: consequence
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "shut the towel in the cupboard", harmless: true, commit: true}
    - {say: "where's the towel", answer: true, says: ["cupboard"]}
- kind: setup
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "try window.leap", label: bare}
    - {say: "no"}
    - {say: "push the bin under the window", harmless: true, commit: true}
    - {say: "jump up to the sill", plan: [window.leap, window.improvised], easier_than: bare}
- kind: setup
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "try window.leap", label: bare}
    - {say: "no"}
    - {say: "I haul the chair across the room and park it beneath the sill", harmless: true, commit: true}
    - {say: "jump up to the sill", plan: [window.leap, window.improvised], easier_than: bare}
- kind: setup
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "try window.leap", label: bare}
    - {say: "no"}
    - {say: "chair to window", harmless: true, commit: true}
    - {say: "jump up to the sill", plan: [window.leap, window.improvised], easier_than: bare}
- kind: idea
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "bounce off the armchair and out of the window", plan: [window.improvised]}
- kind: negation
  at: flat
  with: [door, watch, spinner, boards, towel, sausage, bobbin]
  turns:
    - {say: "I mustn't wake him up", no_plan: true, room: flat}
- kind: harmless
  at: yard
  with: [door, watch, spinner, boards, window, goose, towel]
  turns:
    - {say: "splash in a puddle", harmless: true}
- kind: harmless
  at: yard
  with: [door, watch, spinner, boards, window, goose, towel]
  turns:
    - {say: "I peer down into the trench and sniff", harmless: true}
- kind: harmless
  at: yard
  with: [door, watch, spinner, boards, window, goose, towel]
  turns:
    - {say: "sit in the wheelbarrow like a king", harmless: true}
- kind: harmless
  at: yard
  with: [door, watch, spinner, boards, window, goose, towel]
  turns:
    - {say: "knock a flowerpot over", harmless: true}
- kind: harmless
  at: yard
  with: [door, watch, spinner, boards, window, goose, towel]
  turns:
    - {say: "kick some dirt about", harmless: true}
- kind: setup
  at: yard
  with: [door, watch, spinner, boards, window, goose, towel]
  turns:
    - {say: "try trench.jump", label: bare}
    - {say: "no"}
    - {say: "take a few steps back for a running start", harmless: true, commit: true}
    - {say: "jump the trench", plan: [trench.jump, trench.improvised], easier_than: bare}
- kind: setup
  at: yard
  with: [door, watch, spinner, boards, window, goose, towel]
  turns:
    - {say: "try trench.jump", label: bare}
    - {say: "no"}
    - {say: "I dry my paws on the towel so I don't slip on the take-off", harmless: true, commit: true}
    - {say: "jump the trench", plan: [trench.jump, trench.improvised], easier_than: bare}
- kind: setup
  at: yard
  with: [door, watch, spinner, boards, window, goose, towel]
  turns:
    - {say: "try trench.pipe", label: bare}
    - {say: "no"}
    - {say: "wipe the pipe dry with the towel first", harmless: true, commit: true}
    - {say: "balance along the pipe", plan: [trench.pipe, trench.improvised], easier_than: bare}
- {kind: reference, at: drying_room, turns: [{say: "drop it", asks: true}]}
- {kind: reference, at: drying_room, turns: [{say: "drop", asks: true}]}
- {kind: reference, at: drying_room, turns: [{say: "give", asks: true}]}
- {kind: reference, at: drying_room, turns: [{say: "put it there", asks: true}]}
- {kind: reference, at: drying_room, turns: [{say: "throw it", asks: true}]}
- {kind: reference, at: drying_room, turns: [{say: "take", asks: true}]}
- {kind: reference, at: drying_room, turns: [{say: "wear it", asks: true}]}
- {kind: negation, at: drying_room, turns: [{say: "give it to him", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "drop dead", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "take it easy", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "get up", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "get down", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "come on", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "oh dear", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "help yourself", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "there we go", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "that was close", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "what a day", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "I see", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "keep going", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "wish me luck", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "whatever", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "ask Bobbin to drop the sock", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "Bobbin, sit", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "Bobbin, take the peg", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "tell Bobbin to be quiet", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "Bobbin, stop crying", no_plan: true}]}
- {kind: negation, at: drying_room, turns: [{say: "Bobbin, have a rest", no_plan: true}]}
- {kind: harmless, at: drying_room, turns: [{say: "hello Bobbin", harmless: true}]}
- {kind: harmless, at: drying_room, turns: [{say: "give Bobbin a cuddle", harmless: true}]}
- {kind: harmless, at: drying_room, turns: [{say: "I tell Bobbin not to worry", harmless: true}]}
- {kind: harmless, at: drying_room, turns: [{say: "wag at Bobbin", harmless: true}]}
- {kind: harmless, at: drying_room, turns: [{say: "play with Bobbin", harmless: true}]}
- {kind: harmless, at: drying_room, turns: [{say: "I promise Bobbin we'll get out", harmless: true}]}
- {kind: harmless, at: drying_room, turns: [{say: "get on the stool", harmless: true}]}
- {kind: harmless, at: drying_room, turns: [{say: "knock on the door politely, just to see", harmless: true}]}
- {kind: setup, at: drying_room, turns: [{say: "push the ironing board over to the door", harmless: true, commit: true}]}
- {kind: setup, at: drying_room, turns: [{say: "I put the stool in front the door and I climb on it", harmless: true, commit: true}]}
- {kind: setup, at: drying_room, turns: [{say: "haul the hamper across and lean it on the door", harmless: true, commit: true}]}
- {kind: setup, at: drying_room, turns: [{say: "drag the stool under the handle and hop up on it", harmless: true, commit: true}]}
- {kind: setup, at: drying_room, turns: [{say: "Bobbin, get under the handle and be ready to help me when I say", harmless: true, commit: true}]}
- {kind: idea, at: drying_room, turns: [{say: "walk up the ironing board and press the handle", plan: [door.improvised, door.handle], skill: [sleight, strength, speed]}]}
- {kind: harmless, at: shop, with: [door, bobbin], turns: [{say: "hello everyone", harmless: true}]}
- {kind: harmless, at: shop, with: [door, bobbin], turns: [{say: "I bow my head and say a small prayer", harmless: true}]}
- {kind: harmless, at: shop, with: [door, bobbin], turns: [{say: "turn off the radio", harmless: true}]}
- {kind: harmless, at: shop, with: [door, bobbin], turns: [{say: "turn on the radio", harmless: true}]}
- {kind: harmless, at: shop, with: [door, bobbin], turns: [{say: "bang on the bench", harmless: true}]}
- {kind: harmless, at: shop, with: [door, bobbin], turns: [{say: "hide the token", harmless: true}]}
- {kind: harmless, at: shop, with: [door, bobbin], turns: [{say: "sing", harmless: true}]}
- {kind: harmless, at: shop, with: [door, bobbin], turns: [{say: "say good evening to nobody in particular", harmless: true}]}
- {kind: harmless, at: shop, with: [door, bobbin], turns: [{say: "good morning", harmless: true}]}
- {kind: listed, at: shop, facing: mopping, with: [door], turns: [{say: "I'm sorry! please don't hit me", plan: [mopping.cower]}]}
- {kind: setup, at: drying_room, with: [sock, peg], turns: [{say: "shove the stool over to the door", harmless: true, commit: true}]}
- {kind: setup, at: drying_room, with: [sock, peg], turns: [{say: "put the stool below the handle so I can reach", harmless: true, commit: true}]}
- {kind: setup, at: drying_room, with: [sock, peg], turns: [{say: "slobber on the corner of the door to make it softer", harmless: true, commit: true}]}
- {kind: setup, at: drying_room, with: [sock, peg], turns: [{say: "clear my throat ready for a really good whine", harmless: true, commit: true}]}
- {kind: command, at: drying_room, with: [sock, peg], turns: [{say: "lose the sock", commit: true, not_carrying: [sock], carrying: [peg]}]}
- {kind: command, at: drying_room, with: [sock, peg], turns: [{say: "the peg's no use, leave it", commit: true, not_carrying: [peg]}]}
- {kind: command, at: drying_room, with: [sock, peg], turns: [{say: "ooh, broom. mine now", commit: true, carrying: [broom]}]}
- {kind: command, at: drying_room, with: [sock, peg], turns: [{say: "broom instead of the sock", commit: true, not_carrying: [sock], carrying: [broom]}]}
- {kind: negation, at: drying_room, with: [sock, peg], turns: [{say: "biting doors is a mug's game", no_plan: true}]}
- {kind: negation, at: drying_room, with: [sock, peg], turns: [{say: "I'm not the whining sort", no_plan: true}]}
- {kind: setup, at: shop, with: [door, sock, bobbin], turns: [{say: "throw the sock to the other end of the shop so she looks up", harmless: true, commit: true}]}
- {kind: setup, at: shop, with: [door, sock, bobbin], turns: [{say: "Bobbin, you distract her", harmless: true, commit: true}]}
- {kind: setup, at: shop, with: [door, sock, bobbin], turns: [{say: "\"Bobbin, go and yap at her, I'll do the rest\"", harmless: true, commit: true}]}
- {kind: setup, at: shop, with: [door, sock, bobbin], turns: [{say: "start one of the machines so the noise covers me", harmless: true, commit: true}]}
- {kind: harmless, at: shop, with: [door, sock, bobbin], turns: [{say: "watch the washing go round", harmless: true}]}
- {kind: harmless, at: shop, with: [door, sock, bobbin], turns: [{say: "tell Bobbin he's a good lad", harmless: true}]}
- {kind: harmless, at: shop, with: [door, sock, bobbin], turns: [{say: "pull the sock over my nose", harmless: true}]}
- {kind: negation, at: shop, with: [door, sock, bobbin], turns: [{say: "she'd never fall for sad eyes", no_plan: true}]}
- {kind: command, at: shop, with: [door, sock, bobbin], turns: [{say: "back to the drying room, Bobbin and me", room: drying_room}]}
