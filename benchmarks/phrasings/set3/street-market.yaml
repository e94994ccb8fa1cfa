format: 1
game: puppy
title: Going Cheap
intro: You are {name}, forty pounds or nearest offer.
start: stall
devils:
  dealer:
    name: the dealer
    aka:
      - seller
    text: A sheepskin coat and a roll of notes.
  butcher:
    name: the butcher
    text: A striped apron and forearms like hams.
  inspector:
    name: the market inspector
    aka:
      - warden
    text: A clipboard and a yellow waistcoat.
puppies:
  pickle:
    name: Pickle
    aka:
      - sister
    text: Your sister, in the next box along.
    says: '"I bit a customer," says Pickle proudly.'
    removes:
      - pants
      - muzzle
things:
  sausage:
    name: a fallen sausage
    aka:
      - banger
    text: Hardly any grit on it.
    portable: true
  scarf:
    name: a silk scarf
    text: Blown off a stall. It looks expensive.
    portable: true
rooms:
  stall:
    name: The pet stall
    kind: market
    text: You sit in a cardboard box, its flaps taped, with one hole for customers to look through.
    here:
      - dealer
      - pickle
    obstacles:
      - box
    exits:
      out:
        to: row
        needs: box
    answers:
      - about:
          - price
          - sign
        text: It has been crossed out twice.
  row:
    name: Butchers' Row
    kind: market
    text: Awnings and a pyramid of oranges. The butcher's tomcat lies right across the alley.
    here:
      - butcher
      - sausage
      - scarf
    obstacles:
      - cat
    exits:
      back: stall
      along:
        to: arch
        needs: cat
    answers:
      - about:
          - oranges
          - fruit
        text: Everything rests on the bottom one.
  arch:
    name: The market arch
    kind: street
    text: A flower cart is being wheeled out. The inspector stands under the arch, looking for strays.
    here:
      - inspector
    obstacles:
      - checkpoint
    exits:
      back: row
      out:
        to: free
        needs: checkpoint
obstacles:
  box:
    name: the cardboard box
    aka:
      - tape
    text: Damp at one corner.
    material: cardboard
    failure:
      bad:
        obstacle: grab
    approaches:
      shred:
        say:
          - chew through the damp corner
        check:
          strength: 5
        bite: true
        success: It tastes of bananas.
      tape:
        say:
          - peel off the tape
        check:
          sleight: 7
        success: The flaps lift.
      buyer:
        say:
          - charm a customer into picking you up
        check:
          eyes: 6
        success: She puts you down to find her purse.
  cat:
    name: the tomcat
    text: One ear, and no manners.
    failure:
      near:
        obstacle: spill
      bad:
        obstacle: grab
    approaches:
      bark:
        say:
          - bark at the cat
        check:
          bark: 8
        success: He goes up an awning.
      leap:
        say:
          - leap over him
        check:
          speed: 7
        success: He swipes too late.
      decoy:
        say:
          - lure him off with the sausage
        check:
          sleight: 4
        needs: sausage
        success: Everyone has a price.
  checkpoint:
    name: the inspector
    text: He knows a stray when he sees one.
    failure:
      near:
        obstacle: spill
      bad:
        obstacle: grab
    approaches:
      cart:
        say:
          - hide in the flower cart
        check:
          sleight: 6
        success: You leave as a chrysanthemum.
      posh:
        say:
          - wear the scarf and look owned
        check:
          eyes: 5
        needs: scarf
        success: He touches his cap.
      rush:
        say:
          - rush past in the crowd
        check:
          speed: 5
          sleight: 6
        success: He writes down a blur.
      thief:
        say:
          - bark at a pickpocket
        check:
          bark: 7
        hidden: true
        success: He has bigger game now.
  spill:
    name: the rolling oranges
    text: The pyramid has gone, and it is all coming your way.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: grab
    approaches:
      skip:
        say:
          - skip between them
        check:
          speed: 5
        success: Not one touches you.
      crate:
        say:
          - duck into a crate
        check:
          sleight: 4
        success: They drum past.
      plough:
        say:
          - plough straight through
        check:
          strength: 5
        success: You smell of marmalade.
  grab:
    name: the dealer's grip
    text: The dealer has caught you by a back leg. Shoppers are turning to look.
    failure:
      near:
        obstacle: none
      bad:
        obstacle: none
    approaches:
      bite:
        say:
          - bite his wrist
        check:
          strength: 7
        bite: true
        success: He lets go of you and the money.
      shame:
        say:
          - appeal to the shoppers
        check:
          eyes: 7
        success: Somebody says that it is a disgrace.
      sister:
        say:
          - get Pickle to distract him
        check:
          tail: 7
        success: She has been waiting all day for this.
endings:
  free:
    result: won
    text: The noise of the market thins out, and there is a park.
