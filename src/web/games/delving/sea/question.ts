/** What a ship or wings add to the questions of town and wilderness, and the question of a wreck. */
import { seededDice } from '../../../../core/dice/seeded.ts';
import { sumBy } from '../../../../core/lists.ts';
import { listed, percent } from '../../../../core/words.ts';
import { seatingOf, seatingRefusal } from '../../../../games/delving/air/index.ts';
import {
  chartedHere,
  type DelvingAction,
  type DelvingView,
  heroesOf,
  wildsIn,
} from '../../../../games/delving/index.ts';
import { DAYS_BETWEEN_RESTS } from '../../../../games/delving/wilds/day.ts';
import { wayOf } from '../../../../games/delving/wilds/hooks.ts';
import {
  drowningRisk,
  isAboard,
  isMarooned,
  isOnShore,
  KEEPING,
  type Keeping,
  windOf,
} from '../../../../games/delving/sea/index.ts';
import { cloudTown, flightAnswers } from '../air/question.ts';
import type { Answer, Controls, Posed } from '../controls.ts';

const SET_SAIL: DelvingAction = { type: 'set-sail' };

/** A place that would suit a party on land may be far from any water, so at sea the captain suggests the course. */
function course(view: DelvingView, usual: Answer | undefined): Answer | undefined {
  const { at, bound, stayed } = wildsIn(view);
  if (usual?.action && (usual.action.type !== 'travel' || usual.action.to === bound)) return usual;
  const action = wayOf(view).advise?.(view, seededDice(`course ${at}`));
  return action && !(stayed && action.type === 'visit') ? { action } : undefined;
}

/** What a party on the shore can do without a ship. It is offered first to one that has no other way off. */
function withRescue(view: DelvingView, posed: Posed): Posed {
  if (view.place.kind !== 'wilds' || !isOnShore(view)) return posed;
  const signal: Answer = { action: { type: 'signal-ship' } };
  const raft: Answer[] = view.sea ? [] : [{ action: { type: 'build-raft' } }];
  if (!isMarooned(view) || !seatingRefusal(view)) return { ...posed, more: [...(posed.more ?? []), signal, ...raft] };
  return {
    ...posed,
    detail: 'No road leads home from here. A passing ship would take the party to port, for a tenth of its treasure.',
    sensible: posed.sensible ?? signal,
    answers: [...(posed.sensible ? [signal] : []), ...(posed.answers ?? [])],
    more: [...raft, ...(posed.more ?? [])],
  };
}

const isStormTossed = (view: DelvingView): boolean =>
  isAboard(view) &&
  windOf(view).force === 'storm' &&
  wildsIn(view).daysOnTheMove >= DAYS_BETWEEN_RESTS &&
  chartedHere(view)?.terrain === 'sea';

export function withVoyage(pose: (controls: Controls) => Posed): (controls: Controls) => Posed {
  return (controls) => {
    const { view, refusal } = controls;
    const posed = withRescue(view, pose(controls));
    const canFly = seatingOf(view).carriers.length > 0 && !isAboard(view);
    const flight = canFly ? flightAnswers(view) : { answers: [], more: [] };
    const helm: Answer[] = view.sea ? [{ action: isAboard(view) ? { type: 'go-ashore' } : SET_SAIL, hotkey: 'A' }] : [];
    const choices = [...helm, ...flight.answers];
    const isOpen = ({ action }: Answer): boolean => !action || refusal(action) === undefined;
    const departure = posed.sensible?.action?.type === 'leave-town' ? choices.find(isOpen) : undefined;
    const sensible =
      departure ?? (isAboard(view) ? course(view, posed.sensible) : (posed.sensible ?? cloudTown(view).find(isOpen)));
    return {
      ...posed,
      sensible,
      ...(isStormTossed(view) && {
        detail: 'The storm has driven the ship off her reckoning, and her crew needs a day’s rest.',
      }),
      answers: [...choices.filter(isOpen), ...(posed.answers ?? [])],
      more: [...choices.filter((answer) => !isOpen(answer)), ...flight.more, ...(posed.more ?? [])],
    };
  };
}

const KEEPING_TEXT = { nothing: 'Let go of everything', weapon: 'Keep weapons', magic: 'Keep weapons and magic' };

export function poseOverboard({ view, previewed }: Controls): Posed {
  const plight = view.question?.kind === 'overboard' ? view.question : { storm: false, armored: false };
  const drowned = (kept: Keeping): number => sumBy(heroesOf(view), (hero) => drowningRisk(hero, kept, plight) / 6);
  // In a storm, holding on to something may cost nothing.
  const safest = KEEPING.findLast((kept) => drowned(kept) === drowned('nothing')) ?? 'nothing';
  const keeping = previewed?.type === 'swim' ? previewed.keeping : safest;
  const risks = heroesOf(view).map((hero) => `${hero.name} ${percent(drowningRisk(hero, keeping, plight) / 6)}`);
  const answerFor = (kept: Keeping): Answer => ({
    action: { type: 'swim', keeping: kept },
    label: `${KEEPING_TEXT[kept]} (${percent(drowned(kept) / risks.length)} drown)`,
  });
  const rule = plight.storm
    ? 'A storm drowns half at best, and the laden more'
    : 'Each thing heavier than a dagger adds to the chance of drowning';
  return {
    title: 'Swim for it!',
    detail: `${rule}: ${listed(risks)}.`,
    sensible: answerFor(safest),
    answers: KEEPING.filter((kept) => kept !== safest).map(answerFor),
  };
}
