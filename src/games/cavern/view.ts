/** What comes next, and what each viewer knows. */
import { CONTINUE, END_OF_TURN, type Next, type Viewer } from '../../core/game.ts';
import { currentMap, knownMap } from '../../dungeon/index.ts';
import { actionFault } from './deeds.ts';
import { type Board, has, isAble, pinnedBy } from './models.ts';
import { type CavernState, type CavernView, GAMES_MASTER, type Model, type Table } from './state.ts';

/** Whether it has acted and cannot move, so that there is no point in asking. */
export function isSpent(state: Board, model: Model): boolean {
  const { active } = state;
  if (active?.id !== model.id || active.deeds.length === 0) return false;
  const casts = Object.keys(model.sheet.spells).length > 0 && !actionFault(state, model, 'cast');
  if (casts || !actionFault(state, model, 'melee')) return false;
  return active.halted || active.allowance === 0 || (!has(model, 'acrobat') && pinnedBy(state, model) !== undefined);
}

/** Whether it has anything left to do in this half. */
export function hasPlay(state: Board & Table, model: Model): boolean {
  return model.side === state.half && !model.done && isAble(model) && !isSpent(state, model);
}

export function halfIsOver(state: CavernState): boolean {
  if (state.phase !== 'encounter') return false;
  return state.due === 'end-half' || !state.models.some((model) => hasPlay(state, model));
}

export function next(state: CavernState): Next {
  const { outcome, pending, due } = state;
  if (outcome) return outcome;
  if (pending?.kind === 'recruit') return { kind: 'prompt', side: pending.side, alwaysAsk: true };
  if (pending) return { kind: 'prompt', side: pending.side, figure: pending.figure };
  if (due === 'begin-half') return CONTINUE;
  if (due === 'end-turn' || state.march) return END_OF_TURN;
  if (halfIsOver(state)) return state.half === state.first ? CONTINUE : END_OF_TURN;
  return { kind: 'prompt', side: state.half, alwaysAsk: state.phase !== 'encounter' };
}

export function tableOf(from: Table): Table {
  const { setFight, phase, models, half, first, active, pending, findings, quest, campaign } = from;
  const { gold, shares, vacancies, potionsBought, outcome, record } = from;
  const table: Table = {
    setFight,
    phase,
    models,
    half,
    first,
    active,
    pending,
    findings,
    quest,
    campaign,
    gold,
    vacancies,
    potionsBought,
    outcome,
    record,
  };
  if (shares) table.shares = shares;
  return table;
}

export function viewOf(state: CavernState, viewer: Viewer): CavernView {
  const { crawl, exploration, lurking } = state;
  const step = next(state);
  const view = Object.assign(tableOf(state), {
    asked: step.kind === 'prompt' ? step.side : null,
    map: knownMap(crawl.map, exploration),
  });
  if (state.setFight || (viewer !== GAMES_MASTER && viewer !== 'referee')) return view;
  return Object.assign(view, { secrets: { map: currentMap(crawl.map, exploration), crawl, lurking } });
}
