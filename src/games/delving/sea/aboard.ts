import type { DelvingState } from '../state.ts';
import type { DelvingView } from '../view.ts';
import type { Sea } from './state.ts';

export const AT_SEA = 'sea';

export function isAboard({ wilds, place }: Pick<DelvingState | DelvingView, 'wilds' | 'place'>): boolean {
  return wilds?.way === AT_SEA && place.kind === 'wilds';
}

export function seaView(state: DelvingState): Sea | undefined {
  return state.sea && isAboard(state) ? { ...state.sea, berth: undefined } : state.sea;
}
