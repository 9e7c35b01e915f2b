import { type ReactNode, useState } from 'react';
import { capitalized, counted } from '../../../../core/words.ts';
import {
  adaptable,
  adaptedLevel,
  canMake,
  castersOf,
  ENCHANTABLE,
  enchantingTerms,
  researchTerms,
  scrollTerms,
  workerOf,
} from '../../../../games/delving/domain/index.ts';
import {
  amount,
  type Creature,
  gearOf,
  listOf,
  membersOf,
  slotRows,
  spellName,
} from '../../../../games/delving/index.ts';
import { Select, TextField } from '../../../widgets/fields.tsx';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { Entry } from '../Entry.tsx';
import { callingText } from '../party/words.ts';
import { type Commission, Picker, Progress, termsText } from './parts.tsx';

export function Works(): ReactNode {
  const { view } = useControls();
  if (view.domain.works.length === 0) return undefined;
  return (
    <ul className="delving-rows" aria-label="Work in hand">
      {view.domain.works.map(({ by, what, days, left }, index) => (
        <Progress
          key={index}
          what={capitalized(what)}
          days={days}
          left={left}
          note={`${workerOf(view, by)?.name}: ${counted(left, 'day')} to go`}
        >
          <ActionButton action={{ type: 'abandon-work', by }}>Give it up</ActionButton>
        </Progress>
      ))}
    </ul>
  );
}

const SHELVES: Readonly<Record<string, string>> = {
  potion: 'Potions',
  ring: 'Rings',
  wand: 'Wands',
  staff: 'Staves',
  sword: 'Swords',
};

function enchantments(caster: Creature): Commission[] {
  const list = listOf(caster) ?? 'magic-user';
  return ENCHANTABLE.filter((item) => canMake(list, item)).flatMap((item) =>
    item.forms.map((form) => ({
      value: `${item.id} ${form}`,
      label: `${item.name}${item.forms.length > 1 ? ` (${form.replace('-', ' ')})` : ''}, ${amount(item.worth)} gp`,
      group: SHELVES[form] ?? (gearOf(form) ? 'Arms and armor' : 'Other things'),
      hint: item.summary,
      terms: enchantingTerms(item),
      action: { type: 'enchant', figure: caster.id, item: item.id, form },
    })),
  );
}

function Invention({ figure, levels }: { readonly figure: string; readonly levels: readonly number[] }): ReactNode {
  const [effect, setEffect] = useState('');
  const [level, setLevel] = useState('1');
  const choices = levels.map((each) => ({ value: String(each), label: `${each}: ${termsText(researchTerms(each))}` }));
  return (
    <Entry
      label="Or a spell of your own, called"
      verb="Put it to the referee"
      longest={40}
      actionFor={(name) =>
        effect.trim() === '' || effect.length > 300
          ? 'Say what it does, in 300 characters or fewer.'
          : { type: 'devise-spell', figure, name, level: Number(level), effect: effect.trim() }
      }
    >
      <TextField label="What it does" value={effect} onChange={setEffect} />
      <Select label="Spell level" choices={choices} value={level} onChange={setLevel} />
    </Entry>
  );
}

function Desk({ caster }: { readonly caster: Creature }): ReactNode {
  const { view } = useControls();
  const figure = caster.id;
  const rows = slotRows(membersOf(view), caster);
  const scrolls = rows.flatMap(({ level, spells }) =>
    spells.map((spell): Commission => ({
      value: spell,
      label: spellName(spell),
      group: `Level ${level}`,
      terms: scrollTerms(level),
      action: { type: 'scribe', figure, spell },
    })),
  );
  const books = rows.map(({ level, hasBook }): Commission => ({
    value: `book ${level}`,
    label: `${hasBook ? 'A spare' : 'The'} book of level ${level}`,
    group: 'Spell books',
    terms: researchTerms(level),
    action: { type: 'research-book', figure, level },
  }));
  const foreign = adaptable(caster).map((spell): Commission => ({
    value: spell,
    label: `${spellName(spell)}, as level ${adaptedLevel(caster, spell)}`,
    group: 'Spells of other classes',
    terms: researchTerms(adaptedLevel(caster, spell)),
    action: { type: 'adapt-spell', figure, spell },
  }));
  return (
    <>
      <Picker label="Copy a spell onto a scroll" verb="Scribe" choices={scrolls} />
      <Picker label="Enchant an item, from the 9th level" verb="Enchant" choices={enchantments(caster)} />
      <Picker label="Research a book or a spell" verb="Research" choices={[...books, ...foreign]} />
      <Invention figure={figure} levels={rows.map(({ level }) => level)} />
    </>
  );
}

export function Study(): ReactNode {
  const { view } = useControls();
  const casters = castersOf(view);
  const [id, setId] = useState<string>();
  const caster = casters.find((each) => each.id === id) ?? casters[0];
  if (!caster) return <p>Scrolls, research and enchanting need a magic-user, or a cleric of the 2nd level.</p>;
  return (
    <>
      <Works />
      <Select
        label="Caster"
        hint="The cost is paid at once. The work goes on while the party is in a town or a stronghold."
        choices={casters.map((each) => ({ value: each.id, label: `${each.name}, ${callingText(each).toLowerCase()}` }))}
        value={caster.id}
        onChange={setId}
      />
      <Desk key={caster.id} caster={caster} />
    </>
  );
}
