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

interface Kind {
  readonly id: string;
  readonly name: string;
  readonly note?: string;
}

interface NameAndKindProps {
  readonly name: string | undefined;
  readonly kind: Kind;
  readonly races: readonly Kind[];
  readonly monsters: readonly Kind[];
  /** A veteran keeps its kind. */
  readonly veteran?: boolean;
  onName(name: string | undefined): void;
  onKind(id: string): void;
}

export function NameAndKind({ name, kind, races, monsters, veteran, onName, onKind }: NameAndKindProps): ReactNode {
  const kinds = [
    ...races.map((race) => ({ value: race.id, label: race.name, group: 'Peoples' })),
    ...monsters.map((monster) => ({ value: monster.id, label: monster.name, group: 'Beasts and monsters' })),
  ];
  const hint = kind.note && `${capitalized(kind.note)}.`;
  return (
    <>
      <TextField label="Name" value={name ?? ''} onChange={(given) => onName(given || undefined)} />
      {!veteran && <Select label="Kind" hint={hint} choices={kinds} value={kind.id} onChange={onKind} />}
    </>
  );
}

export function IdentityPanel({ edition: { tables }, figure, veteran, onChange }: PanelProps): ReactNode {
  return (
    <div className="builder-grid">
      <NameAndKind
        name={figure.name}
        kind={monsterOf(tables, figure) ?? raceOf(tables, figure)}
        races={tables.races}
        monsters={tables.monsters}
        veteran={veteran}
        onName={(name) => onChange({ ...figure, name })}
        onKind={(id) => onChange(asKind(tables, figure, id))}
      />
    </div>
  );
}
