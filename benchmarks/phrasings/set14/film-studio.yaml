format: 1
game: puppy
title: Take Forty
intro: You are {name}. You have been rescued from the same well thirty-nine times today.
start: prop_store

devils:
  director:
    name: the Director
    aka: [man, human, devil]
    text: Dark glasses and a megaphone. He sits in a folding chair and sighs at a monitor.
    arrives: Somebody shouts for wardrobe. You are picked up like a parcel.

puppies:
  starlet:
    name: Starlet
    aka: [poodle, white dog]
    text: A white poodle who does all her own stunts.
    says: '"The loading door, darling," says Starlet. "Behind his chair. I know a way through the scenery, too."'
    removes: [harness, pants]

things:
  hanger:
    name: a wire hanger
    aka: [coat hanger]
    text: It dangles from the bottom of a costume rail.
    removes: [muzzle, collar]
  sword:
    name: a prop sword
    aka: [blade, cutlass]
    text: Tin, but with a real point.
    portable: true

rooms:
  prop_store:
    name: The prop store
    kind: storeroom
    text: Thrones, costumes and a stuffed bear. A painted backdrop is stretched across the way north.
    here: [starlet, hanger, sword]
    obstacles: [backdrop]
    exits:
      north:
        to: stage
        needs: backdrop
        text: The meadow is only paint.
    answers:
      - about: [window, skylight]
        text: Several, stacked against the wall. None of them leads anywhere.
  stage:
    name: The sound stage
    kind: studio
    text:
      - needs: not shoot
        text: Hot lamps, cables and a cardboard well. The Director sits in front of the loading door.
      - text: The loading door stands ajar, with real daylight in it.
    here: [director]
    obstacles: [shoot]
    exits:
      south: prop_store
      out:
        to: backlot
        needs: shoot
        text: Nobody leaves until the Director is happy.

obstacles:
  backdrop:
    name: the backdrop
    aka: [canvas, scenery, painting]
    text: A meadow on canvas, laced to its frame by a cord with one fat knot.
    material: cloth
    failure:
      near:
        text: The meadow ripples. Someone calls for a touch-up.
        obstacle: makeup
      bad:
        text: The frame crashes against the wall in the middle of a take.
        obstacle: tantrum
    approaches:
      tear:
        say: [tear through the canvas]
        check: {strength: 9}
        bite: true
        hint: Twenty coats of paint have made it tough.
        success: You burst out of the middle of a painted cow.
      untie:
        say: [undo the knot]
        check: {sleight: 7}
        success: One corner of the sky flops down.
      cut:
        say: [cut the canvas with the sword]
        needs: sword
        check: {strength: 5}
        success:
          text: The canvas parts. The sword folds in half.
          lose: sword
      friend:
        say: [ask Starlet to show the way]
        check: {tail: 7}
        success: She lifts a flap behind a painted bush.
  shoot:
    name: the watchful Director
    aka: [take, scene]
    text: He wants one good death scene from you, and he is not going home without it.
    failure:
      near:
        text: He says that your nose is shiny, and picks up the powder himself.
        obstacle: makeup
      bad:
        text: He takes off his glasses.
        obstacle: tantrum
    approaches:
      perform:
        say: [act the death scene, play dead]
        check: {eyes: 8}
        success: He weeps into his scarf and sees nothing more.
      unplug:
        say: [unplug the lamps]
        check: {sleight: 7}
        success: Darkness, and a great deal of language.
      dash:
        say: [run for the loading door]
        check: {speed: 9}
        success: You are a blur in three frames.
  makeup:
    name: the powder puff
    aka: [powder, puff]
    text: The Director kneels in front of you with an enormous powder puff.
    failure:
      near:
        text: He thinks that you need a second coat.
        obstacle: none
      bad:
        text: The powder goes all over his black shirt.
        obstacle: tantrum
    approaches:
      snatch:
        say: [snatch the puff]
        check: {speed: 5}
        success: He is left dabbing the air.
      pose:
        say: [strike a cute pose]
        check: {eyes: 5}
        success: Perfect as you are, he breathes.
  tantrum:
    name: the tantrum
    aka: [megaphone]
    text: The Director is screaming through his megaphone and throwing film cans at you.
    failure:
      near:
        text: He finds another stack of cans.
        obstacle: none
      bad:
        text: His aim is improving.
        obstacle: none
    approaches:
      hide:
        say: [hide until it is over]
        check: {sleight: 8}
        success: He forgets whom he was firing.
      shout:
        say: [bark back at him]
        check: {bark: 9}
        success: Nobody has ever answered back before.
      attack:
        say: [bite his leg]
        check: {strength: 8}
        bite: true
        hint: He is standing beside a very tall, very heavy lamp.
        success: He limps off to ring his agent.
        failure:
          disaster: {goto: fade}

endings:
  backlot:
    result: won
    text: The sky goes all the way up, and nobody has painted it.
  fade:
    result: died
    text: The big lamp leans, and leans. Fade to black.
