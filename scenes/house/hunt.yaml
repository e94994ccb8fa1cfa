# Each act has one devil who walks a round (devils.yaml). At the top of `noise` that devil leaves the round and comes
# for the puppy. Being seen goes straight to the top. Hiding, a decoy or a struggle brings it down again.

counters:
  noise:
    name: the house
    max: 3
    show: [quiet, stirring, listening, after you]

  # The turns until a devil who was lured away, or shaken off, comes back.
  lured:
    max: 5

events:
  # Only one devil walks at a time, which keeps the story small enough to prove.
  cellar_shift:
    when: turn
    in: [crate, rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, stair_foot]
    once: true
    do:
      move: {lilac: none, smoke: none}

  house_shift:
    when: turn
    in:
      [pantry, kitchen, dining_room, hall, parlour, study, landing, powder_room, nursery, passage, white_room,
       boot_room]
    once: true
    do:
      add: {noise: -3, lured: -5}
      move: {bucket: none, smoke: none}

  outdoors:
    when: turn
    in: [roof, garden, yard, chain_ring, long_shed]
    once: true
    do:
      add: {noise: -3, lured: -5}
      move: {bucket: none, lilac: none, smoke: none}

  grounds_shift:
    when: turn
    in: [muck_heap, orchard, van_port, back_gate]
    once: true
    do:
      add: {lured: -5}
      move: {bucket: none, lilac: none, smoke: van_port}

  racket:
    when: failure
    in:
      [rows, feed_store, boiler_room, wash_room, linen_room, stair_foot, pantry, kitchen, dining_room, hall, parlour,
       study, landing, powder_room, nursery, passage, white_room, boot_room, muck_heap, orchard, van_port, back_gate]
    do:
      unset: hiding
      add: {noise: 1}

  # A devil who has given a condition thinks that the matter is closed.
  satisfied:
    when: condition
    needs: noise > 0
    do:
      add: {noise: -3}

  break_cover:
    when: enter
    do:
      unset: hiding

  settle:
    when: turn
    needs: [hiding, noise > 0, noise < 3]
    do:
      add: {noise: -1}

  # A meeting fires only on arrival, so this covers a devil who was in the room already.
  overlooked:
    when: turn
    needs: [hiding, noise = 3, {any: [bucket here, lilac here, smoke here]}]
    do:
      text: You were here a moment ago. The devil looks in two wrong places, and begins to doubt it.
      add: {noise: -3}

  # With no devil free to hunt, the house gets no further than listening.
  nobody_to_come:
    when: turn
    needs: noise = 3
    do:
      - needs:
          [lured = 0, {any: [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, stair_foot]},
           not bucket_watch]
      - needs:
          [lured = 0,
           {any: [pantry, kitchen, dining_room, hall, parlour, study, landing, powder_room, nursery, passage, white_room, boot_room]},
           inspection]
      - needs: [lured = 0, {any: [muck_heap, orchard, van_port, back_gate]}, not loading]
      - add: {noise: -1}

  first_hunt:
    when: turn
    once: true
    needs:
      [noise = 3, not hiding, {any: [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, stair_foot]},
       not bucket_watch]
    do: >-
      He is coming, one room at a time, and he will not stop by himself. You could hide and wait for him to give up. You
      could make a noise somewhere else. Or you could be quick.

  decoy_ends:
    when: turn
    needs: lured > 0
    do:
      - needs: lured > 1
        add: {lured: -1}
      - needs: {any: [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, stair_foot]}
        text: Far off, a pail is picked up. Bucket is going back to his round.
        add: {lured: -1}
        move: {bucket: stair_foot}
      - needs: [not loading, {any: [muck_heap, orchard, van_port, back_gate, long_shed, chain_ring, stream, lane]}]
        text: Smoke has lost interest. The red spark drifts back to the Swallower.
        add: {lured: -1}
        move: {smoke: van_port}
      - needs:
          [inspection,
           {any: [pantry, kitchen, dining_room, hall, parlour, study, landing, powder_room, nursery, passage, white_room, boot_room]}]
        text: Heels, again. Lilac has put herself to rights, and is going back to her round.
        add: {lured: -1}
        move: {lilac: hall}
      - add: {lured: -1}

