# What a dog does to win someone over: sad eyes for devils, a wagging tail for other puppies.
beg:
  manner: beg
  with_puppy: befriend
  antic: beg
  kin: gaze, whine, charm, submit, ask, ail
  verbs: >-
    beg, plead, plea, implore, beseech, entreat, appeal, supplicate, importune, wheedle, cadge, scrounge, mooch, guilt,
    guilt trip, sit pretty, tug * heartstring, pull * heartstring, melt * heart, break * heart, soften * heart,
    touch * heart, play on * sympathy, play on * pity, make * feel sorry, make * feel bad, make * feel guilty,
    make * pity, take pity, get * sympathy, win * sympathy, throw myself on * mercy, paw at * leg, paw at * knee,
    paw at * trouser, paw at * sleeve, paw at * skirt, pretty please, soften up, solicit, petition,
    tug at * sleeve|trouser|skirt|hem, paw at @someone, turn on * waterworks, milk, work * sympathy|pity,
    appeal to * nature, lay it on, ham it up, hope * pity, sit up and beg,
    let me out|outside|in|inside|through|past|by|off|go, please let us|me
  loosely: pester, nag, badger, mope
  cues: mercy, pity, sympathy, heartstrings, heart, conscience, compassion, kindness, hopeful, desperate, guilty
gaze:
  manner: beg
  kin: beg, whine, charm, submit, ail
  verbs: >-
    puppy eye, puppy dog eye, sad eye, big eye, doe eye, wet eye, brown eye, soulful eye, cute eye, make * eye,
    give * eye, do * eye, use * eye, turn on * eye, widen * eye, bat * eye, bat * eyelash, flutter * eyelash,
    eye contact, gaze, pout, mope, sulk, droop * ear, ear droop, ear down, lower * ear, flatten * ear, sad face,
    sad look, long face, puppy face, give * look, look sad, look up at him, look up at her, look into * eye,
    meet * eye, catch * eye, tear up, quiver * lip, hangdog, look|stare|gaze up at ~ @someone, eye $, the eye $,
    flash * eye, deploy * eye, unleash * eye, try * eye, hit * with * eye, saucer eye, bambi,
    sorry|pleading|hopeful|innocent eye|face|look, wince, frown, in|with tear,
    huge|wide|enormous|giant|large|round|hurt|begging|pleading|watery|shiny|soft ~ eye,
    stare|gaze longingly|hopefully|hungrily|sadly, look grateful|hopeful|hungry, make * face, pull * face, pray,
    ear flat|drooping, look * in * eye|face, give ... gaze|stare, do|make|pull the face|look,
    look|seem|act ~ lost|forlorn|starved|starving|pitiful|hungry|lonely|miserable|cold, stare|gaze up,
    look|seem * harmless|sorry|forlorn, act like * eaten|starving, puppy eye on|at, staring contest|match
  loosely: stare, droop, head down|low, stare at ~ @someone, just look at him|her, ear back
  cues: >-
    sad, pathetic, pitiful, piteous, mournful, sorrowful, forlorn, miserable, soulful, doleful, woeful, woebegone,
    tragic, heartbroken, heartbreaking, helpless, lonely, unhappy, wretched, tearful, teary, pitiable, plaintive,
    longingly, wistful, dejected, glum, abandoned, unloved, hungry, starving, starved, needy, watery, imploring,
    pleading, beseeching, melancholy, gloomy, depressed, bedraggled, vulnerable, orphan, lost, scared, frightened,
    afraid, small, tiny, cold, poor, sadly, saddest, woe, weepy, crestfallen, downcast, yearning, moist, liquid, shy,
    bashful
whine:
  manner: beg
  with_puppy: befriend
  or: bark
  antic: whine
  kin: beg, gaze, ail
  verbs: >-
    whine, whimper, cry, weep, sob, snivel, sniffle, mewl, whinge, moan, blubber, keen, pule, grizzle, lament,
    snuffle sadly, bleat, mew, make * sad|pitiful|pathetic * noise|sound
  loosely: yelp, squeak, sigh, groan, wail
