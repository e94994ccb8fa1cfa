format: 1
game: puppy
title: Every One a Winner
intro: You are {name}, top prize on the hoopla, and nobody has ever won.
start: hoopla
devils:
  showman:
    name: the showman
    aka:
      - stallholder
    text: A bowler hat and a gold tooth.
  strongman:
    name: the strongman
    text: A leopard skin, a moustache, and surprisingly damp eyes.
puppies:
  tumble:
    name: Tumble
    aka:
      - circus dog
    text: A terrier pup in a ruff, who can walk on two legs and prefers not to.
    says: '"The strongman cries at anything," says Tumble.'
    removes:
      - pants
      - collar
things:
  hoop:
    name: a wooden hoop
    aka:
      - ring
    text: Slightly too small for any of the prizes.
    portable: true
  floss:
    name: a stick of candyfloss
    text: A pink cloud with a dent in it.
    portable: true
rooms:
  hoopla:
    name: The hoopla stall
    kind: fairground
    text: You are on the top shelf among the teddy bears. Bunting runs down to the counter.
    here:
      - showman
      - hoop
    obstacles:
      - shelf
    exits:
      out:
        to: dodgems
        needs: shelf
    answers:
      - about:
          - goldfish
          - prizes
        text: Six goldfish in bags, and a china shepherdess.
  dodgems:
    name: The dodgems
    kind: fairground
    text: Cars crash about under showers of sparks. A big red lever stands by the booth. The only way is across.
    here:
      - tumble
      - floss
    obstacles:
      - rink
    exits:
      back: hoopla
      across:
        to: gateway
        needs: rink
    answers:
      - about:
          - booth
        text: Empty. The boy has gone for chips.
  gateway:
    name: The back gate
    kind: field
    text: Caravans, a tethered pony, and the strongman sitting against the gate.
    here:
      - strongman
    obstacles:
      - giant
    exits:
      back: dodgems
      out:
        to: free
        needs: giant
obstacles:
  shelf:
    name: the high shelf
    text: Six feet up, and nothing soft below.
    material: wood
    failure:
      near:
        obstacle: clown
      bad:
        obstacle: lasso
    approaches:
      teddies:
        say:
          - push the teddies off and land on them
        check:
          strength: 5
        success: They have had worse.
      bunting:
        say:
          - climb down the bunting
        check:
          sleight: 7
        success: Flag by flag.
      punter:
        say:
          - make a customer want you
        check:
          eyes: 7
        success: She makes such a fuss that he lifts you down.
  rink:
    name: the dodgem rink
    aka:
      - cars
    text: Nobody is looking where they are going.
    material: steel
    failure:
      near:
        obstacle: clown
      bad:
        obstacle: lasso
    approaches:
      dodge:
        say:
          - dodge between the cars
        check:
          speed: 8
        success: So that is why they are called that.
      lever:
        say:
          - pull the red lever
        check:
          strength: 7
        bite: true
        success: Everything sighs to a stop.
      ride:
        say:
          - hitch a ride in a car
        check:
          speed: 5
          sleight: 5
        success: You are delivered to the far side.
      guide:
        say:
          - ask Tumble to lead you over
        check:
          tail: 6
        success: He does this twice nightly.
  giant:
    name: the strongman
    text: The gate cannot open while he leans on it.
    failure:
      near:
        obstacle: clown
      bad:
        obstacle: lasso
    approaches:
      tears:
        say:
          - make him cry
        check:
          eyes: 5
        success: He opens the gate, sobbing.
      treat:
        say:
          - offer him the candyfloss
        check:
          eyes: 3
        needs: floss
        success: He gets up to receive it.
      pony:
        say:
          - startle the pony
        check:
          bark: 7
        hidden: true
        success: He runs to calm her.
      tickle:
        say:
          - tickle his feet
        check:
          sleight: 7
        success: He rolls aside, helpless.
  clown:
    name: the clown
    text: A clown has decided that you are part of his act, and holds out a paper hoop.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: lasso
    approaches:
      jump:
        say:
          - jump through the paper hoop
        check:
          speed: 5
        success: He takes the applause and forgets you.
      trousers:
        say:
          - pull his trousers down
        check:
          strength: 5
        bite: true
        success: It is the best laugh that he has had all year.
      growl:
        say:
          - growl at the clown
        check:
          bark: 5
        success: His smile stays, but he goes.
  lasso:
    name: the showman's lasso
    aka:
      - rope
      - noose
    text: The showman is whirling a rope. He does not miss.
    material: rope
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      duck:
        say:
          - duck the loop
        check:
          speed: 8
        success: He has caught a bin.
      tug:
        say:
          - grab the rope and pull
        check:
          strength: 8
        bite: true
        success: He goes face first into the sawdust.
      tent:
        say:
          - hide under a tent flap
        check:
          sleight: 7
        success: He goes by, whirling.
endings:
  free:
    result: won
    text: The music fades behind the hedge. You have won yourself.
