# Commands (each a whole line), the everyday verbs, and directions.
commands:
  "yes": >-
    yes, y, yeah, yea, yep, yup, ye, aye, ok, okay, k, sure, sure thing, alright, all right, fine, do it, do that,
    go for it, go ahead, go on, go on then, let us do it|this|that, let us go, try it, try that, roll, roll it,
    roll * dice, roll for it, throw * dice, confirm, proceed, absolutely, definitely, certainly, of course, why not,
    sounds good, here goes, here goes nothing, risk it, take * chance|risk, chance it, give it * go|try|shot,
    affirmative, please do, i do, i will, deal, bring it on, yolo, correct, exactly, that is right|it, do it anyway,
    try anyway, uh huh, worth * try|shot, i am sure|in|ready, send it, commit, i guess so, guess so, i suppose,
    suppose so, i think so, go $, please $, let us roll, do $, make it so, fingers crossed, okey dokey, good $, great $,
    perfect, let us roll, ya, yah, yess, yes please, let us try it|that
  "no": >-
    no, n o, nope, nah, naw, no thanks|way, no thank you, never mind, nevermind, nvm, cancel, forget it|that,
    scratch that, not that|now|yet|really, rather not, better not, maybe not, let us not, do not, withdraw, abort,
    negative, on second thought, changed * mind, too risky|hard|dangerous, not worth it, something else, neither, none,
    none of those|them, that is not what i meant|said, not what i meant, pass, think not, stop, no no, hell no, skip it,
    not yet, not just yet, not at those|these odds, not with those|these odds, no chance, not what i said
  again: >-
    again, g, once more, one more time, same again, try again, do it|that again, retry, another go|try, repeat $,
    repeat it, try it|that|this again, same as before, same as last time, the same, same thing, have another go|try,
    do the same, keep trying, keep at it, do what i * said
  back: >-
    back, go|head|turn|walk|run back, return, retrace * step, go back the way i came, previous room, backtrack,
    back the way i|we came, go|head|turn|walk|run back the way we came, double back $, retreat $
  oops: oops, o
  help: >-
    help, h, commands, instructions, how do i play, how to play, how does this|it work, how does this game work,
    what are the commands|controls, what commands ..., what can|do i type, list commands, i need help, controls, verbs,
    how do i save|quit|undo|exit|restart ..., help me
  sheet: >-
    sheet, stats, status, score, skills, character, character sheet, conditions, marks, modifiers, health, hp,
    what are|is my stats|skills|status|score|modifiers|conditions|marks|abilities ..., how am i doing, how am i,
    who am i, how many marks|fails|failures|strikes ..., what am i good|best|bad at,
    what is my best|highest|worst|lowest skill|stat|ability|modifier, what conditions ...,
    do i have any conditions|marks, check|see|view * stats|sheet|skills|status, what is my name,
    what is my * modifier|skill|score|bonus, am i hurt|injured|ok|okay|alright $, what is wrong with me,
    what breed am i ..., what breed are we
  rules: >-
    rules, what are the rules, explain * rules, how do|does * dice|rolls|checks|marks|conditions|skills work,
    what happens at|with|after|on|if|when ... marks|mark $, what happens at|after|if|when ... fail|failures|fails * $,
    how do|can i get rid of * mark|condition $, how do|can i lose|remove|clear * mark|condition $,
    what is|are * mark|marks|condition|check|modifier|difficulty $,
    what do|does * mark|marks|numbers|percentage mean|do, how do i win|lose|die $, can i die|lose $, do marks ...,
    how many marks until|before ..., explain * mark|condition|skill|dice, rules of ...
  undo: undo, undo that|it, rewind, undo * last move|turn, go back a|one move|turn|step, i take that back
  save: save, save * game|progress
  restore: restore, load, reload, load|restore * game|save
  saves: saves, list saves, saved games
  restart: restart, start over|again, new game, begin again, reset
  recap: recap, summary, story so far, what has happened, what happened so far, what has happened so far, history
  quit: quit, q, exit * game, quit * game, stop playing, end * game, bye, goodbye, i am done, good night
  inventory: >-
    inventory, i, inv, invent, items, what am i carrying|holding *, what do i have, what have i got,
    what do|have i have|got on|with me *, what i am carrying|holding, what i have $, what i have got,
    what am i carrying|holding ..., what is in my * possession,
    my inventory|belongings|possessions check|see|view|open|take * inventory, what is in my inventory|mouth,
    am i carrying|holding anything, do i have anything, run|go through what i ..., list what i ...,
    run through my * $, inventory ...
  exits: >-
    ways out, list exits, where can i go ..., where|what are * exits ..., directions, where is * exit, any exits,
    are there * exits, what exits ..., which way $, which way can|do|should ..., exits
  map: map, m, see|view|draw|open * map, where have i been, map of ...
  hint: >-
    hint, hints, clue, nudge, tip, give me * hint|clue|nudge|tip, need|get|have * hint|clue,
    any hints|clues|tips|ideas|suggestions, i am stuck|lost, stuck, what should i do ..., what now, now what, what next,
    i do not know what to do, what am i supposed|meant to do ..., no idea,
    another|next|more|bigger|better|plainer|clearer|stronger hint|clue|nudge, one more hint|clue|nudge, more plainly,
    plainer, be more specific, spell it out
  options: >-
    options, choices, menu, actions, what can|could i do ..., what are my|the options|choices ...,
    what else can i do|try ..., what can i try ..., what is my|the best|safest|easiest chance|option|bet|move|way ...,
    what do i do ..., list options, huh, what, next, my turn, is it my turn, whose turn is it,
    which way is easiest|safest|best, which|what is * easiest|safest|best * $,
    which ... best|easiest|safest|likeliest ..., what are my|the odds|chance for|of|on|with each|all|these|those ...,
    compare * option|odds
  look: >-
    look, l, where am i, what is this place, redescribe, describe, describe * room|scene|place, where was i,
    where were we, repeat that, what did you say, say that again, pardon, come again, read that again,
    can|could you repeat|say that * $, where i am $, where we are $, where are we
  wait: wait, z
  odds: >-
    what are my|the chances|odds, odds, chances, how hard is it|that, how hard would it|that be, how likely is it|that,
    what do i need to roll, what is the difficulty, is it|that hard|risky|dangerous, what if i fail,
    what happens if i fail

