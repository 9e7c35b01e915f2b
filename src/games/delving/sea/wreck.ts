/** A ship has gone down, and the party swims for its life. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { distance, type Hex, neighbors } from '../../../hex/index.ts';
import { slay } from '../combat/harm.ts';
import type { TaskRules } from '../engine/chapter.ts';
import { command } from '../engine/define.ts';
import { beginTask, finishTask, livingOf, membersOf, taskOf } from '../engine/game.ts';
import { passTime } from '../engine/time.ts';
import { halt } from '../explore/turns.ts';
import { DAY, untilMorning } from '../model/calendar.ts';
import { isAlive, PARTY } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import type { DelvingState, Game } from '../state.ts';
import { layToRest } from '../town/burial.ts';
import { findBearings, standAt } from '../wilds/bearings.ts';
import { changeWay } from '../wilds/journey.ts';
import { hexOf, landAt, ON_LAND, wildsOf } from '../wilds/lands.ts';
import { beneath, hexesAbout } from '../world/index.ts';
import { isSafeInWater, staysAfloat } from './drowning.ts';
import { islandAbout } from './ports.ts';
import { KEEPING, type Overboard } from './state.ts';
import { windOf } from './wind.ts';

const WRECKAGE_ON = 3;
const HEXES_DRIFTED_A_DAY = 3;

function isMainland(state: DelvingState, start: Hex): boolean {
  const isWalkable = (hex: Hex): boolean => {
    const { terrain, river, ford } = landAt(state, hex);
    return terrain !== 'sea' && terrain !== 'mountain' && (river.length === 0 || ford === true);
  };
  return isWalkable(start) && !islandAbout(start, (_, hex) => isWalkable(hex));
}

export const isNearLand = (state: DelvingState): boolean =>
  hexesAbout(hexOf(state), 1).some((hex) => landAt(state, hex).terrain !== 'sea');

/** Puts a party that has lost its ship or its wings where it can walk. It knows where it has come to. */
export function reachMainland(game: Game): void {
  const { state, play } = game;
  const from = beneath(hexOf(state));
  const hexes = new Set([from]);
  for (const hex of hexes) {
    if (!isMainland(state, hex)) {
      for (const next of neighbors(hex)) hexes.add(next);
      continue;
    }
    standAt(state, hex, hex + wildsOf(state).astray);
    break;
  }
  const days = Math.ceil(distance(from, hexOf(state)) / HEXES_DRIFTED_A_DAY);
  halt(state);
  Object.assign(wildsOf(state), { way: ON_LAND, bound: undefined, chased: undefined });
  if (days > 0) {
    passTime(game, untilMorning(state.record.minute) + (days - 1) * DAY);
    play.tell({ type: 'washed-ashore', days });
  }
  findBearings(game);
  changeWay(game, ON_LAND);
}

/** A swimmer lasts a day, which is one hex. Beyond that, wreckage saves the party on 3-6, as a stand-in. */
function swimForIt(game: Game): void {
  const { state, play } = game;
  const swimmers = livingOf(state).filter((each) => !isSafeInWater(each));
  if (swimmers.length === 0 || isNearLand(state)) return;
  const face = play.dice.roll(1, 6, { why: 'for wreckage', by: PARTY, wants: 'high' }).total;
  play.tell({ type: 'wreckage-sought', face, found: face >= WRECKAGE_ON });
  if (face < WRECKAGE_ON) for (const swimmer of swimmers) slay(game, swimmer, { cause: 'the sea' });
}

/** Once any fight is over, a party whose ship has sunk is in the water. */
export function abandonShip({ state }: Game): void {
  if (state.sea?.ship.lostTo === undefined) return;
  const armored = state.sea.fight !== undefined;
  delete state.sea;
  halt(state);
  if (livingOf(state).some(canAct))
    beginTask(state, { kind: 'overboard', storm: windOf(state).force === 'storm', armored });
}

export const overboardTask: TaskRules<Overboard> = {
  next: () => ({ kind: 'prompt', side: PARTY, alwaysAsk: true }),
  question: (_, task) => task,
  advise: () => ({ type: 'swim', keeping: 'weapon' }),
};

export const swim = command(
  'swim',
  { keeping: z.enum(KEEPING) },
  {
    during: ['overboard'],
    offers: () => KEEPING.map((keeping) => ({ type: 'swim', keeping })),
    apply(game, { keeping }) {
      const { state } = game;
      const plight = must(taskOf(state, 'overboard'));
      finishTask(state, 'overboard');
      Object.assign(state.party.haul, { copper: 0, silver: 0, gold: 0 });
      for (const member of livingOf(state))
        if (!staysAfloat(game, member, keeping, plight)) slay(game, member, { cause: 'drowning' });
      swimForIt(game);
      layToRest(
        game,
        membersOf(state).filter((member) => !isAlive(member)),
        false,
      );
      if (livingOf(state).some(canAct)) reachMainland(game);
      state.turnOver = true;
    },
  },
);
