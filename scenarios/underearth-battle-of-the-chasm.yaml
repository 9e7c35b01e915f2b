format: 1
game: underearth
title: Battle of the Chasm
group: Advanced
order: 9
description: >-
  Nine companions hold one end of a narrow bridge against a demon, two trolls and ten orcs. Kill the demon and keep
  the ring-bearer alive. A side may leave by its stars once its demon or wizard has fallen.
map: chasm
sides:
  - name: Dark Power
    retreatsAfter: Demon
    figures:
      - { name: Demon, monster: greater-demon, ma: 12, size: 1 }
      - { monster: troll, count: 2 }
      - name: Orc swordsman
        count: 6
        race: orc
        custom: true
        st: 10
        dx: 12
        armor: cloth
        ready: [cutlass, small-shield]
        talents: [running]
      - name: Orc archer
        count: 4
        race: orc
        icon: bowman
        custom: true
        st: 10
        dx: 12
        ready: [horse-bow]
        slung: [cutlass]
  - name: Fellowship
    setUp: anywhere
    retreatsAfter: Wizard
    figures:
      - name: Wizard
        custom: true
        st: 20
        dx: 17
        iq: 16
        # The advanced scenarios leave out the character module, and so its rule for great strength.
        greatStrength: false
        armor: cloth
        spells:
          [
            drop-weapon,
            blur,
            aid,
            clumsiness,
            sleep,
            trip,
            dazzle,
            reverse-missiles,
            blast,
            break-weapon,
            lightning,
            iron-flesh,
            staff-of-power,
          ]
        at: [5, 0]
      - name: Ranger
        custom: true
        st: 16
        dx: 15
        armor: leather
        ready: [two-handed-sword]
        talents: [running, veteran, tactics]
        items: [{ item: enchanted-weapon, on: two-handed-sword, damage: 5 }]
        at: [4, 0]
      - name: Captain
        custom: true
        st: 14
        dx: 15
        armor: leather
        ready: [broadsword, large-shield]
        talents: [warrior, tactics]
        at: [4, -1]
      - name: Dwarf
        race: dwarf
        custom: true
        st: 15
        dx: 13
        armor: chainmail
        ready: [battle-axe]
        talents: [warrior, running]
        at: [3, 1]
      - name: Elf
        race: elf
        custom: true
        st: 11
        dx: 16
        armor: cloth
        ready: [longbow]
        slung: [shortsword]
        talents: [missile-weapons]
        at: [6, -3]
      - name: Ring-bearer
        race: halfling
        icon: cowled
        custom: true
        st: 8
        dx: 14
        armor: chainmail
        ready: [dagger]
        talents: [running]
        items:
          - { item: enchanted-weapon, on: dagger, damage: 4 }
          - { item: enchanted-armor, on: chainmail, stops: 3 }
          - great-ring
        at: [9, 0]
      - name: Halfling
        count: 3
        race: halfling
        custom: true
        st: 9
        dx: 14
        ready: [sling]
        slung: [rapier]
        items: [{ item: enchanted-weapon, on: rapier, damage: 1 }]
        at: [3, 4]
victory:
  - { winner: Dark Power, grade: Dark Power major victory, fallen: [Ring-bearer], reason: The ring-bearer has fallen. }
  - { winner: Dark Power, grade: Dark Power minor victory, surviving: [Demon], reason: The demon holds the field. }
  - winner: Fellowship
    grade: Fellowship major victory
    casualties: { side: Fellowship, atMost: 0 }
    reason: The demon is dead, and all nine live.
  - winner: Fellowship
    grade: Fellowship minor victory
    surviving: [Wizard]
    reason: The demon is dead, and the wizard and the ring-bearer live.
  - { grade: Draw, reason: The demon and the wizard have both fallen. }
