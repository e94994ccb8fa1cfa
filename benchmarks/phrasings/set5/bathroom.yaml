format: 1
game: puppy
title: Bath Night
intro: She said walkies, {name}. It was not walkies.
start: tub
devils:
  aunt:
    name: the Scrubber
    aka: [woman, lady, aunt]
    text: Pink rubber gloves and a voice like a kettle.
puppies:
  pudding:
    name: Pudding
    aka: [spaniel]
    text: A spaniel who was washed first and has not forgiven it.
    says: The little window is never locked.
    removes: [smelly]
things:
  duck:
    name: a rubber duck
    aka: [toy, ducky]
    text: It squeaks if you so much as look at it.
    portable: true
  brush:
    name: a long back brush
    aka: [scrubbing brush]
    text: Bristles at one end and a yard of handle.
    portable: true
    removes: [muzzle]
rooms:
  tub:
    name: In the bath
    kind: bathroom
    text: White walls curve up all round you. The water is at your chest, and the tap is still running. A shower curtain hangs over the rim.
    here: [duck]
    obstacles: [water, side]
    exits:
      out:
        to: floor
        needs: [side]
        text: The side is too slippery just to walk up.
    answers:
      - about: [shampoo, bottle, soap]
        text: It claims to be coconut.
  floor:
    name: The bathroom floor
    kind: bathroom
    text: A mat, a toilet, a wicker laundry basket. The door to the landing is pulled to.
    here: [pudding, brush]
    obstacles: [door]
    exits:
      in: tub
      north:
        to: landing
        needs: [door]
        text: The door is closed.
    answers:
      - about: [toilet, loo]
        text: The lid is down. A pity.
  landing:
    name: The landing
    kind: hallway
    text: Carpet at last. The Scrubber is at the airing cupboard, between you and the stairs.
    here: [aunt]
    obstacles: [scrubber]
    exits:
      south: floor
      down:
        to: outside
        needs: [scrubber]
        text: She is in the way.
obstacles:
  water:
    name: the rising water
    aka: [bathwater]
    text: Warm and climbing. There is a plug on a chain, and a tap with a lever.
    approaches:
      plug:
        say: [pull the plug out]
        check: {strength: 5}
        success: It gurgles away.
      tap:
        say: [turn off the tap]
        check: {sleight: 7}
        success: One last drip.
      howl:
        say: [howl for the Scrubber]
        check: {bark: 5}
        success: A glove comes round the door, stops the water and goes again.
  side:
    name: the slippery side
    aka: [rim, edge, tub]
    text: Wet enamel, twice your height.
    material: enamel
    failure:
      near:
        text: You slide back, face first, into the foam.
        obstacle: suds
    approaches:
      spring:
        say: [jump out of the bath]
        check: {speed: 8}
        success: You land on the mat with a slap.
      curtain:
        say: [climb the shower curtain]
        check: {strength: 7}
        bite: true
        success: Three rings pop, but the rest hold.
      haul:
        say: [ask Pudding to pull you out]
        check: {tail: 7}
        success: A wet mouth takes your scruff.
  door:
    name: the bathroom door
    text: It opens inward and has not quite latched.
    material: wood
    failure:
      bad:
        text: It bangs. She comes, with a towel.
        obstacle: towel
    approaches:
      paw:
        say: [hook it open with a paw]
        check: {sleight: 6}
        success: It drifts towards you.
      gown:
        say: [tug the dressing gown hanging on it]
        check: {strength: 5}
        bite: true
        hidden: true
        success: The door follows the gown.
      pry:
        say: [pry it open with the brush]
        needs: [brush]
        check: {strength: 4}
        success: The handle just fits the crack.
      whine:
        say: [whine to be let out]
        check: {eyes: 8}
        success: She opens it and turns back to her sheets.
  scrubber:
    name: the Scrubber's guard
    text: She is counting pillowcases, feet well apart.
    failure:
      near:
        text: She shakes out a towel.
        obstacle: towel
      bad:
        text: She was waiting for that.
        obstacle: towel
    approaches:
      legs:
        say: [run between her legs]
        check: {speed: 7}
        success: Wet dogs are hard to hold.
      shake:
        say: [shake yourself all over her]
        check: {speed: 5}
        hidden: true
        success: She gropes for her glasses.
      squeak:
        say: [throw the duck to distract her]
        needs: [duck]
        check: {sleight: 5}
        success: She goes after the squeak.
      shiver:
        say: [shiver pitifully]
        check: {eyes: 7}
        success: She goes to find you a hot water bottle.
  suds:
    name: soap in your eyes
    aka: [foam, bubbles]
    text: Everything stings and is white.
    approaches:
      rinse:
        say: [rinse your face under the tap]
        check: {sleight: 4}
        success: The world comes back.
      wipe:
        say: [wipe your face on the flannel]
        check: {sleight: 5}
        success: Better.
      lick:
        say: [get Pudding to lick it off]
        check: {tail: 5}
        success: He leans over the rim and obliges.
  towel:
    name: the enormous towel
    text: She has you wrapped like a parcel.
    failure:
      near:
        text: She tucks in the corner.
        obstacle: none
    approaches:
      wriggle:
        say: [wriggle out]
        check: {sleight: 7}
        success: She is left drying nothing.
      tug:
        say: [play tug of war with it]
        check: {strength: 7}
        bite: true
        success: She lets go first.
      growl:
        say: [growl at her]
        check: {bark: 8}
        success: She puts you down rather quickly.
endings:
  outside:
    result: won
    text: Down the stairs, through the cat flap, and straight into the best mud in the street.
