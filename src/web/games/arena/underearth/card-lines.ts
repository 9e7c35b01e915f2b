import { counted } from '../../../../core/words.ts';
import { frontalStops } from '../../../../games/arena/editions/underearth/adjustments.ts';
import { hitsComing, isDoomed } from '../../../../games/arena/editions/underearth/blows.ts';
import { damageIn } from '../../../../games/arena/editions/underearth/hands.ts';
import {
  type ArenaView,
  damageText,
  type Figure,
  type Gear,
  isEngaged,
  isWeapon,
} from '../../../../games/arena/index.ts';
import { cardLinesOf } from '../forces/card-lines.ts';
import { blowsPending } from './DeclaredBlows.tsx';

function gearText(figure: Figure, gear: Gear): string {
  const name = gear.name.toLowerCase();
  if (!isWeapon(gear) || gear.kind === 'gem' || gear.damage.dice === 0) return name;
  const notes = [
    gear.poisoned && gear.kind !== 'natural' && 'poisoned',
    gear.broken && 'broken',
    gear.unloaded > 0 && 'empty',
    gear.arrows?.length && counted(gear.arrows.length, 'special arrow'),
  ].filter(Boolean);
  return `${name} ${damageText(damageIn(figure, gear))}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

function armsOf(figure: Figure): string[] {
  const { natural, limbs = [] } = figure.sheet;
  return [...figure.ready, ...(natural ? [natural] : []), ...limbs].map((gear) => gearText(figure, gear));
}

function conditionsOf(view: ArenaView, figure: Figure): (string | false)[] {
  const { turn, posture } = figure;
  const coming = blowsPending(view) ? hitsComing(figure) : 0;
  return [
    coming > 0 && `${counted(coming, 'hit')} coming${isDoomed(view, figure) ? ', which will fell it' : ''}`,
    blowsPending(view) && turn.declared?.type === 'disengage' && 'disengaging',
    posture !== 'standing' && 'down',
    isEngaged(view, figure) && 'engaged',
  ];
}

export const cardLines = cardLinesOf({ stops: frontalStops, armsOf, conditionsOf });
