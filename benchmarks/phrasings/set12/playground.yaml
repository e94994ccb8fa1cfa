format: 1
game: puppy
title: Playing Babies
intro: You are {name}. Today you are the baby, and nobody asked you.
start: playhouse

devils:
  girl:
    name: the Girl
    aka: [child, kid, devil]
    text: Plaits, and a plaster on each knee. She is in charge.
    arrives: Somebody says that the baby has been very naughty.
  parkie:
    name: the Park Keeper
    aka: [keeper, man, attendant]
    text: A peaked cap and a spike for litter.

puppies:
  conker:
    name: Conker
    aka: [setter, red dog]
    text: A red setter who was the baby yesterday.
    says: '"It is the bottle next," says Conker. "It is not milk. It is sand."'
    removes: [pants, harness]

things:
  rattle:
    name: a plastic rattle
    aka: [toy]
    text: Her favourite. She would go a long way after it.
    portable: true
  bracket:
    name: a loose bracket
    aka: [screw]
    text: It juts from the side of the slide.
    removes: [muzzle, collar]

rooms:
  playhouse:
    name: The playhouse
    kind: playground
    text: You are strapped into a doll's pram at the top of a ramp. The Girl is making sand tea.
    here: [girl, conker, rattle]
    obstacles: [pram]
    exits:
      out:
        to: swings
        needs: pram
        text: You are strapped in.
    answers:
      - about: [mother, parents, adults]
        text: On a bench, looking at their telephones.
  swings:
    name: The swings
    kind: playground
    text: Three swings are going at once, right across the path. A slide and a sandpit lie to one side.
    here: [bracket]
    obstacles: [swinging]
    exits:
      back: playhouse
      west:
        to: railings
        needs: swinging
        text: The air is full of boots.
  railings:
    name: The railings
    kind: park
    text: Green railings in a flower bed, and a gate on a spring. The Park Keeper is spearing crisp packets.
    here: [parkie]
    obstacles: [gate]
    exits:
      east: swings
      out:
        to: woods
        needs: gate
        text: The gate has shut itself.
    answers:
      - about: [sign, notice]
        text: It shows a dog with a line through it. You could not agree more.

obstacles:
  pram:
    name: the doll's pram
    aka: [buggy, stroller, strap, buckle]
    text: A pink strap and a plastic buckle. The brake is on.
    material: plastic
    failure:
      near:
        text: Somebody's little brother has noticed your tail.
        obstacle: brother
      bad:
        text: The Girl calls for reinforcements.
        obstacle: mob
    approaches:
      wriggle:
        say: [wriggle out of the strap, undo the buckle]
        check: {sleight: 7}
        success: You leave the bonnet on the pillow.
      chew:
        say: [chew the strap]
        bite: true
        check: {strength: 7}
        success: It was only made to hold a doll.
      brake:
        say: [ask Conker to let the brake off]
        check: {tail: 6}
        success: The pram sails down the ramp and tips you out.
      fling:
        say: [throw the rattle and slip away]
        needs: rattle
        hidden: true
        check: {sleight: 5}
        success:
          text: By the time that she is back, the baby has left home.
          lose: rattle
  swinging:
    name: the swings
    aka: [swing, boots, children]
    text: Forward and back, and never all together.
    failure:
      near:
        text: You roll into the sandpit, which is occupied.
        obstacle: brother
      bad:
        text: Somebody shouts PUPPY.
        obstacle: mob
    approaches:
      time:
        say: [run through between swings]
        check: {speed: 8}
        success: A heel parts your fur.
      low:
        say: [crawl underneath the swings]
        check: {sleight: 7}
        success: The boots go over like weather.
  gate:
    name: the sprung gate
    aka: [railings, fence, spring]
    text: It opens outward, if you weigh enough.
    material: iron
    failure:
      near:
        text: The squeak attracts a very small boy.
        obstacle: brother
      bad:
        text: The clang turns every head in the playground.
        obstacle: mob
    approaches:
      push:
        say: [push the gate open]
        check: {strength: 9}
        success: You weigh just enough.
      dig:
        say: [dig under the railings]
        check: {strength: 5, speed: 5}
        success: You are through before the marigolds land.
      evict:
        say: [bark until the Park Keeper throws you out]
        check: {bark: 6}
        success: He holds the gate and points. Rules are rules.
  brother:
    name: a little brother
    aka: [boy, toddler]
    text: He has your tail in one fist and an ice cream in the other.
    failure:
      near:
        text: He laughs and holds on.
        obstacle: none
      bad:
        text: He howls, and the big ones come.
        obstacle: mob
    approaches:
      tug:
        say: [pull your tail free]
        check: {strength: 5}
        success: He sits down with a bump.
      kiss:
        say: [lick him until he lets go]
        check: {eyes: 4}
        success: He needs both hands for giggling.
  mob:
    name: a mob of children
    aka: [kids, crowd, gang]
    text: There are nine of them, and every one wants a turn.
    failure:
      near:
        text: There are ten now.
        obstacle: none
      bad:
        text: Hands come from everywhere.
        obstacle: none
    approaches:
      outrun:
        say: [outrun the children]
        check: {speed: 8}
        success: One by one, they get a stitch.
      pipe:
        say: [hide in the play tunnel]
        check: {sleight: 8}
        success: They count to a hundred and lose interest.

endings:
  woods:
    result: won
    text: Beyond the railings are trees. You are a wolf, and always were.
