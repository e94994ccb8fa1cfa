# What stands in the house.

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
        needs: sausage
        say: [lure Allgone with the sausage, give Allgone the sausage, feed him]
        success:
          text: He follows it across the floor, and has eaten it before he notices that he is walking.
          lose: sausage
      errand:
        say:
          [tell him about the thin mothers who need his dinner, say that somebody outside is hungry,
           tell Allgone about the hungry dogs]
        hidden: true
        success: >-
          "Hungry?" says Allgone. "Somebody is?" He has been waiting all his life to hear of somewhere else to put it.
          He gets up in one piece.

  cook:
    name: the full bowl
    aka: [bowl, stew, food, dinner, slippers, stove, ladle]
    text:
      - needs: knows_pipes
        text: >-
          Onions, the cook, does not shout. She puts down more stew than there is of you, and stands before the east
          door until it shall be gone. It has to go somewhere. She is singing the song from the pipe, and the high part
          is coming round.
      - text: >-
          Onions, the cook, does not shout. She puts down more stew than there is of you, and stands before the east
          door until it shall be gone. It has to go somewhere. She sings while she waits, and shuts her eyes for the
          high parts.
    material: flesh
    failure:
      near:
        text: She sees a rib. She has a spoon in front of you before you can hide it.
        obstacle: spoonful
      bad:
        text: >-
          She scoops you up with a cry of pity and puts you in with the cheese. You are to stay until you are a better
          shape.
        goto: pantry
    approaches:
      eat:
        say: [eat it all, eat the stew, lick the bowl clean]
        hint: You will be in no state to run for a long while.
        success:
          text: >-
            It is the best thing that has ever happened to you, and then it is work. Onions kisses your head and stands
            aside. Your stomach follows you to the door.
          set: stuffed
      grating:
        say: [tip the stew down the grating, push the bowl over the grate, feed the puppies below]
        hidden: true
        success:
          text: >-
            You wait for the high note, and lean on the rim. There is a pause, and then from under the floor comes the
            sound of forty puppies being rained on with stew. Onions opens her eyes on a clean bowl, and clasps her
            hands.
          set: rows_fed
      share:
        needs: spare
        say: [let Spare have it, give the stew to Spare, share the bowl with your friends]
        success:
          text: >-
            Spare gets in. For some time there is only a tail, going round. He comes out spherical and steaming. "So
            that's what the rest of me is for," he says. Onions is too happy to speak.
          set: spare_fed
      bin:
        needs: allgone
        say: [have Allgone eat it, give the stew to Allgone]
        hint: He will do it if you ask. He always does.
        success:
          text: >-
            "Oh," says Allgone. "Yes. Of course. That's what I'm for." It takes him four breaths, and he does not look
            at you afterwards.
          set: allgone_used
      full:
        say: [look full and sleepy, give Onions puppy eyes, charm the cook]
        check: {eyes: 7}
        success: >-
          You take one lick, blow out your sides, and blink. "There," she says, and turns happily back to her pans.
      dash:
        say: [dash between her slippers, run past the cook, dodge Onions]
        check: {speed: 8}
        success: She feels a draught, and shouts at somebody to shut a door.
      pot:
        say: [bark that the pot is boiling over, raise the alarm, distract her with a bark]
        check: {bark: 9}
        success: It is, too. She will be some time.
      high:
        say: [walk past on the high note, wait until she shuts her eyes, sneak by while she sings]
        hidden: true
        success: Up goes the song, and down come her eyelids. You stroll.
      refuse:
        needs: [allgone, allgone_ready]
        say: [let Allgone say no thank you, have Allgone refuse the food, ask Allgone for help]
        success:
          text: >-
            She holds out the spoon. Allgone shuts his mouth, and his eyes, and turns his head away, and then he licks
            her ankle so that she will know it is only the spoon. Onions sits down on the floor. She is still stroking
            him when he tiptoes after you.
          set: allgone_refused

  legs:
    name: the forest of legs
    aka: [legs, feet, shoes, guests, strangers, buyers, table, diners]
    text: >-
      A nose comes over the edge of the basket. "Don't let them see you," it whispers, and swallows a cough. "They like
      me. I'm nearly out." He is right: one look at a cellar dog and these two would know what this house is, and tell
      people, and buy nothing from it. You can be seen, for the sake of the forty, or get by unseen, for his.
    material: flesh
    failure:
      near:
        text: You brush a stocking. The talk goes on, but a hand comes down.
        obstacle: groping_hand
      bad:
        text: >-
          A scream. You are passed up over the table, among the candles, and carried out to the hall, where Lilac stops
          laughing.
        goto: hall
        obstacle: ribbon
    approaches:
      show:
        say: [walk out and let them see you, show yourself to the strangers, climb into the light]
        hint: They will know, and so will Lilac. The puppy in the basket will go back downstairs.
        success:
          text: >-
            You stand in the candlelight with the wire marks on you. Nobody chews. "What," says the woman, "is that, and
            how many more are there?" They are getting their coats. The basket is carried off toward the cellar, and he
            does not say anything to you at all.
          set: [spoiled_sale, strangers_know]
          add: {noise: 2}
      thread:
        say: [thread between the ankles, sneak under the table, creep past the guests]
        check: {sleight: 8}
        success: You learn their habits, and go through like a dropped pea.
      signal:
        say: [get the basket puppy to be adorable, wag at the puppy in the basket, ask the puppy for a distraction]
        check: {tail: 8}
        success: >-
          He sees you under the edge of the cloth, and falls over his own ear. Every leg stands up to look. You owe him.
      knee:
        say: [pass for the family pet, lean on an ankle as if you lived here, give the buyers puppy eyes]
        check: {eyes: 9}
        success: >-
          A hand comes down and pats you, without looking. How nice, it thinks, that they have the run of the house. The
          feet make room.
      cloth:
        say: [pull the tablecloth, tug the corner of the cloth, drag everything off the table]
        bite: true
        hidden: true
        hint: >-
          It will certainly work. It will also be heard all over the house, and nobody will buy the puppy in the basket
          tonight.
        success:
          text: >-
            It comes slowly, and then it all comes. Nobody is looking at the floor, because so much of the dinner is on
            their laps. The basket is carried off toward the cellar, coughing.
          set: spoiled_sale
          add: {noise: 2}

  inspection:
    name: Lilac in white
    aka: [dress, skirt]
    text:
      - needs: knows_pot
        text: >-
          The devil who owns you stands where all the ways cross, gazing at the Flat Dog. She is very white, and the
          earth in the fern's pot is very black.
      - text: >-
          The devil who owns you has come out to steady herself with a look at the Flat Dog. She stands where all the
          ways cross, beside a potted fern. She has never yet seen a real dog stand like that.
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
          She decides that anything so promising must have been put there on purpose. By the time she thinks to ask who
          by, she is due back at the long table.
      skirt:
        say: [keep behind her skirt, sneak past Lilac, hide behind the lady]
        check: {sleight: 9}
        success: >-
          Wherever she turns, her skirt turns too, and you are in the lee of it until she goes back to the long table.
      skate:
        say: [skate across the wax, run past Lilac, dash across the hall]
        check: {speed: 10}
        success: She does not run. She has people for that, and goes off to find one.
      mud:
        say: [dig the fern out over her dress, tip the plant pot, kick dirt at her, put muddy paws on her]
        hidden: true
        success:
          text: >-
            She looks down. She makes no sound at all. She walks off with her arms held out from her sides, to change.
          add: {lured: 5}
          move: {lilac: none}
      pose:
        say: [stand like the Flat Dog, pose like the picture, copy the painting, imitate the picture]
        hidden: true
        success: >-
          Chin up, one foot back. Her hand goes to her throat, and her eyes fill so that she cannot see you. She totters
          off to sit down. She has had a vision.
      powder:
        needs: powdered
        say: [stroll past as one of hers, walk by in the powder]
        success: She moves her skirt for you, and goes back to the long table.
    success:
      add: {noise: -3}
      move: {lilac: dining_room}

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
        text: It bats you across the wax, into a stand full of umbrellas.
        obstacle: none
        add: {noise: 1}
    approaches:
      push:
        say: [push it until it sticks, shove the green door, barge through]
        check: {strength: 10}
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
        needs: allgone
        say: [use Allgone as a doorstop, have Allgone hold the door, ask Allgone to push]
        success: The door hits him, and something in its spring gives up for ever. "Come in," he says.
      pick:
        needs: [dropit, not dropit_owed]
        say: [let Dropit see to the spring, ask Dropit for help, have Dropit open the door]
        success: >-
          She does something to the hinge, and the door forgets what it was for. "Don't watch," she says. "It's a trade
          secret."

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
        text: She coughs, once. It is a cough that has fetched devils from two floors away.
        obstacle: none
        add: {noise: 2}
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
        hidden: true
        hint: >-
          Lilac is looking for the next Flat Dog. If she finds you there you will be warm for life, and the story ends.
        success:
          text: It is the softest thing that has ever happened to you.
          goto: cushion
      ask:
        say: [ask what she would have liked to be called, ask Darling her real name, ask what she wants]
        hidden: true
        success: >-
          The other eye opens. "Ten years," she says. She breathes. "And it is a cellar dog who asks." She moves one
          foot an inch, which is leave to pass.

  darling_leave:
    name: the edge of the cushion
    aka: [edge, cushion]
    needs: audience
    text: >-
      Darling is looking at the floor. It is four inches down, and she has always been lifted. Then she looks at the
      window, where something is tapping.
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
        check: {eyes: 6}
        success: >-
          "That does not work on dogs," she says. She breathes. She is already climbing down.
      drag:
        say: [tow the cushion out from under her, pull the cushion, drag her off]
        check: {strength: 8}
        bite: true
        success: She arrives on the floor without having done anything so low as move. "Since I am up," she says.
      rain:
        say: [tell Darling about rain, coax her down, encourage Darling, describe water falling from the sky]
        check: {tail: 7}
        success: >-
          "From the sky?" she says. She breathes. "On everyone?" She gets down to see about it.
        easier:
          - needs: knows_rain
            text: You have had some on your nose.
            by: 5

  leaves:
    name: the Leaves
    aka: [book, ledger, desk, page, pages, records, papers]
    text:
      - needs: knows_chair
        text: >-
          They lie on top of the desk in a fat block, just about as high as a dog on a chair. Whatever frightens Lilac
          so much might be worth carrying off.
      - needs: knows_leaves
        text: >-
          They lie on top of the desk in a fat block, with the chair nearby. You have seen how Lilac looks at one of
          these. A devil from outside should see one too.
      - text: >-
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
        text: A drawer comes out and empties itself, one small collar at a time.
        obstacle: none
        add: {noise: 1}
    approaches:
      drawers:
        say: [climb the drawers and tease out a leaf, take a page, steal from the book]
        check: {sleight: 7}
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
        hidden: true
        success: You ride the last part. From the seat you can choose, and you take the leaf that smells most afraid.

  cat:
    name: the cat
    aka: [cat, kitty, feline]
    text: >-
      She lies along the bottom of the west door. Nobody has ever altered any part of her. She knows everything about
      this house, and has been known to take meat.
    material: flesh
    failure:
      near:
        text: You do not see the paw move.
        obstacle: sore_nose
      bad:
        text: She doubles in size. You go down the stairs without using many of them.
        goto: hall
        add: {noise: 1}
    approaches:
      bark:
        say: [say one sharp word, bark at the cat, growl at her]
        check: {bark: 7}
        success:
          text: She was just leaving in any case.
          add: {noise: 1}
      blink:
        say: [blink at her slowly, give the cat sad eyes, look away politely, ask the cat nicely to move]
        check: {eyes: 8}
        success:
          text: >-
            It is terrible cat, with a thick accent, but she is touched that you tried. If you should ever need a flap
            opened, she implies, you might mention it.
          set: cat_friend
      chase:
        say: [rush her, chase the cat, charge at her]
        check: {speed: 9}
        success: For six steps you are everything that a dog was meant to be.
      bribe:
        needs: sausage
        say: [pay her with the sausage, give the cat the sausage, bribe the cat]
        success:
          text: >-
            She does not even want it. But a deal is a deal. "Yours is in the ninth pen," she says, in perfect Dog.
            "Call me when you get to the flap. And we never spoke."
          lose: sausage
          set: [cat_friend, knows_nine]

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
          text: You drink a cup of nothing and wag for more. She laughs, rustily. The dress ends up on a bear.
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
        needs: spare
        say: [introduce Spare, show her Spare, let Spare charm her]
        success:
          text: >-
            She holds him in two hands, as if he might spill. Then she sets him down again by you, which is the hardest
            thing she has done.
          set: jam_friend
      rag:
        needs: rag
        say: [give Jam your rag, give her the blanket, put the rag on her pillow]
        hidden: true
        hint: She has nothing of her own mother's. You would have nothing of yours.
        success:
          text: She smells it, which no devil has ever had the sense to do. She knows what it is at once.
          lose: rag
          set: [jam_friend, jam_has_rag]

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
        needs: jam_friend
        say: [look from Jam to the window, ask Jam to open it, beg the girl to let you out]
        success: >-
          She understands, and wishes that she did not. She uses both arms. Then she starts looking for her boots.

  slates:
    name: the wet slope
    aka: [slates, slope, roof, tiles, scales, creeper, ivy]
    text: >-
      Stone scales run down to nothing. At the far end a creeper has climbed up to look in, and from there you would see
      everything.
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
        hint: There are stones below the gap. If this goes very wrong, the fall will kill you.
        success: For a moment there is no house touching you anywhere.
        failure:
          disaster:
            text: The wet stone lets go of your feet too soon.
            goto: fall
    success:
      set: [knows_stones, knows_verge]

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
        needs: rag
        say: [carry your rag over your nose, smell the rag, sniff the blanket]
        success: Milk and straw, and no floor at all. You walk the whole way inside it.
      example:
        needs: spare
        say: [be brave for Spare, reassure Spare, lead Spare on]
        check: {tail: 5}
        success: >-
          "It's all right, isn't it?" says Spare. So it has to be.
      belly:
        needs: belly
        say: [remember that you shouted down the iron belly, think of the boiler, roar as you did at the belly]
        success: >-
          You have already met the thing that roars in the night, and it was a stove. Your legs think this over, and go
          on.

  surgeon:
    name: Clean Hands at his tray
    aka: [hands, gloves]
    text:
      - needs: notyet_late
        text: >-
          He stands before the north door, drying something. On the table is a brindled puppy with her head wrapped up,
          and you know her breathing. It is Notyet, from the next box. His glass eyes slide down his nose as he turns to
          see who is after her.
      - text: >-
          On the table is a brindled puppy with two lines drawn on her ears, and you know her breathing. It is Notyet,
          from the next box. He has not begun. He is choosing from the tray, with his glass eyes sliding down his nose,
          and he likes perfect quiet for it.
    success:
      talk: notyet_edge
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
        success:
          text: >-
            The room is all hard edges, and it barks with you. The tray goes one way and the bright things every other.
            He has to wash them all again.
          add: {noise: 1}
      dodge:
        say: [dodge under the table, run past the vet, dash for the far door]
        check: {speed: 9}
        success: >-
          His hands close exactly where a dog of your age ought to have been. The rest of him goes on, into the
          cupboard.
      stand:
        say: [haul Notyet away on her sheet, rescue Notyet, pull her off the table, knock over the tray]
        check: {strength: 9}
        success: >-
          You get the corner of the sheet and go backwards. Notyet slides to the edge, and the tray slides further. It
          goes into him with all its little knives chattering, and he backs into a cupboard.
      plead:
        say: [plead with him, give the vet puppy eyes, beg Clean Hands]
        check: {eyes: 14}
        hint: He has been looked at like that by every dog in the house.
        success: Something moves, a long way down. He goes to visit his bottle, and stays there.
      aria:
        needs: hush
        say: [give Hush his note, let Hush sing, howl with Hush]
        success:
          text: >-
            Hush walks to the middle of the room where his voice was to be left, and uses it. A jar breaks. Clean Hands
            is under the sink.
          set: hush_sang
          add: {noise: 2}
      glasses:
        say: [knock his glass eyes off, steal his glasses, jump at his spectacles]
        check: {speed: 5}
        hidden: true
        success: >-
          They skitter under the cupboard. He goes after them on all fours, patting the floor, and looks almost like
          somebody.
      soap:
        needs: soap
        say: [slide the soap under his shoe, use the soap, give him the soap, drop the soap on the floor]
        success:
          text: >-
            He picks it up. It has hair on it, and cellar. He looks at his hand, and goes to the sink, and you can tell
            from his back that he will never be finished.
          lose: soap

  flap:
    name: the cat's flap
    aka: [flap, cat flap, catflap, bell, slide, bolt, door, back door]
    text: It is low in the outer door. A slide holds it shut, and over it hangs a bell with its mouth wide open.
    material: plastic
    failure:
      near:
        text: The slide sticks, and the bell draws breath.
        obstacle: bell_swing
      bad:
        text: The whole flap comes out of the door with you in it, ringing. You are outside, and everybody knows.
        goto: yard
    approaches:
      slide:
        say: [ease the slide across, open the flap quietly, unlock the cat flap, nudge the bolt gently]
        check: {sleight: 8}
        success: The bell leans, and thinks, and keeps it to itself.
      burst:
        say: [burst it with your head, break the flap, push through]
        check: {strength: 10}
        success: The slide snaps. The bell falls into a boot and rings there in private.
      yowl:
        say: [call the cat to open it, yowl for the cat, meow, here kitty]
        check: {bark: 11}
        success: >-
          She comes to see who is murdering her language, and undoes the slide with one finger to show you how it is
          done.
        easier:
          - needs: cat_friend
            text: She said that you might mention it.
            by: 9
      muffle:
        needs: rag
        say: [stuff the bell with your rag, muffle the bell with the blanket, wrap the bell]
        hint: You will not get it out again, and she might need it to know you by.
        success:
          text: The bell swallows it and will not give it back. Now you can be as clumsy with the slide as you like.
          lose: rag
      mud:
        say: [stop the bell's mouth with mud, pack the bell with mud, put mud in the bell, stuff the bell with a sock]
        hidden: true
        success: The bell says "thup". You take as long over the slide as you like.
      peg:
        needs: notyet
        say: [let Notyet draw the slide, ask Notyet for help]
        success: >-
          "It's only a peg lying down," says Notyet. She has spent her life with her nose against one. The bell never
          hears a thing.
      dropit:
        needs: [dropit, not dropit_owed]
        say: [let Dropit see to the slide, ask Dropit for help]
        success: >-
          She holds the bell by the tongue with one foot and does the slide with her chin. "Since spring I've been
          saving this one," she says. "I wanted somebody to go out with."
      sausage:
        needs: sausage
        say: [stuff the bell with the sausage]
        hidden: true
        success:
          text: >-
            It is a terrible thing to do to a sausage. The bell has its mouth full, and is too well brought up to speak.
          lose: sausage
