# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 0.94
  everyday_verb: -0.24
  goes_nowhere: -1.54
  known: 1.2
  no_skill: 1.17
  own_body: 0.96
  prepares: 0.7
  preparing & not object:self: 0.92
  preparing & usual:go: 0.94
  preparing & usual:go & not clauses: 0.96
  skipped: 0.29
  to:friend: 0.5
  to:nothing: -0.15
  to:obstacle: -0.77
  to:part: -0.16
  to:scenery: 0.82
  to:self: 0.21
  to:stranger: -0.21
  to:thing: 0.99
  to_an_obstacle: -0.28
  unknown_verb: -0.54
  unread: -5.01
  usual:use: -2.65
  verbless: -1.59
clause:
  base: 1.3
  deed_later: -2.04
  more: -1.16
  only_negated: -2.58
  skipped: -1.15
  slight: -2.19
  step_first: 6.01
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
  base: -5.3
  best_skill: 1.83
  by:befriend: -0.38
  by:bite: -0.5
  by:jump: 0.93
  by:pull: -0.3
  by:push: 0.41
  by:smash: 1.45
  by:steal: 1.65
  by:threaten: 0.76
  gain: 7.36
  idle_verb: -0.15
  last_clause: -0.56
  own_verb: 0.17
  passing: 0.89
  skill: 2.69
  social: 0.34
  sure: 0.17
  to:devil: -0.5
  to:friend: -2.1
  to:scenery: -0.79
  to:stranger: 0.25
  to:thing: -2.05
  to_something_big: 0.52
  to_something_small: -0.35
  to_the_absent: -1.8
  try: 2.27
  vague: -0.15
  with_a_tool: 0.67
go:
  base: -1.7
  back: 3.0
  bare: 1.66
  deed_later: -0.45
  direction: 4.23
  far: 0.16
  guess: -1.57
  guess & not new_way: 0.97
  indirect & not verb:go: 0.83
  its_door: 4.0
  its_prose: 2.71
  its_sentence: 1.75
  makes_for_it: 2.29
  new_way: 0.96
  new_way & verb: 0.54
  only_way: 0.72
  other_direction: -4.04
  other_verb: -1.07
  own_body: -3.0
  room: 4.1
  room_word: 1.24
  self & not preparing: 1.04
  self & not travels & not verb & not other_verb: -4.99
  shut: -2.22
  skipped: 0.73
  step_first: -0.76
  to_and_fro: -6.0
  to_something_here: -2.97
  travels: 0.44
  verb: 2.79
  word: 3.3
handle:
  base: 1.88
  carried: 0.73
  drops: 3.07
  handed_over: 3.02
  missing: -1.48
  object:scenery & crossing: 1.08
  object:scenery & targeted: 0.9
  object:scenery & targeted & not watched: 1.06
  placed: 0.82
  prepares: 0.9
  preparing & not particle:up: 0.92
  skipped: 0.78
  takes: 3.2
  terse & targeted: -0.78
  to:devil: -0.36
  to:nothing: 0.23
  to:obstacle: -0.63
  to:part: -0.7
  to:scenery: 0.58
  to:self: -0.21
  to:stranger: -0.21
  to:thing: 0.39
  to:way: -0.46
  to_an_obstacle: -1.44
  to_break: -0.3
  to_eat: 0.24
  to_enter: 0.19
  to_hide: -0.42
  to_keep: 2.96
  to_move: -0.16
  to_open: 0.42
  to_pour: 0.32
  to_put: -0.16
  to_show: -0.19
  to_switch_off: 0.21
  to_use: -1.61
  to_wear: 0.41
how:
  base: -3.85
  aimed: 1.82
  force: -2.88
  means: -3.03
  somehow: 4.05
  somehow & not terse: -1.08
idea:
  base: -5.02
  aimed: 0.8
  antic: 0.48
  anyone & alive: -1.3
  because & usual:go & vague: 1.5
  best_skill: 1.88
  by:befriend: -0.53
  by:befriend & complication: 1.64
  by:beg: -0.18
  by:bite: 0.59
  by:call: 0.44
  by:call & anyone: 1.77
  by:carry: 1.14
  by:charm: -0.5
  by:chase: -0.84
  by:climb: 0.57
  by:dodge: -1.23
  by:play: 0.73
  by:pull: 0.53
  by:push: -0.11
  by:push & object:obstacle: 1.32
  by:run: -0.53
  by:smash: -0.17
  by:smash & everyday: 1.4
  by:squeeze: -0.5
  by:steal: 0.66
  by:swim: -0.54
  by:tell: -0.34
  by:threaten: 0.58
  by:trick: -0.47
  clauses: -0.48
  complication & not social: -0.25
  decoy & it_is:hope: -1.59
  deed:jam & not targeted: 1.25
  elsewhere: -2.35
  hoped_for: 0.5
  idle_verb: -0.84
  it_is:goal: -0.17
  it_is:hope: 0.88
  it_is:mark: 0.74
  it_is:object & watched: 1.22
  it_is:path: 0.81
  it_is:tool: -0.73
  later_obstacle: -1.79
  listed_only: -1.0
  manner:charm & suits_it: 1.41
  moves_on & clauses: 0.97
  names_a_condition: -5.0
  object:scenery & not force: 2.25
  object:self & aimed: -0.92
  onward & not indirect: 0.15
  own_verb: 0.58
  own_way: 12.0
  particle:past & idle_verb: 1.12
  passes & not self: 0.26
  path:way & not company: 0.82
  remarks & suits_it: -0.97
  self & not onward: -0.41
  skill: 2.13
  social: 0.17
  social & passes: -1.11
  somehow & not path:obstacle: 1.09
  storys_verb: 4.0
  supposed & not clauses: -0.85
  sure: 1.16
  terse & not crossing: -0.99
  to:devil: 0.62
  to:friend: -0.95
  to:it: -1.25
  to:nothing: -1.12
  to:obstacle: 0.29
  to:part: 0.39
  to:stranger: -0.99
  to:thing: -1.38
  to:way: -0.37
  to:way & not own_verb: 1.27
  to_something_small: -0.23
  to_the_absent: -0.36
  unheard: 0.97
  usual:chew & crossing: 1.17
  usual:drop & by:fiddle: 1.36
  usual:examine & not has_aim: -2.0
  usual:go & not moves_on: 1.25
  usual:go & vague: 1.49
  usual:hide & not object:thing: 1.72
  usual:put & not everyday_verb: 1.59
  usual:put & untargeted: 1.05
  verb:look & by:beg: 1.35
  verb:walk & by:fiddle: 1.16
  with_a_tool: 0.81
  with_a_tool & social: -1.32
inquiry:
  base: 4.39
  has_topic: 2.22
  more: -0.38
  skipped: 0.34
  to:friend: -0.22
  to:nothing: -0.42
  to:obstacle: 0.3
  to:scenery: 0.19
  to:self: -0.22
  to:stranger: 0.17
  to:way: 0.29
  to_an_obstacle: 0.47
  to_ask: -0.28
  to_examine: -0.5
  to_listen: -0.18
  to_name: -4.25
  to_search: -0.21
  to_touch: -1.0
  to_wait: -1.4
