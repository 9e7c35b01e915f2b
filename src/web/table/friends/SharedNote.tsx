import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { listed } from '../../../core/words.ts';
import type { CompanyView, Proposal } from '../../../protocol/company.ts';
import type { ClientMessage } from '../../../protocol/socket.ts';
import { motionWords, seatIn } from '../../company/seat-words.ts';
import { Button } from '../../widgets/Button.tsx';
import type { Sitting } from '../sitting.ts';
import './SharedNote.css';

interface SharedNoteProps {
  readonly sitting: Sitting;
  readonly company: CompanyView;
  send(message: ClientMessage): void;
}

function Note({ words, children }: { readonly words: string; readonly children?: ReactNode }): ReactNode {
  return (
    <div className="shared-note">
      <span role="status">{words}</span>
      {children}
    </div>
  );
}

function Vote({ company, proposal, send }: SharedNoteProps & { readonly proposal: Proposal }): ReactNode {
  const awaited = company.seats.filter(
    ({ id, role, bot }) => role !== 'spectator' && !bot && !proposal.agreed.includes(id),
  );
  const vote = (agree: boolean): void => send({ type: 'vote', proposal: proposal.id, agree });
  const asking = `${seatIn(company, proposal.agreed[0])?.name ?? 'Someone'} asks to ${motionWords(proposal.motion)}.`;
  if (awaited.some(({ id }) => id === company.you)) {
    return (
      <Note words={asking}>
        <Button onPress={() => vote(false)}>Refuse</Button>
        <Button primary onPress={() => vote(true)}>
          Agree
        </Button>
      </Note>
    );
  }
  const agreed = proposal.agreed.includes(company.you);
  return (
    <Note words={awaited.length > 0 ? `${asking} Waiting for ${listed(awaited.map(({ name }) => name))}.` : asking}>
      {agreed && <Button onPress={() => vote(false)}>Withdraw</Button>}
      {agreed && awaited.length === 0 && <Button onPress={() => vote(true)}>Go ahead</Button>}
    </Note>
  );
}

/** What friends need to settle between them, over the top of the board. */
export function SharedNote(props: SharedNoteProps): ReactNode {
  const { sitting, company, send } = props;
  const { status, findOnOffer, ticket } = sitting.standing;
  if (company.proposal) return <Vote {...props} proposal={company.proposal} />;
  if (company.rematch && status.kind === 'over') {
    return (
      <Note words="The table is set for a rematch.">
        <Link className="button primary" href={`/tables/${company.rematch}`}>
          Go to the rematch
        </Link>
      </Note>
    );
  }
  if (status.kind !== 'asked' || !findOnOffer) return null;
  return (
    <Note words="The find is offered to you. Take it for one of your own, or pass it on.">
      <Button onPress={() => send({ type: 'pass', ticket })}>Pass it on</Button>
    </Note>
  );
}
