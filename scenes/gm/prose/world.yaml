# Where things are and how they have been left. {where} is one of the `at_` lines, and {state} one of the `is_` lines.
at_in: in {place}
at_on: on {place}
at_under: under {place}
at_behind: behind {place}
at_near: by {place}
at_over: over {place}
at_tied: tied to {place}
at_held: with {place}
at_worn: on {place}
at_floor: on the ground
since: "That is how you found it, and this has changed. {changes}"
lies_so: "{where}, {state}."
found: "{Where} you find {things}."
lies: "{It} {it|is|are} {where}."
spilt: "{It} {it|is|are} spilt, in a puddle on the ground."
self_is: You are {where}.
held: "{Who} {who|has|have} {it}."
held_self: You have {it} with you.
worn: "{Who} {who|is|are} wearing {it}."
worn_self: You are wearing {it}.
gone_eaten: You ate {it}. {it|It is|They are} gone for good.
gone_drunk: You drank {it}.
gone_fed: "{Who} ate {it}. {it|It is|They are} gone for good."
gone_broken: You broke {it}, and the pieces are gone for good.
gone_used: "{It} {it|is|are} gone. You gave {it|it|them} up to {who}."
gone_lost: "{It} {it|is|are} gone for good."
state: "{It} {it|is|are} {state}."
self_state: You are {state}.
is_open: open
is_closed: shut
is_locked: shut and locked
is_on: "on"
is_off: "off"
is_wet: wet
is_dry: dry
is_broken: broken
is_chewed: well chewed
is_toppled: knocked over
is_empty: empty
is_full: full
is_greased: slippery
is_dug: dug up
is_tied: tied up
is_untied: untied
cleared_door: "{It} {it|is|are} open to you now."
cleared_window: "{It} {it|is|are} open to you now."
cleared_cage: "{It} {it|is|are} open now."
cleared_cupboard: "{It} {it|is|are} open now."
cleared_devil: You have dealt with {it}, who {it|is|are} no more trouble to you.
cleared_animal: You have dealt with {it}, and {it|it is|they are} no more trouble to you.
cleared_by: Your way was to {deed}.
cleared_as: "You remember how it went: {text}"

# What has happened, for when the player asks.
lately: "Lately:"
did: You {deed}.
did_work: You try to {deed}, and it works.
did_fail: You try to {deed}, and fail.
did_go: You come to {room}.
did_gained_thing: You get {it}.
did_gained_puppy: "{It} {it|comes|come} along with you."
did_left_thing: You put down {it}.
did_left_puppy: You tell {it} to stay.
did_suffer: A devil comes for you. {harm}
did_trouble: That brings {it}.
