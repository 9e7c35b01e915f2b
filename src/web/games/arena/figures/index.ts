import { createElement } from 'react';
import type { Edition } from '../../../../games/arena/edition.ts';
import type { FigureUi } from '../../game-ui.ts';
import type { Builder } from './builder.ts';
import { challengesFor } from './challenges.ts';
import { figureReader } from './documents.ts';
import { FigureCard } from './FigureCard.tsx';
import { FigureEditor } from './FigureEditor.tsx';
import { sheetFacts } from './sheet-facts.ts';

export function arenaFigures(edition: Edition, builder: Builder): FigureUi {
  const read = figureReader(builder.shape(edition.tables));
  return {
    newFigure: builder.newFigure,
    Editor: (props) => createElement(FigureEditor, { ...props, edition, builder, figure: read(props.figure) }),
    Card: ({ figure, side }) => createElement(FigureCard, { edition, figure: read(figure), side }),
    sheetFacts(figure) {
      const facts = sheetFacts(edition, read(figure));
      return { ...facts, lists: { ...facts.lists, ...builder.sheetLists?.(read(figure)) } };
    },
    canAdvance: (figure) => edition.creation.advanceRefusal(read(figure)) === undefined,
    challenges: builder.hasStakes ? (entry) => challengesFor(edition, entry, read(entry.figure)) : undefined,
  };
}
