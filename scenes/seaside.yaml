# For children, and for reading aloud. The rules are the same, but nobody is unkind: `conditions` and `vocabulary.prose`
# turn each condition into a mishap. No room has a person `here`, which keeps the GM's crosser complications away.
format: 1
game: puppy
title: The Sea Has Your Ball
about:
  summary: It is your first day at the beach, and you are going to ask for your ball back.
  length: 10 to 15 minutes
  difficulty: gentle
  content_note: Fit for children. Nobody is cruel and nobody is hurt.
  order: 2
start: rug

intro: >-
  There was once a puppy called {name}, and it is you. You have four feet, two ears and one ball.


  At least, you had one ball. You put it down for a moment, to look at the Sea, and the Sea came up the sand, very
  politely, and took it.


  Well! You are not having that.

defeat: >-
  And that is as much day as one puppy can hold. You are carried home in Big Hat's cardigan, fast asleep, with your feet
  still running. In the morning the Sea has left something round on the sand. It was only borrowing.

conditions:
  collar: She gives you a dog chew to keep you out of mischief. Now all that you can say is "mmf".
  smelly: You wriggle out of her hands and land in some very old seaweed. You think it is lovely. Nobody else does.
  muzzle: She lets you finish her ice cream. You finish it so far down that the cone stays on your nose.
  harness: She pops you into a rubber ring, to be on the safe side. It has a duck's head. You can neither run nor push.
  pants: She wraps your back half in a towel and tucks in the end. Somewhere inside, your tail is still going.
  debarking: You wake with the hiccups. Every woof has a hic in the middle.
  cropping: You wake in a sun hat. It comes right down over your best sad look.
  teeth_and_nails: You wake with your first wobbly tooth, and cannot think about anything else.
  obesity: You wake beside the sandwiches. Soon afterwards there are no sandwiches, and you are rather round.
  muscle_loss: Most of you wakes up. Your legs would like five more minutes.
  docking: You have slept on your tail, and it is all pins and needles.

