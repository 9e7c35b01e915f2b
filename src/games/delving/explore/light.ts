import { countOf, spendOne } from '../characters/gear.ts';
import { type Company, livingOf } from '../engine/game.ts';
import { TURN } from '../model/calendar.ts';
import { effectsOn, has } from '../model/effect.ts';
import type { DelvingState, Game, Party } from '../state.ts';

const FLAME_FEET = 30;
const DARKVISION_FEET = 60;
const BURNS = { torch: 6 * TURN, lantern: 24 * TURN };

/** How far the party's lights shine. 0 in the dark. */
export function lightFeet(state: DelvingState): number {
  let feet = state.party.flame ? FLAME_FEET : 0;
  for (const member of livingOf(state))
    for (const { hooks } of effectsOn(member)) feet = Math.max(feet, hooks.light ?? 0);
  return feet;
}

/** How far the map can be drawn. With no eyes or no light, the party gropes along ten feet at a time. */
export function sightFeet(state: DelvingState): number {
  const seers = livingOf(state).filter((member) => !has(member, 'blind'));
  if (seers.length === 0) return 10;
  const light = lightFeet(state);
  if (seers.some((seer) => has(seer, 'darkvision'))) return Math.max(light, DARKVISION_FEET);
  return Math.max(light, seers.some(({ kind }) => kind === 'dwarf') ? FLAME_FEET : 10);
}

/** The minutes of flame that the party has in hand and in its packs. */
export function lightLeft(company: Company & { readonly party: Pick<Party, 'flame'> }): number {
  const living = livingOf(company);
  const oil = countOf(living, 'lantern') > 0 ? countOf(living, 'oil') : 0;
  return (company.party.flame?.minutes ?? 0) + countOf(living, 'torch') * BURNS.torch + oil * BURNS.lantern;
}

/** Lights the lantern, or failing that a torch, unless something is shining already. */
export function kindle({ state, play }: Game): void {
  if (lightFeet(state) > 0) return;
  const living = livingOf(state);
  const gear =
    countOf(living, 'lantern') > 0 && spendOne(living, 'oil') ? 'lantern' : spendOne(living, 'torch') && 'torch';
  if (!gear) return;
  state.party.flame = { gear, minutes: BURNS[gear] };
  play.tell({ type: 'notice', what: `${gear}-lit` });
}

export function burn(game: Game, minutes: number): void {
  const { party, place } = game.state;
  const { flame } = party;
  if (flame && (flame.minutes -= minutes) <= 0) delete party.flame;
  if (place.kind !== 'dungeon' || place.doused) return;
  kindle(game);
  if (!flame || lightFeet(game.state) > 0) return;
  game.play.tell({ type: 'notice', what: 'dark' });
  game.state.tasks = game.state.tasks.filter(({ kind }) => kind !== 'walk');
}
