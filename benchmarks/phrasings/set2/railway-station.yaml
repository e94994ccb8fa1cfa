format: 1
game: puppy
title: Left Luggage
intro: You are {name}. You were handed in on Tuesday and nobody has the ticket.
start: office
devils:
  clerk:
    name: the luggage clerk
    aka:
      - attendant
    text: Half-moon glasses and a crossword.
  guard:
    name: the guard
    aka:
      - conductor
    text: She has a whistle, a flag and a timetable to keep.
puppies:
  penny:
    name: Penny
    aka:
      - stray
    text: A grubby lurcher pup who works the concourse for crusts.
    says: '"The six-ten goes to the sea," says Penny.'
    removes:
      - collar
      - pants
things:
  umbrella:
    name: a lost umbrella
    aka:
      - brolly
    text: Black, with a hooked handle.
    portable: true
  ticket:
    name: a dropped ticket
    text: One child, single, hardly trodden on.
    portable: true
rooms:
  office:
    name: The left luggage office
    kind: storeroom
    text: You are shut in a wicker hamper among trunks and coats. The clerk sucks his pencil.
    here:
      - clerk
      - umbrella
    obstacles:
      - hamper
    exits:
      out:
        to: concourse
        needs: hamper
    answers:
      - about:
          - trunks
          - coats
        text: Mothballs, mostly. One pocket once held a pie.
  concourse:
    name: The concourse
    kind: hall
    text: Commuters pour toward the ticket barrier under a great clock.
    here:
      - penny
      - ticket
    obstacles:
      - barrier
    exits:
      back: office
      through:
        to: platform
        needs: barrier
    answers:
      - about:
          - clock
          - time
        text: Four minutes past six.
  platform:
    name: Platform two
    kind: platform
    text: The train hums. The guard stands by the last open door, near a pram and a heap of mailbags.
    here:
      - guard
    obstacles:
      - boarding
    exits:
      back: concourse
      aboard:
        to: free
        needs: boarding
obstacles:
  hamper:
    name: the hamper
    aka:
      - basket
    text: Creaky wicker, its lid held by a buckled strap. It stands at the edge of a shelf.
    material: wicker
    failure:
      bad:
        obstacle: porter
    approaches:
      gnaw:
        say:
          - gnaw through the wicker
        check:
          strength: 6
        bite: true
        success: You make a window, then a door.
      buckle:
        say:
          - undo the buckle
        check:
          sleight: 8
        success: The strap slithers off.
      cry:
        say:
          - cry until the clerk opens it
        check:
          eyes: 6
        success: He lifts the lid and goes to find a saucer.
      rock:
        say:
          - rock the hamper off the shelf
        check:
          strength: 5
        hidden: true
        success: It bursts on the floor.
  barrier:
    name: the ticket barrier
    aka:
      - gates
      - turnstile
    text: Grey paddles that snap open and shut. A red release handle hangs well above you.
    material: plastic
    failure:
      near:
        obstacle: crowd
      bad:
        obstacle: porter
    approaches:
      follow:
        say:
          - dash through behind a commuter
        check:
          speed: 6
        success: The paddles clap behind you.
      slot:
        say:
          - put the ticket in the slot
        check:
          sleight: 6
        needs: ticket
        success: The machine takes you for a child.
      hook:
        say:
          - hook the handle with the umbrella
        check:
          sleight: 5
          strength: 4
        needs: umbrella
        success: Every gate opens at once.
      local:
        say:
          - ask Penny for a way round
        check:
          tail: 7
        success: There is a hole behind the flower stall.
  boarding:
    name: the guard at the door
    text: No dog travels without a person.
    failure:
      near:
        obstacle: crowd
      bad:
        obstacle: porter
    approaches:
      pram:
        say:
          - hide in the pram
        check:
          sleight: 7
        success: The baby keeps your secret.
      charm:
        say:
          - win the guard over
        check:
          eyes: 9
        success: She studies her watch very hard.
      last:
        say:
          - leap aboard as the doors close
        check:
          speed: 9
        success: All of you makes it.
      fuss:
        say:
          - bark to draw her away
        check:
          bark: 7
        success: She goes to see, and you double back.
  porter:
    name: the porter with a net
    aka:
      - net
    text: A porter has been sent for, and he has brought a net.
    material: string
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      run:
        say:
          - run for it
        check:
          speed: 7
        success: He nets a bollard.
      rip:
        say:
          - tear the net
        check:
          strength: 8
        bite: true
        success: It is more hole than it was.
      growl:
        say:
          - growl at him
        check:
          bark: 8
        success: He is not paid enough for this.
  crowd:
    name: the rush-hour crowd
    text: A wall of legs is sweeping you the wrong way.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: porter
    approaches:
      weave:
        say:
          - weave between the legs
        check:
          speed: 5
        success: You pop out at the side.
      stand:
        say:
          - stand your ground
        check:
          strength: 5
        success: They part around you.
      yap:
        say:
          - bark to clear a space
        check:
          bark: 5
        success: A small circle opens.
endings:
  free:
    result: won
    text: The train pulls out with you under a seat. It is going to the seaside.
