/** The cloud tops: Tables 2.13 and 2.14 as "Aerial Exploration" reads them. */
import type { Random } from '../../../core/dice/dice.ts';
import type { Hex } from '../../../hex/index.ts';
import type { Land } from './land.ts';
import { rollLandmark } from './landmarks.ts';
import { type KeyedDice, reliefOf, remembering } from './relief.ts';
import { type Plot, survey } from './survey.ts';
import { layRivers, layTrails } from './ways.ts';

/** Those of Table 2.25's cloud tops who keep a lair. */
const CLOUD_DWELLERS = `chimeras cockatrices dragons-golden giants-cloud giants-storm griffons hippogriffs manticoras
  men-pirates pixies rocs wyverns`.split(/\s+/);

const HEADS =
  'Azure Bright Dawn Drift Dusk Far Gale Halo High Lark Mist Moon Pearl Rain Rime Star Sun Swift White Wind';
const TAILS = 'bank crest fleece haven height loft mere perch reach rest ridge spire veil view ward wing';
/** No sea reaches so high. */
const LOFTINESS = 3;

const nameFrom = (random: Random): string => random.pick(HEADS.split(' ')) + random.pick(TAILS.split(' '));

/** Villages are ignored, no dungeon is dug in a cloud, and whatever is built in vacant air has a bank to stand on. */
function finished(dice: KeyedDice, { at, terrain, river, trail, downstream, holds }: Plot): Land {
  const land = { at, terrain, river, trail, ...(downstream !== undefined && { downstream }) };
  if (!holds || holds === 'village') return land;
  const random = dice(`landmark ${at}`);
  const setting = { stem: nameFrom(random), denizens: CLOUD_DWELLERS, onTheSea: false, hexesFromHome: 0 };
  const landmark = rollLandmark(random, holds === 'dungeon' ? 'lair' : holds, setting);
  return { ...land, terrain: terrain === 'mountain' ? terrain : 'wood', landmark };
}

/** Gives the hexes of the shire with a given middle. Its rivers are currents, and its trails are air ways. */
export function cloudShires(dice: KeyedDice): (middle: Hex) => Land[] {
  const swells = reliefOf(dice);
  return (middle) => {
    const relief = remembering({ heightAt: (hex) => LOFTINESS + swells.heightAt(hex), climateAt: () => undefined });
    const shire = { dice, relief, middle, plots: survey(dice(`shire ${middle}`), relief, middle) };
    layRivers(shire);
    layTrails(shire, false);
    return [...shire.plots.values()].map((plot) => finished(dice, plot));
  };
}
