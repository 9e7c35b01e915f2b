import type { ReactNode } from 'react';
import type { FigureDocument } from '../../../../core/module.ts';
import { POINTS_PER_ADVANCE } from '../../../../games/cavern/data/classes.ts';
import { SPELLS } from '../../../../games/cavern/data/spells.ts';
import { STATS } from '../../../../games/cavern/data/traits.ts';
import { sheetOf } from '../../../../games/cavern/setup/figures.ts';
import { FigureSummary } from '../../../widgets/FigureSummary.tsx';
import type { FigureUi } from '../../game-ui.ts';
import { sheetIcon } from '../icons.ts';
import { gearLine, statLine } from '../words.ts';
import { Builder, readFigure } from './Builder.tsx';
import { sheetFacts } from './sheet-facts.ts';

function Card({ figure: document, side }: { readonly figure: FigureDocument; readonly side?: number }): ReactNode {
  const figure = readFigure(document);
  const { name, count, experience = 0, gold } = figure;
  const sheet = sheetOf(figure);
  const spells = Object.keys(sheet.spells).map((id) => SPELLS.get(id)?.name);
  const kit = [gearLine(sheet.gear), spells.join(', '), gold && `${gold} gs`].filter(Boolean).join('; ');
  return (
    <FigureSummary
      icon={sheetIcon(sheet)}
      name={name ?? sheet.title}
      kind={sheet.title}
      ripe={experience >= POINTS_PER_ADVANCE}
      lines={[statLine(sheet, STATS), kit]}
      {...{ side, count, experience }}
    />
  );
}

export const figures: FigureUi = {
  newFigure: () => ({ class: 'knight', race: 'human' }),
  Editor: Builder,
  Card,
  sheetFacts: (figure) => sheetFacts(readFigure(figure)),
};
