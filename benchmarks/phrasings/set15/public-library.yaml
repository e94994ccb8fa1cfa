format: 1
game: puppy
title: Overdue
intro: You are {name}. Somebody posted you through the returns slot, and nobody has taken you out since.
start: sorting_room

devils:
  librarian:
    name: the Librarian
    aka: [woman, lady, devil]
    text: A grey cardigan and spectacles on a chain. She can hear a page being folded from two floors away.
    arrives: Soft shoes stop beside you. You are lifted and turned over, as if for a label.

puppies:
  dewey:
    name: Dewey
    aka: [basset, hound]
    text: A basset who is read to by children on Saturdays, and has heard how everything ends.
    says: '"The front doors open by themselves," says Dewey. "It is the desk that is the trouble."'
    removes: [harness, pants]

things:
  bracket:
    name: a shelf bracket
    aka: [hook]
    text: It has lost its shelf, and pokes out level with your ears.
    removes: [muzzle, collar]
  ruler:
    name: a long ruler
    aka: [yardstick]
    text: Wooden, and chewed at one end by somebody who was not a dog.
    portable: true

rooms:
  sorting_room:
    name: The sorting room
    kind: office
    text: Crates of books and a smell of glue. A loaded trolley is parked across the doorway to the west.
    here: [dewey, bracket, ruler]
    obstacles: [trolley]
    exits:
      west:
        to: reading_room
        needs: trolley
        text: The trolley is in the way.
    answers:
      - about: [slot, chute]
        text: High in the wall, with a flap that only opens inwards.
  reading_room:
    name: The reading room
    kind: library
    text:
      - needs: not desk
        text: Tall shelves and a deep hush. The Librarian's desk faces the sliding doors. A child is packing a big book bag.
      - text: The sliding doors whisper open and shut.
    here: [librarian]
    obstacles: [desk]
    exits:
      east: sorting_room
      out:
        to: park
        needs: desk
        text: Nothing leaves without passing the Librarian.

obstacles:
  trolley:
    name: the book trolley
    aka: [cart, brake]
    text: Three steel shelves of encyclopedias. A red brake pedal locks one wheel, far in underneath.
    material: steel
    failure:
      near:
        text: A wheel squeaks. Somebody wonders whether you have been catalogued.
        obstacle: stamp
      bad:
        text: A to K hits the floor.
        obstacle: broom
    approaches:
      shove:
        say: [push the trolley out of the way]
        check: {strength: 11}
        hint: Knowledge is very heavy.
        success: It judders aside on its locked wheel.
      climb:
        say: [climb over the trolley]
        check: {speed: 8}
        success: You go up by Africa and come down by Zinc.
      brake:
        say: [press the brake pedal with the ruler]
        needs: ruler
        check: {sleight: 5}
        success:
          text: The trolley glides off, and takes the ruler with it.
          lose: ruler
      friend:
        say: [ask Dewey for help]
        check: {tail: 7}
        success: Dewey is exactly the right height for the pedal.
  desk:
    name: the Librarian at her desk
    aka: [counter]
    text: She is checking in books without looking at them. She is looking at everything else.
    failure:
      near:
        text: She peers over her spectacles and inks something.
        obstacle: stamp
      bad:
        text: She says the word dog as if it were a stain.
        obstacle: broom
    approaches:
      sneak:
        say: [sneak behind the shelves]
        check: {sleight: 8}
        success: Nobody ever looks in Poetry.
      stow:
        say: [stow away in the book bag]
        check: {sleight: 6}
        success: You are carried past the desk between two books about dinosaurs.
      beg:
        say: [beg her to let you go]
        check: {eyes: 9}
        success: Three weeks, she says, and turns away.
  stamp:
    name: the date stamp
    aka: [ink, rubber stamp]
    text: The Librarian bends over you with a date stamp, looking for a flat place.
    failure:
      near:
        text: It smudged. She will have to do it again.
        obstacle: none
      bad:
        text: There is ink on the cardigan.
        obstacle: broom
    approaches:
      dodge:
        say: [dodge the stamp]
        check: {speed: 5}
        success: The carpet is now due on the ninth.
      lick:
        say: [lick her hand]
        check: {eyes: 5}
        success: She goes pink, and forgets what she came for.
  broom:
    name: the broom
    aka: [brush]
    text: The Librarian has a broom, and is sweeping you towards the basement stairs.
    failure:
      near:
        text: You lose another yard of floor.
        obstacle: none
      bad:
        text: You can feel the draught from below.
        obstacle: none
    approaches:
      flee:
        say: [run away from her]
        check: {speed: 8}
        success: Her own rules forbid her to run.
      bark:
        say: [bark at her]
        check: {bark: 8}
        success: She drops the broom to cover her ears.
      tug:
        say: [pull the broom away from her]
        check: {strength: 8}
        bite: true
        hint: If she lets go suddenly, the stairs are right behind you.
        success: She retires to write a notice about it.
        failure:
          disaster: {goto: basement}

endings:
  park:
    result: won
    text: Across the road is a park, where you can be as loud as you like.
  basement:
    result: died
    text: There are thirty stone steps. You count only four.
