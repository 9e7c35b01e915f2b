/** How magic works here: in the open, and taking effect when the round ends. Combat 15 to 21. */
import { must } from '../../../../../core/errors.ts';
import type { Hex } from '../../../../../hex/index.ts';
import type { AttackRule } from '../../../edition.ts';
import { fits, nearestHex } from '../../../facing.ts';
import { figureOf, isFighting } from '../../../figure.ts';
import { without } from '../../../gear.ts';
import { castingOf, costOf, missileAttackOf, rollSpell, takeEffect } from '../../../magic/casting.ts';
import { castingsOf } from '../../../magic/candidates.ts';
import { effectNamed, effectWith, spellOf } from '../../../magic/effects.ts';
import { drain } from '../../../magic/enchant.ts';
import { type Casting, type Magic, type Spell, spellbook } from '../../../magic/spell.ts';
import type { CastAction } from '../../../magic/state.ts';
import { crossesShadow, patchAt, patchUnder } from '../../../magic/terrain.ts';
import { castSpell } from '../../../options/cast.ts';
import { unlessWithin } from '../../../options/common.ts';
import type { Figure, Scene } from '../../../state.ts';
import type { Sum } from '../../../sum.ts';
import { rollAttack } from '../blows.ts';
import { tellRound } from '../events.ts';
import { aimRefusal } from '../line-of-fire.ts';
import { type RoundOption, unlessFreeWithinHalf, unlessUnspent } from '../options/common.ts';
import { ITEM_SPELLS } from './items.ts';
import { COMBAT_SPELLS } from './spells.ts';

/** Unlike Wizard's, these all add up. */
function addSight(view: Scene, looker: Figure, target: Figure | undefined, hex: Hex, sum: Sum): void {
  const isPlain = view.terrain.length === 0 && !target?.effects.length;
  if (isPlain || hex === looker.hex || effectWith(view, looker, 'seesAll')) return;
  if (patchUnder(view, looker, 'shadow')) sum.add('In shadow', -6);
  if (patchAt(view, hex, 'shadow')) sum.add('Into shadow', -4);
  for (const effect of target?.effects ?? []) {
    const { name, obscures = 0, conceals } = spellOf(view, effect.spell);
    sum.add(name, conceals ? -6 : obscures);
  }
}

export const poorSight: AttackRule = (view, { attacker, target }, sum) =>
  addSight(view, attacker, target, nearestHex(target, attacker.hex), sum);

/** More than a round in the flames could ever do. */
const ALL_OF_IT = 1000;

export const fireproofing: AttackRule = (_view, { target, weapon }, sum) => {
  if (weapon.id === 'fire' && effectNamed(target, 'fireproofing')) sum.add('Fireproofing', ALL_OF_IT);
};

function refusal(view: Scene, { spell, caster, target, action }: Casting): string | undefined {
  const untimely = timingRefusal(view, caster, spell);
  if (untimely) return untimely;
  if (target && !isFighting(target)) return 'That figure is out of the fight.';
  if (spell.kind === 'missile') {
    if (caster.turn.underTruce) return 'No missile spell may be cast in the first round.';
    return target && aimRefusal(view, caster, target.id);
  }
  const hex = target ? nearestHex(target, caster.hex) : action.hex;
  if (hex === undefined) return undefined;
  if (spell.kind !== 'special') return crossesShadow(view, caster.hex, hex) ? 'There is shadow in the way.' : undefined;
  return fits(view, caster, hex, action.facing ?? caster.facing) ? undefined : 'There is no room there.';
}

export const underearthMagic: Magic = {
  spells: spellbook([...COMBAT_SPELLS, ...ITEM_SPELLS]),
  secrets: false,
  extraTurns: 1,
  addSight,
  refusal,
  hurl: (state, casting, play) => void rollAttack(state, must(missileAttackOf(casting), 'a target'), play),
  resolve(state, action) {
    const { turn } = figureOf(state, action.figure);
    turn[spellOf(state, action.spell).source === 'ring' ? 'invoked' : 'declared'] = action;
  },
};

/** A ring works beside any other option, and after any move. A gem must be in the hand. */
function timingRefusal(view: Scene, figure: Figure, { id, source }: Spell): string | undefined {
  if (source === 'ring') return figure.turn.invoked ? 'It has used a ring this round.' : undefined;
  if (source !== 'gem') return unlessUnspent(figure) ?? unlessWithin(1, figure);
  return figure.ready.some((gear) => gear.id === id) ? unlessFreeWithinHalf(view, figure) : 'That gem is not ready.';
}

function spellsInTime(view: Scene, figure: Figure): Spell[] {
  return (figure.sheet.spells ?? [])
    .map((id) => spellOf(view, id))
    .filter((spell) => !timingRefusal(view, figure, spell));
}

export const cast: RoundOption<CastAction> = {
  ...castSpell,
  name: 'Use magic',
  barred(view, figure) {
    const [first] = figure.sheet.spells ?? [];
    if (first === undefined) return 'It has no spell, ring or gem.';
    return spellsInTime(view, figure).length > 0 ? undefined : timingRefusal(view, figure, spellOf(view, first));
  },
  candidates: (view, figure) => castingsOf(view, figure, spellsInTime(view, figure)),
  label(view, figure, action) {
    const { name, automatic } = spellOf(view, action.spell);
    return automatic ? `Use the ${name.toLowerCase()}` : castSpell.label(view, figure, action);
  },
  isFree: (view, action) => spellOf(view, action.spell).source === 'ring',
  apply(state, figure, action, play) {
    const casting = castingOf(state, action);
    const { spell } = casting;
    // The cost comes off after the roll, so that it cannot weaken the very spell that it pays for.
    if (spell.kind === 'missile') underearthMagic.hurl(state, casting, play);
    else if (spell.automatic) tellRound(play, figure, 'invoke', 0, spell.name);
    else if (rollSpell(state, casting, play) === 0) return;
    if (spell.kind === 'missile' || spell.automatic) drain(figure, costOf(casting));
    if (spell.source === 'gem') figure.ready = without(figure.ready, spell.id);
    if (spell.kind !== 'missile') underearthMagic.resolve(state, action, 1, play);
  },
  settle: (state, _figure, action, play) => takeEffect(state, action, 1, play),
};
