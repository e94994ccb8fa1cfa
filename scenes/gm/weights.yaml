# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 0.9
  everyday_verb: -0.59
  known: 1.1
  no_skill: 1.13
  own_body: 0.94
  prepares: 0.86
  preparing & usual:go: 0.9
  preparing & usual:go & not clauses: 0.92
  skipped: 0.4
  to:devil: 0.25
  to:friend: 0.47
  to:obstacle: -0.62
  to:scenery: 0.7
  to:self: 0.34
  to:stranger: -0.17
  to:thing: 0.83
  to_an_obstacle: -0.19
  unknown_verb: -0.48
  unread: -5.01
  verbless: -1.5
clause:
  base: 1.21
  deed_later: -2.05
  more: -1.33
  only_negated: -2.98
  skipped: -1.3
  slight: -2.18
  step_first: 6.11
  trying: -1.39
command:
  base: 10.12
  about_someone: -6.91
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.68
  antic: 0.33
  best_skill: 1.48
  by:befriend: -0.32
  by:bite: -0.5
  by:fiddle: -0.26
  by:jump: 0.84
  by:pull: 0.34
  by:push: 0.39
  by:smash: 0.77
  by:steal: 2.27
  by:threaten: 0.56
  clauses & not only_ask: -2.07
  everyday_verb: 0.66
  gain: 6.86
  idle_verb: -0.18
  last_clause: -0.29
  own_verb: 0.81
  passing: 0.65
  skill: 2.91
  social: 0.18
  sure: 0.46
  to:devil: -0.54
  to:friend: -1.93
  to:scenery: -0.41
  to:stranger: -0.47
  to:thing: -2.11
  to:way: 0.5
  to_something_big: 0.55
  to_the_absent: -1.77
  try: 2.28
  vague: -0.18
  with_a_tool: 0.57
go:
  base: -1.89
  back: 3.0
  bare: 1.34
  deed_later: -0.49
  direction: 4.01
  guess: -1.28
  its_door: 4.0
  its_prose: 2.94
  its_sentence: 1.79
  makes_for_it: 2.53
  more: -0.29
  new_way: 1.14
  new_way & verb: 0.74
  only_way: 0.95
  other_direction: -4.02
  other_verb: -0.86
  own_body: -3.0
  room: 4.33
  room_word: 1.61
  self & not new_way: 1.27
  self & not new_way & not direction: 1.2
  self & not travels & not verb & not other_verb: -4.94
  shut: -2.05
  skipped: 0.19
  step_first: -0.63
  targeted & not word: -0.89
  to_and_fro: -6.0
  to_something_here: -3.37
  travels: 0.61
  verb: 3.0
  watched & not targeted: 0.89
  word: 3.45
handle:
  base: 1.84
  carried: 0.84
  drops: 3.04
  handed_over: 3.02
  has_aim & crossing: 0.69
  has_aim & crossing & not manner:pull: 0.88
  missing: -1.61
  object:scenery & targeted: 0.99
  object:scenery & targeted & not watched: 1.15
  placed: 0.87
  prepares: 0.68
  skipped: 0.91
  takes: 3.19
  to:devil: -0.32
  to:nothing: 0.3
  to:obstacle: -0.67
  to:part: -0.68
  to:scenery: 0.31
  to:thing: 0.52
  to:way: -0.43
  to_an_obstacle: -1.72
  to_an_obstacle & not terse: 0.85
  to_break: -0.28
  to_eat: 0.18
  to_enter: 0.26
  to_hide: -0.52
  to_keep: 2.97
  to_leave: -0.18
  to_move: -0.34
  to_open: 0.32
  to_pour: 0.34
  to_put: -0.15
  to_switch_off: 0.17
  to_take: 0.35
  to_use: -1.53
  to_wear: 0.32
  to_wet: -0.19
how:
  base: -3.87
  aimed: 1.83
  force: -2.84
  means: -3.05
  somehow: 4.15
idea:
  base: -4.75
  aimed: 0.87
  alive: -0.19
  antic: 0.46
  best_skill: 2.02
  by:befriend: -0.51
  by:befriend & complication: 1.66
  by:beg: -0.23
  by:bite: 0.59
  by:call: 0.21
  by:call & anyone: 1.34
  by:carry: 0.97
  by:charm: -0.23
  by:chase: -0.78
  by:climb: 0.98
  by:dig: -0.16
  by:dodge: -0.97
  by:hide: 0.3
  by:jump: -0.22
  by:play: 0.63
  by:pull: 0.29
  by:push: -0.16
  by:push & it_is:object: 1.24
  by:run: -0.67
  by:smash: 0.36
  by:squeeze: -0.31
  by:steal: 0.36
  by:swim: -0.43
  by:threaten: 0.29
  by:trick: -0.49
  complication & not social: -0.4
  decoy & social: 1.34
  deed:jam & untargeted: 1.42
  deed:nudge & not path:obstacle: -1.56
  elsewhere: -2.46
  errands & own_verb: 1.13
  has_aim & not everyday: 1.13
  hoped_for: 0.3
  idle_aim & social: 1.27
  idle_verb: -0.4
  it_is:hope: 0.7
  it_is:mark: 0.49
  it_is:path: 0.9
  it_is:tool: -0.51
  last_clause: -0.21
  later_obstacle: -1.79
  listed_only: -1.0
  manner:charm & suits_it: 1.33
  manner:none & watched: 1.4
  names_a_condition: -5.01
  object:scenery & not force: 1.99
  onward & not indirect: 0.22
  own_verb: 0.68
  own_way: 12.0
  passes & not self: 0.21
  passing: 0.28
  path:way & not company: 1.29
  remarks & not alive: -0.75
  self & not onward: -0.25
  skill: 2.17
  somehow & not path:obstacle: 0.96
  somehow & path:obstacle: -0.87
  supposed & not clauses: -0.67
  sure: 1.09
  terse & not crossing: -0.94
  this_clause: -0.24
  to:devil: 0.81
  to:friend: -1.16
  to:it: -0.97
  to:nothing: -0.89
  to:obstacle: 0.47
  to:part: 0.51
  to:stranger: -0.71
  to:thing: -1.42
  to:way: -0.29
  to:way & not own_verb: 1.44
  to_something_big: 0.22
  to_something_small: -0.35
  to_something_small & by:fiddle: 1.53
  to_the_absent: -0.65
  unheard: 0.79
  usual:chew & it_is:path: 1.22
  usual:examine & not hope:beg: -1.81
  usual:go & by:fiddle: 1.22
  usual:go & not passes: 0.99
  usual:throw & not company: 1.38
  vague: -0.51
  verb:look & by:beg: 1.55
  verb:walk & vague: 1.21
  with_a_tool: 0.53
  with_a_tool & social: -1.49
  works_on_it & watched: 1.2
inquiry:
  base: 4.62
  deed_later: -0.19
  has_topic: 2.29
  more: -0.18
  skipped: 0.27
  to:nothing: -0.41
  to:obstacle: 0.3
  to:self: -0.3
  to:stranger: 0.2
  to:way: 0.3
  to_an_obstacle: 0.59
  to_ask: -0.43
  to_examine: -0.25
  to_name: -4.24
  to_touch: -0.99
  to_wait: -1.44
