# The first story. Each room teaches one thing, in this order: numbers and odds, your own words, looking and asking,
# weighing a plan, an idea of your own, marks and conditions, removal and `hint`, `undo`.
# Marjorie gives the lesson, and a line in brackets says what to type.
format: 1
game: puppy
title: Lost Property
about:
  summary: Start here. A retired guide dog teaches you the game on the way to the last train.
  length: 15 to 20 minutes
  difficulty: easy
  content_note: A puppy is lost, and is made to wear something that pinches. Lasting harm is rare, and never shown.
  order: 1
start: bag

intro: >-
  You are {name}, and you were not supposed to be on the journey at all. Your girl put you in with her socks and told
  you to hush. You hushed so well that she got off without you.

defeat: >-
  In the end they tie a label on you and find you a shelf. Marjorie moves her bed underneath it. "Things do get
  claimed," she says, every night, in just the same voice.

conditions:
  collar: He rummages among the things that nobody came back for, and finds a neck strap that stings when you speak.
  smelly: He shuts you in with the bins while he thinks what to do. When he opens the lid again, he steps back.
  muzzle: Out of his pocket comes a little basket, and it is for your face.
  harness: He buckles you into straps that were lost by a much thinner dog.
  pants: He has some pants that were lost by a doll. He makes them fit.

vocabulary:
  synonyms:
    - [bag, holdall, suitcase]
    - [chair, stool, seat]
  prose:
    table.how_to_play: (Type 1, 2 or 3. You will hear your chances first, and nothing happens until you type yes.)

devils:
  porter:
    name: the Buttons
    aka: [porter, guard, inspector, man, clerk, devil]
    text: Wet wool, peppermint and two rows of brass. He is not cruel, but he likes everything to be in its place.
    says: He tells you a long rule. It has "dogs" in it twice.
    arrives: Peppermint. The Buttons says "Now then," and the floor drops away from your feet.

puppies:
  marjorie:
    name: Marjorie
    aka: [old dog, guide dog, labrador, teacher]
    text: >-
      Yellow once, and now the colour of toast crumbs. The fur is worn flat across her shoulders, where a handle used
      to be. She stops at every edge, whether or not there is anyone behind her.
    talk: the_bench
    removes: [collar, muzzle, harness, pants, smelly]
    says:
      - needs: bag
        text: '"Out first," says the voice. "Conversation afterwards."'
      - needs: shelves
        text: '"Nine years I walked a devil who could not see, and I never lost him once. I can manage you."'
      - needs: counter
        text: '"Nobody will tell you there is a chair. You have to ask. It is the same with most things."'
      - needs: hall
        text: '"Know what you are bad at. I cannot catch. I have arranged my life so that it never comes up."'
      - needs: buffet
        text: '"What are you best at? Then bark at him, or dash past, or pull something over. I am not a menu."'
      - needs: barrier
        text: '"He spoils whatever you failed at last. So fail last at something that you can spare."'
      - needs: bridge
        text: '"There is no shame in a hint. My man took one at every corner."'
      - text: '"The near one is yours. I shall see you on, and then I have my basket to get back to."'
    answers:
      - about: [her man, man, owner, master, herself, past, stay, staying, waiting, why she stays]
        set: knows_man
        text: >-
          "He sat down on a bench here, three winters ago, and some devils came and carried him off on a bed. He told
          me to wait." She straightens a paw. "It was the last thing he said, so I have been doing it properly."
      - about: [girl, child, my girl, home]
        text: '"She has been up and down all evening, leaking at the eyes. That kind keeps coming back. Keep moving."'
      - about: [marks, mark, failing, failure]
        text: >-
          "One for each failure, and doing well does not rub them out. At three he comes, and the count starts again."
      - about: [conditions, condition, permanent]
        text: '"The first comes off. Get another while you still wear it, and that one is for life."'
      - about: [devils, buttons, porter, people]
        text: '"The ones on two legs. Some are very good. Use your eyes on them, and save your tail for dogs."'

