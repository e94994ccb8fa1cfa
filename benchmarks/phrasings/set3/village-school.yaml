format: 1
game: puppy
title: Show and Tell
intro: You are {name}. You were brought in for show and tell, and it is now the summer holidays, nearly.
start: classroom
devils:
  teacher:
    name: Miss Pruitt
    aka:
      - teacher
    text: Chalk on her cuffs and eyes in the back of her head.
  cook:
    name: the dinner lady
    aka:
      - cook
    text: A hairnet and a ladle.
  caretaker:
    name: the caretaker
    aka:
      - janitor
    text: A brown coat and forty keys.
puppies:
  conker:
    name: Conker
    aka:
      - beagle
    text: A beagle pup who follows his boy to school every day.
    says: '"They open the gate at three," says Conker.'
    removes:
      - collar
      - pants
things:
  ruler:
    name: a long ruler
    text: Thirty centimetres, lightly chewed.
    portable: true
    removes:
      - muzzle
  ball:
    name: a football
    text: A little flat.
    portable: true
rooms:
  classroom:
    name: Class Two
    kind: classroom
    text: Small desks, twenty children and a hamster. The door has a lever handle.
    here:
      - teacher
      - ruler
    obstacles:
      - class_door
    exits:
      out:
        to: canteen
        needs: class_door
    answers:
      - about:
          - hamster
        text: He has been planning his own escape for years.
      - about:
          - blackboard
        text: Sums.
  canteen:
    name: The dinner hall
    kind: kitchen
    text: Long tables and a trolley of trays. The dinner lady stands before the open yard door.
    here:
      - cook
    obstacles:
      - ladle
    exits:
      back: classroom
      yard:
        to: playground
        needs: ladle
    answers:
      - about:
          - menu
          - food
        text: Mince, and something pink.
  playground:
    name: The playground
    kind: yard
    text: Hopscotch, a slide beside the wall, and iron railings with a gate.
    here:
      - caretaker
      - conker
      - ball
    obstacles:
      - railings
    exits:
      in: canteen
      out:
        to: free
        needs: railings
obstacles:
  class_door:
    name: the classroom door
    aka:
      - handle
    text: Shut, with paintings taped to it.
    material: wood
    failure:
      near:
        obstacle: mob
      bad:
        obstacle: bin
    approaches:
      handle:
        say:
          - jump for the handle
        check:
          speed: 7
        success: You hang, it turns.
      child:
        say:
          - get a child to open it
        check:
          eyes: 5
        success: A hand goes up. Please miss, may I be excused?
      poke:
        say:
          - push the handle with the ruler
        check:
          sleight: 6
        needs: ruler
        success: Exactly long enough.
  ladle:
    name: the dinner lady
    text: No dogs, no running and no seconds.
    failure:
      near:
        obstacle: mob
      bad:
        obstacle: bin
    approaches:
      tables:
        say:
          - sneak under the tables
        check:
          sleight: 6
        success: You even find a chip.
      trays:
        say:
          - send the trolley rolling
        check:
          strength: 6
        success: She sets off after it.
      hungry:
        say:
          - look hungry
        check:
          eyes: 7
        success: She goes to find you a sausage.
  railings:
    name: the railings
    aka:
      - gate
      - fence
    text: Iron, close set, with one bar a bit rusty.
    material: iron
    failure:
      near:
        obstacle: mob
      bad:
        obstacle: bin
    approaches:
      slide:
        say:
          - run up the slide and jump the wall
        check:
          speed: 6
          strength: 5
        success: Wheee, but upward.
      rust:
        say:
          - bend the rusty bar
        check:
          strength: 10
        success: It groans aside.
      gap:
        say:
          - ask Conker how he gets in
        check:
          tail: 5
        success: There is a hole behind the bins.
      kick:
        say:
          - knock the ball over the fence
        check:
          sleight: 6
        needs: ball
        hidden: true
        success: The caretaker unlocks the gate to fetch it.
  mob:
    name: the ring of infants
    aka:
      - children
      - kids
    text: Everybody wants to stroke you at once.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: bin
    approaches:
      endure:
        say:
          - let them stroke you
        check:
          eyes: 4
        success: At last they have all had a turn.
      gap:
        say:
          - dash through a gap
        check:
          speed: 5
        success: You are gone before the squeal.
      woof:
        say:
          - give one big bark
        check:
          bark: 5
        success: They scatter, thrilled.
  bin:
    name: the upturned bin
    text: The caretaker has dropped a plastic bin over you and gone to telephone.
    material: plastic
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      tip:
        say:
          - tip the bin over
        check:
          strength: 7
        success: Daylight.
      rim:
        say:
          - nose under the rim
        check:
          sleight: 7
        success: You ooze out.
      boom:
        say:
          - bark until somebody lifts it
        check:
          bark: 8
        success: It is very loud in there, but it works.
endings:
  free:
    result: won
    text: The bell rings behind you, for somebody else.
