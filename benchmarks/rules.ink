// Checks, marks and conditions under the default rulings, for a story with nothing that removes a condition.
LIST harmed = eyes, tail, strength, speed, bark, sleight
VAR shortfall = 0
VAR failures = 0
VAR escaped = 0

== function passes(modifier, difficulty)
~ shortfall = difficulty - (RANDOM(1, 6) + RANDOM(1, 6) + modifier)
~ return shortfall <= 0

== function third_mark()
~ failures++
~ return failures % 3 == 0

== function weaken(ref modifier)
~ modifier = MIN(modifier, (RANDOM(1, 6) + 1) / 2 - 6)

// The first condition is the removable one, and leaves the puppy where it was.
== devil(skill, -> same_place)
{failures > 3 and harmed has skill: -> devil(harmed(RANDOM(1, 6)), same_place)}
{skill:
- bark: {weaken(bark_now)}
- eyes: {weaken(eyes_now)}
- sleight: {weaken(sleight_now)}
- speed: {weaken(speed_now)}
- strength: {weaken(strength_now)}
- tail: {weaken(tail_now)}
}
{failures == 3: Hands come, and leave something on you. -> same_place}
~ harmed += skill
Hands come. Afterwards there is less of you.
{failures == 21: -> END}
-> door
