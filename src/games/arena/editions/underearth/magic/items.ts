/** Rings, gems and potions in a fight: combat 21. One that its owner sets off is a spell record under the item's id. */
import { must } from '../../../../../core/errors.ts';
import { megahexOf } from '../../../../../hex/index.ts';
import { effectNamed } from '../../../magic/effects.ts';
import { effectOf, enchant } from '../../../magic/enchant.ts';
import type { Spell } from '../../../magic/spell.ts';
import type { Figure } from '../../../state.ts';
import { type Item, itemNamed, ITEMS } from '../data/items.ts';
import { COMBAT_SPELLS } from './spells.ts';

const ROUNDS_A_GEM_SUMMONS = 6;

function spellNamed(id: string | undefined): Spell {
  return must(
    COMBAT_SPELLS.find((spell) => spell.id === id),
    'a combat spell',
  );
}

function poweredBy({ id, name, effect = '' }: Item, spell: Spell): Spell {
  return { ...spell, id, name, summary: `${effect}.`, iq: 0, automatic: true };
}

function ringSpell(ring: Item, [cost, upkeep]: readonly [number, number]): Spell {
  const spell = spellNamed(ring.spell);
  if (spell.kind !== 'thrown') return { ...poweredBy(ring, spell), cost, source: 'ring' };
  return {
    ...poweredBy(ring, spell),
    kind: 'special',
    aim: { at: 'nothing' },
    cost,
    upkeep,
    turns: undefined,
    source: 'ring',
    refusal: (_view, { caster }) => (effectNamed(caster, spell.id) ? `${spell.name} is already on it.` : undefined),
    takeEffect: (state, casting, play) =>
      enchant(state, casting.caster, effectOf(state, casting, { spell: spell.id }), play),
  };
}

function gemSpell(gem: Item): Spell {
  const spell = spellNamed(gem.spell);
  const free = { ...poweredBy(gem, spell), cost: 0, upkeep: 0, source: 'gem' } as const;
  if (!spell.sustainsBeing) {
    return { ...free, takeEffect: (state, casting, play) => spell.takeEffect?.(state, { ...casting, spell }, play) };
  }
  return {
    ...free,
    turns: ROUNDS_A_GEM_SUMMONS,
    inOwnMegahex: true,
    refusal: (_view, { caster, action }) =>
      megahexOf(action.hex ?? caster.hex) === megahexOf(caster.hex) ? undefined : 'A gem is thrown in its own megahex.',
  };
}

const pyrotic = must(itemNamed('pyrotic-ability-potion'));

export const ITEM_SPELLS: readonly Spell[] = [
  ...ITEMS.flatMap((item) => (item.fatigue ? ringSpell(item, item.fatigue) : [])),
  ...ITEMS.filter(({ kind }) => kind === 'gem').map(gemSpell),
  { ...poweredBy(pyrotic, spellNamed('fire')), automatic: false, rollsOnIq: true },
];

/** Keeps a figure under the spells of its self-powered rings and its potions, which nothing ends for long. */
export function wearCharms(figure: Figure): void {
  for (const id of figure.sheet.charms ?? []) {
    const { spell, fatigue } = must(itemNamed(id), 'a known item');
    if (!spell || fatigue || effectNamed(figure, spell)) continue;
    const lasting = { caster: figure.id, turns: null, knownTo: null, power: 1, upkeep: 0, prepaid: 0 };
    figure.effects = [...figure.effects, { ...lasting, key: `${figure.id}:${id}`, spell }];
  }
}
