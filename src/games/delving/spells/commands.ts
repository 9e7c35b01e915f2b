/** Magic outside a battle. */
import { z } from 'zod';
import { must } from '../../../core/errors.ts';
import { listed } from '../../../core/words.ts';
import { stow } from '../characters/gear.ts';
import type { Commands } from '../engine/chapter.ts';
import { creatureOf, findCreature, livingOf, membersOf } from '../engine/game.ts';
import { type Creature, isAlive, PARTY } from '../model/creature.ts';
import type { Item } from '../model/item.ts';
import { costRefusal } from '../town/purse.ts';
import { bookPrice, itemName, reveal, revealWholly } from '../treasure/nature.ts';
import type { DelvingView } from '../view.ts';
import type { MagicAction } from './actions.ts';
import { marvel } from './casting.ts';
import { spellName, SPELLS_BY_LEVEL } from './lists.ts';
import { classOf, hasBook, listOf, memorize, preparationRefusal, slotsOf, spellBook } from './memory.ts';
import { useRefusal, usesOf } from './options.ts';
import { isMystery } from './sources.ts';
import { performUse, useShape } from './use.ts';

/** A stand-in: the book prices a sage only by the month, at 1,200 gp. */
export const SAGE_FEE = 100;
const id = z.string().max(80);
const NOBODY = 'Nobody like that is alive in the party.';

function memberIn(view: DelvingView, figure: string): Creature | undefined {
  const member = findCreature(view, figure);
  return member?.side === PARTY && isAlive(member) ? member : undefined;
}

/** Whether a sage might have anything to add. */
export function puzzles(item: Item): boolean {
  return isMystery(item) || (item.gear === 'map' && item.nature?.unread === true);
}

export const magicCommands: Commands<MagicAction> = {
  use: {
    schema: z.strictObject({ type: z.literal('use'), figure: id, ...useShape }),
    during: ['leisure', 'encounter'],
    offers: (view) =>
      livingOf(view).flatMap((user) => usesOf(view, user).map((use) => ({ type: 'use', figure: user.id, ...use }))),
    refusal(view, action) {
      const user = memberIn(view, action.figure);
      return user ? useRefusal(view, user, action) : NOBODY;
    },
    apply: (game, action) => performUse(game, creatureOf(game.state, action.figure), action),
  },
  prepare: {
    schema: z.strictObject({ type: z.literal('prepare'), figure: id, spells: z.array(id).max(200) }),
    during: ['leisure'],
    undoable: true,
    offers: (view) =>
      livingOf(view).flatMap((caster) => {
        const list = listOf(caster);
        const first = (list && SPELLS_BY_LEVEL[list][0]) ?? [];
        // One sample each: the spell after the one that now comes first.
        const next = first[(first.indexOf(caster.casting?.prepared[0] ?? '') + 1) % first.length];
        return next ? [{ type: 'prepare', figure: caster.id, spells: [next] }] : [];
      }),
    refusal(view, { figure, spells }) {
      const caster = memberIn(view, figure);
      return caster ? preparationRefusal(membersOf(view), caster, spells) : NOBODY;
    },
    apply(game, { figure, spells }) {
      const caster = creatureOf(game.state, figure);
      const casting = (caster.casting ??= { prepared: [], memorized: [] });
      casting.prepared = [...spells];
      if (casting.fresh) memorize(membersOf(game.state), caster);
      const names = listed((casting.fresh ? casting.memorized : spells).map(spellName)) || 'the usual spells';
      marvel(game, caster, casting.fresh ? `memorizes ${names}.` : `will memorize ${names} after a night’s sleep.`);
    },
  },
  'buy-book': {
    schema: z.strictObject({
      type: z.literal('buy-book'),
      figure: id,
      list: z.enum(['magic-user', 'cleric']),
      level: z.number().int().min(1).max(6),
    }),
    during: ['town'],
    offers: (view) =>
      livingOf(view).flatMap((caster) => {
        const list = listOf(caster);
        const level = list
          ? slotsOf(caster).findIndex((_, index) => !hasBook(membersOf(view), list, index + 1)) + 1
          : 0;
        return list && level > 0 ? [{ type: 'buy-book', figure: caster.id, list: classOf(list), level }] : [];
      }),
    refusal(view, { figure, list, level }) {
      if (!memberIn(view, figure)) return NOBODY;
      return SPELLS_BY_LEVEL[list][level - 1]
        ? costRefusal(view, bookPrice(level))
        : `A ${list} has no spells of level ${level}.`;
    },
    apply(game, { figure, list, level }) {
      const buyer = creatureOf(game.state, figure);
      game.state.party.gold -= bookPrice(level);
      const book = stow(game, buyer, spellBook(list, [level]));
      marvel(game, buyer, `buys a ${itemName(book).toLowerCase()}, for ${bookPrice(level)} gp.`);
      for (const member of livingOf(game.state)) if (member.casting?.fresh) memorize(membersOf(game.state), member);
    },
  },
  'consult-sage': {
    schema: z.strictObject({ type: z.literal('consult-sage'), figure: id, item: id }),
    during: ['town'],
    offers: (view) =>
      livingOf(view).flatMap(({ id: figure, items }) =>
        items.filter(puzzles).map((item) => ({ type: 'consult-sage', figure, item: item.id })),
      ),
    refusal(view, action) {
      const item = memberIn(view, action.figure)?.items.find((each) => each.id === action.item);
      if (!item) return 'Nobody has that item.';
      return puzzles(item) || item.nature ? costRefusal(view, SAGE_FEE) : 'There is no mystery about that.';
    },
    apply(game, action) {
      const holder = creatureOf(game.state, action.figure);
      const item = must(holder.items.find((each) => each.id === action.item));
      game.state.party.gold -= SAGE_FEE;
      marvel(game, holder, `pays a sage ${SAGE_FEE} gp.`);
      delete item.known;
      // A sage is no magic-user.
      (item.nature?.unread && item.gear !== 'map' ? reveal : revealWholly)(game, holder, item);
    },
  },
};
