# yaml-language-server: $schema=../../../schemas/stick-pack-part.schema.json
events:
  drip_drip_drip:
    name: Drip, Drip, Drip
    text: The sound effect is lettered right across your face.
    effects: [{stay: true}]
    bonuses: [{to: every_roll, dice: -1}]
  it_is_meant_to_be:
    name: It Is Meant to Be
    text: You glimpse the author's outline.
    effects:
      - choose:
          - {label: Keep a trait roll for later, then: [{keep_roll: trait}]}
          - {label: Keep a d12 for later, then: [{keep_roll: d12}]}
  spot_check:
    name: Spot Check
    text: Somewhere, dice rattle. You are sure it is nothing.
    effects:
      - roll:
          using: d12
          needs: 7
          pass: [{say: You notice a purse. You were meant to notice the ninjas.}, {draw: loot}]
          fail: [{say: You see nothing. The nothing clears its throat.}, {monsters: 1}]
  boxed_text:
    name: Boxed Text
    text: A voice describes the curtains. You cannot act until it has finished.
    effects:
      - roll:
          using: sanity
          needs: 3
          pass: [{say: There was a clue in the ninth paragraph.}, {change: {knowledge: 1}}]
          fail: [{say: It moves on to the pelmets.}, {damage: {kind: mental, dice: 2}}]
  rocks_fall:
    name: Rocks Fall
    text: Somebody has annoyed the management.
    effects:
      - roll:
          using: speed
          needs: 3
          trap: true
          pass: [{say: You were not standing where you said you were.}, {change: {speed: 1}}]
          fail: [{wound: 2}]
  stuck_door:
    name: The Stuck Cupboard
    text: It has defeated three parties and a siege engine.
    effects:
      - roll:
          using: might
          needs: 4
          lock: true
          pass: [{say: It opened outward.}, {draw: item}]
          fail: [{say: The cupboard gains a level.}]
  flashback:
    name: Flashback
    text: The edges of the panel go wavy.
    effects:
      - choose:
          - {label: Remember your training, then: [{xp: 1}]}
          - {label: Remember a nice lie-down, then: [{heal: 1}, {unflip: true}]}
  training_montage:
    name: Training Montage
    text: Six weeks pass in four panels. The monsters wait.
    effects:
      - roll:
          using: might
          needs: 3
          pass: [{change: {might: 1}}]
          fail: [{say: You pull something in the second panel.}, {wound: 2}]
  rules_argument:
    name: Rules Argument
    text: A ghost claims that you could not have reached this square.
    effects:
      - roll:
          using: knowledge
          needs: 4
          pass: [{say: You cite the page. It dissolves into muttering about intent.}, {xp: 2}]
          fail: [{say: It is right about diagonals.}, {damage: {kind: mental, dice: 2}}]
  cat_scare:
    name: It Was Only the Cat
    text: A shriek of violins. You relax. You do not own a cat.
    effects: [{attack: {might: 5}}]
  travelling_salesman:
    name: Implausible Merchant
    text: He has set up a stall in a haunted house and reports steady trade.
    effects:
      - choose:
          - label: Haggle
            then:
              - roll: {using: sanity, needs: 3, pass: [{draw: item}], fail: [{lose_loot: 1}]}
          - {label: Take a free sample, then: [{draw: loot}]}
  retcon:
    name: Retcon
    text: It turns out that you have always been like this.
    effects:
      - choose:
          - {label: You were the sporty one, then: [{change: {might: 1, knowledge: -1}}]}
          - {label: You were the bookish one, then: [{change: {knowledge: 1, might: -1}}]}
          - {label: Insist on continuity}
  splitting_the_party:
    name: Never Split the Party
    text: You realise what you have done. So has everything else.
    effects: [{monsters: 1}, {drop_loot: 1}]
  laundry_chute:
    name: Laundry Chute
    text: It is labelled NOT A TRAPDOOR.
    effects:
      - roll:
          using: d12
          needs: 5
          trap: true
          pass: [{say: You step round it with quiet pride.}]
          fail: [{move_to: basement_landing}, {wound: 1}]
  helpful_graffiti:
    name: Helpful Graffiti
    text: An earlier party has written a walkthrough on the wall.
    effects:
      - roll:
          using: knowledge
          needs: 3
          pass: [{xp: 1}, {stairs: true}]
          fail: [{say: It is for a different edition.}]
  art_upgrade:
    name: Art Upgrade
    text: Your arms briefly have width.
    effects:
      - roll:
          using: sanity
          needs: 3
          pass: [{change: {sanity: 1}}]
          fail: [{say: You have seen your own fingers.}, {change: {sanity: -1}}]
  cold_spot:
    name: Cold Spot
    text: The game master's window is stuck open.
    effects: [{stay: true}]
    bonuses: [{to: attack, d12: -1}]
  mood_lighting:
    name: Heroic Lighting
    text: A shaft of sun falls on you, indoors, at night.
    effects: [{stay: true}]
    bonuses: [{to: every_roll, d12: 2}]
  pizza_arrives:
    name: The Pizza Arrives
    text: The whole universe pauses for twenty minutes, and resumes slightly greasy.
    effects: [{heal: 2}]
  alignment_audit:
    name: Alignment Audit
    text: A celestial with a clipboard would like to discuss last Tuesday.
    effects:
      - roll:
          using: sanity
          needs: 4
          pass: [{say: You are found to be trying.}, {change: {sanity: 1}}]
          fail: [{say: Some of that was not yours.}, {lose_loot: 1}]
  encumbrance:
    name: Somebody Checks Encumbrance
    text: You have been carrying nine hundred pounds since the first strip.
    effects:
      - roll:
          using: might
          needs: 3
          pass: [{say: You decline to notice.}]
          fail: [{lose_loot: 1}, {damage: {kind: physical, points: 1}}]
  gazebo:
    name: Hostile Architecture
    text: You ask whether the wardrobe has seen you. It has now.
    effects: [{attack: {might: 5, abilities: [mindless]}}, {drop_loot: 1}]
  cliffhanger:
    name: Cliffhanger
    text: You open the door and gasp, and the strip ends.
    effects:
      - roll:
          using: sanity
          needs: 2
          pass: [{say: It was a coat.}]
          fail: [{say: The next update is late.}, {paralyse: true}]
  big_red_lever:
    name: Big Red Lever
    text: The sign says DO NOT. The rest has worn off.
    effects:
      - choose:
          - label: Pull it
            then:
              - chance: {one_in: 2, then: [{draw: shtick}], otherwise: [{wound: 2}]}
          - {label: Leave it for Elan}
  chase_scene:
    name: Corridor of Many Doors
    text: You run in at one door and out of another, pursued by yourself.
    effects:
      - roll:
          using: speed
          needs: 4
          pass: [{change: {speed: 1}}]
          fail: [{say: You catch yourself and are thrown out.}, {move_to: foyer}]
  fan_mail:
    name: Fan Mail
    text: A reader has worked out your build, and has some thoughts.
    effects:
      - roll:
          using: d12
          needs: 6
          pass: [{say: Annoyingly they are good thoughts.}, {xp: 2}]
          fail: [{say: There is also fan art.}, {damage: {kind: mental, points: 1}}]
  falling_chandelier:
    name: Structural Chandelier
    text: It has been waiting since the first panel for someone to stand just there.
    copies: 2
    effects:
      - choose:
          - label: Dive clear
            then:
              - roll: {using: speed, needs: 3, trap: true, fail: [{wound: 3}]}
          - {label: Catch it, then: [{wound: 2}, {draw: loot}]}
  own_obituary:
    name: Your Own Obituary
    text: It is dated tomorrow, and quite short.
    copies: 2
    effects:
      - choose:
          - label: Read to the end
            then:
              - roll: {using: sanity, needs: 4, pass: [{xp: 3}], fail: [{damage: {kind: mental, dice: 3}}]}
          - {label: Look away, then: [{damage: {kind: mental, points: 1}}]}
