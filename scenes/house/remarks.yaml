# What friends say unasked. These events change nothing but prose, so they cost `check` and `playtest` nothing.

events:
  on_docking:
    when: condition
    once: true
    needs: [docking, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: mother
          text: >-
            Your mother looks at the place for a long time. "I can still see it going," she says. "It starts at the
            shoulders. It always did."
        - needs: spare
          text: >-
            Spare has waited the whole time. He goes round behind you, and comes back. "You can use mine," he says.
            "Just tell me when you're pleased, and I'll do it."
        - needs: darling
          text: >-
            "One goes on feeling it," says Darling. She breathes. "Mine is wagging now. At you."
        - needs: dropit
          text: >-
            "Where did they put it?" says Dropit, very quietly. "I'll get it back." It is the only time that you have
            known her want something that does not shine.
        - needs: hush
          text: >-
            "I SHALL ANNOUNCE IT," says Hush, "WHENEVER YOU ARE GLAD."
        - text: Nobody says anything. Somebody large comes and stands where the draught was getting at it.

  on_cropping:
    when: condition
    once: true
    needs: [cropping, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: mother
          text: Your mother washes what is there, and then, out of habit, the air where the rest was.
        - needs: [notyet, not notyet_late]
          text: >-
            "Those were meant to be mine," says Notyet. That night, and every night, she lends you one to sleep under.
        - needs: getem
          text: >-
            "They did you like me," says Getem. "People will think that you're cross. I'll know that you aren't."
        - needs: spare
          text: >-
            "You look ever so fierce," says Spare. He comes up close and checks. "It's all right. It's only on the
            outside."
        - needs: darling
          text: >-
            "Very correct," says Darling. She breathes. "I am so sorry."
        - needs: dropit
          text: Dropit looks, and looks away. "That's going on the bill," she says.
        - text: Your friend has waited all that time, and is careful to look at you just as before.

  on_debarking:
    when: condition
    once: true
    needs: [debarking, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: hush
          text: >-
            Hush listens to you try. "That was my Thursday," he says, hardly aloud. "You had my Thursday." Then: "TELL
            ME WHAT YOU WANT SAID. I HAVE ENOUGH FOR TWO."
        - needs: mother
          text: >-
            "I heard," says your mother. "I knew what you meant before you had a voice, and I know now."
        - needs: spare
          text: >-
            "I can hear you," says Spare. "It's about how loud I am. We'll just stand closer."
        - needs: dropit
          text: >-
            "Best burglars never say a word," says Dropit. Her own voice is not quite steady.
        - text: Your friend leans down until an ear is against your mouth, and keeps it there.

  on_teeth:
    when: condition
    once: true
    needs: [teeth_and_nails, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: mother
          text: >-
            "You hadn't any when I met you," says your mother, "and I liked you then."
        - needs: dropit
          text: Dropit thinks of the tooth in her hoard, and is sick behind something. "I'll do the carrying," she says.
        - needs: allgone
          text: >-
            "I know all the soft things," says Allgone. "I'll show you. There's a lot to be said for custard."
        - needs: spare
          text: >-
            "I'll chew things first for you," says Spare. "It may take a while."
        - text: Your friend hears your nails on the floor, and starts walking more loudly, to match.

  on_obesity:
    when: condition
    once: true
    needs: [obesity, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: allgone
          text: >-
            "It isn't you," says Allgone. "It's just something that you're in. Walk with me. I know where all the rests
            are."
        - needs: darling
          text: >-
            "Breathe on the second step," says Darling. She breathes. "I shall count for us both."
        - needs: spare
          text: >-
            "There's more of you to be next to," says Spare, and is next to it.
        - needs: dropit
          text: >-
            "We'll take the wide doors," says Dropit. "I was bored with gaps."
        - text: Nobody mentions it. Everybody turns out to want to go more slowly.

  on_muscle_loss:
    when: condition
    once: true
    needs: [muscle_loss, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: [{any: [getem, allgone]}]
          text: Something big and warm comes up alongside. "Lean," it says. "I'm not using this side."
        - needs: spare
          text: >-
            "That's how mine go," says Spare. "The trick is to fall forwards, and keep on doing it."
        - needs: hush
          text: >-
            "A SLOW MOVEMENT," says Hush, and shortens his step.
        - needs: dropit
          text: >-
            "It's all in the wrist anyway," says Dropit, and gets her shoulder under yours.
        - text: You are waited for, at every step, without a word.

  on_collar:
    when: condition
    once: true
    needs: [collar, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: hush
          text: >-
            "THE TRICK," says Hush, "IS TO THINK OF IT AS A DUET." He shows you the bald ring on his own neck.
        - needs: dropit
          text: Dropit walks once round the buckle. "Amateur work," she says. "Say the word. No, don't."
        - needs: spare
          text: >-
            "I'll do the talking," says Spare, and cannot think of anything.
        - text: Your friend starts to ask whether it hurts, and then thinks of how you would have to answer.

  on_muzzle:
    when: condition
    once: true
    needs: [muzzle, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: dropit
          text: >-
            "They've locked your face," says Dropit. "I do locks."
        - needs: spare
          text: >-
            "You're back in a box," says Spare. "But only the front."
        - needs: allgone
          text: >-
            "How will you eat?" says Allgone, and then, wistfully, "Do they come in my size?"
        - text: Your friend licks the end of your nose, through the bars.

  on_harness:
    when: condition
    once: true
    needs: [harness, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: darling
          text: >-
            "That is a size too small," says Darling. She breathes. "They always are."
        - needs: spare
          text: >-
            "Now we take the same size of step," says Spare, and tries not to be glad.
        - needs: hush
          text: >-
            "YOU CREAK IN B FLAT," says Hush. "HOLD STILL AND I WILL HAVE A CHEW AT IT."
        - text: Your friend has a look at the straps, and says a word that was learned from Smoke.

  on_pants:
    when: condition
    once: true
    needs: [pants, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: notyet
          text: >-
            "I knew that it would be something like this," says Notyet. "I hadn't thought of the frills."
        - needs: dropit
          text: Dropit has to go and look at a wall for a moment. Her shoulders are going.
        - needs: spare
          text: >-
            "Are they warm?" says Spare. "Sorry. They're horrible. Are they, though?"
        - text: Your friend looks you firmly in the face, and nowhere else.

  on_smell:
    when: condition
    once: true
    needs: [smelly, {any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
    do:
      text:
        - needs: mother
          text: >-
            "Who has been at you?" says your mother, and starts at the top.
        - needs: spare
          text: >-
            "I think it's interesting," says Spare, with his eyes running.
        - needs: hush
          text: >-
            "FORTISSIMO," says Hush, and moves upwind.
        - text: Your friend goes on walking right beside you, which is more than you could have asked.

  notyet_is_down:
    when: enter
    in: rows
    once: true
    needs: [not clamour, night < 3]
    do:
      text: >-
        "Don't come back for me," says Notyet, from the box next to yours. "I shan't be in. I'm down for
        the white room, at the cold hour. It's my ears."
      set: knows_notyet

  notyet_goes_by:
    when: enter
    in: hall
    once: true
    needs: [knows_notyet, not notyet_late, not surgeon]
    do:
      text:
        - needs: night >= 3
          text: >-
            The door to the north is just swinging shut on a covered box. You would know that breathing anywhere. It is
            Notyet, and when the clock next speaks it will be the cold hour. There is no time for side doors.
        - text: >-
            The door to the north is just swinging shut on a covered box. You would know that breathing anywhere. It is
            Notyet. The small hours come first, and then the cold one, so there is time to look into a room or two, but
            not into all of them twice.

  notyet_and_company:
    when: enter
    in: boot_room
    once: true
    needs: [notyet, {any: [spare, hush, dropit]}]
    do:
      text:
        - needs: spare
          text: >-
            "Hello," says Spare. "Oh, all right," says Notyet. "Hello." He has to be helped up.
        - needs: hush
          text: >-
            "SO YOU ARE THE SIGH," says Hush. "I HAVE ALWAYS ADMIRED YOUR TIMING."
        - text: >-
            "It'll be locked," says Notyet. "Oh, I do hope so," says Dropit.

  spare_and_dropit:
    when: enter
    in: [wash_room, linen_room, boiler_room]
    once: true
    needs: [spare, dropit]
    do: >-
      "What's he for?" says Dropit. "I'm spare," says Spare. "Nothing's spare," says Dropit. "There's only things that
      nobody's had the sense to take."

  hush_and_company:
    when: enter
    in: [wash_room, stair_foot, linen_room, kitchen]
    once: true
    needs: [hush, {any: [spare, dropit]}]
    do:
      text:
        - needs: dropit
          text: >-
            "Does it have a lid?" says Dropit, looking at Hush. "I HEARD THAT," says Hush. "So did the next village,"
            says Dropit.
        - text: >-
            Spare has found that he can walk under one of Hush's ears. "IS THAT YOU?" says Hush. "STAY THERE. IT
            IMPROVES THE TONE."

  allgone_and_company:
    when: enter
    in: [hall, dining_room]
    once: true
    needs: [allgone, {any: [spare, hush]}]
    do:
      text:
        - needs: spare
          text: >-
            "Is that all of you?" says Allgone. "Is that all you?" says Spare. They walk on, each thinking that the
            other has been very badly treated.
        - text: >-
            "YOU HAVE THE CHEST FOR A BASS," says Hush. "It's mostly pastry," says Allgone.

  darling_and_company:
    when: enter
    in: [study, hall]
    once: true
    needs: [darling, {any: [dropit, spare, hush]}]
    do:
      text:
        - needs: dropit
          text: >-
            "You are the person who took my bell," says Darling. "Want it back?" "No," says Darling. She breathes. "I
            have been meaning to thank you."
        - needs: spare
          text: >-
            "What breed is that?" says Darling. "I don't think I got one," says Spare. She breathes. "How restful," she
            says.
        - text: >-
            "MADAM, I HAVE LONG ADMIRED YOUR BREATH CONTROL," says Hush. "Somebody," says Darling, "remove it."

  at_the_white_door:
    when: enter
    in: white_room
    once: true
    needs: [hush, not surgeon]
    do:
      text:
        - needs: hush_sworn
          text: Hush has stopped on the sill. "You said that you'd tell me when," he says.
        - needs: hush_rests
          text: Hush's lips are moving. He has counted four hundred bars, and he is looking at you for the beat.
        - text: >-
            Hush looks at the tray, and at a jar with a label ready on it. For the first time since you met him you can
            hear the room.

  darling_in_the_rain:
    when: enter
    in: [yard, garden, roof]
    once: true
    needs: darling
    do: >-
      Darling walks out from among you and stands by herself. Ten years of powder run off her in white strings. "Oh,"
      she says. She forgets to breathe, and then does it, and it goes all the way down.

  from_the_roof:
    when: turn
    in: roof
    once: true
    needs: slates
    do: >-
      From this end you can see how it all fits. Beyond the long shed, the stream wrinkles over a row of stones by an
      alder. A ditch slips round the north gate. And in the garden below somebody has worn a path to the mint.

  getem_and_company:
    when: enter
    in: long_shed
    once: true
    needs: getem
    do: >-
      Getem comes in last, on his elbows. "It's the thunder boy," says somebody, and thirty tails stir the straw, once.
      "I thought you'd be bigger," he says to them.

  three_ways:
    when: turn
    in: muck_heap
    once: true
    needs: barrow
    do: >-
      Windows are lighting in the house. Whichever way you take from here, there will be time for two tries at the end
      of it and no more. Whoever you have brought and whatever you have learned, that will be the place for them.

  mother_and_company:
    when: enter
    in: muck_heap
    once: true
    needs: [mother, {any: [spare, dropit, hush, darling, notyet]}]
    do:
      text:
        - needs: hush
          text: >-
            "Indoor voice," says your mother. "THIS IS OUTDOORS," says Hush. She looks at him. "Yes, madam," says Hush.
        - needs: dropit
          text: >-
            "Drop it," says your mother, not even turning round. A piece of twine falls out of Dropit's mouth. Nobody is
            more surprised than Dropit.
        - needs: darling
          text: >-
            "Nine," says Darling. "Madam," says your mother. They look at what has become of each other, and walk on
            with their shoulders touching.
        - needs: spare
          text: >-
            Your mother has picked Spare up without noticing. He hangs there with his eyes shut, keeping very quiet in
            case she does.
        - text: >-
            "It'll end badly," says Notyet. "Very likely," says your mother. "Mind the puddle."
