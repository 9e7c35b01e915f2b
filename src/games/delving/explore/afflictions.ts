/** What traps and meddling leave on a character. */
import { slay } from '../combat/harm.ts';
import { DAY, WEEK } from '../model/calendar.ts';
import { actorOf, type Creature } from '../model/creature.ts';
import { addCondition, type Condition, type Hooks, hooksOf } from '../model/effect.ts';
import { isShielded } from '../spells/casting.ts';
import type { Game } from '../state.ts';

const days = (minutes: unknown): number => Math.floor(Number(minutes ?? 0) / DAY);

const keepsTime: Hooks['onTime'] = (_, { effect }, minutes) => {
  effect.data = { ...effect.data, minutes: Number(effect.data?.minutes ?? 0) + minutes };
};

export const AFFLICTIONS: Readonly<Record<string, Hooks>> = {
  'cursed-blind': {
    name: 'Struck blind',
    sort: 'curse',
    flags: ['blind'],
    toHit: () => ({ label: 'Blind', value: -4 }),
  },
  'cursed-sleep': { name: 'In a cursed sleep', sort: 'curse', flags: ['helpless'] },
  'cursed-weak': {
    name: 'Cursed with weakness',
    sort: 'curse',
    ability: (_, ability, score) => (ability === 'strength' ? Math.min(score, 6) : score),
  },
  'cursed-contrary': {
    name: 'Contrary',
    summary: 'Does nothing in one turn of battle in three, and sours every meeting.',
    sort: 'curse',
    reaction: () => ({ label: 'A contrary companion', value: -1 }),
    takesTurn: ({ play }) => play.dice.roll(1, 6, { why: 'for contrariness', secret: true }).total <= 2,
  },
  'cursed-alignment': {
    name: 'Turned in alignment',
    sort: 'curse',
    onEnd: (_, { self, effect }) => void Object.assign(self, { alignment: effect.data?.was ?? self.alignment }),
  },
  'cursed-form': {
    name: 'Monstrous in form',
    sort: 'curse',
    ability: (_, ability, score) => (ability === 'charisma' ? 3 : score),
    reaction: () => ({ label: 'A monstrous companion', value: -2 }),
  },
  'cursed-disease': {
    name: 'Wasting away',
    summary: 'Heals nothing by rest, and dies in four weeks.',
    sort: 'curse',
    flags: ['no-healing'],
    onTime(game, bearing, minutes) {
      keepsTime(game, bearing, minutes);
      const { self, effect } = bearing;
      if (self.status === 'alive' && Number(effect.data?.minutes) >= 4 * WEEK)
        slay(game, self, { cause: 'a wasting disease' });
    },
  },
  'geas-to-descend': {
    name: 'Under a geas to go deeper',
    summary: 'Loses a point of strength a day, until the party sets foot on a deeper level than ever before.',
    sort: 'curse',
    onTime: keepsTime,
    ability: ({ effect }, ability, score) =>
      ability === 'strength' ? Math.max(3, score - days(effect.data?.minutes)) : score,
  },
  'geas-to-tithe': {
    name: 'Under a geas to tithe',
    summary: 'Gives away a tenth of the purse on coming home.',
    sort: 'curse',
  },
  'trap-paralysis': { name: 'Numb with poison', sort: 'poison', flags: ['helpless'] },
  'trap-sleep': { name: 'Drugged asleep', sort: 'poison', flags: ['helpless'] },
  'smiled-upon': {
    name: 'Smiled upon',
    summary: '+2 on saving throws.',
    sort: 'spell',
    saveBonus: () => ({ label: 'Smiled upon', value: 2 }),
  },
};

export function afflict({ play }: Game, victim: Creature, condition: Condition): void {
  addCondition(victim, condition);
  play.tell({ type: 'stricken', who: actorOf(victim), name: hooksOf(condition)?.name ?? condition.id });
}

/** In the order of the curse trap's forms. */
export const CURSES = ['blind', 'sleep', 'weak', 'contrary', 'alignment', 'form', 'disease'] as const;

export function layCurse(game: Game, victim: Creature, curse: (typeof CURSES)[number]): void {
  const id = `cursed-${curse}`;
  if (victim.conditions.some((each) => each.id === id) || isShielded(game, victim))
    return game.play.tell({ type: 'trap-escaped', who: actorOf(victim) });
  afflict(game, victim, { id, ...(curse === 'alignment' && { data: { was: victim.alignment } }) });
  if (curse === 'alignment') victim.alignment = victim.alignment === 'chaotic' ? 'lawful' : 'chaotic';
}