submit:
  manner: beg
  with_puppy: befriend
  weight: 0.9
  kin: beg, gaze, charm, roll
  verbs: >-
    submit, surrender, grovel, cower, cringe, apologise, apologize, say sorry, show * belly, show * tummy,
    show * throat, expose * belly, bare * belly, offer * belly, belly up, tummy up, tuck * tail, tail between * leg,
    hang * head, lower * head, bow * head, appease, defer, make amends, kowtow, yield, give in, avert * eye,
    show * respect, mean no harm, no threat, not threat, kneel, prostrate, atone, flatten * ear, tail tuck,
    roll onto|on * back, lie on * back, give myself up, turn myself in, quail, truckle
  loosely: roll over, make myself small, shrink, lie down, make myself tiny|little
  cues: >-
    sorry, submissive, meek, humble, harmless, contrite, ashamed, apologetic, remorseful, sheepish, timid, forgiveness,
    respectful, repentant
charm:
  manner: charm
  with_puppy: befriend
  kin: beg, gaze, nuzzle, befriend, perform, submit
  verbs: >-
    charm, win over, win round, win * heart, endear, enchant, beguile, captivate, woo, flirt, suck up, cosy up,
    cozy up, fawn, schmooze, ingratiate, disarm, delight, tilt * head, cock * head, head tilt, head on one side,
    look cute, act cute, be cute, be adorable, turn on * charm, make * love me, make * like me, make * smile,
    make * laugh, smile, grin, seduce, be sweet, get on * good side, dazzle, bewitch, sway @someone, sweeten, thaw,
    win ~ @someone over|around, melt ~ @someone, warm * heart, work * charm|magic|crowd, wink, make eye contact,
    curry favour|favor, look adorable|sweet|innocent|appealing, purr, get * adopt, make * fall in love,
    make ... go aw|aww|awww, make ... melt|coo|swoon
  loosely: impress, amuse, melt
  cues: >-
    cute, adorable, sweet, lovable, loveable, innocent, angelic, charming, winsome, endearing, cuteness, irresistible,
    darling, appealing, adoring, cutest, sweetest, fluffy, precious, pretty, winning
perform:
  manner: charm
  with_puppy: play
  weight: 0.8
  kin: charm, obey, roll, play, mimic
  verbs: >-
    perform, do * trick, show * trick, party trick, show off, entertain, dance, prance, twirl, pirouette, pose, clown,
    put on * show, offer * paw, give * paw, hold out * paw, hold up * paw, shake hand, shake paw, high five, juggle,
    strut, parade, take * bow, cartwheel, waltz, tango, jig, backflip, curtsey, curtsy, walk on * hind|back leg,
    play to * crowd|audience|gallery, steal * show, busk, upstage, join * act|show|dance|parade,
    raise|lift a|one paw at|to|for, raise my|a|one paw $, swagger, swan past, sweep past|by, flounce, sashay
  loosely: amuse, spin
  cues: tricks, funny, silly, goofy, routine, performance
obey:
  manner: charm
  weight: 0.6
  kin: perform, submit, sit, still, endure, nuzzle
  verbs: >-
    obey, behave, comply, cooperate, heel, good dog, good boy, good girl, good puppy, do as * told, do as * say,
    do what * say, do what * want, best behaviour, best behavior, sit nicely, be good, go quietly,
    come when|to call|heel, let ~ @someone examine|catch|pick|hold|carry|lead, walk|trot to heel, sit politely|still,
    let ~ @someone pet|stroke|fuss|cuddle|pat|hug, get petted|stroked|fussed
  cues: obedient, polite, dutiful, docile, tame
  with_puppy: befriend
