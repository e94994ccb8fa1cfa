# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 0.84
  everyday_verb: -0.42
  known: 1.18
  no_skill: 1.16
  own_body: 0.97
  prepares: 0.84
  preparing & usual:go: 0.97
  preparing & usual:go & not clauses: 0.99
  skipped: 0.43
  to:devil: 0.16
  to:friend: 0.44
  to:obstacle: -0.74
  to:part: -0.31
  to:scenery: 0.66
  to:self: 0.18
  to:stranger: -0.21
  to:thing: 0.89
  unknown_verb: -0.51
  unread: -5.01
  verbless: -1.55
clause:
  base: 1.43
  deed_later: -2.21
  more: -1.21
  only_negated: -2.61
  skipped: -1.36
  slight: -2.23
  step_first: 6.05
  trying: -1.41
command:
  base: 10.15
  about_someone: -6.88
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.44
  antic: 0.29
  best_skill: 1.77
  by:befriend: -0.32
  by:bite: -0.42
  by:fiddle: -0.31
  by:jump: 0.87
  by:pull: 0.24
  by:push: 0.27
  by:smash: 0.74
  by:steal: 1.98
  by:threaten: 0.53
  clauses & not modal: -1.69
  everyday_verb: 0.65
  gain: 7.58
  idle_verb: -0.2
  last_clause: -0.34
  own_verb: 0.53
  passing: 0.59
  skill: 2.99
  social: 0.18
  to:devil: -0.56
  to:friend: -1.89
  to:scenery: -0.62
  to:stranger: -0.53
  to:thing: -2.1
  to:way: 0.24
  to_something_big: 0.38
  to_something_small: -0.17
  to_the_absent: -1.7
  try: 2.3
  vague: -0.2
  with_a_tool: 0.69
go:
  base: -1.68
  back: 3.0
  bare: 1.52
  deed_later: -0.44
  direction: 4.13
  guess: -1.25
  its_door: 4.0
  its_prose: 2.6
  its_sentence: 1.76
  makes_for_it: 2.22
  new_way: 1.02
  new_way & verb: 0.62
  only_way: 0.86
  other_direction: -4.02
  other_verb: -0.99
  own_body: -3.0
  room: 4.14
  room_word: 1.16
  self & not new_way & not preparing: 1.31
  self & not preparing: 0.72
  self & not travels & not verb & not other_verb: -4.98
  shut: -2.35
  skipped: 0.23
  step_first: -0.69
  targeted & not bare: -0.78
  targeted & not crossing & not bare: -0.92
  to_and_fro: -6.0
  to_something_here: -3.02
  travels: 0.35
  verb: 2.9
  watched & not targeted: 0.89
  word: 3.45
handle:
  base: 1.81
  carried: 0.82
  drops: 3.08
  handed_over: 3.02
  has_aim & crossing: 0.93
  missing: -1.57
  object:scenery & targeted: 0.86
  object:scenery & targeted & not watched: 1.08
  placed: 0.88
  prepares: 0.75
  skipped: 0.8
  takes: 3.29
  to:devil: -0.32
  to:nothing: 0.17
  to:obstacle: -0.81
  to:part: -0.8
  to:scenery: 0.46
  to:stranger: -0.15
  to:thing: 0.51
  to:way: -0.44
  to_an_obstacle: -1.69
  to_an_obstacle & not terse: 0.85
  to_break: -0.33
  to_eat: 0.19
  to_enter: 0.2
  to_hide: -0.39
  to_keep: 2.95
  to_move: -0.3
  to_open: 0.35
  to_pour: 0.29
  to_put: -0.17
  to_use: -1.53
  to_wear: 0.34
how:
  base: -3.82
  aimed: 1.84
  force: -2.89
  means: -2.99
  somehow: 4.04
  somehow & not terse: -0.93
idea:
  base: -4.99
  aimed: 0.7
  antic: 0.32
  anyone & alive: -1.2
  best_skill: 2.09
  by:befriend: -0.68
  by:befriend & complication: 1.59
  by:beg: -0.44
  by:bite: 0.44
  by:call: 0.15
  by:call & anyone: 1.61
  by:carry: 1.15
  by:charm: -0.38
  by:chase: -0.85
  by:climb: 0.76
  by:dodge: -1.1
  by:jump: -0.19
  by:play: 0.49
  by:push: -0.2
  by:push & object:obstacle: 1.23
  by:run: -0.63
  by:smash: 0.26
  by:squeeze: -0.36
  by:steal: 0.2
  by:swim: -0.43
  by:threaten: 0.48
  by:trick: -0.61
  clauses: -0.17
  complication & not social: -0.38
  decoy & it_is:hope: -1.64
  deed:jam & untargeted: 1.64
  elsewhere: -2.46
  errands & own_verb: 1.22
  everyday_verb: 0.18
  has_aim & not everyday_verb: 1.15
  hoped_for: 0.41
  idle_aim & social: 1.14
  idle_verb: -0.59
  it_is:goal: -0.2
  it_is:hope: 0.46
  it_is:mark: 0.42
  it_is:object & watched: 1.07
  it_is:path: 0.75
  it_is:tool: -0.75
  last_clause: -0.16
  later_obstacle: -1.81
  listed_only: -1.0
  manner:charm & suits_it: 1.07
  manner:none & watched: 1.32
  names_a_condition: -5.0
  object:scenery & not force: 2.06
  onward & not indirect: 0.21
  own_verb: 0.64
  own_way: 12.0
  passes & not self: 0.5
  passing: 0.1
  path:way & not company: 1.07
  remarks & not alive: -0.78
  self & not onward: -0.34
  skill: 2.07
  somehow & not path:obstacle: 0.69
  somehow & terse: -1.04
  suits_it: 0.18
  supposed & not clauses: -0.7
  sure: 1.19
  terse & not crossing: -0.91
  this_clause: -0.33
  to:devil: 0.73
  to:friend: -1.22
  to:it: -0.87
  to:nothing: -1.02
  to:obstacle: 0.32
  to:part: 0.48
  to:scenery: -0.24
  to:stranger: -0.81
  to:thing: -1.12
  to:way: -0.43
  to:way & not own_verb: 1.29
  to_something_small: -0.27
  to_the_absent: -0.51
  unheard: 1.0
  usual:chew & it_is:path: 1.26
  usual:drop & vague: 1.39
  usual:examine & not hope:beg: -1.89
  usual:give & not works_on_it: 1.1
  usual:go & by:fiddle: 1.16
  usual:go & to:scenery: 1.82
  usual:hide & not object:thing: 1.81
  usual:throw & not company: 1.26
  vague: -0.42
  verb:look & by:beg: 1.44
  verb:walk & vague: 1.14
  with_a_tool: 0.7
  with_a_tool & social: -1.74
inquiry:
  base: 4.54
  deed_later: -0.15
  has_topic: 2.31
  more: -0.3
  skipped: 0.32
  to:devil: 0.26
  to:nothing: -0.38
  to:self: -0.15
  to:stranger: 0.23
  to:way: 0.25
  to_an_obstacle: 0.47
  to_ask: -0.38
  to_examine: -0.4
  to_listen: -0.16
  to_name: -4.15
  to_touch: -1.0
  to_wait: -1.41