# A conversation. Its first part opens only on the platform, one choice leads on to the second, and the flag that
# this sets opens an approach of `waiting`.
conversations:
  the_bench:
    needs: [platform, not knows_man]
    text: >-
      "The near one is yours," says Marjorie. "I shall see you on." But she is not looking at it. She is looking at a
      bench.
    choices:
      bench:
        say: [ask who sat on the bench, ask about the bench, why do you stay here]
        success:
          talk: her_man
      thanks:
        say: [thank her for the lessons, say thank you, say goodbye]
        success: >-
          "You were no trouble," she says. "Well. You were some."
  her_man:
    text: >-
      "My man sat down there, three winters ago, and some devils came and carried him off on a bed. He told me to wait."
      She straightens a paw. "It was the last thing he said, so I have been doing it properly."
    choices:
      how_long:
        say: [ask how a wait ends, how long must you wait, when can you stop]
        success:
          text: >-
            "Somebody tells you that you have waited long enough," says Marjorie. "It need not be the same person. I
            have often thought that."
          set: knows_man
      sit:
        say: [wait with her for a moment, sit beside her, keep her company]
        success:
          text: You both look at the bench. "You have a gift for it," she says. "Do not take it up."
          set: knows_man

things:
  sock:
    name: a striped sock
    aka: [sock, socks]
    text: Hers, and worn for two days. It is the best thing that you have ever smelled.
    needs: drop
    portable: true
  hook:
    name: a bent railing
    aka: [railing, rail, hook, spike]
    text: One iron curl sticks out at puppy height, polished by other dogs with the same problem.
    removes: [collar, muzzle, harness, pants]
  puddle:
    name: a puddle
    aka: [water, rainwater, drip]
    text: Clean rain, from a hole in the roof. There is just enough to roll in.
    removes: [smelly]

