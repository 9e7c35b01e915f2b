format: 1
game: cavern
title: The liche’s guard
group: Set fights
description: Four heroes cross a bare hall against arrows, sorcery and a hungry ghoul.
sides:
  - name: Heroes
    figures:
      - { name: Hild, class: knight, race: dwarf, gear: [sword, shield, helmet, holy-water] }
      - { name: Piers, class: cleric, spells: [divine-radiance], gear: [mace, shield, healing-potion] }
      - { name: Tamsin, class: thief, race: halfling }
      - { name: Lorcan, class: mage, race: elf, spells: [wrath-of-taranis, master-of-puppets] }
  - name: The dead
    figures:
      - { monster: liche, gear: [staff] }
      - { monster: skeleton-warrior, gear: [crude-sword, short-bow], count: 2 }
      - { monster: skeleton-veteran, gear: [spear, shield] }
      - { monster: ghoul, gear: [crude-axe] }
