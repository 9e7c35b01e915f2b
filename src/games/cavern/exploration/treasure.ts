/** Taking what is found. */
import { must } from '../../../core/errors.ts';
import type { Cell } from '../../../dungeon/index.ts';
import { type Goal, RANDOM_MAGIC, type Treasure } from '../crawls/crawl.ts';
import { itemOf, MAGIC_ITEMS } from '../data/items.ts';
import type { CavernPlay } from '../events.ts';
import { canUse, carryFault } from '../heroes/hero.ts';
import { actorOf } from '../models.ts';
import { refit } from '../roll-call.ts';
import { withGear } from '../sheet.ts';
import type { CavernState, Model } from '../state.ts';
import { learn } from './discovery.ts';

export function achieve(state: CavernState, part: keyof Goal): void {
  if (!state.findings.achieved.includes(part)) learn(state, { achieved: [...state.findings.achieved, part] });
}

export function leaveAt(state: CavernState, at: Cell, items: readonly string[]): void {
  const { chests } = state.findings;
  const here = chests.find((chest) => chest.at === at) ?? {
    at,
    open: !state.crawl.chests.some((chest) => chest.at === at),
    left: [],
  };
  learn(state, { chests: [...chests.filter((chest) => chest !== here), { ...here, left: [...here.left, ...items] }] });
}

function noteFind(state: CavernState, item: string, { id: holder }: Model): void {
  const { unclaimed, itemsFound } = state.findings;
  const id = `${state.campaign.crawls}-${itemsFound}`;
  learn(state, { unclaimed: [...unclaimed, { id, item, holder }], itemsFound: itemsFound + 1 });
}

/** It goes to the finder; or, with no enemy about, to whoever can best use and carry it. */
function pickUp(state: CavernState, finder: Model, id: string, at: Cell, play: CavernPlay): void {
  const item = itemOf(id);
  const takers = [finder, ...(state.phase === 'encounter' ? [] : state.models)].filter(
    ({ sheet: { hero, gear }, vit }) => hero && vit > 0 && !carryFault(hero.class, gear, item),
  );
  const taker = takers.find(({ sheet }) => canUse(must(sheet.hero).class, item)) ?? takers[0];
  if (taker) refit(state, taker, withGear(taker.sheet, [...taker.sheet.gear, id]));
  else leaveAt(state, at, [id]);
  if (taker) noteFind(state, id, taker);
  play.tell({ type: 'item', verb: taker ? 'takes' : 'leaves', who: actorOf(taker ?? finder), item: id });
}

export function collect(
  state: CavernState,
  finder: Model,
  { gold, items = [], prize }: Treasure,
  at: Cell,
  play: CavernPlay,
): void {
  if (gold) {
    const [dice, times] = gold;
    const roll =
      dice > 0
        ? play.dice.roll(dice, 10, { why: 'for gold', by: finder.side, wants: 'high' })
        : { total: 1, faces: [] };
    const amount = roll.total * times;
    state.gold += amount;
    learn(state, { goldFound: state.findings.goldFound + amount });
    play.tell({ type: 'gold', amount, why: 'found', faces: roll.faces });
  }
  const magic = (): string =>
    must(MAGIC_ITEMS[play.dice.roll(2, 10, { why: 'for a magic item', by: finder.side }).total - 2]).id;
  for (const id of items) pickUp(state, finder, id === RANDOM_MAGIC ? magic() : id, at, play);
  if (prize === undefined) return;
  play.tell({ type: 'notice', text: `${finder.name} has found ${prize}.` });
  if (prize === state.crawl.goal.recover) achieve(state, 'recover');
}
