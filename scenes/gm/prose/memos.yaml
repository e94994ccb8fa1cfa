# For `recap`, and for the tale after an ending.
began: "You were {name} the {breed}, and this is where you began: {room}."
success: You had the idea to {label}, and it worked.
lucky: Against the odds, you managed to {label}.
success_at:
  - Faced with {obstacle}, you managed to {label}.
  - When it came to {obstacle}, you chose to {label}, and it worked.
lucky_at:
  - Faced with {obstacle}, and against the odds, you managed to {label}.
  - Nobody would have bet on you against {obstacle}, but you chose to {label}, and it worked.
failure: You tried to {label}, and failed.
raised: That left you facing {obstacle}.
condition:
  - "{Devil} left you with {condition}."
  - Three slips brought {devil}, and {condition}.
  - "{Condition} {condition|was|were} the price of three slips."
removal:
  - Thanks to {helper}, you got rid of {condition}.
  - "{Helper} freed you of {condition}."
moved: You went to {room}.
gained_thing: You got {it}.
gained_puppy:
  - "{It} came with you."
  - You went on with {it} beside you.
  - You would not leave {it} behind.
  - "{It} threw in with you."
lost_thing: You parted with {it}.
lost_puppy: You and {it} were parted.
left_thing: You put down {it}.
left_puppy: You left {it} to wait.
won: And you won.
lost: There the story ended.
died: And there you died.
deed: You chose to {label}.
