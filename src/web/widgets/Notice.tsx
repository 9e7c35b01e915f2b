import type { ReactNode } from 'react';
import dice from '~icons/rolling-dices';
import { Icon } from './Icon.tsx';
import './Notice.css';

interface NoticeProps {
  readonly icon: string;
  readonly title: string;
  /** 1 when the notice is the whole page. */
  readonly level?: 1 | 2;
  readonly children: ReactNode;
}

/** Fills the place of something that is empty or has failed. */
export function Notice({ icon, title, level = 2, children }: NoticeProps): ReactNode {
  const Heading = level === 1 ? 'h1' : 'h2';
  return (
    <div className="notice">
      <Icon path={icon} />
      <Heading>{title}</Heading>
      {children}
    </div>
  );
}

export function Waiting({ children }: { readonly children: string }): ReactNode {
  return (
    <p className="notice notice-waiting" role="status">
      <Icon path={dice} />
      {children}
    </p>
  );
}
