import type { ReactNode } from 'react';
import { setSpeed, type Speed, SPEEDS, useSpeed } from './pace.ts';
import './SpeedControl.css';

export function SpeedControl(): ReactNode {
  return (
    <label className="speed-control">
      <span>Speed</span>
      <select value={useSpeed()} onChange={({ target }) => setSpeed(target.value as Speed)}>
        {SPEEDS.map((speed) => (
          <option key={speed}>{speed}</option>
        ))}
      </select>
    </label>
  );
}
