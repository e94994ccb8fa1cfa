# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 0.92
  anyone & not watched: -0.72
  everyday_verb: -0.23
  goes_nowhere: -1.47
  known: 1.17
  no_skill: 1.22
  own_body: 0.96
  prepares: 0.83
  preparing & usual:go: 1.1
  preparing & usual:go & not clauses: 1.12
  skipped: 0.37
  to:friend: 0.43
  to:obstacle: -0.68
  to:part: -0.3
  to:scenery: 0.69
  to:self: 0.13
  to:thing: 0.89
  to_an_obstacle: -0.17
  unknown_verb: -0.51
  unread: -5.01
  usual:use: -1.34
  verbless: -1.51
clause:
  base: 1.34
  deed_later: -2.11
  more: -1.2
  only_negated: -2.61
  skipped: -1.35
  slight: -2.21
  step_first: 6.04
  trying: -1.44
command:
  base: 10.21
  about_someone: -6.82
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.27
  best_skill: 1.85
  by:befriend: -0.41
  by:bite: -0.56
  by:jump: 0.89
  by:pull: -0.25
  by:push: 0.44
  by:smash: 1.39
  by:steal: 1.73
  by:threaten: 0.85
  gain: 7.3
  last_clause: -0.65
  own_verb: 0.17
  passing: 0.86
  skill: 2.73
  social: 0.41
  sure: 0.24
  to:devil: -0.55
  to:friend: -2.08
  to:scenery: -0.75
  to:stranger: 0.34
  to:thing: -2.08
  to_something_big: 0.39
  to_something_small: -0.34
  to_the_absent: -1.79
  try: 2.2
  with_a_tool: 0.66
go:
  base: -1.74
  back: 3.0
  bare: 1.57
  deed_later: -0.46
  direction: 4.11
  guess: -1.35
  its_door: 4.01
  its_prose: 2.58
  its_sentence: 1.75
  makes_for_it: 2.22
  new_way: 0.98
  new_way & verb: 0.57
  only_way: 0.79
  other_direction: -4.03
  other_verb: -0.99
  own_body: -3.0
  room: 4.17
  room_word: 1.18
  self & not new_way & not preparing: 1.28
  self & not preparing: 0.74
  self & not travels & not verb & not other_verb: -5.0
  shut: -2.34
  skipped: 0.31
  step_first: -0.72
  targeted & not skipped: -0.92
  to_and_fro: -6.0
  to_something_here: -2.99
  travels: 0.35
  verb: 2.78
  watched & not targeted: 0.97
  word: 3.49
handle:
  base: 1.9
  carried: 0.8
  drops: 3.12
  handed_over: 3.02
  has_aim & crossing: 0.66
  has_aim & crossing & not manner:pull: 0.9
  missing: -1.52
  object:scenery & crossing: 0.87
  object:scenery & targeted: 0.89
  object:scenery & targeted & not watched: 1.08
  placed: 0.82
  prepares: 0.76
  skipped: 0.78
  takes: 3.29
  to:devil: -0.35
  to:obstacle: -0.76
  to:part: -0.79
  to:scenery: 0.51
  to:self: -0.25
  to:stranger: -0.18
  to:thing: 0.48
  to:way: -0.46
  to_an_obstacle: -1.69
  to_an_obstacle & not terse: 0.82
  to_break: -0.34
  to_eat: 0.22
  to_enter: 0.19
  to_hide: -0.42
  to_keep: 2.95
  to_move: -0.18
  to_open: 0.36
  to_pour: 0.3
  to_put: -0.21
  to_use: -1.55
  to_wear: 0.35
how:
  base: -3.78
  aimed: 1.87
  force: -2.82
  means: -3.03
  somehow: 4.11
  somehow & not terse: -0.97
idea:
  base: -4.93
  aimed: 0.79
  alive: -0.18
  antic: 0.49
  anyone & alive: -1.37
  best_skill: 2.09
  by:befriend: -0.48
  by:befriend & complication: 1.59
  by:beg: -0.26
  by:bite: 0.7
  by:call: 0.33
  by:call & anyone: 1.37
  by:carry: 1.16
  by:charm: -0.31
  by:chase: -0.83
  by:climb: 0.81
  by:dig: -0.18
  by:dodge: -1.14
  by:jump: -0.24
  by:play: 0.6
  by:pull: 0.33
  by:push: -0.15
  by:push & object:obstacle: 1.2
  by:run: -0.98
  by:smash: 0.21
  by:sneak: -0.17
  by:squeeze: -0.41
  by:steal: 0.43
  by:swim: -0.43
  by:tell: -0.17
  by:threaten: 0.6
  by:trick: -0.63
  clauses: -0.49
  complication & not social: -0.33
  decoy & it_is:hope: -1.68
  deed:jam & untargeted: 1.71
  elsewhere: -2.43
  hoped_for: 0.78
  idle_verb: -0.6
  it_is:goal: -0.12
  it_is:help: -0.13
  it_is:hope: 0.69
  it_is:mark: 0.5
  it_is:object & watched: 1.17
  it_is:path: 0.79
  it_is:tool: -0.68
  later_obstacle: -1.8
  listed_only: -1.0
  manner:charm & suits_it: 1.34
  manner:none & watched: 1.25
  moves_on & clauses: 0.86
  names_a_condition: -5.0
  object:scenery & not force: 2.14
  object:self & aimed: -0.64
  own_verb: 0.77
  own_way: 12.0
  passes & not self: 0.34
  passing: 0.15
  remarks & not alive: -0.97
  self & not onward: -0.39
  skill: 2.09
  somehow & not path:obstacle: 1.27
  storys_verb: 4.0
  supposed & not clauses: -0.93
  sure: 1.0
  terse & not crossing: -1.09
  this_clause: -0.31
  to:devil: 0.6
  to:friend: -0.92
  to:it: -0.93
  to:nothing: -1.11
  to:obstacle: 0.26
  to:part: 0.5
  to:stranger: -0.8
  to:thing: -1.2
  to:way: -0.18
  to:way & not own_verb: 1.15
  to_something_small: -0.35
  to_the_absent: -0.41
  unheard: 0.98
  usual:drop & by:fiddle: 1.39
  usual:examine & not hope:beg: -1.93
  usual:go & by:fiddle: 1.17
  usual:go & to:scenery: 1.9
  usual:hide & to:scenery: 1.67
  usual:put & not everyday: 1.34
  usual:throw & not company: 1.25
  vague: -0.54
  verb:look & by:beg: 1.39
  verb:walk & vague: 1.31
  with_a_tool: 0.72
  with_a_tool & social: -1.78
inquiry:
  base: 4.45
  deed_later: -0.15
  has_topic: 2.29
  more: -0.31
  skipped: 0.41
  to:friend: -0.24
  to:nothing: -0.39
  to:obstacle: 0.31
  to:self: -0.22
  to:stranger: 0.2
  to:way: 0.24
  to_an_obstacle: 0.57
  to_ask: -0.32
  to_examine: -0.49
  to_listen: -0.15
  to_name: -4.32
  to_touch: -0.99
  to_wait: -1.39