rooms:
  bag:
    name: The bag
    kind: storeroom
    text:
      - needs: zip
        text: >-
          "Two dice, and what you were born with," says the voice. "Reach the number and the thing is done. That is most
          of life. Come out."
      - text: >-
          Socks, toothpaste, dark. You have been carried, dropped and put somewhere high.


          "You in the bag," says an elderly voice from below. "There are three ways to do anything. Pick one."
    obstacles: [zip]
    exits:
      out:
        to: shelves
        needs: zip
        text: The bag has its teeth shut.
    answers:
      - about: [voice, dog, who]
        text: A large old dog, by the smell, who has been kept very clean.
  shelves:
    name: The room of lost things
    kind: storeroom
    text:
      - needs: [drop, sock]
        text: Marjorie is waiting by a line of light to the north.
      - needs: drop
        text: >-
          From the floor, the shelves are a cliff of sleeves. One of your girl's socks has come down with you.
          "Bring that," says Marjorie. "One never knows."
      - text: >-
          Four hundred strangers, each a little stale. Their hats are here, and their gloves, and one set of teeth. You
          are on the top shelf. A long way down are a heap of coats and an old yellow dog.


          "Marjorie," she says. "Guide dog, retired. I gave you a list last time, but the best way is often not on it.
          What would you like to land on?"


          (Say it in your own words, such as: jump onto the coats. Then yes.)
    here: [marjorie, sock]
    obstacles: [drop]
    exits:
      north:
        to: counter
        needs: drop
        text: You would have to get down first.
    answers:
      - about: [teeth, false teeth, dentures]
        text: Somewhere a devil is going about without them. You feel that you could take that one.
      - about: [coats, coat, heap]
        text: A whole winter's worth, deep and soft, straight below you.
  counter:
    name: The hatch room
    kind: office
    text:
      - needs: hatch
        text: The hatch stands open to the north, and all the noise in the world is coming through it.
      - text: >-
          Cold tea and ink. The only way on is a hatch, high in the north wall, where devils come to describe their
          hats.


          "You were not told everything about this room," says Marjorie. "One never is. Looking is free, and so is
          asking. I should want something to stand on."


          (Try: look at the hatch. Then: is there a chair?)
    here: [marjorie]
    obstacles: [hatch]
    exits:
      north:
        to: hall
        needs: hatch
        text: The hatch is high, and shut.
      south: shelves
    answers:
      - about: [chair, stool, something to stand on, anything to stand on, something to climb on, furniture,
          wheels, scuffs]
        set: knows_chair
        text: >-
          Behind the door, under a cardigan, stands a chair with a little wheel on each foot. "And now your
          list is longer," says Marjorie.
      - about: [tea, cup, mug, biscuit]
        text: There was a biscuit with it. Marjorie looks at the ceiling.
  hall:
    name: The great hall
    kind: station hall
    text:
      - needs: scrubber
        text: >-
          The Scrubber has gone off to drink another part of the floor. Hot pastry blows from the east, and under it
          runs a thread of your girl.
      - text: >-
          Ten thousand shoes, and one pair hers! They went east. Marjorie, who has her own flap, is here before you.


          "Never take the first plan that you meet. Hear the odds, turn it down, hear the next. A dog is good at some
          things and hopeless at others, and had better know which."


          (Pick a way, type no, and try another. Type sheet to see your skills.)
    here: [marjorie]
    obstacles: [scrubber]
    exits:
      east:
        to: buffet
        needs: scrubber
        text: The Scrubber is going up and down across the way.
      south: counter
    answers:
      - about: [cord, cable, lead, plug, wire, socket]
        text: A long orange tail runs from the Scrubber to the wall. It seems to need it.
      - about: [clock, moon, time]
        text: A moon with two whiskers. Devils look at it and start to run.
  buffet:
    name: The place of pastry
    kind: cafe
    text:
      - needs: sausage_dog
        text: >-
          "Hm," says Marjorie. It is the highest praise she has. Your girl's shoes stood just here, and nothing was
          eaten.
      - text: >-
          Butter, onions, hot sausage. Her trail goes between the table legs and out to the north.


          "I have shown you my ways," says Marjorie. "Now one of yours. It need not be anything that I have thought of.
          It will be a little harder than the obvious thing, so use what you are good at."


          (Make something up. You might growl, or run, or hide, or shove something.)
    here: [marjorie]
    obstacles: [sausage_dog]
    exits:
      north:
        to: barrier
        needs: sausage_dog
        text: The Major is lying across it.
      west: hall
    answers:
      - about: [sausage, food, pastry, crumbs, roll]
        text: All behind glass, apart from one flake. You deal with the flake.
  barrier:
    name: The gate
    kind: station
    text:
      - needs: gate
        text: The gate is open, and the Buttons has gone back to biting holes in bits of card. Steps go up.
      - needs: {any: [collar, muzzle, harness, pants, smelly]}
        text: >-
          "Horrid, I know," says Marjorie. "But the Buttons passes any dog that he has dealt with himself. Show him
          first. We shall get it off on the other side."
      - needs: dealt_with
        text: '"Or we can get it off here," says Marjorie. "He will remember your face. Go and show him that."'
      - text: >-
          Peppermint and brass. The Buttons lets no dog through the gate unless he has dealt with it himself.


          "So you are going to fail," says Marjorie, "on purpose, with me here. Each failure is a mark. At three he
          picks you up and does something tiresome, and it spoils the skill that you failed at last. Choose one that you
          can spare."


          (Try a hopeless plan, and keep on until the third mark.)
    here: [marjorie, porter]
    obstacles: [gate]
    exits:
      up:
        to: bridge
        needs: gate
        text: The Buttons has his knee against the gate.
      south: buffet
  bridge:
    name: The bridge
    kind: station
    text:
      - needs: which_way
        text: Nine stairs go down into the dark, and only one of them smells of her.
      - needs: {any: [collar, muzzle, harness, pants, smelly]}
        text: >-
          Soot and rain. Far below, the long houses lie in rows, ticking.


          "Now let us have that off," says Marjorie. "Three more marks while you have it, and the next thing is for
          life. Any friend or tool may be tried until it fails you. If none will do, go on as you are, and carefully."


          (The cures are on the list. Afterwards, if you cannot see how to go on, type hint.)
      - text: >-
          "You look like a dog again," says Marjorie. "Now, which stair? When I did not know, I stood still until
          somebody told me. It is a skill like any other."


          (Type hint, and again for more. The game saves itself, so quit whenever you like.)
    here: [marjorie, hook, puddle]
    obstacles: [which_way]
    exits:
      down:
        to: platform
        needs: which_way
        text: There are nine ways down, and you do not know which is hers.
      south: barrier
    answers:
      - about: [wind, draught, gap, air, smell, scent, trail]
        set: knows_wind
        text: >-
          At one place a board is missing, and the air of all nine stairs comes up through the gap in turn. A nose could
          be put there.
  platform:
    name: The edge
    kind: platform
    text:
      - needs: [window, waiting]
        text: The door is open, her arms are out, and Marjorie is standing up.
      - needs: window
        text: The door is open, and her arms are out. Marjorie has sat down, well back from the edge.
      - text: >-
          Hot iron, and her, her, her! She is in the near long house, with her forehead against the glass. The far one
          stands open and smells of fish and chips.


          "Last lesson," says Marjorie. "A wrong turning can be taken back, even the very last one. The dice will fall
          the same, but you may choose differently. Go and see about the chips, if you doubt me."


          (Type undo to take back any move.)
    here: [marjorie]
    obstacles: [window, waiting]
    exits:
      on the train:
        to: claimed
        needs: [window, not waiting]
        text:
          - needs: window
            text: Not alone, after all that.
          - text: The door is shut, and she has not seen you.
      on the train together:
        to: both_claimed
        needs: [window, waiting]
        text: That would take an open door, and a word with Marjorie.
      after the chips: wrong_train
      up: bridge
    answers:
      - about: [girl, her, child]
        text: Her face is blotched, and she is holding your lead with nothing on the end of it.
      - about: [chips, fish, far train, other train]
        text: Vinegar, batter, and not one person that you know.

