/** How many `--side-N` colours the theme has. */
const SIDE_COLORS = 8;

export function sideColor(side: number): string {
  return `var(--side-${side % SIDE_COLORS})`;
}
