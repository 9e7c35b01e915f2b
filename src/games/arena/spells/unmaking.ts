/** Thrown spells that undo other magic. */
import { magicOf, originOf, spellOf } from '../magic/effects.ts';
import { endEffect, removePatches, tellMagic, vanish } from '../magic/enchant.ts';
import type { Choice, Spell } from '../magic/spell.ts';
import type { Effect } from '../magic/state.ts';
import type { Scene } from '../state.ts';
import { thrownSpell } from './thrown.ts';

const destroyCreation = thrownSpell({
  name: 'Destroy Creation',
  iq: 11,
  summary: 'Removes one hex of fire, wall or shadow, a rope, or a one-hex image or illusion. Summoned beings stay.',
  aim: { at: 'figure', orHex: true },
  onSelf: true,
  takeEffect(state, { spell, caster, target, action }, play) {
    if (!target) {
      const created = state.terrain.filter(({ hex, kind }) => hex === action.hex && kind !== 'slippery');
      const top = created.find(({ kind }) => kind === 'shadow') ?? created[0];
      return top ? removePatches(state, (patch) => patch === top, play) : tellMagic(play, caster, 'nothing-found');
    }
    const rope = target.effects.find((effect) => spellOf(state, effect.spell).binds);
    if (rope) endEffect(state, target, rope, play);
    else if (originOf(state, target)?.unreal && target.sheet.size === 1) vanish(state, target, play);
    else tellMagic(play, target, 'unaffected', spell);
  },
});

const WHATEVER: Choice = { id: 'secret', name: 'Any secret protection' };

function isRemovable(view: Scene, effect: Effect): boolean {
  const { kind, wardsOffSpells } = spellOf(view, effect.spell);
  return kind === 'thrown' && !wardsOffSpells;
}

const removeThrownSpell = thrownSpell({
  name: 'Remove Thrown Spell',
  iq: 14,
  summary: 'Ends one thrown spell on a figure, even a secret one, or dries a slippery floor. Not a Spell Shield.',
  cost: 2,
  aim: { at: 'figure', orHex: true },
  onSelf: true,
  choices(view, _caster, target) {
    if (!target) return [];
    const known = new Set(target.effects.filter((effect) => isRemovable(view, effect)).map(({ spell }) => spell));
    const choices = [...known].map((id) => ({ id, name: spellOf(view, id).name }));
    return magicOf(view).secrets ? [...choices, WHATEVER] : choices;
  },
  takeEffect(state, { caster, target, action }, play) {
    const slick = state.terrain.find(({ hex, kind }) => hex === action.hex && kind === 'slippery');
    const effect = target?.effects.find(
      (each) =>
        isRemovable(state, each) && (action.choice === WHATEVER.id ? each.knownTo : each.spell === action.choice),
    );
    if (target && effect) {
      if (effect.knownTo) tellMagic(play, target, 'ended', spellOf(state, effect.spell));
      endEffect(state, target, effect, effect.knownTo ? { ...play, listening: false } : play);
    } else if (slick) removePatches(state, ({ key }) => key === slick.key, play);
    else tellMagic(play, caster, 'nothing-found');
  },
});

export const UNMAKING_SPELLS: readonly Spell[] = [destroyCreation, removeThrownSpell];
