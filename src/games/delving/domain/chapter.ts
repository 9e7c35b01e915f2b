import type { Chapter, PlaceRules } from '../engine/chapter.ts';
import { heroesOf } from '../engine/game.ts';
import { build } from './building.ts';
import { answerTheDoor, bide, keepCalendar } from './calendar.ts';
import { craftCommands } from './crafts.ts';
import { TRADE_IDS, TRADES } from './data/specialists.ts';
import { STRUCTURES } from './data/structures.ts';
import { domainNarrators } from './events.ts';
import { garrison, GARRISON_EFFECTS } from './garrison.ts';
import { afterRaid, AT_THE_GATE } from './raids.ts';
import type { AffrayPlace } from './scenes.ts';
import { showSageEverything, specialistCommands } from './specialists.ts';
import { STUDY_EFFECTS, studyCommands } from './study.ts';
import { afterRetaliation, villagerCommands } from './villagers.ts';

const affray: PlaceRules<AffrayPlace> = {
  view: (_, place) => ({ kind: 'affray', name: place.name, with: place.with }),
  ground: () => AT_THE_GATE,
  afterEncounter(game, place) {
    (place.with === 'raiders' ? afterRaid : afterRetaliation)(game, place);
    // A party that is lost stays out here, where the referee will find it so.
    if (heroesOf(game.state).length > 0) game.state.place = place.back;
  },
};

export const domainChapter: Chapter = {
  places: { affray, stronghold: { haven: true, view: (_, place) => place } },
  commands: { ...studyCommands, ...specialistCommands, ...craftCommands, ...villagerCommands, build, garrison, bide },
  narrators: domainNarrators,
  effects: { ...STUDY_EFFECTS, ...GARRISON_EFFECTS },
  catalog: {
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
  onTime: keepCalendar,
  afterStep: answerTheDoor,
  onHomecoming: showSageEverything,
};
