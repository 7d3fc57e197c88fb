import { describeRacer, namesOf, rivalsOf, type Presence } from '@paddock/online';
import type { ReactElement } from 'react';

/** Everyone else in a race, each with their marks. The latest stay in sight. */
export function Racers({ company }: { readonly company: Presence }): ReactElement {
  const names = namesOf(company);
  return (
    <ul className="racers" aria-label="The race" tabIndex={0}>
      {rivalsOf(company).map((number) => {
        const racer = company.race!.racers[number]!;
        return (
          <li key={number} className={racer.status}>
            <b>{names.name(number)}</b>
            <small>{describeRacer(racer)}</small>
            <span className="trail">
              {[...racer.marks.entries()].toReversed().map(([row, marks]) => (
                <span key={row}>{marks}</span>
              ))}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
