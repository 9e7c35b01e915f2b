import { distance } from '../../../hex/index.ts';
import { standingAt } from '../domain/holding.ts';
import { BOUNDS, holdingAt } from '../domain/land.ts';
import type { Chapter } from '../engine/chapter.ts';
import { comeHome } from '../town/lodging.ts';
import { wildsIn } from '../wilds/chart.ts';
import type { SiteRules } from '../wilds/hooks.ts';
import { landAt } from '../wilds/lands.ts';
import { sendAgent } from './agents.ts';
import { audienceCommands, audienceTask, passBy, respond } from './audience.ts';
import { COMPULSIONS } from './compulsions.ts';
import { strongholdNarrators } from './events.ts';
import { strongholdAt } from './household.ts';
import { eraseEndedQuests, plunder, reviewQuests } from './quests.ts';
import { suggestQuest } from './tactics.ts';
import { afterAssault, storm } from './war.ts';

/** The party goes into its own, or its host's. Any other it hails. */
const stronghold: SiteRules = {
  verb: 'Go up to',
  refusal(view) {
    const { at } = wildsIn(view);
    const own = holdingAt(view, at);
    if (own) return standingAt(own).some(({ roofed }) => roofed) ? undefined : `${own.name} has no roof yet.`;
    return view.domain.standings[at]?.mood === 'paid' ? 'The party may pass, but the gates are shut to it.' : undefined;
  },
  visit(game, { at }) {
    const { state, play } = game;
    const { name } = strongholdAt(state, at);
    const own = holdingAt(state, at);
    if (own) return comeHome(game, { kind: 'stronghold', name, at, holding: own.id });
    if (state.domain.standings[at]?.mood !== 'guest') return respond(game, at);
    state.place = { kind: 'stronghold', name, at };
    play.tell({ type: 'in-town', town: name, minute: state.record.minute });
  },
};

export const strongholdChapter: Chapter = {
  commands: { ...audienceCommands, storm, plunder, 'send-agent': sendAgent },
  tasks: { audience: audienceTask },
  narrators: strongholdNarrators,
  effects: COMPULSIONS,
  suggest: suggestQuest,
  afterStep: eraseEndedQuests,
  wilds: {
    sites: { stronghold },
    onHex: passBy,
    patrols: ({ domain }, hex) =>
      Object.entries(domain.standings).some(
        ([at, { mood }]) => mood === 'guest' && distance(Number(at), hex) <= BOUNDS,
      ),
    afterEncounter(game, land, room) {
      afterAssault(game, land, room);
      reviewQuests(game, (goal) => !landAt(game.state, goal).landmark);
    },
  },
};
