/** Building and showing adventurers and monsters on the set-up and roster pages. */
import type { ReactNode } from 'react';
import { toId } from '../../../core/names.ts';
import { capitalized, counted } from '../../../core/words.ts';
import { amountText, monsterKind, type Weapon, WEAPONS } from '../../../games/deathmaze/charts.ts';
import { train, trainingRefusal } from '../../../games/deathmaze/crawl/recovery.ts';
import { STAND_INS } from '../../../games/deathmaze/data/stand-ins.ts';
import {
  adventurerFrom,
  type DeathmazeFigure,
  documentOf,
  figureSchema,
  pointsLeft,
  STARTING_WOUND_POINTS,
} from '../../../games/deathmaze/documents.ts';
import { weaponName } from '../../../games/deathmaze/figures.ts';
import { Button } from '../../widgets/Button.tsx';
import { Select, Stepper, TextField } from '../../widgets/fields.tsx';
import { FigureSummary } from '../../widgets/FigureSummary.tsx';
import type { FigureEditorProps, FigureUi } from '../game-ui.ts';
import './figures.css';
import { iconOf, monsterIcon } from './icons.ts';
import { sheetFacts } from './sheet-facts.ts';
import { armsText, attackText } from './words.ts';

const NEWCOMER = { name: 'Adventurer', woundPoints: 6, weapons: ['sword', 'bow'], skills: { sword: 1 } };
const WEAPON_CHOICES = WEAPONS.map((value) => ({ value, label: capitalized(weaponName(value)) }));
const KINDS = [
  { value: 'hero', label: 'Hero', group: 'Adventurers' },
  { value: 'thief', label: 'Thief (disarms traps)', group: 'Adventurers' },
  ...STAND_INS.monsters.map(({ name }) => ({ value: toId(name), label: name, group: 'Monsters' })),
];

/** In the engine's spelling where it is legal; a figure that is being edited may not be. */
function read(document: unknown): DeathmazeFigure {
  return figureSchema.safeParse(document).data ?? (document as DeathmazeFigure);
}

function Card({ figure: document, side }: { readonly figure: unknown; readonly side?: number }): ReactNode {
  const figure = read(document);
  const { count, monster } = figure;
  if (monster) {
    const kind = monsterKind(STAND_INS, monster);
    const points = figure.woundPoints ?? (kind ? amountText(kind.woundPoints) : 'Rolled');
    const lines = [`${points} wound points`, kind ? attackText(kind) : 'From the scenario’s own charts'];
    return (
      <FigureSummary
        icon={monsterIcon(toId(monster))}
        name={figure.name ?? kind?.name ?? monster}
        {...{ side, count, lines }}
      />
    );
  }
  const adventurer = adventurerFrom(figure, '', null);
  const { name, thief, woundPoints, bezants, experience } = adventurer;
  const lines = [
    `${woundPoints} wound points${bezants > 0 ? ` · ${counted(bezants, 'bezant')}` : ''}`,
    armsText(adventurer),
  ];
  const ripe = experience >= STAND_INS.training.cost;
  return (
    <FigureSummary
      icon={iconOf(adventurer)}
      kind={thief ? 'Thief' : 'Hero'}
      {...{ name, side, count, lines, experience, ripe }}
    />
  );
}

function Training({ figure, onChange }: Omit<FigureEditorProps, 'veteran'>): ReactNode {
  const trainee = adventurerFrom(read(figure), '', null);
  const buy = (weapon: Weapon | undefined): void => {
    train(STAND_INS, trainee, weapon);
    onChange(documentOf(trainee));
  };
  return [undefined, ...new Set(trainee.arms.map(({ weapon }) => weapon))].map((weapon) => (
    <Button key={weapon ?? ''} refusal={trainingRefusal(STAND_INS, trainee, weapon)} onPress={() => buy(weapon)}>
      +1 {weapon ? `${weaponName(weapon)} skill` : 'wound point'} for {STAND_INS.training.cost} XP
    </Button>
  ));
}

function AdventurerFields({ figure: document, veteran, onChange }: FigureEditorProps): ReactNode {
  const figure = read(document);
  const { weapons = [], skills = {}, woundPoints = STARTING_WOUND_POINTS.least } = figure;
  const arm = (slot: number, weapon: Weapon): void => {
    const carried = weapons.toSpliced(slot, 1, weapon);
    const kept = Object.entries(skills).filter(([known]) => veteran || carried.includes(known as Weapon));
    const magic = figure.magic?.map((bonus, index) => (index === slot ? 0 : bonus));
    onChange({ ...figure, weapons: carried, skills: Object.fromEntries(kept), magic });
  };
  const skillStepper = (weapon: Weapon): ReactNode => (
    <Stepper
      key={weapon}
      label={`${capitalized(weaponName(weapon))} skill`}
      min={0}
      max={9}
      value={skills[weapon] ?? 0}
      onChange={(skill) => onChange({ ...figure, skills: { ...skills, [weapon]: skill } })}
    />
  );
  return (
    <>
      {['In hand', 'Second weapon'].map((label, slot) => (
        <Select
          key={label}
          label={label}
          choices={WEAPON_CHOICES}
          value={weapons[slot] ?? 'dagger'}
          onChange={(weapon) => arm(slot, weapon)}
        />
      ))}
      {veteran ? (
        <Training figure={figure} onChange={onChange} />
      ) : (
        <>
          {[...new Set(weapons)].map(skillStepper)}
          <Stepper
            label="Wound points"
            min={1}
            max={99}
            value={woundPoints}
            onChange={(value) => onChange({ ...figure, woundPoints: value })}
          />
          <p role="status">{counted(pointsLeft(figure), 'point')} of skill left</p>
        </>
      )}
    </>
  );
}

function Editor(props: FigureEditorProps): ReactNode {
  const { veteran, onChange } = props;
  const figure = read(props.figure);
  const become = (kind: string): void => {
    if (kind === 'hero' || kind === 'thief') onChange({ ...(figure.monster ? NEWCOMER : figure), class: kind });
    else onChange({ monster: kind });
  };
  return (
    <div className="deathmaze-builder">
      <Card figure={figure} />
      <TextField
        label="Name"
        value={String(props.figure.name ?? '')}
        onChange={(name) => onChange({ ...figure, name: name || undefined })}
      />
      {!veteran && (
        <Select label="Kind" choices={KINDS} value={toId(figure.monster ?? figure.class ?? 'hero')} onChange={become} />
      )}
      {figure.monster ? (
        <Stepper
          label="Wound points"
          hint="0 rolls them when the fight begins."
          min={0}
          max={99}
          value={figure.woundPoints ?? 0}
          onChange={(value) => onChange({ ...figure, woundPoints: value || undefined })}
        />
      ) : (
        <AdventurerFields {...props} />
      )}
    </div>
  );
}

export const figures: FigureUi = {
  newFigure: () => NEWCOMER,
  Editor,
  Card,
  sheetFacts: (figure) => sheetFacts(read(figure)),
  canAdvance: (figure) => (read(figure).experience ?? 0) >= STAND_INS.training.cost,
};
