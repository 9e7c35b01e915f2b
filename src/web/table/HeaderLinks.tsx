import { type ReactNode, useCallback, useState } from 'react';
import type { GameModule } from '../../core/module.ts';
import { Reference } from '../reference/Reference.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import './HeaderLinks.css';

export interface Rulebook {
  /** Set while the reference is open. */
  readonly page: { readonly term?: string } | undefined;
  open(term?: string): void;
  close(): void;
}

export function useRulebook(): Rulebook {
  const [page, setPage] = useState<Rulebook['page']>();
  const open = useCallback((term?: string) => setPage({ term }), []);
  return { page, open, close: () => setPage(undefined) };
}

interface HeaderLinksProps {
  readonly game: GameModule;
  /** "Saved". */
  readonly status: string;
  readonly rulebook: Rulebook;
  /** Further links. */
  readonly children?: ReactNode;
  menu(close: () => void): ReactNode;
}

/** "Saved · Rules · Menu", and the dialogs that they open. */
export function HeaderLinks({ game, status, rulebook, children, menu }: HeaderLinksProps): ReactNode {
  const [menuOpen, setMenuOpen] = useState(false);
  return (
    <>
      <span className="header-status">{status}</span>
      {children}
      <button type="button" className="header-link" onClick={() => rulebook.open()}>
        Rules
      </button>
      <button type="button" className="header-link" onClick={() => setMenuOpen(true)}>
        Menu
      </button>
      {rulebook.page && (
        <Dialog title={`${game.title} rules`} onClose={rulebook.close}>
          <Reference game={game} term={rulebook.page.term} />
        </Dialog>
      )}
      {menuOpen && (
        <Dialog title="Menu" onClose={() => setMenuOpen(false)}>
          {menu(() => setMenuOpen(false))}
        </Dialog>
      )}
    </>
  );
}
