/** Springing and disarming traps (p. 5–6). */
import { type Cell, distance } from '../../../dungeon/index.ts';
import { attempt, D5, observationTest, rollCheck } from '../checks.ts';
import { harm, poison } from '../combat/injury.ts';
import { blastStrike, resolve } from '../combat/strikes.ts';
import type { Trap } from '../crawls/crawl.ts';
import { EXPERIENCE } from '../data/classes.ts';
import { choreFault, type Deeds, IN_CRAWL, spend } from '../deeds.ts';
import type { CavernPlay } from '../events.ts';
import { actorOf, has, modelAt } from '../models.ts';
import { reward } from '../roll-call.ts';
import type { CavernState, KnownTrap, Model } from '../state.ts';
import { learn, survey } from './discovery.ts';

export function armedTrapAt({ crawl, findings }: CavernState, cell: Cell): Trap | undefined {
  const trap = crawl.traps.find(({ at }) => at === cell);
  return trap && !findings.traps.some(({ at, state }) => at === cell && state !== 'armed') ? trap : undefined;
}

export function markTrap(state: CavernState, { at, kind }: Trap, now: KnownTrap['state']): void {
  learn(state, { traps: [...state.findings.traps.filter((known) => known.at !== at), { at, kind, state: now }] });
}

function dropInto(state: CavernState, model: Model, bonus: number, play: CavernPlay): void {
  const depth = play.dice.roll(1, 10, { why: 'for the fall' }).total;
  harm(state, model, (depth > 5 ? 2 : 1) + bonus, 'trap', 'a fall', play);
}

/** A jump gone badly wrong. From a chasm, the jumper scrambles back to where it stood. */
export function fall(state: CavernState, model: Model, into: Cell, play: CavernPlay): void {
  const pit = armedTrapAt(state, into);
  if (pit && !modelAt(state, into)) model.at = into;
  play.tell({ type: 'trap', who: actorOf(model), kind: 'pit', at: into });
  dropInto(state, model, pit?.bonus ?? 0, play);
}

/** What a trap does to the model that set it off, whose turn is then over. */
export function suffer(state: CavernState, model: Model, trap: Trap, play: CavernPlay): void {
  const { kind, at, bonus = 0 } = trap;
  model.done = true;
  play.tell({ type: 'trap', who: actorOf(model), kind, at });
  const chances = Number(trap.dodge === true || kind === 'pit') + Number(has(model, 'acrobat'));
  const test = observationTest(state, model, kind === 'pit' ? 'pit' : 'observation');
  for (let chance = 0; chance < chances; chance++) if (attempt(play, 'dodge', model, test).passed) return;
  const before = model.vit;
  if (kind === 'pit') dropInto(state, model, bonus, play);
  else if (kind === 'block')
    harm(state, model, rollCheck(play, D5, 'for the falling block').total + bonus, 'trap', 'a falling block', play);
  else if (trap.dodge) harm(state, model, 1 + bonus, 'trap', 'a dart', play);
  else {
    const dart = blastStrike('Dart', { bonus: 3 + bonus, pierce: 0, rating: 2 }, model);
    resolve(
      state,
      { ...dart, defence: { ...dart.defence, halved: true } },
      rollCheck(play, dart.attack, 'for the dart'),
      undefined,
      model,
      play,
    );
  }
  if (trap.poisoned && model.vit < before) poison(model, play);
}

export function spring(state: CavernState, model: Model, trap: Trap, play: CavernPlay): void {
  const stays = trap.kind === 'pit' || trap.permanent ? 'armed' : 'spent';
  markTrap(state, trap, trap.kind === 'block' ? 'fallen' : stays);
  suffer(state, model, trap, play);
  if (model.vit > 0) survey(state, model, play);
}

export const TRAPS: Deeds<'disarm'> = {
  disarm: {
    phases: IN_CRAWL,
    refusal(view, model, { at }) {
      const trap = view.findings.traps.find((known) => known.at === at && known.state === 'armed');
      if (!trap) return 'No armed trap is known there.';
      if (trap.kind === 'pit') return 'A pit cannot be disarmed: walk round it, or jump.';
      return distance(model.at, at) > 1 ? `${model.name} must be next to the trap.` : choreFault(view, model);
    },
    apply(state, model, { at }, play) {
      const trap = armedTrapAt(state, at);
      spend(state, model, 'other');
      if (!trap) return;
      if (!attempt(play, 'disarm', model, observationTest(state, model, 'disarm')).passed)
        return spring(state, model, trap, play);
      markTrap(state, trap, 'spent');
      reward(state, model, EXPERIENCE.lockOrTrap);
    },
  },
};
