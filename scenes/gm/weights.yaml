# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 0.55
  everyday_verb: -0.43
  known: 1.02
  manner:run & usual:go: 0.78
  manner:run & usual:go & not remarks: 1.0
  no_skill: 0.92
  own_body: 1.13
  prepares: 0.79
  preparing & usual:go: 1.0
  skipped: 0.21
  to:friend: 0.37
  to:nothing: -0.33
  to:obstacle: -0.72
  to:scenery: 0.26
  to:stranger: -0.23
  to:thing: 0.69
  to_an_obstacle: -0.23
  unknown_verb: -0.48
  unread: -5.01
  verbless: -1.36
clause:
  base: 1.56
  deed_later: -2.03
  more: -1.16
  only_negated: -2.57
  skipped: -1.37
  slight: -2.21
  step_first: 6.26
  trying: -1.27
command:
  base: 10.25
  about_someone: -6.77
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.5
  best_skill: 1.68
  by:call: -0.16
  by:fiddle: -0.21
  by:pull: 0.49
  by:push: 0.4
  by:smash: 1.13
  by:steal: 2.21
  by:threaten: 0.46
  clauses & not modal: -1.71
  everyday_verb: 0.58
  idle_verb: -0.17
  last_clause: -0.44
  own_verb: 0.85
  passing: -0.18
  skill: 2.66
  social: 0.21
  sure: 0.48
  to:friend: -1.9
  to:nothing: -0.2
  to:scenery: -0.32
  to:stranger: -0.31
  to:thing: -2.08
  to_something_big: 0.2
  to_the_absent: -1.76
  try: 1.73
  vague: -0.16
  with_a_tool: 0.63
go:
  new_way & verb: 1.5
  base: -1.22
  back: 3.0
  bare: 1.48
  deed_later: -0.34
  direction: 3.77
  guess: -1.48
  its_door: 4.0
  its_prose: 1.96
  its_sentence: 2.36
  more: -0.14
  new_way: 1.07
  only_way: 0.75
  other_direction: -4.04
  other_room: -6.0
  other_verb: -0.31
  own_body: -3.04
  room: 4.42
  room_word: 1.47
  self & not preparing: 1.95
  self & not verb & not other_verb: -4.5
  shut: -2.45
  skipped: 0.45
  step_first: -0.46
  targeted & not word: -1.15
  to_and_fro: -6.0
  to_something_here: -1.95
  verb: 2.46
  watched & not new_way: 0.9
  watched & not new_way & not room: 1.11
  word: 2.83
handle:
  base: 1.71
  carried: 0.69
  drops: 3.21
  handed_over: 3.02
  has_aim & crossing: 0.86
  missing: -1.57
  placed: 0.97
  prepares: 0.62
  skipped: 0.83
  takes: 3.12
  to:devil: -0.44
  to:obstacle: -0.68
  to:part: -0.75
  to:scenery: 0.37
  to:stranger: -0.25
  to:thing: 0.66
  to:way: -0.44
  to_an_obstacle: -1.65
  to_break: -0.3
  to_give: -0.32
  to_hide: -0.48
  to_keep: 2.91
  to_open: 0.38
  to_pour: 0.22
  to_put: -0.27
  to_show: -0.22
  to_switch_off: 0.19
  to_take: 0.45
  to_throw: -0.18
  to_use: -1.6
  to_wear: 0.31
how:
  base: -4.01
  aimed: 1.65
  force: -2.84
  means: -2.95
  somehow: 3.93
idea:
  base: -4.28
  aimed: 0.81
  antic: 0.39
  best_skill: 2.09
  by:befriend: -0.23
  by:befriend & complication: 1.64
  by:bite: 0.59
  by:call & anyone: 1.5
  by:carry: 0.96
  by:charm: -0.4
  by:chase: -0.65
  by:climb: 0.98
  by:dig: -0.4
  by:dodge: -0.97
  by:jump: 0.24
  by:play: 0.61
  by:push & object:obstacle: 1.33
  by:run: -0.68
  by:smash: 0.43
  by:sneak: -0.23
  by:sneak & path:scenery: 1.0
  by:squeeze: -0.19
  by:steal: 0.31
  by:swim: -0.38
  by:threaten: 0.37
  by:trick: -0.5
  complication & not social: -0.46
  deed:jam & untargeted: 1.52
  deed:nudge & not passes: -1.64
  elsewhere: -2.47
  errands & own_verb: 1.4
  everyday_verb: 0.3
  has_aim & not everyday: 1.09
  hoped_for: 0.61
  idle_aim & social: 1.18
  idle_verb: -0.33
  it_is:goal: -0.15
  it_is:hope: 0.3
  it_is:mark: 0.59
  it_is:object & watched: 0.96
  it_is:path: 0.48
  it_is:tool: -0.54
  last_clause: -0.19
  later_obstacle: -1.73
  listed_only: -1.0
  manner:charm & suits_it: 1.12
  names_a_condition: -5.0
  object:scenery & not force: 2.04
  object:thing & by:fiddle: 1.9
  onward & not indirect: 0.62
  own_verb: 0.78
  own_way: 12.0
  passes & not self: 0.45
  plain_antic & manner:beg: 1.48
  remarks & not manner:run: -0.65
  self & not onward: -0.68
  skill: 2.17
  somehow & by:fiddle: 1.32
  sure: 0.93
  terse & not crossing: -0.84
  to:devil: 0.37
  to:friend: -0.66
  to:it: -0.89
  to:nothing: -0.81
  to:obstacle: 0.28
  to:part: 0.5
  to:scenery: -0.35
  to:stranger: -0.63
  to:thing: -1.13
  to:way: -0.24
  to:way & not own_verb: 1.41
  to_something_big: 0.34
  to_something_small: -0.3
  to_the_absent: -0.67
  unheard: 0.84
  usual:chew & crossing: 1.64
  usual:examine & not because: -1.4
  usual:go & to_something_big: 0.9
  usual:hide & not crossing: 1.7
  usual:take & not clauses: 1.34
  vague: -0.26
  with_a_tool: 0.25
  with_a_tool & social: -1.2
