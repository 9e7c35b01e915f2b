format: 1
game: deathmaze
title: The vampire’s crypt
description: One terrible foe and its servants. The party lives only by pulling its wounded out of the front row in time.
group: Set fights
sides:
  - name: The party
    figures:
      - { name: Ada, woundPoints: 7, weapons: [sword, bow], magic: [2], skills: { sword: 1 } }
      - { name: Brand, woundPoints: 7, weapons: [ax, throwing-dagger], skills: { ax: 1 } }
      - { name: Corin, woundPoints: 7, weapons: [hammer, bow], skills: { hammer: 1 } }
      - { name: Dara, woundPoints: 6, weapons: [bow, sword], skills: { bow: 1 } }
      - { name: Esk, class: thief, woundPoints: 5, weapons: [throwing-dagger, sword], skills: { sword: 1 } }
  - name: The crypt
    figures:
      - { monster: vampire, woundPoints: 14 }
      - { monster: skeleton, count: 2, woundPoints: 3 }
