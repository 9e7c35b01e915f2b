/** A table before it starts, while each player brings figures that only they can see. */
import { Refusal } from '../../core/errors.ts';
import { sumBy } from '../../core/lists.ts';
import type { FigureDocument, GameModule } from '../../core/module.ts';
import type { Scenario, ScenarioDocument } from '../../core/scenario.ts';
import { isMapping } from '../../core/schema.ts';
import { counted } from '../../core/words.ts';
import { valueAt } from '../../formats/checking.ts';
import { checkFigure } from '../../formats/scenario.ts';
import type { NewTable, RosterLink, TableSummary } from '../../protocol/api.ts';
import type { Entrant, Terms } from '../../protocol/company.ts';
import { type Company, type Seat, seatsOn } from '../company/company.ts';
import { partOf } from '../tables/roster-links.ts';

export interface Lobby extends Pick<NewTable, 'typedDice' | 'seed' | 'roster'> {
  readonly game: string;
  readonly title: string;
  readonly description: string;
  readonly sides: TableSummary['sides'];
  readonly document: ScenarioDocument;
  readonly terms: Terms;
  readonly rules: Readonly<Record<string, string>>;
  /** By the seat's token, so that a seat handed to a new person starts afresh. */
  readonly hands: Readonly<Record<string, { readonly entrants: readonly Entrant[]; readonly ready: boolean }>>;
}

export function entrantsOf({ hands }: Lobby, { token }: Seat): readonly Entrant[] {
  return hands[token]?.entrants ?? [];
}

export function isReady({ hands }: Lobby, { token }: Seat): boolean {
  return hands[token]?.ready ?? false;
}

/** The keys that players agree to. Any other might hold a secret, such as a dungeon's map. */
export function rulesOf(document: ScenarioDocument, { setup }: Scenario): Record<string, string> {
  const options = valueAt(document, ['options']);
  const stated = ['start', 'map', 'turnLimit'].map((key) => [key, valueAt(document, [key])] as const);
  const stakes = ['stakes', valueAt(document, ['stakes']) ?? valueAt(setup, ['stakes'])] as const;
  const all = [stakes, ...stated, ...Object.entries(isMapping(options) ? options : {})];
  const plain = all.filter(([, value]) => value !== undefined && typeof value !== 'object');
  return Object.fromEntries(plain.map(([key, value]) => [key, String(value)]));
}

export function checkEntrants(game: GameModule, terms: Terms, entrants: readonly Entrant[]): void {
  if (entrants.length > terms.figures)
    throw new Refusal(`Each player brings at most ${counted(terms.figures, 'figure')}.`);
  for (const { figure } of entrants) {
    checkFigure(game, figure);
    if ((valueAt(figure, ['count']) ?? 1) !== 1) throw new Refusal('Bring each figure by itself, with no count.');
    if (valueAt(figure, ['custom']) || valueAt(figure, ['monster']) !== undefined) {
      throw new Refusal('Bring figures that are built by the book: no monsters, and no custom figures.');
    }
  }
  const points = sumBy(entrants, ({ figure }) => game.points?.(figure) ?? 0);
  if (points > (terms.points ?? Infinity)) {
    throw new Refusal(`These figures come to ${points} points, and the agreed limit is ${terms.points}.`);
  }
}

interface Muster {
  readonly document: ScenarioDocument;
  readonly roster: RosterLink[];
  readonly company: Company;
}

/** The scenario with each player's figures in it. They start where its own did; a side that brought none keeps its own. */
function musterOf(lobby: Lobby, company: Company, fillsOut: boolean): Muster {
  const document = structuredClone(lobby.document);
  const roster: RosterLink[] = [];
  const heroes = new Map<Seat, Seat['heroes'][number][]>(company.seats.map((seat) => [seat, []]));
  lobby.sides.forEach((_, side) => {
    const brought = seatsOn(company, side).flatMap((seat) =>
      entrantsOf(lobby, seat).map((entrant) => ({ seat, ...entrant })),
    );
    if (brought.length === 0) return void roster.push(...(lobby.roster ?? []).filter((link) => link.side === side));
    const written = valueAt(document, ['sides', side]) as { figures?: FigureDocument[] };
    const spares = fillsOut ? (written.figures?.slice(brought.length) ?? []) : [];
    written.figures = brought.map(({ seat, figure, rosterId }, entry) => {
      if (rosterId) roster.push({ side, entry, rosterId });
      heroes.get(seat)?.push({ id: '', name: String(valueAt(figure, ['name']) ?? ''), entry });
      const placement = Object.entries(partOf(written.figures?.[entry] ?? {}, 'placement'));
      return { ...partOf(figure, 'identity'), ...Object.fromEntries(placement.filter(([key]) => key !== 'count')) };
    });
    written.figures.push(...spares);
  });
  const seats = company.seats.map((seat) => ({ ...seat, heroes: heroes.get(seat) ?? [] }));
  return { document, roster, company: { ...company, seats } };
}

/** Where the game wants a larger party than was brought, the scenario's own figures fill it out. */
export function mustered(game: GameModule, lobby: Lobby, company: Company): Muster {
  const plays = ({ document }: Muster): boolean => game.scenarioSchema.safeParse(document).success;
  const bare = musterOf(lobby, company, false);
  if (plays(bare)) return bare;
  const filled = musterOf(lobby, company, true);
  return plays(filled) ? filled : bare;
}
