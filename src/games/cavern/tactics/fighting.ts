/** Encounters. Each model plays to its nature: archers and casters keep their distance, and the rest close in. */
import { canStep, type Cell, distance, doorBetween, isFrontier, neighbours, pathTo } from '../../../dungeon/index.ts';
import type { CavernAction, ModelAction } from '../actions.ts';
import { idleReason, refusal } from '../answers.ts';
import { meleeFault, shootingMove } from '../combat/attacks.ts';
import { isVisible } from '../combat/lines.ts';
import {
  barsWay,
  destinations,
  isFallen,
  landingFault,
  movementLeft,
  pathFault,
  stayFault,
  stepCost,
} from '../combat/routes.ts';
import { meleeStrike } from '../combat/strikes.ts';
import { isUndead } from '../data/attributes.ts';
import { itemOf } from '../data/items.ts';
import { SPELLS } from '../data/spells.ts';
import { actionFault } from '../deeds.ts';
import {
  activationOf,
  foesBeside,
  frightens,
  groundFor,
  has,
  inMelee,
  isAble,
  modelAt,
  modelWithId,
  mostVit,
  touches,
} from '../models.ts';
import { numbersOf } from '../sheet.ts';
import { type CavernView, type Model, PARTY } from '../state.ts';
import { openUp } from './exploring.ts';
import { bestBlow, bestShot, bestSpell, better, findable, type Option, strikeWorth } from './options.ts';

const casts = ({ sheet }: Model): boolean => Object.keys(sheet.spells).some((id) => SPELLS.get(id)?.aim !== 'friend');

function keepsAway(model: Model): boolean {
  const { ranged, stats } = numbersOf(model.sheet);
  return (casts(model) && has(model, 'mage')) || ((ranged[0]?.rating ?? 0) > 1 && stats.acc >= stats.mel);
}

function wantsPotion(view: CavernView, model: Model, id: string, foes: readonly Model[]): boolean {
  const { heals, cures, effect } = itemOf(id).use ?? {};
  if (heals) return model.vit <= 3 && mostVit(model) - model.vit >= 2;
  if (cures) return model.venom > 1;
  if (!effect || has(model, effect)) return false;
  if (effect === 'emboldened') return foes.some((foe) => frightens(foe, model));
  if (effect === 'anointed') return foesBeside(view, model).some(isUndead);
  if (effect === 'arrow-turning') return foes.filter(({ sheet }) => numbersOf(sheet).ranged.length > 0).length > 1;
  return effect !== 'swiftness' && foes.length > 2 && inMelee(view, model);
}

function firstAid(view: CavernView, model: Model, foes: readonly Model[]): ModelAction | undefined {
  const figure = model.id;
  for (const item of model.sheet.gear) {
    const { use } = itemOf(item);
    if (!use) continue;
    const patient =
      use.heals &&
      view.models.find(({ side, vit, at }) => side === model.side && vit === 0 && touches(view, at, model.at));
    const action: ModelAction = patient
      ? { type: 'give', figure, item, target: patient.id }
      : { type: 'use', figure, item };
    if ((patient || wantsPotion(view, model, item, foes)) && !refusal(view, action)) return action;
  }
  return undefined;
}

function bestCharge(view: CavernView, model: Model, foes: readonly Model[]): Option | undefined {
  const [ground, limit] = [groundFor(view), movementLeft(view, model, true)];
  const floating = has(model, 'fly') || has(model, 'ethereal') ? destinations(view, model) : undefined;
  const blocked = (cell: Cell): boolean => barsWay(view, cell) || isTrapped(view, cell);
  const ranked = foes
    .filter((foe) => distance(model.at, foe.at) <= limit + 1 && !foe.aloft)
    .map((foe) => ({ foe, worth: strikeWorth(meleeStrike(view, model, foe, true), foe) * findable(view, foe) }))
    .sort((a, b) => b.worth - a.worth);
  for (const { foe, worth } of ranked) {
    const posts = neighbours(ground, foe.at).filter(
      (cell) => !modelAt(view, cell) && !meleeFault(view, model, foe, cell),
    );
    if (posts.length === 0 || worth === 0) continue;
    const path = floating
      ? posts.map((cell) => floating.get(cell)?.path).find(Boolean)
      : pathTo(ground, model.at, (cell) => posts.includes(cell), { limit, blocked });
    if (path && !pathFault(view, model, path))
      return { action: { type: 'attack', figure: model.id, target: foe.id, path }, worth };
  }
  return undefined;
}

