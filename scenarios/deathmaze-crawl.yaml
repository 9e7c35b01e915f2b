format: 1
game: deathmaze
title: Into the maze
description: >-
  Five adventurers go down the stairs. They win if one of them comes back up with 100 experience and 100 bezants.
group: Crawls
place: maze
goal: { experience: 100, bezants: 100 }
turnLimit: 1000
sides:
  - name: The party
    figures:
      - { name: Ada, woundPoints: 7, weapons: [sword, bow], skills: { sword: 1 } }
      - { name: Brand, woundPoints: 7, weapons: [ax, throwing-dagger], skills: { ax: 1 } }
      - { name: Corin, woundPoints: 7, weapons: [hammer, bow], skills: { hammer: 1 } }
      - { name: Dara, woundPoints: 6, weapons: [bow, sword], skills: { bow: 1 } }
      - { name: Esk, class: thief, woundPoints: 5, weapons: [bow, dagger], skills: { bow: 1 } }
  - name: The maze
