format: 1
game: puppy
title: Tracks
intro: You are {name}. The car stopped, the door opened, and the car went on without you.
start: hollow
devils:
  trapper:
    name: the trapper
    aka:
      - hunter
    text: Fur hat, snowshoes and an empty sack.
puppies:
  juniper:
    name: Juniper
    aka:
      - husky
    text: A husky pup, who thinks that this is lovely weather.
    says: '"Ice that sings is ice that breaks," says Juniper.'
    removes:
      - harness
      - pants
things:
  branch:
    name: a pine branch
    aka:
      - stick
    text: Sticky, forked and twice your length.
    portable: true
  mitten:
    name: a red mitten
    text: It smells of a child and of cocoa.
    portable: true
rooms:
  hollow:
    name: The hollow
    kind: forest
    text: Firs all round. A deep snowdrift fills the only path, with a fallen trunk slanting over it.
    here:
      - juniper
      - branch
    obstacles:
      - drift
    exits:
      north:
        to: bank
        needs: drift
    answers:
      - about:
          - tracks
          - footprints
        text: Hare, fox and one pair of snowshoes.
  bank:
    name: The river bank
    kind: riverbank
    text: A frozen stream, grey in the middle. Stones poke through it, and a sheet of bark lies on the slope.
    here:
      - mitten
    obstacles:
      - ice
    exits:
      south: hollow
      across:
        to: camp
        needs: ice
    answers:
      - about:
          - reeds
        text: Stiff with frost.
  camp:
    name: The trapper's camp
    kind: camp
    text: A fire, a tent and a rack of pans. The trapper sits facing the path to the village.
    here:
      - trapper
    obstacles:
      - lookout
    exits:
      back: bank
      village:
        to: free
        needs: lookout
obstacles:
  drift:
    name: the snowdrift
    aka:
      - snow
    text: Soft, and three puppies deep.
    material: snow
    failure:
      near:
        obstacle: shivers
      bad:
        obstacle: fox
    approaches:
      dig:
        say:
          - dig through the drift
        check:
          strength: 6
        success: You come out white.
      log:
        say:
          - balance along the fallen trunk
        check:
          sleight: 7
        success: One paw after another.
      trail:
        say:
          - ask Juniper to break a trail
        check:
          tail: 5
        success: She was hoping that you would ask.
  ice:
    name: the thin ice
    aka:
      - stream
      - river
    text: It ticks to itself.
    material: ice
    failure:
      near:
        obstacle: shivers
      bad:
        obstacle: fox
    approaches:
      stones:
        say:
          - hop across the stones
        check:
          speed: 7
        success: Four hops and a skid.
      probe:
        say:
          - test the ice with the branch
        check:
          sleight: 5
        needs: branch
        success: You find the thick way over.
      sled:
        say:
          - ride the bark down the slope
        check:
          speed: 5
          sleight: 5
        hidden: true
        success: You are across before the ice notices.
  lookout:
    name: the trapper's watch
    text: Nothing uses the path without his seeing.
    failure:
      near:
        obstacle: shivers
      bad:
        obstacle: fox
    approaches:
      wolf:
        say:
          - howl like a wolf
        check:
          bark: 8
        success: He remembers something in the tent.
      skirt:
        say:
          - sneak round behind the tent
        check:
          sleight: 7
        success: The snow keeps quiet for you.
      show:
        say:
          - show him the mitten
        check:
          eyes: 6
        needs: mitten
        success: He thinks that you are somebody's, and points the way.
      pans:
        say:
          - pull down the rack of pans
        check:
          strength: 7
        success: He is still swearing when you reach the trees.
  shivers:
    name: the cold
    text: Your paws have gone numb, and you want very much to sleep.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: fox
    approaches:
      zoom:
        say:
          - run about to get warm
        check:
          speed: 4
        success: Your blood wakes up.
      huddle:
        say:
          - huddle with Juniper
        check:
          tail: 4
        success: She is like a stove.
      den:
        say:
          - dig a den
        check:
          strength: 5
        success: Out of the wind, you thaw.
  fox:
    name: the hungry fox
    aka:
      - vixen
    text: A thin fox has been following, and now she stops pretending.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      growl:
        say:
          - growl her off
        check:
          bark: 7
        success: She decides on mice.
      fight:
        say:
          - bite the fox
        check:
          strength: 9
        bite: true
        success: She did not expect dinner to argue.
      run:
        say:
          - outrun her
        check:
          speed: 9
        success: She is too hungry for a long chase.
endings:
  free:
    result: won
    text: A lit window, a mat, and somebody saying oh, you poor thing.