inquiry:
  base: 4.44
  deed_later: -0.18
  has_topic: 1.79
  skipped: 0.16
  to:devil: 0.25
  to:friend: -0.22
  to:nothing: -0.23
  to_an_obstacle: 0.45
  to_ask: -0.54
  to_examine: -0.26
  to_listen: -0.15
  to_name: -4.24
  to_touch: -1.0
  to_wait: -1.45
listed:
  agrees: 2.0
  disagrees: -2.5
  base: -2.14
  action: 0.84
  action & not indirect: -1.41
  ail for pull: -0.23
  ail for throw: 0.33
  aimed: 0.2
  ask for bark: 0.28
  ask for befriend: -0.64
  ask for beg: -0.9
  ask for beg & not pleading: -1.67
  ask for call: 0.17
  ask for comfort: 0.68
  ask for dig: 0.42
  ask for flee: -0.31
  ask for gaze: -0.34
  ask for growl: 0.24
  ask for praise: 0.26
  ask for ram: 0.6
  ask for roll: 0.2
  ask for shake: -0.16
  ask for sneak: 0.29
  ask for speak: -0.23
  ask for spin: 0.49
  ask for squeeze: 0.14
  ask for swim: 0.15
  ask for tell: -0.32
  ask for throw: 0.55
  ask for wag: -0.2
  asks_about & not noun: -4.79
  attack for chew: -0.19
  attack for climb: -0.18
  balance for jump: 0.57
  balance for sneak: -0.17
  balance for squeeze: -0.18
  bare_deed & everyday & unsaid: 1.34
  bark for call: 0.55
  bark for howl: 0.27
  bark for jump: -0.28
  bark for ram: -0.18
  bark for ride: 0.61
  bark for threaten: 0.48
  bark for throw: -0.23
  befriend for ask: 0.16
  beg for ask: 0.24
  beg for charm: 0.41
  beg for comfort: -0.16
  beg for gaze: 0.21
  beg for jump: 0.39
  beg for look: -0.58
  beg for pant: 0.26
  beg for praise: 0.44
  beg for whine: 0.2
  bite for catch: 0.62
  bite for chew: 0.4
  bite for jump: 0.27
  bite for look: -0.18
  bite for pull: -0.31
  bite for speak: -0.21
  bite for tear: 0.35
  bite for threaten: -0.29
  bite for topple: -0.36
  brace for dig: 0.18
  brace for put: -0.33
  call for bark: -0.34
  call for hide: -0.24
  call for pretend: 1.05
  call for speak: -0.19
  carry for show: 0.47
  catch for jump: -0.44
  catch for pry: -0.23
  catch for push: -0.15
  catch for shake: -0.26
  catch for tie: 0.24
  charm for ask: -0.21
  charm for gaze: 0.22
  charm for pull: 0.24
  chase for ask: 0.39
  chase for balance: 0.17
  chase for ride: -0.22
  chew for bite: 0.16
  chew for catch: 0.48
  chew for climb: -0.33
  chew for push: -0.17
  chew for smash: -0.31
  chew for sneak: -0.18
  chew for tear: 0.39
  choice: 3.07
  choice & not acts: 3.32
  choice & only_speech: 3.01
  choice & phrase: 8.59
  climb for ask: 1.04
  climb for emote: 0.72
  climb for hide: 0.55
  climb for press: -0.34
  climb for pretend: -0.2
  climb for pry: -0.22
  climb for pull: 0.79
  climb for push: 0.21
  climb for run: 0.21
  climb for speak: -0.26
  climb for squeeze: -0.31
  close for beg: 1.18
  close for force: 0.32
  close for pull: -0.2
  close for unplug: 0.24
  comfort for ask: 0.3
  comfort for beg: -0.21
  comfort for gaze: -0.15
  comfort for run: 0.23
  comfort for sneak: 0.72
  complication & definite_verb: 0.82
  crawl for sneak: -0.3
  crawl for squeeze: 0.2
  crawl for submit: 0.34
  cut for chew: -0.33
  deed: 4.04
  deed & not same_deed & not named: -0.29
  deed:climb & unsaid & not same_deed: 1.51
  deed:nudge & not usual:throw: 1.16
  deed:threaten & its_main_deed: -1.5
  definite_verb: -0.43
  definite_verb & no_deed: -0.77
  dig for nudge: -0.45
  dig for pull: -0.21
  dig for push: 0.17
  disguise for ail: -0.15
  disguise for beg: 0.4
  disguise for charm: 0.16
  disguise for hide: 0.16
  disguise for look: 0.4
  disguise for put: -0.3
  disguise for ride: -0.17
  disguise for squeeze: -0.21
  disguise for tell: 0.55
  disguise for topple: -0.15
  distract for run: 0.46
  distract for spin: 0.54
  distract for strike: 0.68
  dodge for bark: 0.48
  dodge for distract: 0.27
  dodge for flee: 0.35
  dodge for hide: 0.18
  dodge for jump: -0.3
  dodge for ride: -0.24
  dodge for run: -0.41
  dodge for sneak: 0.44
  dodge for unlatch: 0.43
  eat for chew: 0.36
  elsewhere: -4.29
  emote for look: 0.22
  enlists: 0.58
  errand: 1.31
  errand:pull & only_order: -1.43
  everyday & unsaid: 0.3
  exact: 12.0
  explained: 0.19
  fellow & not errand: -3.09
  fetch for pry: -0.22
  fiddle for bark: 0.44
  fiddle for chew: 0.71
  fiddle for nudge: -0.53
  fiddle for press: -0.38
  fiddle for pull: -0.2
  fiddle for push: -0.27
  fiddle for rock: 0.18
  fiddle for shake: 0.47
  fiddle for speak: -0.53
  fiddle for squeeze: 0.28
  fiddle for tread: 0.19
  fiddle for turn: 0.48
  fiddle for untie: 0.5
  flee for fetch: -0.18
  flee for growl: -0.17
  flee for run: 0.25
  flee for sneak: -0.56
  flee for squeeze: 0.5
  follow for hide: 0.73
  follow for press: -0.22
  follow for pretend: 0.25
  force for cut: -0.2
  force for fiddle: -0.35
  force for jam: 0.19
  force for lift: 0.35
  force for nuzzle: -0.24
  force for pull: 0.35
  force for push: 0.28
  force for squeeze: -0.47
  force for tread: 0.64
  foreign: -0.48
  foreign_goal: -0.7
  foreign_guise: -0.4
  foreign_here: -1.33
  foreign_here & unsaid: 0.37
  foreign_hope: -0.95
  foreign_mark: -0.33
  foreign_object: -0.9
  foreign_part: -0.3
  foreign_path: -0.52
  foreign_tool: -0.97
  friend: -0.72
  friend & not enlists: -0.83
  friend & noun: -2.45
  gaze for bark: -0.32
  gaze for beg: 0.77
  gaze for charm: 0.61
  gaze for growl: -0.29
  gaze for look: 0.26
  gaze for run: -0.18
  gaze for sit: -0.68
  gaze for wag: -0.24
  goal:obstacle & onward: 1.72
  grab for chase: -0.25
  greet for ask: -0.81
  greet for befriend: 0.37
  greet for beg: -0.44
  greet for comfort: -0.36
  greet for praise: 0.58
  grip for turn: 0.42
  growl for bark: 0.58
  growl for bite: -0.19
  growl for tell: -0.23
  held_up: -5.63
  held_up & skill: -2.61
  hidden: -0.77
  hidden & has_aim: 1.51
  hide for beg: -0.43
  hide for crawl: -0.22
  hide for dig: 0.47
  hide for dodge: -0.32
  hide for follow: 0.54
  hide for ride: 0.27
  hide for run: 0.38
  hide for squeeze: -0.4
  hide for unknown: 0.29
  hide for walk: 0.36
  howl for call: 0.34
  howl for run: -0.21
  its_main_deed: 0.14
  its_part: -0.14
  jam for emote: -0.35
  jam for jump: -0.41
  jam for nudge: -0.21
  jam for pry: 0.37
  jam for pull: -0.18
  jam for put: -0.56
  jam for run: 0.43
  jam for unlock: -0.4
  jam for untie: -0.24
  jam for wriggle: 0.46
  jump for climb: -0.81
  jump for disguise: 0.31
  jump for hide: 0.63
  jump for press: 0.39
  jump for pry: 0.16
  jump for pull: 0.7
  jump for push: -0.36
  jump for ride: -0.43
  jump for run: -0.55
  jump for show: 0.47
  jump for swim: -0.28
  lick for beg: -0.17
  lick for hide: -0.15
  lie for unknown: 0.25
  lift for boost: 0.31
  main_deed: 0.19
  manner:befriend & same_deed: 1.48
  manner:fiddle & social: 1.07
  manner:run & moves_on & foreign: 1.42
  means: 0.43
  mimic for howl: 0.23
  modal & not social: -0.92
  moves_on & foreign: -0.83
  muse & part_unsaid: 0.94
  muse & part_unsaid & not definite_verb: 1.83
  named: 0.3
  named & deed: -0.27
  named & not definite_verb & not force: 0.79
  named & not noun: 2.11
  names_a_condition & not words: -6.06
  names_a_devil & foreign: 0.87
  no_bite: -0.51
  no_deed: 1.65
  no_deed & no_words & not means: -1.28
  no_friend: -2.14
  no_roll: 1.45
  no_tool: -1.13
  no_verb & complication: -1.76
  no_words: 0.51
  noun: 0.53
  noun & not named: 1.26
  nudge for chew: -0.17
  nudge for climb: -0.44
  nudge for dig: 0.24
  nudge for look: 0.43
  nudge for open: 0.16
  nudge for press: -0.28
  nudge for pull: -0.25
  nudge for push: -0.46
  nudge for sit: 0.52
  nudge for smash: -0.19
  nudge for tell: 0.95
  nudge for tie: -0.16
  nudge for unknown: 0.41
  nudge for unlatch: 0.17
  nuzzle for ask: -0.28
  nuzzle for charm: 0.55
  nuzzle for comfort: -0.35
  nuzzle for hide: 0.17
  nuzzle for sneak: 0.17
  object:obstacle & everyday & unsaid: 1.12
  object:scenery & targeted: -1.45
  object:self & on_the_obstacle: 1.19
  object:self & other_means: 1.61
  object:stranger & foreign_here: 1.31
  offer for ask: -0.26
  offer for balance: -0.29
  offer for bark: 0.22
  offer for beg: -0.41
  offer for comfort: 0.41
  offer for distract: 0.26
  offer for jump: -0.23
  offer for roll: 0.33
  offer for squeeze: -0.18
  offer for throw: 0.62
  on_the_obstacle: -0.3
  on_the_obstacle & unsaid & not same_deed: -0.95
  only_ask & not names_a_devil: 0.86
  only_ask & not terse & not names_a_devil: 1.1
  only_negated & only_remark: 2.36
  only_negated & self: 2.14
  only_order & on_the_obstacle: -1.43
  only_speech & no_deed: 1.95
  other_devil: -0.82
  other_devil & no_path: -1.29
  other_errand: -2.38
  other_friend: -1.25
  other_hearer: -0.62
  other_means: -1.87
  other_nature: -0.42
  other_nature & rival_object: 1.49
  other_nature & self: 1.38
  other_path: -1.32
  other_path & not crossing: 1.29
  other_skill: -0.36
  other_skill & not definite_verb: 1.75
  other_victim: -0.57
  other_victim & unsaid & not same_deed: 0.98
  pant for topple: 0.3
  part_unsaid: -0.79
  passes & not self: -0.38
  path:scenery & not company: -0.99
  path:self & not no_deed: 0.89
  path:stranger & no_deed: 0.87
  pee for topple: -0.3
  perform for charm: -0.69
  perform for comfort: -0.17
  perform for jump: 0.46
  perform for nudge: -0.49
  perform for praise: -0.23
  perform for ride: -0.22
  perform for turn: 0.18
  perform for untie: 0.38
  phrase: 1.38
  play for ask: -0.21
  play for howl: 0.38
  play for jump: -0.23
  praise for wriggle: 0.43
  preparing & company: -1.21
  press for ask: 0.25
  press for howl: -0.69
  press for unlatch: 0.26
  pretend for gaze: 0.42
  pretending & no_roll & not same_verb: -3.0
  pry for press: -1.11
  pull for ask: 0.33
  pull for climb: -0.36
  pull for dig: -0.16
  pull for dodge: -0.21
  pull for emote: -0.21
  pull for jump: 0.7
  pull for look: -0.33
  pull for nudge: 0.65
  pull for press: 0.51
  pull for push: -0.62
  pull for put: 0.48
  pull for tear: -1.07
  pull for throw: -0.5
  pull for topple: -0.32
  pull for untie: 0.52
  push for ask: 0.53
  push for beg: -0.18
  push for force: 0.76
  push for jam: 0.44
  push for jump: -0.4
  push for nuzzle: 0.62
  push for pry: 0.53
  push for pull: 0.32
  push for ram: 0.26
  push for ride: -0.8
  push for rock: -0.32
  push for roll: -0.2
  push for show: 0.28
  push for smash: -0.23
  push for sneak: -0.15
  push for swim: -0.33
  push for topple: 0.27
  push for turn: 0.23
  push for unlatch: -0.62
  push for walk: 0.28
  put for chew: 0.36
  put for climb: -0.16
  put for cut: -0.31
  put for hide: -0.44
  put for offer: -0.63
  put for open: 0.24
  put for press: 0.43
  put for pry: -0.21
  put for smash: 0.73
  put for unlock: -0.26
  quotes: 1.96
  ram for chase: 0.23
  ram for dig: -0.35
  ram for dodge: -0.38
  ram for force: -0.19
  ram for jump: 1.01
  ram for push: 0.28
  ram for rock: -0.16
  ram for run: 0.25
  ram for slide: 0.17
  ram for smash: 0.54
  ram for tear: 0.43
  ram for topple: 0.55
  ram for untie: -0.2
  recalled: 2.81
  remarks & not no_words: 1.34
  ride for ask: 0.41
  ride for jump: -0.19
  ride for sneak: -0.63
  rival_named: -0.85
  rival_object: -0.86
  rock for brace: 0.47
  rock for catch: -0.34
  rock for emote: -0.17
  rock for tear: -0.22
  roll for hide: -0.43
  rub for nuzzle: 0.39
  rub for put: -0.49
  rub for squeeze: -0.33
  rub for walk: -0.16
  run for ask: -0.17
  run for beg: -0.62
  run for chase: 0.49
  run for comfort: -0.17
  run for cut: 0.3
  run for dodge: 0.75
  run for jump: -0.61
  run for look: 0.2
  run for press: -0.21
  run for push: -0.21
  run for ride: -0.3
  run for roll: -0.53
  run for slide: 0.37
  run for sneak: 0.85
  run for sneak & no_verb: 0.76
  run for spin: -0.18
  run for swim: -0.24
  run for tell: -0.62
  run for unlatch: -0.28
  run for unlock: -0.29
  run for untie: 0.31
  same_deed: 1.71
  same_deed & not same_deed: 1.86
  same_object: 0.5
  same_path: 1.43
  same_path & other_hearer: 1.61
  same_path & untargeted & not named: 0.96
  same_verb: -0.65
  same_verb & not its_main_deed: 1.73
  same_verb & other_path: 1.87
  scratch for dig: 0.2
  scratch for fiddle: 0.72
  scratch for nudge: 0.34
  scratch for pull: -0.2
  scratch for tear: 0.44
  sets_up & not no_path: 1.55
  shake for pull: -0.19
  show for distract: 0.34
  show for ride: -0.47
  sit for beg: 0.23
  skill: 2.0
  skill & social: 1.67
  slide for run: -0.38
  smash for bite: -0.15
  smash for chew: -0.36
  smash for force: -0.16
  smash for tear: -0.22
  smash for topple: 0.45
  sneak for balance: 0.24
  sneak for hide: -0.19
  sneak for look: -0.26
  sneak for offer: 0.72
  sneak for push: -0.25
  sneak for ride: -0.48
  sneak for run: 0.23
  sneak for squeeze: 0.2
  sneak for tread: 0.68
  sneak for unlatch: 0.28
  social: 0.37
  social & terse: -1.14
  somehow & on_the_obstacle: 1.27
  speak for charm: 0.5
  squeeze for chew: -0.24
  squeeze for climb: 0.17
  squeeze for gaze: 0.3
  squeeze for jump: -0.33
  squeeze for put: -0.3
  squeeze for run: 0.37
  squeeze for smash: -0.33
  squeeze for sneak: -0.27
  squeeze for tread: 0.86
  steal for bark: 0.4
  steal for flee: 0.27
  steal for nudge: 0.21
  steal for pry: 0.15
  steal for sneak: -0.44
  steal for speak: -0.18
  steal for tell: 0.31
  steal for unlatch: 0.4
  steal for unlock: -0.7
  steal for unplug: 0.28
  steal for untie: 0.22
  still for brace: 0.16
  still for hide: -0.31
  still for slide: 0.16
  still for take: 0.17
  strange_object: -0.67
  stranger: -0.61
  stranger & foreign_path: 1.18
  stretch for push: 0.29
  strike for dig: -0.21
  strike for press: 1.05
  strike for rock: -0.15
  strike for run: 0.32
  struggle for pull: 0.17
  struggle for unknown: 0.44
  submit for ask: -0.2
  submit for beg: -0.25
  submit for sit: -0.25
  supposed & not self: 1.01
  swim for dodge: -0.19
  swim for hide: 0.2
  swim for jump: -0.22
  swim for tear: -0.28
  take for ask: -0.47
  take for hide: 0.35
  take for look: -0.26
  take for ride: 0.43
  take for run: 0.33
  tear for chew: 0.2
  tear for shake: -0.47
  tell for ask: -0.81
  tell for bark: -0.33
  tell for beg: -0.22
  tell for comfort: 0.93
  tell for flee: -0.46
  tell for gaze: 0.52
  tell for growl: -0.38
  tell for offer: 0.55
  tell for praise: 1.8
  tell for roll: 0.49
  tell for sneak: -0.16
  tell for unknown: 0.73
  threaten for ask: -0.2
  threaten for bark: 0.59
  threaten for charm: 0.49
  threaten for growl: 0.45
  threaten for look: -0.16
  threaten for ride: -0.18
  threaten for shake: 0.18
  threaten for speak: 1.17
  threaten for tell: -0.26
  throw for distract: 0.21
  throw for push: 0.51
  throw for slide: 0.35
  throw for sneak: -0.27
  tie for jam: -0.19
  tie for run: 0.42
  tie for swim: -0.23
  time for dodge: 0.28
  time for run: 0.37
  told: 0.48
  tool: -0.15
  tool & deed: 0.35
  tool:stranger & not object:obstacle: 1.7
  topple for bite: -0.42
  topple for fiddle: 0.2
  topple for force: -0.22
  topple for nudge: 0.19
  topple for pry: -0.24
  topple for unplug: -0.39
  tread for balance: 0.55
  tread for bark: -0.19
  tread for comfort: -0.28
  tread for praise: 0.53
  tread for slide: -0.92
  tread for sneak: 0.38
  tread for unknown: -0.21
  turn for push: 0.76
  unclear: 0.82
  unclear & skill: 0.9
  uncover for fiddle: -0.21
  uncover for pull: 0.49
  uncover for push: 0.45
  uncover for throw: 0.19
  unexplained: -1.01
  unknown for ask: -0.2
  unknown for climb: -0.24
  unknown for comfort: 0.91
  unknown for dig: -0.17
  unknown for disguise: 0.36
  unknown for hide: -0.34
  unknown for howl: 0.41
  unknown for look: 0.43
  unknown for press: 0.35
  unknown for push: 0.39
  unknown for roll: -0.34
  unknown for tread: 0.21
  unlatch for fiddle: 0.26
  unlatch for pull: -0.3
  unlatch for squeeze: -0.21
  unlatch for untie: 0.15
  unmet: -4.56
  unplug for bite: -0.36
  unplug for chew: 0.4
  unplug for pull: 1.36
  unplug for ride: -0.39
  unsaid: -0.24
  unsaid & not same_deed: 0.51
  untargeted & not named: -0.53
  untie for ask: 0.26
  untie for fiddle: 0.25
  untie for pry: -0.17
  untie for pull: 0.16
  unwanted: -2.71
  unwanted & main_deed: 1.25
  use for ask: 0.34
  use for climb: 0.28
  use for hide: -0.16
  use for jam: 0.43
  use for offer: -0.46
  use for squeeze: 0.28
  use for unlatch: 0.16
  usual:enter & no_deed: 0.9
  usual:examine & not path:way: 1.52
  wag for ask: 0.39
  wag for befriend: 0.65
  wag for beg: -0.25
  wag for look: -0.31
  wag for pull: -0.18
  wag for ride: 0.16
  wait for growl: -0.15
  wait for unknown: 0.81
  walk for dig: -0.25
  walk for flee: -0.28
  walk for force: 0.18
  walk for jump: -0.27
  walk for run: -0.14
  walk for speak: 0.58
  walk for squeeze: 0.18
  walk for tread: -0.19
  wash for shake: 0.43
  whine for beg: 0.64
  whine for gaze: 0.17
  whine for howl: 0.44
  whine for look: 0.19
  whine for offer: -0.41
  withdrawn: -6.0
  wonders & not part_unsaid: 1.65
  words: 2.43
  wriggle for dodge: 0.21
  wriggle for squeeze: 0.25
  wriggle for untie: -0.72
  yawn for sit: -0.27
