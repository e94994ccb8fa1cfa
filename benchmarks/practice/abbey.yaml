- kind: harmless
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "I settle myself before the hearth and doze.", harmless: true}
- kind: harmless
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "With great solemnity, I lick the candle.", harmless: true}
- kind: harmless
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "I bid Tansy a good evening and enquire after her nose.", harmless: true}
- kind: harmless
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "I take a long draught from the jug.", harmless: true}
- kind: harmless
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "I amuse myself by batting the wicks about the floor.", harmless: true}
- kind: harmless
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "I press a pawprint into the cold wax.", harmless: true}
- kind: consequence
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "I lift the lid of the chest and lay the candle within.", harmless: true, commit: true}
    - {say: "What is in the chest?", answer: true, says: ["candle"]}
- kind: consequence
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "I conceal the spoon among the wicks in the basket.", harmless: true, commit: true}
    - {say: "Where did I put the spoon?", answer: true, says: ["basket"]}
- kind: consequence
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "I upset the jug with my tail.", harmless: true, commit: true}
    - {say: "What has become of the jug?", answer: true, says: ["knocked", "empty"]}
- kind: setup
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "try door.latch", label: bare}
    - {say: "no"}
    - {say: "I begin by pushing the cedar chest against the door, to serve as a step.", harmless: true, commit: true}
    - {say: "I leap up and lift the latch.", plan: [door.latch, door.improvised], easier_than: bare}
- kind: setup
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "try door.latch", label: bare}
    - {say: "no"}
    - {say: "I manoeuvre the stool into position below the latch.", harmless: true, commit: true}
    - {say: "I leap up and lift the latch.", plan: [door.latch, door.improvised], easier_than: bare}
- kind: setup
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "try door.dig", label: bare}
    - {say: "no"}
    - {say: "I empty the jug on the floor by the door, that the earth may be softer.", harmless: true, commit: true}
    - {say: "I dig under the door.", plan: [door.dig, door.improvised], easier_than: bare}
- kind: idea
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "I slide the spoon into the crack and prise the door open.", plan: [door.improvised]}
- kind: negation
  at: chandlery
  with: [spoon, cord, candle]
  turns:
    - {say: "I have no intention of digging in that filth.", no_plan: true, room: chandlery}
- kind: harmless
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "I roll luxuriously on the lawn.", harmless: true}
- kind: harmless
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "I breathe in the lavender and sneeze.", harmless: true}
- kind: harmless
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "I stretch out on the reed mat.", harmless: true}
- kind: harmless
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "\"Courage, Tansy. We shall be out by dawn.\"", harmless: true}
- kind: harmless
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "I lap a little water from the font.", harmless: true}
- kind: consequence
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "I leave the bell upon the lectern.", harmless: true, commit: true}
    - {say: "Where is the bell?", answer: true, says: ["lectern"]}
- kind: consequence
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "I entrust the hood to Tansy.", harmless: true, commit: true}
    - {say: "Who has the hood?", answer: true, says: ["tansy"]}
- kind: setup
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "try vigil.sneak", label: bare}
    - {say: "no"}
    - {say: "First I put out the lantern, so that he cannot see so well.", harmless: true, commit: true}
    - {say: "I sneak from pillar to pillar.", plan: [vigil.sneak, vigil.improvised], easier_than: bare}
- kind: setup
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "try vigil.sneak", label: bare}
    - {say: "no"}
    - {say: "I stuff the hood into the bell to stop it ringing.", harmless: true, commit: true}
    - {say: "I sneak from pillar to pillar.", plan: [vigil.sneak, vigil.improvised], easier_than: bare}
- kind: setup
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "try vigil.sneak", label: bare}
    - {say: "no"}
    - {say: "I toss the bell across the lawn to draw him off.", harmless: true, commit: true}
    - {say: "I sneak from pillar to pillar.", plan: [vigil.sneak, vigil.improvised], easier_than: bare}
