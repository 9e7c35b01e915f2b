format: 1
game: melee
title: The menagerie
group: Monsters
description: >-
  Four gladiators face a gargoyle, two wolves and a giant snake for the crowd's delight. The gargoyle can fly over your line
  and drop on anyone. If it goes badly, run for the door that you came in by.
stakes: arena
sides:
  - name: Gladiators
    figures:
      - { name: Crixus, st: 15, dx: 11, points: 26, ready: [battleaxe], slung: [dagger] }
      - { name: Livia, st: 12, dx: 12, armor: cloth, ready: [broadsword, small-shield], slung: [dagger] }
      - { name: Nasir, st: 13, dx: 11, ready: [halberd], slung: [dagger] }
      - { name: Tullia, st: 12, dx: 12, ready: [light-crossbow], slung: [broadsword, dagger] }
  - name: Beasts
    figures:
      - { monster: gargoyle }
      - { monster: wolf, count: 2 }
      - { monster: giant-snake }
