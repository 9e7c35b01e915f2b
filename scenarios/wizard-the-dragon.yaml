format: 1
game: wizard
title: The dragon
group: Skirmishes
description: A master of lightning and three hard fighters against seven hexes of scales, claws and fire. Mind the tail.
sides:
  - name: The hunters
    figures:
      - { name: Berrick, points: 36, st: 15, dx: 13, armor: leather, ready: [battleaxe], slung: [dagger] }
      - { name: Sunniva, points: 36, st: 15, dx: 13, armor: leather, ready: [pike-axe], slung: [dagger] }
      - { name: Torvald, race: dwarf, points: 36, st: 15, dx: 13, ready: [heavy-crossbow], slung: [battleaxe] }
      - name: Aronel
        points: 46
        st: 18
        dx: 13
        iq: 15
        spells:
          [
            staff,
            blur,
            aid,
            clumsiness,
            dazzle,
            trip,
            stone-flesh,
            lightning,
            summon-giant,
            4-hex-illusion,
            giant-rope,
            teleport,
          ]
  - name: The dragon
    figures:
      - { name: Old Cinder, monster: dragon }
