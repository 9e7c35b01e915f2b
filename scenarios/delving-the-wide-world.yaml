format: 1
game: delving
title: The wide world
description: Six seasoned riders leave Tollbridge for country that nobody has mapped. Find a dungeon, and bring 1,000 gp back to any town.
group: Campaigns
options: { gentle: true }
place: { overland: true, gold: 400 }
goal: { gold: 1000, within: 3 }
sides:
  - name: The party
    figures:
      - {
          name: Rohese,
          class: fighter,
          level: 5,
          hp: 24,
          strength: 16,
          armor: plate,
          shield: true,
          weapon: lance,
          gear: [sword, iron-rations, water-skin, large-sack],
        }
      - {
          name: Ketil,
          class: fighter,
          race: dwarf,
          level: 4,
          hp: 20,
          strength: 15,
          armor: mail,
          shield: true,
          weapon: sword,
          gear: [iron-rations, iron-rations, water-skin, large-sack, torches],
        }
      - {
          name: Anselm,
          class: cleric,
          level: 5,
          hp: 17,
          strength: 14,
          wisdom: 15,
          armor: mail,
          shield: true,
          weapon: mace,
          gear: [wooden-cross, iron-rations, iron-rations, water-skin, large-sack],
        }
      - {
          name: Liriel,
          class: fighter,
          race: elf,
          level: 4,
          hp: 17,
          strength: 13,
          dexterity: 15,
          armor: mail,
          weapon: sword,
          missile: longbow,
          gear: [iron-rations, iron-rations, water-skin, large-sack],
        }
      - {
          name: Tibby,
          class: thief,
          level: 5,
          hp: 13,
          dexterity: 16,
          armor: leather,
          weapon: short-sword,
          missile: sling,
          gear: [iron-rations, iron-rations, water-skin, large-sack, torches, oil],
        }
      - {
          name: Odo,
          class: magic-user,
          level: 5,
          hp: 11,
          intelligence: 16,
          weapon: dagger,
          gear: [iron-rations, iron-rations, iron-rations, water-skin, large-sack, torches, torches],
        }
      - { name: Ember, monster: war-horse }
      - { name: Horse, monster: riding-horse, count: 5 }
  - name: The referee
