import type { ReactNode } from 'react';
import { Link } from 'wouter';
import cave from '~icons/cave-entrance';
import { Page } from '../shell/Page.tsx';
import { Notice } from '../widgets/Notice.tsx';

export function NotFoundPage(): ReactNode {
  return (
    <Page title="Not found">
      <Notice icon={cave} title="A dead end" level={1}>
        <p>There is no page at this address.</p>
        <Link href="/" className="button primary">
          Back to the games
        </Link>
      </Notice>
    </Page>
  );
}
