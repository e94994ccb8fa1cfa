# yaml-language-server: $schema=../../schemas/gm-word-lists.schema.json
# The patterns by which the GM tells what a question, a speech, a deed or a sentence of prose is about.
# storyrunner/puppy/gm/patterns.py has the notation. Where several keys of a section fit, the first wins.

words:
  # Words that carry no meaning of their own.
  idle: >-
    @determiner, @possessive, @subject, @pronoun, @someone, @asking, @auxiliary, @preposition, @adverb, @small,
    @negative, @particle, have, get, go, be, do, see, tell, know, think, say, ask, mean, look, seem, anything,
    something, actually, properly, currently, moment, sorry, remind, wait, hang, no, not, yes, oh, hey, hmm, make

# Questions about no one thing. replies/questions.py has a reply for each.
asks:
  stakes: >-
    if i|we|it|that|this ~ fail|miss, if * go wrong|badly, if ~ catch|spot|see|hear me|us, if i|we * caught, i|we get caught, if i|we mess|screw, if it|that|this does not work, what ~ risk|stakes|downside, at stake, worst that,
    what do|could|would i risk|lose, what could go wrong
  safest: safer|easier|better way|option|plan|idea|bet|chance|odds, less risky, anything|something safer|easier
  helps: does|do|would|will|should ... help|count|matter, make * easier|difference, bonus, any use
  odds: >-
    target number, why is it|that|this * hard|difficult|low|easy, good|bad|decent|fair chance|odds, which|what skill does|do|is|am|would ~ use|need|roll|it|that,
    what ... to roll|beat
  own: am i, are we, i am, do i look|smell|stink|weigh, i look like, my name|age|best|worst|weakest|highest|lowest, who am i, can i swim|read|talk|speak|climb $, do i know how
  riddance: how|can|who ... get|take * off, how|can ... rid of, how|can|what ... remove|cure|undo, how|can ... get out of ~ muzzle|harness|collar|pants
  learned: >-
    what ~ said|told, what i|we ~ learn|know, what did|has|have|was ~ say|tell|mention|warn, what do|did i|we know|learn|discover, what did i|we hear, what have i|we * learn|hear|discover|find,
    did|has|have ~ say|mention|warn, did|has ~ tell me|us, remind me what * say|tell, what * was it * say, what clue, any clue, my clue, been told,
    what was * advice|tip|warning, what did i|we find out
  left_behind: >-
    what i|we ~ left|dropped, leave|left ... behind, what did|have i|we leave|left|drop|throw, which ... did|have i|we leave|left|drop, miss|forget|forgot|forgotten anyone|anybody|anything,
    anyone|anybody left, got everyone|everybody, where is|are * my things|stuff, did|have i|we leave|left|drop anything
  tried: what have|did i|we ~ try, have|did i|we ~ try
  happened: >-
    what just happen, what happen $, happen so far, got past so far, what has|have ~ happen, what did|have i|we just, what did|have i|we do|done $,
    what have i|we done, what was i|we do, what did i miss, story so far, how did i|we get here|past|through, what did i|we do last|before|earlier,
    did it|that work, what went wrong, why did * fail, why did * not work
  health: >-
    how am i, am i * hurt|ok|okay|alright|injured|wearing|harmed, how many mark|failure|strike|fail|check, have i failed, what condition, any condition,
    wrong with me, put on me, done|do to me, on|round|around my face|nose|neck|head|legs|back, does it hurt, can i still, how do i feel|look, my condition|health|mark, how close am i to * condition
  rules: >-
    sleight, a|my|third|many|are|do|about|with|of mark, marks, condition $, permanent|removable, conditions, modifier, dice, skill, bonus, how do|does ~ check|roll work,
    a check|roll, checks, what is|does bark|eyes|speed|strength|tail do|mean|for|cover|$, is|are bark|eyes|speed|strength|tail for, can|could ~ die|lose $,
    how do i die|lose $, possible to lose|die, before i lose, a|my turn, take|cost|use|waste * time, type, special words, what is|are a devil, what are devils, companions, complication, double six|one, near miss, limit, rolls, game terms, cost me|us anything, can i save|undo
  options: what can|could i|we do|try
  rooms: which|what room|place * been|seen|visit, where have i|we been
  friends_help: >-
    what can|could ~ do $, what can|could ~ do to|for|here, can|could|would|will ~ help, what is|are ~ good at|for, any use $, how can|could ~ help
  inventory: >-
    what i|we am|are * carry|hold, what i|we have * got|on|with, what i|we have $, my possessions, what am|are i|we * carry|hold, what do|have i|we * have|got|carry, in my mouth, on me, my inventory|stuff|belongings,
    am i carry|hold anything, do|have i have|got anything, what * things|stuff|items do|have i
  blocking: >-
    stand|lie between, bar|bars my|our|the, prevent me|us, stop|block|keep me|us, in my|our|the way, hold me|us back|up, what * obstacle|problem|obstacles, why can not i|we, why can i|we not,
    between me|us and, what do|must i|we * get past, block * way|exit|stairs|path, up against, left to deal
  way_past: can i|we get out|through|past|by $|now|yet, a|any|another|other|some way round|around|past|through|over|across|by, how do|can|could|will|should i|we get out|past|through|by|over|across|down|up|away, how do|can|could i|we open|escape|cross|leave
  company: >-
    who ~ is|are * here|there|around|with|present|nearby|about|follow, who is|are in * room|party|gang|pack|group|crew|team, who else, who live,
    anyone|anybody|someone|somebody * here|around|else|about|nearby|there|with, is there anyone|anybody|someone|somebody, i|we * alone,
    on my|our own, any company, who can i see, who have i got, who is|are * friend, how many * us|friend, any|other * dog|puppy|people|devil|human|adult|grown
  whereabouts: what am|are i|we * on|in|under|behind|inside $, am i|we down|up|out|inside|outside|through, where i am, where we are, where am i, where are we, what|which room|place is this, what|which room am|are i|we, what is this room|place, what can|do i|we see $, what can|do i|we see from|here|around|now, what i can see
  exits: >-
    exit, which|what ways, where do|must i|we * get|go to, how do|can i|we get|go home, way out|on|forward|back, ways to go, escape route, another|other way, where can|could i|we go, which way can|could|should|do i|we, which direction can
  survey: what ~ to look|see|examine|search, anything interesting|useful|unusual
  hint: what is the|our|my plan, what should|do i|we do, what now, what next, what is next $, any idea|suggestion|advice|tip, am stuck
  goal: goal, objective, what|why am i here, why am i trying, my aim|mission|quest, supposed|meant to, point of, trying to do, how do i win
  listen: what * hear, hear anything, any sound|noise, what * noise|sound
  smell: what * smell, smell anything, any smell|scent, how does * smell

