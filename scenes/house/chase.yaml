# The chase across the yard: three complications in a row. Success and failure both lead on to the next, so it never
# stands still. What a failure costs is its mark and the head start.

obstacles:
  chase_washing:
    name: the washing lines
    aka: [washing, sheets, lines, smoke, pole]
    text: Wet sheets hang right across the yard, row behind row. His boots are slapping the stones behind you.
    material: cloth
    easier:
      - needs: head_start
        text: You have a good lead.
        by: 2
    success:
      obstacle: chase_barrel
    failure:
      near: &miss1
        text: You take a pillowcase with you, and run the next part blind. The loop brushes your ears.
        unset: head_start
        obstacle: chase_barrel
      bad: *miss1
    approaches:
      under:
        say: [go flat out underneath, run under the sheets, keep running]
        check: {speed: 6}
        success: You are the right height for this, and he is not. There is a wet smack.
      prop:
        say: [knock the prop away as you pass, pull the washing down on him]
        check: {strength: 7}
        success: The whole week's wash sits down on him. It gets up again, and comes on, with arms.
      double:
        say: [double back between the rows, hide behind a sheet, dodge]
        check: {sleight: 7}
        success: He catches a nightdress, and has to let it go.
      soap:
        needs: soap
        say: [drop the soap behind you, use the soap, throw the soap under his boots]
        success:
          text: He overtakes you, on his back, going west.
          lose: soap
          set: head_start

  chase_barrel:
    name: the corner by the barrel
    aka: [corner, barrel, wall, smoke, pole]
    text: >-
      Wall ahead, wall to the left, and a water barrel. It is a corner. He has slowed down, because he knows that it is.
    material: wood
    easier:
      - needs: head_start
        text: You have a good lead.
        by: 2
    success:
      obstacle: chase_circle
    failure:
      near: &miss2
        text: The loop closes on one foot. You leave some of the foot's fur in it, and go between his boots on three.
        unset: head_start
        obstacle: chase_circle
      bad: *miss2
    approaches:
      roar:
        say: [roar into the barrel like something huge, bark at Smoke, growl]
        check: {bark: 6}
        success: >-
          The barrel makes you the size of a cow. His scar hears it first, and you are past before the rest of him has
          thought.
      give:
        say: [look as if you have given up and then bolt, give him sad eyes, pretend to surrender]
        check: {eyes: 7}
        success: He puts down the pole to get a box ready.
      legs:
        say: [go back between his legs, run through his legs, dodge past him]
        check: {speed: 8}
        success: He looks down, and then through, and then he is sitting in the wet.
      run:
        needs: knows_run
        say: [take the hedgehog's gap, go behind the barrel, follow the hedgehog's track]
        success: It is not a corner if you are the size of a hedgehog. You hear him look in the barrel.
      hush:
        needs: hush
        say: [have Hush roar into the barrel, ask Hush for help]
        success: >-
          Hush puts his head in the barrel and gives it the bottom note. Smoke's scar hears it first, and you are all
          past before the rest of him has thought.

  chase_circle:
    name: the last stretch
    aka: [stretch, mud, circle, smoke, pole]
    text: >-
      Open mud, and nothing to get under. Ahead a circle has been worn in the ground, and something very big is standing
      up in it. Smoke's feet have begun to sound less sure.
    material: earth
    easier:
      - needs: head_start
        text: You have a good lead.
        by: 2
    success:
      text: >-
        You cross the edge of the circle. Smoke stops as if it were a cliff. He says that you are welcome to each other,
        and goes off round the wall to his Swallower.
      goto: chain_ring
    failure:
      near: &miss3
        text: >-
          The pole takes your back legs away, and you do the last part on your chin. But you do it into the circle, and
          Smoke will not put a toe over. He goes off round the wall to his Swallower, to wait.
        goto: chain_ring
        add: {noise: 1}
      bad: *miss3
    approaches:
      wag:
        say: [wag at the big thing as you come, greet the big dog as a friend]
        check: {tail: 6}
      call:
        say: [shout to the big thing for help, bark for help, call the big dog]
        check: {bark: 7}
      sprint:
        say: [put your ears back and run, sprint for the circle, keep running]
        check: {speed: 7}
