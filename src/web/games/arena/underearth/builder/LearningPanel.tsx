/** Talents and spells, which share a character's IQ. */
import { type ReactNode, useState } from 'react';
import { NO_EFFECT, spellText } from '../../../../../games/arena/editions/underearth/catalog.ts';
import { appraise } from '../../../../../games/arena/editions/underearth/characters/creation.ts';
import {
  attributesOf,
  isWizard,
  peopleOf,
} from '../../../../../games/arena/editions/underearth/characters/document.ts';
import {
  iqSpent,
  talentCost,
  talentRefusals,
} from '../../../../../games/arena/editions/underearth/characters/legality.ts';
import { RACES } from '../../../../../games/arena/editions/underearth/data/creatures.ts';
import { SPELL_LIST } from '../../../../../games/arena/editions/underearth/data/spell-list.ts';
import { TALENTS } from '../../../../../games/arena/editions/underearth/data/talents.ts';
import { Switch } from '../../../../widgets/fields.tsx';
import type { CharacterProps } from './props.ts';

interface Lesson {
  readonly id: string;
  readonly label: string;
  /** What it does, or why this character cannot have it. */
  readonly note: string;
  readonly barred: boolean;
}

interface LessonsProps {
  readonly legend: string;
  readonly lessons: readonly Lesson[];
  readonly known: readonly string[] | undefined;
  readonly showsAll: boolean;
  onChange(known: string[] | undefined): void;
}

function Lessons({ legend, lessons, known = [], showsAll, onChange }: LessonsProps): ReactNode {
  const shown = lessons.filter(({ id, barred }) => showsAll || !barred || known.includes(id));
  const toggle = (id: string): void => {
    const next = known.includes(id) ? known.filter((other) => other !== id) : [...known, id];
    onChange(next.length > 0 ? next : undefined);
  };
  if (shown.length === 0) return null;
  return (
    <fieldset className="lessons">
      <legend className="caption">{legend}</legend>
      {shown.map(({ id, label, note, barred }) => (
        <label key={id} data-barred={barred}>
          <input type="checkbox" checked={known.includes(id)} onChange={() => toggle(id)} />
          <span>{label}</span>
          {note && <small>{note}</small>}
        </label>
      ))}
    </fieldset>
  );
}

export function LearningPanel({ figure, onChange }: CharacterProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (figure.monster) return null;
  const { iq } = attributesOf(figure);
  const outfit = appraise(figure);
  const left = iq - iqSpent(figure);
  const talents = (inCombat: boolean): Lesson[] =>
    TALENTS.filter(({ effect }) => (effect !== undefined) === inCombat).map((talent) => {
      const refusals = [...talentRefusals(figure, talent, outfit)];
      const note = refusals.join(' ') || (talent.effect ?? '');
      return {
        id: talent.id,
        label: `${talent.name} (${talentCost(figure, talent)})`,
        note,
        barred: refusals.length > 0,
      };
    });
  const spells = SPELL_LIST.map((lore) => {
    const barred = lore.iq > iq;
    return { id: lore.id, label: lore.name, note: barred ? `Needs IQ ${lore.iq}.` : spellText(lore), barred };
  });
  const tongues = RACES.filter((race) => race !== peopleOf(figure));
  const list = (legend: string, key: 'spells' | 'talents' | 'languages', lessons: readonly Lesson[]): ReactNode => (
    <Lessons
      {...{ legend, lessons, showsAll }}
      known={figure[key]}
      onChange={(ids) => onChange({ ...figure, [key]: ids })}
    />
  );
  return (
    <section className="learning" aria-label="Talents and spells">
      <div className="learning-heading">
        <output className={`builder-points${left < 0 ? ' overspent' : ''}`}>
          {left < 0 ? `${-left} IQ too much learned` : `${left} of ${iq} IQ left to learn with`}
        </output>
        <Switch label="Show what it cannot learn" value={showsAll} onChange={setShowsAll} />
      </div>
      {isWizard(figure) && list('Spells, at 1 each', 'spells', spells)}
      {list('Talents', 'talents', talents(true))}
      <details>
        <summary>Talents with {NO_EFFECT.toLowerCase()}</summary>
        {list('Other talents', 'talents', talents(false))}
        {list(
          'Languages, each one Languages talent',
          'languages',
          tongues.map(({ id, name }) => ({ id, label: name, note: '', barred: false })),
        )}
      </details>
    </section>
  );
}
