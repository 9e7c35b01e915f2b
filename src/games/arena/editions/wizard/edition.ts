/** Wizard, 1980 text, with its section XIII: Melee supplies whatever Wizard leaves out. */
import { type Attack, type DamageRoll, HIT, type RollResult } from '../../attack.ts';
import { WIZARD_REWARDS, survivorsExperience } from '../../career/experience.ts';
import * as adjust from '../../combat/adjustments.ts';
import { adjDx } from '../../combat/rolls.ts';
import { isStaff } from '../../data/staffs.ts';
import { type AttackRule, defineEdition, type FigureRule } from '../../edition.ts';
import { faces, hasFront } from '../../facing.ts';
import { mainGaucheOf, weaponOf } from '../../figure.ts';
import { takeEffect } from '../../magic/casting.ts';
import { effectWith, flyingMaOf, isWizard, paceOf, spellsAsArmor, spellsOnDx } from '../../magic/effects.ts';
import { hazardsPhase } from '../../magic/hazards.ts';
import { renewingPhase, renewQuestion } from '../../magic/renewing.ts';
import type { Casting } from '../../magic/spell.ts';
import { inFlight, poorSight, seesAll, standingInFire } from '../../magic/terrain.ts';
import { attack } from '../../options/attack.ts';
import { disengage } from '../../options/disengage.ts';
import { breathe } from '../../options/dragon.ts';
import { defend, dodge } from '../../options/guard.ts';
import { breakFree, drawDaggerInBrawl, grapple } from '../../options/hand-to-hand.ts';
import { untie, wake } from '../../options/rescue.ts';
import { shieldRush } from '../../options/shield-rush.ts';
import { reload } from '../../options/shoot.ts';
import { polesPhase, secondArrowsPhase } from '../../phases/combat.ts';
import { initiativePhase } from '../../phases/initiative.ts';
import { movementPhase } from '../../phases/movement.ts';
import { openingPhase } from '../../phases/turn.ts';
import { SPELLS } from '../../spells/index.ts';
import type { Figure, Scene } from '../../state.ts';
import { meleeEdition } from '../melee/edition.ts';
import { wizardCreation } from './creation.ts';
import { enterWarily } from './hidden-movement.ts';
import { hurl, interceptWithShelter } from './missiles.ts';
import { finish, guess, punch, standUp, wizardPickUp, wizardReady, wizardShoot, wizardThrow } from './physical.ts';
import { WIZARD_TABLES } from './tables.ts';
import * as turn from './turn.ts';
import { wizardView } from './view.ts';
import { bluff, disbelieve, selfDestruct, walkThrough, wizardCast } from './wits.ts';

/** Against a defender, the best rolls are plain hits. */
function readRoll(total: number, needed: number, dice: number): RollResult {
  return dice === 4 && total <= 5 ? HIT : meleeEdition.readRoll(total, needed, dice);
}

function damage(view: Scene, blow: Attack): DamageRoll {
  const roll = meleeEdition.damage(view, blow);
  const blunted = blow.manner !== 'spell' && !isStaff(blow.weapon) ? roll.scale : 1;
  return { ...roll, scale: blow.weapon.broken ? blunted / 2 : blunted };
}

function movementAllowance(view: Scene, figure: Figure, flying: boolean): number {
  const takingOff = !figure.aloft && !figure.turn.flew ? true : figure.turn.tookOff;
  const ma = flying ? flyingMaOf(view, figure) / (takingOff ? 2 : 1) : figure.sheet.ma;
  return Math.floor(ma * paceOf(view, figure));
}

const METAL_ARMOR = ['chainmail', 'half-plate', 'plate'];
const WOODEN = /staff|club|bow|sling|rock|shield/;

const iron: FigureRule = (view, figure, sum) => {
  if (!view.options.ironHindersMagic || !isWizard(figure)) return;
  const metal = METAL_ARMOR.includes(figure.sheet.armor?.id ?? '') || figure.ready.some(({ id }) => !WOODEN.test(id));
  if (metal) sum.add('Iron on a wizard', -4);
};

const wizardAtArms: AttackRule = (_view, { attacker, weapon }, sum) => {
  if (isWizard(attacker) && weapon.kind !== 'natural' && !isStaff(weapon)) sum.add('Wizard with a weapon', -4);
};

const twoBlades: AttackRule = (_view, { attacker, weapon, manner, offHand, paired }, sum) => {
  const dagger = mainGaucheOf(attacker);
  if (offHand || paired) sum.add('Two weapons', -4);
  else if (dagger && dagger !== weapon && manner !== 'brawl') sum.add('Parrying with a main-gauche', -2);
};

const keenEye: AttackRule = (_view, { attacker, manner }, sum) => {
  if (manner === 'throw' || manner === 'shoot' || manner === 'spell') sum.add("Hobbit's eye", attacker.sheet.throwing);
};

