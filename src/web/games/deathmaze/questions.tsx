/** Each question as the table poses it: its words, its buttons, and what can be pressed on the board. */
import type { ReactNode } from 'react';
import { chanceThat } from '../../../core/dice/odds.ts';
import { must } from '../../../core/errors.ts';
import { capitalized, counted, listed, percent } from '../../../core/words.ts';
import type { DeathmazeAction } from '../../../games/deathmaze/actions.ts';
import { adventurerBlow, woundsFor } from '../../../games/deathmaze/combat/attacks.ts';
import { IN_DANGER } from '../../../games/deathmaze/combat/casualties.ts';
import { adventurerTargets, fightOf } from '../../../games/deathmaze/combat/opponents.ts';
import { idleReason } from '../../../games/deathmaze/combat/orders.ts';
import { mustStepUp } from '../../../games/deathmaze/combat/reorganization.ts';
import { champions, crawlOf } from '../../../games/deathmaze/crawl/exploring.ts';
import {
  adventurerOf,
  armName,
  inHand,
  isAdventurer,
  isAlive,
  livingAdventurer,
  monsterOf,
  weaponName,
  woundsLeft,
} from '../../../games/deathmaze/figures.ts';
import { BOXES, membersOf, whereIs } from '../../../games/deathmaze/rows.ts';
import { rules } from '../../../games/deathmaze/rules.ts';
import type { Adventurer, DeathmazeView } from '../../../games/deathmaze/state.ts';
import { claimFind, crawlOn, whereNext } from '../../../games/deathmaze/tactics/crawling.ts';
import { giveOrders, reorganize } from '../../../games/deathmaze/tactics/fighting.ts';
import { modifierRows, SumCard } from '../../widgets/SumCard.tsx';
import type { Box, Handles } from './Ranks.tsx';

export interface Asking {
  readonly view: DeathmazeView;
  readonly selected: string | undefined;
  select(id: string | undefined): void;
  act(action: DeathmazeAction): void;
}

export interface Posed {
  readonly title: string;
  readonly detail: string;
  /** The answer on Enter, and the other buttons. */
  readonly sensible: DeathmazeAction;
  readonly others: readonly DeathmazeAction[];
  readonly handles: Handles;
  readonly sum?: ReactNode;
}

export function everyBox({ rows }: DeathmazeView): Box[] {
  return [...rows, []].flatMap((_, row) => [0, 1, 2].map((box) => ({ row, box })));
}

function choosing({ selected, select }: Asking): Handles {
  return {
    selected,
    onFigure: (figure) =>
      isAdventurer(figure) ? () => select(figure.id === selected ? undefined : figure.id) : undefined,
  };
}

function arranging(asking: Asking): Handles {
  const { view, selected: figure = '', act } = asking;
  const own = whereIs(view.rows, figure);
  const open = (place: Box): boolean =>
    (place.row !== own.row || place.box !== own.box) && !rules.refusal(view, { type: 'place', figure, ...place });
  return {
    ...choosing(asking),
    boxes: everyBox(view).filter(open),
    onBox: (place) => act({ type: 'place', figure, ...place }),
  };
}

/** "1 wound on 3–5", given the wounds for each face of the die. */
function woundNotes(byFace: readonly number[]): string[] {
  return [...new Set(byFace)].filter(Boolean).map((wounds) => {
    const faces = byFace.flatMap((each, index) => (each === wounds ? index + 1 : []));
    const isRun = faces.length > 1 && must(faces.at(-1)) - must(faces[0]) === faces.length - 1;
    return `${counted(wounds, 'wound')} on ${isRun ? `${faces[0]}–${faces.at(-1)}` : faces.join(', ')}`;
  });
}

function sumOf(view: DeathmazeView, adventurer: Adventurer): ReactNode {
  const [order, arm] = [fightOf(view).orders[adventurer.id], inHand(adventurer)];
  if (order?.type !== 'attack' || !arm) return undefined;
  const blow = adventurerBlow(adventurer, arm);
  const wounds = (face: number): number => woundsFor(view.charts, blow, face);
  return (
    <SumCard
      title={`${adventurer.name} attacks ${monsterOf(view, order.target).name}`}
      rows={[
        { label: `${capitalized(weaponName(arm.weapon))} column`, value: '1 die' },
        ...modifierRows(blow.modifiers),
      ]}
      total={{ label: 'Chance to wound', value: percent(chanceThat(1, 6, (face) => wounds(face) > 0)) }}
      notes={woundNotes([1, 2, 3, 4, 5, 6].map(wounds))}
    />
  );
}

