import { type ReactNode, useState } from 'react';
import { Redirect } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { counted } from '../../../core/words.ts';
import type { LobbyReply, LobbyView, SeatView } from '../../../protocol/company.ts';
import { seatIn } from '../../company/seat-words.ts';
import { SeatList } from '../../company/SeatList.tsx';
import { api } from '../../shell/api.ts';
import { Fetched } from '../../shell/Fetched.tsx';
import { Page, PageHeading } from '../../shell/Page.tsx';
import { useRemote } from '../../shell/use-remote.ts';
import { useTask } from '../../shell/use-task.ts';
import { Button } from '../../widgets/Button.tsx';
import { Confirm } from '../../widgets/Confirm.tsx';
import { FailureDialog } from '../../widgets/FailureDialog.tsx';
import { FaultList } from '../../widgets/FaultList.tsx';
import { YourFigures } from './YourFigures.tsx';
import './LobbyPage.css';

const POLL_MS = 1500;

/** "turnLimit" and "to-the-death" as plain words. */
function inWords(id: string): string {
  return { true: 'yes', false: 'no' }[id] ?? id.replace(/-|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
}

function Terms({ lobby: { terms, rules, description } }: { readonly lobby: LobbyView }): ReactNode {
  const each = `up to ${counted(terms.figures, 'figure')}${terms.points ? `, worth ${counted(terms.points, 'point')} in all` : ''}`;
  return (
    <section className="paper lobby-terms" aria-label="Terms">
      {description && <p>{description}</p>}
      <dl>
        {Object.entries({ 'Each player brings': each, ...rules }).map(([key, value]) => (
          <div key={key}>
            <dt className="caption">{inWords(key)}</dt>
            <dd>{inWords(value)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Lobby({ lobby, onChange }: { readonly lobby: LobbyView; onChange(): void }): ReactNode {
  const { id, company, ready } = lobby;
  const task = useTask();
  const [callingOff, setCallingOff] = useState(false);
  const you = seatIn(company, company.you);
  const late = company.seats.find((seat) => seat.role === 'player' && !seat.bot && !ready.includes(seat.id));
  const post = (route: string, body?: unknown): void =>
    task.run(() => api('POST', `/lobbies/${id}/${route}`, body).then(onChange));
  const stateOf = (seat: SeatView): string => {
    if (seat.role !== 'player') return 'joined';
    return ready.includes(seat.id) ? 'ready' : 'choosing';
  };
  const waiting = late ? `${late.name} is not ready.` : undefined;
  return (
    <>
      <PageHeading
        title={lobby.title}
        lead="Nobody sees your figures until the game begins. Those who survive stay on your roster."
      >
        {company.manages ? (
          <>
            <Button onPress={() => setCallingOff(true)}>Call it off</Button>
            <Button primary refusal={waiting} onPress={() => post('start')}>
              Start the game
            </Button>
          </>
        ) : (
          <>
            <span className="muted" role="status">
              {waiting ?? 'Waiting for the host to start.'}
            </span>
            <Button onPress={() => task.run(() => api('DELETE', `/tables/${id}/seat`).then(() => navigate('/')))}>
              Leave this seat
            </Button>
          </>
        )}
      </PageHeading>
      <div className="lobby">
        <div>
          <Terms lobby={lobby} />
          {you?.role === 'player' && <YourFigures lobby={lobby} you={you} onChange={onChange} />}
        </div>
        <SeatList
          company={company}
          sideNames={lobby.sideNames}
          stateOf={stateOf}
          onCommand={(command) => post('seats', command)}
        />
      </div>
      {callingOff && (
        <Confirm
          title="Call this game off?"
          verb="Call it off"
          onConfirm={() => api('DELETE', `/lobbies/${id}`).then(() => navigate('/'))}
          onClose={() => setCallingOff(false)}
        >
          <p>Its links will stop working. Rosters are not touched.</p>
        </Confirm>
      )}
      <FailureDialog title="That did not work" task={task} />
    </>
  );
}

export function LobbyPage({ id }: { readonly id: string }): ReactNode {
  const remote = useRemote<LobbyReply>(`/lobbies/${encodeURIComponent(id)}`, POLL_MS);
  return (
    <Page title="Getting ready">
      {remote.data && <FaultList title={remote.error?.message} />}
      <Fetched what="the lobby" remote={remote}>
        {(reply) =>
          'started' in reply ? (
            <Redirect to={`/tables/${id}`} replace />
          ) : (
            <Lobby lobby={reply} onChange={remote.reload} />
          )
        }
      </Fetched>
    </Page>
  );
}
