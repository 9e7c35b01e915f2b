import { type Actor, type Line, say, withDice } from '../../../core/story.ts';
import type { Narrators } from '../engine/chapter.ts';

export type RefereeEvent =
  /** The journal is these events, kept in the history like any other. */
  | {
      type: 'journal';
      day: number;
      source: 'party' | 'oracle' | 'rumour' | 'chronicle';
      text: string;
      roll?: { face: number; needed: number };
    }
  | { type: 'overruled'; what: string; who?: Actor };

const LEADS = { party: 'Journal: ', oracle: '', rumour: 'Rumour: ', chronicle: '' };

export const refereeNarrators: Narrators<RefereeEvent> = {
  journal({ source, text, roll }) {
    const line: Line = { spans: [LEADS[source] + text], tone: 'prose' };
    return roll ? withDice(line, { faces: [roll.face], note: `yes on ${roll.needed} or more` }) : line;
  },
  overruled: ({ what, who }) => (who ? say`The referee ${what} ${who}.` : say`The referee ${what}.`),
};
