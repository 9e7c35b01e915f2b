/** Who a character is: its name, race, calling and attributes. */
import type { ReactNode } from 'react';
import {
  advance,
  advanceCostOf,
  advanceRefusal,
  appraise,
} from '../../../../../games/arena/editions/underearth/characters/creation.ts';
import {
  attributesOf,
  type Character,
  creatureOf,
  isWizard,
  peopleOf,
} from '../../../../../games/arena/editions/underearth/characters/document.ts';
import { CREATURES, RACES } from '../../../../../games/arena/editions/underearth/data/creatures.ts';
import { talentNamed } from '../../../../../games/arena/editions/underearth/data/talents.ts';
import { Button } from '../../../../widgets/Button.tsx';
import { Select, Stepper } from '../../../../widgets/fields.tsx';
import { PointsLeft } from '../../figures/AttributesPanel.tsx';
import { NameAndKind } from '../../figures/IdentityPanel.tsx';
import type { CharacterProps } from './props.ts';

const HINTS = { st: 'Hits it can take', dx: 'Its chance to hit', iq: 'What it can learn' } as const;
const ATTRIBUTES = ['st', 'dx', 'iq'] as const;

/** A person keeps its choices, with attributes raised to the race's least. A creature starts afresh. */
function asKind(figure: Character, kind: string): Character {
  const { name, at, facing } = figure;
  const race = RACES.find(({ id }) => id === kind);
  if (!race) return { name, monster: kind, at, facing };
  const kept: Character = figure.monster ? { name, at, facing } : figure;
  const { st = 0, dx = 0, iq = 0 } = kept;
  const raised = { st: Math.max(st, race.leastSt), dx: Math.max(dx, race.leastDx), iq: Math.max(iq, race.leastIq) };
  return { ...kept, race: race.id, ...raised };
}

/** Each calling gives up what only the other may have. */
function asCalling(figure: Character, calling: string): Character {
  const bare = { ...figure, ready: undefined, slung: undefined };
  if (calling === 'hero') return { ...bare, wizard: undefined, spells: undefined };
  const talents = figure.talents?.filter((id) => talentNamed(id)?.kind === 'other');
  return { ...bare, wizard: true, spells: ['staff'], talents };
}

export function CallingPanel({ figure, veteran, onChange }: CharacterProps): ReactNode {
  return (
    <div className="builder-grid character-nature">
      <NameAndKind
        name={figure.name}
        kind={creatureOf(figure) ?? peopleOf(figure)}
        races={RACES}
        monsters={CREATURES}
        veteran={veteran}
        onName={(name) => onChange({ ...figure, name })}
        onKind={(id) => onChange(asKind(figure, id))}
      />
      {!veteran && !figure.monster && (
        <Select
          label="Calling"
          choices={[
            { value: 'hero', label: 'Hero' },
            { value: 'wizard', label: 'Wizard' },
          ]}
          value={isWizard(figure) ? 'wizard' : 'hero'}
          onChange={(calling) => onChange(asCalling(figure, calling))}
        />
      )}
    </div>
  );
}

export function AttributesPanel({ figure, veteran, onChange }: CharacterProps): ReactNode {
  if (veteran) return null;
  const attributes = attributesOf(figure);
  return (
    <div className="builder-row">
      {ATTRIBUTES.map((key) => (
        <Stepper
          key={key}
          label={key.toUpperCase()}
          hint={HINTS[key]}
          min={1}
          max={999}
          value={attributes[key]}
          onChange={(value) => onChange({ ...figure, [key]: value })}
        />
      ))}
      {!figure.monster && !figure.custom && <PointsLeft points={appraise(figure).pointsLeft} />}
    </div>
  );
}

export function AdvancePanel({ figure, veteran, onChange }: CharacterProps): ReactNode {
  const { experience = 0, advances = 0 } = figure;
  if (!veteran && experience + advances === 0) return null;
  return (
    <section className="panel builder-experience" aria-label="Experience">
      <h3 aria-live="polite">{experience} XP to spend</h3>
      <p className="muted">
        The next point costs {advanceCostOf(figure)} XP. Points gained: {advances}.
      </p>
      <div className="actions">
        {ATTRIBUTES.map((key) => (
          <Button key={key} refusal={advanceRefusal(figure)} onPress={() => onChange(advance(figure, key))}>
            Buy a point of {key.toUpperCase()}
          </Button>
        ))}
      </div>
    </section>
  );
}
