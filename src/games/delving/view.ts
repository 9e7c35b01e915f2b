import type { Side } from '../../core/game.ts';
import type { Sky } from './air/state.ts';
import type { BattleView } from './combat/state.ts';
import type { Domain } from './domain/state.ts';
import type { EncounterView } from './encounter/state.ts';
import type { Creature } from './model/creature.ts';
import type { Sea } from './sea/state.ts';
import type { Wind } from './sea/wind.ts';
import type { Goal, HouseRules } from './setup/setup.ts';
import type { GameRecord, Party } from './state.ts';
import type { PlaceView, Question } from './unions.ts';
import type { WildsView } from './wilds/state.ts';

export interface DelvingView {
  /** The viewer's side, if it has one. */
  readonly side?: Side;
  readonly seesAll: boolean;
  readonly options: HouseRules;
  /** Absent in a set fight. `goal` goes once it has been met or failed and play has carried on. */
  readonly campaign?: { readonly town: string; readonly dungeon: string; readonly goal?: Goal };
  /**
   * The party and any foes in sight. Unless the viewer sees all or this is a set fight, a foe's hit points are
   * the average for its hit dice less its wounds, and it shows only the items that it has in use.
   */
  readonly creatures: Readonly<Record<string, Creature>>;
  readonly party: Readonly<Party>;
  readonly domain: Readonly<Domain>;
  readonly place: PlaceView;
  /** Absent in a set fight. */
  readonly wilds?: WildsView;
  readonly sea?: Sea;
  readonly sky?: Sky;
  readonly wind?: Wind;
  readonly encounter?: EncounterView;
  readonly battle?: BattleView;
  /** Present for the side that is asked, for the party's onlookers and for the human referee. */
  readonly question?: Question;
  readonly record: Readonly<Omit<GameRecord, 'tallies'>>;
}
