import { useInput } from 'ink';
import { Component, type ReactElement, type ReactNode } from 'react';

interface Props {
  readonly onInterrupt: () => void;
  readonly onCrash: (error: Error) => void;
  readonly children: ReactNode;
}

/** What holds on every screen: Ctrl-C and Ctrl-D leave, and no stack trace is drawn. */
export function App({ onInterrupt, onCrash, children }: Props): ReactElement {
  useInput((input, key) => {
    // In a burst of input, Ink leaves control characters as they came.
    const isInterrupt = key.ctrl ? input === 'c' || input === 'd' : input.includes('\u0003');
    if (isInterrupt) onInterrupt();
  });
  return <Boundary onCrash={onCrash}>{children}</Boundary>;
}

class Boundary extends Component<Omit<Props, 'onInterrupt'>, { hasCrashed: boolean }> {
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
