import { messageOf } from '@paddock/engine';
import { Page, Problem } from '@paddock/web-kit';
import { Component, type ReactNode } from 'react';

/** Stands in for a screen that has thrown, as one may that draws a plugin's game. */
export class SafetyNet extends Component<{ children: ReactNode }, { cause?: string }> {
  override state: { cause?: string } = {};

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.cause === undefined) return this.props.children;
    return (
      <Page title="Something went wrong">
        <Problem>{this.state.cause}</Problem>
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </Page>
    );
  }
}
