import { capitalized } from '../../../../core/words.ts';
import {
  adjDx,
  damageText,
  type Figure,
  frontalProtection,
  type Gear,
  isEngaged,
  isFighting,
  isWeapon,
  movementAllowance,
} from '../../../../games/arena/index.ts';
import type { CardLine } from '../kit.ts';

function gearText({ brawl }: Figure, gear: Gear): string {
  if (!isWeapon(gear)) return 'shield';
  const damage = (brawl !== null && gear.inBrawl) || gear.damage;
  return `${gear.name.toLowerCase()} ${damageText(damage)}${gear.unloaded ? ' (empty)' : ''}`;
}

const numbers: CardLine = (view, figure) =>
  isFighting(figure)
    ? `adjDX ${adjDx(view, figure)} · MA ${movementAllowance(view, figure)} · stops ${frontalProtection(figure)}`
    : capitalized(figure.status);

const inHand: CardLine = (_view, figure) => {
  const held = [...figure.ready, ...(figure.sheet.natural ? [figure.sheet.natural] : [])];
  const { breath } = figure.sheet;
  const arms = [
    ...held.map((gear) => gearText(figure, gear)),
    ...(breath ? [`breath ${damageText(breath.damage)}`] : []),
  ];
  return isFighting(figure) ? capitalized(arms.join(', ') || 'bare hands') : undefined;
};

const condition: CardLine = (view, figure) => {
  if (!isFighting(figure)) return undefined;
  const { turn, brawl, posture } = figure;
  const words = [
    brawl !== null && 'hand to hand',
    brawl === null && posture !== 'standing' && posture,
    brawl === null && isEngaged(view, figure) && 'engaged',
    figure.stunned > 0 && 'stunned',
    brawl === null && (figure.aloft ?? turn.flew) && 'flying',
    figure.reeling > 0 && 'reeling',
    turn.option === 'defend' && 'defending',
    turn.option === 'dodge' && 'dodging',
    view.question?.type === 'move' && turn.hasMoved && 'has moved',
  ];
  return capitalized(words.filter(Boolean).join(' · ')) || undefined;
};

export const cardLines: readonly CardLine[] = [numbers, inHand, condition];
