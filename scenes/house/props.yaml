# Things to do that are in nobody's way. Most set a flag that pays later; the comment says where.

actions:
  # The song frees Hush and rouses the mothers.
  listen_pipes:
    in: boiler_room
    needs: not knows_pipes
    say: [put your ear to the pipes, listen to the pipes, listen to the voices, eavesdrop]
    success:
      text: >-
        The first pipe has a cook in it, who climbs to a high note and drops a pan, every time, as though she could not
        see. The second has a child, crying carefully.


        The third is cold, and comes from right outside. A long way down it somebody is humming: low, low, up, and hold.
        You had forgotten that it had a tune. You had thought that it was just what being warm sounded like.
      set: [knows_pipes, knows_song]

  # Pays in the long shed.
  sing_back:
    in: boiler_room
    needs: [knows_pipes, not sang_back]
    say: [hum the tune back down the cold pipe, answer your mother, call down the pipe]
    success:
      text: >-
        Low, low, up, you go, and run out of breath for the hold. The humming stops. It stays stopped for so long that
        you think you have broken it. Then, very carefully, it does the hold for you.
      set: sang_back

  # Pays in the cold passage.
  defy_belly:
    in: boiler_room
    needs: not belly
    say: [roar back at the iron belly, bark at the boiler, growl at the furnace, face the monster]
    hint: It will be heard.
    success:
      text: >-
        You tell it everything that you have thought of it, all those nights. It clicks, and goes quiet. You will always
        believe that you did that.
      set: belly
      add: {noise: 1}

  # What the puppy saw from hiding. It pays at the heap.
  be_fly:
    in: [rows, boiler_room, quiet_room, wash_room]
    needs: [bucket here, knows_bucket, not bucket_soft, not bucket_watch]
    say: [creep out and rest your chin on his knee, go to Bucket as Fly would]
    hidden: true
    success:
      text: >-
        It fits the place exactly. His hand comes down by itself, and is halfway through your ears before he looks. Then
        he goes away quickly, with the light off, and for some time there is no round.
      set: bucket_soft
      unset: hiding
      add: {noise: -3, lured: 5}
      move: {bucket: none}

  return_rag:
    in: long_shed
    needs: [searching, rag]
    say: [give your mother the rag, give her back her blanket]
    success:
      text: >-
        She lays it against the torn place, and noses it until the edges meet. "You've worn all of me off it," she says.
        "Good. That's what it was for."
      lose: rag

  # Lilac lets a powdered puppy by. The mothers do not know one.
  powder:
    in: powder_room
    needs: not powdered
    say: [roll in the powder, disguise yourself as a show dog, cover yourself in white dust, powder yourself]
    hint: Lilac would take you for one of her own. So would anybody who knew you by your smell.
    success:
      text: You come up white, and twice the size. You cannot find yourself anywhere.
      set: powdered

  wash_off:
    in: [boot_room, garden, yard, chain_ring, long_shed]
    needs: powdered
    say:
      [roll until you smell like yourself, roll in the mud, wash off the powder, roll in a puddle,
       shake off the powder, roll in the straw]
    success:
      text: It takes a good deal of rolling, and you enjoy all of it. There you are.
      unset: powdered

  dig_roses:
    in: garden
    once: true
    say: [dig under the roses, dig in the rose bed]
    success: >-
      One paw's depth down you smell what the roses are fed on, and how small they were. You put the earth back, and
      stand there for a bit. Nobody has ever knelt here.

  dig_marrows:
    in: garden
    once: true
    say: [dig under the marrows, dig in the marrow bed]
    success: It is marrow all the way down. It takes some time to be sure.

  # The collar is the way to Bucket's ending.
  dig_mint:
    in: garden
    needs: not dug_mint
    say: [dig under the mint, dig in the mint bed, dig where the dents are, dig where Bucket kneels]
    success:
      text: >-
        Just under the mint is a tin, and in the tin is a collar, wrapped in a clean handkerchief. Further down somebody
        black and white is asleep, and you do not disturb her. You think that she would lend it.
      set: dug_mint
      give: old_collar

  pay_dropit:
    needs: [dropit, not dropit_paid, {any: [spoon, silver_spoon]}]
    say: [give Dropit her spoon, pay Dropit, give Dropit the spoon, give Dropit the silver spoon, settle up]
    success:
      - needs: silver_spoon
        text: >-
          Dropit looks at the little lion on the handle, and has to sit down. "Ten," she says. "Nobody's ever given me
          one. I didn't know that they came that way."
        lose: silver_spoon
        set: dropit_paid
        unset: dropit_owed
      - text: >-
          "Ten," says Dropit, round it. "Paid in full. Show me something locked."
        lose: spoon
        set: dropit_paid
        unset: dropit_owed

  dropit_searches:
    in: long_shed
    needs: [dropit, searching, not dropit_home]
    say: [help Dropit look for her mother, find Dropit's mother, ask Dropit about her mother]
    success:
      text:
        - needs: dropit_paid
          text: >-
            In the last pen is a doormat with a grey chin. Dropit pushes the tenth spoon under the slats. "It's not all
            of them," she says. "It's what I could get." Her mother looks at the spoon, and at her. "It's the one I
            wanted," she says, and she does not mean the spoon.
        - text: >-
            In the last pen is a doormat with a grey chin. Dropit has come all this way with nothing in her mouth. "I
            had nine spoons for you," she says. "I'll take the thief," says her mother.
      set: dropit_home

  # The price of keeping Spare, unless he has the rag.
  warm_spare:
    in: [yard, garden, chain_ring, long_shed]
    needs: [spare, spare_cold]
    say: [curl round Spare until he is warm, warm Spare up, cuddle Spare, lie down with Spare]
    hint: It will take a good piece of the night.
    success:
      text: >-
        You make a ring, with him for the middle. For a long time it is like holding a wet stone. Then the stone says,
        "I wasn't cold. But that was nice."
      unset: spare_cold
      add: {night: 1}

  lend_warmth:
    needs: [spare, spare_cold, {any: [allgone, getem, mother]}]
    say: [have somebody bigger keep Spare warm, ask Allgone to warm Spare, ask Getem to carry Spare]
    success:
      text: >-
        Spare is picked up and put somewhere with a lot of dog round it. After a while a small voice says that it is
        like being in a pie.
      unset: spare_cold

  wrap_spare:
    needs: [spare, spare_cold, rag]
    say: [wrap Spare in your rag, give Spare the rag, give him the blanket]
    success:
      text: It goes round him twice. His teeth slow down, and stop.
      unset: spare_cold
      set: spare_wrapped
      lose: rag
