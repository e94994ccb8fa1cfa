# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 0.96
  everyday_verb: -0.21
  goes_nowhere: -1.65
  known: 1.21
  no_skill: 1.12
  own_body: 1.05
  prepares: 0.71
  preparing & usual:go: 0.99
  preparing & usual:go & everyday_verb: 1.0
  preparing & usual:go & not clauses: 1.01
  to:friend: 0.7
  to:obstacle: -0.52
  to:scenery: 0.97
  to:stranger: -0.17
  to:thing: 1.08
  to_an_obstacle: -0.18
  unknown_verb: -0.53
  unread: -5.01
  usual:use: -2.69
  verbless: -1.58
clause:
  base: 1.27
  deed_later: -2.26
  more: -0.94
  only_negated: -2.58
  skipped: -1.15
  slight: -2.19
  step_first: 6.02
  trying: -1.41
command:
  base: 10.21
  about_someone: -6.85
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.24
  best_skill: 1.97
  by:befriend: -0.54
  by:bite: -0.46
  by:fiddle: -0.28
  by:jump: 1.02
  by:pull: -0.21
  by:push: 0.25
  by:smash: 1.5
  by:steal: 1.71
  by:threaten: 0.87
  gain: 7.49
  last_clause: -0.76
  passing: 0.98
  skill: 2.81
  social: 0.29
  to:devil: -0.49
  to:friend: -1.97
  to:scenery: -0.82
  to:thing: -2.03
  to_something_big: 0.35
  to_something_small: -0.48
  to_the_absent: -1.75
  try: 2.28
  with_a_tool: 0.83
go:
  base: -1.73
  back: 3.0
  bare: 1.63
  deed_later: -0.47
  direction: 4.16
  far: 0.17
  guess: -1.2
  idle_clause & clauses: -0.88
  indirect & not new_way: 0.91
  its_door: 4.0
  its_prose: 2.55
  its_sentence: 1.65
  makes_for_it: 2.25
  new_way: 1.04
  new_way & verb: 0.61
  only_way: 0.79
  other_direction: -4.03
  other_verb: -1.08
  own_body: -3.0
  room: 4.09
  room_word: 1.19
  self & not new_way: 1.23
  self & not travels & not verb & not other_verb: -5.01
  shut: -2.2
  skipped: 0.74
  step_first: -0.74
  to_and_fro: -6.0
  to_something_here: -2.98
  travels: 0.36
  verb: 2.85
  watched & not targeted: 0.79
  word: 3.3
handle:
  base: 1.86
  carried: 0.7
  drops: 3.09
  handed_over: 3.02
  has_aim & crossing: 0.97
  missing: -1.48
  more: 0.18
  object:scenery & crossing: 0.98
  object:scenery & targeted: 1.16
  placed: 0.74
  prepares: 0.85
  skipped: 0.92
  takes: 3.18
  to:devil: -0.33
  to:nothing: 0.27
  to:obstacle: -0.61
  to:part: -0.78
  to:scenery: 0.7
  to:self: -0.2
  to:stranger: -0.18
  to:thing: 0.56
  to:way: -0.56
  to_an_obstacle: -1.44
  to_break: -0.36
  to_chew: -0.15
  to_eat: 0.4
  to_enter: 0.3
  to_hide: -0.55
  to_keep: 2.97
  to_move: -0.2
  to_open: 0.38
  to_pour: 0.41
  to_show: -0.19
  to_switch_off: 0.2
  to_use: -1.62
  to_wear: 0.45
how:
  base: -3.88
  aimed: 1.85
  force: -2.88
  means: -3.03
  somehow: 4.02
  somehow & not terse: -1.11
idea:
  base: -4.63
  aimed: 0.55
  alive: -0.18
  antic: 0.37
  anyone & alive: -1.27
  because & usual:go & vague: 1.47
  best_skill: 1.94
  by:befriend: -0.54
  by:befriend & complication: 1.62
  by:beg: -0.37
  by:bite: 0.68
  by:call: 0.51
  by:call & anyone: 1.52
  by:carry: 1.1
  by:charm: -0.52
  by:chase: -1.18
  by:climb: 0.57
  by:dodge: -1.22
  by:fiddle & names_a_devil: -1.12
  by:hide: 0.34
  by:jump: 0.38
  by:play: 0.63
  by:push & object:obstacle: 0.96
  by:run: -0.75
  by:smash: 0.26
  by:sneak: -0.13
  by:squeeze: -0.51
  by:steal: 0.44
  by:swim: -0.56
  by:threaten: 0.62
  by:trick: -0.34
  clauses: -0.43
  complication & not social: -0.3
  decoy & it_is:hope: -2.22
  deed:ask & not by:befriend: -1.24
  deed:jam & untargeted: 1.8
  deed:wag & by:fiddle: 1.28
  elsewhere: -2.39
  hope:beg & by:beg: 1.41
  hoped_for: 0.44
  idle_aim & idle_clause: 1.21
  idle_verb: -0.56
  it_is:goal: -0.27
  it_is:hope: 1.16
  it_is:mark: 0.88
  it_is:object & watched: 1.41
  it_is:path: 0.65
  it_is:tool: -0.57
  later_obstacle: -1.93
  listed_only: -1.0
  manner:charm & suits_it: 1.41
  manner:climb & usual:put: -1.07
  moves_on & clauses: 1.09
  names_a_condition: -5.0
  object:scenery & not force: 2.16
  object:self & complication: 1.01
  object:self & not by:hide: -0.78
  onward & not indirect: 0.31
  own_verb: 0.75
  own_way: 12.0
  passes & not self: 0.17
  remarks & not alive: -0.5
  self & not onward: -0.23
  sets_up & it_is:path: -1.32
  skill: 2.13
  social: 0.26
  social & not indirect: -0.87
  somehow & not path:obstacle: 0.65
  storys_verb: 4.0
  supposed & not clauses: -0.88
  sure: 1.0
  terse & not crossing: -1.18
  to:devil: 0.63
  to:friend: -0.95
  to:it: -0.96
  to:nothing: -1.05
  to:obstacle: 0.31
  to:part: 0.49
  to:scenery: -0.16
  to:stranger: -0.75
  to:thing: -1.07
  to:way: -0.24
  to:way & not own_verb: 1.01
  to_something_small: -0.48
  to_something_small & by:fiddle: 1.44
  to_the_absent: -0.45
  unheard: 0.9
  usual:examine & not verb:gaze: -1.69
  usual:go & not passes: 1.47
  usual:go & vague: 1.41
  usual:go & vague & not verb:go: 1.37
  vague: -0.25
  verb:let & not suits_it: -1.39
  verb:look & by:beg: 1.33
  with_a_tool: 0.67
  with_a_tool & social: -1.07
inquiry:
  base: 4.44
  has_topic: 2.21
  more: -0.4
  skipped: 0.3
  to:friend: -0.22
  to:nothing: -0.44
  to:obstacle: 0.14
  to:scenery: 0.23
  to:self: -0.16
  to:stranger: 0.2
  to:way: 0.34
  to_an_obstacle: 0.36
  to_ask: -0.39
  to_examine: -0.48
  to_listen: -0.18
  to_name: -4.2
  to_search: -0.22
  to_touch: -0.99
  to_wait: -1.4