listed:
  base: -2.54
  action: 0.68
  agrees: 2.62
  ail for shake: -0.2
  ail for throw: 0.4
  ask for befriend: -0.49
  ask for beg: -1.25
  ask for call: 0.25
  ask for charm: 0.22
  ask for dig: 0.57
  ask for flee: -0.18
  ask for follow: -0.16
  ask for gaze: -0.35
  ask for jump: 0.25
  ask for offer: 0.17
  ask for pretend: -0.18
  ask for promise: 0.34
  ask for push: -0.33
  ask for ram: 0.37
  ask for roll: 0.17
  ask for sit: 0.16
  ask for spin: 0.51
  ask for tell: -0.24
  ask for throw: 0.53
  ask for wag: -0.28
  asks_about & not noun: -5.12
  attack for chew: -0.39
  balance for jump: 0.38
  bark for ask: -0.18
  bark for call: 0.75
  bark for growl: 0.44
  bark for howl: 0.23
  bark for jump: -0.21
  bark for pant: 0.33
  bark for ride: 0.48
  bark for threaten: 0.36
  befriend for ask: 0.37
  beg for ask: 0.77
  beg for charm: 0.49
  beg for gaze: 0.4
  beg for jump: 0.26
  beg for look: -0.49
  beg for pant: 0.15
  beg for praise: 0.29
  beg for run: -0.17
  beg for speak: 0.88
  beg for submit: 0.15
  beg for wag: -0.24
  beg for whine: 0.2
  bite for catch: 1.06
  bite for dodge: 0.54
  bite for jump: 0.34
  bite for pull: -0.46
  bite for tear: 0.37
  bite for topple: -0.44
  brace for dig: 0.28
  call for bark: -0.24
  call for hide: -0.2
  call for pretend: 0.83
  catch for jump: -0.45
  catch for tie: 0.17
  charm for ask: -0.19
  charm for gaze: 0.21
  charm for pull: 0.19
  charm for threaten: -0.38
  chase for ask: 0.43
  chase for climb: -0.25
  chase for ride: -0.15
  chew for bite: 0.16
  chew for climb: -0.56
  chew for pull: -0.21
  chew for smash: -0.34
  chew for tear: 0.18
  choice: 2.02
  choice & not acts: 3.15
  choice & only_speech: 3.03
  choice & phrase: 8.64
  climb for boost: 0.96
  climb for emote: 0.63
  climb for hide: 0.65
  climb for press: -0.2
  climb for pry: -0.23
  climb for pull: 0.4
  climb for push: 0.17
  climb for run: 0.49
  climb for speak: -0.19
  climb for squeeze: -0.16
  close for beg: 1.16
  close for force: 0.35
  close for press: 0.26
  close for pull: -0.23
  close for push: -0.18
  close for threaten: -0.18
  close for unknown: -0.22
  comfort for sneak: 0.44
  complication & skill: 1.18
  crawl for sneak: -0.2
  crawl for squeeze: 0.2
  crawl for submit: 0.39
  cut for chew: -0.35
  cut for sneak: -0.17
  deed: 3.93
  deed & not same_deed & not named: -0.33
  deed:ask & no_deed: 0.79
  deed:climb & unsaid & not same_deed: 1.66
  deed:nudge & not part_unsaid: 1.12
  deed:threaten & its_main_deed: -1.45
  definite_verb & no_deed: -1.37
  definite_verb & no_deed & no_words: 1.31
  dig for nudge: -0.65
  dig for pull: -0.16
  disagrees: -2.91
  disguise for beg: 0.24
  disguise for charm: 0.38
  disguise for hide: 0.17
  disguise for look: 0.33
  disguise for put: -0.19
  disguise for ride: -0.17
  disguise for run: -0.36
  disguise for untie: -0.15
  distract for run: 0.41
  distract for spin: 0.29
  distract for strike: 0.29
  dodge for bark: 0.4
  dodge for distract: 0.2
  dodge for flee: 0.23
  dodge for jump: -0.17
  dodge for ride: -0.21
  dodge for run: -0.21
  dodge for sneak: 0.48
  dodge for unlatch: 0.49
  eat for chew: 0.24
  elsewhere: -4.43
  enlists: 0.45
  enlists & not untargeted: -1.23
  errand: 1.51
  everyday & unsaid: 0.7
  exact: 12.0
  explained: 0.64
  fellow & not errand: -2.69
  fiddle for ask: 0.37
  fiddle for bark: 0.43
  fiddle for chew: 0.41
  fiddle for force: 0.16
  fiddle for nudge: -0.49
  fiddle for press: -0.48
  fiddle for pull: -0.2
  fiddle for push: -0.26
  fiddle for rock: 0.19
  fiddle for shake: 0.38
  fiddle for speak: -0.4
  fiddle for turn: 0.44
  fiddle for untie: 0.77
  flee for run: 0.6
  flee for squeeze: 0.65
  follow for hide: 0.68
  follow for press: -0.4
  follow for pretend: 0.26
  force for jam: 0.17
  force for nuzzle: -0.24
  force for pull: 0.42
  force for push: 0.34
  force for squeeze: -0.5
  force for threaten: 0.23
  force for tread: 0.2
  foreign: -0.67
  foreign_goal: -0.31
  foreign_guise: -0.28
  foreign_help: 0.29
  foreign_here: -1.21
  foreign_here & unsaid & no_deed: 1.14
  foreign_hope: -0.7
  foreign_mark: -0.19
  foreign_object: -1.24
  foreign_part: -0.66
  foreign_path: -0.5
  foreign_tool: -1.28
  friend: -0.73
  friend & not enlists: -0.86
  friend & noun: -2.38
  gaze for bark: -0.31
  gaze for beg: 0.64
  gaze for charm: 0.45
  gaze for growl: -0.41
  gaze for look: 0.31
  gaze for pretend: -0.24
  gaze for run: -0.18
  gaze for sit: -0.63
  gaze for wag: -0.22
  gaze for whine: 0.31
  grab for chase: -0.29
  greet for befriend: 0.41
  greet for beg: -0.37
  greet for gaze: -0.42
  greet for promise: -0.26
  greet for speak: 0.4
  grip for turn: 0.33
  growl for bark: 0.42
  growl for bite: -0.34
  growl for tell: -0.22
  held_up: -5.07
  held_up & not verb:wait: -2.08
  held_up & not waiting & not verb:wait: -2.08
  hidden: -1.01
  hidden & has_aim: 1.28
  hidden & watched: 1.24
  hide for beg: -0.18
  hide for dig: 0.24
  hide for dodge: -0.23
  hide for follow: 0.5
  hide for run: 0.26
  hide for sneak: -0.27
  hide for squeeze: -0.39
  hide for still: -0.28
  hide for walk: 0.4
  howl for bark: -0.28
  howl for call: 0.49
  howl for run: -0.27
  howl for unlatch: -0.2
  its_main_deed: 0.23
  jam for jump: -0.34
  jam for nudge: -0.32
  jam for pry: 0.24
  jam for pull: -0.26
  jam for put: -0.65
  jam for run: 0.41
  jam for unlock: -0.41
  jam for untie: -0.16
  jam for wriggle: 0.37
  jump for climb: -0.55
  jump for disguise: 0.21
  jump for hide: 0.69
  jump for press: 0.38
  jump for pry: 0.25
  jump for pull: 0.74
  jump for push: -0.44
  jump for ride: -0.4
  jump for run: -0.53
  jump for swim: -0.34
  lick for hide: -0.49
  lie for ride: 0.36
  lie for unknown: 0.19
  lift for boost: 0.26
  manner:befriend & same_deed: 1.3
  manner:pull & unclear: 1.27
  mark:devil & social & skill: 1.28
  mark:obstacle & not everyday: 1.49
  means: 0.81
  muse & not definite_verb: 1.49
  muse & part_unsaid & not definite_verb: 1.35
  named: 1.2
  named & deed: 0.36
  named & manner:fiddle & deed: -1.55
  named & not definite_verb & not force: 1.15
  named & not named: 1.23
  names_a_condition & not words: -5.95
  names_a_devil & untargeted & not same_deed: 0.95
  no_bite: -0.73
  no_deed: 1.65
  no_deed & no_words & not means: -2.18
  no_deed & not company: 0.66
  no_friend: -2.27
  no_roll: 1.18
  no_roll & action & not same_deed & not named: -3.55
  no_roll & no_deed: 2.03
  no_tool: -0.97
  no_verb & complication: -1.48
  no_words: 0.43
  noun: -0.47
  noun & not noun: 1.7
  nudge for charm: 0.36
  nudge for climb: -0.6
  nudge for look: 0.43
  nudge for press: -0.14
  nudge for pull: -0.23
  nudge for push: -0.45
  nudge for sit: 0.41
  nudge for smash: -0.19
  nudge for tell: 0.47
  nudge for tread: 0.16
  nudge for unknown: 0.34
  nudge for unlatch: 0.42
  nudge for untie: 0.2
  nuzzle for ask: -0.55
  nuzzle for charm: 0.5
  nuzzle for hide: 0.2
  object:friend & not unsaid: -1.32
  object:scenery & crossing: -1.15
  object:self & on_the_obstacle: 0.99
  object:stranger & foreign_here: 1.21
  object:stranger & on_the_obstacle: 0.89
  offer for ask: -0.22
  offer for balance: -0.17
  offer for bark: 0.18
  offer for beg: -0.31
  offer for distract: 0.27
  offer for jump: -0.38
  offer for promise: -0.36
  offer for roll: 0.24
  offer for squeeze: -0.22
  offer for still: 0.16
  offer for throw: 0.44
  on_the_obstacle: -0.26
  on_the_obstacle & unsaid & not same_deed: -1.6
  only_aim & main_deed: -1.38
  only_aim & main_deed & not self: -1.62
  only_ask & not terse: 1.64
  only_negated & not waiting: 1.64
  only_negated & not waiting & not ask for beg: 1.88
  only_order & on_the_obstacle: -1.38
  only_remark & not skill: 1.63
  onward & not remarks: -0.4
  open for unlatch: -0.61
  open for untie: 0.26
  other_devil: -0.7
  other_devil & no_path: -1.42
  other_errand: -2.4
  other_friend: -1.48
  other_hearer: -1.0
  other_hearer & clauses: 1.22
  other_means: -1.84
  other_nature: -0.3
  other_path: -1.29
  other_path & not crossing: 1.25
  other_skill: -0.82
  other_skill & not definite_verb: 1.28
  other_skill & not other_skill: 1.44
  pant for topple: 0.42
  part_unsaid: -0.77
  particle:over & foreign: -1.2
  passes & not self: -0.61
  path:obstacle & foreign_part: 1.05
  path:scenery & not company: -1.3
  path:self & main_deed: 1.05
  perform for boost: -0.28
  perform for charm: -0.45
  perform for jump: 0.58
  perform for nudge: -0.18
  perform for praise: -0.21
  perform for ride: -0.32
  perform for turn: 0.2
  perform for untie: 0.22
  phrase: 1.83
  phrase & its_main_deed: -0.89
  phrase & its_main_deed & not acts: -1.63
  phrase & its_main_deed & not moves_on: -1.71
  play for ask: -0.34
  play for howl: 0.32
  play for jump: -0.23
  praise for ask: 0.19
  praise for beg: -0.29
  praise for boost: -0.79
  praise for howl: 0.2
  praise for tell: 0.67
  praise for wriggle: 0.6
  press for ask: 0.3
  press for howl: -0.27
  press for pull: 0.84
  press for ride: -0.46
  press for unlatch: 0.24
  pretend for gaze: 0.48
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.6
  promise for offer: -0.18
  promise for squeeze: -0.24
  pry for press: -0.87
  pull for ask: 0.39
  pull for climb: -0.47
  pull for emote: -0.37
  pull for jump: 0.74
  pull for look: -0.23
  pull for nudge: 0.92
  pull for press: 0.57
  pull for push: -0.56
  pull for put: 0.36
  pull for tear: -0.77
  pull for throw: -0.45
  pull for tie: 0.17
  pull for topple: -0.2
  pull for unplug: 0.47
  pull for untie: 0.22
  push for force: 1.08
  push for jam: 0.23
  push for jump: -0.38
  push for nuzzle: 0.51
  push for offer: 0.5
  push for perform: -0.15
  push for pry: 0.66
  push for pull: 0.48
  push for ram: 0.26
  push for ride: -0.81
  push for rock: -0.2
  push for roll: -0.18
  push for show: 0.15
  push for smash: -0.2
  push for swim: -0.41
  push for topple: 0.15
  push for tread: 0.35
  push for turn: 0.25
  push for unlatch: -0.42
  push for wag: 0.28
  push for walk: 0.19
  put for charm: 0.21
  put for chew: 0.41
  put for fiddle: -0.47
  put for hide: -0.35
  put for offer: -0.2
  put for press: 0.43
  put for pry: -0.19
  put for smash: 0.65
  quotes: 2.5
  ram for bite: -0.23
  ram for dig: -0.35
  ram for dodge: -0.4
  ram for force: -0.3
  ram for jump: 1.14
  ram for push: 0.34
  ram for slide: 0.2
  ram for smash: 0.49
  ram for tear: 0.26
  ram for topple: 0.37
  recalled: 3.04
  remarks & not no_words: 1.02
  ride for boost: 0.26
  ride for sneak: -0.77
  rival_named: -1.01
  rival_object: -0.75
  rock for emote: -0.16
  roll for hide: -0.36
  rub for nuzzle: 0.31
  rub for put: -0.41
  run for ask: -0.22
  run for beg: -0.25
  run for chase: 0.6
  run for dodge: 0.96
  run for fetch: -0.15
  run for jump: -0.29
  run for praise: -0.25
  run for promise: -0.3
  run for push: -0.25
  run for ride: -0.28
  run for roll: -0.41
  run for sneak: 0.23
  run for spin: -0.23
  run for swim: -0.3
  run for tear: 0.28
  run for tell: -0.16
  run for unlatch: -0.28
  run for unlock: -0.25
  same_deed: 1.92
  same_deed & not explained: 1.97
  same_object: 0.5
  same_path: 1.71
  same_path & other_hearer: 1.41
  same_verb: -0.32
  same_verb & not its_main_deed: 0.96
  same_verb & other_path: 1.4
  same_verb & other_path & not path:obstacle: 1.56
  scratch for dig: 0.31
  scratch for fiddle: 0.56
  scratch for pull: -0.18
  scratch for tear: 0.37
  scratch for throw: 0.19
  scratch for untie: -0.16
  self & not onward: 0.59
  sets_up & not no_path: 1.85
  show for distract: 0.34
  show for ride: -0.32
  skill: 1.36
  slide for run: -0.29
  smash for bite: -0.22
  smash for chew: -0.22
  smash for force: -0.23
  smash for tear: -0.21
  smash for topple: 0.49
  sneak for balance: 0.26
  sneak for crawl: -0.16
  sneak for ride: -0.41
  sneak for run: 0.18
  sneak for squeeze: 0.27
  sneak for tread: 0.79
  sneak for unlatch: 0.26
  social & foreign: 0.83
  social & skill: 1.65
  social & skill & terse: -1.41
  somehow & not everyday: 1.05
  speak for charm: 0.55
  squeeze for chew: -0.38
  squeeze for climb: 0.29
  squeeze for gaze: 0.29
  squeeze for lift: -0.16
  squeeze for push: 0.17
  squeeze for put: -0.35
  squeeze for run: 0.36
  squeeze for sneak: -0.41
  squeeze for tread: 0.9
  steal for bark: 0.36
  steal for flee: 0.57
  steal for nudge: 0.22
  steal for sneak: -0.58
  steal for tell: 0.36
  steal for unlatch: 0.38
  still for brace: 0.16
  still for take: 0.16
  strange_object: -0.62
  stranger: -1.24
  stranger & no_deed: 1.17
  stretch for push: 0.35
  strike for press: 0.79
  strike for ram: 0.22
  strike for run: 0.5
  struggle for pull: 0.33
  struggle for unknown: 0.22
  submit for ask: -0.27
  submit for gaze: -0.18
  submit for sit: -0.19
  supposed & not watched: 0.96
  swim for dodge: -0.18
  swim for hide: 0.43
  swim for jump: -0.32
  swim for tear: -0.22
  take for ask: -0.69
  take for growl: -0.21
  take for hide: 0.22
  take for look: -0.22
  take for ride: 0.4
  take for run: 0.36
  take for sneak: -0.16
  targeted & not targeted: 1.62
  tear for chase: 0.63
  tear for chew: 0.18
  tear for shake: -0.18
  tell for ask: -0.45
  tell for bark: -0.54
  tell for beg: -0.54
  tell for gaze: 0.33
  tell for growl: -0.22
  tell for offer: 0.71
  tell for praise: 0.34
  tell for roll: 0.63
  tell for run: -0.33
  tell for unknown: 0.42
  threaten for ask: -0.23
  threaten for bark: 0.6
  threaten for charm: 0.61
  threaten for growl: 0.58
  threaten for speak: 1.04
  threaten for tell: -0.22
  throw for push: 0.69
  throw for roll: 0.19
  throw for run: -0.24
  throw for slide: 0.2
  throw for sneak: -0.18
  tie for jam: -0.16
  tie for push: -0.25
  tie for run: 0.29
  tie for swim: -0.33
  time for dodge: 0.26
  time for run: 0.28
  told: 0.72
  tool & deed: 1.05
  tool & untargeted & not same_deed: -1.42
  tool:stranger & not object:obstacle: 1.92
  topple for bite: -0.36
  topple for fiddle: 0.2
  topple for force: -0.21
  topple for nudge: 0.23
  topple for pry: -0.27
  topple for put: 0.17
  tread for balance: 0.39
  tread for praise: 0.59
  tread for promise: -0.37
  tread for slide: -0.71
  tread for sneak: 0.32
  trick for howl: 0.65
  turn for push: 0.56
  unclear: 0.54
  unclear & skill: 0.96
  uncover for dig: -0.16
  uncover for jump: -0.18
  uncover for pull: 0.62
  uncover for push: 0.47
  uncover for throw: 0.19
  unexplained: -1.44
  unknown for charm: 0.2
  unknown for climb: -0.32
  unknown for dig: -0.31
  unknown for disguise: 0.22
  unknown for hide: -0.25
  unknown for look: 0.82
  unknown for press: 0.14
  unknown for promise: 0.86
  unknown for push: 0.48
  unknown for roll: -0.17
  unknown for shake: 0.35
  unknown for tread: 0.32
  unlatch for pull: -0.25
  unlock for press: 0.15
  unmet: -4.0
  unmet & not means: -3.31
  unplug for chew: 0.51
  unplug for press: -0.16
  unplug for pull: 0.46
  unsaid & not same_deed: 0.67
  untargeted & not named: -0.6
  untargeted & not same_deed: 0.41
  untie for ask: 0.22
  untie for dig: -1.26
  untie for fiddle: 0.19
  untie for pull: 0.19
  untie for unlock: -0.32
  untie for wriggle: -0.23
  until & not unsaid: 0.88
  unwanted: -4.01
  use for ask: 0.47
  use for climb: 0.36
  use for offer: -0.38
  use for squeeze: 0.17
  usual:antic & foreign: 1.06
  usual:open & not manner:fiddle: -1.24
  usual:use & tool: 2.16
  verb:act for gaze: 0.69
  verb:arch for push: 0.24
  verb:ask for beg: -0.95
  verb:ask for follow: -0.15
  verb:ask for praise: -0.21
  verb:ask for wag: -0.25
  verb:back for beg: 0.19
  verb:back for jump: 0.32
  verb:back for untie: -0.26
  verb:barge for force: -0.29
  verb:barge for push: 0.68
  verb:bark for call: 0.3
  verb:bark for growl: 0.39
  verb:bark for threaten: 0.25
  verb:bat for climb: -0.53
  verb:bat for pull: -0.21
  verb:be for charm: 0.26
  verb:be for hide: -0.62
  verb:bear for pry: 0.24
  verb:beat for run: 0.59
  verb:beg & its_main_deed: -0.96
  verb:beg for ask: -0.5
  verb:beg for charm: 0.33
  verb:beg for gaze: 0.19
  verb:beg for submit: 0.15
  verb:beg for whine: 0.26
  verb:belly for ride: 0.16
  verb:belong for look: 0.42
  verb:bend for squeeze: -0.51
  verb:bite for dodge: -0.18
  verb:bite for pull: -0.37
  verb:bite for tear: 0.5
  verb:bite for topple: -0.44
  verb:bolt for dodge: 0.23
  verb:bolt for swim: -0.28
  verb:bolt for topple: 0.44
  verb:bounce for ride: -0.35
  verb:bow for ask: -0.42
  verb:bow for gaze: -0.23
  verb:bowl for roll: 0.19
  verb:bowl for slide: 0.2
  verb:brace for force: 0.16
  verb:break for force: -0.21
  verb:breathe for sneak: -0.28
  verb:brush for nuzzle: 0.31
  verb:bump for ask: -0.41
  verb:burst for tear: 0.26
  verb:bury for sneak: -0.16
  verb:butt for dodge: -0.21
  verb:butter for wriggle: 0.6
  verb:cast for tie: 0.17
  verb:cat for chase: 0.58
  verb:catch for jump: -0.41
  verb:catch for run: -0.32
  verb:catch for tie: 0.17
  verb:charge for bark: -0.81
  verb:charge for dig: -0.34
  verb:charge for run: 0.31
  verb:charm for threaten: -0.38
  verb:chew for climb: -0.55
  verb:chew for tear: 0.24
  verb:chomp for catch: 0.56
  verb:chomp for chew: 0.18
  verb:chomp for pull: -0.22
  verb:chuck for push: 0.65
  verb:claw for dig: 0.2
  verb:claw for nudge: 0.64
  verb:claw for tear: 0.42
  verb:claw for untie: -0.16
  verb:climb for boost: 0.25
  verb:climb for hide: 0.71
  verb:climb for howl: -0.27
  verb:climb for jump: -0.44
  verb:climb for run: 0.57
  verb:cling for swim: -0.39
  verb:clip for sneak: -0.27
  verb:close for press: 0.26
  verb:close for pull: -0.23
  verb:cough for pretend: -0.27
  verb:crash for topple: 0.29
  verb:crawl for dig: 0.18
  verb:crawl for put: -0.35
  verb:crawl for submit: 0.39
  verb:crawl for tread: 0.38
  verb:create for strike: 0.29
  verb:creep for squeeze: 0.2
  verb:cross for jump: 0.42
  verb:crowbar for press: -0.37
  verb:cry for ask: -0.35
  verb:curl for ride: 0.36
  verb:curl for unknown: 0.19
  verb:cut for chew: 0.2
  verb:dam for jump: -0.34
  verb:dance for charm: -0.45
  verb:dart for sneak: 0.18
  verb:dash for dodge: -0.24
  verb:dig for dig: 0.14
  verb:disarm for pull: 0.22
  verb:disguise for hide: 0.31
  verb:dismiss for praise: -0.84
  verb:dismiss for tell: 0.9
  verb:dive for hide: 0.62
  verb:do for ask: 0.19
  verb:do for bark: 0.24
  verb:do for beg: 0.2
  verb:do for disguise: 0.2
  verb:do for howl: 0.2
  verb:do for jump: 0.88
  verb:do for push: -0.25
  verb:do for shake: 0.73
  verb:do for tread: -0.16
  verb:do for unlatch: -0.17
  verb:do for untie: 0.29
  verb:drag for ask: 0.45
  verb:drag for emote: -0.35
  verb:drag for push: 0.35
  verb:drag for tear: -0.4
  verb:drag for tie: 0.16
  verb:drag for topple: -0.2
  verb:drain for jump: -0.18
  verb:drain for pull: 0.62
  verb:draw for look: -0.23
  verb:draw for nudge: 0.28
  verb:draw for tear: -0.17
  verb:draw for threaten: 0.26
  verb:draw for untie: 0.52
  verb:dress for untie: -0.15
  verb:drive for force: 0.16
  verb:drop for offer: -0.17
  verb:drop for push: 0.59
  verb:duck for run: 0.26
  verb:ear for run: 0.28
  verb:ease for emote: 0.15
  verb:ease for tread: 0.16
  verb:ease for untie: 0.33
  verb:eat for catch: 0.44
  verb:empty for dig: -0.32
  verb:empty for throw: 0.19
  verb:escape for ask: 0.5
  verb:escape for squeeze: 0.65
  verb:explain for run: -0.29
  verb:explain for speak: 0.42
  verb:eye for sit: 0.41
  verb:face for charm: 0.61
  verb:feed for throw: 0.46
  verb:fiddle for unlatch: 0.46
  verb:fill for press: 0.63
  verb:find for swim: -0.7
  verb:fire for pant: 0.33
  verb:flatten for beg: -0.18
  verb:flatten for lift: -0.16
  verb:flatter for ask: 0.2
  verb:flee for run: 0.37
  verb:fling for jump: -0.13
  verb:follow for ask: 0.36
  verb:follow for run: 0.46
  verb:follow for unlock: -0.25
  verb:forget for beg: -0.38
  verb:free for jump: 0.21
  verb:gather for jump: -0.34
  verb:get for ask: 0.28
  verb:get for befriend: -0.46
  verb:get for beg: -0.35
  verb:get for climb: -0.49
  verb:get for dig: 0.26
  verb:get for flee: -0.18
  verb:get for force: 0.24
  verb:get for hide: 0.9
  verb:get for push: -0.77
  verb:get for sneak: -0.42
  verb:get for spin: 0.51
  verb:get for turn: 0.38
  verb:get for unknown: 0.61
  verb:get for unlatch: -0.22
  verb:get for walk: -0.42
  verb:give for ask: -0.24
  verb:give for balance: -0.17
  verb:give for bark: 0.39
  verb:give for beg: -0.45
  verb:give for chew: 0.28
  verb:give for distract: 0.18
  verb:give for jump: -0.42
  verb:give for offer: -0.17
  verb:give for press: 0.16
  verb:give for roll: 0.23
  verb:give for squeeze: -0.25
  verb:give for still: 0.19
  verb:give for topple: 0.2
  verb:give for untie: -0.45
  verb:give for whine: -0.28
  verb:glue for hide: -0.2
  verb:glue for pretend: 0.83
  verb:gnaw for smash: -0.33
  verb:go for balance: -0.62
  verb:go for beg: -0.27
  verb:go for charm: 0.26
  verb:go for follow: 0.5
  verb:go for force: 0.24
  verb:go for hide: -0.35
  verb:go for jump: 0.57
  verb:go for pant: 0.15
  verb:go for press: -0.2
  verb:go for pretend: 0.83
  verb:go for pry: -0.22
  verb:go for pull: 0.38
  verb:go for ram: 0.37
  verb:go for ride: -0.23
  verb:go for sneak: 0.58
  verb:go for squeeze: 0.24
  verb:go for swim: 0.41
  verb:go for tear: -0.35
  verb:go for throw: -0.29
  verb:go for tread: -0.21
  verb:grab for chase: -0.29
  verb:grab for press: 0.28
  verb:grab for push: -0.24
  verb:grab for run: -0.21
  verb:growl for bark: 0.55
  verb:hack for unlatch: -0.37
  verb:hang for pull: 0.23
  verb:hang for turn: 0.33
  verb:hare for jump: -0.43
  verb:haul for push: 0.18
  verb:haul for put: 0.36
  verb:have for ask: 0.3
  verb:have for beg: -0.2
  verb:have for praise: 0.46
  verb:have for promise: -0.54
  verb:have for push: -0.64
  verb:have for tell: -0.16
  verb:have for unlatch: 0.49
  verb:head for run: 0.2
  verb:headbutt for bite: -0.23
  verb:headbutt for smash: 0.25
  verb:heave for force: 0.18
  verb:hello for ask: -0.36
  verb:hello for gaze: -0.42
  verb:help for hide: -0.2
  verb:help for pretend: 0.83
  verb:hide for sneak: -0.83
  verb:hide for still: -0.22
  verb:hiss for bark: -0.37
  verb:hit for jump: 0.21
  verb:hit for ram: 0.22
  verb:hitch for beg: 0.28
  verb:hoist for boost: 0.26
  verb:hold for brace: 0.16
  verb:hold for take: 0.16
  verb:hold for unlatch: 0.3
  verb:hook for press: -0.21
  verb:hook for smash: -0.19
  verb:hop for disguise: 0.21
  verb:hop for hide: 0.69
  verb:hop for press: 0.16
  verb:hop for ride: 0.81
  verb:howl for run: -0.27
  verb:howl for unlatch: -0.2
  verb:hurdle for run: -0.17
  verb:hurl for jump: 0.56
  verb:inch for balance: 0.26
  verb:invite for befriend: 0.2
  verb:jam for nudge: -0.31
  verb:jam for pry: 0.88
  verb:jam for push: -0.18
  verb:jam for untie: -0.16
  verb:jiggle for nudge: -0.49
  verb:join for ask: -0.2
  verb:join for charm: -0.45
  verb:join for howl: 0.32
  verb:jump & not unexplained: -1.46
  verb:jump for ask: -0.21
  verb:jump for climb: -0.54
  verb:jump for dodge: 0.18
  verb:jump for press: 0.37
  verb:jump for pry: 0.25
  verb:jump for pull: 0.35
  verb:jump for push: 0.32
  verb:jump for ride: -0.54
  verb:jump for roll: 0.17
  verb:keep for look: 0.82
  verb:keep for put: -0.15
  verb:keep for sneak: 0.29
  verb:keep for tell: 0.47
  verb:kick for call: 0.23
  verb:knock for bite: -0.3
  verb:knock for force: -0.21
  verb:knock for pry: -0.27
  verb:lasso for throw: -0.45
  verb:launch for pull: 0.27
  verb:lay for praise: 0.29
  verb:lay for push: -0.27
  verb:lead for distract: 0.34
  verb:lead for run: 0.42
  verb:lead for spin: 0.29
  verb:lean for climb: -0.44
  verb:lean for pry: 0.63
  verb:lean for pull: 0.19
  verb:lean for show: 0.15
  verb:leave for beg: -0.18
  verb:leave for press: -0.18
  verb:leg for spin: -0.25
  verb:let for ask: -0.25
  verb:let for growl: 0.19
  verb:let for hide: -0.18
  verb:let for press: 0.38
  verb:let for put: 0.21
  verb:let for roll: 0.18
  verb:let for sneak: -0.18
  verb:let for unknown: 0.61
  verb:lever for press: -0.41
  verb:lick for hide: -0.5
  verb:lick for roll: 0.18
  verb:lie for ask: -0.23
  verb:lie for bark: -0.16
  verb:lie for chew: 0.39
  verb:lie for sneak: -0.52
  verb:lift for pull: -0.22
  verb:lift for untie: -0.2
  verb:limbo for squeeze: 0.22
  verb:long for jump: 0.29
  verb:look for ask: 0.19
  verb:look for beg: 0.73
  verb:look for charm: 0.68
  verb:look for gaze: -0.83
  verb:look for promise: 0.43
  verb:look for sit: -0.25
  verb:look for threaten: 0.22
  verb:low for sneak: 0.35
  verb:lower for dodge: -0.21
  verb:lunge for chew: -0.39
  verb:lurk for sneak: 0.21
  verb:make for ask: 0.36
  verb:make for charm: 0.22
  verb:make for dig: -0.3
  verb:make for disguise: 0.22
  verb:make for gaze: -0.5
  verb:make for hide: -0.16
  verb:make for howl: 0.81
  verb:make for jump: -0.25
  verb:make for look: 0.26
  verb:make for push: 0.66
  verb:make for wag: -0.22
  verb:mess for gaze: -0.21
  verb:moan for beg: -0.17
  verb:moan for howl: 0.4
  verb:mop for put: -0.41
  verb:move for bark: 0.48
  verb:move for pull: -0.19
  verb:move for sneak: 0.21
  verb:move for tread: -0.15
  verb:move for unlatch: 0.49
  verb:move for wag: 0.28
  verb:nip for dodge: 0.53
  verb:nose for charm: 0.36
  verb:nose for look: 0.42
  verb:nose for unlatch: 0.2
  verb:nudge for push: 0.23
  verb:nudge for roll: 0.31
  verb:nudge for sneak: 0.3
  verb:offer for beg: -0.42
  verb:offer for charm: 0.23
  verb:offer for promise: -0.36
  verb:open for dodge: -0.2
  verb:open for unlatch: -0.44
  verb:open for untie: 0.21
  verb:order for threaten: 0.26
  verb:pad for sneak: 0.29
  verb:paddle for ride: -0.43
  verb:pant for topple: 0.42
  verb:part for run: -0.2
  verb:paw for dig: 0.22
  verb:paw for sit: 0.41
  verb:peel for pull: 0.23
  verb:peel for unlatch: -0.18
  verb:peep for pant: 0.33
  verb:pelt for run: -0.23
  verb:persuade for nuzzle: -0.18
  verb:pick for ask: -0.15
  verb:pick for beg: 0.15
  verb:pin for unknown: 0.22
  verb:pinch for sneak: -0.19
  verb:ping for jump: -0.24
  verb:plant for run: -0.43
  verb:plant for sneak: 0.52
  verb:play for ask: -0.17
  verb:play for jump: -0.23
  verb:plead for ask: 0.39
  verb:plead for look: -0.49
  verb:plunge for swim: 0.24
  verb:post for steal: 0.23
  verb:pour for charm: 0.21
  verb:practise for gaze: -0.21
  verb:practise for sneak: -0.28
  verb:press for unlatch: 0.24
  verb:prod for unlatch: 0.31
  verb:promise for ask: -0.55
  verb:pull for climb: -0.28
  verb:pull for fiddle: 0.19
  verb:pull for jump: 0.76
  verb:pull for nudge: 0.51
  verb:pull for pull: 0.19
  verb:pull for push: -0.49
  verb:pull for squeeze: -0.15
  verb:pull for tear: -0.16
  verb:pull for throw: -0.45
  verb:pull for untie: -0.25
  verb:puppy for beg: 0.27
  verb:puppy for charm: 0.27
  verb:push & not named: -1.35
  verb:push for ask: 0.2
  verb:push for jump: -0.17
  verb:push for pull: 0.21
  verb:push for push: 0.24
  verb:push for rock: -0.2
  verb:push for unlatch: -0.39
  verb:put & not part_unsaid: 1.19
  verb:put for ask: 0.17
  verb:put for chew: 0.42
  verb:put for jam: 0.17
  verb:put for jump: -0.51
  verb:put for praise: -0.97
  verb:put for press: -0.28
  verb:put for run: -0.26
  verb:put for sit: 0.16
  verb:put for smash: 0.65
  verb:put for tell: 0.9
  verb:race for dodge: 0.24
  verb:race for flee: 0.57
  verb:race for slide: -0.42
  verb:rally for look: -0.14
  verb:ram for push: -0.42
  verb:rave for praise: 0.18
  verb:reach for push: 0.35
  verb:reach for sneak: 0.3
  verb:rest for charm: 0.43
  verb:rest for gaze: 0.17
  verb:ride for sneak: -0.63
  verb:rip for chew: 0.18
  verb:rip for climb: -0.18
  verb:rip for tear: 0.32
  verb:rock for emote: -0.16
  verb:roll for jam: 0.23
  verb:roll for ride: -0.15
  verb:roll for sit: -0.19
  verb:roll for sneak: -0.58
  verb:roll for turn: 0.25
  verb:rotate for push: 0.57
  verb:row for squeeze: 0.16
  verb:rub for squeeze: -0.15
  verb:run for fetch: -0.15
  verb:run for pull: 0.16
  verb:run for roll: -0.4
  verb:run for run: 0.28
  verb:run for slide: 0.28
  verb:run for untie: 0.28
  verb:sail for jump: 0.33
  verb:saw for sneak: -0.17
  verb:say for ask: 0.26
  verb:say for befriend: 0.25
  verb:say for charm: 0.55
  verb:say for gaze: -0.24
  verb:say for promise: -0.16
  verb:say for whine: 0.54
  verb:scare for ask: -0.23
  verb:scare for bark: 0.19
  verb:scarf for look: 0.42
  verb:scoot for dodge: 0.28
  verb:scoot for push: -0.21
  verb:scrabble for dig: 0.27
  verb:scratch for dig: -0.15
  verb:scratch for fiddle: 0.56
  verb:scratch for pull: -0.18
  verb:scuff for throw: 0.19
  verb:send for ride: -0.15
  verb:set for bark: 0.43
  verb:set for howl: -0.27
  verb:shake for boost: -0.28
  verb:shake for throw: 0.4
  verb:shh for ask: 0.5
  verb:shhh for sneak: 0.28
  verb:shimmy for climb: 0.3
  verb:shoulder for ram: 0.17
  verb:shove for ask: -0.21
  verb:shove for force: 0.5
  verb:shove for nuzzle: 0.51
  verb:shove for swim: -0.35
  verb:shove for topple: -0.3
  verb:show for tell: -0.22
  verb:shuffle for sneak: -0.39
  verb:shut for force: 0.35
  verb:shut for pull: 0.93
  verb:shut for push: -0.18
  verb:shut for ride: -0.46
  verb:sigh for whine: -0.43
  verb:sing for bark: -0.34
  verb:sink for tear: -0.43
  verb:sit for beg: 1.02
  verb:sit for charm: 0.63
  verb:sit for fiddle: -0.15
  verb:sit for hide: -0.19
  verb:sit for sneak: -0.23
  verb:sit for whine: -0.31
  verb:skid for run: -0.29
  verb:skip for dodge: 0.19
  verb:slam for slide: 0.2
  verb:slap for press: 0.22
  verb:slide for lift: -0.16
  verb:slide for nudge: -0.48
  verb:slide for offer: 0.5
  verb:slide for push: 0.28
  verb:slide for ride: -0.45
  verb:slide for slide: 0.29
  verb:slide for sneak: -0.22
  verb:slide for tread: -0.23
  verb:slip for force: -0.21
  verb:slip for hide: 0.16
  verb:slip for run: 0.61
  verb:slip for unlatch: 0.26
  verb:slow for tread: 0.49
  verb:smash for bite: -0.25
  verb:smash for chew: -0.15
  verb:smash for topple: 0.49
  verb:smile for ask: -0.16
  verb:smooth for wag: -0.22
  verb:snack for chew: 0.24
  verb:snag for fiddle: 0.2
  verb:snag for nudge: 0.2
  verb:snap for chew: -0.24
  verb:snarl for bark: 0.25
  verb:snarl for bite: -0.27
  verb:sniff for befriend: 0.41
  verb:snuggle for ask: -0.55
  verb:speak for bark: -0.37
  verb:spin for praise: -0.21
  verb:spin for ride: -0.32
  verb:spin for turn: 0.2
  verb:splash for dodge: -0.18
  verb:splash for swim: 0.16
  verb:splash for tear: -0.22
  verb:spring for pull: 0.15
  verb:sprint for dodge: 0.52
  verb:squash for tear: -0.2
  verb:squeak for offer: -0.31
  verb:stand for ask: 0.16
  verb:stand for boost: 0.46
  verb:stand for emote: 0.63
  verb:stand for fiddle: -0.47
  verb:stand for press: -0.36
  verb:stand for pull: 0.36
  verb:stand for speak: -0.19
  verb:stare for whine: -0.22
  verb:start for call: 0.4
  verb:start for chew: 0.22
  verb:start for sneak: -0.43
  verb:stay for hide: -0.19
  verb:stay for jump: -0.18
  verb:stay for sneak: 0.59
  verb:steal for flee: 0.57
  verb:steal for sneak: -0.23
  verb:step for climb: -0.2
  verb:stick for balance: 1.01
  verb:stick for press: -0.42
  verb:stick for run: 0.48
  verb:stick for slide: -0.72
  verb:stick for unlock: -0.41
  verb:stomp for press: 0.5
  verb:stop for show: 0.15
  verb:strain for pull: 0.26
  verb:stretch for turn: 0.33
  verb:stroll for run: -0.36
  verb:suck for gaze: 0.29
  verb:suck for tread: 0.36
  verb:surf for ride: 0.17
  verb:sweep for pull: -0.22
  verb:sweep for push: 0.47
  verb:swing for press: 0.65
  verb:swing for push: -0.44
  verb:tailgate for run: 0.33
  verb:take for ask: -0.21
  verb:take for climb: -0.25
  verb:take for force: -0.32
  verb:take for growl: -0.21
  verb:take for look: -0.22
  verb:take for ride: 0.4
  verb:take for run: 0.16
  verb:take for slide: 0.28
  verb:take for swim: 0.24
  verb:take for tear: -0.21
  verb:take for untie: 0.95
  verb:tear for chase: 0.83
  verb:tear for tear: 0.31
  verb:tease for untie: 0.18
  verb:tell for ask: -1.5
  verb:tell for praise: 1.27
  verb:tell for whine: 0.16
  verb:thank for speak: 0.41
  verb:thread for sneak: 0.16
  verb:threaten for growl: 0.31
  verb:throw for jump: 0.16
  verb:throw for push: 0.14
  verb:throw for sneak: -0.19
  verb:tie for press: -0.35
  verb:time for ride: 0.23
  verb:time for run: 0.2
  verb:tip for charm: 0.36
  verb:tip for rock: 0.18
  verb:tiptoe for tread: 0.8
  verb:toast for unknown: 0.36
  verb:toboggan for sneak: -0.33
  verb:trail for distract: 0.2
  verb:tread for jump: 0.19
  verb:trot for befriend: 0.6
  verb:trot for pretend: 0.17
  verb:trundle for walk: 0.19
  verb:try for tread: -0.21
  verb:tuck for follow: 0.5
  verb:tuck for hide: -0.35
  verb:tuck for squeeze: -0.15
  verb:turn for pull: 0.25
  verb:twirl for nudge: -0.18
  verb:unchain for fiddle: -0.15
  verb:undertake for promise: 0.86
  verb:undo for fiddle: 0.19
  verb:undo for unlatch: 0.26
  verb:undo for unlock: -0.32
  verb:unhook for fiddle: 0.28
  verb:unlock for press: 0.15
  verb:unplug for press: -0.16
  verb:unplug for pull: 0.21
  verb:use for ask: 0.47
  verb:use for climb: 0.51
  verb:use for jam: 0.15
  verb:use for jump: 0.56
  verb:use for nudge: -0.64
  verb:use for offer: -0.38
  verb:use for push: -0.61
  verb:use for ride: -0.16
  verb:use for slide: 0.31
  verb:use for squeeze: 0.15
  verb:use for walk: 0.79
  verb:wag for befriend: 0.26
  verb:wag for look: -0.19
  verb:wait for dodge: 0.93
  verb:wait for ride: 0.2
  verb:wait for run: 0.44
  verb:wait for sit: -0.6
  verb:wait for slide: -0.43
  verb:wait for unlock: -0.25
  verb:walk for charm: -0.17
  verb:walk for hide: 0.22
  verb:walk for nuzzle: -0.24
  verb:walk for praise: 0.56
  verb:walk for promise: -0.31
  verb:walk for push: -0.19
  verb:walk for put: 0.29
  verb:walk for ride: -0.15
  verb:walk for run: -0.21
  verb:walk for tread: 0.43
  verb:wave for distract: 0.34
  verb:wave for ride: -0.32
  verb:wear for look: 0.16
  verb:weave for tread: 0.39
  verb:wedge for force: 0.28
  verb:weigh for tread: 0.2
  verb:wet for chew: 0.58
  verb:wheel for ride: -0.63
  verb:wheeze for ride: 0.29
  verb:whimper for ask: -0.31
  verb:whimper for beg: 0.38
  verb:whimper for gaze: 0.28
  verb:whine for ask: 0.41
  verb:whine for beg: 0.37
  verb:wobble for rock: 0.2
  verb:work for chew: 0.4
  verb:work for dig: -1.26
  verb:work for sneak: 0.31
  verb:work for unlatch: -0.55
  verb:wrap for put: -0.19
  verb:wrap for swim: -0.33
  verb:wriggle for jump: -0.13
  verb:wriggle for squeeze: 0.35
  verb:yank for tear: -0.36
  verb:yank for unplug: 0.47
  verb:yawn for sit: -0.16
  wag for ask: 0.25
  wag for befriend: 0.35
  wag for look: -0.19
  wag for pull: -0.28
  wait for jump: -0.18
  wait for unknown: 0.61
  walk for force: 0.24
  walk for run: -0.24
  whine for ask: -0.26
  whine for bark: -0.23
  whine for beg: 0.76
  whine for gaze: 0.2
  whine for howl: 0.34
  whine for offer: -0.31
  withdrawn: -6.0
  wonders & social: 1.09
  wonders & social & not part_unsaid: 1.55
  words: 2.27
  wriggle for dodge: 0.2
  wriggle for squeeze: 0.27
  wriggle for untie: -0.84
  yawn for sit: -0.16
