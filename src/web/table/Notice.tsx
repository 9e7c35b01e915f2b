import type { ReactNode } from 'react';
import { Link } from 'wouter';
import './Notice.css';

interface NoticeProps {
  readonly title: string;
  readonly detail?: string;
  readonly children?: ReactNode;
}

/** Takes the whole screen, in place of the table. */
export function Notice({ title, detail, children }: NoticeProps): ReactNode {
  return (
    <main className="table-notice">
      <div role="status">
        <h1>{title}</h1>
        {detail && <p className="muted">{detail}</p>}
      </div>
      <div className="table-notice-choices">{children}</div>
    </main>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="table-loading">
      <Notice title="Setting the table…" />
    </div>
  );
}

export function DeadEnd({ title, detail, children }: NoticeProps): ReactNode {
  return (
    <Notice title={title} detail={detail}>
      <Link className="button" href="/">
        Back to your games
      </Link>
      {children}
    </Notice>
  );
}
