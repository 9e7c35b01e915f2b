format: 1
game: wizard
title: Masters and apprentices
group: Skirmishes
description: Two archmages of 50 points, each with two beginners to lend them strength, and one with a pet wolf.
options: { courtesy: true }
sides:
  - name: The White School
    figures:
      - name: Seraphine
        points: 50
        st: 20
        dx: 14
        iq: 16
        icon: witch-face
        spells:
          [
            staff,
            dazzle,
            freeze,
            mage-sight,
            flight,
            stone-flesh,
            lightning,
            spell-shield,
            summon-small-dragon,
            7-hex-illusion,
            7-hex-fire,
            3-hex-wall,
            control-person,
            teleport,
            dispel-illusions,
            megahex-sleep,
          ]
      - { name: Pim, st: 11, dx: 11, iq: 10, spells: [staff, aid, magic-fist, blur, trip, summon-wolf, reveal-magic] }
      - { name: Wren, st: 10, dx: 11, iq: 11, spells: [staff, aid, illusion, rope, destroy-creation, control-animal] }
  - name: The Black School
    figures:
      - name: Malachar
        points: 50
        st: 20
        dx: 14
        iq: 16
        icon: warlock-hood
        spells:
          [
            staff,
            fireball,
            invisibility,
            blast,
            iron-flesh,
            reverse-missiles,
            slippery-floor,
            7-hex-shadow,
            summon-gargoyle,
            summon-dragon,
            4-hex-illusion,
            4-hex-image,
            death-spell,
            stop,
            megahex-avert,
            remove-thrown-spell,
          ]
      - { name: Grub, st: 11, dx: 11, iq: 10, spells: [staff, aid, magic-fist, clumsiness, confusion, summon-myrmidon] }
      - { name: Vetch, st: 10, dx: 11, iq: 11, spells: [staff, aid, illusion, sleep, fire, avert] }
      - { name: Fang, monster: wolf, st: 14, iq: 10 }
