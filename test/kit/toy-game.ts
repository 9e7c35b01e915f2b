/**
 * A game just large enough to exercise the driver. Each side has a secret charm. On its turn it may raise its
 * stake twice, rub its charm in private or peek at the rival's, and then throws that many dice and one more.
 */
import { z } from 'zod';
import { CONTINUE, END_OF_TURN } from '../../src/core/game.ts';
import type { GameModule } from '../../src/core/module.ts';
import { figureFields, scenarioSchema } from '../../src/core/scenario.ts';
import { fields, givenName, wholeNumber } from '../../src/core/schema.ts';
import { say } from '../../src/core/story.ts';

const figureSchema = fields({ ...figureFields, experience: wholeNumber(0, 1000).default(0) });
const actionSchema = z.strictObject({ type: z.enum(['raise', 'rub', 'peek', 'throw']) });

interface State {
  goal: number;
  figures: z.output<typeof figureSchema>[];
  charms: number[];
  scores: number[];
  peeked: boolean[];
  side: number;
  stake: number;
  phase: 'choose' | 'score' | 'pass';
}

export interface Toy {
  setup: Pick<State, 'goal' | 'figures'>;
  state: State;
  action: z.output<typeof actionSchema>;
  view: Pick<State, 'scores' | 'stake'> & { charms: (number | null)[]; asked: number | null };
  event: { type: 'charmed' | 'rubbed' | 'threw'; side: number; value?: number };
}

function refusal(view: Toy['view'], { type }: Toy['action']) {
  if (view.asked === null) return 'It is not your turn.';
  if (type === 'raise' && view.stake === 3) return 'The stake is at its limit.';
  if (type === 'rub' && view.charms[view.asked] === 1) return 'The charm is worn out.';
  if (type === 'peek' && view.charms[1 - view.asked] !== null) return 'You have seen it already.';
  return undefined;
}

export const toyGame: GameModule<Toy> = {
  id: 'toy',
  title: 'Toy',
  migrations: [],
  figureSchema,
  actionSchema,
  scenarioSchema: scenarioSchema({
    game: 'toy',
    side: fields({ name: givenName, figures: z.array(figureSchema).length(1) }),
    fields: { goal: wholeNumber(1, 1_000_000).default(30) },
    setup: ({ goal, sides }) => ({ goal, figures: sides.map(({ figures }) => figures[0]) }),
  }),
  rules: {
    revision: 1,
    start(setup, play) {
      const charms = [0, 1].map((side) => {
        const value = play.dice.roll(1, 6, { why: 'for a charm', by: side, secret: true }).total;
        play.tell({ type: 'charmed', side, value }, { sides: [side], others: { type: 'charmed', side } });
        return value;
      });
      return { ...setup, charms, scores: [0, 0], peeked: [false, false], side: 0, stake: 1, phase: 'choose' };
    },
    next({ scores, goal, side, phase }) {
      if (scores[side] >= goal) return { kind: 'outcome', winner: side, reason: 'The goal was reached.' };
      if (phase === 'choose') return { kind: 'prompt', side };
      return phase === 'pass' && side === 1 ? END_OF_TURN : CONTINUE;
    },
    view(state, viewer) {
      const sees = (side: number) =>
        viewer === side || viewer === 'referee' || (viewer !== 'public' && state.peeked[viewer]);
      return {
        scores: state.scores,
        stake: state.stake,
        charms: state.charms.map((charm, side) => (sees(side) ? charm : null)),
        asked: state.phase === 'choose' && viewer === state.side ? viewer : null,
      };
    },
    offers: (view) => actionSchema.shape.type.options.map((type) => ({ type })).filter((one) => !refusal(view, one)),
    refusal,
    reveals: (_view, action) => action.type === 'peek',
    apply(state, { type }, play) {
      const { side } = state;
      if (type === 'raise') state.stake++;
      if (type === 'peek') state.peeked[side] = true;
      if (type === 'rub') {
        state.charms[side]--;
        play.tell({ type: 'rubbed', side }, { sides: [side] });
      }
      if (type !== 'throw') return;
      const staked = play.dice.roll(state.stake, 6, { why: 'for the stake', by: side, wants: 'high' });
      const value = staked.total + play.dice.roll(1, 6, { why: 'for luck', by: side, wants: 'high' }).total;
      state.scores[side] += value;
      state.phase = 'score';
      play.tell({ type: 'threw', side, value });
    },
    proceed(state) {
      if (state.phase === 'score') state.phase = 'pass';
      else Object.assign(state, { side: 1 - state.side, stake: 1, phase: 'choose' });
    },
    clone: (state) => structuredClone(state),
  },
  bots: {
    hold: { choose: () => ({ type: 'throw' }) },
    tactician: { choose: (view) => ({ type: view.stake < 3 ? 'raise' : 'throw' }) },
  },
  catalog: {},
  narrate: ({ type, side, value }, names) => say`${{ name: names[side], side }} ${type} ${value ?? 'something'}.`,
  fates: ({ figures, scores }) =>
    figures.map((figure, side) => ({
      side,
      entry: 0,
      name: figure.name ?? 'Player',
      alive: true,
      condition: 'unhurt',
      experience: scores[side],
      damageDealt: 0,
      damageTaken: 0,
      figure: { ...figure, experience: figure.experience + scores[side] },
    })),
};

export const toyDocument = {
  format: 1,
  game: 'toy',
  title: 'A toy game',
  sides: [
    { name: 'North', figures: [{ name: 'Ann' }] },
    { name: 'South', figures: [{ name: 'Bo' }] },
  ],
};

export const toyScenario = toyGame.scenarioSchema.parse(toyDocument);
