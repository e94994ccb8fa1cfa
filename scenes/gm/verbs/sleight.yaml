# What a dog does by stealth, care and cunning.
sneak:
  manner: sneak
  passing: true
  kin: hide, crawl, tread, follow, squeeze, steal
  verbs: >-
    sneak, creep, tiptoe, tip toe, tippy toe, tippytoe, slink, skulk, stealth, prowl, sidle, pussyfoot, steal past,
    steal by, steal away, steal across, steal through, steal along, steal out, slip past, slip by, slip away,
    slip out, slip around, slip round, slip behind, slip off, ghost, ninja, infiltrate, keep to * shadow,
    stick to * shadow, stay in * shadow, hug * wall, keep low, stay low, not make * sound, not make * noise,
    without * sound, without * noise, without * notice, without * seen, without * seeing, without * waking,
    without * spotted, without * heard, without * hearing, without * disturbing, without * alerting, not * noticed,
    not * seen, not * spotted, avoid * notice, avoid * seen, avoid * detection, under * radar, behind * back, flit,
    skirt around|past, edge|inch|ease|pad|glide|slide past|by|behind, go unnoticed|unseen, stay unseen|unnoticed,
    keep out of * sight|light|view, use * shadow|cover|darkness, stick to * wall|edge, keep to * wall|edge|side,
    follow * wall, on tiptoe, soft paw|foot, from cover to cover, mousy, cat like, sneak up,
    avoid * light|beam|gaze|camera|eye, without * disturb|alert|wake, slip|edge|inch along, work|make * way along,
    not notice|spot|hear|see us, not notice|hear me, move|go only when|while, give * wide berth,
    hug * floor|ground|shadow|edge, stay|keep out of * sight, keep behind, go * slowly
  loosely: slip, pad, edge, inch, stalk, skirt, glide, slide, ease, shadow
  cues: >-
    quiet, silent, stealthy, sneaky, unnoticed, unseen, unheard, undetected, unobserved, softly, noiseless, soundless,
    furtive, secretly, covert, discreet, surreptitious, slyly, shadows, slowly, mouse, inconspicuous
crawl:
  manner: sneak
  passing: true
  weight: 0.85
  kin: sneak, squeeze, hide, wriggle
  verbs: >-
    crawl, belly crawl, army crawl, commando crawl, slither, on * belly, on * tummy, on * stomach, belly to, belly low,
    belly down, flatten myself, go flat, get low, shuffle, limbo, low and slow
  loosely: scoot, inch, worm, duck under, go under
  cues: low, flat
hide:
  manner: hide
  antic: hide
  kin: sneak, still, disguise, ride
  verbs: >-
    hide, conceal, take cover, find cover, get * cover, lie low, lay low, lurk, hole up, hunker, go to ground,
    out of sight, out of view, keep hidden, stay hidden, tuck myself, bury myself, cover myself, duck behind,
    duck into, duck inside, crouch behind, crouch under, get behind, curl up behind, curl up under, curl up inside,
    disappear, vanish, melt into, blend, blend in, camouflage, stow away, stowaway, secrete, make myself scarce,
    make myself invisible, shelter, take refuge, burrow into, burrow among, wedge myself, press myself, not see me,
    not find me, not spot me, smuggle myself, climb into|inside, hop into|inside, get inside, crawl into|inside,
    cocoon, burrow in|under * blanket|straw|hay|laundry|pile|sheet|coat|leaf,
    snuggle|nestle|dive|duck|slip|scoot|get|go|stay|keep|crouch|cower|huddle behind, stow, stash myself,
    hitch * hidden, use * cover|shield|shelter, as * cover|shield|shelter|roof, lose myself, merge,
    pull * over me|myself|head, keep * head down, take shelter, shield myself, submerge, burrow in|into|among,
    nestle|snuggle|tuck|wedge|bury * among, get in behind, tuck in under|behind|beside, slip|sneak|creep aboard,
    get|slip|dive|duck|keep|stay|go out of sight|view
  loosely: >-
    crouch, huddle, make myself small, get under, duck under, shrink, stash, cover,
    slip|dive|crawl|scoot|go|get|squeeze under|beneath|underneath
  cues: hidden, invisible, hiding
  things: hiding, cover
