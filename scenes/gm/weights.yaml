# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 0.88
  anyone & not watched: -0.74
  deed:run & everyday_verb: 0.83
  everyday_verb: -0.45
  known: 0.98
  more: -0.2
  no_skill: 0.95
  own_body: 0.92
  prepares: 0.96
  preparing & usual:go: 0.93
  skipped: 0.27
  to:devil: 0.2
  to:friend: 0.52
  to:obstacle: -0.64
  to:scenery: 0.57
  to:self: 0.2
  to:stranger: -0.25
  to:thing: 0.89
  unknown_verb: -0.51
  unread: -5.01
  verbless: -1.42
clause:
  base: 1.31
  deed_later: -1.88
  more: -1.18
  only_negated: -2.98
  skipped: -1.43
  slight: -2.23
  step_first: 5.92
  trying: -1.35
command:
  base: 10.22
  about_someone: -6.81
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.66
  antic: 0.29
  best_skill: 1.52
  by:befriend: -0.2
  by:bite: -0.43
  by:jump: 0.73
  by:pull: 0.29
  by:push: 0.52
  by:smash: 0.86
  by:steal: 2.23
  by:threaten: 0.46
  clauses & not modal: -2.06
  everyday_verb: 0.76
  gain: 6.71
  idle_verb: -0.23
  last_clause: -0.29
  own_verb: 0.83
  passing: 0.52
  skill: 2.96
  social: 0.24
  sure: 0.63
  to:devil: -0.55
  to:friend: -1.88
  to:scenery: -0.37
  to:stranger: -0.35
  to:thing: -2.1
  to:way: 0.45
  to_something_big: 0.52
  to_the_absent: -1.77
  try: 2.34
  vague: -0.23
  with_a_tool: 0.69
go:
  base: -1.91
  back: 3.0
  bare: 1.65
  deed_later: -0.28
  direction: 3.96
  far: -0.2
  guess: -1.22
  indirect & self & not new_way: 0.94
  its_door: 4.0
  its_prose: 2.93
  its_sentence: 1.83
  makes_for_it: 2.52
  new_way: 1.17
  new_way & verb: 0.72
  only_way: 1.0
  other_direction: -4.03
  other_verb: -0.97
  own_body: -3.0
  room: 4.2
  room_word: 1.49
  self & not new_way: 1.14
  self & not new_way & not direction: 1.23
  self & not travels & not verb & not other_verb: -4.63
  shut: -2.13
  skipped: 0.21
  step_first: -0.8
  targeted & not word: -0.95
  to_and_fro: -6.0
  to_something_here: -3.4
  travels: 0.49
  verb: 2.96
  watched & not targeted: 0.83
  word: 3.39
handle:
  base: 1.87
  carried: 0.89
  drops: 3.1
  handed_over: 3.02
  has_aim & crossing: 0.8
  missing: -1.61
  object:scenery & crossing: 0.89
  object:scenery & targeted: 0.79
  object:scenery & targeted & not watched: 0.99
  placed: 0.88
  prepares: 0.79
  skipped: 0.96
  takes: 3.14
  to:devil: -0.4
  to:obstacle: -0.82
  to:part: -0.75
  to:scenery: 0.2
  to:self: -0.18
  to:stranger: -0.21
  to:thing: 0.57
  to:way: -0.35
  to_an_obstacle: -1.44
  to_break: -0.24
  to_eat: 0.17
  to_enter: 0.29
  to_hide: -0.39
  to_keep: 2.95
  to_leave: -0.17
  to_move: -0.29
  to_open: 0.34
  to_pour: 0.24
  to_put: -0.24
  to_switch_off: 0.15
  to_take: 0.31
  to_throw: -0.15
  to_use: -1.54
  to_wear: 0.31
how:
  base: -3.93
  aimed: 1.82
  force: -2.85
  means: -2.98
  somehow: 4.07
idea:
  base: -4.39
  aimed: 0.72
  antic: 0.36
  best_skill: 2.3
  by:befriend: -0.51
  by:befriend & complication: 1.51
  by:beg: -0.21
  by:bite: 0.33
  by:call: 0.28
  by:call & anyone: 1.22
  by:carry: 0.91
  by:charm: -0.49
  by:chase: -0.91
  by:climb: 1.12
  by:dodge: -0.96
  by:hide: 0.09
  by:jump: -0.28
  by:play: 0.69
  by:push & it_is:object: 1.25
  by:run: -0.81
  by:smash: 0.22
  by:squeeze: -0.37
  by:steal: 0.2
  by:swim: -0.34
  by:threaten: 0.42
  by:trick: -0.63
  complication & not social: -0.28
  decoy & social: 1.0
  deed:jam & untargeted: 1.47
  deed:nudge & not path:obstacle: -1.62
  deed:wriggle & object:self: 1.34
  diverting & everyday_verb: -1.04
  elsewhere: -2.41
  everyday_verb: 0.22
  hope:walk & not own_verb: 0.99
  hoped_for: 0.51
  idle_verb: -0.54
  it_is:goal: -0.29
  it_is:hope: 0.68
  it_is:mark: 0.52
  it_is:object: -0.2
  it_is:object & watched: 1.25
  it_is:path: 0.63
  it_is:tool: -0.4
  later_obstacle: -1.76
  listed_only: -1.0
  manner:charm & suits_it: 1.17
  names_a_condition: -5.0
  object:scenery & not force: 2.23
  object:self & aimed: -0.56
  own_verb: 0.75
  own_way: 12.0
  passes & not self: 0.23
  passing: 0.13
  path:way & not company: 1.01
  remarks & not alive: -0.84
  skill: 2.12
  social: 0.17
  somehow & not path:obstacle: 0.9
  somehow & terse: -1.15
  supposed & not clauses: -0.79
  sure: 0.92
  terse & not crossing: -0.77
  this_clause: -0.39
  to:devil: 0.52
  to:friend: -0.61
  to:it: -0.78
  to:nothing: -0.9
  to:obstacle: 0.33
  to:part: 0.45
  to:scenery: -0.34
  to:stranger: -0.75
  to:thing: -1.1
  to:way: -0.4
  to:way & not own_verb: 1.39
  to_something_big: 0.22
  to_the_absent: -0.49
  unheard: 0.93
  usual:chew & it_is:path: 1.31
  usual:drop & vague: 1.48
  usual:examine & not hope:beg: -1.49
  usual:go & by:fiddle: 1.22
  usual:go & to:scenery: 1.5
  usual:hide & not object:thing: 1.77
  usual:throw & not company: 1.33
  vague: -0.25
  verb:walk & vague: 1.44
  with_a_tool: 0.46
  with_a_tool & social: -1.61
inquiry:
  base: 4.57
  deed_later: -0.22
  has_topic: 2.32
  skipped: 0.21
  to:devil: 0.22
  to:nothing: -0.22
  to:obstacle: 0.24
  to:self: -0.5
  to:way: 0.37
  to_an_obstacle: 0.58
  to_ask: -0.4
  to_name: -4.21
  to_smell: -0.25
  to_touch: -0.99
  to_wait: -1.44