vocabulary:
  synonyms:
    - [sea, ocean]
    - [muzzle, cone]
    - [collar, chew]
    - [harness, ring]
    - [pants, towel]
  prose:
    making.about: A story with nothing in it to be afraid of.
    manual.eyes: big puppy eyes, for asking people nicely
    manual.bark: calling, telling, and being heard
    manual.rules_conditions_by_skill: >-
      On the third mark Big Hat comes to look after you, and you get a mishap that spoils the skill that failed. Your
      marks start again. A mishap comes off, unless you have one on already: then the new one lasts all day.
    manual.rules_rounding_toward_zero: A mishap drops its skill to -3, -4 or -5, by the throw of a die.
    manual.rules_rest:
      - >-
        To get a mishap off, find a friend or something useful, and pass a throw of the lowered skill against 4. Six
        that last all day, and it is time to go home. The rules are by Nanzku.
    table.nameless_devil: somebody tall
    odds.third: A failure would be your third mark, and you would get {condition}.
    odds.both_third: Two would reach the third, and you would get {condition}.
    odds.either_third: >-
      A failure would be your third mark. You would get {if_first} if {first} fails, or {if_second} if only {second}
      does.
    odds.removable: "{name} (which comes off)"
    odds.permanent: "{name} (for the rest of the day)"
    odds.last_condition: After that it would be time to go home.
    result.lost: The ball can wait until tomorrow.
    memos.condition: There was the business of {condition}.
    refusals.muzzle: Not with a cone on your nose.
    conditions.collar_name: the sticky chew
    conditions.smelly_name: the seaweed pong
    conditions.muzzle_name: the ice-cream cone
    conditions.harness_name: the rubber ring
    conditions.pants_name: the towel
    conditions.debarking_name: hiccups
    conditions.cropping_name: the sun hat
    conditions.teeth_and_nails_name: a wobbly tooth
    conditions.obesity_name: a full tummy
    conditions.muscle_loss_name: sleepy legs
    conditions.docking_name: pins and needles
    conditions.arrival:
      - Flip, flop, flip, flop. Here is Big Hat, who has been keeping an eye on you all along.
      - A round shadow falls on the sand. "Oh, {name}," says Big Hat.
    conditions.lost_time:
      - She says that somebody is overtired. You are not, you are not, you are... It is a good long nap.
      - She sits down with you in the shade, just for a minute. When you open your eyes, the sun has moved.
    conditions.effect: "Mishap: {condition}. The die shows {roll}, so your {skill} skill is now {modifier}."
    conditions.effect_outweighed: "Mishap: {condition}. The die shows {roll}; your {skill} skill stays {modifier}."
    conditions.no_biting: You cannot get hold of things.
    conditions.lasts: It will be better by bedtime.
    conditions.curable: A friend can get it off. Until then, the next mishap will last all day.
    conditions.removed_by_friend:
      - "{Helper} {helper|takes|take} hold of {condition}. One, two, three, pop!"
      - You hold very still, and {helper} {helper|sees|see} to {condition}.
    conditions.removed_by_tool: You make good use of {helper}, and that is the end of {condition}.
    antics.bark_collar: Mmf.
    antics.bark_muzzle: The cone makes it come out like a toy trumpet.
    antics.bark_debarking: Woo-hic-oof.
    antics.growl_collar: Grrmmf.
    antics.howl_collar: It is hard to howl and chew.
    antics.whine_collar: You make a small, sticky noise.
    antics.sing_collar: You hum. It is all that the chew allows.
    antics.sit_pants: You sit, on your own towel.
    antics.sit_harness: You sit. The duck looks over your shoulder.
    antics.roll_harness: You get halfway over, and bounce back.
    antics.wag_pants: The towel goes from side to side.
    antics.wag_docking: Fizz, fizz, goes your tail.
    antics.shake_harness: The duck nods.
    antics.shake_cropping: The hat goes round, and stays on.
    antics.spin_docking: You catch it easily, since it is asleep.
    antics.spin_pants: You chase the corner of the towel.
    antics.run_harness: Waddle, waddle, squeak.
    antics.beg_cropping: You do the eyes. The inside of the hat is very moved.
    antics.scratch_harness: The itch is under the duck.
    antics.scratch_collar: You scratch at the chew. Now your foot is sticky too.
    antics.stretch_harness: You stretch, and the duck squeaks.
    antics.zoom_harness: You set off, and bounce.
    antics.pee_pants: Not in the towel! You hold on.
    antics.yawn_muzzle: The yawn goes all the way down the cone.
    antics.pant_muzzle: It smells of vanilla in here.
    antics.lick_muzzle: You lick the inside of the cone. There is still a bit left!
    antics.groom_muzzle: You only make yourself stickier.
    antics.chew_muzzle: The cone is on too tight for chewing.
    antics.eat_muzzle: Not with a cone on your nose.
    antics.drink_muzzle: You blow bubbles instead.
    senses.taste_muzzled: Everything tastes of cone.
    antics.dance: You get up on your back legs and totter about. Somebody claps.
    examine.self_collar: Your teeth are stuck fast in the chew.
    examine.self_harness: You are a puppy in the middle and a duck all round.
    examine.self_pants: Your back half is wrapped in a towel.
    examine.self_muzzle: If you cross your eyes, you can see a cone.
    examine.self_cropping: You are wearing a sun hat, or it is wearing you.
    examine.self_docking: Your tail is still asleep.
    examine.self_debarking: You have the hiccups.
    result.nosed_thing: With a cone on your nose it takes some doing, but you get {it} balanced on top.
    examine.seat: "{It} {it|smells|smell} of the backs of people's legs."
    examine.bin: "{It} {it|smells|smell} of eleven picnics at once."
    examine.wall: "{It} {it|goes|go} up further than you do."
    examine.ground: Feet have been this way, and that way.
    examine.tool: People need {it}, having such poor teeth.
    examine.clothing: "{It} {it|smells|smell} of everywhere that somebody has been."
    examine.shoe: "{It} {it|smells|smell} wonderfully of toes."
    examine.paper: "{It} {it|smells|smell} of ink and thumbs."
    examine.sign: "{It} {it|has|have} no smell, so it cannot be important."
    examine.read: You have not got as far as reading.
    examine.read_described: The rest is squiggles.
    exists.no_fancy: Not on this beach. Perhaps on the next one.
    exists.some_devil: somebody tall
    ideas.unmoved_eyes: You give {it} your best look. It only works on people.
    questions.mood_person: "{It} {it|smells|smell} of being on holiday."
    questions.danger_person: Not a bit.
    surroundings.smell_anywhere: Salt, mostly, and somebody's chips.
    surroundings.smell_beach: Salt, seaweed, and something that would be lovely to roll in.
    talk.devil: You tell {it} all about it, in Dog.
    talk.show_person: You show {thing} to {it}, and are told how clever you are.
    understanding.human: That needs hands. You will have to do it the dog way.
    hints.burden_collar: the chew
    hints.burden_harness: the rubber ring
    hints.burden_pants: the towel
    hints.burden_muzzle: the cone

devils:
  big_hat:
    name: Big Hat
    aka: [granny, grandma, nana, owner, woman, lady]
    text: She smells of sun cream and sandwiches, and she is yours.
    arrives: Flip, flop, flip, flop. It is Big Hat, who is never very far behind. "What you need," she says, "is..."

