import { useEffect, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { gameCards } from '../games/index.ts';
import './Page.css';

interface PageProps {
  /** For the browser's tab. */
  readonly title?: string;
  /** The game whose pages the header links to. */
  readonly game?: string;
  readonly children: ReactNode;
}

const GAME_PAGES = [
  ['new', 'New game'],
  ['roster', 'Roster'],
  ['editor', 'Editor'],
  ['lab', 'Lab'],
  ['reference', 'Reference'],
] as const;

function GameLinks({ game }: { readonly game: string }): ReactNode {
  const [location] = useLocation();
  const title = gameCards.find(({ id }) => id === game)?.title;
  return (
    <>
      <span className="page-game">{title}</span>
      <nav aria-label={title}>
        {GAME_PAGES.map(([page, label]) => {
          const href = `/games/${game}/${page}`;
          return (
            <Link key={page} href={href} aria-current={location.startsWith(href) ? 'page' : undefined}>
              {label}
            </Link>
          );
        })}
      </nav>
    </>
  );
}

/** The header and footer of every page but the table. */
export function Page({ title, game, children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = title ? `${title} · Tenfoot` : 'Tenfoot';
  }, [title]);
  const [location] = useLocation();
  useEffect(() => void scrollTo(0, 0), [location]);
  return (
    <div className="page">
      <header className="page-header">
        <Link href="/" className="page-brand">
          Tenfoot
        </Link>
        {game && <GameLinks game={game} />}
      </header>
      <main className="page-main">{children}</main>
      <footer className="page-footer">
        Tenfoot is unofficial: the games belong to their authors and publishers. Icons by Lorc, Delapouite and others at{' '}
        <a href="https://game-icons.net/" rel="noreferrer">
          game-icons.net
        </a>
        , under{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/" rel="noreferrer">
          CC BY 3.0
        </a>
        .
      </footer>
    </div>
  );
}

interface PageHeadingProps {
  readonly title: string;
  readonly lead?: ReactNode;
  /** Buttons that act on the whole page. */
  readonly children?: ReactNode;
}

export function PageHeading({ title, lead, children }: PageHeadingProps): ReactNode {
  return (
    <div className="page-heading">
      <div>
        <h1>{title}</h1>
        {lead && <p className="muted">{lead}</p>}
      </div>
      {children && <div className="actions">{children}</div>}
    </div>
  );
}