lost:
  base: -3.23
  back: 2.5
  bare: 0.76
  deed_later: -0.25
  direction: 2.1
  more: -0.28
  own_body: -3.0
  step_first: -0.28
  to_and_fro: -5.0
  to_something_here: -3.01
  verb: 2.31
mention:
  base: -4.0
  acts: -3.0
  names: 2.0
  only_remark: 2.5
  sign: 5.0
order:
  base: 1.49
  everyday_verb: 1.0
  named: 1.19
plan:
  base: 0.3
  able: -0.33
  acts: 1.1
  anyone: 0.68
  asks_about: -2.12
  bare_deed: -0.56
  because: 0.79
  clauses: 0.2
  company: -0.17
  complication: 2.92
  conditional: -0.21
  conditional & only_remark: -2.04
  courtesy: -0.24
  crossing: 0.56
  decoy: -0.55
  decoy & indirect: -1.79
  deed:ail: -0.45
  deed:ask: 0.25
  deed:attack: -0.29
  deed:balance: -0.26
  deed:bark: -0.22
  deed:befriend: 0.18
  deed:beg: 0.42
  deed:call: -0.27
  deed:catch: -1.01
  deed:chase: 0.84
  deed:chew: -0.35
  deed:climb: 0.23
  deed:close: 1.19
  deed:comfort: -1.27
  deed:crawl: -0.2
  deed:cut: 0.37
  deed:distract: 0.69
  deed:dodge: 0.39
  deed:douse: -0.53
  deed:drink: -1.77
  deed:eat: -0.7
  deed:emote: -2.02
  deed:fetch: -0.18
  deed:fiddle: -0.75
  deed:flee: -0.41
  deed:force: -0.17
  deed:greet: -0.93
  deed:grip: -0.2
  deed:hide: -0.27
  deed:itch: -2.0
  deed:lick: -2.12
  deed:lie: -1.7
  deed:lift: 0.19
  deed:mimic: 0.23
  deed:nudge: -0.69
  deed:nuzzle: -1.0
  deed:offer: -0.43
  deed:open: -0.65
  deed:pant: 0.5
  deed:pee: -2.36
  deed:perform: 0.16
  deed:praise: 0.35
  deed:press: -0.48
  deed:pull: -0.43
  deed:push: -0.62
  deed:put: -0.87
  deed:ram: 1.76
  deed:ride: 0.37
  deed:rock: 0.18
  deed:roll: -0.92
  deed:rub: -1.82
  deed:run: 0.72
  deed:scratch: 0.13
  deed:shake: 0.44
  deed:show: -0.21
  deed:sit: -1.94
  deed:sleep: -2.03
  deed:slide: -0.37
  deed:smash: 0.65
  deed:sneak: 0.21
  deed:speak: 0.26
  deed:spin: -0.92
  deed:squeeze: 0.56
  deed:still: 0.2
  deed:stretch: -0.66
  deed:strike: -0.99
  deed:submit: -0.34
  deed:take: -0.62
  deed:tear: -0.28
  deed:tell: 0.59
  deed:threaten: 0.33
  deed:tie: 0.81
  deed:time: 0.26
  deed:tread: 0.99
  deed:uncover: 0.23
  deed:unknown: 0.43
  deed:unlatch: 0.44
  deed:untie: -0.15
  deed:use: 0.71
  deed:wag: -0.16
  deed:wait: -0.26
  deed:walk: -0.33
  deed:wash: -0.95
  deed:yawn: -1.41
  denies: -1.27
  diverting: 0.76
  ends_asking: -0.79
  ends_refusing: -0.63
  errand:bark: -0.53
  errand:beg: 0.17
  errand:boost: 0.28
  errand:call: -0.15
  errand:carry: 0.31
  errand:climb: -0.35
  errand:comfort: -0.16
  errand:distract: -0.21
  errand:endure: -0.92
  errand:flee: -0.46
  errand:gaze: 0.42
  errand:jump: -0.43
  errand:nudge: 0.44
  errand:offer: 0.32
  errand:open: 0.48
  errand:praise: -0.92
  errand:press: -0.24
  errand:pull: 0.36
  errand:push: 0.7
  errand:put: 0.15
  errand:still: 0.27
  errand:tear: 0.2
  errand:throw: 0.24
  errand:tie: 0.19
  errand:unknown: 0.56
  errand:unlatch: 0.36
  errands: 1.01
  everyday: -0.63
  fantasy: -0.67
  fellow: -2.68
  fond: -0.21
  force: 0.94
  goal:devil: 0.35
  goal:friend: -0.3
  goal:obstacle: -1.3
  goal:part: -0.22
  goal:stranger: 0.55
  goal:way: 0.85
  guise:devil: -0.37
  guise:friend: 0.43
  guise:part: 0.24
  guise:self: 0.76
  guise:stranger: 0.63
  guise:way: 0.47
  hard: 0.49
  has_aim: 0.77
  help:friend: -0.41
  help:self: 0.57
  help:thing: 0.52
  helping: -0.17
  hope:ail: 0.46
  hope:ask: -0.65
  hope:befriend: 0.28
  hope:boost: 0.29
  hope:charm: 1.07
  hope:chase: -0.41
  hope:cut: 0.45
  hope:dig: 0.4
  hope:distract: -0.29
  hope:dodge: 0.31
  hope:eat: -0.4
  hope:emote: -0.91
  hope:fetch: 0.23
  hope:fiddle: 0.35
  hope:friend: 0.48
  hope:gaze: -0.42
  hope:grab: 0.23
  hope:hide: -0.25
  hope:lie: -0.54
  hope:lift: 0.22
  hope:listen: -0.32
  hope:look: -0.15
  hope:nudge: -0.19
  hope:offer: -0.42
  hope:open: 0.26
  hope:part: 0.17
  hope:perform: -0.26
  hope:play: 0.34
  hope:press: 0.65
  hope:push: 0.41
  hope:put: 0.58
  hope:ram: 0.22
  hope:rub: -0.19
  hope:run: -0.56
  hope:scenery: -0.34
  hope:scratch: -0.15
  hope:self: 0.64
  hope:shake: -0.18
  hope:sleep: 0.33
  hope:smash: -0.26
  hope:sneak: 0.21
  hope:squeeze: -0.46
  hope:stranger: 0.59
  hope:stretch: 0.93
  hope:take: 0.56
  hope:threaten: -0.79
  hope:throw: 0.19
  hope:tie: 0.29
  hope:topple: 0.71
  hope:turn: -0.52
  hope:unknown: -0.43
  hope:unlatch: 0.17
  hope:untie: -1.21
  hope:wait: 0.22
  hope:walk: 1.01
  hope:way: 1.3
  hope:yawn: -0.22
  idle_aim: 0.69
  idle_clause: -0.33
  jest: -0.92
  leisure: -2.24
  looks: -2.94
  manner:befriend: 0.18
  manner:beg: -0.25
  manner:bite: -0.42
  manner:charm: -0.5
  manner:chase: -0.44
  manner:climb: 0.34
  manner:dig: 0.27
  manner:dodge: 0.39
  manner:fiddle: -0.16
  manner:none: 0.47
  manner:smash: -0.25
  manner:squeeze: -0.63
  manner:tell: 0.59
  manner:threaten: 0.51
  manner:trick: 0.15
  mark:devil: 0.45
  mark:part: 0.44
  mark:scenery: -0.76
  mark:self: -0.45
  mark:stranger: -0.28
  mark:way: 0.74
  modal: 0.34
  moves_on: 0.36
  muse: -1.03
  names_a_devil: 1.46
  no_verb: -0.59
  object:devil: 0.84
  object:obstacle: -0.23
  object:scenery: 0.27
  object:self: -0.38
  object:stranger: 0.51
  object:thing: 0.22
  offstage: -1.9
  only_aim: -1.14
  only_ask: -2.69
  only_ask & not names_a_devil: 0.75
  only_negated: -0.78
  only_negated & only_remark: 2.36
  only_negated & self: 2.13
  only_order: -0.5
  only_remark: -2.06
  only_say: 0.67
  only_speech: -0.33
  particle:about: -0.7
  particle:along: 0.29
  particle:around: -1.24
  particle:for: 0.62
  particle:in: 1.24
  particle:like: 0.6
  particle:near: -0.25
  particle:of: -0.25
  particle:off: 1.11
  particle:out: 0.65
  particle:through: 0.25
  particle:to: 0.29
  particle:up: 0.33
  passes: 0.38
  path:devil: 1.07
  path:obstacle: 0.1
  path:part: -0.36
  path:scenery: 0.5
  path:self: 0.41
  path:stranger: 0.44
  path:thing: 0.59
  path:way: 0.6
  pleading: -0.37
  preparing: -2.36
  preparing & indirect: -0.24
  pretending: -0.38
  quoted: 0.49
  rather: 1.39
  remarks: 0.96
  remarks & idle_clause: 1.95
  self: -0.38
  sensing_aim: -1.9
  sets_up: -3.17
  sets_up & deed:pull: 1.44
  sets_up & untargeted: 1.42
  shooing: 1.14
  somehow: 0.21
  supposed: 0.29
  table_talk: -0.83
  targeted: 0.23
  terse: -0.17
  tool:friend: 0.45
  tool:obstacle: -0.34
  tool:scenery: 1.02
  tool:stranger: 0.39
  tool:thing: 0.56
  try: -0.27
  trying: 1.29
  unknown_word: -1.02
  unseen: 0.9
  untargeted: -1.04
  until: 1.71
  usual:antic: -0.9
  usual:ask: -1.37
  usual:chew: 0.51
  usual:close: 0.27
  usual:doff: 0.19
  usual:drink: 0.27
  usual:drop: 0.18
  usual:examine: -0.69
  usual:give: 0.18
  usual:go: 0.85
  usual:hide: 1.16
  usual:keep: -0.32
  usual:leave: 0.46
  usual:look: -0.48
  usual:move: 0.27
  usual:name: -0.72
  usual:open: -1.22
  usual:pour: -0.17
  usual:say: -0.45
  usual:search: 0.19
  usual:show: 0.7
  usual:smell: -0.15
  usual:stay: -0.51
  usual:switch_on: -0.61
  usual:throw: 1.27
  usual:tie: 0.51
  usual:topple: 0.29
  usual:use: 0.83
  usual:wear: -0.69
  usual:wet: 0.56
  waiting: -0.89
  waiting & not object:self: -1.74
  waiting & watched & not object:self: -2.19
  watched: 0.33
  when: 1.06
  wonders: 2.5
  works_on_it: -0.51
question:
  base: 3.72
  named: 0.48
  open: 1.08
  skipped: -0.21
remark:
  base: -1.87
  acts: -1.01
  chatter: -0.19
  fantasy: 5.2
  impossible: 5.11
  negated: -1.36
  offstage: 3.86
  only_negated: 6.5
  only_remark: 1.13
  talk: 3.31
  whole: 5.08
removal:
  base: -4.27
  aimed_elsewhere: -3.5
  condition: 6.04
  helper: 2.58
  no_helper: -0.45
  other_condition: -4.0
  other_helper: -2.02
  ridding: 4.72
  spent: -1.0
  this_thing: 4.68
  usual:use & helper: 5.01
speech:
  base: -0.08
  alone: -0.61
  courtesy: 2.47
  deed_later: 0.28
  named: 0.67
  said: 2.74
unknown:
  base: -2.53
  unknown_word: 0.99
