format: 1
game: underearth
title: Dragon against spearmen
group: Intermediate
order: 5
description: >-
  Claw, fire and tail, all in one round. Only a charge gets a spear through those scales, and every breath costs the
  dragon dear.
map: arena
sides:
  - name: Spearmen
    figures:
      - { name: Spearman, count: 6, custom: true, st: 11, dx: 13, ready: [spear, small-shield], slung: [shortsword] }
  - name: The dragon
    figures:
      - { name: Dragon, monster: 7-hex-dragon }
