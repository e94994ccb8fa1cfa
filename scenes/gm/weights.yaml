# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 1.03
  everyday_verb: -0.26
  goes_nowhere: -1.58
  known: 1.17
  no_skill: 1.13
  own_body: 0.97
  prepares: 0.76
  preparing & usual:go: 1.13
  preparing & usual:go & not clauses: 1.14
  skipped: 0.29
  to:friend: 0.46
  to:obstacle: -0.76
  to:part: -0.26
  to:scenery: 0.74
  to:self: 0.17
  to:stranger: -0.14
  to:thing: 0.93
  to_an_obstacle: -0.22
  unknown_verb: -0.54
  unread: -5.01
  usual:use: -2.67
  verbless: -1.57
clause:
  base: 1.36
  deed_later: -2.08
  more: -1.22
  only_negated: -2.61
  skipped: -1.16
  slight: -2.2
  step_first: 6.03
  trying: -1.45
command:
  base: 10.19
  about_someone: -6.85
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.18
  best_skill: 1.94
  by:befriend: -0.36
  by:bite: -0.5
  by:jump: 0.83
  by:pull: -0.23
  by:push: 0.38
  by:smash: 1.45
  by:steal: 1.65
  by:threaten: 0.82
  everyday_verb: -0.24
  gain: 7.32
  last_clause: -0.67
  own_verb: 0.2
  passing: 0.81
  skill: 2.79
  social: 0.43
  sure: 0.3
  to:devil: -0.54
  to:friend: -2.05
  to:scenery: -0.86
  to:stranger: 0.38
  to:thing: -2.07
  to:way: 0.18
  to_something_big: 0.5
  to_something_small: -0.34
  to_the_absent: -1.8
  try: 2.11
  with_a_tool: 0.57
go:
  base: -1.74
  back: 3.0
  bare: 1.56
  deed_later: -0.43
  direction: 4.12
  guess: -1.3
  indirect & not new_way: 0.83
  its_door: 4.0
  its_prose: 2.58
  its_sentence: 1.76
  makes_for_it: 2.22
  new_way: 0.88
  new_way & verb: 0.46
  only_way: 0.67
  other_direction: -4.05
  other_verb: -1.07
  own_body: -3.0
  room: 4.01
  room_word: 1.22
  self & not preparing: 1.12
  self & not travels & not verb & not other_verb: -4.99
  shut: -2.21
  skipped: 0.61
  step_first: -0.73
  to_and_fro: -6.0
  to_something_here: -2.94
  travels: 0.37
  verb: 2.88
  watched & not targeted: 0.77
  word: 3.38
handle:
  base: 1.82
  carried: 0.85
  drops: 3.11
  handed_over: 3.02
  has_aim & crossing: 0.71
  has_aim & crossing & not verb:drag: 0.91
  missing: -1.44
  object:scenery & targeted: 0.99
  object:scenery & targeted & not watched: 1.14
  placed: 0.92
  prepares: 0.8
  skipped: 0.83
  takes: 3.28
  to:devil: -0.35
  to:nothing: 0.23
  to:obstacle: -0.74
  to:part: -0.73
  to:scenery: 0.62
  to:self: -0.19
  to:thing: 0.52
  to:way: -0.41
  to_an_obstacle: -1.47
  to_break: -0.35
  to_eat: 0.22
  to_enter: 0.18
  to_hide: -0.44
  to_keep: 2.97
  to_open: 0.36
  to_pour: 0.38
  to_put: -0.17
  to_show: -0.17
  to_switch_off: 0.15
  to_use: -1.59
  to_wear: 0.4
how:
  base: -3.94
  aimed: 1.78
  force: -2.94
  means: -3.03
  somehow: 3.94
  somehow & not terse: -1.1
idea:
  base: -4.77
  aimed: 0.73
  alive: -0.16
  antic: 0.39
  anyone & alive: -1.24
  because & usual:go & vague: 1.66
  best_skill: 2.07
  by:befriend: -0.7
  by:befriend & complication: 1.63
  by:beg: -0.45
  by:bite: 0.49
  by:call: 0.22
  by:call & anyone: 1.51
  by:carry: 1.1
  by:charm: -0.54
  by:chase: -0.91
  by:climb: 0.81
  by:dig: -0.24
  by:dodge: -1.19
  by:play: 0.69
  by:pull: 0.19
  by:push: -0.13
  by:push & object:obstacle: 1.25
  by:run: -0.85
  by:smash: 0.44
  by:squeeze: -0.45
  by:steal: 0.47
  by:swim: -0.44
  by:tell: -0.36
  by:threaten: 0.4
  by:trick: -0.2
  clauses: -0.21
  complication & not social: -0.35
  decoy & it_is:hope: -1.73
  decoy & social: 1.24
  deed:jam & untargeted: 1.57
  deed:nudge & not hope:unknown: -1.34
  deed:wriggle & object:self: 1.47
  elsewhere: -2.39
  errands & own_verb: 1.18
  hoped_for: 0.5
  idle_aim & social: 1.06
  idle_verb: -0.64
  it_is:goal: -0.16
  it_is:hope: 0.96
  it_is:mark: 1.05
  it_is:object: -0.17
  it_is:object & watched: 0.71
  it_is:path: 0.67
  it_is:tool: -0.66
  last_clause: -0.36
  last_clause & complication: 1.0
  later_obstacle: -1.7
  listed_only: -1.0
  manner:charm & suits_it: 1.36
  moves_on & clauses: 0.88
  names_a_condition: -5.0
  object:scenery & not force: 2.03
  object:self & aimed: -0.84
  onward & not indirect: 0.27
  own_verb: 0.67
  own_way: 12.0
  particle:past & idle_verb: 1.27
  passes & not self: 0.34
  passing: 0.11
  remarks & suits_it: -0.96
  self & not onward: -0.33
  skill: 2.09
  somehow & path:obstacle: -1.11
  storys_verb: 4.0
  supposed & not clauses: -0.68
  sure: 1.21
  terse & not crossing: -1.08
  this_clause: -0.17
  to:devil: 0.55
  to:friend: -1.09
  to:it: -1.02
  to:nothing: -1.09
  to:obstacle: 0.39
  to:part: 0.43
  to:scenery: -0.16
  to:stranger: -0.73
  to:thing: -1.13
  to:way: -0.13
  to:way & not own_verb: 1.33
  to_something_small: -0.54
  to_something_small & by:fiddle: 1.33
  to_the_absent: -0.75
  unheard: 0.77
  usual:chew & crossing: 1.23
  usual:examine & not hope:beg: -1.94
  usual:go & to:scenery: 1.64
  usual:go & vague: 1.64
  usual:hide & to:scenery: 1.74
  vague: -0.13
  verb:look & by:beg: 1.4
  verb:walk & by:fiddle: 1.19
  with_a_tool: 0.72
  with_a_tool & social: -1.42
  works_on_it & alive: 0.8
inquiry:
  base: 4.46
  deed_later: -0.17
  has_topic: 2.31
  more: -0.41
  skipped: 0.36
  to:friend: -0.25
  to:nothing: -0.37
  to:obstacle: 0.34
  to:scenery: 0.17
  to:self: -0.2
  to:stranger: 0.23
  to:way: 0.21
  to_an_obstacle: 0.47
  to_ask: -0.32
  to_examine: -0.53
  to_name: -4.31
  to_touch: -1.0
  to_wait: -1.37
