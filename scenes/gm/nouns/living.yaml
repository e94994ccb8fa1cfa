# Nouns by family. The words on one line stand for each other; the lines of one family are only related.
# `devil`, `puppy` and `animal` tell the GM who is alive, and `body` what the puppy acts with.
# One of `kin` is never a loose name for whoever is here.
devil:
  - devil, human, person, people, adult, grownup, stranger, owner, figure, giant, folk, meanie
  - man, guy, bloke, fellow, chap, dude, gentleman, gent, mister, mr, sir, fella, geezer, lad
  - woman, lady, mrs, miss, ms, madam, missus, gal, lass, matron, dame
  - child, kid, boy, girl, toddler, baby, youngster, pupil, student, schoolboy, schoolgirl, brat, teenager, teen, youth, infant
  - mother, mum, mom, mama, mummy, mommy
  - father, dad, papa, daddy
  - parent, wife, husband, aunt, uncle, daughter, son
  - granny, grandma, grandmother, grandpa, grandfather, grandad, pensioner
  - guard, watchman, nightwatchman, sentry, security, warden, patrolman, bouncer, doorman, gatekeeper, lookout, keeper, jailer
  - policeman, policewoman, police, officer, cop, constable, sergeant, inspector, soldier, sheriff
  - catcher, dogcatcher, hunter, trapper, poacher, gamekeeper, ranger, forester, woodsman, woodcutter, lumberjack, huntsman
  - cook, chef, baker, butcher, fishmonger, grocer, greengrocer, dinnerlady, dishwasher
  - waiter, waitress, steward, stewardess, barman, barmaid, bartender, server, barista, landlord, landlady, host, hostess
  - maid, housekeeper, cleaner, janitor, caretaker, custodian, chambermaid, servant, butler, sweeper, groundsman, gardener
  - porter, bellboy, bellhop, concierge, receptionist, clerk, attendant, usher, usherette, secretary, cashier, assistant, valet
  - vet, veterinarian, doctor, surgeon, nurse, medic, orderly, groomer, dentist, paramedic
  - scientist, technician, researcher, professor, chemist, intern
  - farmer, farmhand, shepherd, herdsman, rancher, stablehand, milkmaid, breeder, cowboy, jockey, rider
  - sailor, deckhand, crewman, crew, seaman, captain, skipper, bosun, purser, fisherman, angler, ferryman, boatman, docker, pirate, lifeguard
  - driver, trucker, chauffeur, cabbie, conductor, pilot, cyclist, motorist, stationmaster, signalman
  - worker, workman, builder, labourer, laborer, foreman, mechanic, engineer, plumber, carpenter, bricklayer, welder, miner, operator, handyman, staff, employee, volunteer
  - shopkeeper, trader, vendor, seller, stallholder, merchant, dealer, salesman, hawker, florist, pedlar
  - customer, shopper, passenger, commuter, traveller, traveler, tourist, visitor, guest, passerby, pedestrian, diner, client, walker, hiker, jogger, camper, picnicker, family, couple, holidaymaker, bystander
  - crowd, queue, throng, mob, audience, spectators, onlookers
  - teacher, headmaster, headmistress, headteacher, principal, tutor, librarian, curator, guide, coach, trainer, handler
  - actor, actress, performer, singer, dancer, clown, magician, juggler, acrobat, ringmaster, showman, busker, musician, stagehand, diva, barker
  - boss, manager, master, mistress, director, supervisor, chief, lord, king, queen, mayor, judge
  - postman, mailman, courier, milkman, deliveryman, binman, dustman, fireman, firefighter
  - priest, vicar, monk, nun, verger, sexton, reverend, parson, minister, chaplain
  - thief, burglar, robber, thug, tramp, drunk, neighbour, neighbor
puppy:
  - dog, puppy, pup, doggy, doggie, doggo, pooch, hound, mutt, mongrel, canine, cur, stray, pupper, runt, bitch, littermate
  - terrier, spaniel, collie, sheepdog, poodle, beagle, labrador, retriever, greyhound, whippet, lurcher, dachshund, corgi, pug, chihuahua, dalmatian, husky, pointer, setter, basset, bloodhound, foxhound, wolfhound, schnauzer, pekingese, newfoundland, staffie
  - watchdog, guarddog, mastiff, rottweiler, doberman, alsatian, bulldog, boxer, pitbull
  - friend, buddy, pal, companion, chum
animal:
  - animal, creature, beast, critter, brute, monster
  - cat, kitten, kitty, tomcat, tom, tabby, moggy, moggie, feline, puss, pussycat, mouser
  - rat, mouse, rodent, vermin, hamster, gerbil, vole
  - bird, crow, raven, magpie, rook, jackdaw, jay, pigeon, dove, sparrow, starling, robin
  - bird, gull, seagull, owl, hawk, eagle, buzzard, heron, parrot, budgie, cockatoo, macaw, canary, peacock
  - bird, goose, gander, swan, duck, drake, hen, chicken, rooster, cockerel, turkey, fowl, poultry
  - cow, bull, cattle, bullock, heifer, ox, herd
  - sheep, ram, ewe, lamb, flock, tup, goat, billy
  - pig, sow, hog, boar, piglet, swine
  - horse, pony, mare, stallion, foal, donkey, mule, carthorse
  - fox, vixen, wolf, coyote, badger, stoat, weasel, ferret, otter, raccoon, skunk, bear, lynx
  - deer, stag, elk, moose, reindeer
  - rabbit, bunny, hare, squirrel, hedgehog, mole
  - snake, adder, python, viper, serpent, lizard, frog, toad, tortoise, crocodile
  - wasp, bee, hornet, swarm, insect, bug, spider, ant
  - lion, tiger, elephant, monkey, ape, camel, llama, crab, lobster, seal, dolphin, penguin, zebra, giraffe, gorilla
kin:
  - mother, mum, mom, mama, mummy, mommy
  - father, dad, papa, daddy
  - brother, sister, sibling
body:
  - nose, snout, muzzle, snoot, nostril
  - mouth, jaw, tooth, fang, lip, tongue, gum
  - paw, forepaw, claw, pad
  - head, forehead, skull, chin, face, cheek
  - eye, eyelid, eyebrow
  - ear
  - neck, throat, scruff
  - belly, tummy, stomach, chest, rib
  - shoulder, back, flank, body, weight
  - tail, rump, bum, butt, bottom, rear, hip, haunch
  - leg, ankle, shin, calf, knee, heel, thigh, foot, toe, trouser
  - hand, finger, wrist, arm, fist, thumb, palm, elbow, sleeve, grip, grasp
  - fur, hair, hackle, whisker
  - wing, beak, feather, horn, hoof, antler