listed:
  base: -3.07
  action: 0.35
  agrees: 1.96
  ail for gaze: 0.33
  ail for shake: -0.41
  ail for throw: 0.47
  ask for befriend: -0.47
  ask for beg: -1.36
  ask for call: 0.29
  ask for dig: 0.81
  ask for gaze: -0.16
  ask for jump: 0.24
  ask for look: -0.21
  ask for nuzzle: -0.3
  ask for offer: 0.22
  ask for praise: 0.21
  ask for pretend: -0.2
  ask for promise: 0.41
  ask for push: -0.27
  ask for ram: 0.53
  ask for run: -0.23
  ask for sneak: 0.17
  ask for spin: 0.53
  ask for squeeze: 0.35
  ask for swim: 0.17
  ask for tell: -0.25
  ask for throw: 0.57
  ask for unknown: -0.18
  ask for wag: -0.2
  asks_about & not noun: -5.03
  asks_about & phrase: 2.9
  attack for chew: -0.3
  balance for jump: 0.5
  bare_deed & everyday & unsaid: 1.08
  bark for ask: -0.24
  bark for call: 0.92
  bark for dodge: -0.17
  bark for growl: 0.4
  bark for howl: 0.38
  bark for jump: -0.33
  bark for pant: 0.39
  bark for ram: -0.3
  bark for ride: 0.56
  bark for sneak: -0.16
  bark for threaten: 0.43
  befriend for ask: 0.23
  beg for ask: 0.46
  beg for charm: 0.35
  beg for gaze: 0.48
  beg for jump: 0.29
  beg for look: -0.48
  beg for pant: 0.25
  beg for praise: 0.22
  beg for promise: -0.25
  beg for run: -0.18
  beg for speak: 0.96
  beg for wag: -0.16
  beg for whine: 0.21
  bite for catch: 1.06
  bite for dodge: 0.55
  bite for jump: 0.28
  bite for pull: -0.64
  bite for tear: 0.48
  bite for topple: -0.39
  call for emote: -0.17
  call for hide: -0.21
  call for pretend: 0.86
  call for speak: -0.24
  catch for grab: 0.21
  catch for jump: -0.29
  catch for tie: 0.16
  charm for ask: -0.18
  charm for beg: 0.18
  charm for gaze: 0.19
  charm for pull: 0.39
  charm for threaten: -0.26
  chase for ask: 0.55
  chase for climb: -0.19
  chase for hide: -0.29
  chase for ram: -0.17
  chase for ride: -0.19
  chase for run: 0.18
  chew for climb: -0.49
  chew for smash: -0.38
  chew for tear: 0.34
  choice: 2.17
  choice & not acts: 2.79
  choice & only_speech: 3.18
  choice & phrase: 7.19
  choice & phrase & not manner:befriend: -1.82
  choice & phrase & not terse: -1.82
  choice & phrase & not usual:say: -1.82
  choice & words: 2.7
  climb for ask: 0.62
  climb for boost: 0.56
  climb for emote: 0.55
  climb for hide: 0.54
  climb for lift: -0.18
  climb for press: -0.37
  climb for pry: -0.34
  climb for pull: 0.49
  climb for push: 0.2
  climb for run: 0.67
  climb for slide: 0.71
  climb for sneak: 0.67
  climb for speak: -0.38
  climb for squeeze: -0.2
  close for beg: 1.0
  close for force: 0.38
  close for press: 0.22
  close for pull: -0.2
  close for push: -0.27
  comfort for beg: -0.2
  comfort for run: 0.22
  comfort for sneak: 0.56
  complication & skill: 1.25
  crawl for sneak: -0.24
  crawl for squeeze: 0.33
  crawl for submit: 0.41
  cut for chew: -0.48
  deed: 3.78
  deed:ask & no_deed: 1.04
  deed:beg & its_main_deed: -1.1
  deed:climb & unsaid & not same_deed: 1.36
  deed:nudge & not part_unsaid: 1.5
  deed:threaten & its_main_deed: -1.33
  definite_verb: -0.16
  definite_verb & no_deed: -1.46
  definite_verb & no_deed & no_words: 1.44
  dig for nudge: -0.7
  disagrees: -5.5
  disguise for beg: 0.29
  disguise for charm: 0.53
  disguise for hide: 0.21
  disguise for look: 0.4
  disguise for put: -0.17
  disguise for ride: -0.22
  disguise for run: -0.22
  distract for run: 0.46
  distract for spin: 0.44
  distract for strike: 0.38
  dodge for bark: 0.34
  dodge for distract: 0.31
  dodge for flee: 0.19
  dodge for jump: -0.19
  dodge for ride: -0.23
  dodge for run: -0.34
  dodge for sneak: 0.36
  dodge for speak: -0.17
  dodge for unlatch: 0.43
  eat for chew: 0.17
  elsewhere: -4.28
  errand: 1.11
  everyday & unsaid: 0.53
  exact: 12.0
  explained: 0.64
  fellow & not errand: -2.5
  fiddle for ask: 0.21
  fiddle for bark: 0.45
  fiddle for chew: 0.39
  fiddle for force: 0.18
  fiddle for nudge: -0.4
  fiddle for press: -0.54
  fiddle for push: -0.33
  fiddle for rock: 0.26
  fiddle for shake: 0.37
  fiddle for tell: -0.31
  fiddle for turn: 0.53
  fiddle for unlatch: -0.19
  fiddle for untie: 0.55
  flee for run: 0.88
  flee for squeeze: 0.65
  flee for walk: -0.2
  follow for hide: 0.66
  follow for press: -0.32
  follow for pretend: 0.33
  force for jam: 0.19
  force for nuzzle: -0.32
  force for pull: 0.47
  force for push: 0.26
  force for squeeze: -0.51
  force for threaten: 0.27
  force for tread: 0.38
  foreign: -0.56
  foreign_guise: -0.34
  foreign_help: 0.26
  foreign_here: -1.03
  foreign_hope: -0.79
  foreign_object: -1.04
  foreign_part: -0.48
  foreign_path: -0.23
  foreign_tool: -0.89
  friend: -1.22
  friend & not enlists: -1.04
  friend & noun: -1.82
  gaze for bark: -0.25
  gaze for beg: 0.78
  gaze for charm: 0.45
  gaze for growl: -0.55
  gaze for look: 0.26
  gaze for run: -0.21
  gaze for sit: -0.46
  gaze for wag: -0.19
  gaze for whine: 0.47
  goal:obstacle & works_on_it: -0.63
  goal:obstacle & works_on_it & not its_main_deed: -1.57
  grab for chase: -0.28
  greet for ask: -0.19
  greet for befriend: 0.48
  greet for beg: -0.25
  greet for gaze: -0.5
  greet for promise: -0.25
  greet for speak: 0.36
  grip for run: -0.15
  grip for turn: 0.38
  growl for bark: 0.55
  growl for bite: -0.25
  growl for pull: -0.17
  growl for tell: -0.2
  held_up: -5.1
  held_up & not verb:wait: -2.11
  held_up & not verb:wait & not verb:curl: -2.09
  hidden: -1.2
  hidden & everyday: 1.37
  hidden & watched: 1.47
  hide for beg: -0.35
  hide for dig: 0.19
  hide for dodge: -0.3
  hide for follow: 0.54
  hide for run: 0.4
  hide for still: -0.24
  hide for walk: 0.36
  howl for bark: -0.31
  howl for call: 0.55
  howl for run: -0.4
  howl for unlatch: -0.23
  idle_aim & not company: -1.27
  its_part: 0.28
  jam for jump: -0.42
  jam for nudge: -0.47
  jam for pry: 0.26
  jam for pull: -0.23
  jam for put: -0.73
  jam for run: 0.51
  jam for unlock: -0.32
  jam for untie: -0.17
  jam for wriggle: 0.41
  jump for ask: 0.24
  jump for climb: -0.43
  jump for disguise: 0.24
  jump for dodge: 0.15
  jump for hide: 0.67
  jump for pry: 0.28
  jump for pull: 0.81
  jump for push: -0.51
  jump for ride: -0.36
  jump for run: -0.59
  jump for swim: -1.06
  jump for time: -0.17
  jump for tread: 0.45
  jump for uncover: -0.16
  lick for hide: -0.47
  lick for nuzzle: 0.18
  lie for unknown: 0.28
  lift for boost: 0.35
  look for charm: -0.22
  main_deed: -0.21
  mark:devil & social & skill: 1.39
  means: 0.27
  moves_on & foreign_here: -1.17
  muse & manner:fiddle: 1.18
  muse & not skill: 1.39
  named: 0.41
  named & manner:fiddle & deed: -1.37
  named & not definite_verb & not force: 0.92
  named & not noun: 1.95
  named & social & not noun: 1.58
  names_a_condition & not words: -5.94
  names_a_devil & untargeted & not same_deed: 0.94
  no_bite: -0.58
  no_deed: 1.52
  no_deed & no_words & not means: -1.82
  no_friend: -2.29
  no_path: -0.35
  no_roll: 1.29
  no_roll & action & not same_deed & not named: -3.4
  no_roll & no_deed: 2.64
  no_tool: -0.89
  no_words: 0.19
  noun: 0.42
  noun & not named: 0.87
  nudge for charm: 0.17
  nudge for climb: -0.61
  nudge for dig: 0.4
  nudge for jump: -0.19
  nudge for look: 0.32
  nudge for pull: -0.19
  nudge for push: -0.23
  nudge for sit: 0.43
  nudge for sneak: 0.18
  nudge for tell: 0.41
  nudge for tie: -0.17
  nudge for tread: 0.21
  nudge for unknown: 0.38
  nudge for unlatch: 0.44
  nudge for untie: 0.19
  nuzzle for ask: -0.56
  nuzzle for charm: 0.43
  nuzzle for hide: 0.21
  nuzzle for lick: 0.17
  object:friend & complication: -1.09
  object:friend & everyday: -2.04
  offer for ask: -0.17
  offer for balance: -0.19
  offer for beg: -0.28
  offer for distract: 0.33
  offer for jump: -0.31
  offer for promise: -0.19
  offer for roll: 0.31
  offer for squeeze: -0.22
  offer for throw: 0.4
  offered: 0.3
  on_the_obstacle: 0.21
  on_the_obstacle & unsaid & not same_deed: -1.51
  only_ask & not terse: 1.59
  only_negated & not skill & not waiting: 1.98
  only_negated & not waiting: 1.76
  only_order & on_the_obstacle: -1.63
  only_remark & not skill: 1.8
  only_remark & watched & not skill: 2.11
  onward & not other_hearer: -0.33
  onward & social & not other_hearer: -1.28
  open for unlatch: -0.59
  open for untie: 0.32
  other_devil: -0.87
  other_errand: -2.54
  other_friend: -1.07
  other_hearer: -0.68
  other_means: -1.94
  other_means & no_tool: -3.22
  other_nature: -0.54
  other_nature & its_main_deed: 1.77
  other_path: -1.46
  other_path & not crossing: 1.39
  other_skill: -0.62
  other_skill & not definite_verb: 1.34
  pant for growl: -0.16
  pant for topple: 0.4
  part_unsaid: -0.76
  passes & not self: -0.33
  path:scenery & no_deed: 0.87
  path:scenery & not company: -1.16
  path:self & main_deed: 1.46
  path:thing & foreign_here & unsaid: 1.44
  perform for boost: -0.25
  perform for charm: -0.42
  perform for jump: 0.56
  perform for nudge: -0.21
  perform for praise: -0.16
  perform for ride: -0.35
  phrase: 1.3
  play for ask: -0.35
  play for howl: 0.4
  play for jump: -0.19
  praise for beg: -0.24
  praise for boost: -0.8
  praise for howl: 0.26
  praise for tell: 0.81
  praise for wriggle: 0.5
  press for bite: -0.21
  press for howl: -0.31
  press for pull: 0.93
  press for ride: -0.46
  press for unlatch: 0.26
  pretend for gaze: 0.47
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.57
  promise for beg: -0.31
  pry for press: -0.79
  pull for ask: 0.32
  pull for climb: -0.24
  pull for dig: -0.19
  pull for dodge: -0.2
  pull for emote: -0.3
  pull for jump: 0.77
  pull for nudge: 0.9
  pull for press: 0.63
  pull for push: -0.66
  pull for put: 0.33
  pull for run: -0.16
  pull for tear: -0.71
  pull for throw: -0.38
  pull for unplug: 0.49
  pull for untie: 0.41
  push for force: 1.08
  push for jam: 0.29
  push for jump: -0.44
  push for nuzzle: 0.47
  push for offer: 0.55
  push for pry: 0.62
  push for pull: 0.21
  push for put: -0.14
  push for ram: 0.34
  push for ride: -0.59
  push for rock: -0.28
  push for roll: -0.36
  push for run: -0.18
  push for show: 0.17
  push for smash: -0.26
  push for sneak: -0.33
  push for swim: -0.47
  push for tread: 0.31
  push for turn: 0.3
  push for unlatch: -0.47
  push for wag: 0.28
  push for walk: 0.18
  put for charm: 0.27
  put for chew: 0.4
  put for fiddle: -0.34
  put for hide: -0.34
  put for offer: -0.23
  put for press: 0.37
  put for smash: 0.6
  put for unlock: -0.18
  quoted & no_roll: -1.72
  quotes: 3.57
  ram for chase: 0.2
  ram for dig: -0.45
  ram for dodge: -0.38
  ram for jump: 1.26
  ram for nudge: 0.15
  ram for rock: -0.16
  ram for run: 0.16
  ram for slide: 0.18
  ram for smash: 0.44
  ram for tear: 0.35
  ram for topple: 0.49
  ram for turn: -0.17
  recalled: 3.14
  remarks & not no_words: 1.18
  ride for boost: 0.21
  ride for flee: -0.15
  ride for sneak: -0.63
  ride for swim: -0.33
  rival_named: -1.12
  rival_named & everyday & unsaid: 1.14
  rival_object: -1.06
  rock for emote: -0.16
  rock for turn: -0.41
  roll for hide: -0.4
  rub for nuzzle: 0.41
  rub for put: -0.21
  run for ask: -0.26
  run for beg: -0.16
  run for chase: 0.64
  run for climb: -0.22
  run for disguise: 0.19
  run for dodge: 0.81
  run for fetch: -0.17
  run for jump: -0.36
  run for praise: -0.25
  run for press: -0.18
  run for promise: -0.3
  run for push: -0.25
  run for ride: -0.33
  run for roll: -0.5
  run for sneak: 0.37
  run for squeeze: 0.16
  run for swim: -0.33
  run for tear: 0.34
  run for tell: -0.17
  run for unlatch: -0.19
  same_deed: 2.58
  same_object: 0.47
  same_path: 1.64
  same_verb: -0.23
  same_verb & not deed: 1.63
  same_verb & other_path: 1.55
  same_verb & path:scenery & not company: -1.36
  scratch for dig: 0.45
  scratch for fiddle: 0.67
  scratch for pull: -0.18
  scratch for squeeze: -0.68
  scratch for tear: 0.43
  scratch for throw: 0.27
  self & not onward: 0.45
  sets_up & not no_path: 1.89
  show for distract: 0.2
  show for ride: -0.34
  skill: 1.41
  sleep for speak: -0.17
  slide for run: -0.26
  smash for bite: -0.17
  smash for chew: -0.52
  smash for force: -0.21
  smash for pull: 0.16
  smash for tear: -0.25
  smash for topple: 0.58
  sneak for balance: 0.24
  sneak for crawl: -0.2
  sneak for jump: -0.42
  sneak for ride: -0.43
  sneak for squeeze: 0.23
  sneak for tread: 0.73
  sneak for unlatch: 0.24
  social: 0.38
  social & skill: 1.52
  social & skill & terse: -1.32
  somehow & not everyday: 1.06
  speak for charm: 0.57
  squeeze for beg: -0.19
  squeeze for climb: 0.15
  squeeze for gaze: 0.36
  squeeze for jump: -0.2
  squeeze for push: 0.34
  squeeze for put: -0.31
  squeeze for run: 0.38
  squeeze for sneak: -0.28
  squeeze for tread: 0.68
  steal for balance: -0.3
  steal for bark: 0.26
  steal for flee: 0.31
  steal for grab: 0.17
  steal for sneak: -0.44
  steal for tell: 0.29
  steal for unlatch: 0.5
  still for look: 0.21
  still for take: 0.34
  strange_object: -0.56
  stranger: -0.76
  stretch for push: 0.24
  strike for press: 0.77
  strike for run: 0.41
  strike for wriggle: -0.32
  struggle for pull: 0.25
  struggle for unknown: 0.2
  submit for ask: -0.2
  submit for gaze: -0.19
  supposed & not indirect: 0.96
  swim for dodge: -0.18
  swim for hide: 0.45
  swim for jump: -0.23
  swim for sneak: 0.21
  swim for tear: -0.3
  take for ask: -0.47
  take for growl: -0.19
  take for hide: 0.21
  take for howl: -0.2
  take for look: -0.27
  take for ride: 0.27
  take for run: 0.35
  take for sneak: -0.18
  tear for chase: 0.61
  tear for chew: 0.3
  tear for pull: 0.27
  tear for shake: -0.18
  tell for ask: -0.21
  tell for bark: -0.4
  tell for beg: -0.49
  tell for gaze: 0.3
  tell for growl: -0.26
  tell for offer: 0.72
  tell for praise: 0.45
  tell for roll: 0.64
  tell for run: -0.37
  tell for speak: -0.28
  threaten for ask: -0.17
  threaten for bark: 0.58
  threaten for charm: 0.62
  threaten for growl: 0.58
  threaten for shake: 0.23
  threaten for speak: 1.5
  threaten for tell: -0.33
  throw for offer: -0.21
  throw for press: -0.37
  throw for push: 0.68
  throw for roll: 0.23
  throw for run: -0.4
  tie for push: -0.19
  tie for run: 0.32
  tie for swim: -0.23
  time for dodge: 0.35
  time for run: 0.33
  told: 0.71
  tool: 0.19
  tool & deed: 1.09
  tool:stranger & not object:obstacle: 1.88
  topple for bite: -0.31
  topple for fiddle: 0.28
  topple for force: -0.21
  topple for nudge: 0.23
  topple for offer: -0.22
  topple for pry: -0.22
  topple for trick: 0.16
  topple for unplug: -0.17
  tread for balance: 0.29
  tread for praise: 0.78
  tread for promise: -0.47
  tread for slide: -0.69
  tread for sneak: 0.34
  trick for howl: 0.65
  trick for jump: 0.17
  turn for push: 0.61
  unclear: 0.47
  unclear & skill: 1.08
  uncover for dig: -0.28
  uncover for fiddle: -0.2
  uncover for pull: 0.64
  uncover for push: 0.54
  uncover for throw: 0.29
  unexplained: -1.16
  unknown for ask: -0.15
  unknown for charm: 0.17
  unknown for climb: -0.24
  unknown for dig: -0.19
  unknown for disguise: 0.2
  unknown for hide: -0.24
  unknown for look: 0.88
  unknown for press: 0.15
  unknown for promise: 0.93
  unknown for push: 0.45
  unknown for shake: 0.35
  unlatch for pull: -0.28
  unlatch for squeeze: -0.15
  unmet: -4.12
  unmet & not means: -6.38
  unplug for chew: 0.38
  unplug for press: -0.2
  unplug for pull: 0.48
  unsaid & not same_deed: 0.62
  untargeted & not named: -0.46
  untargeted & not same_deed: 0.21
  untie for ask: 0.31
  untie for dig: -1.13
  untie for fiddle: 0.25
  untie for pry: -0.24
  untie for unlatch: 0.21
  untie for unlock: -0.43
  untie for wriggle: -0.12
  until & not unsaid: 0.74
  unwanted: -4.02
  use for ask: 0.34
  use for climb: 0.41
  use for cut: -0.16
  use for offer: -0.4
  use for sneak: -0.19
  usual:move & not deed: 0.98
  usual:open & not manner:fiddle: -1.22
  usual:use & tool: 3.61
  verb:act for gaze: 0.67
  verb:act for run: -0.18
  verb:aim for jump: 0.17
  verb:amuse for tie: -0.17
  verb:angle for trick: 0.16
  verb:arch for push: 0.2
  verb:ask for beg: -0.94
  verb:ask for call: 0.19
  verb:ask for praise: -0.25
  verb:avoid for run: -0.17
  verb:back for jump: 0.25
  verb:back for praise: -0.2
  verb:back for sneak: -0.15
  verb:back for untie: -0.28
  verb:bare for pull: -0.15
  verb:barge for push: 0.65
  verb:bark for ask: -0.17
  verb:bark for call: 0.44
  verb:bark for growl: 0.5
  verb:bark for ram: -0.3
  verb:bark for threaten: 0.29
  verb:bat for climb: -0.52
  verb:bat for pull: -0.17
  verb:bat for tie: -0.17
  verb:be for charm: 0.24
  verb:be for hide: -0.64
  verb:bear for pry: 0.26
  verb:bear for untie: -0.16
  verb:beat for run: 0.51
  verb:beg for ask: -0.75
  verb:beg for charm: 0.17
  verb:beg for gaze: 0.24
  verb:beg for whine: 0.22
  verb:belong for look: 0.32
  verb:bend for squeeze: -0.52
  verb:bite for chew: 0.24
  verb:bite for pull: -0.44
  verb:bite for tear: 0.43
  verb:bite for topple: -0.39
  verb:blow for run: -0.29
  verb:bolt for dodge: 0.15
  verb:bolt for swim: -0.31
  verb:bolt for topple: 0.3
  verb:bounce for ride: -0.27
  verb:bow for ask: -0.45
  verb:bow for gaze: -0.24
  verb:bowl for roll: 0.24
  verb:bowl for slide: 0.2
  verb:brace for force: 0.18
  verb:break for force: -0.17
  verb:breathe for sneak: -0.36
  verb:brush for nuzzle: 0.41
  verb:bump for ask: -0.47
  verb:burst for chew: -0.15
  verb:burst for tear: 0.35
  verb:bury for sneak: -0.26
  verb:bust for pull: 0.19
  verb:butt for dodge: -0.29
  verb:butter for wriggle: 0.5
  verb:cast for balance: -0.3
  verb:cast for tie: 0.16
  verb:cat for chase: 0.59
  verb:catch for grab: 0.21
  verb:catch for jump: -0.25
  verb:catch for run: -0.31
  verb:catch for tie: 0.16
  verb:charge for bark: -0.73
  verb:charge for chase: 0.2
  verb:charge for dig: -0.45
  verb:charge for run: 0.32
  verb:charm for threaten: -0.26
  verb:chase for hide: -0.27
  verb:chase for run: 0.27
  verb:chew for climb: -0.48
  verb:chew for tear: 0.4
  verb:chomp for catch: 0.56
  verb:chomp for chew: 0.18
  verb:chomp for pull: -0.21
  verb:chuck for press: -0.25
  verb:chuck for push: 0.65
  verb:claw for dig: 0.27
  verb:claw for nudge: 0.65
  verb:claw for tear: 0.48
  verb:climb & not untargeted: -1.28
  verb:climb for boost: 0.21
  verb:climb for hide: 0.57
  verb:climb for howl: -0.31
  verb:climb for jump: -0.37
  verb:climb for run: 0.55
  verb:climb for squeeze: -0.18
  verb:cling for swim: -0.38
  verb:close for press: 0.22
  verb:close for pull: -0.2
  verb:cough for pretend: -0.22
  verb:crash for topple: 0.31
  verb:crawl for put: -0.31
  verb:crawl for submit: 0.41
  verb:crawl for tread: 0.27
  verb:create for strike: 0.36
  verb:creep for squeeze: 0.31
  verb:cross for jump: 0.53
  verb:cross for push: 0.18
  verb:crouch for jump: 0.2
  verb:crouch for squeeze: 0.4
  verb:crowbar for press: -0.28
  verb:cry for ask: -0.42
  verb:cry for bark: -0.25
  verb:curl for unknown: 0.28
  verb:dam for jump: -0.41
  verb:dance for charm: -0.42
  verb:dance for run: -0.22
  verb:dart for sneak: 0.16
  verb:dash for dodge: -0.16
  verb:disarm for pull: 0.41
  verb:disconnect for unlatch: 0.19
  verb:disguise for hide: 0.33
  verb:dismiss for praise: -0.71
  verb:dismiss for tell: 0.97
  verb:dive for hide: 0.54
  verb:do for ask: 0.13
  verb:do for bark: 0.28
  verb:do for beg: 0.16
  verb:do for disguise: 0.24
  verb:do for dodge: 0.19
  verb:do for howl: 0.27
  verb:do for jump: 0.86
  verb:do for look: -0.2
  verb:do for push: -0.31
  verb:do for shake: 0.73
  verb:do for unlatch: -0.19
  verb:do for untie: 0.37
  verb:drag for ask: 0.46
  verb:drag for emote: -0.3
  verb:drag for push: 0.3
  verb:drag for tear: -0.54
  verb:drain for pull: 0.64
  verb:draw for nudge: 0.25
  verb:draw for tear: -0.19
  verb:draw for threaten: 0.25
  verb:draw for untie: 0.5
  verb:dress for look: 0.17
  verb:drift for sneak: 0.22
  verb:drive for force: 0.18
  verb:drop for offer: -0.21
  verb:drop for push: 0.58
  verb:duck for run: 0.31
  verb:duck for speak: -0.17
  verb:ear for run: 0.27
  verb:ease for emote: 0.18
  verb:ease for untie: 0.29
  verb:eat for catch: 0.46
  verb:empty for dig: -0.47
  verb:empty for throw: 0.29
  verb:escape for ask: 0.55
  verb:escape for squeeze: 0.65
  verb:explain for run: -0.34
  verb:explain for speak: 0.44
  verb:eye for sit: 0.43
  verb:face for charm: 0.62
  verb:feed for throw: 0.46
  verb:feel for squeeze: 0.39
  verb:fiddle for unlatch: 0.39
  verb:fill for press: 0.56
  verb:find for swim: -0.72
  verb:fire for pant: 0.39
  verb:flatten for beg: -0.23
  verb:flee for run: 0.31
  verb:float for swim: -0.32
  verb:flop for look: 0.21
  verb:follow for ask: 0.29
  verb:follow for ram: -0.15
  verb:follow for run: 0.29
  verb:forget for beg: -0.23
  verb:freeze for push: 0.18
  verb:gather for jump: -0.41
  verb:get for befriend: -0.43
  verb:get for beg: -0.41
  verb:get for bite: -0.21
  verb:get for climb: -0.47
  verb:get for dig: 0.43
  verb:get for force: 0.21
  verb:get for hide: 0.85
  verb:get for pull: -0.15
  verb:get for push: -0.54
  verb:get for sneak: -0.46
  verb:get for spin: 0.53
  verb:get for squeeze: -0.19
  verb:get for turn: 0.39
  verb:get for unknown: 0.6
  verb:get for walk: -0.45
  verb:give for ask: -0.22
  verb:give for balance: -0.19
  verb:give for bark: 0.36
  verb:give for beg: -0.43
  verb:give for chew: 0.35
  verb:give for distract: 0.18
  verb:give for jump: -0.38
  verb:give for roll: 0.3
  verb:give for squeeze: -0.25
  verb:give for still: 0.2
  verb:give for topple: 0.28
  verb:give for untie: -0.44
  verb:give for whine: -0.27
  verb:glue for emote: -0.17
  verb:glue for hide: -0.21
  verb:glue for pretend: 0.86
  verb:glue for speak: -0.24
  verb:gnaw for smash: -0.33
  verb:go for balance: -0.64
  verb:go for charm: 0.24
  verb:go for dig: 0.15
  verb:go for dodge: 0.23
  verb:go for emote: -0.19
  verb:go for follow: 0.54
  verb:go for force: 0.5
  verb:go for hide: -0.3
  verb:go for jump: 0.61
  verb:go for pant: 0.25
  verb:go for press: -0.19
  verb:go for pretend: 0.85
  verb:go for pry: -0.34
  verb:go for pull: 0.42
  verb:go for ram: 0.53
  verb:go for ride: -0.25
  verb:go for sneak: 0.6
  verb:go for speak: -0.24
  verb:go for squeeze: 0.48
  verb:go for swim: 0.46
  verb:go for tear: -0.2
  verb:go for throw: -0.33
  verb:go for tread: -0.18
  verb:grab for chase: -0.28
  verb:grab for growl: -0.22
  verb:grab for press: 0.25
  verb:grab for push: -0.21
  verb:grab for run: -0.22
  verb:grab for shake: 0.23
  verb:growl for bark: 0.69
  verb:hack for unlatch: -0.32
  verb:hang for pull: 0.44
  verb:hang for turn: 0.38
  verb:hare for jump: -0.5
  verb:haul for push: 0.21
  verb:haul for put: 0.33
  verb:have for ask: 0.33
  verb:have for jump: -0.41
  verb:have for praise: 0.45
  verb:have for promise: -0.48
  verb:have for push: -0.39
  verb:have for squeeze: -0.18
  verb:have for tell: -0.16
  verb:have for unlatch: 0.44
  verb:head for force: 0.19
  verb:head for run: 0.38
  verb:headbutt for nudge: 0.15
  verb:headbutt for smash: 0.16
  verb:heave for force: 0.17
  verb:hello for ask: -0.38
  verb:hello for gaze: -0.49
  verb:help for emote: -0.17
  verb:help for hide: -0.21
  verb:help for pretend: 0.86
  verb:help for speak: -0.24
  verb:hide for ride: 0.19
  verb:hide for sneak: -0.35
  verb:hide for squeeze: -0.17
  verb:hide for still: -0.15
  verb:hiss for bark: -0.37
  verb:hitch for beg: 0.21
  verb:hoist for boost: 0.35
  verb:hold for run: -0.15
  verb:hold for take: 0.34
  verb:hold for trick: 0.17
  verb:hold for unlatch: 0.26
  verb:hook for dig: 0.17
  verb:hook for offer: -0.24
  verb:hop for disguise: 0.24
  verb:hop for hide: 0.67
  verb:hop for ride: 0.86
  verb:howl for run: -0.4
  verb:howl for unlatch: -0.23
  verb:hurdle for run: -0.22
  verb:hurl for jump: 0.83
  verb:hurl for turn: -0.17
  verb:inch for balance: 0.25
  verb:jam for nudge: -0.46
  verb:jam for pry: 0.87
  verb:jam for push: -0.34
  verb:jam for untie: -0.19
  verb:jiggle for nudge: -0.39
  verb:join for ask: -0.24
  verb:join for charm: -0.42
  verb:join for howl: 0.4
  verb:jump & not unexplained: -1.14
  verb:jump & on_the_obstacle & not unexplained: -1.43
  verb:jump for climb: -0.44
  verb:jump for dodge: 0.21
  verb:jump for press: 0.17
  verb:jump for pry: 0.28
  verb:jump for pull: 0.33
  verb:jump for push: 0.39
  verb:jump for ride: -0.33
  verb:jump for roll: 0.2
  verb:jump for swim: 0.31
  verb:keep for look: 0.88
  verb:keep for tell: 0.41
  verb:keep for threaten: 0.24
  verb:kick for call: 0.23
  verb:knock for bite: -0.21
  verb:knock for force: -0.21
  verb:knock for pry: -0.22
  verb:lasso for throw: -0.38
  verb:launch for jump: 0.19
  verb:launch for pull: 0.22
  verb:lay for praise: 0.23
  verb:lay for push: -0.2
  verb:lead for distract: 0.2
  verb:lead for run: 0.47
  verb:lead for spin: 0.44
  verb:lean & foreign: 1.14
  verb:lean for climb: -0.25
  verb:lean for pry: 0.61
  verb:lean for show: 0.17
  verb:leave for beg: -0.15
  verb:leave for jump: -0.21
  verb:leave for unplug: -0.17
  verb:leg for spin: -0.18
  verb:let for ask: -0.23
  verb:let for beg: 0.2
  verb:let for growl: 0.22
  verb:let for hide: -0.19
  verb:let for press: 0.34
  verb:let for put: 0.29
  verb:let for ride: 0.19
  verb:let for unknown: 0.6
  verb:lever for press: -0.42
  verb:lick for hide: -0.48
  verb:lick for jump: -0.17
  verb:lick for nuzzle: 0.17
  verb:lie for ask: -0.18
  verb:lie for bark: -0.23
  verb:lie for chew: 0.33
  verb:lie for run: -0.59
  verb:lie for sneak: -0.47
  verb:lie for untie: -0.17
  verb:lift for pull: -0.23
  verb:lift for squeeze: -0.15
  verb:limbo for squeeze: 0.37
  verb:long for jump: 0.36
  verb:look for beg: 0.86
  verb:look for charm: 0.5
  verb:look for gaze: -0.58
  verb:look for promise: 0.45
  verb:look for threaten: 0.25
  verb:loosen for pry: -0.24
  verb:low for sneak: 0.21
  verb:lower for dodge: -0.29
  verb:lunge for chew: -0.3
  verb:lurk for sneak: 0.27
  verb:make for ask: 0.27
  verb:make for charm: 0.2
  verb:make for dig: -0.19
  verb:make for disguise: 0.2
  verb:make for gaze: -0.52
  verb:make for howl: 0.95
  verb:make for jump: -0.18
  verb:make for look: 0.19
  verb:make for push: 0.63
  verb:make for sneak: 0.72
  verb:make for wag: -0.19
  verb:maul for pull: -0.3
  verb:mean for speak: 0.56
  verb:mean for tell: -0.21
  verb:mess for gaze: -0.23
  verb:moan for beg: -0.34
  verb:moan for howl: 0.49
  verb:mop for put: -0.21
  verb:move for bark: 0.56
  verb:move for pull: -0.23
  verb:move for run: -0.18
  verb:move for unlatch: 0.43
  verb:move for wag: 0.28
  verb:murmur for squeeze: 0.2
  verb:nip for dodge: 0.27
  verb:nip for squeeze: 0.24
  verb:nose for charm: 0.17
  verb:nose for look: 0.32
  verb:nudge for push: 0.2
  verb:nudge for roll: 0.24
  verb:nudge for sneak: 0.32
  verb:nuzzle for ask: 0.18
  verb:offer for beg: -0.34
  verb:offer for promise: -0.19
  verb:open for dodge: -0.44
  verb:open for unlatch: -0.4
  verb:open for untie: 0.26
  verb:order for threaten: 0.25
  verb:out for growl: 0.18
  verb:outrun for jump: -0.16
  verb:paddle for ride: -0.33
  verb:pant for growl: -0.16
  verb:pant for topple: 0.41
  verb:part for run: -0.19
  verb:paw for dig: 0.33
  verb:paw for sit: 0.43
  verb:peel for pull: 0.22
  verb:peep for pant: 0.39
  verb:pelt for run: -0.39
  verb:persuade for nuzzle: -0.32
  verb:pin for unknown: 0.2
  verb:pinch for sneak: -0.16
  verb:plant for run: -0.47
  verb:plant for sneak: 0.57
  verb:play for jump: -0.19
  verb:play for pull: 0.2
  verb:plead for ask: 0.2
  verb:plead for look: -0.48
  verb:plunge for swim: 0.28
  verb:post for steal: 0.28
  verb:pour for charm: 0.27
  verb:practise for gaze: -0.23
  verb:practise for sneak: -0.25
  verb:press for unlatch: 0.26
  verb:pretend for sneak: 0.16
  verb:prod for unlatch: 0.26
  verb:promise for ask: -0.52
  verb:pull for climb: -0.17
  verb:pull for fiddle: 0.26
  verb:pull for jump: 0.83
  verb:pull for nudge: 0.48
  verb:pull for offer: -0.24
  verb:pull for push: -0.39
  verb:pull for tear: -0.16
  verb:pull for throw: -0.38
  verb:puppy for beg: 0.24
  verb:puppy for charm: 0.33
  verb:push & not named: -1.49
  verb:push for force: 0.21
  verb:push for jump: -0.16
  verb:push for pull: 0.16
  verb:push for push: 0.2
  verb:push for ride: -0.16
  verb:push for rock: -0.28
  verb:push for unlatch: -0.43
  verb:push for unplug: -0.17
  verb:put & not part_unsaid: 1.26
  verb:put for bark: -0.24
  verb:put for chew: 0.42
  verb:put for jam: 0.19
  verb:put for jump: -0.39
  verb:put for praise: -0.9
  verb:put for press: -0.2
  verb:put for run: -0.19
  verb:put for smash: 0.6
  verb:put for tell: 0.97
  verb:quiet for run: 0.22
  verb:quiet for sneak: 0.21
  verb:race for dodge: 0.3
  verb:race for flee: 0.31
  verb:race for slide: -0.38
  verb:rag for growl: -0.22
  verb:rag for shake: 0.23
  verb:raise for bark: 0.21
  verb:rally for look: -0.2
  verb:ram for push: -0.58
  verb:ram for rock: -0.26
  verb:rattle for pull: -0.17
  verb:reach for push: 0.24
  verb:reach for sneak: 0.32
  verb:rest for charm: 0.35
  verb:ride for sneak: -0.39
  verb:rip for chew: 0.31
  verb:rip for pull: 0.2
  verb:rip for tear: 0.42
  verb:rock for emote: -0.16
  verb:roll for jam: 0.27
  verb:roll for ride: -0.22
  verb:roll for run: -0.16
  verb:roll for smash: -0.17
  verb:roll for sneak: -0.47
  verb:roll for throw: -0.18
  verb:roll for turn: 0.29
  verb:rotate for push: 0.61
  verb:rub for squeeze: -0.15
  verb:run for dodge: 0.17
  verb:run for fetch: -0.17
  verb:run for pull: 0.29
  verb:run for ride: -0.28
  verb:run for roll: -0.5
  verb:run for run: 0.35
  verb:run for slide: 0.35
  verb:run for smash: 0.21
  verb:run for untie: 0.42
  verb:run for walk: -0.2
  verb:sail for jump: 0.36
  verb:say for ask: 0.17
  verb:say for befriend: 0.2
  verb:say for charm: 0.57
  verb:say for gaze: -0.25
  verb:say for promise: -0.17
  verb:say for tell: -0.31
  verb:say for whine: 0.43
  verb:scare for ask: -0.17
  verb:scare for bark: 0.29
  verb:scarf for look: 0.32
  verb:scoot for dodge: 0.26
  verb:scoot for push: -0.19
  verb:scrabble for dig: 0.31
  verb:scrape for squeeze: -0.65
  verb:scratch for fiddle: 0.67
  verb:scratch for pull: -0.19
  verb:scuff for throw: 0.27
  verb:send for ride: -0.19
  verb:set for bark: 0.45
  verb:set for howl: -0.31
  verb:set for unlock: -0.19
  verb:shake for boost: -0.25
  verb:shake for throw: 0.47
  verb:shh for ask: 0.55
  verb:shhh for sneak: 0.35
  verb:shimmy for climb: 0.16
  verb:shimmy for run: -0.17
  verb:shoulder for ram: 0.26
  verb:shove for ask: -0.17
  verb:shove for force: 0.44
  verb:shove for nuzzle: 0.47
  verb:shove for swim: -0.37
  verb:shove for topple: -0.18
  verb:show for tell: -0.2
  verb:shriek for growl: -0.16
  verb:shuffle for sneak: -0.3
  verb:shut for force: 0.38
  verb:shut for pull: 1.01
  verb:shut for push: -0.27
  verb:shut for ride: -0.46
  verb:sigh for whine: -0.48
  verb:sing for bark: -0.34
  verb:sink for pull: 0.2
  verb:sink for tear: -0.25
  verb:sit for beg: 1.2
  verb:sit for charm: 0.77
  verb:sit for fiddle: -0.26
  verb:sit for hide: -0.2
  verb:sit for promise: 0.32
  verb:sit for sneak: -0.23
  verb:sit for whine: -0.27
  verb:skid for run: -0.26
  verb:skip for dodge: 0.19
  verb:slam for slide: 0.18
  verb:slap for press: 0.18
  verb:slide for flee: -0.15
  verb:slide for nudge: -0.38
  verb:slide for offer: 0.63
  verb:slide for push: 0.49
  verb:slide for ride: -0.5
  verb:slide for slide: 0.28
  verb:slide for tread: -0.35
  verb:slip for force: -0.2
  verb:slip for hide: 0.29
  verb:slip for push: 0.36
  verb:slip for run: 0.56
  verb:slip for unlatch: 0.23
  verb:slow for time: -0.17
  verb:slow for tread: 0.45
  verb:smack for wriggle: -0.32
  verb:smash for bite: -0.24
  verb:smash for chew: -0.39
  verb:smash for topple: 0.58
  verb:smooth for wag: -0.19
  verb:snack for chew: 0.17
  verb:snag for fiddle: 0.28
  verb:snap for chew: -0.45
  verb:snap for jump: 0.42
  verb:snap for turn: -0.17
  verb:snarl for bark: 0.23
  verb:snarl for bite: -0.23
  verb:snarl for pull: -0.17
  verb:sniff for befriend: 0.48
  verb:snuggle for ask: -0.5
  verb:speak for bark: -0.31
  verb:spin for praise: -0.16
  verb:spin for ride: -0.35
  verb:splash for dodge: -0.18
  verb:splash for tear: -0.3
  verb:spring for pull: 0.3
  verb:sprint for dodge: 0.52
  verb:squash for tear: -0.24
  verb:squeak for offer: -0.19
  verb:squeeze for chew: -0.17
  verb:stand for beg: 0.32
  verb:stand for boost: 0.49
  verb:stand for chew: -0.14
  verb:stand for emote: 0.55
  verb:stand for fiddle: -0.34
  verb:stand for press: -0.37
  verb:stand for pull: 0.24
  verb:stand for speak: -0.38
  verb:stand for tie: 0.23
  verb:stare for beg: 0.21
  verb:stare for sneak: -0.18
  verb:start for call: 0.5
  verb:start for chew: 0.23
  verb:start for sneak: -0.45
  verb:stay for hide: -0.16
  verb:stay for sneak: 0.54
  verb:stay for squeeze: -0.65
  verb:steal for flee: 0.31
  verb:steal for sneak: -0.17
  verb:step for bark: 0.2
  verb:stick for balance: 0.9
  verb:stick for press: -0.44
  verb:stick for pry: 0.19
  verb:stick for run: 0.57
  verb:stick for slide: -0.69
  verb:stick for unlock: -0.32
  verb:stomp for press: 0.55
  verb:stop for show: 0.17
  verb:strain for pull: 0.14
  verb:stretch for turn: 0.38
  verb:stroll for charm: -0.45
  verb:stroll for run: -0.23
  verb:suck for gaze: 0.37
  verb:suck for jump: -0.17
  verb:suck for sneak: -0.18
  verb:suck for tread: 0.33
  verb:surf for ride: 0.37
  verb:sway for turn: -0.41
  verb:swear for beg: -0.26
  verb:sweep for fiddle: -0.2
  verb:sweep for pull: -0.19
  verb:sweep for push: 0.54
  verb:sweep for ride: -0.2
  verb:sweep for smash: 0.21
  verb:swing for balance: -0.3
  verb:swing for press: 0.73
  verb:swing for push: -0.57
  verb:swing for put: -0.14
  verb:tail for charm: -0.45
  verb:tailgate for run: 0.35
  verb:take for climb: -0.18
  verb:take for force: -0.33
  verb:take for growl: -0.2
  verb:take for howl: -0.2
  verb:take for look: -0.27
  verb:take for ride: 0.26
  verb:take for slide: 0.26
  verb:take for sneak: 0.25
  verb:take for swim: 0.28
  verb:take for tear: -0.21
  verb:take for untie: 1.06
  verb:tear for chase: 1.02
  verb:tear for tear: 0.35
  verb:tear for untie: -0.14
  verb:tell for ask: -1.37
  verb:tell for beg: -0.15
  verb:tell for praise: 1.37
  verb:tell for whine: 0.31
  verb:thank for speak: 0.38
  verb:think for gaze: -0.39
  verb:thread for sneak: 0.21
  verb:threaten for growl: 0.39
  verb:throw for climb: -0.23
  verb:throw for offer: -0.15
  verb:throw for run: -0.26
  verb:tie for press: -0.32
  verb:time for ride: 0.2
  verb:time for run: 0.2
  verb:tip for charm: 0.17
  verb:tip for jump: -0.2
  verb:tip for rock: 0.16
  verb:tiptoe for tread: 0.73
  verb:toast for unknown: 0.4
  verb:toboggan for sneak: -0.18
  verb:trail for distract: 0.31
  verb:tread for jump: 0.22
  verb:trot for befriend: 0.64
  verb:trot for pretend: 0.16
  verb:trundle for walk: 0.18
  verb:try for tread: -0.18
  verb:tuck for follow: 0.54
  verb:tuck for hide: -0.34
  verb:tuck for squeeze: -0.2
  verb:turn for bite: -0.21
  verb:turn for pull: 0.21
  verb:twirl for nudge: -0.21
  verb:unchain for fiddle: -0.26
  verb:undertake for promise: 0.94
  verb:undo for fiddle: 0.25
  verb:undo for unlock: -0.43
  verb:unhook for fiddle: 0.17
  verb:unplug for press: -0.2
  verb:unplug for pull: 0.26
  verb:use for ask: 0.34
  verb:use for climb: 0.2
  verb:use for cut: -0.16
  verb:use for jump: 0.49
  verb:use for nudge: -0.7
  verb:use for offer: -0.4
  verb:use for push: -0.9
  verb:use for slide: 0.32
  verb:use for sneak: -0.38
  verb:use for walk: 0.76
  verb:wag for befriend: 0.22
  verb:wag for look: -0.27
  verb:waggle for pull: 0.23
  verb:wait for dodge: 1.01
  verb:wait for growl: -0.18
  verb:wait for ride: 0.17
  verb:wait for run: 0.15
  verb:wait for sit: -0.46
  verb:wait for slide: -0.38
  verb:wait for sneak: 0.18
  verb:walk for balance: 0.17
  verb:walk for hide: 0.2
  verb:walk for nuzzle: -0.32
  verb:walk for praise: 0.75
  verb:walk for promise: -0.43
  verb:walk for put: 0.38
  verb:walk for ride: -0.19
  verb:walk for run: -0.34
  verb:walk for tread: 0.44
  verb:wave for distract: 0.2
  verb:wave for ride: -0.34
  verb:wear for look: 0.23
  verb:weave for jump: -0.18
  verb:weave for tread: 0.36
  verb:wedge for force: 0.24
  verb:weigh for tread: 0.38
  verb:wet for chew: 0.51
  verb:wheel for ride: -0.37
  verb:whimper for ask: -0.39
  verb:whimper for beg: 0.37
  verb:whimper for gaze: 0.18
  verb:whimper for pretend: 0.2
  verb:whine for ask: 0.48
  verb:whine for beg: 0.47
  verb:wiggle for jump: 0.18
  verb:wobble for rock: 0.28
  verb:woof for threaten: 0.18
  verb:work & same_object: -1.53
  verb:work for chew: 0.34
  verb:work for dig: -0.95
  verb:work for sneak: 0.43
  verb:work for squeeze: 0.25
  verb:work for turn: 0.15
  verb:work for unlatch: -0.52
  verb:wrap for put: -0.17
  verb:wrap for swim: -0.23
  verb:wriggle for squeeze: 0.36
  verb:yank for tear: -0.23
  verb:yank for unplug: 0.49
  verb:yap for dodge: -0.16
  verb:yoink for grab: 0.17
  wag for befriend: 0.39
  wag for charm: -0.48
  wag for look: -0.27
  wag for pull: -0.2
  wait for growl: -0.18
  wait for unknown: 0.6
  walk for charm: 0.17
  walk for climb: -0.18
  walk for force: 0.5
  walk for run: -0.26
  walk for squeeze: 0.16
  walk for threaten: -0.16
  walk for unknown: -0.16
  when & path:scenery: 1.45
  whine for ask: -0.33
  whine for bark: -0.32
  whine for beg: 0.74
  whine for howl: 0.44
  whine for offer: -0.19
  withdrawn: -6.0
  wonders & social: 1.37
  words: 2.83
  wriggle for beg: -0.14
  wriggle for dodge: 0.21
  wriggle for sneak: -0.15
  wriggle for squeeze: 0.3
  wriggle for untie: -0.97
