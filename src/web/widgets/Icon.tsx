import type { ReactNode } from 'react';

export function Icon({ path }: { readonly path: string }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