ail:
  manner: beg
  or: sleight
  kin: gaze, whine, pretend, beg, still
  verbs: >-
    limp, hobble, shiver, tremble, quiver, quake, shudder, cough, wheeze, retch, gag, swoon, faint, fake * injury,
    feign * injury, fake * illness, sore paw, hurt paw, bad paw, bad leg, wounded paw, injured paw, act hurt,
    look hurt, pretend * hurt, look cold, play sick, malinger, stagger, totter, keel over, feign * limp|sickness,
    act|look|pretend|play ~ sick|ill|injured|lame|weak|cold, hold up * sore|hurt paw, choke, chatter * teeth,
    teeth chatter
  loosely: collapse, shake
  cues: injured, wounded, lame, sick, ill, poorly, unwell, frail, feeble, sickly, hurt, freezing, injury, queasy
yawn:
  manner: charm
  weight: 0.6
  antic: yawn
  kin: sleep, pretend, gaze
  verbs: yawn, eyelid droop, droop * eyelid, lose interest, act bored, look bored
  cues: sleepy, drowsy, tired, weary, exhausted, dozy, bored, sleepiness, knackered, worn, eyelids, bedtime, drowse, nap
nuzzle:
  manner: charm
  with_puppy: befriend
  weight: 0.85
  antic: cuddle
  kin: charm, befriend, lick, comfort, beg, wag
  verbs: >-
    nuzzle, cuddle, snuggle, nestle, hug, kiss, smooch, snuggle up, cuddle up, lean against * leg, lean on * leg,
    rub against * leg, rub up against, lick * hand, lick * face, lick * finger, lick * cheek, lick * ear, lick * nose,
    lick * muzzle, lick * chin, chin on, head on * knee, head on * lap, head in * lap, head on * foot, head on * boot,
    rest * head, rest * chin, lay * head, paw on * knee, climb * lap, jump * lap, groom, nudge * hand, let * pet me,
    let * stroke me, curl up next to, curl up beside, curl up with, curl up against, caress, embrace, tickle, cosy up,
    burrow into * arm|lap|neck, wind around * leg|ankle, nose * hand|palm, put * paw on * lap|knee|leg|foot,
    give * kiss|cuddle|hug, sit on * lap|foot, curl up on * lap|foot, wash * face, lean into|against|on him|her|@name,
    nose rub|boop|kiss, slobber|drool ... face|cheek|hand, lick * toe|ankle
  loosely: pet, pat, stroke, boop
  cues: affectionate, loving, tender, affection, kisses
ask:
  manner: beg
  with_puppy: befriend
  weight: 0.9
  kin: beg, befriend, tell, charm, wag, call
  verbs: >-
    ask, persuade, convince, coax, cajole, sweet talk, sweettalk, talk * into, talk round, talk around, request, urge,
    encourage, enlist, recruit, rope in, invite, beckon, reason with, negotiate, bargain, haggle, parley, prevail on,
    egg on, rally, inspire, motivate, team up, work together, join force, get * help, call in * favour,
    call in * favor, gang up, goad, nicely ask, get ~ @someone to,
    have ~ @someone lift|open|help|distract|hold|push|pull|do|give|carry|bark|chew|untie|dig,
    let ~ @someone help|do|handle|deal|lift, send ~ @someone, see * help, call on, turn to @someone, entreat, prompt,
    spur, nag ~ @someone to|into, appeal to ~ @someone to, rely on @someone, make * deal, strike * deal,
    talk * out of, coordinate, cooperate with, partner with, with * help, need ~ @someone to, want ~ @someone to,
    leave it to, sic, signal ~ @someone to, gesture, have|let|send @name, get ~ to @helping, lend * paw|hand,
    little help, give me * hand|paw, let him|her open|go|try|take|work|have, talk ~ into
  loosely: suggest, propose, help me, get @determiner ~ from ~ @someone
  cues: favour, favor, teamwork, together
wag:
  manner: befriend
  with_devil: charm
  or: tail
  antic: wag
  kin: befriend, play, greet, ask, charm, comfort, shake
  verbs: >-
    wag, waggle, wiggle * tail, wiggle * butt, wiggle * bottom, wiggle * rear, wiggle at, thump * tail, swish * tail,
    wave * tail, shake * tail, tail going, tail wag, use * tail, give * wiggle, friendly wiggle, happy wiggle,
    tail high|up, helicopter, tail thump|wiggle, flick|spin|flap|twirl * tail, work * tail, with * tail
  loosely: wiggle, fan, waft, wave ~ away, wiggle * bum
  cues: tail, waggy, waggly
