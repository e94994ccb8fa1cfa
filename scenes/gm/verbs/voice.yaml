# What a dog does with its voice. schemas/gm-verbs.schema.json explains each key.
growl:
  manner: threaten
  antic: growl
  kin: bark, threaten
  verbs: >-
    growl, snarl, grr, grrr, grrrr, gnarl, rumble, grumble, roar, hiss, bare * teeth, bare * fang, bare * gum,
    show * teeth, show * fang, flash * teeth, flash * fang, curl * lip, peel * lip, raise * hackle, hackle up,
    bristle, gnash, wrinkle * muzzle, fur on end, lip back, teeth bare, fang bare,
    bark * fiercely|menacingly|angrily|ferociously, show * canine, hackle, lip curl, grimace, sneer, snap at * air,
    let out * rumble|growl|snarl
  cues: hackles, fangs, guttural, throaty, throat, gravelly, rumble
  loosely: snap $
threaten:
  manner: threaten
  kin: growl, bark
  verbs: >-
    threaten, intimidate, menace, scare, frighten, terrify, terrorise, terrorize, startle, spook, bully, daunt,
    unnerve, browbeat, petrify, faze, rattle him, shoo, warn off, warn away, see off, drive off, drive away,
    drive back, scare off, scare away, frighten off, ward off, fend off, face down, stare down, face off,
    stand * ground, hold * ground, stand up to, square up, square off, puff up, puff myself, puff out * chest,
    make myself big, make myself * bigger, make myself look big, look big, look bigger, look fierce, look scary,
    look tough, look mean, look dangerous, look menacing, look threatening, act tough, act fierce, act big, act scary,
    act mean, sound big, show * boss, confront, challenge, defy, glare, glower, scowl, outstare, assert, dominate,
    tell off, tell * back off, make * back off, make * back down, make * flinch, freak * out, psych out,
    put * wind up, scold, taunt, make * jump, send * packing, stand tall, death stare, evil eye, stink eye, bluster,
    heckle, jeer, harass, unsettle, shock, cow @someone, ward, give * fright|scare, stare ~ @someone down|out,
    go * feral, get * in * face, loom, bluff * big, look ~ big|bigger|fierce|tough|scary|mean,
    act like * wolf|lion|rottweiler|guard, deter, repel, be|play * guard dog, hold * hostage, boo,
    tell|order * to move, hard stare
  loosely: warn, cow, alarm, provoke, insult, mock, boss, chase ~ off|away, stand firm
  cues: >-
    fierce, ferocious, menacing, scary, savage, vicious, aggressive, angry, mean, threatening, intimidating, fearsome,
    furious, nasty, wolf, threat, rabid, terrifying, scared, warning, tough
bark:
  manner: call
  antic: bark
  kin: growl, howl, call, threaten
  verbs: >-
    bark, woof, yap, yip, arf, ruff, bork, wuff, boof, bow wow, bowwow, yell, shout, holler, bellow, scream, shriek,
    screech, give tongue, give voice, sound off, use * voice, raise * voice, let rip, make * noise, make * racket,
    make * din, make * fuss, make * commotion, make * ruckus, make * scene, make * row, kick up * fuss,
    kick up * racket, kick up * din, kick up * row, raise * racket, raise * ruckus, raise hell, cause * commotion,
    cause * scene, get loud, be loud, be noisy, go ballistic, go berserk, go nuts, top of * lung, top of * voice,
    vocalise, vocalize, blare, clamour, clamor, hoot, yammer, natter, yak, bray, out bark|shout|honk, drown * out,
    let out * volley, create * racket|din|commotion|noise|scene, raise * roof, bring * house down, speak up, pipe up,
    start * racket|din|riot|chorus, wake * everyone|house|neighbour|street, yelp, make a|some sound $,
    bark * head off, make such * din|noise|racket, volley of barks, give * bark
  loosely: speak, squeal, squawk, blast, peep, blow * whistle|horn
  cues: >-
    loud, noisy, racket, din, voice, lungs, ruckus, commotion, deafening, volume, shrill, piercing, hullabaloo, bark,
    barks
howl:
  manner: call
  antic: howl
  kin: bark, call
  verbs: >-
    howl, bay, yowl, awoo, awooo, aroo, arooo, wail, sing, yodel, serenade, caterwaul, croon, ululate, bawl,
    harmonise, harmonize, duet, warble, chant, trill, carol, join * song|chorus|singing|choir, sing along, hum,
    belt out, hit * note, owoo, awo, aro, awoooo, give|sing * song, join in ... verse|song|chorus|singing|hymn|tune,
    toot, trumpet, bugle, nee naw
  loosely: cry
  cues: song, chorus, siren, verse, hymn
call:
  manner: call
  kin: bark, howl
  verbs: >-
    call, call out, call for, cry out, cry for help, summon, hail, alert, raise * alarm, sound * alarm,
    get * attention, attract * attention, draw * attention, catch * attention, grab * attention, attract, flag down,
    announce, make myself heard, call * over, rouse ~ @someone, sos, shout for, bring * running, get * notice me,
    make * notice|come|look $, wake ~ @someone, help $, help me $, scream|yell|cry for, knock on|at,
    yell|shout|bark|howl|call for help
  loosely: rouse, awaken, signal, get help, fetch help
  cues: attention
  weight: 0.8
tell:
  manner: tell
  with_devil: call
  weight: 0.7
  kin: ask, call, bark, comfort
  verbs: >-
    tell, inform, explain, warn, instruct, order, command, direct, relay, report, notify, let * know, pass * word,
    spread * word, pass * message, signal, communicate, tip ~ @someone off, describe ... to,
    give * news|signal|warning
  cues: message, instructions, orders
  or: tail
mimic:
  manner: call
  or: sleight
  weight: 0.6
  kin: pretend, bark
  verbs: >-
    mimic, imitate, impersonate, copy, echo, meow, miaow, moo, baa, quack, cluck, honk, oink, whistle, impression,
    beep
  loosely: moan|wail|howl|roar like
