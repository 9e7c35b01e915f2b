import { type ReactNode, useState } from 'react';
import {
  amount,
  bookPrice,
  classOf,
  type Creature,
  delving,
  type DelvingAction,
  findCreature,
  listOf,
  livingOf,
  type MagicOption,
  magicOptions,
  membersOf,
  slotRows,
  spellName,
  useOf as makeUse,
} from '../../../../games/delving/index.ts';
import { Dialog } from '../../../widgets/Dialog.tsx';
import { Select } from '../../../widgets/fields.tsx';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { Entry } from '../Entry.tsx';

interface PowerProps {
  readonly user: Creature;
  readonly option: MagicOption;
  readonly aimedAt?: string;
}

function Power({ user, option, aimedAt }: PowerProps): ReactNode {
  const { view, close } = useControls();
  const { name, summary, from, left, refusal, targets, choices, asks } = option;
  const [picked, pick] = useState(aimedAt);
  const [chosen, choose] = useState<string>();
  const target = (targets?.find(({ id }) => id === picked) ?? targets?.find((each) => !each.refusal))?.id;
  const choice = (choices?.find(({ value }) => value === chosen) ?? choices?.[0])?.value;
  const actionFor = (words: string | undefined): DelvingAction => {
    const use = makeUse(option, target, words);
    return view.battle
      ? { type: 'intend', figure: user.id, intent: { do: 'use', use } }
      : { type: 'use', figure: user.id, ...use };
  };
  const verb = from ? 'Use' : 'Cast';
  const fields = (
    <>
      {targets && target && (
        <Select
          label={`Target of ${name}`}
          hideLabel
          choices={targets.map(({ id }) => ({ value: id, label: findCreature(view, id)?.name ?? id }))}
          value={target}
          onChange={pick}
        />
      )}
      {choices && choice !== undefined && (
        <Select label={`Form of ${name}`} hideLabel choices={choices} value={choice} onChange={choose} />
      )}
    </>
  );
  return (
    <li>
      <span>
        <strong>{name}</strong>
        {left !== undefined && ` ×${left}`} {from && from !== name && `(${from})`}
        <small>{summary}</small>
        {refusal && <small className="refusal">{refusal}</small>}
      </span>
      {!refusal && asks && (
        <Entry label={asks.prompt} verb={verb} longest={200} actionFor={actionFor} onSent={close}>
          {fields}
        </Entry>
      )}
      {!refusal && !asks && (
        <>
          {fields}
          <ActionButton action={actionFor(choice)} onSent={close}>
            {verb}
            <span className="visually-hidden"> {name}</span>
          </ActionButton>
        </>
      )}
    </li>
  );
}

export function Powers({ user, aimedAt }: Omit<PowerProps, 'option'>): ReactNode {
  const { view } = useControls();
  return (
    <ul className="delving-rows">
      {magicOptions(view, user).map((option) => (
        <Power key={`${option.power} ${option.item}`} {...{ user, option, aimedAt }} />
      ))}
    </ul>
  );
}

/** One figure's spells and items, or the whole party's. */
export function MagicDialog({ figure, target }: { readonly figure?: string; readonly target?: string }): ReactNode {
  const { view, close } = useControls();
  const able = figure ? Object.values(view.creatures).filter(({ id }) => id === figure) : livingOf(view);
  const users = able.filter((user) => magicOptions(view, user).length > 0);
  return (
    <Dialog title="Spells and magic items" onClose={close}>
      <div className="delving-stack">
        {users.length === 0 && <p>Nobody has a spell in mind, or anything magical to use.</p>}
        {users.map((user) => (
          <section key={user.id}>
            <h3>{user.name}</h3>
            <Powers user={user} aimedAt={target} />
          </section>
        ))}
      </div>
    </Dialog>
  );
}

const summaryOf = (spell: string): string | undefined =>
  delving.catalog.spells?.find(({ id }) => id === spell)?.summary;

/** A caster's slots for each morning, and the books that fill them. */
export function Preparation({ caster }: { readonly caster: Creature }): ReactNode {
  const { view, act, refusal } = useControls();
  const [fault, setFault] = useState<string>();
  const list = listOf(caster);
  const rows = slotRows(membersOf(view), caster);
  if (!list || rows.length === 0) return null;
  const { prepared = [], memorized = [], fresh } = caster.casting ?? {};
  const wanted = prepared.length > 0 ? prepared : memorized;
  const chosen = rows.map(({ spells, slots }) => wanted.filter((id) => spells.includes(id)).slice(0, slots));
  function change(row: number, slot: number, spell: string): void {
    const spells = chosen
      .flatMap((ids, index) => (index === row ? ids.toSpliced(slot, 1, spell) : ids))
      .filter(Boolean);
    const action: DelvingAction = { type: 'prepare', figure: caster.id, spells };
    setFault(act(action) ? undefined : refusal(action));
  }
  return (
    <section className="delving-stack">
      <h3>{caster.name}’s spells for each morning</h3>
      <p className="muted">
        {fresh
          ? 'Freshly rested: a new choice is memorized at once.'
          : 'A new choice is memorized after a night’s sleep.'}
      </p>
      {rows.map(({ level, slots, hasBook, spells }, row) => (
        <div key={level} className="delving-fields">
          {Array.from({ length: slots }, (_, slot) => {
            const spell = chosen[row]?.[slot] ?? '';
            return (
              <Select
                key={slot}
                label={`Level ${level}, slot ${slot + 1}`}
                hint={hasBook ? summaryOf(spell) : 'The party has no book of this level.'}
                choices={[
                  { value: '', label: 'The usual choice' },
                  ...spells.map((value) => ({ value, label: spellName(value) })),
                ]}
                value={spell}
                onChange={(next) => change(row, slot, next)}
              />
            );
          })}
          {view.place.kind === 'town' && (
            <ActionButton action={{ type: 'buy-book', figure: caster.id, list: classOf(list), level }}>
              Buy {hasBook ? 'a spare' : 'the'} book, {amount(bookPrice(level))} gp
            </ActionButton>
          )}
        </div>
      ))}
      {fault && (
        <small className="refusal" role="alert">
          {fault}
        </small>
      )}
    </section>
  );
}
