import type { ReactNode } from 'react';
import type { FigureDocument } from '../../../../core/module.ts';
import { capitalized } from '../../../../core/words.ts';
import { BESTIARY } from '../../../../games/cavern/data/bestiary.ts';
import { CLASS_IDS, CLASSES, type ClassId, RACE_IDS, RACES } from '../../../../games/cavern/data/classes.ts';
import { ITEMS } from '../../../../games/cavern/data/items.ts';
import { spellsOfKind } from '../../../../games/cavern/data/spells.ts';
import { advanceName, type Hero, magicOf, possibleAdvances } from '../../../../games/cavern/heroes/hero.ts';
import { type Figure, figureSchema, heroOf, sheetOf } from '../../../../games/cavern/setup/figures.ts';
import { Select, TextField } from '../../../widgets/fields.tsx';
import { Icon } from '../../../widgets/Icon.tsx';
import { ListField } from '../../../widgets/ListField.tsx';
import type { FigureEditorProps } from '../../game-ui.ts';
import { classIcon } from '../icons.ts';
import { ITEM_GROUPS } from '../words.ts';
import './Builder.css';
import { Profile } from './Profile.tsx';

/** In the engine's spelling. A figure that fails the schema was made here, so it is spelled that way already. */
export const readFigure = (document: FigureDocument): Figure =>
  figureSchema.safeParse(document).data ?? (document as Figure);

const GEAR = [...ITEMS.values()].map(({ id, name, kind, magic }) => ({
  value: id,
  label: name,
  group: magic ? 'Magic' : ITEM_GROUPS[kind],
}));
const KINDS = [
  { value: '', label: 'A hero' },
  ...[...BESTIARY.values()].map(({ id, name, family }) => ({ value: id, label: name, group: capitalized(family) })),
];

interface PartProps {
  readonly hero: Hero;
  change(changes: Partial<Figure>): void;
}

function Origins({ hero, change }: PartProps): ReactNode {
  const become = (id: ClassId): void =>
    change({ class: id, gear: undefined, spells: undefined, advances: undefined, scrolls: undefined });
  return (
    <>
      <div className="cavern-classes" role="group" aria-label="Class">
        {CLASS_IDS.map((id) => (
          <button key={id} type="button" className="button" aria-pressed={id === hero.class} onClick={() => become(id)}>
            <Icon path={classIcon(id)} />
            {CLASSES[id].name}
          </button>
        ))}
      </div>
      <p className="muted">{CLASSES[hero.class].text}</p>
      <Select
        label="Race"
        hint={RACES[hero.race].text}
        choices={RACE_IDS.map((value) => ({ value, label: RACES[value].name }))}
        value={hero.race}
        onChange={(race) => change({ race })}
      />
    </>
  );
}

function StartingSpells({ hero, change }: PartProps): ReactNode {
  const kind = magicOf(hero.class);
  if (!kind) return null;
  return hero.spells.map((id, slot) => (
    <Select
      key={slot}
      label={hero.spells.length > 1 ? `${capitalized(kind)} ${slot + 1}` : capitalized(kind)}
      choices={spellsOfKind(kind).map((spell) => ({ value: spell.id, label: spell.name }))}
      value={id}
      onChange={(spell) => change({ spells: hero.spells.with(slot, spell) })}
    />
  ));
}

interface BuilderProps extends FigureEditorProps {
  /** A recruit in the middle of a campaign: a hero, with the book's starting kit. */
  readonly recruit?: boolean;
}

export function Builder({ figure: document, veteran, recruit = false, onChange }: BuilderProps): ReactNode {
  const figure = readFigure(document);
  const [hero, sheet] = [heroOf(figure), sheetOf(figure)];
  const change = (changes: Partial<Figure>): void => onChange({ ...figure, name: document.name, ...changes });
  const gear = <ListField label="Gear" ids={sheet.gear} choices={GEAR} onChange={(ids) => change({ gear: ids })} />;
  return (
    <div className="cavern-builder">
      <div className="cavern-builder-fields">
        <TextField
          label="Name"
          placeholder={sheet.title}
          value={String(document.name ?? '')}
          onChange={(name) => change({ name: name || undefined })}
        />
        {veteran && <p className="muted">A veteran shops and advances in town, between crawls.</p>}
        {!veteran && !recruit && (
          <Select
            label="Kind"
            choices={KINDS}
            value={figure.monster ?? ''}
            onChange={(monster) => onChange({ name: figure.name, ...(monster ? { monster } : { class: 'knight' }) })}
          />
        )}
        {!veteran && hero && <Origins hero={hero} change={change} />}
        {!veteran && hero && <StartingSpells hero={hero} change={change} />}
        {!hero && gear}
        {!veteran && !recruit && hero && (
          <details>
            <summary>Beyond the starting kit</summary>
            {gear}
            <ListField
              label="Advancements"
              ids={hero.advances}
              choices={possibleAdvances(hero).map((value) => ({ value, label: advanceName(value) }))}
              nameOf={advanceName}
              onChange={(advances) => change({ advances })}
            />
          </details>
        )}
      </div>
      <Profile name={figure.name ?? sheet.title} sheet={sheet} />
    </div>
  );
}
