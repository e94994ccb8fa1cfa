# yaml-language-server: $schema=../../schemas/gm-word-lists.schema.json
# The words by which the GM finds things in an author's prose, with where they are and what state they are in.

words:
  singular_openers: a, an, one, another, each, every
  openers: >-
    the, his, her, its, their, your, my, our, some, any, no, several, many, both, two, three, four, five, six, seven,
    eight, nine, ten, eleven, twelve, twenty, thirty, forty, these, those, this, more, other
  possessives: his, her, its, their
  own: your, my, our
  links: >-
    of, in, on, at, to, for, from, with, without, by, near, under, underneath, beneath, behind, over, above, below,
    inside, into, onto, through, around, round, about, across, along, against, between, beside, beyond, past, towards,
    toward, off, up, down, out, outside, among, next, like, as, than, atop, upon, opposite, within
  # These end a noun phrase, and are no part of one.
  small: >-
    and, or, but, if, so, then, that, which, who, whose, where, when, while, until, before, after, because, what, how,
    is, are, was, were, be, been, being, am, has, have, had, do, does, did, can, could, will, would, may, might, must,
    shall, should, not, never, nor, neither, there, here, it, he, she, they, you, we, i, him, them, me, us, all, only,
    just, still, too, also, now, again, once, nothing, something, anything, everything, somebody, someone, nobody,
    anyone, anybody, everyone, itself, himself, herself, yourself, well, cannot, goes, says, said, away, almost, even,
    since, mostly, nearly, very, quite, rather, though, although, whether, else
  subjects: it, he, she, they, you, we, i, who, that, which, can, cannot, could, will, would, may, might, must, not, somebody, someone, nobody, to
  # What comes after one of these only qualifies a name.
  qualifiers: with, in, on, at, from, under, by, behind, to, for, who, that, which, near, over, across, between, outside, beside
  # Nouns that are seldom things, unless a name is made of them.
  abstract: >-
    way, end, side, middle, top, bottom, back, front, length, height, size, half, rest, lot, bit, kind, sort, row, pair,
    patch, piece, part, place, time, day, night, north, south, east, west, left, right, look, sight, work, thing, turn,
    world, inch, mile, reach, distance, direction, moment, while, point, set, run, second, minute, hour, year, name,
    shape, colour, white, black, grey, blue, green, red, yellow, pink, brown, cold, dark, air, level, bite, dead, deep, stripe, nap, top, edge, flat, room
  joints: and, .
  history: of, from, for, into, off, since, up, by, to
  outdoors: sky, grass, wind, rain, sun, tree, moon, cloud, snow
  parts: its
  denials: no, without, neither, nor
  figures: like, as, than
  # "The smell of soap" puts no soap in the room.
  impressions: >-
    smell, smells, smelling, stink, stinks, stinking, reek, reeks, reeking, taste, tastes, tasting, scent, whiff, size,
    colour, color, shape, memory, dream, dreams, picture, thought, made, kind, sort
  # "A stack of pots" is the pots, and "a bucket of water" holds the water.
  amounts: row, stack, pile, heap, pair, set, bunch, coil, length, piece, lump, bundle, line, roll, scrap, bit, couple, slice, string, tower, pyramid, mound, kind, sort, type, load, lot, wedge, hunk, chunk, dollop, blob, drop
  filled: full, filled, brimming, heaped, piled, stuffed
  articles: a, an, the, some

relations:
  in: in, inside, within, among
  "on": on, atop, upon, onto
  under: under, underneath, beneath, below
  behind: behind
  near: by, beside, near, next, against, at, opposite, between

states:
  open: open, ajar, opened, gaping
  closed: shut, closed, sealed
  locked: locked, bolted, padlocked, barred, nailed
  "on": lit, burning, humming, hum, hums, running, glowing, glows, blaring, blares, playing, plays, roaring, roars, dripping, drips, whirs, flickers, switched on, turned on, is on, thunders, burns, shines, mutters, murmurs
  "off": silent, unlit, dark, dead, cold, switched off, turned off, is off, unplugged
  wet: wet, damp, soaked, sodden, soggy
  broken: broken, smashed, shattered
  empty: empty
  toppled: overturned, fallen, toppled
  high: high, out of reach, overhead, top shelf, above your head
  heavy: heavy, huge, massive, enormous
