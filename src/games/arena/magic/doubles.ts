/** An image or illusion of a figure, made so that no enemy can tell it from the original. */
import { neighbors } from '../../../hex/index.ts';
import { must } from '../../../core/errors.ts';
import { tallyOf } from '../combat/injury.ts';
import type { ArenaEvent, ArenaPlay } from '../events.ts';
import { actorOf, copyOf } from '../figure.ts';
import type { ArenaState, Figure } from '../state.ts';
import { findRoom, freshName, originFor } from './conjuring.ts';
import type { Casting } from './spell.ts';

/** Points everything that named one figure at another. */
function redirect(state: ArenaState, from: string, to: string): void {
  const id = (old: string): string => (old === from ? to : old);
  for (const figure of state.figures) {
    figure.effects = figure.effects.map((effect) => ({ ...effect, caster: id(effect.caster) }));
  }
  state.terrain = state.terrain.map((patch) => ({ ...patch, caster: id(patch.caster) }));
  state.dropped = state.dropped.map((item) =>
    item.gear.owner === from ? { ...item, gear: { ...item.gear, owner: to } } : item,
  );
}

/** A copy of a figure under a new name, with the spells on it that anyone can see. */
function renamed(state: ArenaState, figure: Figure): Figure {
  const { id, name } = freshName(state, figure.sheet.name.replace(/ \d+$/, ''), 2);
  const own = (gear: Figure['ready']): Figure['ready'] => gear.map((item) => ({ ...item, owner: id }));
  const sheet = { ...figure.sheet, name };
  return { ...copyOf(figure), id, sheet, ready: own(figure.ready), slung: own(figure.slung), twinned: true };
}

/**
 * The figure in the old hex keeps its place in the list and the other goes at the end, whichever is real. Both get
 * new ids and names, and neither does anything more this turn.
 */
export function conjureDouble(state: ArenaState, casting: Casting, play: ArenaPlay): void {
  const { caster, action, multiplier, spell } = casting;
  const original = must(casting.target, 'a figure to copy');
  const origin = originFor(state, casting);
  const slot = state.figures.indexOf(original);
  const tally = tallyOf(state, original);
  const before = actorOf(original);
  const stays = renamed(state, original);
  const all = [stays];
  state.figures[slot] = stays;
  for (let count = 0; count < multiplier; count++) {
    const hex = count === 0 ? action.hex : neighbors(original.hex)[count];
    const steps = { ...renamed(state, stays), hex: hex ?? original.hex };
    if (!findRoom(state, steps)) break;
    state.figures.push(steps);
    all.push(steps);
  }
  const real = (action.swap && all[1]) || stays;
  for (const figure of all) {
    state.record.tallies[state.figures.indexOf(figure)] =
      figure === real
        ? { ...tally, name: tally.name ?? before.name }
        : { origin: null, dealt: 0, taken: 0, felledBy: null };
    if (original.side === caster.side) figure.turn.option ??= 'appear';
    if (figure === real) continue;
    const seen = figure.effects.filter(({ knownTo, home }) => knownTo === null && home === undefined);
    Object.assign(figure, { side: caster.side, effects: [...seen, origin] });
    if (original.side === caster.side) continue;
    // A copy of an enemy has only what anyone can see of it.
    const sheet = { ...figure.sheet, ...(figure.sheet.spells && { spells: [], summons: undefined }) };
    Object.assign(figure, { sheet, st: figure.st + (figure.fatigue ?? 0), fatigue: 0 });
    figure.turn.option = 'appear';
  }
  redirect(state, original.id, real.id);
  const event: ArenaEvent = { type: 'magic', figure: before, what: 'doubled' };
  play.tell(event);
  for (const figure of all.filter((each) => each !== real)) {
    play.tell({ ...event, figure: actorOf(figure), what: 'appeared', unreal: spell.unreal }, { sides: [caster.side] });
  }
}
