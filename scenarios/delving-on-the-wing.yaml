format: 1
game: delving
title: On the wing
description: Six adventurers take off on three griffons, with gargoyles wheeling above the town. Spy out a dungeon from the air, and fly 1,500 gp back to any town.
group: Campaigns
options: { gentle: true }
place: { flying: true, meets: gargoyle, gold: 3000 }
goal: { gold: 1500, within: 2 }
sides:
  - name: The party
    figures:
      - {
          name: Aveline,
          class: fighter,
          level: 6,
          strength: 16,
          armor: plate,
          shield: true,
          weapon: sword,
          gear: [iron-rations, large-sack],
        }
      - {
          name: Corwen,
          class: fighter,
          level: 5,
          strength: 15,
          armor: mail,
          shield: true,
          weapon: spear,
          gear: [iron-rations, iron-rations, torches, large-sack],
        }
      - {
          name: Ilse,
          race: elf,
          class: fighter,
          level: 4,
          dexterity: 16,
          armor: mail,
          weapon: sword,
          missile: longbow,
          gear: [iron-rations, iron-rations, large-sack],
        }
      - {
          name: Osmund,
          class: cleric,
          level: 5,
          wisdom: 15,
          armor: mail,
          shield: true,
          weapon: mace,
          gear: [wooden-cross, iron-rations, iron-rations, large-sack],
        }
      - {
          name: Pip,
          race: halfling,
          class: thief,
          level: 5,
          dexterity: 15,
          armor: leather,
          weapon: short-sword,
          missile: sling,
          gear: [rope, iron-rations, torches, backpack],
        }
      - {
          name: Zenobia,
          class: magic-user,
          level: 6,
          intelligence: 16,
          weapon: dagger,
          gear: [lantern, oil, oil, iron-rations, iron-rations, backpack],
        }
      - { name: Gale, monster: griffon, hp: 28 }
      - { name: Talon, monster: griffon, hp: 26 }
      - { name: Ember, monster: griffon, hp: 25 }
  - name: The referee