# What a question wants to know of the puppy itself. prose/oneself.yaml has the replies.
own:
  looks: i look like, how do i look, colour|color am i, am i * cute|fluffy|pretty
  name: my name, am i called
  age: how old, my age
  size: how big|small|tall|heavy|little am i, am i * big|small|tall|little, do i weigh
  wet: am i * wet|dry|damp|soaked
  smell: do i smell|stink $, i smell like|of, am i * smelly
  hunger: am i * hungry|starving
  thirst: am i * thirsty
  tiredness: am i * tired|sleepy
  warmth: am|are i|we * cold|warm|hot
  fear: am i * scared|afraid|frightened|brave|sad|happy
  worst: bad|worst at, my worst|weakest|lowest
  best: good|best at, my best|highest|strongest
  goodness: am i * good|bad
  ability: can i swim|read|talk|speak|climb $, do i know how

# The skills, and the paragraphs of the rules.
rules:
  bark: bark
  eyes: eyes
  sleight: sleight
  speed: speed
  strength: strength
  tail: tail
  wearing_off: mark * wear|go|clear|reset|heal|count, rid of * mark, lose * mark, per skill
  permanent: permanent * cure|remove|fix|heal|go|undo, cure|remove|fix|undo * permanent
  losing: die, lose, death
  time: a|my turn, take|cost|use|waste * time, time limit, cost me|us anything
  carrying: limit * carry, how much * carry, many things * carry
  doubles: double six|one, critical, natural
  bonus: bonus, clever, advantage
  devils: devil
  typing: type, special words
  friends: companions
  saving: can i save|undo
  tie: dice, roll, check, modifier, difficulty, skills work
  marks: mark, complication, near miss
  conditions: mark, condition
  rounding: condition
  rest: rid of * condition, remove * condition

