import { attackOf, findFigure, labelOf, previewAttack } from '../../../../games/arena/index.ts';
import type { AtFigureOrHex } from '../../../../games/arena/magic/state.ts';
import type { ActionOf } from '../../../../games/arena/actions.ts';
import { iqOf } from '../../../../games/arena/magic/effects.ts';
import { chanceThat } from '../../../../core/dice/odds.ts';
import { coordinatesOf, type Hex } from '../../../../hex/index.ts';
import { Button } from '../../../widgets/Button.tsx';
import { Aim } from '../board/marks.tsx';
import { type Acting, type ActionControl, actionControl, type SumShown } from '../kit.ts';
import { isSame, refusalOf } from '../questions/answers.tsx';
import { sumOf } from '../questions/sums.ts';

type Pointing = ActionOf<'disbelieve' | 'walk-through' | 'guess'>;

function sumFor({ view, figure }: Acting<Pointing>, action: Pointing): SumShown | undefined {
  const attack = attackOf(view, action);
  if (attack) return sumOf('If an enemy is there', previewAttack(view, attack));
  if (action.type !== 'disbelieve') return undefined;
  const needed = iqOf(view, figure);
  const preview = {
    modifiers: [{ label: 'IQ', value: needed }],
    dice: 3,
    needed,
    chance: chanceThat(3, 6, (total) => total <= needed),
  };
  return { ...sumOf('If it is an illusion', preview), notes: ['The dice are rolled in secret'] };
}

/** An option that is pointed at one figure or hex. */
function pointControl(type: Pointing['type'], detail: string, hotkey?: string): ActionControl {
  return actionControl<Pointing, Pointing>({
    types: [type],
    shortcut: hotkey === undefined ? undefined : { hotkey },
    begin: ({ offers }, hint) => (hint ?? offers[0]) as Pointing,
    pose(acting, chosen, change) {
      const { view, figure, option, offers, back, act } = acting;
      const anywhere = (): Pointing[] =>
        view.map.hexes
          .map((hex): Pointing => ({ type: 'guess', figure: figure.id, hex }))
          .filter((each) => !refusalOf(acting, each));
      const actions = type === 'guess' ? anywhere() : offers;
      const hexOf = ({ target = '', hex }: AtFigureOrHex<string>): Hex =>
        hex ?? findFigure(view, target)?.hex ?? figure.hex;
      return {
        title: `${figure.sheet.name}: ${option.name.toLowerCase()}?`,
        detail,
        figure: figure.id,
        tints: [{ name: type === 'guess' ? 'near' : 'target', legend: 'can be chosen', hexes: actions.map(hexOf) }],
        spots: actions.map((action) => ({
          hex: hexOf(action),
          figure: 'target' in action ? action.target : undefined,
          label: `${labelOf(view, action)}, at ${coordinatesOf(hexOf(action)).join(', ')}`,
          choose: () => change(action),
          confirm: isSame(action, chosen) ? () => act(chosen) : undefined,
        })),
        overlay: <Aim from={figure.hex} to={hexOf(chosen)} />,
        sum: sumFor(acting, chosen),
        answers: (
          <>
            {back}
            <Button primary hotkey="Enter" onPress={() => act(chosen)}>
              {type === 'guess' ? 'Attack this hex' : labelOf(view, chosen)}
            </Button>
          </>
        ),
      };
    },
  });
}

export const pointControls = [
  pointControl('disbelieve', 'Pick what you doubt. Only an illusion can vanish.', 'D'),
  pointControl('walk-through', 'An image vanishes. Anything solid may knock you down.'),
  pointControl('guess', 'Pick the hex where you think the hidden enemy is.', 'G'),
];
