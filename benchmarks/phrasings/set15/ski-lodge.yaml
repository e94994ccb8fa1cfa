format: 1
game: puppy
title: Snowed In
intro: You are {name}. You are kept so that the guests have something to be photographed with.
start: boot_room

devils:
  instructor:
    name: the Instructor
    aka: [skier, woman, devil]
    text: Mirrored goggles and very white teeth. She is waxing a ski and watching the path.
    arrives: Plastic boots clump nearer. A padded mitten scoops you up.

puppies:
  fondue:
    name: Fondue
    aka: [saint bernard, big dog]
    text: A Saint Bernard pup with paws like snowshoes, waiting for somebody to rescue.
    says: '"The village is straight down," says Fondue. "Everything is, from here."'
    removes: [harness, pants]

things:
  binding:
    name: a broken ski binding
    aka: [clip]
    text: It is screwed to the bench, and has an edge that catches on everything.
    removes: [muzzle, collar]
  flask:
    name: a flask of hot cocoa
    aka: [thermos, hot chocolate]
    text: The lid is loose, and steam is getting out.
    portable: true

rooms:
  boot_room:
    name: The boot room
    kind: cloakroom
    text: Wet socks and racks of skis. The north door is open, but a snowdrift fills most of it.
    here: [fondue, binding, flask]
    obstacles: [drift]
    exits:
      north:
        to: deck
        needs: drift
        text: The drift is in the way.
    answers:
      - about: [stove, heater, radiator]
        text: A small iron stove, gone out hours ago.
  deck:
    name: The sun deck
    kind: terrace
    text:
      - needs: not lookout
        text: Deckchairs, and a red sledge at the top of the slope. The Instructor stands by the path down.
      - text: The whole white valley lies open below you.
    here: [instructor]
    obstacles: [lookout]
    exits:
      south: boot_room
      down:
        to: village
        needs: lookout
        text: The Instructor would catch you in two strides.

obstacles:
  drift:
    name: the snowdrift
    aka: [snow, ice, bank]
    text: Packed hard and glazed with ice. A strip of sky shows at the top.
    material: snow
    failure:
      near:
        text: You end up with snow on your nose, and somebody finds that adorable.
        obstacle: selfie
      bad:
        text: A rack of skis goes down like skittles.
        obstacle: leash
    approaches:
      dig:
        say: [dig through the snow]
        check: {strength: 8}
        hint: The crust is as hard as a plate.
        success: Your nose breaks through into sunshine.
      leap:
        say: [jump over the drift]
        check: {speed: 9}
        success: You go through the gap like a letter.
      melt:
        say: [melt the snow with the cocoa]
        needs: flask
        check: {sleight: 5}
        success:
          text: A brown tunnel opens, steaming.
          lose: flask
      friend:
        say: [ask Fondue to rescue you]
        check: {tail: 6}
        success: Fondue has been waiting all his life for this.
  lookout:
    name: the watchful Instructor
    text: There is no telling where those goggles are looking.
    failure:
      near:
        text: She squeals and feels for her phone.
        obstacle: selfie
      bad:
        text: She says that you are off piste.
        obstacle: leash
    approaches:
      sled:
        say: [ride the sledge down]
        check: {speed: 7}
        success: You pass her with your ears straight out behind.
      sneak:
        say: [sneak under the deckchairs]
        check: {sleight: 7}
        success: The snow keeps your secret.
      beg:
        say: [beg to play in the snow]
        check: {eyes: 9}
        success: Stay where I can see you, she says, and looks away.
  selfie:
    name: the selfie
    aka: [phone, photo]
    text: The Instructor has you clamped under one arm and is holding up her phone.
    failure:
      near:
        text: You blinked. One more.
        obstacle: none
      bad:
        text: The phone lands face down.
        obstacle: leash
    approaches:
      smile:
        say: [look cute for the photo]
        check: {eyes: 4}
        success: She puts you down to count her likes.
      squirm:
        say: [wriggle out of her arm]
        check: {sleight: 6}
        success: She gets a fine picture of a tail.
  leash:
    name: the leash
    aka: [lead, strap]
    text: The Instructor is closing in with a leather leash, its loop held open.
    failure:
      near:
        text: She turns neatly and comes again.
        obstacle: none
      bad:
        text: The loop brushes your ears.
        obstacle: none
    approaches:
      flee:
        say: [run away, dodge the loop]
        check: {speed: 7}
        success: Nobody can run in those boots.
      chew:
        say: [bite through the leash]
        check: {strength: 8}
        bite: true
        success: Now she has two short leashes.
      howl:
        say: [howl the snow off the roof]
        check: {bark: 8}
        hint: There is a great deal of snow up there, and more on the mountain.
        success: There is a soft thump, and she is a snowman.
        failure:
          disaster: {goto: avalanche}

endings:
  village:
    result: won
    text: Chimney smoke, sausages, and a door with a dog-sized gap.
  avalanche:
    result: died
    text: The mountain answers. Everything is white, and then it is not.