# What a question wants to know of a thing. prose/questions.yaml has replies for when the author has not said.
matters:
  beyond: other|far side, beyond, where does|do * lead|go, lead to|anywhere|out, what is outside|past|through, through * see, see|look|peer|peek through|out
  where: where, whereabouts, who has|have|hold, who is * got|have|hold|carry|wear, happen to, become|became of, which room|way, do i * have, have i * got, am i * hold|carry, did i * leave|drop|put, did i do with
  present: is|are ... here|around|nearby, is|are ... with me|us, come ... with me|us
  within: contain, contents, inside|within $, inside it|there, what does|do * hold, left in, have|has|got in it|them|there
  material: what * wood|metal|stone is, made of|from|out, material, is * wooden|metal|steel|plastic|wood|glass|stone $|or
  read: inscription, inscribed, engrave, carve, lettering, marking, words, letters, written, write, writing, read, what does * say, label, stamp, print
  smell: smell, scent, stink
  listen: sound, hear, noise, music
  taste: taste
  state: state, condition, what * like now, how is * now, did i * do to
  awake: asleep, awake, sleep, doze, watch, look at me, notice, see me|us, alert, attention, distracted, facing, spot me, look away|up, blind spot
  mood: friendly, angry, mood, nice, mean $, happy, sad, scared, afraid, hostile, cross $, like me|dog, trust, feel, upset, aggressive, want
  holding: hold, carry, wear, hand, pocket, armed, has|have * got, dressed
  doing: doing, up to, busy, making, building
  open: open, locked, shut, closed, unlocked, latched, bolted, ajar, fastened
  fit: fit through|under|between|in|into, can|could i|we reach
  size: any|much|enough room, how far up|down, big, small, high, tall, wide, deep, long, large, size, low, narrow, thick, taller, higher, bigger, smaller, wider, height, steep
  distance: how far|close|near, distance, reach, far away
  weight: heavy, weigh, weight, movable, light enough
  strength: wrong with, strong, sturdy, solid, tough, flimsy, weak, weakness, fragile, breakable, rotten, rusty, stable, steady, loose
  count: how many|much, count
  colour: colour, color
  warmth: hot, cold, warm, temperature, weather, rain, snow, windy, sunny, freezing, chilly
  light: dark, bright, lit, light
  time: time, hour, night, day, morning, late
  speed: how fast|quick|slow, is * fast|quick|slow
  age: how old, is * old|young
  danger: eat|bite|kill|get|catch me, safe, dangerous, danger, risky, hurt, trap
  why: why
  weather: does it smell of|like * here|down|up, why does it smell, how far is it to, how long is it until|till|before, time|hour is it, time|hour it is, how cold|warm|dark|late|windy is it, day is it, is it * night|day|daytime|morning|late|rain|snow|sunny|windy|dark, is it safe|cold|warm|hot in|here|out|around, it like outside|here|in
  look: look like, what can|do i see, describe, around, in here, this room|place
  loose: useful, interesting, lying, loose, take, pick up, thing, stuff, item, object, else
  wanted: what can|could i * on|in|under|behind|with, anything|something|somewhere|anywhere|place ... to|i|that|which|could|might|would|can, anywhere|somewhere * not see|spot, blind spot, out of sight, anything|something edible|soft|long|sharp|heavy|tall|noisy|thin, where can|could i hide
  someone: anyone, anybody, who, everyone, everybody, friend, someone, somebody
  speech: say, tell, mention, warn
  below: below, beneath|under|underneath us|me, bottom, down there
  above: above, overhead, up there, at the top
  view: what does ~ think|know|reckon
  name: name, called
  being: is, are, was, were

