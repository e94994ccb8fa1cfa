# How the GM rules on deeds, props, preparation and ideas. schemas/gm-rulings.schema.json explains each key.

same_thing: 0.8
rooms_recalled: 12
most_ease: 2
words_of_a_clue: 2

talk:
  most_topics: 4
  anybody_asks: [name, way_out, self, place]
  turns_between_remarks: 4

deeds:
  states:
    open: {trait: opens, state: open, or: "on"}
    close: {trait: opens, state: closed, or: "off"}
    switch_on: {trait: switches, state: "on"}
    switch_off: {trait: switches, state: "off"}
  relations: {in: in, through: in, down: in, "on": "on", up: "on", along: "on", over: over, around: over, under: under, behind: behind, near: near, to: near, at: near}
  need_no_thing: [antic, enter, leave, hide, wet, dry, eat, drink, chew, use, move, unearth]
  go_somewhere: [put, hide, throw, move, pour, topple]
  # The first of these that fits a deed says what it really is. schemas/gm-rulings.schema.json has the notation.
  taken_as:
    - {read: [put, drop, throw, move], if: [me, in|on|under|behind], as: enter, thing: none, place: any free}
    - {read: [pour], if: [objectless, in], as: antic, thing: none, place: any}
    - {read: [take], if: [a_way], as: antic, thing: none}
    - {read: [pour], if: [fill], as: fill}
    - {read: [antic], if: [dry], as: dry}
    - {read: [antic, take], if: [unearth], as: unearth}
    - {read: [antic], if: [eat], as: eat, thing: any free}
    - {read: [antic], if: [enter], as: enter, thing: none, place: any free}
    - {read: [antic], if: [go, in|under], as: enter, place: place free}
    - {read: [antic], if: [leave], as: leave}
    - {read: [antic], if: [take], as: take, thing: thing free}
    - {read: [antic], if: [use], as: use, thing: thing free}
    - {read: [antic], if: [wanting], as: take, thing: thing small}
    - {read: [antic], if: [out], unless: [trick], as: take, thing: thing small}
    - {read: [leave], as: take, thing: thing small, place: none}
    - {read: [wear], as: switch_on, thing: thing switches}
    - {read: [take, doff, move, topple, open, antic], if: [lid], as: open, thing: any opens, place: none}
    - {read: [antic], if: [in|on|under|behind|near|to], unless: [trick], as: put, thing: thing loose, place: place}
    - {read: [antic], if: [giving], as: give, thing: any carried, relation: to, place: any alive}
    - {read: [antic], if: [dressing], as: wear, thing: any wears, place: none}
    - {read: [put, drop, wear, hide], as: put, thing: tool, relation: over, place: thing}
  efforts: [untie, unlock, unlatch, open, close, force, pry, lift, cut, tear, smash, jam, steal, carry, catch, unplug, squeeze, uncover, swim]
  work: [open, untie, move, take, break, chew]
  walks: [walk, run, flee, sneak]
  wets: water
  meat: sausage
  chewable: [paper, food, cardboard, straw, plant, cloth, rope, leather, plastic, rubber, wood, bone]
  breakable: [paper, food, cardboard, straw, plant, cloth, china, glass, snow, ice]
  loud: [bark, howl, growl, sing, zoom]
  words_of_a_plain_antic: 2

props:
  chance_of_catch: 50
  tempting: [bears, pries, spans, edible, floats]
  commonplace: [container, bag, cloth, rope, stick, paper, seat, bin, steps, tool]
  claimed: [seat, food, container]
  catches:
    devil: {manner: steal, skill: sleight}
    puppy: {manner: befriend, skill: tail}
    high: {manner: jump, skill: speed}
    stuck: {manner: pull, skill: strength}
    noisy: {manner: carry, skill: sleight}
    shut: null

ideas:
  through_a_floor: 13
  past_helping: 14
  long_shot: 2
  two_skills: [3, 1]
  feats: {topple: toppled, break: broken, open: open, close: closed, switch_on: "on", switch_off: "off", pour: empty, untie: untied, chew: chewed,
          take: gain, move: gain, steal: gain, carry: gain, pull: gain, smash: broken, bite: chewed, enter: perch, climb: perch, jump: perch}
  impressions: {bark: fear, strength: fear, eyes: favour, tail: favour, sleight: cover, speed: cover}
  formless: [air, water, fire, fur]
  manners:
    social: [threaten, beg, charm, befriend, play]
    breaking: [bite, smash]
    outwitting: [hide, steal, dodge, chase, carry, swim]

# The traits of a tool that suit each kind of attempt in replies.yaml, or each skill.
tools:
  upward: [bears, long, spans]
  across: [spans, ties, floats, rolls]
  gnawing: [sharp, pries]
  forcing: [pries, ties, rolls]
  fiddling: [pries, long]
  cutting: [sharp]
  squeezing: [slippery]
  sneaking: [covers, soft, shelters]
  luring: [edible, throws, noisy]
  running: [rolls]
  swimming: [floats]
  pleading: [wears]
  scaring: [noisy]
  friendly: [edible, throws]
  sleight: [pries, covers, long]
  strength: [pries, ties]
  speed: [rolls]
  eyes: [wears, throws]
  bark: [noisy]
  tail: [edible, throws]

