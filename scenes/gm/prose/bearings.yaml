# Exits, the map and what the puppy has with it.
here: "This is where you are: {room}."
exits: "Ways from here:"
unexplored: somewhere new
shut: "{to} (not open yet)"
only_past: The only way on is past {it}.
no_exits: You can smell no way out of here yet.
held_up:
  - First you must deal with {it}.
  - Not with {it} to deal with first.
way_shut: That way is not open to you yet.
way_known: That way is {room}. You can smell your own tracks.
way_new:
  - The way is open, and smells of somewhere that you have not been. Say `go {word}` to find out.
  - New smells come from that way, and nothing stops you. Say `go {word}` to follow them.
you_are_here: "{room} (you are here)"
carrying: You have {things}.
empty:
  - You are carrying nothing.
  - Your mouth is empty, and you have no pockets.
followed: "With you: {who}."
also_seen: You have also seen {rooms}.
more_rooms: "{count} more"
way_glimpsed: That way, {word}, is {room}. Nothing stops you.
room_was: You have been in {room}.
seen_in: "{It} {it|is|are} not here, but back in {room}."
way_there: "From here: {route}."
nothing_that_way: No way leads there from here.