listed:
  asks_about & phrase: 3.0
  base: -2.61
  action: 0.55
  agrees: 2.55
  ail for shake: -0.45
  ail for throw: 0.46
  aimed: 0.23
  ask for befriend: -0.58
  ask for beg: -1.44
  ask for call: 0.28
  ask for dig: 0.75
  ask for gaze: -0.37
  ask for growl: 0.24
  ask for nuzzle: -0.31
  ask for offer: 0.26
  ask for praise: 0.19
  ask for pretend: -0.2
  ask for promise: 0.49
  ask for push: -0.29
  ask for ram: 0.43
  ask for roll: 0.16
  ask for run: -0.18
  ask for sneak: 0.25
  ask for spin: 0.51
  ask for tell: -0.22
  ask for threaten: -0.22
  ask for throw: 0.47
  ask for wag: -0.29
  asks_about & not noun: -5.25
  attack for chew: -0.3
  balance for jump: 0.43
  bark for ask: -0.19
  bark for call: 0.65
  bark for growl: 0.36
  bark for howl: 0.22
  bark for jump: -0.37
  bark for ram: -0.29
  bark for ride: 0.69
  bark for threaten: 0.43
  befriend for ask: 0.14
  beg for ask: 0.52
  beg for charm: 0.44
  beg for gaze: 0.57
  beg for jump: 0.29
  beg for look: -0.48
  beg for pant: 0.17
  beg for praise: 0.28
  beg for promise: -0.24
  beg for run: -0.18
  beg for speak: 0.92
  beg for wag: -0.25
  beg for whine: 0.23
  bite for catch: 0.85
  bite for chew: 0.24
  bite for dodge: 0.39
  bite for jump: 0.2
  bite for pull: -0.33
  bite for tear: 0.53
  bite for topple: -0.28
  brace for put: -0.15
  call for bark: -0.33
  call for pretend: 0.82
  call for speak: -0.17
  catch for grab: 0.21
  catch for jump: -0.21
  catch for tie: 0.25
  charm for ask: -0.24
  charm for beg: 0.22
  charm for gaze: 0.21
  charm for pull: 0.26
  chase for ask: 0.44
  chase for climb: -0.21
  chase for ride: -0.17
  chew for bite: 0.17
  chew for climb: -0.6
  chew for pull: -0.19
  chew for push: -0.18
  chew for smash: -0.36
  chew for tear: 0.37
  choice: 1.93
  choice & not acts: 3.15
  choice & only_speech: 3.09
  choice & phrase: 8.68
  climb for ask: 0.76
  climb for emote: 0.43
  climb for hide: 0.43
  climb for press: -0.23
  climb for pry: -0.3
  climb for pull: 0.46
  climb for push: 0.21
  climb for run: 0.4
  climb for squeeze: -0.2
  close for beg: 1.2
  close for force: 0.35
  close for press: 0.24
  close for pull: -0.24
  close for push: -0.18
  comfort for run: 0.2
  comfort for sneak: 0.46
  complication & definite_verb: 0.96
  complication & terse & definite_verb: 0.89
  crawl for sneak: -0.42
  crawl for squeeze: 0.18
  crawl for submit: 0.38
  cut for chew: -0.43
  cut for sneak: -0.15
  deed: 3.98
  deed & not same_deed & not named: -0.29
  deed:ask & no_deed: 1.07
  deed:beg & its_main_deed: -1.05
  deed:bite & names_a_devil: -1.46
  deed:climb & unsaid & not same_deed: 1.36
  deed:nudge & not usual:throw: 0.88
  deed:run & not main_deed: -1.36
  definite_verb & no_deed: -1.27
  definite_verb & no_deed & no_words: 0.86
  dig for nudge: -0.64
  dig for pull: -0.17
  disagrees: -2.74
  disguise for beg: 0.31
  disguise for charm: 0.33
  disguise for hide: 0.16
  disguise for look: 0.55
  disguise for put: -0.19
  disguise for ride: -0.17
  disguise for run: -0.29
  disguise for squeeze: -0.19
  distract for run: 0.35
  distract for spin: 0.28
  distract for strike: 0.41
  dodge for bark: 0.31
  dodge for distract: 0.24
  dodge for flee: 0.26
  dodge for jump: -0.17
  dodge for offer: 0.25
  dodge for ride: -0.17
  dodge for run: -0.32
  dodge for sneak: 0.39
  dodge for unlatch: 0.47
  eat for chew: 0.23
  elsewhere: -4.15
  enlists: 0.22
  enlists & not untargeted: -1.78
  errand: 1.31
  errand:pull & only_order: -1.4
  everyday & unsaid: 0.71
  exact: 12.0
  explained: 0.51
  fellow & not errand: -2.68
  fiddle for bark: 0.47
  fiddle for chew: 0.4
  fiddle for nudge: -0.46
  fiddle for press: -0.59
  fiddle for pull: -0.23
  fiddle for push: -0.31
  fiddle for rock: 0.14
  fiddle for shake: 0.44
  fiddle for speak: -0.26
  fiddle for tread: 0.18
  fiddle for turn: 0.52
  fiddle for untie: 0.58
  flee for run: 0.33
  flee for sneak: -0.17
  flee for squeeze: 0.65
  follow for hide: 0.68
  follow for press: -0.27
  follow for pretend: 0.22
  force for nuzzle: -0.34
  force for pull: 0.48
  force for push: 0.24
  force for squeeze: -0.44
  force for tread: 0.31
  foreign: -0.58
  foreign_goal: -0.25
  foreign_guise: -0.31
  foreign_here: -1.22
  foreign_hope: -0.8
  foreign_mark: -0.29
  foreign_object: -1.01
  foreign_part: -0.44
  foreign_path: -0.44
  foreign_tool: -1.1
  friend: -1.49
  friend & not enlists: -1.33
  gaze for bark: -0.44
  gaze for beg: 0.59
  gaze for charm: 0.88
  gaze for dodge: 0.15
  gaze for growl: -0.5
  gaze for look: 0.37
  gaze for pretend: -0.28
  gaze for run: -0.34
  gaze for sit: -0.43
  gaze for wag: -0.23
  gaze for whine: 0.28
  goal:obstacle & works_on_it: -0.77
  goal:obstacle & works_on_it & not its_main_deed: -1.68
  grab for chase: -0.29
  greet for befriend: 0.45
  greet for beg: -0.4
  greet for gaze: -0.4
  greet for promise: -0.25
  greet for speak: 0.32
  grip for turn: 0.34
  growl for bark: 0.66
  growl for bite: -0.27
  growl for tell: -0.2
  held_up: -4.95
  held_up & not usual:wait: -1.99
  held_up & not usual:wait & not errand:bark: -1.97
  hidden: -0.95
  hidden & has_aim: 1.18
  hidden & watched: 1.34
  hide for beg: -0.34
  hide for dodge: -0.33
  hide for follow: 0.42
  hide for ride: 0.27
  hide for run: 0.24
  hide for squeeze: -0.46
  hide for walk: 0.3
  howl for bark: -0.3
  howl for call: 0.48
  howl for run: -0.36
  howl for unlatch: -0.21
  its_main_deed: -0.15
  jam for jump: -0.29
  jam for nudge: -0.36
  jam for pry: 0.26
  jam for pull: -0.3
  jam for put: -0.74
  jam for run: 0.42
  jam for unlock: -0.31
  jam for untie: -0.18
  jam for wriggle: 0.35
  jump for climb: -0.59
  jump for disguise: 0.24
  jump for distract: 0.18
  jump for dodge: 0.15
  jump for hide: 0.64
  jump for press: 0.72
  jump for pry: 0.28
  jump for pull: 1.05
  jump for push: -0.66
  jump for ride: -0.39
  jump for run: -0.57
  jump for sneak: -0.19
  jump for swim: -0.31
  lick for hide: -0.47
  lick for nuzzle: 0.16
  lie for ride: 0.31
  lie for unknown: 0.17
  lift for boost: 0.27
  manner:befriend & same_deed: 1.11
  modal & social: 0.64
  muse & only_negated: 2.18
  muse & only_negated & main_deed: 2.28
  muse & part_unsaid: 0.77
  muse & watched & part_unsaid: 1.74
  named: 0.54
  named & deed: -0.31
  named & deed & company: 1.13
  named & manner:fiddle & deed: -1.43
  named & not definite_verb & not force: 0.99
  named & not noun: 2.12
  named & social & not noun: 1.82
  names_a_condition & not words: -6.02
  names_a_devil & untargeted & not same_deed: 0.99
  no_bite: -0.74
  no_deed: 1.96
  no_deed & no_words & not means: -1.82
  no_friend: -2.28
  no_path: -0.21
  no_roll: 1.56
  no_roll & action & not same_deed & not named: -3.5
  no_roll & no_deed: 1.99
  no_tool: -1.13
  no_words: 0.38
  noun: 0.27
  noun & not named: 0.78
  nudge for climb: -0.71
  nudge for dig: 0.14
  nudge for look: 0.4
  nudge for press: -0.17
  nudge for pull: -0.23
  nudge for push: -0.3
  nudge for sit: 0.41
  nudge for smash: -0.24
  nudge for tell: 0.49
  nudge for unknown: 0.35
  nudge for unlatch: 0.46
  nudge for untie: 0.16
  nuzzle for ask: -0.52
  nuzzle for charm: 0.47
  nuzzle for hide: 0.25
  object:friend & everyday: -1.78
  object:scenery & targeted: -1.24
  object:self & on_the_obstacle: 0.69
  object:stranger & foreign_here: 1.18
  offer for ask: -0.27
  offer for balance: -0.21
  offer for beg: -0.24
  offer for distract: 0.21
  offer for jump: -0.33
  offer for promise: -0.23
  offer for roll: 0.19
  offer for squeeze: -0.26
  offer for throw: 0.39
  offered: 0.48
  on_the_obstacle & unsaid & not same_deed: -1.55
  only_ask & not names_a_devil: 0.73
  only_ask & not terse & not names_a_devil: 1.12
  only_negated & not waiting: 2.18
  open for unlatch: -0.7
  open for untie: 0.24
  other_devil: -0.87
  other_errand: -2.56
  other_friend: -1.32
  other_hearer: -0.76
  other_means: -2.17
  other_nature: -0.59
  other_nature & its_main_deed: 1.46
  other_path: -1.26
  other_path & not crossing: 1.35
  other_skill: -0.98
  other_skill & not definite_verb: 1.47
  other_skill & not other_skill: 1.43
  pant for topple: 0.3
  part_unsaid: -0.85
  passes & not self: -0.5
  path:scenery & not company: -0.93
  path:self & main_deed: 1.31
  path:thing & foreign_here & unsaid: 1.33
  path:thing & untargeted & not named: 1.42
  perform for ask: -0.2
  perform for charm: -0.5
  perform for jump: 0.54
  perform for nudge: -0.2
  perform for praise: -0.23
  perform for ride: -0.3
  perform for untie: 0.16
  phrase: 1.04
  play for ask: -0.43
  play for howl: 0.36
  play for jump: -0.22
  praise for beg: -0.26
  praise for howl: 0.16
  praise for tell: 0.76
  praise for wriggle: 0.57
  press for ask: 0.38
  press for bite: -0.16
  press for howl: -0.41
  press for pull: 0.9
  press for ride: -0.47
  press for unlatch: 0.18
  pretend for balance: -0.18
  pretend for gaze: 0.46
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.59
  promise for beg: -0.2
  pry for press: -0.84
  pull for ask: 0.37
  pull for climb: -0.31
  pull for dig: -0.2
  pull for dodge: -0.23
  pull for emote: -0.28
  pull for jump: 0.67
  pull for look: -0.25
  pull for nudge: 1.15
  pull for press: 0.76
  pull for push: -0.69
  pull for put: 0.5
  pull for tear: -0.79
  pull for throw: -0.49
  pull for unplug: 0.45
  pull for untie: 0.1
  push for ask: 0.28
  push for beg: -0.18
  push for force: 0.9
  push for jam: 0.24
  push for jump: -0.36
  push for nuzzle: 0.54
  push for offer: 0.44
  push for pry: 0.68
  push for pull: 0.75
  push for ride: -0.7
  push for rock: -0.34
  push for roll: -0.16
  push for smash: -0.21
  push for swim: -0.4
  push for turn: 0.33
  push for unlatch: -0.71
  push for wag: 0.26
  put for charm: 0.23
  put for chew: 0.3
  put for hide: -0.33
  put for offer: -0.33
  put for press: 0.43
  put for pry: -0.27
  put for smash: 0.61
  put for unlock: -0.34
  quoted & not no_roll: 1.68
  quotes: 2.33
  ram for bite: -0.23
  ram for chase: 0.18
  ram for dig: -0.38
  ram for dodge: -0.42
  ram for force: -0.25
  ram for jump: 1.22
  ram for push: 0.33
  ram for slide: 0.2
  ram for smash: 0.51
  ram for tear: 0.4
  ram for topple: 0.54
  recalled: 2.77
  remarks & not no_words: 1.34
  ride for ask: 0.21
  ride for slide: -0.18
  ride for sneak: -0.68
  rival_named: -0.97
  rival_object: -1.03
  rival_object & indirect: 1.14
  rock for emote: -0.22
  roll for hide: -0.29
  rub for nuzzle: 0.45
  rub for put: -0.37
  run for beg: -0.16
  run for chase: 0.67
  run for chew: 0.26
  run for dodge: 0.78
  run for fiddle: 0.15
  run for jump: -0.46
  run for praise: -0.18
  run for promise: -0.21
  run for ride: -0.28
  run for roll: -0.31
  run for sneak: 1.25
  run for spin: -0.19
  run for swim: -0.2
  run for tear: 0.45
  run for untie: 0.2
  same_deed: 2.24
  same_deed & not same_deed: 1.76
  same_object: 0.58
  same_path: 1.44
  same_path & untargeted & not named: 0.88
  same_verb: -0.21
  same_verb & bare_deed & not same_deed: 1.63
  same_verb & not same_deed: 1.08
  same_verb & other_path: 1.72
  same_verb & path:scenery & not company: -1.4
  scratch for dig: 0.16
  scratch for fiddle: 0.66
  scratch for pull: -0.17
  scratch for tear: 0.35
  scratch for throw: 0.2
  self & not onward: 0.95
  sets_up & not no_path: 1.86
  show for distract: 0.31
  show for ride: -0.32
  skill: 1.5
  skill & social: 1.52
  slide for run: -0.3
  smash for bite: -0.3
  smash for chew: -0.3
  smash for force: -0.21
  smash for tear: -0.24
  smash for topple: 0.48
  sneak for balance: 0.27
  sneak for crawl: -0.25
  sneak for push: -0.15
  sneak for ride: -0.46
  sneak for run: 0.22
  sneak for squeeze: 0.18
  sneak for tread: 0.75
  sneak for unlatch: 0.27
  social & foreign: 0.84
  social & terse: -0.94
  somehow & other_hearer: 1.51
  speak for charm: 0.59
  squeeze for chew: -0.3
  squeeze for climb: 0.26
  squeeze for gaze: 0.32
  squeeze for lift: -0.14
  squeeze for put: -0.33
  squeeze for run: 0.25
  squeeze for sneak: -0.39
  squeeze for tread: 0.84
  steal for bark: 0.36
  steal for flee: 0.52
  steal for nudge: 0.18
  steal for pry: 0.22
  steal for sneak: -0.66
  steal for tell: 0.18
  steal for unlatch: 0.41
  steal for unlock: -0.25
  strange_object: -0.72
  stranger: -0.81
  stretch for push: 0.3
  strike for jump: -0.29
  strike for press: 0.83
  strike for run: 0.45
  struggle for pull: 0.38
  struggle for smash: 0.16
  submit for ask: -0.28
  submit for gaze: -0.24
  supposed & not indirect: 0.92
  swim for dodge: -0.17
  swim for hide: 0.3
  swim for jump: -0.27
  swim for ride: -0.16
  swim for tear: -0.16
  take for ask: -0.5
  take for hide: 0.18
  take for look: -0.25
  take for ride: 0.39
  take for run: 0.33
  take for sneak: -0.16
  tear for chase: 0.64
  tear for shake: -0.29
  tell for ask: -0.15
  tell for bark: -0.24
  tell for beg: -0.22
  tell for gaze: 0.43
  tell for growl: -0.2
  tell for offer: 0.68
  tell for praise: 0.62
  tell for roll: 0.64
  tell for run: -0.34
  threaten for ask: -0.21
  threaten for bark: 0.48
  threaten for charm: 0.61
  threaten for growl: 0.46
  threaten for speak: 1.13
  throw for offer: -0.22
  throw for push: 0.68
  throw for roll: 0.19
  throw for run: -0.4
  throw for slide: 0.16
  tie for push: -0.18
  tie for run: 0.24
  tie for swim: -0.2
  time for dodge: 0.24
  time for run: 0.26
  told: 0.69
  tool: 0.34
  tool & deed: 0.81
  tool:stranger & not object:obstacle: 1.89
  topple for bite: -0.48
  topple for fiddle: 0.31
  topple for force: -0.2
  topple for nudge: 0.3
  topple for pry: -0.23
  topple for trick: 0.23
  tread for balance: 0.45
  tread for praise: 0.48
  tread for promise: -0.21
  tread for slide: -0.76
  tread for sneak: 0.28
  trick for howl: 0.65
  turn for push: 0.55
  unclear: 0.65
  unclear & skill: 1.08
  uncover for jump: -0.16
  uncover for pull: 0.63
  uncover for push: 0.44
  unexplained: -1.18
  unknown for ask: -0.14
  unknown for charm: 0.23
  unknown for climb: -0.31
  unknown for dig: -0.18
  unknown for disguise: 0.31
  unknown for hide: -0.35
  unknown for look: 0.84
  unknown for promise: 0.85
  unknown for push: 0.48
  unknown for roll: -0.18
  unknown for shake: 0.35
  unknown for tread: 0.32
  unlatch for pull: -0.25
  unmet: -4.06
  unmet & not means: -3.29
  unplug for chew: 0.5
  unplug for pull: 0.43
  unsaid & not same_deed: 0.72
  untargeted & not named: -0.23
  untargeted & not same_deed: 0.23
  untie for ask: 0.22
  untie for dig: -1.24
  untie for fiddle: 0.22
  untie for pull: 0.22
  untie for unlock: -0.36
  untie for wriggle: -0.16
  unwanted: -2.37
  unwanted & main_deed: 1.56
  use for ask: 0.39
  use for climb: 0.32
  use for offer: -0.39
  usual:enter & no_deed: 0.84
  usual:examine & not path:way: 1.28
  usual:use & tool: 2.16
  verb:act for charm: -0.23
  verb:act for gaze: 0.68
  verb:act for run: -0.2
  verb:admire for beg: -0.17
  verb:angle for trick: 0.23
  verb:ask for beg: -0.84
  verb:ask for wag: -0.2
  verb:avoid for run: -0.14
  verb:back for jump: 0.35
  verb:back for untie: -0.25
  verb:barge for force: -0.25
  verb:barge for push: 0.73
  verb:bark for call: 0.28
  verb:bark for growl: 0.55
  verb:bark for ram: -0.29
  verb:bark for threaten: 0.32
  verb:bat for climb: -0.45
  verb:be for bark: 0.17
  verb:be for hide: -0.52
  verb:bear for pry: 0.26
  verb:bear for untie: -0.16
  verb:beat for run: 0.6
  verb:beg & same_deed: -0.98
  verb:beg for ask: -0.59
  verb:beg for charm: 0.24
  verb:beg for gaze: 0.21
  verb:beg for promise: -0.22
  verb:beg for whine: 0.2
  verb:belong for look: 0.38
  verb:bend for squeeze: -0.45
  verb:bite for chew: -0.26
  verb:bite for dodge: -0.21
  verb:bite for pull: -0.32
  verb:bite for tear: 0.5
  verb:bite for topple: -0.28
  verb:bolt for swim: -0.18
  verb:bolt for topple: 0.48
  verb:bounce for ride: -0.23
  verb:bow for ask: -0.47
  verb:bow for gaze: -0.29
  verb:bowl for roll: 0.19
  verb:bowl for slide: 0.16
  verb:break for force: -0.19
  verb:breathe for sneak: -0.24
  verb:brush for nuzzle: 0.45
  verb:bump for ask: -0.44
  verb:burst for tear: 0.4
  verb:bury for sneak: -0.16
  verb:bust for pull: 0.18
  verb:butt for dodge: -0.28
  verb:butter for wriggle: 0.57
  verb:cast for tie: 0.25
  verb:cat for chase: 0.44
  verb:catch for grab: 0.21
  verb:catch for jump: -0.15
  verb:catch for run: -0.28
  verb:catch for tie: 0.25
  verb:charge for bark: -0.62
  verb:charge for chase: 0.18
  verb:charge for dig: -0.37
  verb:charge for run: 0.37
  verb:chase for run: 0.2
  verb:chew for climb: -0.59
  verb:chew for tear: 0.42
  verb:chomp for catch: 0.34
  verb:chuck for push: 0.65
  verb:clamber for ask: 0.28
  verb:claw for nudge: 0.64
  verb:claw for tear: 0.39
  verb:climb for hide: 0.47
  verb:climb for howl: -0.41
  verb:climb for jump: -0.46
  verb:climb for run: 0.55
  verb:cling for swim: -0.33
  verb:clip for sneak: -0.28
  verb:close for press: 0.25
  verb:close for pull: -0.24
  verb:cough for pretend: -0.28
  verb:crash for topple: 0.37
  verb:crawl for put: -0.33
  verb:crawl for submit: 0.38
  verb:crawl for tread: 0.33
  verb:create for strike: 0.41
  verb:creep for beg: -0.15
  verb:creep for squeeze: 0.16
  verb:cross for dig: 0.16
  verb:cross for jump: 0.51
  verb:crouch for jump: 0.16
  verb:crowbar for press: -0.27
  verb:cry for ask: -0.35
  verb:cry for bark: -0.17
  verb:curl for ride: 0.31
  verb:curl for unknown: 0.17
  verb:cut for chew: 0.18
  verb:dam for jump: -0.29
  verb:dance for charm: -0.5
  verb:disarm for pull: 0.28
  verb:disguise for hide: 0.36
  verb:dismiss for praise: -0.85
  verb:dismiss for tell: 1.01
  verb:dive for hide: 0.46
  verb:do for ask: 0.2
  verb:do for bark: 0.19
  verb:do for beg: 0.2
  verb:do for disguise: 0.24
  verb:do for howl: 0.15
  verb:do for jump: 0.84
  verb:do for push: -0.28
  verb:do for shake: 0.8
  verb:do for sneak: -0.17
  verb:do for tread: -0.16
  verb:do for untie: 0.32
  verb:drag for ask: 0.43
  verb:drag for dig: -0.19
  verb:drag for emote: -0.28
  verb:drag for push: 0.34
  verb:drag for tear: -0.44
  verb:drain for jump: -0.16
  verb:drain for pull: 0.64
  verb:draw for look: -0.25
  verb:draw for nudge: 0.24
  verb:draw for tear: -0.24
  verb:draw for threaten: 0.25
  verb:draw for untie: 0.51
  verb:dress for hide: -0.22
  verb:dress for look: 0.38
  verb:drift for sneak: 0.19
  verb:drop for distract: 0.18
  verb:drop for offer: -0.29
  verb:drop for push: 0.6
  verb:duck for run: 0.26
  verb:ear for run: 0.21
  verb:ease for emote: 0.19
  verb:ease for pry: 0.22
  verb:ease for untie: 0.35
  verb:eat for catch: 0.39
  verb:escape for ask: 0.52
  verb:escape for squeeze: 0.65
  verb:explain for run: -0.3
  verb:explain for speak: 0.4
  verb:eye for sit: 0.41
  verb:face for charm: 0.61
  verb:feed for throw: 0.53
  verb:fiddle for unlatch: 0.45
  verb:fill for press: 0.57
  verb:find for swim: -0.72
  verb:fish for unlock: -0.25
  verb:flatten for lift: -0.14
  verb:flee for run: 0.28
  verb:follow for ask: 0.22
  verb:follow for run: 0.32
  verb:forget for beg: -0.3
  verb:gather for jump: -0.29
  verb:get for ask: 0.57
  verb:get for befriend: -0.45
  verb:get for beg: -0.42
  verb:get for bite: -0.16
  verb:get for climb: -0.16
  verb:get for dig: 0.37
  verb:get for dodge: 0.2
  verb:get for force: 0.28
  verb:get for hide: 0.72
  verb:get for jump: -0.18
  verb:get for push: -0.73
  verb:get for sneak: -0.6
  verb:get for spin: 0.51
  verb:get for turn: 0.48
  verb:get for unknown: 0.64
  verb:get for unlatch: -0.18
  verb:get for walk: -0.48
  verb:give & watched: 1.42
  verb:give for balance: -0.21
  verb:give for bark: 0.17
  verb:give for beg: -0.46
  verb:give for chew: 0.42
  verb:give for fiddle: 0.15
  verb:give for jump: -0.37
  verb:give for press: 0.26
  verb:give for roll: 0.18
  verb:give for squeeze: -0.27
  verb:give for throw: -0.18
  verb:give for untie: -0.58
  verb:give for whine: -0.31
  verb:glue for pretend: 0.82
  verb:glue for speak: -0.17
  verb:gnaw for push: -0.15
  verb:gnaw for smash: -0.33
  verb:go for balance: -0.64
  verb:go for beg: -0.24
  verb:go for climb: 0.2
  verb:go for emote: -0.19
  verb:go for follow: 0.42
  verb:go for force: 0.25
  verb:go for hide: -0.33
  verb:go for jump: 0.62
  verb:go for pant: 0.17
  verb:go for press: -0.18
  verb:go for pretend: 0.82
  verb:go for pry: -0.3
  verb:go for pull: 0.48
  verb:go for ram: 0.43
  verb:go for ride: -0.2
  verb:go for sneak: 0.69
  verb:go for speak: -0.17
  verb:go for squeeze: 0.31
  verb:go for swim: 0.55
  verb:go for tear: -0.31
  verb:go for throw: -0.18
  verb:grab for chase: -0.29
  verb:grab for press: 0.4
  verb:grab for pull: 0.21
  verb:grab for push: -0.33
  verb:grab for run: -0.25
  verb:growl for bark: 0.73
  verb:hack for unlatch: -0.35
  verb:hang for pull: 0.4
  verb:hang for turn: 0.34
  verb:hare for jump: -0.55
  verb:haul for push: 0.22
  verb:haul for put: 0.5
  verb:have for ask: 0.39
  verb:have for beg: -0.14
  verb:have for praise: 0.55
  verb:have for promise: -0.5
  verb:have for push: -0.43
  verb:have for squeeze: -0.17
  verb:have for unlatch: 0.42
  verb:head for run: 0.2
  verb:headbutt for bite: -0.22
  verb:headbutt for smash: 0.19
  verb:heave for force: 0.19
  verb:heave for pull: 0.2
  verb:hello for ask: -0.38
  verb:hello for gaze: -0.4
  verb:help for pretend: 0.82
  verb:help for speak: -0.17
  verb:hide for ride: 0.28
  verb:hide for sneak: -0.37
  verb:hide for squeeze: -0.15
  verb:hiss for bark: -0.39
  verb:hitch for beg: 0.28
  verb:hitch for roll: -0.17
  verb:hoist for boost: 0.27
  verb:hold for unlatch: 0.4
  verb:hook for climb: -0.21
  verb:hook for offer: -0.16
  verb:hook for press: -0.24
  verb:hook for smash: -0.24
  verb:hop for disguise: 0.24
  verb:hop for hide: 0.64
  verb:hop for ride: 0.94
  verb:howl for run: -0.36
  verb:howl for unlatch: -0.21
  verb:hurdle for run: -0.18
  verb:hurl for jump: 0.57
  verb:inch for balance: 0.28
  verb:invite for befriend: 0.27
  verb:jam for nudge: -0.35
  verb:jam for pry: 0.89
  verb:jam for push: -0.24
  verb:jam for run: -0.18
  verb:jam for untie: -0.19
  verb:jiggle for nudge: -0.46
  verb:join for ask: -0.21
  verb:join for charm: -0.5
  verb:join for howl: 0.36
  verb:jump & manner:jump: -1.18
  verb:jump & manner:jump & on_the_obstacle: -1.36
  verb:jump for ask: -0.24
  verb:jump for climb: -0.41
  verb:jump for dodge: 0.22
  verb:jump for press: 0.76
  verb:jump for pry: 0.28
  verb:jump for pull: 0.58
  verb:jump for push: 0.49
  verb:jump for ride: -0.53
  verb:keep for ask: -0.15
  verb:keep for hide: 0.19
  verb:keep for look: 0.84
  verb:keep for tell: 0.49
  verb:keep for threaten: 0.24
  verb:kick for call: 0.22
  verb:knock for bite: -0.21
  verb:knock for force: -0.2
  verb:knock for pry: -0.23
  verb:knot for climb: 0.16
  verb:lasso for throw: -0.49
  verb:launch for jump: 0.31
  verb:launch for pull: 0.26
  verb:lay for praise: 0.29
  verb:lay for push: -0.2
  verb:lead for distract: 0.31
  verb:lead for run: 0.36
  verb:lead for spin: 0.28
  verb:lean for climb: -0.23
  verb:lean for pry: 0.62
  verb:leg for spin: -0.21
  verb:let for ask: -0.32
  verb:let for beg: 0.22
  verb:let for growl: 0.34
  verb:let for hide: -0.15
  verb:let for press: 0.38
  verb:let for put: 0.29
  verb:let for ride: 0.16
  verb:let for roll: 0.16
  verb:let for sneak: 0.15
  verb:let for unknown: 0.64
  verb:lever for press: -0.46
  verb:lick for hide: -0.48
  verb:lick for roll: 0.16
  verb:lie for ask: -0.22
  verb:lie for chew: 0.39
  verb:lie for sneak: -0.58
  verb:lie for untie: -0.17
  verb:lift for pull: -0.23
  verb:lift for untie: -0.15
  verb:limbo for squeeze: 0.18
  verb:long for jump: 0.19
  verb:look for ail: -0.16
  verb:look for ask: -0.19
  verb:look for bark: -0.23
  verb:look for beg: 0.75
  verb:look for charm: 0.66
  verb:look for gaze: -0.75
  verb:look for hide: -0.17
  verb:look for promise: 0.49
  verb:look for sit: -0.17
  verb:low for sneak: 0.22
  verb:lower for dodge: -0.28
  verb:lunge for chew: -0.3
  verb:lurk for sneak: 0.21
  verb:make for ask: 0.16
  verb:make for charm: 0.24
  verb:make for dig: -0.18
  verb:make for disguise: 0.31
  verb:make for gaze: -0.55
  verb:make for howl: 0.82
  verb:make for jump: -0.18
  verb:make for look: 0.2
  verb:make for push: 0.64
  verb:make for wag: -0.23
  verb:maul for pull: -0.4
  verb:mess for gaze: -0.2
  verb:moan for beg: -0.34
  verb:moan for howl: 0.47
  verb:mop for put: -0.37
  verb:move for bark: 0.42
  verb:move for pull: -0.17
  verb:move for run: -0.18
  verb:move for unlatch: 0.47
  verb:move for wag: 0.26
  verb:nip for dodge: 0.41
  verb:nose for look: 0.38
  verb:nose for unlatch: 0.23
  verb:nudge for push: 0.17
  verb:nudge for roll: 0.37
  verb:nudge for sneak: 0.31
  verb:nuzzle for ask: 0.21
  verb:offer for beg: -0.27
  verb:offer for promise: -0.23
  verb:open for dodge: -0.32
  verb:open for unlatch: -0.62
  verb:open for untie: 0.18
  verb:order for threaten: 0.24
  verb:outrun for jump: -0.15
  verb:paddle for ride: -0.53
  verb:pant for topple: 0.3
  verb:part for run: -0.29
  verb:paw for dig: 0.26
  verb:paw for sit: 0.41
  verb:peel for pull: 0.26
  verb:peel for unlatch: -0.17
  verb:pelt for run: -0.39
  verb:persuade for nuzzle: -0.37
  verb:phone for bark: -0.24
  verb:pinch for sneak: -0.2
  verb:ping for jump: -0.41
  verb:plant for run: -0.34
  verb:plant for sneak: 0.42
  verb:play for ask: -0.25
  verb:play for jump: -0.22
  verb:play for pull: 0.3
  verb:plead for ask: 0.28
  verb:plead for look: -0.48
  verb:plunge for swim: 0.25
  verb:post for steal: 0.3
  verb:pour for charm: 0.23
  verb:practise for gaze: -0.2
  verb:practise for sneak: -0.24
  verb:press for unlatch: 0.18
  verb:pretend for balance: -0.18
  verb:prod for unlatch: 0.41
  verb:promise for ask: -0.57
  verb:pull for fiddle: 0.31
  verb:pull for jump: 0.69
  verb:pull for nudge: 0.82
  verb:pull for offer: -0.16
  verb:pull for push: -0.57
  verb:pull for tear: -0.15
  verb:pull for throw: -0.49
  verb:puppy for beg: 0.19
  verb:puppy for charm: 0.21
  verb:push for ask: 0.3
  verb:push for beg: -0.18
  verb:push for bite: -0.26
  verb:push for jump: -0.21
  verb:push for pull: 0.21
  verb:push for rock: -0.34
  verb:push for threaten: -0.26
  verb:push for unlatch: -0.69
  verb:put & not part_unsaid: 1.43
  verb:put for beg: 0.18
  verb:put for chew: 0.31
  verb:put for jump: -0.34
  verb:put for praise: -0.93
  verb:put for press: -0.15
  verb:put for run: -0.22
  verb:put for smash: 0.61
  verb:put for tell: 1.01
  verb:put for topple: -0.17
  verb:quiet for run: 0.2
  verb:quiet for sneak: 0.15
  verb:race for dodge: 0.31
  verb:race for flee: 0.53
  verb:race for slide: -0.42
  verb:raise for bark: 0.21
  verb:rally for look: -0.15
  verb:ram for push: -0.47
  verb:rattle for pull: -0.16
  verb:reach for push: 0.3
  verb:reach for sneak: 0.31
  verb:rest for charm: 0.43
  verb:ride for sneak: -0.49
  verb:rip for tear: 0.37
  verb:rock for emote: -0.22
  verb:roll for jam: 0.23
  verb:roll for ride: -0.17
  verb:roll for smash: -0.14
  verb:roll for sneak: -0.55
  verb:roll for turn: 0.33
  verb:rotate for push: 0.55
  verb:rub for squeeze: -0.17
  verb:run for pull: 0.16
  verb:run for ride: -0.19
  verb:run for roll: -0.3
  verb:run for slide: 0.33
  verb:run for smash: 0.15
  verb:run for untie: 0.41
  verb:sad for beg: 0.18
  verb:sail for jump: 0.3
  verb:saw for sneak: -0.15
  verb:say for ask: 0.25
  verb:say for befriend: 0.25
  verb:say for charm: 0.59
  verb:say for gaze: -0.29
  verb:say for promise: -0.16
  verb:say for whine: 0.34
  verb:scare for ask: -0.21
  verb:scare for bark: 0.24
  verb:scarf for look: 0.38
  verb:scoot for dodge: 0.3
  verb:scrabble for dig: 0.23
  verb:scratch for fiddle: 0.66
  verb:scratch for pull: -0.17
  verb:scuff for throw: 0.2
  verb:send for ride: -0.16
  verb:set for bark: 0.48
  verb:set for howl: -0.41
  verb:set for unlock: -0.35
  verb:shake for ask: -0.36
  verb:shake for throw: 0.46
  verb:shh for ask: 0.52
  verb:shhh for sneak: 0.32
  verb:shimmy for climb: 0.28
  verb:shimmy for run: -0.14
  verb:short for press: -0.15
  verb:shove for ask: -0.17
  verb:shove for force: 0.34
  verb:shove for nuzzle: 0.54
  verb:shove for swim: -0.29
  verb:show for tell: -0.2
  verb:shuffle for sneak: -0.49
  verb:shut for force: 0.35
  verb:shut for pull: 0.99
  verb:shut for push: -0.18
  verb:shut for ride: -0.47
  verb:sigh for whine: -0.45
  verb:sing for bark: -0.37
  verb:sink for pull: 0.3
  verb:sit for beg: 1.05
  verb:sit for charm: 0.72
  verb:sit for hide: -0.16
  verb:sit for promise: 0.19
  verb:sit for put: -0.16
  verb:sit for sneak: -0.22
  verb:sit for whine: -0.27
  verb:skid for run: -0.3
  verb:skip for dodge: 0.18
  verb:slam for slide: 0.2
  verb:slap for press: 0.22
  verb:sledge for slide: -0.16
  verb:slide for jump: -0.17
  verb:slide for lift: -0.14
  verb:slide for nudge: -0.44
  verb:slide for offer: 0.46
  verb:slide for press: -0.17
  verb:slide for pry: 0.22
  verb:slide for push: 0.26
  verb:slide for ride: -0.49
  verb:slide for slide: 0.27
  verb:slide for sneak: -0.19
  verb:slide for tread: -0.36
  verb:slip for force: -0.2
  verb:slip for hide: 0.19
  verb:slip for run: 0.61
  verb:slip for unlatch: 0.27
  verb:slow for tread: 0.49
  verb:smash for bite: -0.35
  verb:smash for topple: 0.49
  verb:smear for pretend: -0.15
  verb:smooth for wag: -0.23
  verb:snack for chew: 0.24
  verb:snag for fiddle: 0.31
  verb:snap for chew: -0.48
  verb:snarl for bark: 0.36
  verb:snarl for bite: -0.24
  verb:sniff for befriend: 0.45
  verb:snuggle for ask: -0.54
  verb:speak for bark: -0.27
  verb:spin for praise: -0.23
  verb:spin for ride: -0.3
  verb:splash for dodge: -0.17
  verb:splash for tear: -0.16
  verb:spring for pull: 0.26
  verb:sprint for dodge: 0.48
  verb:squash for tear: -0.24
  verb:squeak for offer: -0.3
  verb:stand for ask: 0.53
  verb:stand for beg: 0.35
  verb:stand for charm: -0.23
  verb:stand for emote: 0.43
  verb:stand for fiddle: -0.22
  verb:stand for press: -0.21
  verb:stand for pull: 0.32
  verb:stand for tie: 0.22
  verb:stare for beg: 0.27
  verb:stare for whine: -0.14
  verb:start for call: 0.48
  verb:start for chew: 0.21
  verb:stay for hide: -0.15
  verb:stay for sneak: 0.51
  verb:steal for flee: 0.53
  verb:steal for sneak: -0.25
  verb:step for climb: -0.23
  verb:stick for balance: 1.05
  verb:stick for press: -0.48
  verb:stick for run: 0.54
  verb:stick for slide: -0.76
  verb:stick for unlock: -0.31
  verb:stomp for press: 0.51
  verb:strain for pull: 0.34
  verb:stretch for turn: 0.34
  verb:stroll for run: -0.28
  verb:suck for gaze: 0.33
  verb:suck for tread: 0.37
  verb:surf for slide: 0.17
  verb:sweep for pull: -0.2
  verb:sweep for push: 0.44
  verb:sweep for ride: -0.14
  verb:sweep for smash: 0.15
  verb:swing for hide: -0.15
  verb:swing for press: 0.8
  verb:swing for pull: -0.15
  verb:swing for push: -0.47
  verb:swipe for sneak: -0.18
  verb:tailgate for run: 0.31
  verb:take for climb: -0.21
  verb:take for force: -0.27
  verb:take for look: -0.25
  verb:take for ride: 0.39
  verb:take for slide: 0.26
  verb:take for swim: 0.24
  verb:take for tear: -0.25
  verb:take for untie: 1.03
  verb:tear for chase: 1.01
  verb:tear for tear: 0.47
  verb:tear for untie: -0.17
  verb:tell for ask: -1.37
  verb:tell for praise: 1.1
  verb:tell for whine: 0.27
  verb:thank for speak: 0.33
  verb:thread for sneak: 0.17
  verb:threaten for growl: 0.28
  verb:throw for beg: -0.23
  verb:tie for press: -0.34
  verb:time for ride: 0.29
  verb:tiptoe for tread: 0.76
  verb:toast for unknown: 0.37
  verb:toboggan for sneak: -0.28
  verb:tooth for chew: 0.17
  verb:trail for distract: 0.24
  verb:travel for offer: -0.26
  verb:tread for jump: 0.24
  verb:trot for befriend: 0.62
  verb:tuck for dodge: -0.19
  verb:tuck for follow: 0.42
  verb:tuck for hide: -0.33
  verb:tuck for squeeze: -0.17
  verb:turn for bite: -0.16
  verb:turn for pull: 0.22
  verb:twirl for nudge: -0.2
  verb:undertake for promise: 0.85
  verb:undertake for roll: -0.16
  verb:undo for fiddle: 0.22
  verb:undo for unlatch: 0.14
  verb:undo for unlock: -0.36
  verb:unhook for fiddle: 0.28
  verb:unplug for pull: 0.21
  verb:use for ask: 0.39
  verb:use for climb: 0.42
  verb:use for jam: 0.21
  verb:use for jump: 0.63
  verb:use for nudge: -0.63
  verb:use for offer: -0.39
  verb:use for push: -0.68
  verb:use for ride: -0.17
  verb:use for slide: 0.3
  verb:use for sneak: -0.29
  verb:use for walk: 0.72
  verb:wag for befriend: 0.34
  verb:wag for look: -0.18
  verb:wait for dodge: 0.86
  verb:wait for put: -0.15
  verb:wait for ride: 0.27
  verb:wait for run: 0.34
  verb:wait for sit: -0.43
  verb:wait for slide: -0.42
  verb:walk for charm: -0.21
  verb:walk for hide: 0.31
  verb:walk for nuzzle: -0.34
  verb:walk for praise: 0.47
  verb:walk for promise: -0.18
  verb:walk for pull: 0.43
  verb:walk for put: 0.42
  verb:walk for ride: -0.17
  verb:walk for run: -0.3
  verb:wave for distract: 0.31
  verb:wave for ride: -0.32
  verb:weave for tread: 0.39
  verb:wedge for force: 0.3
  verb:weigh for tread: 0.31
  verb:wet for chew: 0.55
  verb:wheel for ride: -0.51
  verb:wheeze for beg: -0.17
  verb:wheeze for ride: 0.37
  verb:whimper for ask: -0.46
  verb:whimper for beg: 0.48
  verb:whimper for gaze: 0.26
  verb:whine for ask: 0.51
  verb:whine for beg: 0.5
  verb:wiggle for jump: 0.15
  verb:wobble for rock: 0.15
  verb:work for chew: 0.4
  verb:work for dig: -1.24
  verb:work for sneak: 0.43
  verb:work for squeeze: 0.17
  verb:work for unlatch: -0.61
  verb:worry for untie: 0.18
  verb:wrap for put: -0.19
  verb:wrap for swim: -0.2
  verb:wriggle for squeeze: 0.29
  verb:yank for tear: -0.33
  verb:yank for unplug: 0.45
  verb:yawn for sit: -0.15
  wag for ask: 0.08
  wag for befriend: 0.48
  wag for look: -0.18
  wag for pull: -0.22
  wait for dodge: -0.18
  wait for unknown: 0.64
  walk for force: 0.25
  walk for squeeze: 0.19
  whine for ask: -0.3
  whine for bark: -0.23
  whine for beg: 0.79
  whine for gaze: 0.21
  whine for howl: 0.43
  whine for offer: -0.3
  withdrawn: -6.0
  wonders & social: 1.26
  wonders & social & not part_unsaid: 1.62
  words: 2.62
  wriggle for dodge: 0.19
  wriggle for squeeze: 0.25
  wriggle for untie: -0.78
  yawn for sit: -0.15
