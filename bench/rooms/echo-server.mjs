// The least that a server could do: put each message on disk, and then send it to its room.
import { appendFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { WebSocketServer } from 'ws';

const [folder] = process.argv.slice(2);
const rooms = new Map();

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}/`),
);
server.on('connection', (socket, { url }) => {
  const room = basename(url);
  rooms.set(room, [...(rooms.get(room) ?? []), socket]);
  socket.on('message', async (data) => {
    await appendFile(join(folder, room), data, { flush: true });
    for (const each of rooms.get(room)) each.send(data, { binary: false });
  });
});
