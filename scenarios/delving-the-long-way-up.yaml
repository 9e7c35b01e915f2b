format: 1
game: delving
title: The Long Way Up
group: Campaigns
description: >-
  Five seasoned delvers have come down a chute to the second level of a dungeon that they have never seen.
  Find the way out, and bring 500 gold pieces with you.
options: { fairNumbers: true }
place: { town: Harrowgate, dungeon: The Old Workings, startOnLevel: 2, gold: 200 }
goal: { gold: 500, within: 1 }
sides:
  - name: The party
    figures:
      - {
          name: Hawise,
          class: fighter,
          level: 4,
          hp: 18,
          strength: 16,
          armor: plate,
          shield: true,
          weapon: sword,
          gear: [backpack, large-sack, torches],
        }
      - {
          name: Ketil,
          race: dwarf,
          class: fighter,
          level: 4,
          hp: 20,
          strength: 15,
          armor: plate,
          shield: true,
          weapon: war-hammer,
          gear: [backpack, large-sack, iron-spikes],
        }
      - {
          name: Anselm,
          class: cleric,
          level: 4,
          hp: 13,
          wisdom: 15,
          armor: mail,
          shield: true,
          weapon: mace,
          gear: [wooden-cross, large-sack, iron-rations],
        }
      - {
          name: Tansy,
          race: halfling,
          class: thief,
          level: 5,
          hp: 12,
          dexterity: 16,
          armor: leather,
          weapon: short-sword,
          missile: sling,
          gear: [backpack, rope, torches],
        }
      - {
          name: Maelis,
          race: elf,
          class: magic-user,
          level: 4,
          hp: 10,
          intelligence: 16,
          weapon: dagger,
          gear: [backpack, lantern, oil, oil, iron-rations],
        }
  - name: The referee