listed:
  base: -3.13
  action: 0.52
  agrees: 1.89
  ail for gaze: 0.36
  ail for push: -0.17
  ail for shake: -0.35
  ail for squeeze: -0.26
  ail for throw: 0.38
  ask for ail: -0.18
  ask for befriend: -0.58
  ask for beg: -1.28
  ask for call: 0.32
  ask for climb: -0.2
  ask for dig: 0.79
  ask for gaze: -0.21
  ask for growl: 0.21
  ask for howl: 0.53
  ask for jump: 0.23
  ask for look: -0.15
  ask for nuzzle: -0.29
  ask for offer: 0.25
  ask for praise: 0.3
  ask for pretend: -0.17
  ask for promise: 0.61
  ask for push: -0.34
  ask for ram: 0.38
  ask for run: -0.19
  ask for sit: 0.22
  ask for sneak: 0.22
  ask for speak: -0.16
  ask for spin: 0.5
  ask for squeeze: 0.24
  ask for tell: -0.41
  ask for throw: 0.58
  asks_about & not noun: -5.07
  asks_about & phrase: 2.89
  attack for chew: -0.28
  balance for jump: 0.36
  bare_deed & everyday & unsaid: 1.16
  bark for ask: -0.16
  bark for call: 0.75
  bark for growl: 0.3
  bark for howl: 0.25
  bark for jump: -0.23
  bark for pant: 0.37
  bark for press: -0.17
  bark for ram: -0.24
  bark for ride: 0.43
  bark for squeeze: -0.34
  bark for threaten: 0.46
  befriend for ask: 0.22
  beg for ask: 0.24
  beg for befriend: -0.17
  beg for charm: 0.21
  beg for gaze: 0.51
  beg for jump: 0.22
  beg for look: -0.5
  beg for pant: 0.34
  beg for praise: 0.21
  beg for promise: -0.24
  beg for speak: 1.17
  beg for wag: -0.24
  beg for whine: 0.39
  bite for catch: 1.12
  bite for dodge: 0.4
  bite for jump: 0.14
  bite for pull: -0.51
  bite for tear: 0.36
  bite for topple: -0.31
  boost for ride: 0.38
  brace for dig: 0.18
  brace for untie: -0.18
  call for emote: -0.23
  call for hide: -0.33
  call for pretend: 0.94
  call for speak: -0.19
  catch for grab: 0.17
  catch for jump: -0.26
  catch for tie: 0.2
  catch for unlatch: 0.41
  charm for ask: -0.19
  charm for beg: 0.15
  charm for gaze: 0.3
  charm for pull: 0.36
  charm for threaten: -0.34
  chase for ask: 0.53
  chase for climb: -0.24
  chase for hide: -0.27
  chase for run: 0.2
  chew for climb: -0.48
  chew for pull: -0.2
  chew for smash: -0.35
  chew for squeeze: -0.17
  chew for tear: 0.22
  choice: 2.26
  choice & not acts: 2.73
  choice & only_speech: 3.22
  choice & phrase: 7.26
  choice & phrase & not deed:promise: -1.74
  choice & phrase & not terse: -1.74
  choice & phrase & not usual:say: -1.74
  choice & words: 2.77
  climb for ask: 0.39
  climb for bark: -0.62
  climb for boost: 0.51
  climb for emote: 0.22
  climb for hide: 0.51
  climb for jump: -0.23
  climb for lift: -0.32
  climb for play: 0.85
  climb for press: -0.16
  climb for pry: -0.42
  climb for pull: 0.65
  climb for push: 0.18
  climb for ride: 0.81
  climb for sneak: 0.23
  climb for speak: -0.18
  climb for squeeze: -0.2
  close for beg: 1.05
  close for force: 0.31
  close for press: 0.25
  close for pull: -0.23
  close for push: -0.26
  comfort for run: 0.24
  comfort for sneak: 0.57
  complication & skill: 1.38
  crawl for sneak: -0.18
  crawl for squeeze: 0.23
  crawl for submit: 0.49
  cut for chew: -0.38
  deed: 4.29
  deed & not same_deed & not named: -0.35
  deed:gaze & not foreign: -1.1
  deed:nudge & not part_unsaid: 1.62
  deed:ram & not object:obstacle: 0.86
  deed:threaten & its_main_deed: -1.21
  deed:threaten & its_main_deed & untargeted: -1.51
  definite_verb & no_deed: -1.24
  definite_verb & no_deed & no_words: 1.14
  dig for nudge: -0.73
  disagrees: -5.03
  disguise for beg: 0.34
  disguise for charm: 0.43
  disguise for hide: 0.29
  disguise for look: 0.35
  disguise for put: -0.19
  disguise for ride: -0.23
  disguise for run: -0.33
  distract for run: 0.36
  distract for spin: 0.31
  distract for strike: 0.33
  dodge for bark: 0.41
  dodge for distract: 0.35
  dodge for flee: 0.2
  dodge for jump: -0.21
  dodge for offer: 0.16
  dodge for pull: -0.19
  dodge for ride: -0.37
  dodge for sneak: 0.39
  dodge for unlatch: 0.45
  eat for chew: 0.22
  elsewhere: -4.38
  enlists & not untargeted: -1.22
  errand: 1.33
  errand:pull & only_order: -1.03
  everyday & unsaid: 0.56
  exact: 12.0
  explained: 0.67
  fellow & not errand: -2.52
  fiddle for ask: 0.17
  fiddle for balance: 0.18
  fiddle for bark: 0.31
  fiddle for chew: 0.4
  fiddle for nudge: -0.5
  fiddle for press: -0.44
  fiddle for pull: 0.19
  fiddle for push: -0.36
  fiddle for rock: 0.27
  fiddle for shake: 0.44
  fiddle for tell: -0.24
  fiddle for threaten: 0.46
  fiddle for turn: 0.39
  fiddle for untie: 0.75
  flee for run: 0.9
  flee for squeeze: 0.65
  flee for walk: -0.22
  follow for hide: 0.68
  follow for press: -0.43
  follow for pretend: 0.36
  force for nuzzle: -0.15
  force for pull: 0.38
  force for push: 0.26
  force for squeeze: -0.44
  force for threaten: 0.26
  force for tread: 0.32
  force for walk: -0.31
  foreign: -0.5
  foreign_goal: -0.15
  foreign_guise: -0.24
  foreign_help: 0.33
  foreign_here: -1.36
  foreign_here & unsaid: 0.28
  foreign_hope: -0.91
  foreign_object: -0.91
  foreign_part: -0.39
  foreign_path: -0.53
  foreign_path & no_deed: 0.77
  foreign_tool: -1.06
  friend: -1.25
  friend & not enlists: -1.49
  gaze for ail: 0.16
  gaze for ask: 0.25
  gaze for bark: -0.27
  gaze for beg: 1.08
  gaze for charm: 0.63
  gaze for growl: -0.41
  gaze for look: 0.36
  gaze for play: -0.31
  gaze for sit: -0.44
  gaze for wag: -0.18
  gaze for whine: 0.5
  goal:obstacle & works_on_it: -0.8
  goal:obstacle & works_on_it & not its_main_deed: -1.65
  grab for chase: -0.34
  greet for befriend: 0.44
  greet for beg: -0.29
  greet for gaze: -0.45
  greet for promise: -0.31
  greet for speak: 0.33
  grip for run: -0.26
  grip for turn: 0.26
  growl for bark: 0.6
  growl for bite: -0.26
  growl for run: -0.17
  growl for tell: -0.28
  growl for threaten: 0.21
  held_up: -5.8
  held_up & not manner:none: -2.79
  hidden: -1.33
  hidden & everyday: 1.32
  hidden & watched: 1.49
  hide for dig: 0.16
  hide for dodge: -0.33
  hide for follow: 0.48
  hide for run: 0.32
  hide for squeeze: -0.28
  hide for still: -0.39
  hide for walk: 0.28
  howl for bark: -0.18
  howl for call: 0.67
  howl for run: -0.33
  howl for unlatch: -0.24
  its_part: 0.36
  jam for jump: -0.28
  jam for nudge: -0.28
  jam for pry: 0.29
  jam for pull: -0.37
  jam for put: -0.72
  jam for run: 0.38
  jam for unlock: -0.2
  jam for untie: -0.19
  jam for wriggle: 0.34
  jump for ask: 0.4
  jump for climb: -0.54
  jump for disguise: 0.3
  jump for dodge: 0.17
  jump for grab: 0.2
  jump for hide: 0.57
  jump for pry: 0.27
  jump for pull: 0.99
  jump for push: -0.4
  jump for ride: -0.2
  jump for run: -0.61
  jump for swim: -0.7
  jump for time: -0.14
  jump for tread: 0.47
  lick for hide: -0.42
  lick for nuzzle: 0.18
  lie for unknown: 0.26
  lift for boost: 0.31
  look for charm: -0.21
  main_deed: -0.26
  manner:climb & no_deed: 1.16
  mark:devil & social & skill: 1.56
  means: 0.25
  named: 0.7
  named & deed: 0.3
  named & manner:fiddle & deed: -1.59
  named & not definite_verb & not force: 1.05
  named & not noun: 2.44
  names_a_condition & not words: -5.83
  names_a_devil & untargeted & not same_deed: 0.97
  no_bite: -0.66
  no_deed: 1.72
  no_deed & no_words & not means: -1.93
  no_friend: -2.8
  no_path: -0.3
  no_roll: 1.2
  no_roll & action & not same_deed & not named: -3.4
  no_roll & no_deed: 2.52
  no_tool: -0.82
  no_words: 0.24
  noun & not named: 0.57
  nudge for charm: 0.17
  nudge for climb: -0.57
  nudge for dig: 0.39
  nudge for look: 0.31
  nudge for push: -0.32
  nudge for rock: 0.15
  nudge for sit: 0.52
  nudge for smash: -0.2
  nudge for sneak: 0.21
  nudge for tell: 0.29
  nudge for tread: 0.22
  nudge for unknown: 0.34
  nudge for unlatch: 0.33
  nudge for untie: 0.24
  nuzzle for ask: -0.59
  nuzzle for charm: 0.53
  nuzzle for hide: 0.23
  nuzzle for sneak: 0.19
  object:friend & complication: -0.96
  object:friend & everyday: -2.16
  object:scenery & targeted: -1.18
  object:self & on_the_obstacle: 0.79
  object:stranger & foreign_here: 1.32
  offer for ask: -0.18
  offer for balance: -0.24
  offer for beg: -0.17
  offer for distract: 0.32
  offer for jump: -0.31
  offer for promise: -0.26
  offer for roll: 0.26
  offer for squeeze: -0.22
  offer for throw: 0.44
  offered: 0.25
  on_the_obstacle & not acts: -0.91
  on_the_obstacle & unsaid & not same_deed: -1.2
  only_ask & not terse: 1.7
  only_negated & not social & not waiting: 1.47
  only_negated & not waiting: 1.51
  only_remark & not skill: 1.94
  only_remark & watched & not skill: 2.32
  onward & not other_hearer: -0.44
  open for unlatch: -0.46
  open for untie: 0.33
  other_devil: -0.85
  other_errand: -2.45
  other_friend: -0.95
  other_hearer: -0.7
  other_means: -1.8
  other_means & no_tool: -3.12
  other_nature: -0.45
  other_nature & foreign_part: 1.51
  other_path: -1.48
  other_path & not crossing: 1.34
  other_skill: -0.63
  other_skill & not definite_verb: 0.71
  other_skill & not definite_verb & not company: 1.64
  other_victim: -0.18
  pant for growl: -0.15
  pant for topple: 0.36
  part_unsaid: -0.79
  particle:up & not usual:antic: 0.98
  passes & not self: -0.44
  path:scenery & not company: -1.22
  path:self & main_deed: 1.07
  path:stranger & same_path: 1.18
  path:thing & foreign_here & unsaid: 1.37
  perform for ask: 0.11
  perform for boost: -0.31
  perform for charm: -0.4
  perform for jump: 0.57
  perform for praise: -0.17
  perform for ride: -0.31
  phrase: 1.62
  phrase & its_main_deed: -1.49
  play for ask: -0.32
  play for charm: 0.16
  play for howl: 0.42
  play for jump: -0.19
  praise for beg: -0.33
  praise for boost: -0.69
  praise for howl: 0.22
  praise for tell: 0.84
  praise for wriggle: 0.4
  preparing & named: -1.16
  press for boost: 0.16
  press for force: -0.19
  press for howl: -0.46
  press for pull: 0.99
  press for ride: -0.5
  press for unlatch: 0.28
  pretend for gaze: 0.52
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.61
  promise for beg: -0.22
  promise for offer: -0.18
  pry for press: -0.81
  pull for ask: 0.42
  pull for climb: -0.53
  pull for dig: -0.24
  pull for dodge: -0.16
  pull for emote: -0.24
  pull for jump: 0.55
  pull for look: -0.18
  pull for nudge: 1.1
  pull for press: 0.77
  pull for push: -0.69
  pull for put: 0.47
  pull for tear: -0.95
  pull for throw: -0.31
  pull for unplug: 0.44
  pull for untie: 0.4
  push for force: 1.09
  push for jam: 0.22
  push for jump: -0.33
  push for nuzzle: 0.34
  push for offer: 0.46
  push for perform: -0.18
  push for press: -0.31
  push for pry: 0.65
  push for pull: 0.66
  push for ram: 0.37
  push for ride: -0.43
  push for rock: -0.26
  push for roll: -0.26
  push for smash: -0.27
  push for sneak: -0.18
  push for swim: -0.29
  push for topple: 0.29
  push for tread: 0.34
  push for turn: 0.32
  push for unlatch: -0.45
  push for wag: 0.24
  push for walk: 0.21
  put for charm: 0.33
  put for chew: 0.43
  put for fiddle: -0.36
  put for hide: -0.31
  put for offer: -0.32
  put for press: 0.41
  put for smash: 0.62
  put for unlock: -0.2
  quoted & no_deed: 0.93
  quoted & no_deed & not other_hearer: 1.56
  quotes: 3.49
  ram for chase: 0.19
  ram for climb: -0.45
  ram for dig: -0.47
  ram for dodge: -0.37
  ram for jump: 1.1
  ram for lift: -0.17
  ram for press: -0.21
  ram for rock: -0.18
  ram for smash: 0.35
  ram for tear: 0.28
  ram for topple: 0.36
  ram for turn: -0.26
  ram for untie: -0.17
  recalled: 3.12
  remarks & not no_words: 1.12
  remarks & not watched: 0.56
  ride for hide: 0.73
  ride for jump: -0.51
  ride for run: -0.24
  ride for slide: -0.28
  ride for sneak: -0.36
  ride for swim: -0.51
  rival_named: -0.91
  rival_object: -0.94
  rock for turn: -0.3
  roll for hide: -0.3
  rub for nuzzle: 0.28
  rub for put: -0.2
  run for ask: -0.26
  run for beg: -0.19
  run for chase: 0.5
  run for disguise: 0.55
  run for dodge: 0.89
  run for fetch: -0.15
  run for jump: -0.41
  run for praise: -0.33
  run for promise: -0.27
  run for push: -0.34
  run for ride: -0.27
  run for roll: -0.49
  run for spin: -0.15
  run for swim: -0.33
  run for tear: 0.31
  run for tread: -0.17
  run for unlatch: -0.17
  same_deed: 2.39
  same_deed & not same_deed: 1.68
  same_object: 0.46
  same_path: 1.44
  same_verb & not deed: 1.22
  same_verb & other_path: 1.32
  same_verb & other_path & foreign_path: 1.41
  scratch for dig: 0.21
  scratch for fiddle: 0.67
  scratch for pull: -0.15
  scratch for squeeze: -0.7
  scratch for tear: 0.48
  scratch for throw: 0.2
  self & not onward: 0.56
  sets_up & not no_path: 1.69
  show for distract: 0.27
  show for ride: -0.35
  skill: 1.19
  sleep for speak: -0.36
  slide for run: -0.27
  smash for bite: -0.25
  smash for chew: -0.47
  smash for force: -0.25
  smash for tear: -0.2
  smash for topple: 0.44
  sneak for balance: 0.33
  sneak for crawl: -0.25
  sneak for hide: 0.48
  sneak for jump: -0.37
  sneak for push: -0.19
  sneak for ride: -0.45
  sneak for run: 0.18
  sneak for squeeze: 0.26
  sneak for tread: 0.76
  sneak for unlatch: 0.25
  social & part_unsaid: 0.81
  social & skill: 1.36
  social & skill & terse: -1.3
  somehow & other_hearer: 1.13
  speak for charm: 0.56
  squeeze for climb: 0.22
  squeeze for gaze: 0.35
  squeeze for jump: -0.19
  squeeze for push: 0.18
  squeeze for put: -0.36
  squeeze for run: 0.31
  squeeze for sneak: -0.21
  squeeze for tread: 0.73
  steal for bark: 0.3
  steal for flee: 0.21
  steal for sneak: -0.49
  steal for tell: 0.37
  steal for throw: -0.22
  steal for unlatch: 0.48
  steal for untie: 0.16
  still for look: 0.18
  still for slide: 0.23
  still for take: 0.32
  strange_object: -0.59
  stranger: -0.87
  stretch for push: 0.22
  strike for jump: -0.17
  strike for press: 1.02
  strike for run: 0.51
  strike for smash: -0.16
  strike for wriggle: -0.28
  struggle for pull: 0.19
  struggle for unknown: 0.21
  submit for gaze: -0.19
  submit for sit: -0.16
  supposed & not indirect: 1.08
  swim for dodge: -0.17
  swim for hide: 0.29
  swim for jump: -0.28
  swim for tear: -0.27
  take for ask: -0.6
  take for growl: -0.18
  take for howl: -0.25
  take for look: -0.22
  take for ride: 0.4
  take for run: 0.36
  targeted & not targeted: 1.78
  tear for chase: 0.63
  tear for shake: -0.16
  tell for bark: -0.4
  tell for beg: -0.34
  tell for gaze: 0.28
  tell for growl: -0.22
  tell for howl: -0.17
  tell for offer: 0.66
  tell for praise: 0.43
  tell for roll: 0.64
  tell for run: -0.4
  tell for speak: -0.21
  tell for unknown: 0.21
  threaten for ask: -0.19
  threaten for bark: 0.49
  threaten for charm: 0.63
  threaten for growl: 0.72
  threaten for shake: 0.22
  threaten for speak: 1.75
  threaten for tell: -0.38
  throw for offer: -0.16
  throw for press: -0.35
  throw for push: 0.67
  throw for run: -0.51
  tie for run: 0.29
  tie for sneak: -0.35
  tie for swim: -0.21
  time for run: 0.26
  told: 0.62
  tool: 0.22
  tool & deed: 1.14
  tool:stranger & not object:obstacle: 2.03
  topple for bite: -0.25
  topple for fiddle: 0.24
  topple for force: -0.22
  topple for nudge: 0.21
  topple for pry: -0.25
  topple for ride: -0.18
  topple for trick: 0.23
  tread for balance: 0.4
  tread for jump: 0.19
  tread for praise: 0.79
  tread for promise: -0.4
  tread for slide: -0.73
  tread for sneak: 0.34
  trick for howl: 0.65
  turn for press: -0.29
  turn for push: 0.63
  turn for topple: 0.44
  unclear: 0.51
  unclear & skill: 1.17
  uncover for dig: -0.27
  uncover for fiddle: -0.16
  uncover for pull: 0.64
  uncover for push: 0.48
  uncover for throw: 0.19
  unexplained: -1.34
  unknown for ask: -0.23
  unknown for charm: 0.18
  unknown for climb: -0.29
  unknown for dig: -0.16
  unknown for disguise: 0.29
  unknown for hide: -0.25
  unknown for look: 0.87
  unknown for press: 0.17
  unknown for promise: 0.91
  unknown for pull: 0.66
  unknown for push: 0.44
  unknown for shake: 0.24
  unlatch for pull: -0.28
  unmet: -4.19
  unmet & not means: -6.18
  unplug for chew: 0.48
  unplug for press: -0.25
  unplug for pull: -0.33
  unplug for sneak: -0.17
  unplug for unlatch: 0.3
  unsaid: -0.2
  unsaid & not same_deed: 0.62
  untargeted & not named: -0.47
  untargeted & not same_deed: 0.29
  untie for ask: 0.3
  untie for dig: -1.29
  untie for fiddle: 0.21
  untie for pry: -0.25
  untie for unlatch: 0.28
  untie for unlock: -0.26
  until & not unsaid: 0.69
  until & works_on_it & not unsaid: 1.26
  unwanted: -4.03
  use for ask: 0.39
  use for climb: 0.37
  use for offer: -0.4
  use for pry: 0.15
  use for sneak: -0.19
  usual:enter & not skill: 1.05
  usual:open & not manner:fiddle: -1.19
  usual:take & not everyday: 1.13
  usual:use & tool: 3.62
  verb:act for charm: -0.18
  verb:act for gaze: 0.82
  verb:angle for trick: 0.23
  verb:ask for beg: -0.9
  verb:ask for call: 0.18
  verb:ask for praise: -0.26
  verb:back for beg: 0.35
  verb:back for jump: 0.31
  verb:back for praise: -0.19
  verb:back for untie: -0.28
  verb:barge for jump: -0.16
  verb:barge for push: 0.56
  verb:bark for call: 0.39
  verb:bark for growl: 0.45
  verb:bark for ram: -0.23
  verb:bark for threaten: 0.31
  verb:bat for climb: -0.47
  verb:be for charm: 0.19
  verb:be for hide: -0.52
  verb:bear for pry: 0.29
  verb:bear for untie: -0.17
  verb:beat for run: 0.59
  verb:beg for ask: -0.8
  verb:beg for befriend: -0.17
  verb:beg for gaze: 0.31
  verb:beg for promise: -0.16
  verb:beg for whine: 0.32
  verb:belly for ride: 0.29
  verb:belong for look: 0.31
  verb:bend for squeeze: -0.45
  verb:bite for dodge: -0.28
  verb:bite for pull: -0.42
  verb:bite for tear: 0.4
  verb:bite for topple: -0.31
  verb:blow for run: -0.32
  verb:bolt for swim: -0.3
  verb:bolt for topple: 0.41
  verb:bounce for ride: -0.37
  verb:bow for ask: -0.52
  verb:bow for charm: 0.16
  verb:bow for gaze: -0.2
  verb:bowl for slide: 0.31
  verb:break for force: -0.18
  verb:breathe for sneak: -0.3
  verb:brush for nuzzle: 0.28
  verb:bump for ask: -0.55
  verb:burst for chew: -0.17
  verb:burst for tear: 0.28
  verb:bury for sneak: -0.24
  verb:butt for dodge: -0.23
  verb:butter for wriggle: 0.4
  verb:cast for tie: 0.2
  verb:cat for chase: 0.59
  verb:catch for grab: 0.17
  verb:catch for jump: -0.23
  verb:catch for run: -0.32
  verb:catch for tie: 0.2
  verb:catch for unlatch: 0.41
  verb:catch for untie: 0.17
  verb:charge for bark: -0.66
  verb:charge for chase: 0.19
  verb:charge for dig: -0.43
  verb:charge for run: 0.15
  verb:charm for threaten: -0.34
  verb:chase for hide: -0.26
  verb:chase for run: 0.28
  verb:chew for climb: -0.46
  verb:chew for squeeze: -0.17
  verb:chew for tear: 0.25
  verb:chomp for catch: 0.61
  verb:chomp for chew: 0.14
  verb:chuck for press: -0.22
  verb:chuck for push: 0.65
  verb:clamber for boost: 0.18
  verb:claw for dig: 0.23
  verb:claw for nudge: 0.64
  verb:claw for tear: 0.54
  verb:climb & same_deed: -1.27
  verb:climb for hide: 0.55
  verb:climb for howl: -0.46
  verb:climb for jump: -0.63
  verb:climb for run: 0.51
  verb:climb for squeeze: -0.17
  verb:cling for swim: -0.33
  verb:close for press: 0.25
  verb:close for pull: -0.23
  verb:cough for pretend: -0.25
  verb:crash for topple: 0.24
  verb:crawl for put: -0.36
  verb:crawl for submit: 0.49
  verb:crawl for tread: 0.36
  verb:create for strike: 0.32
  verb:creep for squeeze: 0.31
  verb:cross for jump: 0.48
  verb:cross for push: 0.24
  verb:crouch for jump: 0.17
  verb:crouch for squeeze: 0.38
  verb:crowbar for press: -0.21
  verb:crumble for throw: -0.24
  verb:cry for ask: -0.36
  verb:curl for unknown: 0.26
  verb:dam for jump: -0.26
  verb:dance for charm: -0.4
  verb:dance for run: -0.19
  verb:dash for dodge: -0.17
  verb:disarm for pull: 0.38
  verb:disconnect for unlatch: 0.33
  verb:disguise for hide: 0.31
  verb:dismiss for praise: -0.81
  verb:dismiss for tell: 1.01
  verb:dive for hide: 0.39
  verb:do for ask: 0.2
  verb:do for bark: 0.26
  verb:do for beg: 0.22
  verb:do for disguise: 0.3
  verb:do for howl: 0.22
  verb:do for jump: 0.91
  verb:do for look: -0.14
  verb:do for push: -0.33
  verb:do for shake: 0.7
  verb:do for untie: 0.39
  verb:dodge for run: 0.17
  verb:drag for ask: 0.47
  verb:drag for emote: -0.25
  verb:drag for push: 0.35
  verb:drag for tear: -0.55
  verb:drain for pull: 0.64
  verb:draw for befriend: -0.21
  verb:draw for look: -0.18
  verb:draw for tear: -0.24
  verb:draw for threaten: 0.25
  verb:draw for untie: 0.51
  verb:drift for sneak: 0.2
  verb:drop for offer: -0.28
  verb:drop for push: 0.54
  verb:drop for walk: -0.31
  verb:duck for run: 0.33
  verb:ear for run: 0.39
  verb:ease for emote: 0.23
  verb:ease for tread: 0.23
  verb:ease for untie: 0.38
  verb:eat for catch: 0.46
  verb:empty for dig: -0.42
  verb:empty for throw: 0.19
  verb:escape for ask: 0.54
  verb:escape for squeeze: 0.65
  verb:explain for run: -0.32
  verb:explain for speak: 0.43
  verb:eye for sit: 0.52
  verb:face for charm: 0.63
  verb:feed for throw: 0.51
  verb:feel for squeeze: 0.38
  verb:fiddle for unlatch: 0.44
  verb:fiddle for untie: 0.25
  verb:fill for press: 0.58
  verb:find for swim: -0.7
  verb:fire for pant: 0.37
  verb:fix for threaten: 0.48
  verb:flee for run: 0.35
  verb:fling for sneak: -0.18
  verb:float for swim: -0.44
  verb:flop for look: 0.18
  verb:flop for slide: 0.23
  verb:follow for ask: 0.21
  verb:follow for run: 0.34
  verb:forget for beg: -0.54
  verb:free for jump: 0.27
  verb:freeze for push: 0.24
  verb:frisbee for slide: -0.15
  verb:gather for jump: -0.26
  verb:get for befriend: -0.47
  verb:get for beg: -0.47
  verb:get for boost: 0.17
  verb:get for climb: -0.26
  verb:get for dig: 0.4
  verb:get for force: 0.2
  verb:get for hide: 0.81
  verb:get for jump: -0.2
  verb:get for press: -0.28
  verb:get for pull: -0.14
  verb:get for push: -0.48
  verb:get for sneak: -0.29
  verb:get for spin: 0.5
  verb:get for squeeze: -0.22
  verb:get for swim: 0.24
  verb:get for topple: 0.42
  verb:get for turn: 0.32
  verb:get for unknown: 0.52
  verb:get for walk: -0.5
  verb:give for ask: -0.19
  verb:give for balance: -0.25
  verb:give for bark: 0.39
  verb:give for beg: -0.15
  verb:give for chew: 0.27
  verb:give for distract: 0.23
  verb:give for jump: -0.35
  verb:give for press: 0.18
  verb:give for roll: 0.26
  verb:give for squeeze: -0.25
  verb:give for topple: 0.27
  verb:give for untie: -0.37
  verb:glue for emote: -0.23
  verb:glue for hide: -0.33
  verb:glue for pretend: 0.94
  verb:glue for speak: -0.19
  verb:gnaw for smash: -0.27
  verb:go & not no_path: 0.97
  verb:go for balance: -0.62
  verb:go for befriend: -0.17
  verb:go for beg: -0.42
  verb:go for charm: 0.2
  verb:go for climb: -0.23
  verb:go for emote: -0.26
  verb:go for follow: 0.48
  verb:go for force: 0.44
  verb:go for hide: -0.31
  verb:go for jump: 0.44
  verb:go for pant: 0.34
  verb:go for press: -0.18
  verb:go for pretend: 0.93
  verb:go for pry: -0.41
  verb:go for pull: -0.28
  verb:go for ram: 0.37
  verb:go for ride: -0.41
  verb:go for run: -0.2
  verb:go for sneak: 0.73
  verb:go for speak: -0.19
  verb:go for squeeze: 0.43
  verb:go for swim: 0.42
  verb:go for tear: -0.4
  verb:go for tread: -0.23
  verb:grab for chase: -0.34
  verb:grab for growl: -0.22
  verb:grab for press: 0.37
  verb:grab for push: -0.28
  verb:grab for shake: 0.22
  verb:growl for bark: 0.63
  verb:growl for threaten: 0.2
  verb:hack for unlatch: -0.33
  verb:hang for pull: 0.33
  verb:hang for turn: 0.26
  verb:hare for jump: -0.46
  verb:haul for push: 0.21
  verb:haul for put: 0.48
  verb:have for ask: 0.26
  verb:have for jump: -0.34
  verb:have for praise: 0.5
  verb:have for promise: -0.51
  verb:have for push: -0.46
  verb:have for squeeze: -0.2
  verb:have for unlatch: 0.47
  verb:head for run: 0.32
  verb:hello for ask: -0.35
  verb:hello for gaze: -0.45
  verb:help for emote: -0.23
  verb:help for hide: -0.33
  verb:help for pretend: 0.94
  verb:help for speak: -0.19
  verb:hide for sneak: -0.76
  verb:hide for squeeze: -0.2
  verb:hide for still: -0.34
  verb:hiss for bark: -0.28
  verb:hitch for beg: 0.22
  verb:hitch for roll: -0.16
  verb:hobble for pretend: 0.17
  verb:hoist for boost: 0.31
  verb:hold for run: -0.27
  verb:hold for take: 0.32
  verb:hold for unlatch: 0.2
  verb:hook for smash: -0.2
  verb:hop for climb: -0.14
  verb:hop for disguise: 0.31
  verb:hop for hide: 0.65
  verb:hop for ride: 0.9
  verb:howl for call: 0.19
  verb:howl for run: -0.33
  verb:howl for unlatch: -0.24
  verb:hug for sneak: 0.19
  verb:hurl for jump: 0.75
  verb:hurl for turn: -0.26
  verb:inch for balance: 0.33
  verb:invite for howl: 0.53
  verb:invite for threaten: -0.35
  verb:jam for nudge: -0.27
  verb:jam for pry: 0.91
  verb:jam for push: -0.21
  verb:jam for run: -0.15
  verb:jam for untie: -0.19
  verb:jiggle for nudge: -0.5
  verb:join for ask: -0.24
  verb:join for charm: -0.4
  verb:join for howl: 0.42
  verb:jump & not unexplained: -1.22
  verb:jump for ask: 0.19
  verb:jump for climb: -0.49
  verb:jump for dodge: 0.18
  verb:jump for grab: 0.2
  verb:jump for pry: 0.27
  verb:jump for pull: 0.48
  verb:jump for push: 0.32
  verb:jump for ride: -0.45
  verb:jump for roll: 0.2
  verb:jump for swim: 0.25
  verb:keep for look: 0.87
  verb:keep for sneak: 0.16
  verb:keep for tell: 0.29
  verb:keep for threaten: 0.17
  verb:kick for call: 0.15
  verb:knock for bite: -0.17
  verb:knock for force: -0.22
  verb:knock for pry: -0.25
  verb:knock for unlatch: 0.17
  verb:lasso for throw: -0.31
  verb:launch for jump: 0.2
  verb:launch for pull: 0.27
  verb:lay for praise: 0.21
  verb:lead for distract: 0.27
  verb:lead for run: 0.82
  verb:lead for spin: 0.31
  verb:lean for climb: -0.19
  verb:lean for pry: 0.63
  verb:lean for pull: 0.2
  verb:leg for spin: -0.17
  verb:let for ask: -0.48
  verb:let for growl: 0.29
  verb:let for jump: -0.24
  verb:let for press: 0.32
  verb:let for pull: 0.83
  verb:let for put: 0.25
  verb:let for ride: 0.39
  verb:let for unknown: 0.52
  verb:lever for press: -0.56
  verb:lick for hide: -0.42
  verb:lick for nuzzle: 0.16
  verb:lie for chew: 0.35
  verb:lie for run: -0.55
  verb:lie for sneak: -0.24
  verb:lie for untie: -0.18
  verb:lift for pull: -0.23
  verb:limbo for squeeze: 0.33
  verb:long for jump: 0.18
  verb:look for ask: 0.19
  verb:look for beg: 0.9
  verb:look for charm: 0.49
  verb:look for gaze: -0.67
  verb:look for praise: -0.17
  verb:look for promise: 0.45
  verb:look for sit: -0.17
  verb:look for threaten: 0.24
  verb:loosen for pry: -0.25
  verb:low for sneak: 0.23
  verb:lower for dodge: -0.23
  verb:lunge for chew: -0.28
  verb:lurk for sneak: 0.35
  verb:make & foreign: 1.16
  verb:make for ask: 0.16
  verb:make for charm: 0.21
  verb:make for dig: -0.17
  verb:make for disguise: 0.29
  verb:make for gaze: -0.44
  verb:make for hide: -0.17
  verb:make for howl: 0.74
  verb:make for jump: -0.17
  verb:make for look: 0.35
  verb:make for push: 0.59
  verb:make for sneak: 0.35
  verb:make for squeeze: 0.2
  verb:make for unlatch: 0.27
  verb:make for wag: -0.18
  verb:march for press: -0.17
  verb:march for squeeze: -0.25
  verb:maul for pull: -0.24
  verb:mean for speak: 0.78
  verb:mean for tell: -0.22
  verb:moan for beg: -0.36
  verb:moan for howl: 0.5
  verb:mop for put: -0.2
  verb:move for bark: 0.54
  verb:move for pull: -0.21
  verb:move for run: -0.2
  verb:move for unlatch: 0.45
  verb:move for wag: 0.24
  verb:nip for dodge: 0.49
  verb:nip for squeeze: 0.19
  verb:nose for charm: 0.17
  verb:nose for look: 0.31
  verb:nudge for press: 0.17
  verb:nudge for push: 0.19
  verb:nudge for roll: 0.34
  verb:nudge for sneak: 0.33
  verb:offer for beg: -0.24
  verb:offer for promise: -0.26
  verb:open for dodge: -0.2
  verb:open for unlatch: -0.39
  verb:open for untie: 0.25
  verb:order for befriend: -0.21
  verb:order for threaten: 0.25
  verb:out for growl: 0.2
  verb:pad for sneak: 0.17
  verb:paddle for ride: -0.48
  verb:pant for growl: -0.15
  verb:pant for topple: 0.36
  verb:part for run: -0.18
  verb:paw for dig: 0.33
  verb:paw for sit: 0.52
  verb:peep for pant: 0.37
  verb:pelt for run: -0.5
  verb:persuade for nuzzle: -0.29
  verb:phone for bark: -0.17
  verb:pick for charm: 0.2
  verb:pin for unknown: 0.21
  verb:pinch for sneak: -0.18
  verb:pinch for throw: -0.22
  verb:ping for jump: -0.25
  verb:plant for run: -0.37
  verb:plant for sneak: 0.51
  verb:play for jump: -0.19
  verb:play for pry: -0.18
  verb:plead for ask: 0.29
  verb:plead for look: -0.5
  verb:plunge for swim: 0.33
  verb:post for steal: 0.29
  verb:pour for charm: 0.33
  verb:practise for sneak: -0.28
  verb:press for boost: 0.16
  verb:press for unlatch: 0.28
  verb:pretend for sneak: 0.19
  verb:prod for unlatch: 0.21
  verb:promise for ask: -0.54
  verb:pull for climb: -0.37
  verb:pull for fiddle: 0.24
  verb:pull for jump: 0.59
  verb:pull for nudge: 0.67
  verb:pull for push: -0.48
  verb:pull for throw: -0.31
  verb:pull for unlatch: 0.38
  verb:puppy for beg: 0.16
  verb:puppy for charm: 0.29
  verb:push & not named: -1.43
  verb:push for ask: 0.25
  verb:push for force: 0.35
  verb:push for press: -0.4
  verb:push for pull: 0.23
  verb:push for rock: -0.26
  verb:push for unlatch: -0.4
  verb:push for walk: -0.31
  verb:put & not part_unsaid: 1.48
  verb:put for bark: -0.27
  verb:put for beg: 0.14
  verb:put for chew: 0.44
  verb:put for disguise: -0.15
  verb:put for jump: -0.33
  verb:put for praise: -0.96
  verb:put for press: -0.18
  verb:put for run: -0.3
  verb:put for sit: 0.22
  verb:put for smash: 0.62
  verb:put for tell: 1.01
  verb:quiet for run: 0.24
  verb:quiet for sneak: 0.2
  verb:race for dodge: 0.26
  verb:race for flee: 0.21
  verb:race for press: -0.18
  verb:race for slide: -0.42
  verb:rag for growl: -0.22
  verb:rag for shake: 0.22
  verb:raise for bark: 0.26
  verb:rally for look: -0.34
  verb:ram for lift: -0.16
  verb:ram for press: -0.21
  verb:ram for push: -0.57
  verb:ram for rock: -0.25
  verb:rattle for pull: -0.14
  verb:reach for push: 0.22
  verb:reach for sneak: 0.33
  verb:rest for charm: 0.42
  verb:rest for ride: 0.27
  verb:return for promise: 0.34
  verb:ride for climb: -0.4
  verb:ride for hide: 0.67
  verb:ride for run: -0.23
  verb:ride for sneak: -0.5
  verb:rip for press: -0.17
  verb:rip for tear: 0.37
  verb:roll for jam: 0.21
  verb:roll for ride: -0.22
  verb:roll for sit: -0.16
  verb:roll for smash: -0.17
  verb:roll for sneak: -0.53
  verb:roll for throw: -0.23
  verb:roll for turn: 0.31
  verb:rotate for push: 0.63
  verb:rub for squeeze: -0.21
  verb:rub for wriggle: 0.14
  verb:run for fetch: -0.15
  verb:run for ride: -0.3
  verb:run for roll: -0.49
  verb:run for run: 0.35
  verb:run for slide: 0.4
  verb:run for untie: 0.25
  verb:run for walk: -0.22
  verb:sail for jump: 0.17
  verb:say for ask: 0.24
  verb:say for befriend: 0.16
  verb:say for charm: 0.56
  verb:say for gaze: -0.2
  verb:say for promise: -0.22
  verb:say for tell: -0.24
  verb:say for whine: 0.25
  verb:scare for ask: -0.19
  verb:scare for bark: 0.27
  verb:scarf for look: 0.31
  verb:scoot for dodge: 0.36
  verb:scoot for push: -0.3
  verb:scrabble for dig: 0.33
  verb:scrape for squeeze: -0.55
  verb:scratch for dig: -0.35
  verb:scratch for fiddle: 0.67
  verb:scratch for pull: -0.15
  verb:scuff for throw: 0.2
  verb:set for bark: 0.31
  verb:set for howl: -0.46
  verb:set for unlock: -0.21
  verb:shake for boost: -0.31
  verb:shake for pull: -0.21
  verb:shake for push: -0.17
  verb:shake for squeeze: -0.24
  verb:shake for throw: 0.38
  verb:shh for ask: 0.54
  verb:shhh for sneak: 0.39
  verb:shimmy for climb: 0.23
  verb:shin for press: -0.19
  verb:shoot for ride: 0.23
  verb:shoulder for ram: 0.27
  verb:shove for force: 0.43
  verb:shove for nuzzle: 0.34
  verb:shove for pull: -0.24
  verb:shove for swim: -0.24
  verb:show for tell: -0.28
  verb:shriek for growl: -0.19
  verb:shuffle for sneak: -0.35
  verb:shut for force: 0.31
  verb:shut for pull: 1.07
  verb:shut for push: -0.26
  verb:shut for ride: -0.5
  verb:sigh for whine: -0.47
  verb:sing for bark: -0.26
  verb:sink for tear: -0.26
  verb:sit for beg: 1.04
  verb:sit for charm: 0.74
  verb:sit for climb: -0.17
  verb:sit for fiddle: -0.33
  verb:sit for hide: -0.16
  verb:sit for pretend: 0.17
  verb:sit for promise: 0.19
  verb:sit for whine: -0.15
  verb:skid for run: -0.27
  verb:skip for dodge: 0.18
  verb:slap for press: 0.47
  verb:sledge for slide: -0.2
  verb:slide for nudge: -0.46
  verb:slide for offer: 0.52
  verb:slide for push: 0.3
  verb:slide for ride: -0.43
  verb:slide for slide: 0.19
  verb:slide for tread: -0.26
  verb:slip for chew: -0.17
  verb:slip for force: -0.22
  verb:slip for hide: 0.17
  verb:slip for run: 0.53
  verb:slip for unlatch: 0.25
  verb:slow for time: -0.14
  verb:slow for tread: 0.48
  verb:smack for wriggle: -0.28
  verb:smash for bite: -0.28
  verb:smash for chew: -0.39
  verb:smash for topple: 0.44
  verb:smooth for wag: -0.18
  verb:snack for chew: 0.22
  verb:snag for fiddle: 0.25
  verb:snap for chew: -0.35
  verb:snap for jump: 0.52
  verb:snap for turn: -0.26
  verb:snarl for bark: 0.29
  verb:snarl for bite: -0.24
  verb:sneak for hide: 0.54
  verb:sniff for befriend: 0.44
  verb:snuggle for ask: -0.47
  verb:speak for bark: -0.32
  verb:spin for praise: -0.17
  verb:spin for ride: -0.31
  verb:splash for dodge: -0.17
  verb:splash for swim: 0.2
  verb:splash for tear: -0.27
  verb:spring for pull: 0.27
  verb:sprint for dodge: 0.47
  verb:squash for tear: -0.19
  verb:squeak for offer: -0.18
  verb:squeeze for chew: -0.14
  verb:stand for ask: 0.18
  verb:stand for beg: 0.16
  verb:stand for boost: 0.33
  verb:stand for charm: -0.18
  verb:stand for chew: -0.2
  verb:stand for emote: 0.22
  verb:stand for fiddle: -0.36
  verb:stand for press: -0.23
  verb:stand for pull: 0.32
  verb:stand for speak: -0.18
  verb:stand for tie: 0.28
  verb:stare for play: -0.3
  verb:stare for sneak: -0.2
  verb:start for call: 0.51
  verb:start for chew: 0.23
  verb:start for sneak: -0.39
  verb:stay for sneak: 0.66
  verb:stay for squeeze: -0.55
  verb:steal for flee: 0.21
  verb:steal for sneak: -0.18
  verb:step for balance: 0.18
  verb:step for bark: 0.17
  verb:step for press: -0.19
  verb:stick for balance: 0.98
  verb:stick for press: -0.58
  verb:stick for run: 0.46
  verb:stick for slide: -0.73
  verb:stick for unlock: -0.2
  verb:stomp for press: 0.5
  verb:stretch for turn: 0.26
  verb:strike for howl: 0.53
  verb:strike for threaten: -0.35
  verb:stroll for charm: -0.46
  verb:stroll for run: -0.34
  verb:stuff for pull: -0.17
  verb:suck for chew: -0.17
  verb:suck for gaze: 0.35
  verb:suck for jump: -0.17
  verb:suck for sneak: -0.2
  verb:suck for tread: 0.34
  verb:surf for ride: 0.29
  verb:sway for turn: -0.3
  verb:swear for beg: -0.15
  verb:sweep for fiddle: -0.16
  verb:sweep for push: 0.48
  verb:sweep for smash: 0.16
  verb:swim for ride: -0.16
  verb:swing for jump: -0.16
  verb:swing for press: 0.76
  verb:swing for push: -0.58
  verb:tail for charm: -0.46
  verb:tailgate for run: 0.33
  verb:take for climb: -0.24
  verb:take for force: -0.23
  verb:take for growl: -0.19
  verb:take for howl: -0.25
  verb:take for look: -0.22
  verb:take for ride: 0.36
  verb:take for run: 0.16
  verb:take for slide: 0.19
  verb:take for swim: 0.33
  verb:take for tear: -0.26
  verb:take for untie: 0.88
  verb:tarzan for jump: -0.42
  verb:tear for chase: 0.86
  verb:tear for tear: 0.33
  verb:tear for untie: -0.17
  verb:tell for ask: -1.43
  verb:tell for praise: 1.27
  verb:tell for whine: 0.34
  verb:thank for speak: 0.34
  verb:think for gaze: -0.5
  verb:think for press: -0.38
  verb:threaten for growl: 0.45
  verb:throw for climb: -0.36
  verb:tie for press: -0.24
  verb:tie for sneak: -0.3
  verb:time for ride: 0.19
  verb:time for run: 0.22
  verb:tip for charm: 0.17
  verb:tip for rock: 0.19
  verb:tiptoe for tread: 0.77
  verb:toast for unknown: 0.36
  verb:trail for distract: 0.35
  verb:travel for offer: -0.16
  verb:tread for jump: 0.29
  verb:trip for ride: -0.17
  verb:trot for befriend: 0.58
  verb:trot for disguise: 0.42
  verb:trot for run: -0.16
  verb:trundle for walk: 0.21
  verb:tuck for dodge: -0.16
  verb:tuck for follow: 0.48
  verb:tuck for hide: -0.31
  verb:tuck for squeeze: -0.34
  verb:turn for press: -0.26
  verb:turn for pull: 0.34
  verb:turn for topple: 0.44
  verb:unchain for fiddle: -0.33
  verb:undertake for promise: 0.92
  verb:undo for fiddle: 0.21
  verb:undo for unlatch: 0.27
  verb:undo for unlock: -0.26
  verb:unhook for fiddle: 0.18
  verb:unplug for press: -0.25
  verb:unplug for pull: 0.38
  verb:use for ask: 0.39
  verb:use for climb: 0.24
  verb:use for jump: 0.69
  verb:use for nudge: -0.73
  verb:use for offer: -0.4
  verb:use for press: -0.41
  verb:use for pry: 0.15
  verb:use for push: -0.69
  verb:use for slide: 0.23
  verb:use for sneak: -0.17
  verb:use for walk: 0.7
  verb:wag for befriend: 0.2
  verb:wag for look: -0.37
  verb:waggle for pull: 0.38
  verb:wait for dodge: 0.83
  verb:wait for growl: -0.17
  verb:wait for jump: -0.15
  verb:wait for ride: 0.2
  verb:wait for run: 0.34
  verb:wait for sit: -0.44
  verb:wait for slide: -0.42
  verb:wait for sneak: 0.2
  verb:walk for balance: 0.39
  verb:walk for disguise: -0.15
  verb:walk for hide: 0.32
  verb:walk for jump: -0.19
  verb:walk for nuzzle: -0.15
  verb:walk for praise: 0.69
  verb:walk for promise: -0.25
  verb:walk for put: 0.49
  verb:walk for run: -0.48
  verb:walk for tread: 0.37
  verb:wave for distract: 0.27
  verb:wave for ride: -0.35
  verb:wear for look: 0.25
  verb:weave for jump: -0.19
  verb:weave for tread: 0.38
  verb:wedge for force: 0.16
  verb:weigh for tread: 0.32
  verb:wet for chew: 0.51
  verb:wheel for ride: -0.29
  verb:wheeze for ride: 0.35
  verb:whimper for ask: -0.45
  verb:whimper for beg: 0.33
  verb:whimper for gaze: 0.29
  verb:whimper for pretend: 0.18
  verb:whine for ask: 0.51
  verb:whine for beg: 0.45
  verb:wobble for balance: 0.18
  verb:wobble for rock: 0.28
  verb:woof for threaten: 0.21
  verb:work for chew: 0.35
  verb:work for dig: -1.16
  verb:work for sneak: 0.36
  verb:work for squeeze: 0.21
  verb:work for unlatch: -0.6
  verb:wrap for put: -0.19
  verb:wrap for swim: -0.21
  verb:wriggle for squeeze: 0.32
  verb:yank for tear: -0.4
  verb:yank for unplug: 0.44
  wag for ask: 0.2
  wag for befriend: 0.35
  wag for charm: -0.49
  wag for look: -0.37
  wait for growl: -0.16
  wait for unknown: 0.52
  walk for balance: 0.21
  walk for climb: -0.22
  walk for force: 0.44
  walk for run: -0.25
  walk for squeeze: 0.25
  walk for threaten: -0.18
  walk for unknown: -0.18
  when & path:scenery: 1.43
  whine for ask: -0.3
  whine for bark: -0.2
  whine for beg: 0.41
  whine for howl: 0.46
  whine for offer: -0.18
  whine for praise: -0.16
  withdrawn: -6.0
  wonders & social: 1.07
  wonders & social & not part_unsaid: 1.67
  words: 2.66
  wriggle for dodge: 0.19
  wriggle for squeeze: 0.26
  wriggle for untie: -0.98
