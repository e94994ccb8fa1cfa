obstacles:
  hedge:
    name: the clipped hedge
    aka: [hedge, bush, branches]
    text: >-
      It shuts off the east, cut so square that it has closed up like a fist. Something small is snuffling along the
      bottom.
    material: wood
    failure:
      near:
        text: You get through, along with a good deal of the hedge.
        goto: yard
        obstacle: twigged
      bad:
        text: A blackbird goes off like an alarm, and a door opens.
        obstacle: torch_hunt
    approaches:
      dig:
        say: [dig under it, burrow beneath the hedge, push through]
        check: {strength: 7}
        success: Your paws have known about this all along. The earth flies out behind you as if it were glad to.
      weave:
        say: [weave between the stems, squeeze through the hedge, crawl through]
        check: {sleight: 8}
        success: Inside, it is all elbows, and hollow.
      vault:
        say: [vault it from the bench, jump the hedge, leap over]
        check: {speed: 11}
        success: You go through the top, and the top comes along.
      run:
        say: [ask the prickly one to show you through, follow the hedgehog, greet the hedgehog]
        check: {tail: 6}
        needs: knows_run
        success: It unrolls, sighs, and walks ahead of you at the speed of a snail, eating the competition.
      allgone:
        say: [back Allgone through it, have Allgone push the hedge, ask Allgone for help]
        check: {strength: 6}
        needs: allgone
        success: He leaves a hole that you could all go through side by side.
  false_sun:
    name: the false sun
    aka: [light, lamp, floodlight, security light, sensor, sun, pole]
    text: It sleeps on a pole. It woke just now for a leaf, and turned the whole yard white.
    material: glass
    failure:
      near:
        text: It opens its eye with you in the middle.
        obstacle: dazzle
      bad:
        text: It blazes, and stays blazing. A red spark comes round the side of the house.
        obstacle: torch_hunt
    approaches:
      sprint:
        say: [cross before it wakes, sprint across the yard, run for it]
        check: {speed: 8}
        success: It comes on behind you and glares at an empty yard until it is ashamed, and sleeps harder.
      creep:
        say: [move more slowly than it can see, creep along the wall, sneak across, cross at a snail's pace]
        check: {sleight: 9}
        success: A snail keeps you company for part of the way.
      wolf:
        say: [wag it awake until they switch it off, keep setting it off, tease the light]
        check: {tail: 10}
        success: On, off, on, off, on. A window opens, somebody swears, and it goes out for good.
      cat:
        say: [walk through it with a cat's eyes, stare at the window like the cat, look as if you belong here]
        check: {eyes: 9}
        success: A face comes to a window, meets two bored green sparks, and turns the sun off for the night.
      pole:
        say: [shake the pole, knock the light down, break the lamp]
        check: {strength: 13}
        success: It nods, and ends up watching the sky.
      cord:
        say: [boost Dropit up to steal its little eye, let Dropit fix the light, ask Dropit for help]
        check: {strength: 6}
        needs: dropit
        success: >-
          She goes up the drainpipe from your back, and comes down with something small and shiny. "Ten," she says.
  guard:
    name: Getem on guard
    aka: [guard]
    text: He has come to the end of his chain, and is standing over you like weather. His chest is filling for the bark.
    material: flesh
    failure:
      near:
        text: He does not know what to do, so he puts a foot on you.
        obstacle: big_paw
      bad:
        text: The bark knocks the rain sideways. "Sorry," he says. "It just comes out." Somebody is coming.
        obstacle: torch_hunt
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
      game:
        say: [start a game of chase and win it, play tag with Getem, lead him a dance]
        check: {tail: 6, speed: 7}
        success: You let him nearly catch you six times. After that he would follow you anywhere that the chain went.
      wrestle:
        say: [knock him down, wrestle Getem, fight the big dog]
        check: {strength: 14}
        success: He falls over out of politeness.
        hint: One of his feet is about your size.
      feed:
        say: [give Getem the sausage, feed the guard dog, offer the sausage]
        needs: sausage
        success:
          text: >-
            He holds it in his mouth for a long time before he swallows. "They wouldn't have done that," he says. "So
            you can't be them."
          lose: sausage
      spare:
        say: [put Spare in front, send Spare to Getem, ask Spare for help]
        check: {tail: 7}
        needs: spare
        success: >-
          "Hello," says Spare, to a toe. Getem lets the whole bark out slowly through his nose, so as not to blow him
          over.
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
  shed_door:
    name: the shed door
    aka: [door, shed, bar, barn door]
    needs: guard
    text: It runs on a rail, between beds of nettles, with a bar dropped across it. You can hear them breathing.
    material: wood
    failure:
      near:
        text: It rolls an inch and rolls back, and sits you in the nettles.
        obstacle: nettled
      bad:
        text: The bar comes down on a sheet of tin.
        obstacle: torch_hunt
    approaches:
      roll:
        say: [shoulder the bar up and roll the door, push the shed door, force it open]
        check: {strength: 8}
        success: It rumbles aside, and the warm comes out over you.
      call:
        say:
          [call to the nearest mother to push, bark through the door, cry for help, call Mum to push from her side,
           bark to the dogs inside]
        check: {bark: 9}
        success: For a long time nothing. Then a weight leans on the other side, and the bar jumps out of its bracket.
      bar:
        say: [jump and knock the bar out, leap at the bar, hit it at a run, headbutt the bar off]
        check: {speed: 11}
        success: You and the bar land together.
      board:
        say: [slip in by the soft board, go behind the nettles, squeeze through the loose plank]
        check: {sleight: 7}
        needs: knows_board
        success: It folds up like wet bread.
      team:
        say: [push together with your biggest friend, ask Getem to push, ask Allgone to push]
        check: {strength: 6}
        needs: [{any: [getem, allgone]}]
        success: You do the steering. The door goes off the end of its rail and lies down.
  searching:
    name: thirty turned backs
    aka: [backs, mothers, mother, mum, mom, pens]
    text: One of them is yours. You have grown, and you smell of the whole house, and not one head has turned.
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
        say: [hold up your rag, show them the blanket, match the rag]
        needs: rag
        success: In the ninth pen there is a grey blanket with a corner gone. She has kept that side toward the door.
      spare:
        say: [send Spare ahead in your rag, let Spare show the blanket, follow Spare]
        needs: [spare, spare_wrapped]
        success: >-
          A nose comes through the ninth pen and goes all over him. "That's my blanket," she says, "and you're not mine,
          but you'll do. Who gave you—" And she looks up.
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
        check: {eyes: 6}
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
        say: [let Darling speak to her, ask Darling for help, have Darling persuade her]
        needs: darling
        success: >-
          "I am twice your age and I have no nose," says Darling. She breathes. "Up." Your mother gets up.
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
        say: [sing the old song softly, howl the lullaby, sing low low up and hold]
        check: {bark: 4}
        needs: [{any: [knows_song, hush]}]
        success: >-
          Low, low, up. The hold comes back from every pen, under the breath. They will do it properly when you call.
  barrow:
    name: Bucket with his barrow
    aka: [barrow, wheelbarrow, shovel]
    text:
      - needs: bucket_soft
        text: >-
          He has seen you, and is standing there with his big hands hanging, like a dog who has been told two things.
      - needs: bucket_sore
        text: He has picked up his shovel. He remembers you from the steps.
      - text: He has parked it square across the path, and is counting what has come out of the shed.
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
        say: [ask him with your eyes, beg Bucket, give the man puppy eyes, ask Bucket to let us go]
        check: {eyes: 9}
        needs: not bucket_sore
        success: He looks at the house. He picks up the barrow and takes it, slowly, to where there is no muck at all.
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
        say: [squeak like a rat, make rat noises, rustle in the straw like a rat]
        check: {bark: 8}
        hidden: true
        success: He climbs into his own barrow, and stands there with the shovel raised, watching the straw.
      order:
        say: [stand behind Darling while she stares, let Darling give him an order, ask Darling for help]
        check: {eyes: 6}
        needs: darling
        success: He has been getting out of her way for ten years, and his legs do it before he can think.
      friend:
        say: [walk up and sit on Bucket's foot, greet Bucket as a friend, trust him]
        needs: bucket_soft
        success: >-
          He bends, with a crack of each knee, and does your ears properly. Then he counts you all, aloud, and gets
          none, and goes to write that down.
      getem:
        say: [send Getem to stand next to him, have Getem scare Bucket, ask Getem for help]
        check: {tail: 7}
        needs: getem
        success: Getem has only come to say good morning. Bucket takes the barrow a long way off, backwards.
      dropit:
        say: [help Dropit steal the pin from the wheel, let Dropit fix the barrow, ask Dropit for help]
        check: {sleight: 7}
        needs: dropit
        success: The wheel sets off by itself, and Bucket goes after it.
      mother:
        say: [let your mother go first, ask Mum for help, follow your mother]
        needs: mother
        success: >-
          She walks up and looks at him. He has carried every one of hers away, and he finds that he has to go and see
          to something.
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
        obstacle: torch_hunt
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
        check: {speed: 6}
        hidden: true
        success: All five go after it, and then fall out over whose it was.
      getem:
        say: [tell Getem that these are them, set Getem on the geese, say get them]
        check: {bark: 6}
        needs: getem
        success: >-
          "THESE are?" He is so happy. He does not catch any, and it is the best morning of his life.
  biting_wire:
    name: the ticking wire
    aka: [wire, fence, electric fence, post]
    needs: geese
    text: >-
      It is very thin to be so sure of itself. The grass has drawn back from it, and by one post there is a whiff of
      fox.
    material: wire
    failure:
      near:
        text: It touches one hair, and bites you in all four feet.
        obstacle: fizz
      bad:
        text: >-
          There is a bang inside you. When you look round, the wire is behind you, and everyone else has gone under
          while it was busy.
        goto: stream
        obstacle: fizz
    approaches:
      flat:
        say: [go under as flat as a leaf, crawl under the wire, squeeze beneath the fence]
        check: {sleight: 8}
        success: It ticks over your head, your back, and, after a very long time, your tail.
      tick:
        say: [go between two ticks, jump the wire, dash through the fence]
        check: {speed: 9}
        success: Tick, says the wire, to nobody.
      post:
        say: [push the rotten post over, knock down the fence, dig under the wire]
        check: {strength: 10}
        success: The wire lies down in the wet and ticks itself to death.
      fox:
        say: [widen the fox's scrape, use the fox hole, dig by the third post, crawl through the fox's hole]
        check: {strength: 7}
        needs: knows_fox
        success: It stinks gloriously, and it would now take a sheep.
      dropit:
        say: [help Dropit unhook the wire, let Dropit open the fence, ask Dropit for help]
        check: {sleight: 7}
        needs: dropit
        success: There is a handle, for devils. She has it off its hook between two ticks, and would like to keep it.
  crossing:
    name: the water
    aka: [water, stream, river, brook, current, branch]
    text: >-
      The rain has made it fat and brown. It goes by faster than you can run. Behind you the house has woken, and boots
      are spreading out among the trees.
    material: water
    failure:
      near:
        text: The edge gives way, and you are in to the neck, holding a root.
        obstacle: bank
      bad:
        text: It takes you round two bends and throws you out on the side where you began, among the geese.
        goto: orchard
        unset: geese
      third:
        text: The boots have reached the bank.
        goto: caught
    approaches:
      branch:
        say: [balance along the dead branch, walk the log, cross on the branch]
        check: {tail: 10}
        success: It rolls, and your tail rolls the other way. At the far end it jams, firm enough for anybody.
        hint: A third mark here, and you will be carried back for good.
      swim:
        say: [swim for it, paddle across, jump in and swim]
        check: {strength: 9}
        success: Nobody told you that you could. You touch gravel, and it is a shelf that runs back nearly all the way.
        hint: >-
          It is deep in the middle, and has killed a fox. If this goes very wrong, you will drown, and if it brings a
          devil you will be carried back.
        failure:
          disaster:
            text: The middle is much stronger than the edge.
            goto: water
      leap:
        say: [leap it at the narrows, jump the stream, take a running jump]
        check: {speed: 12}
        success: The bank that you kick off from slumps in behind you, and makes a causeway.
        hint: A third mark here, and you will be carried back for good.
      stones:
        say: [feel for the stones under the alder, use the stepping stones, cross at the ford]
        check: {sleight: 8}
        needs: knows_stones
        success: One, two, three, four, five. From the bank it must look as if you were walking on the water.
        hint: A third mark here, and you will be carried back for good.
      ferry:
        say: [ask Getem to wade, ride on Getem, let Getem carry everyone]
        check: {tail: 8}
        needs: getem
        success: It comes up to his elbows. He stands in the middle and is a bridge.
        hint: A third mark here, and you will be carried back for good.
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
            - needs: [{any: [allgone, getem, darling]}]
              text: >-
                She licks each ear that you have brought her, and says a word into it that no devil has ever used. You
                look away. It is a private thing, the first time.
            - text: She says the forty-four names, in order, to the open air. When she comes to yours, you say, "Here."
  loading:
    name: Smoke on watch
    aka: [watch, slab, phone]
    text: >-
      He leans on the Swallower, with his face lit blue by a little slab. Any puppy that he sees goes into a box with a
      label on.
    material: flesh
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
      stone:
        say: [yap on one side and run round the other, distract him and dash, lure him away]
        check: {bark: 7, speed: 6}
        success: He goes round the Swallower one way, and keeps going round it.
      cargo:
        say: [look like something already sold, give Smoke puppy eyes, beg the driver]
        check: {eyes: 10}
        success: He supposes that you are on the list, and that somebody else will box you.
      getem:
        say: [send Getem to say hello, have Getem sniff his leg, ask Getem for help]
        check: {tail: 6}
        needs: getem
        success: Smoke goes in through the front window without opening it all the way.
  tailgate:
    name: the Swallower's lip
    aka: [lip, tailgate, van, bumper, mouth, back]
    needs: loading
    text: It is higher than your head. A strap hangs from it, and empty boxes stand about.
    material: steel
    failure:
      near:
        text: You get a lungful from the pipe underneath, and the world goes sparkly.
        obstacle: fizz
      bad:
        text: A hand that is not even looking scoops up everything dog-shaped, and the mouth slams.
        goto: van
        obstacle: shut_box
    approaches:
      jump:
        say: [jump for it, leap into the van, hop up]
        check: {speed: 8}
        success: You land on a folded plank, which slides out and makes a slope for whoever is next.
      strap:
        say: [drag the plank down by its strap, pull the ramp, tug the strap]
        check: {strength: 9}
        bite: true
        success: The Swallower puts out its tongue.
      tower:
        say: [get the boxed puppies to push the plank out, ask the puppies inside, wag for help]
        check: {tail: 11}
        success: >-
          There is one in there, left over from last time and living on crumbs. He shoves, and bolts for the orchard.
      stack:
        say: [bound up the stack of boxes, use the crates as steps, go up the boxes]
        check: {speed: 6}
        needs: knows_ramp
        success: One, two, three, and level with the lip.
      boost:
        say: [climb up your biggest friend, stand on Getem, use Allgone as a step]
        check: {speed: 7}
        needs: [{any: [getem, allgone]}]
        success: You run up his back and tread on a folded plank, which slides out and makes a slope for him.
  van_doors:
    name: the shut mouth
    aka: [doors, door, handle, mouth, van door, bolt, rod]
    text: >-
      It is held by a rod with a handle. When the Swallower stops for the last time, a stranger will be waiting for you.
    material: steel
    failure:
      near:
        text: The Swallower turns a corner, and everything in it changes sides.
        obstacle: rolling
      bad:
        text: Smoke pulls over to see what the noise is, and puts it in a box.
        obstacle: shut_box
      third:
        text: By the time that you can think again, the Swallower has stopped for good.
        goto: sold
    approaches:
      handle:
        say: [lift the handle at a stop, open the van door, work the bolt]
        check: {sleight: 8}
        success: You wait for the red light. The rod slides, and the morning falls in.
        hint: If failing brings a devil, you will not get another stop. You will be sold.
      alarm:
        say: [howl until the street makes him open up, bark for help, raise the alarm]
        check: {bark: 9}
        success: >-
          Somebody bangs on the side and asks a question. Smoke opens the mouth to show that there is nothing there.
        hint: If failing brings a devil, you will not get another stop. You will be sold.
      ill:
        say: [look ill at Smoke through the hatch, give the driver puppy eyes, pretend to be sick]
        check: {eyes: 9}
        success: >-
          He has cleaned the Swallower out once this week already. He stops, opens the mouth wide, and stands well back.
        hint: If failing brings a devil, you will not get another stop. You will be sold.
      ram:
        say: [burst it open while it runs, ram the doors, charge the door]
        check: {strength: 9}
        success: It flies wide. Something behind screams its horn, and the Swallower stands on its nose.
        hint: >-
          The road is going by very fast. If this goes very wrong it will kill you, and if it brings a devil you will be
          sold.
        failure:
          disaster:
            text: It gives all at once, and you had not stopped pushing.
            goto: road
      dropit:
        say: [give Dropit a leg up to the handle, let Dropit open the door, ask Dropit for help]
        check: {sleight: 7}
        needs: dropit
        success: >-
          "I've always wanted to steal a whole us," she says, and drops her weight on it.
        hint: If failing brings a devil, you will not get another stop. You will be sold.
  gravel:
    name: the loud stones
    aka: [gravel, stones, track, drive, driveway]
    text: >-
      They cover the track almost from wall to mossy wall, and shout when they are stepped on. Smoke is just round the
      corner.
    material: stone
    failure:
      near:
        text: Crunch. A small light comes round the corner to ask about it.
        obstacle: dazzle
      bad:
        text: You sound like a dog eating a wall. Smoke strolls over and collects you.
        goto: van_port
        obstacle: shut_box
    approaches:
      skim:
        say: [go too fast to be heavy, run across the gravel, sprint to the gate]
        check: {speed: 8}
        success: It sounds like a shower of rain, and it is raining.
      place:
        say: [put each foot down by itself, tiptoe over the stones, sneak across]
        check: {sleight: 9}
        success: You get to know some of the stones quite well.
      cover:
        say: [set the geese off and cross under the noise, bark toward the orchard, make a diversion]
        check: {bark: 10}
        success: One yip to the west. After that you could cross with a drum.
      moss:
        say: [balance along the moss, walk on the verge, keep to the edge, tiptoe along the moss by the wall]
        check: {tail: 7}
        needs: knows_verge
        success: One foot in front of another, with your tail against the wall.
      hush:
        say: [cross while Hush sings, let Hush make a noise, ask Hush for help]
        check: {bark: 7}
        needs: hush
        success: He throws his voice at the far side of the house, and Smoke goes to look for it.
  iron_gate:
    name: the tin gate
    aka: [gate, tin, bolt, sheet]
    needs: gravel
    text: It is bolted at the height of a devil's hip. One bottom corner of the tin has begun to curl.
    material: tin
    failure:
      near:
        text: You get out through the ditch instead, by way of a bramble.
        goto: lane
        obstacle: twigged
      bad:
        text: The tin booms like thunder.
        obstacle: torch_hunt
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
        say: [let Jam draw the bolt, ask Jam to open the gate, go to the girl]
        needs: jam_friend
        success: >-
          She has to stand on a pail. She does not try to keep you, and you lick her knee, where there is some jam.
      team:
        say: [lean on the tin with your biggest friend, ask Getem to bend the tin, ask Allgone to push]
        check: {strength: 6}
        needs: [{any: [getem, allgone]}]
        success: The tin folds over like an ear.
  passing:
    name: the ticking wheels
    aka: [wheels, bicycle, bike]
    text: >-
      A devil who smells of forty gates is riding them along the lane, with a bag. She is late, and she is not looking
      down. Nobody else will come by before Lilac does.
    material: flesh
    failure:
      near:
        text: She wobbles, and goes on to the next gate. She will come back this way once.
        obstacle: last_door
      bad:
        text: She rings her bell and swerves on to the next gate. Behind you, the tin scrapes open.
        obstacle: sweet_voice
      third:
        text: The wheels tick away round the bend, and the tin gate shuts with you on the old side.
        goto: caught
    approaches:
      sit:
        say: [sit in the road and look at her, give the postwoman puppy eyes, beg her to stop]
        check: {eyes: 8}
        success: The wheels stop a whisker from your feet. She says a short word, and then a much softer one.
        hint: A third mark here, and you will be carried back for good.
      chase:
        say: [run alongside until she stops, chase the bicycle, catch up with her]
        check: {speed: 9}
        success: She has been chased by the best, and she knows when it is meant differently.
        hint: A third mark here, and you will be carried back for good.
      hail:
        say: [hail her, bark at the postwoman, call for help]
        check: {bark: 10}
        success: She knows forty barks, and what each is for. She has never heard that one, and she brakes.
        hint: A third mark here, and you will be carried back for good.
      spare:
        say: [sit Spare in the road beside you, show her Spare, beg together]
        check: {eyes: 7}
        needs: spare
        success: She gets off while the wheels are still going.
        hint: A third mark here, and you will be carried back for good.
      mothers:
        say: [have the mothers give one note, call to the mothers to howl, start the song]
        check: {bark: 8}
        needs: chorus
        success: One note comes over the tin, and stops. She puts a foot down and looks about for what it was.
        hint: A third mark here, and you will be carried back for good.
      leaf:
        say: [lay the torn leaf in her way, drop the page in front of the bicycle, wave the page at her]
        check: {sleight: 10}
        needs: page
        success: She has never been able to pass a dropped leaf. She stops, and you get it back before the wind can.
        hint: A third mark here, and you will be carried back for good.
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
        say: [give Forty Gates the torn leaf, show her the page, hand over the evidence]
        needs: page
        success: >-
          She turns it the right way up. She looks at it for much longer than she looks at the others, and her smell
          changes. Then she takes out a slab of her own.
      call:
        say: [call to the mothers, start the howl, give the signal]
        check: {bark: 4}
        needs: chorus
        success: >-
          Low, low, up. And behind the tin the long shed takes the hold, and then, from under the house, forty small
          ones. She stands with her mouth open. Then she takes out a slab of her own.
      show:
        say:
          [look from her to the gate and back, lead her with your eyes, plead for the others,
           there are more dogs in there]
        check: {eyes: 10}
        success: >-
          She puts her eye to the gap, and keeps it there. When she turns round she is already taking out a slab of her
          own.
        hint: If this goes badly she will carry you off to safety, and nobody else.
      drag:
        say: [drag her to the shed by the sock, pull her through the gate, tug her trouser leg]
        check: {strength: 11}
        bite: true
        success: She comes, hopping and laughing, as far as the hatch. There she stops laughing.
        hint: If this goes badly she will carry you off to safety, and nobody else.

  # Complications.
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
        text: The rest of the little house falls down. You are clear of it, but a door has opened.
        obstacle: torch_hunt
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
        text: They have decided.
        obstacle: torch_hunt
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
  torch_hunt:
    name: Smoke with the pole
    aka: [smoke, driver, man, pole, loop, catchpole]
    text: It has a loop on the end, and he is good with it.
    material: flesh
    failure:
      near:
        text: The loop brushes your ears. He shakes it open again.
        obstacle: none
      bad:
        text: The loop gets one foot, and you plough a furrow before it slips.
        obstacle: none
    approaches:
      roar:
        say: [roar from the dark like something huge, growl at Smoke, bark]
        check: {bark: 7}
        success: His scar hears it first. He remembers a thing that he has to do indoors.
      jink:
        say: [jink until he slips, dodge the loop, run]
        check: {speed: 8}
        success: He sits down hard in a puddle. Something cracks in his back pocket, and he forgets all about you.
      pole:
        say: [seize the pole, pull it out of his hands, bite the pole]
        check: {strength: 8}
        bite: true
        success: You let go just when he pulls hardest.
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
  nettled:
    name: nettles
    aka: [nettles, sting, plants]
    text: These plants are biting you, and they have not even got mouths.
    failure:
      near:
        text: You find some more.
        obstacle: none
      bad:
        text: You sit down to think, and wish that you had not.
        obstacle: none
    approaches:
      out:
        say: [leave at once, jump out, run]
        check: {speed: 4}
        success: You have never left anywhere so completely.
      mud:
        say: [flatten them and roll in the mud, trample the nettles, roll]
        check: {strength: 5}
        success: Mud turns out to be good for this too.
      back:
        say: [back out the way you came, step carefully, creep out]
        check: {sleight: 6}
        success: They get in one last word.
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
  bank:
    name: the root
    aka: [root, bank, water, mud]
    text: The water is pulling at everything behind your ears. The root is coming out of the bank a little at a time.
    material: wood
    failure:
      near:
        text: Another inch of root.
        obstacle: none
      bad:
        text: >-
          The root comes away. The water rolls you into the shallows where the geese drink, and you crawl up under the
          trees.
        goto: orchard
    approaches:
      haul:
        say: [haul yourself up it, pull, climb out]
        check: {strength: 5}
        success: You come out twice as heavy and half as wide.
      rudder:
        say: [steer for the slack water, use your tail, swing to the side]
        check: {tail: 6}
        success: The water sets you on the mud as if it had meant to.
      kick:
        say: [kick for the bank, paddle fast, scramble up]
        check: {speed: 7}
        success: Some of the kicks hit land.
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
  rolling:
    name: sliding boxes
    aka: [boxes, crates]
    text: They are coming down the floor at you, all together.
    material: cardboard
    failure:
      near:
        text: They go by, and gather at the other end for another try.
        obstacle: none
      bad:
        text: One of them comes down over you, neatly.
        obstacle: shut_box
    approaches:
      hop:
        say: [hop over them, dodge, jump]
        check: {speed: 4}
        success: They pile up in the corner and stay there.
      brace:
        say: [stand and take it, brace yourself, push them back]
        check: {strength: 5}
        success: They are only boxes, when there is nobody in them.
      ride:
        say: [ride one, balance on top, surf]
        check: {tail: 6}
        success: You would quite like another corner.
  sweet_voice:
    name: Lilac in her slippers
    aka: [lilac, lady, breeder, slippers]
    text: She is coming along the verge with her arms out, laughing for the neighbours. Her naughty baby has run away.
    material: flesh
    failure:
      near:
        text: Her nails meet in your scruff, and slip.
        obstacle: none
      bad:
        text: She has a leg. She goes on laughing through her teeth.
        obstacle: none
    approaches:
      mud:
        say: [wag the whole night's mud over her, shake yourself, splash her dress]
        check: {tail: 7}
        success: Soot, gutter, yard and heap. She cannot be seen like this, and she runs.
      scream:
        say: [scream until the curtains move, bark at Lilac, raise the alarm]
        check: {bark: 8}
        success: Windows open along the lane. She has never seen you before in her life.
      ditch:
        say: [lead her along the ditch, run from Lilac, dodge]
        check: {speed: 8}
        success: One slipper stays there, and she goes home to be angry with somebody.
  last_door:
    name: her way back
    aka: [wheels, bicycle, postwoman, forty gates]
    text: She is at the next gate, with one foot on the ground. You have until she has found the right leaf.
    material: flesh
    failure:
      near:
        text: It is the wrong leaf. She looks for another.
        obstacle: none
      bad:
        text: The flowers have come up behind you.
        obstacle: sweet_voice
    approaches:
      dog:
        say: [get the dog at that gate to keep her, wag at the neighbour's dog, ask the other dog for help]
        check: {tail: 4}
        success: An old spaniel takes one sniff of you, and lies down across her wheel until she turns it round.
      leaf:
        say: [fetch a leaf that she has dropped, catch the letter, run after it]
        check: {speed: 5}
        success: She turns her wheels round to see where it went.
      yip:
        say: [yip so that she looks back, bark, call out]
        check: {bark: 6}
        success: She looks back, and starts to turn.
