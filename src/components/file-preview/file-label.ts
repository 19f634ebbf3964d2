import { join } from 'lit/directives/join.js';
import { File, FileBraces, FileCode, FileImage, FileSpreadsheet, FileText, type IconNode } from 'lucide';
import { fileStrings } from '../../i18n/en/file.js';
import { formatSize } from '../../i18n/format.js';
import type { AgentElement } from '../base/agent-element.js';
import { drawTime } from '../message/time.js';
import type { PreviewFile, Source } from './file-content.js';
import { baseName, formatOf, kindOf, type FileKind } from './file-type.js';

const icons: Record<FileKind, IconNode> = {
  image: FileImage,
  svg: FileImage,
  html: FileCode,
  markdown: FileText,
  json: FileBraces,
  table: FileSpreadsheet,
  text: FileText,
  binary: File,
};

/** What cards and the preview's header say of a file. */
export function labelOf(host: AgentElement, file: PreviewFile, source: Source | undefined) {
  const strings = host.localize(fileStrings);
  const kind = kindOf(file);
  const size = source?.outdated ? undefined : (source?.size ?? file.size);
  const time = file.updatedAt ?? file.createdAt;
  const facts = [
    formatOf(file).toUpperCase(),
    size !== undefined && formatSize(size, host.locale),
    time !== undefined && drawTime(time, host.locale),
    file.tool,
  ];
  return {
    name: baseName(file.name || file.path || (kind === 'image' ? strings.fileUnnamedImage : strings.fileUnnamed)),
    shape: icons[kind],
    facts: [...join(facts.filter(Boolean), ' · ')],
  };
}
