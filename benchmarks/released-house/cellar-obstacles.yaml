obstacles:
  crate_door:
    name: the wire door
    aka: [door, cage, crate, wire, peg, latch, bolt, pin, box]
    text: A peg holds it shut. Bucket, the devil who brings the bowls, was tired tonight and pushed it only halfway in.
    material: wire
    success:
      give: rag
    failure:
      near:
        text: The door jumps and holds. Your back foot comes down on the rim of your bowl.
        obstacle: bowl_spin
      bad:
        text: >-
          The whole box walks to the edge of its shelf, and falls, and bursts. You are out, with your rag on your head.
          Far off, a pail is put down.
        goto: rows
        give: rag
        obstacle: bucket_round
    approaches:
      peg:
        say: [work the peg out with your tongue, pull out the peg, pull the pin, open the latch, unlatch the cage]
        check: {sleight: 6}
        success: It tastes of Bucket's thumb. It slides, tips, and rings on the floor.
      shove:
        say: [shove the bottom corner, push the door, force the cage open, bend the wire]
        check: {strength: 7}
        success: The corner bends out as far as one shoulder, and the peg gives up. You reach back for your rag.
      neighbour:
        say: [coax the puppy next door to pull the peg, ask the neighbour for help, wag at the next cage]
        check: {tail: 8}
        success: >-
          A muzzle you have only ever heard comes round the edge and draws the peg. "Don't tell me about it," she says.
      rust:
        say: [push through the rusty corner, break the rusted floor, dig through the rust, scratch at the back corner]
        check: {strength: 4}
        needs: knows_rust
        success: It crumbles like biscuit. You drop through with your rag, thanking everyone who went before.
  clamour:
    name: the waking puppies
    aka: [puppies, dogs, noise, barking, pups, others]
    text: >-
      "Somebody's OUT," says a box, and the next box passes it on. In a moment they will all be shouting.
    material: flesh
    failure:
      near:
        text: Most of them settle. One does not.
        obstacle: one_yapper
      bad:
        text: Forty puppies tell the whole house. A light comes on to the north.
        obstacle: bucket_round
    approaches:
      promise:
        say:
          [promise to send help, say you will come back for them, wag at the puppies, reassure them, I will come back,
           I give my word, swear to bring someone back]
        check: {tail: 6}
        success:
          text: >-
            You go down the row, saying it with your whole back end: somebody will come. They believe you. It weighs
            more than you expected.
          set: promised
      order:
        say: [growl at them to be quiet, tell them to hush, bark an order, be quiet, shut up]
        check: {bark: 7}
        success: You use the voice that your mother used about the edge of the bed. Forty mouths close.
      vanish:
        say: [lie flat in the gutter until they forget, hide from them, keep still]
        check: {sleight: 9}
        success: >-
          "Nobody's out," says a box, at last. "I never said they were," says the first.
  spare_box:
    name: Spare's box
    aka: [box, cardboard box, carton, lid, brick]
    needs: clamour
    text: >-
      Spare is a runt, and was not thought worth wire. His box is paper, with a brick on the lid, and he is too cold to
      climb out of the hole that he has chewed.
    material: cardboard
    success:
      give: spare
    failure:
      near:
        text: He gets his chin out, and slides back. "That was the furthest yet," he says.
        obstacle: none
      bad:
        text: The box skids into a stack of bowls. "Sorry," says Spare.
        obstacle: bowl_spin
    approaches:
      tear:
        say: [tear the box open, rip the cardboard, chew the box, free Spare]
        check: {strength: 5}
        bite: true
        success: >-
          The side comes off. Spare looks at where it was. "Oh," he says. "Is that for me?" He falls in behind you.
      coax:
        say: [coax Spare out, encourage the runt, ask Spare to come along, come with me, you can do it, climb out to me]
        check: {tail: 6}
        success: >-
          You wag until he catches it. The wag warms him from the back, and he pours out through the hole like a drip.
      lid:
        say: [ease the brick off the lid, lift the lid, push the brick off]
        check: {sleight: 7}
        success: >-
          The brick goes down without a sound. Spare climbs your face and stands on the floor, ready for anything.
      wrap:
        say: [give Spare your rag, wrap him in the blanket, warm him with the rag]
        needs: rag
        success:
          text: >-
            You push it through the hole. There is a long quiet. Then he comes out wearing it, and you would not know
            how to ask for it back.
          lose: rag
          set: spare_wrapped
        hint: It is all that you have of her, and she might need it to know you by.
  pen_gate:
    name: the gate
    aka: [gate, bars, latch, catch]
    needs: clamour
    text: It closes the north end, twice your height, with its catch on the far side.
    material: steel
    failure:
      near:
        text: You find out that your head fits between the bars.
        obstacle: stuck_head
      bad:
        text: The gate rings from end to end, and the pipes carry it to Bucket.
        obstacle: bucket_round
    approaches:
      jump:
        say: [take a run and jump the gate, leap over, scramble over the bars]
        check: {speed: 7}
        success: You land on the catch with your stomach. The gate swings open with you on it.
      lift:
        say: [heave the gate off its hinge, push the gate, lift it with your back]
        check: {strength: 8}
        success: It comes up, and over, and leans on the wall like a tired devil.
      catch:
        say: [hook the catch through the bars, open the latch, reach through with a paw]
        check: {sleight: 10}
        success: Your leg turns out to bend that way after all.
      send:
        say: [send Spare along the gutter, ask Spare to open the gate, have Spare squeeze under]
        check: {tail: 6}
        needs: spare
        success: >-
          He goes under without ducking, and hangs from the catch until it drops. "I was useful," he says. "Did you
          see?"
  dropit_deal:
    name: Dropit on her hoard
    aka: [hoard, glove, treasure, collection]
    text: >-
      She is a terrier, with a glove in her teeth. She knows every catch in the house, and she does not go about with
      amateurs.
    material: flesh
    success:
      give: dropit
    failure:
      near:
        text: >-
          "Nearly," says Dropit, through the glove. "I nearly thought about it."
        obstacle: none
      bad:
        text: She goes for your ankle. You step back into the hoard.
        obstacle: spoon_slide
    approaches:
      snatch:
        say: [snatch Dropit's glove and run, grab the glove, play chase with Dropit]
        check: {speed: 5}
        success: >-
          Three times round the bin, and she cannot catch you. "Thief," she pants, with love. "Where are we going?"
      steal:
        say: [steal a spoon from under Dropit, take a spoon, pinch something from the hoard]
        check: {sleight: 6}
        success: >-
          She counts. She counts again. You move your foot and show her. "Well," says Dropit. "You'll need a partner."
      admire:
        say:
          [admire Dropit's hoard, make friends with Dropit, ask Dropit to come along, come with me,
           compliment her spoons, praise her treasure, flatter Dropit, what a beautiful collection]
        check: {tail: 7}
        success: >-
          Nobody has ever asked which is her favourite. It is the bent one. By the end she is coming too, to stop you
          being robbed.
  sacks:
    name: the wall of sacks
    aka: [sacks, sack, bags, pile, stack]
    text: They fill the north doorway nearly to the top. The bottom one is fatter than is good for it.
    material: cloth
    failure:
      near:
        text: The top sack slides, with you on it, down the far side and into something wet that was hanging there.
        goto: linen_room
        obstacle: cloth_tangle
      bad:
        text: The pile leans over to see what you are doing.
        obstacle: meal_slide
    approaches:
      rip:
        say: [rip the bottom sack, bite the sack open, tear the bag]
        check: {strength: 7}
        bite: true
        success: Dinner runs out across the floor for a long time, and the wall sits down.
      scramble:
        say: [scramble up before they slip, climb the sacks, jump over the pile]
        check: {speed: 8}
        success: Each sack falls just after you have finished with it.
      burrow:
        say: [worm between the sacks, squeeze through, crawl through a gap]
        check: {sleight: 9}
        success: You come out on the other side breaded.
      string:
        say: [pull the string that Dropit shows you, ask Dropit about the sacks, let Dropit unpick the sack]
        check: {sleight: 6}
        needs: dropit
        success: >-
          "That one. No. That one." The whole seam runs like a laugh.
  belly:
    name: the iron belly
    aka: [boiler, furnace, belly, stove, fire, monster]
    text: >-
      It squats beside the way north, with one orange eye. Every so often it clears its throat and breathes across the
      path. Pipes run away behind it.
    material: iron
    failure:
      near:
        text: It coughs just as you set off, and you get a faceful.
        obstacle: soot_sneeze
      bad:
        text: It roars, and somebody screams like a kettle. That was you. Bucket has heard.
        obstacle: bucket_round
    approaches:
      defy:
        say: [roar back at it, bark at the boiler, growl at the furnace]
        check: {bark: 6}
        success: >-
          You tell it everything that you have thought of it, all those nights. It clicks, and goes quiet. You will
          always believe that you did that.
      time:
        say: [dash past between breaths, run past the boiler, time it and sprint]
        check: {speed: 8}
        success: It breathes on the last hair of your tail.
      slam:
        say: [slam its mouth shut, push the furnace door closed, shove the hatch]
        check: {strength: 10}
        success: You hit it with your rump, briefly. The eye goes out.
      under:
        say: [creep under the cold pipe, crawl behind the boiler, follow the pipes]
        check: {sleight: 5}
        needs: knows_pipes
        success: Drips fall on your neck all the way. It never knows that you were there.
  hush_cupboard:
    name: the padded cupboard
    aka: [cupboard, closet, cabinet, door, wedge]
    text: It has been wedged shut on a hound called Hush, who has reached the twelfth verse.
    material: wood
    success:
      give: hush
    failure:
      near:
        text: The wedge shifts by a hair. "WAS THAT APPLAUSE?" says the cupboard.
        obstacle: none
      bad:
        text: A dead bed peels off the wall and lies down on you.
        obstacle: meal_slide
    approaches:
      duet:
        say:
          [sing along until Hush leaps for joy, howl with Hush, bark back, call to the hound, join in the song,
           sing the next verse]
        check: {bark: 5}
        success: >-
          Nobody has ever joined in. He hits the door with all four feet, and it is a former door. "A TENOR," says Hush.
          "LEAD ON."
      wedge:
        say: [tug the wedge out, pull the door open, free Hush]
        check: {strength: 6}
        bite: true
        success: >-
          Ears come out, and then a hound. "I SHALL PUT YOU IN A SONG," he says, and follows you to gather material.
      rock:
        say: [get Hush wagging against the door, encourage Hush, make friends through the crack, praise his singing]
        check: {tail: 7}
        success: Thump, thump, thump, and the wedge walks out by itself. Hush falls on your neck and stays near it.
  snake:
    name: the green snake
    aka: [hose, hosepipe, snake, water, spray, jet]
    text: >-
      Bucket has left it awake. It flings itself about in front of the north door, spitting, with its tail stuck on a
      little wheel.
    material: rubber
    failure:
      near:
        text: It catches you under the tail, and you set off across the floor.
        obstacle: soap_skid
      bad:
        text: It gets you full in the chest and washes you out through the east door, along with most of a mop.
        goto: quiet_room
        obstacle: cloth_tangle
    approaches:
      dodge:
        say: [dodge round it until it knots itself, run past the hose, jump over the snake]
        check: {speed: 7}
        success: It follows you left, right and through its own middle, and chokes.
      pin:
        say: [seize it behind the head, bite the hose, shake the snake]
        check: {strength: 8}
        bite: true
        success: You shake it until it leaks from a dozen new places and has no spit left for the front.
      stalk:
        say: [stalk it and pounce, creep up and jump on the hose]
        check: {sleight: 6, speed: 5}
        success: You land on its neck, and push its face down the drain.
      tap:
        say: [nose the little wheel round, turn off the tap, shut off the water, turn the wheel, turn off the hose]
        check: {sleight: 6}
        needs: knows_tap
        success: The snake sinks down, sighs, and is a piece of rubber.
  rat:
    name: the rat
    aka: [rat, rodent, vermin]
    text: >-
      She sits on the sill of the hole, washing her hands. She is about your size, and has been here for more
      generations.
    material: flesh
    failure:
      near:
        text: She shows you two orange teeth. You back into the washing.
        obstacle: cloth_tangle
      bad:
        text: She says one short word, and the wall answers.
        obstacle: rat_cousins
    approaches:
      greet:
        say:
          [greet her politely, wag at the rat, make friends with the rat, say good evening, excuse me madam,
           may we come past]
        check: {tail: 7}
        success: >-
          She looks at your tail, and at her own, and allows that you may be some sort of relation. She moves over.
      growl:
        say: [growl her off the sill, bark at the rat, scare the rat, howl at the rat]
        check: {bark: 8}
        success: She finishes the hand that she was on, and leaves.
      chase:
        say: [chase her into the wall, catch the rat, pounce on her]
        check: {speed: 9}
        success: You have never chased anything before. It turns out that you came knowing how.
      glare:
        say: [fight her for it, bite the rat, attack the rat]
        check: {strength: 12}
        bite: true
        success: It is short and loud. She goes off to tell it differently.
        hint: One of her ears is notched, and there is terrier on her breath.
  rope:
    name: the climbing box
    aka: [dumbwaiter, lift, elevator, rope, box, hatch, pulley, knot, shaft]
    needs: rat
    text: It hangs on a greasy rope, and would go up if the rope came down. There is a weight on it somewhere.
    material: rope
    failure:
      near:
        text: The box rises a little, thinks again, and comes down just as you look underneath.
        obstacle: sore_nose
      bad:
        text: >-
          Something lets go. You and yours go up the wall much faster than cheese is meant to, and are thrown out at the
          top among the jars.
        goto: pantry
        obstacle: jar_rain
    approaches:
      haul:
        say: [haul on the rope, pull the rope, tug the lift up]
        check: {strength: 7}
        bite: true
        success: You pull until something overhead clicks and takes the strain.
      ring:
        say: [bark up the hole like the dinner bell, call up the shaft, imitate the bell]
        check: {bark: 9}
        success: Far above, a floury hand throws a lever without thinking.
      brake:
        say: [pick the knot that holds it, untie the rope, release the brake, undo the knot]
        check: {sleight: 8}
        success: The knot is mostly dripping. You eat your way to the middle of it.
      weight:
        say: [knock the iron lump off its shelf, jump at the counterweight, push the weight off]
        check: {speed: 6}
        needs: knows_weight
        success: You bounce off it. It topples, and the rope goes tight as a whisker.
  bucket_watch:
    name: Bucket on the steps
    aka: [guard, knees, legs]
    text: >-
      He has sat down to his supper, with his eyes on the corners in case of rats. His knees reach from wall to wall,
      and on one of them lies a single old dog hair.
    material: flesh
    failure:
      near:
        text: He frowns. He is sure that he put you away.
        obstacle: bucket_count
      bad:
        text: >-
          He has you by the scruff. Your box is a long walk on those knees, so he drops you in the nearest place that
          shuts, and does not stay to see that it has not.
        goto: quiet_room
    approaches:
      look:
        say:
          [make Bucket look you in the face, give Bucket sad puppy eyes, beg the man, please let me by,
           please let us go]
        check: {eyes: 7}
        success:
          text: >-
            It takes a long time. When he does, he says a name that is no dog's here. Then he moves one knee, and
            studies the wall.
          set: bucket_soft
      sneak:
        say: [creep behind Bucket's back, sneak past Bucket, slip by while he eats]
        check: {sleight: 8}
        success: You go by during a difficult piece of crust.
      nip:
        say: [bite Bucket's toe, bite Bucket, attack the man]
        check: {strength: 9}
        bite: true
        success:
          text: He goes down the steps on one foot and stays there, holding the other. He will remember you.
          set: bucket_sore
      squeak:
        say: [squeak like a rat, make rat noises, pretend to be a rat]
        check: {bark: 6}
        hidden: true
        success:
          text: >-
            He is on top of an upturned pail before the sandwich lands. Then he sees who it was, and his ears go red.
          set: bucket_sore
      chin:
        say: [rest your chin on Bucket's knee, put your head in his lap, lay your chin on the old hair]
        check: {eyes: 6}
        hidden: true
        success:
          text: >-
            It fits the place exactly. His hand comes down by itself and gives you the crust. He does not see you go by,
            or anything much.
          set: bucket_soft
  top_door:
    name: the door at the top
    aka: [door, cellar door, handle, spring]
    needs: bucket_watch
    text: It is heavy and does not quite fit. Somebody on the other side is singing and banging pans.
    material: wood
    failure:
      near:
        text: It opens by the width of a nose, and shuts, and you step back onto no step.
        obstacle: step_tumble
      bad:
        text: >-
          It flies open just as you lean. You slide a long way across a bright floor and stop against a slipper. Behind
          you, the door bangs for good.
        goto: kitchen
        obstacle: apron
    approaches:
      cat:
        say: [yowl like the cat, whine at the door, bark to be let in]
        check: {bark: 7}
        success: A foot hooks the door open and pushes a mat against it. Nobody looks down.
      push:
        say: [put your shoulder to it, push the door, force it open]
        check: {strength: 8}
        success: The spring groans. The mat rucks up underneath and holds it, for now.
      handle:
        say: [leap for the handle, jump at the door handle, hang on the handle]
        check: {speed: 10}
        success: On the way down you take the handle with you.
      spare:
        say: [whimper with Spare at the crack, have Spare cry at the door, beg together]
        check: {eyes: 6}
        needs: spare
        success: No cook living could stand it. She opens the door and looks out, well over both your heads.

  # Complications.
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
        text: It screams. Boots are being pulled on.
        obstacle: bucket_round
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
  bucket_round:
    name: Bucket with a light
    aka: [bucket, man, torch, flashlight, light, devil]
    text: He is coming along the wall, counting. He is going to be one out.
    material: flesh
    failure:
      near:
        text: The light crosses your foot, goes on, and comes back.
        obstacle: bucket_count
      bad:
        text: He grabs, and gets hair. He puts the light down so as to have both hands.
        obstacle: none
    approaches:
      hide:
        say: [hide behind his own boots, keep out of the light, sneak behind him]
        check: {sleight: 7}
        success: He turns round twice, with you at his heels, and blames his fingers.
      run:
        say: [run until his knees give out, dodge him, flee]
        check: {speed: 8}
        success: It takes one length of the room. He limps off to sit down.
      face:
        say: [sit in the light and look at him, give sad puppy eyes, beg]
        check: {eyes: 8}
        success: He switches it off rather than see that, and goes away in the dark.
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
        text: He gets the answer.
        obstacle: bucket_round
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
        text: You come out all at once, with a yell that goes right down the pipes.
        obstacle: bucket_round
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
        text: It sounds like a whole dinner falling downstairs.
        obstacle: bucket_round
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
  soot_sneeze:
    name: a nose full of soot
    aka: [soot, sneeze, nose]
    text: You cannot smell anything. It is like the world being switched off.
    failure:
      near:
        text: Half a sneeze. It goes back in.
        obstacle: none
      bad:
        text: You breathe in to try again, and that is more soot.
        obstacle: none
    approaches:
      sneeze:
        say: [sneeze it out, bark, snort]
        check: {bark: 4}
        success: A black star appears on the wall, and everything comes back.
      weep:
        say: [cry it clear, let your eyes run, weep]
        check: {eyes: 5}
        success: Two clean tracks run down to your nose and open it.
      wipe:
        say: [wipe it with a paw, rub your nose, lick your nose]
        check: {sleight: 6}
        success: Now the paw cannot smell, but it never could.
  soap_skid:
    name: a long skid
    aka: [skid, soap, floor, pails]
    text: You are crossing the floor on a piece of soap, toward a tower of pails.
    failure:
      near:
        text: You miss the pails, meet the wall, and start back.
        obstacle: none
      bad:
        text: The pails take a long time to finish.
        obstacle: bucket_round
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
    text: You are hanging by your elbows, with twelve steps and Bucket underneath.
    failure:
      near:
        text: Your back feet run on nothing.
        obstacle: none
      bad:
        text: You count the steps with your chin, and arrive in his lap.
        obstacle: bucket_count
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
