# What a dog does with its jaws and its weight.
bite:
  manner: bite
  bite: true
  kin: chew, attack, grip, tear
  verbs: >-
    bite, chomp, nip, snap at, sink * teeth, sink * fang, clamp, maul, savage, take * chunk, take * bite, teeth into,
    teeth in, teeth first, use * teeth, use * jaw, go for * ankle, go for * leg, go for * hand, go for * shin,
    go for * throat, go for * heel, go for * arm, go for * calf, champ, fang, set * teeth, get * teeth, munch on,
    gnash at, take * nip, latch * teeth, clamp * teeth|jaw, get * mouthful, snap * through, teeth on, bite down,
    have * ankle, go for * wrist|finger|trouser|knee|foot|nose|neck|tail, eat ~ fly|wasp|bee|bug
  loosely: snap, go for, mouth, crunch
  cues: teeth, tooth, jaws, jaw, fangs, canines, gnashers, molars, chompers
chew:
  manner: bite
  bite: true
  antic: chew
  kin: bite, tear, cut
  verbs: >-
    chew, gnaw, nibble, munch, crunch, masticate, grind, eat through, eat * way, eat * hole, bite through, nom, teethe,
    chew through, chow, whittle, grind through, gnash through, with my back|side tooth, work|saw|worry my tooth
  loosely: worry, fray, eat, gum
  cues: bites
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
  kin: bite, ram, strike, topple, struggle, catch, chase
  verbs: >-
    attack, fight, assault, lunge at, go at, fly at, set upon, set on, lay into, tear into, rip into, take down,
    bring down, take him on, take her on, fight back, lash out, brawl, battle, overpower, subdue, retaliate, beat up,
    grab * by * neck|throat|scruff|ankle|leg, assail, pounce on ~ @someone, jump ~ @someone $, take on, scuffle, spar,
    duel, rough up, wrestle ~ @someone, go * berserk on, strangle, throttle, stab,
    jump|leap|spring|launch|fly at ~ @someone
  loosely: go for, pounce on, jump on, jump at, leap at, lunge, hurt, kill, defend myself
  or: speed
tear:
  manner: smash
  kin: chew, smash, pull, cut, scratch
  verbs: >-
    tear, rip, shred, rend, tear apart, rip apart, pull apart, mangle, tatter, slash, gut, puncture, pierce, rip open,
    ravage, claw * apart|open|shred, shake * apart|piece|bit, unravel, rupture, rip * hole|apart|up, pull * piece|bit,
    to bits|pieces
  loosely: split, burst, pop, shake
  cues: shreds, ribbons, pieces
cut:
  manner: smash
  or: sleight
  weight: 0.7
  kin: tear, chew, rub, rock
  verbs: >-
    cut, slice, saw, sever, snip, chop, slit, shear, carve, file through, wear through, fray, hew, cleave, lop, gash,
    shave, rub|saw|work|scrape ... back and forth, run * along * seam|tape|edge
push:
  manner: push
  kin: ram, force, topple, pull, nudge, brace, rock
  verbs: >-
    push, shove, shoulder, heave, shunt, budge, shift, thrust, bulldoze, muscle, lean on, lean into, lean against,
    put * weight, use * weight, put * back into, put * shoulder, press against, elbow, push aside, plough, plow,
    wheel, trundle, propel, manhandle, nudge * along|across, push * open, heave * open|aside, roll * away|aside,
    scoot * over|across, put * head down, barge * aside, shift * aside, move ~ aside|away, lean * weight,
    push|shove|nudge|nose|bump|butt|slide ... over|up|across|along to|toward|next|by|there|here|beside|near|under|against|beneath|below|underneath,
    shoulder * open
  loosely: move, press, slide, roll, lean, nudge, scoot, bump, jostle, swing, rock
  cues: weight, shoulder, shoulders, chest, rump
  or: sleight
