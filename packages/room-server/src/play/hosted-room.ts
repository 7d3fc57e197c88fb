import { messageOf, ok, type Setup } from '@paddock/engine';
import type { ClientMessage, Company, Proposal } from '@paddock/online/protocol';
import type { GameIntent, OnlinePolicy, Refusal } from '@paddock/room';
import type { ServerContext } from '../context.ts';
import type { RoomFile } from '../store/room-file.ts';
import { peopleOf } from '../store/stored-room.ts';
import { Consent } from './consent.ts';
import { TextWriter } from './game-text.ts';
import { HostedGame } from './hosted-game.ts';
import { opponentsOf, refuseIntent } from './house-rules.ts';
import { describeMember, register } from './members.ts';
import { RaceTable } from './race-table.ts';
import { denied, UNSAVED } from './refusals.ts';
import { SharedTable, type Table } from './table.ts';
import type { Visitor } from './visitor.ts';
import { wishOf } from './wishes.ts';

/** Its cause goes to the server's log alone, as it may name a secret. */
const FAILED =
  'The game has failed on the server. No move is lost: join again to go on from the last one.';
const STALLED = 'The server cannot save this game just now. Try again in a moment.';

/** A room with people at several devices: who is there, what they have agreed to, and what each is told. */
export class HostedRoom {
  private readonly visitors = new Set<Visitor>();
  /** Those whose arrival could not be saved, with the names that they gave. */
  private readonly unregistered = new Map<Visitor, string | undefined>();
  private readonly rematch = new Set<number>();
  private setup!: Setup;
  private policy!: OnlinePolicy;
  private writer!: TextWriter;
  private games: readonly HostedGame[] = [];
  /** There is none while one game gives way to the next. */
  private table: Table | undefined;
  private consent: Consent | undefined;
  private queue: Promise<void> = Promise.resolve();
  private isUpdateDue = false;
  private isClosed = false;

  /** @param onFailure the room can then only be closed */
  constructor(
    private readonly context: ServerContext,
    private readonly file: RoomFile,
    private readonly onFailure: () => void,
  ) {
    file.onStallChange = () => void this.enqueue(() => this.followDisk());
    void this.enqueue(async () => {
      this.setup = await context.paddock.setUp(file.stored.games[0]!.save);
      this.policy = await context.policyFor(this.setup);
      this.writer = new TextWriter(this.setup, this.policy);
      await this.openTable();
    });
  }

  /** How many devices a member has here, or the watchers have. */
  devicesOf(member: number | null): number {
    return [...this.visitors].filter((each) => each.member === member).length;
  }

  admit(visitor: Visitor, name: string | undefined): Promise<void> {
    this.visitors.add(visitor);
    // A game that cannot be set up fails before its first visitor is in.
    if (this.isClosed) this.sendAway(visitor);
    return this.enqueue(async () => {
      const refusal = await this.greet(visitor, name);
      if (!this.visitors.has(visitor)) return;
      visitor.sit(this.table!, this.scheduleUpdate);
      // A name that will not do costs no one their seat, and is refused once they have their state.
      if (refusal) setImmediate(() => visitor.refuse(refusal));
    });
  }

  release(visitor: Visitor): void {
    this.visitors.delete(visitor);
    this.unregistered.delete(visitor);
    visitor.leave();
    this.scheduleUpdate();
  }

  hear(visitor: Visitor, message: Exclude<ClientMessage, { type: 'ping' }>): Promise<void> {
    return this.enqueue(async () => {
      const refusal = await this.obey(visitor, message);
      if (refusal) visitor.refuse(refusal);
    });
  }

  /** Done once all is on disk. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.queue;
    await this.closeTable();
    await this.file.close();
  }

  private async obey(
    visitor: Visitor,
    message: Exclude<ClientMessage, { type: 'ping' }>,
  ): Promise<Refusal | undefined> {
    const { member, snapshot } = visitor;
    if (message.type === 'text') {
      visitor.switchToText();
      return undefined;
    }
    if (member === null) return denied('A watcher cannot play.');
    if (message.type === 'name') return this.register(member, message.name);
    if (!('revision' in message)) {
      visitor.forward(message);
      return undefined;
    }
    if (message.revision !== snapshot?.revision) return { kind: 'stale' };
    if (message.type === 'answer')
      return this.currentConsent()?.answer(member, message.agree)
        ? undefined
        : denied('No request is waiting for your answer.');

    const { policy, file, context } = this;
    const game = this.table!.gameOf(member);
    const refusal = refuseIntent(message, {
      room: file.stored,
      game,
      snapshot,
      policy,
      limits: context.limits,
    });
    if (refusal) return refusal;
    if (message.type === 'again') return void this.rematch.add(member);
    return this.forwardOrPropose(visitor, message, game);
  }

  private forwardOrPropose(
    visitor: Visitor,
    intent: GameIntent & { readonly revision: number },
    game: HostedGame,
  ): Refusal | undefined {
    const { setup, policy } = this;
    const { revision } = intent;
    const opponents = opponentsOf(game, visitor.member!);
    const position = {
      game: setup.game,
      policy,
      save: game.stored.save,
      seat: visitor.snapshot!.seat!,
    };
    const wish = opponents.length > 0 ? wishOf(intent, position) : ok(undefined);
    if (!wish.ok) return { kind: 'illegal', reason: wish.reason };
    const carryOut = (): void => visitor.forward(intent);
    if (wish.value === undefined) {
      carryOut();
      return undefined;
    }
    const request = {
      by: visitor.member!,
      type: intent.type as Proposal['type'],
      wish: wish.value,
    };
    const objection = this.currentConsent()?.objectionTo(request);
    if (objection) return denied(objection);
    this.consent = new Consent(request, revision, opponents, carryOut);
    return undefined;
  }

  private currentConsent(): Consent | undefined {
    return this.consent?.revision === this.games[0]!.latest.revision ? this.consent : undefined;
  }

  private async register(member: number, name: string | undefined): Promise<Refusal | undefined> {
    const refusal = await register(this.file, member, name, this.context.clock.now().getTime());
    for (const game of this.games) game.setClock();
    return refusal;
  }

  /** The clocks stop with the disk. Those who came meanwhile are noted once it is back. */
  private async followDisk(): Promise<void> {
    for (const game of this.games) game.setClock();
    for (const [visitor, name] of this.unregistered) {
      if (this.file.isFailing) return;
      await this.greet(visitor, name);
    }
  }

