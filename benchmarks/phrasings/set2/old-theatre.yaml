format: 1
game: puppy
title: Exit, Pursued
intro: You are {name}, the dog in the second act. Tonight they mean to dye you pink.
start: dressing
devils:
  dresser:
    name: the dresser
    aka:
      - wardrobe mistress
    text: Pins in her mouth and a bottle of dye in her apron.
  manager:
    name: the stage manager
    text: All in black, whispering into a headset.
  doorman:
    name: the doorman
    aka:
      - old man
    text: He has seen every act and liked none.
puppies:
  duchess:
    name: Duchess
    aka:
      - poodle
    text: A poodle, already pink.
    says: '"Never run when you can make an entrance," says Duchess.'
    removes:
      - smelly
      - pants
things:
  wig:
    name: a curly wig
    text: Big enough to live in.
    portable: true
  shears:
    name: pinking shears
    aka:
      - scissors
    text: Wedged open in a drawer.
    removes:
      - harness
      - muzzle
rooms:
  dressing:
    name: The dressing room
    kind: bedroom
    text: Mirrors, bulbs and a rail of gowns. Your ribbon lead is tied to a chair, and the dresser is stirring a basin.
    here:
      - dresser
      - duchess
      - wig
      - shears
    obstacles:
      - ribbon
    exits:
      out:
        to: wings
        needs: ribbon
    answers:
      - about:
          - mirror
        text: Another puppy, just as worried.
  wings:
    name: The wings
    kind: backstage
    text: Ropes and sandbags. The stage manager blocks the way on.
    here:
      - manager
    obstacles:
      - prompt
    exits:
      back: dressing
      onstage:
        to: stage
        needs: prompt
    answers:
      - about:
          - ropes
          - sandbags
        text: One rope holds up the moon.
  stage:
    name: The stage
    kind: stage
    text: A painted forest, a tenor, and four hundred faces. The way out is on the far side.
    obstacles:
      - crossing
    exits:
      back: wings
      across:
        to: lodge
        needs: crossing
  lodge:
    name: The stage door
    kind: corridor
    text: Pigeonholes, a kettle, and the doorman beside a door with a push bar.
    here:
      - doorman
    obstacles:
      - exit_door
    exits:
      back: stage
      out:
        to: free
        needs: exit_door
obstacles:
  ribbon:
    name: the ribbon lead
    aka:
      - leash
      - bow
    text: Satin, tied in a double bow.
    material: cloth
    approaches:
      bow:
        say:
          - tug the bow undone
        check:
          sleight: 5
        success: It falls open like a present.
      snap:
        say:
          - pull until it snaps
        check:
          strength: 7
        success: The chair follows you a little way, then gives up.
      poodle:
        say:
          - ask Duchess for help
        check:
          tail: 7
        success: She obliges, as to a fan.
  prompt:
    name: the stage manager
    text: Nobody goes on before their cue.
    failure:
      bad:
        obstacle: hook
    approaches:
      disguise:
        say:
          - creep by under the wig
        check:
          sleight: 5
        needs: wig
        success: He has seen stranger things move.
      cue:
        say:
          - give your cue bark early
        check:
          bark: 7
        success: He panics and waves you on.
      dart:
        say:
          - dart between his legs
        check:
          speed: 7
        success: He dares not shout.
      sandbag:
        say:
          - drop a sandbag
        check:
          strength: 8
        hidden: true
        success: He runs to rescue the moon.
  crossing:
    name: the open stage
    aka:
      - spotlight
    text: Thirty feet of bright boards.
    failure:
      bad:
        obstacle: hook
    approaches:
      sing:
        say:
          - sing along with the tenor
        check:
          bark: 6
        success: You exit to an ovation.
      scenery:
        say:
          - sneak behind the scenery
        check:
          sleight: 6
        success: A bush trembles, and that is all.
      trick:
        say:
          - charm the audience
          - take a bow
        check:
          eyes: 6
        success: Nobody would dare stop you now.
  exit_door:
    name: the stage door
    aka:
      - bar
    text: It opens to a good shove on the bar.
    material: steel
    failure:
      bad:
        obstacle: hook
    approaches:
      bar:
        say:
          - jump at the push bar
        check:
          speed: 5
          strength: 6
        success: Clunk.
      needs_out:
        say:
          - ask the doorman to let you out
        check:
          eyes: 7
        success: He knows that look, and values his carpet.
      slip:
        say:
          - slip out when an actor leaves
        check:
          sleight: 7
        success: You go out in a cloud of scarf.
  hook:
    name: the stagehand
    text: A big stagehand has you by the scruff.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      twist:
        say:
          - twist out of his grip
        check:
          strength: 8
        success: He is left holding fluff.
      dead:
        say:
          - play dead
        check:
          sleight: 7
        success: Your finest role. He lays you down and runs for help.
      teeth:
        say:
          - bite his thumb
        check:
          strength: 7
        bite: true
        success: He screams in a whisper.
      scream:
        say:
          - howl the house down
        check:
          bark: 6
        success: He drops you to shush you.
endings:
  free:
    result: won
    text: The alley door bangs. Behind you, somebody is still clapping.
