# How clauses begin, what joins them, and what stands before their nouns.
# schemas/gm-patterns.schema.json explains each section, and storyrunner/puppy/gm/patterns.py the notation.
openings:
  own: my own way|idea $, in my own way $
  aim_before: to @base
  self_before: lets @base, the|my puppy|pup|dog @tensed, our hero|heroine|puppy|pup @verb
  filler: >-
    ok, okay, k, fine, alright, all right, right, well, so, now, then, and, but, just, maybe, perhaps, probably, hmm,
    hm, um, umm, uh, er, erm, oh, ooh, ah, aha, hey, please, actually, yes, yeah, yep, sure, nah, nope, first, next,
    finally, also, instead, anyway, simply, basically, honestly, seriously, literally, obviously, really, still, lol,
    haha, ugh, argh, oops, whoops, whoa, wow, yikes, eek, phew, dang, damn, screw|sod it, whatever $, cool $, great $,
    never mind $, nevermind, in that case, this time, new plan, plan b, you know what, here goes nothing, here goes,
    go ahead and, kind|sort of, definitely, totally, otherwise, meanwhile, or, good $, nice $, plan is to, idea $,
    the|my plan|idea is to, the only way is to, nothing for it but to, best to, better, start|begin to|by, proceed to,
    continue to, manage to, decide to, do my best to, psst, oi, yo, right then, hang on $, i know $, gm, dm, aw, aww,
    yay, yolo, oh well, third time lucky, second|third|last try $, too risky, you know $, by the way, btw,
    of course $, after all $, on three, is|does not it $, are|do not they $,
    can|could|is|are|does|will|would it|they|he|she $, can not they|we $, do they $, ha, huh, ow, deep breath $,
    afterwards, first of all, before that, sorry, no, wait $, excuse|pardon me $, go on then, one more thing,
    while i am at it, on second thought, at last, for now, for a start, to start with, first things first,
    in the meantime, as for, plus, either way, thanks $, this is mad|crazy|silly|daft, bear with me, hear me out,
    be a dear|love|pal and, be a good boy|girl|dog and, on second thought $, from there, thus prepared, thus,
    at length, presently, forgive me, pray, i say $, i think $, if you please, would you $, alas, very well,
    with that, that done, once more, once again, at once, all the same, even so, undaunted, nevertheless,
    being @adjective|@ed $, like, dude, bro, omg, tbh, ngl, lmao, so yeah, kinda, mkay, welp, real quick,
    thinking better of it, after that $, better idea $, sensible option $, i think better of it|that, ditto, likewise,
    thence, one deep breath, go on $
  filler_before: >-
    wait @asking|that|i|no|can|did|is|are|does, man|dude|god|gosh|boy i|this|that, hang on @asking|i|is,
    after that i|we|@base, @company @base|@path|behind|north|south|east|west, @company to
  correcting: >-
    i mean|meant, i said, i mean|meant to, i just mean|meant, i mean|meant that, make that, or rather,
    i mean|meant to say, i should have said, sorry i mean|meant
  try: >-
    try to|and, attempt to, have a|another go|try|crack|shot|stab at, give * go at, retry, go and, see about,
    set about, get ready to, go to @ing, come and
  try_before: try|keep|start|begin|continue|attempt @ing, try @verb
  self: >-
    i, we, ill, id, let us|me, time to, it is time to, its time to, i guess|think|suppose|reckon, i say $, guess,
    see if|whether i|we can|could, might|may as well, the|my puppy|pup will, my character, i bet|know|hope i|we,
    i thought i|we would|could|might, we all|both, the two|three|four|five of us, both|all of us, @name and i|me,
    me and @name, come on let us, wanted to, i would like to
  helper: >-
    will, shall, should, can, could, might, must, would, am, are, like|love|want|wish|need|have|plan|intend to,
    have got to, got to, going to, choose|opt|mean|aim|ought|prefer|hope to, had better, rather, about to, feel like,
    resolve to, endeavour|endeavor to, venture to, elect to, make to, dare to, sooner
  propose: >-
    can|could|may|might|shall|should i|we, can|could not i|we, can|could i|we not, what if i|we, what if i|we were to,
    how|what about, why not, why do not i|we, suppose|say i, if i|we were to, is|would it * possible|ok|okay|alright to,
    is|would it * possible for me to, is there a|any|some way|chance to|of|i|we, is there a|any|some way|chance that i,
    any way|chance i|we|to|of, would|will|might it work|help to, would|will|might|does it work|help if i|we,
    would|will i be able to, am i able|allowed to, do you think i|we, think|reckon i can|could,
    i wonder if|whether i|we, wonder if|whether i|we, what happens if|when i|we, what would|will happen if i|we,
    am i * enough to, is it worth, mind if i, possible to, permission to, can|could the two|both|three of us
  propose_before: would|will|might|could @ing
  weigh: >-
    how hard|difficult|easy|tough|tricky|risky|dangerous|likely would|will|is it * to,
    how hard|difficult|easy|tough|tricky|risky|dangerous|likely would|will it be if i,
    how hard|difficult|easy|tough|tricky|risky|dangerous to, how likely am i to,
    what are|is|would my|the chance|odds|difficulty * of|to|for, what are|is my|the chance|odds|difficulty if i,
    would|is it * hard|difficult|easy|risky to, odds|chance of
  weigh_before: how hard|difficult|easy|tough|tricky|risky is|would @ing
  request: >-
    can|could|will|would you, do you think you can|could, would|do you mind, would you mind * if i,
    any chance you can|could, i need|want you to, i would like you to, why do not you, you should|must|can|could,
    you have|need to, would you like to, do you want to, will not you, how about you
  request_before: you @base, what if @friend
  wonder: >-
    i wonder, wonder, check|see if|whether, find out, tell|remind me, can|could you tell|remind me, do you know,
    i want|need to know, i would like to know, do i know, any idea, do you think, question $, quick question,
    do|can i remember|recall, i forget, i forgot, can i tell, let me know, i can not remember,
    i try to remember|recall, i have forgotten
  not: not, never, do|did not, do|did never, no longer, not even
  not_before: >-
    no @ing, quit|stop @ing, am done|finished|through @ing, enough @ing, i no @base, no @plural,
    i think better of @ing, almost|nearly @verb
  refuse: >-
    forget, forget about, refuse to, decide against, decide not to, stop trying to, there is no way|point,
    no point|way, no chance, no more, too|to scared|afraid|small|weak|frightened|tired|little to, skip the,
    enough with|of, give up on, so much for, no way|chance i|we, no way am i, there is no way i|we,
    never mind the|that|about|him|her, anything but, as if i, like hell, stay|keep away from, steer clear of,
    do not think|believe|reckon|suppose|fancy, doubt, not sure i|we|that|about, sod|screw the, no need to,
    nothing would make me, you could not pay me to,
    too big|heavy|high|hard|risky|dangerous|far|tired|tight|narrow|late|slow to,
    resist the urge|temptation|impulse to, nothing ... would|could|will induce|make|persuade|tempt|get me,
    wild horses, decline to, have no intention of, have no wish|desire|plans to, think better of, refrain from,
    hold back from, am done with, avoid $, far be it from me to, it would be * to, would not dream of,
    stop myself from, not about to, am too * to, hate to, against my principles to, catch me, you will not catch me,
    whatever you|we|i do do not, am in no mood|hurry to|for, am not in the mood to|for, can not be bothered to,
    in no way, over my dead body, fat chance, i stop myself, i almost, no way in hell, you would not catch|get|see me,
    you will not get|see me, stay|keep out of|from
  refuse_before: leave @determiner|@pronoun|@name|him|her * alone|be
  muse: >-
    i wish, if only, i used to, i should|could|would|might|must have, i was, i had, i have been|never|already|no|had,
    i like this|that|the|it|him|her|how|you|dogs|my, i can not believe, i really love|hate|like|hope|feel|wish|miss,
    i am so|really|very|a|sorry|scared|afraid|bored|confused|lost|stuck|tired|worried|nervous|sad|glad|hungry|more|only,
    i have a dog|cat|puppy|feeling|bad|headache, i already|once|always|nearly|almost,
    my own|real|old|last dog|cat|puppy, last time, earlier, yesterday,
    my dice|luck|roll|keyboard|internet|tea|coffee|dinner|pizza|battery|neighbour|neighbor|boss|nan|gran|partner,
    in real life, irl, reminds me, note to self, poor, what a|an, such a|an, hope, hopefully, good thing, too bad,
    shame, glad, apparently, should|could have, wish, looks|seems|sounds like, i have @ed|seen|done|got, imagine,
    my turn, so cute|sad|sweet|scary|good|bad|fun|mean|cool,
    i love|hate|miss|remember|bet|hope|know|thought|agree|understand,
    i keep failing|rolling|losing|missing|getting|forgetting, i just love|hate|realised|realized|noticed|remembered,
    i feel bad|sorry|sad|like, i did this|that|it, my dog|cat|wife|husband|friend|son|daughter|kid|phone, i knew,
    what if i|we had|would, part of me, i fancy some|a, i have my, one day, some day, someday, maybe later,
    i could have, later i|we, tomorrow, normally, usually, i can not help, i can not decide, i do not mind,
    i am not a|your|one, i can not wait, i nearly, i would have, whatever happens, should have, sick|tired of,
    i am sick|tired|fed, i have a|an * like, oh god, i consider|contemplate|imagine|picture|daydream|toy,
    i think about|of|back, i dream of|about, i am thinking of|about, a lesser|braver|bigger|smarter|sensible|stupider,
    any other dog, in my dreams, i long|yearn to, i used, i would love to but, i was going to, back home, when i was,
    my mother|mum|mom|brother|sister, imagine if, tempting, it is tempting, i am not sure,
    @ing ... is|was|would|seems|sounds|looks|will|has, i saw @determiner|@pronoun|that|you|him|her,
    i would be|only|never|probably|just|end|get|fall|die|break|hurt, never was, i never, i did not,
    @name thinks|says|said|reckons|wants|would, @name|he|she|they would|could|should|might have, whoever @ed|@past,
    i am getting|loving|enjoying|thinking|new|back|tempted|torn, i am having fun|trouble|a|second|no|such,
    good luck @ing, like i|we can|could|would, my @alive
  # These only look like openings.
  stop: >-
    going to @determiner|@possessive|sleep, nice and, still as, first aid,
    let me out|outside|in|inside|through|past|by|off, let me go $, can|could i|we fit $,
    can|could|do i|we see|hear|smell|spot|feel|notice|recognise|recognize|trust, can|could i make out, next door,
    can|could i reach * $, please let us|me, first one, next to, next room, poor little me, forget it|that $,
    what about @determiner|@name|@possessive * $, not move * muscle, not make * sound|noise, not let go, not budge,
    refuse to move|budge, do not move * muscle|whisker|inch, do not move $, do not make * sound|noise, do not let go,
    do not budge, no running $, i mean it, i mean business, i would be able, i would just like|love,
    do not need @determiner|@possessive|@pronoun, no longer need, can|could i|we get|go|leave|pass * now|yet $,
    stay|keep out of * sight|reach|range|way|light|view

