import type { ReactNode } from 'react';
import { counted } from '../../../../core/words.ts';
import {
  type ArenaView,
  canMove,
  type Destination,
  editionOf,
  facingsAt,
  type Figure,
  figureOf,
  isEngaged,
  isFighting,
  labelOf,
  type MoveAction,
  riskOf,
  stoppingHexes,
} from '../../../../games/arena/index.ts';
import { coordinatesOf, turned } from '../../../../hex/index.ts';
import { Button } from '../../../widgets/Button.tsx';
import { FacingHandles, Ghost } from '../board/marks.tsx';
import { type Asking, type Posed, questionUi, type Spot, type SumShown, type Tint } from '../kit.ts';
import { answerButtons, refusalOf } from './answers.tsx';
import { approach, attackAfter, destinationsFor, endOf, sensibleMove, specialEndings } from './move-plans.ts';
import { type MoreItem, MoreMenu } from '../../../widgets/MoreMenu.tsx';
import { percent, sumOf } from './sums.ts';
import { effectWith } from '../../../../games/arena/magic/effects.ts';
import { NOWHERE } from '../../../../games/arena/magic/terrain.ts';

interface Draft {
  readonly figure: string;
  readonly move?: MoveAction;
  /** The enemy whose sum is shown, if one was clicked. */
  readonly target?: string;
}

type Change = (draft: Draft) => void;

function unmoved({ view, question }: Asking): Figure[] {
  return view.figures.filter((figure) => figure.side === question.side && canMove(figure));
}

function standingStill({ id, facing, aloft }: Figure): MoveAction {
  return { type: 'move', figure: id, path: [], facing, ...(aloft && { fly: true }) };
}

/** Nothing is chosen at first, unless the figure must turn to strike an enemy that has engaged it. */
function draftFor(view: ArenaView, figure: Figure): Draft {
  const stay = standingStill(figure);
  if (!isEngaged(view, figure) || attackAfter(view, stay)) return { figure: figure.id };
  const turn = destinationsFor(view, figure.id).has(figure.hex) ? sensibleMove(view, figure, figure.hex) : stay;
  return { figure: figure.id, move: attackAfter(view, turn) && turn };
}

function verbOf({ path, drop, escape, fly, land, push }: MoveAction, destination: Destination | undefined): string {
  if (escape) return 'Flee the arena';
  if (destination?.grapples) return 'Grapple';
  const going = path.length === 0 ? 'Stay here' : `${fly ? 'Fly' : 'Move'} ${path.length}`;
  if (push !== undefined || land) return `${going} and ${land ? 'land' : 'push'}`;
  return drop ? `${going} and ${drop === 'prone' ? 'lie down' : 'kneel'}` : going;
}

function outlook(view: ArenaView, figure: Figure, destination: Destination): string {
  if (destination.grapples) return `hand to hand with ${figureOf(view, destination.grapples).sheet.name}`;
  const risk = riskOf(view, figure, destination);
  return [
    counted(destination.cost, 'hex', 'hexes'),
    destination.canAttack ? 'can still attack' : 'move only',
    ...(destination.halts ? ['engaged there'] : []),
    ...(risk > 0 ? [`${percent(risk)} to fall over a body`] : []),
  ].join(', ');
}

function advice(view: ArenaView, figure: Figure): string {
  if (effectWith(view, figure, 'repels')) return 'Averted: it must end two hexes farther from the wizard.';
  if (figure.posture !== 'standing') return 'Crawl, or stay here to act or stand up this turn.';
  return isEngaged(view, figure) ? 'Engaged: shift one hex or turn. Attacks come next.' : 'Pick a hex, then a facing.';
}

function sumAfter(view: ArenaView, move: MoveAction, target: string | undefined): SumShown | undefined {
  const way = attackAfter(view, move, target);
  if (!way) return undefined;
  const attack = labelOf(way.scene, way.action).replace(/^./, (letter) => letter.toLowerCase());
  return sumOf(`${move.path.length > 0 ? `Move ${move.path.length}` : 'Stay'}, then ${attack}`, way.preview);
}

function tintsFor(view: ArenaView, figure: Figure): Tint[] {
  const ends = [...destinationsFor(view, figure.id).values()];
  return [
    { name: 'near', legend: 'can still attack', hexes: ends.filter((end) => end.canAttack).map(({ hex }) => hex) },
    { name: 'far', legend: 'move only', hexes: ends.filter((end) => !end.canAttack).map(({ hex }) => hex) },
    { name: 'front', legend: 'stops you: enemy front', hexes: stoppingHexes(view, figure) },
  ];
}

function spotsFor(asking: Asking, figure: Figure, { move }: Draft, change: Change): Spot[] {
  const { view, act } = asking;
  const destinations = destinationsFor(view, figure.id);
  const chosen = move && endOf(view, move);
  const hexes = [...destinations.values()].map((destination): Spot => ({
    hex: destination.hex,
    label: `Hex ${coordinatesOf(destination.hex).join(', ')}: ${outlook(view, figure, destination)}`,
    choose: () => change({ figure: figure.id, move: sensibleMove(view, figure, destination.hex) }),
    confirm: move && chosen === destination.hex ? () => act(move) : undefined,
  }));
  const counterOf = ({ hex, id }: Figure, label: string, draft: () => Draft): Spot => ({
    hex,
    figure: id,
    label,
    aside: true,
    choose: () => change(draft()),
  });
  const friends = unmoved(asking)
    .filter((friend) => friend !== figure && !destinations.has(friend.hex))
    .map((friend) => counterOf(friend, `Move ${friend.sheet.name}`, () => draftFor(view, friend)));
  const foes = view.figures
    .filter((foe) => foe.side !== figure.side && isFighting(foe) && foe.hex !== NOWHERE && !destinations.has(foe.hex))
    .map((foe) =>
      counterOf(foe, `Go for ${foe.sheet.name}`, () => ({
        figure: figure.id,
        move: approach(view, figure, foe),
        target: foe.id,
      })),
    );
  return [...hexes, ...friends, ...foes];
}