listed:
  base: -2.96
  action: 0.51
  agrees: 2.55
  ail for shake: -0.21
  ail for throw: 0.36
  ask for befriend: -0.52
  ask for beg: -1.24
  ask for call: 0.47
  ask for dig: 0.41
  ask for gaze: -0.37
  ask for growl: 0.22
  ask for nuzzle: -0.27
  ask for offer: 0.23
  ask for pretend: -0.29
  ask for promise: 0.57
  ask for push: -0.28
  ask for ram: 0.38
  ask for run: -0.22
  ask for sit: 0.17
  ask for spin: 0.57
  ask for tell: -0.26
  ask for throw: 0.82
  asks_about & not noun: -5.26
  asks_about & phrase: 2.92
  attack for chew: -0.33
  balance for jump: 0.48
  bark for ask: -0.18
  bark for call: 0.84
  bark for dodge: -0.15
  bark for growl: 0.47
  bark for howl: 0.3
  bark for jump: -0.18
  bark for pant: 0.39
  bark for ram: -0.27
  bark for ride: 0.42
  bark for sneak: -0.18
  bark for threaten: 0.39
  befriend for ask: 0.42
  beg for ask: 0.63
  beg for charm: 0.37
  beg for gaze: 0.43
  beg for jump: 0.25
  beg for look: -0.51
  beg for pant: 0.28
  beg for praise: 0.29
  beg for speak: 1.08
  beg for whine: 0.16
  bite for catch: 1.11
  bite for dodge: 0.52
  bite for jump: 0.29
  bite for pull: -0.55
  bite for tear: 0.45
  bite for topple: -0.41
  call for bark: -0.17
  call for hide: -0.24
  call for pretend: 0.9
  call for speak: -0.15
  catch for grab: 0.18
  catch for jump: -0.28
  catch for tie: 0.15
  charm for ask: -0.18
  charm for beg: 0.17
  charm for pull: 0.34
  charm for threaten: -0.25
  chase for ask: 0.57
  chase for climb: -0.25
  chase for hide: -0.22
  chase for strike: 0.15
  chew for bite: 0.17
  chew for climb: -0.47
  chew for smash: -0.3
  chew for tear: 0.25
  choice: 2.08
  choice & not acts: 3.1
  choice & only_speech: 3.3
  choice & phrase: 8.68
  choice & words: 2.65
  climb for ask: 0.46
  climb for boost: 0.55
  climb for emote: 0.64
  climb for hide: 0.58
  climb for press: -0.22
  climb for pry: -0.32
  climb for pull: 0.47
  climb for push: 0.19
  climb for run: 0.73
  climb for slide: 0.72
  climb for speak: -0.36
  climb for squeeze: -0.2
  close for beg: 1.18
  close for force: 0.31
  close for press: 0.26
  close for pull: -0.23
  close for push: -0.2
  close for threaten: -0.2
  close for unknown: -0.24
  comfort for run: 0.2
  comfort for sneak: 0.58
  complication & skill: 1.26
  crawl for sneak: -0.12
  crawl for squeeze: 0.42
  crawl for submit: 0.38
  cut for chew: -0.32
  deed: 3.64
  deed & not same_deed & not named: -0.2
  deed:climb & unsaid & not same_deed: 1.44
  deed:nudge & not part_unsaid: 0.96
  deed:press & not unsaid: -1.1
  deed:run & no_deed: -1.26
  deed:threaten & its_main_deed: -1.25
  definite_verb & no_deed: -1.42
  definite_verb & no_deed & no_words: 1.34
  dig for nudge: -0.68
  disagrees: -5.0
  disguise for beg: 0.3
  disguise for charm: 0.52
  disguise for hide: 0.23
  disguise for look: 0.35
  disguise for ride: -0.17
  disguise for run: -0.17
  distract for run: 0.37
  distract for spin: 0.32
  distract for strike: 0.42
  dodge for bark: 0.28
  dodge for distract: 0.23
  dodge for flee: 0.17
  dodge for jump: -0.21
  dodge for ride: -0.17
  dodge for run: -0.34
  dodge for sneak: 0.4
  dodge for unlatch: 0.49
  drink for disguise: -0.16
  eat for chew: 0.23
  elsewhere: -4.23
  enlists: 0.39
  enlists & not untargeted: -0.92
  errand: 1.32
  errand:pull & not acts: -0.74
  everyday & unsaid: 0.55
  exact: 12.0
  explained: 0.67
  fellow & not errand: -2.6
  fiddle for bark: 0.4
  fiddle for chew: 0.41
  fiddle for nudge: -0.47
  fiddle for press: -0.62
  fiddle for push: -0.31
  fiddle for rock: 0.31
  fiddle for shake: 0.33
  fiddle for speak: -0.27
  fiddle for turn: 0.45
  fiddle for unlatch: -0.24
  fiddle for untie: 0.77
  flee for run: 0.9
  flee for squeeze: 0.65
  flee for walk: -0.32
  follow for hide: 0.67
  follow for press: -0.27
  follow for pretend: 0.28
  force for fiddle: -0.17
  force for nuzzle: -0.3
  force for pull: 0.44
  force for push: 0.32
  force for squeeze: -0.5
  force for threaten: 0.25
  force for tread: 0.32
  foreign: -0.57
  foreign_guise: -0.25
  foreign_help: 0.3
  foreign_here: -1.08
  foreign_hope: -0.64
  foreign_object: -1.08
  foreign_part: -0.48
  foreign_path: -0.21
  foreign_tool: -0.9
  friend: -0.84
  friend & not enlists: -1.11
  friend & not unsaid: -2.32
  gaze for bark: -0.28
  gaze for beg: 0.64
  gaze for charm: 0.35
  gaze for growl: -0.58
  gaze for look: 0.23
  gaze for run: -0.21
  gaze for sit: -0.55
  gaze for wag: -0.2
  gaze for whine: 0.42
  goal:obstacle & works_on_it: -1.24
  grab for chase: -0.3
  greet for ask: -0.15
  greet for befriend: 0.43
  greet for beg: -0.18
  greet for gaze: -0.46
  greet for promise: -0.25
  greet for speak: 0.35
  grip for run: -0.21
  grip for turn: 0.36
  growl for bark: 0.61
  growl for bite: -0.24
  growl for tell: -0.19
  held_up: -5.03
  held_up & not usual:wait: -2.06
  held_up & not verb:wait: -2.06
  hidden: -1.21
  hidden & everyday: 1.34
  hidden & watched: 1.5
  hide for beg: -0.32
  hide for dig: 0.19
  hide for dodge: -0.26
  hide for follow: 0.49
  hide for run: 0.32
  hide for squeeze: -0.36
  hide for still: -0.38
  hide for walk: 0.3
  howl for bark: -0.28
  howl for call: 0.57
  howl for run: -0.39
  howl for unlatch: -0.24
  howl for untie: -0.15
  idle_aim & not company: -1.05
  its_main_deed: -0.18
  jam for jump: -0.37
  jam for nudge: -0.4
  jam for pry: 0.25
  jam for pull: -0.33
  jam for put: -0.73
  jam for run: 0.31
  jam for unlock: -0.36
  jam for wriggle: 0.4
  jump for ask: 0.43
  jump for climb: -0.5
  jump for disguise: 0.3
  jump for hide: 0.61
  jump for press: 0.14
  jump for pry: 0.21
  jump for pull: 0.91
  jump for push: -0.49
  jump for ride: -0.48
  jump for run: -0.67
  jump for swim: -0.95
  jump for tread: 0.49
  jump for uncover: -0.15
  lick for hide: -0.56
  lick for nuzzle: 0.16
  lie for ride: 0.29
  lie for unknown: 0.25
  lift for boost: 0.3
  look for charm: -0.15
  manner:befriend & same_deed: 1.3
  manner:fiddle & not skill: 0.98
  manner:trick & on_the_obstacle: 1.35
  mark:obstacle & not everyday: 1.46
  means: 0.72
  moves_on & foreign_here: -1.07
  muse & not skill: 1.68
  named: 0.36
  named & deed & company: 0.95
  named & manner:fiddle & deed: -1.45
  named & not definite_verb & not force: 1.24
  named & not noun: 2.12
  names_a_condition & not words: -5.95
  names_a_devil & untargeted & not same_deed: 1.03
  no_bite: -0.66
  no_deed: 1.68
  no_deed & no_words & not means: -1.89
  no_friend: -2.41
  no_path: -0.33
  no_roll: 1.23
  no_roll & action & not same_deed & not named: -3.31
  no_roll & no_deed: 2.12
  no_tool: -1.1
  noun: 0.18
  noun & not named: 0.85
  nudge for climb: -0.66
  nudge for jump: -0.21
  nudge for look: 0.28
  nudge for pull: -0.26
  nudge for push: -0.3
  nudge for sit: 0.37
  nudge for smash: -0.17
  nudge for tell: 0.36
  nudge for tie: -0.16
  nudge for tread: 0.26
  nudge for unknown: 0.29
  nudge for unlatch: 0.31
  nudge for untie: 0.23
  nuzzle for ask: -0.62
  nuzzle for charm: 0.5
  object:friend & complication: -0.98
  object:friend & everyday: -1.82
  object:scenery & crossing: -1.36
  object:self & on_the_obstacle: 0.73
  object:stranger & its_main_deed: 0.65
  object:stranger & its_main_deed & everyday: 1.31
  offer for ask: -0.2
  offer for balance: -0.16
  offer for bark: 0.17
  offer for beg: -0.28
  offer for distract: 0.38
  offer for jump: -0.3
  offer for promise: -0.2
  offer for roll: 0.32
  offer for squeeze: -0.23
  offer for throw: 0.47
  offered: 0.35
  on_the_obstacle & unsaid & not same_deed: -1.58
  only_ask & not terse: 1.13
  only_negated & not skill & not waiting: 1.65
  only_negated & not waiting: 1.57
  only_order & on_the_obstacle: -1.24
  onward & not other_hearer: -0.18
  onward & social & not other_hearer: -1.3
  open for pry: -0.15
  open for unlatch: -0.67
  open for untie: 0.24
  other_devil: -0.78
  other_devil & has_aim: -1.22
  other_errand: -2.5
  other_friend: -1.12
  other_hearer: -0.63
  other_hearer & crossing: 1.17
  other_means: -1.88
  other_path: -1.25
  other_path & not crossing: 1.23
  other_skill: -0.56
  other_skill & not definite_verb: 1.59
  other_victim: -0.15
  pant for growl: -0.15
  pant for topple: 0.42
  part_unsaid: -0.68
  passes & not self: -0.16
  path:scenery & not company: -1.2
  path:scenery & not skill: 1.03
  path:self & main_deed: 1.23
  path:thing & foreign_here & unsaid: 1.48
  perform for boost: -0.3
  perform for charm: -0.41
  perform for jump: 0.6
  perform for praise: -0.15
  perform for ride: -0.34
  perform for turn: 0.16
  phrase: 1.59
  play for ask: -0.38
  play for charm: 0.18
  play for howl: 0.42
  play for jump: -0.13
  praise for ask: 0.17
  praise for beg: -0.2
  praise for boost: -0.74
  praise for howl: 0.3
  praise for tell: 0.85
  praise for wriggle: 0.59
  press for fiddle: 0.18
  press for howl: -0.51
  press for jam: 0.19
  press for pull: 0.84
  press for ride: -0.37
  press for unlatch: 0.26
  pretend for gaze: 0.49
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.72
  promise for beg: -0.2
  promise for speak: 0.28
  pry for press: -0.8
  pull for ask: 0.41
  pull for climb: -0.27
  pull for emote: -0.22
  pull for jump: 0.65
  pull for nudge: 0.91
  pull for press: 0.76
  pull for push: -0.65
  pull for put: 0.42
  pull for tear: -0.8
  pull for throw: -0.36
  pull for unplug: 0.35
  pull for untie: 0.34
  push for force: 0.98
  push for jam: 0.21
  push for jump: -0.42
  push for lift: -0.17
  push for nuzzle: 0.41
  push for offer: 0.65
  push for pry: 0.65
  push for pull: 0.52
  push for ram: 0.33
  push for ride: -0.8
  push for rock: -0.26
  push for show: 0.21
  push for slide: -0.17
  push for smash: -0.27
  push for sneak: -0.26
  push for swim: -0.34
  push for tread: 0.37
  push for turn: 0.29
  push for unlatch: -0.42
  push for wag: 0.31
  push for walk: 0.31
  put for charm: 0.27
  put for chew: 0.39
  put for fiddle: -0.39
  put for hide: -0.34
  put for offer: -0.32
  put for press: 0.4
  put for smash: 0.64
  put for unlock: -0.21
  quoted & no_roll: -1.66
  quotes: 3.46
  ram for chase: 0.21
  ram for dig: -0.41
  ram for dodge: -0.37
  ram for jump: 1.12
  ram for push: 0.18
  ram for run: 0.24
  ram for slide: 0.15
  ram for smash: 0.5
  ram for tear: 0.35
  ram for topple: 0.43
  recalled: 3.11
  remarks & not no_words: 1.22
  ride for flee: -0.17
  ride for sneak: -0.57
  ride for swim: -0.26
  rival_named: -1.24
  rival_named & everyday & unsaid: 1.28
  rival_object: -0.97
  rock for emote: -0.16
  roll for hide: -0.37
  rub for nuzzle: 0.34
  rub for put: -0.37
  run for ask: -0.22
  run for chase: 0.56
  run for chew: 0.2
  run for disguise: 0.34
  run for dodge: 0.88
  run for fiddle: 0.2
  run for jump: -0.3
  run for praise: -0.26
  run for press: -0.25
  run for promise: -0.25
  run for push: -0.19
  run for ride: -0.35
  run for roll: -0.4
  run for sneak: 0.53
  run for spin: -0.14
  run for swim: -0.18
  run for tear: 0.38
  run for tell: -0.15
  same_deed: 2.61
  same_object: 0.44
  same_path: 1.57
  same_path & deed:ask: 1.14
  same_verb: -0.42
  same_verb & not deed: 1.86
  same_verb & other_path: 1.72
  scratch for dig: 0.42
  scratch for fiddle: 0.61
  scratch for pull: -0.2
  scratch for squeeze: -0.6
  scratch for tear: 0.41
  scratch for throw: 0.28
  self & not onward: 0.51
  sets_up & not no_path: 1.86
  show for distract: 0.19
  show for ride: -0.31
  skill: 1.58
  slide for run: -0.26
  smash for bite: -0.25
  smash for chew: -0.63
  smash for force: -0.27
  smash for tear: -0.33
  smash for topple: 0.44
  sneak for balance: 0.28
  sneak for beg: -0.19
  sneak for crawl: -0.25
  sneak for jump: -0.38
  sneak for push: -0.15
  sneak for ride: -0.4
  sneak for squeeze: 0.25
  sneak for tread: 0.72
  sneak for unlatch: 0.23
  sneak for unplug: -0.16
  social: 0.39
  social & skill: 1.53
  social & skill & terse: -1.46
  speak for charm: 0.56
  squeeze for chew: 0.21
  squeeze for climb: 0.22
  squeeze for gaze: 0.36
  squeeze for jump: -0.17
  squeeze for lift: -0.15
  squeeze for push: 0.24
  squeeze for put: -0.3
  squeeze for run: 0.4
  squeeze for sneak: -0.27
  squeeze for tread: 0.75
  steal for bark: 0.25
  steal for flee: 0.23
  steal for grab: 0.16
  steal for sneak: -0.48
  steal for tell: 0.34
  steal for throw: -0.18
  steal for unlatch: 0.4
  still for look: 0.22
  still for slide: 0.16
  still for take: 0.26
  strange_object: -0.44
  stranger: -0.9
  stretch for push: 0.31
  strike for press: 0.77
  strike for run: 0.47
  strike for wriggle: -0.31
  struggle for pull: 0.26
  struggle for unknown: 0.25
  submit for gaze: -0.22
  supposed & not foreign_path: 0.92
  swim for dodge: -0.17
  swim for hide: 0.49
  swim for jump: -0.26
  swim for sneak: 0.17
  swim for tear: -0.29
  take for ask: -0.69
  take for hide: 0.18
  take for howl: -0.16
  take for look: -0.26
  take for ride: 0.29
  take for run: 0.39
  tear for chase: 0.63
  tear for chew: 0.19
  tear for shake: -0.19
  tell for bark: -0.42
  tell for beg: -0.52
  tell for gaze: 0.31
  tell for growl: -0.24
  tell for offer: 0.81
  tell for praise: 0.33
  tell for roll: 0.63
  tell for run: -0.37
  tell for speak: -0.2
  threaten for ask: -0.21
  threaten for bark: 0.54
  threaten for charm: 0.61
  threaten for growl: 0.62
  threaten for shake: 0.27
  threaten for speak: 1.08
  threaten for tell: -0.2
  throw for offer: -0.18
  throw for press: -0.24
  throw for push: 0.66
  throw for put: -0.17
  throw for roll: 0.22
  throw for run: -0.33
  tie for push: -0.25
  tie for run: 0.3
  tie for swim: -0.22
  time for dodge: 0.24
  time for run: 0.34
  told: 0.75
  tool: 0.26
  tool & deed: 0.69
  tool & untargeted & not same_deed: -1.52
  tool:stranger & not object:obstacle: 1.92
  topple for bite: -0.24
  topple for force: -0.16
  topple for nudge: 0.16
  topple for offer: -0.17
  topple for pry: -0.23
  topple for trick: 0.17
  topple for unlatch: 0.16
  tread for balance: 0.32
  tread for praise: 0.79
  tread for promise: -0.5
  tread for slide: -0.72
  tread for sneak: 0.28
  trick for howl: 0.64
  turn for push: 0.52
  unasked: -6.0
  unclear: 0.56
  unclear & skill: 1.03
  uncover for jump: -0.19
  uncover for pull: 0.63
  uncover for push: 0.47
  uncover for throw: 0.17
  unexplained: -1.05
  unknown for ask: -0.21
  unknown for climb: -0.25
  unknown for dig: -0.26
  unknown for disguise: 0.21
  unknown for hide: -0.24
  unknown for look: 0.83
  unknown for press: 0.11
  unknown for promise: 0.89
  unknown for push: 0.45
  unknown for roll: -0.18
  unknown for shake: 0.32
  unlatch for pull: -0.28
  unmet: -4.11
  unmet & not means: -6.43
  unplug for chew: 0.44
  unplug for press: -0.17
  unplug for pull: 0.42
  unplug for unlatch: 0.2
  unsaid: -0.13
  unsaid & not same_deed: 0.84
  untargeted & not named: -0.51
  untargeted & not same_deed: 0.44
  untie for ask: 0.21
  untie for dig: -1.27
  untie for fiddle: 0.23
  untie for unlatch: 0.29
  untie for unlock: -0.31
  until & not unsaid: 0.92
  unwanted: -4.02
  use for ask: 0.31
  use for climb: 0.43
  use for cut: -0.16
  use for offer: -0.4
  use for pry: 0.21
  use for sneak: -0.19
  usual:open & not manner:fiddle: -1.57
  usual:use & tool: 3.75
  verb:act for gaze: 0.64
  verb:act for run: -0.15
  verb:amuse for tie: -0.17
  verb:angle for trick: 0.17
  verb:arch for push: 0.26
  verb:ask for beg: -0.89
  verb:ask for call: 0.27
  verb:ask for praise: -0.2
  verb:back for jump: 0.28
  verb:back for praise: -0.22
  verb:back for sneak: -0.15
  verb:back for untie: -0.26
  verb:barge for push: 0.67
  verb:bark for call: 0.43
  verb:bark for growl: 0.55
  verb:bark for ram: -0.27
  verb:bark for sneak: -0.18
  verb:bark for threaten: 0.26
  verb:bat for climb: -0.56
  verb:bat for pull: -0.23
  verb:bat for tie: -0.17
  verb:be for charm: 0.19
  verb:be for hide: -0.58
  verb:bear for pry: 0.25
  verb:beat for run: 0.56
  verb:beg for ask: -0.65
  verb:beg for charm: 0.2
  verb:beg for gaze: 0.22
  verb:beg for whine: 0.23
  verb:belong for look: 0.28
  verb:bend for squeeze: -0.51
  verb:bite for chew: 0.18
  verb:bite for dodge: -0.19
  verb:bite for pull: -0.43
  verb:bite for tear: 0.49
  verb:bite for topple: -0.41
  verb:bolt for swim: -0.17
  verb:bolt for topple: 0.4
  verb:bounce for ride: -0.27
  verb:bow for ask: -0.51
  verb:bow for charm: 0.18
  verb:bow for gaze: -0.25
  verb:bowl for roll: 0.23
  verb:break for force: -0.23
  verb:breathe for sneak: -0.28
  verb:brush for nuzzle: 0.34
  verb:bump for ask: -0.49
  verb:burst for tear: 0.35
  verb:bury for sneak: -0.16
  verb:bust for pull: 0.15
  verb:butt for dodge: -0.28
  verb:butter for wriggle: 0.59
  verb:cast for tie: 0.15
  verb:cat for chase: 0.58
  verb:catch for grab: 0.18
  verb:catch for jump: -0.25
  verb:catch for run: -0.31
  verb:catch for tie: 0.15
  verb:charge for bark: -0.69
  verb:charge for chase: 0.21
  verb:charge for dig: -0.4
  verb:charge for run: 0.37
  verb:charm for threaten: -0.25
  verb:chase for hide: -0.19
  verb:chase for run: 0.21
  verb:chew for climb: -0.46
  verb:chew for tear: 0.31
  verb:chomp for catch: 0.61
  verb:chomp for pull: -0.23
  verb:chuck for press: -0.16
  verb:chuck for push: 0.65
  verb:claw for dig: 0.27
  verb:claw for nudge: 0.64
  verb:claw for tear: 0.44
  verb:climb for hide: 0.61
  verb:climb for howl: -0.52
  verb:climb for jump: -0.6
  verb:climb for run: 0.49
  verb:cling for swim: -0.32
  verb:close for press: 0.26
  verb:close for pull: -0.23
  verb:cough for pretend: -0.2
  verb:crash for topple: 0.26
  verb:crawl for dig: 0.15
  verb:crawl for put: -0.3
  verb:crawl for submit: 0.38
  verb:crawl for tread: 0.3
  verb:create for strike: 0.4
  verb:creep for squeeze: 0.23
  verb:cross for jump: 0.52
  verb:cross for push: 0.19
  verb:crouch for jump: 0.25
  verb:crowbar for press: -0.27
  verb:cry for ask: -0.24
  verb:cry for bark: -0.18
  verb:curl for ride: 0.29
  verb:curl for unknown: 0.25
  verb:dam for jump: -0.36
  verb:dance for charm: -0.41
  verb:dance for run: -0.2
  verb:dart for sneak: 0.22
  verb:dash for dodge: -0.19
  verb:disarm for pull: 0.35
  verb:disconnect for unlatch: 0.24
  verb:disguise for hide: 0.37
  verb:dismiss for praise: -0.95
  verb:dismiss for tell: 1.1
  verb:dive for hide: 0.64
  verb:do for bark: 0.19
  verb:do for disguise: 0.3
  verb:do for dodge: 0.18
  verb:do for howl: 0.3
  verb:do for jump: 0.89
  verb:do for push: -0.26
  verb:do for shake: 0.66
  verb:do for untie: 0.31
  verb:drag for ask: 0.49
  verb:drag for emote: -0.24
  verb:drag for push: 0.34
  verb:drag for tear: -0.57
  verb:drain for jump: -0.19
  verb:drain for pull: 0.63
  verb:draw for disguise: 0.18
  verb:draw for nudge: 0.19
  verb:draw for tear: -0.2
  verb:draw for threaten: 0.26
  verb:draw for untie: 0.52
  verb:dress for hide: -0.16
  verb:dress for look: 0.2
  verb:drift for sneak: 0.19
  verb:drop for offer: -0.28
  verb:drop for push: 0.57
  verb:duck for run: 0.25
  verb:ear for run: 0.24
  verb:ease for emote: 0.24
  verb:ease for tread: 0.19
  verb:ease for untie: 0.4
  verb:eat for catch: 0.48
  verb:empty for dig: -0.29
  verb:empty for throw: 0.17
  verb:escape for ask: 0.54
  verb:escape for squeeze: 0.65
  verb:explain for run: -0.33
  verb:explain for speak: 0.42
  verb:eye for sit: 0.37
  verb:face for charm: 0.61
  verb:feed for distract: 0.15
  verb:feed for throw: 0.52
  verb:fiddle for unlatch: 0.39
  verb:fiddle for untie: 0.31
  verb:fill for press: 0.58
  verb:find for hide: 0.19
  verb:find for swim: -0.73
  verb:fire for pant: 0.39
  verb:flatten for beg: -0.23
  verb:flatten for lift: -0.15
  verb:flee for run: 0.27
  verb:float for swim: -0.25
  verb:flop for look: 0.22
  verb:flop for slide: 0.16
  verb:follow for ask: 0.29
  verb:follow for run: 0.28
  verb:forget for beg: -0.36
  verb:free for jump: 0.15
  verb:freeze for push: 0.19
  verb:frisbee for slide: -0.14
  verb:gather for jump: -0.36
  verb:get for befriend: -0.51
  verb:get for beg: -0.36
  verb:get for climb: -0.31
  verb:get for dig: 0.33
  verb:get for force: 0.21
  verb:get for hide: 0.63
  verb:get for jump: -0.17
  verb:get for pull: -0.13
  verb:get for push: -0.63
  verb:get for sneak: -0.42
  verb:get for spin: 0.57
  verb:get for turn: 0.4
  verb:get for unknown: 0.57
  verb:get for walk: -0.42
  verb:give for ask: -0.27
  verb:give for balance: -0.16
  verb:give for bark: 0.36
  verb:give for beg: -0.54
  verb:give for chew: 0.45
  verb:give for distract: 0.23
  verb:give for fiddle: 0.2
  verb:give for jump: -0.36
  verb:give for press: 0.14
  verb:give for roll: 0.31
  verb:give for squeeze: -0.24
  verb:give for still: 0.19
  verb:give for topple: 0.19
  verb:give for untie: -0.51
  verb:give for whine: -0.3
  verb:glue for hide: -0.24
  verb:glue for pretend: 0.9
  verb:glue for speak: -0.14
  verb:gnaw for smash: -0.31
  verb:go for balance: -0.61
  verb:go for beg: -0.33
  verb:go for charm: 0.19
  verb:go for climb: 0.18
  verb:go for dig: 0.25
  verb:go for follow: 0.5
  verb:go for force: 0.47
  verb:go for hide: -0.26
  verb:go for jump: 0.69
  verb:go for pant: 0.28
  verb:go for press: -0.17
  verb:go for pretend: 0.9
  verb:go for pry: -0.32
  verb:go for pull: 0.44
  verb:go for ram: 0.37
  verb:go for ride: -0.2
  verb:go for sneak: 0.69
  verb:go for speak: -0.14
  verb:go for squeeze: 0.38
  verb:go for swim: 0.45
  verb:go for tear: -0.26
  verb:go for throw: -0.19
  verb:go for wag: 0.22
  verb:grab for chase: -0.3
  verb:grab for growl: -0.24
  verb:grab for press: 0.39
  verb:grab for push: -0.31
  verb:grab for run: -0.17
  verb:grab for shake: 0.27
  verb:growl for bark: 0.58
  verb:hack for unlatch: -0.39
  verb:hang for pull: 0.42
  verb:hang for turn: 0.36
  verb:hare for jump: -0.53
  verb:haul for push: 0.2
  verb:haul for put: 0.42
  verb:have for ask: 0.24
  verb:have for jump: -0.38
  verb:have for praise: 0.45
  verb:have for promise: -0.5
  verb:have for push: -0.5
  verb:have for squeeze: -0.18
  verb:have for tell: -0.15
  verb:have for unlatch: 0.47
  verb:head for run: 0.36
  verb:headbutt for smash: 0.16
  verb:hello for ask: -0.36
  verb:hello for gaze: -0.46
  verb:help for hide: -0.24
  verb:help for pretend: 0.9
  verb:help for speak: -0.14
  verb:hide for sneak: -0.6
  verb:hide for squeeze: -0.18
  verb:hide for still: -0.3
  verb:hiss for bark: -0.38
  verb:hitch for beg: 0.2
  verb:hoist for boost: 0.3
  verb:hold for run: -0.21
  verb:hold for take: 0.26
  verb:hold for unlatch: 0.18
  verb:hook for offer: -0.2
  verb:hook for press: -0.21
  verb:hook for smash: -0.17
  verb:hop for disguise: 0.3
  verb:hop for dodge: -0.13
  verb:hop for hide: 0.62
  verb:hop for ride: 0.7
  verb:howl for run: -0.39
  verb:howl for unlatch: -0.23
  verb:howl for untie: -0.14
  verb:hurdle for run: -0.2
  verb:hurl for jump: 0.55
  verb:inch for balance: 0.28
  verb:invite for befriend: 0.19
  verb:jam for nudge: -0.38
  verb:jam for pry: 0.88
  verb:jam for push: -0.17
  verb:jam for run: -0.22
  verb:jiggle for nudge: -0.47
  verb:join for ask: -0.23
  verb:join for charm: -0.41
  verb:join for howl: 0.42
  verb:jump & not unexplained: -1.54
  verb:jump for ask: 0.31
  verb:jump for climb: -0.52
  verb:jump for dodge: 0.24
  verb:jump for press: 0.15
  verb:jump for pry: 0.21
  verb:jump for pull: 0.41
  verb:jump for push: 0.42
  verb:jump for ride: -0.43
  verb:jump for roll: 0.27
  verb:jump for swim: 0.33
  verb:keep for look: 0.83
  verb:keep for sneak: 0.29
  verb:keep for tell: 0.36
  verb:keep for threaten: 0.21
  verb:kick for call: 0.16
  verb:knock for bite: -0.2
  verb:knock for force: -0.16
  verb:knock for pry: -0.23
  verb:knock for unlatch: 0.16
  verb:lasso for throw: -0.36
  verb:launch for pull: 0.24
  verb:lay for praise: 0.29
  verb:lay for push: -0.22
  verb:lead for distract: 0.19
  verb:lead for run: 0.37
  verb:lead for spin: 0.32
  verb:lean for climb: -0.31
  verb:lean for pry: 0.63
  verb:lean for pull: 0.17
  verb:lean for show: 0.21
  verb:leg for spin: -0.19
  verb:let for ask: -0.25
  verb:let for beg: 0.27
  verb:let for growl: 0.3
  verb:let for press: 0.36
  verb:let for put: 0.29
  verb:let for unknown: 0.57
  verb:lever for fiddle: -0.17
  verb:lever for press: -0.46
  verb:lick for hide: -0.56
  verb:lick for nuzzle: 0.15
  verb:lie for chew: 0.44
  verb:lie for run: -0.63
  verb:lie for sneak: -0.41
  verb:lie for untie: -0.16
  verb:lift for pull: -0.24
  verb:limbo for squeeze: 0.23
  verb:long for jump: 0.3
  verb:look for ask: 0.25
  verb:look for beg: 0.85
  verb:look for charm: 0.58
  verb:look for gaze: -0.75
  verb:look for promise: 0.47
  verb:look for threaten: 0.21
  verb:low for sneak: 0.23
  verb:lower for dodge: -0.28
  verb:lunge for chew: -0.33
  verb:lurk for sneak: 0.29
  verb:make for ask: 0.47
  verb:make for charm: 0.18
  verb:make for dig: -0.26
  verb:make for disguise: 0.22
  verb:make for gaze: -0.45
  verb:make for howl: 0.89
  verb:make for jump: -0.22
  verb:make for look: 0.2
  verb:make for push: 0.61
  verb:make for wag: -0.2
  verb:maul for pull: -0.3
  verb:moan for beg: -0.31
  verb:moan for howl: 0.48
  verb:mop for put: -0.37
  verb:move for bark: 0.47
  verb:move for pull: -0.19
  verb:move for run: -0.23
  verb:move for unlatch: 0.49
  verb:move for wag: 0.31
  verb:need for strike: 0.15
  verb:nip for dodge: 0.45
  verb:nose for look: 0.28
  verb:nudge for push: 0.17
  verb:nudge for roll: 0.36
  verb:nudge for sneak: 0.29
  verb:nuzzle for ask: 0.2
  verb:offer for beg: -0.34
  verb:offer for promise: -0.2
  verb:open for dodge: -0.26
  verb:open for pry: -0.15
  verb:open for unlatch: -0.51
  verb:order for threaten: 0.26
  verb:out for growl: 0.21
  verb:outrun for jump: -0.19
  verb:pad for sneak: 0.17
  verb:paddle for ride: -0.39
  verb:pant for growl: -0.15
  verb:pant for topple: 0.43
  verb:part for run: -0.18
  verb:paw for dig: 0.28
  verb:paw for sit: 0.37
  verb:peep for pant: 0.39
  verb:pelt for run: -0.31
  verb:persuade for nuzzle: -0.25
  verb:pick for ask: -0.29
  verb:pin for unknown: 0.25
  verb:pinch for throw: -0.17
  verb:ping for jump: -0.15
  verb:plant for run: -0.47
  verb:plant for sneak: 0.59
  verb:play for ask: -0.16
  verb:play for jump: -0.13
  verb:play for pull: 0.23
  verb:plead for ask: 0.23
  verb:plead for look: -0.51
  verb:plunge for swim: 0.29
  verb:point for sneak: -0.16
  verb:pop for tie: 0.16
  verb:post for steal: 0.24
  verb:pour for charm: 0.27
  verb:practise for sneak: -0.24
  verb:press for fiddle: 0.18
  verb:press for unlatch: 0.25
  verb:pretend for sneak: 0.16
  verb:prod for unlatch: 0.18
  verb:promise for ask: -0.67
  verb:pull for climb: -0.2
  verb:pull for jump: 0.67
  verb:pull for nudge: 0.43
  verb:pull for offer: -0.2
  verb:pull for push: -0.46
  verb:pull for tear: -0.16
  verb:pull for throw: -0.36
  verb:puppy for beg: 0.31
  verb:puppy for charm: 0.23
  verb:push & not named: -1.31
  verb:push for ask: 0.23
  verb:push for force: 0.3
  verb:push for pull: 0.2
  verb:push for push: 0.27
  verb:push for rock: -0.26
  verb:push for unlatch: -0.38
  verb:put & not part_unsaid: 1.43
  verb:put for bark: -0.19
  verb:put for chew: 0.41
  verb:put for jump: -0.49
  verb:put for praise: -1.09
  verb:put for press: -0.22
  verb:put for run: -0.16
  verb:put for sit: 0.17
  verb:put for smash: 0.64
  verb:put for tell: 1.1
  verb:quiet for run: 0.2
  verb:race for dodge: 0.33
  verb:race for flee: 0.23
  verb:race for press: -0.24
  verb:race for slide: -0.41
  verb:rag for growl: -0.24
  verb:rag for shake: 0.27
  verb:raise for bark: 0.16
  verb:rally for look: -0.17
  verb:ram for push: -0.61
  verb:ram for rock: -0.25
  verb:rattle for pull: -0.14
  verb:rave for praise: 0.5
  verb:reach for push: 0.31
  verb:reach for sneak: 0.29
  verb:rest for charm: 0.43
  verb:ride for sneak: -0.48
  verb:rip for chew: 0.19
  verb:rip for tear: 0.4
  verb:rock for emote: -0.16
  verb:roll for jam: 0.19
  verb:roll for ride: -0.17
  verb:roll for smash: -0.18
  verb:roll for sneak: -0.53
  verb:roll for throw: -0.18
  verb:roll for turn: 0.29
  verb:rotate for push: 0.53
  verb:rub for squeeze: -0.27
  verb:rub for wriggle: 0.21
  verb:run for ride: -0.3
  verb:run for roll: -0.4
  verb:run for run: 0.45
  verb:run for slide: 0.29
  verb:run for smash: 0.21
  verb:run for untie: 0.34
  verb:run for walk: -0.32
  verb:sail for jump: 0.36
  verb:say for ask: 0.19
  verb:say for befriend: 0.19
  verb:say for charm: 0.55
  verb:say for gaze: -0.25
  verb:say for promise: -0.19
  verb:say for whine: 0.5
  verb:scare for ask: -0.21
  verb:scare for bark: 0.24
  verb:scarf for look: 0.28
  verb:scoot for dodge: 0.23
  verb:scoot for push: -0.16
  verb:scrabble for dig: 0.34
  verb:scrape for squeeze: -0.56
  verb:scratch for dig: -0.18
  verb:scratch for fiddle: 0.61
  verb:scratch for pull: -0.2
  verb:scuff for throw: 0.28
  verb:set for bark: 0.4
  verb:set for howl: -0.52
  verb:set for unlock: -0.21
  verb:shake for boost: -0.3
  verb:shake for throw: 0.36
  verb:shh for ask: 0.54
  verb:shhh for sneak: 0.42
  verb:shimmy for climb: 0.23
  verb:shoulder for ram: 0.2
  verb:shove for force: 0.36
  verb:shove for nuzzle: 0.41
  verb:shove for pull: -0.17
  verb:shove for swim: -0.25
  verb:shove for topple: -0.21
  verb:show for tell: -0.19
  verb:shriek for growl: -0.17
  verb:shuffle for sneak: -0.27
  verb:shut for force: 0.31
  verb:shut for pull: 0.9
  verb:shut for push: -0.2
  verb:shut for ride: -0.37
  verb:sigh for whine: -0.47
  verb:sing for bark: -0.33
  verb:sink for pull: 0.23
  verb:sink for tear: -0.3
  verb:sit for beg: 1.13
  verb:sit for charm: 0.72
  verb:sit for fiddle: -0.22
  verb:sit for pretend: 0.19
  verb:sit for promise: 0.18
  verb:sit for sneak: -0.21
  verb:sit for whine: -0.35
  verb:skid for run: -0.26
  verb:skip for dodge: 0.2
  verb:slam for slide: 0.15
  verb:slap for press: 0.23
  verb:slide for flee: -0.17
  verb:slide for lift: -0.15
  verb:slide for nudge: -0.43
  verb:slide for offer: 0.73
  verb:slide for push: 0.35
  verb:slide for ride: -0.43
  verb:slide for slide: 0.31
  verb:slide for sneak: -0.18
  verb:slide for tread: -0.36
  verb:slip for force: -0.16
  verb:slip for hide: 0.14
  verb:slip for push: 0.18
  verb:slip for run: 0.68
  verb:slip for unlatch: 0.23
  verb:slow for tread: 0.5
  verb:smack for wriggle: -0.31
  verb:smash for bite: -0.31
  verb:smash for chew: -0.48
  verb:smash for topple: 0.44
  verb:smooth for wag: -0.2
  verb:snack for chew: 0.23
  verb:snap for chew: -0.35
  verb:snarl for bark: 0.42
  verb:snarl for bite: -0.22
  verb:sniff for befriend: 0.43
  verb:snuggle for ask: -0.41
  verb:speak for bark: -0.35
  verb:spin for praise: -0.15
  verb:spin for ride: -0.34
  verb:spin for turn: 0.16
  verb:splash for dodge: -0.17
  verb:splash for tear: -0.29
  verb:spring for pull: 0.31
  verb:sprint for dodge: 0.49
  verb:squash for tear: -0.31
  verb:squeak for offer: -0.2
  verb:squeeze for chew: -0.15
  verb:stand for beg: 0.2
  verb:stand for boost: 0.47
  verb:stand for emote: 0.64
  verb:stand for fiddle: -0.39
  verb:stand for press: -0.28
  verb:stand for pull: 0.31
  verb:stand for speak: -0.36
  verb:stare for beg: 0.16
  verb:stare for whine: -0.23
  verb:start for call: 0.54
  verb:start for chew: 0.18
  verb:start for sneak: -0.44
  verb:stay for hide: -0.16
  verb:stay for sneak: 0.55
  verb:stay for squeeze: -0.57
  verb:steal for flee: 0.23
  verb:steal for sneak: -0.21
  verb:step for bark: 0.22
  verb:step for jam: 0.19
  verb:stick for balance: 0.9
  verb:stick for press: -0.47
  verb:stick for run: 0.46
  verb:stick for slide: -0.72
  verb:stick for unlock: -0.36
  verb:stomp for press: 0.47
  verb:stop for show: 0.21
  verb:stretch for turn: 0.36
  verb:stroll for charm: -0.55
  verb:stroll for run: -0.19
  verb:stuff for pull: -0.18
  verb:suck for gaze: 0.37
  verb:suck for jump: -0.15
  verb:suck for tread: 0.36
  verb:surf for ride: 0.32
  verb:swear for beg: -0.15
  verb:sweep for pull: -0.17
  verb:sweep for push: 0.47
  verb:sweep for ride: -0.21
  verb:sweep for smash: 0.21
  verb:swing for jump: -0.16
  verb:swing for press: 0.74
  verb:swing for push: -0.54
  verb:swing for slide: -0.17
  verb:tail for charm: -0.55
  verb:tailgate for run: 0.35
  verb:take for climb: -0.23
  verb:take for force: -0.24
  verb:take for howl: -0.16
  verb:take for look: -0.26
  verb:take for ride: 0.28
  verb:take for slide: 0.29
  verb:take for sneak: 0.2
  verb:take for strike: 0.15
  verb:take for swim: 0.28
  verb:take for tear: -0.21
  verb:take for untie: 1.04
  verb:tear for chase: 1.02
  verb:tear for tear: 0.38
  verb:tear for untie: -0.15
  verb:tell for ask: -1.33
  verb:tell for praise: 1.26
  verb:tell for speak: 0.24
  verb:tell for whine: 0.34
  verb:thank for speak: 0.35
  verb:threaten for growl: 0.41
  verb:throw for climb: -0.27
  verb:throw for push: 0.15
  verb:throw for put: -0.17
  verb:throw for sneak: -0.41
  verb:tie for press: -0.36
  verb:time for ride: 0.21
  verb:time for run: 0.19
  verb:tip for jump: -0.15
  verb:tip for rock: 0.17
  verb:tiptoe for tread: 0.73
  verb:tiptoe for unplug: -0.15
  verb:toast for unknown: 0.31
  verb:trail for distract: 0.23
  verb:tread for jump: 0.22
  verb:trot for befriend: 0.58
  verb:trot for disguise: 0.18
  verb:trundle for walk: 0.31
  verb:tuck for dodge: -0.14
  verb:tuck for follow: 0.5
  verb:tuck for hide: -0.34
  verb:turn for pull: 0.18
  verb:unchain for fiddle: -0.22
  verb:undertake for promise: 0.9
  verb:undo for fiddle: 0.23
  verb:undo for unlatch: 0.27
  verb:undo for unlock: -0.31
  verb:unhook for fiddle: 0.19
  verb:unplug for press: -0.17
  verb:unplug for pull: 0.22
  verb:use for ask: 0.3
  verb:use for climb: 0.39
  verb:use for cut: -0.16
  verb:use for jump: 0.67
  verb:use for nudge: -0.68
  verb:use for offer: -0.4
  verb:use for pry: 0.21
  verb:use for push: -0.74
  verb:use for slide: 0.35
  verb:use for sneak: -0.31
  verb:use for walk: 0.65
  verb:wag for befriend: 0.23
  verb:wag for look: -0.21
  verb:waggle for pull: 0.37
  verb:wait for dodge: 0.88
  verb:wait for ride: 0.18
  verb:wait for sit: -0.55
  verb:wait for slide: -0.41
  verb:wait for sneak: 0.22
  verb:walk for balance: 0.2
  verb:walk for hide: 0.21
  verb:walk for nuzzle: -0.3
  verb:walk for praise: 0.74
  verb:walk for promise: -0.43
  verb:walk for put: 0.41
  verb:walk for run: -0.33
  verb:walk for tread: 0.45
  verb:wave for distract: 0.19
  verb:wave for ride: -0.31
  verb:weave for jump: -0.16
  verb:weave for tread: 0.38
  verb:wedge for fiddle: -0.17
  verb:wedge for force: 0.2
  verb:weigh for tread: 0.32
  verb:wet for chew: 0.49
  verb:wheel for ride: -0.62
  verb:wheeze for ride: 0.23
  verb:whimper for ask: -0.36
  verb:whimper for beg: 0.31
  verb:whimper for gaze: 0.25
  verb:whimper for pretend: 0.16
  verb:whine for ask: 0.49
  verb:whine for beg: 0.47
  verb:wiggle for jump: 0.24
  verb:wobble for rock: 0.32
  verb:work for chew: 0.44
  verb:work for dig: -1.27
  verb:work for sneak: 0.29
  verb:work for unlatch: -0.57
  verb:worry for untie: 0.23
  verb:wrap for swim: -0.22
  verb:wriggle for squeeze: 0.28
  verb:yank for tear: -0.26
  verb:yank for unplug: 0.35
  verb:yoink for grab: 0.16
  wag for befriend: 0.38
  wag for charm: -0.59
  wag for look: -0.21
  wag for pull: -0.18
  wait for unknown: 0.57
  walk for climb: -0.16
  walk for force: 0.47
  walk for run: -0.23
  walk for squeeze: 0.24
  whine for bark: -0.24
  whine for beg: 0.75
  whine for howl: 0.4
  whine for offer: -0.2
  withdrawn: -6.0
  wonders & social: 1.22
  wonders & social & not part_unsaid: 1.69
  words: 2.39
  wriggle for beg: -0.15
  wriggle for dodge: 0.22
  wriggle for squeeze: 0.21
  wriggle for untie: -0.88
