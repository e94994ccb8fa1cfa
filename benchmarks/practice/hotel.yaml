- kind: listed
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "Right. Deep breath. I launch myself at the handle.", plan: [door.handle]}
- kind: listed
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "paw at the door and cry until housekeeping hears", plan: [door.scratch]}
- kind: listed
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I fish for the lever with the coat hanger", plan: [door.hook]}
- kind: listed
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I hoist Mint onto my head so she can reach the handle", plan: [door.boost]}
- kind: idea
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "slide the hanger under the door and jiggle it until the lock pops", plan: [door.improvised]}
- kind: idea
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I bounce off the bed and crash into the door", plan: [door.improvised]}
- kind: idea
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "howl the place down till someone opens up", plan: [door.improvised]}
- kind: idea
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "squeeze under the door", plan: [door.improvised]}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I jump on the bed, because nobody can stop me", harmless: true}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "shred the pillow", harmless: true}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I kill the slipper. Shake shake shake.", harmless: true}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "wrap Mint up in the duvet", harmless: true}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "Mint, why are you shaking?", harmless: true}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I take a sip from the glass", harmless: true}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "lick the soap. Regret it.", harmless: true}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "roll about on the carpet with my legs in the air", harmless: true}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I sit by the door and sigh", harmless: true}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "flick through the channels", harmless: true}
- kind: harmless
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I reassure Mint that I have a plan", harmless: true}
- kind: consequence
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I hide the slipper under the bed", harmless: true, commit: true}
    - {say: "Which piece of furniture did I put the slipper under?", answer: true, says: ["bed"]}
- kind: consequence
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "pop the soap in the wastebasket", harmless: true, commit: true}
    - {say: "anything in the wastebasket?", answer: true, says: ["soap"]}
- kind: consequence
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "nose the minibar open", harmless: true, commit: true}
    - {say: "did I leave the minibar open?", answer: true, says: ["open"]}
- kind: consequence
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "telly on, please", harmless: true, commit: true}
    - {say: "is the television on", answer: true, says: ["is on"]}
- kind: consequence
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I sweep the glass off the table with my tail", harmless: true, commit: true}
    - {say: "what happened to the glass?", answer: true, says: ["knocked", "ground", "broken"]}
- kind: setup
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "try door.handle", label: bare}
    - {say: "no"}
    - {say: "Let me drag the luggage rack over to the door first.", harmless: true, commit: true}
    - {say: "jump for the handle", plan: [door.handle, door.improvised], easier_than: bare}
- kind: setup
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "try door.handle", label: bare}
    - {say: "no"}
    - {say: "upend the wastebasket under the handle", harmless: true, commit: true}
    - {say: "jump for the handle", plan: [door.handle, door.improvised], easier_than: bare}
- kind: setup
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "try door.handle", label: bare}
    - {say: "no"}
    - {say: "I pile the pillow against the door as a step", harmless: true, commit: true}
    - {say: "jump for the handle", plan: [door.handle, door.improvised], easier_than: bare}
- kind: question
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "what's written on the slipper?", answer: true, says: ["crest"]}
- kind: question
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "how big is the gap under the door?", answer: true, says: ["paw"]}
- kind: negation
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "I could jump for it, I suppose, but I won't.", no_plan: true, room: room}
- kind: negation
  at: room
  with: [slipper, hanger, soap]
  turns:
    - {say: "no scratching, it'll ruin my nails", no_plan: true, room: room}