listed:
  base: -3.09
  action: 0.59
  agrees: 2.57
  ail for shake: -0.18
  ail for throw: 0.32
  ask for befriend: -0.51
  ask for beg: -1.28
  ask for call: 0.38
  ask for dig: 0.37
  ask for gaze: -0.24
  ask for growl: 0.19
  ask for nuzzle: -0.34
  ask for offer: 0.22
  ask for pretend: -0.24
  ask for promise: 0.49
  ask for push: -0.28
  ask for ram: 0.31
  ask for run: -0.17
  ask for sit: 0.16
  ask for spin: 0.59
  ask for tell: -0.3
  ask for throw: 0.78
  ask for wag: -0.17
  asks_about & not noun: -5.12
  asks_about & phrase: 2.88
  attack for chew: -0.23
  balance for jump: 0.39
  bark for ask: -0.16
  bark for call: 0.92
  bark for growl: 0.59
  bark for howl: 0.28
  bark for jump: -0.15
  bark for pant: 0.38
  bark for ram: -0.35
  bark for ride: 0.39
  bark for threaten: 0.44
  befriend for ask: 0.28
  beg for ask: 0.49
  beg for charm: 0.41
  beg for gaze: 0.42
  beg for jump: 0.26
  beg for look: -0.51
  beg for pant: 0.26
  beg for praise: 0.2
  beg for speak: 1.08
  beg for wag: -0.17
  beg for whine: 0.28
  bite for catch: 1.1
  bite for dodge: 0.48
  bite for jump: 0.23
  bite for pull: -0.43
  bite for tear: 0.4
  bite for topple: -0.42
  bite for unknown: -0.15
  call for hide: -0.21
  call for pretend: 0.88
  call for speak: -0.17
  catch for jump: -0.26
  catch for tie: 0.22
  charm for ask: -0.23
  charm for beg: 0.21
  charm for gaze: 0.21
  charm for pull: 0.39
  charm for push: -0.19
  charm for threaten: -0.46
  chase for ask: 0.44
  chase for climb: -0.24
  chase for hide: -0.29
  chase for ram: -0.16
  chase for ride: -0.2
  chew for bite: 0.19
  chew for climb: -0.48
  chew for pull: -0.21
  chew for smash: -0.35
  chew for tear: 0.15
  choice: 2.08
  choice & not acts: 3.16
  choice & only_speech: 3.07
  choice & phrase: 8.63
  climb for ask: 0.58
  climb for boost: 0.67
  climb for emote: 0.59
  climb for hide: 0.59
  climb for press: -0.18
  climb for pry: -0.27
  climb for pull: 0.46
  climb for push: 0.18
  climb for run: 0.58
  climb for slide: 0.61
  climb for speak: -0.25
  climb for squeeze: -0.16
  close for beg: 1.22
  close for force: 0.31
  close for press: 0.23
  close for pull: -0.21
  close for push: -0.14
  close for threaten: -0.17
  close for unknown: -0.2
  comfort for run: 0.19
  comfort for sneak: 0.52
  complication & skill: 1.24
  crawl for sneak: -0.19
  crawl for squeeze: 0.42
  crawl for submit: 0.45
  cut for chew: -0.33
  cut for sneak: -0.18
  deed: 3.63
  deed & not same_deed & not named: -0.18
  deed:climb & unsaid & not same_deed: 1.56
  deed:nudge & not part_unsaid: 1.63
  deed:press & noun: -1.07
  deed:run & no_deed: -1.25
  deed:threaten & its_main_deed: -1.33
  definite_verb: -0.19
  definite_verb & no_deed: -1.28
  definite_verb & no_deed & no_words: 1.22
  dig for nudge: -0.68
  disagrees: -2.78
  disguise for beg: 0.32
  disguise for charm: 0.4
  disguise for hide: 0.19
  disguise for look: 0.32
  disguise for ride: -0.16
  disguise for run: -0.23
  distract for run: 0.47
  distract for spin: 0.48
  distract for strike: 0.35
  dodge for bark: 0.28
  dodge for distract: 0.22
  dodge for flee: 0.17
  dodge for jump: -0.24
  dodge for offer: 0.16
  dodge for pull: -0.18
  dodge for ride: -0.22
  dodge for run: -0.38
  dodge for sneak: 0.35
  dodge for unlatch: 0.45
  drink for disguise: -0.21
  eat for chew: 0.27
  elsewhere: -4.28
  enlists & not untargeted: -1.3
  errand: 1.2
  everyday & unsaid: 0.67
  exact: 12.0
  explained: 0.57
  fellow & not errand: -2.62
  fiddle for ask: 0.2
  fiddle for bark: 0.46
  fiddle for chew: 0.4
  fiddle for jump: 0.18
  fiddle for nudge: -0.43
  fiddle for press: -0.61
  fiddle for push: -0.3
  fiddle for rock: 0.31
  fiddle for shake: 0.42
  fiddle for speak: -0.27
  fiddle for turn: 0.52
  fiddle for unlatch: -0.18
  fiddle for untie: 0.68
  flee for run: 0.87
  flee for squeeze: 0.64
  flee for walk: -0.32
  follow for hide: 0.6
  follow for press: -0.44
  follow for pretend: 0.22
  force for nuzzle: -0.36
  force for pull: 0.47
  force for push: 0.34
  force for squeeze: -0.44
  force for threaten: 0.24
  force for tread: 0.3
  foreign: -0.52
  foreign_goal: -0.15
  foreign_guise: -0.4
  foreign_help: 0.38
  foreign_here: -1.33
  foreign_here & unsaid: 0.17
  foreign_here & unsaid & no_deed: 0.82
  foreign_hope: -0.84
  foreign_object: -1.22
  foreign_part: -0.46
  foreign_path: -0.41
  foreign_tool: -1.07
  friend: -1.77
  friend & not enlists: -1.39
  gaze for bark: -0.24
  gaze for beg: 0.63
  gaze for charm: 0.41
  gaze for growl: -0.55
  gaze for look: 0.27
  gaze for pretend: -0.19
  gaze for run: -0.25
  gaze for sit: -0.44
  gaze for wag: -0.24
  gaze for whine: 0.5
  goal:obstacle & works_on_it: -0.64
  goal:obstacle & works_on_it & not its_main_deed: -1.56
  grab for chase: -0.31
  greet for ask: -0.16
  greet for befriend: 0.47
  greet for beg: -0.21
  greet for gaze: -0.44
  greet for promise: -0.27
  greet for speak: 0.38
  grip for turn: 0.37
  growl for bark: 0.55
  growl for bite: -0.25
  growl for tell: -0.2
  growl for whine: -0.18
  held_up: -5.08
  held_up & not verb:wait: -2.03
  held_up & not verb:wait & not verb:shred: -2.01
  hidden: -1.24
  hidden & everyday: 1.29
  hidden & watched: 1.45
  hide for beg: -0.27
  hide for dig: 0.19
  hide for dodge: -0.29
  hide for follow: 0.5
  hide for run: 0.31
  hide for squeeze: -0.43
  hide for still: -0.43
  hide for walk: 0.28
  howl for bark: -0.24
  howl for call: 0.54
  howl for run: -0.39
  howl for unlatch: -0.22
  its_main_deed: -0.17
  its_part: 0.18
  jam for jump: -0.34
  jam for nudge: -0.5
  jam for pry: 0.33
  jam for pull: -0.32
  jam for put: -0.65
  jam for run: 0.41
  jam for unlock: -0.34
  jam for wriggle: 0.4
  jump for climb: -0.63
  jump for disguise: 0.26
  jump for distract: 0.16
  jump for hide: 0.62
  jump for press: 0.54
  jump for pry: 0.22
  jump for pull: 0.9
  jump for push: -0.58
  jump for ride: -0.43
  jump for run: -0.66
  jump for swim: -0.35
  jump for time: -0.17
  jump for tread: 0.45
  lick for hide: -0.31
  lick for nuzzle: 0.19
  lie for ride: 0.29
  lie for unknown: 0.18
  lift for boost: 0.23
  manner:befriend & same_deed: 1.42
  mark:devil & social & skill: 1.42
  means: 0.11
  muse & not skill: 1.64
  named: 0.37
  named & deed: -0.19
  named & deed & company: 1.07
  named & manner:fiddle & deed: -1.19
  named & not definite_verb & not force: 1.1
  named & not noun: 2.07
  named & social & not noun: 1.94
  names_a_condition & not words: -5.91
  names_a_devil & untargeted & not same_deed: 1.04
  no_bite: -0.62
  no_deed: 1.68
  no_deed & no_words & not means: -1.93
  no_friend: -2.36
  no_path: -0.32
  no_roll: 1.22
  no_roll & action & not same_deed & not named: -3.36
  no_roll & no_deed: 2.34
  no_tool: -0.97
  no_words: 0.19
  noun: 0.17
  noun & not named: 0.8
  nudge for climb: -0.59
  nudge for dig: 0.24
  nudge for look: 0.34
  nudge for pull: -0.22
  nudge for push: -0.21
  nudge for sit: 0.41
  nudge for sneak: 0.24
  nudge for tell: 0.4
  nudge for tread: 0.29
  nudge for unknown: 0.38
  nudge for unlatch: 0.4
  nudge for untie: 0.22
  nuzzle for ask: -0.55
  nuzzle for charm: 0.55
  nuzzle for hide: 0.24
  nuzzle for lick: 0.16
  object:friend & complication: -0.96
  object:friend & everyday: -1.97
  object:self & on_the_obstacle: 0.65
  object:stranger & its_main_deed: 0.67
  object:stranger & its_main_deed & everyday: 1.32
  offer for ask: -0.22
  offer for balance: -0.15
  offer for beg: -0.25
  offer for climb: -0.18
  offer for distract: 0.31
  offer for jump: -0.37
  offer for promise: -0.2
  offer for roll: 0.28
  offer for squeeze: -0.23
  offer for throw: 0.51
  offered: 0.48
  on_the_obstacle: 0.22
  on_the_obstacle & unsaid & not same_deed: -1.63
  only_ask & not terse: 1.13
  only_negated & not waiting: 1.84
  only_order & on_the_obstacle: -1.33
  onward & not remarks: -0.48
  open for unlatch: -0.58
  open for untie: 0.3
  other_devil: -0.73
  other_devil & no_path: -1.07
  other_errand: -2.7
  other_friend: -1.26
  other_hearer: -0.74
  other_hearer & crossing: 1.24
  other_means: -1.92
  other_nature: -0.36
  other_path: -1.41
  other_path & not crossing: 1.25
  other_skill: -0.61
  other_skill & not definite_verb: 1.77
  other_skill & not other_skill: 1.46
  pant for topple: 0.43
  part_unsaid: -0.68
  passes & not self: -0.18
  path:scenery & not company: -1.05
  path:scenery & not skill: 0.92
  path:self & main_deed: 1.23
  path:thing & foreign_here & unsaid: 1.19
  perform for boost: -0.32
  perform for charm: -0.5
  perform for jump: 0.59
  perform for praise: -0.15
  perform for ride: -0.32
  perform for turn: 0.21
  phrase: 1.56
  play for ask: -0.43
  play for charm: 0.16
  play for howl: 0.39
  play for jump: -0.16
  play for threaten: -0.17
  praise for beg: -0.24
  praise for boost: -0.77
  praise for howl: 0.3
  praise for tell: 0.84
  praise for wriggle: 0.6
  press for bite: -0.21
  press for howl: -0.38
  press for pull: 0.83
  press for ride: -0.39
  press for unlatch: 0.23
  press for wriggle: 0.16
  pretend for gaze: 0.46
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.66
  promise for beg: -0.18
  pry for press: -0.74
  pull for ask: 0.39
  pull for climb: -0.26
  pull for dodge: -0.15
  pull for emote: -0.27
  pull for jump: 0.64
  pull for nudge: 0.96
  pull for press: 0.8
  pull for push: -0.68
  pull for put: 0.4
  pull for tear: -0.75
  pull for throw: -0.35
  pull for unplug: 0.52
  pull for untie: 0.3
  push for force: 1.09
  push for jam: 0.17
  push for jump: -0.38
  push for nuzzle: 0.43
  push for offer: 0.52
  push for perform: -0.19
  push for pry: 0.64
  push for pull: 0.34
  push for ram: 0.24
  push for ride: -0.71
  push for rock: -0.25
  push for slide: -0.15
  push for smash: -0.25
  push for sneak: -0.34
  push for swim: -0.34
  push for tread: 0.31
  push for turn: 0.28
  push for unlatch: -0.5
  push for wag: 0.27
  push for walk: 0.24
  put for charm: 0.25
  put for chew: 0.34
  put for fiddle: -0.38
  put for hide: -0.38
  put for offer: -0.41
  put for press: 0.35
  put for smash: 0.64
  put for unlock: -0.28
  quotes: 3.42
  ram for chase: 0.2
  ram for dig: -0.38
  ram for dodge: -0.46
  ram for force: -0.23
  ram for jump: 1.04
  ram for push: 0.2
  ram for rock: -0.15
  ram for slide: 0.18
  ram for smash: 0.51
  ram for tear: 0.38
  ram for topple: 0.45
  recalled: 3.07
  remarks & not no_words: 1.04
  ride for boost: 0.23
  ride for flee: -0.17
  ride for slide: -0.21
  ride for sneak: -0.62
  rival_named: -0.99
  rival_object: -1.18
  rival_object & indirect: 1.19
  rock for emote: -0.19
  roll for hide: -0.31
  rub for nuzzle: 0.34
  rub for put: -0.35
  run for ask: -0.21
  run for chase: 0.5
  run for chew: 0.2
  run for disguise: 0.31
  run for dodge: 0.82
  run for fiddle: 0.16
  run for jump: -0.39
  run for praise: -0.18
  run for press: -0.24
  run for promise: -0.2
  run for push: -0.2
  run for ride: -0.36
  run for roll: -0.36
  run for sneak: 0.49
  run for spin: -0.19
  run for swim: -0.21
  run for tear: 0.35
  same_deed: 2.5
  same_object: 0.52
  same_path: 1.39
  same_path & deed:ask: 1.14
  same_verb: -0.45
  same_verb & not deed: 1.8
  same_verb & other_path: 1.87
  scratch for dig: 0.51
  scratch for fiddle: 0.65
  scratch for pull: -0.18
  scratch for squeeze: -0.62
  scratch for tear: 0.45
  scratch for throw: 0.28
  self & not onward: 0.39
  sets_up & not no_path: 1.88
  show for distract: 0.27
  show for ride: -0.28
  skill: 1.68
  slide for run: -0.24
  smash for bite: -0.32
  smash for chew: -0.6
  smash for force: -0.26
  smash for press: 0.17
  smash for tear: -0.27
  smash for topple: 0.43
  sneak for balance: 0.28
  sneak for crawl: -0.3
  sneak for jump: -0.35
  sneak for push: -0.21
  sneak for ride: -0.37
  sneak for run: 0.17
  sneak for squeeze: 0.25
  sneak for tread: 0.69
  sneak for unlatch: 0.22
  social: 0.22
  social & skill: 1.47
  social & skill & terse: -1.45
  somehow & not everyday: 1.27
  speak for charm: 0.53
  squeeze for beg: -0.31
  squeeze for climb: 0.19
  squeeze for gaze: 0.35
  squeeze for jump: -0.19
  squeeze for push: 0.28
  squeeze for put: -0.31
  squeeze for run: 0.33
  squeeze for sneak: -0.22
  squeeze for tread: 0.77
  steal for bark: 0.28
  steal for flee: 0.28
  steal for sneak: -0.57
  steal for tell: 0.44
  steal for throw: -0.18
  steal for unlatch: 0.41
  still for look: 0.15
  still for take: 0.24
  strange_object: -0.44
  stranger: -0.92
  stretch for push: 0.34
  strike for press: 0.74
  strike for run: 0.39
  struggle for pull: 0.24
  struggle for smash: 0.22
  submit for ask: -0.24
  submit for gaze: -0.2
  supposed & not indirect: 0.9
  swim for dodge: -0.2
  swim for hide: 0.47
  swim for jump: -0.29
  swim for run: -0.17
  swim for sneak: 0.19
  swim for tear: -0.3
  take for ask: -0.35
  take for growl: -0.15
  take for hide: 0.16
  take for howl: -0.15
  take for look: -0.24
  take for ride: 0.33
  take for run: 0.34
  take for sneak: -0.15
  tear for chase: 0.63
  tear for shake: -0.21
  tell for bark: -0.36
  tell for beg: -0.55
  tell for gaze: 0.26
  tell for growl: -0.28
  tell for offer: 0.72
  tell for praise: 0.36
  tell for roll: 0.64
  tell for run: -0.35
  tell for speak: -0.18
  tell for unknown: 0.34
  threaten for ask: -0.16
  threaten for bark: 0.54
  threaten for charm: 0.62
  threaten for growl: 0.7
  threaten for shake: 0.23
  threaten for speak: 1.1
  threaten for tell: -0.18
  throw for offer: -0.19
  throw for push: 0.69
  throw for roll: 0.25
  throw for run: -0.3
  throw for slide: 0.17
  tie for push: -0.2
  tie for run: 0.32
  time for dodge: 0.19
  time for run: 0.28
  told: 0.69
  tool: 0.58
  tool & deed: 0.9
  tool & untargeted & not same_deed: -1.47
  tool:stranger & not object:obstacle: 1.96
  topple for bite: -0.29
  topple for fiddle: 0.24
  topple for force: -0.19
  topple for nudge: 0.19
  topple for offer: -0.22
  topple for pry: -0.23
  topple for unlatch: 0.16
  topple for unplug: -0.15
  tread for balance: 0.49
  tread for praise: 0.82
  tread for promise: -0.47
  tread for slide: -0.81
  tread for sneak: 0.26
  trick for howl: 0.65
  trick for jump: 0.2
  turn for push: 0.54
  unclear: 0.53
  unclear & skill: 1.14
  uncover for dig: -0.19
  uncover for pull: 0.63
  uncover for push: 0.45
  unexplained: -1.24
  unknown for charm: 0.21
  unknown for climb: -0.25
  unknown for dig: -0.2
  unknown for disguise: 0.22
  unknown for hide: -0.27
  unknown for look: 0.92
  unknown for promise: 0.86
  unknown for push: 0.45
  unknown for roll: -0.17
  unknown for shake: 0.34
  unlatch for pull: -0.28
  unmet: -3.85
  unmet & not means: -6.15
  unplug for chew: 0.45
  unplug for press: -0.18
  unplug for pull: 0.4
  unsaid: -0.16
  unsaid & not same_deed: 0.76
  untargeted & not named: -0.47
  untargeted & not same_deed: 0.34
  untie for ask: 0.24
  untie for dig: -1.04
  untie for fiddle: 0.23
  untie for pull: 0.16
  untie for unlatch: 0.22
  untie for unlock: -0.4
  untie for wriggle: -0.16
  unwanted: -4.0
  use for ask: 0.36
  use for climb: 0.39
  use for offer: -0.39
  use for sneak: -0.16
  usual:antic & foreign: 0.84
  usual:open & not manner:fiddle: -1.15
  usual:use & tool: 3.69
  verb:act for gaze: 0.67
  verb:act for run: -0.18
  verb:aim for jump: 0.25
  verb:arch for push: 0.3
  verb:ask for beg: -0.88
  verb:ask for call: 0.24
  verb:ask for praise: -0.28
  verb:back for jump: 0.25
  verb:back for praise: -0.2
  verb:back for run: -0.19
  verb:back for untie: -0.34
  verb:barge for force: -0.22
  verb:barge for push: 0.66
  verb:bark for call: 0.35
  verb:bark for growl: 0.63
  verb:bark for ram: -0.35
  verb:bark for threaten: 0.3
  verb:bat for climb: -0.47
  verb:bat for pull: -0.17
  verb:be for charm: 0.16
  verb:be for hide: -0.59
  verb:bear for pry: 0.33
  verb:beat for run: 0.5
  verb:beg for ask: -0.79
  verb:beg for charm: 0.25
  verb:beg for gaze: 0.26
  verb:beg for whine: 0.24
  verb:belong for look: 0.34
  verb:bend for squeeze: -0.44
  verb:bite for dodge: -0.24
  verb:bite for pull: -0.29
  verb:bite for tear: 0.46
  verb:bite for topple: -0.42
  verb:bolt for dodge: 0.19
  verb:bolt for swim: -0.19
  verb:bolt for topple: 0.35
  verb:bounce for jump: 0.19
  verb:bounce for ride: -0.27
  verb:bow for ask: -0.5
  verb:bow for charm: 0.16
  verb:bow for gaze: -0.22
  verb:bowl for roll: 0.26
  verb:bowl for slide: 0.17
  verb:break for force: -0.28
  verb:breathe for sneak: -0.29
  verb:brush for nuzzle: 0.34
  verb:bump for ask: -0.45
  verb:burst for chew: -0.15
  verb:burst for tear: 0.39
  verb:bury for sneak: -0.18
  verb:bust for pull: 0.15
  verb:bust for smash: 0.15
  verb:butt for dodge: -0.3
  verb:butter for wriggle: 0.6
  verb:cast for tie: 0.22
  verb:cat for chase: 0.56
  verb:catch for jump: -0.23
  verb:catch for run: -0.31
  verb:catch for tie: 0.22
  verb:charge for bark: -0.64
  verb:charge for chase: 0.2
  verb:charge for dig: -0.38
  verb:charge for run: 0.34
  verb:charm for threaten: -0.46
  verb:chase for hide: -0.26
  verb:chase for run: 0.24
  verb:chew for bite: 0.16
  verb:chew for climb: -0.47
  verb:chew for tear: 0.22
  verb:chin for beg: 0.15
  verb:chomp for catch: 0.58
  verb:chomp for chew: 0.18
  verb:chomp for pull: -0.18
  verb:chuck for push: 0.65
  verb:claw for dig: 0.25
  verb:claw for nudge: 0.64
  verb:claw for tear: 0.51
  verb:climb for boost: 0.23
  verb:climb for hide: 0.63
  verb:climb for howl: -0.38
  verb:climb for jump: -0.51
  verb:climb for run: 0.53
  verb:cling for swim: -0.28
  verb:close for press: 0.23
  verb:close for pull: -0.21
  verb:cough for pretend: -0.19
  verb:crash for topple: 0.29
  verb:crawl for dig: 0.18
  verb:crawl for put: -0.31
  verb:crawl for submit: 0.45
  verb:crawl for tread: 0.32
  verb:create for strike: 0.35
  verb:creep for squeeze: 0.2
  verb:cross for jump: 0.44
  verb:cross for push: 0.26
  verb:crouch for jump: 0.23
  verb:crowbar for press: -0.24
  verb:cry for ask: -0.28
  verb:cry for bark: -0.18
  verb:curl for ride: 0.29
  verb:curl for unknown: 0.18
  verb:dam for jump: -0.34
  verb:dance for charm: -0.5
  verb:dash for dodge: -0.21
  verb:disarm for pull: 0.42
  verb:disguise for hide: 0.33
  verb:dismiss for praise: -0.93
  verb:dismiss for tell: 1.07
  verb:dive for hide: 0.59
  verb:do for ask: 0.15
  verb:do for bark: 0.18
  verb:do for disguise: 0.25
  verb:do for dodge: 0.2
  verb:do for howl: 0.3
  verb:do for jump: 0.87
  verb:do for push: -0.27
  verb:do for shake: 0.76
  verb:do for unlatch: -0.19
  verb:do for untie: 0.33
  verb:drag for ask: 0.49
  verb:drag for emote: -0.28
  verb:drag for push: 0.31
  verb:drag for tear: -0.58
  verb:drain for pull: 0.63
  verb:draw for disguise: 0.21
  verb:draw for nudge: 0.24
  verb:draw for tear: -0.19
  verb:draw for threaten: 0.22
  verb:draw for untie: 0.49
  verb:dress for look: 0.18
  verb:drift for sneak: 0.21
  verb:drop for distract: 0.16
  verb:drop for offer: -0.37
  verb:drop for push: 0.6
  verb:duck for run: 0.3
  verb:ear for run: 0.37
  verb:ease for emote: 0.18
  verb:ease for tread: 0.25
  verb:ease for untie: 0.4
  verb:eat for catch: 0.5
  verb:empty for dig: -0.35
  verb:enormous for beg: 0.15
  verb:escape for ask: 0.57
  verb:escape for squeeze: 0.64
  verb:explain for run: -0.31
  verb:explain for speak: 0.45
  verb:eye for sit: 0.41
  verb:face for charm: 0.62
  verb:feed for throw: 0.53
  verb:fiddle for unlatch: 0.45
  verb:fiddle for untie: 0.3
  verb:fill for press: 0.53
  verb:find for swim: -0.72
  verb:fire for pant: 0.38
  verb:flatten for beg: -0.19
  verb:flee for run: 0.31
  verb:fling for jump: -0.17
  verb:flop for look: 0.15
  verb:follow for ask: 0.25
  verb:follow for ram: -0.16
  verb:follow for run: 0.27
  verb:forget for beg: -0.62
  verb:freeze for push: 0.26
  verb:gather for jump: -0.34
  verb:get for befriend: -0.52
  verb:get for beg: -0.36
  verb:get for bite: -0.21
  verb:get for climb: -0.33
  verb:get for dig: 0.24
  verb:get for force: 0.19
  verb:get for hide: 0.71
  verb:get for jump: -0.17
  verb:get for pull: -0.14
  verb:get for push: -0.55
  verb:get for sneak: -0.44
  verb:get for spin: 0.59
  verb:get for squeeze: -0.2
  verb:get for turn: 0.35
  verb:get for unknown: 0.58
  verb:get for unlatch: -0.17
  verb:get for walk: -0.49
  verb:give for ask: -0.27
  verb:give for balance: -0.15
  verb:give for bark: 0.35
  verb:give for beg: -0.45
  verb:give for chew: 0.46
  verb:give for climb: -0.18
  verb:give for distract: 0.2
  verb:give for fiddle: 0.16
  verb:give for jump: -0.4
  verb:give for roll: 0.27
  verb:give for squeeze: -0.24
  verb:give for still: 0.19
  verb:give for topple: 0.18
  verb:give for untie: -0.52
  verb:give for whine: -0.33
  verb:glue for hide: -0.21
  verb:glue for pretend: 0.88
  verb:glue for speak: -0.17
  verb:gnaw for smash: -0.3
  verb:go for balance: -0.6
  verb:go for beg: -0.56
  verb:go for charm: 0.16
  verb:go for dig: 0.15
  verb:go for follow: 0.5
  verb:go for force: 0.45
  verb:go for hide: -0.3
  verb:go for jump: 0.62
  verb:go for pant: 0.26
  verb:go for press: -0.25
  verb:go for pretend: 0.88
  verb:go for pry: -0.27
  verb:go for pull: 0.43
  verb:go for push: -0.2
  verb:go for ram: 0.31
  verb:go for ride: -0.25
  verb:go for sneak: 0.61
  verb:go for speak: -0.17
  verb:go for squeeze: 0.37
  verb:go for swim: 0.56
  verb:go for tear: -0.24
  verb:go for throw: -0.2
  verb:grab for chase: -0.31
  verb:grab for growl: -0.21
  verb:grab for press: 0.38
  verb:grab for push: -0.31
  verb:grab for run: -0.22
  verb:grab for shake: 0.23
  verb:growl for bark: 0.7
  verb:growl for whine: -0.18
  verb:hack for unlatch: -0.4
  verb:hang for pull: 0.44
  verb:hang for turn: 0.37
  verb:hare for jump: -0.5
  verb:haul for push: 0.2
  verb:haul for put: 0.41
  verb:have for ask: 0.24
  verb:have for jump: -0.34
  verb:have for praise: 0.48
  verb:have for promise: -0.44
  verb:have for push: -0.42
  verb:have for squeeze: -0.23
  verb:have for unlatch: 0.46
  verb:head for run: 0.24
  verb:headbutt for smash: 0.21
  verb:heave for force: 0.15
  verb:hello for ask: -0.38
  verb:hello for gaze: -0.44
  verb:help for hide: -0.21
  verb:help for pretend: 0.88
  verb:help for speak: -0.17
  verb:hide for sneak: -0.56
  verb:hide for squeeze: -0.23
  verb:hide for still: -0.35
  verb:hiss for bark: -0.35
  verb:hitch for beg: 0.25
  verb:hobble for pretend: 0.15
  verb:hoist for boost: 0.23
  verb:hold for take: 0.24
  verb:hold for unlatch: 0.2
  verb:hook for offer: -0.26
  verb:hook for press: -0.15
  verb:hop for disguise: 0.26
  verb:hop for hide: 0.62
  verb:hop for ride: 0.74
  verb:howl for run: -0.38
  verb:howl for unlatch: -0.22
  verb:hurdle for run: -0.22
  verb:hurl for jump: 0.49
  verb:inch for balance: 0.29
  verb:invite for befriend: 0.18
  verb:jam for nudge: -0.49
  verb:jam for pry: 0.94
  verb:jam for push: -0.25
  verb:jiggle for nudge: -0.42
  verb:join for ask: -0.21
  verb:join for charm: -0.5
  verb:join for howl: 0.39
  verb:jump & not unexplained: -1.55
  verb:jump for ask: -0.18
  verb:jump for climb: -0.59
  verb:jump for dodge: 0.2
  verb:jump for press: 0.58
  verb:jump for pry: 0.22
  verb:jump for pull: 0.41
  verb:jump for push: 0.48
  verb:jump for ride: -0.45
  verb:jump for roll: 0.28
  verb:keep for look: 0.92
  verb:keep for sneak: 0.23
  verb:keep for tell: 0.4
  verb:keep for threaten: 0.31
  verb:kick for call: 0.33
  verb:knock for bite: -0.19
  verb:knock for force: -0.19
  verb:knock for pry: -0.23
  verb:knock for unlatch: 0.17
  verb:lasso for throw: -0.35
  verb:launch for jump: 0.18
  verb:launch for pull: 0.26
  verb:lay for praise: 0.2
  verb:lay for push: -0.18
  verb:lead for distract: 0.27
  verb:lead for run: 0.48
  verb:lead for spin: 0.48
  verb:lean for climb: -0.41
  verb:lean for pry: 0.61
  verb:leave for beg: -0.23
  verb:leave for unplug: -0.15
  verb:leg for spin: -0.23
  verb:let for ask: -0.3
  verb:let for beg: 0.2
  verb:let for growl: 0.27
  verb:let for hide: -0.17
  verb:let for press: 0.38
  verb:let for put: 0.31
  verb:let for unknown: 0.58
  verb:lever for press: -0.42
  verb:lick for hide: -0.32
  verb:lick for jump: -0.16
  verb:lick for nuzzle: 0.18
  verb:lie for ask: -0.2
  verb:lie for chew: 0.41
  verb:lie for sneak: -0.39
  verb:lie for untie: -0.18
  verb:lift for pull: -0.23
  verb:limbo for squeeze: 0.27
  verb:long for jump: 0.3
  verb:look for beg: 0.88
  verb:look for charm: 0.65
  verb:look for gaze: -0.78
  verb:look for promise: 0.36
  verb:look for threaten: 0.2
  verb:low for sneak: 0.26
  verb:lower for dodge: -0.3
  verb:lunge for chew: -0.23
  verb:lurk for sneak: 0.29
  verb:make for ask: 0.34
  verb:make for charm: 0.22
  verb:make for dig: -0.19
  verb:make for disguise: 0.23
  verb:make for gaze: -0.47
  verb:make for howl: 0.87
  verb:make for jump: -0.18
  verb:make for look: 0.18
  verb:make for push: 0.62
  verb:make for squeeze: 0.17
  verb:make for wag: -0.24
  verb:maul for pull: -0.32
  verb:mess for gaze: -0.16
  verb:moan for beg: -0.27
  verb:moan for howl: 0.51
  verb:mop for put: -0.35
  verb:move for bark: 0.51
  verb:move for pull: -0.24
  verb:move for run: -0.21
  verb:move for unlatch: 0.45
  verb:move for wag: 0.27
  verb:nip for dodge: 0.28
  verb:nose for look: 0.34
  verb:nose for push: 0.19
  verb:nose for unlatch: 0.17
  verb:nudge for push: 0.14
  verb:nudge for roll: 0.36
  verb:nudge for sneak: 0.37
  verb:nuzzle for ask: 0.19
  verb:offer for beg: -0.31
  verb:offer for promise: -0.2
  verb:open for dodge: -0.44
  verb:open for unlatch: -0.39
  verb:open for untie: 0.27
  verb:order for threaten: 0.22
  verb:out for growl: 0.15
  verb:outrun for jump: -0.22
  verb:paddle for ride: -0.38
  verb:pant for topple: 0.44
  verb:part for run: -0.18
  verb:paw for beg: 0.14
  verb:paw for dig: 0.35
  verb:paw for sit: 0.41
  verb:peel for pull: 0.21
  verb:peep for pant: 0.38
  verb:pelt for run: -0.28
  verb:persuade for nuzzle: -0.31
  verb:pinch for sneak: -0.17
  verb:pinch for throw: -0.18
  verb:ping for jump: -0.23
  verb:plant for run: -0.39
  verb:plant for sneak: 0.49
  verb:play for ask: -0.23
  verb:play for jump: -0.16
  verb:play for pull: 0.19
  verb:play for threaten: -0.17
  verb:plead for ask: 0.3
  verb:plead for look: -0.51
  verb:plunge for swim: 0.26
  verb:post for steal: 0.34
  verb:pour for charm: 0.25
  verb:practise for gaze: -0.16
  verb:practise for sneak: -0.22
  verb:press for unlatch: 0.22
  verb:press for wriggle: 0.16
  verb:prod for unlatch: 0.2
  verb:promise for ask: -0.6
  verb:pull for climb: -0.18
  verb:pull for crawl: -0.17
  verb:pull for fiddle: 0.23
  verb:pull for jump: 0.67
  verb:pull for nudge: 0.51
  verb:pull for offer: -0.26
  verb:pull for push: -0.48
  verb:pull for squeeze: -0.15
  verb:pull for throw: -0.35
  verb:puppy for beg: 0.24
  verb:puppy for charm: 0.3
  verb:push & not named: -1.42
  verb:push for ask: 0.19
  verb:push for force: 0.25
  verb:push for pull: 0.21
  verb:push for push: 0.31
  verb:push for ride: -0.15
  verb:push for rock: -0.25
  verb:push for unlatch: -0.46
  verb:push for unplug: -0.15
  verb:put & not part_unsaid: 1.33
  verb:put for bark: -0.21
  verb:put for chew: 0.35
  verb:put for jump: -0.28
  verb:put for praise: -1.15
  verb:put for press: -0.2
  verb:put for run: -0.18
  verb:put for sit: 0.17
  verb:put for smash: 0.64
  verb:put for tell: 1.07
  verb:quiet for run: 0.19
  verb:quiet for sneak: 0.17
  verb:race for dodge: 0.32
  verb:race for flee: 0.28
  verb:race for press: -0.22
  verb:race for slide: -0.39
  verb:rag for growl: -0.21
  verb:rag for shake: 0.23
  verb:rally for look: -0.23
  verb:ram for push: -0.56
  verb:ram for rock: -0.24
  verb:rattle for pull: -0.13
  verb:rave for praise: 0.51
  verb:reach for push: 0.34
  verb:reach for sneak: 0.37
  verb:release for press: 0.17
  verb:rest for charm: 0.45
  verb:rest for gaze: 0.24
  verb:ride for sneak: -0.49
  verb:ring for push: -0.15
  verb:rip for tear: 0.44
  verb:rock for emote: -0.19
  verb:roll for jam: 0.15
  verb:roll for perform: -0.14
  verb:roll for ride: -0.16
  verb:roll for smash: -0.16
  verb:roll for sneak: -0.37
  verb:roll for throw: -0.19
  verb:roll for turn: 0.28
  verb:rotate for push: 0.55
  verb:rub for squeeze: -0.18
  verb:run for pull: 0.17
  verb:run for ride: -0.32
  verb:run for roll: -0.36
  verb:run for run: 0.45
  verb:run for slide: 0.24
  verb:run for smash: 0.21
  verb:run for untie: 0.41
  verb:run for walk: -0.32
  verb:sail for jump: 0.35
  verb:saw for sneak: -0.18
  verb:say for ask: 0.21
  verb:say for befriend: 0.19
  verb:say for charm: 0.53
  verb:say for gaze: -0.22
  verb:say for promise: -0.21
  verb:say for whine: 0.55
  verb:scare for ask: -0.16
  verb:scare for bark: 0.28
  verb:scarf for look: 0.34
  verb:scoot for dodge: 0.24
  verb:scoot for push: -0.16
  verb:scrabble for dig: 0.36
  verb:scrape for squeeze: -0.6
  verb:scratch for fiddle: 0.65
  verb:scratch for pull: -0.18
  verb:scuff for throw: 0.28
  verb:send for ride: -0.2
  verb:set for bark: 0.46
  verb:set for howl: -0.38
  verb:set for unlock: -0.28
  verb:shake for boost: -0.32
  verb:shake for throw: 0.32
  verb:shh for ask: 0.57
  verb:shhh for sneak: 0.37
  verb:shimmy for climb: 0.2
  verb:shove for force: 0.46
  verb:shove for nuzzle: 0.43
  verb:shove for swim: -0.28
  verb:shove for topple: -0.16
  verb:show for tell: -0.2
  verb:shuffle for sneak: -0.37
  verb:shut for force: 0.31
  verb:shut for pull: 0.92
  verb:shut for push: -0.14
  verb:shut for ride: -0.39
  verb:sigh for whine: -0.47
  verb:sing for bark: -0.27
  verb:sink for pull: 0.19
  verb:sink for tear: -0.29
  verb:sit for beg: 1.1
  verb:sit for charm: 0.7
  verb:sit for fiddle: -0.24
  verb:sit for hide: -0.17
  verb:sit for promise: 0.15
  verb:sit for sneak: -0.26
  verb:sit for whine: -0.29
  verb:skid for run: -0.24
  verb:skip for dodge: 0.19
  verb:slam for slide: 0.18
  verb:slap for press: 0.19
  verb:slide for flee: -0.17
  verb:slide for nudge: -0.39
  verb:slide for offer: 0.56
  verb:slide for push: 0.46
  verb:slide for ride: -0.42
  verb:slide for slide: 0.31
  verb:slide for sneak: -0.2
  verb:slide for tread: -0.25
  verb:slip for chew: -0.18
  verb:slip for force: -0.19
  verb:slip for hide: 0.18
  verb:slip for push: 0.2
  verb:slip for run: 0.56
  verb:slip for unlatch: 0.22
  verb:slow for time: -0.17
  verb:slow for tread: 0.45
  verb:smash for bite: -0.35
  verb:smash for chew: -0.53
  verb:smash for topple: 0.43
  verb:smooth for wag: -0.24
  verb:snack for chew: 0.27
  verb:snag for fiddle: 0.24
  verb:snap for chew: -0.44
  verb:snarl for bark: 0.26
  verb:snarl for bite: -0.23
  verb:sniff for befriend: 0.47
  verb:snuggle for ask: -0.57
  verb:speak for bark: -0.32
  verb:spin for praise: -0.15
  verb:spin for ride: -0.32
  verb:spin for turn: 0.21
  verb:splash for dodge: -0.2
  verb:splash for tear: -0.3
  verb:spring for pull: 0.3
  verb:sprint for dodge: 0.53
  verb:squash for tear: -0.27
  verb:squeak for offer: -0.24
  verb:squeeze for chew: -0.15
  verb:stand for ask: 0.19
  verb:stand for beg: 0.25
  verb:stand for boost: 0.54
  verb:stand for chew: -0.15
  verb:stand for emote: 0.59
  verb:stand for fiddle: -0.38
  verb:stand for press: -0.22
  verb:stand for pull: 0.25
  verb:stand for speak: -0.25
  verb:stare for beg: 0.22
  verb:stare for whine: -0.16
  verb:start for call: 0.52
  verb:start for chew: 0.22
  verb:start for sneak: -0.4
  verb:stay for hide: -0.16
  verb:stay for sneak: 0.53
  verb:stay for squeeze: -0.6
  verb:steal for flee: 0.28
  verb:steal for sneak: -0.2
  verb:stick for balance: 1.07
  verb:stick for press: -0.44
  verb:stick for pry: 0.23
  verb:stick for run: 0.47
  verb:stick for slide: -0.81
  verb:stick for unlock: -0.34
  verb:stomp for press: 0.46
  verb:strain for pull: 0.17
  verb:stretch for turn: 0.37
  verb:stroll for run: -0.23
  verb:stuff for pull: -0.16
  verb:suck for chew: -0.18
  verb:suck for gaze: 0.36
  verb:suck for tread: 0.34
  verb:surf for ride: 0.32
  verb:sweep for pull: -0.19
  verb:sweep for push: 0.45
  verb:sweep for ride: -0.2
  verb:sweep for smash: 0.21
  verb:swing for jump: -0.17
  verb:swing for press: 0.74
  verb:swing for push: -0.52
  verb:swing for slide: -0.15
  verb:swipe for sneak: -0.15
  verb:tailgate for run: 0.36
  verb:take for climb: -0.23
  verb:take for force: -0.26
  verb:take for growl: -0.16
  verb:take for howl: -0.15
  verb:take for look: -0.25
  verb:take for ride: 0.32
  verb:take for slide: 0.29
  verb:take for sneak: 0.19
  verb:take for swim: 0.25
  verb:take for tear: -0.2
  verb:take for untie: 1.04
  verb:tear for chase: 0.95
  verb:tear for tear: 0.36
  verb:tell for ask: -1.34
  verb:tell for praise: 1.21
  verb:tell for whine: 0.33
  verb:thank for speak: 0.38
  verb:threaten for growl: 0.43
  verb:throw for push: 0.16
  verb:throw for sneak: -0.25
  verb:tie for press: -0.28
  verb:time for ride: 0.19
  verb:time for run: 0.19
  verb:tip for rock: 0.18
  verb:tiptoe for tread: 0.69
  verb:toast for unknown: 0.4
  verb:toboggan for sneak: -0.16
  verb:trail for distract: 0.22
  verb:travel for offer: -0.19
  verb:tread for jump: 0.22
  verb:trot for befriend: 0.63
  verb:trot for push: 0.17
  verb:trundle for walk: 0.24
  verb:tuck for follow: 0.5
  verb:tuck for hide: -0.37
  verb:tuck for squeeze: -0.15
  verb:turn for bite: -0.21
  verb:turn for pull: 0.16
  verb:unchain for fiddle: -0.24
  verb:undertake for promise: 0.87
  verb:undo for fiddle: 0.23
  verb:undo for unlatch: 0.17
  verb:undo for unlock: -0.4
  verb:unhook for fiddle: 0.22
  verb:unplug for press: -0.18
  verb:unplug for pull: 0.23
  verb:use for ask: 0.36
  verb:use for climb: 0.27
  verb:use for jam: 0.16
  verb:use for jump: 0.59
  verb:use for nudge: -0.68
  verb:use for offer: -0.39
  verb:use for push: -0.73
  verb:use for ride: -0.15
  verb:use for slide: 0.35
  verb:use for sneak: -0.34
  verb:use for walk: 0.67
  verb:wag for ask: -0.1
  verb:wag for befriend: 0.23
  verb:wag for look: -0.3
  verb:waggle for pull: 0.21
  verb:wait for dodge: 0.83
  verb:wait for ride: 0.2
  verb:wait for run: 0.26
  verb:wait for sit: -0.43
  verb:wait for slide: -0.39
  verb:walk for balance: 0.24
  verb:walk for hide: 0.22
  verb:walk for nuzzle: -0.36
  verb:walk for praise: 0.78
  verb:walk for promise: -0.39
  verb:walk for put: 0.53
  verb:walk for ride: -0.2
  verb:walk for run: -0.32
  verb:walk for tread: 0.38
  verb:wave for distract: 0.27
  verb:wave for ride: -0.28
  verb:weave for tread: 0.36
  verb:wedge for force: 0.19
  verb:weigh for tread: 0.3
  verb:wet for chew: 0.53
  verb:wheel for ride: -0.52
  verb:wheeze for ride: 0.21
  verb:whimper for ask: -0.5
  verb:whimper for beg: 0.33
  verb:whimper for gaze: 0.37
  verb:whimper for pretend: 0.17
  verb:whine for ask: 0.45
  verb:whine for beg: 0.47
  verb:wiggle for jump: 0.22
  verb:wobble for rock: 0.31
  verb:woof for threaten: 0.18
  verb:work & same_object: -1.39
  verb:work for chew: 0.42
  verb:work for dig: -1.04
  verb:work for sneak: 0.29
  verb:work for turn: 0.18
  verb:work for unlatch: -0.5
  verb:wriggle for jump: -0.17
  verb:wriggle for squeeze: 0.29
  verb:yank for tear: -0.25
  verb:yank for unplug: 0.52
  wag for befriend: 0.38
  wag for look: -0.3
  wag for pull: -0.21
  wait for unknown: 0.58
  walk for climb: -0.14
  walk for force: 0.45
  walk for run: -0.25
  whine for ask: -0.33
  whine for bark: -0.26
  whine for beg: 0.75
  whine for howl: 0.44
  whine for offer: -0.24
  withdrawn: -6.0
  wonders & social: 1.2
  wonders & social & not part_unsaid: 1.68
  words: 2.62
  wriggle for dodge: 0.21
  wriggle for squeeze: 0.22
  wriggle for untie: -1.01
