import { Fragment, type ReactNode } from 'react';
import { labelled, type Passage } from '../../core/write-up.ts';

const HIT_POINTS = /\bhp (\d+(?:, \d+)*)/;

/** Each creature's hit points get a box, to be struck out with a pencil. */
function withBoxes(text: string): ReactNode {
  return text.split(HIT_POINTS).map((piece, index) => (
    <Fragment key={index}>
      {index % 2 === 0 ? piece : 'hp'}
      {index % 2 === 1 &&
        piece.split(', ').map((hp, place) => (
          <Fragment key={place}>
            {' '}
            <span className="screen-hp">{hp}</span>
          </Fragment>
        ))}
    </Fragment>
  ));
}

export function PassageText({ passage: { prose, lines } }: { readonly passage: Passage }): ReactNode {
  return (
    <>
      {prose && <p className="screen-prose">{prose}</p>}
      {lines.length > 0 && (
        <ul className="screen-lines">
          {lines.map(labelled).map(({ label, text }, index) => (
            <li key={index}>
              {label && <b>{label}: </b>}
              {withBoxes(text)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
