format: 1
game: puppy
title: The Bare Circle
intro: You have worn a perfect circle in the lawn, {name}. Today you mean to see what is outside it.
start: lawn
devils:
  gardener:
    name: Mr Pruitt
    aka: [old man, gardener, owner]
    text: He loves his marrows. There was no love left over.
puppies:
  mabel:
    name: Mabel
    aka: [poodle, next door's dog]
    text: Next door's poodle, who comes and goes as she likes.
    says: The third plank is rotten, darling. Everybody knows.
    removes: [pants, smelly]
things:
  trowel:
    name: a trowel
    aka: [spade]
    text: Small, sharp and muddy.
    portable: true
    removes: [collar]
  bone:
    name: an old bone
    text: Nothing left on it but memories.
    portable: true
rooms:
  lawn:
    name: The lawn
    kind: garden
    text: A kennel, a dry bowl, and a stake with your chain on it. Mabel is sunning herself nearby.
    here: [mabel, bone]
    obstacles: [chain]
    exits:
      down:
        to: veg
        needs: [chain]
        text: The chain brings you up short.
    answers:
      - about: [bowl, water]
        text: A leaf, and a woodlouse.
  veg:
    name: The vegetable patch
    kind: garden
    text: Bean rows and a greenhouse. Mr Pruitt is weeding. A sprinkler sweeps the only path, and a ginger cat sits on the barrow at the end of it.
    here: [gardener, trowel]
    obstacles: [sprinkler, cat]
    exits:
      up: lawn
      down:
        to: compost
        needs: [sprinkler, cat]
        text: The sprinkler and the cat hold the path.
    answers:
      - about: [greenhouse]
        text: Tomatoes, sweating.
  compost:
    name: Behind the shed
    kind: garden
    text: Nettles, a compost heap and a tall fence.
    obstacles: [fence]
    exits:
      up: veg
      out:
        to: lane
        needs: [fence]
        text: The fence is in the way.
obstacles:
  chain:
    name: the chain
    aka: [stake, post, clip]
    text: It runs from a spring clip at your neck to a stake in soft ground.
    material: steel
    approaches:
      uproot:
        say: [pull the stake out of the ground]
        check: {strength: 8}
        success: It comes out like a bad tooth.
      dig:
        say: [dig up the stake]
        check: {strength: 5, speed: 5}
        success: It leans, and lies down.
      clip:
        say: [work the clip open]
        check: {sleight: 9}
        success: Click.
      mabel:
        say: [ask Mabel to undo the clip]
        check: {tail: 6}
        success: She has had practice with jewellery.
  sprinkler:
    name: the sprinkler
    aka: [spray, hose]
    text: It ticks left, then whirls back. Its hose runs to a tap on the wall.
    material: plastic
    failure:
      near:
        text: You blunder into the windfall plums.
        obstacle: wasps
    approaches:
      time:
        say: [run through when it points away]
        check: {speed: 6}
        success: Three drops, no more.
      tap:
        say: [turn the tap off]
        check: {sleight: 7}
        success: It droops.
      puncture:
        say: [bite through the hose]
        check: {strength: 6}
        bite: true
        success: A fountain, somewhere else.
  cat:
    name: the ginger cat
    aka: [tom, moggy]
    text: One ear, no fear.
    failure:
      bad:
        text: The yowl brings Mr Pruitt.
        obstacle: rake
    approaches:
      growl:
        say: [growl at the cat]
        check: {bark: 8}
        success: He leaves, as if he had meant to.
      chase:
        say: [chase the cat off]
        check: {speed: 7}
        success: Up the apple tree he goes.
      beans:
        say: [sneak round through the beans]
        check: {sleight: 6}
        success: He watches the wrong leaf.
  fence:
    name: the fence
    aka: [planks, boards]
    text: Six feet of creosoted planks, one of them dark with rot.
    material: wood
    failure:
      bad:
        text: The whole fence shudders, and he hears it.
        obstacle: rake
    approaches:
      plank:
        say: [break the rotten plank]
        check: {strength: 6}
        success: It crumbles like cake.
      tunnel:
        say: [dig under the fence]
        check: {strength: 8}
        success: Nose, shoulders, tail.
      heap:
        say: [jump from the compost heap]
        check: {speed: 8}
        success: For a moment you can see four gardens.
      lever:
        say: [prise a board off with the trowel]
        needs: [trowel]
        check: {sleight: 5}
        success: The nails slide out.
  wasps:
    name: the wasps
    text: Five of them, drunk and looking for a fight.
    approaches:
      run:
        say: [run away from them]
        check: {speed: 6}
        success: They cannot fly straight.
      still:
        say: [keep perfectly still]
        check: {sleight: 5}
        success: They take you for an ornament.
      snap:
        say: [snap at them]
        check: {speed: 8}
        bite: true
        success: The rest reconsider.
  rake:
    name: the rake
    text: Mr Pruitt is herding you into a corner with it.
    failure:
      near:
        text: The corner gets smaller.
        obstacle: none
    approaches:
      dodge:
        say: [dodge round the rake]
        check: {speed: 7}
        success: He treads on it.
      grab:
        say: [pull it out of his hands]
        check: {strength: 8}
        bite: true
        success: He sits down in the lettuces.
      sorry:
        say: [look sorry]
        check: {eyes: 8}
        success: He grumbles back to his weeds.
      marrow:
        say: [threaten his prize marrow]
        check: {bark: 5}
        hidden: true
        success: He backs away with his hands up.
endings:
  lane:
    result: won
    text: The lane goes in a straight line. You had forgotten that anything did.
