/** Ships' catapults. Their crews shoot as 1st-level fighters, at a hull as at armor class 9. */
import type { Side } from '../../../../core/game.ts';
import { type Modifier, sumOf } from '../../../../core/modifiers.ts';
import { armorClassOf } from '../../characters/gear.ts';
import { fieldOf, isEngaged, otherSide } from '../../combat/field.ts';
import { harm } from '../../combat/harm.ts';
import { classRow, neededToHit } from '../../combat/matrix.ts';
import { present, when } from '../../combat/modifiers.ts';
import { actorOf, type Creature, PARTY } from '../../model/creature.ts';
import type { Game } from '../../state.ts';
import { vesselOf } from '../ship.ts';
import type { HelmOrder } from '../state.ts';
import type { Battery } from '../vessels.ts';
import type { Force } from '../wind.ts';
import { fightOf, handlingOf, inchesApart, quarryOf, shipOf, type Waters } from './engagement.ts';
import { shipActor, strikeHull } from './hull.ts';

/** 300 yards. */
export const ARTILLERY_INCHES = 30;
const HULL_ARMOR = 9;

const BEARING: Readonly<Record<HelmOrder, readonly Battery[]>> = {
  close: ['fore'],
  ram: ['fore'],
  flee: ['aft'],
  'lie-off': ['fore', 'aft', 'port'],
  repair: [],
};

export function swellOf(force: Force): Modifier[] {
  return present(when(force === 'strong', 'Heavy swell', -2), when(force === 'storm', 'Storm', -4));
}

export interface Salvo {
  readonly batteries: readonly Battery[];
  readonly needed: number;
  readonly modifiers: readonly Modifier[];
  /** Without one, the target is the other ship. */
  readonly monster?: Creature;
}

/** What a ship would loose this turn under an order. Lying off, she wears round to bring each broadside to bear in turn. */
export function salvoOf(waters: Waters, side: Side, order: HelmOrder): Salvo | undefined {
  const ship = shipOf(waters, side);
  const { reloading, struck } = handlingOf(waters, side);
  const inches = inchesApart(waters);
  const monster = side === PARTY && !fightOf(waters).enemy ? quarryOf(waters) : undefined;
  if (!ship || struck || isEngaged(waters.battle) || inches > ARTILLERY_INCHES) return undefined;
  const batteries = BEARING[order]
    .map((battery) => (battery === 'port' && reloading.includes(battery) ? 'starboard' : battery))
    .filter((battery) => vesselOf(ship).batteries.includes(battery) && !reloading.includes(battery));
  if (batteries.length === 0 || !(monster ?? shipOf(waters, otherSide(side)))) return undefined;
  const range = when(inches <= 10, 'Short range', 2) ?? when(inches <= 20, 'Medium range', 1);
  const needed = neededToHit(classRow('fighter', 1), monster ? armorClassOf(monster) : HULL_ARMOR);
  return { batteries, needed, modifiers: [...present(range), ...swellOf(fightOf(waters).force)], monster };
}

export function looseSalvo(game: Game, side: Side, order: HelmOrder): void {
  const { state, play } = game;
  const [ship, salvo] = [shipOf(state, side), salvoOf(fieldOf(state), side, order)];
  handlingOf(state, side).reloading = [...(salvo?.batteries ?? [])];
  if (!ship || !salvo) return;
  const { needed, modifiers, monster } = salvo;
  for (const battery of salvo.batteries) {
    const other = shipOf(state, otherSide(side));
    const target = monster ? monster.hp > 0 && actorOf(monster) : other && shipActor(other, otherSide(side));
    if (!target) return;
    const face = play.dice.roll(1, 20, { why: 'for the catapult', by: side, wants: 'high' }).total;
    const hit = face + sumOf(modifiers) >= needed;
    play.tell({ type: 'catapult', ship: shipActor(ship, side), battery, target, face, needed, modifiers, hit });
    if (hit && monster) {
      const { total, faces } = play.dice.roll(2, 6, { why: 'for damage', by: side, wants: 'high' });
      harm(game, monster, total, { cause: 'a catapult', faces, dice: 2 });
    } else if (hit) strikeHull(game, otherSide(side), 2, 'catapult shot');
  }
}