joints:
  and: and, or, nor, but
  then: then, and then, but then, followed by, after which, before @ing, after that
  self: i, we
  instead: instead of, rather than, and|but not
  aim: so, so that, hoping, hoping that, in the hope that, in hopes that, that way, until, in order to, so as to
  to: to
  by: by
  when: >-
    when, while, whilst, before, once, if, unless, whenever, as soon as, just as, next time, as @subject|@someone,
    after @subject|@someone
  because: >-
    because, since, although, even if|though, as if|though, in case, except that, like @subject|i, where @subject|i,
    as @determiner * @finite
  retract: >-
    no wait, wait no, actually no, no actually, scratch that, on second thought, or rather, but not i|me $,
    think better of it|that, or not $, but no $, maybe not $, but i will not $, but do not $, change my mind $,
    just kidding|joking, only joking, jk $, not really $, but i can not $, decide * against it|that,
    but not now|yet|today|really $, but not just|right yet|now
  # These only look like joints.
  stop: >-
    up and down, back and forth, over and over, again and again, nice and, to and fro, around and around, in and out,
    round and round, on and on, side to side, try and, black and white, hide and seek, sit up and beg, low and slow,
    slow and steady, @name and i|me, me and @name, as ~ as i|we, all|everything|anything but, go to sleep,
    all|everything|best|noise|bark|face|look|snarl|growl i|we can|have, nothing but, bite to eat,
    all|everything i|we can|could|have|own, i mean it, if i were to,
    make * feel|think|believe|laugh|cry|look|jump|smile|melt|love|like|notice, let * stroke|pet|fuss|cuddle|pat|see
  when_before: the moment|second|instant @subject|@determiner|@name|i
  unreal: if i were|was|had|could, if only, were i
  and_before: n @determiner|@base

