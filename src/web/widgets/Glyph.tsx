import type { ReactNode } from 'react';

interface GlyphProps {
  readonly path: string;
  readonly size: number;
  readonly className?: string;
}

/** An icon inside a drawing, centred on the origin. */
export function Glyph({ path, size, className }: GlyphProps): ReactNode {
  return <path className={className} d={path} transform={`scale(${size / 512}) translate(-256 -256)`} />;
}