puppies:
  admiral:
    name: the Admiral
    aka: [admiral, newfoundland, big dog, old dog]
    text: He is black and wet and about the size of a sofa. He has not been dry since he was two.
    says: '"Lost a ball?" rumbles the Admiral. "Ask me about the Sea. Or crabs. I have been pinched by the best."'
    removes: [collar, muzzle, harness, pants]
    answers:
      - about: [sea, waves, wave, water, swimming]
        set: knows_waves
        text: >-
          "She breathes, the Sea does. Six big waves, and then a little one. Count them, and go on the little one."
      - about: [crabs, crab]
        set: knows_crabs
        text: '"They think it is rude to walk forwards. Go sideways, and a crab will take you for a gentleman."'
      - about: [ball, my ball]
        text: '"The Sea never keeps a thing for herself. She will have given it to somebody. Try the sand bar."'
  dot:
    name: Dot
    aka: [small dog, little dog, chihuahua]
    text: She is so small that her bark has to go round twice. She has very brave eyebrows.
    removes: [collar, muzzle, harness, pants]
    says:
      - needs: dot
        text: '"I was not stuck," says Dot. "But I shall come with you, in case you get stuck."'
      - text: '"I am not stuck," says Dot. "I am just staying here until the water goes away."'
    answers:
      - about: [ball, fetch, game, games]
        text: '"The best part of a ball," says Dot, "is when it comes back."'
      - about: [water, pool, rock]
        text: '"It was not there when I sat down."'
  seal:
    name: Selkie
    aka: [seal, seal pup, pup, sea puppy]
    text: >-
      A puppy, certainly. He has the whiskers and the eyes. But somebody has forgotten his ears, and his back feet are
      a fish.
    says: >-
      "Look what the Sea gave me!" he says. "I think it is an egg. I have been waiting all day for a friend to come
      out."
    answers:
      - about: [friends, friend, egg, lonely, playing, ball]
        set: knows_lonely
        text: >-
          "The others are all big, and they only want to lie down," says Selkie. "I have never played anything. Is it
          difficult?"
      - about: [mother, mum, family]
        text: '"That is her, the fourth rock along. The one that is snoring."'

things:
  ball:
    name: your ball
    text: Yellow, and bald on one side where you love it most.
  shell:
    name: a curly shell
    aka: [shell, seashell]
    text: Pink inside, and somebody has left a small sea running in it.
    portable: true
  sea_glass:
    name: a piece of sea glass
    aka: [glass, treasure, jewel]
    text: If you look through it, the whole day goes green.
    portable: true
  crust:
    name: a sandwich crust
    aka: [crust, sandwich, bread]
    text: Egg and cress and sand. You are saving it, which is very hard.
    portable: true
  tap:
    name: a dribbling tap
    aka: [tap, shower, faucet]
    text: It is for washing feet. You have more feet than most, so it must be meant for you.
    removes: [smelly, collar, muzzle]
  warm_pool:
    name: a warm pool
    aka: [pool, rock pool, bath]
    text: It is just the size of a puppy, and has a shrimp in it who does not mind.
    removes: [smelly, collar, muzzle]

# A random table. `roll` throws one die, and `cycle` keeps a face from telling the same thing twice running.
actions:
  dig:
    say: [dig for treasure, dig in the sand, dig a hole, see what is buried here]
    in: [rug, weed_line]
    success:
      text: You dig, and dig, and dig. What do you think is at the bottom?
      roll:
        1-2:
          text:
            cycle:
              - More sand! Somebody has been very thorough.
              - The Sea! She has come round underneath, to see what you are doing.
        3-5:
          text:
            cycle:
              - A red spade, with no child on it.
              - A toe. It belongs to somebody's father, and he says "Oi."
              - A very small crab, who has just got the place as he likes it. You put the roof back.
        6:
          - needs: not sea_glass
            text: A piece of green glass, licked quite smooth. Treasure!
            give: sea_glass
          - text: The hole that you dug before. Hello, hole.