# The everyday verbs, as a clause opens. Each names an inquiry, a handling or a way of speaking.
usual:
  locate: locate, find where
  look: >-
    look|glance|peer|gaze around|about $, have|take * look around|about, look $, l $, survey, take in,
    get my bearings, take stock, scan $, scan|examine|describe * room|area|place|surroundings $,
    look around|about * room|here|place, have|take * look around|about this|the place|room
  examine: >-
    x, ex, exam, examine, inspect, study, look, l, check, check out, watch, observe, view, see, peer, peek, peep,
    glance, squint, eye, eye up, have|take|get * look|peek|glance|gander, investigate, size up, consider, regard,
    scrutinise, scrutinize, describe, count, measure, stare at, give * once over, assess, admire, tell me about,
    gaze at|upon|up|into|down, contemplate, behold, peruse, ogle, gawp, gawk, cast * eye|glance, appraise,
    keep * eye on, have * squint|nose|nosey, turn my attention|gaze|eye, take * closer look,
    have|take|get|steal|sneak * look|squint|peep|butchers|shufti, give ... once over, gaze out|through|off|into
  search: >-
    search, rummage, explore, look|check|peer|peek|feel under|underneath|beneath|behind|inside|in|into|for,
    have|take * look|peek|rummage under|behind|inside|in|into|for, look|hunt|nose|root|poke|snoop around for|in,
    hunt for, find, seek, root|rifle|go|dig through * pocket|bag|drawer|bin|box, nose|snoop|poke|root around|about,
    forage, scour, sift|comb|sort|ferret|fossick|paw through, ransack, frisk, delve, root in,
    have * root|nose|poke around|in
  smell: >-
    smell, sniff, snuffle, scent, have|take|get * sniff|whiff|smell, give * sniff, inhale, use my nose $, breathe in,
    whiff, nose at, drink in * scent|smell
  listen: >-
    listen, hear, have * listen, prick|cock|perk|strain * ear, eavesdrop, put|press my ear, hearken, harken, lend * ear
  taste: taste, have * taste, sample
  touch: touch, feel
  read: read, decipher, have * read
  talk: >-
    talk, speak, chat, converse, greet, say hello|hi|hey, have * chat|word|talk|natter, introduce myself,
    strike up * conversation
  ask: >-
    ask, question, quiz, inquire, enquire, consult, enquire after|about|of, interrogate, beg|ask * blessing|pardon
  say: >-
    say, tell, whisper, promise, thank, reply, answer, explain, introduce, mention, assure, apologise, apologize,
    swear, mutter, murmur, announce, admit, confess, inform, warn, bid, wish @name|him|her, compliment, reassure,
    congratulate, console, tease, remark, declare, exclaim, confide, vow, gossip, boast, brag, joke, chat about,
    reminisce, grumble about, complain
  wait: wait, z, do nothing, pass * time, pause, linger, bide my time, let * time pass, hang around|about
  follow: >-
    come, come along|with|on|here|too, follow me|us, join me|us, tag along, heel, stick with me, stay with me,
    stay|stick|keep close|near, stay|keep by|behind me, keep up, with me $, escape|leave|run * with me|us,
    invite|ask|bring|take @someone|@name along, invite @someone|@name $
  stay: stay, stay here|put|there|behind, wait here|there, sit tight, stop following, keep watch, stand guard
  keep: >-
    keep|hold|grip|clutch * safe|tight|tightly|close|handy $, keep|save * for later $, hang|hold on to * $,
    hang|hold onto * $, keep @object ~ $, keep @pronoun $
  go: >-
    go, walk, head, move $, move on|to|toward|along|into, travel, proceed, continue, trot, wander, stroll, step,
    return, pad, make my|our way, take * stairs|steps|path|exit|door|lift|passage|road|corridor, carry|press|push on,
    keep going|moving, venture, visit, approach, depart, exit, leave $, march, amble, troop, toddle,
    follow * path|road|corridor|passage|track|smell|scent|nose|trail|sound|noise, climb|use * stairs|steps|exit,
    get me|us out, lead, make for, set off|out, off to, retreat, back to|into|in|out|up|down|through, double back,
    nip|pop back|up|down|into|to|over|out|through|upstairs|downstairs, waddle, trudge, saunter, mosey, onward,
    retrace, ascend, descend, run|hurry|dash back|to, wend, repair to, betake, retire to, withdraw to, stride,
    scamper|pad|hurry|dash|run|bound|nip|scurry|slip north|south|east|west|upstairs|downstairs,
    bear|turn north|south|east|west,
    take|bring|lead|walk me|us back|to|home|north|south|east|west|upstairs|downstairs, go|run|head find|see|visit,
    leave here $, leave the|this room|place, get in|out|back $, get back to|in|into|inside|out, get to|going,
    get out of here|there, back north|south|east|west|inside|outside|upstairs|downstairs|on|home|indoors, back $,
    all the way back|to, off north|south|east|west|upstairs|downstairs,
    pick|wind|feel|find|thread|work|nose|wend my|our way, plod, patter, sidle, mount * stairs|steps, lead the way,
    drift|race|run|trot|set|dash|hurry * after * smell|scent|sound|noise,
    steal up|down|away|off|out|along|into|through|back|past|across|toward, pile in|into|out|through, ride up|down,
    file in|into|out|through|up|down, back the way, go in|inside|indoors $,
    hurry|run|creep|slip|sneak|dash|tiptoe|race on to|toward, hurry|run|creep|slip|sneak|dash|tiptoe|race on $,
    slip|squeeze|scramble|hurry|dash through the gap|opening|doorway $, go see|look|investigate|explore $,
    go and see|look|investigate|explore $, out of here|there $, nip|pop|go next door, pay * call|visit
  take: >-
    take, grab, pick up, collect, pocket, carry, fetch, snatch, scoop up, hold, bring, nab, retrieve, snag, gather,
    fish|pull|dig|get ~ out|back, fish|pull|dig out, pick ~ back up, have * back, reclaim, recover, help myself to,
    swipe, pinch, nick, steal, acquire, lift, put|hold|keep * in my mouth|teeth|jaws $, claim, borrow, snaffle, yoink,
    remove * from, pluck, seize, scoop, unhook * from, rescue * from, bag @object, get @object|everything|both, get $,
    have @pronoun $, have the ~ $, have @determiner ~ as well, have @determiner ~ too, take up, gather up,
    avail myself of, lay hold of, take possession of, appropriate, purloin, filch, commandeer, requisition, procure,
    obtain, extract, avail myself, possess myself, relieve * of, nose|paw|hook|scoop ~ out, grasp,
    clutch @determiner|@possessive|@pronoun|@local, snap up, regain, repossess,
    want|need|fancy @object|everything|both, want back, arm|equip myself with, equip, have the lot,
    have everything|both, choose @object, get|have|take @pronoun|@local|@thing back|out,
    get @determiner|@possessive ~ back|out, pick @pronoun|@local, unpack @pronoun|@local|him|her,
    root|rummage|winkle|hoick|yank|tug|lift|drag|haul|snuffle|ferret|paw @pronoun back|out, bag everything|all
  drop: >-
    drop, put|set|lay down, let go of, discard, spit out, leave @object|everything, ditch, dump, abandon, get rid of,
    let * go|fall|drop $, release, lose @object, relinquish, jettison,
    surrender @determiner|@possessive|@pronoun|@local, part with, set aside, cast|put|lay aside|away, let fall,
    spit @determiner|@possessive|@pronoun|@local, unhand, be rid of, have no use|need for, do not need,
    no longer need, have finished with, am done|finished with, lose one|both|all
  put: >-
    put, place, set, lay, stuff, stick, pop, tuck, slip|slide @object, prop, lean @object,
    rest|stand|balance|perch @object, deposit, stow, store, insert, drape, spread, plonk, shove * in|into|inside,
    return @object, post, wedge, stack, pile, bung, plop @object, position, park @object, dunk, dip, cram,
    jam * in|into|under, slot, arrange, cover, wrap, unroll, hang @object, lay out, spread out, set up,
    stand @object * up, tip|drop @object * into|in, nestle|secrete|lodge|nudge @object * among|into|inside,
    pop|bung|chuck|dump * back, lodge, nestle|settle|seat @determiner|@possessive|@pronoun|@local, install, load,
    pack, sit @determiner|@possessive|@pronoun|@local, submerge, immerse,
    plunge @determiner|@possessive|@pronoun|@local, lower @determiner|@possessive|@pronoun|@local,
    slide * under|beneath|into|behind,
    poke|push|thrust|nudge|nose @determiner|@possessive|@pronoun|@local ~ in|into|inside, consign,
    commit @determiner|@possessive|@pronoun|@local, mount @determiner|@possessive|@pronoun|@local, suspend,
    dangle @determiner|@possessive|@pronoun|@local, heap, lay|spread|roll|smooth out, unfold, unfurl, replace,
    restore @determiner|@possessive|@pronoun|@local, line @determiner|@possessive|@pronoun|@local,
    pad @determiner|@possessive|@pronoun|@local, muffle, plug @determiner|@possessive|@pronoun|@local ~ with,
    fit @determiner|@possessive|@pronoun|@local,
    whack|sling|chuck|slap @determiner|@possessive|@pronoun|@local ~ on|in|into,
    tip @determiner|@possessive|@pronoun|@local ~ against, upturn @determiner|@possessive|@pronoun|@local ~ over,
    coil|curl|fold|thread * in|into|inside
  hide: >-
    hide, bury, stash, conceal, cache, secrete, squirrel, tuck|salt|stow ~ away, inter,
    camouflage @determiner|@possessive|@pronoun|@local, smuggle @determiner|@possessive|@pronoun|@local ~ in|into|under
  throw: >-
    throw, toss, fling, hurl, lob, chuck, sling, pitch, bowl, flick, kick, bat, skim,
    cast @determiner|@possessive|@pronoun|@local, launch @determiner|@possessive|@pronoun|@local, catapult, propel,
    boot @determiner|@possessive|@pronoun|@local, punt,
    send @determiner|@possessive|@pronoun|@local ~ rolling|skittering|clattering|sailing|spinning|skidding|bouncing,
    whang, yeet, skitter @determiner|@possessive|@pronoun|@local, spin @determiner|@possessive|@pronoun|@local,
    roll @determiner|@possessive|@pronoun|@local
  move: >-
    move, push, pull, drag, shove, nudge, shift, haul, tug, heave, slide @object, wheel, shunt, scoot @object, lug,
    tow, nose @object, trundle, budge, bring|carry|roll * over|across|closer, manoeuvre, maneuver, yank, reposition,
    line @object * up, walk @object * over,
    ease|edge|inch|work|scrape|bump|butt|roll|rock @object * to|toward|under|against|next|closer|beside|near,
    relocate,
    edge|inch|ease|walk|work|butt|bump|scooch|scootch|shuffle|steer|rock @determiner|@possessive|@pronoun|@local,
    manhandle, transport, hump, draw @determiner|@possessive|@pronoun|@local ~ up|over|closer|near,
    pull|bring|draw up @determiner|@possessive|@pronoun|@local,
    fetch|bring|carry|take @determiner|@possessive|@pronoun|@local ~ to|under|beneath|below|beside|next|against,
    push|shove|nudge|pull|tug|drag|roll|kick|nose|bump|butt|slide|scoot ... over|up|across|along to|toward|next|by|there|here|beside|near|under|against|beneath|below|underneath
  give: >-
    give, offer, hand, feed, present, pass @name|him|her|it|@object, lend, share, donate, gift,
    let @someone have|keep|hold|carry|take, let @name have|keep|hold|carry|take, award, bestow, entrust, hand over,
    leave * with @someone, make * gift|present of, hand * over, grant, confer, bequeath, proffer, deliver, loan,
    slip @name|him|her, make * gift|present, treat @name|him|her to, split * with, reward, lay * at * feet|paws,
    leave * with @name|him|her
  show: >-
    show, hold out|up, wave @object, display, flaunt, brandish, show off
  swap: swap, exchange, trade, switch * for
  wear: >-
    wear, put|pull|slip|try on, don, dress up, wrap myself,
    wriggle|climb|get into * coat|jumper|sweater|shirt|sock|boot,
    put|pull|drape|wrap|tie|hang|slip ... on|over|around|round my|myself|me,
    adorn|dress|swathe|swaddle|bundle|cloak|drape myself,
    shrug|wriggle|worm|squirm|struggle|slip into * coat|jacket|hat|shirt|sock|boot|glove|apron|hood|scarf|vest|costume,
    sport @determiner|@possessive|@pronoun|@local, try on,
    fling|throw|loop|wind|sling|toss|swirl|knot|arrange ... on|over|around|round my|myself|me
  doff: take|pull|shake|shrug|slip|get off, remove, doff, wriggle out of, shed
  tie: >-
    tie, fasten, knot, attach, loop, hitch, bind, clip, hook * on|onto|over|to, lash, tether, secure, moor, strap,
    wind * around|round, thread
  untie: untie, unfasten, unknot, undo, detach, unhook, unclip, loosen
  open: >-
    open, nose|paw|push|pull|nudge|prise|pry|flip|lift|tug|hook|swing|slide|flick|get|lever|work open, unzip, unwrap,
    unlatch, lift|raise|flip * lid, take|nose|knock|push * lid off, unfasten * lid|door, uncork, unscrew, unbolt,
    unseal, unbuckle, crack|lever|winkle|ease|tease|jiggle|coax|worry|bump|butt|shove|drag|haul|throw|fling|pop open,
    pull out * drawer, draw back * curtain, part * curtain,
    heave|wrench|yank|force|kick|knock|bash|tip|heft|raise|shoulder|head|bite|claw|prize|barge open,
    heave|push|nose|prise|lever|nudge * lid up
  close: >-
    close, shut, nose|paw|push|pull|nudge|kick|swing|slide|bump|slam|flip shut|closed, slam, zip up, put * lid back|on,
    seal, lower|drop|replace * lid, draw * curtain|blind, pull * to $, butt|shove|lean|ease|press shut|closed,
    zip @determiner|@possessive|@pronoun|@local
  switch_on: >-
    turn|switch|flick|paw|click|nose|flip|nudge|boop on, turn|switch|put ... back on,
    put * light|lamp|radio|telly|tv|fan|heater on, start, light, activate, run * tap|water|bath, plug in, power up,
    get * going|running, fire up, turn up, set * going|running|playing|spinning|ringing|humming|off, crank up, wind up,
    kindle, ignite, boot up, get * to play|work|start|run, make * play|go|work $,
    press|bop|poke|hit|jab|bash|knock|tap|slap on $, play * radio|record|music|jukebox|gramophone,
    run * fan|machine|engine|shower|hose
  switch_off: >-
    turn|switch|flick|paw|click|nose|shut|flip off, turn|switch ... back off, put|blow|snuff|turn out, unplug,
    deactivate, extinguish, silence, stop @object,
    douse|quench|smother|dim|kill|cut * light|lamp|candle|lantern|flame|fire|torch|radio|music|power, snuff, turn down,
    power down, shut down, mute, hush @determiner|@possessive|@pronoun|@local,
    press|bop|poke|hit|jab|bash|tap|slap off $
  topple: >-
    topple, knock|tip|push|kick|shove|bowl|pull|turn|flip|nudge|bump over, knock|pull|tug|drag|bring down,
    knock|bat|swipe off, overturn, upend, upset, capsize, send * flying, knock, send * toppling|tumbling|crashing|over,
    tumble @object, tumble, tip up, upturn, keel, tilt, send * toppling|tumbling|crashing|over|sprawling,
    butt|nose|barge|boot|paw|swat|whack|bash|tumble|roll over, dislodge,
    nudge|push|paw|nose|sweep|flick|shove|tip ~ off @determiner|@possessive
  pour: >-
    pour, spill, slop, empty, tip, splash, sprinkle, scatter, slosh, drizzle, squirt, smear, fill, grease, oil,
    lubricate, rub * on|onto|into|over, daub, coat, soap, butter, spread * on|over, strew, decant,
    dribble @determiner|@possessive|@pronoun|@local, drip @determiner|@possessive|@pronoun|@local, trickle,
    tip|dump|shake|pour|empty out, spray, dab, slather, plaster,
    rub @determiner|@possessive|@pronoun|@local ~ on|onto|over|into,
    spread * butter|jam|honey|oil|grease|soap|mud|sand|salt|flour, dust * with,
    squeeze @determiner|@possessive|@pronoun|@local ~ out|on|onto|over
  wet: >-
    wet, soak, drench, dampen, moisten, douse, oil, grease, lubricate, soap, lather, butter,
    wax @determiner|@possessive|@pronoun|@local, coat|cake|anoint|smother * in|with, saturate, sluice, rinse,
    water @determiner|@possessive|@pronoun|@local, hose, drool|slobber|dribble on|over|all
  eat: >-
    eat, gobble, devour, swallow, gulp, wolf, scoff, scarf, consume, guzzle, snack, polish|finish off, munch,
    hoover|lick up, have|take * bite|nibble|mouthful, chomp down, chow down, tuck into, snarf, feast, crunch up, nom,
    ingest, dine, sup on, partake, demolish, inhale * food|sausage|biscuit|cake, scran,
    make * meal|short work|supper|snack|lunch|dinner of, help myself to * bite|mouthful|little|some, graze, snack on,
    bolt|gobble|wolf|gulp|swallow ~ down, get @pronoun|@local|@thing down me
  drink: >-
    drink, lap, sip, slurp, have|take * drink|sip|slurp, quaff, take * draught|gulp, slake, quench, guzzle down, swig,
    imbibe, quench|slake * thirst, have|take * draught|draft|gulp|swig|lap, wet my whistle|throat
  break: >-
    break, smash, shatter, destroy, wreck, crush, crack, tear, rip, shred, snap, burst, pop * balloon|bubble, squash,
    ruin, chew up, demolish * to, mangle, splinter, bust, trash, pulverise,
    tear|rip|pull|shake * apart|pieces|bits|shreds, disembowel
  chew: >-
    chew, gnaw, nibble, bite, give * chew|gnaw|nibble, have * chew|gnaw, mouth, worry, chomp on, munch on, teethe, gum,
    suck, masticate, savage @determiner|@possessive|@pronoun|@local
  enter: >-
    enter,
    climb|clamber|scramble|hop|jump|leap|get|step|crawl|wriggle|squeeze|duck|burrow|dive|slip|creep in|into|inside|on|onto|under|behind|underneath|beneath,
    climb|clamber|scramble|hop|jump|get up on|onto|into,
    sit|lie|stand|perch|settle|flop|nestle|snuggle|curl on|in|inside|under|behind,
    curl|lie|sit|settle|flop|snuggle up|down on|in|inside|under|behind, climb, mount, board,
    ensconce|install|wedge|tuck|fold|stow|settle|seat|hoist|haul|heave|pour myself, take * seat|shelter|refuge|cover,
    shelter|lurk|crouch|cower|huddle|nest|sprawl|lounge|recline|slither|worm|tunnel|sneak|slink|pop|nip|bound|spring|scrabble in|into|inside|on|onto|upon|under|beneath|underneath|behind,
    sit|lie|stand|perch|settle|climb|clamber|hop|jump upon|atop|beneath|underneath|aboard,
    scale @determiner|@possessive|@pronoun|@local, get under|beneath|behind,
    go inside @determiner|@possessive|@pronoun|@local, go under|behind
  leave: >-
    get|climb|hop|jump|come|crawl|step|clamber|scramble|wriggle|slide off|out|down,
    get|climb|hop|jump|come|crawl back off|out|down, dismount, emerge, stop hiding, alight, disembark,
    extricate myself, creep|slip|slink|back|tumble|pop|leap out, come down, get off|down @determiner|from|of
  name: call|name|christen|dub @object
  use: use, apply, wield, try @object
  antic: >-
    give * lick|kiss|cuddle|hug|nuzzle|wag|shake|scratch|pat|nudge|boop|squeeze|smile|wink|wash,
    have * scratch|stretch|nap|rest|sit|lie|roll|wee|pee|sleep|snooze|yawn|shake|cry|think|wash|dig|run,
    take * nap|rest|breath|break|bow|seat|moment|minute|step, stick|hang * tongue|nose|head|paw,
    put|rest|lay|press|poke|push * my|a nose|head|chin|paw|face, get comfy|comfortable|ready|cosy,
    hold my|up|out breath|paw, lift|raise|cock * paw|leg|head, roll over|around|about, go to sleep, give myself,
    lay down $, drop my head|ear|tail, tuck my tail|paw|nose, close|shut|open my eye|mouth, leave * smudge|mark|print,
    back up|away|off, look @adjective|@ed|like|as, feel @adjective, stop @ing, say cheese, watch my, mind my,
    lie|roll|flop on|onto my back|side|tummy|belly, hug, cuddle, nuzzle, kiss, lick, pat, stroke, pet, snuggle, groom,
    scratch my|myself|ear, boop @someone, bury|sink my nose|face|head, think, breathe, hum, sigh, sulk, daydream,
    fling|throw myself down, give * stare|glare,
    amuse|entertain|console|scratch|shake|wash|groom|clean|warm|stretch|sun|rub|admire|compose myself,
    bury|dip|dunk|wipe|dry|warm|cool|wet|rub|paddle|dabble|dangle|trail|wave|lick my|a nose|face|head|paw|feet|foot|chin|tail|ear|bum|tongue|whisker|back,
    take * run up, take * runup|running|stretch|bath|breather|stroll, make * nest|face|bed|wish|pawprint, pull * face,
    blow * bubble|raspberry|kiss, do * dance|wee|poo|trick|zoomies|lap|twirl|spin|flip|backflip|somersault, chase my,
    play with, bat|paw at, splash|paddle|wallow|roll|dig|root|frolic|romp around|about, roll over $, pull|make faces,
    lean on|against, get my breath, knock on|at, paint|cover|coat|plaster|smear myself, drop dead, take it easy|slow,
    say * prayer|grace, get|catch my breath back, catch my breath, get my breath back

