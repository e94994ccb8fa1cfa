# A story for the practice talks in more.yaml. Model-written.
format: 1
game: puppy
title: The Last Performance
intro: "You are {name}, and you will not jump through it again."
start: wagon
devils:
  ringmaster: {name: Signor Bravo, aka: [ringmaster, man], text: "A tall devil in a red tailcoat, polishing a whip. He misses nothing."}
  clown: {name: Bobo, aka: [clown], text: "A sad devil in enormous shoes, snoring on a trunk with a bottle in his lap."}
puppies:
  fifi:
    name: Fifi
    aka: [poodle]
    text: "A white poodle dyed pink, with a ruff round her neck."
    says: "'Take me with you,' says Fifi."
    answers:
      - {about: [ringmaster], text: "'He turns to look at any sudden noise,' says Fifi."}
      - {about: [come along], text: "Fifi falls in behind you.", give: [fifi]}
  samson:
    name: Samson
    aka: [great dane]
    text: "A grey great dane, stretched out on a horse blanket."
    says: "'Too old for it,' says Samson."
    answers:
      - {about: [pony], text: "'She would sell her tail for an apple.'"}
things:
  baton: {name: a twirling baton, text: "Silver, with rubber ends.", portable: true}
  hanky: {name: a spotted handkerchief, text: "Red and white, and as big as a tablecloth.", portable: true}
  horn: {name: a bulb horn, text: "Brass, with MADE IN MILAN on the bell.", portable: true}
  apple: {name: a toffee apple, text: "Sticky, with one bite gone.", portable: true}
  ruff: {name: a paper hat, text: "Pointed, and green.", portable: true}
rooms:
  wagon:
    name: The props wagon
    kind: store
    text: "A cramped wagon that smells of greasepaint. A drum stands by a costume trunk with its lid shut. There are a painted tub, a pail of whitewash, a unicycle and a gramophone that is silent. A bolted hatch leads north."
    here: [fifi, baton, hanky]
    obstacles: [hatch]
    exits: {north: {to: ring, needs: hatch}}
  ring:
    name: The ring
    kind: theatre
    text: "Sawdust, under one burning spotlight. At your side of the ring are a pedestal, a crash mat, a striped ball and a bucket of water. The way out is east, past the ringmaster. The wagon is south."
    here: [ringmaster, horn, ruff]
    obstacles: [watcher]
    exits: {south: wagon, east: {to: stalls, needs: watcher}}
  stalls:
    name: The stalls
    kind: barn
    text: "Straw and warm dung. A bale lies beside a trough, and a saddle hangs on a peg. A lantern stands on a barrel. High in the north wall is a gap in the canvas. The ring is west."
    here: [clown, samson, apple]
    obstacles: [gap]
    exits: {west: ring, north: {to: field, needs: gap}}
  field:
    name: The field
    kind: fair
    text: "Mud, and a light drizzle. A ladder lies by a caravan, with a tyre and a heap of guy ropes. To the north is a ditch, and beyond it the lane."
    here: []
    obstacles: [pony, ditch]
    exits: {south: stalls, north: {to: free, needs: [pony, ditch]}}
obstacles:
  hatch:
    name: the bolted hatch
    aka: [hatch, bolt]
    text: "A pine hatch with a stiff bolt near the top. One plank is rotten."
    approaches:
      bolt: {say: [jump up and slide the bolt], check: {sleight: 9}}
      plank: {say: [chew through the rotten plank], check: {strength: 9}}
      bark: {say: [bark until someone comes], check: {bark: 9}}
      baton: {say: [push the bolt with the baton], check: {sleight: 6}, needs: baton}
  watcher:
    name: the watchful ringmaster
    aka: [Signor Bravo, ringmaster]
    text: "Signor Bravo turns slowly in the middle of the ring, looking for faults."
    approaches:
      creep: {say: [creep round the edge of the ring], check: {sleight: 9}}
      run: {say: [dash across the ring], check: {speed: 9}}
      trick: {say: [perform a trick for him], check: {eyes: 8}}
  gap:
    name: the gap in the canvas
    aka: [gap, canvas]
    text: "It is as high as a pony. A knotted rope hangs down beside it."
    approaches:
      leap: {say: [leap for the gap], check: {speed: 10}}
      rope: {say: [climb the knotted rope], check: {strength: 8}}
      lift: {say: [ask Samson for a lift], check: {tail: 7}}
  pony:
    name: the pony
    aka: [mare]
    text: "A piebald pony is tethered across the path, with her ears back."
    approaches:
      under: {say: [dart under her belly], check: {speed: 9}}
      growl: {say: [growl at the pony], check: {bark: 10}}
      feed: {say: [give her the apple], check: {sleight: 4}, needs: apple}
  ditch:
    name: the flooded ditch
    aka: [ditch]
    text: "Two yards of brown water. A thin pole lies across it."
    approaches:
      swim: {say: [swim the ditch], check: {strength: 9}}
      pole: {say: [walk along the pole], check: {sleight: 9}}
      jump: {say: [jump the ditch], check: {speed: 10}}
endings:
  free: {result: won, text: You are out.}
