import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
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

const DUNGEON_BELOW = /^roll a dungeon with its name for the seed, from level (\d+) down$/;

/** A region's dungeon is a click away. */
function lineText(text: string, seed: string): ReactNode {
  const level = DUNGEON_BELOW.exec(text)?.[1];
  if (level === undefined) return withBoxes(text);
  return (
    <Link href={`/referee?${new URLSearchParams({ kind: 'dungeon', seed, level })}`} onClick={() => scrollTo(0, 0)}>
      {text}
    </Link>
  );
}

export function PassageText({ passage: { title, prose, lines } }: { readonly passage: Passage }): ReactNode {
  return (
    <>
      {prose && <p className="screen-prose">{prose}</p>}
      {lines.length > 0 && (
        <ul className="screen-lines">
          {lines.map(labelled).map(({ label, text }, index) => (
            <li key={index}>
              {label && <b>{label}: </b>}
              {lineText(text, title)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
