format: 1
game: cavern
title: The Orc’s Lair
group: Crawls
description: >-
  The rulebook’s adventure for three to five new heroes, on a map drawn to fit its key. Raiders have moved into an old
  dwarf hold, and there is a price on their chieftain’s head.
sides:
  - name: Heroes
    figures:
      - { name: Aldric, class: knight, race: human }
      - { name: Dagny, class: barbarian, race: dwarf }
      - { name: Kestrel, class: ranger, race: elf }
      - { name: Ivo, class: mage, race: human, spells: [wrath-of-taranis, touch-of-belenos] }
  - name: Games Master
goal: { slay: Orc Chieftain, reach: [34, 1] }
place:
  hook: >-
    For months no wagon or lonely farm has been safe from the orcs. They are said to den under the Barren Hills, in
    halls that the dwarves gave up long ago. The merchants have had enough, and have put up 300 gs between them.
  ending: >-
    Cold air meets you on the broken steps, and then a thread of daylight. You shoulder through the brush onto the open
    hillside. Back in town, one look at the chieftain’s head opens the merchants’ purse.
  reward: 300
  wandering:
    - { monster: goblin-warrior, gear: [crude-axe, shield], count: 2 }
  map:
    start: [4, 1]
    rooms:
      - { key: A, name: Entrance stair, area: [[4, 1, 2, 4]] }
      - { key: B, name: Gate hall, area: [[1, 5, 8, 6]] }
      - { key: E, name: Barracks, area: [[17, 4, 7, 6]] }
      - { key: G, name: Larder, area: [[2, 22, 6, 5]] }
      - { key: H, name: Dwarven vault, area: [[8, 14, 4, 4]] }
      - { key: I, name: Cistern, area: [[17, 23, 8, 5]] }
      - { key: K, name: Chieftain’s hall, area: [[27, 5, 9, 7]] }
      - { key: L, name: Back stair, area: [[34, 1, 1, 3]] }
    notes:
      - { at: [14, 9], text: 'C: rats round the corner, and a dart in the door opposite.' }
      - { at: [20, 11], text: 'D: a secret door into E.' }
      - { at: [26, 19], text: 'F: two archers watch the gallery.' }
      - { at: [28, 16], text: 'J: a falling block.' }
    rows: |
      #####################################
      ####<=############################<##
      ####==############################=##
      ####==############################=##
      ####==###########.......##########+##
      #........########.......###.........#
      #........########.......###.........#
      #...............+.......###..O...O..#
      #...............#.......###.........#
      #........#####..#.......###.........#
      #........#####..####S######.........#
      ##############..####.######.........#
      ##############.......#######++#######
      ##############..############..#######
      ########....##..############..#######
      ########....##..############..#######
      ########....##..############..#######
      ########....##..############..#######
      #########S####..############..#######
      ####..........................#######
      ####..........................#######
      #####+##############..###############
      ##......############..###############
      ##......#########........############
      ##......#########........############
      ##......#########..~~~~..############
      ##......#########..~~~~..############
      #################........############
      #####################################
  key:
    - room: A
      text: A crack in a wooded slope is all that is left of the gate. Inside, broad worn steps go down into the dark.
    - room: B
      monsters:
        - { monster: goblin-warrior, gear: [crude-spear, shield], count: 3 }
        - { monster: cave-slug, at: [2, 9] }
      treasure: { gold: 1d10 }
    # C
    - monsters: [{ monster: rat-swarm, at: [14, 9] }]
      within: 2
      trap: { at: [16, 7], kind: dart, dodge: true }
    - room: E
      stance: relaxed
      monsters:
        - { monster: orc-warrior, gear: [crude-axe, leather-jerkin], count: 2 }
        - { monster: goblin-warrior, gear: [crude-axe, shield], count: 4 }
      chest: { at: [23, 4], gold: 2d10x2, items: [healing-potion] }
    # F
    - monsters:
        - { monster: goblin-warrior, gear: [short-bow, crude-sword], at: [26, 19] }
        - { monster: goblin-warrior, gear: [short-bow, crude-sword], at: [26, 20] }
    - room: G
      text: The smell hits like a fist. This is where the orcs keep their meat, and some of it once wore boots.
      stench: true
      stance: ambush
      monsters: [{ monster: rat-swarm, at: [5, 22] }]
    - room: H
      text: >-
        The wall grinds back on a little room that no orc ever found. Under centuries of dust stands a chest, its iron
        bands cut with dwarf runes.
      chest: { at: [9, 14], items: [random-magic-item] }
    - room: I
      monsters: [{ monster: giant-toad, at: [21, 25] }]
    # J
    - trap: { at: [28, 16], kind: block, dodge: true }
    - room: K
      monsters:
        - { monster: orc-chieftain, gear: [hammer, helmet, hauberk], at: [31, 6] }
        - { monster: orc-warrior, gear: [axe, leather-jerkin], count: 3 }
        - { monster: orc-mage, gear: [staff], spells: [icy-breath], at: [34, 6] }
      chest: { at: [27, 5], gold: 4d10x2 }
