# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 0.93
  everyday_verb: -0.56
  known: 1.07
  no_skill: 0.93
  own_body: 1.0
  prepares: 0.65
  preparing & usual:go: 1.02
  preparing & usual:go & not clauses: 1.05
  skipped: 0.36
  to:devil: 0.27
  to:friend: 0.41
  to:nothing: -0.23
  to:obstacle: -0.62
  to:part: -0.17
  to:scenery: 0.43
  to:self: 0.16
  to:stranger: -0.19
  to:thing: 0.86
  to_an_obstacle: -0.39
  unknown_verb: -0.6
  verbless: -1.41
clause:
  base: 1.41
  deed_later: -2.1
  more: -1.53
  only_negated: -2.65
  skipped: -1.32
  slight: -2.16
  step_first: 6.02
  trying: -1.33
command:
  base: 10.06
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.77
  best_skill: 1.25
  by:smash: 1.45
  by:steal: 2.41
  own_verb: -0.2
  skill: 1.79
  sure: -0.22
  to:friend: -3.0
  to:thing: -2.0
  to_something_big: 0.9
  to_the_absent: -2.0
go:
  base: -1.8
  back: 3.0
  bare: 1.54
  deed_later: -0.5
  direction: 3.96
  far: -0.19
  guess: -0.96
  its_door: 4.0
  its_prose: 2.96
  its_sentence: 1.93
  makes_for_it: 2.55
  more: -0.35
  new_way: 1.32
  only_way: 1.15
  other_direction: -4.06
  other_verb: -1.03
  own_body: -3.0
  room: 4.21
  room_word: 1.42
  self & not new_way: 1.05
  self & not new_way & not direction: 1.38
  self & not travels & not verb & not other_verb: -4.9
  shut: -2.13
  skipped: 0.48
  step_first: -0.71
  targeted & not word: -1.04
  to_and_fro: -6.0
  to_something_here: -3.39
  travels: 0.55
  verb: 2.96
  word: 3.51
handle:
  base: 1.8
  carried: 0.45
  drops: 3.14
  handed_over: 2.8
  missing: -1.49
  object:scenery & crossing: 0.87
  object:scenery & crossing & not untargeted: 1.06
  placed: 0.81
  prepares: 0.6
  skipped: 0.5
  takes: 3.09
  to:devil: -0.35
  to:obstacle: -0.44
  to:part: -0.65
  to:scenery: 0.33
  to:self: -0.15
  to:thing: 0.86
  to:way: -0.48
  to_an_obstacle: -1.52
  to_break: -0.35
  to_eat: 0.18
  to_hide: -0.49
  to_keep: 2.94
  to_open: 0.2
  to_pour: 0.27
  to_take: 0.44
  to_use: -1.59
  to_wear: 0.34
how:
  base: -4.03
  aimed: 1.58
  force: -2.87
  means: -2.97
  somehow: 3.86
idea:
  base: -3.75
  aimed: 0.7
  antic: 0.44
  best_skill: 2.13
  by:befriend: -0.29
  by:befriend & complication: 1.69
  by:bite: 0.48
  by:call & to:nothing: 1.29
  by:carry: 1.08
  by:charm: -0.44
  by:chase: -0.8
  by:climb: 1.33
  by:dig: -0.4
  by:dodge: -0.89
  by:hide: -0.32
  by:jump: 0.49
  by:play: 0.31
  by:pull: 0.51
  by:push: 0.29
  by:run: -0.8
  by:smash: 0.2
  by:sneak: -0.3
  by:sneak & path:scenery: 1.34
  by:swim: -0.33
  by:threaten: 0.45
  by:trick: -0.29
  complication & not social: -0.35
  deed:jam & not usual:antic: 1.18
  elsewhere: -2.61
  hope:thing & usual:give: 1.13
  hoped_for: 0.8
  idle_aim & social: 1.08
  idle_verb: -0.37
  it_is:goal: -0.29
  it_is:hope: 0.59
  it_is:mark: 0.6
  it_is:object: 0.18
  it_is:path: 0.74
  it_is:tool: -0.53
  last_clause: -0.23
  later_obstacle: -1.49
  listed_only: -1.0
  manner:charm & suits_it: 1.06
  manner:hide & to:scenery: 1.54
  object:scenery & not force: 1.49
  object:self & not by:beg: -0.71
  object:thing & manner:fiddle: 1.58
  own_verb: 0.76
  own_way: 12.0
  particle:out & untargeted: 1.09
  passes & not self: 0.45
  path:way & not company: 1.21
  plain_antic & manner:beg: 1.58
  remarks & not alive: -0.87
  self & skill: -0.6
  skill: 2.76
  somehow & by:fiddle: 1.63
  somehow & path:obstacle: -1.35
  supposed & own_verb: -0.76
  sure: 0.83
  terse & not crossing: -1.08
  this_clause: -0.3
  to:devil: 0.26
  to:friend: -0.25
  to:it: -0.64
  to:nothing: -1.06
  to:obstacle: 0.43
  to:part: 0.48
  to:scenery: -0.32
  to:stranger: -0.56
  to:thing: -0.99
  to:way: -0.2
  to:way & not own_verb: 1.4
  to_something_small: -0.56
  to_the_absent: -0.36
  unheard: 0.55
  usual:examine & not complication: -1.4
  usual:go & to:scenery: 1.31
  usual:go & vague: 0.93
  usual:hide & not crossing: 1.7
  usual:take & not clauses: 1.15
  usual:throw & not company: 1.26
  vague: -0.46
  with_a_tool: 0.6
  with_a_tool & social: -0.75
