import { type ReactNode, useState } from 'react';
import type { Edict, Piece, Refereeing } from '../../../core/edict.ts';
import type { GameTypes } from '../../../core/game.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { Button } from '../../widgets/Button.tsx';
import { Select } from '../../widgets/fields.tsx';
import { Bar } from '../Bar.tsx';
import type { Sitting } from '../sitting.ts';
import { sideName } from '../table-facts.ts';
import { AddFigure } from './AddFigure.tsx';
import { NumberBox, PlacingBar } from './PlacingBar.tsx';
import type { Tools } from './use-tools.ts';
import './RefereeBar.css';

interface NumbersProps {
  readonly piece: Piece;
  onEdict(edict: Edict): void;
}

function Numbers({ piece, onEdict }: NumbersProps): ReactNode {
  const [key, setKey] = useState<string>();
  const number = piece.numbers.find((each) => each.key === key) ?? piece.numbers[0];
  if (!number) return null;
  const choices = piece.numbers.map((each) => ({ value: each.key, label: each.label }));
  return (
    <form
      className="referee-group"
      onSubmit={(event) => {
        event.preventDefault();
        const value = Number(new FormData(event.currentTarget).get('value'));
        onEdict({ type: 'set', figure: piece.id, key: number.key, value });
      }}
    >
      <Select label="Number" hideLabel choices={choices} value={number.key} onChange={setKey} />
      <NumberBox
        key={`${piece.id} ${number.key} ${number.value}`}
        name="value"
        label="New value"
        value={number.value}
        least={number.least}
        most={number.most}
      />
      <button className="button">Set</button>
    </form>
  );
}

interface RefereeBarProps {
  readonly ui: GameUi;
  readonly referee: Refereeing<GameTypes>;
  /** It has the referee's view. */
  readonly sitting: Sitting;
  readonly tools: Tools;
}

/** Overrules any game, through its `rules.referee`. */
export function RefereeBar({ ui, referee, sitting: { view, table }, tools }: RefereeBarProps): ReactNode {
  const [figure, setFigure] = useState<string>();
  const [area, setArea] = useState<string>();
  const [adding, setAdding] = useState(false);
  if (tools.placing) return <PlacingBar axes={referee.axes} placing={tools.placing} tools={tools} />;

  const pieces = referee.pieces(view);
  const areas = referee.hiddenAreas(view);
  const piece = pieces.find(({ id }) => id === figure) ?? pieces[0];
  const hidden = areas.find(({ id }) => id === area) ?? areas[0];
  return (
    <div className="referee-bar">
      <Bar title="Referee’s tools.">
        {piece && (
          <>
            <div className="referee-group">
              <Select
                label="Figure"
                hideLabel
                choices={pieces.map(({ id, name, side }) => ({ value: id, label: name, group: sideName(table, side) }))}
                value={piece.id}
                onChange={setFigure}
              />
              <Button
                refusal={piece.at ? undefined : `${piece.name} cannot be moved just now.`}
                onPress={() => tools.place({ piece })}
              >
                Move
              </Button>
              <Button onPress={() => tools.issue({ type: 'remove', figure: piece.id })}>Remove</Button>
            </div>
            <Numbers piece={piece} onEdict={tools.issue} />
          </>
        )}
        {hidden && (
          <div className="referee-group">
            <Select
              label="Hidden area"
              hideLabel
              choices={areas.map(({ id, name }) => ({ value: id, label: name }))}
              value={hidden.id}
              onChange={setArea}
            />
            <Button onPress={() => tools.issue({ type: 'reveal', area: hidden.id })}>Reveal</Button>
          </div>
        )}
        <Button onPress={() => setAdding(true)}>Add a figure</Button>
        <Button primary onPress={tools.close}>
          Back to the game
        </Button>
      </Bar>
      {adding && <AddFigure ui={ui} sides={table.sides} onAdd={tools.place} onClose={() => setAdding(false)} />}
    </div>
  );
}
