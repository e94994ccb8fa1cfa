format: 1
game: puppy
title: The Offer
start: shed
puppies:
  moss: {name: Moss, text: A dog., talk: offer}
conversations:
  offer:
    text: '"Well?"'
    choices:
      stay: {say: say that you will stay with him, success: He sighs.}
rooms:
  shed: {name: The shed, text: Pots., here: [moss], exits: {out: free}}
endings:
  free: {result: won, text: Out.}
