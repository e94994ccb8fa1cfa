# The people. Bucket, Lilac and Smoke each have a `route`, a reason to leave it (`hunts`) and a `meeting`.
# A first sighting costs no roll: the devil goes to fetch something, which gives the player a turn or two to act.

devils:
  bucket:
    name: Bucket
    aka: [man, kennel man, kennelman, keeper, old man, human, devil]
    text:
      - needs: bucket_sore
        text: He stands further from you than he used to, and watches your mouth.
      - text: >-
          He smells of bleach, egg and sore knees. He brings the food and takes away what comes of it, and never looks a
          dog in the face. He checks every corner for rats before he sits. On his coat, very old, is one hair from a dog
          who never lived here.
    arrives: Clank, and a sigh. Clank, and a sigh. Bucket looks at the wall the whole time that his hands are busy.
    says: He mutters the noise that he makes over the bowls. It goes up by one each time.
    unsure: Bucket has no Dog. He hears a puppy making a noise, and looks at the wall until it stops.
    route: [stair_foot, stair_foot, stair_foot, stair_foot, wash_room, quiet_room, boiler_room, rows, wash_room]
    hunts: [not bucket_watch, {any: [noise = 3, {all: [stair_foot, bucket here, not hiding]}]}]
    meeting:
      - needs: bucket_watch
        text: Bucket takes a great interest in the wall.
      - needs: [hiding, noise = 3]
        text: The light goes over you, and back, and over you. "Rats," he decides, and does not care to look any closer.
        add: {noise: -3}
      - needs: hiding
        text:
          first: >-
            His boots stop a tail's length from your nose. He thinks that he is alone. He says "Come by, Fly," very low,
            and pats the place above his knee, and waits for a chin that does not come.
          later: The boots go by, counting.
        set: knows_bucket
      - needs: stair_foot
      - needs: noise = 3
        obstacle: bucket_round
      - needs: wash_room
        text: >-
          The light stops on you. Bucket counts, and it ought to come to none. He does not grab; he has been bitten
          before. He stumps off for the sack, which is drying by the iron belly.
        add: {noise: 3}
        move: {bucket: boiler_room}
      - text: The light stops on you. "Loose," says Bucket, to nobody, and stumps off for the sack.
        add: {noise: 3}
        move: {bucket: stair_foot}
    answers:
      - about: [hair, his dog, old dog, coat]
        text: >-
          Black and white, from some sheep dog long gone. He has washed that coat round it. It lies just above the knee,
          where a chin would go.
      - about: [rat, rats]
        text: At the least squeak his feet come up off the floor.

  onions:
    name: Onions
    aka: [cook, chef, woman, human, devil]
    text: >-
      She is wide and hot, and smells of her name. She believes that whatever is wrong with a dog can be cured by
      filling it. She sings along with a little box on the shelf, and shuts her eyes for the high parts.
    arrives: Slippers. Onions gathers you to her apron, clucking, and takes you to the ones who know best.
    says: She makes the noise for "poor thin thing". She makes it to everybody.
    unsure: Onions has no Dog. Whatever you ask, she hears "more, please".
    answers:
      - about: [song, singing, radio, music]
        text: >-
          The song has a high part that comes round again and again. For as long as it lasts she could not see a horse.

  lilac:
    name: Lilac
    aka: [lady, breeder, mistress, owner, woman, human, devil]
    needs: inspection
    text: >-
      She smells of flowers, poured on so thickly that you cannot tell what animal is underneath. The house is hers. She
      carries a yellow ribbon that she lays along dogs, and it always disappoints her. She is dressed in white and
      cannot bear a mark on it.
    arrives: >-
      The flowers arrive first. Lilac lays her yellow ribbon along you, and clicks her tongue, and sends for something.
    says: She answers in a high, sweet voice, while her eyes go over you for mistakes.
    unsure: Lilac has no Dog. She listens only to whether it is the right pitch for the breed.
    route: [hall, dining_room, dining_room, dining_room, dining_room, hall, parlour, study, passage]
    hunts: [noise = 3, not roof]
    meeting:
      - needs: [hiding, noise = 3]
        text: >-
          The flowers come in and stand over you. She has poured on so much that she could not smell a dog if she were
          wearing one. She clicks her tongue, and gives you up.
        add: {noise: -3}
      - needs: hiding
        text:
          first: >-
            She stops, right beside you, and lets her face down. Under it is a tired one. She takes a thin white leaf
            out of her sleeve, reads it, and looks toward the gate as you would look toward the white door.
          later: The hem goes by, and the flowers after it.
        set: knows_leaves
      - needs: [dining_room, noise < 3, spoiled_sale]
        text: She sits down among the plates and stares at where the basket was. She does not look under the cloth.
      - needs: [dining_room, noise < 3]
        text: Her shoes join the others under the cloth. She is busy being delightful.
      - needs: powdered
        text: >-
          Lilac looks straight at you, and sees something white and fluffy that smells of herself. "There you are," she
          says, and goes on by.
        add: {noise: -3}
      - needs: noise = 3
        obstacle: ribbon
      - needs: {any: [hall, parlour, kitchen]}
        text: >-
          "Oh, no," says Lilac sweetly. "No, no." She does not touch a cellar dog with her skin. She goes for her
          gloves.
        add: {noise: 3}
        move: {lilac: white_room}
      - text: >-
          "Oh, no," says Lilac sweetly. "No, no." She does not touch a cellar dog with her skin. She goes for her
          gloves.
        add: {noise: 3}
        move: {lilac: dining_room}
    answers:
      - about: [ribbon, tape, tape measure]
        text: It knows how long every part of a dog ought to be. Nobody has ever been that long.

  clean_hands:
    name: Clean Hands
    aka: [vet, doctor, surgeon, man, human, devil]
    text: >-
      He has washed off his own smell, all but a thread of something sharp from a bottle. He wears a second pair of
      eyes, made of glass, and without them he has to feel for the table. He never raises his voice, and loud ones make
      him drop things.
    arrives: You smell nothing coming. Clean Hands is simply there, humming, and he is very gentle.
    says: He goes on humming. He does not think that the sounds you make are about anything.
    unsure: Clean Hands has no Dog. He watches your throat while you ask, with interest.
    answers:
      - about: [glasses, spectacles, glass eyes]
        text: They slide down his nose when he bends. One good knock would have them off.

  jam:
    name: Jam
    aka: [girl, child, kid, little girl, small devil, granddaughter, human, devil]
    text:
      - needs: jam_friend
        text: A devil's puppy, sticky at the edges. She has started asking before she touches you.
      - text: >-
          A devil's puppy, sticky at the edges, left here by a mother who said it would not be for long. She puts
          clothes on whatever she can catch. Her pillow smells of salt. She is good at buckles, both ways.
    arrives: >-
      Small, quick feet. Jam has brought something for you to wear, and holds you much too tightly while a big devil is
      fetched to see.
    says: She tells you a long thing, very close to your ear. You know the tune. You have sung it in the wire box.
    removes: [pants, harness, collar]
    unsure: Jam has no Dog, though she tries. She says it back to you, with all the words wrong.
    answers:
      - about: [mother, mum, mom, crying, pillow, salt]
        text: >-
          She goes to the window and looks down the lane. There is a clean place on the glass, at the height of her
          nose.

  smoke:
    name: Smoke
    aka: [driver, van driver, dealer, man, human, devil]
    text: >-
      He smells of ash and cold fat. He takes puppies away in the Swallower and comes back without them. He stares all
      day at a small bright slab in his hand. An old scar on his calf sweats whenever a big dog speaks.
    arrives: A red spark comes bobbing through the dark, with Smoke behind it. He does it one-handed, hardly looking up.
    says: He grunts. It may have been at the slab.
    unsure: Smoke has no Dog. He barely has any Devil.
    route: [van_port, van_port, van_port, back_gate, orchard, back_gate]  # ignore: route-jump
    hunts: [noise = 3, not loading, {any: [muck_heap, orchard, van_port, back_gate]}]
    meeting:
      - needs: van_port
      - needs: hiding
        text: The pole pokes about, near you and then less near. The slab chirps, and he obeys it.
        add: {noise: -3}
      - needs: noise = 3
        obstacle: torch_hunt
      - text: >-
          The red spark stops, and glows. "There you are," says Smoke. He has left his pole by the Swallower, and he
          goes for it at a run.
        add: {noise: 3}
        move: {smoke: van_port}
    answers:
      - about: [phone, slab]
        text: When it chirps he obeys at once. He has been very well trained.

  forty_gates:
    name: Forty Gates
    aka: [postwoman, postman, mail carrier, mailman, woman, cyclist, stranger, human, devil]
    text: >-
      She smells of forty gates, and of the dog behind each, and not one of those dogs was afraid. She carries flat
      white leaves from house to house and looks hard at every one. There is biscuit in her left pocket.
    says: She makes a low noise that goes up at the end, and then she leaves a gap. It is for you to answer in.
    removes: [collar, muzzle, harness, pants]
    unsure: She has only a little Dog, and not that much. You will have to show her.
    answers:
      - about: [house, gate, shed]
        text: She has slowed down at this gate before. She has listened, and heard nothing that she could be sure of.

  # The same man, in the last act. One who has a route cannot also stand still somewhere else.
  bucket_outside:
    name: Bucket
    aka: [man, kennel man, kennelman, keeper, old man, human, devil]
    text:
      - needs: bucket_sore
        text: He stands further from you than he used to, and watches your mouth.
      - text: Out of doors he looks smaller. The one old hair is still on his coat, and there is mint on his knees.
    says: He starts the noise that he makes over the bowls, and loses his place.
    unsure: Bucket has no Dog. He had some once.
    answers:
      - about: [hair, fly, his dog, old dog, mint]
        text: He has been kneeling in the garden, west of the yard, where the mint is. He does it most days.

  # Lilac as she is first met. Her round starts once the puppy has got past her.
  lilac_gazing:
    name: Lilac
    aka: [lady, breeder, mistress, owner, woman, human, devil]
    needs: not inspection
    text: >-
      She smells of flowers, poured on so thickly that you cannot tell what animal is underneath. The house is hers. She
      is dressed in white, and cannot bear a mark on it. She has eyes only for the Flat Dog, with its chin up and its
      one foot back.
    says: She answers in a high, sweet voice, while her eyes go over you for mistakes.
    unsure: Lilac has no Dog. She listens only to whether it is the right pitch for the breed.
