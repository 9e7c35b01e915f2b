import { type ReactNode, useContext, useEffect, useEffectEvent, useState } from 'react';
import { capitalized, percent } from '../../../../core/words.ts';
import { type DelvingEvent, goalParts, type Likelihood, LIKELIHOODS, YES_ON } from '../../../../games/delving/index.ts';
import type { LogPage } from '../../../../protocol/api.ts';
import { SurroundContext } from '../../../table/surround.ts';
import { Button } from '../../../widgets/Button.tsx';
import { Dialog } from '../../../widgets/Dialog.tsx';
import { type Choice, Select } from '../../../widgets/fields.tsx';
import { useControls } from '../controls.ts';
import { Entry, EntryDialog } from '../Entry.tsx';

type JournalEvent = Extract<DelvingEvent, { type: 'journal' }>;

const SOURCES = { party: 'Our note', oracle: 'The oracle', rumour: 'Rumour', chronicle: 'Chronicle' };
/** Pages of the story that are read at a time, so that a long campaign's journal opens at once. */
const PAGES_AT_A_TIME = 10;

const entriesIn = ({ events }: LogPage): JournalEvent[] =>
  events.filter((event): event is JournalEvent => event.type === 'journal');

export function Goal(): ReactNode {
  const { view } = useControls();
  const goal = view.campaign?.goal;
  if (!goal) return null;
  const parts = goalParts(goal, view).map(({ text, met }) => (met ? `${text} (done)` : text));
  return (
    <p>
      <strong>Goal:</strong> {parts.join('; ')}
    </p>
  );
}

export function JournalDialog(): ReactNode {
  const { close } = useControls();
  const { history } = useContext(SurroundContext);
  const [older, setOlder] = useState({ first: history?.log.first ?? 0, entries: [] as JournalEvent[] });
  const [failure, setFailure] = useState<string>();
  async function readBack(): Promise<void> {
    let { first, entries } = older;
    for (let pages = 0; history && first > 0 && pages < PAGES_AT_A_TIME; pages++) {
      const page = await history.before(first);
      [first, entries] = [page.first, [...entriesIn(page), ...entries]];
    }
    setOlder({ first, entries });
  }
  const fetchOlder = (): void =>
    void readBack().then(
      () => setFailure(undefined),
      (error: Error) => setFailure(error.message),
    );
  const onOpen = useEffectEvent(fetchOlder);
  useEffect(() => onOpen(), []);
  const entries = [...older.entries, ...(history ? entriesIn(history.log) : [])];
  return (
    <Dialog title="Journal" onClose={close}>
      <div className="delving-stack">
        <Goal />
        <Entry label="A note" verb="Write" actionFor={(text) => ({ type: 'write', text })} />
        {entries.length === 0 && (
          <p className="muted">
            {history ? 'Nothing is written yet.' : 'In a replay, the story has the journal’s entries.'}
          </p>
        )}
        {entries.toReversed().map(({ day, source, text }, index) => (
          <p key={entries.length - index} className="delving-entry-text">
            <span className="caption">
              Day {day} · {SOURCES[source]}
            </span>
            {text}
          </p>
        ))}
        {failure && <p role="alert">{failure}</p>}
        {older.first > 0 && <Button onPress={fetchOlder}>Show earlier</Button>}
      </div>
    </Dialog>
  );
}

const ODDS: Choice<Likelihood>[] = LIKELIHOODS.map((value) => ({
  value,
  label: `${capitalized(value.replace('-', ' '))}: yes on ${YES_ON[value]}+ (${percent((7 - YES_ON[value]) / 6)})`,
}));

export function TryDialog(): ReactNode {
  const [likelihood, setLikelihood] = useState<Likelihood>('even');
  return (
    <EntryDialog
      title="Try something else"
      label="The plan"
      verb="Ask the oracle"
      actionFor={(plan) => ({ type: 'try', plan, likelihood })}
    >
      <Select
        label="How likely is it to work?"
        hint="A thief’s climbing, hiding and sleight of hand are likely."
        choices={ODDS}
        value={likelihood}
        onChange={(next) => setLikelihood(next)}
      />
    </EntryDialog>
  );
}
