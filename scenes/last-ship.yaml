# The hard story. On land a third mark brings a condition, as usual. On the sea ice it also ends the story, so the way
# to win is to step off the shore with no marks, having spent them on a condition that suits the route:
#
#   condition   shuts                       opens
#   harness     the crawl through the ridge the hook at the ship
#   muzzle      whatever takes teeth        the gangway, as a safe dog
#   collar      calling in the fog
#   smelly      the gangway, by begging     the seal's floe, and the bale of skins
#   pants       leading the team            the swims, at the black water and the ship
format: 1
game: puppy
title: The Last Ship
about:
  summary: The polar base is closing and the dogs are not on the list. Count your marks before you cross the ice.
  length: 10 to 15 minutes
  difficulty: hard
  content_note: Dogs are abandoned in the cold. You will often lose and, after a warning, your puppy can drown.
  order: 3
start: line

intro: >-
  You were born in the dark of the year, and named {name} when it seemed that you would live.


  Now the devils are nailing boards over the windows. All day they have carried things out across the frozen sea, to
  where something black stands smoking. They have taken the chairs. They have taken the box that sings.


  This morning each dog was given seven fish.

defeat: >-
  The cold has had all that it wants of you. You lie in the row with the others, nose under what is left of your tail,
  and the snow makes eleven small hills.

conditions:
  collar: He buckles on the strap that he keeps for dogs who sing at night. It stings when you speak.
  smelly: He rubs you all over with old seal fat, against the cold. Even he has to turn his head.
  muzzle: He ties your jaws with a strip of hide, as he does for the fighters.
  harness: He straps you into pulling gear, cinched down to the last hole. There is an iron ring on the back.
  pants: >-
    He ties you into the oiled breeches that were made for a dog with a wound. They pin your tail, and keep out the wet.
  debarking: You called for as long as it blew. The voice has not come back.
  cropping: The frost has had the tips of your ears.
  teeth_and_nails: You bit and dug at the ice the whole time. The ice is unchanged.
  obesity: He kept you by him, and fed you fat, because he could not think what else to do.
  muscle_loss: The drift closed over you, and you lay too long in the shape of a nut.
  docking: Your tail froze to the ground. It was not all of it that came away.

vocabulary:
  synonyms:
    - [ship, boat]
    - [mitten, glove]
    - [spike, marlinspike, peg]
    - [team, pack]
    - [pants, breeches]
  prose:
    conditions.cropping_name: frostbitten ears
    conditions.docking_name: a frostbitten tail
    conditions.debarking_name: a lost voice
    conditions.teeth_and_nails_name: broken teeth and nails
    conditions.lost_time:
      - The wind gets up, and for days there is no world. When it drops, the smoke is still there.
      - A storm comes, with no days or nights in it. When it ends, nothing has sailed, and you are changed.
    conditions.arrival:
      - Wood hisses on snow. The Driver has never lost a dog, and does not mean to begin by accident.
      - Tobacco, on the wind. He does not even sound angry.
    conditions.arrival_here: The Driver puts down what he is carrying.

devils:
  driver:
    name: the Driver
    aka: [man, musher, handler, devil]
    text: >-
      Tobacco and wet wool. He has been told to leave the dogs tied, and he does what he is told. He has not looked at
      one of you since.
    says: He says "Don't," quietly, to the box that he is roping.
    arrives: The Driver comes on his long wooden feet. He picks you up without meeting your eye.
  cook:
    name: the Cook
    aka: [woman, chef]
    text: Onions and scorched sleeve. She has scrubbed the same pan since morning.
    says: She says something short about whoever made the list.
    removes: [muzzle, smelly, collar]

