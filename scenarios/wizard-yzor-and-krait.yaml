format: 1
game: wizard
title: Yzor and Krait
group: Duels
description: A learned student against a quick one. Yzor knows Illusion, and Krait does not, so Krait can never be sure of a wolf.
sides:
  - name: Yzor
    figures:
      - name: Yzor
        st: 9
        dx: 12
        iq: 11
        spells: [staff, magic-fist, blur, image, clumsiness, summon-wolf, fire, dazzle, trip, sleep, illusion]
  - name: Krait
    figures:
      - name: Krait
        st: 8
        dx: 15
        iq: 9
        icon: warlock-hood
        spells: [staff, magic-fist, blur, drop-weapon, image, clumsiness, avert, summon-wolf, fire]
