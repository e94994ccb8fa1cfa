# What stands in the grounds. The first failure at a way out sets `last_chance`, and the next ends the game.
# Each way out has a hidden order for a friend, who makes up for a spoilt skill.
# The help is about what the condition took, so that being harmed never pays.

obstacles:
  false_sun:
    name: the false sun
    aka: [light, lamp, floodlight, security light, sensor, sun, pole]
    text: >-
      It sleeps on a pole, and wakes for anything that crosses the yard. Under it, round the corner, a red spark is
      waiting for it to. However this starts, it will end in running.
    material: glass
    failure:
      near: &miss1
        text: >-
          The yard turns white with you in the middle of it. The red spark drops, and picks up a pole with a loop on the
          end.
        obstacle: chase_washing
      bad: *miss1
    approaches:
      sprint:
        say: [run for it, sprint across the yard, cross the yard, make a dash for it]
        success: >-
          The yard turns white. "Oi," says Smoke, and picks up a pole with a loop on the end, and then there is no more
          time for smelling anything.
      creep:
        say: [creep as far as you can before it wakes, creep along the wall, sneak across, cross at a snail's pace]
        check: {sleight: 7}
        success:
          text: >-
            A snail keeps you company for half of the way. Then the yard turns white, and Smoke comes round the corner
            with a pole, a long way behind.
          set: head_start
      cord:
        needs: [dropit, not dropit_owed]
        say: [boost Dropit up to steal its little eye, let Dropit fix the light, ask Dropit for help]
        success:
          text: >-
            She comes down the drainpipe with something small and shiny. It is the dark that Smoke notices. He comes
            blundering out into it with a pole.
          set: head_start
    success:
      obstacle: chase_washing

  guard:
    name: Getem on guard
    aka: [guard]
    text: >-
      He has come to the end of his chain, and is standing over you like weather. You can count his ribs. "Are you
      them?" he says. "They'd say that they weren't. You'll have to do something that they never would." His chest is
      filling for the bark, and he looks as if he would rather talk.
    material: flesh
    failure:
      near:
        text: He does not know what to do, so he puts a foot on you.
        obstacle: big_paw
      bad:
        text: >-
          The bark knocks the rain sideways. "Sorry," he says. "It just comes out." On the far side of the shed,
          somebody has heard.
        obstacle: none
        add: {noise: 1}
    approaches:
      bow:
        say: [bow and ask Getem to play, wag at Getem, make friends with the guard dog]
        check: {tail: 8}
        success: His back end has answered before he can stop it. "Is this allowed?" he whispers, bouncing.
      tell:
        say:
          [tell him that you are not them, bark back, explain yourself, we are only puppies, we are not the ones,
           we mean no harm, we are friends and not devils, we are dogs like you, we are not devils, we are not them,
           I am not them]
        check: {bark: 9}
        success: >-
          "Oh, thank goodness," says Getem, and sits down.
      wind:
        say: [run him round the stake, outrun the chain, dodge past Getem]
        check: {speed: 10}
        success: >-
          Four times round, and he is wound up short with his cheek on the post. "That was nice," he says. "Nobody's run
          with me before."
      feed:
        needs: sausage
        say: [give Getem the sausage, feed the guard dog, offer the sausage]
        success:
          text: >-
            He holds it in his mouth for a long time before he swallows. "They wouldn't have done that," he says. "So
            you can't be them."
          lose: sausage
          set: getem_fed
      spare:
        needs: spare
        say: [put Spare in front, send Spare to Getem, ask Spare for help]
        success: >-
          "Hello," says Spare, to a toe. Getem lets the whole bark out slowly through his nose, so as not to blow him
          over.
      small:
        needs: knows_them
        say:
          [show him how small you are, make yourself tiny, stand next to his paw,
           say that you are too small to be them, curl up very small]
        success: >-
          You go and stand in one of his footprints, with room to turn round. He looks for a long time. "You never are,"
          he says. "Not that size." The bark goes back down.
      biscuit:
        needs: biscuit
        say: [give Getem the biscuit, offer him the biscuit]
        success:
          text: >-
            It goes in like a crumb down a well. "Was that for me?" he says. "They never bring anything. So you can't be
            them."
          lose: biscuit
          set: getem_fed

  chain:
    name: Getem's chain
    aka: [chain, stake, clip, post]
    needs: guard
    text: >-
      It runs from a clip at his neck to the stake. It was put on when he was the size of you, and he has not tested it
      since.
    material: steel
    success:
      give: getem
    failure:
      near:
        text: >-
          "It's all right," says Getem. "It was kind of you to think of it."
        obstacle: none
      bad:
        text: The chain whips round. In trying to help, he stands on you.
        obstacle: big_paw
    approaches:
      pull:
        say: [shout at Getem to pull, tell him to pull, order him to come along, come with me]
        check: {bark: 5}
        success: He takes one real step. The stake comes out like a carrot, and the rusty clip falls in two.
      clip:
        say: [thumb the clip open, undo the chain, free Getem]
        check: {sleight: 6}
        success: The chain drops. His head goes up so lightly that he nearly falls over backwards.
      dig:
        say: [dig up the stake, pull the stake out, break the chain]
        check: {strength: 7}
        success: It is hardly in at all. He looks at the hole, and shakes the whole thing off over his ears.
      dropit:
        needs: [dropit, not dropit_owed]
        say: [let Dropit undo the clip, ask Dropit for help]
        success: >-
          She climbs him like a staircase. There is a click. "Biggest thing I ever took," says Dropit, from the top.

  searching:
    name: thirty turned backs
    aka: [backs, mothers, mother, mum, mom, pens]
    text:
      - needs: knows_board
        text: >-
          One of them is yours, and not one head has turned. But you know which one sings through the soft board, and
          the pens can be counted.
      - text: One of them is yours. You have grown, and you smell of the whole house, and not one head has turned.
    material: flesh
    failure:
      near:
        text: A head comes up, and your heart with it.
        obstacle: wrong_mother
      bad:
        text: You get to the end of the row. You go back to the beginning, and get to the end again.
        obstacle: despair
    approaches:
      name:
        say: [say your name, call for your mother, bark for her, it is me, call out Mum, Mum it is me]
        check: {bark: 7}
        success: >-
          "{name}," you say. "It's {name}." In the ninth pen somebody stops breathing, and then stands up so fast that
          she hits the lamp.
      wag:
        say: [wag your way from pen to pen, greet each mother, wag at them]
        check: {tail: 8}
        success: >-
          At the ninth pen a voice says, "I know that wag. It goes more to the left. It did that before your eyes were
          open."
      look:
        say: [look into every face, search the pens, gaze at each of them]
        check: {eyes: 9}
        success: >-
          Eight look through you. The ninth looks, and looks, and says very carefully, in case it breaks, "{name}?"
      rag:
        needs: rag
        say: [hold up your rag, show them the blanket, match the rag]
        success: In the ninth pen there is a grey blanket with a corner gone. She has kept that side toward the door.
      spare:
        needs: [spare, spare_wrapped]
        say: [send Spare ahead in your rag, let Spare show the blanket, follow Spare]
        success: >-
          A nose comes through the ninth pen and goes all over him. "That's my blanket," she says, "and you're not mine,
          but you'll do. Who gave you—" And she looks up.
      nine:
        needs: [knows_nine, not powdered]
        say: [go straight to the ninth pen, count to the ninth pen, look in pen nine]
        success: >-
          Seven, eight. You do not say anything. You put your nose through the slats, into the place behind her elbow
          where it used to go, and she says "{name}" before she is even awake.
      hum:
        needs: sang_back
        say: [hum the tune as far as the hold, sing the song from the pipe]
        success: >-
          Low, low, up, you go, and stop. From the ninth pen, before she can help it, comes the hold. "It was you," she
          says. "In the pipe. I thought that I had made you up. {name}."
    harder:
      - needs: powdered
        text: You smell of Lilac, and they have all turned further away.
        by: 3

  pen:
    name: your mother's pen
    aka: [pen, slats, gate, latch, twine, mum, mom, mama, mummy]
    needs: searching
    text: >-
      It is tied shut with one piece of twine. She could have broken it years ago. She says that she would only slow you
      down.
    material: wood
    success:
      give: mother
    failure:
      near:
        text: >-
          "You see," she says gently. "Go on, now."
        obstacle: none
      bad:
        text: She turns round and lies down facing the wall, to make it easier for you.
        obstacle: despair
    approaches:
      eyes:
        say:
          [look at her until she comes, beg your mother to come, give her puppy eyes, please come with me,
           I have come to rescue you]
        check: {eyes: 7}
        success: >-
          "I taught you that," she says. "That is not fair." The twine snaps like a cobweb.
      twine:
        say: [chew through the twine, break the pen open, free your mother]
        check: {strength: 7}
        bite: true
        success: The gate swings. She looks at the place where it was, and puts a foot on it, and then another.
      stay:
        say:
          [lie down and refuse to go without her, coax her out, wait by the pen, I am not leaving without you,
           nuzzle Mum through the slats, refuse to leave unless she comes, I will not leave without you,
           I am not going without you, I refuse to leave without you]
        check: {tail: 8}
        success: >-
          She stands it for as long as any mother could. "Oh, get UP," she says, and comes through the gate to make you.
      darling:
        needs: darling
        say: [let Darling speak to her, ask Darling for help, have Darling persuade her]
        success: >-
          "I am twice your age and I have no nose," says Darling. She breathes. "Up." Your mother gets up.
      friend:
        needs: {any: [getem, {all: [dropit, not dropit_owed]}]}
        say: [have a friend see to the twine, let Dropit undo the knot, have Getem bite the twine]
        hidden: true
        success: >-
          The twine drops. Your mother looks at the open gate, and then at all the faces. "You've brought people," she
          says. "I can't lie here in front of people."

  chorus:
    name: the mothers' silence
    aka: [silence, mothers, song, chorus]
    needs: searching
    text: >-
      The other twenty-nine are listening. If they would all speak at once when you called, it would carry to the road.
    material: flesh
    failure:
      near:
        text: One of them clears her throat, and thinks better of it.
        obstacle: none
      bad:
        text: >-
          "We tried that," says somebody, "before you were born."
        obstacle: despair
    approaches:
      news:
        say:
          [bring each one news of her puppies, tell them about the cellar, win the mothers over,
           your puppies are alive, tell the other mothers how their pups are doing]
        check: {tail: 7}
        success: >-
          The one with the white foot is alive, you say. The loud one is still loud. By the last pen they are all
          standing. "Call," they say, "and we'll answer."
      rouse:
        say:
          [rouse them with a speech, bark at the mothers, rally them, wake up the mothers,
           get the other mothers to howl]
        check: {bark: 9}
        success: >-
          It is a short speech, and mostly squeak. "Well, if that can," says one, getting up. They will answer when you
          call.
      bowls:
        say: [race up and down until they stir, run along the pens, show them how to play]
        check: {speed: 10}
        success: >-
          Somebody says, "Mind the lamp," and somebody laughs. They had forgotten that they had voices. They will use
          them when you call.
      song:
        needs: {any: [knows_song, hush]}
        say: [sing the old song softly, howl the lullaby, sing low low up and hold]
        success: >-
          Low, low, up. The hold comes back from every pen, under the breath. They will do it properly when you call.
      dinner:
        needs: sausage
        say: [let Allgone give them the sausage, share out the sausage, feed the mothers]
        success:
          text: >-
            It goes from pen to pen, and each one takes so little that it gets to the end. "Well," says somebody. "If
            we're eating, we may as well sing." They will answer when you call.
          lose: sausage
          set: mothers_fed

  barrow:
    name: Bucket with his barrow
    aka: [barrow, wheelbarrow, shovel]
    text:
      - needs: [not bucket_sore, {any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          He has stopped with it square across the path. He is looking at what has been done to you. He has carried a
          great many dogs to have that done, and never met one afterwards, out of doors. There is mint on his knees.
      - needs: bucket_soft
        text: >-
          He has seen you, and is standing there with his big hands hanging, like a dog who has been told two things.
          There is mint on his knees.
      - needs: bucket_sore
        text: He has picked up his shovel. He remembers you from the cellar.
      - text: >-
          He has parked it square across the path, and is counting what has come out of the shed. There is mint on his
          knees.
    material: flesh
    failure:
      near:
        text: He shuts his eyes and opens them, in case that helps.
        obstacle: bucket_count
      bad:
        text: He drops a sack over you, wheels you round the corner, and tips you out in front of Smoke.
        goto: van_port
        obstacle: shut_box
    approaches:
      look:
        needs: not bucket_sore
        say: [ask him with your eyes, beg Bucket, give the man puppy eyes, ask Bucket to let us go]
        check: {eyes: 9}
        success: He looks at the house. He picks up the barrow and moves it, slowly, to where there is no muck at all.
      heap:
        say: [go over the top of the heap, run past Bucket, dodge round him]
        check: {speed: 8}
        success: He follows you in as far as the knees, and there he stays.
        failure:
          near:
            text: The top of the heap comes off, and you roll down inside it.
            obstacle: fizz
      tip:
        say: [tip the barrow on his feet, push the wheelbarrow over, ram him]
        check: {strength: 10}
        success: It is a morning's work, and he stands looking at it.
        failure:
          near:
            text: The barrow rocks away, and its handle comes back.
            obstacle: sore_nose
      growl:
        say: [stand and growl, bark at Bucket, threaten him]
        check: {bark: 11}
        success: He is not paid enough. You can smell him realise it.
      squeak:
        needs: not bucket_sore
        say: [squeak like a rat, make rat noises, rustle in the straw like a rat]
        hidden: true
        success: He climbs into his own barrow, and stands there with the shovel raised, watching the straw.
      order:
        needs: darling
        say: [stand behind Darling while she stares, let Darling give him an order, ask Darling for help]
        success: He has been getting out of her way for ten years, and his legs do it before he can think.
      friend:
        needs: bucket_soft
        say: [walk up and sit on Bucket's foot, greet Bucket as a friend, trust him]
        success: >-
          He bends, with a crack of each knee, and does your ears properly. Then he counts you all, aloud, and gets
          none.
      mother:
        needs: mother
        say: [let your mother go first, ask Mum for help, follow your mother]
        success: >-
          She walks up and looks at him. He has carried every one of hers away, and he finds that he has to study the
          handle of his barrow.
      collar:
        needs: old_collar
        say: [lay the old collar on his boot, give Bucket the collar, show him Fly's collar]
        success: >-
          He sits down in the barrow. He turns the buckle over with his thumb. "Fly," he says, and then he gives it back
          to you, and for the first time he looks a dog in the face without being made to.
      chin:
        needs: [knows_bucket, not bucket_sore]
        say: [rest your chin on his knee as Fly did, come by like Fly]
        success: >-
          You go round behind him, and come by, and put your chin on the place. The barrow's legs touch the ground. He
          stays like that for as long as you do.
      getem:
        needs: [getem, not getem_gentle]
        say: [have Getem scare him off, ask Getem for help]
        success: >-
          "Is he them?" says Getem. Bucket does not wait to hear how you will answer, and stands behind the barrow.

  geese:
    name: the geese
    aka: [geese, goose, gander, birds]
    text: >-
      Five white things with snakes for necks are coming through the trees in line. They break ranks for every apple
      that rolls.
    material: flesh
    failure:
      near:
        text: The smallest one gets round behind.
        obstacle: pinched
      bad:
        text: They run you all the way back to the heap, telling the county.
        goto: muck_heap
        add: {noise: 1}
    approaches:
      bark:
        say: [out-shout the biggest, bark at the geese, growl at the gander]
        check: {bark: 8}
        success: He has never been interrupted. The line turns round as if it had been going that way.
      run:
        say: [zigzag through the trees, outrun the geese, dodge them]
        check: {speed: 9}
        success: They corner badly, and end up shouting at a trunk.
      meek:
        say: [come in peace, wag at the geese, make friends with them]
        check: {tail: 12}
        success: They decide that you are a very ugly gosling, and let it go.
      apple:
        say: [chase an apple down the slope, roll an apple the other way, distract them with apples, throw a windfall]
        hidden: true
        success: All five go after it, and then fall out over whose it was.
      getem:
        needs: [getem, not getem_gentle]
        say: [tell Getem that these are them, set Getem on the geese, say get them]
        success: >-
          "THESE are?" He is so happy. He does not catch any, and it is the best morning of his life.

  crossing:
    name: the water
    aka: [water, stream, river, brook, current, branch]
    text:
      - needs: last_chance
        text: The rain has made it fat and brown, and the boots are very near. There is no time left to get this wrong.
      - needs: mother
        text: >-
          The rain has made it fat and brown. Your mother is looking at it as though they had met. Behind you boots are
          spreading out among the trees, and there may be time to get this wrong once.
      - text: >-
          The rain has made it fat and brown. It goes by faster than you can run. Behind you boots are spreading out
          among the trees. There may be time to get this wrong once.
    material: water
    failure:
      near: &miss2
        - needs: last_chance
          text: The water hands you back, and the boots have reached the bank.
          goto: caught
        - text: >-
            It takes you round a bend and throws you out on the side where you began. The boots have heard the splash.
            One more try.
          set: last_chance
          obstacle: none
      bad: *miss2
      third: *miss2
    approaches:
      branch:
        say: [balance along the dead branch, walk the log, cross on the branch]
        check: {tail: 10}
        success: It rolls, and your tail rolls the other way. At the far end it jams, firm enough for anybody.
      swim:
        say: [swim for it, paddle across, jump in and swim]
        check: {strength: 10}
        hint: It is deep in the middle, and has killed a fox. If this goes very wrong, you will drown.
        success: Nobody told you that you could. You touch gravel, and it is a shelf that runs back nearly all the way.
        failure:
          disaster:
            text: The middle is much stronger than the edge.
            goto: water
      leap:
        say: [leap it at the narrows, jump the stream, take a running jump]
        check: {speed: 10}
        success: The bank that you kick off from slumps in behind you, and makes a causeway.
      stones:
        needs: knows_stones
        say: [feel for the stones under the alder, use the stepping stones, cross at the ford]
        check: {sleight: 9}
        success: One, two, three, four, five. From the bank it must look as if you were walking on the water.
      ferry:
        needs: getem
        say: [ask Getem to wade, ride on Getem, let Getem carry everyone]
        check: {tail: 9}
        success: It comes up to his elbows. He stands in the middle and is a bridge.
      mother:
        needs: mother
        say:
          [follow your mother across, let Mum go first, ask your mother to lead the way,
           have your mother carry you over]
        check: {tail: 8}
        hidden: true
        easier:
          - needs: {any: [pants, docking]}
            text: Nobody who knows you needs to see it wag.
            by: 4
        success: >-
          You wag until she remembers that she was a puppy here. Then she takes you by the scruff, and her feet know
          where the stones are.

  naming:
    name: nothing at all
    aka: [names, hollow]
    needs: mother
    text: There is room in the hollow, if everyone breathes in.
    improvise: false
    success:
      goto: names
    approaches:
      lie:
        say: [lie down beside her, join your mother, curl up in the hollow, rest]
        success:
          text:
            - needs: [spare, dropit, hush, notyet]
              text: >-
                She licks each ear in turn and says a word into it. Spare is Wanted. Dropit is Keep, and Hush is Again.
                Notyet says that there will not be one for her, and there is. It is Now.
            - needs: [spare, dropit, hush, allgone, getem]
              text: >-
                She licks each ear in turn and says a word into it. Spare is Wanted. Dropit is Keep. Hush is Again,
                Allgone is Enough, and Getem, who has to lie down to be reached, is Gently.
            - needs: [spare, dropit, hush]
              text: >-
                She licks each ear in turn and says a word into it. Dropit is Keep. Hush is Again. Spare goes last, in
                case there are none left, and he is Wanted.
            - needs: spare
              text: >-
                She licks each ear that you have brought her, and says a word into it. Spare asks whether there is one
                left over. There is one that she has been saving. It is Wanted.
            - needs: dropit
              text: >-
                She licks each ear that you have brought her, and says a word into it. Dropit's is Keep. She takes it
                off behind the wall and buries it, and keeps going back to look.
            - needs: hush
              text: >-
                She licks each ear that you have brought her, and says a word into it. Hush's is Again. For some time he
                cannot make a sound.
            - needs: notyet
              text: She licks each ear that you have brought her, and says a word into it. Notyet's is Now.
            - needs: [{any: [allgone, getem, darling]}]
              text: >-
                She licks each ear that you have brought her, and says a word into it that no devil has ever used. You
                look away. It is a private thing, the first time.
            - text: She says the forty-four names, in order, to the open air. When she comes to yours, you say, "Here."

  loading:
    name: Smoke on watch
    aka: [watch, slab, phone]
    needs: smoke here
    text: >-
      He leans on the Swallower, with his face lit blue by a little slab. Any puppy that he sees goes into a box with a
      label on.
    material: flesh
    easier:
      - needs: knows_smoke_round
        text: You know when he is blind.
        by: 2
    failure:
      near:
        text: He turns the slab round and shines it at the noise.
        obstacle: dazzle
      bad:
        text: He does not even put the slab away.
        obstacle: shut_box
    approaches:
      sneak:
        say: [pass while the slab has him, sneak past Smoke, creep under the van]
        check: {sleight: 8}
        success: You could have brought a cow.
      big:
        say: [bark like a much bigger dog, growl from under the van, scare the driver]
        check: {bark: 9}
        success: The tin belly makes it enormous. He gets into the front and locks himself in.
      cargo:
        say: [look like something already sold, give Smoke puppy eyes, beg the driver]
        check: {eyes: 10}
        success: He supposes that you are on the list, and that somebody else will box you.
      getem:
        needs: getem
        say: [send Getem to say hello, have Getem sniff his leg, ask Getem for help]
        success: Smoke goes in through the front window without opening it all the way.
      chirp:
        say: [chirp like the slab, imitate his phone, make a ringing noise]
        check: {bark: 5}
        hidden: true
        success: >-
          He puts it to his ear and says hello. He walks off, saying it louder, to look for a place where it will
          answer.
    success:
      add: {noise: -3}
      move: {smoke: none}

  van_doors:
    name: the shut mouth
    aka: [doors, door, handle, mouth, van door, bolt, rod]
    text:
      - needs: hush
        text: >-
          It is held by a rod with a handle. When the Swallower stops for the last time, a stranger will be waiting for
          you. Hush taps the tin wall. "WHAT AN ACOUSTIC," he says.
      - needs: {any: [mother, getem, allgone]}
        text: >-
          It is held by a rod with a handle, and there are not many stops left before the one with a stranger at it. It
          is too much for a dog of your size. But not everybody here is your size.
      - text: >-
          It is held by a rod with a handle. When the Swallower stops for the last time, a stranger will be waiting for
          you, and there are not many stops left.
    material: steel
    failure:
      near: &miss3
        - needs: last_chance
          text: The Swallower slows, and turns, and stops for good.
          goto: sold
        - text: The light goes green, and everything in the Swallower changes ends. There will be one more stop.
          set: last_chance
          obstacle: none
      bad: *miss3
      third: *miss3
    approaches:
      handle:
        say: [lift the handle at a stop, open the van door, work the bolt]
        check: {sleight: 10}
        success: You wait for the red light. The rod slides, and the morning falls in.
      alarm:
        say: [howl until the street makes him open up, bark for help, raise the alarm]
        check: {bark: 10}
        success: >-
          Somebody bangs on the side and asks a question. Smoke opens the mouth to show that there is nothing there.
      ill:
        say: [look ill at Smoke through the hatch, give the driver puppy eyes, pretend to be sick]
        check: {eyes: 10}
        success: >-
          He has cleaned the Swallower out once this week already. He stops, opens the mouth wide, and stands well back.
      ram:
        say: [burst it open while it runs, ram the doors, charge the door]
        check: {strength: 10}
        hint: The road is going by very fast. If this goes very wrong, it will kill you.
        success: It flies wide. Something behind screams its horn, and the Swallower stands on its nose.
        failure:
          disaster:
            text: It gives all at once, and you had not stopped pushing.
            goto: road
      dropit:
        needs: [dropit, not dropit_owed]
        say: [give Dropit a leg up to the handle, let Dropit open the door, ask Dropit for help]
        check: {sleight: 9}
        success: >-
          "I've always wanted to steal a whole us," she says, and drops her weight on it.
      hush:
        needs: hush
        say: [let Hush sing at the next stop, give Hush his note, tell Hush that it is when, ask Hush for help]
        check: {bark: 8}
        hidden: true
        easier:
          - needs: {any: [collar, debarking]}
            text: There is voice enough here without yours.
            by: 4
        success: >-
          The Swallower becomes a drum with a hound in it. Three devils at a bus stop will not let Smoke drive on until
          he has opened its mouth.
      bump:
        say: [leap for the handle when it brakes, jump at the handle, let the stop throw you at the rod]
        check: {speed: 10}
        success: The Swallower stops, and you do not. The handle is in the way.
      lean:
        needs: {any: [getem, allgone]}
        say: [have your biggest friend lean on the doors, ask Getem to push, ask Allgone to push]
        check: {strength: 9}
        hidden: true
        easier:
          - needs: muscle_loss
            text: He will do most of the pushing.
            by: 4
        success: At the next red light he sits down against it, and you push him, and the rod bends like a dandelion.
      mother:
        needs: mother
        say: [look to your mother, ask your mother to reach the handle]
        check: {eyes: 9}
        hidden: true
        easier:
          - needs: {any: [smelly, cropping]}
            text: Those who know you do not go by your looks.
            by: 4
        success: She has been in here once before, and has had six winters to think where the handle was.

  iron_gate:
    name: the tin gate
    aka: [gate, tin, bolt, sheet]
    text: It is bolted at the height of a devil's hip. One bottom corner of the tin has begun to curl.
    material: tin
    failure:
      near:
        text: You get out through the ditch instead, by way of a bramble.
        goto: lane
        obstacle: twigged
      bad:
        text: The tin booms like thunder.
        obstacle: none
        add: {noise: 2}
    approaches:
      peel:
        say: [peel back the corner, bend the tin, push through the gate]
        check: {strength: 8}
        success: It rolls up like the lid of something good.
      bolt:
        say: [jump and flick the bolt, leap up and open the latch]
        check: {speed: 7, sleight: 7}
        success: Three jumps, an inch each.
      crack:
        say: [gaze through the crack at the milk devil, beg a passer-by, look sad through the gap]
        check: {eyes: 11}
        success: >-
          A devil going by with bottles reaches over and draws the bolt, and hurries on so as not to have done it.
      jam:
        needs: jam_friend
        say: [let Jam draw the bolt, ask Jam to open the gate, go to the girl]
        success: >-
          She has to stand on a pail. She does not try to keep you, and you lick her knee, where there is some jam.
      team:
        needs: [{any: [getem, allgone]}]
        say: [lean on the tin with your biggest friend, ask Getem to bend the tin, ask Allgone to push]
        success: The tin folds over like an ear.
      ditch:
        needs: knows_verge
        say: [follow the moss into the ditch, go out by the ditch, crawl along the verge]
        success: The gate is very strong, and the ditch goes round it.
      rats:
        needs: rat_friend
        say: [call in your favour with the rats, ask the rat for help, squeak for the rats]
        success: A cousin looks out of the ditch, checks you against a description, and shows you the family entrance.
      dropit:
        needs: [dropit, not dropit_owed]
        say: [let Dropit draw the bolt, ask Dropit for help]
        success: She goes up the hinges and comes down with the whole bolt. She may keep it.

  passing:
    name: the ticking wheels
    aka: [wheels, bicycle, bike]
    text:
      - needs: {any: [mother, getem, allgone, hush]}
        text: >-
          A devil who smells of forty gates is riding them along the lane, with a bag, and biscuit in one pocket. She
          must be stopped, and she is not looking down as far as you. But you have brought somebody bigger or louder,
          who is waiting to be told what to do.
      - text: >-
          A devil who smells of forty gates is riding them along the lane, with a bag, and biscuit in one pocket. She
          must be stopped. She is late, and she is not looking down, and nobody else will come by before Lilac does.
    material: flesh
    failure:
      near: &miss4
        - needs: last_chance
          text: The wheels tick away round the bend. The flowers have come up behind you.
          goto: caught
        - text: >-
            She wobbles, and goes on to the last gate in the lane. She will come back this way once, and Lilac has found
            her slippers.
          set: last_chance
          obstacle: none
      bad: *miss4
      third: *miss4
    approaches:
      sit:
        say: [sit in the road and look at her, give the postwoman puppy eyes, beg her to stop]
        check: {eyes: 10}
        success: The wheels stop a whisker from your feet. She says a short word, and then a much softer one.
      chase:
        say: [run alongside until she stops, chase the bicycle, catch up with her]
        check: {speed: 10}
        success: She has been chased by the best, and she knows when it is meant differently.
      hail:
        say: [hail her, bark at the postwoman, call for help]
        check: {bark: 10}
        success: She knows forty barks, and what each is for. She has never heard that one, and she brakes.
      spare:
        needs: spare
        say: [sit Spare in the road beside you, show her Spare, beg together]
        check: {eyes: 9}
        success: She gets off while the wheels are still going.
      mothers:
        needs: chorus
        say: [have the mothers give one note, call to the mothers to howl, start the song]
        check: {bark: 9}
        success: One note comes over the tin, and stops. She puts a foot down and looks about for what it was.
      leaf:
        needs: page
        say: [lay the torn leaf in her way, drop the page in front of the bicycle, wave the page at her]
        check: {sleight: 9}
        success: She has never been able to pass a dropped leaf. She stops, and you get it back before the wind can.
      pocket:
        say: [sit up and beg at her left pocket, ask for the biscuit, beg for a biscuit like a dog at a gate]
        check: {eyes: 9}
        hidden: true
        success: >-
          Forty dogs have trained her. Her hand is in the pocket and her foot is on the ground before she has noticed
          that there is no gate.
      block:
        needs: {any: [getem, allgone]}
        say: [have Getem stand in the road, have Allgone lie down in the road, block the lane with your friends]
        check: {speed: 8}
        hidden: true
        easier:
          - needs: obesity
            text: You need only start him off.
            by: 4
        success: >-
          You get him there just in time, and the lane is a good deal narrower with him in it. She stops, since the only
          other way is over.
      hush:
        needs: hush
        say: [have Hush sing at her, ask Hush for help]
        check: {tail: 9}
        hidden: true
        easier:
          - needs: {any: [pants, docking]}
            text: Nobody who knows you needs to see it wag.
            by: 4
        success: >-
          Rooks go up for a mile. She arrives in the hedge, and comes out of it wanting to know who is being murdered.
      mother:
        needs: mother
        say: [look to your mother to stop her, ask your mother for help]
        check: {eyes: 9}
        hidden: true
        easier:
          - needs: {any: [smelly, cropping]}
            text: Those who know you do not go by your looks.
            by: 4
        success: >-
          Your mother walks into the road and stands sideways, so that every litter shows. The ticking slows, and stops.

  telling:
    name: what she does not know
    aka: [truth, story, others]
    needs: passing
    text: She thinks that you are all there is. Behind the tin there are forty boxes and thirty pens, and she has hands.
    material: flesh
    success:
      goto: every_door
    failure:
      near:
        text: She frowns at the gate. "What is it?" says her noise. "What?"
        obstacle: none
      bad:
        text: She thinks that you are frightened of the place, and she is right. She picks you up and pedals.
        goto: basket
    approaches:
      page:
        needs: page
        say: [give Forty Gates the torn leaf, show her the page, hand over the evidence]
        success: >-
          She turns it the right way up. She looks at it for much longer than she looks at the others, and her smell
          changes. Then she takes out a slab of her own.
      call:
        needs: chorus
        say: [call to the mothers, start the howl, give the signal]
        success: >-
          Low, low, up. And behind the tin the long shed takes the hold, and then, from under the house, forty small
          ones. She stands with her mouth open. Then she takes out a slab of her own.
      show:
        say:
          [look from her to the gate and back, lead her with your eyes, plead for the others,
           there are more dogs in there]
        check: {eyes: 10}
        hint: If this goes badly she will carry you off to safety, and nobody else.
        success: >-
          She puts her eye to the gap, and keeps it there. When she turns round she is already taking out a slab of her
          own.
      drag:
        say: [drag her to the shed by the sock, pull her through the gate, tug her trouser leg]
        check: {strength: 11}
        bite: true
        hint: If this goes badly she will carry you off to safety, and nobody else.
        success: She comes, hopping and laughing, as far as the hatch. There she stops laughing.
    easier:
      - needs: spare_homed
        text: A stranger with a very small puppy has been asking about this house all down the lane.
        by: 3
      - needs: strangers_know
        text: Two strangers stopped her this morning, and asked what she knew about this house.
        by: 4

  asking:
    name: Bucket's hands
    aka: [hands, keys, pegs]
    needs: [barrow, old_collar]
    text: >-
      He cannot stop looking at what you have in your mouth. Forty pegs and thirty pens would take something with hands,
      and it would have to want to.
    material: flesh
    easier:
      - needs: bucket_soft
        text: He has let you by once already.
        by: 1
    harder:
      - needs: bucket_sore
        text: You made a fool of him.
        by: 1
    success:
      goto: open_doors
    failure:
      near: &miss5
        - needs: last_chance
          text: He shakes his head, and keeps on shaking it all the way down the steps, with you under his arm.
          goto: caught
        - text: >-
            His hand goes out, and comes back. A window has lit in the house. There is time for one more try, here or
            anywhere.
          set: last_chance
          obstacle: none
      bad: *miss5
      third: *miss5
    approaches:
      look:
        say: [look from him to the shed until he understands, ask Bucket to free the others, beg him to open the pens]
        check: {eyes: 10}
        success: >-
          "She'd have bitten me," he says. "She would. Years ago." He gets out his knife, and it is for the twine.
      herd:
        say: [herd him to the shed like a sheep dog, round Bucket up, do what Fly would do]
        check: {speed: 10}
        success: >-
          You go out wide, and drop, and give him the eye. He makes a noise that is half a laugh. He lets himself be put
          through the hatch like an old ewe.
      tug:
        say: [tow him by the trouser leg, pull Bucket to the shed, drag him]
        check: {strength: 11}
        bite: true
        success: He could shake you off with one foot. He comes.
      chin:
        needs: knows_bucket
        say: [rest your chin on his knee as Fly did, put your head in his lap]
        check: {eyes: 8}
        hidden: true
        easier:
          - needs: {any: [smelly, cropping]}
            text: Those who know you do not go by your looks.
            by: 4
        success: >-
          It has been waiting for a chin for eleven years. "That'll do," he says, when he can. "That'll do." He gets out
          his knife, and it is for the twine.
      mother:
        needs: mother
        say: [have your mother lead him to the shed, ask your mother for help]
        check: {tail: 9}
        hidden: true
        easier:
          - needs: {any: [pants, docking]}
            text: Nobody who knows you needs to see it wag.
            by: 4
        success: She takes his cuff, as gently as she ever took any of you, and he goes where she puts him.
