import { distance } from '../../../hex/index.ts';
import type { Chapter, PlaceRules } from '../engine/chapter.ts';
import { heroesOf } from '../engine/game.ts';
import { ARTIFACT_EFFECTS, loreCommands, stumbleOnArtifact } from './artifact.ts';
import { build } from './building.ts';
import { answerTheDoor, bide, keepCalendar } from './calendar.ts';
import { craftCommands } from './crafts.ts';
import { TRADE_IDS, TRADES } from './data/specialists.ts';
import { STRUCTURES } from './data/structures.ts';
import { domainNarrators } from './events.ts';
import { garrison, GARRISON_EFFECTS } from './garrison.ts';
import { PATROL, soldiersAt } from './holding.ts';
import { IMPROVEMENT_EFFECTS, invest } from './improvements.ts';
import { BOUNDS, grantSite, landCommands, reviewDens } from './land.ts';
import { afterRaid, AT_THE_GATE } from './raids.ts';
import type { AffrayPlace } from './scenes.ts';
import { showSageEverything, specialistCommands } from './specialists.ts';
import { STUDY_EFFECTS, studyCommands } from './study.ts';
import { adviseStronghold, suggestRule } from './tactics.ts';
import { afterRetaliation, villagerCommands } from './villagers.ts';

const affray: PlaceRules<AffrayPlace> = {
  view: (_, place) => ({ kind: 'affray', name: place.name, with: place.with, over: place.over }),
  ground: () => AT_THE_GATE,
  afterEncounter(game, place) {
    (place.with === 'raiders' ? afterRaid : afterRetaliation)(game, place);
    // A party that is lost stays out here, where the referee will find it so.
    if (heroesOf(game.state).length > 0) game.state.place = place.back;
  },
};

export const domainChapter: Chapter = {
  places: { affray, stronghold: { haven: true, view: (_, place) => place, advise: adviseStronghold } },
  commands: {
    ...studyCommands,
    ...specialistCommands,
    ...craftCommands,
    ...villagerCommands,
    ...landCommands,
    ...loreCommands,
    build,
    invest,
    garrison,
    bide,
  },
  narrators: domainNarrators,
  effects: { ...STUDY_EFFECTS, ...GARRISON_EFFECTS, ...ARTIFACT_EFFECTS, ...IMPROVEMENT_EFFECTS },
  catalog: {
    legends: [
      {
        id: 'artifact',
        name: 'Artifact',
        summary: 'Each world hides one. A sage can trace it.',
        handling: 'automated',
      },
      {
        id: 'other-worlds',
        name: 'Other worlds',
        summary: 'The referee says whether a way opens, and what lies beyond.',
        handling: 'referee',
      },
    ],
    structures: STRUCTURES.map(({ id, name, cost, summary }) => ({
      id,
      name,
      cost,
      summary: `${cost} gp. ${summary}`,
    })),
    specialists: TRADE_IDS.map((id) => ({
      id,
      ...TRADES[id],
      summary: `${TRADES[id].wage} gp a month. ${TRADES[id].summary}`,
    })),
  },
  wilds: {
    onHex: stumbleOnArtifact,
    afterEncounter: reviewDens,
    patrols: ({ domain }, hex) =>
      domain.holdings.some((holding) => distance(holding.at, hex) <= BOUNDS && soldiersAt(holding) >= PATROL),
  },
  onOutset: (game, { stronghold }) => (stronghold === undefined ? undefined : grantSite(game, stronghold)),
  suggest: suggestRule,
  onTime: keepCalendar,
  afterStep: answerTheDoor,
  onHomecoming: showSageEverything,
};
