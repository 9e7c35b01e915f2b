export type CombatAction = never;
