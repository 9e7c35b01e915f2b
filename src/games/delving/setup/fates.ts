import type { Fate, FigureDocument } from '../../../core/module.ts';
import { clamp, evenShare } from '../../../core/numbers.ts';
import { raceOf } from '../characters/classes.ts';
import { inUse } from '../characters/gear.ts';
import { heroesOf } from '../engine/game.ts';
import type { Creature } from '../model/creature.ts';
import { finalShares } from '../party/shares.ts';
import type { DelvingState } from '../state.ts';
import { MAGIC_ITEM_IDS } from '../treasure/hoard.ts';
import { gearOf } from '../data/equipment.ts';
import { figureSchema } from './figure.ts';

/** A character as a scenario or a roster holds it. Magic items whose nature is unknown stay behind. */
export function documentOf(creature: Creature, gold = creature.gold): FigureDocument | undefined {
  const [career, also] = creature.careers;
  if (!career || !raceOf(creature)) return undefined;
  const plain = { ...creature, items: creature.items.filter(({ nature, gear }) => !nature && gearOf(gear)) };
  const packed = plain.items.filter((item) => !item.inUse || item.gear === 'helmet');
  const lots = packed.flatMap(({ gear, count }) =>
    Array<string>(Math.round(count / (gearOf(gear)?.lot ?? 1))).fill(gear),
  );
  const document: FigureDocument = {
    name: creature.name,
    race: creature.kind,
    ...career,
    also,
    alignment: creature.alignment,
    hp: creature.maxHp,
    ...Object.fromEntries(
      Object.entries(creature.abilities ?? {}).map(([ability, score]) => [ability, clamp(score, 3, 18)]),
    ),
    armor: inUse(plain, 'armor')?.gear,
    shield: inUse(plain, 'shield') && true,
    weapon: inUse(plain, 'weapon')?.gear,
    missile: inUse(plain, 'launcher')?.gear,
    gear: lots.slice(0, 200),
    items: creature.items
      .flatMap(({ known, nature }) => (known && nature && MAGIC_ITEM_IDS.includes(nature.id) ? nature.id : []))
      .slice(0, 50),
    gold: gold ? Math.min(gold, 100_000_000) : undefined,
    heir: creature.heir,
  };
  const given = Object.fromEntries(Object.entries(document).filter(([, value]) => value !== undefined));
  return figureSchema.safeParse(given).success ? given : { ...given, custom: true };
}

function conditionOf({ status, death, hp, maxHp }: Creature): string {
  if (status === 'dead') return death ? `slain by ${death.cause}` : 'slain';
  if (status !== 'alive') return status === 'stone' ? 'turned to stone' : 'fled';
  if (hp <= 0) return 'senseless';
  return hp < maxHp ? 'wounded' : 'unhurt';
}

/** Unless friends have their own shares, the purse is split evenly among the heroes who live, and the odd coins go to the first. */
function sharesOf(state: DelvingState): Map<Creature, number> {
  const heroes = state.campaign ? heroesOf(state) : [];
  const own = state.party.shares && finalShares(state, state.party.shares, state.party.gold);
  if (own) return new Map(heroes.map((hero) => [hero, own[hero.id] ?? 0]));
  const gold = Math.floor(state.party.gold);
  return new Map(heroes.map((hero, index) => [hero, evenShare(gold, heroes.length, index === 0)]));
}

export function fatesOf(state: DelvingState): Fate[] {
  const { creatures, record } = state;
  const shares = sharesOf(state);
  const present = Object.values(creatures).map((creature): Fate => {
    const { side, entry, name, status, id } = creature;
    const alive = status === 'alive' || (status === 'gone' && !creature.death);
    const { dealt = 0, taken = 0, earned: experience = 0 } = record.tallies[id] ?? {};
    const figure = alive ? documentOf(creature, shares.get(creature)) : undefined;
    return {
      side,
      entry,
      name,
      alive,
      condition: conditionOf(creature),
      experience,
      damageDealt: dealt,
      damageTaken: taken,
      figure,
    };
  });
  const lost = { side: 0, alive: false, experience: 0, damageDealt: 0, damageTaken: 0 };
  return [
    ...present,
    ...record.fallen.map(({ name, cause, entry }) => ({ ...lost, entry, name, condition: `lost to ${cause}` })),
  ];
}
