format: 1
game: underearth
title: Adventurers against the octopus
group: Intermediate
order: 4
description: >-
  It has an axe in two arms and a spear in a third. The archer looses two arrows a round, if the knight stays out of
  the way.
map: wide-corridor
sides:
  - name: Adventurers
    figures:
      - name: Adventurer 1
        custom: true
        st: 14
        dx: 14
        armor: plate
        ready: [two-handed-sword]
        slung: [spear]
        talents: [thrown-weapons]
      - name: Adventurer 2
        custom: true
        st: 11
        dx: 15
        ready: [longbow]
        slung: [shortsword]
        talents: [missile-weapons]
  - name: The octopus
    figures:
      - { monster: octopus, ready: [battle-axe, spear] }
