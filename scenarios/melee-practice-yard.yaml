format: 1
game: melee
title: The practice yard
group: Duels
description: >-
  Blunted weapons do half damage, and a fighter drops out at ST 3. A safe place to try a shield rush, a charge or a
  wrestling match.
stakes: practice
sides:
  - name: Recruit
    figures:
      - { name: Marcus, st: 12, dx: 12, ready: [broadsword, small-shield], slung: [dagger], at: [-6, 8] }
  - name: Drillmaster
    figures:
      - { name: Ragnar, st: 13, dx: 11, ready: [halberd], slung: [dagger], at: [-2, 4] }
