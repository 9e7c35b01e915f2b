format: 1
game: cavern
title: A seasoned company
group: Crawls
description: >-
  Start in town with four advancements and 300 gs a head, then take on a new dungeon stocked by the book.
options: { seasoned: true }
place: { difficulty: by-the-book }
sides:
  - name: Heroes
    figures:
      - { name: Hild, class: knight, race: dwarf }
      - { name: Piers, class: cleric, race: human, spells: [laying-of-hands] }
      - { name: Tamsin, class: thief, race: halfling }
      - { name: Lorcan, class: mage, race: elf, spells: [wrath-of-taranis, rain-of-svarog] }
  - name: Games Master