relations:
  in: in, into, inside, within, in to, inside of, down inside, among, amongst, aboard, in between
  "on": on, onto, upon, atop, on to, on top of, on the top of, up on|onto
  under: under, underneath, beneath, below
  behind: behind, in behind, around the back of, at the back of
  near: near, beside, by, against, next to, close to, up against, in front of, alongside, up to, over to, near to
  to: to, toward
  at: at
  from: from, out of, off of, away from, from under|behind|inside|underneath|beneath|in|on, out from under|behind
  over: over, across, above, over the top of
  through: through, between, via, out through
  past: past, beyond
  around: around, round
  along: along
  up: up
  down: down
  "off": "off"
  out: out, outside
  for: for
  about: about, regarding
  of: of
  with: with, using, by means of
  like: like, as
  except: >-
    except, but, except for, apart from, other than, but not, bar the, save for, excluding, besides, aside from,
    with the exception of, leaving, minus, save @determiner

markers:
  the: the, this, that, these, those
  a: a, an, some, one
  my: my, our
  your: your
  their: his, her, its, their
  any: any, anything, something, whatever
  anyone: anyone, anybody, someone, somebody, whoever
  all: >-
    all, everything, every, each, everyone, everybody, the lot, both, the rest|others, everything|all else,
    all of it|this|that, anything|whatever i|we can carry|find|get|take|reach
  other: another, other, the other

pronouns:
  it: it, this, that, one, itself, this|that one|thing, the thing
  them: >-
    them, they, these, those, both, them both|all, both|all of them, the two|pair of them, both things|items,
    these|those two, the other two
  him: him, her, he, she
  there: there
  me: me, myself, i, us, we, ourselves, self
  you: you, yourself

asking:
  what: what
  who: who, whom
  whose: whose
  where: where, whereabouts
  which: which
  how: how
  why: why
  when: when
  exists: >-
    is|are|was|were there, any, anything, anyone, anybody, someone, something, there, got any, would|might there be,
    is|are|does|has anyone|anybody|anything|someone|somebody|something|any, can|could|do i|we see|spot|notice|find,
    does * room|place have, do they have, can|could|would anyone|anybody|anything|something

# For telling a deed back to the player.
retold: {my: your, me: you, myself: yourself, i: you, mine: yours, our: your, us: you, we: you, am: are, ourselves: yourselves}