lost:
  base: -3.16
  back: 2.5
  bare: 0.91
  deed_later: -0.18
  direction: 2.09
  more: -0.24
  own_body: -3.0
  step_first: -0.23
  to_and_fro: -5.0
  to_something_here: -3.02
  verb: 2.23
mention:
  base: -3.97
  acts: -3.0
  names: 2.03
  only_remark: 2.53
  sign: 5.0
order:
  base: 1.6
  everyday_verb: 0.95
  named: 1.22
plan:
  base: 0.39
  able: -0.23
  acts: 1.43
  anyone: 0.86
  asks_about: -2.63
  bare_deed: -0.39
  because: 0.46
  clauses: 0.38
  company: -0.27
  complication: 2.82
  conditional: 0.23
  courtesy: -0.69
  covers_it: 3.26
  crossing: 0.82
  dangling: -1.11
  decoy: -0.36
  decoy & indirect: -1.57
  deed:ail: -0.14
  deed:ask: 0.41
  deed:bark: -0.19
  deed:befriend: 0.23
  deed:beg: 0.23
  deed:call: -0.38
  deed:carry: 0.2
  deed:catch: -0.56
  deed:charm: 0.18
  deed:chase: 0.42
  deed:climb: 0.56
  deed:close: 0.95
  deed:comfort: -1.15
  deed:crawl: -0.09
  deed:dig: 0.13
  deed:distract: 0.33
  deed:douse: -0.47
  deed:drink: -1.77
  deed:eat: -0.82
  deed:emote: -2.14
  deed:fiddle: -0.22
  deed:flee: -0.28
  deed:force: -0.25
  deed:greet: -0.65
  deed:grip: -0.6
  deed:growl: 0.34
  deed:hide: -0.37
  deed:howl: 0.4
  deed:itch: -2.0
  deed:jam: 0.46
  deed:jump: -0.21
  deed:lick: -2.19
  deed:lie: -1.69
  deed:look: 0.27
  deed:nudge: -0.93
  deed:nuzzle: -1.19
  deed:offer: -0.63
  deed:pant: 0.37
  deed:pee: -2.05
  deed:perform: 0.46
  deed:play: 0.22
  deed:praise: 0.66
  deed:press: -0.44
  deed:pretend: 0.23
  deed:promise: -0.46
  deed:push: -0.43
  deed:put: -0.63
  deed:ram: 1.97
  deed:ride: 0.49
  deed:rock: -0.5
  deed:roll: -0.9
  deed:rub: -1.65
  deed:run: 0.53
  deed:scratch: -0.44
  deed:shake: 0.35
  deed:sit: -1.5
  deed:sleep: -2.37
  deed:slide: -0.22
  deed:smash: 0.54
  deed:speak: 0.18
  deed:spin: -0.89
  deed:squeeze: 0.51
  deed:steal: 0.21
  deed:still: 0.57
  deed:stretch: -0.81
  deed:strike: -0.66
  deed:struggle: 0.16
  deed:submit: -0.51
  deed:swim: 0.2
  deed:take: -0.6
  deed:tear: -0.18
  deed:tell: 0.58
  deed:threaten: 0.48
  deed:throw: 0.39
  deed:tie: 0.87
  deed:topple: 0.19
  deed:tread: 1.15
  deed:turn: -0.39
  deed:unknown: 0.84
  deed:unlatch: 0.16
  deed:unlock: 0.22
  deed:unplug: -0.67
  deed:untie: -0.27
  deed:wait: -0.31
  deed:walk: -0.42
  deed:whine: 0.46
  deed:yawn: -1.13
  denies: -2.62
  diverting: 0.24
  ends_asking: -0.64
  ends_refusing: -0.66
  errand:ask: -0.27
  errand:bark: -0.35
  errand:befriend: 0.2
  errand:beg: 0.34
  errand:boost: 0.48
  errand:call: -0.38
  errand:carry: 0.5
  errand:chase: 0.2
  errand:chew: -0.23
  errand:endure: -0.81
  errand:flee: -0.56
  errand:gaze: 0.34
  errand:hide: -0.12
  errand:howl: 0.2
  errand:jump: -0.34
  errand:nudge: 0.28
  errand:offer: 0.15
  errand:open: 0.47
  errand:play: 0.19
  errand:praise: -0.81
  errand:press: -0.62
  errand:pretend: -0.41
  errand:pull: 0.48
  errand:put: 0.17
  errand:sneak: -0.41
  errand:tear: 0.38
  errand:throw: 0.63
  errand:tie: 0.22
  errand:unlatch: 0.69
  errands: 0.76
  everyday: -0.41
  fantasy: -0.76
  fellow: -1.87
  fond: -0.67
  force: 1.17
  goal:friend: -0.42
  goal:obstacle: -1.24
  goal:scenery: 0.45
  goal:self: 0.3
  goal:stranger: 0.39
  goal:way: 0.96
  guise:devil: -0.17
  guise:friend: 0.34
  guise:part: 0.37
  guise:self: 0.59
  guise:way: 0.67
  hard: 0.59
  has_aim: 0.41
  help:friend: -0.38
  help:self: 0.69
  helping: 0.15
  hope:ail: 0.21
  hope:ask: -0.46
  hope:attack: 0.17
  hope:befriend: 0.35
  hope:boost: 0.3
  hope:call: 0.24
  hope:charm: 0.92
  hope:chase: -0.41
  hope:climb: 0.69
  hope:cut: 0.37
  hope:dig: 0.73
  hope:distract: -0.63
  hope:dodge: 0.32
  hope:eat: -1.03
  hope:emote: -0.73
  hope:fetch: 0.36
  hope:fiddle: 0.46
  hope:friend: 0.3
  hope:gaze: -0.55
  hope:hide: -0.24
  hope:jam: 0.27
  hope:jump: 0.23
  hope:lie: -0.93
  hope:lift: 0.66
  hope:listen: -0.35
  hope:look: -0.31
  hope:nudge: -0.2
  hope:obstacle: 0.26
  hope:offer: -0.22
  hope:part: -0.24
  hope:perform: -0.17
  hope:press: 0.28
  hope:push: 0.29
  hope:ram: 0.45
  hope:rub: -0.18
  hope:run: -0.16
  hope:self: 0.75
  hope:shake: -0.32
  hope:sleep: 0.44
  hope:smash: -0.3
  hope:sneak: 0.49
  hope:sneeze: 0.31
  hope:speak: -0.47
  hope:squeeze: -0.21
  hope:stranger: 0.67
  hope:stretch: 0.85
  hope:take: 0.47
  hope:tear: 0.16
  hope:tell: 0.19
  hope:threaten: -0.45
  hope:throw: 0.19
  hope:tie: -0.48
  hope:topple: 0.51
  hope:turn: -0.68
  hope:unknown: -0.44
  hope:unlatch: 0.15
  hope:untie: -1.25
  hope:wait: 0.49
  hope:walk: 0.88
  hope:way: 0.93
  hope:wriggle: -0.28
  hope:yawn: -0.17
  idle_aim: 0.62
  indirect: 0.28
  jest: -0.78
  keeps: -5.0
  leaves: 0.82
  leaves & not targeted: -3.32
  leisure: -2.0
  long: -0.42
  looks: -3.3
  manner:befriend: 0.51
  manner:beg: 0.2
  manner:bite: -0.24
  manner:call: -0.15
  manner:carry: 0.2
  manner:charm: -0.3
  manner:chase: -0.22
  manner:climb: 0.42
  manner:climb & usual:put: -1.27
  manner:hide: 0.21
  manner:jump: 0.28
  manner:none: 0.52
  manner:play: 0.22
  manner:run: 0.22
  manner:smash: -0.21
  manner:squeeze: -0.29
  manner:steal: 0.21
  manner:swim: 0.2
  manner:tell: 0.58
  manner:threaten: 0.82
  manner:trick: 0.41
  mark:devil: 0.37
  mark:obstacle: 0.54
  mark:part: 0.73
  mark:scenery: -0.49
  mark:self: -0.27
  mark:stranger: -0.19
  mark:way: 0.43
  modal: 0.3
  moves_on: 0.69
  muse: -0.65
  names_a_condition: -0.2
  names_a_devil: 1.36
  no_verb: -0.22
  object:devil: 0.74
  object:part: -0.45
  object:scenery: 0.71
  object:stranger: 0.65
  object:thing: 0.85
  object:thing & not targeted: -1.79
  object:way: -0.27
  offstage: -3.33
  only_aim: -1.42
  only_ask: -2.98
  only_gerund: -0.62
  only_negated: -2.56
  only_negated & not waiting: 1.5
  only_order: -0.99
  only_remark: -1.96
  only_remark & conditional: -1.01
  only_speech: -1.23
  onward: 0.87
  particle:about: -0.62
  particle:along: -0.44
  particle:around: -1.1
  particle:down: 0.25
  particle:for: 0.24
  particle:from: 0.45
  particle:in: 1.51
  particle:like: 0.39
  particle:of: -0.51
  particle:off: 1.07
  particle:out: 1.12
  particle:over: 0.29
  particle:through: 0.22
  particle:to: 0.27
  particle:under: 0.18
  passes: 0.52
  path:devil: 0.99
  path:obstacle: -0.09
  path:part: -0.68
  path:scenery: 0.89
  path:self: 0.5
  path:stranger: 0.76
  path:thing: 0.58
  path:way: 0.33
  plain_antic: -0.25
  plain_antic & manner:none: 1.63
  pleading: 0.15
  preparing: -2.18
  preparing & indirect: -0.32
  preparing & usual:antic & indirect: 1.8
  pretending: -0.29
  rather: 1.36
  remarks: 0.93
  self: -0.8
  sensing_aim: -1.54
  sets_up: -2.08
  shooing: 0.56
  supposed: 0.98
  table_talk: -3.14
  targeted: 0.43
  tool:part: -0.86
  tool:scenery: 1.09
  tool:thing: 0.89
  trying: 1.65
  unknown_word: -0.28
  unseen: 1.06
  untargeted: -1.3
  until: 1.47
  usual:antic: -0.84
  usual:ask: -0.75
  usual:break: 0.38
  usual:chew: 0.35
  usual:eat: -0.34
  usual:enter: 0.21
  usual:examine: -0.67
  usual:give: -0.14
  usual:go: 0.44
  usual:hide: 1.29
  usual:leave: 0.63
  usual:look: -0.71
  usual:name: -0.8
  usual:open: -0.69
  usual:pour: -0.88
  usual:say: -0.9
  usual:search: 0.42
  usual:show: 0.59
  usual:smell: -0.23
  usual:stay: -0.97
  usual:switch_on: -0.72
  usual:take: 0.14
  usual:throw: 1.05
  usual:tie: 0.77
  usual:topple: 0.64
  usual:untie: 0.36
  usual:wear: -1.2
  usual:wet: 0.28
  verb:abseil: 0.17
  verb:act: 0.58
  verb:advance: 0.41
  verb:amuse: -0.17
  verb:arch: -0.2
  verb:ask: -0.46
  verb:assure: 0.18
  verb:back: -0.98
  verb:bang: -0.58
  verb:bat: -1.55
  verb:befriend: 0.15
  verb:beg: 0.5
  verb:belly: 0.34
  verb:belong: 0.24
  verb:bend: -0.64
  verb:bite: 0.54
  verb:bless: -0.16
  verb:blow: 0.15
  verb:bolt: 0.5
  verb:bounce: -0.77
  verb:bow: -0.71
  verb:bowl: 0.43
  verb:brace: 0.43
  verb:break: 0.38
  verb:breathe: -0.48
  verb:bribe: 0.38
  verb:bulldoze: -0.66
  verb:bump: -0.74
  verb:bung: -0.16
  verb:burrow: -0.95
  verb:bury: -0.18
  verb:butter: 0.37
  verb:call: -0.49
  verb:carry: 0.2
  verb:cat: 0.41
  verb:catch: -0.54
  verb:charge: -0.71
  verb:charm: 0.17
  verb:chase: -0.31
  verb:check: -0.19
  verb:chew: -0.43
  verb:chip: 0.35
  verb:chuck: 0.65
  verb:claw: 0.26
  verb:conceal: 0.15
  verb:cough: -0.25
  verb:cow: -0.24
  verb:crash: 0.19
  verb:crawl: -0.4
  verb:create: 0.32
  verb:cross: 0.56
  verb:crouch: 0.36
  verb:crumble: -0.82
  verb:cry: 0.16
  verb:curl: 0.22
  verb:dab: -0.22
  verb:dance: -0.54
  verb:dip: -0.46
  verb:disguise: 0.2
  verb:dodge: 0.37
  verb:drain: 0.5
  verb:draw: -0.63
  verb:dress: -0.22
  verb:drive: -0.29
  verb:drum: -0.29
  verb:ease: 0.24
  verb:easy: -0.47
  verb:eat: -0.66
  verb:empty: -0.43
  verb:eye: 0.65
  verb:feed: 0.89
  verb:feel: -0.32
  verb:fiddle: 0.4
  verb:fill: 0.27
  verb:fire: 0.37
  verb:fix: -0.43
  verb:flap: 0.24
  verb:flash: 0.16
  verb:flick: -0.31
  verb:fling: 0.33
  verb:flip: -0.14
  verb:flop: -0.22
  verb:fly: -0.84
  verb:fold: 0.17
  verb:follow: 0.43
  verb:force: 0.18
  verb:forget: -0.62
  verb:frisbee: 0.28
  verb:full: 0.47
  verb:gaze: -0.36
  verb:get: 1.01
  verb:give: 0.23
  verb:gnaw: 0.29
  verb:grab: 0.31
  verb:grow: -0.17
  verb:growl: 0.65
  verb:hack: -0.27
  verb:hand: 0.29
  verb:hare: -0.46
  verb:haul: -0.66
  verb:have: -1.56
  verb:head: 0.2
  verb:heave: -0.53
  verb:hello: -1.12
  verb:help: -0.93
  verb:hide: 0.84
  verb:hiss: -0.42
  verb:hoist: 0.21
  verb:hook: 0.28
  verb:hop: -0.2
  verb:howl: 0.34
  verb:huddle: -0.33
  verb:hum: -0.32
  verb:hurdle: 0.49
  verb:inch: 0.26
  verb:jab: 0.3
  verb:jam: 1.16
  verb:join: 0.18
  verb:jump: -0.47
  verb:keep: 0.2
  verb:kick: 0.24
  verb:knock: -0.38
  verb:launch: 0.18
  verb:lay: 0.51
  verb:lead: 0.26
  verb:lean: -1.01
  verb:leap: 0.62
  verb:leave: -1.52
  verb:let: 1.16
  verb:lick: 0.28
  verb:lie: -0.18
  verb:lift: -0.2
  verb:long: 0.18
  verb:look: 0.77
  verb:loosen: -0.24
  verb:make: 0.71
  verb:mean: 0.51
  verb:mop: -0.2
  verb:move: 0.3
  verb:net: 0.23
  verb:nibble: -0.17
  verb:nip: 0.21
  verb:nudge: -0.48
  verb:observe: 0.76
  verb:offer: 0.32
  verb:order: -0.21
  verb:paddle: -0.2
  verb:park: -0.32
  verb:part: -0.18
  verb:pause: -0.35
  verb:paw: 0.43
  verb:peek: -0.22
  verb:peep: 0.35
  verb:peer: -0.27
  verb:persuade: 0.68
  verb:phone: -0.21
  verb:pick: 0.27
  verb:pile: -0.39
  verb:play: -0.25
  verb:plonk: 0.52
  verb:pluck: -0.69
  verb:point: 0.21
  verb:pop: -0.16
  verb:pour: 0.16
  verb:practise: -0.5
  verb:pretend: -0.35
  verb:prise: 0.19
  verb:prod: 0.25
  verb:promise: -0.7
  verb:prop: -0.44
  verb:puff: -0.71
  verb:pull: 0.25
  verb:push: 0.23
  verb:put: 0.22
  verb:race: 0.16
  verb:rattle: -0.35
  verb:reach: 0.77
  verb:rehearse: -0.51
  verb:rest: 0.44
  verb:rock: 0.22
  verb:roll: -0.31
  verb:rotate: 0.27
  verb:run: 0.58
  verb:sail: 0.38
  verb:saw: 0.23
  verb:scare: 0.85
  verb:scarf: 0.21
  verb:scarper: -0.27
  verb:scatter: -0.4
  verb:scrabble: 0.26
  verb:scramble: 0.31
  verb:scrape: -0.63
  verb:scratch: -0.49
  verb:scribble: -0.21
  verb:scrub: 0.54
  verb:see: 0.15
  verb:send: 0.2
  verb:shake: -0.96
  verb:shimmy: 0.16
  verb:shoot: 0.23
  verb:shoplift: 0.25
  verb:short: 0.13
  verb:shout: -0.96
  verb:shove: 0.41
  verb:shut: 0.64
  verb:sigh: -0.53
  verb:sing: -0.31
  verb:sit: -0.32
  verb:size: -0.52
  verb:skid: -0.27
  verb:skip: -0.32
  verb:slide: -0.97
  verb:sling: -0.23
  verb:slink: 0.2
  verb:slip: 0.33
  verb:smash: 1.16
  verb:smear: -0.16
  verb:smooth: -0.2
  verb:snack: 0.19
  verb:snag: 0.19
  verb:snap: -0.77
  verb:sneak: 0.99
  verb:sneeze: -0.15
  verb:sniff: 0.28
  verb:snuff: -0.38
  verb:speak: -0.33
  verb:spread: -0.18
  verb:sprint: 0.76
  verb:squash: -0.71
  verb:squeak: -0.33
  verb:squish: -0.42
  verb:stab: -0.22
  verb:stack: 0.73
  verb:stamp: -0.37
  verb:stand: -0.32
  verb:stare: 0.16
  verb:start: 0.29
  verb:stay: -0.46
  verb:stick: -0.57
  verb:stomp: 0.39
  verb:stow: 0.33
  verb:strew: -0.21
  verb:stroll: 0.38
  verb:suck: 0.16
  verb:sulk: -0.53
  verb:sway: -0.7
  verb:swing: 1.16
  verb:tailgate: 0.26
  verb:take: -0.21
  verb:tear: 0.4
  verb:tell: -0.56
  verb:thank: 0.33
  verb:think: -1.39
  verb:throw: 0.27
  verb:tie: 0.39
  verb:time: 0.37
  verb:tip: 0.7
  verb:tiptoe: -0.16
  verb:toast: 0.31
  verb:topple: 0.27
  verb:toss: -0.55
  verb:travel: -0.16
  verb:tread: 0.19
  verb:trot: 0.46
  verb:trundle: 0.19
  verb:try: 0.42
  verb:tug: -0.19
  verb:tunnel: 0.39
  verb:turn: -0.85
  verb:twang: 0.34
  verb:twirl: -0.31
  verb:undertake: 0.49
  verb:unhook: 0.44
  verb:unlatch: 0.29
  verb:unlock: -0.5
  verb:unplug: 0.2
  verb:unroll: -0.53
  verb:unscrew: 0.17
  verb:upend: -0.66
  verb:use: -0.39
  verb:vault: 0.23
  verb:wag: 0.45
  verb:wait: 0.39
  verb:walk: 0.43
  verb:watch: -0.78
  verb:wear: 0.27
  verb:weigh: 0.16
  verb:wheel: -0.5
  verb:whimper: 0.22
  verb:whine: 0.45
  verb:wiggle: -0.45
  verb:wind: -0.63
  verb:woof: 0.26
  verb:work: 0.25
  verb:wrap: -0.16
  verb:yank: 0.36
  verb:yap: 0.33
  verb:yawn: -0.33
  verb:zoom: -0.37
  waiting: -1.38
  waiting & not object:self: -2.05
  watched: 0.2
  when: 0.95
  wonders: 1.64
question:
  base: 3.76
  named: 0.61
  open: 1.29
  skipped: -0.2
remark:
  base: -1.65
  acts: -1.25
  chatter: 0.28
  fantasy: 5.2
  impossible: 5.01
  negated: -1.35
  offstage: 3.84
  only_negated: 7.1
  only_remark: 1.8
  talk: 3.14
  whole: 4.8
removal:
  base: -3.86
  aimed_elsewhere: -3.68
  condition: 6.28
  helper: 2.7
  no_helper: -0.52
  no_helper & not ridding: -4.04
  other_condition: -4.0
  other_helper: -2.02
  ridding: 4.43
  spent: -1.0
  this_thing: 4.45
  usual:use & helper: 5.0
speech:
  base: -0.71
  acts & not said: 0.89
  alone: -1.0
  courtesy: 2.16
  deed_later: 0.18
  named: 0.27
  remarks & not everyday: 0.85
  said: 2.69
unknown:
  base: -2.47
  unknown_word: 1.04