function answersFor(asking: Asking, figure: Figure, draft: Draft, change: Change): ReactNode {
  const { view, act, delegate } = asking;
  const { move } = draft;
  const waiting = unmoved(asking);
  const next = waiting[(waiting.indexOf(figure) + 1) % waiting.length] ?? figure;
  const stay = standingStill(figure);
  const planned = move ?? stay;
  const ending = (label: string, how: Partial<MoveAction>): MoreItem => ({
    label,
    refusal: refusalOf(asking, { ...planned, ...how }),
    onPress: () => change({ ...draft, move: { ...planned, ...how } }),
  });
  const turnButton = (label: string, hotkey: string, sixths: number): ReactNode => {
    const legal = [1, 2, 3, 4, 5]
      .map((steps) => ({ ...planned, facing: turned(planned.facing, steps * sixths) }))
      .find((turn) => !refusalOf(asking, turn));
    return (
      <Button
        hotkey={hotkey}
        refusal={legal ? undefined : 'It cannot turn here.'}
        onPress={() => change({ ...draft, move: legal })}
      >
        {label}
      </Button>
    );
  };
  const endMovement = (): void => act({ type: 'end-movement' });
  const getsDown = editionOf(view).options.some(({ type }) => type === 'stand');
  const items = [
    ...specialEndings(view, figure, planned).map(([label, how]) => ending(label, how)),
    ...(getsDown
      ? [ending('Kneel after moving', { drop: 'kneeling' }), ending('Lie down after moving', { drop: 'prone' })]
      : []),
    ...(view.stakes === 'arena' ? [ending('Flee by your door', { escape: true })] : []),
    { label: 'Leave the rest where they are', onPress: endMovement },
    { label: 'Let the computer move the rest', onPress: delegate },
  ];
  return (
    <>
      <MoreMenu items={items} />
      {move ? (
        <>
          {turnButton('Turn left', 'Q', -1)}
          {turnButton('Turn right', 'E', 1)}
          <Button hotkey="Escape" onPress={() => change({ figure: figure.id })}>
            Cancel
          </Button>
        </>
      ) : (
        <>
          {next !== figure && (
            <Button hotkey="N" onPress={() => change(draftFor(view, next))}>
              Next figure
            </Button>
          )}
          <Button hotkey="S" onPress={() => act(stay)}>
            Stand still
          </Button>
        </>
      )}
      <Button
        primary
        hotkey="Enter"
        refusal={move && refusalOf(asking, move)}
        onPress={move ? () => act(move) : endMovement}
      >
        {move ? verbOf(move, destinationsFor(view, figure.id).get(endOf(view, move))) : 'End movement'}
      </Button>
    </>
  );
}

/** A side that might have something in shadow ends its own movement, so that nobody can tell. */
function everyoneHasMoved(asking: Asking): Posed {
  const action = { type: 'end-movement' } as const;
  return { title: 'Everyone has moved.', answers: answerButtons(asking, [{ label: 'End movement', action }], action) };
}

export const moveQuestion = questionUi<'move', Draft>({
  type: 'move',
  begin(asking, hint) {
    if (hint?.type === 'move') return { figure: hint.figure, move: hint };
    const [first] = unmoved(asking);
    if (!first) return { figure: '' };
    return hint ? { figure: first.id } : draftFor(asking.view, first);
  },
  pose(asking, draft, change) {
    const { view, pointer } = asking;
    if (draft.figure === '') return everyoneHasMoved(asking);
    const figure = figureOf(view, draft.figure);
    const destinations = destinationsFor(view, figure.id);
    const hovered = !draft.move && pointer && destinations.has(pointer.hex) ? pointer.hex : undefined;
    const move = hovered === undefined ? draft.move : sensibleMove(view, figure, hovered);
    const destination = move && destinations.get(endOf(view, move));
    const moved = move && { ...figure, hex: endOf(view, move), facing: move.facing };
    const stay = standingStill(figure);
    return {
      title: `Move ${figure.sheet.name}.`,
      detail: draft.move && destination?.previous ? `${outlook(view, figure, destination)}.` : advice(view, figure),
      figure: figure.id,
      tints: tintsFor(view, figure),
      spots: spotsFor(asking, figure, draft, change),
      sum: sumAfter(view, move ?? stay, draft.target),
      overlay: moved && (
        <>
          {move.path.length > 0 && <Ghost figure={moved} trail={[figure.hex, ...move.path]} />}
          {draft.move && destination && (
            <FacingHandles
              figure={moved}
              allowed={facingsAt(view, figure, destination)}
              onFace={(facing) => change({ ...draft, move: { ...move, facing } })}
            />
          )}
        </>
      ),
      answers: answersFor(asking, figure, draft, change),
    };
  },
});