const isTrapped = ({ findings }: CavernView, cell: Cell): boolean =>
  findings.traps.some(({ at, state }) => at === cell && state === 'armed');

/** With no open way to the enemy, a hero makes for a door that leads there, or else looks for one. */
function scout(view: CavernView, model: Model, goals: ReadonlySet<Cell>): Cell[] | undefined {
  if (model.home !== PARTY) return undefined;
  const ground = groundFor(view);
  const walk = { blocked: (cell: Cell) => isFallen(view, cell), through: () => true };
  const toward = (wanted: (cell: Cell) => boolean): Cell[] | undefined =>
    pathTo(ground, model.at, (cell) => cell !== model.at && wanted(cell), walk);
  return toward((cell) => goals.has(cell)) ?? toward((cell) => isFrontier(ground, cell));
}

/** A monster that cannot get at the party, as behind a portcullis, does not wait to be shot. */
function takeCover(view: CavernView, model: Model, foes: readonly Model[]): ModelAction | undefined {
  const isExposed = (cell: Cell): boolean => foes.some((foe) => isVisible(view, foe.at, cell));
  if (model.home === PARTY || !isExposed(model.at)) return undefined;
  const path = [...destinations(view, model)].find(([cell]) => !isExposed(cell) && !isTrapped(view, cell))?.[1].path;
  return path && { type: 'move', figure: model.id, path };
}

/** As far along the way to the enemy as it can get, stopping short of contact. */
function approach(view: CavernView, model: Model, foes: readonly Model[]): CavernAction | undefined {
  const ground = groundFor(view);
  const goals = new Set(foes.flatMap((foe) => neighbours(ground, foe.at)));
  const way = (blocked: (cell: Cell) => boolean, limit?: number): Cell[] | undefined =>
    pathTo(ground, model.at, (cell) => goals.has(cell) && cell !== model.at, { blocked, limit });
  const route =
    way((cell) => barsWay(view, cell) || isTrapped(view, cell), 12) ??
    way((cell) => isFallen(view, cell)) ??
    scout(view, model, goals);
  if (!route) return takeCover(view, model, foes);
  const aloof = keepsAway(model);
  let left = Math.min(
    movementLeft(view, model),
    aloof && !casts(model) ? shootingMove(model, numbersOf(model.sheet).ranged[0]) || Infinity : Infinity,
  );
  let reached = 0;
  for (const [index, cell] of route.entries()) {
    const from = route[index - 1] ?? model.at;
    if (!canStep(ground, from, cell)) {
      const door = index === 0 ? doorBetween(view.map, from, cell) : undefined;
      if (door) return openUp(view, [model], { door: door.id });
      break;
    }
    left -= stepCost(view, model, cell);
    if (left < 0 || barsWay(view, cell)) break;
    if (foesBeside(view, model, cell).length > 0 || landingFault(view, model, cell)) continue;
    reached = index + 1;
    if (
      aloof &&
      foes.some((foe) => distance(cell, foe.at) <= 6 && !inMelee(view, foe) && isVisible(view, cell, foe.at))
    )
      break;
  }
  return reached > 0 ? { type: 'move', figure: model.id, path: route.slice(0, reached) } : undefined;
}

