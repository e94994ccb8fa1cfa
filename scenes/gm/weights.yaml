# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 1.01
  everyday_verb: -0.17
  goes_nowhere: -1.46
  known: 1.11
  no_skill: 1.13
  own_body: 0.94
  prepares: 0.8
  preparing & usual:go: 1.11
  preparing & usual:go & not clauses: 1.12
  skipped: 0.31
  to:friend: 0.52
  to:obstacle: -0.7
  to:part: -0.27
  to:scenery: 0.67
  to:self: 0.25
  to:thing: 0.88
  to_an_obstacle: -0.23
  unknown_verb: -0.54
  unread: -5.02
  usual:use: -2.68
  verbless: -1.56
clause:
  base: 1.32
  deed_later: -2.04
  more: -1.21
  only_negated: -2.58
  skipped: -1.15
  slight: -2.18
  step_first: 6.05
  trying: -1.44
command:
  base: 10.21
  about_someone: -6.83
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.17
  best_skill: 1.97
  by:befriend: -0.42
  by:bite: -0.6
  by:fiddle: 0.14
  by:jump: 0.91
  by:pull: -0.22
  by:push: 0.34
  by:smash: 1.34
  by:steal: 1.75
  by:threaten: 0.78
  everyday_verb: -0.27
  gain: 7.43
  last_clause: -0.61
  own_verb: 0.18
  passing: 0.89
  skill: 2.81
  social: 0.33
  sure: 0.23
  to:devil: -0.52
  to:friend: -2.08
  to:scenery: -0.84
  to:stranger: 0.28
  to:thing: -2.1
  to:way: 0.23
  to_something_big: 0.49
  to_something_small: -0.44
  to_the_absent: -1.82
  try: 2.21
  with_a_tool: 0.58
go:
  base: -1.69
  back: 3.0
  bare: 1.6
  deed_later: -0.39
  direction: 4.21
  everyday & self & not preparing: 0.88
  guess: -1.45
  guess & not new_way: 1.07
  its_door: 4.01
  its_prose: 2.61
  its_sentence: 1.74
  makes_for_it: 2.28
  new_way: 0.97
  new_way & verb: 0.58
  only_way: 0.63
  other_direction: -4.04
  other_verb: -1.06
  own_body: -3.0
  room: 4.1
  room_word: 1.2
  self & not preparing: 1.07
  self & not travels & not verb & not other_verb: -4.95
  shut: -2.22
  skipped: 0.58
  step_first: -0.72
  to_and_fro: -6.0
  to_something_here: -2.9
  travels: 0.38
  verb: 2.85
  watched & not targeted: 0.83
  word: 3.38
handle:
  base: 1.83
  carried: 0.8
  drops: 3.08
  handed_over: 3.02
  has_aim & crossing: 0.71
  has_aim & crossing & not verb:drag: 0.92
  missing: -1.41
  object:scenery & targeted: 1.0
  object:scenery & targeted & not watched: 1.19
  placed: 0.92
  prepares: 0.77
  skipped: 0.83
  takes: 3.28
  to:devil: -0.34
  to:obstacle: -0.71
  to:part: -0.75
  to:scenery: 0.65
  to:thing: 0.49
  to:way: -0.37
  to_an_obstacle: -1.38
  to_break: -0.3
  to_eat: 0.22
  to_enter: 0.2
  to_hide: -0.45
  to_keep: 2.97
  to_open: 0.4
  to_pour: 0.36
  to_put: -0.17
  to_show: -0.19
  to_switch_off: 0.15
  to_use: -1.59
  to_wear: 0.42
how:
  base: -3.81
  aimed: 1.83
  force: -2.85
  means: -2.98
  somehow: 4.07
  somehow & not terse: -1.0
idea:
  base: -5.06
  aimed: 0.89
  antic: 0.41
  anyone & alive: -1.43
  because & usual:go & vague: 1.48
  best_skill: 2.0
  by:befriend: -0.32
  by:befriend & complication: 1.91
  by:beg: -0.4
  by:bite: 0.5
  by:call: 0.32
  by:call & anyone: 1.47
  by:carry: 1.03
  by:charm: -0.54
  by:chase: -0.99
  by:climb: 0.62
  by:dig: -0.23
  by:dodge: -1.29
  by:fiddle: 0.15
  by:jump: -0.28
  by:play: 0.73
  by:pull: 0.23
  by:push & object:obstacle: 0.99
  by:run: -0.8
  by:smash: 0.18
  by:sneak: -0.26
  by:squeeze: -0.55
  by:steal: 0.48
  by:swim: -0.43
  by:tell: -0.3
  by:threaten: 0.68
  by:trick: -0.28
  clauses: -0.25
  complication & not social: -0.32
  decoy & it_is:hope: -1.83
  deed:jam & untargeted: 1.46
  deed:nudge & not hope:unknown: -1.28
  elsewhere: -2.38
  hope:beg & by:beg: 1.5
  hoped_for: 0.57
  idle_aim & social: 1.03
  idle_verb: -0.77
  it_is:goal: -0.22
  it_is:guise: -0.15
  it_is:hope: 0.9
  it_is:mark: 1.32
  it_is:object & watched: 1.33
  it_is:path: 0.59
  it_is:tool: -0.63
  last_clause: -0.24
  later_obstacle: -1.8
  listed_only: -1.0
  manner:charm & suits_it: 1.28
  moves_on & clauses: 0.94
  names_a_condition: -5.0
  object:scenery & not force: 2.15
  object:self & aimed: -0.96
  onward & not indirect: 0.16
  own_verb: 0.62
  own_way: 12.0
  particle:past & idle_verb: 1.2
  passes & not self: 0.36
  passing: 0.22
  path:way & not company: 0.99
  remarks & suits_it: -0.99
  self & not onward: -0.31
  skill: 2.05
  social: 0.18
  social & not indirect: -0.76
  somehow & not path:obstacle: 0.91
  storys_verb: 4.0
  suits_it: 0.16
  supposed & not clauses: -0.83
  sure: 1.22
  terse & not crossing: -0.95
  this_clause: -0.27
  to:devil: 0.58
  to:friend: -0.95
  to:it: -1.03
  to:nothing: -1.19
  to:obstacle: 0.43
  to:part: 0.49
  to:stranger: -0.8
  to:thing: -1.14
  to:way: -0.4
  to:way & not own_verb: 1.34
  to_something_small: -0.32
  to_the_absent: -0.47
  unheard: 0.81
  usual:examine & not hope:beg: -1.93
  usual:go & not moves_on: 1.33
  usual:go & vague: 1.58
  usual:hide & to:scenery: 1.65
  verb:look & by:beg: 1.59
  verb:walk & by:fiddle: 0.84
  with_a_tool: 0.58
  with_a_tool & social: -1.23
inquiry:
  base: 4.41
  deed_later: -0.17
  has_topic: 2.28
  more: -0.39
  skipped: 0.41
  to:friend: -0.28
  to:nothing: -0.4
  to:obstacle: 0.32
  to:scenery: 0.18
  to:self: -0.19
  to:stranger: 0.22
  to:way: 0.18
  to_an_obstacle: 0.52
  to_ask: -0.37
  to_examine: -0.51
  to_listen: -0.17
  to_name: -4.26
  to_touch: -0.99
  to_wait: -1.37