rooms:
  rug:
    name: The stripy rug
    kind: beach
    text:
      - needs: lap
        text: >-
          Big Hat has put on her flip-flops, to come along a little way behind. Something sweet is melting to the north.
          To the east there is digging.
      - text: >-
          Sun cream, egg sandwiches, and salt, salt, salt. Far off along the shore, a small round speck is bobbing away
          to the east.
    here: [crust]
    obstacles: [lap]
    exits:
      north:
        to: ice_creams
        needs: lap
        text: Big Hat has hold of you.
      east:
        to: castle
        needs: lap
        text: Big Hat has hold of you.
      under the cardigan:
        to: nap
        needs: lap
        text: You are much too cross to have a nap.
    answers:
      - about: [ball, speck, my ball]
        text: There it goes, yellow as an egg, up and down and further away.
      - about: [big hat, granny, owner]
        text: She smells of sun cream and sandwiches, and she is yours.
      - about: [sea, water]
        text: It is the biggest bowl of water that you ever saw, and it will not keep still.
      - about: [cardigan, nap, bed]
        text: It is warm and woolly. Anyone who went under there would be asleep until home time.
  castle:
    name: The sand town
    kind: beach
    text:
      - needs: [walls, flattened]
        text: The town has a wide new road, the shape of a puppy. The twins are putting flags along it. It goes east.
      - needs: walls
        text: The twins are making a sand dog to guard the gate. It has your ears. The way east is clear.
      - text: >-
          Wet sand and orange squash. Two small people, just alike, have been digging since breakfast, and their town
          goes all the way from the cliff to the water.
    here: [shell]
    obstacles: [walls]
    exits:
      east:
        to: weed_line
        needs: walls
        text: The sand town is in the way.
      west: rug
    answers:
      - about: [bridge, drawbridge, gate, spade, way through]
        set: knows_bridge
        text: Why, yes. Round the side, a spade has been laid across the moat, and it is just one puppy wide.
      - about: [twins, children, kids, people]
        text: One does the towers and one does the telling.
  ice_creams:
    name: The cold sweet place
    kind: beach
    text:
      - needs: legs
        text: The legs have all moved up one. From the east comes a smell of warm hay.
      - text: >-
          Vanilla! Strawberry! Toes! A little house on wheels is singing the same song over and over, and everybody has
          lined up to listen.
    here: [tap]
    obstacles: [legs]
    exits:
      east:
        to: donkeys
        needs: legs
        text: There are too many legs.
      south: rug
    answers:
      - about: [ice cream, cone, van, drip, drips, vanilla]
        text: A drip lands on your nose. It is so cold that you sneeze, and so good that you wait for another.
  donkeys:
    name: The donkey path
    kind: beach
    text:
      - needs: donkey
        text: Clover has gone back to her thinking. The path runs south, down to the seaweed.
      - text: Hay, leather and warm dust. The path to the south is one donkey wide, and there is one donkey in it.
    obstacles: [donkey]
    exits:
      south:
        to: weed_line
        needs: donkey
        text: It is full of donkey.
      west: ice_creams
    answers:
      - about: [itch, leg, knee, stamping, stamp, hoof, foot]
        set: knows_itch
        text: She has an itch, just behind the knee, where a donkey cannot get at it. A puppy could.
  weed_line:
    name: The seaweed line
    kind: beach
    text:
      - needs: gull
        text: Pop, pop, goes the seaweed under your feet. The rocks are to the east, and the gull is on a chimney.
      - text: >-
          Oh, what a smell! Old weed, old rope, old fish, all laid out in a row. This is where the Sea puts things when
          she has finished with them. You look all along it, but she has not finished with your ball.
    here: [admiral]
    obstacles: [gull]
    exits:
      east:
        to: pools
        needs: gull
        text: The gull says no.
      north:
        to: donkeys
        needs: donkey
        text: That way is full of the back of a donkey.
      west:
        to: castle
        needs: walls
        text: That is the back wall of the sand town, and it has no gate.
    answers:
      - about: [seaweed, weed, rope, fish]
        text: One boot, two corks, three mermaid's purses, and no ball.
  pools:
    name: The rock pools
    kind: shore
    text:
      - needs: crab
        text: The crab has gone indoors. Steps of green rock lead south, right down to the Sea.
      - text: >-
          Limpets and cold stone. The Sea has left bits of herself lying about here, and each one has a puppy in it,
          looking up at you.
    here: [dot, warm_pool]
    obstacles: [crab, stranded]
    exits:
      south:
        to: shallows
        needs: crab
        text: The crab is on the only step.
      west: weed_line
    answers:
      - about: [stepping stones, stones, stone, plank, driftwood]
        set: knows_stones
        text: >-
          Yes! Three flat stones, just under the water, going all the way to Dot. She has been too cross to look down.
      - about: [reflection, puppy in the pool, other puppy]
        text: You wag, and it wags. You have never met anybody so nice.
  shallows:
    name: The edge of the Sea
    kind: beach
    text:
      - needs: waves
        text: The waves are all behind you now, and it only comes up to your elbows. The sand bar is to the south.
      - text: >-
          Salt goes right up your nose. "Please may I have my ball?" you say.


          "Shhh," says the Sea. "Shhh." But she lifts up a little, so that you can see: to the south is a bar of yellow
          sand, and on it something even yellower.
    obstacles: [waves]
    exits:
      south:
        to: sand_bar
        needs: waves
        text: The waves keep putting you back.
      north: pools
    answers:
      - about: [board, float, lilo, surfboard, boat, raft]
        set: knows_board
        text: There is! Somebody's blue float is nosing about in the foam, with nobody to carry.
  sand_bar:
    name: The sand bar
    kind: island
    text:
      - needs: fetch
        text: Splash, goes the ball. Flump, goes Selkie. You could do this until the sun goes down.
      - needs: keeps
        text: >-
          You have your ball. It tastes of Sea, but underneath it is just the same. Selkie is looking at the dent in the
          sand where it used to be.
      - text: >-
          Fish and milk. There is your ball! And there, curled all the way round it, is the oddest puppy that you ever
          smelled.
    here: [seal]
    obstacles: [keeps, fetch]
    exits:
      home with the ball:
        to: ball_home
        needs: [keeps, not fetch]
        text:
          - needs: fetch
            text: What, in the middle of a game?
          - text: Selkie still has it.
      home without it:
        to: present
        needs: [keeps, not fetch]
        text:
          - needs: fetch
            text: What, in the middle of a game?
          - text: You cannot give him what he has not given back.
      north: shallows

