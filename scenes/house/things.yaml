# What can be carried, and then what takes a condition off.

things:
  rag:
    name: your rag
    aka: [rag, blanket]
    text: A grey corner of blanket. If you push your nose right into the hem, there is still some milk and straw.
    portable: true

  sausage:
    name: a sausage
    aka: [meat, food, banger]
    text: >-
      A whole one. Carrying it without swallowing is the hardest thing that you have ever done, and you are doing it.
    portable: true

  page:
    name: a torn leaf
    aka: [page, paper, leaf, evidence, proof, record]
    text: Thin, white and covered in ant tracks. It smells of Lilac's thumb, and of her being afraid.
    portable: true

  spike:
    name: a spike in the wall
    aka: [nail, spike, hook]
    text: At neck height, and polished. Other dogs have backed a strap over it and pulled.
    removes: [collar, muzzle, harness]

  tub:
    name: a tub of cold water
    aka: [tub, bath, water, basin]
    text: It would take off any smell, including yours.
    removes: [smelly]

  rollers:
    name: a pair of rollers
    aka: [mangle, wringer, rollers]
    text: They take hold of cloth and do not give it back. You would want to be quick about getting out of it.
    removes: [pants, harness]

  claw_foot:
    name: a wooden claw
    aka: [claw, table leg, carving, split toe]
    text: >-
      It is the foot of the table, carved like a bird's. One toe is split, and would just go under a strap or a frill.
    removes: [muzzle, collar, pants]

  puff:
    name: a bowl of white dust
    aka: [powder, talc, puff, dust, bowl]
    text: Roll in this and you will smell like Lilac's idea of a dog.
    removes: [smelly]

  scraper:
    name: an iron edge
    aka: [boot scraper, scraper, edge]
    text: The devils rub their feet on it to get the outside off. It would get most things off.
    removes: [harness, pants, muzzle]

  thorns:
    name: a thorn bush
    aka: [rose, roses, rose bush, thorns, bush]
    text: It keeps a bit of everyone who pushes through. Go in dressed and you might come out a dog.
    removes: [pants, collar, harness]

  wet_grass:
    name: long wet grass
    aka: [grass, dew]
    text: So this is what your back is for.
    removes: [smelly]

  prongs:
    name: a row of iron teeth
    aka: [pitchfork, fork, prongs, rake]
    text: Bucket has left them stuck in the heap, at a good height for hooking a strap.
    removes: [collar, muzzle, harness]

  spoon:
    name: a spoon
    aka: [spoon, teaspoon, egg spoon]
    text: >-
      It has egg on it, and a very small upside-down dog. Thrown, it would make a great deal of noise somewhere else.
      Some people collect them.
    portable: true

  silver_spoon:
    name: a silver spoon
    aka: [spoon, silver, silver spoon]
    text: One of the strangers dropped it and was too polite to say. It is the kind that a terrier dreams about.
    portable: true

  biscuit:
    name: a biscuit
    aka: [biscuit, kibble, food]
    text: Hard, brown and shaped like somebody's idea of a bone. There are those who would do a lot for it.
    portable: true

  soap:
    name: the soap
    aka: [soap, bar of soap]
    text: It tastes like being told off. Nothing that treads on it stays where it was.
    portable: true

  old_collar:
    name: an old collar
    aka: [collar, tag, old collar, Fly's collar]
    text: >-
      Soft leather, with black and white hairs in the buckle. It has no lump and no sting. You had not known that one
      could be meant kindly.
    portable: true
