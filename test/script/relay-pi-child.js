// A synthetic `pi --mode rpc`. It reports each command that reaches it, and a prompt is a list of events to send.
import { createInterface } from 'node:readline';

const write = (frame) => console.log(JSON.stringify(frame));
const model = { id: 'm', provider: 'p', headers: { authorization: 'key-123' } };
const state = { sessionId: 'open', sessionFile: `${process.cwd()}/sessions/0_open.jsonl`, model };
const commands = [{ name: 'mcp', sourceInfo: { source: 'builtin' } }];
const replies = {
  get_state: state,
  get_entries: { entries: [] },
  get_available_models: { models: [model] },
  get_commands: { commands },
};

for await (const line of createInterface(process.stdin)) {
  const { id, ...command } = JSON.parse(line);
  if (!replies[command.type]) write({ type: 'got', command });
  if (command.type === 'switch_session') state.sessionId = /_(\w+)\.jsonl$/.exec(command.sessionPath)[1];
  if (command.type === 'switch_session') write({ type: 'extension_ui_request', id: 'trust', method: 'confirm' });
  if (command.type === 'prompt') JSON.parse(command.message).forEach(write);
  state.isStreaming ||= command.type === 'prompt';
  write({ id, type: 'response', success: true, data: replies[command.type] });
}
