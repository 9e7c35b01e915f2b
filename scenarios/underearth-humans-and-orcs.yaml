format: 1
game: underearth
title: Humans against orcs
group: Intermediate
order: 6
description: >-
  Crossbows against poisoned arrows. The first side to kill the enemy leader, or any four others, wins.
map: wide-corridor
sides:
  - name: Humans
    figures:
      - name: Human swordsman
        count: 3
        custom: true
        st: 12
        dx: 14
        armor: leather
        ready: [broadsword, small-shield]
      - name: Human leader
        custom: true
        st: 15
        dx: 16
        armor: plate
        ready: [battle-axe]
        talents: [tactics]
        items: [{ item: enchanted-weapon, on: battle-axe, dx: 3 }]
      - { name: Crossbowman, count: 2, custom: true, st: 12, dx: 14, ready: [light-crossbow], slung: [broadsword] }
  - name: Orcs
    figures:
      - name: Orc swordsman
        count: 4
        race: orc
        custom: true
        st: 11
        dx: 13
        armor: leather
        ready: [shortsword, small-shield]
        slung: [dagger]
        talents: [thrown-weapons]
      - name: Orc archer
        count: 3
        race: orc
        icon: bowman
        custom: true
        st: 10
        dx: 14
        armor: cloth
        ready: [horse-bow]
        slung: [cutlass]
        items: [{ item: weapon-poison, on: horse-bow }]
      - name: Orc leader
        race: orc
        icon: horned-helm
        custom: true
        st: 13
        dx: 14
        armor: chainmail
        ready: [halberd]
        slung: [dagger]
        talents: [running, thrown-weapons]
        items: [{ item: weapon-poison, on: halberd }, { item: weapon-poison, on: dagger }]
victory:
  - { winner: Humans, atOnce: true, fallen: [Orc leader], reason: The orc leader has fallen. }
  - { winner: Orcs, atOnce: true, fallen: [Human leader], reason: The human leader has fallen. }
  - { winner: Humans, atOnce: true, casualties: { side: Orcs, atLeast: 4 }, reason: Four orcs have fallen. }
  - { winner: Orcs, atOnce: true, casualties: { side: Humans, atLeast: 4 }, reason: Four humans have fallen. }
