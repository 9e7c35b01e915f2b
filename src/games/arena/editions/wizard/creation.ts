/** Creating and advancing a figure: Wizard, sections III, XI and XIII. */
import { z } from 'zod';
import { must, Refusal } from '../../../../core/errors.ts';
import { fields, oneOf } from '../../../../core/schema.ts';
import { counted, withArticle } from '../../../../core/words.ts';
import { WIZARD_REWARDS, winnersExperience } from '../../career/experience.ts';
import { isStaff, STAFF } from '../../data/staffs.ts';
import { isWeapon } from '../../gear.ts';
import {
  type Appraisal,
  type Creation,
  type FigureFault,
  reportFaults,
  withPointBought,
} from '../../setup/creation.ts';
import { type ArenaFigureDocument, figureShape } from '../../setup/figure-document.ts';
import { monsterOf, type Outfit, outfitOf } from '../../setup/sheet.ts';
import { SPELLS } from '../../spells/index.ts';
import { gearFaults, nonsense, numbersInArmor } from '../melee/creation.ts';
import { WIZARD_RACES, WIZARD_TABLES, type WizardRace } from './tables.ts';

const ADVANCE_COST = 100;
const MOST_IQ_OF_A_BRUTE = 10;

function raceOf(document: ArenaFigureDocument): WizardRace {
  return must(WIZARD_RACES.find(({ id }) => id === document.race) ?? WIZARD_RACES[0], 'a race');
}

function myrmidonOf({ myrmidon }: ArenaFigureDocument): ArenaFigureDocument | undefined {
  return myrmidon && { name: 'Myrmidon', icon: 'spartan', st: 12, dx: 12, ...myrmidon };
}

function summonsOf(document: ArenaFigureDocument): Pick<Outfit['sheet'], 'summons'> {
  const myrmidon = myrmidonOf(document);
  return myrmidon ? { summons: { myrmidon: wizardOutfit(myrmidon) } } : {};
}

/** A figure with a list of spells is a wizard. If it knows Staff it has one, in hand unless its hands are full. */
export function wizardOutfit(document: ArenaFigureDocument): Outfit {
  const outfit = outfitOf(WIZARD_TABLES, { ...(!document.monster && { iq: raceOf(document).leastIq }), ...document });
  const { spells } = document;
  if (!spells) return outfit;
  const name = document.name ?? (document.monster || document.race ? outfit.sheet.name : 'Wizard');
  const wizard = { ...outfit, sheet: { ...outfit.sheet, name, spells: [...new Set(spells)], ...summonsOf(document) } };
  const { ready, slung } = outfit;
  if (!spells.includes(STAFF.id) || [...ready, ...slung].some(isStaff) || !outfit.sheet.usesGear) return wizard;
  return ready.some(isWeapon) ? { ...wizard, slung: [...slung, STAFF] } : { ...wizard, ready: [STAFF, ...ready] };
}

function pointsAllowed(document: ArenaFigureDocument): number {
  return (document.points ?? raceOf(document).points) + (document.advances ?? 0);
}

function* attributeFaults(document: ArenaFigureDocument, { sheet }: Outfit): Generator<FigureFault> {
  const race = raceOf(document);
  const monster = monsterOf(WIZARD_TABLES, document);
  const kind = withArticle((monster ?? race).name.toLowerCase());
  const least = monster
    ? { st: monster.leastSt ?? 2, dx: 1, iq: 1 }
    : { st: race.leastSt, dx: race.leastDx, iq: race.leastIq };
  for (const key of ['st', 'dx', 'iq'] as const) {
    if (sheet[key] < least[key])
      yield { key, message: `The ${key.toUpperCase()} of ${kind} is at least ${least[key]}.` };
  }
  const [spent, allowed] = [sheet.st + sheet.dx + sheet.iq, pointsAllowed(document)];
  if (!monster && spent > allowed) {
    yield { key: 'st', message: `ST, DX and IQ add up to ${spent}, but this figure has only ${allowed} points.` };
  }
  if (!monster || !sheet.spells) return;
  if (sheet.nature) yield { key: 'spells', message: `${monster.name}s cannot be wizards.` };
  else if (sheet.iq > MOST_IQ_OF_A_BRUTE) {
    yield { key: 'iq', message: `The IQ of ${kind} wizard is at most ${MOST_IQ_OF_A_BRUTE}.` };
  }
}

