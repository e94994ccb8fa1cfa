# What the GM raises after a failure for which the story names no obstacle.
# Saves hold these ids, and playtest figures depend on these checks: add, and never rename.
# An easy one is 4, 5 and 5 over three skills, a hard one 7, 8 and 8, and each has a way that needs no bite.

outdoors:
  [
    outdoors, outside, yard, backyard, courtyard, farmyard, junkyard, scrapyard, schoolyard, churchyard, graveyard,
    dockyard, garden, lawn, patio, terrace, balcony, roof, rooftop, porch, drive, driveway, street, road, lane,
    alley, alleyway, path, track, trail, pavement, sidewalk, square, market, park, playground, field, meadow,
    pasture, paddock, orchard, allotment, farm, wood, forest, clearing, hill, hillside, mountain, moor, marsh,
    swamp, bank, riverbank, river, stream, pond, lake, beach, shore, dune, cliff, pier, dock, harbour, harbor, quay,
    deck, bridge, lot, site, dump, tip, campsite, camp, fairground, fair, run, compound, ditch, hedge, verge,
    crossing, platform, desert, snow, island, village, town, cemetery, towpath, plaza, woodland
  ]

raised:
  watched:
    bark: {easy: gm_curious_look, hard: gm_shouting_devil}
    eyes: {easy: gm_playful_devil, hard: gm_angry_devil}
    sleight: {easy: gm_prowling_feet, hard: gm_hunting_devil}
    speed: {easy: gm_blocking_leg, hard: gm_tight_corner}
    strength: {easy: gm_tugging_game, hard: gm_pinning_arm}
    tail: {easy: gm_noticed_wag, hard: gm_devils_dog}
  indoors:
    bark: {easy: gm_far_footsteps, hard: gm_looking_in}
    eyes: {easy: gm_lonely_ache, hard: gm_big_fright}
    sleight: {easy: gm_wobbling_thing, hard: gm_tangle}
    speed: {easy: gm_slippery_floor, hard: gm_narrow_gap}
    strength: {easy: gm_dust_cloud, hard: gm_fallen_heap}
    tail: {easy: gm_own_tail, hard: gm_barking_dogs}
  outdoors:
    bark: {easy: gm_scolding_bird, hard: gm_stray_dog}
    eyes: {easy: gm_passer_by, hard: gm_thrown_coat}
    sleight: {easy: gm_burrs, hard: gm_snagged_wire}
    speed: {easy: gm_loose_ground, hard: gm_deep_hole}
    strength: {easy: gm_loose_ground, hard: gm_deep_hole}
    tail: {easy: gm_own_tail, hard: gm_stray_dog}

