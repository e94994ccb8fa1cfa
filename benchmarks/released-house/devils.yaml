devils:
  bucket:
    name: Bucket
    aka: [man, kennel man, kennelman, keeper, old man, human, devil]
    needs: not barrow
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
    text: >-
      She smells of flowers, poured on so thickly that you cannot tell what animal is underneath. The house is hers. She
      carries a yellow ribbon that she lays along dogs, and it always disappoints her. She is dressed in white and
      cannot bear a mark on it.
    arrives: >-
      The flowers arrive first. Lilac lays her yellow ribbon along you, and clicks her tongue, and sends for something.
    says: She answers in a high, sweet voice, while her eyes go over you for mistakes.
    unsure: Lilac has no Dog. She listens only to whether it is the right pitch for the breed.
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
