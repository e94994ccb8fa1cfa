# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 0.98
  everyday_verb: -0.24
  goes_nowhere: -1.66
  known: 1.19
  no_skill: 1.08
  own_body: 1.03
  prepares: 0.71
  preparing & usual:go: 1.0
  preparing & usual:go & everyday_verb: 1.01
  preparing & usual:go & not clauses: 1.02
  to:friend: 0.72
  to:obstacle: -0.57
  to:scenery: 1.01
  to:thing: 1.01
  to_an_obstacle: -0.21
  unknown_verb: -0.53
  unread: -5.01
  usual:use: -2.68
  verbless: -1.61
clause:
  base: 1.27
  deed_later: -2.23
  more: -0.89
  only_negated: -2.58
  skipped: -1.18
  slight: -2.16
  step_first: 6.0
  trying: -1.43
command:
  base: 10.15
  about_someone: -6.89
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.31
  best_skill: 1.9
  by:befriend: -0.38
  by:bite: -0.44
  by:fiddle: -0.23
  by:jump: 0.93
  by:pull: -0.24
  by:push: 0.26
  by:smash: 1.44
  by:steal: 1.71
  by:threaten: 0.83
  gain: 7.4
  last_clause: -0.79
  own_verb: 0.23
  passing: 0.89
  skill: 2.64
  social: 0.43
  to:devil: -0.44
  to:friend: -2.0
  to:scenery: -0.72
  to:thing: -2.04
  to_something_big: 0.39
  to_something_small: -0.52
  to_the_absent: -1.74
  try: 2.37
  with_a_tool: 0.79
go:
  shut & travels: -4.0
  base: -1.78
  back: 3.0
  bare: 1.56
  deed_later: -0.49
  direction: 4.15
  far: 0.17
  guess: -1.19
  indirect & not new_way: 0.89
  its_door: 4.0
  its_prose: 2.58
  its_sentence: 1.7
  makes_for_it: 2.29
  new_way: 1.03
  new_way & verb: 0.61
  only_way: 0.75
  other_direction: -4.03
  other_verb: -1.05
  own_body: -3.0
  room: 4.1
  room_word: 1.17
  self & not new_way: 1.29
  self & not travels & not verb & not other_verb: -5.02
  shut: -2.15
  skipped: 0.63
  step_first: -0.76
  targeted & not bare: -0.96
  to_and_fro: -6.0
  to_something_here: -2.92
  travels: 0.39
  verb: 2.83
  watched & not idle_clause: 0.94
  word: 3.24
handle:
  base: 1.86
  carried: 0.74
  drops: 3.08
  handed_over: 3.02
  has_aim & crossing: 0.67
  has_aim & crossing & not verb:drag: 0.89
  missing: -1.46
  more: 0.2
  object:scenery & crossing: 0.93
  object:scenery & targeted: 1.32
  placed: 0.81
  prepares: 0.88
  skipped: 0.98
  takes: 3.22
  to:devil: -0.37
  to:nothing: 0.3
  to:obstacle: -0.69
  to:part: -0.83
  to:scenery: 0.67
  to:self: -0.21
  to:stranger: -0.14
  to:thing: 0.52
  to:way: -0.53
  to_an_obstacle: -1.8
  to_an_obstacle & not terse: 0.83
  to_break: -0.39
  to_eat: 0.41
  to_enter: 0.37
  to_hide: -0.4
  to_keep: 2.97
  to_move: -0.28
  to_open: 0.37
  to_pour: 0.34
  to_put: -0.12
  to_show: -0.18
  to_switch_off: 0.18
  to_use: -1.6
  to_wear: 0.42
how:
  base: -3.83
  aimed: 1.84
  force: -2.86
  means: -3.01
  somehow: 4.05
  somehow & not terse: -1.11
idea:
  base: -4.77
  aimed: 0.65
  alive: -0.2
  antic: 0.41
  anyone & alive: -1.37
  because & usual:go & vague: 1.39
  best_skill: 1.94
  by:befriend: -0.22
  by:befriend & complication: 1.59
  by:beg: -0.42
  by:bite: 0.41
  by:call: 0.43
  by:call & anyone: 1.49
  by:carry: 1.05
  by:charm: -0.43
  by:chase: -1.33
  by:climb: 0.63
  by:dig: -0.25
  by:dodge: -1.25
  by:fiddle & names_a_devil: -1.15
  by:hide: -0.43
  by:jump: 0.39
  by:play: 0.59
  by:push & object:obstacle: 0.91
  by:run: -0.83
  by:smash: 0.2
  by:sneak: -0.16
  by:squeeze: -0.54
  by:steal: 0.44
  by:swim: -0.5
  by:threaten: 0.59
  by:trick: -0.34
  clauses: -0.51
  complication & not social: -0.28
  decoy & it_is:hope: -2.01
  deed:jam & not leisure: 1.33
  deed:jam & untargeted: 1.54
  deed:wag & by:fiddle: 1.26
  deed:whine & not antic: 1.25
  elsewhere: -2.44
  hope:beg & by:beg: 1.42
  hoped_for: 0.39
  idle_aim & idle_clause: 1.16
  idle_verb: -0.58
  idle_verb & remarks: 1.1
  it_is:goal: -0.17
  it_is:guise: -0.18
  it_is:hope: 1.13
  it_is:mark: 0.85
  it_is:object: -0.17
  it_is:object & watched: 1.49
  it_is:path: 0.6
  it_is:tool: -0.72
  later_obstacle: -1.95
  listed_only: -1.0
  manner:charm & suits_it: 1.34
  moves_on & clauses: 1.06
  names_a_condition: -5.0
  object:scenery & not force: 2.16
  object:self & not by:hide: -0.67
  onward & not indirect: 0.37
  own_verb: 0.81
  own_way: 12.0
  remarks & not alive: -0.91
  self & not onward: -0.32
  sets_up & it_is:path: -1.31
  skill: 2.08
  social: 0.34
  social & not indirect: -1.03
  somehow & not path:obstacle: 1.07
  storys_verb: 4.0
  supposed & not clauses: -0.73
  sure: 1.06
  terse & not crossing: -1.18
  to:devil: 0.63
  to:friend: -0.83
  to:it: -1.03
  to:nothing: -1.02
  to:obstacle: 0.34
  to:part: 0.49
  to:stranger: -0.73
  to:thing: -1.26
  to:way: -0.17
  to:way & not own_verb: 1.06
  to_something_small: -0.58
  to_something_small & by:fiddle: 1.63
  to_the_absent: -0.53
  unheard: 0.91
  usual:chew & crossing: 1.19
  usual:examine & not verb:gaze: -1.77
  usual:go & not passes: 1.29
  usual:go & vague: 1.62
  usual:hide & by:hide: 1.88
  verb:let & not suits_it: -1.24
  verb:look & by:beg: 1.32
  with_a_tool: 0.76
  with_a_tool & social: -1.26
inquiry:
  base: 4.43
  deed_later: -0.16
  has_topic: 2.2
  more: -0.33
  skipped: 0.31
  to:devil: 0.17
  to:friend: -0.22
  to:nothing: -0.48
  to:obstacle: 0.22
  to:scenery: 0.23
  to:stranger: 0.27
  to:way: 0.33
  to_an_obstacle: 0.4
  to_ask: -0.38
  to_examine: -0.42
  to_listen: -0.18
  to_name: -4.19
  to_search: -0.23
  to_touch: -0.99
  to_wait: -1.42