obstacles:
  lap:
    name: Big Hat's lap
    aka: [big hat, lap, granny, grandma, woman, lady, hand, owner, book]
    text: You are on it. She has one hand on you and one on her book, and her eyes keep closing.
    material: cloth
    failure:
      near:
        text: '"Is somebody wanting a cuddle?" says Big Hat. That is not what somebody was wanting.'
        obstacle: cuddle
      bad:
        text: You go head first off her knees, and the sunshade comes with you.
        obstacle: flapping
    approaches:
      ask:
        say: [ask nicely with your eyes, give Big Hat puppy eyes, beg to go, look at her sadly]
        check: {eyes: 5}
        success: '"Go on, then," she says. "Stay where I can see you." She can see a very long way.'
      slide:
        say: [slide out while Big Hat dozes, sneak off her lap, wriggle out quietly]
        check: {sleight: 6}
        success: She goes on patting the place where you were. Then she opens one eye, and smiles.
      tell:
        say: [tell Big Hat all about it, bark at the sea, woof at Big Hat, talk to Big Hat]
        check: {bark: 6}
        success: '"Did it?" she says. "The cheek! You had better go and have a word."'
      lick:
        say: [lick Big Hat's toes, tickle her feet, lick her hand, kiss her face]
        hidden: true
        success: She shrieks, and both hands go up in the air. That is one more than you needed.
  walls:
    name: the sand walls
    aka: [castle, sandcastle, town, wall, moat, towers, twins, children]
    text: There are eleven towers and a moat. It would be a pity to tread on any of it.
    material: sand
    failure:
      near:
        text: One tower sits down. "A dragon!" shout the twins, delighted, and they capture you.
        obstacle: cuddle
      bad:
        text: You find out how deep the moat is, and the bank slides in after you.
        obstacle: sandy
    approaches:
      tiptoe:
        say: [tiptoe between the towers, step carefully through, sneak through the sandcastle]
        check: {sleight: 6}
        success: Left foot, right foot, other left foot, other right foot. Not one flag falls.
      jump:
        say: [jump over the whole town, leap the castle, take a running jump]
        check: {speed: 7}
        success: For years afterwards, the people of that town tell of the day that the sky had a tummy.
      dig:
        say: [dig straight through, tunnel under the wall, knock the sandcastle down]
        check: {strength: 5}
        success:
          text: Sand flies. The twins look at what you have done, and look at each other. "A road!" they say.
          set: flattened
      bridge:
        say: [cross by the spade, walk over the drawbridge, use the bridge]
        needs: knows_bridge
        success: One twin blows a trumpet made of hands, and you go through like a king.
  legs:
    name: a forest of legs
    aka: [legs, queue, line, people, crowd]
    text: Pink ones, brown ones, hairy ones, and all of them shuffling.
    failure:
      near:
        text: Two of the legs bend in the middle, and down comes somebody who simply loves puppies.
        obstacle: cuddle
      bad:
        text: You pop out on the wrong side, just as the wind gets under somebody's sunshade.
        obstacle: flapping
    approaches:
      weave:
        say: [weave in and out, run between the legs, dash through the queue]
        check: {speed: 5}
        success: In, out, in, out, and under a pushchair.
      excuse:
        say: [say excuse me, bark at the queue, woof politely]
        check: {bark: 6}
        success: Everybody takes one step back, and says sorry to everybody else.
      sweet:
        say: [be too sweet to keep waiting, give them puppy eyes, beg to be let through]
        check: {eyes: 6}
        success: You are passed along overhead from hand to hand, and arrive rather sticky.
      queue:
        say: [wait your turn, join the queue, stand in line, sit and wait]
        hidden: true
        success: You sit, and shuffle, and sit. At the front you are given a wafer for being the best behaved.
  donkey:
    name: Clover the donkey
    aka: [donkey, clover, horse, pony]
    text: She has stopped to think. Every so often she stamps one back leg, as if something were bothering it.
    failure:
      near:
        text: Clover blows down her nose, and a good deal of the path goes up yours.
        obstacle: sandy
      bad:
        text: >-
          "HEE," says Clover, and then, when you think that it is over, "HAW." It blows a sunshade clean off its pole.
        obstacle: flapping
    approaches:
      wag:
        say: [wag good afternoon, make friends with the donkey, ask Clover to move]
        check: {tail: 5}
        success: Clover wags back. It takes her a while to remember how, and she steps aside to do it.
      under:
        say: [scoot underneath, run between her legs, duck under the donkey]
        check: {speed: 4, sleight: 4}
        success: It is shady under there, and then it is over.
      pull:
        say: [lead Clover by the rope, pull the donkey, tug her rope]
        check: {strength: 7}
        bite: true
        success: She has been led by all sorts. She comes along to see where you think you are going.
      scratch:
        say: [scratch Clover's itch, rub behind her knee, nibble the itchy place]
        needs: knows_itch
        success: Her bottom lip goes all long and wobbly. After that, you may go anywhere you like.
  gull:
    name: the gull
    aka: [seagull, bird]
    text: He says that this is his beach. He says that it is his Sea, too, and that those are very likely his feet.
    failure:
      near:
        text: The gull flaps, and you get a face full of beach.
        obstacle: sandy
      bad:
        text: You go round him, and round him again, and so does a long piece of seaweed.
        obstacle: tangle
    approaches:
      woof:
        say: [give the gull your biggest woof, bark at the gull, growl at the bird]
        check: {bark: 5}
        success: He remembers that he has an appointment.
      chase:
        say: [chase the gull into the sky, run at the gull, pounce on the seagull]
        check: {speed: 6}
        success: You run out of ground before he does, but he does not come back.
      admiral:
        say: [ask the Admiral to shake himself, get the big dog to help, wag at the Admiral]
        check: {tail: 6}
        success: It starts at his nose. By the time it reaches his tail, it has rained on the gull for quite a while.
      crust:
        say: [give the gull the crust, feed the gull, throw him the sandwich, share your food]
        needs: crust
        success:
          text: He says that it was his crust anyway. But he says it with his mouth full, going away.
          lose: crust
  crab:
    name: the crab
    aka: [claws, pincers]
    text: He is as big as a biscuit, and he is holding up both hands like a policeman.
    failure:
      near:
        text: Click, says the crab. You jump backwards into the only dry sand for miles.
        obstacle: sandy
      bad:
        text: Click, click! You sit down suddenly in a pool full of long green ribbons.
        obstacle: tangle
    approaches:
      hop:
        say: [hop over the crab, jump the crab, leap past]
        check: {speed: 7}
        success: He is still telling the place where you were to stop.
      scoop:
        say: [scoop the crab gently into a pool, nudge the crab aside, flip him with your nose]
        check: {sleight: 6}
        success: Plip. He had been meaning to have a bath.
      rock:
        say: [push a stone over to make another step, shove a rock, heave a stone into place]
        check: {strength: 6}
        success: Now there are two steps, and he cannot be on both. He does try.
      sideways:
        say: [walk sideways, sidle past like a crab, go sideways]
        needs: knows_crabs
        success: '"At last," says the crab, "somebody who has been properly brought up."'
      sidle:
        say: [walk sideways, sidle past like a crab, go sideways]
        needs: not knows_crabs
        hidden: true
        check: {sleight: 4}
        success: The crab lowers his hands. He had no idea that you were a relation.
      house:
        say: [offer the crab the shell, give the crab the shell, show him a new house]
        needs: shell
        hidden: true
        success:
          text: He goes in to look at the upstairs, and you do not see him again.
          lose: shell
  stranded:
    name: Dot's island
    aka: [dot, island, rock, little dog]
    text: A very small dog is sitting on a very small rock, with water all round it. It is nearly an inch deep.
    success: {give: dot}
    failure:
      near:
        text: Dot puts one toe in, and takes it out again.
        obstacle: none
      bad:
        text: You show her how easy it is, and slip.
        obstacle: tangle
    approaches:
      cheer:
        say: [wag until Dot feels brave, encourage Dot, coax her across, help Dot, rescue Dot]
        check: {tail: 5}
        success: She shuts her eyes and runs. She is across before her feet find out.
      carry:
        say: [give Dot a piggyback, carry Dot, wade over and fetch her]
        check: {strength: 6}
        success: She steers by your ears.
      stones:
        say: [show Dot the stepping stones, lead Dot over the stones, point out the flat stones]
        needs: knows_stones
        success: '"I knew about those," says Dot. Hop, hop, hop.'
  waves:
    name: the waves
    aka: [wave, sea, water, surf]
    text: They are not deep, but they are bouncy. Big Hat has tucked up her skirt and is paddling along behind you.
    material: water
    failure:
      near:
        text: A wave picks you up, turns you round, and sets you down facing the other way.
        obstacle: sandy
      bad:
        text: A wave rolls you up the beach like a sausage, and gives you a green wig.
        obstacle: tangle
    approaches:
      paddle:
        say: [paddle with all four feet, swim across, doggy paddle, wade in]
        check: {strength: 6}
        success: So that is what they are for! You have been able to swim all your life, and nobody said.
      lift:
        say: [ask Big Hat for a lift, give Big Hat puppy eyes, beg to be carried]
        check: {eyes: 6}
        success: She swings you over each one. "Whoops-a-daisy," she says, seven times.
      count:
        say: [count the waves and go on the little one, wait for the small wave, count to seven, time the waves]
        needs: knows_waves
        check: {speed: 3}
        success: Four. Five. Six. And here comes the seventh, no higher than a pancake.
      ride:
        say: [ride the blue float, surf on the board, climb on the lilo]
        needs: knows_board
        check: {sleight: 4}
        success: You stand at the front with your ears out. Somebody on the beach drops an ice cream.
  keeps:
    name: Selkie's cuddle
    aka: [selkie, seal, ball]
    needs: not fetch
    text: He has your ball tucked under his chin, and he is singing to it.
    success: {give: ball}
    failure:
      near:
        text: '"Shh," says Selkie. "You will wake it."'
        obstacle: none
      bad:
        text: Selkie claps, because he thinks that it is a dance. He claps a lot of sand about.
        obstacle: sandy
    approaches:
      explain:
        say: [explain that the ball is yours, ask for your ball back, wag at Selkie, say please]
        check: {tail: 6}
        success: '"Oh," says Selkie. "So nobody is going to come out." He rolls it over to you.'
      race:
        say: [race Selkie for the ball, challenge the seal to a race, grab the ball and run]
        check: {speed: 6}
        success: On sand he goes like a bag of washing. It is hardly fair, and he says well done.
      glass:
        say: [swap the sea glass for the ball, trade the treasure, give Selkie the glass]
        needs: sea_glass
        success:
          text: He looks through it, and it is just like being at home. He forgets all about the ball.
          lose: sea_glass
      swap:
        say: [swap the shell for the ball, trade the shell, give Selkie the shell]
        needs: shell
        success:
          text: He listens to it for a long time. "That is where I live," he says, and lets go of the ball.
          lose: shell
      gift:
        say: [let Selkie keep the ball, let him keep it, let Selkie have the ball, give him the ball as a present]
        hidden: true
        success: {goto: present}
  fetch:
    name: a puppy who has never played
    aka: [game, fetch, catch]
    needs: {any: [knows_lonely, dot]}
    text:
      - needs: dot
        text: '"I do not believe," whispers Dot, "that he knows what it is for."'
      - text: Somebody ought to show him what a ball is for.
    success: {goto: game}
    failure:
      near:
        text: Selkie lies on the ball. "Am I winning?" he asks.
        obstacle: none
      bad:
        text: You both go for it at once, and end up wearing most of the shore.
        obstacle: tangle
    approaches:
      bow:
        say: [show Selkie how to play, teach Selkie to fetch, play with the seal, do a play bow]
        check: {tail: 7}
        success: Elbows down, bottom up. He has not got elbows, but he understands.
      toss:
        say: [toss the ball onto Selkie's nose, throw the ball to him, flick the ball in the air]
        check: {sleight: 7}
        success: It lands on his nose, and stays there. Nobody is more surprised than he is.
      dot:
        say: [let Dot explain the rules, ask Dot to teach him, have Dot help]
        needs: dot
        success: '"It goes away," says Dot, "and you bring it back. That is all. It is the best thing in the world."'

  cuddle:
    name: a cuddle
    aka: [hug, arms]
    text: It is a good one, but you have things to do.
    failure:
      near:
        text: Oh, that is the place, just behind the ear. What were you doing, again?
        obstacle: none
      bad:
        text: Now it is a tummy rub. Your back leg starts going by itself.
        obstacle: none
    approaches:
      wriggle:
        say: [wriggle out backwards, squirm free, slip out]
        check: {sleight: 4}
        success: You come out like a pea out of a pod.
      look:
        say: [look as if you need to be somewhere, give puppy eyes, ask to be put down]
        check: {eyes: 4}
        success: You are put down at once, with a kiss on top.
      wag:
        say: [wag until it tickles, tickle with your tail, wag hard]
        check: {tail: 4}
        success: Nobody can giggle and hold on at the same time.
  sandy:
    name: sand up your nose
    aka: [sand, nose, sneeze]
    text: Ah... ah... it will not quite come.
    failure:
      near:
        text: Ah... no.
        obstacle: none
      bad:
        text: Now there is some in the other side.
        obstacle: none
    approaches:
      sneeze:
        say: [sneeze your loudest, bark it out, blow your nose]
        check: {bark: 4}
        success: CHOO! You go back a whole step.
      shake:
        say: [shake from end to end, shake it off, shake your head]
        check: {strength: 4}
        success: Flappa-flappa-flappa, go your ears. That is better.
      run:
        say: [run until it blows away, run in a circle, zoom about]
        check: {speed: 4}
        success: Twice round, and the wind has it.
  flapping:
    name: a runaway sunshade
    aka: [sunshade, parasol, umbrella]
    text: It is bowling round and round you on its edge, and it wants to play.
    material: cloth
    failure:
      near:
        text: Round it goes again.
        obstacle: none
      bad:
        text: It sits on you. Everything is stripy.
        obstacle: none
    approaches:
      catch:
        say: [chase it and catch it, run after the sunshade, pounce on the umbrella]
        check: {speed: 6}
        success: Got it! Three people clap.
      sit:
        say: [sit on it, hold it down, pin the sunshade]
        check: {strength: 6}
        success: It gives one more flap, and is a good sunshade.
      stay:
        say: [tell it to stay, bark at the sunshade, woof at it]
        check: {bark: 6}
        success: And it does! The wind has dropped, but you need not mention that.
  tangle:
    name: a seaweed tangle
    aka: [seaweed, weed, wig]
    text: It is over your ears and round your knees. You look like a salad.
    material: rope
    failure:
      near:
        text: You get one foot out, and put it back in somewhere else.
        obstacle: none
      bad:
        text: Now it has a bow on top.
        obstacle: none
    approaches:
      pick:
        say: [step out one foot at a time, untangle yourself, pick it off]
        check: {sleight: 6}
        success: One, two, three, and where is the other? Four.
      pull:
        say: [pull until it pops, tug the seaweed, break free]
        check: {strength: 5}
        success: Pop, pop, pop, pop, pop.
      whirl:
        say: [whirl it off with your tail, wag it off, spin your tail]
        check: {tail: 6}
        success: It flies away, and lands on somebody's sleeping grandpa.

  # These take the place of the GM's own complications of the same ids, for ideas that no obstacle here provides for.
  gm_stray_dog:
    name: a very bouncy dog
    aka: [dog]
    text: He has come from the far end of the beach to say hello, and cannot stop saying it.
    failure:
      near: {obstacle: none}
      bad: {obstacle: none}
    approaches:
      wag:
        say: [say hello back, wag at the dog, make friends]
        check: {tail: 6}
        success: That is all that he wanted. Off he goes, to tell somebody else.
      run:
        say: [run him out of breath, race the dog, run away]
        check: {speed: 6}
        success: He lies down in a puddle, perfectly happy.
  gm_snagged_wire:
    name: a kite string
    aka: [string, kite]
    text: Your foot is on one end, and the sky is on the other.
    failure:
      near: {obstacle: none}
      bad: {obstacle: none}
    approaches:
      step:
        say: [step out of the loop, wriggle free, untangle yourself]
        check: {sleight: 6}
        success: The kite nods goodbye.
      pull:
        say: [pull the kite down, tug the string, pull free]
        check: {strength: 6}
        success: It lands on its nose, and the string goes slack.
  gm_thrown_coat:
    name: a blown-away shirt
    aka: [shirt]
    text: The wind has put it on you, back to front.
    failure:
      near: {obstacle: none}
      bad: {obstacle: none}
    approaches:
      sleeve:
        say: [find the way out through a sleeve, wriggle free, crawl out]
        check: {sleight: 6}
        success: It was the second sleeve.
      call:
        say: [woof until somebody comes, bark, call for help]
        check: {bark: 6}
        success: Its owner is very glad to see you both.
  gm_passer_by:
    name: an admirer
    aka: [stranger, person]
    text: Somebody has stopped to ask who is a good dog, and is waiting for the answer.
    failure:
      near: {obstacle: none}
      bad: {obstacle: none}
    approaches:
      look:
        say: [look as if it might be you, give puppy eyes, look sweet]
        check: {eyes: 4}
        success: It was you!
      say:
        say: [say that it is you, bark, woof]
        check: {bark: 4}
        success: Quite right.

endings:
  ball_home:
    name: One ball
    result: won
    text:
      - needs: dot
        text: >-
          Back you go, over the rocks and along the sand, with your ball in your mouth and Dot telling everybody how she
          found it.


          That night you sleep with your chin on it. You dream of whiskers, and wonder whether he would have liked to
          play.
      - text: >-
          Back you go, over the rocks and along the sand, with your ball in your mouth and your tail up like a flag.
          "Thank you," you tell the Sea. "Shhh," says the Sea, for she does not like a fuss.


          So there you are again, with four feet, two ears and one ball. And you never put it down once, all the way
          home.
  present:
    name: A present
    result: won
    text: >-
      You give it one last lick. Then you push it a little way with your nose, until it is right in among his whiskers.


      It is odd. Your mouth is empty all the way home, and yet you feel as if you were carrying something. And next
      morning, on the sand, just where you first put your ball down, somebody has left you a whole fish.
  game:
    name: The longest game of fetch
    result: won
    text: >-
      You roll it into the Sea, and Selkie brings it out. Selkie flips it up the sand, and you bring it back. Even the
      Sea has a turn. You play until the water goes pink, and Big Hat says, "Five more minutes," four times.


      It is agreed that the ball shall sleep at your house, and come to the beach every day. So now you have four feet,
      two ears, one ball and a friend.
  nap:
    name: Under the cardigan
    result: lost
    text: >-
      It is warm in here, and smells of Big Hat. You will go and see about that ball in a minute. You will just rest
      your chin. You will just...

targets:
  - {bot: careful, figure: won, at_least: 99}
  - {bot: stubborn, figure: won, at_least: 95}
  - {bot: random, figure: died, at_most: 0}
  - {bot: careful, figure: unfinished, at_most: 0}
