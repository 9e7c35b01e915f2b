import { type Height, heightOf, isFlying, skyOf } from '../../../../games/delving/air/index.ts';
import { type DelvingView, everyCharted, wildsIn } from '../../../../games/delving/index.ts';
import { distance } from '../../../../hex/index.ts';
import type { Answer } from '../controls.ts';

const fly = (altitude: Height, hotkey?: string): Answer => ({ action: { type: 'fly', altitude }, hotkey });

export function flightAnswers(view: DelvingView): { answers: Answer[]; more: Answer[] } {
  if (!isFlying(view)) return { answers: [fly(wildsIn(view).below ? 'clouds' : 'low', 'F')], more: [] };
  const dare: Answer = { action: { type: 'dare-the-wind', on: !skyOf(view).daring } };
  const alight: Answer = { action: { type: 'alight' } };
  return {
    low: { answers: [fly('high', 'F')], more: [fly('clouds'), alight, dare] },
    high: { answers: [fly('low', 'F'), fly('clouds', 'U')], more: [alight, dare] },
    clouds: { answers: [fly('low', 'F')], more: [fly('high'), dare] },
  }[heightOf(view)];
}

/** In the cloud tops, the way to each town that the party has seen and not yet entered, nearest first. */
export function cloudTown(view: DelvingView): Answer[] {
  const { at, chart, below } = wildsIn(view);
  if (!below) return [];
  return everyCharted(chart)
    .filter(({ landmark, visited }) => landmark?.kind === 'town' && visited === undefined)
    .sort((a, b) => distance(at, a.at) - distance(at, b.at))
    .map((town) => ({ action: { type: 'travel', to: town.at } }));
}
