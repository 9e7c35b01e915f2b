/** The wilderness in a few words. */
import { sumOf } from '../../../../core/modifiers.ts';
import { clamp } from '../../../../core/numbers.ts';
import { capitalized, counted, percent, signed } from '../../../../core/words.ts';
import { holdingAt } from '../../../../games/delving/domain/index.ts';
import {
  chartedAt,
  chartedHere,
  type DelvingView,
  type PlaceView,
  siteRules,
  whereText,
  wildsIn,
} from '../../../../games/delving/index.ts';
import { isInClouds, type Scenery, terrainName } from '../../../../games/delving/world/index.ts';
import type { Hex } from '../../../../hex/index.ts';

export function hexTitle(hex: Scenery | undefined): string {
  if (!hex) return 'Unknown country';
  return hex.landmark ? hex.landmark.name : terrainName(hex);
}

/** "Woods, a trail, a ford." */
export function hexFeatures(hex: Scenery): string {
  const atSea = hex.terrain === 'sea' || isInClouds(hex.at);
  const features = [
    hex.landmark && `a ${hex.landmark.port ? 'port' : hex.landmark.kind}`,
    hex.landmark && terrainName(hex).toLowerCase(),
    hex.trail.length > 0 && (atSea ? 'a known route' : 'a trail'),
    hex.river.length > 0 && (atSea ? 'a current' : `a river ${hex.ford ? 'that can be crossed' : 'with no ford'}`),
  ].filter(Boolean);
  return features.length > 0 ? `${capitalized(features.join(', '))}.` : '';
}

export function daysText(days: number): string {
  return days < 0.95
    ? `about ${counted(Math.max(1, Math.round(days * 10)), 'hour')}`
    : `about ${counted(Math.round(days * 2) / 2, 'day')}`;
}

export function travelText(view: DelvingView, to: Hex): string {
  const { at, chart, bound, leads } = wildsIn(view);
  const name = chartedAt(chart, to)?.landmark?.name;
  const why = leads.some((lead) => lead.kind === 'quest' && lead.at === to) ? ', for the quest' : '';
  const verb = to === bound ? 'Travel on' : 'Travel';
  if (name) return `${verb} to ${name}${why}`;
  const lead = leads.find((each) => each.at === to && each.kind !== 'quest');
  const aim = lead ? `, to the ${lead.kind === 'rumour' ? 'rumoured place' : 'treasure'}` : '';
  return `${verb} ${whereText(at, to)}${why || aim}`;
}

export function visitText(view: DelvingView): string {
  const landmark = chartedHere(view)?.landmark;
  const { at } = wildsIn(view);
  if (landmark && (holdingAt(view, at) || view.domain.standings[at]?.mood === 'guest')) return `Enter ${landmark.name}`;
  return landmark ? `${siteRules(landmark.kind)?.verb ?? 'Hail'} ${landmark.name}` : 'Go in';
}

export function evasionText(place: PlaceView): string | undefined {
  if (place.kind !== 'wilds' || !place.evasion) return undefined;
  const { needed, modifiers } = place.evasion;
  const chance = clamp(7 - needed + sumOf(modifiers), 0, 6) / 6;
  const sum = [
    `${needed} needed on a die`,
    ...modifiers.map(({ label, value }) => `${label.toLowerCase()} ${signed(value)}`),
  ];
  return `Evading a pursuit: ${percent(chance)} (${sum.join(', ')}).`;
}