lost:
  base: -3.2
  back: 2.45
  bare: 0.86
  deed_later: -0.18
  direction: 2.04
  more: -0.24
  own_body: -3.0
  step_first: -0.23
  to_and_fro: -5.0
  to_something_here: -3.03
  verb: 2.24
mention:
  base: -3.99
  acts: -3.0
  names: 2.01
  only_remark: 2.51
  sign: 5.0
order:
  base: 1.57
  everyday_verb: 1.1
  named: 1.09
plan:
  base: 0.41
  able: -0.28
  acts: 1.43
  anyone: 0.73
  asks_about: -2.43
  bare_deed: -0.39
  because: 0.45
  clauses: 0.36
  company: -0.22
  complication: 2.95
  conditional: 0.21
  courtesy: -0.9
  covers_it: 3.0
  crossing: 0.8
  dangling: -1.26
  decoy: -0.36
  decoy & hope:obstacle & indirect: -1.57
  decoy & indirect: -1.49
  deed:ask: 0.24
  deed:balance: -0.22
  deed:bark: -0.38
  deed:befriend: 0.24
  deed:beg: 0.43
  deed:call: -0.38
  deed:carry: 0.22
  deed:catch: -0.67
  deed:charm: 0.17
  deed:chase: 0.38
  deed:chew: -0.32
  deed:climb: 0.36
  deed:climb & usual:put: -1.43
  deed:close: 0.85
  deed:comfort: -1.17
  deed:cut: 0.16
  deed:dig: 0.11
  deed:distract: 0.39
  deed:douse: -0.38
  deed:drink: -1.76
  deed:eat: -0.85
  deed:emote: -2.09
  deed:fiddle: -0.35
  deed:flee: -0.27
  deed:follow: 0.17
  deed:force: -0.24
  deed:gaze: -0.29
  deed:greet: -0.51
  deed:grip: -0.64
  deed:growl: 0.3
  deed:hide: -0.4
  deed:howl: 0.36
  deed:itch: -2.0
  deed:jam: 0.35
  deed:lick: -2.21
  deed:lie: -1.63
  deed:look: 0.27
  deed:nudge: -0.81
  deed:nuzzle: -1.19
  deed:offer: -0.57
  deed:pant: 0.21
  deed:pee: -2.08
  deed:perform: 0.42
  deed:play: 0.19
  deed:praise: 0.56
  deed:press: -0.25
  deed:promise: -0.56
  deed:push: -0.35
  deed:put: -0.67
  deed:ram: 2.06
  deed:ride: 0.31
  deed:rock: -0.46
  deed:roll: -0.95
  deed:rub: -1.59
  deed:run: 0.49
  deed:scratch: -0.37
  deed:shake: 0.29
  deed:show: -0.17
  deed:sit: -1.61
  deed:sleep: -2.18
  deed:slide: -0.24
  deed:smash: 0.55
  deed:speak: 0.2
  deed:spin: -0.89
  deed:squeeze: 0.45
  deed:still: 0.69
  deed:stretch: -0.79
  deed:strike: -0.56
  deed:submit: -0.6
  deed:swim: 0.19
  deed:take: -0.62
  deed:tear: -0.35
  deed:tell: 0.71
  deed:threaten: 0.39
  deed:throw: 0.24
  deed:tie: 0.7
  deed:time: 0.17
  deed:topple: 0.23
  deed:tread: 0.99
  deed:turn: -0.16
  deed:unknown: 0.72
  deed:unlatch: 0.34
  deed:unlock: 0.23
  deed:unplug: -0.19
  deed:untie: -0.23
  deed:wait: -0.24
  deed:walk: -0.37
  deed:wash: -0.2
  deed:whine: 0.41
  deed:yawn: -1.24
  denies: -2.52
  diverting: 0.34
  ends_asking: -0.71
  ends_refusing: -0.46
  errand:ask: -0.18
  errand:bark: -0.49
  errand:beg: 0.27
  errand:boost: 0.39
  errand:call: -0.39
  errand:carry: 0.44
  errand:chase: 0.21
  errand:chew: -0.22
  errand:endure: -0.72
  errand:flee: -0.52
  errand:gaze: 0.28
  errand:howl: 0.24
  errand:jump: -0.21
  errand:offer: 0.16
  errand:open: 0.46
  errand:play: 0.21
  errand:praise: -0.72
  errand:press: -0.6
  errand:pull: 0.22
  errand:sneak: -0.42
  errand:squeeze: -0.38
  errand:tear: 0.24
  errand:throw: 0.28
  errand:tie: 0.24
  errand:turn: 0.15
  errand:unlatch: 0.53
  errands: 0.78
  everyday: -0.47
  fantasy: -0.79
  fellow: -2.22
  fond: -0.56
  force: 1.16
  goal:friend: -0.53
  goal:obstacle: -1.18
  goal:part: 0.16
  goal:scenery: 0.32
  goal:self: 0.29
  goal:stranger: 0.5
  goal:way: 0.95
  guise:devil: -0.33
  guise:friend: 0.28
  guise:part: 0.21
  guise:self: 0.5
  guise:way: 0.55
  hard: 0.55
  has_aim: 0.4
  help:friend: -0.2
  help:self: 0.71
  helping: 0.25
  hope:ail: 0.21
  hope:ask: -0.53
  hope:attack: 0.16
  hope:befriend: 0.38
  hope:beg: 0.26
  hope:boost: 0.31
  hope:call: 0.4
  hope:charm: 0.97
  hope:chase: -0.45
  hope:climb: 0.73
  hope:cut: 0.35
  hope:dig: 0.69
  hope:distract: -0.45
  hope:dodge: 0.25
  hope:eat: -0.92
  hope:emote: -0.75
  hope:fetch: 0.22
  hope:fiddle: 0.44
  hope:flee: -0.17
  hope:friend: 0.39
  hope:gaze: -0.51
  hope:hide: -0.25
  hope:jam: 0.2
  hope:jump: 0.22
  hope:lie: -0.95
  hope:lift: 0.29
  hope:listen: -0.34
  hope:look: -0.4
  hope:nudge: -0.17
  hope:obstacle: 0.59
  hope:offer: -0.31
  hope:part: -0.26
  hope:press: 0.26
  hope:push: 0.23
  hope:put: 0.74
  hope:ram: 0.3
  hope:rub: -0.18
  hope:run: -0.48
  hope:self: 0.83
  hope:shake: -0.33
  hope:sleep: 0.56
  hope:smash: -0.2
  hope:sneak: 0.41
  hope:sneeze: 0.17
  hope:speak: -0.43
  hope:squeeze: -0.2
  hope:stranger: 0.49
  hope:stretch: 0.91
  hope:take: 0.6
  hope:tear: 0.15
  hope:tell: 0.28
  hope:threaten: -0.47
  hope:throw: 0.18
  hope:topple: 0.51
  hope:turn: -0.63
  hope:unknown: -0.48
  hope:untie: -1.24
  hope:wait: 0.57
  hope:walk: 0.9
  hope:way: 1.04
  hope:wriggle: -0.32
  hope:yawn: -0.15
  idle_aim: 1.03
  idle_clause: 0.22
  indirect: 0.46
  jest: -0.82
  keeps: -5.0
  leaves: 0.61
  leaves & not targeted: -3.43
  leisure: -1.92
  long: 0.23
  looks: -3.07
  manner:befriend: 0.34
  manner:bite: -0.18
  manner:carry: 0.22
  manner:charm: -0.39
  manner:chase: -0.28
  manner:climb: 0.47
  manner:hide: 0.29
  manner:none: 0.43
  manner:play: 0.19
  manner:pull: -0.3
  manner:smash: -0.19
  manner:squeeze: -0.37
  manner:swim: 0.19
  manner:tell: 0.71
  manner:threaten: 0.69
  manner:trick: 0.32
  mark:devil: 0.37
  mark:obstacle: 0.48
  mark:part: 0.94
  mark:scenery: -0.49
  mark:self: -0.4
  mark:stranger: -0.19
  mark:way: 0.43
  modal: 0.25
  moves_on: 0.72
  muse: -1.18
  names_a_condition: -0.3
  names_a_devil: 1.35
  no_verb: -0.26
  object:devil: 0.52
  object:obstacle: -0.17
  object:scenery: 0.68
  object:self: -0.15
  object:stranger: 0.8
  object:thing: 1.17
  object:thing & not targeted: -1.73
  object:way: -0.17
  offstage: -3.42
  only_aim: -1.54
  only_ask: -2.73
  only_gerund: -0.65
  only_negated: -2.41
  only_order: -0.74
  only_remark: -1.87
  only_remark & conditional: -0.79
  only_say: 0.53
  only_speech: -0.98
  onward: 0.83
  particle:about: -0.78
  particle:along: -0.55
  particle:around: -1.12
  particle:at: 0.18
  particle:for: 0.25
  particle:from: 0.53
  particle:in: 1.51
  particle:like: 0.44
  particle:of: -0.37
  particle:off: 0.72
  particle:on: -0.21
  particle:out: 0.98
  particle:over: 0.14
  particle:through: 0.16
  particle:to: 0.24
  particle:under: 0.16
  particle:up: 0.61
  passes: 0.78
  path:devil: 0.95
  path:obstacle: -0.3
  path:part: -0.78
  path:scenery: 0.68
  path:self: 0.38
  path:stranger: 0.76
  path:thing: 0.61
  path:way: 0.32
  path:way & manner:beg: -1.45
  plain_antic: -0.27
  plain_antic & manner:none: 1.58
  pleading: 0.3
  preparing: -2.07
  preparing & indirect: -0.27
  preparing & plain_antic & indirect: 1.56
  preparing & usual:antic & indirect: 1.6
  pretending: -0.27
  quoted: 0.34
  rather: 1.41
  remarks: 1.14
  self: -0.68
  sensing_aim: -1.63
  sets_up: -2.2
  shooing: 0.62
  somehow: -0.44
  supposed: 0.98
  table_talk: -2.38
  targeted: 0.65
  terse: -0.26
  tool:obstacle: -0.14
  tool:part: -0.45
  tool:scenery: 0.95
  tool:thing: 0.73
  trying: 1.7
  unknown_word: -0.19
  unseen: 1.06
  untargeted: -1.11
  until: 1.4
  usual:antic: -0.81
  usual:ask: -0.57
  usual:break: 0.16
  usual:chew: 0.31
  usual:drop: 0.3
  usual:eat: -0.32
  usual:enter: 0.3
  usual:examine: -0.6
  usual:go: 0.55
  usual:hide: 0.82
  usual:leave: 0.62
  usual:look: -0.59
  usual:name: -0.83
  usual:open: -0.74
  usual:pour: -0.63
  usual:put: -0.17
  usual:say: -0.65
  usual:search: 0.48
  usual:show: 0.6
  usual:smell: -0.28
  usual:stay: -0.95
  usual:switch_on: -0.32
  usual:take: 0.22
  usual:throw: 1.08
  usual:tie: 0.91
  usual:topple: 0.64
  usual:untie: 0.23
  usual:use: 0.1
  usual:wear: -1.09
  usual:wet: 0.25
  verb:abseil: 0.36
  verb:act: 0.56
  verb:advance: 0.53
  verb:amuse: -0.18
  verb:ask: -0.26
  verb:back: -0.95
  verb:bang: -0.37
  verb:bat: -1.5
  verb:batter: 0.17
  verb:beg: 0.45
  verb:belly: 0.22
  verb:belong: 0.25
  verb:bend: -0.63
  verb:bite: 0.55
  verb:bless: -0.16
  verb:blow: 0.23
  verb:bolt: 0.55
  verb:bounce: -0.83
  verb:bow: -0.69
  verb:bowl: 0.37
  verb:brace: 0.38
  verb:break: 0.29
  verb:breathe: -0.41
  verb:bribe: 0.33
  verb:brush: 0.17
  verb:bump: -0.7
  verb:bung: -0.18
  verb:burrow: -0.9
  verb:burst: 0.2
  verb:bury: -0.26
  verb:butter: 0.38
  verb:call: -0.5
  verb:carry: 0.22
  verb:cat: 0.33
  verb:catch: -0.54
  verb:charge: -0.81
  verb:chase: -0.35
  verb:check: -0.22
  verb:chew: -0.42
  verb:chip: 0.23
  verb:chuck: 0.7
  verb:claw: 0.21
  verb:conceal: 0.16
  verb:cough: -0.22
  verb:cow: -0.18
  verb:crash: 0.24
  verb:crawl: -0.44
  verb:create: 0.36
  verb:cross: 0.55
  verb:crouch: 0.44
  verb:crumble: -0.68
  verb:cry: 0.18
  verb:curl: 0.21
  verb:dab: -0.21
  verb:dance: -0.47
  verb:dig: 0.22
  verb:dip: -0.34
  verb:disguise: 0.21
  verb:dodge: 0.33
  verb:doggy: 0.26
  verb:drag: -0.23
  verb:drain: 0.52
  verb:draw: -0.5
  verb:dress: -0.22
  verb:drive: -0.26
  verb:drum: -0.31
  verb:duck: -0.17
  verb:ease: 0.26
  verb:easy: -0.43
  verb:eat: -0.66
  verb:empty: -0.32
  verb:eye: 0.58
  verb:feed: 0.85
  verb:feel: -0.26
  verb:fiddle: 0.47
  verb:fill: 0.28
  verb:fire: 0.39
  verb:fix: -0.4
  verb:flap: 0.28
  verb:flash: 0.17
  verb:flick: -0.33
  verb:fling: 0.21
  verb:fly: -0.87
  verb:fold: 0.15
  verb:follow: 0.48
  verb:force: 0.15
  verb:forget: -0.32
  verb:full: 0.43
  verb:gaze: -0.41
  verb:get: 1.0
  verb:gnaw: 0.36
  verb:go: 0.36
  verb:grab: 0.29
  verb:grow: -0.2
  verb:growl: 0.62
  verb:hack: -0.29
  verb:hand: 0.28
  verb:hang: -0.2
  verb:hare: -0.5
  verb:haul: -0.56
  verb:have: -1.61
  verb:head: 0.18
  verb:headbutt: 0.15
  verb:heave: -0.55
  verb:hello: -1.07
  verb:help: -0.85
  verb:hide: 0.52
  verb:hiss: -0.44
  verb:hoist: 0.27
  verb:hook: 0.24
  verb:howl: 0.39
  verb:huddle: -0.32
  verb:hum: -0.22
  verb:hurdle: 0.47
  verb:inch: 0.16
  verb:jab: 0.27
  verb:jam: 1.1
  verb:jump: -0.35
  verb:keep: 0.17
  verb:knock: -0.46
  verb:launch: 0.18
  verb:lay: 0.3
  verb:lead: 0.2
  verb:lean: -1.14
  verb:leap: 0.62
  verb:leave: -1.22
  verb:let: 0.62
  verb:lift: -0.21
  verb:long: 0.36
  verb:look: 0.81
  verb:loosen: -0.24
  verb:make: 0.65
  verb:mean: 0.33
  verb:melt: -0.25
  verb:mess: -0.23
  verb:mop: -0.21
  verb:move: 0.21
  verb:need: 0.19
  verb:net: 0.31
  verb:nibble: -0.21
  verb:nip: 0.19
  verb:nudge: -0.54
  verb:observe: 0.79
  verb:offer: 0.39
  verb:paddle: -0.29
  verb:park: -0.28
  verb:part: -0.2
  verb:pause: -0.35
  verb:paw: 0.36
  verb:peek: -0.17
  verb:peep: 0.37
  verb:peer: -0.31
  verb:persuade: 0.8
  verb:phone: -0.22
  verb:pick: 0.17
  verb:pile: -0.4
  verb:play: -0.23
  verb:plonk: 0.41
  verb:pluck: -0.69
  verb:point: 0.29
  verb:poke: -0.32
  verb:pole: 0.18
  verb:pop: -0.43
  verb:pour: 0.25
  verb:practise: -0.51
  verb:press: -0.16
  verb:pretend: -0.31
  verb:prise: 0.2
  verb:prod: 0.3
  verb:promise: -0.69
  verb:prop: -0.54
  verb:puff: -0.71
  verb:pull: 0.25
  verb:push: 0.23
  verb:put: 0.22
  verb:rattle: -0.34
  verb:reach: 0.67
  verb:rehearse: -0.61
  verb:rest: 0.32
  verb:rock: 0.29
  verb:rotate: 0.22
  verb:run: 0.58
  verb:sail: 0.34
  verb:saw: 0.33
  verb:say: 0.34
  verb:scare: 0.82
  verb:scarf: 0.21
  verb:scarper: -0.29
  verb:scatter: -0.27
  verb:scrabble: 0.24
  verb:scramble: 0.3
  verb:scrape: -0.71
  verb:scratch: -0.28
  verb:scribble: -0.19
  verb:scrub: 0.49
  verb:see: 0.18
  verb:send: 0.3
  verb:shake: -0.54
  verb:shimmy: 0.19
  verb:shoplift: 0.21
  verb:shout: -0.98
  verb:shove: 0.34
  verb:shuffle: 0.14
  verb:shut: 0.56
  verb:sigh: -0.66
  verb:sing: -0.42
  verb:sit: -0.35
  verb:size: -0.64
  verb:skid: -0.26
  verb:skip: -0.33
  verb:slide: -0.91
  verb:sling: -0.17
  verb:slink: 0.17
  verb:slip: 0.35
  verb:smash: 1.19
  verb:smear: -0.15
  verb:smooth: -0.21
  verb:snag: 0.17
  verb:snap: -0.7
  verb:sneak: 0.91
  verb:sniff: 0.34
  verb:snuff: -0.25
  verb:speak: -0.32
  verb:spin: 0.34
  verb:sprint: 0.75
  verb:squash: -0.88
  verb:squeak: -0.33
  verb:squish: -0.47
  verb:stab: -0.21
  verb:stack: 0.5
  verb:stamp: -0.31
  verb:stand: -0.22
  verb:start: 0.15
  verb:stay: -0.4
  verb:stick: -0.64
  verb:stomp: 0.44
  verb:stow: 0.24
  verb:stretch: 0.18
  verb:strew: -0.21
  verb:stroll: 0.41
  verb:suck: 0.18
  verb:sulk: -0.48
  verb:sway: -0.75
  verb:swing: 1.04
  verb:switch: -0.63
  verb:tailgate: 0.27
  verb:take: -0.22
  verb:tear: 0.36
  verb:tell: -0.39
  verb:thank: 0.37
  verb:think: -0.81
  verb:throw: 0.34
  verb:tie: 0.65
  verb:time: 0.37
  verb:tip: 0.59
  verb:toast: 0.35
  verb:topple: 0.3
  verb:toss: -0.54
  verb:tow: 0.16
  verb:trot: 0.28
  verb:try: 0.38
  verb:tug: -0.23
  verb:tunnel: 0.38
  verb:turn: -1.04
  verb:twang: 0.34
  verb:twirl: -0.35
  verb:undertake: 0.56
  verb:unhook: 0.27
  verb:unlatch: 0.61
  verb:unlock: -0.52
  verb:unroll: -0.59
  verb:unscrew: 0.19
  verb:upend: -0.57
  verb:vault: 0.23
  verb:wag: 0.52
  verb:wait: 0.18
  verb:walk: 0.49
  verb:watch: -0.68
  verb:wear: 0.23
  verb:weigh: 0.23
  verb:wheel: -0.52
  verb:whimper: 0.19
  verb:whine: 0.35
  verb:wiggle: -0.41
  verb:woof: 0.31
  verb:work: 0.33
  verb:wrap: -0.22
  verb:wriggle: -0.15
  verb:yank: 0.37
  verb:yap: 0.34
  verb:yawn: -0.25
  waiting: -1.18
  waiting & not verb:tell: -1.97
  when: 0.99
  wonders: 1.87
question:
  base: 3.74
  named: 0.68
  open: 1.1
  skipped: -0.36
remark:
  base: -1.71
  acts: -1.23
  chatter: 0.27
  fantasy: 5.23
  impossible: 5.01
  negated: -1.37
  offstage: 3.86
  only_negated: 7.06
  only_remark: 1.75
  talk: 3.1
  whole: 4.81
removal:
  base: -3.79
  aimed_elsewhere: -3.61
  condition: 6.26
  helper: 2.77
  no_helper: -0.5
  no_helper & not ridding: -4.02
  other_condition: -4.0
  other_helper: -2.01
  ridding: 4.5
  spent: -1.0
  this_thing: 4.54
  usual:use & helper: 5.0
speech:
  base: -0.53
  alone: -1.06
  courtesy: 2.15
  named: 0.32
  remarks & untargeted: 1.01
  said: 2.82
  skipped: 0.22
unknown:
  base: -2.48
  unknown_word: 1.01
