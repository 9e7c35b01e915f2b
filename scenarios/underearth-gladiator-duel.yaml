format: 1
game: underearth
title: Gladiator against gladiator
group: Introductory
order: 1
description: >-
  Strength against speed. Both blows land together, so it is not enough to strike first. Learn to move, face and
  engage.
map: narrow-corridor
sides:
  - name: The strong
    figures:
      - { name: Gladiator 1, custom: true, st: 13, dx: 9, ready: [morningstar, small-shield] }
  - name: The quick
    figures:
      - { name: Gladiator 2, custom: true, st: 9, dx: 13, ready: [rapier, large-shield], icon: spartan }
