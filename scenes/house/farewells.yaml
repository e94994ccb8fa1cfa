# An ending tells one text, so it can remember only a thing or two. These events remember the rest: each tells one
# paragraph as the puppy gets clear, whichever way that is.

events:
  farewell_spare:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, {any: [spare, spare_homed]}]
    do:
      text:
        - needs: spare_homed
          text: >-
            Somewhere a very small dog is waking up in a scarf. He will tell the story all his life, and in it you are
            about the size of a horse.
        - needs: spare_cold
          text: >-
            Spare gets there last, blue at the edges, and falls over in the first patch of sun. He will always have a
            cough. He will always say that it was worth it.
        - needs: spare_kept
          text: >-
            "I could have been in a bag," says Spare, looking at all of it. "I'd have missed this. I'd have had a scarf
            over it."
        - needs: spare_picked
          text: >-
            "Out of forty," says Spare, to the sun, in case it had not heard.
        - needs: spare_useful
          text: >-
            Spare looks round for something to be useful at. There is nothing. He finds, to his surprise, that he is
            still allowed to be here.
        - text: >-
            "I kept up," says Spare, and goes to sleep standing.

  farewell_dropit:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, dropit]
    do:
      text:
        - needs: [dropit_home, dropit_enough]
          text: >-
            "You were right," says Dropit. "About the spoons. Tell anyone and I'll have your bowl."
        - needs: dropit_home
          text: Dropit's mouth is empty, and she has not noticed.
        - needs: dropit_owed
          text: >-
            "You still owe me a spoon," says Dropit. "So I'll have to stay where I can see you. It could be years."
        - needs: dropit_paid
          text: >-
            Dropit still has the tenth spoon. She keeps looking back toward the long shed, and you wish that you had
            asked who it was for.
        - text: Dropit looks at the whole morning, lying about with nobody guarding it.

  farewell_hush:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, hush]
    do:
      text:
        - needs: [hush_sworn, not hush_sang]
          text: >-
            "You said that I'd keep it," says Hush, "and here it is. Is it when?" You tell him that it is when.
        - needs: hush_sang
          text: >-
            "I HAVE PLAYED THE WHITE ROOM," Hush tells a blackbird, "AND I DO NOT EXPECT TO BE ASKED BACK."
        - text: Hush sings the one about the moon, right through to the end, and nobody says his name.

  farewell_allgone:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, allgone]
    do:
      text:
        - needs: allgone_used
          text: >-
            "I didn't want that stew," says Allgone suddenly. "I'm just saying. For next time." It is the first thing
            that he has ever complained of, and you are sorry, and proud.
        - needs: mothers_fed
          text: >-
            "They ate it all," Allgone keeps saying. "Every bit, and I didn't have any." He has never felt so full.
        - needs: allgone_refused
          text: >-
            "I said no," says Allgone, "and she still liked me." There is a noise from his middle. He listens to it with
            wonder.
        - text: Allgone arrives, in instalments. It is the furthest that he has ever been from a bowl.

  farewell_darling:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, darling]
    do:
      text:
        - needs: darling_told
          text: >-
            Darling is brown. Nobody knew. "If I should meet a judge," she says, and breathes, "hold my collar, and then
            let go of it."
        - text: Darling has mud to the eyebrows. "How do I look?" she says, and for once does not wait to be told.

  farewell_getem:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, {any: [getem, getem_fed]}]
    do:
      text:
        - needs: not getem
          text: >-
            Behind you a big voice is telling the devils that nobody came by, nobody at all, and that it was delicious.
        - needs: getem_gentle
          text: A butterfly has landed on Getem. He is keeping perfectly still, so as not to get it.
        - needs: getem_keen
          text: >-
            Getem sits down facing the way that you came. Nothing will ever get to you from that side, and he will never
            quite go to sleep.
        - text: Getem walks in a straight line, on and on, just to see it not curve.

  farewell_chain:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, guard, not getem, not getem_fed]
    do:
      text:
        - needs: open_doors
          text: >-
            Bucket goes back for one more. There is a click, and then something very large asks whether it is allowed.
        - text: >-
            Getem is still on his chain, looking at the place after the puddle. He did not bark. It is all that he had
            to give you.

  farewell_leaf:
    when: turn
    once: true
    needs: [{any: [hill, bakery, open_doors]}, page]
    do:
      text:
        - needs: open_doors
          text: >-
            Bucket takes the torn leaf from you, and reads it, and puts it in the pocket over his heart. He will want it
            later.
        - needs: bakery
          text: The floury one has found the torn leaf. He is reading it a second time, and he has stopped smiling.
        - text: >-
            You let go of the torn leaf at last. The wind takes it down toward the village, where somebody is sure to
            pick it up.

  farewell_jam:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, jam_friend]
    do:
      text:
        - needs: jam_has_rag
          text: >-
            Behind you a child has gone back to bed, and to sleep, with her nose in a grey rag. Today she is going to
            find the slab that calls mothers, and use it.
        - text: Behind you a child is asked which way you went. She points, firmly, the other way.

  farewell_basket:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, legs]
    do:
      text:
        - needs: [spoiled_sale, open_doors]
          text: >-
            The puppy with the cough comes up the steps with the rest. "I had a basket," he tells you. Then he sees the
            size of the sky, and lets the matter drop.
        - needs: strangers_know
          text: >-
            Two strangers have been up all night, telling other devils what they saw by candlelight. The puppy with the
            cough has been up all night too, in his old box. Both of those were you.
        - needs: spoiled_sale
          text: >-
            You think of the puppy with the cough, who was one pudding away from the front door. It was a very good
            crash. You wish that you could stop hearing the end of it.
        - text: >-
            Somewhere the puppy with the cough is asleep on a lap, because you kept your head down. The lap is going to
            recommend the place to its friends.

  farewell_rows:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, rows_fed]
    do: In the rows they are already telling the little ones about the night that it rained stew.

  farewell_notyet:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, {any: [notyet, knows_notyet]}]
    do:
      text:
        - needs: [not notyet, open_doors]
          text: >-
            A brindled puppy with her head in a bandage stops beside you. You know her by her breathing. "You took your
            time," says Notyet.
        - needs: not notyet
          text: >-
            You catch yourself listening for the breathing in the next box. You never did find out what Notyet looked
            like.
        - needs: notyet_late
          text: >-
            Notyet has scratched her bandage off. The wind goes straight in. "You were late," she says, and leans on
            you. "Nobody else was even that."
        - needs: notyet_hopes
          text: >-
            Notyet finds a patch of sun and lies down in it, with both ears. "I didn't have to warm it myself," she
            says. "You might have told me." You did.
        - text: >-
            The wind turns one of Notyet's ears inside out. She leaves it like that, because she can. "It'll probably
            rain," she says happily.

  farewell_mother:
    when: turn
    once: true
    needs: [{any: [hill, bakery, passing, open_doors]}, mother, {any: [told_mother_all, told_mother_little]}]
    do:
      text:
        - needs: told_mother_little
          text: >-
            "It was bad, wasn't it?" says your mother, not looking at you. You say that it was. "There," she says. "Now
            it's outside too."
        - text: >-
            Your mother has been carrying what you told her all this way. She shakes herself, from the nose back, and
            you see it go.
