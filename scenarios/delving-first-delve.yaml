format: 1
game: delving
title: The First Delve
group: Introductory
description: >-
  Roll a party in Tollbridge and take it under the ruined toll house, where goblins and kobolds are fighting over the
  cellars. Come home with 100 gold pieces, and the campaign goes on from there. The gentle house rules are on.
options: { gentle: true }
place: { town: Tollbridge, dungeon: The Under-Toll, firstLevel: undercroft }
goal: { gold: 100, within: 1 }
sides:
  - name: The party
  - name: The referee
