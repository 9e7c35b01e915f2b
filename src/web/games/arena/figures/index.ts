import { createElement } from 'react';
import type { Edition } from '../../../../games/arena/edition.ts';
import type { FigureUi } from '../../game-ui.ts';
import { challengesFor } from './challenges.ts';
import { figureReader, newFigure } from './documents.ts';
import { FigureCard } from './FigureCard.tsx';
import { FigureEditor } from './FigureEditor.tsx';

export function arenaFigures(edition: Edition): FigureUi {
  const read = figureReader(edition);
  return {
    newFigure,
    Editor: (props) => createElement(FigureEditor, { ...props, edition, figure: read(props.figure) }),
    Card: ({ figure, side }) => createElement(FigureCard, { edition, figure: read(figure), side }),
    canAdvance: (figure) => edition.creation.advanceRefusal(read(figure)) === undefined,
    challenges: (entry) => challengesFor(edition, entry, read(entry.figure)),
  };
}
