import { type ReactNode, useState } from 'react';
import quill from '~icons/quill-ink';
import trash from '~icons/trash-can';
import { sumBy } from '../../../core/lists.ts';
import { counted } from '../../../core/words.ts';
import type { RosterEntry } from '../../../protocol/api.ts';
import type { Entrant, LobbyView, SeatView } from '../../../protocol/company.ts';
import { useGameUi } from '../../games/use-game-ui.ts';
import { api } from '../../shell/api.ts';
import { useRemote } from '../../shell/use-remote.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { FaultList } from '../../widgets/FaultList.tsx';
import { IconButton } from '../../widgets/IconButton.tsx';
import { sideColor } from '../../widgets/side-color.ts';
import { figureName } from '../figures/figure-name.ts';
import { FigureDialog } from '../figures/FigureDialog.tsx';
import { RosterPicker } from '../setup/RosterPicker.tsx';
import '../setup/SidePanel.css';

interface YourFiguresProps {
  readonly lobby: LobbyView;
  readonly you: SeatView;
  onChange(): void;
}

export function YourFigures({ lobby, you, onChange }: YourFiguresProps): ReactNode {
  const { entrants, terms } = lobby;
  const ui = useGameUi(lobby.game);
  const roster = useRemote<RosterEntry[]>(`/roster?game=${lobby.game}`).data ?? [];
  const task = useTask();
  /** The place of the figure in the builder: one past the end for a new one. */
  const [building, setBuilding] = useState<number>();
  const [picking, setPicking] = useState(false);
  const ready = lobby.ready.includes(you.id);
  const side = you.sides[0] ?? 0;
  const full = entrants.length >= terms.figures ? 'You have as many figures as were agreed.' : undefined;
  const points = sumBy(entrants, ({ figure }) => ui.module.points?.(figure) ?? 0);

  const bring = (brought: readonly Entrant[], agreed = false): Promise<void> =>
    api('PUT', `/lobbies/${lobby.id}/figures`, { entrants: brought, ready: agreed }).then(onChange);

  return (
    <section className="panel side-panel" aria-label="Your figures" style={{ borderColor: sideColor(side) }}>
      <h2 className="caption">
        Your figures{terms.points !== undefined && ` · ${points} of ${counted(terms.points, 'point')}`}
      </h2>
      {terms.points !== undefined && ui.module.pointsRule && <small className="muted">{ui.module.pointsRule}</small>}
      {entrants.length === 0 && (
        <p className="side-panel-empty muted">Build a figure, or bring one from your roster.</p>
      )}
      <ul>
        {entrants.map(({ figure, rosterId }, place) => (
          <li key={place}>
            <ui.figures.Card figure={figure} side={side} />
            <div className="side-panel-tools">
              {!rosterId && (
                <IconButton icon={quill} label={`Edit ${figureName(figure)}`} onPress={() => setBuilding(place)} />
              )}
              <IconButton
                icon={trash}
                label={`Remove ${figureName(figure)}`}
                onPress={() => task.run(() => bring(entrants.toSpliced(place, 1)))}
              />
            </div>
          </li>
        ))}
      </ul>
      <FaultList title={task.failure?.message} />
      <div className="actions">
        <Button refusal={full} onPress={() => setBuilding(entrants.length)}>
          Build a figure
        </Button>
        <Button refusal={full} onPress={() => setPicking(true)}>
          From the roster
        </Button>
        <Button
          primary={!ready}
          refusal={entrants.length === 0 ? 'Bring a figure first.' : undefined}
          onPress={() => task.run(() => bring(entrants, !ready))}
        >
          {ready ? 'Not ready after all' : 'Ready, on these terms'}
        </Button>
      </div>
      {building !== undefined && (
        <FigureDialog
          ui={ui}
          figure={entrants[building]?.figure}
          onSave={(figure) => bring(entrants.toSpliced(building, 1, { figure }))}
          onClose={() => setBuilding(undefined)}
        />
      )}
      {picking && (
        <RosterPicker
          ui={ui}
          bench={roster.filter(({ id, fallen }) => !fallen && !entrants.some(({ rosterId }) => rosterId === id))}
          onPick={({ id, figure }) => task.run(() => bring([...entrants, { figure, rosterId: id }]))}
          onClose={() => setPicking(false)}
        />
      )}
    </section>
  );
}