ram:
  manner: push
  kin: push, smash, force, topple, strike
  verbs: >-
    ram, barge, charge, headbutt, head butt, butt, slam, body slam, bodyslam, body check, bodycheck, bash, batter,
    crash, barrel into, barrel through, cannon, cannonball, tackle, launch myself at, throw * weight, throw * body,
    run into, run at, charge at, charge into, charge through, plough into, plow into, smash into, bowl into,
    shoulder charge, shoulder barge, collide, burst through, bust through, bull, battering ram, stampede, trample,
    bulldoze through, careen into, clatter into, thud, wham, torpedo, rugby tackle, go * through like,
    smash|crash|bash|barrel|blast|plough|plow|bust|bull * way, hurl|throw|fling|launch myself against|at|into,
    jump against, take * run at, head first, shoulder * open|down|in, throw|hurl|fling myself through,
    butt * out of * way, like * cannonball|bulldozer|rhino|bull|tank,
    ride|drive|roll|send|wheel|sledge ... into|at * door|gate|shutter|wall|fence|bars|grille, send * crashing into
  loosely: bump, bang, hit, jump against, jump at, rush at, lunge, throw|hurl|fling myself
  cues: headfirst
  or: speed
topple:
  manner: push
  kin: push, ram, rock, throw
  verbs: >-
    topple, knock over, knock down, knock off, knock aside, tip over, push over, shove over, bowl over, overturn,
    upend, upset, capsize, flip over, turn over, pull over, pull down, kick over, send * flying, flatten, unbalance,
    off balance, bring * crashing, knock loose, knock out, upturn, unseat, fell, dislodge, bring ~ down,
    knock * flying|flat|foot|leg, sweep * leg|foot, take * leg out, make * fall|topple|tip|collapse|drop, drop * on,
    send * crashing|tumbling|toppling|rolling, cause * avalanche, pull * down on, trip ~ @someone up, spill,
    knock ... over|down|off $, knock ... over|down|off @preposition, flip|tip|turn|roll|push ... onto|on its side|back,
    pull ... down on|onto|between, tip|pour|empty * all over, knock * off @possessive|@determiner
  loosely: knock, tip, spill, rock, tilt, tip ~ off|out|up
force:
  manner: push
  kin: push, ram, smash, pry, pull, lift, tear
  verbs: >-
    force, force open, force * way, brute force, power through, muscle through, muscle open, push through,
    shove through, push * way, shove * way, fight * way, bend, buckle, warp, wrench open, strain, widen, strong arm,
    use * strength, prise|pry|lever|wedge|spread * apart, spread * bar, stretch * gap|wire|mesh|bar, overpower, power,
    use * muscle|force|brawn, plough|plow|push|shove|bash|battle through, roll|try strength, strength check, hulk,
    pry|prise|prize|lever * door|doors|jaw open|apart
  cues: >-
    hard, strength, strong, might, force, forceful, brute, power, powerful, violent, muscle, muscles, mighty, rough,
    heavy, almighty, hefty, sheer, strongly, brawn, everything
smash:
  manner: smash
  kin: ram, tear, force, strike, chew, cut
  verbs: >-
    smash, break, shatter, destroy, wreck, demolish, crush, crack, bust, splinter, trash, ruin, pulverise, pulverize,
    obliterate, break down, break open, break through, break in, kick down, kick in, kick open, bash in, stave in,
    cave in, dent, fracture, squash, damage, vandalise, vandalize, annihilate, punch through, crumple, breach,
    crumble, wallop * open, knock * hole, punch * hole, bash|knock|batter|beat|tear|kick down, flatten, raze,
    snap * half|two|off, snap @determiner|@pronoun|@possessive|off|through|open
  loosely: burst, collapse, make * hole in, brake
  cues: splinters, smithereens, half
strike:
  manner: smash
  weight: 0.85
  kin: ram, smash, attack, push
  verbs: >-
    hit, strike, kick, punch, whack, thump, pound, hammer, bang, smack, wallop, clobber, pummel, slap, thwack, stomp,
    stamp, bonk, clout, club, bludgeon, bop, jump|bounce|hop up and down on, trample
  loosely: beat, knock, swat, swing, rattle, boot, drum
  or: speed
