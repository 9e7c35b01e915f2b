import { capitalized, counted } from '../../../../core/words.ts';
import { frontalStops } from '../../../../games/arena/editions/underearth/adjustments.ts';
import { hitsComing } from '../../../../games/arena/editions/underearth/blows.ts';
import { damageIn } from '../../../../games/arena/editions/underearth/hands.ts';
import {
  adjDx,
  damageText,
  type Figure,
  type Gear,
  isEngaged,
  isFighting,
  isWeapon,
  movementAllowance,
} from '../../../../games/arena/index.ts';
import type { CardLine } from '../kit.ts';
import { blowsPending, isDoomed } from './DeclaredBlows.tsx';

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

const numbers: CardLine = (view, figure) =>
  isFighting(figure)
    ? `adjDX ${adjDx(view, figure)} · MA ${movementAllowance(view, figure)} · stops ${frontalStops(figure)}`
    : capitalized(figure.status);

const inHand: CardLine = (_view, figure) => {
  const { natural, limbs = [] } = figure.sheet;
  const held = [...figure.ready, ...(natural ? [natural] : []), ...limbs].map((gear) => gearText(figure, gear));
  return isFighting(figure) ? capitalized(held.join(', ') || 'bare hands') : undefined;
};

const condition: CardLine = (view, figure) => {
  const { turn, posture } = figure;
  const coming = blowsPending(view) ? hitsComing(figure) : 0;
  const words = [
    coming > 0 && `${counted(coming, 'hit')} coming${isDoomed(view, figure) ? ', which will fell it' : ''}`,
    blowsPending(view) && turn.declared?.type === 'disengage' && 'disengaging',
    posture !== 'standing' && 'down',
    isEngaged(view, figure) && 'engaged',
    view.question?.type === 'move' && turn.hasMoved && 'has moved',
  ];
  return isFighting(figure) ? capitalized(words.filter(Boolean).join(' · ')) || undefined : undefined;
};

export const cardLines: readonly CardLine[] = [numbers, inHand, condition];
