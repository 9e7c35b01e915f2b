import { type ReactNode, useState } from 'react';
import { DEFAULT_BOT } from '../../bots/index.ts';
import type { Site } from '../../protocol/api.ts';
import type { CompanyView, SeatCommand, SeatView } from '../../protocol/company.ts';
import { useRemote } from '../shell/use-remote.ts';
import { Button } from '../widgets/Button.tsx';
import { Confirm } from '../widgets/Confirm.tsx';
import { TextField } from '../widgets/fields.tsx';
import { sideColor } from '../widgets/side-color.ts';
import { InviteLink } from './InviteLink.tsx';
import { partOf, partyOf, seatIn } from './seat-words.ts';
import './SeatList.css';

interface SeatListProps {
  readonly company: CompanyView;
  readonly sideNames: readonly string[];
  /** A word or two about a seat that is taken, such as "here" or "ready". */
  stateOf(seat: SeatView): string;
  /** The game has begun, so a player can have the computer stand in for them, or for one of their party. */
  readonly inPlay?: boolean;
  onCommand(command: SeatCommand): void;
}

interface SeatProps extends SeatListProps {
  readonly seat: SeatView;
  readonly address: string;
}

function Rename({ seat, onCommand }: SeatProps): ReactNode {
  const [name, setName] = useState(seat.name);
  return (
    <form
      className="seat-rename"
      onSubmit={(event) => {
        event.preventDefault();
        onCommand({ type: 'rename', name });
      }}
    >
      <TextField label="Your name" value={name} onChange={setName} />
      <button className="button">Change</button>
    </form>
  );
}

function SeatActions({ company, seat, inPlay, onCommand }: SeatProps): ReactNode {
  const [replacing, setReplacing] = useState(false);
  const you = seatIn(company, company.you);
  const party = partyOf(company, seat);
  const appoints = company.manages || you?.role === 'referee' || party.some((each) => each === you && each.leads);
  const handed = company.manages && seat.role !== 'spectator';
  const standsIn = inPlay && (seat.bot ? seat === you : party.some((each) => each === you && !each.bot));
  const hand = (to: string): void => onCommand({ type: 'hand', seat: seat.id, to });
  return (
    <div className="actions">
      {appoints && !seat.leads && !seat.bot && party.length > 1 && (
        <Button onPress={() => onCommand({ type: 'lead', seat: seat.id })}>Make leader</Button>
      )}
      {(handed || standsIn) && (
        <Button onPress={() => hand(seat.bot ? 'back' : DEFAULT_BOT)}>
          {seat.bot ? `${seat === you ? 'Take' : 'Give'} it back` : 'Hand to the computer'}
        </Button>
      )}
      {handed && seat.taken && <Button onPress={() => setReplacing(true)}>Hand to a new person</Button>}
      {company.manages && !seat.host && (seat.role !== 'player' || party.length > 1) && (
        <Button onPress={() => onCommand({ type: 'unseat', seat: seat.id })}>Remove</Button>
      )}
      {replacing && (
        <Confirm
          title={`Replace ${seat.name}?`}
          verb="Replace"
          onConfirm={async () => hand('new')}
          onClose={() => setReplacing(false)}
        >
          <p>The seat’s link will stop working, and you will get a new one to send.</p>
        </Confirm>
      )}
    </div>
  );
}

function Seat(props: SeatProps): ReactNode {
  const { company, seat, sideNames, address, inPlay, stateOf } = props;
  const [open, setOpen] = useState(false);
  const yours = seat.id === company.you;
  const [side] = seat.sides;
  const you = seatIn(company, company.you);
  const party = partyOf(company, seat);
  const actsOnIt =
    !seat.bot && (you?.role === 'referee' ? !seat.leads : party.some((each) => each === you && (inPlay || each.leads)));
  const state = seat.taken ? stateOf(seat) : 'invited';
  const tags = [yours && 'you', seat.host && 'host'].filter(Boolean).join(', ');
  return (
    <li
      className="seat"
      aria-label={seat.name}
      style={{ borderColor: side === undefined ? undefined : sideColor(side) }}
    >
      <div className="seat-head">
        <div>
          <strong>{seat.name}</strong> {tags && <span className="muted">({tags})</span>}
          <div className="muted">{partOf(company, seat, sideNames)}</div>
        </div>
        <span className="seat-state" data-state={state}>
          {seat.bot ? 'the computer plays' : state}
        </span>
        {(yours || company.manages || actsOnIt) && (
          <Button pressed={open} onPress={() => setOpen(!open)}>
            More<span className="visually-hidden"> for {seat.name}</span>
          </Button>
        )}
      </div>
      {seat.token && !yours && <InviteLink label={`Link for ${seat.name}`} address={address} token={seat.token} />}
      {open && yours && <Rename {...props} />}
      {open && yours && seat.token && (
        <>
          <small className="muted">
            Open this on another device to play from there. Whoever has it can take your seat.
          </small>
          <InviteLink label="Your own link" address={address} token={seat.token} />
        </>
      )}
      {open && <SeatActions {...props} />}
    </li>
  );
}

/** Everyone at a table or in its lobby, with their links and whatever you may do about them. */
export function SeatList(props: SeatListProps): ReactNode {
  const { company, onCommand } = props;
  const site = useRemote<Site>('/site').data;
  const address = site?.address ?? location.origin;
  return (
    <div className="seats">
      {site && !site.address && company.manages && (
        <p className="seats-note">
          Only this computer can open these links. For friends on your network, start Tenfoot with{' '}
          <code>tenfoot serve --host 0.0.0.0</code>.
        </p>
      )}
      <ul aria-label="Seats">
        {company.seats.map((seat) => (
          <Seat key={seat.id} {...props} seat={seat} address={address} />
        ))}
      </ul>
      {company.watchToken && (
        <section className="seats-watch">
          <h3 className="caption">Spectators</h3>
          <InviteLink label="Link for spectators" address={address} token={company.watchToken} />
          <small className="muted">
            Any number can use it, and they see only what is public.{' '}
            <button type="button" onClick={() => onCommand({ type: 'new-watch-link' })}>
              Replace this link
            </button>
          </small>
        </section>
      )}
    </div>
  );
}
