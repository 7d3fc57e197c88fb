import type { PlayOptions, PlayStore, Services } from '@paddock/client';
import type { RememberedSeat } from '@paddock/storage';
import { CompanyNews } from './company-news.ts';
import { describeQuestion, isAwaitingRivals, namesOf, othersIn } from './company-words.ts';
import { formatLink } from './links.ts';
import type { Company, StateMessage } from './protocol.ts';
import type { RemoteConnection, RoomStatus } from './remote-connection.ts';
import { saveOf } from './snapshots.ts';

/** A link that this person has to hand out. */
export interface NamedLink {
  /** Such as `Player 2`. */
  readonly name: string;
  readonly link: string;
  /** It is to a seat that no one has opened yet. */
  readonly isAwaited: boolean;
}

interface Parts {
  readonly services: Pick<Services, 'saves' | 'seats' | 'storage'>;
  readonly transcript: PlayOptions['transcript'];
}

/** A game whose room is on a server. Its boards get `play`; the rest is for what surrounds them. */
export class RemoteGame {
  /** The link to this very seat. */
  readonly link: string;
  private readonly news = new CompanyNews();
  private readonly closing = new AbortController();
  private readonly unsubscribe: () => void;
  /** The company as it was when its question was answered, so that a second tap sends nothing. */
  private answered: Company | undefined;
  private wasDeclined = false;
  private stored = '';
  private following: Promise<void> = Promise.resolve();

  constructor(
    readonly play: PlayStore,
    private readonly connection: RemoteConnection,
    readonly seat: RememberedSeat,
    private readonly parts: Parts,
  ) {
    const { you } = this.company;
    // The server's own link works from other devices, even if this one has come by loopback.
    this.link =
      (you === null ? seat.invitations?.watch : seat.invitations?.seats[you]) ?? formatLink(seat);
    this.unsubscribe = connection.subscribe(() => this.follow());
    this.follow();
  }

  readonly get = (): RoomStatus => this.connection.get() as RoomStatus;

  readonly subscribe = (listener: () => void): (() => void) => this.connection.subscribe(listener);

  get company(): Company {
    return this.get().state.company;
  }

  /** The other seats' links and then the watchers', for whoever opened the room. */
  get links(): NamedLink[] {
    const { company } = this;
    const { invitations } = this.seat;
    if (!invitations) return [];
    const seats = othersIn(company).map((number) => ({
      name: namesOf(company).name(number),
      link: invitations.seats[number]!,
      isAwaited: company.members[number]!.presence === 'invited',
    }));
    return [...seats, { name: 'watchers', link: invitations.watch, isAwaited: false }];
  }

  get awaitedLinks(): NamedLink[] {
    return this.links.filter(({ isAwaited }) => isAwaited);
  }

  /** What this seat is asked to agree to, unless it has answered. */
  get question(): string | undefined {
    const { state, isConnected } = this.get();
    return isConnected && this.answered !== state.company
      ? describeQuestion(state.company)
      : undefined;
  }

  get isAwaitingRivals(): boolean {
    return isAwaitingRivals(this.get().state);
  }

  /** Done once all that has been heard is told and stored. */
  get settled(): Promise<void> {
    return this.following;
  }

  /** Answers the proposal that waits for this seat. */
  answer(agree: boolean): void {
    if (!this.question) return;
    this.answered = this.company;
    this.connection.post({ type: 'answer', revision: this.get().state.revision, agree });
  }

  rename(name: string): void {
    this.connection.post({ type: 'name', name });
  }

  async close(): Promise<void> {
    this.unsubscribe();
    this.closing.abort();
    this.play.close();
    this.connection.close();
    await this.following;
  }

  private follow(): void {
    const status = this.get();
    if (status.failure) return;
    this.following = this.following.then(async () => {
      await this.remember(status.state);
      // The board's own news comes first. If the game has failed, its screen says so.
      const { revision } = status.state;
      await Promise.allSettled([
        this.play.until(({ scene }) => (scene?.revision ?? 0) >= revision, this.closing.signal),
      ]);
      if (!this.closing.signal.aborted) this.tell(status);
    });
  }

  private tell(status: RoomStatus): void {
    const { proposal, you } = status.state.company;
    const { presenter, scene } = this.play.get();
    const isDeclined = proposal?.by === you && proposal.declinedBy !== null;
    // A correction that is declined must leave the maker's draft, or each reply would ask for it again.
    if (isDeclined && !this.wasDeclined && scene) presenter?.follow(scene);
    this.wasDeclined = isDeclined;
    this.parts.transcript?.(...this.news.next(status));
    // Whoever waits on the play store may be waiting for this too.
    this.play.update({});
  }

  private async remember(state: StateMessage): Promise<void> {
    const { services } = this.parts;
    const { company, over: isOver, id } = state;
    const name = (company.you !== null && company.members[company.you]?.name) || undefined;
    const others = othersIn(company).map((number) => namesOf(company).name(number));
    const facts = JSON.stringify([id, isOver, name, others]);
    if (facts === this.stored) return;
    this.stored = facts;
    const save = saveOf(state);
    if (save)
      await services.storage.orWarn(async () =>
        services.saves.put(save, await services.saves.find(id)),
      );
    await services.seats.put({
      ...this.seat,
      name,
      others,
      isOver,
      isWatcher: company.you === null,
    });
  }
}
