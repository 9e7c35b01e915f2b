format: 1
game: underearth
title: Gladiator against lion
group: Introductory
order: 2
description: >-
  Chainmail blunts the bite, and eight hits in one round put even a lion on its back. Learn armor and knocking down.
map: wide-corridor
sides:
  - name: The gladiator
    figures:
      - { name: Gladiator, custom: true, st: 14, dx: 14, armor: chainmail, ready: [two-handed-sword] }
  - name: The lion
    figures:
      - { monster: lion }
