/** The tactician before and after a battle: it fights what it can beat, and avoids the rest. */
import { activeFoes, fightersOf, mightOf } from '../encounter/meeting.ts';
import { refusalOf } from '../engine/turns.ts';
import { REFEREE } from '../model/creature.ts';
import { canAct } from '../model/effect.ts';
import { temperOf } from '../monsters/bands.ts';
import type { DelvingAction } from '../unions.ts';
import type { DelvingView } from '../view.ts';

export function firstLegal(
  view: DelvingView,
  wishes: readonly (DelvingAction | false | undefined)[],
): DelvingAction | undefined {
  return wishes.find((wish): wish is DelvingAction => !!wish && refusalOf(view, wish) === undefined);
}

/** The party's strength over the foes', counting wounds, great size and special powers. */
export function oddsOf(view: DelvingView): number {
  const ours = fightersOf(view).reduce((sum, each) => sum + (mightOf([each]) * each.hp) / each.maxHp, 0);
  const foes = activeFoes(view).filter(canAct);
  const theirs = foes.reduce(
    (sum, foe) => sum + mightOf([foe]) * (foe.hitDice.dice >= 3 ? 1.5 : 1) + temperOf(foe).danger,
    0,
  );
  return ours / Math.max(0.5, theirs);
}

export function adviseEncounter(view: DelvingView): DelvingAction {
  const { question, encounter } = view;
  if (question?.kind === 'reaction') return { type: 'react' };
  if (question?.kind === 'captives') return { type: 'captives', fate: 'release' };
  const [foe] = activeFoes(view);
  const drop = foe && temperOf(foe).mind === 'intelligent' ? 'treasure' : 'food';
  const flight: DelvingAction[] = [{ type: 'run', drop: 'oil' }, { type: 'run', drop }, { type: 'run' }];
  const fight: DelvingAction = { type: 'fight' };
  if (question?.kind === 'pursuit') return firstLegal(view, flight) ?? fight;
  const odds = oddsOf(view) * (encounter?.surprised.includes(REFEREE) ? 1.3 : 1);
  if (encounter?.reaction !== 'hostile') {
    const fairGame =
      foe?.alignment === 'chaotic' || encounter?.reaction === 'negative' || encounter?.reaction === undefined;
    if (fairGame && foe?.alignment !== 'lawful' && odds >= 1.3) return fight;
    const curious =
      encounter?.parleys === 0 && (encounter.reaction === 'positive' || encounter.reaction === 'enthusiastic');
    return firstLegal(view, [curious && { type: 'parley' }, { type: 'withdraw' }]) ?? fight;
  }
  if (odds >= 1) return fight;
  const appease: DelvingAction = drop === 'food' ? { type: 'bribe', gold: 0 } : { type: 'parley' };
  return firstLegal(view, [{ type: 'withdraw' }, ...flight, appease]) ?? fight;
}
