import { gameNamed } from '../../games/index.ts';
import { type Errand, plan, type Plan } from './plan.ts';

export default function think(errand: Errand): Plan {
  return plan(gameNamed(errand.game), errand);
}
