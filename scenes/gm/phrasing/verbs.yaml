# Commands (a whole line), the usual verbs and questions (how a clause opens), and directions.
commands:
  "yes": >-
    yes, y, yeah, yea, yep, yup, ye, aye, ok, okay, k, sure, sure thing, alright, all right, fine, do it, do that,
    go for it, go ahead, go on, go on then, let us do it|this|that, let us go, try it, try that, roll, roll it,
    roll * dice, roll for it, throw * dice, confirm, proceed, absolutely, definitely, certainly, of course, why not,
    sounds good, here goes, here goes nothing, risk it, take * chance|risk, chance it, give it * go|try|shot,
    affirmative, please do, i do, i will, deal, bring it on, yolo, correct, exactly, that is right|it, do it anyway,
    try anyway, uh huh, worth * try|shot, i am sure|in|ready, send it, commit, i guess so, guess so, i suppose,
    suppose so, i think so, go $, please $, let us roll, do $, make it so, fingers crossed, okey dokey, good $, great $,
    perfect, @lets do it|this|that, @lets go|roll, ya, yah, yess, yes please, let us try it|that
  "no": >-
    no, n o, nope, nah, naw, no thanks|way, no thank you, never mind, nevermind, nvm, cancel, forget it|that,
    scratch that, not that|now|yet|really, rather not, better not, maybe not, let us not, do not, withdraw, abort,
    negative, on second thought, changed * mind, too risky|hard|dangerous, not worth it, something else, neither, none,
    none of those|them, that is not what i meant|said, not what i meant, pass, think not, stop, no no, hell no, skip it,
    @lets not, not yet, not just yet, not at those|these odds, not with those|these odds, no chance, not what i said
  again: >-
    again, g, once more, one more time, same again, try again, do it|that again, retry, another go|try, repeat $,
    repeat it, try it|that|this again, same as before, same as last time, the same, same thing, have another go|try,
    do the same, keep trying, keep at it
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
    what is my * modifier|skill|score|bonus, what breed ..., am i hurt|injured|ok|okay|alright $, what is wrong with me
  rules: >-
    rules, what are the rules, explain * rules, how do|does * dice|rolls|checks|marks|conditions|skills work,
    what happens at|with|after|on|if|when ... marks|mark $, what happens at|after|if|when ... fail|failures|fails * $,
    how do|can i get rid of * mark|condition $, how do|can i lose|remove|clear * mark|condition $,
    what is|are * mark|marks|condition|check|modifier|difficulty $,
    what do|does * mark|marks|numbers|percentage mean|do, how do i win|lose|die $, can i die|lose $, do marks ...,
    how many marks until|before ..., explain * mark|condition|skill|dice, rules of ...
  undo: undo, undo that|it, take that|it back, rewind, undo * last move|turn, go back a|one move|turn|step
  save: save, save * game|progress
  restore: restore, load, reload, load|restore * game|save
  saves: saves, list saves, saved games
  restart: restart, start over|again, new game, begin again, reset
  recap: recap, summary, story so far, what has happened, what happened so far, what has happened so far, history
  quit: quit, q, exit * game, quit * game, stop playing, end * game, bye, goodbye, i am done, good night
  inventory: >-
    inventory, i, inv, invent, items, what am i carrying|holding, what do i have, what have i got, what do i have on|with me,
    check|see|view|open|take * inventory, what is in my inventory|mouth, am i carrying|holding anything, do i have anything
  exits: >-
    ways out, list exits, where can i go ..., where|what are * exits ..., directions, where is * exit, any exits,
    are there * exits, what exits ..., which way $, which way can|do|should ..., @exits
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
    which way is easiest|safest|best, which|what is * easiest|safest|best * $
  look: >-
    look, l, where am i, what is this place, redescribe, describe, describe * room|scene|place, where was i,
    where were we, repeat that, what did you say, say that again, pardon, come again, read that again,
    can|could you repeat|say that * $
  wait: wait, z
  odds: >-
    what are my|the chances|odds, odds, chances, how hard is it|that, how hard would it|that be, how likely is it|that,
    what do i need to roll, what is the difficulty, is it|that hard|risky|dangerous, what if i fail,
    what happens if i fail

