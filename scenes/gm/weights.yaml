# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 1.12
  anyone & not watched: -0.73
  bare_deed & not untargeted: -0.78
  everyday_verb: -0.51
  known: 1.08
  manner:run & everyday_verb: 0.93
  no_skill: 0.79
  own_body: 0.99
  prepares: 0.95
  preparing & usual:go: 1.02
  skipped: 0.16
  to:friend: 0.46
  to:obstacle: -0.65
  to:scenery: 0.46
  to:self: 0.15
  to:stranger: -0.24
  to:thing: 0.85
  to:way: -0.17
  to_an_obstacle: -0.17
  unknown_verb: -0.51
  unread: -5.01
  verbless: -1.15
clause:
  base: 1.3
  deed_later: -1.7
  more: -1.07
  only_negated: -2.98
  skipped: -1.33
  slight: -2.23
  step_first: 5.83
  trying: -1.29
command:
  base: 10.21
  about_someone: -6.83
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.66
  antic: 0.43
  best_skill: 1.5
  by:befriend: -0.18
  by:bite: -0.19
  by:fiddle: -0.32
  by:jump: 0.7
  by:pull: 0.36
  by:push: 0.5
  by:smash: 0.64
  by:steal: 2.24
  by:threaten: 0.4
  clauses & not modal: -2.1
  everyday_verb: 0.69
  gain: 6.76
  idle_verb: -0.18
  last_clause: -0.32
  own_verb: 0.86
  passing: 0.5
  skill: 2.95
  sure: 0.59
  to:devil: -0.27
  to:friend: -1.92
  to:scenery: -0.26
  to:stranger: -0.48
  to:thing: -2.13
  to:way: 0.22
  to_something_big: 0.38
  to_something_small: -0.27
  to_the_absent: -1.78
  try: 2.26
  vague: -0.17
  with_a_tool: 0.89
go:
  base: -1.99
  back: 3.0
  bare: 1.77
  deed_later: -0.24
  direction: 3.62
  guess: -1.42
  guess & not new_way: 1.04
  its_door: 4.0
  its_prose: 2.89
  its_sentence: 2.18
  makes_for_it: 2.52
  more: -0.18
  new_way: 1.04
  new_way & verb: 0.57
  only_way: 0.86
  other_direction: -4.07
  other_verb: -1.08
  own_body: -3.02
  room: 4.24
  room_word: 1.5
  self & not targeted: 1.01
  self & not targeted & not new_way: 1.43
  self & not travels & not verb & not other_verb: -4.54
  shut: -2.12
  skipped: 0.29
  step_first: -0.9
  to_and_fro: -6.0
  to_something_here: -3.45
  travels: 0.45
  verb: 2.91
  watched & not idle_clause: 0.8
  word: 3.36
handle:
  base: 1.6
  carried: 0.84
  drops: 3.23
  handed_over: 3.02
  missing: -1.76
  more: -0.19
  object:scenery & crossing: 1.02
  placed: 0.91
  prepares: 0.7
  skipped: 1.09
  takes: 3.21
  targeted & not watched: 1.09
  to:devil: -0.39
  to:obstacle: -0.96
  to:part: -0.66
  to:scenery: 0.53
  to:thing: 0.6
  to:way: -0.53
  to_an_obstacle: -1.68
  to_break: -0.15
  to_enter: 0.25
  to_give: -0.13
  to_hide: -0.48
  to_keep: 2.95
  to_move: -0.33
  to_pour: 0.23
  to_put: -0.19
  to_show: -0.19
  to_swap: 0.14
  to_switch_off: 0.22
  to_take: 0.31
  to_topple: -0.2
  to_use: -1.54
  to_wear: 0.29
how:
  base: -3.86
  aimed: 1.87
  force: -2.89
  means: -2.97
  somehow: 4.16
