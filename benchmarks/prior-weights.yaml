command: {base: 10, awaited: 10, unasked: -5, argument: -6, last_word: -2, recalls: -3}
mention: {base: -4, sign: 5, names: 2, only_remark: 2.5, acts: -3}
remark: {base: -1, impossible: 5, talk: 3, whole: 5, fantasy: 5, offstage: 4, negated: -1, only_negated: 8, chatter: 0.5, only_remark: 2, acts: -1.5}
unknown: {base: -1.5, unknown_word: 1}
plan: {rather: 1, fellow: -3, names_a_devil: 0.5, idle_aim: -0.5, sets_up: -3, fond: -1, to_lick: -2, to_rub: -1.5, to_nuzzle: -1, to_wag: -1, to_wash: -1, to_sit: -2, to_lie: -2, to_sleep: -2, to_pee: -2, to_itch: -2, to_eat: -1, to_drink: -1.5, to_roll: -1, to_spin: -1, to_stretch: -1, to_yawn: -1, to_comfort: -1, to_put: -0.5, to_sneak: 1, to_squeeze: 1, to_ram: 1, plain_antic: -1.5, only_speech: -1, untargeted: -1, base: 0, wonders: 2, trying: 2, looks: -3, asks_about: -3, muse: -1, only_negated: -4, only_remark: -3, only_ask: -4, only_aim: -1, onward: 1.2, crossing: 0.5, diverting: 1, leisure: -2, preparing: -1, hard: 0.5, has_aim: 0.3, supposed: 0.5, complication: 1.5, anyone: 0.7, unseen: 0.5, try: 0.5}
listed: {other_devil: -0.7, other_topic: -4, other_order: -3, quotes: 4, unsaid_and_other_deed: -1, on_the_obstacle: -2, only_kin: -1, other_object_here: -1.5, other_means_and_deed: -1, its_part: 0.5, idle_and_other_deed: -1, idle_and_unnamed: -0.5, choice_said: 9, base: -2.6, exact: 12, elsewhere: -4, aimed: 0.7, held_up: -3, unmet: -2.5, hidden: -2, offered: 1, recalled: 3, withdrawn: -6, deed: 3.2, same_deed: 1.2, main_deed: 0.5, same_verb: 0.5, explained: 1, unexplained: -1.7, clash: -1.5, errand: 1.1, other_errand: -2.5, unwanted: -4, skill: 1.6, social: 1.4, vague: 2.5, other_skill: -1.4, words: 3, noun: 1.1, phrase: 2, told: 1, same_path: 0.4, other_path: -1.7, rival_named: -1.4, rival_object: -1.5, other_object: -3, other_place: -1, other_tool: -2.5, other_victim: -2.5, unsaid: -0.7, means: 1.3, tool: 1.6, enlists: 1.5, no_tool: -1.5, no_friend: -2, idle_friend: -1.5, stranger: -1, other_nature: -2, nothing_shared: -4, only_words: -2, no_deed: -2, other_thing: -0.7, other_thing_and_deed: -1, other_thing_alone: -1, tool_elsewhere: -1.5, other_hearer: -2.5, other_friend: -1.5, other_means: -1.9, bare: 2, misused: -0.7, deed_and_noun: 0.5, choice: 1, spoken_choice: 3, action: 0.3}
removal: {base: -5, condition: 6, this_thing: 4, ridding: 4, helper: 2, uses_helper: 5, other_helper: -2, other_condition: -4, spent: -1, no_helper: -0.5, aimed_elsewhere: -4}
idea: {idle_verb: -1, own_body: -0.5, base: -3.5, skill: 2, best_skill: 1.5, sure: 0.5, own_verb: 0.5, vague: -0.5, everyday_verb: -0.3, antic: -0.7, clauses: 0.5, own_way: 12, aimed: 1.5, done_to_it: 1, across_it: 1.5, at_it: 1, beside_it: -0.7, elsewhere: -3, suits_it: 0.6, unheard: -0.7, to_a_thing: -0.7, to_scenery: -0.7, to_a_friend: -1.2, to_the_absent: -2, listed_only: -1}
feat: {base: -5.5, skill: 2, best_skill: 1.5, to_smash: 1.5, to_steal: 2.5, to_something_big: 1, to_a_thing: -2, to_a_friend: -3, to_the_absent: -2, social: -1}
how: {means: -3, base: -3.5, aimed: 2, somehow: 4.5, force: -2.5}
clause: {trying: -1.5, base: 0, skipped: -3, more: -0.5, deed_later: -1.5, slight: -2, step_first: 7, only_negated: -3}
go: {base: -2, verb: 2.5, other_verb: -0.7, bare: 1, direction: 4, other_direction: -4, word: 2, room: 5, room_word: 1.5, its_prose: 1.5, back: 3, its_door: 4, its_sentence: 1.5, only_way: 1.5, onward: 2, guess: -1.5, shut: -1.5, to_something_here: -3.5, to_and_fro: -6, own_body: -3, far: 0}
lost: {base: -3, verb: 2.8, bare: 0.5, direction: 2.5, back: 2.5, to_something_here: -3, to_and_fro: -5, own_body: -3}
question: {base: 4, named: 1, open: 1}
order: {base: 1.5, named: 1.5, everyday_verb: 1}
speech: {base: -1, said: 3.5, named: 0.7, courtesy: 2.5, alone: -1}
inquiry: {base: 4, to_name: -4.5, to_ask: -1, to_wait: -1.5, to_touch: -1, topic: 2}
handle: {prepares: 2, base: 2, takes: 3, drops: 3, carried: 1, placed: 1, missing: -1.5, to_an_obstacle: -3, at_an_obstacle: -1, to_use: -1.5, to_keep: 3, to_a_thing: 0.5, to_scenery: 0.5}
antic: {prepares: 1.5, base: 0.3, known: 1.2, no_skill: 1, unknown_verb: -0.5, no_verb: -1.5, everyday_verb: -0.7, own_body: 0.5, to_an_obstacle: -1.5, at_an_obstacle: -1, to_a_friend: 1, to_scenery: 0.5, to_a_thing: 0.5}
idle: {base: 0}
idle_listed: {other_devil: -0.7, other_topic: -4, other_order: -3, quotes: 4, base: 0}
idle_idea: {base: 0}
