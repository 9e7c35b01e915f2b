/** Spending a turn on a breath, a gaze or the like. */
import { DAY } from '../model/calendar.ts';
import { type Creature, statureOf } from '../model/creature.ts';
import { type Active, effectsOn } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { type Field, fieldOf, inchesBetween, isStanding, lineOf, otherSide } from './field.ts';
import { overawe } from './morale.ts';
import { hasClearShot, isWithinReach } from './ranks.ts';

export function timesUsed({ self, effect }: Pick<Active, 'self' | 'effect'>): number {
  return Number(self.conditions.find(({ id }) => id === 'powers-used')?.data?.[effect.id] ?? 0);
}

function countUse(active: Active): void {
  const { self, effect } = active;
  const record = self.conditions.find(({ id }) => id === 'powers-used');
  const data = { ...record?.data, [effect.id]: timesUsed(active) + 1 };
  if (record) record.data = data;
  else self.conditions.push({ id: 'powers-used', data, minutes: DAY });
}

/** Special attacks are for heroic combat, unless their description names others. Those standing come first. */
export function powerTargets(field: Field, active: Active): Creature[] {
  const { self, hooks } = active;
  const { power } = hooks;
  if (!power || timesUsed(active) >= (power.daily ?? Infinity) || power.ready?.(field, active) === false) return [];
  const reach = power.reach?.(active);
  if (reach === undefined) return [self];
  return lineOf(field, otherSide(self.side))
    .filter((target) => isWithinReach(target) && inchesBetween(field, self, target) <= reach)
    .filter((target) => power.affects?.(target, active) ?? statureOf(target) !== 'normal')
    .filter((target) => !power.missile || hasClearShot(field, self, target))
    .sort((a, b) => Number(isStanding(b)) - Number(isStanding(a)));
}

export function powersOf(creature: Creature): Active[] {
  return effectsOn(creature).filter(({ hooks }) => hooks.power);
}

export function usePower(game: Game, creature: Creature, id: string, targetId?: string): void {
  const active = powersOf(creature).find(({ effect }) => effect.id === id);
  if (!active) return;
  if (active.hooks.power?.reach) overawe(game, creature);
  const targets = powerTargets(fieldOf(game.state), active);
  const target = targets.find((each) => each.id === targetId) ?? targets[0];
  if (!target) return;
  if (active.hooks.power?.daily) countUse(active);
  active.hooks.power?.perform(game, active, target);
}
