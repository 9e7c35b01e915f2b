import { capitalized } from '../../../core/words.ts';
import type { Chapter } from '../engine/chapter.ts';
import { amount } from '../party/haul.ts';
import { AT_SEA, isAboard } from './aboard.ts';
import { berthCommands, trackShip } from './berth.ts';
import { beachedTask, castawayCommands, suggestRescue } from './castaways.ts';
import { seaNarrators } from './events.ts';
import { helmCommands } from './fight/helm.ts';
import { SEA_EFFECTS, seaFightRules } from './fight/rules.ts';
import { harborCommands, payCrew } from './harbor.ts';
import { beginAtSea } from './outset.ts';
import { townWithDues } from './ports.ts';
import { putToSea } from './tactics.ts';
import { VESSEL_IDS, VESSELS, vesselText } from './vessels.ts';
import { faceTheWeather, seafaring } from './voyage.ts';
import { abandonShip, overboardTask, swim } from './wreck.ts';

export const seaChapter: Chapter = {
  commands: { ...harborCommands, ...berthCommands, ...helmCommands, ...castawayCommands, swim },
  tasks: { overboard: overboardTask, beached: beachedTask },
  effects: SEA_EFFECTS,
  suggest: suggestRescue,
  narrators: seaNarrators,
  battle: seaFightRules,
  wilds: {
    ways: { [AT_SEA]: seafaring },
    sites: { town: townWithDues },
    departure: putToSea,
    onHex(game, { waters }) {
      if (waters === 'storm' && isAboard(game.state)) faceTheWeather(game);
    },
  },
  catalog: {
    ships: VESSEL_IDS.map((id) => {
      const { name, gold, hullDice } = VESSELS[id];
      return {
        id,
        name: capitalized(name),
        gold,
        hullDice,
        summary: `${amount(gold)} gp · ${vesselText(VESSELS[id])}`,
      };
    }),
  },
  onOutset: (game, { ship, meets }) => ship && beginAtSea(game, ship, meets),
  onTime: payCrew,
  afterStep(game) {
    const { state } = game;
    if (!state.sea || state.encounter) return;
    abandonShip(game);
    delete state.sea?.fight;
    trackShip(game);
  },
};
