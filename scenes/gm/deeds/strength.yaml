# What a dog does with its jaws and its weight.
bite:
  manner: bite
  bite: true
  kin: chew, attack, grip, tear
  verbs: >-
    bite, chomp, nip, snap at, sink * teeth, sink * fang, clamp, maul, savage, take * chunk, take * bite, teeth into,
    teeth in, teeth first, use * teeth, use * jaw, go for * ankle, go for * leg, go for * hand, go for * shin,
    go for * throat, go for * heel, go for * arm, go for * calf, champ, fang, set * teeth, get * teeth
  loosely: snap, go for, mouth, crunch
  cues: teeth, tooth, jaws, jaw, fangs, canines, gnashers, molars, chompers
chew:
  manner: bite
  bite: true
  antic: chew
  kin: bite, tear, cut
  verbs: chew, gnaw, nibble, munch, crunch, masticate, grind, eat through, eat * way, eat * hole, bite through, nom, teethe
  loosely: worry, fray, eat, gum
grip:
  manner: pull
  passing: true
  bite: true
  weight: 0.6
  kin: bite, pull
  verbs: grip, latch on, latch onto, hang on, hold on, cling, not let go, lock * jaw, hold tight, hold fast, clench, hang from, hang off, dangle
  loosely: grab, seize, hold, clutch, grasp
attack:
  manner: bite
  bite: true
  kin: bite, ram, strike
  verbs: >-
    attack, fight, assault, lunge at, go at, fly at, set upon, set on, lay into, tear into, rip into, take down,
    bring down, take him on, take her on, fight back, lash out, brawl, battle, overpower, subdue, retaliate, beat up
  loosely: go for, pounce on, jump on, jump at, leap at, lunge, hurt, kill, defend myself
tear:
  manner: smash
  kin: chew, smash, pull, cut, scratch
  verbs: tear, rip, shred, rend, tear apart, rip apart, pull apart, mangle, tatter, slash, gut, puncture, pierce, rip open
  loosely: split, burst, pop, shake
  cues: shreds, ribbons, pieces, bits
cut:
  manner: smash
  or: sleight
  weight: 0.7
  kin: tear, chew
  verbs: cut, slice, saw, sever, snip, chop, slit, shear, carve, file through, wear through, fray
push:
  manner: push
  kin: ram, force, topple, pull, nudge
  verbs: >-
    push, shove, shoulder, heave, shunt, budge, shift, thrust, bulldoze, muscle, lean on, lean into, lean against,
    put * weight, use * weight, put * back into, put * shoulder, press against, brace, elbow, push aside, plough, plow,
    wheel, trundle
  loosely: move, press, slide, roll, lean, nudge, scoot, bump, jostle, swing, rock
  cues: weight, shoulder, shoulders, chest, rump
ram:
  manner: push
  kin: push, smash, force, topple, strike
  verbs: >-
    ram, barge, charge, headbutt, head butt, butt, slam, body slam, bodyslam, body check, bodycheck, bash, batter, crash,
    barrel into, barrel through, cannon, cannonball, tackle, throw myself, hurl myself, fling myself, launch myself at,
    throw * weight, throw * body, run into, run at, charge at, charge into, charge through, plough into, plow into,
    smash into, bowl into, shoulder charge, shoulder barge, collide, burst through, bust through, bull, battering ram,
    stampede, trample, bulldoze through, careen into
  loosely: bump, bang, hit, jump against, jump at, rush at
  cues: headfirst
topple:
  manner: push
  kin: push, ram
  verbs: >-
    topple, knock over, knock down, knock off, knock aside, tip over, push over, shove over, bowl over, overturn, upend,
    upset, capsize, flip over, turn over, pull over, pull down, kick over, send * flying, flatten, unbalance, off balance,
    bring * crashing, knock loose, knock out
  loosely: knock, tip, spill, rock, tilt
force:
  manner: push
  kin: push, ram, smash, pry, pull
  verbs: >-
    force, force open, force * way, brute force, power through, muscle through, muscle open, push through, shove through,
    push * way, shove * way, fight * way, bend, buckle, warp, wrench open, strain, widen, strong arm, use * strength
  cues: >-
    hard, strength, strong, might, force, forceful, brute, power, powerful, violent, muscle, muscles, mighty, rough,
    heavy, almighty, hefty
smash:
  manner: smash
  kin: ram, tear, force, strike
  verbs: >-
    smash, break, shatter, destroy, wreck, demolish, crush, crack, bust, splinter, snap, trash, ruin, pulverise,
    pulverize, obliterate, break down, break open, break through, break in, kick down, kick in, kick open, bash in,
    stave in, cave in, dent, fracture, squash, damage, vandalise, vandalize, annihilate, punch through, crumple, breach
  loosely: burst, collapse
  cues: splinters, smithereens, half
strike:
  manner: smash
  weight: 0.85
  kin: ram, smash, attack
  verbs: >-
    hit, strike, kick, punch, whack, thump, pound, hammer, bang, smack, wallop, clobber, pummel, slap, thwack, stomp, stamp,
    bonk, clout, club, bludgeon, bop
  loosely: beat, knock, swat, swing, rattle, boot, drum
pull:
  manner: pull
  kin: push, grip, tear, struggle, force
  verbs: >-
    pull, tug, drag, yank, haul, wrench, heave, jerk, lug, tow, wrest, tug of war, uproot, rip off, rip out, tear out,
    tear down, tear loose, rip down, pull out, pull off, pull free, pull loose, reel, schlep, hoick, winch, lean back
  loosely: draw, move, shift, pluck, shake, strain, wrestle
lift:
  manner: pull
  or: sleight
  weight: 0.55
  kin: push, pull, nudge
  verbs: lift, hoist, raise, heft, heave up, push up, jack up, prop up, hold up
struggle:
  manner: pull
  or: sleight, speed
  weight: 0.85
  kin: pull, wriggle
  verbs: >-
    struggle, thrash, flail, buck, wrestle, grapple, resist, break free, break loose, break away, break out, tear free,
    wrench free, fight free, kick free, pull away, pull back, strain against, dig * heel, dig * paw in, plant * feet,
    plant * paw, plant myself, brace myself, not budge, refuse to move, refuse to budge, pin, pin down, hold down
  loosely: shake off, shake loose, shake free, tussle
dig:
  manner: dig
  antic: dig
  kin: scratch
  verbs: >-
    dig, burrow, tunnel, excavate, unearth, undermine, scoop out, shovel, delve, scrape * hole, scratch * hole,
    scrape away, scrape under, scratch under, scrabble under, claw under, paw * dirt, paw * earth, paw * soil, paw * ground,
    paw * sand, paw * snow, hollow out, grub, root up, make * hole, churn, gouge, mine
  loosely: bury, scrabble, scrape, scoop, claw, root
  cues: dirt, soil, earth, trench
scratch:
  manner: dig
  or: sleight, eyes
  weight: 0.75
  antic: scratch
  kin: dig, tear
  verbs: scratch, claw, scrape, scrabble, rake, scuff, chip
  loosely: paw, paw at
  cues: claws
endure:
  manner: push
  weight: 0.6
  kin: force, struggle
  verbs: endure, withstand, brave, tough it out, grit * teeth, bear it, soldier on, press on, push on, trudge, slog, plod, put up with, weather
