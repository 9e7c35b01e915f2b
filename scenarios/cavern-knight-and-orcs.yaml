format: 1
game: cavern
title: A knight and two orcs
group: Set fights
description: One knight, toe to toe with two orcs. A quick way to learn blows, margins and being shaken.
start: engaged
sides:
  - name: Knight
    figures:
      - { name: Aldric, class: knight, race: human }
  - name: Orcs
    figures:
      - { monster: orc-warrior, gear: [axe, leather-jerkin], count: 2 }
