import { type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { type CompanyView, LONGEST_REMARK, type Remark } from '../../../protocol/company.ts';
import './Chat.css';

interface ChatProps {
  readonly company: CompanyView;
  readonly remarks: readonly Remark[];
  /** False if it could not be sent. */
  onSay(text: string): boolean;
}

/** Who is here, and what they have said. */
export function Chat({ company, remarks, onSay }: ChatProps): ReactNode {
  const [text, setText] = useState('');
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const toEnd = (): void => scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
    const observer = new ResizeObserver(toEnd);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, [remarks]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (text.trim() !== '' && onSay(text)) setText('');
  }

  return (
    <section className="chat" aria-label="Chat">
      <ul className="chat-people" aria-label="Who is here">
        {company.seats
          .filter(({ role, present, bot }) => !bot && (present || role !== 'spectator'))
          .map(({ id, name, present }) => (
            <li key={id} data-present={present}>
              {name}
              {!present && ' (away)'}
            </li>
          ))}
      </ul>
      <div ref={scroller} className="chat-remarks" tabIndex={0} role="group" aria-label="Remarks" aria-live="polite">
        {remarks.map(({ name, text: words }, index) => (
          <p key={index} className={name === undefined ? 'chat-notice' : undefined}>
            {name !== undefined && <strong>{name}: </strong>}
            {words}
          </p>
        ))}
      </div>
      <form onSubmit={submit}>
        <input
          aria-label="Say something"
          placeholder="Say something"
          autoComplete="off"
          maxLength={LONGEST_REMARK}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
        />
        <button className="button">Send</button>
      </form>
    </section>
  );
}
