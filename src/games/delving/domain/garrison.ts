/** The soldiers of a holding: the mercenaries of Table 1.14, and a cleric's followers. */
import { z } from 'zod';
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { sumBy } from '../../../core/lists.ts';
import { type ActionOf, command, idSchema } from '../engine/define.ts';
import { addCondition, type Hooks } from '../model/effect.ts';
import type { Creature } from '../model/creature.ts';
import { makeMonster } from '../monsters/bands.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { type Help, HELP, makeHelp } from '../town/help.ts';
import { costRefusal } from '../town/purse.ts';
import type { DelvingView } from '../view.ts';
import type { Trade } from './data/specialists.ts';
import {
  findHolding,
  holdingOf,
  isEstablished,
  isHallowed,
  lordOf,
  NO_HOLDING,
  PATROL,
  soldiersAt,
} from './holding.ts';
import { employed } from './specialists.ts';
import type { Domain, Holding } from './state.ts';

export const LARGEST_GARRISON = 1000;
const KEPT_BY_ONE = 50;

export const troopsForHire = (): Help[] => HELP.filter(({ role }) => role === 'mercenary');
const troopOf = (id: string): Help | undefined => troopsForHire().find((troop) => troop.id === id);
export const troopName = (id: string): string => troopOf(id)?.name ?? id;
const rides = (id: string): boolean => id.includes('horseman');

/** A month's. */
export function wagesOf({ garrison }: Holding): number {
  return sumBy(Object.entries(garrison), ([id, count]) => count * (troopOf(id)?.gold ?? 0));
}

/** An armorer for every full 50 soldiers, and a smith for every 50 horses. */
export function handsNeeded({ holdings }: Domain, trade: Trade): number {
  const kept = holdings
    .flatMap(({ garrison }) => Object.entries(garrison))
    .filter(([id]) => trade === 'armorer' || (trade === 'smith' && rides(id)));
  return Math.floor(sumBy(kept, ([, count]) => count) / KEPT_BY_ONE);
}

export const lacks = (domain: Domain, trade: Trade): number =>
  Math.max(0, handsNeeded(domain, trade) - employed(domain, trade).length);

export function addSoldiers(holding: Holding, troop: string, count: number): void {
  holding.garrison[troop] = (holding.garrison[troop] ?? 0) + count;
  if (holding.garrison[troop] === 0) Reflect.deleteProperty(holding.garrison, troop);
}

export const GARRISON_EFFECTS: Readonly<Record<string, Hooks>> = {
  'on-watch': { name: 'Of the garrison' },
  'ill-kept': {
    name: 'Ill-kept arms',
    summary: 'For want of an armorer or a smith.',
    toHit: () => ({ label: 'Ill-kept arms', value: -1 }),
  },
  'behind-walls': {
    name: 'Behind walls',
    toBeHit: ({ effect }) => ({ label: 'Behind walls', value: -(effect.power ?? 0) }),
  },
};

/** Takes up to `most` out of the garrison, some of each sort. `standDown` puts them back. */
export function turnOut(random: Random, domain: Domain, holding: Holding, most: number): Creature[] {
  const [unarmored, unshod] = [lacks(domain, 'armorer') > 0, lacks(domain, 'smith') > 0];
  const watch: Creature[] = [];
  while (watch.length < most && soldiersAt(holding) > 0) {
    for (const troop of Object.keys(holding.garrison).slice(0, most - watch.length)) {
      const help = troopOf(troop);
      const taken = watch.map(({ name }) => name.split(' ')[0] ?? '');
      const soldier = help ? makeHelp(random, help, taken) : makeMonster(random, troop);
      if (!help) soldier.name += ` ${watch.length + 1}`;
      addSoldiers(holding, troop, -1);
      addCondition(soldier, { id: 'on-watch', data: { troop } });
      if (unarmored || (unshod && rides(troop))) addCondition(soldier, { id: 'ill-kept' });
      watch.push({ ...soldier, role: 'mercenary', service: undefined });
    }
  }
  return watch;
}

/** False for one who is not of the garrison. */
export function standDown(holding: Holding, soldier: Creature): boolean {
  const troop = soldier.conditions.find(({ id }) => id === 'on-watch')?.data?.troop;
  if (troop !== undefined && soldier.status === 'alive') addSoldiers(holding, String(troop), 1);
  return troop !== undefined;
}

/** 50-300 dervishes, or zealots for an anti-cleric, who serve without pay. */
export function attractFollowers(game: Game, holding: Holding): void {
  const { state, play } = game;
  if (holding.followed || !isEstablished(holding) || !isHallowed(state, holding)) return;
  const chaotic = lordOf(state, holding)?.alignment === 'chaotic';
  const count = 10 * play.dice.roll(5, 6, { why: 'for followers' }).total;
  holding.followed = true;
  addSoldiers(holding, chaotic ? 'zealot' : 'dervish', count);
  chronicle(game, `${count} ${chaotic ? 'zealots' : 'dervishes'} flock to ${holding.name}, and ask no pay.`);
}

function garrisonRefusal(view: DelvingView, { count, ...action }: ActionOf<'garrison'>): string | undefined {
  const holding = findHolding(view.domain, action.holding);
  const troop = troopOf(action.troop);
  if (!holding) return NO_HOLDING;
  if (!troop || count === 0) return 'Nobody like that is for hire.';
  if (count < 0)
    return -count > (holding.garrison[troop.id] ?? 0) ? `${holding.name} has not so many of those.` : undefined;
  if (troop.kind === 'orc' && lordOf(view, holding)?.alignment !== 'chaotic') return 'Orcs serve only the chaotic.';
  if (soldiersAt(holding) + count > LARGEST_GARRISON) return 'A garrison can number 1,000 at most.';
  return costRefusal(view, count * troop.gold);
}

export const garrison = command(
  'garrison',
  { holding: idSchema, troop: idSchema, count: z.number().int().min(-LARGEST_GARRISON).max(LARGEST_GARRISON) },
  {
    during: ['town', 'stronghold'],
    undoable: true,
    offers: ({ domain }) =>
      domain.holdings.flatMap(({ id }) =>
        [PATROL, -1].map((count) => ({ type: 'garrison', holding: id, troop: 'footman', count })),
      ),
    refusal: garrisonRefusal,
    apply({ state, play }, { troop, count, ...action }) {
      const holding = holdingOf(state.domain, action.holding);
      addSoldiers(holding, troop, count);
      play.tell({ type: 'garrison-changed', holding: holding.name, troop: must(troopOf(troop)).name, count });
    },
  },
);
