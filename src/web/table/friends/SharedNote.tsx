import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { DEFAULT_BOT } from '../../../bots/index.ts';
import type { ClaimFind } from '../../../core/game.ts';
import { listed } from '../../../core/words.ts';
import { type CompanyView, type FindOnOffer, PATIENCE_SECONDS, type Proposal } from '../../../protocol/company.ts';
import type { ClientMessage } from '../../../protocol/socket.ts';
import { motionWords, partyOf, seatIn } from '../../company/seat-words.ts';
import { Button } from '../../widgets/Button.tsx';
import { isCaughtUp, type Sitting } from '../sitting.ts';
import { seatsDue } from './party-facts.ts';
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

function Claim({ sitting, company, find, send }: SharedNoteProps & { readonly find: FindOnOffer }): ReactNode {
  const { ticket } = sitting.standing;
  if (find.seat !== company.you)
    return <Note words={`Found: ${find.name}. It is offered to ${seatIn(company, find.seat)?.name}.`} />;
  const claim = (figure: string): ClaimFind => ({ type: 'claim-find', figure, find: find.id });
  return (
    <Note words={`Found: ${find.name}, which ${find.carrier} carries for now. It is offered to you.`}>
      {find.takers.map(({ id, name }) => (
        <Button key={id} onPress={() => send({ type: 'act', ticket, action: claim(id) })}>
          For {name}
        </Button>
      ))}
      <Button onPress={() => send({ type: 'pass', ticket, find: find.id })}>Pass it on</Button>
    </Note>
  );
}

/** True once the game has stood at one step for as long as a party must wait. */
function usePatience(step: unknown): boolean {
  const [spentAt, setSpentAt] = useState<unknown>();
  useEffect(() => {
    const timer = setTimeout(() => setSpentAt(step), PATIENCE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [step]);
  return spentAt === step;
}

/** The way on without a friend who is holding the party up, and that friend's way back. */
function StandIn({ sitting, company, send }: SharedNoteProps): ReactNode {
  const { round, ticket } = sitting.standing;
  const isOverdue = usePatience(`${ticket} ${round?.awaited}`) && round !== undefined;
  const you = seatIn(company, company.you);
  const hand = (seat: string, to: string): void => send({ type: 'seats', command: { type: 'hand', seat, to } });
  if (you?.bot) {
    return (
      <Note words="The computer is playing your seat.">
        <Button onPress={() => hand(you.id, 'back')}>Take it back</Button>
      </Note>
    );
  }
  const party = you ? partyOf(company, you) : [];
  const due = seatsDue(sitting);
  const late = due.find((seat) => party.includes(seat) && seat !== you && seat.taken && (!seat.present || isOverdue));
  if (!late || !isCaughtUp(sitting) || due.some((seat) => seat === you)) return null;
  return (
    <Note words={late.present ? `Still waiting for ${late.name}.` : `${late.name} is away.`}>
      <Button onPress={() => hand(late.id, DEFAULT_BOT)}>Let the computer stand in</Button>
    </Note>
  );
}

/** What friends need to settle between them, over the top of the board. */
export function SharedNote(props: SharedNoteProps): ReactNode {
  const { sitting, company, send } = props;
  const { status, findOnOffer, goingRound, ticket } = sitting.standing;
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
  if (goingRound && isCaughtUp(sitting)) return <Claim {...props} find={goingRound} />;
  if (status.kind === 'over') return null;
  if (status.kind !== 'asked' || !findOnOffer) return <StandIn {...props} />;
  return (
    <Note words="The find is offered to you. Take it for one of your own, or pass it on.">
      <Button onPress={() => send({ type: 'pass', ticket })}>Pass it on</Button>
    </Note>
  );
}