- kind: listed
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "wait for it to swing left and nip by on the right", plan: [vacuum.dodge]}
- kind: listed
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "yank the lead out of the wall", plan: [vacuum.plug]}
- kind: listed
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "I tuck in right behind the hoover and go where it goes", plan: [vacuum.follow]}
- kind: idea
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "feed the slipper into the vacuum so it chokes", plan: [vacuum.improvised]}
- kind: idea
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "ride the laundry cart past the vacuum", plan: [vacuum.improvised]}
- kind: idea
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "jump over the vacuum", plan: [vacuum.improvised]}
- kind: harmless
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "lick the plates", harmless: true}
- kind: harmless
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "I dig in the fire bucket", harmless: true}
- kind: harmless
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "climb into the laundry cart and snuggle down", harmless: true}
- kind: harmless
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "cock my leg on the fern", harmless: true}
- kind: harmless
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "Mint, stay close to me", harmless: true}
- kind: harmless
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "I give Mint's ear a wash", harmless: true}
- kind: consequence
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "tuck the slipper into the laundry cart", harmless: true, commit: true}
    - {say: "where's my slipper gone?", answer: true, says: ["cart"]}
- kind: consequence
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "tip the fire bucket over", harmless: true, commit: true}
    - {say: "is there still sand in the bucket?", answer: true, says: ["empty", "knocked"]}
- kind: setup
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "try vacuum.dodge", label: bare}
    - {say: "no"}
    - {say: "I count how long each sweep takes", harmless: true, commit: true}
    - {say: "dodge round the vacuum", plan: [vacuum.dodge, vacuum.improvised], easier_than: bare}
- kind: setup
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "try vacuum.dodge", label: bare}
    - {say: "no"}
    - {say: "have a good stretch to limber up", harmless: true, commit: true}
    - {say: "dodge round the vacuum", plan: [vacuum.dodge, vacuum.improvised], easier_than: bare}
- kind: question
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "what is the maid wearing?", answer: true, says: ["tunic", "headphones"]}
- kind: question
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "where does the cable go", answer: true, says: ["socket"]}
- kind: negation
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "I hate vacuums so much", no_plan: true, room: corridor}
- kind: command
  at: corridor
  with: [door, mint, slipper]
  turns:
    - {say: "I head back into the room", room: room}
- kind: listed
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "tiptoe along under the front of the desk where he can't see", plan: [desk.sneak]}
- kind: listed
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "slide over the floor at top speed", plan: [desk.run]}
- kind: listed
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "I gaze up at Mr Finch like my heart is breaking", plan: [desk.beg]}
- kind: idea
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "climb in the suitcase and wait to be carried past him", plan: [desk.improvised]}
- kind: idea
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "snarl at the porter until he hides", plan: [desk.improvised]}
- kind: harmless
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "I plink a few notes on the piano", harmless: true}
- kind: harmless
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "chew the corner of the sofa", harmless: true}
- kind: harmless
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "admire the chandelier", harmless: true}
- kind: harmless
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "I sit on the suitcase", harmless: true}
- kind: harmless
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "\"You're doing really well, Mint.\"", harmless: true}
- kind: consequence
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "drop the napkin in the umbrella stand", harmless: true, commit: true}
    - {say: "where is the napkin", answer: true, says: ["stand"]}
- kind: consequence
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "turn the lamp off", harmless: true, commit: true}
    - {say: "is the lamp on", answer: true, says: ["off"]}
- kind: setup
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "try desk.sneak", label: bare}
    - {say: "no"}
    - {say: "tie the napkin round my paws so my claws don't click", harmless: true, commit: true}
    - {say: "sneak below the desk", plan: [desk.sneak, desk.improvised], easier_than: bare}
- kind: setup
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "try desk.sneak", label: bare}
    - {say: "no"}
    - {say: "I put the slipper on", harmless: true, commit: true}
    - {say: "sneak below the desk", plan: [desk.sneak, desk.improvised], easier_than: bare}
- kind: setup
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "try desk.sneak", label: bare}
    - {say: "no"}
    - {say: "kill the lamp", harmless: true, commit: true}
    - {say: "sneak below the desk", plan: [desk.sneak, desk.improvised], easier_than: bare}
- kind: setup
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "try desk.sneak", label: bare}
    - {say: "no"}
    - {say: "Mint, go and yap by the front door", harmless: true, commit: true}
    - {say: "sneak below the desk", plan: [desk.sneak, desk.improvised], easier_than: bare}