listed:
  base: -3.07
  action: 0.42
  agrees: 1.87
  ail for gaze: 0.35
  ail for shake: -0.36
  ail for squeeze: -0.23
  ail for throw: 0.46
  aimed: -0.14
  ask for ail: -0.27
  ask for befriend: -0.43
  ask for beg: -1.14
  ask for call: 0.27
  ask for dig: 0.59
  ask for gaze: -0.25
  ask for howl: 0.43
  ask for look: -0.15
  ask for nuzzle: -0.42
  ask for offer: 0.17
  ask for pretend: -0.2
  ask for promise: 0.44
  ask for push: -0.38
  ask for ram: 0.33
  ask for run: -0.18
  ask for sit: 0.17
  ask for spin: 0.45
  ask for tell: -0.3
  ask for throw: 0.63
  asks_about & not noun: -5.04
  asks_about & phrase: 2.93
  attack for chew: -0.25
  balance for jump: 0.25
  bare_deed & everyday & unsaid: 1.15
  bark for ask: -0.23
  bark for call: 0.8
  bark for growl: 0.32
  bark for howl: 0.29
  bark for jump: -0.31
  bark for pant: 0.35
  bark for ram: -0.25
  bark for ride: 0.69
  bark for squeeze: -0.31
  bark for threaten: 0.42
  befriend for ask: 0.26
  beg for ask: 0.31
  beg for charm: 0.27
  beg for gaze: 0.42
  beg for jump: 0.37
  beg for look: -0.45
  beg for pant: 0.44
  beg for praise: 0.22
  beg for promise: -0.28
  beg for speak: 1.14
  beg for wag: -0.15
  beg for whine: 0.21
  bite for catch: 1.07
  bite for dodge: 0.55
  bite for jump: 0.2
  bite for pull: -0.59
  bite for tear: 0.33
  bite for topple: -0.35
  boost for ride: 0.47
  brace for untie: -0.18
  call for hide: -0.21
  call for pretend: 0.86
  call for speak: -0.19
  catch for jump: -0.31
  catch for tie: 0.19
  catch for unlatch: 0.69
  charm for ask: -0.22
  charm for bark: -0.19
  charm for beg: 0.19
  charm for gaze: 0.26
  charm for pull: 0.38
  charm for threaten: -0.4
  chase for ask: 0.47
  chase for climb: -0.22
  chase for hide: -0.24
  chase for ram: -0.17
  chase for run: 0.21
  chew for climb: -0.46
  chew for smash: -0.34
  chew for tear: 0.27
  choice: 2.22
  choice & not acts: 2.78
  choice & only_speech: 3.18
  choice & phrase: 7.29
  choice & phrase & not dangling: -1.74
  choice & phrase & not terse: -1.72
  choice & phrase & not usual:say: -1.74
  choice & words: 2.75
  climb for ask: 0.31
  climb for bark: -0.55
  climb for boost: 0.76
  climb for emote: 0.29
  climb for hide: 0.46
  climb for lift: -0.34
  climb for play: 1.03
  climb for press: -0.34
  climb for pry: -0.32
  climb for pull: 0.57
  climb for push: 0.21
  climb for ride: 0.87
  climb for sneak: 0.19
  climb for speak: -0.19
  climb for squeeze: -0.25
  climb for unlatch: -0.25
  close for beg: 0.99
  close for force: 0.3
  close for press: 0.28
  close for pull: -0.27
  close for push: -0.31
  comfort for sneak: 0.58
  complication & skill: 1.29
  crawl for squeeze: 0.18
  crawl for submit: 0.43
  cut for chew: -0.32
  deed: 4.22
  deed & not same_deed & not named: -0.45
  deed:ask & not main_deed: 1.37
  deed:beg & its_main_deed: -1.12
  deed:gaze & not foreign: -1.2
  deed:nudge & not part_unsaid: 1.51
  deed:ram & not object:obstacle: 0.93
  deed:threaten & its_main_deed: -1.34
  deed:threaten & its_main_deed & untargeted: -1.57
  definite_verb: -0.26
  definite_verb & no_deed: -1.32
  definite_verb & no_deed & no_words: 1.19
  dig for nudge: -0.71
  disagrees: -5.04
  disguise for beg: 0.35
  disguise for charm: 0.53
  disguise for hide: 0.21
  disguise for look: 0.4
  disguise for put: -0.17
  disguise for ride: -0.23
  disguise for run: -0.28
  distract for run: 0.41
  distract for spin: 0.36
  distract for strike: 0.38
  dodge for bark: 0.39
  dodge for distract: 0.3
  dodge for flee: 0.2
  dodge for jump: -0.27
  dodge for pull: -0.2
  dodge for ride: -0.21
  dodge for sneak: 0.4
  dodge for speak: -0.16
  dodge for unlatch: 0.52
  eat for chew: 0.23
  elsewhere: -4.49
  enlists & not untargeted: -1.31
  errand: 1.24
  errand:pull & only_order: -1.07
  everyday & unsaid: 0.54
  exact: 12.0
  explained: 0.65
  fellow & not errand: -2.44
  fiddle for balance: 0.19
  fiddle for bark: 0.23
  fiddle for chew: 0.41
  fiddle for nudge: -0.55
  fiddle for press: -0.5
  fiddle for pull: 0.18
  fiddle for push: -0.32
  fiddle for rock: 0.25
  fiddle for shake: 0.33
  fiddle for tell: -0.3
  fiddle for threaten: 0.21
  fiddle for turn: 0.43
  fiddle for untie: 0.84
  flee for run: 0.85
  flee for squeeze: 0.65
  flee for walk: -0.2
  follow for hide: 0.76
  follow for press: -0.35
  follow for pretend: 0.3
  force for gaze: -0.16
  force for jam: 0.16
  force for nuzzle: -0.28
  force for pull: 0.43
  force for push: 0.32
  force for squeeze: -0.55
  force for threaten: 0.23
  force for tread: 0.4
  force for walk: -0.26
  foreign: -0.91
  foreign & no_deed: 0.74
  foreign_guise: -0.34
  foreign_help: 0.37
  foreign_here: -1.11
  foreign_here & not same_deed: -0.35
  foreign_here & unsaid: -0.32
  foreign_here & unsaid & not its_main_deed: 1.21
  foreign_hope: -0.95
  foreign_object: -1.18
  foreign_part: -0.46
  foreign_tool: -0.89
  friend: -1.55
  friend & not enlists: -1.76
  gaze for ail: 0.2
  gaze for bark: -0.29
  gaze for beg: 1.1
  gaze for charm: 0.6
  gaze for growl: -0.45
  gaze for look: 0.33
  gaze for play: -0.33
  gaze for sit: -0.42
  gaze for wag: -0.2
  gaze for whine: 0.6
  goal:obstacle & works_on_it: -0.66
  goal:obstacle & works_on_it & not its_main_deed: -1.56
  grab for chase: -0.32
  greet for ask: -0.16
  greet for befriend: 0.49
  greet for beg: -0.29
  greet for gaze: -0.5
  greet for promise: -0.23
  greet for speak: 0.33
  grip for run: -0.21
  grip for turn: 0.26
  growl for bark: 0.43
  growl for bite: -0.28
  growl for pull: -0.19
  growl for tell: -0.19
  held_up: -5.14
  held_up & not usual:wait: -2.13
  held_up & not verb:wait: -2.12
  hidden: -1.26
  hidden & everyday: 1.35
  hidden & watched: 1.53
  hide for dig: 0.2
  hide for dodge: -0.34
  hide for follow: 0.52
  hide for run: 0.35
  hide for squeeze: -0.16
  hide for still: -0.27
  hide for walk: 0.51
  howl for bark: -0.26
  howl for call: 0.58
  howl for run: -0.35
  howl for unlatch: -0.22
  its_part: 0.38
  jam for jump: -0.2
  jam for nudge: -0.25
  jam for pry: 0.33
  jam for pull: -0.3
  jam for put: -0.73
  jam for run: 0.44
  jam for unlock: -0.22
  jam for wriggle: 0.45
  jump for ask: 0.53
  jump for climb: -0.61
  jump for disguise: 0.26
  jump for dodge: 0.23
  jump for grab: 0.23
  jump for hide: 0.63
  jump for pry: 0.3
  jump for pull: 0.92
  jump for push: -0.35
  jump for ride: -0.17
  jump for run: -0.58
  jump for swim: -0.65
  jump for time: -0.19
  jump for tread: 0.47
  lick for hide: -0.44
  lick for nuzzle: 0.16
  lie for ride: 0.18
  lie for unknown: 0.23
  lift for boost: 0.2
  look for charm: -0.24
  manner:climb & no_deed: 1.45
  manner:fiddle & not skill: 1.1
  manner:trick & on_the_obstacle: 1.25
  mark:devil & social & skill: 1.85
  means: 0.29
  muse & not skill: 1.4
  named: 0.62
  named & manner:fiddle & deed: -1.54
  named & not definite_verb & not force: 1.04
  named & not noun: 1.99
  named & social & not noun: 1.97
  names_a_condition & not words: -5.9
  names_a_devil & untargeted & not same_deed: 0.97
  no_bite: -0.68
  no_deed: 1.77
  no_deed & no_words & not means: -2.06
  no_friend: -2.41
  no_path: -0.26
  no_roll: 1.28
  no_roll & action & not same_deed & not named: -3.46
  no_roll & no_deed: 2.4
  no_tool: -0.93
  no_words: 0.34
  noun: 0.23
  noun & not named: 0.51
  nudge for charm: 0.28
  nudge for climb: -0.54
  nudge for dig: 0.39
  nudge for emote: 0.18
  nudge for look: 0.22
  nudge for push: -0.36
  nudge for run: -0.18
  nudge for sit: 0.45
  nudge for smash: -0.24
  nudge for tell: 0.29
  nudge for tread: 0.36
  nudge for unknown: 0.29
  nudge for unlatch: 0.44
  nudge for untie: 0.23
  nuzzle for ask: -0.63
  nuzzle for charm: 0.41
  nuzzle for hide: 0.27
  nuzzle for promise: -0.17
  nuzzle for sneak: 0.19
  object:friend & everyday: -1.98
  object:self & on_the_obstacle: 0.61
  object:stranger & same_deed: 1.37
  offer for ask: -0.17
  offer for balance: -0.23
  offer for bark: 0.16
  offer for beg: -0.22
  offer for distract: 0.36
  offer for jump: -0.3
  offer for promise: -0.2
  offer for roll: 0.27
  offer for squeeze: -0.19
  offer for throw: 0.39
  offered: 0.24
  on_the_obstacle & not acts: -0.87
  on_the_obstacle & unsaid & not same_deed: -1.23
  only_ask & not terse: 1.63
  only_negated & not social & not waiting: 1.34
  only_negated & not waiting: 1.41
  only_remark & not main_deed: 1.79
  only_remark & watched & not main_deed: 2.29
  onward & not other_hearer: -0.43
  open for unlatch: -0.55
  open for untie: 0.29
  other_devil: -0.8
  other_errand: -2.4
  other_friend: -1.17
  other_hearer: -0.84
  other_means: -1.62
  other_means & no_tool: -3.07
  other_nature: -0.34
  other_nature & foreign_part: 1.61
  other_path: -1.46
  other_path & not crossing: 1.22
  other_skill: -0.58
  other_skill & not acts: 1.03
  other_victim: -0.25
  pant for topple: 0.36
  part_unsaid: -0.63
  particle:up & not usual:antic: 0.9
  passes & not self: -0.57
  path:scenery & not company: -1.2
  path:self & main_deed: 1.29
  perform for boost: -0.33
  perform for charm: -0.47
  perform for jump: 0.57
  perform for nudge: -0.17
  perform for praise: -0.16
  perform for ride: -0.28
  phrase: 0.89
  play for ask: -0.28
  play for charm: 0.16
  play for howl: 0.35
  play for jump: -0.17
  praise for bark: 0.18
  praise for beg: -0.39
  praise for boost: -0.81
  praise for howl: 0.31
  praise for tell: 0.8
  praise for wriggle: 0.46
  press for bite: -0.17
  press for boost: 0.15
  press for howl: -0.5
  press for pull: 0.9
  press for ride: -0.49
  press for unlatch: 0.28
  pretend for gaze: 0.52
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.61
  promise for beg: -0.32
  promise for praise: -0.14
  pry for press: -0.93
  pull for ask: 0.39
  pull for climb: -0.36
  pull for dig: -0.16
  pull for dodge: -0.17
  pull for emote: -0.27
  pull for jump: 0.65
  pull for nudge: 0.94
  pull for press: 0.73
  pull for push: -0.68
  pull for put: 0.39
  pull for tear: -0.81
  pull for throw: -0.42
  pull for unplug: 0.57
  pull for untie: 0.31
  push for force: 1.14
  push for hide: 0.21
  push for jam: 0.25
  push for jump: -0.35
  push for nuzzle: 0.38
  push for offer: 0.45
  push for press: -0.34
  push for pry: 0.62
  push for pull: 0.32
  push for put: -0.17
  push for ram: 0.41
  push for ride: -0.44
  push for rock: -0.23
  push for roll: -0.26
  push for smash: -0.28
  push for sneak: -0.22
  push for swim: -0.24
  push for topple: 0.21
  push for tread: 0.37
  push for turn: 0.35
  push for unlatch: -0.48
  push for wag: 0.24
  push for walk: 0.29
  put for charm: 0.32
  put for chew: 0.41
  put for fiddle: -0.41
  put for hide: -0.35
  put for offer: -0.29
  put for press: 0.36
  put for smash: 0.57
  put for unlock: -0.15
  quoted & no_deed: 0.84
  quoted & no_deed & not other_hearer: 1.58
  quotes: 3.56
  ram for chase: 0.2
  ram for climb: -0.5
  ram for dig: -0.42
  ram for dodge: -0.35
  ram for force: -0.2
  ram for jump: 1.19
  ram for lift: -0.18
  ram for press: -0.19
  ram for rock: -0.2
  ram for smash: 0.32
  ram for tear: 0.25
  ram for topple: 0.38
  ram for turn: -0.25
  recalled: 3.25
  remarks & not no_words: 1.17
  ride for hide: 0.74
  ride for jump: -0.45
  ride for run: -0.21
  ride for slide: -0.4
  ride for sneak: -0.38
  ride for swim: -0.45
  rival_named: -1.06
  rival_named & everyday & unsaid: 1.16
  rival_object: -1.0
  rock for turn: -0.34
  roll for hide: -0.34
  rub for nuzzle: 0.34
  rub for put: -0.25
  run for ask: -0.2
  run for beg: -0.21
  run for chase: 0.5
  run for disguise: 0.25
  run for dodge: 0.8
  run for fetch: -0.17
  run for hide: -0.16
  run for jump: -0.54
  run for praise: -0.26
  run for promise: -0.34
  run for push: -0.23
  run for ride: -0.28
  run for roll: -0.59
  run for spin: -0.17
  run for swim: -0.34
  run for tear: 0.34
  run for tell: -0.18
  run for tread: -0.17
  run for unlatch: -0.17
  run for unlock: -0.31
  same_deed: 2.13
  same_deed & not same_deed: 1.58
  same_object: 0.41
  same_path: 1.55
  same_path & other_hearer: 1.22
  same_verb & not deed: 1.56
  same_verb & other_path: 1.57
  same_verb & path:scenery & not company: -1.29
  scratch for dig: 0.27
  scratch for fiddle: 0.68
  scratch for squeeze: -0.69
  scratch for tear: 0.46
  scratch for throw: 0.19
  self & not onward: 0.5
  sets_up & not no_path: 1.77
  shake for pull: -0.17
  show for distract: 0.27
  show for ride: -0.35
  skill: 1.23
  sleep for speak: -0.27
  slide for run: -0.25
  smash for bite: -0.25
  smash for chew: -0.46
  smash for force: -0.26
  smash for tear: -0.22
  smash for throw: -0.16
  smash for topple: 0.47
  sneak for balance: 0.32
  sneak for crawl: -0.3
  sneak for hide: 0.64
  sneak for jump: -0.38
  sneak for ride: -0.43
  sneak for run: 0.21
  sneak for squeeze: 0.22
  sneak for tread: 0.75
  sneak for unlatch: 0.25
  sneak for walk: -0.15
  social: 0.46
  social & skill: 1.29
  social & terse: -1.14
  somehow & not everyday: 1.02
  speak for charm: 0.58
  squeeze for chew: 0.2
  squeeze for climb: 0.22
  squeeze for gaze: 0.34
  squeeze for jump: -0.17
  squeeze for push: 0.19
  squeeze for put: -0.34
  squeeze for run: 0.32
  squeeze for sneak: -0.27
  squeeze for tread: 0.67
  steal for bark: 0.38
  steal for flee: 0.31
  steal for sneak: -0.5
  steal for tell: 0.33
  steal for throw: -0.24
  steal for unlatch: 0.46
  steal for untie: 0.19
  still for look: 0.21
  still for slide: 0.18
  still for take: 0.36
  strange_object: -0.61
  stranger: -0.82
  stretch for push: 0.25
  strike for press: 1.01
  strike for run: 0.5
  strike for wriggle: -0.27
  struggle for pull: 0.19
  submit for ask: -0.22
  submit for gaze: -0.24
  supposed & not no_deed: 1.0
  swim for dodge: -0.17
  swim for hide: 0.43
  swim for jump: -0.23
  swim for sneak: 0.17
  swim for tear: -0.25
  take for ask: -0.5
  take for hide: 0.19
  take for look: -0.27
  take for ride: 0.37
  take for run: 0.31
  take for sneak: -0.14
  targeted & not targeted: 1.78
  tear for chase: 0.63
  tear for shake: -0.2
  tell for bark: -0.37
  tell for beg: -0.28
  tell for growl: -0.18
  tell for offer: 0.68
  tell for praise: 0.29
  tell for roll: 0.65
  tell for run: -0.32
  threaten for ask: -0.18
  threaten for bark: 0.44
  threaten for charm: 0.64
  threaten for growl: 0.69
  threaten for shake: 0.22
  threaten for speak: 1.81
  threaten for tell: -0.41
  throw for offer: -0.17
  throw for press: -0.32
  throw for push: 0.68
  throw for run: -0.42
  tie for balance: -0.17
  tie for push: -0.19
  tie for run: 0.23
  tie for sneak: -0.3
  tie for swim: -0.29
  time for dodge: 0.24
  time for run: 0.26
  told: 0.7
  tool: 0.53
  tool & deed: 1.25
  tool & untargeted & not same_deed: -1.15
  tool:stranger & not object:obstacle: 1.93
  topple for bite: -0.24
  topple for fiddle: 0.27
  topple for nudge: 0.22
  topple for offer: -0.17
  topple for pry: -0.26
  topple for put: 0.18
  topple for ride: -0.19
  topple for trick: 0.19
  topple for unlatch: 0.15
  tread for balance: 0.19
  tread for jump: 0.18
  tread for praise: 0.85
  tread for promise: -0.5
  tread for slide: -0.61
  tread for sneak: 0.36
  trick for howl: 0.65
  turn for press: -0.22
  turn for push: 0.61
  turn for topple: 0.36
  unclear: 0.46
  unclear & skill: 1.18
  uncover for dig: -0.15
  uncover for jump: -0.16
  uncover for pull: 0.63
  uncover for push: 0.41
  uncover for throw: 0.18
  unexplained: -1.29
  unknown for ask: -0.29
  unknown for climb: -0.27
  unknown for dig: -0.18
  unknown for disguise: 0.19
  unknown for hide: -0.26
  unknown for look: 0.85
  unknown for press: 0.19
  unknown for promise: 0.82
  unknown for pull: 0.56
  unknown for push: 0.4
  unknown for roll: -0.16
  unknown for shake: 0.35
  unlatch for pull: -0.3
  unlock for press: 0.15
  unmet: -4.17
  unmet & not means: -6.23
  unplug for chew: 0.44
  unplug for press: -0.21
  unplug for pull: -0.43
  unplug for sneak: -0.17
  unplug for unlatch: 0.24
  unsaid: -0.18
  unsaid & not same_deed: 0.57
  untargeted & not named: -0.49
  untargeted & not same_deed: 0.42
  untie for ask: 0.22
  untie for dig: -1.2
  untie for fiddle: 0.24
  untie for put: 0.17
  untie for unlatch: 0.3
  untie for unlock: -0.29
  until & not unsaid: 0.51
  until & works_on_it & not unsaid: 1.34
  unwanted: -4.04
  use for ask: 0.34
  use for climb: 0.39
  use for cut: -0.15
  use for offer: -0.4
  use for pry: 0.16
  use for sneak: -0.19
  usual:go & no_path: -1.23
  usual:open & not manner:fiddle: -1.11
  usual:use & tool: 3.62
  verb:act for gaze: 0.78
  verb:angle for trick: 0.19
  verb:arch for gaze: -0.16
  verb:arch for push: 0.22
  verb:ask for beg: -0.89
  verb:ask for call: 0.16
  verb:ask for praise: -0.24
  verb:back for beg: 0.22
  verb:back for jump: 0.29
  verb:back for praise: -0.21
  verb:back for run: -0.17
  verb:back for untie: -0.27
  verb:barge for force: -0.17
  verb:barge for jump: -0.15
  verb:barge for push: 0.6
  verb:bark for call: 0.47
  verb:bark for growl: 0.56
  verb:bark for ram: -0.25
  verb:bark for threaten: 0.29
  verb:bat for climb: -0.48
  verb:bat for pull: -0.17
  verb:be for charm: 0.23
  verb:be for hide: -0.64
  verb:bear for pry: 0.33
  verb:beat for run: 0.58
  verb:beg for ask: -0.65
  verb:beg for gaze: 0.28
  verb:beg for promise: -0.16
  verb:beg for whine: 0.27
  verb:belly for ride: 0.29
  verb:belong for look: 0.22
  verb:bend for squeeze: -0.56
  verb:bite for chew: 0.2
  verb:bite for dodge: -0.16
  verb:bite for pull: -0.42
  verb:bite for tear: 0.45
  verb:bite for topple: -0.35
  verb:blow for run: -0.3
  verb:bolt for swim: -0.32
  verb:bolt for topple: 0.39
  verb:bounce for ride: -0.32
  verb:bow for ask: -0.45
  verb:bow for charm: 0.16
  verb:bow for gaze: -0.23
  verb:bowl for slide: 0.2
  verb:break for force: -0.21
  verb:breathe for sneak: -0.34
  verb:brush for nuzzle: 0.34
  verb:bump for ask: -0.57
  verb:burst for chew: -0.18
  verb:burst for tear: 0.26
  verb:bury for sneak: -0.27
  verb:butt for dodge: -0.2
  verb:butter for wriggle: 0.46
  verb:cast for tie: 0.19
  verb:cat for chase: 0.57
  verb:cat for press: -0.15
  verb:catch for jump: -0.28
  verb:catch for run: -0.32
  verb:catch for tie: 0.19
  verb:catch for unlatch: 0.69
  verb:catch for untie: 0.19
  verb:charge for bark: -0.74
  verb:charge for chase: 0.2
  verb:charge for dig: -0.41
  verb:charge for run: 0.17
  verb:charm for bark: -0.19
  verb:charm for threaten: -0.4
  verb:chase for hide: -0.2
  verb:chase for run: 0.32
  verb:chew for climb: -0.44
  verb:chew for tear: 0.31
  verb:chomp for catch: 0.59
  verb:chomp for chew: 0.17
  verb:chuck for press: -0.19
  verb:chuck for push: 0.65
  verb:claw for dig: 0.23
  verb:claw for nudge: 0.64
  verb:claw for tear: 0.5
  verb:climb & same_deed: -1.22
  verb:climb for ask: -0.19
  verb:climb for hide: 0.5
  verb:climb for howl: -0.51
  verb:climb for jump: -0.51
  verb:climb for run: 0.54
  verb:climb for sneak: -0.18
  verb:climb for squeeze: -0.19
  verb:cling for swim: -0.39
  verb:close for press: 0.28
  verb:close for pull: -0.26
  verb:cough for pretend: -0.26
  verb:crash for topple: 0.22
  verb:crawl for put: -0.34
  verb:crawl for submit: 0.43
  verb:crawl for tread: 0.34
  verb:create for strike: 0.36
  verb:creep for squeeze: 0.2
  verb:cross for jump: 0.3
  verb:crouch for jump: 0.17
  verb:crouch for squeeze: 0.38
  verb:crowbar for press: -0.24
  verb:crumble for throw: -0.24
  verb:cry for ask: -0.4
  verb:curl for ride: 0.18
  verb:curl for unknown: 0.23
  verb:dam for jump: -0.18
  verb:dance for charm: -0.47
  verb:dance for run: -0.17
  verb:disarm for pull: 0.39
  verb:disconnect for unlatch: 0.26
  verb:disguise for hide: 0.31
  verb:dismiss for praise: -0.85
  verb:dismiss for tell: 0.99
  verb:dive for hide: 0.56
  verb:do for ask: 0.18
  verb:do for bark: 0.29
  verb:do for beg: 0.21
  verb:do for disguise: 0.26
  verb:do for howl: 0.31
  verb:do for jump: 0.92
  verb:do for look: -0.14
  verb:do for push: -0.29
  verb:do for shake: 0.69
  verb:do for unlatch: -0.16
  verb:do for untie: 0.35
  verb:drag for ask: 0.45
  verb:drag for emote: -0.28
  verb:drag for push: 0.32
  verb:drag for tear: -0.5
  verb:drain for jump: -0.16
  verb:drain for pull: 0.63
  verb:draw for nudge: 0.23
  verb:draw for tear: -0.24
  verb:draw for untie: 0.54
  verb:drift for sneak: 0.18
  verb:drop for offer: -0.25
  verb:drop for push: 0.58
  verb:drop for walk: -0.26
  verb:duck for dodge: -0.15
  verb:duck for run: 0.31
  verb:duck for speak: -0.16
  verb:ear for run: 0.38
  verb:ease for emote: 0.28
  verb:ease for tread: 0.3
  verb:ease for untie: 0.4
  verb:eat for catch: 0.45
  verb:empty for dig: -0.32
  verb:empty for throw: 0.18
  verb:escape for ask: 0.53
  verb:escape for squeeze: 0.65
  verb:explain for run: -0.3
  verb:explain for speak: 0.41
  verb:eye for sit: 0.45
  verb:face for charm: 0.64
  verb:feed for throw: 0.43
  verb:feel for squeeze: 0.37
  verb:fiddle for unlatch: 0.53
  verb:fiddle for untie: 0.32
  verb:fill for press: 0.54
  verb:find for swim: -0.72
  verb:fire for pant: 0.35
  verb:fix for threaten: 0.26
  verb:flee for run: 0.36
  verb:flick for run: -0.17
  verb:float for swim: -0.39
  verb:flop for look: 0.21
  verb:flop for slide: 0.18
  verb:follow for ask: 0.22
  verb:follow for run: 0.28
  verb:follow for unlock: -0.14
  verb:forget for beg: -0.23
  verb:free for jump: 0.22
  verb:gather for jump: -0.18
  verb:get for befriend: -0.42
  verb:get for beg: -0.52
  verb:get for bite: -0.17
  verb:get for boost: 0.17
  verb:get for climb: -0.73
  verb:get for dig: 0.32
  verb:get for force: 0.18
  verb:get for hide: 0.87
  verb:get for jump: -0.19
  verb:get for press: -0.22
  verb:get for push: -0.5
  verb:get for sneak: -0.4
  verb:get for spin: 0.45
  verb:get for swim: 0.16
  verb:get for topple: 0.35
  verb:get for turn: 0.33
  verb:get for unknown: 0.54
  verb:get for walk: -0.46
  verb:give for ask: -0.22
  verb:give for balance: -0.23
  verb:give for bark: 0.32
  verb:give for beg: -0.16
  verb:give for chew: 0.29
  verb:give for distract: 0.28
  verb:give for jump: -0.37
  verb:give for press: 0.15
  verb:give for roll: 0.26
  verb:give for squeeze: -0.22
  verb:give for topple: 0.28
  verb:give for untie: -0.53
  verb:give for whine: -0.21
  verb:glue for hide: -0.21
  verb:glue for pretend: 0.86
  verb:glue for speak: -0.19
  verb:gnaw for smash: -0.29
  verb:go for balance: -0.62
  verb:go for charm: 0.24
  verb:go for dig: 0.22
  verb:go for emote: -0.22
  verb:go for follow: 0.52
  verb:go for force: 0.46
  verb:go for hide: -0.26
  verb:go for jump: 0.7
  verb:go for pant: 0.44
  verb:go for pretend: 0.86
  verb:go for pry: -0.31
  verb:go for pull: -0.25
  verb:go for ram: 0.32
  verb:go for ride: -0.24
  verb:go for sneak: 0.84
  verb:go for speak: -0.19
  verb:go for squeeze: 0.54
  verb:go for swim: 0.59
  verb:go for tear: -0.27
  verb:go for throw: -0.15
  verb:go for tread: -0.3
  verb:grab for chase: -0.32
  verb:grab for growl: -0.21
  verb:grab for press: 0.36
  verb:grab for push: -0.29
  verb:grab for run: -0.15
  verb:grab for shake: 0.22
  verb:grovel for beg: 0.16
  verb:growl for bark: 0.59
  verb:hack for unlatch: -0.33
  verb:hang for pull: 0.26
  verb:hang for turn: 0.26
  verb:hare for jump: -0.47
  verb:haul for push: 0.23
  verb:haul for put: 0.39
  verb:have for ask: 0.25
  verb:have for jump: -0.36
  verb:have for praise: 0.53
  verb:have for promise: -0.5
  verb:have for push: -0.47
  verb:have for tell: -0.17
  verb:have for unlatch: 0.47
  verb:head for run: 0.32
  verb:hello for ask: -0.36
  verb:hello for gaze: -0.5
  verb:help for hide: -0.21
  verb:help for pretend: 0.86
  verb:help for speak: -0.19
  verb:hide for sneak: -0.3
  verb:hide for still: -0.22
  verb:hiss for bark: -0.36
  verb:hitch for beg: 0.23
  verb:hitch for roll: -0.16
  verb:hobble for pretend: 0.16
  verb:hoist for boost: 0.2
  verb:hold for run: -0.21
  verb:hold for take: 0.36
  verb:hold for unlatch: 0.29
  verb:hook for offer: -0.2
  verb:hook for press: -0.2
  verb:hook for smash: -0.24
  verb:hop for disguise: 0.27
  verb:hop for hide: 0.71
  verb:hop for ride: 0.99
  verb:howl for run: -0.35
  verb:howl for unlatch: -0.22
  verb:hug for sneak: 0.2
  verb:hurl for jump: 0.84
  verb:hurl for turn: -0.24
  verb:inch for balance: 0.32
  verb:invite for befriend: 0.17
  verb:invite for howl: 0.42
  verb:invite for threaten: -0.22
  verb:jam for nudge: -0.24
  verb:jam for pry: 0.91
  verb:jam for push: -0.38
  verb:jam for run: -0.17
  verb:jam for untie: -0.19
  verb:jiggle for nudge: -0.54
  verb:join for ask: -0.15
  verb:join for charm: -0.47
  verb:join for howl: 0.35
  verb:jump & not unexplained: -1.18
  verb:jump for ask: 0.27
  verb:jump for climb: -0.47
  verb:jump for dodge: 0.21
  verb:jump for grab: 0.23
  verb:jump for pry: 0.3
  verb:jump for pull: 0.45
  verb:jump for push: 0.44
  verb:jump for ride: -0.41
  verb:jump for roll: 0.23
  verb:jump for swim: 0.3
  verb:keep for look: 0.85
  verb:keep for tell: 0.29
  verb:keep for threaten: 0.22
  verb:kick for call: 0.2
  verb:knock for bite: -0.17
  verb:knock for pry: -0.26
  verb:knock for unlatch: 0.16
  verb:lasso for throw: -0.42
  verb:launch for jump: 0.14
  verb:launch for pull: 0.31
  verb:lay for balance: -0.16
  verb:lay for praise: 0.23
  verb:lead for distract: 0.27
  verb:lead for run: 0.7
  verb:lead for spin: 0.36
  verb:lean & foreign: 0.81
  verb:lean & manner:push & foreign: 1.52
  verb:lean for climb: -0.33
  verb:lean for pry: 0.6
  verb:lean for topple: -0.13
  verb:leg for spin: -0.2
  verb:let for ask: -0.47
  verb:let for growl: 0.22
  verb:let for jump: -0.28
  verb:let for press: 0.33
  verb:let for pull: 0.75
  verb:let for put: 0.21
  verb:let for ride: 0.48
  verb:let for sneak: -0.17
  verb:let for unknown: 0.54
  verb:lever for press: -0.61
  verb:lick for hide: -0.44
  verb:lick for nuzzle: 0.16
  verb:lie for ask: -0.21
  verb:lie for chew: 0.33
  verb:lie for run: -0.58
  verb:lie for sneak: -0.24
  verb:lie for untie: -0.18
  verb:lift for pull: -0.26
  verb:limbo for squeeze: 0.23
  verb:long for jump: 0.18
  verb:look for ask: 0.22
  verb:look for beg: 0.93
  verb:look for charm: 0.48
  verb:look for gaze: -0.55
  verb:look for promise: 0.33
  verb:look for threaten: 0.23
  verb:low for sneak: 0.28
  verb:lower for dodge: -0.2
  verb:lunge for chew: -0.25
  verb:lurk for sneak: 0.27
  verb:make & foreign: 1.34
  verb:make for dig: -0.18
  verb:make for disguise: 0.19
  verb:make for gaze: -0.41
  verb:make for howl: 0.78
  verb:make for jump: -0.18
  verb:make for look: 0.28
  verb:make for push: 0.55
  verb:make for sneak: 0.34
  verb:make for squeeze: 0.2
  verb:make for unlatch: 0.57
  verb:make for wag: -0.2
  verb:march for squeeze: -0.24
  verb:maul for pull: -0.26
  verb:mean for speak: 0.83
  verb:mean for tell: -0.3
  verb:moan for beg: -0.47
  verb:moan for howl: 0.58
  verb:mop for put: -0.25
  verb:move for bark: 0.56
  verb:move for pull: -0.21
  verb:move for run: -0.2
  verb:move for unlatch: 0.52
  verb:move for wag: 0.24
  verb:nip for dodge: 0.43
  verb:nose for charm: 0.28
  verb:nose for look: 0.22
  verb:nudge for press: 0.17
  verb:nudge for push: 0.18
  verb:nudge for roll: 0.34
  verb:nudge for sneak: 0.27
  verb:offer for beg: -0.3
  verb:offer for promise: -0.2
  verb:open for dodge: -0.28
  verb:open for unlatch: -0.39
  verb:open for untie: 0.24
  verb:out for growl: 0.19
  verb:pad for sneak: 0.2
  verb:paddle for ride: -0.47
  verb:pant for topple: 0.37
  verb:part for run: -0.19
  verb:paw for dig: 0.36
  verb:paw for sit: 0.45
  verb:peep for pant: 0.35
  verb:pelt for run: -0.4
  verb:persuade for beg: -0.23
  verb:persuade for nuzzle: -0.42
  verb:pinch for sneak: -0.17
  verb:pinch for throw: -0.23
  verb:ping for jump: -0.15
  verb:plant for run: -0.37
  verb:plant for sneak: 0.49
  verb:play for jump: -0.17
  verb:plead for ask: 0.23
  verb:plead for look: -0.45
  verb:plunge for swim: 0.34
  verb:post for steal: 0.15
  verb:pour for charm: 0.32
  verb:practise for sneak: -0.27
  verb:press for boost: 0.15
  verb:press for unlatch: 0.28
  verb:pretend for sneak: 0.18
  verb:prod for unlatch: 0.29
  verb:promise for ask: -0.49
  verb:pull for climb: -0.27
  verb:pull for fiddle: 0.27
  verb:pull for jump: 0.68
  verb:pull for nudge: 0.51
  verb:pull for offer: -0.2
  verb:pull for push: -0.46
  verb:pull for squeeze: -0.15
  verb:pull for tear: -0.16
  verb:pull for throw: -0.42
  verb:pull for unlatch: 0.67
  verb:puppy for beg: 0.18
  verb:puppy for charm: 0.31
  verb:push & not named: -1.46
  verb:push for ask: 0.23
  verb:push for force: 0.34
  verb:push for press: -0.39
  verb:push for pull: 0.18
  verb:push for push: 0.22
  verb:push for rock: -0.23
  verb:push for unlatch: -0.43
  verb:push for walk: -0.26
  verb:put & not part_unsaid: 1.47
  verb:put for bark: -0.23
  verb:put for beg: 0.14
  verb:put for chew: 0.43
  verb:put for jam: 0.16
  verb:put for jump: -0.29
  verb:put for praise: -0.98
  verb:put for press: -0.19
  verb:put for run: -0.25
  verb:put for sit: 0.17
  verb:put for smash: 0.57
  verb:put for tell: 0.99
  verb:quiet for sneak: 0.23
  verb:race for dodge: 0.21
  verb:race for flee: 0.31
  verb:race for press: -0.22
  verb:race for slide: -0.43
  verb:rag for growl: -0.21
  verb:rag for shake: 0.22
  verb:raise for bark: 0.33
  verb:rally for look: -0.37
  verb:ram for press: -0.17
  verb:ram for push: -0.51
  verb:ram for rock: -0.28
  verb:rave for beg: -0.2
  verb:rave for praise: 0.2
  verb:reach for push: 0.25
  verb:reach for sneak: 0.27
  verb:rest for charm: 0.35
  verb:rest for ride: 0.31
  verb:return for promise: 0.17
  verb:ride for climb: -0.47
  verb:ride for hide: 0.66
  verb:ride for run: -0.19
  verb:ride for sneak: -0.38
  verb:rip for press: -0.18
  verb:rip for tear: 0.36
  verb:roll for jam: 0.22
  verb:roll for ride: -0.22
  verb:roll for smash: -0.18
  verb:roll for sneak: -0.5
  verb:roll for throw: -0.24
  verb:roll for turn: 0.34
  verb:rotate for push: 0.62
  verb:rub for squeeze: -0.19
  verb:rub for wriggle: 0.26
  verb:run for fetch: -0.17
  verb:run for ride: -0.26
  verb:run for roll: -0.58
  verb:run for run: 0.3
  verb:run for slide: 0.31
  verb:run for smash: 0.17
  verb:run for untie: 0.31
  verb:run for walk: -0.2
  verb:sail for jump: 0.21
  verb:say for ask: 0.2
  verb:say for befriend: 0.17
  verb:say for charm: 0.58
  verb:say for gaze: -0.23
  verb:say for promise: -0.16
  verb:say for tell: -0.3
  verb:say for whine: 0.36
  verb:scare for ask: -0.18
  verb:scare for bark: 0.28
  verb:scare for growl: 0.16
  verb:scarf for look: 0.22
  verb:scoot for dodge: 0.26
  verb:scoot for push: -0.18
  verb:scrabble for dig: 0.34
  verb:scrape for squeeze: -0.56
  verb:scratch for dig: -0.3
  verb:scratch for fiddle: 0.68
  verb:scuff for throw: 0.19
  verb:set for bark: 0.23
  verb:set for howl: -0.5
  verb:set for unlock: -0.15
  verb:shake for boost: -0.33
  verb:shake for pull: -0.2
  verb:shake for squeeze: -0.21
  verb:shake for throw: 0.46
  verb:shh for ask: 0.54
  verb:shhh for sneak: 0.37
  verb:shimmy for climb: 0.22
  verb:shin for press: -0.21
  verb:shoot for ride: 0.23
  verb:shoulder for ram: 0.3
  verb:shove for force: 0.46
  verb:shove for nuzzle: 0.38
  verb:shove for pull: -0.16
  verb:shove for swim: -0.18
  verb:shove for topple: -0.16
  verb:show for tell: -0.19
  verb:shriek for growl: -0.18
  verb:shuffle for sneak: -0.37
  verb:shut for force: 0.3
  verb:shut for pull: 0.98
  verb:shut for push: -0.31
  verb:shut for ride: -0.5
  verb:sigh for whine: -0.41
  verb:sing for bark: -0.32
  verb:sink for tear: -0.39
  verb:sit for beg: 1.03
  verb:sit for charm: 0.77
  verb:sit for climb: -0.22
  verb:sit for fiddle: -0.34
  verb:sit for hide: -0.2
  verb:sit for promise: 0.29
  verb:sit for sneak: -0.2
  verb:sit for whine: -0.16
  verb:skid for run: -0.25
  verb:skip for dodge: 0.2
  verb:slap for press: 0.49
  verb:sledge for slide: -0.3
  verb:slide for nudge: -0.51
  verb:slide for offer: 0.47
  verb:slide for push: 0.3
  verb:slide for ride: -0.44
  verb:slide for slide: 0.31
  verb:slide for tread: -0.41
  verb:slip for hide: 0.29
  verb:slip for run: 0.48
  verb:slip for unlatch: 0.25
  verb:slow for time: -0.19
  verb:slow for tread: 0.48
  verb:smack for wriggle: -0.27
  verb:smash for bite: -0.28
  verb:smash for chew: -0.33
  verb:smash for topple: 0.47
  verb:smooth for wag: -0.2
  verb:snack for chew: 0.23
  verb:snag for fiddle: 0.28
  verb:snap for chew: -0.38
  verb:snap for jump: 0.53
  verb:snap for turn: -0.24
  verb:snarl for bark: 0.22
  verb:snarl for bite: -0.26
  verb:snarl for pull: -0.19
  verb:sneak for hide: 0.7
  verb:sneak for walk: -0.15
  verb:sniff for befriend: 0.49
  verb:snuggle for ask: -0.48
  verb:speak for bark: -0.33
  verb:spin for praise: -0.16
  verb:spin for ride: -0.28
  verb:splash for dodge: -0.16
  verb:splash for tear: -0.25
  verb:spring for pull: 0.2
  verb:sprint for dodge: 0.48
  verb:sprint for press: 0.17
  verb:squash for tear: -0.22
  verb:squeeze for chew: -0.16
  verb:stand for beg: 0.35
  verb:stand for boost: 0.59
  verb:stand for chew: -0.2
  verb:stand for emote: 0.29
  verb:stand for fiddle: -0.41
  verb:stand for press: -0.4
  verb:stand for pull: 0.26
  verb:stand for speak: -0.19
  verb:stand for tie: 0.17
  verb:stand for unlatch: -0.16
  verb:stare for play: -0.32
  verb:stare for sneak: -0.2
  verb:start for call: 0.5
  verb:start for chew: 0.22
  verb:start for sneak: -0.43
  verb:stay for run: -0.17
  verb:stay for sneak: 0.59
  verb:stay for squeeze: -0.56
  verb:steal for flee: 0.31
  verb:steal for sneak: -0.21
  verb:step for balance: 0.18
  verb:step for press: -0.21
  verb:stick for balance: 0.79
  verb:stick for press: -0.62
  verb:stick for run: 0.5
  verb:stick for slide: -0.61
  verb:stick for unlock: -0.22
  verb:stomp for press: 0.49
  verb:stretch for turn: 0.26
  verb:strike for howl: 0.42
  verb:strike for threaten: -0.22
  verb:stroll for charm: -0.35
  verb:stroll for run: -0.28
  verb:stuff for pull: -0.18
  verb:suck for gaze: 0.34
  verb:suck for jump: -0.15
  verb:suck for sneak: -0.2
  verb:suck for tread: 0.33
  verb:surf for ride: 0.32
  verb:sway for turn: -0.34
  verb:swear for beg: -0.24
  verb:sweep for push: 0.41
  verb:sweep for ride: -0.17
  verb:sweep for smash: 0.17
  verb:swing for jump: -0.17
  verb:swing for press: 0.76
  verb:swing for push: -0.57
  verb:swing for put: -0.17
  verb:tail for charm: -0.35
  verb:tailgate for run: 0.28
  verb:take for climb: -0.21
  verb:take for force: -0.33
  verb:take for look: -0.27
  verb:take for ride: 0.32
  verb:take for slide: 0.31
  verb:take for swim: 0.33
  verb:take for tear: -0.25
  verb:take for untie: 0.96
  verb:tarzan for jump: -0.38
  verb:tear for chase: 0.88
  verb:tear for tear: 0.35
  verb:tear for untie: -0.18
  verb:tease for untie: 0.18
  verb:tell for ask: -1.36
  verb:tell for beg: -0.15
  verb:tell for praise: 1.25
  verb:tell for whine: 0.33
  verb:thank for speak: 0.35
  verb:think for gaze: -0.45
  verb:think for press: -0.37
  verb:threaten for growl: 0.43
  verb:throw for climb: -0.25
  verb:throw for offer: -0.15
  verb:throw for run: -0.18
  verb:throw for sneak: -0.19
  verb:tie for press: -0.25
  verb:tie for sneak: -0.22
  verb:time for ride: 0.37
  verb:time for run: 0.16
  verb:tip for charm: 0.28
  verb:tiptoe for tread: 0.76
  verb:toast for unknown: 0.31
  verb:trail for distract: 0.29
  verb:travel for offer: -0.18
  verb:tread for jump: 0.27
  verb:trip for ride: -0.17
  verb:trot for befriend: 0.62
  verb:trot for disguise: 0.17
  verb:trot for pretend: 0.16
  verb:trundle for walk: 0.29
  verb:try for nuzzle: 0.13
  verb:try for tread: -0.25
  verb:tuck for follow: 0.52
  verb:tuck for hide: -0.35
  verb:tuck for squeeze: -0.24
  verb:turn for bite: -0.17
  verb:turn for press: -0.2
  verb:turn for pull: 0.28
  verb:turn for topple: 0.36
  verb:twirl for nudge: -0.17
  verb:unchain for fiddle: -0.34
  verb:undertake for promise: 0.83
  verb:undo for fiddle: 0.24
  verb:undo for pull: -0.16
  verb:undo for unlatch: 0.29
  verb:undo for unlock: -0.29
  verb:unhook for fiddle: 0.16
  verb:unlock for press: 0.15
  verb:unplug for press: -0.21
  verb:unplug for pull: 0.3
  verb:unroll for put: 0.17
  verb:use for ask: 0.34
  verb:use for climb: 0.25
  verb:use for cut: -0.15
  verb:use for jump: 0.55
  verb:use for nudge: -0.71
  verb:use for offer: -0.4
  verb:use for press: -0.41
  verb:use for pry: 0.16
  verb:use for push: -0.71
  verb:use for slide: 0.25
  verb:use for sneak: -0.42
  verb:use for walk: 0.95
  verb:wag for befriend: 0.26
  verb:wag for look: -0.43
  verb:waggle for pull: 0.44
  verb:wait for dodge: 0.94
  verb:wait for ride: 0.23
  verb:wait for run: 0.32
  verb:wait for sit: -0.42
  verb:wait for slide: -0.43
  verb:wait for sneak: 0.23
  verb:wait for unlock: -0.14
  verb:walk for hide: 0.23
  verb:walk for nuzzle: -0.28
  verb:walk for praise: 0.75
  verb:walk for promise: -0.36
  verb:walk for put: 0.47
  verb:walk for run: -0.43
  verb:walk for sneak: -0.14
  verb:walk for tread: 0.39
  verb:wave for distract: 0.27
  verb:wave for ride: -0.35
  verb:wear for look: 0.25
  verb:weave for jump: -0.16
  verb:weave for tread: 0.36
  verb:wedge for force: 0.18
  verb:weigh for tread: 0.4
  verb:wet for chew: 0.54
  verb:wheel for ride: -0.34
  verb:wheeze for ride: 0.36
  verb:whimper for ask: -0.37
  verb:whimper for beg: 0.44
  verb:whimper for gaze: 0.27
  verb:whimper for pretend: 0.18
  verb:whine for ask: 0.61
  verb:whine for beg: 0.54
  verb:wobble for balance: 0.18
  verb:wobble for rock: 0.27
  verb:woof for threaten: 0.18
  verb:work for chew: 0.34
  verb:work for dig: -1.07
  verb:work for sneak: 0.53
  verb:work for squeeze: 0.16
  verb:work for unlatch: -0.56
  verb:wrap for put: -0.17
  verb:wrap for swim: -0.29
  verb:wriggle for squeeze: 0.36
  verb:yank for tear: -0.28
  verb:yank for unplug: 0.57
  verb:yawn for gaze: -0.16
  wag for ask: 0.34
  wag for befriend: 0.42
  wag for charm: -0.36
  wag for look: -0.43
  wait for unknown: 0.54
  walk for climb: -0.18
  walk for force: 0.46
  walk for run: -0.28
  walk for squeeze: 0.25
  walk for threaten: -0.16
  walk for unknown: -0.16
  when & path:scenery: 1.4
  whine for bark: -0.16
  whine for beg: 0.52
  whine for howl: 0.54
  withdrawn: -6.0
  wonders & social: 1.5
  words: 2.77
  wriggle for beg: -0.15
  wriggle for dodge: 0.22
  wriggle for squeeze: 0.28
  wriggle for untie: -0.96
