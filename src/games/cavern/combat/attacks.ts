/** Melee and ranged attacks, and the attributes that stand in for them (p. 7–9, 15–16). */
import { must } from '../../../core/errors.ts';
import { canStep, type Cell, distance } from '../../../dungeon/index.ts';
import { attempt, braveryTest, D5, observationTest, rollCheck } from '../checks.ts';
import { EXPERIENCE } from '../data/classes.ts';
import type { Item } from '../data/items.ts';
import { SPELLS } from '../data/spells.ts';
import { actionFault, ANY_TIME, type Deeds, IN_ENCOUNTER, note, spend, spots, unmask } from '../deeds.ts';
import type { CavernPlay } from '../events.ts';
import {
  activationOf,
  actorOf,
  foesBeside,
  groundFor,
  has,
  inMelee,
  isAble,
  modelWithId,
  pinnedBy,
  touches,
  turnsMissiles,
  weaponOf,
} from '../models.ts';
import { isVacant, reward } from '../roll-call.ts';
import { numbersOf } from '../sheet.ts';
import type { CavernState, CavernView, Model } from '../state.ts';
import { announce, harm, poison } from './injury.ts';
import { isVisible, obstacle } from './lines.ts';
import { burst } from './magic.ts';
import { travel } from './movement.ts';
import { pathFault, speedOf } from './routes.ts';
import { meleeStrike, resolve, shotStrike } from './strikes.ts';

export const WEB_RANGE = 6;
export const FLAMES = must(SPELLS.get('rain-of-svarog'));
const REACHES_FLIERS = 14;
const NO_ENEMY = 'That is not an enemy on the table.';

function enemyOf(view: CavernView, model: Model, id: string): Model | undefined {
  const target = modelWithId(view, id);
  return target?.side === model.side ? undefined : target;
}

export function meleeFault(view: CavernView, model: Model, target: Model, from: Cell = model.at): string | undefined {
  if (target.aloft || (model.aloft && from === model.at)) return 'A model in flight is out of any melee.';
  if (!touches(view, from, target.at)) return `${target.name} is not adjacent.`;
  const keener = isAble(target) ? undefined : foesBeside(view, model, from).find(isAble);
  return keener ? `${keener.name} is still fighting, and must be attacked first.` : actionFault(view, model, 'melee');
}

function strike(state: CavernState, model: Model, target: Model, play: CavernPlay): void {
  const blow = meleeStrike(state, model, target, activationOf(state, model).charged.includes(target.id));
  spend(state, model, 'melee');
  const { lost, doubled } = resolve(state, blow, rollCheck(play, blow.attack, 'to attack', model), model, target, play);
  reward(state, model, lost * EXPERIENCE.perVit);
  if (lost > 0 && has(model, 'venom')) poison(target, play);
  const felled = lost > 0 && target.vit === 0;
  if (!felled || !weaponOf(model).special?.includes('covert')) unmask(model, play);
  if (
    felled &&
    has(model, 'glutton') &&
    !inMelee(state, model) &&
    !attempt(play, 'hunger', model, braveryTest(state, model)).passed
  ) {
    // The count includes the half now ending.
    model.feeding = rollCheck(play, D5, 'for the length of its meal').total + 1;
  }
  const to = 2 * model.at - target.at;
  if (doubled && isAble(target) && canStep(groundFor(state), model.at, to) && isVacant(state, to)) {
    state.pending = { kind: 'repulse', side: target.side, figure: target.id, attacker: model.id, to };
  }
}

/** How far it may move in a half in which it shoots. */
export function shootingMove(model: Model, weapon?: Item): number {
  const hindrance = Number(!has(model, 'hunter')) + Number(weapon?.special?.includes('reload') ?? false);
  return hindrance === 2 ? 0 : Math.ceil(speedOf(model) / (1 + hindrance));
}

function volleyFault(view: CavernView, model: Model, at: Cell, range: number, weapon?: Item): string | undefined {
  if (inMelee(view, model)) return `${model.name} is in melee.`;
  const most = shootingMove(model, weapon);
  if (activationOf(view, model).spent > most) return `${model.name} has moved more than ${most}, too far to shoot.`;
  if (distance(model.at, at) > range) return `That is beyond the range of ${range}.`;
  return actionFault(view, model, 'shot') ?? (isVisible(view, model.at, at) ? undefined : 'That is out of sight.');
}

