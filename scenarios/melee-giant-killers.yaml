format: 1
game: melee
title: Giant killers
group: Monsters
description: >-
  One blow of that club can fell anyone, and it takes two of you to pin him. Surround him, and set the halberd against
  his charge.
sides:
  - name: Hunters
    figures:
      - { name: Borin, race: dwarf, st: 13, dx: 11, ready: [halberd], slung: [dagger] }
      - { name: Sela, race: elf, st: 10, dx: 14, ready: [horse-bow], slung: [saber, dagger] }
      - { name: Pip, race: halfling, st: 9, dx: 13, ready: [javelin], slung: [club, dagger] }
  - name: The hill
    figures:
      - { name: Grumm, monster: giant, st: 45, dx: 9 }
