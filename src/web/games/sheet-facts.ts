export type Fact = readonly [label: string, value: string | number];

/** What goes on a figure's printed sheet. Empty groups are left off. */
export interface SheetFacts {
  /** "Level 3 dwarf fighter". */
  readonly kind: string;
  /** Rows of boxes, by heading. */
  readonly numbers: Readonly<Record<string, readonly Fact[]>>;
  /** Named things and what each does, by heading. */
  readonly lists: Readonly<Record<string, readonly Fact[]>>;
  /** Rows of boxes to cross off, with how many of each. */
  readonly tallies: Readonly<Record<string, number>>;
}
