/** A gladiator's career: the three bouts on offer after each fight. */
import type { Random } from '../../../core/dice/dice.ts';
import { seededDice } from '../../../core/dice/seeded.ts';
import type { ScenarioDocument } from '../../../core/scenario.ts';
import type { Edition } from '../edition.ts';
import type { ArenaFigureDocument } from '../setup/figure-document.ts';
import type { Stakes } from '../state.ts';
import { beasts, gladiator, pointsOf } from './gladiators.ts';
import { epithetFor } from './names.ts';
import { threat } from './threat.ts';

export interface Career {
  /** Tells one career from another. */
  readonly id: string;
  readonly figure: ArenaFigureDocument;
  readonly fights: number;
  readonly wins: number;
}

export interface OfferedBout {
  readonly danger: string;
  readonly opponent: ArenaFigureDocument & { readonly name: string };
  readonly reputation: string;
  readonly stakes: Stakes;
  /** The experience for winning. */
  readonly prize: number;
  readonly scenario: ScenarioDocument;
}

interface Rank {
  readonly danger: string;
  readonly stakes: Stakes;
  /** The opponent's points, over the figure's. A beast may have up to `beastEdge`. */
  readonly edge: number;
  readonly beastEdge: number;
  /** Where a beginner's opponent stands among the candidates, from 0 for the mildest to 1 for the worst. */
  readonly standing: number;
  readonly reputations: readonly string[];
}

/** Section IX pays more for a fight to the death, and more again when the enemy is over 3 points better. */
const RANKS: readonly Rank[] = [
  {
    danger: 'A warm-up',
    stakes: 'arena',
    edge: -2,
    beastEdge: 0,
    standing: 0.1,
    reputations: [
      'New to the sand, and still flinches at the trumpets.',
      'Opens the show while the crowd finds its seats.',
      'Bought cheaply, and trained in a hurry.',
      'Has won once, and nobody is sure how.',
    ],
  },
  {
    danger: 'A hard fight',
    stakes: 'death',
    edge: 0,
    beastEdge: 2,
    standing: 0.3,
    reputations: [
      'Has walked out of this arena three times, and means to again.',
      'The bookmakers cannot choose between you.',
      'Watches every bout from the gate, and forgets nothing.',
      'Fights without flourish, and wastes nothing.',
    ],
  },
  {
    danger: 'Deadly',
    stakes: 'death',
    edge: 4,
    beastEdge: 9,
    standing: 0.3,
    reputations: [
      'The name on the posters. Yours is in small letters beneath.',
      'The sweepers bring extra sand on these days.',
      'No opponent has lasted long enough to describe the style.',
      'The crowd goes quiet when this gate opens.',
    ],
  },
];

const CANDIDATES = 12;
/** Each opponent is at least this many times the threat of the one before, where the candidates allow. */
const LEAST_RISE = 1.3;
/** Each win that is not offset by another result draws a better-armed opponent, up to a limit. */
const FAME_A_WIN = 0.05;
const MOST_FAME = 0.4;
const MOST_POINTS = 1000;

interface Candidate {
  readonly opponent: ArenaFigureDocument;
  readonly threat: number;
}

function candidatesFor(edition: Edition, figure: ArenaFigureDocument, rank: Rank, dice: Random): Candidate[] {
  const points = Math.min(pointsOf(edition, figure), MOST_POINTS);
  const fighters = Array.from({ length: CANDIDATES }, () => gladiator(edition, points + rank.edge, dice));
  return [...fighters, ...beasts(edition, points + rank.edge, points + rank.beastEdge, dice)]
    .map((opponent) => ({ opponent, threat: threat(edition, figure, opponent) }))
    .sort((a, b) => a.threat - b.threat);
}

function matched(candidates: readonly Candidate[], standing: number, floor: number, dice: Random): Candidate {
  const fit = candidates.filter((candidate) => candidate.threat >= floor);
  const usual = fit[Math.floor(standing * fit.length)] ?? (candidates.at(-1) as Candidate);
  const beast = fit.find(({ opponent, threat }) => opponent.monster && threat <= usual.threat * 2);
  return beast && dice.chance(1 / 3) ? beast : usual;
}

/** Three bouts in rising danger. The same career always gets the same ones, until it fights or changes. */
export function nextBouts(edition: Edition, { id, figure, fights, wins }: Career): OfferedBout[] {
  const fame = Math.min(MOST_FAME, Math.max(0, 2 * wins - fights) * FAME_A_WIN);
  const figureName = edition.creation.appraise(figure).sheet.name;
  let floor = 0;
  return RANKS.map((rank, place) => {
    const dice = seededDice(`${id}/${fights}/${place}`);
    const [epithet, reputation] = [epithetFor(place, dice), dice.pick(rank.reputations)];
    const match = matched(candidatesFor(edition, figure, rank, dice), rank.standing + fame, floor, dice);
    floor = match.threat * LEAST_RISE;
    const opponent = { ...match.opponent, name: `${match.opponent.name} ${epithet}` };
    const { danger, stakes } = rank;
    const scenario = {
      format: 1,
      game: edition.id,
      title: `${figureName.slice(0, 40)} against ${opponent.name}`,
      description: reputation,
      stakes,
      sides: [
        { name: 'Challenger', figures: [{ ...figure, at: undefined, facing: undefined }] },
        { name: 'The house', figures: [opponent] },
      ],
    };
    const edge = pointsOf(edition, opponent) - pointsOf(edition, figure);
    return { danger, opponent, reputation, stakes, prize: edition.creation.winnersExperience(stakes, edge), scenario };
  });
}
