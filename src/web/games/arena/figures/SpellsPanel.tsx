import type { ReactNode } from 'react';
import { costText } from '../../../../games/arena/magic/catalog.ts';
import type { Spell } from '../../../../games/arena/magic/spell.ts';
import { Switch } from '../../../widgets/fields.tsx';
import type { PanelProps } from './documents.ts';
import './SpellsPanel.css';

/** The spells within a wizard's IQ, by level. One above it stays listed while it is chosen, so that it can be dropped. */
export function SpellsPanel({ edition, figure, veteran, onChange }: PanelProps): ReactNode {
  const { sheet } = edition.creation.appraise(figure);
  const { spells } = figure;
  if (sheet.nature) return null;
  const known = spells ?? [];
  const shown = [...(edition.magic?.spells.values() ?? [])].filter(
    ({ id, iq }) => iq <= sheet.iq || known.includes(id),
  );
  const toggle = ({ id }: Spell, on: boolean): void => {
    const kept = (gear?: readonly string[]): string[] | undefined => gear?.filter((item) => on || item !== id);
    const next = on ? [...known, id] : known.filter((other) => other !== id);
    onChange({ ...figure, spells: next, ready: kept(figure.ready), slung: kept(figure.slung) });
  };
  const become = (wizard: boolean): void =>
    onChange({ ...figure, spells: wizard ? ['staff'] : undefined, ready: undefined, slung: undefined });
  return (
    <section className="builder-spells" aria-label="Spells">
      {!veteran && (
        <Switch
          label="Wizard"
          hint="It knows spells, and has −4 DX with any weapon but a staff."
          value={spells !== undefined}
          onChange={become}
        />
      )}
      {spells && (
        <output className={known.length > sheet.iq ? 'builder-points overspent' : 'builder-points'}>
          {known.length} of {sheet.iq} spells
        </output>
      )}
      {spells &&
        [...new Set(shown.map(({ iq }) => iq))].map((level) => (
          <fieldset key={level} data-beyond={level > sheet.iq}>
            <legend className="caption">
              IQ {level}
              {level > sheet.iq && ': beyond this wizard'}
            </legend>
            {shown
              .filter(({ iq }) => iq === level)
              .map((spell) => (
                <label key={spell.id}>
                  <input
                    type="checkbox"
                    checked={known.includes(spell.id)}
                    onChange={(event) => toggle(spell, event.target.checked)}
                  />
                  <strong>{spell.name}</strong> <span>{costText(spell)}</span> <small>{spell.summary}</small>
                </label>
              ))}
          </fieldset>
        ))}
    </section>
  );
}