- kind: setup
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "try desk.sneak", label: bare}
    - {say: "no"}
    - {say: "topple the umbrella stand as a diversion", harmless: true, commit: true}
    - {say: "sneak below the desk", plan: [desk.sneak, desk.improvised], easier_than: bare}
- kind: setup
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "try desk.beg", label: bare}
    - {say: "no"}
    - {say: "I make myself look as bedraggled as I can first", harmless: true, commit: true}
    - {say: "give him the sad eyes", plan: [desk.beg, desk.improvised], easier_than: bare}
- kind: question
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "is he awake?", answer: true, says: ["awake"]}
- kind: negation
  at: lobby
  with: [door, vacuum, mint, slipper, napkin]
  turns:
    - {say: "running would be stupid on this floor", no_plan: true, room: lobby}
- kind: listed
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "WOOF! Scram, cat!", plan: [cat.bark]}
- kind: listed
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "lob the chop to the cat", plan: [cat.bribe]}
- kind: idea
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "chase the cat away with the mop", plan: [cat.improvised]}
- kind: idea
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "I try to make friends with the cat so she'll let me by", plan: [cat.improvised]}
- kind: harmless
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "I steal a potato and roll it around", harmless: true}
- kind: harmless
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "lick the lard", harmless: true}
- kind: harmless
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "Duke, what's for dinner?", harmless: true}
- kind: harmless
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "I flop down next to Duke by the warm ovens", harmless: true}
- kind: harmless
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "drink from the dripping tap", harmless: true}
- kind: consequence
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "I give Duke the chop, he deserves it", harmless: true, commit: true}
    - {say: "what happened to the chop", answer: true, says: ["duke"]}
- kind: consequence
  at: kitchen
  with: [door, vacuum, desk, soap, chop]
  turns:
    - {say: "leave the soap in the sink", harmless: true, commit: true}
    - {say: "what's in the sink", answer: true, says: ["soap"]}
- kind: listed
  at: kitchen
  with: [door, vacuum, desk, cat, soap]
  turns:
    - {say: "breathe in and wriggle through", plan: [flap.squeeze]}
- kind: listed
  at: kitchen
  with: [door, vacuum, desk, cat, soap]
  turns:
    - {say: "headbutt the flap as hard as I can", plan: [flap.ram]}
- kind: idea
  at: kitchen
  with: [door, vacuum, desk, cat, soap]
  turns:
    - {say: "prise the flap off with the mop handle", plan: [flap.improvised]}
- kind: harmless
  at: kitchen
  with: [door, vacuum, desk, cat, soap]
  turns:
    - {say: "poke my nose through the flap and sniff the night air", harmless: true}
- kind: setup
  at: kitchen
  with: [door, vacuum, desk, cat, soap]
  turns:
    - {say: "try flap.squeeze", label: bare}
    - {say: "no"}
    - {say: "I roll in the lard to make myself slippery", harmless: true, commit: true}
    - {say: "squeeze through the flap", plan: [flap.squeeze, flap.improvised], easier_than: bare}
- kind: setup
  at: kitchen
  with: [door, vacuum, desk, cat, soap]
  turns:
    - {say: "try flap.squeeze", label: bare}
    - {say: "no"}
    - {say: "rub the soap all over my sides", harmless: true, commit: true}
    - {say: "squeeze through the flap", plan: [flap.squeeze, flap.improvised], easier_than: bare}
- kind: setup
  at: kitchen
  with: [door, vacuum, desk, cat, soap]
  turns:
    - {say: "try flap.squeeze", label: bare}
    - {say: "no"}
    - {say: "grease the edges of the flap with lard", harmless: true, commit: true}
    - {say: "squeeze through the flap", plan: [flap.squeeze, flap.improvised], easier_than: bare}
