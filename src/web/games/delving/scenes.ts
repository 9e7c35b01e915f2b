/** Which board and which question suit each kind of place or question. A new kind adds its line here. */
import type { ComponentType } from 'react';
import { type DelvingView, delving, type PlaceView, type Question } from '../../../games/delving/index.ts';
import { SkyFight } from './air/SkyFight.tsx';
import { poseBattle } from './battle/question.tsx';
import { Ranks } from './battle/Ranks.tsx';
import type { Controls, Posed } from './controls.ts';
import { Audience, poseAudience } from './domain/Audience.tsx';
import { Affray, poseStronghold, Stronghold } from './domain/Stronghold.tsx';
import { poseCaptives, poseEncounter, posePursuit, poseReaction, poseRuling } from './dungeon/encounter.tsx';
import { LevelMap } from './dungeon/LevelMap.tsx';
import { poseDungeon } from './dungeon/question.tsx';
import { poseOverboard, withVoyage } from './sea/question.ts';
import { SeaFight } from './sea/SeaFight.tsx';
import { NewHero, poseNewHero } from './town/NewHero.tsx';
import { poseApplicant, poseTown } from './town/question.tsx';
import { Town } from './town/Town.tsx';
import { HexMap } from './wilds/HexMap.tsx';
import { poseWilds } from './wilds/question.tsx';

interface Scene {
  /** One of `PHASES`. */
  readonly phase?: string;
  readonly Board?: ComponentType;
  pose?(controls: Controls): Posed;
}

export const PHASES = ['Town', 'Exploring', 'Encounter', 'Combat'];

/** A place's question is the one asked at leisure. */
const PLACES: Partial<Record<PlaceView['kind'], Scene>> = {
  field: { phase: 'Combat', Board: Ranks },
  town: { phase: 'Town', Board: Town, pose: withVoyage(poseTown) },
  dungeon: { phase: 'Exploring', Board: LevelMap, pose: poseDungeon },
  wilds: { phase: 'Exploring', Board: HexMap, pose: withVoyage(poseWilds) },
  stronghold: { phase: 'Town', Board: Stronghold, pose: poseStronghold },
  affray: { phase: 'Encounter', Board: Affray },
};

/** What a question leaves out comes from the place. */
const QUESTIONS: Partial<Record<Question['kind'], Scene>> = {
  battle: { pose: poseBattle },
  encounter: { pose: poseEncounter },
  pursuit: { pose: posePursuit },
  captives: { pose: poseCaptives },
  reaction: { pose: poseReaction },
  ruling: { pose: poseRuling },
  'new-hero': { Board: NewHero, pose: poseNewHero },
  overboard: { pose: poseOverboard },
  applicant: { pose: poseApplicant },
  audience: { phase: 'Encounter', Board: Audience, pose: poseAudience },
};

function poseOffers({ view }: Controls): Posed {
  const [sensible, ...more] = delving.rules.offers(view).map((action) => ({ action }));
  return { title: 'What now?', sensible, more };
}

export function sceneOf({
  place,
  question,
  encounter,
  battle,
  sea,
  sky,
}: DelvingView): Scene & Required<Pick<Scene, 'pose'>> {
  const { pose: atLeisure, ...ground } = PLACES[place.kind] ?? {};
  return {
    ...ground,
    ...(encounter && { phase: 'Encounter' }),
    ...(battle && { phase: 'Combat', Board: Ranks }),
    ...(sea?.fight && { Board: SeaFight }),
    ...(sky?.fight && { Board: SkyFight }),
    pose: (question?.kind === 'leisure' && atLeisure) || poseOffers,
    ...(question && QUESTIONS[question.kind]),
  };
}
