import type { Proposal } from '@paddock/online/protocol';

type Request = Pick<Proposal, 'by' | 'type' | 'wish'>;

/** A request to change what has been played. It lasts for as long as the game stays at its revision. */
export class Consent {
  private awaited: readonly number[];
  private declinedBy: number | null = null;

  /** @param carryOut called once all of `others` have agreed */
  constructor(
    private readonly request: Request,
    readonly revision: number,
    others: readonly number[],
    private readonly carryOut: () => void,
  ) {
    this.awaited = others;
  }

  get proposal(): Proposal {
    return { ...this.request, awaited: this.awaited, declinedBy: this.declinedBy };
  }

  /** Why a member may not put a new request in its place. One who was told no cannot pester. */
  objectionTo({ by, wish }: Request): string | undefined {
    if (this.awaited.length > 0) return 'An earlier request is still waiting for its answer.';
    const isRepeated =
      this.declinedBy !== null && by === this.request.by && wish === this.request.wish;
    return isRepeated ? 'That has been declined already.' : undefined;
  }

  /** @returns whether this member's answer was awaited */
  answer(member: number, agree: boolean): boolean {
    if (!this.awaited.includes(member)) return false;
    this.awaited = agree ? this.awaited.filter((each) => each !== member) : [];
    if (!agree) this.declinedBy = member;
    else if (this.awaited.length === 0) this.carryOut();
    return true;
  }
}
