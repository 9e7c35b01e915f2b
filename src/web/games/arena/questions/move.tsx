import type { ReactNode } from 'react';
import {
  type ArenaView,
  canMove,
  editionOf,
  facingsAt,
  type Figure,
  figureOf,
  isEngaged,
  isFighting,
  type MoveAction,
} from '../../../../games/arena/index.ts';
import { coordinatesOf, turned } from '../../../../hex/index.ts';
import { Button } from '../../../widgets/Button.tsx';
import { FacingHandles, Ghost } from '../board/marks.tsx';
import { type Asking, type Posed, questionUi, type Spot } from '../kit.ts';
import { answerButtons, refusalOf } from './answers.tsx';
import { approach, attackAfter, destinationsFor, endOf, pushedBy, sensibleMove, specialEndings } from './move-plans.ts';
import { type MoreItem, MoreMenu } from '../../../widgets/MoreMenu.tsx';
import { advice, isPlacing, outlook, sumAfter, tintsFor, verbOf } from './move-words.ts';
import { NOWHERE } from '../../../../games/arena/magic/terrain.ts';
import { nextToMove } from '../../../../games/arena/phases/movement.ts';

interface Draft {
  readonly figure: string;
  readonly move?: MoveAction;
  /** The enemy whose sum is shown, if one was clicked. */
  readonly target?: string;
}

type Change = (draft: Draft) => void;

const END_MOVEMENT = { type: 'end-movement' } as const;

function unmoved({ view, question, plays = () => true }: Asking): Figure[] {
  return view.figures.filter((figure) => figure.side === question.side && canMove(figure) && plays(figure.id));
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

function spotsFor(asking: Asking, figure: Figure, { move }: Draft, change: Change): Spot[] {
  const { view, act } = asking;
  const destinations = destinationsFor(view, figure.id);
  const chosen = move && endOf(view, move);
  // Clicking an enemy means a blow. A grapple, which drops the weapon, has to be asked for.
  const ends = [...destinations.values()].filter(({ grapples, hex }) => !grapples || hex === chosen);
  const hexes = ends.map((destination): Spot => ({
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
    .filter(
      (foe) =>
        foe.side !== figure.side && isFighting(foe) && foe.hex !== NOWHERE && !ends.some(({ hex }) => hex === foe.hex),
    )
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
  const { view, act, delegate, ready } = asking;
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
  // A friend of the leader says that they are ready instead.
  const endMovement = ready ?? ((): void => act(END_MOVEMENT));
  const held = ready ? undefined : asking.seatRefusal?.(END_MOVEMENT);
  const finish = isPlacing(view) ? 'Begin the fight' : 'End movement';
  const getsDown = editionOf(view).options.some(({ type }) => type === 'stand');
  const grapples = [...destinationsFor(view, figure.id).values()].flatMap(({ grapples: foe, hex }, place, all) =>
    foe === null || all.findIndex((other) => other.grapples === foe) < place
      ? []
      : {
          label: `Grapple ${figureOf(view, foe).sheet.name}`,
          onPress: () => change({ figure: figure.id, move: sensibleMove(view, figure, hex) }),
        },
  );
  const items = [
    ...grapples,
    ...specialEndings(view, figure, planned).map(([label, how]) => ending(label, how)),
    ...(getsDown
      ? [ending('Kneel after moving', { drop: 'kneeling' }), ending('Lie down after moving', { drop: 'prone' })]
      : []),
    ...(view.stakes === 'arena' && !isPlacing(view) ? [ending('Flee by your door', { escape: true })] : []),
    { label: 'Leave the rest where they are', refusal: held, onPress: endMovement },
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
            {isPlacing(view) ? 'Leave here' : 'Stand still'}
          </Button>
        </>
      )}
      <Button
        primary
        hotkey="Enter"
        refusal={move ? refusalOf(asking, move) : held}
        onPress={move ? () => act(move) : endMovement}
      >
        {move ? verbOf(view, move) : (ready && 'Ready') || finish}
      </Button>
    </>
  );
}

/** A side that might have something in shadow ends its own movement, so that nobody can tell. */
function everyoneHasMoved(asking: Asking): Posed {
  const held = asking.seatRefusal?.(END_MOVEMENT);
  const answers = answerButtons(asking, [{ label: 'End movement', action: END_MOVEMENT }], END_MOVEMENT);
  const isShared = nextToMove(asking.view, asking.question.side) !== undefined;
  return { title: isShared ? 'Yours have moved.' : 'Everyone has moved.', detail: held, answers };
}

export const moveQuestion = questionUi<'move', Draft>({
  type: 'move',
  formality: ({ side }, view) => (nextToMove(view, side) ? undefined : { type: 'end-movement' }),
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
    const hovered =
      !draft.move && pointer && destinations.get(pointer.hex)?.grapples === null ? pointer.hex : undefined;
    const move = hovered === undefined ? draft.move : sensibleMove(view, figure, hovered);
    const destination = move && destinations.get(endOf(view, move));
    const moved = move && { ...figure, hex: endOf(view, move), facing: move.facing };
    const stay = standingStill(figure);
    const held = draft.move || asking.ready ? undefined : asking.seatRefusal?.(END_MOVEMENT);
    return {
      title: `Move ${figure.sheet.name}.`,
      detail: held ?? advice(view, figure, draft.move && destination),
      figure: figure.id,
      tints: tintsFor(view, figure),
      spots: spotsFor(asking, figure, draft, change),
      sum: sumAfter(view, move ?? stay, draft.target),
      overlay: moved && (
        <>
          {move.path.length > 0 && <Ghost figure={moved} trail={[figure.hex, ...move.path]} />}
          {pushedBy(view, figure, move).map(({ victim, to }) => (
            <Ghost key={victim.id} figure={{ ...victim, hex: to }} trail={[victim.hex, to]} />
          ))}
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
