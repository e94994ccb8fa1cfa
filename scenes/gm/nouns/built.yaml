# What is built: ways in and out, what shuts them, and what stands in rooms.
fastening:
  - latch, catch, hasp, hook, clasp, fastening, fastener, sneck, snib, clip, bolt
  - bolt, deadbolt, pin, peg, bar, crossbar, toggle, linchpin
  - lock, padlock, keyhole, mechanism
  - handle, knob, doorknob, doorhandle, lever, pushbar, crank
  - hinge, screw, nail, rivet, nut, bracket, staple
  - buckle, clip, clasp, zip, zipper, velcro, popper, snap, carabiner
  - knot, loop, noose, hitch, bow, tie, lashing
key:
  - key, keyring, keys, keychain, fob
  - card, keycard, pass, badge, lanyard, fob, ticket, token, permit
control:
  - button, switch, control, panel, keypad, buzzer, release, toggle, console
  - lever, handle, pedal, treadle, brake, handbrake, crank, joystick
  - dial, knob, valve, wheel, stopcock, tap, faucet, spigot
  - sensor, detector, beam, scanner, reader, camera, laser, cctv
  - bell, doorbell, buzzer, chime, gong, alarm, siren, horn, klaxon, whistle
  - plug, socket, outlet, fuse, power
door:
  - door, doorway, entrance, entry, exit, backdoor, portal, threshold
  - gate, gateway, wicket, barrier, turnstile, stile, portcullis
  - flap, catflap, dogflap, hatch, hatchway, trapdoor, lid, cover, manhole
  - window, pane, glass, porthole, skylight, casement, sash, fanlight, windowpane
  - shutter, blind, screen, panel, partition
barrier:
  - fence, railing, rail, paling, picket, palisade, hoarding, barrier, fencing, hurdle, barricade, banister, balustrade, handrail
  - bar, grille, grill, grate, grating, grid, railing, rod
  - mesh, wire, netting, net, chainlink, chickenwire, lattice, trellis, gauze, web, fencing
  - wall, brickwork, brick, parapet, dyke, masonry
  - board, plank, slat, panel, timber, wood, plywood, floorboard, lath, woodwork, beam, chipboard
  - post, pole, stake, pillar, column, upright, bollard, mast, strut, prop, support, peg
cage:
  - cage, crate, kennel, pen, carrier, hutch, coop, cell, enclosure, pound, stall, sty
  - trap, snare, noose, gin
opening:
  - gap, hole, opening, crack, space, slit, slot, chink, crevice, breach, split, tear, cranny
  - vent, duct, shaft, chute, flue, chimney, airvent, ventilation, ventilator
  - pipe, drain, culvert, tube, drainpipe, sewer, conduit, gutter, downpipe, tunnel
  - tunnel, burrow, passage, den, cave, sett, warren, hollow, lair
  - pit, hole, trench, ditch, well, crater, excavation
  - gap, chasm, gorge, ravine, gully, drop, crevasse, void
steps:
  - stair, staircase, stairway, step, stairwell, flight, escalator
  - ladder, rung, stepladder, scaffold, scaffolding
  - ramp, slope, gangway, gangplank, incline, plank, walkway, chute, slide
  - bridge, footbridge, crossing, catwalk, gantry, walkway, span
  - beam, girder, joist, rafter, plank, spar
  - ledge, sill, windowsill, shelf, edge, rim, lip, mantelpiece, brink
  - lift, elevator, hoist, dumbwaiter
floor:
  - floor, ground, tile, lino, linoleum, floorboard, flagstone, deck, concrete, paving, surface, parquet
  - rug, mat, carpet, doormat, runner
  - roof, ceiling, rooftop, slate, eave
  - road, street, lane, traffic, highway, tarmac, carriageway, crossing, junction
  - path, track, trail, pavement, sidewalk, footpath, route, towpath
  - track, rail, line, railway, sleeper
room:
  - hall, hallway, corridor, passage, passageway, aisle, landing, gallery, alley, alleyway
  - lobby, foyer, reception, vestibule, porch, concourse
  - yard, courtyard, garden, backyard, patio, lawn, farmyard, playground
  - shed, hut, barn, cabin, shack, outhouse, stable, byre, garage, workshop
  - cellar, basement, vault, crypt, hold
  - attic, loft, hayloft, garret
  - kitchen, galley, scullery, canteen, pantry, larder
  - bathroom, toilet, lavatory, loo, washroom, restroom
  - stall, booth, kiosk, stand, shop, store
  - corner, nook, alcove, recess, niche
  - stage, platform, podium, dais
  - dock, quay, pier, jetty, wharf, harbour, harbor
  - tent, marquee, awning, canopy
furniture:
  - chair, seat, stool, armchair, bench, pew, rocker, deckchair, footstool
  - sofa, couch, settee, divan
  - table, desk, counter, worktop, countertop, workbench, bench, trestle, sideboard
  - bed, cot, bunk, mattress, hammock, crib
  - cupboard, cabinet, wardrobe, closet, locker, dresser, drawer
  - shelf, rack, bookcase, bookshelf, shelving
  - sink, basin, bath, tub, bathtub, trough
  - stove, oven, cooker, range, hob, furnace, boiler, heater, radiator, fireplace, hearth
  - fridge, refrigerator, freezer, icebox, cooler
  - statue, sculpture, bust, dummy, mannequin, figurine, model, scarecrow
  - picture, painting, portrait, photo, photograph, frame, mirror
machine:
  - machine, engine, motor, generator, contraption, device, apparatus, mixer, pump, robot
  - vacuum, hoover, cleaner, polisher, sweeper, mower, lawnmower
  - belt, conveyor, carousel, treadmill, roller
  - fan, blade, propeller, rotor
  - winch, pulley, crane, hoist, windlass, capstan, reel, drum
  - gear, cog, wheel, tyre, tire, axle
  - radio, television, tv, telly, speaker, phone, telephone, computer, monitor, remote
vehicle:
  - car, van, truck, lorry, vehicle, jeep, pickup, taxi, cab, bus, wagon, trailer, caravan
  - tractor, digger, bulldozer, excavator, forklift, dumper, quad, plough, snowplough
  - cart, trolley, barrow, wheelbarrow, wagon, handcart, dolly, gurney, pram, pushchair, stroller, buggy
  - train, carriage, coach, tram, wagon, locomotive
  - boat, ship, ferry, dinghy, raft, barge, canoe, lifeboat, rowboat, vessel, punt, lilo, airbed, inflatable, float
  - bike, bicycle, motorbike, motorcycle, scooter, moped, skateboard
  - sled, sledge, sleigh, toboggan, snowmobile
light:
  - light, lamp, torch, flashlight, lantern, beam, spotlight, searchlight, floodlight, bulb, headlight, candle, glare
  - shadow, dark, darkness, shade, gloom
  - fire, flame, blaze, bonfire, campfire, ember, coal, brazier
  - smoke, steam, fume, fog, mist, gas
