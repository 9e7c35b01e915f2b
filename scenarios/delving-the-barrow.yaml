format: 1
game: delving
title: The barrow
description: A young party meets the restless dead. Its cleric has a cross, and only the veteran can harm the wight.
group: Set fights
sides:
  - name: The party
    figures:
      - { name: Berrin, class: fighter, level: 3, hp: 13, armor: plate, shield: true, weapon: sword }
      - { name: Dagna, class: fighter, race: dwarf, level: 2, hp: 9, armor: mail, shield: true, weapon: spear }
      - {
          name: Osric,
          class: cleric,
          level: 2,
          hp: 8,
          armor: mail,
          shield: true,
          weapon: mace,
          gear: [wooden-cross, holy-water],
        }
      - { name: Wren, class: thief, level: 2, hp: 5, armor: leather, weapon: short-sword, missile: sling, gear: [oil] }
  - name: The dead
    figures:
      - { monster: skeleton, count: 5 }
      - { monster: ghoul, count: 3 }
      - { monster: wight }
