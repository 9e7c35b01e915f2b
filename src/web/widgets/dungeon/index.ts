export { type BoardSpot, DungeonBoard, type Tint } from './DungeonBoard.tsx';
export { DungeonDrawing } from './DungeonDrawing.tsx';
export { centerOf, doorCenter, SQUARE, squaresPath, translation } from '../../../dungeon/drawing/geometry.ts';
export { Prop, type Stride, Token, Trail } from './Token.tsx';
