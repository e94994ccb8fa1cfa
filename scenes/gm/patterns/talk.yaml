# Table talk and the impossible (how a line opens), and signs that may stand anywhere in a clause.
talk:
  pause: >-
    brb, afk, be right back, one sec|second|moment|minute|min, hang|hold on $,
    hang|hold on * sec|second|moment|minute|phone|let, just a sec|second|moment|minute,
    give me a sec|second|moment|minute, let me think, think $, hmm $, hmmm $, hm $, um $, uh $, wait a sec|second,
    back in * minute|sec|bit|five|moment|mo, need * think|break|minute|moment|coffee|loo|toilet, sec $, gtg, bbl,
    let me see $, not sure, do not know, take|have|need a break, can|could|shall i|we take|have a break, see you,
    catch you later, talk later, hang in there, wait what $, give me a|one sec|second|moment|minute|min,
    let me have * think, back in 5|10|five|ten, back soon, hold|hang on * doorbell|door, doorbell $,
    hang|hold on ... call|calling|ringing|door|phone, have|need|got to dash|fly|shoot|split $, must dash $
  greeting: >-
    hello $, hi $, hey $, hiya, howdy, hello|hi there|gm $, are you there, testing, test $, who|what are you $,
    how are you, good morning|evening|afternoon $
  thanks: >-
    thank you, thx, ty, ta $, good game, gg, nice one, well done, good job, cheers $, cheers mate|gm, thanks $,
    thanks gm|a|so|for|anyway
  laughter: lol $, lmao, rofl, haha $, hahaha, ha $, hehe, heh, yay, woohoo, hooray, wow $, cool $, nice $, aww, awww, aw $, phew $, omg
  dismay: >-
    ugh $, argh $, oh no|dear|god $, uh oh $, damn $, shit, fuck, crap, wtf, yikes $, oof, ouch $,
    this is too|so hard|unfair|difficult, i give up, not fair, stupid game|dice, dammit $, damn it $
  impossible: >-
    fly $, fly away|up|over|out|to|off|above|across|around, cast, teleport, levitate, conjure,
    summon * demon|dragon|spirit|army|ghost|god, turn|become|go invisible, turn|transform|change|morph|shapeshift into,
    turn myself into, transform, shapeshift, grow|sprout * wings|thumbs|hands|huge|giant, breathe fire,
    use * magic|telekinesis|telepathy|superpower|laser|psychic|jetpack, use the force, time travel, travel|go * in time,
    stop|rewind|freeze time, walk|phase through * wall, phase, hypnotise, hypnotize, read * mind, mind control,
    shoot * laser|fireball|lightning, fireball, abracadabra, xyzzy, plugh, explode, nuke, beam me,
    shrink myself|down to, evolve, flap my ears and fly, wish myself, win $, win the game, cheat $, magic, vaporise,
    vaporize, summon a|an, turn the|this|that * into a|an|wine|gold,
    become a|an giant|human|man|bird|cat|dragon|ghost|wizard|god|fish|mouse
  human: >-
    call|phone|ring|dial|text|email * police|cops|rspca|911|999|ambulance|lawyer|taxi|uber, email, google, tweet,
    drive * car|van|truck|tractor|bus|lorry|away $, hotwire, shoot * gun|him|her,
    pull|take out * gun|phone|sword|wallet|knife, draw my sword|gun, sue, order * pizza|taxi,
    hack * computer|mainframe|system, light * fire|match|cigarette, set fire, set * on fire, burn, blow up,
    blow * up with, build * rocket|bomb|robot|helicopter, speak english|human, buy * ticket, drive the|a,
    write a|to|my|down, phone @object, text @someone
  cruel: >-
    murder, torture, commit suicide, die $, kill|murder|torture|hurt|maim * puppy|pup|myself|kitten,
    eat ~ puppy|pup|kitten

