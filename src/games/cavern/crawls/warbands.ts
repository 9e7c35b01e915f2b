/** Monsters to suit a party, by the book's advice on points (p. 3). */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import { BESTIARY, type Creature } from '../data/bestiary.ts';
import { SPELLS } from '../data/spells.ts';
import { creatureSheet, numbersOf, pointsOf } from '../sheet.ts';
import type { Sheet } from '../state.ts';
import type { Monster } from './crawl.ts';
import type { Theme } from './themes.ts';

export interface Might {
  /** The whole party's points, and its average hero's. */
  readonly points: number;
  readonly each: number;
  /** Its best MEL, and whether it can harm the ethereal. */
  readonly melee: number;
  readonly magic: boolean;
}

export function mightOf(party: readonly Sheet[], extraEach = 0): Might {
  const points = party.reduce((sum, sheet) => sum + pointsOf(sheet) + extraEach, 0);
  const magical = party.filter(
    (sheet) => numbersOf(sheet).melee[0]?.magic || Object.keys(sheet.spells).some((id) => SPELLS.get(id)?.blast),
  );
  return {
    points,
    each: points / party.length,
    melee: Math.max(...party.map(({ stats }) => stats.mel)),
    magic: magical.length > 1,
  };
}

/** Arms and armour, from the poorest to the best. */
// prettier-ignore
const KITS = [
  [['crude-axe'], ['crude-spear'], ['crude-sword', 'shield'], ['crude-sword', 'short-bow']],
  [['axe'], ['spear', 'shield'], ['sword', 'leather-jerkin'], ['crude-sword', 'bow']],
  [['hammer', 'leather-jerkin'], ['halberd', 'helmet'], ['bastard-sword', 'shield'], ['sword', 'long-bow', 'leather-jerkin']],
  [['war-axe', 'hauberk'], ['great-weapon', 'hauberk'], ['hammer', 'shield', 'hauberk'], ['sword', 'crossbow', 'hauberk']],
];

function armed(random: Random, creature: Creature, grade: number): Sheet {
  if (creature.attributes.includes('beast')) return creatureSheet(creature.id);
  if (creature.spells > 0) return creatureSheet(creature.id, ['staff']);
  const kits = must(KITS[Math.min(grade, KITS.length - 1)]);
  const shoots = creature.stats.acc > 0 && !creature.attributes.some((id) => id === 'slow-witted' || id === 'glutton');
  return creatureSheet(creature.id, random.pick(shoots ? kits : kits.slice(0, -1)));
}

const gradeOf = ({ each }: Might): number => Math.max(0, Math.floor((each - 18) / 14));

/** Points undersell a thick hide, so nothing is sent that the party could hardly scratch. */
function isFair({ stats, attributes, points }: Creature, might: Might, mostPoints: number): boolean {
  return points <= mostPoints && stats.for <= might.melee + 2 && (might.magic || !attributes.includes('ethereal'));
}

const creatures = (ids: readonly string[]): Creature[] => ids.map((id) => must(BESTIARY.get(id), id));
const MOST_IN_A_BAND = 7;

/** One or two kinds of creature, worth no more than the budget; but always at least one. */
export function warband(random: Random, theme: Theme, might: Might, budget: number): Monster[] {
  const all = creatures(theme.troops).sort((a, b) => a.points - b.points);
  const fair = all.filter((creature) => isFair(creature, might, Math.min(might.each * 0.8, budget)));
  const pool = fair.length > 0 ? fair.slice(-6) : all.slice(0, 1);
  const kinds = [0, 1].map(() => armed(random, random.pick(pool), gradeOf(might)));
  const band: Monster[] = [];
  for (let left = budget; band.length < MOST_IN_A_BAND;) {
    const casting = band.some(({ sheet }) => sheet.attributes.includes('mage'));
    const fits = kinds.filter((sheet) => pointsOf(sheet) <= left && !(casting && sheet.attributes.includes('mage')));
    if (fits.length === 0) break;
    const sheet = random.pick(fits);
    band.push({ sheet });
    left -= pointsOf(sheet);
  }
  return band.length > 0 ? band : [{ sheet: armed(random, must(all[0]), 0) }];
}

export function villainFor(random: Random, theme: Theme, might: Might, mostPoints: number): Sheet {
  const all = creatures(theme.chiefs);
  const fair = all.filter((creature) => isFair(creature, might, mostPoints));
  return armed(random, random.pick(fair.length > 0 ? fair.slice(-2) : all.slice(0, 1)), gradeOf(might) + 1);
}

export function sellsword(random: Random, might: Might): Sheet {
  return armed(random, must(BESTIARY.get('brigand-veteran')), gradeOf(might));
}
