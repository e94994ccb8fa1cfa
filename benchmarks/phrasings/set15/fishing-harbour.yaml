format: 1
game: puppy
title: Before the Tide
intro: You are {name}. The boat sails at dawn, and you have been sick on it quite enough.
start: net_shed

devils:
  skipper:
    name: the Skipper
    aka: [fisherman, man, devil]
    text: Yellow oilskins and a wet beard. He sits on a bollard, gutting herring into a crate.
    arrives: Sea boots squelch up behind you. A cold hand hauls you in.

puppies:
  kipper:
    name: Barnacle
    aka: [labrador, black dog]
    text: A black labrador who has never been entirely dry.
    says: '"Steps at the end of the quay," says Barnacle. "They go up to the town. There are chips."'
    removes: [harness, pants]

things:
  cleat:
    name: a rusty cleat
    aka: [hook]
    text: Two iron horns, bolted to the floor.
    removes: [muzzle, collar]
  shell:
    name: an oyster shell
    aka: [oyster]
    text: Broken along one side, and as sharp as a knife.
    portable: true

rooms:
  net_shed:
    name: The net shed
    kind: shed
    text: Tar, rope and lobster pots. A fishing net hangs over the doorway to the south.
    here: [kipper, cleat, shell]
    obstacles: [net]
    exits:
      south:
        to: quay
        needs: net
        text: The net is in the way.
    answers:
      - about: [floor, floorboards, trapdoor]
        text: Through the cracks you can see black water moving.
  quay:
    name: The quay
    kind: dock
    text:
      - needs: not gutting
        text: Boats knock together below. The Skipper sits where the quay is narrowest, between you and the steps.
      - text: The steps lead up towards lit windows.
    here: [skipper]
    obstacles: [gutting]
    exits:
      north: net_shed
      up:
        to: town
        needs: gutting
        text: The Skipper's legs reach right across.

obstacles:
  net:
    name: the fishing net
    aka: [mesh, netting]
    text: Green nylon, nailed at the top and weighted along the bottom with lead.
    material: rope
    failure:
      near:
        text: An old sprat drops out of the mesh and sticks to you. Wings open.
        obstacle: gull
      bad:
        text: The floats clatter like a good catch.
        obstacle: gaff
    approaches:
      chew:
        say: [chew through the net]
        check: {strength: 9}
        bite: true
        hint: It was made to hold things with more teeth than you.
        success: Strand by strand, it gives.
      under:
        say: [wriggle under the net]
        check: {sleight: 7}
        success: The weights bump down your spine and let you go.
      cut:
        say: [cut the net with the shell]
        needs: shell
        check: {sleight: 5}
        success:
          text: The mesh parts, and the shell crumbles.
          lose: shell
      friend:
        say: [ask Barnacle to lift the net]
        check: {tail: 7}
        success: Barnacle walks into it and stands there like a tent.
  gutting:
    name: the Skipper at work
    text: His eyes are on the knife, mostly. Fish boxes are stacked behind him.
    failure:
      near:
        text: You skid in the fish guts, and now you smell like lunch.
        obstacle: gull
      bad:
        text: He puts down the knife and picks up something longer.
        obstacle: gaff
    approaches:
      sneak:
        say: [sneak behind the fish boxes]
        check: {sleight: 7}
        success: Only the herring see you go.
      swim:
        say: [swim round to the steps]
        check: {strength: 6, speed: 5}
        hint: The water is very cold.
        success: You come out by the steps, wearing seaweed.
      beg:
        say: [beg to stay ashore]
        check: {eyes: 9}
        success: He never liked the sea either, he says, and moves his boots.
  gull:
    name: the herring gull
    aka: [seagull, bird]
    text: A gull as big as you are lands in your way and lowers its beak.
    failure:
      near:
        text: It takes one step closer.
        obstacle: none
      bad:
        text: Its screaming brings the Skipper.
        obstacle: gaff
    approaches:
      bark:
        say: [bark at the gull]
        check: {bark: 5}
        success: It leaves, swearing.
      chase:
        say: [chase the gull away]
        check: {speed: 5}
        success: It remembers an appointment on a roof.
  gaff:
    name: the boathook
    aka: [gaff, pole]
    text: The Skipper is fishing for your scruff with a long boathook.
    failure:
      near:
        text: He takes a fresh grip.
        obstacle: none
      bad:
        text: The hook parts your fur.
        obstacle: none
    approaches:
      dodge:
        say: [dodge the boathook, run away]
        check: {speed: 8}
        success: He hooks a tyre, and is some time getting free.
      hide:
        say: [hide in a lobster pot]
        check: {sleight: 8}
        success: He looks in every pot but one.
      grab:
        say: [pull the boathook out of his hands]
        check: {strength: 8}
        bite: true
        hint: One good swing would put you in the harbour.
        success: It floats away, and he goes after it.
        failure:
          disaster: {goto: deep}

endings:
  town:
    result: won
    text: The ground keeps still, and somebody has dropped a chip.
  deep:
    result: died
    text: The harbour lights grow small and green above you.
