/** The small things that every rule does. */
import type { Random } from '../../../core/dice/dice.ts';
import { must } from '../../../core/errors.ts';
import type { Side } from '../../../core/game.ts';
import { type Creature, isAlive, PARTY, REFEREE } from '../model/creature.ts';
import type { DelvingState, Game, Tally } from '../state.ts';
import type { DelvingEvent, Task } from '../unions.ts';
import type { Ground, PlaceRules } from './chapter.ts';
import { registry } from './registry.ts';

/** A state or a view. */
export interface Company {
  readonly creatures: Readonly<Record<string, Creature>>;
  readonly party: { readonly order: readonly string[] };
}

export function findCreature({ creatures }: Pick<Company, 'creatures'>, id: string): Creature | undefined {
  return Object.hasOwn(creatures, id) ? creatures[id] : undefined;
}

export function creatureOf(company: Pick<Company, 'creatures'>, id: string): Creature {
  return must(findCreature(company, id), 'a creature in play');
}

/** The party in marching order, the fallen included. */
export function membersOf(company: Company): Creature[] {
  return company.party.order.map((id) => creatureOf(company, id));
}

export function livingOf(company: Company): Creature[] {
  return membersOf(company).filter(isAlive);
}

export function heroesOf(company: Company): Creature[] {
  return livingOf(company).filter(({ role }) => role === 'hero');
}

/** Everyone on the referee's side who is in play. */
export function foesOf({ creatures }: Pick<Company, 'creatures'>): Creature[] {
  const foes: Creature[] = [];
  for (const id in creatures) if (creatures[id]?.side === REFEREE) foes.push(creatures[id]);
  return foes;
}

export function newId(state: DelvingState, prefix: string): string {
  return `${prefix}${++state.serial}`;
}

/** Brings a creature into play. One on the party's side joins the rear. */
export function enlist(state: DelvingState, creature: Creature, side: Side): Creature {
  creature.id = newId(state, 'c');
  creature.side = side;
  for (const item of creature.items) item.id = `${creature.id}-${creature.items.indexOf(item)}`;
  state.creatures[creature.id] = creature;
  if (side === PARTY) state.party.order.push(creature.id);
  return creature;
}

/** For a charm and its ending. One who joins the party does so as a thrall. */
export function changeSide(state: DelvingState, creature: Creature, side: Side): void {
  creature.side = side;
  state.party.order = state.party.order.filter((id) => id !== creature.id);
  if (side === PARTY) state.party.order.push(creature.id);
  if (side === PARTY && creature.role === 'monster') creature.role = 'thrall';
  if (side !== PARTY && creature.role === 'thrall') creature.role = 'monster';
}

/** Takes a creature out of play. During a battle, set its status to `gone` instead. */
export function discharge(state: DelvingState, id: string): void {
  Reflect.deleteProperty(state.creatures, id);
  Reflect.deleteProperty(state.record.tallies, id);
  state.party.order = state.party.order.filter((other) => other !== id);
}

export function tallyOf(state: DelvingState, id: string): Tally {
  return (state.record.tallies[id] ??= { dealt: 0, taken: 0 });
}

/** Puts a task ahead of all others. */
export function beginTask(state: DelvingState, task: Task): void {
  state.tasks.push(task);
}

/** The most urgent task of a kind, for a command that answers it. */
export function taskOf<Kind extends Task['kind']>(state: DelvingState, kind: Kind): Extract<Task, { kind: Kind }> {
  return must(state.tasks.findLast((task) => task.kind === kind)) as Extract<Task, { kind: Kind }>;
}

export function finishTask(state: DelvingState, kind: Task['kind']): void {
  const index = state.tasks.findLastIndex((task) => task.kind === kind);
  if (index >= 0) state.tasks.splice(index, 1);
}

export function placeRules({ place }: { readonly place: { readonly kind: string } }): PlaceRules {
  return must(registry.places.get(place.kind), `rules for the place "${place.kind}"`);
}

const OPEN_FLOOR: Ground = { abreast: 6, depth: 0, daylight: false, dark: false };

export function groundOf(state: DelvingState): Ground {
  return placeRules(state).ground?.(state, state.place) ?? OPEN_FLOOR;
}

/** Fresh secret dice that can also choose, for generators. Not for set fights, whose rolls must all be `play.dice`. */
export function chance({ state, play }: Game): Random {
  return play.world(`draw ${++state.draws}`);
}

/** Tells the referee's side alone. */
export function whisper({ play }: Game, event: DelvingEvent, others?: DelvingEvent): void {
  play.tell(event, { sides: [REFEREE], others });
}

/** One of the referee's hidden six-sided dice. */
export function secretDie({ play }: Game, why: string): number {
  return play.dice.roll(1, 6, { why, secret: true }).total;
}
