import { percent } from '../../../../core/words.ts';
import {
  type ArenaAction,
  barredOptions,
  bodyOf,
  editionOf,
  figureOf,
  labelOf,
  type OptionAction,
  phaseOf,
  weaponOf,
} from '../../../../games/arena/index.ts';
import { AnswerButton } from '../../../widgets/AnswerButton.tsx';
import { Button } from '../../../widgets/Button.tsx';
import { Aim, HexTag } from '../board/marks.tsx';
import { listControl } from '../controls/list.tsx';
import { type Acting, type ActionControl, type Asking, type Posed, questionUi } from '../kit.ts';
import { isSame, offersFor } from './answers.tsx';
import { type MoreItem, MoreMenu } from '../../../widgets/MoreMenu.tsx';
import { sumOf, type Way, waysToAttack } from './sums.ts';

type Asked = Asking<Extract<Asking['question'], { type: 'act' }>>;

/** Either the action on Enter, or an option whose details its control is choosing. */
type Draft = { readonly chosen: ArenaAction } | { readonly open: OptionAction['type']; readonly inner: unknown };
type Change = (draft: Draft) => void;

function optionsOn(asking: Asked): OptionAction[] {
  return offersFor(asking).filter(({ type }) => type !== 'pass') as OptionAction[];
}

function controlFor({ kit }: Asked, type: OptionAction['type']): ActionControl {
  return kit.controls.findLast(({ types }) => types.includes(type)) ?? listControl;
}

function acting(asking: Asked, type: OptionAction['type'], back?: () => void): Acting {
  return {
    ...asking,
    figure: figureOf(asking.view, asking.question.figure),
    option: editionOf(asking.view).options.find((option) => option.type === type) as Acting['option'],
    offers: optionsOn(asking).filter((action) => action.type === type),
    back: back && (
      <Button hotkey="Escape" onPress={back}>
        Back
      </Button>
    ),
  };
}

function opened(asking: Asked, type: OptionAction['type'], hint?: ArenaAction): Draft {
  return { open: type, inner: controlFor(asking, type).begin(acting(asking, type), hint) };
}

/** The best attack short of throwing a weapon away, or else whatever makes the figure ready to fight again. */
function sensibleAction(asking: Asked): ArenaAction {
  const { view, question } = asking;
  const offers = optionsOn(asking);
  const [best] = waysToAttack(view, offers);
  if (best && best.action.type !== 'throw') return best.action;
  const needs = ['stand', 'reload', ...(weaponOf(figureOf(view, question.figure)) ? [] : ['pick-up', 'ready'])];
  const [remedy] = needs.flatMap((need) => offers.filter(({ type }) => type === need));
  return (
    remedy ??
    offers.find(({ type }) => controlFor(asking, type).shortcut?.sensible) ?? { type: 'pass', figure: question.figure }
  );
}

function menuItems(asking: Asked, ways: readonly Way[], change: Change): MoreItem[] {
  const { view, question } = asking;
  const offers = optionsOn(asking);
  const allowed = editionOf(view)
    .options.filter(({ type }) => offers.some((action) => action.type === type))
    .map(({ type, name }) => {
      const way = ways.find(({ action }) => action.type === type);
      return { label: name, onPress: () => change(way ? { chosen: way.action } : opened(asking, type)) };
    });
  const barred = barredOptions(view, figureOf(view, question.figure));
  return [
    ...allowed,
    { label: 'Let the computer act for me', onPress: asking.delegate },
    ...barred.map(({ name, reason }) => ({ label: name, refusal: reason })),
  ];
}

