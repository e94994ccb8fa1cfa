# For recap, and the tale told at the end.
explored: "{who} found {place}."
learned_plain: "{who} learned {card}."
stairs_found: "{who} found the way down to {floor}."
stairs_found_plain: The Basement Stairs burst open.
fled: "{who} ran away."
died: "{who} died in {place}."
haunt_began: "{haunt} began, and {traitor} turned traitor."
haunt_began_plain: "{haunt} began."
delivered: "{who} brought {card} to {place}."
collapse_began: "{who} killed Xykon."
escaped: "{who} got out."
carried_out: "{who} had to be dug out."
climax_began: The haunt came to its climax.