listed:
  base: -2.85
  action: 0.63
  agrees: 2.59
  ail for shake: -0.26
  ail for throw: 0.42
  ask for befriend: -0.53
  ask for beg: -1.35
  ask for call: 0.35
  ask for dig: 0.48
  ask for gaze: -0.23
  ask for growl: 0.2
  ask for nuzzle: -0.15
  ask for offer: 0.22
  ask for praise: 0.26
  ask for pretend: -0.23
  ask for promise: 0.34
  ask for push: -0.36
  ask for ram: 0.42
  ask for run: -0.19
  ask for sit: 0.17
  ask for sneak: 0.2
  ask for spin: 0.58
  ask for squeeze: 0.18
  ask for tell: -0.26
  ask for throw: 0.82
  ask for wag: -0.31
  asks_about & not noun: -5.07
  asks_about & phrase: 2.91
  attack for chew: -0.3
  balance for jump: 0.47
  balance for sneak: -0.2
  bark for call: 0.79
  bark for growl: 0.51
  bark for howl: 0.26
  bark for jump: -0.17
  bark for pant: 0.35
  bark for ram: -0.37
  bark for ride: 0.46
  bark for threaten: 0.39
  befriend for ask: 0.35
  beg for ask: 0.47
  beg for charm: 0.4
  beg for gaze: 0.43
  beg for jump: 0.24
  beg for look: -0.53
  beg for pant: 0.29
  beg for praise: 0.15
  beg for speak: 1.06
  beg for wag: -0.21
  beg for whine: 0.15
  bite for catch: 0.98
  bite for dodge: 0.55
  bite for jump: 0.3
  bite for pull: -0.35
  bite for tear: 0.39
  bite for topple: -0.43
  bite for unknown: -0.17
  call for bark: -0.19
  call for hide: -0.22
  call for pretend: 0.84
  call for speak: -0.19
  catch for jump: -0.24
  catch for tie: 0.17
  charm for ask: -0.22
  charm for beg: 0.18
  charm for gaze: 0.17
  charm for pull: 0.28
  charm for threaten: -0.45
  chase for ask: 0.55
  chase for climb: -0.25
  chase for hide: -0.23
  chew for bite: 0.17
  chew for climb: -0.58
  chew for pull: -0.2
  chew for smash: -0.35
  chew for tear: 0.3
  choice: 1.99
  choice & not acts: 3.18
  choice & only_speech: 3.06
  choice & phrase: 8.63
  climb for ask: 0.58
  climb for boost: 0.66
  climb for emote: 0.61
  climb for hide: 0.58
  climb for press: -0.34
  climb for pry: -0.23
  climb for pull: 0.49
  climb for push: 0.18
  climb for run: 0.54
  climb for slide: 0.62
  climb for speak: -0.23
  climb for throw: -0.16
  close for beg: 1.2
  close for force: 0.39
  close for press: 0.24
  close for pull: -0.22
  close for push: -0.15
  close for unknown: -0.16
  comfort for run: 0.18
  comfort for sneak: 0.54
  complication & skill: 1.23
  crawl for sneak: -0.4
  crawl for squeeze: 0.42
  crawl for submit: 0.39
  cut for chew: -0.39
  cut for sneak: -0.2
  deed: 3.68
  deed & not same_deed & not named: -0.26
  deed:climb & unsaid & not same_deed: 1.49
  deed:nudge & not part_unsaid: 1.5
  deed:press & noun: -1.08
  deed:threaten & its_main_deed: -1.3
  definite_verb: -0.24
  definite_verb & no_deed: -1.34
  definite_verb & no_deed & no_words: 1.29
  dig for nudge: -0.61
  disagrees: -2.82
  disguise for beg: 0.28
  disguise for charm: 0.48
  disguise for hide: 0.24
  disguise for look: 0.3
  disguise for ride: -0.18
  disguise for run: -0.31
  distract for run: 0.35
  distract for spin: 0.43
  distract for strike: 0.32
  dodge for bark: 0.3
  dodge for distract: 0.23
  dodge for flee: 0.16
  dodge for jump: -0.2
  dodge for ride: -0.23
  dodge for run: -0.31
  dodge for sneak: 0.44
  dodge for unlatch: 0.42
  drink for disguise: -0.23
  eat for chew: 0.3
  elsewhere: -4.27
  enlists: 0.3
  enlists & not untargeted: -1.13
  errand: 1.25
  errand:pull & not acts: -0.92
  everyday & unsaid: 0.75
  exact: 12.0
  explained: 0.57
  fellow & not errand: -2.64
  fiddle for bark: 0.38
  fiddle for chew: 0.39
  fiddle for force: 0.16
  fiddle for jump: 0.18
  fiddle for nudge: -0.67
  fiddle for press: -0.61
  fiddle for push: -0.31
  fiddle for rock: 0.39
  fiddle for shake: 0.51
  fiddle for speak: -0.32
  fiddle for turn: 0.49
  fiddle for unlatch: -0.16
  fiddle for untie: 0.65
  flee for run: 0.87
  flee for squeeze: 0.65
  follow for hide: 0.63
  follow for press: -0.32
  follow for pretend: 0.29
  force for nuzzle: -0.31
  force for pull: 0.44
  force for push: 0.29
  force for squeeze: -0.52
  force for threaten: 0.19
  force for tread: 0.31
  foreign: -0.34
  foreign_goal: -0.17
  foreign_guise: -0.35
  foreign_help: 0.28
  foreign_here: -1.18
  foreign_here & not same_deed: -0.23
  foreign_here & unsaid & no_deed: 0.99
  foreign_hope: -0.63
  foreign_object: -1.0
  foreign_part: -0.46
  foreign_path: -0.59
  foreign_tool: -1.08
  friend: -0.72
  friend & not enlists: -0.96
  friend & noun: -2.55
  gaze for bark: -0.25
  gaze for beg: 0.91
  gaze for charm: 0.44
  gaze for growl: -0.56
  gaze for look: 0.28
  gaze for pretend: -0.2
  gaze for run: -0.21
  gaze for sit: -0.53
  gaze for wag: -0.22
  gaze for whine: 0.49
  goal:obstacle & works_on_it: -0.72
  goal:obstacle & works_on_it & not its_main_deed: -1.59
  grab for chase: -0.31
  greet for befriend: 0.47
  greet for beg: -0.25
  greet for gaze: -0.46
  greet for promise: -0.26
  greet for speak: 0.39
  grip for turn: 0.34
  growl for bark: 0.54
  growl for bite: -0.23
  growl for sneak: 0.2
  growl for tell: -0.23
  growl for threaten: 0.21
  held_up: -5.12
  held_up & not verb:wait: -2.05
  held_up & not verb:wait & not verb:shred: -2.02
  hidden: -1.23
  hidden & everyday: 1.22
  hidden & watched: 1.49
  hide for beg: -0.19
  hide for dig: 0.2
  hide for dodge: -0.38
  hide for follow: 0.41
  hide for ride: 0.19
  hide for run: 0.29
  hide for squeeze: -0.31
  hide for still: -0.26
  hide for trick: 0.16
  hide for walk: 0.35
  howl for bark: -0.24
  howl for call: 0.58
  howl for run: -0.32
  its_main_deed: -0.18
  jam for jump: -0.22
  jam for nudge: -0.33
  jam for pry: 0.23
  jam for pull: -0.28
  jam for put: -0.7
  jam for run: 0.41
  jam for unlock: -0.38
  jam for untie: -0.17
  jam for wriggle: 0.36
  jump for climb: -0.45
  jump for disguise: 0.23
  jump for hide: 0.66
  jump for press: 0.5
  jump for pry: 0.16
  jump for pull: 0.94
  jump for push: -0.6
  jump for ride: -0.45
  jump for run: -0.62
  jump for swim: -0.32
  jump for tread: 0.48
  lick for beg: -0.16
  lick for hide: -0.47
  lie for ride: 0.26
  lift for boost: 0.35
  manner:befriend & same_deed: 1.25
  manner:fiddle & social: 0.94
  mark:devil & social & skill: 1.33
  means: 0.88
  muse & not skill: 1.64
  named: 1.27
  named & deed: 0.44
  named & manner:fiddle & deed: -1.5
  named & not definite_verb & not force: 1.13
  named & not named: 1.18
  names_a_condition & not words: -5.94
  names_a_devil & untargeted & not same_deed: 1.11
  no_bite: -0.61
  no_deed: 1.77
  no_deed & no_words & not means: -2.2
  no_friend: -2.4
  no_path: -0.16
  no_roll: 1.22
  no_roll & action & not same_deed & not named: -3.29
  no_roll & no_deed: 2.32
  no_tool: -0.95
  no_words: 0.36
  noun: -0.6
  noun & not noun: 1.64
  nudge for charm: 0.18
  nudge for climb: -0.61
  nudge for dig: 0.22
  nudge for look: 0.27
  nudge for pull: -0.22
  nudge for push: -0.23
  nudge for sit: 0.3
  nudge for smash: -0.17
  nudge for sneak: 0.2
  nudge for tell: 0.44
  nudge for tread: 0.32
  nudge for unknown: 0.35
  nudge for unlatch: 0.39
  nudge for untie: 0.25
  nuzzle for ask: -0.6
  nuzzle for charm: 0.62
  object:friend & complication: -1.0
  object:friend & everyday: -1.89
  object:scenery & targeted: -1.32
  object:self & on_the_obstacle: 0.97
  object:stranger & foreign_here: 1.23
  offer for ask: -0.15
  offer for beg: -0.21
  offer for distract: 0.36
  offer for jump: -0.32
  offer for promise: -0.19
  offer for roll: 0.28
  offer for squeeze: -0.2
  offer for throw: 0.53
  offered: 0.32
  on_the_obstacle & unsaid & not same_deed: -1.61
  only_ask & not terse: 1.55
  only_negated & not waiting: 1.82
  only_order & on_the_obstacle: -1.24
  onward & not remarks: -0.28
  open for pry: -0.17
  open for unlatch: -0.66
  open for untie: 0.24
  other_devil: -0.71
  other_devil & no_path: -1.12
  other_errand: -2.44
  other_friend: -1.35
  other_hearer: -0.68
  other_means: -2.0
  other_nature: -0.65
  other_nature & its_main_deed: 1.36
  other_path: -1.3
  other_path & not crossing: 1.17
  other_skill: -0.59
  other_skill & not definite_verb: 1.66
  other_skill & not other_skill: 1.47
  pant for topple: 0.47
  part_unsaid: -0.66
  particle:over & foreign: -1.19
  path:scenery & not company: -1.22
  path:thing & foreign_here & unsaid: 1.36
  pee for topple: -0.15
  perform for boost: -0.28
  perform for charm: -0.48
  perform for jump: 0.59
  perform for ride: -0.28
  perform for turn: 0.18
  perform for untie: 0.18
  phrase: 1.55
  play for ask: -0.4
  play for howl: 0.39
  play for jump: -0.16
  play for threaten: -0.16
  praise for boost: -0.77
  praise for howl: 0.22
  praise for tell: 0.84
  praise for wriggle: 0.57
  press for ask: 0.41
  press for bite: -0.21
  press for howl: -0.46
  press for pull: 0.84
  press for ride: -0.36
  press for unlatch: 0.24
  pretend for gaze: 0.48
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.55
  promise for beg: -0.18
  pry for press: -0.97
  pull for ask: 0.37
  pull for climb: -0.28
  pull for dig: -0.22
  pull for dodge: -0.16
  pull for emote: -0.32
  pull for jump: 0.66
  pull for nudge: 1.04
  pull for press: 0.79
  pull for push: -0.53
  pull for put: 0.32
  pull for tear: -0.72
  pull for throw: -0.38
  pull for unplug: 0.42
  pull for untie: 0.25
  push for force: 1.06
  push for jam: 0.29
  push for jump: -0.38
  push for lift: -0.18
  push for nuzzle: 0.44
  push for offer: 0.54
  push for pry: 0.64
  push for pull: 0.43
  push for put: -0.15
  push for ram: 0.25
  push for ride: -0.8
  push for rock: -0.3
  push for roll: -0.15
  push for smash: -0.24
  push for sneak: -0.32
  push for swim: -0.4
  push for topple: 0.28
  push for tread: 0.35
  push for turn: 0.3
  push for unlatch: -0.45
  push for wag: 0.3
  push for walk: 0.25
  put for charm: 0.19
  put for chew: 0.33
  put for fiddle: -0.42
  put for hide: -0.39
  put for offer: -0.29
  put for press: 0.36
  put for pry: -0.18
  put for smash: 0.6
  quotes: 3.46
  ram for chase: 0.16
  ram for dig: -0.37
  ram for dodge: -0.39
  ram for force: -0.24
  ram for jump: 1.2
  ram for push: 0.16
  ram for rock: -0.14
  ram for slide: 0.17
  ram for smash: 0.48
  ram for tear: 0.37
  ram for topple: 0.42
  recalled: 3.12
  remarks & not no_words: 1.01
  ride for boost: 0.24
  ride for flee: -0.16
  ride for sneak: -0.71
  rival_named: -0.99
  rival_object: -1.14
  rival_object & indirect: 1.2
  rock for emote: -0.16
  roll for hide: -0.29
  rub for nuzzle: 0.35
  rub for put: -0.33
  run for ask: -0.24
  run for beg: -0.16
  run for chase: 0.48
  run for disguise: 0.19
  run for dodge: 0.9
  run for fetch: -0.21
  run for jump: -0.38
  run for praise: -0.28
  run for press: -0.17
  run for promise: -0.27
  run for push: -0.22
  run for ride: -0.31
  run for roll: -0.38
  run for sneak: 0.33
  run for swim: -0.36
  run for tear: 0.34
  run for tell: -0.16
  run for unlatch: -0.24
  run for unlock: -0.18
  same_deed: 2.47
  same_object: 0.53
  same_path: 1.57
  same_path & deed:ask: 1.38
  same_verb: -0.37
  same_verb & not deed: 1.64
  same_verb & other_path: 1.87
  scratch for dig: 0.5
  scratch for fiddle: 0.67
  scratch for pull: -0.23
  scratch for squeeze: -0.62
  scratch for tear: 0.51
  scratch for throw: 0.25
  self & not onward: 0.54
  sets_up & not no_path: 1.92
  show for distract: 0.21
  show for ride: -0.24
  skill: 1.63
  slide for run: -0.26
  smash for bite: -0.27
  smash for chew: -0.31
  smash for force: -0.22
  smash for tear: -0.24
  smash for topple: 0.47
  sneak for balance: 0.25
  sneak for crawl: -0.27
  sneak for jump: -0.37
  sneak for push: -0.18
  sneak for ride: -0.39
  sneak for squeeze: 0.26
  sneak for tread: 0.7
  sneak for unlatch: 0.22
  social: 0.22
  social & skill: 1.59
  social & skill & terse: -1.43
  somehow & other_hearer: 1.44
  speak for charm: 0.57
  squeeze for beg: -0.18
  squeeze for climb: 0.17
  squeeze for gaze: 0.36
  squeeze for jump: -0.19
  squeeze for put: -0.31
  squeeze for run: 0.32
  squeeze for sneak: -0.21
  squeeze for tread: 0.9
  steal for bark: 0.27
  steal for flee: 0.31
  steal for sneak: -0.6
  steal for tell: 0.38
  steal for throw: -0.18
  steal for unlatch: 0.49
  still for take: 0.24
  strange_object: -0.49
  stranger: -0.96
  stretch for push: 0.22
  strike for press: 0.79
  strike for ram: 0.31
  strike for run: 0.46
  strike for smash: -0.15
  struggle for pull: 0.25
  struggle for unknown: 0.32
  submit for ask: -0.24
  submit for gaze: -0.21
  supposed & not watched: 0.95
  swim for dodge: -0.18
  swim for hide: 0.48
  swim for jump: -0.3
  swim for run: -0.17
  swim for tear: -0.26
  take for ask: -0.47
  take for look: -0.23
  take for ride: 0.26
  take for run: 0.36
  tear for chase: 0.62
  tear for cut: 0.15
  tear for shake: -0.23
  tell for ask: -0.21
  tell for bark: -0.42
  tell for beg: -0.57
  tell for gaze: 0.28
  tell for growl: -0.28
  tell for offer: 0.84
  tell for praise: 0.51
  tell for roll: 0.64
  tell for run: -0.36
  tell for speak: -0.17
  tell for unknown: 0.33
  threaten for ask: -0.25
  threaten for bark: 0.48
  threaten for charm: 0.61
  threaten for growl: 0.59
  threaten for shake: 0.22
  threaten for speak: 1.06
  threaten for tell: -0.18
  throw for offer: -0.17
  throw for push: 0.71
  throw for roll: 0.19
  throw for run: -0.35
  throw for slide: 0.16
  tie for push: -0.21
  tie for run: 0.3
  tie for swim: -0.23
  time for dodge: 0.21
  time for run: 0.29
  told: 0.63
  tool & deed: 0.74
  tool & untargeted & not same_deed: -1.41
  tool:stranger & not object:obstacle: 1.83
  topple for bite: -0.35
  topple for fiddle: 0.18
  topple for force: -0.24
  topple for nudge: 0.15
  topple for offer: -0.22
  topple for pry: -0.26
  topple for unlatch: 0.16
  tread for balance: 0.43
  tread for praise: 0.78
  tread for promise: -0.46
  tread for slide: -0.78
  tread for sneak: 0.3
  trick for howl: 0.65
  turn for push: 0.54
  unclear: 0.63
  unclear & passes & not self: -1.18
  unclear & skill: 1.13
  uncover for dig: -0.24
  uncover for pull: 0.63
  uncover for push: 0.49
  uncover for throw: 0.17
  unexplained: -1.12
  unknown for ask: -0.26
  unknown for climb: -0.22
  unknown for dig: -0.19
  unknown for disguise: 0.24
  unknown for hide: -0.22
  unknown for look: 0.91
  unknown for promise: 0.75
  unknown for push: 0.48
  unknown for roll: -0.16
  unknown for shake: 0.27
  unlatch for pull: -0.34
  unmet: -3.96
  unmet & not means: -3.32
  unplug for chew: 0.44
  unplug for press: -0.16
  unplug for pull: 0.41
  unsaid & not same_deed: 0.62
  untargeted & not named: -0.58
  untargeted & not same_deed: 0.37
  untie for ask: 0.22
  untie for dig: -1.31
  untie for fiddle: 0.32
  untie for pull: 0.2
  untie for unlock: -0.42
  until & not unsaid: 0.96
  unwanted: -4.0
  use for ask: 0.31
  use for climb: 0.31
  use for offer: -0.39
  use for sneak: -0.15
  usual:open & not manner:fiddle: -1.35
  usual:use & tool: 2.17
  verb:act for gaze: 0.65
  verb:act for run: -0.15
  verb:arch for push: 0.23
  verb:ask for beg: -0.91
  verb:ask for praise: -0.25
  verb:ask for wag: -0.18
  verb:avoid for run: -0.25
  verb:back for beg: 0.19
  verb:back for jump: 0.27
  verb:back for praise: -0.19
  verb:back for untie: -0.32
  verb:bang for ram: 0.2
  verb:barge for force: -0.24
  verb:barge for push: 0.69
  verb:bark for call: 0.34
  verb:bark for growl: 0.4
  verb:bark for ram: -0.37
  verb:bark for threaten: 0.27
  verb:bat for climb: -0.52
  verb:bat for pull: -0.16
  verb:be for hide: -0.59
  verb:bear for pry: 0.23
  verb:beat for run: 0.57
  verb:beg for ask: -0.73
  verb:beg for charm: 0.25
  verb:beg for gaze: 0.21
  verb:beg for whine: 0.18
  verb:belong for look: 0.25
  verb:bend for squeeze: -0.52
  verb:bite for pull: -0.25
  verb:bite for tear: 0.54
  verb:bite for topple: -0.43
  verb:bolt for dodge: 0.19
  verb:bolt for swim: -0.34
  verb:bolt for topple: 0.34
  verb:bounce for ride: -0.3
  verb:bow for ask: -0.44
  verb:bow for gaze: -0.24
  verb:bowl for roll: 0.19
  verb:bowl for slide: 0.16
  verb:brace for force: 0.16
  verb:break for force: -0.2
  verb:breathe for sneak: -0.3
  verb:brush for nuzzle: 0.35
  verb:bump for ask: -0.47
  verb:burst for chew: -0.2
  verb:burst for tear: 0.37
  verb:bury for sneak: -0.18
  verb:butt for dodge: -0.24
  verb:butter for wriggle: 0.57
  verb:cast for tie: 0.17
  verb:cat for chase: 0.58
  verb:catch for jump: -0.21
  verb:catch for pull: 0.19
  verb:catch for run: -0.31
  verb:catch for tie: 0.17
  verb:charge for bark: -0.69
  verb:charge for chase: 0.16
  verb:charge for dig: -0.36
  verb:charge for run: 0.34
  verb:charm for threaten: -0.45
  verb:chase for hide: -0.17
  verb:chase for run: 0.18
  verb:chew for climb: -0.57
  verb:chew for tear: 0.35
  verb:chomp for catch: 0.54
  verb:chomp for chew: 0.17
  verb:chuck for push: 0.65
  verb:claw for dig: 0.21
  verb:claw for nudge: 0.64
  verb:claw for tear: 0.57
  verb:climb for boost: 0.24
  verb:climb for hide: 0.62
  verb:climb for howl: -0.46
  verb:climb for jump: -0.5
  verb:climb for run: 0.52
  verb:cling for swim: -0.37
  verb:clip for sneak: -0.21
  verb:close for press: 0.24
  verb:close for pull: -0.21
  verb:cough for pretend: -0.2
  verb:crash for topple: 0.27
  verb:crawl for put: -0.32
  verb:crawl for submit: 0.39
  verb:crawl for tread: 0.31
  verb:create for strike: 0.31
  verb:creep for squeeze: 0.27
  verb:cross for jump: 0.53
  verb:cross for push: 0.25
  verb:crouch for jump: 0.22
  verb:crowbar for press: -0.26
  verb:cry for ask: -0.38
  verb:cry for bark: -0.16
  verb:curl for ride: 0.26
  verb:dam for jump: -0.21
  verb:dance for charm: -0.48
  verb:dance for run: -0.16
  verb:dash for dodge: -0.21
  verb:disarm for pull: 0.3
  verb:disconnect for unlatch: 0.18
  verb:disguise for hide: 0.33
  verb:dismiss for praise: -0.87
  verb:dismiss for tell: 1.03
  verb:dive for hide: 0.61
  verb:do for bark: 0.18
  verb:do for beg: 0.26
  verb:do for disguise: 0.23
  verb:do for dodge: 0.23
  verb:do for howl: 0.22
  verb:do for jump: 0.89
  verb:do for push: -0.29
  verb:do for shake: 0.78
  verb:do for untie: 0.34
  verb:drag for ask: 0.48
  verb:drag for emote: -0.31
  verb:drag for push: 0.45
  verb:drag for tear: -0.5
  verb:drain for pull: 0.63
  verb:draw for nudge: 0.28
  verb:draw for tear: -0.18
  verb:draw for threaten: 0.24
  verb:draw for untie: 0.54
  verb:dress for look: 0.16
  verb:drive for force: 0.16
  verb:drop for offer: -0.25
  verb:drop for push: 0.59
  verb:duck for dodge: -0.15
  verb:duck for run: 0.27
  verb:ear for run: 0.29
  verb:ease for emote: 0.17
  verb:ease for tread: 0.25
  verb:ease for untie: 0.4
  verb:eat for catch: 0.41
  verb:empty for dig: -0.41
  verb:empty for throw: 0.17
  verb:escape for ask: 0.49
  verb:escape for squeeze: 0.65
  verb:explain for run: -0.31
  verb:explain for speak: 0.45
  verb:eye for sit: 0.3
  verb:face for charm: 0.61
  verb:feed for throw: 0.56
  verb:fiddle for unlatch: 0.42
  verb:fiddle for untie: 0.25
  verb:fill for press: 0.53
  verb:find for swim: -0.71
  verb:fire for pant: 0.35
  verb:flatten for beg: -0.24
  verb:flee for run: 0.3
  verb:follow for ask: 0.3
  verb:follow for run: 0.34
  verb:follow for unlock: -0.18
  verb:forget for beg: -0.66
  verb:freeze for push: 0.25
  verb:gather for jump: -0.21
  verb:get for ask: 0.37
  verb:get for befriend: -0.5
  verb:get for beg: -0.24
  verb:get for bite: -0.21
  verb:get for climb: -0.32
  verb:get for dig: 0.35
  verb:get for force: 0.23
  verb:get for hide: 0.76
  verb:get for jump: -0.22
  verb:get for pull: -0.15
  verb:get for push: -0.64
  verb:get for sneak: -0.5
  verb:get for spin: 0.58
  verb:get for squeeze: -0.2
  verb:get for turn: 0.42
  verb:get for unknown: 0.46
  verb:get for walk: -0.37
  verb:give for ask: -0.24
  verb:give for bark: 0.35
  verb:give for beg: -0.32
  verb:give for chew: 0.37
  verb:give for distract: 0.27
  verb:give for gaze: 0.16
  verb:give for jump: -0.37
  verb:give for roll: 0.27
  verb:give for squeeze: -0.22
  verb:give for still: 0.19
  verb:give for topple: 0.24
  verb:give for untie: -0.5
  verb:give for whine: -0.3
  verb:glue for hide: -0.21
  verb:glue for pretend: 0.84
  verb:glue for speak: -0.19
  verb:gnaw for smash: -0.31
  verb:go for balance: -0.61
  verb:go for beg: -0.51
  verb:go for climb: 0.5
  verb:go for dig: 0.22
  verb:go for emote: -0.2
  verb:go for follow: 0.41
  verb:go for force: 0.42
  verb:go for hide: -0.3
  verb:go for jump: 0.55
  verb:go for pant: 0.29
  verb:go for press: -0.19
  verb:go for pretend: 0.84
  verb:go for pry: -0.22
  verb:go for pull: 0.48
  verb:go for push: -0.17
  verb:go for ram: 0.41
  verb:go for ride: -0.25
  verb:go for sneak: 0.72
  verb:go for speak: -0.19
  verb:go for squeeze: 0.28
  verb:go for swim: 0.59
  verb:go for tear: -0.25
  verb:go for throw: -0.23
  verb:grab for chase: -0.31
  verb:grab for growl: -0.21
  verb:grab for press: 0.35
  verb:grab for push: -0.31
  verb:grab for run: -0.23
  verb:grab for shake: 0.22
  verb:grip for cut: 0.18
  verb:growl for bark: 0.67
  verb:hack for unlatch: -0.33
  verb:hang for pull: 0.38
  verb:hang for turn: 0.34
  verb:hare for jump: -0.47
  verb:haul for push: 0.2
  verb:haul for put: 0.33
  verb:have for ask: 0.2
  verb:have for jump: -0.35
  verb:have for praise: 0.51
  verb:have for promise: -0.47
  verb:have for push: -0.53
  verb:have for tell: -0.16
  verb:have for unlatch: 0.48
  verb:headbutt for smash: 0.19
  verb:heave for force: 0.16
  verb:hello for ask: -0.43
  verb:hello for gaze: -0.45
  verb:help for hide: -0.21
  verb:help for pretend: 0.84
  verb:help for speak: -0.19
  verb:hide for ride: 0.21
  verb:hide for sneak: -0.4
  verb:hide for still: -0.17
  verb:hiss for bark: -0.34
  verb:hitch for beg: 0.25
  verb:hoist for boost: 0.35
  verb:hold for take: 0.24
  verb:hold for unlatch: 0.2
  verb:hook for offer: -0.25
  verb:hook for press: -0.18
  verb:hook for smash: -0.17
  verb:hop for disguise: 0.23
  verb:hop for hide: 0.67
  verb:hop for ride: 0.75
  verb:howl for run: -0.32
  verb:hurdle for run: -0.21
  verb:hurl for jump: 0.54
  verb:inch for balance: 0.25
  verb:invite for befriend: 0.24
  verb:jam for nudge: -0.32
  verb:jam for pry: 0.84
  verb:jam for push: -0.31
  verb:jam for untie: -0.18
  verb:jiggle for nudge: -0.67
  verb:join for ask: -0.24
  verb:join for charm: -0.48
  verb:join for howl: 0.39
  verb:jump & not unexplained: -1.79
  verb:jump for ask: -0.21
  verb:jump for climb: -0.5
  verb:jump for dodge: 0.23
  verb:jump for press: 0.53
  verb:jump for pry: 0.16
  verb:jump for pull: 0.45
  verb:jump for push: 0.46
  verb:jump for ride: -0.49
  verb:jump for roll: 0.27
  verb:keep for look: 0.91
  verb:keep for sneak: 0.36
  verb:keep for tell: 0.44
  verb:keep for threaten: 0.24
  verb:kick for call: 0.22
  verb:knock for bite: -0.21
  verb:knock for force: -0.24
  verb:knock for pry: -0.26
  verb:knock for unlatch: 0.16
  verb:lasso for throw: -0.38
  verb:launch for jump: 0.28
  verb:launch for pull: 0.23
  verb:lay for praise: 0.16
  verb:lay for push: -0.22
  verb:lead for distract: 0.21
  verb:lead for run: 0.35
  verb:lead for spin: 0.43
  verb:lean for climb: -0.28
  verb:lean for pry: 0.61
  verb:leg for spin: -0.19
  verb:let for ask: -0.25
  verb:let for beg: 0.27
  verb:let for growl: 0.28
  verb:let for press: 0.35
  verb:let for put: 0.25
  verb:let for unknown: 0.46
  verb:lever for press: -0.64
  verb:lick for beg: -0.16
  verb:lick for hide: -0.47
  verb:lie for ask: -0.23
  verb:lie for bark: -0.16
  verb:lie for chew: 0.37
  verb:lie for sneak: -0.45
  verb:lie for untie: -0.19
  verb:lift for pull: -0.22
  verb:lift for unlatch: 0.15
  verb:limbo for squeeze: 0.25
  verb:long for jump: 0.33
  verb:look for ask: 0.16
  verb:look for beg: 0.82
  verb:look for charm: 0.72
  verb:look for gaze: -0.76
  verb:look for promise: 0.35
  verb:look for sit: -0.19
  verb:look for threaten: 0.19
  verb:low for sneak: 0.29
  verb:lower for dodge: -0.24
  verb:lunge for chew: -0.3
  verb:lurk for sneak: 0.14
  verb:make for ask: 0.36
  verb:make for dig: -0.19
  verb:make for disguise: 0.26
  verb:make for gaze: -0.47
  verb:make for howl: 0.86
  verb:make for jump: -0.17
  verb:make for look: 0.2
  verb:make for push: 0.64
  verb:make for wag: -0.22
  verb:maul for pull: -0.27
  verb:mess for gaze: -0.17
  verb:moan for beg: -0.19
  verb:moan for howl: 0.45
  verb:mop for put: -0.33
  verb:move for bark: 0.47
  verb:move for pull: -0.19
  verb:move for run: -0.2
  verb:move for sneak: 0.15
  verb:move for unlatch: 0.42
  verb:move for wag: 0.3
  verb:nip for dodge: 0.49
  verb:nose for charm: 0.18
  verb:nose for look: 0.25
  verb:nose for push: 0.19
  verb:nudge for push: 0.2
  verb:nudge for roll: 0.35
  verb:nudge for sneak: 0.43
  verb:nuzzle for ask: 0.19
  verb:offer for beg: -0.25
  verb:offer for charm: 0.16
  verb:offer for promise: -0.19
  verb:open for dodge: -0.21
  verb:open for pry: -0.17
  verb:open for unlatch: -0.5
  verb:open for untie: 0.17
  verb:order for threaten: 0.24
  verb:out for growl: 0.23
  verb:outrun for jump: -0.19
  verb:paddle for ride: -0.59
  verb:paddle for slide: -0.14
  verb:pant for topple: 0.48
  verb:part for run: -0.17
  verb:paw for dig: 0.31
  verb:paw for sit: 0.3
  verb:pee for topple: -0.15
  verb:peel for pull: 0.24
  verb:peel for unlatch: -0.24
  verb:peep for pant: 0.35
  verb:pelt for run: -0.33
  verb:persuade for nuzzle: -0.2
  verb:pin for unknown: 0.32
  verb:pinch for sneak: -0.22
  verb:pinch for throw: -0.17
  verb:ping for jump: -0.26
  verb:plant for run: -0.38
  verb:plant for sneak: 0.48
  verb:play for ask: -0.18
  verb:play for jump: -0.16
  verb:play for pull: 0.19
  verb:play for threaten: -0.16
  verb:plead for ask: 0.34
  verb:plead for look: -0.53
  verb:plunge for swim: 0.27
  verb:post for steal: 0.31
  verb:pour for charm: 0.19
  verb:practise for gaze: -0.17
  verb:practise for sneak: -0.26
  verb:press for unlatch: 0.24
  verb:prod for unlatch: 0.2
  verb:promise for ask: -0.53
  verb:pull for jump: 0.69
  verb:pull for nudge: 0.56
  verb:pull for offer: -0.25
  verb:pull for push: -0.54
  verb:pull for tear: -0.18
  verb:pull for throw: -0.38
  verb:pull for untie: -0.18
  verb:puppy for beg: 0.28
  verb:puppy for charm: 0.24
  verb:push & not named: -1.39
  verb:push for ask: 0.25
  verb:push for force: 0.26
  verb:push for pull: 0.29
  verb:push for push: 0.23
  verb:push for ride: -0.31
  verb:push for rock: -0.3
  verb:push for unlatch: -0.4
  verb:put & not part_unsaid: 1.28
  verb:put for bark: -0.26
  verb:put for beg: 0.19
  verb:put for chew: 0.34
  verb:put for jump: -0.27
  verb:put for praise: -1.04
  verb:put for press: -0.19
  verb:put for run: -0.25
  verb:put for sit: 0.18
  verb:put for smash: 0.6
  verb:put for tell: 1.03
  verb:quiet for run: 0.18
  verb:race for dodge: 0.28
  verb:race for flee: 0.31
  verb:race for press: -0.16
  verb:race for slide: -0.44
  verb:rag for growl: -0.21
  verb:rag for shake: 0.22
  verb:ram for push: -0.61
  verb:ram for rock: -0.26
  verb:rattle for pull: -0.14
  verb:rave for praise: 0.27
  verb:reach for push: 0.22
  verb:reach for sneak: 0.43
  verb:rest for charm: 0.54
  verb:rest for gaze: 0.19
  verb:ride for sneak: -0.56
  verb:rip for tear: 0.4
  verb:rock for emote: -0.16
  verb:roll for jam: 0.25
  verb:roll for ride: -0.17
  verb:roll for sneak: -0.46
  verb:roll for throw: -0.18
  verb:roll for turn: 0.3
  verb:rotate for push: 0.55
  verb:rub for squeeze: -0.22
  verb:rub for wriggle: 0.14
  verb:run for fetch: -0.21
  verb:run for ride: -0.24
  verb:run for roll: -0.38
  verb:run for run: 0.4
  verb:run for slide: 0.22
  verb:run for smash: 0.16
  verb:run for untie: 0.38
  verb:sail for jump: 0.3
  verb:saw for sneak: -0.2
  verb:say for ask: 0.23
  verb:say for befriend: 0.19
  verb:say for charm: 0.57
  verb:say for gaze: -0.24
  verb:say for promise: -0.19
  verb:say for whine: 0.54
  verb:scare for ask: -0.25
  verb:scare for bark: 0.25
  verb:scarf for look: 0.25
  verb:scoot for dodge: 0.24
  verb:scoot for push: -0.18
  verb:scrabble for dig: 0.39
  verb:scrape for squeeze: -0.57
  verb:scratch for fiddle: 0.67
  verb:scratch for pull: -0.23
  verb:scuff for throw: 0.25
  verb:set for bark: 0.38
  verb:set for howl: -0.46
  verb:shake for boost: -0.28
  verb:shake for throw: 0.42
  verb:shh for ask: 0.49
  verb:shhh for sneak: 0.38
  verb:shimmy for climb: 0.17
  verb:shimmy for run: -0.25
  verb:shin for press: -0.17
  verb:shove for force: 0.43
  verb:shove for nuzzle: 0.44
  verb:shove for swim: -0.33
  verb:show for tell: -0.23
  verb:shuffle for sneak: -0.43
  verb:shut for force: 0.39
  verb:shut for pull: 0.93
  verb:shut for push: -0.15
  verb:shut for ride: -0.36
  verb:sigh for whine: -0.5
  verb:sing for bark: -0.3
  verb:sink for pull: 0.19
  verb:sink for tear: -0.38
  verb:sit for beg: 1.1
  verb:sit for charm: 0.73
  verb:sit for fiddle: -0.18
  verb:sit for hide: -0.18
  verb:sit for put: -0.16
  verb:sit for sneak: -0.2
  verb:sit for whine: -0.3
  verb:skid for run: -0.26
  verb:skip for dodge: 0.2
  verb:slam for slide: 0.17
  verb:slap for press: 0.18
  verb:slash for cut: 0.15
  verb:slide for flee: -0.16
  verb:slide for jump: -0.18
  verb:slide for nudge: -0.65
  verb:slide for offer: 0.56
  verb:slide for push: 0.28
  verb:slide for ride: -0.46
  verb:slide for slide: 0.28
  verb:slide for sneak: -0.19
  verb:slide for tread: -0.17
  verb:slip for force: -0.24
  verb:slip for hide: 0.27
  verb:slip for run: 0.6
  verb:slip for unlatch: 0.22
  verb:slow for tread: 0.49
  verb:smash for bite: -0.31
  verb:smash for chew: -0.23
  verb:smash for topple: 0.47
  verb:smooth for wag: -0.22
  verb:snack for chew: 0.3
  verb:snag for fiddle: 0.19
  verb:snap for chew: -0.45
  verb:snarl for bark: 0.22
  verb:snarl for bite: -0.18
  verb:sniff for befriend: 0.47
  verb:snuggle for ask: -0.57
  verb:speak for bark: -0.3
  verb:spin for ride: -0.28
  verb:spin for turn: 0.18
  verb:splash for dodge: -0.18
  verb:splash for tear: -0.26
  verb:spring for pull: 0.3
  verb:sprint for dodge: 0.5
  verb:squash for tear: -0.23
  verb:squeak for offer: -0.27
  verb:squeeze for chew: -0.19
  verb:stand for ask: 0.21
  verb:stand for beg: 0.42
  verb:stand for boost: 0.5
  verb:stand for chew: -0.17
  verb:stand for emote: 0.61
  verb:stand for fiddle: -0.42
  verb:stand for press: -0.29
  verb:stand for pull: 0.32
  verb:stand for speak: -0.23
  verb:stare for beg: 0.2
  verb:stare for whine: -0.15
  verb:start for call: 0.52
  verb:start for chew: 0.24
  verb:start for sneak: -0.48
  verb:stay for hide: -0.15
  verb:stay for sneak: 0.59
  verb:stay for squeeze: -0.57
  verb:steal for flee: 0.31
  verb:steal for sneak: -0.2
  verb:step for climb: -0.16
  verb:step for press: -0.17
  verb:step for sneak: -0.17
  verb:stick for balance: 1.02
  verb:stick for press: -0.66
  verb:stick for run: 0.5
  verb:stick for slide: -0.78
  verb:stick for unlock: -0.38
  verb:stomp for press: 0.49
  verb:strain for pull: 0.18
  verb:stretch for turn: 0.34
  verb:stroll for run: -0.31
  verb:suck for gaze: 0.36
  verb:suck for jump: -0.15
  verb:suck for tread: 0.46
  verb:surf for ride: 0.23
  verb:surf for slide: 0.15
  verb:sweep for pull: -0.21
  verb:sweep for push: 0.49
  verb:sweep for ride: -0.15
  verb:sweep for smash: 0.17
  verb:swing for press: 0.75
  verb:swing for pull: -0.16
  verb:swing for push: -0.46
  verb:swing for put: -0.15
  verb:swipe for sneak: -0.16
  verb:tag for pretend: 0.19
  verb:tailgate for run: 0.33
  verb:take for climb: -0.23
  verb:take for force: -0.26
  verb:take for look: -0.23
  verb:take for ride: 0.24
  verb:take for run: 0.18
  verb:take for slide: 0.26
  verb:take for sneak: 0.19
  verb:take for swim: 0.26
  verb:take for tear: -0.21
  verb:take for untie: 1.08
  verb:tear for chase: 0.8
  verb:tear for tear: 0.37
  verb:tell for ask: -1.35
  verb:tell for praise: 1.29
  verb:tell for whine: 0.31
  verb:thank for speak: 0.4
  verb:thread for sneak: 0.18
  verb:threaten for growl: 0.38
  verb:throw for climb: -0.16
  verb:tie for press: -0.26
  verb:time for ride: 0.24
  verb:time for run: 0.2
  verb:tip for charm: 0.18
  verb:tip for rock: 0.24
  verb:tiptoe for tread: 0.71
  verb:toast for unknown: 0.41
  verb:toboggan for sneak: -0.22
  verb:trail for distract: 0.23
  verb:travel for offer: -0.15
  verb:tread for jump: 0.24
  verb:trot for befriend: 0.62
  verb:trundle for walk: 0.25
  verb:tuck for dodge: -0.2
  verb:tuck for follow: 0.41
  verb:tuck for hide: -0.39
  verb:tuck for squeeze: -0.16
  verb:turn for bite: -0.21
  verb:turn for pull: 0.19
  verb:unchain for fiddle: -0.18
  verb:undertake for promise: 0.76
  verb:undo for fiddle: 0.32
  verb:undo for unlatch: 0.2
  verb:undo for unlock: -0.42
  verb:unhook for fiddle: 0.23
  verb:unplug for press: -0.16
  verb:unplug for pull: 0.21
  verb:use for ask: 0.31
  verb:use for climb: 0.29
  verb:use for jam: 0.22
  verb:use for jump: 0.43
  verb:use for nudge: -0.6
  verb:use for offer: -0.39
  verb:use for push: -0.68
  verb:use for ride: -0.21
  verb:use for slide: 0.37
  verb:use for sneak: -0.3
  verb:use for trick: 0.16
  verb:use for walk: 0.65
  verb:wag for befriend: 0.28
  verb:wag for look: -0.23
  verb:waggle for pull: 0.19
  verb:wait for dodge: 0.87
  verb:wait for put: -0.16
  verb:wait for ride: 0.19
  verb:wait for run: 0.31
  verb:wait for sit: -0.52
  verb:wait for slide: -0.45
  verb:wait for unlock: -0.18
  verb:walk for balance: 0.13
  verb:walk for hide: 0.26
  verb:walk for nuzzle: -0.31
  verb:walk for praise: 0.75
  verb:walk for promise: -0.41
  verb:walk for put: 0.5
  verb:walk for run: -0.24
  verb:walk for tread: 0.41
  verb:wave for distract: 0.21
  verb:wave for ride: -0.24
  verb:weave for jump: -0.16
  verb:weave for tread: 0.48
  verb:wedge for force: 0.29
  verb:weigh for tread: 0.31
  verb:wet for chew: 0.52
  verb:wheel for ride: -0.46
  verb:wheeze for ride: 0.26
  verb:whimper for ask: -0.44
  verb:whimper for beg: 0.3
  verb:whimper for gaze: 0.28
  verb:whimper for pretend: 0.18
  verb:whine for ask: 0.45
  verb:whine for beg: 0.45
  verb:wiggle for jump: 0.21
  verb:wobble for rock: 0.39
  verb:woof for threaten: 0.17
  verb:work for chew: 0.38
  verb:work for dig: -1.31
  verb:work for sneak: 0.37
  verb:work for unlatch: -0.56
  verb:wrap for swim: -0.23
  verb:wriggle for squeeze: 0.34
  verb:yank for tear: -0.26
  verb:yank for unplug: 0.42
  verb:yawn for sit: -0.17
  wag for ask: 0.2
  wag for befriend: 0.41
  wag for look: -0.23
  wag for pull: -0.23
  wait for unknown: 0.46
  walk for force: 0.42
  walk for run: -0.2
  walk for squeeze: 0.19
  whine for ask: -0.37
  whine for bark: -0.27
  whine for beg: 0.76
  whine for gaze: 0.17
  whine for howl: 0.37
  whine for offer: -0.27
  withdrawn: -6.0
  wonders & social: 1.16
  wonders & social & not part_unsaid: 1.63
  words: 2.4
  wriggle for dodge: 0.22
  wriggle for squeeze: 0.26
  wriggle for untie: -0.96
  yawn for sit: -0.17