puppies:
  ash:
    name: Ash
    aka: [leader, lead dog, old dog, mother]
    text: Nine winters in front. One eye is white. She has not touched her fish.
    removes: [harness, pants]
    says:
      - needs: ash
        text: '"Go on. We run behind you."'
      - text: >-
          "Seven fish is seven days," says Ash. "They are not coming back in seven days. Ask me about the ice, and about
          marks, and about the chain. Then go."
    answers:
      - about: [ice, sea ice, route, way, crossing]
        text: >-
          "First the ridge, which wants shoulders or a thin body. Then choose. West is fog and then birds: long, and
          wants a voice. East is black water: short, and it kills. Then the ship's side, and hardly a dog gets
          up that as it was born. Ask me what to wear."
      - about: [marks, mark, plan, failing, driver]
        text: >-
          "Ashore, at your third mark, he puts something on you and the count is clean. On the ice, at your third, he
          brings you back here. So do not carry marks onto the ice. Spend them on him, and choose what you will wear."
      - about: [what to wear, wear, wearing, conditions, harness, muzzle, collar, pants, smell, gear]
        text: >-
          "That depends on what you are good at. If bark, take your third mark on speed or strength. You will get
          pulling gear, and can call for the ship's hook.


          "If eyes, take it on sleight. A tied mouth looks safe to them. If strength, take it on tail, and swim in the
          breeches. If sleight, take it on eyes, and stink, and pass for a dead seal.


          "Never take it on bark. And whatever he puts on you, keep it on."
      - about: [chain, pin, team, others, dogs]
        set: knows_pin
        text: >-
          "One pin holds all of us, under the drift at the end. An iron tooth would draw it; there is one in the shed.
          It will cost you marks, and ten dogs are harder to get aboard than one. I do not ask."
      - about: [ship, smoke, black thing]
        text: '"I came in it. It is bad, and it goes somewhere with mud."'

things:
  spike:
    name: an iron tooth
    aka: [spike, marlinspike, tooth, iron, tool]
    text: As long as your leg. The Driver uses it on frozen knots.
    needs: drift
    portable: true
  mitten:
    name: the Driver's mitten
    aka: [mitten, mitt, glove]
    text: Dog hair is worked into every stitch. He has had his face in it.
  fat:
    name: a slab of fat
    aka: [fat, blubber, bacon, meat, food]
    text: Frozen hard. It would be two more days.
  runner:
    name: a split runner
    aka: [runner, sledge, sled, splinter]
    text: A long splinter stands out from it, sharp enough for hide.
    needs: drift
    removes: [collar, muzzle, harness, pants]

# A clock. It runs only on the ice. A slow crossing makes the way aboard harder (see `hull`), and in the end too late.
counters:
  steam:
    name: the ship
    max: 13
    show:
      [loading, loading, loading, getting up steam, getting up steam, getting up steam, whistling, whistling,
       casting off, casting off, casting off, casting off, moving, moving]

events:
  stoking:
    when: turn
    in: [ridge, whiteout, black_water, ship_side]
    do:
      - needs: steam = 13
        text: The black water gets wider, and goes on getting wider. The long feet hiss up behind you, and stop.
        goto: brought_back
      - needs: steam = 11
        text: The black cliff has begun to slide. You have two tries left in you, at most.
        add: {steam: 1}
      - needs: steam = 7
        text: A rope as thick as you are slaps down on the ice. They have started letting go.
        add: {steam: 1}
      - needs: steam = 5
        text: The black thing howls, once. Every dog on the line will have lifted its head.
        add: {steam: 1}
      - add: {steam: 1}

