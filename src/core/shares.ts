/** Whose the gold in a party's purse is, while friends share the party. Sums are in the game's smallest coin. */
import { sumBy } from './lists.ts';

/** The figures of each seat but the leader's, who plays all the rest. */
export type Hands = readonly (readonly string[])[];

/** Never changed, only replaced. */
export interface Shares {
  /** By hero. Together they are the purse. */
  readonly coins: Readonly<Record<string, number>>;
  readonly friends: Hands;
}

/** Moves gold from the giver's seat to a hero of another. It is never among a side's offers. */
export interface GiveGold {
  readonly type: 'give-gold';
  readonly figure: string;
  readonly target: string;
  readonly gold: number;
}

/** Whether one seat plays both. No figure stands for the leader's seat. */
export function inOneHand({ friends }: Shares, one: string | undefined, other: string | undefined): boolean {
  const seatOf = (figure = ''): number => friends.findIndex((hand) => hand.includes(figure));
  return seatOf(one) === seatOf(other);
}

function handOf(shares: Shares, figure: string | undefined): string[] {
  return Object.keys(shares.coins).filter((hero) => inOneHand(shares, hero, figure));
}

/** What a figure's seat can spend: a player's heroes pool their shares. */
export function fundsOf(shares: Shares, figure: string | undefined): number {
  return sumBy(handOf(shares, figure), (hero) => shares.coins[hero] ?? 0);
}

/** Evenly, with the odd coins to the poorest; nobody pays more than they have. Gives what could not be placed. */
function spread(coins: Record<string, number>, among: readonly string[], sum: number): number {
  let left = sum;
  for (const [index, hero] of among.toSorted((a, b) => (coins[a] ?? 0) - (coins[b] ?? 0)).entries()) {
    const held = coins[hero] ?? 0;
    const part = Math.max(-held, Math.ceil(left / (among.length - index)));
    coins[hero] = held + part;
    left -= part;
  }
  return left;
}

/** After a figure's seat has gained or spent a sum. What it cannot meet is left for `reckoned`. */
export function credited(shares: Shares, figure: string | undefined, sum: number): Shares {
  const coins = { ...shares.coins };
  const hand = handOf(shares, figure);
  const own = hand.filter((hero) => hero === figure);
  spread(coins, hand, spread(coins, own, sum));
  return { ...shares, coins };
}

/** Brings the shares into line with the purse. What it has gained goes to the `earners`, and a loss falls on all. */
export function reckoned(shares: Shares, purse: number, heroes: readonly string[], earners = heroes): Shares {
  const coins = Object.fromEntries(heroes.map((hero) => [hero, shares.coins[hero] ?? 0]));
  const gain = purse - sumBy(heroes, (hero) => coins[hero] ?? 0);
  spread(coins, gain > 0 && earners.length > 0 ? earners : heroes, gain);
  return { ...shares, coins };
}

export function giftRefusal(
  shares: Shares | undefined,
  { figure, target }: GiveGold,
  coins: number,
): string | undefined {
  if (!shares) return 'The party has one purse.';
  if (!Object.hasOwn(shares.coins, target)) return 'Only a hero of the party can be given gold.';
  if (inOneHand(shares, figure, target)) return 'Your own heroes already pool their gold.';
  return coins > fundsOf(shares, figure) ? 'Your share is not so much.' : undefined;
}

export function afterGift(shares: Shares, { figure, target }: GiveGold, coins: number): Shares {
  return credited(credited(shares, figure, -coins), target, coins);
}