# Nouns that name no thing, when they have no article: "what on earth", "is there room?".
idioms:
  idle: earth, any|much|enough room, room

genders:
  he: he, him, his
  she: she, her

# A question after a state, by the states of scenery.yaml.
states:
  locked: locked, unlocked
  open: open, ajar
  closed: shut, closed
  "on": on $, on or off, on now|still|yet|at, still on|go|run|play|burn, switch|turn on, lit, running, working, going $
  "off": off $, off or on, off now|still|yet, switch|turn off, stopped
  wet: wet, dry, damp, soaked
  broken: broken, intact, one piece
  empty: empty, full
  toppled: upright, standing, knock|tip|fallen over
  tied: tied

# What a thing is wanted for, by trait or by sort.
uses:
  edible: eat, food, edible, hungry, snack, tasty
  liquid: drink, thirsty
  sharp: sharp, cut, slice
  spans: bridge, span, ramp, lay across, walk across
  bears: climb, stand|step|jump|hop|sit|get on, get up|higher, boost, step up
  shelters: hide, not see|spot, out of sight, blind spot, crawl under, conceal, take cover, cover
  floats: float, raft, boat
  ties: tie, pull with, rope
  long: long, reach, poke
  pries: lever, pry, prise, wedge, hook, thin, unlock, dig
  noisy: noise, noisy, loud, bang
  soft: soft, warm, muffle, land on, cushion
  slippery: slippery, greasy, slick
  wears: wear, disguise
  shines: light, see by
  holds: put * in, carry * in
  toy: play, chew, fetch
  throws: throw, distract, knock over, lure, bait, heavy, decoy

counters:
  time: time, clock, late, long, hour, minute, night, dawn
  noise: noise, loud, noisy, quiet, racket, din
  alarm: alarm, alert, suspicion, suspicious

# Everyday topics of talk. Any pattern of a list brings up an answer that is `about` another.
topics:
  mother: mother, mum, mom, mama, mamma, mummy, mommy, mam, ma
  father: father, dad, daddy, papa, sire
  family: brother, sister, sibling, litter, littermate, family
  name: name, called $, you|he|she|is ~ called, call you|him|her, who are you
  joining: >-
    come $, come along|with|too|home|away|on, you come, not come, join, tag along, follow $, follow me|us, escape|leave|go with me|us, with me $,
    to come, stick with me, come together
  way_out: >-
    way out|on|forward, escape, exit, get out|away, how * get to, which way, where should|do we|i, where to go, where now|next
  devils: devil, human, people, owner
  food: food, hungry, starving, dinner, supper, eat, cooking
  place: this place|house, what * place, the house, where are we, where am i, what is going on
  thanks: thanks, thank, well done, good boy|girl|dog
  love: love, miss you
  feelings: >-
    feelings, how are you, you ok|okay|alright|hurt|feel|cold|warm|tired|warmer|better|happy|sad|doing, you all right, scared, does it|that hurt,
    afraid, frightened, is ok|okay|alright, you holding up, been crying, what is wrong, the matter
  opinion: do i look, how do i look, do you like|love|trust me, am i, are we friend, what do you think of me
  liking: do you like|love|enjoy|fancy, your favourite|favorite
  readiness: you ready, shall we, ready $
  advice: >-
    idea, what do you think|reckon $, advice, suggestion, suggest, get ~ past|by|through|over|around, what would you do, what should|do i|we do, what now, weakness, any tip, help me
  self: >-
    why did they, why were|are you, what did they do, lock you, how old, himself, herself, itself, themselves, yourself, your|his|her story,
    who are you, why is he|she, why he|she is, how long have you, happen to you, what are you, about you, how did|come you, why do you stay,
    end up here, got here

