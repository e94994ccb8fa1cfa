# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 1.02
  deed_later: 0.16
  everyday_verb: -0.55
  known: 1.02
  more: 0.18
  no_skill: 0.83
  own_body: 1.04
  prepares: 0.65
  preparing & usual:go: 0.98
  preparing & usual:go & not clauses: 1.01
  to:friend: 0.5
  to:obstacle: -0.44
  to:scenery: 0.53
  to:stranger: -0.36
  to:thing: 0.74
  to_an_obstacle: -0.25
  unknown_verb: -0.5
  unread: -5.01
  verbless: -1.16
clause:
  base: 1.53
  deed_later: -1.99
  more: -1.29
  only_negated: -2.61
  skipped: -1.58
  slight: -2.15
  step_first: 5.94
  trying: -1.3
command:
  base: 10.2
  about_someone: -6.84
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.4
  best_skill: 1.73
  by:befriend: -0.22
  by:bite: -0.31
  by:jump: 0.75
  by:pull: 0.49
  by:push: 0.34
  by:smash: 0.77
  by:steal: 2.15
  by:threaten: 0.42
  clauses & not modal: -1.59
  everyday_verb: 0.67
  idle_verb: -0.17
  last_clause: -0.38
  own_verb: 0.86
  passing: 0.43
  skill: 2.75
  sure: 0.49
  to:devil: -0.21
  to:friend: -1.87
  to:scenery: -0.4
  to:stranger: -0.53
  to:thing: -2.1
  to:way: 0.28
  to_something_big: 0.46
  to_the_absent: -1.75
  try: 2.26
  with_a_tool: 0.66
go:
  base: -1.83
  back: 3.0
  bare: 1.58
  deed_later: -0.56
  direction: 4.02
  far: -0.18
  guess: -1.06
  its_door: 4.0
  its_prose: 2.92
  its_sentence: 1.95
  makes_for_it: 2.54
  more: -0.46
  new_way: 1.03
  new_way & verb: 0.57
  only_way: 1.03
  other_direction: -4.06
  other_verb: -1.11
  own_body: -3.01
  room: 4.19
  room_word: 1.55
  self & not new_way: 1.22
  self & not new_way & not direction: 1.37
  self & not travels & not verb & not other_verb: -4.84
  shut: -2.15
  skipped: 0.26
  step_first: -0.79
  targeted & not word: -1.1
  to_and_fro: -6.0
  to_something_here: -3.43
  travels: 0.64
  verb: 3.03
  word: 3.51
handle:
  base: 1.69
  carried: 0.66
  drops: 3.13
  handed_over: 3.03
  missing: -1.7
  object:scenery & not untargeted: 0.98
  placed: 0.88
  prepares: 0.72
  skipped: 0.9
  takes: 3.17
  to:devil: -0.38
  to:obstacle: -0.6
  to:part: -0.7
  to:scenery: 0.25
  to:stranger: -0.2
  to:thing: 0.62
  to:way: -0.52
  to_an_obstacle: -1.58
  to_break: -0.24
  to_enter: 0.3
  to_give: -0.3
  to_hide: -0.37
  to_keep: 2.93
  to_move: -0.21
  to_open: 0.22
  to_pour: 0.29
  to_put: -0.29
  to_show: -0.21
  to_switch_off: 0.2
  to_take: 0.37
  to_topple: -0.25
  to_use: -1.57
  to_wear: 0.3
how:
  base: -4.16
  aimed: 1.5
  force: -2.9
  means: -2.98
  somehow: 3.79
idea:
  base: -4.11
  aimed: 0.98
  antic: 0.41
  best_skill: 2.48
  by:befriend: -0.27
  by:befriend & complication: 1.62
  by:beg: -0.13
  by:bite: 0.54
  by:call & anyone: 1.43
  by:carry: 1.0
  by:charm: -0.43
  by:chase: -0.76
  by:climb: 0.97
  by:dig: -0.45
  by:dodge: -1.11
  by:fiddle: 0.15
  by:hide: -0.23
  by:play: 0.6
  by:push: -0.24
  by:push & it_is:object: 1.38
  by:run: -0.92
  by:smash: 0.34
  by:sneak: -0.16
  by:squeeze: -0.29
  by:steal: 0.31
  by:swim: -0.45
  by:threaten: 0.37
  by:trick: -0.64
  complication & not social: -0.33
  deed:jam & untargeted: 1.66
  deed:nudge & not passes: -1.73
  elsewhere: -2.44
  hoped_for: 0.67
  idle_verb: -0.33
  it_is:goal: -0.19
  it_is:hope: 0.72
  it_is:mark: 0.65
  it_is:object & watched: 0.9
  it_is:path: 0.44
  it_is:tool: -0.63
  last_clause: -0.24
  later_obstacle: -1.71
  listed_only: -1.0
  names_a_condition: -5.0
  object:part & alive: 0.59
  object:scenery & not force: 2.21
  object:thing & by:fiddle: 1.67
  onward & not indirect: 0.34
  own_verb: 0.82
  own_way: 12.0
  particle:on & not idle_aim: 1.07
  passes & not self: 0.55
  path:obstacle & crossing: 0.81
  remarks & not manner:run: -0.8
  self & not onward: -0.64
  skill: 2.09
  somehow & by:fiddle: 1.43
  somehow & path:obstacle: -1.47
  sure: 0.69
  terse & not crossing: -0.98
  to:devil: 0.37
  to:friend: -0.67
  to:it: -1.1
  to:nothing: -1.08
  to:obstacle: 0.5
  to:part: 0.39
  to:stranger: -0.73
  to:thing: -1.32
  to:way: -0.25
  to:way & not own_verb: 1.4
  to_something_big: 0.23
  to_something_small: -0.27
  to_the_absent: -0.52
  unheard: 0.89
  usual:chew & crossing: 1.39
  usual:examine & not because: -1.4
  usual:go & not passes: 0.9
  usual:hide & not object:thing: 1.74
  usual:throw & not company: 1.11
  vague: -0.36
  with_a_tool: 0.39
  with_a_tool & social: -1.43
