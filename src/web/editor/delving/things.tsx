import type { ReactNode } from 'react';
import lever from '~icons/lever';
import chest from '~icons/locked-chest';
import orc from '~icons/orc-head';
import trap from '~icons/wolf-trap';
import { capitalized } from '../../../core/words.ts';
import { FEATURE_IDS, featureKind } from '../../../games/delving/data/features.ts';
import { TRAPS } from '../../../games/delving/data/traps.ts';
import { RANDOM_MAGIC } from '../../../games/delving/dungeon/keying.ts';
import { delving } from '../../../games/delving/index.ts';
import { NON_PLAYER_PARTY } from '../../../games/delving/monsters/bands.ts';
import { BESTIARY, findSpecies } from '../../../games/delving/monsters/bestiary.ts';
import { speciesLine } from '../../../games/delving/monsters/statline.ts';
import { BodyFields } from '../../games/delving/setup/BodyFields.tsx';
import { Select, Switch } from '../../widgets/fields.tsx';
import { ListField } from '../../widgets/ListField.tsx';
import { Amount, Amounts, binder, choicesOf, type FormProps, Line, NONE } from '../controls.tsx';
import type { ThingSort } from '../dungeon/kit.ts';

export const MONSTERS = BESTIARY.map(({ id, name }) => ({ value: id, label: capitalized(name) }));
const TRAP_CHOICES = Object.entries(TRAPS).map(([value, { name }]) => ({ value, label: name }));
const FEATURES = FEATURE_IDS.map((value) => ({ value, label: capitalized(featureKind(value)?.name ?? value) }));
const MAGIC = [
  ...choicesOf([RANDOM_MAGIC]),
  ...(delving.catalog.items ?? []).map(({ id, name }) => ({ value: id, label: name })),
];

function MonsterForm(props: FormProps): ReactNode {
  const { text, id } = binder(props);
  const species = findSpecies(id('monster').value);
  return (
    <>
      <Select
        label="Monster"
        hint={species && speciesLine(species)}
        choices={[...MONSTERS, { value: NON_PLAYER_PARTY, label: 'Rival adventurers' }]}
        {...id('monster')}
      />
      <Line label="Its name" {...text('name')} />
      <div className="editor-fields">
        <Amount label="How many" placeholder="1" {...text('count')} />
        <Amount label="Hit points" placeholder="Rolled" {...text('hp')} />
      </div>
      {species && (
        <>
          <p className="editor-hint">For a new kind of monster, change any of these. It keeps its powers.</p>
          <div className="editor-fields">
            <BodyFields species={species} figure={props.written} onChange={props.onChange} />
          </div>
        </>
      )}
    </>
  );
}

function TrapForm(props: FormProps): ReactNode {
  return <Select label="Kind of trap" choices={TRAP_CHOICES} {...binder(props).id('kind')} />;
}

function TreasureForm(props: FormProps): ReactNode {
  const { text, id, flag, list } = binder(props);
  return (
    <>
      <div className="editor-fields">
        <Amount label="Gold" {...text('gold')} />
        <Amount label="Silver" {...text('silver')} />
        <Amount label="Copper" {...text('copper')} />
        <Amounts label="Gems, in gp" placeholder="50, 100" {...text('gems')} />
        <Amounts label="Jewelry, in gp" {...text('jewelry')} />
        <Amount label="Maps" {...text('maps')} />
      </div>
      <ListField label="Magic items" choices={MAGIC} {...list('items')} />
      <Select label="Trap on the lid" choices={[NONE, ...TRAP_CHOICES]} {...id('trap')} />
      <Switch label="Hidden" hint="It takes a search to find." {...flag('hidden')} />
    </>
  );
}

function FeatureForm(props: FormProps): ReactNode {
  const kind = binder(props).id('kind');
  return <Select label="Kind of feature" hint={featureKind(kind.value)?.look} choices={FEATURES} {...kind} />;
}

export function BandForm(props: FormProps): ReactNode {
  return <Switch label="This is their lair" hint="Their leaders are at home too." {...binder(props).flag('lair')} />;
}

export const THINGS: Readonly<Record<string, ThingSort>> = {
  monster: {
    icon: orc,
    hint: 'Click a room to lodge them there.',
    fresh: { monster: 'goblin', count: 4 },
    needsRoom: true,
    Form: MonsterForm,
  },
  trap: { icon: trap, hint: 'Click the floor to set one.', fresh: { kind: 'pit' }, Form: TrapForm },
  treasure: {
    icon: chest,
    hint: 'Click a square of a room to leave it there.',
    fresh: { gold: 100 },
    needsRoom: true,
    Form: TreasureForm,
  },
  feature: {
    icon: lever,
    hint: 'Click a square of a room to give it something to meddle with. A room holds one.',
    fresh: { kind: 'fountain' },
    needsRoom: true,
    Form: FeatureForm,
  },
};
