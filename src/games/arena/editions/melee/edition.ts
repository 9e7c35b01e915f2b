/** Melee, 2018 text. */
import {
  type Attack,
  BROKEN,
  type DamageRoll,
  DOUBLE,
  DROPPED,
  HIT,
  MISS,
  type RollResult,
  TRIPLE,
} from '../../attack.ts';
import { MELEE_REWARDS, survivorsExperience } from '../../career/experience.ts';
import * as adjust from '../../combat/adjustments.ts';
import { reactToInjury } from '../../combat/injury.ts';
import { defineEdition } from '../../edition.ts';
import { hasFront } from '../../facing.ts';
import { attack } from '../../options/attack.ts';
import { pickUp, ready } from '../../options/change-weapons.ts';
import { disengage } from '../../options/disengage.ts';
import { defend, dodge } from '../../options/guard.ts';
import { breakFree, consent, drawDaggerInBrawl, grapple } from '../../options/hand-to-hand.ts';
import { shieldRush } from '../../options/shield-rush.ts';
import { reload, shoot } from '../../options/shoot.ts';
import { stand } from '../../options/stand.ts';
import { throwWeapon } from '../../options/throw.ts';
import { lastSideStanding } from '../../outcome.ts';
import {
  actQuestion,
  combatPhase,
  polesPhase,
  reactQuestion,
  risingPhase,
  secondArrowsPhase,
} from '../../phases/combat.ts';
import { initiativePhase, initiativeQuestion } from '../../phases/initiative.ts';
import { movementPhase, moveQuestion } from '../../phases/movement.ts';
import { retreatQuestion, retreatsPhase } from '../../phases/retreats.ts';
import { closingPhase, openingPhase } from '../../phases/turn.ts';
import type { Figure, Scene } from '../../state.ts';
import { meleeCreation } from './creation.ts';
import { MELEE_TABLES } from './tables.ts';

function readThreeDice(total: number, needed: number): RollResult {
  if (total === 3) return TRIPLE;
  if (total === 4) return DOUBLE;
  if (total === 17) return DROPPED;
  if (total === 18) return BROKEN;
  return total === 5 || (total <= needed && total < 16) ? HIT : MISS;
}

function readFourDice(total: number, needed: number): RollResult {
  if (total === 4) return TRIPLE;
  if (total === 5) return DOUBLE;
  if (total >= 23) return BROKEN;
  if (total >= 21) return DROPPED;
  return total <= needed && total < 20 ? HIT : MISS;
}

function readRoll(total: number, needed: number, dice: number): RollResult {
  if (dice === 3) return readThreeDice(total, needed);
  if (dice === 4) return readFourDice(total, needed);
  return total <= needed && total < 6 * dice ? HIT : MISS;
}

function damage(view: Scene, blow: Attack): DamageRoll {
  const { dice, plus } = (blow.manner === 'brawl' && blow.weapon.inBrawl) || blow.weapon.damage;
  const charging = adjust.meetsCharge(blow) || (adjust.isPoleCharge(blow) && blow.attacker.turn.ranStraight);
  return { dice: charging ? dice + 1 : dice, plus, scale: view.stakes === 'practice' ? 0.5 : 1 };
}

const isGiant = (figure: Figure): boolean => figure.sheet.size > 1;

export const meleeEdition = defineEdition({
  id: 'melee',
  title: 'Melee',
  revision: 1,
  tables: MELEE_TABLES,
  creation: meleeCreation,

  phases: [
    openingPhase,
    initiativePhase(),
    movementPhase,
    polesPhase,
    combatPhase,
    secondArrowsPhase,
    risingPhase,
    retreatsPhase,
    closingPhase,
  ],
  questions: {
    initiative: initiativeQuestion,
    move: moveQuestion,
    act: actQuestion,
    react: reactQuestion,
    consent,
    retreat: retreatQuestion,
  },
  options: [
    attack,
    shoot,
    throwWeapon,
    shieldRush,
    defend,
    dodge,
    stand,
    reload,
    ready,
    pickUp,
    disengage,
    grapple,
    drawDaggerInBrawl,
    breakFree,
  ],
  outcome: lastSideStanding,

  engages: hasFront,
  foesToEngage: (figure) => (isGiant(figure) ? 2 : 1),
  movementAllowance: (_view, { sheet }, flying) => (flying ? sheet.flyingMa : sheet.ma),

  dxRules: [adjust.encumbrance, adjust.reeling, adjust.weakness, adjust.badFooting, adjust.proneCrossbow],
  attackRules: [
    adjust.facingBonus,
    adjust.setAgainstCharge,
    adjust.elusiveTarget,
    adjust.offHand,
    adjust.thrower,
    adjust.shelter,
  ],
  rangeRules: [adjust.range],
  protectionRules: [adjust.armor, adjust.shields, adjust.parry],
  readRoll,
  damage,

  thresholds: {
    unconscious: 0,
    dead: -1,
    weak: 3,
    reel: (figure) => (isGiant(figure) ? 9 : 5),
    fall: (figure) => (isGiant(figure) ? 16 : 8),
  },
  afterHits: reactToInjury,
  experience: (state, figure) => survivorsExperience(MELEE_REWARDS, state, figure),
});
