import caveEntrance from '~icons/cave-entrance';
import crossedSwords from '~icons/crossed-swords';
import dungeonGate from '~icons/dungeon-gate';
import maze from '~icons/maze';
import spikedDragonHead from '~icons/spiked-dragon-head';
import wizardFace from '~icons/wizard-face';
import type { GameUi } from './game-ui.ts';

/** What the home page knows of a game without loading it. */
export interface GameCard {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly icon: string;
  /** The built-in scenario that one click starts, with the person on its first side. */
  readonly quickStart: string;
  /** A built-in scenario that teaches the game. */
  readonly lesson?: string;
  load(): Promise<GameUi>;
}

export const gameCards: readonly GameCard[] = [
  {
    id: 'melee',
    title: 'Melee',
    blurb: 'Swords, spears and bows on a hex map, where facing and footwork decide the fight.',
    icon: crossedSwords,
    quickStart: 'melee-ambush-in-the-glade',
    lesson: 'melee-a-first-fight',
    load: async () => (await import('./arena/melee.ts')).meleeUi,
  },
  {
    id: 'wizard',
    title: 'Wizard',
    blurb: 'Duels with 62 spells, where a wolf may be real or only an illusion, and nobody but the referee knows.',
    icon: wizardFace,
    quickStart: 'wizard-yzor-and-krait',
    load: async () => (await import('./arena/wizard.ts')).wizardUi,
  },
  {
    id: 'underearth',
    title: 'Dragons of Underearth',
    blurb: 'Heroes, wizards and monsters, in battles where every blow lands at once. Nine scenarios teach it.',
    icon: spikedDragonHead,
    quickStart: 'underearth-dwarves-and-goblins',
    load: async () => (await import('./arena/underearth/index.tsx')).underearthUi,
  },
  {
    id: 'cavern',
    title: 'Cavern Crawl',
    blurb: 'Lead a party through dungeon after dungeon, with the computer as Games Master.',
    icon: caveEntrance,
    quickStart: 'cavern-first-crawl',
    load: async () => (await import('./cavern/index.ts')).cavernUi,
  },
  {
    id: 'deathmaze',
    title: 'Deathmaze',
    blurb: 'A quarter of an hour alone in a maze that grows as you walk it. Exact combat, with stand-in charts.',
    icon: maze,
    quickStart: 'deathmaze-crawl',
    load: async () => (await import('./deathmaze/index.tsx')).deathmazeUi,
  },
  {
    id: 'delving',
    title: 'Delving Deeper',
    blurb: 'Roll a party, equip it in town, delve, come home and go deeper, with the computer as referee.',
    icon: dungeonGate,
    quickStart: 'delving-first-delve',
    load: async () => (await import('./delving/index.ts')).delvingUi,
  },
];
