/** The answer that Enter gives. It is plainer than the tactician's, so that the player can foresee it. */
import { must } from '../../../core/errors.ts';
import {
  adviseBattle,
  delving,
  type DelvingAction,
  type DelvingView,
  foesOf,
  heroesOf,
  isAlive,
  isStanding,
  levelOf,
  lightLeft,
  membersOf,
  oddsOf,
  temperOf,
  USUAL_PROVISIONS,
  waysToRun,
  worthOf,
} from '../../../games/delving/index.ts';

/** In gold pieces, for each level of the best hero. */
const GOOD_HAUL = 500;

/** Why the party had better turn back, if it had. */
export function causeToLeave(view: DelvingView): string | undefined {
  const { campaign, party, record } = view;
  const wanted = (campaign?.goal?.gold ?? 0) - record.goldRecovered;
  if (wanted > 0 && worthOf(party.haul) >= wanted)
    return 'The party has the gold that it came for, if it can get it home.';
  const level = Math.max(1, ...heroesOf(view).map(levelOf));
  if (wanted <= 0 && worthOf(party.haul) >= GOOD_HAUL * level) return 'A haul like this is worth getting home.';
  if (membersOf(view).some((member) => member.role === 'hero' && !isAlive(member))) return 'A hero has fallen.';
  if (lightLeft(view) === 0) return 'The party has nothing left to burn.';
  return heroesOf(view).reduce((sum, { hp, maxHp }) => sum + 2 * hp - maxHp, 0) < 0
    ? 'The party is badly hurt.'
    : undefined;
}

export const isOutmatched = (view: DelvingView): boolean => oddsOf(view) < 0.6;

/** A hero is down, and the rest are not expected to win. */
function isLosing(view: DelvingView): boolean {
  return !heroesOf(view).every(isStanding) && adviseBattle(view).type === 'break-off';
}

/** The party has lost a hero who has not been replaced. */
export function isBereaved(view: DelvingView): boolean {
  const { place } = view;
  const heirWaits = place.kind === 'town' && place.estates.length > 0;
  return heirWaits || membersOf(view).some((member) => member.role === 'hero' && !isAlive(member));
}

/** Out of doors one bad throw ends a flight, so oil or a meal is thrown down. Treasure is the player's to part with. */
const flight = (view: DelvingView): DelvingAction[] =>
  view.place.kind === 'wilds'
    ? waysToRun(view).filter((way) => way.type === 'run' && way.drop !== 'treasure')
    : [{ type: 'run' }];

const isSpokenTo = (view: DelvingView): boolean => foesOf(view).some((foe) => temperOf(foe).mind === 'intelligent');

/** Best first. The rules refuse those that do not suit the moment. */
function preferences(view: DelvingView): (DelvingAction | false)[] {
  const { place, encounter } = view;
  if (encounter || view.battle) {
    const peaceable = encounter?.reaction !== 'hostile';
    return [
      view.battle !== undefined && isLosing(view) && { type: 'break-off' },
      { type: 'fight-turn' },
      { type: 'captives', fate: 'release' },
      ...(view.question?.kind === 'pursuit' || (!peaceable && isOutmatched(view)) ? flight(view) : []),
      peaceable && !encounter?.parleys && isSpokenTo(view) && { type: 'parley' },
      peaceable && { type: 'withdraw' },
      { type: 'fight' },
    ];
  }
  if (place.kind !== 'dungeon') {
    const isWorthRaising = membersOf(view).some((member) => !isAlive(member) && levelOf(member) > 1);
    return [
      (heroesOf(view).length === 0 || (isBereaved(view) && !isWorthRaising)) && { type: 'roll-party' },
      { type: 'lodge' },
      { type: 'restock' },
      { type: 'set-out', depth: 1 },
      { type: 'provision', days: USUAL_PROVISIONS },
      { type: 'leave-town' },
    ];
  }
  const unguarded = place.piles.filter(({ at }) => !place.perilous.includes(at));
  return [
    ...unguarded.map(({ at }) => ({ type: 'take' as const, at })),
    !place.homeward && !causeToLeave(view) && { type: 'explore' },
    { type: 'go-home' },
  ];
}

export function sensibleAction(view: DelvingView): DelvingAction {
  const { refusal, offers } = delving.rules;
  const allowed = preferences(view).find((action) => action && refusal(view, action) === undefined);
  return allowed || must(offers(view)[0], 'an answer');
}
