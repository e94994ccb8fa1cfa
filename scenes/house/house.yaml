# Act two. The steps arrive in the kitchen and the dumbwaiter in the pantry. The ways on are the flap and the roof.
# Lilac sits with her guests, then walks the hall, the parlour, the study and the passage. Only noise takes her upstairs.
#
#                            boot_room
#                            white_room                 Upstairs:
#   pantry                   passage     study                                powder_room (down to the passage)
#   kitchen   dining_room    hall        parlour        (roof)   nursery      landing (down to the hall)

rooms:
  # A friend to get onto his feet.
  pantry:
    name: The shelves
    kind: pantry
    devil: onions
    text:
      - needs: allgone_rise
        text: >-
          Cheese, and stirred-up dust. There is a clean round patch on the floor, where Allgone has been since the
          winter.
      - needs: visited pantry
        text: >-
          Cheese, ham, dripping, cake. The yellow heap has turned over since you left, and hopes that you will notice.
      - text: >-
          Cheese, ham, dripping, cake. You have to sit down for a moment. Shelves go up out of sight, and on the floor,
          in a ring of empty bowls, a yellow heap is breathing.
    here: [allgone, sausage]
    obstacles: [allgone_rise]
    exits:
      south: kitchen
    answers:
      - about: [cheese, ham, cake, dripping, food, shelves]
        text: Out of reach, all of it. You smell each in turn, so as to have something to tell the others.
      - about: [dumbwaiter, lift, cellar, down]
        text: The box in the wall has sunk out of sight. There is no way back down.
      - about: [mother, straw, trail, smell lead]
        text: Under the cheese, just, and coming from the door to the south.
      - about: [bowls]
        text: Every one has been licked until it shines. Not one was wanted.

  # A puzzle: how to leave a clean bowl.
  kitchen:
    name: The place of gravy
    kind: kitchen
    devil: onions
    text:
      - needs: cook
        text: >-
          Gravy, and something starting to catch. Onions has gone back to her pans. Somebody's cheese is to the north;
          to the east, candles and strangers.
      - needs: allgone
        text: >-
          Gravy, so thick in the air that you chew. Allgone has never seen where it comes from, and is being very brave.
          The grating in the floor is sniffing. Your mother's thread of straw leads east.
      - needs: visited kitchen
        text: >-
          Gravy. The bowl has been topped up while you were away, and the grating in the floor is still sniffing. The
          shelves are to the north, and your mother's thread of straw leads east.
      - text: >-
          Gravy, so thick in the air that you chew. You had not known that a floor could be warm. There is a grating in
          it, and far below the grating forty noses are pointing up. Somebody is sighing behind a door to the north, and
          your mother's thread of straw leads east.
    here: [onions]
    obstacles: [cook]
    exits:
      north: pantry
      east:
        to: dining_room
        needs: cook
        text: Onions will move when she has seen the bottom of that bowl. She does not mind how.
    answers:
      - about: [grating, grate, noses, vent]
        text: >-
          It is right over the rows. You have lain under it all your life, smelling this. Anything spilled here would
          come down on them like weather.
      - about: [radio, box, shelf, music, song, singing]
        text: >-
          A little box on the shelf has a devil shut in it, singing. Onions joins in with her eyes closed whenever it
          goes high.
      - about: [cellar, down, steps, stairs]
        text: The door to the steps has shut on its spring, and has no handle that a dog could use.
      - about: [window, back door]
        text: The window is running with steam and has never been opened. The smell of straw comes from further in.
      - about: [chair, stool]
        text: One, with a tower of pans on it. Touch it and the whole house will know.
      - about: [mother, straw, trail, smell lead, thread]
        text: It leads east, under the door beyond the stove.
      - about: [gravy, food, pot, pans]
        text: It is all up on the stove. You find one splash on the floor, and will be thinking about it for years.
      - about: [sighing]
        text:
          - needs: allgone
            text: That was Allgone. The shelves are quiet without him.
          - text: It is somebody very full, behind the door to the north.

  # A choice that costs something either way. A puppy who has brought Spare gets a second.
  dining_room:
    name: The long table
    kind: dining room
    devil: lilac
    text:
      - needs: spoiled_sale
        text: >-
          Snuffed candle. Two chairs have been pushed back in a hurry, and there is a round clean place where the basket
          was. The hall is to the east.
      - needs: legs
        text: >-
          Candle, and spilt wine. Overhead the strangers have other things to think about. A lane lies open between
          their shoes, east to the hall.
      - needs: visited dining_room
        text: >-
          Candle and polish. They have got to the pudding, and one of the strangers has taken out the thing that devils
          pay with.
      - needs: hush
        text: >-
          Candle, polish, and two strangers who have come a long way to be sold something. A cloth hangs down on every
          side. Above it they are being shown a basket with one clean puppy in it. Hush has put his own ear in his
          mouth, to be safe.
      - text: >-
          Candle, polish, and two strangers who have come a long way to be sold something. A cloth hangs down on every
          side. Above it they are being shown a basket with one clean puppy in it.
    here: [basket_puppy, claw_foot, silver_spoon]
    obstacles: [legs]
    exits:
      west: kitchen
      east:
        to: hall
        needs: legs
        text: The way east is through all those legs. Thread them, or make them move.
    answers:
      - about: [lilac, round, rounds]
        text: >-
          She sits with them for a good while. Then she goes round to see that nothing has been stolen, by the hall, the
          cups, her den and the cold passage. She does not go upstairs unless she hears something.
      - about: [strangers, buyers, guests, people]
        text: They smell kind, and in a hurry. They have asked to see the mother, and been told that she is resting.
      - about: [cloth, tablecloth]
        text:
          - needs: legs
            text: You have had all that you need from it.
          - text: One corner hangs lower than the rest. Everything on the table is standing on it.
      - about: [mother, straw, trail, smell lead]
        text: It runs along the floor between the shoes, and out to the east.
      - about: [food, dinner, crumbs, scraps]
        text: Duck, overhead. Nobody at this table drops anything.
      - needs: not legs
        about: [bare foot, stocking, sock, shoe]
        text: >-
          It is warm and salty, and has been wanting to get out of that shoe all evening. It twitches, and you leave it
          be.
      - about: [talking, saying, conversation]
        text: They ask things, and Lilac laughs, and they stop asking.
      - about: [rescue, save]
        text: >-
          He is up on the table, with four hands on him. He will be out of here tonight, at least, by the front door.

  # Something to work out from what is on the wall.
  hall:
    name: The hall of the Flat Dog
    kind: hall
    devil: lilac
    text:
      - needs: inspection
        text: >-
          Wax, and flowers wearing off. The Flat Dog stares from the wall, and there is nothing here to get under. Old
          ribbon lies to the east, and jam has been up the stairs. From the north comes straw, and before the straw a
          gap where there is no smell at all.
      - text: >-
          Flowers, so loud that your eyes water. On the wall, in a gold edge, is a dog with no smell and no other side.
          Its ears are points, it has no tail to speak of, and it stands with its chin up and one foot back. So that is
          what they are trying to make.
    here: [lilac_gazing]
    obstacles: [inspection, green_door]
    exits:
      west: dining_room
      east:
        to: parlour
        needs: inspection
        text: Lilac would have you before you were halfway. Deal with her first.
      north:
        to: passage
        needs: green_door
        text: The soft green door is shut. Get it to swing, or go round by the east or by the stairs.
      up:
        to: landing
        needs: inspection
        text: Lilac is between you and the stairs. Deal with her first.
    answers:
      - about: [picture, painting, portrait, flat dog, dog, frame]
        text: >-
          It is a dog made of paint, the one that all the rest are measured by. It stands with its chin up, one foot
          back, perfectly still. Lilac cannot pass it without stopping. You could stand like that, if you had to.
      - about: [front door, door out, outside, letterbox]
        text: The great door has three locks and a chain. Dogs go through it only in baskets.
      - about: [fern, plant, pot, soil, mud, dirt, earth]
        text: A fern stands in a pot of lovely black wet earth, a very short way from all that white.
        set: knows_pot
      - about: [mother, straw, trail, smell lead]
        text:
          - needs: inspection
            text: It comes from the north, under the soft green door. A colder thread of it comes down the stairs.
          - text: The flowers nearly drown it. It comes from the north, on the other side of Lilac.
      - about: [snoring]
        text:
          - needs: darling
            text: That was Darling. She denies it.
          - text: It is a dog, to the east, and an old one. Every breath sounds like work.
      - about: [jam]
        text: Something small and sticky lives up the stairs. It is a devil, but not a finished one.
      - about: [flowers]
        text: There are none. It is all Lilac.

  # An audience, and a temptation.
  parlour:
    name: The room of cups
    kind: living room
    devil: lilac
    text:
      - needs: darling
        text: The room smells of polish and of nobody. There is a dent in the cushion, slowly filling.
      - needs: visited parlour
        text: >-
          Polish and old ribbon. The sawing stops as you come in, and then goes on, so that you shall not think you were
          waited for.
      - text: >-
          Silver polish and old ribbon. The walls are lined with shining bowls that have never had anything in them. In
          the middle of it all is a red cushion, and a sound like a saw.
    here: [darling]
    obstacles: [audience, darling_leave]
    exits:
      west: hall
      north:
        to: study
        needs: audience
        text: Darling has only to cough, and Lilac will come. You need her leave to pass.
    answers:
      - about: [cups, trophies, bowls, ribbons, rosettes]
        text: You look in one. A dog looks back with an enormous nose, and seems happier for it.
      - about: [window, glass]
        text: It faces the front, where there is a lawn that no dog has been on. It does not open.
      - about: [mother, straw, trail, smell lead]
        text: Hardly any gets in here. What there is comes round by the north door.
      - needs: not darling
        about: [saw, sound, snoring]
        text: That is Darling, breathing.
      - about: [cushion]
        text:
          - needs: darling
            text: Red, and still warm. It has been the whole of her world for six winters.
          - text: Red, and as deep as a bath. Any dog who stayed on it would be kept for life, and kept just so.
      - about: [leaves, book, ledger]
        text: They are not in here. The smell of paper comes from the north door.

  # A theft, on Lilac's round.
  study:
    name: Lilac's den
    kind: study
    devil: lilac
    text:
      - needs: leaves
        text: >-
          Torn paper. The Leaves have a ragged edge showing, and Lilac will find it tomorrow. The cold draught still
          comes from the west.
      - needs: visited study
        text: >-
          Ink, wet. Somebody has been in and added a scratch. The chair has still not gone back to the desk, and the
          draught still comes from the west.
      - text: >-
          Ink and worry. This is the only room where Lilac smells of herself. She comes here at night, after the
          Swallower has been, and scratches. A chair has wandered off from the desk, and a cold draught comes from the
          west.
    obstacles: [leaves]
    exits:
      south: parlour
      west: passage
    answers:
      - about: [chair, seat]
        text: It has little wheels for feet. It could be rolled back to the desk.
        set: knows_chair
      - about: [swallower, van]
        text: >-
          You have heard it from below. It comes growling round the back, and afterwards some of the boxes are empty.
      - about: [ink, writing, written, marks]
        text: >-
          One scratch for each puppy, and a different scratch for the ones who did not get as far as the Swallower.
          There are a lot of those.
      - about: [mother, straw, trail, smell lead]
        text: It comes in on the cold draught from the west.
      - about: [worry, scratches, afraid, frightens, worried]
        text: >-
          Lilac scratches in the Leaves, and then listens for the gate. She is afraid of somebody from outside seeing
          them.
      - about: [drawers]
        text: They stick out a little, one above another, like steps. They hold ribbons, and a great many small collars.

  # A cat, who has information to sell.
  landing:
    name: The top of the stairs
    kind: landing
    devil: lilac
    text:
      - needs: cat
        text: >-
          A warm strip of carpet. The cat has gone to be right somewhere else. Behind the long curtain the skylight is
          still dripping. Jam is to the west, and a sweet, choking dust to the north.
      - needs: visited landing
        text: >-
          Carpet and cat. The drip from the skylight has made a dark place. The light under the west door has two small
          feet in it now.
      - text: >-
          Carpet, deep as a mother, and cat. Something is dripping from a skylight, beside a long curtain. A sweet,
          choking dust drifts from the north. Under the west door there is a light, a smell of jam, and a thin cold
          thread of open air.
    obstacles: [cat]
    exits:
      down: hall
      north: powder_room
      west:
        to: nursery
        needs: cat
        text: The cat is lying along the bottom of that door. She must be moved, or asked.
    answers:
      - about: [skylight, drip, dripping, rain, water]
        text: >-
          You stand under it, and it lands on your nose. It tastes of slate and distance. So that is rain. You could
          tell somebody about it now, who had never had any.
        set: knows_rain
      - about: [sun, lamp, warm, radiator]
        text:
          - needs: cat
            text: A hot pipe runs under the floor there. You can see why she stayed.
          - text: >-
              The cat lies where a hot pipe runs under the floor. She would give it up for food and for nothing else.
      - about: [mother, straw, trail, smell lead, thread]
        text: It is in the thread of open air, under the west door. There is more of it back down the stairs.

  # A disguise, with a price that comes due in the long shed.
  powder_room:
    name: The making-pretty room
    kind: bathroom
    devil: lilac
    text:
      - needs: wind
        text: It has snowed. The hot wind has nothing more to say. Narrow stairs go down toward the place with no smell.
      - needs: visited powder_room
        text: >-
          Powder and singed hair. Your own footprints go across it, looking small. The hot wind is still asleep on its
          stand.
      - text: >-
          Powder and singed hair. There is a high table with a noose over it, for keeping chins up, and the floor is
          soft with bits of everyone. The hot wind sleeps on its stand, with a button on its back. Every dog who leaves
          this room is white and fluffy, and Lilac never looks at those twice.
    here: [puff]
    exits:
      south: landing
      down: passage
    answers:
      - about: [mirror, reflection]
        text: A puppy with no smell is looking at you. It seems to have come a long way. You both decide to say nothing.
      - about: [mother, straw, trail, smell lead]
        text: You sneeze, and find it again. It comes up the narrow stairs in the corner.
      - about: [noose, loop, table]
        text: Dogs are stood up there with the loop under their chins, and the parts that are only fur are cut off.

  # A devil who needs rescuing.
  nursery:
    name: Jam's room
    kind: bedroom
    devil: jam
    text:
      - needs: sash
        text: >-
          Rain and jam. The window stands open on the wet roof. It is steep out there, and nobody who goes out will be
          climbing back.
      - needs: visited nursery
        text: Jam and crayon. The bears have been moved up, to make your place bigger.
      - text: >-
          Jam, crayon, and salt. Small dead bears sit round a cloth in dresses, with a cup each. One place has been left
          empty, and the dress laid out beside it has a hole for a tail.
    here: [jam]
    obstacles: [tea_party, sash]
    exits:
      east: landing
      out:
        to: roof
        needs: [tea_party, sash]
        text: The window is open only a crack. Settle with Jam, and then raise it.
    answers:
      - about: [bears, toys, dolls, teddy]
        text: They have been loved until their eyes came off. They do not advise it.
      - about: [windowsill, sill, bed, outside, view]
        text: >-
          The bed goes nearly up to the sill. From there you can see a long low roof with no windows, and smell straw.
      - about: [mother, straw, trail, smell lead]
        text: >-
          Yours comes in at the window, with the rain. Jam has one too, somewhere down the lane, and watches for her.
      - about: [salt, pillow, crying, tears, sad]
        text: Jam cries into the pillow, quietly, like someone who has found that nobody comes.
      - about: [tea, cups, food]
        text: There is nothing in the cups. The bears do not seem to have noticed.
      - needs: not tea_party
        about: [dress, tail hole]
        text: It has frills, and was made for you by somebody who cannot sew yet.

  # A risk, which pays with a view of every way out.
  roof:
    name: The top of the house
    kind: roof
    devil: jam
    text:
      - needs: slates
        text: >-
          Wet leaves in the gutter, and the whole night going by. A fat old creeper leads down from here to the garden.
      - text: >-
          Everything. Fox, rain, turnips, a bonfire from days ago, all at once and from all sides. There is no ceiling.
          You keep your head low anyway.
    obstacles: [slates]
    exits:
      down:
        to: garden
        needs: slates
        text: The creeper that leads down is at the far end. You must cross the slope first.
    answers:
      - about: [sky, moon, stars]
        text: Somebody has left a bowl up there, licked very clean.
      - about: [mother, straw, trail, smell lead]
        text: It rises from a long low roof beyond the yard. You must get down to the garden first.

  # Nothing in the way but the puppy.
  passage:
    name: The cold passage
    kind: corridor
    devil: clean_hands
    text:
      - needs: dread
        text: >-
          Old fright, and your own going through it in a straight line. The white door is to the north. Ink lies east,
          and narrow stairs go up.
      - needs: visited passage
        text: >-
          Fright, and the top layer is yours. The white door is still to the north. Ink lies east, and narrow stairs go
          up.
      - needs: darling
        text: >-
          Fright, in layers. "They have repainted the white door," says Darling. She breathes. "It does not help." Your
          mother's smell comes from the far side of it, to the north. Ink lies east, and narrow stairs go up.
      - text: >-
          Fright, in layers, all at the height of a carried dog. The floor has been chosen for wiping. Your mother's
          smell comes from the far side of the white door to the north, and there is no way round that room.
    obstacles: [dread]
    exits:
      south: hall
      east: study
      up: powder_room
      north:
        to: white_room
        needs: dread
        text: Your legs will not go that way. You will have to talk them into it.
    answers:
      - about: [white door, door]
        text: It is not even shut. It has never needed to be. Behind it somebody clean is humming.
      - about: [another way, other way, window]
        text: Upstairs, to the west, there was a thread of open air.
      - about: [mother, straw, trail, smell lead]
        text: It comes from the north, from the far side of the white door.
      - about: [fright, floor]
        text: Every dog who was carried north left some. Those who were carried back did not smell of anything.

  # A rescue, which comes too late from the cold hour on.
  white_room:
    name: The room with no smell
    kind: surgery
    devil: clean_hands
    text:
      - needs: surgeon
        text: >-
          Nothing, with a little spilt sharpness in it. It is only a room, and quite a small one. Mud and rubber come
          from the north.
      - needs: visited white_room
        text: Nothing, again. He has moved one of the bright things a little to the left.
      - text: >-
          Nothing. You sniff again, and it is like a stair that is not there. A steel table stands under a light with no
          warmth in it. Small bright things are laid out on a tray, in order of size.
    here: [clean_hands, notyet]
    obstacles: [surgeon]
    exits:
      south: passage
      north:
        to: boot_room
        needs: surgeon
        text: Clean Hands is in front of the far door. Get by him, or give him something else to think about.
    answers:
      - about: [tray, tools, instruments, bright things]
        text: You do not look for long. The tray sticks out over the edge of its stand.
      - about: [bottle, drink, flask]
        text: He keeps it behind the cotton, and visits it before each dog and after.
      - about: [mother, straw, trail, smell lead]
        text: It is the only smell in the room, and it comes under the north door.
      - about: [glasses, spectacles, glass eyes]
        text:
          - needs: surgeon
            text: He is not looking at you through them any more.
          - text: They slide down his nose when he bends. One good knock would have them off.
      - about: [to dogs, happens]
        text: He puts dogs right. They go to sleep on the steel table, and wake up nearer to the picture in the hall.
      - about: [table]
        text: It has a gutter round the edge. You are glad to be too short to see the top.

  # A puzzle with several answers lying about.
  boot_room:
    name: Where the feet are kept
    kind: mudroom
    devil: bucket
    text:
      - needs: flap
        text: >-
          Mud, and night air round the edges of the flap. It opens only outward. Whoever you leave in the house now, you
          leave.
      - needs: visited boot_room
        text: Mud and rubber. One of the outdoor feet has fallen over, and lies there with its mouth open.
      - text: >-
          Mud! Real mud, with things in it. The devils' outdoor feet stand along the wall in pairs, and every pair has
          been near your mother.
    here: [scraper]
    obstacles: [flap]
    exits:
      south: white_room
      out:
        to: yard
        needs: flap
        text: The flap has a bell on it and a slide across it. Deal with those first.
    answers:
      - about: [boots, feet, wellies]
        text: Bucket's have straw on them. Lilac's have never been further than the step.
      - about: [coats, leads, leashes, lead]
        text: There are coats on the pegs, but no leads. Nobody here has ever been taken for a walk.
      - about: [mother, straw, trail, smell lead]
        text: It blows in round the edges of the flap. She is out there, and not far.
      - about: [outside]
        text: Wet stone, a large dog, and a great deal of straw.
      - about: [mud]
        text: It has straw in it, and goose, and the long shed. It is the first thing from outside that you have met.
      - about: [fit]
        text:
          - needs: allgone
            text: The cat is a large one. Allgone will go through like a cork, but he will go.
          - text: It was made for a large cat. Anybody you know would go through.
