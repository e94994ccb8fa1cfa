# Act one. Bucket walks from the steps round the east side and back. He never goes west, where the rats are.
#
#                 stair_foot
#   linen_room    wash_room    quiet_room
#   feed_store    rows         boiler_room
#                 (crate)

rooms:
  # Something to notice.
  crate:
    name: The wire box
    kind: cage
    devil: bucket
    text:
      - needs: crate_door
        text: >-
          The way out is open. Already the box looks too small to have held a whole dog, and nothing will get you back
          into it.
      - text: >-
          Wet paper, rust, and yesterday's bowl. You know this place to the inch: two steps long, one step wide, with a
          floor that creaks in the back corner. The new smell comes in through the front.
    here: [rag, notyet]
    obstacles: [crate_door]
    exits:
      out:
        to: rows
        needs: crate_door
        text: The wire door is shut. Its peg must come out, or the wire must give.
    answers:
      - about: [label, tag]
        text: It smells of Smoke, who drives the Swallower. The Swallower is fed in the morning.
      - about: [floor, corner, back corner, creak, weak spot, paper, newspaper, rust, tray]
        text: >-
          You scrape back the paper. Every puppy who lived here has wet the same corner, and between you, you have
          rusted it nearly through. One push would do it.
        set: knows_rust
      - about: [smell, wind, mother, scent, straw, trail]
        text: Milk and straw. It comes from above, and from the north, and it is alive.
      - about: [bowl, food, water]
        text: Your bowl is empty, and has been licked so often that it smells only of tongue.
      - about: [bucket, devils]
        text: >-
          The devils are the tall ones with hands. Bucket is the one who brings the bowls: bleach, egg and sore knees.
          He has gone off to his supper.
      - about: [this place, outside]
        text: >-
          You have only ever had it through wire: a gutter, a smell of bleach, and a great many other puppies breathing.
          Those who are carried upstairs come back different, or not at all.

  # A promise and a rescue.
  rows:
    name: The rows
    kind: kennel
    devil: bucket
    text:
      - needs: [visited rows, promised]
        text: >-
          Boxes on boxes, being quiet for you as hard as they can. There is a gap where Notyet's was. She has been
          carried upstairs. Food is to the west, something hot to the east, and wet stone to the north.
      - needs: visited rows
        text: >-
          Boxes on boxes, and a gap where Notyet's was. She has been carried upstairs. Food is to the west, something
          hot to the east, and wet stone to the north.
      - needs: clamour
        text: >-
          The boxes have gone back to sleep, or to pretending. Every ear in them is following Bucket on his round. Food
          is to the west, something hot to the east, and wet stone to the north.
      - text: >-
          Forty puppies, and bleach on top. You had heard them all, but you did not know that they were stacked. The
          boxes go up to the roof on both sides of a gutter. Somebody at floor level says hello.
    here: [spare, notyet]
    obstacles: [clamour, spare_box, pen_gate]
    exits:
      north:
        to: wash_room
        needs: pen_gate
        text: A gate crosses the gutter. Get over it or through it, or go round by the east or the west.
      east:
        to: boiler_room
        needs: clamour
        text: Settle the puppies first, or the noise will bring Bucket.
      west:
        to: feed_store
        needs: clamour
        text: Settle the puppies first, or the noise will bring Bucket.
    answers:
      - needs: visited rows
        about: [notyet, her box, gap, white room]
        text: >-
          They have taken her, box and all, to wait her turn in the white room. That is up in the house, on the north
          side.
      - about: [round, rounds, route, patrol, bucket, footsteps]
        text: >-
          Every puppy here knows it by ear. A long sit on the steps; then the wet floor, the quiet place, the hot
          corner, the rows, and back by the wet floor. He never goes west. There are rats west.
      - about: [puppies, dogs, cages, others, pegs]
        text: >-
          Forty puppies behind forty pegs, most of them higher than you can jump. Letting them out would take something
          with hands, and it would have to want to.
      - about: [window, windows]
        text: There was one. It has been painted the same colour as the wall.
      - about: [gutter, drain]
        text: It runs north, under the gate, through a gap that would just take a rat or a very small dog.
      - about: [mother, straw, trail, smell lead]
        text: Her smell comes down from somewhere above, and along the gutter from the north.
      - about: [said hello, says hello, somebody, voice]
        text:
          - needs: spare
            text: That was Spare. He is still saying it, now and then.
          - text: It is a very small puppy in a paper box. The others call him Spare.
      - about: [food]
        text: The smell of it comes from the west.
      - about: [hot, heat]
        text: Something to the east is roaring quietly to itself. You have heard it every night of your life.
      - needs: [{any: [not clamour, spare]}]
        about: [boxes]
        text: Each has a puppy in it, and a peg. You know just how big they are.

  # A bargain.
  feed_store:
    name: Where the food sleeps
    kind: storeroom
    devil: bucket
    text:
      - needs: [{any: [dropit_deal, dropit_hired]}]
        text: The mice are coming out. Behind the bin, nine spoons lie in a row with nobody guarding them.
      - needs: visited feed_store
        text: >-
          Meal dust and mouse. Dropit has counted everything since you left, and is starting again now that you are
          back.
      - text: >-
          Meal dust and mouse, and not one bootprint. So this is where it comes from, and there was plenty all along.
          Sacks lean together like a den. Behind a bin something glints, and something else is growling on top of it.
    here: [dropit, biscuit]
    obstacles: [dropit_deal]
    exits:
      east: rows
      north: linen_room
    answers:
      - about: [food, meal, kibble, biscuits]
        text: You eat some off the floor. It is the same as ever, but it tastes better for not being given.
      - about: [spoons, hoard, glint, treasure, collection]
        text:
          - needs: dropit_deal
            text: Nine spoons and a tooth. Dropit has decided to travel light.
          - text: Nine spoons, a glove and a tooth. She counts them with her eyes whenever you breathe.
      - about: [mother, straw, trail, smell lead]
        text: It is faint under all this dinner. It comes from above, and a little of it from the north.
      - about: [bin]
        text:
          - needs: dropit_deal
            text: It has a lid that even Dropit gave up on. Her spoons are behind it.
          - text: It has a tight lid. Behind it is a heap of shiny things, with a terrier on top.
      - needs: not dropit_deal
        about: [growling]
        text: That is Dropit, the terrier. It is how she says that things are hers.
      - about: [mice]
        text: They are in the walls, and fat. They have never heard that this is a bad place.

  # A quiet scene, with things to overhear.
  boiler_room:
    name: The hot corner
    kind: boiler room
    devil: bucket
    text:
      - needs: belly
        text: >-
          Soot and warm brick. The iron belly mutters to itself. Now that you know it cannot get up, this is the nicest
          place you have been.
      - needs: visited boiler_room
        text: Soot and warm brick. The iron belly has not moved, which is odd in a monster. The pipes are still talking.
      - needs: not hush_cupboard
        text: >-
          Soot and scorched dust. All your life you have heard something roaring in the night, and here it squats, an
          iron belly with one orange eye. Small voices are coming down its pipes. To the north, somebody is singing
          through a wall.
      - text: >-
          Soot and scorched dust. All your life you have heard something roaring in the night, and here it squats, an
          iron belly with one orange eye. Pipes go up from it to every room in the house, and small voices are coming
          down them.
    here: [spike]
    exits:
      west: rows
      north: quiet_room
    answers:
      - about: [pipes, pipe, voices]
        text: >-
          One ticks with heat and one sweats. With an ear against them you could hear the whole house, and a knock would
          be heard all over it.
      - about: [singing, song, voice, singer]
        text:
          - needs: hush
            text: That was Hush. It still is.
          - text: A hound, by the vowels, and shut in somewhere to the north.
      - about: [mother, straw, trail, smell lead]
        text: The soot has eaten it. When you last had it, it was going north and up.
      - about: [roaring, noise]
        text: It is the iron belly. It eats black stones and keeps the devils warm upstairs.

  # A rescue, in the one room where noise does not count.
  quiet_room:
    name: The quiet place
    kind: cellar
    devil: bucket
    text:
      - needs: hush_cupboard
        text: >-
          Warm hound, over the mould. The cupboard hangs open, and the marks on the inside of its door go up as high as
          a hound can reach.
      - needs: visited quiet_room
        text: Mould and old wool. The cupboard has gone back to the first verse, in case you missed anything.
      - text: >-
          Mould and old wool. The walls are hung with dead beds, so that no sound can get out, and your own feet seem to
          be walking somewhere else. Water drips to the west.
    here: [hush]
    obstacles: [hush_cupboard]
    exits:
      south: boiler_room
      west: wash_room
    answers:
      - about: [beds, mattress, mattresses, walls]
        text: Devils slept on them once. They have soaked up so much crying that they are damp.
      - about: [mother, straw, trail, smell lead]
        text: A thread of it comes in from the west, with the dripping.
      - needs: hush_cupboard
        about: [marks, scratches]
        text: He was not trying to get out. He was beating time.
      - about: [song, singing, verse]
        text: It is about the moon, and has a great many verses. Hush would love to be asked about it.
      - about: [wedge]
        text:
          - needs: hush_cupboard
            text: It has been chewed, sung at, and finally got rid of.
          - text: >-
              A lump of wood, kicked in under the door. Enough of it sticks out for teeth, and it shivers when Hush
              wags.

  # A machine with an off switch.
  wash_room:
    name: The wet floor
    kind: washroom
    devil: bucket
    text:
      - needs: snake
        text: >-
          Wet rubber. The green snake lies dribbling into the drain. Egg sandwich drifts from the north, clean cloth
          from the west, mould from the east.
      - needs: visited wash_room
        text: >-
          Soap again, and the puddle has grown. There are bootprints through it, going east and coming back from the
          south. Egg is to the north, and clean cloth to the west.
      - text: >-
          Soap, and the fright of every bath. Puppies are brought here before strangers come. Egg sandwich drifts from
          the north, clean cloth from the west, mould from the east.
    here: [tub, soap]
    obstacles: [snake]
    exits:
      south:
        to: rows
        do:
          - needs: not pen_gate
            text: The gate's catch is on this side, and lifts at a touch. It drops again behind you.
      east: quiet_room
      west: linen_room
      north:
        to: stair_foot
        needs: snake
        text: The green snake is thrashing across that doorway. Stop it or dodge it.
    answers:
      - about: [wheel, tap, faucet, valve, handle, water off, shut off, turn off, hose off]
        text:
          - needs: snake
            text: It has done all that it is going to. The snake is past caring.
          - text: >-
              Bucket always twists the little wheel before the snake goes to sleep. It is about the size of your mouth.
        set: knows_tap
      - about: [drain, grate]
        text: It smells of the outside, but it has bars, and even they are choked with hair.
      - about: [mother, straw, trail, smell lead]
        text: It comes from the north, behind the egg. There is a little from the west as well, and that is coming down.
      - about: [sandwich, egg]
        text: Bucket is having his supper, somewhere to the north.
      - about: [strangers]
        text: They come to choose a puppy. They are shown a clean one, upstairs, and never this.

  # A toll, and a puzzle in weights.
  linen_room:
    name: The hanging cloths
    kind: laundry
    devil: bucket
    text:
      - needs: rope
        text: >-
          Starch and rat. The climbing box trembles in its hole, ready. It will go up once, with whoever is in it, and
          there will be no coming back for anybody.
      - needs: visited linen_room
        text: >-
          Starch and rat. One of the pink cloths has your nose printed on it. The hole in the wall is still breathing
          cheese.
      - text: >-
          Starch and rat. Wet cloths hang in rows and stroke your back as you go under. In the far wall is a square hole
          with a box in it, and down the hole comes a breath of cheese.
    here: [rollers]
    obstacles: [rat, rope]
    exits:
      south: feed_store
      east: wash_room
      up:
        to: pantry
        needs: [rat, rope]
        text: The box in the wall could carry you up, once you are past the rat and have got its rope moving.
    answers:
      - about: [coming back, way back, back down]
        text: The box goes up once. Whoever and whatever you leave in the cellar stays there.
      - about: [weight, counterweight, lump, shelf]
        text:
          - needs: rope
            text: The iron lump has done its part. The box is ready to go up.
          - text: >-
              The rope goes up, over something, and down again to an iron lump. The lump is sitting on the very edge of
              a shelf.
        set: knows_weight
      - about: [cloths, sheets, laundry, towels]
        text: Pink ones, with bows. They go under puppies when strangers are looking.
      - about: [mother, straw, trail, smell lead]
        text: It comes down the hole in the wall, behind the cheese. She is up, and then further.
      - about: [hole, shaft, cheese, food]
        text: The hole goes straight up, to wherever the cheese lives. The box in it is how dinners travel.

  # A matter of timing, or of mercy.
  stair_foot:
    name: The foot of the steps
    kind: cellar
    devil: bucket
    text:
      - needs: top_door
        text: >-
          Gravy and yellow light pour down the steps. The door at the top is on a spring. Once it has shut behind you,
          anybody still below stays below.
      - needs: not bucket here
        text: >-
          Half an egg sandwich, and a warm place on the third step. He is on his round, and it is not a long one.
          Thirteen steps go up to a line of yellow light, and your mother's smell is coming down them.
      - needs: bucket_watch
        text: Egg, going cold. Bucket is taking care not to notice you. Thirteen steps go up to a line of yellow light.
      - text: >-
          Egg, and sore feet. Thirteen steps go up to a line of yellow light, and your mother's smell is coming down
          them.
    here: [spoon]
    obstacles: [bucket_watch, top_door]
    exits:
      south: wash_room
      up:
        to: kitchen
        needs: [top_door, {any: [bucket_watch, not bucket here]}]
        text: The door at the top must be opened, and Bucket must be off the steps or past caring.
    answers:
      - about: [sandwich, egg, food, supper, crust]
        text:
          - needs: bucket_watch
            text: There is nothing left of it but the smell.
          - text: He eats it in small bites and leaves the crust on his knee, for nobody, from habit.
      - about: [mother, straw, trail, smell lead]
        text: It is coming down the steps, from under the door at the top.
      - about: [hair]
        text: Black and white, from some sheep dog long gone. It lies just above Bucket's knee, where a chin would go.
      - about: [rats, corners]
        text: There are none here. But at the least squeak, Bucket's feet come up off the floor.
      - about: [singing, light, pans]
        text: It all comes from behind the door at the top, with gravy.