function poseAttacks(asking: Asked, chosen: ArenaAction, change: Change): Posed {
  const { view, question, pointer, act } = asking;
  const figure = figureOf(view, question.figure);
  const ways = waysToAttack(view, optionsOn(asking));
  const bestWays = ways.filter((way) => ways.find(({ target }) => target === way.target) === way);
  const picked = ways.find(({ action }) => isSame(action, chosen));
  const shown = bestWays.find(({ target }) => target === pointer?.figure && target !== picked?.target) ?? picked;
  const sameTarget = ways.filter(({ target }) => target === picked?.target);
  const another = picked && sameTarget[(sameTarget.indexOf(picked) + 1) % sameTarget.length];
  const pass = phaseOf(view).id === 'poles' ? 'Wait' : 'Do nothing';
  const targetOf = ({ target }: Way): typeof figure => figureOf(view, target);
  const shortcuts = editionOf(view).options.flatMap(({ type, name }) => {
    const { shortcut } = controlFor(asking, type);
    return shortcut && optionsOn(asking).some((action) => action.type === type) ? { type, name, ...shortcut } : [];
  });
  const opener = shortcuts.find(({ type }) => type === chosen.type);
  const worded = ({ action, preview }: Way): string => `${labelOf(view, action)}, ${percent(preview.chance)}`;
  return {
    title: `${figure.sheet.name} acts.`,
    detail:
      ways.length > 0
        ? 'Pick an enemy, or another option.'
        : `No enemy ${opener ? 'is within reach of a blow' : 'can be attacked from here'}.`,
    figure: figure.id,
    tints: [{ name: 'target', legend: 'can be attacked', hexes: bestWays.map(targetOf).flatMap(bodyOf) }],
    spots: bestWays.map((way) => ({
      hex: targetOf(way).hex,
      figure: way.target,
      label: worded(way.target === picked?.target ? picked : way),
      choose: () => change({ chosen: way.action }),
      confirm: way.target === picked?.target ? () => act(chosen) : undefined,
    })),
    overlay: (
      <>
        {shown && <Aim from={figure.hex} to={targetOf(shown).hex} />}
        {bestWays.map((way) => (
          <HexTag key={way.target} hex={targetOf(way).hex}>
            {percent((way.target === shown?.target ? shown : way).preview.chance)}
          </HexTag>
        ))}
      </>
    ),
    sum: shown && sumOf(labelOf(view, shown.action), shown.preview),
    answers: (
      <>
        <MoreMenu items={menuItems(asking, ways, change)} />
        {another && another !== picked && (
          <Button hotkey="W" onPress={() => change({ chosen: another.action })}>
            Or: {worded(another)}
          </Button>
        )}
        {shortcuts.map(
          ({ type, name, hotkey }) =>
            type !== chosen.type && (
              <Button key={type} hotkey={hotkey} onPress={() => change(opened(asking, type))}>
                {name}
              </Button>
            ),
        )}
        {chosen.type !== 'pass' && (
          <Button hotkey="S" onPress={() => act({ type: 'pass', figure: figure.id })}>
            {pass}
          </Button>
        )}
        {opener ? (
          <AnswerButton primary hotkey={opener.hotkey} onPress={() => change(opened(asking, opener.type))}>
            {opener.name}
          </AnswerButton>
        ) : (
          <AnswerButton primary hotkey={chosen.type === 'pass' ? 'S' : undefined} onPress={() => act(chosen)}>
            {chosen.type === 'pass' ? pass : labelOf(view, chosen as OptionAction)}
          </AnswerButton>
        )}
      </>
    ),
  };
}

export const actQuestion = questionUi<'act', Draft>({
  type: 'act',
  begin(asking, hint) {
    const control = hint && asking.kit.controls.find(({ types }) => types.some((type) => type === hint.type));
    return control
      ? opened(asking, hint.type as OptionAction['type'], hint)
      : { chosen: hint ?? sensibleAction(asking) };
  },
  pose(asking, draft, change) {
    if ('chosen' in draft) return poseAttacks(asking, draft.chosen, change);
    const given = acting(asking, draft.open, () => change({ chosen: sensibleAction(asking) }));
    return controlFor(asking, draft.open).pose(given, draft.inner, (inner) => change({ ...draft, inner }));
  },
});
