import { sumBy } from '../../../../core/lists.ts';
import { isOfUse, renewalKeeping, sustainedBy } from '../../../../games/arena/magic/renewing.ts';
import { Button } from '../../../widgets/Button.tsx';
import { questionUi } from '../kit.ts';
import { refusalOf } from '../questions/answers.tsx';
import { Picker } from './Picker.tsx';

const KEEP_ALL = { type: 'renew', end: [] } as const;

/** The draft is the keys of the spells to let go. */
export const renewQuestion = questionUi<'renew', readonly string[]>({
  type: 'renew',
  standingOrder: {
    notice: 'Keeping what costs no ST.',
    answer: ({ side }, view) => (sustainedBy(view, side).every(({ cost }) => cost === 0) ? KEEP_ALL : undefined),
  },
  formality: ({ side }, view) => (sustainedBy(view, side).length === 0 ? KEEP_ALL : undefined),
  begin: ({ view, question: { side } }, hint) =>
    (hint?.type === 'renew' ? hint : renewalKeeping(view, side, 2, sustainedBy(view, side).filter(isOfUse))).end,
  pose(asking, end, change) {
    const { view, question, act } = asking;
    const all = sustainedBy(view, question.side);
    const action = { type: 'renew', end } as const;
    const kept = all.filter(({ key }) => !end.includes(key));
    const total = sumBy(kept, ({ cost }) => cost);
    const left = [...new Set(all.map(({ caster }) => caster))].map((caster) => {
      const st = kept.reduce((rest, each) => rest - (each.caster === caster ? each.cost : 0), caster.st);
      return `${caster.sheet.name} will have ST ${st}${st === 1 ? ', and collapse' : ''}.`;
    });
    const picks = all.map(({ key, name, cost, caster }) => ({
      id: key,
      name,
      aside: cost > 0 ? `${cost} ST` : 'free',
      detail: end.includes(key) ? 'It will end now.' : `Kept up by ${caster.sheet.name}.`,
      checked: !end.includes(key),
      onPress: () => change(end.includes(key) ? end.filter((other) => other !== key) : [...end, key]),
    }));
    const refusal = refusalOf(asking, action);
    return {
      title: all.length > 0 ? 'Renew your spells?' : 'Nothing to renew.',
      detail:
        all.length > 0 ? (refusal ?? left.join(' ')) : 'You are asked all the same, so that your enemies cannot tell.',
      panel: all.length > 0 && <Picker label="Spells in effect" picks={picks} />,
      answers: (
        <>
          {all.length > 0 && all.every(({ cost }) => cost === 0) && (
            <Button hotkey="X" onPress={asking.stopAsking}>
              Stop asking
            </Button>
          )}
          <Button primary hotkey="Enter" refusal={refusal} onPress={() => act(action)}>
            {total > 0 ? `Renew for ${total} ST` : 'Go on'}
          </Button>
        </>
      ),
    };
  },
});
