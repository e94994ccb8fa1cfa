# Deeds with no skill of their own. A story may still make an approach of one.
sniff:
  kin: search, track
  verbs: sniff, smell, scent, snuffle, snuff, whiff, inhale, use * nose, nose around, nose about
track:
  manner: sneak
  or: speed
  weight: 0.4
  kin: sniff, search, follow
  verbs: track, trace, trail, sniff out, follow * nose, follow * scent, follow * smell, follow * trail, follow * track, retrace, nose to * ground
follow:
  manner: sneak
  passing: true
  or: speed
  weight: 0.35
  kin: track, sneak, chase, walk, pretend, disguise, obey
  verbs: >-
    follow, shadow, tag along, tailgate, fall in, stick close, stay close, keep close, walk behind, walk beside,
    walk with, trot behind, trot after, accompany, walk|trot|stay next|close to, trot beside|alongside|along,
    walk alongside, at heel, trail behind|after, stick with|to ~ @someone, go with ~ @someone, keep pace, slipstream,
    join * queue|line|crowd|group|family|party|tour, attach myself, tag on|onto,
    walk|slip|go * in|out|through with|behind ~ @someone, escort
  loosely: stick|keep to @determiner
search:
  kin: sniff, look
  verbs: >-
    search, rummage, forage, ransack, rifle, root around, root through, hunt for, look for, seek, find, comb, scour,
    sift, explore, poke around, locate
  loosely: dig through
look:
  kin: search
  verbs: >-
    look, examine, inspect, study, watch, observe, peer, peek, check, scan, survey, read, memorise, memorize, glance,
    glimpse, spy, scout, eyeball, squint
listen:
  verbs: listen, hear, eavesdrop, prick * ear, cock * ear
lick:
  manner: fiddle
  weight: 0.3
  antic: lick
  kin: eat, nuzzle, drink
  verbs: lick, slobber, drool, slurp, tongue, lap at, dribble, moisten, salivate, suck, slobbery
  or: eyes, tail
eat:
  antic: eat
  kin: lick, chew
  verbs: >-
    eat, gobble, devour, swallow, gulp, wolf down, scoff, scarf, consume, guzzle, snack, feast, polish off,
    grab|have|get * bite to eat, bite to eat
  loosely: taste, munch
drink:
  antic: drink
  kin: lick, eat
  verbs: drink, lap up, sip, quaff
  loosely: lap, slurp
wait:
  kin: still, sit, time
  verbs: >-
    wait, bide, linger, loiter, pause, hang back, hang around, hang about, hold off, sit tight, sit * out, do nothing,
    be patient, let * pass, outlast, stall, await, tarry, stand by, hold * horse, let * go by|past, let it,
    ride it|this|that out, ride out the
  loosely: stay, rest, ignore
  cues: patient, patience
sit:
  antic: sit
  kin: obey, wait, brace, still
  verbs: sit, sit down, squat, plonk, plop, park myself, take * seat
lie:
  antic: lie
  kin: sleep, still, submit
  verbs: >-
    lie, lie down, lay down, flop, sprawl, curl up, settle, lounge, relax, rest, slump, sploot, bask, faceplant,
    face plant
sleep:
  antic: sleep
  kin: yawn, lie, still
  verbs: sleep, nap, doze, snooze, snore, slumber, nod off, drift off, fall asleep, go to sleep, close * eye, shut * eye, dream, kip
  cues: asleep
roll:
  antic: roll
  kin: submit, perform, rub, wash, disguise
  verbs: roll, roll over, roll around, roll about, wallow, tumble, on * back
rub:
  antic: scratch
  kin: roll, scratch, cut
  verbs: rub, grease, oil, lubricate, wipe, brush, scrub, chafe, polish, dry, mop, soak up, blot, dab, towel, sponge
  manner: fiddle
  weight: 0.35
wash:
  antic: shake
  kin: roll, rub, swim, shake, douse
  verbs: >-
    wash, bathe, bath, rinse, clean, soak, shower, drench, douse, dunk, splash, spray, wet myself|my|the|it,
    give myself * scrub|wash|bath|rinse
shake:
  manner: pull
  or: sleight
  weight: 0.4
  antic: shake
  kin: struggle, pull, rock, tear, wash
  verbs: >-
    shake, rattle, shake myself, shake off, rock, jolt, jangle, jingle, clang, clatter, spray * water|fur,
    wet dog shake
stretch:
  antic: stretch
  verbs: stretch, reach, rear up, stand up, hind leg, back leg, crane, get up $
  vague: true
pee:
  antic: pee
  verbs: pee, wee, piddle, piss, urinate, widdle, tinkle, poo, poop, defecate, cock * leg, lift * leg, mark * territory, relieve myself, do * business, fart
spin:
  antic: spin
  verbs: spin, whirl, chase * tail, turn * circle, run in circle, go round in circle, catch my tail
  kin: run
itch:
  antic: scratch
  verbs: itch, scratch myself, scratch * ear, scratch * flea, scratch * itch
pant:
  antic: pant
  verbs: pant, huff, puff, snort, breathe, sigh, loll, blow
sneeze:
  antic: sneeze
  verbs: sneeze, hiccup, burp, belch, vomit, throw up, puke, spit
take:
  kin: grab, steal, carry
  verbs: take, pick up, collect, gather, pocket, acquire, obtain
  loosely: get, hold
  vague: true
use:
  verbs: use, apply, employ, utilise, utilize, wield, brandish, deploy
  vague: true
show:
  kin: offer
  verbs: show, display, flash, wave, hold up, point, flaunt, produce, hold out
  loosely: present, dangle, brandish
speak:
  kin: ask, tell, greet
  verbs: talk, speak, chat, say, converse, whisper, answer, reply, recite, mention
walk:
  kin: tread, follow
  verbs: >-
    walk, stroll, trot, wander, amble, saunter, march, stride, waddle, pad, toddle, mosey, cross, traverse, approach,
    proceed, advance, roam, meander, swagger, hike, trek, lumber
  loosely: go, head, move, pass, enter, leave, exit, come, step
  vague: true
close:
  manner: fiddle
  or: strength
  weight: 0.4
  kin: jam, push, press, turn
  verbs: close, shut, lock, seal, slam * shut
ignore:
  kin: wait
  verbs: ignore, snub, disregard, turn * back, look away, pay no attention, take no notice, cold shoulder, turn away, turn up * nose
emote:
  verbs: >-
    emote, laugh, giggle, chuckle, smirk, blush, ponder, wonder, fret, muse, doodle, write, paint, salute, nod, shrug,
    mess up, spend, test, blink, help @name, sing|hum to myself
  loosely: draw, mark
unknown:
  manner: fiddle
  or: strength, speed
  weight: 0.35
  verbs: do something
  vague: true