# A question with "you" in it is for a character, unless it is plainly for the GM.
second_person:
  gm: you say|describe|mention|repeat|remind|mean|explain, you tell me what|where|how|if
  anyone: you, your, yourself, are we * friend

speech:
  promise: promise, swear, will * come|be back, come back for
  hungry: i|we am|are * hungry|starving|thirsty
  tired: i|we am|are * tired|sleepy|cold|freezing|exhausted
  afraid: i|we am|are * scared|afraid|frightened|lost|lonely|sad, i do not like, i want|miss my mum|mother|mom|mummy|mommy, want to go home
  glad: we did|made it, i did it, hooray, i|we am|are * happy|free|glad
  goodbye: goodbye, bye, farewell, see you, good night, goodnight, so long
  sorry: sorry, apologise, apologize, forgive, my fault
  thanks: thanks, thank, cheers, well done, owe you
  love: love, i miss, miss you, best friend
  kindness: >-
    you are * kind|sweet|wise|wonderful|amazing|good|great|best,
    do not worry|cry, do not be, it is|will * ok|okay|alright|right|fine, be brave, cheer up, chin up, good boy|girl|dog, brave, clever, doing * well, pretty, prettiest, finest, bravest, cleverest, safe, poor,
    look after, there there, comfort, reassure, courage, not to worry, nice, lovely, beautiful, handsome, trust me, can do it|this
  insult: stupid, idiot, hate, ugly, smelly, horrible, shut up, coward, useless, go away, fool
  joke: joke, knock knock
  greeting: hello, hi, hey, hiya, good morning|evening|day, greet, psst, howdy, introduce, my name is

orders:
  stay: stay here|there|put|behind|where, stay $, wait here|there|for
  follow: come $, come here|on|along|with|back, follow, heel
  everyone: everyone $, everybody $, all $, gang $, team $, guys $
  quiet: shut up, be|keep quiet|silent, shh, shush, stop barking|singing|whining, not a sound, pipe down
  fetch: fetch, bring, give|pass|hand|get me, for me, to me
  help: >-
    distract, divert, decoy, lure, lookout, look out, keep watch|guard|an, stand guard, cover me, keep * busy|occupied|talking, help, boost, leg up,
    hold * steady|still, steady, ready, draw * away|off|attention, attention, make * noise|fuss|scene|diversion|racket, bark|whine|howl|growl|yap|dance|perform at|by|for|over, keep * look, look * other way|away|at you,
    back me, warn me, watch my back, something silly|funny|loud|cute, show off

# Talk that is no part of the game.
chat:
  away: brb, afk, be right back, one sec|second|moment|minute, hang|hold on $, back in a, phone, doorbell, kettle, toilet, real life, irl
  leaving: not want to play, had enough of this game, stop playing
  back: i am back, back now
  thanks: thanks, thank, cheers, ty
  real: my real|actual|own, my dog|cat|puppy|kid|wife|husband, reminds me
  laughter: haha, hahaha, lol, lmao, hehe, ha, funny, hilarious
  praise: love this|it, great, brilliant, awesome, cool, nice, fun, cute, adorable, aww, aw, yay, phew
  sorrow: sad, poor, awful, horrible, cruel, dark, oh no, cry
  annoyance: damn, ugh, argh, stupid, hate, unfair, rigged, annoying, boring, shit, fuck, crap, bloody
  regret: if only, if i had|would, should have, wish i, too late
  thinking: hmm, hm, think, wonder, not sure, do not know, maybe, decide, part of me, minute
  greeting: hello, hi, hey

