/** Spies and assassins. The book leaves their success to the referee: the throws and times here are stand-ins. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { listed } from '../../../core/words.ts';
import { distance, type Hex } from '../../../hex/index.ts';
import { RARE_TRADES } from '../domain/data/specialists.ts';
import { holdingAt } from '../domain/land.ts';
import { UNDER_A_ROOF } from '../domain/ledger.ts';
import type { Specialist } from '../domain/state.ts';
import { beginWork, busyRefusal } from '../domain/works.ts';
import { command, idSchema } from '../engine/define.ts';
import { secretDie } from '../engine/game.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import type { DelvingView } from '../view.ts';
import { everyCharted, wildsIn } from '../wilds/chart.ts';
import { hexOf, landAt } from '../wilds/lands.ts';
import type { Charted } from '../wilds/state.ts';
import { retinueText, strongholdAt } from './household.ts';
import { passToHeir } from './losses.ts';
import { regard } from './standing.ts';

export const errandDays = (from: Hex, to: Hex): number => 7 + distance(from, to);

export const knownStrongholds = (view: DelvingView): Charted[] =>
  everyCharted(wildsIn(view).chart).filter(
    ({ at, landmark }) => landmark?.kind === 'stronghold' && !holdingAt(view, at),
  );

const agentsOf = ({ domain }: DelvingView): Specialist[] =>
  domain.specialists.filter(({ trade }) => RARE_TRADES.includes(trade));

export const sendAgent = command(
  'send-agent',
  { specialist: idSchema, at: z.int32() },
  {
    during: UNDER_A_ROOF,
    offers: (view) =>
      agentsOf(view).flatMap(({ id }) =>
        knownStrongholds(view)
          .slice(0, 1)
          .map(({ at }) => ({ type: 'send-agent', specialist: id, at })),
      ),
    refusal(view, { specialist, at }) {
      if (!agentsOf(view).some(({ id }) => id === specialist))
        return 'That is work for a spy or an assassin in the party’s pay.';
      return knownStrongholds(view).some((hex) => hex.at === at)
        ? busyRefusal(view, specialist)
        : 'The party knows of no such stronghold.';
    },
    apply(game, { specialist, at }) {
      const terms = { gold: 0, days: errandDays(hexOf(game.state), at) };
      beginWork(game, specialist, `an errand to ${landAt(game.state, at).landmark?.name}`, terms, {
        kind: 'errand',
        at,
      });
    },
  },
);

/** A spy succeeds on 3-6. An assassin needs a 4, or a 5 against the 11th level and up. One who fails is not seen again. */
export function finishErrand(game: Game, by: string, at: Hex): void {
  const { state } = game;
  const { domain } = state;
  if (landAt(state, at).landmark?.kind !== 'stronghold' || holdingAt(state, at)) return;
  const agent = must(domain.specialists.find(({ id }) => id === by));
  const stronghold = strongholdAt(state, at);
  const { name, resident, soldiers } = stronghold;
  if (secretDie(game, 'for the errand') < (agent.trade === 'spy' ? 3 : 4 + Number(resident.level > 10))) {
    domain.specialists = domain.specialists.filter((each) => each !== agent);
    regard(game, at, 'offended');
    return chronicle(game, `${agent.name} is taken at ${name}, and tells who paid.`);
  }
  if (agent.trade === 'spy') {
    const lord = `${resident.name}, ${resident.alignment} ${resident.calling} of level ${resident.level}`;
    domain.spied = [...new Set([...domain.spied, at])];
    const forces = listed([retinueText(stronghold), `${soldiers.count} ${soldiers.kind}`], 'with');
    return chronicle(game, `${agent.name} has found a way into ${name}. It is held by ${lord}, who has ${forces}.`);
  }
  Reflect.deleteProperty(domain.standings, at);
  chronicle(
    game,
    `${resident.name} of ${name} is found dead. ${passToHeir(game, at)}, a mere lieutenant, holds it now.`,
  );
}
