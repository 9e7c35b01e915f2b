import type { ReactNode } from 'react';
import { BOT_NAMES } from '../../bots/index.ts';
import { clamp } from '../../core/numbers.ts';
import { HUMAN, type Player } from '../../protocol/api.ts';
import { Icon } from './Icon.tsx';
import { sideColor } from './side-color.ts';
import './ForceCard.css';

interface ForceGroupProps {
  readonly name: string;
  /** A bot's name reads as "computer". Words that name no kind of player are shown as they are. */
  readonly player: Player;
  /** It is the viewer's side. */
  readonly own: boolean;
  readonly children: ReactNode;
}

function playerLabel(player: Player, own: boolean): string {
  if (player === HUMAN) return own ? 'you' : 'player';
  return BOT_NAMES.includes(player) ? 'computer' : player;
}

/** One side's cards in the forces column. */
export function ForceGroup({ name, player, own, children }: ForceGroupProps): ReactNode {
  return (
    <div className="force-group">
      <h2 className="caption">
        {name} · {playerLabel(player, own)}
      </h2>
      <ul>{children}</ul>
    </div>
  );
}

interface Gauge {
  readonly label: string;
  readonly value: number;
  readonly max: number;
}

interface ForceCardProps {
  readonly name: string;
  readonly icon: string;
  readonly side: number;
  readonly gauge: Gauge;
  readonly lines: readonly string[];
  readonly selected?: boolean;
  /** Just the name and the gauge, with the lines as a tooltip. */
  readonly compact?: boolean;
  /** Dead, fled or otherwise out of the game. */
  readonly out?: boolean;
  onSelect?(): void;
  /** Shown below the lines. It may hold controls of its own. */
  readonly children?: ReactNode;
}

const LOW_SHARE = 1 / 3;

function GaugeBar({ value, max }: Gauge): ReactNode {
  const share = max > 0 ? clamp(value / max, 0, 1) : 0;
  return (
    <div className="force-gauge" data-low={share <= LOW_SHARE}>
      <div style={{ width: `${share * 100}%` }} />
    </div>
  );
}

export function ForceCard(props: ForceCardProps): ReactNode {
  const { name, icon, side, gauge, lines, selected = false, compact = false, out = false, onSelect, children } = props;
  return (
    <li
      className="force-card"
      data-selected={selected}
      data-out={out}
      data-compact={compact}
      title={compact ? lines.join('\n') : undefined}
    >
      <span className="force-badge" style={{ backgroundColor: sideColor(side) }}>
        <Icon path={icon} />
      </span>
      <div className="force-facts">
        <div className="force-heading">
          {onSelect ? (
            <button type="button" className="force-name" aria-pressed={selected} onClick={onSelect}>
              {name}
            </button>
          ) : (
            <span className="force-name">{name}</span>
          )}
          <span className="force-value">
            {gauge.label} {String(gauge.value).replace('-', '−')}/{gauge.max}
          </span>
        </div>
        <GaugeBar {...gauge} />
        {!compact && lines.map((line, index) => <p key={index}>{line}</p>)}
      </div>
      {children && <div className="force-extra">{children}</div>}
    </li>
  );
}
