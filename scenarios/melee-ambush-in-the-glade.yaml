format: 1
game: melee
title: Ambush in the glade
group: Start here
description: >-
  Flavius and Astrid are halfway across a clearing when a raider and his wolf break from the trees. Keep your backs
  covered, and get round theirs.
sides:
  - name: Rome
    figures:
      - {
          name: Flavius,
          st: 12,
          dx: 12,
          armor: chainmail,
          ready: [shortsword, large-shield],
          slung: [dagger],
          at: [-5, 7],
        }
      - {
          name: Astrid,
          icon: swordwoman,
          st: 11,
          dx: 13,
          ready: [shortsword, small-shield],
          slung: [dagger],
          at: [-5, 6],
        }
  - name: Raiders
    figures:
      - { name: Wulf, st: 14, dx: 10, ready: [two-handed-sword], slung: [dagger], at: [-2, 3] }
      - { name: Grey, monster: wolf, at: [0, 3] }
