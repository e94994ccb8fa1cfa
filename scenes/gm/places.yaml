# The kinds of place that the GM knows. A room's `kind`, or else its name, is matched against the words.
anywhere: {words: anywhere}
indoors: {within: [anywhere], words: "indoors, inside, interior, room, chamber"}
outdoors: {within: [anywhere], words: "outdoors, outside, exterior, roof, rooftop, balcony, gate, fence"}
underground: {within: [anywhere], words: "underground, cave, cavern, grotto, mine, burrow, pit, warren, sett, quarry"}
house: {within: [indoors], words: "house, home, flat, apartment, cottage, farmhouse, mansion, hotel, conservatory"}
kitchen: {within: [house], words: "kitchen, scullery, galley, kitchenette, bakery, bakehouse, dairy"}
lounge: {within: [house], words: "lounge, living room, sitting room, front room, drawing room, dining room, parlour, parlor, den, snug, saloon, livingroom"}
bedroom: {within: [house], words: "bedroom, dormitory, dorm, guest room, spare room, dressing room, boudoir"}
nursery: {within: [bedroom], words: "nursery, playroom"}
bathroom: {within: [house], words: "bathroom, toilet, washroom, restroom, lavatory, shower, bath, grooming room, salon"}
laundry: {within: [house], words: "laundry, utility, utility room, launderette, laundromat, wash house"}
hall: {within: [house], words: "hall, hallway, corridor, landing, passage, stairs, staircase, stairwell, lobby, foyer, porch, entrance, vestibule, mudroom, cloakroom"}
store: {within: [indoors], words: "storeroom, store room, storage, stockroom, pantry, larder, cupboard, closet, warehouse, depot, hold, cargo bay, loading bay, cold room, freezer"}
attic: {within: [store], words: "attic, loft, garret"}
cellar: {within: [store, underground], words: "cellar, basement, vault, crypt, dungeon, bunker, boiler room, crawlspace"}
tunnel: {within: [underground], words: "tunnel, sewer, drain, culvert, duct, vent, shaft, pipe, underpass, subway"}
workshop: {within: [store], words: "workshop, garage, shed, toolshed, forge, smithy, studio, boathouse, hut"}
office: {within: [indoors], words: "office, study, library, reception, waiting room, staff room, guardroom, control room, archive"}
school: {within: [indoors], words: "school, classroom, gym, gymnasium, schoolroom"}
shop: {within: [indoors], words: "shop, store, supermarket, mall, aisle, butcher, grocer, pharmacy, showroom, boutique"}
cafe: {within: [indoors], words: "cafe, restaurant, diner, pub, bar, tavern, inn, canteen, cafeteria, mess, dining car, buffet"}
clinic: {within: [indoors], words: "clinic, vet, surgery, hospital, ward, infirmary, sickbay, medbay, treatment room"}
lab: {within: [indoors], words: "lab, laboratory, observatory, clean room"}
kennels: {within: [indoors], words: "kennel, pound, shelter, cage, cell, pen, crate, puppy mill, puppy farm"}
factory: {within: [indoors], words: "factory, mill, plant, engine room, machine room, foundry, hangar, works, cannery, brewery"}
church: {within: [indoors], words: "church, chapel, temple, cathedral, nave, vestry, belfry, abbey, shrine"}
castle: {within: [indoors], words: "castle, palace, tower, keep, throne room, great hall, fort, armoury, lighthouse, ruin"}
museum: {within: [indoors], words: "museum, gallery, exhibition"}
theatre: {within: [indoors], words: "theatre, theater, stage, backstage, cinema, ballroom, auditorium, arena, ring, wings"}
vehicle: {within: [indoors], words: "vehicle, car, van, truck, lorry, bus, train, carriage, compartment, cab, boot, trailer, wagon, plane, cockpit, tram, boxcar"}
cabin: {within: [indoors], words: "cabin, berth, wheelhouse, stateroom, quarters, caravan, bunkroom"}
space: {within: [indoors], words: "spaceship, spacecraft, starship, space station, airlock, module, capsule, submarine, shuttle, pod"}
town: {within: [outdoors], words: "town, city, village, suburb"}
street: {within: [town], words: "street, road, lane, alley, alleyway, pavement, sidewalk, square, plaza, crossing, junction, avenue, car park, parking lot, highway, motorway, high street, bus stop, layby"}
market: {within: [town], words: "market, marketplace, bazaar, stall"}
station: {within: [town], words: "station, platform, airport, terminal, concourse, railway, siding"}
park: {within: [town], words: "park, playground, green, common, pitch, cemetery, graveyard, churchyard, zoo, schoolyard"}
fair: {within: [outdoors], words: "fair, fairground, funfair, carnival, circus, festival, showground, big top"}
site: {within: [town], words: "site, building site, construction, roadworks"}
dump: {within: [outdoors], words: "dump, tip, junkyard, scrapyard, landfill, wasteland, lot"}
yard: {within: [outdoors], words: "yard, backyard, courtyard, patio, terrace, drive, driveway, run, compound, forecourt"}
garden: {within: [outdoors], words: "garden, lawn, allotment, orchard, greenhouse, hedge, vegetable patch, maze, vineyard"}
farm: {within: [outdoors], words: "farm, farmyard, barnyard, paddock, pasture, ranch, fold, sheepfold"}
barn: {within: [indoors], like: [farm], words: "barn, stable, cowshed, byre, hayloft, sty, pigsty, coop, henhouse, granary, milking parlour"}
wild: {within: [outdoors], words: "wilderness, countryside, field, meadow, hill, hillside, mountain, moor, heath, valley, path, track, trail, cliff, ridge, desert, canyon, ditch, verge, pass"}
wood: {within: [wild], words: "wood, forest, woodland, clearing, glade, copse, grove, thicket, jungle"}
river: {within: [wild], words: "river, riverbank, riverside, bank, stream, brook, creek, pond, lake, canal, towpath, marsh, swamp, bog, ford, bridge, weir, waterfall"}
snowfield: {within: [wild], words: "snow, snowfield, glacier, tundra, ice, arctic, ski slope"}
camp: {within: [wild], words: "camp, campsite, campground, tent"}
beach: {within: [outdoors], words: "beach, shore, seashore, seaside, coast, dune, cove, bay, island, sand, rock pool, promenade"}
harbour: {within: [outdoors], words: "harbour, harbor, dock, dockyard, pier, quay, jetty, wharf, port, marina, boatyard, slipway"}
ship: {within: [anywhere], words: "ship, boat, deck, ferry, barge, trawler, yacht, raft, lifeboat, gangway, foredeck"}