directions:
  north: north
  south: south
  east: east
  west: west
  up: upstairs, up the stairs|steps, up there, go|lead up, overhead
  down: downstairs, down the stairs|steps, down there, go|lead down
  out: outside, out there

# How a sentence of an author's shows what it speaks of. Most keys are those of `matters`.
prose:
  earth: earth, soil, dirt, mud, sand, straw, gravel, snow
  bare: nothing else|here|but, nothing in it, room is empty|bare, empty|bare room|cell, quite|completely empty, stripped bare, featureless
  alone: alone, nobody, no one, empty, deserted, silent, abandoned, only you
  watched: >-
    he, she, him, her, his, someone, somebody, anyone, they, devil, snore, asleep, wake, watch, hear, listen, guard, camera, creak, creaky, noise,
    noisy, crunch, sensor, alarm, eye, notice, searchlight, squeak, squeaky, bell
  food: eat, tasty, delicious, bite, crumb, meat, pork, beef, sugar, sweet, gravy, baked, fried, cooked, stale, juicy, greasy
  where: in|on|under|behind|beside|by|at|near|against|across|between|from|over the|a|an|his|her|its, next to
  denial: not, no, never, nobody, nothing, hardly, if, would, until
  speech: say, voice, whisper
  dark: dark, darkness, dim, gloom, gloomy, unlit, black, shadow
  below: below, beneath, bottom, over, down
  above: above, overhead, top, ceiling, high
  compass: north, south, east, west
  far_side: past it|them|that, beyond, other|far side
  beyond: past, give on, lead, beyond, other|far side, open on|onto, outside, through, behind it, look out, way
  smell: smell, scent, stink, reek, stench, whiff, odour, odor, tasting of, perfume, your nose
  taste: taste, flavour, flavor
  listen: >-
    sound, band, tune, song, hum, buzz, drip, tick, creak, rattle, roar, snore, silence, quiet, noise, music, voice, hiss, thump, rumble, whine, clank, echo, sing,
    whistle, murmur, throb, bark, mutter, thunder, drown, whir, gurgle, clatter, bang, squeak, howl, chatter, drone, shout, blare, ring
  touch: cold, warm, hot, rough, smooth, soft, sticky, slippery, damp, wet, sharp, icy, greasy
  awake: asleep, awake, sleep, doze, snore, nap, watch, eye, stare, back to you, back turned, look up|away|over, can * see
  mood: angry, friendly, smile, frown, scowl, is kind|cross, furious, gentle, afraid, scared, frightened, happy, sad, tired, bored, want, shout, growl, wag, hate, love, hiss
  holding: hold, carry, wear, hand, pocket, belt, clutch, grip, wave, across his|her, in a|an, with a|an
  doing: "@ing, asleep"
  open: open, locked, shut, closed, unlocked, latched, bolted, ajar, padlocked, sealed, loose, jammed
  distance: far, near, close, between, beside, right there, reach, beyond, across the
  size: feet, foot, inch, metre, meter, yard, mile, puppies, high, tall, wide, deep, long, huge, tiny, small, big, low, narrow, thick, thin, height, above your, way up, size, steep, enormous, taller, wider, higher
  weight: heavy, weigh, weight, light enough
  strength: missing, broken, bent, rotten, rot, rusty, rust, flimsy, solid, sturdy, loose, crack, wobbly, wobble, fray, strong, soft, weak, split, worn, thin, sag
  count: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, twenty, thirty, forty, fifty, dozen, hundred, row|pair of
  colour: red, green, blue, yellow, white, black, brown, grey, gray, orange, pink, purple, golden, ginger, silver, tan, tartan, scarlet
  warmth: cold, warm, hot, icy, freezing, chilly, rain, wet, damp, frost, heat, slippery, snow, wind, sun, fog, drizzle, storm, mist, sleet, hail, breeze, gale
  light: dusk, twilight, evening, sunset, dark, darkness, light, bright, dim, gloom, lit, lamp, bulb, sun, moon, shadow
  time: night, morning, dawn, dusk, evening, noon, midnight, afternoon, moon, sun, moonlight, sunlight, clock

