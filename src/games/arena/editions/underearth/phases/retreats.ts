/** Forcing a retreat: combat 9.5. */
import { type Hex, neighbors } from '../../../../../hex/index.ts';
import type { ActionOf } from '../../../actions.ts';
import { keepsFeet } from '../../../combat/rolls.ts';
import type { Phase, QuestionRules } from '../../../edition.ts';
import { bodyOf, fits, isFloor, isPit, occupantsOf } from '../../../facing.ts';
import { figureOf, isFighting } from '../../../figure.ts';
import { patchAt } from '../../../magic/terrain.ts';
import { stepTo } from '../../../movement/step.ts';
import { hexToFollowInto } from '../../../phases/retreats.ts';
import type { Figure, Question, Scene } from '../../../state.ts';
import { plunge } from '../chasm.ts';
import { dismissOrphans } from './effects.ts';
import { inOrderOfAnnouncing } from './options.ts';

type Push = ActionOf<'force-retreat'>;

export function isDangerous(view: Scene, victim: Figure, hex: Hex): boolean {
  return bodyOf({ ...victim, hex }).some((part) => isPit(view, part) || patchAt(view, part, 'fire'));
}

function isVacant(view: Scene, victim: Figure, hex: Hex): boolean {
  if (!view.map.pits) return fits(view, victim, hex, victim.facing);
  return bodyOf({ ...victim, hex }).every(
    (part) => isPit(view, part) || (isFloor(view, part) && occupantsOf(view, part).every((other) => other === victim)),
  );
}

/** A dangerous hex will do only when no safe one is vacant. */
function hexesFor(view: Scene, victim: Figure): Hex[] {
  const vacant = neighbors(victim.hex).filter((hex) => isVacant(view, victim, hex));
  const safe =
    view.map.pits || view.terrain.length > 0 ? vacant.filter((hex) => !isDangerous(view, victim, hex)) : vacant;
  return safe.length > 0 ? safe : vacant;
}

export function pushesOf(view: Scene, victor: Figure): Push[] {
  const pushes: Push[] = [];
  for (const victim of view.figures) {
    if (!victor.turn.hurt.includes(victim.id) || !isFighting(victim) || victim.turn.retreated) continue;
    for (const to of hexesFor(view, victim)) {
      const push: Push = { type: 'force-retreat', figure: victor.id, target: victim.id, to, follow: false };
      if (hexToFollowInto(view, victor, victim, to) !== undefined) pushes.push({ ...push, follow: true });
      pushes.push(push);
    }
  }
  return pushes;
}

function hasClaim(figure: Figure): boolean {
  const { turn } = figure;
  const isUnhurt = turn.hits === 0 && isFighting(figure) && figure.posture === 'standing';
  return turn.hurt.length > 0 && isUnhurt && turn.askedIn !== retreatsPhase.id;
}

export const retreatsPhase: Phase = {
  id: 'retreats',
  heading: 'Effects',
  step(state) {
    if (state.options.forcedRetreats === false) return false;
    for (const victor of inOrderOfAnnouncing(state.figures.filter(hasClaim))) {
      victor.turn.askedIn = retreatsPhase.id;
      if (pushesOf(state, victor).length === 0) continue;
      state.question = { type: 'retreat', side: victor.side, figure: victor.id };
      return true;
    }
    return false;
  },
};

export const retreatQuestion: QuestionRules<Extract<Question, { type: 'retreat' }>> = {
  offers: (view, { figure }) => [{ type: 'pass', figure }, ...pushesOf(view, figureOf(view, figure))],
  refusal(view, { figure }, action) {
    if (action.type === 'pass') return undefined;
    if (action.type !== 'force-retreat') return 'It can only force a retreat, or let its enemy be.';
    const pushes = pushesOf(view, figureOf(view, figure)).filter(({ target }) => target === action.target);
    if (pushes.length === 0) return 'It can force back only an enemy that it hurt this round.';
    const ways = pushes.filter(({ to }) => to === action.to);
    if (ways.length === 0) return 'A retreat is to a vacant hex, and to a dangerous one only if there is no other.';
    return ways.some(({ follow }) => follow === action.follow) ? undefined : 'It cannot follow from where it stands.';
  },
  apply(state, question, action, play) {
    if (action.type !== 'force-retreat') return;
    const victor = figureOf(state, question.figure);
    const victim = figureOf(state, action.target);
    victim.turn.retreated = true;
    if (isDangerous(state, victim, action.to) && keepsFeet(state, victim, 3, play)) return;
    const vacated = action.follow ? hexToFollowInto(state, victor, victim, action.to) : undefined;
    stepTo(victim, { hex: action.to, facing: victim.facing }, 'forced', play, victor);
    if (bodyOf(victim).some((hex) => isPit(state, hex))) {
      plunge(state, victim, victor, play);
      dismissOrphans(state, play);
    }
    if (vacated !== undefined) stepTo(victor, { hex: vacated, facing: victor.facing }, 'follow', play);
  },
};
