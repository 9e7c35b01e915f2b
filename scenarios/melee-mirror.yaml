format: 1
game: melee
title: Mirror match
group: Skirmishes
description: A sword, a spear and a bow on each side. Nothing but tactics and dice tells them apart.
sides:
  - name: Blue
    figures:
      - { name: Aldric, st: 12, dx: 12, armor: cloth, ready: [broadsword, small-shield], slung: [dagger] }
      - { name: Brenna, st: 11, dx: 13, armor: cloth, ready: [spear], slung: [shortsword, dagger] }
      - { name: Corin, st: 11, dx: 13, ready: [longbow], slung: [shortsword, dagger] }
  - name: Red
    figures:
      - { name: Dagmar, st: 12, dx: 12, armor: cloth, ready: [broadsword, small-shield], slung: [dagger] }
      - { name: Egil, st: 11, dx: 13, armor: cloth, ready: [spear], slung: [shortsword, dagger] }
      - { name: Freya, st: 11, dx: 13, ready: [longbow], slung: [shortsword, dagger] }
