/** The referee's screen: for people who run Delving Deeper at a real table. */
import { type ReactNode, useMemo, useState } from 'react';
import { Link, Redirect } from 'wouter';
import { navigate, useLocationProperty } from 'wouter/use-browser-location';
import { Refusal } from '../../core/errors.ts';
import { Page, PageHeading } from '../shell/Page.tsx';
import { useTask } from '../shell/use-task.ts';
import { Button } from '../widgets/Button.tsx';
import { FailureDialog } from '../widgets/FailureDialog.tsx';
import { FaultList } from '../widgets/FaultList.tsx';
import { FileButton } from '../widgets/FileButton.tsx';
import { addressOf, prepAt } from './address.ts';
import './print.css';
import { freshSeed, type Prep } from './recipe.ts';
import './screen.css';
import { readSaved, reopened } from './shelf.ts';
import { ShelfDialog } from './ShelfDialog.tsx';
import { Workbench } from './Workbench.tsx';

async function openFile(file: File): Promise<void> {
  navigate(addressOf(reopened(readSaved(new Uint8Array(await file.arrayBuffer()), file.name))));
}

function prepOrFault(search: string, hash: string): Prep | string {
  try {
    return prepAt(search, hash);
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function Addressed({ search, hash }: { readonly search: string; readonly hash: string }): ReactNode {
  const prep = useMemo(() => prepOrFault(search, hash), [search, hash]);
  const query = new URLSearchParams(search);
  if (!query.get('seed')) {
    query.set('seed', freshSeed());
    return <Redirect to={`/referee?${query}`} replace />;
  }
  if (typeof prep !== 'string') return <Workbench prep={prep} savedAs={query.get('saved') ?? undefined} />;
  return (
    <>
      <FaultList title={prep} />
      <div className="actions">
        <Link className="button primary" href={hash ? `/referee${search}` : '/referee'}>
          {hash ? 'Roll its seed without the changes' : 'Start afresh'}
        </Link>
      </div>
    </>
  );
}

export function ScreenPage(): ReactNode {
  const search = useLocationProperty(() => location.search);
  const hash = useLocationProperty(() => location.hash);
  const [browsing, setBrowsing] = useState(false);
  const opening = useTask();
  return (
    <Page title="Referee’s screen">
      <PageHeading
        title="Referee’s screen"
        lead="Roll what tonight’s game of Delving Deeper needs, make it yours, and print it. Back undoes any change."
      >
        <Button onPress={() => setBrowsing(true)}>Saved sheets</Button>
        <FileButton dropHint="Drop a saved sheet" onFile={(file) => opening.run(() => openFile(file))}>
          Open a file
        </FileButton>
      </PageHeading>
      <Addressed search={search} hash={hash} />
      {browsing && (
        <ShelfDialog
          onOpen={(saved, id) => {
            navigate(addressOf(reopened(saved), id));
            setBrowsing(false);
          }}
          onClose={() => setBrowsing(false)}
        />
      )}
      <FailureDialog title="That file cannot be opened" task={opening} />
    </Page>
  );
}
