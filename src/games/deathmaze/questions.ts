/** The steps at which the party's player decides. The monsters' every choice is a die's. */
import type { DeathmazeAction } from './actions.ts';
import { fightOf } from './combat/opponents.ts';
import { giveOrder, orderCandidates, orderRefusal } from './combat/orders.ts';
import { mustStepUp, placeCandidates, placeRefusal, reorganizeParty } from './combat/reorganization.ts';
import { beginRound } from './combat/sequence.ts';
import { crawlOf, explore, exploringCandidates, exploringRefusal } from './crawl/exploring.ts';
import { takeFind } from './crawl/treasure.ts';
import type { DeathmazePlay } from './events.ts';
import { adventurerOf, livingAdventurer } from './figures.ts';
import type { DeathmazeState, Scene, Step } from './state.ts';

interface Question {
  /** The actions worth trying. Those that `refusal` accepts are offered. */
  candidates(scene: Scene): DeathmazeAction[];
  refusal(scene: Scene, action: DeathmazeAction): string | undefined;
  apply(state: DeathmazeState, action: DeathmazeAction, play: DeathmazePlay): void;
}

const orders: Question = {
  candidates: orderCandidates,
  refusal: orderRefusal,
  apply(state, action, play) {
    if (action.type !== 'fight' && action.type !== 'fight-on') return giveOrder(state, action, play);
    fightOf(state).fightingOn = action.type === 'fight-on';
    beginRound(state, play);
  },
};

const reorganization: Question = {
  candidates: (scene) => [{ type: 'pass' }, { type: 'fight-on' }, ...placeCandidates(scene)],
  refusal(scene, action) {
    if (action.type === 'place') return placeRefusal(scene, action);
    if (action.type !== 'pass' && action.type !== 'fight-on') return 'The party is reorganizing.';
    return mustStepUp(scene) ? 'Someone from the second row must join the front row.' : undefined;
  },
  apply(state, action, play) {
    if (action.type === 'place' && !reorganizeParty(state, action, play)) return;
    fightOf(state).fightingOn = action.type === 'fight-on';
    state.step = 'monster-reorganization';
  },
};

const claim: Question = {
  candidates: ({ party }) => [
    { type: 'pass' },
    ...party.flatMap(({ id: figure }) => [0, 1].map((slot) => ({ type: 'take', figure, slot }) as const)),
  ],
  refusal(scene, action) {
    if (action.type === 'pass') return undefined;
    if (action.type !== 'take') return 'First decide who takes the weapon.';
    return livingAdventurer(scene, action.figure) ? undefined : 'That adventurer is not in the party.';
  },
  apply(state, action, play) {
    const crawl = crawlOf(state);
    if (action.type === 'take') takeFind(crawl, adventurerOf(state, action.figure), action.slot, play);
    crawl.find = null;
    state.step = 'explore';
  },
};

const QUESTIONS: Readonly<Partial<Record<Step, Question>>> = {
  explore: { candidates: exploringCandidates, refusal: exploringRefusal, apply: explore },
  claim,
  orders,
  'party-reorganization': reorganization,
};

export function questionAt(scene: Scene): Question | undefined {
  const playsItself = scene.step === 'orders' && fightOf(scene).fightingOn;
  return scene.outcome || playsItself ? undefined : QUESTIONS[scene.step];
}
