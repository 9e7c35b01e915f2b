/** Dragons of Underearth. */
import { HIT, MISS } from '../../attack.ts';
import * as shared from '../../combat/adjustments.ts';
import { defineEdition } from '../../edition.ts';
import { isWeapon } from '../../gear.ts';
import { spellsAsArmor, spellsOnDx } from '../../magic/effects.ts';
import { crossTerrain, hazardsPhase } from '../../magic/hazards.ts';
import { renewingPhase, renewQuestion } from '../../magic/renewing.ts';
import { standingInFire } from '../../magic/terrain.ts';
import { initiativePhase } from '../../phases/initiative.ts';
import { movementPhase } from '../../phases/movement.ts';
import { closingPhase, openingPhase } from '../../phases/turn.ts';
import type { Figure } from '../../state.ts';
import * as adjust from './adjustments.ts';
import { underearthCreation } from './characters/creation.ts';
import { UNDEREARTH_TABLES } from './data/tables.ts';
import { cast, fireproofing, poorSight, underearthMagic } from './magic/rules.ts';
import { disengage } from './options/disengage.ts';
import { pickUp, ready } from './options/gear.ts';
import { reload, shoot, throwWeapon } from './options/missiles.ts';
import { strike, sweep } from './options/strike.ts';
import { wake } from './options/wake.ts';
import { effectsPhase, wearingOffPhase } from './phases/effects.ts';
import { leaps, movementAllowance, movementQuestion, settingUpPhase } from './phases/movement.ts';
import { initiativeBonus, initiativeChoice, optionQuestion, optionsPhase, surveyPhase } from './phases/options.ts';
import { retreatQuestion, retreatsPhase } from './phases/retreats.ts';
import { experienceOf } from './experience.ts';
import { lastSideStanding } from '../../outcome.ts';

/** Combat 5.2. An empty crossbow is not a ready weapon. */
function engages({ posture, turn, sheet, ready }: Figure): boolean {
  if (posture !== 'standing' || turn.option === 'helpless') return false;
  return sheet.natural !== null || ready.some((gear) => isWeapon(gear) && gear.kind !== 'gem' && gear.unloaded === 0);
}

function hitsToFall({ sheet: { st } }: Figure): number {
  if (st > 50) return 25;
  return st >= 30 ? 16 : 8;
}

export const underearthEdition = defineEdition({
  id: 'underearth',
  title: 'Dragons of Underearth',
  revision: 1,
  tables: UNDEREARTH_TABLES,
  creation: underearthCreation,

  phases: [
    settingUpPhase,
    surveyPhase,
    openingPhase,
    initiativePhase(initiativeBonus),
    movementPhase,
    hazardsPhase,
    { ...renewingPhase, heading: 'Options' },
    optionsPhase,
    effectsPhase,
    retreatsPhase,
    wearingOffPhase,
    { ...closingPhase, heading: 'Effects' },
  ],
  questions: {
    initiative: initiativeChoice,
    move: movementQuestion,
    renew: renewQuestion,
    act: optionQuestion,
    retreat: retreatQuestion,
  },
  options: [strike, sweep, shoot, throwWeapon, reload, ready, pickUp, disengage, wake, cast],
  outcome: lastSideStanding,

  engages,
  foesToEngage: () => 1,
  movementAllowance,
  leaps,
  enter: crossTerrain,
  clearsTheFallen: true,
  figuresBlockMissiles: true,
  customs: { wholeBodyMoves: true, largeFiguresStayEngaged: true, onlyAnimalsFearFire: true },
  magic: underearthMagic,

  dxRules: [adjust.burden, shared.weakness, spellsOnDx, standingInFire],
  attackRules: [adjust.skill, adjust.facing, adjust.dividedEffort, shared.elusiveTarget, poorSight],
  rangeRules: [shared.range],
  protectionRules: [shared.armor, adjust.shields, adjust.hardiness, spellsAsArmor, fireproofing],
  readRoll: (total, needed) => (total <= needed ? HIT : MISS),
  damage: adjust.damage,

  thresholds: { unconscious: 1, dead: 0, weak: 3, reel: () => Infinity, fall: hitsToFall },
  // Nothing follows at once: see `effectsPhase`.
  afterHits() {},
  experience: experienceOf,
});