# The antics of prose/antics.yaml.
antics:
  dead: play dead, pretend to be dead
  paw: give|offer|raise|lift * paw, shake hands, high five
  bow: play bow, bow
  tilt: tilt|cock * head, head tilt
  zoom: zoomies, run around|about
  spin: chase * tail, spin, circle, twirl
  groom: groom, lick|clean|wash myself, lick my
  dance: dance, prance, hind legs
  sing: sing, hum, whistle
  sigh: sigh
  shiver: shiver, tremble, cower, shudder
  burp: burp, belch, hiccup, fart
  dream: think about|of, dream, daydream, imagine
  smile: smile, grin, laugh
  stare: stare, blink, wink
  scoot: scoot
  drool: drool, dribble, slobber
  bark: bark, woof, yap, yip, arf, shout, yell
  growl: growl, snarl, grr
  howl: howl, bay, awoo
  whine: whine, whimper, cry, yelp
  pee: pee, wee, poo, poop, mark, cock|lift * leg, widdle, piddle
  cuddle: cuddle, snuggle, nuzzle, hug, kiss, lean
  lick: lick
  sleep: sleep, nap, doze, snooze
  roll: roll, wallow
  wag: wag, wiggle, waggle
  sit: sit
  lie: lie, lay, flop, curl, rest
  scratch: scratch, itch, rub
  shake: shake
  stretch: stretch
  yawn: yawn
  pant: pant, puff
  sneeze: sneeze, cough, snort
  jump: jump, hop, bounce, leap
  run: run, dash, trot, pace
  dig: dig
  hide: hide, crouch
  beg: beg, plead
  play: play, splash, paddle, pounce, romp, frolic
  chew: chew, gnaw, bite, nibble
  eat: eat
  drink: drink
  ride: ride, pedal, surf
  juggle: juggle, balance
  flip: backflip, somersault, cartwheel, handstand, flip
  draw: draw, paint, smear
  build: build, make * nest|den|fort|castle|sandcastle|pile
  wave: wave, salute, nod
  pretend: pretend, imitate, act like
  pray: pray, prayer
  tidy: tidy, clean, sweep, wipe, polish

# Deeds that are read as another, by `taken_as` in rulings.yaml.
deeds:
  giving: present, gift, share, split, donate, award, keep, treat
  dressing: wrap|bundle|swaddle|cover|drape myself, put|pull|slip * on|over $|my
  lid: lid off|from
  a_way: take * way|route $
  wholly: all, up, whole, lot, every drop, dry
  wanting: want, need, liberate, rescue, free
  fill: fill, refill, top up
  eat: have|try some, have|try a bit|little of
  dry: dry, towel myself|off|down, wring
  unearth: dig * up|out, uproot, unbury, unearth

# Antics that cannot be told as simply done. prose/antics.yaml has a `tried_` line for each.
efforts:
  wish: want, wish, need, hope
  freeing: free, release, rescue, unchain, liberate, let * out|go|loose
  trail: follow, track, trace
  going: take * way|route $, toward, towards, make for, lead the way, after that|the smell|scent|sound, carry|press on, leave $|by, escape, exit, return, go|head|travel|plod|trudge|march|trot|walk back|out|away|into|home|through|past|off, go|head $, get out|away
  use: use
  swim: swim, swimming, dive
  craft: mend, repair, write, cook, sew, knit, screw, unscrew, type, dial, invent, assemble

# How an antic touches a thing.
contact:
  knock: bang, hit, knock, drum, tap, thump, whack, kick, beat, strike, ring, rattle, play, bash, slap, stamp, stomp, headbutt, bump, pop, punch
  prod: poke, prod, paw, pat, nudge, boop, press, push, nose, bat, tickle, stroke, pet
  fiddle: change, adjust, twiddle, fiddle, tune, twist, turn, spin, wiggle, jiggle

