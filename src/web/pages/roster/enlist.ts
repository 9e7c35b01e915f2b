import { navigate } from 'wouter/use-browser-location';
import { must } from '../../../core/errors.ts';
import type { RosterEntry } from '../../../protocol/api.ts';
import { gameCards } from '../../games/index.ts';
import { builtInDraft } from '../setup/built-in.ts';
import { keepDraft, keptDraft } from '../setup/kept-draft.ts';

/** Opens the game that is being set up, or else the quick start, with this figure on its first side. */
export async function enlist({ game, id, figure }: RosterEntry): Promise<void> {
  const draft = keptDraft(game) ?? (await builtInDraft(must(gameCards.find((card) => card.id === game)).quickStart));
  const [first, ...others] = draft.sides;
  const isIn = draft.sides.some(({ figures }) => figures.some(({ rosterId }) => rosterId === id));
  if (first && !isIn) {
    const joined = { ...first, figures: [...first.figures, { figure, rosterId: id }] };
    keepDraft({ ...draft, edited: true, sides: [joined, ...others] });
  }
  navigate(`/games/${game}/new`);
}
