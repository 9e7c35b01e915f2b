/** The country about a town, with a key to its places, wandering monsters for each terrain, and rumours. */
import type { Random } from '../../../../core/dice/dice.ts';
import { must } from '../../../../core/errors.ts';
import { type Generator, writtenUp } from '../../../../core/generator.ts';
import type { Part } from '../../../../core/write-up.ts';
import { centerOf, coordinatesOf, distance, type Hex } from '../../../../hex/index.ts';
import { rollBand } from '../../monsters/bands.ts';
import {
  countryTable,
  type EncounterTable,
  HOME,
  type Landmark,
  type RegionHex,
  regionOf,
  WILDERNESS_ENCOUNTERS,
  worldOf,
} from '../../world/index.ts';
import { OUTDOOR_DEPTH, PLACE_NAMES, rollLandmark } from '../../world/landmarks.ts';
import { type Charted, drawingOf } from './chart.ts';
import { SETTINGS } from './encounter.ts';
import { partDice, type Rumour, rumoursPart, sixOf } from './parts.ts';
import { placePassage, taleOf } from './places.ts';
import { regionChart } from './region-chart.ts';
import { muster, tableLines } from './troops.ts';

const MILES_A_HEX = 6;
const TRUE_RUMOURS = 0.75;
const BEARINGS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

function rolledFor(random: Random, hex: RegionHex, kind: Landmark['kind'], stem: string): Landmark {
  const { landmark, at } = hex;
  const onTheSea = landmark?.kind === 'town' && landmark.port === true;
  const denizens = WILDERNESS_ENCOUNTERS[countryTable(hex)];
  return rollLandmark(random, kind, { stem, denizens, onTheSea, hexesFromHome: distance(HOME, at) });
}

/** It stays the same kind of place, under much the same name. */
function rolledAgain(random: Random, hex: RegionHex): RegionHex {
  const { landmark } = hex;
  return landmark
    ? { ...hex, landmark: rolledFor(random, hex, landmark.kind, must(landmark.name.split(' ')[0])) }
    : hex;
}

function whereaboutsOf(at: Hex): string {
  const { x, y } = centerOf(at);
  return `${MILES_A_HEX * distance(HOME, at)} miles ${BEARINGS.at(Math.round((4 * Math.atan2(y, x)) / Math.PI))}`;
}

/** A false one tells of a place where there is nothing. */
function rumoursOf(random: Random, hexes: readonly RegionHex[]): Rumour[] {
  const abroad = hexes.filter(({ at, terrain }) => at !== HOME && terrain !== 'sea');
  const storied = abroad.filter(({ landmark }) => landmark && taleOf(landmark, ''));
  const empty = abroad.filter(({ landmark }) => !landmark);
  const roll = (): Rumour => {
    const hex = random.pick(random.chance(TRUE_RUMOURS) ? storied : empty);
    const place =
      hex.landmark ?? rolledFor(random, hex, random.pick(['lair', 'dungeon'] as const), random.pick(PLACE_NAMES));
    return { text: must(taleOf(place, whereaboutsOf(hex.at))), true: place === hex.landmark, hex: hex.key };
  };
  return sixOf(roll, ({ hex }) => String(hex));
}

function wanderingPart(table: EncounterTable, lines: string[]): Part {
  const checks = ['open', 'desert', 'arctic'].includes(table) ? 'once a day, or twice by a river' : 'twice a day';
  const prose = `They come on a 6, thrown ${checks}, and once more at a ford or when lost.`;
  return { id: `wandering-${table}`, title: `Wandering monsters ${SETTINGS[table]}`, prose, lines };
}

function hexJson({ at, river, trail, downstream, ...hex }: RegionHex): object {
  const ways = { river: river.map(coordinatesOf), trail: trail.map(coordinatesOf) };
  return {
    ...hex,
    at: coordinatesOf(at),
    ...ways,
    downstream: downstream === undefined ? undefined : coordinatesOf(downstream),
  };
}

export const wilderness: Generator<Charted> = {
  generate(random, { rerolls = {} }) {
    const world = worldOf(String(random.below(2 ** 32)));
    const diceOf = partDice(random, rerolls);
    const hexes = regionOf(world).map((hex) => (rerolls[hex.key] ? rolledAgain(diceOf(hex.key, 'place'), hex) : hex));
    const home = must(hexes.find(({ at }) => at === HOME));
    const name = `The country about ${home.landmark?.name}`;
    const places = hexes
      .toSorted((a, b) => a.key.localeCompare(b.key))
      .flatMap(({ key, landmark, ...land }) => (landmark ? { key, ...placePassage(diceOf(key), land, landmark) } : []));
    const tables = [...new Set(hexes.filter(({ terrain }) => terrain !== 'sea').map(countryTable))].sort();
    const wandering = tables.map((table) => {
      const dice = diceOf(`wandering-${table}`);
      const bands = sixOf(
        () => rollBand(dice, dice.pick(WILDERNESS_ENCOUNTERS[table]), { depth: OUTDOOR_DEPTH }),
        ({ monster }) => monster,
      );
      return { table, rows: bands.map((band) => muster(dice, band)) };
    });
    const rumours = rumoursOf(diceOf('rumours'), hexes);
    const chart = regionChart.parse({ kind: 'region', hexes });
    const parts = (): Part[] => [
      ...places.map((place) => ({ id: place.key, ...place })),
      ...wandering.map(({ table, rows }) => wanderingPart(table, tableLines(rows))),
      rumoursPart(rumours),
    ];
    const prose = `Hexes are numbered by column, then row. Play begins at ${home.key}, and rumours count their miles from there.`;
    return {
      ...writtenUp(
        { name, home: home.key, hexes: hexes.map(hexJson), places, wandering, rumours },
        () => ({ title: name, prose, lines: [], parts: parts() }),
        () => drawingOf(chart).plan(),
      ),
      chart,
      svg: (reader) => drawingOf(chart).svg(name, reader),
    };
  },
};