actions:
  # Where there is cover, hiding takes no roll. It lasts until the puppy leaves or fails a check.
  hide:
    in:
      [rows, feed_store, boiler_room, quiet_room, linen_room, pantry, dining_room, parlour, study, landing,
       powder_room, nursery, boot_room, muck_heap, orchard, van_port]
    needs: [not hiding, {any: [not rows, clamour]}, {any: [not muck_heap, barrow]}, {any: [not dining_room, legs]}]
    say:
      [hide, take cover, lie low, get out of sight, find a hiding place, hide and wait, hide until he has gone,
       hide until she has gone, keep still and stay quiet, hide in the shadows, hide behind the sacks,
       hide behind the boiler, hide under the table, hide under the desk, hide behind the curtain, hide under the bed,
       hide in the washing, hide in an empty box, hide in a boot]
    success:
      text:
        - needs: rows
          text: >-
            You get into an empty box and look as if you had always been there. It is the last place that anyone would
            look for an escaped dog.
        - needs: feed_store
          text: You get in among the sacks, and are a small sack.
        - needs: boiler_room
          text: You creep behind the belly, under the cold pipe. Drips fall on your neck.
        - needs: quiet_room
          text: You slide in behind a dead bed. Even your heart sounds further off.
        - needs: linen_room
          text: You stand inside a hanging cloth, with only your feet out.
        - needs: pantry
          text: You get in with the potatoes, and shut your eyes, since they have.
        - needs: dining_room
          text: You sit under the exact middle of the table, where no foot reaches.
        - needs: parlour
          text: You climb into the biggest cup. Best in Show, it would say, if you could read.
        - needs: study
          text: You get into the basket under the desk, and pull some of Lilac's mistakes over your head.
        - needs: landing
          text: You go behind the long curtain, and take your tail in after you.
        - needs: powder_room
          text: You lie down in the clippings. You are bits of everyone.
        - needs: nursery
          text: You sit among the bears and let your eyes go glassy.
        - needs: boot_room
          text: You back into a boot. It is like being inside Bucket.
        - needs: muck_heap
          text: You burrow into the heap. You would have done it anyway.
        - needs: van_port
          text: You get under the Swallower, behind a foot. It drips on you.
        - text: You lie flat in the long grass, and it closes over you.
      set: hiding

  stay_hidden:
    needs: hiding
    say: [stay hidden, hide, keep hiding, keep still, hold your breath, lie low, wait until they have gone]
    hidden: true
    success:
      text:
        cycle:
          - You go on being nobody.
          - Your nose itches. You let it.
          - You breathe in very small pieces.

  freeze:
    in: [wash_room, stair_foot, hall, passage, back_gate]
    needs: [not hiding, not bucket here, not lilac here, not smoke here]
    say:
      [hide as best you can, hide, freeze, keep still, lie flat in the shadows, press against the wall,
       get out of sight, lie low]
    check: {sleight: 6}
    hint: There is no proper cover here. Most other rooms have some.
    success:
      text: You find the one shadow, and fold yourself to fit it.
      set: hiding
    failure:
      near:
        text: Most of you is hidden. The rest knocks something over.
        obstacle: none
      bad:
        text: You hide your head. It takes you a moment to see the flaw.
        obstacle: none

  # Learning a round takes a turn, and makes that devil easier to get by.
  watch_bucket:
    in: [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room]
    needs: [not knows_bucket_round, clamour]
    say: [learn Bucket's round by ear, watch Bucket's round, listen to his footsteps, study his patrol]
    success:
      text: >-
        You have heard it every night of your life, and now you put rooms to it. A long sit on the steps. Then the wet
        floor, the quiet place, the hot corner, the rows, and home by the wet floor. He never goes west, and he always
        turns to the left, to spare the worse knee.
      set: knows_bucket_round

  watch_lilac:
    in: [hall, parlour, study, landing, passage]
    needs: [not knows_lilac_round, inspection]
    say: [learn Lilac's round by her heels, watch Lilac's round, listen to her footsteps, study her patrol]
    success:
      text: >-
        Her heels tell the whole house. A long sit at the table. Then the hall, the cups, her den, the cold passage, and
        the hall again. She never goes upstairs unless she hears something, and she never looks lower than her hem.
      set: knows_lilac_round

  watch_smoke:
    in: [muck_heap, orchard, back_gate]
    needs: [not knows_smoke_round, barrow, not loading]
    say: [learn Smoke's round by his spark, watch Smoke's round, watch the red spark, study his patrol]
    success:
      text: >-
        A long lean on the Swallower. Then along the wall to the gate, the apple trees, the gate again, and back. He
        keeps clear of the heap, and every time that the slab lights up he is blind for a count of five.
      set: knows_smoke_round

  # A decoy takes the walker off the map until `lured` runs out.
  throw_spoon:
    in:
      [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, stair_foot, parlour, study, landing, passage,
       muck_heap, orchard, van_port, back_gate]
    needs: spoon
    say:
      [throw the spoon as a decoy, throw the spoon, toss the spoon to distract him, fling the spoon down the passage,
       make a distraction with the spoon, clatter the spoon to lure them away]
    hidden: true
    success:
      text:
        - needs: dropit
          text: >-
            It goes a long way, saying so at every bounce, and the feet turn and go after it. Dropit watches it out of
            sight. "That was a spoon," she says.
        - text: It goes a long way, saying so at every bounce. The feet stop, and turn, and go after it.
      lose: spoon
      add: {noise: -3, lured: 5}
      move: {bucket: none, lilac: none, smoke: none}

  throw_voice:
    in:
      [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, stair_foot, parlour, study, landing, passage,
       muck_heap, orchard, van_port, back_gate]
    once: true
    needs: [hush, noise >= 2]
    say:
      [have Hush throw his voice, ask Hush to make a distraction, Hush distract them, let Hush lure them away,
       use Hush as a decoy]
    success:
      text: >-
        Hush points his nose at a drain, and a hound cries out on the far side of the house. The feet hurry off. "IT
        ONLY WORKS ONCE," he says. "AFTER THAT THEY KNOW THE PIECE."
      add: {noise: -3, lured: 5}
      move: {bucket: none, lilac: none, smoke: none}

  # The decoy for rooms that have no better one. It is the only one that takes a roll.
  feint:
    in: [rows, feed_store, wash_room, linen_room, dining_room, hall, study, landing, passage, orchard]
    needs: [lured = 0, noise = 3]
    say: [bark into a far corner as a decoy, make a distraction, make a noise somewhere else, lure them away]
    check: {bark: 7}
    success:
      text: You aim one yip so that it bounces. It arrives from quite another direction, and the feet go off to meet it.
      add: {noise: -3, lured: 5}
      move: {bucket: none, lilac: none, smoke: none}
    failure:
      near:
        text: It sounds exactly like a puppy standing where you are.
        obstacle: none
      bad:
        text: It bounces twice, and comes back, and stands beside you pointing.
        obstacle: none

  soap_trap:
    in: [rows, feed_store, boiler_room, quiet_room, wash_room, linen_room, hall, parlour, study, landing, passage]
    needs: [noise = 3, {any: [soap, soap here]}]
    say: [leave the soap in the doorway as a trap, put the soap where they will slip on it]
    hidden: true
    success:
      text: >-
        You put it just where a foot would want to be. The feet come on, and then there is one long foot, and a good
        deal of furniture.
      lose: soap
      add: {noise: -3, lured: 5}
      move: {bucket: none, lilac: none, smoke: none}

  bang_pipes:
    in: boiler_room
    needs: [lured = 0, not bucket_watch]
    say:
      [bang on the pipe as a decoy, knock on the pipes, hit the pipe, rattle the pipes to lure Bucket away,
       make a noise to draw him off, make a distraction]
    success:
      text: >-
        The knock runs up the pipe and comes out at the top of the house. A bell rings for Bucket. He sighs, and goes
        all the way up to be asked what it was, and for a little while the steps are nobody's.
      add: {noise: -3, lured: 5}
      move: {bucket: none, lilac: none, smoke: none}

  topple_cups:
    in: parlour
    once: true
    needs: inspection
    say:
      [knock over the cups, topple the trophies, push a cup off the shelf, bowl a cup down the hall as a decoy,
       make a distraction]
    hidden: true
    success:
      text: >-
        The smallest cup rolls out of the door, across the wax and under something heavy. There is a cry. Lilac will be
        on her knees with a poker for some time.
      add: {noise: -3, lured: 5}
      move: {bucket: none, lilac: none, smoke: none}

  hot_wind:
    in: powder_room
    needs: not wind
    say:
      [wake the hot wind as a decoy, turn on the dryer, switch on the hair dryer, step on the button,
       make a distraction]
    success:
      text: >-
        It screams into the powder, and the powder goes down every stair in the house. Lilac runs to get the covers on
        her chairs.
      set: wind
      add: {noise: -3, lured: 5}
      move: {bucket: none, lilac: none, smoke: none}

  stir_geese:
    in: [muck_heap, back_gate, van_port]
    once: true
    needs: barrow
    say:
      [set the geese off as a decoy, yip toward the orchard, bark at the geese to lure Smoke away, make a distraction,
       make a diversion]
    success:
      text: >-
        One yip to the west, and five geese tell the county that there is a fox. Smoke goes off round the wall with his
        pole.
      add: {noise: -3, lured: 5}
      move: {bucket: none, lilac: none, smoke: none}

