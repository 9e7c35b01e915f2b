import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Viewer } from '../../core/game.ts';
import type { TableSummary } from '../../protocol/api.ts';
import { SpeedControl } from './SpeedControl.tsx';
import './Menu.css';

interface MenuProps {
  readonly table: TableSummary;
  readonly viewer: Viewer;
  /** The whole game may be exported, and not just this viewer's story. */
  readonly exports: boolean;
  /** The way between a game and its replay. */
  readonly link: { readonly label: string; readonly href: string };
  readonly children?: ReactNode;
}

export function Menu({ table, viewer, exports, link, children }: MenuProps): ReactNode {
  return (
    <div className="table-menu">
      <p className="muted">{table.title}. Every step is saved, so you can leave at any time.</p>
      <SpeedControl />
      {children}
      <div className="table-menu-links">
        <Link className="button" href={link.href}>
          {link.label}
        </Link>
        {exports && (
          <a className="button" href={`/api/tables/${table.id}/export`} download>
            Export this game
          </a>
        )}
        <a className="button" href={`/api/tables/${table.id}/story?viewer=${viewer}`} download>
          Save your story
        </a>
        <Link className="button" href="/">
          Leave the table
        </Link>
      </div>
    </div>
  );
}