verbs:
  look: >-
    look|glance|peer|gaze around|about, have|take * look around|about, look $, l $, survey, take in, get my bearings,
    take stock, scan $, scan * room|area|place|surroundings
  examine: >-
    x, ex, exam, examine, inspect, study, look, l, look at, check, check out, watch, observe, view, see, peer, peek,
    peep, glance, squint, eye, eye up, have|take|get * look|peek|glance, investigate, size up, consider, regard,
    scrutinise, scrutinize, describe, count, measure, stare at, give * once over, assess
  search: >-
    search, rummage, explore, look|check|peer|peek|feel under|underneath|beneath|behind|inside|in|into|for,
    look|hunt|nose|root|poke|snoop around for|in, hunt for, find, seek, root through, nose|snoop|poke around|about, forage,
    scour, locate
  smell: smell, sniff, snuffle, scent, have|take|get * sniff|whiff|smell, give * sniff, inhale, use my nose $
  listen: listen, hear, have * listen, prick * ear, cock * ear, perk * ear, eavesdrop, put|press my ear, strain my ear
  taste: taste, lick, have * taste|lick, give * lick, sample
  touch: touch, feel, pat, stroke, pet
  read: read, decipher
  take: >-
    take, get, grab, pick up, pick * up, collect, pocket, carry, fetch, snatch, scoop up, hold, bring, nab, retrieve,
    snag, call ~ @someone $, bring ~ along
  drop: >-
    drop, put down, set * down, let go of, discard, spit out, spit * out, leave * here|behind, tell * to stay, ditch,
    put * down $
  give: give, offer, hand, feed, present
  show: show, hold out|up
  talk: >-
    talk, speak, chat, converse, greet, say hello|hi, hello, hi, have * chat|word|talk, introduce myself, say,
    thank @someone, introduce, tell ~ my name, say thank|goodbye|bye
  ask: ask, question, quiz, inquire, enquire, consult, tell * about
  wait: wait, z, rest, do nothing, pass * time, stay, pause, linger, bide my time
  go: >-
    go, walk, head, move, enter, leave, exit, travel, proceed, continue, trot, wander, stroll, step, return, come, pad,
    get in|into|out|back|to|going, make my way, take * stairs|steps|path|exit|door|lift|passage|road|corridor,
    carry on, press on, keep going, venture, visit, approach, depart, follow * path|road|corridor|passage|track,
    climb up|down $, climb * stairs|steps, use * stairs|steps|exit, get me|us out,
    get past|by|through|over|across|around|under|off|on|onto|inside|outside, troop, lead * others|way
  use: touch * to|against, hold * to|against|up, go to sleep, get up|down

questions:
  exists: >-
    is|are there, any, anything, anyone, anybody, is anyone|anybody|anything|someone|somebody,
    can|could|do i see|spot|notice, does * room|place have, do they have, would|might there be, there is|are, got any,
    there, do|have i still have|got, do i have, have i got, am i still carrying|holding
  where: where, whereabouts
  smell: >-
    what can|do i smell, can|could|do i smell, what does|do ... smell like|of, how does|do ... smell, what is that|the smell,
    what smells, any smell|scent
  listen: what can|do i hear, can|could|do i hear, what is that|the noise|sound, what does|do ... sound like, any sound|noise
  taste: what does|do ... taste like|of, how does|do ... taste
  read: what does|do * sign|label|note|notice|poster|tag|letter|paper say, what is written
  look: >-
    what can|do i see $, what is here|around $, what is in here $, what is around me|here $, what else is here,
    what is in the|this room $, where am i, what does the|this room|place look like, what is going on, what is happening
  examine: what does|do ... look like, who is|are @determiner|@name|he|she $, what is @pronoun $
  search: what is under|underneath|beneath|behind|inside|in
  exits: where can i go, which way can|do|should, what|which exits|directions, where|what are the exits, how many exits
  options: >-
    what can|could i do, what are my options, how do|can|could|would|should i get|open|escape|pass|cross|deal|beat,
    why can not i
  hint: what should i, any|anyone|anybody ... idea|suggestion|plan $
  inventory: what am i carrying|holding, what do i have

directions:
  north: north, n, northward, northern
  south: south, s, southward, southern
  east: east, e, eastward, eastern
  west: west, w, westward, western
  northeast: northeast, ne, north east
  northwest: northwest, nw, north west
  southeast: southeast, se, south east
  southwest: southwest, sw, south west
  up: up, upstairs, upward, up the stairs|steps, ascend, climb * stairs|steps, u
  down: down, d, downstairs, downward, down the stairs|steps, descend
  in: in, inside, indoors, enter, inward
  out: out, outside, outdoors, leave, exit, out of here
  left: left
  right: right
  "on": on, onward, forward, ahead, straight on|ahead, continue, proceed, through, next room, keep going
  back: back

antics:
  roll: roll over|around|about, roll on|onto my back, show my belly|tummy
  dead: play dead|possum, freeze, keep|stay|lie|sit still
  paw: give|offer|raise|lift * paw, shake hand|paw, high five
  bow: bow, play bow
  tilt: tilt|cock * head
  zoom: zoomies, do|get * zoomies, run around|about $, run in circle
  dance: dance, prance, twirl, do * trick|dance
  sing: sing
  sigh: sigh
  shiver: shiver, tremble
  groom: groom|wash|lick|clean myself, lick my paw|fur|nose
  burp: burp, belch, hiccup
  dream: dream, daydream
  smile: smile, grin
  stare: stare $, blink, look sad|cute|sweet, puppy|sad eye, make * eye
  scoot: scoot $
  drool: drool, slobber $, dribble
