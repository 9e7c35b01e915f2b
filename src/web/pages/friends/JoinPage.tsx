import { type FormEvent, type ReactNode, useEffect, useState } from 'react';
import { Link, Redirect } from 'wouter';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import brokenShield from '~icons/broken-shield';
import friends from '~icons/three-friends';
import { midSentence } from '../../../core/words.ts';
import type { Invitation } from '../../../protocol/company.ts';
import { gameCards } from '../../games/index.ts';
import { api } from '../../shell/api.ts';
import { Page } from '../../shell/Page.tsx';
import { useTask } from '../../shell/use-task.ts';
import { FaultList } from '../../widgets/FaultList.tsx';
import { TextField } from '../../widgets/fields.tsx';
import { Notice, Waiting } from '../../widgets/Notice.tsx';
import './JoinPage.css';

function pathOf({ id, inLobby }: Invitation): string {
  return `/${inLobby ? 'lobbies' : 'tables'}/${id}`;
}

function partIn({ role, sideName, name }: Invitation): string {
  if (name) return `This is ${name}’s seat. Take it to play from this device.`;
  if (role === 'player') return `You are invited to play ${midSentence(sideName ?? 'a side')}.`;
  return `You are invited to ${role === 'referee' ? 'be the referee' : 'watch'}.`;
}

function Acceptance({ invitation, token }: { readonly invitation: Invitation; readonly token: string }): ReactNode {
  const [name, setName] = useState('');
  const task = useTask();
  const card = gameCards.find(({ id }) => id === invitation.game);

  function accept(event: FormEvent): void {
    event.preventDefault();
    task.run(async () => {
      const accepted = await api<Invitation>('POST', '/invitations/accept', { token, name: name.trim() || undefined });
      navigate(pathOf(accepted), { replace: true });
    });
  }

  return (
    <Notice icon={card?.icon ?? friends} title={invitation.title} level={1}>
      <p>
        A game of {card?.title ?? invitation.game}. {partIn(invitation)}
      </p>
      {invitation.displaces && (
        <p>If you are {invitation.displaces}, send this link on instead: a browser holds one seat at a time.</p>
      )}
      <form className="join-form" onSubmit={accept}>
        {!invitation.name && <TextField label="Your name" value={name} onChange={setName} />}
        <FaultList title={task.failure?.message} />
        <button className="button primary">{invitation.role === 'spectator' ? 'Watch' : 'Take the seat'}</button>
      </form>
    </Notice>
  );
}

function Invited({ token }: { readonly token: string }): ReactNode {
  const [invitation, setInvitation] = useState<Invitation | Error>();
  useEffect(
    () => void api<Invitation>('POST', '/invitations/read', { token }).then(setInvitation, setInvitation),
    [token],
  );
  if (!invitation) return <Waiting>Finding your seat…</Waiting>;
  if (invitation instanceof Error) {
    return (
      <Notice icon={brokenShield} title="This link cannot be opened" level={1}>
        <p role="alert">{invitation.message}</p>
        <Link href="/" className="button">
          Back to the games
        </Link>
      </Notice>
    );
  }
  return invitation.yours ? <Redirect to={pathOf(invitation)} replace /> : <Acceptance {...{ invitation, token }} />;
}

function useToken(): string {
  return useLocationProperty(() => location.hash).slice(1) || 'none';
}

/** Where a seat's link leads. */
export function JoinPage(): ReactNode {
  const token = useToken();
  return (
    <Page title="An invitation">
      <Invited key={token} token={token} />
    </Page>
  );
}

/** Where the link that `serve` prints leads. */
export function HostPage(): ReactNode {
  const token = useToken();
  const task = useTask();
  const claim = (): Promise<void> => api('POST', '/host', { token }).then(() => navigate('/', { replace: true }));
  return (
    <Page title="Your games">
      <Notice icon={friends} title="Welcome, host" level={1}>
        <p>This gives this browser the games and roster that you have on the server’s own computer.</p>
        <FaultList title={task.failure?.message} />
        <button type="button" className="button primary" onClick={() => task.run(claim)}>
          Show my games here
        </button>
      </Notice>
    </Page>
  );
}
