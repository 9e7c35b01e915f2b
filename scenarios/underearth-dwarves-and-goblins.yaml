format: 1
game: underearth
title: Dwarves against goblins
group: Introductory
order: 3
description: >-
  Four great hammers meet seven javelins. Learn to keep a line, to fear a charge, and to sweep.
map: wide-corridor
sides:
  - name: Dwarves
    figures:
      - { count: 4, race: dwarf, custom: true, st: 14, dx: 12, ready: [great-hammer] }
  - name: Goblins
    figures:
      - count: 7
        race: goblin
        custom: true
        st: 9
        dx: 13
        armor: leather
        ready: [javelin, small-shield]
        slung: [rapier]
