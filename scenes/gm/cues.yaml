# The words by which the GM tells what a question, or a sentence of an author's prose, is about.
# schemas/gm-cues.schema.json explains each section. A singular stands for its plural too.

words:
  filler: >-
    a, an, the, some, any, another, other, my, your, his, her, its, their, our, this, that, these, those, is, are,
    was, were, be, am, there, here, i, we, you, he, she, it, they, him, them, do, does, did, can, could, would, will,
    might, may, see, find, spot, have, has, got, what, which, who, where, how, why, when, maybe, perhaps, please,
    just, also, even, really, actually, still, nearby, anywhere, somewhere, lying, handy, kind, sort, one, more, else,
    too, again, closely, carefully, now, so, ok, okay, hmm, very, not, no, all, each, every
  links: >-
    of, in, on, at, to, for, from, with, without, by, near, under, underneath, beneath, behind, over, above, below,
    inside, into, onto, through, around, about, across, along, against, between, beside, beyond, past, towards,
    toward, off, and, or, but, if, as, like, than
  asking: >-
    me, us, tell, know, think, mean, way, direction, come, coming, from, go, going, get, that, thing, exactly, should,
    like, supposed, whose, mine, up, out, much, many, been, being, had, say, said, ask
  greetings: hello, hi, hey, oh, so, well, ok, okay, please, dear, psst, and, but, there, good, evening, morning, my
  definite: the, its, his, her
  self: me, myself, self, yourself
  room: room, place, area, surroundings, scene, everything, everywhere

asks:
  you: you, your, yourself
  knows: know, think, seen, heard, want
  who: who, whose
  what: what is, what are
  wondering: who, what, why, how, tell me
  friends: friend, companion, gang, my pack, the others, of them, of you, anyone, anybody
  helping: help, can do, friend do, companion do, other do, good at, good for, useful
  left_behind: >-
    anyone behind, anybody behind, someone behind, left behind, missed anyone, forgotten anyone, anyone left, miss any,
    missed any, forget anyone, forgotten anybody, got everyone, got everybody, anyone else to, everyone here
  others: other, rest of
  more: tell me more, go on, anything else, what else do you know, say more
  further: what about, how about, and about
  riddance: off, rid, remove, out of, cure, undo
  direction: which way, what direction, which direction, come from, coming from, lead from, smell lead, scent lead, trail lead, smell go
  self: am i, do i feel, do i look, i am
  way_out: >-
    exit, way out, way on, way through, way forward, way back, ways to go, escape route, another way, other way, which
    way, where can i go, where to go, where are we going
  anyone: >-
    anyone, anybody, someone, somebody, everyone, everybody, who is here, who is there, who else, who is in, who is
    with, alone, company
  anything: anything, something, somewhere, anywhere to, place to, spot to, stuff, things, objects, items, what else
  how: how do, how would, how can, how could, how does one, how should, how to
  it_off: get it off, get this off, take it off, take this off, this thing off, undo it, rid of it, rid of this

uses:
  food: eat, food, edible, hungry, snack, tasty
  water: drink, thirsty
  blade: sharp, cut, slice
  climb: climb, stand on, step on, jump on, hop on, get up, reach, boost, sit on
  hide: hide, hiding, cover, crawl under, conceal
  fiddle: lever, pry, prise, poke, wedge, pick, hook, long, thin, tool, unlock
  smash: smash, break, heavy, hard
  call: noise, noisy, loud, bang
  trick: distract, throw, knock over, lure, bait
  play: play, chew, fetch
  dig: dig
  swim: float, swim
  pull: pull, tug, tie
  cloth: soft, warm, muffle

