# The weights as judgement would set them. benchmarks/weights.py starts from these, and is drawn back toward them.
command: {base: 10, awaited: 10, unasked: -5, argument: -6, last_word: -2, recalls: -3, about_someone: -7}
mention: {base: -4, sign: 5, names: 2, only_remark: 2.5, acts: -3}
remark: {
  base: -1, impossible: 5, talk: 3, whole: 5, fantasy: 5, offstage: 4, negated: -1, only_negated: 8, chatter: 0.5,
  only_remark: 2, acts: -1.5,
}
unknown: {base: -1.5, unknown_word: 1}
plan: {
  base: 0, rather: 1, fellow: -3, names_a_devil: 0.5, idle_aim: -0.5, sensing_aim: -2, sets_up: -3, fond: -1,
  plain_antic: -1.5, only_speech: -1, untargeted: -1, wonders: 2, trying: 2, looks: -3, asks_about: -3, muse: -1,
  leaves & not targeted: -4,
  only_negated: -4, only_remark: -3, denies: -2, only_ask: -4, only_aim: -1, onward: 1.2, crossing: 0.5, diverting: 1,
  leisure: -2, preparing: -1, hard: 0.5, has_aim: 0.3, until: 1, moves_on: 1, supposed: 0.5, complication: 1.5,
  anyone: 0.7, unseen: 0.5, try: 0.5, "goal:way": 1.5, passes: 1, dangling: -3, keeps: -5, covers_it: 3, only_gerund: -1, table_talk: -2,
  offstage: -2, indirect: -1, indirect & decoy: -2,
  indirect & preparing: -1, conditional & only_remark: -1,
  "deed:lick": -2, "deed:rub": -1.5, "deed:nuzzle": -1, "deed:wag": -1, "deed:wash": -1, "deed:sit": -2, "deed:lie": -2,
  "deed:sleep": -2, "deed:pee": -2, "deed:itch": -2, "deed:eat": -1, "deed:drink": -1.5, "deed:roll": -1, "deed:spin": -1,
  "deed:stretch": -1, "deed:yawn": -1, "deed:comfort": -1, "deed:emote": -2, "deed:put": -0.5, "deed:sneak": 1,
  "deed:squeeze": 1, "deed:ram": 1,
}
listed: {
  base: -2.6, exact: 12, quotes: 4, elsewhere: -6, aimed: 0.7, held_up: -3, unmet: -2.5, hidden: -2, offered: 1,
  recalled: 3, withdrawn: -6, action: 0.3, choice: 1, agrees: 2, disagrees: -7,
  choice & phrase: 9, choice & words: 3,
  choice & not acts: 3, choice & only_speech: 3,
  deed: 3.2, same_deed: 1.2, main_deed: 0.5, same_verb: 0.5, explained: 1, unexplained: -1.7, errand: 1.1,
  other_errand: -2.5, unwanted: -4, skill: 1.6, skill & social: 1.4, skill & unclear: 2.5, other_skill: -1.4,
  words: 3, noun: 1.1, its_part: 0.5, phrase: 2, told: 1, same_path: 0.4, other_path: -1.7, rival_named: -1.4,
  rival_object: -1.5, foreign: -0.7, foreign_object: -1.5, foreign_tool: -2, foreign_part: -1, foreign_here & unsaid: -2,
  foreign_here & not same_deed: -1, other_victim: -1, unsaid: -0.7, unsaid & not same_deed: -1,
  on_the_obstacle & unsaid & not same_deed: -2, deed & not same_deed & not named: -1, deed & named: 0.5,
  means: 1.3, tool & deed: 1.6, enlists: 1.5, friend & not enlists: -1.5, no_tool: -1.5, no_friend: -2, stranger: -1,
  other_nature: -2, other_hearer: -2.5, other_friend: -1.5, other_devil: -0.7, other_means: -1.9,
  other_means & no_tool: -3,
  no_deed & no_words & not means: -4, no_deed & definite_verb: -2, named & not force & not definite_verb: 2,
  untargeted & not same_deed: -1, untargeted & not named: -0.5, asks_about & not noun: -6, asks_about & phrase: 3,
  fellow & not errand: -4,
  action & no_roll & not same_deed & not named: -4,
  names_a_condition & not words: -6, strange_object: -1.5, unmet & not means: -6, "tool & usual:use": 5,
  pretending & no_roll & not same_verb: -3,
}
removal: {
  base: -5, condition: 6, this_thing: 4, ridding: 4, helper: 2, "helper & usual:use": 5, other_helper: -2,
  other_condition: -4, spent: -1, no_helper: -0.5, no_helper & not ridding: -4, aimed_elsewhere: -4,
}
idea: {
  base: -3.5, skill: 2, best_skill: 1.5, sure: 0.5, own_verb: 0.5, idle_verb: -1, vague: -0.5, everyday_verb: -0.3,
  antic: -0.7, clauses: 0.5, own_way: 12, aimed: 1.5, "it_is:object": 1, "it_is:path": 1, "it_is:mark": 1,
  elsewhere: -3, suits_it: 0.6, unheard: -0.7, "to:thing": -0.7, "to:scenery": -0.7, "to:friend": -1.2,
  to_the_absent: -2, listed_only: -1, storys_verb: 4, names_a_condition: -5, social & with_a_tool: -1,
}
feat: {
  base: -5.5, skill: 2, best_skill: 1.5, "by:smash": 1.5, "by:steal": 2.5, try: 2, gain: 7, to_something_big: 1, "to:thing": -2,
  "to:friend": -3, to_the_absent: -2,
}
how: {base: -3.5, means: -3, aimed: 2, somehow: 4.5, force: -2.5}
clause: {base: 0, trying: -1.5, skipped: -3, more: -0.5, deed_later: -1.5, slight: -2, step_first: 7, only_negated: -3}
go: {
  base: -2, verb: 2.5, travels: 1, other_verb: -0.7, bare: 1, direction: 4, other_direction: -4, word: 3, room: 5, room_word: 1.5,
  makes_for_it: 2.5, its_prose: 3, back: 3, its_door: 4, its_sentence: 1.5, only_way: 1.5, new_way: 2,
  new_way & verb: 1.5, guess: -1.5, shut: -1.5,
  shut & travels: -4,
  to_something_here: -3.5, self & not verb & not travels & not other_verb: -5, to_and_fro: -6, own_body: -3,
}
lost: {base: -3, verb: 2.8, bare: 0.5, direction: 2.5, back: 2.5, to_something_here: -3, to_and_fro: -5, own_body: -3}
question: {base: 4, named: 1, open: 1}
order: {base: 1.5, named: 1.5, everyday_verb: 1}
speech: {base: -1, said: 3.5, named: 0.7, courtesy: 2.5, alone: -1}
inquiry: {base: 4, to_name: -4.5, to_ask: -1, to_wait: -1.5, to_touch: -1, has_topic: 2}
handle: {
  base: 2, prepares: 2, takes: 3, drops: 3, carried: 1, placed: 1, missing: -1.5, to_an_obstacle: -2, "to:obstacle": -1,
  "to:part": -1, to_use: -1.5, to_keep: 3, handed_over: 3, "to:thing": 0.5, "to:scenery": 0.5,
}
antic: {
  base: 0.3, prepares: 1.5, known: 1.2, no_skill: 1, unknown_verb: -0.5, verbless: -1.5, unread: -5, goes_nowhere: -2, "usual:use": -3,
  everyday_verb: -0.7,
  own_body: 0.5, to_an_obstacle: -0.5, "to:obstacle": -1, "to:part": -1, "to:friend": 1, "to:scenery": 0.5, "to:thing": 0.5,
}