idea:
  base: -4.5
  aimed: 0.9
  antic: 0.49
  best_skill: 2.12
  by:befriend: -0.41
  by:befriend & complication: 1.64
  by:beg: -0.29
  by:bite: 0.4
  by:call & anyone: 1.33
  by:carry: 0.99
  by:charm: -0.63
  by:chase: -0.8
  by:climb: 1.02
  by:dodge: -1.08
  by:play: 0.61
  by:push: 0.34
  by:run: -0.72
  by:sneak: -0.15
  by:squeeze: -0.29
  by:steal: 0.23
  by:swim: -0.43
  by:threaten: 0.3
  by:trick: -0.24
  complication & not social: -0.29
  deed:jam & untargeted: 1.55
  elsewhere: -2.29
  hope:thing & usual:give: 1.45
  hoped_for: 0.72
  idle_verb: -0.47
  it_is:hope: 0.59
  it_is:mark: 0.43
  it_is:object: 0.18
  it_is:path: 0.64
  it_is:tool: -0.65
  later_obstacle: -1.67
  listed_only: -1.0
  manner:none & watched: 1.47
  names_a_condition: -5.0
  object:scenery & not force: 2.29
  object:self & aimed: -0.64
  object:thing & by:fiddle: 2.08
  own_verb: 0.66
  own_way: 12.0
  passes & not self: 0.18
  passing: 0.08
  plain_antic & not targeted: 1.25
  remarks & not alive: -0.96
  skill: 2.23
  somehow & not path:obstacle: 1.47
  somehow & terse: -1.12
  sure: 1.05
  terse & not crossing: -0.89
  this_clause: -0.15
  to:devil: 0.35
  to:friend: -0.62
  to:it: -0.79
  to:nothing: -1.11
  to:obstacle: 0.25
  to:part: 0.52
  to:scenery: -0.31
  to:stranger: -0.72
  to:thing: -1.17
  to:way: -0.21
  to:way & not own_verb: 1.21
  to_something_small: -0.31
  to_the_absent: -0.49
  unheard: 0.89
  usual:chew & crossing: 1.72
  usual:examine & not hope:beg: -1.42
  usual:go & to:scenery: 1.5
  usual:go & vague: 1.25
  usual:hide & to:scenery: 1.73
  usual:throw & not company: 1.38
  vague: -0.29
  with_a_tool: 0.56
  with_a_tool & social: -1.61
inquiry:
  base: 4.43
  deed_later: -0.28
  has_topic: 2.38
  skipped: 0.19
  to:devil: 0.29
  to:friend: -0.27
  to:nothing: -0.29
  to:obstacle: 0.23
  to:self: -0.41
  to:stranger: 0.2
  to:way: 0.33
  to_an_obstacle: 0.7
  to_ask: -0.45
  to_name: -4.25
  to_smell: -0.27
  to_touch: -1.0
  to_wait: -1.47
