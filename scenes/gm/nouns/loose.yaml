# What lies about, indoors and out.
sensation:
  - heat, hot, warmth, warm
  - cold, cool, draught, draft, breeze
  - song, singing, music, tune
container:
  - box, crate, carton, case, chest, trunk, pallet, package, parcel, cardboard
  - bag, sack, satchel, backpack, rucksack, handbag, purse, pouch, holdall, sandbag
  - suitcase, luggage, baggage, case, trunk, briefcase, bag
  - basket, hamper, creel, pannier
  - bin, dustbin, trashcan, trash, garbage, rubbish, skip, dumpster, wastebasket, wheeliebin
  - bucket, pail, tub, can, churn
  - barrel, drum, keg, cask, vat, tank
  - bowl, dish, plate, saucer, tray, platter, crockery, china
  - cup, mug, glass, beaker, teacup, flask, thermos
  - bottle, jar, jug, vase, pot, urn, vial, tin, flowerpot
  - pan, pot, saucepan, kettle, skillet
  - pile, heap, stack, mound, tower, bale, clutter, junk, rubble, debris
  - pocket, belt, apron
rope:
  - rope, cord, line, string, twine, tether, cable, hawser, lashing, mooring, strand, thread
  - lead, leash, tether, strap, rein, halter, chain, rope
  - cable, wire, flex, cord, lead, wiring
  - chain, link, shackle
  - strap, belt, band, webbing, tape, ribbon, lace, shoelace, bungee, tie, bandage, sellotape
  - hose, hosepipe, tube, tubing
  - collar, harness, muzzle, cone
cloth:
  - cloth, rag, towel, fabric, material, flannel, napkin, handkerchief, hanky, tablecloth, teatowel, duster, washcloth, facecloth, sponge, linen
  - blanket, sheet, quilt, duvet, cover, bedding, rug, throw, linen, laundry, washing
  - tarp, tarpaulin, canvas, sheet, sheeting, cover, plastic, polythene, sacking, sail, film, clingfilm, wrap, wrapping
  - curtain, drape, hanging, tapestry, backdrop, backcloth, velvet, banner, flag, bunting
  - cushion, pillow, pad, bolster
  - coat, jacket, cloak, cape, overcoat, raincoat, anorak, vest, overall, uniform, gown, robe, costume, outfit, clothes, robe, dressinggown
  - jumper, sweater, cardigan, shirt, jersey, scarf, shawl
  - trouser, pants, jeans, skirt, dress, hem, cuff, apron, pinny, pinafore
  - boot, shoe, slipper, welly, wellington, sandal, sneaker, clog, sock, foot
  - hat, cap, helmet, hardhat, bonnet, hood, wig, mask
  - glove, mitten, mitt, gauntlet
tool:
  - stick, branch, twig, cane, rod, pole, staff, baton, club, crook, bough, truncheon, ruler, wand
  - broom, brush, mop, besom, rake, broomstick
  - spade, shovel, trowel, fork, pitchfork, hoe, pickaxe
  - spoon, ladle, spatula, fork, utensil, cutlery, tongs
  - knife, blade, scissors, shears, cutter, clipper, scalpel, razor, saw, axe, hatchet, cleaver, pliers, file, rasp
  - hammer, mallet, spanner, wrench, screwdriver, chisel, crowbar, tool
  - hook, boathook, gaff, hanger, nail, spike
  - needle, syringe, injection, jab, dart
  - pin, hairpin, paperclip, hairgrip, clip
  - pen, pencil, crayon, chalk
  - net, catchpole, noose, lasso, loop
  - wedge, doorstop, chock, block, stopper
  - umbrella, brolly, parasol
  - gun, rifle, shotgun, pistol
  - oar, paddle
food:
  - food, treat, snack, titbit, tidbit, morsel, kibble, grub, meal, dinner, lunch, supper, breakfast, leftover, bait, feed
  - sausage, banger, hotdog, salami, frankfurter, wiener, meat, bacon, ham, steak, chop, beef, pork, burger, jerky, rind
  - biscuit, cookie, cracker, treat
  - bread, loaf, roll, bun, crust, sandwich, sarnie, toast, crumb, baguette
  - cake, pie, pastry, pasty, tart, doughnut, donut, muffin, scone
  - fish, kipper, herring, sardine, mackerel, salmon, haddock, cod
  - bone, marrowbone
  - cheese, butter, cream, milk, egg
  - apple, fruit, orange, pear, banana, melon, berry, vegetable, veg, cabbage, carrot, potato, turnip
  - sweet, candy, chocolate, toffee, popcorn, candyfloss, icecream, chip, crisp
  - grain, corn, barley, seed, oat, wheat, flour
  - tea, coffee, drink, beer, wine, cocoa
toy:
  - toy, plaything, teddy, doll, squeaker, plush, puppet
  - ball, football, tennisball, frisbee, balloon
paper:
  - paper, newspaper, magazine, book, page, letter, note, document, clipboard, script, programme, map
  - sign, notice, poster, label, tag, placard, signpost, timetable
  - coin, money, cash, penny, wallet
water:
  - water, stream, river, brook, creek, beck, current, torrent, ford, canal, channel, rapids, weir, flood
  - water, pond, pool, lake, puddle, moat, fountain, reservoir
  - water, sea, ocean, wave, tide, surf, spray
  - bank, shore, riverbank, beach, side
  - ice, frost, icicle, floe
  - oil, grease, soap, suds, slick, spill, polish, wax, slime, paint
earth:
  - earth, dirt, soil, ground, mud, turf, clay, sand, gravel, flowerbed
  - mud, bog, marsh, swamp, mire, muck, sludge, slurry, quicksand, cement, manure, dung
  - snow, drift, snowdrift, snowbank, powder, slush
  - stone, rock, boulder, pebble, cobble, brick, slab, steppingstone
  - hill, slope, bank, cliff, embankment, ridge, crag, dune, scree, hillside
  - dust, ash, soot, sawdust
  - wind, gale, gust, storm, blizzard, draught, breeze, rain
plant:
  - hedge, bush, shrub, thicket, undergrowth, hedgerow, shrubbery, scrub, foliage, brush
  - bramble, thorn, briar, nettle, thistle, prickle, burr, gorse, holly, thicket, barb, spike
  - tree, trunk, log, stump, oak, pine, fir, birch, willow, branch, root
  - grass, weed, reed, fern, bracken, heather, rush, leaf, plant, flower, ivy, vine
  - hay, straw, bale, haystack, bedding
  - wood, forest, woodland, copse, grove
  - field, meadow, pasture, paddock
trace:
  - smell, scent, odour, odor, whiff, aroma, stink, trail
  - track, footprint, pawprint, print, trail, spoor
  - noise, sound, racket, din, clatter, voice
  - help, aid, assistance, hand, favour, favor, rescue
  - game, play, fun
