# Taking, dropping and entering what the story does not list: VERB_SORT if there is such a line, else by size.
take_what: What would you like to pick up?
taken:
  - You get your mouth round {it}. Yours now.
  - You pick up {it}, and carry your head a little higher.
  - "{It} {it|comes|come} with you, somewhat damper than before."
dropped:
  - You put {it} down, and give {it|it|them} a last sniff.
  - You let go of {it}. Your jaw is glad of the rest.
alive: "{It} would have something to say about being carried off."
stays:
  - "{It} {it|is|are} not something that you can carry off."
  - You try {it} from two sides. {it|It|They} {it|is|are} staying here.
needs_a_plan:
  - Say how you would go about it.
  - "That will take an idea: what do you try?"
owned: "{Who} {who|has|have} {it}. You might beg for {it|it|them}, or try to steal {it|it|them}."
not_loose: "{It} {it|is|are} not just lying there for the taking."
muzzled: You bump {it} with the muzzle. There is no picking anything up like this.
fragile: "{It} would break if you just grabbed. You could try to carry {it|it|them} carefully."
take_medium: "{It} {it|is|are} too much for one mouth. You could try to drag {it|it|them}."
take_large: "{It} {it|is|are} much bigger than you. If anyone is carried off, it will not be that way round."
take_fixed:
  - "{It} {it|is|are} staying put."
  - You give {it} a tug, to be sure. No.
take_vast: You would need a much bigger mouth.
take_chemical: Your nose will not let {it} anywhere near your mouth.
take_water: You can only carry {it} on the inside.
take_dirt: Some of {it} will be coming with you anyway.
take_body: Somebody is still using {it}.
ways: From here you can go {words}.
enter_room: You are in the thick of it already.
enter_way: You nose at {it}, but it is not so simple as walking in.
enter_solid: There is no getting into {it}.
enter_container: You fit as much of yourself into {it} as will go. It is peaceful. After a while you come out.
enter_cupboard: You nose at {it}. It would be a place to hide, and no way out.
enter_bed: You sink into {it} for three breaths. Then you remember where you are.
enter_seat: You put your front paws on {it}, look about like an owner, and get down.
enter_table: You go under {it}. It is good to have a roof your own size. You come out again.
enter_cage: No. You know how that one ends.
enter_basin: Of your own free will? No.
enter_plant: You push into {it}, turn round once, and come out with bits on.
enter_heap: You burrow into {it} and back out, sneezing.
enter_dark: You stand in {it} and are nobody for a moment.
enter_water: You put one paw in {it}, and take it out again to think.
