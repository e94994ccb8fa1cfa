# How each stock complication arrives. `_wanted` is for a failed idea that was after something.
gm_curious_look:
  - "{Devil} {devil|turns|turn} to look at you, and {devil|waits|wait} to see what you do next."
  - "{Devil} {devil|has|have} stopped, head on one side. It is you that is interesting."
  - You have the attention of {devil}, and would like to give it back.
gm_shouting_devil:
  - "{Devil} {devil|starts|start} the big noise, the one with spit in it, and all of it is for you."
  - "{Devil} {devil|barks|bark} back, far louder, and {devil|does|do} not stop."
  - The voice of {devil} comes down on you like a lid.
gm_playful_devil:
  - "{Devil} {devil|thinks|think} that you want to play, and {devil|starts|start} patting knees and making a high noise."
  - "{Devil} {devil|has|have} got the wrong idea. There is going to be a game, and you are in it."
  - "{Devil} {devil|crouches|crouch} down and {devil|wants|want} to play. You will be watched until that is over."
gm_playful_devil_wanted:
  - "{Devil} {devil|keeps|keep} hold of {wanted}, and {devil|starts|start} to play with you instead."
  - "{Devil} {devil|waves|wave} {wanted} just out of reach. It has turned into a game."
gm_angry_devil:
  - "{Devil} {devil|is|are} angry now. An arm goes up, and is about to come down."
  - "{Devil} {devil|has|have} seen that look once too often, and {devil|takes|take} an angry swing at you."
  - The smell of {devil} turns hot and angry. A hand is lifted.
gm_angry_devil_wanted:
  - "{Devil} {devil|gets|get} angry, and {devil|tries|try} to hit you with {wanted}."
  - You wanted {wanted}. {Devil} {devil|is|are} angry, and about to hit you with just that.
gm_prowling_feet:
  - "{Devil} {devil|has|have} heard something, and {devil|is|are} walking about to find out what."
  - The feet of {devil} come nearer, stop, and come nearer.
  - "{Devil} {devil|begins|begin} looking under things, one after another."
gm_hunting_devil:
  - "{Devil} {devil|knows|know} just where you are, and {devil|comes|come} bent double, with hands out."
  - "{Devil} {devil|has|have} seen you. The hands are open and coming fast."
  - There is no more pretending. {Devil} {devil|is|are} after you.
gm_blocking_leg:
  - "{Devil} {devil|puts|put} out a leg to stop you, hardly looking."
  - You run into something warm. It is a leg, and it belongs to {devil}.
  - "{Devil} {devil|takes|take} one lazy step, and there is a leg across your way."
gm_tight_corner:
  - "{Devil} {devil|herds|herd} you into a corner, and {devil|fills|fill} all of the way out."
  - You have run out of places to run. {Devil} {devil|closes|close} in.
  - Something solid is behind you, and {devil} in front.
gm_tugging_game:
  - "{Devil} {devil|sees|see} you straining and {devil|thinks|think} that it is a game. A rag flaps in your face."
  - "{Devil} {devil|laughs|laugh}, and {devil|dangles|dangle} a rag for the strong little dog to pull."
  - So you like pulling. {Devil} {devil|has|have} a rag, and nothing better to do.
gm_pinning_arm:
  - "{Devil} {devil|has|have} had enough. An arm comes down across your back and holds you flat."
  - "{Devil} {devil|shows|show} you what strong is. You are under one arm, and cannot lift your chin."
  - A sleeve smelling of {devil} lands on you, with the arm still in it.
gm_noticed_wag:
  - All that wagging has caught the eye of {devil}. Fingers click for you to come.
  - "{Devil} {devil|takes|take} the wag personally, and {devil|calls|call} you over."
  - It was not meant for {devil}, but that is who saw it. Now you are expected.
gm_devils_dog:
  - The fuss has fetched a devil's own dog, sleek and well fed. It stands over you with stiff legs.
  - A big dog who likes it here has come to explain the rules. Its lip is up.
  - "{Devil} {devil|whistles|whistle}, and a dog with a shining collar comes to stand on your shadow."
gm_far_footsteps:
  - Somewhere beyond the wall, footsteps stop to listen.
  - Footsteps that were going by are not going by any more.
  - A board creaks, not far off. Somebody is standing on one leg, listening.
