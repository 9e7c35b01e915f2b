/** The game contract for any edition: its phases set the questions, and its question rules answer them. */
import type { z } from 'zod';
import { must } from '../../core/errors.ts';
import { CONTINUE, END_OF_TURN, type Rules, type Viewer } from '../../core/game.ts';
import type { Edition, Phase, QuestionRules } from './edition.ts';
import type { ArenaPlay } from './events.ts';
import { copyOf, findFigure, newFigure } from './figure.ts';
import { followThrough } from './phases/combat.ts';
import { movementRound } from './phases/movement.ts';
import type { ArenaSetup, ArenaState, ArenaTypes, ArenaView, Question, Scene } from './state.ts';
import { fields } from '../../core/schema.ts';
import { refereeOf } from './referee.ts';
import { type ArenaFigureDocument, figureShape } from './setup/figure-document.ts';
import { judged } from './victory.ts';

function stateOf(scene: Scene, figures: ArenaState['figures'], record: ArenaState['record']): ArenaState {
  return {
    edition: scene.edition,
    map: scene.map,
    stakes: scene.stakes,
    options: scene.options,
    sides: scene.sides,
    figures,
    dropped: scene.dropped,
    terrain: scene.terrain,
    phase: scene.phase,
    order: scene.order,
    sidesMoved: scene.sidesMoved,
    tieOrder: scene.tieOrder,
    followUp: scene.followUp,
    question: scene.question,
    outcome: scene.outcome,
    record,
  };
}

function openingState(setup: ArenaSetup, phase: string): ArenaState {
  return {
    edition: setup.edition,
    map: setup.map,
    stakes: setup.stakes,
    options: setup.options,
    sides: setup.sides,
    figures: setup.figures.map(newFigure),
    dropped: [],
    terrain: [],
    phase,
    order: [],
    sidesMoved: 0,
    tieOrder: [],
    followUp: null,
    question: null,
    outcome: null,
    record: { turn: 0, tallies: setup.figures.map(({ origin }) => ({ origin, dealt: 0, taken: 0, felledBy: null })) },
  };
}

/** The view of a game without secrets. */
export function openView(state: ArenaState, viewer: Viewer): ArenaView {
  return {
    edition: state.edition,
    map: state.map,
    stakes: state.stakes,
    options: state.options,
    sides: state.sides,
    figures: state.figures,
    dropped: state.dropped,
    terrain: state.terrain,
    phase: state.phase,
    order: state.order,
    sidesMoved: state.sidesMoved,
    tieOrder: state.tieOrder,
    followUp: state.followUp,
    question: state.question,
    outcome: state.outcome,
    viewer,
    turn: state.record.turn,
  };
}

/** The question, if it is this viewer's to answer. */
function questionFor({ question, viewer }: ArenaView): Question | null {
  return question && (viewer === question.side || viewer === 'referee') ? question : null;
}

/** `figureSchema` checks the figures that a referee brings in. */
export function arenaRules(
  edition: Edition,
  figureSchema: z.ZodType<ArenaFigureDocument> = fields(figureShape(edition.tables)),
): Rules<ArenaTypes> {
  const { phases } = edition;
  const first = must(phases[0], 'a first phase');
  const last = must(phases.at(-1), 'a last phase');
  const rulesFor = ({ type }: Question): QuestionRules => must(edition.questions[type], 'rules for the question');

  /** Goes on through the phases until one does something. The last is a step of its own, which ends the turn. */
  function runPhases(state: ArenaState, play: ArenaPlay): void {
    if (state.phase === last.id) {
      last.step(state, play);
      state.phase = first.id;
      return;
    }
    let index = phases.findIndex(({ id }) => id === state.phase);
    for (let phase = phases[index] as Phase; phase !== last && !phase.step(state, play); state.phase = phase.id) {
      phase = phases[++index] as Phase;
    }
  }

  function settle(state: ArenaState, play: ArenaPlay): void {
    edition.afterStep?.(state, play);
    state.outcome = judged(state, edition.outcome(state));
    if (state.outcome) state.question = state.followUp = null;
  }

  return {
    revision: edition.revision,
    start: (setup) => openingState(setup, first.id),
    next({ outcome, question, phase }) {
      if (outcome) return outcome;
      if (!question) return phase === last.id ? END_OF_TURN : CONTINUE;
      const { side, figure } = question;
      return figure === undefined ? { kind: 'prompt', side } : { kind: 'prompt', side, figure };
    },
    view: openView,
    offers(view) {
      const question = questionFor(view);
      return question ? rulesFor(question).offers(view, question) : [];
    },
    soleOffer(view) {
      const question = questionFor(view);
      return question ? rulesFor(question).soleOffer?.(view, question) : undefined;
    },
    refusal(view, action) {
      const question = questionFor(view);
      if (!question) return 'It is not your turn.';
      if (question.figure !== undefined && !('figure' in action && action.figure === question.figure)) {
        return `${findFigure(view, question.figure)?.sheet.name ?? 'Another figure'} must decide first.`;
      }
      return rulesFor(question).refusal(view, question, action);
    },
    reveals: () => false,
    apply(state, action, play) {
      const question = must(state.question, 'a question');
      state.question = null;
      rulesFor(question).apply(state, question, action, play);
      settle(state, play);
    },
    proceed(state, play) {
      if (state.followUp) followThrough(state, state.followUp, play);
      else runPhases(state, play);
      settle(state, play);
    },
    clone(state) {
      const { turn, tallies } = state.record;
      return stateOf(state, state.figures.map(copyOf), { turn, tallies: tallies.map((tally) => ({ ...tally })) });
    },
    referee: refereeOf(edition, figureSchema, settle),
    party: { round: movementRound },
    imagine(view) {
      const tallies = view.figures.map(() => ({ origin: null, dealt: 0, taken: 0, felledBy: null }));
      return stateOf(view, view.figures.map(copyOf), { turn: view.turn, tallies });
    },
  };
}