function* spellFaults({ spells = [] }: ArenaFigureDocument, { sheet, ready, slung }: Outfit): Generator<FigureFault> {
  const { iq } = sheet;
  for (const [index, id] of spells.entries()) {
    const spell = must(SPELLS.get(id), 'a spell');
    if (spells.indexOf(id) < index) yield { key: 'spells', message: `${spell.name} is listed twice.` };
    else if (spell.iq > iq)
      yield { key: 'spells', message: `${spell.name} needs IQ ${spell.iq}; this wizard has ${iq}.` };
  }
  if (new Set(spells).size > iq) {
    yield {
      key: 'spells',
      message: `A wizard of IQ ${iq} knows at most ${counted(iq, 'spell')}; this one has ${new Set(spells).size}.`,
    };
  }
  if ([...ready, ...slung].some(isStaff) && !spells.includes(STAFF.id)) {
    yield {
      key: ready.some(isStaff) ? 'ready' : 'slung',
      message: 'Only a wizard who knows the Staff spell can carry a staff.',
    };
  }
}

function myrmidonFaults(document: ArenaFigureDocument): FigureFault[] {
  const myrmidon = myrmidonOf(document);
  if (!myrmidon) return [];
  if (!document.spells) return [{ key: 'myrmidon', message: 'Only a wizard can have a myrmidon.' }];
  const { faults } = appraise({ ...myrmidon, custom: document.custom });
  return faults.map(({ message }) => ({ key: 'myrmidon', message: `Its myrmidon: ${message}` }));
}

function appraise(document: ArenaFigureDocument): Appraisal {
  const outfit = wizardOutfit(document);
  const { sheet } = outfit;
  const illegal = [...attributeFaults(document, outfit), ...spellFaults(document, outfit), ...gearFaults(outfit)];
  return {
    ...outfit,
    ...numbersInArmor(outfit),
    pointsLeft: document.monster ? 0 : pointsAllowed(document) - sheet.st - sheet.dx - sheet.iq,
    faults: [...nonsense(document, outfit), ...myrmidonFaults(document), ...(document.custom ? [] : illegal)],
  };
}

const OTHER_NAMES = {
  wall: 'create-wall',
  death: 'death-spell',
  'dispel-illusion': 'dispel-illusions',
  teleportation: 'teleport',
};
const spell = oneOf('spell', [...SPELLS.keys()], OTHER_NAMES);

const shape = figureShape(WIZARD_TABLES);

export const wizardShape = {
  ...shape,
  myrmidon: fields(
    z.object(shape).pick({ st: true, dx: true, iq: true, armor: true, ready: true, slung: true }).shape,
  ).optional(),
  race: oneOf(
    'race',
    WIZARD_RACES.map(({ id }) => id),
    { halfling: 'hobbit' },
  ).optional(),
  spells: z.preprocess((given) => (typeof given === 'string' ? [given] : given), z.array(spell).max(100)).optional(),
};

export const wizardFigureSchema: z.ZodType<ArenaFigureDocument> = fields(wizardShape).superRefine((document, context) =>
  reportFaults(appraise(document).faults, document, context),
);

function advanceRefusal({ experience = 0 }: ArenaFigureDocument): string | undefined {
  return experience >= ADVANCE_COST
    ? undefined
    : `A point costs ${ADVANCE_COST} experience; this figure has ${experience}.`;
}

export const wizardCreation: Creation = {
  attributes: ['st', 'dx', 'iq'],
  appraise,
  advanceCost: ADVANCE_COST,
  mostAdvances: Infinity,
  advanceRefusal,
  advance(document, attribute) {
    const refusal = advanceRefusal(document);
    if (refusal) throw new Refusal(refusal);
    return withPointBought(document, attribute, wizardOutfit(document).sheet[attribute], ADVANCE_COST);
  },
  winnersExperience: (stakes, outmatchedBy) => winnersExperience(WIZARD_REWARDS, stakes, outmatchedBy),
};