topics:
  mother: mother, mum, mom, mama, mamma, mummy, mommy, mam, ma
  father: father, dad, daddy, papa, sire
  family: brother, sister, sibling, litter, littermate, family
  name: name, named, called, call you, call him, call her, who are you
  joining: >-
    come along, coming along, come with, coming with, come too, you coming, not you come, not come, join, joining,
    tag along, follow me, escape with, leave with, come home, coming home, come away
  way_out: >-
    way out, escape, exit, get out, getting out, get away, way on, way forward, which way, where should we, where
    should i, where do we, where do i, where to go, where now, where next
  devils: devil, human, people, owner
  food: food, hungry, starving, dinner, supper, eat, eating, cooking
  place: this place, this house, the house, where are we, where am i, what is going on
  thanks: thanks, thank, well done, good boy, good girl, good dog
  love: love, missed you, miss you
  feelings: >-
    feelings, how are you, you ok, you okay, you alright, you all right, you hurt, you feel, you feeling, scared,
    you cold, you warm, you tired, does it hurt, afraid, frightened, is ok, is okay, is all right, is alright,
    you warmer, you better, you happy, you sad, you doing, you holding up, does that hurt, chain hurt, been crying
  advice: >-
    idea, advice, suggestion, suggest, get past, get by, get through, get over, get round, get around,
    what would you do, what should i do, what should we do, what do we do, what now, weakness, get us past,
    get us through, get us over, get us by
  self: >-
    why did they, why were you, what did they do, lock you, how old are you, himself, herself, itself, themselves,
    yourself, your story, his story, her story, who are you, why are you, why is he, why is she, why he is, why she is,
    how long have you, what happened to you, what are you, about you, how did you, how come you, why do you stay,
    why did you, never left, how he ended up, how she ended up, end up here, ended up here, how he got here,
    how she got here

directions:
  north: north
  south: south
  east: east
  west: west
  up: upstairs, up the stairs, up the steps, up there, go up, overhead
  down: downstairs, down the stairs, down the steps, down there, go down
  out: outside, out there

matters:
  why: why, how did i, what happened, how long have
  beyond: other side, far side, beyond, where does, lead to, outside the, past the
  atop: what is on, anything on, on top of
  smell: smell, scent, stink
  listen: sound, hear, noise
  within: >-
    what is under, what is behind, what is in, what is inside, what is underneath, what is beneath,
    anything under, anything in, anything behind, anything inside, empty, contain
  material: made of, made from, made out of, material, wooden, metal, steel, plastic
  awake: >-
    asleep, awake, sleeping, dozing, watching, looking at me, noticed, see me, seen me, see us, seen us, alert, paying attention,
    distracted, facing, spotted
  mood: >-
    friendly, angry, mood, nice, mean, happy, sad, scared, afraid, hostile, cross, like me, like dogs, trust,
    feel, feeling, upset, aggressive, want
  holding: holding, carrying, wearing, hand, pocket, armed
  doing: doing, up to, busy
  open: open, locked, shut, closed, unlocked, latched, bolted, ajar, fastened, loose
  distance: how far away, how far is, how far to, how far are, how close, how near, distance, reach, far away
  fit: fit through, fit under, fit between, fit in, fit into
  size: >-
    big, small, high, tall, wide, deep, long, large, size, low, narrow, thick, far apart, taller, higher, bigger,
    smaller, wider, height, fit, steep
  weight: heavy, weigh, weight, move, movable
  strength: strong, sturdy, solid, tough, flimsy, weak, fragile, breakable, rotten, rusty, stable, steady
  count: how many, how much
  colour: colour, color
  warmth: hot, cold, warm, temperature, weather, raining, wet, slippery
  light: dark, bright, lit
  time: time, night, day, morning, late
  danger: safe, dangerous, danger, risky, hurt, trap
  goal: goal, aim, supposed to, objective, point of, trying to do