rooms:
  line:
    name: The chain
    kind: snow
    text:
      - needs: pin
        text: Eleven hollows in the snow, and a long iron line lying slack between them.
      - needs: tether
        text: Ten dogs watch you stand where no dog can reach. None of them makes a sound. The huts are north.
      - text: >-
          Fish, iron, yellow snow. One long chain, and eleven dogs along it, spaced so that they cannot touch. You are
          the last and the least.
    here: [ash]
    obstacles: [tether, pin]
    exits:
      north:
        to: huts
        needs: tether
        text: You get three steps.
      into your hollow:
        to: wintering
        needs: ash
        text: You have lain there long enough, and the others are still tied.
    answers:
      - about: [fish, food, oil]
        set: knows_fish
        text: Seven, in a row. The one that you slept on has thawed, and is slick with oil. A neck could be, too.
  huts:
    name: The huts
    kind: yard
    text:
      - needs: packing
        text: >-
          The Driver goes to and fro with one bare hand. Onions to the west, tar to the east, boxes to the north.
      - text: >-
          Cold ash. No smoke from the sleeping hut, for the first time in your life. Onions to the west, tar to the
          east. The Driver is carrying boxes north.
    here: [driver]
    obstacles: [packing]
    exits:
      north: stack
      west: galley
      east: shed
      south: line
    answers:
      - about: [hut, huts, windows, window, boards]
        text: Nailed shut, and swept first.
  galley:
    name: The last warm room
    kind: kitchen
    text:
      - needs: larder
        text: The stove ticks as it cools. The Cook has turned her back, and is keeping it turned.
      - text: Onions, soap, nine winters of frying. Pale shapes on the wall show where the pans hung.
    here: [cook]
    obstacles: [larder]
    exits:
      east: huts
  shed:
    name: The sledge shed
    kind: shed
    text:
      - needs: drift
        text: Tar, hide, old sweat. The sledges are staying too. Ten sets of pulling gear hang on ten nails.
      - text: Tar and hide, faintly, from behind a door that the wind has buried to the latch.
    here: [spike, runner]
    obstacles: [drift]
    exits:
      west: huts
    answers:
      - about: [hole, gap, knocking, knock, back wall, wall, way in, another way, board, boards, window]
        set: knows_board
        text: On the lee side the wind has scoured down to the ground, and one board hangs by a single nail.
  stack:
    name: The stack
    kind: yard
    text:
      - needs: {any: [collar, muzzle, harness, pants, smelly]}
        text: The Driver is finished with you. A little to the north, the land stops.
      - text: >-
          Sawn wood and new rope. Everything that is going home is here, in a square. A little to the north, the land
          stops.
    here: [driver]
    obstacles: [nuisance]
    exits:
      north: shore
      south: huts
    answers:
      - about: [list, paper, boxes, box]
        text: Every box has a black sign on it, and the same sign is on a paper. Nobody has put a sign on you.
  shore:
    name: The end of the land
    kind: shore
    text:
      - needs: crack
        text: >-
          The far lip is against the near one, for now. Once you are over there is no coming back, and no help.


          (On the ice, a third mark ends the story. Type sheet to count yours.)
      - text: >-
          Salt, from underneath. The frozen sea rises and falls against the rocks, breathing. The smoke is a long way
          out, and thicker than it was.


          (Beyond here, a third mark ends the story. Ash knows about marks, and what to wear.)
    obstacles: [crack]
    exits:
      north:
        to: ridge
        needs: crack
        text: The crack is open.
      south: stack
    answers:
      - about: [crack, breathing, tide, rhythm, swell]
        set: knows_tide
        text: It opens for as long as ten breaths, and shuts for three. It has never once done otherwise.
  ridge:
    name: The ridge
    kind: snow
    text:
      - needs: blocks
        text: >-
          From here you can smell coal. To the west lies a bank of white with nothing in it. To the east, much nearer
          the ship, a black line steams.
      - text: >-
          No smell at all. Two fields of ice have met here and climbed each other. Behind you, small and steady, a
          figure has come down to the shore and is tying on its long feet.
    obstacles: [blocks]
    exits:
      west:
        to: whiteout
        needs: blocks
        text: The ridge runs from sky to sky.
      east:
        to: black_water
        needs: blocks
        text: The ridge runs from sky to sky.
    answers:
      - about: [tracks, track, trail, road, flags, flag]
        set: knows_road
        text: You cast about, and find them. They lead to a notch hacked in the ice and half blown shut.
  whiteout:
    name: The white
    kind: snow
    text:
      - needs: [fog, birds]
        text: Trampled pink snow, and north of it a black wall.
      - needs: fog
        text: The white thins. Then the stink arrives, like a blow, and the noise after it.
      - text: Wet air, tasting of nothing. There is no ground and no sky. Your own feet look far away.
    obstacles: [fog, birds]
    exits:
      north:
        to: ship_side
        needs: [fog, birds]
        text:
          - needs: fog
            text: The birds are between you and the ship.
          - text: Every way is north.
      back: ridge
  black_water:
    name: The black water
    kind: snow
    text:
      - needs: lead
        text: The water is behind you, closing over its own marks. The ship is north.
      - text: >-
          Salt, and a breath with meat on it. The ice has parted, twenty dogs wide. Loose plates turn in the gap. On the
          one that bridges it lies something long and spotted, with a smile that goes too far back.
    obstacles: [lead]
    exits:
      north:
        to: ship_side
        needs: lead
        text: Water.
      back:
        to: ridge
        needs: not lead
        text: Not twice.
  ship_side:
    name: The ship's side
    kind: snow
    text:
      - needs: [hull, ash]
        text: You are up. Below, ten dogs have sat down in their pulling order. The plank is starting to lift.
      - needs: hull
        text: Iron underfoot, and warm. A way leads below, where nobody would look until it was too late.
      - text: >-
          Coal, rust, hot grease. A black cliff, shaking. One plank goes up it, and one hook comes down for the last
          boxes and a bale of skins. The hiss of long feet is close behind you now.
    obstacles: [hull, the_list]
    exits:
      below:
        to: one_dog
        needs: hull
        text: You are not aboard.
    answers:
      - about: [boxes, box, crate, cargo]
        set: knows_box
        text: Three are left. One smells of the Cook, and its lid has been nailed at only one corner.

