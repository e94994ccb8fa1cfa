# yaml-language-server: $schema=../../../schemas/stick-pack-part.schema.json
loot:
  sack_of_coins: {name: Sack with a Coin on It, copies: 3, faces: [haley, haley, belkar], text: Clearly labelled for the reader.}
  unappraised_gem: {name: Unappraised Gem, copies: 3, faces: [haley, haley, vaarsuvius], text: Haley says it is worthless and that she will hold it.}
  keg: {name: Keg of Something Brown, copies: 3, faces: [durkon, durkon, belkar], text: It counts as a meal and a sacrament.}
  beard_oil: {name: Masterwork Beard Oil, copies: 3, faces: [durkon, durkon, elan], text: Smells of granite.}
  org_chart: {name: Laminated Marching Order, copies: 3, faces: [roy, roy, durkon], text: Nobody will follow it but it wipes clean.}
  earplugs: {name: Earplugs of Leadership, copies: 3, faces: [roy, roy, vaarsuvius], text: Blocks up to five colleagues.}
  shiny_kazoo: {name: Kazoo of Legend, copies: 3, faces: [elan, elan, durkon], text: The legend is a warning.}
  sticker_album: {name: Sticker Album, copies: 3, faces: [elan, elan, roy], text: Only the shiny lich is missing.}
  steak_knives: {name: Presentation Steak Knives, copies: 3, faces: [belkar, belkar, roy], text: Awarded for attendance at a massacre.}
  hat_with_head: {name: Hat (Head Included), copies: 3, faces: [belkar, belkar, elan], text: One careless owner.}
  thesaurus: {name: Unabridged Thesaurus, copies: 3, faces: [vaarsuvius, vaarsuvius, roy], text: "Large, big, sizeable and heavy."}
  spell_ink: {name: Absurdly Priced Ink, copies: 3, faces: [vaarsuvius, vaarsuvius, durkon], text: A hundred gold a page and it still smudges.}
  spotlight: {name: Subplot of One's Own, copies: 2, faces: [roy, haley, durkon, elan, belkar, vaarsuvius], text: Everybody wants one.}
  red_potion:
    {name: Potion of the Red Kind, copies: 3, faces: [roy, belkar], use: {target: character, effects: [{heal: 2}]},
     text: You will save it for later and die holding it.}
  power_nap: {name: Travel Pillow, copies: 2, faces: [vaarsuvius, durkon], use: {effects: [{unflip: true}]}, text: A long rest in a short package.}
  lucky_boots: {name: Boots of an Awful Colour, faces: [haley, elan], stats: {speed: 1}, text: They make you want to be seen less.}
  trap_manual: {name: Trapmaker's Catalogue, faces: [haley, roy], bonuses: [{to: traps, d12: 2}], text: You recognise this season's pit.}
  plus_one_thing: {name: Thing +1, faces: [roy, belkar, durkon], bonuses: [{to: attack, d12: 1}], text: Nobody knows what it is but it is one better.}
  plot_armor: {name: Scrap of Plot Armor, faces: [elan, roy, vaarsuvius], bonuses: [{to: defence, d12: 1}], text: Fits named characters only.}
  can_opener: {name: Adamantine Can Opener, faces: [belkar, durkon], pierces: [impervious], text: Nothing is that impervious.}
  stepladder: {name: Tactical Stepladder, faces: [belkar, durkon, roy], pierces: [flying], text: Air superiority in three rungs.}
  fine_print: {name: Loophole, faces: [vaarsuvius, elan], pierces: [enchanted], text: A small hoop of pure law.}
  up_a_level_down_a_level:
    name: Up a Level, Down a Level
    copies: 2
    faces: [elan, durkon]
    text: One word with five meanings, and this time you get the one with steps.
    use: {effects: [{stairs: true}]}
  scheduling_conflict:
    name: Scheduling Conflict
    copies: 2
    faces: [haley, vaarsuvius]
    text: The monster is double-booked in another dungeon.
    use: {target: monster, in_battle: true, effects: [{banish: true}]}
  look_behind_you:
    name: Look Behind You
    copies: 2
    faces: [elan, haley]
    text: It has never once failed.
    use: {target: monster, in_battle: true, effects: [{stun: true}]}
  circumstance_bonus:
    name: Forgotten Circumstance Bonus
    copies: 2
    faces: [roy, durkon]
    text: Wait, did you add the higher ground?
    use: {in_battle: true, effects: [{boost: true}]}
  toothy_chest:
    name: Chest with Gums
    copies: 2
    faces: [haley, belkar, elan]
    text: An elderly mimic. There is real treasure in its dentures.
    trap: {effects: [{attack: {strength: 6, abilities: [mindless, duel]}}]}
  needle_box:
    name: Box Marked Harmless
    copies: 2
    faces: [haley, roy, vaarsuvius]
    text: The box is. The needle is not.
    trap:
      effects:
        - roll: {using: d12, needs: 6, trap: true, fail: [{wound: 1}]}
  exploding_memo:
    name: Memo That Explodes When Read
    faces: [vaarsuvius, vaarsuvius, belkar]
    text: You got as far as the subject line.
    trap:
      range: 0
      effects:
        - roll: {using: d12, needs: 7, trap: true, fail: [{wound: 1}]}
  crossbow_clock:
    name: Cuckoo Crossbow
    faces: [durkon, roy, elan]
    text: It strikes the hour and everyone in the corridor.
    trap:
      range: 2
      effects:
        - roll: {using: d12, needs: 6, trap: true, fail: [{wound: 1}]}
  sticky_idol:
    name: Freshly Varnished Idol
    faces: [haley, durkon, belkar]
    text: Priceless, and not dry.
    trap:
      effects:
        - roll: {using: might, needs: 2, trap: true, fail: [{paralyse: true}]}
