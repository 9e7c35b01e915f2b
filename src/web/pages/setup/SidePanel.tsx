import { useState, type ReactNode } from 'react';
import quill from '~icons/quill-ink';
import trash from '~icons/trash-can';
import { botsFor } from '../../../bots/index.ts';
import { HUMAN, type RosterEntry } from '../../../protocol/api.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { Button } from '../../widgets/Button.tsx';
import { Select, Stepper, TextField } from '../../widgets/fields.tsx';
import { IconButton } from '../../widgets/IconButton.tsx';
import { sideColor } from '../../widgets/side-color.ts';
import { figureName } from '../figures/figure-name.ts';
import { FigureDialog } from '../figures/FigureDialog.tsx';
import { FRIENDS, playerLabel, TOGETHER } from '../players.ts';
import type { DraftFigure, DraftSide } from './draft.ts';
import { friendsOn } from './friends.ts';
import { RosterPicker } from './RosterPicker.tsx';
import './SidePanel.css';

interface SidePanelProps {
  readonly ui: GameUi;
  readonly side: DraftSide;
  readonly index: number;
  /** The roster's living figures that no side has yet. */
  readonly bench: readonly RosterEntry[];
  readonly botsOnly?: boolean;
  onChange(side: DraftSide): void;
  onRemove?(): void;
}

const MOST_FRIENDS = 12;

export function SidePanel({ ui, side, index, bench, botsOnly, onChange, onRemove }: SidePanelProps): ReactNode {
  /** The place of the figure in the builder: one past the end for a new one. */
  const [building, setBuilding] = useState<number>();
  const [picking, setPicking] = useState(false);
  const players = [...(botsOnly ? [] : [HUMAN, FRIENDS, TOGETHER]), ...botsFor(ui.module)];
  const splice = (place: number, ...figures: DraftFigure[]): void =>
    onChange({ ...side, figures: side.figures.toSpliced(place, 1, ...figures) });
  return (
    <section className="panel side-panel" aria-label={`Side ${index + 1}`} style={{ borderColor: sideColor(index) }}>
      <div className="side-panel-head">
        <TextField label="Side" value={side.name} onChange={(name) => onChange({ ...side, name })} />
        <Select
          label="Played by"
          choices={players.map((value) => ({ value, label: playerLabel(value) }))}
          value={side.player}
          onChange={(player) => onChange({ ...side, player })}
        />
        {onRemove && <IconButton icon={trash} label={`Remove the side ${side.name}`} onPress={onRemove} />}
      </div>
      {friendsOn(side) > 0 && (
        <Stepper
          label="Friends on this side"
          min={1}
          max={MOST_FRIENDS}
          value={friendsOn(side)}
          onChange={(friends) => onChange({ ...side, friends })}
        />
      )}
      {side.figures.length === 0 && (
        <p className="side-panel-empty muted">{ui.twoSides?.[index] ?? 'Nobody is on this side yet.'}</p>
      )}
      <ul>
        {side.figures.map(({ figure, rosterId }, place) => (
          <li key={place}>
            <div>
              <ui.figures.Card figure={figure} side={index} />
              {rosterId && <small className="muted">From the roster: this fight goes on its record.</small>}
            </div>
            <div className="side-panel-tools">
              {!rosterId && (
                <IconButton icon={quill} label={`Edit ${figureName(figure)}`} onPress={() => setBuilding(place)} />
              )}
              <IconButton icon={trash} label={`Remove ${figureName(figure)}`} onPress={() => splice(place)} />
            </div>
          </li>
        ))}
      </ul>
      <div className="actions">
        <Button onPress={() => setBuilding(side.figures.length)}>Build a figure</Button>
        <Button onPress={() => setPicking(true)}>From the roster</Button>
      </div>
      {building !== undefined && (
        <FigureDialog
          ui={ui}
          figure={side.figures[building]?.figure}
          countable
          onSave={(figure) => splice(building, { figure })}
          onClose={() => setBuilding(undefined)}
        />
      )}
      {picking && (
        <RosterPicker
          ui={ui}
          bench={bench}
          onPick={({ id, figure }) => splice(side.figures.length, { figure, rosterId: id })}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}