pull:
  manner: pull
  kin: push, grip, tear, struggle, force, pry, lift
  verbs: >-
    pull, tug, drag, yank, haul, wrench, heave, jerk, lug, tow, wrest, tug of war, uproot, rip off, rip out, tear out,
    tear down, tear loose, rip down, pull out, pull off, pull free, pull loose, reel, schlep, hoick, winch, lean back,
    haul myself $, heave on, tug * loose|free|out|off|open, drag * away|aside|over,
    rip|tear|wrench|yank * from|off|out|away|loose|free, strain at, pull * hard, hang * weight,
    swing on * handle|rope|chain|cord, walk backward, take * from * hand,
    pull|tug|drag ... over|up|across|along to|toward|next|by|there|here|beside|near|under|against|beneath|below|underneath,
    claw|draw|hook * toward
  loosely: draw, move, shift, pluck, shake, strain, wrestle
  or: sleight
lift:
  manner: pull
  or: sleight
  weight: 0.55
  kin: push, pull, nudge, brace, force, pry
  verbs: lift, hoist, raise, heft, heave up, push up, jack up, prop up, hold up, force|heave|shove * up|upward
struggle:
  manner: pull
  or: sleight, speed
  weight: 0.85
  kin: pull, wriggle, force, strike, push, brace
  verbs: >-
    struggle, thrash, flail, buck, wrestle, grapple, resist, break free, break loose, break away, break out, tear free,
    wrench free, fight free, kick free, pull away, pull back, strain against, pin, pin down, hold down,
    heave myself out|free, pull * free, pull|haul|drag myself out|free, kick|twist|thrash $
  loosely: shake off, shake loose, shake free, tussle, haul|pull|heave|drag myself
dig:
  manner: dig
  antic: dig
  kin: scratch
  verbs: >-
    dig, burrow, tunnel, excavate, unearth, undermine, scoop out, shovel, delve, scrape * hole, scratch * hole,
    scrape away, scrape under, scratch under, scrabble under, claw under, paw * dirt, paw * earth, paw * soil,
    paw * ground, paw * sand, paw * snow, hollow out, grub, root up, make * hole, churn, gouge, dredge, quarry,
    scrabble * dirt|earth|soil|sand|snow|ground,
    paw|scrape|scratch|claw|scoop * earth|soil|dirt|sand|snow|mud|gravel|way, dig * out|up|under, go * mole,
    kick * dirt|sand|snow, make * hole in * earth|ground|dirt|soil|sand|snow|mud,
    burrow in|into * snow|earth|drift|soil|sand|mud
  loosely: bury, scrabble, scrape, scoop, claw, root
  cues: dirt, soil, earth, trench, mole
  things: hole, tunnel
scratch:
  manner: dig
  or: sleight, eyes
  weight: 0.75
  antic: scratch
  kin: dig, tear, climb, nudge, pull
  verbs: scratch, claw, scrape, scrabble, rake, chip
  loosely: paw, paw at, scuff
  cues: claws
endure:
  manner: push
  weight: 0.6
  kin: force, struggle, obey, wait, still, brace
  verbs: >-
    endure, withstand, brave, tough it out, grit * teeth, bear it, soldier on, press on, push on, trudge, slog, plod,
    put up with, weather, persevere, tough, grin * bear, ignore * pain|cold|sting|thorn, power on, keep going through,
    march through|on, take * hit|blow|pain
brace:
  passing: true
  manner: push
  weight: 0.85
  kin: struggle, push, endure, lift, grip
  verbs: >-
    brace, brace myself, plant * foot|paw|leg|myself, dig * heel|paw|claw in, dig in $, not budge,
    refuse to move|budge, anchor, stand firm|fast|solid, hold firm|steady|fast, stiffen, lock * leg, root myself,
    bear * weight, take * weight, support, shore up, steady, stop * rocking|falling|toppling|wobbling
  loosely: stand|hold * ground, hold up, sit on, resist, prop
rock:
  manner: push
  or: sleight, speed
  weight: 0.8
  kin: topple, shake, push, ram
  verbs: rock, sway, side to side, shift * weight, seesaw, jounce, back and forth, to and fro
  loosely: wobble, swing, bounce, lurch, tip
