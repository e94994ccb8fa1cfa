# Each friend wants one thing. A conversation's `needs` close it once it has been had, and the flag that it leaves is
# read later, by an approach, a remark or a farewell.

events:
  the_offer:
    when: turn
    in: dining_room
    once: true
    needs: [spare, legs, not spoiled_sale]
    do:
      talk: kind_stranger

  the_cold:
    when: enter
    in: [yard, garden]
    once: true
    needs: [spare, not spare_wrapped, not spare_fed]
    do:
      text: >-
        The rain goes straight through Spare, there being so little in the way. "I'm f-fine," he says. He has begun to
        fall behind.
      set: spare_cold

conversations:
  through_the_wall:
    needs: {any: [crate, rows]}
    text:
      first: >-
        "You're going, then," says Notyet, through the wall. "I can hear you thinking it."
      later: >-
        "Still here?" says Notyet.
    choices:
      scared:
        say: [say that you are frightened, I am scared]
        success: >-
          "Good," she says. "Keep that. If you hear boots, get under something and let them go by."
      bye:
        say: [thank her for the company, say goodbye, thank you]
        success: >-
          "I was only breathing," she says. After a while she adds, "So were you. It helped."

  basket_plea:
    needs: not legs
    text: >-
      "Well?" he whispers. "Are you going to let them see you?"
    choices:
      sorry:
        say: [ask whether he would forgive you, would you forgive me]
        success: >-
          "No," he whispers. "But I'd know why."
      others:
        say: [ask him to tell them about the others, will you tell them]
        success: >-
          "I haven't any Devil. I'll look at the door a lot. It's all that I can do."

  # Spare wants to have been chosen.
  spare_asks:
    needs: [spare, not spare_picked, not spare_useful]
    text:
      first: >-
        "Can I ask something?" says Spare. "When you got me out. Did you mean to get me, or was it just that I was on
        the bottom row?"
      later: Spare is still wondering whether you meant to get him. He is trying not to look as if it mattered.
    choices:
      picked:
        say: [say that you picked him, I meant to get you, I chose you, I wanted you]
        success:
          text: He walks into the wall. "Out of forty," he says, some time later, to himself.
          set: spare_picked
      useful:
        say: [say that you needed somebody small, you are useful, I needed your help]
        success:
          text: >-
            "Oh, good," says Spare. "I can keep that up. I'm not going to get any bigger." He looks round for something
            to be useful at.
          set: spare_useful
      hello:
        say: [say that he was the one who said hello, you said hello, you were on the bottom row]
        success:
          text: >-
            "I say it to everybody," says Spare. "Every night. You're the first that it's worked on."
          talk: spare_asks

  kind_stranger:
    text: >-
      One stranger's bag stands open on the floor, with a scarf in it. Her hand has come down, and found Spare, and gone
      quite still. It is a good hand. You can both smell that.


      "It's warm in there," Spare whispers. "But it's raining where you're going, and you might need somebody small. You
      say."
    choices:
      go:
        say: [tell Spare to get in the bag, let him go with her, go with her Spare, send him home with the stranger]
        hint: He will be safe tonight. You will not have him with you again.
        success:
          text:
            - needs: spare_wrapped
              text: >-
                He tries to give you back the rag, and you will not have it. The hand tucks the scarf over them both.
                Overhead, a voice that has been agreeing all evening says, "And where exactly do you keep the others?"
            - needs: spare_picked
              text: >-
                "That's twice I've been picked," he says. "But you were first." The hand tucks the scarf over him.
                Overhead, a voice that has been agreeing all evening says, "And where exactly do you keep the others?"
            - text: >-
                He looks back once from the top of the bag. "I kept up," he says. The hand tucks the scarf over him.
                Overhead, a voice that has been agreeing all evening says, "And where exactly do you keep the others?"
          lose: spare
          set: spare_homed
      stay:
        say: [ask Spare to stay with you, keep him with you, stay with me, I need you]
        hint: It is a cold night for a runt, and nobody may ever offer again.
        success:
          text: >-
            He backs out from under the hand. It goes on feeling for him for quite a long time. "I didn't like the scarf
            much," says Spare, who did.
          set: spare_kept

  # Dropit wants a tenth spoon. On credit she comes along, but opens nothing until she is paid.
  dropit_terms:
    needs: [not dropit_deal, not dropit_hired]
    text:
      first: >-
        "Doors, catches and lights," says Dropit. "Any lock in the house. My fee is one spoon."
      later: >-
        "One spoon," says Dropit. "Are we doing business?"
    choices:
      pay:
        needs: spoon
        say: [pay her the spoon, here is a spoon, give her the spoon]
        success:
          text: She bites it, to see if it is real. "Ten," she says. "Where are we going?"
          lose: spoon
          give: dropit
          set: [dropit_hired, dropit_paid]
      credit:
        say: [promise her a spoon later, I will pay you later, I will owe you one, offer to pay on credit]
        success:
          text: >-
            "Then I'll come along to keep an eye on the debt," says Dropit. "But I don't lift a paw until I see it."
          give: dropit
          set: [dropit_hired, dropit_owed]
      where:
        say: [ask where you would get a spoon, where is there a spoon]
        success:
          text: >-
            "Bucket leaves his on the steps when he goes on his round. Wet floor, quiet place, hot corner, rows, and
            back. Never this side, because of the rats. That was free, and I feel ill."
          talk: dropit_terms
      leave:
        say: [say that you will think about it, no deal, not now]
        success: >-
          "It'll be two tomorrow," says Dropit.

  dropit_why:
    needs: [dropit, not dropit_told]
    text:
      first: >-
        "What?" says Dropit. "I'm not thinking about anything. I'm counting."
      later: Dropit has gone back to counting spoons that are not there.
    choices:
      why:
        say: [ask what the spoons are for, why spoons, why do you collect spoons]
        success:
          talk: dropit_truth
      tip:
        say: [ask for a professional tip, any advice, teach me something]
        success:
          text: >-
            "Never run from a devil. Get under something and let it go by; you learn a lot from underneath. And if it's
            coming for you, make a noise where you aren't."
          talk: dropit_why
      leave:
        say: [leave her to count, never mind]

  dropit_truth:
    text: >-
      "They took my mother's puppies, so I take their spoons. When I've got enough I'm going to carry them out to her,
      and we'll be square." She looks at you sideways. "How many do you think is enough?"
    choices:
      ten:
        say: [say that ten should do it, ten, one more]
        success:
          text: >-
            "That's what I thought," says Dropit. "Mind you, I thought it about nine."
          set: dropit_told
      none:
        say: [say that her mother would rather have her, she does not want spoons, she just wants you, none]
        success:
          text: >-
            "That's a stupid thing to say," says Dropit. She walks very close to you for the next few rooms.
          set: [dropit_told, dropit_enough]

  # Hush wants to be heard out, once. Until he learns about rests he makes sleight harder.
  hush_volume:
    needs: [hush, not hush_rests]
    text:
      first: >-
        "YOU LOOK AS IF YOU HAD A NOTE FOR ME," says Hush. "GO ON. I CAN TAKE CRITICISM."
      later: >-
        "ANY OTHER NOTES?" says Hush. A little plaster comes down.
    choices:
      quiet:
        say: [tell him to be quiet, shut up, hush, keep your voice down]
        success:
          text: >-
            "YES, THAT'S MY NAME," says Hush. His ears have gone down a little. It has been tried, by experts.
          talk: hush_volume
      why:
        say: [ask why he never stops, why are you so loud, why do you sing]
        success:
          talk: hush_reason
      leave:
        say: [say that it can wait, never mind]

  hush_reason:
    text: >-
      "BECAUSE EVERY TIME MIGHT BE THE LAST," says Hush. "I'M DOWN FOR THURSDAY." He swallows. "If I stop, how will I
      know that it's still there?"
    choices:
      rest:
        say:
          [tell him that a silence is part of the song, call it a rest, save it for the big finish,
           think of it as a pause]
        success:
          text: >-
            His eyes go wide. "A rest," he breathes. "A very long one. And then I come IN." He begins counting bars,
            without a sound, and has never looked so loud.
          set: hush_rests
      swear:
        say: [promise that nobody will take his voice, I will not let them, you will keep your voice]
        success:
          text: >-
            He looks at you for some time. "Then it can wait," he says, in a small plain voice that you have not heard
            before. "You'll tell me when."
          set: [hush_rests, hush_sworn]

  # Allgone wants to be able to say no. Once he has practised, he can get everyone past Onions.
  allgone_word:
    needs: [allgone, not allgone_ready]
    text: >-
      "There's a thing that I've seen other dogs do," says Allgone. "When the spoon comes. They sort of don't. How is
      that done?"
    choices:
      practise:
        say: [offer him a pretend spoonful to practise on, teach him to say no, just say no, practise with him]
        success:
          text: >-
            You hold out nothing. He eats it. You hold out some more, and he trembles all over, and turns his head an
            inch. "But she'll think that I don't love her," he says.
          talk: allgone_worry
      leave:
        say: [say that he is fine as he is, never mind]
        success: >-
          "That's kind," says Allgone. "That's what she says."

  allgone_worry:
    text: He waits. It is the only thing that he has ever been afraid of.
    choices:
      lick:
        say: [tell him to say no to the spoon and yes to her, lick her instead, you can love her without eating]
        success:
          text: >-
            "They come apart?" says Allgone. "The spoon and her?" He goes over it several times. "I'd like to try that.
            On her, if we're passing."
          set: allgone_ready
      cruel:
        say: [tell him that she is only a devil, she does not love you, who cares what she thinks]
        success: >-
          "No," says Allgone, and then, "Oh, was that it? It came out by itself. But no. She's not only." He is quiet
          for a bit.

  # Darling wants rain, and the truth.
  darling_asks:
    needs: [darling, not darling_flattered, not darling_told]
    text: >-
      "You have seen the picture," says Darling. She breathes. "And you have seen me. I should like an opinion from
      somebody with nothing to gain."
    choices:
      flatter:
        say: [say that she is more beautiful than the picture, you are beautiful, compliment her]
        success:
          text: >-
            "Yes," says Darling. She breathes. "That is what they all say." But she walks a little higher, and mentions
            that your mother is in the ninth pen.
          set: [darling_flattered, knows_nine]
      truth:
        say: [say that it should not have been done to her, it looks like it hurts, they hurt you, I am sorry]
        success:
          text: >-
            She breathes. She breathes again. "It does," she says. "All the time. Thank you." And then: "Yours is in the
            ninth pen. She bit a judge once. I have always wished that I had."
          set: [darling_told, knows_nine]

  # Notyet wants not to be disappointed.
  notyet_edge:
    needs: [surgeon, not notyet]
    text:
      - needs: notyet_late
        text: >-
          Notyet looks down over the edge of the table. "You've missed it," she says. "He's done. There's nothing left
          to rescue, so you may as well go on."
      - text: >-
          Notyet looks down over the edge of the table, with both ears hanging. "If I jump, I'll start hoping," she
          says. "And then where will I be?"
    choices:
      catch:
        say: [stand underneath and tell her to jump, jump, I will catch you, come with me]
        success:
          text: >-
            She lands on you. It is the first time that you have touched, and she is exactly as warm as the wall between
            you always was.
          give: notyet
      need:
        say: [say that you cannot sleep without her breathing, I need you, I came for you]
        success:
          text: >-
            "That's a stupid reason," says Notyet, from the floor. She does not seem to know how she got there.
          give: notyet
      leave:
        say: [leave her where she is, say goodbye]
        success: >-
          "Quite right," says Notyet. She goes on looking at the floor.

  notyet_asks:
    needs: [notyet, not notyet_hopes]
    text:
      first: >-
        "Go on, then," says Notyet. "What's it going to be like? And don't make it nice."
      later: >-
        "I'm still not hoping," says Notyet. "In case you were wondering."
    choices:
      warm:
        say: [say that there will be a corner that is warm already, it will be warm, it will be wonderful]
        success:
          text: >-
            "Already," says Notyet. "By itself." She is quiet for a while. "Now look what you've done."
          set: notyet_hopes
      grim:
        say: [say that it will be cold and wet and you may be caught, it will be awful, I do not know]
        success: >-
          "Thank you," says Notyet, much cheered. "That's all I wanted."

  # Getem wants to know who they are.
  getem_riddle:
    needs: not guard
    text:
      first: >-
        "I've got to get them," says Getem. "That's all I know. They come at night, and they're up to no good, and they
        want to get in the shed." He looks at you unhappily. "It does sound like you."
      later: >-
        "So are you them?" says Getem. "Only I'll have to bark soon."
    choices:
      what:
        say: [ask what they would never do, how would you know them, what are they like]
        success:
          text: >-
            He thinks. "They'd never bring me anything to eat," he says. "And they wouldn't want to play. And they
            wouldn't be really, really small."
          set: knows_them
          talk: getem_riddle
      yes_them:
        say: [say that you are them, yes we are them, admit it]
        success: >-
          "Oh," says Getem. "Oh, no." He shuts his eyes and opens his mouth, and stays like that. "Could you say that
          you're not?" he says. "I don't think I can do it."
      leave:
        say: [step back, never mind]

  getem_them:
    needs: [getem, not getem_gentle, not getem_keen]
    text: >-
      "If it isn't you," says Getem, "then who is it? I'd like to know. I've been ready for such a long time."
    choices:
      smoke:
        say: [tell him that it is the devils, Smoke is them, the devils are them]
        hint: He will go for anyone you point him at. He will be a guard dog for good.
        success:
          text: >-
            "The ones who point?" says Getem. "All along?" Something settles in his shoulders. He looks older, and very
            useful.
          set: getem_keen
      nobody:
        say: [tell him that there is no them, nobody, there is nobody to get, you do not have to get anyone]
        hint: He will never chase anyone for you again.
        success:
          text: >-
            "Nobody?" says Getem. "Then I've finished?" He sits down. He looks at a moth. It is the first thing that he
            has ever looked at without wondering whether it was them.
          set: getem_gentle

  mother_asks:
    needs: [not told_mother_all, not told_mother_little]
    text:
      - needs: [{any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          She has found the place, and has stopped with her nose against it. "Tell me," she says. "Or don't. Whichever
          is lighter."
      - text: >-
          "Now," she says. "Tell me what it's like, where they put you. I've only ever had the sound of the door."
    choices:
      all:
        say: [tell her all of it, tell her the truth, tell her about the boxes]
        success:
          text:
            - needs: promised
              text: >-
                You tell her the wire and the bleach, and the forty, and what you said to them. She does not look away
                once. "Then somebody had better come," she says. "There's one with wheels who passes the north gate.
                She'd hear us, if we all sang."
            - text: >-
                You tell her the wire and the bleach, and the forty. She does not look away once. "Thank you," she says.
                "It's better than what I'd made up. There's one with wheels who passes the north gate. She'd hear us, if
                we all sang."
          set: [told_mother_all, knows_song]
      little:
        say: [say that it was not so bad, it was fine, spare her, lie to her]
        success:
          text: >-
            "That's good," she says. She can smell every inch of it on you. "That's a good, kind dog. Now listen: west
            over the water there's a hill, and stones to cross by, under the alder."
          set: [told_mother_little, knows_stones]
