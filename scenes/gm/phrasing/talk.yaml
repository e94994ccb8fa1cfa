# Table talk and the impossible (how a line opens), and signs that may stand anywhere in a line.
talk:
  pause: >-
    brb, afk, be right back, one sec|second|moment|minute|min, hang|hold on $,
    hang|hold on * sec|second|moment|minute|phone|let, just a sec|second|moment|minute,
    give me a sec|second|moment|minute, let me think, think $, hmm $, hmmm $, hm $, um $, uh $, wait a sec|second,
    back in * minute|sec|bit|five|moment|mo, need * think|break|minute|moment|coffee|loo|toilet, sec $, gtg, bbl,
    let me see $, not sure, do not know, take|have|need a break, can|could|shall i|we take|have a break, see you,
    catch you later, talk later, hang in there, wait what $
  greeting: >-
    hello $, hi $, hey $, hiya, howdy, hello|hi there|gm $, are you there, testing, test $, who|what are you $,
    how are you, good morning|evening|afternoon $
  thanks: >-
    thank you, thx, ty, ta $, good game, gg, nice one, well done, good job, cheers $, cheers mate|gm, thanks $,
    thanks gm|a|so|for|anyway
  laughter: lol $, lmao, rofl, haha $, hahaha, ha $, hehe, heh, yay, woohoo, hooray, wow $, cool $, nice $, aww, awww, aw $, phew $, omg
  dismay: >-
    ugh $, argh $, oh no|dear|god $, uh oh $, damn $, damn it, dammit, shit, fuck, crap, wtf, yikes $, oof, ouch $,
    this is too|so hard|unfair|difficult, i give up, not fair, stupid game|dice
  impossible: >-
    fly $, fly away|up|over|out|to|off|above|across|around, cast, teleport, levitate, conjure,
    summon * demon|dragon|spirit|army|ghost|god, turn|become|go invisible, turn|transform|change|morph|shapeshift into,
    turn myself into, transform, shapeshift, become a|an, grow|sprout * wings|thumbs|hands|huge|giant, breathe fire,
    use * magic|telekinesis|telepathy|superpower|laser|psychic|jetpack, use the force, time travel,
    travel|go * in time, stop|rewind|freeze time, walk|phase through * wall, phase, hypnotise, hypnotize, read * mind,
    mind control, shoot * laser|fireball|lightning, fireball, abracadabra, xyzzy, plugh, explode, nuke, beam me,
    shrink myself|down to, evolve, flap my ears and fly, wish myself, win $, win the game, cheat $, magic, vaporise,
    vaporize, summon a|an, turn the|this|that * into a|an|wine|gold
  human: >-
    call|phone|ring|dial|text|email * police|cops|rspca|911|999|ambulance|lawyer|taxi|uber, phone, text, email, google,
    tweet, drive * car|van|truck|tractor|bus|lorry|away $, hotwire, shoot * gun|him|her,
    pull|take out * gun|phone|sword|wallet|knife, draw my sword|gun, write, sue, order * pizza|taxi,
    hack * computer|mainframe|system, light * fire|match|cigarette, set fire, set * on fire, burn, blow up,
    blow * up with, build * rocket|bomb|robot|helicopter, speak english|human, buy * ticket, drive the|a
  cruel: kill|murder|torture|hurt|maim|eat * puppy|pup|myself|kitten, murder, torture, commit suicide, die $

