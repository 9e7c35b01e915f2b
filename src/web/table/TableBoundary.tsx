import { Component, type ReactNode, Suspense } from 'react';
import { Button } from '../widgets/Button.tsx';
import { DeadEnd, Loading } from './Notice.tsx';

interface State {
  readonly fault?: string;
}

/** Stands in for a table while its game loads, and if drawing it fails. */
export class TableBoundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { fault: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    const { fault } = this.state;
    if (fault === undefined) return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
    return (
      <DeadEnd title="The table could not be drawn" detail={`Every step of your game is saved. The fault: ${fault}`}>
        <Button primary onPress={() => location.reload()}>
          Reload
        </Button>
      </DeadEnd>
    );
  }
}
