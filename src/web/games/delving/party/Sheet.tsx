import type { ReactNode } from 'react';
import { capitalized, signed } from '../../../../core/words.ts';
import {
  ABILITIES,
  abilityOf,
  amount,
  armorClassOf,
  CLASSES,
  type Creature,
  effectsOn,
  experienceAdjustment,
  findCreature,
  isAlive,
  magicOptions,
  PARTY,
  saveNeeded,
  SAVES,
  STANCE_TEXT,
  stanceOf,
  STANCES,
  statLine,
  xpFor,
} from '../../../../games/delving/index.ts';
import { Dialog } from '../../../widgets/Dialog.tsx';
import { Select, Switch } from '../../../widgets/fields.tsx';
import { Medallion } from '../../../widgets/Medallion.tsx';
import { Scores } from '../../../widgets/Scores.tsx';
import { ActionButton } from '../answers.tsx';
import { useControls } from '../controls.ts';
import { Entry } from '../Entry.tsx';
import { iconOf } from '../icons.ts';
import { Powers, Preparation } from './Magic.tsx';
import { Pack } from './Pack.tsx';
import { callingText } from './words.ts';

const STANCE_CHOICES = STANCES.map((value) => ({ value, label: STANCE_TEXT[value].name }));

export function StanceSelect({
  creature,
  brief,
}: {
  readonly creature: Creature;
  readonly brief?: boolean;
}): ReactNode {
  const { act } = useControls();
  const stance = creature.orders?.stance ?? stanceOf(creature);
  return (
    <Select
      label={`${creature.name}’s standing orders`}
      hideLabel={brief}
      hint={brief ? undefined : STANCE_TEXT[stance].summary}
      choices={STANCE_CHOICES}
      value={stance}
      onChange={(next) =>
        act({ type: 'set-orders', figure: creature.id, orders: { ...creature.orders, stance: next } })
      }
    />
  );
}

function Record({ creature }: { readonly creature: Creature }): ReactNode {
  const { careers, alignment, languages, hp, maxHp, service, status, death, guessed } = creature;
  const effects = effectsOn(creature).filter(({ item, hooks }) => !item && hooks.name);
  return (
    <section className="paper delving-stack">
      <div className="delving-met">
        <Medallion icon={iconOf(creature)} side={creature.side} />
        <div>
          <h3>
            {callingText(creature)}
            {!guessed && `, ${alignment}`}
          </h3>
          <p>
            {careers.length > 0
              ? `${guessed ? 'About ' : ''}${hp} of ${maxHp} hit points, armor class ${armorClassOf(creature)}`
              : statLine(creature)}
          </p>
        </div>
      </div>
      {!isAlive(creature) && (
        <p>
          <strong>{capitalized(status)}</strong>
          {death && `: ${death.cause}`}
        </p>
      )}
      {creature.abilities && <Scores scores={ABILITIES.map((ability) => [ability, abilityOf(creature, ability)])} />}
      {creature.side === PARTY && (
        <>
          <h4 className="caption">Saving throws, on a d20</h4>
          <Scores scores={SAVES.map((save) => [save, `${saveNeeded(creature, save)}+`])} />
          {careers.map(({ class: id, level, xp }) => {
            const adjustment = experienceAdjustment(creature, id);
            return (
              <p key={id}>
                <strong>{amount(xp)} XP</strong> as a {id}
                {adjustment !== 0 && ` (earns ${signed(adjustment)}%)`}. Level {level + 1} needs{' '}
                {amount(xpFor(id, level + 1))}.
              </p>
            );
          })}
        </>
      )}
      {languages.length > 0 && <p>Speaks {languages.join(', ')}.</p>}
      {service && service.wage > 0 && <p>Paid {amount(service.wage)} gp a month.</p>}
      {effects.map(({ hooks }, index) => (
        <p key={index}>
          <strong>{hooks.name}.</strong> {hooks.summary}
        </p>
      ))}
    </section>
  );
}

function Affairs({ creature }: { readonly creature: Creature }): ReactNode {
  const { view } = useControls();
  const { id: figure, name, heir, role, careers } = creature;
  return (
    <details>
      <summary>Name, heir and career</summary>
      <div className="delving-stack">
        <Entry
          label="Name"
          verb="Rename"
          initial={name}
          longest={80}
          actionFor={(text) => ({ type: 'rename', figure, name: text })}
        />
        {role === 'hero' && view.place.kind === 'town' && (
          <>
            <Entry
              label={heir ? `Heir (now ${heir})` : 'Heir'}
              verb="Name the heir"
              longest={80}
              actionFor={(text) => ({ type: 'name-heir', figure, heir: text })}
            />
            <div className="actions">
              {CLASSES.filter((id) => id !== careers[0]?.class).map((id) => (
                <ActionButton key={id} action={{ type: 'change-class', figure, class: id }}>
                  Become a {id}
                </ActionButton>
              ))}
            </div>
          </>
        )}
        <div className="actions">
          <ActionButton action={{ type: 'dismiss', member: figure, ...(view.party.shares && { figure }) }}>
            {role === 'hero' ? 'Retire' : 'Dismiss'} {name} for good
          </ActionButton>
        </div>
      </div>
    </details>
  );
}

export function SheetDialog({ id }: { readonly id: string }): ReactNode {
  const { view, act, close } = useControls();
  const creature = findCreature(view, id);
  if (!creature) return null;
  const isOwn = creature.side === view.side;
  const orders = creature.orders ?? { stance: stanceOf(creature) };
  return (
    <Dialog title={creature.name} wide onClose={close}>
      <div className="delving-columns">
        <div className="delving-stack">
          <Record creature={creature} />
          {isOwn && isAlive(creature) && (
            <>
              <StanceSelect creature={creature} />
              <Switch
                label="Strike to subdue"
                value={orders.subdue ?? false}
                onChange={(subdue) => act({ type: 'set-orders', figure: id, orders: { ...orders, subdue } })}
              />
            </>
          )}
          {isOwn && view.question?.kind === 'leisure' && <Affairs creature={creature} />}
        </div>
        <div className="delving-stack">
          {isOwn && magicOptions(view, creature).length > 0 && (
            <section>
              <h3>Magic</h3>
              <Powers user={creature} />
            </section>
          )}
          {isOwn && view.campaign && !view.battle && <Preparation caster={creature} />}
          <Pack holder={creature} />
        </div>
      </div>
    </Dialog>
  );
}
