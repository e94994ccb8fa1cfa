# What the GM knows of everyday things. schemas/gm-things.schema.json explains each key, and places.yaml has the places.
# Nouns are parted by commas, and the other names of one thing by slashes. "some" marks what cannot be counted.

kinship: {synonym: 0.85, class: 0.65, family: 0.6, narrower: 0.55}

materials:
  air: {toughness: 15, words: "smoke, steam, light, mist, fog"}
  paper: {toughness: 3, words: "newspaper, tissue, parchment"}
  food: {toughness: 2, words: "bread, cheese, meat, gingerbread"}
  cardboard: {toughness: 5, words: "card, polystyrene, foam, wax"}
  snow: {toughness: 5, words: "slush"}
  straw: {toughness: 5, words: "hay, wicker, reed, thatch, rush, cane"}
  plant: {toughness: 6, words: "leaf, grass, vine, hedge, bramble, thorn, ivy, vegetation, foliage"}
  cloth: {toughness: 6, words: "fabric, cotton, wool, woollen, linen, silk, canvas, felt, velvet, carpet, sacking"}
  earth: {toughness: 7, words: "soil, dirt, mud, sand, clay, gravel, turf, peat"}
  rope: {toughness: 7, words: "string, twine, cord, hemp, net, netting, nylon"}
  leather: {toughness: 8, words: "suede"}
  fur: {toughness: 8, words: "flesh, feather, skin"}
  plastic: {toughness: 9, words: "vinyl, pvc, perspex, acrylic, fibreglass, fiberglass, lino, linoleum"}
  rubber: {toughness: 9, words: "latex, silicone"}
  china: {toughness: 9, words: "ceramic, porcelain, pottery, terracotta, earthenware"}
  plaster: {toughness: 10, words: "plasterboard, drywall, chalk"}
  wood: {toughness: 10, words: "wooden, timber, pine, plywood, plank, board, bamboo, chipboard, cork, oak, oaken, teak"}
  bone: {toughness: 10, words: "horn, shell, ivory"}
  ice: {toughness: 11, words: "frost, frozen"}
  glass: {toughness: 12, words: "crystal, mirror"}
  wire: {toughness: 12, words: "mesh, chicken wire, barbed wire"}
  tin: {toughness: 13, words: "aluminium, aluminum, zinc, foil"}
  steel:
    toughness: 14
    words: metal, metallic, iron, brass, copper, bronze, chrome, lead, titanium, alloy, silver, gold, chain, chainlink
  stone: {toughness: 15, words: "rock, brick, concrete, cement, marble, granite, slate, tile, tarmac, asphalt, masonry"}
  water: {toughness: 15, words: "liquid, sea, river"}
  fire: {toughness: 15, words: "flame, lava, electricity"}

sorts:
  seat: {material: wood, size: medium, helps: [climb, jump, hide], words: "furniture, seating"}
  bed: {material: cloth, size: large, helps: [hide, jump, climb]}
  table: {material: wood, size: large, helps: [hide, climb, dodge, sneak]}
  cupboard: {material: wood, size: large, helps: [hide, sneak]}
  container: {material: plastic, size: medium, helps: [hide, climb, jump, carry], words: container}
  bin: {material: plastic, size: medium, helps: [hide, climb, call]}
  bag: {material: cloth, size: small, helps: [carry, hide]}
  appliance: {material: steel, size: large, helps: [hide], words: appliance}
  machine: {material: steel, size: large, helps: [hide]}
  gadget: {material: plastic, size: small, helps: [trick], words: "gadget, device"}
  control: {material: steel, size: fixed}
  basin: {material: china, size: fixed}
  pipe: {material: steel, size: fixed, helps: [call]}
  door: {material: wood, size: fixed, way: true}
  window: {material: glass, size: fixed, fragile: true, way: true}
  opening: {material: air, size: fixed, way: true, helps: [squeeze, hide]}
  steps: {material: wood, size: fixed, way: true, helps: [climb, jump]}
  barrier: {material: wood, size: fixed}
  wall: {material: stone, size: fixed}
  ground: {material: stone, size: fixed}
  cage: {material: wire, size: large}
  building: {material: stone, size: vast}
  landscape: {material: earth, size: vast}
  tool: {material: steel, size: small, helps: [fiddle, smash], words: "tool, utensil"}
  blade: {material: steel, size: small, helps: [fiddle]}
  stick: {material: wood, size: small, helps: [fiddle, push, play]}
  key: {material: steel, size: small, helps: [fiddle], decisive: true}
  rope: {material: rope, size: small, helps: [pull, climb, play]}
  cloth: {material: cloth, size: small, helps: [hide, sneak, carry, squeeze]}
  clothing: {material: cloth, size: small, helps: [hide, trick, play], words: "clothes, clothing"}
  shoe: {material: leather, size: small, helps: [trick, charm, play]}
  dish: {material: china, size: small, fragile: true, helps: [beg, trick]}
  pan: {material: steel, size: small, helps: [call, trick]}
  food: {material: food, size: small, helps: [befriend, trick], words: "food, snack, grub, edible"}
  water: {material: water, size: fixed}
  toy: {material: rubber, size: small, helps: [play, befriend, charm, trick], words: "toy, plaything"}
  paper: {material: paper, size: small, helps: [charm]}
  sign: {material: wood, size: fixed}
  ornament: {material: china, size: small, fragile: true, helps: [trick], words: "ornament, decoration"}
  instrument: {material: wood, size: medium, helps: [call, trick], words: instrument}
  light: {material: glass, size: fixed, fragile: true}
  heat: {material: steel, size: fixed}
  chemical: {material: plastic, size: small, words: chemical}
  plant: {material: plant, size: fixed, helps: [hide, sneak], words: "plant, vegetation, greenery"}
  tree: {material: wood, size: fixed, helps: [hide, dodge]}
  rock: {material: stone, size: small, helps: [smash, trick]}
  heap: {material: straw, size: large, helps: [hide, climb, jump]}
  dirt: {material: earth, size: fixed}
  vehicle: {material: steel, size: large, helps: [hide, sneak], words: vehicle}
  boat: {material: wood, size: large, helps: [hide, swim]}
  animal: {material: fur, size: large, alive: true, words: "animal, creature, beast"}
  bird: {material: fur, size: large, alive: true}
  bug: {material: fur, size: fixed, alive: true}
  dog: {material: fur, size: large, alive: true, decisive: true}
  person: {material: fur, size: large, alive: true, decisive: true}
  body: {material: fur, size: fixed}
  sky: {material: air, size: vast}
  dark: {material: air, size: fixed, helps: [hide, sneak]}
  sound: {material: air, size: vast}
  smell: {material: air, size: vast}
  weapon: {material: steel, size: medium, decisive: true, words: weapon}
  fancy: {material: air, size: vast, decisive: true}
  object: {material: wood, size: medium, words: "thing, object, item"}
  structure: {material: wood, size: fixed}

