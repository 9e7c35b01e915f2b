/** A game being set up, and the changes that the page can make to it. */
import type { FigureDocument } from '../../../core/module.ts';
import { looseKey } from '../../../core/names.ts';
import type { ScenarioDocument } from '../../../core/scenario.ts';
import { HUMAN, type NewLobby, type NewTable, type Player, type RosterEntry } from '../../../protocol/api.ts';
import type { Terms } from '../../../protocol/company.ts';
import { againstComputer, COMPUTER } from '../players.ts';
import { friendsOn, seatsOf } from './friends.ts';

export interface DraftFigure {
  readonly figure: FigureDocument;
  readonly rosterId?: string;
}

export interface DraftSide {
  readonly name: string;
  readonly player: Player;
  /** How many friends share it, if friends play it. */
  readonly friends?: number;
  readonly figures: readonly DraftFigure[];
  /** The side's other keys, which belong to its game. */
  readonly rest: Record<string, unknown>;
}

export interface Draft {
  /** The built-in scenario that it began as. */
  readonly source?: string;
  /** It has been changed by hand. */
  readonly edited?: boolean;
  /** All of the scenario but its sides. */
  readonly rest: ScenarioDocument;
  readonly sides: readonly DraftSide[];
  readonly typedDice: boolean;
  /** A human referee. */
  readonly referee?: 'you' | 'friend';
  /** Set if the players bring their own figures. */
  readonly terms?: Terms;
}

const SIDE_NAMES = ['Blue', 'Red', 'Green', 'Purple', 'Amber', 'Teal', 'Rose', 'Grey'];
const COMMON_KEYS = ['game', 'title', 'description', 'start', 'turnLimit', 'sides', 'name', 'figures', 'count'];

/** Files may spell a key loosely. The page needs one spelling of those that it reads. */
function tidy(mapping: unknown): Record<string, unknown> {
  const spelling = (key: string): string => COMMON_KEYS.find((known) => looseKey(known) === looseKey(key)) ?? key;
  return Object.fromEntries(Object.entries(mapping ?? {}).map(([key, value]) => [spelling(key), value]));
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function draftOf(scenario: ScenarioDocument, source?: string): Draft {
  const { sides, ...rest } = tidy(scenario);
  const players = againstComputer(listOf(sides).length);
  const sideOf = (side: unknown, index: number): DraftSide => {
    const { name, figures, ...rest } = tidy(side);
    const drafted = listOf(figures).map((figure) => ({ figure: tidy(figure) }));
    return { name: String(name ?? ''), player: players[index] ?? COMPUTER, figures: drafted, rest };
  };
  return { source, rest, sides: listOf(sides).map(sideOf), typedDice: false };
}

export function blankDraft(game: string): Draft {
  return draftOf({ format: 1, game, title: 'My own fight', sides: SIDE_NAMES.slice(0, 2).map((name) => ({ name })) });
}

export function gameOf(draft: Draft): string {
  return looseKey(String(draft.rest.game));
}

export function scenarioOf({ rest, sides }: Draft): ScenarioDocument {
  const written = sides.map((side) => ({
    name: side.name,
    ...side.rest,
    ...(side.figures.length > 0 && { figures: side.figures.map(({ figure }) => figure) }),
  }));
  return { ...rest, sides: written };
}

export function tableOf(draft: Draft): NewTable | NewLobby {
  const roster = draft.sides.flatMap(({ figures }, side) =>
    figures.flatMap(({ rosterId }, entry) => (rosterId ? [{ side, entry, rosterId }] : [])),
  );
  const players = draft.sides.map((side) => (friendsOn(side) > 0 ? HUMAN : side.player));
  const table = { scenario: scenarioOf(draft), players, typedDice: draft.typedDice, roster };
  const seats = seatsOf(draft);
  return seats ? { ...table, seats, ...(draft.terms && { terms: draft.terms }) } : table;
}

/** Takes a game's own edit of the scenario, keeping who plays each side and which figures are the roster's. */
export function withScenario(draft: Draft, scenario: ScenarioDocument): Draft {
  const edited = draftOf(scenario);
  const sides = edited.sides.map((side, index) => {
    const before = draft.sides[index];
    const figures = side.figures.map(({ figure }, entry) => ({ ...before?.figures[entry], figure }));
    return { ...side, player: before?.player ?? side.player, friends: before?.friends, figures };
  });
  return { ...draft, rest: edited.rest, sides };
}

export function withNewSide(draft: Draft): Draft {
  const free = SIDE_NAMES.filter((name) => draft.sides.every((side) => side.name !== name));
  const name = free.find((colour) => colour === SIDE_NAMES[draft.sides.length]) ?? free[0] ?? '';
  return { ...draft, sides: [...draft.sides, { name, player: COMPUTER, figures: [], rest: {} }] };
}

/** Shows roster figures as they are now, and leaves out those that have fallen or retired since they were picked. */
export function withRoster(draft: Draft, roster: readonly RosterEntry[]): Draft {
  const current = (drafted: DraftFigure): DraftFigure[] => {
    if (!drafted.rosterId) return [drafted];
    const entry = roster.find(({ id }) => id === drafted.rosterId);
    return entry && !entry.fallen ? [{ ...drafted, figure: entry.figure }] : [];
  };
  return { ...draft, sides: draft.sides.map((side) => ({ ...side, figures: side.figures.flatMap(current) })) };
}
