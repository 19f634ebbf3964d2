import { html } from 'lit';
import { RecordingPlayer } from './player.js';

customElements.define('catalog-player', RecordingPlayer);

export default {
  title: 'Backends/Recorded runs',
  tags: ['!autodocs', 'tool'],
  parameters: { width: '1200px' },
};

const run = (protocol: string, recording: string) => ({
  render: () => html`<catalog-player .protocol=${protocol} .recording=${recording}></catalog-player>`,
});

export const Opencode = { ...run('opencode', 'subagent'), name: 'opencode' };
export const OpenClaw = { ...run('openclaw', 'exec-approval'), name: 'OpenClaw' };
export const Codex = run('codex', 'file-change-plan');
export const Pi = { ...run('pi', 'parallel-tools'), name: 'pi' };
export const AgUi = { ...run('ag-ui', 'tool-call'), name: 'AG-UI' };
export const AiSdk = { ...run('ai-sdk', 'tool-call'), name: 'AI SDK' };
export const Csc = { ...run('csc', 'turn'), name: 'csc (synthetic)' };
export const NetaClaw = { ...run('netaclaw', 'plan'), name: 'NetaClaw (synthetic)' };
export const PiWeb = { ...run('pi-web', 'synthetic-question'), name: 'Pi Agent Web (synthetic)' };
