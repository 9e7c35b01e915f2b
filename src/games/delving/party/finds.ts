/** Things that the party has lately picked up, which friends who share it may claim in turn. */
import { must } from '../../../core/errors.ts';
import type { Find } from '../../../core/game.ts';
import { command, idSchema } from '../engine/define.ts';
import { livingOf } from '../engine/game.ts';
import { itemName } from '../treasure/nature.ts';
import type { DelvingView } from '../view.ts';
import { partyCommands } from './commands.ts';

export function findsOf(view: Pick<DelvingView, 'creatures' | 'party'>): Find[] {
  return view.party.finds.flatMap((id) =>
    livingOf(view).flatMap(({ id: holder, items }) =>
      items.filter((item) => item.id === id).map((item) => ({ id, name: itemName(item), holder })),
    ),
  );
}

const holderOf = (view: Parameters<typeof findsOf>[0], find: string): string | undefined =>
  findsOf(view).find(({ id }) => id === find)?.holder;

export const claimFind = command(
  'claim-find',
  { figure: idSchema, find: idSchema },
  {
    during: ['leisure'],
    offers: () => [],
    refusal(view, { figure: to, find: item }) {
      const figure = holderOf(view, item);
      if (!figure) return 'That is no longer on offer.';
      return figure === to ? undefined : partyCommands.give.refusal?.(view, { type: 'give', figure, item, to });
    },
    apply(game, { figure: to, find: item }) {
      const { party } = game.state;
      const figure = must(holderOf(game.state, item));
      party.finds = party.finds.filter((id) => id !== item);
      if (figure !== to) partyCommands.give.apply(game, { type: 'give', figure, item, to });
    },
  },
);