befriend:
  manner: befriend
  with_devil: charm
  kin: wag, greet, play, charm, comfort, ask
  verbs: >-
    befriend, make friend, be friend, become friend, make peace, make nice, play nice, be nice, be friendly,
    act friendly, bond, buddy up, pal up, chum up, gain * trust, earn * trust, win * trust, make up with, get along,
    socialise, socialize, fraternise, show * friend, come in peace, make * ally, hobnob, make * pal|buddy|mate,
    get to know, get ~ @someone on * side, show * mean no harm, be * pal|buddy, be * mate|friend|pal
  cues: friendly, friendship, chummy, cheerful, happy, sociable, amiable, truce, trust, cheery
greet:
  manner: befriend
  with_devil: charm
  weight: 0.6
  kin: befriend, wag, ask
  verbs: >-
    greet, say hello, say hi, introduce myself, touch nose, rub nose, bump nose, sniff nose, nose to nose,
    sniff * bum, sniff * butt, sniff * bottom, sniff * rear, let * sniff me, welcome, say hey, hello, hi, hey there,
    howdy, good morning|afternoon|evening|day, excuse me, pardon me, how do you do, nice to meet
comfort:
  manner: befriend
  with_devil: charm
  kin: befriend, nuzzle, ask
  verbs: >-
    comfort, reassure, soothe, calm, calm down, console, cheer up, cheer on, pacify, placate, mollify, hush, shush,
    quieten, quiet down, settle * down, lull, put * at ease, keep * company, talk down, defuse, perk up, buck up,
    hearten, steady * nerve, talk * softly|gently, give * courage, pep talk, be * brave for, cheer ~ up,
    you can do it, encourage, tell ~ @someone ... come back, put on * brave|bold face, be|act|look brave,
    brave|bold face, shhh $, shh $, sh $, easy $, easy now|girl|boy|there|does, there there, steady on|now|girl|boy,
    whoa there|girl|boy, not|nobody * hurt you
  cues: reassuring, soothing, calming, encouraging, courage
play:
  manner: play
  with_devil: charm
  weight: 0.8
  antic: play
  kin: befriend, wag, fetch
  verbs: >-
    play, play bow, playbow, bow, romp, frolic, gambol, caper, cavort, play with, play along, join in, join * game,
    go along with, humour, humor, indulge, start * game, invite * play, play tag, play chase, roughhouse, play fight,
    mess about, mess around, fool around, horse around, bum in * air, butt in * air, bounce around, bounce about,
    frisk, muck about, bat * around, tug game, game of
  loosely: wrestle, tussle, tumble, bounce
  cues: playful, game, fun, playtime, bouncy
  or: speed, eyes
boost:
  manner: befriend
  with_devil: beg
  weight: 0.8
  kin: ask, climb
  verbs: >-
    boost, leg up, bunk up, piggyback, piggy back, lift me, hoist me, push me, pull me, carry me, help me up,
    help me over, pick me up, stand on * shoulder, climb on * shoulder, step stool, stepstool, give me * lift,
    as * stepping stone, stand|climb|get|hop|jump * on|onto @name
promise:
  manner: befriend
  with_devil: charm
  kin: comfort, befriend, beg
  verbs: promise, swear, vow, pledge, assure, guarantee, give * word|oath|promise

praise:
  manner: befriend
  with_devil: charm
  kin: befriend, charm, comfort
  verbs: praise, admire, compliment, flatter, congratulate, applaud, marvel, gush, butter up, say * nice, be impressed
  cues: >-
    beautiful, wonderful, finest, splendid, magnificent, gorgeous, marvellous, marvelous, impressive, clever, amazing,
    awesome, coolest, shiniest, brilliant, lovely