lost:
  base: -3.38
  back: 2.45
  bare: 0.64
  deed_later: -0.21
  direction: 2.02
  more: -0.26
  own_body: -3.0
  step_first: -0.26
  to_and_fro: -5.0
  to_something_here: -3.01
  verb: 2.28
mention:
  base: -3.99
  acts: -3.0
  names: 2.0
  only_remark: 2.5
  sign: 5.0
order:
  base: 1.59
  everyday_verb: 0.99
  named: 1.21
plan:
  base: 0.15
  able: 0.13
  acts: 1.41
  anyone: 0.42
  asks_about: -2.39
  bare_deed: -0.21
  because: 0.51
  clauses: 0.27
  complication: 3.28
  courtesy: -0.82
  covers_it: 2.89
  crossing: 0.6
  dangling: -0.89
  decoy: -0.73
  decoy & indirect: -1.82
  deed:ail: -0.21
  deed:ask: 0.27
  deed:balance: -0.17
  deed:befriend: 0.27
  deed:beg: 0.32
  deed:call: -0.29
  deed:carry: 0.28
  deed:catch: -0.7
  deed:charm: 0.4
  deed:chase: 0.44
  deed:chew: -0.23
  deed:climb: 0.27
  deed:close: 0.68
  deed:comfort: -1.01
  deed:distract: 0.31
  deed:douse: -0.51
  deed:drink: -1.67
  deed:eat: -0.78
  deed:emote: -2.06
  deed:fiddle: -0.67
  deed:flee: -0.54
  deed:force: -0.49
  deed:gaze: -0.26
  deed:greet: -0.59
  deed:grip: -0.44
  deed:growl: 0.13
  deed:hide: -0.19
  deed:itch: -2.0
  deed:jam: 0.29
  deed:jump: -0.23
  deed:lick: -2.33
  deed:lie: -1.51
  deed:nudge: -0.52
  deed:nuzzle: -1.13
  deed:offer: -0.65
  deed:open: -0.18
  deed:pee: -2.17
  deed:praise: 0.49
  deed:press: -0.52
  deed:promise: -0.66
  deed:pull: -0.33
  deed:push: -0.63
  deed:put: -0.68
  deed:ram: 1.97
  deed:ride: 0.21
  deed:rock: 0.17
  deed:roll: -0.98
  deed:rub: -1.87
  deed:run: 0.36
  deed:shake: 0.67
  deed:sit: -1.7
  deed:sleep: -2.06
  deed:slide: -0.24
  deed:smash: 0.76
  deed:sneak: -0.28
  deed:speak: 0.38
  deed:spin: -0.95
  deed:squeeze: 0.48
  deed:still: 0.32
  deed:stretch: -0.68
  deed:strike: -1.13
  deed:submit: -0.59
  deed:take: -0.34
  deed:tell: 0.58
  deed:threaten: 0.45
  deed:tie: 0.7
  deed:tread: 0.87
  deed:turn: -0.32
  deed:unknown: 0.48
  deed:unlatch: 0.44
  deed:unlock: 0.22
  deed:use: 0.31
  deed:wag: -0.26
  deed:wait: -0.38
  deed:walk: -0.71
  deed:wash: -1.1
  deed:whine: 0.27
  deed:yawn: -1.25
  denies: -2.25
  diverting: 0.36
  ends_asking: -0.59
  ends_refusing: -0.83
  errand:bark: -0.51
  errand:beg: 0.22
  errand:boost: 0.46
  errand:call: -0.31
  errand:carry: 0.4
  errand:chase: 0.21
  errand:chew: -0.28
  errand:climb: -0.25
  errand:endure: -0.68
  errand:flee: -0.56
  errand:howl: 0.28
  errand:jump: -0.3
  errand:lift: 0.18
  errand:offer: 0.23
  errand:open: 0.41
  errand:praise: -0.68
  errand:press: -0.62
  errand:pull: 0.38
  errand:push: 0.2
  errand:sneak: -0.45
  errand:squeeze: -0.31
  errand:still: -0.17
  errand:tear: 0.19
  errand:threaten: 0.21
  errand:tie: 0.21
  errand:unlatch: 0.47
  errands: 0.62
  everyday: -0.52
  fantasy: -0.79
  fellow: -2.24
  fond: -0.4
  force: 1.17
  goal:friend: -0.31
  goal:obstacle: -1.11
  goal:self: 0.23
  goal:stranger: 0.51
  goal:way: 1.0
  guise:devil: -0.32
  guise:friend: 0.25
  guise:self: 0.66
  guise:stranger: 0.29
  guise:way: 0.67
  hard: 0.87
  has_aim: 0.64
  help:obstacle: 0.37
  help:self: 0.75
  helping: 0.25
  hope:ail: 0.47
  hope:ask: -0.32
  hope:attack: 0.18
  hope:befriend: 0.3
  hope:beg: 0.24
  hope:boost: 0.27
  hope:call: -0.37
  hope:charm: 0.97
  hope:chase: -0.47
  hope:climb: 0.7
  hope:cut: 0.45
  hope:dig: 0.53
  hope:distract: -0.29
  hope:dodge: 0.4
  hope:eat: -0.59
  hope:emote: -0.73
  hope:fetch: 0.19
  hope:fiddle: 0.25
  hope:friend: 0.46
  hope:gaze: -0.41
  hope:hide: -0.14
  hope:lie: -0.8
  hope:lift: 0.36
  hope:listen: -0.48
  hope:look: -0.37
  hope:nudge: -0.2
  hope:offer: -0.29
  hope:perform: -0.18
  hope:play: 0.24
  hope:press: 0.61
  hope:push: 0.35
  hope:put: 0.58
  hope:ram: 0.23
  hope:run: -0.92
  hope:self: 0.78
  hope:shake: -0.21
  hope:sleep: 0.5
  hope:sneeze: 0.22
  hope:speak: -0.51
  hope:squeeze: -0.39
  hope:still: 0.17
  hope:stranger: 0.68
  hope:stretch: 0.85
  hope:take: 0.58
  hope:threaten: -0.57
  hope:tie: 0.34
  hope:topple: 0.65
  hope:turn: -0.6
  hope:unknown: -0.59
  hope:unlatch: 0.34
  hope:untie: -1.35
  hope:wait: 0.44
  hope:walk: 0.62
  hope:way: 1.36
  hope:yawn: -0.18
  idle_aim: 0.72
  indirect: 0.13
  jest: -0.85
  keeps: -5.22
  leisure: -1.78
  long: 0.24
  looks: -2.98
  manner:bite: -0.23
  manner:carry: 0.28
  manner:charm: -0.42
  manner:chase: -0.3
  manner:climb: 0.3
  manner:jump: -0.23
  manner:none: 0.2
  manner:push: 0.15
  manner:run: -0.25
  manner:smash: -0.36
  manner:squeeze: -0.42
  manner:tell: 0.58
  manner:threaten: 0.59
  manner:trick: 0.2
  mark:devil: 0.21
  mark:friend: 0.19
  mark:obstacle: 0.3
  mark:part: 0.6
  mark:scenery: -0.61
  mark:self: -0.33
  mark:way: 0.4
  modal: 0.33
  moves_on: 0.73
  muse: -1.3
  names_a_devil: 1.27
  no_verb: -0.34
  object:devil: 0.68
  object:obstacle: 0.28
  object:scenery: 0.42
  object:self: -0.29
  object:stranger: 0.62
  object:thing: 0.37
  object:way: -0.26
  offstage: -3.41
  only_aim: -1.77
  only_ask: -2.77
  only_gerund: -0.72
  only_negated: -2.43
  only_order: -0.34
  only_remark: -1.83
  only_remark & conditional: -0.8
  only_say: 0.58
  only_speech: -1.06
  onward: 0.63
  particle:about: -0.85
  particle:around: -1.01
  particle:at: 0.23
  particle:for: 0.8
  particle:from: 0.5
  particle:in: 1.18
  particle:like: 0.47
  particle:of: -0.43
  particle:off: 0.93
  particle:out: 1.02
  particle:over: 0.33
  particle:through: 0.21
  particle:to: 0.28
  particle:up: 0.45
  passes: 0.47
  path:devil: 1.04
  path:part: -0.6
  path:scenery: 0.72
  path:self: 0.27
  path:stranger: 0.82
  path:thing: 0.82
  path:way: 0.3
  preparing: -2.39
  preparing & indirect: -0.44
  pretending: -0.32
  quoted: 0.48
  quoted & fond: 1.56
  rather: 1.29
  remarks: 1.19
  self: -0.85
  sensing_aim: -1.64
  sets_up: -2.52
  shooing: 0.49
  somehow: -0.23
  supposed: 0.59
  table_talk: -2.32
  targeted: 0.41
  terse: -0.15
  tool:obstacle: -0.15
  tool:scenery: 0.9
  tool:thing: 0.95
  trying: 1.54
  unknown_word: -0.36
  unseen: 0.92
  untargeted: -1.22
  until: 1.69
  usual:antic: -0.94
  usual:ask: -0.6
  usual:chew: 0.3
  usual:drop: 0.41
  usual:eat: -0.23
  usual:enter: 0.15
  usual:examine: -0.24
  usual:go: 0.48
  usual:hide: 1.22
  usual:leave: 0.57
  usual:look: -0.66
  usual:name: -0.87
  usual:open: -0.68
  usual:pour: -0.61
  usual:say: -0.83
  usual:show: 0.52
  usual:smell: -0.34
  usual:stay: -0.7
  usual:switch_on: -0.41
  usual:take: 0.24
  usual:throw: 0.75
  usual:tie: 0.56
  usual:topple: 0.58
  usual:use: 0.49
  usual:wear: -0.91
  usual:wet: 0.58
  verb:act: 0.47
  verb:admire: -0.16
  verb:advance: 0.35
  verb:amuse: -0.17
  verb:ask: -0.43
  verb:back: -0.69
  verb:bang: -0.7
  verb:bark: -0.36
  verb:bat: -1.43
  verb:batter: 0.18
  verb:befriend: 0.22
  verb:beg: 0.42
  verb:belly: 0.22
  verb:belong: 0.24
  verb:bend: -0.65
  verb:bite: 0.57
  verb:boast: -0.22
  verb:bolt: 0.52
  verb:bounce: -0.84
  verb:bow: -0.71
  verb:bowl: 0.42
  verb:brace: 0.26
  verb:break: 0.38
  verb:build: -0.18
  verb:bump: -0.73
  verb:burrow: -0.9
  verb:burst: 0.26
  verb:butter: 0.44
  verb:call: -0.63
  verb:carry: 0.29
  verb:cat: 0.29
  verb:catch: -0.59
  verb:charge: -0.83
  verb:charm: 0.15
  verb:chase: -0.27
  verb:chew: -0.25
  verb:chip: 0.3
  verb:chuck: 0.85
  verb:claw: 0.16
  verb:climb: -0.51
  verb:conceal: 0.23
  verb:cough: -0.27
  verb:crash: 0.25
  verb:crawl: -0.36
  verb:create: 0.29
  verb:cross: 0.46
  verb:cry: 0.14
  verb:curl: 0.37
  verb:cut: -0.2
  verb:dab: -0.19
  verb:dance: -0.46
  verb:dig: 0.31
  verb:dip: -0.27
  verb:disguise: 0.19
  verb:dive: 0.25
  verb:do: -0.2
  verb:dodge: 0.25
  verb:drag: -0.38
  verb:drain: 0.43
  verb:drape: 0.25
  verb:draw: -0.75
  verb:dress: -0.38
  verb:drive: -0.39
  verb:drop: -0.39
  verb:drum: -0.29
  verb:ease: 0.29
  verb:eat: -0.62
  verb:empty: -0.27
  verb:eye: 0.39
  verb:feed: 0.7
  verb:feel: -0.46
  verb:fiddle: 0.51
  verb:fill: 0.23
  verb:fire: 0.32
  verb:fix: -0.38
  verb:flap: 0.51
  verb:flatter: 0.2
  verb:flick: -0.28
  verb:fling: 0.15
  verb:fly: -0.86
  verb:follow: 0.44
  verb:forget: -0.4
  verb:full: 0.42
  verb:get: 0.81
  verb:gnaw: 0.28
  verb:go: 0.38
  verb:grab: 0.27
  verb:grow: -0.17
  verb:growl: 0.51
  verb:hack: -0.3
  verb:hand: 0.32
  verb:hang: -0.26
  verb:hare: -0.44
  verb:haul: -0.9
  verb:have: -1.44
  verb:heave: -0.63
  verb:hello: -1.02
  verb:help: -0.76
  verb:hide: 0.74
  verb:hire: -0.16
  verb:hiss: -0.44
  verb:hoist: 0.17
  verb:hook: 0.25
  verb:howl: 0.49
  verb:hum: -0.19
  verb:hurdle: 0.63
  verb:jab: 0.46
  verb:jam: 1.01
  verb:jump: -0.2
  verb:knock: -0.36
  verb:launch: 0.19
  verb:lay: 0.5
  verb:lead: 0.34
  verb:lean: -0.89
  verb:leap: 0.34
  verb:leave: -0.97
  verb:let: 0.63
  verb:lie: -0.5
  verb:lob: 0.3
  verb:long: 0.29
  verb:look: 0.75
  verb:make: 0.45
  verb:mess: -0.21
  verb:mop: -0.41
  verb:mouth: -0.21
  verb:move: 0.3
  verb:need: 0.17
  verb:net: 0.41
  verb:nibble: -0.24
  verb:nip: 0.17
  verb:nose: 0.18
  verb:nudge: -0.3
  verb:observe: 0.8
  verb:open: -0.24
  verb:pad: 0.23
  verb:paddle: -0.22
  verb:park: -0.44
  verb:part: -0.2
  verb:pause: -0.42
  verb:paw: 0.72
  verb:peek: -0.16
  verb:peel: 0.21
  verb:peep: 0.31
  verb:peer: -0.38
  verb:persuade: 0.64
  verb:phone: -0.18
  verb:play: -0.33
  verb:plonk: 0.3
  verb:pluck: -0.58
  verb:point: 0.48
  verb:poke: -0.25
  verb:pounce: -0.2
  verb:pour: 0.19
  verb:practise: -0.54
  verb:press: -0.21
  verb:pretend: -0.37
  verb:prise: 0.14
  verb:prod: 0.31
  verb:promise: -0.71
  verb:prop: -0.49
  verb:puff: -0.72
  verb:pull: 0.21
  verb:raise: 0.2
  verb:rattle: -0.34
  verb:reach: 0.77
  verb:rehearse: -0.62
  verb:rest: 0.43
  verb:rock: 0.18
  verb:roll: -0.4
  verb:rotate: 0.18
  verb:run: 0.56
  verb:sail: 0.38
  verb:saw: 0.29
  verb:say: 0.45
  verb:scare: 0.86
  verb:scarf: 0.22
  verb:scarper: -0.24
  verb:scatter: -0.38
  verb:scrabble: 0.17
  verb:scramble: 0.34
  verb:scratch: -0.45
  verb:scribble: -0.21
  verb:scrub: 0.56
  verb:see: 0.23
  verb:send: 0.26
  verb:shake: -0.8
  verb:shimmy: 0.2
  verb:shoplift: 0.23
  verb:short: 0.24
  verb:shove: 0.56
  verb:shuffle: 0.13
  verb:shut: 0.57
  verb:sigh: -0.61
  verb:sing: -0.38
  verb:sit: -0.39
  verb:size: -0.52
  verb:skid: -0.29
  verb:skip: -0.34
  verb:slide: -0.5
  verb:sling: -0.4
  verb:slink: 0.24
  verb:slip: 0.29
  verb:slow: 0.16
  verb:smash: 0.58
  verb:smear: -0.34
  verb:smile: -0.16
  verb:smooth: -0.23
  verb:snack: 0.23
  verb:snap: -0.72
  verb:sneak: 0.78
  verb:sniff: 0.2
  verb:snuff: -0.42
  verb:speak: -0.38
  verb:sprint: 0.74
  verb:squash: -0.85
  verb:squeak: -0.32
  verb:squeeze: -0.25
  verb:stab: -0.24
  verb:stack: 0.54
  verb:stamp: -0.4
  verb:stand: -0.31
  verb:start: 0.2
  verb:steal: -0.16
  verb:stick: -0.56
  verb:stomp: 0.38
  verb:stow: 0.31
  verb:strew: -0.21
  verb:stroll: 0.37
  verb:suck: 0.18
  verb:sulk: -0.35
  verb:swagger: 0.62
  verb:swing: 0.93
  verb:tailgate: 0.25
  verb:tear: 0.44
  verb:tease: 0.15
  verb:tell: -0.3
  verb:thank: 0.36
  verb:think: -0.6
  verb:tie: 0.23
  verb:time: 0.39
  verb:tiptoe: -0.24
  verb:toast: 0.3
  verb:topple: 0.36
  verb:toss: -0.22
  verb:trot: 0.3
  verb:try: 0.21
  verb:tug: -0.21
  verb:tunnel: 0.37
  verb:turn: -1.02
  verb:twirl: -0.32
  verb:undertake: 0.43
  verb:unhook: 0.17
  verb:unlatch: 0.53
  verb:unlock: -0.5
  verb:unroll: -0.64
  verb:upend: -0.58
  verb:use: 0.32
  verb:vault: 0.26
  verb:wag: 0.21
  verb:wait: 0.42
  verb:walk: 0.25
  verb:watch: -0.79
  verb:wave: -0.37
  verb:wear: 0.51
  verb:wet: 0.32
  verb:wheel: -0.74
  verb:whine: 0.51
  verb:wiggle: -0.32
  verb:woof: 0.22
  verb:work: 0.21
  verb:yank: 0.6
  verb:yap: 0.19
  verb:yawn: -0.25
  verb:zoomies: 0.18
  waiting: -1.58
  waiting & not object:self: -2.19
  when: 0.84
  wonders: 1.82
  works_on_it: -0.51
question:
  base: 3.84
  named: 0.52
  open: 1.16
  skipped: -0.33
remark:
  base: -1.33
  acts: -1.42
  chatter: 0.6
  fantasy: 5.22
  impossible: 4.97
  negated: -1.15
  offstage: 3.68
  only_negated: 7.46
  only_remark: 1.91
  talk: 3.0
  whole: 4.81
removal:
  base: -4.12
  aimed_elsewhere: -3.67
  condition: 6.01
  helper: 2.67
  no_helper: -0.47
  no_helper & not ridding: -4.01
  other_condition: -4.0
  other_helper: -2.01
  ridding: 4.47
  spent: -1.0
  this_thing: 4.45
  usual:use & helper: 5.01
speech:
  base: -0.52
  alone: -1.0
  courtesy: 2.25
  deed_later: 0.27
  named: 0.38
  remarks & not everyday: 0.96
  said: 2.93
  skipped: 0.28
unknown:
  base: -2.46
  unknown_word: 1.13