# What a deed is said to be for. rulings.yaml tells what each prepares.
purposes:
  height: stand|climb|step|get on|up, reach, step, boost, higher, platform, height
  decoy: distract, distraction, decoy, divert, diversion, lure, attention, look away|elsewhere|round, look that way, something else to, other way|end|side, busy, occupied, draw * away|off, investigate
  quiet: muffle, quiet, quieter, silence, deaden, noise, sound, hear, listen, drown, rattle, jingle, clatter, squeak, pad, click, on|around|over my * paw|feet
  soften: thaw, melt, soften, soak, weaken, loosen, fray, wear * down, start on, softer, looser, weaker, ease
  slick: grease, greasy, oily, soapy, slippery, slick, slippy, oil, lubricate, to|can|will slide|slip, butter, soap
  scent: my|own * scent|smell, to|will|can smell, smell like|of|less|different, disguise, camouflage, blend, mask
  pitiful: pitiful, pathetic, sad, sorry, cute, cuter, adorable, bedraggled, miserable, presentable, limp, tragic, forlorn, look|myself * sweet|smart|tidy, groom, sadder
  run_up: get|take a run, run up, runup, running start|jump, back up|away|off, warm|limber|loosen up, stretch my, momentum, few steps|paces back, brace, dig * paw|claw|heel|feet in, catch my breath, breather, crouch
  voice: clear * throat, deep|big breath, puff * up|out, hackles, bigger, fierce, scary, scarier, fill * lung, echo
  study: watch him|her|them|how|for|closely|carefully|@determiner, study, pattern, timing, rhythm, count, practise, practice, rehearse, measure, memorise, memorize, work|figure out, learn, observe, size * up, gauge, routine, test, plan, note, see how|when|where|which
  grip: purchase, foothold, footing, grip, traction, dry|wipe * paw|feet|dry, grit, steady, sticky, will|would|to stick $, not slip|skid|slide
  together: together, all of us, both of us, with my friends
  throwing: throw, toss, fling, chuck, hurl, lob, roll, drop, kick, give, offer
  readying: so i|we can|could|will, protect, protection, armour, armor, shield, guard against, easier, prepare, preparation, get ready, better chance, improve * odds|chance, give myself * chance|start|edge, help me, head start, advantage
  landing: land, landing, fall, cushion

# What kind of attempt an approach or an idea is.
attempts:
  upward: jump, leap, hop, spring, climb, scramble, clamber, reach, vault, bound, scale, up, high, top, onto, handle, latch, sill, shelf, hook, lever, switch, button, stand
  across: across, over, cross, bridge, balance
  gnawing: chew, gnaw, bite, dig, tear, rip, scratch, claw, burrow, tunnel, scrape
  forcing: push, shove, ram, barge, force, pull, tug, drag, heave, yank, smash, break, charge, haul, batter
  fiddling: poke, hook, lever, pry, prise, jimmy, flick, nudge, lift, work, pick, press, turn, unlatch, undo, slide, wedge, jam, knock, snag
  cutting: cut, saw, slice, fray, slit
  squeezing: squeeze, wriggle, squirm, worm, slither, slip|crawl|push|force through|under|between|out
  sneaking: sneak, creep, tiptoe, slink, slip past|by, crawl, steal, hide, quiet, quietly, unseen, unnoticed, pad, tread, softly, silently, still, pinch, disguise
  luring: distract, lure, bribe, decoy, throw, toss, tempt, offer, trade, feed, chuck, fling
  running: run, dash, race, sprint, bolt, dart, outrun, dodge, rush, ride, fast
  sliding: slide, skid, toboggan, skate
  swimming: swim, paddle, float, wade, sail
  pleading: beg, whine, plead, eyes, pitiful, sad, sorry, whimper, charm, cute, cry, pathetic, soft, limp
  scaring: growl, bark, scare, frighten, snarl, howl, noise, loud, afraid
  friendly: wag, play, friend, befriend
