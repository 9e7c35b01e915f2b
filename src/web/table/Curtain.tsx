import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Notice, Waiting } from '../widgets/Notice.tsx';
import './Curtain.css';

interface CurtainProps {
  readonly icon: string;
  readonly title: string;
  readonly detail: string;
  /** The way on. Without one, the way home is offered. */
  readonly children?: ReactNode;
}

/** Takes the whole screen, in place of the table. */
export function Curtain({ icon, title, detail, children }: CurtainProps): ReactNode {
  return (
    <main className="curtain">
      <Notice icon={icon} title={title} level={1}>
        <p role="alert">{detail}</p>
        {children ?? (
          <Link className="button" href="/">
            Back to your games
          </Link>
        )}
      </Notice>
    </main>
  );
}

export function Loading(): ReactNode {
  return <Waiting>Setting the table…</Waiting>;
}
