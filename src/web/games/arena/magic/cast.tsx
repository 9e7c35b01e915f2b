/** Casting a spell: which one, then what of, then where. */
import { percent } from '../../../../core/words.ts';
import { spellsKnownBy } from '../../../../games/arena/magic/candidates.ts';
import { castingOf, spellRefusal } from '../../../../games/arena/magic/casting.ts';
import { costText } from '../../../../games/arena/magic/catalog.ts';
import { magicOf } from '../../../../games/arena/magic/effects.ts';
import type { Spell } from '../../../../games/arena/magic/spell.ts';
import type { CastAction } from '../../../../games/arena/magic/state.ts';
import { Button } from '../../../widgets/Button.tsx';
import { actionControl, type Posed } from '../kit.ts';
import { refusalOf } from '../questions/answers.tsx';
import { poseAim } from './cast-aim.tsx';
import { firstCasting, formsOf, previewCast, refusalOfCast } from './cast-plans.ts';
import { type Change, type Draft, type Given, otherSpell } from './casting.tsx';
import { type Pick, Picker } from './Picker.tsx';

function spellPick({ view, figure }: Given, spell: Spell, change: Change): Pick {
  const unable = spellRefusal(view, figure, spell);
  const action = unable ? undefined : firstCasting(view, figure.id, spell.id, '');
  const bare: CastAction = { type: 'cast', figure: figure.id, spell: spell.id };
  const barred = action ? undefined : magicOf(view).refusal?.(view, castingOf(view, bare));
  const pointless = spell.aim.at === 'nothing' && !spell.choices ? refusalOfCast(view, bare) : undefined;
  return {
    id: spell.id,
    name: spell.name,
    aside: `${costText(spell)}${action ? ` · ${percent(previewCast(view, action).chance)}` : ''}`,
    detail: spell.summary,
    refusal: action ? undefined : (unable ?? barred ?? pointless ?? 'Nothing within reach can take it.'),
    onPress: () => change(formsOf(view, bare).length > 0 ? { spell } : { action }),
  };
}

function poseSpells(given: Given, change: Change): Posed {
  const { view, figure, back, act } = given;
  const picks = spellsKnownBy(view, figure).map((spell) => spellPick(given, spell, change));
  const bluff = { type: 'bluff', figure: figure.id } as const;
  const pretence = {
    id: 'bluff',
    name: 'Bluff',
    aside: '0 ST',
    detail: 'Pretend to work a secret protection.',
    onPress: () => act(bluff),
  };
  const usable = picks.filter(({ refusal }) => !refusal);
  const all: Pick[] = [
    ...usable,
    ...(refusalOf(given, bluff) ? [] : [pretence]),
    ...picks.filter(({ refusal }) => refusal),
  ];
  const [first] = all;
  return {
    title: `${figure.sheet.name} casts a spell.`,
    detail: `Pick one. ST left: ${figure.st}, and a wizard collapses at 1.`,
    figure: figure.id,
    panel: <Picker label="Spells" picks={all} />,
    answers: (
      <>
        {back}
        <Button hotkey="S" onPress={() => act({ type: 'pass', figure: figure.id })}>
          Cast nothing
        </Button>
        <Button key="first-spell" primary hotkey="Enter" refusal={first?.refusal} onPress={() => first?.onPress()}>
          {first?.name}
        </Button>
      </>
    ),
  };
}

function poseForms({ view, figure }: Given, spell: Spell, change: Change): Posed {
  const picks = formsOf(view, { type: 'cast', figure: figure.id, spell: spell.id }).map(({ id, name }): Pick => {
    const action = firstCasting(view, figure.id, spell.id, id);
    return {
      id,
      name,
      refusal: action ? undefined : 'There is nowhere for it just now.',
      onPress: () => change({ action }),
    };
  });
  const first = picks.find(({ refusal }) => !refusal);
  return {
    title: spell.unreal ? `${spell.name} of what?` : `${spell.name}.`,
    detail: spell.unreal ? 'Your enemies will not be told that it is unreal.' : spell.summary,
    figure: figure.id,
    panel: <Picker label="Likenesses" picks={picks} />,
    answers: (
      <>
        {otherSpell(change)}
        <Button primary hotkey="Enter" onPress={() => first?.onPress()}>
          {first?.name}
        </Button>
      </>
    ),
  };
}

export const castControl = actionControl<CastAction, Draft>({
  types: ['cast'],
  shortcut: { hotkey: 'C', sensible: true },
  begin: (_given, hint) => (hint?.type === 'cast' ? { action: hint } : {}),
  pose(given, { spell, action }, change) {
    if (action) return poseAim(given, action, change);
    return spell ? poseForms(given, spell, change) : poseSpells(given, change);
  },
});