lost:
  base: -3.3
  back: 2.44
  bare: 0.82
  deed_later: -0.19
  direction: 2.03
  more: -0.24
  own_body: -3.0
  step_first: -0.24
  to_and_fro: -5.0
  to_something_here: -3.01
  verb: 2.18
mention:
  base: -4.0
  acts: -3.0
  names: 2.0
  only_remark: 2.5
  sign: 5.0
order:
  base: 1.52
  everyday_verb: 0.99
  named: 1.17
plan:
  base: 0.39
  able: -0.2
  acts: 1.35
  anyone: 0.71
  asks_about: -2.53
  bare_deed: -0.3
  because: 0.63
  clauses: 0.27
  company: -0.3
  complication: 3.05
  courtesy: -0.87
  covers_it: 2.86
  crossing: 0.81
  dangling: -1.0
  decoy: -0.4
  decoy & indirect: -1.71
  deed:ail: -0.1
  deed:ask: 0.26
  deed:befriend: 0.22
  deed:beg: 0.21
  deed:call: -0.36
  deed:carry: 0.31
  deed:catch: -0.56
  deed:charm: 0.31
  deed:chase: 0.34
  deed:chew: -0.26
  deed:climb: 0.28
  deed:close: 0.85
  deed:comfort: -1.13
  deed:cut: 0.14
  deed:dig: 0.23
  deed:distract: 0.36
  deed:douse: -0.53
  deed:drink: -1.92
  deed:eat: -0.77
  deed:emote: -2.13
  deed:fiddle: -0.43
  deed:flee: -0.31
  deed:force: -0.35
  deed:greet: -0.52
  deed:grip: -0.44
  deed:growl: 0.28
  deed:hide: -0.31
  deed:howl: 0.39
  deed:itch: -2.0
  deed:jam: 0.38
  deed:lick: -2.2
  deed:lie: -1.58
  deed:look: 0.22
  deed:nudge: -1.09
  deed:nuzzle: -1.09
  deed:offer: -0.75
  deed:open: -0.16
  deed:pee: -2.11
  deed:perform: 0.28
  deed:play: 0.18
  deed:praise: 0.56
  deed:press: -0.18
  deed:promise: -0.62
  deed:pull: -0.15
  deed:push: -0.54
  deed:put: -0.66
  deed:ram: 1.94
  deed:ride: 0.21
  deed:rock: 0.19
  deed:roll: -0.98
  deed:rub: -1.74
  deed:run: 0.54
  deed:scratch: -0.38
  deed:shake: 0.33
  deed:sit: -1.7
  deed:sleep: -2.04
  deed:slide: -0.21
  deed:smash: 0.84
  deed:sneak: -0.25
  deed:speak: 0.25
  deed:spin: -0.89
  deed:squeeze: 0.46
  deed:still: 0.51
  deed:stretch: -0.69
  deed:strike: -1.0
  deed:submit: -0.49
  deed:take: -0.63
  deed:tear: -0.16
  deed:tell: 0.73
  deed:threaten: 0.27
  deed:tie: 1.04
  deed:time: 0.16
  deed:topple: 0.16
  deed:tread: 0.99
  deed:turn: -0.2
  deed:unknown: 0.67
  deed:unlatch: 0.47
  deed:unlock: 0.23
  deed:untie: -0.14
  deed:wag: -0.25
  deed:wait: -0.22
  deed:walk: -0.47
  deed:wash: -0.14
  deed:whine: 0.43
  deed:wriggle: 0.21
  deed:yawn: -1.23
  denies: -2.17
  diverting: 0.45
  ends_asking: -0.75
  ends_refusing: -0.74
  errand:ask: -0.19
  errand:bark: -0.48
  errand:beg: 0.37
  errand:boost: 0.46
  errand:call: -0.34
  errand:carry: 0.35
  errand:chase: 0.16
  errand:chew: -0.25
  errand:climb: -0.22
  errand:endure: -0.73
  errand:flee: -0.49
  errand:gaze: 0.25
  errand:howl: 0.22
  errand:jump: -0.21
  errand:open: 0.44
  errand:play: 0.28
  errand:praise: -0.73
  errand:press: -0.58
  errand:pull: 0.23
  errand:sneak: -0.44
  errand:squeeze: -0.36
  errand:tear: 0.26
  errand:threaten: 0.16
  errand:throw: 0.18
  errand:tie: 0.17
  errand:unlatch: 0.49
  errands: 0.67
  everyday: -0.43
  fantasy: -0.81
  fellow: -2.19
  fond: -0.54
  force: 1.29
  goal:friend: -0.61
  goal:obstacle: -1.17
  goal:scenery: 0.43
  goal:self: 0.23
  goal:stranger: 0.67
  goal:way: 1.19
  guise:devil: -0.33
  guise:friend: 0.32
  guise:part: 0.2
  guise:self: 0.62
  guise:stranger: 0.3
  guise:way: 0.61
  hard: 0.48
  has_aim: 0.63
  help:friend: -0.29
  help:self: 0.7
  helping: 0.18
  hope:ail: 0.59
  hope:ask: -0.56
  hope:attack: 0.17
  hope:befriend: 0.31
  hope:beg: 0.15
  hope:boost: 0.33
  hope:call: 0.33
  hope:charm: 1.14
  hope:chase: -0.42
  hope:climb: 0.76
  hope:cut: 0.43
  hope:dig: 0.34
  hope:distract: -0.51
  hope:dodge: 0.35
  hope:eat: -1.01
  hope:emote: -0.68
  hope:fiddle: 0.42
  hope:friend: 0.45
  hope:gaze: -0.35
  hope:hide: -0.18
  hope:jam: 0.2
  hope:lie: -0.86
  hope:lift: 0.35
  hope:listen: -0.25
  hope:look: -0.38
  hope:nudge: -0.22
  hope:obstacle: 0.4
  hope:offer: -0.28
  hope:perform: -0.19
  hope:play: 0.15
  hope:press: 0.52
  hope:push: 0.22
  hope:put: 0.77
  hope:ram: 0.33
  hope:run: -0.42
  hope:self: 0.72
  hope:shake: -0.29
  hope:sleep: 0.6
  hope:smash: -0.2
  hope:sneak: 0.38
  hope:speak: -0.46
  hope:squeeze: -0.43
  hope:stranger: 0.73
  hope:stretch: 0.84
  hope:take: 0.58
  hope:threaten: -0.52
  hope:throw: 0.2
  hope:tie: 0.27
  hope:topple: 0.61
  hope:turn: -0.51
  hope:unknown: -0.71
  hope:unlatch: 0.34
  hope:untie: -1.26
  hope:wait: 0.43
  hope:walk: 0.71
  hope:way: 1.19
  hope:wriggle: -0.22
  hope:yawn: -0.19
  idle_aim: 0.81
  idle_clause: 0.21
  indirect: 0.41
  jest: -0.75
  keeps: -5.0
  leaves: 0.74
  leaves & not targeted: -3.37
  leisure: -1.81
  looks: -3.11
  manner:befriend: 0.23
  manner:call: -0.26
  manner:carry: 0.31
  manner:charm: -0.48
  manner:chase: -0.27
  manner:climb: 0.31
  manner:dig: -0.15
  manner:hide: 0.19
  manner:none: 0.62
  manner:play: 0.18
  manner:pull: -0.18
  manner:push: 0.24
  manner:run: 0.17
  manner:sneak: -0.17
  manner:squeeze: -0.34
  manner:tell: 0.73
  manner:threaten: 0.55
  manner:trick: 0.23
  mark:devil: 0.47
  mark:friend: 0.18
  mark:obstacle: 0.44
  mark:part: 0.54
  mark:scenery: -0.56
  mark:self: -0.31
  mark:way: 0.43
  modal: 0.33
  moves_on: 0.42
  muse: -1.1
  names_a_condition: -0.23
  names_a_devil: 1.4
  no_verb: -0.39
  object:devil: 0.51
  object:scenery: 0.45
  object:self: -0.27
  object:stranger: 0.69
  object:thing: 0.41
  object:way: -0.26
  offstage: -3.46
  only_aim: -1.69
  only_ask: -3.16
  only_ask & not terse: 1.01
  only_gerund: -0.81
  only_negated: -2.36
  only_order: -0.72
  only_remark: -1.37
  only_remark & conditional: -0.8
  only_say: 0.53
  only_speech: -1.04
  onward: 0.79
  particle:about: -0.78
  particle:along: -0.13
  particle:around: -1.14
  particle:at: 0.18
  particle:for: 0.38
  particle:from: 0.58
  particle:in: 1.22
  particle:like: 0.48
  particle:of: -0.37
  particle:off: 0.82
  particle:on: -0.4
  particle:out: 0.9
  particle:over: 0.27
  particle:through: 0.21
  particle:to: 0.31
  particle:under: 0.14
  particle:up: 0.57
  passes: 0.7
  path:devil: 0.96
  path:obstacle: -0.21
  path:part: -0.66
  path:scenery: 0.54
  path:self: 0.35
  path:stranger: 0.93
  path:thing: 0.79
  path:way: 0.44
  plain_antic: -0.19
  plain_antic & manner:none: 1.42
  preparing: -2.53
  preparing & indirect: -0.27
  preparing & plain_antic & indirect: 1.62
  preparing & usual:antic & indirect: 1.76
  pretending: -0.29
  quoted: 0.17
  rather: 1.41
  remarks: 1.24
  self: -0.63
  sensing_aim: -1.41
  sets_up: -2.42
  shooing: 0.5
  somehow: -0.52
  supposed: 0.99
  table_talk: -2.51
  targeted: 0.73
  tool:scenery: 0.89
  tool:thing: 0.82
  trying: 1.74
  unknown_word: -0.27
  unseen: 0.95
  untargeted: -1.15
  until: 1.54
  usual:antic: -0.9
  usual:ask: -0.59
  usual:chew: 0.32
  usual:doff: 0.15
  usual:drink: 0.17
  usual:drop: 0.19
  usual:eat: -0.31
  usual:enter: 0.27
  usual:examine: -0.24
  usual:go: 0.59
  usual:hide: 0.88
  usual:leave: 0.51
  usual:look: -0.67
  usual:move: 0.2
  usual:name: -0.81
  usual:open: -0.74
  usual:pour: -0.49
  usual:put: -0.21
  usual:say: -0.72
  usual:show: 0.37
  usual:smell: -0.31
  usual:stay: -0.92
  usual:switch_on: -0.34
  usual:take: 0.25
  usual:throw: 0.8
  usual:tie: 0.84
  usual:topple: 0.61
  usual:use: 0.14
  usual:wear: -1.0
  usual:wet: 0.42
  verb:act: 0.5
  verb:advance: 0.5
  verb:amuse: -0.2
  verb:ask: -0.37
  verb:back: -0.84
  verb:bang: -0.51
  verb:bat: -1.51
  verb:be: 0.17
  verb:befriend: 0.15
  verb:beg: 0.56
  verb:belly: 0.21
  verb:belong: 0.27
  verb:bend: -0.62
  verb:bite: 0.6
  verb:blow: 0.2
  verb:boast: -0.29
  verb:bolt: 0.5
  verb:bounce: -0.86
  verb:bow: -0.73
  verb:bowl: 0.54
  verb:brace: 0.42
  verb:break: 0.33
  verb:breathe: -0.29
  verb:bump: -0.68
  verb:bung: -0.17
  verb:burrow: -0.89
  verb:burst: 0.19
  verb:bury: -0.16
  verb:butter: 0.4
  verb:call: -0.57
  verb:carry: 0.32
  verb:cat: 0.32
  verb:catch: -0.63
  verb:charge: -0.76
  verb:charm: 0.18
  verb:chase: -0.39
  verb:chew: -0.38
  verb:chin: 0.15
  verb:chip: 0.29
  verb:chuck: 0.77
  verb:claw: 0.23
  verb:clear: 0.16
  verb:climb: -0.37
  verb:conceal: 0.26
  verb:cough: -0.19
  verb:cow: -0.2
  verb:crash: 0.22
  verb:crawl: -0.46
  verb:create: 0.35
  verb:cross: 0.44
  verb:cry: 0.22
  verb:curl: 0.3
  verb:cut: -0.17
  verb:dab: -0.2
  verb:dance: -0.46
  verb:dip: -0.27
  verb:disguise: 0.21
  verb:do: -0.18
  verb:dodge: 0.31
  verb:doggy: 0.17
  verb:drag: -0.34
  verb:drain: 0.48
  verb:drape: 0.21
  verb:draw: -0.53
  verb:dress: -0.31
  verb:drive: -0.27
  verb:drop: -0.34
  verb:drum: -0.36
  verb:ease: 0.37
  verb:easy: -0.46
  verb:eat: -0.73
  verb:empty: -0.35
  verb:enormous: 0.15
  verb:eye: 0.51
  verb:feed: 0.86
  verb:feel: -0.58
  verb:fiddle: 0.45
  verb:fill: 0.29
  verb:fire: 0.38
  verb:fix: -0.39
  verb:flap: 0.45
  verb:flash: 0.17
  verb:flick: -0.39
  verb:fly: -0.88
  verb:fold: 0.14
  verb:follow: 0.45
  verb:forget: -0.77
  verb:full: 0.35
  verb:get: 0.89
  verb:give: 0.2
  verb:gnaw: 0.33
  verb:go: 0.4
  verb:grab: 0.21
  verb:grow: -0.21
  verb:growl: 0.68
  verb:hack: -0.36
  verb:hand: 0.41
  verb:hang: -0.33
  verb:hare: -0.5
  verb:haul: -0.67
  verb:have: -1.64
  verb:heave: -0.51
  verb:hello: -1.08
  verb:help: -0.74
  verb:hide: 0.45
  verb:hiss: -0.44
  verb:hoist: 0.15
  verb:hold: 0.17
  verb:hook: 0.28
  verb:howl: 0.34
  verb:hum: -0.25
  verb:hurdle: 0.55
  verb:inch: 0.24
  verb:jab: 0.31
  verb:jam: 1.15
  verb:join: 0.18
  verb:jump: -0.47
  verb:keep: 0.18
  verb:knock: -0.47
  verb:launch: 0.19
  verb:lay: 0.4
  verb:lead: 0.27
  verb:lean: -1.32
  verb:leap: 0.53
  verb:leave: -1.04
  verb:let: 0.71
  verb:lift: -0.22
  verb:lob: 0.25
  verb:long: 0.3
  verb:look: 0.59
  verb:make: 0.64
  verb:melt: -0.27
  verb:mess: -0.16
  verb:mop: -0.35
  verb:mouth: -0.3
  verb:move: 0.37
  verb:need: 0.2
  verb:net: 0.35
  verb:nudge: -0.4
  verb:nuzzle: 0.16
  verb:observe: 0.9
  verb:offer: 0.17
  verb:open: -0.24
  verb:paddle: -0.13
  verb:park: -0.37
  verb:part: -0.19
  verb:pause: -0.32
  verb:paw: 0.37
  verb:peek: -0.19
  verb:peep: 0.37
  verb:peer: -0.33
  verb:persuade: 0.82
  verb:phone: -0.18
  verb:play: -0.26
  verb:plonk: 0.24
  verb:pluck: -0.67
  verb:point: 0.5
  verb:pounce: -0.16
  verb:pour: 0.24
  verb:practise: -0.43
  verb:press: -0.19
  verb:pretend: -0.36
  verb:prod: 0.26
  verb:promise: -0.75
  verb:prop: -0.45
  verb:puff: -0.72
  verb:race: 0.18
  verb:rattle: -0.33
  verb:reach: 0.78
  verb:rehearse: -0.61
  verb:rest: 0.43
  verb:rock: 0.19
  verb:roll: -0.36
  verb:rotate: 0.2
  verb:run: 0.48
  verb:sail: 0.25
  verb:saw: 0.25
  verb:say: 0.42
  verb:scare: 0.82
  verb:scarf: 0.24
  verb:scarper: -0.32
  verb:scatter: -0.27
  verb:scrabble: 0.27
  verb:scramble: 0.32
  verb:scrape: -0.7
  verb:scratch: -0.29
  verb:scribble: -0.21
  verb:scrub: 0.54
  verb:send: 0.19
  verb:shake: -0.75
  verb:shimmy: 0.15
  verb:shoplift: 0.22
  verb:shout: -0.94
  verb:shove: 0.34
  verb:shuffle: 0.17
  verb:shut: 0.54
  verb:sigh: -0.61
  verb:sign: 0.23
  verb:sing: -0.33
  verb:sit: -0.19
  verb:size: -0.54
  verb:skid: -0.24
  verb:skip: -0.39
  verb:slide: -0.36
  verb:sling: -0.18
  verb:slink: 0.19
  verb:slip: 0.37
  verb:smash: 1.01
  verb:smear: -0.22
  verb:smooth: -0.26
  verb:snack: 0.24
  verb:snag: 0.23
  verb:snap: -0.76
  verb:sneak: 0.95
  verb:sneeze: -0.16
  verb:sniff: 0.29
  verb:snuff: -0.44
  verb:speak: -0.33
  verb:sprint: 0.83
  verb:squash: -0.9
  verb:squeak: -0.25
  verb:squeeze: -0.16
  verb:stab: -0.32
  verb:stack: 0.6
  verb:stamp: -0.34
  verb:stand: -0.23
  verb:start: 0.26
  verb:stay: -0.34
  verb:stick: -0.62
  verb:stomp: 0.36
  verb:stow: 0.21
  verb:strew: -0.24
  verb:stroll: 0.21
  verb:suck: 0.19
  verb:sulk: -0.4
  verb:swagger: 0.63
  verb:swing: 1.07
  verb:switch: -0.22
  verb:tailgate: 0.28
  verb:take: -0.25
  verb:talk: 0.16
  verb:tear: 0.41
  verb:tease: 0.16
  verb:tell: -0.3
  verb:thank: 0.3
  verb:think: -0.59
  verb:throw: 0.21
  verb:tie: 0.45
  verb:time: 0.34
  verb:tip: 0.24
  verb:toast: 0.37
  verb:topple: 0.27
  verb:toss: -0.42
  verb:tow: 0.16
  verb:travel: -0.19
  verb:trot: 0.31
  verb:trundle: 0.16
  verb:try: 0.31
  verb:tug: -0.21
  verb:tunnel: 0.35
  verb:turn: -1.07
  verb:twang: 0.14
  verb:twirl: -0.31
  verb:twist: 0.19
  verb:undertake: 0.43
  verb:unlatch: 0.53
  verb:unlock: -0.49
  verb:unroll: -0.62
  verb:upend: -0.59
  verb:vault: 0.17
  verb:wag: 0.34
  verb:wait: 0.18
  verb:walk: 0.26
  verb:watch: -0.75
  verb:wave: -0.39
  verb:wear: 0.57
  verb:weigh: 0.18
  verb:wheel: -0.64
  verb:whimper: 0.16
  verb:whine: 0.42
  verb:wiggle: -0.35
  verb:woof: 0.31
  verb:work: 0.31
  verb:wriggle: -0.28
  verb:yank: 0.41
  verb:yap: 0.28
  verb:yawn: -0.24
  waiting: -2.2
  waiting & not self: -1.72
  watched: 0.18
  when: 0.77
  wonders: 1.88
  works_on_it: -0.29
question:
  base: 3.86
  named: 0.65
  open: 1.16
  skipped: -0.32
remark:
  base: -1.79
  acts: -1.28
  chatter: 0.41
  fantasy: 5.22
  impossible: 5.05
  negated: -1.52
  offstage: 3.77
  only_negated: 7.07
  only_remark: 1.95
  talk: 3.01
  whole: 4.81
removal:
  base: -3.87
  aimed_elsewhere: -3.69
  condition: 6.28
  helper: 2.66
  no_helper: -0.5
  no_helper & not ridding: -4.03
  other_condition: -4.0
  other_helper: -2.02
  ridding: 4.43
  spent: -1.0
  this_thing: 4.44
  usual:use & helper: 5.0
speech:
  base: -0.47
  alone: -1.06
  courtesy: 2.21
  deed_later: 0.19
  named: 0.44
  remarks & untargeted: 1.01
  said: 3.0
  skipped: 0.25
unknown:
  base: -2.4
  unknown_word: 1.05
