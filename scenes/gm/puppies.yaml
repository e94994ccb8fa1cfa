# The original's breeds are "under construction", so these are ours: healthy types only.
breeds:
  mutt:
    name: mutt
    text: a bit of everyone, and hard to keep in
    skills: [sleight, eyes, speed, tail, bark, strength]
  beagle:
    name: beagle
    text: a voice far larger than the dog
    skills: [bark, tail, eyes, speed, sleight, strength]
  collie:
    name: collie
    text: has been watching how latches work
    skills: [sleight, speed, bark, tail, strength, eyes]
  husky:
    name: husky
    text: pulls first and complains after
    skills: [strength, speed, bark, tail, sleight, eyes]
  labrador:
    name: labrador
    text: has never met a stranger
    skills: [tail, eyes, strength, bark, speed, sleight]
  poodle:
    name: poodle
    text: knows just what that look is worth
    skills: [eyes, sleight, speed, bark, tail, strength]
  shepherd:
    name: shepherd
    text: all paws and duty
    skills: [strength, bark, sleight, speed, eyes, tail]
  spaniel:
    name: spaniel
    text: the saddest eyes and the gladdest tail
    skills: [eyes, tail, speed, sleight, strength, bark]
  terrier:
    name: terrier
    text: has not been told how small it is
    skills: [bark, strength, sleight, speed, tail, eyes]
  whippet:
    name: whippet
    text: was here a moment ago
    skills: [speed, sleight, eyes, tail, bark, strength]

lacking: ["no", without, missing, lacks, lacking, lost, minus, neither, not have, not got, never had]

passed_over: [a, an, the, any, his, her, its, their, my, of, all, both, most, is, are, was, were, has, been, very,
              really, heavily, extremely, too, so, quite, little, in, to]

parts:
  tail:
    names: [tail]
    without: [tailless/tailess/bobtail/bobtailed/docked, tail less, tail missing/gone/removed/cut/amputated/chopped,
              stump tail, cut off tail]
  eyes:
    names: [ears, ear]
    without: [earless/cropped, ear less, ears missing/gone/removed/cut/clipped, cut/clipped ears]
  sleight:
    names: [teeth, fangs]
    without: [toothless, tooth less, teeth missing/gone/removed/pulled/extracted]
  bark:
    names: [voice, bark, vocal]
    without: [voiceless/mute/debarked/barkless, cannot/cant/unable bark, can not bark, voice missing/gone,
              cords removed/cut]

exaggerated:
  a flat face: [flat/flattened/squashed/squished/smushed/smooshed/pushed face/faced/nose/nosed/snout/muzzle,
                face/nose/snout flat/squashed, brachycephalic, snub nose/nosed]
  loose skin: [loose/saggy/sagging/baggy/droopy/folded/excess skin/skinned, skin loose/folds, folds skin,
               wrinkly/wrinkled/wrinkles]
  bulging eyes: [bulging/bulgy/protruding/popping/bug/buggy/goggle eyes/eyed, eyes bulge/bulging]
  very short legs: [short/stubby/stumpy/tiny/dwarf legs/legged, legs short/stubby/stumpy]
  a heavy underbite or overbite: [underbite/overbite/undershot/overshot, under/over bite]