lost:
  base: -3.44
  back: 2.46
  bare: 0.57
  deed_later: -0.23
  direction: 1.95
  more: -0.29
  own_body: -3.0
  step_first: -0.29
  to_and_fro: -5.0
  to_something_here: -3.01
  verb: 2.28
mention:
  base: -4.0
  acts: -3.0
  names: 2.0
  only_remark: 2.5
  sign: 5.0
order:
  base: 1.46
  everyday_verb: 0.95
  named: 1.15
plan:
  leaves & not targeted: -4.0
  base: -0.15
  acts: 1.28
  anyone: 0.32
  asks_about: -2.47
  because: 0.74
  company: -0.26
  complication: 2.55
  conditional: -0.36
  conditional & only_remark: -2.1
  courtesy: -0.96
  crossing: 0.95
  dangling: -0.78
  decoy: -0.77
  decoy & indirect: -1.95
  deed:ail: -0.32
  deed:befriend: 0.22
  deed:beg: 0.49
  deed:call: -0.45
  deed:carry: 0.22
  deed:catch: -0.6
  deed:charm: 0.28
  deed:chase: 0.4
  deed:chew: -0.31
  deed:close: 0.97
  deed:comfort: -1.02
  deed:cut: 0.17
  deed:distract: 0.43
  deed:douse: -0.5
  deed:drink: -1.67
  deed:eat: -0.82
  deed:emote: -2.11
  deed:fiddle: -0.65
  deed:flee: -0.35
  deed:force: -0.38
  deed:greet: -0.71
  deed:grip: -0.36
  deed:hide: -0.52
  deed:howl: 0.17
  deed:itch: -2.0
  deed:jam: 0.35
  deed:lick: -2.43
  deed:lie: -1.58
  deed:lift: 0.21
  deed:nudge: -0.73
  deed:nuzzle: -0.98
  deed:offer: -0.8
  deed:pant: 0.17
  deed:pee: -2.2
  deed:perform: 0.26
  deed:praise: 0.95
  deed:press: -0.47
  deed:promise: -0.68
  deed:pull: -0.16
  deed:push: -0.85
  deed:put: -0.48
  deed:ram: 2.01
  deed:ride: 0.33
  deed:roll: -0.97
  deed:rub: -1.68
  deed:run: 0.73
  deed:shake: 0.66
  deed:sit: -1.96
  deed:sleep: -2.01
  deed:slide: -0.3
  deed:smash: 0.72
  deed:speak: 0.36
  deed:spin: -0.9
  deed:squeeze: 0.43
  deed:steal: 0.15
  deed:still: 0.27
  deed:stretch: -0.72
  deed:strike: -1.07
  deed:submit: -0.53
  deed:take: -0.32
  deed:tear: -0.16
  deed:tell: 0.52
  deed:threaten: 0.37
  deed:tie: 0.73
  deed:time: 0.17
  deed:topple: 0.17
  deed:tread: 0.87
  deed:turn: -0.25
  deed:uncover: 0.18
  deed:unknown: 0.45
  deed:unlatch: 0.3
  deed:untie: -0.18
  deed:use: 0.32
  deed:wag: -0.34
  deed:wait: -0.4
  deed:wash: -1.17
  deed:whine: 0.29
  deed:yawn: -1.25
  denies: -2.17
  diverting: 0.91
  ends_asking: -0.59
  ends_refusing: -0.75
  errand:ask: -0.3
  errand:bark: -0.58
  errand:beg: 0.28
  errand:boost: 0.47
  errand:call: -0.27
  errand:carry: 0.38
  errand:chew: -0.25
  errand:climb: -0.31
  errand:endure: -0.66
  errand:flee: -0.54
  errand:gaze: 0.17
  errand:hide: -0.26
  errand:howl: 0.17
  errand:jump: -0.4
  errand:open: 0.37
  errand:praise: -0.66
  errand:press: -0.62
  errand:pull: 0.5
  errand:push: 0.33
  errand:sneak: -0.42
  errand:squeeze: -0.35
  errand:tear: 0.23
  errand:tie: 0.19
  errand:turn: 0.23
  errand:unknown: 0.2
  errand:unlatch: 0.53
  errands: 0.77
  everyday: -0.58
  fantasy: -0.82
  fellow: -2.19
  fond: -0.46
  force: 1.12
  goal:friend: -0.32
  goal:obstacle: -0.94
  goal:self: 0.24
  goal:stranger: 0.5
  goal:way: 0.93
  guise:devil: -0.33
  guise:friend: 0.3
  guise:self: 0.63
  guise:stranger: 0.46
  guise:way: 0.53
  hard: 0.62
  has_aim: 0.55
  help:obstacle: 0.16
  help:self: 0.67
  help:thing: 0.45
  helping: 0.35
  hope:ail: 0.47
  hope:ask: -0.52
  hope:attack: 0.16
  hope:befriend: 0.24
  hope:beg: 0.22
  hope:boost: 0.23
  hope:charm: 1.01
  hope:chase: -0.42
  hope:climb: 0.66
  hope:cut: 0.43
  hope:devil: 0.24
  hope:dig: 0.61
  hope:distract: -0.24
  hope:dodge: 0.43
  hope:eat: -1.07
  hope:emote: -0.8
  hope:fiddle: 0.32
  hope:friend: 0.53
  hope:gaze: -0.41
  hope:hide: -0.18
  hope:lie: -0.85
  hope:lift: 0.35
  hope:look: -0.46
  hope:nudge: -0.22
  hope:obstacle: 0.32
  hope:offer: -0.26
  hope:open: 0.29
  hope:part: 0.32
  hope:perform: -0.19
  hope:play: 0.19
  hope:press: 0.61
  hope:push: 0.34
  hope:put: 0.62
  hope:ram: 0.26
  hope:run: -0.45
  hope:self: 0.88
  hope:shake: -0.22
  hope:sleep: 0.53
  hope:sneak: 0.33
  hope:sneeze: 0.17
  hope:squeeze: -0.35
  hope:stranger: 0.7
  hope:stretch: 0.69
  hope:take: 0.58
  hope:threaten: -0.53
  hope:throw: 0.2
  hope:tie: 0.42
  hope:topple: 0.68
  hope:turn: -0.52
  hope:unknown: -0.38
  hope:untie: -1.23
  hope:wait: 0.33
  hope:walk: 0.51
  hope:way: 1.23
  hope:wriggle: -0.15
  hope:yawn: -0.19
  idle_aim: 0.84
  idle_clause: -0.17
  indirect: 0.33
  jest: -0.78
  keeps: -5.49
  leisure: -2.02
  looks: -3.02
  manner:befriend: 0.42
  manner:bite: -0.13
  manner:call: -0.21
  manner:carry: 0.22
  manner:charm: -0.49
  manner:chase: -0.33
  manner:fiddle: 0.17
  manner:none: 0.33
  manner:run: 0.24
  manner:smash: -0.35
  manner:squeeze: -0.46
  manner:steal: 0.15
  manner:tell: 0.52
  manner:threaten: 0.57
  mark:devil: 0.18
  mark:friend: 0.15
  mark:obstacle: 0.3
  mark:part: 0.39
  mark:scenery: -0.6
  mark:self: -0.35
  mark:stranger: -0.35
  mark:way: 0.4
  modal: -0.32
  moves_on: 0.55
  muse: -0.81
  names_a_devil: 1.46
  no_verb: -0.62
  object:devil: 0.58
  object:scenery: 0.61
  object:self: -0.2
  object:stranger: 0.54
  object:thing: 0.41
  offstage: -1.9
  only_aim: -1.49
  only_ask: -2.91
  only_ask & not names_a_devil: 0.6
  only_ask & not names_a_devil & not complication: 1.13
  only_negated: -1.99
  only_negated & muse: 2.18
  only_negated & not waiting: 2.08
  only_order: -0.77
  only_remark: -1.89
  only_remark & self: 1.55
  only_say: 0.63
  only_speech: -0.97
  onward: 0.58
  particle:about: -0.88
  particle:along: -0.25
  particle:around: -1.26
  particle:for: 0.96
  particle:from: 0.41
  particle:in: 1.31
  particle:like: 0.52
  particle:of: -0.18
  particle:off: 0.97
  particle:on: -0.22
  particle:out: 0.83
  particle:through: 0.18
  particle:to: 0.36
  particle:up: 0.34
  passes: 0.64
  path:devil: 0.88
  path:part: -0.48
  path:scenery: 0.72
  path:stranger: 0.81
  path:thing: 0.65
  path:way: 0.4
  pleading: 0.23
  preparing: -2.52
  preparing & indirect: -0.19
  pretending: -0.26
  quoted: -0.34
  rather: 1.28
  remarks: 1.19
  self: -1.06
  sensing_aim: -1.74
  sets_up: -2.47
  shooing: 0.99
  supposed: 0.83
  table_talk: -0.95
  targeted: 0.52
  terse: -0.24
  tool:friend: 0.57
  tool:scenery: 0.93
  tool:thing: 0.59
  trying: 1.54
  unknown_word: -0.34
  unseen: 1.0
  untargeted: -1.3
  until: 1.74
  usual:antic: -0.68
  usual:ask: -0.58
  usual:chew: 0.31
  usual:drink: 0.15
  usual:drop: 0.25
  usual:eat: -0.22
  usual:enter: 0.2
  usual:examine: -0.7
  usual:go: 0.56
  usual:hide: 0.74
  usual:leave: 0.62
  usual:look: -0.67
  usual:move: 0.2
  usual:name: -0.87
  usual:open: -0.83
  usual:pour: -0.49
  usual:say: -0.73
  usual:show: 0.45
  usual:smell: -0.37
  usual:stay: -0.6
  usual:switch_on: -0.3
  usual:take: 0.21
  usual:throw: 0.74
  usual:tie: 0.72
  usual:topple: 0.57
  usual:use: 0.61
  usual:wear: -0.95
  usual:wet: 0.5
  verb:act: 0.46
  verb:admire: -0.2
  verb:advance: 0.44
  verb:ask: -0.25
  verb:back: -0.84
  verb:bang: -0.67
  verb:bark: -0.19
  verb:bat: -1.18
  verb:batter: 0.22
  verb:be: 0.17
  verb:beg: 0.27
  verb:belly: 0.17
  verb:belong: 0.24
  verb:bend: -0.61
  verb:bite: 0.64
  verb:bolt: 0.53
  verb:bounce: -0.95
  verb:bow: -0.82
  verb:bowl: 0.47
  verb:brace: 0.34
  verb:break: 0.41
  verb:brush: 0.36
  verb:build: -0.22
  verb:bump: -0.68
  verb:burrow: -0.84
  verb:burst: 0.18
  verb:bury: -0.16
  verb:butter: 0.31
  verb:call: -0.54
  verb:carry: 0.23
  verb:cat: 0.22
  verb:catch: -0.58
  verb:charge: -0.72
  verb:chase: -0.22
  verb:chew: -0.42
  verb:chip: 0.29
  verb:chuck: 0.62
  verb:claw: 0.15
  verb:come: -0.24
  verb:conceal: 0.17
  verb:cough: -0.28
  verb:crash: 0.22
  verb:crawl: -0.29
  verb:create: 0.41
  verb:creep: 0.21
  verb:cross: 0.56
  verb:cry: 0.2
  verb:curl: 0.32
  verb:cut: -0.29
  verb:dab: -0.25
  verb:dance: -0.48
  verb:dig: 0.19
  verb:dip: -0.29
  verb:disguise: 0.25
  verb:dive: 0.21
  verb:do: -0.52
  verb:dodge: 0.16
  verb:douse: 0.19
  verb:drag: -0.35
  verb:drain: 0.47
  verb:drape: 0.19
  verb:draw: -0.56
  verb:dress: -0.25
  verb:drive: -0.38
  verb:drool: -0.18
  verb:drop: -0.35
  verb:drum: -0.3
  verb:ease: 0.27
  verb:eat: -0.57
  verb:eye: 0.35
  verb:feed: 0.85
  verb:feel: -0.48
  verb:fiddle: 0.44
  verb:fill: 0.16
  verb:fish: -0.23
  verb:fix: -0.37
  verb:flap: 0.47
  verb:flick: -0.21
  verb:fly: -1.05
  verb:follow: 0.4
  verb:forget: -0.36
  verb:full: 0.22
  verb:gaze: -0.18
  verb:get: 0.97
  verb:give: -0.37
  verb:gnaw: 0.3
  verb:go: 0.52
  verb:grab: 0.25
  verb:grow: -0.22
  verb:growl: 0.52
  verb:hack: -0.3
  verb:hand: 0.41
  verb:hang: -0.16
  verb:hare: -0.55
  verb:haul: -0.69
  verb:have: -1.55
  verb:heave: -0.6
  verb:hello: -1.05
  verb:help: -0.43
  verb:hide: 0.42
  verb:hiss: -0.48
  verb:hoist: 0.23
  verb:hook: 0.35
  verb:howl: 0.36
  verb:hum: -0.32
  verb:hurdle: 0.62
  verb:inch: 0.17
  verb:jam: 1.13
  verb:kick: -0.21
  verb:knock: -0.44
  verb:launch: 0.16
  verb:lay: 0.39
  verb:lead: 0.31
  verb:lean: -0.86
  verb:leap: 0.34
  verb:leave: -0.92
  verb:let: 0.56
  verb:lie: -0.41
  verb:lift: -0.25
  verb:lob: 0.23
  verb:long: 0.19
  verb:look: 1.02
  verb:make: 0.36
  verb:melt: -0.23
  verb:mess: -0.2
  verb:mop: -0.37
  verb:move: 0.37
  verb:need: 0.2
  verb:net: 0.42
  verb:nibble: -0.26
  verb:nip: 0.19
  verb:nudge: -0.43
  verb:nuzzle: 0.17
  verb:observe: 0.85
  verb:offer: 0.22
  verb:open: -0.27
  verb:paddle: -0.21
  verb:park: -0.27
  verb:part: -0.3
  verb:pause: -0.4
  verb:paw: 0.67
  verb:pee: -0.19
  verb:peel: 0.21
  verb:peer: -0.2
  verb:persuade: 0.88
  verb:phone: -0.26
  verb:play: -0.17
  verb:point: 0.47
  verb:pole: 0.35
  verb:pounce: -0.21
  verb:pour: 0.2
  verb:practise: -0.5
  verb:press: -0.22
  verb:pretend: -0.31
  verb:prod: 0.41
  verb:promise: -0.73
  verb:prop: -0.47
  verb:puff: -0.73
  verb:push: 0.32
  verb:put: -0.21
  verb:rattle: -0.39
  verb:reach: 0.71
  verb:rehearse: -0.66
  verb:rest: 0.41
  verb:roll: -0.4
  verb:rotate: 0.19
  verb:run: 0.41
  verb:sail: 0.22
  verb:save: -0.26
  verb:saw: 0.37
  verb:say: 0.4
  verb:scare: 0.93
  verb:scarf: 0.21
  verb:scarper: -0.4
  verb:scatter: -0.19
  verb:scrabble: 0.16
  verb:scramble: 0.26
  verb:scratch: -0.5
  verb:scrub: 0.48
  verb:see: 0.2
  verb:send: 0.2
  verb:set: -0.23
  verb:shake: -1.05
  verb:shimmy: 0.2
  verb:shoplift: 0.23
  verb:short: 0.19
  verb:shove: 0.56
  verb:shuffle: 0.15
  verb:shut: 0.49
  verb:sigh: -0.68
  verb:sign: 0.2
  verb:sing: -0.45
  verb:sit: -0.22
  verb:size: -0.57
  verb:skid: -0.3
  verb:skip: -0.39
  verb:slide: -0.51
  verb:sling: -0.53
  verb:slip: 0.37
  verb:slop: -0.19
  verb:smash: 0.59
  verb:smear: -0.25
  verb:smooth: -0.27
  verb:snack: 0.22
  verb:snap: -0.77
  verb:sneak: 0.78
  verb:sniff: 0.18
  verb:snuff: -0.38
  verb:speak: -0.28
  verb:sprint: 0.68
  verb:squash: -0.87
  verb:squeak: -0.32
  verb:squeeze: -0.15
  verb:stab: -0.21
  verb:stack: 0.42
  verb:stamp: -0.27
  verb:start: 0.57
  verb:steal: -0.31
  verb:steer: 0.52
  verb:stick: -0.65
  verb:stomp: 0.42
  verb:stow: 0.23
  verb:stretch: 0.27
  verb:strew: -0.16
  verb:stroll: 0.3
  verb:suck: 0.19
  verb:sulk: -0.49
  verb:swagger: 0.65
  verb:swing: 0.69
  verb:switch: -0.19
  verb:tailgate: 0.22
  verb:talk: 0.18
  verb:tear: 0.38
  verb:tease: 0.14
  verb:tell: -0.33
  verb:thank: 0.27
  verb:think: -0.74
  verb:throw: 0.25
  verb:tie: 0.32
  verb:time: 0.37
  verb:tip: 0.16
  verb:tiptoe: -0.22
  verb:toast: 0.32
  verb:topple: 0.54
  verb:toss: -0.32
  verb:travel: -0.26
  verb:tread: 0.17
  verb:trot: 0.3
  verb:try: 0.16
  verb:tug: -0.28
  verb:tunnel: 0.3
  verb:turn: -1.17
  verb:twang: 0.28
  verb:twirl: -0.39
  verb:undertake: 0.32
  verb:unlatch: 0.49
  verb:unlock: -0.49
  verb:unroll: -0.68
  verb:upend: -0.64
  verb:use: 0.47
  verb:vault: 0.17
  verb:wag: 0.16
  verb:wait: 0.29
  verb:walk: 0.34
  verb:watch: -0.82
  verb:wave: -0.4
  verb:wear: 0.39
  verb:weigh: 0.15
  verb:wet: 0.24
  verb:wheel: -0.67
  verb:whimper: 0.2
  verb:whine: 0.37
  verb:wiggle: -0.24
  verb:woof: 0.23
  verb:work: 0.15
  verb:wrap: -0.17
  verb:wrestle: 0.23
  verb:yank: 0.53
  verb:yap: 0.25
  verb:yawn: -0.25
  waiting: -1.53
  waiting & not object:self: -2.11
  when: 0.87
  wonders: 2.24
question:
  base: 3.82
  named: 0.65
  open: 1.09
  skipped: -0.24
remark:
  base: -1.34
  acts: -1.34
  chatter: 0.15
  fantasy: 5.24
  impossible: 5.01
  negated: -0.82
  offstage: 3.85
  only_negated: 7.3
  only_remark: 1.5
  talk: 3.04
  whole: 4.83
removal:
  base: -4.34
  aimed_elsewhere: -3.54
  condition: 6.02
  helper: 2.58
  no_helper: -0.47
  other_condition: -4.0
  other_helper: -2.02
  ridding: 4.64
  spent: -1.0
  this_thing: 4.63
  usual:use & helper: 5.02
speech:
  base: -0.18
  alone: -0.91
  courtesy: 2.24
  deed_later: 0.33
  named: 0.58
  said: 2.56
  slight: -0.16
unknown:
  base: -2.49
  unknown_word: 1.08
