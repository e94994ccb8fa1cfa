# The forms and small words of English. schemas/gm-words.schema.json explains each section.
short:
  do not: dont
  does not: doesnt
  did not: didnt
  can not: cant, cannot
  will not: wont
  would not: wouldnt
  could not: couldnt
  should not: shouldnt
  should have: shouldve, shoulda
  could have: couldve, coulda
  would have: wouldve, woulda
  is not: isnt, aint
  are not: arent
  was not: wasnt
  have not: havent
  has not: hasnt
  i am: im
  i am going to: imma, ima
  i have: ive
  he is: hes
  she is: shes
  they are: theyre
  you are: youre
  that is: thats
  there is: theres
  what is: whats, wats
  where is: wheres
  who is: whos
  how is: hows
  going to: gonna
  want to: wanna, wana
  have to: gotta
  trying to: tryna
  let me: lemme
  give me: gimme
  do not know: dunno
  i do not know: idk
  kind of: kinda
  sort of: sorta
  out of: outta
  your: ur
  them: em
  through: thru
  though: tho
  please: pls, plz
  because: cos, coz, cuz, bc
  until: til, till
  toward: towards
  something: smth, sth
  what: wat, wut, waht, wht, whta
  the: teh, hte, th, da
  and: adn, nad
  with: wiht, wth, wit
  to: ot
  is: si
  there: ther, thre, tehre
  where: wher, whre, wehre
  how: hwo
  can: cna
  look: lok, loook, lokk
  are: r
  come on: cmon
  madam: maam
  little: lil
  anything: owt
  nothing: nowt
  slippery: slippy, slippry
  as well: aswell
  a lot: alot
  swap: swop
  which: wich
  tail: tale
  want: wnat
  really: rly
  about: abt, bout
  okay: okie, kk
  going: goin
  could: cud
  would: wud
  should: shud
  what are: whatre
  what do you: whaddya, whatcha
  you will: youll
  you have: youve
  they will: theyll

forms:
  bite: bitten
  break: broke, broken
  bring: brought
  catch: caught
  child: children
  creep: crept
  dig: dug
  dive: dove
  draw: drew, drawn
  drink: drank
  eat: ate, eaten
  fight: fought
  find: found
  flee: fled
  fling: flung
  fly: flew
  foot: feet
  freeze: froze
  get: got
  give: gave, given
  go: goes, went, gone, going
  goose: geese
  hang: hung
  hear: heard
  hide: hid, hidden
  hold: held
  hoof: hooves
  keep: kept
  knife: knives
  leap: leapt
  make: made
  man: men
  mouse: mice
  ride: rode
  run: ran
  see: seen
  shake: shook
  shelf: shelves
  sing: sang
  sink: sank, sunk
  sit: sat
  slide: slid
  slink: slunk
  sneak: snuck
  spin: spun
  spring: sprang
  stand: stood
  steal: stole, stolen
  swim: swam
  swing: swung
  take: took, taken
  tear: tore, torn
  tell: told
  throw: threw, thrown
  tooth: teeth
  wake: woke, woken
  wolf: wolves
  woman: women
  around: round
  bathe: bathing, bathed
  breathe: breathing, breathed
  butt: butting, butted
  put: putting
  lie: lying
  tie: tying
  untie: untying
  die: dying
  use: using, used
  do: doing, done
  be: being
  say: said
  come: came
  wear: wore, worn
  sleep: slept
  learn: learnt
  spill: spilt
  smell: smelt
  speak: spoke
  loaf: loaves
  scarf: scarves
  calf: calves
  half: halves
  write: written

# Each ending, and what may stand in its place in the dictionary form.
plurals: {ies: [y, ie], sses: [ss], xes: [x], ches: [ch, che], shes: [sh], oes: [oe, o], s: [""]}
tenses: {ied: [y, ie], ing: ["", e], ed: ["", e]}
degrees: {ily: [y], iest: [y], ier: [y], ly: ["", le], est: ["", e], er: ["", e], y: ["", e]}
uninflected: [ss, us, is, eed]
adverbs: [ly]

contractions: {"n't": not, "'ll": will, "'re": are, "'ve": have, "'m": am, "'d": would}
clipped: {ca: can, wo: will, sha: shall, ai: is}
apostrophe_s:
  is: it, he, she, that, there, here, what, who, where, how, when, why, whatever, everyone, nobody, something
  us: let

