import type { ReactNode } from 'react';
import { chanceThat } from '../../../../core/dice/odds.ts';
import { signed } from '../../../../core/words.ts';
import { damageText, isWeapon } from '../../../../games/arena/gear.ts';
import { Medallion } from '../../../widgets/Medallion.tsx';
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

/** The numbers that follow from the choices made so far. */
export function RecordSheet({ edition, figure }: Pick<PanelProps, 'edition' | 'figure'>): ReactNode {
  const { sheet, ready, slung, adjDx, ma, stops } = edition.creation.appraise(figure);
  const worn = [sheet.armor ?? [], ...ready.map((gear) => (isWeapon(gear) ? [] : gear))].flat();
  const weapons = [sheet.natural ?? [], ...ready, ...slung].flat().filter(isWeapon);
  const chance = chanceThat(3, 6, (total) => edition.readRoll(total, adjDx, 3).multiplier > 0);
  return (
    <section className="paper record-sheet" aria-label="Record sheet">
      <div className="record-sheet-name">
        <Medallion icon={figureIcon(figure)} />
        <h3>{sheet.name}</h3>
      </div>
      <dl className="record-sheet-numbers">
        <Line label="ST" value={sheet.st} />
        <Line label="adjDX" value={adjDx} />
        <Line label="MA" value={ma} />
        <Line label="Stops" value={stops} />
      </dl>
      <dl>
        <Line label="DX" value={sheet.dx} />
        {worn.map(({ id, name, dx }) => dx !== 0 && <Line key={id} label={name} value={signed(dx)} />)}
        <Line total label={`${adjDx} or less on 3 dice`} value={`${Math.round(chance * 100)}%`} />
      </dl>
      <dl>
        {weapons.map(({ name, damage }, place) => (
          <Line key={place} label={name} value={damageText(damage)} />
        ))}
      </dl>
    </section>
  );
}