traits:
  opens:
    sorts: door, window, cupboard, bin, bag, cage
    nouns: >-
      box, crate, barrel, chest, basket, suitcase, toolbox, container, fridge, freezer, dishwasher, microwave, washing
      machine, dryer, stove, bottle, jar, tin, pot, teapot, book, letter, wrapper, umbrella, curtain, car, van, truck,
      till, desk, wallet, tent, piano, computer, latch, lock, bolt, zip, valve, tap, vent, shed, churn, beehive, cover
  switches:
    sorts: appliance, machine, gadget, light, heat
    nouns: tap, shower, hose, switch, button, lever, valve, fountain, drill, car, tractor, lighter
  holds:
    sorts: container, bin, bag, cupboard, basin, cage, opening, pan, dish, vehicle, boat, heap, building, bed, shoe, water, plant, dirt
    nouns: fridge, freezer, dishwasher, microwave, washing machine, dryer, stove, fire, fireplace, vase, tyre, pocket, hat, sock, sofa, armchair, pipe, corner, kettle, shadow
  bears:
    sorts: seat, bed, table, cupboard, container, bin, steps, heap, vehicle, boat, appliance, machine, structure
    nouns: tyre, log, stump, boulder, windowsill, radiator, stove, piano, brick, cushion, book, sack, wall, toilet, statue
  shelters:
    sorts: seat, bed, table, cupboard, container, bin, cloth, heap, vehicle, boat, plant, tree, appliance, machine, dark, cage, steps, building
    nouns: coat, laundry, sack, bag, statue, piano, boulder, pillar, newspaper, umbrella, cover
  wears:
    sorts: clothing, shoe, cloth, bag
    nouns: collar, harness, ribbon, necklace, trophy, label, crown, bell, lifebelt, bucket, colander, string, rope, lead, box, wristwatch
  edible: {sorts: food, nouns: "grass, flower, snow, weeds, fish"}
  toxic: {sorts: chemical, nouns: mushroom}
  liquid: {sorts: water, nouns: "soap, lotion, treacle, medicine, perfume, mud, oil, petrol, ink, shampoo, bleach, soup, gravy, beer, tea, coffee, paint"}
  spills: {sorts: "dish, pan, bin, chemical", nouns: "oil can, bucket, tub, barrel, watering can, trough, churn, vase, kettle, sack, bag, flour, sugar, grain, kibble, rice, hose, basket, flowerpot, tank, box"}
  soft: {sorts: "cloth, clothing, bed, heap", nouns: "sofa, armchair, beanbag, teddy, sack, slipper, moss, snow, grass, wool, fur"}
  covers: {sorts: "cloth, clothing, bag", nouns: "box, basket, bucket, bin, newspaper, net, hay, laundry, mud, cover, umbrella"}
  long: {sorts: "stick, rope", nouns: "ladder, spade, rake, hoe, pitchfork, crowbar, log, ruler, ladle, scarf, sheet, curtain, beam, ironing board, belt, pipe"}
  spans: {nouns: "plank, ladder, log, pole, ramp, gangplank, beam, ironing board, bench, pallet, oar, surfboard, branch, ski"}
  ties: {sorts: rope, nouns: "scarf, belt, sheet, towel, rag, wire, sock, ivy, bandage"}
  sharp: {sorts: blade, nouns: "nail, screw, pin, chisel, screwdriver, fork, shell, bramble, barbed wire"}
  pries: {sorts: "tool, stick, blade, key", nouns: hook}
  noisy: {sorts: "instrument, pan", nouns: "jukebox, gramophone, amplifier, wireless, tannoy, metronome, timer, music box, mixer, polisher, blower, phone, radio, television, stereo, alarm, clock, horn, doorbell, squeaky toy, rattle, vacuum cleaner, fan, kettle, washing machine, dryer, engine, generator, lawnmower, tap, shower, blender, machine, pump, bin"}
  fastens: {nouns: "latch, lock, bolt, handle, hinge, clip, buckle, knot"}
  broadcasts: {nouns: "radio, television, stereo, wireless, jukebox, gramophone"}
  shines: {sorts: light, nouns: "projector, torch, fire, television, screen"}
  hot: {sorts: heat, nouns: "candle, kettle"}
  slippery: {nouns: "soap, oil, butter, shampoo, gravy, mud, ice, grime, lard, wax, lotion, oil can"}
  smelly: {sorts: "food, shoe, bin", nouns: "mud, compost, rubbish, perfume, seaweed, sock, fish"}
  rolls: {nouns: "wheelbarrow, trolley, pram, skateboard, wheelchair, stretcher, ball, barrel, cart, sledge, tyre, marble, bicycle, tray"}
  floats: {sorts: boat, nouns: "plank, log, branch, stick, bucket, bottle, cork, barrel, crate, pallet, tub, ball, tyre, driftwood, mattress, tray"}
  throws: {sorts: "toy, shoe, rock, food, dish, pan, ornament", nouns: "sock, stick, coin, token, glove, hat, spoon, pine cone"}
  anchored:
    sorts: wall, ground, door, window, opening, basin, pipe, barrier, building, landscape, control, heat, water, dirt, body, structure, sky, dark, sound, smell, fancy
    nouns: tree, root, stump, stairs, banister, lift, escalator, bridge, counter, shelf, stage, mantelpiece, grass, bush, hedge, flowerbed, camera, fire escape, chandelier, washing line, scaffold, catwalk
  heavy: {nouns: "car, van, truck, bus, train, tractor, digger, ship, piano, boulder, statue, wardrobe, fridge, freezer, washing machine, dryer, dishwasher, machine, engine, generator, crane, safe, skip, tank, anvil, vending machine"}
  reads: {sorts: "paper, sign"}