obstacles:
  tether:
    name: your chain
    aka: [chain, tether, clip, strap, neck strap]
    text: It ends at a neck strap that was cut for a grown dog.
    material: steel
    failure:
      near:
        text: The chain rings. All down the line, heads come up.
        obstacle: uproar
      bad:
        text: You come to the end of it in the air, and land wound up.
        obstacle: fouled
    approaches:
      slip:
        say: [back out of the strap, slip the collar, wriggle out of the chain]
        check: {sleight: 7}
        success: It takes some skin from behind each ear. It lies there, still done up.
      snap:
        say: [snap the frozen clip, pull until it breaks, lunge against the chain]
        check: {strength: 7}
        success: Cold has made the iron like biscuit.
      neighbour:
        say: [get the next dog to chew the strap, ask a dog for help, wag at your neighbour]
        check: {tail: 7}
        success: At full stretch, he can just reach. He has never liked you. He does it carefully.
      oil:
        say: [grease your neck with the fish, rub against the fish, roll in the fish oil]
        needs: knows_fish
        check: {sleight: 4}
        success: Six fish, and no strap.
  pin:
    name: the pin
    aka: [stake, anchor, long chain]
    needs: [tether, knows_pin]
    text: It was driven in summer and has had all winter to set. Ten dogs are being careful not to look at it.
    material: steel
    success:
      text: >-
        The chain runs out through ten rings, with a noise like a long breath. Nobody bolts. They stand up, shake, and
        fall in behind Ash, and Ash falls in behind you.
      give: ash
    failure:
      near:
        text: It turns, and does not rise. One of the young ones cannot bear it.
        obstacle: uproar
      bad:
        text: The slack jumps and throws a loop over you.
        obstacle: fouled
    approaches:
      lever:
        say: [lever the pin with the iron tooth, pry the pin out with the spike, use the spike on the pin]
        needs: spike
        check: {strength: 6}
      pick:
        say: [chip the ice from round the pin, pick at the ice with the spike, loosen the pin with the tooth]
        needs: spike
        check: {sleight: 7}
      haul:
        say: [call the team to pull together, bark the order to pull, make the dogs heave, shout heave]
        check: {bark: 10}
  packing:
    name: the Driver's loose mitten
    aka: [mitten, glove]
    text: He has pulled it off to tie a knot, and laid it on a box. Every devil here knows whose it is.
    material: cloth
    success: {give: mitten}
    failure:
      near:
        text: He moves it to another box.
        obstacle: none
      bad:
        text: He puts you aside with his foot.
        obstacle: none
    approaches:
      steal:
        say: [steal the mitten, sneak the mitten, take the glove quietly]
        check: {sleight: 9}
        success: He feels about for it, and then goes on without.
      snatch:
        say: [snatch the mitten and run, grab the mitten, dash off with the glove]
        check: {speed: 9}
        success: He takes one step after you, and stops.
      look:
        say: [make the Driver meet your eye, give the Driver puppy eyes, beg for the mitten]
        check: {eyes: 9}
        success: It is only for a moment. He knocks the mitten off the box, and does not see where it falls.
  nuisance:
    name: the Driver's back
    aka: [driver, man]
    needs: [not collar, not muzzle, not harness, not pants, not smelly]
    text: >-
      Nothing will turn it, and you may walk by. But pestering him is a safe way to fail. On the ice a third mark ends
      everything; here it only gets you something to wear, and your marks start again.
    improvise: false
    success:
      text: He stops, with his hands on the rope. You think that he will turn round. Then he pulls the knot tight.
      unset: nuisance
    failure:
      near:
        text: He goes on roping.
        obstacle: none
      bad:
        text: A muscle moves in his jaw.
        obstacle: none
    approaches:
      howl:
        say: [howl at him, bark at the Driver, make a noise]
        check: {bark: 14}
      stare:
        say: [sit where he must see you, stare at the Driver, plead with him]
        check: {eyes: 14}
      knots:
        say: [undo his knots, untie the boxes, pick at the rope]
        check: {sleight: 14}
      circle:
        say: [run rings round him, run under his feet, race about]
        check: {speed: 14}
      drag:
        say: [drag a box back, pull the boxes, shove a crate]
        check: {strength: 14}
      greet:
        say: [wag as if it were any morning, wag at the Driver, greet him]
        check: {tail: 14}
  larder:
    name: the last of the fat
    aka: [fat, blubber, slab, food, bacon]
    text: One slab is left on the table, by the Cook's elbow. Anything that lives on the ice would cross it for that.
    success: {give: fat}
    failure:
      near:
        text: She says that it is counted. She says it twice.
        obstacle: none
      bad:
        text: The pan goes over, and she puts you out before she can think better of it.
        goto: huts
    approaches:
      beg:
        say: [beg for the fat, give the Cook puppy eyes, look hungry]
        check: {eyes: 6}
        success: She crosses something off a paper, hard, and drops the slab on the floor.
      steal:
        say: [slide the fat off the table, steal the fat, sneak the food]
        check: {sleight: 8}
        bite: true
        success: She watches you do it in the bottom of the pan.
      stay:
        say: [lie down on the Cook's feet, lean against the Cook, comfort her, lick her hand]
        hidden: true
        success: The scrubbing stops. After a time something lands beside you, and the scrubbing starts again.
  drift:
    name: the buried door
    aka: [door, drift, snow, latch]
    text: The snow is packed as hard as wood. Round at the back wall, something knocks.
    material: wood
    failure:
      near:
        text: Your noise carries to the chain, and the chain answers.
        obstacle: uproar
      bad:
        text: The drift gives way, into a coil of old traces.
        obstacle: fouled
    approaches:
      dig:
        say: [dig down to the sill, dig through the snow, burrow under the door]
        check: {strength: 7}
        success: The last of it falls inward, and you with it.
      roof:
        say: [run up the drift to the smoke hole, climb onto the roof, jump in from above]
        check: {speed: 7}
        success: You drop onto a heap of hides. From inside, the door needs only a push.
      board:
        say: [swing the loose board aside, squeeze through the gap, go in by the board]
        needs: knows_board
        check: {sleight: 4}
        success: It swings shut behind you, and will swing again.
  crack:
    name: the crack
    aka: [gap, tide crack, water]
    text: Where the sea ice meets the land it opens, and grinds shut, and opens. It would bear watching.
    material: ice
    failure:
      near:
        text: Your back half goes in. You get it out before the lips meet.
        obstacle: none
      bad:
        text: You go in to the ears, and the swell throws you on the rocks. Somebody carries you to a stove.
        goto: galley
    approaches:
      jump:
        say: [find a place to jump, leap the crack, run and jump across]
        check: {speed: 6}
        success: There is a narrow place. You go over and back, to be sure of it.
      slab:
        say: [shove a slab across the crack, push ice into the gap, make a bridge]
        check: {strength: 7}
        success: It jams, and holds.
      wait:
        say: [wait for the crack to shut, time the crack, count the breaths and step over]
        needs: knows_tide
        success: Eight. Nine. Ten. It is no more than a line on the ground.
      guess:
        say: [wait for the crack to shut, time the crack, count the breaths and step over]
        needs: not knows_tide
        hidden: true
        success: It shuts, and stays shut for three breaths. You need only one.
  blocks:
    name: the broken ice
    aka: [ridge, ice, blocks, wall, slabs]
    text: Slabs as big as huts, with blue holes between. Yet the boxes went over, and must have left tracks.
    material: ice
    failure:
      near:
        text: You slide back to where you began. The figure has left the shore.
        obstacle: none
      bad:
        text: A slab tips, and pours you into a pocket of slush.
        obstacle: freezing
      third: {goto: brought_back}
    approaches:
      climb:
        say: [haul yourself over, climb the ridge, scramble up the ice]
        check: {strength: 9}
        success: You leave a little red on each ledge.
      crawl:
        say: [crawl through the blue holes, squeeze between the blocks, wriggle under the ice]
        needs: not harness
        check: {sleight: 9}
        success: It groans all round you, and lets you by.
      notch:
        say: [take the notch at a run, follow the tracks over, run up the sledge road]
        needs: knows_road
        check: {speed: 8}
        success: It is glass all the way up. You are over before you have time to slip.
      team:
        say: [let the team break a trail, ask Ash to lead, follow the dogs over, send the big dogs first]
        needs: [ash, not pants]
        check: {tail: 6}
        success: They have done this with half a ton behind them. You go over in somebody's mouth.
  fog:
    name: the fog
    aka: [white, mist, whiteout]
    text: The ship is somewhere. So is the edge.
    improvise: false
    failure:
      near:
        text: You come upon the tracks of a small dog, and are glad, until you smell whose.
        obstacle: none
      bad:
        text: The ground turns grey and soft, and lets in the sea.
        obstacle: freezing
      third: {goto: brought_back}
    approaches:
      echo:
        say: [bark and follow the echo, howl for the ship, call out and listen]
        needs: not collar
        check: {bark: 7}
        success: On one side your voice goes away for ever. On the other it hits iron.
      grope:
        say: [feel for the sledge ruts, creep along the tracks, sniff out the trail]
        check: {sleight: 9}
        success: Two grooves, a paw deep. You keep a foot in one.
      ash:
        say: [trust Ash's nose, let Ash lead, follow the old dog]
        needs: [ash, not pants]
        check: {tail: 6}
        success: She shuts her good eye, and walks.
  birds:
    name: the standing birds
    aka: [birds, penguins, penguin, colony]
    needs: fog
    text: Thousands, each taller than you, each one beak's length from the next.
    failure:
      near:
        text: A flipper like a plank. You are back at the edge, with your head ringing.
        obstacle: none
      bad:
        text: They close in behind you.
        obstacle: beaks
      third: {goto: brought_back}
    approaches:
      roar:
        say: [bark a road through them, growl at the penguins, scare the birds]
        check: {bark: 8}
        success: They fall on their bellies and row away.
      run:
        say: [run the gaps, dash between the penguins, sprint through]
        check: {speed: 8}
        success: Each beak arrives where you have just been.
      bow:
        say: [bow as the birds do, greet the penguins, wag at the birds]
        check: {tail: 8}
        success: You bow. The nearest bows. It spreads, and you walk through the middle of it.
      belly:
        say: [slide on your belly like the birds, toboggan through, waddle like a penguin, pretend to be a penguin]
        hidden: true
        check: {sleight: 6}
        success: They have seen uglier chicks.
  lead:
    name: the open water
    aka: [water, lead, gap, seal, leopard seal, floes, plates, spotted one]
    text: It is the short way. The spotted one has opened an eye.
    material: water
    improvise: false
    failure:
      near:
        text: The plate tilts. You get back to the side you started from, wet to the neck.
        obstacle: freezing
      bad: {goto: under}
      third: {goto: brought_back}
    approaches:
      plates:
        say: [run across the loose plates, jump from floe to floe, leap over the ice]
        check: {speed: 9}
        success: Each one sinks as you leave it.
      swim:
        say: [swim the gap in your breeches, swim across, paddle over]
        needs: pants
        check: {strength: 6}
        success: The oiled cloth holds a bubble of air. You cross stern up, and alive.
      seal:
        say: [walk past the spotted one as a seal would, sneak past the seal, cross the big floe]
        needs: smelly
        check: {sleight: 5}
        success: It breathes you in, finds you long dead, and shuts the eye.
      bait:
        say: [drop the fat in the water and run, throw the fat to the seal, distract it with the food]
        needs: fat
        check: {speed: 6}
        success:
          text: It pours itself off the ice without a splash. The bridge is empty for just long enough.
          lose: fat
  hull:
    name: the way aboard
    aka: [ship, plank, gangway, gangplank, hull, hook, counter, officer]
    text: At the foot of the plank stands a devil with the paper. What is not on the paper does not go up.
    material: steel
    harder:
      - needs: steam >= 8
        by: 1
        text: They are in a hurry to be off.
    failure:
      near:
        text: He looks down the paper, and shakes his head.
        obstacle: none
      bad:
        text: He calls out, and a big one in an apron comes to clear the ice.
        obstacle: deckhand
      third: {goto: brought_back}
    approaches:
      beg:
        say: [beg until the paper is lowered, beg to come aboard, give the officer puppy eyes]
        needs: not smelly
        check: {eyes: 12}
        success: He turns the paper over and studies the back of it, for about as long as a plank takes.
      rope:
        say: [run up the mooring rope, climb the rope, balance along the hawser]
        check: {speed: 9, sleight: 9}
        success: It is as wide as you are, and furred with frost. You do not look at the gap.
      safe:
        say: [sit at the plank with your mouth tied, show him the muzzle, look harmless]
        needs: muzzle
        check: {eyes: 7}
        success: A dog got ready for a journey must be on some paper. He waves you up.
      hook:
        say: [stand under the hook and call, bark for the crane, get hooked by the harness]
        needs: harness
        check: {bark: 7}
        success: The devil on the hook sees a ring, and does what he does with rings. The ice drops away.
      skins:
        say: [burrow in among the sealskins, hide in the skins, crawl into the bale]
        needs: smelly
        check: {sleight: 7}
        success: The devil who ties the bale does it with his face turned away.
      ladder:
        say: [swim round to the low stern, swim to the back of the ship, paddle round and climb the net]
        needs: pants
        check: {strength: 7}
        success: A net hangs there, down into the slush. Nobody is counting at this end.
      mitten:
        say: [carry the mitten up as if sent, show him the mitten, deliver the glove]
        needs: mitten
        check: {eyes: 11}
        success: He knows the mitten. He supposes that it has been arranged.
      box:
        say: [get into the Cook's box, hide in the crate, lift the loose lid]
        needs: knows_box
        check: {sleight: 11}
        success: It holds one folded blanket and a dish. There is nothing else in it. There was never meant to be.
  the_list:
    name: ten dogs on the ice
    aka: [team, dogs, list, paper, captain, plank]
    needs: [hull, ash]
    text: >-
      The Driver has come up with them, and stands with the chain in his hands. Above you, the chief devil looks down.
    success: {goto: eleven}
    failure:
      near:
        text: The plank rises another foot.
        obstacle: none
      bad:
        text: Somebody has noticed one dog too many on the deck.
        obstacle: deckhand
      third: {goto: brought_back}
    approaches:
      sing:
        say: [start the night song, howl to the team, bark for the others]
        needs: not collar
        check: {bark: 8}
        success: Ash takes it up, and then the rest. Every devil aboard has gone to sleep to that sound.
      chief:
        say: [go and look at the chief devil, beg the captain, give the captain puppy eyes]
        check: {eyes: 9}
        success: He has a picture of a dog in his hat.
      charge:
        say: [signal the team to rush the plank, wag the team aboard, call Ash up with your tail]
        needs: not pants
        check: {tail: 9}
        success: Ten dogs weigh more than a plank can lift.
      mitten:
        say: [drop the mitten at the Driver's feet, give the mitten back, throw the glove down to him]
        needs: mitten
        hidden: true
        success: He picks it up. To do that he has to put down the chain, and to stand again he has to look at them.

  uproar:
    name: the line in uproar
    aka: [dogs, team, noise, line]
    text: One has begun, and in a moment it will be all ten.
    failure:
      near:
        text: Two more join in.
        obstacle: none
      bad:
        text: They think that you are leading the song.
        obstacle: none
    approaches:
      hush:
        say: [give the word for quiet, growl at them, bark once]
        check: {bark: 5}
        success: It is Ash's word. They are too surprised to disobey.
      calm:
        say: [show them a low calm tail, wag to calm them, reassure the dogs]
        check: {tail: 5}
        success: They lie down again by ones.
      flat:
        say: [lie flat until it passes, hide in the snow, keep still]
        check: {sleight: 6}
        success: A door opens, and sees snow, and shuts.
  fouled:
    name: a turn round your leg
    aka: [loop, tangle, chain, leg]
    text: It tightens when you pull. The foot is already going quiet.
    failure:
      near:
        text: Tighter.
        obstacle: none
      bad:
        text: Now it has two legs.
        obstacle: none
    approaches:
      unwind:
        say: [turn back the way you came, untangle yourself, step out of the loop]
        check: {sleight: 7}
        success: Once, twice, against every wish of your body. It falls off.
      kick:
        say: [kick clear, pull your leg free, wrench it off]
        check: {strength: 7}
        success: The foot comes back, in needles.
      cry:
        say: [cry until a devil comes, whimper for help, look pitiful]
        check: {eyes: 7}
        success: A hand frees the leg from habit, and has gone before it remembers what you are.
  freezing:
    name: a freezing coat
    aka: [coat, cold, ice, wet, fur]
    text: The wet is turning to glass on you. You have begun to feel comfortable.
    failure:
      near:
        text: It would be good to sit down.
        obstacle: none
      bad:
        text: You find that you have sat down.
        obstacle: none
      third: {goto: brought_back}
    approaches:
      shake:
        say: [shake until it shatters, shake yourself dry, break the ice off]
        check: {strength: 6}
        success: It goes tinkling away across the snow. The cold hurts again.
      run:
        say: [run until you burn, run in circles, keep moving]
        check: {speed: 6}
        success: First the legs, then the chest. The ears come last.
      roll:
        say: [roll in dry snow, rub yourself in the powder, blot your fur]
        check: {sleight: 6}
        success: The snow drinks it. Nobody taught you that.
  beaks:
    name: a ring of beaks
    aka: [beaks, birds, penguins]
    text: They are not angry. They only all want you to be somewhere else.
    failure:
      near:
        text: The ring shrinks.
        obstacle: none
      bad:
        text: One has your ear.
        obstacle: none
      third: {goto: brought_back}
    approaches:
      snarl:
        say: [snarl, growl at the birds, bark them back]
        check: {bark: 7}
        success: The ring thinks better of it.
      shove:
        say: [shoulder one over, barge through, push past the birds]
        check: {strength: 7}
        success: It takes six more down with it. You leave by the hole.
      low:
        say: [make yourself low and friendly, wag gently, roll over]
        check: {tail: 7}
        success: They forget what the meeting was about.
  deckhand:
    name: a devil with a shovel
    aka: [deckhand, sailor, shovel, apron]
    text: He has been told to move a dog, and not told how.
    failure:
      near:
        text: The shovel rings beside you.
        obstacle: none
      bad:
        text: He is herding you toward the long feet.
        obstacle: none
      third: {goto: brought_back}
    approaches:
      dodge:
        say: [dodge him, run between his legs, get away from the shovel]
        check: {speed: 7}
        success: He is not shod for ice.
      look:
        say: [sit and look at him, give the sailor puppy eyes, whimper]
        check: {eyes: 7}
        success: He finds some snow that needs moving.
      hide:
        say: [get behind the boxes, hide from him, slip out of sight]
        check: {sleight: 7}
        success: He reports that there is no dog.

endings:
  one_dog:
    name: One dog
    result: won
    text:
      - needs: ash
        text: >-
          You find a place behind a hot pipe. The floor begins to shake.


          They are loose, at least, and Ash knows where the seals come up. You tell yourself so for forty days, and then
          there is a smell that you have no name for. It is mud.
      - text: >-
          You find a place behind a hot pipe. The floor begins to shake. Far back across the ice, ten voices start the
          night song, with a gap in it where yours goes.


          You will live to be fifteen, in a country with grass. You will never eat the seventh of anything.
  eleven:
    name: Eleven
    result: won
    text: >-
      The Driver says no. He has not used the word before, and it comes out too loud. He sits down on the ice among the
      dogs, and it is clear that the ship can have twelve or none.


      There is shouting. Then the hook comes down, and goes on coming down, with boxes. They leave the chairs standing
      on the sea, in a row, facing the land.


      Ash is last up the plank. She eats her fish.
  brought_back:
    name: Seven fish
    result: lost
    text:
      - needs: ash
        text: >-
          He carries you back inside his coat, and the team follows, because he is the Driver. At the chain he stands a
          long time. He puts the pin in the hole, and does not drive it.


          The smoke goes north. Ash gets up, and leans, and feels it give. "Well," she says. "Seals."
      - text: >-
          He carries you back inside his coat. You can hear his heart. He does up the strap one hole tighter, and gives
          you his own dinner, and goes.


          The smoke lasts until evening. "No marks, and dressed for it," says Ash. "That is how I would go, if it were
          this morning again." She noses one of her fish as far as the chain allows.
  wintering:
    name: The ones who stayed
    result: lost
    text: >-
      You turn round three times, and lie down. After a moment, Ash lies down too, touching you, which the chain never
      allowed. Then all of them.


      The ship goes. The sun goes. You learn seals. When devils come again, a year on, with flowers to lay, some big
      shaggy animals stand up out of the snow and look at them.
  under:
    name: Under
    result: died
    text: It is green, and very clear. Overhead a small hole of sky moves off to the north, at about the pace of a ship.

targets:
  - {bot: careful, figure: won, at_least: 75}
  - {bot: newcomer, figure: won, at_most: 30}
  - {bot: random, figure: won, at_most: 10}
  - {bot: careful, figure: unfinished, at_most: 0}
