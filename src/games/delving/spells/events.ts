export type MagicEvent = never;
