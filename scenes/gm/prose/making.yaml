about: This game is a protest against harm done to dogs. The "devils" are people, and harm is implied, never shown.
ask_name: What is your puppy called? (Enter for {name})
long_name: That is a lot of name for a puppy. Keep it to {most} letters.
breeds: "What kind of puppy is {name}?"
own_mix: a mix of your own
ask_breed: Type a number or a name. (Enter for {breed})
no_such_breed: Type a number from 1 to {most}, or one of the names.
skills: "A mix places +3, +2, +1, 0, -1 and -2 on these skills:"
ask_mix: >-
  List them from best to worst, by number or name, such as 4 3 1 or speed sleight bark. Any that you leave out
  follow in the order above.
skill_twice: You have {skill} twice. List each skill once, best first.
no_such_skill: It is not clear which skill "{skill}" is. Use the numbers 1 to 6, best first.
ask_looks: What does {name} look like? (Enter to skip)
lacking: >-
  A puppy with no {parts} starts with {conditions}. That is permanent: it leaves {skills} at -3 or worse, and six
  permanent conditions lose the game.
exaggerated: >-
  The game's author advises against a puppy with {traits}: dogs are bred that way at the cost of their health. It
  changes no numbers.
ask_sure: Keep that description? (yes, no to write another, or Enter to go on without one)
yes_or_no: Type yes to keep the description, or no to write another.
