format: 1
game: puppy
title: Lambing Time
intro: You are {name}. The farmer says that you will never make a sheepdog, and he has made a phone call.
start: barn
devils:
  farmer:
    name: the farmer
    aka:
      - man
    text: A flat cap and a crook. He is mending the tractor.
puppies:
  fly:
    name: Fly
    aka:
      - collie
    text: A collie pup who does everything right and is sick of it.
    says: '"The geese are cowards, one at a time," says Fly.'
    removes:
      - pants
      - harness
things:
  turnip:
    name: a turnip
    text: Round, purple and hardly chewed.
    portable: true
  sack:
    name: a feed sack
    aka:
      - bag
    text: Empty but for a rattle of barley.
    portable: true
rooms:
  barn:
    name: The barn
    kind: barn
    text: Straw bales rise toward a hatch. The big door is held by a wooden peg, and one plank is rotten.
    here:
      - fly
      - sack
    obstacles:
      - barn_door
    exits:
      out:
        to: yard
        needs: barn_door
    answers:
      - about:
          - loft
          - rafters
        text: Swallows, and an old saddle.
  yard:
    name: The farmyard
    kind: yard
    text: Mud, a trough and a tractor with boots sticking out from under it. Five geese bar the way to the field.
    here:
      - farmer
      - turnip
    obstacles:
      - geese
    exits:
      in: barn
      field:
        to: pasture
        needs: geese
    answers:
      - about:
          - trough
        text: Green water and one feather.
  pasture:
    name: The bottom pasture
    kind: field
    text: A ram guards the gateway. Off to one side a wire fence runs along the lane.
    obstacles:
      - ram
      - fence
    exits:
      back: yard
      gateway:
        to: free
        needs: ram
      lane:
        to: free
        needs: fence
obstacles:
  barn_door:
    name: the barn door
    aka:
      - peg
    text: Old oak, soft at the bottom.
    material: wood
    approaches:
      peg:
        say:
          - work the peg out
        check:
          sleight: 7
        success: The peg drops in the straw.
      plank:
        say:
          - break the rotten plank
        check:
          strength: 7
        success: It crumbles like cake.
      bales:
        say:
          - bound up the bales to the hatch
        check:
          speed: 8
        success: You land in the muck heap.
  geese:
    name: the geese
    text: Five necks, one opinion.
    failure:
      near:
        obstacle: mud
      bad:
        obstacle: crook
    approaches:
      bark:
        say:
          - bark them out of the way
        check:
          bark: 8
        success: They retreat in good order.
      herd:
        say:
          - ask Fly to herd them
        check:
          tail: 5
        success: She has them penned in a moment.
      barley:
        say:
          - scatter barley from the sack
        check:
          sleight: 5
        needs: sack
        success: Five heads go down.
      run:
        say:
          - run through them
        check:
          speed: 8
        success: You lose only a tuft.
  ram:
    name: the ram
    aka:
      - sheep
    text: He scrapes one hoof.
    failure:
      near:
        obstacle: mud
      bad:
        obstacle: crook
    approaches:
      circle:
        say:
          - run circles round him
        check:
          speed: 7
        success: He gets giddy and lies down.
      stalk:
        say:
          - creep through the long grass
        check:
          sleight: 7
        success: He glares at the wrong tussock.
      gift:
        say:
          - roll him the turnip
        check:
          sleight: 4
        needs: turnip
        success: He forgets you entirely.
  fence:
    name: the wire fence
    text: Tight wire on leaning posts, over soft earth.
    material: wire
    failure:
      near:
        obstacle: mud
      bad:
        obstacle: crook
    approaches:
      dig:
        say:
          - dig under the fence
        check:
          strength: 6
        hidden: true
        success: You come up in the lane.
      squeeze:
        say:
          - squeeze between the wires
        check:
          sleight: 8
        success: You breathe in and are through.
      jump:
        say:
          - jump the fence
        check:
          speed: 7
          strength: 7
        success: Even Fly could not have done that.
  mud:
    name: the deep mud
    text: You are in to the elbows, and sinking.
    material: mud
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      heave:
        say:
          - heave yourself out
        check:
          strength: 5
        success: It lets go with a rude noise.
      call:
        say:
          - bark for help
        check:
          bark: 5
        success: Fly comes and hauls.
      roll:
        say:
          - lie flat and ease out
        check:
          sleight: 5
        success: Slowly does it.
  crook:
    name: the farmer's crook
    text: The farmer is reaching for your neck with his crook.
    material: wood
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      flee:
        say:
          - outrun him
        check:
          speed: 8
        success: His knees give up.
      snap:
        say:
          - snap the crook in your jaws
        check:
          strength: 9
        bite: true
        success: It was his father's.
      grovel:
        say:
          - grovel
        check:
          eyes: 8
        success: He sighs and goes back to the tractor.
endings:
  free:
    result: won
    text: The lane goes downhill, and so do you, ears flying.