still:
  manner: hide
  weight: 0.8
  kin: hide, wait, pretend, sleep, ail, disguise, lie
  verbs: >-
    freeze, keep * still, stay * still, hold * still, stand * still, lie * still, sit * still, go * still, be * still,
    remain * still, not move, without moving, stop moving, stop dead, hold * breath, play dead, play possum, go limp,
    go floppy, go rigid, keep quiet, stay quiet, be quiet, stay silent, keep silent, stay put, dead weight, stock still,
    pretend * dead, act dead, fake * death, stay|keep|remain|stand|lie|sit motionless|frozen, not * muscle,
    pretend|act|pose * statue|toy|stuffed|ornament|exhibit|asleep, be * statue, feign * death|sleep, play * statue,
    drop dead, go dead|slack|boneless, flop, hush $, stay calm, stop struggling, make no sound|noise,
    be|become a stone|rock|statue|log, die dramatically|tragically, fake|feign|act|pretend * dead|death|unconscious
  cues: motionless, statue, unmoving, immobile, frozen, lifeless
  or: eyes
disguise:
  manner: trick
  kin: hide, pretend, follow, still, mimic
  verbs: >-
    disguise, dress up, pose as, pass as, pass for, pass myself off, masquerade, mingle, wrap myself, drape,
    pretend to be a|an|one, act like a|an|one, blend in, fit in, look like a|an|one, pass myself,
    roll in * mud|flour|soot|paint, mask * scent|smell, cover * scent|smell, impersonate
  loosely: wear, put on, blend in
  cues: costume, incognito
  or: eyes
pretend:
  manner: trick
  or: eyes
  weight: 0.45
  kin: trick, disguise, follow, ail, still
  verbs: >-
    pretend, feign, fake, sham, simulate, make believe, act like, act as if, act as though, act casual|natural|normal,
    play * cool|dumb|innocent, make out i|that, like i own, as if i own|belong, like i belong, as though i own|belong,
    nose in the air
  loosely: act
  cues: casual, nonchalant, businesslike
trick:
  manner: trick
  weight: 0.8
  kin: pretend, distract
  verbs: >-
    trick, fool, deceive, dupe, con, bluff, hoodwink, outwit, outsmart, outfox, bamboozle, mislead, confuse, cheat,
    false trail, throw * off * scent, trap, ambush, hoax, foil, spoof, baffle, befuddle, misdirect, fake * out,
    lay * trail, sell * dummy, pull * fast one, sucker, make * think|believe, deflect, reflect, bounce * off
  loosely: feint, fake out, swap, switch
  cues: cunning, crafty, clever, ruse
distract:
  manner: trick
  or: bark, tail, speed, eyes
  weight: 0.55
  kin: trick, throw, offer
  verbs: >-
    distract, divert, sidetrack, lure, decoy, bait, draw off, draw away, lead away, lead off, keep * busy,
    keep * occupied, create * diversion, make * diversion, cause * distraction, entice, tempt, make * look away,
    draw * fire|eye|gaze, make * chase|follow, lead * on|astray|chase, occupy, get * look ~ way, divert * attention,
    create|make * distraction, interrupt, lead * around|round, tempt|lure|draw|entice * away|out|aside
  cues: diversion, distraction
offer:
  manner: charm
  with_puppy: befriend
  or: sleight, eyes, tail
  weight: 0.5
  kin: distract, throw, put, show
  verbs: >-
    offer, bribe, give, feed, share, trade, swap, exchange, barter, present, gift, hand over, pay, donate, buy off,
    proffer, supply, treat @someone, let ~ @someone have, pay * off, buy * way, tempt * with, lay * at * foot,
    drop * at * foot, drop * in front, leave * for, let it have
  loosely: >-
    show, bring, drop, leave, hand, pass, deliver, toss, return,
    slide|push|nudge|roll|nose|pass ... to|toward @someone
  cues: offering, peace
throw:
  manner: trick
  or: strength, speed
  weight: 0.6
  kin: offer, distract, put, topple
  verbs: >-
    throw, toss, fling, hurl, lob, chuck, sling, pitch, scatter, bowl, skim, sprinkle, strew,
    send * skittering|rolling, skitter * across, bung, pelt * with, catapult * at, jettison, dump, kick up, scuff up,
    frisbee, yeet, punt @determiner
  loosely: flick, roll, kick, bat, drop, spill, launch, send, shake out, shake * out, tip out, pour out, empty
unlatch:
  manner: fiddle
  kin: nudge, fiddle, pry, open, press, turn, untie
  verbs: >-
    unlatch, unbolt, unhook, unfasten, unclip, unclasp, unpin, unbar, unhitch, unsnap, unpeg, unchain, disengage,
    lift * latch, raise * latch, flip * latch, slide * bolt, draw * bolt, work * latch, work * bolt, work * catch,
    lift * catch, lift * hook, pop * latch, pop * catch, trip * latch, spring * catch,
    get|pop|flick|flip|knock|nose|push|pull|lift|slide|nudge|work|shoot|throw|undo|open|release ~ latch|catch|bolt|hasp|hook|peg|pin|clip|clasp,
    unscrew
  loosely: undo, release, lift, raise, slide, pop, unlock, free
  things: latch, catch, bolt, hasp, clip, clasp, peg, hook
