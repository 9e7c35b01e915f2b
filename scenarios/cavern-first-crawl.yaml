format: 1
game: cavern
title: A first crawl
group: Introductory
description: >-
  Four new heroes and a gentle dungeon that nobody has seen before. Win or lose, the campaign goes on from the town.
place: { difficulty: gentle }
sides:
  - name: Heroes
    figures:
      - { name: Aldric, class: knight, race: human }
      - { name: Dagny, class: barbarian, race: dwarf }
      - { name: Kestrel, class: ranger, race: elf }
      - { name: Ivo, class: mage, race: human, spells: [wrath-of-taranis, touch-of-belenos] }
  - name: Games Master
