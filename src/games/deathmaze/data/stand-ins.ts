/**
 * Every chart here is a stand-in, since only the combat section of the rules survives.
 * They are written as a scenario's `charts` would be, and docs/deathmaze.md says where each comes from.
 */
import { type Charts, chartsSchema } from '../charts.ts';

const daggerOrBow = { '1-4': 0, '5-10': 1, '11-13': 2, '14-15': 3, '16+': 4 };

export const STAND_IN_DOCUMENT = {
  combatResults: {
    sword: { '1-3': 0, '4-9': 1, '10-12': 2, '13-14': 3, '15+': 4 },
    ax: { '1-3': 0, '4-9': 1, '10-12': 2, '13': 3, '14+': 4 },
    hammer: { '1-3': 0, '4-9': 1, '10-11': 2, '12-13': 3, '14+': 4 },
    dagger: daggerOrBow,
    bow: daggerOrBow,
    'throwing-dagger': { '1-5': 0, '6-11': 1, '12-14': 2, '15-16': 3, '17+': 4 },
    monster: { '1-5': 0, '6-11': 1, '12-14': 2, '15': 3, '16+': 4 },
  },
  monsters: [
    { name: 'Alligator', bonus: 5, woundPoints: '3D6' },
    { name: 'Cronk', bonus: 4, woundPoints: '1D6' },
    { name: 'Evil hero', weapons: ['sword'], skilled: true, woundPoints: '1D6+6' },
    { name: 'Evil thief', weapons: ['dagger'], woundPoints: '1D6+4' },
    { name: 'Evil wizard', weapons: ['dagger'], woundPoints: '1D6+3' },
    { name: 'Gargoyle', bonus: 9, woundPoints: '3D6+1' },
    { name: 'Giant ant', bonus: 3, woundPoints: '2D6' },
    { name: 'Giant spider', bonus: 8, woundPoints: '2D6' },
    { name: 'Goblin', weapons: ['dagger', 'bow'], woundPoints: '1D6-1' },
    { name: 'Hellhound', bonus: 4, woundPoints: '2D6' },
    { name: 'Medusa', bonus: 2, woundPoints: '2D6' },
    { name: 'Mummy', bonus: 7, woundPoints: '1D6+2' },
    { name: 'Ogre', bonus: 4, woundPoints: '1D6+2' },
    { name: 'Orc', weapons: ['sword', 'bow'], woundPoints: '1D6' },
    { name: 'Skeleton', bonus: 2, woundPoints: '1D6' },
    { name: 'Troll', bonus: 6, woundPoints: '2D6+1' },
    { name: 'Vampire', bonus: 11, woundPoints: '3D6' },
    { name: 'Vampire bat', bonus: 0, woundPoints: '1D3' },
    { name: 'Werewolf', bonus: 4, woundPoints: '1D6+6' },
  ],
  roomMonsters: {
    2: { monster: 'vampire', number: 1 },
    3: { monster: 'giant-spider', number: 1 },
    4: { monster: 'evil-hero', number: '1D2' },
    5: { monster: 'troll', number: 1 },
    6: { monster: 'skeleton', number: '1D3+1' },
    7: { monster: 'orc', number: '1D3+2' },
    8: { monster: 'ogre', number: '1D3' },
    9: { monster: 'medusa', number: '1D2' },
    10: { monster: 'mummy', number: '1D2' },
    11: { monster: 'evil-wizard', number: '1D3' },
    12: { monster: 'gargoyle', number: 1 },
  },
  wanderingMonsters: {
    2: { monster: 'alligator', number: 1 },
    3: { monster: 'hellhound', number: 1 },
    4: { monster: 'evil-thief', number: '1D2' },
    '5-6': { monster: 'cronk', number: '1D3' },
    7: { monster: 'goblin', number: '1D3+2' },
    '8-9': { monster: 'vampire-bat', number: '1D6' },
    '10-11': { monster: 'giant-ant', number: '1D2' },
    12: { monster: 'werewolf', number: 1 },
  },
  treasure: {
    2: { bezants: '2D6', times: 20, magicWeapon: 2 },
    '3-4': { bezants: '2D6', times: 10, magicWeapon: 1 },
    '5-6': { bezants: '2D6', times: 15, potions: 1 },
    '7-8': { bezants: '3D6', times: 15 },
    '9-10': { bezants: '2D6', times: 15, magicWeapon: 1 },
    11: { bezants: '3D6', times: 20, potions: 2 },
    12: { bezants: '3D6', times: 30, magicWeapon: 3 },
  },
  traps: { 1: 'arrow', 2: 'poisoned-arrow', 3: 'gas', 4: 'blast', 5: 'oil', 6: 'roll-twice' },
  chits: {
    'room-one-door': 30,
    'room-opposite-doors': 14,
    'room-adjacent-doors': 8,
    'room-three-doors': 14,
    'room-four-doors': 6,
    straight: 8,
    'straight-one-door': 16,
    'straight-two-doors': 8,
    corner: 2,
    'corner-one-door': 8,
    'corner-two-doors': 2,
  },
  chances: { monstersInRoom: 3, monstersElsewhere: 1, trap: 1, disarm: 4 },
  potion: '1D6',
  training: { cost: 50, mostWoundPoints: 9, mostSkill: 4 },
};

export const STAND_INS: Charts = chartsSchema.parse(STAND_IN_DOCUMENT);
