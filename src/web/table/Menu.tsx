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

interface RealDiceSwitchProps {
  readonly on: boolean;
  /** Why it cannot be changed now. */
  readonly refusal: string | undefined;
  onChange(on: boolean): void;
}

export function RealDiceSwitch({ on, refusal, onChange }: RealDiceSwitchProps): ReactNode {
  return (
    <label className="table-menu-switch">
      <input
        type="checkbox"
        role="switch"
        checked={on}
        disabled={refusal !== undefined}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        Real dice
        <small className="muted">{refusal ?? 'Roll your own dice, and type in what they show.'}</small>
      </span>
    </label>
  );
}
