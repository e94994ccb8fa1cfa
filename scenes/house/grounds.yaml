# Act three. Every way leads through the long shed. Four lead out: the water, the gate, the van, and Bucket.
# Smoke walks the wall, from the van to the gate and the orchard and back.
#
#                                    lane
#                                    back_gate
#   hill    stream    orchard        muck_heap     van_port (in to the van, out to the bakery)
#                                    long_shed
#                                    chain_ring
#                     garden         yard

rooms:
  # Something to work out from clues. It pays with a way through the chase, and with an ending.
  garden:
    name: The garden
    kind: garden
    devil: lilac
    text:
      - needs: dug_mint
        text: Earth, snails and bruised mint. You have put it back as well as you could. The yard is to the east.
      - needs: visited garden
        text: >-
          Earth and snails. The roses, the marrows and the mint are each still keeping something. The yard is to the
          east.
      - text: >-
          Earth, and it gives a little when you step on it. Three beds have been dug here: roses, marrows and mint.
          Before one of them are two round dents, side by side, such as sore knees would make. Something small and
          prickly is snuffling along the hedge.
    here: [thorns]
    exits:
      east: yard
    answers:
      - about: [hedgehog, snuffling, something small, prickly, snails, track, path, hedge]
        text: >-
          It crosses the yard every night and has never been caught. Its track goes behind the water barrel, by a gap
          that no devil could follow through.
        set: knows_run
      - about: [dents, knees, beds, marks]
        text: >-
          They smell of bleach and egg. Whoever kneels here goes away with something sharp and green on his trousers,
          like toothpaste.
      - about: [bushes, shapes, topiary]
        text: One is a ball and one is a bird. Round the back, where she cannot see, both are growing.
      - about: [mother, straw, trail, smell lead]
        text: It comes through the hedge, from the east.

  # A chase.
  yard:
    name: The yard
    kind: yard
    devil: smoke
    text:
      - needs: visited yard
        text: >-
          Rain on stone. It is still coming down, for anybody. Mint is to the west, and to the north are iron, a large
          dog, and straw.
      - needs: false_sun
        text: >-
          Rain on stone, and the dark back where it belongs. Mint is to the west. To the north are iron, a large dog,
          and so much straw that you can hardly stand still.
      - needs: darling
        text: >-
          Rain on stone, and on Darling, who has her eyes shut and is being ruined. The house is shut behind you, and
          the thread that you have followed all night is as wide as a road, going north.
      - needs: spare
        text: >-
          Rain on stone. Spare keeps looking up to see who is doing it, and it keeps being nobody. The house is shut
          behind you, and the thread that you have followed all night is as wide as a road, going north.
      - text: >-
          Rain on stone. Water is falling on you, and nobody is doing it. The house is shut behind you, and the thread
          that you have followed all night is as wide as a road, going north.
    obstacles: [false_sun]
    exits:
      west: garden
      north:
        to: chain_ring
        needs: false_sun
        text: There is no way over but under the false sun. When you are ready to run, run.
    answers:
      - about: [red spark, spark, smoke]
        text: It is the end of a burning stick, and the other end is in Smoke, who drives the Swallower.
      - about: [house, windows, flap, back]
        text: From here you can see how small a part of the world it is. There is no way back in.
      - about: [rain, puddle, water]
        text: It comes down by itself, for anybody. You drink some. It has no bowl in it.
      - about: [wall, walls]
        text: Higher than three devils, all the way round. The only break in it is the long shed.
      - about: [mother, straw, trail, smell lead, thread]
        text: North. You could follow it with your nose shut.

  # A question to answer, and a rescue.
  chain_ring:
    name: The bare circle
    kind: yard
    devil: smoke
    text:
      - needs: getem
        text: Wet iron. The chain lies in the mud with nobody on it. The long shed fills the north from wall to wall.
      - needs: visited chain_ring
        text: >-
          Wet iron. Your own prints cross the circle, and somebody has been carefully not treading on them. The long
          shed is to the north.
      - text: >-
          Wet iron and hunger. A circle has been worn in the ground, as exact as a bowl, with a stake in the middle. Its
          far edge touches the door of the long shed.
    here: [getem]
    obstacles: [guard, chain]
    exits:
      south: yard
      north:
        to: long_shed
        needs: guard
        text: Getem is in the way, and wants to know whether you are them.
    answers:
      - about: [nettles, board, boards, plank, hole]
        text: >-
          Behind the nettles one board is dark and soft from having a nose pressed to it. You press yours. Nine pens
          along, somebody is saying names over, and one of them is yours.
        set: [knows_board, knows_nine]
      - about: [bowl, kennel, barrel]
        text: He has a barrel to sleep in and a bowl with a leaf in it.
      - about: [mother, straw, trail, smell lead]
        text: She is in the long shed, just to the north. It is coming out between all the boards.
      - about: [breathing, in the shed, inside the shed]
        text: Mothers. You can hear a great many of them, breathing, and not one saying anything.
      - about: [stake, circle]
        text:
          - needs: getem
            text: Grass will be along shortly.
          - text: He has walked round that stake every night of his life. It leans, and the ground is soft.

  # A recognition. No round passes through here, and nothing is loud.
  long_shed:
    name: The long shed
    kind: barn
    devil: smoke
    text:
      - needs: mother
        text: >-
          Milk and straw, and one pen empty. Heads have come up all down the row. Cold air comes in at a hatch to the
          north.
      - needs: searching
        text: >-
          Milk and straw, and her tongue going over your face through the slats. She keeps stopping to say your name.
          Cold air comes in at a hatch to the north, and between licks she nudges you toward it.
      - text: >-
          Milk and straw. Milk and straw, milk and straw, thirty times over, in pens down both sides under a red lamp.
          You had thought that it was her own smell. It is only what they all smell of.
    here: [mother]
    obstacles: [searching, pen, chorus]
    exits:
      south: chain_ring
      north:
        to: muck_heap
        needs: searching
        text: You did not come all this way to walk past her. Find her first.
    answers:
      - needs: not searching
        about: [mothers, dogs, others]
        text: >-
          They lie facing the wall, and yours is one of them. Your nose cannot tell which. She will have to know you.
      - about: [lamp, light]
        text: It is there to keep the new ones alive. It is the only thing in the place that was bought for warmth.
      - about: [dogs, others, twenty-nine]
        text:
          - needs: chorus
            text: They are on their feet, waiting for your call.
          - text: None of them barks. They have found that it makes no difference.
      - about: [hatch]
        text: It is how the old straw goes out. It has never been shut, because nobody has ever tried it.

  # A reckoning, which goes by how Bucket was treated.
  muck_heap:
    name: The steaming heap
    kind: farmyard
    devil: bucket
    text:
      - needs: barrow
        text: >-
          A magnificent heap, steaming. Three smells lead away from it: apples and fast water to the west, a road to the
          north, and oil to the east, where the Swallower sleeps. From up here you can watch Smoke's red spark going
          round them.
      - text: >-
          Old straw, in a heap as high as the shed. This is the side that strangers never see, and somebody who cannot
          sleep has come out to work on it.
    here: [bucket_outside, prongs]
    obstacles: [barrow, asking]
    exits:
      south: long_shed
      west:
        to: orchard
        needs: barrow
        text: Bucket is in the way of everything. Get past him first.
      north:
        to: back_gate
        needs: barrow
        text: Bucket is in the way of everything. Get past him first.
      east:
        to: van_port
        needs: barrow
        text: Bucket is in the way of everything. Get past him first.
    answers:
      - about: [round, rounds, patrol, spark, smoke]
        text: >-
          He leans on the Swallower for a good while. Then he follows the wall to the gate, and the apple trees, and the
          gate again. He never comes near the heap, in those shoes, unless he hears something.
      - about: [way, ways, way out, which way]
        text: >-
          West there would be no devils at all. East goes wherever the Swallower goes. North there is a road, and
          somebody on it might be made to look behind this wall.
      - about: [heap, muck, straw, manure]
        text: In a better life you would spend a week on it.
      - needs: not mother
        about: [mother]
        text: She is back in the long shed, in the ninth pen. You can still go and ask her again.

  # A romp.
  orchard:
    name: The apple trees
    kind: orchard
    devil: smoke
    text:
      - needs: [geese, visited orchard]
        text: Cider and goose. They are still discussing you. The water is loud to the west.
      - needs: mother
        text: >-
          Apples, going to cider in the grass. Your mother cannot cross it without going down on her shoulder and
          rolling, with her legs in the air, like somebody you have never met.
      - needs: allgone
        text: >-
          Apples, going to cider in the grass. Grass! Allgone keeps running a few steps in it, by accident, and looking
          round to see who saw.
      - text: >-
          Apples, going to cider in the grass. Grass! It comes up between your toes and tickles your stomach, and none
          of it is anybody's.
    here: [wet_grass]
    obstacles: [geese]
    exits:
      east: muck_heap
      west:
        to: stream
        needs: geese
        text: The geese hold the way to the water.
    answers:
      - about: [fox, hole, burrow, tracks]
        text: >-
          A fox has been getting at these geese for years, and goes home with dry elbows. Her tracks run west, to a
          leaning alder.
        set: [knows_fox, knows_stones]
      - about: [apples, windfalls, food]
        text:
          - needs: geese
            text: You try one. It fizzes, and there is somebody living in it.
          - text: >-
              Round, and they roll. Somebody has left balls all over the ground, and the geese run after every one that
              drops.
      - needs: not mother
        about: [mother]
        text: She is back in the long shed, in the ninth pen. You can still go and ask her again.

  # A last throw. This, the van, the lane and asking Bucket share two tries between them.
  stream:
    name: The loud water
    kind: riverbank
    devil: smoke
    text:
      - needs: [knows_fox, not crossing]
        text: >-
          Cold stone and drowned leaves. On the far side is a hill with no devil on it. A dead branch lies most of the
          way over, but the fox's tracks go in under the alder, where the surface is wrinkled.
      - needs: crossing
        text: >-
          Mud, mint and cold stone. You know the way over now. To the west the ground goes up and up, with the light on
          top of it.
      - needs: visited stream
        text: >-
          Cold stone. The water has come up by a paw since you last looked. The dead branch is still there, and so is
          the wrinkle under the alder.
      - text: >-
          Cold stone and drowned leaves. On the far side there is a hill, and no devil has been on it since the sheep
          left. A dead branch lies most of the way over, and under a leaning alder the surface is oddly wrinkled.
    obstacles: [crossing]
    exits:
      east: orchard
      west:
        to: hill
        needs: crossing
        text: The water is in the way. Find a way over it.
    answers:
      - about: [stones, stepping stones, alder, ford, shallows, wrinkles]
        text: Under the alder the water wrinkles in five places, in a row. There is a stone just beneath each wrinkle.
        set: knows_stones
      - about: [bridge, log, branch]
        text: A dead branch lies most of the way across. It is thin, and it is not fastened to anything.
      - needs: not mother
        about: [mother]
        text: She is back in the long shed, in the ninth pen. You can still go and ask her again.
      - about: [hill]
        text: It is green, and has no walls on it anywhere.
      - about: [deep, depth]
        text: At the edge it would come to your chin. In the middle it would not stop there.

  hill:
    name: The hill
    kind: hillside
    text:
      - needs: mother
        text: >-
          Thyme, rabbit, and sun on wet fur. Your mother goes up the last part in front. At a fallen wall she turns
          round three times and lies down in a hollow that still fits. "Now," she says. "Who have we got?"
      - needs: [getem, darling]
        text: >-
          Thyme, rabbit, and sun on wet fur. Getem carries Darling up the steep part, and she tells him how. From the
          top you can cover the house with one paw.
      - needs: [{any: [spare, dropit, hush, allgone, darling, notyet, getem]}]
        text: >-
          Thyme, rabbit, and sun on wet fur. You get to the top and count, and everyone who started is here. You can
          cover the house with one paw.
      - text: >-
          Thyme, rabbit, and sun on wet fur. There is nobody to tell. From the top you can cover the house with one paw,
          all but the end of the long shed.
    obstacles: [naming]
    exits:
      west:
        to: grass
        needs: not mother
        text: Your mother has something to do first. Go and lie down by her.
    answers:
      - needs: not mother
        about: [mother]
        text: She is a long way behind you now. She knows that you got out.
      - about: [house]
        text: It is very small from here. Somebody is running round it in circles, in white.

  # A matter of timing.
  van_port:
    name: The Swallower's bed
    kind: garage
    devil: smoke
    text:
      - needs: [knows_ramp, smoke here, not loading]
        text: >-
          Oil and old sick. The boxes would take you straight up into the Swallower's mouth, if Smoke were somewhere
          else.
      - needs: [{any: [loading, not smoke here]}]
        text: >-
          Oil, and the ghosts of a great many journeys. The Swallower's mouth is open, and nobody is watching it. It
          goes far beyond the wall, and once you are in there will be no getting out until it does.
      - text: >-
          Oil and old sick. The Swallower stands with its back mouth open, shivering, and empty boxes are stacked up to
          it like stairs. It is the only thing here that goes out through the gate every week without being stopped.
    obstacles: [loading]
    exits:
      in:
        to: van
        needs: {any: [loading, not smoke here]}
        text: Smoke is leaning on it. Get past him, draw him off, or wait for him to go on his round.
      west: muck_heap
    answers:
      - about: [van, swallower, truck, lorry]
        text: >-
          A huge tin animal that swallows puppies at the back and carries them off. It goes to places with bread in
          them. You can smell that on its feet.
      - about: [plank, ramp, crates, boxes]
        text: >-
          Empty boxes are stacked by the wheel: one, then two, then three. It is very nearly stairs.
        set: knows_ramp
      - needs: not mother
        about: [mother]
        text: She is back in the long shed, in the ninth pen. You can still go and ask her again.
      - about: [phone, slab]
        text: When it chirps, Smoke obeys at once. He has been very well trained.

  van:
    name: The Swallower's belly
    kind: van
    devil: smoke
    text:
      - needs: van_doors
        text: >-
          Bread! It comes in through the open mouth with the daylight. The Swallower is standing still, and the ground
          is right there.
      - needs: mother
        text: >-
          Every puppy who ever left, faintly. Your mother goes round the walls with her nose, saying names. The floor
          roars and leans. After a long time the smells at the crack turn from turnip to brick, and the Swallower begins
          stopping and starting.
      - text: >-
          Every puppy who ever left, faintly. The floor roars and leans. After a long time the smells at the crack turn
          from turnip to brick, and the Swallower begins stopping and starting.
    obstacles: [van_doors]
    exits:
      out:
        to: bakery
        needs: van_doors
        text: The mouth is shut. Get it open before the journey ends.
    answers:
      - about: [stops, stopping, lights, crack]
        text: It stops whenever a red light shines through the crack, for about as long as a good scratch.
      - needs: not mother
        about: [mother]
        text: She is a long way behind you now. She knows that you got out.
      - about: [going, driving, fast, smoke]
        text: >-
          Smoke is in the front, on the other side of the tin. He is taking the Swallower to somewhere with bricks, and
          he thinks that it is empty.

  bakery:
    name: A warm step
    kind: street
    text:
      - needs: mother
        text: >-
          Bread, from a door with its light on. The Swallower goes away round a corner, empty. Your mother has never
          seen a street, and walks down the middle of it as though she had ordered it. Somebody floury opens the door,
          and says, "Oh."
      - needs: allgone
        text: >-
          Bread, from a door with its light on. The Swallower goes away round a corner, empty. Somebody floury opens the
          door and holds out a bun, and Allgone, after thought, says no thank you.
      - needs: dropit
        text: >-
          Bread, from a door with its light on. The Swallower goes away round a corner, empty, and Dropit spits out the
          thing that Smoke uses to open his house. Somebody floury has come to the door.
      - text: >-
          Bread, from a door with its light on. The Swallower goes away round a corner, empty. Somebody floury opens the
          door, looks down, and then does a thing that you have never seen. He stands aside.
    exits:
      in: bread
    answers:
      - needs: not mother
        about: [mother]
        text: She is a long way behind you now. She knows that you got out.
      - about: [bread, food, door]
        text: It is all just inside, and so is he, and he has left room for you to get by. You have only to go in.
      - about: [baker, somebody, man, devil, hands, kind]
        text: >-
          He is the shape of a devil. But his hands smell of butter and of an old dog, lately gone, and he is keeping
          them to himself until you ask.

  # A favour returned.
  back_gate:
    name: The back gate
    kind: driveway
    devil: smoke
    text:
      - needs: iron_gate
        text: >-
          Wet rust and open road. The gap is there to the north, and far along the lane something is going tick, tick,
          tick.
      - needs: jam_friend
        text: >-
          Wet rust, and jam. Somebody has come out in boots and a nightdress, and is waiting by the gate with her arms
          wrapped round herself.
      - needs: visited back_gate
        text: Wet rust and ash. The strip of moss along the wall is the only thing here that Smoke has not trodden on.
      - text: >-
          Wet rust, and beyond it tar, cow, and other dogs' news. A track runs north, between a mossy wall and a ditch,
          to a gate with a sheet of tin across it so that the lane cannot see in.
    obstacles: [iron_gate]
    exits:
      south: muck_heap
      north:
        to: lane
        needs: iron_gate
        text: The tin gate is bolted.
    answers:
      - about: [moss, wall, verge, edge, weeds, ditch]
        text: A strip of moss runs along the foot of the wall, and ducks into a ditch just short of the gate.
        set: knows_verge
      - about: [sign, tin]
        text: On the lane side it has a picture of a puppy in a meadow.
      - needs: not mother
        about: [mother]
        text: She is back in the long shed, in the ninth pen. You can still go and ask her again.
      - needs: iron_gate
        about: [ticking, tick]
        text: >-
          It is far down the lane, and getting nearer: two thin wheels, and somebody who smells of biscuit.

  lane:
    name: The lane
    kind: lane
    devil: smoke
    text:
      - needs: passing
        text: >-
          Wet wool and dog biscuit. Forty Gates is kneeling in the road with her wheels on their side. She has emptied
          the basket on the front, and you could get in. She keeps glancing at the tin gate.
      - text: >-
          Tar and cow parsley. It goes both ways for ever. Behind you a door bangs, and Lilac's voice begins calling,
          sweetly, all the things that you are not called.
    here: [forty_gates]
    obstacles: [passing, telling]
    exits:
      in:
        to: basket
        needs: passing
        text: There is a basket on her wheels, but you must make her stop first.
      south: back_gate
    answers:
      - about: [basket, bicycle, bike, wheels]
        text: It is lined with a sack, and has had a dog in it before. Getting in would be the end of all this, for you.
      - needs: not mother
        about: [mother]
        text: She is behind the tin, with all the others. It would take hands to get them out.
      - about: [biscuit, food, pocket]
        text: It is in her left pocket, and it is meant for dogs. She carries it just in case.
      - about: [bag]
        text: It is full of flat white leaves, each for a different gate. She reads every one that she is given.
      - about: [others, hands]
        text: She could, if she knew. She has hands, and a slab that calls more of them.

  open_doors:
    name: The long shed, with the doors open
    kind: barn
    text: >-
      He starts at the first pen and does not hurry. Twine, twine, twine. Then he goes down the thirteen steps, and you
      hear forty pegs hit the floor, one after another, like the beginning of rain. Last of all he walks to the tin
      gate, with the sun coming up behind it, and stands holding it wide.
    exits:
      out: hands
    answers:
      - about: [mother]
        text: She is out, with all the rest, and is already telling somebody to mind the step.
