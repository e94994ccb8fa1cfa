# yaml-language-server: $schema=../../../schemas/stick-pack-part.schema.json
format: 1
game: stickhouse
title: Betrayal of the Stick
author: The storyrunner project, after the house rules of the same name

# Rounds until Xykon's ritual is complete, for one to six players.
ritual: [37, 21, 16, 13, 12, 11]
