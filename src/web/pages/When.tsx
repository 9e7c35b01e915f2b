import type { ReactNode } from 'react';

const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

function ago(date: Date): string {
  const minutes = Math.floor((Date.now() - date.getTime()) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return relative.format(-minutes, 'minute');
  if (minutes < 24 * 60) return relative.format(-Math.floor(minutes / 60), 'hour');
  return date.toLocaleDateString(undefined, { dateStyle: 'medium' });
}

/** "5 minutes ago", or the date once a day has passed. */
export function When({ time }: { readonly time: string }): ReactNode {
  const date = new Date(time);
  return (
    <time dateTime={time} title={date.toLocaleString()}>
      {ago(date)}
    </time>
  );
}
