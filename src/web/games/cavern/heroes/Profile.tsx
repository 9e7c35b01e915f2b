import type { ReactNode } from 'react';
import { signed } from '../../../../core/words.ts';
import { itemSummary } from '../../../../games/cavern/catalog.ts';
import { ATTRIBUTES } from '../../../../games/cavern/data/attributes.ts';
import { RACES } from '../../../../games/cavern/data/classes.ts';
import { type Item, itemOf } from '../../../../games/cavern/data/items.ts';
import { SPELLS } from '../../../../games/cavern/data/spells.ts';
import { STATS } from '../../../../games/cavern/data/traits.ts';
import { pointsOf } from '../../../../games/cavern/sheet.ts';
import type { Sheet } from '../../../../games/cavern/state.ts';
import { Medallion } from '../../../widgets/Medallion.tsx';
import { sheetIcon } from '../icons.ts';
import { spellText, STAT_NAMES, statText } from '../words.ts';
import './Profile.css';

/** A named thing, what it does, and any buttons for it. */
export function Entry({ name, text, children }: { name: string; text?: string; children?: ReactNode }): ReactNode {
  return (
    <li className="cavern-entry">
      <div>
        <strong>{name}</strong> <span className="muted">{text}</span>
      </div>
      {children}
    </li>
  );
}

function Part({ title, entries }: { readonly title: string; readonly entries: readonly ReactNode[] }): ReactNode {
  if (entries.length === 0) return null;
  return (
    <div>
      <h4 className="caption">{title}</h4>
      <ul className="cavern-entries">{entries}</ul>
    </div>
  );
}

interface ProfileProps {
  readonly name: string;
  readonly sheet: Sheet;
  readonly side?: number;
  /** What it has left, in play. */
  readonly vit?: number;
  readonly notes?: readonly string[];
  itemTools?(item: Item): ReactNode;
}

/** A hero's or a creature's sheet. */
export function Profile({ name, sheet, side, vit, notes = [], itemTools }: ProfileProps): ReactNode {
  const { hero, title } = sheet;
  const maxima = hero && RACES[hero.race].maxima[hero.class];
  const spells = Object.entries(sheet.spells).flatMap(([id, bonus]) => {
    const spell = SPELLS.get(id);
    return spell ? [{ spell, bonus }] : [];
  });
  return (
    <div className="paper cavern-profile">
      <div className="cavern-profile-head">
        <Medallion icon={sheetIcon(sheet)} side={side} />
        <div>
          <h3>{name}</h3>
          <span className="muted">
            {[...(name === title ? [] : [title]), `worth ${pointsOf(sheet)} points`, ...notes].join(' · ')}
          </span>
        </div>
      </div>
      <dl className="cavern-stats">
        {STATS.map((stat) => (
          <div key={stat} title={maxima ? `${STAT_NAMES[stat]}, at most ${maxima[stat]}` : STAT_NAMES[stat]}>
            <dt className="caption">{stat}</dt>
            <dd>
              {stat === 'vit' && vit !== undefined && `${vit}/`}
              {statText(sheet, stat)}
            </dd>
          </div>
        ))}
      </dl>
      <Part
        title="Attributes"
        entries={sheet.attributes.map((id) => (
          <Entry key={id} name={ATTRIBUTES.get(id)?.name ?? id} text={ATTRIBUTES.get(id)?.text} />
        ))}
      />
      <Part
        title={spells[0]?.spell.kind === 'prayer' ? 'Prayers' : 'Spells'}
        entries={spells.map(({ spell, bonus }) => (
          <Entry key={spell.id} name={`${spell.name} ${signed(bonus)}`} text={spellText(spell)} />
        ))}
      />
      <Part
        title="Carried"
        entries={[...new Set(sheet.gear)].map(itemOf).map((item) => {
          const count = sheet.gear.filter((id) => id === item.id).length;
          return (
            <Entry key={item.id} name={count > 1 ? `${item.name} × ${count}` : item.name} text={itemSummary(item)}>
              {itemTools?.(item)}
            </Entry>
          );
        })}
      />
    </div>
  );
}