lost:
  base: -3.21
  back: 2.48
  bare: 0.87
  deed_later: -0.19
  direction: 2.08
  more: -0.25
  own_body: -3.0
  step_first: -0.25
  to_and_fro: -5.0
  to_something_here: -3.02
  verb: 2.22
mention:
  base: -3.98
  acts: -3.0
  names: 2.02
  only_remark: 2.52
  sign: 5.0
order:
  base: 1.67
  everyday_verb: 0.99
  named: 1.22
plan:
  base: 0.41
  acts: 1.53
  anyone: 0.86
  asks_about: -2.55
  bare_deed: -0.42
  because: 0.48
  clauses: 0.47
  company: -0.29
  complication: 2.95
  conditional: 0.26
  courtesy: -0.83
  covers_it: 3.23
  crossing: 0.83
  dangling: -1.2
  decoy: -0.38
  decoy & indirect: -1.53
  deed:balance: -0.21
  deed:bark: -0.31
  deed:befriend: 0.21
  deed:beg: 0.46
  deed:call: -0.45
  deed:carry: 0.22
  deed:catch: -0.59
  deed:charm: 0.29
  deed:chase: 0.45
  deed:chew: -0.25
  deed:climb: 0.45
  deed:close: 0.72
  deed:comfort: -1.14
  deed:dig: 0.19
  deed:distract: 0.38
  deed:douse: -0.48
  deed:drink: -1.76
  deed:eat: -0.8
  deed:emote: -2.11
  deed:fiddle: -0.17
  deed:flee: -0.29
  deed:force: -0.25
  deed:greet: -0.57
  deed:grip: -0.6
  deed:growl: 0.31
  deed:hide: -0.35
  deed:howl: 0.34
  deed:itch: -2.0
  deed:jam: 0.13
  deed:jump: -0.23
  deed:lick: -2.2
  deed:lie: -1.64
  deed:look: 0.27
  deed:nudge: -0.87
  deed:nuzzle: -1.24
  deed:offer: -0.61
  deed:pant: 0.3
  deed:pee: -2.07
  deed:perform: 0.42
  deed:play: 0.2
  deed:praise: 0.65
  deed:promise: -0.47
  deed:pry: 0.19
  deed:push: -0.5
  deed:put: -0.75
  deed:ram: 1.94
  deed:ride: 0.47
  deed:rock: -0.46
  deed:roll: -0.87
  deed:rub: -1.67
  deed:run: 0.55
  deed:scratch: -0.38
  deed:shake: 0.35
  deed:sit: -1.49
  deed:sleep: -2.28
  deed:slide: -0.22
  deed:smash: 0.57
  deed:speak: 0.22
  deed:spin: -0.93
  deed:squeeze: 0.53
  deed:steal: 0.21
  deed:still: 0.72
  deed:stretch: -0.78
  deed:strike: -0.67
  deed:submit: -0.52
  deed:swim: 0.2
  deed:take: -0.6
  deed:tear: -0.22
  deed:tell: 0.57
  deed:threaten: 0.49
  deed:throw: 0.37
  deed:tie: 0.9
  deed:topple: 0.21
  deed:tread: 0.99
  deed:turn: -0.36
  deed:unknown: 0.55
  deed:unlatch: 0.26
  deed:unlock: 0.29
  deed:unplug: -0.7
  deed:untie: -0.21
  deed:wag: -0.18
  deed:wait: -0.27
  deed:walk: -0.49
  deed:wash: -0.18
  deed:whine: 0.28
  deed:yawn: -1.17
  denies: -2.52
  diverting: 0.25
  ends_asking: -0.59
  ends_refusing: -0.66
  errand:ask: -0.34
  errand:bark: -0.41
  errand:beg: 0.24
  errand:boost: 0.42
  errand:call: -0.45
  errand:carry: 0.47
  errand:chase: 0.19
  errand:chew: -0.2
  errand:endure: -0.74
  errand:flee: -0.55
  errand:gaze: 0.28
  errand:hide: -0.33
  errand:howl: 0.21
  errand:jump: -0.28
  errand:nudge: 0.3
  errand:offer: 0.13
  errand:open: 0.46
  errand:play: 0.22
  errand:praise: -0.74
  errand:press: -0.6
  errand:pretend: -0.33
  errand:pull: 0.51
  errand:sneak: -0.38
  errand:tear: 0.35
  errand:threaten: 0.15
  errand:throw: 0.66
  errand:tie: 0.18
  errand:unlatch: 0.71
  errands: 0.86
  everyday: -0.47
  fantasy: -0.71
  fellow: -1.86
  fond: -0.62
  force: 1.26
  goal:devil: -0.17
  goal:friend: -0.41
  goal:obstacle: -1.35
  goal:scenery: 0.52
  goal:self: 0.32
  goal:stranger: 0.53
  goal:way: 0.99
  guise:devil: -0.2
  guise:friend: 0.33
  guise:part: 0.41
  guise:self: 0.61
  guise:stranger: 0.19
  guise:way: 0.61
  hard: 0.52
  has_aim: 0.46
  help:friend: -0.34
  help:obstacle: 0.13
  help:self: 0.72
  helping: 0.22
  hope:ail: 0.26
  hope:ask: -0.44
  hope:attack: 0.16
  hope:befriend: 0.33
  hope:boost: 0.33
  hope:call: 0.22
  hope:charm: 0.99
  hope:chase: -0.47
  hope:climb: 0.67
  hope:cut: 0.38
  hope:dig: 0.57
  hope:distract: -0.59
  hope:dodge: 0.27
  hope:eat: -1.01
  hope:emote: -0.68
  hope:fetch: 0.39
  hope:fiddle: 0.54
  hope:friend: 0.29
  hope:gaze: -0.52
  hope:hide: -0.26
  hope:jam: 0.27
  hope:jump: 0.18
  hope:lie: -0.94
  hope:lift: 0.7
  hope:listen: -0.4
  hope:look: -0.35
  hope:nudge: -0.18
  hope:obstacle: 0.29
  hope:offer: -0.19
  hope:part: -0.28
  hope:perform: -0.18
  hope:press: 0.28
  hope:push: 0.29
  hope:ram: 0.42
  hope:rub: -0.18
  hope:self: 0.71
  hope:shake: -0.29
  hope:sleep: 0.43
  hope:smash: -0.27
  hope:sneak: 0.5
  hope:sneeze: 0.26
  hope:speak: -0.45
  hope:squeeze: -0.25
  hope:stranger: 0.71
  hope:stretch: 0.82
  hope:take: 0.48
  hope:tear: 0.15
  hope:tell: 0.2
  hope:threaten: -0.46
  hope:throw: 0.18
  hope:tie: -0.44
  hope:topple: 0.59
  hope:turn: -0.67
  hope:unknown: -0.35
  hope:unlatch: 0.18
  hope:untie: -1.24
  hope:wait: 0.45
  hope:walk: 0.81
  hope:way: 0.87
  hope:wriggle: -0.27
  hope:yawn: -0.18
  idle_aim: 0.61
  indirect: 0.07
  jest: -0.71
  keeps: -5.0
  leaves: 0.78
  leaves & not targeted: -3.34
  leisure: -1.95
  long: -0.34
  looks: -3.25
  manner:befriend: 0.4
  manner:bite: -0.15
  manner:carry: 0.22
  manner:charm: -0.31
  manner:chase: -0.14
  manner:climb: 0.23
  manner:climb & usual:put: -1.62
  manner:fiddle: -0.33
  manner:hide: 0.37
  manner:jump: 0.24
  manner:none: 0.56
  manner:play: 0.2
  manner:run: 0.19
  manner:smash: -0.26
  manner:squeeze: -0.32
  manner:steal: 0.21
  manner:swim: 0.2
  manner:tell: 0.57
  manner:threaten: 0.79
  manner:trick: 0.35
  mark:devil: 0.2
  mark:obstacle: 0.45
  mark:part: 0.67
  mark:scenery: -0.43
  mark:self: -0.24
  mark:way: 0.36
  modal: 0.45
  moves_on: 0.63
  muse: -1.02
  names_a_condition: -0.24
  names_a_devil: 1.36
  no_verb: -0.41
  object:devil: 0.6
  object:part: -0.42
  object:scenery: 0.65
  object:stranger: 0.81
  object:thing: 0.92
  object:thing & not targeted: -1.52
  object:way: -0.26
  offstage: -3.35
  only_aim: -1.59
  only_ask: -2.97
  only_gerund: -0.55
  only_negated: -2.67
  only_negated & not only_say & not waiting: 1.28
  only_negated & not waiting: 1.39
  only_order: -0.86
  only_remark: -2.13
  only_remark & conditional: -0.95
  only_speech: -1.18
  onward: 0.87
  particle:about: -0.65
  particle:along: -0.45
  particle:around: -1.11
  particle:down: 0.24
  particle:for: 0.19
  particle:from: 0.42
  particle:in: 1.53
  particle:like: 0.39
  particle:of: -0.68
  particle:off: 1.04
  particle:on: -0.19
  particle:out: 1.13
  particle:over: 0.35
  particle:through: 0.28
  particle:to: 0.23
  particle:under: 0.17
  particle:up: 0.22
  passes: 0.45
  path:devil: 0.86
  path:part: -0.6
  path:scenery: 0.87
  path:self: 0.46
  path:stranger: 0.58
  path:thing: 0.77
  path:way: 0.55
  path:way & manner:beg: -1.5
  plain_antic: -0.3
  plain_antic & manner:none: 1.45
  plain_antic & manner:none & not verb:breathe: 1.5
  pleading: 0.3
  preparing: -2.36
  preparing & indirect: -0.37
  preparing & usual:antic & indirect: 1.88
  pretending: -0.28
  rather: 1.43
  remarks: 1.11
  self: -0.79
  sensing_aim: -1.54
  sets_up: -2.07
  shooing: 0.51
  somehow: -0.32
  supposed: 0.96
  table_talk: -3.23
  targeted: 0.48
  tool:part: -0.83
  tool:scenery: 1.16
  tool:thing: 1.01
  trying: 1.62
  unknown_word: -0.25
  unseen: 1.05
  untargeted: -1.23
  until: 1.55
  usual:antic: -0.77
  usual:ask: -0.71
  usual:break: 0.41
  usual:chew: 0.39
  usual:drop: 0.29
  usual:eat: -0.36
  usual:enter: 0.41
  usual:examine: -0.56
  usual:go: 0.64
  usual:hide: 0.8
  usual:leave: 0.6
  usual:look: -0.64
  usual:move: 0.12
  usual:name: -0.88
  usual:open: -0.6
  usual:pour: -0.72
  usual:say: -0.93
  usual:search: 0.41
  usual:show: 0.61
  usual:smell: -0.28
  usual:stay: -1.02
  usual:switch_on: -0.68
  usual:take: 0.27
  usual:throw: 1.16
  usual:tie: 0.78
  usual:topple: 0.72
  usual:untie: 0.41
  usual:wear: -1.13
  usual:wet: 0.32
  verb:abseil: 0.2
  verb:act: 0.55
  verb:advance: 0.49
  verb:amuse: -0.19
  verb:arch: -0.19
  verb:ask: -0.37
  verb:assure: 0.19
  verb:back: -1.0
  verb:bang: -0.59
  verb:bat: -1.51
  verb:be: 0.16
  verb:beg: 0.44
  verb:belly: 0.38
  verb:belong: 0.22
  verb:bend: -0.67
  verb:bite: 0.5
  verb:blow: 0.17
  verb:bolt: 0.49
  verb:bounce: -0.8
  verb:bow: -0.7
  verb:bowl: 0.39
  verb:brace: 0.31
  verb:break: 0.38
  verb:breathe: -0.5
  verb:bribe: 0.33
  verb:bulldoze: -0.66
  verb:bump: -0.77
  verb:bung: -0.26
  verb:burrow: -0.85
  verb:bury: -0.24
  verb:butter: 0.37
  verb:call: -0.56
  verb:carry: 0.22
  verb:cat: 0.38
  verb:catch: -0.52
  verb:charge: -0.8
  verb:chase: -0.25
  verb:check: -0.21
  verb:chew: -0.39
  verb:chip: 0.34
  verb:chuck: 0.67
  verb:claw: 0.22
  verb:cough: -0.26
  verb:cow: -0.22
  verb:crash: 0.18
  verb:crawl: -0.42
  verb:create: 0.36
  verb:cross: 0.48
  verb:crouch: 0.41
  verb:crumble: -0.84
  verb:curl: 0.25
  verb:dab: -0.26
  verb:dance: -0.49
  verb:dig: 0.15
  verb:dip: -0.41
  verb:disguise: 0.19
  verb:dodge: 0.33
  verb:doggy: 0.15
  verb:drag: -0.33
  verb:drain: 0.47
  verb:draw: -0.7
  verb:dress: -0.24
  verb:drive: -0.26
  verb:drum: -0.28
  verb:duck: -0.18
  verb:ease: 0.29
  verb:easy: -0.45
  verb:eat: -0.65
  verb:empty: -0.33
  verb:eye: 0.59
  verb:feed: 0.88
  verb:feel: -0.24
  verb:fiddle: 0.49
  verb:fill: 0.3
  verb:fire: 0.34
  verb:fix: -0.41
  verb:flap: 0.24
  verb:flash: 0.19
  verb:flick: -0.28
  verb:fling: 0.28
  verb:flip: -0.17
  verb:flop: -0.19
  verb:fly: -0.83
  verb:follow: 0.45
  verb:force: 0.16
  verb:forget: -0.34
  verb:frisbee: 0.26
  verb:full: 0.4
  verb:gaze: -0.33
  verb:get: 1.01
  verb:give: 0.24
  verb:gnaw: 0.34
  verb:go: 0.35
  verb:grab: 0.3
  verb:grow: -0.16
  verb:growl: 0.65
  verb:hack: -0.25
  verb:hand: 0.25
  verb:hare: -0.47
  verb:haul: -0.79
  verb:have: -1.61
  verb:head: 0.2
  verb:heave: -0.53
  verb:hello: -1.12
  verb:help: -0.85
  verb:hide: 0.44
  verb:hiss: -0.46
  verb:hoist: 0.14
  verb:hook: 0.28
  verb:hop: -0.21
  verb:howl: 0.41
  verb:huddle: -0.28
  verb:hum: -0.35
  verb:hurdle: 0.52
  verb:jab: 0.28
  verb:jam: 0.95
  verb:join: 0.19
  verb:jump: -0.47
  verb:keep: 0.22
  verb:kick: 0.29
  verb:knock: -0.38
  verb:launch: 0.19
  verb:lay: 0.46
  verb:lead: 0.26
  verb:lean: -1.2
  verb:leap: 0.63
  verb:leave: -1.53
  verb:let: 1.09
  verb:lick: 0.23
  verb:lie: -0.17
  verb:lift: -0.16
  verb:long: 0.18
  verb:look: 0.77
  verb:loop: 0.17
  verb:make: 0.62
  verb:mean: 0.49
  verb:mop: -0.25
  verb:move: 0.29
  verb:net: 0.23
  verb:nip: 0.18
  verb:nudge: -0.4
  verb:observe: 0.76
  verb:offer: 0.3
  verb:order: -0.21
  verb:paddle: -0.19
  verb:park: -0.38
  verb:part: -0.19
  verb:pause: -0.32
  verb:paw: 0.44
  verb:peek: -0.23
  verb:peep: 0.33
  verb:peer: -0.3
  verb:persuade: 0.68
  verb:phone: -0.22
  verb:pick: 0.25
  verb:pile: -0.4
  verb:play: -0.25
  verb:plonk: 0.43
  verb:pluck: -0.67
  verb:point: 0.21
  verb:practise: -0.51
  verb:pretend: -0.33
  verb:prise: 0.21
  verb:prod: 0.32
  verb:promise: -0.73
  verb:prop: -0.4
  verb:puff: -0.72
  verb:pull: 0.25
  verb:put: 0.21
  verb:race: 0.15
  verb:rattle: -0.31
  verb:reach: 0.7
  verb:rehearse: -0.62
  verb:rest: 0.38
  verb:rock: 0.28
  verb:roll: -0.17
  verb:rotate: 0.3
  verb:run: 0.63
  verb:sail: 0.22
  verb:saw: 0.19
  verb:scare: 0.85
  verb:scarper: -0.25
  verb:scatter: -0.4
  verb:scrabble: 0.26
  verb:scramble: 0.28
  verb:scrape: -0.63
  verb:scratch: -0.41
  verb:scribble: -0.2
  verb:scrub: 0.57
  verb:send: 0.23
  verb:shake: -0.85
  verb:shimmy: 0.18
  verb:shoot: 0.24
  verb:shoplift: 0.26
  verb:short: 0.18
  verb:shout: -0.93
  verb:shove: 0.34
  verb:shuffle: 0.18
  verb:shut: 0.57
  verb:sigh: -0.54
  verb:sing: -0.39
  verb:sit: -0.26
  verb:size: -0.49
  verb:skid: -0.25
  verb:skip: -0.26
  verb:slide: -1.0
  verb:sling: -0.23
  verb:slink: 0.23
  verb:slip: 0.38
  verb:slop: -0.15
  verb:smash: 1.2
  verb:smear: -0.16
  verb:smooth: -0.22
  verb:snack: 0.21
  verb:snag: 0.23
  verb:snap: -0.76
  verb:sneak: 1.11
  verb:sneeze: -0.15
  verb:sniff: 0.33
  verb:snuff: -0.39
  verb:speak: -0.34
  verb:spread: -0.21
  verb:sprint: 0.81
  verb:squash: -0.76
  verb:squeak: -0.26
  verb:squish: -0.42
  verb:stab: -0.25
  verb:stack: 0.74
  verb:stamp: -0.37
  verb:stand: -0.43
  verb:start: 0.22
  verb:stay: -0.47
  verb:stick: -0.65
  verb:stomp: 0.39
  verb:stow: 0.24
  verb:stretch: 0.15
  verb:strew: -0.27
  verb:stroll: 0.39
  verb:sulk: -0.55
  verb:sway: -0.73
  verb:swing: 1.14
  verb:tailgate: 0.23
  verb:take: -0.2
  verb:talk: 0.13
  verb:tear: 0.38
  verb:tease: 0.2
  verb:tell: -0.5
  verb:thank: 0.35
  verb:think: -1.31
  verb:throw: 0.32
  verb:tie: 0.39
  verb:time: 0.49
  verb:tip: 0.65
  verb:tiptoe: -0.14
  verb:toast: 0.28
  verb:topple: 0.24
  verb:toss: -0.5
  verb:travel: -0.18
  verb:tread: 0.21
  verb:trot: 0.41
  verb:trundle: 0.26
  verb:try: 0.39
  verb:tug: -0.25
  verb:tunnel: 0.39
  verb:turn: -0.68
  verb:twang: 0.31
  verb:twirl: -0.34
  verb:undertake: 0.44
  verb:unhook: 0.39
  verb:unlatch: 0.3
  verb:unlock: -0.5
  verb:unplug: 0.18
  verb:unroll: -0.52
  verb:unscrew: 0.19
  verb:upend: -0.65
  verb:use: -0.38
  verb:vault: 0.24
  verb:wag: 0.44
  verb:wait: 0.45
  verb:walk: 0.48
  verb:watch: -0.71
  verb:wear: 0.25
  verb:weigh: 0.21
  verb:wheel: -0.5
  verb:whimper: 0.22
  verb:whine: 0.35
  verb:wiggle: -0.4
  verb:wind: -0.67
  verb:woof: 0.32
  verb:work: 0.26
  verb:wrestle: 0.12
  verb:yank: 0.43
  verb:yap: 0.35
  verb:yawn: -0.36
  verb:zoom: -0.38
  waiting: -1.29
  waiting & not object:self: -2.02
  watched: 0.2
  when: 0.97
  wonders: 1.75
question:
  base: 3.76
  named: 0.6
  open: 1.31
  skipped: -0.21
remark:
  base: -1.63
  acts: -1.27
  chatter: 0.31
  fantasy: 5.2
  impossible: 5.01
  negated: -1.38
  offstage: 3.88
  only_negated: 7.15
  only_remark: 1.83
  talk: 3.12
  whole: 4.79
removal:
  base: -3.82
  aimed_elsewhere: -3.64
  condition: 6.28
  helper: 2.75
  no_helper: -0.5
  no_helper & not ridding: -4.03
  other_condition: -4.0
  other_helper: -2.02
  ridding: 4.48
  spent: -1.0
  this_thing: 4.5
  usual:use & helper: 5.0
speech:
  base: -0.67
  acts & not said: 0.88
  alone: -1.04
  courtesy: 2.15
  named: 0.28
  remarks & untargeted: 0.91
  said: 2.76
unknown:
  base: -2.46
  unknown_word: 1.06
