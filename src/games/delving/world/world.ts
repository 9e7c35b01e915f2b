/** A world without edges, in which each hex depends on the seed and its place alone. */
import { hashSeed, SeededDice } from '../../../core/dice/seeded.ts';
import { must } from '../../../core/errors.ts';
import { distance, type Hex, hexAt, qOf, rOf } from '../../../hex/index.ts';
import { cloudShires } from './clouds.ts';
import { countryTable, HOME, type Land } from './land.ts';
import { PLACE_NAMES, rollLandmark } from './landmarks.ts';
import { isInClouds } from './layers.ts';
import { type KeyedDice, reliefOf, remembering } from './relief.ts';
import { type Plot, shireOf, survey } from './survey.ts';
import { WILDERNESS_ENCOUNTERS } from './tables.ts';
import { hasFord, layRivers, layTrails } from './ways.ts';

export type World = (hex: Hex) => Land;

/** Names are dealt to a square of hexes that tiles the world, so no two places within this many hexes share one. */
const NAME_TILE = Math.sqrt(PLACE_NAMES.length);
const tiled = (coordinate: number): number => ((coordinate % NAME_TILE) + NAME_TILE) % NAME_TILE;

/** Those of Table 2.21 who keep a lair ashore. */
const ISLANDERS = ['men-pirates', 'men-buccaneers', 'lizard-men', 'kobolds', 'hydras', 'giants-storm'];
const NO_WAYS: readonly Hex[] = [];

/** It remembers the shires that it has made, so keep it while it is wanted, outside any state. */
export function worldOf(seed: string, homeName?: string): World {
  const root = hashSeed(seed);
  const dice: KeyedDice = (key) => new SeededDice(hashSeed(key, root));
  const relief = reliefOf(dice);
  const names = dice('place names').shuffled(PLACE_NAMES);

  function finished(plot: Plot): Land {
    const { at, terrain, waters, downstream, holds, onTheSea } = plot;
    const climate = relief.climateAt(at);
    const stem = (at === HOME && homeName) || must(names[tiled(qOf(at)) * NAME_TILE + tiled(rOf(at))]);
    const denizens = plot.island ? ISLANDERS : WILDERNESS_ENCOUNTERS[countryTable({ terrain, climate })];
    const setting = { stem, denizens, onTheSea, hexesFromHome: distance(HOME, at) };
    return {
      at,
      terrain,
      river: plot.river.length > 0 ? plot.river : NO_WAYS,
      trail: plot.trail.length > 0 ? plot.trail : NO_WAYS,
      ...(waters && { waters }),
      ...(climate && { climate }),
      ...(downstream !== undefined && { downstream }),
      ...(hasFord(plot) && { ford: true }),
      ...(holds && { landmark: rollLandmark(dice(`landmark ${at}`), holds, setting) }),
    };
  }

  const lands = new Map<Hex, Land>();
  const cloudsAbout = cloudShires((key) => dice(`clouds ${key}`));
  function makeShire(middle: Hex): void {
    if (isInClouds(middle)) return cloudsAbout(middle).forEach((cloud) => lands.set(cloud.at, cloud));
    const local = remembering(relief);
    const shire = { dice, relief: local, middle, plots: survey(dice(`shire ${middle}`), local, middle) };
    layRivers(shire);
    layTrails(shire, false);
    layTrails(shire, true);
    for (const plot of shire.plots.values()) lands.set(plot.at, finished(plot));
  }

  return (hex) => {
    if (!lands.has(hex)) makeShire(shireOf(hex));
    return must(lands.get(hex));
  };
}

export interface RegionHex extends Land {
  /** Column and row, as "0709". */
  readonly key: string;
}

/** A page of hexes about a middle one, row by row. */
export function regionOf(world: World, middle = HOME, columns = 13, rows = 13): RegionHex[] {
  const padded = (index: number): string => String(index + 1).padStart(2, '0');
  return Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const r = row - Math.floor(rows / 2);
    const q = column - Math.floor(columns / 2) - Math.floor(r / 2);
    return { ...world(middle + hexAt(q, r)), key: padded(column) + padded(row) };
  });
}
