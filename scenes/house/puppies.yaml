# The other dogs, and what they answer when asked. What they want is in conversations.yaml.

puppies:
  spare:
    name: Spare
    aka: [runt, small puppy, little puppy, tiny puppy, little one]
    text:
      - needs: spare_wrapped
        text: Two eyes and a corner of your mother's blanket. He has stopped shivering and keeps mentioning it.
      - text: >-
          The last of a litter, made from what was left over. He fits through anything, and no devil can look at him for
          long without making a noise.
    says:
      - needs: [{any: [hill, bakery, lane]}]
        text: >-
          "Is this still outside?" says Spare. "How much of it is there?"
      - needs: long_shed
        text: >-
          "I expect mine's here too," says Spare. "I wouldn't know her. I wasn't there very long."
      - needs: [{any: [passage, white_room]}]
        text: >-
          "I'm not frightened," says Spare, from underneath you.
      - needs: spare
        text: >-
          "I'm keeping up," says Spare. "Look. This is me keeping up."
      - text: >-
          "You don't have to," says Spare. "I only said hello in case you were collecting people."
    removes: [pants]
    unsure: >-
      "I don't know that one," says Spare. "I've mostly been in a box."
    talk: [spare_asks]
    answers:
      - needs: hush
        about: [hush]
        text: >-
          "When he talks, my feet buzz," says Spare. "It's quite warming."
      - needs: allgone
        about: [allgone]
        text: >-
          "There's enough of him for six of me. He says I can have some."
      - needs: getem
        about: [getem]
        text: >-
          "He asked me how I got so brave," says Spare. "I said it's mostly not being able to see over things."
      - about: [name]
        text: >-
          "Spare. They counted us, and Bucket pointed at me and said it. I think it means that you keep it somewhere
          safe."
      - about: [mother]
        text:
          - needs: searching
            text: >-
              "She licked me by mistake," says Spare. "I didn't say anything."
          - needs: [{any: [garden, yard, chain_ring, long_shed, muck_heap, orchard, stream, van_port, van, back_gate]}]
            text: >-
              "She's close," says Spare. "Even I can smell it, and I've hardly any nose."
          - text: >-
              He sniffs you with great respect. "Milk and straw. There's no straw in the house. She must be out the
              other side."
      - about: [bucket, man]
        text: >-
          "He picked me up once and forgot to put me down. Then he saw me looking, and he went all stiff."
      - about: [way out, stairs]
        text:
          - needs: [{any: [hill, bakery, lane]}]
            text: >-
              "I think this is it," says Spare. "I think we're in it."
          - needs: rows
            text: >-
              "There's the steps, north and north again. And Dropit knows another way, but she bites. She's west, with
              the food."
          - needs: [{any: [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, stair_foot]}]
            text: >-
              "Up," says Spare. "There's steps, north of the wet floor. And the cheese comes down from somewhere."
          - text: >-
              "I only knew as far as the steps," says Spare. "I've been following you. You're following the straw."
      - about: [himself, runt, box, cold]
        text:
          - needs: spare
            text: >-
              "I came last, and there wasn't much left to make me with. But I'm out of the box now, so that's two
              things."
          - text: >-
              "I came last, and nobody's ordered me. I did chew a hole. I'm just too cold to get up to it."
      - about: [come along]
        text:
          - needs: spare
            text: >-
              "I am coming," says Spare. "This is what it looks like."
          - needs: not clamour
            text: >-
              "Me?" says Spare. "Oh, yes. Only get the others quiet first, or Bucket will come, and then there's my
              box."
          - text: >-
              "Me?" says Spare. "Oh, yes. It's only that there's a box round me."
      - about: [devils, boss]
        text: >-
          "There's Bucket down below, and Lilac over everybody. And Clean Hands, but we don't say him after dark."
      - about: [this place, upstairs]
        text: >-
          "It's where puppies are made. Then a stranger wants you, or else you get put right until one does."
      - about: [rag, blanket]
        text:
          - needs: spare_wrapped
            text: >-
              "I'm only minding it," says Spare. "It's the warmest I've been."
          - text: >-
              "Is that from your mother?" He keeps his nose a polite inch off. "It looks warm."
      - about: [lilac]
        text: >-
          "She measured me once. She didn't need to unroll it."
      - about: [clean hands]
        text: >-
          "You go in with all your bits," says Spare, and will not do the rest.
      - about: [dropit]
        text:
          - needs: dropit
            text: >-
              "She took my crumb," says Spare, "and then she gave me a bigger one and said not to tell."
          - text: >-
              "She's loose! She lives with the food. She likes it if you notice her things."
      - about: [food]
        text: >-
          "I had some on the day before yesterday," says Spare. "It was very good."
      - about: [notyet, white room, cold hour]
        text:
          - needs: {any: [notyet, surgeon]}
            text: >-
              "We went in there on purpose," says Spare. "I'm going to tell everybody."
          - text: >-
              "It's upstairs, at the far end," says Spare. "They start when it gets cold. If we were quick, she could
              keep them. Couldn't she?"
      - about: [fly]
        text: >-
          "He says it in his sleep, on the steps," says Spare. "I think that she was somebody's dog. I mean, that he was
          somebody's."

  dropit:
    name: Dropit
    aka: [terrier, thief]
    text: >-
      A terrier the colour of a doormat, loose in the house since spring. She has never once done what her name says. No
      latch or catch has held out against her.
    says:
      - needs: [{any: [hill, bakery, lane]}]
        text: >-
          "Nobody's watching any of it," says Dropit. "It takes the fun out, rather."
      - needs: study
        text: >-
          "That," says Dropit, looking at the Leaves, "is the most guarded thing I ever smelled. I feel faint."
      - needs: dropit
        text: >-
          "Walk as if you were sent for," says Dropit. "And if it's shiny, I saw it first."
      - text: >-
          "Mine," says Dropit. "That's mine. That's mine. What you're standing on is mine. So is the way out, if you
          were thinking of asking."
    removes: [muzzle, collar]
    unsure: >-
      "Never heard of it," says Dropit. "If it was worth anything I'd have had it."
    talk: [dropit_terms, dropit_why]
    answers:
      - needs: [not hush, {any: [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, stair_foot]}]
        about: [anyone else, who else, hush, hound]
        text: >-
          "There's a hound in a cupboard, east of the wet floor. If you want him, get him now. Nobody who goes up comes
          down again."
      - about: [come along]
        text:
          - needs: dropit
            text: >-
              "I'm here, aren't I? Count your things."
          - text: >-
              "With an amateur?" says Dropit. "Show me that you're quick. Or bring me a spoon. Bucket leaves his on the
              steps when he goes on his round."
      - needs: spare
        about: [spare]
        text: >-
          "Fits through anything, and nobody counts him," says Dropit. "I could make something of that boy. Is he
          eating?"
      - needs: hush
        about: [hush]
        text: >-
          "It's like burgling with a brass band."
      - needs: darling
        about: [darling]
        text: >-
          "Forty cups, and never took one home." Dropit shakes her head. "They robbed her blind."
      - needs: [{any: [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, stair_foot]}]
        about: [way out, lift, dumbwaiter, climbing box, weight, rope]
        text: >-
          "North of the sacks there's a box that climbs the wall. Don't haul on it like a fool. There's an iron lump on
          the other end of the rope. Knock that off its shelf."
        set: knows_weight
      - about: [hoard, treasure, collection, spoons, glove, tooth]
        text: >-
          "Nine spoons, a glove and a tooth. They took six puppies off my mother. I'm getting it back in spoons."
      - about: [bucket, man, rat, rats]
        text: >-
          "Squeak at Bucket. Go on, like a rat. It's the only time that you'll see him dance."
      - about: [name]
        text: >-
          "Dropit. It's what they shout when they see me. I take it as more of a suggestion."
      - about: [way out]
        text:
          - needs: [{any: [hill, bakery, lane]}]
            text: >-
              "You're standing on it," says Dropit.
          - needs: [{any: [garden, yard, chain_ring, long_shed, muck_heap, orchard, stream, van_port, van, back_gate]}]
            text: >-
              "Never been this far. Through the shed, by the smell, and then whatever's worst locked."
          - text: >-
              "The cat has a flap, at the far north end, past the room that doesn't smell. Or there's the child's
              window, upstairs, if you like heights."
      - about: [mother]
        text:
          - needs: searching
            text: >-
              "You got one back," says Dropit. "Best job I was ever on."
          - text: >-
              "They keep the mothers out at the back, past the yard. It's the one place I never got into. Up, through
              the house, and out."
      - about: [herself]
        text: >-
          "I let myself out in the spring, and they've been blaming the rats. I could have gone any time. I'm just not
          finished."
      - about: [devils]
        text: >-
          "They've all got one thing that they can't stand. Rats for Bucket, dirt for Lilac, noise for Clean Hands. Find
          it and lean on it."
      - about: [this place]
        text: >-
          "It's a shop," says Dropit. "We're the spoons."
      - about: [lilac]
        text: >-
          "All that white. One muddy foot and she's no use to anyone."
      - about: [clean hands]
        text: >-
          "I don't steal from him," says Dropit. "I had his glass eyes once, and he couldn't find the door. But I put
          them back."
      - about: [onions]
        text: >-
          "Shuts her eyes when she sings. That's six of the nine spoons."
      - about: [food, kibble]
        text: >-
          "Help yourself off the floor. It isn't shiny."
      - about: [cat]
        text: >-
          "Professional," says Dropit. "Can be bought, but only with meat."
      - about: [cages, other puppies, others]
        text: >-
          "I've tried. They're too high, and where would I put forty?" She looks at her spoons. "It wants hands."
      - about: [notyet, white room, cold hour]
        text:
          - needs: {any: [notyet, surgeon]}
            text: >-
              "Off the actual table," says Dropit. "I don't suppose that I'll top it."
          - text: >-
              "No use at this end; they'll have fetched her. Up, through the hall, and north past the green door. Lift
              her off the table before the cold hour."
      - about: [fly]
        text: >-
          "His old sheep dog. He keeps something of hers in the garden. It's the one thing that I've left alone."

  hush:
    name: Hush
    aka: [hound, beagle, singer]
    text: >-
      A young hound, mostly ears, with a bald ring round his neck. He has worn out three stinging collars. Clean Hands
      is to see him next.
    says:
      - needs: [{any: [hill, bakery, lane]}]
        text: Hush opens his mouth, and for once just lets the air go in.
      - needs: long_shed
        text: >-
          "All these throats," says Hush, "and not a note. Oh, somebody ought to START them."
      - needs: hush
        text: >-
          "I AM WHISPERING," says Hush.
      - needs: hush_cupboard
        text: >-
          "I SHALL WAIT HERE," says Hush, "AND PRACTISE."
      - text: >-
          "IS THAT SOMEBODY?" says the cupboard. "I WAS JUST DOING THE ONE ABOUT THE MOON."
    removes: [pants, harness]
    unsure: >-
      "I DON'T KNOW THAT ONE," says Hush. "HUM A BIT."
    talk: [hush_volume]
    answers:
      - needs: spare
        about: [spare]
        text: >-
          "A PICCOLO," says Hush. "EVERY ORCHESTRA NEEDS ONE."
      - needs: dropit
        about: [dropit]
        text: >-
          "SHE SAYS THAT SHE WOULD PAY TO HEAR ME STOP. MY FIRST OFFER."
      - about: [song, singing, howl, moon]
        text: >-
          "IT'S THE OLD ONE. EVERY MOTHER KNOWS IT." He takes you through it: low, low, up, and hold. "IF ENOUGH OF US
          DID IT AT ONCE, THEY'D HEAR IT IN THE LANE."
        set: knows_song
      - about: [clean hands, vet, doctor]
        text:
          - needs: surgeon
            text: >-
              "HE HAS HAD HIS TURN," says Hush, "AND I STILL HAVE MINE."
          - text: >-
              "I sang at him and he dropped a whole tray," says Hush, quite softly. "That's why I'm next."
      - about: [name]
        text: >-
          "HUSH. THEY SAY IT WHENEVER I SING. I TAKE IT AS A REQUEST."
      - about: [mother]
        text:
          - needs: searching
            text: >-
              "SHE HAS A LOVELY LOW REGISTER," says Hush.
          - text: >-
              "NOT SEEN. BUT ON STILL NIGHTS SOMEBODY USED TO SING BACK, FROM BEYOND THE HOUSE. NORTH, AND A GOOD MANY
              OF THEM."
      - about: [way out]
        text:
          - needs: [{any: [hill, bakery, lane]}]
            text: >-
              "LISTEN," says Hush. "NO ECHO."
          - needs: [{any: [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, stair_foot]}]
            text: >-
              "BUCKET'S FEET ALWAYS COME FROM PAST THE DRIPPING, AND THEN DOWN THIRTEEN STEPS. I USE THEM TO KEEP TIME."
          - text: >-
              "I GO WHERE THE ECHO IS LONGEST," says Hush. "BUT YOU HAVE THE NOSE."
      - about: [himself, cupboard, collars]
        text: >-
          "THEY TRIED COLLARS, BUT I FOUND THAT I COULD HOLD THE NOTE THROUGH THEM. SO THEN IT WAS THE CUPBOARD."
      - about: [come along]
        text:
          - needs: hush
            text: >-
              "TO THE LAST VERSE," says Hush.
          - text: >-
              "A TOUR! I SHOULD LOVE TO. THERE IS ONLY THE MATTER OF THIS DOOR."
      - about: [devils]
        text: >-
          "NO EAR," says Hush. "NONE OF THEM. THE COOK TRIES."
      - about: [this place]
        text: >-
          "THEY MAKE US, AND THEN THEY TAKE OFF WHATEVER STICKS OUT. WITH ME IT IS THE VOICE."
      - about: [bucket]
        text: >-
          "HE PUT ME IN THE CUPBOARD. BUT HE TAPS HIS FOOT."
      - about: [notyet, white room, cold hour]
        text:
          - needs: {any: [notyet, surgeon]}
            text: >-
              "A DEAD ROOM," says Hush. "I SHALL NOT PLAY IT AGAIN."
          - text: >-
              "She is on before me," says Hush, quite softly. "Get me into that room, and I will stop the show."
      - about: [fly]
        text: >-
          "A SHEEP DOG, BEFORE MY TIME. HE STILL WHISTLES HER PART."

  allgone:
    name: Allgone
    aka: [labrador, lab, fat dog, fat puppy, yellow dog, big lad]
    text: >-
      A yellow puppy in the shape of a loaf. He eats whatever Onions brings, so as not to hurt her feelings. What he
      leans on generally gives way, and he will lick anything clean.
    says:
      - needs: [{any: [hill, bakery, lane]}]
        text: >-
          "I've a funny feeling in my middle," says Allgone. "Sort of roomy. Is that hungry? I like it."
      - needs: allgone
        text: >-
          "You go on," puffs Allgone. "I'll be the back of us."
      - text: >-
          "I did go for a walk once," says Allgone. "It was over there."
    removes: [smelly]
    unsure: Allgone thinks for some time. "No," he says. "Is it a thing that you eat?"
    talk: [allgone_word]
    answers:
      - needs: spare
        about: [spare]
        text: >-
          "I keep wanting to give him some of me," says Allgone.
      - about: [onions, cook, woman, feeds]
        text: >-
          "She means it kindly. That's what makes it so hard to stop. If you need to get by, wait for the high part of
          her song."
      - about: [mother, shed, bowls]
        text:
          - needs: searching
            text: >-
              "She asked if I was getting enough fresh air," says Allgone. "Nobody's ever asked me about air."
          - text: >-
              "Thirty bowls go out at the back every morning, to the long shed. Thin stuff. I've often thought that they
              could have mine."
      - about: [name]
        text: >-
          "Allgone. She says it to the bowl, really. But I'm generally there."
      - about: [sausage, food]
        text:
          - needs: [{any: [sausage, guard, not pantry]}]
            text: >-
              "I couldn't," says Allgone. "Well, I could. But that big fellow in the yard gets nothing at all."
          - text: >-
              "Take it, do. There's a big fellow in the yard who gets nothing at all. They think that it keeps him
              keen."
      - about: [himself, fat, legs, walk]
        text: >-
          "I left some, once, and she cried. So I don't leave any. It mounts up."
      - about: [come along]
        text:
          - needs: allgone
            text: >-
              "I'm coming," says Allgone. "Some of me has already arrived."
          - text: >-
              "I'd like that. It's my legs that you'll have to talk round. Have you anything to tell them about
              outside?"
      - about: [way out]
        text:
          - needs: [{any: [hill, bakery, lane]}]
            text: >-
              "Is there more?" says Allgone. "I thought that this was all of it."
          - needs: [{any: [garden, yard, chain_ring, long_shed, muck_heap, orchard, stream, van_port, van, back_gate]}]
            text: >-
              "Follow the bowls. They go to the long shed, and I never heard that they went any further."
          - text: >-
              "The bowls go through the kitchen, past the long table, and then north, through that white room. I
              shouldn't stop there."
      - about: [devils]
        text: >-
          "I only really know Onions. The others come in and say that I'm ruined, and she gives me something to make up
          for it."
      - about: [this place]
        text: >-
          "I'd always thought that it was a larder," says Allgone. "With some other bits on."
      - about: [lilac]
        text: >-
          "She put her ribbon round me, and it didn't meet."
      - needs: pantry
        about: [door, other side]
        text: >-
          "That's Onions, and the gravy. She comes if you sound hungry enough."
      - about: [notyet, white room, cold hour]
        text:
          - needs: {any: [notyet, surgeon]}
            text: >-
              "I didn't like it," says Allgone. "There wasn't a crumb."
          - text: >-
              "Past the long table and then north. No bowls go in there. I've never trusted it."

  darling:
    name: Darling
    aka: [champion, old dog, show dog, pug, pekingese]
    text: >-
      The dog from the wall in the hall, ten winters on. Her face has been bred so flat that each breath is a piece of
      work. She has won everything, and has never been rained on. The devils still do as she tells them.
    says:
      - needs: [{any: [hill, bakery, lane]}]
        text: >-
          "It is very badly kept," says Darling, looking at the world. She breathes. "Leave it just as it is."
      - needs: [{any: [garden, yard, orchard]}]
        text: >-
          "Something is dripping on me," says Darling. She breathes. "Is that it? Is that rain?"
      - needs: darling
        text: >-
          "Slower," says Darling. She breathes. "One does not flee. One leaves."
      - text: >-
          "Another one," says Darling. She breathes. "Stand in the light. No. They will want to change all of that." She
          breathes. "I know Lilac's secret, of course. Nobody asks."
    removes: [harness, collar]
    unsure: >-
      "I have no idea," says Darling. She breathes. "So it cannot be important."
    talk: [darling_asks]
    answers:
      - about: [spare, dropit, hush, allgone, friends]
        text: >-
          "Not one of them would be placed," says Darling. She breathes. "Look how they all breathe."
      - about: [secret, book, ledger, leaves, page, lilac]
        text:
          - needs: page
            text: >-
              "You have it in your mouth," says Darling. She breathes. "Give it to a devil from outside, and do not
              dribble."
          - needs: not parlour
            text: >-
              "Lilac keeps it all in the Leaves, in her den." She breathes. "She is afraid that a devil from outside
              will see one."
          - text: >-
              "A stranger came once, asking questions. Lilac sat on the Leaves until he left." She breathes. "They are
              in the room to the north. Get one to a devil from outside, and see what happens."
      - about: [picture, painting, portrait, flat dog]
        text: >-
          "They held my head up with a wire. All those children downstairs, cut to match." She breathes. "I did not even
          look like that."
      - about: [mother, shed]
        text:
          - needs: searching
            text: >-
              "Nine always had good feet," says Darling. She breathes. "You have them too."
          - text: >-
              "Through the yard. I had four litters there, between prizes. Tell her your name. We remember the names."
      - about: [cushion]
        text:
          - needs: darling
            text: >-
              "I do not miss it," says Darling. She breathes. "My elbows do."
          - text: >-
              "It is very soft. I should not get on it, if I were you."
      - about: [name]
        text: >-
          "Darling. It stands for eleven longer words." She breathes. "None of them was mine either."
      - about: [herself, prizes, cups, breathing, face]
        text: >-
          "I was the best that there has ever been." She breathes. "This is what it is like."
      - about: [come along]
        text:
          - needs: darling
            text: >-
              "I am not coming with you," says Darling. She breathes. "You are attending me."
          - needs: not audience
            text: >-
              "We have not been introduced," says Darling. She breathes. "Manners first."
          - text: >-
              "It has been suggested." She looks over the edge of the cushion. "I should need to be persuaded."
      - about: [way out]
        text:
          - needs: [{any: [hill, bakery, lane]}]
            text: >-
              "One has left," says Darling.
          - needs: [{any: [garden, yard, chain_ring, long_shed, muck_heap, orchard, stream, van_port, van, back_gate]}]
            text: >-
              "Through the shed. After that I was always in a basket." She breathes. "With the lid down."
          - text: >-
              "North, through the white room, to where the boots are." She breathes. "Or the child's window, if one is a
              cat."
      - about: [devils]
        text: >-
          "They want to be told that they have done well," says Darling. She breathes. "Very like us. Stand as I do in
          the picture, and Lilac is helpless."
      - about: [this place]
        text: >-
          "It is a place for making more of me." She breathes. "I do not recommend it."
      - about: [clean hands]
        text: >-
          "He did my nose," says Darling. She breathes. "Twice. He cannot bear a shout."
      - about: [jam]
        text: >-
          "She was left here, like a parcel." She breathes. "Be kind. She can reach things."
      - about: [rain, outside]
        text:
          - needs: [{any: [garden, false_sun, yard, chain_ring, guard]}]
            text: >-
              "It gets in everywhere," says Darling. She breathes. "I should have been told."
          - text: >-
              "I have seen it through glass." She breathes. "It looked common. I have often thought about it."
      - about: [cellar, cages, under the floor, downstairs]
        text:
          - needs: audience
            text: >-
              "I have always heard them," says Darling. She breathes. "One turns over."
          - text: >-
              "If you have something to tell me about that," says Darling, "then stand up and tell me." She breathes.
              "Do not ask it."
      - about: [notyet, white room, cold hour]
        text:
          - needs: {any: [notyet, surgeon]}
            text: >-
              "I have now left that room on my own feet," says Darling. She breathes. "I recommend it."
          - text: >-
              "North of the green door, or round by Lilac's den. He is punctual." She breathes. "Do not stay for my
              sake."

  notyet:
    name: Notyet
    aka: [neighbour, neighbor, puppy next door, next box, next cage, brindled puppy, puppy on the table]
    # She is fetched upstairs as soon as the puppy's back is turned.
    needs: {any: [white_room, not visited rows]}
    text:
      - needs: {any: [crate, rows]}
        text: >-
          The puppy next door. You have heard her breathe all your life, and never seen more than a nose. It is very
          near your peg, and she can be got round.
      - needs: notyet_late
        text: Brindled, under the bandage. She is holding her head very level, as if it might spill.
      - text: >-
          So that is what she looks like. She is brindled, with enormous ears, and expects nothing. She knows all there
          is to know about pegs.
    says:
      - needs: {any: [crate, rows]}
        text: >-
          "Go to sleep," says Notyet. "Whatever it is, it won't work."
      - needs: [{any: [hill, bakery, lane]}]
        text: >-
          "It won't last," says Notyet. Her tail is going like anything.
      - needs: notyet
        text: >-
          "We'll never make it," says Notyet, keeping up.
      - text: >-
          "Don't look at me," says Notyet, without moving her mouth. "Look at him. He can't stand noise, and he's blind
          without those things."
    removes: [collar, muzzle]
    unsure: >-
      "No idea," says Notyet. "Something bad, I expect."
    talk: [through_the_wall, notyet_edge, notyet_asks]
    answers:
      - needs: {any: [crate, rows]}
        about: [come along, her box, lock]
        text: >-
          "Mine's got a lock on, tonight, and they'll be along for me directly. If you must fuss, do it upstairs."
      - needs: {any: [crate, rows]}
        about: [white room, cold hour, clean hands, devils]
        text: >-
          "Up through the house and along to the north, they say. There's a clean one there who puts you right. He
          starts when the night's at its coldest."
      - needs: crate
        about: [way out]
        text: >-
          "Everybody who's had your box has wet the back corner," says Notyet. "I only mention it."
      - about: [name]
        text: >-
          "Notyet. Bucket said it every night, when he got to my box. Tonight he didn't say anything."
      - about: [herself, ears]
        text:
          - needs: notyet_late
            text: >-
              "They were too big," says Notyet. "I used to sleep under one."
          - text: >-
              "They're too big, apparently. I sleep under one."
      - about: [way out]
        text: >-
          "Away from this table," says Notyet. "After that I'm not fussy."
      - about: [devils, clean hands]
        text: >-
          "He said that I was being very good. I've never been so frightened of anything."
      - about: [this place]
        text: >-
          "It's a queue," says Notyet.
      - about: [come along]
        text:
          - needs: notyet
            text: >-
              "I'm only here until it goes wrong," says Notyet.
          - text: >-
              "Deal with him," says Notyet, "and then talk to me about it."
      - about: [mother]
        text: >-
          "You used to call for her in your sleep. I did the answers, sometimes. I hope that you don't mind."
      - needs: spare
        about: [spare]
        text: >-
          "He said hello to me every night for a month. It was exhausting. I'd have missed it."

  getem:
    name: Getem
    aka: [guard dog, mastiff, big dog, yard dog, watchdog]
    text: >-
      The biggest dog you have ever smelled, and he still has his milk teeth. His ears have been cut into points. He has
      been told all his life to get them, and has never found out who they are.
    says:
      - needs: [{any: [hill, bakery, lane]}]
        text: Getem keeps walking to where the chain would end, and stopping, and taking one more step.
      - needs: getem
        text: >-
          "Am I doing it right?" says Getem. "Coming along?"
      - text: >-
          "Are you them?" says Getem. "Please don't be them. I don't know what comes after the barking."
    removes: [harness, muzzle]
    unsure: >-
      "I don't know," says Getem. "Should I? Nobody said."
    talk: [getem_riddle, getem_them]
    answers:
      - needs: not searching
        about: [shed, mothers, board]
        text: >-
          "They sing to me through the wall when it thunders. The one who smells like you does the low part. She's ninth
          along."
        set: [knows_board, knows_nine]
      - needs: darling
        about: [darling]
        text: >-
          "She told me to stand up straight," says Getem. "I hit my head on the rain."
      - about: [way out, escape, exit, ways]
        text:
          - needs: [{any: [hill, bakery, lane]}]
            text: >-
              "Is this after the puddle?" says Getem. "It's big."
          - text: >-
              "Past the shed there's three. West is the water, and that's killed a fox. East is the Swallower. North is
              the gate, where a nice one goes by in the mornings."
      - about: [smoke, driver, van]
        text: >-
          "He's scared of me. I only wanted to smell his leg."
      - about: [chain, stake]
        text:
          - needs: getem
            text: >-
              "My neck keeps floating up," says Getem.
          - text: >-
              "It goes as far as the puddle. I've heard there's more after the puddle."
      - about: [mother, shed]
        text: >-
          "She's the one who does the low part, when it thunders," says Getem. "I didn't like to say."
      - about: [name, who are them, who they are]
        text: >-
          "Getem. They point at the dark and shout it. I've never seen who's there. I hope that they're all right."
      - about: [himself, ears]
        text: >-
          "I was going to be sold, but I kept on growing. So they did my ears, and put me out here."
      - about: [come along]
        text:
          - needs: getem
            text: >-
              "I am, aren't I?" says Getem. "Tell me if I stop."
          - needs: not guard
            text: >-
              "I can't go with you if you're them," says Getem. "Are you?"
          - text: >-
              "I can come as far as the puddle," says Getem. "Then there's the chain."
      - about: [devils]
        text: >-
          "They stand just outside the circle. Smoke throws my dinner, when there is one."
      - about: [this place]
        text: >-
          "I guard it," says Getem. "I've never been in."
      - about: [food, sausage]
        text: >-
          "They say it makes me keen," says Getem. "It mostly makes me think about sausages."
      - needs: not guard
        about: [wants, wish]
        text: >-
          "I'd like somebody to play," says Getem. "Or just to say that they aren't them. Then I wouldn't have to do
          anything."

  mother:
    name: your mother
    aka: [mother, mum, mom, mama, mummy, mommy, nine]
    needs: searching
    text: >-
      She smells of milk and straw. She is much smaller than you remember, and grey under the chin. The devils call her
      Nine.
    says:
      - needs: [{any: [hill, bakery, lane]}]
        text: >-
          "Stand still," says your mother. "You've got some of that place behind your ear."
      - needs: mother
        text: >-
          "Go on, {name}," she says. "I'm just behind. I want to look at you walking."
      - text: >-
          "{name}," she says. "You were the one who slept upside down. Now go, before it's light. There was a hill once,
          if you want to know the way. I'm too old for doors."
    removes: [smelly, pants, muzzle]
    unsure: >-
      "I don't know, love," says your mother. "I've been in one pen for six winters."
    talk: [mother_asks]
    answers:
      - about: [name, names]
        text: >-
          "I gave one to every one of you. Forty-four. I say them over at night, so that they stay in use."
      - about: [hill, way out, advice, grass, outside, farm, home]
        text:
          - needs: [{any: [hill, bakery, lane]}]
            text: >-
              "We're out, {name}," she says. "This is what it smells like. You can stop looking for it."
          - text: >-
              "I was born over the water, west of here, on a hill. There are stones to cross by, just under the surface,
              where the alder leans."
        set: knows_stones
      - about: [song, howl, singing]
        text: >-
          She hums it against your neck: low, low, up, and hold. "We all know it. We've just stopped."
        set: knows_song
      - about: [brothers, sisters, litter, puppies]
        text: >-
          "The Swallower had them. Some will have gone to kind places. I've decided that."
      - about: [come along, pen, twine]
        text:
          - needs: mother
            text: >-
              "I'm coming. I said that I was. Mind where you put your feet."
          - text: >-
              "I'd slow you down, and then they'd have us both." She does not look at you while she says it. She never
              could, when you looked at her.
      - about: [herself, nine]
        text: >-
          "I followed a sandwich into a van, when I was not much older than you. They call me by my pen."
      - about: [love, missed you]
        text: >-
          "I know," she says, and does your other ear. "I did it first."
      - about: [feelings]
        text: >-
          "I am now," says your mother. "You're thin."
      - about: [father]
        text: >-
          "He came for an afternoon. He had a great many ribbons, and he was sorry about all of it."
      - about: [devils]
        text: >-
          "There are other kinds. I had one on the hill who took thorns out. Smell the hands before you decide."
      - about: [this place, other mothers, others]
        text: >-
          "There are thirty of us, and we've each had more than we could keep. They'd speak up if they thought that
          anyone would hear."
      - about: [rag, blanket]
        text: >-
          "I held on when they lifted you, and so did you. That's how it tore."
      - about: [spare, friends]
        text: >-
          "You went out for one mother, and look what you've picked up." She has already started washing the nearest.
      - about: [remember, forget, know me]
        text: >-
          "Upside down, with one foot in your sister's ear," she says. "As if I could."

  basket_puppy:
    name: the puppy in the basket
    aka: [basket puppy, clean puppy, lovely]
    needs: not spoiled_sale
    text: >-
      You know him. He was three boxes along. He has been washed, and given something to hold his cough down until
      morning.
    says: >-
      "Don't," he whispers, smiling at the strangers. "I'm being lovely."
    unsure: >-
      "Not now," he whispers. "She's doing my ears."
    talk: [basket_plea]
    answers:
      - about: [cough, medicine]
        text: >-
          "Since the cold week. They've got a devil of their own for coughs, these two. I heard them say. Downstairs
          there isn't one."
      - about: [name]
        text: >-
          "Lovely, tonight. It was Thatone."
      - about: [come along]
        text: >-
          "In the rain? With this chest? I've got a basket."
      - about: [way out]
        text: >-
          "Mine's the front door. Yours is east, and I should keep low."
      - about: [devils, strangers]
        text: >-
          "These are all right. They think that I come from a meadow."
      - about: [himself, buy, sale, happen]
        text: >-
          "I've been shown three times. If I go back again, I don't think that I get another."
      - about: [this place, others]
        text: >-
          "I know," he whispers. "I know that there's forty. But I'm the one that I am."
