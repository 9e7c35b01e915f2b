import '../shell/jitless.ts';
import { gameNamed } from '../../games/index.ts';
import { playBatch } from '../../lab/batch.ts';
import type { Batch } from '../../lab/simulation.ts';

addEventListener('message', ({ data: batch }: MessageEvent<Batch>) => {
  postMessage(playBatch(gameNamed(batch.simulation.scenario.game), batch));
});
