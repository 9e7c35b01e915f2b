import { figureOf } from '../../../figure.ts';
import { bestAction } from '../../../tactics/acting.ts';
import type { Doctrine } from '../../../tactics/doctrine.ts';
import { chooseInitiative } from '../../../tactics/initiative.ts';
import { chooseRenewal } from '../../../tactics/magic/casting.ts';
import { reloadScorer } from '../../../tactics/missiles.ts';
import { chooseMove, stayDown } from '../../../tactics/moving.ts';
import { danger, offense, progress, setPole } from '../../../tactics/positions.ts';
import { approaches, strikingPlaces } from '../../../tactics/scouts.ts';
import { comeAbout } from '../../../tactics/turning.ts';
import { isSettingUp } from '../phases/movement.ts';
import * as goals from './goals.ts';
import { bestCasting, standAndCast } from './magic.ts';
import * as weapons from './weapons.ts';

const WORTH_OF_A_SHAKE = 2;

export const UNDEREARTH_DOCTRINE: Doctrine = {
  answers: {
    initiative: chooseInitiative,
    // It takes the scenario's own set-up.
    move: (view, ...rest) => (isSettingUp(view) ? { type: 'end-movement' } : chooseMove(view, ...rest)),
    renew: chooseRenewal,
    act(view, question, doctrine) {
      const figure = figureOf(view, question.figure);
      const { action, score } = bestAction(view, figure, doctrine);
      return bestCasting(view, figure, score) ?? action ?? { type: 'pass', figure: figure.id };
    },
    retreat: goals.chooseRetreat,
  },
  actions: {
    attack: weapons.strikeScorer,
    sweep: weapons.sweepScorer,
    shoot: weapons.shootScorer,
    throw: weapons.throwScorer,
    reload: reloadScorer,
    ready: weapons.readyScorer,
    'pick-up': weapons.pickUpScorer,
    disengage: goals.disengageScorer,
    wake: { score: () => WORTH_OF_A_SHAKE },
  },
  errands: [stayDown, goals.withdraw, standAndCast, weapons.fetchWeapon, weapons.findShot, comeAbout],
  scouts: [strikingPlaces, approaches, goals.bridgehead, goals.goalPlaces],
  positions: [offense, danger, progress, setPole, goals.holdTheBridge, goals.goals],
};
