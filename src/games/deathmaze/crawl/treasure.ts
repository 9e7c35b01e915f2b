import { must } from '../../../core/errors.ts';
import { lookUp, WEAPONS } from '../charts.ts';
import type { DeathmazePlay } from '../events.ts';
import { actorOf, isAlive, rollAmount } from '../figures.ts';
import { type Adventurer, type Crawl, type DeathmazeState, PARTY } from '../state.ts';

/** Evenly among the living, odd coins going to the first. */
function share(state: DeathmazeState, bezants: number): void {
  const living = state.party.filter(isAlive);
  living.forEach((adventurer, index) => {
    const part = Math.floor(bezants / living.length) + (index < bezants % living.length ? 1 : 0);
    adventurer.bezants += part;
    adventurer.found += part;
  });
}

/** What the dead found in the maze goes to the living. */
export function gatherFromTheDead(state: DeathmazeState): void {
  for (const fallen of state.party.filter((adventurer) => !isAlive(adventurer))) {
    share(state, fallen.found);
    fallen.bezants = Math.max(0, fallen.bezants - fallen.found);
    fallen.found = 0;
  }
}

export function findTreasure(state: DeathmazeState, crawl: Crawl, play: DeathmazePlay): void {
  const note = { by: PARTY, wants: 'high' } as const;
  const { total, faces } = play.dice.roll(2, 6, { why: 'for treasure', by: PARTY });
  const { bezants: amount, times, potions, magicWeapon } = lookUp(state.charts.treasure, total);
  const bezants = amount ? Math.max(0, rollAmount(amount, play, { ...note, why: 'for bezants' }).total) * times : 0;
  if (magicWeapon > 0) {
    const weapon = must(WEAPONS[play.dice.roll(1, 6, { why: 'for the kind of weapon', by: PARTY }).total - 1]);
    crawl.find = { weapon, bonus: magicWeapon };
  }
  crawl.potions += potions;
  share(state, bezants);
  play.tell({ type: 'treasure', bezants, potions, arm: crawl.find, faces });
}

export function takeFind(crawl: Crawl, adventurer: Adventurer, slot: number, play: DeathmazePlay): void {
  const arm = must(crawl.find);
  adventurer.arms = adventurer.arms.toSpliced(slot, 1, arm);
  play.tell({ type: 'took', figure: actorOf(adventurer), arm });
}
