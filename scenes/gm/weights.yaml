# What each piece of evidence is worth to each kind of reading. `plan` counts for all that could end in a roll, and
# `clause` for all that read one clause. Written by `python -m benchmarks.weights`; docs/gm.md tells how.
antic:
  base: 1.74
  everyday_verb: -0.24
  known: 0.98
  no_skill: 0.63
  own_body: 0.67
  prepares: 0.62
  preparing & everyday_verb: 0.96
  skipped: 0.44
  to:devil: 0.24
  to:friend: 0.92
  to:obstacle: -0.57
  to:part: -0.51
  to:scenery: 0.41
  to:self: 0.49
  to:thing: 1.03
  to_an_obstacle: -0.38
  unknown_verb: -0.64
  usual:go & manner:run: 1.04
  verbless: -1.26
clause:
  base: 0.76
  deed_later: -2.02
  more: -0.51
  only_negated: -2.82
  skipped: -2.21
  slight: -1.97
  step_first: 6.43
  trying: -1.53
command:
  base: 10.15
  argument: -6.0
  awaited: 10.0
  last_word: -2.0
  recalls: -3.0
  unasked: -5.0
feat:
  base: -5.7
  best_skill: 1.31
  by:smash: 1.47
  by:steal: 2.44
  skill: 1.85
  sure: -0.17
  to:friend: -3.0
  to:thing: -2.0
  to_something_big: 0.97
  to_the_absent: -2.0
go:
  base: -2.38
  back: 3.0
  bare: 0.98
  direction: 3.7
  guess: -1.68
  its_door: 4.01
  its_prose: 1.67
  its_sentence: 1.49
  new_way: 1.86
  only_way: 1.32
  other_direction: -4.0
  other_verb: -0.77
  own_body: -3.01
  room: 5.11
  room_word: 1.61
  shut: -1.66
  to_and_fro: -6.0
  to_something_here: -3.54
  verb: 2.42
  word: 1.9
handle:
  base: 1.98
  carried: 0.85
  drops: 2.97
  missing: -1.5
  more: 0.27
  placed: 1.0
  prepares: 1.05
  skipped: 0.23
  takes: 2.74
  to:devil: -0.19
  to:friend: 0.28
  to:nothing: 0.17
  to:obstacle: -0.57
  to:part: -0.79
  to:scenery: 0.64
  to:thing: 0.6
  to_an_obstacle: -1.71
  to_break: -0.38
  to_eat: 0.37
  to_hide: -0.45
  to_keep: 2.83
  to_move: 0.25
  to_open: 0.32
  to_pour: 0.2
  to_put: -0.26
  to_take: -0.24
  to_use: -1.57
  to_wear: 0.23
how:
  base: -3.84
  aimed: 1.7
  force: -2.79
  means: -2.95
  somehow: 4.0
idea:
  base: -4.0
  aimed: 0.43
  alive: -0.21
  antic: 0.55
  best_skill: 2.38
  by:bite: 0.37
  by:call: 0.33
  by:carry: 0.17
  by:charm: -0.58
  by:chase: -0.76
  by:climb: 1.42
  by:dig: -0.35
  by:dodge: -0.61
  by:fiddle: -0.32
  by:jump: 0.77
  by:play: 0.21
  by:push: 0.46
  by:run: -0.34
  by:smash: 0.23
  by:sneak: 0.23
  by:swim: -0.59
  by:tell: -0.47
  by:threaten: 0.39
  by:trick: -0.4
  clauses: -0.27
  clauses & not force: 1.6
  complication & not social: -1.02
  deed:jam & not particle:out: 1.25
  elsewhere: -3.35
  hoped_for: 0.98
  idle_verb: -0.47
  it_is:help: -0.42
  it_is:hope: 0.42
  it_is:mark: 0.78
  it_is:object & alive: 1.33
  it_is:path: 0.61
  it_is:tool: -0.62
  later_obstacle: -0.85
  listed_only: -1.0
  moves_on & not terse: 0.56
  object:friend & social: 1.23
  object:thing & manner:fiddle: 1.56
  own_verb: 0.89
  own_way: 12.0
  particle:out & not self: 0.43
  passing: -0.11
  plain_antic & manner:beg: 1.43
  self & not onward: -0.69
  skill: 2.47
  somehow & by:fiddle: 1.34
  sure: 0.87
  terse & not crossing: -0.8
  to:devil: 0.54
  to:friend: -0.74
  to:it: -0.9
  to:nothing: -0.72
  to:scenery: -0.17
  to:stranger: -0.31
  to:thing: -1.05
  to:way: 0.29
  to_something_big: 0.4
  to_something_small: -0.39
  to_the_absent: -0.39
  unheard: 0.39
  usual:hide & to:scenery: 2.27
  with_a_tool: 0.24
  with_a_tool & social: -1.15