listed:
  base: -3.23
  action: 0.52
  agrees: 2.62
  ail for shake: -0.2
  ail for throw: 0.36
  ask for befriend: -0.32
  ask for beg: -1.14
  ask for call: 0.35
  ask for dig: 0.46
  ask for gaze: -0.41
  ask for nuzzle: -0.36
  ask for offer: 0.18
  ask for pretend: -0.23
  ask for promise: 0.31
  ask for push: -0.36
  ask for ram: 0.42
  ask for run: -0.19
  ask for spin: 0.47
  ask for tell: -0.24
  ask for throw: 0.68
  asks_about & not noun: -5.18
  asks_about & phrase: 2.9
  attack for chew: -0.33
  balance for dig: 0.16
  balance for jump: 0.34
  balance for sneak: -0.17
  bark for call: 0.84
  bark for growl: 0.31
  bark for howl: 0.32
  bark for pant: 0.37
  bark for ram: -0.31
  bark for ride: 0.42
  bark for threaten: 0.39
  befriend for ask: 0.38
  beg for ask: 0.39
  beg for charm: 0.29
  beg for gaze: 0.47
  beg for jump: 0.16
  beg for look: -0.46
  beg for pant: 0.24
  beg for praise: 0.17
  beg for speak: 1.08
  beg for wag: -0.24
  beg for whine: 0.25
  bite for catch: 1.06
  bite for dodge: 0.45
  bite for jump: 0.29
  bite for pull: -0.51
  bite for tear: 0.39
  bite for topple: -0.3
  bite for unknown: -0.19
  call for hide: -0.3
  call for pretend: 0.86
  call for speak: -0.16
  catch for grab: 0.18
  catch for jump: -0.26
  catch for run: -0.15
  catch for tie: 0.22
  charm for beg: 0.19
  charm for gaze: 0.18
  charm for pull: 0.44
  charm for threaten: -0.36
  chase for ask: 0.53
  chase for climb: -0.28
  chase for hide: -0.18
  chase for ride: -0.17
  chase for strike: 0.16
  chew for bite: 0.22
  chew for climb: -0.5
  chew for pull: -0.22
  chew for smash: -0.35
  choice: 1.91
  choice & not acts: 3.2
  choice & not no_words: -1.46
  choice & only_speech: 3.11
  choice & phrase: 8.69
  choice & words: 2.65
  climb for ask: 0.53
  climb for boost: 0.7
  climb for emote: 0.53
  climb for hide: 0.51
  climb for press: -0.26
  climb for pry: -0.36
  climb for pull: 0.48
  climb for push: 0.18
  climb for run: 0.69
  climb for slide: 0.65
  climb for squeeze: -0.18
  climb for throw: -0.21
  close for beg: 1.17
  close for force: 0.34
  close for press: 0.27
  close for pull: -0.25
  close for push: -0.16
  close for threaten: -0.18
  close for unknown: -0.21
  comfort for sneak: 0.38
  complication & foreign: 0.9
  complication & skill: 1.09
  crawl for sneak: -0.31
  crawl for squeeze: 0.38
  crawl for submit: 0.39
  cut for chew: -0.38
  deed: 3.68
  deed & not same_deed & not named: -0.4
  deed:ask & not main_deed: 1.36
  deed:climb & unsaid & not same_deed: 1.33
  deed:nudge & not part_unsaid: 0.96
  deed:praise & not stranger: 1.39
  deed:ram & not object:obstacle: 1.06
  deed:threaten & its_main_deed: -1.24
  definite_verb & no_deed: -1.32
  definite_verb & no_deed & no_words: 1.27
  dig for nudge: -0.7
  disagrees: -5.0
  unasked: -6.0
  disguise for beg: 0.3
  disguise for charm: 0.51
  disguise for hide: 0.22
  disguise for look: 0.35
  disguise for ride: -0.17
  disguise for run: -0.21
  distract for run: 0.38
  distract for spin: 0.37
  distract for strike: 0.33
  dodge for bark: 0.45
  dodge for distract: 0.29
  dodge for flee: 0.2
  dodge for jump: -0.22
  dodge for pull: -0.22
  dodge for ride: -0.18
  dodge for run: -0.27
  dodge for sneak: 0.51
  dodge for unlatch: 0.47
  eat for chew: 0.28
  elsewhere: -4.86
  elsewhere & not foreign_part: 1.39
  emote for look: 0.17
  enlists & not untargeted: -1.63
  errand: 1.21
  exact: 12.0
  explained: 0.78
  fellow & not errand: -2.54
  fiddle for bark: 0.39
  fiddle for chew: 0.35
  fiddle for force: 0.19
  fiddle for nudge: -0.6
  fiddle for press: -0.56
  fiddle for push: -0.31
  fiddle for rock: 0.27
  fiddle for shake: 0.31
  fiddle for speak: -0.27
  fiddle for turn: 0.59
  fiddle for untie: 0.75
  flee for run: 0.85
  flee for squeeze: 0.65
  follow for hide: 0.6
  follow for press: -0.31
  follow for pretend: 0.32
  force for nuzzle: -0.29
  force for pull: 0.45
  force for push: 0.28
  force for squeeze: -0.43
  force for threaten: 0.26
  force for tread: 0.33
  foreign: -0.58
  foreign_guise: -0.29
  foreign_help: 0.34
  foreign_here: -1.05
  foreign_here & not same_deed: -0.27
  foreign_here & unsaid: -0.35
  foreign_here & unsaid & not its_main_deed: 1.16
  foreign_hope: -0.89
  foreign_object: -1.2
  foreign_part: -0.39
  foreign_path: -0.3
  foreign_tool: -0.97
  friend: -1.67
  friend & not enlists: -1.5
  friend & unsaid: 1.53
  gaze for ask: 0.17
  gaze for bark: -0.18
  gaze for beg: 0.72
  gaze for charm: 0.4
  gaze for growl: -0.53
  gaze for look: 0.25
  gaze for run: -0.2
  gaze for sit: -0.51
  gaze for wag: -0.21
  gaze for whine: 0.51
  goal:obstacle & works_on_it: -0.77
  goal:obstacle & works_on_it & not its_main_deed: -1.56
  grab for chase: -0.3
  greet for ask: -0.17
  greet for befriend: 0.49
  greet for beg: -0.26
  greet for gaze: -0.41
  greet for promise: -0.25
  greet for speak: 0.41
  grip for run: -0.19
  grip for turn: 0.39
  growl for bark: 0.53
  growl for bite: -0.24
  growl for pull: -0.16
  growl for tell: -0.16
  held_up: -5.78
  held_up & not verb:wait: -2.78
  hidden: -1.32
  hidden & everyday: 1.3
  hidden & watched: 1.54
  hide for beg: -0.17
  hide for crawl: -0.2
  hide for dig: 0.2
  hide for dodge: -0.3
  hide for follow: 0.5
  hide for run: 0.3
  hide for squeeze: -0.43
  hide for still: -0.44
  hide for walk: 0.26
  howl for bark: -0.17
  howl for call: 0.72
  howl for run: -0.37
  howl for unlatch: -0.25
  its_part: 0.18
  jam for jump: -0.3
  jam for nudge: -0.36
  jam for pry: 0.24
  jam for pull: -0.28
  jam for put: -0.68
  jam for run: 0.37
  jam for unlock: -0.33
  jam for wriggle: 0.42
  jump for disguise: 0.31
  jump for dodge: 0.17
  jump for hide: 0.56
  jump for press: 0.25
  jump for pry: 0.33
  jump for pull: 1.01
  jump for push: -0.49
  jump for ram: -0.16
  jump for ride: -0.4
  jump for roll: 0.18
  jump for run: -0.59
  jump for swim: -0.85
  jump for tread: 0.49
  lick for hide: -0.49
  lie for ride: 0.21
  lie for unknown: 0.31
  lift for boost: 0.27
  look for charm: -0.16
  manner:befriend & same_deed: 1.24
  manner:fiddle & not skill: 1.11
  manner:jump & unsaid: -1.12
  manner:trick & on_the_obstacle: 1.31
  mark:devil & social & skill: 1.48
  mark:obstacle & not everyday: 1.14
  means: 0.22
  moves_on & foreign_here: -0.99
  muse & not skill: 1.55
  named: 0.29
  named & deed & company: 1.02
  named & manner:fiddle & deed: -1.63
  named & not definite_verb & not force: 1.25
  named & not noun: 2.18
  names_a_condition & not words: -5.9
  names_a_devil & untargeted & not same_deed: 1.11
  no_bite: -0.59
  no_deed: 1.87
  no_deed & no_words & not means: -2.1
  no_friend: -2.33
  no_path: -0.35
  no_roll: 1.01
  no_roll & action & not same_deed & not named: -3.42
  no_roll & no_deed: 2.18
  no_tool: -1.03
  noun & not named: 0.9
  nudge for climb: -0.66
  nudge for dig: 0.21
  nudge for look: 0.33
  nudge for pull: -0.21
  nudge for push: -0.37
  nudge for sit: 0.38
  nudge for smash: -0.18
  nudge for tell: 0.36
  nudge for tread: 0.23
  nudge for unknown: 0.28
  nudge for unlatch: 0.36
  nudge for untie: 0.23
  nuzzle for ask: -0.56
  nuzzle for charm: 0.59
  nuzzle for hide: 0.28
  object:friend & everyday: -1.89
  object:stranger & its_main_deed: 0.79
  object:stranger & its_main_deed & everyday: 1.26
  offer for ask: -0.18
  offer for beg: -0.26
  offer for climb: -0.16
  offer for distract: 0.35
  offer for jump: -0.28
  offer for promise: -0.16
  offer for roll: 0.31
  offer for squeeze: -0.2
  offer for throw: 0.63
  offered: 0.28
  on_the_obstacle & unsaid & not same_deed: -1.48
  only_ask & not terse: 1.55
  only_negated & not waiting: 1.53
  onward & not other_hearer: -0.44
  open for unlatch: -0.61
  open for untie: 0.3
  other_devil: -0.71
  other_errand: -2.62
  other_friend: -1.22
  other_hearer: -0.9
  other_hearer & crossing: 1.24
  other_means: -1.75
  other_path: -1.35
  other_path & not crossing: 1.31
  other_skill: -0.54
  other_skill & not definite_verb: 1.54
  other_victim: -0.19
  pant for growl: -0.15
  pant for topple: 0.4
  part_unsaid: -0.59
  path:scenery & not company: -1.19
  path:scenery & not skill: 0.99
  path:thing & foreign_here & unsaid: 1.43
  perform for boost: -0.35
  perform for charm: -0.49
  perform for jump: 0.63
  perform for praise: -0.18
  perform for ride: -0.32
  phrase: 1.6
  play for ask: -0.38
  play for charm: 0.24
  play for howl: 0.47
  play for jump: -0.16
  praise for beg: -0.26
  praise for boost: -0.69
  praise for howl: 0.2
  praise for tell: 0.82
  praise for wriggle: 0.52
  press for bite: -0.25
  press for howl: -0.51
  press for pull: 0.9
  press for ride: -0.5
  press for unlatch: 0.22
  pretend for gaze: 0.49
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.68
  promise for beg: -0.21
  promise for offer: -0.17
  pry for press: -0.75
  pull for ask: 0.39
  pull for climb: -0.35
  pull for dig: -0.19
  pull for dodge: -0.25
  pull for emote: -0.24
  pull for jump: 0.56
  pull for nudge: 0.98
  pull for press: 0.82
  pull for push: -0.68
  pull for put: 0.36
  pull for tear: -0.67
  pull for throw: -0.4
  pull for unplug: 0.47
  pull for untie: 0.33
  push for force: 1.16
  push for jam: 0.16
  push for jump: -0.43
  push for nuzzle: 0.44
  push for offer: 0.56
  push for perform: -0.18
  push for pry: 0.62
  push for pull: 0.47
  push for put: -0.14
  push for ram: 0.31
  push for ride: -0.71
  push for rock: -0.25
  push for show: 0.2
  push for smash: -0.25
  push for sneak: -0.39
  push for swim: -0.35
  push for topple: 0.16
  push for tread: 0.33
  push for turn: 0.25
  push for unlatch: -0.53
  push for wag: 0.38
  push for walk: 0.26
  put for charm: 0.26
  put for chew: 0.36
  put for fiddle: -0.44
  put for hide: -0.36
  put for offer: -0.3
  put for press: 0.41
  put for smash: 0.59
  put for unlock: -0.18
  quotes: 3.43
  ram for chase: 0.19
  ram for dig: -0.49
  ram for dodge: -0.4
  ram for force: -0.27
  ram for jump: 0.83
  ram for rock: -0.26
  ram for smash: 0.45
  ram for tear: 0.21
  ram for topple: 0.26
  recalled: 3.05
  remarks & not no_words: 1.08
  ride for boost: 0.2
  ride for slide: -0.2
  ride for sneak: -0.49
  ride for swim: -0.25
  rival_named: -1.07
  rival_object: -1.06
  rival_object & indirect: 1.24
  rock for emote: -0.18
  roll for hide: -0.29
  rub for nuzzle: 0.38
  rub for put: -0.32
  run for ask: -0.22
  run for chase: 0.6
  run for disguise: 0.17
  run for dodge: 0.84
  run for fetch: -0.16
  run for jump: -0.47
  run for praise: -0.29
  run for press: -0.16
  run for promise: -0.29
  run for push: -0.24
  run for ride: -0.36
  run for roll: -0.43
  run for sneak: 0.41
  run for swim: -0.28
  run for tear: 0.37
  run for tell: -0.16
  same_deed: 2.02
  same_deed & not explained: 1.73
  same_object: 0.51
  same_path: 1.45
  same_verb: -0.42
  same_verb & not deed: 1.52
  same_verb & other_path: 1.76
  scratch for dig: 0.48
  scratch for fiddle: 0.66
  scratch for pull: -0.23
  scratch for squeeze: -0.68
  scratch for tear: 0.45
  scratch for throw: 0.19
  self & not onward: 0.39
  sets_up & not no_path: 1.86
  show for distract: 0.25
  show for ride: -0.38
  skill: 1.66
  slide for run: -0.26
  smash for bite: -0.25
  smash for chew: -0.5
  smash for force: -0.28
  smash for tear: -0.25
  smash for topple: 0.45
  sneak for balance: 0.23
  sneak for crawl: -0.22
  sneak for jump: -0.38
  sneak for ride: -0.38
  sneak for run: 0.29
  sneak for squeeze: 0.19
  sneak for tread: 0.72
  sneak for unlatch: 0.22
  sneak for unplug: -0.16
  social: 0.34
  social & skill: 1.39
  social & skill & terse: -1.44
  somehow & self: 1.27
  speak for charm: 0.53
  squeeze for beg: -0.18
  squeeze for chew: 0.21
  squeeze for gaze: 0.31
  squeeze for lift: -0.15
  squeeze for push: 0.27
  squeeze for put: -0.33
  squeeze for run: 0.36
  squeeze for sneak: -0.26
  squeeze for tread: 0.77
  steal for bark: 0.35
  steal for flee: 0.33
  steal for sneak: -0.64
  steal for tell: 0.41
  steal for throw: -0.16
  steal for unlatch: 0.42
  still for look: 0.22
  still for press: -0.16
  still for take: 0.28
  strange_object: -0.55
  stranger: -0.86
  stretch for push: 0.33
  strike for press: 0.75
  strike for run: 0.53
  strike for smash: -0.17
  strike for wriggle: -0.27
  struggle for pull: 0.24
  struggle for unknown: 0.3
  submit for ask: -0.19
  submit for gaze: -0.21
  submit for sit: -0.16
  supposed & not indirect: 0.93
  swim for hide: 0.47
  swim for jump: -0.26
  swim for run: -0.17
  swim for sneak: 0.22
  swim for tear: -0.22
  take for ask: -0.58
  take for growl: -0.19
  take for look: -0.24
  take for ride: 0.36
  take for run: 0.36
  targeted & not targeted: 1.45
  tear for chase: 0.63
  tear for chew: 0.2
  tear for shake: -0.24
  tell for ask: -0.18
  tell for bark: -0.41
  tell for beg: -0.49
  tell for gaze: 0.34
  tell for growl: -0.2
  tell for offer: 0.84
  tell for praise: 0.38
  tell for roll: 0.63
  tell for run: -0.34
  tell for unknown: 0.33
  threaten for ask: -0.18
  threaten for bark: 0.47
  threaten for charm: 0.63
  threaten for growl: 0.62
  threaten for shake: 0.25
  threaten for speak: 1.05
  threaten for tell: -0.2
  throw for offer: -0.22
  throw for press: -0.22
  throw for push: 0.67
  throw for put: -0.16
  throw for roll: 0.17
  throw for run: -0.33
  tie for push: -0.22
  tie for run: 0.26
  tie for swim: -0.2
  time for dodge: 0.19
  time for run: 0.27
  told: 0.71
  tool: 0.59
  tool & deed: 0.85
  tool & untargeted & not same_deed: -1.49
  tool:stranger & not object:obstacle: 2.09
  topple for bite: -0.27
  topple for fiddle: 0.17
  topple for nudge: 0.21
  topple for pry: -0.22
  topple for trick: 0.16
  topple for unlatch: 0.17
  tread for balance: 0.56
  tread for praise: 0.8
  tread for promise: -0.56
  tread for slide: -0.84
  tread for sneak: 0.46
  trick for howl: 0.65
  turn for push: 0.52
  unclear: 0.67
  unclear & passes & not self: -1.13
  unclear & skill: 1.16
  uncover for dig: -0.17
  uncover for jump: -0.16
  uncover for pull: 0.62
  uncover for push: 0.42
  uncover for throw: 0.15
  unexplained: -1.64
  unknown for ask: -0.2
  unknown for climb: -0.27
  unknown for dig: -0.21
  unknown for disguise: 0.21
  unknown for hide: -0.26
  unknown for look: 0.87
  unknown for promise: 0.86
  unknown for push: 0.47
  unknown for roll: -0.19
  unknown for shake: 0.33
  unlatch for pull: -0.29
  unmet: -3.9
  unmet & not means: -6.11
  unplug for chew: 0.48
  unplug for press: -0.17
  unplug for pull: 0.43
  unsaid & not same_deed: 0.76
  untargeted & not named: -0.41
  untargeted & not same_deed: 0.48
  untie for ask: 0.21
  untie for dig: -1.07
  untie for fiddle: 0.28
  untie for put: 0.18
  untie for unlatch: 0.31
  untie for unlock: -0.39
  until & not unsaid: 0.8
  unwanted: -4.03
  use for ask: 0.32
  use for climb: 0.43
  use for cut: -0.15
  use for offer: -0.4
  use for pry: 0.26
  use for sneak: -0.18
  usual:enter & not deed: 1.01
  usual:move & not deed: 1.24
  usual:open & not manner:fiddle: -1.25
  usual:take & its_main_deed: 0.93
  usual:use & tool: 3.76
  verb:act for gaze: 0.66
  verb:aim for jump: 0.18
  verb:angle for trick: 0.16
  verb:arch for push: 0.21
  verb:ask for beg: -0.8
  verb:ask for call: 0.19
  verb:ask for praise: -0.27
  verb:back for beg: 0.25
  verb:back for jump: 0.22
  verb:back for praise: -0.19
  verb:back for untie: -0.3
  verb:barge for force: -0.17
  verb:barge for push: 0.6
  verb:bark for call: 0.34
  verb:bark for growl: 0.52
  verb:bark for ram: -0.31
  verb:bark for threaten: 0.23
  verb:bat for climb: -0.59
  verb:bat for pull: -0.18
  verb:be for charm: 0.19
  verb:be for hide: -0.59
  verb:bear for pry: 0.24
  verb:beat for run: 0.6
  verb:beg for ask: -0.77
  verb:beg for charm: 0.17
  verb:beg for gaze: 0.29
  verb:beg for whine: 0.26
  verb:belong for look: 0.32
  verb:bend for squeeze: -0.43
  verb:bite for dodge: -0.24
  verb:bite for pull: -0.29
  verb:bite for tear: 0.4
  verb:bite for topple: -0.3
  verb:bolt for swim: -0.26
  verb:bolt for topple: 0.39
  verb:bounce for ride: -0.36
  verb:bow for ask: -0.55
  verb:bow for charm: 0.24
  verb:bow for gaze: -0.25
  verb:bowl for roll: 0.17
  verb:bowl for slide: 0.28
  verb:brace for force: 0.19
  verb:break for force: -0.24
  verb:breathe for sneak: -0.26
  verb:brush for nuzzle: 0.38
  verb:bump for ask: -0.39
  verb:burst for tear: 0.21
  verb:butt for dodge: -0.26
  verb:butter for wriggle: 0.52
  verb:cast for tie: 0.22
  verb:cat for chase: 0.57
  verb:catch for grab: 0.18
  verb:catch for jump: -0.21
  verb:catch for run: -0.3
  verb:catch for tie: 0.22
  verb:charge for bark: -0.66
  verb:charge for chase: 0.19
  verb:charge for dig: -0.48
  verb:charge for run: 0.19
  verb:charm for threaten: -0.36
  verb:chase for run: 0.31
  verb:chew for bite: 0.19
  verb:chew for climb: -0.49
  verb:chew for tear: 0.23
  verb:chin for beg: 0.16
  verb:chomp for catch: 0.55
  verb:chomp for chew: 0.16
  verb:chomp for pull: -0.25
  verb:chuck for press: -0.16
  verb:chuck for push: 0.65
  verb:claw for dig: 0.25
  verb:claw for nudge: 0.64
  verb:claw for tear: 0.51
  verb:climb for boost: 0.2
  verb:climb for hide: 0.54
  verb:climb for howl: -0.52
  verb:climb for jump: -0.55
  verb:climb for run: 0.49
  verb:climb for squeeze: -0.18
  verb:cling for swim: -0.29
  verb:close for press: 0.27
  verb:close for pull: -0.24
  verb:cough for pretend: -0.31
  verb:crash for topple: 0.16
  verb:crawl for put: -0.33
  verb:crawl for submit: 0.39
  verb:crawl for tread: 0.3
  verb:create for strike: 0.32
  verb:creep for squeeze: 0.18
  verb:cross for dig: 0.16
  verb:cross for jump: 0.34
  verb:crouch for jump: 0.25
  verb:crowbar for press: -0.16
  verb:cry for ask: -0.37
  verb:curl for ride: 0.21
  verb:curl for unknown: 0.31
  verb:cut for chew: 0.17
  verb:dam for jump: -0.29
  verb:dance for charm: -0.49
  verb:disarm for pull: 0.45
  verb:disguise for hide: 0.32
  verb:dismiss for praise: -0.97
  verb:dismiss for tell: 1.12
  verb:dive for hide: 0.54
  verb:dive for run: -0.17
  verb:do for ask: 0.13
  verb:do for beg: 0.21
  verb:do for disguise: 0.31
  verb:do for dodge: 0.19
  verb:do for howl: 0.2
  verb:do for jump: 0.94
  verb:do for push: -0.24
  verb:do for ram: -0.15
  verb:do for shake: 0.64
  verb:do for untie: 0.3
  verb:drag for ask: 0.46
  verb:drag for emote: -0.24
  verb:drag for push: 0.31
  verb:drag for tear: -0.54
  verb:drain for jump: -0.16
  verb:drain for pull: 0.62
  verb:draw for nudge: 0.19
  verb:draw for tear: -0.18
  verb:draw for threaten: 0.21
  verb:draw for untie: 0.56
  verb:dress for hide: -0.15
  verb:dress for look: 0.2
  verb:drift for sneak: 0.23
  verb:drive for force: 0.19
  verb:drop for offer: -0.26
  verb:drop for push: 0.62
  verb:duck for run: 0.23
  verb:ear for run: 0.26
  verb:ease for tread: 0.2
  verb:ease for untie: 0.33
  verb:eat for catch: 0.45
  verb:empty for dig: -0.3
  verb:empty for throw: 0.15
  verb:enormous for beg: 0.16
  verb:escape for ask: 0.54
  verb:escape for squeeze: 0.65
  verb:explain for run: -0.3
  verb:explain for speak: 0.4
  verb:eye for sit: 0.38
  verb:face for charm: 0.63
  verb:feed for throw: 0.54
  verb:fiddle for unlatch: 0.38
  verb:fiddle for untie: 0.34
  verb:fill for press: 0.59
  verb:find for hide: 0.17
  verb:find for swim: -0.73
  verb:fire for pant: 0.37
  verb:flatten for beg: -0.26
  verb:flatten for lift: -0.15
  verb:flee for run: 0.3
  verb:fling for jump: -0.16
  verb:float for swim: -0.23
  verb:flop for look: 0.22
  verb:follow for ask: 0.29
  verb:follow for run: 0.26
  verb:forget for beg: -0.44
  verb:gather for jump: -0.29
  verb:get for befriend: -0.37
  verb:get for beg: -0.21
  verb:get for bite: -0.25
  verb:get for climb: -0.48
  verb:get for dig: 0.33
  verb:get for force: 0.26
  verb:get for hide: 0.75
  verb:get for jump: -0.16
  verb:get for pull: -0.18
  verb:get for push: -0.56
  verb:get for sneak: -0.33
  verb:get for spin: 0.47
  verb:get for squeeze: -0.21
  verb:get for turn: 0.49
  verb:get for unknown: 0.58
  verb:get for walk: -0.5
  verb:give for ask: -0.18
  verb:give for bark: 0.41
  verb:give for beg: -0.39
  verb:give for chew: 0.33
  verb:give for climb: -0.16
  verb:give for distract: 0.23
  verb:give for jump: -0.32
  verb:give for offer: -0.16
  verb:give for roll: 0.3
  verb:give for squeeze: -0.22
  verb:give for topple: 0.22
  verb:give for untie: -0.5
  verb:give for whine: -0.32
  verb:glue for hide: -0.3
  verb:glue for pretend: 0.86
  verb:glue for speak: -0.16
  verb:gnaw for smash: -0.29
  verb:go & not crossing: 1.4
  verb:go for ask: -0.16
  verb:go for balance: -0.51
  verb:go for beg: -0.41
  verb:go for charm: 0.2
  verb:go for climb: 0.23
  verb:go for emote: -0.2
  verb:go for follow: 0.5
  verb:go for force: 0.42
  verb:go for hide: -0.36
  verb:go for jump: 0.2
  verb:go for pant: 0.24
  verb:go for press: -0.36
  verb:go for pretend: 0.86
  verb:go for pry: -0.36
  verb:go for pull: 0.39
  verb:go for ram: 0.42
  verb:go for ride: -0.25
  verb:go for sneak: 0.47
  verb:go for speak: -0.16
  verb:go for squeeze: 0.33
  verb:go for swim: 0.34
  verb:go for tear: -0.18
  verb:go for throw: -0.44
  verb:grab for chase: -0.3
  verb:grab for growl: -0.24
  verb:grab for press: 0.36
  verb:grab for push: -0.3
  verb:grab for run: -0.22
  verb:grab for shake: 0.25
  verb:growl for bark: 0.5
  verb:hack for unlatch: -0.41
  verb:hang for pull: 0.43
  verb:hang for turn: 0.39
  verb:hare for jump: -0.45
  verb:haul for push: 0.2
  verb:haul for put: 0.36
  verb:have for ask: 0.24
  verb:have for jump: -0.38
  verb:have for praise: 0.43
  verb:have for promise: -0.55
  verb:have for push: -0.38
  verb:have for squeeze: -0.27
  verb:have for tell: -0.15
  verb:have for unlatch: 0.47
  verb:head for run: 0.31
  verb:headbutt for smash: 0.18
  verb:heave for force: 0.18
  verb:hello for ask: -0.34
  verb:hello for gaze: -0.41
  verb:help for hide: -0.3
  verb:help for pretend: 0.86
  verb:help for speak: -0.16
  verb:hide for ride: 0.18
  verb:hide for sneak: -0.57
  verb:hide for squeeze: -0.27
  verb:hide for still: -0.37
  verb:hiss for bark: -0.31
  verb:hitch for beg: 0.22
  verb:hobble for pretend: 0.16
  verb:hoist for boost: 0.27
  verb:hold for run: -0.19
  verb:hold for take: 0.28
  verb:hold for unlatch: 0.16
  verb:hook for offer: -0.19
  verb:hook for press: -0.22
  verb:hook for smash: -0.18
  verb:hop for disguise: 0.31
  verb:hop for hide: 0.56
  verb:hop for ram: -0.15
  verb:hop for ride: 0.7
  verb:howl for bark: 0.18
  verb:howl for call: 0.19
  verb:howl for run: -0.36
  verb:howl for unlatch: -0.25
  verb:hurdle for run: -0.18
  verb:hurl for jump: 0.39
  verb:inch for balance: 0.23
  verb:invite for befriend: 0.2
  verb:jam for nudge: -0.35
  verb:jam for pry: 0.85
  verb:jam for push: -0.39
  verb:jam for run: -0.21
  verb:jam for untie: -0.2
  verb:jiggle for nudge: -0.59
  verb:join for ask: -0.23
  verb:join for charm: -0.49
  verb:join for howl: 0.47
  verb:jump & manner:jump: -1.42
  verb:jump for ask: -0.23
  verb:jump for climb: -0.21
  verb:jump for dodge: 0.27
  verb:jump for press: 0.24
  verb:jump for pry: 0.33
  verb:jump for pull: 0.53
  verb:jump for push: 0.38
  verb:jump for ride: -0.51
  verb:jump for roll: 0.41
  verb:jump for swim: 0.31
  verb:keep for look: 0.87
  verb:keep for sneak: 0.29
  verb:keep for tell: 0.36
  verb:keep for threaten: 0.23
  verb:kick for call: 0.25
  verb:knock for bite: -0.21
  verb:knock for pry: -0.22
  verb:knock for unlatch: 0.18
  verb:lasso for throw: -0.4
  verb:launch for jump: 0.15
  verb:launch for pull: 0.21
  verb:lay for praise: 0.17
  verb:lay for push: -0.2
  verb:lead for distract: 0.25
  verb:lead for run: 0.38
  verb:lead for spin: 0.37
  verb:lean for climb: -0.2
  verb:lean for pry: 0.61
  verb:lean for pull: 0.24
  verb:lean for show: 0.2
  verb:let for ask: -0.39
  verb:let for beg: 0.37
  verb:let for press: 0.4
  verb:let for put: 0.29
  verb:let for unknown: 0.58
  verb:lever for press: -0.52
  verb:lick for hide: -0.5
  verb:lie for ask: -0.2
  verb:lie for chew: 0.37
  verb:lie for run: -0.37
  verb:lie for sneak: -0.33
  verb:lift for pull: -0.26
  verb:limbo for squeeze: 0.2
  verb:long for jump: 0.37
  verb:look for ask: 0.38
  verb:look for beg: 0.85
  verb:look for charm: 0.56
  verb:look for gaze: -0.77
  verb:look for promise: 0.27
  verb:look for sit: -0.18
  verb:look for threaten: 0.23
  verb:low for sneak: 0.22
  verb:lower for dodge: -0.26
  verb:lunge for chew: -0.33
  verb:lurk for sneak: 0.23
  verb:make for ask: 0.49
  verb:make for charm: 0.19
  verb:make for climb: -0.17
  verb:make for dig: -0.21
  verb:make for disguise: 0.23
  verb:make for gaze: -0.47
  verb:make for howl: 0.9
  verb:make for jump: -0.19
  verb:make for look: 0.24
  verb:make for push: 0.61
  verb:make for wag: -0.21
  verb:maul for pull: -0.29
  verb:moan for beg: -0.17
  verb:moan for howl: 0.51
  verb:mop for put: -0.32
  verb:move for bark: 0.6
  verb:move for pull: -0.27
  verb:move for unlatch: 0.47
  verb:move for wag: 0.38
  verb:need for strike: 0.16
  verb:nip for dodge: 0.18
  verb:nose for look: 0.32
  verb:nudge for push: 0.15
  verb:nudge for roll: 0.36
  verb:nuzzle for ask: 0.18
  verb:offer for beg: -0.3
  verb:offer for promise: -0.16
  verb:open for dodge: -0.52
  verb:open for unlatch: -0.48
  verb:open for untie: 0.26
  verb:order for threaten: 0.21
  verb:out for growl: 0.17
  verb:outrun for jump: -0.2
  verb:paddle for ride: -0.43
  verb:pant for growl: -0.15
  verb:pant for topple: 0.4
  verb:part for run: -0.16
  verb:paw for dig: 0.34
  verb:paw for sit: 0.38
  verb:peep for pant: 0.37
  verb:pelt for run: -0.31
  verb:persuade for nuzzle: -0.34
  verb:pick for ask: -0.2
  verb:pin for unknown: 0.3
  verb:pinch for sneak: -0.19
  verb:pinch for throw: -0.16
  verb:ping for jump: -0.17
  verb:plant for run: -0.34
  verb:plant for sneak: 0.44
  verb:play for ask: -0.15
  verb:play for jump: -0.16
  verb:plead for ask: 0.31
  verb:plead for look: -0.46
  verb:plunge for swim: 0.31
  verb:post for steal: 0.25
  verb:pour for charm: 0.26
  verb:practise for sneak: -0.25
  verb:press for unlatch: 0.22
  verb:prod for unlatch: 0.16
  verb:promise for ask: -0.62
  verb:pull for climb: -0.31
  verb:pull for crawl: -0.16
  verb:pull for fiddle: 0.15
  verb:pull for jump: 0.58
  verb:pull for nudge: 0.55
  verb:pull for offer: -0.19
  verb:pull for push: -0.48
  verb:pull for tear: -0.2
  verb:pull for throw: -0.4
  verb:pull for untie: -0.16
  verb:puppy for beg: 0.23
  verb:puppy for charm: 0.21
  verb:push & not named: -1.46
  verb:push for ask: 0.24
  verb:push for force: 0.3
  verb:push for pull: 0.23
  verb:push for push: 0.21
  verb:push for ride: -0.23
  verb:push for rock: -0.25
  verb:push for unlatch: -0.5
  verb:put & not part_unsaid: 1.64
  verb:put for beg: 0.23
  verb:put for chew: 0.37
  verb:put for jump: -0.23
  verb:put for praise: -1.16
  verb:put for press: -0.2
  verb:put for run: -0.21
  verb:put for smash: 0.59
  verb:put for tell: 1.12
  verb:quiet for sneak: 0.18
  verb:race for dodge: 0.38
  verb:race for flee: 0.33
  verb:race for press: -0.15
  verb:race for slide: -0.48
  verb:rag for growl: -0.24
  verb:rag for shake: 0.25
  verb:raise for bark: 0.31
  verb:rally for look: -0.2
  verb:ram for push: -0.56
  verb:ram for rock: -0.33
  verb:rave for praise: 0.31
  verb:reach for push: 0.33
  verb:reckon for look: 0.17
  verb:rest for charm: 0.55
  verb:return for promise: 0.14
  verb:ride for sneak: -0.45
  verb:rip for chew: 0.2
  verb:rip for tear: 0.45
  verb:rock for emote: -0.18
  verb:roll for jam: 0.15
  verb:roll for ride: -0.16
  verb:roll for sit: -0.16
  verb:roll for smash: -0.16
  verb:roll for sneak: -0.47
  verb:roll for throw: -0.16
  verb:roll for turn: 0.25
  verb:rotate for push: 0.53
  verb:rub for squeeze: -0.24
  verb:rub for wriggle: 0.21
  verb:run for dodge: 0.14
  verb:run for fetch: -0.16
  verb:run for pull: 0.26
  verb:run for ride: -0.26
  verb:run for roll: -0.43
  verb:run for run: 0.29
  verb:run for smash: 0.2
  verb:run for untie: 0.43
  verb:sail for jump: 0.37
  verb:say for ask: 0.16
  verb:say for befriend: 0.26
  verb:say for charm: 0.53
  verb:say for gaze: -0.26
  verb:say for whine: 0.57
  verb:scare for ask: -0.18
  verb:scare for bark: 0.21
  verb:scarf for look: 0.32
  verb:scoot for dodge: 0.26
  verb:scoot for push: -0.21
  verb:scrabble for dig: 0.37
  verb:scrape for squeeze: -0.61
  verb:scratch for dig: -0.15
  verb:scratch for fiddle: 0.66
  verb:scratch for pull: -0.23
  verb:scuff for throw: 0.19
  verb:send for ride: -0.16
  verb:set for bark: 0.39
  verb:set for howl: -0.51
  verb:set for unlock: -0.19
  verb:shake for boost: -0.35
  verb:shake for throw: 0.36
  verb:shh for ask: 0.54
  verb:shhh for sneak: 0.21
  verb:shoulder for ram: 0.22
  verb:shove for force: 0.44
  verb:shove for nuzzle: 0.44
  verb:shove for pull: -0.33
  verb:shove for swim: -0.28
  verb:show for tell: -0.16
  verb:shriek for growl: -0.21
  verb:shuffle for sneak: -0.3
  verb:shut for force: 0.34
  verb:shut for pull: 1.0
  verb:shut for push: -0.16
  verb:shut for ride: -0.5
  verb:sigh for whine: -0.46
  verb:sing for bark: -0.29
  verb:sink for tear: -0.21
  verb:sit for beg: 1.23
  verb:sit for charm: 0.75
  verb:sit for fiddle: -0.27
  verb:sit for press: -0.18
  verb:sit for pretend: 0.21
  verb:sit for promise: 0.18
  verb:sit for sneak: -0.26
  verb:sit for whine: -0.3
  verb:skid for run: -0.26
  verb:skip for dodge: 0.2
  verb:slap for press: 0.22
  verb:sledge for slide: -0.14
  verb:slide for lift: -0.15
  verb:slide for nudge: -0.58
  verb:slide for offer: 0.59
  verb:slide for push: 0.38
  verb:slide for ride: -0.43
  verb:slide for slide: 0.35
  verb:slide for sneak: -0.16
  verb:slide for tread: -0.25
  verb:slip for hide: 0.17
  verb:slip for push: 0.23
  verb:slip for run: 0.67
  verb:slip for unlatch: 0.22
  verb:slow for tread: 0.49
  verb:smack for wriggle: -0.27
  verb:smash for bite: -0.31
  verb:smash for chew: -0.43
  verb:smash for topple: 0.45
  verb:smooth for wag: -0.21
  verb:snack for chew: 0.28
  verb:snag for fiddle: 0.18
  verb:snap for chew: -0.3
  verb:snarl for bark: 0.35
  verb:snarl for bite: -0.21
  verb:snarl for pull: -0.16
  verb:sniff for befriend: 0.49
  verb:snuggle for ask: -0.49
  verb:snuggle for hide: 0.16
  verb:speak for bark: -0.3
  verb:spin for praise: -0.18
  verb:spin for ride: -0.32
  verb:splash for tear: -0.22
  verb:spring for pull: 0.29
  verb:sprint for dodge: 0.5
  verb:squash for tear: -0.24
  verb:squeak for offer: -0.2
  verb:stand for ask: 0.22
  verb:stand for beg: 0.33
  verb:stand for boost: 0.53
  verb:stand for emote: 0.53
  verb:stand for fiddle: -0.44
  verb:stand for press: -0.23
  verb:stand for pull: 0.23
  verb:stare for whine: -0.18
  verb:start for call: 0.54
  verb:start for chew: 0.22
  verb:start for sneak: -0.45
  verb:stay for hide: -0.17
  verb:stay for sneak: 0.7
  verb:stay for squeeze: -0.61
  verb:steal for flee: 0.33
  verb:steal for sneak: -0.16
  verb:step for climb: -0.15
  verb:stick for balance: 1.07
  verb:stick for press: -0.53
  verb:stick for run: 0.51
  verb:stick for slide: -0.84
  verb:stick for unlock: -0.33
  verb:stomp for press: 0.47
  verb:stop for show: 0.2
  verb:strain for pull: 0.2
  verb:stretch for turn: 0.39
  verb:stroll for charm: -0.53
  verb:stroll for run: -0.21
  verb:strut for bark: -0.17
  verb:suck for gaze: 0.31
  verb:suck for tread: 0.4
  verb:surf for ride: 0.18
  verb:sweep for push: 0.42
  verb:sweep for ride: -0.19
  verb:sweep for smash: 0.2
  verb:swing for press: 0.74
  verb:swing for push: -0.52
  verb:swing for put: -0.14
  verb:swipe for sneak: -0.25
  verb:tag for pretend: 0.17
  verb:tail for charm: -0.53
  verb:tailgate for run: 0.3
  verb:take for climb: -0.27
  verb:take for force: -0.28
  verb:take for growl: -0.19
  verb:take for look: -0.25
  verb:take for ride: 0.34
  verb:take for slide: 0.34
  verb:take for sneak: 0.34
  verb:take for strike: 0.16
  verb:take for swim: 0.31
  verb:take for tear: -0.2
  verb:take for untie: 1.17
  verb:tear for chase: 1.01
  verb:tear for tear: 0.39
  verb:tell for ask: -1.24
  verb:tell for praise: 1.22
  verb:tell for whine: 0.33
  verb:thank for speak: 0.41
  verb:thread for sneak: 0.24
  verb:threaten for growl: 0.44
  verb:throw for climb: -0.36
  verb:throw for offer: -0.17
  verb:throw for put: -0.16
  verb:throw for run: -0.24
  verb:throw for sneak: -0.31
  verb:tie for press: -0.28
  verb:time for ride: 0.25
  verb:time for run: 0.18
  verb:tip for rock: 0.18
  verb:tiptoe for tread: 0.73
  verb:tiptoe for unplug: -0.15
  verb:toast for unknown: 0.31
  verb:trail for distract: 0.29
  verb:tread for jump: 0.27
  verb:trot for befriend: 0.67
  verb:trot for pretend: 0.15
  verb:trundle for walk: 0.26
  verb:tuck for follow: 0.5
  verb:tuck for hide: -0.35
  verb:turn for bite: -0.25
  verb:turn for pull: 0.19
  verb:unchain for fiddle: -0.27
  verb:undertake for promise: 0.87
  verb:undo for fiddle: 0.28
  verb:undo for unlatch: 0.22
  verb:undo for unlock: -0.39
  verb:unhook for fiddle: 0.25
  verb:unplug for press: -0.17
  verb:unplug for pull: 0.22
  verb:unroll for put: 0.18
  verb:use for ask: 0.32
  verb:use for climb: 0.32
  verb:use for cut: -0.15
  verb:use for jump: 0.46
  verb:use for nudge: -0.69
  verb:use for offer: -0.4
  verb:use for pry: 0.26
  verb:use for push: -0.76
  verb:use for slide: 0.33
  verb:use for sneak: -0.41
  verb:use for walk: 0.72
  verb:wag for befriend: 0.25
  verb:wag for look: -0.25
  verb:waggle for pull: 0.27
  verb:wait for dodge: 0.83
  verb:wait for ride: 0.18
  verb:wait for run: 0.2
  verb:wait for sit: -0.51
  verb:wait for slide: -0.48
  verb:walk for balance: 0.23
  verb:walk for climb: -0.17
  verb:walk for hide: 0.24
  verb:walk for nuzzle: -0.29
  verb:walk for praise: 0.72
  verb:walk for promise: -0.41
  verb:walk for put: 0.55
  verb:walk for ride: -0.16
  verb:walk for run: -0.19
  verb:walk for tread: 0.4
  verb:wave for distract: 0.25
  verb:wave for ride: -0.38
  verb:weave for tread: 0.44
  verb:wedge for force: 0.24
  verb:weigh for tread: 0.33
  verb:wet for chew: 0.53
  verb:wheel for ride: -0.44
  verb:wheeze for ride: 0.19
  verb:whimper for ask: -0.36
  verb:whimper for beg: 0.27
  verb:whimper for gaze: 0.27
  verb:whimper for pretend: 0.21
  verb:whine for ask: 0.37
  verb:whine for beg: 0.32
  verb:wiggle for jump: 0.2
  verb:wobble for rock: 0.27
  verb:woof for threaten: 0.2
  verb:work & same_object: -1.46
  verb:work for chew: 0.38
  verb:work for dig: -1.07
  verb:work for sneak: 0.3
  verb:work for unlatch: -0.46
  verb:worry for untie: 0.18
  verb:wrap for swim: -0.2
  verb:wriggle for jump: -0.16
  verb:wriggle for squeeze: 0.3
  verb:yank for tear: -0.19
  verb:yank for unplug: 0.47
  verb:yawn for sit: -0.16
  wag for befriend: 0.49
  wag for charm: -0.54
  wag for look: -0.25
  wag for pull: -0.16
  wait for unknown: 0.58
  walk for charm: 0.15
  walk for force: 0.42
  walk for run: -0.19
  whine for ask: -0.37
  whine for bark: -0.21
  whine for beg: 0.47
  whine for howl: 0.46
  whine for offer: -0.2
  withdrawn: -6.0
  wonders & social: 1.21
  wonders & social & not part_unsaid: 1.63
  words: 2.35
  works_on_it & terse: 0.52
  wriggle for dodge: 0.22
  wriggle for squeeze: 0.26
  wriggle for untie: -0.98
  yawn for sit: -0.16
