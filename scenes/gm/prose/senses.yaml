# What a sense makes of a thing: VERB_SORT if there is such a line, else VERB_MATERIAL, else VERB_other.
too_vast:
  - There is no getting your mouth or your paw round {it}.
  - You reach for {it} and get air.
smell_closely:
  - You put your nose to {it}.
  - You give {it} a long sniff.
smell_self:
  - "You smell of puppy: warm toast and a little fear."
  - Still you.
smell_person:
  - "{It} {it|smells|smell} of soap, with sweat under it, and something eaten in a hurry."
  - "You sift the air round {it}: cloth, breath, and busy hands."
  - "{It} {it|smells|smell} of tea, and of being in charge."
  - You smell where {it} {it|has|have} been today. None of it was a walk.
smell_dog:
  - "{It} {it|smells|smell} of warm fur and of being here too long."
  - You do the polite thing, both ends. Now you know {it} rather well.
  - "{It} {it|smells|smell} of sleep, old dinners and not giving up."
smell_animal: "{It} {it|smells|smell} of warm hide and a dinner that you would not care for."
smell_bird: "{It} {it|smells|smell} of dry feathers and high places."
smell_bug: "{It} {it|smells|smell} of almost nothing, bitterly."
smell_body: "{It} {it|smells|smell} warm, salty and alive."
smell_shoe: "{It} {it|smells|smell} of foot, street and more foot. You go back for seconds."
smell_bin: "{It} {it|smells|smell} of peel, fat, tea leaves and time. A masterpiece."
smell_chemical: The smell of {it} goes up your nose like a wire. Not for dogs.
smell_vehicle: "{It} {it|smells|smell} of rubber, oil and distance."
smell_machine: "{It} {it|smells|smell} of oil and warm dust."
smell_dish: "{It} {it|smells|smell} of a meal that is over."
smell_cage: "{It} {it|smells|smell} of everyone who was ever kept there."
smell_tree: "{It} {it|smells|smell} of sap, moss and several dogs."
smell_building: "{It} {it|smells|smell} of damp corners and shut-in air."
smell_air: You pull {it} through your nose. Dust, and a thread of somewhere else.
smell_paper: "{It} {it|smells|smell} of paper: dry, inky and easy to tear."
smell_food:
  - "{It} {it|smells|smell} so good that your feet move."
  - You breathe {it} in until you are nearly fed.
smell_cardboard: "{It} {it|smells|smell} of cardboard, which teeth were made for."
smell_snow: "{It} {it|smells|smell} of cold and nothing else, like a room with the furniture gone."
smell_straw: "{It} {it|smells|smell} of dry stalks and last summer."
smell_plant:
  - "{It} {it|smells|smell} green, with earth underneath."
  - "{It} {it|smells|smell} of sap and beetles."
smell_cloth:
  - "{It} {it|smells|smell} of cloth, and of everybody who has touched {it|it|them}."
  - "Old skin and washing powder: {it} {it|is|are} cloth all through."
smell_earth:
  - "{It} {it|smells|smell} of earth, worms and digging."
  - "{It} {it|smells|smell} dark and crumbly. Your front paws twitch."
smell_rope: "{It} {it|smells|smell} of twisted fibres and hard hands."
smell_leather: "{It} {it|smells|smell} of leather, which was once nearly food."
smell_fur: "{It} {it|smells|smell} of warm fur."
smell_plastic:
  - "{It} {it|smells|smell} of plastic, a flat smell with nobody in it."
  - "{It} {it|is|are} plastic, and {it|smells|smell} of never having been alive."
smell_rubber: "{It} {it|smells|smell} of rubber. Your teeth itch."
smell_china: "{It} {it|smells|smell} of cold glaze, the kind that breaks."
smell_plaster: "{It} {it|smells|smell} of chalk and old paint."
smell_wood:
  - "{It} {it|smells|smell} of wood, a long time dead but still chewy."
  - Wood. {It} {it|was|were} a tree once, and your nose can tell which end.
smell_bone: "{It} {it|smells|smell} of bone, deep and old."
smell_ice: "{It} {it|is|are} ice, and the cold stings the inside of your nose."
smell_glass:
  - "{It} {it|is|are} glass, and {it|smells|smell} only of what has been smeared there."
  - Glass. Your nose slides off {it} with nothing to report.
smell_wire: "{It} {it|smells|smell} of thin, sour wire."
smell_tin: "{It} {it|smells|smell} of tin, sharp and cheap."
smell_steel:
  - You sniff {it} for anything softer, and smell only metal.
  - "{It} {it|smells|smell} of cold metal. Teeth would lose."
  - There is no wood in the smell of {it}, only metal all the way in.
smell_stone:
  - "{It} {it|smells|smell} of stone: cold, damp and in no hurry."
  - Grit and old rain. {It} {it|is|are} as hard as things get.
smell_water: "{It} {it|smells|smell} wet, with a little of everything in it."
smell_fire: "{It} {it|smells|smell} of burning. Your nose dries out and you step back."
listen_closely:
  - You turn both ears on {it}.
  - You hold your breath and listen to {it}.
listen_self: A quick small heart, and a stomach with opinions.
listen_person:
  - "{It} {it|breathes|breathe} slowly, the way that big things do."
  - Cloth creaks on {it}. A stomach turns over, a long way up.
