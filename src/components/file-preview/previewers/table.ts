import { html } from 'lit';
import type { FileInfo } from '../../../model/parts.js';
import { define } from '../../base/define.js';
import { formatOf } from '../file-type.js';
import type { Drawing } from '../previewer.js';
import { parseTable } from './parse-table.js';
import { AgentTableView } from './table-view.js';

export async function prepare(text: string, file: FileInfo): Promise<Drawing | undefined> {
  define('agent-table-view', AgentTableView);
  const table = await parseTable(text, formatOf(file) === 'tsv' ? '\t' : ',');
  if (!table.columns) return undefined;
  return { draw: (name) => html`<agent-table-view .table=${table} .name=${name}></agent-table-view>` };
}

declare global {
  interface HTMLElementTagNameMap {
    'agent-table-view': AgentTableView;
  }
}
