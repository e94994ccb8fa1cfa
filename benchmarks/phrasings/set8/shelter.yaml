format: 1
game: puppy
title: Last Day
intro: There is a red sticker on your kennel, {name}. The last dog who had one is not here any more.
start: kennel
devils:
  attendant:
    name: the Hose Man
    aka: [attendant, worker, man]
    text: Rubber boots and a loop on a pole. He tries not to learn the names.
  visitor:
    name: the girl in yellow
    aka: [girl, child, visitor]
    text: She has been told that they are only looking.
puppies:
  major:
    name: Major
    aka: [bulldog, old dog]
    text: He has been returned three times and considers it a career.
    says: They pick the ones who look at them, lad.
    removes: [harness, pants]
things:
  blanket:
    name: a thin blanket
    aka: [rug]
    text: It smells of all the dogs before you.
    portable: true
  lead:
    name: a red lead
    aka: [leash]
    text: Left hanging on a hook.
    portable: true
rooms:
  kennel:
    name: Kennel twelve
    kind: kennel
    text: Concrete, a steel bowl and a drain. The gate has a flip catch. Major lives next door.
    here: [major, blanket]
    obstacles: [kennel_gate]
    exits:
      out:
        to: corridor
        needs: [kennel_gate]
        text: The gate is shut.
    answers:
      - about: [sticker]
        text: Red, round, with today's date.
  corridor:
    name: The long corridor
    kind: corridor
    text: Twenty kennels, twenty dogs about to go off like alarms. The Hose Man is washing the floor at the far end, by a food trolley.
    here: [attendant, lead]
    obstacles: [chorus, hosing]
    exits:
      back: kennel
      north:
        to: reception
        needs: [chorus, hosing]
        text: The dogs would give you away, and the Hose Man is there.
    answers:
      - about: [trolley, food]
        text: Brown lumps, all alike.
  reception:
    name: Reception
    kind: office
    text: Posters, a donation box and a rack of toys. A girl in yellow waits while her father reads a form. A stair gate closes off the way out.
    here: [visitor]
    obstacles: [stair_gate]
    exits:
      south: corridor
      out:
        to: pavement
        needs: [stair_gate]
        text: The stair gate is shut.
obstacles:
  kennel_gate:
    name: the kennel gate
    aka: [gate, catch, door]
    text: Galvanised mesh, open at the top.
    material: steel
    failure:
      near:
        text: You step back on the rim of your bowl.
        obstacle: bowl_spin
    approaches:
      catch:
        say: [flip the catch]
        check: {sleight: 7}
        success: Up and over.
      climb:
        say: [climb the mesh, go over the top]
        check: {strength: 8}
        success: Nobody told you that dogs cannot.
      major:
        say: [ask Major for the trick of it]
        check: {tail: 5}
        success: Lift, then lean. He is right.
      volunteer:
        say: [beg a volunteer for a walk]
        check: {eyes: 7}
        hidden: true
        success: She opens up, and goes to find her coat.
  chorus:
    name: the other dogs
    aka: [dogs, kennels]
    text: Every nose is at the wire.
    failure:
      bad:
        text: All twenty go off at once.
        obstacle: pole
    approaches:
      hush:
        say: [ask them to keep quiet, make friends along the row]
        check: {tail: 7}
        success: Twenty tails, and not a sound.
      cow:
        say: [growl them into silence]
        check: {bark: 9}
        success: Even the mastiff.
      ghost:
        say: [creep by under the blanket]
        needs: [blanket]
        check: {sleight: 5}
        success: It smells of everyone, so you are no one.
  hosing:
    name: the Hose Man at work
    aka: [hose]
    text: He is backing slowly towards you, spraying.
    failure:
      near:
        text: He reaches for his pole.
        obstacle: pole
      bad:
        text: He has seen you.
        obstacle: pole
    approaches:
      kink:
        say: [kink the hose, stand on the hose]
        check: {sleight: 6}
        success: He looks down the nozzle. You step off.
      skid:
        say: [skid past on the wet floor]
        check: {speed: 7}
        success: Wheee.
      trolley:
        say: [overturn the food trolley]
        check: {strength: 7}
        success: He says a word and goes for a shovel.
  stair_gate:
    name: the stair gate
    aka: [baby gate, barrier]
    text: White bars, held in the doorway by pressure alone.
    material: plastic
    approaches:
      girl:
        say: [win the girl's heart, gaze at the girl]
        check: {eyes: 6}
        success: She opens it, and does not let go of you.
      walkies:
        say: [bring the lead to her father]
        needs: [lead]
        check: {eyes: 4}
        success: He sighs and signs the form.
      vault:
        say: [jump the gate]
        check: {speed: 8}
        success: The girl applauds.
      barge:
        say: [knock the gate down]
        check: {strength: 7}
        success: It falls flat.
  bowl_spin:
    name: the spinning bowl
    aka: [dish]
    text: It is rolling for the wall, and it will ring like a gong.
    approaches:
      catch:
        say: [catch the bowl]
        check: {speed: 5}
        success: Got it.
      muffle:
        say: [throw the blanket over it]
        needs: [blanket]
        check: {sleight: 4}
        success: A dull tonk.
      cover:
        say: [have Major cough over the noise]
        check: {tail: 5}
        success: He has a magnificent cough.
  pole:
    name: the catch pole
    aka: [loop, noose, snare]
    text: The wire loop is feeling for your head.
    failure:
      near:
        text: It comes again.
        obstacle: none
    approaches:
      duck:
        say: [duck the loop]
        check: {speed: 7}
        success: It catches a tap.
      bite:
        say: [bite the pole]
        check: {strength: 8}
        bite: true
        success: The end comes off.
      look:
        say: [make him look at you]
        check: {eyes: 8}
        success: He knows your name after all. He lowers the pole.
endings:
  pavement:
    result: won
    text: Outside it is Tuesday, and there is going to be a Wednesday.
