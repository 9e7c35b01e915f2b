export type MagicAction = never;
