format: 1
game: delving
title: By the Book
group: Campaigns
description: >-
  A new dungeon every time, with no house rules: three dice in order, dead at no hit points, and monsters in their
  printed numbers. Hire help, talk, and know when to run. Come home once with 200 gold pieces, then carry on.
place: { town: Gallows Cross, dungeon: The Sunken Keep }
goal: { gold: 200, within: 1 }
sides:
  - name: The party
  - name: The referee
