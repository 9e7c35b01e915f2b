format: 1
game: underearth
title: Adventurers against trolls
group: Advanced
order: 8
description: >-
  Two trolls fill a narrow corridor, and their wounds close as you watch. Burns do not.
map: narrow-corridor
sides:
  - name: Adventurers
    figures:
      - name: Fighter
        count: 2
        custom: true
        st: 11
        dx: 13
        armor: leather
        ready: [spear, small-shield]
        slung: [shortsword]
        talents: [thrown-weapons]
      - name: Wizard
        custom: true
        st: 13
        dx: 13
        iq: 14
        spells:
          [
            staff,
            blur,
            clumsiness,
            aid,
            3-hex-shadow,
            trip,
            dazzle,
            summon-bear,
            summon-myrmidon,
            fireball,
            3-hex-fire,
            stone-flesh,
            slippery-floor,
            3-hex-wall,
          ]
  - name: Trolls
    figures:
      - { monster: troll, count: 2 }
