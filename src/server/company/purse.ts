/** Keeps the rules told of who plays whom, so that each seat spends only its own share of the gold. */
import { isDeepStrictEqual } from 'node:util';
import type { Rules } from '../../core/game.ts';
import { awaiting, type Input } from '../../core/record/advance.ts';
import type { Position } from '../../core/record/position.ts';
import type { Shares } from '../../core/shares.ts';
import { type Company, seatsOn } from './company.ts';

/** The step that brings the shares into line with the seats, if one is due. A new game gives what each hero `brought`. */
export function splitDue(
  rules: Rules,
  position: Position,
  company: Company | undefined,
  brought: Shares['coins'] = {},
): Input | undefined {
  const purse = rules.party?.purse;
  const side = purse?.owner(position.state);
  if (!purse || side === undefined) return undefined;
  const shares = purse.sharesIn(position.state);
  const followers = company ? seatsOn(company, side).filter(({ leads }) => !leads) : [];
  const friends = followers.map(({ heroes }) => heroes.map(({ id }) => id));
  if (isDeepStrictEqual(friends, shares?.friends ?? [])) return undefined;
  if (['dice', 'outcome'].includes(awaiting(rules, position).kind)) return undefined;
  return friends.length > 0
    ? { kind: 'split', shares: { friends, coins: shares?.coins ?? brought } }
    : { kind: 'split' };
}
