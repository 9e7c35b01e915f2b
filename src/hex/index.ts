export * from './footprint.ts';
export * from './grid.ts';
export * from './hex.ts';
export * from './line.ts';
export * from './megahex.ts';
export * from './paths.ts';
