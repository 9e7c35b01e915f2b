export interface Town {
  /** The minute up to which wages have been paid. */
  paidUntil: number;
  /** The latest rumours heard. */
  rumours: string[];
  /** Estates that wait for their heirs to be rolled. */
  estates: { heir: string; of: string; gold: number }[];
}
