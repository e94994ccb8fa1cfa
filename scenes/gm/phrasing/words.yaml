# The small words of English. schemas/gm-phrasing.schema.json explains each section.
short:
  do not: dont
  does not: doesnt
  did not: didnt
  can not: cant, cannot
  will not: wont
  would not: wouldnt
  could not: couldnt
  should not: shouldnt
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
  you: ya, u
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
  you will: youll
  you have: youve
  they will: theyll

forms:
  my: your
  myself: yourself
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
  go: goes, went
  goose: geese
  hang: hung
  hear: heard
  hide: hid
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

classes:
  determiner: a, an, the, this, that, these, those, some, any, another, one, each, every, both
  possessive: my, your, his, her, its, their, our
  definite: the, this, that, these, those, his, her, its, their
  subject: >-
    he, she, it, they, there, someone, somebody, nobody, everyone, everybody, something, nothing, you, everything,
    none
  person: him, her, he, she, his
  pronoun: it, them, they, that, this, those, these
  someone: him, her, them, someone, somebody, anyone, anybody, everyone, everybody
  asking: what, where, who, whom, whose, why, how, which
  auxiliary: is, are, am, was, were, do, does, did, can, could, will, would, should, shall, may, might, must, has, have, had
  finite: is, are, was, were, does, did, could, will, would, should, might, must, has, had, seems, sounds, feels, sucks
  negative: not, never, without, no
  going: going
  preposition: >-
    to, at, on, in, into, onto, of, off, for, from, with, by, over, under, underneath, beneath, below, above, through,
    past, across, along, around, about, behind, beside, between, against, toward, near, inside, outside, up, down, out,
    upon, among, amongst, via, beyond, atop, within, until, before, after, while, as, like, round
  particle: >-
    up, down, out, off, over, away, aside, back, open, apart, loose, free, through, in, around, along, past, across,
    shut, clear, forward, round
  adverb: >-
    right, straight, just, really, very, quite, hard, fast, well, all, real, super, extra, so, too, again, first, now,
    still, even, clean, best, most
  small: >-
    i, me, myself, yourself, we, us, him, them, himself, herself, itself, and, or, but, then, so, if, as, than, too, to,
    of, for, just, really, very, quite, all, more, most, much, bit, lot, also, again, now, here, there, be, been, being,
    please, maybe, perhaps, actually, possible, somehow, enough, only, even, own, way, thing, stuff, kind, sort, instead,
    anyway, though, when, because, until, while, try, trying, able, ever, yet, else, other, s, ok, okay, lol
  polite: >-
    please, ok, okay, just, now, then, the, a, my, me, i, um, uh, er, erm, hmm, well, oh, so, actually, thanks, again,
    can, could, you, would, like, to, want, will, let, us, show, for, that, this, game, sorry, wait, gm, dm
  seeming: >-
    look, looks, looking, act, acts, acting, seem, appear, be, being, pretend, pretending, play, playing, sound, feign,
    fake, face, expression, eyes, stare, gaze, pose, am, was, were
  here: >-
    around, about, room, here, place, surroundings, area, air, everything, everywhere, scene, the, this, my, all,
    round
  everything: all, everything, both
  any: any, anyone, anybody, anything
  over: over, across, onto, atop, above, top
  under: under, underneath, beneath, below
  through: through, between, among, amongst
  around: around, past, behind, along, round
  looks: looks, seems, sounds
  saying: tell, say, promise, swear, explain, show, convince, persuade, assure, reassure, warn
  helping: >-
    help, distract, boost, lift, open, untie, free, pull, push, chew, dig, carry, drive, scare, herd, fetch, undo,
    unlock, unlatch
  noticing: >-
    see, hear, smell, notice, spot, hurt, hit, catch, bite, attack, chase, like, mind, follow, remember, know, eat,
    kick, stop
  part: >-
    hole, holes, gap, tunnel, path, edge, end, ends, bottom, top, side, corner, piece, middle, front, rim, tip, doorway,
    hilt, shaft, point, base, half, rest
  exits: exits
  lets: lets
  honorific: >-
    madam, sir, mister, miss, missus, lady, friend, buddy, mate, pal, boss, guys, mrs, mr, chum, fella, fellow, dear,
    sweetie
  no_adverb: comply, rally, apply, reply, supply, bully, rely, sally, dally, imply, multiply
  many: dogs, puppies, pups, others, everyone, everybody
  tool_part: hilt, blade, handle, shaft, end, point, edge, tip, prong, hook
