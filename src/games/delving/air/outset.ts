import { chance } from '../engine/game.ts';
import { rollBand } from '../monsters/bands.ts';
import type { Game } from '../state.ts';
import { goOutside } from '../wilds/journey.ts';
import { seatingRefusal, takeWing } from './commands.ts';
import { canFly, meetAloft, sailsTheAir } from './meeting.ts';

/** Begins a campaign over the home town. A party with too few wings is told so, and sets out on foot. */
export function beginAloft(game: Game, meets?: string): void {
  const why = seatingRefusal(game.state);
  if (why) {
    game.play.tell({ type: 'cannot-fly', why });
    return goOutside(game);
  }
  takeWing(game, 'low');
  if (meets === undefined) return;
  const band = rollBand(chance(game), meets, { depth: 1 });
  meetAloft(game, band, canFly(band) || sailsTheAir(band) ? 'wing' : 'ground', { reaction: 'hostile' });
}
