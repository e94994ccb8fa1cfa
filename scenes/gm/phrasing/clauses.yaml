# How clauses begin, and what joins them.
openings:
  filler: >-
    ok, okay, k, fine, alright, all right, right, well, so, now, then, and, but, just, maybe, perhaps, probably, hmm,
    hm, hmmm, um, umm, uh, er, erm, oh, ooh, ah, aha, hey, please, actually, yes, yeah, yep, sure, no, nah, nope, first,
    next, finally, also, instead, anyway, simply, basically, honestly, seriously, literally, obviously, really, realy,
    still, again, lol, haha, ugh, argh, oops, whoa, wow, yikes, eek, phew, dang, damn, screw it, sod it, whatever, cool,
    great, never mind, nevermind, in that case, this time, new plan, plan b, you know what, here goes nothing,
    here goes, go ahead and, go and, kind of, sort of, definitely, totally, otherwise, meanwhile, or, good, nice,
    plan is to, the plan is to, my plan is to, my idea is to, idea, the only way is to, nothing for it but to, best to,
    better, start to|by, begin to|by, proceed to, continue to, manage to, decide to, do my best to, one more time,
    once more, i mean|meant, i said, i mean|meant to, psst, oi, yo, right then, hang on,
    hey|oi little|big|old guy|buddy|fella|friend, i know $, promise $, i promise|swear $, honest $, gm, dm, aw, aww,
    awww, yay, yolo, oh well, gang, troops, guys $, friends $, my friends $, you two|three|lot $, all of you|us $,
    everyone|everybody $, third time lucky, second|third|last try $, too risky, did you know $, you know $, neither,
    by the way, btw, of course $, i just mean|meant, i just mean|meant that, i mean|meant that, right $, after all $,
    on three, is|does not it $, are|do not they $, can|could|is|are|does|will|would it|they|he|she $, do they $, ha,
    huh, ow, deep breath $
  try: >-
    try, try to|and, attempt, attempt to, have a go at, have a try at, give * go at, have another go|try at,
    have * crack|shot|stab at, retry
  try_before: keep|start|begin|continue @ing
  self: >-
    i, we, ill, id, let us|me, time to, it is time to, its time to, i guess, i think, i suppose, i reckon, i say, guess,
    see if|whether i|we can|could, might as well, may as well, have to, need to, want to, @going to, got to,
    the|my puppy|pup will, my character, @lets, i bet i|we, i know i|we, i hope i|we, i thought i|we would|could|might,
    we all|both, the two|three|four|five of us, both|all of us, everyone, everybody, no i was, no i am just|only,
    come on let us, come on gang|guys|everyone|everybody, wanted to, i wanted to
  helper: >-
    will, shall, should, can, could, might, must, like to, love to, want to, wish to, need to, have to, have got to,
    plan to, intend to, choose to, opt to, mean to, aim to, had better, rather, about to, ought to, prefer to, hope to,
    feel like
  helper_before: do|did not, do|did never
  propose: >-
    can|could|may|might|shall|should i|we, can|could not i|we, can|could i|we not, what if i|we, what if i|we were to,
    how about, what about, why not, why do not i|we, suppose i|we, say i, if i|we, if i|we were to,
    is|would it possible|ok|okay|alright to, would it be possible|ok|okay to, is|would it * possible for me to,
    is it possible to, is there a|any|some way|chance to|of, is there a|any|some way|chance i|we,
    is there a|any|some way|chance that i, any way|chance i|we|to|of, would|will|might it work|help to,
    would|will|might|does it work|help if i|we, would|will i be able to, am i able|allowed to, do you think i|we,
    think i can|could, reckon i can|could, i wonder if|whether i|we, wonder if|whether i|we, what happens if|when i|we,
    what would|will happen if i|we, am i * enough to, is it worth, mind if i, possible to, permission to
  propose_before: >-
    would|will|might|could @ing, can|could|might the|this|that * be, can|could the two|both|three of us,
    can|could both of us, would|will|might a|an|some
  weigh: >-
    how hard|difficult|easy|tough|tricky|risky|dangerous|likely would|will it be to,
    how hard|difficult|easy|tough|tricky|risky|dangerous|likely would|will it be if i,
    how hard|difficult|easy|tough|tricky|risky|dangerous|likely would|will it be for me to,
    how hard|difficult|easy|tough|tricky|risky|dangerous|likely is it to,
    how hard|difficult|easy|tough|tricky|risky|dangerous to, how likely am i to,
    what are|is|would my|the chance|odds|difficulty * of|to|for, what are|is my|the chance|odds|difficulty if i,
    would|is it hard|difficult|easy|risky to, would it be hard|difficult|easy|risky to, odds|chance of
  weigh_before: how hard|difficult|easy|tough|tricky|risky is|would @ing
  request: >-
    can|could|will|would you, do you think you can|could, would you mind, can|could|will|would u, any chance of,
    any chance you can|could
  wonder: >-
    i wonder, wonder, check|see|ask if|whether, find out, tell me, remind me, can|could you tell|remind me, do you know,
    i want to know, i would like to know, do i know, any idea, do you think, question, quick question, describe
  refuse: >-
    forget, forget about, refuse to, decide against, stop trying to, rather not, better not, best not, let us not,
    there is no way, there is no point, no point, no way, no chance, no more, too scared|afraid|small|weak to, skip the,
    enough with|of, give up on, so much for, no way i|we, no way am i, no chance i|we,
    never mind the|that|about|him|her, leave * alone|be $, anything but, as if i, like hell, stay away from,
    steer clear of, i do not think|believe|reckon|suppose|see, i doubt, doubt, i can not see,
    i am not sure i|we|that|about, @lets not, leave * for now|later,
    too big|heavy|high|hard|risky|dangerous|far|tired|tight|narrow|late|slow to,
    it|that is too big|heavy|high|hard|risky|dangerous|far|tired|tight|narrow|late|slow to
  muse: >-
    i wish, if only, i used to, i should|could|would|might|must have, i was, i had, i have been|never|already|no|had,
    i like this|that|the|it|him|her|how|you|dogs|my, i can not believe, i really love|hate|like|hope|feel|wish|miss,
    i am so|really|very|a|not sure|sorry|scared|afraid|bored|confused|lost|stuck|tired|worried|nervous|sad|glad|hungry,
    i am getting|having|loving|enjoying|thinking|new|back, i have a dog|cat|puppy|feeling|bad|question|headache,
    i already, i once, i always, my own|real|old|last dog|cat|puppy,
    my dice|luck|roll|keyboard|internet|tea|coffee|dinner|pizza|battery|neighbour|neighbor|boss|nan|gran|partner,
    last time, earlier, yesterday, in real life, irl, reminds me, note to self, poor, what a|an, such a|an, hope,
    hopefully, good thing, too bad, shame, glad, apparently, should|could have, wish, @looks like, i have @ed|seen|done,
    imagine, suppose not, sorry wrong, wrong window|chat|key, my turn, so cute|sad|sweet|scary|good|bad|fun|mean|cool,
    i take a sip, i love|hate|miss|missed|remember|bet|hope|know|thought|forgot|agree|understand|felt, i keep failing,
    i just love|hate|realised|realized|noticed|remembered, i feel bad|sorry|sad|like a, i did this|that|it,
    my dog|cat|wife|husband|friend|son|daughter|kid|phone, i knew, i keep rolling|losing|missing|getting|forgetting
  stop: >-
    no @ing, no sudden, @going to @determiner|@possessive|sleep, well $, nice and, good dog|boy|girl, have a|an,
    can|could i make out, i hope to, still as, poor little me, great big, first aid, fine $, try my, try * key,
    instead of, let me out|outside|in|inside|through|past|by|off, let me go $, can|could i fit,
    good morning|afternoon|evening|day, describe ... to him|her|them|@name,
    can|could|do i see|hear|smell|tell|spot|feel|notice|recognise|recognize|trust, can|could i reach * $,
    please let us|me, everyone|everybody @auxiliary|@finite|@looks|@ing|else|here|in|knows|hates|loves,
    all of us @auxiliary, gang up, any chance of @ing
  own: my own way, in my own way, improvise $, my own idea
  be: am, are
  filler_before: do not|never, wait @asking|that|i|no|can|did|is, man|dude|god|gosh|boy i|this|that
  would: would
  refuse_before: quit @ing
  request_before: what if @friend

joints:
  and: and
  but: but, then, and then, followed by, after that i
  or: or, nor
  self: i
  not: not, never, without
  instead: instead of, rather than
  so: so, so that, hoping, hoping that, in the hope that, in hopes that, that way, in case
  when: >-
    when, while, whilst, until, before, once, if, because, since, unless, whenever, as soon as, the moment, the second,
    the instant, just as, although, though, even if|though, as if|though
  as: as, after, like, that, where
  retract: no wait, wait no, actually no, no actually, scratch that, on second thought, or rather, i mean $
  idiom: >-
    up and down, back and forth, over and over, again and again, nice and, to and fro, around and around, in and out,
    on and on, side to side, try and, black and white, hide and seek, sit up and beg, low and slow, slow and steady
