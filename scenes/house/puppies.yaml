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
    answers:
      - about: [name, himself]
        text: >-
          "They counted us, and Bucket pointed at me and said it. I think it means that you keep it somewhere safe."
      - about: [mother, smell, rag, blanket]
        text: >-
          He sniffs you with great respect. "Milk and straw. There's no straw in the house. She must be out the other
          side."
      - about: [bucket, man, devils]
        text: >-
          "He picked me up once and forgot to put me down. Then he saw me looking, and he went all stiff."
      - about: [way out, escape, exit, stairs]
        text: >-
          "There's the steps, north and north again. And Dropit knows another way, but she bites. She's west, with the
          food."
  dropit:
    name: Dropit
    aka: [terrier, thief]
    text: >-
      A terrier the colour of a doormat, loose in the house since spring. She has never once done what her name says. No
      buckle or catch has held out against her.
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
    answers:
      - about: [way out, escape, exit, lift, dumbwaiter, box]
        set: knows_weight
        text: >-
          "North of the sacks there's a box that climbs the wall. Don't haul on it like a fool. There's an iron lump on
          the other end of the rope. Knock that off its shelf."
      - about: [hoard, treasure, things, spoons]
        text: >-
          "Nine spoons, a glove and a tooth. They took six puppies off my mother. I'm getting it back in spoons."
      - about: [bucket, man, rat, rats]
        text: >-
          "Squeak at Bucket. Go on, like a rat. It's the only time that you'll see him dance."
      - about: [name, herself]
        text: >-
          "It's more of a suggestion."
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
    answers:
      - about: [song, singing, howl, moon]
        set: knows_song
        text: >-
          "IT'S THE OLD ONE. EVERY MOTHER KNOWS IT." He takes you through it: low, low, up, and hold. "IF ENOUGH OF US
          DID IT AT ONCE, THEY'D HEAR IT IN THE LANE."
      - about: [clean hands, vet, doctor]
        text: >-
          "I sang at him and he dropped a whole tray," says Hush, quite softly. "That's why I'm next."
      - about: [name, himself]
        text: >-
          "THEY SAY IT WHENEVER I SING. I TAKE IT AS A REQUEST."
  allgone:
    name: Allgone
    aka: [labrador, lab, fat dog, fat puppy, yellow dog]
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
    answers:
      - about: [onions, cook, woman]
        text: >-
          "She means it kindly. That's what makes it so hard to stop. If you need to get by, wait for the high part of
          her song."
      - about: [mother, shed, smell, bowls]
        text: >-
          "Thirty bowls go out at the back every morning, to the long shed. Thin stuff. I've often thought that they
          could have mine."
      - about: [name, himself]
        text: >-
          "She says it to the bowl, really. But I'm generally there."
      - about: [sausage, food]
        text: >-
          "Take it, do. There's a big fellow in the yard who gets nothing at all. They think that it keeps him keen."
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
    answers:
      - about: [secret, book, ledger, leaves, page, lilac]
        text: >-
          "A stranger came once, asking questions. Lilac sat on the Leaves until he left." She breathes. "They are in
          the room to the north. Get one to a devil from outside, and see what happens."
      - about: [picture, painting, portrait, flat dog]
        text: >-
          "They held my head up with a wire. All those children downstairs, cut to match." She breathes. "I did not even
          look like that."
      - about: [mother, shed]
        text: >-
          "Through the yard. I had four litters there, between prizes. Tell her your name. We remember the names."
      - about: [cushion, prizes, name]
        text: >-
          "It is very soft. I should not get on it, if I were you."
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
    answers:
      - about: [way out, escape, exit, ways]
        text: >-
          "Past the shed there's three. West is the water, and that's killed a fox. East is the Swallower. North is the
          gate, where a nice one goes by in the mornings."
      - about: [smoke, driver, van]
        text: >-
          "He's scared of me. I only wanted to smell his leg."
      - about: [shed, mother, mothers, board]
        set: knows_board
        text: >-
          "They sing to me through the wall when it thunders. There's a soft board, low down, behind the nettles. I put
          my nose there."
      - about: [chain, name, himself]
        text: >-
          "It goes as far as the puddle. I've heard there's more after the puddle."
  mother:
    name: your mother
    aka: [mother, mum, mom, mama, mummy, mommy, nine]
    needs: searching
    text: Milk and straw. She is much smaller than you remember, and grey under the chin. The devils call her Nine.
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
    answers:
      - about: [name, names]
        text: >-
          "I gave one to every one of you. Forty-four. I say them over at night, so that they stay in use."
      - about: [hill, grass, way, outside, farm, home]
        set: knows_stones
        text: >-
          "I was born over the water, west of here, on a hill. There are stones to cross by, just under the surface,
          where the alder leans."
      - about: [song, howl, singing]
        set: knows_song
        text: >-
          She hums it against your neck: low, low, up, and hold. "We all know it. We've just stopped."
      - about: [brothers, sisters, litter, puppies]
        text: >-
          "The Swallower had them. Some will have gone to kind places. I've decided that."