/** Backs off from an enemy that could charge it, keeping a target in sight. */
function backOff(view: CavernView, model: Model, foes: readonly Model[]): ModelAction | undefined {
  const threats = foes.filter((foe) => !keepsAway(foe) && (!inMelee(view, foe) || touches(view, foe.at, model.at)));
  const gap = (cell: Cell): number => Math.min(7, ...threats.map((foe) => distance(cell, foe.at)));
  let [best, widest]: [readonly Cell[] | undefined, number] = [undefined, gap(model.at)];
  if (widest > 4) return undefined;
  for (const [cell, { path }] of destinations(view, model)) {
    if (gap(cell) <= widest || isTrapped(view, cell) || foesBeside(view, model, cell).length > 0) continue;
    if (foes.some((foe) => isVisible(view, cell, foe.at))) [best, widest] = [path, gap(cell)];
  }
  return best && { type: 'move', figure: model.id, path: best };
}

/** One model's next action, or nothing if it is best left as it is. */
export function nextFor(view: CavernView, model: Model): CavernAction | undefined {
  const enemies = view.models.filter(({ side }) => side !== model.side);
  const foes = enemies.filter(({ vit }) => vit > 0);
  const { deeds, spent } = activationOf(view, model);
  const [aloof, engaged, mobile] = [keepsAway(model), inMelee(view, model), !stayFault(view, model)];
  const aid = firstAid(view, model, foes);
  if (aid) return aid;
  const merciless = !engaged && (has(model, 'beast') || has(model, 'undead'));
  const canFight = !actionFault(view, model, 'melee');
  let best = actionFault(view, model, 'cast') ? undefined : bestSpell(view, model);
  if (canFight) best = better(best, bestBlow(view, model, merciless ? enemies : foes));
  const shot = engaged || deeds.length > 0 ? undefined : bestShot(view, model, foes);
  best = better(best, shot);
  const charges = canFight && mobile && !engaged && (deeds.length === 0 || has(model, 'warrior-priest'));
  const screened =
    aloof &&
    casts(model) &&
    view.models.some((other) => other !== model && other.side === model.side && isAble(other) && !casts(other));
  if (charges && !(aloof && best) && !screened) best = better(best, bestCharge(view, model, foes));
  // Webs alone kill nobody, so a spinner first clears away a fallen hero who bars its path.
  if (best?.action.type === 'web') best = bestBlow(view, model, enemies) ?? best;
  if (best && (best.worth > 0.06 || engaged || !mobile)) return best.action;
  if (!mobile || spent > 0) return best?.action;
  if (deeds.length > 0) return aloof && !deeds.includes('blind') ? backOff(view, model, foes) : undefined;
  // With nothing better to do, it finishes off whoever lies in its way.
  return (engaged ? undefined : approach(view, model, foes)) ?? (best ?? bestBlow(view, model, enemies))?.action;
}

function gapToEnemy(view: CavernView, model: Model): number {
  let nearest = Infinity;
  for (const foe of view.models)
    if (foe.side !== model.side && foe.vit > 0) nearest = Math.min(nearest, distance(model.at, foe.at));
  return nearest;
}

/** Shooters go first, while their targets are clear; then whoever is nearest the enemy, to make room for the rest. */
export function fight(view: CavernView): CavernAction {
  const active = modelWithId(view, view.active?.id);
  const more = active && !idleReason(view, active) ? nextFor(view, active) : undefined;
  if (more) return more;
  const waiting = view.models.filter(
    (model) => model.side === view.asked && model !== active && !idleReason(view, model),
  );
  const ranked = waiting.map((model) => ({ model, rank: gapToEnemy(view, model) })).sort((a, b) => a.rank - b.rank);
  for (const { model } of ranked) {
    const action = keepsAway(model) && nextFor(view, model);
    if (action && action.type !== 'move' && action.type !== 'attack') return action;
  }
  for (const { model } of ranked) {
    const action = nextFor(view, model);
    if (action) return action;
  }
  return { type: 'end-half' };
}
