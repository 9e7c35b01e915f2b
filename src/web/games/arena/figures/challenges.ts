import { nextBouts, type OfferedBout } from '../../../../games/arena/career/bouts.ts';
import type { Edition } from '../../../../games/arena/edition.ts';
import type { ArenaFigureDocument } from '../../../../games/arena/setup/figure-document.ts';
import type { RosterEntry } from '../../../../protocol/api.ts';
import type { Challenge } from '../../game-ui.ts';
import { STAKES } from './words.ts';

function stakesOf({ stakes, prize }: OfferedBout): string {
  return `${STAKES[stakes].name}, for ${prize} XP. ${STAKES[stakes].risk}`;
}

export function challengesFor(edition: Edition, { id, bouts }: RosterEntry, figure: ArenaFigureDocument): Challenge[] {
  const wins = bouts.filter(({ result }) => result === 'won').length;
  return nextBouts(edition, { id, figure, fights: bouts.length, wins }).map((bout) => ({
    opponent: bout.opponent.name,
    description: bout.reputation,
    danger: bout.danger,
    stakes: stakesOf(bout),
    scenario: bout.scenario,
  }));
}
