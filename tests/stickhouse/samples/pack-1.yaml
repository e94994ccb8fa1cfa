format: 1
game: stickhouse
title: Our Table

items:
  rubber_chicken:
    name: Rubber Chicken
    text: No monster has a plan for it.
    use: {target: monster, cost: flip, in_battle: true, effects: [{stun: true}]}

events:
  pop_quiz:
    name: Pop Quiz
    effects:
      - roll:
          using: knowledge
          needs: 4
          pass: [{xp: 2}]
          fail: [{damage: {kind: mental, dice: 1}}]

haunts:
  inspection:
    name: The Inspection
    text: A clipboard drifts down the stairs, and one of you takes it.
    omens: [prophecy]
    traitor: highest_knowledge
    clock: {rounds: 8, winner: evil}
    sites:
      hazards: {name: the hazards, where: far, count: [1, 2, 3, 4, 4]}
    monsters:
      inspector: {name: Inspector, strength: 10, speed: 2, at: hazards, count: 2}
    heroes:
      brief: Put up a handrail at every hazard before the house is condemned.
      goal:
        - {label: Fit the handrails, task: {at: hazards, using: might, needs: 4}}
      won: The house passes, and is much less fun.
    evil:
      brief: Keep them from the hazards until the report is due.
      won: The house is condemned, with everyone in it.
