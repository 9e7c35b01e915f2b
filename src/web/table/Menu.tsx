import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { TableSummary } from '../../protocol/api.ts';
import { SpeedControl } from './SpeedControl.tsx';
import './Menu.css';

interface MenuProps {
  readonly table: TableSummary;
  /** The way between a game and its replay. */
  readonly link: { readonly label: string; readonly href: string };
  readonly children?: ReactNode;
}

export function Menu({ table, link, children }: MenuProps): ReactNode {
  return (
    <div className="table-menu">
      <p className="muted">{table.title}. Every step is saved, so you can leave at any time.</p>
      <SpeedControl />
      {children}
      <div className="table-menu-links">
        <Link className="button" href={link.href}>
          {link.label}
        </Link>
        <a className="button" href={`/api/tables/${table.id}/export`} download>
          Export this game
        </a>
        <Link className="button" href="/">
          Leave the table
        </Link>
      </div>
    </div>
  );
}
