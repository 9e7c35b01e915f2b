import type { ReactNode } from 'react';
import { seededDice } from '../../../../core/dice/seeded.ts';
import type { FigureDocument } from '../../../../core/module.ts';
import { toId } from '../../../../core/names.ts';
import { capitalized } from '../../../../core/words.ts';
import { valueAt } from '../../../../formats/checking.ts';
import { rollAbilities } from '../../../../games/delving/characters/create.ts';
import {
  ABILITIES,
  ALIGNMENTS,
  armorClassOf,
  CLASSES,
  delving,
  EQUIPMENT,
  type Gear,
  RACES,
  speedOf,
  stackName,
  titleOf,
} from '../../../../games/delving/index.ts';
import { HIGHEST_LEVEL } from '../../../../games/delving/data/classes.ts';
import { BESTIARY, findSpecies } from '../../../../games/delving/monsters/bestiary.ts';
import { speciesWith } from '../../../../games/delving/monsters/body.ts';
import { speciesLine } from '../../../../games/delving/monsters/statline.ts';
import { characterFrom, figureShape, MOUNTS } from '../../../../games/delving/setup/figure.ts';
import { Button } from '../../../widgets/Button.tsx';
import { type Choice, Select, Stepper, Switch, TextField } from '../../../widgets/fields.tsx';
import { FigureSummary } from '../../../widgets/FigureSummary.tsx';
import { ListField } from '../../../widgets/ListField.tsx';
import { freshDice } from '../../fresh-dice.ts';
import type { FigureEditorProps, FigureUi } from '../../game-ui.ts';
import { withKey } from '../../with-key.ts';
import '../delving.css';
import { iconOf } from '../icons.ts';
import { choicesFrom } from '../party/words.ts';
import { BodyFields } from './BodyFields.tsx';
import { sheetFacts } from './sheet-facts.ts';

const NEWCOMER = { class: 'fighter', armor: 'mail', shield: true, weapon: 'sword' };
const NONE: Choice = { value: '', label: 'None' };
const KINDS: readonly Choice[] = [
  ...choicesFrom([...CLASSES, 'anti-cleric']).map((choice) => ({ ...choice, group: 'Characters' })),
  ...BESTIARY.map(({ id, name }) => ({ value: id, label: capitalized(name), group: 'Monsters' })),
];

const gearChoices = (...sorts: Gear['sort'][]): Choice[] =>
  EQUIPMENT.filter(({ sort }) => sorts.length === 0 || sorts.includes(sort)).map(({ id, name }) => ({
    value: id,
    label: name,
  }));
const catalogChoices = (kind: string): Choice[] =>
  (delving.catalog[kind] ?? []).map(({ id, name }) => ({ value: id, label: name }));

function Card({ figure, side }: { readonly figure: FigureDocument; readonly side?: number }): ReactNode {
  const spec = figureShape.safeParse(figure).data ?? figureShape.safeParse({ monster: figure.monster }).data ?? {};
  const species = findSpecies(spec.monster ?? '');
  const shared = { side, count: spec.count, experience: spec.xp };
  if (species) {
    const kind = capitalized(species.name);
    return (
      <FigureSummary
        {...shared}
        icon={iconOf({ careers: [], kind: species.id, types: [] })}
        name={spec.name ?? kind}
        kind={kind}
        lines={[speciesLine(speciesWith(species, spec))]}
      />
    );
  }
  const character = characterFrom(seededDice('card'), spec);
  const numbers = `AC ${armorClassOf(character)} · move ${speedOf(character)}″ · ${spec.hp ? `${spec.hp} hp` : 'hit points to be rolled'}`;
  return (
    <FigureSummary
      {...shared}
      icon={iconOf(character)}
      name={character.name}
      kind={capitalized(titleOf(character))}
      lines={[numbers, character.items.map(stackName).join(', ')]}
    />
  );
}

function Editor({ figure, veteran, onChange }: FigureEditorProps): ReactNode {
  const spec: FigureDocument = figureShape.safeParse(figure).data ?? figure;
  const set = (key: string, value: unknown): void => onChange(withKey(figure, key, value));
  const isMonster = spec.monster !== undefined;
  const species = findSpecies(toId(String(spec.monster)));
  const select = (key: string, label: string, choices: readonly Choice[]): ReactNode => (
    <Select
      {...{ label, choices }}
      value={String(spec[key] ?? '')}
      onChange={(value) => set(key, value || undefined)}
    />
  );
  const list = (key: string, label: string, choices: readonly Choice[]): ReactNode => (
    <ListField
      {...{ label, choices }}
      ids={Array.isArray(spec[key]) ? spec[key] : []}
      onChange={(ids) => set(key, ids.length > 0 ? ids : undefined)}
    />
  );
  function rollScores(): void {
    const scores = Object.entries(rollAbilities(freshDice()));
    onChange(scores.reduce((rolled, [ability, score]) => withKey(rolled, ability, score), figure));
  }
  function become(kind: string): void {
    const isClass = kind === 'anti-cleric' || CLASSES.some((id) => id === kind);
    onChange(isClass ? withKey(isMonster ? {} : figure, 'class', kind) : { monster: kind });
  }
  return (
    <div className="delving-stack">
      <Card figure={figure} />
      <div className="delving-fields">
        <TextField
          label="Name"
          value={String(valueAt(figure, ['name']) ?? '')}
          onChange={(name) => set('name', name || undefined)}
        />
        {!veteran && (
          <>
            <Select label="Kind" choices={KINDS} value={toId(String(spec.monster ?? spec.class))} onChange={become} />
            {select('alignment', 'Alignment', [{ value: '', label: 'The usual' }, ...choicesFrom(ALIGNMENTS)])}
            <Stepper
              label="Hit points"
              hint="0 rolls them."
              min={0}
              max={1000}
              value={Number(spec.hp ?? 0)}
              onChange={(hp) => set('hp', hp || undefined)}
            />
          </>
        )}
        {!veteran && species && <BodyFields {...{ species, figure, onChange }} />}
        {!veteran && !isMonster && (
          <>
            {select('race', 'Race', choicesFrom(RACES))}
            <Stepper
              label="Level"
              min={1}
              max={HIGHEST_LEVEL}
              value={Number(spec.level ?? 1)}
              onChange={(level) => set('level', level)}
            />
            {ABILITIES.map((ability) => (
              <Stepper
                key={ability}
                label={capitalized(ability)}
                min={3}
                max={18}
                value={Number(spec[ability] ?? 10)}
                onChange={(score) => set(ability, score)}
              />
            ))}
            <span className="press">
              <Button onPress={rollScores}>Roll 3d6 in order</Button>
            </span>
          </>
        )}
        {!isMonster && (
          <>
            {select('armor', 'Armor', [NONE, ...gearChoices('armor')])}
            {select('weapon', 'Weapon', [NONE, ...gearChoices('weapon', 'launcher')])}
            {select('missile', 'Missile weapon', [NONE, ...gearChoices('launcher')])}
            {select('mount', 'Mount', [NONE, ...KINDS.filter(({ value }) => MOUNTS.includes(value))])}
            <Switch label="Shield" value={spec.shield === true} onChange={(on) => set('shield', on || undefined)} />
            {list('gear', 'Gear', gearChoices())}
            {list('spells', 'Spells', catalogChoices('spells'))}
          </>
        )}
        {!veteran && list('items', 'Magic items', catalogChoices('items'))}
      </div>
    </div>
  );
}

export const figures: FigureUi = {
  newFigure: () => ({ ...NEWCOMER }),
  Editor,
  Card,
  sheetFacts: (figure) => sheetFacts(figureShape.parse(figure)),
};
