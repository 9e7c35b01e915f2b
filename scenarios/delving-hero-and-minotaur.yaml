format: 1
game: delving
title: The hero and the minotaur
description: Heroic combat at its plainest, one roll each a turn. Small enough for exact odds.
group: Set fights
start: engaged
sides:
  - name: The hero
    figures:
      - { name: Aldric, class: fighter, level: 4, hp: 18, armor: plate, shield: true, weapon: sword }
  - name: The maze
    figures:
      - { monster: minotaur, hp: 21 }
