# The room or the deed before each way out tells what happened. The ending tells what it came to.

endings:
  every_door:
    name: Every door
    text:
      - needs: spare_homed
        text: >-
          By noon the lane is full of wheels, and devils in plain coats are carrying boxes up into the light. They had
          two calls, it seems. The other is getting out of a car, with a scarf in her arms, and the scarf is shouting
          your name.


          Spare shows everybody round. "That was my box," he says, "and that's who got me out of it." Your mother washes
          you both.
      - needs: [mother, debarking]
        text: >-
          By noon the lane is full of wheels, and devils in plain coats are carrying boxes up into the light. Lilac is
          put in the back of something, and does not fit the ribbon.


          You cannot tell the mothers that it is over, so yours does it. Then she goes along the boxes with you, pairing
          them up. It takes until dark, and she gets every one right.
      - needs: [mother, {any: [cropping, docking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          By noon devils in plain coats are carrying boxes up into the light. One of them looks at what was done to you,
          and writes it down, and has to go and stand by the hedge. It is what keeps the house shut, in the end.


          Your mother goes over the same places with her tongue. "All here," she says, and she is not a dog who
          miscounts.
      - needs: [mother, spare]
        text: >-
          By noon devils in plain coats are carrying boxes up into the light. Bucket shows them where everything is.
          Seventy dogs stand on the front lawn, not knowing what it is for, until Spare falls over and they all see.


          Forty Gates has room for one, she says. She says it again that evening, from the strip of bed that you have
          all left her.
      - needs: mother
        text: >-
          By noon devils in plain coats are carrying boxes up into the light. Bucket shows them where everything is. The
          mothers are let onto the front lawn, and then the puppies, and there is a noise of names that you will hear
          all your life.


          You do not have to look for anybody. You are leaning on her.
      - needs: [{any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          By noon devils in plain coats are carrying boxes up into the light. They hold you up to a flashing thing, so
          that what was done to you can be shown to other devils. It will not grow back. It will not be done here again.


          The ninth pen is opened with the rest. She comes out last, and finds you by the part that they could not
          change.
      - needs: promised
        text: >-
          By noon devils in plain coats are carrying boxes up into the light. As each goes by, a nose comes to the wire.
          "Somebody came," they tell you, one after another, in case you had not heard. "You said, and somebody came."


          The ninth pen is opened with the rest. She walks straight across the lawn and starts on your ears.
      - text: >-
          By noon devils in plain coats are carrying boxes up into the light. Somebody takes down the Flat Dog, and
          there is a clean patch behind it, the shape of nothing in particular.


          The ninth pen is opened with the rest. She walks straight across the lawn and starts on your ears.
    result: won

  basket:
    name: The forty-first gate
    text:
      - needs: [spare_homed, not mother]
        text: >-
          At the end of the round there is a forty-first gate, and a stove. And at the twelfth gate, on your second
          morning, something very small in a knitted coat says hello.


          His devil and yours get talking. You both sit and look up the lane, toward the tin, until they look too.
      - needs: [mother, {any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          You ride, and your mother trots behind. Forty Gates finds what the house took from you that evening, with her
          fingers, and goes quiet. After that she always strokes that part first.


          Each morning the round goes past the tin gate, and your mother stops there and will not be moved. Each morning
          Forty Gates waits a little longer.
      - needs: mother
        text: >-
          You ride, and your mother trots behind, and at the end of the round there is a forty-first gate with nobody
          behind it until now.


          You both sleep by the stove. Some nights she gets up and stands facing the way you came, saying names, and you
          get up and learn them.
      - needs: spare
        text: >-
          Spare goes in the bag, with his head out, and is nearly delivered twice. At the end of the round there is a
          forty-first gate, and a stove. She calls him Button and you Trouble. He tells everybody.


          When you pass the tin gate in the mornings you both shout, so that the ninth pen will know you are still going
          by.
      - needs: [{any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          At the end of the round there is a forty-first gate, and a stove. She finds what the house took from you, and
          never once looks at you as if you were the wrong shape.


          You ride the round with her every day. At the tin gate you stand up in the basket, and she has started to
          wonder why.
      - needs: promised
        text: >-
          At the end of the round there is a forty-first gate, and a stove, and a bowl with nobody else's tongue on it.


          You told forty puppies that somebody would come. So every morning, at the tin gate, you stand up in the basket
          and make a scene. She is clever, for a devil. You think that it will be this week.
      - text: >-
          At the end of the round there is a forty-first gate, and a stove. She tries a good many names on you, and one
          evening, sneezing, gets quite close to {name}.


          You come at once. She is so pleased that you let it stand.
    result: won

  names:
    name: Names
    text:
      - needs: debarking
        text: >-
          There is a barn with half a roof, and a shepherd's widow who leaves things on a wall. You never get your voice
          back. Your mother learns to hear the breath, and can pick it out across a field in a wind.
      - needs: docking
        text: >-
          There is a barn with half a roof, and a shepherd's widow who leaves things on a wall. You have nothing to wag,
          so you learn to do it with all of you, from the shoulders. Your mother says that it still goes more to the
          left.
      - needs: [{any: [cropping, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          There is a barn with half a roof, and a shepherd's widow who leaves things on a wall. Some of you stayed in
          that house, and you feel it on cold mornings. Your mother washes the place as though it were all still there,
          and by spring it is nearly true.
      - needs: darling
        text: >-
          There is a barn with half a roof. Darling has one summer in it, and is rained on eleven times, and goes out
          specially for each.


          You grow up with both ears and a tail, into a shape that nobody chose.
      - text: >-
          There is a barn with half a roof, and a shepherd's widow who leaves things on a wall. You grow up with all
          that you were born with. One ear stands and one does not, and your legs come out much too long.


          Your mother looks at you sometimes, from end to end. "Yes," she says. "That's what I meant."
    result: won

  grass:
    name: Grass
    text:
      - needs: [spare, {any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          You go down the far side slowly, because of what the house kept. Spare is glad of the pace. Whatever you
          cannot do now he does for you, badly, with enormous pride.


          By the first frost you have a dry bank, and a farm that does not count its eggs.
      - needs: [{any: [spare, dropit, hush, allgone, darling, notyet, getem]}]
        text: >-
          You go down the far side together, and by the first frost you have a dry bank and a farm that does not count
          its eggs. Nobody there is called anything that a devil would say.


          When the wind is in the east it brings milk and straw. You stand on the top and send her what you have:
          rabbit, thyme, and company.
      - needs: [{any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          You go down the far side with what is left of you, and it turns out to be enough for a dog. The rabbits do not
          know what you were meant to look like.


          When the wind is in the west you roll in the thyme and stand on the top, so that it will carry to the ninth
          pen.
      - needs: promised
        text: >-
          You go down the far side whole, and fast, and by yourself. It is all as good as you had heard.


          Only sometimes, dropping off under a hedge, you think of forty noses being quiet for you. You know where the
          stones are. You are getting bigger every day.
      - text: >-
          You go down the far side whole, and fast, and by yourself. There is another hill behind it. Nobody had
          mentioned that there would be more than one.


          You say your name once, to keep it in use, and go and see.
    result: won

  bread:
    name: Bread
    text:
      - needs: [mother, {any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          He sees what has been done to you, and what has been done to her, and burns a whole tray while he sits on the
          floor.


          You have the place under the oven now. Your mother sleeps on the outside. She has no more puppies, ever, and
          is slowly getting round to being one.
      - needs: mother
        text: >-
          He puts down a flour sack, and then, after counting, some more.


          Your mother stops smelling of milk by the winter, and of straw by the spring. Underneath there is a smell that
          you have never met, a bit like toast. It is her own.
      - needs: [hush, {any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          The floury one gets up in the dark every day, and now he has Hush to sing with. There is a new song, about a
          puppy who left part of itself in a house and fetched a hound out instead.


          It has twelve verses. You lie under the oven and pretend to be asleep for all of them.
      - needs: hush
        text: >-
          The floury one gets up in the dark every day and has had nobody to talk to. Now he has Hush. They do the one
          about the moon together, over the dough, and the street complains.


          You lie under the oven and keep the time. Nobody here has a ribbon.
      - needs: [{any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          He has two fingers missing himself, and does not make a fuss. You are given the place under the oven, and the
          soft middles of things.


          Once a week the Swallower stops at the red light outside. You go and stand in the window, so that whoever is
          at the crack can see that it can be done.
      - needs: [{any: [spare, dropit, allgone, darling, notyet, getem]}]
        text: >-
          He says that it is only for tonight, to each of you, as you go in. He says it most nights. By winter it is
          what you are all called.


          You answer to it. But under the oven, last thing, you tell the others your real one, and they are working on
          theirs.
      - text: >-
          There is a place under the oven that has been waiting for a dog. He calls you Crumb, and you allow it.


          You came the way that all your brothers and sisters came. On walks you check every post in the town, and in
          the spring, by the school, you find one that says milk and straw.
    result: won

  cushion:
    name: The next Flat Dog
    text:
      - needs: spare
        text: >-
          Lilac finds you there and clasps her hands. There are some small things to be put right, and then you win
          everything.


          Spare is taken back downstairs. "It's all right," he says, over Bucket's arm. "It was further than I'd ever
          been."
      - needs: [{any: [cropping, docking]}]
        text: >-
          Lilac finds you there and sees that half the work is done. You win everything. A devil comes and makes you
          flat, and you are hung in the hall.


          Downstairs, they start on the others, to match.
      - text: >-
          Lilac finds you there and clasps her hands. There are some small things to be put right, and then you win
          everything.


          Years later a puppy comes in at night, smelling of the cellar, on its way somewhere. You breathe. "Do not get
          on the cushion," you say.
    result: lost

  caught:
    name: The highest box
    text:
      - needs: spare_homed
        text: >-
          You are given the highest box, with two pegs. But one of you got out, in a bag, and he has never in his life
          known when to stop saying hello.


          On the ninth day there are strange wheels in the yard, and somebody is asking to see the cellar.
      - needs: mother
        text: >-
          You are given the highest box, with two pegs. Your mother is given a chain.


          But she has had grass under her, and she tells it down the long shed every night, a blade at a time. The
          others have started asking which way it was.
      - needs: [{any: [spare, dropit, hush, allgone, darling, notyet, getem]}]
        text: >-
          It takes all the devils to carry you back, because of the fuss that you make, and so nobody is left over to
          carry your friends.


          You are given the highest box, with two pegs. Some nights there is a scratching at the painted window. It is
          getting deeper.
      - needs: [{any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          You are given the highest box, with two pegs. The rows see what you have come back without, and are quiet.


          "Was it worth it?" says the box below, at last. You start with the rain.
      - text: >-
          You are given the highest box, with two pegs. There is still mud between your toes, and you make it last.


          The new puppy underneath wants to know what the smell is. You tell her, and then you tell her about the corner
          that rusts.
    result: lost

  sold:
    name: Sold
    text:
      - needs: mother
        text: >-
          A place with white lines on the ground. You are handed through a window, and the Swallower turns for home with
          your mother in it.


          She puts her mouth to the crack. "{name}," she calls, so that you will have it fresh. "You got me as far as
          bread."
      - needs: [{any: [spare, dropit, hush, allgone, darling, notyet, getem]}]
        text: >-
          A place with white lines on the ground. You go in at one window and your friends at others, and the wheels
          leave in all directions.


          The new devils mean well. They cannot think why you sniff every dog in the park so hard, and then look so
          sorry.
      - needs: [{any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          A place with white lines on the ground. You are handed through a window, and what the house did to you is
          pointed out and charged for.


          The new devils mean well. They believe that you grew that way, and tell their friends where to get one.
      - text: >-
          A place with white lines on the ground. You are handed through a window, with a paper that says you were
          raised in a meadow.


          There is a bed, and a ball. The new devils mean well, and wonder why you spend so long at the north window
          with your nose going.
    result: lost

  water:
    name: The loud water
    text:
      - needs: mother
        text: >-
          It is loud, and then it is quiet. Somebody is running along the bank, faster than she has run for years,
          saying your name. It is a good thing to have last.
      - needs: [{any: [harness, obesity, muscle_loss]}]
        text: >-
          It is loud, and then it is quiet. The house had made you so hard to move, and the water does it with no
          trouble at all.
      - text: >-
          It is loud, and then it is quiet. The water goes under the wall without asking anybody, and out through the
          fields, and takes you all the way.
    result: died

  road:
    name: The road
    text:
      - needs: [{any: [spare, dropit, hush, allgone, darling, notyet, getem, mother]}]
        text: >-
          Everything with wheels stops. In the hush the others climb down, and strangers are bending to them, and asking
          Smoke questions. You opened it. It stays open.
      - needs: [{any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          The stranger who picks you up sees the old hurts under the new one. She turns round, and takes a long look at
          the marks on the Swallower's tail.
      - text: >-
          There is a great deal of light, and a smell of bread. You were outside. For the length of one jump, you were
          nobody's.
    result: died

  fall:
    name: The gap
    text:
      - needs: spare
        text: >-
          "You nearly did," Spare is calling, from a long way up. "I saw. You very nearly did." The rain is soft, and
          smells of straw.
      - needs: docking
        text: You tell your tail to put it right, as it always did. The rain is soft, and smells of straw.
      - text: >-
          The rain comes down with you, at the same speed, so that for a moment it is standing still. It smells of
          straw.
    result: died

  hands:
    name: Come by
    text:
      - needs: [{any: [cropping, docking, debarking, teeth_and_nails, obesity, muscle_loss]}]
        text: >-
          Seventy dogs go down the lane, with an old man behind them, and stop at the first house with a blue lamp. He
          lifts you onto the counter and shows them what was done. "I held that one," he says. "Write it down."


          They let him keep one dog, afterwards. He asks you first, and your mother says that she comes with it.
      - needs: promised
        text: >-
          Seventy dogs go down the lane, with an old man behind them. "You said that somebody would come," says a puppy
          from the top row. "You never said that it would be him."


          He tells it all, at the house with the blue lamp, and it takes until dark. The collar goes back under the
          mint. You and your mother go with him to put it there, and neither of you looks at the wall.
      - needs: [{any: [spare, dropit, hush, allgone, darling, notyet, getem]}]
        text: >-
          Seventy dogs go down the lane, with your friends out on the wings and an old man behind, whistling. It has all
          come back to him.


          He tells everything, at the house with the blue lamp. Afterwards there is a cottage with too many dogs in it.
          He counts you every night, and your mother checks his figure.
      - text: >-
          Seventy dogs go down the lane, with an old man behind them, whistling. Lilac stands at an upstairs window with
          nothing left to measure.


          He tells it all, at the house with the blue lamp. Afterwards there is a cottage, and a chair, and your mother
          asleep on his feet. There is a place just above his knee. It fits.
    result: won