const FIGHT: readonly DeathmazeAction[] = [{ type: 'fight-on' }, { type: 'fight' }];

function orders(asking: Asking): Posed {
  const { view, selected, select, act } = asking;
  const { opening, rows, orders: given } = fightOf(view);
  const front = membersOf(rows[0]);
  const adventurer = livingAdventurer(view, selected ?? '');
  const swapping = !adventurer && selected !== undefined;
  const marked = adventurer ? adventurerTargets(view, adventurer) : front.filter((id) => swapping && id !== selected);
  const onMonster = (id: string): (() => void) | undefined => {
    if (adventurer) return () => act({ type: 'aim', figure: adventurer.id, target: id });
    if (swapping && marked.includes(id)) return () => act({ type: 'swap', monster: selected, other: id });
    return opening && front.length > 1 && front.includes(id) ? () => select(swapping ? undefined : id) : undefined;
  };
  const changing = view.party.filter(({ id }) => given[id]?.type === 'change').map(({ name }) => name);
  const advice = [
    changing.length > 0 && `${listed(changing)} will change weapons instead of attacking.`,
    adventurer && (idleReason(view, adventurer) ?? 'Pick a marked monster.'),
    swapping && 'Pick the monster to change places with.',
    !selected &&
      (opening
        ? `Pick an adventurer to give another order${front.length > 1 ? ', or two monsters to swap them' : ''}.`
        : '“Fight on” plays rounds until someone is in danger.'),
  ];
  const shown = adventurer ?? view.party.find(({ id }) => given[id]?.type === 'attack');
  const own = (['change', 'wait'] as const).map((type) => ({ type, figure: adventurer?.id ?? '' }));
  return {
    title: 'Give your orders.',
    detail: advice.filter(Boolean).join(' '),
    sensible: giveOrders(view),
    others: adventurer ? [...own, { type: 'fight' }] : FIGHT,
    handles: { selected, marked, onFigure: (figure) => choosing(asking).onFigure?.(figure) ?? onMonster(figure.id) },
    sum: shown && sumOf(view, shown),
  };
}

function reorganization(asking: Asking): Posed {
  const forced = mustStepUp(asking.view);
  return {
    title: forced ? 'Someone must step forward.' : 'Reorganize?',
    detail: 'One adventurer may change rows: drag a counter, or pick it and then a box.',
    sensible: reorganize(asking.view),
    others: forced ? [] : [{ type: 'fight-on' }, { type: 'pass' }],
    handles: arranging(asking),
  };
}

function claim(asking: Asking): Posed {
  const { view, selected: figure } = asking;
  return {
    title: `Who takes the ${armName(must(crawlOf(view).find))}?`,
    detail: 'Pick an adventurer. Nobody carries more than two weapons.',
    sensible: claimFind(view),
    others: [{ type: 'pass' }, ...(figure ? [0, 1].map((slot) => ({ type: 'take', figure, slot }) as const) : [])],
    handles: choosing(asking),
  };
}

/** The tactician's potions and training; but the player's marching order stands until the front row is short or hurt. */
function nextInMaze(view: DeathmazeView): DeathmazeAction {
  const action = crawlOn(view);
  const front = membersOf(view.rows[0]);
  const exposed = front.length < BOXES || front.some((id) => woundsLeft(adventurerOf(view, id)) <= IN_DANGER + 1);
  return action.type === 'place' && !exposed ? whereNext(view) : action;
}

function progressOf(view: DeathmazeView): string {
  const { experience, bezants } = crawlOf(view).goal;
  const most = (key: 'earned' | 'found'): number => Math.max(...view.party.filter(isAlive).map((one) => one[key]));
  return `One adventurer must get out with ${experience} XP (best so far: ${most('earned')}) and ${bezants} bezants (${most('found')}).`;
}

function exploration(asking: Asking): Posed {
  const { view } = asking;
  const onward = whereNext(view);
  const won = champions(view).length > 0;
  return {
    title: won ? 'You have enough. Get out alive.' : 'Which way?',
    detail: won ? 'Or pick a place, and press your luck.' : progressOf(view),
    sensible: nextInMaze(view),
    others: onward.type === 'leave' ? [onward] : [{ type: 'leave' }, onward],
    handles: arranging(asking),
  };
}

export function pose(asking: Asking): Posed {
  const { step } = asking.view;
  if (step === 'explore') return exploration(asking);
  if (step === 'claim') return claim(asking);
  return step === 'orders' ? orders(asking) : reorganization(asking);
}