/** With no weapon, it is a web. */
export function shotFault(view: CavernView, model: Model, target: Model, weapon?: Item): string | undefined {
  const range = weapon ? 3 * (weapon.range ?? 0) : WEB_RANGE;
  const fault = volleyFault(view, model, target.at, range, weapon);
  if (fault) return fault;
  if (distance(model.at, target.at) === 1) return `${target.name} is too close to shoot.`;
  if (target.aloft && range < REACHES_FLIERS) return `Only a weapon with a range of ${REACHES_FLIERS} reaches a flier.`;
  if (inMelee(view, target)) return `${target.name} is in melee with an ally.`;
  const other = obstacle(view, model, target.at);
  return other && `${other.name} is in the way.`;
}

function looses(state: CavernState, model: Model, weapon?: Item): void {
  spend(state, model, 'shot');
  note(state, model, { allowance: shootingMove(model, weapon) });
}

export const rangedWeapon = (model: Model, id: string): Item | undefined =>
  numbersOf(model.sheet).ranged.find((item) => item.id === id);

export const ATTACKS: Deeds<'attack' | 'shoot' | 'web' | 'breathe' | 'wield'> = {
  attack: {
    phases: IN_ENCOUNTER,
    refusal(view, model, { target: id, path }) {
      const target = enemyOf(view, model, id);
      if (!target) return NO_ENEMY;
      return (path?.length ? pathFault(view, model, path) : undefined) ?? meleeFault(view, model, target, path?.at(-1));
    },
    apply(state, model, { target: id, path }, play) {
      const target = must(modelWithId(state, id));
      if (path?.length && !travel(state, model, path, 'walk', play)) return;
      if (target.vit > 0 || state.models.includes(target)) strike(state, model, target, play);
    },
  },
  shoot: {
    phases: IN_ENCOUNTER,
    refusal(view, model, action) {
      const [target, weapon] = [enemyOf(view, model, action.target), rangedWeapon(model, action.weapon)];
      if (!weapon) return `${model.name} has no such ranged weapon.`;
      return target ? shotFault(view, model, target, weapon) : NO_ENEMY;
    },
    apply(state, model, action, play) {
      const [target, weapon] = [must(modelWithId(state, action.target)), must(rangedWeapon(model, action.weapon))];
      if (!spots(state, model, target, play)) return;
      const shot = shotStrike(state, model, target, weapon);
      looses(state, model, weapon);
      const { lost } = resolve(state, shot, rollCheck(play, shot.attack, 'to hit', model), model, target, play);
      reward(state, model, lost * EXPERIENCE.perVit);
      if (!weapon.special?.includes('silent')) unmask(model, play);
    },
  },
  web: {
    phases: IN_ENCOUNTER,
    refusal(view, model, action) {
      const target = enemyOf(view, model, action.target);
      if (!has(model, 'web')) return `${model.name} spins no web.`;
      return target ? shotFault(view, model, target) : NO_ENEMY;
    },
    apply(state, model, action, play) {
      const target = must(modelWithId(state, action.target));
      if (!spots(state, model, target, play)) return;
      looses(state, model);
      unmask(model, play);
      if (turnsMissiles(target)) announce(play, target, 'immune');
      else if (!attempt(play, 'web', target, observationTest(state, target)).passed)
        harm(state, target, 0, 'attack', model, play);
    },
  },
  breathe: {
    phases: IN_ENCOUNTER,
    refusal: (view, model, { at }) =>
      has(model, 'fire-breath') ? volleyFault(view, model, at, FLAMES.range) : `${model.name} breathes no fire.`,
    apply(state, model, { at }, play) {
      looses(state, model);
      unmask(model, play);
      burst(state, model, { name: 'Fire Breath', blast: must(FLAMES.blast)[0], at, size: 3, magical: false }, play);
    },
  },
  wield: {
    phases: ANY_TIME,
    refusal(view, model, { item }) {
      if (!numbersOf(model.sheet).melee.some(({ id }) => id === item))
        return `${model.name} has no such melee weapon to use.`;
      if (item === model.weapon) return 'That is already in hand.';
      const foe = pinnedBy(view, model);
      return foe && `${model.name} cannot change weapons while ${foe.name} is neither shaken nor outnumbered.`;
    },
    apply(_state, model, { item }, play) {
      model.weapon = item;
      play.tell({ type: 'item', verb: 'wields', who: actorOf(model), item });
    },
  },
};
