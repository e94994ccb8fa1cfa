no_roll: That needs no roll.
check: your {skill} ({modifier}) against {difficulty}
certain: "That is {checks}: you cannot fail, {chance}."
very_easy: "That is {checks}: very easy for you, {chance}."
easy: "That is {checks}: easy for you, {chance}."
rather_easy: "That is {checks}: fairly easy for you, {chance}."
better_than_even: "That is {checks}: a fair chance, {chance}."
worse_than_even: "That is {checks}: it fails a little more often than it works, {chance}."
lucky: "That is {checks}: it would take some luck, {chance}."
hard: "That is {checks}: hard for you, {chance}."
very_hard: "That is {checks}: very hard for you, {chance}."
impossible: "That is {checks}: impossible for you, {chance}."
mark_0: A failure would be your first mark of three.
mark_1: A failure would be your second mark of three.
marks_0: You must pass both. Each failure would be a mark, and you have no marks yet.
marks_1: You must pass both. One failure would be your second mark of three.
third: A failure would be your third mark, and a devil would bring {condition}.
both_third: Two would reach the third, and a devil would bring {condition}.
either_third: >-
  A failure would be your third mark. A devil would bring {if_first} if {first} fails, or {if_second} if only {second}
  does.
removable: "{name} (a removable condition)"
permanent: "{name} (a permanent condition)"
any_removable: a removable condition, chosen by a die
any_permanent: a permanent condition, chosen by a die
last_condition: That would be your sixth, and you would lose.
third_lost: "Take care: here a third mark also ends the story, and you would lose."
third_died: "Take care: here a third mark also ends the story, and you would die."
hampered: Getting rid of {condition} is a roll of the skill that {condition|it hampers|they hamper}, whoever helps.
spends: If you fail, {helper} cannot help you again.
risk_died: "Take care: you could die of this. The chance of that is {chance}."
risk_lost: "Take care: this could end the story, and you would lose. The chance of that is {chance}."
check_brief: "{skill} {modifier} against {difficulty}"
brief: "{Checks}: {chance}."
third_brief: A failure would bring {condition}.
third_maybe_lost: "Take care: here a third mark may also end the story, and you would lose."
third_maybe_died: "Take care: here a third mark may also end the story, and you would die."
harder: "{by} harder"
easier: "{by} easier"
shift: "{why} ({by})."
shift_counter: "{Counter} makes it {by}."
shift_unexplained: As things stand it is {by}.
trouble: It may also bring trouble, which you must get out of before you go on. The wider the miss, the worse the trouble.
