import { underearth } from '../../../../games/arena/index.ts';
import type { GameUi } from '../../game-ui.ts';
import { arenaUi, baseKit } from '../arena-ui.ts';
import { Bodies } from '../board/Litter.tsx';
import type { ArenaKit } from '../kit.ts';
import { withMagic } from '../magic/kit.ts';
import { underearthBuilder } from './builder/index.ts';
import { ForceCosts } from './builder/ForceCosts.tsx';
import { cardLines } from './card-lines.ts';
import { DeclaredBlows, Tolls } from './DeclaredBlows.tsx';
import { Landmarks } from './Landmarks.tsx';
import { disengageControl, questions } from './questions.tsx';

const TOLL_MS = 450;

const kit: ArenaKit = {
  ...baseKit,
  questions: [...baseKit.questions, ...questions],
  controls: [...baseKit.controls, disengageControl],
  ground: [Landmarks, ...baseKit.ground.filter((layer) => layer !== Bodies)],
  air: [DeclaredBlows, ...baseKit.air, Tolls],
  cardLines,
  turnName: 'Round',
  duration: (event) => (event.type === 'round' ? TOLL_MS : baseKit.duration(event)),
};

const ui = arenaUi(underearth, withMagic(kit), underearthBuilder);

export const underearthUi: GameUi = {
  ...ui,
  Options: (props) => (
    <>
      <ForceCosts scenario={props.scenario} />
      <ui.Options {...props} />
    </>
  ),
};
