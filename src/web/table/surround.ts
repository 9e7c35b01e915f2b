import { createContext, type ReactNode } from 'react';
import type { Side } from '../../core/game.ts';
import type { LogPage } from '../../protocol/api.ts';

/** What a page puts around a game's own parts. It reaches `TableLayout` by context, so no game handles it. */
export interface Surround {
  /** "Melee · Flavius and Wulf". */
  readonly title: string;
  /** The right end of the header. */
  readonly links?: ReactNode;
  readonly story?: ReactNode;
  /** The events behind the story: the latest page, and a way to fetch older ones. */
  readonly history?: { readonly log: LogPage; before(first: number): Promise<LogPage> };
  /** At a shared table. `remarks` counts what people have said. */
  readonly chat?: { readonly pane: ReactNode; readonly remarks: number };
  /** Friends are waiting for this seat, which the browser's tab then says. */
  readonly yourTurn?: boolean;
  /** In hot-seat play, the side that is being asked. In a shared party, this seat's part in it. */
  readonly seat?: { readonly side: Side; readonly name: string };
  /** Steps are being shown or awaited. */
  readonly busy?: boolean;
  /** Put before the game's answers. */
  readonly helpers?: ReactNode;
  /** Takes the place of the game's question. */
  readonly bar?: ReactNode;
  /** Floats over the board. */
  readonly overlay?: ReactNode;
}

export const SurroundContext = createContext<Surround>({ title: '' });
