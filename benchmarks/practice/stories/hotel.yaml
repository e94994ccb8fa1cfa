# A story for the practice talks in more.yaml. Model-written.
format: 1
game: puppy
title: No Pets Allowed
intro: "You are {name}. They checked out, and you were under the bed."
start: room
devils:
  maid: {name: Ingrid, aka: [maid, woman], text: "A brisk devil in a grey tunic, pushing a vacuum cleaner and wearing headphones."}
  porter: {name: Mr Finch, aka: [porter, man], text: "An old devil with gold buttons, wide awake at the desk, sorting keys."}
puppies:
  mint:
    name: Mint
    aka: [chihuahua]
    text: "A tiny chihuahua in a knitted coat, shaking all over."
    says: "'I hate it here,' says Mint."
    answers:
      - {about: [porter], text: "'He cannot bear a sad face,' says Mint."}
      - {about: [come along], text: "Mint falls in behind you.", give: [mint]}
  duke:
    name: Duke
    aka: [labrador]
    text: "A fat black labrador, lying by the ovens."
    says: "'The scraps are good,' says Duke."
    answers:
      - {about: [cat], text: "'All hiss. A good bark does it.'"}
things:
  slipper: {name: a hotel slipper, text: "White towelling, with a gold crest.", portable: true}
  hanger: {name: a coat hanger, text: "Thin wire, a little bent.", portable: true}
  soap: {name: a bar of soap, text: "Lemon, and still wet.", portable: true}
  napkin: {name: a linen napkin, text: "Starched, with a gravy stain.", portable: true}
  chop: {name: a lamb chop, text: "Cold, and hardly touched.", portable: true}
rooms:
  room:
    name: Room 214
    kind: bedroom
    text: "An unmade bed faces a television that is off. There are a luggage rack, a wastebasket, a pillow on the carpet and a minibar with its door shut. A glass of water stands on the bedside table. The door is to the west."
    here: [mint, slipper, hanger, soap]
    obstacles: [door]
    exits: {west: {to: corridor, needs: door}}
  corridor:
    name: The corridor
    kind: hallway
    text: "A long red carpet. Near you are a laundry cart, a tray of dirty plates, a fern in a brass pot and a fire bucket full of sand. The stairs go down at the far end. Room 214 is east."
    here: [maid, napkin]
    obstacles: [vacuum]
    exits: {east: room, down: {to: lobby, needs: vacuum}}
  lobby:
    name: The lobby
    kind: lobby
    text: "Marble, and a piano with its lid closed. You are behind a sofa, next to an umbrella stand, a suitcase and a table lamp that is lit. The kitchen is south, past the desk. The stairs go up."
    here: [porter]
    obstacles: [desk]
    exits: {up: corridor, south: {to: kitchen, needs: desk}}
  kitchen:
    name: The kitchen
    kind: kitchen
    text: "Steel and steam. A milk crate stands by a sack of potatoes, a mop and a tub of lard. A dripping tap hangs over the sink. The back door has a cat flap, out to the alley."
    here: [duke, chop]
    obstacles: [cat, flap]
    exits: {north: lobby, out: {to: free, needs: [cat, flap]}}
obstacles:
  door:
    name: the heavy door
    aka: [door, handle]
    text: "A fire door, with a lever handle far above you. There is a gap beneath it as high as a paw."
    approaches:
      handle: {say: [jump for the handle], check: {speed: 9}}
      scratch: {say: [scratch and whine at the door], check: {eyes: 9}}
      hook: {say: [hook the handle with the hanger], check: {sleight: 6}, needs: hanger}
      boost: {say: [lift Mint up to the handle], check: {tail: 7}}
  vacuum:
    name: the roaring vacuum
    aka: [vacuum, hoover]
    text: "It sweeps from wall to wall, and back. Its cable runs to a socket beside the lift."
    approaches:
      dodge: {say: [dodge round the vacuum], check: {speed: 8}}
      plug: {say: [pull out the cable], check: {strength: 8}}
      follow: {say: [follow close behind it], check: {sleight: 9}}
  desk:
    name: the night porter
    aka: [Mr Finch, porter]
    text: "Mr Finch looks up at every sound. The marble makes your claws click."
    approaches:
      sneak: {say: [sneak below the desk], check: {sleight: 9}}
      run: {say: [skid across the marble], check: {speed: 10}}
      beg: {say: [give him the sad eyes], check: {eyes: 8}}
  cat:
    name: the kitchen cat
    aka: [cat]
    text: "A huge tabby sits before the back door, washing one paw."
    approaches:
      bark: {say: [bark at the cat], check: {bark: 9}}
      stare: {say: [slip by while she washes], check: {sleight: 9}}
      bribe: {say: [throw her the chop], check: {sleight: 4}, needs: chop}
  flap:
    name: the cat flap
    aka: [flap]
    text: "A stiff plastic flap, rather smaller than you."
    approaches:
      squeeze: {say: [squeeze through the flap], check: {sleight: 10}}
      ram: {say: [charge the flap], check: {strength: 9}}
endings:
  free: {result: won, text: You are out.}