prose:
  denial: >-
    no, not a, not an, not any, not one, not even, without, neither, nor, never a, nothing like, no sign of, no trace
    of, lack of, free of, empty of
  missing: is gone, are gone, is missing, are missing, has gone, have gone, used to, once stood, was once
  figure: >-
    like, as a, as an, smell of, smelling of, stink of, stinking of, reek of, taste of, tasting of, scent of, whiff
    of, size of, colour of, color of, shape of, memory of, dream of, remember, picture of, sound of, thought of
  bare: >-
    nothing else, nothing here, nothing in it, nothing but, room is empty, room is bare, empty room, bare room, is
    quite empty, completely empty, stripped bare, featureless, bare cell
  afar: >-
    from the north, from the south, from the east, from the west, to the north, to the south, to the east, to the west,
    far off, far away, in the distance
  alone: alone, nobody, no one, empty, deserted, silent, abandoned, only you
  smell: >-
    smell, smelling, smelt, scent, scented, stink, stinking, reek, reeking, stench, whiff, odour, odor, tasting of,
    perfume, your nose
  taste: taste, tasting, tasted, flavour, flavor
  listen: >-
    sound, hum, humming, buzz, buzzing, drip, dripping, tick, ticking, creak, creaking, rattle, rattling, roar,
    roaring, snore, snoring, silent, silence, quiet, noise, music, voice, hiss, hissing, thump, rumble, rumbling,
    whine, clank, echo, singing, whistle, whistling, murmur, throb, barking, mutter, muttering
  touch: cold, warm, hot, rough, smooth, soft, sticky, slippery, damp, wet, sharp, icy, greasy
  awake: >-
    asleep, awake, sleep, sleeping, doze, dozing, snore, snoring, nap, napping, watch, watching, eye, stare, staring,
    back to you, back turned
  mood: >-
    angry, friendly, smile, smiling, frown, scowl, is kind, is cross, furious, gentle, afraid, scared, frightened,
    happy, sad, tired, bored, want, shouting, growl, growling, wag, wagging, hate, love
  holding: >-
    hold, holding, carry, carrying, wear, wearing, hand, pocket, belt, clutch, grip, wave, across his, across her
  open: open, locked, shut, closed, unlocked, latched, bolted, ajar, padlocked, sealed, loose, jammed
  distance: far, near, close, between, beside, right there, reach, beyond, across the
  size: >-
    high, tall, wide, deep, long, huge, tiny, small, big, low, narrow, thick, thin, height, above your, way up, size,
    steep, enormous
  weight: heavy, weigh, weight
  strength: rotten, rusty, rusted, flimsy, solid, sturdy, loose, cracked, wobbly, wobble, frayed, strong
  count: >-
    one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, twenty, thirty,
    forty, fifty, dozen, hundred, row of, pair of
  colour: red, green, blue, yellow, white, black, brown, grey, gray, orange, pink, purple, golden
  warmth: cold, warm, hot, icy, freezing, chilly, rain, wet, damp, frost, heat, slippery
  light: dark, darkness, light, bright, dim, gloom, lit, lamp, bulb, sun, moon, shadow
  time: night, morning, dawn, dusk, evening, noon, midnight, afternoon, moon, sun, moonlight, sunlight

tricks:
  dead: play dead, playing dead, pretend to be dead
  paw: give paw, give a paw, give my paw, offer a paw, offer my paw, shake hands, high five, raise a paw, lift a paw
  bow: play bow, bow down, take a bow
  tilt: tilt my head, tilt head, cock my head, head tilt
  zoom: zoomies, run around, run about
  spin: chase my tail, chase tail
  dance: dance, prance, hind legs
  sing: sing
  sigh: sigh
  shiver: shiver, tremble, cower, shudder
  groom: groom, lick myself, clean myself, wash myself, lick my paw
  burp: burp, belch, hiccup, fart
  dream: dream, daydream, remember, think about, imagine
  smile: smile, grin, laugh
  stare: stare, blink, wink
  scoot: scoot, wiggle my bum
  drool: drool, dribble, slobber

antics:
  bark: bark, woof, yap, yip, arf, shout, yell
  growl: growl, snarl, grr
  howl: howl, bay, awoo
  whine: whine, whimper, cry, yelp
  sit: sit, stay, heel
  lie: lie, lay, flop, curl, rest
  sleep: sleep, nap, doze, snooze
  roll: roll, belly, wallow
  wag: wag, wiggle, waggle
  scratch: scratch, itch, rub
  shake: shake
  stretch: stretch, stand
  yawn: yawn
  pant: pant, breathe, puff
  sneeze: sneeze, cough, snort
  pee: pee, wee, poo, poop, mark
  spin: spin, circle, twirl
  jump: jump, hop, bounce, leap
  run: run, dash, trot, walk, pace
  dig: dig
  hide: hide, crouch
  beg: beg, plead
  play: play, pounce, romp, frolic
  cuddle: cuddle, snuggle, nuzzle, hug, kiss
  lick: lick
  chew: chew, gnaw, bite, nibble
  eat: eat
  drink: drink