things:
  - {sort: seat, usual: [house, office, school, cafe, clinic], maybe: [indoors, garden], nouns: "chair/seat, stool/footstool/step stool"}
  - {sort: seat, usual: [park, station, garden, church, workshop], maybe: [street, school, ship, yard], size: large, nouns: "bench/pew"}
  - {sort: seat, usual: [lounge], maybe: [bedroom, office], material: cloth, size: large, nouns: "sofa/couch/settee, armchair/recliner, pouffe/ottoman, beanbag, rocking chair"}
  - {sort: seat, usual: [beach, garden], maybe: [camp, ship], material: cloth, nouns: "deckchair/deck chair/lounger, hammock"}
  - {sort: seat, maybe: [clinic], material: steel, nouns: "wheelchair, stretcher/gurney"}
  - {sort: seat, maybe: [kitchen, nursery], nouns: "high chair/highchair"}
  - {sort: bed, usual: [bedroom], maybe: [clinic, cabin, attic], nouns: "bed/bunk/berth, mattress"}
  - {sort: bed, usual: [nursery], nouns: "cot/crib/cradle, playpen"}
  - {sort: bed, usual: [kennels], maybe: [house], size: medium, nouns: "dog bed/dog basket, bedding"}
  - {sort: table, usual: [kitchen, lounge, cafe, office, lab, clinic, school], maybe: [indoors, garden, market], nouns: "table/tabletop/trestle"}
  - {sort: table, usual: [office, school], maybe: [bedroom, lab, clinic, station], nouns: "desk/bureau, lectern/podium"}
  - {sort: table, usual: [kitchen, shop, cafe, lab, clinic], size: fixed, nouns: "counter/worktop/countertop/checkout"}
  - {sort: table, usual: [workshop], maybe: [store, lab], nouns: "workbench/work bench, sawhorse, anvil"}
  - {sort: table, usual: [market, fair, barn], nouns: "stall/booth/kiosk, stand"}
  - {sort: table, usual: [theatre], maybe: [fair, church, school], size: fixed, nouns: "stage, altar, pulpit, plinth/pedestal"}
  - {sort: table, usual: [store, shop, kitchen, office, workshop, lab], maybe: [indoors], size: fixed, helps: [climb], nouns: "shelf/shelving, rack, ledge"}
  - {sort: table, maybe: [lounge], size: fixed, helps: [], nouns: "mantelpiece/mantel"}
  - {sort: cupboard, usual: [kitchen, store, clinic, lab], maybe: [indoors], nouns: "cupboard/cabinet/closet, drawer"}
  - {sort: cupboard, usual: [bedroom], maybe: [attic, lounge], nouns: "wardrobe, dresser/chest of drawers/sideboard, nightstand/bedside table, dressing table"}
  - {sort: cupboard, usual: [office, lounge, school], maybe: [bedroom], nouns: "bookcase/bookshelf, display case"}
  - {sort: cupboard, usual: [cabin], maybe: [office, school, station, factory, lab, ship], material: steel, nouns: "locker, filing cabinet, safe/strongbox, glovebox/glove compartment"}
  - {sort: container, usual: [store, shop, attic, factory], maybe: [indoors, street, dump, market], material: cardboard, nouns: "box/carton/cardboard box, parcel/package"}
  - {sort: container, usual: [store, market, harbour, ship, barn, factory], maybe: [yard, shop, workshop, dump, vehicle, kennels], material: wood, nouns: "crate, pallet, barrel/cask/keg/drum, some cargo/freight"}
  - {sort: container, usual: [attic], maybe: [bedroom, cabin, store, castle, theatre], material: wood, nouns: "chest/trunk/coffer, toybox/toy box"}
  - {sort: container, usual: [laundry], maybe: [house, shop, market, farm], material: straw, nouns: "basket/hamper"}
  - {sort: container, usual: [farm, yard, store, kennels, laundry, ship], maybe: [kitchen, bathroom, garden, beach, workshop, site], size: small, nouns: "bucket/pail, tub"}
  - {sort: container, usual: [farm], material: tin, size: large, nouns: "trough/manger, churn, water butt/rain barrel"}
  - {sort: container, usual: [garden], maybe: [yard, lounge], material: china, fragile: true, helps: [climb, trick], nouns: "flowerpot/flower pot/plant pot/planter, watering can"}
  - {sort: container, usual: [station], maybe: [bedroom, attic, vehicle, cabin], material: leather, nouns: "suitcase/case/luggage/baggage, briefcase"}
  - {sort: container, usual: [workshop], maybe: [vehicle, store, site], material: tin, helps: [climb], nouns: "toolbox/tool box, cooler/cool box"}
  - {sort: container, maybe: [factory, lab, ship], material: steel, size: large, helps: [hide], nouns: "tank/vat/cistern, cylinder/canister"}
  - {sort: bin, usual: [kitchen, street, yard, park, office], maybe: [indoors, town], nouns: "bin/dustbin/trash can/trashcan/garbage can/wastebasket/wheelie bin/rubbish bin"}
  - {sort: bin, usual: [dump, site], maybe: [street], material: steel, size: large, nouns: "skip/dumpster"}
  - {sort: bag, usual: [shop, station], maybe: [indoors, town, camp], nouns: "bag/carrier bag, backpack/rucksack/satchel, handbag, pouch"}
  - {sort: bag, usual: [barn, store], maybe: [farm, market, ship, kennels], size: medium, nouns: "sack, sandbag"}
  - {sort: appliance, usual: [kitchen], maybe: [cafe, lab, clinic], nouns: "fridge/refrigerator, freezer, dishwasher, microwave, kettle, toaster, blender"}
  - {sort: appliance, usual: [laundry], maybe: [kitchen, store], nouns: "washing machine/washer, dryer/tumble dryer/drier, ironing board, mangle"}
  - {sort: appliance, maybe: [house, store, office], material: plastic, size: medium, helps: [threaten, call], nouns: "vacuum cleaner/vacuum/hoover, fan, hairdryer/hair dryer, sewing machine"}
  - {sort: appliance, usual: [lounge], maybe: [bedroom, cafe], material: plastic, nouns: "television/tv/telly, stereo/speaker/loudspeaker/record player"}
  - {sort: machine, usual: [factory, lab], maybe: [workshop, ship, site], nouns: "machine/machinery/equipment/apparatus, engine/motor, generator, pump, conveyor/conveyor belt, gear/cog, piston, turbine, press, robot/drone"}
  - {sort: machine, maybe: [harbour, site, ship, factory], nouns: "crane, winch/capstan/windlass, pulley, anchor, propeller"}
  - {sort: machine, maybe: [garden, workshop, farm], nouns: "lawnmower/mower/lawn mower, sprinkler, plough/plow, millstone"}
  - {sort: machine, usual: [lab], maybe: [clinic, space], nouns: "microscope, scanner, centrifuge, incubator, scales/weighing scale, telescope, treadmill"}
  - {sort: machine, maybe: [shop, station, cafe], nouns: "till/cash register, vending machine, turnstile"}
  - {sort: machine, usual: [office, lab, space], maybe: [bedroom, clinic, school], material: plastic, nouns: "computer/laptop/terminal, screen/monitor, console/control panel/dashboard, printer, keyboard"}
  - {sort: machine, usual: [fair], maybe: [park], nouns: "swing, slide, seesaw, roundabout/carousel, trampoline, ferris wheel"}
  - {sort: gadget, maybe: [house, office, shop, vehicle, lab, cabin], nouns: "phone/telephone/mobile/cellphone, radio/walkie talkie, remote control/remote, torch/flashlight, clock/alarm clock, battery, wristwatch, compass, microphone"}
  - {sort: gadget, maybe: [lab, shop, station, factory, office, space], size: fixed, helps: [], nouns: "camera/cctv, alarm/siren/smoke alarm, sensor/detector, intercom, gauge/dial/meter, aerial/antenna"}
  - {sort: control, usual: [indoors], nouns: "handle/doorknob/knob/door handle, switch/light switch, hinge, socket/plug/outlet"}
  - {sort: control, maybe: [indoors, yard, farm], nouns: "latch/catch/hasp, lock/padlock, bolt, keyhole, hook/peg, doorbell/buzzer/knocker, cleat/bracket/staple, buckle/clasp/clip, zip/zipper"}
  - {sort: control, usual: [factory, space, vehicle], maybe: [lab, ship], nouns: "button, lever/crank, pedal, keypad, valve, steering wheel/helm/tiller, handbrake/brake, horn, panel"}
  - {sort: basin, usual: [kitchen, bathroom, laundry, lab, clinic], nouns: "sink/basin/washbasin, tap/faucet/spigot"}
  - {sort: basin, usual: [bathroom], nouns: "bath/bathtub, shower, toilet/loo"}
  - {sort: basin, maybe: [park, garden, castle], material: stone, nouns: "fountain, birdbath/bird bath, well, font"}
  - {sort: pipe, usual: [kitchen, bathroom, laundry, cellar, factory, tunnel], maybe: [indoors, yard, street, ship], nouns: "pipe/plumbing/pipework, drainpipe/downpipe, gutter"}
  - {sort: pipe, usual: [street], maybe: [outdoors], nouns: "post/lamppost/lamp post/bollard, hydrant/fire hydrant, postbox/mailbox, flagpole"}
  - {sort: door, usual: [indoors], maybe: [yard, street], nouns: "door/doorway, lid, shutter"}
  - {sort: door, usual: [yard, farm, garden, park], maybe: [kennels], nouns: "gate/gateway, stile"}
  - {sort: door, maybe: [ship, space, attic, barn, cellar], nouns: "hatch/trapdoor/trap door/hatchway, airlock, tailgate, portcullis, drawbridge"}
  - {sort: door, maybe: [kitchen, hall], material: plastic, nouns: "flap/cat flap/dog flap/catflap/dog door/pet door, letterbox/letter box/mail slot"}
  - {sort: window, usual: [house, office, school, shop, cafe, vehicle, clinic, church], maybe: [indoors, street, yard], never: [underground], nouns: "window/pane/windowpane, windowsill/sill/window sill/window ledge"}
  - {sort: window, maybe: [attic, cabin, ship, space, vehicle], nouns: "skylight, porthole, windscreen/windshield"}
  - {sort: opening, maybe: [anywhere], nouns: "gap/crack/crevice/chink/slot/slit, hole/opening"}
  - {sort: opening, usual: [space], maybe: [indoors], material: steel, nouns: "vent/duct/air vent/grille/air duct, chute, shaft"}
  - {sort: opening, usual: [street, kennels], maybe: [yard, kitchen, bathroom, cellar, laundry, lab], material: steel, nouns: "drain/grate/grating/plughole, manhole, culvert"}
  - {sort: opening, maybe: [wild, farm, underground], material: earth, nouns: "burrow/den/rabbit hole, tunnel/passage/passageway, cave/cavern, ditch/trench, pit, hollow, arch/archway"}
  - {sort: opening, maybe: [lounge, kitchen], material: stone, nouns: "chimney/flue, mousehole/mouse hole"}
  - {sort: steps, usual: [hall, cellar, station], maybe: [house, castle, ship, street], nouns: "stairs/staircase/stairway, step/doorstep, banister, lift/elevator, escalator"}
  - {sort: steps, maybe: [workshop, store, barn, site, ship, attic, yard, factory], size: large, nouns: "ladder/stepladder, ramp, scaffold/scaffolding, gangplank/gangway, catwalk/walkway"}
  - {sort: steps, maybe: [river], nouns: "bridge/footbridge, stepping stones, ford"}
  - {sort: barrier, usual: [yard, garden, farm], maybe: [outdoors], nouns: "fence/fencing/paling, barrier/barricade/hurdle, trellis"}
  - {sort: barrier, usual: [kennels, ship], maybe: [town, factory], material: steel, nouns: "railing/rail/handrail, bars, mesh/netting, some barbed wire"}
  - {sort: wall, usual: [indoors], maybe: [town, yard, garden, farm], nouns: "wall/partition/bulkhead, corner/nook/alcove"}
  - {sort: wall, usual: [indoors], material: plaster, nouns: "ceiling, roof/rooftop"}
  - {sort: wall, usual: [house], material: wood, nouns: "skirting board/skirting/baseboard, some wallpaper, some paint, frame, some panelling"}
  - {sort: wall, maybe: [barn, attic, church, castle, factory, cellar], material: wood, nouns: "beam/rafter/girder, pillar/column"}
  - {sort: wall, usual: [ship], material: wood, nouns: "mast, hull/keel, funnel, stern, prow, rudder"}
  - {sort: ground, usual: [anywhere], nouns: "floor/ground/flooring"}
  - {sort: ground, usual: [kitchen, bathroom], maybe: [indoors], nouns: "tiles, flagstones/slab, some lino/linoleum, some concrete"}
  - {sort: ground, maybe: [house, barn, ship], material: wood, nouns: "floorboards, deck/decking, threshold"}
  - {sort: ground, usual: [street], maybe: [town, farm], nouns: "road/street/lane/highway, pavement/sidewalk, kerb/curb, cobbles/cobblestones, some tarmac/asphalt, driveway, platform, crossing"}
  - {sort: ground, usual: [wild, park, garden], maybe: [outdoors], material: earth, nouns: "path/track/trail/towpath, some gravel/shingle"}
  - {sort: cage, usual: [kennels], maybe: [lab, clinic, farm, fair], nouns: "cage, pen/enclosure, kennel/doghouse/dog house, carrier/pet carrier, hutch, coop/henhouse/hen house, trap/snare/mousetrap"}
  - {sort: cage, maybe: [lounge, shop], material: glass, fragile: true, nouns: "aquarium/fish tank/fishbowl, birdcage"}
  - {sort: building, usual: [town], maybe: [farm, garden, yard], nouns: "house/cottage/farmhouse/home, building, shop, garage, porch/veranda, balcony, tower/steeple, church, warehouse, factory"}
  - {sort: building, usual: [farm], maybe: [garden, yard, camp], material: wood, nouns: "shed/hut/shack/outhouse, barn, stable, sty/pigsty, greenhouse, silo, mill/windmill, loft/hayloft"}
  - {sort: building, usual: [camp, fair], maybe: [beach, market], material: cloth, nouns: "tent/marquee, awning/canopy, windbreak"}
  - {sort: building, usual: [harbour], maybe: [beach, river], nouns: "pier/jetty/dock/quay/wharf, lighthouse, dam/weir"}
  - {sort: landscape, usual: [wild], maybe: [farm], nouns: "hill/slope/hillside, field/meadow/pasture, forest/woodland, mountain/peak, valley, cliff/crag, bank/riverbank, horizon, marsh/bog/swamp, ravine/gorge/chasm, clearing, moor"}
  - {sort: landscape, usual: [beach], nouns: "beach/shore, dune, island, sandcastle"}
  - {sort: landscape, maybe: [town, garden], nouns: "garden, yard/courtyard, park, town/city/village, alley"}
  - {sort: tool, usual: [workshop], maybe: [store, site, factory, vehicle, barn], nouns: "hammer/mallet, screwdriver, spanner/wrench, pliers, crowbar/pry bar, chisel, drill, magnet, vice/clamp"}
  - {sort: tool, usual: [workshop], maybe: [indoors, yard, site], helps: [fiddle], nouns: "nail/tack, screw, some wire, pin/hairpin/safety pin, paperclip/paper clip, coat hanger/hanger, spring, coin/penny/money, bottle cap/cork"}
  - {sort: tool, usual: [garden, farm], maybe: [workshop, site, beach, yard], size: medium, helps: [dig, fiddle], nouns: "spade/shovel, trowel, rake, hoe, pitchfork, pickaxe"}
  - {sort: tool, usual: [kitchen, cafe], helps: [fiddle], nouns: "spoon/teaspoon, fork, ladle, spatula, whisk, tongs, some cutlery/silverware, tin opener/can opener, corkscrew"}
  - {sort: tool, usual: [bathroom], maybe: [bedroom, kennels, clinic], material: plastic, helps: [charm, fiddle], nouns: "brush/hairbrush, comb, toothbrush, plunger, tweezers"}
  - {sort: tool, usual: [office, school], maybe: [house], material: wood, helps: [fiddle], nouns: "pencil/crayon/biro/marker, ruler, stapler, paintbrush, some chalk"}
  - {sort: tool, usual: [clinic], maybe: [lab], helps: [], nouns: "thermometer, stethoscope, forceps"}
  - {sort: blade, usual: [kitchen], maybe: [workshop, cafe, camp], nouns: "knife/blade/cleaver/penknife, scissors/shears/clippers"}
  - {sort: blade, maybe: [workshop, barn, site], nouns: "saw, axe/hatchet, scythe/sickle, wire cutters/bolt cutters"}
  - {sort: blade, maybe: [clinic, lab, bathroom], nouns: "needle/syringe, razor/scalpel"}
  - {sort: blade, maybe: [dump, street], material: glass, nouns: "shard/broken glass, spike, splinter"}
  - {sort: stick, usual: [wood, park, garden], maybe: [outdoors], nouns: "stick/twig, branch/bough, some driftwood"}
  - {sort: stick, usual: [store, laundry], maybe: [kitchen, yard, barn, shop, kennels, workshop, ship], size: medium, nouns: "broom/broomstick, mop, duster"}
  - {sort: stick, maybe: [hall, lounge, station], nouns: "umbrella/parasol/brolly, walking stick/cane/crutch/crook/staff, poker"}
  - {sort: stick, usual: [site, workshop], maybe: [yard, barn, dump, harbour, farm, ship], size: medium, helps: [climb, fiddle, push, swim], nouns: "plank/board, pole/rod/stake"}
  - {sort: stick, maybe: [river, harbour, ship], size: medium, nouns: "oar/paddle, fishing rod, boathook"}
  - {sort: stick, maybe: [kitchen, nursery, store], nouns: "rolling pin, bat/racket/golf club, ski"}
  - {sort: key, maybe: [indoors], nouns: "key/keyring/key ring, keycard/key card/badge, password/passcode"}
  - {sort: rope, usual: [ship, harbour, barn], maybe: [workshop, store, farm, camp, site, yard, theatre], nouns: "rope/hawser, net, some rigging, knot"}
  - {sort: rope, maybe: [indoors, garden, market], nouns: "some string/twine/thread, cord/cable/flex, ribbon, strap, some wool/yarn, some tape, shoelace/lace, rubber band/elastic band"}
  - {sort: rope, usual: [kennels], maybe: [hall, clinic], material: leather, nouns: "lead/leash, collar, harness, muzzle, reins/bridle/halter, saddle"}
  - {sort: rope, usual: [garden, yard], maybe: [farm, kennels], material: rubber, size: medium, nouns: "hose/hosepipe/tube, washing line/clothesline"}
  - {sort: rope, maybe: [yard, harbour, factory, kennels, castle], material: steel, size: medium, nouns: chain}
  - {sort: cloth, usual: [bedroom, lounge], maybe: [house, vehicle, kennels, cabin, camp, clinic], nouns: "blanket/quilt/duvet, cushion/pillow, sheet/bedsheet, sleeping bag"}
  - {sort: cloth, usual: [bathroom, kitchen, laundry, beach], maybe: [indoors], nouns: "towel/tea towel/dishcloth/flannel, rag/cloth, sponge, napkin/handkerchief/hanky, tablecloth, bandage"}
  - {sort: cloth, usual: [lounge, hall, bedroom], maybe: [house, office], size: medium, helps: [hide, sneak, run, pull], nouns: "rug/mat/doormat, carpet, curtain/drape/blind, tapestry"}
  - {sort: cloth, maybe: [ship, site, barn, yard, camp, harbour, workshop], size: medium, nouns: "tarpaulin/tarp, sail, flag/banner/bunting"}
  - {sort: clothing, usual: [bedroom, laundry, hall], maybe: [house, cabin, theatre], nouns: "coat/jacket/raincoat/cloak, sock/stocking, hat/cap/bonnet, scarf/shawl, glove/mitten, shirt/blouse, jumper/sweater/cardigan, trousers/jeans/pants, dress/skirt/gown, some laundry/washing, belt, pyjamas/pajamas/dressing gown/robe"}
  - {sort: clothing, maybe: [kitchen, lab, factory, clinic, theatre, space], nouns: "apron, overalls, uniform/suit, costume/disguise, mask, helmet, wig, pocket, sleeve/cuff, hem, life jacket/lifejacket"}
  - {sort: shoe, usual: [hall, bedroom], maybe: [house, barn, cabin, dump], nouns: "shoe/trainer/sneaker/sandal, boot/wellington/welly, slipper"}
  - {sort: dish, usual: [kitchen, cafe], maybe: [lounge, office, camp], nouns: "plate/dish/saucer/crockery, cup/mug/teacup, glass/tumbler, jug/pitcher, teapot, tray"}
  - {sort: dish, usual: [kitchen, kennels], maybe: [house, yard, clinic, farm], fragile: false, nouns: "bowl/dog bowl/water bowl/food bowl"}
  - {sort: dish, usual: [kitchen, store, lab, cafe], maybe: [indoors, dump, street, beach], material: glass, nouns: "bottle/flask, jar"}
  - {sort: dish, usual: [lab], material: glass, nouns: "test tube/beaker/vial/phial"}
  - {sort: pan, usual: [kitchen], maybe: [camp, cafe, store, dump], nouns: "pan/saucepan/frying pan/skillet, pot/cauldron, tin/tin can, colander/sieve, dustpan"}
  - {sort: food, usual: [kitchen, cafe, market], maybe: [store, shop, camp, fair], nouns: "sausage/hot dog/salami, some bread/loaf/crust/toast, some cheese, some meat/steak/beef/pork, some ham/bacon, biscuit/cookie/cracker, cake/bun/muffin/doughnut, pie/pasty/pastry, sandwich/burger, some butter, some gravy, some soup/stew, some flour, some sugar, some jam/honey, some peanut butter, chips/fries/crisps, kipper/sardine/herring/tuna/salmon, chop/drumstick/rib/joint, pudding/trifle/custard, some rice/pasta/noodles, some porridge/cereal, pizza, some ice cream, some popcorn, dinner/lunch/breakfast/supper/meal, picnic"}
  - {sort: food, usual: [kitchen, farm, market], maybe: [garden, shop, store], nouns: "apple, carrot, potato, cabbage/lettuce, some fruit, vegetable, pumpkin/marrow, turnip, banana, pear, tomato, berry/blackberry/strawberry, some grain/corn/wheat/oats/seed, nut"}
  - {sort: food, usual: [kitchen, farm], maybe: [market, shop], fragile: true, nouns: egg}
  - {sort: food, usual: [kennels], maybe: [house, yard, clinic, shop, street, park, cafe], nouns: "treat/dog treat/dog biscuit, some kibble/dog food/feed, scraps/leftovers, crumbs"}
  - {sort: food, maybe: [kitchen, yard, garden, kennels, dump, market], material: bone, helps: [befriend, play, trick], nouns: bone}
  - {sort: water, usual: [kitchen, bathroom, river, beach, harbour, kennels, ship], maybe: [anywhere], nouns: "some water/drink"}
  - {sort: water, usual: [street, yard, farm, tunnel], maybe: [outdoors, cellar], nouns: "puddle, drip/leak"}
  - {sort: water, usual: [river], maybe: [wild, park, farm], size: vast, nouns: "stream/brook/creek, river/canal, pond/pool, lake, waterfall, current"}
  - {sort: water, usual: [beach, harbour, ship], size: vast, nouns: "sea/ocean, wave/surf, tide, rock pool, some foam/spray"}
  - {sort: water, maybe: [kitchen, cafe, farm], nouns: "some milk/cream, some juice/lemonade"}
  - {sort: toy, usual: [nursery, park], maybe: [house, garden, yard, beach, kennels, school, fair], nouns: "ball/tennis ball/football, squeaky toy/chew toy/squeaker/rubber duck, frisbee, balloon, kite, marble, hoop"}
  - {sort: toy, usual: [nursery], maybe: [bedroom, attic, fair], material: cloth, nouns: "teddy/teddy bear/stuffed animal, doll/puppet, building blocks/lego, rattle, rocking horse"}
  - {sort: boat, material: plastic, maybe: [ship, harbour, beach], size: medium, helps: [swim], nouns: "lifebelt/life ring/lifebuoy, buoy/float, surfboard"}
  - {sort: paper, usual: [office, lounge, school], maybe: [indoors, street], nouns: "newspaper/magazine, book/notebook/diary/ledger/logbook, some paper/page/paperwork/document, letter/envelope/mail/postcard, note/list, file/folder, clipboard, map/chart, ticket/receipt, card, leaflet/menu, calendar, scroll"}
  - {sort: paper, usual: [bathroom], maybe: [street, bedroom], nouns: "some toilet paper/toilet roll, tissue, wrapper/packet"}
  - {sort: sign, usual: [town, shop, station], maybe: [anywhere], nouns: "sign/notice/signpost/placard/plaque, poster/billboard, label/tag, some writing/lettering/graffiti/inscription"}
  - {sort: sign, usual: [school], maybe: [office, lab, station], nouns: "blackboard/whiteboard/chalkboard, noticeboard, timetable"}
  - {sort: sign, maybe: [church], material: stone, nouns: "gravestone/headstone/tombstone/grave/tomb"}
  - {sort: ornament, usual: [lounge], maybe: [house, office, church, castle, shop], nouns: "vase/urn, figurine, trophy/medal/rosette, candlestick, necklace/jewellery/jewelry/ring/bracelet, wallet/purse, ashtray"}
  - {sort: ornament, usual: [lounge, hall, bedroom, museum], maybe: [indoors], material: glass, size: fixed, helps: [], nouns: "picture/painting/portrait, photograph/photo, mirror"}
  - {sort: ornament, usual: [museum], maybe: [park, garden, church, castle], material: stone, size: large, fragile: false, helps: [hide], nouns: "statue/sculpture/bust, gnome, skeleton/fossil, some armour/armor, mannequin/dummy, scarecrow, snowman, sundial"}
  - {sort: instrument, maybe: [lounge, theatre, school, church, fair], nouns: "piano/organ, guitar/violin, trumpet/tuba, tambourine, gong/cymbal"}
  - {sort: instrument, maybe: [shop, church, ship, farm, hall, school], material: steel, size: small, nouns: "bell/chime, whistle"}
  - {sort: light, usual: [indoors, street], maybe: [town, camp], nouns: "light/lamp/bulb/lightbulb/streetlight, lantern"}
  - {sort: light, maybe: [lounge, church, castle, theatre, vehicle], nouns: "candle, chandelier, spotlight/floodlight/searchlight, headlight, traffic light"}
  - {sort: heat, usual: [kitchen], nouns: "stove/oven/cooker/hob/range"}
  - {sort: heat, usual: [lounge], maybe: [house, office, school, cellar, clinic], nouns: "radiator/heater, boiler/furnace"}
  - {sort: heat, usual: [camp], maybe: [lounge, castle, garden], material: fire, nouns: "fire/campfire/bonfire/flame, fireplace/hearth, barbecue/grill, ember, forge/kiln"}
  - {sort: chemical, usual: [bathroom, laundry], maybe: [kitchen, store, kennels, clinic], nouns: "some soap/suds, some shampoo, some bleach/disinfectant/detergent, some perfume, some toothpaste"}
  - {sort: chemical, usual: [clinic, lab], maybe: [bathroom], nouns: "some medicine/pill/tablet/drug, some poison/acid"}
  - {sort: chemical, usual: [workshop], maybe: [factory, vehicle, ship], nouns: "some oil/grease, some petrol/diesel/fuel/gasoline, some glue, some tar, some ink, matches/lighter, cigarette/cigar/tobacco"}
  - {sort: chemical, maybe: [kitchen, cafe], material: food, nouns: "some chocolate, grape/raisin, onion/garlic, some coffee, some tea, some beer/wine/whisky/rum, some pepper, some salt, sweets/candy"}
  - {sort: plant, usual: [garden, park, wild, farm], maybe: [outdoors], nouns: "some grass/lawn/turf, bush/shrub/shrubbery, hedge/hedgerow, weeds, flower/rose/daisy/tulip/blossom, flowerbed/flower bed"}
  - {sort: plant, usual: [wood], maybe: [wild, garden, park], nouns: "fern/bracken, bramble/thorn/briar/thicket, nettle/thistle, some moss, some ivy/vine/creeper, some undergrowth, mushroom/toadstool/fungus, some heather/gorse, cactus"}
  - {sort: plant, usual: [river, beach], nouns: "reeds/rushes, some seaweed/kelp, lily/lily pad"}
  - {sort: plant, maybe: [lounge, office, hall], size: medium, nouns: "houseplant/pot plant/potted plant/rubber plant"}
  - {sort: plant, usual: [wood, park, garden], maybe: [outdoors], size: small, helps: [hide], nouns: "leaf, pine cone/pinecone/acorn/conker"}
  - {sort: tree, usual: [wood, park, garden], maybe: [outdoors], nouns: "tree/oak/pine/willow/birch/beech/fir/palm/sapling, root"}
  - {sort: tree, usual: [wood], maybe: [wild, farm, yard], size: large, helps: [climb, jump, hide, swim], nouns: "log, stump"}
  - {sort: rock, usual: [wild, beach, underground], maybe: [outdoors], nouns: "stone/rock/pebble"}
  - {sort: rock, usual: [site], maybe: [yard, dump, cellar, street], nouns: "brick, some coal, doorstop/wedge"}
  - {sort: rock, usual: [beach], material: bone, nouns: "shell/seashell"}
  - {sort: rock, maybe: [wild, beach, underground], size: large, helps: [climb, jump, hide], nouns: "boulder, stalactite/stalagmite"}
  - {sort: heap, usual: [farm], maybe: [kennels, fair], nouns: "some hay/straw, bale/haystack/hay bale, some sawdust, nest"}
  - {sort: heap, usual: [dump], maybe: [street, yard, store, site, attic], material: plastic, nouns: "some rubbish/trash/garbage/litter, some junk/clutter, some rubble/debris, heap/pile/stack/mound"}
  - {sort: heap, maybe: [garden, farm, yard], material: wood, nouns: "woodpile/firewood, some compost/manure/dung"}
  - {sort: dirt, usual: [wild, farm, garden], maybe: [outdoors], nouns: "some mud/muck, some earth/soil/dirt, molehill"}
  - {sort: dirt, usual: [beach], maybe: [site], nouns: some sand}
  - {sort: dirt, usual: [snowfield], material: snow, nouns: "some snow/snowdrift/drift, some ice/icicle/frost"}
  - {sort: dirt, usual: [attic, cellar, store], maybe: [anywhere], nouns: "some dust/fluff, cobweb/web/spiderweb, stain/smear, footprint/pawprint/paw print, scratches/scratch mark/claw mark, some rust, some mould/mold/mildew, some ash/soot, some grime/slime, feather"}
  - {sort: vehicle, usual: [street], maybe: [town, yard, farm, workshop], never: [house], nouns: "car/taxi/jeep, van, truck/lorry, bicycle/bike, motorbike/motorcycle/scooter"}
  - {sort: vehicle, usual: [station], maybe: [street], nouns: "bus/coach, train/tram/carriage, ambulance, some traffic, plane/aeroplane/airplane/helicopter"}
  - {sort: vehicle, usual: [farm], maybe: [site, camp, fair], nouns: "tractor, trailer/caravan, cart/wagon, digger/bulldozer, forklift, sledge/sled/sleigh"}
  - {sort: vehicle, maybe: [garden, farm, site, shop, station, street, clinic], size: medium, helps: [hide, climb, run], nouns: "wheelbarrow/barrow, trolley/shopping cart, pram/pushchair/stroller/buggy, skateboard"}
  - {sort: boat, usual: [harbour], maybe: [river, beach, ship], nouns: "boat/dinghy/rowboat/canoe/kayak, ship/ferry/barge/yacht/trawler, raft, lifeboat"}
  - {sort: animal, maybe: [house, yard, street, farm, garden, harbour], nouns: "cat/kitten/tomcat"}
  - {sort: animal, maybe: [cellar, barn, store, dump, tunnel, kitchen, ship, lab, attic], nouns: "mouse, rat, hamster/guinea pig"}
  - {sort: animal, usual: [farm], nouns: "cow/cattle/bull/ox, sheep/lamb/ram/ewe, pig/piglet/sow/hog, horse/pony/mare/foal, goat, donkey/mule"}
  - {sort: animal, usual: [wood], maybe: [wild, park], nouns: "squirrel, rabbit/bunny/hare, fox, deer/stag, badger, hedgehog, mole, frog/toad, snake/lizard, raccoon"}
  - {sort: animal, usual: [river, beach, harbour], maybe: [market], nouns: "fish/goldfish/eel, crab/lobster, otter/seal, jellyfish/starfish, turtle/tortoise"}
  - {sort: animal, nouns: "wolf, bear, lion/tiger, elephant, monkey, camel, shark/whale, crocodile/alligator"}
  - {sort: bird, usual: [outdoors], nouns: "bird/sparrow/robin/blackbird/starling, pigeon/dove, crow/raven/magpie/rook"}
  - {sort: bird, maybe: [farm, river, park], nouns: "chicken/hen/rooster/cockerel/chick, duck/duckling, goose/gander, swan/heron, owl/hawk/eagle, turkey, parrot/budgie/canary"}
  - {sort: bird, usual: [beach, harbour, ship], nouns: "gull/seagull"}
  - {sort: bug, maybe: [anywhere], never: [space], nouns: "spider, fly/bluebottle, beetle/bug/insect, ant, moth/butterfly, flea, woodlouse/cockroach"}
  - {sort: bug, usual: [garden], maybe: [outdoors], nouns: "bee/wasp, worm, snail/slug, beehive/hive"}
  - {sort: dog, nouns: "dog/puppy/pup/hound/mutt/terrier/spaniel/collie/poodle/beagle/labrador/greyhound/mastiff/stray"}
  - {sort: person, nouns: "devil/person/human/man/woman/lady/guy/owner/stranger/adult, child/kid/boy/girl/baby/toddler, guard/watchman/policeman/officer, crowd, farmer, vet/doctor/nurse, cook/chef, driver, worker, shopkeeper/butcher/baker, sailor/captain/fisherman, postman, mother/mum/mom/father/dad/parent, porter/conductor/steward/waiter, cleaner/janitor/caretaker, customer/passenger/visitor/guest"}
  - {sort: body, nouns: "hand/finger/fist/thumb, foot/toe/heel, leg/ankle/shin, knee/lap, arm/elbow/wrist, face/cheek/chin, eye/eyelid, ear, nose/snout, mouth/jaw/lip, tooth/fang, tongue, head, neck/throat/scruff, shoulder, belly/tummy/stomach, some hair/beard/moustache, some fur, paw/claw, tail, whisker, wing, beak, hoof"}
  - {sort: sky, usual: [outdoors], nouns: "sky, cloud, some wind/breeze/gust, some weather"}
  - {sort: sky, usual: [anywhere], nouns: some air}
  - {sort: sky, maybe: [indoors], nouns: draught/draft}
  - {sort: sky, nouns: "sun/sunlight/sunshine/daylight/sunbeam, moon/moonlight, star, some rain/drizzle, some fog/mist, some smoke, some steam, storm/thunder/lightning, glow/gleam"}
  - {sort: dark, usual: [indoors, wood], maybe: [outdoors], nouns: "shadow/shade, some darkness/gloom"}
  - {sort: sound, usual: [anywhere], nouns: "sound/noise"}
  - {sort: sound, nouns: "voice, some music/song/tune, hum/buzz/humming, footsteps, echo, some silence, rumble/roar, some laughter, clatter/clang/bang, creak/squeak"}
  - {sort: smell, usual: [anywhere], nouns: "smell/scent/odour/odor/stink/stench/whiff/aroma/reek"}
  - {sort: weapon, nouns: "gun/rifle/pistol/shotgun, sword/dagger/spear, bomb/grenade/dynamite/explosive, cannon, whip, taser, flamethrower, bazooka, chainsaw, firework"}
  - {sort: fancy, nouns: "dragon, unicorn, wizard/witch, ghost, monster/troll/ogre/goblin, fairy/elf, dinosaur, alien, spaceship/rocket/ufo, wand/magic wand, portal/teleporter, time machine, jetpack, some treasure/diamond, potion, vampire/zombie, laser/lightsaber, some magic"}
  - {sort: object, nouns: "object, contraption, cover/covering, coat stand/hat stand/coat rack, easel"}
  - {sort: object, size: small, helps: [fiddle], nouns: "clothes peg/clothespin, token, bobbin/spool/reel, thimble"}
  - {sort: structure, nouns: "structure, fixture, edge/rim/brink"}
  - {sort: steps, material: steel, nouns: fire escape}
  - {sort: container, nouns: container}
  - {sort: table, nouns: furniture}
  - {sort: food, nouns: food}
  - {sort: plant, nouns: "plant/vegetation"}
  - {sort: clothing, nouns: "some clothing/clothes/garment, vest/waistcoat"}
  - {sort: tool, nouns: "tool/utensil/implement"}
  - {sort: gadget, nouns: "gadget/device"}
  - {sort: appliance, nouns: appliance}
  - {sort: vehicle, nouns: vehicle}
  - {sort: toy, nouns: "toy/plaything"}
  - {sort: ornament, nouns: "ornament/decoration"}
  - {sort: weapon, nouns: weapon}
  - {sort: animal, nouns: "animal/creature/beast"}
  - {sort: body, nouns: "limb, rump/bum/backside, body"}
  - {sort: appliance, maybe: [kitchen, cafe], nouns: "fryer, mixer, coffee machine, tea urn/samovar"}
  - {sort: appliance, maybe: [cafe, lounge], nouns: "jukebox, gramophone/turntable, amplifier, projector"}
  - {sort: appliance, size: medium, nouns: "dehumidifier/humidifier, air conditioner, shredder, typewriter, polisher, blower/bellows"}
  - {sort: gadget, nouns: "wireless, tannoy/klaxon/megaphone, metronome, timer/egg timer, music box/musical box, baby monitor"}
  - {sort: container, material: tin, size: small, nouns: "lunchbox, oil can/oilcan/jerrycan, hatbox, feeder, dispenser"}
  - {sort: container, material: wood, size: large, nouns: "coffin/casket/sarcophagus, tallboy"}
  - {sort: seat, material: cloth, nouns: "hassock/kneeler, kickstool, lilo/airbed"}
  - {sort: cloth, nouns: "doily, pillowcase, tea cosy/cosy, some hessian/burlap, some bubble wrap/bubblewrap, some wrapping, some tinsel, streamer, dust sheet"}
  - {sort: cloth, size: medium, nouns: "runner, backdrop"}
  - {sort: clothing, nouns: "spectacles/goggles/sunglasses, armband, earmuffs/headphones, visor, hairnet, lampshade, bib"}
  - {sort: food, nouns: "rasher, fishcake, some lard/dripping/fat, marshmallow, some candyfloss, some icing, some treacle/syrup"}
  - {sort: chemical, nouns: "some wax/polish/varnish, some lotion/ointment, some talc/talcum/powder"}
  - {sort: paper, nouns: "hymnbook, atlas/dictionary/encyclopedia, stamp, coaster, programme"}
  - {sort: bag, size: medium, nouns: "mailbag/postbag, kitbag/holdall"}
  - {sort: pan, nouns: "hubcap, shield, dustbin lid"}
  - {sort: tool, nouns: "jack, abacus, horseshoe, dumbbell, palette, prop"}
  - {sort: toy, nouns: "shuttlecock, pinata, snowglobe/globe, skate/roller skate, present/gift, skittle, bubble"}
  - {sort: object, material: rubber, nouns: "tyre/tire, wheel, traffic cone/cone"}
  - {sort: sky, nouns: "some sleet/hail"}
