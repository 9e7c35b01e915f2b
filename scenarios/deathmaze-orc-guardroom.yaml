format: 1
game: deathmaze
title: The orcs’ guardroom
description: Four adventurers against four orcs and their captain. Those who cannot reach the front row have bows.
group: Set fights
sides:
  - name: The party
    figures:
      - { name: Ada, woundPoints: 7, weapons: [sword, bow], skills: { sword: 1 } }
      - { name: Brand, woundPoints: 7, weapons: [ax, throwing-dagger], skills: { ax: 1 } }
      - { name: Corin, woundPoints: 7, weapons: [hammer, bow], skills: { hammer: 1 } }
      - { name: Dara, woundPoints: 6, weapons: [bow, sword], skills: { bow: 1 } }
  - name: The guards
    figures:
      - { monster: orc, count: 4 }
      - { monster: evil-hero, name: The captain }