unlock:
  manner: fiddle
  kin: unlatch, turn, open, fiddle, put, use
  verbs: >-
    unlock, pick * lock, pick * padlock, lockpick, turn * key, use * key, key in, insert * key, try * key, fit * key,
    scan|swipe|tap|show|present|flash * card|keycard|pass|badge|ticket|fob
  loosely: insert, swipe, scan
  things: key, lock, padlock, keycard
untie:
  manner: fiddle
  kin: fiddle, unlatch, pull, wriggle, open, tread
  verbs: >-
    untie, undo, unstick, untape, unknot, untangle, disentangle, unravel, unwind, unwrap, unpick, unbuckle, unzip, unbutton, unlace,
    unloop, unstrap, unthread, uncoil, unroll, untwist, loosen, work loose, work free, tease apart, tease out,
    tease loose, pick apart, pick at, slacken, detach, unsnag, peel,
    pull|tug|pick|work|tease|get|worry ~ undone|loose|untied,
    pull|tug|pick|work|tease|worry|undo ~ knot|bow|lace|buckle|zip, slip * knot, unhitch, unfasten, pick it|them off
  loosely: free, release, remove, take off, slip off, ease off, unite
  things: knot, bow, buckle, lace, zip, undone, loose
nudge:
  manner: fiddle
  or: strength
  weight: 0.85
  kin: unlatch, fiddle, press, push
  verbs: >-
    nudge, nose, flick, flip, poke, prod, boop, tip, tap, bat, paw, snoot, jab, jog, ease, dab, swat, hook,
    nuzzle open, bunt, nose * open|up|aside, paw * open|at, tickle * open, flick * open, hook * open|toward, thumb,
    tickle * with, fish for|at, header, head * ball
  loosely: bump, push, lift, knock, slide, tilt, raise, pat, swipe, roll
  cues: snout, nose
fiddle:
  manner: fiddle
  kin: unlatch, nudge, untie, turn, pry
  verbs: >-
    fiddle, jiggle, joggle, wiggle, jostle, tinker, twiddle, tamper, manipulate, finagle, finesse, tweak, fidget,
    fumble, mess with, toy with, work at, work on, work open, worry at, adjust, rig, modify, sabotage, disable,
    dismantle, disassemble, take apart, rewire, fix, mend, repair, deactivate, hack, operate, manoeuvre, maneuver,
    unjam, dislodge, meddle, figure * out, puzzle * out, work * out, futz, faff, twitch, short out, short circuit,
    tighten, reset, set * up, sleight, use|roll|try sleight, waggle|wiggle|wobble @determiner
  loosely: work, rattle, wobble, waggle, pick, shake, coax, tease, play with, solve
  cues: careful, delicate, gently, deft, nimble, dexterous, precise, gingerly, neatly, skilful, skillful, fiddly, dainty
pry:
  manner: fiddle
  or: strength
  weight: 0.8
  kin: unlatch, fiddle, jam, force
  verbs: pry, prise, prize open, lever, jimmy, jemmy, crowbar, winkle
  loosely: wedge, pop, poke, work
  cues: leverage, fulcrum
jam:
  manner: fiddle
  or: strength
  weight: 0.7
  kin: pry, put
  verbs: >-
    jam, wedge, prop, block, plug, chock, clog, barricade, obstruct, bung, muffle, stuff, smother, gum up, stop up,
    cushion, kink, fold, pinch * shut|closed, crimp
  loosely: stick, shove, cover, silence, shut, close
  cues: doorstop
press:
  manner: fiddle
  or: strength, speed
  weight: 0.7
  kin: nudge, turn, unlatch
  verbs: >-
    press, push * button, hit * button, hit * switch, switch off, switch on, turn off, turn on, shut off, toggle,
    click, activate, trigger, depress, step on, stand on * pedal, punch in, type, dial, key in, enter * code, ring,
    wave * sensor, trip|trigger * sensor|beam|alarm, set off, step on * pad|mat|plate|pedal,
    swipe * card|pass|badge|ticket, tap * card|pass, shut|switch|turn|cut * off|water|power, shut ~ down,
    run * tap|water, honk, beep, sound * horn|bell|alarm, set * off $, stop * with * button|switch|lever, turn of,
    shut * down, shut * off, turn * off,
    push|hit|nose|boop|paw|bop|stamp|jump|tap|poke|flick|flip|punch|whack * button|switch|pedal|bell|pad,
    throw ~ switch|lever, stomp|stamp on * pedal|button|switch|pad
  loosely: push, hit, stamp, tread on, lean on, stand on, trip, set off, honk, beep, toot
  things: button, switch, pedal, keypad, bell, sensor
