format: 1
game: delving
title: The narrow seas
description: Six adventurers put out in a war galley, and pirates are waiting off the bar. Take prizes, or rob the dungeons along the shore, and bring 2,500 gp into port.
group: Campaigns
options: { gentle: true }
place: { ship: large-galley, meets: pirate, gold: 3000 }
goal: { gold: 2500, within: 2 }
sides:
  - name: The party
    figures:
      - {
          name: Gunnora,
          class: fighter,
          level: 6,
          strength: 16,
          armor: mail,
          shield: true,
          weapon: sword,
          missile: shortbow,
          gear: [iron-rations, iron-rations, large-sack],
        }
      - {
          name: Ranulf,
          class: fighter,
          level: 5,
          strength: 15,
          armor: mail,
          shield: true,
          weapon: hand-axe,
          missile: crossbow,
          gear: [iron-rations, iron-rations, torches, large-sack],
        }
      - {
          name: Sefa,
          class: fighter,
          level: 5,
          dexterity: 16,
          armor: leather,
          weapon: sword,
          missile: longbow,
          gear: [iron-rations, iron-rations, iron-rations, large-sack],
        }
      - {
          name: Bede,
          class: cleric,
          level: 5,
          wisdom: 15,
          armor: leather,
          shield: true,
          weapon: mace,
          gear: [wooden-cross, iron-rations, iron-rations, iron-rations, large-sack],
        }
      - {
          name: Wren,
          class: thief,
          level: 6,
          dexterity: 15,
          armor: leather,
          weapon: short-sword,
          missile: sling,
          gear: [rope, iron-rations, iron-rations, torches, backpack],
        }
      - {
          name: Isaura,
          class: magic-user,
          level: 6,
          intelligence: 16,
          weapon: dagger,
          gear: [lantern, oil, oil, iron-rations, iron-rations, iron-rations, backpack],
        }
  - name: The referee