obstacles:
  gm_curious_look:
    name: a curious look
    aka: [devil, human, look, stare, attention]
    text: A devil has turned its face your way, and is waiting to see what you do next.
    approaches:
      innocent:
        say: [look innocent, give sad puppy eyes, look sweet]
        check: {eyes: 4}
        success: Nothing so small could be up to anything. The face turns away.
      still:
        say: [keep perfectly still, freeze, lie low]
        check: {sleight: 5}
        success: You are a shadow with a pulse. The look slides off you.
      trot:
        say: [trot out of sight, run off, dart away]
        check: {speed: 5}
        success: By the time it looks properly, there is only the place where you were.
  gm_shouting_devil:
    name: a shouting devil
    aka: [devil, human, shouting, voice]
    text: A devil is making the big noise, the one with spit in it, and all of it is for you.
    approaches:
      cower:
        say: [cower and look sorry, roll over, whimper]
        check: {eyes: 7}
        success: You make yourself flat and sorry until the noise runs out.
      answer:
        say: [bark back at it, growl, stand your ground]
        check: {bark: 8}
        success: It did not expect an answer. It takes a step back and loses its place.
      hide:
        say: [hide until it stops, crawl under something]
        check: {sleight: 8}
        success: It shouts at the air for a while. The air takes it well.
  gm_playful_devil:
    name: a devil who wants to play
    aka: [devil, human, game, hand]
    text: A devil has decided that what you want is a game. It pats its knees and makes a high noise.
    approaches:
      play:
        say: [play along, fetch, run about for it]
        check: {speed: 4}
        success: Twice there and twice back, and the devil is out of breath from watching.
      yawn:
        say: [look sleepy, yawn]
        check: {eyes: 5}
        success: A sleepy puppy is no fun. The devil goes back to what it was doing.
      duck:
        say: [slip away when it looks up, sneak off, hide]
        check: {sleight: 5}
        success: It plays on for a moment by itself.
  gm_angry_devil:
    name: an angry devil
    aka: [devil, human, hand, blow, swing]
    text: A devil has had enough of you. Its arm goes up, and is about to come down.
    approaches:
      dodge:
        say: [dodge the blow, run away, duck]
        check: {speed: 7}
        success: The blow lands where you were, and hurts the devil.
      cower:
        say: [cower and look sorry, give sad puppy eyes, whimper]
        check: {eyes: 8}
        success: The arm stays up until it feels silly.
      growl:
        say: [growl at it, bark, bare your teeth]
        check: {bark: 8}
        success: The arm comes down slowly, well away from you.
  gm_prowling_feet:
    name: prowling feet
    aka: [devil, human, feet, legs, boots]
    text: A devil has heard something, and is walking about to find out what.
    approaches:
      hide:
        say: [hide and wait, keep still, lie low]
        check: {sleight: 4}
        success: The feet stop by your nose, scratch one another, and go back.
      circle:
        say: [keep behind the feet, run around them, dodge]
        check: {speed: 5}
        success: Wherever the toes point, you are at the heels. It gives up.
      greet:
        say: [come out and look harmless, give sad puppy eyes, beg]
        check: {eyes: 5}
        success: Oh, it was only you. The feet lose interest.
  gm_hunting_devil:
    name: a devil on the hunt
    aka: [devil, human, hands, hunter]
    text: A devil knows that you are here. It is bent double, with both hands out.
    approaches:
      bolt:
        say: [bolt between its legs, run, dodge the hands]
        check: {speed: 7}
        success: The hands clap shut on nothing. It straightens up slowly and rubs its back.
      plead:
        say: [give yourself up and plead, give sad puppy eyes, beg]
        check: {eyes: 8}
        success: The hands slow down, and end by scratching its own head.
      snarl:
        say: [snarl at the hands, growl, bare your teeth]
        check: {bark: 8}
        success: It counts its fingers and decides to keep them.
  gm_blocking_leg:
    name: a leg in the way
    aka: [devil, human, leg, foot, boot, ankle]
    text: A devil has put out a leg to stop you, hardly looking.
    approaches:
      hop:
        say: [hop over the leg, jump it, run around it]
        check: {speed: 4}
        success: It is only a leg. It stays out, guarding nothing.
      shove:
        say: [shove the leg aside, push past, barge through]
        check: {strength: 5}
        success: The leg is surprised, and goes to stand by the other one.
      chin:
        say: [rest your chin on the foot, give sad puppy eyes, beg]
        check: {eyes: 5}
        success: No leg can keep it up for long.
  gm_tight_corner:
    name: a tight corner
    aka: [devil, human, corner, legs]
    text: A devil has herded you into a corner, and fills all of the way out.
    approaches:
      feint:
        say: [feint one way and go the other, trick it, slip past]
        check: {sleight: 7}
        success: Your shoulders tell a lie, and the devil believes them.
      charge:
        say: [charge its shins, barge through, push past]
        check: {strength: 8}
        success: It sits down suddenly, and has its own troubles.
      tremble:
        say: [tremble and look small, give sad puppy eyes, whimper]
        check: {eyes: 8}
        success: It sees what it has cornered, and is a little ashamed.
  gm_tugging_game:
    name: a tugging game
    aka: [devil, human, rag, game, tug]
    text: A devil has seen you straining and thinks that it is a game. A rag is flapping in your face.
    approaches:
      win:
        say: [win the rag, pull hard, tug]
        check: {strength: 4}
        success: You win. The devil did not want to play any more anyway.
      bored:
        say: [look bored, yawn, ignore it]
        check: {eyes: 5}
        success: The rag droops, and so does the devil.
      skip:
        say: [skip out of reach, run off, dodge]
        check: {speed: 5}
        success: It would have to chase you, and it is not that good a game.
  gm_pinning_arm:
    name: a pinning arm
    aka: [devil, human, arm, elbow, sleeve]
    text: A devil has had enough. Its arm comes down across your back and holds you flat.
    approaches:
      squirm:
        say: [squirm out backwards, wriggle free, slip out]
        check: {sleight: 7}
        success: You leave by the back of yourself, ears last.
      whimper:
        say: [whimper until it lets go, give sad puppy eyes, cry]
        check: {eyes: 8}
        success: The arm gets lighter, and then it is gone.
      nip:
        say: [nip the arm, bite]
        check: {strength: 8}
        bite: true
        success: Mostly sleeve, but it is enough.
  gm_noticed_wag:
    name: unwanted attention
    aka: [devil, human, attention, fingers]
    text: All that wagging has caught a devil's eye. It clicks its fingers for you to come.
    approaches:
      perform:
        say: [wag until it is satisfied, play along, do a trick]
        check: {tail: 4}
        success: You give it the whole tail. It is pleased with itself, and forgets you.
      deaf:
        say: [pretend not to hear, ignore it, keep still]
        check: {sleight: 5}
        success: You study the ground until the clicking stops.
      shy:
        say: [look too shy to come, give sad puppy eyes]
        check: {eyes: 5}
        success: It shrugs. There are other things to click at.
  gm_devils_dog:
    name: the devil's own dog
    aka: [dog, hound, pet]
    text: The fuss has fetched a devil's own dog, sleek and well fed. It stands over you with stiff legs.
    approaches:
      submit:
        say: [wag low and show your belly, make friends, roll over]
        check: {tail: 7}
        success: It was a puppy once. It sneezes on you and stalks off.
      outrun:
        say: [outrun it, run, dodge]
        check: {speed: 8}
        success: It is very well fed.
      growl:
        say: [growl from the bottom of your chest, bark at it]
        check: {bark: 8}
        success: It remembers something that it has to do elsewhere.
  gm_far_footsteps:
    name: footsteps beyond the wall
    aka: [footsteps, steps, feet, devil]
    text: Somewhere beyond the wall, footsteps have stopped to listen.
    approaches:
      hush:
        say: [keep quiet until they go, keep still, hide]
        check: {sleight: 4}
        success: You hold your breath. The footsteps think better of it.
      whine:
        say: [make a small, sleepy noise, whine softly, yawn]
        check: {bark: 5}
        success: Only a dog, dreaming. The footsteps go on their way.
      scurry:
        say: [scurry to the far side, run for cover]
        check: {speed: 5}
        success: By the time they listen properly, the noise is somewhere else.
  gm_looking_in:
    name: a devil looking in
    aka: [devil, human, face, light, torch]
    text: A devil has come to see about the noise. A spot of light goes sniffing along the floor.
    approaches:
      hide:
        say: [hide from the light, keep still, crawl under something]
        check: {sleight: 7}
        success: The light steps over your tail and goes home.
      race:
        say: [keep ahead of the light, run, dodge]
        check: {speed: 8}
        success: You and the light go round twice. It tires first.
      blink:
        say: [sit in the light and look lost, give sad puppy eyes, beg]
        check: {eyes: 8}
        success: It says something soft by mistake, and goes away cross.
  gm_lonely_ache:
    name: a lonely ache
    aka: [ache, loneliness, sadness, feeling]
    text: You have looked so sad that you believe it yourself. Your legs do not want to go on.
    approaches:
      wag:
        say: [wag until you mean it, cheer up, think of something nice]
        check: {tail: 4}
        success: The tail starts it, and the rest of you follows.
      shake:
        say: [shake it off, get up, push on]
        check: {strength: 5}
        success: It flies off you like bath water.
      yap:
        say: [give one brave yap, bark, howl]
        check: {bark: 5}
        success: That sounded like somebody who is going to be all right.
  gm_big_fright:
    name: a big fright
    aka: [fright, fear, panic, shadow]
    text: A shadow moves, and all at once everything is too big. You cannot stop shaking.
    approaches:
      growl:
        say: [growl at the shadow, bark, be brave]
        check: {bark: 7}
        success: The shadow has no answer. It was yours.
      run:
        say: [run it off, run in circles]
        check: {speed: 8}
        success: Three times round, and the fright cannot keep up.
      wag:
        say: [make your tail come out and wag, calm down, think of something nice]
        check: {tail: 8}
        success: An inch, then two. Things go back to their own sizes.
  gm_wobbling_thing:
    name: something wobbling
    aka: [thing, wobble, pile]
    text: You have bumped something. It is rocking, and making up its mind whether to fall.
    approaches:
      steady:
        say: [steady it with your nose, nudge it back, hold it still]
        check: {sleight: 4}
        success: It ticks, ticks, and stands.
      catch:
        say: [catch it as it falls, dive under it]
        check: {speed: 5}
        success: It lands on you, which is quiet.
      prop:
        say: [prop it up with your shoulder, lean on it, push it back]
        check: {strength: 5}
        success: You lean until it forgets the whole idea.
  gm_tangle:
    name: a tangle
    aka: [cord, string, knot, loop]
    text: A loop of cord has got round one leg, and then, when you turned to look, round two more.
    approaches:
      chew:
        say: [chew through the cord, bite it, gnaw]
        check: {strength: 7}
        bite: true
        success: It tastes of dust, and parts.
      unpick:
        say: [step out of it loop by loop, wriggle free, untangle yourself]
        check: {sleight: 8}
        success: One leg, another leg, and a leg that you had forgotten.
      spin:
        say: [spin the other way, run in circles, unwind]
        check: {speed: 8}
        success: What going round did, going round undoes.
  gm_slippery_floor:
    name: a slippery floor
    aka: [floor, skid, slide]
    text: Your paws have found a slick patch, and each wants to go its own way.
    approaches:
      ride:
        say: [ride the skid, keep running, slide]
        check: {speed: 4}
        success: You arrive backwards, but you arrive.
      creep:
        say: [creep off it on your belly, crawl, step carefully]
        check: {sleight: 5}
        success: Nobody can fall from down here.
      claws:
        say: [dig your claws in, brace your legs, stop]
        check: {strength: 5}
        success: Four long scratches, and you stop.
  gm_narrow_gap:
    name: a narrow gap
    aka: [gap, crack, wedge]
    text: You have shot into a gap that is exactly your size, less a little. You are stuck.
    approaches:
      wriggle:
        say: [breathe out and wriggle, squeeze out, back out]
        check: {sleight: 7}
        success: You come out like a cork.
      heave:
        say: [heave yourself free, push, pull]
        check: {strength: 8}
        success: The gap is now your size.
      thrash:
        say: [wag your back half loose, wiggle your tail]
        check: {tail: 8}
        success: The tail swings the hips, and the hips bring the rest.
  gm_dust_cloud:
    name: a cloud of dust
    aka: [dust, cloud, sneeze]
    text: All that effort has shaken down the dust. An enormous sneeze is on its way.
    approaches:
      fan:
        say: [fan the dust away with your tail, wag]
        check: {tail: 4}
        success: The dust goes off to bother somebody else.
      stifle:
        say: [stifle the sneeze, put a paw over your nose, hold your breath]
        check: {sleight: 5}
        success: It goes off inside you, very small.
      clear:
        say: [run for clear air, back away]
        check: {speed: 5}
        success: The sneeze cannot find you.
  gm_fallen_heap:
    name: a fallen heap
    aka: [heap, pile, clutter, junk]
    text: Something gave, but the wrong something. You are at the bottom of a heap.
    approaches:
      heave:
        say: [heave it off, push your way out, stand up]
        check: {strength: 7}
        success: The heap grows legs, and slides off them.
      tunnel:
        say: [tunnel out, crawl out, wriggle free]
        check: {sleight: 8}
        success: You follow a thread of fresh air to its end.
      bolt:
        say: [bolt before it settles, scramble out, run]
        check: {speed: 8}
        success: It closes behind your tail with a thump.
  gm_own_tail:
    name: your own tail
    aka: [tail]
    text: Your tail has got overexcited, and now it needs chasing.
    approaches:
      catch:
        say: [catch your tail, chase it, spin]
        check: {speed: 4}
        success: Got it. It had nothing to say for itself.
      calm:
        say: [slow the wag down, calm down, wag gently]
        check: {tail: 5}
        success: Slower, slower. It is part of you again.
      sit:
        say: [sit on it, sit down, pin it down]
        check: {strength: 5}
        success: It twitches twice and gives in.
  gm_barking_dogs:
    name: dogs barking through the wall
    aka: [dogs, dog, barking, noise]
    text: Dogs that you cannot see have taken it the wrong way. If they keep this up, every devil will come.
    approaches:
      tell:
        say: [tell them to hush, bark back, explain]
        check: {bark: 7}
        success: You say who you are and what you are doing. One by one they wish you luck.
      thump:
        say: [thump a friendly tail on the wall, wag, make friends]
        check: {tail: 8}
        success: A pause. Then, from the other side, a thump.
      hide:
        say: [lie low until it blows over, hide, keep still]
        check: {sleight: 8}
        success: With nobody to bark at, they bark at each other, and then not at all.
  gm_scolding_bird:
    name: a scolding bird
    aka: [bird, crow]
    text: A bird has come down to tell everyone where you are.
    approaches:
      rush:
        say: [rush at the bird, chase it, pounce]
        check: {speed: 4}
        success: It takes its news elsewhere.
      woof:
        say: [give it one good woof, bark, growl]
        check: {bark: 5}
        success: It had thought that you were a smaller animal.
      still:
        say: [keep still until it is bored, hide, ignore it]
        check: {sleight: 5}
        success: There is no story in a stone. It leaves.
  gm_stray_dog:
    name: a stray dog
    aka: [stray, dog]
    text: A lean dog has come to see who is in its place. Its lip is up.
    approaches:
      bow:
        say: [wag low and bow, make friends, roll over]
        check: {tail: 7}
        success: It smells you from end to end, and lets you off.
      growl:
        say: [growl back, bark, stand your ground]
        check: {bark: 8}
        success: It has had enough fights this week.
      outrun:
        say: [outrun it, run, dodge]
        check: {speed: 8}
        success: It only wanted to see you run. It goes off satisfied.
  gm_passer_by:
    name: a passer-by
    aka: [devil, human, stranger]
    text: A strange devil has stopped, and is saying soft things and looking round for whose you are.
    approaches:
      belong:
        say: [look as if you belong here, look happy, give puppy eyes]
        check: {eyes: 4}
        success: You must be somebody's. It walks on.
      trot:
        say: [trot off busily, run off]
        check: {speed: 5}
        success: You clearly have somewhere to be. So, it remembers, has it.
      yap:
        say: [yap until it goes, bark, growl]
        check: {bark: 5}
        success: The soft things stop. So does the stopping.
  gm_thrown_coat:
    name: a thrown coat
    aka: [coat, jacket, devil, stranger]
    text: A strange devil has decided to catch you. A coat comes down, and it is dark and smells of armpit.
    approaches:
      sleeve:
        say: [find the way out through a sleeve, wriggle free, crawl out]
        check: {sleight: 7}
        success: The devil carries off an empty coat, very gently.
      thrash:
        say: [thrash your way out, struggle, pull free]
        check: {strength: 8}
        success: It is a good coat, and the devil would sooner save that.
      roar:
        say: [roar inside the coat, bark, growl]
        check: {bark: 8}
        success: Whatever is in there, it is no puppy. The devil snatches the coat and goes.
  gm_burrs:
    name: a patch of prickles
    aka: [prickles, burrs, thorns, thistle]
    text: You have backed into something prickly, and it wants to keep you.
    approaches:
      pull:
        say: [pull away, tear free, push through]
        check: {strength: 4}
        success: It keeps a tuft to remember you by.
      pick:
        say: [pick yourself off it, ease out, wriggle free]
        check: {sleight: 5}
        success: Prickle by prickle, it lets go.
      flick:
        say: [flick the prickles off with your tail, wag, shake]
        check: {tail: 5}
        success: They fly in all directions.
  gm_snagged_wire:
    name: a loop of old wire
    aka: [wire, loop, snare]
    text: A loop of old wire has closed round your back leg. Pulling makes it smaller.
    approaches:
      ease:
        say: [ease your leg out, wriggle free, loosen the loop]
        check: {sleight: 7}
        success: You go towards it, which is the last thing that it expected.
      dig:
        say: [dig up the other end, pull it out of the ground]
        check: {strength: 8}
        success: With nothing to hold on to, it falls off.
      kick:
        say: [kick it off, shake your leg fast]
        check: {speed: 8}
        success: Your leg is a blur, and then it is yours.
  gm_loose_ground:
    name: loose ground
    aka: [ground, dirt, mud, slope]
    text: The ground has gone soft, and is sliding off with you on it.
    approaches:
      scramble:
        say: [scramble to firm ground, run, jump clear]
        check: {speed: 4}
        success: You run faster than the ground does.
      brace:
        say: [dig your paws in, brace your legs, dig]
        check: {strength: 5}
        success: The ground goes on without you.
      tread:
        say: [tread lightly, creep off it, crawl]
        check: {sleight: 5}
        success: You weigh nothing at all, just for long enough.
  gm_deep_hole:
    name: a hole
    aka: [hole, ditch, pit]
    text: There was a hole. Now there is a hole with you in it, and a round piece of sky.
    approaches:
      leap:
        say: [leap for the edge, jump out, run up the side]
        check: {speed: 7}
        success: Chin, elbows, belly, out.
      dig:
        say: [dig a slope, dig your way out]
        check: {strength: 8}
        success: You pull the side down until it is a hill.
      climb:
        say: [climb out a paw at a time, find footholds]
        check: {sleight: 8}
        success: A stone, a ledge, another stone, the world.
