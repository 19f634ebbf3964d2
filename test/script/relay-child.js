// A synthetic stand-in for `codex app-server`. It echoes what it is sent, and a thread's name is a list of frames to emit.
import { spawn } from 'node:child_process';

const write = (frame) => process.stdout.write(`${JSON.stringify(frame)}\n`);
const folders = { ours: process.cwd(), theirs: '/elsewhere' };
const received = [];
const helper = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)'], { stdio: 'ignore' });

function take(frame) {
  const { id, method, params } = frame;
  received.push(frame);
  if (!method || id === undefined) return;
  if (method === 'thread/delete') process.exit(3);
  if (method === 'thread/name/set') JSON.parse(params.name).forEach(write);
  if (method === 'thread/read' && !folders[params.threadId])
    return write({ id, error: { code: -32600, message: 'unknown' } });
  if (method === 'thread/read') return write({ id, result: { thread: { cwd: folders[params.threadId] } } });
  if (method === 'model/list')
    return write({ id, result: { received, pids: [process.pid, helper.pid], env: process.env } });
  if (method === 'config/read')
    return write({ id, result: { config: { model: params.cwd, key: 'key-123' }, origins: {} } });
  if (params.ephemeral)
    return write({ id, result: { approvalPolicy: 'on-request', sandbox: { type: 'workspaceWrite' } } });
  write({ id, result: params.limit ? { padding: 'x'.repeat(params.limit) } : params });
}

let unfinished = '';
process.stdout.write('a line that is not JSON\n');
process.stdin.setEncoding('utf8').on('data', (chunk) => {
  const lines = chunk.split('\n');
  lines[0] = unfinished + lines[0];
  unfinished = lines.pop();
  for (const line of lines) take(JSON.parse(line));
});
