import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { GameModule } from '../../core/module.ts';
import type { Motion } from '../../protocol/company.ts';
import { Button } from '../widgets/Button.tsx';
import { Dialog } from '../widgets/Dialog.tsx';
import { Switch } from '../widgets/fields.tsx';
import { People } from './friends/People.tsx';
import { HeaderLinks, type Rulebook } from './HeaderLinks.tsx';
import { Menu } from './Menu.tsx';
import type { Tools } from './referee/use-tools.ts';
import { Rewind } from './Rewind.tsx';
import type { Sitting } from './sitting.ts';
import { hasVote, hotSeat, replayPath } from './table-facts.ts';
import type { Connection } from './use-connection.ts';

interface LiveLinksProps {
  readonly game: GameModule;
  readonly sitting: Sitting;
  readonly connection: Connection;
  readonly rulebook: Rulebook;
  readonly tools: Tools;
}

function LiveMenu(props: LiveLinksProps & { onInvite(): void; onDone(): void }): ReactNode {
  const { game, sitting, connection, tools, onInvite, onDone } = props;
  const { table, company, viewer } = sitting;
  const { status, typedDice, revealed } = sitting.standing;
  const seat = hotSeat(sitting);
  const rolling = status.kind === 'rolling';
  const playing = status.kind !== 'over';
  const closing = (act: () => void) => (): void => {
    onDone();
    act();
  };
  const propose = (motion: Motion): void => closing(() => connection.send({ type: 'propose', motion }))();
  return (
    <Menu
      table={table}
      viewer={viewer}
      exports={!company || revealed === true}
      link={{ label: 'Watch the replay', href: replayPath(sitting) }}
    >
      {sitting.sides.some((side) => side === viewer) && playing && (
        <Switch
          label={seat ? `Real dice for ${seat.name}` : 'Real dice'}
          hint={rolling ? 'Finish this roll first.' : 'Roll your own dice, and type in what they show.'}
          value={typedDice}
          onChange={(on) => rolling || connection.send({ type: 'typed-dice', on })}
        />
      )}
      {hasVote(sitting) && <Rewind table={table} onRewind={(turn) => propose({ kind: 'rewind', turn })} />}
      {!company && playing && game.rules.referee && (
        <div className="table-menu-row">
          <small className="muted">See everything, and change anything. The game will be marked as edited.</small>
          <Button onPress={closing(tools.open)}>Referee’s tools</Button>
        </div>
      )}
      <div className="table-menu-links">
        {!company && <Button onPress={closing(onInvite)}>Invite friends</Button>}
        {company && hasVote(sitting) && !revealed && (
          <Button onPress={() => propose({ kind: 'reveal' })}>Ask for a full export</Button>
        )}
        {(company ? revealed : !playing) && (
          <Link className="button" href={`/tables/${table.id}/replay?viewer=referee`}>
            Replay with nothing hidden
          </Link>
        )}
      </div>
    </Menu>
  );
}

/** The right end of a live table's header, and the dialogs that it opens. */
export function LiveLinks(props: LiveLinksProps): ReactNode {
  const { game, sitting, connection, rulebook } = props;
  const { company, table } = sitting;
  const [showsPeople, setShowsPeople] = useState(
    () => !!company?.manages && company.seats.some(({ taken, bot }) => !taken && !bot),
  );
  const saved = table.edited ? 'Saved, edited' : 'Saved';
  return (
    <HeaderLinks
      game={game}
      status={connection.lost ? 'Offline' : saved}
      rulebook={rulebook}
      menu={(close) => <LiveMenu {...props} onInvite={() => setShowsPeople(true)} onDone={close} />}
    >
      {company && (
        <button type="button" className="header-link" onClick={() => setShowsPeople(true)}>
          People
        </button>
      )}
      {showsPeople && (
        <Dialog title="People" onClose={() => setShowsPeople(false)}>
          <People
            game={game}
            sitting={sitting}
            onCommand={(command) => connection.send({ type: 'seats', command })}
            onAct={(action) => connection.send({ type: 'act', ticket: sitting.standing.ticket, action })}
          />
        </Dialog>
      )}
    </HeaderLinks>
  );
}
