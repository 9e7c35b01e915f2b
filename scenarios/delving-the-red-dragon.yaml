format: 1
game: delving
title: The red dragon
description: Its breath does as much damage as it has hit points left, so strike first and strike hard. Or subdue it.
group: Set fights
sides:
  - name: The company
    figures:
      - { name: Hild, class: fighter, level: 7, hp: 29, strength: 15, armor: plate, shield: true, weapon: sword }
      - {
          name: Tamsin,
          class: fighter,
          race: elf,
          level: 4,
          hp: 16,
          dexterity: 14,
          armor: mail,
          weapon: sword,
          missile: longbow,
        }
      - { name: Brother Cael, class: cleric, level: 6, hp: 19, armor: plate, shield: true, weapon: mace }
      - { name: Ysolde, class: magic-user, level: 5, hp: 13, weapon: dagger }
  - name: The dragon
    figures:
      - { monster: red-dragon, name: Cinderjaw, hp: 17 }