listen_dog: "{It} {it|has|have} a heart going nearly as fast as yours."
listen_animal: "{It} {it|breathes|breathe} and {it|shifts|shift}, and {it|says|say} nothing in Dog."
listen_bird: "{It} {it|has|have} one thing to say, and will be saying it all day."
listen_bug: "{It} {it|makes|make} a sound like a very small scratch."
listen_door: You lay an ear against {it}. The other side is keeping its voice down.
listen_opening: Air whispers in {it}.
listen_pipe: Something ticks inside {it}, a long way along.
listen_machine: Something in {it} sings one thin note, too high for devils.
listen_appliance: Something in {it} sings one thin note, too high for devils.
listen_water: "{It} {it|talks|talk} and {it|talks|talk} and never {it|gets|get} to the point."
listen_plant: "{It} {it|rustles|rustle}, very slightly, about nothing."
listen_sound: You follow {it} with both ears. It tells you nothing new.
listen_other:
  - You listen to {it}. {it|It|They} {it|keeps|keep} {it|its|their} own counsel.
  - Not a sound from {it}. You give it a moment longer, in case.
  - You aim an ear at {it} and hear mostly yourself.
taste_closely:
  - You try your tongue on {it}.
  - You give {it} one careful lick.
taste_muzzled: Your tongue gets as far as the muzzle. It tastes of muzzle.
taste_self: You lick your nose. It is where you left it.
taste_room: You lick the air, then the floor. The floor has more to offer.
taste_person: You think about licking {it}. Salt, probably. You stay where you are.
taste_dog: You give {it} a quick lick. Dust and dog.
taste_animal: "{It} would have views on being licked. You keep your tongue in."
taste_bird: "{It} will not hold still for that."
taste_bug: You did that once with something like {it}. Never again.
taste_chemical: Your nose overrules your tongue. {It} would make a dog very ill.
taste_heat: You have only the one tongue. You keep it away from {it}.
taste_blade: You have only the one tongue. You keep it away from {it}.
taste_fire: You have only the one tongue. You keep it away from {it}.
taste_food:
  - One lick of {it}, and your whole life makes sense.
  - You get the merest taste of {it}. It makes the hunger worse.
taste_water: You lap at {it}. Cold, and most of it goes on your chin.
taste_steel:
  - "{It} {it|tastes|taste} like a bitten tongue."
  - You lick {it}. Cold metal, and your teeth ache at the thought.
taste_wood: "{It} {it|tastes|taste} of stick, which is a good honest taste."
taste_stone: "{It} {it|tastes|taste} of grit and other people's feet."
taste_cloth: "{It} {it|dries|dry} your tongue and {it|leaves|leave} a thread on it."
taste_glass: "{It} {it|tastes|taste} of cold. You leave a smear to be remembered by."
taste_plant: "{It} {it|tastes|taste} green. You will know later whether that was wise."
taste_earth: "{It} {it|tastes|taste} much as expected. You check again."
taste_paper: "{It} {it|sticks|stick} to your tongue, and you have to paw a bit off."
taste_leather: "{It} {it|tastes|taste} of very old cow. Promising."
taste_other:
  - You lick {it}. Not food. It was worth asking.
  - "{It} {it|tastes|taste} of dust, and now of you."
  - You give {it} a lick, for the record.
touch_closely:
  - You put a paw to {it}.
  - You press your nose against {it}.
touch_self: You are warm, and softer than you mean to be.
touch_room: You pat the floor. It is holding.
touch_person: You stretch a paw towards {it}, and think better of the last inch.
touch_dog: You lean on {it} for a moment. Ribs, and warmth.
touch_animal: You stretch a paw towards {it}, and think better of the last inch.
touch_bird: "{It} {it|is|are} never quite where your paw is."
touch_heat: You hold a paw near {it}, and decide that near is enough.
touch_fire: You hold a paw near {it}, and decide that near is enough.
touch_blade: You pat the blunt part of {it}, very gently.
touch_water: You dab at {it}, and shake the paw for some time.
touch_air: Your paw goes straight through {it}.
touch_steel:
  - "{It} {it|is|are} hard, and {it|does|do} not give at all."
  - Your claws tick on {it} and slide off.
touch_wood: Your claws find the grain in {it}. There is a little give, not much.
touch_stone: "{It} {it|is|are} hard enough to make your paw feel silly."
touch_cloth: "{It} {it|gives|give} under your paw. You tread round once out of habit."
touch_glass: Your paw squeaks on {it}.
touch_plant: "{It} {it|springs|spring} back and {it|gets|get} you on the nose."
touch_earth: "{It} {it|takes|take} the print of your paw. You admire it."
touch_other:
  - You pat {it}. Nothing comes of it.
  - You prod {it} and jump back, in case.
  - You rest a paw on {it}. It feels like progress, but is not.
smell_other:
  - You breathe {it} in, and put the smell away with all the others.
  - You would know {it} again anywhere, now.
  - You breathe {it} in, think about it, and sneeze.
listen_sky: You turn your ears to {it}. It is a very big, very empty sound.
smell_topic: smell scent
listen_topic: listen sound noise
