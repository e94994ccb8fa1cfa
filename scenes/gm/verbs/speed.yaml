# What a dog does by being quick.
run:
  manner: run
  passing: true
  antic: run
  kin: flee, dodge, chase, time, slide
  verbs: >-
    run, dash, sprint, race, bolt, dart, rush, zip, zoom, hurry, gallop, scamper, scurry, scuttle, speed, hurtle,
    streak, whizz, whiz, pelt, hare, hasten, scoot, skitter, career, rocket, blitz, hustle, whoosh, leg it, peg it,
    book it, hoof it, floor it, gun it, hotfoot, hightail, make * break, make * run, make * dash, make * beeline,
    beeline, break for, tear across, tear past, tear down * hall, tear along, tear round, tear around, shoot past,
    shoot through, shoot across, shoot out, shoot between, shoot under, fly past, fly across, fly through, fly down,
    blast past, blow past, belt across, belt past, belt down, barrel past, barrel across, charge past, charge across,
    nip past, nip through, nip out, nip across, nip in, nip between, nip round, nip under, whip past, whip through,
    breeze past, full speed, top speed, full tilt, full pelt, flat out, outrun, outpace, outstrip, overtake,
    beat * to, zoomies, accelerate, haul ass, lope, canter, bound across, bound past, do * lap, run * lap,
    keep running, bustle, surge, scram, gun for, go * fast|quick|quickly, bomb, zing, whisk past|through, bolt for,
    burn rubber, book, peg, make for, break into * run|sprint, put on * speed, outdistance, nutmeg,
    go like * wind|clappers|rocket|bullet, hare off, high tail, race * to, get there first|before, run * gauntlet,
    pick up * pace|speed, step on it, dive through|for|past, burst out|past, shoot for|toward|off|down|along, go go,
    go faster, speed up, faster, use|roll|try speed, off like * rocket|shot|bullet, go for * gap|door|exit,
    go flat out, get|make|let ~ @someone to chase me, make|let ~ @someone chase me, beat * before,
    tear after|toward|straight|back|away, tear round|around @determiner, run away, hell for leather
  loosely: >-
    charge, barrel, bound, trot, jog, shoot, scramble, go for it, burst, flash, skate, skid, slide across, leave,
    go $, hurl myself through|toward, slip out|through|in when|as|behind|after
  cues: fast, quick, swift, rapid, speedy, lightning, hasty, brisk, bullet, headlong, breakneck
flee:
  manner: run
  passing: true
  kin: run, dodge
  verbs: >-
    flee, run away, run off, run for it, run for * life, get away, retreat, scarper, scram, skedaddle, vamoose, abscond,
    take off $, make off, tear off $, clear off, clear out, beat it, turn tail, take to * heel, bug out, bail, peel off $,
    getaway, lose him, lose her, lose them, shake him off, shake her off, shake them off, give * slip, get * hell out,
    get clear, put * distance, get out of there|here, get * hell|heck away, get away from, get * out of there|here
  loosely: escape, back away, back off, withdraw, get out, split
dodge:
  manner: dodge
  kin: flee, run, jump, squeeze
  verbs: >-
    dodge, duck, evade, sidestep, side step, swerve, weave, jink, juke, zigzag, zig zag, zig, veer, elude, slalom,
    dive, out of * way, out of * reach, out of * range, out of * path, jump aside, leap aside, step aside, jump back,
    leap back, spring back, spring aside, hop aside, roll aside, roll away, roll clear, jump clear, leap clear,
    jump away, leap away, jump sideways, leap sideways, skip aside, dart aside, spin away, to one side, between * leg,
    through * leg, feint, fake left, fake right, run ring, run circle, bob, keep away, outmanoeuvre, outmaneuver,
    evasive, get out of * way, do * lap around, run * ring, circle around, move $, get out of * way|path, get clear,
    get down $, hit * deck|floor|dirt, nutmeg, swoop, wheel away, swing wide, dance around|away|aside|out,
    stay out of * reach|range, keep out of * reach|range, keep moving, run around ~ @someone, scoot aside|away|back,
    parry, deke, shimmy aside, avoid * blow|swing|hand|grab|net|broom|kick|boot,
    dance|skip|hop|bounce|dart about|around, jerk|pull|lean|shy|squirm|twitch away|back $, jerk|lean|shy away from,
    flinch, throw|fling|drop myself flat|down|aside|clear, drop flat, get out * way, duck under|beneath|below,
    pull|jerk|move|get * head out of * way, skip|hop|dart|dance away,
    jump|leap|hop|dart|spring|dive|roll|scoot|skip|scramble|get out of|from * way|path|reach|range,
    twist|turn|throw|fling|roll|lean|jerk myself aside|sideways|clear, twist|turn|lean|jerk aside|sideways|clear,
    jerk|twist|lean out of * way, to the side
  loosely: avoid, flinch, recoil, twist away, skip @preposition|@particle, scramble out|away|clear
  cues: sideways, aside, agile, reflexes
