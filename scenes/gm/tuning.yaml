# The measures by which the GM weighs words. schemas/gm-tuning.schema.json says what they are; weights.yaml has the rest.

# Limits, in characters and in words.
longest_line: 1000
longest_command: 14
short_clause: 3
terse_line: 2
long_line: 8
topics_searched: 3

# Readings whose scores differ by less than this are a close call.
caution: 0.9 # taken off the score of a plan
aimed_caution: 0.25 # the same, where the line names an obstacle
close_call: 0.3
undecided_call: 5 # when the player says "or"

# What `why` shows.
readings_shown: 5
reasons_shown: 6

# Spelling: the cost of each slip, and what is taken off for a likely word.
shortest_mended: 3
shortest_half: 4
longest_mended: 24
shortest_twice_mended: 6
least_alike: 0.78
drawn_out: 0.3
swapped: 0.65
doubled: 0.65
dropped: 0.85
vowel: 0.8
added: 1.1
replaced: 1.25
two_slips: 1.7
first_letter: 0.4
word_at_hand: 0.7
word_known: 0.5
dearest_mending: 1.3

# How surely a clause means a verb: when it is not the clause's own, only may mean it, or lies within a longer phrase.
unknown_verb: unknown # the class that stands in for it
usual_verbs: {put: put, throw: throw, move: push, topple: topple, break: smash, tie: tie, untie: untie}
path_verbs: {
  over: [jump, climb], "off": [jump], up: [climb], down: [slide, climb], under: [squeeze], through: [squeeze], past: [run],
}
guessed_verb: 0.75 # by the dictionary's nearest
inner_verb: 0.6
loose_verb: 0.55
shorter_verb: 0.5
cue: 0.45 # an adverb or a noun that hints at it
seeming_cue: 0.95 # the same, after "look" or "act"
deed_in: {do: 1, order: 0.8, errand: 0.45, muse: 0.1, wondered: 0.8, aim: 0.6, say: 0.5, remark: 0.35, ask: 0.3}
speech: {helping: [ask, 1], order: [ask, 1], say: [tell, 0.6], ask: [ask, 0.3], pleading: [beg, 0.8], shooing: [threaten, 0.9], courtesy: [greet, 0.8],
  vowing: [promise, 0.8], praising: [praise, 0.9]}
strong_deed: 0.65
weak_deed: 0.5
passing_deed: 0.7
unskilled_deed: 0.3
second_deed: 0.3
other_skill: 0.55
minor_clause: 0.6

# How alike two verbs are, and how well a sense suits an approach's skill.
mutual_kin: 0.7
kin: 0.6
same_manner: 0.5
possible_sense: 0.85
unlikely_sense: 0.5
hinted_deed: 0.65

# How surely words name something.
term_in: {do: 1, order: 0.9, aim: 0.7, say: 0.6, remark: 0.5, ask: 0.4}
slight_term: 0.35
surely_named: 0.8
named: 0.62
loosely_named: 0.58
by_forename: 1
by_class: 0.7
by_other_word: 0.63
by_modifier: 0.64
by_pronoun: 0.8
by_part: 0.8
by_prose: 0.5
by_id: 0.7
favours:
  its_adjective: 0.2
  its_description: 0.1
  its_owner: 0.15
  suits_the_verb: 0.08
  storys_own: 0.06
  a_character: 0.03
  in_the_way: 0.01
  just_named: 0.005
  implied: -0.05

# The relations that say which way an obstacle is passed.
paths: {over: over, "on": over, under: under, through: through, around: around, past: around, behind: around, along: around}

onward: [over, through, past, out, along, up, down, under]
roles: {
  in: path, "on": path, under: path, behind: path, from: path, over: path, through: path, past: path, around: path,
  along: path, up: path, down: path, "off": path, out: path, near: goal, to: goal, for: goal, about: goal, at: mark,
  with: help, of: object, like: guise, except: guise,
}

# Manners.
moving: [run, sneak, jump, climb, squeeze, dodge, swim]
for_the_living: [hide, sneak, dodge, trick, chase]

# An idea that names no obstacle is aimed at one only if it has one of these signs or verbs, or says what it is for.
purposes: [own, onward, diverting, decoy, anyone, somehow, unseen, pleading]
purposeful_verbs: [unlatch, unlock, unplug, squeeze, wriggle, sneak, flee, swim, hide, disguise, ride, call]

# The signs and openings that any reading may be weighed by.
telling_signs: [
  onward, crossing, diverting, decoy, leisure, preparing, hard, anyone, unseen, fantasy, offstage, jest, quoted, try, trying,
  muse, self, conditional, modal, able, pretending, helping, pleading, courtesy, shooing, when, because, somehow,
]
