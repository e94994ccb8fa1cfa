format: 1
game: puppy
title: The Turnspit
intro: For a year, {name}, you have run in a wheel so that the Baron's mutton may go round.
start: kitchen
devils:
  cook:
    name: the Cook
    text: Red as a ham, and never without his ladle.
  sentry:
    name: the sentry
    text: A tin hat with a boy under it.
puppies:
  greyfell:
    name: Greyfell
    text: The Baron's wolfhound pup, already the size of a calf.
    says: I am meant to guard the yard. Nobody asked if I wanted to.
    removes: [harness]
things:
  mutton:
    name: a mutton chop
    text: You have certainly earned it.
    portable: true
  spur:
    name: a lost spur
    text: A little spiked wheel.
    removes: [muzzle, collar, pants]
rooms:
  kitchen:
    name: The castle kitchen
    kind: kitchen
    text: Smoke and copper pans. Your wheel hangs on the wall beside the fire. The Cook bastes the roast.
    here: [cook, mutton]
    obstacles: [wheel]
    exits:
      up:
        to: hall
        needs: [wheel]
        text: You are in the wheel.
    answers:
      - about: [fire, roast]
        text: It spits at you.
  hall:
    name: The great hall
    kind: hall
    text: A feast is in full roar. Long tables, longer tapestries, a jester, and the Baroness picking at a quail.
    obstacles: [feast]
    exits:
      down: kitchen
      out:
        to: yard
        needs: [feast]
        text: Sixty people are in the way.
    answers:
      - about: [tapestry, tapestries]
        text: Dogs chasing a stag. They look well fed.
  yard:
    name: The courtyard
    kind: courtyard
    text: Cobbles, a well and a hay cart. Greyfell lies across the gate arch.
    here: [greyfell, spur]
    obstacles: [hound]
    exits:
      in: hall
      north:
        to: gatehouse
        needs: [hound]
        text: Greyfell is in the way.
  gatehouse:
    name: The gatehouse
    kind: gatehouse
    text: The portcullis is down, and behind it the drawbridge is up. A sentry leans by the winch.
    here: [sentry]
    obstacles: [portcullis, drawbridge]
    exits:
      south: yard
      out:
        to: greenwood
        needs: [portcullis, drawbridge]
        text: The castle is shut for the night.
obstacles:
  wheel:
    name: the wheel
    text: Wooden slats, and a little door shut with a peg.
    material: wood
    failure:
      bad:
        text: The spit stops, and the Cook notices.
        obstacle: ladle
    approaches:
      spin:
        say: [run until it flies off its axle]
        check: {speed: 8}
        success: It bowls across the kitchen and bursts.
      slat:
        say: [gnaw a slat]
        check: {strength: 7}
        bite: true
        success: Grease has softened it.
      peg:
        say: [draw the peg]
        check: {sleight: 7}
        success: The little door drops.
      limp:
        say: [pretend to be lame]
        check: {eyes: 7}
        hidden: true
        success: He lifts you out and sends for a kitchen boy.
  feast:
    name: the feast
    text: A forest of boots and benches.
    failure:
      bad:
        text: Somebody shouts for the Cook.
        obstacle: ladle
    approaches:
      tables:
        say: [creep under the tables]
        check: {sleight: 6}
        success: You pass several secrets.
      lady:
        say: [charm the Baroness]
        check: {eyes: 8}
        success: She orders the doors opened for you.
      cloth:
        say: [pull the tablecloth and flee]
        check: {strength: 6, speed: 5}
        success: Nobody is looking at the door.
  hound:
    name: the wolfhound
    text: He lifts his great head.
    approaches:
      friend:
        say: [make friends]
        check: {tail: 6}
        success: He moves one leg, which is enough.
      cow:
        say: [face him down]
        check: {bark: 11}
        success: He is only a baby, after all.
      chop:
        say: [offer the chop]
        needs: [mutton]
        check: {tail: 3}
        success: You have a friend for life.
  portcullis:
    name: the portcullis
    text: An iron grid with narrow squares. There is mud beneath the spikes.
    material: iron
    approaches:
      squeeze:
        say: [squeeze through]
        check: {sleight: 7}
        success: Short rations have their uses.
      dig:
        say: [dig underneath]
        check: {strength: 7}
        success: The spikes comb your back.
      plead:
        say: [plead with the sentry]
        check: {eyes: 8}
        success: He winds it up a foot.
  drawbridge:
    name: the drawbridge
    text: A rope holds it up. At its edge is a gap over the moat.
    material: oak
    needs: [portcullis]
    approaches:
      rope:
        say: [chew the rope]
        check: {strength: 9}
        bite: true
        success: It falls with a noise like doomsday.
      moat:
        say: [swim the moat]
        check: {strength: 7}
        success: You will never smell the same.
      herald:
        say: [howl like a herald's horn]
        check: {bark: 8}
        success: They lower it for a lord who is not there.
  ladle:
    name: the ladle
    text: The Cook bears down on you, swinging it.
    failure:
      near:
        text: He swings again.
        obstacle: none
    approaches:
      duck:
        say: [duck]
        check: {speed: 7}
        success: He rings a pan instead.
      apron:
        say: [bite his apron]
        check: {strength: 7}
        bite: true
        success: It comes off, and he retreats.
      grovel:
        say: [grovel]
        check: {eyes: 8}
        success: He has a sauce to see to.
endings:
  greenwood:
    result: won
    text: You run all night, and for once you get somewhere.
