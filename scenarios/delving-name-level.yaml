format: 1
game: delving
title: Name level
description: >-
  Four companions of the 9th level have a fortune, and a cleared site near Tollbridge. Engage an engineer, raise a tower,
  garrison it and collect 5,000 gp in taxes, while the casters fill the weeks with scrolls and enchantments.
group: Campaigns
place: { stronghold: Highgarth, gold: 120000, danger: 5 }
goal: { taxes: 5000 }
sides:
  - name: The party
    figures:
      - {
          name: Tancred,
          class: fighter,
          level: 9,
          hp: 46,
          strength: 17,
          constitution: 15,
          charisma: 14,
          armor: plate,
          shield: true,
          weapon: sword,
          gear: [helmet, lance, iron-rations, large-sack],
          items: [sword-2, shield-1],
        }
      - {
          name: Hawise,
          class: cleric,
          level: 9,
          hp: 29,
          strength: 14,
          wisdom: 16,
          armor: plate,
          shield: true,
          weapon: mace,
          gear: [silver-cross, iron-rations, large-sack],
          items: [mace-1, potion-of-extra-curing],
        }
      - {
          name: Quill,
          class: thief,
          level: 9,
          hp: 22,
          dexterity: 17,
          armor: leather,
          weapon: short-sword,
          missile: sling,
          gear: [iron-rations, torches, large-sack],
          items: [short-sword-1],
        }
      - {
          name: Ysolt,
          class: magic-user,
          level: 9,
          hp: 21,
          intelligence: 17,
          weapon: dagger,
          gear: [iron-rations, iron-rations, torches, large-sack],
          items: [ring-of-protection],
        }
      - { name: Thunder, monster: destrier }
      - { name: Horse, monster: riding-horse, count: 3 }
  - name: The referee
