/** What friends who share a party need of these rules. */
import type { PartyRules, Round } from '../../core/game.ts';
import { totalOf } from '../../core/lists.ts';
import type { FigureDocument } from '../../core/module.ts';
import { mustStepUp } from './combat/reorganization.ts';
import { crawlOf } from './crawl/exploring.ts';
import { figureSchema } from './documents.ts';
import { isAlive } from './figures.ts';
import { membersOf } from './rows.ts';
import { type DeathmazeState, type DeathmazeTypes, PARTY } from './state.ts';

function round(state: DeathmazeState): Round | undefined {
  const { step, party, rows, record } = state;
  const key = `${step} ${record.turn} ${record.monstersMet}`;
  if (step === 'party-reorganization') {
    const figures = mustStepUp(state) ? membersOf(rows[1]) : [];
    return { key, purpose: 'orders', figures, endedBy: [], barred: ['fight-on'] };
  }
  if (step !== 'orders') return undefined;
  return { key, purpose: 'orders', figures: party.filter(isAlive).map(({ id }) => id), endedBy: ['fight', 'fight-on'] };
}

export const partyRules: PartyRules<DeathmazeTypes> = {
  walker: ({ step, crawl, outcome }) => (step === 'walk' && crawl?.route.length && !outcome ? PARTY : undefined),
  halt(state) {
    Object.assign(crawlOf(state), { route: [], leaving: false });
    state.step = 'explore';
  },
  offersFind: ({ step }) => step === 'claim',
  round,
};

const EXPERIENCE_PER_POINT = 50;

/** The book has no points, so these are Tenfoot's own. */
export const POINTS_RULE = `A new adventurer is 1 point. Each advance, each plus of a magic weapon and each full ${EXPERIENCE_PER_POINT} of unspent experience adds 1.`;

export function pointsOf(figure: FigureDocument): number {
  const { advances = 0, magic = [], experience = 0 } = figureSchema.parse(figure);
  return 1 + advances + totalOf(magic) + Math.floor(experience / EXPERIENCE_PER_POINT);
}
