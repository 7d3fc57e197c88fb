import { count, messageOf } from '@paddock/engine';
import { FINAL_CLOSE, type JoinMessage, type ServerMessage } from '@paddock/online/protocol';
import PQueue from 'p-queue';
import type { WebSocket } from 'ws';
import type { ServerContext } from '../context.ts';
import type { HostedRoom } from '../play/hosted-room.ts';
import { denied, refusedMessage } from '../play/refusals.ts';
import { Visitor, type Client } from '../play/visitor.ts';
import type { RoomDirectory } from '../room-directory.ts';
import { readMessage } from './client-messages.ts';

/** The standard's codes for a rule that was broken, and for a server that is too busy. */
const POLICY_CLOSE = 1008;
const BUSY_CLOSE = 1013;

/** One WebSocket, from its `join` to its end, held to the limits on a client. */
export class ClientSocket implements Client {
  private readonly inbox: PQueue;
  private visit: { room: HostedRoom; visitor: Visitor; letGo: () => void } | undefined;
  private readonly cancelJoinAlarm: () => void;
  private cancelPing: (() => void) | undefined;
  private isAlive = true;
  private isClosed = false;

  constructor(
    private readonly context: ServerContext,
    private readonly directory: RoomDirectory,
    private readonly socket: WebSocket,
    private readonly roomId: string,
  ) {
    const { clock, limits } = context;
    this.inbox = new PQueue({
      concurrency: 1,
      interval: 1000,
      intervalCap: limits.messagesASecond,
    });
    this.cancelJoinAlarm = clock.alarm(limits.joinMs, () =>
      this.close(
        POLICY_CLOSE,
        `A socket must join within ${count(limits.joinMs / 1000, 'second')}.`,
      ),
    );
    this.awaitPing();
    socket
      .on('message', (data: Buffer) => this.receive(data.toString()))
      // ws answers each by itself, and those answers too can pile up unread.
      .on('ping', () => this.dropIfNotReading())
      .on('pong', () => (this.isAlive = true))
      // ws has closed it already, with the code for what was wrong.
      .on('error', () => this.leave())
      .on('close', () => {
        this.cancelPing?.();
        this.leave();
      });
  }

  send(message: ServerMessage): void {
    this.dropIfNotReading();
    this.socket.send(JSON.stringify(message));
  }

  dismiss(reason: string): void {
    this.close(FINAL_CLOSE, reason);
  }

  putOff(reason: string): void {
    this.close(BUSY_CLOSE, reason);
  }

  private dropIfNotReading(): void {
    if (this.socket.bufferedAmount > this.context.limits.unreadBytes) this.socket.terminate();
  }

  private receive(data: string): void {
    const { messagesASecond: most } = this.context.limits;
    if (this.isClosed) return;
    if (this.inbox.size >= most)
      return this.close(POLICY_CLOSE, `That is over the limit of ${most} messages a second.`);
    this.inbox
      .add(() => this.handle(data))
      .catch((error: unknown) => {
        this.context.warn(messageOf(error));
        this.putOff('The server cannot read this room just now.');
      });
  }

  private async handle(data: string): Promise<void> {
    const { visit } = this;
    const message = readMessage(data);
    if (!message.ok) return visit ? this.refuse(message.reason) : this.dismiss(message.reason);
    const { value } = message;
    if (value.type === 'ping') return this.send({ type: 'pong' });
    if (value.type === 'join')
      return visit ? this.refuse('This socket has joined already.') : this.join(value);
    return visit
      ? visit.room.hear(visit.visitor, value)
      : this.dismiss('The first message must be a "join".');
  }

  private async join({ key, name }: JoinMessage): Promise<void> {
    const { limits } = this.context;
    const admission = await this.directory.admit(this.roomId, key);
    if (!admission.ok) return this.dismiss(admission.reason);
    const { room, member, letGo } = admission.value;
    if (this.isClosed) return letGo();
    this.cancelJoinAlarm();
    const visitor = new Visitor(member, this);
    this.visit = { room, visitor, letGo };
    if (member === null && room.devicesOf(member) >= limits.watchers)
      return this.putOff(`This room has its limit of ${count(limits.watchers, 'watcher')}.`);
    if (member !== null && room.devicesOf(member) >= limits.devicesASeat)
      return this.putOff(
        `This seat is open on its limit of ${count(limits.devicesASeat, 'device')}.`,
      );
    await room.admit(visitor, name);
  }

  private awaitPing(): void {
    this.cancelPing = this.context.clock.alarm(this.context.limits.pingMs, () => {
      if (!this.isAlive) return this.socket.terminate();
      this.isAlive = false;
      this.socket.ping();
      this.awaitPing();
    });
  }

  private refuse(reason: string): void {
    this.send(refusedMessage(denied(reason)));
  }

  private close(code: number, reason: string): void {
    if (this.isClosed) return;
    this.refuse(reason);
    this.socket.close(code);
    this.leave();
  }

  private leave(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.cancelJoinAlarm();
    this.inbox.clear();
    this.visit?.room.release(this.visit.visitor);
    this.visit?.letGo();
  }
}