lost:
  base: -3.22
  back: 2.49
  bare: 0.84
  deed_later: -0.18
  direction: 2.02
  more: -0.24
  own_body: -3.0
  step_first: -0.24
  to_and_fro: -5.0
  to_something_here: -3.01
  verb: 2.25
mention:
  base: -4.0
  acts: -3.0
  names: 2.0
  only_remark: 2.5
  sign: 5.0
order:
  base: 1.58
  everyday_verb: 0.95
  named: 1.14
plan:
  base: 0.4
  able: -0.25
  acts: 1.41
  anyone: 0.85
  asks_about: -2.55
  bare_deed: -0.23
  because: 0.55
  clauses: 0.25
  company: -0.3
  complication: 2.99
  conditional: 0.14
  courtesy: -0.83
  covers_it: 3.02
  crossing: 0.77
  dangling: -1.01
  decoy: -0.44
  decoy & indirect: -1.64
  deed:ail: -0.18
  deed:ask: 0.26
  deed:balance: -0.35
  deed:bark: -0.22
  deed:befriend: 0.25
  deed:beg: 0.38
  deed:boost: -0.2
  deed:call: -0.31
  deed:carry: 0.23
  deed:catch: -0.64
  deed:charm: 0.3
  deed:chase: 0.45
  deed:climb: 0.38
  deed:close: 0.78
  deed:comfort: -1.11
  deed:dig: 0.13
  deed:distract: 0.34
  deed:douse: -0.43
  deed:drink: -1.85
  deed:eat: -0.76
  deed:emote: -2.08
  deed:fiddle: -0.45
  deed:flee: -0.22
  deed:follow: 0.16
  deed:force: -0.28
  deed:gaze: -0.21
  deed:greet: -0.45
  deed:grip: -0.59
  deed:growl: 0.24
  deed:hide: -0.31
  deed:howl: 0.31
  deed:itch: -2.0
  deed:jam: 0.23
  deed:lick: -2.42
  deed:lie: -1.55
  deed:look: 0.33
  deed:nudge: -0.47
  deed:nuzzle: -1.1
  deed:offer: -0.67
  deed:open: -0.19
  deed:pee: -2.11
  deed:perform: 0.35
  deed:praise: 0.43
  deed:press: -0.28
  deed:promise: -0.48
  deed:push: -0.4
  deed:put: -0.92
  deed:ram: 1.85
  deed:ride: 0.32
  deed:rock: 0.19
  deed:roll: -0.92
  deed:rub: -1.76
  deed:run: 0.45
  deed:scratch: -0.45
  deed:shake: 0.38
  deed:show: -0.2
  deed:sit: -1.78
  deed:sleep: -2.06
  deed:slide: -0.23
  deed:smash: 0.83
  deed:speak: 0.23
  deed:spin: -0.95
  deed:squeeze: 0.42
  deed:still: 0.51
  deed:stretch: -0.7
  deed:strike: -0.92
  deed:submit: -0.51
  deed:take: -0.54
  deed:tear: -0.27
  deed:tell: 0.8
  deed:threaten: 0.28
  deed:tie: 0.71
  deed:tread: 1.16
  deed:turn: -0.33
  deed:unknown: 0.23
  deed:unlatch: 0.25
  deed:unlock: 0.16
  deed:untie: -0.21
  deed:wag: -0.23
  deed:wait: -0.27
  deed:walk: -0.38
  deed:wash: -0.25
  deed:whine: 0.34
  deed:wriggle: 0.18
  deed:yawn: -1.23
  denies: -2.2
  diverting: 0.33
  ends_asking: -0.55
  ends_refusing: -0.87
  errand:bark: -0.6
  errand:befriend: 0.17
  errand:beg: 0.37
  errand:boost: 0.45
  errand:call: -0.27
  errand:carry: 0.36
  errand:chase: 0.15
  errand:chew: -0.24
  errand:climb: -0.18
  errand:endure: -0.78
  errand:flee: -0.48
  errand:gaze: 0.35
  errand:howl: 0.25
  errand:jump: -0.33
  errand:offer: 0.15
  errand:open: 0.54
  errand:play: 0.27
  errand:praise: -0.78
  errand:press: -0.62
  errand:pull: 0.25
  errand:sneak: -0.43
  errand:squeeze: -0.29
  errand:swim: -0.18
  errand:tear: 0.33
  errand:threaten: 0.15
  errand:throw: 0.24
  errand:unlatch: 0.58
  errands: 0.48
  everyday: -0.34
  fantasy: -0.69
  fellow: -2.18
  fond: -0.37
  force: 1.45
  goal:friend: -0.37
  goal:obstacle: -1.0
  goal:scenery: 0.27
  goal:self: 0.32
  goal:stranger: 0.43
  goal:way: 1.12
  guise:devil: -0.33
  guise:friend: 0.27
  guise:part: 0.22
  guise:self: 0.56
  guise:way: 0.64
  hard: 0.52
  has_aim: 0.62
  help:friend: -0.21
  help:self: 0.69
  helping: 0.13
  hope:ail: 0.51
  hope:ask: -0.46
  hope:attack: 0.17
  hope:befriend: 0.29
  hope:beg: -0.14
  hope:boost: 0.32
  hope:call: 0.4
  hope:charm: 1.03
  hope:chase: -0.42
  hope:climb: 0.8
  hope:cut: 0.4
  hope:dig: 0.43
  hope:distract: -0.56
  hope:dodge: 0.29
  hope:eat: -0.96
  hope:emote: -0.74
  hope:fetch: 0.2
  hope:fiddle: 0.6
  hope:flee: -0.12
  hope:friend: 0.55
  hope:gaze: -0.48
  hope:hide: -0.19
  hope:jam: 0.16
  hope:lie: -0.95
  hope:lift: 0.35
  hope:listen: -0.45
  hope:look: -0.59
  hope:nudge: -0.2
  hope:obstacle: 0.3
  hope:offer: -0.29
  hope:part: -0.19
  hope:perform: -0.21
  hope:press: 0.34
  hope:push: 0.28
  hope:put: 0.77
  hope:ram: 0.36
  hope:run: -0.45
  hope:self: 0.69
  hope:shake: -0.3
  hope:sleep: 0.49
  hope:smash: -0.18
  hope:sneak: 0.44
  hope:sneeze: 0.2
  hope:speak: -0.46
  hope:squeeze: -0.32
  hope:stranger: 0.63
  hope:stretch: 0.76
  hope:take: 0.65
  hope:tell: 0.27
  hope:threaten: -0.56
  hope:throw: 0.19
  hope:tie: 0.26
  hope:topple: 0.58
  hope:turn: -0.54
  hope:unknown: -0.35
  hope:unlatch: 0.17
  hope:untie: -1.3
  hope:wait: 0.45
  hope:walk: 0.96
  hope:way: 1.3
  hope:wriggle: -0.29
  hope:yawn: -0.18
  idle_aim: 0.69
  idle_clause: 0.17
  indirect: 0.41
  jest: -0.68
  keeps: -5.0
  leaves: 0.62
  leaves & not targeted: -3.47
  leisure: -1.78
  looks: -3.18
  manner:bite: -0.32
  manner:call: -0.23
  manner:carry: 0.23
  manner:charm: -0.36
  manner:chase: -0.2
  manner:climb: 0.36
  manner:hide: 0.19
  manner:none: 0.56
  manner:pull: -0.24
  manner:squeeze: -0.4
  manner:tell: 0.8
  manner:threaten: 0.52
  manner:trick: 0.44
  mark:devil: 0.42
  mark:friend: 0.17
  mark:part: 0.56
  mark:scenery: -0.58
  mark:self: -0.25
  mark:way: 0.36
  modal: 0.47
  moves_on: 0.57
  muse: -0.92
  names_a_condition: -0.36
  names_a_devil: 1.36
  no_verb: -0.22
  object:devil: 0.57
  object:friend: -0.22
  object:obstacle: -0.19
  object:part: -0.33
  object:scenery: 0.52
  object:stranger: 0.75
  object:thing: 0.51
  object:way: -0.2
  offstage: -3.51
  only_aim: -1.65
  only_ask: -2.99
  only_gerund: -0.71
  only_negated: -2.68
  only_negated & not waiting: 1.42
  only_order: -0.78
  only_remark: -1.49
  only_remark & conditional: -0.85
  only_say: 0.52
  only_speech: -1.03
  onward: 0.8
  particle:about: -0.71
  particle:along: -0.16
  particle:around: -1.08
  particle:at: 0.18
  particle:for: 0.47
  particle:from: 0.62
  particle:in: 1.42
  particle:like: 0.45
  particle:of: -0.35
  particle:off: 0.98
  particle:on: -0.46
  particle:out: 1.09
  particle:through: 0.17
  particle:to: 0.23
  particle:up: 0.5
  passes: 0.65
  path:devil: 0.91
  path:part: -0.72
  path:scenery: 0.55
  path:self: 0.71
  path:stranger: 0.89
  path:thing: 0.81
  path:way: 0.21
  plain_antic: -0.33
  plain_antic & manner:none: 1.5
  preparing: -2.52
  preparing & indirect: -0.33
  preparing & usual:antic & indirect: 1.95
  pretending: -0.32
  rather: 1.33
  remarks: 1.06
  self: -0.69
  sensing_aim: -1.53
  sets_up: -2.45
  shooing: 0.53
  somehow: -0.31
  supposed: 1.1
  table_talk: -2.55
  targeted: 0.56
  terse: -0.16
  tool:scenery: 0.94
  tool:thing: 0.99
  trying: 1.72
  unknown_word: -0.27
  unseen: 1.03
  untargeted: -1.27
  until: 1.45
  usual:antic: -0.7
  usual:ask: -0.63
  usual:break: 0.13
  usual:chew: 0.45
  usual:doff: 0.18
  usual:drop: 0.41
  usual:eat: -0.25
  usual:enter: 0.2
  usual:examine: -0.37
  usual:follow: 0.2
  usual:give: -0.05
  usual:go: 0.44
  usual:hide: 0.9
  usual:leave: 0.48
  usual:look: -0.69
  usual:name: -0.74
  usual:open: -0.74
  usual:pour: -0.73
  usual:say: -0.62
  usual:search: 0.17
  usual:show: 0.61
  usual:smell: -0.36
  usual:stay: -0.85
  usual:switch_on: -0.29
  usual:throw: 1.01
  usual:tie: 0.92
  usual:topple: 0.6
  usual:wear: -1.01
  usual:wet: 0.31
  verb:act: 0.55
  verb:advance: 0.51
  verb:ask: -0.39
  verb:back: -0.77
  verb:bang: -0.54
  verb:bat: -1.55
  verb:befriend: 0.18
  verb:beg: 0.57
  verb:belly: 0.23
  verb:belong: 0.24
  verb:bend: -0.62
  verb:bite: 0.65
  verb:bolt: 0.57
  verb:bounce: -0.85
  verb:bow: -0.71
  verb:bowl: 0.34
  verb:brace: 0.37
  verb:break: 0.33
  verb:breathe: -0.29
  verb:bribe: 0.44
  verb:bump: -0.61
  verb:bung: -0.17
  verb:burrow: -0.88
  verb:burst: 0.2
  verb:butter: 0.39
  verb:call: -0.47
  verb:carry: 0.24
  verb:cat: 0.38
  verb:catch: -0.58
  verb:charge: -0.74
  verb:charm: 0.18
  verb:chase: -0.27
  verb:check: -0.21
  verb:chew: -0.39
  verb:chin: 0.16
  verb:chip: 0.31
  verb:chuck: 0.68
  verb:claw: 0.25
  verb:climb: -0.38
  verb:conceal: 0.28
  verb:cough: -0.31
  verb:cow: -0.18
  verb:crawl: -0.29
  verb:create: 0.32
  verb:cross: 0.48
  verb:curl: 0.31
  verb:cut: -0.16
  verb:dab: -0.2
  verb:dance: -0.41
  verb:dig: 0.12
  verb:dip: -0.36
  verb:disguise: 0.2
  verb:do: -0.34
  verb:dodge: 0.32
  verb:doggy: 0.19
  verb:drag: -0.44
  verb:drain: 0.45
  verb:draw: -0.5
  verb:dress: -0.29
  verb:drive: -0.29
  verb:drop: -0.21
  verb:drum: -0.34
  verb:ease: 0.28
  verb:easy: -0.46
  verb:eat: -0.66
  verb:empty: -0.32
  verb:enormous: 0.16
  verb:eye: 0.55
  verb:feed: 0.84
  verb:feel: -0.55
  verb:fiddle: 0.42
  verb:fill: 0.27
  verb:find: 0.18
  verb:fire: 0.37
  verb:fix: -0.48
  verb:flap: 0.33
  verb:flick: -0.2
  verb:fling: 0.16
  verb:float: 0.19
  verb:fly: -0.88
  verb:follow: 0.5
  verb:force: 0.14
  verb:forget: -0.51
  verb:full: 0.4
  verb:get: 0.98
  verb:give & preparing & indirect: 1.54
  verb:gnaw: 0.34
  verb:grab: 0.27
  verb:grow: -0.23
  verb:growl: 0.62
  verb:hack: -0.38
  verb:hand: 0.29
  verb:hang: -0.14
  verb:hare: -0.46
  verb:haul: -0.61
  verb:have: -1.55
  verb:head: 0.23
  verb:heave: -0.57
  verb:hello: -0.98
  verb:help: -0.77
  verb:hide: 0.42
  verb:hiss: -0.41
  verb:hoist: 0.18
  verb:hold: -0.13
  verb:hook: 0.31
  verb:howl: 0.38
  verb:hum: -0.4
  verb:hurdle: 0.44
  verb:inch: 0.16
  verb:jab: 0.38
  verb:jam: 1.11
  verb:join: 0.23
  verb:jump: -0.41
  verb:knock: -0.5
  verb:launch: 0.15
  verb:lay: 0.43
  verb:lead: 0.24
  verb:lean: -1.2
  verb:leap: 0.6
  verb:leave: -1.09
  verb:let: 0.66
  verb:lift: -0.2
  verb:long: 0.37
  verb:look: 0.65
  verb:make: 0.75
  verb:melt: -0.18
  verb:mop: -0.32
  verb:mouth: -0.22
  verb:move: 0.23
  verb:need: 0.2
  verb:net: 0.33
  verb:nip: 0.19
  verb:nudge: -0.5
  verb:nuzzle: 0.16
  verb:observe: 0.93
  verb:offer: 0.2
  verb:open: -0.2
  verb:paddle: -0.28
  verb:park: -0.44
  verb:part: -0.16
  verb:pause: -0.27
  verb:paw: 0.49
  verb:peep: 0.37
  verb:peer: -0.31
  verb:persuade: 0.78
  verb:play: -0.19
  verb:plonk: 0.35
  verb:pluck: -0.66
  verb:point: 0.38
  verb:pole: 0.15
  verb:pop: -0.35
  verb:pour: 0.24
  verb:practise: -0.48
  verb:press: -0.21
  verb:pretend: -0.39
  verb:prod: 0.24
  verb:promise: -0.8
  verb:prop: -0.61
  verb:puff: -0.72
  verb:pull: 0.17
  verb:rattle: -0.32
  verb:reach: 0.72
  verb:reckon: 0.17
  verb:rehearse: -0.61
  verb:rest: 0.49
  verb:rock: 0.19
  verb:roll: -0.37
  verb:rotate: 0.17
  verb:run: 0.6
  verb:sail: 0.2
  verb:saw: 0.15
  verb:say: 0.44
  verb:scare: 0.79
  verb:scarf: 0.2
  verb:scarper: -0.3
  verb:scatter: -0.28
  verb:scrabble: 0.24
  verb:scramble: 0.35
  verb:scrape: -0.71
  verb:scratch: -0.3
  verb:scribble: -0.27
  verb:scrub: 0.52
  verb:send: 0.29
  verb:set: -0.16
  verb:shake: -0.73
  verb:shimmy: 0.19
  verb:shoplift: 0.18
  verb:short: 0.22
  verb:shout: -0.88
  verb:shove: 0.3
  verb:shred: -0.17
  verb:shut: 0.49
  verb:sigh: -0.65
  verb:sign: 0.17
  verb:sing: -0.33
  verb:sit: -0.49
  verb:size: -0.72
  verb:skid: -0.26
  verb:skip: -0.31
  verb:slide: -0.63
  verb:sling: -0.25
  verb:slink: 0.28
  verb:slip: 0.3
  verb:slop: -0.18
  verb:smash: 1.04
  verb:smear: -0.38
  verb:smooth: -0.23
  verb:snack: 0.25
  verb:snag: 0.18
  verb:snap: -0.79
  verb:sneak: 0.82
  verb:sneeze: -0.15
  verb:sniff: 0.35
  verb:snuff: -0.35
  verb:speak: -0.31
  verb:spin: 0.25
  verb:sprint: 0.79
  verb:squash: -0.88
  verb:squeak: -0.26
  verb:squish: -0.45
  verb:stab: -0.27
  verb:stack: 0.4
  verb:stamp: -0.38
  verb:stand: -0.25
  verb:stay: -0.3
  verb:stick: -0.58
  verb:stomp: 0.36
  verb:stow: 0.23
  verb:stretch: 0.18
  verb:strew: -0.24
  verb:stroll: 0.44
  verb:suck: 0.19
  verb:sulk: -0.51
  verb:swagger: 0.54
  verb:swing: 1.04
  verb:switch: -0.26
  verb:tailgate: 0.23
  verb:take: -0.27
  verb:talk: 0.23
  verb:tear: 0.45
  verb:tell: -0.38
  verb:thank: 0.35
  verb:think: -0.54
  verb:throw: 0.24
  verb:tie: 0.49
  verb:time: 0.4
  verb:tip: 0.58
  verb:tiptoe: -0.15
  verb:toast: 0.29
  verb:topple: 0.35
  verb:toss: -0.58
  verb:tow: 0.19
  verb:tread: 0.2
  verb:trot: 0.38
  verb:trundle: 0.21
  verb:try: 0.42
  verb:tug: -0.24
  verb:tunnel: 0.35
  verb:turn: -0.96
  verb:twang: 0.28
  verb:twirl: -0.26
  verb:twist: 0.2
  verb:undertake: 0.44
  verb:unlatch: 0.58
  verb:unlock: -0.53
  verb:unroll: -0.67
  verb:upend: -0.67
  verb:use: -0.19
  verb:wag: 0.37
  verb:wait: 0.18
  verb:walk: 0.48
  verb:watch: -0.78
  verb:wave: -0.16
  verb:wear: 0.46
  verb:wheel: -0.6
  verb:whimper: 0.15
  verb:whine: 0.39
  verb:wiggle: -0.41
  verb:woof: 0.42
  verb:work: 0.29
  verb:wrap: -0.27
  verb:wriggle: -0.28
  verb:yank: 0.43
  verb:yap: 0.35
  verb:yawn: -0.24
  waiting: -1.4
  waiting & not object:self: -1.98
  when: 0.73
  wonders: 1.87
question:
  base: 3.76
  named: 0.62
  open: 1.24
  skipped: -0.35
remark:
  base: -1.77
  acts: -1.33
  chatter: 0.42
  fantasy: 5.19
  impossible: 5.02
  negated: -1.45
  offstage: 3.75
  only_negated: 7.15
  only_remark: 1.94
  talk: 3.0
  whole: 4.81
removal:
  base: -3.81
  aimed_elsewhere: -3.61
  condition: 6.24
  helper: 2.75
  no_helper: -0.51
  no_helper & not ridding: -4.02
  other_condition: -4.0
  other_helper: -2.02
  ridding: 4.52
  spent: -1.0
  this_thing: 4.54
  usual:use & helper: 5.0
speech:
  base: -0.57
  alone: -1.05
  courtesy: 2.2
  deed_later: 0.2
  named: 0.42
  remarks & untargeted: 1.02
  said: 2.88
  skipped: 0.2
unknown:
  base: -2.4
  unknown_word: 1.04
