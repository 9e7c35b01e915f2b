format: 1
game: melee
title: Flavius and Wulf
group: Duels
description: >-
  The duel from the rulebook. A centurion in mail must cross the arena under a tribesman's arrows, and then stand up to
  his two-handed sword.
sides:
  - name: Rome
    figures:
      - { name: Flavius, st: 12, dx: 12, armor: chainmail, ready: [shortsword, large-shield] }
  - name: Germania
    figures:
      - { name: Wulf, st: 14, dx: 10, ready: [longbow], slung: [two-handed-sword] }