# Which of several is meant, in order.
ordinals:
  "1": first, 1st, former, number one, top one
  "2": second, 2nd, number two, two $, middle one
  "3": third, 3rd, number three, three $
  "4": fourth, 4th, four $
  "5": fifth, 5th, five $
  "6": sixth, 6th, six $
  last: last, latter, bottom one

# How a player turns down what they have just wondered about.
declining:
  "no": >-
    no $, nah, nope, no way|thanks|chance|fear, no thank you, not likely|today|happening|me, never $, not a chance,
    not on your life|nelly, hardly, i think not, better|maybe|probably|certainly|absolutely not, i would rather not,
    as if $, forget it|that, you must be joking|kidding|mad, are you mad|joking|kidding|crazy,
    too risky|dangerous|scary, bad|terrible|stupid|silly|awful|daft idea, what a bad|terrible|stupid|silly idea,
    but no $

# What a player calls each removable condition.
conditions:
  collar: collar, zapper, shocker, off my neck|throat
  muzzle: muzzle, mask, thing on my face|nose|snout|mouth, off my face|nose|snout
  harness: harness, jacket, vest, straps, my coat
  pants: pants, trousers, nappy, diaper, knickers, shorts, underwear, waistband, frill
  smelly: >-
    smelly, stink, stench, reek, pong, perfume, odour, odor, the|this|my smell, wash, bathe, rinse, clean myself,
    take|have * bath, lick|clean|wash me, scrub myself, give myself * scrub|wash|bath|rinse
  any: >-
    this thing off, get it|this|these off me, get it|this|these off $, my condition, unbuckle|unfasten|undo me $,
    this|my buckle|strap, pull|take|tug|chew|rip it|this|these|them off me, pull|take|tug this|these off $