inquiry:
  base: 4.57
  deed_later: 0.17
  has_topic: 1.74
  more: 0.27
  skipped: 0.18
  to:obstacle: -0.22
  to:scenery: 0.18
  to:stranger: 0.25
  to_ask: -0.95
  to_examine: 0.19
  to_look: 0.15
  to_name: -4.35
  to_touch: -1.0
  to_wait: -1.63
listed:
  base: -2.52
  action: 0.3
  ail for beg: 0.18
  ail for gaze: 0.14
  ail for pretend: -0.35
  ail for shake: 0.21
  ail for throw: 0.45
  ask for befriend: -0.52
  ask for beg: -0.67
  ask for howl: 0.9
  ask for jump: 0.38
  ask for nuzzle: -0.19
  ask for offer: 0.18
  ask for pull: -0.19
  ask for put: -0.21
  ask for sit: 0.16
  ask for spin: 0.49
  ask for threaten: 0.22
  asks_about & not noun: -5.34
  attack for chew: -0.31
  balance for dig: 0.19
  balance for jump: 0.55
  balance for sneak: -0.22
  bark for call: 0.52
  bark for howl: 0.21
  bark for jump: -0.21
  bark for offer: -0.17
  bark for ride: 0.75
  bark for threaten: 0.52
  befriend for ask: 0.22
  beg for jump: 0.2
  bite for catch: 0.46
  bite for chew: 0.77
  bite for dodge: 0.67
  bite for growl: 0.46
  bite for look: -0.34
  bite for pull: -0.38
  bite for submit: -0.4
  bite for tear: 0.38
  bite for topple: -0.26
  call for ask: -0.17
  call for bark: -0.57
  carry for show: 0.35
  catch for jump: -0.41
  catch for pry: -0.17
  catch for tie: 0.51
  charm for ask: -0.45
  charm for bark: -0.28
  charm for pretend: 0.24
  charm for pull: 0.24
  chase for ask: 0.41
  chase for ride: -0.26
  chase for run: 0.23
  chew for bite: 0.19
  chew for catch: 0.43
  chew for climb: -0.42
  chew for pull: -0.26
  chew for smash: -0.43
  chew for tear: -0.23
  choice: 1.0
  choice & not acts: 3.0
  choice & only_speech: 3.0
  choice & phrase: 9.0
  climb for ask: 0.35
  climb for hide: 0.79
  climb for jump: -0.17
  climb for pry: -0.35
  climb for pull: 0.5
  climb for push: 0.31
  climb for run: 0.39
  close for force: 0.3
  close for press: 0.22
  close for pull: -0.17
  comfort for ask: -0.22
  comfort for beg: -0.2
  comfort for run: 0.26
  comfort for sneak: 0.69
  complication & foreign: 0.96
  crawl for press: -0.15
  crawl for squeeze: 0.26
  crawl for submit: 0.27
  cut for chew: -0.38
  cut for sneak: -0.21
  deed: 3.82
  deed & not same_deed & not named: 0.39
  deed:ask & not object:friend: 0.97
  deed:climb & unsaid & not same_deed: 1.66
  definite_verb & no_deed: -0.84
  dig for nudge: -0.47
  dig for pull: -0.22
  disguise for ail: -0.24
  disguise for charm: 0.4
  disguise for look: 0.56
  disguise for put: -0.34
  disguise for run: -0.23
  distract for run: 0.42
  distract for spin: 0.57
  diverting & not company: -0.83
  dodge for flee: 0.24
  dodge for run: -0.23
  dodge for sneak: 0.34
  dodge for spin: 0.23
  dodge for unlatch: 0.39
  elsewhere: -4.31
  errand: 1.29
  exact: 12.0
  explained: 1.21
  fellow & not errand: -3.38
  fiddle for bark: 0.54
  fiddle for chew: 0.42
  fiddle for force: 0.27
  fiddle for nudge: -0.71
  fiddle for press: -0.19
  fiddle for pull: -0.27
  fiddle for push: -0.3
  fiddle for put: 0.2
  fiddle for rock: 0.16
  fiddle for tread: 0.21
  fiddle for turn: 0.31
  fiddle for untie: 0.24
  flee for ask: 0.5
  flee for growl: -0.17
  flee for run: 0.19
  flee for squeeze: 0.5
  follow for press: -0.24
  follow for pretend: 0.33
  force for jam: 0.27
  force for lift: 0.2
  force for pull: 0.19
  foreign: -0.43
  foreign_help: -0.18
  foreign_here: -1.2
  foreign_here & unsaid: -0.33
  foreign_hope: -0.66
  foreign_mark: -0.43
  foreign_object: -1.06
  foreign_part: -0.33
  foreign_path: -0.72
  foreign_tool: -0.68
  friend: -1.24
  friend & not enlists: -1.11
  gaze for ail: 0.34
  gaze for ask: 0.66
  gaze for beg: 0.76
  gaze for charm: 0.64
  gaze for growl: -0.23
  greet for ask: -0.57
  greet for befriend: 0.36
  grip for pull: -0.3
  grip for swim: -0.17
  growl for ask: -0.32
  growl for bark: 0.71
  growl for bite: -0.16
  growl for tell: -0.16
  held_up: -5.25
  held_up & not no_verb: -2.55
  hidden: -1.01
  hide for dig: 0.23
  hide for dodge: -0.34
  hide for follow: 0.47
  hide for offer: -0.27
  hide for squeeze: -0.34
  hide for still: -0.28
  hide for walk: 0.55
  howl for call: 0.48
  its_part: -0.82
  jam for emote: -0.18
  jam for jump: -0.21
  jam for nudge: -0.25
  jam for pry: 0.22
  jam for pull: -0.2
  jam for put: -0.59
  jam for run: 0.67
  jam for wriggle: 0.35
  jump for climb: -0.42
  jump for disguise: 0.27
  jump for distract: 0.39
  jump for hide: 0.62
  jump for press: 0.25
  jump for pry: 0.2
  jump for pull: 1.25
  jump for push: -0.57
  jump for run: -0.34
  jump for show: 0.48
  jump for sneak: -0.15
  jump for swim: -0.26
  lie for hide: 0.2
  lift for boost: 0.23
  main_deed: 0.17
  means & part_unsaid: 0.88
  mimic for bark: 0.24
  mimic for howl: 0.19
  moves_on & not self: -0.44
  named: 0.49
  named & not definite_verb & not force: 2.16
  named & not noun: 2.28
  no_bite: -0.64
  no_deed: 1.61
  no_deed & no_words & not means: -1.32
  no_friend: -2.04
  no_roll & pretending & not same_verb: -3.0
  no_tool: -0.56
  no_words: 0.3
  noun: 0.46
  noun & not named: 1.14
  noun & social: -1.47
  nudge for dig: 0.54
  nudge for open: 0.27
  nudge for roll: 0.17
  nudge for sneak: 0.36
  nudge for squeeze: 0.16
  nudge for tie: -0.15
  nudge for tread: 0.3
  nudge for unlatch: 0.26
  nudge for untie: 0.21
  nuzzle for beg: 0.16
  nuzzle for charm: 0.61
  nuzzle for hide: 0.21
  object:friend & manner:beg: -1.08
  object:stranger & not untargeted: 1.11
  offer for charm: -0.33
  offer for roll: 0.3
  offer for run: -0.49
  offer for throw: 0.37
  offered: 1.0
  on_the_obstacle & unsaid & not same_deed: -1.57
  only_ask & not complication: 1.27
  open for untie: 0.21
  other_devil: -1.26
  other_errand: -2.78
  other_friend: -1.16
  other_hearer: -0.44
  other_means: -2.0
  other_nature: -1.87
  other_path: -0.9
  other_skill: -0.31
  other_skill & not definite_verb: 1.5
  pant for topple: 0.37
  part_unsaid: -0.79
  perform for charm: -0.67
  perform for jump: 0.49
  perform for nudge: -0.6
  perform for untie: 0.43
  phrase: 1.95
  play for ask: -0.39
  play for charm: 0.19
  play for howl: 0.41
  praise for ask: 0.23
  praise for beg: -0.13
  praise for wriggle: 0.37
  press for ask: 0.31
  press for howl: -0.59
  press for pull: 0.75
  press for ride: -0.47
  press for wriggle: -0.22
  pretend for gaze: 0.42
  pry for fiddle: -0.63
  pry for press: -0.59
  pull for ask: 0.45
  pull for bite: 0.36
  pull for emote: -0.32
  pull for nudge: 0.37
  pull for press: 0.38
  pull for push: -0.67
  pull for put: 0.49
  pull for tear: -0.66
  pull for topple: -0.35
  pull for unplug: 0.46
  pull for untie: 0.5
  push for ask: 0.25
  push for force: 1.0
  push for jam: 0.26
  push for jump: -0.36
  push for press: -0.16
  push for pry: 0.49
  push for pull: 0.45
  push for ride: 0.3
  push for roll: 0.42
  push for show: 0.19
  push for smash: -0.29
  push for swim: -0.23
  push for topple: 0.25
  push for turn: 0.2
  push for unlatch: -0.27
  put for chew: 0.42
  put for cut: -0.41
  put for offer: -0.16
  put for open: 0.29
  put for press: 0.2
  put for pry: -0.24
  put for unlatch: -0.21
  quotes: 2.89
  ram for beg: -0.16
  ram for dig: -0.3
  ram for dodge: -0.56
  ram for force: -0.41
  ram for jump: 1.08
  ram for smash: 0.45
  ram for tear: 0.59
  ram for topple: 0.54
  ram for untie: -0.18
  recalled: 3.16
  remarks & not particle:out: 0.78
  ride for run: -0.23
  ride for slide: -0.13
  ride for sneak: -0.42
  rival_named: -1.21
  rival_object: -0.88
  rock for brace: 0.48
  rock for catch: -0.35
  roll for hide: -0.38
  rub for nuzzle: 0.39
  rub for squeeze: -0.37
  run for ask: -0.33
  run for chase: 0.27
  run for cut: 0.45
  run for dodge: 0.73
  run for flee: 0.16
  run for jump: -0.41
  run for press: -0.3
  run for push: -0.15
  run for roll: -0.29
  run for sneak: 0.38
  run for spin: -0.17
  run for swim: -0.29
  run for tread: -0.34
  run for unlatch: -0.17
  same_deed: 2.04
  same_deed & terse: 0.7
  same_object: 0.8
  same_path: 1.22
  scratch for dig: 0.35
  scratch for nudge: 0.23
  scratch for tear: 0.28
  scratch for untie: -0.16
  self & not main_deed: 0.84
  show for ride: -0.27
  skill: 1.75
  slide for flee: -0.16
  slide for sneak: -0.33
  smash for chew: -0.27
  smash for force: -0.3
  smash for tear: -0.29
  smash for topple: 0.34
  sneak for climb: 0.29
  sneak for crawl: -0.32
  sneak for dodge: -0.22
  sneak for ride: -0.51
  sneak for squeeze: 0.22
  sneak for tread: 0.54
  sneak for unlatch: 0.29
  social: 0.2
  social & skill: 1.68
  speak for charm: 0.46
  squeeze for chew: -0.21
  squeeze for gaze: 0.33
  squeeze for jump: -0.3
  squeeze for run: 0.17
  squeeze for sneak: -0.33
  squeeze for tread: 0.61
  steal for bark: 0.19
  steal for flee: 0.35
  steal for nudge: 0.42
  steal for sneak: -0.77
  steal for unplug: 0.2
  steal for untie: 0.19
  still for brace: 0.18
  still for take: 0.26
  stranger: -0.66
  stretch for push: 0.33
  strike for press: 0.77
  strike for push: -0.16
  strike for run: 0.22
  strike for smash: -0.16
  submit for gaze: -0.2
  submit for sit: -0.23
  supposed & not manner:none: 1.24
  swim for hide: 0.21
  swim for jump: -0.4
  swim for ride: -0.41
  take for ask: -0.21
  take for growl: -0.23
  take for hide: 0.26
  take for ride: 0.37
  take for run: 0.29
  tear for force: 0.17
  tell for ask: -0.7
  tell for bark: -0.48
  tell for beg: 0.73
  tell for growl: -0.38
  tell for offer: 0.59
  tell for roll: 0.5
  threaten for bark: 0.3
  threaten for charm: 0.49
  threaten for fetch: -0.15
  threaten for growl: 0.36
  threaten for look: -0.27
  threaten for shake: 0.2
  throw for crawl: -0.29
  throw for offer: -0.15
  throw for pant: 0.18
  throw for push: 0.53
  throw for put: -0.26
  throw for slide: 0.2
  throw for sneak: -0.32
  tie for run: 0.48
  tie for swim: -0.17
  time for dodge: 0.22
  time for run: 0.33
  told: 0.71
  tool & deed: 1.25
  topple for bite: -0.33
  topple for climb: -0.16
  topple for force: -0.2
  topple for nudge: 0.23
  topple for pry: -0.27
  topple for ram: -0.17
  topple for show: 0.16
  topple for unplug: -0.35
  topple for wait: -0.26
  tread for swim: 0.42
  turn for ask: 0.38
  turn for fiddle: -0.28
  turn for push: 0.69
  unclear: 0.16
  unclear & skill: 1.05
  unclear & watched: 1.59
  uncover for fiddle: -0.14
  uncover for pull: 0.48
  uncover for push: 0.38
  unexplained: -0.34
  unknown for balance: 0.15
  unknown for befriend: 0.49
  unknown for charm: 0.22
  unknown for hide: -0.18
  unknown for press: -0.25
  unknown for push: 0.42
  unknown for still: 0.21
  unknown for tread: 0.4
  unlatch for pry: 0.17
  unlatch for pull: -0.39
  unlatch for push: 0.47
  unlock for unlatch: -0.15
  unmet: -4.79
  unplug for chew: 0.36
  unplug for pull: 0.27
  unsaid & not same_deed: 0.77
  untargeted & not same_deed: 0.85
  untie for ask: 0.47
  untie for fiddle: 0.15
  untie for wriggle: -0.23
  unwanted: -3.82
  use for ask: 0.16
  use for climb: 0.31
  use for jam: 0.4
  use for offer: -0.29
  use for pry: 0.16
  use for unlatch: 0.21
  usual:enter & named: 1.28
  usual:go & not no_words: -1.11
  usual:move & named: 1.25
  usual:switch_off & unsaid: 1.44
  wag for befriend: 0.46
  wait for hide: 0.63
  walk for charm: -0.3
  walk for squeeze: 0.22
  wash for shake: 0.38
  whine for ask: -0.22
  whine for beg: 0.82
  whine for howl: 0.47
  whine for offer: -0.22
  withdrawn: -6.0
  words: 2.17
  wriggle for dodge: 0.18
  wriggle for squeeze: 0.17
  wriggle for untie: -0.25
  yawn for whine: -0.3
