obstacles:
  allgone_rise:
    name: Allgone's legs
    aka: [heap, bowls]
    text: He would like to come with you. He has sent word to them, and is waiting to hear.
    material: flesh
    success:
      give: allgone
    failure:
      near:
        text: The front half gets up. It waits a while for the back half, and lies down again.
        obstacle: none
      bad:
        text: He rolls over, against the shelves.
        obstacle: jar_rain
    approaches:
      cheer:
        say:
          [tell Allgone about outside, encourage Allgone, ask Allgone to come along, come with me, you can do it,
           get up, describe the grass and sunshine]
        check: {tail: 5}
        success: >-
          You have not seen it either, so you are free to make it good. "And nobody brings you anything?" he says, and
          rises.
      shove:
        say: [get underneath and lift, push Allgone up, help him stand]
        check: {strength: 6}
        success: It is like lifting a warm bed. "Oh, I remember these," he says, looking at his feet.
      race:
        say: [start a game of chase, run circles round him, play with Allgone, play tag]
        check: {speed: 7}
        success: On your fifth time past, something very old in him takes a step after you.
      lure:
        say: [lure Allgone with the sausage, give Allgone the sausage, feed him]
        needs: sausage
        success:
          text: He follows it across the floor, and has eaten it before he notices that he is walking.
          lose: sausage
  pantry_door:
    name: the latched door
    aka: [door, pantry door, latch, string]
    needs: not cook
    text: >-
      It swings shut by itself. A loop of string hangs from the latch, for when the devil on the other side has her
      hands full.
    material: wood
    failure:
      near:
        text: The door shudders, and passes it on to the shelves.
        obstacle: jar_rain
      bad:
        text: Onions opens it to see what the noise is, and you fall out on her foot.
        goto: kitchen
        obstacle: apron
    approaches:
      string:
        say: [jump for the string, leap at the latch, catch the loop, pull the string]
        check: {speed: 7}
        success: You hang there, turning, until the latch notices.
      whimper:
        say: [whimper like somebody unfed, beg at the door, cry for the cook]
        check: {eyes: 8}
        success: The door opens and a crust is thrown in. It does not quite close.
      barge:
        say: [barge it, push the door, break the door open]
        check: {strength: 11}
        success: The screws were only in cheese-soft wood.
      lean:
        say:
          [lean on it with Allgone, have Allgone push the door, ask Allgone for help,
           have him put his weight against the door]
        check: {strength: 6}
        needs: allgone
        success: He only means to rest. The latch goes across the kitchen.
  cook:
    name: Onions at the stove
    aka: [slippers, stove, ladle]
    text: >-
      She goes to and fro across the way east, singing, and shuts her eyes for the high parts. Any dog that she sees
      will be fed until it cannot leave.
    material: flesh
    failure:
      near:
        text: She sees a rib. She has a spoon in front of you before you can hide it.
        obstacle: spoonful
      bad:
        text: >-
          She scoops you up with a cry of pity, puts you in with the cheese, and drops the latch. You are to stay until
          you are a better shape.
        goto: pantry
        unset: pantry_door
    approaches:
      full:
        say: [look full and sleepy, give Onions puppy eyes, charm the cook]
        check: {eyes: 7}
        success: >-
          You blow out your sides and blink. "There," she says, though she has done nothing, and turns happily back to
          her pans.
      dash:
        say: [dash between her slippers, run past the cook, dodge Onions]
        check: {speed: 8}
        success: She feels a draught, and shouts at somebody to shut a door.
      pot:
        say: [bark that the pot is boiling over, raise the alarm, distract her with a bark]
        check: {bark: 9}
        success: It is, too. She will be some time.
      bin:
        say: [tip the peelings over, knock over the bin, make a mess, kick the bucket of peelings]
        check: {strength: 11}
        success: She gets down on her knees, and that is her for the evening.
      high:
        say: [walk past on the high note, wait until she shuts her eyes, sneak by while she sings]
        check: {sleight: 6}
        hidden: true
        success: Up goes the song, and down come her eyelids. You stroll.
  legs:
    name: the forest of legs
    aka: [legs, feet, shoes, guests, strangers, buyers, table, diners]
    text: They cross and uncross without warning, and one foot has come out of its shoe and is feeling about.
    material: flesh
    failure:
      near:
        text: You brush a stocking. The talk goes on, but a hand comes down.
        obstacle: groping_hand
      bad:
        text: >-
          A scream. You are passed up over the table, among the candles, and Lilac says with a laugh that you are not
          ready yet. She carries you out to the hall, and stops laughing.
        goto: hall
        obstacle: ribbon
    approaches:
      thread:
        say: [thread between the ankles, sneak under the table, creep past the guests]
        check: {sleight: 8}
        success: You learn their habits, and go through like a dropped pea.
      signal:
        say: [get the basket puppy to be adorable, wag at the puppy in the basket, ask the puppy for a distraction]
        check: {tail: 9}
        success: >-
          He sees you under the edge of the cloth, and falls over his own ear. Every leg stands up to look. You owe him.
      knee:
        say: [show your face to the kind stranger, beg the guest, give the buyers puppy eyes]
        check: {eyes: 10}
        success: >-
          She looks at you, and at the marks of the wire. She moves her feet. Then you hear her ask again about the
          mother.
      quick:
        say: [run through without touching, dash past unnoticed, sprint quietly]
        check: {speed: 7, sleight: 7}
        success: One of them remarks that old houses are full of little noises.
      cloth:
        say: [pull the tablecloth, tug the corner of the cloth, drag everything off the table]
        check: {strength: 6}
        bite: true
        hidden: true
        success: >-
          It comes slowly, and then it all comes. Nobody is looking at the floor, because so much of the dinner is on
          their laps.
  inspection:
    name: Lilac in white
    aka: [dress, skirt]
    text: >-
      The devil who owns you has slipped out between courses to gaze at the Flat Dog. She stands where all the ways
      cross, beside a potted fern.
    material: flesh
    failure:
      near:
        text: >-
          "Now, whose are you?" says her voice, and out comes the yellow ribbon.
        obstacle: ribbon
      bad:
        text: She picks you up with as few fingers as she can, and carries you upstairs to be seen to.
        goto: powder_room
        obstacle: noose
    approaches:
      charm:
        say: [look expensive, give Lilac puppy eyes, charm the lady]
        check: {eyes: 8}
        success: >-
          She decides that anything so promising must have been put there on purpose, and goes back to gazing at the
          wall.
      skirt:
        say: [keep behind her skirt, sneak past Lilac, hide behind the lady]
        check: {sleight: 9}
        success: Wherever she turns, her skirt turns too, and you are in the lee of it until she forgets what she heard.
      skate:
        say: [skate across the wax, run past Lilac, dash across the hall]
        check: {speed: 10}
        success: She does not run. She has people for that, and they are all busy.
      growl:
        say: [growl at her, bark at Lilac, threaten the lady]
        check: {bark: 13}
        success: No dog has ever been rude to her. She has to sit down.
        hint: She has had voices taken out for less.
      mud:
        say: [dig the fern out over her dress, tip the plant pot, kick dirt at her, put muddy paws on her]
        check: {strength: 7}
        needs: knows_pot
        success: >-
          She looks down. She makes no sound at all. She will be in the corner with a wet cloth for as long as you need.
      pose:
        say: [stand like the Flat Dog, pose like the picture, copy the painting, imitate the picture]
        check: {eyes: 6}
        hidden: true
        success: >-
          Chin up, one foot back. Her hand goes to her throat, and her eyes fill so that she cannot see you leave.
  green_door:
    name: the soft green door
    aka: [green door, door, baize door, swing door]
    needs: inspection
    text: >-
      It leads north, and is covered in fur to keep sounds on the other side. It swings both ways and comes back hard.
    material: wood
    failure:
      near:
        text: It lets most of you through, and then changes its mind.
        goto: passage
        obstacle: sore_nose
      bad:
        text: It bats you across the wax, right to Lilac's feet.
        obstacle: ribbon
    approaches:
      push:
        say: [push it until it sticks, shove the green door, barge through]
        check: {strength: 8}
        success: At the very end of its swing it catches on the floor and sulks there.
      swing:
        say: [set it swinging and dart through, time the door, run through the gap]
        check: {speed: 10}
        success: In, out, in, now. It swings itself off its spring behind you.
      mat:
        say: [wedge it with the mat, prop the door open, jam the door]
        check: {sleight: 11}
        success: It bites the mat and cannot let go.
      stop:
        say: [use Allgone as a doorstop, have Allgone hold the door, ask Allgone to push]
        check: {strength: 6}
        needs: allgone
        success: The door hits him, and something in its spring gives up for ever. "Come in," he says.
  stair_gate:
    name: the little white fence
    aka: [fence, stair gate, baby gate, gate, catch]
    needs: inspection
    text: It shuts off the stairs. Its catch is sticky.
    material: plastic
    failure:
      near:
        text: The catch snaps back, and keeps a tuft of your chest.
        obstacle: sticky_catch
      bad:
        text: The fence falls flat, springs up again, and Lilac turns round.
        obstacle: ribbon
    approaches:
      lick:
        say: [lick the catch until it opens, undo the latch, open the stair gate]
        check: {sleight: 8}
        success: Raspberry. Somewhere in the second helping it clicks.
      hurdle:
        say: [hurdle it, jump the fence, leap over the gate]
        check: {speed: 9}
        success: Your back feet take the top rail along, and leave a gap for anyone shorter.
      call:
        say: [yip softly up the stairs, call the child, whine for help, give a quiet woof]
        check: {bark: 10}
        success: Bare feet come down, a sticky hand undoes the catch, and the feet run up again to get things ready.
      pick:
        say: [follow Dropit's instructions, let Dropit open the catch, ask Dropit for help]
        check: {sleight: 6}
        needs: dropit
        success: >-
          "Squeeze and lift. It's meant to stop their own puppies. Makes you think."
  audience:
    name: Darling on her cushion
    aka: [cushion]
    text: One wet eye has opened. She commands the north door from there, and has not yet decided about you.
    material: flesh
    failure:
      near:
        text: >-
          "No," says Darling. She breathes. "Go out and come in again."
        obstacle: manners
      bad:
        text: She coughs, once. Heels cross the hall.
        obstacle: ribbon
    approaches:
      bow:
        say:
          [bow to Darling, wag at Darling, greet the old dog politely, compliment Darling, good evening madam,
           may we pass]
        check: {tail: 7}
        success: She watches your tail for some time. "I had one of those," she says. She breathes. "You may pass."
      speak:
        say:
          [tell her what is under the floor, tell Darling about the cellar, speak up,
           there are puppies in cages beneath you]
        check: {bark: 9}
        success: >-
          "I know," she says. She breathes. "It comes up through the cushion. Go on, then."
      tiptoe:
        say: [move only when she snores, sneak past Darling, tiptoe by]
        check: {sleight: 10}
        success: >-
          "I saw that," she says, when you are across. "It was nicely done."
      stay:
        say: [climb onto the cushion and stay, take her place, give up and be a show dog]
        success:
          text: It is the softest thing that has ever happened to you.
          goto: cushion
        hint: >-
          Lilac is looking for the next Flat Dog. If she finds you there you will be warm for life, and the story ends.
  darling_leave:
    name: the edge of the cushion
    aka: [edge, cushion]
    needs: audience
    text: Darling is looking at the floor. It is four inches down, and she has always been lifted.
    material: flesh
    success:
      give: darling
    failure:
      near:
        text: She puts out a foot, and takes it back. "Not with you watching."
        obstacle: none
      bad:
        text: >-
          "You forget yourself," says Darling.
        obstacle: manners
    approaches:
      ask:
        say: [look at her as you would at your mother, ask Darling to come along, come with me]
        check: {eyes: 5}
        success: >-
          "That does not work on dogs," she says. She breathes. She is already climbing down.
      drag:
        say: [tow the cushion out from under her, pull the cushion, drag her off]
        check: {strength: 6}
        bite: true
        success: She arrives on the floor without having done anything so low as move. "Since I am up," she says.
      rain:
        say: [tell Darling about rain, coax her down, encourage Darling, describe water falling from the sky]
        check: {tail: 7}
        success: >-
          "From the sky?" she says. She breathes. "On everyone?" She gets down to see about it.
  leaves:
    name: the Leaves
    aka: [book, ledger, desk, page, pages, records, papers]
    text: >-
      They lie on top of the desk in a fat block. Every dog you have ever smelled has been put into them somehow.
      Whatever frightens Lilac so much might be worth carrying off.
    material: paper
    success:
      give: page
    failure:
      near:
        text: A little black bottle falls over.
        obstacle: ink_pool
      bad:
        text: A drawer comes out and empties itself. The flowers are in the doorway.
        obstacle: ribbon
    approaches:
      drawers:
        say: [climb the drawers and tease out a leaf, take a page, steal from the book]
        check: {sleight: 6}
        success: >-
          Each drawer comes out a little further than the one above. You come down with a leaf in your lips, not even
          damp.
      leap:
        say: [leap and snatch a leaf, jump onto the desk, grab a page]
        check: {speed: 7}
        success: At the top of the jump you shut your mouth, and there is something in it.
      topple:
        say: [bump the desk until it falls, knock the book down, shake the desk]
        check: {strength: 8}
        success: It lands on its face. One leaf has come loose, and you take charge of it.
      chair:
        say: [roll the chair over and climb up, push the chair to the desk, use the chair]
        check: {strength: 4}
        needs: knows_chair
        success: You ride the last part. From the seat you can choose, and you take the leaf that smells most afraid.
  cat:
    name: the cat
    aka: [cat, kitty, feline]
    text: She lies along the bottom of the west door. Nobody has ever altered any part of her.
    material: flesh
    failure:
      near:
        text: You do not see the paw move.
        obstacle: sore_nose
      bad:
        text: She doubles in size. You go down the stairs without using many of them.
        goto: hall
        obstacle: ribbon
    approaches:
      bark:
        say: [say one sharp word, bark at the cat, growl at her]
        check: {bark: 7}
        success: She was just leaving in any case.
      blink:
        say: [blink at her slowly, give the cat sad eyes, look away politely, ask the cat nicely to move]
        check: {eyes: 8}
        success: It is terrible cat, with a thick accent, but she is touched that you tried.
      chase:
        say: [rush her, chase the cat, charge at her]
        check: {speed: 9}
        success: For six steps you are everything that a dog was meant to be.
      wag:
        say: [wag at her, make friends with the cat, play with her]
        check: {tail: 12}
        success: Against all her upbringing, she pats it.
        hint: In her language, that is a threat.
      bribe:
        say: [pay her with the sausage, give the cat the sausage, bribe the cat]
        needs: sausage
        success:
          text: She takes it away to look at. She does not even want it.
          lose: sausage
  wind:
    name: the hot wind
    aka: [dryer, hairdryer, hair dryer, blower, wind]
    text: >-
      It has been left on its stand, screaming across the top of the stairs, with its long thin tail stuck in the wall.
    material: plastic
    failure:
      near:
        text: It swings round and finds the white dust.
        obstacle: powder_cloud
      bad:
        text: You back away from it, up a stool, onto the high table, and into the loop.
        obstacle: noose
    approaches:
      topple:
        say: [butt its stand over, knock the dryer down, push through the wind]
        check: {strength: 7}
        success: It screams at the floor for a while, smells of toast, and stops.
      outshout:
        say: [scream back until your legs work, bark at the dryer, howl at it]
        check: {bark: 8}
        success: It has only the one note. You walk up to it, singing, and tread on something that clicks.
      under:
        say: [dive under the blast, run past the dryer, dash for the stairs]
        check: {speed: 9}
        success: Your foot catches its tail on the way, and it falls silent.
      plug:
        say: [pull its tail out of the wall, unplug the dryer, pull the plug]
        check: {sleight: 6}
        hidden: true
        success: It dies with a long, falling sigh. You had no idea that they could.
  tea_party:
    name: Jam's party
    aka: [party, tea party, dress, tea]
    text: Jam is awake. She has seen you, and she is holding her breath and the little dress.
    material: flesh
    failure:
      near:
        text: She takes that for a yes.
        obstacle: bonnet
      bad:
        text: Her face goes square. She grabs you so that you cannot go too.
        obstacle: squeeze
    approaches:
      comfort:
        say: [lick the salt off Jam's face, comfort the girl, give Jam puppy eyes, cuddle her, do not cry]
        check: {eyes: 7}
        success:
          text: >-
            She lets go of the dress. She looks at where the wire has rubbed you, and for the first time somebody in
            this house asks you a question.
          set: jam_friend
      play:
        say:
          [sit with the bears and be a good guest, join the tea party, play with Jam, let her put the dress on you,
           wear the dress]
        check: {tail: 8}
        success:
          text: >-
            You drink a cup of nothing and wag for more. She laughs, rustily. The dress ends up on a bear.
          set: jam_friend
      tire:
        say: [run her round the bed until she drops, dodge the girl, play chase]
        check: {speed: 9}
        success: She lies down for a moment to plan, and is asleep.
      growl:
        say: [growl at her, scare the child, bark at Jam]
        check: {bark: 10}
        success: She gets under the covers. It worked very well, and you do not feel like wagging.
      spare:
        say: [introduce Spare, show her Spare, let Spare charm her]
        check: {eyes: 6}
        needs: spare
        success:
          text: >-
            She holds him in two hands, as if he might spill. Then she sets him down again by you, which is the hardest
            thing she has done.
          set: jam_friend
  sash:
    name: the window
    aka: [window, sash, crack, sill, windowsill]
    needs: tea_party
    text: It is open by the height of a nose. Rain is coming in on the sill.
    material: wood
    failure:
      near:
        text: It goes up an inch and comes down an inch.
        obstacle: sore_nose
      bad:
        text: It shoots up. You were leaning on it, with everybody leaning on you, and it slams behind the lot of you.
        goto: roof
        obstacle: gutter
    approaches:
      lift:
        say: [get your neck under and lift, push the window up, force the window]
        check: {strength: 8}
        success: It goes up in three shrieks and stays.
      prop:
        say: [lever it with a toy, prop the window open, wedge a block under it]
        check: {sleight: 9}
        success: A wooden brick, and then a taller one, and then a bear.
      whine:
        say: [howl at the crack until she opens it, whine at the window, bark to go out]
        check: {bark: 11}
        success: She opens it just to make you stop, and is asleep again before she has thought.
      ask:
        say: [look from Jam to the window, ask Jam to open it, beg the girl to let you out]
        check: {eyes: 6}
        needs: jam_friend
        success: >-
          She understands, and wishes that she did not. She uses both arms. Then she starts looking for her boots.
  slates:
    name: the wet slope
    aka: [slates, slope, roof, tiles, scales, creeper, ivy]
    text: Stone scales run down to nothing. At the far end a creeper has climbed up to look in.
    material: slate
    failure:
      near:
        text: A scale comes off, and you go with it as far as the edge.
        obstacle: gutter
      bad:
        text: >-
          You slide, drop, and go through the top of a little glass house into something soft that was being grown
          there. The way down is now obvious to everyone.
        goto: garden
        obstacle: glass_frame
    approaches:
      balance:
        say: [walk the ridge with your tail out, balance along the top, use your tail for balance]
        check: {tail: 8}
        success: Left a bit, says your tail. Right a bit. It has been waiting all its life to be asked.
      creep:
        say: [creep along the gutter, crawl across carefully, edge along the roof]
        check: {sleight: 9}
        success: It is full of cold soup, but it goes all the way.
      claw:
        say: [claw your way across the moss, dig your claws in, climb the slates]
        check: {strength: 11}
        success: You leave four green furrows, and steps for whoever is behind.
      leap:
        say: [leap straight for the creeper, jump across, run and jump]
        check: {speed: 9}
        success: For a moment there is no house touching you anywhere.
        hint: There are stones below the gap. If this goes very wrong, the fall will kill you.
        failure:
          disaster:
            text: The wet stone lets go of your feet too soon.
            goto: fall
  dread:
    name: your own legs
    aka: [fear, dread, legs, fright, terror, courage]
    text: They have stopped. They have read the floor, and they know what happens to dogs who go north.
    material: air
    failure:
      near:
        text: You manage three steps, and then it gets into your knees.
        obstacle: shakes
      bad:
        text: You are still standing there when the white door opens, and you are picked up very gently.
        goto: white_room
        obstacle: steel_table
    approaches:
      wag:
        say: [wag until the rest of you believes it, be brave, think of your mother]
        check: {tail: 8}
        success: It is a lie at first. But it shoves you from behind, a little to each side, and that is walking.
      name:
        say: [say your name out loud, growl at the fear, bark for courage]
        check: {bark: 9}
        success: >-
          "{name}," says the passage, back. Nobody called that was ever carried down here.
      run:
        say: [run before your legs find out, charge ahead, shut your eyes and dash]
        check: {speed: 10}
        success: They are at the white door before they can object.
      rag:
        say: [carry your rag over your nose, smell the rag, sniff the blanket]
        check: {sleight: 6}
        needs: rag
        success: Milk and straw, and no floor at all. You walk the whole way inside it.
      example:
        say: [be brave for Spare, reassure Spare, lead Spare on]
        check: {tail: 6}
        needs: spare
        success: >-
          "It's all right, isn't it?" says Spare. So it has to be.
  surgeon:
    name: Clean Hands at his tray
    aka: [hands, gloves]
    text: >-
      He stands before the north door, drying something. His glass eyes slide down his nose as he looks you over, one
      part at a time.
    material: flesh
    failure:
      near:
        text: He does not chase. He tips a bottle onto a cloth, and crouches, and waits.
        obstacle: sweet_cloth
      bad:
        text: You are on the table. You did not feel him do it.
        obstacle: steel_table
    approaches:
      shout:
        say: [bark as loudly as you ever have, startle the vet, growl at Clean Hands]
        check: {bark: 8}
        success: >-
          The room is all hard edges, and it barks with you. The tray goes one way and the bright things every other. He
          has to wash them all again.
      dodge:
        say: [dodge under the table, run past the vet, dash for the far door]
        check: {speed: 9}
        success: His hands close exactly where a dog of your age ought to have been.
      stand:
        say: [ram the stand, knock over the tray, push the trolley at him]
        check: {strength: 10}
        success: It rolls into him with all its little knives chattering, and he backs into a cupboard.
      plead:
        say: [plead with him, give the vet puppy eyes, beg Clean Hands]
        check: {eyes: 14}
        success: Something moves, a long way down. He goes to visit his bottle, and stays there.
        hint: He has been looked at like that by every dog in the house.
      aria:
        say: [give Hush his note, let Hush sing, howl with Hush]
        check: {bark: 6}
        needs: hush
        success: >-
          Hush walks to the middle of the room where his voice was to be left, and uses it. A jar breaks. Clean Hands is
          under the sink.
      glasses:
        say: [knock his glass eyes off, steal his glasses, jump at his spectacles]
        check: {speed: 6}
        hidden: true
        success: >-
          They skitter under the cupboard. He goes after them on all fours, patting the floor, and looks almost like
          somebody.
  flap:
    name: the cat's flap
    aka: [flap, cat flap, catflap, bell, slide, bolt, door, back door]
    text: It is low in the outer door. A slide holds it shut, and a bell hangs over it.
    material: plastic
    failure:
      near:
        text: The slide sticks, and the bell draws breath.
        obstacle: bell_swing
      bad:
        text: The whole flap comes out of the door with you in it, ringing. You are outside, and everybody knows.
        goto: yard
        obstacle: torch_hunt
    approaches:
      slide:
        say: [ease the slide across, open the flap quietly, unlock the cat flap, nudge the bolt gently]
        check: {sleight: 8}
        success: The bell leans, and thinks, and keeps it to itself.
      burst:
        say: [burst it with your head, break the flap, push through]
        check: {strength: 10}
        success: The slide snaps. The bell falls into a boot and rings there in private.
      both:
        say: [flick the slide and catch the bell, grab the bell as it falls]
        check: {speed: 7, sleight: 7}
        success: It tastes like a cold bowl. You put it to bed in a boot.
      yowl:
        say: [call the cat to open it, yowl for the cat, meow, here kitty]
        check: {bark: 11}
        success: >-
          She comes to see who is murdering her language, and undoes the slide with one finger to show you how it is
          done.
      muffle:
        say: [stuff the bell with your rag, muffle the bell with the blanket, wrap the bell]
        needs: rag
        success:
          text: The bell swallows it and will not give it back. Now you can be as clumsy with the slide as you like.
          lose: rag
        hint: You will not get it out again, and she might need it to know you by.

  # Complications.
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
        text: It finds a wet nose, and its owner says so. Lilac's face appears under the cloth.
        obstacle: ribbon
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
  ribbon:
    name: the yellow ribbon
    aka: [ribbon, tape, tape measure, lilac, lady]
    text: Lilac has you by the chin, and is laying it along your ears. She has begun to shake her head.
    material: flesh
    failure:
      near:
        text: She moves on to your tail.
        obstacle: none
      bad:
        text: >-
          She has seen enough. You are carried upstairs and left to wait your turn, and she forgets to shut the door.
        goto: powder_room
    approaches:
      shed:
        say: [wag hair all over her white, shed on her dress, wiggle]
        check: {tail: 6}
        success: She lets go to pick it off. There are several hundred.
      melt:
        say: [look as if you may grow into it, give puppy eyes, look promising]
        check: {eyes: 7}
        success: She will give it a week. She makes a note, and you are no longer in her mind.
      tangle:
        say: [wind the ribbon round her ankles, slip out of her grip, wriggle free]
        check: {sleight: 8}
        success: She is left measuring herself, and does not like the result.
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
  sticky_catch:
    name: a trapped tuft
    aka: [tuft, fur, hair, catch, fence]
    text: You are fastened to the little fence by a pinch of fur and a good deal of raspberry.
    material: fur
    failure:
      near:
        text: The fence comes with you a little way, and takes you back.
        obstacle: none
      bad:
        text: Now an ear is stuck as well.
        obstacle: none
    approaches:
      tears:
        say: [cry on it until the jam runs, weep, look sad]
        check: {eyes: 4}
        success: It comes away pink.
      huff:
        say: [puff out your chest with a woof, bark, huff]
        check: {bark: 5}
        success: The catch lets go to see what that was.
      quick:
        say: [get it over with in one jump, jerk away, pull free quickly]
        check: {speed: 6}
        success: The fence can keep it. You have more.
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
        text: You write your whole evening across the carpet, and Lilac comes in and reads it.
        obstacle: ribbon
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
  powder_cloud:
    name: a white cloud
    aka: [cloud, powder, dust]
    text: The air has turned white and tastes of Lilac. You cannot find the floor's edges.
    failure:
      near:
        text: It thins, and thickens.
        obstacle: none
      bad:
        text: You climb to get above it, and put your head through something.
        obstacle: noose
    approaches:
      fan:
        say: [fan it away, wag, clear the air with your tail]
        check: {tail: 4}
        success: The room comes back, with snow on it.
      echo:
        say: [yip and listen for the walls, bark, sneeze]
        check: {bark: 5}
        success: There, there, and there.
      low:
        say: [crawl under it, lie low, wait for it to settle]
        check: {sleight: 6}
        success: There is an inch of plain air along the floor.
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
        obstacle: torch_hunt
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