inquiry:
  base: 4.49
  deed_later: -0.2
  has_topic: 2.04
  more: -0.32
  skipped: 0.18
  to:devil: 0.31
  to:friend: -0.2
  to:nothing: -0.42
  to:obstacle: 0.25
  to:scenery: 0.21
  to:stranger: 0.29
  to_an_obstacle: 0.58
  to_ask: -0.5
  to_examine: -0.2
  to_name: -4.26
  to_touch: -1.0
  to_wait: -1.44
listed:
  base: -2.04
  action: 0.63
  ail for pull: -0.17
  ail for still: 0.19
  ail for throw: 0.46
  aimed: 0.32
  ask for bark: 0.23
  ask for befriend: -0.54
  ask for beg: -0.82
  ask for beg & not only_say: -1.63
  ask for call: 0.15
  ask for comfort: 0.35
  ask for dig: 0.58
  ask for gaze: -0.47
  ask for growl: 0.21
  ask for nuzzle: -0.22
  ask for offer: 0.16
  ask for praise: 0.38
  ask for ram: 0.65
  ask for roll: 0.25
  ask for spin: 0.49
  ask for swim: 0.17
  ask for tell: -0.42
  ask for wag: -0.25
  asks_about & not noun: -4.51
  attack for chew: -0.19
  balance for dig: 0.32
  balance for jump: 0.6
  balance for sneak: -0.24
  balance for squeeze: -0.15
  bark for ask: -0.19
  bark for call: 0.66
  bark for howl: 0.19
  bark for jump: -0.15
  bark for ram: -0.16
  bark for ride: 0.44
  bark for threaten: 0.58
  bark for throw: -0.33
  befriend for ask: 0.23
  beg for charm: 0.7
  beg for gaze: 0.25
  beg for look: -0.46
  beg for pant: 0.18
  beg for praise: 0.18
  beg for submit: 0.16
  beg for wag: -0.2
  beg for whine: 0.25
  bite for catch: 0.48
  bite for chew: 0.63
  bite for jump: 0.23
  bite for look: -0.24
  bite for sneak: -0.18
  bite for tear: 0.37
  bite for threaten: -0.3
  bite for topple: -0.28
  brace for dig: 0.16
  brace for put: -0.2
  call for bark: -0.37
  call for emote: -0.23
  call for hide: -0.2
  call for pretend: 1.17
  call for speak: -0.45
  carry for show: 0.41
  catch for jump: -0.41
  catch for pry: -0.18
  catch for tie: 0.3
  charm for bark: -0.19
  charm for gaze: 0.16
  charm for pull: 0.31
  chase for ask: 0.42
  chase for ride: -0.28
  chase for sneak: -0.19
  chew for bite: 0.26
  chew for catch: 0.47
  chew for climb: -0.39
  chew for pull: -0.25
  chew for smash: -0.31
  chew for sneak: -0.16
  choice: 2.14
  choice & not acts: 3.31
  choice & only_speech: 2.78
  choice & phrase: 8.67
  choice & waiting: -1.57
  climb for ask: 0.65
  climb for emote: 0.55
  climb for hide: 0.76
  climb for pry: -0.23
  climb for pull: 0.72
  climb for push: 0.27
  climb for run: 0.47
  climb for speak: -0.27
  close for beg: 1.13
  close for force: 0.35
  close for pull: -0.2
  close for unplug: 0.23
  comfort for beg: -0.43
  comfort for gaze: -0.4
  comfort for praise: -0.24
  comfort for run: 0.32
  comfort for sneak: 0.77
  complication & definite_verb: 0.91
  crawl for press: -0.23
  crawl for sneak: -0.58
  crawl for squeeze: 0.25
  crawl for submit: 0.3
  cut for chew: -0.32
  deed: 3.74
  deed:climb & unsaid & not same_deed: 1.64
  deed:nudge & not usual:throw: 1.64
  deed:run & no_deed: -1.36
  deed:threaten & its_main_deed: -1.44
  definite_verb: -0.47
  definite_verb & no_deed: -0.63
  dig for climb: -0.21
  dig for nudge: -0.47
  dig for pull: -0.24
  disguise for ail: -0.21
  disguise for beg: 0.48
  disguise for charm: 0.29
  disguise for look: 0.54
  disguise for put: -0.33
  disguise for ride: -0.17
  disguise for squeeze: -0.18
  disguise for tell: 0.44
  disguise for topple: -0.16
  distract for roll: 0.31
  distract for run: 0.39
  distract for spin: 0.51
  distract for strike: 0.43
  dodge for bark: 0.48
  dodge for flee: 0.23
  dodge for jump: -0.34
  dodge for ride: -0.26
  dodge for run: -0.36
  dodge for sneak: 0.41
  dodge for unlatch: 0.38
  eat for chew: 0.37
  elsewhere: -4.38
  ends_refusing & only_remark: 0.95
  enlists: 0.97
  enlists & not untargeted: -1.14
  enlists & not untargeted & not rival_object: -1.7
  errand: 1.06
  exact: 12.0
  explained: 0.38
  fellow & not errand: -3.2
  fiddle for bark: 0.58
  fiddle for chew: 0.55
  fiddle for force: 0.26
  fiddle for gaze: 0.77
  fiddle for nudge: -0.62
  fiddle for press: -0.62
  fiddle for pull: -0.2
  fiddle for push: -0.31
  fiddle for shake: 0.5
  fiddle for sneak: -0.33
  fiddle for speak: -0.51
  fiddle for tread: 0.21
  fiddle for turn: 0.47
  fiddle for unlatch: 0.19
  fiddle for untie: 0.47
  flee for ask: 0.5
  flee for growl: -0.18
  flee for sneak: -0.4
  flee for squeeze: 0.5
  follow for hide: 0.62
  follow for press: -0.23
  force for beg: -0.18
  force for cut: -0.15
  force for jam: 0.3
  force for lift: 0.27
  force for nuzzle: -0.21
  force for pull: 0.42
  force for tread: 0.32
  foreign: -0.5
  foreign & unsaid & not same_deed: 0.86
  foreign_goal: -0.47
  foreign_guise: -0.21
  foreign_here: -1.27
  foreign_here & not same_deed: -0.21
  foreign_hope: -0.7
  foreign_mark: -0.48
  foreign_object: -0.64
  foreign_part: -0.51
  foreign_path: -0.53
  foreign_tool: -0.92
  friend: -0.52
  friend & not enlists: -1.13
  friend & noun: -1.93
  gaze for bark: -0.46
  gaze for beg: 0.75
  gaze for charm: 0.64
  gaze for dodge: 0.18
  gaze for growl: -0.39
  gaze for look: 0.22
  gaze for run: -0.15
  gaze for sit: -0.66
  gaze for wag: -0.24
  grab for chase: -0.26
  greet for ask: -0.78
  greet for befriend: 0.47
  greet for beg: -0.35
  greet for comfort: -0.36
  greet for praise: 0.7
  grip for turn: 0.48
  growl for bark: 0.89
  growl for bite: -0.22
  growl for whine: -0.17
  held_up: -5.48
  held_up & skill: -2.46
  hidden: -0.79
  hidden & has_aim: 1.28
  hide for beg: -0.33
  hide for dig: 0.39
  hide for dodge: -0.31
  hide for follow: 0.55
  hide for offer: -0.18
  hide for ride: 0.33
  hide for run: 0.31
  hide for sneak: 0.17
  hide for squeeze: -0.34
  howl for call: 0.41
  howl for unlatch: -0.42
  its_main_deed: 0.15
  its_part: -0.4
  jam for emote: -0.28
  jam for nudge: -0.19
  jam for pry: 0.35
  jam for pull: -0.15
  jam for put: -0.34
  jam for run: 0.64
  jam for unlock: -0.55
  jam for wriggle: 0.44
  jump for climb: -0.75
  jump for disguise: 0.3
  jump for distract: 0.19
  jump for hide: 0.65
  jump for press: 0.38
  jump for pull: 0.7
  jump for push: -0.49
  jump for ride: -0.31
  jump for run: -0.35
  jump for show: 0.47
  jump for sneak: -0.16
  jump for swim: -0.2
  lick for hide: -0.44
  lift for boost: 0.41
  main_deed: 0.42
  manner:beg & foreign_here: 1.34
  manner:fiddle & social: 1.47
  manner:pull & unsaid: 1.15
  means: 0.65
  mimic for howl: 0.17
  moves_on & foreign: -0.6
  muse & manner:fiddle: 1.29
  muse & manner:fiddle & not part_unsaid: 1.8
  muse & unsaid & not same_deed: 1.23
  named: 0.39
  named & not definite_verb & not force: 0.87
  named & not noun: 1.99
  no_bite: -0.37
  no_deed: 1.28
  no_deed & no_words & not means: -1.28
  no_friend: -2.23
  no_roll: 1.33
  no_roll & action & not same_deed & not named: -3.5
  no_roll & no_deed: 2.43
  no_tool: -1.5
  no_tool & self & not main_deed: 1.17
  no_words: 0.57
  noun: 0.69
  noun & not named: 1.2
  nudge for climb: -0.47
  nudge for dig: 0.41
  nudge for emote: 0.15
  nudge for look: 0.32
  nudge for press: -0.29
  nudge for push: -0.33
  nudge for sit: 0.39
  nudge for sneak: 0.17
  nudge for tell: 0.73
  nudge for unknown: 0.41
  nudge for unlatch: 0.4
  nuzzle for ask: -0.2
  nuzzle for charm: 0.66
  nuzzle for comfort: -0.48
  nuzzle for hide: 0.19
  object:scenery & targeted: -1.48
  object:self & other_means: 1.49
  object:self & other_means & self: 1.79
  offer for ask: -0.47
  offer for bark: 0.16
  offer for beg: -0.26
  offer for comfort: 0.92
  offer for distract: 0.26
  offer for jump: -0.23
  offer for roll: 0.34
  offer for squeeze: -0.22
  offer for throw: 0.54
  offered: 0.99
  on_the_obstacle: -0.26
  on_the_obstacle & unsaid & not same_deed: -0.68
  only_ask & not names_a_devil: 0.96
  only_ask & social: 1.65
  only_negated & untargeted: 1.53
  only_speech & no_deed: 1.7
  onward & skill & social: -1.29
  open for unlatch: -0.14
  open for untie: 0.21
  other_devil: -0.58
  other_devil & no_path: -1.25
  other_errand: -2.59
  other_friend: -0.91
  other_hearer: -0.93
  other_means: -1.69
  other_nature & modal: 1.51
  other_nature & usual:say: 1.19
  other_path: -1.33
  other_path & not crossing: 1.46
  other_skill: -0.25
  other_skill & not definite_verb: 1.63
  other_victim: -0.35
  other_victim & definite_verb & no_deed: 0.92
  pant for topple: 0.28
  part_unsaid: -0.72
  particle:over & not bare_deed: -0.95
  passes & not self: -0.24
  pee for topple: -0.16
  perform for bark: -0.22
  perform for charm: -0.55
  perform for jump: 0.49
  perform for nudge: -0.51
  perform for praise: -0.39
  perform for ride: -0.25
  perform for turn: 0.17
  perform for untie: 0.43
  phrase: 1.28
  play for ask: -0.32
  play for howl: 0.41
  play for jump: -0.21
  praise for wriggle: 0.39
  preparing & company: -1.26
  press for ask: 0.25
  press for howl: -0.74
  pretend for gaze: 0.41
  pretending & no_roll & not same_verb: -3.0
  pry for fiddle: -0.29
  pry for press: -0.48
  pull for ask: 0.15
  pull for climb: -0.35
  pull for dodge: -0.15
  pull for emote: -0.36
  pull for jump: 0.22
  pull for look: -0.3
  pull for nudge: 0.59
  pull for press: 0.36
  pull for push: -0.44
  pull for put: 0.47
  pull for run: -0.36
  pull for tear: -1.15
  pull for throw: -0.56
  pull for topple: -0.18
  pull for unplug: 0.3
  pull for untie: 0.57
  push for ask: 0.42
  push for force: 1.03
  push for hide: 0.18
  push for jam: 0.61
  push for jump: -0.35
  push for nuzzle: 0.59
  push for press: -0.2
  push for pry: 0.52
  push for ride: -0.72
  push for rock: -0.2
  push for roll: -0.23
  push for show: 0.31
  push for smash: -0.23
  push for swim: -0.28
  push for topple: 0.29
  push for turn: 0.27
  push for unlatch: -0.27
  put for chew: 0.38
  put for cut: -0.24
  put for hide: -0.38
  put for offer: -0.35
  put for open: 0.22
  put for press: 0.46
  put for pry: -0.35
  put for smash: 0.72
  put for unlock: -0.18
  put for unplug: -0.18
  quotes: 2.21
  ram for beg: -0.14
  ram for bite: -0.15
  ram for chase: 0.21
  ram for dig: -0.41
  ram for dodge: -0.79
  ram for force: -0.32
  ram for jump: 1.0
  ram for push: 0.25
  ram for slide: 0.19
  ram for smash: 0.46
  ram for tear: 0.56
  ram for topple: 0.65
  ram for untie: -0.16
  recalled: 3.23
  remarks & not no_words: 1.11
  ride for hide: -0.16
  ride for sneak: -0.63
  rival_named: -0.94
  rival_object: -0.79
  rock for brace: 0.46
  rock for catch: -0.4
  roll for hide: -0.37
  rub for nuzzle: 0.46
  rub for put: -0.49
  rub for squeeze: -0.32
  run for ask: -0.15
  run for beg: -0.43
  run for chase: 0.49
  run for comfort: -0.24
  run for cut: 0.48
  run for dodge: 0.79
  run for flee: 0.17
  run for jump: -0.7
  run for push: -0.15
  run for ride: -0.51
  run for roll: -0.16
  run for slide: 0.41
  run for sneak: 0.52
  run for spin: -0.16
  run for swim: -0.24
  run for unlatch: -0.15
  run for unlock: -0.24
  run for untie: 0.48
  same_deed: 1.96
  same_deed & terse: 0.64
  same_object: 0.55
  same_path: 1.13
  same_path & other_hearer: 1.64
  same_path & untargeted: 0.98
  same_verb: -0.61
  same_verb & not its_main_deed: 1.48
  scratch for dig: 0.23
  scratch for fiddle: 0.7
  scratch for nudge: 0.4
  scratch for pull: -0.25
  scratch for tear: 0.51
  scratch for throw: 0.17
  self & not main_deed: 0.53
  sets_up & not no_path: 1.03
  shake for pull: -0.15
  show for distract: 0.34
  show for ride: -0.48
  sit for beg: 0.26
  skill: 1.85
  skill & social: 1.58
  skill & social & no_deed: 1.18
  slide for run: -0.37
  smash for chew: -0.27
  smash for force: -0.19
  smash for tear: -0.35
  smash for topple: 0.4
  sneak for crawl: -0.28
  sneak for offer: 0.95
  sneak for push: -0.31
  sneak for ride: -0.41
  sneak for run: 0.25
  sneak for squeeze: 0.2
  sneak for tread: 0.84
  sneak for unlatch: 0.32
  social: 0.43
  social & terse: -1.39
  speak for charm: 0.5
  squeeze for chew: -0.29
  squeeze for climb: 0.25
  squeeze for gaze: 0.24
  squeeze for jump: -0.29
  squeeze for nudge: 0.17
  squeeze for put: -0.2
  squeeze for run: 0.41
  squeeze for smash: -0.29
  squeeze for sneak: -0.43
  squeeze for tread: 0.74
  steal for bark: 0.27
  steal for flee: 0.37
  steal for sneak: -0.59
  steal for tell: 0.37
  steal for throw: -0.15
  steal for unlatch: 0.39
  steal for unlock: -0.65
  steal for unplug: 0.28
  steal for untie: 0.2
  still for brace: 0.16
  stranger: -0.56
  stranger & foreign_path: 1.22
  stretch for push: 0.36
  strike for dig: -0.19
  strike for jump: -0.23
  strike for press: 1.1
  strike for run: 0.37
  struggle for pull: 0.32
  struggle for smash: 0.19
  struggle for unknown: 0.27
  submit for ask: -0.33
  submit for sit: -0.29
  supposed & not indirect: 1.15
  swim for dodge: -0.2
  swim for hide: 0.28
  swim for jump: -0.34
  swim for tear: -0.31
  take for ask: -0.74
  take for hide: 0.39
  take for look: -0.28
  take for ram: -0.14
  take for ride: 0.44
  take for run: 0.37
  tear for shake: -0.28
  tell for ask: -0.82
  tell for bark: -0.4
  tell for comfort: 1.42
  tell for flee: -0.42
  tell for growl: -0.34
  tell for offer: 0.58
  tell for praise: 1.66
  tell for roll: 0.49
  tell for speak: 0.22
  tell for swim: -0.15
  tell for threaten: -0.16
  tell for unknown: 0.49
  threaten for bark: 0.5
  threaten for charm: 0.49
  threaten for growl: 0.43
  threaten for look: -0.16
  threaten for shake: 0.22
  threaten for speak: 0.95
  threaten for tell: -0.24
  throw for distract: 0.17
  throw for pant: 0.18
  throw for push: 0.56
  throw for slide: 0.21
  throw for sneak: -0.28
  tie for jam: -0.18
  tie for run: 0.51
  tie for swim: -0.22
  time for dodge: 0.28
  time for run: 0.34
  told: 0.56
  tool & deed: 0.4
  tool:stranger & not noun: 1.81
  topple for bite: -0.21
  topple for nudge: 0.23
  topple for offer: -0.31
  topple for pry: -0.36
  topple for ram: -0.2
  tread for balance: -0.71
  tread for comfort: -0.31
  tread for praise: 0.76
  tread for sneak: 0.17
  tread for unknown: -0.35
  turn for fiddle: -0.18
  turn for push: 0.81
  unclear: 0.87
  unclear & skill: 0.89
  uncover for fiddle: -0.21
  uncover for pull: 0.5
  uncover for push: 0.37
  uncover for throw: 0.22
  unexplained: -0.74
  unknown for ask: -0.26
  unknown for climb: -0.2
  unknown for comfort: 0.79
  unknown for disguise: 0.24
  unknown for hide: -0.22
  unknown for howl: 0.35
  unknown for jump: 0.22
  unknown for look: 0.7
  unknown for push: 0.42
  unknown for tread: 0.21
  unlatch for pull: -0.25
  unlatch for untie: 0.17
  unlock for unlatch: -0.22
  unmet: -4.57
  unplug for bite: -0.43
  unplug for chew: 0.44
  unplug for pull: 1.54
  unplug for ride: -0.42
  unsaid & not same_deed: 0.2
  untargeted & not named: -0.17
  untargeted & not same_deed: 0.65
  untie for ask: 0.39
  untie for fiddle: 0.23
  untie for pry: -0.18
  unwanted: -3.77
  use for ask: 0.22
  use for climb: 0.26
  use for hide: -0.16
  use for jam: 0.44
  use for offer: -0.46
  use for squeeze: 0.27
  use for unlatch: 0.17
  usual:ask & unsaid: 1.2
  usual:enter & not deed: 0.8
  usual:examine & not path:way: 1.21
  wag for ask: 0.61
  wag for befriend: 0.57
  wag for look: -0.25
  wag for pull: -0.16
  wait for unknown: 0.77
  walk for dig: -0.31
  walk for flee: -0.24
  walk for force: 0.27
  walk for jump: -0.24
  walk for speak: 0.67
  walk for tread: -0.22
  wash for ail: -0.17
  wash for shake: 0.37
  whine for ask: -0.19
  whine for bark: -0.16
  whine for beg: 0.65
  whine for gaze: 0.22
  whine for growl: -0.16
  whine for howl: 0.43
  whine for look: 0.2
  whine for offer: -0.44
  whine for threaten: -0.17
  withdrawn: -6.0
  words: 2.42
  wriggle for dodge: 0.2
  wriggle for squeeze: 0.38
  wriggle for untie: -0.85
  yawn for sit: -0.39
