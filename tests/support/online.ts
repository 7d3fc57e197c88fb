import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { startListening } from '../../scripts/programs.ts';
import { ROOT, scratchFile } from './programs.ts';

export const SERVER = join(ROOT, 'dist/paddock-server.js');

const PATIENCE = { timeout: 60_000, interval: 2 };

/** A real `paddock-server` on loopback, for the current test. */
export async function openServer(...flags: string[]) {
  const data = scratchFile('data');
  const start = (port: string) => startListening(SERVER, '--port', port, '--data', data, ...flags);
  let running = await start('0');
  const { address } = running;
  onTestFinished(() => running.stop('SIGKILL'));

  async function post(body: object | string, headers = {}) {
    const response = await fetch(`${address}api/rooms`, {
      method: 'POST',
      headers,
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }
  return {
    address,
    data,
    post,
    errors: () => running.errors(),
    kill: (signal: NodeJS.Signals = 'SIGKILL') => running.stop(signal),
    /** On the same port and folder. */
    restart: async () => void (running = await start(new URL(address).port)),
    /** By default, Bulls and Cows between two people. */
    async open(request: object = {}) {
      const { status, body } = await post({
        game: 'bulls-and-cows',
        players: ['remote', 'remote'],
        ...request,
      });
      expect({ status, body }).toMatchObject({ status: 201 });
      const enter = (key: string, name?: string) => Client.join(address, body.room, key, name);
      return {
        ...body,
        /** One more device on a seat. */
        join: (seat: number, name?: string) => enter(body.seats[seat].key, name),
        watcher: () => enter(body.watch.key),
      };
    },
  };
}

/** A program that speaks the protocol, and keeps all that it is sent. */
export class Client {
  readonly messages = [];
  /** The code that its socket was closed with. */
  readonly closed: Promise<number>;

  constructor(readonly socket: WebSocket) {
    socket.on('message', (data: Buffer) => this.messages.push(JSON.parse(data.toString())));
    socket.on('error', () => {});
    this.closed = new Promise((resolve) => socket.on('close', resolve));
    onTestFinished(() => socket.terminate());
  }

  static async connect(address: string, room: string, options = {}) {
    const client = new Client(new WebSocket(`${address}api/rooms/${room}`, options));
    await once(client.socket, 'open');
    return client;
  }

  static async join(address: string, room: string, key: string, name?: string) {
    const client = await Client.connect(address, room);
    expect(await client.ask({ type: 'join', protocol: 1, key, name })).toMatchObject({
      type: 'state',
    });
    return client;
  }

  /** The latest, with the latest company. */
  get state() {
    const { company } = this.messages.findLast((message) => message.company);
    return { ...this.messages.findLast(({ type }) => type === 'state'), company };
  }

  /** An object gets the latest revision, unless it has one. */
  send(message: object | string) {
    const revision = this.messages.findLast(({ type }) => type === 'state')?.revision;
    this.socket.send(
      typeof message === 'string' ? message : JSON.stringify({ revision, ...message }),
    );
  }

  /** @returns the next message that is not of the company alone */
  async ask(message: object | string) {
    const from = this.messages.length;
    const answer = () => this.messages.slice(from).find(({ type }) => type !== 'company');
    this.send(message);
    await expect.poll(answer, PATIENCE).toBeDefined();
    return answer();
  }

  /** Plays each once it is this seat's turn. */
  async plays(...moves: string[]) {
    for (const move of moves) {
      await this.sees({ turn: this.state.seat });
      expect(await this.ask({ type: 'move', move })).toMatchObject({ type: 'state' });
    }
  }

  /** Waits until the state has these fields. */
  async sees(fields: object) {
    await expect.poll(() => this.state, PATIENCE).toMatchObject(fields);
    return this.state;
  }
}