listed:
  base: -2.42
  action: 0.67
  agrees: 2.59
  ail for throw: 0.35
  ask for bark: 0.49
  ask for befriend: -0.67
  ask for beg: -1.39
  ask for call: 0.29
  ask for dig: 0.5
  ask for flee: -0.28
  ask for gaze: -0.49
  ask for growl: 0.29
  ask for nuzzle: -0.29
  ask for praise: 0.39
  ask for promise: 0.61
  ask for ram: 0.54
  ask for roll: 0.2
  ask for sit: 0.17
  ask for sneak: 0.27
  ask for speak: -0.19
  ask for spin: 0.49
  ask for swim: 0.13
  ask for tell: -0.2
  ask for throw: 0.48
  ask for wag: -0.22
  asks_about & not noun: -5.17
  attack for chew: -0.21
  balance for dig: 0.32
  balance for jump: 0.5
  balance for sneak: -0.21
  bark for ask: -0.16
  bark for call: 0.45
  bark for growl: 0.48
  bark for howl: 0.24
  bark for jump: -0.27
  bark for ram: -0.3
  bark for ride: 0.55
  bark for threaten: 0.84
  bark for throw: -0.18
  befriend for ask: 0.35
  beg for charm: 0.38
  beg for gaze: 0.25
  beg for jump: 0.2
  beg for pant: 0.22
  beg for praise: 0.55
  beg for speak: 0.98
  beg for whine: 0.19
  bite for catch: 0.54
  bite for chew: 0.67
  bite for dodge: 0.42
  bite for jump: 0.22
  bite for tear: 0.64
  bite for topple: -0.28
  brace for dig: 0.21
  brace for put: -0.19
  call for bark: -0.22
  call for emote: -0.28
  call for hide: -0.23
  call for pretend: 1.17
  call for speak: -0.45
  carry for show: 0.45
  catch for grab: 0.24
  catch for jump: -0.32
  catch for pry: -0.17
  catch for tie: 0.2
  charm for ask: -0.19
  charm for bark: -0.16
  charm for gaze: 0.17
  charm for pull: 0.31
  chase for ask: 0.49
  chase for balance: 0.2
  chase for climb: -0.22
  chase for ride: -0.28
  chase for strike: 0.16
  chew for bite: 0.19
  chew for catch: 0.46
  chew for climb: -0.77
  chew for smash: -0.38
  chew for sneak: -0.2
  chew for tear: 0.57
  choice: 1.93
  choice & not acts: 3.01
  choice & only_speech: 3.26
  choice & phrase: 8.65
  climb for ask: 1.02
  climb for emote: 0.56
  climb for hide: 0.51
  climb for press: -0.29
  climb for pry: -0.27
  climb for pull: 0.53
  climb for push: 0.21
  climb for run: 0.2
  climb for speak: -0.26
  climb for squeeze: -0.22
  close for beg: 1.18
  close for force: 0.31
  close for press: 0.19
  close for pull: -0.18
  comfort for beg: -0.14
  comfort for run: 0.22
  comfort for sneak: 0.68
  complication & definite_verb: 0.8
  complication & terse & definite_verb: 0.81
  crawl for sneak: -0.32
  crawl for squeeze: 0.17
  crawl for submit: 0.41
  cut for chew: -0.34
  deed: 3.68
  deed & not same_deed & not named: -0.22
  deed:bite & names_a_devil: -1.6
  deed:climb & unsaid & not same_deed: 1.56
  deed:nudge & not usual:throw: 1.68
  deed:ram & not object:obstacle: 1.38
  definite_verb: -0.17
  definite_verb & no_deed: -0.73
  dig for nudge: -0.55
  dig for push: 0.19
  disagrees: -2.66
  disguise for beg: 0.59
  disguise for charm: 0.28
  disguise for hide: 0.18
  disguise for look: 0.56
  disguise for put: -0.21
  disguise for ride: -0.16
  disguise for run: -0.24
  distract for run: 0.35
  distract for spin: 0.33
  distract for strike: 0.55
  dodge for bark: 0.5
  dodge for distract: 0.27
  dodge for flee: 0.33
  dodge for jump: -0.2
  dodge for offer: 0.25
  dodge for ride: -0.24
  dodge for run: -0.54
  dodge for sneak: 0.4
  dodge for unlatch: 0.42
  eat for chew: 0.38
  elsewhere: -4.18
  enlists: 0.16
  enlists & not untargeted: -1.38
  enlists & usual:say: -1.79
  errand: 1.42
  errand:pull & only_order: -1.31
  everyday & unsaid: 0.72
  exact: 12.0
  explained: 0.62
  fellow & not errand: -2.71
  fiddle for bark: 0.58
  fiddle for chew: 0.59
  fiddle for force: 0.2
  fiddle for nudge: -0.57
  fiddle for press: -0.63
  fiddle for pull: -0.21
  fiddle for push: -0.29
  fiddle for rock: 0.26
  fiddle for shake: 0.48
  fiddle for speak: -0.16
  fiddle for tread: 0.21
  fiddle for turn: 0.43
  fiddle for untie: 0.6
  flee for fetch: -0.22
  flee for run: 0.28
  flee for sneak: -0.22
  flee for squeeze: 0.5
  follow for hide: 0.66
  follow for press: -0.22
  follow for pretend: 0.17
  force for fiddle: -0.2
  force for jam: 0.26
  force for lift: 0.29
  force for nuzzle: -0.25
  force for pull: 0.46
  force for squeeze: -0.59
  force for tread: 0.45
  foreign: -0.48
  foreign & not skill: 0.88
  foreign_goal: -0.41
  foreign_guise: -0.15
  foreign_help: 0.2
  foreign_here: -1.36
  foreign_hope: -0.84
  foreign_mark: -0.2
  foreign_object: -1.2
  foreign_part: -0.31
  foreign_part & not no_words: -0.98
  foreign_path: -0.47
  foreign_tool: -1.21
  friend: -1.55
  friend & not enlists: -1.34
  friend & not skill: 1.43
  gaze for bark: -0.39
  gaze for beg: 0.75
  gaze for charm: 0.74
  gaze for growl: -0.38
  gaze for look: 0.25
  gaze for pretend: -0.2
  gaze for run: -0.17
  gaze for sit: -0.45
  gaze for wag: -0.23
  grab for chase: -0.36
  greet for ask: -0.18
  greet for befriend: 0.44
  greet for beg: -0.41
  greet for gaze: -0.51
  greet for promise: -0.37
  greet for speak: 0.4
  grip for turn: 0.51
  growl for bark: 0.97
  growl for bite: -0.19
  growl for tell: -0.27
  held_up: -5.41
  held_up & not usual:wait: -2.45
  hidden: -1.11
  hidden & has_aim: 1.15
  hidden & watched: 1.17
  hide for beg: -0.26
  hide for dig: 0.49
  hide for dodge: -0.45
  hide for follow: 0.52
  hide for ride: 0.28
  hide for run: 0.31
  hide for squeeze: -0.45
  hide for still: -0.29
  hide for walk: 0.38
  howl for bark: -0.29
  howl for call: 0.31
  howl for run: -0.2
  howl for unlatch: -0.23
  its_main_deed: -0.34
  its_part: 0.17
  jam for jump: -0.41
  jam for nudge: -0.38
  jam for pry: 0.36
  jam for pull: -0.24
  jam for put: -0.76
  jam for run: 0.46
  jam for unlock: -0.54
  jam for untie: -0.17
  jam for wriggle: 0.43
  jump for climb: -0.9
  jump for disguise: 0.41
  jump for distract: 0.2
  jump for hide: 0.62
  jump for press: 0.55
  jump for pull: 0.86
  jump for push: -0.54
  jump for ride: -0.33
  jump for run: -0.46
  jump for show: 0.46
  jump for swim: -0.16
  lick for beg: -0.2
  lick for hide: -0.37
  lick for nuzzle: 0.16
  manner:befriend & same_deed: 1.53
  manner:fiddle & social: 1.1
  manner:jump & foreign_path: -1.38
  means: 0.23
  muse & only_negated: 2.23
  muse & only_negated & main_deed: 2.35
  muse & part_unsaid: 0.68
  muse & part_unsaid & not definite_verb: 1.77
  named: 0.71
  named & not definite_verb & not force: 1.05
  named & not noun: 2.55
  names_a_condition & not words: -6.07
  names_a_devil & untargeted & not same_deed: 1.06
  no_bite: -0.57
  no_deed: 1.41
  no_deed & no_words & not means: -1.29
  no_friend: -2.22
  no_path: -0.19
  no_roll: 1.26
  no_roll & action & not same_deed & not named: -3.32
  no_roll & no_deed: 2.06
  no_tool: -1.01
  no_words: 0.31
  noun & not named: 0.89
  nudge for charm: 0.25
  nudge for climb: -0.68
  nudge for dig: 0.36
  nudge for jump: -0.25
  nudge for look: 0.4
  nudge for push: -0.5
  nudge for sit: 0.53
  nudge for smash: -0.15
  nudge for tell: 0.65
  nudge for unknown: 0.41
  nudge for unlatch: 0.44
  nuzzle for ask: -0.42
  nuzzle for charm: 0.63
  nuzzle for hide: 0.22
  nuzzle for praise: -0.16
  object:friend & everyday: -1.43
  object:self & on_the_obstacle: 0.86
  object:stranger & foreign_here: 1.25
  object:thing & aimed: 1.19
  offer for ask: -0.2
  offer for balance: -0.23
  offer for beg: -0.35
  offer for distract: 0.31
  offer for jump: -0.42
  offer for promise: -0.25
  offer for roll: 0.28
  offer for squeeze: -0.29
  offer for throw: 0.46
  offer for whine: -0.24
  offered: 0.43
  on_the_obstacle: -0.2
  on_the_obstacle & unsaid & not same_deed: -1.36
  only_ask & not complication & not names_a_devil: 1.08
  only_ask & not names_a_devil: 0.68
  only_negated & not waiting: 2.11
  onward & not its_main_deed: -0.75
  open for unlatch: -0.57
  open for untie: 0.23
  other_devil: -0.48
  other_devil & passes: -1.42
  other_errand: -2.33
  other_friend: -1.06
  other_hearer: -0.68
  other_hearer & crossing: 1.24
  other_means: -1.93
  other_nature: -0.2
  other_path: -1.31
  other_path & not crossing: 1.37
  other_skill: -0.46
  other_skill & not definite_verb: 1.58
  other_victim: -0.15
  pant for topple: 0.31
  part_unsaid: -1.0
  particle:over & not particle:up: -1.07
  passes & not self: -0.29
  path:scenery & not company: -1.06
  path:self & main_deed: 1.34
  path:way & usual:go: -1.27
  pee for topple: -0.31
  perform for ask: -0.21
  perform for charm: -0.56
  perform for jump: 0.45
  perform for nudge: -0.16
  perform for praise: -0.32
  perform for ride: -0.33
  perform for turn: 0.27
  perform for untie: 0.38
  phrase: 1.04
  play for ask: -0.4
  play for howl: 0.41
  play for jump: -0.23
  praise for beg: -0.35
  praise for howl: 0.24
  praise for tell: 0.89
  praise for wriggle: 0.44
  press for ask: 0.23
  press for bite: -0.32
  press for howl: -0.7
  press for pull: 0.88
  press for ride: -0.41
  press for unlatch: 0.22
  pretend for gaze: 0.46
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.49
  pry for press: -1.09
  pull for ask: 0.35
  pull for climb: -0.33
  pull for dodge: -0.18
  pull for emote: -0.36
  pull for jump: 0.84
  pull for look: -0.22
  pull for nudge: 0.54
  pull for press: 0.81
  pull for push: -0.73
  pull for put: 0.34
  pull for tear: -1.09
  pull for throw: -0.28
  pull for topple: -0.2
  pull for unplug: 0.42
  pull for untie: 0.46
  push for ask: 0.38
  push for beg: -0.31
  push for force: 1.13
  push for jam: 0.31
  push for jump: -0.35
  push for nuzzle: 0.63
  push for offer: 0.22
  push for pry: 0.55
  push for pull: 0.24
  push for ride: -0.66
  push for rock: -0.24
  push for roll: -0.22
  push for show: 0.39
  push for smash: -0.22
  push for swim: -0.26
  push for turn: 0.24
  push for unlatch: -0.74
  push for wag: 0.25
  push for walk: 0.17
  put for charm: 0.26
  put for chew: 0.38
  put for hide: -0.32
  put for offer: -0.57
  put for press: 0.31
  put for pry: -0.27
  put for pull: -0.19
  put for smash: 0.68
  put for unlock: -0.25
  quoted & not no_roll: 1.54
  quotes: 2.49
  ram for bite: -0.23
  ram for chase: 0.15
  ram for dig: -0.6
  ram for dodge: -0.72
  ram for force: -0.36
  ram for jump: 0.79
  ram for push: 0.19
  ram for rock: -0.28
  ram for smash: 0.35
  ram for tear: 0.33
  ram for topple: 0.39
  recalled: 2.94
  remarks & not no_words: 1.05
  ride for ask: 0.29
  ride for sneak: -0.82
  rival_named: -0.86
  rival_object: -0.64
  rock for brace: 0.45
  rock for catch: -0.37
  roll for hide: -0.34
  rub for nuzzle: 0.45
  rub for put: -0.44
  run for ask: -0.22
  run for beg: -0.64
  run for chase: 0.59
  run for cut: 0.42
  run for dodge: 0.86
  run for flee: 0.3
  run for jump: -0.52
  run for press: -0.2
  run for promise: -0.31
  run for push: -0.23
  run for ride: -0.33
  run for roll: -0.57
  run for slide: 0.25
  run for sneak: 1.28
  run for spin: -0.27
  run for swim: -0.35
  run for tread: -0.17
  run for unlatch: -0.25
  run for unlock: -0.31
  run for untie: 0.44
  same_deed: 2.28
  same_object: 0.46
  same_path: 1.72
  same_verb: -0.55
  same_verb & not deed: 2.16
  same_verb & other_path: 1.9
  scratch for dig: 0.29
  scratch for fiddle: 0.71
  scratch for nudge: 0.38
  scratch for pull: -0.21
  scratch for tear: 0.52
  self & not onward: 0.9
  sets_up & not no_path: 1.79
  show for distract: 0.29
  show for ride: -0.47
  sit for beg: 0.26
  skill: 1.7
  skill & social: 1.12
  skill & social & part_unsaid: 0.91
  slide for run: -0.29
  smash for bite: -0.2
  smash for chew: -0.24
  smash for force: -0.19
  smash for press: 0.15
  smash for tear: -0.32
  smash for topple: 0.52
  sneak for balance: 0.26
  sneak for crawl: -0.28
  sneak for ride: -0.43
  sneak for run: 0.16
  sneak for squeeze: 0.16
  sneak for tread: 0.76
  sneak for unlatch: 0.25
  social: 0.17
  social & terse: -1.25
  somehow & not everyday: 1.31
  speak for charm: 0.49
  squeeze for chew: -0.42
  squeeze for climb: 0.27
  squeeze for gaze: 0.34
  squeeze for jump: -0.26
  squeeze for lift: -0.17
  squeeze for push: 0.3
  squeeze for put: -0.36
  squeeze for run: 0.39
  squeeze for sneak: -0.48
  squeeze for tread: 0.8
  steal for bark: 0.36
  steal for flee: 0.48
  steal for nudge: 0.19
  steal for sneak: -0.55
  steal for tell: 0.29
  steal for throw: -0.2
  steal for unlatch: 0.32
  steal for unlock: -0.3
  steal for untie: 0.23
  still for brace: 0.15
  strange_object: -0.66
  stranger: -0.83
  stretch for push: 0.36
  strike for dig: -0.18
  strike for press: 1.13
  strike for run: 0.39
  struggle for pull: 0.29
  struggle for unknown: 0.15
  submit for ask: -0.17
  submit for gaze: -0.43
  submit for obey: 0.15
  supposed & not indirect: 1.32
  swim for dodge: -0.21
  swim for hide: 0.28
  swim for jump: -0.27
  swim for sneak: 0.18
  swim for tear: -0.27
  take for ask: -0.55
  take for hide: 0.33
  take for look: -0.26
  take for ride: 0.32
  take for run: 0.32
  take for sneak: -0.37
  tear for chase: 0.5
  tear for chew: 0.16
  tear for pull: 0.15
  tell for ask: -0.44
  tell for bark: -0.2
  tell for beg: -0.24
  tell for flee: -0.44
  tell for gaze: 0.52
  tell for growl: -0.33
  tell for offer: 0.74
  tell for praise: 0.5
  tell for roll: 0.49
  tell for unknown: -0.14
  threaten for ask: -0.3
  threaten for bark: 0.67
  threaten for charm: 0.48
  threaten for growl: 0.53
  threaten for shake: 0.28
  threaten for speak: 1.11
  threaten for tell: -0.2
  throw for bark: 0.17
  throw for offer: -0.18
  throw for push: 0.6
  throw for roll: 0.39
  throw for run: -0.39
  throw for slide: 0.22
  throw for sneak: -0.33
  tie for balance: -0.19
  tie for boost: -0.16
  tie for jam: -0.19
  tie for push: -0.26
  tie for run: 0.33
  tie for swim: -0.17
  time for dodge: 0.29
  time for run: 0.42
  told: 0.61
  tool: 0.48
  tool & deed: 0.35
  tool & untargeted & not same_deed: -1.19
  tool:stranger & not object:obstacle: 1.84
  topple for bite: -0.26
  topple for fiddle: 0.51
  topple for nudge: 0.23
  topple for offer: -0.18
  topple for pry: -0.27
  topple for unlatch: -0.39
  tread for balance: 0.53
  tread for praise: 0.62
  tread for promise: -0.22
  tread for slide: -0.85
  tread for sneak: 0.37
  tread for unknown: -0.21
  turn for push: 0.84
  unclear: 0.81
  unclear & skill: 1.05
  uncover for pull: 0.5
  uncover for push: 0.39
  unexplained: -1.12
  unknown for ask: -0.24
  unknown for climb: -0.3
  unknown for dig: -0.22
  unknown for disguise: 0.44
  unknown for hide: -0.27
  unknown for howl: 0.45
  unknown for look: 0.94
  unknown for press: 0.36
  unknown for promise: 0.86
  unknown for push: 0.39
  unknown for tread: 0.19
  unlatch for pull: -0.28
  unlatch for squeeze: -0.16
  unlock for press: 0.15
  unmet: -4.12
  unmet & not means: -3.33
  unplug for chew: 0.43
  unplug for press: -0.17
  unplug for pull: 0.57
  unsaid & not same_deed: 0.6
  untargeted & not named: -0.38
  untie for dig: -1.39
  untie for fiddle: 0.25
  untie for pull: 0.16
  untie for unlock: -0.39
  unwanted: -2.31
  unwanted & main_deed: 1.66
  use for ask: 0.33
  use for climb: 0.28
  use for hide: -0.18
  use for jam: 0.43
  use for offer: -0.48
  use for pry: 0.32
  use for sneak: -0.17
  usual:antic & foreign: 1.06
  usual:enter & no_deed: 0.95
  usual:examine & not path:way: 1.32
  usual:move & foreign_here & not targeted: 1.38
  usual:move & not targeted: 0.79
  usual:open & not manner:fiddle: -1.18
  usual:use & tool: 2.14
  wag for befriend: 0.46
  wag for look: -0.22
  wag for pull: -0.17
  wait for jump: -0.2
  wait for unknown: 1.05
  walk for dig: -0.18
  walk for force: 0.29
  walk for jump: -0.25
  walk for sneak: 0.27
  wash for shake: 0.4
  whine for ask: -0.19
  whine for bark: -0.2
  whine for beg: 1.05
  whine for howl: 0.45
  whine for look: 0.16
  whine for offer: -0.2
  whine for praise: -0.22
  withdrawn: -6.0
  wonders & social: 1.27
  wonders & social & not part_unsaid: 1.59
  words: 2.51
  wriggle for dodge: 0.16
  wriggle for squeeze: 0.2
  wriggle for untie: -0.88
  yawn for sit: -0.2
