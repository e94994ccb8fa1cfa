format: 1
game: puppy
title: Pitch Forty-Two
intro: They have gone to the pub, {name}, and zipped you in. It is getting very hot.
start: inside
devils:
  warden:
    name: the warden
    text: Shorts, clipboard, whistle. He has a sign that says NO DOGS and he loves it.
puppies:
  scout:
    name: Scout
    text: A collie pup from the farm, who comes for the bacon rinds.
    says: Our farm is just over the stream. There is always room.
    removes: [harness, pants]
things:
  sausage:
    name: a sausage
    text: Burnt outside, pink inside.
    portable: true
  peg:
    name: a tent peg
    text: Bent into a useful hook.
    removes: [muzzle, collar]
rooms:
  inside:
    name: Inside the tent
    kind: tent
    text: Orange light, two sleeping bags and a cool box.
    obstacles: [tent]
    exits:
      out:
        to: field
        needs: [tent]
        text: The tent is zipped.
    answers:
      - about: [cool box]
        text: Beer, and half a lemon.
  field:
    name: The field
    kind: campsite
    text: Caravans, washing lines, a dead barbecue. The warden patrols the track, and a goose owns the gap in the hedge.
    here: [warden, scout, sausage, peg]
    obstacles: [patrol, goose]
    exits:
      in: inside
      west:
        to: bank
        needs: [patrol, goose]
        text: The warden and the goose both object.
    answers:
      - about: [barbecue, grill]
        text: Cold ash and grease.
  bank:
    name: The stream
    kind: riverbank
    text: Brown water runs fast under the alders. There is a farm on the other side.
    obstacles: [stream]
    exits:
      east: field
      across:
        to: farm
        needs: [stream]
        text: The stream is in the way.
obstacles:
  tent:
    name: the zipped tent
    text: Thin fabric, a zip with a cord on it, and a slack place along the bottom.
    material: nylon
    failure:
      near:
        text: A pole folds, and guy lines come down everywhere.
        obstacle: tangle
    approaches:
      zip:
        say: [unzip the door]
        check: {sleight: 6}
        success: Zzzzip.
      rip:
        say: [rip the fabric]
        check: {strength: 6}
        bite: true
        success: A new door.
      under:
        say: [wriggle under the edge]
        check: {sleight: 7}
        success: You come out green-chinned.
      shout:
        say: [bark for help]
        check: {bark: 7}
        success: A child from the next pitch lets you out and runs off.
  patrol:
    name: the warden's patrol
    text: Up the track, turn, and down again.
    failure:
      bad:
        text: You back away from him into someone's guy lines.
        obstacle: tangle
    approaches:
      caravans:
        say: [sneak under the caravans]
        check: {sleight: 6}
        success: He inspects a bin.
      outrun:
        say: [outrun him]
        check: {speed: 7}
        success: He is wearing sandals.
      family:
        say: [pretend to belong to a family]
        check: {eyes: 7}
        hidden: true
        success: A grandmother says that you are with her.
  goose:
    name: the goose
    text: It lowers its neck and hisses.
    failure:
      near:
        text: It drives you into a windbreak and all its strings.
        obstacle: tangle
    approaches:
      bark:
        say: [bark at it]
        check: {bark: 8}
        success: It is astonished.
      herd:
        say: [ask Scout to herd it]
        check: {tail: 5}
        success: She has waited all her life to be asked.
      bribe:
        say: [drop the sausage for it]
        needs: [sausage]
        check: {sleight: 4}
        success: Geese should not, but it does.
      shove:
        say: [barge past it]
        check: {strength: 8}
        success: Feathers, then hedge.
  stream:
    name: the stream
    text: Stepping stones, green with slime. An airbed has snagged in the reeds.
    material: water
    approaches:
      stones:
        say: [hop across the stones]
        check: {speed: 7}
        success: Five hops.
      swim:
        say: [swim]
        check: {strength: 8}
        success: You land a good way down.
      raft:
        say: [float over on the airbed]
        check: {sleight: 5, strength: 5}
        success: A slow, spinning voyage.
  tangle:
    name: the guy lines
    text: Cord is wound round three of your legs.
    failure:
      near:
        text: Now it is four.
        obstacle: none
    approaches:
      chew:
        say: [chew the cord]
        check: {strength: 6}
        bite: true
        success: Twang.
      step:
        say: [step out carefully]
        check: {sleight: 6}
        success: One leg at a time.
      pull:
        say: [pull up the pegs]
        check: {strength: 7}
        success: They pop like carrots.
endings:
  farm:
    result: won
    text: The farmer counts her dogs that night, counts again, and fetches another bowl.
