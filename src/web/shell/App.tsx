import { Suspense, type ReactNode } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { NotFoundPage } from '../pages/NotFoundPage.tsx';
import { Waiting } from '../widgets/Notice.tsx';
import { ErrorBoundary } from './ErrorBoundary.tsx';

export function App(): ReactNode {
  const [location] = useLocation();
  return (
    <ErrorBoundary key={location}>
      <Suspense fallback={<Waiting>Setting the table…</Waiting>}>
        <Switch>
          <Route component={NotFoundPage} />
        </Switch>
      </Suspense>
    </ErrorBoundary>
  );
}
