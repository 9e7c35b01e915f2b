format: 1
game: wizard
title: Mirror duel
group: Duels
description: Two seasoned wizards with the same twelve spells. Only wit, nerve and dice tell them apart.
options: { courtesy: true }
sides:
  - name: Blue
    figures:
      - name: Ilyra
        points: 38
        st: 13
        dx: 13
        iq: 12
        icon: witch-face
        spells:
          [
            staff,
            blur,
            image,
            summon-wolf,
            fire,
            dazzle,
            summon-myrmidon,
            illusion,
            sleep,
            reverse-missiles,
            fireball,
            invisibility,
          ]
  - name: Red
    figures:
      - name: Morrec
        points: 38
        st: 13
        dx: 13
        iq: 12
        spells:
          [
            staff,
            blur,
            image,
            summon-wolf,
            fire,
            dazzle,
            summon-myrmidon,
            illusion,
            sleep,
            reverse-missiles,
            fireball,
            invisibility,
          ]
