/** Rolling an attack. What it does is noted on its target, and takes effect when the round ends. */
import type { Modifier } from '../../../../core/modifiers.ts';
import type { Attack } from '../../attack.ts';
import { attackEvent } from '../../combat/blow.ts';
import { rollWound } from '../../combat/damage.ts';
import { keepsFeet, neededToHit } from '../../combat/rolls.ts';
import { editionOf } from '../../edition.ts';
import type { ArenaPlay } from '../../events.ts';
import { gapBetween } from '../../facing.ts';
import { actorOf } from '../../figure.ts';
import { interceptBySpells } from '../../magic/harm.ts';
import type { ArenaState, Figure, Scene } from '../../state.ts';
import { isFiery } from './adjustments.ts';
import type { Blow } from './shapes.ts';

const POISON_DICE = 3;

function rollPoison({ attacker, target }: Attack, play: ArenaPlay): number {
  const { total, faces } = play.dice.roll(POISON_DICE, 6, { why: 'for poison', by: attacker.side, wants: 'high' });
  const wound = { faces, plus: 0, multiplier: 1, stopped: 0, hits: total };
  if (play.listening) play.tell({ type: 'harm', figure: actorOf(target), cause: 'poison', wound });
  return total;
}

/** The hits that a figure will lose when the round ends. */
export function hitsComing({ turn }: Figure): number {
  let hits = 0;
  if (turn.blows) for (const blow of turn.blows) hits += blow.hits;
  return hits;
}

/** The hits already rolled will put it out. */
export function isDoomed(view: Scene, figure: Figure): boolean {
  return figure.st - hitsComing(figure) <= editionOf(view).thresholds.unconscious;
}

function note({ attacker, target, manner }: Attack, hits: number, also?: Blow['also']): void {
  const forces = hits > 0 && (manner !== 'spell' || gapBetween(attacker, target) === 1);
  target.turn.blows = [...(target.turn.blows ?? []), { by: attacker.id, hits, forces, ...(also && { also }) }];
}

/** Returns whether it hit. `also` is what a hit does besides its damage. */
export function rollAttack(state: ArenaState, aimed: Attack, play: ArenaPlay, also?: Blow['also']): boolean {
  const modifiers: Modifier[] | undefined = play.listening ? [] : undefined;
  const needed = neededToHit(state, aimed, modifiers);
  const { total, faces } = play.dice.roll(3, 6, { why: 'to hit', by: aimed.attacker.side, wants: 'low' });
  const hit = total <= needed;
  const interception = hit ? interceptBySpells(state, aimed, play) : undefined;
  const attack = interception?.lands ?? aimed;
  const { target, manner, weapon } = attack;
  const lands = hit && interception?.lands !== null;
  const wound = lands && manner !== 'tail' ? rollWound(state, attack, 1, play) : null;
  if (modifiers) play.tell(attackEvent(attack, { intent: 'aimed', check: { faces, needed, modifiers }, hit, wound }));
  interception?.sequel();
  if (!lands) note(attack, 0);
  else if (!wound) note(attack, 0, keepsFeet(state, target, 3, play) ? undefined : 'trips');
  else {
    const poisons = weapon.poisoned && wound.hits > 0 && state.options.poison !== false;
    note(attack, wound.hits + (poisons ? rollPoison(attack, play) : 0), isFiery(weapon) ? 'burns' : also);
  }
  return hit;
}
