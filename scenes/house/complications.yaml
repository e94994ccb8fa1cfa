# What a failure raises. Those of the devils on their rounds are in hunt.yaml.

obstacles:
  bowl_spin:
    name: a spinning bowl
    aka: [bowl, dish]
    text: It is going round on its rim, getting louder.
    material: tin
    failure:
      near:
        text: It gets away from you and starts again, on a higher note.
        obstacle: none
      bad:
        text: You kick it into the wire. Overhead a chair scrapes, and then, after a long time, scrapes back.
        obstacle: none
    approaches:
      pounce:
        say: [pounce on it, catch the bowl, stop it]
        check: {speed: 4}
        success: It buzzes under your paws and dies.
      sit:
        say: [sit in it, flatten the bowl, stamp on it]
        check: {strength: 5}
        success: Cold, but quiet.
      muffle:
        say: [muffle it with your tail, wag it still, brush it with your tail]
        check: {tail: 6}
        success: It purrs down to nothing.

  one_yapper:
    name: one small yapper
    aka: [yapper, puppy, pup]
    text: >-
      "Take me take me take me," says a box near the roof, far out of reach.
    material: flesh
    failure:
      near:
        text: >-
          "Take me," it says, a bit lower.
        obstacle: none
      bad:
        text: It screams until it has hiccups.
        obstacle: none
        add: {noise: 1}
    approaches:
      job:
        say: [make it your lookout, wag at the yapper, give it a job]
        check: {tail: 4}
        success: It has never been anything before. It looks out, in silence, with all its might.
      croon:
        say: [croon it to sleep, hush it, whine softly]
        check: {bark: 5}
        success: >-
          "Take," it says, and yawns.
      hide:
        say: [get where it cannot see you, hide, duck under the shelf]
        check: {sleight: 6}
        success: It decides that you were a dream. It has had that one before.

  bucket_count:
    name: a puzzled Bucket
    aka: [bucket, man, doubt, fingers, devil]
    text:
      - needs: muck_heap
        text: He is sure that there were no dogs on this side of the shed. He has put down the barrow to think.
      - text: He is going over his fingers, trying to work out whether you can be here.
    material: flesh
    failure:
      near:
        text: He starts again from the thumb.
        obstacle: none
      bad:
        text: He gets an answer, does not like it, and checks it.
        obstacle: none
    approaches:
      belong:
        say: [look as though you are allowed, look innocent, give puppy eyes]
        check: {eyes: 4}
        success: Somebody upstairs must have wanted you out. Nobody tells him anything.
      muddle:
        say: [yip and make him lose count, bark, interrupt him]
        check: {bark: 5}
        success: He looks at his hands, and gives them up.
      twice:
        say: [run round and be counted twice, dart about, run past again]
        check: {speed: 6}
        success: That makes it come out right.

  stuck_head:
    name: your stuck head
    aka: [head, bars, ears]
    text: Your ears went through folded, and have opened on the other side.
    failure:
      near:
        text: One ear is back. It was the easy one.
        obstacle: none
      bad:
        text: You yell, right down the pipes, and are no less stuck.
        obstacle: none
    approaches:
      pull:
        say: [pull straight back, heave, tug free]
        check: {strength: 4}
        success: You are a slightly longer dog.
      droop:
        say: [think sad thoughts until your ears go flat, droop your ears, look sad]
        check: {eyes: 5}
        success: There is plenty to choose from. You slide out.
      turn:
        say: [turn your head sideways, wriggle out, twist free]
        check: {sleight: 6}
        success: Chin first, and then the rest.

  spoon_slide:
    name: sliding spoons
    aka: [spoons, spoon]
    text: All nine are setting off toward the stone step, where they will each say so.
    material: steel
    failure:
      near:
        text: You save eight. The ninth is still travelling.
        obstacle: none
      bad:
        text: One gets there, and sounds like a whole dinner falling downstairs. Eight to go.
        obstacle: none
    approaches:
      catch:
        say: [head them off, catch the spoons, run after them]
        check: {speed: 6}
        success: You get there first and lie down. Dropit counts them off you.
      sweep:
        say: [sweep them back with your tail, wag them into a pile]
        check: {tail: 7}
        success: One stroke. Dropit pretends not to have seen it.
      stop:
        say: [stop each with a different foot, gather them quietly, pick them up]
        check: {sleight: 8}
        success: Four feet, a chin, and you would rather not say.

  meal_slide:
    name: a great soft weight
    aka: [weight, sack, mattress, heap, pile]
    text: It is dark, and something much bigger than you is lying on your back.
    material: cloth
    failure:
      near:
        text: You gain an inch, and a mouthful of fluff.
        obstacle: none
      bad:
        text: It settles in.
        obstacle: none
    approaches:
      heave:
        say: [stand up under it, heave it off, push]
        check: {strength: 7}
        success: It slides off with a sigh.
      worm:
        say: [worm toward the air, crawl out, wriggle free]
        check: {sleight: 8}
        success: Your nose gets out, and sends for the others.
      wag:
        say: [wag yourself out backwards, wiggle your tail, back out]
        check: {tail: 8}
        success: You unscrew.

  cloth_tangle:
    name: a wet tangle
    aka: [cloth, sheet, tangle, washing, mop]
    text: Something wet has wrapped itself round your head, and it goes wherever you go.
    material: cloth
    failure:
      near:
        text: Now it has a leg as well.
        obstacle: none
      bad:
        text: You walk into a wall, and apologise.
        obstacle: none
    approaches:
      shake:
        say: [shake it off, pull free, thrash]
        check: {strength: 4}
        success: It hits the wall and stays there.
      back:
        say: [back out of it, wriggle free, untangle yourself, reverse out]
        check: {sleight: 5}
        success: You leave it standing, in the shape of a puppy.
      spin:
        say: [spin until it flies off, run in circles, run]
        check: {speed: 6}
        success: The room goes on turning for a bit.

  soap_skid:
    name: a long skid
    aka: [skid, soap, floor, pails]
    text: You are crossing the floor on a piece of soap, toward a tower of pails.
    failure:
      near:
        text: You miss the pails, meet the wall, and start back.
        obstacle: none
      bad:
        text: The pails take a long time to finish, and you are still going.
        obstacle: none
    approaches:
      steer:
        say: [steer with your tail, wag for balance, swerve]
        check: {tail: 4}
        success: You go round the pails in a handsome curve.
      hop:
        say: [hop off, jump clear, run]
        check: {speed: 5}
        success: The soap goes on alone.
      brake:
        say: [dig in your claws, brake, stop]
        check: {strength: 6}
        success: The bottom pail touches your nose.

  rat_cousins:
    name: the rat's cousins
    aka: [rats, cousins]
    text: They have made a ring, and the ring is getting smaller.
    material: flesh
    failure:
      near:
        text: One of them tastes your tail.
        obstacle: none
      bad:
        text: They run you out of the room like a tide, and sit in the doorway until they are bored.
        goto: wash_room
    approaches:
      roar:
        say: [bark in all directions, growl at the rats, scare them]
        check: {bark: 7}
        success: The floor is suddenly just floor.
      sorry:
        say: [apologise to the family, wag low, roll over]
        check: {tail: 8}
        success: They confer. You are let off as a fool.
      leap:
        say: [leap the ring, jump over them, run]
        check: {speed: 8}
        success: They close on each other, and it becomes a family matter.

  step_tumble:
    name: the edge of the step
    aka: [step, steps, stairs, edge]
    text: You are hanging by your elbows, with twelve steps underneath.
    failure:
      near:
        text: Your back feet run on nothing.
        obstacle: none
      bad:
        text: You count three steps with your chin, and catch the fourth.
        obstacle: none
    approaches:
      kick:
        say: [scrabble up, kick, climb fast]
        check: {speed: 4}
        success: Some of the running catches.
      chin:
        say: [pull yourself up, heave, hold on]
        check: {strength: 5}
        success: You come up by the chin.
      swing:
        say: [swing your tail for balance, wag, swing up]
        check: {tail: 6}
        success: The back of you arrives first, for once.

  glass_frame:
    name: broken glass
    aka: [glass, greenhouse, frame, shards]
    text: You are sitting in a marrow, and all round you the ground has teeth.
    material: glass
    failure:
      near:
        text: You put a foot out, and take it back.
        obstacle: none
      bad:
        text: The rest of the little house falls down round you.
        obstacle: none
    approaches:
      pick:
        say: [pick your way out, step carefully, tiptoe]
        check: {sleight: 7}
        success: Each piece has a little moon in it, to show you where not to tread.
      spring:
        say: [clear it in one jump, leap out, jump]
        check: {speed: 8}
        success: The marrow gives you a good send-off.
      sweep:
        say: [sweep a path with a leaf on your tail, brush the glass aside, wag]
        check: {tail: 8}
        success: It tinkles away to both sides.

  twigged:
    name: a passenger
    aka: [twig, bramble, branch, thorn]
    text: A long prickly piece has hold of your coat, and scrapes along behind you.
    material: wood
    failure:
      near:
        text: It changes its grip.
        obstacle: none
      bad:
        text: You turn round to look, and now it has both ends of you.
        obstacle: none
    approaches:
      flick:
        say: [flick it off, wag it loose, shake your tail]
        check: {tail: 4}
        success: It goes over the wall.
      tread:
        say: [tread on it and walk away, pick it off, ease free]
        check: {sleight: 5}
        success: It keeps some fluff for its trouble.
      bolt:
        say: [outrun it, run, dash]
        check: {speed: 6}
        success: It cannot keep up.

  dazzle:
    name: the glare
    aka: [glare, light, beam]
    text: You are standing in white light with your shadow stretched out behind you. Somebody is deciding what you are.
    failure:
      near:
        text: They are still looking.
        obstacle: none
      bad:
        text: They take a step nearer.
        obstacle: none
    approaches:
      shine:
        say: [shine your eyes like the cat, stare into the light, look like a cat]
        check: {eyes: 4}
        success: Two green sparks. "Cat," says a voice, and the light goes off.
      stone:
        say: [be a stone, freeze, keep still]
        check: {sleight: 5}
        success: You are a stone with a very fast heart. It gets dark again.
      fox:
        say: [scream like a fox, make a fox noise, yowl]
        check: {bark: 6}
        success: Something is thrown, nowhere near, and that is the end of it.

  big_paw:
    name: a very big paw
    aka: [paw, foot, getem]
    text: Getem is standing on you. "What happens now?" he says.
    material: flesh
    failure:
      near:
        text: >-
          "Sorry, what?" He leans closer, on that foot.
        obstacle: none
      bad:
        text: He tries the other foot.
        obstacle: none
    approaches:
      wag:
        say: [wag whatever is sticking out, make friends, thump your tail]
        check: {tail: 4}
        success: He lifts the foot to see what is doing that.
      sad:
        say: [look squashed, give sad eyes, whimper]
        check: {eyes: 5}
        success: >-
          "Oh no," he says. "Oh no, was that me?"
      off:
        say: [say OFF, bark at him, tell him to move, get off me]
        check: {bark: 6}
        success: It is the first order that he has ever understood.

  wrong_mother:
    name: somebody else's mother
    aka: [mother, dog, stranger]
    text: A thin red dog has you by the scruff, through the slats. "Pip," she says. "Pip, where have you been?"
    material: flesh
    failure:
      near:
        text: >-
          "You've got so big," she says.
        obstacle: none
      bad:
        text: She smells you properly, and lets go, and you hear her lie down.
        obstacle: despair
    approaches:
      be:
        say: [be Pip for a moment, let her wash you, stay still and look at her]
        check: {eyes: 4}
        success: She does both ears. "I know you're not," she says. "Thank you. Try further up."
      news:
        say: [tell her that Pip is well, comfort her, wag gently]
        check: {tail: 5}
        success: There was a red one, near the roof, who wanted to be taken. She asks you to say it again.
      slip:
        say: [slide gently out of her mouth, wriggle free, slip away]
        check: {sleight: 6}
        success: She goes on holding the air, very carefully.

  despair:
    name: the wish to lie down
    aka: [despair, sadness, wish, tiredness]
    text: It has been a long night, and you are a very young dog. The straw looks like a good place to stop.
    material: air
    failure:
      near:
        text: You get your chin up. It goes down again.
        obstacle: none
      bad:
        text: The red lamp hums.
        obstacle: none
    approaches:
      cry:
        say: [cry and then get up, weep, let it out]
        check: {eyes: 6}
        success: Several noses come through the slats, and between them they stand you on your feet.
      tail:
        say: [start with the tip of your tail, wag, think of the others]
        check: {tail: 7}
        success: One hair moves. It is enough to be going on with.
      legs:
        say: [get up one leg at a time, stand up, push on]
        check: {strength: 8}
        success: There are only four. It could be worse.

  pinched:
    name: a goose on your tail end
    aka: [goose, beak]
    text: It has a good beakful, and is twisting.
    material: flesh
    failure:
      near:
        text: It takes a fresh grip.
        obstacle: none
      bad:
        text: It brings in the wings.
        obstacle: none
    approaches:
      wag:
        say: [wag the goose, shake it off, wiggle]
        check: {tail: 4}
        success: It lets go, and walks away in a curve.
      sit:
        say: [sit on it, squash the goose, push it off]
        check: {strength: 5}
        success: It makes a noise like a trodden toy.
      yell:
        say: [yell in its face, bark, growl]
        check: {bark: 6}
        success: It opens its beak to answer.

  fizz:
    name: scrambled legs
    aka: [legs, dizziness, fizz]
    text: Your legs are all present, but they have been put back in the wrong order.
    failure:
      near:
        text: You go sideways for a bit.
        obstacle: none
      bad:
        text: You try the front ones, and sit down.
        obstacle: none
    approaches:
      shake:
        say: [shake yourself straight, shake it off, stand up]
        check: {strength: 4}
        success: Everything drops back into its socket.
      tail:
        say: [start from the back and work forward, wag, find your tail]
        check: {tail: 5}
        success: That is the back. So those must be the front.
      run:
        say: [run until they sort themselves out, trot about, run it off]
        check: {speed: 6}
        success: They fall into step so as not to be left behind.

  shut_box:
    name: a box with a label
    aka: [box, crate, label, lid, cage]
    text: It is thinner than the box that you began in, and meant for one journey. Smoke has gone back to his slab.
    material: cardboard
    failure:
      near:
        text: A corner of daylight, too small.
        obstacle: none
      bad:
        text: He puts another box on top.
        obstacle: none
    approaches:
      burst:
        say: [burst it, break out of the box, push the lid]
        check: {strength: 7}
        success: You have been kept in by better boxes than this.
      tabs:
        say: [work the lid's tongue loose, open the lid, undo the flap]
        check: {sleight: 8}
        success: You shut it behind you, so that he can deliver it.
      cough:
        say: [look too ill to sell, give sad eyes through the hole, play sick]
        check: {eyes: 8}
        success: He tips you out before you can spoil the box.

  jar_rain:
    name: the walking jars
    aka: [jars, jar, shelf, plums]
    text: Overhead, a whole row is on its way to the edge of the shelf.
    material: glass
    failure:
      near:
        text: One lands in the flour, and says nothing. The next is on its way.
        obstacle: none
      bad:
        text: Plums, everywhere. The door opens and you are lifted out by the only dry part.
        goto: kitchen
        obstacle: apron
    approaches:
      dodge:
        say: [catch each one on your back, dodge under the jars, run beneath them]
        check: {speed: 5}
        success: They roll off you, one by one, into the potatoes.
      brace:
        say: [brace the shelf, hold it steady, lean on it]
        check: {strength: 6}
        success: They shuffle to a stop with their toes over.
      sack:
        say: [nudge a sack underneath, cushion the fall, drag something soft over]
        check: {sleight: 7}
        success: Plop, plop, plop.

  spoonful:
    name: a loaded spoon
    aka: [spoon, onions, cook, food, lard]
    text: It is heaped with something white, and Onions has a whole basin more.
    material: flesh
    failure:
      near:
        text: That one went in. She is loading another.
        obstacle: none
      bad:
        text: She sees that you will have to be held.
        obstacle: apron
    approaches:
      thanks:
        say: [take one lick and look grateful, give puppy eyes, thank her]
        check: {eyes: 4}
        success: It is all that she wanted. She wipes her eyes and goes back to the stove.
      cheek:
        say: [hide it in your cheek, pretend to eat, spit it out secretly]
        check: {sleight: 5}
        success: You leave it in her other slipper.
      burp:
        say: [belch, burp, make a full noise]
        check: {bark: 6}
        success: She has never been so complimented.

  apron:
    name: the apron
    aka: [apron, onions, cook, arm]
    text: Onions has rolled you up in it with only your mouth out, and is reaching for the funnel.
    material: cloth
    failure:
      near:
        text: She tucks you in tighter.
        obstacle: none
      bad:
        text: She has found the funnel.
        obstacle: none
    approaches:
      kick:
        say: [kick until the strings go, struggle free, push out]
        check: {strength: 7}
        success: The bow bursts, and she has to see to her dignity.
      sick:
        say: [look as if you will be sick, give sad eyes, look ill]
        check: {eyes: 8}
        success: You have never been put down so fast.
      tickle:
        say: [tickle her with your tail, wag, wiggle]
        check: {tail: 8}
        success: She shrieks, and needs both hands for it.

  groping_hand:
    name: a groping hand
    aka: [hand, fingers, stranger, guest]
    text: It has rings on, and is patting about under the table to find what that was.
    material: flesh
    failure:
      near:
        text: It finds an ear, and loses it.
        obstacle: none
      bad:
        text: It finds a wet nose, and its owner says so. The hand comes back with a friend.
        obstacle: none
    approaches:
      nuzzle:
        say: [put your head under it, nuzzle the hand, lick the fingers]
        check: {eyes: 4}
        success: It stops. It strokes you once, in secret, and comes back with a piece of duck.
      napkin:
        say: [give it a fallen napkin, push something into the hand, hide]
        check: {sleight: 5}
        success: It goes up satisfied.
      circle:
        say: [keep just ahead of it, dodge the hand, back away]
        check: {speed: 6}
        success: It finds the other stranger's knee, and they both go quiet.

  sore_nose:
    name: a smarting nose
    aka: [nose, pain, yelp]
    text: It got you right on the nose. A yelp is coming up, big enough for the whole house.
    failure:
      near:
        text: A corner of it gets out. There is more behind.
        obstacle: none
      bad:
        text: You hold it in, and it grows.
        obstacle: none
    approaches:
      tears:
        say: [let it out through your eyes, cry quietly, weep]
        check: {eyes: 4}
        success: It runs down your face and drips off, without a sound.
      small:
        say: [let it out in small pieces, whimper softly, squeak]
        check: {bark: 5}
        success: It could be a hinge.
      dance:
        say: [run in a circle until it passes, hop about, shake it off]
        check: {speed: 6}
        success: By the third time round it has dropped behind.

  manners:
    name: a lesson in manners
    aka: [manners, lesson, darling]
    text: Darling is waiting to be shown that you were not brought up in a box.
    material: flesh
    failure:
      near:
        text: >-
          "Again," says Darling.
        obstacle: none
      bad:
        text: She shuts her eyes, to spare them.
        obstacle: none
    approaches:
      low:
        say: [wag low and slow, apologise, bow]
        check: {tail: 4}
        success: >-
          "Better."
      trot:
        say: [trot once round the rug, show your paces, run a circle]
        check: {speed: 5}
        success: >-
          "You have a shoulder," she admits.
      speak:
        say: [explain that you were, answer back, tell her about the box]
        check: {bark: 6}
        success: She breathes, twice. "So was I," she says.

  ink_pool:
    name: a black puddle
    aka: [ink, puddle, bottle]
    text: Black is spreading round your feet. Wherever you go next, it will say so.
    failure:
      near:
        text: That is one foot. You hold it up.
        obstacle: none
      bad:
        text: You write your whole evening across the carpet, and end up where you began.
        obstacle: none
    approaches:
      hop:
        say: [hop clear, jump over the ink, leap away]
        check: {speed: 4}
        success: It closes over the place where you were.
      rug:
        say: [drag the rug over it, cover the ink, pull the carpet]
        check: {strength: 5}
        success: The rug has a new pattern, underneath.
      tip:
        say: [tiptoe round the edge, step carefully, creep out]
        check: {sleight: 6}
        success: You leave one small full stop.

  noose:
    name: the chin-up loop
    aka: [noose, loop, table, lead, leash]
    text: You are on the high table with the loop under your jaw. It lets you do anything except lower your head.
    material: cord
    failure:
      near:
        text: It slides up as far as your ears.
        obstacle: none
      bad:
        text: It tightens. You stand very nicely for a while.
        obstacle: none
    approaches:
      back:
        say: [fold your ears and back out, slip the loop, wriggle free]
        check: {sleight: 7}
        success: It goes on holding up the chin of nobody.
      chew:
        say: [chew through it, bite the cord, snap the loop]
        check: {strength: 8}
        bite: true
        success: Others have started the job for you.
      jump:
        say: [jump and flip it off its hook, leap up, shake it loose, unhook the loop]
        check: {speed: 8}
        success: It comes down with you, and you step out of it.

  bonnet:
    name: a bonnet
    aka: [bonnet, hat, jam, girl]
    text: Jam is tying something under your chin. It has a frill, and you can see only straight ahead.
    material: cloth
    failure:
      near:
        text: She does it again, with a double bow.
        obstacle: none
      bad:
        text: You tread on a cup, and she thinks that you are leaving.
        obstacle: squeeze
    approaches:
      woe:
        say: [show her how it feels, look miserable, give sad eyes]
        check: {eyes: 4}
        success: She looks for a while. She has a dress like that herself. She undoes it.
      paw:
        say: [paw the bow undone, slip it off, untie it]
        check: {sleight: 5}
        success: You put it on a bear, more or less.
      shake:
        say: [shake it across the room, shake it off, pull it off]
        check: {strength: 6}
        success: It lands on the lamp, and she is delighted.

  squeeze:
    name: too much love
    aka: [hug, arms, jam, girl, love]
    text: Jam has both arms round your neck and is getting ready to howl for the big devils.
    material: flesh
    failure:
      near:
        text: The breath is still going in.
        obstacle: none
      bad:
        text: She howls. Nobody comes, so she holds on tighter.
        obstacle: none
    approaches:
      howl:
        say: [cry quietly with her, whimper, whine along]
        check: {bark: 7}
        success: She stops to listen. She had thought that she was the only one.
      limp:
        say: [go limp and gaze at her, give sad eyes, lick her face]
        check: {eyes: 8}
        success: Her arms come loose a finger at a time.
      down:
        say: [slide out through the bottom, wriggle free, squirm]
        check: {sleight: 8}
        success: She is left hugging the warm place.

  gutter:
    name: the gutter's edge
    aka: [gutter, edge]
    text: Your front half is in the gutter. Your back half is over the garden.
    material: tin
    failure:
      near:
        text: The gutter bends a little lower.
        obstacle: none
      bad:
        text: The gutter swings out from the wall and pours you through the top of a little glass house.
        goto: garden
        obstacle: glass_frame
    approaches:
      haul:
        say: [haul yourself in, pull up, climb back]
        check: {strength: 5}
        success: You lie in the wet leaves and love them.
      swing:
        say: [swing your back half up, wag for balance, swing your tail]
        check: {tail: 6}
        success: On the third wag it comes aboard.
      pedal:
        say: [run up the wall, scrabble, kick]
        check: {speed: 7}
        success: You had not known that walls could be used for that.

  shakes:
    name: the shakes
    aka: [shakes, shaking, trembling, fear]
    text: You are shaking so hard that your nails rattle on the floor.
    material: air
    failure:
      near:
        text: It moves to your teeth.
        obstacle: none
      bad:
        text: The humming beyond the door stops, and starts again.
        obstacle: none
    approaches:
      cry:
        say: [have a short cry, weep, let yourself be sad]
        check: {eyes: 4}
        success: It needed doing. Afterwards there is more room.
      shake:
        say: [turn it into a proper shake, shake it off, brace yourself, shake yourself like after a bath]
        check: {strength: 5}
        success: From the nose to the tail, and off the end.
      hum:
        say: [growl very low, hum, steady yourself with a growl]
        check: {bark: 6}
        success: It gives the shaking something to be for.

  sweet_cloth:
    name: the sweet cloth
    aka: [cloth, vet, clean hands, chloroform, smell]
    text: It smells like going to sleep in the sun. He holds it out, a little nearer each time you blink.
    material: flesh
    failure:
      near:
        text: The floor has gone soft. You get your eyes open again.
        obstacle: none
      bad:
        text: You only shut them for a moment.
        obstacle: steel_table
    approaches:
      fan:
        say: [fan it back at him, wag the smell away, turn your back and wag]
        check: {tail: 5}
        success: He yawns, looks puzzled, and puts the cloth in a jar.
      back:
        say: [skip out of reach, back away, run]
        check: {speed: 6}
        success: He has to get up, and his knees crack, and the spell is off.
      sham:
        say: [hold your breath and sham sleep, play dead, pretend to sleep]
        check: {sleight: 7}
        success: He turns away to put on his gloves, and you get up.

  steel_table:
    name: the steel table
    aka: [table, vet, clean hands, hand, thumb]
    text: One hand holds you flat on the steel. The other is moving along the tray, choosing.
    material: flesh
    failure:
      near:
        text: The hand passes over one thing, and considers the next.
        obstacle: none
      bad:
        text: He hums the part that he likes.
        obstacle: none
    approaches:
      scream:
        say: [scream in his ear, bark, howl]
        check: {bark: 7}
        success: Both hands fly to his head, and you are on the floor.
      bite:
        say: [bite the clean hand, bite his thumb, struggle]
        check: {strength: 8}
        bite: true
        success: Now it smells of something. He goes to wash it.
      slip:
        say: [shoot off the end, jump off the table, run]
        check: {speed: 8}
        success: Steel is slippery for everybody.

  bell_swing:
    name: the swinging bell
    aka: [bell]
    text: It has swung all the way up. On the way down it will speak.
    material: brass
    failure:
      near:
        text: Tink. It goes up on the other side.
        obstacle: none
      bad:
        text: It shouts. You hit the flap so hard that the slide breaks, and windows light up behind you.
        goto: yard
    approaches:
      catch:
        say: [catch it in your mouth, grab the bell, stop it]
        check: {speed: 4}
        success: It says its word to your tongue.
      tail:
        say: [put your tail in the way, muffle it with your tail, wag at it]
        check: {tail: 5}
        success: Thup.
      nose:
        say: [meet it softly with your nose, steady the bell, hold it still]
        check: {sleight: 6}
        success: You bring it down like an egg.
