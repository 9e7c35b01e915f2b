import type { ReactNode } from 'react';
import { useGameUi } from '../games/use-game-ui.ts';
import { Reference } from '../reference/Reference.tsx';
import { Page, PageHeading } from '../shell/Page.tsx';

export function ReferencePage({ game, term }: { readonly game: string; readonly term?: string }): ReactNode {
  const { module } = useGameUi(game);
  return (
    <Page title={`${module.title} reference`} game={game}>
      <PageHeading title="Reference" lead={`The terms and tables of ${module.title}, as the referee applies them.`} />
      <Reference game={module} term={term} />
    </Page>
  );
}