# A deed prepares each aid of which one `when` holds. prose/aids.yaml has the words for each.
aids:
  favour:
    when:
      - {deeds: [give], thing: [devil, puppy, animal]}
      - {verbs: [nuzzle, lick, wag, befriend, greet, comfort, play, praise, charm, perform, obey, offer], thing: [devil, puppy, animal]}
    skills: [eyes, tail, sleight, speed]
    stays: true
    personal: true
  quiet_paws:
    when:
      - {deeds: [wear, put, tie], self: true, purposes: [quiet]}
      - {deeds: [wear], thing: [shoe]}
    skills: [sleight, speed]
    attempts: [sneaking]
    against: watched
    travels: true
  slick:
    when:
      - {self: true, purposes: [slick]}
      - {self: true, thing: [slippery], deeds: [wet, pour, put, wear]}
      - {verbs: [roll, rub], thing: [slippery], silent: true}
      - {verbs: [roll, rub], self: true, thing: [chemical, food], silent: true}
    skills: [sleight, speed, strength]
    attempts: [squeezing, sliding]
    travels: true
  pitiful:
    when:
      - {self: true, purposes: [pitiful]}
      - {deeds: [wet, pour, enter, antic, wear], purposes: [pitiful]}
      - {deeds: [wet, pour, enter], self: true, thing: [liquid], silent: true}
    skills: [eyes]
    against: any
    travels: true
    once: true
  disguise:
    when:
      - {deeds: [wear], purposes: [scent]}
      - {deeds: [wear], thing: [covers], silent: true}
      - {deeds: [antic, enter, wet, put], purposes: [scent]}
      - {verbs: [roll], relations: [in, "on"], thing: [smelly, dirt, heap], silent: true}
    skills: [sleight]
    attempts: [sneaking]
    against: watched
    never: [pleading, running, scaring]
    travels: true
  noise:
    when:
      - {deeds: [switch_on], thing: [noisy]}
      - {deeds: [open], thing: [basin]}
      - {deeds: [switch_on], thing: [appliance, machine, gadget, basin, object]}
      - {deeds: [switch_on], purposes: [quiet, decoy]}
    skills: [sleight, speed]
    against: watched
    attempts: [sneaking]
    spreads: true
  dark:
    when:
      - {deeds: [switch_off, break, topple, put], thing: [shines, light]}
      - {deeds: [close], thing: [cloth]}
    skills: [sleight, speed]
    against: watched
    spreads: true
  light:
    when: [{deeds: [switch_on], thing: [shines], room: [dark]}]
    skills: [sleight, speed]
    against: unwatched
  softened:
    when:
      - {deeds: [pour, wet], aimed: true}
      - {deeds: [topple, put, antic], thing: [liquid, spills, slippery], aimed: true}
      - {purposes: [soften, slick], aimed: true}
    skills: [strength, sleight]
    attempts: [gnawing, squeezing]
    stays: true
  decoy:
    when:
      - {purposes: [decoy]}
      - {deeds: [throw, break]}
      - {deeds: [put, drop, hide], thing: [edible, toy], silent: true}
    skills: [sleight, speed]
    against: watched
    once: true
    spreads: true
  step:
    when:
      - {deeds: [move, put, topple, drop], thing: [bears], aimed: true}
      - {deeds: [move, put, topple, drop, enter], purposes: [height]}
      - {deeds: [enter], thing: [bears], relations: ["on", up], silent: true}
      - {deeds: [move], thing: [bears], silent: true}
    skills: [speed, sleight, strength, tail]
    attempts: [upward]
    never: [gnawing, squeezing]
    aimed_worth: 2
  bridge:
    when: [{deeds: [move, put, topple, drop], thing: [spans], aimed: true}]
    skills: [speed, sleight, strength]
    never: [gnawing]
    aimed_worth: 2
  padding:
    when:
      - {deeds: [put, move, drop, throw, tie, open], thing: [soft], purposes: [quiet, landing]}
      - {deeds: [put, move, drop], thing: [soft], aimed: true, silent: true}
      - {deeds: [put, tie, doff, close, switch_off, pour, wet], purposes: [quiet]}
    skills: [sleight, speed, strength]
    attempts: [sneaking, upward]
    never: [gnawing]
  line:
    when: [{deeds: [tie, put], thing: [ties], aimed: true}, {deeds: [tie], thing: [ties]}]
    skills: [strength, sleight, speed]
    attempts: [forcing, upward, across]
  cover:
    when:
      - {deeds: [hide], self: true}
      - {deeds: [enter], thing: [shelters], relations: [in, under, behind], silent: true}
    skills: [sleight]
    against: watched
    once: true
    spreads: true
  crash:
    when: [{deeds: [topple]}]
    skills: [sleight, speed]
    against: watched
    once: true
  study:
    when: [{purposes: [study], aimed: true}, {purposes: [study], deeds: [antic], silent: true}]
    skills: [bark, eyes, sleight, speed, strength, tail]
    against: any
    once: true
  voice:
    when: [{purposes: [voice]}]
    skills: [bark]
    against: any
    once: true
  run_up:
    when: [{deeds: [antic, enter, move, leave], purposes: [run_up]}]
    skills: [speed, strength]
    against: any
    never: [gnawing]
    once: true
  grip:
    when: [{purposes: [grip]}]
    skills: [sleight, speed, strength]
    against: any
  groundwork:
    when:
      - {deeds: [put, move, tie, untie, open, close, switch_on, switch_off, chew, use], aimed: true, silent: true}
      - {purposes: [slick, soften, landing], silent: true}
    skills: [sleight, speed, strength]
    attempts: [forcing, across, running]
    last_resort: true
  readiness:
    when: [{purposes: [readying]}]
    skills: [bark, eyes, sleight, speed, strength, tail]
    against: any
    once: true
  friend: {skills: [bark, eyes, sleight, speed, strength, tail], against: any, once: true}
  fear: {skills: [bark, strength], personal: true}
  tool: {skills: []}
  clue: {skills: []}
  insight: {skills: []}
