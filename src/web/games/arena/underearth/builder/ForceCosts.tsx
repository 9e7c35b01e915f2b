import type { ReactNode } from 'react';
import { sumBy } from '../../../../../core/lists.ts';
import { fields } from '../../../../../core/schema.ts';
import { valueAt } from '../../../../../formats/checking.ts';
import { forceCost } from '../../../../../games/arena/editions/underearth/characters/creation.ts';
import { characterShape } from '../../../../../games/arena/editions/underearth/characters/document.ts';
import type { ScenarioEditorProps } from '../../../game-ui.ts';
import { pointsText } from './CharacterSheet.tsx';

const written = fields(characterShape);

function listAt(mapping: unknown, key: string): readonly unknown[] {
  const value = valueAt(mapping, [key]);
  return Array.isArray(value) ? value : [];
}

function costOf(side: unknown): number {
  const figures = listAt(side, 'figures').flatMap((figure) => written.safeParse(figure).data ?? []);
  return sumBy(figures, (figure) => forceCost(figure) * (figure.count ?? 1));
}

/** Character module 14.0: what each side costs, for making an even match. */
export function ForceCosts({ scenario }: Pick<ScenarioEditorProps, 'scenario'>): ReactNode {
  const sides = listAt(scenario, 'sides').map((side) => `${valueAt(side, ['name'])} ${pointsText(costOf(side))}`);
  return (
    <p className="force-costs">
      <span className="caption">Points, by the book</span> <output>{sides.join(' · ')}</output>
    </p>
  );
}
