format: 1
game: melee
title: Three-way feud
group: Skirmishes
description: Dwarves, elves and goblins meet in a hall of pillars. Whoever fights first may have little left for the third.
map:
  name: The pillared hall
  rows:
    - '      . . 3 3 3 . .'
    - '     . . . . . . . .'
    - '    . . . . . . . . .'
    - '   . . . # . . # . . .'
    - '  . . . . . . . . . . .'
    - ' . . . . . . . . . . . .'
    - '. . . . . . . . . . . . .'
    - ' . . . . . . . . . . . .'
    - '  1 . . . . # . . . . 2'
    - '   1 . . . . . . . . 2'
    - '    1 . . . . . . . 2'
    - '     . . . . . . . .'
sides:
  - name: Dwarves
    figures:
      - { name: Thora, race: dwarf, st: 11, dx: 13, armor: leather, ready: [small-ax, small-shield], slung: [dagger] }
      - { name: Durn, race: dwarf, st: 13, dx: 11, ready: [morningstar, small-shield], slung: [dagger] }
  - name: Elves
    figures:
      - { name: Ilian, race: elf, st: 11, dx: 13, armor: cloth, ready: [shortsword, main-gauche] }
      - { name: Maeve, race: elf, st: 9, dx: 15, ready: [small-bow], slung: [rapier, dagger] }
  - name: Goblins
    figures:
      - { race: goblin, count: 2, st: 11, dx: 11, ready: [spear], slung: [dagger] }
      - { race: hobgoblin, st: 10, dx: 10, ready: [hammer], slung: [dagger] }