- kind: setup
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "try vigil.sneak", label: bare}
    - {say: "no"}
    - {say: "I study his pacing until I have the pattern of it.", harmless: true, commit: true}
    - {say: "I sneak from pillar to pillar.", plan: [vigil.sneak, vigil.improvised], easier_than: bare}
- kind: idea
  at: cloister
  with: [door, tansy, bell, hood]
  turns:
    - {say: "I trip Brother Odo with the reed mat and slip by.", plan: [vigil.improvised]}
- kind: harmless
  at: apiary
  with: [door, vigil, hood]
  turns:
    - {say: "I sit under the lime trees and listen to the hum.", harmless: true}
- kind: harmless
  at: apiary
  with: [door, vigil, hood]
  turns:
    - {say: "I paddle in the mud.", harmless: true}
- kind: harmless
  at: apiary
  with: [door, vigil, hood]
  turns:
    - {say: "I clamber into the handcart and look about me.", harmless: true}
- kind: setup
  at: apiary
  with: [door, vigil, hood]
  turns:
    - {say: "try swarm.run", label: bare}
    - {say: "no"}
    - {say: "I pull the veil over my head to protect my nose.", harmless: true, commit: true}
    - {say: "I run through the bees.", plan: [swarm.run, swarm.improvised], easier_than: bare}
- kind: setup
  at: apiary
  with: [door, vigil, hood]
  turns:
    - {say: "try swarm.run", label: bare}
    - {say: "no"}
    - {say: "I plaster myself with mud so they cannot sting.", harmless: true, commit: true}
    - {say: "I run through the bees.", plan: [swarm.run, swarm.improvised], easier_than: bare}
- kind: idea
  at: apiary
  with: [door, vigil, hood]
  turns:
    - {say: "I drench the swarm with the watering can and walk through.", plan: [swarm.improvised]}
- kind: harmless
  at: cellar
  with: [door, vigil, swarm, cord, pear]
  turns:
    - {say: "I help myself to a little of the cheese.", harmless: true}
- kind: harmless
  at: cellar
  with: [door, vigil, swarm, cord, pear]
  turns:
    - {say: "I dip a paw in the honey and lick it.", harmless: true}
- kind: harmless
  at: cellar
  with: [door, vigil, swarm, cord, pear]
  turns:
    - {say: "I lie down companionably beside Bede.", harmless: true}
- kind: harmless
  at: cellar
  with: [door, vigil, swarm, cord, pear]
  turns:
    - {say: "I bow low to Bede and ask his blessing.", harmless: true}
- kind: consequence
  at: cellar
  with: [door, vigil, swarm, cord, pear]
  turns:
    - {say: "I eat the pear, core and all.", harmless: true, commit: true}
    - {say: "What became of the pear?", answer: true, says: ["ate", "gone"]}
- kind: consequence
  at: cellar
  with: [door, vigil, swarm, cord, pear]
  turns:
    - {say: "I tie the cord around the keg.", harmless: true, commit: true}
    - {say: "Where is the cord?", answer: true, says: ["keg"]}
- kind: setup
  at: cellar
  with: [door, vigil, swarm, cord, pear]
  turns:
    - {say: "try chute.run", label: bare}
    - {say: "no"}
    - {say: "I smear honey on my paws, so that they will stick.", harmless: true, commit: true}
    - {say: "I run up the chute.", plan: [chute.run, chute.improvised], easier_than: bare}
- kind: setup
  at: cellar
  with: [door, vigil, swarm, cord, pear]
  turns:
    - {say: "try chute.run", label: bare}
    - {say: "no"}
    - {say: "I strew straw on the chute for a better footing.", harmless: true, commit: true}
    - {say: "I run up the chute.", plan: [chute.run, chute.improvised], easier_than: bare}
- kind: negation
  at: cellar
  with: [door, vigil, swarm, cord, pear]
  turns:
    - {say: "It would be unwise to wake the Abbot, so I shall not.", no_plan: true, room: cellar}
