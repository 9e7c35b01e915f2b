/** The computer's thinking: plain data in and out, so that it can run on any thread. */
import { botNamed } from '../../bots/index.ts';
import type { Action, Prompt, Rules, Side } from '../../core/game.ts';
import type { GameModule } from '../../core/module.ts';
import { advance, automaticInput, awaiting, botInput, type Input } from '../../core/record/advance.ts';
import type { Change, Position } from '../../core/record/position.ts';

/** Which bot answers what. A plan stops at a question that has none. */
export interface Cast {
  /** By side. */
  readonly bots: readonly (string | undefined)[];
  /** The figures that a seat holds, which do not go by their side. */
  readonly heroes?: readonly { readonly id: string; readonly side?: Side; readonly bot?: string }[];
  /** A person answers matters of judgement. */
  readonly refereed?: boolean;
  /** The sides whose walk pauses before each stride. */
  readonly striding?: readonly Side[];
  /** It stands in for one seat of a party, so it stops short of a find, or of acting for another's hero. */
  readonly mindsFriends?: boolean;
  /** The one round that it may then end, since friends have had their say in it. */
  readonly mayEnd?: string;
}

export interface Errand extends Cast {
  readonly position: Position;
  /** `pause` is a short while, so that a long run reaches the players in parts. */
  readonly until: 'one-action' | 'pause' | 'end-of-turn';
}

export interface Plan {
  /** Automatic ones included. The same position and inputs always give the same steps. */
  readonly inputs: readonly Input[];
  /** Why a bot could not choose, if a random action had to stand in. */
  readonly botFailure?: unknown;
}

export const MOST_STEPS_UNATTENDED = 100_000;
const PAUSE_MS = 100;

export function firstAction({ inputs: [input] }: Plan): Action | undefined {
  return input?.kind === 'action' ? input.action : undefined;
}

export function botAsked(
  { bots, heroes, refereed }: Cast,
  { side, figure, forReferee }: Omit<Prompt, 'kind'>,
): string | undefined {
  if (forReferee && refereed) return undefined;
  const hero = heroes?.find(({ id }) => id === figure);
  return hero ? hero.bot : bots[side];
}

/** A bot with heroes in a party that a person leads. It answers the party's question only with deeds of its own. */
export function botInParty({ heroes }: Cast, { side, figure, forReferee }: Omit<Prompt, 'kind'>): string | undefined {
  return figure === undefined && !forReferee ? heroes?.find((hero) => hero.side === side && hero.bot)?.bot : undefined;
}

export function isStriding(rules: Rules, { striding }: Cast, { state }: Position): boolean {
  return !!striding?.length && striding.includes(rules.party?.walker?.(state) ?? -1);
}

function oversteps(rules: Rules, cast: Cast, { state }: Position, asked: Prompt, { type, figure }: Action): boolean {
  const { side } = asked;
  if (!botAsked(cast, { side, figure }) || rules.party?.offersFind?.(state)) return true;
  const round = asked.figure === undefined ? rules.party?.round?.(state) : undefined;
  if (round?.acting !== undefined && !botAsked(cast, { side, figure: round.acting })) return true;
  if (round?.barred?.includes(type)) return true;
  return round !== undefined && round.endedBy.includes(type) && round.key !== cast.mayEnd;
}

/** When the tactician's first choice is not this cast's to make, its best for the figures that the cast does play. */
function secondChoice(rules: Rules, cast: Cast, position: Position, asked: Prompt): Input | undefined {
  const { side } = asked;
  if (asked.figure !== undefined || !rules.party?.round?.(position.state)) return undefined;
  const plays = (figure: string): boolean => botAsked(cast, { side, figure }) !== undefined;
  const action = rules.party.advise?.(rules.view(position.state, side), plays);
  return action && !oversteps(rules, cast, position, asked, action) ? { kind: 'action', side, action } : undefined;
}

export function plan(game: GameModule, errand: Errand): Plan {
  const { position: start, until, mindsFriends } = errand;
  const { rules } = game;
  const inputs: Input[] = [];
  let botFailure: unknown;
  const take = (position: Position, input: Input): Change => {
    const change = advance(rules, position, input);
    inputs.push(input);
    return change;
  };
  const step = (position: Position): Change | undefined => {
    const automatic = automaticInput(rules, position);
    if (automatic) return take(position, automatic);
    const next = awaiting(rules, position);
    const name = next.kind === 'prompt' ? (botAsked(errand, next) ?? botInParty(errand, next)) : undefined;
    if (next.kind !== 'prompt' || !name) return undefined;
    const defers = mindsFriends || !botAsked(errand, next);
    try {
      const input = botInput(rules, position, next.side, botNamed(name, game));
      const stops = defers && input.kind === 'action' && oversteps(rules, errand, position, next, input.action);
      const chosen = stops ? secondChoice(rules, errand, position, next) : input;
      return chosen && take(position, chosen);
    } catch (error) {
      // A bot decides alike every time, so without a stand-in its bug would stop the game for good.
      botFailure ??= error ?? 'Nothing was said.';
      return defers ? undefined : take(position, botInput(rules, position, next.side, botNamed('random', game)));
    }
  };

  const pause = performance.now() + PAUSE_MS;
  for (let change = step(start); change; change = step(change.position)) {
    if (until === 'one-action' || isStriding(rules, errand, change.position)) break;
    if (until === 'pause' ? performance.now() > pause : change.position.clock.betweenTurns) break;
    if (inputs.length > MOST_STEPS_UNATTENDED) throw new Error('The turn never ends.');
  }
  return { inputs, botFailure };
}