classes:
  friend: friend, pal, buddy, mate
  when: when
  would: would
  noticing: see, hear, smell, notice, spot, like, know, remember, tell, understand, be, have
  other: other, little, big, old
  article: the, my, our, that
  about: about
  all: all, everything, lot
  relative: where, which, who
  able: can, could, might, may
  modal: can, could, would, will, might, may, should
  measure: sec, second, minute, moment, while, bit, way, time, go, lot, reason
  phrasal: up, down, off, out, over, back
  courtesy: please
  place: room, place, area
  ordinal: first, second, third, last, former, latter
  joint: and, or, but, then
  self: i, me, myself, we, us
  determiner: a, an, the, this, that, these, those, some, any, another, each, every, both, all
  possessive: my, your, his, her, its, their, our
  subject: >-
    he, she, it, they, there, someone, somebody, nobody, everyone, everybody, something, nothing, you, everything,
    none, anyone, anybody
  pronoun: it, them, they, that, this, those, these
  of: of
  title: mr, mrs, ms, dr, st, prof, sgt, capt, rev, mme, mt, br, fr, sr, lt, col, gen, cpl, insp, jr
  honorific: >-
    madam, sir, mister, miss, missus, lady, friend, buddy, mate, pal, boss, guys, mrs, mr, chum, fella, fellow, dear,
    sweetie, gang, troops, friends, everyone, everybody, folks, lads, boy, girl, love, darling
  light: give, have, take, do, make, try, use, let, go, get, start, be, keep, put
  causing: get, have, let, make, ask, tell, send, order, persuade, convince, beg, want, need, urge, invite, command, signal, coax
  you: you, your, yourself, yours
  female: she, her, hers, mrs, miss, ms, lady, woman, girl, madam, aunt, granny
  male: he, him, his, mr, sir, man, boy, uncle, gentleman
  exists: any, anything, anyone, anybody, there, someone, somebody, something
  part: >-
    hole, holes, gap, tunnel, path, edge, end, ends, bottom, top, side, corner, piece, middle, front, rim, tip,
    doorway, hilt, shaft, point, base, half, rest, back, length, lot, way, bit, time, go, moment, minute, second,
    while, surface, underside, hem, fringe, centre, center, heart
  noun: belly, jelly, lily, trolley, dolly, holly, family, fly, bully, gully, telly, supply, butterfly, ally, rally, apply, reply
  polite: >-
    please, ok, okay, just, now, then, the, a, my, me, i, um, uh, er, erm, hmm, well, oh, so, actually, thanks, again,
    can, could, you, would, like, to, want, will, let, us, show, for, that, this, game, sorry, wait, gm, dm, right, and
  someone: him, her, them, someone, somebody, anyone, anybody, everyone, everybody
  asking: what, where, who, whom, whose, why, how, which, whereabouts
  auxiliary: is, are, am, was, were, do, does, did, can, could, will, would, should, shall, may, might, must, has, have, had
  finite: is, are, was, were, does, did, can, could, will, would, should, might, must, has, had, seems, looks, feels, sucks
  negative: not, never, without, no
  preposition: >-
    to, at, on, in, into, onto, of, off, for, from, with, by, over, under, underneath, beneath, below, above, through,
    past, across, along, around, about, behind, beside, between, against, toward, near, inside, outside, up, down, out,
    upon, among, amongst, via, beyond, atop, within, as, like, round, alongside, aboard, except, using, regarding, after
  particle: >-
    up, down, out, off, over, away, aside, back, open, apart, loose, free, through, in, on, around, along, past, across,
    shut, closed, clear, forward, round
  adverb: >-
    right, straight, just, really, very, quite, hard, fast, well, real, super, extra, so, too, again, first, now,
    still, even, most, also, instead, anyway, somehow, maybe, perhaps, please, exactly, later, then, together, ever, yet,
    already, always, once, somewhere, anywhere, nearby, lol, thanks, though, enough, only, sideways, backwards, next
  small: >-
    i, me, myself, yourself, we, us, him, them, himself, herself, itself, and, or, but, if, than, more, much, bit,
    lot, here, there, be, been, being, possible, own, way, thing, stuff, kind, sort, when, because, until, while, try,
    able, else, other, ok, okay, one, ones, little, good, nice, big, whole, whatever, same, anyway, things, items,
    belongings, burdens, possessions
  side: left, right
  beyond: exit, side, outside, freedom, safety, doorway, gap, opening, bank, shore, door, stairs
  path: up, down, in, into, out, over, under, through, off, across, away, onto, along, past, back, round, around
  speaker: i, we
  until: until, till
  anyone: whoever, whatever
  reporting: >-
    say, said, says, think, thought, wish, glad, know, knew, bet, hope, decide, if, whether, sure, sorry, swear, told,
    believe, mean
  sending: send
  having: have
  both: both, two
  sensed: smell, scent, sound, noise, stink, whiff, waft, way, direction, voice, music, light, glow
  company: everybody, everyone, friends, lads, guys, gang, team, folks, troops, chaps, crew, lot, pals, mates, comrades
  either: or
  contrast: but, though, although, unless, if, wait, first
  neither: neither
  me: me, us
  rest: rest, others, else
  likening: like, as
  twice: twice
  bare_article: the, a, my, tin, empty, old
  comment: best, better, careful, sure, mind
  standin: one, ones
  indefinite: a, an, some, another
  that: that
