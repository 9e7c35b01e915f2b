import { melee } from '../../../games/arena/index.ts';
import { arenaUi, baseKit } from './arena-ui.ts';

export const meleeUi = arenaUi(melee, baseKit);