obstacles:
  bucket_round:
    name: Bucket with the sack
    aka: [bucket, man, sack, torch, light, devil]
    text: He has the light in one hand and the sack in the other, and he is between you and the door.
    material: flesh
    easier:
      - needs: knows_bucket_round
        text: You know which way he turns.
        by: 2
    failure:
      near:
        text: He grabs, and gets hair. He puts the light down so as to have both hands.
        obstacle: none
      bad:
        text: >-
          The sack comes down. Your box is a long walk on those knees, so he hangs you on a nail in the nearest place
          that shuts. It takes a good piece of the night to get out through the bottom.
        goto: quiet_room
        add: {noise: -3, night: 1, lured: 3}
        move: {bucket: none}
    approaches:
      hide:
        say: [hide behind his own boots, keep out of the light, sneak behind him]
        check: {sleight: 7}
        success: He turns round twice, with you at his heels, and blames his fingers.
      run:
        say: [run until his knees give out, dodge him, flee]
        check: {speed: 8}
        success: It takes one length of the room. He limps off to sit down.
      face:
        say: [sit in the light and look at him, give sad puppy eyes, beg]
        check: {eyes: 8}
        success: He switches it off rather than see that, and goes away in the dark.
      squeak:
        needs: not bucket_sore
        say: [squeak like a rat, make rat noises, pretend to be a rat]
        hidden: true
        success:
          text: >-
            He leaves by the ceiling, nearly. From the door he looks back and sees who it was, and his ears go red. That
            will not work twice.
          set: bucket_sore
      soap:
        needs: soap
        say: [drop the soap under his foot, use the soap, trip him with the soap]
        success:
          text: He goes by you, quite fast, standing still, and is a long time arriving somewhere.
          lose: soap
    success:
      add: {noise: -3, lured: 5}
      move: {bucket: none}

  torch_hunt:
    name: Smoke with the pole
    aka: [smoke, driver, man, pole, loop, catchpole]
    text: It has a loop on the end, and he is good with it.
    material: flesh
    easier:
      - needs: knows_smoke_round
        text: You know when he is blind.
        by: 2
    failure:
      near:
        text: The loop brushes your ears. He shakes it open again.
        obstacle: none
      bad:
        - needs: night = 6
          text: By daylight he does not miss.
          goto: caught
        - text: The loop gets one foot, and you plough a furrow before it slips.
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
      getem:
        needs: [getem, not getem_gentle]
        say: [tell Getem that this is them, set Getem on Smoke, get him Getem]
        success: Getem takes one step. The pole is still standing up by itself when Smoke reaches the Swallower.
    success:
      add: {noise: -3, lured: 5}
      move: {smoke: none}

  ribbon:
    name: the yellow ribbon
    aka: [ribbon, tape, tape measure, lilac, lady]
    text: Lilac has you by the chin, and is laying it along your ears. She has begun to shake her head.
    material: flesh
    easier:
      - needs: knows_lilac_round
        text: You know where she never looks.
        by: 2
    failure:
      near:
        text: She moves on to your tail.
        obstacle: none
      bad:
        text: >-
          She has seen enough. You are carried upstairs and left to wait your turn. A good piece of the night goes by
          before you notice that she has not shut the door.
        goto: powder_room
        add: {noise: -3, night: 1}
    approaches:
      shed:
        say: [wag hair all over her white, shed on her dress, wiggle]
        check: {tail: 6}
        success: She lets go to pick it off. There are several hundred.
      melt:
        say: [look as if you may grow into it, give puppy eyes, look promising]
        check: {eyes: 7}
        success: She will give it a week. She makes a note, and you are no longer in her mind.
      tangle:
        say: [wind the ribbon round her ankles, slip out of her grip, wriggle free]
        check: {sleight: 8}
        success: She is left measuring herself, and does not like the result.
      soap:
        needs: soap
        say: [squeeze the soap so that you shoot out of her hands, use the soap, drop the soap under her heel]
        success:
          text: >-
            She has never held anything so well washed. You go one way and the soap the other, and she follows the soap.
          lose: soap
    success:
      add: {noise: -3, lured: 5}
      move: {lilac: none}
