/** Taking over a mind. */
import { leaveBrawl } from '../combat/brawl.ts';
import { actorOf } from '../figure.ts';
import type { ArenaPlay } from '../events.ts';
import { makeRoom } from '../movement/step.ts';
import { refundTo } from '../magic/casting.ts';
import { homeSideOf, iqOf, originOf, spellOf } from '../magic/effects.ts';
import { alter, effectOf, tellMagic, vanish } from '../magic/enchant.ts';
import type { Casting, Spell } from '../magic/spell.ts';
import type { ArenaState, Figure, Sheet } from '../state.ts';
import { thrownSpell, victimOf } from './thrown.ts';

/** A saving roll against IQ. */
export function resists(state: ArenaState, figure: Figure, play: ArenaPlay): boolean {
  const needed = iqOf(state, figure);
  const { total, faces } = play.dice.roll(3, 6, { why: 'to resist', by: homeSideOf(figure), wants: 'low' });
  const passed = total <= needed;
  play.tell({
    type: 'check',
    figure: actorOf(figure),
    what: 'resist',
    check: { faces, needed, modifiers: [] },
    passed,
  });
  return passed;
}

function changeSides(state: ArenaState, figure: Figure, side: number, play: ArenaPlay): void {
  figure.side = side;
  if (figure.brawl === null) return;
  leaveBrawl(state, figure, play);
  makeRoom(state, figure, play);
}

/** A summoned being is kept here by the Control spell from then on, as if its new master had summoned it. */
function takeOver(state: ArenaState, casting: Casting, play: ArenaPlay): void {
  const victim = victimOf(casting);
  const origin = originOf(state, victim);
  if (origin?.unreal) return vanish(state, victim, play);
  if (resists(state, victim, play)) return refundTo(casting, 1);
  const effect = effectOf(state, casting, { home: homeSideOf(victim) });
  const { key, caster, upkeep, prepaid } = effect;
  if (origin) alter(victim, origin, { key, caster, upkeep, prepaid, knownTo: null });
  else victim.effects = [...victim.effects.filter(({ spell }) => !spellOf(state, spell).controls), effect];
  tellMagic(play, victim, 'controlled');
  changeSides(state, victim, casting.caster.side, play);
}

function control(nature: Sheet['nature'], what: string): Partial<Spell> {
  return {
    upkeep: 1,
    controls: true,
    refusal(_view, { target, caster, spell }) {
      if (target?.side === caster.side) return 'That figure is on your side already.';
      return target && target.sheet.nature !== nature ? `${spell.name} works only on ${what}.` : undefined;
    },
    takeEffect: takeOver,
    onEnd: (state, figure, { home = figure.side }, play) => changeSides(state, figure, home, play),
  };
}

export const CONTROL_SPELLS: readonly Spell[] = [
  thrownSpell({
    ...control('animal', 'animals'),
    name: 'Control Animal',
    iq: 11,
    summary: 'An animal that fails an IQ roll obeys the wizard. An image or illusion of one vanishes.',
    cost: 2,
  }),
  thrownSpell({
    ...control(undefined, 'people, giants and gargoyles'),
    name: 'Control Person',
    iq: 13,
    summary: 'A humanoid that fails an IQ roll obeys the wizard. An image or illusion of one vanishes.',
    cost: 3,
  }),
];
