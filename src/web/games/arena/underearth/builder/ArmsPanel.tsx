import type { ReactNode } from 'react';
import { capitalized } from '../../../../../core/words.ts';
import { appraise } from '../../../../../games/arena/editions/underearth/characters/creation.ts';
import { ARMOR, SHIELDS, WEAPONS } from '../../../../../games/arena/editions/underearth/data/arms.ts';
import { wieldRefusal } from '../../../../../games/arena/editions/underearth/hands.ts';
import type { Gear } from '../../../../../games/arena/gear.ts';
import { type Choice, Select } from '../../../../widgets/fields.tsx';
import { gearName, protection } from '../../figures/words.ts';
import type { CharacterProps } from './props.ts';

const NOTHING = '';
const ARMS = [...WEAPONS, ...SHIELDS];
const LABELS = { ready: ['Weapon in hand', 'Other hand', 'Third hand'], slung: ['Slung', 'Also slung', 'Slung too'] };

export function ArmsPanel({ figure, onChange }: CharacterProps): ReactNode {
  const outfit = appraise(figure);
  const { sheet } = outfit;
  if (!sheet.usesGear) return null;
  const carried = (key: 'ready' | 'slung'): Gear[] => outfit[key].filter(({ kind }) => kind !== 'gem');
  const choiceOf = (gear: Gear): Choice => {
    const group = wieldRefusal(sheet, gear) ? 'Lacks the ST or the talent' : 'Can use';
    return { value: gear.id, label: gearName(gear), group };
  };
  const own = [...carried('ready'), ...carried('slung')].filter((gear) => ARMS.every(({ id }) => id !== gear.id));
  const choices = [...own, ...ARMS].map(choiceOf).sort((a, b) => (a.group ?? '').localeCompare(b.group ?? ''));
  const slots = (key: 'ready' | 'slung', count: number): ReactNode =>
    LABELS[key].slice(0, count).map((label, place) => {
      const held = carried(key)[place];
      const refusal = held && !figure.custom && wieldRefusal(sheet, held);
      const put = (id: string): void => {
        const ids = carried(key).map((gear) => gear.id);
        onChange({ ...figure, [key]: ids.toSpliced(place, 1, id).filter(Boolean) });
      };
      return (
        <Select
          key={label}
          label={label}
          hint={refusal ? `It ${refusal}.` : held?.kind === 'shield' && capitalized(protection(held))}
          choices={[{ value: NOTHING, label: 'Nothing' }, ...choices]}
          value={held?.id ?? NOTHING}
          onChange={put}
        />
      );
    });
  return (
    <div className="builder-grid character-nature">
      {slots('ready', sheet.hands ?? 2)}
      <Select
        label="Armor"
        hint={sheet.armor && `${capitalized(protection(sheet.armor))}, MA ${sheet.ma}`}
        choices={[{ value: NOTHING, label: 'None' }, ...ARMOR.map(({ id, name }) => ({ value: id, label: name }))]}
        value={sheet.armor?.id ?? NOTHING}
        onChange={(id) => onChange({ ...figure, armor: id || undefined })}
      />
      {slots('slung', carried('slung').length + 1)}
    </div>
  );
}
