/** "Jousting!" */
import type { Side } from '../../../core/game.ts';
import { sumOf } from '../../../core/modifiers.ts';
import { listed } from '../../../core/words.ts';
import { armorClassOf, inUse } from '../characters/gear.ts';
import { neededToHit, rowOf } from '../combat/matrix.ts';
import { type Adjustment, fromEffects, shown } from '../combat/modifiers.ts';
import { type Tilt, tiltOf } from '../combat/mounted.ts';
import { type Company, heroesOf, livingOf } from '../engine/game.ts';
import { actorOf, type Creature, levelIn } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import type { Game } from '../state.ts';

/** Best first. */
const MOUNT_BONUS: Readonly<Record<string, number>> = {
  destrier: 8,
  'war-horse': 6,
  'riding-horse': 2,
  'draft-horse': 2,
};
export const TILTS = 3;

export interface Jouster {
  readonly knight: Creature;
  /** A kind of horse. */
  readonly mount: string;
}

export interface TiltRoll {
  readonly needed: number;
  readonly modifiers: readonly Adjustment[];
}

/** The party's fighter of the highest level. */
export function championOf(company: Company): Creature | undefined {
  return heroesOf(company)
    .filter((hero) => levelIn(hero, 'fighter') > 0 && canAct(hero))
    .toSorted((a, b) => levelIn(b, 'fighter') - levelIn(a, 'fighter'))[0];
}

export function bestHorse(company: Company): Creature | undefined {
  return Object.keys(MOUNT_BONUS).flatMap((kind) => livingOf(company).filter((member) => member.kind === kind))[0];
}

export function joustRefusal(company: Company): string | undefined {
  const knight = championOf(company);
  if (!knight) return 'The party has no fighter to take up the challenge.';
  const owns = (...gear: string[]): boolean => knight.items.some((item) => gear.includes(item.gear));
  const kit = {
    armor: inUse(knight, 'armor'),
    'a shield': owns('shield'),
    'a helmet': owns('helmet', 'helm'),
    'a lance': owns('lance'),
    'a horse': bestHorse(company),
  };
  const wanting = Object.entries(kit).flatMap(([thing, had]) => (had ? [] : [thing]));
  return wanting.length > 0 ? `${knight.name} cannot joust without ${listed(wanting)}.` : undefined;
}

/** The mount counts, and so does any magic. The bonuses of riders in battle do not. */
export function tiltRoll({ knight, mount }: Jouster, target: Creature): TiltRoll {
  const weapon = knight.items.find(({ gear }) => gear === 'lance');
  const blow = { attacker: knight, target, weapon, missile: false, multiple: false };
  const magic = (creature: Creature, hook: 'toHit' | 'toBeHit'): Adjustment[] =>
    fromEffects(creature, (active) =>
      active.effect.id === 'mounted' ? undefined : active.hooks[hook]?.(active, blow),
    );
  return {
    needed: neededToHit(rowOf(knight, false), armorClassOf(target)),
    modifiers: [
      { label: `On a ${mount.replace('-', ' ')}`, value: MOUNT_BONUS[mount] ?? 0 },
      ...magic(knight, 'toHit'),
      ...magic(target, 'toBeHit'),
    ],
  };
}

export function pointsFor({ broken, helmet, unhorsed }: Tilt): number {
  return (helmet ? 3 : Number(broken)) + 10 * Number(unhorsed);
}

/** One lance of a tilt. For sport it does the lesser of its two dice, and in war their sum. */
export function couchLance(
  { play }: Game,
  by: Side,
  jouster: Jouster,
  target: Creature,
  inWar: boolean,
): { points: number; damage: number } {
  const { needed, modifiers } = tiltRoll(jouster, target);
  const face = play.dice.roll(1, 20, { why: 'to hit', by, wants: 'high' }).total;
  const throwOne = (): number => play.dice.roll(1, 6, { why: 'for the lance', by, wants: 'high' }).total;
  const thrown = { who: actorOf(jouster.knight), target: actorOf(target), face, needed, modifiers: shown(modifiers) };
  if (face + sumOf(modifiers) < needed) {
    play.tell({ type: 'tilted', ...thrown });
    return { points: 0, damage: 0 };
  }
  const faces = [throwOne(), throwOne()] as const;
  const tilt = tiltOf(...faces);
  const score = { points: pointsFor(tilt), damage: inWar ? faces[0] + faces[1] : Math.min(...faces) };
  play.tell({ type: 'tilted', ...thrown, hit: { ...tilt, ...score, faces } });
  return score;
}