# Statements that stand for an everyday verb.
stated:
  put: >-
    can|should|could|will go|stay|live in|on|under|behind|into|inside, goes|belongs in|on|under|behind|into|inside,
    in|on|under goes @determiner|@possessive
  drop: can|may|should|will stay here|there|behind|put, can|may|should|will stay|go $, stays here|behind, back where
  give: >-
    @name|he|she can|may|should|will have|keep|carry|hold|borrow, @name|he|she gets, is|are for @name|him|her,
    goes to @name
  take: is|are coming with|too|along, comes with me|us, is|are mine, can come with me|us

directions:
  north: north, n $, northward, northern, northwards
  south: south, s $, southward, southern, southwards
  east: east, e $, eastward, eastern, eastwards
  west: west, w $, westward, western, westwards
  northeast: northeast, ne, north east
  northwest: northwest, nw, north west
  southeast: southeast, se, south east
  southwest: southwest, sw, south west
  up: up, upstairs, upward, ascend, climb * stairs|steps, u $, upwards, mount * stairs|steps
  down: down, d $, downstairs, downward, descend, downwards
  in: in $, inside, indoors, enter, inward
  out: out, outside, outdoors, leave, exit
  left: left
  right: right $
  "on": >-
    onward, forward, ahead, straight on, go|move|carry|press|push|walk|head on $, continue, proceed, next room,
    keep going|moving, onwards, forwards, on to|toward|into
  back: back
  stop: back up|away|off $, back up a|for|to|and, back away|off, back to * idea|plan
