format: 1
game: puppy
title: Best in Show
intro: You are {name}, although the catalogue calls you something much longer.
start: benches

devils:
  breeder:
    name: the Breeder
    aka: [owner, woman, handler]
    text: Tweed, and a pocket full of liver. She sees only your faults.
    arrives: Somebody in tweed says that this can be corrected.
  judge:
    name: the Judge
    aka: [man, gentleman]
    text: A bowler hat and cold hands.

puppies:
  champ:
    name: Champ
    aka: [afghan, champion, hound]
    text: An Afghan with eleven rosettes, who has never been in a field.
    says: '"They send you outside if you limp," murmurs Champ.'
    removes: [harness, pants]

things:
  pomade:
    name: a tub of coat grease
    aka: [grease, pomade, tub]
    text: Open, and very slippery.
    portable: true
  pin:
    name: a rosette pin
    aka: [rosette]
    text: Long and strong, and stuck in the bench.
    removes: [collar, muzzle]

rooms:
  benches:
    name: The benches
    kind: hall
    text: Rows of brushed dogs. Your lead is clipped to a flimsy table. The Breeder is gossiping nearby.
    here: [breeder, champ, pomade, pin]
    obstacles: [lead]
    exits:
      east:
        to: ring
        needs: lead
        text: The lead is shorter than that.
    answers:
      - about: [catalogue, programme]
        text: You are number forty-one.
  ring:
    name: The show ring
    kind: arena
    text: Green carpet, a crowd and a table of silver cups. The Judge stands between you and the tent flap.
    here: [judge]
    obstacles: [judging]
    exits:
      west: benches
      out:
        to: field
        needs: judging
        text: The Judge has not finished with you.
    answers:
      - about: [tunnel, agility, equipment]
        text: A cloth tunnel lies along the side of the ring, and ends by the flap.

obstacles:
  lead:
    name: the show lead
    aka: [leash, clip, strap]
    text: A thin leather noose with a brass clip at the far end.
    material: leather
    failure:
      near:
        text: You blunder into the next dog's hairdo.
        obstacle: diva
      bad:
        text: The table folds up with a crash.
        obstacle: stewards
    approaches:
      chew:
        say: [chew through the lead]
        bite: true
        check: {strength: 7}
        success: It was very expensive, and tastes it.
      unclip:
        say: [work the clip open]
        check: {sleight: 9}
        success: The brass tongue slides back.
      grease:
        say: [grease your neck and slip the noose]
        needs: pomade
        check: {sleight: 5}
        success: Your head pops out like a pip.
      favour:
        say: [ask Champ to free you]
        check: {tail: 7}
        success: That long nose is good for something.
  judging:
    name: the Judge's inspection
    aka: [inspection, judging]
    text: He wants to count your teeth, and everybody is watching.
    failure:
      near:
        text: You have upstaged number forty.
        obstacle: diva
      bad:
        text: He raises one finger.
        obstacle: stewards
    approaches:
      lap:
        say: [run round the Judge and out]
        check: {speed: 9}
        success: He notes that you move well.
      disgrace:
        say: [growl and get disqualified]
        check: {bark: 7}
        success: He points at the exit. How kind.
      limp:
        say: [fake a limp]
        hidden: true
        check: {eyes: 6}
        success: You are excused, to get some air.
      tunnel:
        say: [race unseen through the agility tunnel]
        check: {speed: 5, sleight: 6}
        success: They are still watching the end that you went in at.
  diva:
    name: an offended Pomeranian
    aka: [pom, fluffball, little dog]
    text: She stands in your way, drawing breath to scream.
    failure:
      near:
        text: She is not finished.
        obstacle: none
      bad:
        text: She screams.
        obstacle: stewards
    approaches:
      flatter:
        say: [apologise to her, flatter her]
        check: {tail: 5}
        success: She supposes that you cannot help it.
      hush:
        say: [growl at her]
        check: {bark: 6}
        success: She faints, carefully.
  stewards:
    name: a pair of stewards
    aka: [officials, men, blanket]
    text: They close in from both sides with a blanket stretched between them.
    failure:
      near:
        text: They wheel round.
        obstacle: none
      bad:
        text: The blanket blots out the light.
        obstacle: none
    approaches:
      weave:
        say: [dodge the blanket, run away]
        check: {speed: 8}
        success: They catch each other.
      skirt:
        say: [hide under a tablecloth]
        check: {sleight: 8}
        success: Four shoes go by.
      pull:
        say: [pull the blanket out of their hands]
        bite: true
        check: {strength: 9}
        success: There is some applause.

endings:
  field:
    result: won
    text: Behind the tent is a field, with cows in it and everything cows leave. You are perfect.
