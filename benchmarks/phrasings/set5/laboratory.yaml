format: 1
game: puppy
title: Subject Nineteen
intro: The card on your cage says 19. You know that it ought to say {name}.
start: ward
devils:
  tech:
    name: the White Coat
    aka: [technician, scientist, researcher]
    text: She smells of nothing at all, and writes everything down.
  guard:
    name: the night guard
    aka: [security, watchman, man]
    text: A big slow man with a flask and a crossword.
puppies:
  twenty:
    name: Twenty
    aka: [beagle, neighbour]
    text: A beagle in the next cage, with a long reach.
    says: The doors like the little plastic card.
    removes: [harness, collar]
things:
  keycard:
    name: a keycard
    aka: [card, badge, pass]
    text: White plastic on a blue lanyard.
    portable: true
  forceps:
    name: a pair of forceps
    aka: [tweezers, tongs]
    text: Long steel ones, left on a tray.
    portable: true
    removes: [muzzle]
rooms:
  ward:
    name: The animal room
    kind: kennel
    text: Two rows of steel cages under a buzzing light. Yours has a water bottle and a tray floor.
    here: [twenty, forceps]
    obstacles: [cage]
    exits:
      east:
        to: lab
        needs: [cage]
        text: You are caged.
    answers:
      - about: [card, label, chart]
        text: Numbers, dates, and a box not yet ticked.
  lab:
    name: The laboratory
    kind: laboratory
    text: Benches crowded with glassware. The White Coat is bent over a microscope. Beyond her a green spill spreads across the floor.
    here: [tech, keycard]
    obstacles: [whitecoat, spill]
    exits:
      west: ward
      east:
        to: airlock
        needs: [whitecoat, spill]
        text: There is the White Coat, and then the spill.
    answers:
      - about: [microscope]
        text: Whatever is in it, she likes it better than dogs.
  airlock:
    name: The corridor
    kind: corridor
    text: Grey lino, a linen cart and a sliding security door.
    obstacles: [security_door]
    exits:
      west: lab
      east:
        to: lobby
        needs: [security_door]
        text: The door stays shut.
  lobby:
    name: The lobby
    kind: office
    text: A rubber plant, a desk, and a revolving door with the night behind it.
    here: [guard]
    obstacles: [desk]
    exits:
      west: airlock
      out:
        to: night
        needs: [desk]
        text: The guard would see.
obstacles:
  cage:
    name: the cage door
    aka: [cage, mesh, pin]
    text: Wire mesh, held by a drop pin on the outside.
    material: steel
    approaches:
      pin:
        say: [tongue the pin out, work the pin loose]
        check: {sleight: 7}
        success: It tinkles on the floor.
      ram:
        say: [throw yourself at the door, batter the cage open]
        check: {strength: 10}
        success: A weld gives.
      neighbour:
        say: [ask Twenty to reach the pin, get help from next door]
        check: {tail: 6}
        success: A brown paw comes round the corner.
  whitecoat:
    name: the busy White Coat
    text: One eye on the lens, and both ears on the room.
    failure:
      near:
        text: She sighs and opens a drawer.
        obstacle: needle
      bad:
        text: She is on her feet with something in her hand.
        obstacle: needle
    approaches:
      under:
        say: [sneak under the benches, keep out of sight]
        check: {sleight: 7}
        success: You pass her shoes.
      beaker:
        say: [smash a beaker and run, cause a crash and slip by]
        check: {strength: 4, speed: 6}
        success: She runs for the dustpan.
      appeal:
        say: [appeal to her conscience, look her in the eye]
        check: {eyes: 11}
        success: She turns, slowly, back to her slide.
  spill:
    name: the green spill
    aka: [puddle, chemical, liquid]
    text: It fizzes at the edges. A wheeled stool and a roll of paper towel stand near.
    approaches:
      leap:
        say: [leap the puddle, jump across]
        check: {speed: 7}
        success: Dry paws.
      stool:
        say: [ride the stool across, scoot over on the stool]
        check: {speed: 5, sleight: 5}
        success: You trundle over like a king.
      paper:
        say: [cover it with paper towel, mop it up]
        check: {sleight: 6}
        hidden: true
        success: A soggy but serviceable path.
  security_door:
    name: the security door
    aka: [sliding door, reader]
    text: A card reader blinks red. There is an intercom, and low in the wall a vent.
    material: glass
    approaches:
      swipe:
        say: [hold the keycard to the reader, swipe the card]
        needs: [keycard]
        check: {sleight: 4}
        success: Green.
      vent:
        say: [tear off the vent cover, force the grille]
        check: {strength: 9}
        bite: true
        success: The duct comes out on the other side.
      tailgate:
        say: [dash through behind someone, follow a cleaner through]
        check: {speed: 8}
        success: It nips one hair from your tail.
      intercom:
        say: [bark into the intercom, make a noise at the speaker]
        check: {bark: 8}
        success: Somebody buzzes it without asking.
  desk:
    name: the guard's desk
    text: He is stuck on nine across.
    failure:
      bad:
        text: He presses a buzzer, and the White Coat comes.
        obstacle: needle
    approaches:
      befriend:
        say: [win the guard over, beg at the desk]
        check: {eyes: 6}
        success: He had a beagle once. He gives the door a push.
      slink:
        say: [slink behind the rubber plant, sneak past the desk]
        check: {sleight: 7}
        success: Nine across was ESCAPE.
      sprint:
        say: [sprint for the revolving door, make a run for it]
        check: {speed: 8}
        success: Round, and out.
  needle:
    name: the syringe
    aka: [needle, injection, jab]
    text: She taps it twice and kneels.
    failure:
      near:
        text: She tries the other side.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the needle, jump clear]
        check: {speed: 7}
        success: She sedates a cushion.
      knock:
        say: [knock it from her hand, bat it away]
        check: {strength: 7}
        success: It rolls under something heavy.
      dead:
        say: [play dead, pretend to be asleep already]
        check: {sleight: 8}
        hidden: true
        success: She frowns and goes to check her notes.
endings:
  night:
    result: won
    text: Car park, hedge, field. Nobody out here can count to nineteen.
