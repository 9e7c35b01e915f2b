/** Offers round the finds that the rules have already put in somebody's pack. Play does not wait for the answers. */
import type { ClaimFind, Rules } from '../../core/game.ts';
import type { FindOnOffer } from '../../protocol/company.ts';
import { type Ask, inTurnForFinds, isOpenToAll } from './asking.ts';
import { type Company, holderOf } from './company.ts';
import { heroesOf } from './founding.ts';

/** The oldest find that some seat could take and has not passed on. */
export function findOnOffer(rules: Rules, state: unknown, company: Company, ask?: Ask): FindOnOffer | undefined {
  if (!rules.party?.finds || !ask || !isOpenToAll(company, ask)) return undefined;
  const seats = inTurnForFinds(company, ask.side);
  const view = rules.view(state, ask.side);
  for (const { id, name, holder } of seats.length > 1 ? rules.party.finds(view) : []) {
    const heroes = heroesOf(rules, state, ask.side);
    const claim = (figure: string): ClaimFind => ({ type: 'claim-find', figure, find: id });
    for (const seat of seats.filter((each) => !company.passes?.[id]?.includes(each.id))) {
      const own = heroes.filter((hero) => holderOf(company, ask.side, hero.id) === seat);
      const takers = own.filter((hero) => rules.refusal(view, claim(hero.id)) === undefined);
      const carrier = heroes.find((hero) => hero.id === holder)?.name ?? 'Somebody';
      if (takers.length > 0) return { id, name, carrier, seat: seat.id, takers };
    }
  }
  return undefined;
}

/** Passes on finds that are gone are forgotten. */
export function withPass(company: Company, { id, seat }: FindOnOffer, standing: readonly string[]): Company {
  const kept = Object.entries(company.passes ?? {}).filter(([find]) => standing.includes(find));
  return { ...company, passes: { ...Object.fromEntries(kept), [id]: [...(company.passes?.[id] ?? []), seat] } };
}