gm_looking_in:
  - "{Devil} {devil|comes|come} to see about the noise. A spot of light goes sniffing along the floor."
  - A light pokes in, with {devil} behind it.
  - "{Devil} {devil|looks|look} in and {devil|shines|shine} a light into one corner after another. Yours is next."
gm_lonely_ache:
  - You have looked so sad that you believe it yourself. Your legs do not want to go on.
  - Nobody came. It settles on you, and you lie down under it.
  - All at once you miss a warm heap of brothers and sisters, and cannot think of anything else.
gm_big_fright:
  - A shadow moves, and all at once everything is too big. You cannot stop shaking.
  - It comes to you how small you are. The shadows have noticed too.
  - Something tall leans on the wall. It may be a shadow. Your legs will not wait to find out, and will not go.
gm_wobbling_thing:
  - You have bumped something. It is rocking, and making up its mind whether to fall.
  - Behind you, something that was standing still has started to tip.
  - Tick, tock, goes something that your hip has touched, wider each time.
gm_tangle:
  - A loop of cord gets round one leg, and then, when you turn to look, round two more.
  - There was some string lying about. You are now in the middle of it.
  - Something thin has you by the ankle, and every step ties another knot.
gm_slippery_floor:
  - Your paws find a slick patch, and each wants to go its own way.
  - You have stopped running, but you have not stopped.
  - The floor here has no grip in it at all.
gm_narrow_gap:
  - You shoot into a gap that is exactly your size, less a little. You are stuck.
  - You fetch up between two things, and they keep you.
  - Your front half is in a gap, and your back half is thinking about it.
gm_dust_cloud:
  - All that effort has shaken down the dust. An enormous sneeze is on its way.
  - Years of dust get up to see what the matter is. Your nose begins to twitch.
  - The air has gone grey and tickly. You can feel a sneeze starting at your tail.
gm_fallen_heap:
  - Something gives, but the wrong something. You are at the bottom of a heap.
  - There is a slither overhead, and then a great many things land on you.
  - It is dark and heavy, and everything that was stacked nearby is on your back.
gm_own_tail:
  - Your tail has got overexcited, and now it needs chasing.
  - Something keeps flicking past the corner of your eye. It is your tail, and it is asking for it.
  - The wag will not stop. It has begun to steer.
gm_barking_dogs:
  - Dogs that you cannot see have taken it the wrong way. If they keep this up, every devil will come.
  - Through the wall one dog starts, and then all of them.
  - Somebody next door thinks that you are a burglar, and is telling the rest.
gm_scolding_bird:
  - A bird comes down to tell everyone where you are.
  - A bird has opinions about that noise, and starts on them just over your head.
  - You have set off a bird. It hops after you, shouting.
gm_stray_dog:
  - A lean dog comes to see who is in its place. Its lip is up.
  - This ground belongs to somebody, and here he is, all ribs and hackles.
  - A dog with one torn ear has come up without a sound. It is not wagging.
gm_passer_by:
  - A strange devil stops, and says soft things, and looks round for whose you are.
  - A devil that you have never smelled before has crouched down and is holding out a hand.
  - Somebody going by has seen you, and is about to be helpful.
gm_thrown_coat:
  - A strange devil decides to catch you. A coat comes down, and it is dark and smells of armpit.
  - The sky goes out. Somebody has thrown a coat over you, and is gathering up the corners.
  - A stranger thinks that you need rescuing, and does it with a coat.
gm_burrs:
  - You back into something prickly, and it wants to keep you.
  - A low, spiteful plant has hold of your coat in a dozen places.
  - You have sat in prickles.
gm_snagged_wire:
  - A loop of old wire closes round your back leg. Pulling makes it smaller.
  - Something thin and rusty was waiting there, and has your leg.
  - You take a step, and one leg stays behind. Wire.
gm_loose_ground:
  - The ground goes soft, and slides off with you on it.
  - What you were standing on is leaving.
  - Your paws sink and skid. None of this ground is fixed to the rest.
gm_deep_hole:
  - There was a hole. Now there is a hole with you in it, and a round piece of sky.
  - The ground stops, and a little later so do you. The sides are steep.
  - You are much lower down than you meant to be, and it smells of old rain.