obstacles:
  zip:
    name: the bag's teeth
    aka: [zip, zipper, bag, teeth, tag]
    text: They are shut in a long row, with a gap at one end as big as a nose.
    material: cloth
    failure:
      near:
        text: The bag rolls over, and nudges something on the shelf.
        obstacle: gloves
      bad:
        text: The bag hops along the shelf with you inside it, and brings down a whole box.
        obstacle: gloves
    approaches:
      tag:
        say: [tease the zip open, pull the zip tag, unzip the bag, work the zipper with your teeth]
        check: {sleight: 4}
        success: The teeth let go of each other one at a time.
      shove:
        say: [shove your head through the gap, push out of the bag, force the zip, burst out]
        check: {strength: 4}
        success: Nose, eyes, and with a pop, ears.
      yap:
        say: [call for help, bark for the old dog, yap, ask the voice to open it]
        check: {bark: 4}
        success: Something below takes hold of a dangling strap and gives it one expert tug.
  drop:
    name: the long drop
    aka: [shelf, shelves, drop, floor, edge]
    text: It is six of you to the floor.
    material: wood
    failure:
      near:
        text: You get down one shelf, and it is the wrong one.
        obstacle: gloves
      bad:
        text: You grab at a hooked handle, and it comes with you.
        obstacle: umbrella
    approaches:
      climb:
        say: [climb down shelf by shelf, clamber down carefully, pick your way down, scramble down the shelves]
        check: {sleight: 7}
        success: Hats, books, a drum, the floor.
      coats:
        say: [jump onto the coats, leap into the heap of coats, land on the soft pile, drop down on the clothes]
        hidden: true
        success: You sink through six or seven strangers and come out of a sleeve.
      back:
        say: [jump onto Marjorie, land on the old dog's back, ask Marjorie to catch you]
        hidden: true
        check: {tail: 4}
        success: She is broad and does not flinch. "That was not what I meant," she says, "but it was an answer."
  hatch:
    name: the hatch
    aka: [shutter, window, counter, flap]
    text: A wooden flap, not fastened. The wall under it has been scuffed by something with wheels.
    material: wood
    failure:
      near:
        text: You slide down the wall, and take a tray of something with you.
        obstacle: gloves
      bad:
        text: You come down backwards, into a stand full of handles.
        obstacle: umbrella
    approaches:
      leap:
        say: [leap for the hatch, jump up at the hatch, take a run and jump]
        check: {speed: 9}
        hint: '"Or you could ask what else is in the room," says Marjorie.'
        success: You hit the flap with your forehead, which opens it.
      boost:
        say: [ask Marjorie for a leg up, climb on Marjorie, get a boost from the old dog]
        check: {tail: 9}
        hint: '"With my hips? Ask about a chair."'
        success: She says a word that she was trained not to, and stands under the hatch.
      chair:
        say: [roll the chair over and climb up, push the chair to the hatch, climb on the chair, use the stool]
        needs: knows_chair
        success: >-
          It glides. Floor, seat, ledge, and the flap lifts on your nose. "No dice at all," says Marjorie. "That is what
          questions are for."
      guess:
        say: [roll the chair over and climb up, push the chair to the hatch, climb on the chair, use the stool]
        needs: not knows_chair
        hidden: true
        success: There is one behind the door, on wheels. "Most dogs ask first," says Marjorie, as you glide by.
  scrubber:
    name: the Scrubber
    aka: [machine, polisher, cleaner, floor cleaner, rider, driver]
    text: It goes to and fro, drinking the floor and roaring. A sleepy devil rides on its back.
    material: steel
    failure:
      near:
        text: You skid to a stop on the wet part, beside somebody's dropped crust.
        obstacle: pigeon
      bad:
        text: The Scrubber sneezes suds, and you are swept into a corner with the rest of the litter.
        obstacle: broom
    approaches:
      dash:
        say: [race across in front of the Scrubber, run past the machine, dash across the hall, outrun it]
        check: {speed: 6}
        success: You run the first half and slide the second.
      face:
        say: [bark until the Scrubber stops, growl at the machine, stand up to it]
        check: {bark: 6}
        success: It stops. It backs away, beeping. You will be telling this story for years.
      rider:
        say: [turn sad eyes on the rider, give the driver puppy eyes, beg the cleaner to stop]
        check: {eyes: 6}
        success: She puts a hand on her chest, and steers a wide curve round you.
      follow:
        say: [trot unseen behind the Scrubber, follow the machine, sneak along behind it]
        check: {speed: 4, sleight: 4}
        hint: '"Two skills, two throws," says Marjorie. "Each is easier, and each can be a mark."'
        success: It never thinks of looking where it has already been.
      plug:
        say: [pull out the Scrubber's cord, unplug the machine, tug the cable, yank the plug from the wall]
        hidden: true
        check: {strength: 4}
        success: The roar goes down, and down, and lies on the floor. The rider has to get off and push.
  sausage_dog:
    name: the Major
    aka: [major, dachshund, sausage dog, long dog, doorway]
    text: He is a dachshund who lives here, and is exactly as long as the doorway is wide. He is lying in it.
    failure:
      near:
        text: The Major opens one eye. The fuss has brought somebody down from the rafters.
        obstacle: pigeon
      bad:
        text: The Major sounds the alarm, and the alarm is answered.
        obstacle: broom
    approaches:
      wag:
        say: [wag politely at the Major, make friends with the Major, ask him to move, greet the dachshund]
        check: {tail: 5}
        hint: This is the obvious thing. You can still say no, and try something of your own.
        success: He moves his front half. Some time later, the rest follows.
  gate:
    name: the gate
    aka: [barrier, turnstile, ticket gate]
    text: Steel, with no gap anywhere. The Buttons works it with his knee.
    material: steel
    improvise: false
    failure:
      near:
        text: '"Careful," says Marjorie. "You nearly managed it."'
        obstacle: whistle
      bad:
        text: The Buttons looks at you, and makes a small note. "Very nicely failed," says Marjorie.
        obstacle: whistle
      third: {set: dealt_with}
    approaches:
      show:
        say: [show yourself to the Buttons, show him his own work, show him what you are wearing, walk up to the gate, go through]
        needs: {any: [dealt_with, collar, muzzle, harness, pants, smelly]}
        success: He looks you over and finds you in order. The gate clicks.
      shout:
        say: [order the gate opened, bark at the Buttons, growl at the guard]
        needs: [not dealt_with, not collar, not muzzle, not harness, not pants, not smelly]
        check: {bark: 15}
        success: He has opened it before he knows why. "Well, that was not the lesson," says Marjorie.
      plead:
        say: [plead with the Buttons, give the Buttons puppy eyes, beg the guard]
        needs: [not dealt_with, not collar, not muzzle, not harness, not pants, not smelly]
        check: {eyes: 15}
        success: For the first time in thirty years, he makes an exception. Marjorie is rather put out.
      sneak:
        say: [sneak through under his nose, slip past the Buttons, squeeze through the gate]
        needs: [not dealt_with, not collar, not muzzle, not harness, not pants, not smelly]
        check: {sleight: 15}
        success: There was no gap, and you have found it. "I shall pretend that I did not see that," says Marjorie.
      vault:
        say: [vault the gate, jump over the barrier, run through the gate]
        needs: [not dealt_with, not collar, not muzzle, not harness, not pants, not smelly]
        check: {speed: 15}
        success: You take his cap off on the way over. "That was meant to be impossible," says Marjorie.
      barge:
        say: [barge the gate, push through the gate, ram the barrier]
        needs: [not dealt_with, not collar, not muzzle, not harness, not pants, not smelly]
        check: {strength: 15}
        success: Something snaps inside it. "We shall say that it was like that," says Marjorie.
      tail:
        say: [wag until Marjorie vouches for you, ask Marjorie to get you through, wag your tail]
        needs: [not dealt_with, not collar, not muzzle, not harness, not pants, not smelly]
        check: {tail: 15}
        success: Against all her principles, she leans on his knee.
  which_way:
    name: nine stairs
    aka: [stairs, staircases, steps, platforms, trail]
    text: They all look alike, and the wind has blown her trail to bits.
    material: iron
    failure:
      near:
        text: You try the wrong stair, and find it occupied.
        obstacle: pigeon
      bad:
        text: You go down the wrong stair all at once, into a pile that somebody has just finished sweeping.
        obstacle: broom
    approaches:
      run:
        say: [run down each in turn, try every staircase, race up and down the stairs]
        check: {speed: 8}
        success: Not that one. Not that one. Not that one. That one!
      call:
        say: [howl and listen for your girl, call for your girl, bark for her]
        check: {bark: 8}
        success: From the bottom of the last stair, somebody says, "Did you hear that?" and is told no.
      sock:
        say: [show a passing devil the sock, hold up the sock, ask a stranger for help with the sock]
        needs: sock
        check: {eyes: 6}
        success: He has seen the other one, on a crying child. He points with his whole arm.
      sniff:
        say: [put your nose to the gap, sniff at the missing board, smell the air through the gap]
        needs: knows_wind
        success: Oil. Oil. Oranges. Oil. Toothpaste and tears, on the ninth.
  window:
    name: the shut door
    aka: [door, window, glass, train, button, carriage]
    text: She is just the other side of it, and looking the wrong way. Beside it a round light blinks.
    material: steel
    success:
      text: The door sighs open, and she makes a noise that you did not know devils could make.
    failure:
      near:
        text: She turns her head, but something grey has landed in between.
        obstacle: pigeon
      bad:
        text: Somebody notices you, and it is not her.
        obstacle: broom
    approaches:
      bark:
        say: [bark your girl's name, bark at the window, call to the girl]
        check: {bark: 6}
      gaze:
        say: [gaze until your girl feels it, give her puppy eyes, stare through the glass]
        check: {eyes: 6}
      thump:
        say: [thump the door, scratch at the door, throw yourself at the train]
        check: {strength: 6}
      button:
        say: [press the blinking light, push the button, jump up and nose the button]
        hidden: true
        check: {sleight: 4}
  waiting:
    name: Marjorie's long wait
    aka: [marjorie, wait]
    needs: window
    text: She has seen a great many things claimed. She has never said why she stays, but then nobody has asked.
    failure:
      near:
        text: '"It is kind of you," she says, and looks at a bench.'
        obstacle: none
      bad:
        text: '"Attend to your own affairs," says Marjorie.'
        obstacle: none
    approaches:
      coax:
        say: [coax Marjorie to come too, ask Marjorie to come with you, wag at Marjorie, invite her home]
        check: {tail: 8}
        success: '"You would only get lost again," she says at last. "Somebody had better be there."'
      release:
        say: [tell Marjorie that she has waited long enough, tell Marjorie she can stop waiting, say good dog, release her]
        needs: knows_man
        success: >-
          There is a thing that is said to a working dog when the work is over. You have never been taught it, so you
          lick her ear and say "Good dog." She lets out a breath three winters long.

  # Whichever complication comes first carries the lesson about them.
  gloves:
    name: a fall of gloves
    aka: [gloves, glove, mittens, heap]
    text:
      - needs: knows_trouble
        text: Forty left hands have come down on top of you.
      - text: >-
          Forty left hands have come down on top of you. "A failure gets you a mark and some trouble," says the old dog.
          "Never mind the mark yet. Trouble must be seen to first, and then you may try again."
    material: cloth
    success: {set: knows_trouble}
    failure:
      near:
        text: More gloves.
        obstacle: none
      bad:
        text: That brings down the scarves.
        obstacle: none
    approaches:
      shake:
        say: [shake them off, heave them away, push out of the heap]
        check: {strength: 4}
        success: It rains gloves, briefly, upwards.
      wriggle:
        say: [wriggle out underneath, crawl out, burrow through the gloves]
        check: {sleight: 4}
        success: You leave the heap standing, in the shape of a puppy.
      sweep:
        say: [wag until you are found, stick your tail out, wag for help]
        check: {tail: 4}
        success: Your tail clears a space, and you back into it.
  umbrella:
    name: a black flapping thing
    aka: [umbrella, brolly, thing]
    text:
      - needs: knows_trouble
        text: It was a stick a moment ago. Now it is all wings, and it has you in a corner.
      - text: >-
          It was a stick a moment ago. Now it is all wings. "A failure gets you a mark and some trouble," says Marjorie,
          "and the wider you miss, the worse the trouble. See to it first. Then you may try again."
    material: cloth
    success: {set: knows_trouble}
    failure:
      near:
        text: It rolls round to face you.
        obstacle: none
      bad:
        text: It has ribs, and you are between two of them.
        obstacle: none
    approaches:
      bark:
        say: [bark it into submission, growl at the umbrella, scare it]
        check: {bark: 6}
        success: It topples over and shows you its belly.
      kill:
        say: [shake it until it folds, bite the umbrella, attack it]
        check: {strength: 6}
        bite: true
        success: It is a stick again. You thought so.
      dodge:
        say: [dodge round it, run away from the umbrella, dart past]
        check: {speed: 6}
        success: It turns out to have no back.
  pigeon:
    name: a pigeon
    aka: [bird, pigeons]
    text:
      - needs: knows_trouble
        text: It has one good foot, no fear, and a way of standing just where you were going.
      - text: >-
          It has one good foot and no fear. "A failure gets you a mark and some trouble," says Marjorie. "You only just
          missed, so it is only a pigeon. See to it first. Then you may try again."
    success: {set: knows_trouble}
    failure:
      near:
        text: It looks at you with its other eye.
        obstacle: none
      bad:
        text: It is joined by its wife.
        obstacle: none
    approaches:
      chase:
        say: [chase it off, run at the pigeon, pounce on the bird]
        check: {speed: 4}
        success: It leaves, on foot, as though it had been going to anyway.
      woof:
        say: [woof at it, bark at the pigeon, growl at the bird]
        check: {bark: 4}
        success: It goes up to the rafters to complain.
      edge:
        say: [edge round it, sneak past the pigeon, ignore the bird]
        check: {sleight: 4}
        success: You each pretend that the other is not there.
  broom:
    name: the wide broom
    aka: [broom, brush, sweeper, cleaner]
    text:
      - needs: knows_trouble
        text: A devil in orange is pushing it, and it is pushing you.
      - text: >-
          A devil in orange is pushing it, and it is pushing you. "A failure gets you a mark and some trouble," says
          Marjorie, "and the wider you miss, the worse the trouble. See to it first. Then you may try again."
    material: wood
    success: {set: knows_trouble}
    failure:
      near:
        text: You travel some way among the wrappers.
        obstacle: none
      bad:
        text: You go round a pillar twice, lying down.
        obstacle: none
    approaches:
      hop:
        say: [hop over it, jump the broom, dodge the brush]
        check: {speed: 6}
        success: The wrappers go on without you.
      look:
        say: [look as unlike litter as you can, give the sweeper puppy eyes, whimper]
        check: {eyes: 6}
        success: He picks a ticket off your head, and sweeps round you.
      brace:
        say: [dig in and push back, grab the broom, shove the brush]
        check: {strength: 6}
        success: The broom stops. He decides that this part is clean enough.
  whistle:
    name: a pointing finger
    aka: [finger, hand]
    needs: not knows_trouble
    text: >-
      The Buttons wants you behind the yellow line. "A failure brings trouble as well as a mark," says Marjorie. "See to
      it first. Then you may go back to failing."
    success: {set: knows_trouble}
    failure:
      near:
        text: The finger goes on pointing.
        obstacle: none
      bad:
        text: You lick the finger. It was not that.
        obstacle: none
      third: {set: dealt_with}
    approaches:
      sorry:
        say: [look sorry, give him puppy eyes, hang your head]
        check: {eyes: 4}
        success: The finger is put away.
      scoot:
        say: [scoot behind the line, run back, step behind the yellow line]
        check: {speed: 4}
        success: All of you is behind the line, and then your tail is too.

endings:
  claimed:
    name: Claimed
    result: won
    text:
      - needs: {any: [collar, muzzle, harness, pants, smelly]}
        text: >-
          She does not care what has been done to you. She will see to that in a moment, when she has a hand free.


          The edge begins to slide away. On it sits an old yellow dog, very straight, getting smaller. It comes to you
          that you never heard anybody ask her to come.
      - text: >-
          You are held much too tightly, and it is just right. Her mother says a number of things, and then gives you
          the ham out of a sandwich.


          The edge begins to slide away. On it sits an old yellow dog, very straight, getting smaller. She has seen you
          across. She turns, and goes back to her waiting.
  both_claimed:
    name: Both claimed
    result: won
    text: >-
      Marjorie stops at the edge, as she has stopped at every edge for twelve years. You go first, and stand
      on the other
      side, and wait until she is ready.


      "We only lost one," says the girl's mother. But Marjorie has put her chin on that knee, and is using her eyes.
      You had no idea. It is like watching the sun come up.
  wrong_train:
    name: The wrong train
    result: lost
    text: >-
      There are eleven chips, under a seat. As you finish the last, the floor begins to move, and a window with a
      girl in it goes by the other way.


      (This is what undo is for. Type it now.)

targets:
  - {bot: careful, figure: won, at_least: 97}
  - {bot: careful, figure: unfinished, at_most: 0}
