import type { GameUi } from './game-ui.ts';

/** What the home page knows of a game without loading it. */
export interface GameCard {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly icon: string;
  /** The built-in scenario that one click starts, with the person on its first side. */
  readonly quickStart: string;
  load(): Promise<GameUi>;
}

export const gameCards: readonly GameCard[] = [];
