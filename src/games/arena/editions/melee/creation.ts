/** Creating and advancing a figure: Melee, sections III and IX. */
import type { z } from 'zod';
import { Refusal } from '../../../../core/errors.ts';
import { sumBy } from '../../../../core/lists.ts';
import { fields } from '../../../../core/schema.ts';
import { withArticle } from '../../../../core/words.ts';
import { MELEE_REWARDS, winnersExperience } from '../../career/experience.ts';
import { canCarry, handsRefusal, isWeapon } from '../../gear.ts';
import { BODY_KEYS } from '../../setup/body.ts';
import {
  type Appraisal,
  type Attribute,
  type Creation,
  type FigureFault,
  reportFaults,
  withPointBought,
} from '../../setup/creation.ts';
import { type ArenaFigureDocument, figureShape } from '../../setup/figure-document.ts';
import { monsterOf, type Outfit, outfitOf, raceOf } from '../../setup/sheet.ts';
import { MELEE_TABLES } from './tables.ts';

export const ADVANCE_COST = 100;
export const MOST_ADVANCES = 8;

function pointsAllowed(document: ArenaFigureDocument): number {
  return (document.points ?? raceOf(MELEE_TABLES, document).points) + (document.advances ?? 0);
}

/** Faults that even `custom` does not excuse, since the figure could not be played. */
export function* nonsense(document: ArenaFigureDocument, { ready }: Outfit): Generator<FigureFault> {
  if (document.monster && document.race) yield { key: 'race', message: 'Give a race or a monster, not both.' };
  for (const key of ['st', 'dx'] as const) {
    if (document.monster || document[key] !== undefined) continue;
    yield { key, message: `A figure needs "${key}", unless it is a monster.` };
  }
  for (const key of BODY_KEYS) {
    if (document.monster || document[key] === undefined) continue;
    yield { key, message: `Only a monster has its own "${key}". Give the "monster" that it is most like.` };
  }
  const message = handsRefusal(ready);
  if (message) yield { key: 'ready', message };
}

function* attributeFaults(document: ArenaFigureDocument, { sheet }: Outfit): Generator<FigureFault> {
  const race = raceOf(MELEE_TABLES, document);
  const monster = monsterOf(MELEE_TABLES, document);
  const kind = withArticle((monster ?? race).name.toLowerCase());
  const leastSt = monster ? (monster.leastSt ?? 1) : race.leastSt;
  if (sheet.st < leastSt) yield { key: 'st', message: `The ST of ${kind} is at least ${leastSt}.` };
  if (monster) return;
  if (sheet.dx < race.leastDx) yield { key: 'dx', message: `The DX of ${kind} is at least ${race.leastDx}.` };
  const [spent, allowed] = [sheet.st + sheet.dx, pointsAllowed(document)];
  if (spent > allowed) {
    yield { key: 'st', message: `ST and DX add up to ${spent}, but this figure has only ${allowed} points.` };
  }
  if ((document.advances ?? 0) > MOST_ADVANCES) {
    yield { key: 'advances', message: `Experience can add at most ${MOST_ADVANCES} points.` };
  }
}

export function* gearFaults(outfit: Outfit): Generator<FigureFault> {
  const { sheet, ready, slung } = outfit;
  if (!sheet.usesGear && sheet.armor) yield { key: 'armor', message: 'This creature cannot wear armor.' };
  for (const key of ['ready', 'slung'] as const) {
    if (!sheet.usesGear && outfit[key].length > 0) yield { key, message: 'This creature cannot use weapons.' };
    for (const { name, st } of outfit[key].filter(isWeapon)) {
      if (st > sheet.st)
        yield { key, message: `The ${name.toLowerCase()} needs ST ${st}; this figure has ${sheet.st}.` };
    }
  }
  if (!canCarry([...ready, ...slung])) {
    yield { key: 'slung', message: 'A figure can carry two weapons and a dagger, and a shield counts as a weapon.' };
  }
}

/** A figure's numbers in its armor, with any shield that it has ready. */
export function numbersInArmor({ sheet, ready }: Outfit): Pick<Appraisal, 'adjDx' | 'ma' | 'stops'> {
  const worn = [...(sheet.armor ? [sheet.armor] : []), ...ready.flatMap((gear) => (isWeapon(gear) ? [] : gear))];
  return {
    adjDx: sheet.dx + sumBy(worn, ({ dx }) => dx),
    ma: sheet.ma,
    stops: sheet.hide + sumBy(worn, ({ stops }) => stops),
  };
}

export function appraise(document: ArenaFigureDocument): Appraisal {
  const outfit = outfitOf(MELEE_TABLES, document);
  const { sheet } = outfit;
  const illegal = document.custom ? [] : [...attributeFaults(document, outfit), ...gearFaults(outfit)];
  return {
    ...outfit,
    ...numbersInArmor(outfit),
    pointsLeft: document.monster ? 0 : pointsAllowed(document) - sheet.st - sheet.dx,
    faults: [...nonsense(document, outfit), ...illegal],
  };
}

export const meleeFigureSchema: z.ZodType<ArenaFigureDocument> = fields(figureShape(MELEE_TABLES)).superRefine(
  (document, context) => reportFaults(appraise(document).faults, document, context),
);

/** Why a figure cannot trade experience for an attribute point. */
export function advanceRefusal({ experience = 0, advances = 0 }: ArenaFigureDocument): string | undefined {
  if (advances >= MOST_ADVANCES) return `Experience can add at most ${MOST_ADVANCES} points.`;
  if (experience >= ADVANCE_COST) return undefined;
  return `A point costs ${ADVANCE_COST} experience; this figure has ${experience}.`;
}

/** The figure after it trades experience for a point of ST or DX. Throws a `Refusal` if it cannot. */
export function advance(document: ArenaFigureDocument, attribute: Attribute): ArenaFigureDocument {
  const refusal = advanceRefusal(document);
  if (refusal) throw new Refusal(refusal);
  return withPointBought(document, attribute, outfitOf(MELEE_TABLES, document).sheet[attribute], ADVANCE_COST);
}

export const meleeCreation: Creation = {
  appraise,
  advanceCost: ADVANCE_COST,
  mostAdvances: MOST_ADVANCES,
  advanceRefusal,
  advance,
  winnersExperience: (stakes, outmatchedBy) => winnersExperience(MELEE_REWARDS, stakes, outmatchedBy),
};
