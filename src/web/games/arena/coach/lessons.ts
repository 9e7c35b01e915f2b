/** What a guided fight teaches, each lesson at the first question that it bears on. */
import { isEngaged, isFighting } from '../../../../games/arena/index.ts';
import type { ArenaView, Figure, Question } from '../../../../games/arena/state.ts';

export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly question: Question['type'];
  when?(view: ArenaView, own: readonly Figure[]): boolean;
}

const LESSONS: readonly Lesson[] = [
  {
    title: 'Who moves first',
    question: 'initiative',
    text: 'Each turn, both sides move and then everyone acts. You won the roll, so you choose the order. Moving second lets you see what the enemy does.',
  },
  {
    title: 'Moving',
    question: 'move',
    text: 'Pick a hex. From a blue one, within half your move, you can still attack this turn. Pick the enemy to go straight for him. Undo takes a move back until dice are rolled.',
  },
  {
    title: 'Facing',
    question: 'move',
    text: 'The pointer on a counter shows which way it faces. It can strike only into its three front hexes, and its shield guards only those. Use the arrows round your ghost to turn it. A blow from the side is at +2, and from behind at +4.',
  },
  {
    title: 'Engagement',
    question: 'move',
    text: 'The hatched hexes are an enemy’s front. Step into one and you are engaged: you must stop there. So hold him with one fighter, and walk the other round the hatching to his back.',
  },
  {
    title: 'You are engaged',
    question: 'move',
    when: (view, own) => own.some((figure) => isEngaged(view, figure)),
    text: 'An engaged figure may only shift one hex, staying next to its enemy. That is still enough to edge towards his side.',
  },
  {
    title: 'The roll to hit',
    question: 'act',
    text: 'Roll three dice, and hit on your adjusted DX or less. The card adds it up: DX, less armour and wounds, plus your position. A hit rolls the weapon’s damage, armour stops some, and the rest comes off ST. At ST 0 a figure falls.',
  },
  {
    title: 'Defending',
    question: 'react',
    text: 'The higher adjusted DX strikes first. If you have not acted yet, you may give up your own blow to make the attacker roll four dice instead of three.',
  },
  {
    title: 'Forcing a retreat',
    question: 'retreat',
    text: 'You drew blood and took none, so you may push your enemy back a hex, and follow or not. Push him where his back is to your friend.',
  },
];

/** The lessons that bear on the viewer's question. */
export function lessonsFor(view: ArenaView): Lesson[] {
  const own = view.figures.filter((figure) => figure.side === view.viewer && isFighting(figure));
  return LESSONS.filter(({ question, when }) => question === view.question?.type && (when?.(view, own) ?? true));
}