lost:
  base: -3.4
  back: 2.48
  bare: 0.58
  deed_later: -0.2
  direction: 2.01
  more: -0.28
  own_body: -3.0
  step_first: -0.27
  to_and_fro: -5.0
  to_something_here: -3.01
  verb: 2.33
mention:
  base: -4.0
  acts: -3.0
  names: 2.0
  only_remark: 2.5
  sign: 5.0
order:
  base: 1.54
  everyday_verb: 0.91
  named: 1.21
plan:
  base: 0.06
  acts: 1.33
  anyone: 0.52
  asks_about: -2.41
  because: 0.74
  clauses: 0.29
  company: -0.15
  complication: 2.71
  conditional & only_remark: -2.29
  courtesy: -0.99
  crossing: 0.89
  dangling: -1.07
  decoy: -0.56
  decoy & indirect: -1.77
  deed:ail: -0.51
  deed:balance: -0.14
  deed:befriend: 0.28
  deed:beg: 0.64
  deed:bite: 0.15
  deed:brace: 0.21
  deed:call: -0.38
  deed:carry: 0.25
  deed:catch: -0.76
  deed:charm: 0.42
  deed:chase: 0.6
  deed:chew: -0.47
  deed:close: 0.98
  deed:comfort: -0.99
  deed:cut: 0.31
  deed:disguise: 0.22
  deed:distract: 0.57
  deed:douse: -0.59
  deed:drink: -1.81
  deed:eat: -0.67
  deed:emote: -2.22
  deed:fiddle: -0.69
  deed:flee: -0.36
  deed:force: -0.4
  deed:gaze: -0.25
  deed:greet: -1.06
  deed:grip: -0.38
  deed:growl: 0.39
  deed:hide: -0.35
  deed:howl: 0.19
  deed:itch: -2.0
  deed:jam: 0.09
  deed:lick: -2.24
  deed:lie: -1.78
  deed:nudge: -1.45
  deed:nuzzle: -0.78
  deed:offer: -0.6
  deed:open: -0.42
  deed:pant: 0.36
  deed:pee: -2.36
  deed:play: 0.23
  deed:praise: 1.08
  deed:press: -0.45
  deed:promise: -0.65
  deed:pull: -0.41
  deed:push: -0.58
  deed:put: -0.58
  deed:ram: 1.91
  deed:ride: 0.33
  deed:rock: 0.25
  deed:roll: -0.97
  deed:rub: -1.67
  deed:run: 0.58
  deed:scratch: 0.19
  deed:shake: 0.57
  deed:show: -0.21
  deed:sit: -1.83
  deed:sleep: -2.02
  deed:slide: -0.28
  deed:smash: 0.75
  deed:speak: 0.26
  deed:spin: -0.96
  deed:squeeze: 0.36
  deed:still: 0.32
  deed:stretch: -0.66
  deed:strike: -1.08
  deed:struggle: 0.23
  deed:submit: -0.38
  deed:take: -0.35
  deed:tell: 0.38
  deed:threaten: 0.37
  deed:tie: 1.01
  deed:time: 0.3
  deed:topple: -0.19
  deed:tread: 0.96
  deed:uncover: 0.2
  deed:unknown: 0.63
  deed:untie: -0.28
  deed:use: 0.55
  deed:wag: -0.21
  deed:wash: -1.0
  deed:whine: 0.48
  deed:yawn: -1.31
  denies: -2.2
  diverting: 0.61
  ends_asking: -0.76
  ends_refusing: -0.8
  errand:ask: -0.4
  errand:bark: -0.65
  errand:befriend: 0.19
  errand:beg: 0.28
  errand:boost: 0.42
  errand:call: -0.35
  errand:carry: 0.32
  errand:chew: -0.4
  errand:climb: -0.24
  errand:endure: -0.78
  errand:flee: -0.43
  errand:gaze: 0.23
  errand:hide: -0.41
  errand:howl: 0.4
  errand:jump: -0.45
  errand:nudge: 0.53
  errand:open: 0.24
  errand:praise: -0.78
  errand:press: -0.29
  errand:pull: 0.32
  errand:push: 0.47
  errand:sneak: -0.56
  errand:squeeze: -0.43
  errand:tie: 0.16
  errand:unlatch: 0.53
  errands: 0.92
  everyday: -0.49
  fantasy: -0.82
  fellow: -2.3
  fond: -0.41
  force: 1.12
  goal:devil: 0.23
  goal:friend: -0.47
  goal:obstacle: -1.4
  goal:scenery: -0.19
  goal:self: 0.39
  goal:stranger: 0.57
  goal:way: 0.77
  guise:devil: -0.33
  guise:friend: 0.51
  guise:part: 0.28
  guise:self: 0.92
  guise:stranger: 0.49
  guise:way: 0.65
  hard: 0.63
  has_aim: 0.64
  help:friend: -0.14
  help:self: 0.79
  help:thing: 0.54
  helping: -0.18
  hope:ail: 0.31
  hope:ask: -0.5
  hope:befriend: 0.2
  hope:beg: 0.25
  hope:boost: 0.33
  hope:charm: 1.21
  hope:chase: -0.41
  hope:climb: 0.45
  hope:cut: 0.42
  hope:dig: 0.45
  hope:distract: -0.4
  hope:dodge: 0.28
  hope:eat: -1.09
  hope:emote: -0.85
  hope:fetch: 0.17
  hope:fiddle: 0.31
  hope:friend: 0.48
  hope:gaze: -0.38
  hope:hide: -0.15
  hope:lie: -0.67
  hope:lift: 0.24
  hope:look: -0.42
  hope:nudge: -0.28
  hope:offer: -0.37
  hope:open: 0.26
  hope:part: 0.16
  hope:perform: -0.19
  hope:play: 0.3
  hope:press: 0.62
  hope:push: 0.43
  hope:put: 0.45
  hope:ram: 0.21
  hope:rub: -0.15
  hope:run: -0.48
  hope:scenery: -0.18
  hope:scratch: -0.15
  hope:self: 0.9
  hope:shake: -0.17
  hope:sleep: 0.48
  hope:smash: -0.22
  hope:sneak: 0.38
  hope:sneeze: 0.16
  hope:squeeze: -0.39
  hope:stranger: 0.69
  hope:stretch: 0.98
  hope:take: 0.5
  hope:threaten: -0.54
  hope:throw: 0.27
  hope:tie: 0.38
  hope:topple: 0.64
  hope:turn: -0.69
  hope:unknown: -0.31
  hope:unlatch: 0.17
  hope:untie: -1.31
  hope:wait: 0.41
  hope:walk: 0.86
  hope:way: 1.02
  hope:yawn: -0.23
  idle_aim: 0.81
  idle_clause: -0.34
  indirect: 0.12
  jest: -0.83
  keeps: -5.48
  leisure: -2.0
  looks: -2.9
  manner:befriend: 0.44
  manner:beg: 0.25
  manner:bite: -0.38
  manner:carry: 0.25
  manner:charm: -0.23
  manner:chase: -0.24
  manner:none: 0.4
  manner:play: 0.23
  manner:run: 0.24
  manner:smash: -0.29
  manner:squeeze: -0.55
  manner:tell: 0.38
  manner:threaten: 0.76
  mark:devil: 0.3
  mark:friend: 0.29
  mark:obstacle: 0.24
  mark:part: 0.45
  mark:scenery: -0.55
  mark:self: -0.31
  mark:stranger: -0.2
  mark:way: 0.54
  moves_on: 0.64
  muse: -0.9
  names_a_devil: 1.41
  no_verb: -0.74
  object:devil: 0.8
  object:scenery: 0.18
  object:self: -0.26
  object:stranger: 0.54
  object:thing: 0.19
  offstage: -1.98
  only_aim: -1.56
  only_ask: -2.89
  only_ask & not names_a_devil: 0.57
  only_ask & not names_a_devil & not complication: 1.0
  only_negated: -2.01
  only_negated & muse: 2.23
  only_negated & not waiting: 2.05
  only_order: -0.81
  only_remark: -2.16
  only_remark & self: 1.53
  only_say: 0.89
  only_speech: -0.77
  onward: 0.57
  particle:about: -0.8
  particle:along: -0.2
  particle:around: -1.02
  particle:for: 0.78
  particle:from: 0.32
  particle:in: 1.23
  particle:like: 0.82
  particle:near: -0.19
  particle:of: -0.29
  particle:off: 0.89
  particle:on: 0.19
  particle:out: 0.7
  particle:through: 0.18
  particle:to: 0.28
  particle:up: 0.33
  passes: 0.46
  path:devil: 1.0
  path:part: -0.43
  path:scenery: 0.69
  path:self: 0.19
  path:stranger: 0.61
  path:thing: 0.63
  path:way: 0.48
  pleading: 0.22
  preparing: -2.53
  preparing & indirect: -0.18
  pretending: -0.33
  quoted: -0.2
  rather: 1.2
  remarks: 1.12
  remarks & idle_clause: 1.78
  self: -1.1
  sensing_aim: -1.66
  sets_up: -2.81
  shooing: 1.03
  somehow: -0.35
  supposed: 0.47
  table_talk: -0.91
  targeted: 0.75
  terse: -0.17
  tool:friend: 0.51
  tool:scenery: 1.15
  tool:stranger: 0.37
  tool:thing: 0.65
  trying: 1.35
  unknown_word: -0.38
  unseen: 1.09
  untargeted: -0.88
  until: 1.62
  usual:antic: -0.98
  usual:ask: -0.7
  usual:chew: 0.45
  usual:doff: 0.19
  usual:enter: 0.17
  usual:examine: -0.65
  usual:go: 0.69
  usual:hide: 1.05
  usual:leave: 0.72
  usual:look: -0.58
  usual:move: -0.19
  usual:name: -0.8
  usual:open: -0.37
  usual:pour: -0.45
  usual:put: -0.26
  usual:say: -0.65
  usual:show: 0.57
  usual:smell: -0.33
  usual:stay: -0.63
  usual:switch_off: -0.2
  usual:switch_on: -0.48
  usual:take: 0.18
  usual:throw: 0.54
  usual:tie: 0.74
  usual:topple: 0.28
  usual:untie: 0.17
  usual:use: 0.66
  usual:wear: -0.98
  usual:wet: 0.46
  waiting: -1.55
  waiting & not object:self: -2.09
  when: 0.85
  wonders: 2.18
  works_on_it: -0.24
question:
  base: 3.79
  named: 0.55
  open: 1.06
  skipped: -0.25
remark:
  base: -1.4
  acts: -1.32
  fantasy: 5.22
  impossible: 4.93
  negated: -0.82
  offstage: 3.82
  only_negated: 7.31
  only_remark: 1.44
  talk: 3.1
  whole: 4.84
removal:
  base: -4.36
  aimed_elsewhere: -3.58
  condition: 6.05
  helper: 2.55
  no_helper: -0.44
  other_condition: -4.0
  other_helper: -2.02
  ridding: 4.63
  spent: -1.0
  this_thing: 4.58
  usual:use & helper: 5.01
speech:
  base: -0.05
  alone: -0.87
  courtesy: 2.13
  deed_later: 0.3
  named: 0.6
  said: 2.49
unknown:
  base: -2.48
  unknown_word: 1.06
