/** Checking and carrying out any action. */
import { must } from '../../core/errors.ts';
import type { Cell } from '../../dungeon/index.ts';
import type { CavernAction, ModelAction, SideAction } from './actions.ts';
import { recruit, setOut } from './campaign.ts';
import { ATTACKS } from './combat/attacks.ts';
import { endActivation } from './combat/halves.ts';
import { announce } from './combat/injury.ts';
import { MAGIC, teleportSquares } from './combat/magic.ts';
import { MOVEMENT, trapUnder } from './combat/movement.ts';
import { type Deed, type Deeds, IN_ENCOUNTER, note } from './deeds.ts';
import { finish } from './ending.ts';
import type { CavernPlay } from './events.ts';
import { survey } from './exploration/discovery.ts';
import { LOCK_WORK } from './exploration/locks.ts';
import { marchRoute } from './exploration/march.ts';
import { SEARCHING } from './exploration/searching.ts';
import { spring, TRAPS } from './exploration/traps.ts';
import { type Hero, newHero } from './heroes/hero.ts';
import { FINDS } from './heroes/finds.ts';
import { INVENTORY } from './heroes/inventory.ts';
import { GIFTS } from './heroes/purse.ts';
import { gain, TOWN } from './heroes/town.ts';
import { actorOf, modelWithId } from './models.ts';
import { figureSchema, heroOf } from './setup/figures.ts';
import { type CavernState, type CavernView, type Model, PARTY, type Pending } from './state.ts';
import { viewOf } from './view.ts';

const DEEDS: Deeds<Exclude<ModelAction['type'], 'choose' | 'repulse' | 'teleport'>> = {
  ...MOVEMENT,
  ...ATTACKS,
  ...MAGIC,
  ...SEARCHING,
  ...LOCK_WORK,
  ...TRAPS,
  ...INVENTORY,
  ...FINDS,
  ...GIFTS,
  ...TOWN,
  done: {
    phases: IN_ENCOUNTER,
    refusal: () => undefined,
    apply: (state, _model, _action, play) => endActivation(state, play),
  },
  lead: {
    phases: ['exploration', 'town'],
    refusal: (view, model) => (view.models[0]?.id === model.id ? `${model.name} already leads.` : undefined),
    apply(state, model, _action, play) {
      state.models = [model, ...state.models.filter((other) => other !== model)];
      announce(play, model, 'leads');
    },
  },
};

const deedFor = ({ type }: CavernAction): Deed<CavernAction> | undefined =>
  (DEEDS as Partial<Record<string, Deed<CavernAction>>>)[type];

const NOT_NOW = {
  exploration: 'That cannot be done while exploring.',
  encounter: 'That cannot be done during an encounter.',
  town: 'That cannot be done in town.',
};

/** Why a model can do nothing at all just now. */
export function idleReason(view: CavernView, model: Model): string | undefined {
  if (model.side !== view.asked) return `It is not ${model.name}’s half.`;
  if (model.vit === 0) return `${model.name} is unconscious.`;
  if (model.shaken) return `${model.name} is shaken.`;
  if (model.feeding > 0) return `${model.name} is feeding.`;
  return model.done && view.phase === 'encounter' ? `${model.name} is done for this half.` : undefined;
}

/** A replacement is a new hero, with its class's kit. Gives the hero, or why not. */
function recruitFrom(document: unknown): Hero | string {
  const { data, error } = figureSchema.safeParse(document);
  const hero = data && heroOf(data);
  if (!hero) return error?.issues[0]?.message ?? 'A recruit needs a class.';
  const fresh = { ...newHero(hero.class, hero.race, hero.name), spells: hero.spells };
  const plain = !hero.custom && hero.advances.length === 0 && !hero.gold && !hero.experience && !hero.scrolls?.length;
  return plain && hero.gear.join() === fresh.gear.join()
    ? fresh
    : 'A recruit starts with its class’s kit, and nothing more.';
}

