/** Keeping spells up from turn to turn, and their wearing off. */
import type { Side } from '../../../core/game.ts';
import { sumBy } from '../../../core/lists.ts';
import { capitalized } from '../../../core/words.ts';
import type { Phase, QuestionRules } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { actorOf, figureOf, isFighting } from '../figure.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import { isHelpless, magicOf, spellOf } from './effects.ts';
import { alter, drain, endWorkings, isCasterOut, tellMagic } from './enchant.ts';
import type { Effect, RenewAction } from './state.ts';

/** Something that a wizard may keep or let go. */
export interface Sustained {
  readonly key: string;
  readonly caster: Figure;
  /** The figure that it is on, unless it is a barrier. */
  readonly subject?: Figure;
  readonly spell: string | null;
  readonly name: string;
  /** The ST to keep it this turn. Illusions and images cost nothing. */
  readonly cost: number;
}

export function sustainedBy(view: Scene, side: Side): Sustained[] {
  const found = new Map<string, Sustained>();
  const casterOf = (id: string): Figure | undefined =>
    view.figures.find((figure) => figure.id === id && figure.side === side && isFighting(figure));
  for (const figure of view.figures) {
    for (const { key, upkeep, prepaid, unreal, ...effect } of figure.effects) {
      const caster = upkeep > 0 || unreal ? casterOf(effect.caster) : undefined;
      if (!caster || found.has(key)) continue;
      const spell = spellOf(view, effect.spell);
      const subject = figure === caster ? '' : ` on ${figure.sheet.name}`;
      const what = spell.sustainsBeing ? figure.sheet.name : spell.name + subject;
      const name = unreal ? `${what} (${unreal})` : what;
      found.set(key, { key, caster, subject: figure, spell: spell.id, name, cost: prepaid > 0 ? 0 : upkeep });
    }
  }
  for (const { key, kind, unreal, ...patch } of view.terrain) {
    const caster = unreal && casterOf(patch.caster);
    if (caster) found.set(key, { key, caster, spell: null, name: `${capitalized(kind)} (${unreal})`, cost: 0 });
  }
  return [...found.values()];
}

/** Whether it does any good: a creation or a spell on someone who has fallen does none. */
export function isOfUse({ subject }: Sustained): boolean {
  return subject === undefined || isFighting(subject);
}

function costTo(caster: Figure, kept: readonly Sustained[]): number {
  return sumBy(kept, (each) => (each.caster === caster ? each.cost : 0));
}

export function renewalRefusal(view: Scene, side: Side, end: readonly string[]): string | undefined {
  const all = sustainedBy(view, side);
  if (end.some((key) => !all.some((each) => each.key === key))) return 'That is not one of your spells.';
  const kept = all.filter(({ key }) => !end.includes(key));
  for (const { caster, cost } of kept) {
    if (cost > 0 && isHelpless(view, caster)) return `${caster.sheet.name} is in no state to renew a spell.`;
    if (costTo(caster, kept) >= caster.st) return `${caster.sheet.name} has too little ST to renew all that.`;
  }
  return undefined;
}

/** Keeps what it can, in the order given, while each wizard has at least `reserve` ST left. */
export function renewalKeeping(
  view: Scene,
  side: Side,
  reserve: number,
  wanted = sustainedBy(view, side),
): RenewAction {
  const kept: Sustained[] = [];
  for (const each of wanted) {
    const { caster, cost } = each;
    if (cost === 0 || (!isHelpless(view, caster) && caster.st - costTo(caster, kept) - cost >= reserve))
      kept.push(each);
  }
  const keys = sustainedBy(view, side).map(({ key }) => key);
  return { type: 'renew', end: keys.filter((key) => !kept.some((each) => each.key === key)) };
}

export function renew(state: ArenaState, side: Side, end: readonly string[], play: ArenaPlay): void {
  endWorkings(state, ({ key }) => end.includes(key), play);
  const kept = sustainedBy(state, side);
  for (const caster of new Set(kept.map((each) => each.caster))) {
    const cost = costTo(caster, kept);
    if (cost === 0) continue;
    drain(caster, cost);
    const names = kept.filter((each) => each.caster === caster && each.cost > 0).map(({ name }) => name);
    const audience = magicOf(state).secrets ? { sides: [side] } : undefined;
    play.tell({ type: 'renewed', figure: actorOf(caster), names, cost }, audience);
  }
  for (const figure of state.figures) {
    for (const effect of figure.effects) {
      const used = effect.prepaid > 0 && figureOf(state, effect.caster).side === side;
      if (used) alter(figure, effect, { prepaid: effect.prepaid - 1 });
    }
  }
}

/** Where magic has secrets, whether a side is asked depends only on whether it has been seen to cast. */
function mustBeAsked(view: Scene, side: Side): boolean {
  if (!magicOf(view).secrets) return sustainedBy(view, side).length > 0;
  return view.figures.some((figure) => figure.side === side && figure.hasCast && isFighting(figure));
}

export const renewingPhase: Phase = {
  id: 'renewing',
  heading: 'Renew',
  step(state) {
    for (const side of state.order) {
      const figures = state.figures.filter((figure) => figure.side === side);
      if (figures.some(({ turn }) => turn.renewed) || !mustBeAsked(state, side)) continue;
      for (const { turn } of figures) turn.renewed = true;
      state.question = { type: 'renew', side };
      return true;
    }
    for (const figure of state.figures) if (isHelpless(state, figure)) figure.turn.option ??= 'helpless';
    return false;
  },
};

export const renewQuestion: QuestionRules = {
  offers(view, { side }) {
    const most = renewalKeeping(view, side, 1);
    const others = sustainedBy(view, side).filter(({ key }) => !most.end.includes(key));
    return [most, ...others.map(({ key }): RenewAction => ({ type: 'renew', end: [...most.end, key] }))];
  },
  refusal: (view, { side }, action) =>
    action.type === 'renew' ? renewalRefusal(view, side, action.end) : 'First choose which spells to renew.',
  apply(state, { side }, action, play) {
    if (action.type === 'renew') renew(state, side, action.end, play);
  },
};

function countDown<Timed extends { readonly turns: number | null }>(timed: Timed): Timed {
  return timed.turns === null ? timed : { ...timed, turns: timed.turns - 1 };
}

/** A Dazzle ends for a whole crowd at once, so one line tells of it. */
function clearEyes(state: ArenaState, play: ArenaPlay): void {
  const isOver = ({ turns, spell }: Effect): boolean => turns === 0 && spellOf(state, spell).blinds === true;
  const dazzled = state.figures.filter(({ effects }) => effects.some(isOver));
  const witness = dazzled.find((figure) => isFighting(figure) && !figure.lurking);
  if (witness) tellMagic(play, witness, 'undazzled');
  for (const figure of dazzled) figure.effects = figure.effects.filter((effect) => !isOver(effect));
}

/** The end of a turn for magic. Summoned beings go if their master has fallen. */
export function wearOff(state: ArenaState, play: ArenaPlay): void {
  for (const figure of state.figures) {
    for (const effect of figure.effects) spellOf(state, effect.spell).atTurnEnd?.(state, figure, effect, play);
    if (figure.effects.length > 0) figure.effects = figure.effects.map(countDown);
  }
  if (state.terrain.length > 0) state.terrain = state.terrain.map(countDown);
  clearEyes(state, play);
  endWorkings(state, (each) => each.turns === 0 || ((each.upkeep ?? 0) > 0 && isCasterOut(state, each)), play);
}
