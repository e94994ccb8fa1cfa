# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 1.4
  everyday_verb: -0.51
  known: 1.08
  manner:run & usual:go: 1.14
  manner:run & usual:go & passes: 1.04
  no_skill: 0.87
  own_body: 0.8
  prepares: 0.78
  skipped: 0.38
  to:devil: 0.27
  to:friend: 0.57
  to:obstacle: -0.62
  to:part: -0.16
  to:scenery: 0.54
  to:self: 0.37
  to:thing: 0.74
  to:way: -0.15
  to_an_obstacle: -0.34
  unknown_verb: -0.63
  verbless: -1.52
clause:
  base: 0.91
  deed_later: -2.21
  more: -0.91
  only_negated: -3.0
  skipped: -2.11
  slight: -2.02
  step_first: 6.54
  trying: -1.57
command:
  base: 10.12
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.76
  best_skill: 1.25
  by:smash: 1.38
  by:steal: 2.44
  own_verb: -0.2
  skill: 1.78
  sure: -0.23
  to:friend: -3.0
  to:thing: -2.0
  to_something_big: 0.9
  to_the_absent: -2.0
go:
  base: -2.06
  back: 3.0
  bare: 0.98
  direction: 3.59
  guess: -1.4
  its_door: 4.0
  its_prose: 1.52
  its_sentence: 1.67
  more: -0.21
  new_way: 1.78
  only_way: 1.61
  other_direction: -4.02
  other_room: -6.0
  other_verb: -0.79
  own_body: -3.0
  room: 5.14
  room_word: 1.64
  self & not verb & not other_verb: -5.02
  shut: -1.69
  step_first: -0.2
  to_and_fro: -6.0
  to_something_here: -3.53
  verb: 2.7
  word: 2.08
handle:
  base: 1.85
  carried: 0.55
  drops: 2.93
  handed_over: 2.87
  missing: -1.42
  object:scenery & crossing: 0.94
  object:scenery & crossing & not untargeted: 1.03
  placed: 0.65
  prepares: 0.83
  skipped: 0.44
  takes: 2.86
  to:devil: -0.27
  to:friend: 0.21
  to:nothing: 0.22
  to:obstacle: -0.51
  to:part: -0.71
  to:scenery: 0.28
  to:thing: 0.69
  to:way: -0.33
  to_an_obstacle: -1.56
  to_break: -0.3
  to_eat: 0.22
  to_give: -0.36
  to_hide: -0.52
  to_keep: 2.97
  to_open: 0.26
  to_pour: 0.27
  to_show: -0.16
  to_switch_off: 0.19
  to_use: -1.57
  to_wear: 0.29
how:
  base: -3.95
  aimed: 1.62
  force: -2.82
  means: -2.96
  somehow: 3.9
idea:
  base: -3.48
  aimed: 0.63
  alive: -0.2
  antic: 0.53
  best_skill: 2.02
  by:befriend & complication: 1.35
  by:bite: 0.34
  by:call: 0.68
  by:carry: 0.76
  by:charm: -0.52
  by:chase: -0.81
  by:climb: 1.27
  by:dig: -0.46
  by:dodge: -0.83
  by:hide: -0.33
  by:pull: 0.47
  by:push: 0.35
  by:run: -0.79
  by:smash: 0.49
  by:smash & not suits_it: -1.57
  by:sneak: -0.28
  by:steal: 0.35
  by:swim: -0.46
  by:tell: -0.47
  by:threaten: 0.45
  by:trick: -0.45
  clauses: -0.57
  complication & not social: -0.59
  deed:jam & suits_it: 1.27
  deed:nudge & not path:scenery: -1.31
  elsewhere: -2.51
  hoped_for: 0.86
  idle_verb: -0.3
  it_is:help: -0.53
  it_is:hope: 0.72
  it_is:mark: 0.36
  it_is:object: 0.87
  it_is:object & not watched: -1.16
  it_is:path: 0.53
  it_is:tool: -0.62
  last_clause: -0.16
  later_obstacle: -1.63
  listed_only: -1.0
  moves_on & clauses: 0.65
  object:thing & manner:fiddle: 1.77
  own_verb: 0.81
  own_way: 12.0
  particle:out & untargeted: 1.28
  particle:over & not usual:topple: 0.46
  passes & not self: 0.25
  passing: 0.18
  remarks & not alive: -0.4
  self & not onward: -0.7
  sets_up & it_is:path: -1.0
  skill: 2.84
  somehow & by:fiddle: 1.39
  supposed & not to_the_absent: -0.45
  sure: 0.58
  terse & not crossing: -1.07
  to:devil: 0.53
  to:friend: -0.56
  to:it: -0.88
  to:nothing: -0.75
  to:obstacle: 0.26
  to:part: 0.3
  to:stranger: -0.41
  to:thing: -1.08
  to:way & not own_verb: 1.1
  to_something_big: 0.42
  to_something_small: -0.46
  to_the_absent: -0.45
  unheard: 0.55
  usual:examine & not complication: -1.47
  usual:hide & not crossing: 1.85
  vague: -0.17
  with_a_tool: 0.46
  with_a_tool & social: -0.86