inquiry:
  base: 4.51
  deed_later: -0.22
  has_topic: 2.17
  more: -0.18
  skipped: 0.24
  to:devil: 0.24
  to:friend: -0.23
  to:nothing: -0.37
  to:obstacle: 0.24
  to:way: 0.29
  to_an_obstacle: 0.56
  to_ask: -0.55
  to_listen: -0.17
  to_name: -4.29
  to_touch: -1.0
  to_wait: -1.44
listed:
  base: -2.24
  action: 0.78
  agrees: 2.35
  ail for shake: -0.35
  ail for still: 0.18
  ail for throw: 0.37
  aimed: 0.46
  ask for bark: 0.33
  ask for befriend: -0.62
  ask for beg: -1.35
  ask for beg & on_the_obstacle: -1.61
  ask for call: 0.19
  ask for dig: 0.41
  ask for flee: -0.29
  ask for gaze: -0.3
  ask for nuzzle: -0.26
  ask for offer: 0.19
  ask for press: -0.14
  ask for promise: 0.34
  ask for ram: 0.61
  ask for roll: 0.18
  ask for speak: -0.17
  ask for spin: 0.49
  ask for swim: 0.16
  ask for tell: -0.27
  ask for throw: 0.54
  ask for wag: -0.33
  asks_about & not noun: -5.16
  attack for chew: -0.2
  balance for dig: 0.19
  balance for jump: 0.55
  balance for sneak: -0.53
  bark for ask: -0.18
  bark for call: 0.62
  bark for growl: 0.26
  bark for howl: 0.28
  bark for ram: -0.33
  bark for ride: 0.5
  bark for tell: 0.2
  bark for threaten: 0.6
  befriend for ask: 0.17
  beg for charm: 0.46
  beg for gaze: 0.19
  beg for jump: 0.3
  beg for look: -0.18
  beg for pant: 0.34
  beg for praise: 0.42
  beg for speak: 0.92
  bite for catch: 0.52
  bite for chew: 0.7
  bite for dodge: 0.45
  bite for jump: 0.33
  bite for pull: -0.21
  bite for speak: -0.16
  bite for tear: 0.51
  bite for threaten: -0.16
  bite for topple: -0.29
  brace for put: -0.28
  call for hide: -0.49
  call for pretend: 1.14
  call for speak: -0.19
  carry for show: 0.47
  catch for grab: 0.18
  catch for jump: -0.33
  catch for pry: -0.19
  catch for tie: 0.2
  charm for bark: -0.16
  charm for beg: 0.16
  charm for gaze: 0.26
  charm for pull: 0.25
  chase for ask: 0.43
  chase for balance: 0.2
  chase for climb: -0.33
  chase for ride: -0.29
  chase for strike: 0.24
  chew for bite: 0.24
  chew for catch: 0.47
  chew for climb: -0.34
  chew for smash: -0.28
  chew for tear: 0.41
  choice: 2.13
  choice & not acts: 2.91
  choice & only_speech: 2.83
  choice & phrase: 8.66
  climb for ask: 1.01
  climb for emote: 0.78
  climb for hide: 0.51
  climb for press: -0.36
  climb for pry: -0.29
  climb for pull: 0.71
  climb for push: 0.22
  climb for run: 0.34
  climb for speak: -0.39
  climb for squeeze: -0.22
  climb for throw: -0.17
  close for beg: 1.24
  close for force: 0.31
  close for press: 0.24
  close for pull: -0.18
  close for threaten: -0.15
  close for unknown: -0.18
  comfort for beg: -0.16
  comfort for run: 0.2
  comfort for sneak: 0.48
  complication & definite_verb: 0.99
  crawl for press: -0.18
  crawl for sneak: -0.54
  crawl for squeeze: 0.31
  crawl for submit: 0.39
  cut for chew: -0.32
  cut for sneak: -0.17
  deed: 3.78
  deed & not same_deed & not named: 0.19
  deed:climb & unsaid & not same_deed: 1.49
  deed:nudge & not usual:throw: 1.17
  definite_verb: -0.37
  definite_verb & no_deed: -1.22
  definite_verb & no_deed & no_words: 1.06
  dig for nudge: -0.38
  disagrees: -2.88
  disguise for beg: 0.56
  disguise for charm: 0.27
  disguise for look: 0.54
  disguise for put: -0.21
  disguise for ride: -0.23
  disguise for run: -0.18
  distract for run: 0.4
  distract for spin: 0.39
  distract for strike: 0.6
  dodge for bark: 0.55
  dodge for distract: 0.22
  dodge for flee: 0.19
  dodge for jump: -0.21
  dodge for ride: -0.41
  dodge for run: -0.26
  dodge for sneak: 0.46
  dodge for unlatch: 0.41
  drink for charm: -0.2
  eat for chew: 0.39
  elsewhere: -4.04
  emote for look: 0.21
  enlists: 0.53
  enlists & not untargeted: -1.46
  errand: 1.57
  errand:pull & not acts: -0.98
  exact: 12.0
  explained: 0.44
  fellow & not errand: -2.65
  fiddle for bark: 0.58
  fiddle for chew: 0.53
  fiddle for force: 0.22
  fiddle for nudge: -0.54
  fiddle for press: -0.48
  fiddle for pull: -0.23
  fiddle for push: -0.26
  fiddle for shake: 0.28
  fiddle for speak: -0.38
  fiddle for tell: -0.25
  fiddle for tread: 0.27
  fiddle for turn: 0.46
  fiddle for untie: 0.68
  flee for fetch: -0.23
  flee for run: 0.27
  flee for sneak: -0.32
  flee for squeeze: 0.5
  follow for hide: 0.66
  follow for press: -0.26
  follow for pretend: 0.21
  force for beg: -0.2
  force for fiddle: -0.18
  force for jam: 0.24
  force for lift: 0.32
  force for nuzzle: -0.33
  force for pull: 0.46
  force for push: 0.26
  force for squeeze: -0.41
  force for tread: 0.59
  foreign: -0.28
  foreign_goal: -0.31
  foreign_guise: -0.22
  foreign_here: -1.2
  foreign_here & unsaid: 0.2
  foreign_hope: -0.76
  foreign_mark: -0.18
  foreign_object: -1.09
  foreign_part: -0.28
  foreign_path: -0.27
  foreign_tool: -0.96
  friend: -1.31
  friend & errands: -1.13
  friend & not enlists: -1.38
  gaze for bark: -0.44
  gaze for beg: 0.87
  gaze for charm: 0.73
  gaze for dodge: 0.16
  gaze for growl: -0.44
  gaze for look: 0.32
  gaze for run: -0.18
  gaze for sit: -0.59
  gaze for wag: -0.22
  gaze for whine: 0.22
  goal:obstacle & works_on_it: -1.35
  grab for chase: -0.36
  greet for ask: -0.16
  greet for befriend: 0.46
  greet for beg: -0.48
  greet for gaze: -0.55
  greet for promise: -0.39
  greet for speak: 0.35
  grip for turn: 0.44
  growl for bark: 1.03
  growl for bite: -0.19
  growl for whine: -0.21
  held_up: -5.47
  held_up & not usual:wait: -2.49
  hidden: -0.74
  hidden & has_aim: 1.37
  hide for beg: -0.44
  hide for dig: 0.49
  hide for dodge: -0.35
  hide for follow: 0.55
  hide for ride: 0.32
  hide for run: 0.3
  hide for squeeze: -0.34
  hide for still: -0.25
  hide for unknown: 0.41
  hide for walk: 0.37
  howl for bark: -0.32
  howl for call: 0.47
  howl for run: -0.23
  howl for unlatch: -0.28
  jam for emote: -0.16
  jam for jump: -0.38
  jam for nudge: -0.22
  jam for press: -0.15
  jam for pry: 0.2
  jam for pull: -0.24
  jam for put: -0.5
  jam for run: 0.35
  jam for unlock: -0.45
  jam for wriggle: 0.46
  jump for climb: -0.7
  jump for disguise: 0.35
  jump for distract: 0.2
  jump for hide: 0.68
  jump for press: 0.44
  jump for pry: 0.24
  jump for pull: 0.69
  jump for push: -0.5
  jump for ride: -0.37
  jump for run: -0.66
  jump for show: 0.43
  jump for sneak: -0.17
  jump for swim: -0.34
  jump for walk: -0.17
  lick for hide: -0.43
  lie for unknown: 0.22
  lift for boost: 0.32
  manner:befriend & part_unsaid: 1.07
  manner:befriend & same_deed: 1.21
  manner:fiddle & not skill: 1.29
  manner:jump & foreign_path: -1.44
  means & not indirect: 1.06
  moves_on & foreign_here: -0.98
  muse & only_negated: 1.89
  muse & unsaid & not same_deed: 1.27
  named: 0.53
  named & deed & not company: -1.12
  named & not definite_verb & not force: 0.46
  named & not noun: 2.08
  named & social & not noun: 2.09
  names_a_condition & not words: -6.05
  names_a_devil & untargeted & not same_deed: 0.9
  no_bite: -0.58
  no_deed: 1.62
  no_deed & no_words & not means: -1.66
  no_friend: -2.16
  no_roll: 1.91
  no_roll & action & not same_deed & not named: -2.97
  no_tool: -1.14
  no_verb & skill & social: 1.28
  no_words: 0.33
  noun: 0.57
  noun & not named: 1.06
  nudge for charm: 0.15
  nudge for chew: -0.29
  nudge for climb: -0.45
  nudge for dig: 0.15
  nudge for look: 0.35
  nudge for press: -0.22
  nudge for pull: -0.33
  nudge for push: -0.49
  nudge for sit: 0.61
  nudge for smash: -0.16
  nudge for tell: 0.56
  nudge for unknown: 0.45
  nudge for unlatch: 0.47
  nuzzle for ask: -0.51
  nuzzle for charm: 0.69
  nuzzle for hide: 0.19
  object:friend & everyday: -1.26
  object:part & watched: -0.72
  object:scenery & crossing: -1.35
  object:scenery & untargeted & not same_deed: 1.04
  object:self & on_the_obstacle: 1.04
  offer for ask: -0.34
  offer for balance: -0.25
  offer for beg: -0.57
  offer for distract: 0.24
  offer for jump: -0.38
  offer for promise: -0.15
  offer for roll: 0.32
  offer for squeeze: -0.33
  offer for throw: 0.63
  offer for whine: -0.28
  offered: -0.16
  on_the_obstacle & unsaid & not same_deed: -1.21
  only_ask & not terse: 1.29
  only_negated & main_deed: 1.91
  only_negated & main_deed & not ask for beg: 2.24
  only_negated & not social: 1.98
  only_order & on_the_obstacle: -1.1
  only_remark & self: 0.9
  only_say & not main_deed: 1.77
  onward & not goal:obstacle: -0.5
  open for untie: 0.16
  other_devil: -1.11
  other_devil & manner:fiddle & not skill: 1.45
  other_errand: -2.22
  other_friend: -1.13
  other_hearer: -0.54
  other_hearer & crossing: 1.39
  other_means: -1.79
  other_nature: -0.63
  other_nature & its_main_deed: 1.32
  other_path: -1.2
  other_path & not crossing: 1.37
  other_skill: -0.72
  other_skill & not definite_verb: 1.38
  pant for topple: 0.3
  part_unsaid: -0.8
  particle:on & part_unsaid: -1.43
  passes & not self: -0.28
  path:scenery & not company: -0.88
  path:thing & foreign_here & unsaid: 1.5
  pee for topple: -0.35
  perform for ask: -0.44
  perform for charm: -0.58
  perform for jump: 0.46
  perform for praise: -0.33
  perform for ride: -0.31
  perform for turn: 0.3
  perform for untie: 0.32
  phrase: 1.65
  play for ask: -0.44
  play for howl: 0.36
  play for jump: -0.22
  praise for ask: -0.15
  praise for beg: -0.3
  praise for howl: 0.18
  praise for tell: 0.95
  praise for wriggle: 0.32
  press for ask: 0.25
  press for bite: -0.31
  press for howl: -0.63
  press for pull: 0.85
  press for ride: -0.39
  press for unlatch: 0.23
  pretend for balance: -0.22
  pretend for gaze: 0.45
  pretend for look: 0.16
  pretending & no_roll & not same_verb: -3.0
  promise for ask: -0.5
  promise for swim: -0.2
  pry for press: -0.96
  pull for ask: 0.35
  pull for climb: -0.48
  pull for dig: -0.16
  pull for dodge: -0.28
  pull for emote: -0.18
  pull for jump: 0.79
  pull for look: -0.24
  pull for nudge: 0.57
  pull for press: 0.76
  pull for push: -0.83
  pull for put: 0.44
  pull for tear: -1.22
  pull for throw: -0.36
  pull for unplug: 0.21
  pull for untie: 0.35
  push for ask: 0.33
  push for beg: -0.23
  push for force: 1.03
  push for hide: 0.27
  push for jam: 0.37
  push for jump: -0.35
  push for nuzzle: 0.6
  push for press: 0.3
  push for pry: 0.52
  push for pull: 0.42
  push for ram: 0.17
  push for ride: -0.83
  push for rock: -0.34
  push for roll: -0.37
  push for show: 0.35
  push for smash: -0.23
  push for sneak: -0.22
  push for swim: -0.28
  push for turn: 0.27
  push for unlatch: -0.73
  push for wag: 0.29
  push for walk: 0.16
  put for charm: 0.43
  put for chew: 0.37
  put for cut: -0.39
  put for hide: -0.48
  put for jump: -0.17
  put for offer: -0.36
  put for press: 0.28
  put for pry: -0.32
  put for pull: -0.21
  put for smash: 0.7
  put for unlock: -0.26
  quoted & not no_roll: 1.36
  quotes: 2.58
  ram for chase: 0.2
  ram for dig: -0.37
  ram for dodge: -0.34
  ram for force: -0.18
  ram for jump: 1.09
  ram for push: 0.45
  ram for run: 0.27
  ram for slide: 0.16
  ram for smash: 0.57
  ram for tear: 0.4
  ram for topple: 0.43
  recalled: 2.7
  remarks & not no_words: 1.21
  ride for ask: 0.25
  ride for hide: -0.15
  ride for sneak: -0.55
  rival_named: -0.97
  rival_object: -0.66
  rock for brace: 0.45
  rock for catch: -0.4
  rock for emote: -0.17
  roll for hide: -0.48
  rub for nuzzle: 0.42
  rub for put: -0.49
  rub for walk: -0.17
  run for ask: -0.18
  run for beg: -0.25
  run for chase: 0.63
  run for cut: 0.37
  run for dodge: 0.87
  run for flee: 0.26
  run for jump: -0.5
  run for press: -0.23
  run for promise: -0.16
  run for push: -0.2
  run for ride: -0.47
  run for roll: -0.45
  run for slide: 0.23
  run for sneak: 1.01
  run for sneak & no_verb: 0.87
  run for swim: -0.32
  run for tell: -0.57
  run for unlatch: -0.2
  run for unlock: -0.19
  run for untie: 0.42
  same_deed: 2.41
  same_object: 0.49
  same_path: 1.59
  same_path & untargeted & not named: 1.09
  same_verb: -0.79
  same_verb & not same_deed: 2.09
  same_verb & other_path: 1.76
  scratch for dig: 0.31
  scratch for fiddle: 0.69
  scratch for nudge: 0.39
  scratch for pull: -0.28
  scratch for tear: 0.49
  sets_up & not no_path: 1.56
  show for distract: 0.33
  show for ride: -0.47
  sit for beg: 0.33
  skill: 1.66
  skill & social: 1.09
  slide for run: -0.4
  smash for chew: -0.3
  smash for force: -0.17
  smash for press: 0.18
  smash for tear: -0.25
  smash for topple: 0.48
  sneak for balance: 0.25
  sneak for beg: -0.16
  sneak for crawl: -0.21
  sneak for offer: 0.77
  sneak for push: -0.18
  sneak for ride: -0.48
  sneak for run: 0.19
  sneak for squeeze: 0.27
  sneak for tread: 0.85
  sneak for unlatch: 0.25
  social: 0.41
  social & terse: -1.02
  speak for charm: 0.49
  squeeze for chew: -0.18
  squeeze for climb: 0.22
  squeeze for gaze: 0.27
  squeeze for jump: -0.27
  squeeze for push: 0.23
  squeeze for put: -0.29
  squeeze for run: 0.48
  squeeze for sneak: -0.37
  squeeze for tread: 0.88
  steal for bark: 0.42
  steal for flee: 0.33
  steal for nudge: 0.16
  steal for sneak: -0.43
  steal for unlatch: 0.29
  steal for unlock: -0.71
  steal for unplug: 0.18
  still for hide: -0.2
  strange_object: -0.58
  stranger: -0.88
  stretch for push: 0.38
  strike for press: 1.05
  strike for run: 0.38
  struggle for pull: 0.15
  struggle for smash: 0.16
  submit for ask: -0.23
  submit for gaze: -0.46
  submit for sit: -0.21
  supposed & not self: 1.08
  swim for dodge: -0.18
  swim for hide: 0.28
  swim for jump: -0.23
  swim for tear: -0.24
  take for ask: -0.48
  take for hide: 0.35
  take for look: -0.26
  take for ride: 0.26
  take for run: 0.28
  tear for chew: 0.19
  tear for shake: -0.32
  tell for ask: -0.21
  tell for bark: -0.22
  tell for beg: -0.2
  tell for flee: -0.44
  tell for gaze: 0.45
  tell for growl: -0.2
  tell for offer: 0.58
  tell for praise: 0.39
  tell for roll: 0.5
  tell for strike: -0.14
  tell for unknown: -0.16
  threaten for ask: -0.19
  threaten for bark: 0.61
  threaten for charm: 0.49
  threaten for growl: 0.41
  threaten for shake: 0.27
  threaten for speak: 0.93
  threaten for tell: -0.17
  throw for bark: 0.16
  throw for distract: 0.16
  throw for pant: 0.2
  throw for push: 0.56
  throw for roll: 0.33
  throw for slide: 0.26
  throw for sneak: -0.16
  tie for push: -0.3
  tie for run: 0.36
  time for dodge: 0.29
  time for run: 0.36
  told: 0.45
  tool & deed: 0.9
  tool:stranger & not noun: 1.65
  topple for bite: -0.26
  topple for fiddle: 0.22
  topple for force: -0.18
  topple for nudge: 0.24
  topple for pry: -0.44
  topple for put: 0.17
  topple for unlatch: -0.26
  topple for unplug: -0.27
  tread for balance: 0.64
  tread for praise: 0.85
  tread for promise: -0.49
  tread for slide: -1.03
  tread for sneak: 0.33
  turn for push: 0.69
  unclear: 0.86
  unclear & skill: 0.9
  uncover for jump: -0.19
  uncover for pull: 0.49
  uncover for push: 0.31
  uncover for throw: 0.2
  unexplained: -1.04
  unknown for ask: -0.17
  unknown for charm: 0.16
  unknown for climb: -0.32
  unknown for dig: -0.18
  unknown for disguise: 0.41
  unknown for hide: -0.26
  unknown for howl: 0.38
  unknown for look: 0.83
  unknown for press: 0.22
  unknown for promise: 0.93
  unknown for push: 0.38
  unknown for roll: -0.18
  unknown for tread: 0.2
  unlatch for pull: -0.31
  unlock for unlatch: -0.25
  unmet: -4.62
  unplug for chew: 0.44
  unplug for press: -0.18
  unplug for pull: 0.54
  unsaid & not same_deed: 0.81
  untargeted & not named: -0.41
  untie for ask: 0.23
  untie for fiddle: 0.28
  untie for pry: -0.14
  unwanted: -2.66
  unwanted & main_deed: 1.26
  use for ask: 0.17
  use for climb: 0.3
  use for jam: 0.42
  use for offer: -0.45
  use for squeeze: 0.3
  usual:enter & no_deed: 1.0
  usual:examine & not path:way: 1.49
  usual:move & not targeted: 1.1
  usual:open & not manner:fiddle: -1.21
  usual:put & unsaid & not same_deed: 1.07
  usual:say & means: -1.61
  wag for befriend: 0.4
  wag for look: -0.2
  wag for pull: -0.16
  wait for jump: -0.16
  wait for unknown: 1.11
  walk for dig: -0.18
  walk for force: 0.25
  walk for tread: -0.18
  wash for shake: 0.35
  whine for ask: -0.2
  whine for bark: -0.17
  whine for beg: 0.94
  whine for growl: -0.18
  whine for howl: 0.44
  whine for look: 0.3
  whine for offer: -0.31
  withdrawn: -6.0
  wonders & not part_unsaid: 1.81
  words: 2.58
  wriggle for dodge: 0.21
  wriggle for squeeze: 0.29
  wriggle for untie: -0.73
  yawn for sit: -0.18
