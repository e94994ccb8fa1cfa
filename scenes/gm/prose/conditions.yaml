collar_name: the anti-bark collar
harness_name: the tight harness
pants_name: the tight pants
muzzle_name: the muzzle
smelly_name: the smelly coat
cropping_name: ear cropping
docking_name: tail docking
muscle_loss_name: muscle loss
obesity_name: obesity
debarking_name: debarking
teeth_and_nails_name: pulled teeth and overgrown nails

arrival:
  - You smell {devil} before you hear the steps, and hear the steps before you can hide.
  - That was once too often. {Devil} {devil|comes|come}, not even hurrying.
  - The light changes. {Devil} {devil|is|are} standing over you.
  - Far off, something is put down with a sigh. Then {devil} {devil|is|are} here.
  - "{Devil} {devil|has|have} heard. The ground carries each step to your paws."
  - You turn round, and there {devil|is|are} {devil}, holding something behind a back.
arrival_here:
  - "{Devil} {devil|has|have} had enough, and {devil|reaches|reach} down."
  - This time {devil} {devil|is|are} quicker than you.
  - "{Devil} {devil|makes|make} a soft, kind noise. You have learned what that means."
  - You back away from {devil} until there is no more away.
  - "{Devil} {devil|picks|pick} you up like washing."
lost_time:
  - A sharp smell, and the ground tips over. When it comes back, you cannot tell how many days have gone.
  - Then there is a white light, and then nothing, for a long time. You wake dizzy, and your own smell is days old.
  - You lose the thread of things. There are meals that you do not remember eating. Many days later you know where you are.
  - Everything goes far away and slow. Days or weeks pass, and you wake with your legs in the wrong order.
  - You are taken somewhere, and kept there, and time runs together. When you are put back, the dust has had time to settle.
  - Dark, then bright, then dark, more times than you can count. At last you stand up, swaying, where you were before.

left_loose:
  - That is thought to be enough to hold you. The feet go away.
  - Somebody calls from a long way off, and you are put down and forgotten.
  - You are put back where you belong. You do not stay there, and soon you are here again.
friends_waited:
  - As soon as you can walk, you find your way back. You smell {who}, hidden and waiting all this while.
  - It takes a long time to get loose again. Nothing here has changed, and a dark corner turns out to hold {who}.

collar:
  - A box is buckled under your chin. You start to complain, and it bites you.
  - A strap goes round your neck, with a cold lump on it that listens for your voice.
  - Now there is a thing at your throat that hates barking. You find this out once.
harness:
  - Straps go under your arms and over your back, meant for a smaller dog. Every step rubs.
  - You are stuffed into something with buckles. Your front legs can only take half a step.
  - A stiff little jacket is done up tight. You can breathe in, or walk, but not both.
pants:
  - Your back half is pushed into cloth. Your tail is in there somewhere, folded.
  - Something with spots is pulled up over your hips. You wag, and nobody can tell.
  - You are put into pants. There is no hole for the tail, and there is laughing.
muzzle:
  - A cage goes over your nose and is done up behind your ears. Your mouth is shut in with your tongue.
  - Something that smells of other frightened dogs is strapped round your jaws.
  - A click behind your head, and you can no longer yawn.
smelly:
  - You are put down somewhere foul and left to soak in it. Now every nose turns away before it sees your eyes.
  - Something old and sour is tipped over you. Even you would rather not be near you.
  - Your coat is wet with something that is not water. Nobody will want to look at you for long.
cropping:
  - Your head feels light and cold. You try to let your ears droop, and they stand there, looking fierce.
  - Your ears are a new shape. However sad you are now, your face says something else.
docking:
  - You go to wag, and there is nothing there to say it with.
  - You keep turning round to see what is missing. Other dogs will never know what you mean.
muscle_loss:
  - You were kept in a box too small to stand in. Your legs have forgotten what they were for.
  - You lay still for so long that your shoulders have gone soft. Your own head is heavy.
obesity:
  - There was nothing to do but eat. Now the ground pulls harder, and three steps make you pant.
  - The bowl was always full and the door was always shut. You carry all those days round your middle.
debarking:
  - Your throat is sore. You call out, and only air comes.
  - You open your mouth to say that you are here, and hear a whisper.
teeth_and_nails:
  - Your tongue keeps finding gaps. Your nails have grown round, and clatter wherever you go.
  - Your mouth is soft and strange, and your nails are so long that you cannot feel the ground.

table: "The table of conditions: die {rolls}."
effect: "Condition: {condition}. A die says how much it hampers you: it shows {roll}, so your {skill} skill is now {modifier}."
effect_outweighed: "Condition: {condition}. The die shows {roll}; your {skill} skill was already worse, and stays {modifier}."
no_biting: You cannot bite.
lasts: "This is permanent: {count} of the {most} that would end the story."
curable: A tool or a friend can get rid of it. Until then, the next condition will be permanent.

removed_by_tool:
  - You work {condition} against {helper}, and back, and again, until it drops at your feet.
  - You catch {condition} on {helper} and walk backwards out of it.
  - It takes some undignified wriggling, but {helper} {helper|wins|win}, and {condition} {condition|is|are} off.
removed_by_friend:
  - "{Helper} {helper|takes|take} hold of {condition} and {helper|tells|tell} you to pull. You both sit down hard, and it is off."
  - You keep very still while {helper} {helper|works|work} at {condition}. Then, all at once, air.
  - "{Helper} {helper|has|have} done this before. You step out of {condition}, and shake from nose to tail."
washed_by_tool:
  - You rub and roll and make good use of {helper}, until you smell of dog again.
  - It takes a long session with {helper}, but the stink lets go.
washed_by_friend:
  - "{Helper} {helper|cleans|clean} you up from end to end, without a word about it."
  - You stand still and let {helper} get the worst off. Underneath, there you are.
removal_fails:
  - For a moment it is coming. Then it is worse than before, and {helper} can do no more.
  - You twist the wrong way at the wrong time, and are back where you started.
  - You try with {helper} until you are panting, and it stays just as it was.
restored: You are rid of {condition}. Your {skill} skill is {modifier}.
spent: "{Helper} cannot help you with a condition again."
