format: 1
game: underearth
title: Duel of wizards
group: Advanced
order: 7
description: >-
  Youth has the strength and age has the spells, and every spell is paid for in life. No missile spell may be cast in
  the first round.
map: wide-corridor
options: { firstRoundTruce: true }
sides:
  - name: Youth
    figures:
      - name: Young wizard
        icon: warlock-hood
        custom: true
        st: 12
        dx: 12
        iq: 9
        spells: [staff, magic-fist, blur, clumsiness, summon-wolf, fire]
  - name: Age
    figures:
      - name: Old wizard
        custom: true
        st: 10
        dx: 11
        iq: 12
        spells:
          [
            staff,
            blur,
            trip,
            speed-movement,
            dazzle,
            sleep,
            summon-bear,
            fireball,
            3-hex-shadow,
            3-hex-fire,
            invisibility,
            mage-sight,
          ]
