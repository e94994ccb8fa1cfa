format: 1
game: puppy
title: All Creatures
intro: You came in out of the rain, {name}. The verger has shut you in the vestry and telephoned the pound.
start: vestry
devils:
  verger:
    name: the verger
    aka: [sexton, caretaker]
    text: Long, black and silent, like an umbrella.
  vicar:
    name: the vicar
    aka: [priest, reverend]
    text: She is on the second of her three points.
puppies:
  psalm:
    name: Psalm
    aka: [pug, vicar's dog]
    text: The vicar's pup, who has slept through four hundred sermons.
    says: When they stand up to sing, nobody looks down.
    removes: [collar, smelly]
things:
  snuffer:
    name: a candle snuffer
    aka: [pole]
    text: A brass cone on a long stick.
    portable: true
    removes: [muzzle]
  wafer:
    name: a ginger biscuit
    aka: [cookie]
    text: From the tin for after the service.
    portable: true
rooms:
  vestry:
    name: The vestry
    kind: church
    text: Choir robes on pegs and a pile of kneelers. A thumb latch holds the door.
    here: [psalm, snuffer, wafer]
    obstacles: [vestry_door]
    exits:
      out:
        to: nave
        needs: [vestry_door]
        text: The door is latched.
    answers:
      - about: [robes]
        text: Mothballs and peppermint.
  nave:
    name: The nave
    kind: church
    text: Evensong. Thirty people sit in the pews, the vicar is in the pulpit, and the verger stands at the far end of the aisle.
    here: [verger, vicar]
    obstacles: [congregation, watch]
    exits:
      back: vestry
      west:
        to: tower
        needs: [congregation, watch]
        text: There are the pews to pass, and the verger.
    answers:
      - about: [window, stained glass]
        text: A saint, with a wolf who seems to be doing well.
  tower:
    name: Under the tower
    kind: church
    text: Six bell ropes hang in a ring. The great west door is closed.
    obstacles: [west_door]
    exits:
      east: nave
      out:
        to: churchyard
        needs: [west_door]
        text: It is closed.
obstacles:
  vestry_door:
    name: the vestry door
    aka: [latch]
    text: Old pine. The latch is a yard up.
    material: wood
    approaches:
      kneelers:
        say: [pile up the kneelers and climb to the latch]
        check: {strength: 4, sleight: 6}
        success: Up, and clack.
      snuffer:
        say: [lift the latch with the snuffer]
        needs: [snuffer]
        check: {sleight: 5}
        success: It might have been made for it.
      psalm:
        say: [ask Psalm to scratch at the door]
        check: {tail: 5}
        success: Somebody always opens doors for Psalm.
      howl:
        say: [howl along with the hymn]
        check: {bark: 6}
        hidden: true
        success: A giggling choirboy comes to see.
  congregation:
    name: the congregation
    aka: [people, pews, worshippers]
    text: Sixty knees, and any of them might shriek.
    failure:
      near:
        text: A small voice says DOGGY.
        obstacle: toddler
    approaches:
      pews:
        say: [crawl under the pews]
        check: {sleight: 6}
        success: You find a humbug on the way.
      aisle:
        say: [run down the aisle]
        check: {speed: 7}
        success: A few people think that they saw something.
      pious:
        say: [sit up and look devout]
        check: {eyes: 6}
        success: They smile and move their feet.
  watch:
    name: the verger's watch
    text: He has a staff with a silver knob, and he is looking for you.
    failure:
      near:
        text: His head turns.
        obstacle: staff
      bad:
        text: He strides forward.
        obstacle: staff
    approaches:
      procession:
        say: [hide among the choir as they process]
        check: {sleight: 7}
        success: One surplice has six legs.
      sanctuary:
        say: [beg the vicar for sanctuary]
        check: {eyes: 7}
        success: She makes you her third point. He has to stand aside.
      plate:
        say: [knock over the collection plate]
        check: {strength: 5}
        success: He is on his knees for the right reasons at last.
  west_door:
    name: the west door
    aka: [great door]
    text: Black oak, studded with iron, and not quite on the catch.
    material: oak
    failure:
      bad:
        text: The hinge groans like the last trump.
        obstacle: staff
    approaches:
      heave:
        say: [push the door open]
        check: {strength: 10}
        success: Six centuries give way by six inches.
      bell:
        say: [ring a bell]
        check: {strength: 6}
        bite: true
        success: Half the village comes to ask who has died, and leaves the door open.
      latecomer:
        say: [dart out past a latecomer]
        check: {speed: 7}
        success: He apologises to you.
  toddler:
    name: the delighted toddler
    aka: [child, kid, baby]
    text: She has you by the ear.
    approaches:
      lick:
        say: [lick her face]
        check: {eyes: 4}
        success: She lets go to laugh.
      slip:
        say: [slip out of her grip]
        check: {sleight: 6}
        success: Jam makes it easier.
      trade:
        say: [give her the biscuit]
        needs: [wafer]
        check: {eyes: 3}
        success: She needs both hands for it.
  staff:
    name: the verger's staff
    aka: [stick, rod]
    text: He means to pin you with it.
    failure:
      near:
        text: He tries again.
        obstacle: none
    approaches:
      dodge:
        say: [dodge behind the font]
        check: {speed: 7}
        success: Silver rings on stone.
      seize:
        say: [seize the staff]
        check: {strength: 8}
        bite: true
        success: He will not be seen wrestling in church.
      echo:
        say: [bark so that it echoes]
        check: {bark: 7}
        success: You sound like nine mastiffs.
endings:
  churchyard:
    result: won
    text: The rain has stopped. The van from the pound passes you at the gate, going the other way.
