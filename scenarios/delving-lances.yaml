format: 1
game: delving
title: Lances against giants
description: Three knights ride down two hill giants. The charge is worth +4 and 2-12, but lances break and riders fall.
group: Set fights
sides:
  - name: The knights
    figures:
      - {
          name: Fulk,
          class: fighter,
          level: 5,
          hp: 22,
          armor: plate,
          shield: true,
          weapon: lance,
          gear: [sword],
          mount: destrier,
        }
      - {
          name: Maud,
          class: fighter,
          level: 4,
          hp: 17,
          armor: plate,
          shield: true,
          weapon: lance,
          gear: [sword],
          mount: war-horse,
        }
      - {
          name: Ivo,
          class: fighter,
          level: 3,
          hp: 12,
          armor: mail,
          shield: true,
          weapon: lance,
          gear: [mace],
          mount: war-horse,
        }
  - name: The giants
    figures:
      - { monster: hill-giant, hp: 30, count: 2 }
