import { Component, type ReactElement, type ReactNode } from 'react';
import { useKeys } from './keys.ts';
import { SURROUNDINGS, type Surroundings } from './surroundings.ts';

interface Props {
  readonly surroundings: Surroundings;
  readonly onCrash: (error: Error) => void;
  readonly children: ReactNode;
}

/** What holds on every screen: Ctrl-C and Ctrl-D leave, and no stack trace is drawn. */
export function App({ surroundings, onCrash, children }: Props): ReactElement {
  useKeys((press) => {
    if (press === 'ctrl-c' || press === 'ctrl-d') surroundings.exits.quit();
  });
  return (
    <SURROUNDINGS value={surroundings}>
      <Boundary onCrash={onCrash}>{children}</Boundary>
    </SURROUNDINGS>
  );
}

class Boundary extends Component<Omit<Props, 'surroundings'>, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidCatch(error: Error): void {
    this.props.onCrash(error);
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}