signs:
  first: first, 1st, former, number one, top one
  second: second, 2nd, number two, two $, middle one
  third: third, 3rd, number three, three $
  fourth: fourth, 4th, four $
  fifth: fifth, 5th, five $
  sixth: sixth, 6th, six $
  last: last, latter, bottom one, other one
  travelling: >-
    go, walk, head, follow, trot, troop, waddle, limp, trudge, shuffle, wander, stroll, pad, march, amble, travel,
    proceed, continue, venture, visit, explore, enter, leave, exit, return, ride, lead, move on|to|toward|towards|along,
    press|carry|push on, make for, make * way, set off|out, off we|i go, run, hurry, dash, race, scamper, bound, sneak,
    creep, tiptoe, slip, crawl, jump down|out|in, step, squeeze through, check|investigate|see ... room|place|area,
    track, trace, let us find, back to, toward, towards, onward,
    try|take|use * door|doorway|way|stairs|steps|exit|passage|path|hatch|gap|flap, rush, sprint, bolt, scurry, scoot,
    hobble, retreat, flee, board, pile in|into, hop in|into|aboard|on, double back, keep on, take us|everyone|everybody,
    get on|in|out|aboard, up|down|in|out|away|on|through we|i go, off to, splash over|across|to,
    back into|in|out|up|down|through, out through, help ~ @someone down|up|out|through|over|across,
    climb|scramble|hop up|down|out|in|into|through|over|onto|back, climb * stairs|steps|ladder,
    push|barge|nose|pass through
  trail: >-
    follow * smell|scent|trail|thread|nose|track|tracks, follow my nose, track * smell|scent, move on $,
    press|carry on $, keep going|moving $, onward, next room, somewhere new, go|walk|head over there,
    go|walk|head that way, explore further|on|more, go on $, keep going after
  off_to_see: >-
    go see|find|visit|explore, go look|investigate|check|peek, let us see|find|investigate|check|peek|look,
    let us have|take * look|peek, @lets see|find|investigate|check|peek|look,
    take|have * look|peek to * north|south|east|west, sniff out, want to see, want * peek|look at|in, check out,
    go and see|find|visit|explore|look|investigate|check|peek, go get|fetch, find where ... from, poke * head in
  going_to: to, into, onto, toward, towards
  a_way: door, doorway, gap, opening, hatch, through * hole, gate, flap
  onwards: out onto|into|to|through|the, on to|into|through, through the, into the
  mine: my idea|way|plan|one, own idea, mine $, my own $, my own idea|way|plan|one
  afar: follow, track, trace, toward, towards, find, head|make for, room, place, area, smell, scent, sound, noise
  anyplace: >-
    room, place, area, side, other, smell, scent, sound, noise, way, door, doorway, find, see, where, come, everybody,
    everyone, look, peek, check, investigate, who, what, whether, anyone, first, new, far, open, gang, pack, friend
  unseen: >-
    unnoticed, unseen, undetected, unheard, quietly, silently, stealthily, without * notice|seen|sound|noise|spotted|waking
  opening: try|see|check ... open|unlocked|locked, open * window|door|hatch, nudge|nose|flick|lift * latch|catch|handle
  anyone: someone, somebody, anyone, anybody, help, attention, alarm, everyone, people, come, comes, whoever
  onward: >-
    past, through, across, over, under, around, escape, way, out of here, let me|us, get by|out|in|away, aside,
    distract, other side, open the|it, to|and open $, to move, move ~ away|aside
  wanting: >-
    for @determiner|@possessive, give|hand|drop|share|throw|toss|pass, from, out of, wheedle, cadge, scrounge,
    have @definite, for food|scrap|treat
  inquiring: >-
    about, what, where, who, why, how, when, know, which, whether, if @possessive|there, if @determiner ~ is|are|was,
    advice, hint, tip, directions, opinion, if he|she|they has|have|knows|is|are|likes
  ridding: >-
    off, remove, rid, free, loose, out of, undo, unbuckle, unfasten, unclip, loosen, wash, clean, rinse, bathe, cut,
    chew, scrape, rub, pull, help, snag, hook, tear, rip, pry, cure, fix, pop, work, lever, lick, grab
  worn: >-
    this thing, it off, me free, myself free, free me|myself, condition, wash|clean myself, get clean,
    these|this|them off, unbuckle|unfasten|undo|remove this|me $, get it off, this|my buckle|strap, the buckle
  collar: collar, zapper, shocker, off my neck|throat
  muzzle: muzzle, mask, thing on my face|nose|snout|mouth, off my face|nose|snout
  harness: harness, jacket, vest, straps, my coat
  pants: pants, trousers, nappy, diaper, knickers, shorts, underwear, waistband, frill
  smelly: >-
    smelly, stink, stench, reek, pong, perfume, odour, odor, the|this|my smell, wash, bathe, rinse, clean myself,
    take|have * bath, lick|clean|wash me
  fantasy: >-
    my wing, magic, magical, spell, laser, jetpack, superpower, super power|strength|speed, fireball, telekinesis,
    teleport, lightsaber, bazooka, flamethrower, grenade, dynamite, rocket launcher, machine gun, time machine, portal,
    dragon, unicorn, wizard, invisibility, x ray, heat vision, mind control, helicopter in|out|away, to the moon,
    dinosaur, kraken, nuke, with my mind|thoughts|brain|powers
  trying: >-
    try it|that|this|anyway, give it * go|try|shot, have * go $, let us see|try|find, worth * try|shot, go for it,
    do it $, risk it, @lets see|try|find|do * $
  correcting: i mean|meant|said, not that|what, something else, another way
  offstage: >-
    irl, real life, keyboard, laptop, wifi, internet, homework, my own|real dog,
    grab|get|make|making|fetch|need|want * coffee|tea|beer|cuppa, go|going|off to bed|work, have|need|got to go|run $,
    yesterday, earlier $, ago, the author|writer|developer|dev|gm|parser, this game|story, the dice, brb, afk, netflix,
    youtube, video game, reminds me, tomorrow, weekend, need * loo|toilet, jk, just kidding|joking, kidding $,
    last turn|week|night|year, d20, d6, initiative, nat 20, hit points, saving throw, my coffee|tea|beer|drink,
    wrong window|chat, tell me a joke|story, my phone|boss|wife|husband|kids|cat|flatmate|roommate
  hither: over $, here, closer, nearer, to me, toward me, from, off @definite|@someone
  somehow: >-
    open, escape, get|go|walk past|by|through|over|across|around|out|away|rid|free, deal with, pass, overcome, beat,
    solve, defeat, cross, handle, help @someone, rescue, save @someone
  inviting: >-
    come along, come with me|us, come too, follow me|us, join me|us, tag along $, come on $, escape with me, come away,
    escape|leave|run * with me|us, come home|back with me|us
  enlisting: use, help, with @someone, together, job, turn, need
  jest: lol|lmao|haha|hehe|rofl $
  many: >-
    @many
  declaring: >-
    we are not|no ~ @someone, we are ~ friend|dog|puppy, i am not a|your|one, i am ~ friend, it is me $,
    it is only me|us, my name is
  consent: yes, yeah, yep, yup, do it, go for it, try it, roll $, roll it, roll * dice, risk it, go ahead $
  anew: >-
    again, once more, one more time, another go|try|attempt|shot, second|third try|time|go|attempt, same as, retry,
    like before|last, keep at it, keep trying, same trick
  courtesy: >-
    hello, hi, hiya, hey there, howdy, good morning|afternoon|evening|day, excuse|pardon me, thank you, thanks,
    well done, nice to meet, meet @name, sorry to bother|disturb
  progress: >-
    to, toward, into, onto, through, out, outside, inside, in, aboard, on, onward, after, across, over, for it, up,
    down, ride it, board, away, ride
  out_of: out of, out through|the, leave, climb out, aboard, board, out into|onto
  waypoint: past, beyond, side of
  all_the_way: all the way, as far as, keep going ... until
  after_all: after all, instead, then $, go with, back to, thing $
  keeping: >-
    keep|hold|grip|clutch * safe|tight|tightly|close|handy $, keep|save * for later $, hang|hold on to * $,
    hang|hold onto * $, keep|carry|bring|take * with me|us $, keep|put|hold|carry * in my mouth|teeth|jaws $
  to_and_fro: back and forth, up and down, to and fro, in and out, around and around
  comparing: >-
    which ... best|easiest|safest|likeliest, odds|chance for|of|on|with each|all|these|those,
    odds|chance * other way|option|one, compare * option|odds
  and_you: can|could|would|will you try|help $, can|could you $, you try $, your turn
