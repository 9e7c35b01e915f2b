import type { ReactNode } from 'react';

/** An icon inside a drawing, centred on the origin. */
export function Glyph({ path, size }: { readonly path: string; readonly size: number }): ReactNode {
  return <path className="glyph" d={path} transform={`scale(${size / 512}) translate(-256 -256)`} />;
}
