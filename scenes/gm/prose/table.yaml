# The table's procedure. These stay the same each time, so that a player can skim them.
you_are: "{name} the {breed}: {skills}."
how_to_play: >-
  The list is only a start: type any idea of your own, or a question, as you would say it at a table. Or type a number.
  Type help for more.
more_options: Or any idea of your own. Type options for a longer list with odds, or menu off for none.
menu_on: Menus are on.
menu_off: Menus are off. Say what you do; options shows the list once, and menu on brings it back.
go: go {way}
wait: wait
own_ideas: Or try an idea of your own, look at something, ask a question, or type hint.
in_the_way: "In your way: {obstacle}."
before_you: "Before you: {obstacle}."
facing: "Trouble: {obstacle}."
here: "Here: {who}."
newly_here: "Now here: {who}."
following: "With you: {who}."
ways_out: "Ways out: {ways}."
shut_way: "{way} (shut)"
opened: "Now open: {ways}."
menu: "You could:"
empty_menu: Nothing obvious comes to mind. Look about, ask a question, or type hint.
talk: talk to {it}
take_thing: take {it}
take_puppy: bring {it} along
removal_with: get rid of {condition} with {helper}
removal_ask: ask {helper} to help with {condition}
removal_any: get help with {condition}
whose_help: With whose help, or with what?
nameless_devil: a devil
plan: "Your plan: {label}."
confirm: Try it? (yes or no)
still_waiting: "Still waiting for a yes or no: {label}."
withdrawn: You think again. What do you do instead?
handed_back: Your friend hands over {it}.
passing_through: You go through {room}.
no_plan: There is nothing to say yes to yet. Say what you want to do first.
nothing_to_withdraw: Nothing was waiting. What do you do?
never_mind: Never mind. What do you do?
which: Which one? Type its number, or no.
no_such_number: Type a number from 1 to {most}, or options to see all that you could do.
no_numbers: There is no list to choose from here. Say what you do, or type hint.
no_again: You have not done anything yet that you could do again.
no_oops: Type oops and the right word after a word that was not understood. To take back a move, type undo.
no_way_back: No way leads back from here. Type exits to see what there is.
over: The story is over. You can undo, restart or quit.
