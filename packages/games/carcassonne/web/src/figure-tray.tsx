import type { Cursor } from '@paddock/carcassonne-presenter';
import {
  formatSpot,
  NO_FOLLOWER,
  type CarcassonneView,
  type RuleSet,
} from '@paddock/carcassonne-rules';
import { Aid } from '@paddock/web-kit';
import type { ReactElement } from 'react';
import { FigurePicture } from './follower.tsx';

interface Props {
  readonly rules: RuleSet;
  readonly view: CarcassonneView;
  /** There is none while the computer moves. */
  readonly cursor: Cursor | undefined;
  readonly onCursor: (to: Cursor) => void;
}

/** A button for each kind of figure, and for each that may be recalled. A second press takes it back. */
export function FigureTray({ rules, view, cursor, onCursor }: Props): ReactElement {
  const choosing = view.phase === 'follower' ? cursor : undefined;
  const toggle = (isOn: boolean, to: Cursor): void => onCursor(isOn ? to.goTo(NO_FOLLOWER) : to);
  return (
    <fieldset className={choosing ? 'figure-tray' : 'figure-tray idle'} aria-label="Figures">
      {[undefined, ...rules.figures.map(({ id }) => id)].map((id) => {
        const figure = rules.figure(id)!;
        const recalls = choosing ? view.recalls.filter((recall) => recall.figure === id) : [];
        const to = choosing?.withFigure(id);
        const isOn = choosing?.claim !== undefined && choosing.figure === id;
        return [
          (to || recalls.length === 0) && (
            <Aid key={figure.id} isOn={isOn} unavailable={!to} onClick={() => toggle(isOn, to!)}>
              <span aria-hidden>
                <FigurePicture seat={view.seat} figure={figure} />
              </span>
              {figure.name}
            </Aid>
          ),
          ...recalls.map((recall) => {
            const isChosen = recall === choosing!.recall;
            const move = { kind: 'recall', x: recall.x, y: recall.y } as const;
            return (
              <Aid
                key={formatSpot(recall)}
                isOn={isChosen}
                onClick={() => toggle(isChosen, choosing!.goTo(move))}
              >
                <FigurePicture seat={view.seat} figure={figure} /> recall +{recall.worth}
              </Aid>
            );
          }),
        ];
      })}
    </fieldset>
  );
}
