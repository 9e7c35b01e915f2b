import type { ReactNode } from 'react';
import { capitalized } from '../../../../core/words.ts';
import { isForLeftHand, isWeapon, type Gear } from '../../../../games/arena/gear.ts';
import { monsterOf } from '../../../../games/arena/setup/sheet.ts';
import { Select, type Choice } from '../../../widgets/fields.tsx';
import type { PanelProps } from './documents.ts';
import { gearName, gearNotes, protection } from './words.ts';

const NOTHING = '';
const MOST_SLUNG = 3;
const GROUPS: Readonly<Record<Gear['kind'], string>> = {
  hand: 'Hand weapons',
  pole: 'Pole weapons',
  missile: 'Missile weapons',
  natural: 'Natural weapons',
  gem: 'Gems',
  shield: 'Shields',
};

interface GearSelectProps {
  readonly label: string;
  readonly among: readonly Gear[];
  readonly held: Gear | undefined;
  readonly st: number;
  onChange(id: string): void;
}

function GearSelect({ label, among, held, st, onChange }: GearSelectProps): ReactNode {
  const choiceOf = (gear: Gear): Choice =>
    isWeapon(gear) && gear.st > st
      ? { value: gear.id, label: `${gearName(gear)} (ST ${gear.st})`, group: 'Too heavy' }
      : { value: gear.id, label: gearName(gear), group: GROUPS[gear.kind] };
  const listed = held && among.every(({ id }) => id !== held.id) ? [held, ...among] : among;
  const heavyLast = listed
    .map(choiceOf)
    .sort((a, b) => Number(a.group === 'Too heavy') - Number(b.group === 'Too heavy'));
  const choices = [{ value: NOTHING, label: 'Nothing' }, ...heavyLast];
  const hint = held && capitalized(gearNotes(held));
  return <Select label={label} hint={hint} choices={choices} value={held?.id ?? NOTHING} onChange={onChange} />;
}

export function GearPanel({ edition, figure, onChange }: PanelProps): ReactNode {
  const { tables } = edition;
  const { sheet, ready, slung } = edition.creation.appraise(figure);
  if (!sheet.usesGear) return null;
  const all = [...(monsterOf(tables, figure)?.arms?.(sheet.st) ?? []), ...tables.weapons, ...tables.shields];
  const [right, left] = [ready.find((gear) => !isForLeftHand(gear)), ready.find(isForLeftHand)];
  const hold = (...ids: (string | undefined)[]): void => onChange({ ...figure, ready: ids.flatMap((id) => id || []) });
  const sling = (place: number, id: string): void => {
    const ids = slung.map((gear) => gear.id).toSpliced(place, 1, id);
    onChange({ ...figure, slung: ids.filter(Boolean) });
  };
  const armor = tables.armor.map((suit) => ({ value: suit.id, label: suit.name }));
  return (
    <div className="builder-grid">
      <GearSelect
        label="Weapon in hand"
        among={all.filter((gear) => !isForLeftHand(gear))}
        held={right}
        st={sheet.st}
        onChange={(id) => hold(id, left?.id)}
      />
      <GearSelect
        label="Other hand"
        among={all.filter(isForLeftHand)}
        held={left}
        st={sheet.st}
        onChange={(id) => hold(right?.id, id)}
      />
      <Select
        label="Armor"
        hint={sheet.armor && `${capitalized(protection(sheet.armor))}, MA ${sheet.ma}`}
        choices={[{ value: NOTHING, label: 'None' }, ...armor]}
        value={sheet.armor?.id ?? NOTHING}
        onChange={(id) => onChange({ ...figure, armor: id || undefined })}
      />
      {(slung.length < MOST_SLUNG ? [...slung, undefined] : slung).map((held, place) => (
        <GearSelect
          key={place}
          label={place === 0 ? 'Carried' : 'Also carried'}
          among={all}
          held={held}
          st={sheet.st}
          onChange={(id) => sling(place, id)}
        />
      ))}
    </div>
  );
}
