import { isFlying, skyOf } from '../../../../games/delving/air/index.ts';
import type { DelvingView } from '../../../../games/delving/index.ts';
import type { Answer } from '../controls.ts';

export function flightAnswers(view: DelvingView): { answers: Answer[]; more: Answer[] } {
  if (!isFlying(view)) return { answers: [{ action: { type: 'fly', altitude: 'low' }, hotkey: 'F' }], more: [] };
  const { altitude, daring } = skyOf(view);
  return {
    answers: [{ action: { type: 'fly', altitude: altitude === 'low' ? 'high' : 'low' }, hotkey: 'F' }],
    more: [{ action: { type: 'alight' } }, { action: { type: 'dare-the-wind', on: !daring } }],
  };
}
