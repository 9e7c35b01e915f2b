import { lazy, Suspense, type ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { gameCards } from '../games/index.ts';
import { HomePage } from '../pages/home/HomePage.tsx';
import { NotFoundPage } from '../pages/NotFoundPage.tsx';
import { Waiting } from '../widgets/Notice.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

const TablePage = lazy(async () => ({ default: (await import('../table/TablePage.tsx')).TablePage }));
const ReplayPage = lazy(async () => ({ default: (await import('../table/ReplayPage.tsx')).ReplayPage }));
const JoinPage = lazy(async () => ({ default: (await import('../pages/friends/JoinPage.tsx')).JoinPage }));
const HostPage = lazy(async () => ({ default: (await import('../pages/friends/JoinPage.tsx')).HostPage }));
const LobbyPage = lazy(async () => ({ default: (await import('../pages/friends/LobbyPage.tsx')).LobbyPage }));
const SetupPage = lazy(async () => ({ default: (await import('../pages/setup/SetupPage.tsx')).SetupPage }));
const RosterPage = lazy(async () => ({ default: (await import('../pages/roster/RosterPage.tsx')).RosterPage }));
const CareerPage = lazy(async () => ({ default: (await import('../pages/roster/CareerPage.tsx')).CareerPage }));
const SheetsPage = lazy(async () => ({ default: (await import('../pages/roster/SheetsPage.tsx')).SheetsPage }));
const EditorPage = lazy(async () => ({ default: (await import('../editor/EditorPage.tsx')).EditorPage }));
const ScreenPage = lazy(async () => ({ default: (await import('../screen/ScreenPage.tsx')).ScreenPage }));
const LabPage = lazy(async () => ({ default: (await import('../lab/LabPage.tsx')).LabPage }));
const ReferencePage = lazy(async () => ({ default: (await import('../pages/ReferencePage.tsx')).ReferencePage }));

function GamePages({ game }: { readonly game: string }): ReactNode {
  if (!gameCards.some(({ id }) => id === game)) return <NotFoundPage />;
  return (
    <Switch>
      <Route path="/games/:game/new">{() => <SetupPage game={game} />}</Route>
      <Route path="/games/:game/roster">{() => <RosterPage game={game} />}</Route>
      <Route path="/games/:game/roster/:id">{({ id }) => <CareerPage game={game} id={id} />}</Route>
      <Route path="/games/:game/sheets/:id?">{({ id }) => <SheetsPage game={game} id={id} />}</Route>
      <Route path="/games/:game/editor">{() => <EditorPage key={game} game={game} />}</Route>
      <Route path="/games/:game/lab">{() => <LabPage game={game} />}</Route>
      <Route path="/games/:game/reference/:term?">{({ term }) => <ReferencePage game={game} term={term} />}</Route>
      <Route path="/games/:game">{() => <Redirect to={`/games/${game}/new`} replace />}</Route>
      <Route component={NotFoundPage} />
    </Switch>
  );
}

export function App(): ReactNode {
  const [location] = useLocation();
  return (
    <ErrorBoundary key={location}>
      <Suspense fallback={<Waiting>Setting the table…</Waiting>}>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/tables/:id">{({ id }) => <TablePage id={id} />}</Route>
          <Route path="/tables/:id/replay">{({ id }) => <ReplayPage id={id} />}</Route>
          <Route path="/lobbies/:id">{({ id }) => <LobbyPage id={id} />}</Route>
          <Route path="/referee">{() => <ScreenPage />}</Route>
          <Route path="/join">{() => <JoinPage />}</Route>
          <Route path="/host">{() => <HostPage />}</Route>
          <Route path="/games/:game/*?">{({ game }) => <GamePages game={game} />}</Route>
          <Route component={NotFoundPage} />
        </Switch>
      </Suspense>
    </ErrorBoundary>
  );
}
