import type { ReactNode } from 'react';
import { chanceThat } from '../../../../core/dice/odds.ts';
import type { Modifier } from '../../../../core/modifiers.ts';
import { percent, signed } from '../../../../core/words.ts';
import { damageText, isWeapon, type Weapon } from '../../../../games/arena/gear.ts';
import type { Appraisal } from '../../../../games/arena/setup/creation.ts';
import type { Outfit } from '../../../../games/arena/setup/sheet.ts';
import { Medallion } from '../../../widgets/Medallion.tsx';
import { Scores } from '../../../widgets/Scores.tsx';
import { figureIcon } from '../icons.ts';
import type { PanelProps } from './documents.ts';
import './RecordSheet.css';

export function Line({ label, value, total }: { label: string; value: string | number; total?: boolean }): ReactNode {
  return (
    <div className={total ? 'total' : undefined}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

interface SheetOfNumbersProps extends Pick<PanelProps, 'figure'> {
  readonly appraisal: Appraisal;
  /** What lies between its DX and its adjDX. */
  readonly burdens: readonly Modifier[];
  readonly chanceToHit: number;
  readonly children: ReactNode;
}

/** The numbers that follow from the choices made so far, and then an edition's own lines. */
export function SheetOfNumbers({ figure, appraisal, burdens, chanceToHit, children }: SheetOfNumbersProps): ReactNode {
  const { sheet, adjDx, ma, stops } = appraisal;
  return (
    <section className="paper record-sheet" aria-label="Record sheet">
      <div className="record-sheet-name">
        <Medallion icon={figureIcon(figure)} />
        <h3>{sheet.name}</h3>
      </div>
      <Scores scores={Object.entries({ ST: sheet.st, adjDX: adjDx, MA: ma, Stops: stops })} />
      <dl>
        <Line label="DX" value={sheet.dx} />
        {burdens.map(({ label, value }, place) => (
          <Line key={place} label={label} value={signed(value)} />
        ))}
        <Line total label={`${adjDx} or less on 3 dice`} value={percent(chanceToHit)} />
      </dl>
      {children}
    </section>
  );
}

export function weaponsOf({ sheet, ready, slung }: Outfit): Weapon[] {
  return [sheet.natural ?? [], ...ready, ...slung].flat().filter(isWeapon);
}

export function RecordSheet({ edition, figure }: Pick<PanelProps, 'edition' | 'figure'>): ReactNode {
  const appraisal = edition.creation.appraise(figure);
  const { sheet, ready, adjDx } = appraisal;
  const worn = [sheet.armor ?? [], ...ready.map((gear) => (isWeapon(gear) ? [] : gear))].flat();
  const burdens = worn.filter(({ dx }) => dx !== 0).map(({ name, dx }) => ({ label: name, value: dx }));
  const chance = chanceThat(3, 6, (total) => edition.readRoll(total, adjDx, 3).multiplier > 0);
  return (
    <SheetOfNumbers figure={figure} appraisal={appraisal} burdens={burdens} chanceToHit={chance}>
      <dl>
        {weaponsOf(appraisal).map(({ name, damage }, place) => (
          <Line key={place} label={name} value={damageText(damage)} />
        ))}
      </dl>
    </SheetOfNumbers>
  );
}
