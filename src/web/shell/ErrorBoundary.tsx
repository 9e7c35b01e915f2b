import { Component, type ReactNode } from 'react';
import hazard from '~icons/hazard-sign';
import { Button } from '../widgets/Button.tsx';
import { Notice } from '../widgets/Notice.tsx';

interface BoundaryState {
  readonly error?: Error;
}

/** Stands in for a page that failed to load or to draw. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <main>
        <Notice icon={hazard} title="This page cannot be shown" level={1}>
          <p role="alert">{this.state.error.message}</p>
          <p>Your games and figures are saved.</p>
          <div className="actions">
            <a className="button" href="/">
              Home
            </a>
            <Button primary onPress={() => location.reload()}>
              Try again
            </Button>
          </div>
        </Notice>
      </main>
    );
  }
}
