import type { ReactNode } from 'react';
import { signed } from '../../../../core/words.ts';
import {
  ABILITIES,
  ALIGNMENTS,
  CLASSES,
  type DelvingAction,
  experienceAdjustment,
  type Question,
  RACES,
  suitedClass,
  usualAlignment,
} from '../../../../games/delving/index.ts';
import { Select, Switch, TextField } from '../../../widgets/fields.tsx';
import { Scores } from '../../../widgets/Scores.tsx';
import { type Controls, type Posed, useControls } from '../controls.ts';
import { choicesFrom } from '../party/words.ts';

type Creation = Extract<DelvingAction, { type: 'create-hero' }>;

const rolledIn = ({ view }: Controls): Extract<Question, { kind: 'new-hero' }> =>
  view.question as Extract<Question, { kind: 'new-hero' }>;

function creationOf(controls: Controls): Creation {
  if (controls.draft.action?.type === 'create-hero') return controls.draft.action;
  const { name, abilities } = rolledIn(controls);
  const suited = suitedClass(abilities);
  return { type: 'create-hero', name, race: 'human', class: suited, alignment: usualAlignment(suited), outfit: true };
}

export function NewHero(): ReactNode {
  const controls = useControls();
  const { abilities, gold } = rolledIn(controls);
  const hero = creationOf(controls);
  const change = (more: Partial<Creation>): void => controls.revise({ action: { ...hero, ...more } });
  return (
    <div className="delving-town">
      <section className="paper delving-stack">
        <h2>The dice have spoken</h2>
        <Scores scores={[...ABILITIES.map((ability) => [ability, abilities[ability]] as const), ['gold', gold]]} />
        <div className="delving-fields">
          <TextField label="Name" value={hero.name} onChange={(name) => change({ name: name.slice(0, 80) })} />
          <Select
            label="Class"
            hint={`Experience ${signed(experienceAdjustment({ abilities }, hero.class))}% with these abilities.`}
            choices={choicesFrom(CLASSES)}
            value={hero.class}
            onChange={(id) => change({ class: id, alignment: usualAlignment(id) })}
          />
          <Select label="Race" choices={choicesFrom(RACES)} value={hero.race} onChange={(race) => change({ race })} />
          <Select
            label="Alignment"
            hint={hero.class === 'cleric' ? 'A chaotic cleric is an anti-cleric.' : undefined}
            choices={choicesFrom(ALIGNMENTS)}
            value={hero.alignment}
            onChange={(alignment) => change({ alignment })}
          />
        </div>
        <Switch label="Buy a sensible kit" value={hero.outfit} onChange={(outfit) => change({ outfit })} />
      </section>
    </div>
  );
}

export function poseNewHero(controls: Controls): Posed {
  const hero = creationOf(controls);
  const action = { ...hero, name: hero.name.trim() || rolledIn(controls).name };
  return {
    title: 'Who is this?',
    detail: controls.refusal(action) ?? 'Choose a class to suit the dice.',
    sensible: { action },
  };
}