jump:
  manner: jump
  passing: true
  or: strength
  antic: jump
  kin: climb, run, dodge, ride, catch
  verbs: >-
    jump, leap, hop, vault, spring, bound, hurdle, leapfrog, launch myself, launch off, catapult, bounce, sail over,
    soar over, fly over, running jump, flying leap, somersault, parkour, trampoline, springboard, throw myself over,
    throw myself across, fling myself over, fling myself across, hurl myself over, hurl myself across, take * run up,
    hopscotch, pogo, ricochet, long|high jump, hop|skip|bound across|over, plummet, parachute, drop down|off,
    hop aboard|on|onto, jump ship, boing, sproing, stepping stone, jump|leap on, running leap|bound,
    leap|jump clear across|over, launch myself out, hurl|throw|launch|fling myself over|across|up|onto|aboard|off,
    pole vault, belly flop, bellyflop, flop down|onto ... pile|heap|cushion, throw|fling|hurl myself in|into|off,
    cannonball in|into, plunge in|into, geronimo, showjumper, hup, clear it, clear * in one|a
  loosely: >-
    clear, pounce, dive, drop down, launch, get over, go over, run up, plunge, skip @preposition,
    hurl|throw|launch|fling myself into
  cues: jumper
chase:
  manner: chase
  kin: run, catch, fetch, threaten
  verbs: >-
    chase, pursue, run after, race after, go after, dash after, sprint after, tear after, give chase, hunt, run down,
    catch up, keep up, herd, round up, head off, cut off, corner, harry, shepherd, corral, keep pace, outflank,
    herd * away|in|into, round * up, nip at * heel, run|go|dart|dash|bolt after, stalk, play chase|tag,
    chase ~ off|away, run|rush|dash|dart|charge|fly at, see off, after it|him|her|them $, tag $,
    shout|call|yell|bark tag, tear|race|go|charge after, round|gather ~ up
  loosely: follow, hound, tail, circle, drive ~ off|away|back
catch:
  manner: chase
  weight: 0.85
  kin: chase, grab, fetch, bite
  verbs: >-
    catch, intercept, pounce, snap up, out of * air, mid air, midair, capture, field, grab * before|as,
    get under * fall, break * fall, snatch|grab|snap it|them * air|midair
  loosely: nab, snatch, trap, field, lunge, snap at, stop @determiner|@pronoun
fetch:
  manner: chase
  weight: 0.8
  kin: chase, catch, play, carry
  verbs: fetch, retrieve, bring back, play fetch, carry back, go get, drop * at * feet
  loosely: bring, return
grab:
  manner: chase
  passing: true
  or: sleight, strength
  weight: 0.5
  kin: steal, catch, take, pull
  verbs: grab, snatch, seize, nab, snag, whisk, scoop, whip|whisk * out of|from|away|off
swim:
  manner: swim
  or: speed
  kin: jump, ride
  verbs: >-
    swim, paddle, doggy paddle, doggie paddle, dog paddle, wade, ford, float, splash across, splash through, dive in,
    plunge in, tread water, surf, slosh, strike out, bob across, splash * way, kick * leg, breaststroke,
    dive|jump|plunge|hop in|into * water|river|stream|pond|sea|lake|canal|pool, doggypaddle, keep * head above,
    jump|dive|hop|plunge in $, splash in $, splash in and, by water
  loosely: splash, plunge, drift, dive
  things: river, stream
ride:
  manner: jump
  or: sleight
  weight: 0.6
  kin: jump, climb, hide, sneak, slide, swim, balance
  verbs: >-
    ride, hitch * ride, hitch * lift, swing across, swing on, swing over, slide down, sledge, sled, toboggan, coast,
    board, hitchhike, hitch, catch * ride|lift,
    hop|jump|get|climb|sneak on|onto|aboard * back|truck|lorry|cart|trolley|van|belt|train|bus|wagon, stow away on,
    use * sled|sledge|raft, cling to * back|side, sail across|over, float across|over|on, drift across|over,
    scoot * on, push|kick off $, get|climb|hop|sit on * stool|trolley|cart|board|raft|sledge|sled|skateboard, zipline,
    zip line, tarzan, skateboard, surf on, toboggan down, parachute, glide down|over, swing to,
    punt|propel|row|pole|scoot|wheel|launch myself along|across|down|over
  loosely: swing, sail, skate, slide, sit on it
  things: lift, belt, conveyor
time:
  manner: run
  or: sleight
  weight: 0.7
  kin: run, dodge, wait, jump
  verbs: >-
    time it|my|the, wait for * gap|break|opening|moment|chance|lull, pick|choose * moment, at * last second|moment,
    at * right moment|time, seize * chance|moment
  cues: timing
slide:
  manner: run
  or: sleight
  weight: 0.6
  kin: ride, run, crawl
  verbs: >-
    skate, skid, glide across, slide across|along|down|over, ski, belly slide, bobsled, aquaplane, hydroplane,
    bellyflop along|down|across, belly flop along|down|across
  loosely: slide, glide, slither
