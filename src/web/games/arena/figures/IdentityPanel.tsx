import type { ReactNode } from 'react';
import { capitalized } from '../../../../core/words.ts';
import type { Tables } from '../../../../games/arena/edition.ts';
import type { ArenaFigureDocument } from '../../../../games/arena/setup/figure-document.ts';
import { monsterOf, raceOf } from '../../../../games/arena/setup/sheet.ts';
import { Select, TextField } from '../../../widgets/fields.tsx';
import type { PanelProps } from './documents.ts';

/** The figure as another race, keeping its gear and as much of its ST as fits; or as a beast, with the usual numbers. */
function asKind(tables: Tables, figure: ArenaFigureDocument, kind: string): ArenaFigureDocument {
  const { name, at, facing } = figure;
  const race = tables.races.find(({ id }) => id === kind);
  if (!race) return { name, monster: kind, at, facing };
  const kept = figure.monster ? { name, at, facing } : figure;
  const iq = race.leastIq && Math.max(race.leastIq, (kept === figure && figure.iq) || 0);
  const total = kept === figure ? (figure.points ?? race.points) + (figure.advances ?? 0) : race.points;
  const points = total - (iq ?? 0);
  const wantedSt = (kept === figure && figure.st) || Math.floor(points / 2);
  const st = Math.max(race.leastSt, Math.min(wantedSt, points - race.leastDx));
  return { ...kept, race: race.id, st, dx: Math.max(race.leastDx, points - st), ...(iq && { iq }) };
}

export function IdentityPanel({ edition: { tables }, figure, veteran, onChange }: PanelProps): ReactNode {
  const kind = monsterOf(tables, figure) ?? raceOf(tables, figure);
  const kinds = [
    ...tables.races.map(({ id, name }) => ({ value: id, label: name, group: 'Peoples' })),
    ...tables.monsters.map(({ id, name }) => ({ value: id, label: name, group: 'Beasts and monsters' })),
  ];
  return (
    <div className="builder-grid">
      <TextField
        label="Name"
        value={figure.name ?? ''}
        onChange={(name) => onChange({ ...figure, name: name || undefined })}
      />
      {!veteran && (
        <Select
          label="Kind"
          hint={kind.note && `${capitalized(kind.note)}.`}
          choices={kinds}
          value={kind.id}
          onChange={(id) => onChange(asKind(tables, figure, id))}
        />
      )}
    </div>
  );
}