inquiry:
  base: 4.57
  has_topic: 1.97
  to:scenery: 0.21
  to:stranger: 0.24
  to_an_obstacle: 0.19
  to_ask: -1.02
  to_name: -4.29
  to_talk: 0.18
  to_touch: -1.0
  to_wait: -1.38
listed:
  base: -2.47
  action: 0.3
  ail for gaze: 0.21
  ail for pretend: -0.21
  ail for shake: 0.34
  ail for throw: 0.47
  aimed: 0.16
  ask for befriend: -0.58
  ask for beg: -0.44
  ask for call: 0.18
  ask for gaze: -0.34
  ask for jump: 0.16
  ask for offer: 0.54
  ask for spin: 0.49
  ask for threaten: 0.16
  ask for wag: -0.35
  asks_about & not noun: -5.27
  attack for chew: -0.23
  balance for dig: 0.25
  balance for jump: 0.64
  balance for sneak: -0.15
  bark for call: 0.47
  bark for howl: 0.2
  bark for jump: -0.17
  bark for ride: 0.6
  bark for tell: 0.31
  bark for threaten: 0.42
  befriend for ask: 0.22
  beg for ask: 0.17
  beg for charm: 0.36
  beg for jump: 0.27
  beg for look: -0.64
  beg for wag: -0.24
  beg for whine: 0.25
  bite for catch: 0.44
  bite for chew: 0.65
  bite for dodge: 0.68
  bite for look: -0.28
  bite for pull: -0.26
  bite for tear: 0.3
  bite for topple: -0.25
  boost for ride: 0.15
  call for bark: -0.52
  carry for chew: -0.19
  carry for show: 0.38
  catch for jump: -0.45
  catch for push: -0.26
  catch for tie: 0.46
  charm for ask: -0.29
  charm for bark: -0.26
  charm for pretend: 0.28
  charm for pull: 0.18
  chase for ask: 0.47
  chase for ride: -0.67
  chase for run: 0.22
  chase for sneak: -0.15
  chew for bite: 0.2
  chew for catch: 0.46
  chew for climb: -0.25
  chew for pull: -0.34
  chew for smash: -0.33
  chew for sneak: -0.15
  choice: 1.0
  choice & not acts: 3.0
  choice & only_speech: 3.0
  choice & phrase: 9.0
  climb for ask: 0.4
  climb for hide: 0.76
  climb for jump: -0.29
  climb for pry: -0.23
  climb for pull: 0.66
  climb for push: 0.28
  climb for run: 0.42
  close for force: 0.36
  close for pull: -0.22
  close for unplug: 0.29
  comfort for ask: -0.29
  comfort for run: 0.29
  comfort for sneak: 0.88
  complication & definite_verb: 0.91
  crawl for sneak: -0.3
  crawl for squeeze: 0.16
  crawl for submit: 0.27
  cut for chew: -0.31
  deed: 4.12
  deed:ask & not friend: 1.16
  deed:climb & unsaid & not same_deed: 1.64
  deed:nudge & not usual:throw: 0.92
  deed:pull & unsaid & not same_deed: 1.4
  definite_verb: -0.31
  definite_verb & no_deed: -1.24
  definite_verb & no_deed & no_words: 0.87
  dig for nudge: -0.43
  dig for pull: -0.15
  disguise for ail: -0.19
  disguise for beg: 0.5
  disguise for look: 0.57
  disguise for put: -0.17
  disguise for ride: -0.18
  disguise for run: -0.15
  distract for run: 0.38
  distract for spin: 0.42
  dodge for bark: 0.4
  dodge for distract: 0.24
  dodge for flee: 0.24
  dodge for jump: -0.19
  dodge for press: 0.19
  dodge for ride: -0.41
  dodge for run: -0.42
  dodge for sneak: 0.3
  dodge for unlatch: 0.42
  eat for chew: 0.27
  elsewhere: -4.88
  errand: 1.32
  exact: 12.0
  explained: 0.88
  fellow & not errand: -3.65
  fetch for nudge: 0.17
  fiddle for bark: 0.42
  fiddle for chew: 0.55
  fiddle for force: 0.25
  fiddle for gaze: 1.06
  fiddle for jump: 0.17
  fiddle for nudge: -0.65
  fiddle for press: -0.16
  fiddle for pull: -0.21
  fiddle for push: -0.24
  fiddle for put: 0.17
  fiddle for squeeze: 0.21
  fiddle for turn: 0.35
  fiddle for untie: 0.35
  flee for ask: 0.5
  flee for fetch: -0.17
  flee for growl: -0.23
  flee for run: 0.22
  flee for squeeze: 0.5
  follow for hide: 0.7
  follow for press: -0.17
  follow for pretend: 0.21
  force for jam: 0.26
  force for lift: 0.25
  force for nuzzle: -0.23
  force for pull: 0.38
  foreign: -0.42
  foreign_here: -1.53
  foreign_here & unsaid & not definite_verb: 1.38
  foreign_hope: -0.85
  foreign_mark: -0.45
  foreign_object: -0.88
  foreign_part: -0.35
  foreign_path: -0.58
  foreign_tool: -1.07
  friend: -1.45
  friend & not enlists: -1.58
  friend & part_unsaid: 1.33
  gaze for ail: 0.34
  gaze for bark: -0.37
  gaze for beg: 0.68
  gaze for charm: 0.78
  gaze for dodge: 0.17
  gaze for growl: -0.25
  gaze for look: 0.48
  gaze for sit: -0.61
  gaze for wag: -0.33
  grab for chase: -0.28
  greet for ask: -0.4
  greet for befriend: 0.4
  grip for turn: 0.42
  growl for bark: 0.63
  growl for bite: -0.26
  growl for sneak: 0.24
  held_up: -5.41
  held_up & not manner:none: -2.4
  hidden: -0.83
  hidden & has_aim: 1.25
  hide for crawl: -0.25
  hide for dig: 0.36
  hide for dodge: -0.43
  hide for follow: 0.48
  hide for ride: 0.24
  hide for run: 0.24
  hide for show: 0.16
  hide for sneak: -0.22
  hide for squeeze: -0.4
  hide for walk: 0.59
  howl for call: 0.5
  howl for run: -0.28
  howl for unlatch: -0.38
  indirect & not skill: 0.52
  its_main_deed: 0.28
  its_part: -0.38
  jam for emote: -0.22
  jam for nudge: -0.16
  jam for pull: -0.2
  jam for put: -0.43
  jam for run: 0.68
  jam for unlock: -0.43
  jam for wriggle: 0.42
  jump for climb: -0.67
  jump for disguise: 0.38
  jump for distract: 0.16
  jump for dodge: -0.17
  jump for hide: 0.69
  jump for press: 0.38
  jump for pry: 0.27
  jump for pull: 1.12
  jump for push: -0.43
  jump for ride: -0.36
  jump for run: -0.26
  jump for show: 0.48
  jump for swim: -0.25
  lie for ride: 0.35
  lift for boost: 0.46
  main_deed: 0.38
  manner:fiddle & social: 1.38
  manner:jump & foreign_path: -1.29
  manner:tell & no_deed: 1.63
  means & other_skill: 1.21
  mimic for howl: 0.2
  named: 0.49
  named & not definite_verb & not force: 1.29
  named & not noun: 2.33
  no_bite: -0.29
  no_deed: 1.93
  no_deed & no_words & not means: -1.68
  no_friend: -2.23
  no_roll & pretending & not same_verb: -3.0
  no_tool: -1.52
  no_tool & self & not onward: 1.37
  no_words: 0.52
  noun: 0.3
  noun & not named: 1.04
  nudge for chew: -0.15
  nudge for climb: -0.22
  nudge for dig: 0.35
  nudge for look: 0.17
  nudge for offer: -0.15
  nudge for press: -0.29
  nudge for pull: -0.23
  nudge for rock: 0.15
  nudge for sit: 0.45
  nudge for smash: -0.19
  nudge for sneak: 0.2
  nudge for tie: -0.21
  nuzzle for ask: -0.36
  nuzzle for charm: 0.76
  nuzzle for hide: 0.21
  object:friend & manner:beg: -1.46
  object:scenery & not indirect: -1.17
  object:scenery & untargeted: 0.94
  offer for ask: -0.29
  offer for beg: -0.16
  offer for charm: -0.19
  offer for jump: -0.14
  offer for roll: 0.3
  offer for throw: 0.36
  offered: 1.0
  on_the_obstacle: -0.22
  on_the_obstacle & unsaid & not same_deed: -1.46
  only_ask & not complication: 1.16
  only_ask & not terse & not complication: 1.15
  open for untie: 0.24
  other_devil: -1.3
  other_devil & social: 1.39
  other_errand: -2.77
  other_friend: -0.84
  other_hearer: -1.08
  other_means: -1.84
  other_nature: -1.61
  other_path: -0.9
  other_skill: -0.38
  other_victim: -0.22
  pant for topple: 0.27
  part_unsaid: -0.75
  particle:over & not works_on_it: -0.75
  passes & not self: -0.41
  perform for ask: 0.16
  perform for charm: -0.67
  perform for jump: 0.47
  perform for nudge: -0.63
  perform for ride: -0.29
  perform for turn: 0.16
  perform for untie: 0.36
  phrase: 1.67
  play for ask: -0.38
  play for howl: 0.39
  play for jump: -0.3
  praise for ask: 0.3
  praise for beg: -0.15
  praise for wriggle: 0.36
  press for ask: 0.31
  press for howl: -0.73
  pretend for gaze: 0.39
  pry for fiddle: -0.4
  pry for press: -0.47
  pull for ask: 0.41
  pull for climb: -0.4
  pull for emote: -0.27
  pull for look: -0.23
  pull for nudge: 0.57
  pull for press: 0.4
  pull for push: -0.55
  pull for put: 0.47
  pull for tear: -1.06
  pull for throw: -0.55
  pull for topple: -0.27
  pull for untie: 0.29
  push for ask: 0.32
  push for force: 1.13
  push for jam: 0.24
  push for jump: -0.49
  push for nuzzle: 0.53
  push for press: -0.21
  push for pry: 0.5
  push for pull: 0.5
  push for put: -0.19
  push for ride: -0.63
  push for rock: -0.17
  push for roll: 0.16
  push for show: 0.15
  push for smash: -0.31
  push for sneak: -0.18
  push for swim: -0.18
  push for topple: 0.21
  push for turn: 0.31
  push for unlatch: -0.27
  push for unlock: -0.23
  push for wag: 0.19
  put for chew: 0.43
  put for cut: -0.3
  put for hide: -0.43
  put for press: 0.48
  put for pry: -0.14
  put for smash: 0.72
  put for unplug: -0.21
  quoted & not modal: 1.42
  quotes: 3.0
  ram for chase: 0.27
  ram for dig: -0.21
  ram for dodge: -0.48
  ram for force: -0.29
  ram for jump: 1.15
  ram for push: 0.21
  ram for smash: 0.5
  ram for tear: 0.55
  ram for topple: 0.66
  recalled: 3.0
  remarks & not modal: 0.9
  ride for hide: -0.16
  ride for sneak: -0.57
  rival_named: -1.14
  rival_object: -0.9
  rock for brace: 0.42
  rock for catch: -0.32
  roll for hide: -0.45
  rub for nuzzle: 0.41
  rub for put: -0.47
  rub for squeeze: -0.27
  run for ask: -0.17
  run for chase: 0.39
  run for cut: 0.4
  run for dodge: 0.9
  run for flee: 0.17
  run for jump: -0.42
  run for press: -0.24
  run for push: -0.16
  run for ride: -0.5
  run for roll: -0.3
  run for slide: 0.34
  run for sneak: 0.39
  run for spin: -0.3
  run for swim: -0.25
  run for unlock: -0.37
  run for untie: 0.48
  same_deed: 1.47
  same_deed & not same_deed: 1.83
  same_deed & terse: 0.62
  same_object: 0.3
  same_path: 1.21
  same_verb: -0.49
  same_verb & not its_main_deed: 1.17
  scratch for dig: 0.24
  scratch for fiddle: 0.72
  scratch for nudge: 0.36
  scratch for pull: -0.25
  scratch for tear: 0.46
  scratch for throw: 0.24
  self & not onward: 0.38
  sets_up & not no_words: 1.06
  show for distract: 0.36
  show for ride: -0.27
  sit for beg: 0.28
  skill: 1.71
  slide for run: -0.39
  smash for chew: -0.33
  smash for force: -0.2
  smash for tear: -0.23
  smash for throw: -0.26
  smash for topple: 0.43
  sneak for crawl: -0.28
  sneak for dodge: -0.15
  sneak for force: -0.16
  sneak for ride: -0.54
  sneak for run: 0.19
  sneak for squeeze: 0.23
  sneak for tread: 0.88
  sneak for unlatch: 0.3
  social & skill: 1.54
  social & skill & foreign: 1.38
  social & terse: -1.0
  speak for charm: 0.49
  squeeze for chew: -0.18
  squeeze for climb: 0.21
  squeeze for gaze: 0.29
  squeeze for jump: -0.21
  squeeze for nudge: 0.19
  squeeze for put: -0.33
  squeeze for run: 0.19
  squeeze for smash: -0.41
  squeeze for sneak: -0.33
  squeeze for tread: 0.72
  steal for bark: 0.25
  steal for flee: 0.38
  steal for sneak: -0.61
  steal for throw: -0.22
  steal for unlatch: 0.3
  steal for unlock: -0.68
  steal for unplug: 0.21
  still for look: 0.16
  stranger: -0.77
  stretch for push: 0.29
  strike for jump: -0.22
  strike for press: 1.0
  strike for run: 0.38
  submit for beg: -0.15
  submit for gaze: -0.22
  submit for sit: -0.23
  supposed & not no_deed: 1.26
  swim for hide: 0.24
  swim for jump: -0.33
  take for bite: -0.16
  take for hide: 0.36
  take for look: -0.19
  take for ride: 0.31
  take for run: 0.29
  tear for force: 0.15
  tell for ask: -0.93
  tell for bark: -0.34
  tell for beg: 0.71
  tell for growl: -0.16
  tell for offer: 0.58
  tell for roll: 0.5
  threaten for ask: -0.19
  threaten for bark: 0.39
  threaten for charm: 0.49
  threaten for growl: 0.38
  threaten for shake: 0.16
  throw for pant: 0.24
  throw for push: 0.57
  throw for put: -0.17
  throw for slide: 0.32
  throw for sneak: -0.24
  tie for jam: -0.17
  tie for run: 0.5
  tie for swim: -0.26
  time for dodge: 0.23
  time for run: 0.29
  told: 0.41
  tool: 0.22
  tool & deed: 0.92
  tool:stranger & not no_bite: 1.67
  topple for bite: -0.26
  topple for force: -0.18
  topple for nudge: 0.34
  topple for offer: -0.34
  topple for pry: -0.28
  topple for ram: -0.19
  topple for show: 0.25
  topple for unplug: -0.4
  tread for balance: -0.69
  tread for jump: 0.29
  turn for ask: 0.2
  turn for fiddle: -0.24
  turn for push: 0.74
  unclear: 0.42
  unclear & skill: 1.0
  unclear & watched: 1.15
  uncover for pull: 0.5
  uncover for push: 0.44
  uncover for throw: 0.18
  unexplained: -0.61
  unknown for balance: 0.4
  unknown for howl: 0.44
  unknown for jump: 0.38
  unknown for push: 0.45
  unknown for tread: 0.23
  unlatch for fiddle: 0.18
  unlatch for pull: -0.42
  unlock for unlatch: -0.24
  unmet: -4.51
  unplug for chew: 0.38
  unplug for pull: 1.12
  unplug for ride: -0.39
  unplug for unlatch: -0.23
  unsaid & not same_deed: 0.59
  untargeted & not named: -0.22
  untargeted & not same_deed: 0.71
  untie for ask: 0.46
  untie for fiddle: 0.22
  untie for pry: -0.18
  untie for wriggle: -0.18
  unwanted: -3.77
  use for ask: 0.18
  use for climb: 0.35
  use for cut: 0.21
  use for jam: 0.43
  use for offer: -0.39
  use for pry: 0.15
  use for squeeze: 0.15
  use for unlatch: 0.14
  usual:enter & not clauses: 0.88
  usual:move & named: 0.73
  usual:switch_off & not its_main_deed: 1.47
  wag for ask: 0.37
  wag for befriend: 0.52
  wag for pull: -0.18
  walk for balance: 0.2
  walk for jump: -0.32
  walk for squeeze: 0.16
  wash for shake: 0.3
  whine for bark: -0.16
  whine for beg: 0.68
  whine for howl: 0.45
  whine for look: 0.18
  whine for offer: -0.21
  withdrawn: -6.0
  words: 2.4
  wriggle for dodge: 0.17
  wriggle for squeeze: 0.22
  wriggle for untie: -0.75
  yawn for sit: -0.31
