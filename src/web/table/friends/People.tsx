import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { Action } from '../../../core/game.ts';
import type { GameModule } from '../../../core/module.ts';
import { type CompanyView, nameToRun, type SeatCommand, type SeatView } from '../../../protocol/company.ts';
import { partyOf, seatIn } from '../../company/seat-words.ts';
import { SeatList } from '../../company/SeatList.tsx';
import { api } from '../../shell/api.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { FaultList } from '../../widgets/FaultList.tsx';
import { Select, Switch } from '../../widgets/fields.tsx';
import type { Sitting } from '../sitting.ts';
import { Gold } from './Gold.tsx';
import './People.css';

interface PeopleProps {
  readonly game: GameModule;
  readonly sitting: Sitting;
  onCommand(command: SeatCommand): void;
  onAct(action: Action): void;
}

interface SeatedProps extends PeopleProps {
  readonly company: CompanyView;
  readonly you: SeatView;
}

function Heroes({ game, sitting, company, you, onCommand }: SeatedProps): ReactNode {
  const party = partyOf(company, you);
  if (party.length < 2) return null;
  const heroes = game.rules.referee?.pieces(sitting.view).filter(({ side }) => you.sides.includes(side)) ?? [];
  const holderOf = (id: string): SeatView | undefined =>
    party.find((seat) => seat.heroes.some((hero) => hero.id === id)) ?? party.find(({ leads }) => leads);
  return (
    <section>
      <h3 className="caption">Who plays whom</h3>
      <div className="people-heroes">
        {heroes.map(({ id, name }) => (
          <Select
            key={id}
            label={name}
            choices={party.map((seat) => ({ value: seat.id, label: seat.name }))}
            value={holderOf(id)?.id ?? ''}
            onChange={(seat) => onCommand({ type: 'assign', figure: id, seat })}
          />
        ))}
      </div>
    </section>
  );
}

function RefereesSides({ game, sitting, company, you, onCommand }: SeatedProps): ReactNode {
  return sitting.table.sides.map(({ name }, side) =>
    company.seats.some((seat) => seat !== you && seat.sides.includes(side)) ? null : (
      <Switch
        key={side}
        label={`Run ${nameToRun(game, side, name)} yourself`}
        hint="Otherwise the computer does."
        value={you.sides.includes(side)}
        onChange={(on) => onCommand({ type: 'run', side, on })}
      />
    ),
  );
}

function Invitations({ sitting: { table, company, sides }, onCommand }: PeopleProps): ReactNode {
  const isSeated = (side: number): boolean =>
    company ? company.seats.some((seat) => seat.role === 'player' && seat.sides.includes(side)) : sides.includes(side);
  const shares = (side: number): boolean => isSeated(side) && !(sides.includes(side) && sides.length > 1);
  return (
    <section>
      <h3 className="caption">Invite a friend to</h3>
      <div className="actions">
        {table.sides.map(({ name }, side) => (
          <Button key={side} onPress={() => onCommand({ type: 'invite', role: 'player', side })}>
            {shares(side) ? 'Share' : 'Play'} {name}
          </Button>
        ))}
        {!company?.seats.some(({ role }) => role === 'referee') && (
          <Button onPress={() => onCommand({ type: 'invite', role: 'referee' })}>Be the referee</Button>
        )}
        {!company && <Button onPress={() => onCommand({ type: 'invite', role: 'spectator' })}>Watch</Button>}
      </div>
    </section>
  );
}

/** The seats of a shared table, or the way to turn a solo table into one. */
export function People(props: PeopleProps): ReactNode {
  const { sitting, onCommand } = props;
  const { company, table, refusal } = sitting;
  const you = company && seatIn(company, company.you);
  const leaving = useTask();
  const leave = (): Promise<void> => api('DELETE', `/tables/${table.id}/seat`).then(() => navigate('/'));
  return (
    <div className="people">
      <FaultList title={refusal ?? leaving.failure?.message} />
      {company && you ? (
        <>
          <SeatList
            company={company}
            sideNames={table.sides.map(({ name }) => name)}
            stateOf={({ present }) => (present ? 'here' : 'away')}
            inPlay
            onCommand={onCommand}
          />
          <Heroes {...props} {...{ company, you }} />
          <Gold {...props} {...{ company, you }} />
          {you.role === 'referee' && <RefereesSides {...props} {...{ company, you }} />}
        </>
      ) : (
        <p>
          Each friend gets a link, and needs no account. From then on, rewinding and exporting need everyone’s consent.
        </p>
      )}
      {(company?.manages ?? true) ? (
        <Invitations {...props} />
      ) : (
        <div className="actions">
          <Button onPress={() => leaving.run(leave)}>Leave this seat</Button>
          {you?.role !== 'spectator' && <small className="muted">Its link will bring you back.</small>}
        </div>
      )}
    </div>
  );
}
