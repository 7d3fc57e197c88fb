import { hasOwnMarks, looksOf, marksInUse, replyStyleOf } from '@paddock/code-presenter';
import {
  repliesFor,
  showReply,
  type Feedback,
  type GuessingRules,
  type Mark,
  type MarkLook,
} from '@paddock/code-rules';
import { series } from '@paddock/engine';
import { Form } from '@paddock/web-kit';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { columnsOf, nameOf, Peg } from './pegs.tsx';

/** How to mark a symbol, in a game whose replies are given so. */
export function describeTapping(feedback: Feedback): string | undefined {
  if (replyStyleOf(feedback) !== 'marks') return undefined;
  if (!hasOwnMarks(feedback)) return 'Tap a symbol once for near, and twice for a hit.';
  const labels = tapOrder(feedback).map(({ label }) => label);
  return `Tap a symbol to change its mark: ${series(labels, 'or')}.`;
}

/** A symbol starts with the first, and each tap gives it the next. A hit comes last. */
function tapOrder(feedback: Feedback): MarkLook[] {
  const looks = marksInUse(feedback);
  const builtIn = looks.filter((look) => look.builtIn);
  return [...looks.filter((look) => !look.builtIn), ...builtIn.toReversed()];
}

export interface PickerProps {
  readonly rules: GuessingRules;
  /** It is empty while the guess is awaited. */
  readonly guess: readonly string[];
  /** The reply that it starts from. */
  readonly initial?: string | undefined;
  readonly isReady?: boolean;
  /** The guess has only just appeared, so an untouched reply is ignored as a double tap. */
  readonly isSettling?: boolean;
  /** It is given text, for the rules to read as they would if it were typed. */
  readonly onReply: (text: string) => void;
}

/** Gives a reply by touch, in the way that suits the game's feedback. */
export function ReplyPicker(props: PickerProps): ReactElement {
  const { feedback } = props.rules;
  const style = replyStyleOf(feedback);
  if (style === 'score') return <ScorePicker {...props} />;
  if (style === 'marks') return <MarkPicker {...props} />;
  return (
    <fieldset className={props.isSettling ? 'choices settling' : 'choices'} aria-label="Replies">
      {repliesOnOffer(props)
        .toSorted()
        .map((reply) => (
          <button
            type="button"
            key={reply}
            onClick={() => !props.isSettling && props.onReply(reply)}
          >
            {showReply(feedback, reply).words}
          </button>
        ))}
    </fieldset>
  );
}

function repliesOnOffer({ rules, guess }: PickerProps): readonly string[] {
  return guess.length > 0
    ? repliesFor(rules, rules.space.fromSymbols(guess))
    : rules.feedback.replies;
}

function ScorePicker(props: PickerProps): ReactElement {
  const {
    rules: { space, feedback },
    initial,
    onReply,
  } = props;
  const score = initial === undefined ? {} : feedback.scoreOf(initial);
  const [bulls, setBulls] = useState(score.bulls ?? 0);
  const [cows, setCows] = useState(score.cows ?? 0);
  const send = (): void => {
    onReply(`${bulls},${cows}`);
    setBulls(0);
    setCows(0);
  };
  return (
    <Picker {...props} isDefault={bulls + cows === 0} onSend={send}>
      <div>
        <Tally name="Bulls" most={space.length} value={bulls} onChange={setBulls} />
        <Tally name="Cows" most={space.length} value={cows} onChange={setCows} />
      </div>
    </Picker>
  );
}

interface FrameProps extends PickerProps {
  readonly isDefault: boolean;
  readonly onSend: () => void;
  readonly children: ReactNode;
}

/** It stays mounted from one guess to the next, so that the keyboard focus is not lost. */
function Picker({
  guess,
  isReady = true,
  isSettling,
  isDefault,
  onSend,
  children,
}: FrameProps): ReactElement {
  const canSend = guess.length > 0 && isReady && !(isSettling && isDefault);
  return (
    <Form className="picker" onSubmit={() => canSend && onSend()}>
      {children}
      <button
        type="submit"
        className="primary"
        aria-disabled={!canSend}
        onClick={(event) => event.detail > 1 && event.preventDefault()}
      >
        Reply
      </button>
    </Form>
  );
}

interface TallyProps {
  readonly name: string;
  readonly most: number;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function Tally({ name, most, value, onChange }: TallyProps): ReactElement {
  const id = useId();
  return (
    <div className="tally" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{name}</span>
      <div>
        {Array.from({ length: most + 1 }, (_, amount) => (
          <label key={amount}>
            <input
              type="radio"
              name={id}
              checked={amount === value}
              onChange={() => onChange(amount)}
            />
            {amount}
          </label>
        ))}
      </div>
    </div>
  );
}

function MarkPicker(props: PickerProps): ReactElement {
  const {
    rules: { space, feedback },
    guess,
    initial,
    onReply,
  } = props;
  const order = tapOrder(feedback).map(({ mark }) => mark);
  const untouched = Array<Mark>(space.length).fill(order[0]!);
  const [marks, setMarks] = useState(initial === undefined ? untouched : feedback.marks(initial));
  const looks = looksOf(feedback, marks);
  const cycle = (place: number): void =>
    setMarks(marks.with(place, order[(order.indexOf(marks[place]!) + 1) % order.length]!));
  // A rare reply may not be among those known, and is then spelt out.
  const reply = (): string =>
    repliesOnOffer(props).find((each) => feedback.marks(each).join() === marks.join()) ??
    looks.map(({ label }) => label).join(' ');
  const send = (): void => {
    onReply(reply());
    setMarks(untouched);
  };
  return (
    <Picker {...props} isDefault={marks.every((mark) => mark === order[0])} onSend={send}>
      <fieldset className="pegs" style={columnsOf(space)} aria-label="Tap a symbol to mark it">
        {[...marks.keys()].map((place) => (
          <button
            type="button"
            key={place}
            aria-label={`${nameOf(space, guess[place])}: ${looks[place]!.label}`}
            onClick={() => cycle(place)}
          >
            <Peg space={space} symbol={guess[place]} mark={looks[place]} />
          </button>
        ))}
      </fieldset>
    </Picker>
  );
}
