# How each kind of place in places.yaml smells and sounds, where its author does not say. The narrowest kind with a line is used.
smell_devil:
  - Over it all lies the smell of {it}.
  - And {it}, of course.
  - You could find {it} with your eyes shut.
smell_puppy:
  - There is a warm thread of {it} in it too.
  - And {it}, who {it|smells|smell} like company.
listen_devil:
  - You can hear {it} breathing.
  - One ear stays on {it} the whole time.
listen_puppy:
  - Close by, {it} {it|swallows|swallow}.
  - "{It} {it|is|are} breathing quick and light."
smell_anywhere:
  - You lift your nose. Damp, devils, and somewhere a long way off, something cooking.
  - The air has been used before. You sort through it and find nothing new.
smell_indoors:
  - Dust, feet and air that has been shut in too long.
  - Old paint and old footsteps. Under them, very thin, the outdoors.
smell_outdoors:
  - The air is moving, and every bit of it has been somewhere.
  - Earth, weather and strangers. Your nose hardly knows where to start.
smell_underground: Wet stone, and air that has never met the sun.
smell_house:
  - Polish, carpet and years of dinners.
  - "It smells of devils at home: cloth, dust and toast."
smell_kitchen:
  - Old fat, onion skins and soap. Every dinner ever made here is still faintly going on.
  - Grease in the cracks, crumbs in the corners, and gravy, historically.
smell_bedroom: Sleep, socks and warm dust.
smell_nursery: Milk, powder and sticky fingers.
smell_bathroom: Soap, drains and false flowers. Nothing good ever happened to a dog near that smell.
smell_laundry: Hot cloth, and good smells being killed with powder.
smell_hall:
  - Shoes, coats and comings and goings.
  - Wet coats, polish, and everyone who ever went through.
smell_store:
  - Cardboard, mice and things put by for later.
  - Sacking, dust, and something edible that is well wrapped up.
smell_cellar:
  - Damp, mould and mouse. The cold has a smell of its own.
  - Wet brick and old potatoes.
smell_tunnel: Slime, rust and rat, all going the same way.
smell_workshop: Oil, sawdust and sweat.
smell_office: Paper, stale coffee and worry.
smell_school: Chalk, glue and a great many small sandwiches.
smell_shop: New things, in wrappers, and the feet of a hundred strangers.
smell_cafe: Frying, spilt milk and dropped crumbs. You could live here.
smell_clinic: Something sharp and clean, and under it all the fear that it was meant to wash away.
smell_lab: Clean, in a way that hurts. Under the clean there are animals.
smell_kennels: Dogs, dogs and dogs, and bleach. None of them was happy.
smell_factory: Hot metal, grease and tired devils.
smell_church: Wax, cold stone and damp wool.
smell_castle: Cold stone and very old smoke.
smell_theatre: Paint, dust and nerves.
smell_vehicle: Fuel, rubber and somebody's old sandwich.
smell_cabin: Damp blankets and close quarters.
smell_space: The same air, over and over, with a taste of metal.
smell_town:
  - Fumes, feet and dropped food. Other dogs have left word on every corner.
  - Tar, bins and a thousand strangers.
smell_market: Fish, fruit, hot fat and feet. It is almost too much.
smell_station: Hot brakes, pastry and hurry.
smell_park: Grass, and every dog in the world.
smell_fair: Burnt sugar, onions and trampled grass.
smell_dump: Everything, all at once, gone off. Glorious.
smell_yard:
  - Wet ground, bins and cat.
  - Drains, old rain, and a fox who came to look at the bins.
smell_garden:
  - Turned earth, leaves, and a cat who thinks that it owns the place.
  - Green things, and the worms under them.
smell_farm: Dung, hay and large warm animals. It is the richest thing that you ever smelled.
smell_wild:
  - Grass, rabbit and distance.
  - Earth, stalks, and something that ran by in the night.
smell_wood: Leaf mould, mushrooms and fox.
smell_river: Mud, weed and duck.
smell_snowfield: Cold. The other smells are all asleep under it.
smell_camp: Old smoke, canvas and sausages past.
smell_beach: Salt, weed, and something dead that would be lovely to roll in.
smell_harbour: Fish, tar and diesel.
smell_ship: Salt, rust and diesel, all going gently up and down.
listen_anywhere:
  - You hold your breath. Small noises, none of them about you yet.
  - Your ears go round and come back with nothing new.
listen_indoors:
  - The walls tick and settle. Far off, something shuts.
  - A hum too low for devils, and your own claws on the floor.
  - A pipe knocks once, and thinks better of it.
  - The quiet of a place with a roof on. Your own breath is the loudest part.
listen_outdoors:
  - Wind, mostly, and a long way off a dog with something to say.
  - The sounds go out and do not come back. There is a lot of room out here.
listen_underground: A drip, a long wait, and a drip.
listen_kitchen: Pipes mutter in the wall. Nobody is opening a tin; you would know.
listen_bathroom: Water gulps somewhere under the floor.
listen_store: Something very small stops moving when you listen.
listen_clinic: A buzz of lights, and somewhere claws on a slippery floor.
listen_lab: Small machines talk among themselves.
listen_kennels: Breathing, shifting, and one thin whine that has been going on for days.
listen_factory: Metal ticks and thuds. You hear it mostly through your feet.
listen_vehicle: Everything creaks a little, as if about to go somewhere.
listen_town: Wheels, heels and voices, none of them calling you.
listen_farm: Something large shifts its feet. Something small complains.
listen_wood: Leaves, and under the leaves a great many small feet.
listen_river: Water, going somewhere without you.
listen_beach: The water breathes in and out. It must be enormous.
listen_harbour: Water slaps, ropes creak, and gulls argue.
listen_ship: A deep thrum comes up through your paws, and water slides by.
smell_more:
  - You go on sniffing, but that is the main news.
  - Everything else is underneath that.
listen_more:
  - You hold your breath, and there is not much else.
  - Your ears go round once more, and come back to that.