function answerFault(view: CavernView, pending: Pending, action: CavernAction): string | undefined {
  if (pending.kind === 'recruit') {
    if (action.type !== 'recruit') return 'First say who replaces the fallen hero.';
    if (!action.hero) return view.models.length > 0 ? undefined : 'A party needs a hero.';
    const hero = recruitFrom(action.hero);
    return typeof hero === 'string' ? hero : undefined;
  }
  if (action.figure === pending.figure) {
    if (pending.kind === 'repulse' && action.type === 'repulse') return undefined;
    if (pending.kind === 'advance' && action.type === 'choose')
      return pending.choices.includes(action.choice) ? undefined : 'The roll did not offer that.';
    if (pending.kind === 'teleport' && action.type === 'teleport') {
      return teleportSquares(view).includes(action.to) ? undefined : 'Choose a known, empty square within reach.';
    }
  }
  return `The ${pending.kind} must be settled first.`;
}

function sideFault(view: CavernView, action: SideAction): string | undefined {
  if (action.type === 'recruit') return 'Nobody needs replacing.';
  const phase = (
    { 'end-half': 'encounter', 'set-out': 'town', march: 'exploration', withdraw: 'exploration' } as const
  )[action.type];
  if (view.phase !== phase) return NOT_NOW[view.phase];
  return action.type === 'march' && !marchRoute(view, action.to) ? 'No known way leads there.' : undefined;
}

export function refusal(view: CavernView, action: CavernAction): string | undefined {
  if (view.asked === null) return 'Nothing is being asked.';
  if (view.pending) return answerFault(view, view.pending, action);
  if (action.figure === undefined) return sideFault(view, action);
  const [model, deed] = [modelWithId(view, action.figure), deedFor(action)];
  if (!model) return 'That model is not on the table.';
  if (!deed?.phases.includes(view.phase)) return NOT_NOW[view.phase];
  return idleReason(view, model) ?? deed.refusal(view, model, action);
}

function displace(state: CavernState, id: string, to: Cell, how: 'repulse' | 'teleport', play: CavernPlay): void {
  const model = must(modelWithId(state, id));
  if (model.at === to) return;
  play.tell({ type: 'move', who: actorOf(model), path: [model.at, to], how });
  model.at = to;
  if (state.active?.id === id) note(state, model, { charged: [] });
  const trap = model.vit > 0 ? trapUnder(state, model) : undefined;
  if (trap) spring(state, model, trap, play);
  else survey(state, model, play);
}

function answer(state: CavernState, pending: Pending, action: CavernAction, play: CavernPlay): void {
  state.pending = null;
  if (pending.kind === 'repulse' && action.type === 'repulse' && action.push)
    displace(state, pending.attacker, pending.to, 'repulse', play);
  if (pending.kind === 'teleport' && action.type === 'teleport')
    displace(state, pending.target, action.to, 'teleport', play);
  if (action.type === 'choose') gain(state, must(modelWithId(state, action.figure)), action.choice, [], play);
  if (action.type !== 'recruit') return;
  state.vacancies--;
  if (action.hero) recruit(state, recruitFrom(action.hero) as Hero, play);
}

export function apply(state: CavernState, action: CavernAction, play: CavernPlay): void {
  if (state.pending) return answer(state, state.pending, action, play);
  if (action.type === 'end-half') state.due = 'end-half';
  else if (action.type === 'march') state.march = must(marchRoute(viewOf(state, PARTY), action.to));
  else if (action.type === 'withdraw') finish(state, null, 'The party withdraws, with its task undone.');
  else if (action.type === 'set-out') setOut(state, play, action.difficulty);
  else {
    const model = must(modelWithId(state, action.figure));
    if (state.phase === 'exploration') state.due = 'end-turn';
    if (state.phase === 'encounter' && state.active?.id !== model.id) {
      endActivation(state, play);
      note(state, model, {});
    }
    must(deedFor(action)).apply(state, model, action, play);
  }
}
