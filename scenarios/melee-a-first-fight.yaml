format: 1
game: melee
title: A first fight
group: Start here
description: >-
  Two pupils against the school's champion, with a coach at your elbow to explain facing, engagement and the roll to hit.
options: { guided: true }
sides:
  - name: The pupils
    figures:
      - { name: Marcus, st: 12, dx: 12, armor: leather, ready: [shortsword, large-shield], at: [-6, 7] }
      - { name: Livia, icon: swordwoman, st: 11, dx: 13, ready: [shortsword, small-shield], at: [-5, 8] }
  - name: The champion
    figures:
      - { name: Brutus, st: 14, dx: 14, points: 28, armor: leather, ready: [broadsword, small-shield], at: [-3, 5] }