  private async greet(visitor: Visitor, name: string | undefined): Promise<Refusal | undefined> {
    if (visitor.member === null) return undefined;
    const refusal = await this.register(visitor.member, name);
    if (refusal !== UNSAVED) this.unregistered.delete(visitor);
    else if (this.visitors.has(visitor)) this.unregistered.set(visitor, name);
    return refusal === UNSAVED ? undefined : refusal;
  }

  private async openTable(): Promise<void> {
    const { context, file, setup, policy } = this;
    const games = (this.games = file.stored.games.map(
      (_, place) => new HostedGame(context, file, place),
    ));
    const listener = { onChange: this.scheduleUpdate, onFailure: this.fail };
    for (const game of games) await game.open(listener);
    this.table = file.stored.race
      ? new RaceTable(games, file, setup.game, policy.race!)
      : new SharedTable(games[0]!);
  }

  private async closeTable(): Promise<void> {
    this.table = undefined;
    // Or the last game's snapshot could be shown at the next one's table.
    for (const visitor of this.visitors) visitor.leave();
    await Promise.all(this.games.map((game) => game.close()));
  }

  /** One write begins the next game for everyone, so that no kill can leave a race half begun. */
  private async playAgainIfAgreed(): Promise<void> {
    const { table, file } = this;
    if (!table || !this.isRematchAgreed()) return;
    const [saves, racers] = [table.nextSaves(), table.standings()?.racers];
    const changedAt = this.context.clock.now().getTime();
    this.rematch.clear();
    await this.closeTable();
    const isStored = await file.change((room) => ({
      ...room,
      members: room.members.map((member, number) => ({
        ...member,
        wins: racers?.[number]?.wins ?? 0,
      })),
      games: room.games.map(({ revision }, place) => ({
        revision: revision + 1,
        changedAt,
        save: saves[place]!,
      })),
    }));
    await this.openTable();
    for (const visitor of this.visitors) {
      visitor.sit(this.table!, this.scheduleUpdate);
      if (!isStored && visitor.member !== null) visitor.refuse(UNSAVED);
    }
  }

  private isRematchAgreed(): boolean {
    const { table, rematch, file } = this;
    for (const member of rematch) if (!table?.gameOf(member).latest.outcome) rematch.delete(member);
    return (
      rematch.size > 0 && table!.isOver && peopleOf(file.stored).every((each) => rematch.has(each))
    );
  }

  /** A `Room` tells its connections one after another, and all of them must have heard first. */
  private readonly scheduleUpdate = (): void => {
    if (this.isUpdateDue) return;
    this.isUpdateDue = true;
    queueMicrotask(() => {
      this.isUpdateDue = false;
      try {
        this.update();
      } catch (error) {
        this.fail(error);
      }
    });
  };

  private update(): void {
    const { table, file } = this;
    if (!table || this.isClosed) return;
    if (this.isRematchAgreed()) void this.enqueue(() => this.playAgainIfAgreed());
    const common = {
      members: file.stored.members.map((member, number) =>
        describeMember(member, this.devicesOf(number) > 0),
      ),
      watchers: this.devicesOf(null),
      hints: file.stored.hints,
      proposal: this.currentConsent()?.proposal ?? null,
      rematch: [...this.rematch],
      race: table.standings(),
      stalled: file.isFailing,
    };
    const time = this.context.clock.now().getTime();
    for (const visitor of this.visitors) {
      const { member: you } = visitor;
      const deadline = you === null && common.race ? null : table.gameOf(you).deadline;
      const company: Company = { you, deadline, ...common };
      visitor.update(table, this.writer, { type: 'company', company, time });
    }
  }

  /** Arrivals, messages and rematches are dealt with one at a time, and everyone then hears the result. */
  private enqueue(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue
      .then(() => (this.isClosed ? undefined : work()))
      .then(this.scheduleUpdate, this.fail));
  }

  private readonly fail = (error: unknown): void => {
    if (this.isClosed) return;
    this.isClosed = true;
    this.context.warn(`The room ${this.file.id} has failed: ${messageOf(error)}`);
    this.onFailure();
    for (const visitor of this.visitors) this.sendAway(visitor);
  };

  private sendAway({ client }: Visitor): void {
    if (this.file.isFailing) client.putOff(STALLED);
    else client.dismiss(FAILED);
  }
}
