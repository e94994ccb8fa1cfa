# The clock. `minutes` counts turns out of sight, and carries into `night`, which the player sees.
# Morning does not end the game, so a slow player is never stranded. It makes every check harder (story.yaml).

counters:
  night:
    name: the night
    max: 6
    show: [just begun, late, midnight, the small hours, the cold hour, going grey, over]

  minutes:
    max: 17

  # The van keeps its own time.
  miles:
    max: 5

events:
  tick:
    when: turn
    needs: night < 6
    do:
      - needs: minutes < 17
        add: {minutes: 1}
      - text:
          - needs: night = 1
            text: >-
              Somewhere in the house a clock clears its throat and counts to ten. You had thought that a night was a
              thing that stayed still.
          - needs: night = 2
            text: The clock counts as high as it can. Half of the dark is used up.
          - needs: [night = 3, knows_notyet, not surgeon]
            text: >-
              The clock says two. Somewhere a tap runs and runs, and somebody is scrubbing his nails. The next hour is
              the cold one, and that is Notyet's.
          - needs: night = 3
            text: The clock says two. An owl goes off duty. Your legs would like it known that they are usually asleep.
          - needs: night = 4
            text: >-
              The cold comes up through your feet. This is the bottom of the night, and from here it is all uphill to
              breakfast.
          - needs: night = 5
            text: >-
              One bird tries one note. The edges are coming back on things. Whatever you still mean to do, do it now.
          - text: A cock crows. Under the house somebody reaches for a box with a label, and it is light, and he shouts.
        add: {minutes: -17, night: 1}

  too_late:
    when: turn
    once: true
    needs: [night >= 4, not surgeon, not white_room]
    do:
      - needs: knows_notyet
        text: In the room with no smell, somebody begins to hum. After a while he stops. You were not there.
        set: notyet_late
      - set: notyet_late

  digested:
    when: enter
    in: long_shed
    needs: stuffed
    do:
      unset: stuffed

  journey:
    when: turn
    in: van
    needs: not van_doors
    do:
      - needs: miles = 5
        text: The Swallower slows, and turns, and stops for good.
        goto: sold
      - needs: miles = 4
        text: Smoke is saying to his slab that he is nearly there. It is now or never.
        add: {miles: 1}
      - add: {miles: 1}

  # Once the puppy is out, the story skips to sunrise.
  daybreak:
    when: turn
    needs: [night < 6, {any: [hill, bakery, passing, open_doors]}]
    do:
      add: {night: 6, noise: -3}
