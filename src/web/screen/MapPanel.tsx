import { type ReactNode, useMemo, useState } from 'react';
import type { Reader } from '../../core/generator.ts';
import type { Drawing } from '../../games/delving/referee/prep/drawing.ts';
import { anchorOf } from './Key.tsx';

interface MapPanelProps {
  readonly drawing: Drawing;
  readonly title: string;
  readonly reader: Reader;
  onReader(reader: Reader): void;
}

export const MAP_NAMES: Readonly<Record<Reader, string>> = { referee: 'Referee’s map', players: 'Players’ map' };
export const READERS = ['referee', 'players'] as const;

function turnTo(key: string): void {
  const part = document.getElementById(anchorOf(key));
  part?.scrollIntoView({ block: 'center' });
  part?.focus({ preventScroll: true });
}

/** Both maps are always loaded, so that either can be printed at once. */
export function MapPanel({ drawing, title, reader, onReader }: MapPanelProps): ReactNode {
  const [enlarged, setEnlarged] = useState(false);
  const pictures = useMemo(
    () => READERS.map((each) => [each, `data:image/svg+xml,${encodeURIComponent(drawing.svg(title, each))}`] as const),
    [drawing, title],
  );
  const pins = useMemo(() => drawing.pins(), [drawing]);
  return (
    <div className="screen-map" data-enlarged={enlarged}>
      <div className="chips">
        {READERS.map((each) => (
          <button key={each} type="button" aria-pressed={each === reader} onClick={() => onReader(each)}>
            {MAP_NAMES[each]}
          </button>
        ))}
        <button type="button" aria-pressed={enlarged} onClick={() => setEnlarged(!enlarged)}>
          Enlarge
        </button>
      </div>
      <div className="screen-map-window" tabIndex={0} role="group" aria-label="The map">
        <div className="screen-map-paper">
          {pictures.map(([each, source]) => (
            <img key={each} src={source} alt={`${MAP_NAMES[each]} of ${title}`} hidden={each !== reader} />
          ))}
          {reader === 'referee' &&
            pins.map(({ key, x, y }) => (
              <button
                key={key}
                type="button"
                tabIndex={-1}
                aria-label={`Turn to ${key} in the key`}
                style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
                onClick={() => turnTo(key)}
              />
            ))}
        </div>
      </div>
    </div>
  );
}