lost:
  base: -3.2
  back: 2.31
  bare: 0.88
  deed_later: -0.22
  direction: 2.1
  more: -0.26
  own_body: -3.0
  step_first: -0.26
  to_and_fro: -5.0
  to_something_here: -3.0
  verb: 2.22
mention:
  base: -4.0
  acts: -3.0
  names: 2.0
  only_remark: 2.5
  sign: 5.0
order:
  base: 1.54
  everyday_verb: 0.99
  named: 1.37
plan:
  base: -0.22
  able: -0.43
  acts: 0.96
  anyone: 1.09
  asks_about: -2.59
  bare_deed: 0.14
  because: 0.71
  clauses: 0.18
  company: 0.26
  complication: 2.97
  conditional: -0.19
  conditional & only_remark: -1.63
  crossing: 1.19
  decoy: -0.72
  decoy & indirect: -1.92
  deed:ail: -0.41
  deed:ask: 0.46
  deed:attack: -0.25
  deed:balance: 0.41
  deed:beg: 0.42
  deed:bite: 0.25
  deed:brace: -0.29
  deed:carry: 0.29
  deed:catch: -0.72
  deed:chase: 0.39
  deed:chew: -0.18
  deed:climb: -0.18
  deed:close: 0.29
  deed:comfort: -1.19
  deed:crawl: -0.28
  deed:cut: 0.16
  deed:distract: 0.23
  deed:dodge: 0.46
  deed:douse: -0.34
  deed:drink: -1.68
  deed:eat: -0.75
  deed:emote: -2.14
  deed:fiddle: -0.28
  deed:follow: 0.15
  deed:force: 0.15
  deed:greet: -0.16
  deed:itch: -2.0
  deed:jam: 0.23
  deed:lick: -2.06
  deed:lie: -1.72
  deed:lift: 0.39
  deed:look: -0.23
  deed:nudge: -1.13
  deed:nuzzle: -1.09
  deed:open: -0.56
  deed:pant: 0.41
  deed:pee: -2.05
  deed:praise: 0.23
  deed:pry: 0.15
  deed:pull: -0.37
  deed:push: -0.75
  deed:put: -0.7
  deed:ram: 1.71
  deed:ride: 0.21
  deed:rock: 0.23
  deed:roll: -0.87
  deed:rub: -1.67
  deed:run: 0.63
  deed:shake: -0.23
  deed:sit: -1.71
  deed:sleep: -2.01
  deed:slide: -0.43
  deed:smash: 0.85
  deed:sneak: 0.43
  deed:speak: 0.31
  deed:spin: -0.97
  deed:squeeze: 0.29
  deed:stretch: -0.72
  deed:strike: -0.91
  deed:submit: -0.55
  deed:swim: 0.15
  deed:take: -0.78
  deed:tell: 0.13
  deed:throw: 0.26
  deed:tie: 0.63
  deed:time: 0.2
  deed:tread: 0.57
  deed:turn: 0.15
  deed:uncover: 0.3
  deed:unknown: 0.27
  deed:unlatch: 0.38
  deed:unlock: 0.16
  deed:untie: -0.38
  deed:use: 0.71
  deed:wag: -0.57
  deed:wait: -0.56
  deed:wash: -1.01
  deed:whine: 0.57
  deed:wriggle: 0.26
  deed:yawn: -1.49
  denies: -2.19
  diverting: 0.24
  ends_refusing: -0.2
  errand:ask: 0.18
  errand:bark: -0.53
  errand:boost: 0.37
  errand:call: -0.42
  errand:carry: 0.35
  errand:climb: -0.35
  errand:distract: -0.63
  errand:flee: -0.5
  errand:jump: -0.48
  errand:offer: 0.21
  errand:open: 0.29
  errand:play: 0.17
  errand:press: -0.31
  errand:push: 0.34
  errand:steal: 0.22
  errand:throw: 0.39
  errand:tie: 0.17
  errand:turn: 0.16
  errand:unknown: 0.63
  errand:unlatch: 0.2
  errand:unplug: 0.16
  errands: 0.38
  everyday: -0.73
  fantasy: -0.61
  fellow: -3.04
  fond: -0.27
  force: 1.32
  goal:devil: 0.25
  goal:friend: -0.63
  goal:obstacle: -1.46
  goal:scenery: -0.36
  goal:self: 0.6
  goal:stranger: 0.75
  goal:way: 0.88
  guise:friend: 0.51
  guise:part: 0.31
  guise:self: 0.28
  guise:way: 0.34
  hard: 0.65
  has_aim: 0.7
  help:friend: -0.42
  help:obstacle: -0.44
  help:self: 0.35
  help:thing: 0.38
  helping: 0.37
  hope:ail: 0.43
  hope:ask: -0.53
  hope:befriend: 0.37
  hope:boost: 0.26
  hope:call: 0.35
  hope:charm: 0.44
  hope:chase: -0.23
  hope:climb: 0.31
  hope:cut: 0.33
  hope:devil: 0.23
  hope:distract: -0.58
  hope:dodge: 0.35
  hope:emote: -0.18
  hope:fiddle: 0.26
  hope:flee: -0.35
  hope:friend: 0.69
  hope:gaze: -0.48
  hope:grab: 0.34
  hope:jam: 0.2
  hope:lie: -0.24
  hope:lift: 0.26
  hope:listen: -0.29
  hope:look: -0.32
  hope:nudge: -0.31
  hope:obstacle: -0.21
  hope:offer: -0.59
  hope:open: 0.23
  hope:pant: -0.16
  hope:part: -0.31
  hope:perform: -0.28
  hope:press: 0.25
  hope:push: 0.19
  hope:put: 0.45
  hope:ram: 0.15
  hope:run: -0.67
  hope:scenery: -0.24
  hope:self: 0.71
  hope:shake: -0.29
  hope:smash: -0.24
  hope:sneak: 0.57
  hope:sneeze: 0.2
  hope:squeeze: -0.44
  hope:stranger: 0.67
  hope:stretch: 0.68
  hope:take: 0.33
  hope:threaten: -0.56
  hope:throw: 0.26
  hope:tie: 0.36
  hope:topple: 0.62
  hope:turn: -0.85
  hope:unlatch: 0.15
  hope:untie: -1.41
  hope:walk: 1.03
  hope:way: 1.35
  hope:wriggle: -0.21
  hope:yawn: -0.22
  idle_aim: 1.06
  idle_clause: -0.32
  indirect: -0.2
  jest: -0.87
  leisure: -2.22
  looks: -3.14
  manner:befriend: 0.4
  manner:bite: -0.18
  manner:carry: 0.29
  manner:charm: -0.25
  manner:chase: -0.4
  manner:climb: 0.45
  manner:dodge: 0.46
  manner:none: 0.74
  manner:push: 0.24
  manner:run: 0.21
  manner:squeeze: -0.45
  manner:swim: 0.15
  manner:tell: 0.13
  manner:trick: 0.22
  mark:devil: 0.16
  mark:friend: 0.5
  mark:obstacle: -0.57
  mark:scenery: -0.78
  mark:stranger: -0.53
  mark:way: 0.21
  modal: 0.19
  muse: -1.84
  names_a_devil: 1.94
  no_verb: -0.64
  object:devil: 0.39
  object:friend: 0.4
  object:obstacle: -0.28
  object:part: -0.34
  object:self: -0.16
  object:stranger: 0.6
  object:thing: -0.45
  object:way: 0.45
  offstage: -1.35
  only_aim: -1.49
  only_ask: -3.38
  only_ask & untargeted: 1.17
  only_negated: -2.85
  only_order: -1.13
  only_remark: -3.03
  only_say: 0.97
  only_speech: -0.98
  onward: 0.58
  particle:about: -0.7
  particle:around: -0.76
  particle:at: 0.21
  particle:for: 0.36
  particle:from: -0.16
  particle:in: 1.05
  particle:like: 0.18
  particle:off: 1.13
  particle:on: 0.17
  particle:out: 0.6
  particle:over: 0.3
  particle:up: 0.49
  passes: 0.42
  path:devil: 1.04
  path:obstacle: 0.56
  path:part: -0.25
  path:self: 0.6
  path:stranger: 0.51
  path:thing: 0.43
  path:way: 0.5
  plain_antic: 0.49
  pleading: -0.41
  preparing: -2.49
  preparing & indirect: -0.77
  pretending: -0.47
  quoted: 0.69
  rather: 1.66
  remarks: 1.01
  self: -1.15
  sensing_aim: -2.18
  sets_up: -2.51
  sets_up & untargeted: 1.09
  somehow: 0.48
  supposed: 1.05
  table_talk: -1.02
  targeted: -0.22
  terse: -0.4
  tool:friend: 0.49
  tool:obstacle: -0.21
  tool:part: -0.15
  tool:scenery: 0.67
  tool:thing: 0.32
  try: -0.17
  trying: 2.23
  unknown_word: -0.32
  unseen: 0.85
  untargeted: -1.76
  until: 1.79
  usual:antic: -0.87
  usual:break: 0.17
  usual:close: 0.39
  usual:doff: 0.16
  usual:drink: -0.18
  usual:drop: 0.26
  usual:eat: -0.38
  usual:enter: -0.16
  usual:go: 0.78
  usual:hide: 1.16
  usual:keep: -0.41
  usual:leave: 0.49
  usual:look: -0.62
  usual:name: -0.3
  usual:open: -0.93
  usual:put: 0.2
  usual:say: -1.14
  usual:search: 0.21
  usual:show: 0.54
  usual:smell: -0.19
  usual:switch_off: -0.28
  usual:switch_on: -0.46
  usual:take: -0.32
  usual:talk: -0.3
  usual:throw: 1.11
  usual:tie: 0.3
  usual:use: 0.98
  usual:wear: -0.85
  usual:wet: 0.34
  watched: -0.22
  when: 1.98
  wonders: 2.47
  works_on_it: 0.27
question:
  base: 3.71
  deed_later: -0.2
  named: 0.72
  open: 1.02
remark:
  base: -1.03
  acts: -1.34
  chatter: 0.51
  fantasy: 5.16
  impossible: 5.05
  negated: -1.38
  offstage: 4.17
  only_negated: 7.62
  only_remark: 2.19
  talk: 3.21
  whole: 5.05
removal:
  base: -4.65
  aimed_elsewhere: -3.83
  condition: 6.06
  helper: 2.26
  no_helper: -0.5
  other_condition: -4.0
  other_helper: -2.0
  ridding: 4.13
  spent: -1.0
  this_thing: 4.07
  usual:use & helper: 5.05
speech:
  base: -1.11
  alone: -0.99
  courtesy: 2.5
  named: 0.54
  said: 3.38
unknown:
  base: -2.34
  unknown_word: 1.18
