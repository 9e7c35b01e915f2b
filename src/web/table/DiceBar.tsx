import { type FormEvent, type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { type DiceRequest, facesRefusal, type TypedFaces } from '../../core/dice/typed.ts';
import { capitalized, counted } from '../../core/words.ts';
import { Button } from '../widgets/Button.tsx';
import { Bar } from './Bar.tsx';
import './DiceBar.css';

interface DiceBarProps {
  readonly request: DiceRequest;
  onFaces(faces: TypedFaces): void;
}

function diceNamed({ count, sides }: DiceRequest): string {
  return sides === 6 ? counted(count, 'die', 'dice') : `${count}d${sides}`;
}

/** Takes the faces of real dice. Typing moves on from box to box, so a roll is "3 4 5 Enter". */
export function DiceBar({ request, onFaces }: DiceBarProps): ReactNode {
  const [typed, setTyped] = useState(() => Array.from({ length: request.count }, () => ''));
  const [fault, setFault] = useState<string>();
  const boxes = useRef<(HTMLInputElement | null)[]>([]);

  function type(index: number, text: string): void {
    const digits = text.replace(/\D/g, '').slice(-String(request.sides).length);
    const face = Number(digits);
    const impossible = digits === '' ? undefined : facesRefusal({ ...request, count: 1 }, [face]);
    setTyped(typed.with(index, digits));
    setFault(impossible);
    if (!impossible && face * 10 > request.sides) boxes.current[index + 1]?.focus();
  }

  function backUp(index: number, event: KeyboardEvent): void {
    if (event.key === 'Backspace' && typed[index] === '') boxes.current[index - 1]?.focus();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const faces = typed.filter((text) => text !== '').map(Number);
    const refusal = facesRefusal(request, faces);
    setFault(refusal);
    if (!refusal) onFaces(faces);
  }

  const detail = fault ? <span className="dice-fault">{fault}</span> : capitalized(request.why);
  return (
    <form onSubmit={submit}>
      <Bar title={`Roll ${diceNamed(request)}.`} detail={detail}>
        <div className="dice-boxes">
          {typed.map((text, index) => (
            <input
              key={index}
              ref={(box) => void (boxes.current[index] = box)}
              aria-label={`Die ${index + 1}`}
              inputMode="numeric"
              autoComplete="off"
              autoFocus={index === 0}
              value={text}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => type(index, target.value)}
              onKeyDown={(event) => backUp(index, event)}
            />
          ))}
        </div>
        <Button onPress={() => onFaces(null)}>Roll for me</Button>
        <button type="submit" className="button primary">
          Use these <kbd aria-hidden="true">Enter</kbd>
        </button>
      </Bar>
    </form>
  );
}