lost:
  base: -3.36
  back: 2.31
  bare: 0.78
  deed_later: -0.22
  direction: 2.11
  more: -0.28
  own_body: -3.0
  step_first: -0.28
  to_and_fro: -5.0
  to_something_here: -3.0
  verb: 2.16
mention:
  base: -3.99
  acts: -2.99
  names: 2.0
  only_remark: 2.5
  sign: 5.01
order:
  base: 1.52
  everyday_verb: 0.88
  named: 1.16
plan:
  base: -0.12
  able: -0.48
  acts: 0.95
  anyone: 1.02
  asks_about: -1.87
  because: 1.06
  clauses: 0.11
  complication: 2.79
  conditional: -0.28
  conditional & only_remark: -1.79
  courtesy: -1.01
  crossing: 0.86
  decoy: -0.76
  decoy & indirect: -2.17
  decoy & indirect & not names_a_devil: 1.64
  deed:ail: -0.68
  deed:ask: 0.19
  deed:balance: -0.26
  deed:bark: -0.21
  deed:beg: 0.42
  deed:bite: 0.19
  deed:brace: 0.19
  deed:call: -0.25
  deed:catch: -0.96
  deed:charm: 0.15
  deed:chase: 0.65
  deed:chew: -0.18
  deed:climb: 0.22
  deed:close: 1.25
  deed:comfort: -1.02
  deed:crawl: -0.24
  deed:cut: 0.3
  deed:distract: 0.6
  deed:dodge: 0.21
  deed:douse: -0.55
  deed:drink: -1.78
  deed:eat: -0.67
  deed:emote: -2.23
  deed:fiddle: -0.68
  deed:flee: -0.22
  deed:greet: -0.58
  deed:grip: -0.38
  deed:hide: -0.28
  deed:howl: 0.1
  deed:itch: -2.0
  deed:jump: -0.26
  deed:lick: -2.38
  deed:lie: -1.86
  deed:lift: 0.2
  deed:look: 0.23
  deed:nudge: -1.43
  deed:nuzzle: -0.93
  deed:offer: -0.29
  deed:open: -0.68
  deed:pant: 0.6
  deed:pee: -2.2
  deed:perform: 0.18
  deed:praise: 0.27
  deed:press: -0.38
  deed:pry: 0.27
  deed:pull: -0.25
  deed:push: -0.74
  deed:put: -1.07
  deed:ram: 1.78
  deed:ride: 0.25
  deed:rock: 0.17
  deed:roll: -0.96
  deed:rub: -1.76
  deed:run: 0.63
  deed:shake: 0.52
  deed:show: -0.22
  deed:sit: -1.85
  deed:sleep: -2.02
  deed:slide: -0.41
  deed:smash: 0.56
  deed:speak: 0.27
  deed:spin: -0.98
  deed:squeeze: 0.44
  deed:still: 0.29
  deed:stretch: -0.64
  deed:strike: -1.07
  deed:submit: -0.38
  deed:swim: 0.19
  deed:take: -0.67
  deed:tear: -0.23
  deed:tell: 0.55
  deed:tie: 0.7
  deed:time: 0.21
  deed:tread: 0.83
  deed:uncover: 0.28
  deed:unknown: 0.55
  deed:unlatch: 0.37
  deed:unlock: 0.28
  deed:unplug: 0.21
  deed:untie: -0.19
  deed:use: 0.78
  deed:wag: -0.46
  deed:wash: -1.0
  deed:whine: 0.52
  deed:yawn: -1.54
  denies: -1.54
  diverting: 0.54
  ends_asking: -0.94
  ends_refusing: -0.34
  ends_refusing & only_remark: 0.95
  errand:bark: -0.42
  errand:befriend: 0.15
  errand:beg: 0.37
  errand:boost: 0.31
  errand:call: -0.36
  errand:carry: 0.33
  errand:climb: -0.39
  errand:endure: -0.9
  errand:flee: -0.35
  errand:gaze: 0.32
  errand:howl: 0.16
  errand:jump: -0.46
  errand:nudge: 0.52
  errand:offer: 0.19
  errand:open: 0.36
  errand:praise: -0.9
  errand:press: -0.32
  errand:pull: -0.19
  errand:push: 0.52
  errand:put: 0.18
  errand:still: 0.37
  errand:tear: 0.18
  errand:throw: 0.2
  errand:unknown: 0.6
  errand:unlatch: 0.46
  errands: 1.08
  everyday: -0.44
  fantasy: -0.77
  fellow: -2.72
  fond: -0.55
  force: 0.8
  goal:devil: 0.38
  goal:friend: -0.4
  goal:obstacle: -1.2
  goal:stranger: 0.63
  goal:way: 1.09
  guise:devil: -0.26
  guise:friend: 0.51
  guise:part: 0.18
  guise:self: 0.65
  guise:stranger: 0.57
  guise:way: 0.64
  hard: 0.43
  has_aim: 0.56
  help:friend: -0.24
  help:obstacle: -0.19
  help:self: 0.52
  help:thing: 0.48
  hope:ail: 0.32
  hope:ask: -0.66
  hope:befriend: 0.21
  hope:boost: 0.32
  hope:call: 0.2
  hope:catch: -0.21
  hope:charm: 1.12
  hope:chase: -0.49
  hope:climb: 0.24
  hope:cut: 0.38
  hope:dig: 0.53
  hope:distract: -0.73
  hope:dodge: 0.35
  hope:emote: -0.35
  hope:fetch: 0.31
  hope:fiddle: 0.37
  hope:friend: 0.5
  hope:gaze: -0.47
  hope:grab: 0.43
  hope:jam: 0.16
  hope:lie: -0.65
  hope:lift: 0.35
  hope:listen: -0.36
  hope:look: -0.18
  hope:nudge: -0.2
  hope:offer: -0.35
  hope:open: 0.22
  hope:pant: 0.17
  hope:perform: -0.32
  hope:play: 0.31
  hope:press: 0.24
  hope:push: 0.31
  hope:put: 0.61
  hope:ram: 0.18
  hope:run: -0.72
  hope:scenery: -0.26
  hope:self: 0.6
  hope:shake: -0.17
  hope:sleep: 0.31
  hope:smash: -0.31
  hope:sneak: 0.29
  hope:squeeze: -0.46
  hope:stranger: 0.62
  hope:stretch: 0.69
  hope:take: 0.57
  hope:thing: -0.16
  hope:threaten: -0.59
  hope:throw: 0.2
  hope:tie: 0.26
  hope:topple: 0.47
  hope:turn: -0.72
  hope:unknown: -0.29
  hope:unlatch: 0.16
  hope:untie: -1.15
  hope:wait: 0.44
  hope:walk: 1.01
  hope:way: 1.28
  hope:yawn: -0.22
  idle_aim: 0.87
  idle_clause: -0.48
  jest: -0.83
  leisure: -2.05
  looks: -2.85
  manner:befriend: 0.31
  manner:beg: -0.23
  manner:bite: -0.25
  manner:charm: -0.45
  manner:chase: -0.53
  manner:climb: 0.22
  manner:dig: 0.19
  manner:dodge: 0.21
  manner:fiddle: -0.31
  manner:jump: -0.26
  manner:none: 0.75
  manner:push: 0.17
  manner:run: 0.21
  manner:squeeze: -0.68
  manner:swim: 0.19
  manner:tell: 0.55
  manner:threaten: 0.24
  mark:friend: 0.17
  mark:obstacle: -0.24
  mark:part: 0.3
  mark:scenery: -0.45
  mark:self: -0.32
  mark:stranger: -0.31
  mark:way: 0.63
  modal: 0.27
  moves_on: 0.55
  muse: -1.41
  names_a_devil: 1.64
  no_verb: -0.94
  object:devil: 0.52
  object:scenery: 0.39
  object:self: 0.22
  object:stranger: 0.62
  object:way: 0.52
  offstage: -1.78
  only_aim: -1.17
  only_ask: -3.19
  only_ask & not names_a_devil: 0.93
  only_negated: -1.76
  only_negated & untargeted: 1.53
  only_order: -0.88
  only_remark: -2.09
  only_say: 0.7
  only_speech: -0.48
  onward: 0.86
  particle:about: -0.82
  particle:around: -0.93
  particle:for: 0.68
  particle:from: 0.2
  particle:in: 1.19
  particle:like: 0.76
  particle:near: -0.31
  particle:of: -0.48
  particle:off: 0.99
  particle:on: -0.19
  particle:out: 0.39
  particle:over: 0.66
  particle:to: 0.15
  particle:under: -0.22
  particle:up: 0.73
  particle:with: -0.19
  passes: 0.25
  path:devil: 1.15
  path:obstacle: 0.24
  path:part: -0.18
  path:scenery: 0.28
  path:self: 0.67
  path:stranger: 0.84
  path:thing: 0.53
  path:way: 0.29
  plain_antic: 0.17
  pleading: -0.31
  preparing: -2.27
  preparing & indirect: -0.39
  pretending: -0.58
  quoted: 0.41
  rather: 1.43
  remarks: 0.87
  remarks & idle_clause: 1.83
  self: -0.66
  sensing_aim: -1.78
  sets_up: -2.5
  sets_up & untargeted: 1.29
  shooing: 0.48
  somehow: 0.59
  supposed: 0.74
  table_talk: -0.91
  targeted: 0.22
  terse: -0.19
  tool:friend: 0.51
  tool:obstacle: -0.24
  tool:part: -0.13
  tool:scenery: 1.01
  tool:stranger: 0.34
  tool:thing: 0.35
  trying: 1.47
  unknown_word: -0.18
  unseen: 1.05
  untargeted: -1.69
  until: 1.62
  usual:antic: -0.85
  usual:ask: -1.31
  usual:break: 0.31
  usual:chew: 0.26
  usual:close: 0.28
  usual:doff: 0.21
  usual:drink: 0.19
  usual:drop: 0.3
  usual:eat: -0.18
  usual:examine: -0.75
  usual:follow: -0.21
  usual:go: 0.49
  usual:hide: 1.0
  usual:keep: -0.39
  usual:leave: 0.62
  usual:listen: -0.24
  usual:look: -0.61
  usual:move: 0.36
  usual:name: -0.66
  usual:open: -1.02
  usual:put: 0.55
  usual:say: -0.59
  usual:search: 0.25
  usual:show: 0.5
  usual:stay: -0.46
  usual:switch_on: -0.35
  usual:throw: 0.76
  usual:tie: 0.5
  usual:topple: 0.22
  usual:use: 0.86
  usual:wear: -0.78
  usual:wet: 0.46
  waiting: -2.06
  waiting & not self: -1.84
  when: 1.14
  wonders: 2.4
  works_on_it: -0.23
question:
  base: 3.93
  named: 0.6
  open: 1.39
remark:
  base: -1.53
  acts: -1.08
  chatter: 0.22
  fantasy: 5.21
  impossible: 5.05
  negated: -1.4
  offstage: 3.85
  only_negated: 6.91
  only_remark: 1.7
  talk: 3.27
  whole: 5.06
removal:
  base: -4.69
  aimed_elsewhere: -3.83
  condition: 6.03
  helper: 2.23
  no_helper: -0.5
  other_condition: -4.0
  other_helper: -2.0
  ridding: 4.09
  spent: -1.0
  this_thing: 4.07
  usual:use & helper: 5.05
speech:
  base: -0.32
  alone: -0.62
  courtesy: 2.31
  deed_later: 0.37
  named: 0.6
  said: 2.78
  skipped: 0.2
unknown:
  base: -2.26
  unknown_word: 1.16