const shelter: AttackRule = (view, blow, sum) => {
  if (blow.manner !== 'spell') adjust.shelter(view, blow, sum);
};

/** A slower enemy still gets its blow at a figure that has disengaged, less the gap between their adjDX. */
const partingBlow: AttackRule = (view, { attacker, target, manner }, sum) => {
  if (manner !== 'strike' || target.turn.leftFrom === undefined || faces(attacker, target)) return;
  sum.add('Target is disengaging', Math.min(0, adjDx(view, attacker) - adjDx(view, target)));
};

const sparingTheUnseen: AttackRule = (view, { attacker, target }, sum) => {
  if (effectWith(view, target, 'conceals') && !seesAll(view, attacker)) sum.add('Target is unseen', -6);
};

const MOST_ST_IF_CAPPED = 3;

function castingRefusal(view: Scene, { spell, caster, target, action }: Casting): string | undefined {
  if (caster.brawl !== null && spell.kind !== 'special' && target?.brawl !== caster.brawl) {
    return 'In a brawl, a wizard can cast only on itself or its foe.';
  }
  if (view.stakes === 'practice') {
    const allowed = spell.unreal
      ? target === caster && action.choice === 'double'
      : (spell.inPractice ?? spell.kind !== 'missile');
    if (!allowed) return 'Practice combat does not allow that.';
  }
  if (spell.kind !== 'missile') return undefined;
  if (view.options.courtesy && !caster.hasCast) return "By courtesy, a wizard's first spell is not a missile.";
  const capped = view.options.cappedMissiles && (action.st ?? 1) > MOST_ST_IF_CAPPED;
  return capped ? `A missile spell takes at most ${MOST_ST_IF_CAPPED} ST.` : undefined;
}

const FOES_TO_ENGAGE = { 1: 1, 2: 2, 3: 2, 4: 2, 7: 3 };

export const wizardEdition = defineEdition({
  id: 'wizard',
  title: 'Wizard',
  revision: 1,
  tables: WIZARD_TABLES,
  creation: wizardCreation,

  phases: [
    openingPhase,
    initiativePhase(),
    renewingPhase,
    movementPhase,
    hazardsPhase,
    { ...polesPhase, heading: 'Actions' },
    turn.wizardActionPhase,
    { ...secondArrowsPhase, heading: 'Actions' },
    turn.wizardRetreatsPhase,
    turn.wizardClosingPhase,
  ],
  questions: {
    ...meleeEdition.questions,
    renew: renewQuestion,
    move: turn.wizardMoveQuestion,
    act: turn.wizardActQuestion,
  },
  // Bluffing comes before casting, so that whether a wizard is asked never depends on its spells.
  options: [
    attack,
    wizardShoot,
    wizardThrow,
    breathe,
    punch,
    shieldRush,
    bluff,
    wizardCast,
    disbelieve,
    guess,
    defend,
    dodge,
    standUp,
    reload,
    wizardReady,
    wizardPickUp,
    disengage,
    grapple,
    drawDaggerInBrawl,
    breakFree,
    untie,
    wake,
    walkThrough,
    finish,
    selfDestruct,
  ],
  outcome: turn.wizardOutcome,

  engages: (figure) =>
    hasFront(figure) && figure.turn.option !== 'helpless' && !(isWizard(figure) && !weaponOf(figure)),
  foesToEngage: ({ sheet }) => FOES_TO_ENGAGE[sheet.size],
  movementAllowance,

  dxRules: [
    adjust.encumbrance,
    adjust.reeling,
    adjust.badFooting,
    adjust.proneCrossbow,
    spellsOnDx,
    standingInFire,
    iron,
  ],
  attackRules: [
    adjust.facingBonus,
    adjust.setAgainstCharge,
    adjust.elusiveTarget,
    twoBlades,
    keenEye,
    shelter,
    wizardAtArms,
    partingBlow,
    poorSight,
    inFlight,
  ],
  rangeRules: [adjust.range],
  sparingRules: [sparingTheUnseen],
  protectionRules: [adjust.armor, adjust.shields, adjust.parry, spellsAsArmor],
  readRoll,
  damage,

  thresholds: { unconscious: 1, dead: 0, weak: 3, reel: () => 5, fall: () => turn.FALLS_AT },
  afterHits: turn.reactToHits,
  experience: (state, figure) => survivorsExperience(WIZARD_REWARDS, state, figure),

  customs: {
    bodiesTrip: true,
    wholeBodyMoves: true,
    largeFoesEngage: true,
    staysAloft: true,
    partingBlows: true,
    retreatsAnyWay: true,
    brokenBlades: true,
    reelsAllTurn: true,
  },
  magic: { spells: SPELLS, secrets: true, extraTurns: 0, hurl, resolve: takeEffect, refusal: castingRefusal },
  afterStep: turn.afterWizardStep,
  intercept: interceptWithShelter,
  enter: enterWarily,
  knownTo: wizardView,
});