lost:
  base: -3.43
  back: 2.4
  bare: 0.61
  deed_later: -0.21
  direction: 2.04
  more: -0.28
  own_body: -3.0
  step_first: -0.27
  to_and_fro: -5.0
  to_something_here: -3.01
  verb: 2.26
mention:
  base: -4.0
  acts: -2.99
  names: 2.0
  only_remark: 2.5
  sign: 5.01
order:
  base: 1.69
  everyday_verb: 0.83
  named: 1.2
plan:
  base: 0.05
  acts: 1.22
  anyone: 0.86
  asks_about: -2.46
  because: 0.57
  company: -0.22
  complication: 2.73
  conditional: -0.44
  conditional & only_remark: -2.19
  courtesy: -1.0
  crossing: 0.37
  dangling: -1.13
  decoy: -0.51
  decoy & indirect: -1.7
  deed:ail: -0.41
  deed:ask: 0.24
  deed:bark: 0.13
  deed:befriend: 0.19
  deed:beg: 0.47
  deed:call: -0.32
  deed:carry: 0.17
  deed:catch: -0.9
  deed:charm: 0.19
  deed:chase: 0.69
  deed:chew: -0.41
  deed:close: 1.0
  deed:comfort: -1.03
  deed:crawl: -0.34
  deed:cut: 0.26
  deed:distract: 0.61
  deed:dodge: 0.29
  deed:douse: -0.52
  deed:drink: -1.88
  deed:eat: -0.68
  deed:emote: -2.06
  deed:fiddle: -0.76
  deed:flee: -0.27
  deed:force: -0.36
  deed:greet: -1.18
  deed:grip: -0.5
  deed:growl: 0.27
  deed:hide: -0.34
  deed:itch: -2.0
  deed:lick: -2.43
  deed:lie: -1.79
  deed:lift: 0.19
  deed:nudge: -0.61
  deed:nuzzle: -0.88
  deed:offer: -0.56
  deed:open: -0.97
  deed:pant: 0.52
  deed:pee: -2.4
  deed:perform: 0.19
  deed:praise: 1.04
  deed:press: -0.36
  deed:promise: -0.43
  deed:pull: -0.57
  deed:push: -0.55
  deed:put: -0.56
  deed:ram: 1.79
  deed:ride: 0.25
  deed:rock: 0.18
  deed:roll: -0.96
  deed:rub: -1.81
  deed:run: 0.57
  deed:scratch: 0.16
  deed:shake: 0.42
  deed:show: -0.19
  deed:sit: -1.73
  deed:sleep: -2.01
  deed:slide: -0.4
  deed:smash: 0.64
  deed:speak: 0.31
  deed:spin: -0.97
  deed:squeeze: 0.55
  deed:still: 0.31
  deed:stretch: -0.61
  deed:strike: -0.98
  deed:submit: -0.24
  deed:take: -0.67
  deed:tear: -0.27
  deed:threaten: 0.34
  deed:tie: 0.94
  deed:time: 0.28
  deed:tread: 1.11
  deed:uncover: 0.22
  deed:unknown: 0.62
  deed:unlatch: 0.23
  deed:use: 0.66
  deed:wag: -0.39
  deed:wait: -0.18
  deed:walk: -0.28
  deed:wash: -1.12
  deed:whine: 0.39
  deed:yawn: -1.28
  denies: -1.97
  diverting: 0.55
  ends_asking: -0.74
  ends_refusing: -0.76
  errand:ask: -0.21
  errand:bark: -0.52
  errand:beg: 0.25
  errand:boost: 0.45
  errand:call: -0.29
  errand:carry: 0.37
  errand:chew: -0.19
  errand:climb: -0.28
  errand:distract: -0.3
  errand:endure: -0.78
  errand:flee: -0.41
  errand:gaze: 0.19
  errand:hide: -0.24
  errand:howl: 0.26
  errand:jump: -0.31
  errand:nudge: 0.55
  errand:offer: 0.32
  errand:open: 0.4
  errand:praise: -0.78
  errand:press: -0.23
  errand:pull: 0.47
  errand:push: 0.62
  errand:run: 0.19
  errand:sneak: -0.37
  errand:squeeze: -0.26
  errand:tear: 0.2
  errand:tie: 0.17
  errand:unknown: 0.39
  errand:unlatch: 0.5
  errands: 1.18
  everyday: -0.48
  fantasy: -0.76
  fellow: -2.36
  fond: -0.37
  force: 1.24
  goal:devil: 0.39
  goal:friend: -0.52
  goal:obstacle: -1.04
  goal:stranger: 0.52
  goal:way: 0.95
  guise:devil: -0.43
  guise:friend: 0.56
  guise:part: 0.33
  guise:self: 0.95
  guise:stranger: 0.67
  guise:way: 0.56
  hard: 0.46
  has_aim: 0.75
  help:friend: -0.28
  help:self: 0.44
  help:thing: 0.44
  helping: -0.25
  hope:ail: 0.49
  hope:ask: -0.48
  hope:befriend: 0.24
  hope:boost: 0.25
  hope:call: 0.23
  hope:charm: 1.23
  hope:chase: -0.52
  hope:climb: 0.19
  hope:cut: 0.35
  hope:dig: 0.41
  hope:distract: -0.37
  hope:dodge: 0.37
  hope:eat: -0.96
  hope:emote: -0.8
  hope:fetch: 0.21
  hope:fiddle: 0.25
  hope:flee: -0.27
  hope:friend: 0.52
  hope:gaze: -0.51
  hope:grab: 0.31
  hope:hide: -0.21
  hope:lie: -0.66
  hope:lift: 0.25
  hope:listen: -0.16
  hope:look: -0.19
  hope:nudge: -0.24
  hope:offer: -0.3
  hope:open: 0.29
  hope:perform: -0.22
  hope:play: 0.31
  hope:press: 0.64
  hope:push: 0.39
  hope:put: 0.42
  hope:ram: 0.28
  hope:roll: 0.21
  hope:run: -0.52
  hope:scenery: -0.3
  hope:scratch: -0.17
  hope:self: 0.81
  hope:shake: -0.21
  hope:sleep: 0.57
  hope:sneak: 0.38
  hope:sneeze: 0.17
  hope:squeeze: -0.46
  hope:still: 0.2
  hope:stranger: 0.61
  hope:stretch: 1.0
  hope:take: 0.62
  hope:threaten: -0.68
  hope:throw: 0.27
  hope:tie: 0.38
  hope:topple: 0.78
  hope:turn: -0.57
  hope:unknown: -0.38
  hope:unlatch: 0.14
  hope:untie: -1.29
  hope:wait: 0.41
  hope:walk: 0.78
  hope:way: 1.05
  hope:yawn: -0.23
  idle_aim: 0.91
  idle_clause: -0.35
  indirect: 0.1
  jest: -0.73
  leisure: -2.18
  long: -0.11
  looks: -3.1
  manner:befriend: 0.21
  manner:bite: -0.53
  manner:carry: 0.17
  manner:charm: -0.35
  manner:chase: -0.3
  manner:climb: 0.3
  manner:dig: 0.19
  manner:dodge: 0.29
  manner:fiddle: -0.42
  manner:none: 0.49
  manner:smash: -0.35
  manner:squeeze: -0.63
  manner:threaten: 0.61
  mark:devil: 0.47
  mark:obstacle: 0.28
  mark:part: 0.4
  mark:scenery: -0.69
  mark:self: -0.47
  mark:stranger: -0.28
  mark:way: 0.71
  moves_on: 0.56
  muse: -0.65
  names_a_devil: 1.4
  no_verb: -0.9
  object:devil: 0.78
  object:friend: 0.26
  object:self: -0.32
  object:stranger: 0.57
  object:thing: 0.27
  object:way: 0.23
  offstage: -2.14
  only_aim: -1.4
  only_ask: -3.01
  only_ask & not terse: 1.21
  only_negated: -1.9
  only_negated & muse: 1.89
  only_negated & untargeted: 1.69
  only_order: -0.75
  only_remark: -2.28
  only_remark & self: 0.86
  only_speech: -0.55
  only_speech & object:friend: -1.45
  onward: 0.38
  particle:about: -0.57
  particle:along: 0.36
  particle:around: -1.22
  particle:for: 0.87
  particle:from: 0.36
  particle:in: 1.36
  particle:like: 0.86
  particle:near: -0.17
  particle:of: -0.21
  particle:off: 0.82
  particle:out: 0.72
  particle:through: 0.21
  particle:to: 0.34
  particle:up: 0.57
  passes: 0.31
  path:devil: 1.0
  path:part: -0.18
  path:scenery: 0.54
  path:self: 0.85
  path:stranger: 0.6
  path:thing: 0.51
  path:way: 0.53
  plain_antic: 0.28
  pleading: -0.17
  preparing: -2.68
  preparing & indirect: -0.27
  pretending: -0.35
  quoted: -0.42
  rather: 1.34
  remarks: 1.21
  remarks & idle_clause: 1.97
  self: -0.38
  sensing_aim: -1.64
  sets_up: -2.97
  sets_up & deed:pull: 1.4
  sets_up & untargeted: 0.99
  shooing: 1.1
  somehow: 0.43
  supposed: 0.45
  table_talk: -0.99
  targeted: 0.28
  tool:friend: 0.57
  tool:obstacle: -0.17
  tool:part: -0.33
  tool:scenery: 0.98
  tool:stranger: 0.44
  tool:thing: 0.65
  trying: 1.39
  unknown_word: -0.44
  unseen: 1.09
  untargeted: -1.1
  until: 1.53
  usual:antic: -0.73
  usual:ask: -0.79
  usual:chew: 0.47
  usual:close: 0.28
  usual:doff: 0.27
  usual:drink: 0.18
  usual:examine: -0.64
  usual:follow: -0.15
  usual:go: 0.48
  usual:hide: 0.76
  usual:keep: -0.41
  usual:leave: 0.48
  usual:look: -0.58
  usual:move: -0.28
  usual:name: -0.63
  usual:open: -0.69
  usual:pour: -0.29
  usual:put: -0.29
  usual:say: -0.45
  usual:search: 0.23
  usual:show: 0.64
  usual:smell: -0.24
  usual:stay: -0.58
  usual:switch_off: -0.14
  usual:switch_on: -0.34
  usual:take: 0.18
  usual:throw: 0.7
  usual:tie: 0.53
  usual:use: 0.85
  usual:wear: -0.81
  usual:wet: 0.44
  waiting: -2.55
  waiting & not self: -1.82
  watched: 0.25
  when: 1.0
  wonders: 2.55
  works_on_it: -0.43
question:
  base: 3.8
  named: 0.64
  open: 1.23
  skipped: -0.28
remark:
  base: -1.65
  acts: -1.16
  fantasy: 5.21
  impossible: 5.15
  negated: -1.15
  offstage: 3.88
  only_negated: 6.92
  only_remark: 1.43
  talk: 3.08
  whole: 4.83
removal:
  base: -4.38
  aimed_elsewhere: -3.58
  condition: 6.04
  helper: 2.48
  no_helper: -0.45
  other_condition: -4.0
  other_helper: -2.02
  ridding: 4.61
  spent: -1.0
  this_thing: 4.57
  usual:use & helper: 5.01
speech:
  base: -0.08
  alone: -0.77
  courtesy: 2.24
  deed_later: 0.25
  named: 0.69
  said: 2.62
unknown:
  base: -2.47
  unknown_word: 1.06