signs:
  later: >-
    later $, in a bit|while|minute $, eventually, some other time, not yet, note to self, one day, next time $,
    remind me to
  topic: about, how to, where|what|who|why|whether
  trying: >-
    try it|that|this|anyway, give it * go|try|shot, have * go $, let us|lets see|try|find|do, worth * try|shot,
    go for it, do it|that $, risk it, trying it, i will use|try
  wanting: please, mine, dibs, for me, i would like|love, just the, for later, will do
  pretending: pretend|pretending|feign|fake|mime, act like|as
  unseen: >-
    unnoticed, unseen, undetected, unheard, quietly, silently, stealthily, without * notice|seen|sound|noise|spotted|waking
  anyone: >-
    someone, somebody, anyone, anybody, attention, alarm, everyone, people, come, comes, whoever, for help, help $,
    help me|us $
  ridding: >-
    off, remove, rid, free, loose, out of, undo, unbuckle, unfasten, unclip, loosen, wash, clean, rinse, bathe, cut,
    chew, scrape, rub, pull, help, snag, hook, tear, rip, pry, cure, fix, pop, work, lever, lick, grab
  fantasy: >-
    my wing, magic, magical, spell, jetpack, superpower, super power|strength|speed, fireball, telekinesis, teleport,
    lightsaber, bazooka, flamethrower, grenade, dynamite, rocket launcher, machine gun, time machine, portal, unicorn,
    wizard, invisibility, x ray, heat vision, mind control, helicopter in|out|away, to the moon, kraken, nuke,
    with my mind|thoughts|brain|powers, laser eyes|beam|vision, with * laser
  offstage: >-
    irl, real life, keyboard, laptop, wifi, internet, homework, my own|real dog,
    grab|get|make|making|fetch|need|want * coffee|tea|beer|cuppa, go|going|off to bed|work, have|need|got to go|run $,
    yesterday, earlier $, ago, the author|writer|developer|dev|gm|parser, this game|story, the dice, brb, afk,
    netflix, youtube, video game, reminds me, tomorrow, weekend, need * loo|toilet, jk, just kidding|joking,
    kidding $, last turn|week|night|year, d20, d6, initiative, nat 20, hit points, saving throw,
    my coffee|tea|beer|drink, wrong window|chat, tell me a joke|story,
    my phone|boss|wife|husband|kids|cat|flatmate|roommate, at home|school|work,
    my sister|brother|dad|mum|mom|teacher|nan|grandma|roommate, my dog|cat, in minecraft|skyrim|zork, my real,
    have|need|got to dash|fly|shoot $, is calling me
  jest: lol|lmao|haha|hehe|rofl $
  consent: yes, yeah, yep, yup, do it, go for it, try it, roll $, roll it, roll * dice, risk it, go ahead $, sure
  anew: >-
    again, once more, one more time, another go|try|attempt|shot, second|third try|time|go|attempt, same as, retry,
    like before|last, keep at it, keep trying, same trick
  to_and_fro: back and forth, up and down, to and fro, in and out, around and around
  mine: my idea|way|plan|one, own idea, mine $, my own $, my own idea|way|plan|one
  inquiring: >-
    about, what, where, who, why, how, when, know, which, whether, if @possessive|there, if @determiner ~ is|are|was,
    advice, hint, tip, directions, opinion, if he|she|they has|have|knows|is|are|likes
  onward: >-
    past, across, escape, way out|through|past|over|across|in, out of here|there,
    let|lets me|us out|through|by|past|in|go|pass, get by|out|away|through|over|past|across|around, aside, other side,
    out of * way, slip|walk|sneak|stroll|go|tiptoe * by $, break out|free, get free|loose, my|our way,
    far side|bank|end, through $, and open, to open, opens, for it $, for my life, out of my|the way, to clear,
    clear the
  crossing: through, over, under, around, round, between, along, beneath, underneath
  diverting: >-
    distract, distraction, diversion, decoy, lure, look away|elsewhere, look * other way, back off|down|away, go|goes away,
    scare|frighten|drive|chase|see off|away, take|takes pity, feel|feels sorry, leave|leaves me, move|moves $, can not see,
    not|never see|notice|hear|spot, give|gives up, come|comes, stop|stops, think|thinks
  leisure: >-
    for fun|comfort|joy|luck|warmth|company|kicks, for a bit|while|minute|moment|second|laugh|rest, for no reason,
    just because, just for, to pass * time, idly, lazily, happily, contentedly, comfy, cosy, cozy,
    to warm|cheer|say|see|hear|keep|dry|cool, for the * of it, absent mindedly, a bit $, lol, in circles, my tail $,
    bored, fancy, a good|little|quick|nice, gently, goodbye, to myself, out of boredom|spite|curiosity, to celebrate,
    for good measure, as a present|gift|souvenir, to keep $, for later, think|dream of, to leave my mark, comfortable,
    for a nap, like a king|flag, a little, in the air, wistfully, because i feel, so that i will remember, softly,
    in the shade|sun, for warmth, with joy|delight|pleasure, sigh, my breath
  preparing: >-
    first, beforehand, before i|we, ready, prepare, set up, in advance, in position|place, line up, warm up, practise,
    practice, to soften|loosen|muffle|weaken|grease|steady, something to stand|climb, so it is, give myself, run up $,
    for later, so i can|have, run up, running start, purchase, grip $, steady my, limber, getting ready,
    to slacken|wet|moisten|thin|lighten|cool|quieten|deaden|cushion, make it|them|myself|me @adjective,
    make * softer|easier|lighter|looser|slippery|narrower|shorter|higher|quieter|weaker|thinner|smaller, soften,
    step up, as|for a step|boost|cushion|disguise|launch, to stand on, so i am, so i will not, so i do not, so i look,
    to look @adjective, will|would|does|do not creak|crunch|squeak|hear|slip|rattle|notice, can reach, to reach $,
    timing, rhythm, for a * run, better grip|angle|start, edge of
  hard: hard, with all my, as ~ as i can, full force|speed|pelt|tilt, violently, really, to bits|pieces|shreds, until it
  seeming: >-
    look|looking|act|acting|seem|appear|be|being|pretend|sound|feign|fake, face, expression, eyes, stare, gaze, pose, ears
  same: >-
    same, likewise, too $, as well, also, ditto, and * $, now the, what|how about, instead, do that|it with|to|for,
    this time, again, plus
  after_all: >-
    after all, go with, back to * idea|plan, first|earlier|original|last|previous idea|plan, that plan|idea,
    what i said, on second thought, changed my mind, do that|it $, go on then, fine i will, as planned,
    do|try that|this one $, fine $
  pointing_out: >-
    remember, do not forget, but i, i have, i am on|standing|wearing, help|helps $, count|counts, easier, bonus,
    surely, does not * help, does|would|should * help, what about, i already, advantage, we have, told me|us,
    should help|make, point out, is helping|here, i am * remember, counts for, take|took * into account, what with,
    but @determiner|@name|@possessive|we|he|she, even with|though|after, now that
  courtesy: >-
    hello, hi, hiya, hey there, howdy, good morning|afternoon|evening|day|night, excuse|pardon me, thank you, thanks,
    well done, nice to meet, sorry to bother|disturb, good boy|girl|dog, goodbye, bye, sorry, see you, farewell,
    cheerio, so long, adieu, bonjour, bonsoir, merci, good luck, beg your pardon, forgive the|me|us
  pleading: please, pretty please, have mercy|pity, i beg, let me|us out|go|through|past|by|in, may we|i pass|go|come
  shooing: >-
    clear|back|buzz|push|shove|get off $, go away, get lost, shoo, get out of * way, stay back, or else, i will bite, leave me|us alone
  somehow: >-
    open, escape, get|go|walk|move past|by|through|over|across|around|out|away|rid|free, deal with, pass, overcome, beat, solve,
    defeat, cross, handle, rescue, save @someone, tackle * problem, sort out, get up to
  helping: >-
    use @name, with @name, together, leg up, boost, bunk up, your|his|her turn, lend * paw|hand, hand $, a hand,
    little help, do something, do your thing, help me|us|him|her|with|out|to, help $, your|his|her|some help
  yonder: >-
    follow, track, trace, toward, find, head|make for, room, place, area, smell, scent, sound, noise, that way,
    over there, after * smell|scent|sound|noise, out into, off after
  doubt: maybe, perhaps, if, should i, not, might, no, but $
  decoy: >-
    distract, distraction, diversion, decoy, look|glance|turn|stare away|elsewhere|up|round|around $,
    look * other way, look over there, look at it|that|them, draw|catch|get|attract * eye|gaze|attention,
    keep * busy|occupied|looking|talking, go|goes|run|come to look|see|investigate|check, investigate, watch it $,
    something else to, take * mind off, far|other side|end|corner of, over there
  going: go and see|find|visit
  vowing: >-
    promise|swear|vow|oath, my word, on my life|honour|honor|paws, cross my heart, honour|honor $, honest $,
    i|we will|shall, assure
  praising: >-
    prettiest|finest|best|cleverest|loveliest|bravest|greatest|nicest|sweetest|kindest|smartest|handsomest,
    what a|an fine|lovely|good|clever|brave|beautiful|handsome|splendid|wonderful,
    such a|an fine|lovely|good|clever|brave,
    are|is|look|looks|smell|smells|sound|sounds * beautiful|wonderful|heavenly|lovely|magnificent|splendid|gorgeous|clever|brilliant|amazing|handsome|pretty|delicious|genius|artist|marvel,
    never seen|heard|met|tasted a|an|such, have|has * gift|talent, rave about
  assenting: >-
    yes, yeah, yep, aye, of course, certainly, sure, gladly, agree, accept, admit, confess, deal $, all right,
    ok|okay, true
  dissenting: >-
    no, nope, nah, not, never, refuse, decline, deny, disagree, hardly, of course not, certainly not, nobody, nothing,
    none, neither
  replacing: no @determiner|@local|@thing, wrong one|thing, i wanted|meant, not that|this|it
