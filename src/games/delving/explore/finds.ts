/** Taking treasure, leaving it, and meddling with things. */
import { must } from '../../../core/errors.ts';
import type { Cell } from '../../../dungeon/index.ts';
import { heal } from '../combat/harm.ts';
import { savingThrow } from '../combat/saves.ts';
import { type Consequence, featureKind } from '../data/features.ts';
import { addMark, below, editLevel, editRoom, isMarked, keyedAt, levelHere, unmark } from '../dungeon/edit.ts';
import type { Cache } from '../dungeon/level.ts';
import { copyOf } from '../engine/clone.ts';
import { chance, livingOf } from '../engine/game.ts';
import { DAY } from '../model/calendar.ts';
import { ABILITIES, type Ability, actorOf, type Creature, PARTY } from '../model/creature.ts';
import { addHoard, emptyHoard, type Hoard, isEmpty } from '../model/item.ts';
import { hoardText } from '../party/haul.ts';
import { takeHoard } from '../party/loot.ts';
import type { DelvingState, Game } from '../state.ts';
import { makeMagicItem } from '../treasure/hoard.ts';
import { afflict, CURSES, layCurse } from './afflictions.ts';
import { ableOf, seenHoard, showCache, thiefOf } from './looking.ts';
import { displace, hurt, poison, springTrap } from './traps.ts';
import { takeTime, wanderIn } from './turns.ts';
import { sense } from './wonders.ts';

function replaceCache(state: DelvingState, old: Cache | undefined, cache: Cache): void {
  const others = levelHere(state).caches.filter((each) => each !== old);
  editLevel(state, { caches: isEmpty(cache.hoard) ? others : [...others, cache] });
  if (isEmpty(cache.hoard))
    unmark(state, ({ kind, at }) => (kind === 'treasure' || kind === 'magic') && at === cache.at);
  else addMark(state, { kind: 'treasure', at: cache.at, label: hoardText(seenHoard(cache.hoard)) });
}

/** Treasure in the open on a square, if the party knows of it and nothing guards it. */
export function pileAt(state: DelvingState, at: Cell): Cache | undefined {
  const level = levelHere(state);
  if (!isMarked(state, 'treasure', at)) return undefined;
  const isGuarded = keyedAt(level, at)?.occupants !== undefined;
  return level.caches.find((cache) => cache.at === at && !cache.hidden && !cache.trap && (cache.dropped || !isGuarded));
}

export function leaveHere({ state }: Game, hoard: Hoard): void {
  if (isEmpty(hoard)) return;
  const { at } = below(state);
  const old = pileAt(state, at);
  const heap = copyOf(old?.hoard ?? emptyHoard());
  addHoard(heap, copyOf(hoard));
  replaceCache(state, old, { at, hoard: heap, dropped: true });
}

/** A known trap is the thief's to disarm, or is set off from a safe distance. An unknown one springs on 5 or 6. */
function openStrongbox(game: Game, cache: Cache): void {
  const { state, play } = game;
  const trap = must(cache.trap);
  const known = isMarked(state, 'trap', cache.at);
  const thief = thiefOf(state);
  const opener = thief ?? ableOf(state)[0];
  const opened = { at: cache.at, hoard: cache.hoard };
  unmark(state, ({ at }) => at === cache.at);
  editLevel(state, { caches: levelHere(state).caches.map((each) => (each === cache ? opened : each)) });
  showCache(game, opened);
  if (!opener || (known && !thief)) return;
  const face = play.dice.roll(
    1,
    6,
    known ? { why: 'to disarm the trap', by: PARTY, wants: 'high' } : { why: 'to spring a trap', secret: true },
  ).total;
  if (known) play.tell({ type: 'thief-tried', who: actorOf(opener), task: 'trap', face });
  if (known ? face < 3 : face >= 5) springTrap(game, trap, opener, false);
}

export function takeTreasure(game: Game, at: Cell): void {
  const { state } = game;
  const cache = pileAt(state, at) ?? levelHere(state).caches.find((each) => each.at === at);
  if (!cache) return unmark(state, (mark) => mark.kind === 'treasure' && mark.at === at);
  if (cache.trap) return openStrongbox(game, cache);
  if (cache.hidden) return void showCache(game, cache);
  const left = takeHoard(game, cache.hoard);
  if (state.place.kind !== 'dungeon') return;
  replaceCache(state, cache, { ...cache, hoard: left });
  takeTime(game, 5);
}

function mend({ play }: Game, patient: Creature, dice: number): void {
  const by = heal(patient, play.dice.roll(dice, 6, { why: 'for healing' }).total);
  if (by > 0) play.tell({ type: 'bettered', who: actorOf(patient), what: 'in hit points', by });
}

function find(game: Game, treasure: Partial<Hoard>): void {
  leaveHere(game, takeHoard(game, { ...emptyHoard(), ...treasure }));
}

const CONSEQUENCES: Readonly<
  Record<Exclude<Consequence, Ability>, (game: Game, meddler: Creature, danger: number) => unknown>
> = {
  nothing: () => undefined,
  heal: (game, meddler) => mend(game, meddler, 2),
  'heal-all': (game) => livingOf(game.state).forEach((member) => mend(game, member, 1)),
  hurt: (game, meddler, danger) => hurt(game, meddler, Math.ceil(danger / 2), 'curiosity'),
  poison,
  curse: (game, meddler) =>
    savingThrow(game, meddler, { save: 'spells' }) || layCurse(game, meddler, chance(game).pick(CURSES)),
  luck: (game, meddler) => afflict(game, meddler, { id: 'smiled-upon', minutes: DAY }),
  coins: (game, _, danger) => find(game, { gold: 20 * danger * chance(game).roll(3, 6).total }),
  gem: (game, _, danger) => find(game, { gems: [danger < 4 ? 350 : 1000] }),
  item: (game) => find(game, { items: [makeMagicItem(chance(game), 'any') ?? []].flat() }),
  map: (game) => sense(game, ['map'], Infinity),
  secrets: (game) => sense(game, ['secret-doors'], Infinity),
  alarm: (game) => wanderIn(game),
  teleport: displace,
};

/** Each thing can be meddled with once. */
export function meddle(game: Game, at: Cell, meddler: Creature): void {
  const { state, play } = game;
  const level = levelHere(state);
  const room = keyedAt(level, at);
  unmark(state, (mark) => mark.kind === 'feature' && mark.at === at);
  if (room?.feature?.at !== at) return;
  const { name, outcomes } = must(featureKind(room.feature.kind));
  const [consequence, text] = must(outcomes[room.feature.outcome]);
  editRoom(state, room.key, { feature: undefined });
  play.tell({ type: 'meddled', who: actorOf(meddler), name, text });
  const ability = ABILITIES.find((each) => each === consequence);
  if (!ability) CONSEQUENCES[consequence as keyof typeof CONSEQUENCES](game, meddler, level.danger);
  else if (meddler.abilities && meddler.abilities[ability] < 18) {
    meddler.abilities[ability]++;
    play.tell({ type: 'bettered', who: actorOf(meddler), what: `point of ${ability}`, by: 1 });
  }
}
