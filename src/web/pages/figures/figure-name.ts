import type { FigureDocument } from '../../../core/module.ts';

/** What to call a figure of any game. */
export function figureName(figure: FigureDocument): string {
  return String(figure.name ?? figure.monster ?? '').trim() || 'Nameless';
}
