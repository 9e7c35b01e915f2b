import { capitalized } from '../../../../core/words.ts';
import {
  adjDx,
  type ArenaView,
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

function armsOf(figure: Figure): string[] {
  const { natural, breath } = figure.sheet;
  const held = [...figure.ready, ...(natural ? [natural] : [])].map((gear) => gearText(figure, gear));
  return breath ? [...held, `breath ${damageText(breath.damage)}`] : held;
}

function conditionsOf(view: ArenaView, figure: Figure): (string | false)[] {
  const { turn, brawl, posture } = figure;
  return [
    brawl !== null && 'hand to hand',
    brawl === null && posture !== 'standing' && posture,
    brawl === null && isEngaged(view, figure) && 'engaged',
    figure.stunned > 0 && 'stunned',
    brawl === null && Boolean(figure.aloft ?? turn.flew) && 'flying',
    figure.reeling > 0 && 'reeling',
    turn.option === 'defend' && 'defending',
    turn.option === 'dodge' && 'dodging',
  ];
}

/** What an edition has to say on a card. */
interface CardWords {
  stops(figure: Figure): number;
  armsOf(figure: Figure): string[];
  conditionsOf(view: ArenaView, figure: Figure): (string | false)[];
}

/** A figure's numbers, arms and conditions; or, once it is out of the fight, only why. */
export function cardLinesOf(words: CardWords): CardLine[] {
  const whileFighting =
    (line: CardLine): CardLine =>
    (view, figure) =>
      isFighting(figure) ? line(view, figure) : undefined;
  return [
    (view, figure) =>
      isFighting(figure)
        ? `adjDX ${adjDx(view, figure)} · MA ${movementAllowance(view, figure)} · stops ${words.stops(figure)}`
        : capitalized(figure.status),
    whileFighting((_view, figure) => capitalized(words.armsOf(figure).join(', ') || 'bare hands')),
    whileFighting((view, figure) => {
      const hasMoved = view.question?.type === 'move' && figure.turn.hasMoved && 'has moved';
      return capitalized([...words.conditionsOf(view, figure), hasMoved].filter(Boolean).join(' · ')) || undefined;
    }),
  ];
}

export const cardLines = cardLinesOf({ stops: frontalProtection, armsOf, conditionsOf });