lost:
  base: -3.4
  back: 2.05
  bare: 0.67
  deed_later: -0.35
  direction: 1.87
  more: -0.39
  own_body: -3.0
  step_first: -0.39
  to_and_fro: -5.0
  to_something_here: -3.05
  verb: 2.23
mention:
  base: -4.0
  acts: -3.0
  names: 2.0
  only_remark: 2.5
  sign: 5.0
order:
  base: 1.41
  everyday_verb: 0.78
  named: 1.3
plan:
  base: -0.34
  able: -0.61
  acts: 1.48
  anyone: 1.12
  asks_about: -2.71
  bare_deed: -0.52
  because: 0.61
  company: 0.45
  complication: 2.97
  conditional & only_remark: -1.67
  crossing: 0.94
  deed:ail: -0.59
  deed:ask: -0.26
  deed:attack: -0.49
  deed:balance: 0.18
  deed:bark: -0.13
  deed:beg: 0.48
  deed:bite: 0.48
  deed:carry: 0.37
  deed:catch: -0.59
  deed:charm: 0.16
  deed:chase: 0.47
  deed:chew: -0.19
  deed:climb: 0.21
  deed:close: 0.26
  deed:comfort: -1.11
  deed:crawl: -0.2
  deed:cut: -0.34
  deed:dodge: 0.49
  deed:douse: -0.22
  deed:drink: -1.62
  deed:eat: -1.0
  deed:emote: -2.15
  deed:fiddle: -0.41
  deed:gaze: 0.31
  deed:grab: -0.23
  deed:greet: -0.31
  deed:howl: 0.43
  deed:itch: -2.0
  deed:jam: 0.2
  deed:jump: -0.12
  deed:lick: -1.77
  deed:lie: -1.84
  deed:lift: 0.15
  deed:nudge: -1.27
  deed:nuzzle: -0.7
  deed:offer: -0.61
  deed:open: -0.42
  deed:pant: 0.65
  deed:pee: -2.04
  deed:perform: 0.19
  deed:pry: 0.16
  deed:push: -0.63
  deed:put: -0.72
  deed:ram: 1.66
  deed:ride: 0.41
  deed:roll: -0.92
  deed:rub: -1.41
  deed:shake: -0.21
  deed:show: -0.35
  deed:sit: -2.0
  deed:sleep: -2.01
  deed:slide: 0.21
  deed:smash: 0.71
  deed:sneak: 0.46
  deed:speak: 0.33
  deed:spin: -0.98
  deed:squeeze: 0.47
  deed:steal: 0.38
  deed:stretch: -0.69
  deed:strike: -0.35
  deed:submit: -0.67
  deed:take: -0.45
  deed:tell: 0.21
  deed:threaten: 0.26
  deed:throw: 0.37
  deed:tie: 0.58
  deed:tread: 0.39
  deed:uncover: -0.18
  deed:unknown: 0.22
  deed:unlatch: 0.51
  deed:unlock: 0.19
  deed:use: 0.65
  deed:wag: -0.48
  deed:wash: -0.93
  deed:whine: 0.17
  deed:yawn: -1.32
  denies: -2.15
  diverting: -0.27
  errands: 0.24
  everyday: -0.7
  fantasy: -0.68
  fellow: -2.03
  fond: -0.68
  force: 1.25
  goal:friend: -0.65
  goal:obstacle: -0.84
  goal:part: -0.23
  goal:scenery: -0.73
  goal:stranger: 0.37
  goal:way: 0.75
  guise:part: 0.31
  guise:way: 0.35
  hard: 0.73
  has_aim: 1.26
  help:friend: -0.32
  help:obstacle: -0.39
  help:self: 0.18
  helping: 0.23
  hope:ail: 0.52
  hope:ask: -0.63
  hope:befriend: 0.35
  hope:beg: 0.22
  hope:bite: 0.27
  hope:boost: 0.28
  hope:charm: 0.48
  hope:devil: 0.52
  hope:distract: -0.17
  hope:dodge: 0.29
  hope:eat: -0.19
  hope:flee: -0.54
  hope:friend: 0.53
  hope:grab: 0.21
  hope:hide: 0.19
  hope:lie: -0.23
  hope:lift: 0.25
  hope:listen: -0.28
  hope:nudge: -0.32
  hope:perform: -0.3
  hope:press: 0.19
  hope:push: 0.44
  hope:put: 0.49
  hope:run: -0.47
  hope:scenery: -0.39
  hope:self: 0.45
  hope:shake: -0.65
  hope:sleep: 0.33
  hope:smash: 0.22
  hope:sneak: 0.37
  hope:stranger: 0.66
  hope:stretch: 0.36
  hope:thing: -0.49
  hope:tie: 0.49
  hope:topple: 0.54
  hope:unknown: -0.91
  hope:unlatch: 0.16
  hope:untie: -0.57
  hope:walk: 1.03
  hope:way: 1.31
  hope:yawn: -0.23
  idle_aim: 1.21
  idle_clause: -0.42
  jest: -0.84
  leisure: -2.25
  long: -0.75
  looks: -3.29
  manner:bite: -0.2
  manner:carry: 0.37
  manner:charm: -0.29
  manner:chase: -0.39
  manner:climb: 0.4
  manner:dodge: 0.49
  manner:none: 0.74
  manner:run: 0.45
  manner:squeeze: -0.43
  manner:steal: 0.38
  manner:tell: 0.21
  manner:threaten: 0.2
  mark:friend: 0.5
  mark:scenery: -0.96
  mark:self: 0.19
  mark:stranger: -0.77
  mark:way: 0.17
  modal: -0.15
  moves_on: 0.64
  muse: -1.83
  names_a_devil: 2.08
  no_verb: -0.94
  object:devil: 0.6
  object:friend: 0.37
  object:obstacle: -0.19
  object:self: -0.21
  object:stranger: 0.49
  object:thing: -0.31
  offstage: -1.52
  only_aim: -1.78
  only_ask: -3.29
  only_ask & untargeted: 1.11
  only_negated: -2.86
  only_order: -1.39
  only_remark: -2.87
  only_say: 1.33
  only_speech: -0.96
  onward: 0.78
  particle:about: -0.58
  particle:around: -0.69
  particle:for: 0.4
  particle:in: 0.91
  particle:like: 0.29
  particle:off: 0.91
  particle:out: 0.46
  particle:over: 0.21
  particle:up: 0.75
  particle:with: -0.26
  path:devil: 0.67
  path:obstacle: 0.28
  path:part: -0.52
  path:self: 0.66
  path:stranger: 0.61
  path:thing: 0.35
  path:way: 0.83
  preparing: -2.66
  pretending: -0.5
  quoted: 0.64
  rather: 1.6
  remarks: 0.92
  self: -1.28
  sensing_aim: -2.24
  sets_up: -2.85
  sets_up & untargeted: 1.42
  somehow: 0.47
  supposed: 1.08
  table_talk: -0.94
  targeted: -0.17
  terse: -0.48
  tool:obstacle: 0.28
  tool:scenery: 1.09
  tool:stranger: 0.21
  tool:thing: 0.55
  try: 0.35
  trying: 2.08
  unknown_word: -0.3
  unseen: 0.74
  untargeted: -1.62
  until: 1.38
  usual:antic: -0.84
  usual:ask: -0.37
  usual:close: 0.3
  usual:doff: 0.21
  usual:drop: 0.28
  usual:eat: -0.33
  usual:examine: -0.97
  usual:go: 0.81
  usual:hide: 1.41
  usual:keep: -0.18
  usual:leave: 0.4
  usual:look: -0.64
  usual:name: -0.39
  usual:open: -0.92
  usual:pour: -0.37
  usual:put: 0.2
  usual:say: -0.87
  usual:search: 0.29
  usual:smell: -0.3
  usual:stay: 0.29
  usual:switch_off: 0.41
  usual:switch_on: -0.44
  usual:take: -0.26
  usual:talk: -0.23
  usual:throw: 0.85
  usual:use: 0.76
  usual:wait: 0.55
  usual:wear: -0.5
  watched: -0.31
  when: 2.0
  wonders: 2.68
question:
  base: 3.68
  deed_later: -0.22
  named: 0.67
  open: 1.04
remark:
  base: -1.2
  acts: -1.24
  chatter: 0.5
  fantasy: 5.18
  impossible: 4.93
  negated: -1.55
  offstage: 4.23
  only_negated: 7.45
  only_remark: 2.09
  talk: 3.25
  whole: 4.89
removal:
  base: -4.63
  aimed_elsewhere: -3.84
  condition: 6.1
  helper: 2.3
  no_helper: -0.5
  other_condition: -4.0
  other_helper: -2.0
  ridding: 4.15
  spent: -1.0
  this_thing: 4.05
  usual:use & helper: 5.05
speech:
  base: -1.03
  alone: -0.8
  courtesy: 2.5
  named: 0.75
  said: 3.45
unknown:
  base: -2.05
  unknown_word: 1.29