lost:
  base: -3.17
  back: 2.45
  bare: 0.85
  deed_later: -0.2
  direction: 2.11
  more: -0.26
  own_body: -3.0
  step_first: -0.26
  to_and_fro: -5.0
  to_something_here: -3.02
  verb: 2.27
mention:
  base: -4.0
  acts: -3.0
  names: 2.0
  only_remark: 2.5
  sign: 5.0
order:
  base: 1.56
  everyday_verb: 1.0
  named: 1.18
plan:
  base: 0.35
  acts: 1.32
  anyone: 0.68
  asks_about: -2.45
  bare_deed: -0.21
  because: 0.56
  clauses: 0.25
  company: -0.22
  complication: 3.13
  courtesy: -0.81
  covers_it: 2.85
  crossing: 0.57
  dangling: -1.01
  decoy: -0.48
  decoy & indirect: -1.62
  deed:ail: -0.11
  deed:ask: 0.31
  deed:befriend: 0.22
  deed:beg: 0.31
  deed:call: -0.31
  deed:carry: 0.25
  deed:catch: -0.64
  deed:charm: 0.34
  deed:chase: 0.43
  deed:chew: -0.25
  deed:climb: 0.31
  deed:close: 0.92
  deed:comfort: -1.16
  deed:dig: 0.18
  deed:distract: 0.33
  deed:douse: -0.5
  deed:drink: -1.85
  deed:eat: -0.76
  deed:emote: -2.26
  deed:fiddle: -0.51
  deed:flee: -0.33
  deed:follow: 0.16
  deed:force: -0.38
  deed:gaze: -0.09
  deed:greet: -0.56
  deed:grip: -0.55
  deed:growl: 0.2
  deed:hide: -0.33
  deed:howl: 0.23
  deed:itch: -2.0
  deed:jam: 0.27
  deed:lick: -2.35
  deed:lie: -1.65
  deed:nudge: -0.94
  deed:nuzzle: -1.06
  deed:offer: -0.66
  deed:open: -0.13
  deed:pee: -2.2
  deed:perform: 0.26
  deed:play: 0.16
  deed:praise: 0.55
  deed:press: -0.27
  deed:promise: -0.45
  deed:push: -0.57
  deed:put: -0.69
  deed:ram: 2.0
  deed:ride: 0.29
  deed:rock: 0.15
  deed:roll: -1.01
  deed:rub: -1.71
  deed:run: 0.57
  deed:scratch: -0.52
  deed:shake: 0.51
  deed:sit: -1.72
  deed:sleep: -2.06
  deed:slide: -0.23
  deed:smash: 0.71
  deed:sneak: -0.36
  deed:speak: 0.31
  deed:spin: -0.89
  deed:squeeze: 0.56
  deed:still: 0.53
  deed:stretch: -0.83
  deed:strike: -0.94
  deed:submit: -0.48
  deed:take: -0.55
  deed:tell: 0.8
  deed:threaten: 0.31
  deed:tie: 0.93
  deed:time: 0.17
  deed:tread: 0.97
  deed:unknown: 0.46
  deed:unlatch: 0.44
  deed:wag: -0.26
  deed:wait: -0.28
  deed:walk: -0.56
  deed:whine: 0.4
  deed:yawn: -1.24
  denies: -2.17
  diverting: 0.42
  ends_asking: -0.67
  ends_refusing: -0.74
  errand:bark: -0.4
  errand:beg: 0.23
  errand:boost: 0.48
  errand:call: -0.3
  errand:carry: 0.39
  errand:chew: -0.25
  errand:climb: -0.23
  errand:endure: -0.77
  errand:flee: -0.56
  errand:gaze: 0.2
  errand:hide: -0.22
  errand:howl: 0.3
  errand:jump: -0.34
  errand:open: 0.44
  errand:praise: -0.77
  errand:press: -0.67
  errand:pull: 0.36
  errand:push: 0.29
  errand:sneak: -0.41
  errand:squeeze: -0.32
  errand:still: -0.18
  errand:tear: 0.24
  errand:tie: 0.18
  errand:unlatch: 0.4
  errands: 0.56
  everyday: -0.56
  fantasy: -0.76
  fellow: -2.2
  fond: -0.45
  force: 1.2
  goal:friend: -0.47
  goal:obstacle: -1.05
  goal:scenery: 0.32
  goal:self: 0.29
  goal:stranger: 0.48
  goal:way: 1.15
  guise:devil: -0.35
  guise:friend: 0.28
  guise:part: 0.17
  guise:self: 0.53
  guise:stranger: 0.22
  guise:way: 0.58
  hard: 0.63
  has_aim: 0.33
  help:obstacle: 0.21
  help:self: 0.77
  helping: 0.16
  hope:ail: 0.47
  hope:ask: -0.55
  hope:attack: 0.18
  hope:befriend: 0.29
  hope:beg: 0.21
  hope:boost: 0.31
  hope:call: 0.17
  hope:charm: 1.04
  hope:chase: -0.46
  hope:climb: 0.69
  hope:cut: 0.43
  hope:dig: 0.45
  hope:distract: -0.46
  hope:dodge: 0.33
  hope:eat: -1.07
  hope:emote: -0.76
  hope:fiddle: 0.49
  hope:friend: 0.46
  hope:gaze: -0.35
  hope:hide: -0.19
  hope:jam: 0.24
  hope:lie: -0.98
  hope:lift: 0.38
  hope:listen: -0.44
  hope:look: -0.56
  hope:nudge: -0.17
  hope:obstacle: 0.54
  hope:offer: -0.33
  hope:perform: -0.17
  hope:play: 0.17
  hope:press: 0.66
  hope:push: 0.27
  hope:put: 0.75
  hope:ram: 0.31
  hope:run: -0.3
  hope:self: 0.85
  hope:shake: -0.25
  hope:sleep: 0.45
  hope:sneak: 0.29
  hope:sneeze: 0.16
  hope:speak: -0.46
  hope:squeeze: -0.41
  hope:stranger: 0.59
  hope:stretch: 0.93
  hope:take: 0.72
  hope:threaten: -0.62
  hope:tie: 0.4
  hope:topple: 0.61
  hope:turn: -0.56
  hope:unknown: -0.69
  hope:unlatch: 0.32
  hope:untie: -1.28
  hope:wait: 0.39
  hope:walk: 0.6
  hope:way: 1.3
  hope:wriggle: -0.16
  hope:yawn: -0.19
  idle_aim: 0.67
  indirect: 0.31
  jest: -0.79
  keeps: -5.18
  leaves: 0.68
  leaves & not targeted: -3.43
  leisure: -1.81
  looks: -3.04
  manner:befriend: 0.31
  manner:carry: 0.25
  manner:charm: -0.36
  manner:chase: -0.3
  manner:climb: 0.43
  manner:hide: 0.21
  manner:none: 0.18
  manner:none & untargeted: 1.33
  manner:play: 0.16
  manner:push: 0.31
  manner:smash: -0.22
  manner:squeeze: -0.3
  manner:tell: 0.8
  manner:threaten: 0.52
  manner:trick: 0.25
  mark:devil: 0.14
  mark:friend: 0.18
  mark:obstacle: 0.46
  mark:part: 0.51
  mark:scenery: -0.63
  mark:self: -0.32
  mark:way: 0.44
  modal: 0.26
  moves_on: 0.59
  muse: -1.07
  names_a_condition: -0.21
  names_a_devil: 1.28
  no_verb: -0.46
  object:devil: 0.54
  object:scenery: 0.54
  object:self: -0.35
  object:stranger: 0.55
  object:thing: 0.48
  object:way: -0.17
  offstage: -3.43
  only_aim: -1.64
  only_ask: -2.9
  only_gerund: -0.78
  only_negated: -2.37
  only_order: -0.62
  only_remark: -1.52
  only_remark & conditional: -0.83
  only_say: 0.52
  only_speech: -0.98
  onward: 0.75
  particle:about: -0.76
  particle:around: -1.02
  particle:at: 0.24
  particle:for: 0.4
  particle:from: 0.61
  particle:in: 1.32
  particle:like: 0.38
  particle:of: -0.26
  particle:off: 1.0
  particle:on: -0.42
  particle:out: 0.96
  particle:over: 0.28
  particle:through: 0.25
  particle:to: 0.28
  particle:under: 0.14
  particle:up: 0.58
  passes: 0.44
  path:devil: 0.94
  path:obstacle: -0.32
  path:part: -0.75
  path:scenery: 0.76
  path:self: 0.56
  path:stranger: 0.78
  path:thing: 0.86
  path:way: 0.28
  plain_antic & manner:none: 1.47
  preparing: -2.44
  preparing & indirect: -0.21
  preparing & usual:antic & indirect: 2.01
  pretending: -0.27
  quoted: 0.26
  rather: 1.39
  remarks: 1.16
  self: -0.76
  sensing_aim: -1.6
  sets_up: -2.45
  shooing: 0.44
  supposed: 0.84
  table_talk: -2.37
  targeted: 0.79
  terse: -0.22
  tool:obstacle: -0.21
  tool:scenery: 0.83
  tool:thing: 0.89
  trying: 1.66
  unknown_word: -0.19
  unseen: 0.97
  untargeted: -1.22
  until: 1.5
  usual:antic: -0.68
  usual:ask: -0.62
  usual:chew: 0.29
  usual:drink: 0.23
  usual:drop: 0.28
  usual:eat: -0.26
  usual:enter: 0.28
  usual:examine: -0.34
  usual:follow: 0.18
  usual:give: -0.38
  usual:go: 0.66
  usual:hide: 0.78
  usual:leave: 0.54
  usual:look: -0.68
  usual:name: -0.88
  usual:open: -0.79
  usual:pour: -0.46
  usual:say: -0.79
  usual:show: 0.36
  usual:smell: -0.24
  usual:stay: -0.95
  usual:switch_on: -0.21
  usual:take: 0.36
  usual:throw: 0.82
  usual:tie: 0.84
  usual:topple: 0.55
  usual:use: 0.55
  usual:wear: -0.98
  usual:wet: 0.45
  verb:act: 0.46
  verb:advance: 0.39
  verb:ask: -0.38
  verb:back: -0.81
  verb:bang: -0.57
  verb:bat: -1.54
  verb:batter: 0.19
  verb:befriend: 0.17
  verb:beg: 0.55
  verb:belly: 0.18
  verb:belong: 0.21
  verb:bend: -0.66
  verb:bite: 0.66
  verb:boast: -0.29
  verb:bolt: 0.51
  verb:bounce: -0.83
  verb:bow: -0.68
  verb:bowl: 0.49
  verb:brace: 0.31
  verb:break: 0.39
  verb:breathe: -0.27
  verb:build: -0.19
  verb:bump: -0.74
  verb:bung: -0.18
  verb:burrow: -0.88
  verb:burst: 0.26
  verb:butter: 0.37
  verb:call: -0.63
  verb:carry: 0.26
  verb:cat: 0.38
  verb:catch: -0.64
  verb:charge: -0.88
  verb:charm: 0.18
  verb:chase: -0.32
  verb:chew: -0.31
  verb:chip: 0.36
  verb:chuck: 0.78
  verb:claw: 0.29
  verb:climb: -0.41
  verb:conceal: 0.18
  verb:cough: -0.21
  verb:cow: -0.28
  verb:crash: 0.2
  verb:crawl: -0.48
  verb:create: 0.31
  verb:cross: 0.5
  verb:cry: 0.19
  verb:curl: 0.28
  verb:cut: -0.25
  verb:dance: -0.48
  verb:dip: -0.25
  verb:disguise: 0.2
  verb:do: -0.16
  verb:dodge: 0.29
  verb:drag: -0.36
  verb:drain: 0.48
  verb:drape: 0.23
  verb:draw: -0.66
  verb:dress: -0.3
  verb:drive: -0.43
  verb:drop: -0.28
  verb:drum: -0.32
  verb:ease: 0.37
  verb:easy: -0.46
  verb:eat: -0.64
  verb:empty: -0.35
  verb:eye: 0.39
  verb:feed: 0.83
  verb:feel: -0.54
  verb:fiddle: 0.48
  verb:fill: 0.26
  verb:fire: 0.35
  verb:fix: -0.37
  verb:flap: 0.44
  verb:flick: -0.34
  verb:fly: -0.83
  verb:follow: 0.39
  verb:forget: -0.73
  verb:full: 0.37
  verb:get: 0.88
  verb:give: 0.28
  verb:gnaw: 0.3
  verb:go: 0.33
  verb:grab: 0.17
  verb:grow: -0.24
  verb:growl: 0.56
  verb:hack: -0.29
  verb:hand: 0.26
  verb:hang: -0.41
  verb:hare: -0.48
  verb:haul: -0.69
  verb:have: -1.65
  verb:heave: -0.5
  verb:hello: -1.12
  verb:help: -0.83
  verb:hide: 0.38
  verb:hiss: -0.42
  verb:hoist: 0.19
  verb:hold: 0.17
  verb:hook: 0.29
  verb:howl: 0.46
  verb:hum: -0.45
  verb:hurdle: 0.57
  verb:inch: 0.17
  verb:jab: 0.28
  verb:jam: 1.23
  verb:join: 0.15
  verb:jump: -0.29
  verb:keep: 0.15
  verb:knock: -0.34
  verb:launch: 0.2
  verb:lay: 0.38
  verb:lead: 0.21
  verb:lean: -1.18
  verb:leap: 0.41
  verb:leave: -1.14
  verb:let: 0.6
  verb:lift: -0.17
  verb:lob: 0.24
  verb:long: 0.33
  verb:look: 0.65
  verb:make: 0.63
  verb:melt: -0.18
  verb:mess: -0.18
  verb:mop: -0.34
  verb:mouth: -0.29
  verb:move: 0.41
  verb:net: 0.41
  verb:nibble: -0.24
  verb:nip: 0.15
  verb:nudge: -0.5
  verb:observe: 0.81
  verb:offer: 0.22
  verb:open: -0.25
  verb:park: -0.43
  verb:part: -0.17
  verb:pause: -0.29
  verb:paw: 0.62
  verb:pee: -0.2
  verb:peek: -0.17
  verb:peel: 0.19
  verb:peep: 0.34
  verb:peer: -0.44
  verb:persuade: 0.7
  verb:phone: -0.2
  verb:play: -0.28
  verb:plonk: 0.33
  verb:pluck: -0.66
  verb:point: 0.55
  verb:poke: -0.17
  verb:pounce: -0.19
  verb:pour: 0.19
  verb:practise: -0.5
  verb:press: -0.19
  verb:pretend: -0.34
  verb:prod: 0.26
  verb:promise: -0.65
  verb:prop: -0.53
  verb:puff: -0.71
  verb:pull: 0.15
  verb:race: 0.17
  verb:rattle: -0.33
  verb:reach: 0.72
  verb:rehearse: -0.61
  verb:rest: 0.5
  verb:rock: 0.15
  verb:roll: -0.24
  verb:rotate: 0.19
  verb:run: 0.62
  verb:sail: 0.3
  verb:saw: 0.26
  verb:say: 0.4
  verb:scare: 0.9
  verb:scarper: -0.32
  verb:scatter: -0.3
  verb:scrabble: 0.28
  verb:scramble: 0.34
  verb:scrape: -0.79
  verb:scratch: -0.38
  verb:scribble: -0.31
  verb:scrub: 0.62
  verb:send: 0.23
  verb:shake: -0.73
  verb:shoplift: 0.3
  verb:short: 0.24
  verb:shout: -1.02
  verb:shove: 0.35
  verb:shuffle: 0.18
  verb:shut: 0.55
  verb:sigh: -0.65
  verb:sign: 0.24
  verb:sing: -0.35
  verb:sit: -0.16
  verb:size: -0.55
  verb:skid: -0.26
  verb:skip: -0.36
  verb:slide: -0.51
  verb:sling: -0.22
  verb:slink: 0.18
  verb:slip: 0.39
  verb:smash: 0.63
  verb:smear: -0.32
  verb:smooth: -0.24
  verb:snack: 0.28
  verb:snag: 0.24
  verb:snap: -0.74
  verb:sneak: 0.95
  verb:sneeze: -0.18
  verb:sniff: 0.3
  verb:snuff: -0.42
  verb:speak: -0.31
  verb:sprint: 0.79
  verb:squash: -0.93
  verb:squeak: -0.28
  verb:squeeze: -0.28
  verb:stab: -0.25
  verb:stack: 0.45
  verb:stamp: -0.31
  verb:stand: -0.35
  verb:start: 0.22
  verb:stay: -0.37
  verb:stick: -0.74
  verb:stomp: 0.4
  verb:stow: 0.21
  verb:strew: -0.17
  verb:stroll: 0.27
  verb:suck: 0.2
  verb:sulk: -0.35
  verb:swagger: 0.54
  verb:swing: 0.97
  verb:tailgate: 0.22
  verb:take: -0.36
  verb:talk: 0.18
  verb:tarzan: 0.17
  verb:tear: 0.45
  verb:tease: 0.15
  verb:tell: -0.35
  verb:thank: 0.32
  verb:think: -0.52
  verb:throw: 0.21
  verb:tie: 0.45
  verb:time: 0.4
  verb:toast: 0.36
  verb:topple: 0.27
  verb:toss: -0.41
  verb:tow: 0.15
  verb:travel: -0.15
  verb:tread: 0.16
  verb:trot: 0.32
  verb:trundle: 0.18
  verb:try: 0.27
  verb:tug: -0.15
  verb:tunnel: 0.39
  verb:turn: -1.06
  verb:twang: 0.2
  verb:twirl: -0.29
  verb:undertake: 0.39
  verb:unlatch: 0.48
  verb:unlock: -0.48
  verb:unroll: -0.62
  verb:upend: -0.67
  verb:use: 0.33
  verb:vault: 0.23
  verb:wag: 0.29
  verb:wait: 0.28
  verb:walk: 0.3
  verb:watch: -0.76
  verb:wave: -0.38
  verb:wear: 0.5
  verb:weigh: 0.22
  verb:wheel: -0.6
  verb:whimper: 0.19
  verb:whine: 0.55
  verb:wiggle: -0.34
  verb:woof: 0.24
  verb:work: 0.31
  verb:wriggle: -0.16
  verb:yank: 0.59
  verb:yap: 0.3
  verb:yawn: -0.25
  waiting: -2.22
  waiting & not self: -1.7
  watched: 0.17
  when: 0.77
  wonders: 1.92
  works_on_it: -0.31
question:
  base: 3.82
  named: 0.64
  open: 1.17
  skipped: -0.35
remark:
  base: -1.78
  acts: -1.29
  chatter: 0.41
  fantasy: 5.2
  impossible: 5.05
  negated: -1.53
  offstage: 3.78
  only_negated: 7.07
  only_remark: 1.95
  talk: 3.03
  whole: 4.82
removal:
  base: -3.87
  aimed_elsewhere: -3.69
  condition: 6.29
  helper: 2.64
  no_helper: -0.49
  no_helper & not ridding: -4.02
  other_condition: -4.0
  other_helper: -2.02
  ridding: 4.4
  spent: -1.0
  this_thing: 4.42
  usual:use & helper: 5.0
speech:
  base: -0.5
  alone: -1.07
  courtesy: 2.21
  deed_later: 0.19
  named: 0.45
  remarks & untargeted: 0.97
  said: 3.0
  skipped: 0.25
  slight: -0.16
unknown:
  base: -2.43
  unknown_word: 1.01