lost:
  base: -3.25
  back: 2.45
  bare: 0.87
  deed_later: -0.19
  direction: 2.02
  more: -0.24
  own_body: -3.0
  step_first: -0.23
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
  base: 1.58
  everyday_verb: 0.99
  named: 1.2
plan:
  base: 0.34
  able: -0.22
  acts: 1.22
  anyone: 0.7
  asks_about: -2.56
  bare_deed: -0.23
  because: 0.52
  clauses: 0.3
  company: -0.33
  complication: 2.95
  courtesy: -1.01
  covers_it: 3.09
  crossing: 0.69
  dangling: -0.97
  decoy: -0.65
  decoy & indirect: -1.75
  deed:ail: -0.09
  deed:ask: 0.27
  deed:balance: -0.16
  deed:bark: -0.22
  deed:befriend: 0.21
  deed:beg: 0.42
  deed:boost: -0.16
  deed:call: -0.32
  deed:carry: 0.28
  deed:catch: -0.64
  deed:charm: 0.4
  deed:chase: 0.46
  deed:chew: -0.31
  deed:climb: 0.39
  deed:close: 0.69
  deed:comfort: -1.13
  deed:dig: 0.15
  deed:distract: 0.43
  deed:douse: -0.4
  deed:drink: -1.84
  deed:eat: -0.81
  deed:emote: -2.05
  deed:fiddle: -0.36
  deed:flee: -0.24
  deed:force: -0.36
  deed:gaze: -0.18
  deed:greet: -0.51
  deed:grip: -0.64
  deed:growl: 0.29
  deed:hide: -0.27
  deed:howl: 0.36
  deed:itch: -2.0
  deed:jam: 0.11
  deed:lick: -2.49
  deed:lie: -1.52
  deed:look: 0.32
  deed:nudge: -0.49
  deed:nuzzle: -1.17
  deed:offer: -0.71
  deed:pee: -2.13
  deed:perform: 0.31
  deed:praise: 0.55
  deed:press: -0.31
  deed:promise: -0.51
  deed:push: -0.51
  deed:put: -0.94
  deed:ram: 1.85
  deed:ride: 0.27
  deed:rock: 0.15
  deed:roll: -0.96
  deed:rub: -1.84
  deed:run: 0.56
  deed:scratch: -0.39
  deed:shake: 0.4
  deed:show: -0.16
  deed:sit: -1.64
  deed:sleep: -2.04
  deed:slide: -0.23
  deed:smash: 0.84
  deed:speak: 0.28
  deed:spin: -0.93
  deed:squeeze: 0.53
  deed:still: 0.51
  deed:stretch: -0.72
  deed:strike: -0.76
  deed:submit: -0.53
  deed:swim: 0.19
  deed:take: -0.62
  deed:tear: -0.18
  deed:tell: 0.75
  deed:threaten: 0.28
  deed:throw: 0.23
  deed:tie: 0.71
  deed:time: 0.16
  deed:tread: 1.05
  deed:turn: -0.31
  deed:unknown: 0.28
  deed:unlatch: 0.2
  deed:unlock: 0.19
  deed:untie: -0.26
  deed:wag: -0.15
  deed:wait: -0.35
  deed:walk: -0.38
  deed:wash: -0.21
  deed:whine: 0.36
  deed:yawn: -1.25
  denies: -2.17
  diverting: 0.45
  ends_asking: -0.56
  ends_refusing: -0.79
  errand:ask: -0.17
  errand:bark: -0.56
  errand:beg: 0.34
  errand:boost: 0.39
  errand:call: -0.3
  errand:carry: 0.35
  errand:chase: 0.18
  errand:chew: -0.24
  errand:climb: -0.22
  errand:distract: -0.22
  errand:endure: -0.74
  errand:flee: -0.49
  errand:gaze: 0.34
  errand:howl: 0.25
  errand:jump: -0.25
  errand:open: 0.43
  errand:play: 0.28
  errand:praise: -0.74
  errand:press: -0.66
  errand:pull: 0.45
  errand:sneak: -0.4
  errand:squeeze: -0.32
  errand:still: -0.18
  errand:tear: 0.3
  errand:threaten: 0.18
  errand:tie: 0.21
  errand:unlatch: 0.38
  errands: 0.54
  everyday: -0.39
  fantasy: -0.75
  fellow: -2.15
  fond: -0.49
  force: 1.34
  goal:friend: -0.4
  goal:obstacle: -1.29
  goal:scenery: 0.36
  goal:self: 0.31
  goal:stranger: 0.48
  goal:way: 1.01
  guise:devil: -0.33
  guise:friend: 0.27
  guise:part: 0.19
  guise:self: 0.58
  guise:way: 0.63
  hard: 0.47
  has_aim: 0.67
  help:friend: -0.31
  help:self: 0.67
  helping: 0.26
  hope:ail: 0.5
  hope:ask: -0.42
  hope:attack: 0.15
  hope:befriend: 0.3
  hope:boost: 0.29
  hope:charm: 1.04
  hope:chase: -0.32
  hope:climb: 0.72
  hope:cut: 0.38
  hope:devil: -0.17
  hope:dig: 0.37
  hope:distract: -0.48
  hope:dodge: 0.25
  hope:eat: -0.94
  hope:emote: -0.72
  hope:fetch: 0.2
  hope:fiddle: 0.61
  hope:friend: 0.61
  hope:gaze: -0.52
  hope:hide: -0.15
  hope:jam: 0.16
  hope:lie: -0.97
  hope:lift: 0.39
  hope:listen: -0.43
  hope:look: -0.56
  hope:nudge: -0.17
  hope:obstacle: 0.21
  hope:offer: -0.28
  hope:part: -0.23
  hope:perform: -0.23
  hope:press: 0.36
  hope:push: 0.29
  hope:put: 0.69
  hope:ram: 0.37
  hope:run: -0.34
  hope:self: 0.7
  hope:shake: -0.3
  hope:sleep: 0.5
  hope:smash: -0.18
  hope:sneak: 0.43
  hope:sneeze: 0.17
  hope:speak: -0.42
  hope:squeeze: -0.4
  hope:stranger: 0.61
  hope:stretch: 0.86
  hope:take: 0.63
  hope:tell: 0.3
  hope:threaten: -0.49
  hope:throw: 0.19
  hope:tie: 0.26
  hope:topple: 0.57
  hope:turn: -0.63
  hope:unknown: -0.45
  hope:unlatch: 0.23
  hope:untie: -1.29
  hope:wait: 0.55
  hope:walk: 1.0
  hope:way: 1.29
  hope:wriggle: -0.22
  hope:yawn: -0.17
  idle_aim: 0.83
  idle_clause: 0.23
  indirect: 0.46
  jest: -0.74
  keeps: -5.0
  leaves: 0.66
  leaves & not targeted: -3.42
  leisure: -1.84
  looks: -3.11
  manner:befriend: 0.27
  manner:bite: -0.25
  manner:call: -0.19
  manner:carry: 0.28
  manner:charm: -0.41
  manner:chase: -0.22
  manner:climb: 0.51
  manner:hide: 0.23
  manner:none: 0.54
  manner:pull: -0.18
  manner:push: 0.31
  manner:run: 0.27
  manner:smash: -0.12
  manner:squeeze: -0.43
  manner:swim: 0.19
  manner:tell: 0.75
  manner:threaten: 0.57
  manner:trick: 0.33
  mark:devil: 0.5
  mark:part: 0.8
  mark:scenery: -0.57
  mark:self: -0.35
  mark:way: 0.35
  modal: 0.34
  moves_on: 0.46
  muse: -1.08
  names_a_condition: -0.3
  names_a_devil: 1.43
  no_verb: -0.31
  object:devil: 0.61
  object:scenery: 0.67
  object:self: -0.24
  object:stranger: 0.73
  object:thing: 0.44
  object:way: -0.25
  offstage: -3.53
  only_aim: -1.63
  only_ask: -3.22
  only_ask & not terse: 0.96
  only_gerund: -0.71
  only_negated: -2.51
  only_order: -0.64
  only_remark: -1.41
  only_remark & conditional: -0.75
  only_say: 0.53
  only_speech: -0.98
  onward: 0.8
  particle:about: -0.8
  particle:around: -1.14
  particle:at: 0.19
  particle:for: 0.38
  particle:from: 0.62
  particle:in: 1.42
  particle:like: 0.46
  particle:of: -0.31
  particle:off: 1.03
  particle:on: -0.36
  particle:out: 1.03
  particle:through: 0.16
  particle:to: 0.24
  particle:up: 0.51
  passes: 0.66
  path:devil: 0.88
  path:obstacle: -0.31
  path:part: -0.84
  path:scenery: 0.63
  path:self: 0.39
  path:stranger: 0.83
  path:thing: 0.76
  path:way: 0.45
  plain_antic: -0.32
  plain_antic & manner:none: 1.53
  preparing: -2.53
  preparing & indirect: -0.29
  preparing & plain_antic & indirect: 1.7
  preparing & usual:antic & indirect: 1.82
  pretending: -0.37
  quoted: 0.3
  rather: 1.4
  remarks: 1.14
  self: -0.7
  sensing_aim: -1.56
  sets_up: -2.43
  shooing: 0.62
  somehow: 0.35
  supposed: 0.78
  table_talk: -2.52
  targeted: 0.87
  tool:obstacle: -0.19
  tool:scenery: 0.95
  tool:thing: 0.96
  trying: 1.76
  unknown_word: -0.29
  unseen: 1.1
  untargeted: -1.26
  until: 1.5
  usual:antic: -0.68
  usual:ask: -0.65
  usual:chew: 0.26
  usual:doff: 0.18
  usual:drop: 0.41
  usual:eat: -0.28
  usual:enter: 0.29
  usual:examine: -0.37
  usual:give: -0.1
  usual:go: 0.69
  usual:hide: 0.9
  usual:leave: 0.5
  usual:look: -0.62
  usual:name: -0.76
  usual:open: -0.66
  usual:pour: -0.73
  usual:say: -0.71
  usual:search: 0.19
  usual:show: 0.54
  usual:smell: -0.33
  usual:stay: -0.83
  usual:switch_on: -0.32
  usual:take: 0.17
  usual:throw: 1.03
  usual:tie: 0.77
  usual:topple: 0.58
  usual:wear: -1.16
  usual:wet: 0.32
  verb:act: 0.59
  verb:advance: 0.51
  verb:amuse: -0.18
  verb:ask: -0.4
  verb:back: -0.99
  verb:bang: -0.5
  verb:bat: -1.54
  verb:be: 0.14
  verb:beg: 0.53
  verb:belong: 0.2
  verb:bend: -0.66
  verb:bite: 0.56
  verb:bolt: 0.57
  verb:bounce: -0.86
  verb:bow: -0.72
  verb:bowl: 0.33
  verb:brace: 0.36
  verb:break: 0.32
  verb:breathe: -0.35
  verb:bribe: 0.36
  verb:bump: -0.73
  verb:bung: -0.28
  verb:burrow: -0.93
  verb:bury: -0.17
  verb:butter: 0.42
  verb:call: -0.48
  verb:carry: 0.28
  verb:cat: 0.4
  verb:catch: -0.58
  verb:charge: -0.76
  verb:chase: -0.42
  verb:check: -0.25
  verb:chew: -0.47
  verb:chip: 0.28
  verb:chuck: 0.71
  verb:claw: 0.22
  verb:climb: -0.55
  verb:conceal: 0.26
  verb:cough: -0.21
  verb:cow: -0.16
  verb:crash: 0.21
  verb:crawl: -0.29
  verb:create: 0.4
  verb:cross: 0.55
  verb:cry: 0.2
  verb:curl: 0.35
  verb:cut: -0.18
  verb:dab: -0.2
  verb:dance: -0.41
  verb:dig: 0.11
  verb:dip: -0.41
  verb:disguise: 0.22
  verb:do: -0.25
  verb:dodge: 0.31
  verb:doggy: 0.23
  verb:drag: -0.31
  verb:drain: 0.44
  verb:draw: -0.5
  verb:dress: -0.34
  verb:drive: -0.29
  verb:drop: -0.23
  verb:drum: -0.36
  verb:ease: 0.34
  verb:easy: -0.42
  verb:eat: -0.61
  verb:empty: -0.25
  verb:eye: 0.49
  verb:face: 0.16
  verb:feed: 0.84
  verb:feel: -0.54
  verb:fiddle: 0.45
  verb:fill: 0.23
  verb:find: 0.21
  verb:fire: 0.39
  verb:fix: -0.42
  verb:flap: 0.34
  verb:flick: -0.28
  verb:fling: 0.22
  verb:float: 0.16
  verb:fly: -0.88
  verb:fold: 0.17
  verb:follow: 0.48
  verb:force: 0.14
  verb:forget: -0.58
  verb:full: 0.4
  verb:get: 0.97
  verb:gnaw: 0.32
  verb:go: 0.56
  verb:grab: 0.28
  verb:grow: -0.22
  verb:growl: 0.61
  verb:hack: -0.37
  verb:hand: 0.35
  verb:hang: -0.13
  verb:hare: -0.53
  verb:haul: -0.6
  verb:have: -1.65
  verb:heave: -0.53
  verb:hello: -1.03
  verb:help: -0.78
  verb:hide: 0.5
  verb:hiss: -0.43
  verb:hoist: 0.21
  verb:hook: 0.27
  verb:howl: 0.36
  verb:hum: -0.38
  verb:hurdle: 0.53
  verb:inch: 0.17
  verb:jab: 0.46
  verb:jam: 0.98
  verb:join: 0.19
  verb:jump: -0.39
  verb:keep: 0.16
  verb:knock: -0.51
  verb:launch: 0.18
  verb:lay: 0.43
  verb:lead: 0.19
  verb:lean: -1.24
  verb:leap: 0.6
  verb:leave: -1.01
  verb:let: 0.68
  verb:lift: -0.22
  verb:long: 0.3
  verb:look: 0.63
  verb:make: 0.71
  verb:melt: -0.23
  verb:mop: -0.38
  verb:mouth: -0.17
  verb:move: 0.29
  verb:need: 0.17
  verb:net: 0.32
  verb:nibble: -0.19
  verb:nip: 0.16
  verb:nudge: -0.48
  verb:observe: 0.92
  verb:offer: 0.22
  verb:paddle: -0.23
  verb:park: -0.47
  verb:part: -0.18
  verb:pause: -0.38
  verb:paw: 0.55
  verb:peek: -0.14
  verb:peep: 0.38
  verb:peer: -0.36
  verb:persuade: 0.62
  verb:phone: -0.2
  verb:play: -0.16
  verb:plonk: 0.37
  verb:pluck: -0.66
  verb:point: 0.34
  verb:pop: -0.4
  verb:pour: 0.25
  verb:practise: -0.47
  verb:pretend: -0.43
  verb:prod: 0.26
  verb:promise: -0.78
  verb:prop: -0.64
  verb:puff: -0.7
  verb:pull: 0.19
  verb:rattle: -0.34
  verb:reach: 0.83
  verb:rehearse: -0.63
  verb:rest: 0.4
  verb:rock: 0.15
  verb:roll: -0.33
  verb:rotate: 0.19
  verb:run: 0.55
  verb:sail: 0.21
  verb:saw: 0.18
  verb:say: 0.39
  verb:scare: 0.78
  verb:scarf: 0.16
  verb:scarper: -0.34
  verb:scatter: -0.33
  verb:scrabble: 0.26
  verb:scramble: 0.33
  verb:scrape: -0.68
  verb:scratch: -0.34
  verb:scribble: -0.24
  verb:scrub: 0.49
  verb:send: 0.31
  verb:set: -0.22
  verb:shake: -0.76
  verb:shimmy: 0.19
  verb:shoplift: 0.21
  verb:short: 0.24
  verb:shout: -0.94
  verb:shove: 0.31
  verb:shred: -0.17
  verb:shuffle: 0.15
  verb:shut: 0.52
  verb:sigh: -0.66
  verb:sing: -0.37
  verb:sit: -0.34
  verb:size: -0.54
  verb:skid: -0.26
  verb:skip: -0.33
  verb:slide: -0.48
  verb:sling: -0.28
  verb:slink: 0.26
  verb:slip: 0.29
  verb:slop: -0.16
  verb:smash: 1.04
  verb:smear: -0.3
  verb:smooth: -0.21
  verb:snack: 0.21
  verb:snag: 0.21
  verb:snap: -0.73
  verb:sneak: 0.91
  verb:sneeze: -0.16
  verb:sniff: 0.29
  verb:snuff: -0.31
  verb:speak: -0.36
  verb:spin: 0.28
  verb:sprint: 0.74
  verb:squash: -0.87
  verb:squeak: -0.28
  verb:squish: -0.43
  verb:stab: -0.29
  verb:stack: 0.58
  verb:stamp: -0.38
  verb:stand: -0.33
  verb:start: 0.21
  verb:stay: -0.34
  verb:stick: -0.54
  verb:stomp: 0.37
  verb:stow: 0.22
  verb:stretch: 0.18
  verb:strew: -0.29
  verb:stroll: 0.28
  verb:suck: 0.21
  verb:sulk: -0.48
  verb:swagger: 0.67
  verb:swing: 1.05
  verb:switch: -0.23
  verb:tailgate: 0.26
  verb:take: -0.37
  verb:tear: 0.48
  verb:tell: -0.33
  verb:thank: 0.27
  verb:think: -0.57
  verb:throw: 0.35
  verb:tie: 0.37
  verb:time: 0.36
  verb:tip: 0.53
  verb:toast: 0.28
  verb:topple: 0.39
  verb:toss: -0.51
  verb:tow: 0.18
  verb:trot: 0.27
  verb:trundle: 0.24
  verb:try: 0.38
  verb:tug: -0.16
  verb:tunnel: 0.37
  verb:turn: -1.06
  verb:twang: 0.31
  verb:twirl: -0.31
  verb:twist: 0.15
  verb:undertake: 0.54
  verb:unlatch: 0.58
  verb:unlock: -0.52
  verb:unroll: -0.64
  verb:upend: -0.62
  verb:use: -0.22
  verb:vault: 0.17
  verb:wag: 0.44
  verb:wait: 0.2
  verb:walk: 0.45
  verb:watch: -0.74
  verb:wave: -0.17
  verb:wear: 0.59
  verb:wheel: -0.75
  verb:whimper: 0.16
  verb:whine: 0.4
  verb:wiggle: -0.37
  verb:woof: 0.36
  verb:work: 0.27
  verb:wrap: -0.26
  verb:wriggle: -0.24
  verb:yank: 0.34
  verb:yap: 0.32
  verb:yawn: -0.26
  waiting: -1.43
  waiting & not object:self: -2.03
  when: 0.82
  wonders: 1.88
  works_on_it: -0.32
question:
  base: 3.78
  named: 0.67
  open: 1.23
  skipped: -0.36
remark:
  base: -1.74
  acts: -1.27
  chatter: 0.39
  fantasy: 5.2
  impossible: 5.03
  negated: -1.48
  offstage: 3.81
  only_negated: 7.12
  only_remark: 1.93
  talk: 3.05
  whole: 4.8
removal:
  base: -3.9
  aimed_elsewhere: -3.73
  condition: 6.32
  helper: 2.61
  no_helper: -0.49
  no_helper & not ridding: -4.01
  other_condition: -4.0
  other_helper: -2.02
  ridding: 4.4
  spent: -1.0
  this_thing: 4.37
  usual:use & helper: 5.0
speech:
  base: -0.51
  alone: -1.02
  courtesy: 2.18
  deed_later: 0.19
  named: 0.37
  remarks & untargeted: 1.05
  said: 2.93
  skipped: 0.2
unknown:
  base: -2.37
  unknown_word: 1.05
