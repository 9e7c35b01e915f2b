format: 1
game: wizard
title: Down the tunnel
group: Skirmishes
description: Two swords, a bow and a wizard meet an orc patrol and its goblin shaman, where the passages fork.
map: tunnel
sides:
  - name: The delvers
    figures:
      - { name: Hadric, st: 13, dx: 11, armor: leather, ready: [morningstar, small-shield], slung: [dagger] }
      - { name: Tamsin, st: 11, dx: 12, iq: 9, armor: cloth, ready: [shortsword, small-shield], slung: [dagger] }
      - { name: Lirael, race: elf, st: 11, dx: 13, ready: [longbow], slung: [shortsword] }
      - name: Oswin
        st: 10
        dx: 11
        iq: 11
        spells: [staff, magic-fist, blur, aid, clumsiness, fire, trip, summon-myrmidon, illusion, rope, create-wall]
  - name: The patrol
    figures:
      - { name: Orc, count: 2, race: orc, st: 12, dx: 12, armor: leather, ready: [broadsword, small-shield] }
      - { name: Orc pikeman, race: orc, st: 13, dx: 11, armor: cloth, ready: [halberd], slung: [dagger] }
      - name: Snikkit
        race: goblin
        st: 7
        dx: 11
        iq: 10
        spells: [staff, magic-fist, image, drop-weapon, slow-movement, summon-wolf, fire, shadow, trip, dazzle]
