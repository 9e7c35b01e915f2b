/** Mounted combat, and Table 2.10. */
import { speedOf } from '../characters/gear.ts';
import { type Creature, isAlive, statureOf } from '../model/creature.ts';
import { addCondition, has, type Hooks } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { stun } from './conditions.ts';
import { tellDeed } from './deeds.ts';
import type { Blow } from './hooks.ts';
import { when } from './modifiers.ts';

export interface Tilt {
  readonly broken: boolean;
  readonly unhorsed: boolean;
  readonly helmet: boolean;
}

/** Glancing, Broken, Unhorsed; X is broken and unhorsed, and H is broken upon the helmet. */
const JOUSTING = ['GGGGGX', 'GGGBBU', 'GGBBBU', 'GBBBBU', 'GBBBBU', 'XUUUUH'];

export function tiltOf(first: number, second: number): Tilt {
  const result = JOUSTING[first - 1]?.[second - 1] ?? 'G';
  return { broken: 'BXH'.includes(result), unhorsed: 'UX'.includes(result), helmet: result === 'H' };
}

/** Without a steed in play, the rider has a horse of no account that moves 24". */
export function mount(rider: Creature, steed?: Creature): void {
  const move = steed?.kind === 'giant-wolf' ? 12 : steed && speedOf(steed);
  addCondition(rider, { id: 'mounted', power: move ?? 24, ...(steed && { by: steed.id }) });
  if (steed) addCondition(steed, { id: 'ridden', by: rider.id });
}

function steedOf({ state }: Game, rider: Creature): Creature | undefined {
  return state.creatures[rider.conditions.find(({ id }) => id === 'mounted')?.by ?? ''];
}

export function dismount(game: Game, rider: Creature): void {
  for (const creature of [steedOf(game, rider), rider]) {
    if (creature) creature.conditions = creature.conditions.filter(({ id }) => id !== 'mounted' && id !== 'ridden');
  }
}

/** Stunned for the rest of the turn, and on 1-4 for the next too. */
export function unhorse(game: Game, rider: Creature): void {
  if (!has(rider, 'mounted')) return;
  dismount(game, rider);
  if (!isAlive(rider)) return;
  tellDeed(game, 'unhorsed', rider);
  stun(rider, game.play.dice.roll(1, 6, { why: 'for the fall', by: rider.side, wants: 'high' }).total <= 4 ? 2 : 1);
}

/** A hero's missile finds a mounted hero only on 5-6, and otherwise the mount. */
export function riderOrSteed(game: Game, shooter: Creature, target: Creature): Creature {
  const steed = steedOf(game, target);
  if (!steed || !isAlive(steed) || statureOf(target) === 'normal') return target;
  if (statureOf(shooter) === 'normal') return steed;
  return game.play.dice.roll(1, 6, { why: 'to find the rider', by: shooter.side }).total >= 5 ? target : steed;
}

const isAfoot = (creature: Creature): boolean => !has(creature, 'mounted') && !has(creature, 'aloft');
const isLanceCharge = ({ charging, weapon }: Blow): boolean => charging === true && weapon?.gear === 'lance';

export const MOUNTED_EFFECTS: Readonly<Record<string, Hooks>> = {
  mounted: {
    name: 'Mounted',
    flags: ['mounted'],
    speed: ({ effect }, inches) => effect.power ?? inches,
    toHit: (_, blow) =>
      when(isLanceCharge(blow), 'Lance charge', 4) ??
      when(!blow.missile && blow.weapon?.gear !== 'lance' && isAfoot(blow.target), 'Mounted against foot', 2),
    damageDice: (_, blow) => (isLanceCharge(blow) ? { dice: 2, plus: 0 } : undefined),
    toBeHit({ self }, { attacker, missile }) {
      const afoot = isAfoot(attacker) && !attacker.types.includes('large');
      return when(missile ? statureOf(self) === 'normal' : afoot, 'Mounted target', -2);
    },
    onHit(game, { self }, blow) {
      if (!isLanceCharge(blow)) return;
      const die = (): number => game.play.dice.roll(1, 6, { why: 'for the lance', by: self.side }).total;
      const { broken, unhorsed } = tiltOf(die(), die());
      if (unhorsed) unhorse(game, blow.target);
      if (!broken || blow.weapon?.nature) return;
      self.items = self.items.filter((item) => item !== blow.weapon);
      tellDeed(game, 'lance-breaks', self);
    },
    onStruck(game, { self }) {
      if (game.play.dice.roll(1, 6, { why: 'to keep the saddle', by: self.side }).total === 6) unhorse(game, self);
    },
    onSlain: (game, { self }) => dismount(game, self),
  },
  ridden: {
    name: 'Ridden',
    attackRolls: () => '1',
    balks: (_, { target }) => has(target, 'mounted'),
    onSlain(game, { effect }) {
      const rider = game.state.creatures[effect.by ?? ''];
      if (rider) unhorse(game, rider);
    },
  },
};