unplug:
  manner: fiddle
  or: strength
  kin: press, untie, pull, bite
  verbs: >-
    unplug, disconnect, pull|yank|tug|ease|work|take * plug, cut|kill * power|light|lamp|electricity|engine|motor,
    turn|switch|shut|put * light|lamp|power|machine off|out, turn|switch|shut off|down * light|lamp|power|machine,
    power down|off, black out, disable, sabotage, cut|kill * power, make * light go out
  things: plug, socket, power, fuse
turn:
  manner: fiddle
  or: strength
  weight: 0.6
  kin: fiddle, unlatch, unlock
  verbs: turn, twist, rotate, unscrew, screw, crank, swivel, wind, pull down * handle, pull * handle down
  loosely: spin
  things: knob, dial, valve, tap, handle, wheel
open:
  manner: fiddle
  or: strength
  weight: 0.35
  kin: unlatch, unlock, nudge, untie, pry, fiddle, press, turn
  verbs: open, get ~ open
  vague: true
tie:
  manner: fiddle
  weight: 0.7
  kin: put, jam, push, pull
  verbs: >-
    tie, knot, fasten, loop, wrap, attach, tangle, entangle, thread, lasso, bind, hitch, build, construct, stack,
    pile, make|build * bridge|ramp|step|staircase|ladder|raft|rope|path, bridge, lay * across|over, assemble,
    improvise a, rig up, tether, lash, chain up, truss, hobble ~ @someone
put:
  manner: fiddle
  or: strength
  weight: 0.35
  kin: jam, offer, throw, push, tie, unlock
  verbs: >-
    put, place, lay, set, position, insert, slot, spread, cover, pour, smear, arrange, lower, drop, stick, dip, plant,
    feed * into|in, post, deposit, tuck, fill, load, touch|hold|press ~ to|against
  vague: true
squeeze:
  manner: squeeze
  or: speed, strength
  kin: crawl, wriggle, dodge, sneak, hide, tread
  verbs: >-
    squeeze, squish, squash myself, squash through, squash under, worm, slip through, slip between, slip under,
    slide under, slide through, slide between, fit through, fit between, fit under, cram, scrunch, breathe in,
    make myself thin, make myself flat, thread through, thread between, ooze, contort, crawl through, crawl under,
    crawl between, wriggle through, wriggle under, wiggle through, wiggle under, wiggle between, squirm through,
    squirm under, shimmy through, shimmy under, compress, snake, scooch, scootch, wedge myself through,
    fit in|into|inside, flatten * under|through, post myself, force myself through|under, pour myself, thread myself,
    make myself narrow|skinny, suck * tummy|belly|stomach|gut|rib|breath,
    wiggle|wriggle|squirm|slither|slide|shimmy|scoot|worm|crawl|slip beneath|underneath|between|under
  loosely: >-
    go through, go under, get through, get under, push through, slither, shimmy, fit, slip, scrape,
    duck beneath|between|under
  cues: gap, narrow, thin, skinny, sideways, tight, slot, crack, chink, slit
  things: gap, bars
wriggle:
  manner: squeeze
  or: speed, strength
  weight: 0.85
  kin: squeeze, struggle
  verbs: >-
    wriggle, squirm, writhe, wiggle free, wiggle out, wiggle loose, twist free, twist out, twist loose, twist away,
    slip free, slip loose, slip out of, slip * collar, slip * lead, slip * leash, back out, shrug off, shrug out,
    slide out, work myself, extricate, shimmy out, duck out of, reverse out, free myself, houdini, twist $,
    slither|squirm|wiggle|slip|slide|twist|shimmy|wriggle out|free|loose|away, pull * head out|through|back,
    slip * head|noose|harness|grip|grasp, back * out, squirm around, go * eel, wiggle around|about, slip ~ off $,
    work|ease ~ leg|paw|foot free|loose|out
  loosely: wiggle, twist, get free, get loose
  cues: eel, slippery, backwards
