# What stands in the cellar. An approach with no `check` is the reward for an idea, a clue or a friend.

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
        add: {noise: 1}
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
        needs: knows_rust
        say: [push through the rusty corner, break the rusted floor, dig through the rust, scratch at the back corner]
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
        obstacle: none
        add: {noise: 1}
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
        needs: rag
        say: [give Spare your rag, wrap him in the blanket, warm him with the rag]
        hint: It is all that you have of her, and she might need it to know you by.
        success:
          text: >-
            You push it through the hole. There is a long quiet. Then he comes out wearing it, and you would not know
            how to ask for it back.
          lose: rag
          set: spare_wrapped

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
        obstacle: none
        add: {noise: 1}
    approaches:
      jump:
        say: [take a run and jump the gate, leap over, scramble over the bars]
        check: {speed: 9}
        success: You land on the catch with your stomach. The gate swings open with you on it.
      lift:
        say: [heave the gate off its hinge, push the gate, lift it with your back]
        check: {strength: 9}
        success: It comes up, and over, and leans on the wall like a tired devil.
      catch:
        say: [hook the catch through the bars, open the latch, reach through with a paw]
        check: {sleight: 10}
        success: Your leg turns out to bend that way after all.
      send:
        needs: spare
        say: [send Spare along the gutter, ask Spare to open the gate, have Spare squeeze under]
        success: >-
          He goes under without ducking, and hangs from the catch until it drops. "I was useful," he says. "Did you
          see?"
      dropit:
        needs: [dropit, not dropit_owed]
        say: [let Dropit see to the catch, ask Dropit for help]
        success: >-
          "That?" says Dropit. "I use that one to scratch on." It is open before she has finished being insulted.

  dropit_deal:
    name: Dropit on her hoard
    aka: [hoard, glove, treasure, collection]
    needs: not dropit_hired
    text: >-
      She is a terrier, with a glove in her teeth. She knows every catch in the house, and she does not go about with
      amateurs. Impress her, or talk terms.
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
        check: {speed: 7}
        success: >-
          Three times round the bin, and she cannot catch you. "Thief," she pants, with love. "Where are we going?"
      steal:
        say: [steal a spoon from under Dropit, take a spoon, pinch something from the hoard]
        check: {sleight: 7}
        success: >-
          She counts. She counts again. You move your foot and show her. "Well," says Dropit. "You'll need a partner."
      admire:
        say:
          [admire Dropit's hoard, make friends with Dropit, ask Dropit to come along, come with me,
           compliment her spoons, praise her treasure, flatter Dropit, what a beautiful collection]
        check: {tail: 8}
        success: >-
          Nobody has ever asked which is her favourite. It is the bent one. By the end she is coming too, to stop you
          being robbed.
      pay:
        needs: spoon
        say: [give Dropit the spoon, pay her with the spoon, offer her a spoon]
        success:
          text: >-
            She looks at it from both sides. "Off Bucket? Off his actual supper?" She tucks it in her cheek. "Ten. Where
            are we going?"
          lose: spoon
          set: dropit_paid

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
        needs: not knows_song
        say:
          [sing along until Hush leaps for joy, howl with Hush, bark back, call to the hound, join in the song,
           sing the next verse]
        check: {bark: 6}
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
      verse:
        needs: knows_song
        say:
          [give him the line that he has forgotten, sing low low up and hold, sing the old song, finish his song,
           sing along, howl with Hush, sing the song from the pipe]
        success: >-
          Low, low, up, you go, and hold. There is a silence. "THAT'S HOW IT ENDS," says the cupboard, and bursts. Hush
          stands in the pieces. "I HAVE BEEN GOING ROUND AND ROUND SINCE TUESDAY."
      dropit:
        needs: [dropit, not dropit_owed]
        say: [let Dropit steal the wedge, ask Dropit for help]
        success: >-
          "You're sure?" says Dropit. "It's quieter shut." Then she has the wedge, and a hound falls out, mid-vowel, and
          will not be parted from you.

  snake:
    name: the green snake
    aka: [hose, hosepipe, snake, water, spray, jet]
    text:
      - needs: knows_tap
        text: >-
          It flings itself about in front of the north door, spitting. Bucket puts it to sleep by twisting the little
          wheel on its tail.
      - text: >-
          Bucket has left it awake. It flings itself about in front of the north door, spitting, with its tail stuck on
          a little wheel.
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
        hidden: true
        success: The snake sinks down, sighs, and is a piece of rubber.

  rat:
    name: the rat
    aka: [rat, rodent, vermin]
    text: >-
      She sits on the sill of the hole, washing her hands. She is about your size, and has been here for more
      generations. She looks at your mouth, to see whether you have brought anything.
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
        success:
          text: She finishes the hand that she was on, and leaves.
          add: {noise: 1}
      chase:
        say: [chase her into the wall, catch the rat, pounce on her]
        check: {speed: 9}
        success: You have never chased anything before. It turns out that you came knowing how.
      glare:
        say: [fight her for it, bite the rat, attack the rat]
        check: {strength: 12}
        bite: true
        hint: One of her ears is notched, and there is terrier on her breath.
        success: It is short and loud. She goes off to tell it differently.
      toll:
        needs: biscuit
        say: [pay her with the biscuit, give the rat the biscuit, offer her food, bribe the rat]
        success:
          text: She turns it over, finds the maker's mark, and moves aside. Rats remember a customer.
          lose: biscuit
          set: rat_friend

  rope:
    name: the climbing box
    aka: [dumbwaiter, lift, elevator, rope, box, hatch, pulley, knot, shaft]
    needs: rat
    text: It hangs on a greasy rope, and would go up if the other end came down. The other end goes off toward a shelf.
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
        check: {strength: 8}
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
        needs: knows_weight
        say: [knock the iron lump off its shelf, jump at the counterweight, push the weight off]
        success: One nudge does it. It topples, and the rope goes tight as a whisker.

  bucket_watch:
    name: Bucket on the steps
    aka: [guard, knees, legs]
    needs: bucket here
    text: >-
      He is on the steps with his supper, and his eyes on the corners in case of rats. His knees reach from wall to
      wall, and on one of them lies a single old dog hair. He will not go on his round while you stand there.
    material: flesh
    easier:
      - needs: knows_bucket_round
        text: You know which way he turns.
        by: 2
    failure:
      near:
        text: He frowns. He is sure that he put you away.
        obstacle: bucket_count
      bad:
        text: >-
          He has you by the scruff. Your box is a long walk on those knees, so he drops you in the nearest place that
          shuts, and does not stay to see that it has not.
        goto: quiet_room
        add: {noise: -3}
    approaches:
      look:
        say:
          [make Bucket look you in the face, give Bucket sad puppy eyes, beg the man, please let me by,
           please let us go]
        check: {eyes: 8}
        success:
          text: >-
            It takes a long time. When he does, he says a name that is no dog's here. Then he moves one knee, and
            studies the wall.
          set: bucket_soft
      sneak:
        say: [creep behind Bucket's back, sneak past Bucket, slip by while he eats]
        check: {sleight: 9}
        success: You go by during a difficult piece of crust.
      nip:
        say: [bite Bucket's toe, bite Bucket, attack the man]
        check: {strength: 9}
        bite: true
        success:
          text: He goes down the steps on one foot and stays there, holding the other. He will remember you.
          set: bucket_sore
      squeak:
        needs: not bucket_sore
        say: [squeak like a rat, make rat noises, pretend to be a rat]
        hidden: true
        success:
          text: >-
            He is on top of an upturned pail before the sandwich lands. Then he sees who it was, and his ears go red.
          set: bucket_sore
      chin:
        say: [rest your chin on Bucket's knee, put your head in his lap, lay your chin on the old hair]
        check: {eyes: 5}
        hidden: true
        success:
          text: >-
            It fits the place exactly. His hand comes down by itself and gives you the crust. He does not see you go by,
            or anything much.
          set: bucket_soft
        easier:
          - needs: knows_bucket
            text: You have seen him pat the place.
            by: 3
    success:
      add: {noise: -3}

  top_door:
    name: the door at the top
    aka: [door, cellar door, handle, spring]
    needs: {any: [bucket_watch, not bucket here]}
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
        easier:
          - needs: {any: [hush, dropit]}
            text: There is more than one shoulder.
            by: 2
        success: The spring groans. The mat rucks up underneath and holds it, for now.
      handle:
        say: [leap for the handle, jump at the door handle, hang on the handle]
        check: {speed: 10}
        success: On the way down you take the handle with you.
      spare:
        needs: spare
        say: [whimper with Spare at the crack, have Spare cry at the door, beg together]
        success: No cook living could stand it. She opens the door and looks out, well over both your heads.
      dropit:
        needs: [dropit, not dropit_owed]
        say: [let Dropit see to the spring, ask Dropit for help]
        success: >-
          "This is how I go to work," says Dropit. She puts a crust in the hinge, and the door hangs open, looking
          foolish.
      bucket:
        needs: [bucket_soft, bucket here]
        say: [look from Bucket to the door, ask Bucket to open it]
        success: He finds that it is stuffy down here. He props the door with his pail, and goes back to his wall.