climb:
  manner: climb
  passing: true
  or: strength, speed
  weight: 0.85
  kin: jump, balance
  verbs: >-
    climb, clamber, scale, scramble up, scramble over, scramble onto, scramble on, scrabble up, scrabble over, shin up,
    shinny, shimmy up, mount, ascend, descend, hoist myself, lever myself, lower myself, get on top, get up on,
    get onto, get up onto, claw * way up, crawl up, crawl over, crawl onto, surmount, perch, abseil,
    haul|pull|heave|drag myself up|over|onto, scramble|clamber|scrabble down|out|across, shin,
    go|get up * ladder|tree|wall|fence, use * ladder|step|stair|staircase, as * ladder|step|stair|staircase|ramp,
    climb * rung, straddle, work * way up|down, make * way up|down, stand on top
  loosely: stand on, get on, get over, go over, go up, get up, scramble, step on, hop on, hop up, board, walk up, clime
  cues: foothold, footholds, pawholds
  things: ladder
balance:
  manner: climb
  or: speed, tail
  kin: tread, climb, sneak, walk, crawl
  verbs: >-
    balance, tightrope, teeter, walk along, walk * plank, edge along, keep * balance, keep * footing,
    walk|cross|go|trot|creep|edge|inch * beam|plank|log|ledge|pipe|girder|rope|pole|branch, wobble across|along,
    totter across, one paw in front
  loosely: cross, walk across, traverse, inch along
  cues: steady, poise
  things: beam, plank, log, ledge, tightrope
tread:
  manner: sneak
  passing: true
  or: speed
  weight: 0.85
  kin: sneak, balance, crawl, dodge, climb
  verbs: >-
    pick * way, thread * way, feel * way, inch * way, edge * way, tread, step over, step around, step round,
    step between, step carefully, walk carefully, watch * step, mind * step, navigate, one paw at * time,
    one step at * time, paw by paw, step by step, take * time, go slow, test each,
    go|walk|move|step|cross|proceed * carefully|slowly|gingerly|cautiously|lightly|gently, spread * weight,
    avoid * creaky|glass|shard|puddle|trap|wire|thin, test * ice|ground|step|board|floor, find * path|route|footing,
    pick * path|route, tiptoe around|between|over, detour, bypass, give * wide berth, mind * paw|foot,
    watch * paw|foot, weave|wind|thread * between|through|among * carefully,
    put|place|set * paw|foot down|carefully|where, ease ~ paw|foot out, one at a time,
    tiny|small|baby|careful|little step, snail pace, like a snail|tortoise, slow motion
  loosely: >-
    step, weave, negotiate, skirt, go around, go round, walk around, walk round, edge, inch,
    stick|keep to @determiner
  cues: careful, cautious, gingerly, slowly, lightly, delicate, warily
steal:
  manner: steal
  or: speed
  kin: grab, sneak, take
  verbs: >-
    steal, pinch, nick, swipe, filch, pilfer, thieve, pickpocket, pick * pocket, purloin, rob, snaffle, snitch, swindle,
    make off with, help myself, fish out, fish, ease out, ease off, slide * out, slip * out of * pocket, lift * off,
    lift * from, pluck, extract, smuggle, liberate, poach, burgle, yoink, loot, plunder, raid, pillage, kidnap,
    relieve * of, half inch,
    lift|slip|ease|slide|tease|take|fish|sneak|unhook ~ from|off|out * pocket|belt|bag|hand|apron,
    pull|get ~ from|off|out * pocket|belt|bag|apron, shoplift, sneak @determiner|@possessive|it|them * out|from|off
  loosely: lift, nab, snag, snatch, borrow, fish for|at, without * noticing
carry:
  manner: carry
  passing: true
  or: strength
  weight: 0.6
  kin: take, fetch
  verbs: carry, cradle, transport, ferry, tote, soft mouth, without * breaking, without * spilling, without * dropping, without * cracking
  loosely: bring, hold, move, deliver
  cues: fragile, brittle, unbroken, intact
trip:
  manner: trick
  or: strength, speed
  weight: 0.7
  kin: ram
  verbs: trip, trip up, get underfoot, get under * feet, tangle * leg, tangle * feet
uncover:
  manner: fiddle
  or: strength
  weight: 0.5
  kin: pull, dig, open, push, search
  verbs: >-
    uncover, unblock, unpack, unload, unfold, unfurl, strip, clear away|out|off, sweep, empty, peel back,
    roll up|back, reveal, expose, unmask, show myself, come out of hiding, unclog, clear * from|of|away|out
  loosely: clear, remove, drain
douse:
  manner: trick
  or: strength, speed
  weight: 0.5
  kin: topple, throw, jam, press
  verbs: put * out $, extinguish, snuff out, blow out, quench, flood, squirt, hose
  loosely: douse, smother, splash
